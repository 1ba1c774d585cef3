version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The basket total ignores the quantity. Three apples cost the same as one.\\n\
      \\n\
      Files: basket.py, coupons.py, test_basket.py\\n\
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
      string: "{\"id\":\"chatcmpl-454\",\"object\":\"chat.completion\",\"created\":1798372013,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read basket.py to understand the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify basket.py to include quantity in total calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":198,\"completion_tokens\":83,\"total_tokens\":281}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"basket.py\", \"coupons.py\", \"test_basket.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The basket total ignores the quantity. Three apples cost the same as one.\\n\
      \\n\
      Files: basket.py, coupons.py, test_basket.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read basket.py to understand the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify basket.py to include quantity in total calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_quantity (test_basket.Tests.test_quantity)\\n\
      \  File \\\"test_basket.py\\\", line 8, in test_quantity\\n\
      \    self.assertEqual(total(2, 3), 6)\\n\
      AssertionError: 2 != 6\\n\
      \\n\
      Planned step: Read basket.py to understand the issue.\\n\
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
      string: "{\"id\":\"chatcmpl-802\",\"object\":\"chat.completion\",\"created\":1798372017,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"basket.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":383,\"completion_tokens\":9,\"total_tokens\":392}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"basket.py\", \"coupons.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The basket total ignores the quantity. Three apples cost the same as one.\\n\
      \\n\
      Files: basket.py, coupons.py, test_basket.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read basket.py to understand the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify basket.py to include quantity in total calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_quantity (test_basket.Tests.test_quantity)\\n\
      \  File \\\"test_basket.py\\\", line 8, in test_quantity\\n\
      \    self.assertEqual(total(2, 3), 6)\\n\
      AssertionError: 2 != 6\\n\
      \\n\
      Planned step: Read basket.py to understand the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"basket.py:\\n\
      ```\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Planned step: Modify basket.py to include quantity in total calculation.\\n\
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
      string: "{\"id\":\"chatcmpl-340\",\"object\":\"chat.completion\",\"created\":1798372021,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"basket.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":480,\"completion_tokens\":9,\"total_tokens\":489}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The basket total ignores the quantity. Three apples cost the same as one.\\n\
      \\n\
      Files: basket.py, coupons.py, test_basket.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read basket.py to understand the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify basket.py to include quantity in total calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_quantity (test_basket.Tests.test_quantity)\\n\
      \  File \\\"test_basket.py\\\", line 8, in test_quantity\\n\
      \    self.assertEqual(total(2, 3), 6)\\n\
      AssertionError: 2 != 6\\n\
      \\n\
      Planned step: Read basket.py to understand the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"basket.py:\\n\
      ```\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Planned step: Modify basket.py to include quantity in total calculation.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected basket.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-394\",\"object\":\"chat.completion\",\"created\":1798372026,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from coupons import saving\\n\
        \\n\
        \\n\
        def total(price, quantity, code=None):\\n\
        \    cost = price * quantity\\n\
        \    if code:\\n\
        \        cost -= saving(code)\\n\
        \    return cost\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":516,\"completion_tokens\":44,\"total_tokens\":560}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The basket total ignores the quantity. Three apples cost the same as one.\\n\
      \\n\
      Files: basket.py, coupons.py, test_basket.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read basket.py to understand the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify basket.py to include quantity in total calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_quantity (test_basket.Tests.test_quantity)\\n\
      \  File \\\"test_basket.py\\\", line 8, in test_quantity\\n\
      \    self.assertEqual(total(2, 3), 6)\\n\
      AssertionError: 2 != 6\\n\
      \\n\
      Planned step: Read basket.py to understand the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"basket.py:\\n\
      ```\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Planned step: Modify basket.py to include quantity in total calculation.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected basket.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price * quantity\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved basket.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_with_coupon (test_basket.Tests.test_with_coupon)\\n\
      \  File \\\"test_basket.py\\\", line 11, in test_with_coupon\\n\
      \    self.assertEqual(total(20, 1, \\\"FIVE\\\"), 15)\\n\
      \  File \\\"basket.py\\\", line 7, in total\\n\
      \    cost -= saving(code)\\n\
      \  File \\\"coupons.py\\\", line 5, in saving\\n\
      \    return COUPONS(code)\\n\
      TypeError: 'dict' object is not callable\\n\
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
      string: "{\"id\":\"chatcmpl-945\",\"object\":\"chat.completion\",\"created\":1798372043,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure tests reflect new fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read coupons.py for error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix saving function in coupons.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":779,\"completion_tokens\":80,\"total_tokens\":859}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"coupons.py\", \"test_basket.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The basket total ignores the quantity. Three apples cost the same as one.\\n\
      \\n\
      Files: basket.py, coupons.py, test_basket.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read basket.py to understand the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify basket.py to include quantity in total calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_quantity (test_basket.Tests.test_quantity)\\n\
      \  File \\\"test_basket.py\\\", line 8, in test_quantity\\n\
      \    self.assertEqual(total(2, 3), 6)\\n\
      AssertionError: 2 != 6\\n\
      \\n\
      Planned step: Read basket.py to understand the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"basket.py:\\n\
      ```\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Planned step: Modify basket.py to include quantity in total calculation.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected basket.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price * quantity\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved basket.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_with_coupon (test_basket.Tests.test_with_coupon)\\n\
      \  File \\\"test_basket.py\\\", line 11, in test_with_coupon\\n\
      \    self.assertEqual(total(20, 1, \\\"FIVE\\\"), 15)\\n\
      \  File \\\"basket.py\\\", line 7, in total\\n\
      \    cost -= saving(code)\\n\
      \  File \\\"coupons.py\\\", line 5, in saving\\n\
      \    return COUPONS(code)\\n\
      TypeError: 'dict' object is not callable\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure tests reflect new fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read coupons.py for error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix saving function in coupons.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_with_coupon (test_basket.Tests.test_with_coupon)\\n\
      \  File \\\"test_basket.py\\\", line 11, in test_with_coupon\\n\
      \    self.assertEqual(total(20, 1, \\\"FIVE\\\"), 15)\\n\
      \  File \\\"basket.py\\\", line 7, in total\\n\
      \    cost -= saving(code)\\n\
      \  File \\\"coupons.py\\\", line 5, in saving\\n\
      \    return COUPONS(code)\\n\
      TypeError: 'dict' object is not callable\\n\
      \\n\
      Planned step: Read coupons.py for error.\\n\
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
      string: "{\"id\":\"chatcmpl-195\",\"object\":\"chat.completion\",\"created\":1798372051,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"coupons.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1017,\"completion_tokens\":10,\"total_tokens\":1027}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"basket.py\", \"coupons.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The basket total ignores the quantity. Three apples cost the same as one.\\n\
      \\n\
      Files: basket.py, coupons.py, test_basket.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read basket.py to understand the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify basket.py to include quantity in total calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_quantity (test_basket.Tests.test_quantity)\\n\
      \  File \\\"test_basket.py\\\", line 8, in test_quantity\\n\
      \    self.assertEqual(total(2, 3), 6)\\n\
      AssertionError: 2 != 6\\n\
      \\n\
      Planned step: Read basket.py to understand the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"basket.py:\\n\
      ```\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Planned step: Modify basket.py to include quantity in total calculation.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected basket.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price * quantity\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved basket.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_with_coupon (test_basket.Tests.test_with_coupon)\\n\
      \  File \\\"test_basket.py\\\", line 11, in test_with_coupon\\n\
      \    self.assertEqual(total(20, 1, \\\"FIVE\\\"), 15)\\n\
      \  File \\\"basket.py\\\", line 7, in total\\n\
      \    cost -= saving(code)\\n\
      \  File \\\"coupons.py\\\", line 5, in saving\\n\
      \    return COUPONS(code)\\n\
      TypeError: 'dict' object is not callable\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure tests reflect new fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read coupons.py for error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix saving function in coupons.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_with_coupon (test_basket.Tests.test_with_coupon)\\n\
      \  File \\\"test_basket.py\\\", line 11, in test_with_coupon\\n\
      \    self.assertEqual(total(20, 1, \\\"FIVE\\\"), 15)\\n\
      \  File \\\"basket.py\\\", line 7, in total\\n\
      \    cost -= saving(code)\\n\
      \  File \\\"coupons.py\\\", line 5, in saving\\n\
      \    return COUPONS(code)\\n\
      TypeError: 'dict' object is not callable\\n\
      \\n\
      Planned step: Read coupons.py for error.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"coupons.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"coupons.py:\\n\
      ```\\n\
      COUPONS = {\\\"FIVE\\\": 5, \\\"TEN\\\": 10}\\n\
      \\n\
      \\n\
      def saving(code):\\n\
      \    return COUPONS(code)\\n\
      ```\\n\
      \\n\
      Planned step: Fix saving function in coupons.py.\\n\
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
      string: "{\"id\":\"chatcmpl-137\",\"object\":\"chat.completion\",\"created\":1798372056,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"coupons.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1111,\"completion_tokens\":10,\"total_tokens\":1121}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The basket total ignores the quantity. Three apples cost the same as one.\\n\
      \\n\
      Files: basket.py, coupons.py, test_basket.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read basket.py to understand the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify basket.py to include quantity in total calculation.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_quantity (test_basket.Tests.test_quantity)\\n\
      \  File \\\"test_basket.py\\\", line 8, in test_quantity\\n\
      \    self.assertEqual(total(2, 3), 6)\\n\
      AssertionError: 2 != 6\\n\
      \\n\
      Planned step: Read basket.py to understand the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"basket.py:\\n\
      ```\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Planned step: Modify basket.py to include quantity in total calculation.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"basket.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected basket.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from coupons import saving\\n\
      \\n\
      \\n\
      def total(price, quantity, code=None):\\n\
      \    cost = price * quantity\\n\
      \    if code:\\n\
      \        cost -= saving(code)\\n\
      \    return cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved basket.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_with_coupon (test_basket.Tests.test_with_coupon)\\n\
      \  File \\\"test_basket.py\\\", line 11, in test_with_coupon\\n\
      \    self.assertEqual(total(20, 1, \\\"FIVE\\\"), 15)\\n\
      \  File \\\"basket.py\\\", line 7, in total\\n\
      \    cost -= saving(code)\\n\
      \  File \\\"coupons.py\\\", line 5, in saving\\n\
      \    return COUPONS(code)\\n\
      TypeError: 'dict' object is not callable\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure tests reflect new fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read coupons.py for error.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix saving function in coupons.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with fix.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_with_coupon (test_basket.Tests.test_with_coupon)\\n\
      \  File \\\"test_basket.py\\\", line 11, in test_with_coupon\\n\
      \    self.assertEqual(total(20, 1, \\\"FIVE\\\"), 15)\\n\
      \  File \\\"basket.py\\\", line 7, in total\\n\
      \    cost -= saving(code)\\n\
      \  File \\\"coupons.py\\\", line 5, in saving\\n\
      \    return COUPONS(code)\\n\
      TypeError: 'dict' object is not callable\\n\
      \\n\
      Planned step: Read coupons.py for error.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"coupons.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"coupons.py:\\n\
      ```\\n\
      COUPONS = {\\\"FIVE\\\": 5, \\\"TEN\\\": 10}\\n\
      \\n\
      \\n\
      def saving(code):\\n\
      \    return COUPONS(code)\\n\
      ```\\n\
      \\n\
      Planned step: Fix saving function in coupons.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"coupons.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected coupons.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-437\",\"object\":\"chat.completion\",\"created\":1798372062,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        COUPONS = {\\\"FIVE\\\": 5, \\\"TEN\\\": 10}\\n\
        \\n\
        \\n\
        def saving(code):\\n\
        \    return COUPONS.get(code, 0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1149,\"completion_tokens\":44,\"total_tokens\":1193}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 11.71
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 4.551
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 3.976
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 5.101
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 17.048
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 7.466
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 4.734
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 5.966
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.095
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: d434ba726ac9a33d
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_quantity (test_basket.Tests.test_quantity)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_basket.py\", line 8, in test_quantity\n\
        \    self.assertEqual(total(2, 3), 6)\n\
        AssertionError: 2 != 6\n\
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
    latency: 0.086
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7bd34279d2d0715d
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_with_coupon (test_basket.Tests.test_with_coupon)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_basket.py\", line 11, in test_with_coupon\n\
        \    self.assertEqual(total(20, 1, \"FIVE\"), 15)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/basket.py\", line 7, in total\n\
        \    cost -= saving(code)\n\
        \            ^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/coupons.py\", line 5, in saving\n\
        \    return COUPONS(code)\n\
        \           ^^^^^^^^^^^^^\n\
        TypeError: 'dict' object is not callable\n\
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
    latency: 0.083
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7bd34279d2d0715d
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_with_coupon (test_basket.Tests.test_with_coupon)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_basket.py\", line 11, in test_with_coupon\n\
        \    self.assertEqual(total(20, 1, \"FIVE\"), 15)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/basket.py\", line 7, in total\n\
        \    cost -= saving(code)\n\
        \            ^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/coupons.py\", line 5, in saving\n\
        \    return COUPONS(code)\n\
        \           ^^^^^^^^^^^^^\n\
        TypeError: 'dict' object is not callable\n\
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
    latency: 0.088
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 9572378770aff919
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 12
