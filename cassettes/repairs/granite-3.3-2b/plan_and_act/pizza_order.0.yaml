version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order that gives no size gets a large pizza. It should get a medium.\\n\
      \\n\
      Files: order.py, test_order.py, toppings.py\\n\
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
      string: "{\"id\":\"chatcmpl-402\",\"object\":\"chat.completion\",\"created\":1798377233,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read order.py to understand the logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the logic in order.py for size zero.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes with additional test runs.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_order.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update tests if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check toppings.py for related issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix any related issues in toppings.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":200,\"completion_tokens\":183,\"total_tokens\":383}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"order.py\", \"test_order.py\", \"toppings.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order that gives no size gets a large pizza. It should get a medium.\\n\
      \\n\
      Files: order.py, test_order.py, toppings.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read order.py to understand the logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the logic in order.py for size zero.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes with additional test runs.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_order.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update tests if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check toppings.py for related issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix any related issues in toppings.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
      \\n\
      Planned step: Read order.py to understand the logic.\\n\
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
      string: "{\"id\":\"chatcmpl-877\",\"object\":\"chat.completion\",\"created\":1798377243,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"order.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":491,\"completion_tokens\":9,\"total_tokens\":500}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"order.py\", \"toppings.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order that gives no size gets a large pizza. It should get a medium.\\n\
      \\n\
      Files: order.py, test_order.py, toppings.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read order.py to understand the logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the logic in order.py for size zero.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes with additional test runs.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_order.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update tests if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check toppings.py for related issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix any related issues in toppings.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
      \\n\
      Planned step: Read order.py to understand the logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"order.py:\\n\
      ```\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"large\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Planned step: Correct the logic in order.py for size zero.\\n\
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
      string: "{\"id\":\"chatcmpl-130\",\"object\":\"chat.completion\",\"created\":1798377250,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"order.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":598,\"completion_tokens\":9,\"total_tokens\":607}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order that gives no size gets a large pizza. It should get a medium.\\n\
      \\n\
      Files: order.py, test_order.py, toppings.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read order.py to understand the logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the logic in order.py for size zero.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes with additional test runs.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_order.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update tests if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check toppings.py for related issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix any related issues in toppings.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
      \\n\
      Planned step: Read order.py to understand the logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"order.py:\\n\
      ```\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"large\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Planned step: Correct the logic in order.py for size zero.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected order.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-745\",\"object\":\"chat.completion\",\"created\":1798377259,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from toppings import listing\\n\
        \\n\
        \\n\
        def order(size=\\\"medium\\\", extras=None):\\n\
        \    text = f\\\"{size} pizza\\\"\\n\
        \    if extras:\\n\
        \        text += \\\" with \\\" + listing(extras)\\n\
        \    return text\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":634,\"completion_tokens\":52,\"total_tokens\":686}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order that gives no size gets a large pizza. It should get a medium.\\n\
      \\n\
      Files: order.py, test_order.py, toppings.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read order.py to understand the logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the logic in order.py for size zero.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes with additional test runs.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_order.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update tests if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check toppings.py for related issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix any related issues in toppings.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
      \\n\
      Planned step: Read order.py to understand the logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"order.py:\\n\
      ```\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"large\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Planned step: Correct the logic in order.py for size zero.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected order.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"medium\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved order.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_extras (test_order.Tests.test_extras)\\n\
      \  File \\\"test_order.py\\\", line 11, in test_extras\\n\
      \    self.assertEqual(order(\\\"small\\\", [\\\"ham\\\", \\\"egg\\\"]), \\\"small pizza with egg, ham\\\")\\n\
      \  File \\\"order.py\\\", line 7, in order\\n\
      \    text += \\\" with \\\" + listing(extras)\\n\
      \  File \\\"toppings.py\\\", line 3, in listing\\n\
      \    return \\\", \\\".join(names)\\n\
      TypeError: can only join an iterable\\n\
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
      string: "{\"id\":\"chatcmpl-81\",\"object\":\"chat.completion\",\"created\":1798377285,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify if tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review toppings.py for the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the TypeError in listing function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass.\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":905,\"completion_tokens\":78,\"total_tokens\":983}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"test_order.py\", \"toppings.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order that gives no size gets a large pizza. It should get a medium.\\n\
      \\n\
      Files: order.py, test_order.py, toppings.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read order.py to understand the logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the logic in order.py for size zero.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes with additional test runs.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_order.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update tests if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check toppings.py for related issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix any related issues in toppings.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
      \\n\
      Planned step: Read order.py to understand the logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"order.py:\\n\
      ```\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"large\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Planned step: Correct the logic in order.py for size zero.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected order.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"medium\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved order.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_extras (test_order.Tests.test_extras)\\n\
      \  File \\\"test_order.py\\\", line 11, in test_extras\\n\
      \    self.assertEqual(order(\\\"small\\\", [\\\"ham\\\", \\\"egg\\\"]), \\\"small pizza with egg, ham\\\")\\n\
      \  File \\\"order.py\\\", line 7, in order\\n\
      \    text += \\\" with \\\" + listing(extras)\\n\
      \  File \\\"toppings.py\\\", line 3, in listing\\n\
      \    return \\\", \\\".join(names)\\n\
      TypeError: can only join an iterable\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify if tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review toppings.py for the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the TypeError in listing function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_extras (test_order.Tests.test_extras)\\n\
      \  File \\\"test_order.py\\\", line 11, in test_extras\\n\
      \    self.assertEqual(order(\\\"small\\\", [\\\"ham\\\", \\\"egg\\\"]), \\\"small pizza with egg, ham\\\")\\n\
      \  File \\\"order.py\\\", line 7, in order\\n\
      \    text += \\\" with \\\" + listing(extras)\\n\
      \  File \\\"toppings.py\\\", line 3, in listing\\n\
      \    return \\\", \\\".join(names)\\n\
      TypeError: can only join an iterable\\n\
      \\n\
      Planned step: Review toppings.py for the issue.\\n\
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
      string: "{\"id\":\"chatcmpl-418\",\"object\":\"chat.completion\",\"created\":1798377296,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"toppings.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1143,\"completion_tokens\":11,\"total_tokens\":1154}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"order.py\", \"toppings.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order that gives no size gets a large pizza. It should get a medium.\\n\
      \\n\
      Files: order.py, test_order.py, toppings.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read order.py to understand the logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the logic in order.py for size zero.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes with additional test runs.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_order.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update tests if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check toppings.py for related issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix any related issues in toppings.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
      \\n\
      Planned step: Read order.py to understand the logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"order.py:\\n\
      ```\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"large\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Planned step: Correct the logic in order.py for size zero.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected order.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"medium\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved order.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_extras (test_order.Tests.test_extras)\\n\
      \  File \\\"test_order.py\\\", line 11, in test_extras\\n\
      \    self.assertEqual(order(\\\"small\\\", [\\\"ham\\\", \\\"egg\\\"]), \\\"small pizza with egg, ham\\\")\\n\
      \  File \\\"order.py\\\", line 7, in order\\n\
      \    text += \\\" with \\\" + listing(extras)\\n\
      \  File \\\"toppings.py\\\", line 3, in listing\\n\
      \    return \\\", \\\".join(names)\\n\
      TypeError: can only join an iterable\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify if tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review toppings.py for the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the TypeError in listing function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_extras (test_order.Tests.test_extras)\\n\
      \  File \\\"test_order.py\\\", line 11, in test_extras\\n\
      \    self.assertEqual(order(\\\"small\\\", [\\\"ham\\\", \\\"egg\\\"]), \\\"small pizza with egg, ham\\\")\\n\
      \  File \\\"order.py\\\", line 7, in order\\n\
      \    text += \\\" with \\\" + listing(extras)\\n\
      \  File \\\"toppings.py\\\", line 3, in listing\\n\
      \    return \\\", \\\".join(names)\\n\
      TypeError: can only join an iterable\\n\
      \\n\
      Planned step: Review toppings.py for the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"toppings.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"toppings.py:\\n\
      ```\\n\
      def listing(extras):\\n\
      \    names = extras.sort()\\n\
      \    return \\\", \\\".join(names)\\n\
      ```\\n\
      \\n\
      Planned step: Fix the TypeError in listing function.\\n\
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
      string: "{\"id\":\"chatcmpl-500\",\"object\":\"chat.completion\",\"created\":1798377302,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"toppings.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1224,\"completion_tokens\":11,\"total_tokens\":1235}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"An order that gives no size gets a large pizza. It should get a medium.\\n\
      \\n\
      Files: order.py, test_order.py, toppings.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Identify failing tests.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Read order.py to understand the logic.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct the logic in order.py for size zero.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify fixes with additional test runs.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review changes in test_order.py.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Update tests if necessary.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Check toppings.py for related issues.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix any related issues in toppings.py.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Ensure all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
      \\n\
      Planned step: Read order.py to understand the logic.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"order.py:\\n\
      ```\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"large\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\\n\
      \\n\
      Planned step: Correct the logic in order.py for size zero.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"order.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected order.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      from toppings import listing\\n\
      \\n\
      \\n\
      def order(size=\\\"medium\\\", extras=None):\\n\
      \    text = f\\\"{size} pizza\\\"\\n\
      \    if extras:\\n\
      \        text += \\\" with \\\" + listing(extras)\\n\
      \    return text\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved order.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_extras (test_order.Tests.test_extras)\\n\
      \  File \\\"test_order.py\\\", line 11, in test_extras\\n\
      \    self.assertEqual(order(\\\"small\\\", [\\\"ham\\\", \\\"egg\\\"]), \\\"small pizza with egg, ham\\\")\\n\
      \  File \\\"order.py\\\", line 7, in order\\n\
      \    text += \\\" with \\\" + listing(extras)\\n\
      \  File \\\"toppings.py\\\", line 3, in listing\\n\
      \    return \\\", \\\".join(names)\\n\
      TypeError: can only join an iterable\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify if tests pass.\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review toppings.py for the issue.\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix the TypeError in listing function.\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Confirm all tests pass.\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_extras (test_order.Tests.test_extras)\\n\
      \  File \\\"test_order.py\\\", line 11, in test_extras\\n\
      \    self.assertEqual(order(\\\"small\\\", [\\\"ham\\\", \\\"egg\\\"]), \\\"small pizza with egg, ham\\\")\\n\
      \  File \\\"order.py\\\", line 7, in order\\n\
      \    text += \\\" with \\\" + listing(extras)\\n\
      \  File \\\"toppings.py\\\", line 3, in listing\\n\
      \    return \\\", \\\".join(names)\\n\
      TypeError: can only join an iterable\\n\
      \\n\
      Planned step: Review toppings.py for the issue.\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"toppings.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"toppings.py:\\n\
      ```\\n\
      def listing(extras):\\n\
      \    names = extras.sort()\\n\
      \    return \\\", \\\".join(names)\\n\
      ```\\n\
      \\n\
      Planned step: Fix the TypeError in listing function.\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"toppings.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected toppings.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-44\",\"object\":\"chat.completion\",\"created\":1798377308,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def listing(extras):\\n\
        \    return \\\", \\\".join(sorted(extras))\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1264,\"completion_tokens\":21,\"total_tokens\":1285}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 29.68
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 10.476
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 6.479
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 9.512
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 25.355
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 11.448
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 6.127
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 5.321
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.134
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 6c5b6be884520003
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_default (test_order.Tests.test_default)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_order.py\", line 8, in test_default\n\
        \    self.assertEqual(order(), \"medium pizza\")\n\
        AssertionError: 'large pizza' != 'medium pizza'\n\
        - large pizza\n\
        + medium pizza\n\
        \n\
        \n\
        ----------------------------------------------------------------------\n\
        Ran 1 test in 0.002s\n\
        \n\
        FAILED (failures=1)\n"
      exit_code: 1
      changes: {}
  - order: 5
    role: Coder
    action: RunTests
    latency: 0.12
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: f64b0af255d8c792
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_extras (test_order.Tests.test_extras)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_order.py\", line 11, in test_extras\n\
        \    self.assertEqual(order(\"small\", [\"ham\", \"egg\"]), \"small pizza with egg, ham\")\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/order.py\", line 7, in order\n\
        \    text += \" with \" + listing(extras)\n\
        \                       ^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/toppings.py\", line 3, in listing\n\
        \    return \", \".join(names)\n\
        \           ^^^^^^^^^^^^^^^^\n\
        TypeError: can only join an iterable\n\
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
    latency: 0.148
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: f64b0af255d8c792
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_extras (test_order.Tests.test_extras)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_order.py\", line 11, in test_extras\n\
        \    self.assertEqual(order(\"small\", [\"ham\", \"egg\"]), \"small pizza with egg, ham\")\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/order.py\", line 7, in order\n\
        \    text += \" with \" + listing(extras)\n\
        \                       ^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/toppings.py\", line 3, in listing\n\
        \    return \", \".join(names)\n\
        \           ^^^^^^^^^^^^^^^^\n\
        TypeError: can only join an iterable\n\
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
    latency: 0.135
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: bcc93b539a2c8b15
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 12
