version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.0, \"max_tokens\": 120, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are working as editor.\"}, \
      {\"role\": \"user\", \"content\": \"Write a title of at most six words for this:\\n\
      As the days grow shorter, our vibrant autumn leaves begin to lose their green chlorophyll, unveiling a stunning array of yellows, oranges, reds, and purples. This natural transformation is due to the breakdown of chlorophyll, which allows other pigments like anthocyanins to shine through, creating our beautiful fall landscape.\"}]}"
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
      string: "{\"id\":\"chatcmpl-962\",\"object\":\"chat.completion\",\"created\":1798514016,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"\\\"Autumn's Chromatic Transformation: Nature's Brilliant Palette Unveiled\\\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":116,\"completion_tokens\":21,\"total_tokens\":137}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: editor
    action: Publish
    latency: 5.279
    recorded_at: '2026-12-29T03:13:31.262+00:00'
    edition: 2
  tools: []
  count: 1
