version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function mirror_words(text) that reverses the letters of each word and keeps the words in their order. Words are separated by one space.\\n\
      \\n\
      Examples:\\n\
      assert mirror_words('ab cde') == 'ba edc'\\n\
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
      string: "{\"id\":\"chatcmpl-695\",\"object\":\"chat.completion\",\"created\":1798202971,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def mirror_words(text):\\n\
        \    return ' '.join(word[::-1] for word in text.split())\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":111,\"completion_tokens\":30,\"total_tokens\":141}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 5.561
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def mirror_words(text):\n\
        \    return ' '.join(word[::-1] for word in text.split())"
      checks:
      - assert mirror_words('ab cde') == 'ba edc'
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
