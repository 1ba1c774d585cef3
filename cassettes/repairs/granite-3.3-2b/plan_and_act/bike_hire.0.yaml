version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A long bike hire can cost more than 20. The price should be capped at 20.\\n\
      \\n\
      Files: gear.py, hire.py, test_hire.py\\n\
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
      string: "{\"id\":\"chatcmpl-196\",\"object\":\"chat.completion\",\"created\":1798378726,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify gear.py to cap price at 20.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":209,\"completion_tokens\":62,\"total_tokens\":271}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"gear.py\", \"hire.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A long bike hire can cost more than 20. The price should be capped at 20.\\n\
      \\n\
      Files: gear.py, hire.py, test_hire.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify gear.py to cap price at 20.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify gear.py to cap price at 20.\\n\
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
      string: "{\"id\":\"chatcmpl-216\",\"object\":\"chat.completion\",\"created\":1798378731,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"gear.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":379,\"completion_tokens\":9,\"total_tokens\":388}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A long bike hire can cost more than 20. The price should be capped at 20.\\n\
      \\n\
      Files: gear.py, hire.py, test_hire.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify gear.py to cap price at 20.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify gear.py to cap price at 20.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"gear.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"gear.py:\\n\
      ```\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected gear.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-508\",\"object\":\"chat.completion\",\"created\":1798378743,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
        \\n\
        \\n\
        def gear_fee(items):\\n\
        \    return sum(FEE[i] for i in items)\\n\
        \\n\
        def cap_price(total):\\n\
        \    return min(total, 20)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":466,\"completion_tokens\":64,\"total_tokens\":530}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A long bike hire can cost more than 20. The price should be capped at 20.\\n\
      \\n\
      Files: gear.py, hire.py, test_hire.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify gear.py to cap price at 20.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify gear.py to cap price at 20.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"gear.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"gear.py:\\n\
      ```\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected gear.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      \\n\
      def cap_price(total):\\n\
      \    return min(total, 20)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved gear.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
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
      string: "{\"id\":\"chatcmpl-752\",\"object\":\"chat.completion\",\"created\":1798378759,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify hire.py to use cap_price function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":695,\"completion_tokens\":61,\"total_tokens\":756}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"gear.py\", \"hire.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A long bike hire can cost more than 20. The price should be capped at 20.\\n\
      \\n\
      Files: gear.py, hire.py, test_hire.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify gear.py to cap price at 20.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify gear.py to cap price at 20.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"gear.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"gear.py:\\n\
      ```\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected gear.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      \\n\
      def cap_price(total):\\n\
      \    return min(total, 20)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved gear.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify hire.py to use cap_price function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify hire.py to use cap_price function.\\n\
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
      string: "{\"id\":\"chatcmpl-904\",\"object\":\"chat.completion\",\"created\":1798378765,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"hire.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":863,\"completion_tokens\":10,\"total_tokens\":873}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A long bike hire can cost more than 20. The price should be capped at 20.\\n\
      \\n\
      Files: gear.py, hire.py, test_hire.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify gear.py to cap price at 20.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify gear.py to cap price at 20.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"gear.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"gear.py:\\n\
      ```\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected gear.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      \\n\
      def cap_price(total):\\n\
      \    return min(total, 20)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved gear.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify hire.py to use cap_price function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify hire.py to use cap_price function.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"hire.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"hire.py:\\n\
      ```\\n\
      from gear import gear_fee\\n\
      \\n\
      \\n\
      def price(hours, gear=None):\\n\
      \    cost = hours * 4\\n\
      \    if gear:\\n\
      \        cost += gear_fee(gear)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected hire.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-93\",\"object\":\"chat.completion\",\"created\":1798378777,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from gear import cap_price\\n\
        \\n\
        \\n\
        def price(hours, gear=None):\\n\
        \    total = hours * 4\\n\
        \    if gear:\\n\
        \        total += cap_price(gear_fee(gear))\\n\
        \    return min(total, 20)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":958,\"completion_tokens\":60,\"total_tokens\":1018}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A long bike hire can cost more than 20. The price should be capped at 20.\\n\
      \\n\
      Files: gear.py, hire.py, test_hire.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify gear.py to cap price at 20.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify gear.py to cap price at 20.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"gear.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"gear.py:\\n\
      ```\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected gear.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      \\n\
      def cap_price(total):\\n\
      \    return min(total, 20)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved gear.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify hire.py to use cap_price function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify hire.py to use cap_price function.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"hire.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"hire.py:\\n\
      ```\\n\
      from gear import gear_fee\\n\
      \\n\
      \\n\
      def price(hours, gear=None):\\n\
      \    cost = hours * 4\\n\
      \    if gear:\\n\
      \        cost += gear_fee(gear)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected hire.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from gear import cap_price\\n\
      \\n\
      \\n\
      def price(hours, gear=None):\\n\
      \    total = hours * 4\\n\
      \    if gear:\\n\
      \        total += cap_price(gear_fee(gear))\\n\
      \    return min(total, 20)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved hire.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_gear (test_hire.Tests.test_gear)\\n\
      \  File \\\"test_hire.py\\\", line 11, in test_gear\\n\
      \    self.assertEqual(price(1, [\\\"helmet\\\"]), 6)\\n\
      \  File \\\"hire.py\\\", line 7, in price\\n\
      \    total += cap_price(gear_fee(gear))\\n\
      NameError: name 'gear_fee' is not defined\\n\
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
      string: "{\"id\":\"chatcmpl-298\",\"object\":\"chat.completion\",\"created\":1798378798,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix gear.py by importing gear_fee.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1216,\"completion_tokens\":61,\"total_tokens\":1277}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"gear.py\", \"hire.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A long bike hire can cost more than 20. The price should be capped at 20.\\n\
      \\n\
      Files: gear.py, hire.py, test_hire.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify gear.py to cap price at 20.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify gear.py to cap price at 20.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"gear.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"gear.py:\\n\
      ```\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected gear.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      \\n\
      def cap_price(total):\\n\
      \    return min(total, 20)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved gear.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify hire.py to use cap_price function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify hire.py to use cap_price function.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"hire.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"hire.py:\\n\
      ```\\n\
      from gear import gear_fee\\n\
      \\n\
      \\n\
      def price(hours, gear=None):\\n\
      \    cost = hours * 4\\n\
      \    if gear:\\n\
      \        cost += gear_fee(gear)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected hire.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from gear import cap_price\\n\
      \\n\
      \\n\
      def price(hours, gear=None):\\n\
      \    total = hours * 4\\n\
      \    if gear:\\n\
      \        total += cap_price(gear_fee(gear))\\n\
      \    return min(total, 20)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved hire.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_gear (test_hire.Tests.test_gear)\\n\
      \  File \\\"test_hire.py\\\", line 11, in test_gear\\n\
      \    self.assertEqual(price(1, [\\\"helmet\\\"]), 6)\\n\
      \  File \\\"hire.py\\\", line 7, in price\\n\
      \    total += cap_price(gear_fee(gear))\\n\
      NameError: name 'gear_fee' is not defined\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix gear.py by importing gear_fee.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_gear (test_hire.Tests.test_gear)\\n\
      \  File \\\"test_hire.py\\\", line 11, in test_gear\\n\
      \    self.assertEqual(price(1, [\\\"helmet\\\"]), 6)\\n\
      \  File \\\"hire.py\\\", line 7, in price\\n\
      \    total += cap_price(gear_fee(gear))\\n\
      NameError: name 'gear_fee' is not defined\\n\
      \\n\
      Planned step: Fix gear.py by importing gear_fee.\\n\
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
      string: "{\"id\":\"chatcmpl-136\",\"object\":\"chat.completion\",\"created\":1798378809,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"gear.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1417,\"completion_tokens\":9,\"total_tokens\":1426}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"A long bike hire can cost more than 20. The price should be capped at 20.\\n\
      \\n\
      Files: gear.py, hire.py, test_hire.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify gear.py to cap price at 20.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify gear.py to cap price at 20.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"gear.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"gear.py:\\n\
      ```\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected gear.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
      \\n\
      \\n\
      def gear_fee(items):\\n\
      \    return sum(FEE[i] for i in items)\\n\
      \\n\
      def cap_price(total):\\n\
      \    return min(total, 20)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved gear.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify hire.py to use cap_price function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_cap (test_hire.Tests.test_cap)\\n\
      \  File \\\"test_hire.py\\\", line 8, in test_cap\\n\
      \    self.assertEqual(price(9), 20)\\n\
      AssertionError: 36 != 20\\n\
      \\n\
      Planned step: Modify hire.py to use cap_price function.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"hire.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"hire.py:\\n\
      ```\\n\
      from gear import gear_fee\\n\
      \\n\
      \\n\
      def price(hours, gear=None):\\n\
      \    cost = hours * 4\\n\
      \    if gear:\\n\
      \        cost += gear_fee(gear)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected hire.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from gear import cap_price\\n\
      \\n\
      \\n\
      def price(hours, gear=None):\\n\
      \    total = hours * 4\\n\
      \    if gear:\\n\
      \        total += cap_price(gear_fee(gear))\\n\
      \    return min(total, 20)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved hire.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_gear (test_hire.Tests.test_gear)\\n\
      \  File \\\"test_hire.py\\\", line 11, in test_gear\\n\
      \    self.assertEqual(price(1, [\\\"helmet\\\"]), 6)\\n\
      \  File \\\"hire.py\\\", line 7, in price\\n\
      \    total += cap_price(gear_fee(gear))\\n\
      NameError: name 'gear_fee' is not defined\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failing tests.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix gear.py by importing gear_fee.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_gear (test_hire.Tests.test_gear)\\n\
      \  File \\\"test_hire.py\\\", line 11, in test_gear\\n\
      \    self.assertEqual(price(1, [\\\"helmet\\\"]), 6)\\n\
      \  File \\\"hire.py\\\", line 7, in price\\n\
      \    total += cap_price(gear_fee(gear))\\n\
      NameError: name 'gear_fee' is not defined\\n\
      \\n\
      Planned step: Fix gear.py by importing gear_fee.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"gear.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected gear.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-753\",\"object\":\"chat.completion\",\"created\":1798378817,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        FEES = {\\\"helmet\\\": 2, \\\"lock\\\": 1}\\n\
        \\n\
        \\n\
        def gear_fee(items):\\n\
        \    return sum(FEE[i] for i in items)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1454,\"completion_tokens\":45,\"total_tokens\":1499}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 10.583
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 5.391
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 11.718
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _plan
    latency: 15.732
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 6.055
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 11.641
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: _plan
    latency: 21.5
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 10.55
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 7.835
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.125
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 38e07277c552bfc4
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_cap (test_hire.Tests.test_cap)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_hire.py\", line 8, in test_cap\n\
        \    self.assertEqual(price(9), 20)\n\
        AssertionError: 36 != 20\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.151
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 0f1bbf812afefb3e
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_cap (test_hire.Tests.test_cap)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_hire.py\", line 8, in test_cap\n\
        \    self.assertEqual(price(9), 20)\n\
        AssertionError: 36 != 20\n\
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
    latency: 0.101
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 0f1bbf812afefb3e
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_cap (test_hire.Tests.test_cap)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_hire.py\", line 8, in test_cap\n\
        \    self.assertEqual(price(9), 20)\n\
        AssertionError: 36 != 20\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: Coder
    action: RunTests
    latency: 0.083
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b5ac58de965a6570
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_gear (test_hire.Tests.test_gear)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_hire.py\", line 11, in test_gear\n\
        \    self.assertEqual(price(1, [\"helmet\"]), 6)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/hire.py\", line 7, in price\n\
        \    total += cap_price(gear_fee(gear))\n\
        \                       ^^^^^^^^\n\
        NameError: name 'gear_fee' is not defined\n\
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
    latency: 0.119
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b5ac58de965a6570
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_gear (test_hire.Tests.test_gear)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_hire.py\", line 11, in test_gear\n\
        \    self.assertEqual(price(1, [\"helmet\"]), 6)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/hire.py\", line 7, in price\n\
        \    total += cap_price(gear_fee(gear))\n\
        \                       ^^^^^^^^\n\
        NameError: name 'gear_fee' is not defined\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: Coder
    action: RunTests
    latency: 0.086
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 59d48f01af268aa9
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_hire (unittest.loader._FailedTest.test_hire)\n\
        ----------------------------------------------------------------------\n\
        ImportError: Failed to import test module: test_hire\n\
        Traceback (most recent call last):\n\
        \  File \"/usr/lib/python3.11/unittest/loader.py\", line 407, in _find_test_path\n\
        \    module = self._get_module_from_name(name)\n\
        \             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/usr/lib/python3.11/unittest/loader.py\", line 350, in _get_module_from_name\n\
        \    __import__(name)\n\
        \  File \"/agentbench-episode/workspace/test_hire.py\", line 3, in <module>\n\
        \    from hire import price\n\
        \  File \"/agentbench-episode/workspace/hire.py\", line 1, in <module>\n\
        \    from gear import cap_price\n\
        ImportError: cannot import name 'cap_price' from 'gear' (/agentbench-episode/workspace/gear.py)\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 15
