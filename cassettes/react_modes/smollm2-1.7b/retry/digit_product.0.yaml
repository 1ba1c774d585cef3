version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function digit_product(n) that multiplies the digits of a whole number n, where n >= 0.\\n\
      \\n\
      Examples:\\n\
      assert digit_product(234) == 24\\n\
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
      string: "{\"id\":\"chatcmpl-575\",\"object\":\"chat.completion\",\"created\":1798204092,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def digit_product(n):\\n\
        \    return sum(int(digit) for digit in str(abs(n)) if digit != '0')\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":103,\"completion_tokens\":36,\"total_tokens\":139}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function digit_product(n) that multiplies the digits of a whole number n, where n >= 0.\\n\
      \\n\
      Examples:\\n\
      assert digit_product(234) == 24\\n\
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
      string: "{\"id\":\"chatcmpl-834\",\"object\":\"chat.completion\",\"created\":1798204252,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def digit_product(n):\\n\
        \    return sum(int(digit) for i, digit in enumerate(str(abs(n))[::-1]) if digit != '0')\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":103,\"completion_tokens\":38,\"total_tokens\":141}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function digit_product(n) that multiplies the digits of a whole number n, where n >= 0.\\n\
      \\n\
      Examples:\\n\
      assert digit_product(234) == 24\\n\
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
      string: "{\"id\":\"chatcmpl-14\",\"object\":\"chat.completion\",\"created\":1798204255,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def digit_product(n):\\n\
        \    return sum(int(digit) for digit in str(abs(n)) if digit != '0')\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":103,\"completion_tokens\":36,\"total_tokens\":139}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.705
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 3.548
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 2.824
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def digit_product(n):\n\
        \    return sum(int(digit) for digit in str(abs(n)) if digit != '0')"
      checks:
      - assert digit_product(234) == 24
    result:
      passed: false
      reason: digit_product(234) gave 9, expected 24
      output: ''
      check: assert digit_product(234) == 24
      expected: '24'
      actual: '9'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def digit_product(n):\n\
        \    return sum(int(digit) for i, digit in enumerate(str(abs(n))[::-1]) if digit != '0')"
      checks:
      - assert digit_product(234) == 24
    result:
      passed: false
      reason: digit_product(234) gave 9, expected 24
      output: ''
      check: assert digit_product(234) == 24
      expected: '24'
      actual: '9'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def digit_product(n):\n\
        \    return sum(int(digit) for digit in str(abs(n)) if digit != '0')"
      checks:
      - assert digit_product(234) == 24
    result:
      passed: false
      reason: digit_product(234) gave 9, expected 24
      output: ''
      check: assert digit_product(234) == 24
      expected: '24'
      actual: '9'
