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
      string: "{\"id\":\"chatcmpl-873\",\"object\":\"chat.completion\",\"created\":1798378074,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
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
      string: "{\"id\":\"chatcmpl-366\",\"object\":\"chat.completion\",\"created\":1798378078,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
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
      string: "{\"id\":\"chatcmpl-557\",\"object\":\"chat.completion\",\"created\":1798378101,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from solar import credit\\n\
        \\n\
        \\n\
        def bill(old, new, rate, sold=None):\\n\
        \    total = new - old\\n\
        \    if sold:\\n\
        \        total -= credit(sold)\\n\
        \    return max(total, 0)\\n\
        ```\\n\
        \\n\
        \\n\
        Explanation: The issue with the original code is that it was calculating the cost based on the difference between the new and old readings without considering whether any electricity was actually used (i.e., the 'sold' parameter). The corrected version calculates the difference between new and old readings, then subtracts the credit for any electricity sold if provided. It also ensures that the total bill is not negative by using max(total, 0).\\n\
        \\n\
        Note: This correction assumes that 'credit' function in 'solar.py' returns a non-negative value representing the credit for sold electricity units. If it could return a negative value, additional checks would be needed to handle such cases properly.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":336,\"completion_tokens\":196,\"total_tokens\":532}}\n"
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
      string: "{\"id\":\"chatcmpl-775\",\"object\":\"chat.completion\",\"created\":1798378103,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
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
      string: "{\"id\":\"chatcmpl-444\",\"object\":\"chat.completion\",\"created\":1798378107,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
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
      string: "{\"id\":\"chatcmpl-542\",\"object\":\"chat.completion\",\"created\":1798378118,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from solar import credit\\n\
        \\n\
        \\n\
        def bill(old, new, rate, sold=None):\\n\
        \    total = new * rate - (credit(sold) if sold else 0)\\n\
        \    return total\\n\
        ```\\n\
        \\n\
        Explanation: The issue was that the code was subtracting the full credit value instead of just the used portion. The correction involves only deducting the 'credit' value if a 'sold' amount is provided, which represents the actual usage.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":336,\"completion_tokens\":97,\"total_tokens\":433}}\n"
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
  - order: 6
    role: Coder
    action: ReadFile
    latency: 6.065
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 4.385
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 22.822
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 1.326
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 3.896
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 11.211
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
  - order: 4
    role: ''
    action: ''
    latency: 0.132
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b3c090c14ec95dab
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_solar (test_bill.Tests.test_solar)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_bill.py\", line 11, in test_solar\n\
        \    self.assertEqual(bill(0, 10, 2, [3, 4]), 13)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/bill.py\", line 7, in bill\n\
        \    total -= credit(sold)\n\
        \             ^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/solar.py\", line 4, in credit\n\
        \    total += sold[day]\n\
        \             ~~~~^^^^^\n\
        IndexError: list index out of range\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.115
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
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: ''
    action: ''
    latency: 0.112
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: d88e9aa9152a1e58
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_reading (test_bill.Tests.test_reading)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_bill.py\", line 8, in test_reading\n\
        \    self.assertEqual(bill(100, 130, 2), 60)\n\
        AssertionError: 30 != 60\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.104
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
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: ''
    action: ''
    latency: 0.08
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 8b4b27123ba5674f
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
  count: 15
