version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"recipe.py\", \"test_recipe.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Scaling a recipe for 4 people up to 6 leaves the amounts unchanged. They should grow in proportion.\\n\
      \\n\
      Files: recipe.py, test_recipe.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_six (test_recipe.Tests.test_six)\\n\
      \  File \\\"test_recipe.py\\\", line 11, in test_six\\n\
      \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\\n\
      AssertionError: Lists differ: [200, 2] != [300, 3]\\n\
      First differing element 0:\\n\
      200\\n\
      300\\n\
      - [200, 2]\\n\
      ?  ^    ^\\n\
      + [300, 3]\\n\
      ?  ^    ^\\n\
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
      string: "{\"id\":\"chatcmpl-901\",\"object\":\"chat.completion\",\"created\":1798371573,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"recipe.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":276,\"completion_tokens\":9,\"total_tokens\":285}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Scaling a recipe for 4 people up to 6 leaves the amounts unchanged. They should grow in proportion.\\n\
      \\n\
      Files: recipe.py, test_recipe.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_six (test_recipe.Tests.test_six)\\n\
      \  File \\\"test_recipe.py\\\", line 11, in test_six\\n\
      \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\\n\
      AssertionError: Lists differ: [200, 2] != [300, 3]\\n\
      First differing element 0:\\n\
      200\\n\
      300\\n\
      - [200, 2]\\n\
      ?  ^    ^\\n\
      + [300, 3]\\n\
      ?  ^    ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"recipe.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"recipe.py:\\n\
      ```\\n\
      def scale(amounts, serves, guests):\\n\
      \    factor = guests // serves\\n\
      \    return [a * factor for a in amounts]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected recipe.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-660\",\"object\":\"chat.completion\",\"created\":1798371578,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def scale(amounts, serves, guests):\\n\
        \    factor = guests // serves\\n\
        \    return [a * factor for a in amounts]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":352,\"completion_tokens\":35,\"total_tokens\":387}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"recipe.py\", \"test_recipe.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Scaling a recipe for 4 people up to 6 leaves the amounts unchanged. They should grow in proportion.\\n\
      \\n\
      Files: recipe.py, test_recipe.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_six (test_recipe.Tests.test_six)\\n\
      \  File \\\"test_recipe.py\\\", line 11, in test_six\\n\
      \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\\n\
      AssertionError: Lists differ: [200, 2] != [300, 3]\\n\
      First differing element 0:\\n\
      200\\n\
      300\\n\
      - [200, 2]\\n\
      ?  ^    ^\\n\
      + [300, 3]\\n\
      ?  ^    ^\\n\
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
      string: "{\"id\":\"chatcmpl-358\",\"object\":\"chat.completion\",\"created\":1798371750,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"recipe.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":276,\"completion_tokens\":9,\"total_tokens\":285}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Scaling a recipe for 4 people up to 6 leaves the amounts unchanged. They should grow in proportion.\\n\
      \\n\
      Files: recipe.py, test_recipe.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_six (test_recipe.Tests.test_six)\\n\
      \  File \\\"test_recipe.py\\\", line 11, in test_six\\n\
      \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\\n\
      AssertionError: Lists differ: [200, 2] != [300, 3]\\n\
      First differing element 0:\\n\
      200\\n\
      300\\n\
      - [200, 2]\\n\
      ?  ^    ^\\n\
      + [300, 3]\\n\
      ?  ^    ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"recipe.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"recipe.py:\\n\
      ```\\n\
      def scale(amounts, serves, guests):\\n\
      \    factor = guests // serves\\n\
      \    return [a * factor for a in amounts]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected recipe.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-657\",\"object\":\"chat.completion\",\"created\":1798371755,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def scale(amounts, serves, guests):\\n\
        \    factor = guests // serves\\n\
        \    return [a * factor for a in amounts]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":352,\"completion_tokens\":35,\"total_tokens\":387}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"recipe.py\", \"test_recipe.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Scaling a recipe for 4 people up to 6 leaves the amounts unchanged. They should grow in proportion.\\n\
      \\n\
      Files: recipe.py, test_recipe.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_six (test_recipe.Tests.test_six)\\n\
      \  File \\\"test_recipe.py\\\", line 11, in test_six\\n\
      \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\\n\
      AssertionError: Lists differ: [200, 2] != [300, 3]\\n\
      First differing element 0:\\n\
      200\\n\
      300\\n\
      - [200, 2]\\n\
      ?  ^    ^\\n\
      + [300, 3]\\n\
      ?  ^    ^\\n\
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
      string: "{\"id\":\"chatcmpl-239\",\"object\":\"chat.completion\",\"created\":1798371756,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"recipe.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":276,\"completion_tokens\":9,\"total_tokens\":285}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Scaling a recipe for 4 people up to 6 leaves the amounts unchanged. They should grow in proportion.\\n\
      \\n\
      Files: recipe.py, test_recipe.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_six (test_recipe.Tests.test_six)\\n\
      \  File \\\"test_recipe.py\\\", line 11, in test_six\\n\
      \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\\n\
      AssertionError: Lists differ: [200, 2] != [300, 3]\\n\
      First differing element 0:\\n\
      200\\n\
      300\\n\
      - [200, 2]\\n\
      ?  ^    ^\\n\
      + [300, 3]\\n\
      ?  ^    ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"recipe.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"recipe.py:\\n\
      ```\\n\
      def scale(amounts, serves, guests):\\n\
      \    factor = guests // serves\\n\
      \    return [a * factor for a in amounts]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected recipe.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-858\",\"object\":\"chat.completion\",\"created\":1798371762,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def scale(amounts, serves, guests):\\n\
        \    factor = guests // serves\\n\
        \    return [a * factor for a in amounts]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":352,\"completion_tokens\":35,\"total_tokens\":387}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 8.15
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 5.232
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: ReadFile
    latency: 5.165
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: EditFile
    latency: 5.277
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: ReadFile
    latency: 1.304
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 5.95
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.082
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7f1fbd772d15a4cc
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_six (test_recipe.Tests.test_six)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_recipe.py\", line 11, in test_six\n\
        \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\n\
        AssertionError: Lists differ: [200, 2] != [300, 3]\n\
        \n\
        First differing element 0:\n\
        200\n\
        300\n\
        \n\
        - [200, 2]\n\
        ?  ^    ^\n\
        \n\
        + [300, 3]\n\
        ?  ^    ^\n\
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
    latency: 0.092
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7f1fbd772d15a4cc
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_six (test_recipe.Tests.test_six)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_recipe.py\", line 11, in test_six\n\
        \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\n\
        AssertionError: Lists differ: [200, 2] != [300, 3]\n\
        \n\
        First differing element 0:\n\
        200\n\
        300\n\
        \n\
        - [200, 2]\n\
        ?  ^    ^\n\
        \n\
        + [300, 3]\n\
        ?  ^    ^\n\
        \n\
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
    latency: 0.083
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7f1fbd772d15a4cc
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_six (test_recipe.Tests.test_six)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_recipe.py\", line 11, in test_six\n\
        \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\n\
        AssertionError: Lists differ: [200, 2] != [300, 3]\n\
        \n\
        First differing element 0:\n\
        200\n\
        300\n\
        \n\
        - [200, 2]\n\
        ?  ^    ^\n\
        \n\
        + [300, 3]\n\
        ?  ^    ^\n\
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
    latency: 0.103
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7f1fbd772d15a4cc
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_six (test_recipe.Tests.test_six)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_recipe.py\", line 11, in test_six\n\
        \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\n\
        AssertionError: Lists differ: [200, 2] != [300, 3]\n\
        \n\
        First differing element 0:\n\
        200\n\
        300\n\
        \n\
        - [200, 2]\n\
        ?  ^    ^\n\
        \n\
        + [300, 3]\n\
        ?  ^    ^\n\
        \n\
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
    latency: 0.104
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7f1fbd772d15a4cc
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_six (test_recipe.Tests.test_six)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_recipe.py\", line 11, in test_six\n\
        \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\n\
        AssertionError: Lists differ: [200, 2] != [300, 3]\n\
        \n\
        First differing element 0:\n\
        200\n\
        300\n\
        \n\
        - [200, 2]\n\
        ?  ^    ^\n\
        \n\
        + [300, 3]\n\
        ?  ^    ^\n\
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
    latency: 0.133
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7f1fbd772d15a4cc
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_six (test_recipe.Tests.test_six)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_recipe.py\", line 11, in test_six\n\
        \    self.assertEqual(scale([200, 2], 4, 6), [300, 3])\n\
        AssertionError: Lists differ: [200, 2] != [300, 3]\n\
        \n\
        First differing element 0:\n\
        200\n\
        300\n\
        \n\
        - [200, 2]\n\
        ?  ^    ^\n\
        \n\
        + [300, 3]\n\
        ?  ^    ^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 12
