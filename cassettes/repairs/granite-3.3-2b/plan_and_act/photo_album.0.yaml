version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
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
      string: "{\"id\":\"chatcmpl-793\",\"object\":\"chat.completion\",\"created\":1798377611,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect photos.py and caption.py files\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify photos.py to include .JPG files\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_album.py for any errors\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct any issues in test_album.py\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all .JPG files are included in the album\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when tests pass without issues\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":201,\"completion_tokens\":158,\"total_tokens\":359}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"caption.py\", \"photos.py\", \"test_album.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect photos.py and caption.py files\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify photos.py to include .JPG files\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_album.py for any errors\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct any issues in test_album.py\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all .JPG files are included in the album\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when tests pass without issues\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
      \\n\
      Planned step: Inspect photos.py and caption.py files\\n\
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
      string: "{\"id\":\"chatcmpl-153\",\"object\":\"chat.completion\",\"created\":1798377623,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"photos.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":508,\"completion_tokens\":9,\"total_tokens\":517}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"caption.py\", \"photos.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect photos.py and caption.py files\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify photos.py to include .JPG files\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_album.py for any errors\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct any issues in test_album.py\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all .JPG files are included in the album\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when tests pass without issues\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
      \\n\
      Planned step: Inspect photos.py and caption.py files\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"photos.py:\\n\
      ```\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\")]\\n\
      \    return kept\\n\
      ```\\n\
      \\n\
      Planned step: Modify photos.py to include .JPG files\\n\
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
      string: "{\"id\":\"chatcmpl-572\",\"object\":\"chat.completion\",\"created\":1798377628,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"photos.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":591,\"completion_tokens\":9,\"total_tokens\":600}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect photos.py and caption.py files\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify photos.py to include .JPG files\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_album.py for any errors\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct any issues in test_album.py\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all .JPG files are included in the album\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when tests pass without issues\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
      \\n\
      Planned step: Inspect photos.py and caption.py files\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"photos.py:\\n\
      ```\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\")]\\n\
      \    return kept\\n\
      ```\\n\
      \\n\
      Planned step: Modify photos.py to include .JPG files\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected photos.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-936\",\"object\":\"chat.completion\",\"created\":1798377634,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def photos(files):\\n\
        \    kept = [f for f in files if f.endswith(\\\".jpg\\\") or f.endswith(\\\".JPG\\\")]\\n\
        \    return kept\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":627,\"completion_tokens\":37,\"total_tokens\":664}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"plan\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"steps\": {\"type\": \"array\", \"items\": {\"type\": \"object\", \"properties\": {\"action\": {\"type\": \"string\", \"enum\": [\"RunTests\", \"ReadFile\", \"EditFile\"]}, \"instruction\": {\"type\": \"string\"}}, \"required\": [\"action\", \"instruction\"], \"additionalProperties\": false}, \"minItems\": 1}}, \"required\": [\"steps\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect photos.py and caption.py files\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify photos.py to include .JPG files\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_album.py for any errors\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct any issues in test_album.py\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all .JPG files are included in the album\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when tests pass without issues\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
      \\n\
      Planned step: Inspect photos.py and caption.py files\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"photos.py:\\n\
      ```\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\")]\\n\
      \    return kept\\n\
      ```\\n\
      \\n\
      Planned step: Modify photos.py to include .JPG files\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected photos.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\") or f.endswith(\\\".JPG\\\")]\\n\
      \    return kept\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved photos.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_caption (test_album.Tests.test_caption)\\n\
      \  File \\\"test_album.py\\\", line 12, in test_caption\\n\
      \    self.assertEqual(caption({\\\"place\\\": \\\"Rome\\\", \\\"year\\\": 2019}), \\\"Rome, 2019\\\")\\n\
      \  File \\\"caption.py\\\", line 3, in caption\\n\
      \    year = photo.year\\n\
      AttributeError: 'dict' object has no attribute 'year'\\n\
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
      string: "{\"id\":\"chatcmpl-978\",\"object\":\"chat.completion\",\"created\":1798377655,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect caption.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix AttributeError in caption.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":869,\"completion_tokens\":68,\"total_tokens\":937}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"caption.py\", \"test_album.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect photos.py and caption.py files\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify photos.py to include .JPG files\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_album.py for any errors\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct any issues in test_album.py\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all .JPG files are included in the album\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when tests pass without issues\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
      \\n\
      Planned step: Inspect photos.py and caption.py files\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"photos.py:\\n\
      ```\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\")]\\n\
      \    return kept\\n\
      ```\\n\
      \\n\
      Planned step: Modify photos.py to include .JPG files\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected photos.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\") or f.endswith(\\\".JPG\\\")]\\n\
      \    return kept\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved photos.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_caption (test_album.Tests.test_caption)\\n\
      \  File \\\"test_album.py\\\", line 12, in test_caption\\n\
      \    self.assertEqual(caption({\\\"place\\\": \\\"Rome\\\", \\\"year\\\": 2019}), \\\"Rome, 2019\\\")\\n\
      \  File \\\"caption.py\\\", line 3, in caption\\n\
      \    year = photo.year\\n\
      AttributeError: 'dict' object has no attribute 'year'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect caption.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix AttributeError in caption.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_caption (test_album.Tests.test_caption)\\n\
      \  File \\\"test_album.py\\\", line 12, in test_caption\\n\
      \    self.assertEqual(caption({\\\"place\\\": \\\"Rome\\\", \\\"year\\\": 2019}), \\\"Rome, 2019\\\")\\n\
      \  File \\\"caption.py\\\", line 3, in caption\\n\
      \    year = photo.year\\n\
      AttributeError: 'dict' object has no attribute 'year'\\n\
      \\n\
      Planned step: Inspect caption.py\\n\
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
      string: "{\"id\":\"chatcmpl-677\",\"object\":\"chat.completion\",\"created\":1798377665,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"caption.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1078,\"completion_tokens\":9,\"total_tokens\":1087}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"response_format\": {\"type\": \"json_schema\", \"json_schema\": {\"name\": \"file\", \"strict\": true, \"schema\": {\"type\": \"object\", \"properties\": {\"file\": {\"type\": \"string\", \"enum\": [\"caption.py\", \"photos.py\"]}}, \"required\": [\"file\"], \"additionalProperties\": false}}}, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect photos.py and caption.py files\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify photos.py to include .JPG files\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_album.py for any errors\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct any issues in test_album.py\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all .JPG files are included in the album\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when tests pass without issues\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
      \\n\
      Planned step: Inspect photos.py and caption.py files\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"photos.py:\\n\
      ```\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\")]\\n\
      \    return kept\\n\
      ```\\n\
      \\n\
      Planned step: Modify photos.py to include .JPG files\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected photos.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\") or f.endswith(\\\".JPG\\\")]\\n\
      \    return kept\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved photos.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_caption (test_album.Tests.test_caption)\\n\
      \  File \\\"test_album.py\\\", line 12, in test_caption\\n\
      \    self.assertEqual(caption({\\\"place\\\": \\\"Rome\\\", \\\"year\\\": 2019}), \\\"Rome, 2019\\\")\\n\
      \  File \\\"caption.py\\\", line 3, in caption\\n\
      \    year = photo.year\\n\
      AttributeError: 'dict' object has no attribute 'year'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect caption.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix AttributeError in caption.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_caption (test_album.Tests.test_caption)\\n\
      \  File \\\"test_album.py\\\", line 12, in test_caption\\n\
      \    self.assertEqual(caption({\\\"place\\\": \\\"Rome\\\", \\\"year\\\": 2019}), \\\"Rome, 2019\\\")\\n\
      \  File \\\"caption.py\\\", line 3, in caption\\n\
      \    year = photo.year\\n\
      AttributeError: 'dict' object has no attribute 'year'\\n\
      \\n\
      Planned step: Inspect caption.py\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"caption.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"caption.py:\\n\
      ```\\n\
      def caption(photo):\\n\
      \    place = photo[\\\"place\\\"]\\n\
      \    year = photo.year\\n\
      \    return f\\\"{place}, {year}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Fix AttributeError in caption.py\\n\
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
      string: "{\"id\":\"chatcmpl-280\",\"object\":\"chat.completion\",\"created\":1798377670,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"{\\\"file\\\": \\\"caption.py\\\"}\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1161,\"completion_tokens\":9,\"total_tokens\":1170}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"granite-3.3-2b\", \"temperature\": 0.4, \"max_tokens\": 384, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\\n\
      Your goal: repair the code, so that its tests pass.\"}, \
      {\"role\": \"user\", \"content\": \"Photos named with a capital .JPG are left out of the album. They should be included too.\\n\
      \\n\
      Files: caption.py, photos.py, test_album.py\\n\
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
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect photos.py and caption.py files\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Modify photos.py to include .JPG files\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Review test_album.py for any errors\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Correct any issues in test_album.py\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Ensure all .JPG files are included in the album\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Stop when tests pass without issues\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      FAIL: test_capitals (test_album.Tests.test_capitals)\\n\
      \  File \\\"test_album.py\\\", line 9, in test_capitals\\n\
      \    self.assertEqual(photos([\\\"a.JPG\\\", \\\"b.txt\\\"]), [\\\"a.JPG\\\"])\\n\
      AssertionError: Lists differ: [] != ['a.JPG']\\n\
      Second list contains 1 additional elements.\\n\
      First extra element 0:\\n\
      'a.JPG'\\n\
      - []\\n\
      + ['a.JPG']\\n\
      \\n\
      Planned step: Inspect photos.py and caption.py files\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"photos.py:\\n\
      ```\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\")]\\n\
      \    return kept\\n\
      ```\\n\
      \\n\
      Planned step: Modify photos.py to include .JPG files\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"photos.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected photos.py in one code block. Do not explain it.\"}, \
      {\"role\": \"assistant\", \"content\": \"```python\\n\
      def photos(files):\\n\
      \    kept = [f for f in files if f.endswith(\\\".jpg\\\") or f.endswith(\\\".JPG\\\")]\\n\
      \    return kept\\n\
      ```\"}, \
      {\"role\": \"user\", \"content\": \"Saved photos.py.\\n\
      \\n\
      The tests fail:\\n\
      ERROR: test_caption (test_album.Tests.test_caption)\\n\
      \  File \\\"test_album.py\\\", line 12, in test_caption\\n\
      \    self.assertEqual(caption({\\\"place\\\": \\\"Rome\\\", \\\"year\\\": 2019}), \\\"Rome, 2019\\\")\\n\
      \  File \\\"caption.py\\\", line 3, in caption\\n\
      \    year = photo.year\\n\
      AttributeError: 'dict' object has no attribute 'year'\\n\
      \\n\
      Your last plan failed. Keep each instruction under five words. Plan the work that is left, in as few steps as it needs. Each step uses one of these actions:\\n\
      - RunTests\\n\
      - ReadFile\\n\
      - EditFile\\n\
      \\n\
      Answer in JSON, with the steps in the order in which they run:\\n\
      {\\\"steps\\\": [{\\\"action\\\": \\\"<action>\\\", \\\"instruction\\\": \\\"<one short sentence>\\\"}]}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"steps\\\": [{\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Check for failed tests\\\"}, {\\\"action\\\": \\\"ReadFile\\\", \\\"instruction\\\": \\\"Inspect caption.py\\\"}, {\\\"action\\\": \\\"EditFile\\\", \\\"instruction\\\": \\\"Fix AttributeError in caption.py\\\"}, {\\\"action\\\": \\\"RunTests\\\", \\\"instruction\\\": \\\"Verify tests pass\\\"}]}\"}, \
      {\"role\": \"user\", \"content\": \"The tests fail:\\n\
      ERROR: test_caption (test_album.Tests.test_caption)\\n\
      \  File \\\"test_album.py\\\", line 12, in test_caption\\n\
      \    self.assertEqual(caption({\\\"place\\\": \\\"Rome\\\", \\\"year\\\": 2019}), \\\"Rome, 2019\\\")\\n\
      \  File \\\"caption.py\\\", line 3, in caption\\n\
      \    year = photo.year\\n\
      AttributeError: 'dict' object has no attribute 'year'\\n\
      \\n\
      Planned step: Inspect caption.py\\n\
      \\n\
      Which file do you read? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"caption.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"caption.py:\\n\
      ```\\n\
      def caption(photo):\\n\
      \    place = photo[\\\"place\\\"]\\n\
      \    year = photo.year\\n\
      \    return f\\\"{place}, {year}\\\"\\n\
      ```\\n\
      \\n\
      Planned step: Fix AttributeError in caption.py\\n\
      \\n\
      Which file has the fault? Answer in JSON: {\\\"file\\\": ...}\"}, \
      {\"role\": \"assistant\", \"content\": \"{\\\"file\\\": \\\"caption.py\\\"}\"}, \
      {\"role\": \"user\", \"content\": \"Reply with the whole corrected caption.py in one code block. Do not explain it.\"}]}"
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
      string: "{\"id\":\"chatcmpl-527\",\"object\":\"chat.completion\",\"created\":1798377677,\"model\":\"granite-3.3-2b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def caption(photo):\\n\
        \    place = photo.get(\\\"place\\\", \\\"\\\")\\n\
        \    year = photo.get(\\\"year\\\", \\\"\\\")\\n\
        \    return f\\\"{place}, {year}\\\"\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":1197,\"completion_tokens\":40,\"total_tokens\":1237}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: Coder
    action: _plan
    latency: 25.385
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 2
    role: Coder
    action: ReadFile
    latency: 12.071
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 3
    role: Coder
    action: EditFile
    latency: 4.844
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 4
    role: Coder
    action: EditFile
    latency: 6.012
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 6
    role: Coder
    action: _plan
    latency: 20.366
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 8
    role: Coder
    action: ReadFile
    latency: 9.934
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 9
    role: Coder
    action: EditFile
    latency: 5.52
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  - order: 10
    role: Coder
    action: EditFile
    latency: 7.206
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    edition: 2
  tools:
  - order: 1
    role: Coder
    action: RunTests
    latency: 0.136
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: ee3cacc0a473ca86
    result:
      output: "F\n\
        ======================================================================\n\
        FAIL: test_capitals (test_album.Tests.test_capitals)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_album.py\", line 9, in test_capitals\n\
        \    self.assertEqual(photos([\"a.JPG\", \"b.txt\"]), [\"a.JPG\"])\n\
        AssertionError: Lists differ: [] != ['a.JPG']\n\
        \n\
        Second list contains 1 additional elements.\n\
        First extra element 0:\n\
        'a.JPG'\n\
        \n\
        - []\n\
        + ['a.JPG']\n\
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
    latency: 0.142
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b1b2704462e7013d
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_caption (test_album.Tests.test_caption)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_album.py\", line 12, in test_caption\n\
        \    self.assertEqual(caption({\"place\": \"Rome\", \"year\": 2019}), \"Rome, 2019\")\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/caption.py\", line 3, in caption\n\
        \    year = photo.year\n\
        \           ^^^^^^^^^^\n\
        AttributeError: 'dict' object has no attribute 'year'\n\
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
    latency: 0.108
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: b1b2704462e7013d
    result:
      output: ".E\n\
        ======================================================================\n\
        ERROR: test_caption (test_album.Tests.test_caption)\n\
        ----------------------------------------------------------------------\n\
        Traceback (most recent call last):\n\
        \  File \"/agentbench-episode/workspace/test_album.py\", line 12, in test_caption\n\
        \    self.assertEqual(caption({\"place\": \"Rome\", \"year\": 2019}), \"Rome, 2019\")\n\
        \                     ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n\
        \  File \"/agentbench-episode/workspace/caption.py\", line 3, in caption\n\
        \    year = photo.year\n\
        \           ^^^^^^^^^^\n\
        AttributeError: 'dict' object has no attribute 'year'\n\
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
    latency: 0.104
    recorded_at: '2026-12-27T12:31:00.330817+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -m unittest -f
      files: 391c13b2e4f2584c
    result:
      output: "..\n\
        ----------------------------------------------------------------------\n\
        Ran 2 tests in 0.000s\n\
        \n\
        OK\n"
      exit_code: 0
      changes: {}
  count: 12
