version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"badge.py\", \"names.py\", \"test_badge.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-725\",\"object\":\"chat.completion\",\"created\":1798378904,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":217,\"completion_tokens\":9,\"total_tokens\":226}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"badge.py\", \"names.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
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
      string: "{\"id\":\"chatcmpl-348\",\"object\":\"chat.completion\",\"created\":1798378908,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":283,\"completion_tokens\":9,\"total_tokens\":292}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-917\",\"object\":\"chat.completion\",\"created\":1798378912,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from names import tidy\\n\
        \\n\
        \\n\
        def badge(name):\\n\
        \    return f\\\"Hello, {tidy(name).capitalize()}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":319,\"completion_tokens\":31,\"total_tokens\":350}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 9.07
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.949
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.09
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.107
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 1fb2803498651e0e
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_plain (test_badge.Tests.test_plain)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_badge.py\", line 8, in test_plain\n\
        \    self.assertEqual(badge(\"ada\"), \"Hello, Ada\")\n\
        AssertionError: 'Hello, None' != 'Hello, Ada'\n\
        - Hello, None\n\
        + Hello, Ada\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 4
