version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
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
      string: "{\"id\":\"chatcmpl-938\",\"object\":\"chat.completion\",\"created\":1798203598,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0. WriteCode: The function differ_count(a, b) should be implemented in Python.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":158,\"completion_tokens\":22,\"total_tokens\":180}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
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
      string: "{\"id\":\"chatcmpl-991\",\"object\":\"chat.completion\",\"created\":1798203534,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def differ_count(a, b):\\n\
        \    if len(a) != len(b):\\n\
        \        return \\\"Strings must be of equal length\\\"\\n\
        \\n\
        \    diff = []\\n\
        \    for i in range(len(a)):\\n\
        \        if a[i] != b[i]:\\n\
        \            diff.append((i, a[i]))\\n\
        \\n\
        \    return len(diff)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":102,\"completion_tokens\":79,\"total_tokens\":181}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \\n\
      \    diff = []\\n\
      \    for i in range(len(a)):\\n\
      \        if a[i] != b[i]:\\n\
      \            diff.append((i, a[i]))\\n\
      \\n\
      \    return len(diff)\\n\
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
      string: "{\"id\":\"chatcmpl-29\",\"object\":\"chat.completion\",\"created\":1798203604,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":240,\"completion_tokens\":2,\"total_tokens\":242}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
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
      string: "{\"id\":\"chatcmpl-34\",\"object\":\"chat.completion\",\"created\":1798203552,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def differ_count(a, b):\\n\
        \    if len(a) != len(b):\\n\
        \        return \\\"Strings must be of equal length\\\"\\n\
        \    return sum(c != d for c, d in zip(a, b))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":102,\"completion_tokens\":55,\"total_tokens\":157}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \\n\
      \    diff = []\\n\
      \    for i in range(len(a)):\\n\
      \        if a[i] != b[i]:\\n\
      \            diff.append((i, a[i]))\\n\
      \\n\
      \    return len(diff)\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \    return sum(c != d for c, d in zip(a, b))\\n\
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
      string: "{\"id\":\"chatcmpl-651\",\"object\":\"chat.completion\",\"created\":1798203613,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":297,\"completion_tokens\":2,\"total_tokens\":299}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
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
      string: "{\"id\":\"chatcmpl-735\",\"object\":\"chat.completion\",\"created\":1798203576,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def differ_count(a, b):\\n\
        \    return sum(i for i, (x, y) in enumerate(zip(a, b)) if x != y)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":102,\"completion_tokens\":42,\"total_tokens\":144}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \\n\
      \    diff = []\\n\
      \    for i in range(len(a)):\\n\
      \        if a[i] != b[i]:\\n\
      \            diff.append((i, a[i]))\\n\
      \\n\
      \    return len(diff)\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \    return sum(c != d for c, d in zip(a, b))\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    return sum(i for i, (x, y) in enumerate(zip(a, b)) if x != y)\\n\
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
      string: "{\"id\":\"chatcmpl-191\",\"object\":\"chat.completion\",\"created\":1798203622,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":341,\"completion_tokens\":3,\"total_tokens\":344}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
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
      string: "{\"id\":\"chatcmpl-944\",\"object\":\"chat.completion\",\"created\":1798203641,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def differ_count(a, b):\\n\
        \    if len(a) != len(b):\\n\
        \        return \\\"Strings must be of equal length\\\"\\n\
        \\n\
        \    diff_positions = 0\\n\
        \    for i in range(len(a)):\\n\
        \        if a[i] != b[i]:\\n\
        \            diff_positions += 1\\n\
        \\n\
        \    return diff_positions\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":102,\"completion_tokens\":77,\"total_tokens\":179}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \\n\
      \    diff = []\\n\
      \    for i in range(len(a)):\\n\
      \        if a[i] != b[i]:\\n\
      \            diff.append((i, a[i]))\\n\
      \\n\
      \    return len(diff)\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \    return sum(c != d for c, d in zip(a, b))\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    return sum(i for i, (x, y) in enumerate(zip(a, b)) if x != y)\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \\n\
      \    diff_positions = 0\\n\
      \    for i in range(len(a)):\\n\
      \        if a[i] != b[i]:\\n\
      \            diff_positions += 1\\n\
      \\n\
      \    return diff_positions\\n\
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
      string: "{\"id\":\"chatcmpl-95\",\"object\":\"chat.completion\",\"created\":1798203654,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":420,\"completion_tokens\":2,\"total_tokens\":422}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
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
      string: "{\"id\":\"chatcmpl-943\",\"object\":\"chat.completion\",\"created\":1798203660,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def differ_count(a, b):\\n\
        \    if len(a) != len(b):\\n\
        \        return \\\"Strings must be of equal length\\\"\\n\
        \\n\
        \    count = 0\\n\
        \    for i in range(len(a)):\\n\
        \        if a[i] != b[i]:\\n\
        \            count += 1\\n\
        \\n\
        \    return count\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":102,\"completion_tokens\":71,\"total_tokens\":173}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function differ_count(a, b) that counts the positions at which two strings of equal length differ.\\n\
      \\n\
      Examples:\\n\
      assert differ_count('cold', 'cord') == 1\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \\n\
      \    diff = []\\n\
      \    for i in range(len(a)):\\n\
      \        if a[i] != b[i]:\\n\
      \            diff.append((i, a[i]))\\n\
      \\n\
      \    return len(diff)\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \    return sum(c != d for c, d in zip(a, b))\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    return sum(i for i, (x, y) in enumerate(zip(a, b)) if x != y)\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \\n\
      \    diff_positions = 0\\n\
      \    for i in range(len(a)):\\n\
      \        if a[i] != b[i]:\\n\
      \            diff_positions += 1\\n\
      \\n\
      \    return diff_positions\\n\
      \\n\
      Result of WriteCode:\\n\
      def differ_count(a, b):\\n\
      \    if len(a) != len(b):\\n\
      \        return \\\"Strings must be of equal length\\\"\\n\
      \\n\
      \    count = 0\\n\
      \    for i in range(len(a)):\\n\
      \        if a[i] != b[i]:\\n\
      \            count += 1\\n\
      \\n\
      \    return count\\n\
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
      string: "{\"id\":\"chatcmpl-191\",\"object\":\"chat.completion\",\"created\":1798203675,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":493,\"completion_tokens\":2,\"total_tokens\":495}}\n"
metadata:
  format: 1
  count: 12
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 4.204
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 7.344
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 5.816
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: WriteCode
    latency: 4.84
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: _think
    latency: 8.528
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 5
    role: Coder
    action: WriteCode
    latency: 5.419
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _think
    latency: 9.624
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 19.122
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 8
    role: Coder
    action: _think
    latency: 12.28
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 9
    role: Coder
    action: WriteCode
    latency: 5.843
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 10
    role: Coder
    action: _think
    latency: 15.131
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 11
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def differ_count(a, b):\n\
        \    if len(a) != len(b):\n\
        \        return \"Strings must be of equal length\"\n\
        \n\
        \    count = 0\n\
        \    for i in range(len(a)):\n\
        \        if a[i] != b[i]:\n\
        \            count += 1\n\
        \n\
        \    return count"
      checks:
      - assert differ_count('cold', 'cord') == 1
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
