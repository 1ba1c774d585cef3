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
      string: "{\"id\":\"chatcmpl-345\",\"object\":\"chat.completion\",\"created\":1798206969,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def count_rises(xs):\\n\
        \    return sum(1 for i in range(len(xs)-1) if xs[i] \\u003e xs[i+1])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":111,\"completion_tokens\":42,\"total_tokens\":153}}\n"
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
      string: "{\"id\":\"chatcmpl-725\",\"object\":\"chat.completion\",\"created\":1798206979,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def count_rises(xs):\\n\
        \    return sum(1 for i in range(len(xs)-1) if xs[i] \\u003e xs[i+1])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":111,\"completion_tokens\":42,\"total_tokens\":153}}\n"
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
      string: "{\"id\":\"chatcmpl-884\",\"object\":\"chat.completion\",\"created\":1798206990,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def count_rises(xs):\\n\
        \    \\\"\\\"\\\" Count how many items of a list are greater than the item just before them.\\n\
        \    \\n\
        \    Args:\\n\
        \        xs (list): The input list.\\n\
        \\n\
        \    Returns:\\n\
        \        int: The number of items in the list that are greater than the one before them.\\n\
        \    \\\"\\\"\\\"\\n\
        \    if not isinstance(xs, list) or len(xs) \\u003c 2:\\n\
        \        raise ValueError(\\\"Input must be a non-empty list.\\\")\\n\
        \    \\n\
        \    return sum(1 for i in range(len(xs)-1) if xs[i] \\u003e xs[i+1])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":111,\"completion_tokens\":127,\"total_tokens\":238}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 3.659
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 10.183
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 10.561
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "def count_rises(xs):\n\
        \    return sum(1 for i in range(len(xs)-1) if xs[i] > xs[i+1])"
      checks:
      - assert count_rises([1, 3, 2, 5]) == 2
    result:
      passed: false
      reason: count_rises([1, 3, 2, 5]) gave 1, expected 2
      output: ''
      check: assert count_rises([1, 3, 2, 5]) == 2
      expected: '2'
      actual: '1'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "def count_rises(xs):\n\
        \    return sum(1 for i in range(len(xs)-1) if xs[i] > xs[i+1])"
      checks:
      - assert count_rises([1, 3, 2, 5]) == 2
    result:
      passed: false
      reason: count_rises([1, 3, 2, 5]) gave 1, expected 2
      output: ''
      check: assert count_rises([1, 3, 2, 5]) == 2
      expected: '2'
      actual: '1'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.008
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "def count_rises(xs):\n\
        \    \"\"\" Count how many items of a list are greater than the item just before them.\n\
        \n\
        \    Args:\n\
        \        xs (list): The input list.\n\
        \n\
        \    Returns:\n\
        \        int: The number of items in the list that are greater than the one before them.\n\
        \    \"\"\"\n\
        \    if not isinstance(xs, list) or len(xs) < 2:\n\
        \        raise ValueError(\"Input must be a non-empty list.\")\n\
        \n\
        \    return sum(1 for i in range(len(xs)-1) if xs[i] > xs[i+1])"
      checks:
      - assert count_rises([1, 3, 2, 5]) == 2
    result:
      passed: false
      reason: count_rises([1, 3, 2, 5]) gave 1, expected 2
      output: ''
      check: assert count_rises([1, 3, 2, 5]) == 2
      expected: '2'
      actual: '1'
  count: 6
