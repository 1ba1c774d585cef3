version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      string: "{\"id\":\"chatcmpl-606\",\"object\":\"chat.completion\",\"created\":1798379027,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":202,\"completion_tokens\":184,\"total_tokens\":386}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"badge.py\", \"names.py\", \"test_badge.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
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
      string: "{\"id\":\"chatcmpl-47\",\"object\":\"chat.completion\",\"created\":1798379036,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":502,\"completion_tokens\":9,\"total_tokens\":511}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"badge.py\", \"names.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct name badge display in badge.py.\\n\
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
      string: "{\"id\":\"chatcmpl-815\",\"object\":\"chat.completion\",\"created\":1798379041,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":583,\"completion_tokens\":9,\"total_tokens\":592}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct name badge display in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-485\",\"object\":\"chat.completion\",\"created\":1798379046,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from names import tidy\\n\
        \\n\
        \\n\
        def badge(name):\\n\
        \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":619,\"completion_tokens\":31,\"total_tokens\":650}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct name badge display in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved badge.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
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
      string: "{\"id\":\"chatcmpl-189\",\"object\":\"chat.completion\",\"created\":1798379068,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check names.py for tidy function.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the use of tidy in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":845,\"completion_tokens\":82,\"total_tokens\":927}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"names.py\", \"test_badge.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct name badge display in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved badge.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check names.py for tidy function.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the use of tidy in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Planned step: Check names.py for tidy function.\\n\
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
      string: "{\"id\":\"chatcmpl-747\",\"object\":\"chat.completion\",\"created\":1798379077,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"names.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1061,\"completion_tokens\":9,\"total_tokens\":1070}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"badge.py\", \"names.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct name badge display in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved badge.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check names.py for tidy function.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the use of tidy in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Planned step: Check names.py for tidy function.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"names.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"names.py:\\n\
      ```\\n\
      def tidy(name):\\n\
      \    name = name.strip()\\n\
      \    name = name.title()\\n\
      ```\\n\
      \\n\
      Planned step: Correct the use of tidy in badge.py.\\n\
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
      string: "{\"id\":\"chatcmpl-394\",\"object\":\"chat.completion\",\"created\":1798379083,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1140,\"completion_tokens\":9,\"total_tokens\":1149}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct name badge display in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved badge.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check names.py for tidy function.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the use of tidy in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Planned step: Check names.py for tidy function.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"names.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"names.py:\\n\
      ```\\n\
      def tidy(name):\\n\
      \    name = name.strip()\\n\
      \    name = name.title()\\n\
      ```\\n\
      \\n\
      Planned step: Correct the use of tidy in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-24\",\"object\":\"chat.completion\",\"created\":1798379088,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from names import tidy\\n\
        \\n\
        \\n\
        def badge(name):\\n\
        \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1176,\"completion_tokens\":31,\"total_tokens\":1207}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct name badge display in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved badge.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check names.py for tidy function.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the use of tidy in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Planned step: Check names.py for tidy function.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"names.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"names.py:\\n\
      ```\\n\
      def tidy(name):\\n\
      \    name = name.strip()\\n\
      \    name = name.title()\\n\
      ```\\n\
      \\n\
      Planned step: Correct the use of tidy in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so badge.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-274\",\"object\":\"chat.completion\",\"created\":1798379107,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_badge.py for any oversight.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure correct usage of badge function in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1315,\"completion_tokens\":88,\"total_tokens\":1403}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"badge.py\", \"names.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct name badge display in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved badge.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check names.py for tidy function.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the use of tidy in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Planned step: Check names.py for tidy function.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"names.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"names.py:\\n\
      ```\\n\
      def tidy(name):\\n\
      \    name = name.strip()\\n\
      \    name = name.title()\\n\
      ```\\n\
      \\n\
      Planned step: Correct the use of tidy in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so badge.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_badge.py for any oversight.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure correct usage of badge function in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Planned step: Review test_badge.py for any oversight.\\n\
      \\n\
      test_badge.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from badge import badge\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_plain(self):\\n\
      \        self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \\n\
      \    def test_spaces(self):\\n\
      \        self.assertEqual(badge(\\\" li wei \\\"), \\\"Hello, Li Wei\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Ensure correct usage of badge function in test_badge.py.\\n\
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
      string: "{\"id\":\"chatcmpl-418\",\"object\":\"chat.completion\",\"created\":1798379123,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1637,\"completion_tokens\":9,\"total_tokens\":1646}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every name badge reads \\\"Hello, None\\\". It should show the name, tidied and capitalised.\\n\
      \\n\
      Files: badge.py, names.py, test_badge.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read badge.py and names.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct name badge display in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_badge.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update or add tests for name display in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further edits are needed.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
      \\n\
      Planned step: Read badge.py and names.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"badge.py:\\n\
      ```\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name)}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Correct name badge display in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved badge.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check names.py for tidy function.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the use of tidy in badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Planned step: Check names.py for tidy function.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"names.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"names.py:\\n\
      ```\\n\
      def tidy(name):\\n\
      \    name = name.strip()\\n\
      \    name = name.title()\\n\
      ```\\n\
      \\n\
      Planned step: Correct the use of tidy in badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from names import tidy\\n\
      \\n\
      \\n\
      def badge(name):\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so badge.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes by re-running tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_badge.py for any oversight.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Ensure correct usage of badge function in test_badge.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \  File \\\"badge.py\\\", line 5, in badge\\n\
      \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
      AttributeError: 'NoneType' object has no attribute 'title'\\n\
      \\n\
      Planned step: Review test_badge.py for any oversight.\\n\
      \\n\
      test_badge.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from badge import badge\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_plain(self):\\n\
      \        self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      \\n\
      \    def test_spaces(self):\\n\
      \        self.assertEqual(badge(\\\" li wei \\\"), \\\"Hello, Li Wei\\\")\\n\
      ```\\n\
      \\n\
      Planned step: Ensure correct usage of badge function in test_badge.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"badge.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected badge.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-469\",\"object\":\"chat.completion\",\"created\":1798379129,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from names import tidy\\n\
        \\n\
        \\n\
        def badge(name):\\n\
        \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1673,\"completion_tokens\":31,\"total_tokens\":1704}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 25.408
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 9.012
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 5.115
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 4.592
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 21.951
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 8.852
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 6.179
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 4.957
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: _plan
    latency: 19.226
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 15.569
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 14
    role: Coder
    action: EditFile
    latency: 6.226
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.107
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 1fb2803498651e0e
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_plain (test_badge.Tests.test_plain)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_badge.py\", line 8, in test_plain\n\
        \    self.assertEqual(badge(\"ada\"), \"Hello, Ada\")\n\
        AssertionError: 'Hello, None' != 'Hello, Ada'\n\
        - Hello, None\n\
        + Hello, Ada\n\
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
    latency: 0.096
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7219c79ba98f3b9a
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_plain (test_badge.Tests.test_plain)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_badge.py\", line 8, in test_plain\n\
        \    self.assertEqual(badge(\"ada\"), \"Hello, Ada\")\n\
        \                     ^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/badge.py\", line 5, in badge\n\
        \    return f\"Hello, {tidy(name).title()}\"\n\
        \                     ^^^^^^^^^^^^^^^^\n\
        AttributeError: 'NoneType' object has no attribute 'title'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 7
    role: Coder
    action: RunTests
    latency: 0.103
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7219c79ba98f3b9a
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_plain (test_badge.Tests.test_plain)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_badge.py\", line 8, in test_plain\n\
        \    self.assertEqual(badge(\"ada\"), \"Hello, Ada\")\n\
        \                     ^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/badge.py\", line 5, in badge\n\
        \    return f\"Hello, {tidy(name).title()}\"\n\
        \                     ^^^^^^^^^^^^^^^^\n\
        AttributeError: 'NoneType' object has no attribute 'title'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 12
    role: Coder
    action: RunTests
    latency: 0.107
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7219c79ba98f3b9a
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_plain (test_badge.Tests.test_plain)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_badge.py\", line 8, in test_plain\n\
        \    self.assertEqual(badge(\"ada\"), \"Hello, Ada\")\n\
        \                     ^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/badge.py\", line 5, in badge\n\
        \    return f\"Hello, {tidy(name).title()}\"\n\
        \                     ^^^^^^^^^^^^^^^^\n\
        AttributeError: 'NoneType' object has no attribute 'title'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 15
