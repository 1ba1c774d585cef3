version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function minutes_of_day(clock) that turns a time written as 'HH:MM' into the number of minutes since midnight.\\n\
      \\n\
      Examples:\\n\
      assert minutes_of_day('02:30') == 150\\n\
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
      string: "{\"id\":\"chatcmpl-10\",\"object\":\"chat.completion\",\"created\":1798203797,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def minutes_of_day(clock):\\n\
        \    hour, minute = map(int, clock.split(':'))\\n\
        \    return (hour - 2) * 60 + minute\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":113,\"completion_tokens\":44,\"total_tokens\":157}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function minutes_of_day(clock) that turns a time written as 'HH:MM' into the number of minutes since midnight.\\n\
      \\n\
      Examples:\\n\
      assert minutes_of_day('02:30') == 150\\n\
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
      string: "{\"id\":\"chatcmpl-459\",\"object\":\"chat.completion\",\"created\":1798203973,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def minutes_of_day(clock):\\n\
        \    hours, minutes = map(int, clock.split(':'))\\n\
        \    return (hours * 60 + minutes) * 60\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":113,\"completion_tokens\":45,\"total_tokens\":158}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function minutes_of_day(clock) that turns a time written as 'HH:MM' into the number of minutes since midnight.\\n\
      \\n\
      Examples:\\n\
      assert minutes_of_day('02:30') == 150\\n\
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
      string: "{\"id\":\"chatcmpl-914\",\"object\":\"chat.completion\",\"created\":1798203978,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def minutes_of_day(clock):\\n\
        \    hours, minutes = map(int, clock.split(':'))\\n\
        \    return (hours * 60 + minutes) - ((hours == 0 or hours == 23) and minutes \\u003e= 59)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":113,\"completion_tokens\":61,\"total_tokens\":174}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 6.098
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 4.277
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 4.87
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.008
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def minutes_of_day(clock):\n\
        \    hour, minute = map(int, clock.split(':'))\n\
        \    return (hour - 2) * 60 + minute"
      checks:
      - assert minutes_of_day('02:30') == 150
    result:
      passed: false
      reason: minutes_of_day('02:30') gave 30, expected 150
      output: ''
      check: assert minutes_of_day('02:30') == 150
      expected: '150'
      actual: '30'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def minutes_of_day(clock):\n\
        \    hours, minutes = map(int, clock.split(':'))\n\
        \    return (hours * 60 + minutes) * 60"
      checks:
      - assert minutes_of_day('02:30') == 150
    result:
      passed: false
      reason: minutes_of_day('02:30') gave 9000, expected 150
      output: ''
      check: assert minutes_of_day('02:30') == 150
      expected: '150'
      actual: '9000'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def minutes_of_day(clock):\n\
        \    hours, minutes = map(int, clock.split(':'))\n\
        \    return (hours * 60 + minutes) - ((hours == 0 or hours == 23) and minutes >= 59)"
      checks:
      - assert minutes_of_day('02:30') == 150
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
