version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-210\",\"object\":\"chat.completion\",\"created\":1798202529,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0. WriteCode\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":157,\"completion_tokens\":5,\"total_tokens\":162}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-397\",\"object\":\"chat.completion\",\"created\":1798202507,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def initials(name):\\n\
        \    return '.'.join(word[0].upper() for word in name.split())\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":101,\"completion_tokens\":30,\"total_tokens\":131}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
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
      string: "{\"id\":\"chatcmpl-553\",\"object\":\"chat.completion\",\"created\":1798202537,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":190,\"completion_tokens\":2,\"total_tokens\":192}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-881\",\"object\":\"chat.completion\",\"created\":1798202545,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def initials(name):\\n\
        \    return '.'.join([word[0].upper() + word for word in name.split()])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":101,\"completion_tokens\":32,\"total_tokens\":133}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join([word[0].upper() + word for word in name.split()])\\n\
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
      string: "{\"id\":\"chatcmpl-236\",\"object\":\"chat.completion\",\"created\":1798202557,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":224,\"completion_tokens\":2,\"total_tokens\":226}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-952\",\"object\":\"chat.completion\",\"created\":1798202564,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def initials(name):\\n\
        \    return '.'.join(word[0].upper() for word in name.split())\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":101,\"completion_tokens\":30,\"total_tokens\":131}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join([word[0].upper() + word for word in name.split()])\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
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
      string: "{\"id\":\"chatcmpl-604\",\"object\":\"chat.completion\",\"created\":1798202576,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":256,\"completion_tokens\":2,\"total_tokens\":258}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join([word[0].upper() + word for word in name.split()])\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-236\",\"object\":\"chat.completion\",\"created\":1798202582,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":285,\"completion_tokens\":2,\"total_tokens\":287}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      ```\\n\
      The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
      Write a different version that corrects the mistake.\\n\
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
      string: "{\"id\":\"chatcmpl-65\",\"object\":\"chat.completion\",\"created\":1798202593,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def initials(name):\\n\
        \    return '.'.join([word[0].upper() + '.' for word in name.split()])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":171,\"completion_tokens\":33,\"total_tokens\":204}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join([word[0].upper() + word for word in name.split()])\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join([word[0].upper() + '.' for word in name.split()])\\n\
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
      string: "{\"id\":\"chatcmpl-394\",\"object\":\"chat.completion\",\"created\":1798202602,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":320,\"completion_tokens\":2,\"total_tokens\":322}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      ```\\n\
      The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
      Write a different version that corrects the mistake.\\n\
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
      string: "{\"id\":\"chatcmpl-85\",\"object\":\"chat.completion\",\"created\":1798202607,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def initials(name):\\n\
        \    return '.'.join(word[0].upper() for word in name.split())\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":171,\"completion_tokens\":30,\"total_tokens\":201}}\n"
metadata:
  format: 1
  count: 12
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 6.412
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 4.97
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 8.044
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: WriteCode
    latency: 7.924
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: _think
    latency: 11.713
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 5
    role: Coder
    action: WriteCode
    latency: 7.518
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _think
    latency: 11.687
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 8
    role: Coder
    action: _think
    latency: 6.466
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 9
    role: Coder
    action: WriteCode
    latency: 10.228
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 10
    role: Coder
    action: _think
    latency: 9.317
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 11
    role: Coder
    action: WriteCode
    latency: 5.614
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 7
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def initials(name):\n\
        \    return '.'.join(word[0].upper() for word in name.split())"
      checks:
      - assert initials('red green') == 'R.G.'
    result:
      passed: false
      reason: initials('red green') gave 'R.G', expected 'R.G.'
      output: ''
      check: assert initials('red green') == 'R.G.'
      expected: '''R.G.'''
      actual: '''R.G'''
