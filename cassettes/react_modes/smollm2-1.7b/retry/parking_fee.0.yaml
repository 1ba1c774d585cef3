version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.\\n\
      \\n\
      Examples:\\n\
      assert parking_fee(5) == 9\\n\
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
      string: "{\"id\":\"chatcmpl-901\",\"object\":\"chat.completion\",\"created\":1798204672,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def parking_fee(hours):\\n\
        \    if hours \\u003c= 2:\\n\
        \        return 0\\n\
        \    elif hours \\u003e 2 and hours \\u003c= 4:\\n\
        \        return 3\\n\
        \    elif hours \\u003e 4:\\n\
        \        return 5\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":116,\"completion_tokens\":51,\"total_tokens\":167}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.\\n\
      \\n\
      Examples:\\n\
      assert parking_fee(5) == 9\\n\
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
      string: "{\"id\":\"chatcmpl-482\",\"object\":\"chat.completion\",\"created\":1798204783,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def parking_fee(hours):\\n\
        \    if hours \\u003c= 2:\\n\
        \        return 0\\n\
        \    elif hours \\u003e 2 and hours \\u003c= 4:\\n\
        \        return 3\\n\
        \    else:\\n\
        \        return 20\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":116,\"completion_tokens\":48,\"total_tokens\":164}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.\\n\
      \\n\
      Examples:\\n\
      assert parking_fee(5) == 9\\n\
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
      string: "{\"id\":\"chatcmpl-417\",\"object\":\"chat.completion\",\"created\":1798204790,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def parking_fee(hours):\\n\
        \    if hours \\u003c= 2:\\n\
        \        return 0\\n\
        \    elif hours \\u003e 2:\\n\
        \        return 3 * (hours - 2) + min(hours, 20)\\n\
        \    else:\\n\
        \        raise ValueError(\\\"Hours cannot be more than 2\\\")\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":116,\"completion_tokens\":67,\"total_tokens\":183}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 9.012
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 6.105
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 7.134
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def parking_fee(hours):\n\
        \    if hours <= 2:\n\
        \        return 0\n\
        \    elif hours > 2 and hours <= 4:\n\
        \        return 3\n\
        \    elif hours > 4:\n\
        \        return 5"
      checks:
      - assert parking_fee(5) == 9
    result:
      passed: false
      reason: parking_fee(5) gave 5, expected 9
      output: ''
      check: assert parking_fee(5) == 9
      expected: '9'
      actual: '5'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def parking_fee(hours):\n\
        \    if hours <= 2:\n\
        \        return 0\n\
        \    elif hours > 2 and hours <= 4:\n\
        \        return 3\n\
        \    else:\n\
        \        return 20"
      checks:
      - assert parking_fee(5) == 9
    result:
      passed: false
      reason: parking_fee(5) gave 20, expected 9
      output: ''
      check: assert parking_fee(5) == 9
      expected: '9'
      actual: '20'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def parking_fee(hours):\n\
        \    if hours <= 2:\n\
        \        return 0\n\
        \    elif hours > 2:\n\
        \        return 3 * (hours - 2) + min(hours, 20)\n\
        \    else:\n\
        \        raise ValueError(\"Hours cannot be more than 2\")"
      checks:
      - assert parking_fee(5) == 9
    result:
      passed: false
      reason: parking_fee(5) gave 14, expected 9
      output: ''
      check: assert parking_fee(5) == 9
      expected: '9'
      actual: '14'
