version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"shopping.py\", \"test_shopping.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A new shopping list already holds the items of the previous one. It should start empty.\\n\
      \\n\
      Files: shopping.py, test_shopping.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_new (test_shopping.Tests.test_new)\\n\
      \  File \\\"test_shopping.py\\\", line 12, in test_new\\n\
      \    self.assertEqual(add(\\\"eggs\\\"), [\\\"eggs\\\"])\\n\
      AssertionError: Lists differ: ['milk', 'eggs'] != ['eggs']\\n\
      First differing element 0:\\n\
      'milk'\\n\
      'eggs'\\n\
      First list contains 1 additional elements.\\n\
      First extra element 1:\\n\
      'eggs'\\n\
      - ['milk', 'eggs']\\n\
      + ['eggs']\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}]}"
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
      string: "{\"id\":\"chatcmpl-43\",\"object\":\"chat.completion\",\"created\":1798372390,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"shopping.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":260,\"completion_tokens\":11,\"total_tokens\":271}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A new shopping list already holds the items of the previous one. It should start empty.\\n\
      \\n\
      Files: shopping.py, test_shopping.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_new (test_shopping.Tests.test_new)\\n\
      \  File \\\"test_shopping.py\\\", line 12, in test_new\\n\
      \    self.assertEqual(add(\\\"eggs\\\"), [\\\"eggs\\\"])\\n\
      AssertionError: Lists differ: ['milk', 'eggs'] != ['eggs']\\n\
      First differing element 0:\\n\
      'milk'\\n\
      'eggs'\\n\
      First list contains 1 additional elements.\\n\
      First extra element 1:\\n\
      'eggs'\\n\
      - ['milk', 'eggs']\\n\
      + ['eggs']\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"shopping.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"shopping.py:\\n\
      ```\\n\
      def add(item, items=[]):\\n\
      \    items.append(item)\\n\
      \    return items\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected shopping.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-974\",\"object\":\"chat.completion\",\"created\":1798372395,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def add(item, items=None):\\n\
        \    if items is None:\\n\
        \        items = []\\n\
        \    items.append(item)\\n\
        \    return items\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":326,\"completion_tokens\":35,\"total_tokens\":361}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 7.337
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 4.845
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.065
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 246aac436eb47e2f
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_new (test_shopping.Tests.test_new)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_shopping.py\", line 12, in test_new\n\
        \    self.assertEqual(add(\"eggs\"), [\"eggs\"])\n\
        AssertionError: Lists differ: ['milk', 'eggs'] != ['eggs']\n\
        \n\
        First differing element 0:\n\
        'milk'\n\
        'eggs'\n\
        \n\
        First list contains 1 additional elements.\n\
        First extra element 1:\n\
        'eggs'\n\
        \n\
        - ['milk', 'eggs']\n\
        + ['eggs']\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 3
