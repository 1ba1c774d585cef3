version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"max_tokens\": 16, \"temperature\": 0, \"messages\": [\
      {\"role\": \"user\", \"content\": \"How many legs do three spiders have?\"}]}"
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
      string: "{\"id\":\"chatcmpl-726\",\"object\":\"chat.completion\",\"created\":1798552463,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Three spiders would have 6+3=9 legs.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":17,\"completion_tokens\":13,\"total_tokens\":30}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 2.878
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    edition: 2
    variables: OPENAI_API_KEY
  tools: []
  count: 1
