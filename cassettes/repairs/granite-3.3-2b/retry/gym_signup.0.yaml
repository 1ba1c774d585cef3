version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"plans.py\", \"signup.py\", \"test_signup.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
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
      string: "{\"id\":\"chatcmpl-731\",\"object\":\"chat.completion\",\"created\":1798375397,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"plans.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":252,\"completion_tokens\":11,\"total_tokens\":263}}\n"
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
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
      ```\\n\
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
      string: "{\"id\":\"chatcmpl-591\",\"object\":\"chat.completion\",\"created\":1798375401,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"plans.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":318,\"completion_tokens\":10,\"total_tokens\":328}}\n"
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
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected plans.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-131\",\"object\":\"chat.completion\",\"created\":1798375409,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        MONTHLY = \\\"30\\\"\\n\
        \\n\
        def price(months):\\n\
        \    return MONTHLY * months\\n\
        ```\\n\
        \\n\
        \\n\
        Explanation:\\n\
        There was no fault in the provided `plans.py` file. It correctly defined a constant for monthly pricing and a function to calculate the total cost based on the number of months.\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":355,\"completion_tokens\":71,\"total_tokens\":426}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"plans.py\", \"signup.py\", \"test_signup.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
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
      string: "{\"id\":\"chatcmpl-525\",\"object\":\"chat.completion\",\"created\":1798375579,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"plans.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":252,\"completion_tokens\":11,\"total_tokens\":263}}\n"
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
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
      ```\\n\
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
      string: "{\"id\":\"chatcmpl-45\",\"object\":\"chat.completion\",\"created\":1798375582,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"plans.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":318,\"completion_tokens\":10,\"total_tokens\":328}}\n"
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
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected plans.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-886\",\"object\":\"chat.completion\",\"created\":1798375586,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        MONTHLY = \\\"30\\\"\\n\
        \\n\
        def price(months):\\n\
        \    return MONTHLY * months\\n\
        ```\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":355,\"completion_tokens\":28,\"total_tokens\":383}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"plans.py\", \"signup.py\", \"test_signup.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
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
      string: "{\"id\":\"chatcmpl-894\",\"object\":\"chat.completion\",\"created\":1798375590,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"plans.py\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":252,\"completion_tokens\":31,\"total_tokens\":283}}\n"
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
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
      ```\\n\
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
      string: "{\"id\":\"chatcmpl-77\",\"object\":\"chat.completion\",\"created\":1798375596,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"plans.py\\\"}\\n\
        \\n\
        \\t \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":319,\"completion_tokens\":29,\"total_tokens\":348}}\n"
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
      The tests fail:\\n\
      FAIL: test_email (test_signup.Tests.test_email)\\n\
      \  File \\\"test_signup.py\\\", line 8, in test_email\\n\
      \    self.assertEqual(signup(\\\" al@x.test \\\"), {\\\"email\\\": \\\"al@x.test\\\"})\\n\
      AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\\n\
      - {'email': ' al@x.test '}\\n\
      ?            -         -\\n\
      + {'email': 'al@x.test'}\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"plans.py:\\n\
      ```\\n\
      MONTHLY = \\\"30\\\"\\n\
      \\n\
      \\n\
      def price(months):\\n\
      \    return MONTHLY * months\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"plans.py\\\"}\\n\
      \\n\
      \\t \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected plans.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-505\",\"object\":\"chat.completion\",\"created\":1798375600,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        MONTHLY = \\\"30\\\"\\n\
        \\n\
        def price(months):\\n\
        \    return MONTHLY * months\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":358,\"completion_tokens\":27,\"total_tokens\":385}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 8.865
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.687
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 8.389
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 6.751
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 3.063
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 3.832
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 4.083
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 5.877
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 4.227
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.108
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 90cb8439ea50e2f9
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_email (test_signup.Tests.test_email)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_signup.py\", line 8, in test_email\n\
        \    self.assertEqual(signup(\" al@x.test \"), {\"email\": \"al@x.test\"})\n\
        AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\n\
        - {'email': ' al@x.test '}\n\
        ?            -         -\n\
        \n\
        + {'email': 'al@x.test'}\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: ''
    action: ''
    latency: 0.126
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 4960ea7e4e48659c
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_email (test_signup.Tests.test_email)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_signup.py\", line 8, in test_email\n\
        \    self.assertEqual(signup(\" al@x.test \"), {\"email\": \"al@x.test\"})\n\
        AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\n\
        - {'email': ' al@x.test '}\n\
        ?            -         -\n\
        \n\
        + {'email': 'al@x.test'}\n\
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
    latency: 0.099
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 90cb8439ea50e2f9
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_email (test_signup.Tests.test_email)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_signup.py\", line 8, in test_email\n\
        \    self.assertEqual(signup(\" al@x.test \"), {\"email\": \"al@x.test\"})\n\
        AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\n\
        - {'email': ' al@x.test '}\n\
        ?            -         -\n\
        \n\
        + {'email': 'al@x.test'}\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: ''
    action: ''
    latency: 0.11
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 4960ea7e4e48659c
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_email (test_signup.Tests.test_email)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_signup.py\", line 8, in test_email\n\
        \    self.assertEqual(signup(\" al@x.test \"), {\"email\": \"al@x.test\"})\n\
        AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\n\
        - {'email': ' al@x.test '}\n\
        ?            -         -\n\
        \n\
        + {'email': 'al@x.test'}\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.09
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 90cb8439ea50e2f9
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_email (test_signup.Tests.test_email)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_signup.py\", line 8, in test_email\n\
        \    self.assertEqual(signup(\" al@x.test \"), {\"email\": \"al@x.test\"})\n\
        AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\n\
        - {'email': ' al@x.test '}\n\
        ?            -         -\n\
        \n\
        + {'email': 'al@x.test'}\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: ''
    action: ''
    latency: 0.094
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 4960ea7e4e48659c
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_email (test_signup.Tests.test_email)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_signup.py\", line 8, in test_email\n\
        \    self.assertEqual(signup(\" al@x.test \"), {\"email\": \"al@x.test\"})\n\
        AssertionError: {'email': ' al@x.test '} != {'email': 'al@x.test'}\n\
        - {'email': ' al@x.test '}\n\
        ?            -         -\n\
        \n\
        + {'email': 'al@x.test'}\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 15
