version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function drop_repeats(xs) that removes each item of a list that equals the item just before it.\\n\
      \\n\
      Examples:\\n\
      assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-608\",\"object\":\"chat.completion\",\"created\":1798201496,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def drop_repeats(xs):\\n\
        \    return [x for i, x in enumerate(xs) if xs[:i].count(x) == 0][1:]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":38,\"total_tokens\":159}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function drop_repeats(xs) that removes each item of a list that equals the item just before it.\\n\
      \\n\
      Examples:\\n\
      assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-212\",\"object\":\"chat.completion\",\"created\":1798201662,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def drop_repeats(xs):\\n\
        \    return list(set(xs))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":23,\"total_tokens\":144}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function drop_repeats(xs) that removes each item of a list that equals the item just before it.\\n\
      \\n\
      Examples:\\n\
      assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-917\",\"object\":\"chat.completion\",\"created\":1798201668,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def drop_repeats(xs):\\n\
        \    return [x for i, x in enumerate(xs) if xs[i+1] != x and (i == 0 or xs[i-1] != x)]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":53,\"total_tokens\":174}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.267
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 4.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 5.68
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return [x for i, x in enumerate(xs) if xs[:i].count(x) == 0][1:]"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: drop_repeats([1, 1, 2, 2, 1]) gave [2], expected [1, 2, 1]
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: '[1, 2, 1]'
      actual: '[2]'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return list(set(xs))"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: drop_repeats([1, 1, 2, 2, 1]) gave [1, 2], expected [1, 2, 1]
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: '[1, 2, 1]'
      actual: '[1, 2]'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return [x for i, x in enumerate(xs) if xs[i+1] != x and (i == 0 or xs[i-1] != x)]"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: '`assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]` raised IndexError: list index out of range (line 2 of the code)'
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: null
      actual: null
