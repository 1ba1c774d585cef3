# Which loop should a small model use on small coding tasks? docs/study.md has the method and the result.
agent: agentbench.agents:RunnableCoder
answer: WriteCode
tasks: tasks/starter.yaml
llm: {model: smollm2-1.7b, temperature: 0.4, max_tokens: 256}
sandbox: {cpu_seconds: 1}  # every solution here needs milliseconds, and an endless loop runs again in each replay
variants:
  by_order: {args: {react_mode: by_order}}
  react:
    args: {react_mode: react, decision_format: json}
    sweep: {max_react_loop: [1, 2, 3, 6]}
  react-text-6: {args: {react_mode: react, decision_format: text, max_react_loop: 6}}
  plan_and_act: {args: {react_mode: plan_and_act, decision_format: json}}
  retry: {agent: agentbench.agents:RetryCoder}
