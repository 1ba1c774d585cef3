version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      string: "{\"id\":\"chatcmpl-824\",\"object\":\"chat.completion\",\"created\":1798372863,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":137,\"completion_tokens\":8,\"total_tokens\":145}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"dial.py\", \"search.py\", \"test_phone.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      string: "{\"id\":\"chatcmpl-881\",\"object\":\"chat.completion\",\"created\":1798372865,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"dial.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":168,\"completion_tokens\":9,\"total_tokens\":177}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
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
      string: "{\"id\":\"chatcmpl-4\",\"object\":\"chat.completion\",\"created\":1798372867,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":238,\"completion_tokens\":8,\"total_tokens\":246}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"dial.py\", \"search.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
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
      string: "{\"id\":\"chatcmpl-480\",\"object\":\"chat.completion\",\"created\":1798372869,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"dial.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":270,\"completion_tokens\":9,\"total_tokens\":279}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-825\",\"object\":\"chat.completion\",\"created\":1798372875,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def search_phone_book(number):\\n\
        \    kept = [c for c in number if c.is_digit()]\\n\
        \    return \\\"\\\".join(kept)\\n\
        ```\\n\
        \\n\
        Next action? Answer in JSON: {\\\"action\\\": ...}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":306,\"completion_tokens\":53,\"total_tokens\":359}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search_phone_book(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"user\", \"content\": \"Saved dial.py.\\n\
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
      string: "{\"id\":\"chatcmpl-776\",\"object\":\"chat.completion\",\"created\":1798372877,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":387,\"completion_tokens\":7,\"total_tokens\":394}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"search.py\", \"test_phone.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search_phone_book(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"user\", \"content\": \"Saved dial.py.\\n\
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
      string: "{\"id\":\"chatcmpl-814\",\"object\":\"chat.completion\",\"created\":1798372880,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"search.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":418,\"completion_tokens\":9,\"total_tokens\":427}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search_phone_book(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"user\", \"content\": \"Saved dial.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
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
      string: "{\"id\":\"chatcmpl-459\",\"object\":\"chat.completion\",\"created\":1798372886,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":488,\"completion_tokens\":8,\"total_tokens\":496}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"dial.py\", \"search.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search_phone_book(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"user\", \"content\": \"Saved dial.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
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
      string: "{\"id\":\"chatcmpl-705\",\"object\":\"chat.completion\",\"created\":1798372892,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"search.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":520,\"completion_tokens\":9,\"total_tokens\":529}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search_phone_book(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"user\", \"content\": \"Saved dial.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected search.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-538\",\"object\":\"chat.completion\",\"created\":1798372903,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def search(names, letters):\\n\
        \    found = [n for n in names if n.startswith(letters)]\\n\
        \    return sorted(found)\\n\
        ```\\n\
        \\n\
        Next action? Answer in JSON: {\\\"action\\\": ...}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":556,\"completion_tokens\":49,\"total_tokens\":605}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search_phone_book(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"user\", \"content\": \"Saved dial.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected search.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.startswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"user\", \"content\": \"Saved search.py.\\n\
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
      string: "{\"id\":\"chatcmpl-262\",\"object\":\"chat.completion\",\"created\":1798372905,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":633,\"completion_tokens\":7,\"total_tokens\":640}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Searching the phone book finds names that end with the typed letters. It should find those that start with them.\\n\
      \\n\
      Files: dial.py, search.py, test_phone.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"dial.py:\\n\
      ```\\n\
      def digits(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"dial.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected dial.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search_phone_book(number):\\n\
      \    kept = [c for c in number if c.is_digit()]\\n\
      \    return \\\"\\\".join(kept)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"user\", \"content\": \"Saved dial.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"search.py:\\n\
      ```\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.endswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"search.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected search.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def search(names, letters):\\n\
      \    found = [n for n in names if n.startswith(letters)]\\n\
      \    return sorted(found)\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"user\", \"content\": \"Saved search.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"test_phone.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from dial import digits\\n\
      from search import search\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_search(self):\\n\
      \        self.assertEqual(search([\\\"ann\\\", \\\"dan\\\"], \\\"an\\\"), [\\\"ann\\\"])\\n\
      \\n\
      \    def test_typed_number(self):\\n\
      \        self.assertEqual(digits(\\\"55-01\\\"), \\\"5501\\\")\\n\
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
      string: "{\"id\":\"chatcmpl-689\",\"object\":\"chat.completion\",\"created\":1798372910,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":751,\"completion_tokens\":8,\"total_tokens\":759}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 1.477
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: ReadFile
    latency: 1.783
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: _think
    latency: 2.783
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 1.876
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 5.806
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _think
    latency: 1.772
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: ReadFile
    latency: 2.512
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: _think
    latency: 6.548
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 5.921
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 11.087
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: _think
    latency: 2.044
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: _think
    latency: 5.204
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 12
    role: Coder
    action: RunTests
    latency: 0.103
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: c5ddadac03b79640
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_phone (unittest.loader._FailedTest.test_phone)\n\
        ----------------------------------------------------------------------\n\
        ImportError: Failed to import test module: test_phone\n\
        Traceback (most recent call last):\n\
        \  File \"/usr/lib/python3.11/unittest/loader.py\", line 407, in _find_test_path\n\
        \    module = self._get_module_from_name(name)\n\
        \             ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/usr/lib/python3.11/unittest/loader.py\", line 350, in _get_module_from_name\n\
        \    __import__(name)\n\
        \  File \"/agentbench-episode/workspace/test_phone.py\", line 3, in <module>\n\
        \    from dial import digits\n\
        ImportError: cannot import name 'digits' from 'dial' (/agentbench-episode/workspace/dial.py)\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  count: 13
