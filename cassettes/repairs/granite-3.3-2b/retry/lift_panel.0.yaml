version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"load.py\", \"panel.py\", \"test_lift.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The lift panel has no button for the top floor. Every floor should have one.\\n\
      \\n\
      Files: load.py, panel.py, test_lift.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_buttons (test_lift.Tests.test_buttons)\\n\
      \  File \\\"test_lift.py\\\", line 9, in test_buttons\\n\
      \    self.assertEqual(buttons(3), [1, 2, 3])\\n\
      AssertionError: Lists differ: [1, 2] != [1, 2, 3]\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 2:\\n\
      3\\n\
      - [1, 2]\\n\
      + [1, 2, 3]\\n\
      ?      +++\\n\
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
      string: "{\"id\":\"chatcmpl-96\",\"object\":\"chat.completion\",\"created\":1798375984,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"panel.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":257,\"completion_tokens\":11,\"total_tokens\":268}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"load.py\", \"panel.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The lift panel has no button for the top floor. Every floor should have one.\\n\
      \\n\
      Files: load.py, panel.py, test_lift.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_buttons (test_lift.Tests.test_buttons)\\n\
      \  File \\\"test_lift.py\\\", line 9, in test_buttons\\n\
      \    self.assertEqual(buttons(3), [1, 2, 3])\\n\
      AssertionError: Lists differ: [1, 2] != [1, 2, 3]\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 2:\\n\
      3\\n\
      - [1, 2]\\n\
      + [1, 2, 3]\\n\
      ?      +++\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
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
      string: "{\"id\":\"chatcmpl-919\",\"object\":\"chat.completion\",\"created\":1798375987,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"panel.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":324,\"completion_tokens\":10,\"total_tokens\":334}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The lift panel has no button for the top floor. Every floor should have one.\\n\
      \\n\
      Files: load.py, panel.py, test_lift.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_buttons (test_lift.Tests.test_buttons)\\n\
      \  File \\\"test_lift.py\\\", line 9, in test_buttons\\n\
      \    self.assertEqual(buttons(3), [1, 2, 3])\\n\
      AssertionError: Lists differ: [1, 2] != [1, 2, 3]\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 2:\\n\
      3\\n\
      - [1, 2]\\n\
      + [1, 2, 3]\\n\
      ?      +++\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected panel.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-747\",\"object\":\"chat.completion\",\"created\":1798375991,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def buttons(top):\\n\
        \    floors = range(1, top + 1)\\n\
        \    return list(floors)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":361,\"completion_tokens\":31,\"total_tokens\":392}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"load.py\", \"panel.py\", \"test_lift.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The lift panel has no button for the top floor. Every floor should have one.\\n\
      \\n\
      Files: load.py, panel.py, test_lift.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_buttons (test_lift.Tests.test_buttons)\\n\
      \  File \\\"test_lift.py\\\", line 9, in test_buttons\\n\
      \    self.assertEqual(buttons(3), [1, 2, 3])\\n\
      AssertionError: Lists differ: [1, 2] != [1, 2, 3]\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 2:\\n\
      3\\n\
      - [1, 2]\\n\
      + [1, 2, 3]\\n\
      ?      +++\\n\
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
      string: "{\"id\":\"chatcmpl-301\",\"object\":\"chat.completion\",\"created\":1798376125,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"load.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":257,\"completion_tokens\":11,\"total_tokens\":268}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"load.py\", \"panel.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The lift panel has no button for the top floor. Every floor should have one.\\n\
      \\n\
      Files: load.py, panel.py, test_lift.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_buttons (test_lift.Tests.test_buttons)\\n\
      \  File \\\"test_lift.py\\\", line 9, in test_buttons\\n\
      \    self.assertEqual(buttons(3), [1, 2, 3])\\n\
      AssertionError: Lists differ: [1, 2] != [1, 2, 3]\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 2:\\n\
      3\\n\
      - [1, 2]\\n\
      + [1, 2, 3]\\n\
      ?      +++\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"load.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"load.py:\\n\
      ```\\n\
      def overloaded(weights, limit):\\n\
      \    total = len(weights)\\n\
      \    return total > limit\\n\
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
      string: "{\"id\":\"chatcmpl-981\",\"object\":\"chat.completion\",\"created\":1798376129,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"panel.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":322,\"completion_tokens\":10,\"total_tokens\":332}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The lift panel has no button for the top floor. Every floor should have one.\\n\
      \\n\
      Files: load.py, panel.py, test_lift.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_buttons (test_lift.Tests.test_buttons)\\n\
      \  File \\\"test_lift.py\\\", line 9, in test_buttons\\n\
      \    self.assertEqual(buttons(3), [1, 2, 3])\\n\
      AssertionError: Lists differ: [1, 2] != [1, 2, 3]\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 2:\\n\
      3\\n\
      - [1, 2]\\n\
      + [1, 2, 3]\\n\
      ?      +++\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"load.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"load.py:\\n\
      ```\\n\
      def overloaded(weights, limit):\\n\
      \    total = len(weights)\\n\
      \    return total > limit\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected panel.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-575\",\"object\":\"chat.completion\",\"created\":1798376143,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def buttons(top):\\n\
        \    floors = range(1, top + 1)\\n\
        \    return list(floors)\\n\
        ```\\n\
        \\n\
        \\n\
        Explanation: The issue was that there was no button for the 'top' floor. By adding \\\"+ 1\\\" to the range function, we ensure that the 'top' floor is included in the list of buttons.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":392,\"completion_tokens\":77,\"total_tokens\":469}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"load.py\", \"panel.py\", \"test_lift.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The lift panel has no button for the top floor. Every floor should have one.\\n\
      \\n\
      Files: load.py, panel.py, test_lift.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_buttons (test_lift.Tests.test_buttons)\\n\
      \  File \\\"test_lift.py\\\", line 9, in test_buttons\\n\
      \    self.assertEqual(buttons(3), [1, 2, 3])\\n\
      AssertionError: Lists differ: [1, 2] != [1, 2, 3]\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 2:\\n\
      3\\n\
      - [1, 2]\\n\
      + [1, 2, 3]\\n\
      ?      +++\\n\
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
      string: "{\"id\":\"chatcmpl-735\",\"object\":\"chat.completion\",\"created\":1798376145,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"panel.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":257,\"completion_tokens\":11,\"total_tokens\":268}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"load.py\", \"panel.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The lift panel has no button for the top floor. Every floor should have one.\\n\
      \\n\
      Files: load.py, panel.py, test_lift.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_buttons (test_lift.Tests.test_buttons)\\n\
      \  File \\\"test_lift.py\\\", line 9, in test_buttons\\n\
      \    self.assertEqual(buttons(3), [1, 2, 3])\\n\
      AssertionError: Lists differ: [1, 2] != [1, 2, 3]\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 2:\\n\
      3\\n\
      - [1, 2]\\n\
      + [1, 2, 3]\\n\
      ?      +++\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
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
      string: "{\"id\":\"chatcmpl-760\",\"object\":\"chat.completion\",\"created\":1798376148,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"panel.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":324,\"completion_tokens\":10,\"total_tokens\":334}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The lift panel has no button for the top floor. Every floor should have one.\\n\
      \\n\
      Files: load.py, panel.py, test_lift.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_buttons (test_lift.Tests.test_buttons)\\n\
      \  File \\\"test_lift.py\\\", line 9, in test_buttons\\n\
      \    self.assertEqual(buttons(3), [1, 2, 3])\\n\
      AssertionError: Lists differ: [1, 2] != [1, 2, 3]\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 2:\\n\
      3\\n\
      - [1, 2]\\n\
      + [1, 2, 3]\\n\
      ?      +++\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected panel.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-946\",\"object\":\"chat.completion\",\"created\":1798376157,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def buttons(top):\\n\
        \    floors = range(1, top + 1)\\n\
        \    return list(floors)\\n\
        ```\\n\
        \\n\
        {\\n\
        \  \\\"panel.py\\\": \\\"def buttons(top):\\\\n    floors = range(1, top + 1)\\\\n    return list(floors)\\\"\\n\
        }\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":361,\"completion_tokens\":71,\"total_tokens\":432}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 8.69
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.144
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.198
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 6.177
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 3.995
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 14.071
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 1.48
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 3.522
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 8.892
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.057
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 1aff81dd0e3dc38a
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_buttons (test_lift.Tests.test_buttons)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_lift.py\", line 9, in test_buttons\n\
        \    self.assertEqual(buttons(3), [1, 2, 3])\n\
        AssertionError: Lists differ: [1, 2] != [1, 2, 3]\n\
        \n\
        Second list contains 1 additional elements.\n\
        First extra element 2:\n\
        3\n\
        \n\
        - [1, 2]\n\
        + [1, 2, 3]\n\
        ?      +++\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: ''
    action: ''
    latency: 0.126
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: c78ea6a0c6642a29
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_total_weight (test_lift.Tests.test_total_weight)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_lift.py\", line 12, in test_total_weight\n\
        \    self.assertTrue(overloaded([90, 80], 150))\n\
        AssertionError: False is not true\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.102
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 1aff81dd0e3dc38a
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_buttons (test_lift.Tests.test_buttons)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_lift.py\", line 9, in test_buttons\n\
        \    self.assertEqual(buttons(3), [1, 2, 3])\n\
        AssertionError: Lists differ: [1, 2] != [1, 2, 3]\n\
        \n\
        Second list contains 1 additional elements.\n\
        First extra element 2:\n\
        3\n\
        \n\
        - [1, 2]\n\
        + [1, 2, 3]\n\
        ?      +++\n\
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
    latency: 0.12
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: c78ea6a0c6642a29
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_total_weight (test_lift.Tests.test_total_weight)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_lift.py\", line 12, in test_total_weight\n\
        \    self.assertTrue(overloaded([90, 80], 150))\n\
        AssertionError: False is not true\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.112
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 1aff81dd0e3dc38a
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_buttons (test_lift.Tests.test_buttons)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_lift.py\", line 9, in test_buttons\n\
        \    self.assertEqual(buttons(3), [1, 2, 3])\n\
        AssertionError: Lists differ: [1, 2] != [1, 2, 3]\n\
        \n\
        Second list contains 1 additional elements.\n\
        First extra element 2:\n\
        3\n\
        \n\
        - [1, 2]\n\
        + [1, 2, 3]\n\
        ?      +++\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.002s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: ''
    action: ''
    latency: 0.095
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: c78ea6a0c6642a29
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_total_weight (test_lift.Tests.test_total_weight)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_lift.py\", line 12, in test_total_weight\n\
        \    self.assertTrue(overloaded([90, 80], 150))\n\
        AssertionError: False is not true\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 15
