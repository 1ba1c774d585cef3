# Which loop should a small model use to repair a few files? docs/study.md has the method and the result.
agent: agentbench.agents:RepairCoder
tasks: tasks/repairs/tasks.yaml
check: python -m unittest
llm: {model: granite-3.3-2b, temperature: 0.4, max_tokens: 384}
sandbox: {cpu_seconds: 2}  # an endless loop runs again in each replay
variants:
  by_order:
    args: &common {react_mode: by_order, decision_format: json, test_command: python -m unittest -f}
  react:
    args: {<<: *common, react_mode: react}
    sweep: {max_react_loop: [1, 2, 3, 6, 10]}
  plan_and_act:
    args: {<<: *common, react_mode: plan_and_act}
  retry:
    args: {<<: *common, max_attempts: 3}
