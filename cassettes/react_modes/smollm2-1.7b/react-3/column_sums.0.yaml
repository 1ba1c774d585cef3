version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function column_sums(rows) that returns the list of the sums of the columns of a table, given as a non-empty list of rows of equal length.\\n\
      \\n\
      Examples:\\n\
      assert column_sums([[1, 2], [10, 20]]) == [11, 22]\\n\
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
      string: "{\"id\":\"chatcmpl-113\",\"object\":\"chat.completion\",\"created\":1798205822,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"WriteCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":191,\"completion_tokens\":8,\"total_tokens\":199}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function column_sums(rows) that returns the list of the sums of the columns of a table, given as a non-empty list of rows of equal length.\\n\
      \\n\
      Examples:\\n\
      assert column_sums([[1, 2], [10, 20]]) == [11, 22]\\n\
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
      string: "{\"id\":\"chatcmpl-7\",\"object\":\"chat.completion\",\"created\":1798205818,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def column_sums(rows):\\n\
        \    return [sum(col) for col in zip(*rows)]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":129,\"completion_tokens\":28,\"total_tokens\":157}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function column_sums(rows) that returns the list of the sums of the columns of a table, given as a non-empty list of rows of equal length.\\n\
      \\n\
      Examples:\\n\
      assert column_sums([[1, 2], [10, 20]]) == [11, 22]\\n\
      \\n\
      Result of WriteCode:\\n\
      def column_sums(rows):\\n\
      \    return [sum(col) for col in zip(*rows)]\\n\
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
      string: "{\"id\":\"chatcmpl-407\",\"object\":\"chat.completion\",\"created\":1798205828,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":222,\"completion_tokens\":8,\"total_tokens\":230}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function column_sums(rows) that returns the list of the sums of the columns of a table, given as a non-empty list of rows of equal length.\\n\
      \\n\
      Examples:\\n\
      assert column_sums([[1, 2], [10, 20]]) == [11, 22]\\n\
      \\n\
      Result of WriteCode:\\n\
      def column_sums(rows):\\n\
      \    return [sum(col) for col in zip(*rows)]\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have just done RunCode. Which step comes next? Answer in JSON: {\\\"action\\\": \\\"<name of the step>\\\"}\"}]}"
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
      string: "{\"id\":\"chatcmpl-675\",\"object\":\"chat.completion\",\"created\":1798205834,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":237,\"completion_tokens\":8,\"total_tokens\":245}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 4.207
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 6.409
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 5.7
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: _think
    latency: 5.596
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def column_sums(rows):\n\
        \    return [sum(col) for col in zip(*rows)]"
      checks:
      - assert column_sums([[1, 2], [10, 20]]) == [11, 22]
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def column_sums(rows):\n\
        \    return [sum(col) for col in zip(*rows)]"
      checks:
      - assert column_sums([[1, 2], [10, 20]]) == [11, 22]
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
