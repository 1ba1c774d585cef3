version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A stay is billed for one night too many. The day of departure should not count.\\n\
      \\n\
      Files: stay.py, test_stay.py\\n\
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
      string: "{\"id\":\"chatcmpl-834\",\"object\":\"chat.completion\",\"created\":1798371210,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze failing test cases\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the code for night billing\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":198,\"completion_tokens\":70,\"total_tokens\":268}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"stay.py\", \"test_stay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A stay is billed for one night too many. The day of departure should not count.\\n\
      \\n\
      Files: stay.py, test_stay.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze failing test cases\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the code for night billing\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_one_night (test_stay.Tests.test_one_night)\\n\
      \  File \\\"test_stay.py\\\", line 8, in test_one_night\\n\
      \    self.assertEqual(cost(3, 4, 80), 80)\\n\
      AssertionError: 160 != 80\\n\
      \\n\
      Planned step: Analyze failing test cases\\n\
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
      string: "{\"id\":\"chatcmpl-977\",\"object\":\"chat.completion\",\"created\":1798371215,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"test_stay.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":382,\"completion_tokens\":12,\"total_tokens\":394}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A stay is billed for one night too many. The day of departure should not count.\\n\
      \\n\
      Files: stay.py, test_stay.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze failing test cases\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the code for night billing\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_one_night (test_stay.Tests.test_one_night)\\n\
      \  File \\\"test_stay.py\\\", line 8, in test_one_night\\n\
      \    self.assertEqual(cost(3, 4, 80), 80)\\n\
      AssertionError: 160 != 80\\n\
      \\n\
      Planned step: Analyze failing test cases\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_stay.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_stay.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from stay import cost\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_one_night(self):\\n\
      \        self.assertEqual(cost(3, 4, 80), 80)\\n\
      \\n\
      \    def test_three_nights(self):\\n\
      \        self.assertEqual(cost(10, 13, 50), 150)\\n\
      ```\\n\
      \\n\
      Planned step: Correct the code for night billing\\n\
      \\n\
      stay.py:\\n\
      ```\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected stay.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-739\",\"object\":\"chat.completion\",\"created\":1798371225,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def cost(arrive, leave, rate):\\n\
        \    nights = leave - arrive + 1\\n\
        \    return nights * rate\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":567,\"completion_tokens\":33,\"total_tokens\":600}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A stay is billed for one night too many. The day of departure should not count.\\n\
      \\n\
      Files: stay.py, test_stay.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze failing test cases\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the code for night billing\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_one_night (test_stay.Tests.test_one_night)\\n\
      \  File \\\"test_stay.py\\\", line 8, in test_one_night\\n\
      \    self.assertEqual(cost(3, 4, 80), 80)\\n\
      AssertionError: 160 != 80\\n\
      \\n\
      Planned step: Analyze failing test cases\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_stay.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_stay.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from stay import cost\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_one_night(self):\\n\
      \        self.assertEqual(cost(3, 4, 80), 80)\\n\
      \\n\
      \    def test_three_nights(self):\\n\
      \        self.assertEqual(cost(10, 13, 50), 150)\\n\
      ```\\n\
      \\n\
      Planned step: Correct the code for night billing\\n\
      \\n\
      stay.py:\\n\
      ```\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected stay.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so stay.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-213\",\"object\":\"chat.completion\",\"created\":1798371237,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify test results\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Identify error in test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust cost function as needed\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":708,\"completion_tokens\":69,\"total_tokens\":777}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A stay is billed for one night too many. The day of departure should not count.\\n\
      \\n\
      Files: stay.py, test_stay.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze failing test cases\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the code for night billing\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_one_night (test_stay.Tests.test_one_night)\\n\
      \  File \\\"test_stay.py\\\", line 8, in test_one_night\\n\
      \    self.assertEqual(cost(3, 4, 80), 80)\\n\
      AssertionError: 160 != 80\\n\
      \\n\
      Planned step: Analyze failing test cases\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_stay.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_stay.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from stay import cost\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_one_night(self):\\n\
      \        self.assertEqual(cost(3, 4, 80), 80)\\n\
      \\n\
      \    def test_three_nights(self):\\n\
      \        self.assertEqual(cost(10, 13, 50), 150)\\n\
      ```\\n\
      \\n\
      Planned step: Correct the code for night billing\\n\
      \\n\
      stay.py:\\n\
      ```\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected stay.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so stay.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify test results\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Identify error in test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust cost function as needed\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_one_night (test_stay.Tests.test_one_night)\\n\
      \  File \\\"test_stay.py\\\", line 8, in test_one_night\\n\
      \    self.assertEqual(cost(3, 4, 80), 80)\\n\
      AssertionError: 160 != 80\\n\
      \\n\
      Planned step: Identify error in test case\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Adjust cost function as needed\\n\
      \\n\
      Reply with the whole corrected stay.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-415\",\"object\":\"chat.completion\",\"created\":1798371247,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def cost(arrive, leave, rate):\\n\
        \    nights = leave - arrive + 1\\n\
        \    return nights * rate / 2\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":914,\"completion_tokens\":36,\"total_tokens\":950}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A stay is billed for one night too many. The day of departure should not count.\\n\
      \\n\
      Files: stay.py, test_stay.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze failing test cases\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the code for night billing\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_one_night (test_stay.Tests.test_one_night)\\n\
      \  File \\\"test_stay.py\\\", line 8, in test_one_night\\n\
      \    self.assertEqual(cost(3, 4, 80), 80)\\n\
      AssertionError: 160 != 80\\n\
      \\n\
      Planned step: Analyze failing test cases\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_stay.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_stay.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from stay import cost\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_one_night(self):\\n\
      \        self.assertEqual(cost(3, 4, 80), 80)\\n\
      \\n\
      \    def test_three_nights(self):\\n\
      \        self.assertEqual(cost(10, 13, 50), 150)\\n\
      ```\\n\
      \\n\
      Planned step: Correct the code for night billing\\n\
      \\n\
      stay.py:\\n\
      ```\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected stay.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so stay.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify test results\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Identify error in test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust cost function as needed\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_one_night (test_stay.Tests.test_one_night)\\n\
      \  File \\\"test_stay.py\\\", line 8, in test_one_night\\n\
      \    self.assertEqual(cost(3, 4, 80), 80)\\n\
      AssertionError: 160 != 80\\n\
      \\n\
      Planned step: Identify error in test case\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Adjust cost function as needed\\n\
      \\n\
      Reply with the whole corrected stay.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate / 2\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved stay.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_three_nights (test_stay.Tests.test_three_nights)\\n\
      \  File \\\"test_stay.py\\\", line 11, in test_three_nights\\n\
      \    self.assertEqual(cost(10, 13, 50), 150)\\n\
      AssertionError: 100.0 != 150\\n\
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
      string: "{\"id\":\"chatcmpl-680\",\"object\":\"chat.completion\",\"created\":1798371264,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify test results\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Identify error in test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust cost function as needed\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1138,\"completion_tokens\":69,\"total_tokens\":1207}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A stay is billed for one night too many. The day of departure should not count.\\n\
      \\n\
      Files: stay.py, test_stay.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze failing test cases\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the code for night billing\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_one_night (test_stay.Tests.test_one_night)\\n\
      \  File \\\"test_stay.py\\\", line 8, in test_one_night\\n\
      \    self.assertEqual(cost(3, 4, 80), 80)\\n\
      AssertionError: 160 != 80\\n\
      \\n\
      Planned step: Analyze failing test cases\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_stay.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_stay.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from stay import cost\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_one_night(self):\\n\
      \        self.assertEqual(cost(3, 4, 80), 80)\\n\
      \\n\
      \    def test_three_nights(self):\\n\
      \        self.assertEqual(cost(10, 13, 50), 150)\\n\
      ```\\n\
      \\n\
      Planned step: Correct the code for night billing\\n\
      \\n\
      stay.py:\\n\
      ```\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected stay.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so stay.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify test results\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Identify error in test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust cost function as needed\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_one_night (test_stay.Tests.test_one_night)\\n\
      \  File \\\"test_stay.py\\\", line 8, in test_one_night\\n\
      \    self.assertEqual(cost(3, 4, 80), 80)\\n\
      AssertionError: 160 != 80\\n\
      \\n\
      Planned step: Identify error in test case\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Adjust cost function as needed\\n\
      \\n\
      Reply with the whole corrected stay.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def cost(arrive, leave, rate):\\n\
      \    nights = leave - arrive + 1\\n\
      \    return nights * rate / 2\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved stay.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_three_nights (test_stay.Tests.test_three_nights)\\n\
      \  File \\\"test_stay.py\\\", line 11, in test_three_nights\\n\
      \    self.assertEqual(cost(10, 13, 50), 150)\\n\
      AssertionError: 100.0 != 150\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify test results\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Identify error in test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust cost function as needed\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_three_nights (test_stay.Tests.test_three_nights)\\n\
      \  File \\\"test_stay.py\\\", line 11, in test_three_nights\\n\
      \    self.assertEqual(cost(10, 13, 50), 150)\\n\
      AssertionError: 100.0 != 150\\n\
      \\n\
      Planned step: Identify error in test case\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Adjust cost function as needed\\n\
      \\n\
      Reply with the whole corrected stay.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-917\",\"object\":\"chat.completion\",\"created\":1798371276,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def cost(arrive, leave, rate):\\n\
        \    nights = leave - arrive + 1\\n\
        \    return (nights * rate) / 2\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1354,\"completion_tokens\":38,\"total_tokens\":1392}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 9.133
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 4.887
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 9.739
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: _plan
    latency: 12.375
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: EditFile
    latency: 9.692
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: _plan
    latency: 17.416
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 11.418
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.08
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 484e6518b4572795
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_one_night (test_stay.Tests.test_one_night)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_stay.py\", line 8, in test_one_night\n\
        \    self.assertEqual(cost(3, 4, 80), 80)\n\
        AssertionError: 160 != 80\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.079
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 484e6518b4572795
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_one_night (test_stay.Tests.test_one_night)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_stay.py\", line 8, in test_one_night\n\
        \    self.assertEqual(cost(3, 4, 80), 80)\n\
        AssertionError: 160 != 80\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 7
    role: Coder
    action: RunTests
    latency: 0.089
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 63e9ea7162a5e112
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_three_nights (test_stay.Tests.test_three_nights)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_stay.py\", line 11, in test_three_nights\n\
        \    self.assertEqual(cost(10, 13, 50), 150)\n\
        AssertionError: 100.0 != 150\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: Coder
    action: RunTests
    latency: 0.119
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 63e9ea7162a5e112
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_three_nights (test_stay.Tests.test_three_nights)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_stay.py\", line 11, in test_three_nights\n\
        \    self.assertEqual(cost(10, 13, 50), 150)\n\
        AssertionError: 100.0 != 150\n\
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
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: cd9fc943d991ee12
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_three_nights (test_stay.Tests.test_three_nights)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_stay.py\", line 11, in test_three_nights\n\
        \    self.assertEqual(cost(10, 13, 50), 150)\n\
        AssertionError: 100.0 != 150\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 12
