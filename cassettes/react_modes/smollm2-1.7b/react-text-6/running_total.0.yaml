version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function running_total(xs) that returns a list whose item i is the sum of the items of xs up to and including i.\\n\
      \\n\
      Examples:\\n\
      assert running_total([2, 5, 1]) == [2, 7, 8]\\n\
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
      string: "{\"id\":\"chatcmpl-485\",\"object\":\"chat.completion\",\"created\":1798201439,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0. WriteCode: The code for running_total function can be written as follows in Python:\\n\
        \\n\
        ```python\\n\
        def running_total(xs):\\n\
        \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
        ```\\n\
        \\n\
        This function uses a list comprehension to sum all elements up to and including each index.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":173,\"completion_tokens\":74,\"total_tokens\":247}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-755\",\"object\":\"chat.completion\",\"created\":1798201401,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def running_total(xs):\\n\
        \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":117,\"completion_tokens\":33,\"total_tokens\":150}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function running_total(xs) that returns a list whose item i is the sum of the items of xs up to and including i.\\n\
      \\n\
      Examples:\\n\
      assert running_total([2, 5, 1]) == [2, 7, 8]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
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
      string: "{\"id\":\"chatcmpl-243\",\"object\":\"chat.completion\",\"created\":1798201444,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":209,\"completion_tokens\":2,\"total_tokens\":211}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-528\",\"object\":\"chat.completion\",\"created\":1798201421,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def running_total(xs):\\n\
        \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":117,\"completion_tokens\":33,\"total_tokens\":150}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function running_total(xs) that returns a list whose item i is the sum of the items of xs up to and including i.\\n\
      \\n\
      Examples:\\n\
      assert running_total([2, 5, 1]) == [2, 7, 8]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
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
      string: "{\"id\":\"chatcmpl-532\",\"object\":\"chat.completion\",\"created\":1798201449,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":244,\"completion_tokens\":2,\"total_tokens\":246}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-189\",\"object\":\"chat.completion\",\"created\":1798201453,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def running_total(xs):\\n\
        \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":117,\"completion_tokens\":33,\"total_tokens\":150}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function running_total(xs) that returns a list whose item i is the sum of the items of xs up to and including i.\\n\
      \\n\
      Examples:\\n\
      assert running_total([2, 5, 1]) == [2, 7, 8]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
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
      string: "{\"id\":\"chatcmpl-871\",\"object\":\"chat.completion\",\"created\":1798201460,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":279,\"completion_tokens\":2,\"total_tokens\":281}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function running_total(xs) that returns a list whose item i is the sum of the items of xs up to and including i.\\n\
      \\n\
      Examples:\\n\
      assert running_total([2, 5, 1]) == [2, 7, 8]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have just done RunCode. Which step comes next? Answer with its number and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-985\",\"object\":\"chat.completion\",\"created\":1798201465,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":294,\"completion_tokens\":2,\"total_tokens\":296}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-211\",\"object\":\"chat.completion\",\"created\":1798201469,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def running_total(xs):\\n\
        \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":117,\"completion_tokens\":33,\"total_tokens\":150}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function running_total(xs) that returns a list whose item i is the sum of the items of xs up to and including i.\\n\
      \\n\
      Examples:\\n\
      assert running_total([2, 5, 1]) == [2, 7, 8]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
      \\n\
      Result of WriteCode:\\n\
      def running_total(xs):\\n\
      \    return [sum(xs[:i+1]) for i in range(len(xs))]\\n\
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
      string: "{\"id\":\"chatcmpl-866\",\"object\":\"chat.completion\",\"created\":1798201478,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":329,\"completion_tokens\":2,\"total_tokens\":331}}\n"
metadata:
  format: 1
  count: 12
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 8.114
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 6.229
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 4.229
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: WriteCode
    latency: 3.124
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: _think
    latency: 5.615
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 5
    role: Coder
    action: WriteCode
    latency: 4.136
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _think
    latency: 6.996
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 8
    role: Coder
    action: _think
    latency: 4.856
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 9
    role: Coder
    action: WriteCode
    latency: 4.186
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 10
    role: Coder
    action: _think
    latency: 8.748
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 7
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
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
  - order: 11
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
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
