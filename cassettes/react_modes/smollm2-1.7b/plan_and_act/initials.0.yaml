version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-245\",\"object\":\"chat.completion\",\"created\":1798202619,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Test the code with examples and provide feedback on any issues or improvements needed.\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":179,\"completion_tokens\":86,\"total_tokens\":265}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-397\",\"object\":\"chat.completion\",\"created\":1798202507,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def initials(name):\\n\
        \    return '.'.join(word[0].upper() for word in name.split())\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":101,\"completion_tokens\":30,\"total_tokens\":131}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      Planned step:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      \\n\
      Planned step:\\n\
      Test the code with examples and provide feedback on any issues or improvements needed.\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
      \\n\
      The step \\\"Test the code with examples and provide feedback on any issues or improvements needed.\\\" of your last plan failed: The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-63\",\"object\":\"chat.completion\",\"created\":1798202636,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Test the code with examples and provide feedback on any issues or improvements needed.\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":341,\"completion_tokens\":86,\"total_tokens\":427}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      Planned step:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Result of WriteCode:\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      \\n\
      Planned step:\\n\
      Test the code with examples and provide feedback on any issues or improvements needed.\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
      \\n\
      Planned step:\\n\
      Test the code with examples and provide feedback on any issues or improvements needed.\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
      \\n\
      The step \\\"Test the code with examples and provide feedback on any issues or improvements needed.\\\" of your last plan failed: The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-168\",\"object\":\"chat.completion\",\"created\":1798202653,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def initials(name):\\\\n    return '.'.join(word[0].upper() for word in name.split())\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":392,\"completion_tokens\":93,\"total_tokens\":485}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function initials(name) that returns the first letter of each word in upper case, each followed by a dot.\\n\
      \\n\
      Examples:\\n\
      assert initials('red green') == 'R.G.'\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def initials(name):\\n\
      \    return '.'.join(word[0].upper() for word in name.split())\\n\
      ```\\n\
      The test failed: initials('red green') gave 'R.G', expected 'R.G.'\\n\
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
      string: "{\"id\":\"chatcmpl-65\",\"object\":\"chat.completion\",\"created\":1798202593,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def initials(name):\\n\
        \    return '.'.join([word[0].upper() + '.' for word in name.split()])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":171,\"completion_tokens\":33,\"total_tokens\":204}}\n"
metadata:
  format: 1
  count: 8
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 11.309
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 4.97
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 16.776
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 5
    role: Coder
    action: _plan
    latency: 17.076
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: WriteCode
    latency: 10.228
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def initials(name):\n\
        \    return '.'.join(word[0].upper() for word in name.split())"
      checks:
      - assert initials('red green') == 'R.G.'
    result:
      passed: false
      reason: initials('red green') gave 'R.G', expected 'R.G.'
      output: ''
      check: assert initials('red green') == 'R.G.'
      expected: '''R.G.'''
      actual: '''R.G'''
  - order: 4
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def initials(name):\n\
        \    return '.'.join(word[0].upper() for word in name.split())"
      checks:
      - assert initials('red green') == 'R.G.'
    result:
      passed: false
      reason: initials('red green') gave 'R.G', expected 'R.G.'
      output: ''
      check: assert initials('red green') == 'R.G.'
      expected: '''R.G.'''
      actual: '''R.G'''
  - order: 7
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def initials(name):\n\
        \    return '.'.join([word[0].upper() + '.' for word in name.split()])"
      checks:
      - assert initials('red green') == 'R.G.'
    result:
      passed: false
      reason: initials('red green') gave 'R..G.', expected 'R.G.'
      output: ''
      check: assert initials('red green') == 'R.G.'
      expected: '''R.G.'''
      actual: '''R..G.'''
