version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function mask_card(number) that replaces every character of a string except the last four with '*'.\\n\
      \\n\
      Examples:\\n\
      assert mask_card('123456') == '**3456'\\n\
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
      string: "{\"id\":\"chatcmpl-794\",\"object\":\"chat.completion\",\"created\":1798202658,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def mask_card(number):\\n\
        \    return number[:4] + '*' * (len(number) - 4)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":107,\"completion_tokens\":32,\"total_tokens\":139}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 4.764
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def mask_card(number):\n\
        \    return number[:4] + '*' * (len(number) - 4)"
      checks:
      - assert mask_card('123456') == '**3456'
    result:
      passed: false
      reason: mask_card('123456') gave '1234**', expected '**3456'
      output: ''
      check: assert mask_card('123456') == '**3456'
      expected: '''**3456'''
      actual: '''1234**'''
