version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"alarm.py\", \"test_alarm.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Snoozing the alarm just before midnight shows hour 24. The clock should wrap round to hour 0.\\n\
      \\n\
      Files: alarm.py, test_alarm.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_midnight (test_alarm.Tests.test_midnight)\\n\
      \  File \\\"test_alarm.py\\\", line 8, in test_midnight\\n\
      \    self.assertEqual(snooze(23, 55, 10), (0, 5))\\n\
      AssertionError: Tuples differ: (24, 5) != (0, 5)\\n\
      First differing element 0:\\n\
      24\\n\
      0\\n\
      - (24, 5)\\n\
      ?  ^^\\n\
      + (0, 5)\\n\
      ?  ^\\n\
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
      string: "{\"id\":\"chatcmpl-800\",\"object\":\"chat.completion\",\"created\":1798374263,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"alarm.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":268,\"completion_tokens\":9,\"total_tokens\":277}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Snoozing the alarm just before midnight shows hour 24. The clock should wrap round to hour 0.\\n\
      \\n\
      Files: alarm.py, test_alarm.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_midnight (test_alarm.Tests.test_midnight)\\n\
      \  File \\\"test_alarm.py\\\", line 8, in test_midnight\\n\
      \    self.assertEqual(snooze(23, 55, 10), (0, 5))\\n\
      AssertionError: Tuples differ: (24, 5) != (0, 5)\\n\
      First differing element 0:\\n\
      24\\n\
      0\\n\
      - (24, 5)\\n\
      ?  ^^\\n\
      + (0, 5)\\n\
      ?  ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"alarm.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"alarm.py:\\n\
      ```\\n\
      def snooze(hour, minute, delay):\\n\
      \    minute += delay\\n\
      \    hour += minute // 60\\n\
      \    return hour, minute % 60\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected alarm.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-677\",\"object\":\"chat.completion\",\"created\":1798374270,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def snooze(hour, minute, delay):\\n\
        \    minute += delay\\n\
        \    hour += minute // 60\\n\
        \    if hour == 24:\\n\
        \        hour = 0\\n\
        \    return hour, minute % 60\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":347,\"completion_tokens\":51,\"total_tokens\":398}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 7.395
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 6.283
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.064
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: d050f5397a93ed0c
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_midnight (test_alarm.Tests.test_midnight)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_alarm.py\", line 8, in test_midnight\n\
        \    self.assertEqual(snooze(23, 55, 10), (0, 5))\n\
        AssertionError: Tuples differ: (24, 5) != (0, 5)\n\
        \n\
        First differing element 0:\n\
        24\n\
        0\n\
        \n\
        - (24, 5)\n\
        ?  ^^\n\
        \n\
        + (0, 5)\n\
        ?  ^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 3
