version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-728\",\"object\":\"chat.completion\",\"created\":1798378913,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":136,\"completion_tokens\":8,\"total_tokens\":144}}\n"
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
      string: "{\"id\":\"chatcmpl-324\",\"object\":\"chat.completion\",\"created\":1798378916,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"badge.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":167,\"completion_tokens\":9,\"total_tokens\":176}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 1.632
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: ReadFile
    latency: 2.33
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools: []
  count: 2
