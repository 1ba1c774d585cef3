version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function column_sums(rows) that returns the list of the sums of the columns of a table, given as a non-empty list of rows of equal length.\\n\
      \\n\
      Examples:\\n\
      assert column_sums([[1, 2], [10, 20]]) == [11, 22]\\n\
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
      string: "{\"id\":\"chatcmpl-7\",\"object\":\"chat.completion\",\"created\":1798205818,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def column_sums(rows):\\n\
        \    return [sum(col) for col in zip(*rows)]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":129,\"completion_tokens\":28,\"total_tokens\":157}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 6.409
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def column_sums(rows):\n\
        \    return [sum(col) for col in zip(*rows)]"
      checks:
      - assert column_sums([[1, 2], [10, 20]]) == [11, 22]
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
