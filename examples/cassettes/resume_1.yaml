version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.0, \"max_tokens\": 120, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are working as researcher.\"}, \
      {\"role\": \"user\", \"content\": \"Name two facts about this, in one short line each: Why leaves change colour in autumn\"}]}"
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
      string: "{\"id\":\"chatcmpl-702\",\"object\":\"chat.completion\",\"created\":1798513998,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1. Leaves lose chlorophyll, the green pigment that enables photosynthesis, during autumn, revealing other pigments like yellow and orange. \\n\
        2. The remaining chlorophyll breaks down, causing the leaves to turn shades of red and purple due to anthocyanin pigments.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":39,\"completion_tokens\":75,\"total_tokens\":114}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.0, \"max_tokens\": 120, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are working as editor.\"}, \
      {\"role\": \"user\", \"content\": \"Write two sentences for a school's web site from these:\\n\
      1. Leaves lose chlorophyll, the green pigment that enables photosynthesis, during autumn, revealing other pigments like yellow and orange. \\n\
      2. The remaining chlorophyll breaks down, causing the leaves to turn shades of red and purple due to anthocyanin pigments.\"}]}"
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
      string: "{\"id\":\"chatcmpl-716\",\"object\":\"chat.completion\",\"created\":1798514010,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"As the days grow shorter, our vibrant autumn leaves begin to lose their green chlorophyll, unveiling a stunning array of yellows, oranges, reds, and purples. This natural transformation is due to the breakdown of chlorophyll, which allows other pigments like anthocyanins to shine through, creating our beautiful fall landscape.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":105,\"completion_tokens\":86,\"total_tokens\":191}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: researcher
    action: ListFacts
    latency: 7.503
    recorded_at: '2026-12-29T03:13:10.487+00:00'
    turn:
    - 0.17673
    - 7.684487
    edition: 2
  - order: 1
    role: editor
    action: Draft
    latency: 11.899
    recorded_at: '2026-12-29T03:13:10.487+00:00'
    turn:
    - 7.685777
    - 19.588632
    lane: '3'
    edition: 2
  tools: []
  count: 2
