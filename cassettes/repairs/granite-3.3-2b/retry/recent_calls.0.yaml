version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"calls.py\", \"test_calls.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The recent calls screen shows the oldest calls. It should show the latest ones, newest first.\\n\
      \\n\
      Files: calls.py, test_calls.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Al', 'Bo'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Al'\\n\
      'Cy'\\n\
      - ['Al', 'Bo']\\n\
      ?   ^^\\n\
      + ['Cy', 'Bo']\\n\
      ?   ^^\\n\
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
      string: "{\"id\":\"chatcmpl-223\",\"object\":\"chat.completion\",\"created\":1798376165,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"calls.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":259,\"completion_tokens\":9,\"total_tokens\":268}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The recent calls screen shows the oldest calls. It should show the latest ones, newest first.\\n\
      \\n\
      Files: calls.py, test_calls.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Al', 'Bo'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Al'\\n\
      'Cy'\\n\
      - ['Al', 'Bo']\\n\
      ?   ^^\\n\
      + ['Cy', 'Bo']\\n\
      ?   ^^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"calls.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"calls.py:\\n\
      ```\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored oldest first.\\\"\\\"\\\"\\n\
      \    return calls[:count]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected calls.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-524\",\"object\":\"chat.completion\",\"created\":1798376171,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def recent(calls, count):\\n\
        \    \\\"\\\"\\\"Recent calls are stored newest first.\\\"\\\"\\\"\\n\
        \    return calls[-count:]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":327,\"completion_tokens\":28,\"total_tokens\":355}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"calls.py\", \"test_calls.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The recent calls screen shows the oldest calls. It should show the latest ones, newest first.\\n\
      \\n\
      Files: calls.py, test_calls.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Al', 'Bo'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Al'\\n\
      'Cy'\\n\
      - ['Al', 'Bo']\\n\
      ?   ^^\\n\
      + ['Cy', 'Bo']\\n\
      ?   ^^\\n\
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
      string: "{\"id\":\"chatcmpl-560\",\"object\":\"chat.completion\",\"created\":1798376266,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"calls.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":259,\"completion_tokens\":11,\"total_tokens\":270}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The recent calls screen shows the oldest calls. It should show the latest ones, newest first.\\n\
      \\n\
      Files: calls.py, test_calls.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Al', 'Bo'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Al'\\n\
      'Cy'\\n\
      - ['Al', 'Bo']\\n\
      ?   ^^\\n\
      + ['Cy', 'Bo']\\n\
      ?   ^^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"calls.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"calls.py:\\n\
      ```\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored oldest first.\\\"\\\"\\\"\\n\
      \    return calls[:count]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected calls.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-967\",\"object\":\"chat.completion\",\"created\":1798376272,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def recent(calls, count):\\n\
        \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
        \    return calls[-count:]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":328,\"completion_tokens\":27,\"total_tokens\":355}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"calls.py\", \"test_calls.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The recent calls screen shows the oldest calls. It should show the latest ones, newest first.\\n\
      \\n\
      Files: calls.py, test_calls.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Al', 'Bo'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Al'\\n\
      'Cy'\\n\
      - ['Al', 'Bo']\\n\
      ?   ^^\\n\
      + ['Cy', 'Bo']\\n\
      ?   ^^\\n\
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
      string: "{\"id\":\"chatcmpl-465\",\"object\":\"chat.completion\",\"created\":1798376276,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"calls.py\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":259,\"completion_tokens\":31,\"total_tokens\":290}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The recent calls screen shows the oldest calls. It should show the latest ones, newest first.\\n\
      \\n\
      Files: calls.py, test_calls.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Al', 'Bo'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Al'\\n\
      'Cy'\\n\
      - ['Al', 'Bo']\\n\
      ?   ^^\\n\
      + ['Cy', 'Bo']\\n\
      ?   ^^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"calls.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"calls.py:\\n\
      ```\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored oldest first.\\\"\\\"\\\"\\n\
      \    return calls[:count]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected calls.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-890\",\"object\":\"chat.completion\",\"created\":1798376283,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def recent(calls, count):\\n\
        \    \\\"\\\"\\\"Recent calls are stored newest first.\\\"\\\"\\\"\\n\
        \    return calls[-count:]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":329,\"completion_tokens\":28,\"total_tokens\":357}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 8.182
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 5.266
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: ReadFile
    latency: 6.563
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: EditFile
    latency: 5.729
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: ReadFile
    latency: 4.246
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 6.193
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.096
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 9f62d6df0851e35c
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_latest (test_calls.Tests.test_latest)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_calls.py\", line 11, in test_latest\n\
        \    self.assertEqual(recent([\"Al\", \"Bo\", \"Cy\"], 2), [\"Cy\", \"Bo\"])\n\
        AssertionError: Lists differ: ['Al', 'Bo'] != ['Cy', 'Bo']\n\
        \n\
        First differing element 0:\n\
        'Al'\n\
        'Cy'\n\
        \n\
        - ['Al', 'Bo']\n\
        ?   ^^\n\
        \n\
        + ['Cy', 'Bo']\n\
        ?   ^^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 3
    role: ''
    action: ''
    latency: 0.134
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 139ae255bfbffb0c
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_latest (test_calls.Tests.test_latest)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_calls.py\", line 11, in test_latest\n\
        \    self.assertEqual(recent([\"Al\", \"Bo\", \"Cy\"], 2), [\"Cy\", \"Bo\"])\n\
        AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\n\
        \n\
        First differing element 0:\n\
        'Bo'\n\
        'Cy'\n\
        \n\
        - ['Bo', 'Cy']\n\
        + ['Cy', 'Bo']\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.124
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 9f62d6df0851e35c
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_latest (test_calls.Tests.test_latest)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_calls.py\", line 11, in test_latest\n\
        \    self.assertEqual(recent([\"Al\", \"Bo\", \"Cy\"], 2), [\"Cy\", \"Bo\"])\n\
        AssertionError: Lists differ: ['Al', 'Bo'] != ['Cy', 'Bo']\n\
        \n\
        First differing element 0:\n\
        'Al'\n\
        'Cy'\n\
        \n\
        - ['Al', 'Bo']\n\
        ?   ^^\n\
        \n\
        + ['Cy', 'Bo']\n\
        ?   ^^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 7
    role: ''
    action: ''
    latency: 0.102
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: fcfd8124fb4a509f
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_latest (test_calls.Tests.test_latest)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_calls.py\", line 11, in test_latest\n\
        \    self.assertEqual(recent([\"Al\", \"Bo\", \"Cy\"], 2), [\"Cy\", \"Bo\"])\n\
        AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\n\
        \n\
        First differing element 0:\n\
        'Bo'\n\
        'Cy'\n\
        \n\
        - ['Bo', 'Cy']\n\
        + ['Cy', 'Bo']\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 8
    role: Coder
    action: RunTests
    latency: 0.114
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 9f62d6df0851e35c
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_latest (test_calls.Tests.test_latest)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_calls.py\", line 11, in test_latest\n\
        \    self.assertEqual(recent([\"Al\", \"Bo\", \"Cy\"], 2), [\"Cy\", \"Bo\"])\n\
        AssertionError: Lists differ: ['Al', 'Bo'] != ['Cy', 'Bo']\n\
        \n\
        First differing element 0:\n\
        'Al'\n\
        'Cy'\n\
        \n\
        - ['Al', 'Bo']\n\
        ?   ^^\n\
        \n\
        + ['Cy', 'Bo']\n\
        ?   ^^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 11
    role: ''
    action: ''
    latency: 0.123
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 139ae255bfbffb0c
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_latest (test_calls.Tests.test_latest)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_calls.py\", line 11, in test_latest\n\
        \    self.assertEqual(recent([\"Al\", \"Bo\", \"Cy\"], 2), [\"Cy\", \"Bo\"])\n\
        AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\n\
        \n\
        First differing element 0:\n\
        'Bo'\n\
        'Cy'\n\
        \n\
        - ['Bo', 'Cy']\n\
        + ['Cy', 'Bo']\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 12
