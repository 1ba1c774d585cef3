version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"caption.py\", \"photos.py\", \"test_album.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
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
      string: "{\"id\":\"chatcmpl-511\",\"object\":\"chat.completion\",\"created\":1798377515,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"photos.py\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":250,\"completion_tokens\":31,\"total_tokens\":281}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"caption.py\", \"photos.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"photos.py:\\n\
      ```\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\")]\\n\
      \    return kept\\n\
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
      string: "{\"id\":\"chatcmpl-310\",\"object\":\"chat.completion\",\"created\":1798377522,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"photos.py\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":320,\"completion_tokens\":31,\"total_tokens\":351}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"photos.py:\\n\
      ```\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\")]\\n\
      \    return kept\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected photos.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-593\",\"object\":\"chat.completion\",\"created\":1798377529,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def photos(files):\\n\
        \    kept = [f for f in files if f.lower().endswith(\\\".jpg\\\")]\\n\
        \    return kept\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":358,\"completion_tokens\":32,\"total_tokens\":390}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 14.617
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 7.252
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 6.575
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.136
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: ee3cacc0a473ca86
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_capitals (test_album.Tests.test_capitals)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_album.py\", line 9, in test_capitals\n\
        \    self.assertEqual(photos([\"a.JPG\", \"b.txt\"]), [\"a.JPG\"])\n\
        AssertionError: Lists differ: [] != ['a.JPG']\n\
        \n\
        Second list contains 1 additional elements.\n\
        First extra element 0:\n\
        'a.JPG'\n\
        \n\
        - []\n\
        + ['a.JPG']\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 4
