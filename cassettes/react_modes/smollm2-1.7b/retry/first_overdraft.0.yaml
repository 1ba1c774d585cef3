version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Examples:\\n\
      assert first_overdraft(10, [4, 5, 3, 1]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-25\",\"object\":\"chat.completion\",\"created\":1798205968,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def first_overdraft(balance, payments):\\n\
        \    for i, payment in enumerate(payments):\\n\
        \        if balance - payment \\u003c 0:\\n\
        \            return i\\n\
        \    return -1\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":43,\"total_tokens\":176}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Examples:\\n\
      assert first_overdraft(10, [4, 5, 3, 1]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-738\",\"object\":\"chat.completion\",\"created\":1798206226,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def first_overdraft(balance, payments):\\n\
        \    for i, payment in enumerate(payments):\\n\
        \        if balance - payment \\u003c 0:\\n\
        \            return i\\n\
        \    return -1\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":43,\"total_tokens\":176}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Examples:\\n\
      assert first_overdraft(10, [4, 5, 3, 1]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-384\",\"object\":\"chat.completion\",\"created\":1798206234,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def first_overdraft(balance, payments):\\n\
        \    for i, payment in enumerate(payments):\\n\
        \        if balance - payment \\u003c 0:\\n\
        \            return i\\n\
        \    return -1\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":43,\"total_tokens\":176}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 12.059
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 9.981
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 8.496
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def first_overdraft(balance, payments):\n\
        \    for i, payment in enumerate(payments):\n\
        \        if balance - payment < 0:\n\
        \            return i\n\
        \    return -1"
      checks:
      - assert first_overdraft(10, [4, 5, 3, 1]) == 2
    result:
      passed: false
      reason: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2
      output: ''
      check: assert first_overdraft(10, [4, 5, 3, 1]) == 2
      expected: '2'
      actual: '-1'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def first_overdraft(balance, payments):\n\
        \    for i, payment in enumerate(payments):\n\
        \        if balance - payment < 0:\n\
        \            return i\n\
        \    return -1"
      checks:
      - assert first_overdraft(10, [4, 5, 3, 1]) == 2
    result:
      passed: false
      reason: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2
      output: ''
      check: assert first_overdraft(10, [4, 5, 3, 1]) == 2
      expected: '2'
      actual: '-1'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def first_overdraft(balance, payments):\n\
        \    for i, payment in enumerate(payments):\n\
        \        if balance - payment < 0:\n\
        \            return i\n\
        \    return -1"
      checks:
      - assert first_overdraft(10, [4, 5, 3, 1]) == 2
    result:
      passed: false
      reason: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2
      output: ''
      check: assert first_overdraft(10, [4, 5, 3, 1]) == 2
      expected: '2'
      actual: '-1'
