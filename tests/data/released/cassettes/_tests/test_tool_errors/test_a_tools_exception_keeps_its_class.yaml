version: 1
interactions: []
metadata:
  format: 1
  calls: []
  tools:
  - order: 0
    role: ''
    action: ''
    latency: 0.0
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
    name: fail_with
    arguments:
      name: ContextOverflow
    error:
      module: agentbench.runtime.llm
      type: ContextOverflow
      args:
      - from a tool
      message: from a tool
  - order: 1
    role: ''
    action: ''
    latency: 0.0
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
    name: fail_with
    arguments:
      name: LLMError
    error:
      module: agentbench.runtime.llm
      type: LLMError
      args:
      - from a tool
      message: from a tool
  - order: 2
    role: ''
    action: ''
    latency: 0.0
    recorded_at: '2026-12-26T09:24:39.241876+00:00'
    name: fail_with
    arguments:
      name: NoMoneyException
    error:
      module: agentbench.runtime.pricing
      type: NoMoneyException
      args:
      - from a tool
      message: from a tool
  count: 3
