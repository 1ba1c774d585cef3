version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-793\",\"object\":\"chat.completion\",\"created\":1798376053,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read panel.py to locate the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add a button for the top floor in panel.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass after modification.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review load.py to ensure integration is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust load.py to accommodate the new panel layout.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for any additional checks.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update test_lift.py with new test cases if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all files are updated and consistent.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Finalize the changes in panel.py, load.py, and test_lift.py.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":198,\"completion_tokens\":250,\"total_tokens\":448}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read panel.py to locate the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add a button for the top floor in panel.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass after modification.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review load.py to ensure integration is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust load.py to accommodate the new panel layout.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for any additional checks.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update test_lift.py with new test cases if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all files are updated and consistent.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Finalize the changes in panel.py, load.py, and test_lift.py.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read panel.py to locate the issue.\\n\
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
      string: "{\"id\":\"chatcmpl-545\",\"object\":\"chat.completion\",\"created\":1798376068,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"panel.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":605,\"completion_tokens\":9,\"total_tokens\":614}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read panel.py to locate the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add a button for the top floor in panel.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass after modification.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review load.py to ensure integration is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust load.py to accommodate the new panel layout.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for any additional checks.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update test_lift.py with new test cases if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all files are updated and consistent.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Finalize the changes in panel.py, load.py, and test_lift.py.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read panel.py to locate the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
      ```\\n\
      \\n\
      Planned step: Add a button for the top floor in panel.py.\\n\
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
      string: "{\"id\":\"chatcmpl-34\",\"object\":\"chat.completion\",\"created\":1798376073,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"panel.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":689,\"completion_tokens\":9,\"total_tokens\":698}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read panel.py to locate the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add a button for the top floor in panel.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass after modification.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review load.py to ensure integration is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust load.py to accommodate the new panel layout.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for any additional checks.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update test_lift.py with new test cases if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all files are updated and consistent.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Finalize the changes in panel.py, load.py, and test_lift.py.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read panel.py to locate the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
      ```\\n\
      \\n\
      Planned step: Add a button for the top floor in panel.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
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
      string: "{\"id\":\"chatcmpl-274\",\"object\":\"chat.completion\",\"created\":1798376077,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def buttons(top):\\n\
        \    floors = range(1, top + 1)\\n\
        \    return list(floors)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":725,\"completion_tokens\":31,\"total_tokens\":756}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read panel.py to locate the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add a button for the top floor in panel.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass after modification.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review load.py to ensure integration is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust load.py to accommodate the new panel layout.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for any additional checks.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update test_lift.py with new test cases if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all files are updated and consistent.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Finalize the changes in panel.py, load.py, and test_lift.py.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read panel.py to locate the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
      ```\\n\
      \\n\
      Planned step: Add a button for the top floor in panel.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected panel.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def buttons(top):\\n\
      \    floors = range(1, top + 1)\\n\
      \    return list(floors)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved panel.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_total_weight (test_lift.Tests.test_total_weight)\\n\
      \  File \\\"test_lift.py\\\", line 12, in test_total_weight\\n\
      \    self.assertTrue(overloaded([90, 80], 150))\\n\
      AssertionError: False is not true\\n\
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
      string: "{\"id\":\"chatcmpl-897\",\"object\":\"chat.completion\",\"created\":1798376095,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify the updated panel.py is functioning correctly.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for the issue causing failure in test_total_weight.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust the overloaded function or logic in test_lift.py to pass the test.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing after modifications.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":929,\"completion_tokens\":106,\"total_tokens\":1035}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"load.py\", \"test_lift.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read panel.py to locate the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add a button for the top floor in panel.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass after modification.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review load.py to ensure integration is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust load.py to accommodate the new panel layout.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for any additional checks.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update test_lift.py with new test cases if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all files are updated and consistent.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Finalize the changes in panel.py, load.py, and test_lift.py.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read panel.py to locate the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
      ```\\n\
      \\n\
      Planned step: Add a button for the top floor in panel.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected panel.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def buttons(top):\\n\
      \    floors = range(1, top + 1)\\n\
      \    return list(floors)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved panel.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_total_weight (test_lift.Tests.test_total_weight)\\n\
      \  File \\\"test_lift.py\\\", line 12, in test_total_weight\\n\
      \    self.assertTrue(overloaded([90, 80], 150))\\n\
      AssertionError: False is not true\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify the updated panel.py is functioning correctly.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for the issue causing failure in test_total_weight.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust the overloaded function or logic in test_lift.py to pass the test.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing after modifications.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_total_weight (test_lift.Tests.test_total_weight)\\n\
      \  File \\\"test_lift.py\\\", line 12, in test_total_weight\\n\
      \    self.assertTrue(overloaded([90, 80], 150))\\n\
      AssertionError: False is not true\\n\
      \\n\
      Planned step: Review test_lift.py for the issue causing failure in test_total_weight.\\n\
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
      string: "{\"id\":\"chatcmpl-597\",\"object\":\"chat.completion\",\"created\":1798376103,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"test_lift.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1157,\"completion_tokens\":11,\"total_tokens\":1168}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read panel.py to locate the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add a button for the top floor in panel.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass after modification.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review load.py to ensure integration is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust load.py to accommodate the new panel layout.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for any additional checks.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update test_lift.py with new test cases if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all files are updated and consistent.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Finalize the changes in panel.py, load.py, and test_lift.py.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read panel.py to locate the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
      ```\\n\
      \\n\
      Planned step: Add a button for the top floor in panel.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected panel.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def buttons(top):\\n\
      \    floors = range(1, top + 1)\\n\
      \    return list(floors)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved panel.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_total_weight (test_lift.Tests.test_total_weight)\\n\
      \  File \\\"test_lift.py\\\", line 12, in test_total_weight\\n\
      \    self.assertTrue(overloaded([90, 80], 150))\\n\
      AssertionError: False is not true\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify the updated panel.py is functioning correctly.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for the issue causing failure in test_total_weight.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust the overloaded function or logic in test_lift.py to pass the test.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing after modifications.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_total_weight (test_lift.Tests.test_total_weight)\\n\
      \  File \\\"test_lift.py\\\", line 12, in test_total_weight\\n\
      \    self.assertTrue(overloaded([90, 80], 150))\\n\
      AssertionError: False is not true\\n\
      \\n\
      Planned step: Review test_lift.py for the issue causing failure in test_total_weight.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_lift.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_lift.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from load import overloaded\\n\
      from panel import buttons\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_buttons(self):\\n\
      \        self.assertEqual(buttons(3), [1, 2, 3])\\n\
      \\n\
      \    def test_total_weight(self):\\n\
      \        self.assertTrue(overloaded([90, 80], 150))\\n\
      ```\\n\
      \\n\
      Planned step: Adjust the overloaded function or logic in test_lift.py to pass the test.\\n\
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
      string: "{\"id\":\"chatcmpl-97\",\"object\":\"chat.completion\",\"created\":1798376112,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"load.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1308,\"completion_tokens\":9,\"total_tokens\":1317}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read panel.py to locate the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add a button for the top floor in panel.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass after modification.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review load.py to ensure integration is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust load.py to accommodate the new panel layout.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for any additional checks.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update test_lift.py with new test cases if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all files are updated and consistent.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Finalize the changes in panel.py, load.py, and test_lift.py.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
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
      Planned step: Read panel.py to locate the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"panel.py:\\n\
      ```\\n\
      def buttons(top):\\n\
      \    floors = range(1, top)\\n\
      \    return list(floors)\\n\
      ```\\n\
      \\n\
      Planned step: Add a button for the top floor in panel.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"panel.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected panel.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def buttons(top):\\n\
      \    floors = range(1, top + 1)\\n\
      \    return list(floors)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved panel.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_total_weight (test_lift.Tests.test_total_weight)\\n\
      \  File \\\"test_lift.py\\\", line 12, in test_total_weight\\n\
      \    self.assertTrue(overloaded([90, 80], 150))\\n\
      AssertionError: False is not true\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify the updated panel.py is functioning correctly.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_lift.py for the issue causing failure in test_total_weight.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust the overloaded function or logic in test_lift.py to pass the test.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests are passing after modifications.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_total_weight (test_lift.Tests.test_total_weight)\\n\
      \  File \\\"test_lift.py\\\", line 12, in test_total_weight\\n\
      \    self.assertTrue(overloaded([90, 80], 150))\\n\
      AssertionError: False is not true\\n\
      \\n\
      Planned step: Review test_lift.py for the issue causing failure in test_total_weight.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_lift.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_lift.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from load import overloaded\\n\
      from panel import buttons\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_buttons(self):\\n\
      \        self.assertEqual(buttons(3), [1, 2, 3])\\n\
      \\n\
      \    def test_total_weight(self):\\n\
      \        self.assertTrue(overloaded([90, 80], 150))\\n\
      ```\\n\
      \\n\
      Planned step: Adjust the overloaded function or logic in test_lift.py to pass the test.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"load.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"load.py:\\n\
      ```\\n\
      def overloaded(weights, limit):\\n\
      \    total = len(weights)\\n\
      \    return total > limit\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected load.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-912\",\"object\":\"chat.completion\",\"created\":1798376119,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def overloaded(weights, limit):\\n\
        \    total = sum(weights)\\n\
        \    return total \\u003e limit\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1375,\"completion_tokens\":26,\"total_tokens\":1401}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 31.709
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 14.52
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.758
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 3.864
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 18.255
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 7.797
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 8.914
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 7.015
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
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
  - order: 5
    role: Coder
    action: RunTests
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
  - order: 7
    role: Coder
    action: RunTests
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
  - order: 11
    role: Coder
    action: RunTests
    latency: 0.126
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: ff73674b011b8f56
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 12
