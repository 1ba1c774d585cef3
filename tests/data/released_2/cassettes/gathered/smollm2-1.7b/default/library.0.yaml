version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.0, \"max_tokens\": 24, \"messages\": [\
      {\"role\": \"user\", \"content\": \"What is a library? Reply in one short sentence.\"}]}"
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
      string: "{\"id\":\"chatcmpl-677\",\"object\":\"chat.completion\",\"created\":1798552485,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"A library is a place where books, media, and resources are stored for borrowing or lending.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":21,\"completion_tokens\":20,\"total_tokens\":41}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.0, \"max_tokens\": 24, \"messages\": [\
      {\"role\": \"user\", \"content\": \"Who works in a library? Reply in one short sentence.\"}]}"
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
      string: "{\"id\":\"chatcmpl-976\",\"object\":\"chat.completion\",\"created\":1798552487,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Librarians work in libraries.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":22,\"completion_tokens\":8,\"total_tokens\":30}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.0, \"max_tokens\": 24, \"messages\": [\
      {\"role\": \"user\", \"content\": \"The library opens at 10.\\n\
      A library is a place where books, media, and resources are stored for borrowing or lending.\\n\
      Librarians work in libraries.\\n\
      When does the library open?\"}]}"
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
      string: "{\"id\":\"chatcmpl-932\",\"object\":\"chat.completion\",\"created\":1798552492,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The library opens at 10.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":52,\"completion_tokens\":9,\"total_tokens\":61}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 4.317
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    turn:
    - 0.002164
    - 4.323505
    edition: 2
  - order: 1
    role: ''
    action: ''
    latency: 6.906
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    turn:
    - 0.005268
    - 6.912825
    lane: '1'
    edition: 2
  - order: 3
    role: ''
    action: ''
    latency: 4.738
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    turn:
    - 6.91357
    - 11.653548
    edition: 2
  tools:
  - order: 2
    role: ''
    action: ''
    latency: 0.053
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    turn:
    - 0.005869
    - 0.0623
    code: cf0bf298544f97bb
    name: opening_hour
    arguments:
      place: library
    result: 10
  count: 4
