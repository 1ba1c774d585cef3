version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function count_rises(xs) that counts how many items of a list are greater than the item just before them.\\n\
      \\n\
      Examples:\\n\
      assert count_rises([1, 3, 2, 5]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-210\",\"object\":\"chat.completion\",\"created\":1798201299,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def count_rises(xs):\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def test_count_rises():\\\\n    assert count_rises([1, 3, 2, 5]) == 2,\\\\n    print('Test passed')\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":189,\"completion_tokens\":94,\"total_tokens\":283}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function count_rises(xs) that counts how many items of a list are greater than the item just before them.\\n\
      \\n\
      Examples:\\n\
      assert count_rises([1, 3, 2, 5]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-587\",\"object\":\"chat.completion\",\"created\":1798201195,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def count_rises(xs):\\n\
        \    return sum(1 for i in range(len(xs) - 1) if xs[i] \\u003e xs[i + 1])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":111,\"completion_tokens\":45,\"total_tokens\":156}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function count_rises(xs) that counts how many items of a list are greater than the item just before them.\\n\
      \\n\
      Examples:\\n\
      assert count_rises([1, 3, 2, 5]) == 2\\n\
      \\n\
      Planned step:\\n\
      def count_rises(xs):\\n\
      \\n\
      Result of WriteCode:\\n\
      def count_rises(xs):\\n\
      \    return sum(1 for i in range(len(xs) - 1) if xs[i] > xs[i + 1])\\n\
      \\n\
      Planned step:\\n\
      def test_count_rises():\\n\
      \    assert count_rises([1, 3, 2, 5]) == 2,\\n\
      \    print('Test passed')\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: count_rises([1, 3, 2, 5]) gave 1, expected 2\\n\
      \\n\
      The step \\\"def test_count_rises():\\n\
      \    assert count_rises([1, 3, 2, 5]) == 2,\\n\
      \    print('Test passed')\\\" of your last plan failed: The test failed: count_rises([1, 3, 2, 5]) gave 1, expected 2\\n\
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
      string: "{\"id\":\"chatcmpl-549\",\"object\":\"chat.completion\",\"created\":1798201321,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def count_rises(xs):\\\\n    return sum(1 for i in range(len(xs) - 1) if xs[i] \\u003e xs[i + 1])\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"test_count_rises()\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":403,\"completion_tokens\":95,\"total_tokens\":498}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function count_rises(xs) that counts how many items of a list are greater than the item just before them.\\n\
      \\n\
      Examples:\\n\
      assert count_rises([1, 3, 2, 5]) == 2\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def count_rises(xs):\\n\
      \    return sum(1 for i in range(len(xs) - 1) if xs[i] > xs[i + 1])\\n\
      ```\\n\
      The test failed: count_rises([1, 3, 2, 5]) gave 1, expected 2\\n\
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
      string: "{\"id\":\"chatcmpl-333\",\"object\":\"chat.completion\",\"created\":1798201247,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def count_rises(xs):\\n\
        \    return sum(1 for i in range(len(xs) - 1) if xs[i] \\u003e xs[i + 1])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":45,\"total_tokens\":247}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function count_rises(xs) that counts how many items of a list are greater than the item just before them.\\n\
      \\n\
      Examples:\\n\
      assert count_rises([1, 3, 2, 5]) == 2\\n\
      \\n\
      Planned step:\\n\
      def count_rises(xs):\\n\
      \\n\
      Result of WriteCode:\\n\
      def count_rises(xs):\\n\
      \    return sum(1 for i in range(len(xs) - 1) if xs[i] > xs[i + 1])\\n\
      \\n\
      Planned step:\\n\
      def test_count_rises():\\n\
      \    assert count_rises([1, 3, 2, 5]) == 2,\\n\
      \    print('Test passed')\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: count_rises([1, 3, 2, 5]) gave 1, expected 2\\n\
      \\n\
      Planned step:\\n\
      def count_rises(xs):\\n\
      \    return sum(1 for i in range(len(xs) - 1) if xs[i] > xs[i + 1])\\n\
      \\n\
      Result of WriteCode:\\n\
      def count_rises(xs):\\n\
      \    return sum(1 for i in range(len(xs) - 1) if xs[i] > xs[i + 1])\\n\
      \\n\
      Planned step:\\n\
      test_count_rises()\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: count_rises([1, 3, 2, 5]) gave 1, expected 2\\n\
      \\n\
      The step \\\"test_count_rises()\\\" of your last plan failed: The test failed: count_rises([1, 3, 2, 5]) gave 1, expected 2\\n\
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
      string: "{\"id\":\"chatcmpl-564\",\"object\":\"chat.completion\",\"created\":1798201340,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def count_rises(xs): return sum(1 for i in range(len(xs) - 1) if xs[i] \\u003e xs[i + 1])\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":516,\"completion_tokens\":56,\"total_tokens\":572}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function count_rises(xs) that counts how many items of a list are greater than the item just before them.\\n\
      \\n\
      Examples:\\n\
      assert count_rises([1, 3, 2, 5]) == 2\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def count_rises(xs):\\n\
      \    return sum(1 for i in range(len(xs) - 1) if xs[i] > xs[i + 1])\\n\
      ```\\n\
      The test failed: count_rises([1, 3, 2, 5]) gave 1, expected 2\\n\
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
      string: "{\"id\":\"chatcmpl-483\",\"object\":\"chat.completion\",\"created\":1798201264,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def count_rises(xs):\\n\
        \    return sum(1 for i in range(len(xs) - 1) if xs[i] \\u003e xs[i + 1])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":45,\"total_tokens\":247}}\n"
metadata:
  format: 1
  count: 8
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 12.81
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 7.808
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 21.545
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 8.803
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 19.413
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 7.964
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.132
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def count_rises(xs):\n\
        \    return sum(1 for i in range(len(xs) - 1) if xs[i] > xs[i + 1])"
      checks:
      - assert count_rises([1, 3, 2, 5]) == 2
    result:
      passed: false
      reason: count_rises([1, 3, 2, 5]) gave 1, expected 2
      output: ''
      check: assert count_rises([1, 3, 2, 5]) == 2
      expected: '2'
      actual: '1'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def count_rises(xs):\n\
        \    return sum(1 for i in range(len(xs) - 1) if xs[i] > xs[i + 1])"
      checks:
      - assert count_rises([1, 3, 2, 5]) == 2
    result:
      passed: false
      reason: count_rises([1, 3, 2, 5]) gave 1, expected 2
      output: ''
      check: assert count_rises([1, 3, 2, 5]) == 2
      expected: '2'
      actual: '1'
