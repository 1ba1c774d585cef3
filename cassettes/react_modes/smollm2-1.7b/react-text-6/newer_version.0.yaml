version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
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
      string: "{\"id\":\"chatcmpl-14\",\"object\":\"chat.completion\",\"created\":1798205077,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0. WriteCode: The function can be implemented using Python's built-in `re` module for regular expressions to parse the version strings into their components, then comparing them lexicographically. Here is a possible implementation of the function:\\n\
        \\n\
        ```python\\n\
        import re\\n\
        \\n\
        def newer_version(a, b):\\n\
        \    pattern = r'^(\\\\d+)\\\\.(\\\\d+).*$'\\n\
        \    match_a = re.match(pattern, a)\\n\
        \    match_b = re.match(pattern, b)\\n\
        \\n\
        \    if not match_a or not match_b:\\n\
        \        raise ValueError(\\\"Invalid version string\\\")\\n\
        \\n\
        \    return int(match_a.group(1)) \\u003e int(match_b.group(1))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":178,\"completion_tokens\":155,\"total_tokens\":333}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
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
      string: "{\"id\":\"chatcmpl-635\",\"object\":\"chat.completion\",\"created\":1798205010,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def newer_version(a, b):\\n\
        \    return tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), a)) \\u003c \\\\\\n\
        \           tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), b))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":122,\"completion_tokens\":68,\"total_tokens\":190}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), a)) < \\\\\\n\
      \           tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), b))\\n\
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
      string: "{\"id\":\"chatcmpl-489\",\"object\":\"chat.completion\",\"created\":1798205086,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":249,\"completion_tokens\":2,\"total_tokens\":251}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), a)) < \\\\\\n\
      \           tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), b))\\n\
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
      string: "{\"id\":\"chatcmpl-843\",\"object\":\"chat.completion\",\"created\":1798205092,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":264,\"completion_tokens\":2,\"total_tokens\":266}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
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
      string: "{\"id\":\"chatcmpl-531\",\"object\":\"chat.completion\",\"created\":1798205034,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def newer_version(a, b):\\n\
        \    return int(a[:-3]) \\u003e int(b[:-3])\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":122,\"completion_tokens\":25,\"total_tokens\":147}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), a)) < \\\\\\n\
      \           tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), b))\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return int(a[:-3]) > int(b[:-3])\\n\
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
      string: "{\"id\":\"chatcmpl-385\",\"object\":\"chat.completion\",\"created\":1798205100,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":296,\"completion_tokens\":2,\"total_tokens\":298}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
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
      string: "{\"id\":\"chatcmpl-713\",\"object\":\"chat.completion\",\"created\":1798205110,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def newer_version(a, b):\\n\
        \    return int(a[:-3]) \\u003e int(b[:-3]) or (int(a[:-3]) == int(b[:-3]) and a[-3] \\u003e b[-3])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":122,\"completion_tokens\":55,\"total_tokens\":177}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), a)) < \\\\\\n\
      \           tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), b))\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return int(a[:-3]) > int(b[:-3])\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return int(a[:-3]) > int(b[:-3]) or (int(a[:-3]) == int(b[:-3]) and a[-3] > b[-3])\\n\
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
      string: "{\"id\":\"chatcmpl-395\",\"object\":\"chat.completion\",\"created\":1798205127,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":353,\"completion_tokens\":2,\"total_tokens\":355}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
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
      string: "{\"id\":\"chatcmpl-795\",\"object\":\"chat.completion\",\"created\":1798205138,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def newer_version(a, b):\\n\
        \    return int(a[:-3]) \\u003e int(b[:-3]) or (int(a[:-3]) == int(b[:-3]) and a[-1] \\u003e b[-1])\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":122,\"completion_tokens\":50,\"total_tokens\":172}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), a)) < \\\\\\n\
      \           tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), b))\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return int(a[:-3]) > int(b[:-3])\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return int(a[:-3]) > int(b[:-3]) or (int(a[:-3]) == int(b[:-3]) and a[-3] > b[-3])\\n\
      \\n\
      Result of WriteCode:\\n\
      def newer_version(a, b):\\n\
      \    return int(a[:-3]) > int(b[:-3]) or (int(a[:-3]) == int(b[:-3]) and a[-1] > b[-1])\\n\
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
      string: "{\"id\":\"chatcmpl-183\",\"object\":\"chat.completion\",\"created\":1798205149,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":410,\"completion_tokens\":2,\"total_tokens\":412}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function newer_version(a, b) that returns True if version a is newer than version b, and otherwise False. A version is three whole numbers joined by dots.\\n\
      \\n\
      Examples:\\n\
      assert newer_version('1.10.0', '1.9.3') == True\\n\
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
      string: "{\"id\":\"chatcmpl-615\",\"object\":\"chat.completion\",\"created\":1798205154,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def newer_version(a, b):\\n\
        \    return int(a[:-3]) \\u003e int(b[:-3]) or (int(a[:-3]) == int(b[:-3]) and a[-3] \\u003e b[-3])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":122,\"completion_tokens\":55,\"total_tokens\":177}}\n"
metadata:
  format: 1
  count: 12
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 18.057
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 9.476
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 9.335
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: _think
    latency: 6.402
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 5
    role: Coder
    action: WriteCode
    latency: 3.217
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _think
    latency: 7.63
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 9.77
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 8
    role: Coder
    action: _think
    latency: 16.958
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 9
    role: Coder
    action: WriteCode
    latency: 10.962
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 10
    role: Coder
    action: _think
    latency: 10.791
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 11
    role: Coder
    action: WriteCode
    latency: 5.071
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def newer_version(a, b):\n\
        \    return tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), a)) < \\\n           tuple(map(lambda x: int(x) if x.isdigit() else float('inf'), b))"
      checks:
      - assert newer_version('1.10.0', '1.9.3') == True
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
