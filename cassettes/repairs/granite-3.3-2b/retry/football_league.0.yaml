version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"points.py\", \"table.py\", \"test_league.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A draw earns no points in the league table. It should earn one.\\n\
      \\n\
      Files: points.py, table.py, test_league.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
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
      string: "{\"id\":\"chatcmpl-112\",\"object\":\"chat.completion\",\"created\":1798374416,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"points.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":11,\"total_tokens\":213}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"points.py\", \"table.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A draw earns no points in the league table. It should earn one.\\n\
      \\n\
      Files: points.py, table.py, test_league.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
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
      string: "{\"id\":\"chatcmpl-611\",\"object\":\"chat.completion\",\"created\":1798374421,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"points.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":265,\"completion_tokens\":10,\"total_tokens\":275}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A draw earns no points in the league table. It should earn one.\\n\
      \\n\
      Files: points.py, table.py, test_league.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected points.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-410\",\"object\":\"chat.completion\",\"created\":1798374431,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def points(wins, draws):\\n\
        \    total = wins * 3 + draws\\n\
        \    return total\\n\
        ```\\n\
        \\n\
        Explanation: The original function calculated points only from wins, ignoring draws. To fix this, I added the draws to the total points calculation. Now, each draw earns one point, in addition to the three points for each win.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":302,\"completion_tokens\":78,\"total_tokens\":380}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"points.py\", \"table.py\", \"test_league.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A draw earns no points in the league table. It should earn one.\\n\
      \\n\
      Files: points.py, table.py, test_league.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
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
      string: "{\"id\":\"chatcmpl-218\",\"object\":\"chat.completion\",\"created\":1798374725,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"points.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":11,\"total_tokens\":213}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"points.py\", \"table.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A draw earns no points in the league table. It should earn one.\\n\
      \\n\
      Files: points.py, table.py, test_league.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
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
      string: "{\"id\":\"chatcmpl-390\",\"object\":\"chat.completion\",\"created\":1798374728,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"points.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":265,\"completion_tokens\":10,\"total_tokens\":275}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A draw earns no points in the league table. It should earn one.\\n\
      \\n\
      Files: points.py, table.py, test_league.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected points.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-436\",\"object\":\"chat.completion\",\"created\":1798374736,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def points(wins, draws):\\n\
        \    total = wins * 3 + draws\\n\
        \    return total\\n\
        ```\\n\
        \\n\
        {\\n\
        \  \\\"corrected_points_py\\\": \\\"def points(wins, draws):\\\\n    total = wins * 3 + draws\\\\n    return total\\\"\\n\
        }\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":302,\"completion_tokens\":66,\"total_tokens\":368}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"points.py\", \"table.py\", \"test_league.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A draw earns no points in the league table. It should earn one.\\n\
      \\n\
      Files: points.py, table.py, test_league.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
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
      string: "{\"id\":\"chatcmpl-419\",\"object\":\"chat.completion\",\"created\":1798374737,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"points.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":11,\"total_tokens\":213}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"points.py\", \"table.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A draw earns no points in the league table. It should earn one.\\n\
      \\n\
      Files: points.py, table.py, test_league.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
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
      string: "{\"id\":\"chatcmpl-343\",\"object\":\"chat.completion\",\"created\":1798374741,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"points.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":265,\"completion_tokens\":10,\"total_tokens\":275}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A draw earns no points in the league table. It should earn one.\\n\
      \\n\
      Files: points.py, table.py, test_league.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected points.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-426\",\"object\":\"chat.completion\",\"created\":1798374748,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def points(wins, draws):\\n\
        \    total = wins * 3 + draws\\n\
        \    return total\\n\
        ```\\n\
        \\n\
        {\\n\
        \  \\\"corrected_points_py\\\": \\\"def points(wins, draws):\\\\n    total = wins * 3 + draws\\\\n    return total\\\"\\n\
        }\\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":302,\"completion_tokens\":67,\"total_tokens\":369}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 10.116
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 4.289
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 10.362
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 3.904
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 3.225
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 7.933
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 1.441
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 3.077
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 7.897
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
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
      files: 828616b17c8683e8
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_draws (test_league.Tests.test_draws)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_league.py\", line 9, in test_draws\n\
        \    self.assertEqual(points(2, 1), 7)\n\
        AssertionError: 6 != 7\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: ''
    action: ''
    latency: 0.097
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 3e5657aed0ab205e
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_league.py\", line 12, in test_leader_has_most_points\n\
        \    self.assertEqual(leader({\"Reds\": 9, \"Blues\": 4}), \"Reds\")\n\
        AssertionError: 'Blues' != 'Reds'\n\
        - Blues\n\
        + Reds\n\
        \n\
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
    latency: 0.098
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 828616b17c8683e8
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_draws (test_league.Tests.test_draws)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_league.py\", line 9, in test_draws\n\
        \    self.assertEqual(points(2, 1), 7)\n\
        AssertionError: 6 != 7\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: ''
    action: ''
    latency: 0.074
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 3e5657aed0ab205e
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_league.py\", line 12, in test_leader_has_most_points\n\
        \    self.assertEqual(leader({\"Reds\": 9, \"Blues\": 4}), \"Reds\")\n\
        AssertionError: 'Blues' != 'Reds'\n\
        - Blues\n\
        + Reds\n\
        \n\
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
    latency: 0.112
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 828616b17c8683e8
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_draws (test_league.Tests.test_draws)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_league.py\", line 9, in test_draws\n\
        \    self.assertEqual(points(2, 1), 7)\n\
        AssertionError: 6 != 7\n\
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
    latency: 0.111
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 3e5657aed0ab205e
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_league.py\", line 12, in test_leader_has_most_points\n\
        \    self.assertEqual(leader({\"Reds\": 9, \"Blues\": 4}), \"Reds\")\n\
        AssertionError: 'Blues' != 'Reds'\n\
        - Blues\n\
        + Reds\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 15
