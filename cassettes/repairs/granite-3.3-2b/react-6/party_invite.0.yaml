version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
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
      string: "{\"id\":\"chatcmpl-822\",\"object\":\"chat.completion\",\"created\":1798374890,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":130,\"completion_tokens\":8,\"total_tokens\":138}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"invite.py\", \"when.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}]}"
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
      string: "{\"id\":\"chatcmpl-738\",\"object\":\"chat.completion\",\"created\":1798374891,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"invite.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":162,\"completion_tokens\":9,\"total_tokens\":171}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected invite.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-151\",\"object\":\"chat.completion\",\"created\":1798374899,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from when import when\\n\
        \\n\
        \\n\
        def invite(guest, host, day=None):\\n\
        \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
        \    return text\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":258,\"completion_tokens\":49,\"total_tokens\":307}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(guest, host, day=None):\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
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
      string: "{\"id\":\"chatcmpl-243\",\"object\":\"chat.completion\",\"created\":1798374902,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":335,\"completion_tokens\":8,\"total_tokens\":343}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(guest, host, day=None):\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \  File \\\"invite.py\\\", line 5, in invite\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      TypeError: list indices must be integers or slices, not NoneType\\n\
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
      string: "{\"id\":\"chatcmpl-507\",\"object\":\"chat.completion\",\"created\":1798374908,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":494,\"completion_tokens\":8,\"total_tokens\":502}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_invite.py\", \"when.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(guest, host, day=None):\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \  File \\\"invite.py\\\", line 5, in invite\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      TypeError: list indices must be integers or slices, not NoneType\\n\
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
      string: "{\"id\":\"chatcmpl-503\",\"object\":\"chat.completion\",\"created\":1798374910,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"when.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":525,\"completion_tokens\":9,\"total_tokens\":534}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(guest, host, day=None):\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \  File \\\"invite.py\\\", line 5, in invite\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      TypeError: list indices must be integers or slices, not NoneType\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"when.py:\\n\
      ```\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[day]\\n\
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
      string: "{\"id\":\"chatcmpl-240\",\"object\":\"chat.completion\",\"created\":1798374914,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":611,\"completion_tokens\":8,\"total_tokens\":619}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"invite.py\", \"when.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(guest, host, day=None):\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \  File \\\"invite.py\\\", line 5, in invite\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      TypeError: list indices must be integers or slices, not NoneType\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"when.py:\\n\
      ```\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[day]\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}]}"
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
      string: "{\"id\":\"chatcmpl-44\",\"object\":\"chat.completion\",\"created\":1798374916,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"when.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":643,\"completion_tokens\":9,\"total_tokens\":652}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(guest, host, day=None):\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \  File \\\"invite.py\\\", line 5, in invite\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      TypeError: list indices must be integers or slices, not NoneType\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"when.py:\\n\
      ```\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[day]\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected when.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-254\",\"object\":\"chat.completion\",\"created\":1798374925,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
        \\n\
        \\n\
        def when(day):\\n\
        \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
        \    return DAYS[int(day) - 1] if 0 \\u003c= int(day) \\u003c= 6 else \\\"Invalid day\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":679,\"completion_tokens\":73,\"total_tokens\":752}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(guest, host, day=None):\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \  File \\\"invite.py\\\", line 5, in invite\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      TypeError: list indices must be integers or slices, not NoneType\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"when.py:\\n\
      ```\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[day]\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected when.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[int(day) - 1] if 0 <= int(day) <= 6 else \\\"Invalid day\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved when.py.\\n\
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
      string: "{\"id\":\"chatcmpl-52\",\"object\":\"chat.completion\",\"created\":1798374927,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":780,\"completion_tokens\":8,\"total_tokens\":788}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The invitation greets the host instead of the guest. Fix it.\\n\
      \\n\
      Files: invite.py, test_invite.py, when.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"invite.py:\\n\
      ```\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {host}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(guest, host, day=None):\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \  File \\\"invite.py\\\", line 5, in invite\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      TypeError: list indices must be integers or slices, not NoneType\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"when.py:\\n\
      ```\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[day]\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected when.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[int(day) - 1] if 0 <= int(day) <= 6 else \\\"Invalid day\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved when.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \  File \\\"invite.py\\\", line 5, in invite\\n\
      \    text = f\\\"Dear {host}, join us on {when(day)} for a special event!\\\"\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[int(day) - 1] if 0 <= int(day) <= 6 else \\\"Invalid day\\\"\\n\
      TypeError: int() argument must be a string, a bytes-like object or a real number, not 'NoneType'\\n\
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
      string: "{\"id\":\"chatcmpl-534\",\"object\":\"chat.completion\",\"created\":1798374936,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":973,\"completion_tokens\":7,\"total_tokens\":980}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 1.461
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: EditFile
    latency: 1.834
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 7.889
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: _think
    latency: 2.071
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _think
    latency: 6.329
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 2.142
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: _think
    latency: 3.886
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 1.887
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 9.188
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: _think
    latency: 2.285
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: _think
    latency: 8.544
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.101
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 1410483d702e614c
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_greeting (test_invite.Tests.test_greeting)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_invite.py\", line 8, in test_greeting\n\
        \    self.assertEqual(invite(\"Al\", \"Bo\"), \"Dear Bo, join Al\")\n\
        \                     ^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/invite.py\", line 5, in invite\n\
        \    text = f\"Dear {host}, join us on {when(day)} for a special event!\"\n\
        \                                      ^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/when.py\", line 6, in when\n\
        \    return DAYS[day]\n\
        \           ~~~~^^^^^\n\
        TypeError: list indices must be integers or slices, not NoneType\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 11
    role: Coder
    action: RunTests
    latency: 0.107
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 681664c0eb6aba1d
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_greeting (test_invite.Tests.test_greeting)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_invite.py\", line 8, in test_greeting\n\
        \    self.assertEqual(invite(\"Al\", \"Bo\"), \"Dear Bo, join Al\")\n\
        \                     ^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/invite.py\", line 5, in invite\n\
        \    text = f\"Dear {host}, join us on {when(day)} for a special event!\"\n\
        \                                      ^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/when.py\", line 6, in when\n\
        \    return DAYS[int(day) - 1] if 0 <= int(day) <= 6 else \"Invalid day\"\n\
        \                                      ^^^^^^^^\n\
        TypeError: int() argument must be a string, a bytes-like object or a real number, not 'NoneType'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 13
