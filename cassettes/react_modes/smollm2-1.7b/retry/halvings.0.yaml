version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function halvings(n) that returns how many times a positive whole number can be divided by 2 without a remainder.\\n\
      \\n\
      Examples:\\n\
      assert halvings(24) == 3\\n\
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
      string: "{\"id\":\"chatcmpl-148\",\"object\":\"chat.completion\",\"created\":1798204370,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"halvings = lambda n: len([x for x in range(n+1) if n % (x := math.log2(n)) == 0])\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":101,\"completion_tokens\":36,\"total_tokens\":137}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function halvings(n) that returns how many times a positive whole number can be divided by 2 without a remainder.\\n\
      \\n\
      Examples:\\n\
      assert halvings(24) == 3\\n\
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
      string: "{\"id\":\"chatcmpl-215\",\"object\":\"chat.completion\",\"created\":1798204659,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"halvings = lambda n: len([i for i in range(1, n + 1) if n % (i * 2) == 0])\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":101,\"completion_tokens\":35,\"total_tokens\":136}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function halvings(n) that returns how many times a positive whole number can be divided by 2 without a remainder.\\n\
      \\n\
      Examples:\\n\
      assert halvings(24) == 3\\n\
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
      string: "{\"id\":\"chatcmpl-372\",\"object\":\"chat.completion\",\"created\":1798204663,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"halvings = lambda n: len([i for i in range(1, n + 1) if n % i == 0])\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":101,\"completion_tokens\":30,\"total_tokens\":131}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 8.718
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 4.553
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 3.77
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: 'halvings = lambda n: len([x for x in range(n+1) if n % (x := math.log2(n)) == 0])'
      checks:
      - assert halvings(24) == 3
    result:
      passed: false
      reason: 'the code has a syntax error on line 1: assignment expression cannot rebind comprehension iteration variable ''x'''
      output: ''
      check: null
      expected: null
      actual: null
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: 'halvings = lambda n: len([i for i in range(1, n + 1) if n % (i * 2) == 0])'
      checks:
      - assert halvings(24) == 3
    result:
      passed: false
      reason: halvings(24) gave 6, expected 3
      output: ''
      check: assert halvings(24) == 3
      expected: '3'
      actual: '6'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.008
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: 'halvings = lambda n: len([i for i in range(1, n + 1) if n % i == 0])'
      checks:
      - assert halvings(24) == 3
    result:
      passed: false
      reason: halvings(24) gave 8, expected 3
      output: ''
      check: assert halvings(24) == 3
      expected: '3'
      actual: '8'
