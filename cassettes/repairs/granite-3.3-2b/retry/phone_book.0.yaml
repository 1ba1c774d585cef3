version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"dial.py\", \"search.py\", \"test_phone.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_search (test_phone.Tests.test_search)\\n\
      \  File \\\"test_phone.py\\\", line 9, in test_search\\n\
      \    self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      AssertionError: Lists differ: ['dan'] != ['ann']\\n\
      First differing element 0:\\n\
      'dan'\\n\
      'ann'\\n\
      - ['dan']\\n\
      ?   -\\n\
      + ['ann']\\n\
      ?    +\\n\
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
      string: "{\"id\":\"chatcmpl-123\",\"object\":\"chat.completion\",\"created\":1798372842,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"dial.py\\\"}\\n\
        \\n\
        \\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":245,\"completion_tokens\":13,\"total_tokens\":258}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"dial.py\", \"search.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_search (test_phone.Tests.test_search)\\n\
      \  File \\\"test_phone.py\\\", line 9, in test_search\\n\
      \    self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      AssertionError: Lists differ: ['dan'] != ['ann']\\n\
      First differing element 0:\\n\
      'dan'\\n\
      'ann'\\n\
      - ['dan']\\n\
      ?   -\\n\
      + ['ann']\\n\
      ?    +\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\\n\
      \\n\
      \\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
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
      string: "{\"id\":\"chatcmpl-998\",\"object\":\"chat.completion\",\"created\":1798372850,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"search.py\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":319,\"completion_tokens\":20,\"total_tokens\":339}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_search (test_phone.Tests.test_search)\\n\
      \  File \\\"test_phone.py\\\", line 9, in test_search\\n\
      \    self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      AssertionError: Lists differ: ['dan'] != ['ann']\\n\
      First differing element 0:\\n\
      'dan'\\n\
      'ann'\\n\
      - ['dan']\\n\
      ?   -\\n\
      + ['ann']\\n\
      ?    +\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\\n\
      \\n\
      \\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected search.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-248\",\"object\":\"chat.completion\",\"created\":1798372861,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def search(names, letters):\\n\
        \    found = [n for n in names if n.startswith(letters)]\\n\
        \    return sorted(found)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":397,\"completion_tokens\":35,\"total_tokens\":432}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"dial.py\", \"search.py\", \"test_phone.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_search (test_phone.Tests.test_search)\\n\
      \  File \\\"test_phone.py\\\", line 9, in test_search\\n\
      \    self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      AssertionError: Lists differ: ['dan'] != ['ann']\\n\
      First differing element 0:\\n\
      'dan'\\n\
      'ann'\\n\
      - ['dan']\\n\
      ?   -\\n\
      + ['ann']\\n\
      ?    +\\n\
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
      string: "{\"id\":\"chatcmpl-530\",\"object\":\"chat.completion\",\"created\":1798373943,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"dial.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":245,\"completion_tokens\":11,\"total_tokens\":256}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"dial.py\", \"search.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_search (test_phone.Tests.test_search)\\n\
      \  File \\\"test_phone.py\\\", line 9, in test_search\\n\
      \    self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      AssertionError: Lists differ: ['dan'] != ['ann']\\n\
      First differing element 0:\\n\
      'dan'\\n\
      'ann'\\n\
      - ['dan']\\n\
      ?   -\\n\
      + ['ann']\\n\
      ?    +\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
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
      string: "{\"id\":\"chatcmpl-438\",\"object\":\"chat.completion\",\"created\":1798373946,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"dial.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":319,\"completion_tokens\":10,\"total_tokens\":329}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_search (test_phone.Tests.test_search)\\n\
      \  File \\\"test_phone.py\\\", line 9, in test_search\\n\
      \    self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      AssertionError: Lists differ: ['dan'] != ['ann']\\n\
      First differing element 0:\\n\
      'dan'\\n\
      'ann'\\n\
      - ['dan']\\n\
      ?   -\\n\
      + ['ann']\\n\
      ?    +\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-724\",\"object\":\"chat.completion\",\"created\":1798373950,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def digits(number):\\n\
        \    kept = [c for c in number if c.is_digit()]\\n\
        \    return \\\"\\\".join(kept)\\n\
        ```\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":356,\"completion_tokens\":36,\"total_tokens\":392}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"dial.py\", \"search.py\", \"test_phone.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_search (test_phone.Tests.test_search)\\n\
      \  File \\\"test_phone.py\\\", line 9, in test_search\\n\
      \    self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      AssertionError: Lists differ: ['dan'] != ['ann']\\n\
      First differing element 0:\\n\
      'dan'\\n\
      'ann'\\n\
      - ['dan']\\n\
      ?   -\\n\
      + ['ann']\\n\
      ?    +\\n\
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
      string: "{\"id\":\"chatcmpl-385\",\"object\":\"chat.completion\",\"created\":1798373951,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"dial.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":245,\"completion_tokens\":11,\"total_tokens\":256}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"dial.py\", \"search.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_search (test_phone.Tests.test_search)\\n\
      \  File \\\"test_phone.py\\\", line 9, in test_search\\n\
      \    self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      AssertionError: Lists differ: ['dan'] != ['ann']\\n\
      First differing element 0:\\n\
      'dan'\\n\
      'ann'\\n\
      - ['dan']\\n\
      ?   -\\n\
      + ['ann']\\n\
      ?    +\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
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
      string: "{\"id\":\"chatcmpl-982\",\"object\":\"chat.completion\",\"created\":1798373954,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"search.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":319,\"completion_tokens\":10,\"total_tokens\":329}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_search (test_phone.Tests.test_search)\\n\
      \  File \\\"test_phone.py\\\", line 9, in test_search\\n\
      \    self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      AssertionError: Lists differ: ['dan'] != ['ann']\\n\
      First differing element 0:\\n\
      'dan'\\n\
      'ann'\\n\
      - ['dan']\\n\
      ?   -\\n\
      + ['ann']\\n\
      ?    +\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected search.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-595\",\"object\":\"chat.completion\",\"created\":1798373960,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def search(names, letters):\\n\
        \    found = [n for n in names if n.startswith(letters)]\\n\
        \    return sorted(found)\\n\
        ```\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":396,\"completion_tokens\":36,\"total_tokens\":432}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 14.794
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 8.162
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 10.737
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 5.07
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 3.1
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 3.991
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 1.185
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 3.415
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 5.294
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.073
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 895fa1363200b411
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_search (test_phone.Tests.test_search)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_phone.py\", line 9, in test_search\n\
        \    self.assertEqual(search([\"ann\", \"dan\"], \"an\"), [\"ann\"])\n\
        AssertionError: Lists differ: ['dan'] != ['ann']\n\
        \n\
        First differing element 0:\n\
        'dan'\n\
        'ann'\n\
        \n\
        - ['dan']\n\
        ?   -\n\
        \n\
        + ['ann']\n\
        ?    +\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: ''
    action: ''
    latency: 0.094
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 5866246ecb727ef1
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_typed_number (test_phone.Tests.test_typed_number)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_phone.py\", line 12, in test_typed_number\n\
        \    self.assertEqual(digits(\"55-01\"), \"5501\")\n\
        \                     ^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/dial.py\", line 2, in digits\n\
        \    kept = [c for c in number if c.is_digit()]\n\
        \           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/dial.py\", line 2, in <listcomp>\n\
        \    kept = [c for c in number if c.is_digit()]\n\
        \                                 ^^^^^^^^^^\n\
        AttributeError: 'str' object has no attribute 'is_digit'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.103
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 895fa1363200b411
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_search (test_phone.Tests.test_search)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_phone.py\", line 9, in test_search\n\
        \    self.assertEqual(search([\"ann\", \"dan\"], \"an\"), [\"ann\"])\n\
        AssertionError: Lists differ: ['dan'] != ['ann']\n\
        \n\
        First differing element 0:\n\
        'dan'\n\
        'ann'\n\
        \n\
        - ['dan']\n\
        ?   -\n\
        \n\
        + ['ann']\n\
        ?    +\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: ''
    action: ''
    latency: 0.07
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 895fa1363200b411
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_search (test_phone.Tests.test_search)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_phone.py\", line 9, in test_search\n\
        \    self.assertEqual(search([\"ann\", \"dan\"], \"an\"), [\"ann\"])\n\
        AssertionError: Lists differ: ['dan'] != ['ann']\n\
        \n\
        First differing element 0:\n\
        'dan'\n\
        'ann'\n\
        \n\
        - ['dan']\n\
        ?   -\n\
        \n\
        + ['ann']\n\
        ?    +\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.095
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 895fa1363200b411
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_search (test_phone.Tests.test_search)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_phone.py\", line 9, in test_search\n\
        \    self.assertEqual(search([\"ann\", \"dan\"], \"an\"), [\"ann\"])\n\
        AssertionError: Lists differ: ['dan'] != ['ann']\n\
        \n\
        First differing element 0:\n\
        'dan'\n\
        'ann'\n\
        \n\
        - ['dan']\n\
        ?   -\n\
        \n\
        + ['ann']\n\
        ?    +\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: ''
    action: ''
    latency: 0.094
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 5866246ecb727ef1
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_typed_number (test_phone.Tests.test_typed_number)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_phone.py\", line 12, in test_typed_number\n\
        \    self.assertEqual(digits(\"55-01\"), \"5501\")\n\
        \                     ^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/dial.py\", line 2, in digits\n\
        \    kept = [c for c in number if c.is_digit()]\n\
        \           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/dial.py\", line 2, in <listcomp>\n\
        \    kept = [c for c in number if c.is_digit()]\n\
        \                                 ^^^^^^^^^^\n\
        AttributeError: 'str' object has no attribute 'is_digit'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 15
