version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-543\",\"object\":\"chat.completion\",\"created\":1798374530,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read points.py and table.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify points.py to award one point for draws.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_league.py for any additional issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure no further modifications are needed in test_league.py.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass without errors.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":199,\"completion_tokens\":151,\"total_tokens\":350}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read points.py and table.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify points.py to award one point for draws.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_league.py for any additional issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure no further modifications are needed in test_league.py.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass without errors.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Planned step: Read points.py and table.py.\\n\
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
      string: "{\"id\":\"chatcmpl-775\",\"object\":\"chat.completion\",\"created\":1798374536,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"points.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":453,\"completion_tokens\":9,\"total_tokens\":462}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read points.py and table.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify points.py to award one point for draws.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_league.py for any additional issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure no further modifications are needed in test_league.py.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass without errors.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Planned step: Read points.py and table.py.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify points.py to award one point for draws.\\n\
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
      string: "{\"id\":\"chatcmpl-57\",\"object\":\"chat.completion\",\"created\":1798374539,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"points.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":534,\"completion_tokens\":9,\"total_tokens\":543}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read points.py and table.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify points.py to award one point for draws.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_league.py for any additional issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure no further modifications are needed in test_league.py.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass without errors.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Planned step: Read points.py and table.py.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify points.py to award one point for draws.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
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
      string: "{\"id\":\"chatcmpl-611\",\"object\":\"chat.completion\",\"created\":1798374681,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def points(wins, draws):\\n\
        \    total = wins * 3 + draws\\n\
        \    return total\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":570,\"completion_tokens\":27,\"total_tokens\":597}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read points.py and table.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify points.py to award one point for draws.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_league.py for any additional issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure no further modifications are needed in test_league.py.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass without errors.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Planned step: Read points.py and table.py.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify points.py to award one point for draws.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected points.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3 + draws\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved points.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\\n\
      \  File \\\"test_league.py\\\", line 12, in test_leader_has_most_points\\n\
      \    self.assertEqual(leader({\\\"Reds\\\": 9, \\\"Blues\\\": 4}), \\\"Reds\\\")\\n\
      AssertionError: 'Blues' != 'Reds'\\n\
      - Blues\\n\
      + Reds\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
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
      string: "{\"id\":\"chatcmpl-325\",\"object\":\"chat.completion\",\"created\":1798374697,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_league.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the comparison in leader function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":799,\"completion_tokens\":75,\"total_tokens\":874}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"table.py\", \"test_league.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read points.py and table.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify points.py to award one point for draws.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_league.py for any additional issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure no further modifications are needed in test_league.py.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass without errors.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Planned step: Read points.py and table.py.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify points.py to award one point for draws.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected points.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3 + draws\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved points.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\\n\
      \  File \\\"test_league.py\\\", line 12, in test_leader_has_most_points\\n\
      \    self.assertEqual(leader({\\\"Reds\\\": 9, \\\"Blues\\\": 4}), \\\"Reds\\\")\\n\
      AssertionError: 'Blues' != 'Reds'\\n\
      - Blues\\n\
      + Reds\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_league.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the comparison in leader function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\\n\
      \  File \\\"test_league.py\\\", line 12, in test_leader_has_most_points\\n\
      \    self.assertEqual(leader({\\\"Reds\\\": 9, \\\"Blues\\\": 4}), \\\"Reds\\\")\\n\
      AssertionError: 'Blues' != 'Reds'\\n\
      - Blues\\n\
      + Reds\\n\
      \\n\
      Planned step: Read test_league.py.\\n\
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
      string: "{\"id\":\"chatcmpl-605\",\"object\":\"chat.completion\",\"created\":1798374705,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"test_league.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1014,\"completion_tokens\":11,\"total_tokens\":1025}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read points.py and table.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify points.py to award one point for draws.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_league.py for any additional issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure no further modifications are needed in test_league.py.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass without errors.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Planned step: Read points.py and table.py.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify points.py to award one point for draws.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected points.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3 + draws\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved points.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\\n\
      \  File \\\"test_league.py\\\", line 12, in test_leader_has_most_points\\n\
      \    self.assertEqual(leader({\\\"Reds\\\": 9, \\\"Blues\\\": 4}), \\\"Reds\\\")\\n\
      AssertionError: 'Blues' != 'Reds'\\n\
      - Blues\\n\
      + Reds\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_league.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the comparison in leader function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\\n\
      \  File \\\"test_league.py\\\", line 12, in test_leader_has_most_points\\n\
      \    self.assertEqual(leader({\\\"Reds\\\": 9, \\\"Blues\\\": 4}), \\\"Reds\\\")\\n\
      AssertionError: 'Blues' != 'Reds'\\n\
      - Blues\\n\
      + Reds\\n\
      \\n\
      Planned step: Read test_league.py.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_league.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_league.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from points import points\\n\
      from table import leader\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_draws(self):\\n\
      \        self.assertEqual(points(2, 1), 7)\\n\
      \\n\
      \    def test_leader_has_most_points(self):\\n\
      \        self.assertEqual(leader({\\\"Reds\\\": 9, \\\"Blues\\\": 4}), \\\"Reds\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Correct the comparison in leader function.\\n\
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
      string: "{\"id\":\"chatcmpl-758\",\"object\":\"chat.completion\",\"created\":1798374713,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"table.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1159,\"completion_tokens\":9,\"total_tokens\":1168}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read points.py and table.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify points.py to award one point for draws.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_league.py for any additional issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure no further modifications are needed in test_league.py.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass without errors.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_draws (test_league.Tests.test_draws)\\n\
      \  File \\\"test_league.py\\\", line 9, in test_draws\\n\
      \    self.assertEqual(points(2, 1), 7)\\n\
      AssertionError: 6 != 7\\n\
      \\n\
      Planned step: Read points.py and table.py.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"points.py:\\n\
      ```\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify points.py to award one point for draws.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"points.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected points.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def points(wins, draws):\\n\
      \    total = wins * 3 + draws\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved points.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\\n\
      \  File \\\"test_league.py\\\", line 12, in test_leader_has_most_points\\n\
      \    self.assertEqual(leader({\\\"Reds\\\": 9, \\\"Blues\\\": 4}), \\\"Reds\\\")\\n\
      AssertionError: 'Blues' != 'Reds'\\n\
      - Blues\\n\
      + Reds\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_league.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the comparison in leader function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_leader_has_most_points (test_league.Tests.test_leader_has_most_points)\\n\
      \  File \\\"test_league.py\\\", line 12, in test_leader_has_most_points\\n\
      \    self.assertEqual(leader({\\\"Reds\\\": 9, \\\"Blues\\\": 4}), \\\"Reds\\\")\\n\
      AssertionError: 'Blues' != 'Reds'\\n\
      - Blues\\n\
      + Reds\\n\
      \\n\
      Planned step: Read test_league.py.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_league.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_league.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from points import points\\n\
      from table import leader\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_draws(self):\\n\
      \        self.assertEqual(points(2, 1), 7)\\n\
      \\n\
      \    def test_leader_has_most_points(self):\\n\
      \        self.assertEqual(leader({\\\"Reds\\\": 9, \\\"Blues\\\": 4}), \\\"Reds\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Correct the comparison in leader function.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"table.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"table.py:\\n\
      ```\\n\
      def leader(scores):\\n\
      \    teams = list(scores)\\n\
      \    return min(teams, key=scores.get)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected table.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-486\",\"object\":\"chat.completion\",\"created\":1798374720,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def leader(scores):\\n\
        \    teams = list(scores.keys())\\n\
        \    return max(teams, key=lambda team: scores[team])\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1230,\"completion_tokens\":35,\"total_tokens\":1265}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 20.386
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 5.821
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 3.377
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 3.579
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 16.013
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 7.408
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 7.915
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 7.599
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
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
  - order: 5
    role: Coder
    action: RunTests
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
  - order: 7
    role: Coder
    action: RunTests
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
  - order: 11
    role: Coder
    action: RunTests
    latency: 0.097
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 6683a21408fe4d6a
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 12
