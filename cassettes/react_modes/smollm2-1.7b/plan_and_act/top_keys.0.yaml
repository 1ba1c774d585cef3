version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].\\n\
      \\n\
      Examples:\\n\
      assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']\\n\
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
      string: "{\"id\":\"chatcmpl-28\",\"object\":\"chat.completion\",\"created\":1798205718,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def top_keys(scores):\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"return sorted(key for key, value in scores.items() if scores[key] == max(scores.values()))\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":203,\"completion_tokens\":79,\"total_tokens\":282}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].\\n\
      \\n\
      Examples:\\n\
      assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']\\n\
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
      string: "{\"id\":\"chatcmpl-236\",\"object\":\"chat.completion\",\"created\":1798205596,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def top_keys(scores):\\n\
        \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":125,\"completion_tokens\":69,\"total_tokens\":194}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].\\n\
      \\n\
      Examples:\\n\
      assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']\\n\
      \\n\
      Planned step:\\n\
      def top_keys(scores):\\n\
      \\n\
      Result of WriteCode:\\n\
      def top_keys(scores):\\n\
      \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
      \\n\
      Planned step:\\n\
      return sorted(key for key, value in scores.items() if scores[key] == max(scores.values()))\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
      \\n\
      The step \\\"return sorted(key for key, value in scores.items() if scores[key] == max(scores.values()))\\\" of your last plan failed: The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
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
      string: "{\"id\":\"chatcmpl-214\",\"object\":\"chat.completion\",\"created\":1798205746,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [\\n\
        \  {\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def top_keys(scores): return sorted(key for key, value in scores.items() if scores[key] == max([value for key, value in scores.items() if scores[key] == value]))\\\"},\\n\
        \  {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"top_keys({'b': 3, 'c': 1, 'a': 3})\\\" }\\n\
        ]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":442,\"completion_tokens\":101,\"total_tokens\":543}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].\\n\
      \\n\
      Examples:\\n\
      assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def top_keys(scores):\\n\
      \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
      ```\\n\
      The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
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
      string: "{\"id\":\"chatcmpl-745\",\"object\":\"chat.completion\",\"created\":1798205624,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def top_keys(scores):\\n\
        \    return sorted([key for key, value in scores.items() if value == max([value for key, value in scores.items()])])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":252,\"completion_tokens\":43,\"total_tokens\":295}}\n"
metadata:
  format: 1
  count: 6
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 14.236
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 9.489
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 27.989
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 10.78
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def top_keys(scores):\n\
        \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]"
      checks:
      - 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
    result:
      passed: false
      reason: 'top_keys({''b'': 3, ''c'': 1, ''a'': 3}) gave [''b'', ''a''], expected [''a'', ''b'']'
      output: ''
      check: 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
      expected: '[''a'', ''b'']'
      actual: '[''b'', ''a'']'
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def top_keys(scores):\n\
        \    return sorted([key for key, value in scores.items() if value == max([value for key, value in scores.items()])])"
      checks:
      - 'assert top_keys({''b'': 3, ''c'': 1, ''a'': 3}) == [''a'', ''b'']'
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
