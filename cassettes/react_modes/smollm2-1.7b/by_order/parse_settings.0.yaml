version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parse_settings(text) that turns 'key=value' pairs separated by ';' into a dictionary of strings. An empty text gives {}.\\n\
      \\n\
      Examples:\\n\
      assert parse_settings('a=1;b=on') == {'a': '1', 'b': 'on'}\\n\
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
      string: "{\"id\":\"chatcmpl-449\",\"object\":\"chat.completion\",\"created\":1798205761,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def parse_settings(text):\\n\
        \    pairs = text.split(';')\\n\
        \    settings = {}\\n\
        \    for pair in pairs:\\n\
        \        key, value = pair.split('=')\\n\
        \        settings[key] = value\\n\
        \    return settings\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":123,\"completion_tokens\":53,\"total_tokens\":176}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 9.971
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def parse_settings(text):\n\
        \    pairs = text.split(';')\n\
        \    settings = {}\n\
        \    for pair in pairs:\n\
        \        key, value = pair.split('=')\n\
        \        settings[key] = value\n\
        \    return settings"
      checks:
      - 'assert parse_settings(''a=1;b=on'') == {''a'': ''1'', ''b'': ''on''}'
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
