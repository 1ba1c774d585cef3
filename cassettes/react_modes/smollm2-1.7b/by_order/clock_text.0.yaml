version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function clock_text(seconds) that formats a number of seconds as minutes, a colon, and the remaining seconds with two digits.\\n\
      \\n\
      Examples:\\n\
      assert clock_text(65) == '1:05'\\n\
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
      string: "{\"id\":\"chatcmpl-834\",\"object\":\"chat.completion\",\"created\":1798203699,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clock_text(seconds):\\n\
        \    minutes, remainder = divmod(seconds, 60)\\n\
        \    return f\\\"{minutes:02}:{remainder:02}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":108,\"completion_tokens\":44,\"total_tokens\":152}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 6.701
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def clock_text(seconds):\n\
        \    minutes, remainder = divmod(seconds, 60)\n\
        \    return f\"{minutes:02}:{remainder:02}\""
      checks:
      - assert clock_text(65) == '1:05'
    result:
      passed: false
      reason: clock_text(65) gave '01:05', expected '1:05'
      output: ''
      check: assert clock_text(65) == '1:05'
      expected: '''1:05'''
      actual: '''01:05'''
