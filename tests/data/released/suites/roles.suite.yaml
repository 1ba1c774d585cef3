agent: agentbench.agents:RunnableCoder
answer: WriteCode
llm: {model: granite-3.3-2b, temperature: 0.4, max_tokens: 160}
sandbox: {cpu_seconds: 2}
gate: {max_drop: 0.1, max_token_growth: 0.5}
variants:
  by_order: {args: {react_mode: by_order}}
  react: {args: {react_mode: react, decision_format: json}, sweep: {max_react_loop: [2]}}
  plan: {args: {react_mode: plan_and_act, decision_format: json, max_plans: 1}}
tasks:
  - id: triple
    prompt: Write a Python function triple(x) that returns three times x.
    examples: ["assert triple(2) == 6"]
    tests: ["assert triple(0) == 0", "assert triple(-4) == -12"]
  - id: Half/Up
    prompt: Write a Python function half(n) that returns half of a whole number, as a whole number.
    examples: ["assert half(8) == 4"]
    tests: ["assert half(7) == 4"]
