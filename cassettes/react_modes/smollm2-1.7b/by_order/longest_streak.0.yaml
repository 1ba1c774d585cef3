version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-334\",\"object\":\"chat.completion\",\"created\":1798202151,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def longest_streak(days):\\n\
        \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":109,\"completion_tokens\":46,\"total_tokens\":155}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 7.535
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.008
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def longest_streak(days):\n\
        \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)"
      checks:
      - assert longest_streak([True, True, False, True]) == 2
    result:
      passed: false
      reason: '`assert longest_streak([True, True, False, True]) == 2` raised TypeError: ''bool'' object is not an iterator (line 2 of the code)'
      output: ''
      check: assert longest_streak([True, True, False, True]) == 2
      expected: null
      actual: null
