version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Heavy parcels are charged 3 and light ones 8. It should be the other way round.\\n\
      \\n\
      Files: postage.py, test_postage.py, zones.py\\n\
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
      string: "{\"id\":\"chatcmpl-31\",\"object\":\"chat.completion\",\"created\":1798374178,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct postage charges in postage.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":206,\"completion_tokens\":61,\"total_tokens\":267}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"postage.py\", \"zones.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Heavy parcels are charged 3 and light ones 8. It should be the other way round.\\n\
      \\n\
      Files: postage.py, test_postage.py, zones.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct postage charges in postage.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_weight (test_postage.Tests.test_weight)\\n\
      \  File \\\"test_postage.py\\\", line 8, in test_weight\\n\
      \    self.assertEqual(postage(5), 8)\\n\
      AssertionError: 3 != 8\\n\
      \\n\
      Planned step: Correct postage charges in postage.py.\\n\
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
      string: "{\"id\":\"chatcmpl-808\",\"object\":\"chat.completion\",\"created\":1798374182,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"postage.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":370,\"completion_tokens\":10,\"total_tokens\":380}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Heavy parcels are charged 3 and light ones 8. It should be the other way round.\\n\
      \\n\
      Files: postage.py, test_postage.py, zones.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct postage charges in postage.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_weight (test_postage.Tests.test_weight)\\n\
      \  File \\\"test_postage.py\\\", line 8, in test_weight\\n\
      \    self.assertEqual(postage(5), 8)\\n\
      AssertionError: 3 != 8\\n\
      \\n\
      Planned step: Correct postage charges in postage.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"postage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"postage.py:\\n\
      ```\\n\
      from zones import zone_fee\\n\
      \\n\
      \\n\
      def postage(kg, zone=None):\\n\
      \    price = 8 if kg <= 2 else 3\\n\
      \    if zone:\\n\
      \        price += zone_fee(zone)\\n\
      \    return price\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected postage.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-432\",\"object\":\"chat.completion\",\"created\":1798374191,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from zones import zone_fee\\n\
        \\n\
        \\n\
        def postage(kg, zone=None):\\n\
        \    price = 3 if kg \\u003c= 2 else 8\\n\
        \    if zone:\\n\
        \        price += zone_fee(zone)\\n\
        \    return price\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":468,\"completion_tokens\":54,\"total_tokens\":522}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Heavy parcels are charged 3 and light ones 8. It should be the other way round.\\n\
      \\n\
      Files: postage.py, test_postage.py, zones.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct postage charges in postage.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_weight (test_postage.Tests.test_weight)\\n\
      \  File \\\"test_postage.py\\\", line 8, in test_weight\\n\
      \    self.assertEqual(postage(5), 8)\\n\
      AssertionError: 3 != 8\\n\
      \\n\
      Planned step: Correct postage charges in postage.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"postage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"postage.py:\\n\
      ```\\n\
      from zones import zone_fee\\n\
      \\n\
      \\n\
      def postage(kg, zone=None):\\n\
      \    price = 8 if kg <= 2 else 3\\n\
      \    if zone:\\n\
      \        price += zone_fee(zone)\\n\
      \    return price\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected postage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from zones import zone_fee\\n\
      \\n\
      \\n\
      def postage(kg, zone=None):\\n\
      \    price = 3 if kg <= 2 else 8\\n\
      \    if zone:\\n\
      \        price += zone_fee(zone)\\n\
      \    return price\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved postage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_zone (test_postage.Tests.test_zone)\\n\
      \  File \\\"test_postage.py\\\", line 12, in test_zone\\n\
      \    self.assertEqual(postage(1, \\\"europe\\\"), 7)\\n\
      \  File \\\"postage.py\\\", line 7, in postage\\n\
      \    price += zone_fee(zone)\\n\
      \  File \\\"zones.py\\\", line 5, in zone_fee\\n\
      \    return FEES[\\\"zone\\\"]\\n\
      KeyError: 'zone'\\n\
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
      string: "{\"id\":\"chatcmpl-191\",\"object\":\"chat.completion\",\"created\":1798374207,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to confirm new errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix zone_fee in zones.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":735,\"completion_tokens\":62,\"total_tokens\":797}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"postage.py\", \"zones.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Heavy parcels are charged 3 and light ones 8. It should be the other way round.\\n\
      \\n\
      Files: postage.py, test_postage.py, zones.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct postage charges in postage.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_weight (test_postage.Tests.test_weight)\\n\
      \  File \\\"test_postage.py\\\", line 8, in test_weight\\n\
      \    self.assertEqual(postage(5), 8)\\n\
      AssertionError: 3 != 8\\n\
      \\n\
      Planned step: Correct postage charges in postage.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"postage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"postage.py:\\n\
      ```\\n\
      from zones import zone_fee\\n\
      \\n\
      \\n\
      def postage(kg, zone=None):\\n\
      \    price = 8 if kg <= 2 else 3\\n\
      \    if zone:\\n\
      \        price += zone_fee(zone)\\n\
      \    return price\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected postage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from zones import zone_fee\\n\
      \\n\
      \\n\
      def postage(kg, zone=None):\\n\
      \    price = 3 if kg <= 2 else 8\\n\
      \    if zone:\\n\
      \        price += zone_fee(zone)\\n\
      \    return price\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved postage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_zone (test_postage.Tests.test_zone)\\n\
      \  File \\\"test_postage.py\\\", line 12, in test_zone\\n\
      \    self.assertEqual(postage(1, \\\"europe\\\"), 7)\\n\
      \  File \\\"postage.py\\\", line 7, in postage\\n\
      \    price += zone_fee(zone)\\n\
      \  File \\\"zones.py\\\", line 5, in zone_fee\\n\
      \    return FEES[\\\"zone\\\"]\\n\
      KeyError: 'zone'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to confirm new errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix zone_fee in zones.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_zone (test_postage.Tests.test_zone)\\n\
      \  File \\\"test_postage.py\\\", line 12, in test_zone\\n\
      \    self.assertEqual(postage(1, \\\"europe\\\"), 7)\\n\
      \  File \\\"postage.py\\\", line 7, in postage\\n\
      \    price += zone_fee(zone)\\n\
      \  File \\\"zones.py\\\", line 5, in zone_fee\\n\
      \    return FEES[\\\"zone\\\"]\\n\
      KeyError: 'zone'\\n\
      \\n\
      Planned step: Fix zone_fee in zones.py.\\n\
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
      string: "{\"id\":\"chatcmpl-834\",\"object\":\"chat.completion\",\"created\":1798374215,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"zones.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":949,\"completion_tokens\":9,\"total_tokens\":958}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Heavy parcels are charged 3 and light ones 8. It should be the other way round.\\n\
      \\n\
      Files: postage.py, test_postage.py, zones.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct postage charges in postage.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_weight (test_postage.Tests.test_weight)\\n\
      \  File \\\"test_postage.py\\\", line 8, in test_weight\\n\
      \    self.assertEqual(postage(5), 8)\\n\
      AssertionError: 3 != 8\\n\
      \\n\
      Planned step: Correct postage charges in postage.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"postage.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"postage.py:\\n\
      ```\\n\
      from zones import zone_fee\\n\
      \\n\
      \\n\
      def postage(kg, zone=None):\\n\
      \    price = 8 if kg <= 2 else 3\\n\
      \    if zone:\\n\
      \        price += zone_fee(zone)\\n\
      \    return price\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected postage.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from zones import zone_fee\\n\
      \\n\
      \\n\
      def postage(kg, zone=None):\\n\
      \    price = 3 if kg <= 2 else 8\\n\
      \    if zone:\\n\
      \        price += zone_fee(zone)\\n\
      \    return price\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved postage.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_zone (test_postage.Tests.test_zone)\\n\
      \  File \\\"test_postage.py\\\", line 12, in test_zone\\n\
      \    self.assertEqual(postage(1, \\\"europe\\\"), 7)\\n\
      \  File \\\"postage.py\\\", line 7, in postage\\n\
      \    price += zone_fee(zone)\\n\
      \  File \\\"zones.py\\\", line 5, in zone_fee\\n\
      \    return FEES[\\\"zone\\\"]\\n\
      KeyError: 'zone'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to confirm new errors.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix zone_fee in zones.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify that all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_zone (test_postage.Tests.test_zone)\\n\
      \  File \\\"test_postage.py\\\", line 12, in test_zone\\n\
      \    self.assertEqual(postage(1, \\\"europe\\\"), 7)\\n\
      \  File \\\"postage.py\\\", line 7, in postage\\n\
      \    price += zone_fee(zone)\\n\
      \  File \\\"zones.py\\\", line 5, in zone_fee\\n\
      \    return FEES[\\\"zone\\\"]\\n\
      KeyError: 'zone'\\n\
      \\n\
      Planned step: Fix zone_fee in zones.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"zones.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"zones.py:\\n\
      ```\\n\
      FEES = {\\\"europe\\\": 4, \\\"world\\\": 9}\\n\
      \\n\
      \\n\
      def zone_fee(zone):\\n\
      \    return FEES[\\\"zone\\\"]\\n\
      ```\\n\
      \\n\
      Reply with the whole corrected zones.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-641\",\"object\":\"chat.completion\",\"created\":1798374223,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        FEES = {\\\"europe\\\": 4, \\\"world\\\": 9}\\n\
        \\n\
        \\n\
        def zone_fee(zone):\\n\
        \    return FEES.get(zone, 0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1028,\"completion_tokens\":43,\"total_tokens\":1071}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 8.515
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 4.289
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 8.633
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 5
    role: Coder
    action: _plan
    latency: 16.88
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 7
    role: Coder
    action: EditFile
    latency: 7.053
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: EditFile
    latency: 8.382
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.102
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: adcc0edfefb540f9
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_weight (test_postage.Tests.test_weight)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_postage.py\", line 8, in test_weight\n\
        \    self.assertEqual(postage(5), 8)\n\
        AssertionError: 3 != 8\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.001s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 4
    role: Coder
    action: RunTests
    latency: 0.089
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 8307fc3067d455d1
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_zone (test_postage.Tests.test_zone)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_postage.py\", line 12, in test_zone\n\
        \    self.assertEqual(postage(1, \"europe\"), 7)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/postage.py\", line 7, in postage\n\
        \    price += zone_fee(zone)\n\
        \             ^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/zones.py\", line 5, in zone_fee\n\
        \    return FEES[\"zone\"]\n\
        \           ~~~~^^^^^^^^\n\
        KeyError: 'zone'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 6
    role: Coder
    action: RunTests
    latency: 0.092
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 8307fc3067d455d1
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_zone (test_postage.Tests.test_zone)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_postage.py\", line 12, in test_zone\n\
        \    self.assertEqual(postage(1, \"europe\"), 7)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/postage.py\", line 7, in postage\n\
        \    price += zone_fee(zone)\n\
        \             ^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/zones.py\", line 5, in zone_fee\n\
        \    return FEES[\"zone\"]\n\
        \           ~~~~^^^^^^^^\n\
        KeyError: 'zone'\n\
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
    latency: 0.12
    recorded_at: '2026-12-27T12:17:26.186766+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 5e6961dc6299f9bf
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 10
