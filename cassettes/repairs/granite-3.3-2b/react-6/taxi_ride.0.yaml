version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-675\",\"object\":\"chat.completion\",\"created\":1798371328,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":137,\"completion_tokens\":30,\"total_tokens\":167}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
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
      string: "{\"id\":\"chatcmpl-133\",\"object\":\"chat.completion\",\"created\":1798371330,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":171,\"completion_tokens\":10,\"total_tokens\":181}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-886\",\"object\":\"chat.completion\",\"created\":1798371338,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from night import surcharge\\n\
        \\n\
        \\n\
        def fare(base, km, hour):\\n\
        \    total = base + km * 2\\n\
        \    if hour \\u003e= 22:\\n\
        \        total += surcharge(km)\\n\
        \    return total\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":264,\"completion_tokens\":51,\"total_tokens\":315}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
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
      string: "{\"id\":\"chatcmpl-133\",\"object\":\"chat.completion\",\"created\":1798371340,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":344,\"completion_tokens\":8,\"total_tokens\":352}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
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
      string: "{\"id\":\"chatcmpl-660\",\"object\":\"chat.completion\",\"created\":1798371345,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":480,\"completion_tokens\":8,\"total_tokens\":488}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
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
      string: "{\"id\":\"chatcmpl-861\",\"object\":\"chat.completion\",\"created\":1798371347,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":512,\"completion_tokens\":10,\"total_tokens\":522}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-70\",\"object\":\"chat.completion\",\"created\":1798371354,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from night import surcharge\\n\
        \\n\
        \\n\
        def fare(base, km, hour):\\n\
        \    total = base + km * 2\\n\
        \    if hour \\u003e= 22:\\n\
        \        total += surcharge(km)\\n\
        \    return total\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":550,\"completion_tokens\":51,\"total_tokens\":601}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so taxi.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-142\",\"object\":\"chat.completion\",\"created\":1798371357,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":639,\"completion_tokens\":8,\"total_tokens\":647}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so taxi.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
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
      string: "{\"id\":\"chatcmpl-176\",\"object\":\"chat.completion\",\"created\":1798371364,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":775,\"completion_tokens\":8,\"total_tokens\":783}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"night.py\", \"test_taxi.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so taxi.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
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
      string: "{\"id\":\"chatcmpl-889\",\"object\":\"chat.completion\",\"created\":1798371366,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"night.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":806,\"completion_tokens\":9,\"total_tokens\":815}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so taxi.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"night.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"night.py:\\n\
      ```\\n\
      def surcharge(km):\\n\
      \    extra = 3\\n\
      \    if km > 20:\\n\
      \        extra = 5\\n\
      \        return extra\\n\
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
      string: "{\"id\":\"chatcmpl-467\",\"object\":\"chat.completion\",\"created\":1798371375,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":874,\"completion_tokens\":8,\"total_tokens\":882}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so taxi.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"night.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"night.py:\\n\
      ```\\n\
      def surcharge(km):\\n\
      \    extra = 3\\n\
      \    if km > 20:\\n\
      \        extra = 5\\n\
      \        return extra\\n\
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
      string: "{\"id\":\"chatcmpl-778\",\"object\":\"chat.completion\",\"created\":1798371382,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":906,\"completion_tokens\":10,\"total_tokens\":916}}\n"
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
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\\n\
      \\n\
      \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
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
      Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved taxi.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"taxi.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected taxi.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from night import surcharge\\n\
      \\n\
      \\n\
      def fare(base, km, hour):\\n\
      \    total = base + km * 2\\n\
      \    if hour >= 22:\\n\
      \        total += surcharge(km)\\n\
      \    return total\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so taxi.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_night (test_taxi.Tests.test_night)\\n\
      \  File \\\"test_taxi.py\\\", line 11, in test_night\\n\
      \    self.assertEqual(fare(3, 5, 23), 16)\\n\
      \  File \\\"taxi.py\\\", line 7, in fare\\n\
      \    total += surcharge(km)\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"night.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"night.py:\\n\
      ```\\n\
      def surcharge(km):\\n\
      \    extra = 3\\n\
      \    if km > 20:\\n\
      \        extra = 5\\n\
      \        return extra\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-180\",\"object\":\"chat.completion\",\"created\":1798371388,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from night import surcharge\\n\
        \\n\
        \\n\
        def fare(base, km, hour):\\n\
        \    total = base + km * 2\\n\
        \    if hour \\u003e= 22:\\n\
        \        total += surcharge(km)\\n\
        \    return total\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":944,\"completion_tokens\":51,\"total_tokens\":995}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 3.345
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: EditFile
    latency: 1.912
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 7.661
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: _think
    latency: 1.95
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _think
    latency: 5.386
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: EditFile
    latency: 2.165
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 6.994
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: _think
    latency: 2.509
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: _think
    latency: 6.538
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: ReadFile
    latency: 2.207
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: _think
    latency: 8.71
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: EditFile
    latency: 6.939
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 14
    role: Coder
    action: EditFile
    latency: 6.718
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.098
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 2cd6bb6e1317a446
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_night (test_taxi.Tests.test_night)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_taxi.py\", line 11, in test_night\n\
        \    self.assertEqual(fare(3, 5, 23), 16)\n\
        \                     ^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/taxi.py\", line 7, in fare\n\
        \    total += surcharge(km)\n\
        TypeError: unsupported operand type(s) for +=: 'int' and 'NoneType'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: Coder
    action: RunTests
    latency: 0.089
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 2cd6bb6e1317a446
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_night (test_taxi.Tests.test_night)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_taxi.py\", line 11, in test_night\n\
        \    self.assertEqual(fare(3, 5, 23), 16)\n\
        \                     ^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/taxi.py\", line 7, in fare\n\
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
