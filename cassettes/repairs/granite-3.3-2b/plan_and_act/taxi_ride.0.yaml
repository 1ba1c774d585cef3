version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-158\",\"object\":\"chat.completion\",\"created\":1798371431,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review night.py for taxi fare logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add base charge to taxi fare calculation in night.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with added base charge.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":203,\"completion_tokens\":91,\"total_tokens\":294}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review night.py for taxi fare logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add base charge to taxi fare calculation in night.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with added base charge.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review night.py for taxi fare logic.\\n\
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
      string: "{\"id\":\"chatcmpl-944\",\"object\":\"chat.completion\",\"created\":1798371439,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"night.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":407,\"completion_tokens\":9,\"total_tokens\":416}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review night.py for taxi fare logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add base charge to taxi fare calculation in night.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with added base charge.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review night.py for taxi fare logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Add base charge to taxi fare calculation in night.py.\\n\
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
      string: "{\"id\":\"chatcmpl-927\",\"object\":\"chat.completion\",\"created\":1798371443,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"night.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":498,\"completion_tokens\":9,\"total_tokens\":507}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review night.py for taxi fare logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add base charge to taxi fare calculation in night.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with added base charge.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review night.py for taxi fare logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Add base charge to taxi fare calculation in night.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"night.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected night.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-462\",\"object\":\"chat.completion\",\"created\":1798371454,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def surcharge(km):\\n\
        \    extra = 3\\n\
        \    if km \\u003e 20:\\n\
        \        extra = 5\\n\
        \    return extra\\n\
        \\n\
        def fare(distance, time, surcharge):\\n\
        \    base_charge = 10  # Assuming a base charge of $10\\n\
        \    total_fare = base_charge + distance * 2 + time * 3 + surcharge\\n\
        \    return total_fare\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":534,\"completion_tokens\":93,\"total_tokens\":627}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review night.py for taxi fare logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add base charge to taxi fare calculation in night.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with added base charge.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review night.py for taxi fare logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Add base charge to taxi fare calculation in night.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"night.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected night.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def surcharge(km):\\n\
      \    extra = 3\\n\
      \    if km > 20:\\n\
      \        extra = 5\\n\
      \    return extra\\n\
      \\n\
      def fare(distance, time, surcharge):\\n\
      \    base_charge = 10  # Assuming a base charge of $10\\n\
      \    total_fare = base_charge + distance * 2 + time * 3 + surcharge\\n\
      \    return total_fare\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved night.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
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
      string: "{\"id\":\"chatcmpl-963\",\"object\":\"chat.completion\",\"created\":1798371470,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests after update.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review taxi.py for fare calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust parameters in taxi.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests now pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":799,\"completion_tokens\":80,\"total_tokens\":879}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"taxi.py\", \"test_taxi.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review night.py for taxi fare logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add base charge to taxi fare calculation in night.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with added base charge.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review night.py for taxi fare logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Add base charge to taxi fare calculation in night.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"night.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected night.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def surcharge(km):\\n\
      \    extra = 3\\n\
      \    if km > 20:\\n\
      \        extra = 5\\n\
      \    return extra\\n\
      \\n\
      def fare(distance, time, surcharge):\\n\
      \    base_charge = 10  # Assuming a base charge of $10\\n\
      \    total_fare = base_charge + distance * 2 + time * 3 + surcharge\\n\
      \    return total_fare\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved night.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests after update.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review taxi.py for fare calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust parameters in taxi.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests now pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review taxi.py for fare calculation.\\n\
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
      string: "{\"id\":\"chatcmpl-104\",\"object\":\"chat.completion\",\"created\":1798371476,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":992,\"completion_tokens\":10,\"total_tokens\":1002}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review night.py for taxi fare logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add base charge to taxi fare calculation in night.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with added base charge.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review night.py for taxi fare logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Add base charge to taxi fare calculation in night.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"night.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected night.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def surcharge(km):\\n\
      \    extra = 3\\n\
      \    if km > 20:\\n\
      \        extra = 5\\n\
      \    return extra\\n\
      \\n\
      def fare(distance, time, surcharge):\\n\
      \    base_charge = 10  # Assuming a base charge of $10\\n\
      \    total_fare = base_charge + distance * 2 + time * 3 + surcharge\\n\
      \    return total_fare\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved night.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests after update.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review taxi.py for fare calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust parameters in taxi.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests now pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review taxi.py for fare calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Adjust parameters in taxi.py.\\n\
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
      string: "{\"id\":\"chatcmpl-502\",\"object\":\"chat.completion\",\"created\":1798371481,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"taxi.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1095,\"completion_tokens\":10,\"total_tokens\":1105}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Execute tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review night.py for taxi fare logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Add base charge to taxi fare calculation in night.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass with added base charge.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review night.py for taxi fare logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Add base charge to taxi fare calculation in night.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"night.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected night.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def surcharge(km):\\n\
      \    extra = 3\\n\
      \    if km > 20:\\n\
      \        extra = 5\\n\
      \    return extra\\n\
      \\n\
      def fare(distance, time, surcharge):\\n\
      \    base_charge = 10  # Assuming a base charge of $10\\n\
      \    total_fare = base_charge + distance * 2 + time * 3 + surcharge\\n\
      \    return total_fare\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved night.py.\\n\
      \\n\
      The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests after update.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review taxi.py for fare calculation.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust parameters in taxi.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check if tests now pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_base (test_taxi.Tests.test_base)\\n\
      \  File \\\"test_taxi.py\\\", line 8, in test_base\\n\
      \    self.assertEqual(fare(3, 5, 12), 13)\\n\
      AssertionError: 10 != 13\\n\
      \\n\
      Planned step: Review taxi.py for fare calculation.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Adjust parameters in taxi.py.\\n\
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
      string: "{\"id\":\"chatcmpl-841\",\"object\":\"chat.completion\",\"created\":1798371491,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from night import surcharge\\n\
        \\n\
        def fare(base, km, hour):\\n\
        \    total = base + km * 2\\n\
        \    if hour \\u003e= 22:\\n\
        \        total += surcharge(km)\\n\
        \    return total\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1133,\"completion_tokens\":51,\"total_tokens\":1184}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 13.399
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 7.623
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.161
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 10.906
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 15.627
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 5.846
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 5.337
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 9.925
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    edition: 2
  tools:
  - order: 1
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
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.098
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 662035788e956042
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
  - order: 7
    role: Coder
    action: RunTests
    latency: 0.092
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 662035788e956042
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
  - order: 11
    role: Coder
    action: RunTests
    latency: 0.085
    recorded_at: '2026-12-27T11:31:43.730021+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 2491b337dab94ee8
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 12
