version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-397\",\"object\":\"chat.completion\",\"created\":1798202507,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def initials(name):\\n\
        \    return '.'.join(word[0].upper() for word in name.split())\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":101,\"completion_tokens\":30,\"total_tokens\":131}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 4.97
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def initials(name):\n\
        \    return '.'.join(word[0].upper() for word in name.split())"
      checks:
      - assert initials('red green') == 'R.G.'
    result:
      passed: false
      reason: initials('red green') gave 'R.G', expected 'R.G.'
      output: ''
      check: assert initials('red green') == 'R.G.'
      expected: '''R.G.'''
      actual: '''R.G'''
