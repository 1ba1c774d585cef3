version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 160, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function triple(x) that returns three times x.\\n\
      \\n\
      Examples:\\n\
      assert triple(2) == 6\\n\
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
      string: "{\"id\":\"chatcmpl-588\",\"object\":\"chat.completion\",\"created\":1798277097,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def triple(x):\\n\
        \    return x * 3\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":83,\"completion_tokens\":17,\"total_tokens\":100}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 17.217
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.103
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
    name: run_code
    arguments:
      code: "def triple(x):\n\
        \    return x * 3"
      checks:
      - assert triple(2) == 6
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 2
