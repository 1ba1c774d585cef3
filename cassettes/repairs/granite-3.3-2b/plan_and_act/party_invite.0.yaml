version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-526\",\"object\":\"chat.completion\",\"created\":1798374992,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":196,\"completion_tokens\":133,\"total_tokens\":329}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"invite.py\", \"test_invite.py\", \"when.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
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
      string: "{\"id\":\"chatcmpl-773\",\"object\":\"chat.completion\",\"created\":1798374999,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"invite.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":473,\"completion_tokens\":9,\"total_tokens\":482}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct invitation greeting to address the guest\\n\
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
      string: "{\"id\":\"chatcmpl-478\",\"object\":\"chat.completion\",\"created\":1798375003,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"invite.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":581,\"completion_tokens\":9,\"total_tokens\":590}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct invitation greeting to address the guest\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-104\",\"object\":\"chat.completion\",\"created\":1798375010,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from when import when\\n\
        \\n\
        \\n\
        def invite(host, guest, day=None):\\n\
        \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
        \    if day:\\n\
        \        text += \\\" on \\\" + when(day)\\n\
        \    return text\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":617,\"completion_tokens\":55,\"total_tokens\":672}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct invitation greeting to address the guest\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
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
      string: "{\"id\":\"chatcmpl-781\",\"object\":\"chat.completion\",\"created\":1798375028,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests fail\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read when.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix error in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":893,\"completion_tokens\":71,\"total_tokens\":964}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct invitation greeting to address the guest\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests fail\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read when.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix error in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Locate and read when.py\\n\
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
      string: "{\"id\":\"chatcmpl-331\",\"object\":\"chat.completion\",\"created\":1798375036,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"when.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1123,\"completion_tokens\":9,\"total_tokens\":1132}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct invitation greeting to address the guest\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests fail\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read when.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix error in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Locate and read when.py\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix error in when.py\\n\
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
      string: "{\"id\":\"chatcmpl-244\",\"object\":\"chat.completion\",\"created\":1798375041,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"when.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1224,\"completion_tokens\":9,\"total_tokens\":1233}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct invitation greeting to address the guest\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests fail\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read when.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix error in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Locate and read when.py\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix error in when.py\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-318\",\"object\":\"chat.completion\",\"created\":1798375048,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
        \\n\
        \\n\
        def when(day):\\n\
        \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
        \    return DAYS[day] if day in range(7) else None\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1260,\"completion_tokens\":60,\"total_tokens\":1320}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct invitation greeting to address the guest\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests fail\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read when.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix error in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Locate and read when.py\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix error in when.py\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected when.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[day] if day in range(7) else None\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved when.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      TypeError: can only concatenate str (not \\\"NoneType\\\") to str\\n\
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
      string: "{\"id\":\"chatcmpl-262\",\"object\":\"chat.completion\",\"created\":1798375065,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read invite.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Handle None in when()\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1527,\"completion_tokens\":55,\"total_tokens\":1582}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct invitation greeting to address the guest\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests fail\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read when.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix error in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Locate and read when.py\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix error in when.py\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected when.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[day] if day in range(7) else None\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved when.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      TypeError: can only concatenate str (not \\\"NoneType\\\") to str\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read invite.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Handle None in when()\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Locate and read invite.py\\n\
      \\n\
      test_invite.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from invite import invite\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_greeting(self):\\n\
      \        self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \\n\
      \    def test_sunday(self):\\n\
      \        self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Handle None in when()\\n\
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
      string: "{\"id\":\"chatcmpl-221\",\"object\":\"chat.completion\",\"created\":1798375076,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"invite.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1721,\"completion_tokens\":9,\"total_tokens\":1730}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing test cases\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read the invite.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct invitation greeting to address the guest\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check when.py for any related issues\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Resolve any potential issues in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_greeting (test_invite.Tests.test_greeting)\\n\
      \  File \\\"test_invite.py\\\", line 8, in test_greeting\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\\n\
      - Dear Al, join Al\\n\
      ?      ^^\\n\
      + Dear Bo, join Al\\n\
      ?      ^^\\n\
      \\n\
      Planned step: Locate and read the invite.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct invitation greeting to address the guest\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from when import when\\n\
      \\n\
      \\n\
      def invite(host, guest, day=None):\\n\
      \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
      \    if day:\\n\
      \        text += \\\" on \\\" + when(day)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved invite.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests fail\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read when.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix error in when.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      \  File \\\"when.py\\\", line 6, in when\\n\
      \    return DAYS[day]\\n\
      IndexError: list index out of range\\n\
      \\n\
      Planned step: Locate and read when.py\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix error in when.py\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"when.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected when.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      DAYS = [\\\"Mon\\\", \\\"Tue\\\", \\\"Wed\\\", \\\"Thu\\\", \\\"Fri\\\", \\\"Sat\\\", \\\"Sun\\\"]\\n\
      \\n\
      \\n\
      def when(day):\\n\
      \    \\\"\\\"\\\"Day 1 is Monday.\\\"\\\"\\\"\\n\
      \    return DAYS[day] if day in range(7) else None\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved when.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sunday (test_invite.Tests.test_sunday)\\n\
      \  File \\\"test_invite.py\\\", line 11, in test_sunday\\n\
      \    self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      \  File \\\"invite.py\\\", line 7, in invite\\n\
      \    text += \\\" on \\\" + when(day)\\n\
      TypeError: can only concatenate str (not \\\"NoneType\\\") to str\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate and read invite.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Handle None in when()\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Locate and read invite.py\\n\
      \\n\
      test_invite.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from invite import invite\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_greeting(self):\\n\
      \        self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\"), \\\"Dear Bo, join Al\\\")\\n\
      \\n\
      \    def test_sunday(self):\\n\
      \        self.assertEqual(invite(\\\"Al\\\", \\\"Bo\\\", 7), \\\"Dear Bo, join Al on Sun\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Handle None in when()\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"invite.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected invite.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-464\",\"object\":\"chat.completion\",\"created\":1798375084,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from when import DAYS\\n\
        \\n\
        \\n\
        def invite(host, guest, day=None):\\n\
        \    text = f\\\"Dear {guest}, join {host}\\\"\\n\
        \    if day:\\n\
        \        text += \\\" on \\\" + DAYS[day]\\n\
        \    return text\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1757,\"completion_tokens\":57,\"total_tokens\":1814}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 14.387
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 7.377
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.483
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 6.227
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 18.081
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 7.869
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 4.799
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 7.273
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: _plan
    latency: 16.652
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 11.554
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 14
    role: Coder
    action: EditFile
    latency: 8.101
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.119
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 1ae08bf93866ed03
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_greeting (test_invite.Tests.test_greeting)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_invite.py\", line 8, in test_greeting\n\
        \    self.assertEqual(invite(\"Al\", \"Bo\"), \"Dear Bo, join Al\")\n\
        AssertionError: 'Dear Al, join Al' != 'Dear Bo, join Al'\n\
        - Dear Al, join Al\n\
        ?      ^^\n\
        + Dear Bo, join Al\n\
        ?      ^^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.068
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: bfdb23362a6f87e8
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_sunday (test_invite.Tests.test_sunday)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_invite.py\", line 11, in test_sunday\n\
        \    self.assertEqual(invite(\"Al\", \"Bo\", 7), \"Dear Bo, join Al on Sun\")\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/invite.py\", line 7, in invite\n\
        \    text += \" on \" + when(day)\n\
        \                     ^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/when.py\", line 6, in when\n\
        \    return DAYS[day]\n\
        \           ~~~~^^^^^\n\
        IndexError: list index out of range\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 7
    role: Coder
    action: RunTests
    latency: 0.098
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: bfdb23362a6f87e8
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_sunday (test_invite.Tests.test_sunday)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_invite.py\", line 11, in test_sunday\n\
        \    self.assertEqual(invite(\"Al\", \"Bo\", 7), \"Dear Bo, join Al on Sun\")\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/invite.py\", line 7, in invite\n\
        \    text += \" on \" + when(day)\n\
        \                     ^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/when.py\", line 6, in when\n\
        \    return DAYS[day]\n\
        \           ~~~~^^^^^\n\
        IndexError: list index out of range\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 11
    role: Coder
    action: RunTests
    latency: 0.095
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: ff4a50a5a5a84085
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_sunday (test_invite.Tests.test_sunday)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_invite.py\", line 11, in test_sunday\n\
        \    self.assertEqual(invite(\"Al\", \"Bo\", 7), \"Dear Bo, join Al on Sun\")\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/invite.py\", line 7, in invite\n\
        \    text += \" on \" + when(day)\n\
        \            ~~~~~~~^~~~~~~~~~~\n\
        TypeError: can only concatenate str (not \"NoneType\") to str\n\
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
    latency: 0.095
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 398b219da642cc90
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_sunday (test_invite.Tests.test_sunday)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_invite.py\", line 11, in test_sunday\n\
        \    self.assertEqual(invite(\"Al\", \"Bo\", 7), \"Dear Bo, join Al on Sun\")\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/invite.py\", line 7, in invite\n\
        \    text += \" on \" + DAYS[day]\n\
        \                     ~~~~^^^^^\n\
        IndexError: list index out of range\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 16
