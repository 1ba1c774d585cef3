version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function drop_repeats(xs) that removes each item of a list that equals the item just before it.\\n\
      \\n\
      Examples:\\n\
      assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-292\",\"object\":\"chat.completion\",\"created\":1798207176,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def drop_repeats(xs):\\n\
        \    return [x for i, x in enumerate(xs) if i == (len(xs)-1) or xs[i] != xs[i+1]]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":121,\"completion_tokens\":45,\"total_tokens\":166}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.842
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
    name: run_code
    arguments:
      code: "def drop_repeats(xs):\n\
        \    return [x for i, x in enumerate(xs) if i == (len(xs)-1) or xs[i] != xs[i+1]]"
      checks:
      - assert drop_repeats([1, 1, 2, 2, 1]) == [1, 2, 1]
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 2
