version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"steps.py\", \"test_steps.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The weekly total shows only the steps of the last day. It should add up all the days.\\n\
      \\n\
      Files: steps.py, test_steps.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_week (test_steps.Tests.test_week)\\n\
      \  File \\\"test_steps.py\\\", line 11, in test_week\\n\
      \    self.assertEqual(total_steps([100, 250, 50]), 400)\\n\
      AssertionError: 50 != 400\\n\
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
      string: "{\"id\":\"chatcmpl-284\",\"object\":\"chat.completion\",\"created\":1798372750,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"steps.py\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":213,\"completion_tokens\":31,\"total_tokens\":244}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The weekly total shows only the steps of the last day. It should add up all the days.\\n\
      \\n\
      Files: steps.py, test_steps.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_week (test_steps.Tests.test_week)\\n\
      \  File \\\"test_steps.py\\\", line 11, in test_week\\n\
      \    self.assertEqual(total_steps([100, 250, 50]), 400)\\n\
      AssertionError: 50 != 400\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"steps.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"steps.py:\\n\
      ```\\n\
      def total_steps(days):\\n\
      \    total = 0\\n\
      \    for steps in days:\\n\
      \        total = steps\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected steps.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-68\",\"object\":\"chat.completion\",\"created\":1798372761,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def total_steps(days):\\n\
        \    total = 0\\n\
        \    for steps in days:\\n\
        \        total += steps\\n\
        \    return total\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":287,\"completion_tokens\":31,\"total_tokens\":318}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 15.417
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 10.359
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.074
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 14bb7adbd56e7b1a
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_week (test_steps.Tests.test_week)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_steps.py\", line 11, in test_week\n\
        \    self.assertEqual(total_steps([100, 250, 50]), 400)\n\
        AssertionError: 50 != 400\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 3
