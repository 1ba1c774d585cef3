version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      string: "{\"id\":\"chatcmpl-322\",\"object\":\"chat.completion\",\"created\":1798376631,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\\n\
        \\n\
        \\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\\t\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":134,\"completion_tokens\":30,\"total_tokens\":164}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tally.py\", \"turnout.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      string: "{\"id\":\"chatcmpl-731\",\"object\":\"chat.completion\",\"created\":1798376633,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tally.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":168,\"completion_tokens\":10,\"total_tokens\":178}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-202\",\"object\":\"chat.completion\",\"created\":1798376640,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def tally(votes):\\n\
        \    counts = {}\\n\
        \    for name, count in votes.items():\\n\
        \        counts[name] = count\\n\
        \    return counts\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":245,\"completion_tokens\":36,\"total_tokens\":281}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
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
      string: "{\"id\":\"chatcmpl-611\",\"object\":\"chat.completion\",\"created\":1798376643,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":310,\"completion_tokens\":8,\"total_tokens\":318}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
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
      string: "{\"id\":\"chatcmpl-600\",\"object\":\"chat.completion\",\"created\":1798376650,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":449,\"completion_tokens\":8,\"total_tokens\":457}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tally.py\", \"turnout.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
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
      string: "{\"id\":\"chatcmpl-182\",\"object\":\"chat.completion\",\"created\":1798376652,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tally.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":481,\"completion_tokens\":10,\"total_tokens\":491}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-931\",\"object\":\"chat.completion\",\"created\":1798376657,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def tally(votes):\\n\
        \    counts = {}\\n\
        \    for name, count in votes.items():\\n\
        \        counts[name] = count\\n\
        \    return counts\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":519,\"completion_tokens\":36,\"total_tokens\":555}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so tally.py is unchanged.\\n\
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
      string: "{\"id\":\"chatcmpl-692\",\"object\":\"chat.completion\",\"created\":1798376660,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":593,\"completion_tokens\":8,\"total_tokens\":601}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so tally.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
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
      string: "{\"id\":\"chatcmpl-745\",\"object\":\"chat.completion\",\"created\":1798376668,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"EditFile\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":732,\"completion_tokens\":8,\"total_tokens\":740}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tally.py\", \"turnout.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so tally.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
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
      string: "{\"id\":\"chatcmpl-803\",\"object\":\"chat.completion\",\"created\":1798376670,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tally.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":764,\"completion_tokens\":10,\"total_tokens\":774}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so tally.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-926\",\"object\":\"chat.completion\",\"created\":1798376674,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def tally(votes):\\n\
        \    return votes\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":802,\"completion_tokens\":15,\"total_tokens\":817}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"action\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\", \"Stop\"]}}, \"required\": [\"action\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Every candidate ends up with one vote, however many they received. Fix the count.\\n\
      \\n\
      Files: tally.py, test_vote.py, turnout.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"tally.py:\\n\
      ```\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name, count in votes.items():\\n\
      \        counts[name] = count\\n\
      \    return counts\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"That is the same as before, so tally.py is unchanged.\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"RunTests\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \  File \\\"tally.py\\\", line 3, in tally\\n\
      \    for name, count in votes.items():\\n\
      AttributeError: 'list' object has no attribute 'items'\\n\
      \\n\
      Next action? Answer in JSON: {\\\"action\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"action\\\": \\\"EditFile\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    return votes\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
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
      string: "{\"id\":\"chatcmpl-231\",\"object\":\"chat.completion\",\"created\":1798376677,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"action\\\": \\\"RunTests\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":846,\"completion_tokens\":8,\"total_tokens\":854}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _think
    latency: 4.68
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 1
    role: Coder
    action: EditFile
    latency: 2.412
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 7.154
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: _think
    latency: 2.412
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _think
    latency: 6.58
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: EditFile
    latency: 2.251
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 5.309
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: _think
    latency: 2.911
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: _think
    latency: 7.408
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 11
    role: Coder
    action: EditFile
    latency: 2.675
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: EditFile
    latency: 3.734
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 13
    role: Coder
    action: _think
    latency: 2.852
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.117
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: a944ef4626ab5098
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_tally (test_vote.Tests.test_tally)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vote.py\", line 9, in test_tally\n\
        \    self.assertEqual(tally([\"a\", \"b\", \"a\"]), {\"a\": 2, \"b\": 1})\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/tally.py\", line 3, in tally\n\
        \    for name, count in votes.items():\n\
        \                       ^^^^^^^^^^^\n\
        AttributeError: 'list' object has no attribute 'items'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 9
    role: Coder
    action: RunTests
    latency: 0.096
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: a944ef4626ab5098
    result:
      output: "E\n\
        ======================================================================\n\
        ERROR: test_tally (test_vote.Tests.test_tally)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vote.py\", line 9, in test_tally\n\
        \    self.assertEqual(tally([\"a\", \"b\", \"a\"]), {\"a\": 2, \"b\": 1})\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/tally.py\", line 3, in tally\n\
        \    for name, count in votes.items():\n\
        \                       ^^^^^^^^^^^\n\
        AttributeError: 'list' object has no attribute 'items'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.000s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 14
    role: Coder
    action: RunTests
    latency: 0.108
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 62c516489315844f
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_tally (test_vote.Tests.test_tally)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vote.py\", line 9, in test_tally\n\
        \    self.assertEqual(tally([\"a\", \"b\", \"a\"]), {\"a\": 2, \"b\": 1})\n\
        AssertionError: ['a', 'b', 'a'] != {'a': 2, 'b': 1}\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 15
