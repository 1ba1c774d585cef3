version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      string: "{\"id\":\"chatcmpl-86\",\"object\":\"chat.completion\",\"created\":1798376307,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":133,\"completion_tokens\":8,\"total_tokens\":141}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tolls.py\", \"trip.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      string: "{\"id\":\"chatcmpl-496\",\"object\":\"chat.completion\",\"created\":1798376308,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"trip.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":165,\"completion_tokens\":9,\"total_tokens\":174}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-976\",\"object\":\"chat.completion\",\"created\":1798376320,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from tolls import toll_total\\n\
        \\n\
        \\n\
        def return_cost(one_way_km, per_km, tolls=None):\\n\
        \    total_cost = 0\\n\
        \    total_cost += one_way_km * per_km\\n\
        \    if tolls:\\n\
        \        total_cost += toll_total(tolls)\\n\
        \    return total_cost\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":273,\"completion_tokens\":80,\"total_tokens\":353}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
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
      string: "{\"id\":\"chatcmpl-526\",\"object\":\"chat.completion\",\"created\":1798376322,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":381,\"completion_tokens\":8,\"total_tokens\":389}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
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
      string: "{\"id\":\"chatcmpl-567\",\"object\":\"chat.completion\",\"created\":1798376326,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":485,\"completion_tokens\":8,\"total_tokens\":493}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tolls.py\", \"trip.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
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
      string: "{\"id\":\"chatcmpl-187\",\"object\":\"chat.completion\",\"created\":1798376328,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"trip.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":517,\"completion_tokens\":9,\"total_tokens\":526}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-416\",\"object\":\"chat.completion\",\"created\":1798376339,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from tolls import toll_total\\n\
        \\n\
        \\n\
        def return_cost(one_way_km, per_km, tolls=None):\\n\
        \    total_cost = 0\\n\
        \    total_cost += one_way_km * per_km\\n\
        \    if tolls:\\n\
        \        total_cost += toll_total(tolls)\\n\
        \    return total_cost\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":553,\"completion_tokens\":80,\"total_tokens\":633}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so trip.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-604\",\"object\":\"chat.completion\",\"created\":1798376342,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"ReadFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":670,\"completion_tokens\":8,\"total_tokens\":678}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_trip.py\", \"tolls.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so trip.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-949\",\"object\":\"chat.completion\",\"created\":1798376345,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tolls.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":701,\"completion_tokens\":10,\"total_tokens\":711}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so trip.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tolls.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tolls.py:\\n\
      ```\\n\
      def toll_total(tolls):\\n\
      \    total = 0\\n\
      \    for fee in tolls:\\n\
      \        total += fee\\n\
      \    return total\\n\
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
      string: "{\"id\":\"chatcmpl-244\",\"object\":\"chat.completion\",\"created\":1798376349,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":772,\"completion_tokens\":8,\"total_tokens\":780}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tolls.py\", \"trip.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so trip.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tolls.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tolls.py:\\n\
      ```\\n\
      def toll_total(tolls):\\n\
      \    total = 0\\n\
      \    for fee in tolls:\\n\
      \        total += fee\\n\
      \    return total\\n\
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
      string: "{\"id\":\"chatcmpl-389\",\"object\":\"chat.completion\",\"created\":1798376351,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"trip.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":804,\"completion_tokens\":9,\"total_tokens\":813}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so trip.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tolls.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tolls.py:\\n\
      ```\\n\
      def toll_total(tolls):\\n\
      \    total = 0\\n\
      \    for fee in tolls:\\n\
      \        total += fee\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-133\",\"object\":\"chat.completion\",\"created\":1798376363,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from tolls import toll_total\\n\
        \\n\
        \\n\
        def return_cost(one_way_km, per_km, tolls=None):\\n\
        \    total_cost = 0\\n\
        \    total_cost += one_way_km * per_km\\n\
        \    if tolls:\\n\
        \        total_cost += toll_total(tolls)\\n\
        \    return total_cost\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":840,\"completion_tokens\":80,\"total_tokens\":920}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"The fuel cost of a return trip covers only one way. It should cover both.\\n\
      \\n\
      Files: test_trip.py, tolls.py, trip.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"trip.py:\\n\
      ```\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so trip.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"ReadFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tolls.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tolls.py:\\n\
      ```\\n\
      def toll_total(tolls):\\n\
      \    total = 0\\n\
      \    for fee in tolls:\\n\
      \        total += fee\\n\
      \    return total\\n\
      ```\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    total_cost = 0\\n\
      \    total_cost += one_way_km * per_km\\n\
      \    if tolls:\\n\
      \        total_cost += toll_total(tolls)\\n\
      \    return total_cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so trip.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-145\",\"object\":\"chat.completion\",\"created\":1798376367,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":957,\"completion_tokens\":8,\"total_tokens\":965}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 1.667
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: EditFile
    latency: 1.82
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 11.477
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: _think
    latency: 1.914
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _think
    latency: 4.122
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: EditFile
    latency: 2.064
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 10.77
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: _think
    latency: 3.114
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: ReadFile
    latency: 2.597
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: _think
    latency: 4.057
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: EditFile
    latency: 2.468
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 12.037
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: _think
    latency: 3.322
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.09
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 586728cb6c0663a7
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_both_ways (test_trip.Tests.test_both_ways)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_trip.py\", line 8, in test_both_ways\n\
        \    self.assertEqual(return_cost(10, 2), 40)\n\
        AssertionError: 20 != 40\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: Coder
    action: RunTests
    latency: 0.118
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 586728cb6c0663a7
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_both_ways (test_trip.Tests.test_both_ways)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_trip.py\", line 8, in test_both_ways\n\
        \    self.assertEqual(return_cost(10, 2), 40)\n\
        AssertionError: 20 != 40\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 15
