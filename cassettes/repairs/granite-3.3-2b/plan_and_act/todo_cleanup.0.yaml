version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Clearing finished jobs leaves some behind when two are next to each other. All finished jobs should go.\\n\
      \\n\
      Files: test_todo.py, todo.py\\n\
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
      string: "{\"id\":\"chatcmpl-552\",\"object\":\"chat.completion\",\"created\":1798378181,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failing test cases.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to clear finished jobs correctly.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes, ensuring all failed tests pass.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize the code for correct functionality.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":198,\"completion_tokens\":99,\"total_tokens\":297}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_todo.py\", \"todo.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Clearing finished jobs leaves some behind when two are next to each other. All finished jobs should go.\\n\
      \\n\
      Files: test_todo.py, todo.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failing test cases.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to clear finished jobs correctly.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes, ensuring all failed tests pass.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize the code for correct functionality.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_neighbours (test_todo.Tests.test_neighbours)\\n\
      \  File \\\"test_todo.py\\\", line 8, in test_neighbours\\n\
      \    self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      AssertionError: Lists differ: ['dust', 'cook'] != ['cook']\\n\
      First differing element 0:\\n\
      'dust'\\n\
      'cook'\\n\
      First list contains 1 additional elements.\\n\
      First extra element 1:\\n\
      'cook'\\n\
      - ['dust', 'cook']\\n\
      + ['cook']\\n\
      \\n\
      Planned step: Examine failing test cases.\\n\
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
      string: "{\"id\":\"chatcmpl-101\",\"object\":\"chat.completion\",\"created\":1798378196,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"test_todo.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":466,\"completion_tokens\":11,\"total_tokens\":477}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Clearing finished jobs leaves some behind when two are next to each other. All finished jobs should go.\\n\
      \\n\
      Files: test_todo.py, todo.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failing test cases.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to clear finished jobs correctly.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes, ensuring all failed tests pass.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize the code for correct functionality.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_neighbours (test_todo.Tests.test_neighbours)\\n\
      \  File \\\"test_todo.py\\\", line 8, in test_neighbours\\n\
      \    self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      AssertionError: Lists differ: ['dust', 'cook'] != ['cook']\\n\
      First differing element 0:\\n\
      'dust'\\n\
      'cook'\\n\
      First list contains 1 additional elements.\\n\
      First extra element 1:\\n\
      'cook'\\n\
      - ['dust', 'cook']\\n\
      + ['cook']\\n\
      \\n\
      Planned step: Examine failing test cases.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_todo.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_todo.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from todo import clear\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_neighbours(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      \\n\
      \    def test_none_done(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\"], []), [\\\"mop\\\"])\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to clear finished jobs correctly.\\n\
      \\n\
      todo.py:\\n\
      ```\\n\
      def clear(jobs, done):\\n\
      \    for job in jobs:\\n\
      \        if job in done:\\n\
      \            jobs.remove(job)\\n\
      \    return jobs\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-415\",\"object\":\"chat.completion\",\"created\":1798378208,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clear(jobs, done):\\n\
        \    return [job for job in jobs if job not in done]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":648,\"completion_tokens\":27,\"total_tokens\":675}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Clearing finished jobs leaves some behind when two are next to each other. All finished jobs should go.\\n\
      \\n\
      Files: test_todo.py, todo.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failing test cases.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to clear finished jobs correctly.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes, ensuring all failed tests pass.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize the code for correct functionality.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_neighbours (test_todo.Tests.test_neighbours)\\n\
      \  File \\\"test_todo.py\\\", line 8, in test_neighbours\\n\
      \    self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      AssertionError: Lists differ: ['dust', 'cook'] != ['cook']\\n\
      First differing element 0:\\n\
      'dust'\\n\
      'cook'\\n\
      First list contains 1 additional elements.\\n\
      First extra element 1:\\n\
      'cook'\\n\
      - ['dust', 'cook']\\n\
      + ['cook']\\n\
      \\n\
      Planned step: Examine failing test cases.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_todo.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_todo.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from todo import clear\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_neighbours(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      \\n\
      \    def test_none_done(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\"], []), [\\\"mop\\\"])\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to clear finished jobs correctly.\\n\
      \\n\
      todo.py:\\n\
      ```\\n\
      def clear(jobs, done):\\n\
      \    for job in jobs:\\n\
      \        if job in done:\\n\
      \            jobs.remove(job)\\n\
      \    return jobs\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved todo.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Finalize the code for correct functionality.\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-536\",\"object\":\"chat.completion\",\"created\":1798378215,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clear(jobs, done):\\n\
        \    return [job for job in jobs if job not in done]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":729,\"completion_tokens\":27,\"total_tokens\":756}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Clearing finished jobs leaves some behind when two are next to each other. All finished jobs should go.\\n\
      \\n\
      Files: test_todo.py, todo.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failing test cases.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to clear finished jobs correctly.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes, ensuring all failed tests pass.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize the code for correct functionality.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_neighbours (test_todo.Tests.test_neighbours)\\n\
      \  File \\\"test_todo.py\\\", line 8, in test_neighbours\\n\
      \    self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      AssertionError: Lists differ: ['dust', 'cook'] != ['cook']\\n\
      First differing element 0:\\n\
      'dust'\\n\
      'cook'\\n\
      First list contains 1 additional elements.\\n\
      First extra element 1:\\n\
      'cook'\\n\
      - ['dust', 'cook']\\n\
      + ['cook']\\n\
      \\n\
      Planned step: Examine failing test cases.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_todo.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_todo.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from todo import clear\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_neighbours(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      \\n\
      \    def test_none_done(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\"], []), [\\\"mop\\\"])\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to clear finished jobs correctly.\\n\
      \\n\
      todo.py:\\n\
      ```\\n\
      def clear(jobs, done):\\n\
      \    for job in jobs:\\n\
      \        if job in done:\\n\
      \            jobs.remove(job)\\n\
      \    return jobs\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved todo.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Finalize the code for correct functionality.\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so todo.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-236\",\"object\":\"chat.completion\",\"created\":1798378233,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_todo.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Verify todo.py code matches expectations.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass with the updated code.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":864,\"completion_tokens\":70,\"total_tokens\":934}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Clearing finished jobs leaves some behind when two are next to each other. All finished jobs should go.\\n\
      \\n\
      Files: test_todo.py, todo.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failing test cases.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to clear finished jobs correctly.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes, ensuring all failed tests pass.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize the code for correct functionality.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_neighbours (test_todo.Tests.test_neighbours)\\n\
      \  File \\\"test_todo.py\\\", line 8, in test_neighbours\\n\
      \    self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      AssertionError: Lists differ: ['dust', 'cook'] != ['cook']\\n\
      First differing element 0:\\n\
      'dust'\\n\
      'cook'\\n\
      First list contains 1 additional elements.\\n\
      First extra element 1:\\n\
      'cook'\\n\
      - ['dust', 'cook']\\n\
      + ['cook']\\n\
      \\n\
      Planned step: Examine failing test cases.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_todo.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_todo.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from todo import clear\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_neighbours(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      \\n\
      \    def test_none_done(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\"], []), [\\\"mop\\\"])\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to clear finished jobs correctly.\\n\
      \\n\
      todo.py:\\n\
      ```\\n\
      def clear(jobs, done):\\n\
      \    for job in jobs:\\n\
      \        if job in done:\\n\
      \            jobs.remove(job)\\n\
      \    return jobs\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved todo.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Finalize the code for correct functionality.\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so todo.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_todo.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Verify todo.py code matches expectations.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass with the updated code.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Review test_todo.py for any discrepancies.\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Verify todo.py code matches expectations.\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-161\",\"object\":\"chat.completion\",\"created\":1798378245,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clear(jobs, done):\\n\
        \    return [job for job in jobs if job not in done]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1001,\"completion_tokens\":27,\"total_tokens\":1028}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Clearing finished jobs leaves some behind when two are next to each other. All finished jobs should go.\\n\
      \\n\
      Files: test_todo.py, todo.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failing test cases.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to clear finished jobs correctly.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes, ensuring all failed tests pass.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize the code for correct functionality.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_neighbours (test_todo.Tests.test_neighbours)\\n\
      \  File \\\"test_todo.py\\\", line 8, in test_neighbours\\n\
      \    self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      AssertionError: Lists differ: ['dust', 'cook'] != ['cook']\\n\
      First differing element 0:\\n\
      'dust'\\n\
      'cook'\\n\
      First list contains 1 additional elements.\\n\
      First extra element 1:\\n\
      'cook'\\n\
      - ['dust', 'cook']\\n\
      + ['cook']\\n\
      \\n\
      Planned step: Examine failing test cases.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_todo.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_todo.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from todo import clear\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_neighbours(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      \\n\
      \    def test_none_done(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\"], []), [\\\"mop\\\"])\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to clear finished jobs correctly.\\n\
      \\n\
      todo.py:\\n\
      ```\\n\
      def clear(jobs, done):\\n\
      \    for job in jobs:\\n\
      \        if job in done:\\n\
      \            jobs.remove(job)\\n\
      \    return jobs\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved todo.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Finalize the code for correct functionality.\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so todo.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_todo.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Verify todo.py code matches expectations.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass with the updated code.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Review test_todo.py for any discrepancies.\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Verify todo.py code matches expectations.\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so todo.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-990\",\"object\":\"chat.completion\",\"created\":1798378260,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Re-examine test_todo.py for any oversight.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure todo.py code aligns with expectations.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Validate all tests pass post-adjustments.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1136,\"completion_tokens\":72,\"total_tokens\":1208}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Clearing finished jobs leaves some behind when two are next to each other. All finished jobs should go.\\n\
      \\n\
      Files: test_todo.py, todo.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failing test cases.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify code to clear finished jobs correctly.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes, ensuring all failed tests pass.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize the code for correct functionality.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_neighbours (test_todo.Tests.test_neighbours)\\n\
      \  File \\\"test_todo.py\\\", line 8, in test_neighbours\\n\
      \    self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      AssertionError: Lists differ: ['dust', 'cook'] != ['cook']\\n\
      First differing element 0:\\n\
      'dust'\\n\
      'cook'\\n\
      First list contains 1 additional elements.\\n\
      First extra element 1:\\n\
      'cook'\\n\
      - ['dust', 'cook']\\n\
      + ['cook']\\n\
      \\n\
      Planned step: Examine failing test cases.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_todo.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_todo.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from todo import clear\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_neighbours(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\", \\\"dust\\\", \\\"cook\\\"], [\\\"mop\\\", \\\"dust\\\"]), [\\\"cook\\\"])\\n\
      \\n\
      \    def test_none_done(self):\\n\
      \        self.assertEqual(clear([\\\"mop\\\"], []), [\\\"mop\\\"])\\n\
      ```\\n\
      \\n\
      Planned step: Modify code to clear finished jobs correctly.\\n\
      \\n\
      todo.py:\\n\
      ```\\n\
      def clear(jobs, done):\\n\
      \    for job in jobs:\\n\
      \        if job in done:\\n\
      \            jobs.remove(job)\\n\
      \    return jobs\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved todo.py.\\n\
      \\n\
      The tests pass.\\n\
      \\n\
      Planned step: Finalize the code for correct functionality.\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so todo.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_todo.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Verify todo.py code matches expectations.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass with the updated code.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Review test_todo.py for any discrepancies.\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Verify todo.py code matches expectations.\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def clear(jobs, done):\\n\
      \    return [job for job in jobs if job not in done]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so todo.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Re-examine test_todo.py for any oversight.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure todo.py code aligns with expectations.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Validate all tests pass post-adjustments.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Re-examine test_todo.py for any oversight.\\n\
      \\n\
      You have read every file.\\n\
      \\n\
      Planned step: Ensure todo.py code aligns with expectations.\\n\
      \\n\
      Reply with the whole corrected todo.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-869\",\"object\":\"chat.completion\",\"created\":1798378267,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clear(jobs, done):\\n\
        \    return [job for job in jobs if job not in done]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1279,\"completion_tokens\":27,\"total_tokens\":1306}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 17.761
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 15.1
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 11.803
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: EditFile
    latency: 6.936
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 18.626
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 11.286
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: _plan
    latency: 15.445
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 7.033
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.113
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: da087e5164ce786c
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_neighbours (test_todo.Tests.test_neighbours)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_todo.py\", line 8, in test_neighbours\n\
        \    self.assertEqual(clear([\"mop\", \"dust\", \"cook\"], [\"mop\", \"dust\"]), [\"cook\"])\n\
        AssertionError: Lists differ: ['dust', 'cook'] != ['cook']\n\
        \n\
        First differing element 0:\n\
        'dust'\n\
        'cook'\n\
        \n\
        First list contains 1 additional elements.\n\
        First extra element 1:\n\
        'cook'\n\
        \n\
        - ['dust', 'cook']\n\
        + ['cook']\n\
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
    latency: 0.117
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 4bc512c1f40d4c18
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 10
