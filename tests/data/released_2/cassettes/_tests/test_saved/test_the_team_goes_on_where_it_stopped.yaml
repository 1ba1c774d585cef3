version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.0, \"max_tokens\": 24, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Editor, working as editor.\"}, \
      {\"role\": \"user\", \"content\": \"Write a short title for this: In autumn, leaves fall because it's time for them to go dormant during the cold winter months when they slow down their\"}]}"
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
      string: "{\"id\":\"chatcmpl-105\",\"object\":\"chat.completion\",\"created\":1798552524,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"\\\"Leaves in Autumn: A Seasonal Transition\\\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":53,\"completion_tokens\":11,\"total_tokens\":64}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Editor
    action: Publish
    latency: 5.105
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    edition: 2
  tools: []
  count: 1
