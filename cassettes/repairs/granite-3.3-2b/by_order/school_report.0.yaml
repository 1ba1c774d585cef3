version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"grade.py\", \"marks.py\", \"test_report.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A mark of exactly 40 is shown as a fail. 40 or more should pass.\\n\
      \\n\
      Files: grade.py, marks.py, test_report.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_grade (test_report.Tests.test_grade)\\n\
      \  File \\\"test_report.py\\\", line 9, in test_grade\\n\
      \    self.assertEqual(grade(40), \\\"pass\\\")\\n\
      AssertionError: 'fail' != 'pass'\\n\
      - fail\\n\
      + pass\\n\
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
      string: "{\"id\":\"chatcmpl-794\",\"object\":\"chat.completion\",\"created\":1798371769,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"grade.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":208,\"completion_tokens\":9,\"total_tokens\":217}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"grade.py\", \"marks.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A mark of exactly 40 is shown as a fail. 40 or more should pass.\\n\
      \\n\
      Files: grade.py, marks.py, test_report.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_grade (test_report.Tests.test_grade)\\n\
      \  File \\\"test_report.py\\\", line 9, in test_grade\\n\
      \    self.assertEqual(grade(40), \\\"pass\\\")\\n\
      AssertionError: 'fail' != 'pass'\\n\
      - fail\\n\
      + pass\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"grade.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"grade.py:\\n\
      ```\\n\
      def grade(mark):\\n\
      \    if mark > 40:\\n\
      \        return \\\"pass\\\"\\n\
      \    return \\\"fail\\\"\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}]}"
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
      string: "{\"id\":\"chatcmpl-744\",\"object\":\"chat.completion\",\"created\":1798371772,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"grade.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":275,\"completion_tokens\":9,\"total_tokens\":284}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A mark of exactly 40 is shown as a fail. 40 or more should pass.\\n\
      \\n\
      Files: grade.py, marks.py, test_report.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_grade (test_report.Tests.test_grade)\\n\
      \  File \\\"test_report.py\\\", line 9, in test_grade\\n\
      \    self.assertEqual(grade(40), \\\"pass\\\")\\n\
      AssertionError: 'fail' != 'pass'\\n\
      - fail\\n\
      + pass\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"grade.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"grade.py:\\n\
      ```\\n\
      def grade(mark):\\n\
      \    if mark > 40:\\n\
      \        return \\\"pass\\\"\\n\
      \    return \\\"fail\\\"\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"grade.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected grade.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-136\",\"object\":\"chat.completion\",\"created\":1798371776,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def grade(mark):\\n\
        \    if mark \\u003e 40:\\n\
        \        return \\\"pass\\\"\\n\
        \    return \\\"fail\\\"\\n\
        ```\\n\
        \\n\
        {\\\"file\\\": \\\"grade.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":311,\"completion_tokens\":39,\"total_tokens\":350}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 6.233
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 2.935
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.538
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.104
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 2f3b5a14ec6fbeec
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_grade (test_report.Tests.test_grade)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_report.py\", line 9, in test_grade\n\
        \    self.assertEqual(grade(40), \"pass\")\n\
        AssertionError: 'fail' != 'pass'\n\
        - fail\n\
        + pass\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 4
