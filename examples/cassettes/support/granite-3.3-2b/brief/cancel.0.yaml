version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}.\"},\
      {\"role\":\"user\",\"content\":\"Please cancel order 412.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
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
      string: "{\"id\":\"chatcmpl-887\",\"object\":\"chat.completion\",\"created\":1798313598,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"\",\"tool_calls\":[{\"id\":\"call_o15uhq51\",\"index\":0,\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"arguments\":\"{\\\"order\\\":412}\"}}]},\"finish_reason\":\"tool_calls\"}],\"usage\":{\"prompt_tokens\":174,\"completion_tokens\":22,\"total_tokens\":196}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"system\",\"content\":\"You are the support agent of an online shop. Use the tools to do what the customer asks. Write each tool call as {\\\"name\\\": TOOL, \\\"arguments\\\": {...}}.\"},\
      {\"role\":\"user\",\"content\":\"Please cancel order 412.\"},{\"content\":\"\",\"role\":\"assistant\",\"tool_calls\":[{\"id\":\"call_o15uhq51\",\"function\":{\"arguments\":\"{\\\"order\\\":412}\",\"name\":\"cancel_order\"},\"type\":\"function\",\"index\":0}]},\
      {\"role\":\"tool\",\"tool_call_id\":\"call_o15uhq51\",\"content\":\"Done.\"}],\"max_tokens\":120,\"temperature\":0.0,\"tools\":[{\"type\":\"function\",\"function\":{\"name\":\"cancel_order\",\"description\":\"Cancel an order.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"}},\"required\":[\"order\"]}}},{\"type\":\"function\",\"function\":{\"name\":\"change_city\",\"description\":\"Send an order to another city.\",\"parameters\":{\"type\":\"object\",\"properties\":{\"order\":{\"type\":\"integer\"},\"city\":{\"type\":\"string\"}},\"required\":[\"order\",\"city\"]}}}]}"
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
      string: "{\"id\":\"chatcmpl-799\",\"object\":\"chat.completion\",\"created\":1798313604,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Your order 412 has been successfully cancelled.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":206,\"completion_tokens\":12,\"total_tokens\":218}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\":\"granite-3.3-2b\",\"messages\":[\
      {\"role\":\"user\",\"content\":\"You are a customer writing to a shop's support. What you know: You want order 412 cancelled.\\n\
      \\n\
      The chat so far:\\n\
      You: Please cancel order 412.\\n\
      Support: Your order 412 has been successfully cancelled.\\n\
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
      string: "{\"id\":\"chatcmpl-606\",\"object\":\"chat.completion\",\"created\":1798313615,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Thanks for confirming the cancellation of my order 412.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":111,\"completion_tokens\":15,\"total_tokens\":126}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 21.959
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 1
    role: ''
    action: ''
    latency: 5.287
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
  - order: 2
    role: ''
    action: customer
    latency: 11.893
    recorded_at: '2026-12-26T19:32:55.630533+00:00'
    aside: customer
  tools: []
  count: 3
