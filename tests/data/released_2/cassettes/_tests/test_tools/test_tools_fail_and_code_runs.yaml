version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.0, \"max_tokens\": 40, \"messages\": [\
      {\"role\": \"user\", \"content\": \"Write a Python function double(x) that returns 2 * x. Only the code.\"}]}"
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
      string: "{\"id\":\"chatcmpl-737\",\"object\":\"chat.completion\",\"created\":1798552530,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def double(x):\\n\
        \    return 2 * x\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":28,\"completion_tokens\":17,\"total_tokens\":45}}\n"
metadata:
  format: 2
  calls:
  - order: 3
    role: ''
    action: ''
    latency: 5.554
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    edition: 2
  tools:
  - order: 0
    role: ''
    action: ''
    latency: 0.0
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    code: 95806461567794df
    name: fail_with
    arguments:
      name: ContextOverflow
    error:
      module: agentbench.runtime.client.llm
      type: ContextOverflow
      args:
      - from a tool
      message: from a tool
  - order: 1
    role: ''
    action: ''
    latency: 0.0
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    code: 95806461567794df
    name: fail_with
    arguments:
      name: LLMError
    error:
      module: agentbench.runtime.client.llm
      type: LLMError
      args:
      - from a tool
      message: from a tool
  - order: 2
    role: ''
    action: ''
    latency: 0.0
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    code: 95806461567794df
    name: fail_with
    arguments:
      name: NoMoneyException
    error:
      module: agentbench.runtime.costs
      type: NoMoneyException
      args:
      - from a tool
      message: from a tool
  - order: 4
    role: ''
    action: check
    latency: 0.11
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    name: run_code
    arguments:
      code: "def double(x):\n\
        \    return 2 * x"
      checks:
      - assert double(2) == 4
    result:
      passed: true
      reason: ''
      output: ''
      check: null
      expected: null
      actual: null
  - order: 5
    role: ''
    action: check
    latency: 0.007
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    name: run_code
    arguments:
      code: "def double(x):\n\
        \    return 2 * x"
      checks:
      - assert double(2) == 5
    result:
      passed: false
      reason: double(2) gave 4, expected 5
      output: ''
      check: assert double(2) == 5
      expected: '5'
      actual: '4'
  count: 6
