version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bill.py\", \"solar.py\", \"test_bill.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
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
      string: "{\"id\":\"chatcmpl-691\",\"object\":\"chat.completion\",\"created\":1798377851,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bill.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":215,\"completion_tokens\":11,\"total_tokens\":226}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bill.py\", \"solar.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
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
      string: "{\"id\":\"chatcmpl-662\",\"object\":\"chat.completion\",\"created\":1798377855,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bill.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":299,\"completion_tokens\":10,\"total_tokens\":309}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-29\",\"object\":\"chat.completion\",\"created\":1798377864,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from solar import credit\\n\
        \\n\
        \\n\
        def bill(old, new, rate, sold=None):\\n\
        \    total = new * rate - (old * rate if old != 0 else 0)\\n\
        \    if sold:\\n\
        \        total -= credit(sold)\\n\
        \    return max(total, 0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":336,\"completion_tokens\":65,\"total_tokens\":401}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 8.407
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 4.64
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 8.703
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.111
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 0db83265a0a718de
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_reading (test_bill.Tests.test_reading)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_bill.py\", line 8, in test_reading\n\
        \    self.assertEqual(bill(100, 130, 2), 60)\n\
        AssertionError: 260 != 60\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 4
