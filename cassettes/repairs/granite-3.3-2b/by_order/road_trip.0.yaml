version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_trip.py\", \"tolls.py\", \"trip.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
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
      string: "{\"id\":\"chatcmpl-482\",\"object\":\"chat.completion\",\"created\":1798376291,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"trip.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":211,\"completion_tokens\":11,\"total_tokens\":222}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tolls.py\", \"trip.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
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
      string: "{\"id\":\"chatcmpl-944\",\"object\":\"chat.completion\",\"created\":1798376296,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"trip.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":317,\"completion_tokens\":10,\"total_tokens\":327}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-334\",\"object\":\"chat.completion\",\"created\":1798376305,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from tolls import toll_total\\n\
        \\n\
        def return_cost(one_way_km, per_km, tolls=None):\\n\
        \    cost = 2 * one_way_km * per_km  # Adjusted to cover both ways\\n\
        \    if tolls:\\n\
        \        cost += toll_total(tolls)\\n\
        \    return cost\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":354,\"completion_tokens\":78,\"total_tokens\":432}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 8.315
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 5.188
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 8.541
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.113
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: df2c1dec6a909c73
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_both_ways (test_trip.Tests.test_both_ways)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_trip.py\", line 8, in test_both_ways\n\
        \    self.assertEqual(return_cost(10, 2), 40)\n\
        AssertionError: 20 != 40\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 4
