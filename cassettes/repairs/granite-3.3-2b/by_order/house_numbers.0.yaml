version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"post.py\", \"test_post.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The post round visits house 10 before house 2. Houses should come in numerical order.\\n\
      \\n\
      Files: post.py, test_post.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_long (test_post.Tests.test_long)\\n\
      \  File \\\"test_post.py\\\", line 8, in test_long\\n\
      \    self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      AssertionError: '10,2,7' != '2,7,10'\\n\
      - 10,2,7\\n\
      + 2,7,10\\n\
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
      string: "{\"id\":\"chatcmpl-370\",\"object\":\"chat.completion\",\"created\":1798377734,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"post.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":236,\"completion_tokens\":9,\"total_tokens\":245}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The post round visits house 10 before house 2. Houses should come in numerical order.\\n\
      \\n\
      Files: post.py, test_post.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_long (test_post.Tests.test_long)\\n\
      \  File \\\"test_post.py\\\", line 8, in test_long\\n\
      \    self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      AssertionError: '10,2,7' != '2,7,10'\\n\
      - 10,2,7\\n\
      + 2,7,10\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"post.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"post.py:\\n\
      ```\\n\
      def route(line):\\n\
      \    houses = line.split(\\\",\\\")\\n\
      \    return \\\",\\\".join(sorted(houses))\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected post.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-685\",\"object\":\"chat.completion\",\"created\":1798377744,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def route(line):\\n\
        \    houses = line.split(\\\",\\\")\\n\
        \    sorted_houses = sorted([int(house) for house in houses])\\n\
        \    return \\\",\\\".join(map(str, sorted_houses))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":307,\"completion_tokens\":52,\"total_tokens\":359}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 10.428
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 10.065
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.139
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: cb78294c57139016
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_long (test_post.Tests.test_long)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_post.py\", line 8, in test_long\n\
        \    self.assertEqual(route(\"10,2,7\"), \"2,7,10\")\n\
        AssertionError: '10,2,7' != '2,7,10'\n\
        - 10,2,7\n\
        + 2,7,10\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 3
