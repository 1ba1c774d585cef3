version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function clock_text(seconds) that formats a number of seconds as minutes, a colon, and the remaining seconds with two digits.\\n\
      \\n\
      Examples:\\n\
      assert clock_text(65) == '1:05'\\n\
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
      string: "{\"id\":\"chatcmpl-824\",\"object\":\"chat.completion\",\"created\":1798203730,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"Write a Python function that takes an integer number of seconds as input and returns the formatted string in the format of minutes:xx\\\"},\\n\
        \    {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"Test the code with examples to ensure correct functionality\\\"}\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":186,\"completion_tokens\":71,\"total_tokens\":257}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function clock_text(seconds) that formats a number of seconds as minutes, a colon, and the remaining seconds with two digits.\\n\
      \\n\
      Examples:\\n\
      assert clock_text(65) == '1:05'\\n\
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
      string: "{\"id\":\"chatcmpl-834\",\"object\":\"chat.completion\",\"created\":1798203699,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clock_text(seconds):\\n\
        \    minutes, remainder = divmod(seconds, 60)\\n\
        \    return f\\\"{minutes:02}:{remainder:02}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":108,\"completion_tokens\":44,\"total_tokens\":152}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function clock_text(seconds) that formats a number of seconds as minutes, a colon, and the remaining seconds with two digits.\\n\
      \\n\
      Examples:\\n\
      assert clock_text(65) == '1:05'\\n\
      \\n\
      Planned step:\\n\
      Write a Python function that takes an integer number of seconds as input and returns the formatted string in the format of minutes:xx\\n\
      \\n\
      Result of WriteCode:\\n\
      def clock_text(seconds):\\n\
      \    minutes, remainder = divmod(seconds, 60)\\n\
      \    return f\\\"{minutes:02}:{remainder:02}\\\"\\n\
      \\n\
      Planned step:\\n\
      Test the code with examples to ensure correct functionality\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: clock_text(65) gave '01:05', expected '1:05'\\n\
      \\n\
      The step \\\"Test the code with examples to ensure correct functionality\\\" of your last plan failed: The test failed: clock_text(65) gave '01:05', expected '1:05'\\n\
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
      string: "{\"id\":\"chatcmpl-482\",\"object\":\"chat.completion\",\"created\":1798203747,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def clock_text(seconds):\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"minutes, remainder = divmod(seconds, 60)\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"return f'{minutes:02}:{remainder:02}'\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":360,\"completion_tokens\":78,\"total_tokens\":438}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function clock_text(seconds) that formats a number of seconds as minutes, a colon, and the remaining seconds with two digits.\\n\
      \\n\
      Examples:\\n\
      assert clock_text(65) == '1:05'\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def clock_text(seconds):\\n\
      \    minutes, remainder = divmod(seconds, 60)\\n\
      \    return f\\\"{minutes:02}:{remainder:02}\\\"\\n\
      ```\\n\
      The test failed: clock_text(65) gave '01:05', expected '1:05'\\n\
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
      string: "{\"id\":\"chatcmpl-919\",\"object\":\"chat.completion\",\"created\":1798203755,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clock_text(seconds):\\n\
        \    minutes = seconds // 60\\n\
        \    remainder = seconds % 60\\n\
        \    return f\\\"{minutes:02}:{remainder:02}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":197,\"completion_tokens\":46,\"total_tokens\":243}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function clock_text(seconds) that formats a number of seconds as minutes, a colon, and the remaining seconds with two digits.\\n\
      \\n\
      Examples:\\n\
      assert clock_text(65) == '1:05'\\n\
      \\n\
      Planned step:\\n\
      Write a Python function that takes an integer number of seconds as input and returns the formatted string in the format of minutes:xx\\n\
      \\n\
      Result of WriteCode:\\n\
      def clock_text(seconds):\\n\
      \    minutes, remainder = divmod(seconds, 60)\\n\
      \    return f\\\"{minutes:02}:{remainder:02}\\\"\\n\
      \\n\
      Planned step:\\n\
      Test the code with examples to ensure correct functionality\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: clock_text(65) gave '01:05', expected '1:05'\\n\
      \\n\
      Planned step:\\n\
      def clock_text(seconds):\\n\
      \\n\
      Result of WriteCode:\\n\
      def clock_text(seconds):\\n\
      \    minutes = seconds // 60\\n\
      \    remainder = seconds % 60\\n\
      \    return f\\\"{minutes:02}:{remainder:02}\\\"\\n\
      \\n\
      Planned step:\\n\
      minutes, remainder = divmod(seconds, 60)\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: clock_text(65) gave '01:05', expected '1:05'\\n\
      \\n\
      The step \\\"minutes, remainder = divmod(seconds, 60)\\\" of your last plan failed: The test failed: clock_text(65) gave '01:05', expected '1:05'\\n\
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
      string: "{\"id\":\"chatcmpl-37\",\"object\":\"chat.completion\",\"created\":1798203778,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def clock_text(seconds):\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"minutes, remainder = divmod(seconds, 60)\\\"}, {\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"return f'{minutes:02}:{remainder:02}'\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":479,\"completion_tokens\":78,\"total_tokens\":557}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function clock_text(seconds) that formats a number of seconds as minutes, a colon, and the remaining seconds with two digits.\\n\
      \\n\
      Examples:\\n\
      assert clock_text(65) == '1:05'\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def clock_text(seconds):\\n\
      \    minutes = seconds // 60\\n\
      \    remainder = seconds % 60\\n\
      \    return f\\\"{minutes:02}:{remainder:02}\\\"\\n\
      ```\\n\
      The test failed: clock_text(65) gave '01:05', expected '1:05'\\n\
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
      string: "{\"id\":\"chatcmpl-957\",\"object\":\"chat.completion\",\"created\":1798203787,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clock_text(seconds):\\n\
        \    minutes = seconds // 60\\n\
        \    remainder = seconds % 60\\n\
        \    return f\\\"{minutes:02}:{remainder:02}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":199,\"completion_tokens\":46,\"total_tokens\":245}}\n"
metadata:
  format: 1
  count: 9
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 10.168
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 6.701
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 17.661
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 7.581
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 22.927
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 9.118
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def clock_text(seconds):\n\
        \    minutes, remainder = divmod(seconds, 60)\n\
        \    return f\"{minutes:02}:{remainder:02}\""
      checks:
      - assert clock_text(65) == '1:05'
    result:
      passed: false
      reason: clock_text(65) gave '01:05', expected '1:05'
      output: ''
      check: assert clock_text(65) == '1:05'
      expected: '''1:05'''
      actual: '''01:05'''
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def clock_text(seconds):\n\
        \    minutes = seconds // 60\n\
        \    remainder = seconds % 60\n\
        \    return f\"{minutes:02}:{remainder:02}\""
      checks:
      - assert clock_text(65) == '1:05'
    result:
      passed: false
      reason: clock_text(65) gave '01:05', expected '1:05'
      output: ''
      check: assert clock_text(65) == '1:05'
      expected: '''1:05'''
      actual: '''01:05'''
  - order: 8
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def clock_text(seconds):\n\
        \    minutes = seconds // 60\n\
        \    remainder = seconds % 60\n\
        \    return f\"{minutes:02}:{remainder:02}\""
      checks:
      - assert clock_text(65) == '1:05'
    result:
      passed: false
      reason: clock_text(65) gave '01:05', expected '1:05'
      output: ''
      check: assert clock_text(65) == '1:05'
      expected: '''1:05'''
      actual: '''01:05'''
