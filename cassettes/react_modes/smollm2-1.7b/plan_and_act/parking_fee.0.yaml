version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.\\n\
      \\n\
      Examples:\\n\
      assert parking_fee(5) == 9\\n\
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
      string: "{\"id\":\"chatcmpl-382\",\"object\":\"chat.completion\",\"created\":1798204715,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Define a function `parking_fee(hours)` that takes an integer number of hours as input and returns the corresponding parking fee.\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Test if the code works correctly for different scenarios, such as zero, positive, and negative values, as well as edge cases like hours equal to or greater than 20.\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":194,\"completion_tokens\":108,\"total_tokens\":302}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.\\n\
      \\n\
      Examples:\\n\
      assert parking_fee(5) == 9\\n\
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
      string: "{\"id\":\"chatcmpl-901\",\"object\":\"chat.completion\",\"created\":1798204672,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def parking_fee(hours):\\n\
        \    if hours \\u003c= 2:\\n\
        \        return 0\\n\
        \    elif hours \\u003e 2 and hours \\u003c= 4:\\n\
        \        return 3\\n\
        \    elif hours \\u003e 4:\\n\
        \        return 5\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":116,\"completion_tokens\":51,\"total_tokens\":167}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.\\n\
      \\n\
      Examples:\\n\
      assert parking_fee(5) == 9\\n\
      \\n\
      Planned step:\\n\
      Define a function `parking_fee(hours)` that takes an integer number of hours as input and returns the corresponding parking fee.\\n\
      \\n\
      Result of WriteCode:\\n\
      def parking_fee(hours):\\n\
      \    if hours <= 2:\\n\
      \        return 0\\n\
      \    elif hours > 2 and hours <= 4:\\n\
      \        return 3\\n\
      \    elif hours > 4:\\n\
      \        return 5\\n\
      \\n\
      Planned step:\\n\
      Test if the code works correctly for different scenarios, such as zero, positive, and negative values, as well as edge cases like hours equal to or greater than 20.\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: parking_fee(5) gave 5, expected 9\\n\
      \\n\
      The step \\\"Test if the code works correctly for different scenarios, such as zero, positive, and negative values, as well as edge cases like hours equal to or greater than 20.\\\" of your last plan failed: The test failed: parking_fee(5) gave 5, expected 9\\n\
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
      string: "{\"id\":\"chatcmpl-680\",\"object\":\"chat.completion\",\"created\":1798204737,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def parking_fee(hours):\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"assert parking_fee(5) == 9\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":412,\"completion_tokens\":64,\"total_tokens\":476}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.\\n\
      \\n\
      Examples:\\n\
      assert parking_fee(5) == 9\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def parking_fee(hours):\\n\
      \    if hours <= 2:\\n\
      \        return 0\\n\
      \    elif hours > 2 and hours <= 4:\\n\
      \        return 3\\n\
      \    elif hours > 4:\\n\
      \        return 5\\n\
      ```\\n\
      The test failed: parking_fee(5) gave 5, expected 9\\n\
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
      string: "{\"id\":\"chatcmpl-739\",\"object\":\"chat.completion\",\"created\":1798204746,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def parking_fee(hours):\\n\
        \    if hours \\u003c= 2:\\n\
        \        return 0\\n\
        \    elif hours \\u003e 2 and hours \\u003c= 4:\\n\
        \        return 3\\n\
        \    else:\\n\
        \        return 5\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":203,\"completion_tokens\":47,\"total_tokens\":250}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.\\n\
      \\n\
      Examples:\\n\
      assert parking_fee(5) == 9\\n\
      \\n\
      Planned step:\\n\
      Define a function `parking_fee(hours)` that takes an integer number of hours as input and returns the corresponding parking fee.\\n\
      \\n\
      Result of WriteCode:\\n\
      def parking_fee(hours):\\n\
      \    if hours <= 2:\\n\
      \        return 0\\n\
      \    elif hours > 2 and hours <= 4:\\n\
      \        return 3\\n\
      \    elif hours > 4:\\n\
      \        return 5\\n\
      \\n\
      Planned step:\\n\
      Test if the code works correctly for different scenarios, such as zero, positive, and negative values, as well as edge cases like hours equal to or greater than 20.\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: parking_fee(5) gave 5, expected 9\\n\
      \\n\
      Planned step:\\n\
      def parking_fee(hours):\\n\
      \\n\
      Result of WriteCode:\\n\
      def parking_fee(hours):\\n\
      \    if hours <= 2:\\n\
      \        return 0\\n\
      \    elif hours > 2 and hours <= 4:\\n\
      \        return 3\\n\
      \    else:\\n\
      \        return 5\\n\
      \\n\
      Planned step:\\n\
      assert parking_fee(5) == 9\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: parking_fee(5) gave 5, expected 9\\n\
      \\n\
      The step \\\"assert parking_fee(5) == 9\\\" of your last plan failed: The test failed: parking_fee(5) gave 5, expected 9\\n\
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
      string: "{\"id\":\"chatcmpl-625\",\"object\":\"chat.completion\",\"created\":1798204767,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def parking_fee(hours):\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"assert parking_fee(5) == 9\\\"}] }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":492,\"completion_tokens\":48,\"total_tokens\":540}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parking_fee(hours) for a whole number of hours. The first 2 hours are free, each further hour costs 3, and the fee is never more than 20.\\n\
      \\n\
      Examples:\\n\
      assert parking_fee(5) == 9\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def parking_fee(hours):\\n\
      \    if hours <= 2:\\n\
      \        return 0\\n\
      \    elif hours > 2 and hours <= 4:\\n\
      \        return 3\\n\
      \    else:\\n\
      \        return 5\\n\
      ```\\n\
      The test failed: parking_fee(5) gave 5, expected 9\\n\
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
      string: "{\"id\":\"chatcmpl-616\",\"object\":\"chat.completion\",\"created\":1798204777,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def parking_fee(hours):\\n\
        \    if hours \\u003c= 2:\\n\
        \        return 0\\n\
        \    elif hours \\u003e 4:\\n\
        \        return 3 * (hours - 2) + 5\\n\
        \    else:\\n\
        \        return 3 * (hours - 1) + 2\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":199,\"completion_tokens\":62,\"total_tokens\":261}}\n"
metadata:
  format: 1
  count: 9
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 16.175
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 9.012
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 22.299
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 9.372
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 20.374
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 9.883
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def parking_fee(hours):\n\
        \    if hours <= 2:\n\
        \        return 0\n\
        \    elif hours > 2 and hours <= 4:\n\
        \        return 3\n\
        \    elif hours > 4:\n\
        \        return 5"
      checks:
      - assert parking_fee(5) == 9
    result:
      passed: false
      reason: parking_fee(5) gave 5, expected 9
      output: ''
      check: assert parking_fee(5) == 9
      expected: '9'
      actual: '5'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.008
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def parking_fee(hours):\n\
        \    if hours <= 2:\n\
        \        return 0\n\
        \    elif hours > 2 and hours <= 4:\n\
        \        return 3\n\
        \    else:\n\
        \        return 5"
      checks:
      - assert parking_fee(5) == 9
    result:
      passed: false
      reason: parking_fee(5) gave 5, expected 9
      output: ''
      check: assert parking_fee(5) == 9
      expected: '9'
      actual: '5'
  - order: 8
    role: Coder
    action: RunCode
    latency: 0.009
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def parking_fee(hours):\n\
        \    if hours <= 2:\n\
        \        return 0\n\
        \    elif hours > 4:\n\
        \        return 3 * (hours - 2) + 5\n\
        \    else:\n\
        \        return 3 * (hours - 1) + 2"
      checks:
      - assert parking_fee(5) == 9
    result:
      passed: false
      reason: parking_fee(5) gave 14, expected 9
      output: ''
      check: assert parking_fee(5) == 9
      expected: '9'
      actual: '14'
