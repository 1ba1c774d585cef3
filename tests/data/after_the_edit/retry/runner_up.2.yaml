version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function runner_up(scores) that returns the second highest distinct value of a list, or None if there is none.\\n\
      \\n\
      Examples:\\n\
      assert runner_up([4, 9, 9, 6]) == 6\\n\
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
      string: "{\"id\":\"chatcmpl-158\",\"object\":\"chat.completion\",\"created\":1798207238,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def runner_up(scores):\\n\
        \    unique = set(scores)\\n\
        \    return sorted(unique)[len(set(unique)) - 1] if len(set(unique)) \\u003e 2 else None\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":110,\"completion_tokens\":48,\"total_tokens\":158}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function runner_up(scores) that returns the second highest distinct value of a list, or None if there is none.\\n\
      \\n\
      Examples:\\n\
      assert runner_up([4, 9, 9, 6]) == 6\\n\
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
      string: "{\"id\":\"chatcmpl-876\",\"object\":\"chat.completion\",\"created\":1798207244,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def runner_up(scores):\\n\
        \    unique_scores = list(set(scores))\\n\
        \    if len(unique_scores) \\u003c 2:\\n\
        \        return None\\n\
        \    elif len(unique_scores) == 2:\\n\
        \        return sorted(unique_scores)[1]\\n\
        \    else:\\n\
        \        return max(unique_scores[:-1])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":110,\"completion_tokens\":74,\"total_tokens\":184}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function runner_up(scores) that returns the second highest distinct value of a list, or None if there is none.\\n\
      \\n\
      Examples:\\n\
      assert runner_up([4, 9, 9, 6]) == 6\\n\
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
      string: "{\"id\":\"chatcmpl-346\",\"object\":\"chat.completion\",\"created\":1798207247,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def runner_up(scores):\\n\
        \    return sorted(set(scores))[-2] if len(set(scores)) \\u003e 1 else None\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":110,\"completion_tokens\":36,\"total_tokens\":146}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 4.025
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 5.891
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 2.804
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def runner_up(scores):\n\
        \    unique = set(scores)\n\
        \    return sorted(unique)[len(set(unique)) - 1] if len(set(unique)) > 2 else None"
      checks:
      - assert runner_up([4, 9, 9, 6]) == 6
    result:
      passed: false
      reason: runner_up([4, 9, 9, 6]) gave 9, expected 6
      output: ''
      check: assert runner_up([4, 9, 9, 6]) == 6
      expected: '6'
      actual: '9'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def runner_up(scores):\n\
        \    unique_scores = list(set(scores))\n\
        \    if len(unique_scores) < 2:\n\
        \        return None\n\
        \    elif len(unique_scores) == 2:\n\
        \        return sorted(unique_scores)[1]\n\
        \    else:\n\
        \        return max(unique_scores[:-1])"
      checks:
      - assert runner_up([4, 9, 9, 6]) == 6
    result:
      passed: false
      reason: runner_up([4, 9, 9, 6]) gave 9, expected 6
      output: ''
      check: assert runner_up([4, 9, 9, 6]) == 6
      expected: '6'
      actual: '9'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def runner_up(scores):\n\
        \    return sorted(set(scores))[-2] if len(set(scores)) > 1 else None"
      checks:
      - assert runner_up([4, 9, 9, 6]) == 6
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 6
