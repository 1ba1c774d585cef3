version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Examples:\\n\
      assert first_overdraft(10, [4, 5, 3, 1]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-362\",\"object\":\"chat.completion\",\"created\":1798206127,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn and returns the index of the first payment that takes it below 0, or -1 if none does.\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Test the code with the following examples:\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":211,\"completion_tokens\":98,\"total_tokens\":309}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Examples:\\n\
      assert first_overdraft(10, [4, 5, 3, 1]) == 2\\n\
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
      string: "{\"id\":\"chatcmpl-25\",\"object\":\"chat.completion\",\"created\":1798205968,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def first_overdraft(balance, payments):\\n\
        \    for i, payment in enumerate(payments):\\n\
        \        if balance - payment \\u003c 0:\\n\
        \            return i\\n\
        \    return -1\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":43,\"total_tokens\":176}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Examples:\\n\
      assert first_overdraft(10, [4, 5, 3, 1]) == 2\\n\
      \\n\
      Planned step:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Result of WriteCode:\\n\
      def first_overdraft(balance, payments):\\n\
      \    for i, payment in enumerate(payments):\\n\
      \        if balance - payment < 0:\\n\
      \            return i\\n\
      \    return -1\\n\
      \\n\
      Planned step:\\n\
      Test the code with the following examples:\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2\\n\
      \\n\
      The step \\\"Test the code with the following examples:\\\" of your last plan failed: The test failed: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2\\n\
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
      string: "{\"id\":\"chatcmpl-181\",\"object\":\"chat.completion\",\"created\":1798206165,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\\"action\\\": \\\"WriteCode\\\",\\n\
        \     \\\"instruction\\\": \\\"def first_overdraft(balance, payments):\\\"},\\n\
        \    {\\\"action\\\": \\\"RunCode\\\",\\n\
        \     \\\"instruction\\\": \\\"def test():\\\\n    balance = 10\\\\n    payments = [4, 5, 3, 1]\\\\n    # Test code here:\\\\n    assert first_overdraft(balance, payments) == 2\\\"\\n\
        \   }]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":411,\"completion_tokens\":100,\"total_tokens\":511}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Examples:\\n\
      assert first_overdraft(10, [4, 5, 3, 1]) == 2\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def first_overdraft(balance, payments):\\n\
      \    for i, payment in enumerate(payments):\\n\
      \        if balance - payment < 0:\\n\
      \            return i\\n\
      \    return -1\\n\
      ```\\n\
      The test failed: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2\\n\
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
      string: "{\"id\":\"chatcmpl-539\",\"object\":\"chat.completion\",\"created\":1798206010,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def first_overdraft(balance, payments):\\n\
        \    for i, payment in enumerate(payments):\\n\
        \        if balance - payment \\u003c 0:\\n\
        \            return i\\n\
        \    return -1\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":226,\"completion_tokens\":43,\"total_tokens\":269}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Examples:\\n\
      assert first_overdraft(10, [4, 5, 3, 1]) == 2\\n\
      \\n\
      Planned step:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Result of WriteCode:\\n\
      def first_overdraft(balance, payments):\\n\
      \    for i, payment in enumerate(payments):\\n\
      \        if balance - payment < 0:\\n\
      \            return i\\n\
      \    return -1\\n\
      \\n\
      Planned step:\\n\
      Test the code with the following examples:\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2\\n\
      \\n\
      Planned step:\\n\
      def first_overdraft(balance, payments):\\n\
      \\n\
      Result of WriteCode:\\n\
      def first_overdraft(balance, payments):\\n\
      \    for i, payment in enumerate(payments):\\n\
      \        if balance - payment < 0:\\n\
      \            return i\\n\
      \    return -1\\n\
      \\n\
      Planned step:\\n\
      def test():\\n\
      \    balance = 10\\n\
      \    payments = [4, 5, 3, 1]\\n\
      \    # Test code here:\\n\
      \    assert first_overdraft(balance, payments) == 2\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2\\n\
      \\n\
      The step \\\"def test():\\n\
      \    balance = 10\\n\
      \    payments = [4, 5, 3, 1]\\n\
      \    # Test code here:\\n\
      \    assert first_overdraft(balance, payments) == 2\\\" of your last plan failed: The test failed: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2\\n\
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
      string: "{\"id\":\"chatcmpl-32\",\"object\":\"chat.completion\",\"created\":1798206216,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def first_overdraft(balance, payments):\\\"},\\n\
        \    {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"def test():\\\\n    balance = 10\\\\n    payments = [4, 5, 3, 1]\\\\n    assert first_overdraft(balance, payments) == 2\\\"}\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":600,\"completion_tokens\":90,\"total_tokens\":690}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function first_overdraft(balance, payments) that subtracts each payment from the balance in turn, and returns the index of the first payment that takes it below 0, or -1 if none does.\\n\
      \\n\
      Examples:\\n\
      assert first_overdraft(10, [4, 5, 3, 1]) == 2\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def first_overdraft(balance, payments):\\n\
      \    for i, payment in enumerate(payments):\\n\
      \        if balance - payment < 0:\\n\
      \            return i\\n\
      \    return -1\\n\
      ```\\n\
      The test failed: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2\\n\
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
      string: "{\"id\":\"chatcmpl-63\",\"object\":\"chat.completion\",\"created\":1798206050,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def first_overdraft(balance, payments):\\n\
        \    for i, payment in enumerate(payments):\\n\
        \        if balance - payment \\u003c 0:\\n\
        \            return i\\n\
        \    return -1\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":226,\"completion_tokens\":43,\"total_tokens\":269}}\n"
metadata:
  format: 1
  count: 9
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 32.814
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 12.059
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 38.031
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 16.375
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 50.593
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 11.147
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def first_overdraft(balance, payments):\n\
        \    for i, payment in enumerate(payments):\n\
        \        if balance - payment < 0:\n\
        \            return i\n\
        \    return -1"
      checks:
      - assert first_overdraft(10, [4, 5, 3, 1]) == 2
    result:
      passed: false
      reason: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2
      output: ''
      check: assert first_overdraft(10, [4, 5, 3, 1]) == 2
      expected: '2'
      actual: '-1'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def first_overdraft(balance, payments):\n\
        \    for i, payment in enumerate(payments):\n\
        \        if balance - payment < 0:\n\
        \            return i\n\
        \    return -1"
      checks:
      - assert first_overdraft(10, [4, 5, 3, 1]) == 2
    result:
      passed: false
      reason: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2
      output: ''
      check: assert first_overdraft(10, [4, 5, 3, 1]) == 2
      expected: '2'
      actual: '-1'
  - order: 8
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def first_overdraft(balance, payments):\n\
        \    for i, payment in enumerate(payments):\n\
        \        if balance - payment < 0:\n\
        \            return i\n\
        \    return -1"
      checks:
      - assert first_overdraft(10, [4, 5, 3, 1]) == 2
    result:
      passed: false
      reason: first_overdraft(10, [4, 5, 3, 1]) gave -1, expected 2
      output: ''
      check: assert first_overdraft(10, [4, 5, 3, 1]) == 2
      expected: '2'
      actual: '-1'
