version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_clinic.py\", \"ticket.py\", \"waiting.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The clinic calls the patient who arrived last. It should call the one who arrived first.\\n\
      \\n\
      Files: test_clinic.py, ticket.py, waiting.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_next (test_clinic.Tests.test_next)\\n\
      \  File \\\"test_clinic.py\\\", line 9, in test_next\\n\
      \    self.assertEqual(call_next([\\\"Al\\\", \\\"Bo\\\"]), \\\"Al\\\")\\n\
      AssertionError: 'Bo' != 'Al'\\n\
      - Bo\\n\
      + Al\\n\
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
      string: "{\"id\":\"chatcmpl-659\",\"object\":\"chat.completion\",\"created\":1798378274,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"ticket.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":215,\"completion_tokens\":11,\"total_tokens\":226}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"ticket.py\", \"waiting.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The clinic calls the patient who arrived last. It should call the one who arrived first.\\n\
      \\n\
      Files: test_clinic.py, ticket.py, waiting.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_next (test_clinic.Tests.test_next)\\n\
      \  File \\\"test_clinic.py\\\", line 9, in test_next\\n\
      \    self.assertEqual(call_next([\\\"Al\\\", \\\"Bo\\\"]), \\\"Al\\\")\\n\
      AssertionError: 'Bo' != 'Al'\\n\
      - Bo\\n\
      + Al\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"ticket.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"ticket.py:\\n\
      ```\\n\
      def ticket(number, room):\\n\
      \    text = \\\"No. {number}, room {room}\\\"\\n\
      \    return text\\n\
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
      string: "{\"id\":\"chatcmpl-454\",\"object\":\"chat.completion\",\"created\":1798378278,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"waiting.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":283,\"completion_tokens\":10,\"total_tokens\":293}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The clinic calls the patient who arrived last. It should call the one who arrived first.\\n\
      \\n\
      Files: test_clinic.py, ticket.py, waiting.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_next (test_clinic.Tests.test_next)\\n\
      \  File \\\"test_clinic.py\\\", line 9, in test_next\\n\
      \    self.assertEqual(call_next([\\\"Al\\\", \\\"Bo\\\"]), \\\"Al\\\")\\n\
      AssertionError: 'Bo' != 'Al'\\n\
      - Bo\\n\
      + Al\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"ticket.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"ticket.py:\\n\
      ```\\n\
      def ticket(number, room):\\n\
      \    text = \\\"No. {number}, room {room}\\\"\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"waiting.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"waiting.py:\\n\
      ```\\n\
      def call_next(patients):\\n\
      \    \\\"\\\"\\\"Patients are listed in order of arrival.\\\"\\\"\\\"\\n\
      \    return patients.pop()\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected waiting.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-18\",\"object\":\"chat.completion\",\"created\":1798378288,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def call_next(patients):\\n\
        \    \\\"\\\"\\\"Patients are listed in order of arrival.\\\"\\\"\\\"\\n\
        \    if patients:\\n\
        \        return patients.pop(0)  # Return the first patient (arrived first)\\n\
        \    else:\\n\
        \        return None\\n\
        ```\\n\
        \\n\
        \\u003c|start_of_plugin|\\u003e\\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":357,\"completion_tokens\":58,\"total_tokens\":415}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_clinic.py\", \"ticket.py\", \"waiting.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The clinic calls the patient who arrived last. It should call the one who arrived first.\\n\
      \\n\
      Files: test_clinic.py, ticket.py, waiting.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_next (test_clinic.Tests.test_next)\\n\
      \  File \\\"test_clinic.py\\\", line 9, in test_next\\n\
      \    self.assertEqual(call_next([\\\"Al\\\", \\\"Bo\\\"]), \\\"Al\\\")\\n\
      AssertionError: 'Bo' != 'Al'\\n\
      - Bo\\n\
      + Al\\n\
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
      string: "{\"id\":\"chatcmpl-287\",\"object\":\"chat.completion\",\"created\":1798378458,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"ticket.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":215,\"completion_tokens\":11,\"total_tokens\":226}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"ticket.py\", \"waiting.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The clinic calls the patient who arrived last. It should call the one who arrived first.\\n\
      \\n\
      Files: test_clinic.py, ticket.py, waiting.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_next (test_clinic.Tests.test_next)\\n\
      \  File \\\"test_clinic.py\\\", line 9, in test_next\\n\
      \    self.assertEqual(call_next([\\\"Al\\\", \\\"Bo\\\"]), \\\"Al\\\")\\n\
      AssertionError: 'Bo' != 'Al'\\n\
      - Bo\\n\
      + Al\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"ticket.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"ticket.py:\\n\
      ```\\n\
      def ticket(number, room):\\n\
      \    text = \\\"No. {number}, room {room}\\\"\\n\
      \    return text\\n\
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
      string: "{\"id\":\"chatcmpl-643\",\"object\":\"chat.completion\",\"created\":1798378462,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"waiting.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":283,\"completion_tokens\":10,\"total_tokens\":293}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The clinic calls the patient who arrived last. It should call the one who arrived first.\\n\
      \\n\
      Files: test_clinic.py, ticket.py, waiting.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_next (test_clinic.Tests.test_next)\\n\
      \  File \\\"test_clinic.py\\\", line 9, in test_next\\n\
      \    self.assertEqual(call_next([\\\"Al\\\", \\\"Bo\\\"]), \\\"Al\\\")\\n\
      AssertionError: 'Bo' != 'Al'\\n\
      - Bo\\n\
      + Al\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"ticket.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"ticket.py:\\n\
      ```\\n\
      def ticket(number, room):\\n\
      \    text = \\\"No. {number}, room {room}\\\"\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"waiting.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"waiting.py:\\n\
      ```\\n\
      def call_next(patients):\\n\
      \    \\\"\\\"\\\"Patients are listed in order of arrival.\\\"\\\"\\\"\\n\
      \    return patients.pop()\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected waiting.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-669\",\"object\":\"chat.completion\",\"created\":1798378472,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def call_next(patients):\\n\
        \    \\\"\\\"\\\"Patients are listed in order of arrival.\\\"\\\"\\\"\\n\
        \    if patients:\\n\
        \        return patients.pop(0)  # Return the first patient (in order of arrival)\\n\
        \    else:\\n\
        \        return None\\n\
        ```\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":357,\"completion_tokens\":58,\"total_tokens\":415}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_clinic.py\", \"ticket.py\", \"waiting.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The clinic calls the patient who arrived last. It should call the one who arrived first.\\n\
      \\n\
      Files: test_clinic.py, ticket.py, waiting.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_next (test_clinic.Tests.test_next)\\n\
      \  File \\\"test_clinic.py\\\", line 9, in test_next\\n\
      \    self.assertEqual(call_next([\\\"Al\\\", \\\"Bo\\\"]), \\\"Al\\\")\\n\
      AssertionError: 'Bo' != 'Al'\\n\
      - Bo\\n\
      + Al\\n\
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
      string: "{\"id\":\"chatcmpl-176\",\"object\":\"chat.completion\",\"created\":1798378473,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"ticket.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":215,\"completion_tokens\":11,\"total_tokens\":226}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"ticket.py\", \"waiting.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The clinic calls the patient who arrived last. It should call the one who arrived first.\\n\
      \\n\
      Files: test_clinic.py, ticket.py, waiting.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_next (test_clinic.Tests.test_next)\\n\
      \  File \\\"test_clinic.py\\\", line 9, in test_next\\n\
      \    self.assertEqual(call_next([\\\"Al\\\", \\\"Bo\\\"]), \\\"Al\\\")\\n\
      AssertionError: 'Bo' != 'Al'\\n\
      - Bo\\n\
      + Al\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"ticket.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"ticket.py:\\n\
      ```\\n\
      def ticket(number, room):\\n\
      \    text = \\\"No. {number}, room {room}\\\"\\n\
      \    return text\\n\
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
      string: "{\"id\":\"chatcmpl-85\",\"object\":\"chat.completion\",\"created\":1798378477,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"waiting.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":283,\"completion_tokens\":10,\"total_tokens\":293}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The clinic calls the patient who arrived last. It should call the one who arrived first.\\n\
      \\n\
      Files: test_clinic.py, ticket.py, waiting.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_next (test_clinic.Tests.test_next)\\n\
      \  File \\\"test_clinic.py\\\", line 9, in test_next\\n\
      \    self.assertEqual(call_next([\\\"Al\\\", \\\"Bo\\\"]), \\\"Al\\\")\\n\
      AssertionError: 'Bo' != 'Al'\\n\
      - Bo\\n\
      + Al\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"ticket.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"ticket.py:\\n\
      ```\\n\
      def ticket(number, room):\\n\
      \    text = \\\"No. {number}, room {room}\\\"\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"waiting.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"waiting.py:\\n\
      ```\\n\
      def call_next(patients):\\n\
      \    \\\"\\\"\\\"Patients are listed in order of arrival.\\\"\\\"\\\"\\n\
      \    return patients.pop()\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected waiting.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-828\",\"object\":\"chat.completion\",\"created\":1798378486,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def call_next(patients):\\n\
        \    \\\"\\\"\\\"Patients are listed in order of arrival.\\\"\\\"\\\"\\n\
        \    if patients:\\n\
        \        return patients[0]\\n\
        \    else:\\n\
        \        return None\\n\
        ```\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":357,\"completion_tokens\":43,\"total_tokens\":400}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 6.767
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.961
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 10.382
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 5.604
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 3.724
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 9.511
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 1.601
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 4.075
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 8.69
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.115
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 775f82bed5fc2e08
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_next (test_clinic.Tests.test_next)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_clinic.py\", line 9, in test_next\n\
        \    self.assertEqual(call_next([\"Al\", \"Bo\"]), \"Al\")\n\
        AssertionError: 'Bo' != 'Al'\n\
        - Bo\n\
        + Al\n\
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
    latency: 0.14
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 54490dd5f1afd3cd
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_ticket (test_clinic.Tests.test_ticket)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_clinic.py\", line 12, in test_ticket\n\
        \    self.assertEqual(ticket(4, \"B\"), \"No. 4, room B\")\n\
        AssertionError: 'No. {number}, room {room}' != 'No. 4, room B'\n\
        - No. {number}, room {room}\n\
        + No. 4, room B\n\
        \n\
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
    latency: 0.13
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 775f82bed5fc2e08
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_next (test_clinic.Tests.test_next)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_clinic.py\", line 9, in test_next\n\
        \    self.assertEqual(call_next([\"Al\", \"Bo\"]), \"Al\")\n\
        AssertionError: 'Bo' != 'Al'\n\
        - Bo\n\
        + Al\n\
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
    latency: 0.077
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 9d1e013842112b35
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_ticket (test_clinic.Tests.test_ticket)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_clinic.py\", line 12, in test_ticket\n\
        \    self.assertEqual(ticket(4, \"B\"), \"No. 4, room B\")\n\
        AssertionError: 'No. {number}, room {room}' != 'No. 4, room B'\n\
        - No. {number}, room {room}\n\
        + No. 4, room B\n\
        \n\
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
    latency: 0.089
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 775f82bed5fc2e08
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_next (test_clinic.Tests.test_next)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_clinic.py\", line 9, in test_next\n\
        \    self.assertEqual(call_next([\"Al\", \"Bo\"]), \"Al\")\n\
        AssertionError: 'Bo' != 'Al'\n\
        - Bo\n\
        + Al\n\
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
    latency: 0.093
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b95a0883beb8ac3e
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_ticket (test_clinic.Tests.test_ticket)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_clinic.py\", line 12, in test_ticket\n\
        \    self.assertEqual(ticket(4, \"B\"), \"No. 4, room B\")\n\
        AssertionError: 'No. {number}, room {room}' != 'No. 4, room B'\n\
        - No. {number}, room {room}\n\
        + No. 4, room B\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 15
