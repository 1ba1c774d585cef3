version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].\\n\
      \\n\
      Examples:\\n\
      assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']\\n\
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
      string: "{\"id\":\"chatcmpl-236\",\"object\":\"chat.completion\",\"created\":1798205596,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def top_keys(scores):\\n\
        \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":125,\"completion_tokens\":69,\"total_tokens\":194}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].\\n\
      \\n\
      Examples:\\n\
      assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']\\n\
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
      string: "{\"id\":\"chatcmpl-75\",\"object\":\"chat.completion\",\"created\":1798205648,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def top_keys(scores):\\n\
        \    return sorted(set(scores), key=lambda k: max(scores[k], float('inf') if k not in scores else 0))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":125,\"completion_tokens\":45,\"total_tokens\":170}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].\\n\
      \\n\
      Examples:\\n\
      assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']\\n\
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
      string: "{\"id\":\"chatcmpl-214\",\"object\":\"chat.completion\",\"created\":1798205751,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def top_keys(scores):\\n\
        \    return sorted(set(scores), key=scores.get, reverse=True)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":125,\"completion_tokens\":31,\"total_tokens\":156}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 9.489
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 6.176
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 4.37
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def top_keys(scores):\n\
        \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]"
      checks:
      - 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
    result:
      passed: false
      reason: 'top_keys({''b'': 3, ''c'': 1, ''a'': 3}) gave [''b'', ''a''], expected [''a'', ''b'']'
      output: ''
      check: 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
      expected: '[''a'', ''b'']'
      actual: '[''b'', ''a'']'
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def top_keys(scores):\n\
        \    return sorted(set(scores), key=lambda k: max(scores[k], float('inf') if k not in scores else 0))"
      checks:
      - 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
    result:
      passed: false
      reason: 'top_keys({''b'': 3, ''c'': 1, ''a'': 3}) gave [''c'', ''a'', ''b''], expected [''a'', ''b'']'
      output: ''
      check: 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
      expected: '[''a'', ''b'']'
      actual: '[''c'', ''a'', ''b'']'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def top_keys(scores):\n\
        \    return sorted(set(scores), key=scores.get, reverse=True)"
      checks:
      - 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
    result:
      passed: false
      reason: 'top_keys({''b'': 3, ''c'': 1, ''a'': 3}) gave [''a'', ''b'', ''c''], expected [''a'', ''b'']'
      output: ''
      check: 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
      expected: '[''a'', ''b'']'
      actual: '[''a'', ''b'', ''c'']'
