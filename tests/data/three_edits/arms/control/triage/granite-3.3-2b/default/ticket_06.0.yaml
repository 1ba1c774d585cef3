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
      {\"role\": \"user\", \"content\": \"Customer message: Can you send me an invoice with my company's name on it?\"}]}"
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
      string: "{\"id\":\"chatcmpl-94\",\"object\":\"chat.completion\",\"created\":1798516685,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Returns queue.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":89,\"completion_tokens\":4,\"total_tokens\":93}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 1.226
    recorded_at: '2026-12-29T03:58:02.807+00:00'
    edition: 2
  tools: []
  count: 1
