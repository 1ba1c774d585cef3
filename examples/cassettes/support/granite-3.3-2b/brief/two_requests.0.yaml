version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}.\"},\
      {\"role\":\"user\",\"content\":\"Cancel order 150, and send order 151 to Malmo.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: "{\"id\":\"chatcmpl-87\",\"object\":\"chat.completion\",\"created\":1798313948,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"\",\"tool_calls\":[{\"id\":\"call_xwcdgh24\",\"index\":0,\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"arguments\":\"{\\\"order\\\":150}\"}},{\"id\":\"call_bgw8qvkt\",\"index\":1,\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"arguments\":\"{\\\"order\\\":151,\\\"city\\\":\\\"Malmo\\\"}\"}}]},\"finish_reason\":\"tool_calls\"}],\"usage\":{\"prompt_tokens\":184,\"completion_tokens\":48,\"total_tokens\":232}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}.\"},\
      {\"role\":\"user\",\"content\":\"Cancel order 150, and send order 151 to Malmo.\"},{\"content\":\"\",\"role\":\"assistant\",\"tool_calls\":[{\"id\":\"call_xwcdgh24\",\"function\":{\"arguments\":\"{\\\"order\\\":150}\",\"name\":\"cancel_order\"},\"type\":\"function\",\"index\":0},{\"id\":\"call_bgw8qvkt\",\"function\":{\"arguments\":\"{\\\"order\\\":151,\\\"city\\\":\\\"Malmo\\\"}\",\"name\":\"change_city\"},\"type\":\"function\",\"index\":1}]},\
      {\"role\":\"tool\",\"tool_call_id\":\"call_xwcdgh24\",\"content\":\"Done.\"},\
      {\"role\":\"tool\",\"tool_call_id\":\"call_bgw8qvkt\",\"content\":\"Done.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: "{\"id\":\"chatcmpl-53\",\"object\":\"chat.completion\",\"created\":1798313955,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Both actions have been successfully completed. Order 150 has been cancelled, and order 151 has been sent to Malmo. If you need any further assistance, please let me know.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":246,\"completion_tokens\":42,\"total_tokens\":288}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"user\",\"content\":\"You are a customer writing to a shop's support. What you know: You want order 150 cancelled and order 151 sent to Malmo.\\n\
      \\n\
      The chat so far:\\n\
      You: Cancel order 150, and send order 151 to Malmo.\\n\
      Support: Both actions have been successfully completed. Order 150 has been cancelled, and order 151 has been sent to Malmo. If you need any further assistance, please let me know.\\n\
      \\n\
      If support asked a question, answer it. If your request is still open, repeat it. Otherwise write only THANKS. Write one sentence, as the customer.\"}],\"max_tokens\":120,\"temperature\":0.0}"
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: "{\"id\":\"chatcmpl-298\",\"object\":\"chat.completion\",\"created\":1798313968,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Thanks for your help. I appreciate your prompt response and successful execution of my requests.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":161,\"completion_tokens\":18,\"total_tokens\":179}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 12.278
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 1
    role: ''
    action: ''
    latency: 7.59
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 2
    role: ''
    action: customer
    latency: 12.903
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
    aside: customer
  tools: []
  count: 3
