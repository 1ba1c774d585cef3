version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}. If the order number or the city is missing, ask for it. Otherwise call the tool at once.\"},\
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
      string: "{\"id\":\"chatcmpl-229\",\"object\":\"chat.completion\",\"created\":1798313995,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"\",\"tool_calls\":[{\"id\":\"call_ju53pmt5\",\"index\":0,\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"arguments\":\"{\\\"order\\\":150}\"}},{\"id\":\"call_au8a98p8\",\"index\":1,\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"arguments\":\"{\\\"order\\\":151,\\\"city\\\":\\\"Malmo\\\"}\"}}]},\"finish_reason\":\"tool_calls\"}],\"usage\":{\"prompt_tokens\":205,\"completion_tokens\":48,\"total_tokens\":253}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}. If the order number or the city is missing, ask for it. Otherwise call the tool at once.\"},\
      {\"role\":\"user\",\"content\":\"Cancel order 150, and send order 151 to Malmo.\"},{\"content\":\"\",\"role\":\"assistant\",\"tool_calls\":[{\"id\":\"call_ju53pmt5\",\"function\":{\"arguments\":\"{\\\"order\\\":150}\",\"name\":\"cancel_order\"},\"type\":\"function\",\"index\":0},{\"id\":\"call_au8a98p8\",\"function\":{\"arguments\":\"{\\\"order\\\":151,\\\"city\\\":\\\"Malmo\\\"}\",\"name\":\"change_city\"},\"type\":\"function\",\"index\":1}]},\
      {\"role\":\"tool\",\"tool_call_id\":\"call_ju53pmt5\",\"content\":\"Done.\"},\
      {\"role\":\"tool\",\"tool_call_id\":\"call_au8a98p8\",\"content\":\"Done.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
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
      string: "{\"id\":\"chatcmpl-83\",\"object\":\"chat.completion\",\"created\":1798314000,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Both actions have been successfully completed. Order 150 has been cancelled, and order 151 has been sent to Malmo.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":267,\"completion_tokens\":30,\"total_tokens\":297}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"user\",\"content\":\"You are a customer writing to a shop's support. What you know: You want order 150 cancelled and order 151 sent to Malmo.\\n\
      \\n\
      The chat so far:\\n\
      You: Cancel order 150, and send order 151 to Malmo.\\n\
      Support: Both actions have been successfully completed. Order 150 has been cancelled, and order 151 has been sent to Malmo.\\n\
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
      string: "{\"id\":\"chatcmpl-4\",\"object\":\"chat.completion\",\"created\":1798314008,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Thanks for your assistance. I appreciate the prompt response and successful completion of my request.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":149,\"completion_tokens\":18,\"total_tokens\":167}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 26.484
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 1
    role: ''
    action: ''
    latency: 5.429
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 2
    role: ''
    action: customer
    latency: 7.797
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
    aside: customer
  tools: []
  count: 3
