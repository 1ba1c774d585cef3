version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.\\n\
      \\n\
      Examples:\\n\
      assert never_falls([1, 2, 5]) == True\\n\
      assert never_falls([2, 1]) == False\\n\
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
      string: "{\"id\":\"chatcmpl-705\",\"object\":\"chat.completion\",\"created\":1798206709,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def never_falls(xs):\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"return all(xs[i] \\u003e= xs[i-1] for i in range(len(xs)))\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":200,\"completion_tokens\":77,\"total_tokens\":277}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.\\n\
      \\n\
      Examples:\\n\
      assert never_falls([1, 2, 5]) == True\\n\
      assert never_falls([2, 1]) == False\\n\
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
      string: "{\"id\":\"chatcmpl-321\",\"object\":\"chat.completion\",\"created\":1798206621,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def never_falls(xs):\\n\
        \    return all(x \\u003e= y for x, y in zip(xs, xs[1:]))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":122,\"completion_tokens\":34,\"total_tokens\":156}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.\\n\
      \\n\
      Examples:\\n\
      assert never_falls([1, 2, 5]) == True\\n\
      assert never_falls([2, 1]) == False\\n\
      \\n\
      Planned step:\\n\
      def never_falls(xs):\\n\
      \\n\
      Result of WriteCode:\\n\
      def never_falls(xs):\\n\
      \    return all(x >= y for x, y in zip(xs, xs[1:]))\\n\
      \\n\
      Planned step:\\n\
      return all(xs[i] >= xs[i-1] for i in range(len(xs)))\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: never_falls([1, 2, 5]) gave False, expected True\\n\
      \\n\
      The step \\\"return all(xs[i] >= xs[i-1] for i in range(len(xs)))\\\" of your last plan failed: The test failed: never_falls([1, 2, 5]) gave False, expected True\\n\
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
      string: "{\"id\":\"chatcmpl-394\",\"object\":\"chat.completion\",\"created\":1798206726,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def never_falls(xs):\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"return all(xs[i] \\u003e= xs[i-1] for i in range(len(xs)))\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":364,\"completion_tokens\":60,\"total_tokens\":424}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.\\n\
      \\n\
      Examples:\\n\
      assert never_falls([1, 2, 5]) == True\\n\
      assert never_falls([2, 1]) == False\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def never_falls(xs):\\n\
      \    return all(x >= y for x, y in zip(xs, xs[1:]))\\n\
      ```\\n\
      The test failed: never_falls([1, 2, 5]) gave False, expected True\\n\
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
      string: "{\"id\":\"chatcmpl-443\",\"object\":\"chat.completion\",\"created\":1798206686,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def never_falls(xs):\\n\
        \    return all(x \\u003e= y for x, y in zip(xs, xs[1:]))\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":196,\"completion_tokens\":29,\"total_tokens\":225}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.\\n\
      \\n\
      Examples:\\n\
      assert never_falls([1, 2, 5]) == True\\n\
      assert never_falls([2, 1]) == False\\n\
      \\n\
      Planned step:\\n\
      def never_falls(xs):\\n\
      \\n\
      Result of WriteCode:\\n\
      def never_falls(xs):\\n\
      \    return all(x >= y for x, y in zip(xs, xs[1:]))\\n\
      \\n\
      Planned step:\\n\
      return all(xs[i] >= xs[i-1] for i in range(len(xs)))\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: never_falls([1, 2, 5]) gave False, expected True\\n\
      \\n\
      Planned step:\\n\
      def never_falls(xs):\\n\
      \\n\
      Result of WriteCode:\\n\
      def never_falls(xs):\\n\
      \    return all(x >= y for x, y in zip(xs, xs[1:]))\\n\
      \\n\
      Planned step:\\n\
      return all(xs[i] >= xs[i-1] for i in range(len(xs)))\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: never_falls([1, 2, 5]) gave False, expected True\\n\
      \\n\
      The step \\\"return all(xs[i] >= xs[i-1] for i in range(len(xs)))\\\" of your last plan failed: The test failed: never_falls([1, 2, 5]) gave False, expected True\\n\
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
      string: "{\"id\":\"chatcmpl-272\",\"object\":\"chat.completion\",\"created\":1798206743,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def never_falls(xs): return all(x \\u003e= y for x, y in zip(xs, xs[1:]))\\\"},\\n\
        \    {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"The test failed: never_falls([1, 2, 5]) gave False, expected True\\\"}\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":473,\"completion_tokens\":85,\"total_tokens\":558}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function never_falls(xs) that returns True if no number of a list is smaller than the one before it, and otherwise False.\\n\
      \\n\
      Examples:\\n\
      assert never_falls([1, 2, 5]) == True\\n\
      assert never_falls([2, 1]) == False\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def never_falls(xs):\\n\
      \    return all(x >= y for x, y in zip(xs, xs[1:]))\\n\
      ```\\n\
      The test failed: never_falls([1, 2, 5]) gave False, expected True\\n\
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
      string: "{\"id\":\"chatcmpl-639\",\"object\":\"chat.completion\",\"created\":1798206699,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def never_falls(xs):\\n\
        \    return all(x \\u003e= y for x, y in zip(xs, xs[1:]))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":196,\"completion_tokens\":34,\"total_tokens\":230}}\n"
metadata:
  format: 1
  count: 9
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 9.603
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 5.531
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 16.717
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 5.067
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 17.26
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 5.411
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def never_falls(xs):\n\
        \    return all(x >= y for x, y in zip(xs, xs[1:]))"
      checks:
      - assert never_falls([1, 2, 5]) == True
      - assert never_falls([2, 1]) == False
    result:
      passed: false
      reason: never_falls([1, 2, 5]) gave False, expected True
      output: ''
      check: assert never_falls([1, 2, 5]) == True
      expected: 'True'
      actual: 'False'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def never_falls(xs):\n\
        \    return all(x >= y for x, y in zip(xs, xs[1:]))"
      checks:
      - assert never_falls([1, 2, 5]) == True
      - assert never_falls([2, 1]) == False
    result:
      passed: false
      reason: never_falls([1, 2, 5]) gave False, expected True
      output: ''
      check: assert never_falls([1, 2, 5]) == True
      expected: 'True'
      actual: 'False'
  - order: 8
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def never_falls(xs):\n\
        \    return all(x >= y for x, y in zip(xs, xs[1:]))"
      checks:
      - assert never_falls([1, 2, 5]) == True
      - assert never_falls([2, 1]) == False
    result:
      passed: false
      reason: never_falls([1, 2, 5]) gave False, expected True
      output: ''
      check: assert never_falls([1, 2, 5]) == True
      expected: 'True'
      actual: 'False'
