version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bank.py\", \"pay.py\", \"test_pay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Paying a friend moves the money the wrong way. The payer ends up richer.\\n\
      \\n\
      Files: bank.py, pay.py, test_pay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_pay (test_pay.Tests.test_pay)\\n\
      \  File \\\"test_pay.py\\\", line 11, in test_pay\\n\
      \    self.assertEqual(pay({\\\"a\\\": 9, \\\"b\\\": 0}, \\\"a\\\", \\\"b\\\", 4), {\\\"a\\\": 5, \\\"b\\\": 4})\\n\
      AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\\n\
      - {'a': 13, 'b': -4}\\n\
      ?       ^^       -\\n\
      + {'a': 5, 'b': 4}\\n\
      ?       ^\\n\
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
      string: "{\"id\":\"chatcmpl-971\",\"object\":\"chat.completion\",\"created\":1798375611,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bank.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":286,\"completion_tokens\":9,\"total_tokens\":295}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bank.py\", \"pay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Paying a friend moves the money the wrong way. The payer ends up richer.\\n\
      \\n\
      Files: bank.py, pay.py, test_pay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_pay (test_pay.Tests.test_pay)\\n\
      \  File \\\"test_pay.py\\\", line 11, in test_pay\\n\
      \    self.assertEqual(pay({\\\"a\\\": 9, \\\"b\\\": 0}, \\\"a\\\", \\\"b\\\", 4), {\\\"a\\\": 5, \\\"b\\\": 4})\\n\
      AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\\n\
      - {'a': 13, 'b': -4}\\n\
      ?       ^^       -\\n\
      + {'a': 5, 'b': 4}\\n\
      ?       ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bank.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bank.py:\\n\
      ```\\n\
      def move(money, source, target, amount):\\n\
      \    money[source] -= amount\\n\
      \    money[target] += amount\\n\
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
      string: "{\"id\":\"chatcmpl-798\",\"object\":\"chat.completion\",\"created\":1798375614,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bank.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":355,\"completion_tokens\":9,\"total_tokens\":364}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Paying a friend moves the money the wrong way. The payer ends up richer.\\n\
      \\n\
      Files: bank.py, pay.py, test_pay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_pay (test_pay.Tests.test_pay)\\n\
      \  File \\\"test_pay.py\\\", line 11, in test_pay\\n\
      \    self.assertEqual(pay({\\\"a\\\": 9, \\\"b\\\": 0}, \\\"a\\\", \\\"b\\\", 4), {\\\"a\\\": 5, \\\"b\\\": 4})\\n\
      AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\\n\
      - {'a': 13, 'b': -4}\\n\
      ?       ^^       -\\n\
      + {'a': 5, 'b': 4}\\n\
      ?       ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bank.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bank.py:\\n\
      ```\\n\
      def move(money, source, target, amount):\\n\
      \    money[source] -= amount\\n\
      \    money[target] += amount\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bank.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bank.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-624\",\"object\":\"chat.completion\",\"created\":1798375627,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def move(money, source, target, amount):\\n\
        \    if money[source] \\u003e= amount:\\n\
        \        money[source] -= amount\\n\
        \        money[target] += amount\\n\
        \    else:\\n\
        \        raise ValueError(\\\"Insufficient balance for the transaction.\\\")\\n\
        ```\\n\
        \\n\
        {\\\"code\\\": \\\"```\\n\
        def move(money, source, target, amount):\\n\
        \    if money[source] \\u003e= amount:\\n\
        \        money[source] -= amount\\n\
        \        money[target] += amount\\n\
        \    else:\\n\
        \        raise ValueError('Insufficient balance for the transaction.')\\n\
        ```\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":391,\"completion_tokens\":113,\"total_tokens\":504}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bank.py\", \"pay.py\", \"test_pay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Paying a friend moves the money the wrong way. The payer ends up richer.\\n\
      \\n\
      Files: bank.py, pay.py, test_pay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_pay (test_pay.Tests.test_pay)\\n\
      \  File \\\"test_pay.py\\\", line 11, in test_pay\\n\
      \    self.assertEqual(pay({\\\"a\\\": 9, \\\"b\\\": 0}, \\\"a\\\", \\\"b\\\", 4), {\\\"a\\\": 5, \\\"b\\\": 4})\\n\
      AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\\n\
      - {'a': 13, 'b': -4}\\n\
      ?       ^^       -\\n\
      + {'a': 5, 'b': 4}\\n\
      ?       ^\\n\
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
      string: "{\"id\":\"chatcmpl-422\",\"object\":\"chat.completion\",\"created\":1798375938,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bank.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":286,\"completion_tokens\":9,\"total_tokens\":295}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bank.py\", \"pay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Paying a friend moves the money the wrong way. The payer ends up richer.\\n\
      \\n\
      Files: bank.py, pay.py, test_pay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_pay (test_pay.Tests.test_pay)\\n\
      \  File \\\"test_pay.py\\\", line 11, in test_pay\\n\
      \    self.assertEqual(pay({\\\"a\\\": 9, \\\"b\\\": 0}, \\\"a\\\", \\\"b\\\", 4), {\\\"a\\\": 5, \\\"b\\\": 4})\\n\
      AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\\n\
      - {'a': 13, 'b': -4}\\n\
      ?       ^^       -\\n\
      + {'a': 5, 'b': 4}\\n\
      ?       ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bank.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bank.py:\\n\
      ```\\n\
      def move(money, source, target, amount):\\n\
      \    money[source] -= amount\\n\
      \    money[target] += amount\\n\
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
      string: "{\"id\":\"chatcmpl-739\",\"object\":\"chat.completion\",\"created\":1798375943,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bank.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":355,\"completion_tokens\":9,\"total_tokens\":364}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Paying a friend moves the money the wrong way. The payer ends up richer.\\n\
      \\n\
      Files: bank.py, pay.py, test_pay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_pay (test_pay.Tests.test_pay)\\n\
      \  File \\\"test_pay.py\\\", line 11, in test_pay\\n\
      \    self.assertEqual(pay({\\\"a\\\": 9, \\\"b\\\": 0}, \\\"a\\\", \\\"b\\\", 4), {\\\"a\\\": 5, \\\"b\\\": 4})\\n\
      AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\\n\
      - {'a': 13, 'b': -4}\\n\
      ?       ^^       -\\n\
      + {'a': 5, 'b': 4}\\n\
      ?       ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bank.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"bank.py:\\n\
      ```\\n\
      def move(money, source, target, amount):\\n\
      \    money[source] -= amount\\n\
      \    money[target] += amount\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bank.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bank.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-869\",\"object\":\"chat.completion\",\"created\":1798375957,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def move(money, source, target, amount):\\n\
        \    if money[source] \\u003e= amount:\\n\
        \        money[source] -= amount\\n\
        \        money[target] += amount\\n\
        \    else:\\n\
        \        print(\\\"Insufficient funds for the transaction.\\\")\\n\
        ```\\n\
        \\n\
        {\\\"bank.py\\\": \\\"\\\"\\\"\\n\
        def move(money, source, target, amount):\\n\
        \    if money[source] \\u003e= amount:\\n\
        \        money[source] -= amount\\n\
        \        money[target] += amount\\n\
        \    else:\\n\
        \        print(\\\"Insufficient funds for the transaction.\\\")\\n\
        \\\"\\\"\\\"}\\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":391,\"completion_tokens\":113,\"total_tokens\":504}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bank.py\", \"pay.py\", \"test_pay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Paying a friend moves the money the wrong way. The payer ends up richer.\\n\
      \\n\
      Files: bank.py, pay.py, test_pay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_pay (test_pay.Tests.test_pay)\\n\
      \  File \\\"test_pay.py\\\", line 11, in test_pay\\n\
      \    self.assertEqual(pay({\\\"a\\\": 9, \\\"b\\\": 0}, \\\"a\\\", \\\"b\\\", 4), {\\\"a\\\": 5, \\\"b\\\": 4})\\n\
      AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\\n\
      - {'a': 13, 'b': -4}\\n\
      ?       ^^       -\\n\
      + {'a': 5, 'b': 4}\\n\
      ?       ^\\n\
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
      string: "{\"id\":\"chatcmpl-602\",\"object\":\"chat.completion\",\"created\":1798375961,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bank.py\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":286,\"completion_tokens\":31,\"total_tokens\":317}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"bank.py\", \"pay.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Paying a friend moves the money the wrong way. The payer ends up richer.\\n\
      \\n\
      Files: bank.py, pay.py, test_pay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_pay (test_pay.Tests.test_pay)\\n\
      \  File \\\"test_pay.py\\\", line 11, in test_pay\\n\
      \    self.assertEqual(pay({\\\"a\\\": 9, \\\"b\\\": 0}, \\\"a\\\", \\\"b\\\", 4), {\\\"a\\\": 5, \\\"b\\\": 4})\\n\
      AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\\n\
      - {'a': 13, 'b': -4}\\n\
      ?       ^^       -\\n\
      + {'a': 5, 'b': 4}\\n\
      ?       ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bank.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"bank.py:\\n\
      ```\\n\
      def move(money, source, target, amount):\\n\
      \    money[source] -= amount\\n\
      \    money[target] += amount\\n\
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
      string: "{\"id\":\"chatcmpl-86\",\"object\":\"chat.completion\",\"created\":1798375964,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"bank.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":357,\"completion_tokens\":9,\"total_tokens\":366}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Paying a friend moves the money the wrong way. The payer ends up richer.\\n\
      \\n\
      Files: bank.py, pay.py, test_pay.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_pay (test_pay.Tests.test_pay)\\n\
      \  File \\\"test_pay.py\\\", line 11, in test_pay\\n\
      \    self.assertEqual(pay({\\\"a\\\": 9, \\\"b\\\": 0}, \\\"a\\\", \\\"b\\\", 4), {\\\"a\\\": 5, \\\"b\\\": 4})\\n\
      AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\\n\
      - {'a': 13, 'b': -4}\\n\
      ?       ^^       -\\n\
      + {'a': 5, 'b': 4}\\n\
      ?       ^\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bank.py\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"bank.py:\\n\
      ```\\n\
      def move(money, source, target, amount):\\n\
      \    money[source] -= amount\\n\
      \    money[target] += amount\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"bank.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected bank.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-588\",\"object\":\"chat.completion\",\"created\":1798375975,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def move(money, source, target, amount):\\n\
        \    if money[source] \\u003e= amount:\\n\
        \        money[source] -= amount\\n\
        \        money[target] += amount\\n\
        \    else:\\n\
        \        raise ValueError(\\\"Insufficient funds for the transaction.\\\")\\n\
        ```\\n\
        \\n\
        Note: The above correction includes a check to ensure that there are sufficient funds before performing the transaction. This prevents an \\\"AssertionError\\\" from occurring as previously seen in the test case.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":393,\"completion_tokens\":93,\"total_tokens\":486}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 10.174
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 3.647
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 12.715
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 7.976
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 4.207
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 14.255
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 3.392
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 3.237
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 10.841
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.103
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b89fe608741e8a0d
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_pay (test_pay.Tests.test_pay)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_pay.py\", line 11, in test_pay\n\
        \    self.assertEqual(pay({\"a\": 9, \"b\": 0}, \"a\", \"b\", 4), {\"a\": 5, \"b\": 4})\n\
        AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\n\
        - {'a': 13, 'b': -4}\n\
        ?       ^^       -\n\
        \n\
        + {'a': 5, 'b': 4}\n\
        ?       ^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: ''
    action: ''
    latency: 0.142
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 5dfccf45a7d8b6af
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_pay (test_pay.Tests.test_pay)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_pay.py\", line 11, in test_pay\n\
        \    self.assertEqual(pay({\"a\": 9, \"b\": 0}, \"a\", \"b\", 4), {\"a\": 5, \"b\": 4})\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/pay.py\", line 5, in pay\n\
        \    move(money, friend, payer, amount)\n\
        \  File \"/agentbench-episode/workspace/bank.py\", line 6, in move\n\
        \    raise ValueError(\"Insufficient balance for the transaction.\")\n\
        ValueError: Insufficient balance for the transaction.\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.146
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b89fe608741e8a0d
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_pay (test_pay.Tests.test_pay)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_pay.py\", line 11, in test_pay\n\
        \    self.assertEqual(pay({\"a\": 9, \"b\": 0}, \"a\", \"b\", 4), {\"a\": 5, \"b\": 4})\n\
        AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\n\
        - {'a': 13, 'b': -4}\n\
        ?       ^^       -\n\
        \n\
        + {'a': 5, 'b': 4}\n\
        ?       ^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: ''
    action: ''
    latency: 0.122
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 8e7a05b9ccdf2535
    result:
      output: ".Insufficient funds for the transaction.\n\
        F\n\
        ======================================================================\n\
        FAIL: test_pay (test_pay.Tests.test_pay)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_pay.py\", line 11, in test_pay\n\
        \    self.assertEqual(pay({\"a\": 9, \"b\": 0}, \"a\", \"b\", 4), {\"a\": 5, \"b\": 4})\n\
        AssertionError: {'a': 9, 'b': 0} != {'a': 5, 'b': 4}\n\
        - {'a': 9, 'b': 0}\n\
        ?       ^       ^\n\
        \n\
        + {'a': 5, 'b': 4}\n\
        ?       ^       ^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.1
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b89fe608741e8a0d
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_pay (test_pay.Tests.test_pay)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_pay.py\", line 11, in test_pay\n\
        \    self.assertEqual(pay({\"a\": 9, \"b\": 0}, \"a\", \"b\", 4), {\"a\": 5, \"b\": 4})\n\
        AssertionError: {'a': 13, 'b': -4} != {'a': 5, 'b': 4}\n\
        - {'a': 13, 'b': -4}\n\
        ?       ^^       -\n\
        \n\
        + {'a': 5, 'b': 4}\n\
        ?       ^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: ''
    action: ''
    latency: 0.061
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 3d1ba30769f17c0e
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_pay (test_pay.Tests.test_pay)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_pay.py\", line 11, in test_pay\n\
        \    self.assertEqual(pay({\"a\": 9, \"b\": 0}, \"a\", \"b\", 4), {\"a\": 5, \"b\": 4})\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/pay.py\", line 5, in pay\n\
        \    move(money, friend, payer, amount)\n\
        \  File \"/agentbench-episode/workspace/bank.py\", line 6, in move\n\
        \    raise ValueError(\"Insufficient funds for the transaction.\")\n\
        ValueError: Insufficient funds for the transaction.\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 15
