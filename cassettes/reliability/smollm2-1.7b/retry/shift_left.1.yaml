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
      string: "{\"id\":\"chatcmpl-197\",\"object\":\"chat.completion\",\"created\":1798207085,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def shift_left(xs, k):\\n\
        \    return xs[-k:] + xs[:-k]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":26,\"total_tokens\":162}}\n"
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
      string: "{\"id\":\"chatcmpl-900\",\"object\":\"chat.completion\",\"created\":1798207087,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def shift_left(xs, k):\\n\
        \    return xs[-k:] + xs[:-k]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":26,\"total_tokens\":162}}\n"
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
      string: "{\"id\":\"chatcmpl-624\",\"object\":\"chat.completion\",\"created\":1798207089,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def shift_left(xs, k):\\n\
        \    return xs[-k:] + xs[:-k]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":26,\"total_tokens\":162}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 2.059
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 2.086
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 2.41
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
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
    latency: 0.006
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
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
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
  count: 6
