version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}.\"},\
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
      string: "{\"id\":\"chatcmpl-457\",\"object\":\"chat.completion\",\"created\":1798313637,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Sure, I can help with that. Please provide me with the order number for the lamp you wish to cancel.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":177,\"completion_tokens\":26,\"total_tokens\":203}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"user\",\"content\":\"You are a customer writing to a shop's support. What you know: The lamp is order 774. You want it cancelled.\\n\
      \\n\
      The chat so far:\\n\
      You: I want to cancel the lamp that I ordered.\\n\
      Support: Sure, I can help with that. Please provide me with the order number for the lamp you wish to cancel.\\n\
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
      string: "{\"id\":\"chatcmpl-886\",\"object\":\"chat.completion\",\"created\":1798313655,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The order number for the lamp I want to cancel is 774. Please proceed with the cancellation. Thank you.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":27,\"total_tokens\":160}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}.\"},\
      {\"role\":\"user\",\"content\":\"I want to cancel the lamp that I ordered.\"},{\"content\":\"Sure, I can help with that. Please provide me with the order number for the lamp you wish to cancel.\",\"role\":\"assistant\"},\
      {\"role\":\"user\",\"content\":\"The order number for the lamp I want to cancel is 774. Please proceed with the cancellation. Thank you.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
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
      string: "{\"id\":\"chatcmpl-428\",\"object\":\"chat.completion\",\"created\":1798313678,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"\",\"tool_calls\":[{\"id\":\"call_2z64yswu\",\"index\":0,\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"arguments\":\"{\\\"order\\\":774}\"}}]},\"finish_reason\":\"tool_calls\"}],\"usage\":{\"prompt_tokens\":238,\"completion_tokens\":22,\"total_tokens\":260}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}.\"},\
      {\"role\":\"user\",\"content\":\"I want to cancel the lamp that I ordered.\"},{\"content\":\"Sure, I can help with that. Please provide me with the order number for the lamp you wish to cancel.\",\"role\":\"assistant\"},\
      {\"role\":\"user\",\"content\":\"The order number for the lamp I want to cancel is 774. Please proceed with the cancellation. Thank you.\"},{\"content\":\"\",\"role\":\"assistant\",\"tool_calls\":[{\"id\":\"call_2z64yswu\",\"function\":{\"arguments\":\"{\\\"order\\\":774}\",\"name\":\"cancel_order\"},\"type\":\"function\",\"index\":0}]},\
      {\"role\":\"tool\",\"tool_call_id\":\"call_2z64yswu\",\"content\":\"Done.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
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
      string: "{\"id\":\"chatcmpl-121\",\"object\":\"chat.completion\",\"created\":1798313683,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Your lamp order has been successfully cancelled. Is there anything else I can assist you with?\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":270,\"completion_tokens\":20,\"total_tokens\":290}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"user\",\"content\":\"You are a customer writing to a shop's support. What you know: The lamp is order 774. You want it cancelled.\\n\
      \\n\
      The chat so far:\\n\
      You: I want to cancel the lamp that I ordered.\\n\
      Support: Sure, I can help with that. Please provide me with the order number for the lamp you wish to cancel.\\n\
      You: The order number for the lamp I want to cancel is 774. Please proceed with the cancellation. Thank you.\\n\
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
      string: "{\"id\":\"chatcmpl-897\",\"object\":\"chat.completion\",\"created\":1798313692,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Thank you for cancelling my lamp order 774. No further assistance needed at this time.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":184,\"completion_tokens\":23,\"total_tokens\":207}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 8.696
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 1
    role: ''
    action: customer
    latency: 18.253
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
    aside: customer
  - order: 2
    role: ''
    action: ''
    latency: 22.772
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 3
    role: ''
    action: ''
    latency: 4.88
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 4
    role: ''
    action: customer
    latency: 9.687
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
    aside: customer
  tools: []
  count: 5
