version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].\\n\
      \\n\
      Examples:\\n\
      assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']\\n\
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
      string: "{\"id\":\"chatcmpl-236\",\"object\":\"chat.completion\",\"created\":1798205596,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def top_keys(scores):\\n\
        \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":125,\"completion_tokens\":69,\"total_tokens\":194}}\n"
metadata:
  format: 1
  count: 2
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 9.489
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 1
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def top_keys(scores):\n\
        \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]"
      checks:
      - 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
    result:
      passed: false
      reason: 'top_keys({''b'': 3, ''c'': 1, ''a'': 3}) gave [''b'', ''a''], expected [''a'', ''b'']'
      output: ''
      check: 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
      expected: '[''a'', ''b'']'
      actual: '[''b'', ''a'']'
