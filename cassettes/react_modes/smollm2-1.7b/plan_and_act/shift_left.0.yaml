version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-203\",\"object\":\"chat.completion\",\"created\":1798201915,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def shift_left(xs, k):\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"result = xs[0]\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"for _ in range(k): result = result + [xs[-1]]\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"return result\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":214,\"completion_tokens\":115,\"total_tokens\":329}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-889\",\"object\":\"chat.completion\",\"created\":1798201874,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"def shift_left(xs, k):\\n\
        \    return xs[-k:] + xs[:-k]\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":21,\"total_tokens\":157}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
      \\n\
      Planned step:\\n\
      def shift_left(xs, k):\\n\
      \\n\
      Result of WriteCode:\\n\
      def shift_left(xs, k):\\n\
      \    return xs[-k:] + xs[:-k]\\n\
      \\n\
      Planned step:\\n\
      result = xs[0]\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]\\n\
      \\n\
      The step \\\"result = xs[0]\\\" of your last plan failed: The test failed: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-89\",\"object\":\"chat.completion\",\"created\":1798201946,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\\"action\\\": \\\"WriteCode\\\",\\n\
        \     \\\"instruction\\\": \\\"def shift_left(xs, k):\\\"},\\n\
        \    {\\\"action\\\": \\\"RunCode\\\",\\n\
        \     \\\"instruction\\\": \\\"result = xs[0]\\\"},\\n\
        \    {\\\"action\\\": \\\"RunCode\\\",\\n\
        \     \\\"instruction\\\": \\\"assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\\"},\\n\
        \    {\\\"action\\\": \\\"WriteCode\\\",\\n\
        \     \\\"instruction\\\": \\\"return xs[-k:] + xs[:-k]\\\"},\\n\
        \    {\\\"action\\\": \\\"RunCode\\\",\\n\
        \     \\\"instruction\\\": \\\"assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\\"}\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":391,\"completion_tokens\":170,\"total_tokens\":561}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def shift_left(xs, k):\\n\
      \    return xs[-k:] + xs[:-k]\\n\
      ```\\n\
      The test failed: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-673\",\"object\":\"chat.completion\",\"created\":1798201952,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def shift_left(xs, k):\\n\
        \    return xs[-k:] + xs[:-k]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":229,\"completion_tokens\":26,\"total_tokens\":255}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
      \\n\
      Planned step:\\n\
      def shift_left(xs, k):\\n\
      \\n\
      Result of WriteCode:\\n\
      def shift_left(xs, k):\\n\
      \    return xs[-k:] + xs[:-k]\\n\
      \\n\
      Planned step:\\n\
      result = xs[0]\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]\\n\
      \\n\
      Planned step:\\n\
      def shift_left(xs, k):\\n\
      \\n\
      Result of WriteCode:\\n\
      def shift_left(xs, k):\\n\
      \    return xs[-k:] + xs[:-k]\\n\
      \\n\
      Planned step:\\n\
      result = xs[0]\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]\\n\
      \\n\
      The step \\\"result = xs[0]\\\" of your last plan failed: The test failed: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-606\",\"object\":\"chat.completion\",\"created\":1798201969,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def shift_left(xs, k): return xs[-k:] + xs[:-k]\\\" }]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":504,\"completion_tokens\":37,\"total_tokens\":541}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function shift_left(xs, k) that moves the first item of a non-empty list to its end, k times, and returns the result. k may exceed the length.\\n\
      \\n\
      Examples:\\n\
      assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def shift_left(xs, k):\\n\
      \    return xs[-k:] + xs[:-k]\\n\
      ```\\n\
      The test failed: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]\\n\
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
      string: "{\"id\":\"chatcmpl-699\",\"object\":\"chat.completion\",\"created\":1798201975,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def shift_left(xs, k):\\n\
        \    return xs[-k:] + xs[:-k]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":229,\"completion_tokens\":26,\"total_tokens\":255}}\n"
metadata:
  format: 1
  count: 8
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 13.794
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 5.88
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 31.244
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 5.929
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 17.347
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 5.802
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.007
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def shift_left(xs, k):\n\
        \    return xs[-k:] + xs[:-k]"
      checks:
      - assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
    result:
      passed: false
      reason: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]
      output: ''
      check: assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
      expected: '[2, 3, 4, 1]'
      actual: '[4, 1, 2, 3]'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def shift_left(xs, k):\n\
        \    return xs[-k:] + xs[:-k]"
      checks:
      - assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
    result:
      passed: false
      reason: shift_left([1, 2, 3, 4], 1) gave [4, 1, 2, 3], expected [2, 3, 4, 1]
      output: ''
      check: assert shift_left([1, 2, 3, 4], 1) == [2, 3, 4, 1]
      expected: '[2, 3, 4, 1]'
      actual: '[4, 1, 2, 3]'
