version: 1
interactions:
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
      The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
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
      string: "{\"id\":\"chatcmpl-312\",\"object\":\"chat.completion\",\"created\":1798377028,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"order.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":208,\"completion_tokens\":9,\"total_tokens\":217}}\n"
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
      The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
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
      string: "{\"id\":\"chatcmpl-432\",\"object\":\"chat.completion\",\"created\":1798377036,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"order.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":298,\"completion_tokens\":9,\"total_tokens\":307}}\n"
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
      The tests fail:\\n\
      FAIL: test_default (test_order.Tests.test_default)\\n\
      \  File \\\"test_order.py\\\", line 8, in test_default\\n\
      \    self.assertEqual(order(), \\\"medium pizza\\\")\\n\
      AssertionError: 'large pizza' != 'medium pizza'\\n\
      - large pizza\\n\
      + medium pizza\\n\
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
      string: "{\"id\":\"chatcmpl-73\",\"object\":\"chat.completion\",\"created\":1798377052,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        from toppings import listing\\n\
        \\n\
        \\n\
        def order(size=\\\"medium\\\", extras=None):\\n\
        \    text = f\\\"{size} pizza\\\"\\n\
        \    if extras:\\n\
        \        text += \\\" with \\\" + listing(extras)\\n\
        \    return text\\n\
        ```\\n\
        \\n\
        Note: The size parameter was changed from a variable input to a default value of \\\"medium\\\". This should fix the issue as no size is specified in the original request.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":334,\"completion_tokens\":88,\"total_tokens\":422}}\n"
metadata:
  format: 2
  calls:
  - order: 1
    role: Coder
    action: ReadFile
    latency: 12.534
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: EditFile
    latency: 8.396
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 16.044
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 0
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
  count: 4
