version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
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
      string: "{\"id\":\"chatcmpl-982\",\"object\":\"chat.completion\",\"created\":1798379167,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":8,\"total_tokens\":141}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"change.py\", \"slots.py\", \"test_vending.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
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
      string: "{\"id\":\"chatcmpl-501\",\"object\":\"chat.completion\",\"created\":1798379169,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"change.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":164,\"completion_tokens\":9,\"total_tokens\":173}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"change.py:\\n\
      ```\\n\
      def change(price, paid):\\n\
      \    owed = price - paid\\n\
      \    return round(owed, 2)\\n\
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
      string: "{\"id\":\"chatcmpl-914\",\"object\":\"chat.completion\",\"created\":1798379172,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":229,\"completion_tokens\":8,\"total_tokens\":237}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"change.py\", \"slots.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"change.py:\\n\
      ```\\n\
      def change(price, paid):\\n\
      \    owed = price - paid\\n\
      \    return round(owed, 2)\\n\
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
      string: "{\"id\":\"chatcmpl-379\",\"object\":\"chat.completion\",\"created\":1798379175,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"change.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":261,\"completion_tokens\":9,\"total_tokens\":270}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The vending machine shows the change as a negative amount. It should be positive.\\n\
      \\n\
      Files: change.py, slots.py, test_vending.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"change.py:\\n\
      ```\\n\
      def change(price, paid):\\n\
      \    owed = price - paid\\n\
      \    return round(owed, 2)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"change.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected change.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-277\",\"object\":\"chat.completion\",\"created\":1798379180,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def change(price, paid):\\n\
        \    owed = price - paid\\n\
        \    return abs(owed)  # Correcting to ensure positive amount for change\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":297,\"completion_tokens\":37,\"total_tokens\":334}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 1.501
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: ReadFile
    latency: 2.358
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: _think
    latency: 2.962
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 2.241
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 4.909
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools: []
  count: 5
