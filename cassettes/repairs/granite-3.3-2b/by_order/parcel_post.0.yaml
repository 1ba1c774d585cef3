version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"postage.py\", \"test_postage.py\", \"zones.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Heavy parcels are charged 3 and light ones 8. It should be the other way round.\\n\
      \\n\
      Files: postage.py, test_postage.py, zones.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_weight (test_postage.Tests.test_weight)\\n\
      \  File \\\"test_postage.py\\\", line 8, in test_weight\\n\
      \    self.assertEqual(postage(5), 8)\\n\
      AssertionError: 3 != 8\\n\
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
      string: "{\"id\":\"chatcmpl-101\",\"object\":\"chat.completion\",\"created\":1798374086,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"postage.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":206,\"completion_tokens\":12,\"total_tokens\":218}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"postage.py\", \"zones.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Heavy parcels are charged 3 and light ones 8. It should be the other way round.\\n\
      \\n\
      Files: postage.py, test_postage.py, zones.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_weight (test_postage.Tests.test_weight)\\n\
      \  File \\\"test_postage.py\\\", line 8, in test_weight\\n\
      \    self.assertEqual(postage(5), 8)\\n\
      AssertionError: 3 != 8\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"postage.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"postage.py:\\n\
      ```\\n\
      from zones import zone_fee\\n\
      \\n\
      \\n\
      def postage(kg, zone=None):\\n\
      \    price = 8 if kg <= 2 else 3\\n\
      \    if zone:\\n\
      \        price += zone_fee(zone)\\n\
      \    return price\\n\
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
      string: "{\"id\":\"chatcmpl-485\",\"object\":\"chat.completion\",\"created\":1798374089,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"postage.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":301,\"completion_tokens\":11,\"total_tokens\":312}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Heavy parcels are charged 3 and light ones 8. It should be the other way round.\\n\
      \\n\
      Files: postage.py, test_postage.py, zones.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_weight (test_postage.Tests.test_weight)\\n\
      \  File \\\"test_postage.py\\\", line 8, in test_weight\\n\
      \    self.assertEqual(postage(5), 8)\\n\
      AssertionError: 3 != 8\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"postage.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"postage.py:\\n\
      ```\\n\
      from zones import zone_fee\\n\
      \\n\
      \\n\
      def postage(kg, zone=None):\\n\
      \    price = 8 if kg <= 2 else 3\\n\
      \    if zone:\\n\
      \        price += zone_fee(zone)\\n\
      \    return price\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"postage.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected postage.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-478\",\"object\":\"chat.completion\",\"created\":1798374123,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from zones import zone_fee\\n\
        \\n\
        \\n\
        def postage(kg, zone=None):\\n\
        \    price = 3 if kg \\u003c= 2 else 8\\n\
        \    if zone:\\n\
        \        price += zone_fee(zone)\\n\
        \    return price\\n\
        ```\\n\
        \\n\
        {\\n\
        \  \\\"postage.py\\\": \\\"from zones import zone_fee\\\\n\\\\ndef postage(kg, zone=None):\\\\n    price = 3 if kg \\u003c= 2 else 8\\\\n    if zone:\\\\n        price += zone_fee(zone)\\\\n    return price\\\"\\n\
        }\\n\
        ```\\n\
        \\n\
        \\n\
        Explanation: The fault in the original code was that it charged heavy parcels (more than 2kg) with 3, instead of 8. This has been corrected by swapping the conditions in the `if-else` statement to charge heavier parcels with 8, and lighter ones with 3. The rest of the code remains unchanged as it was correctly calculating zone fees if provided.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":340,\"completion_tokens\":210,\"total_tokens\":550}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 6.08
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.828
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 34.139
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.102
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: adcc0edfefb540f9
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_weight (test_postage.Tests.test_weight)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_postage.py\", line 8, in test_weight\n\
        \    self.assertEqual(postage(5), 8)\n\
        AssertionError: 3 != 8\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 4
