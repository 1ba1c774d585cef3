version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      string: "{\"id\":\"chatcmpl-981\",\"object\":\"chat.completion\",\"created\":1798375411,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":132,\"completion_tokens\":8,\"total_tokens\":140}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"plans.py\", \"signup.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      string: "{\"id\":\"chatcmpl-639\",\"object\":\"chat.completion\",\"created\":1798375413,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"signup.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":164,\"completion_tokens\":9,\"total_tokens\":173}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-198\",\"object\":\"chat.completion\",\"created\":1798375422,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from plans import price\\n\
        \\n\
        \\n\
        def signup(email, months=0):\\n\
        \    email = email.strip()  # Remove spaces around the email address\\n\
        \    member = {\\\"email\\\": email}\\n\
        \    if months:\\n\
        \        member[\\\"due\\\"] = price(months)\\n\
        \    return member\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":251,\"completion_tokens\":61,\"total_tokens\":312}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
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
      string: "{\"id\":\"chatcmpl-921\",\"object\":\"chat.completion\",\"created\":1798375424,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":340,\"completion_tokens\":8,\"total_tokens\":348}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: '3030' != 60\\n\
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
      string: "{\"id\":\"chatcmpl-191\",\"object\":\"chat.completion\",\"created\":1798375429,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":451,\"completion_tokens\":8,\"total_tokens\":459}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"plans.py\", \"signup.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: '3030' != 60\\n\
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
      string: "{\"id\":\"chatcmpl-549\",\"object\":\"chat.completion\",\"created\":1798375431,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"signup.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":483,\"completion_tokens\":9,\"total_tokens\":492}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: '3030' != 60\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected signup.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-556\",\"object\":\"chat.completion\",\"created\":1798375441,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from plans import price\\n\
        \\n\
        \\n\
        def signup(email, months=0):\\n\
        \    email = email.strip()  # Remove spaces around the email address\\n\
        \    member = {\\\"email\\\": email}\\n\
        \    if months:\\n\
        \        member[\\\"due\\\"] = int(price(months))  # Convert price to integer before storing\\n\
        \    return member\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":519,\"completion_tokens\":71,\"total_tokens\":590}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: '3030' != 60\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = int(price(months))  # Convert price to integer before storing\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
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
      string: "{\"id\":\"chatcmpl-223\",\"object\":\"chat.completion\",\"created\":1798375444,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":618,\"completion_tokens\":8,\"total_tokens\":626}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: '3030' != 60\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = int(price(months))  # Convert price to integer before storing\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: 3030 != 60\\n\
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
      string: "{\"id\":\"chatcmpl-309\",\"object\":\"chat.completion\",\"created\":1798375448,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":728,\"completion_tokens\":8,\"total_tokens\":736}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"plans.py\", \"signup.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: '3030' != 60\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = int(price(months))  # Convert price to integer before storing\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: 3030 != 60\\n\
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
      string: "{\"id\":\"chatcmpl-289\",\"object\":\"chat.completion\",\"created\":1798375451,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"plans.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":760,\"completion_tokens\":9,\"total_tokens\":769}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: '3030' != 60\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = int(price(months))  # Convert price to integer before storing\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: 3030 != 60\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected plans.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-947\",\"object\":\"chat.completion\",\"created\":1798375457,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        MONTHLY = 30\\n\
        \\n\
        \\n\
        def price(months):\\n\
        \    return MONTHLY * int(months)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":828,\"completion_tokens\":29,\"total_tokens\":857}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Signing up with spaces around the email address keeps the spaces. They should be removed.\\n\
      \\n\
      Files: plans.py, signup.py, test_signup.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"signup.py:\\n\
      ```\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = price(months)\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: '3030' != 60\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"signup.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected signup.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from plans import price\\n\
      \\n\
      \\n\
      def signup(email, months=0):\\n\
      \    email = email.strip()  # Remove spaces around the email address\\n\
      \    member = {\\\"email\\\": email}\\n\
      \    if months:\\n\
      \        member[\\\"due\\\"] = int(price(months))  # Convert price to integer before storing\\n\
      \    return member\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved signup.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_plan_price (test_signup.Tests.test_plan_price)\\n\
      \  File \\\"test_signup.py\\\", line 11, in test_plan_price\\n\
      \    self.assertEqual(signup(\\\"al@x.test\\\", 2)[\\\"due\\\"], 60)\\n\
      AssertionError: 3030 != 60\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected plans.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      MONTHLY = 30\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * int(months)\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved plans.py.\\n\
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
      string: "{\"id\":\"chatcmpl-294\",\"object\":\"chat.completion\",\"created\":1798375459,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":885,\"completion_tokens\":8,\"total_tokens\":893}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 1.445
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: EditFile
    latency: 1.761
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 9.65
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: _think
    latency: 2.055
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _think
    latency: 4.778
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: EditFile
    latency: 2.075
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 10.124
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: _think
    latency: 2.025
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: _think
    latency: 4.708
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: EditFile
    latency: 2.086
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 6.146
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: _think
    latency: 2.312
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.079
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 3628ff5624416fd0
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_plan_price (test_signup.Tests.test_plan_price)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_signup.py\", line 11, in test_plan_price\n\
        \    self.assertEqual(signup(\"al@x.test\", 2)[\"due\"], 60)\n\
        AssertionError: '3030' != 60\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: Coder
    action: RunTests
    latency: 0.067
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 1e5eff89f79762b6
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_plan_price (test_signup.Tests.test_plan_price)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_signup.py\", line 11, in test_plan_price\n\
        \    self.assertEqual(signup(\"al@x.test\", 2)[\"due\"], 60)\n\
        AssertionError: 3030 != 60\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: Coder
    action: RunTests
    latency: 0.094
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: caa94345e801172b
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 15
