version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 160, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function triple(x) that returns three times x.\\n\
      \\n\
      Examples:\\n\
      assert triple(2) == 6\\n\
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
      string: "{\"id\":\"chatcmpl-366\",\"object\":\"chat.completion\",\"created\":1798277134,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"Create a function named 'triple' that takes one argument 'x'.\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"Test the function with an example input, such as triple(2) to ensure it returns 6.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":160,\"completion_tokens\":63,\"total_tokens\":223}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 160, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function triple(x) that returns three times x.\\n\
      \\n\
      Examples:\\n\
      assert triple(2) == 6\\n\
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
      string: "{\"id\":\"chatcmpl-588\",\"object\":\"chat.completion\",\"created\":1798277097,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def triple(x):\\n\
        \    return x * 3\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":83,\"completion_tokens\":17,\"total_tokens\":100}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 20.449
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 17.217
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.103
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
    name: run_code
    arguments:
      code: "def triple(x):\n\
        \    return x * 3"
      checks:
      - assert triple(2) == 6
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  count: 3
