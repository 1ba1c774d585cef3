version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function batches(xs, size) that cuts a list into a list of lists of the given size. The last one may be shorter.\\n\
      \\n\
      Examples:\\n\
      assert batches([1, 2, 3, 4], 2) == [[1, 2], [3, 4]]\\n\
      \\n\
      Reply with the shortest possible code in one Python code block, and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-201\",\"object\":\"chat.completion\",\"created\":1798207211,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def batches(xs, size):\\n\
        \    return [xs[i:i+size] for i in range(0, len(xs)-size+1, size)]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":41,\"total_tokens\":165}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 6.311
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def batches(xs, size):\n\
        \    return [xs[i:i+size] for i in range(0, len(xs)-size+1, size)]"
      checks:
      - assert batches([1, 2, 3, 4], 2) == [[1, 2], [3, 4]]
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 2
