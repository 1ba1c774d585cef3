version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.\\n\
      \\n\
      Examples:\\n\
      assert never_falls([1, 2, 5]) == True\\n\
      assert never_falls([2, 1]) == False\\n\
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
      string: "{\"id\":\"chatcmpl-321\",\"object\":\"chat.completion\",\"created\":1798206621,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def never_falls(xs):\\n\
        \    return all(x \\u003e= y for x, y in zip(xs, xs[1:]))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":122,\"completion_tokens\":34,\"total_tokens\":156}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.\\n\
      \\n\
      Examples:\\n\
      assert never_falls([1, 2, 5]) == True\\n\
      assert never_falls([2, 1]) == False\\n\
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
      string: "{\"id\":\"chatcmpl-576\",\"object\":\"chat.completion\",\"created\":1798206659,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def never_falls(xs):\\n\
        \    return all(x \\u003e= y for x, y in zip(xs, xs[1:]))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":122,\"completion_tokens\":34,\"total_tokens\":156}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.\\n\
      \\n\
      Examples:\\n\
      assert never_falls([1, 2, 5]) == True\\n\
      assert never_falls([2, 1]) == False\\n\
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
      string: "{\"id\":\"chatcmpl-526\",\"object\":\"chat.completion\",\"created\":1798206669,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def never_falls(xs):\\n\
        \    return all(x \\u003e= y for x, y in zip(xs, xs[1:]))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":122,\"completion_tokens\":34,\"total_tokens\":156}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.531
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 3.356
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 3.766
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def never_falls(xs):\n\
        \    return all(x >= y for x, y in zip(xs, xs[1:]))"
      checks:
      - assert never_falls([1, 2, 5]) == True
      - assert never_falls([2, 1]) == False
    result:
      passed: false
      reason: never_falls([1, 2, 5]) gave False, expected True
      output: ''
      check: assert never_falls([1, 2, 5]) == True
      expected: 'True'
      actual: 'False'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def never_falls(xs):\n\
        \    return all(x >= y for x, y in zip(xs, xs[1:]))"
      checks:
      - assert never_falls([1, 2, 5]) == True
      - assert never_falls([2, 1]) == False
    result:
      passed: false
      reason: never_falls([1, 2, 5]) gave False, expected True
      output: ''
      check: assert never_falls([1, 2, 5]) == True
      expected: 'True'
      actual: 'False'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def never_falls(xs):\n\
        \    return all(x >= y for x, y in zip(xs, xs[1:]))"
      checks:
      - assert never_falls([1, 2, 5]) == True
      - assert never_falls([2, 1]) == False
    result:
      passed: false
      reason: never_falls([1, 2, 5]) gave False, expected True
      output: ''
      check: assert never_falls([1, 2, 5]) == True
      expected: 'True'
      actual: 'False'
