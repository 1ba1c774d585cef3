version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function running_total(xs) that returns a list whose item i is the sum of the items of xs up to and including i.\\n\
      \\n\
      Examples:\\n\
      assert running_total([2, 5, 1]) == [2, 7, 8]\\n\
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
      string: "{\"id\":\"chatcmpl-247\",\"object\":\"chat.completion\",\"created\":1798207004,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def running_total(xs):\\n\
        \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":117,\"completion_tokens\":33,\"total_tokens\":150}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.321
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
    name: run_code
    arguments:
      code: "def running_total(xs):\n\
        \    return [sum(xs[:i+1]) for i in range(len(xs))]"
      checks:
      - assert running_total([2, 5, 1]) == [2, 7, 8]
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 2
