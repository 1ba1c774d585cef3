version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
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
      string: "{\"id\":\"chatcmpl-808\",\"object\":\"chat.completion\",\"created\":1798203118,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0. WriteCode\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":168,\"completion_tokens\":5,\"total_tokens\":173}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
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
      string: "{\"id\":\"chatcmpl-323\",\"object\":\"chat.completion\",\"created\":1798203078,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def file_suffix(name):\\n\
        \    return ''.join(part for part in name.split('.') if part).lower() or ''\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":112,\"completion_tokens\":33,\"total_tokens\":145}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(part for part in name.split('.') if part).lower() or ''\\n\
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
      string: "{\"id\":\"chatcmpl-345\",\"object\":\"chat.completion\",\"created\":1798203122,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":204,\"completion_tokens\":2,\"total_tokens\":206}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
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
      string: "{\"id\":\"chatcmpl-740\",\"object\":\"chat.completion\",\"created\":1798203126,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def file_suffix(name):\\n\
        \    return ''.join(filename.split('.')[-1].lower() for filename in name.split('/') if '/' not in filename)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":112,\"completion_tokens\":40,\"total_tokens\":152}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(part for part in name.split('.') if part).lower() or ''\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(filename.split('.')[-1].lower() for filename in name.split('/') if '/' not in filename)\\n\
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
      string: "{\"id\":\"chatcmpl-749\",\"object\":\"chat.completion\",\"created\":1798203133,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":246,\"completion_tokens\":2,\"total_tokens\":248}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(part for part in name.split('.') if part).lower() or ''\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(filename.split('.')[-1].lower() for filename in name.split('/') if '/' not in filename)\\n\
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
      string: "{\"id\":\"chatcmpl-390\",\"object\":\"chat.completion\",\"created\":1798203138,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":261,\"completion_tokens\":2,\"total_tokens\":263}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(part for part in name.split('.') if part).lower() or ''\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(filename.split('.')[-1].lower() for filename in name.split('/') if '/' not in filename)\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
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
      string: "{\"id\":\"chatcmpl-447\",\"object\":\"chat.completion\",\"created\":1798203142,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":276,\"completion_tokens\":2,\"total_tokens\":278}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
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
      string: "{\"id\":\"chatcmpl-161\",\"object\":\"chat.completion\",\"created\":1798203146,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def file_suffix(name):\\n\
        \    return ''.join(s for s in name[::-1] if s != '.'.join(['.',])).split('.')[-1].lower() or ''\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":112,\"completion_tokens\":40,\"total_tokens\":152}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function file_suffix(name) that returns the text after the last dot of a file name in lower case, or '' if the name has no dot.\\n\
      \\n\
      Examples:\\n\
      assert file_suffix('photo.JPG') == 'jpg'\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(part for part in name.split('.') if part).lower() or ''\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(filename.split('.')[-1].lower() for filename in name.split('/') if '/' not in filename)\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
      \\n\
      Result of WriteCode:\\n\
      def file_suffix(name):\\n\
      \    return ''.join(s for s in name[::-1] if s != '.'.join(['.',])).split('.')[-1].lower() or ''\\n\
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
      string: "{\"id\":\"chatcmpl-228\",\"object\":\"chat.completion\",\"created\":1798203159,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":323,\"completion_tokens\":2,\"total_tokens\":325}}\n"
metadata:
  format: 1
  count: 12
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 3.417
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 5.11
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 3.953
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: WriteCode
    latency: 3.98
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: _think
    latency: 7.363
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _think
    latency: 4.871
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 8
    role: Coder
    action: _think
    latency: 4.088
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 9
    role: Coder
    action: WriteCode
    latency: 4.032
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 10
    role: Coder
    action: _think
    latency: 12.559
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def file_suffix(name):\n\
        \    return ''.join(filename.split('.')[-1].lower() for filename in name.split('/') if '/' not in filename)"
      checks:
      - assert file_suffix('photo.JPG') == 'jpg'
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  - order: 7
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def file_suffix(name):\n\
        \    return ''.join(filename.split('.')[-1].lower() for filename in name.split('/') if '/' not in filename)"
      checks:
      - assert file_suffix('photo.JPG') == 'jpg'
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
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def file_suffix(name):\n\
        \    return ''.join(s for s in name[::-1] if s != '.'.join(['.',])).split('.')[-1].lower() or ''"
      checks:
      - assert file_suffix('photo.JPG') == 'jpg'
    result:
      passed: false
      reason: file_suffix('photo.JPG') gave 'gpjotohp', expected 'jpg'
      output: ''
      check: assert file_suffix('photo.JPG') == 'jpg'
      expected: '''jpg'''
      actual: '''gpjotohp'''
