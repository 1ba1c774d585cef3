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
      Reply with simple, correct code in one Python code block, and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-974\",\"object\":\"chat.completion\",\"created\":1798207115,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def clamp_all(xs, low, high):\\n\
        \    return [[max(y, x) for y in xs] for x in [low if x \\u003c low else high if x \\u003e high else x for x in xs]]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":127,\"completion_tokens\":48,\"total_tokens\":175}}\n"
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
      Reply with simple, correct code in one Python code block, and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-570\",\"object\":\"chat.completion\",\"created\":1798207118,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clamp_all(xs, low, high):\\n\
        \    return [max(x, min(low, max(0, x))) for x in xs]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":127,\"completion_tokens\":39,\"total_tokens\":166}}\n"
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
      Reply with simple, correct code in one Python code block, and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-603\",\"object\":\"chat.completion\",\"created\":1798207121,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def clamp_all(xs, low, high):\\n\
        \    return [max(x, low) if x \\u003c low else min(x, high) for x in xs]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":127,\"completion_tokens\":37,\"total_tokens\":164}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 4.76
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 3.112
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 2.969
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "def clamp_all(xs, low, high):\n\
        \    return [[max(y, x) for y in xs] for x in [low if x < low else high if x > high else x for x in xs]]"
      checks:
      - assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]
    result:
      passed: false
      reason: clamp_all([1, 5, 9], 2, 8) gave [[2, 5, 9], [5, 5, 9], [8, 8, 9]], expected [2, 5, 8]
      output: ''
      check: assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]
      expected: '[2, 5, 8]'
      actual: '[[2, 5, 9], [5, 5, 9], [8, 8, 9]]'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "def clamp_all(xs, low, high):\n\
        \    return [max(x, min(low, max(0, x))) for x in xs]"
      checks:
      - assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]
    result:
      passed: false
      reason: clamp_all([1, 5, 9], 2, 8) gave [1, 5, 9], expected [2, 5, 8]
      output: ''
      check: assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]
      expected: '[2, 5, 8]'
      actual: '[1, 5, 9]'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "def clamp_all(xs, low, high):\n\
        \    return [max(x, low) if x < low else min(x, high) for x in xs]"
      checks:
      - assert clamp_all([1, 5, 9], 2, 8) == [2, 5, 8]
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 6
