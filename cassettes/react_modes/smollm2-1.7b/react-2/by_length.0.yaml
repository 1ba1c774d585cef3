version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.\\n\
      \\n\
      Examples:\\n\
      assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}\\n\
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
      string: "{\"id\":\"chatcmpl-226\",\"object\":\"chat.completion\",\"created\":1798205381,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"WriteCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":186,\"completion_tokens\":8,\"total_tokens\":194}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.\\n\
      \\n\
      Examples:\\n\
      assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}\\n\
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
      string: "{\"id\":\"chatcmpl-158\",\"object\":\"chat.completion\",\"created\":1798205376,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def by_length(words):\\n\
        \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
        \            for key, value in enumerate(words)}\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":46,\"total_tokens\":170}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.\\n\
      \\n\
      Examples:\\n\
      assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}\\n\
      \\n\
      Result of WriteCode:\\n\
      def by_length(words):\\n\
      \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
      \            for key, value in enumerate(words)}\\n\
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
      string: "{\"id\":\"chatcmpl-753\",\"object\":\"chat.completion\",\"created\":1798205387,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":235,\"completion_tokens\":8,\"total_tokens\":243}}\n"
metadata:
  format: 1
  count: 4
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 4.026
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 8.374
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 6.104
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def by_length(words):\n\
        \    return {len(word): [word for word in words if len(word) == len(key)]\n\
        \            for key, value in enumerate(words)}"
      checks:
      - 'assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}'
    result:
      passed: false
      reason: '`assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}` raised NameError: name ''word'' is not defined (line 2 of the code)'
      output: ''
      check: 'assert by_length([''to'', ''sea'', ''we'']) == {2: [''to'', ''we''], 3: [''sea'']}'
      expected: null
      actual: null
