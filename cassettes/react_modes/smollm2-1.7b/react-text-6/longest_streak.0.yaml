version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-667\",\"object\":\"chat.completion\",\"created\":1798202247,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0. Write Code\\n\
        \\n\
        ```python\\n\
        def longest_streak(days):\\n\
        \    \\\"\\\"\\\"\\n\
        \    Returns the length of the longest unbroken run of True in a list of booleans.\\n\
        \\n\
        \    Args:\\n\
        \        days (list): A list of booleans.\\n\
        \\n\
        \    Returns:\\n\
        \        int: The length of the longest unbroken run of True.\\n\
        \    \\\"\\\"\\\"\\n\
        \    if not isinstance(days, list) or not all(isinstance(day, bool) for day in days):\\n\
        \        raise ValueError(\\\"Input must be a list of booleans\\\")\\n\
        \\n\
        \    max_streak = 0\\n\
        \    streak = 0\\n\
        \    \\n\
        \    for i, day in enumerate(days):\\n\
        \        if day:\\n\
        \            streak += 1\\n\
        \        else:\\n\
        \            if streak \\u003e max_streak:\\n\
        \                max_streak = streak\\n\
        \            streak = 0\\n\
        \            \\n\
        \    return max_streak\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":165,\"completion_tokens\":172,\"total_tokens\":337}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-334\",\"object\":\"chat.completion\",\"created\":1798202151,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def longest_streak(days):\\n\
        \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":109,\"completion_tokens\":46,\"total_tokens\":155}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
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
      string: "{\"id\":\"chatcmpl-767\",\"object\":\"chat.completion\",\"created\":1798202254,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":214,\"completion_tokens\":2,\"total_tokens\":216}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-273\",\"object\":\"chat.completion\",\"created\":1798202259,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def longest_streak(days):\\n\
        \    return max((1 for i in range(len(days)) if days[i] and (not any(days[j] for j in range(i)))), default=0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":109,\"completion_tokens\":54,\"total_tokens\":163}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for i in range(len(days)) if days[i] and (not any(days[j] for j in range(i)))), default=0)\\n\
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
      string: "{\"id\":\"chatcmpl-797\",\"object\":\"chat.completion\",\"created\":1798202269,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":270,\"completion_tokens\":3,\"total_tokens\":273}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-861\",\"object\":\"chat.completion\",\"created\":1798202274,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def longest_streak(days):\\n\
        \    return max(sum(1 for _ in group) - 1 if all(day for day in days) else sum(1 for _ in group), default=0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":109,\"completion_tokens\":51,\"total_tokens\":160}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for i in range(len(days)) if days[i] and (not any(days[j] for j in range(i)))), default=0)\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max(sum(1 for _ in group) - 1 if all(day for day in days) else sum(1 for _ in group), default=0)\\n\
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
      string: "{\"id\":\"chatcmpl-932\",\"object\":\"chat.completion\",\"created\":1798202285,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0. WriteCode: The result of WriteCode is already provided in your prompt, so we can proceed to run this code against a test case.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":323,\"completion_tokens\":31,\"total_tokens\":354}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-273\",\"object\":\"chat.completion\",\"created\":1798202290,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def longest_streak(days):\\n\
        \    return max((1 for day in days if all(day or not prev_day) for prev_day in (days[:i] + [days[i]] for i in range(len(days)))), default=0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":109,\"completion_tokens\":63,\"total_tokens\":172}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for i in range(len(days)) if days[i] and (not any(days[j] for j in range(i)))), default=0)\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max(sum(1 for _ in group) - 1 if all(day for day in days) else sum(1 for _ in group), default=0)\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or not prev_day) for prev_day in (days[:i] + [days[i]] for i in range(len(days)))), default=0)\\n\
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
      string: "{\"id\":\"chatcmpl-60\",\"object\":\"chat.completion\",\"created\":1798202300,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":388,\"completion_tokens\":2,\"total_tokens\":390}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for i in range(len(days)) if days[i] and (not any(days[j] for j in range(i)))), default=0)\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max(sum(1 for _ in group) - 1 if all(day for day in days) else sum(1 for _ in group), default=0)\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or not prev_day) for prev_day in (days[:i] + [days[i]] for i in range(len(days)))), default=0)\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert longest_streak([True, True, False, True]) == 2` raised TypeError: 'bool' object is not iterable (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-796\",\"object\":\"chat.completion\",\"created\":1798202305,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"2\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":438,\"completion_tokens\":2,\"total_tokens\":440}}\n"
metadata:
  format: 1
  count: 11
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 17.924
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 7.535
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 6.49
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: WriteCode
    latency: 5.257
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: _think
    latency: 9.74
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 5
    role: Coder
    action: WriteCode
    latency: 5.035
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _think
    latency: 11.025
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 5.052
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 8
    role: Coder
    action: _think
    latency: 10.023
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 10
    role: Coder
    action: _think
    latency: 4.969
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 9
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def longest_streak(days):\n\
        \    return max((1 for day in days if all(day or not prev_day) for prev_day in (days[:i] + [days[i]] for i in range(len(days)))), default=0)"
      checks:
      - assert longest_streak([True, True, False, True]) == 2
    result:
      passed: false
      reason: '`assert longest_streak([True, True, False, True]) == 2` raised TypeError: ''bool'' object is not iterable (line 2 of the code)'
      output: ''
      check: assert longest_streak([True, True, False, True]) == 2
      expected: null
      actual: null
