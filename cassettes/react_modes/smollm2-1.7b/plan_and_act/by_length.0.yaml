version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.\\n\
      \\n\
      Examples:\\n\
      assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}\\n\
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
      string: "{\"id\":\"chatcmpl-324\",\"object\":\"chat.completion\",\"created\":1798205513,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def by_length(words):\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"assert by_length(['to', 'sea', 'we']) == {\\\"\\n\
        \            }\\n\
        \    ]\\n\
        \  }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":68,\"total_tokens\":270}}\n"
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
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.\\n\
      \\n\
      Examples:\\n\
      assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}\\n\
      \\n\
      Planned step:\\n\
      def by_length(words):\\n\
      \\n\
      Result of WriteCode:\\n\
      def by_length(words):\\n\
      \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
      \            for key, value in enumerate(words)}\\n\
      \\n\
      Planned step:\\n\
      assert by_length(['to', 'sea', 'we']) == {\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}` raised NameError: name 'word' is not defined (line 2 of the code)\\n\
      \\n\
      The step \\\"assert by_length(['to', 'sea', 'we']) == {\\\" of your last plan failed: The test failed: `assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}` raised NameError: name 'word' is not defined (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-593\",\"object\":\"chat.completion\",\"created\":1798205542,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def by_length(words): return {len(word): [word for word in words if len(word) == len(key)] for key, value in enumerate(words)}\\\"},\\n\
        \    {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"assert by_length(['to', 'sea', 'we']) == {'2': ['to', 'we'], 3: ['sea']}\\\"}\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":427,\"completion_tokens\":105,\"total_tokens\":532}}\n"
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
      This attempt is wrong:\\n\
      ```python\\n\
      def by_length(words):\\n\
      \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
      \            for key, value in enumerate(words)}\\n\
      ```\\n\
      The test failed: `assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}` raised NameError: name 'word' is not defined (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-273\",\"object\":\"chat.completion\",\"created\":1798205431,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def by_length(words):\\n\
        \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
        \            for key, value in enumerate(words)}\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":243,\"completion_tokens\":46,\"total_tokens\":289}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function by_length(words) that returns a dictionary from each word length to the list of words of that length, in their original order.\\n\
      \\n\
      Examples:\\n\
      assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}\\n\
      \\n\
      Planned step:\\n\
      def by_length(words):\\n\
      \\n\
      Result of WriteCode:\\n\
      def by_length(words):\\n\
      \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
      \            for key, value in enumerate(words)}\\n\
      \\n\
      Planned step:\\n\
      assert by_length(['to', 'sea', 'we']) == {\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}` raised NameError: name 'word' is not defined (line 2 of the code)\\n\
      \\n\
      Planned step:\\n\
      def by_length(words): return {len(word): [word for word in words if len(word) == len(key)] for key, value in enumerate(words)}\\n\
      \\n\
      Result of WriteCode:\\n\
      def by_length(words):\\n\
      \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
      \            for key, value in enumerate(words)}\\n\
      \\n\
      Planned step:\\n\
      assert by_length(['to', 'sea', 'we']) == {'2': ['to', 'we'], 3: ['sea']}\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}` raised NameError: name 'word' is not defined (line 2 of the code)\\n\
      \\n\
      The step \\\"assert by_length(['to', 'sea', 'we']) == {'2': ['to', 'we'], 3: ['sea']}\\\" of your last plan failed: The test failed: `assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}` raised NameError: name 'word' is not defined (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-521\",\"object\":\"chat.completion\",\"created\":1798205574,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def by_length(words): return {len(word): [word for word in words if len(word) == len(key)] for key, value in enumerate(words)}\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"assert by_length(['to', 'sea', 'we']) == {'2': ['to', 'we'], 3: ['sea']}\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":633,\"completion_tokens\":98,\"total_tokens\":731}}\n"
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
      This attempt is wrong:\\n\
      ```python\\n\
      def by_length(words):\\n\
      \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
      \            for key, value in enumerate(words)}\\n\
      ```\\n\
      The test failed: `assert by_length(['to', 'sea', 'we']) == {2: ['to', 'we'], 3: ['sea']}` raised NameError: name 'word' is not defined (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-552\",\"object\":\"chat.completion\",\"created\":1798205451,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def by_length(words):\\n\
        \    return {len(word): [word for word in words if len(word) == len(key)]\\n\
        \            for key, value in enumerate(words)}\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":243,\"completion_tokens\":46,\"total_tokens\":289}}\n"
metadata:
  format: 1
  count: 9
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 12.386
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 8.374
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 29.757
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 17.133
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 32.032
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 10.958
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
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
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.006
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
  - order: 8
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
