version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parse_settings(text) that turns 'key=value' pairs separated by ';' into a dictionary of strings. An empty text gives {}.\\n\
      \\n\
      Examples:\\n\
      assert parse_settings('a=1;b=on') == {'a': '1', 'b': 'on'}\\n\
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
      string: "{\"id\":\"chatcmpl-681\",\"object\":\"chat.completion\",\"created\":1798205766,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"WriteCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":185,\"completion_tokens\":8,\"total_tokens\":193}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parse_settings(text) that turns 'key=value' pairs separated by ';' into a dictionary of strings. An empty text gives {}.\\n\
      \\n\
      Examples:\\n\
      assert parse_settings('a=1;b=on') == {'a': '1', 'b': 'on'}\\n\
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
      string: "{\"id\":\"chatcmpl-449\",\"object\":\"chat.completion\",\"created\":1798205761,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def parse_settings(text):\\n\
        \    pairs = text.split(';')\\n\
        \    settings = {}\\n\
        \    for pair in pairs:\\n\
        \        key, value = pair.split('=')\\n\
        \        settings[key] = value\\n\
        \    return settings\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":123,\"completion_tokens\":53,\"total_tokens\":176}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parse_settings(text) that turns 'key=value' pairs separated by ';' into a dictionary of strings. An empty text gives {}.\\n\
      \\n\
      Examples:\\n\
      assert parse_settings('a=1;b=on') == {'a': '1', 'b': 'on'}\\n\
      \\n\
      Result of WriteCode:\\n\
      def parse_settings(text):\\n\
      \    pairs = text.split(';')\\n\
      \    settings = {}\\n\
      \    for pair in pairs:\\n\
      \        key, value = pair.split('=')\\n\
      \        settings[key] = value\\n\
      \    return settings\\n\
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
      string: "{\"id\":\"chatcmpl-100\",\"object\":\"chat.completion\",\"created\":1798205773,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":241,\"completion_tokens\":8,\"total_tokens\":249}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function parse_settings(text) that turns 'key=value' pairs separated by ';' into a dictionary of strings. An empty text gives {}.\\n\
      \\n\
      Examples:\\n\
      assert parse_settings('a=1;b=on') == {'a': '1', 'b': 'on'}\\n\
      \\n\
      Result of WriteCode:\\n\
      def parse_settings(text):\\n\
      \    pairs = text.split(';')\\n\
      \    settings = {}\\n\
      \    for pair in pairs:\\n\
      \        key, value = pair.split('=')\\n\
      \        settings[key] = value\\n\
      \    return settings\\n\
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
      string: "{\"id\":\"chatcmpl-123\",\"object\":\"chat.completion\",\"created\":1798205778,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"Stop\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":256,\"completion_tokens\":7,\"total_tokens\":263}}\n"
metadata:
  format: 1
  count: 5
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 4.606
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 9.971
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 7.001
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: _think
    latency: 4.826
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def parse_settings(text):\n\
        \    pairs = text.split(';')\n\
        \    settings = {}\n\
        \    for pair in pairs:\n\
        \        key, value = pair.split('=')\n\
        \        settings[key] = value\n\
        \    return settings"
      checks:
      - 'assert parse_settings(''a=1;b=on'') == {''a'': ''1'', ''b'': ''on''}'
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
