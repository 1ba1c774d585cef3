version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"delivery.py\", \"test_delivery.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order of exactly 50 is charged for delivery. Orders of 50 or more should ship free.\\n\
      \\n\
      Files: delivery.py, test_delivery.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_exact (test_delivery.Tests.test_exact)\\n\
      \  File \\\"test_delivery.py\\\", line 8, in test_exact\\n\
      \    self.assertEqual(delivery(50, 4), 0)\\n\
      AssertionError: 4 != 0\\n\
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
      string: "{\"id\":\"chatcmpl-420\",\"object\":\"chat.completion\",\"created\":1798373965,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"delivery.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":9,\"total_tokens\":211}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order of exactly 50 is charged for delivery. Orders of 50 or more should ship free.\\n\
      \\n\
      Files: delivery.py, test_delivery.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_exact (test_delivery.Tests.test_exact)\\n\
      \  File \\\"test_delivery.py\\\", line 8, in test_exact\\n\
      \    self.assertEqual(delivery(50, 4), 0)\\n\
      AssertionError: 4 != 0\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"delivery.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"delivery.py:\\n\
      ```\\n\
      def delivery(total, fee):\\n\
      \    if total > 50:\\n\
      \        return 0\\n\
      \    return fee\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected delivery.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-82\",\"object\":\"chat.completion\",\"created\":1798373969,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def delivery(total, fee):\\n\
        \    if total \\u003e= 50:\\n\
        \        return 0\\n\
        \    return fee\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":271,\"completion_tokens\":28,\"total_tokens\":299}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 5.374
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 4.03
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.079
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7044becb15613ad2
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_exact (test_delivery.Tests.test_exact)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_delivery.py\", line 8, in test_exact\n\
        \    self.assertEqual(delivery(50, 4), 0)\n\
        AssertionError: 4 != 0\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 3
