# Three trials a task: does the agent solve it every time (pass^3), or only sometimes (pass@3)?
agent: agentbench.agents:SimpleCoder
tasks: {file: tasks/starter.yaml, limit: 8}
llm: {model: smollm2-1.7b, temperature: 0.8, max_tokens: 256}
sandbox: {cpu_seconds: 1}
trials: 3
variants:
  once:
  retry: {agent: agentbench.agents:RetryCoder, answer: WriteCode}
