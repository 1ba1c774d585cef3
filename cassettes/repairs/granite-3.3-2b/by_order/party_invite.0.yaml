version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"invite.py\", \"test_invite.py\", \"when.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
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
      string: "{\"id\":\"chatcmpl-986\",\"object\":\"chat.completion\",\"created\":1798374878,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"invite.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":239,\"completion_tokens\":9,\"total_tokens\":248}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"invite.py\", \"when.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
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
      string: "{\"id\":\"chatcmpl-390\",\"object\":\"chat.completion\",\"created\":1798374882,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"invite.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":332,\"completion_tokens\":9,\"total_tokens\":341}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-701\",\"object\":\"chat.completion\",\"created\":1798374888,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from when import when\\n\
        \\n\
        \\n\
        def invite(host, guest, day=None):\\n\
        \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
        \    if day:\\n\
        \        text += \\\" on \\\" + when(day)\\n\
        \    return text\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":368,\"completion_tokens\":55,\"total_tokens\":423}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 7.385
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.878
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 6.477
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.119
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 1ae08bf93866ed03
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_greeting (test_invite.Tests.test_greeting)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_invite.py\", line 8, in test_greeting\n\
        \    self.assertEqual(invite(\"Al\", \"Bo\"), \"Dear Bo, join Al\")\n\
        AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\n\
        - Dear Al, join Al\n\
        ?      ^^\n\
        + Dear Bo, join Al\n\
        ?      ^^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 4
