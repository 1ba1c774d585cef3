version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}]}"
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
      string: "{\"id\":\"chatcmpl-841\",\"object\":\"chat.completion\",\"created\":1798376734,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":200,\"completion_tokens\":70,\"total_tokens\":270}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"tally.py\", \"test_vote.py\", \"turnout.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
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
      string: "{\"id\":\"chatcmpl-816\",\"object\":\"chat.completion\",\"created\":1798376743,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tally.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":442,\"completion_tokens\":10,\"total_tokens\":452}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix vote counting logic\\n\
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
      string: "{\"id\":\"chatcmpl-339\",\"object\":\"chat.completion\",\"created\":1798376747,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tally.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":525,\"completion_tokens\":10,\"total_tokens\":535}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix vote counting logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-996\",\"object\":\"chat.completion\",\"created\":1798376757,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def tally(votes):\\n\
        \    counts = {}\\n\
        \    for name in votes:\\n\
        \        counts[name] = counts.get(name, 0) + 1\\n\
        \    return counts\\n\
        ```\\n\
        \\n\
        Planned step: Execute EditFile with corrected code block.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":563,\"completion_tokens\":57,\"total_tokens\":620}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix vote counting logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = counts.get(name, 0) + 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}]}"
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
      string: "{\"id\":\"chatcmpl-899\",\"object\":\"chat.completion\",\"created\":1798376782,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate turnout.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":799,\"completion_tokens\":71,\"total_tokens\":870}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_vote.py\", \"turnout.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix vote counting logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = counts.get(name, 0) + 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate turnout.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Planned step: Locate turnout.py file\\n\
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
      string: "{\"id\":\"chatcmpl-287\",\"object\":\"chat.completion\",\"created\":1798376790,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"turnout.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":986,\"completion_tokens\":10,\"total_tokens\":996}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix vote counting logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = counts.get(name, 0) + 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate turnout.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Planned step: Locate turnout.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"turnout.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"turnout.py:\\n\
      ```\\n\
      def turnout(voters, members):\\n\
      \    share = members / voters\\n\
      \    return round(share * 100)\\n\
      ```\\n\
      \\n\
      Planned step: Fix turnout calculation logic\\n\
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
      string: "{\"id\":\"chatcmpl-814\",\"object\":\"chat.completion\",\"created\":1798376797,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"turnout.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1070,\"completion_tokens\":10,\"total_tokens\":1080}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix vote counting logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = counts.get(name, 0) + 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate turnout.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Planned step: Locate turnout.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"turnout.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"turnout.py:\\n\
      ```\\n\
      def turnout(voters, members):\\n\
      \    share = members / voters\\n\
      \    return round(share * 100)\\n\
      ```\\n\
      \\n\
      Planned step: Fix turnout calculation logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"turnout.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected turnout.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-49\",\"object\":\"chat.completion\",\"created\":1798376811,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def turnout(voters, members):\\n\
        \    share = members / voters\\n\
        \    return round((share * 100) + 100) if (share * 100).is_integer() else round(share * 100)\\n\
        ```\\n\
        \\n\
        Planned step: Execute EditFile with corrected code block.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1108,\"completion_tokens\":76,\"total_tokens\":1184}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix vote counting logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = counts.get(name, 0) + 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate turnout.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Planned step: Locate turnout.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"turnout.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"turnout.py:\\n\
      ```\\n\
      def turnout(voters, members):\\n\
      \    share = members / voters\\n\
      \    return round(share * 100)\\n\
      ```\\n\
      \\n\
      Planned step: Fix turnout calculation logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"turnout.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected turnout.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def turnout(voters, members):\\n\
      \    share = members / voters\\n\
      \    return round((share * 100) + 100) if (share * 100).is_integer() else round(share * 100)\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved turnout.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 500 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}]}"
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
      string: "{\"id\":\"chatcmpl-207\",\"object\":\"chat.completion\",\"created\":1798376836,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate test_vote.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1363,\"completion_tokens\":72,\"total_tokens\":1435}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix vote counting logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = counts.get(name, 0) + 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate turnout.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Planned step: Locate turnout.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"turnout.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"turnout.py:\\n\
      ```\\n\
      def turnout(voters, members):\\n\
      \    share = members / voters\\n\
      \    return round(share * 100)\\n\
      ```\\n\
      \\n\
      Planned step: Fix turnout calculation logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"turnout.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected turnout.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def turnout(voters, members):\\n\
      \    share = members / voters\\n\
      \    return round((share * 100) + 100) if (share * 100).is_integer() else round(share * 100)\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved turnout.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 500 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate test_vote.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 500 != 25\\n\
      \\n\
      Planned step: Locate test_vote.py file\\n\
      \\n\
      test_vote.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from tally import tally\\n\
      from turnout import turnout\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_tally(self):\\n\
      \        self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \\n\
      \    def test_turnout_percent(self):\\n\
      \        self.assertEqual(turnout(5, 20), 25)\\n\
      ```\\n\
      \\n\
      Planned step: Fix turnout calculation logic\\n\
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
      string: "{\"id\":\"chatcmpl-890\",\"object\":\"chat.completion\",\"created\":1798376854,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tally.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1668,\"completion_tokens\":10,\"total_tokens\":1678}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate tally.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix vote counting logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_tally (test_vote.Tests.test_tally)\\n\
      \  File \\\"test_vote.py\\\", line 9, in test_tally\\n\
      \    self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\\n\
      - {'a': 1, 'b': 1}\\n\
      ?       ^\\n\
      + {'a': 2, 'b': 1}\\n\
      ?       ^\\n\
      \\n\
      Planned step: Locate tally.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Fix vote counting logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tally.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tally.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def tally(votes):\\n\
      \    counts = {}\\n\
      \    for name in votes:\\n\
      \        counts[name] = counts.get(name, 0) + 1\\n\
      \    return counts\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved tally.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate turnout.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 400 != 25\\n\
      \\n\
      Planned step: Locate turnout.py file\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"turnout.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"turnout.py:\\n\
      ```\\n\
      def turnout(voters, members):\\n\
      \    share = members / voters\\n\
      \    return round(share * 100)\\n\
      ```\\n\
      \\n\
      Planned step: Fix turnout calculation logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"turnout.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected turnout.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def turnout(voters, members):\\n\
      \    share = members / voters\\n\
      \    return round((share * 100) + 100) if (share * 100).is_integer() else round(share * 100)\\n\
      ```\\n\
      \\n\
      Planned step: Execute EditFile with corrected code block.\"}, \
      {\"role\": \"user\", \"content\": \"Saved turnout.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 500 != 25\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed test\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Locate test_vote.py file\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix turnout calculation logic\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify all tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\\n\
      \  File \\\"test_vote.py\\\", line 12, in test_turnout_percent\\n\
      \    self.assertEqual(turnout(5, 20), 25)\\n\
      AssertionError: 500 != 25\\n\
      \\n\
      Planned step: Locate test_vote.py file\\n\
      \\n\
      test_vote.py:\\n\
      ```\\n\
      import unittest\\n\
      \\n\
      from tally import tally\\n\
      from turnout import turnout\\n\
      \\n\
      \\n\
      class Tests(unittest.TestCase):\\n\
      \    def test_tally(self):\\n\
      \        self.assertEqual(tally([\\\"a\\\", \\\"b\\\", \\\"a\\\"]), {\\\"a\\\": 2, \\\"b\\\": 1})\\n\
      \\n\
      \    def test_turnout_percent(self):\\n\
      \        self.assertEqual(turnout(5, 20), 25)\\n\
      ```\\n\
      \\n\
      Planned step: Fix turnout calculation logic\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-101\",\"object\":\"chat.completion\",\"created\":1798376869,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def tally(votes):\\n\
        \    counts = {}\\n\
        \    for name in votes:\\n\
        \        counts[name] = counts.get(name, 0) + 1\\n\
        \    return counts\\n\
        ```\\n\
        \\n\
        Planned step: Execute EditFile with corrected code block.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1706,\"completion_tokens\":57,\"total_tokens\":1763}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 13.65
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 8.98
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.295
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 9.895
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 24.686
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 8.208
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 6.776
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 14.336
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 12
    role: Coder
    action: _plan
    latency: 24.89
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 14
    role: Coder
    action: EditFile
    latency: 17.865
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 15
    role: Coder
    action: EditFile
    latency: 14.414
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.104
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b91495828fa93781
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_tally (test_vote.Tests.test_tally)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vote.py\", line 9, in test_tally\n\
        \    self.assertEqual(tally([\"a\", \"b\", \"a\"]), {\"a\": 2, \"b\": 1})\n\
        AssertionError: {'a': 1, 'b': 1} != {'a': 2, 'b': 1}\n\
        - {'a': 1, 'b': 1}\n\
        ?       ^\n\
        \n\
        + {'a': 2, 'b': 1}\n\
        ?       ^\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.151
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 2a4bbf124b380472
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vote.py\", line 12, in test_turnout_percent\n\
        \    self.assertEqual(turnout(5, 20), 25)\n\
        AssertionError: 400 != 25\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 7
    role: Coder
    action: RunTests
    latency: 0.104
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 2a4bbf124b380472
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vote.py\", line 12, in test_turnout_percent\n\
        \    self.assertEqual(turnout(5, 20), 25)\n\
        AssertionError: 400 != 25\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 11
    role: Coder
    action: RunTests
    latency: 0.123
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7520d5f7e8eba33f
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vote.py\", line 12, in test_turnout_percent\n\
        \    self.assertEqual(turnout(5, 20), 25)\n\
        AssertionError: 500 != 25\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 13
    role: Coder
    action: RunTests
    latency: 0.138
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 7520d5f7e8eba33f
    result:
      output: ".F\n\
        ======================================================================\n\
        FAIL: test_turnout_percent (test_vote.Tests.test_turnout_percent)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_vote.py\", line 12, in test_turnout_percent\n\
        \    self.assertEqual(turnout(5, 20), 25)\n\
        AssertionError: 500 != 25\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  count: 16
