version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-205\",\"object\":\"chat.completion\",\"created\":1798376200,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check recent calls list for sorting issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Change sort order to newest first.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":196,\"completion_tokens\":61,\"total_tokens\":257}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check recent calls list for sorting issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Change sort order to newest first.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Change sort order to newest first.\\n\
      \\n\
      calls.py:\\n\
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
      string: "{\"id\":\"chatcmpl-826\",\"object\":\"chat.completion\",\"created\":1798376210,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def recent(calls, count):\\n\
        \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
        \    return calls[-count:]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":455,\"completion_tokens\":27,\"total_tokens\":482}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check recent calls list for sorting issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Change sort order to newest first.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Change sort order to newest first.\\n\
      \\n\
      calls.py:\\n\
      ```\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored oldest first.\\\"\\\"\\\"\\n\
      \    return calls[:count]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected calls.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
      \    return calls[-count:]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved calls.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Bo'\\n\
      'Cy'\\n\
      - ['Bo', 'Cy']\\n\
      + ['Cy', 'Bo']\\n\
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
      string: "{\"id\":\"chatcmpl-64\",\"object\":\"chat.completion\",\"created\":1798376226,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Reverse sort order.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":697,\"completion_tokens\":51,\"total_tokens\":748}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check recent calls list for sorting issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Change sort order to newest first.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Change sort order to newest first.\\n\
      \\n\
      calls.py:\\n\
      ```\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored oldest first.\\\"\\\"\\\"\\n\
      \    return calls[:count]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected calls.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
      \    return calls[-count:]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved calls.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Bo'\\n\
      'Cy'\\n\
      - ['Bo', 'Cy']\\n\
      + ['Cy', 'Bo']\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Reverse sort order.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Bo'\\n\
      'Cy'\\n\
      - ['Bo', 'Cy']\\n\
      + ['Cy', 'Bo']\\n\
      \\n\
      Planned step: Reverse sort order.\\n\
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
      string: "{\"id\":\"chatcmpl-600\",\"object\":\"chat.completion\",\"created\":1798376236,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def recent(calls, count):\\n\
        \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
        \    return calls[-count:]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":901,\"completion_tokens\":27,\"total_tokens\":928}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check recent calls list for sorting issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Change sort order to newest first.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Change sort order to newest first.\\n\
      \\n\
      calls.py:\\n\
      ```\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored oldest first.\\\"\\\"\\\"\\n\
      \    return calls[:count]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected calls.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
      \    return calls[-count:]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved calls.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Bo'\\n\
      'Cy'\\n\
      - ['Bo', 'Cy']\\n\
      + ['Cy', 'Bo']\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Reverse sort order.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Bo'\\n\
      'Cy'\\n\
      - ['Bo', 'Cy']\\n\
      + ['Cy', 'Bo']\\n\
      \\n\
      Planned step: Reverse sort order.\\n\
      \\n\
      Reply with the whole corrected calls.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
      \    return calls[-count:]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so calls.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-592\",\"object\":\"chat.completion\",\"created\":1798376248,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Check for other potential issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1036,\"completion_tokens\":53,\"total_tokens\":1089}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check recent calls list for sorting issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Change sort order to newest first.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Change sort order to newest first.\\n\
      \\n\
      calls.py:\\n\
      ```\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored oldest first.\\\"\\\"\\\"\\n\
      \    return calls[:count]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected calls.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
      \    return calls[-count:]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved calls.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Bo'\\n\
      'Cy'\\n\
      - ['Bo', 'Cy']\\n\
      + ['Cy', 'Bo']\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Reverse sort order.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Bo'\\n\
      'Cy'\\n\
      - ['Bo', 'Cy']\\n\
      + ['Cy', 'Bo']\\n\
      \\n\
      Planned step: Reverse sort order.\\n\
      \\n\
      Reply with the whole corrected calls.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def recent(calls, count):\\n\
      \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
      \    return calls[-count:]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so calls.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Check for other potential issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_latest (test_calls.Tests.test_latest)\\n\
      \  File \\\"test_calls.py\\\", line 11, in test_latest\\n\
      \    self.assertEqual(recent([\\\"Al\\\", \\\"Bo\\\", \\\"Cy\\\"], 2), [\\\"Cy\\\", \\\"Bo\\\"])\\n\
      AssertionError: Lists differ: ['Bo', 'Cy'] != ['Cy', 'Bo']\\n\
      First differing element 0:\\n\
      'Bo'\\n\
      'Cy'\\n\
      - ['Bo', 'Cy']\\n\
      + ['Cy', 'Bo']\\n\
      \\n\
      Planned step: Check for other potential issues.\\n\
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
      string: "{\"id\":\"chatcmpl-39\",\"object\":\"chat.completion\",\"created\":1798376259,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def recent(calls, count):\\n\
        \    \\\"\\\"\\\"Calls are stored newest first.\\\"\\\"\\\"\\n\
        \    return sorted(calls)[-count:]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1244,\"completion_tokens\":30,\"total_tokens\":1274}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 9.492
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 9.879
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: _plan
    latency: 15.61
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: EditFile
    latency: 10.333
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: _plan
    latency: 11.345
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 11.334
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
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
    role: Coder
    action: RunTests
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
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.116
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
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.128
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 8f6c670b1e48e1c2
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
  count: 11
