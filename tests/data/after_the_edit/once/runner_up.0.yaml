version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.8, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function runner_up(scores) that returns the second highest distinct value of a list, or None if there is none.\\n\
      \\n\
      Examples:\\n\
      assert runner_up([4, 9, 9, 6]) == 6\\n\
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
      string: "{\"id\":\"chatcmpl-967\",\"object\":\"chat.completion\",\"created\":1798207230,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def runner_up(scores):\\n\
        \    scores = set(scores)\\n\
        \    return sorted(set(scores) - {max(scores)})[-1] if len(set(scores)) \\u003e 1 else None\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":110,\"completion_tokens\":50,\"total_tokens\":160}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 6.412
    recorded_at: '2026-12-25T13:58:51.336923+00:00'
  tools: []
  count: 1
