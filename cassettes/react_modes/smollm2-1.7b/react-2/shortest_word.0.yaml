version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shortest_word(text) that returns the shortest word of a text that has at least one word. On a tie it returns the first.\\n\
      \\n\
      Examples:\\n\
      assert shortest_word('bring the ladder') == 'the'\\n\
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
      string: "{\"id\":\"chatcmpl-311\",\"object\":\"chat.completion\",\"created\":1798203293,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"WriteCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":172,\"completion_tokens\":8,\"total_tokens\":180}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shortest_word(text) that returns the shortest word of a text that has at least one word. On a tie it returns the first.\\n\
      \\n\
      Examples:\\n\
      assert shortest_word('bring the ladder') == 'the'\\n\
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
      string: "{\"id\":\"chatcmpl-879\",\"object\":\"chat.completion\",\"created\":1798203289,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def shortest_word(text):\\n\
        \    words = text.split()\\n\
        \    if len(words) \\u003e 0:\\n\
        \        return min(set(words), key=len)\\n\
        \    else:\\n\
        \        return None\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":110,\"completion_tokens\":48,\"total_tokens\":158}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shortest_word(text) that returns the shortest word of a text that has at least one word. On a tie it returns the first.\\n\
      \\n\
      Examples:\\n\
      assert shortest_word('bring the ladder') == 'the'\\n\
      \\n\
      Result of WriteCode:\\n\
      def shortest_word(text):\\n\
      \    words = text.split()\\n\
      \    if len(words) > 0:\\n\
      \        return min(set(words), key=len)\\n\
      \    else:\\n\
      \        return None\\n\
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
      string: "{\"id\":\"chatcmpl-974\",\"object\":\"chat.completion\",\"created\":1798203298,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":223,\"completion_tokens\":8,\"total_tokens\":231}}\n"
metadata:
  format: 1
  count: 4
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 3.495
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 8.515
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 4.916
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def shortest_word(text):\n\
        \    words = text.split()\n\
        \    if len(words) > 0:\n\
        \        return min(set(words), key=len)\n\
        \    else:\n\
        \        return None"
      checks:
      - assert shortest_word('bring the ladder') == 'the'
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
