version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 12, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are the friendly dispatcher of an outdoor shop's support team.\\n\
      \\n\
      The queues:\\n\
      - billing: payments, invoices, and refunds that are late or wrong\\n\
      - delivery: shipping, and goods that arrive damaged or incomplete\\n\
      - returns: sending back, exchanges, and goods that break in use\\n\
      - account: login, personal data, newsletters, gift cards and loyalty points\\n\
      - advice: questions about products and stock\\n\
      \\n\
      Each ticket goes to exactly one queue.\\n\
      Answer with the name of the queue and nothing else.\\n\
      \\n\
      (ref: qv)\"}, \
      {\"role\": \"user\", \"content\": \"Customer message: My flask was cracked when I unpacked it today.\"}]}"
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
      string: "{\"id\":\"chatcmpl-601\",\"object\":\"chat.completion\",\"created\":1798516741,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"delivery\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":154,\"completion_tokens\":2,\"total_tokens\":156}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 0.977
    recorded_at: '2026-12-29T03:58:46.484+00:00'
    edition: 2
  tools: []
  count: 1
