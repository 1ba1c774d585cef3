version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 160, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function half(n) that returns half of a whole number, as a whole number.\\n\
      \\n\
      Examples:\\n\
      assert half(8) == 4\\n\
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
      string: "{\"id\":\"chatcmpl-425\",\"object\":\"chat.completion\",\"created\":1798277142,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def half(n):\\n\
        \    return n // 2\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":90,\"completion_tokens\":17,\"total_tokens\":107}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 7.108
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
    name: run_code
    arguments:
      code: "def half(n):\n\
        \    return n // 2"
      checks:
      - assert half(8) == 4
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 2
