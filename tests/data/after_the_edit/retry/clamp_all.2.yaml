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
      string: "{\"id\":\"chatcmpl-348\",\"object\":\"chat.completion\",\"created\":1798207296,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"xs = list(set(xs)) # Remove duplicates for consistent output\\n\
        assert all(clamp_all(xs, low, high) is xs or all(a \\u003e= x for a, x in zip(ys, clamp_all(xs, low, high))) and all(a \\u003c= y for a, y in zip(ys, clamp_all(xs, low, high))) for ys in clamped), 'Clamping not correct'\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":127,\"completion_tokens\":96,\"total_tokens\":223}}\n"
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
      string: "{\"id\":\"chatcmpl-858\",\"object\":\"chat.completion\",\"created\":1798207299,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clamp_all(xs, low, high):\\n\
        \    return [max(low, min(x, high)) for x in xs]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":127,\"completion_tokens\":35,\"total_tokens\":162}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 7.942
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 2.807
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "xs = list(set(xs)) # Remove duplicates for consistent output\n\
        assert all(clamp_all(xs, low, high) is xs or all(a >= x for a, x in zip(ys, clamp_all(xs, low, high))) and all(a <= y for a, y in zip(ys, clamp_all(xs, low, high))) for ys in clamped), 'Clamping not correct'"
      checks:
      - assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]
    result:
      passed: false
      reason: '`assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]` raised NameError: name ''clamp_all'' is not defined'
      output: ''
      check: assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]
      expected: null
      actual: null
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def clamp_all(xs, low, high):\n\
        \    return [max(low, min(x, high)) for x in xs]"
      checks:
      - assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 4
