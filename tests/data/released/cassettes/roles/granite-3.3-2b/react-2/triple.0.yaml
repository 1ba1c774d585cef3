version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 160, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function triple(x) that returns three times x.\\n\
      \\n\
      Examples:\\n\
      assert triple(2) == 6\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have done nothing yet. Which step comes next? Answer in JSON: {\\\"action\\\": \\\"<name of the step>\\\"}\"}]}"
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
      string: "{\"id\":\"chatcmpl-351\",\"object\":\"chat.completion\",\"created\":1798277105,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"WriteCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":146,\"completion_tokens\":8,\"total_tokens\":154}}\n"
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
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 160, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function triple(x) that returns three times x.\\n\
      \\n\
      Examples:\\n\
      assert triple(2) == 6\\n\
      \\n\
      Result of WriteCode:\\n\
      def triple(x):\\n\
      \    return x * 3\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have just done WriteCode. Which step comes next? Answer in JSON: {\\\"action\\\": \\\"<name of the step>\\\"}\"}]}"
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
      string: "{\"id\":\"chatcmpl-917\",\"object\":\"chat.completion\",\"created\":1798277114,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":166,\"completion_tokens\":8,\"total_tokens\":174}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 7.565
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 17.217
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 8.872
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
  tools:
  - order: 3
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
  count: 4
