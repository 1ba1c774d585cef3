version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function mask_card(number) that replaces every character of a string except the last four with '*'.\\n\
      \\n\
      Examples:\\n\
      assert mask_card('123456') == '**3456'\\n\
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
      string: "{\"id\":\"chatcmpl-794\",\"object\":\"chat.completion\",\"created\":1798202658,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def mask_card(number):\\n\
        \    return number[:4] + '*' * (len(number) - 4)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":107,\"completion_tokens\":32,\"total_tokens\":139}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function mask_card(number) that replaces every character of a string except the last four with '*'.\\n\
      \\n\
      Examples:\\n\
      assert mask_card('123456') == '**3456'\\n\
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
      string: "{\"id\":\"chatcmpl-205\",\"object\":\"chat.completion\",\"created\":1798202791,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def mask_card(number):\\n\
        \    return number[-4:] * '*'\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":107,\"completion_tokens\":22,\"total_tokens\":129}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function mask_card(number) that replaces every character of a string except the last four with '*'.\\n\
      \\n\
      Examples:\\n\
      assert mask_card('123456') == '**3456'\\n\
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
      string: "{\"id\":\"chatcmpl-871\",\"object\":\"chat.completion\",\"created\":1798202793,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def mask_card(number):\\n\
        \    return number[-4:] * '*' if len(number) \\u003e 4 else ''\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":107,\"completion_tokens\":32,\"total_tokens\":139}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 4.764
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 2.37
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 2.287
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def mask_card(number):\n\
        \    return number[:4] + '*' * (len(number) - 4)"
      checks:
      - assert mask_card('123456') == '**3456'
    result:
      passed: false
      reason: mask_card('123456') gave '1234**', expected '**3456'
      output: ''
      check: assert mask_card('123456') == '**3456'
      expected: '''**3456'''
      actual: '''1234**'''
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def mask_card(number):\n\
        \    return number[-4:] * '*'"
      checks:
      - assert mask_card('123456') == '**3456'
    result:
      passed: false
      reason: '`assert mask_card(''123456'') == ''**3456''` raised TypeError: can''t multiply sequence by non-int of type ''str'' (line 2 of the code)'
      output: ''
      check: assert mask_card('123456') == '**3456'
      expected: null
      actual: null
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def mask_card(number):\n\
        \    return number[-4:] * '*' if len(number) > 4 else ''"
      checks:
      - assert mask_card('123456') == '**3456'
    result:
      passed: false
      reason: '`assert mask_card(''123456'') == ''**3456''` raised TypeError: can''t multiply sequence by non-int of type ''str'' (line 2 of the code)'
      output: ''
      check: assert mask_card('123456') == '**3456'
      expected: null
      actual: null
