version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      string: "{\"id\":\"chatcmpl-566\",\"object\":\"chat.completion\",\"created\":1798377956,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":204,\"completion_tokens\":128,\"total_tokens\":332}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bill.py\", \"solar.py\", \"test_bill.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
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
      string: "{\"id\":\"chatcmpl-502\",\"object\":\"chat.completion\",\"created\":1798377963,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bill.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":446,\"completion_tokens\":9,\"total_tokens\":455}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bill.py\", \"solar.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify bill.py to charge for used units only.\\n\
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
      string: "{\"id\":\"chatcmpl-607\",\"object\":\"chat.completion\",\"created\":1798377968,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bill.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":546,\"completion_tokens\":9,\"total_tokens\":555}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify bill.py to charge for used units only.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-477\",\"object\":\"chat.completion\",\"created\":1798377976,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from solar import credit\\n\
        \\n\
        \\n\
        def bill(old, new, rate, sold=None):\\n\
        \    total = new - old * rate\\n\
        \    if sold:\\n\
        \        total -= credit(sold)\\n\
        \    return max(total, 0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":582,\"completion_tokens\":53,\"total_tokens\":635}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify bill.py to charge for used units only.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bill.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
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
      string: "{\"id\":\"chatcmpl-887\",\"object\":\"chat.completion\",\"created\":1798377995,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust bill.py calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":806,\"completion_tokens\":79,\"total_tokens\":885}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"solar.py\", \"test_bill.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify bill.py to charge for used units only.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bill.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust bill.py calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Planned step: Review test_bill.py for discrepancies.\\n\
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
      string: "{\"id\":\"chatcmpl-788\",\"object\":\"chat.completion\",\"created\":1798378004,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"test_bill.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":999,\"completion_tokens\":11,\"total_tokens\":1010}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bill.py\", \"solar.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify bill.py to charge for used units only.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bill.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust bill.py calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Planned step: Review test_bill.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_bill.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from bill import bill\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_reading(self):\\n\
      \        self.assertEqual(bill(100, 130, 2), 60)\\n\
      \\n\
      \    def test_solar(self):\\n\
      \        self.assertEqual(bill(0, 10, 2, [3, 4]), 13)\\n\
      ```\\n\
      \\n\
      Planned step: Adjust bill.py calculation.\\n\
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
      string: "{\"id\":\"chatcmpl-276\",\"object\":\"chat.completion\",\"created\":1798378014,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bill.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1141,\"completion_tokens\":9,\"total_tokens\":1150}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify bill.py to charge for used units only.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bill.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust bill.py calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Planned step: Review test_bill.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_bill.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from bill import bill\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_reading(self):\\n\
      \        self.assertEqual(bill(100, 130, 2), 60)\\n\
      \\n\
      \    def test_solar(self):\\n\
      \        self.assertEqual(bill(0, 10, 2, [3, 4]), 13)\\n\
      ```\\n\
      \\n\
      Planned step: Adjust bill.py calculation.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-552\",\"object\":\"chat.completion\",\"created\":1798378024,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from solar import credit\\n\
        \\n\
        \\n\
        def bill(old, new, rate, sold=None):\\n\
        \    total = new - old * rate\\n\
        \    if sold:\\n\
        \        total -= credit(sold)\\n\
        \    return max(total, 0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1177,\"completion_tokens\":53,\"total_tokens\":1230}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify bill.py to charge for used units only.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bill.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust bill.py calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Planned step: Review test_bill.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_bill.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from bill import bill\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_reading(self):\\n\
      \        self.assertEqual(bill(100, 130, 2), 60)\\n\
      \\n\
      \    def test_solar(self):\\n\
      \        self.assertEqual(bill(0, 10, 2, [3, 4]), 13)\\n\
      ```\\n\
      \\n\
      Planned step: Adjust bill.py calculation.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so bill.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-622\",\"object\":\"chat.completion\",\"created\":1798378044,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify test_bill.py is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Check for any overlooked errors in bill.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1338,\"completion_tokens\":82,\"total_tokens\":1420}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bill.py\", \"solar.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify bill.py to charge for used units only.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bill.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust bill.py calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Planned step: Review test_bill.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_bill.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from bill import bill\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_reading(self):\\n\
      \        self.assertEqual(bill(100, 130, 2), 60)\\n\
      \\n\
      \    def test_solar(self):\\n\
      \        self.assertEqual(bill(0, 10, 2, [3, 4]), 13)\\n\
      ```\\n\
      \\n\
      Planned step: Adjust bill.py calculation.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so bill.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify test_bill.py is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Check for any overlooked errors in bill.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Planned step: Verify test_bill.py is correct.\\n\
      \\n\
      solar.py:\\n\
      ```\\n\
      def credit(sold):\\n\
      \    total = 0\\n\
      \    for day in range(len(sold) + 1):\\n\
      \        total += sold[day]\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Check for any overlooked errors in bill.py.\\n\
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
      string: "{\"id\":\"chatcmpl-848\",\"object\":\"chat.completion\",\"created\":1798378059,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bill.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1594,\"completion_tokens\":9,\"total_tokens\":1603}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The electricity bill charges for the whole meter reading. It should charge only for units used since the old reading.\\n\
      \\n\
      Files: bill.py, solar.py, test_bill.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify issues.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read bill.py and solar.py files.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify bill.py to charge for used units only.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for any discrepancies.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 260 != 60\\n\
      \\n\
      Planned step: Read bill.py and solar.py files.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bill.py:\\n\
      ```\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Modify bill.py to charge for used units only.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved bill.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_bill.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust bill.py calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Planned step: Review test_bill.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"test_bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_bill.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from bill import bill\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_reading(self):\\n\
      \        self.assertEqual(bill(100, 130, 2), 60)\\n\
      \\n\
      \    def test_solar(self):\\n\
      \        self.assertEqual(bill(0, 10, 2, [3, 4]), 13)\\n\
      ```\\n\
      \\n\
      Planned step: Adjust bill.py calculation.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from solar import credit\\n\
      \\n\
      \\n\
      def bill(old, new, rate, sold=None):\\n\
      \    total = new - old * rate\\n\
      \    if sold:\\n\
      \        total -= credit(sold)\\n\
      \    return max(total, 0)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so bill.py is unchanged.\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify test_bill.py is correct.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Check for any overlooked errors in bill.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_reading (test_bill.Tests.test_reading)\\n\
      \  File \\\"test_bill.py\\\", line 8, in test_reading\\n\
      \    self.assertEqual(bill(100, 130, 2), 60)\\n\
      AssertionError: 0 != 60\\n\
      \\n\
      Planned step: Verify test_bill.py is correct.\\n\
      \\n\
      solar.py:\\n\
      ```\\n\
      def credit(sold):\\n\
      \    total = 0\\n\
      \    for day in range(len(sold) + 1):\\n\
      \        total += sold[day]\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Planned step: Check for any overlooked errors in bill.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bill.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bill.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-122\",\"object\":\"chat.completion\",\"created\":1798378067,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from solar import credit\\n\
        \\n\
        \\n\
        def bill(old, new, rate, sold=None):\\n\
        \    total = new - old * rate\\n\
        \    if sold:\\n\
        \        total -= credit(sold)\\n\
        \    return max(total, 0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1630,\"completion_tokens\":53,\"total_tokens\":1683}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 21.374
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 6.788
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 5.199
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 7.639
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 18.801
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 8.986
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 9.503
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 10.084
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: _plan
    latency: 20.137
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 14.866
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 14
    role: Coder
    action: EditFile
    latency: 8.521
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.111
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 0db83265a0a718de
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_reading (test_bill.Tests.test_reading)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_bill.py\", line 8, in test_reading\n\
        \    self.assertEqual(bill(100, 130, 2), 60)\n\
        AssertionError: 260 != 60\n\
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
    latency: 0.113
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 951b747f4051c42b
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_reading (test_bill.Tests.test_reading)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_bill.py\", line 8, in test_reading\n\
        \    self.assertEqual(bill(100, 130, 2), 60)\n\
        AssertionError: 0 != 60\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 7
    role: Coder
    action: RunTests
    latency: 0.136
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 951b747f4051c42b
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_reading (test_bill.Tests.test_reading)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_bill.py\", line 8, in test_reading\n\
        \    self.assertEqual(bill(100, 130, 2), 60)\n\
        AssertionError: 0 != 60\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 12
    role: Coder
    action: RunTests
    latency: 0.116
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 951b747f4051c42b
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_reading (test_bill.Tests.test_reading)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_bill.py\", line 8, in test_reading\n\
        \    self.assertEqual(bill(100, 130, 2), 60)\n\
        AssertionError: 0 != 60\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 15
