version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}. If the order number or the city is missing, ask for it. Otherwise call the tool at once.\"},\
      {\"role\":\"user\",\"content\":\"I want to cancel the lamp that I ordered.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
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
      string: "{\"id\":\"chatcmpl-345\",\"object\":\"chat.completion\",\"created\":1798313702,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Sure, I can help with that. Please provide me with the order number for the lamp.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":198,\"completion_tokens\":22,\"total_tokens\":220}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"user\",\"content\":\"You are a customer writing to a shop's support. What you know: The lamp is order 774. You want it cancelled.\\n\
      \\n\
      The chat so far:\\n\
      You: I want to cancel the lamp that I ordered.\\n\
      Support: Sure, I can help with that. Please provide me with the order number for the lamp.\\n\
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
      string: "{\"id\":\"chatcmpl-217\",\"object\":\"chat.completion\",\"created\":1798313709,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The order number for the lamp I want to cancel is 774. Please proceed with the cancellation process. Thank you.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":129,\"completion_tokens\":28,\"total_tokens\":157}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}. If the order number or the city is missing, ask for it. Otherwise call the tool at once.\"},\
      {\"role\":\"user\",\"content\":\"I want to cancel the lamp that I ordered.\"},{\"content\":\"Sure, I can help with that. Please provide me with the order number for the lamp.\",\"role\":\"assistant\"},\
      {\"role\":\"user\",\"content\":\"The order number for the lamp I want to cancel is 774. Please proceed with the cancellation process. Thank you.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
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
      string: "{\"id\":\"chatcmpl-772\",\"object\":\"chat.completion\",\"created\":1798313721,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"\",\"tool_calls\":[{\"id\":\"call_ncfkd0wu\",\"index\":0,\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"arguments\":\"{\\\"order\\\":774}\"}}]},\"finish_reason\":\"tool_calls\"}],\"usage\":{\"prompt_tokens\":256,\"completion_tokens\":22,\"total_tokens\":278}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}. If the order number or the city is missing, ask for it. Otherwise call the tool at once.\"},\
      {\"role\":\"user\",\"content\":\"I want to cancel the lamp that I ordered.\"},{\"content\":\"Sure, I can help with that. Please provide me with the order number for the lamp.\",\"role\":\"assistant\"},\
      {\"role\":\"user\",\"content\":\"The order number for the lamp I want to cancel is 774. Please proceed with the cancellation process. Thank you.\"},{\"content\":\"\",\"role\":\"assistant\",\"tool_calls\":[{\"id\":\"call_ncfkd0wu\",\"function\":{\"arguments\":\"{\\\"order\\\":774}\",\"name\":\"cancel_order\"},\"type\":\"function\",\"index\":0}]},\
      {\"role\":\"tool\",\"tool_call_id\":\"call_ncfkd0wu\",\"content\":\"Done.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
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
      string: "{\"id\":\"chatcmpl-78\",\"object\":\"chat.completion\",\"created\":1798313725,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Your lamp order has been successfully cancelled. Is there anything else I can assist you with?\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":288,\"completion_tokens\":20,\"total_tokens\":308}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"user\",\"content\":\"You are a customer writing to a shop's support. What you know: The lamp is order 774. You want it cancelled.\\n\
      \\n\
      The chat so far:\\n\
      You: I want to cancel the lamp that I ordered.\\n\
      Support: Sure, I can help with that. Please provide me with the order number for the lamp.\\n\
      You: The order number for the lamp I want to cancel is 774. Please proceed with the cancellation process. Thank you.\\n\
      Support: Your lamp order has been successfully cancelled. Is there anything else I can assist you with?\\n\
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
      string: "{\"id\":\"chatcmpl-334\",\"object\":\"chat.completion\",\"created\":1798313734,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"774 order cancelled successfully, thank you for your assistance.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":181,\"completion_tokens\":14,\"total_tokens\":195}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}. If the order number or the city is missing, ask for it. Otherwise call the tool at once.\"},\
      {\"role\":\"user\",\"content\":\"I want to cancel the lamp that I ordered.\"},{\"content\":\"Sure, I can help with that. Please provide me with the order number for the lamp.\",\"role\":\"assistant\"},\
      {\"role\":\"user\",\"content\":\"The order number for the lamp I want to cancel is 774. Please proceed with the cancellation process. Thank you.\"},{\"content\":\"\",\"role\":\"assistant\",\"tool_calls\":[{\"id\":\"call_ncfkd0wu\",\"function\":{\"arguments\":\"{\\\"order\\\":774}\",\"name\":\"cancel_order\"},\"type\":\"function\",\"index\":0}]},\
      {\"role\":\"tool\",\"tool_call_id\":\"call_ncfkd0wu\",\"content\":\"Done.\"},{\"content\":\"Your lamp order has been successfully cancelled. Is there anything else I can assist you with?\",\"role\":\"assistant\"},\
      {\"role\":\"user\",\"content\":\"774 order cancelled successfully, thank you for your assistance.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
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
      string: "{\"id\":\"chatcmpl-699\",\"object\":\"chat.completion\",\"created\":1798313749,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"You're welcome! If you have any other requests or need further help in the future, feel free to ask. Have a great day!\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":330,\"completion_tokens\":29,\"total_tokens\":359}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 9.38
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 1
    role: ''
    action: customer
    latency: 7.337
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
    aside: customer
  - order: 2
    role: ''
    action: ''
    latency: 12.291
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 3
    role: ''
    action: ''
    latency: 3.963
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 4
    role: ''
    action: customer
    latency: 8.347
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
    aside: customer
  - order: 5
    role: ''
    action: ''
    latency: 15.636
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  tools: []
  count: 6
