version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 160, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function half(n) that returns half of a whole number, as a whole number.\\n\
      \\n\
      Examples:\\n\
      assert half(8) == 4\\n\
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
      string: "{\"id\":\"chatcmpl-381\",\"object\":\"chat.completion\",\"created\":1798277180,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"Create a function named half that takes an integer n as input.\\\"},\\n\
        \                  {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"Test the function with the provided example case (half(8)).\\\"},\\n\
        \                  {\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"Modify the function to return the result as a whole number, not a float.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":167,\"completion_tokens\":85,\"total_tokens\":252}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 160, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function half(n) that returns half of a whole number, as a whole number.\\n\
      \\n\
      Examples:\\n\
      assert half(8) == 4\\n\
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
      string: "{\"id\":\"chatcmpl-425\",\"object\":\"chat.completion\",\"created\":1798277142,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def half(n):\\n\
        \    return n // 2\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":90,\"completion_tokens\":17,\"total_tokens\":107}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 160, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function half(n) that returns half of a whole number, as a whole number.\\n\
      \\n\
      Examples:\\n\
      assert half(8) == 4\\n\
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
      string: "{\"id\":\"chatcmpl-895\",\"object\":\"chat.completion\",\"created\":1798277184,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def half(n):\\n\
        \    return n // 2\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":90,\"completion_tokens\":17,\"total_tokens\":107}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 22.48
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 7.108
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  - order: 3
    role: Coder
    action: WriteCode
    latency: 4.378
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
    name: run_code
    arguments:
      code: "def half(n):\n\
        \    return n // 2"
      checks:
      - assert half(8) == 4
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 4
