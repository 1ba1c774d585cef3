version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.0, \"max_tokens\": 24, \"messages\": [\
      {\"role\": \"user\", \"content\": \"What is a museum? Reply in one short sentence.\"}]}"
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
      string: "{\"id\":\"chatcmpl-510\",\"object\":\"chat.completion\",\"created\":1798552472,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"A museum is an institution that collects, preserves, and exhibits artifacts or artworks for educational and cultural purposes.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":21,\"completion_tokens\":22,\"total_tokens\":43}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.0, \"max_tokens\": 24, \"messages\": [\
      {\"role\": \"user\", \"content\": \"Who works in a museum? Reply in one short sentence.\"}]}"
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
      string: "{\"id\":\"chatcmpl-966\",\"object\":\"chat.completion\",\"created\":1798552475,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Museum curators and conservators work in museums.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":22,\"completion_tokens\":11,\"total_tokens\":33}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.0, \"max_tokens\": 24, \"messages\": [\
      {\"role\": \"user\", \"content\": \"The museum opens at 9.\\n\
      A museum is an institution that collects, preserves, and exhibits artifacts or artworks for educational and cultural purposes.\\n\
      Museum curators and conservators work in museums.\\n\
      When does the museum open?\"}]}"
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
      string: "{\"id\":\"chatcmpl-109\",\"object\":\"chat.completion\",\"created\":1798552480,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The museum opens at 9.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":56,\"completion_tokens\":8,\"total_tokens\":64}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 5.356
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    turn:
    - 0.002522
    - 5.364893
    edition: 2
  - order: 1
    role: ''
    action: ''
    latency: 8.67
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    turn:
    - 0.087863
    - 8.759499
    lane: '1'
    edition: 2
  - order: 3
    role: ''
    action: ''
    latency: 4.749
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    turn:
    - 8.760337
    - 13.510553
    edition: 2
  tools:
  - order: 2
    role: ''
    action: ''
    latency: 0.051
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    turn:
    - 0.093238
    - 0.173171
    code: cf0bf298544f97bb
    name: opening_hour
    arguments:
      place: museum
    result: 9
  count: 4
