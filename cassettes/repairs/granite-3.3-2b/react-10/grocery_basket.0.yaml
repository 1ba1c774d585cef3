version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-882\",\"object\":\"chat.completion\",\"created\":1798371970,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":132,\"completion_tokens\":8,\"total_tokens\":140}}\n"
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
      string: "{\"id\":\"chatcmpl-61\",\"object\":\"chat.completion\",\"created\":1798371972,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"basket.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":163,\"completion_tokens\":9,\"total_tokens\":172}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-527\",\"object\":\"chat.completion\",\"created\":1798371974,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":240,\"completion_tokens\":8,\"total_tokens\":248}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-809\",\"object\":\"chat.completion\",\"created\":1798371976,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"basket.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":272,\"completion_tokens\":9,\"total_tokens\":281}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-589\",\"object\":\"chat.completion\",\"created\":1798371980,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from coupons import saving\\n\
        \\n\
        \\n\
        def total(price, quantity, code=None):\\n\
        \    cost = price * quantity\\n\
        \    if code:\\n\
        \        cost -= saving(code)\\n\
        \    return cost\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":308,\"completion_tokens\":44,\"total_tokens\":352}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-630\",\"object\":\"chat.completion\",\"created\":1798371982,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":380,\"completion_tokens\":8,\"total_tokens\":388}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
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
      string: "{\"id\":\"chatcmpl-324\",\"object\":\"chat.completion\",\"created\":1798371988,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":529,\"completion_tokens\":8,\"total_tokens\":537}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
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
      string: "{\"id\":\"chatcmpl-571\",\"object\":\"chat.completion\",\"created\":1798371991,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"coupons.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":561,\"completion_tokens\":10,\"total_tokens\":571}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Reply with the whole corrected coupons.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-19\",\"object\":\"chat.completion\",\"created\":1798371997,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        COUPONS = {\\\"FIVE\\\": 5, \\\"TEN\\\": 10}\\n\
        \\n\
        \\n\
        def saving(code):\\n\
        \    return COUPONS[code]\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":644,\"completion_tokens\":39,\"total_tokens\":683}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Reply with the whole corrected coupons.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      COUPONS = {\\\"FIVE\\\": 5, \\\"TEN\\\": 10}\\n\
      \\n\
      \\n\
      def saving(code):\\n\
      \    return COUPONS[code]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved coupons.py.\\n\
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
      string: "{\"id\":\"chatcmpl-270\",\"object\":\"chat.completion\",\"created\":1798371999,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":712,\"completion_tokens\":8,\"total_tokens\":720}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Reply with the whole corrected coupons.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      COUPONS = {\\\"FIVE\\\": 5, \\\"TEN\\\": 10}\\n\
      \\n\
      \\n\
      def saving(code):\\n\
      \    return COUPONS[code]\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved coupons.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests pass.\\n\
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
      string: "{\"id\":\"chatcmpl-172\",\"object\":\"chat.completion\",\"created\":1798372001,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"Stop\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":747,\"completion_tokens\":7,\"total_tokens\":754}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 1.336
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: ReadFile
    latency: 1.715
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: _think
    latency: 2.71
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 1.505
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 4.665
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _think
    latency: 1.795
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: _think
    latency: 5.909
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 2.258
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 6.571
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: _think
    latency: 1.835
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: _think
    latency: 1.8
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 6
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
  - order: 11
    role: Coder
    action: RunTests
    latency: 0.074
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: e5c466bf22f3fe79
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 13
