version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      string: "{\"id\":\"chatcmpl-876\",\"object\":\"chat.completion\",\"created\":1798376422,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review trip.py and tolls.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify trip.py to calculate round-trip fuel cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify tolls.py updates reflect new calculations.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust tolls.py if necessary for accurate round-trip cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with the changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further issues in test_trip.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and stop editing if all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":199,\"completion_tokens\":205,\"total_tokens\":404}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_trip.py\", \"tolls.py\", \"trip.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review trip.py and tolls.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify trip.py to calculate round-trip fuel cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify tolls.py updates reflect new calculations.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust tolls.py if necessary for accurate round-trip cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with the changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further issues in test_trip.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and stop editing if all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Planned step: Review trip.py and tolls.py for discrepancies.\\n\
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
      string: "{\"id\":\"chatcmpl-724\",\"object\":\"chat.completion\",\"created\":1798376436,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"trip.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":521,\"completion_tokens\":9,\"total_tokens\":530}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review trip.py and tolls.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify trip.py to calculate round-trip fuel cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify tolls.py updates reflect new calculations.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust tolls.py if necessary for accurate round-trip cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with the changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further issues in test_trip.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and stop editing if all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Planned step: Review trip.py and tolls.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Modify trip.py to calculate round-trip fuel cost.\\n\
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
      string: "{\"id\":\"chatcmpl-651\",\"object\":\"chat.completion\",\"created\":1798376442,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"trip.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":644,\"completion_tokens\":9,\"total_tokens\":653}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review trip.py and tolls.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify trip.py to calculate round-trip fuel cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify tolls.py updates reflect new calculations.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust tolls.py if necessary for accurate round-trip cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with the changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further issues in test_trip.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and stop editing if all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Planned step: Review trip.py and tolls.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Modify trip.py to calculate round-trip fuel cost.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      string: "{\"id\":\"chatcmpl-599\",\"object\":\"chat.completion\",\"created\":1798376451,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from tolls import toll_total\\n\
        \\n\
        def return_cost(one_way_km, per_km, tolls=None):\\n\
        \    cost = one_way_km * 2 * per_km\\n\
        \    if tolls:\\n\
        \        cost += toll_total(tolls)\\n\
        \    return cost\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":680,\"completion_tokens\":70,\"total_tokens\":750}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review trip.py and tolls.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify trip.py to calculate round-trip fuel cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify tolls.py updates reflect new calculations.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust tolls.py if necessary for accurate round-trip cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with the changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further issues in test_trip.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and stop editing if all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Planned step: Review trip.py and tolls.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Modify trip.py to calculate round-trip fuel cost.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * 2 * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_tolls (test_trip.Tests.test_tolls)\\n\
      \  File \\\"test_trip.py\\\", line 11, in test_tolls\\n\
      \    self.assertEqual(return_cost(10, 2, {\\\"bridge\\\": 5}), 45)\\n\
      \  File \\\"trip.py\\\", line 6, in return_cost\\n\
      \    cost += toll_total(tolls)\\n\
      \  File \\\"tolls.py\\\", line 4, in toll_total\\n\
      \    total += fee\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'str'\\n\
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
      string: "{\"id\":\"chatcmpl-212\",\"object\":\"chat.completion\",\"created\":1798376476,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review tolls.py for the TypeError.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct toll_total function in tolls.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with corrections.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":984,\"completion_tokens\":88,\"total_tokens\":1072}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review trip.py and tolls.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify trip.py to calculate round-trip fuel cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify tolls.py updates reflect new calculations.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust tolls.py if necessary for accurate round-trip cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with the changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further issues in test_trip.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and stop editing if all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Planned step: Review trip.py and tolls.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Modify trip.py to calculate round-trip fuel cost.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * 2 * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_tolls (test_trip.Tests.test_tolls)\\n\
      \  File \\\"test_trip.py\\\", line 11, in test_tolls\\n\
      \    self.assertEqual(return_cost(10, 2, {\\\"bridge\\\": 5}), 45)\\n\
      \  File \\\"trip.py\\\", line 6, in return_cost\\n\
      \    cost += toll_total(tolls)\\n\
      \  File \\\"tolls.py\\\", line 4, in toll_total\\n\
      \    total += fee\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'str'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review tolls.py for the TypeError.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct toll_total function in tolls.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with corrections.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tolls (test_trip.Tests.test_tolls)\\n\
      \  File \\\"test_trip.py\\\", line 11, in test_tolls\\n\
      \    self.assertEqual(return_cost(10, 2, {\\\"bridge\\\": 5}), 45)\\n\
      \  File \\\"trip.py\\\", line 6, in return_cost\\n\
      \    cost += toll_total(tolls)\\n\
      \  File \\\"tolls.py\\\", line 4, in toll_total\\n\
      \    total += fee\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'str'\\n\
      \\n\
      Planned step: Review tolls.py for the TypeError.\\n\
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
      string: "{\"id\":\"chatcmpl-907\",\"object\":\"chat.completion\",\"created\":1798376488,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tolls.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1246,\"completion_tokens\":10,\"total_tokens\":1256}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review trip.py and tolls.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify trip.py to calculate round-trip fuel cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify tolls.py updates reflect new calculations.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust tolls.py if necessary for accurate round-trip cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with the changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further issues in test_trip.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and stop editing if all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Planned step: Review trip.py and tolls.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Modify trip.py to calculate round-trip fuel cost.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * 2 * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_tolls (test_trip.Tests.test_tolls)\\n\
      \  File \\\"test_trip.py\\\", line 11, in test_tolls\\n\
      \    self.assertEqual(return_cost(10, 2, {\\\"bridge\\\": 5}), 45)\\n\
      \  File \\\"trip.py\\\", line 6, in return_cost\\n\
      \    cost += toll_total(tolls)\\n\
      \  File \\\"tolls.py\\\", line 4, in toll_total\\n\
      \    total += fee\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'str'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review tolls.py for the TypeError.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct toll_total function in tolls.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with corrections.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tolls (test_trip.Tests.test_tolls)\\n\
      \  File \\\"test_trip.py\\\", line 11, in test_tolls\\n\
      \    self.assertEqual(return_cost(10, 2, {\\\"bridge\\\": 5}), 45)\\n\
      \  File \\\"trip.py\\\", line 6, in return_cost\\n\
      \    cost += toll_total(tolls)\\n\
      \  File \\\"tolls.py\\\", line 4, in toll_total\\n\
      \    total += fee\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'str'\\n\
      \\n\
      Planned step: Review tolls.py for the TypeError.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct toll_total function in tolls.py.\\n\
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
      string: "{\"id\":\"chatcmpl-456\",\"object\":\"chat.completion\",\"created\":1798376494,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"tolls.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1338,\"completion_tokens\":10,\"total_tokens\":1348}}\n"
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
      Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Run tests to identify failures.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review trip.py and tolls.py for discrepancies.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify trip.py to calculate round-trip fuel cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm fix.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Verify tolls.py updates reflect new calculations.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Adjust tolls.py if necessary for accurate round-trip cost.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with the changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Confirm no further issues in test_trip.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Finalize and stop editing if all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_both_ways (test_trip.Tests.test_both_ways)\\n\
      \  File \\\"test_trip.py\\\", line 8, in test_both_ways\\n\
      \    self.assertEqual(return_cost(10, 2), 40)\\n\
      AssertionError: 20 != 40\\n\
      \\n\
      Planned step: Review trip.py and tolls.py for discrepancies.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Modify trip.py to calculate round-trip fuel cost.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"trip.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected trip.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from tolls import toll_total\\n\
      \\n\
      def return_cost(one_way_km, per_km, tolls=None):\\n\
      \    cost = one_way_km * 2 * per_km\\n\
      \    if tolls:\\n\
      \        cost += toll_total(tolls)\\n\
      \    return cost\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved trip.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_tolls (test_trip.Tests.test_tolls)\\n\
      \  File \\\"test_trip.py\\\", line 11, in test_tolls\\n\
      \    self.assertEqual(return_cost(10, 2, {\\\"bridge\\\": 5}), 45)\\n\
      \  File \\\"trip.py\\\", line 6, in return_cost\\n\
      \    cost += toll_total(tolls)\\n\
      \  File \\\"tolls.py\\\", line 4, in toll_total\\n\
      \    total += fee\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'str'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Re-run tests to confirm changes.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review tolls.py for the TypeError.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct toll_total function in tolls.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass with corrections.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_tolls (test_trip.Tests.test_tolls)\\n\
      \  File \\\"test_trip.py\\\", line 11, in test_tolls\\n\
      \    self.assertEqual(return_cost(10, 2, {\\\"bridge\\\": 5}), 45)\\n\
      \  File \\\"trip.py\\\", line 6, in return_cost\\n\
      \    cost += toll_total(tolls)\\n\
      \  File \\\"tolls.py\\\", line 4, in toll_total\\n\
      \    total += fee\\n\
      TypeError: unsupported operand type(s) for +=: 'int' and 'str'\\n\
      \\n\
      Planned step: Review tolls.py for the TypeError.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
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
      Planned step: Correct toll_total function in tolls.py.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"tolls.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected tolls.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-117\",\"object\":\"chat.completion\",\"created\":1798376501,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def toll_total(tolls):\\n\
        \    total = sum(tolls.values())  # Assuming tolls is a dictionary with values as fees\\n\
        \    return total\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1376,\"completion_tokens\":41,\"total_tokens\":1417}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 30.013
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 14.65
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 5.755
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 9.232
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 24.685
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 11.997
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 5.928
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 7.275
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.113
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: df2c1dec6a909c73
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
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.105
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 0b333245e10b14ff
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_tolls (test_trip.Tests.test_tolls)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_trip.py\", line 11, in test_tolls\n\
        \    self.assertEqual(return_cost(10, 2, {\"bridge\": 5}), 45)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/trip.py\", line 6, in return_cost\n\
        \    cost += toll_total(tolls)\n\
        \            ^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/tolls.py\", line 4, in toll_total\n\
        \    total += fee\n\
        TypeError: unsupported operand type(s) for +=: 'int' and 'str'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 7
    role: Coder
    action: RunTests
    latency: 0.11
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 0b333245e10b14ff
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_tolls (test_trip.Tests.test_tolls)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_trip.py\", line 11, in test_tolls\n\
        \    self.assertEqual(return_cost(10, 2, {\"bridge\": 5}), 45)\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/trip.py\", line 6, in return_cost\n\
        \    cost += toll_total(tolls)\n\
        \            ^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/tolls.py\", line 4, in toll_total\n\
        \    total += fee\n\
        TypeError: unsupported operand type(s) for +=: 'int' and 'str'\n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.001s\n\
        \n\
        FAILED (errors=1)\n"
      exit_code: 1
      changes: {}
  - order: 11
    role: Coder
    action: RunTests
    latency: 0.083
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: aec60486c9cab8a0
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 12
