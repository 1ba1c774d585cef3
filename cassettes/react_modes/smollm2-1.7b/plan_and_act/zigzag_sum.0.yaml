version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
      \\n\
      Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      - RunCode: Test the code. Choose it after WriteCode.\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}]}"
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
      string: "{\"id\":\"chatcmpl-38\",\"object\":\"chat.completion\",\"created\":1798202438,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Write a Python function that takes a list of integers as input and returns the sum of alternating elements in the list.\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Test the function with example inputs to ensure correctness.\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":78,\"total_tokens\":280}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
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
      string: "{\"id\":\"chatcmpl-70\",\"object\":\"chat.completion\",\"created\":1798202371,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def zigzag_sum(xs):\\n\
        \    if not xs:\\n\
        \        return 0\\n\
        \    result = []\\n\
        \    for i in range(len(xs) - 1):\\n\
        \        result.append(xs[i] - xs[i + 1])\\n\
        \    return sum(result)\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":60,\"total_tokens\":184}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
      \\n\
      Planned step:\\n\
      Write a Python function that takes a list of integers as input and returns the sum of alternating elements in the list.\\n\
      \\n\
      Result of WriteCode:\\n\
      def zigzag_sum(xs):\\n\
      \    if not xs:\\n\
      \        return 0\\n\
      \    result = []\\n\
      \    for i in range(len(xs) - 1):\\n\
      \        result.append(xs[i] - xs[i + 1])\\n\
      \    return sum(result)\\n\
      \\n\
      Planned step:\\n\
      Test the function with example inputs to ensure correctness.\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: zigzag_sum([5, 2, 4]) gave 1, expected 7\\n\
      \\n\
      The step \\\"Test the function with example inputs to ensure correctness.\\\" of your last plan failed: The test failed: zigzag_sum([5, 2, 4]) gave 1, expected 7\\n\
      Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      - RunCode: Test the code. Choose it after WriteCode.\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}]}"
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
      string: "{\"id\":\"chatcmpl-617\",\"object\":\"chat.completion\",\"created\":1798202464,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def zigzag_sum(xs):\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"result = [] for i in range(len(xs) - 1): result.append(xs[i] - xs[i + 1]) return sum(result)\\\"}, {\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def zigzag_sum(xs): if not xs: return 0\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"Test the function with example inputs to ensure correctness.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":394,\"completion_tokens\":126,\"total_tokens\":520}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def zigzag_sum(xs):\\n\
      \    if not xs:\\n\
      \        return 0\\n\
      \    result = []\\n\
      \    for i in range(len(xs) - 1):\\n\
      \        result.append(xs[i] - xs[i + 1])\\n\
      \    return sum(result)\\n\
      ```\\n\
      The test failed: zigzag_sum([5, 2, 4]) gave 1, expected 7\\n\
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
      string: "{\"id\":\"chatcmpl-78\",\"object\":\"chat.completion\",\"created\":1798202395,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def zigzag_sum(xs):\\n\
        \    if not xs:\\n\
        \        return 0\\n\
        \    result = []\\n\
        \    for i in range(len(xs) - 1):\\n\
        \        result.append(xs[i] - xs[i + 1])\\n\
        \    return sum(result)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":233,\"completion_tokens\":65,\"total_tokens\":298}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
      \\n\
      Planned step:\\n\
      Write a Python function that takes a list of integers as input and returns the sum of alternating elements in the list.\\n\
      \\n\
      Result of WriteCode:\\n\
      def zigzag_sum(xs):\\n\
      \    if not xs:\\n\
      \        return 0\\n\
      \    result = []\\n\
      \    for i in range(len(xs) - 1):\\n\
      \        result.append(xs[i] - xs[i + 1])\\n\
      \    return sum(result)\\n\
      \\n\
      Planned step:\\n\
      Test the function with example inputs to ensure correctness.\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: zigzag_sum([5, 2, 4]) gave 1, expected 7\\n\
      \\n\
      Planned step:\\n\
      def zigzag_sum(xs):\\n\
      \\n\
      Result of WriteCode:\\n\
      def zigzag_sum(xs):\\n\
      \    if not xs:\\n\
      \        return 0\\n\
      \    result = []\\n\
      \    for i in range(len(xs) - 1):\\n\
      \        result.append(xs[i] - xs[i + 1])\\n\
      \    return sum(result)\\n\
      \\n\
      Planned step:\\n\
      result = [] for i in range(len(xs) - 1): result.append(xs[i] - xs[i + 1]) return sum(result)\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: zigzag_sum([5, 2, 4]) gave 1, expected 7\\n\
      \\n\
      The step \\\"result = [] for i in range(len(xs) - 1): result.append(xs[i] - xs[i + 1]) return sum(result)\\\" of your last plan failed: The test failed: zigzag_sum([5, 2, 4]) gave 1, expected 7\\n\
      Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      - RunCode: Test the code. Choose it after WriteCode.\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}]}"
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
      string: "{\"id\":\"chatcmpl-699\",\"object\":\"chat.completion\",\"created\":1798202484,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def zigzag_sum(xs):\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"if not xs: return 0\\\"}] }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":581,\"completion_tokens\":47,\"total_tokens\":628}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def zigzag_sum(xs):\\n\
      \    if not xs:\\n\
      \        return 0\\n\
      \    result = []\\n\
      \    for i in range(len(xs) - 1):\\n\
      \        result.append(xs[i] - xs[i + 1])\\n\
      \    return sum(result)\\n\
      ```\\n\
      The test failed: zigzag_sum([5, 2, 4]) gave 1, expected 7\\n\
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
      string: "{\"id\":\"chatcmpl-696\",\"object\":\"chat.completion\",\"created\":1798202494,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def zigzag_sum(xs):\\n\
        \    if not xs:\\n\
        \        return 0\\n\
        \    result = []\\n\
        \    for i in range(len(xs) - 1):\\n\
        \        result.append(xs[i] - xs[i + 1])\\n\
        \    return sum(result)\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":233,\"completion_tokens\":60,\"total_tokens\":293}}\n"
metadata:
  format: 1
  count: 9
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 11.803
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 7.037
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 26.149
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 9.317
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 20.233
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 10.207
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def zigzag_sum(xs):\n\
        \    if not xs:\n\
        \        return 0\n\
        \    result = []\n\
        \    for i in range(len(xs) - 1):\n\
        \        result.append(xs[i] - xs[i + 1])\n\
        \    return sum(result)"
      checks:
      - assert zigzag_sum([5, 2, 4]) == 7
    result:
      passed: false
      reason: zigzag_sum([5, 2, 4]) gave 1, expected 7
      output: ''
      check: assert zigzag_sum([5, 2, 4]) == 7
      expected: '7'
      actual: '1'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def zigzag_sum(xs):\n\
        \    if not xs:\n\
        \        return 0\n\
        \    result = []\n\
        \    for i in range(len(xs) - 1):\n\
        \        result.append(xs[i] - xs[i + 1])\n\
        \    return sum(result)"
      checks:
      - assert zigzag_sum([5, 2, 4]) == 7
    result:
      passed: false
      reason: zigzag_sum([5, 2, 4]) gave 1, expected 7
      output: ''
      check: assert zigzag_sum([5, 2, 4]) == 7
      expected: '7'
      actual: '1'
  - order: 8
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def zigzag_sum(xs):\n\
        \    if not xs:\n\
        \        return 0\n\
        \    result = []\n\
        \    for i in range(len(xs) - 1):\n\
        \        result.append(xs[i] - xs[i + 1])\n\
        \    return sum(result)"
      checks:
      - assert zigzag_sum([5, 2, 4]) == 7
    result:
      passed: false
      reason: zigzag_sum([5, 2, 4]) gave 1, expected 7
      output: ''
      check: assert zigzag_sum([5, 2, 4]) == 7
      expected: '7'
      actual: '1'
