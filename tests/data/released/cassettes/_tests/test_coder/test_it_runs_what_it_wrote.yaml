version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.2, \"max_tokens\": 80, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Print the sum of 20 and 22.\\n\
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
      string: "{\"id\":\"chatcmpl-302\",\"object\":\"chat.completion\",\"created\":1798277210,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        print(20 + 22)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":68,\"completion_tokens\":15,\"total_tokens\":83}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 7.049
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.094
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
    name: run_code
    arguments:
      code: print(20 + 22)
      checks: []
    result:
      passed: true
      reason: ''
      output: "42\n"
      check: null
      expected: null
      actual: null
  count: 2
