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
      string: "{\"id\":\"chatcmpl-821\",\"object\":\"chat.completion\",\"created\":1798207254,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def shift_left(xs, k):\\n\
        \    for _ in range(k + 1):\\n\
        \        xs.pop()\\n\
        \    return xs + [x[-1] for x in reversed(xs)]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":47,\"total_tokens\":183}}\n"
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
      string: "{\"id\":\"chatcmpl-607\",\"object\":\"chat.completion\",\"created\":1798207255,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"shift_left = lambda xs, k: xs[-k:] + xs[:-k]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":19,\"total_tokens\":155}}\n"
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
      string: "{\"id\":\"chatcmpl-731\",\"object\":\"chat.completion\",\"created\":1798207262,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def shift_left(xs, k):\\n\
        \    return [item for i, item in reversed(enumerate(xs))][k:] + list(zip(*reverse_list([item for _, x in enumerate(xs) for _ in range(-k)]))[0]) + list(reversed(xs))[len(xs)-k+1:]\\n\
        \\n\
        def reverse_list(lst):\\n\
        \    return lst[::-1]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":94,\"total_tokens\":230}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 6.752
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 1.443
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 7.171
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def shift_left(xs, k):\n\
        \    for _ in range(k + 1):\n\
        \        xs.pop()\n\
        \    return xs + [x[-1] for x in reversed(xs)]"
      checks:
      - assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
    result:
      passed: false
      reason: '`assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]` raised TypeError: ''int'' object is not subscriptable (line 4 of the code)'
      output: ''
      check: assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
      expected: null
      actual: null
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: 'shift_left = lambda xs, k: xs[-k:] + xs[:-k]'
      checks:
      - assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
    result:
      passed: false
      reason: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]
      output: ''
      check: assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
      expected: '[2, 3, 4, 1]'
      actual: '[4, 1, 2, 3]'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def shift_left(xs, k):\n\
        \    return [item for i, item in reversed(enumerate(xs))][k:] + list(zip(*reverse_list([item for _, x in enumerate(xs) for _ in range(-k)]))[0]) + list(reversed(xs))[len(xs)-k+1:]\n\
        \n\
        def reverse_list(lst):\n\
        \    return lst[::-1]"
      checks:
      - assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
    result:
      passed: false
      reason: '`assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]` raised TypeError: ''enumerate'' object is not reversible (line 2 of the code)'
      output: ''
      check: assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
      expected: null
      actual: null
  count: 6
