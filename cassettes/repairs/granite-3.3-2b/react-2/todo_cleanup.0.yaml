version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}]}"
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
      string: "{\"id\":\"chatcmpl-672\",\"object\":\"chat.completion\",\"created\":1798378139,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":132,\"completion_tokens\":8,\"total_tokens\":140}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}]}"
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
      string: "{\"id\":\"chatcmpl-37\",\"object\":\"chat.completion\",\"created\":1798378141,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"test_todo.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":163,\"completion_tokens\":11,\"total_tokens\":174}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}]}"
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
      string: "{\"id\":\"chatcmpl-77\",\"object\":\"chat.completion\",\"created\":1798378146,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":285,\"completion_tokens\":8,\"total_tokens\":293}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"todo.py:\\n\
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
      string: "{\"id\":\"chatcmpl-989\",\"object\":\"chat.completion\",\"created\":1798378158,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clear(jobs, done):\\n\
        \    # Remove all neighboring finished jobs from the list of jobs\\n\
        \    while done and jobs:\\n\
        \        if jobs[0] == done[-1]:\\n\
        \            jobs.pop(0)\\n\
        \            done.pop()\\n\
        \        else:\\n\
        \            break\\n\
        \    return [job for job in jobs if job not in done]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":360,\"completion_tokens\":75,\"total_tokens\":435}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 1.754
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: ReadFile
    latency: 2.187
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: _think
    latency: 4.696
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 11.753
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools: []
  count: 4
