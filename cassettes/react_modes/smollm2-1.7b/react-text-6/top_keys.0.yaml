version: 1
interactions:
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
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have done nothing yet. Which step comes next? Answer with its number and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-768\",\"object\":\"chat.completion\",\"created\":1798205676,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0. WriteCode: Here's a possible solution in Python:\\n\
        \\n\
        ```python\\n\
        def top_keys(scores):\\n\
        \    return sorted([key for key, value in scores.items() if scores[key] == max(scores.values())])\\n\
        ```\\n\
        \\n\
        This function uses dictionary comprehension to generate the list of keys with the highest values and then sorts it using the built-in `sorted` function.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":181,\"completion_tokens\":86,\"total_tokens\":267}}\n"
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
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 256, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as Python programmer.\\n\
      Your goal: deliver correct code that has been tested.\"}, \
      {\"role\": \"user\", \"content\": \"Request:\\n\
      Write a Python function top_keys(scores) that returns the sorted list of all keys of a dictionary that have its highest value. An empty dictionary gives [].\\n\
      \\n\
      Examples:\\n\
      assert top_keys({'b': 3, 'c': 1, 'a': 3}) == ['a', 'b']\\n\
      \\n\
      Result of WriteCode:\\n\
      def top_keys(scores):\\n\
      \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have just done WriteCode. Which step comes next? Answer with its number and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-815\",\"object\":\"chat.completion\",\"created\":1798205683,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":253,\"completion_tokens\":2,\"total_tokens\":255}}\n"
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
      Result of WriteCode:\\n\
      def top_keys(scores):\\n\
      \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have just done RunCode. Which step comes next? Answer with its number and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-239\",\"object\":\"chat.completion\",\"created\":1798205688,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":300,\"completion_tokens\":2,\"total_tokens\":302}}\n"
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
      Result of WriteCode:\\n\
      def top_keys(scores):\\n\
      \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have just done RunCode. Which step comes next? Answer with its number and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-441\",\"object\":\"chat.completion\",\"created\":1798205694,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":347,\"completion_tokens\":2,\"total_tokens\":349}}\n"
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
      Result of WriteCode:\\n\
      def top_keys(scores):\\n\
      \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
      \\n\
      Result of WriteCode:\\n\
      def top_keys(scores):\\n\
      \    return sorted([key for key, value in scores.items() if value == max([value for key, value in scores.items()])])\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have just done WriteCode. Which step comes next? Answer with its number and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-262\",\"object\":\"chat.completion\",\"created\":1798205700,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":392,\"completion_tokens\":2,\"total_tokens\":394}}\n"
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
      Result of WriteCode:\\n\
      def top_keys(scores):\\n\
      \    return [key for key, value in sorted(scores.items(), key=lambda x: scores[x[0]], reverse=True) if scores[key] == max([value for key, value in scores.items() if scores[key] == value])]\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
      \\n\
      Result of RunCode:\\n\
      The test failed: top_keys({'b': 3, 'c': 1, 'a': 3}) gave ['b', 'a'], expected ['a', 'b']\\n\
      \\n\
      Result of WriteCode:\\n\
      def top_keys(scores):\\n\
      \    return sorted([key for key, value in scores.items() if value == max([value for key, value in scores.items()])])\\n\
      \\n\
      Result of RunCode:\\n\
      The code passed all the examples.\\n\
      \\n\
      Steps:\\n\
      0. WriteCode: Write the code. Choose it first, and after a failed test.\\n\
      1. RunCode: Test the code. Choose it after WriteCode.\\n\
      -1. Stop: Choose it when the work is done.\\n\
      \\n\
      You have just done RunCode. Which step comes next? Answer with its number and nothing else.\"}]}"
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
      string: "{\"id\":\"chatcmpl-927\",\"object\":\"chat.completion\",\"created\":1798205704,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":407,\"completion_tokens\":2,\"total_tokens\":409}}\n"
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
      string: "{\"id\":\"chatcmpl-75\",\"object\":\"chat.completion\",\"created\":1798205648,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def top_keys(scores):\\n\
        \    return sorted(set(scores), key=lambda k: max(scores[k], float('inf') if k not in scores else 0))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":125,\"completion_tokens\":45,\"total_tokens\":170}}\n"
metadata:
  format: 1
  count: 12
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 12.707
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 1
    role: Coder
    action: WriteCode
    latency: 9.489
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 2
    role: Coder
    action: _think
    latency: 6.076
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 4
    role: Coder
    action: _think
    latency: 5.904
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 6
    role: Coder
    action: _think
    latency: 5.917
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 7
    role: Coder
    action: WriteCode
    latency: 10.78
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 8
    role: Coder
    action: _think
    latency: 5.203
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 10
    role: Coder
    action: _think
    latency: 4.268
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  - order: 11
    role: Coder
    action: WriteCode
    latency: 6.176
    recorded_at: '2026-12-25T12:19:47.240+00:00'
  tools:
  - order: 3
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
    latency: 0.006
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
  - order: 9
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
