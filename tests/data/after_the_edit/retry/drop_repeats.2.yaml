version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function drop_repeats(xs) that removes each item of a list that equals the item just before it.\\n\
      \\n\
      Examples:\\n\
      assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-209\",\"object\":\"chat.completion\",\"created\":1798207196,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def drop_repeats(xs):\\n\
        \    return list(set(xs) - set(zip(*[iter(xs)]*len(xs))[1:] + [x for i, x in enumerate(xs) if xs.index(i-1) != i]))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":64,\"total_tokens\":185}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function drop_repeats(xs) that removes each item of a list that equals the item just before it.\\n\
      \\n\
      Examples:\\n\
      assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-250\",\"object\":\"chat.completion\",\"created\":1798207201,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def drop_repeats(xs):\\n\
        \    return list(set(xs) - set(ys for i in range(len(xs)) - (i - len(xs)) \\u003e 0 for y in xs[:i] if xs[i] == y))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":62,\"total_tokens\":183}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function drop_repeats(xs) that removes each item of a list that equals the item just before it.\\n\
      \\n\
      Examples:\\n\
      assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-191\",\"object\":\"chat.completion\",\"created\":1798207205,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"drop_repeats(xs) = set(xs).update()\\n\
        ```python\\n\
        def drop_repeats(xs):\\n\
        \    return list(set(xs).update()) if any(xs) else xs\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":48,\"total_tokens\":169}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 4.885
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 4.646
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 3.938
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return list(set(xs) - set(zip(*[iter(xs)]*len(xs))[1:] + [x for i, x in enumerate(xs) if xs.index(i-1) != i]))"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: '`assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]` raised TypeError: ''zip'' object is not subscriptable (line 2 of the code)'
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: null
      actual: null
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return list(set(xs) - set(ys for i in range(len(xs)) - (i - len(xs)) > 0 for y in xs[:i] if xs[i] == y))"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: '`assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]` raised NameError: name ''i'' is not defined (line 2 of the code)'
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: null
      actual: null
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return list(set(xs).update()) if any(xs) else xs"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: '`assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]` raised TypeError: ''NoneType'' object is not iterable (line 2 of the code)'
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: null
      actual: null
  count: 6
