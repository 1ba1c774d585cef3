agent:
  command: [python3, program.py, "{model}", "{max_tokens}", "{prompt}"]
llm: {model: smollm2-1.7b, max_tokens: 16}
scorers: [contains]
tasks:
  - {id: italy, prompt: "What is the capital of Italy?", expected: Rome}
  - {id: spider, prompt: "How many legs do three spiders have?", expected: 24}
  - {id: week, prompt: "How many days are in a week? Reply with the number.", expected: [7, seven]}
