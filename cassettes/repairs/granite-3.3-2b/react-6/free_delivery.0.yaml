version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order of exactly 50 is charged for delivery. Orders of 50 or more should ship free.\\n\
      \\n\
      Files: delivery.py, test_delivery.py\\n\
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
      string: "{\"id\":\"chatcmpl-757\",\"object\":\"chat.completion\",\"created\":1798373971,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":135,\"completion_tokens\":8,\"total_tokens\":143}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order of exactly 50 is charged for delivery. Orders of 50 or more should ship free.\\n\
      \\n\
      Files: delivery.py, test_delivery.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"delivery.py:\\n\
      ```\\n\
      def delivery(total, fee):\\n\
      \    if total > 50:\\n\
      \        return 0\\n\
      \    return fee\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected delivery.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-928\",\"object\":\"chat.completion\",\"created\":1798373974,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def delivery(total, fee):\\n\
        \    if total \\u003e= 50:\\n\
        \        return 0\\n\
        \    return fee\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":203,\"completion_tokens\":28,\"total_tokens\":231}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order of exactly 50 is charged for delivery. Orders of 50 or more should ship free.\\n\
      \\n\
      Files: delivery.py, test_delivery.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"delivery.py:\\n\
      ```\\n\
      def delivery(total, fee):\\n\
      \    if total > 50:\\n\
      \        return 0\\n\
      \    return fee\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected delivery.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def delivery(total, fee):\\n\
      \    if total >= 50:\\n\
      \        return 0\\n\
      \    return fee\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved delivery.py.\\n\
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
      string: "{\"id\":\"chatcmpl-602\",\"object\":\"chat.completion\",\"created\":1798373976,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":259,\"completion_tokens\":8,\"total_tokens\":267}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order of exactly 50 is charged for delivery. Orders of 50 or more should ship free.\\n\
      \\n\
      Files: delivery.py, test_delivery.py\\n\
      \\n\
      Actions:\\n\
      - RunTests: run the tests, to see what fails.\\n\
      - ReadFile: read one file.\\n\
      - EditFile: see one file and correct it.\\n\
      - Stop: when the tests pass.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"delivery.py:\\n\
      ```\\n\
      def delivery(total, fee):\\n\
      \    if total > 50:\\n\
      \        return 0\\n\
      \    return fee\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected delivery.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def delivery(total, fee):\\n\
      \    if total >= 50:\\n\
      \        return 0\\n\
      \    return fee\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved delivery.py.\\n\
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
      string: "{\"id\":\"chatcmpl-35\",\"object\":\"chat.completion\",\"created\":1798373977,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"Stop\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":294,\"completion_tokens\":7,\"total_tokens\":301}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 1.151
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: EditFile
    latency: 3.649
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: _think
    latency: 1.483
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: _think
    latency: 1.442
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  tools:
  - order: 3
    role: Coder
    action: RunTests
    latency: 0.077
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 4ccd2ae21532dc81
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 5
