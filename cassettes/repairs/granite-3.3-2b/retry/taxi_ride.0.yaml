version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"night.py\", \"taxi.py\", \"test_taxi.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The taxi fare leaves out the base charge. It should be added to every ride.\\n\
      \\n\
      Files: night.py, taxi.py, test_taxi.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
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
      string: "{\"id\":\"chatcmpl-558\",\"object\":\"chat.completion\",\"created\":1798371306,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":213,\"completion_tokens\":12,\"total_tokens\":225}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"night.py\", \"taxi.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The taxi fare leaves out the base charge. It should be added to every ride.\\n\
      \\n\
      Files: night.py, taxi.py, test_taxi.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"taxi.py:\\n\
      ```\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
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
      string: "{\"id\":\"chatcmpl-719\",\"object\":\"chat.completion\",\"created\":1798371314,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":303,\"completion_tokens\":11,\"total_tokens\":314}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The taxi fare leaves out the base charge. It should be added to every ride.\\n\
      \\n\
      Files: night.py, taxi.py, test_taxi.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"taxi.py:\\n\
      ```\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-453\",\"object\":\"chat.completion\",\"created\":1798371325,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from night import surcharge\\n\
        \\n\
        def fare(base, km, hour):\\n\
        \    total = base + km * 2\\n\
        \    if hour \\u003e= 22:\\n\
        \        total += surcharge(km)\\n\
        \    return total\\n\
        ```\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":342,\"completion_tokens\":52,\"total_tokens\":394}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"night.py\", \"taxi.py\", \"test_taxi.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The taxi fare leaves out the base charge. It should be added to every ride.\\n\
      \\n\
      Files: night.py, taxi.py, test_taxi.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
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
      string: "{\"id\":\"chatcmpl-235\",\"object\":\"chat.completion\",\"created\":1798371499,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
        \\n\
        \               \\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":213,\"completion_tokens\":19,\"total_tokens\":232}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"night.py\", \"taxi.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The taxi fare leaves out the base charge. It should be added to every ride.\\n\
      \\n\
      Files: night.py, taxi.py, test_taxi.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
      \\n\
      \               \\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"taxi.py:\\n\
      ```\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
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
      string: "{\"id\":\"chatcmpl-833\",\"object\":\"chat.completion\",\"created\":1798371503,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":304,\"completion_tokens\":10,\"total_tokens\":314}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The taxi fare leaves out the base charge. It should be added to every ride.\\n\
      \\n\
      Files: night.py, taxi.py, test_taxi.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
      \\n\
      \               \\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"taxi.py:\\n\
      ```\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-815\",\"object\":\"chat.completion\",\"created\":1798371542,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from night import surcharge\\n\
        \\n\
        def fare(base, km, hour):\\n\
        \    total = base + km * 2\\n\
        \    if hour \\u003e= 22:\\n\
        \        total += surcharge(km)\\n\
        \    return total\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":342,\"completion_tokens\":51,\"total_tokens\":393}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"night.py\", \"taxi.py\", \"test_taxi.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The taxi fare leaves out the base charge. It should be added to every ride.\\n\
      \\n\
      Files: night.py, taxi.py, test_taxi.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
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
      string: "{\"id\":\"chatcmpl-69\",\"object\":\"chat.completion\",\"created\":1798371549,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":213,\"completion_tokens\":12,\"total_tokens\":225}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"night.py\", \"taxi.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The taxi fare leaves out the base charge. It should be added to every ride.\\n\
      \\n\
      Files: night.py, taxi.py, test_taxi.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"taxi.py:\\n\
      ```\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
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
      string: "{\"id\":\"chatcmpl-797\",\"object\":\"chat.completion\",\"created\":1798371553,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
        \\n\
        \"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":303,\"completion_tokens\":11,\"total_tokens\":314}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The taxi fare leaves out the base charge. It should be added to every ride.\\n\
      \\n\
      Files: night.py, taxi.py, test_taxi.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"taxi.py:\\n\
      ```\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\\n\
      \\n\
      \"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-967\",\"object\":\"chat.completion\",\"created\":1798371564,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from night import surcharge\\n\
        \\n\
        def fare(base, km, hour):\\n\
        \    total = base + km * 2\\n\
        \    if hour \\u003e= 22:\\n\
        \        total += surcharge(km)\\n\
        \    return total\\n\
        ```\\n\
        \\n\
        \\n\
        Explanation: The issue was that the `fare` function did not include the base charge in its calculation. By adding `base` to `total`, we ensure that the base charge is included before calculating the additional cost based on distance and time of day.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":342,\"completion_tokens\":105,\"total_tokens\":447}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 6.911
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 7.732
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 10.658
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 7.613
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 4.731
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 38.879
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 6.764
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 3.914
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 11.046
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 0
    role: Coder
    action: RunTests
    latency: 0.113
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 3acbd750c81100fd
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_base (test_taxi.Tests.test_base)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_taxi.py\", line 8, in test_base\n\
        \    self.assertEqual(fare(3, 5, 12), 13)\n\
        AssertionError: 10 != 13\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: ''
    action: ''
    latency: 0.078
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 42793def700af771
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_night (test_taxi.Tests.test_night)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_taxi.py\", line 11, in test_night\n\
        \    self.assertEqual(fare(3, 5, 23), 16)\n\
        \                     ^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/taxi.py\", line 6, in fare\n\
        \    total += surcharge(km)\n\
        TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.074
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 3acbd750c81100fd
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_base (test_taxi.Tests.test_base)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_taxi.py\", line 8, in test_base\n\
        \    self.assertEqual(fare(3, 5, 12), 13)\n\
        AssertionError: 10 != 13\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: ''
    action: ''
    latency: 0.098
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 42793def700af771
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_night (test_taxi.Tests.test_night)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_taxi.py\", line 11, in test_night\n\
        \    self.assertEqual(fare(3, 5, 23), 16)\n\
        \                     ^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/taxi.py\", line 6, in fare\n\
        \    total += surcharge(km)\n\
        TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 10
    role: Coder
    action: RunTests
    latency: 0.088
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 3acbd750c81100fd
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_base (test_taxi.Tests.test_base)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_taxi.py\", line 8, in test_base\n\
        \    self.assertEqual(fare(3, 5, 12), 13)\n\
        AssertionError: 10 != 13\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: ''
    action: ''
    latency: 0.096
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 42793def700af771
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_night (test_taxi.Tests.test_night)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_taxi.py\", line 11, in test_night\n\
        \    self.assertEqual(fare(3, 5, 23), 16)\n\
        \                     ^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/taxi.py\", line 6, in fare\n\
        \    total += surcharge(km)\n\
        TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 15
