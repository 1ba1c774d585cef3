version: 1
interactions:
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
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-725\",\"object\":\"chat.completion\",\"created\":1798378904,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":217,\"completion_tokens\":9,\"total_tokens\":226}}\n"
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
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-348\",\"object\":\"chat.completion\",\"created\":1798378908,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":283,\"completion_tokens\":9,\"total_tokens\":292}}\n"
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
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-917\",\"object\":\"chat.completion\",\"created\":1798378912,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from names import tidy\\n\
        \\n\
        \\n\
        def badge(name):\\n\
        \    return f\\\"Hello, {tidy(name).capitalize()}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":319,\"completion_tokens\":31,\"total_tokens\":350}}\n"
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
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-338\",\"object\":\"chat.completion\",\"created\":1798379134,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":217,\"completion_tokens\":9,\"total_tokens\":226}}\n"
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
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-128\",\"object\":\"chat.completion\",\"created\":1798379137,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":283,\"completion_tokens\":9,\"total_tokens\":292}}\n"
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
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-517\",\"object\":\"chat.completion\",\"created\":1798379142,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from names import tidy\\n\
        \\n\
        \\n\
        def badge(name):\\n\
        \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":319,\"completion_tokens\":31,\"total_tokens\":350}}\n"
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
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-632\",\"object\":\"chat.completion\",\"created\":1798379143,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":217,\"completion_tokens\":9,\"total_tokens\":226}}\n"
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
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-648\",\"object\":\"chat.completion\",\"created\":1798379146,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":283,\"completion_tokens\":9,\"total_tokens\":292}}\n"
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
      The tests fail:\\n\
      FAIL: test_plain (test_badge.Tests.test_plain)\\n\
      \  File \\\"test_badge.py\\\", line 8, in test_plain\\n\
      \    self.assertEqual(badge(\\\"ada\\\"), \\\"Hello, Ada\\\")\\n\
      AssertionError: 'Hello, None' != 'Hello, Ada'\\n\
      - Hello, None\\n\
      + Hello, Ada\\n\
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
      string: "{\"id\":\"chatcmpl-655\",\"object\":\"chat.completion\",\"created\":1798379150,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from names import tidy\\n\
        \\n\
        \\n\
        def badge(name):\\n\
        \    return f\\\"Hello, {tidy(name).title()}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":319,\"completion_tokens\":31,\"total_tokens\":350}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 9.07
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.949
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.09
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 4.41
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 3.572
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 4.601
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 0.939
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 3.019
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 3.722
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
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
  - order: 4
    role: ''
    action: ''
    latency: 0.101
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: bfdf644520d6cd20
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
        \    return f\"Hello, {tidy(name).capitalize()}\"\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^\n\
        AttributeError: 'NoneType' object has no attribute 'capitalize'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.105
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
  - order: 9
    role: ''
    action: ''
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
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.104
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
  - order: 14
    role: ''
    action: ''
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
  count: 15
