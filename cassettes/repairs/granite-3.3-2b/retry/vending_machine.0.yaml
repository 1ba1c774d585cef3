version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"change.py\", \"slots.py\", \"test_vending.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_change (test_vending.Tests.test_change)\\n\
      \  File \\\"test_vending.py\\\", line 9, in test_change\\n\
      \    self.assertEqual(change(3, 5), 2)\\n\
      AssertionError: -2 != 2\\n\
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
      string: "{\"id\":\"chatcmpl-199\",\"object\":\"chat.completion\",\"created\":1798379156,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"change.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":201,\"completion_tokens\":9,\"total_tokens\":210}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"change.py\", \"slots.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_change (test_vending.Tests.test_change)\\n\
      \  File \\\"test_vending.py\\\", line 9, in test_change\\n\
      \    self.assertEqual(change(3, 5), 2)\\n\
      AssertionError: -2 != 2\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"change.py:\\n\
      ```\\n\
      def change(price, paid):\\n\
      \    owed = price - paid\\n\
      \    return round(owed, 2)\\n\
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
      string: "{\"id\":\"chatcmpl-271\",\"object\":\"chat.completion\",\"created\":1798379159,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"change.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":269,\"completion_tokens\":9,\"total_tokens\":278}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_change (test_vending.Tests.test_change)\\n\
      \  File \\\"test_vending.py\\\", line 9, in test_change\\n\
      \    self.assertEqual(change(3, 5), 2)\\n\
      AssertionError: -2 != 2\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"change.py:\\n\
      ```\\n\
      def change(price, paid):\\n\
      \    owed = price - paid\\n\
      \    return round(owed, 2)\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected change.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-609\",\"object\":\"chat.completion\",\"created\":1798379165,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def change(price, paid):\\n\
        \    owed = price - paid\\n\
        \    return abs(owed)  # Correcting to ensure positive value for change\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":305,\"completion_tokens\":37,\"total_tokens\":342}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"change.py\", \"slots.py\", \"test_vending.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_change (test_vending.Tests.test_change)\\n\
      \  File \\\"test_vending.py\\\", line 9, in test_change\\n\
      \    self.assertEqual(change(3, 5), 2)\\n\
      AssertionError: -2 != 2\\n\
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
      string: "{\"id\":\"chatcmpl-897\",\"object\":\"chat.completion\",\"created\":1798512812,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"change.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":201,\"completion_tokens\":11,\"total_tokens\":212}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"change.py\", \"slots.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_change (test_vending.Tests.test_change)\\n\
      \  File \\\"test_vending.py\\\", line 9, in test_change\\n\
      \    self.assertEqual(change(3, 5), 2)\\n\
      AssertionError: -2 != 2\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"change.py:\\n\
      ```\\n\
      def change(price, paid):\\n\
      \    owed = price - paid\\n\
      \    return round(owed, 2)\\n\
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
      string: "{\"id\":\"chatcmpl-448\",\"object\":\"chat.completion\",\"created\":1798512815,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"change.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":270,\"completion_tokens\":10,\"total_tokens\":280}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_change (test_vending.Tests.test_change)\\n\
      \  File \\\"test_vending.py\\\", line 9, in test_change\\n\
      \    self.assertEqual(change(3, 5), 2)\\n\
      AssertionError: -2 != 2\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"change.py:\\n\
      ```\\n\
      def change(price, paid):\\n\
      \    owed = price - paid\\n\
      \    return round(owed, 2)\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected change.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-71\",\"object\":\"chat.completion\",\"created\":1798512819,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def change(price, paid):\\n\
        \    owed = price - paid\\n\
        \    return abs(owed)  # Correcting to ensure positive value for change\\n\
        ```\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":307,\"completion_tokens\":38,\"total_tokens\":345}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"change.py\", \"slots.py\", \"test_vending.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_change (test_vending.Tests.test_change)\\n\
      \  File \\\"test_vending.py\\\", line 9, in test_change\\n\
      \    self.assertEqual(change(3, 5), 2)\\n\
      AssertionError: -2 != 2\\n\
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
      string: "{\"id\":\"chatcmpl-621\",\"object\":\"chat.completion\",\"created\":1798512820,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"change.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":201,\"completion_tokens\":9,\"total_tokens\":210}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"change.py\", \"slots.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_change (test_vending.Tests.test_change)\\n\
      \  File \\\"test_vending.py\\\", line 9, in test_change\\n\
      \    self.assertEqual(change(3, 5), 2)\\n\
      AssertionError: -2 != 2\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"change.py:\\n\
      ```\\n\
      def change(price, paid):\\n\
      \    owed = price - paid\\n\
      \    return round(owed, 2)\\n\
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
      string: "{\"id\":\"chatcmpl-309\",\"object\":\"chat.completion\",\"created\":1798512823,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"change.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":269,\"completion_tokens\":9,\"total_tokens\":278}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_change (test_vending.Tests.test_change)\\n\
      \  File \\\"test_vending.py\\\", line 9, in test_change\\n\
      \    self.assertEqual(change(3, 5), 2)\\n\
      AssertionError: -2 != 2\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"change.py:\\n\
      ```\\n\
      def change(price, paid):\\n\
      \    owed = price - paid\\n\
      \    return round(owed, 2)\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected change.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-538\",\"object\":\"chat.completion\",\"created\":1798512830,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def change(price, paid):\\n\
        \    owed = price - paid\\n\
        \    return abs(owed)\\n\
        ```\\n\
        \\n\
        Note: The function `abs()` is used to ensure that the change is always a positive value regardless of whether the input prices or payments are higher than each other.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":305,\"completion_tokens\":62,\"total_tokens\":367}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 5.868
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.684
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 6.071
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 4.46
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 3.059
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 4.337
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 1.152
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 2.665
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 6.729
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.082
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: a1dbbe89e1351e84
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_change (test_vending.Tests.test_change)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vending.py\", line 9, in test_change\n\
        \    self.assertEqual(change(3, 5), 2)\n\
        AssertionError: -2 != 2\n\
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
    latency: 0.117
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: e517cd67e34c3556
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_sold_out (test_vending.Tests.test_sold_out)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vending.py\", line 12, in test_sold_out\n\
        \    self.assertEqual(sold_out({\"gum\": 0, \"nuts\": 4}), [\"gum\"])\n\
        AssertionError: Lists differ: ['nuts'] != ['gum']\n\
        \n\
        First differing element 0:\n\
        'nuts'\n\
        'gum'\n\
        \n\
        - ['nuts']\n\
        + ['gum']\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.099
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: a1dbbe89e1351e84
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_change (test_vending.Tests.test_change)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vending.py\", line 9, in test_change\n\
        \    self.assertEqual(change(3, 5), 2)\n\
        AssertionError: -2 != 2\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: ''
    action: ''
    latency: 0.103
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: e517cd67e34c3556
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_sold_out (test_vending.Tests.test_sold_out)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vending.py\", line 12, in test_sold_out\n\
        \    self.assertEqual(sold_out({\"gum\": 0, \"nuts\": 4}), [\"gum\"])\n\
        AssertionError: Lists differ: ['nuts'] != ['gum']\n\
        \n\
        First differing element 0:\n\
        'nuts'\n\
        'gum'\n\
        \n\
        - ['nuts']\n\
        + ['gum']\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.086
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: a1dbbe89e1351e84
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_change (test_vending.Tests.test_change)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vending.py\", line 9, in test_change\n\
        \    self.assertEqual(change(3, 5), 2)\n\
        AssertionError: -2 != 2\n\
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
    latency: 0.083
    recorded_at: '2026-12-29T02:51:53.857938+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: fb4ce9385b27b0db
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_sold_out (test_vending.Tests.test_sold_out)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vending.py\", line 12, in test_sold_out\n\
        \    self.assertEqual(sold_out({\"gum\": 0, \"nuts\": 4}), [\"gum\"])\n\
        AssertionError: Lists differ: ['nuts'] != ['gum']\n\
        \n\
        First differing element 0:\n\
        'nuts'\n\
        'gum'\n\
        \n\
        - ['nuts']\n\
        + ['gum']\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 15
