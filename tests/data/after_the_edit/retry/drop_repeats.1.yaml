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
      string: "{\"id\":\"chatcmpl-150\",\"object\":\"chat.completion\",\"created\":1798207180,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def drop_repeats(xs):\\n\
        \    return list(set(xs) - set([x for i, x in enumerate(xs[:-1]) if xs[i] == xs[i+1]]))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":51,\"total_tokens\":172}}\n"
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
      string: "{\"id\":\"chatcmpl-693\",\"object\":\"chat.completion\",\"created\":1798207188,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def drop_repeats(xs):\\n\
        \    return [] if len(set(xs)) \\u003e= 2 else xs[:xs[::-1].index(xs[0])] + xs[xs[::-1].index(xs[-1]) + 1:]\\n\
        assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":90,\"total_tokens\":211}}\n"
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
      string: "{\"id\":\"chatcmpl-491\",\"object\":\"chat.completion\",\"created\":1798207191,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def drop_repeats(xs):\\n\
        \    return [x for i, x in enumerate(xs) if i == len(xs)-1 or xs[i] != xs[i+1]]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":48,\"total_tokens\":169}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 3.974
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 7.115
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 3.617
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return list(set(xs) - set([x for i, x in enumerate(xs[:-1]) if xs[i] == xs[i+1]]))"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: drop_repeats([1, 1, 2, 2, 1]) gave [], expected [1, 2, 1]
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: '[1, 2, 1]'
      actual: '[]'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return [] if len(set(xs)) >= 2 else xs[:xs[::-1].index(xs[0])] + xs[xs[::-1].index(xs[-1]) + 1:]\n\
        assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: false
      reason: drop_repeats([1, 1, 2, 2, 1]) gave [], expected [1, 2, 1]
      output: ''
      check: assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
      expected: '[1, 2, 1]'
      actual: '[]'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return [x for i, x in enumerate(xs) if i == len(xs)-1 or xs[i] != xs[i+1]]"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 6
