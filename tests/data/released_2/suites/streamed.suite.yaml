agent: desk:streaming
llm: {model: smollm2-1.7b, temperature: 0, max_tokens: 16}
scorers: [contains, {judge: The answer names a city.}]
tasks:
  - {id: france, prompt: "What is the capital of France?", expected: Paris}
  - {id: product, prompt: "What is 37 times 43?", expected: 1591}
