version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tally.py\", \"test_vote.py\", \"turnout.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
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
      string: "{\"id\":\"chatcmpl-1\",\"object\":\"chat.completion\",\"created\":1798376611,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tally.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":272,\"completion_tokens\":10,\"total_tokens\":282}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tally.py\", \"turnout.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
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
      string: "{\"id\":\"chatcmpl-131\",\"object\":\"chat.completion\",\"created\":1798376615,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tally.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":345,\"completion_tokens\":10,\"total_tokens\":355}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-748\",\"object\":\"chat.completion\",\"created\":1798376626,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def tally(votes):\\n\
        \    counts = {}\\n\
        \    for name in votes:\\n\
        \        counts[name] = 1 if name not in counts else counts[name] + 1\\n\
        \    return counts\\n\
        ```\\n\
        \\n\
        Explanation: The fault was that each vote was being initialized to 1, instead of incrementing the existing count. This fix uses an `if` statement to check whether a candidate's name is already in the dictionary before incrementing their count.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":383,\"completion_tokens\":97,\"total_tokens\":480}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 8.953
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.69
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 11.526
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.104
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b91495828fa93781
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_tally (test_vote.Tests.test_tally)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vote.py\", line 9, in test_tally\n\
        \    self.assertEqual(tally([\"a\", \"b\", \"a\"]), {\"a\": 2, \"b\": 1})\n\
        AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\n\
        - {'a': 1, 'b': 1}\n\
        ?       ^\n\
        \n\
        + {'a': 2, 'b': 1}\n\
        ?       ^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 4
