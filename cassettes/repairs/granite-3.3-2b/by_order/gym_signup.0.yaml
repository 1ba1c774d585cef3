version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"plans.py\", \"signup.py\", \"test_signup.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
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
      string: "{\"id\":\"chatcmpl-731\",\"object\":\"chat.completion\",\"created\":1798375397,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"plans.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":252,\"completion_tokens\":11,\"total_tokens\":263}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"plans.py\", \"signup.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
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
      string: "{\"id\":\"chatcmpl-591\",\"object\":\"chat.completion\",\"created\":1798375401,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"plans.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":318,\"completion_tokens\":10,\"total_tokens\":328}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected plans.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-131\",\"object\":\"chat.completion\",\"created\":1798375409,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        MONTHLY = \\\"30\\\"\\n\
        \\n\
        def price(months):\\n\
        \    return MONTHLY * months\\n\
        ```\\n\
        \\n\
        \\n\
        Explanation:\\n\
        There was no fault in the provided `plans.py` file. It correctly defined a constant for monthly pricing and a function to calculate the total cost based on the number of months.\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":355,\"completion_tokens\":71,\"total_tokens\":426}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 8.865
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.687
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 8.389
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.108
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 90cb8439ea50e2f9
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_email (test_signup.Tests.test_email)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_signup.py\", line 8, in test_email\n\
        \    self.assertEqual(signup(\" al@x.test \"), {\"email\": \"al@x.test\"})\n\
        AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\n\
        - {'email': ' al@x.test '}\n\
        ?            -         -\n\
        \n\
        + {'email': 'al@x.test'}\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 4
