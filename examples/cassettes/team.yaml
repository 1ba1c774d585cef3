version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Coder, working as programmer.\"}, \
      {\"role\": \"user\", \"content\": \"[Human: A function is_leap(year) that tells whether a year is a leap year]\\n\
      Write this function. Reply with one Python code block alone.\"}]}"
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
      string: "{\"id\":\"chatcmpl-707\",\"object\":\"chat.completion\",\"created\":1798206861,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def is_leap(year):\\n\
        \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":59,\"completion_tokens\":45,\"total_tokens\":104}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Tester, working as test author.\"}, \
      {\"role\": \"user\", \"content\": \"[Human: A function is_leap(year) that tells whether a year is a leap year, programmer: ```python\\n\
      def is_leap(year):\\n\
      \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
      ```]\\n\
      Write two pytest tests for the function. Reply with the code alone.\"}]}"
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
      string: "{\"id\":\"chatcmpl-108\",\"object\":\"chat.completion\",\"created\":1798206876,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        import pytest\\n\
        \\n\
        def is_leap(year):\\n\
        \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
        \\n\
        # Test that a leap year is divisible by 4\\n\
        def test_leap_divisible_by_four():\\n\
        \    assert is_leap(2020)\\n\
        \\n\
        # Test that a century year (year ending in 00) needs to be divisible by 400 for leap status\\n\
        def test_century_year():\\n\
        \    assert is_leap(1900) == False\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":109,\"completion_tokens\":138,\"total_tokens\":247}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Reviewer, working as code reviewer.\"}, \
      {\"role\": \"user\", \"content\": \"[Human: A function is_leap(year) that tells whether a year is a leap year, programmer: ```python\\n\
      def is_leap(year):\\n\
      \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
      ```, test author: ```python\\n\
      import pytest\\n\
      \\n\
      def is_leap(year):\\n\
      \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
      \\n\
      # Test that a leap year is divisible by 4\\n\
      def test_leap_divisible_by_four():\\n\
      \    assert is_leap(2020)\\n\
      \\n\
      # Test that a century year (year ending in 00) needs to be divisible by 400 for leap status\\n\
      def test_century_year():\\n\
      \    assert is_leap(1900) == False\\n\
      ```]\\n\
      In one sentence, name a case that the latest tests miss.\"}]}"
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
      string: "{\"id\":\"chatcmpl-980\",\"object\":\"chat.completion\",\"created\":1798206889,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The latest tests do not account for years ending in 00 that are divisible by 4 but not by 400.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":248,\"completion_tokens\":28,\"total_tokens\":276}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Tester, working as test author.\"}, \
      {\"role\": \"user\", \"content\": \"[Human: A function is_leap(year) that tells whether a year is a leap year, programmer: ```python\\n\
      def is_leap(year):\\n\
      \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
      ```, test author: ```python\\n\
      import pytest\\n\
      \\n\
      def is_leap(year):\\n\
      \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
      \\n\
      # Test that a leap year is divisible by 4\\n\
      def test_leap_divisible_by_four():\\n\
      \    assert is_leap(2020)\\n\
      \\n\
      # Test that a century year (year ending in 00) needs to be divisible by 400 for leap status\\n\
      def test_century_year():\\n\
      \    assert is_leap(1900) == False\\n\
      ```, code reviewer: The latest tests do not account for years ending in 00 that are divisible by 4 but not by 400.]\\n\
      Write two pytest tests for the function. Reply with the code alone.\"}]}"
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
      string: "{\"id\":\"chatcmpl-257\",\"object\":\"chat.completion\",\"created\":1798206913,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        import pytest\\n\
        \\n\
        def is_leap(year):\\n\
        \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
        \\n\
        # Test that a leap year is divisible by 4\\n\
        def test_leap_divisible_by_four():\\n\
        \    assert is_leap(2020)\\n\
        \\n\
        # Test that a century year (year ending in 00) needs to be divisible by 400 for leap status\\n\
        def test_century_year():\\n\
        \    assert is_leap(1900) == False\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":280,\"completion_tokens\":138,\"total_tokens\":418}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Reviewer, working as code reviewer.\"}, \
      {\"role\": \"user\", \"content\": \"[Human: A function is_leap(year) that tells whether a year is a leap year, programmer: ```python\\n\
      def is_leap(year):\\n\
      \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
      ```, test author: ```python\\n\
      import pytest\\n\
      \\n\
      def is_leap(year):\\n\
      \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
      \\n\
      # Test that a leap year is divisible by 4\\n\
      def test_leap_divisible_by_four():\\n\
      \    assert is_leap(2020)\\n\
      \\n\
      # Test that a century year (year ending in 00) needs to be divisible by 400 for leap status\\n\
      def test_century_year():\\n\
      \    assert is_leap(1900) == False\\n\
      ```, code reviewer: The latest tests do not account for years ending in 00 that are divisible by 4 but not by 400., test author: ```python\\n\
      import pytest\\n\
      \\n\
      def is_leap(year):\\n\
      \    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)\\n\
      \\n\
      # Test that a leap year is divisible by 4\\n\
      def test_leap_divisible_by_four():\\n\
      \    assert is_leap(2020)\\n\
      \\n\
      # Test that a century year (year ending in 00) needs to be divisible by 400 for leap status\\n\
      def test_century_year():\\n\
      \    assert is_leap(1900) == False\\n\
      ```]\\n\
      In one sentence, name a case that the latest tests miss.\"}]}"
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
      string: "{\"id\":\"chatcmpl-194\",\"object\":\"chat.completion\",\"created\":1798206932,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"The latest tests do not account for years ending in 00 that are divisible by 4 but not by 400 for leap status.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":419,\"completion_tokens\":31,\"total_tokens\":450}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Coder
    action: Implement
    latency: 6.227
    recorded_at: '2026-12-25T13:54:15.074+00:00'
  - order: 1
    role: Tester
    action: Cover
    latency: 14.977
    recorded_at: '2026-12-25T13:54:15.074+00:00'
  - order: 2
    role: Reviewer
    action: Critique
    latency: 13.442
    recorded_at: '2026-12-25T13:54:15.074+00:00'
  - order: 3
    role: Tester
    action: Cover
    latency: 23.65
    recorded_at: '2026-12-25T13:54:15.074+00:00'
  - order: 4
    role: Reviewer
    action: Critique
    latency: 18.916
    recorded_at: '2026-12-25T13:54:15.074+00:00'
  tools: []
  count: 5
