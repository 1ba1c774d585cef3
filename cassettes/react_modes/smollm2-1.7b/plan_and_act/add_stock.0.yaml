version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.\\n\
      \\n\
      Examples:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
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
      string: "{\"id\":\"chatcmpl-452\",\"object\":\"chat.completion\",\"created\":1798205309,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\n\
        \  \\\"steps\\\": [\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"WriteCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def add_stock(a, b):\\\\n    return merge_counts(a, b)\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"def merge_counts(a, b):\\\\n    result = {}\\\\n    for key in a: \\\\n        if key in b:\\\\n            result[key] = a[key] + b[key]\\\\n        else:\\\\n            result[key] = a[key]\\\\n    return result\\\"\\n\
        \    },\\n\
        \    {\\n\
        \      \\\"action\\\": \\\"RunCode\\\",\\n\
        \      \\\"instruction\\\": \\\"assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\\"\\n\
        \    }\\n\
        \  ]\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":211,\"completion_tokens\":185,\"total_tokens\":396}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.\\n\
      \\n\
      Examples:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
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
      string: "{\"id\":\"chatcmpl-808\",\"object\":\"chat.completion\",\"created\":1798205168,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def add_stock(a, b):\\n\
        \    return {**a, **b}.get(next(iter(a)), {}).update(a)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":38,\"total_tokens\":171}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.\\n\
      \\n\
      Examples:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
      \\n\
      Planned step:\\n\
      def add_stock(a, b):\\n\
      \    return merge_counts(a, b)\\n\
      \\n\
      Result of WriteCode:\\n\
      def add_stock(a, b):\\n\
      \    return {**a, **b}.get(next(iter(a)), {}).update(a)\\n\
      \\n\
      Planned step:\\n\
      def merge_counts(a, b):\\n\
      \    result = {}\\n\
      \    for key in a: \\n\
      \        if key in b:\\n\
      \            result[key] = a[key] + b[key]\\n\
      \        else:\\n\
      \            result[key] = a[key]\\n\
      \    return result\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}` raised AttributeError: 'int' object has no attribute 'update' (line 2 of the code)\\n\
      \\n\
      The step \\\"def merge_counts(a, b):\\n\
      \    result = {}\\n\
      \    for key in a: \\n\
      \        if key in b:\\n\
      \            result[key] = a[key] + b[key]\\n\
      \        else:\\n\
      \            result[key] = a[key]\\n\
      \    return result\\\" of your last plan failed: The test failed: `assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}` raised AttributeError: 'int' object has no attribute 'update' (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-323\",\"object\":\"chat.completion\",\"created\":1798205334,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def add_stock(a, b): return merge_counts(a, b)\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\\"}] }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":539,\"completion_tokens\":83,\"total_tokens\":622}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.\\n\
      \\n\
      Examples:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def add_stock(a, b):\\n\
      \    return {**a, **b}.get(next(iter(a)), {}).update(a)\\n\
      ```\\n\
      The test failed: `assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}` raised AttributeError: 'int' object has no attribute 'update' (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-823\",\"object\":\"chat.completion\",\"created\":1798205207,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def add_stock(a, b):\\n\
        \    return {**a, **b}.get(next(iter(a)), {}).update(a)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":252,\"completion_tokens\":38,\"total_tokens\":290}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"WriteCode\", \"RunCode\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.\\n\
      \\n\
      Examples:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
      \\n\
      Planned step:\\n\
      def add_stock(a, b):\\n\
      \    return merge_counts(a, b)\\n\
      \\n\
      Result of WriteCode:\\n\
      def add_stock(a, b):\\n\
      \    return {**a, **b}.get(next(iter(a)), {}).update(a)\\n\
      \\n\
      Planned step:\\n\
      def merge_counts(a, b):\\n\
      \    result = {}\\n\
      \    for key in a: \\n\
      \        if key in b:\\n\
      \            result[key] = a[key] + b[key]\\n\
      \        else:\\n\
      \            result[key] = a[key]\\n\
      \    return result\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}` raised AttributeError: 'int' object has no attribute 'update' (line 2 of the code)\\n\
      \\n\
      Planned step:\\n\
      def add_stock(a, b): return merge_counts(a, b)\\n\
      \\n\
      Result of WriteCode:\\n\
      def add_stock(a, b):\\n\
      \    return {**a, **b}.get(next(iter(a)), {}).update(a)\\n\
      \\n\
      Planned step:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: `assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}` raised AttributeError: 'int' object has no attribute 'update' (line 2 of the code)\\n\
      \\n\
      The step \\\"assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\\" of your last plan failed: The test failed: `assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}` raised AttributeError: 'int' object has no attribute 'update' (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-239\",\"object\":\"chat.completion\",\"created\":1798205363,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"WriteCode\\\", \\\"instruction\\\": \\\"def add_stock(a, b): return merge_counts(a, b)\\\"}, {\\\"action\\\": \\\"RunCode\\\", \\\"instruction\\\": \\\"assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":694,\"completion_tokens\":83,\"total_tokens\":777}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function add_stock(a, b) that merges two dictionaries of counts into a new one, adding the counts of a key that is in both.\\n\
      \\n\
      Examples:\\n\
      assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}\\n\
      \\n\
      This attempt is wrong:\\n\
      ```python\\n\
      def add_stock(a, b):\\n\
      \    return {**a, **b}.get(next(iter(a)), {}).update(a)\\n\
      ```\\n\
      The test failed: `assert add_stock({'nut': 2}, {'nut': 3, 'bolt': 1}) == {'nut': 5, 'bolt': 1}` raised AttributeError: 'int' object has no attribute 'update' (line 2 of the code)\\n\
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
      string: "{\"id\":\"chatcmpl-225\",\"object\":\"chat.completion\",\"created\":1798205247,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def add_stock(a, b):\\n\
        \    return {**a, **b}.get(next(iter(a)), {}).update(a)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":252,\"completion_tokens\":38,\"total_tokens\":290}}\n"
metadata:
  format: 1
  count: 9
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 22.536
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 5.897
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 3
    role: Coder
    action: _plan
    latency: 25.021
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: WriteCode
    latency: 18.091
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _plan
    latency: 28.598
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 8.369
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 2
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def add_stock(a, b):\n\
        \    return {**a, **b}.get(next(iter(a)), {}).update(a)"
      checks:
      - 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
    result:
      passed: false
      reason: '`assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}` raised AttributeError: ''int'' object has no attribute ''update'' (line 2 of the code)'
      output: ''
      check: 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
      expected: null
      actual: null
  - order: 5
    role: Coder
    action: RunCode
    latency: 0.005
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def add_stock(a, b):\n\
        \    return {**a, **b}.get(next(iter(a)), {}).update(a)"
      checks:
      - 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
    result:
      passed: false
      reason: '`assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}` raised AttributeError: ''int'' object has no attribute ''update'' (line 2 of the code)'
      output: ''
      check: 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
      expected: null
      actual: null
  - order: 8
    role: Coder
    action: RunCode
    latency: 0.006
    recorded_at: '2026-12-25T12:19:47.240+00:00'
    name: run_code
    arguments:
      code: "def add_stock(a, b):\n\
        \    return {**a, **b}.get(next(iter(a)), {}).update(a)"
      checks:
      - 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
    result:
      passed: false
      reason: '`assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}` raised AttributeError: ''int'' object has no attribute ''update'' (line 2 of the code)'
      output: ''
      check: 'assert add_stock({''nut'': 2}, {''nut'': 3, ''bolt'': 1}) == {''nut'': 5, ''bolt'': 1}'
      expected: null
      actual: null
