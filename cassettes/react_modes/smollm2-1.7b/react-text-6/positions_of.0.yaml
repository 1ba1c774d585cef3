version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function positions_of(xs, value) that returns the list of all indexes at which value occurs in xs.\\n\
      \\n\
      Examples:\\n\
      assert positions_of([4, 1, 4], 4) == [0, 2]\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have done nothing yet. Which step comes next? Answer with its number and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-868\",\"object\":\"chat.completion\",\"created\":1798202131,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"Step 2: RunCode \\n\
        \\n\
        ```python\\n\
        def positions_of(xs, value):\\n\
        \    return [i for i, x in enumerate(xs) if x == value]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":168,\"completion_tokens\":41,\"total_tokens\":209}}\n"
metadata:
  format: 1
  count: 1
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 6.09
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools: []
