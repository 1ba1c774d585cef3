version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function clamp_all(xs, low, high) that returns the list with each number below low replaced by low, and each above high replaced by high.\\n\
      \\n\
      Examples:\\n\
      assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]\\n\
      \\n\
      Reply with the shortest possible code in one Python code block, and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-579\",\"object\":\"chat.completion\",\"created\":1798207285,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def clamp_all(xs, low, high):\\n\
        \    return [low if x \\u003c low else high if x \\u003e high else x for x in xs]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":127,\"completion_tokens\":33,\"total_tokens\":160}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 7.052
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools: []
  count: 1
