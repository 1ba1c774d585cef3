version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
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
      string: "{\"id\":\"chatcmpl-70\",\"object\":\"chat.completion\",\"created\":1798202371,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def zigzag_sum(xs):\\n\
        \    if not xs:\\n\
        \        return 0\\n\
        \    result = []\\n\
        \    for i in range(len(xs) - 1):\\n\
        \        result.append(xs[i] - xs[i + 1])\\n\
        \    return sum(result)\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":60,\"total_tokens\":184}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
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
      string: "{\"id\":\"chatcmpl-374\",\"object\":\"chat.completion\",\"created\":1798202499,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def zigzag_sum(xs):\\n\
        \    return sum(abs(a - b) for a, b in zip(xs[:-1], xs[1:])) if len(xs) \\u003e 0 else 0\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":52,\"total_tokens\":176}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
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
      string: "{\"id\":\"chatcmpl-416\",\"object\":\"chat.completion\",\"created\":1798202502,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def zigzag_sum(xs):\\n\
        \    return sum(abs(a - b) for a, b in zip(xs, xs[1:] + [0]))\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":37,\"total_tokens\":161}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 7.037
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 4.662
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 3.066
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def zigzag_sum(xs):\n\
        \    if not xs:\n\
        \        return 0\n\
        \    result = []\n\
        \    for i in range(len(xs) - 1):\n\
        \        result.append(xs[i] - xs[i + 1])\n\
        \    return sum(result)"
      checks:
      - assert zigzag_sum([5, 2, 4]) == 7
    result:
      passed: false
      reason: zigzag_sum([5, 2, 4]) gave 1, expected 7
      output: ''
      check: assert zigzag_sum([5, 2, 4]) == 7
      expected: '7'
      actual: '1'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def zigzag_sum(xs):\n\
        \    return sum(abs(a - b) for a, b in zip(xs[:-1], xs[1:])) if len(xs) > 0 else 0"
      checks:
      - assert zigzag_sum([5, 2, 4]) == 7
    result:
      passed: false
      reason: zigzag_sum([5, 2, 4]) gave 5, expected 7
      output: ''
      check: assert zigzag_sum([5, 2, 4]) == 7
      expected: '7'
      actual: '5'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def zigzag_sum(xs):\n\
        \    return sum(abs(a - b) for a, b in zip(xs, xs[1:] + [0]))"
      checks:
      - assert zigzag_sum([5, 2, 4]) == 7
    result:
      passed: false
      reason: zigzag_sum([5, 2, 4]) gave 9, expected 7
      output: ''
      check: assert zigzag_sum([5, 2, 4]) == 7
      expected: '7'
      actual: '9'
