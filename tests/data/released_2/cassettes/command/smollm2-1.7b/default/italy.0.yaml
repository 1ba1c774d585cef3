version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"max_tokens\": 16, \"temperature\": 0, \"messages\": [\
      {\"role\": \"user\", \"content\": \"What is the capital of Italy?\"}]}"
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
      string: "{\"id\":\"chatcmpl-889\",\"object\":\"chat.completion\",\"created\":1798552459,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The capital of Italy is Rome.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":16,\"completion_tokens\":8,\"total_tokens\":24}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 2.018
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    edition: 2
    variables: OPENAI_API_KEY
  tools: []
  count: 1
