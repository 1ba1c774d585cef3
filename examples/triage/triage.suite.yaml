# docs/blame.md edits this agent, and finds the edit that does harm. A model wrote the tickets and their labels.
agent: router:route
tasks: tickets.csv
scorers: [exact]
llm: {model: granite-3.3-2b, temperature: 0.4, max_tokens: 12}
