version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      string: "{\"id\":\"chatcmpl-787\",\"object\":\"chat.completion\",\"created\":1798372598,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":203,\"completion_tokens\":194,\"total_tokens\":397}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bonus.py\", \"test_wage.py\", \"wage.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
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
      string: "{\"id\":\"chatcmpl-951\",\"object\":\"chat.completion\",\"created\":1798372607,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"wage.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":440,\"completion_tokens\":10,\"total_tokens\":450}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bonus.py\", \"wage.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"wage.py:\\n\
      ```\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40)\\n\
      \    pay = hours * rate\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\\n\
      \\n\
      Planned step: Modify 'wage.py' to implement double pay for hours over 40.\\n\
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
      string: "{\"id\":\"chatcmpl-142\",\"object\":\"chat.completion\",\"created\":1798372612,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"wage.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":561,\"completion_tokens\":10,\"total_tokens\":571}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"wage.py:\\n\
      ```\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40)\\n\
      \    pay = hours * rate\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\\n\
      \\n\
      Planned step: Modify 'wage.py' to implement double pay for hours over 40.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected wage.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-429\",\"object\":\"chat.completion\",\"created\":1798372620,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from bonus import bonus\\n\
        \\n\
        \\n\
        def wage(hours, rate, sales=None):\\n\
        \    extra = max(0, hours - 40) * 2  # Double pay for hours over 40\\n\
        \    pay = (40 * rate) + (extra * rate)\\n\
        \    if sales:\\n\
        \        pay += bonus(sales)\\n\
        \    return pay\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":599,\"completion_tokens\":79,\"total_tokens\":678}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"wage.py:\\n\
      ```\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40)\\n\
      \    pay = hours * rate\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\\n\
      \\n\
      Planned step: Modify 'wage.py' to implement double pay for hours over 40.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected wage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40) * 2  # Double pay for hours over 40\\n\
      \    pay = (40 * rate) + (extra * rate)\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved wage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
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
      string: "{\"id\":\"chatcmpl-737\",\"object\":\"chat.completion\",\"created\":1798372640,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'bonus.py' for potential issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'bonus.py' to return a number, not None.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":891,\"completion_tokens\":89,\"total_tokens\":980}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bonus.py\", \"test_wage.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"wage.py:\\n\
      ```\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40)\\n\
      \    pay = hours * rate\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\\n\
      \\n\
      Planned step: Modify 'wage.py' to implement double pay for hours over 40.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected wage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40) * 2  # Double pay for hours over 40\\n\
      \    pay = (40 * rate) + (extra * rate)\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved wage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'bonus.py' for potential issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'bonus.py' to return a number, not None.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Planned step: Inspect 'bonus.py' for potential issues.\\n\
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
      string: "{\"id\":\"chatcmpl-634\",\"object\":\"chat.completion\",\"created\":1798372648,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bonus.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1134,\"completion_tokens\":9,\"total_tokens\":1143}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bonus.py\", \"wage.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"wage.py:\\n\
      ```\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40)\\n\
      \    pay = hours * rate\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\\n\
      \\n\
      Planned step: Modify 'wage.py' to implement double pay for hours over 40.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected wage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40) * 2  # Double pay for hours over 40\\n\
      \    pay = (40 * rate) + (extra * rate)\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved wage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'bonus.py' for potential issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'bonus.py' to return a number, not None.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Planned step: Inspect 'bonus.py' for potential issues.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bonus.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bonus.py:\\n\
      ```\\n\
      def bonus(sales):\\n\
      \    total = sum(sales)\\n\
      \    total = total // 10\\n\
      ```\\n\
      \\n\
      Planned step: Correct 'bonus.py' to return a number, not None.\\n\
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
      string: "{\"id\":\"chatcmpl-810\",\"object\":\"chat.completion\",\"created\":1798372652,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bonus.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1218,\"completion_tokens\":9,\"total_tokens\":1227}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"wage.py:\\n\
      ```\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40)\\n\
      \    pay = hours * rate\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\\n\
      \\n\
      Planned step: Modify 'wage.py' to implement double pay for hours over 40.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected wage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40) * 2  # Double pay for hours over 40\\n\
      \    pay = (40 * rate) + (extra * rate)\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved wage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'bonus.py' for potential issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'bonus.py' to return a number, not None.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Planned step: Inspect 'bonus.py' for potential issues.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bonus.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bonus.py:\\n\
      ```\\n\
      def bonus(sales):\\n\
      \    total = sum(sales)\\n\
      \    total = total // 10\\n\
      ```\\n\
      \\n\
      Planned step: Correct 'bonus.py' to return a number, not None.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bonus.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bonus.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-705\",\"object\":\"chat.completion\",\"created\":1798372656,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def bonus(sales):\\n\
        \    total = sum(sales)\\n\
        \    return total // 10\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1254,\"completion_tokens\":25,\"total_tokens\":1279}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"wage.py:\\n\
      ```\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40)\\n\
      \    pay = hours * rate\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\\n\
      \\n\
      Planned step: Modify 'wage.py' to implement double pay for hours over 40.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected wage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40) * 2  # Double pay for hours over 40\\n\
      \    pay = (40 * rate) + (extra * rate)\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved wage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'bonus.py' for potential issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'bonus.py' to return a number, not None.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Planned step: Inspect 'bonus.py' for potential issues.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bonus.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bonus.py:\\n\
      ```\\n\
      def bonus(sales):\\n\
      \    total = sum(sales)\\n\
      \    total = total // 10\\n\
      ```\\n\
      \\n\
      Planned step: Correct 'bonus.py' to return a number, not None.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bonus.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bonus.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def bonus(sales):\\n\
      \    total = sum(sales)\\n\
      \    return total // 10\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bonus.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      AssertionError: 405 != 105\\n\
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
      string: "{\"id\":\"chatcmpl-297\",\"object\":\"chat.completion\",\"created\":1798372675,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'wage.py' for potential calculation errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the wage calculation in 'wage.py'.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1461,\"completion_tokens\":89,\"total_tokens\":1550}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bonus.py\", \"wage.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"wage.py:\\n\
      ```\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40)\\n\
      \    pay = hours * rate\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\\n\
      \\n\
      Planned step: Modify 'wage.py' to implement double pay for hours over 40.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected wage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40) * 2  # Double pay for hours over 40\\n\
      \    pay = (40 * rate) + (extra * rate)\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved wage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'bonus.py' for potential issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'bonus.py' to return a number, not None.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Planned step: Inspect 'bonus.py' for potential issues.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bonus.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bonus.py:\\n\
      ```\\n\
      def bonus(sales):\\n\
      \    total = sum(sales)\\n\
      \    total = total // 10\\n\
      ```\\n\
      \\n\
      Planned step: Correct 'bonus.py' to return a number, not None.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bonus.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bonus.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def bonus(sales):\\n\
      \    total = sum(sales)\\n\
      \    return total // 10\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bonus.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      AssertionError: 405 != 105\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'wage.py' for potential calculation errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the wage calculation in 'wage.py'.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      AssertionError: 405 != 105\\n\
      \\n\
      Planned step: Inspect 'wage.py' for potential calculation errors.\\n\
      \\n\
      test_wage.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from wage import wage\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_overtime(self):\\n\
      \        self.assertEqual(wage(42, 10), 440)\\n\
      \\n\
      \    def test_sales(self):\\n\
      \        self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      ```\\n\
      \\n\
      Planned step: Correct the wage calculation in 'wage.py'.\\n\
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
      string: "{\"id\":\"chatcmpl-595\",\"object\":\"chat.completion\",\"created\":1798372687,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"wage.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1792,\"completion_tokens\":10,\"total_tokens\":1802}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Overtime is paid at the normal rate. Hours over 40 should be paid double.\\n\
      \\n\
      Files: bonus.py, test_wage.py, wage.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Open and read 'wage.py' to understand current overtime calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify 'wage.py' to implement double pay for hours over 40.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests in 'test_wage.py' to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Analyze test results to pinpoint failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'wage.py' based on identified issues.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test results for all passes.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and save 'wage.py'.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"Planned step: Open and read 'wage.py' to understand current overtime calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"wage.py:\\n\
      ```\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40)\\n\
      \    pay = hours * rate\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\\n\
      \\n\
      Planned step: Modify 'wage.py' to implement double pay for hours over 40.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected wage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from bonus import bonus\\n\
      \\n\
      \\n\
      def wage(hours, rate, sales=None):\\n\
      \    extra = max(0, hours - 40) * 2  # Double pay for hours over 40\\n\
      \    pay = (40 * rate) + (extra * rate)\\n\
      \    if sales:\\n\
      \        pay += bonus(sales)\\n\
      \    return pay\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved wage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'bonus.py' for potential issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct 'bonus.py' to return a number, not None.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      \  File \\\"wage.py\\\", line 8, in wage\\n\
      \    pay += bonus(sales)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Planned step: Inspect 'bonus.py' for potential issues.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bonus.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bonus.py:\\n\
      ```\\n\
      def bonus(sales):\\n\
      \    total = sum(sales)\\n\
      \    total = total // 10\\n\
      ```\\n\
      \\n\
      Planned step: Correct 'bonus.py' to return a number, not None.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bonus.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bonus.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def bonus(sales):\\n\
      \    total = sum(sales)\\n\
      \    return total // 10\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bonus.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      AssertionError: 405 != 105\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests still fail.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect 'wage.py' for potential calculation errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the wage calculation in 'wage.py'.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fixes.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_sales (test_wage.Tests.test_sales)\\n\
      \  File \\\"test_wage.py\\\", line 11, in test_sales\\n\
      \    self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      AssertionError: 405 != 105\\n\
      \\n\
      Planned step: Inspect 'wage.py' for potential calculation errors.\\n\
      \\n\
      test_wage.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from wage import wage\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_overtime(self):\\n\
      \        self.assertEqual(wage(42, 10), 440)\\n\
      \\n\
      \    def test_sales(self):\\n\
      \        self.assertEqual(wage(10, 10, [30, 20]), 105)\\n\
      ```\\n\
      \\n\
      Planned step: Correct the wage calculation in 'wage.py'.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"wage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected wage.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-663\",\"object\":\"chat.completion\",\"created\":1798372697,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def wage(hours, rate, sales=None):\\n\
        \    extra = max(0, hours - 40) * 2\\n\
        \    pay = (40 * rate) + (extra * rate)\\n\
        \    if sales:\\n\
        \        pay += bonus(sales[0])\\n\
        \    return pay\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1830,\"completion_tokens\":65,\"total_tokens\":1895}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 23.724
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: ReadFile
    latency: 8.875
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 4.801
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 8.371
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _plan
    latency: 20.118
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: ReadFile
    latency: 7.21
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 4.3
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 4.194
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: _plan
    latency: 18.758
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 12.409
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 14
    role: Coder
    action: EditFile
    latency: 9.449
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.085
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 5d2ef88e0dd53f05
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_sales (test_wage.Tests.test_sales)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_wage.py\", line 11, in test_sales\n\
        \    self.assertEqual(wage(10, 10, [30, 20]), 105)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/wage.py\", line 8, in wage\n\
        \    pay += bonus(sales)\n\
        TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 6
    role: Coder
    action: RunTests
    latency: 0.08
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 5d2ef88e0dd53f05
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_sales (test_wage.Tests.test_sales)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_wage.py\", line 11, in test_sales\n\
        \    self.assertEqual(wage(10, 10, [30, 20]), 105)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/wage.py\", line 8, in wage\n\
        \    pay += bonus(sales)\n\
        TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.074
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 732534640d661d1d
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_sales (test_wage.Tests.test_sales)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_wage.py\", line 11, in test_sales\n\
        \    self.assertEqual(wage(10, 10, [30, 20]), 105)\n\
        AssertionError: 405 != 105\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 12
    role: Coder
    action: RunTests
    latency: 0.082
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 732534640d661d1d
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_sales (test_wage.Tests.test_sales)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_wage.py\", line 11, in test_sales\n\
        \    self.assertEqual(wage(10, 10, [30, 20]), 105)\n\
        AssertionError: 405 != 105\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 15
    role: Coder
    action: RunTests
    latency: 0.084
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: fb8c0bc99fe064a2
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_sales (test_wage.Tests.test_sales)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_wage.py\", line 11, in test_sales\n\
        \    self.assertEqual(wage(10, 10, [30, 20]), 105)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/wage.py\", line 5, in wage\n\
        \    pay += bonus(sales[0])\n\
        \           ^^^^^\n\
        NameError: name 'bonus' is not defined\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 16
