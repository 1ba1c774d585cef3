version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.\\n\
      \\n\
      Examples:\\n\
      assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}\\n\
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
      string: "{\"id\":\"chatcmpl-158\",\"object\":\"chat.completion\",\"created\":1798205376,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def by_length(words):\\n\
        \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
        \            for key, value in enumerate(words)}\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":46,\"total_tokens\":170}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.\\n\
      \\n\
      Examples:\\n\
      assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}\\n\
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
      string: "{\"id\":\"chatcmpl-447\",\"object\":\"chat.completion\",\"created\":1798205581,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def by_length(words):\\n\
        \    return {len(word): [word for word in words if len(word) == len(key)] \\n\
        \            for key, value in sorted(enumerate(words), key=lambda x: x[1])}\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":59,\"total_tokens\":183}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.\\n\
      \\n\
      Examples:\\n\
      assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}\\n\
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
      string: "{\"id\":\"chatcmpl-946\",\"object\":\"chat.completion\",\"created\":1798205586,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def by_length(words):\\n\
        \    return {len(word): [word for word in words if len(word) == k] \\n\
        \            for k, v in enumerate(words)}\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":44,\"total_tokens\":168}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 8.374
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 6.813
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 4.934
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def by_length(words):\n\
        \    return {len(word): [word for word in words if len(word) == len(key)]\n\
        \            for key, value in enumerate(words)}"
      checks:
      - 'assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}'
    result:
      passed: false
      reason: '`assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}` raised NameError: name ''word'' is not defined (line 2 of the code)'
      output: ''
      check: 'assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}'
      expected: null
      actual: null
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def by_length(words):\n\
        \    return {len(word): [word for word in words if len(word) == len(key)] \n\
        \            for key, value in sorted(enumerate(words), key=lambda x: x[1])}"
      checks:
      - 'assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}'
    result:
      passed: false
      reason: '`assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}` raised NameError: name ''word'' is not defined (line 2 of the code)'
      output: ''
      check: 'assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}'
      expected: null
      actual: null
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def by_length(words):\n\
        \    return {len(word): [word for word in words if len(word) == k] \n\
        \            for k, v in enumerate(words)}"
      checks:
      - 'assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}'
    result:
      passed: false
      reason: '`assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}` raised NameError: name ''word'' is not defined (line 2 of the code)'
      output: ''
      check: 'assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}'
      expected: null
      actual: null
