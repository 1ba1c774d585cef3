version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function next_multiple(n, step) that returns the smallest multiple of step that is not less than n. step is positive.\\n\
      \\n\
      Examples:\\n\
      assert next_multiple(13, 5) == 15\\n\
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
      string: "{\"id\":\"chatcmpl-717\",\"object\":\"chat.completion\",\"created\":1798204261,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def next_multiple(n, step):\\n\
        \    return n + (step - 1) if n % step != 0 else n\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":108,\"completion_tokens\":34,\"total_tokens\":142}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.217
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def next_multiple(n, step):\n\
        \    return n + (step - 1) if n % step != 0 else n"
      checks:
      - assert next_multiple(13, 5) == 15
    result:
      passed: false
      reason: next_multiple(13, 5) gave 17, expected 15
      output: ''
      check: assert next_multiple(13, 5) == 15
      expected: '15'
      actual: '17'
