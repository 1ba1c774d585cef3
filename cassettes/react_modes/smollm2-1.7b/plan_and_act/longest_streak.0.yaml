version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-117\",\"object\":\"chat.completion\",\"created\":1798202317,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def longest_streak(days):\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def test():\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"assert longest_streak([True, True, False, True]) == 2\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":187,\"completion_tokens\":93,\"total_tokens\":280}}\n"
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
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
      \\n\
      Planned step:\\n\
      def longest_streak(days):\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
      \\n\
      Planned step:\\n\
      def test():\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert longest_streak([True, True, False, True]) == 2` raised TypeError: 'bool' object is not an iterator (line 2 of the code)\\n\
      \\n\
      The step \\\"def test():\\\" of your last plan failed: The test failed: `assert longest_streak([True, True, False, True]) == 2` raised TypeError: 'bool' object is not an iterator (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-963\",\"object\":\"chat.completion\",\"created\":1798202336,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def longest_streak(days):\\\"},\\n\
        \    {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"assert longest_streak([True, True, False, True]) == 2\\\"}\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":366,\"completion_tokens\":62,\"total_tokens\":428}}\n"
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
      This attempt is wrong:\\n\
      ```python\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
      ```\\n\
      The test failed: `assert longest_streak([True, True, False, True]) == 2` raised TypeError: 'bool' object is not an iterator (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-440\",\"object\":\"chat.completion\",\"created\":1798202204,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def longest_streak(days):\\n\
        \    return max((1 for i in range(len(days)) if all(days[i] or next(False) for _ in range(len(days)))), default=0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":216,\"completion_tokens\":54,\"total_tokens\":270}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function longest_streak(days) that returns the length of the longest unbroken run of True in a list of booleans.\\n\
      \\n\
      Examples:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
      \\n\
      Planned step:\\n\
      def longest_streak(days):\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)\\n\
      \\n\
      Planned step:\\n\
      def test():\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert longest_streak([True, True, False, True]) == 2` raised TypeError: 'bool' object is not an iterator (line 2 of the code)\\n\
      \\n\
      Planned step:\\n\
      def longest_streak(days):\\n\
      \\n\
      Result of WriteCode:\\n\
      def longest_streak(days):\\n\
      \    return max((1 for i in range(len(days)) if all(days[i] or next(False) for _ in range(len(days)))), default=0)\\n\
      \\n\
      Planned step:\\n\
      assert longest_streak([True, True, False, True]) == 2\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert longest_streak([True, True, False, True]) == 2` raised TypeError: 'bool' object is not an iterator (line 2 of the code)\\n\
      \\n\
      The step \\\"assert longest_streak([True, True, False, True]) == 2\\\" of your last plan failed: The test failed: `assert longest_streak([True, True, False, True]) == 2` raised TypeError: 'bool' object is not an iterator (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-82\",\"object\":\"chat.completion\",\"created\":1798202355,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def longest_streak(days): return max((1 for i in range(len(days)) if all(days[i] or next(False) for _ in range(len(days)))), default=0)\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":525,\"completion_tokens\":65,\"total_tokens\":590}}\n"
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
      This attempt is wrong:\\n\
      ```python\\n\
      def longest_streak(days):\\n\
      \    return max((1 for i in range(len(days)) if all(days[i] or next(False) for _ in range(len(days)))), default=0)\\n\
      ```\\n\
      The test failed: `assert longest_streak([True, True, False, True]) == 2` raised TypeError: 'bool' object is not an iterator (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-5\",\"object\":\"chat.completion\",\"created\":1798202364,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def longest_streak(days):\\n\
        \    return max((1 for i in range(len(days)) if all(days[i] or next(False) for _ in range(len(days)))), default=0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":224,\"completion_tokens\":54,\"total_tokens\":278}}\n"
metadata:
  format: 1
  count: 8
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 12.17
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 7.535
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 18.791
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 21.845
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 18.948
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 8.912
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.008
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def longest_streak(days):\n\
        \    return max((1 for day in days if all(day or next(False) for _ in range(len(days)))), default=0)"
      checks:
      - assert longest_streak([True, True, False, True]) == 2
    result:
      passed: false
      reason: '`assert longest_streak([True, True, False, True]) == 2` raised TypeError: ''bool'' object is not an iterator (line 2 of the code)'
      output: ''
      check: assert longest_streak([True, True, False, True]) == 2
      expected: null
      actual: null
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def longest_streak(days):\n\
        \    return max((1 for i in range(len(days)) if all(days[i] or next(False) for _ in range(len(days)))), default=0)"
      checks:
      - assert longest_streak([True, True, False, True]) == 2
    result:
      passed: false
      reason: '`assert longest_streak([True, True, False, True]) == 2` raised TypeError: ''bool'' object is not an iterator (line 2 of the code)'
      output: ''
      check: assert longest_streak([True, True, False, True]) == 2
      expected: null
      actual: null
