version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"door.py\", \"test_door.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Guests are turned away when their name is typed with different capitals. Case should not matter.\\n\
      \\n\
      Files: door.py, test_door.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_capitals (test_door.Tests.test_capitals)\\n\
      \  File \\\"test_door.py\\\", line 8, in test_capitals\\n\
      \    self.assertTrue(invited(\\\"ANA\\\", [\\\"Ana\\\"]))\\n\
      AssertionError: False is not true\\n\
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
      string: "{\"id\":\"chatcmpl-826\",\"object\":\"chat.completion\",\"created\":1798371880,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"door.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":11,\"total_tokens\":213}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Guests are turned away when their name is typed with different capitals. Case should not matter.\\n\
      \\n\
      Files: door.py, test_door.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_capitals (test_door.Tests.test_capitals)\\n\
      \  File \\\"test_door.py\\\", line 8, in test_capitals\\n\
      \    self.assertTrue(invited(\\\"ANA\\\", [\\\"Ana\\\"]))\\n\
      AssertionError: False is not true\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"door.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"door.py:\\n\
      ```\\n\
      def invited(name, guests):\\n\
      \    known = [g.lower() for g in guests]\\n\
      \    return name in known\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected door.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-367\",\"object\":\"chat.completion\",\"created\":1798371885,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def invited(name, guests):\\n\
        \    known = set([g.lower() for g in guests])\\n\
        \    return name.lower() in known\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":278,\"completion_tokens\":38,\"total_tokens\":316}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 6.097
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 5.749
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.075
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 0fcd0707c454ecad
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_capitals (test_door.Tests.test_capitals)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_door.py\", line 8, in test_capitals\n\
        \    self.assertTrue(invited(\"ANA\", [\"Ana\"]))\n\
        AssertionError: False is not true\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 3
