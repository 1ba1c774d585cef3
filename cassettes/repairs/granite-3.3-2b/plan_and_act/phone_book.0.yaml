version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-402\",\"object\":\"chat.completion\",\"created\":1798372969,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":203,\"completion_tokens\":147,\"total_tokens\":350}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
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
      string: "{\"id\":\"chatcmpl-93\",\"object\":\"chat.completion\",\"created\":1798372977,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"dial.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":495,\"completion_tokens\":9,\"total_tokens\":504}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py to find names starting with typed letters.\\n\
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
      string: "{\"id\":\"chatcmpl-386\",\"object\":\"chat.completion\",\"created\":1798372982,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"dial.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":586,\"completion_tokens\":9,\"total_tokens\":595}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py to find names starting with typed letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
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
      string: "{\"id\":\"chatcmpl-56\",\"object\":\"chat.completion\",\"created\":1798372988,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def digits(number):\\n\
        \    kept = [c for c in number if c.is_digit()]\\n\
        \    return \\\"\\\".join(kept)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":622,\"completion_tokens\":35,\"total_tokens\":657}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py to find names starting with typed letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so dial.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-225\",\"object\":\"chat.completion\",\"created\":1798373872,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read search.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct search.py for starting letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":765,\"completion_tokens\":76,\"total_tokens\":841}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"search.py\", \"test_phone.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py to find names starting with typed letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so dial.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read search.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct search.py for starting letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read search.py file.\\n\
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
      string: "{\"id\":\"chatcmpl-670\",\"object\":\"chat.completion\",\"created\":1798373880,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"search.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":982,\"completion_tokens\":9,\"total_tokens\":991}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py to find names starting with typed letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so dial.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read search.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct search.py for starting letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read search.py file.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Planned step: Correct search.py for starting letters.\\n\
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
      string: "{\"id\":\"chatcmpl-86\",\"object\":\"chat.completion\",\"created\":1798373884,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"search.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1069,\"completion_tokens\":9,\"total_tokens\":1078}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py to find names starting with typed letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so dial.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read search.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct search.py for starting letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read search.py file.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Planned step: Correct search.py for starting letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected search.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-430\",\"object\":\"chat.completion\",\"created\":1798373890,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def search(names, letters):\\n\
        \    found = [n for n in names if n.startswith(letters)]\\n\
        \    return sorted(found)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1105,\"completion_tokens\":35,\"total_tokens\":1140}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py to find names starting with typed letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so dial.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read search.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct search.py for starting letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read search.py file.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Planned step: Correct search.py for starting letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected search.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.startswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved search.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_typed_number (test_phone.Tests.test_typed_number)\\n\
      \  File \\\"test_phone.py\\\", line 12, in test_typed_number\\n\
      \    self.assertEqual(digits(\\\"55-01\\\"), \\\"5501\\\")\\n\
      \  File \\\"dial.py\\\", line 2, in digits\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \  File \\\"dial.py\\\", line 2, in <listcomp>\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      AttributeError: 'str' object has no attribute 'is_digit'\\n\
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
      string: "{\"id\":\"chatcmpl-620\",\"object\":\"chat.completion\",\"created\":1798373915,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py for digit checking.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1382,\"completion_tokens\":76,\"total_tokens\":1458}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py to find names starting with typed letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so dial.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read search.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct search.py for starting letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read search.py file.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Planned step: Correct search.py for starting letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected search.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.startswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved search.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_typed_number (test_phone.Tests.test_typed_number)\\n\
      \  File \\\"test_phone.py\\\", line 12, in test_typed_number\\n\
      \    self.assertEqual(digits(\\\"55-01\\\"), \\\"5501\\\")\\n\
      \  File \\\"dial.py\\\", line 2, in digits\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \  File \\\"dial.py\\\", line 2, in <listcomp>\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      AttributeError: 'str' object has no attribute 'is_digit'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py for digit checking.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_typed_number (test_phone.Tests.test_typed_number)\\n\
      \  File \\\"test_phone.py\\\", line 12, in test_typed_number\\n\
      \    self.assertEqual(digits(\\\"55-01\\\"), \\\"5501\\\")\\n\
      \  File \\\"dial.py\\\", line 2, in digits\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \  File \\\"dial.py\\\", line 2, in <listcomp>\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      AttributeError: 'str' object has no attribute 'is_digit'\\n\
      \\n\
      Planned step: Read dial.py file.\\n\
      \\n\
      test_phone.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from dial import digits\\n\
      from search import search\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_search(self):\\n\
      \        self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      \\n\
      \    def test_typed_number(self):\\n\
      \        self.assertEqual(digits(\\\"55-01\\\"), \\\"5501\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py for digit checking.\\n\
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
      string: "{\"id\":\"chatcmpl-694\",\"object\":\"chat.completion\",\"created\":1798373931,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"dial.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1741,\"completion_tokens\":9,\"total_tokens\":1750}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py and search.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py to find names starting with typed letters.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read test_phone.py file.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust search.py to return results starting with typed letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read dial.py and search.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py to find names starting with typed letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so dial.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read search.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct search.py for starting letters.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read search.py file.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Planned step: Correct search.py for starting letters.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected search.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.startswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved search.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_typed_number (test_phone.Tests.test_typed_number)\\n\
      \  File \\\"test_phone.py\\\", line 12, in test_typed_number\\n\
      \    self.assertEqual(digits(\\\"55-01\\\"), \\\"5501\\\")\\n\
      \  File \\\"dial.py\\\", line 2, in digits\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \  File \\\"dial.py\\\", line 2, in <listcomp>\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      AttributeError: 'str' object has no attribute 'is_digit'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read dial.py file.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct dial.py for digit checking.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_typed_number (test_phone.Tests.test_typed_number)\\n\
      \  File \\\"test_phone.py\\\", line 12, in test_typed_number\\n\
      \    self.assertEqual(digits(\\\"55-01\\\"), \\\"5501\\\")\\n\
      \  File \\\"dial.py\\\", line 2, in digits\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \  File \\\"dial.py\\\", line 2, in <listcomp>\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      AttributeError: 'str' object has no attribute 'is_digit'\\n\
      \\n\
      Planned step: Read dial.py file.\\n\
      \\n\
      test_phone.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from dial import digits\\n\
      from search import search\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_search(self):\\n\
      \        self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      \\n\
      \    def test_typed_number(self):\\n\
      \        self.assertEqual(digits(\\\"55-01\\\"), \\\"5501\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Correct dial.py for digit checking.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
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
      string: "{\"id\":\"chatcmpl-429\",\"object\":\"chat.completion\",\"created\":1798373937,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def digits(number):\\n\
        \    kept = [c for c in number if c.isdigit()]\\n\
        \    return \\\"\\\".join(kept)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1777,\"completion_tokens\":33,\"total_tokens\":1810}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 18.869
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 7.998
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.763
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 6.0
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _plan
    latency: 10.179
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: ReadFile
    latency: 7.494
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 4.519
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 5.364
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: _plan
    latency: 25.371
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 16.333
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 14
    role: Coder
    action: EditFile
    latency: 5.86
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  tools:
  - order: 1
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
  - order: 6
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
  - order: 10
    role: Coder
    action: RunTests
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
  - order: 12
    role: Coder
    action: RunTests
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
  - order: 15
    role: Coder
    action: RunTests
    latency: 0.125
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 2cbc2eee5ac7ad08
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 16
