version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 12, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are the friendly dispatcher of an outdoor shop's support team.\\n\
      \\n\
      The queues are billing, delivery, returns, account and advice.\\n\
      \\n\
      Each ticket goes to exactly one queue.\\n\
      Answer with the name of the queue and nothing else.\\n\
      \\n\
      (ref: qv)\"}, \
      {\"role\": \"user\", \"content\": \"Ticket: I was charged twice for my last order.\"}]}"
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
      string: "{\"id\":\"chatcmpl-446\",\"object\":\"chat.completion\",\"created\":1798516749,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Billing\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":84,\"completion_tokens\":2,\"total_tokens\":86}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 2.095
    recorded_at: '2026-12-29T03:59:07.620+00:00'
    edition: 2
  tools: []
  count: 1
