version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The player crashes after the last song. It should go back to the first.\\n\
      \\n\
      Files: length.py, player.py, test_music.py\\n\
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
      string: "{\"id\":\"chatcmpl-719\",\"object\":\"chat.completion\",\"created\":1798372302,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failed test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the bug in player.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure smooth transition between songs\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":197,\"completion_tokens\":120,\"total_tokens\":317}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"length.py\", \"player.py\", \"test_music.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The player crashes after the last song. It should go back to the first.\\n\
      \\n\
      Files: length.py, player.py, test_music.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failed test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the bug in player.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure smooth transition between songs\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_last_song (test_music.Tests.test_last_song)\\n\
      \  File \\\"test_music.py\\\", line 9, in test_last_song\\n\
      \    self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \  File \\\"player.py\\\", line 3, in next_song\\n\
      \    return songs[index]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Examine failed test case\\n\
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
      string: "{\"id\":\"chatcmpl-715\",\"object\":\"chat.completion\",\"created\":1798372309,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"test_music.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":447,\"completion_tokens\":11,\"total_tokens\":458}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"length.py\", \"player.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The player crashes after the last song. It should go back to the first.\\n\
      \\n\
      Files: length.py, player.py, test_music.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failed test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the bug in player.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure smooth transition between songs\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_last_song (test_music.Tests.test_last_song)\\n\
      \  File \\\"test_music.py\\\", line 9, in test_last_song\\n\
      \    self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \  File \\\"player.py\\\", line 3, in next_song\\n\
      \    return songs[index]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Examine failed test case\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_music.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_music.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from length import length\\n\
      from player import next_song\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_last_song(self):\\n\
      \        self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \\n\
      \    def test_length(self):\\n\
      \        self.assertEqual(length(180), \\\"3 min\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Fix the bug in player.py\\n\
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
      string: "{\"id\":\"chatcmpl-740\",\"object\":\"chat.completion\",\"created\":1798372314,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"player.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":585,\"completion_tokens\":9,\"total_tokens\":594}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The player crashes after the last song. It should go back to the first.\\n\
      \\n\
      Files: length.py, player.py, test_music.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failed test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the bug in player.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure smooth transition between songs\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_last_song (test_music.Tests.test_last_song)\\n\
      \  File \\\"test_music.py\\\", line 9, in test_last_song\\n\
      \    self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \  File \\\"player.py\\\", line 3, in next_song\\n\
      \    return songs[index]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Examine failed test case\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_music.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_music.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from length import length\\n\
      from player import next_song\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_last_song(self):\\n\
      \        self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \\n\
      \    def test_length(self):\\n\
      \        self.assertEqual(length(180), \\\"3 min\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Fix the bug in player.py\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"player.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"player.py:\\n\
      ```\\n\
      def next_song(songs, current):\\n\
      \    index = songs.index(current) + 1\\n\
      \    return songs[index]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected player.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-517\",\"object\":\"chat.completion\",\"created\":1798372323,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def next_song(songs, current):\\n\
        \    for i, song in enumerate(songs):\\n\
        \        if song == current:\\n\
        \            return songs[(i + 1) % len(songs)]\\n\
        \    return None\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":659,\"completion_tokens\":48,\"total_tokens\":707}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The player crashes after the last song. It should go back to the first.\\n\
      \\n\
      Files: length.py, player.py, test_music.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failed test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the bug in player.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure smooth transition between songs\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_last_song (test_music.Tests.test_last_song)\\n\
      \  File \\\"test_music.py\\\", line 9, in test_last_song\\n\
      \    self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \  File \\\"player.py\\\", line 3, in next_song\\n\
      \    return songs[index]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Examine failed test case\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_music.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_music.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from length import length\\n\
      from player import next_song\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_last_song(self):\\n\
      \        self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \\n\
      \    def test_length(self):\\n\
      \        self.assertEqual(length(180), \\\"3 min\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Fix the bug in player.py\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"player.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"player.py:\\n\
      ```\\n\
      def next_song(songs, current):\\n\
      \    index = songs.index(current) + 1\\n\
      \    return songs[index]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected player.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def next_song(songs, current):\\n\
      \    for i, song in enumerate(songs):\\n\
      \        if song == current:\\n\
      \            return songs[(i + 1) % len(songs)]\\n\
      \    return None\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved player.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_length (test_music.Tests.test_length)\\n\
      \  File \\\"test_music.py\\\", line 12, in test_length\\n\
      \    self.assertEqual(length(180), \\\"3 min\\\")\\n\
      \  File \\\"length.py\\\", line 3, in length\\n\
      \    return minutes + \\\" min\\\"\\n\
      TypeError: unsupported operand type(s) for +: 'int' and 'str'\\n\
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
      string: "{\"id\":\"chatcmpl-985\",\"object\":\"chat.completion\",\"created\":1798372339,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct type error in length function\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":901,\"completion_tokens\":68,\"total_tokens\":969}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"length.py\", \"player.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The player crashes after the last song. It should go back to the first.\\n\
      \\n\
      Files: length.py, player.py, test_music.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failed test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the bug in player.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure smooth transition between songs\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_last_song (test_music.Tests.test_last_song)\\n\
      \  File \\\"test_music.py\\\", line 9, in test_last_song\\n\
      \    self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \  File \\\"player.py\\\", line 3, in next_song\\n\
      \    return songs[index]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Examine failed test case\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_music.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_music.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from length import length\\n\
      from player import next_song\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_last_song(self):\\n\
      \        self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \\n\
      \    def test_length(self):\\n\
      \        self.assertEqual(length(180), \\\"3 min\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Fix the bug in player.py\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"player.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"player.py:\\n\
      ```\\n\
      def next_song(songs, current):\\n\
      \    index = songs.index(current) + 1\\n\
      \    return songs[index]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected player.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def next_song(songs, current):\\n\
      \    for i, song in enumerate(songs):\\n\
      \        if song == current:\\n\
      \            return songs[(i + 1) % len(songs)]\\n\
      \    return None\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved player.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_length (test_music.Tests.test_length)\\n\
      \  File \\\"test_music.py\\\", line 12, in test_length\\n\
      \    self.assertEqual(length(180), \\\"3 min\\\")\\n\
      \  File \\\"length.py\\\", line 3, in length\\n\
      \    return minutes + \\\" min\\\"\\n\
      TypeError: unsupported operand type(s) for +: 'int' and 'str'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct type error in length function\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_length (test_music.Tests.test_length)\\n\
      \  File \\\"test_music.py\\\", line 12, in test_length\\n\
      \    self.assertEqual(length(180), \\\"3 min\\\")\\n\
      \  File \\\"length.py\\\", line 3, in length\\n\
      \    return minutes + \\\" min\\\"\\n\
      TypeError: unsupported operand type(s) for +: 'int' and 'str'\\n\
      \\n\
      Planned step: Examine length.py\\n\
      \\n\
      length.py:\\n\
      ```\\n\
      def length(seconds):\\n\
      \    minutes = seconds // 60\\n\
      \    return minutes + \\\" min\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct type error in length function\\n\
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
      string: "{\"id\":\"chatcmpl-367\",\"object\":\"chat.completion\",\"created\":1798372348,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"length.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1142,\"completion_tokens\":9,\"total_tokens\":1151}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The player crashes after the last song. It should go back to the first.\\n\
      \\n\
      Files: length.py, player.py, test_music.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine failed test case\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the bug in player.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure smooth transition between songs\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_last_song (test_music.Tests.test_last_song)\\n\
      \  File \\\"test_music.py\\\", line 9, in test_last_song\\n\
      \    self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \  File \\\"player.py\\\", line 3, in next_song\\n\
      \    return songs[index]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Examine failed test case\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_music.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_music.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from length import length\\n\
      from player import next_song\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_last_song(self):\\n\
      \        self.assertEqual(next_song([\\\"a\\\", \\\"b\\\"], \\\"b\\\"), \\\"a\\\")\\n\
      \\n\
      \    def test_length(self):\\n\
      \        self.assertEqual(length(180), \\\"3 min\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Fix the bug in player.py\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"player.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"player.py:\\n\
      ```\\n\
      def next_song(songs, current):\\n\
      \    index = songs.index(current) + 1\\n\
      \    return songs[index]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected player.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def next_song(songs, current):\\n\
      \    for i, song in enumerate(songs):\\n\
      \        if song == current:\\n\
      \            return songs[(i + 1) % len(songs)]\\n\
      \    return None\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved player.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_length (test_music.Tests.test_length)\\n\
      \  File \\\"test_music.py\\\", line 12, in test_length\\n\
      \    self.assertEqual(length(180), \\\"3 min\\\")\\n\
      \  File \\\"length.py\\\", line 3, in length\\n\
      \    return minutes + \\\" min\\\"\\n\
      TypeError: unsupported operand type(s) for +: 'int' and 'str'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Examine length.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct type error in length function\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_length (test_music.Tests.test_length)\\n\
      \  File \\\"test_music.py\\\", line 12, in test_length\\n\
      \    self.assertEqual(length(180), \\\"3 min\\\")\\n\
      \  File \\\"length.py\\\", line 3, in length\\n\
      \    return minutes + \\\" min\\\"\\n\
      TypeError: unsupported operand type(s) for +: 'int' and 'str'\\n\
      \\n\
      Planned step: Examine length.py\\n\
      \\n\
      length.py:\\n\
      ```\\n\
      def length(seconds):\\n\
      \    minutes = seconds // 60\\n\
      \    return minutes + \\\" min\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct type error in length function\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"length.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected length.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-594\",\"object\":\"chat.completion\",\"created\":1798372352,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def length(seconds):\\n\
        \    minutes = seconds // 60\\n\
        \    return f\\\"{minutes} min\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1178,\"completion_tokens\":27,\"total_tokens\":1205}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 13.279
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 7.018
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 5.584
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 9.018
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 15.978
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 8.554
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 3.947
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.091
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 63f284202b67ff14
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_last_song (test_music.Tests.test_last_song)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_music.py\", line 9, in test_last_song\n\
        \    self.assertEqual(next_song([\"a\", \"b\"], \"b\"), \"a\")\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/player.py\", line 3, in next_song\n\
        \    return songs[index]\n\
        \           ~~~~~^^^^^^^\n\
        IndexError: list index out of range\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.101
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 9260fe905a52917f
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_length (test_music.Tests.test_length)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_music.py\", line 12, in test_length\n\
        \    self.assertEqual(length(180), \"3 min\")\n\
        \                     ^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/length.py\", line 3, in length\n\
        \    return minutes + \" min\"\n\
        \           ~~~~~~~~^~~~~~~~\n\
        TypeError: unsupported operand type(s) for +: 'int' and 'str'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 7
    role: Coder
    action: RunTests
    latency: 0.1
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 9260fe905a52917f
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_length (test_music.Tests.test_length)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_music.py\", line 12, in test_length\n\
        \    self.assertEqual(length(180), \"3 min\")\n\
        \                     ^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/length.py\", line 3, in length\n\
        \    return minutes + \" min\"\n\
        \           ~~~~~~~~^~~~~~~~\n\
        TypeError: unsupported operand type(s) for +: 'int' and 'str'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.082
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: d2a9beb8e0dd8b7a
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 11
