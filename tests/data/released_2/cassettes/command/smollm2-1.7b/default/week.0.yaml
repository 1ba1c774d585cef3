version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"max_tokens\": 16, \"temperature\": 0, \"messages\": [\
      {\"role\": \"user\", \"content\": \"How many days are in a week? Reply with the number.\"}]}"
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
      string: "{\"id\":\"chatcmpl-359\",\"object\":\"chat.completion\",\"created\":1798552467,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"There are 7 days in a week.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":23,\"completion_tokens\":10,\"total_tokens\":33}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 3.716
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    edition: 2
    variables: OPENAI_API_KEY
  tools: []
  count: 1
