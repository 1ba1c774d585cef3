version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function minutes_of_day(clock) that turns a time written as 'HH:MM' into the number of minutes since midnight.\\n\
      \\n\
      Examples:\\n\
      assert minutes_of_day('02:30') == 150\\n\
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
      string: "{\"id\":\"chatcmpl-133\",\"object\":\"chat.completion\",\"created\":1798203953,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def minutes_of_day(clock):\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"minutes = int(clock.split(':')[0]) * 60 + int(clock.split(':')[1].zfill(2)) - 540\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":191,\"completion_tokens\":93,\"total_tokens\":284}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function minutes_of_day(clock) that turns a time written as 'HH:MM' into the number of minutes since midnight.\\n\
      \\n\
      Examples:\\n\
      assert minutes_of_day('02:30') == 150\\n\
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
      string: "{\"id\":\"chatcmpl-10\",\"object\":\"chat.completion\",\"created\":1798203797,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def minutes_of_day(clock):\\n\
        \    hour, minute = map(int, clock.split(':'))\\n\
        \    return (hour - 2) * 60 + minute\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":113,\"completion_tokens\":44,\"total_tokens\":157}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function minutes_of_day(clock) that turns a time written as 'HH:MM' into the number of minutes since midnight.\\n\
      \\n\
      Examples:\\n\
      assert minutes_of_day('02:30') == 150\\n\
      \\n\
      Planned step:\\n\
      def minutes_of_day(clock):\\n\
      \\n\
      Result of WriteCode:\\n\
      def minutes_of_day(clock):\\n\
      \    hour, minute = map(int, clock.split(':'))\\n\
      \    return (hour - 2) * 60 + minute\\n\
      \\n\
      Planned step:\\n\
      minutes = int(clock.split(':')[0]) * 60 + int(clock.split(':')[1].zfill(2)) - 540\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: minutes_of_day('02:30') gave 30, expected 150\\n\
      \\n\
      The step \\\"minutes = int(clock.split(':')[0]) * 60 + int(clock.split(':')[1].zfill(2)) - 540\\\" of your last plan failed: The test failed: minutes_of_day('02:30') gave 30, expected 150\\n\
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
      string: "{\"id\":\"chatcmpl-470\",\"object\":\"chat.completion\",\"created\":1798203969,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def minutes_of_day(clock):\\\"}] }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":405,\"completion_tokens\":28,\"total_tokens\":433}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function minutes_of_day(clock) that turns a time written as 'HH:MM' into the number of minutes since midnight.\\n\
      \\n\
      Examples:\\n\
      assert minutes_of_day('02:30') == 150\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def minutes_of_day(clock):\\n\
      \    hour, minute = map(int, clock.split(':'))\\n\
      \    return (hour - 2) * 60 + minute\\n\
      ```\\n\
      The test failed: minutes_of_day('02:30') gave 30, expected 150\\n\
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
      string: "{\"id\":\"chatcmpl-607\",\"object\":\"chat.completion\",\"created\":1798203822,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def minutes_of_day(clock):\\n\
        \    hour, minute = map(int, clock.split(':'))\\n\
        \    return (hour - 2) * 60 + minute\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":44,\"total_tokens\":246}}\n"
metadata:
  format: 1
  count: 5
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 16.311
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 6.098
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 15.865
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 10.907
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.008
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def minutes_of_day(clock):\n\
        \    hour, minute = map(int, clock.split(':'))\n\
        \    return (hour - 2) * 60 + minute"
      checks:
      - assert minutes_of_day('02:30') == 150
    result:
      passed: false
      reason: minutes_of_day('02:30') gave 30, expected 150
      output: ''
      check: assert minutes_of_day('02:30') == 150
      expected: '150'
      actual: '30'
