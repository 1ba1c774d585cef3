version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"pantry.py\", \"test_pantry.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_missing (test_pantry.Tests.test_missing)\\n\
      \  File \\\"test_pantry.py\\\", line 8, in test_missing\\n\
      \    self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \  File \\\"pantry.py\\\", line 2, in to_buy\\n\
      \    have = pantry[item]\\n\
      KeyError: 'egg'\\n\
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
      string: "{\"id\":\"chatcmpl-176\",\"object\":\"chat.completion\",\"created\":1798374755,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"pantry.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":227,\"completion_tokens\":10,\"total_tokens\":237}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_missing (test_pantry.Tests.test_missing)\\n\
      \  File \\\"test_pantry.py\\\", line 8, in test_missing\\n\
      \    self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \  File \\\"pantry.py\\\", line 2, in to_buy\\n\
      \    have = pantry[item]\\n\
      KeyError: 'egg'\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"pantry.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"pantry.py:\\n\
      ```\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry[item]\\n\
      \    return max(0, needed - have)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-992\",\"object\":\"chat.completion\",\"created\":1798374761,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def to_buy(pantry, item, needed):\\n\
        \    have = pantry.get(item, 0)\\n\
        \    return max(0, needed - have)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":307,\"completion_tokens\":41,\"total_tokens\":348}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 6.703
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 5.995
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.105
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: e57ddd4b4661b9f1
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_missing (test_pantry.Tests.test_missing)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_pantry.py\", line 8, in test_missing\n\
        \    self.assertEqual(to_buy({}, \"egg\", 3), 3)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/pantry.py\", line 2, in to_buy\n\
        \    have = pantry[item]\n\
        \           ~~~~~~^^^^^^\n\
        KeyError: 'egg'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 3
    role: ''
    action: ''
    latency: 0.108
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b89d7ab423075d70
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 4
