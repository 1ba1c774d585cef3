version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.\\n\
      \\n\
      Examples:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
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
      string: "{\"id\":\"chatcmpl-808\",\"object\":\"chat.completion\",\"created\":1798205168,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def add_stock(a, b):\\n\
        \    return {**a, **b}.get(next(iter(a)), {}).update(a)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":38,\"total_tokens\":171}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.\\n\
      \\n\
      Examples:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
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
      string: "{\"id\":\"chatcmpl-790\",\"object\":\"chat.completion\",\"created\":1798205366,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def add_stock(a, b):\\n\
        \    return {**a, **b}\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":24,\"total_tokens\":157}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.\\n\
      \\n\
      Examples:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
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
      string: "{\"id\":\"chatcmpl-983\",\"object\":\"chat.completion\",\"created\":1798205368,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def add_stock(a, b):\\n\
        \    return {**a, **b}\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":24,\"total_tokens\":157}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.897
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 2.724
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 2.024
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def add_stock(a, b):\n\
        \    return {**a, **b}.get(next(iter(a)), {}).update(a)"
      checks:
      - 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
    result:
      passed: false
      reason: '`assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}` raised AttributeError: ''int'' object has no attribute ''update'' (line 2 of the code)'
      output: ''
      check: 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
      expected: null
      actual: null
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def add_stock(a, b):\n\
        \    return {**a, **b}"
      checks:
      - 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
    result:
      passed: false
      reason: 'add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) gave {''nut'': 3, ''bolt'': 1}, expected {''nut'': 5, ''bolt'': 1}'
      output: ''
      check: 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
      expected: '{''nut'': 5, ''bolt'': 1}'
      actual: '{''nut'': 3, ''bolt'': 1}'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def add_stock(a, b):\n\
        \    return {**a, **b}"
      checks:
      - 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
    result:
      passed: false
      reason: 'add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) gave {''nut'': 3, ''bolt'': 1}, expected {''nut'': 5, ''bolt'': 1}'
      output: ''
      check: 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
      expected: '{''nut'': 5, ''bolt'': 1}'
      actual: '{''nut'': 3, ''bolt'': 1}'
