version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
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
      string: "{\"id\":\"chatcmpl-482\",\"object\":\"chat.completion\",\"created\":1798374801,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test case.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect pantry.py for the error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to return 0 when item is not found.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix by running tests again.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for additional errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure all tests pass successfully.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests are passing.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":199,\"completion_tokens\":163,\"total_tokens\":362}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"pantry.py\", \"test_pantry.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test case.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect pantry.py for the error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to return 0 when item is not found.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix by running tests again.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for additional errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure all tests pass successfully.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests are passing.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_missing (test_pantry.Tests.test_missing)\\n\
      \  File \\\"test_pantry.py\\\", line 8, in test_missing\\n\
      \    self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \  File \\\"pantry.py\\\", line 2, in to_buy\\n\
      \    have = pantry[item]\\n\
      KeyError: 'egg'\\n\
      \\n\
      Planned step: Inspect pantry.py for the error.\\n\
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
      string: "{\"id\":\"chatcmpl-376\",\"object\":\"chat.completion\",\"created\":1798374811,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"pantry.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":490,\"completion_tokens\":10,\"total_tokens\":500}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test case.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect pantry.py for the error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to return 0 when item is not found.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix by running tests again.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for additional errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure all tests pass successfully.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests are passing.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_missing (test_pantry.Tests.test_missing)\\n\
      \  File \\\"test_pantry.py\\\", line 8, in test_missing\\n\
      \    self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \  File \\\"pantry.py\\\", line 2, in to_buy\\n\
      \    have = pantry[item]\\n\
      KeyError: 'egg'\\n\
      \\n\
      Planned step: Inspect pantry.py for the error.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"pantry.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"pantry.py:\\n\
      ```\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry[item]\\n\
      \    return max(0, needed - have)\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to return 0 when item is not found.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-974\",\"object\":\"chat.completion\",\"created\":1798374818,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def to_buy(pantry, item, needed):\\n\
        \    have = pantry.get(item, 0)\\n\
        \    return max(0, needed - have)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":588,\"completion_tokens\":41,\"total_tokens\":629}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test case.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect pantry.py for the error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to return 0 when item is not found.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix by running tests again.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for additional errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure all tests pass successfully.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests are passing.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_missing (test_pantry.Tests.test_missing)\\n\
      \  File \\\"test_pantry.py\\\", line 8, in test_missing\\n\
      \    self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \  File \\\"pantry.py\\\", line 2, in to_buy\\n\
      \    have = pantry[item]\\n\
      KeyError: 'egg'\\n\
      \\n\
      Planned step: Inspect pantry.py for the error.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"pantry.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"pantry.py:\\n\
      ```\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry[item]\\n\
      \    return max(0, needed - have)\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to return 0 when item is not found.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved pantry.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Check test_pantry.py for additional errors.\\n\
      \\n\
      test_pantry.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from pantry import to_buy\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_missing(self):\\n\
      \        self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \\n\
      \    def test_some(self):\\n\
      \        self.assertEqual(to_buy({\\\"egg\\\": 2}, \\\"egg\\\", 3), 1)\\n\
      ```\\n\
      \\n\
      Planned step: Ensure all tests pass successfully.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-508\",\"object\":\"chat.completion\",\"created\":1798374829,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def to_buy(pantry, item, needed):\\n\
        \    have = pantry.get(item, 0)\\n\
        \    return max(0, needed - have)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":791,\"completion_tokens\":41,\"total_tokens\":832}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test case.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect pantry.py for the error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to return 0 when item is not found.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix by running tests again.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for additional errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure all tests pass successfully.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests are passing.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_missing (test_pantry.Tests.test_missing)\\n\
      \  File \\\"test_pantry.py\\\", line 8, in test_missing\\n\
      \    self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \  File \\\"pantry.py\\\", line 2, in to_buy\\n\
      \    have = pantry[item]\\n\
      KeyError: 'egg'\\n\
      \\n\
      Planned step: Inspect pantry.py for the error.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"pantry.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"pantry.py:\\n\
      ```\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry[item]\\n\
      \    return max(0, needed - have)\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to return 0 when item is not found.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved pantry.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Check test_pantry.py for additional errors.\\n\
      \\n\
      test_pantry.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from pantry import to_buy\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_missing(self):\\n\
      \        self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \\n\
      \    def test_some(self):\\n\
      \        self.assertEqual(to_buy({\\\"egg\\\": 2}, \\\"egg\\\", 3), 1)\\n\
      ```\\n\
      \\n\
      Planned step: Ensure all tests pass successfully.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so pantry.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-845\",\"object\":\"chat.completion\",\"created\":1798374842,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify if necessary.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":941,\"completion_tokens\":73,\"total_tokens\":1014}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test case.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect pantry.py for the error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to return 0 when item is not found.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix by running tests again.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for additional errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure all tests pass successfully.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests are passing.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_missing (test_pantry.Tests.test_missing)\\n\
      \  File \\\"test_pantry.py\\\", line 8, in test_missing\\n\
      \    self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \  File \\\"pantry.py\\\", line 2, in to_buy\\n\
      \    have = pantry[item]\\n\
      KeyError: 'egg'\\n\
      \\n\
      Planned step: Inspect pantry.py for the error.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"pantry.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"pantry.py:\\n\
      ```\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry[item]\\n\
      \    return max(0, needed - have)\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to return 0 when item is not found.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved pantry.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Check test_pantry.py for additional errors.\\n\
      \\n\
      test_pantry.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from pantry import to_buy\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_missing(self):\\n\
      \        self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \\n\
      \    def test_some(self):\\n\
      \        self.assertEqual(to_buy({\\\"egg\\\": 2}, \\\"egg\\\", 3), 1)\\n\
      ```\\n\
      \\n\
      Planned step: Ensure all tests pass successfully.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so pantry.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify if necessary.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests pass.\\n\
      \\n\
      Planned step: Check test_pantry.py for errors.\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Modify if necessary.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-69\",\"object\":\"chat.completion\",\"created\":1798374850,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def to_buy(pantry, item, needed):\\n\
        \    have = pantry.get(item, 0)\\n\
        \    return max(0, needed - have)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1082,\"completion_tokens\":41,\"total_tokens\":1123}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test case.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect pantry.py for the error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to return 0 when item is not found.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix by running tests again.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for additional errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure all tests pass successfully.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests are passing.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_missing (test_pantry.Tests.test_missing)\\n\
      \  File \\\"test_pantry.py\\\", line 8, in test_missing\\n\
      \    self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \  File \\\"pantry.py\\\", line 2, in to_buy\\n\
      \    have = pantry[item]\\n\
      KeyError: 'egg'\\n\
      \\n\
      Planned step: Inspect pantry.py for the error.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"pantry.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"pantry.py:\\n\
      ```\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry[item]\\n\
      \    return max(0, needed - have)\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to return 0 when item is not found.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved pantry.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Check test_pantry.py for additional errors.\\n\
      \\n\
      test_pantry.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from pantry import to_buy\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_missing(self):\\n\
      \        self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \\n\
      \    def test_some(self):\\n\
      \        self.assertEqual(to_buy({\\\"egg\\\": 2}, \\\"egg\\\", 3), 1)\\n\
      ```\\n\
      \\n\
      Planned step: Ensure all tests pass successfully.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so pantry.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify if necessary.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests pass.\\n\
      \\n\
      Planned step: Check test_pantry.py for errors.\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Modify if necessary.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so pantry.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-821\",\"object\":\"chat.completion\",\"created\":1798374862,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify if necessary.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1232,\"completion_tokens\":73,\"total_tokens\":1305}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Looking up an item that is not in the pantry crashes. It should count as 0.\\n\
      \\n\
      Files: pantry.py, test_pantry.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test case.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect pantry.py for the error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to return 0 when item is not found.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix by running tests again.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for additional errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure all tests pass successfully.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests are passing.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_missing (test_pantry.Tests.test_missing)\\n\
      \  File \\\"test_pantry.py\\\", line 8, in test_missing\\n\
      \    self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \  File \\\"pantry.py\\\", line 2, in to_buy\\n\
      \    have = pantry[item]\\n\
      KeyError: 'egg'\\n\
      \\n\
      Planned step: Inspect pantry.py for the error.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"pantry.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"pantry.py:\\n\
      ```\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry[item]\\n\
      \    return max(0, needed - have)\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to return 0 when item is not found.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved pantry.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Check test_pantry.py for additional errors.\\n\
      \\n\
      test_pantry.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from pantry import to_buy\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_missing(self):\\n\
      \        self.assertEqual(to_buy({}, \\\"egg\\\", 3), 3)\\n\
      \\n\
      \    def test_some(self):\\n\
      \        self.assertEqual(to_buy({\\\"egg\\\": 2}, \\\"egg\\\", 3), 1)\\n\
      ```\\n\
      \\n\
      Planned step: Ensure all tests pass successfully.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so pantry.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify if necessary.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests pass.\\n\
      \\n\
      Planned step: Check test_pantry.py for errors.\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Modify if necessary.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def to_buy(pantry, item, needed):\\n\
      \    have = pantry.get(item, 0)\\n\
      \    return max(0, needed - have)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so pantry.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_pantry.py for errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify if necessary.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests pass.\\n\
      \\n\
      Planned step: Check test_pantry.py for errors.\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Modify if necessary.\\n\
      \\n\
      Reply with the whole corrected pantry.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-600\",\"object\":\"chat.completion\",\"created\":1798374870,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def to_buy(pantry, item, needed):\\n\
        \    have = pantry.get(item, 0)\\n\
        \    return max(0, needed - have)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1373,\"completion_tokens\":41,\"total_tokens\":1414}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 18.345
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 9.618
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 7.621
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: EditFile
    latency: 10.831
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 13.086
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 7.499
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: _plan
    latency: 12.142
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: EditFile
    latency: 7.983
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.105
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: e57ddd4b4661b9f1
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_missing (test_pantry.Tests.test_missing)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_pantry.py\", line 8, in test_missing\n\
        \    self.assertEqual(to_buy({}, \"egg\", 3), 3)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/pantry.py\", line 2, in to_buy\n\
        \    have = pantry[item]\n\
        \           ~~~~~~^^^^^^\n\
        KeyError: 'egg'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.108
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b89d7ab423075d70
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  - order: 7
    role: Coder
    action: RunTests
    latency: 0.076
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b89d7ab423075d70
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.07
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b89d7ab423075d70
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 12
