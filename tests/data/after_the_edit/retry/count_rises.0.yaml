version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function count_rises(xs) that counts how many items of a list are greater than the item just before them.\\n\
      \\n\
      Examples:\\n\
      assert count_rises([1, 3, 2, 5]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-783\",\"object\":\"chat.completion\",\"created\":1798207136,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def count_rises(xs):\\n\
        \    return sum(x \\u003e (i - 1) for i, x in enumerate(xs))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":111,\"completion_tokens\":35,\"total_tokens\":146}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function count_rises(xs) that counts how many items of a list are greater than the item just before them.\\n\
      \\n\
      Examples:\\n\
      assert count_rises([1, 3, 2, 5]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-134\",\"object\":\"chat.completion\",\"created\":1798207140,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def count_rises(xs):\\n\
        \    return sum(1 for i, x in enumerate(xs) if i == len(xs)-1 or xs[i] \\u003e xs[i-1])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":111,\"completion_tokens\":48,\"total_tokens\":159}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.15
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 3.24
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.004
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def count_rises(xs):\n\
        \    return sum(x > (i - 1) for i, x in enumerate(xs))"
      checks:
      - assert count_rises([1, 3, 2, 5]) == 2
    result:
      passed: false
      reason: count_rises([1, 3, 2, 5]) gave 4, expected 2
      output: ''
      check: assert count_rises([1, 3, 2, 5]) == 2
      expected: '2'
      actual: '4'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.004
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def count_rises(xs):\n\
        \    return sum(1 for i, x in enumerate(xs) if i == len(xs)-1 or xs[i] > xs[i-1])"
      checks:
      - assert count_rises([1, 3, 2, 5]) == 2
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 4
