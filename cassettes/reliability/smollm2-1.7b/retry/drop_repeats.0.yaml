version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-672\",\"object\":\"chat.completion\",\"created\":1798207018,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from itertools import groupby\\n\
        \\n\
        def drop_repeats(xs):\\n\
        \    return list(itertools.dropwhile(lambda x: x[0] == x[1], zip(*groupby(xs))))[0][::-1] if any(x \\u003e 0 for x in xs) else []\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":71,\"total_tokens\":192}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-714\",\"object\":\"chat.completion\",\"created\":1798207021,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def drop_repeats(xs):\\n\
        \    return [x for i, x in enumerate(xs) if xs[i+1] != x]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":38,\"total_tokens\":159}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-922\",\"object\":\"chat.completion\",\"created\":1798207023,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def drop_repeats(xs):\\n\
        \    return list(set(xs))\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":18,\"total_tokens\":139}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 8.663
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 3.177
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 1.504
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "from itertools import groupby\n\
        \n\
        def drop_repeats(xs):\n\
        \    return list(itertools.dropwhile(lambda x: x[0] == x[1], zip(*groupby(xs))))[0][::-1] if any(x > 0 for x in xs) else []"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: '`assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]` raised NameError: name ''itertools'' is not defined (line 4 of the code)'
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: null
      actual: null
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return [x for i, x in enumerate(xs) if xs[i+1] != x]"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: '`assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]` raised IndexError: list index out of range (line 2 of the code)'
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: null
      actual: null
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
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
  count: 6
