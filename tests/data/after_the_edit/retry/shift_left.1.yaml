version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-62\",\"object\":\"chat.completion\",\"created\":1798207264,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def shift_left(xs, k):\\n\
        \    return xs[-k:] + xs[:-k]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":21,\"total_tokens\":157}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-306\",\"object\":\"chat.completion\",\"created\":1798207268,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def shift_left(xs, k):\\n\
        \    return [x for x in zip(*[x for i in xs[::-1] if i not in xs[:-k]], *xs)][::-1][k:] + xs[:k]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":51,\"total_tokens\":187}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-910\",\"object\":\"chat.completion\",\"created\":1798207272,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def shift_left(xs, k):\\n\
        \    xs = xs[::-1] + xs[:1][:] if k \\u003e len(xs) - 1 else xs[-k:] + xs[:-k]\\n\
        \    return xs\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":51,\"total_tokens\":187}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 1.671
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 4.284
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 3.915
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "def shift_left(xs, k):\n\
        \    return xs[-k:] + xs[:-k]"
      checks:
      - assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
    result:
      passed: false
      reason: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]
      output: ''
      check: assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
      expected: '[2, 3, 4, 1]'
      actual: '[4, 1, 2, 3]'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def shift_left(xs, k):\n\
        \    return [x for x in zip(*[x for i in xs[::-1] if i not in xs[:-k]], *xs)][::-1][k:] + xs[:k]"
      checks:
      - assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
    result:
      passed: false
      reason: '`assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]` raised NameError: name ''x'' is not defined (line 2 of the code)'
      output: ''
      check: assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
      expected: null
      actual: null
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def shift_left(xs, k):\n\
        \    xs = xs[::-1] + xs[:1][:] if k > len(xs) - 1 else xs[-k:] + xs[:-k]\n\
        \    return xs"
      checks:
      - assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
    result:
      passed: false
      reason: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]
      output: ''
      check: assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
      expected: '[2, 3, 4, 1]'
      actual: '[4, 1, 2, 3]'
  count: 6
