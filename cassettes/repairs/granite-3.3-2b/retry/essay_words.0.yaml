version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"essay.py\", \"test_essay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The word count is too high when an essay has extra spaces. Only the words should count.\\n\
      \\n\
      Files: essay.py, test_essay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\\n\
      \  File \\\"test_essay.py\\\", line 8, in test_extra_spaces\\n\
      \    self.assertEqual(word_count(\\\"my  summer \\\"), 2)\\n\
      AssertionError: 4 != 2\\n\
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
      string: "{\"id\":\"chatcmpl-748\",\"object\":\"chat.completion\",\"created\":1798377363,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"essay.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":208,\"completion_tokens\":12,\"total_tokens\":220}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The word count is too high when an essay has extra spaces. Only the words should count.\\n\
      \\n\
      Files: essay.py, test_essay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\\n\
      \  File \\\"test_essay.py\\\", line 8, in test_extra_spaces\\n\
      \    self.assertEqual(word_count(\\\"my  summer \\\"), 2)\\n\
      AssertionError: 4 != 2\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"essay.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"essay.py:\\n\
      ```\\n\
      def word_count(text):\\n\
      \    words = text.split(\\\" \\\")\\n\
      \    return len(words)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected essay.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-599\",\"object\":\"chat.completion\",\"created\":1798377371,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def word_count(text):\\n\
        \    words = text.replace(\\\" \\\", \\\"\\\").split()  # Removing spaces before splitting\\n\
        \    return len(words)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":280,\"completion_tokens\":36,\"total_tokens\":316}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"essay.py\", \"test_essay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The word count is too high when an essay has extra spaces. Only the words should count.\\n\
      \\n\
      Files: essay.py, test_essay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\\n\
      \  File \\\"test_essay.py\\\", line 8, in test_extra_spaces\\n\
      \    self.assertEqual(word_count(\\\"my  summer \\\"), 2)\\n\
      AssertionError: 4 != 2\\n\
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
      string: "{\"id\":\"chatcmpl-417\",\"object\":\"chat.completion\",\"created\":1798377480,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"essay.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":208,\"completion_tokens\":12,\"total_tokens\":220}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The word count is too high when an essay has extra spaces. Only the words should count.\\n\
      \\n\
      Files: essay.py, test_essay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\\n\
      \  File \\\"test_essay.py\\\", line 8, in test_extra_spaces\\n\
      \    self.assertEqual(word_count(\\\"my  summer \\\"), 2)\\n\
      AssertionError: 4 != 2\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"essay.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"essay.py:\\n\
      ```\\n\
      def word_count(text):\\n\
      \    words = text.split(\\\" \\\")\\n\
      \    return len(words)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected essay.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-278\",\"object\":\"chat.completion\",\"created\":1798377488,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def word_count(text):\\n\
        \    words = text.replace(\\\" \\\", \\\"\\\").split('')  # remove spaces and split by empty string\\n\
        \    return len(words)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":280,\"completion_tokens\":39,\"total_tokens\":319}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"essay.py\", \"test_essay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The word count is too high when an essay has extra spaces. Only the words should count.\\n\
      \\n\
      Files: essay.py, test_essay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\\n\
      \  File \\\"test_essay.py\\\", line 8, in test_extra_spaces\\n\
      \    self.assertEqual(word_count(\\\"my  summer \\\"), 2)\\n\
      AssertionError: 4 != 2\\n\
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
      string: "{\"id\":\"chatcmpl-780\",\"object\":\"chat.completion\",\"created\":1798377490,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"essay.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":208,\"completion_tokens\":12,\"total_tokens\":220}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The word count is too high when an essay has extra spaces. Only the words should count.\\n\
      \\n\
      Files: essay.py, test_essay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\\n\
      \  File \\\"test_essay.py\\\", line 8, in test_extra_spaces\\n\
      \    self.assertEqual(word_count(\\\"my  summer \\\"), 2)\\n\
      AssertionError: 4 != 2\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"essay.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"essay.py:\\n\
      ```\\n\
      def word_count(text):\\n\
      \    words = text.split(\\\" \\\")\\n\
      \    return len(words)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected essay.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-931\",\"object\":\"chat.completion\",\"created\":1798377500,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def word_count(text):\\n\
        \    words = text.replace(\\\" \\\", \\\"\\\").split(\\\"\\\")  # Remove spaces and split by empty strings\\n\
        \    return len(words)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":280,\"completion_tokens\":39,\"total_tokens\":319}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 9.749
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 7.935
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: ReadFile
    latency: 4.904
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: EditFile
    latency: 7.775
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: ReadFile
    latency: 1.693
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 9.703
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.144
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 6a5c1891caef1968
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_essay.py\", line 8, in test_extra_spaces\n\
        \    self.assertEqual(word_count(\"my  summer \"), 2)\n\
        AssertionError: 4 != 2\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 3
    role: ''
    action: ''
    latency: 0.158
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 6a14c4c29c2face1
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_essay.py\", line 8, in test_extra_spaces\n\
        \    self.assertEqual(word_count(\"my  summer \"), 2)\n\
        AssertionError: 1 != 2\n\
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
    latency: 0.146
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 6a5c1891caef1968
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_essay.py\", line 8, in test_extra_spaces\n\
        \    self.assertEqual(word_count(\"my  summer \"), 2)\n\
        AssertionError: 4 != 2\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 7
    role: ''
    action: ''
    latency: 0.127
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: e8e5b99bfe771349
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_extra_spaces (test_essay.Tests.test_extra_spaces)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_essay.py\", line 8, in test_extra_spaces\n\
        \    self.assertEqual(word_count(\"my  summer \"), 2)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/essay.py\", line 2, in word_count\n\
        \    words = text.replace(\" \", \"\").split('')  # remove spaces and split by empty string\n\
        \            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        ValueError: empty separator\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 8
    role: Coder
    action: RunTests
    latency: 0.119
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 6a5c1891caef1968
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_extra_spaces (test_essay.Tests.test_extra_spaces)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_essay.py\", line 8, in test_extra_spaces\n\
        \    self.assertEqual(word_count(\"my  summer \"), 2)\n\
        AssertionError: 4 != 2\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 11
    role: ''
    action: ''
    latency: 0.14
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 499ea6546769d76f
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_extra_spaces (test_essay.Tests.test_extra_spaces)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_essay.py\", line 8, in test_extra_spaces\n\
        \    self.assertEqual(word_count(\"my  summer \"), 2)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/essay.py\", line 2, in word_count\n\
        \    words = text.replace(\" \", \"\").split(\"\")  # Remove spaces and split by empty strings\n\
        \            ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        ValueError: empty separator\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 12
