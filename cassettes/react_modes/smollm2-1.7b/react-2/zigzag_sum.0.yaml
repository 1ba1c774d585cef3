version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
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
      string: "{\"id\":\"chatcmpl-264\",\"object\":\"chat.completion\",\"created\":1798202375,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"WriteCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":186,\"completion_tokens\":8,\"total_tokens\":194}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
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
      string: "{\"id\":\"chatcmpl-70\",\"object\":\"chat.completion\",\"created\":1798202371,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def zigzag_sum(xs):\\n\
        \    if not xs:\\n\
        \        return 0\\n\
        \    result = []\\n\
        \    for i in range(len(xs) - 1):\\n\
        \        result.append(xs[i] - xs[i + 1])\\n\
        \    return sum(result)\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":124,\"completion_tokens\":60,\"total_tokens\":184}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"decision\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function zigzag_sum(xs) that returns the first number of a list minus the second, plus the third, minus the fourth, and so on. An empty list gives 0.\\n\
      \\n\
      Examples:\\n\
      assert zigzag_sum([5, 2, 4]) == 7\\n\
      \\n\
      Result of WriteCode:\\n\
      def zigzag_sum(xs):\\n\
      \    if not xs:\\n\
      \        return 0\\n\
      \    result = []\\n\
      \    for i in range(len(xs) - 1):\\n\
      \        result.append(xs[i] - xs[i + 1])\\n\
      \    return sum(result)\\n\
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
      string: "{\"id\":\"chatcmpl-410\",\"object\":\"chat.completion\",\"created\":1798202381,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunCode\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":254,\"completion_tokens\":8,\"total_tokens\":262}}\n"
metadata:
  format: 1
  count: 4
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 3.718
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 7.037
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 5.566
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 3
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def zigzag_sum(xs):\n\
        \    if not xs:\n\
        \        return 0\n\
        \    result = []\n\
        \    for i in range(len(xs) - 1):\n\
        \        result.append(xs[i] - xs[i + 1])\n\
        \    return sum(result)"
      checks:
      - assert zigzag_sum([5, 2, 4]) == 7
    result:
      passed: false
      reason: zigzag_sum([5, 2, 4]) gave 1, expected 7
      output: ''
      check: assert zigzag_sum([5, 2, 4]) == 7
      expected: '7'
      actual: '1'
