version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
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
      string: "{\"id\":\"chatcmpl-991\",\"object\":\"chat.completion\",\"created\":1798203534,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def differ_count(a, b):\\n\
        \    if len(a) != len(b):\\n\
        \        return \\\"Strings must be of equal length\\\"\\n\
        \\n\
        \    diff = []\\n\
        \    for i in range(len(a)):\\n\
        \        if a[i] != b[i]:\\n\
        \            diff.append((i, a[i]))\\n\
        \\n\
        \    return len(diff)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":102,\"completion_tokens\":79,\"total_tokens\":181}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 7.344
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def differ_count(a, b):\n\
        \    if len(a) != len(b):\n\
        \        return \"Strings must be of equal length\"\n\
        \n\
        \    diff = []\n\
        \    for i in range(len(a)):\n\
        \        if a[i] != b[i]:\n\
        \            diff.append((i, a[i]))\n\
        \n\
        \    return len(diff)"
      checks:
      - assert differ_count('cold', 'cord') == 1
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
