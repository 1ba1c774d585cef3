version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Namer, working as API designer.\"}, \
      {\"role\": \"user\", \"content\": \"Suggest one name for a Python function that counts the vowels in a word. Reply with the name alone.\"}]}"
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
      string: "{\"id\":\"chatcmpl-559\",\"object\":\"chat.completion\",\"created\":1798206804,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"count_vowels()\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":46,\"completion_tokens\":7,\"total_tokens\":53}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Namer
    action: NameIt
    latency: 3.231
    recorded_at: '2026-12-25T13:53:21.077+00:00'
  tools: []
  count: 1
