version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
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
      string: "{\"id\":\"chatcmpl-323\",\"object\":\"chat.completion\",\"created\":1798203078,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def file_suffix(name):\\n\
        \    return ''.join(part for part in name.split('.') if part).lower() or ''\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":112,\"completion_tokens\":33,\"total_tokens\":145}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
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
      string: "{\"id\":\"chatcmpl-740\",\"object\":\"chat.completion\",\"created\":1798203126,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def file_suffix(name):\\n\
        \    return ''.join(filename.split('.')[-1].lower() for filename in name.split('/') if '/' not in filename)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":112,\"completion_tokens\":40,\"total_tokens\":152}}\n"
metadata:
  format: 1
  count: 4
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.11
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: WriteCode
    latency: 3.98
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def file_suffix(name):\n\
        \    return ''.join(part for part in name.split('.') if part).lower() or ''"
      checks:
      - assert file_suffix('photo.JPG') == 'jpg'
    result:
      passed: false
      reason: file_suffix('photo.JPG') gave 'photojpg', expected 'jpg'
      output: ''
      check: assert file_suffix('photo.JPG') == 'jpg'
      expected: '''jpg'''
      actual: '''photojpg'''
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def file_suffix(name):\n\
        \    return ''.join(filename.split('.')[-1].lower() for filename in name.split('/') if '/' not in filename)"
      checks:
      - assert file_suffix('photo.JPG') == 'jpg'
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
