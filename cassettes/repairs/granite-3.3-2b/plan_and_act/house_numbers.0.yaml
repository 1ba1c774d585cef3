version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-451\",\"object\":\"chat.completion\",\"created\":1798377793,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze post.py for the issue\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the order of house visits\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":199,\"completion_tokens\":74,\"total_tokens\":273}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze post.py for the issue\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the order of house visits\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_long (test_post.Tests.test_long)\\n\
      \  File \\\"test_post.py\\\", line 8, in test_long\\n\
      \    self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      AssertionError: '10,2,7' != '2,7,10'\\n\
      - 10,2,7\\n\
      + 2,7,10\\n\
      \\n\
      Planned step: Analyze post.py for the issue\\n\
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
      string: "{\"id\":\"chatcmpl-51\",\"object\":\"chat.completion\",\"created\":1798377801,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"post.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":411,\"completion_tokens\":9,\"total_tokens\":420}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze post.py for the issue\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the order of house visits\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_long (test_post.Tests.test_long)\\n\
      \  File \\\"test_post.py\\\", line 8, in test_long\\n\
      \    self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      AssertionError: '10,2,7' != '2,7,10'\\n\
      - 10,2,7\\n\
      + 2,7,10\\n\
      \\n\
      Planned step: Analyze post.py for the issue\\n\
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
      Planned step: Fix the order of house visits\\n\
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
      string: "{\"id\":\"chatcmpl-138\",\"object\":\"chat.completion\",\"created\":1798377809,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def route(line):\\n\
        \    houses = line.split(\\\",\\\")\\n\
        \    return \\\",\\\".join(sorted(houses, reverse=True))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":495,\"completion_tokens\":34,\"total_tokens\":529}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze post.py for the issue\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the order of house visits\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_long (test_post.Tests.test_long)\\n\
      \  File \\\"test_post.py\\\", line 8, in test_long\\n\
      \    self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      AssertionError: '10,2,7' != '2,7,10'\\n\
      - 10,2,7\\n\
      + 2,7,10\\n\
      \\n\
      Planned step: Analyze post.py for the issue\\n\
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
      Planned step: Fix the order of house visits\\n\
      \\n\
      Reply with the whole corrected post.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def route(line):\\n\
      \    houses = line.split(\\\",\\\")\\n\
      \    return \\\",\\\".join(sorted(houses, reverse=True))\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved post.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_long (test_post.Tests.test_long)\\n\
      \  File \\\"test_post.py\\\", line 8, in test_long\\n\
      \    self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      AssertionError: '7,2,10' != '2,7,10'\\n\
      - 7,2,10\\n\
      + 2,7,10\\n\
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
      string: "{\"id\":\"chatcmpl-940\",\"object\":\"chat.completion\",\"created\":1798377826,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify new fix passed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_post.py for further issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust comparison if necessary\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":728,\"completion_tokens\":58,\"total_tokens\":786}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze post.py for the issue\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the order of house visits\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes passed all tests\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_long (test_post.Tests.test_long)\\n\
      \  File \\\"test_post.py\\\", line 8, in test_long\\n\
      \    self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      AssertionError: '10,2,7' != '2,7,10'\\n\
      - 10,2,7\\n\
      + 2,7,10\\n\
      \\n\
      Planned step: Analyze post.py for the issue\\n\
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
      Planned step: Fix the order of house visits\\n\
      \\n\
      Reply with the whole corrected post.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def route(line):\\n\
      \    houses = line.split(\\\",\\\")\\n\
      \    return \\\",\\\".join(sorted(houses, reverse=True))\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved post.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_long (test_post.Tests.test_long)\\n\
      \  File \\\"test_post.py\\\", line 8, in test_long\\n\
      \    self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      AssertionError: '7,2,10' != '2,7,10'\\n\
      - 7,2,10\\n\
      + 2,7,10\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify new fix passed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check test_post.py for further issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust comparison if necessary\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_long (test_post.Tests.test_long)\\n\
      \  File \\\"test_post.py\\\", line 8, in test_long\\n\
      \    self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      AssertionError: '7,2,10' != '2,7,10'\\n\
      - 7,2,10\\n\
      + 2,7,10\\n\
      \\n\
      Planned step: Check test_post.py for further issues\\n\
      \\n\
      test_post.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from post import route\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_long(self):\\n\
      \        self.assertEqual(route(\\\"10,2,7\\\"), \\\"2,7,10\\\")\\n\
      \\n\
      \    def test_short(self):\\n\
      \        self.assertEqual(route(\\\"3,1\\\"), \\\"1,3\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Adjust comparison if necessary\\n\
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
      string: "{\"id\":\"chatcmpl-379\",\"object\":\"chat.completion\",\"created\":1798377842,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def route(line):\\n\
        \    houses = line.split(\\\",\\\")\\n\
        \    return \\\",\\\".join(sorted(houses, reverse=True)))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1021,\"completion_tokens\":34,\"total_tokens\":1055}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 11.443
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 7.343
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 8.358
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _plan
    latency: 17.284
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 15.354
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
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
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.103
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 4806c4461519501a
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_long (test_post.Tests.test_long)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_post.py\", line 8, in test_long\n\
        \    self.assertEqual(route(\"10,2,7\"), \"2,7,10\")\n\
        AssertionError: '7,2,10' != '2,7,10'\n\
        - 7,2,10\n\
        + 2,7,10\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 6
    role: Coder
    action: RunTests
    latency: 0.095
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 4806c4461519501a
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_long (test_post.Tests.test_long)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_post.py\", line 8, in test_long\n\
        \    self.assertEqual(route(\"10,2,7\"), \"2,7,10\")\n\
        AssertionError: '7,2,10' != '2,7,10'\n\
        - 7,2,10\n\
        + 2,7,10\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 8
