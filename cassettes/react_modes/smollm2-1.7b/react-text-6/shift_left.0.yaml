version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-147\",\"object\":\"chat.completion\",\"created\":1798201897,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0. WriteCode: The code for shifting elements to the end of a list k times can be achieved using Python's list slicing feature. Here's one possible implementation:\\n\
        \\n\
        ```python\\n\
        def shift_left(xs, k):\\n\
        \    return xs[-k:] + xs[:-k]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":192,\"completion_tokens\":62,\"total_tokens\":254}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-889\",\"object\":\"chat.completion\",\"created\":1798201874,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def shift_left(xs, k):\\n\
        \    return xs[-k:] + xs[:-k]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":21,\"total_tokens\":157}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
      \\n\
      Result of WriteCode:\\n\
      def shift_left(xs, k):\\n\
      \    return xs[-k:] + xs[:-k]\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have just done WriteCode. Which step comes next? Answer with its number and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-256\",\"object\":\"chat.completion\",\"created\":1798201901,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"2\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":221,\"completion_tokens\":2,\"total_tokens\":223}}\n"
metadata:
  format: 1
  count: 3
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 7.98
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 5.88
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 3.708
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools: []
