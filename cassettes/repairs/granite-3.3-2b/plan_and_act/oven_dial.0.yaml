version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An oven temperature of 212 Fahrenheit is shown as 194 Celsius. It should be 100.\\n\
      \\n\
      Files: oven.py, test_oven.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}]}"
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
      string: "{\"id\":\"chatcmpl-978\",\"object\":\"chat.completion\",\"created\":1798378539,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct oven temperature conversion in oven.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass after correction.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":211,\"completion_tokens\":63,\"total_tokens\":274}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An oven temperature of 212 Fahrenheit is shown as 194 Celsius. It should be 100.\\n\
      \\n\
      Files: oven.py, test_oven.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct oven temperature conversion in oven.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass after correction.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_boiling (test_oven.Tests.test_boiling)\\n\
      \  File \\\"test_oven.py\\\", line 8, in test_boiling\\n\
      \    self.assertEqual(to_celsius(212), 100)\\n\
      AssertionError: 194 != 100\\n\
      \\n\
      Planned step: Correct oven temperature conversion in oven.py.\\n\
      \\n\
      oven.py:\\n\
      ```\\n\
      def to_celsius(fahrenheit):\\n\
      \    celsius = fahrenheit - 32 * 5 / 9\\n\
      \    return round(celsius)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected oven.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-959\",\"object\":\"chat.completion\",\"created\":1798378552,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def to_celsius(fahrenheit):\\n\
        \    celsius = (fahrenheit - 32) * 5 / 9\\n\
        \    return round(celsius)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":444,\"completion_tokens\":43,\"total_tokens\":487}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 12.527
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 13.186
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.12
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: ed4f3cddb05a6bf9
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_boiling (test_oven.Tests.test_boiling)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_oven.py\", line 8, in test_boiling\n\
        \    self.assertEqual(to_celsius(212), 100)\n\
        AssertionError: 194 != 100\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 3
    role: Coder
    action: RunTests
    latency: 0.153
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7c6471b9d82cb66a
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 4
