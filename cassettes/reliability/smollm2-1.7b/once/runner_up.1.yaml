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
      string: "{\"id\":\"chatcmpl-712\",\"object\":\"chat.completion\",\"created\":1798207061,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def runner_up(scores):\\n\
        \    unique = set(set(scores))\\n\
        \    if len(unique) \\u003c 2:\\n\
        \        return None\\n\
        \    else:\\n\
        \        sorted_scores = sorted(set(scores), reverse=True)\\n\
        \        return sorted_scores[1]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":110,\"completion_tokens\":56,\"total_tokens\":166}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: WriteCode
    latency: 3.907
    recorded_at: '2026-12-25T13:55:35.800791+00:00'
  tools: []
  count: 1
