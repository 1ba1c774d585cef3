version: 1
interactions:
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
      The tests fail:\\n\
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
      string: "{\"id\":\"chatcmpl-25\",\"object\":\"chat.completion\",\"created\":1798378130,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"todo.py\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":269,\"completion_tokens\":31,\"total_tokens\":300}}\n"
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
      The tests fail:\\n\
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
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"todo.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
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
      string: "{\"id\":\"chatcmpl-306\",\"object\":\"chat.completion\",\"created\":1798378137,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def clear(jobs, done):\\n\
        \    new_jobs = [job for job in jobs if job not in done]\\n\
        \    return new_jobs\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":347,\"completion_tokens\":35,\"total_tokens\":382}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 11.975
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 7.27
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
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
  count: 3
