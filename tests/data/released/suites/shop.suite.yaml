agent: shop:agent
llm: {model: granite-3.3-2b, temperature: 0.2, max_tokens: 80, seed: 1}
price: {input: 1, output: 4}
trials: 2
scorers: [contains, {judge: The answer says how many are in stock.}, shop:looked_it_up]
tasks:
  - {id: kettles, prompt: "How many of the item kettle are in stock?", expected: 12}
  - {id: lamps, prompt: "How many of the item lamp are in stock? Answer in one sentence, with 件 as the unit.", expected: 7}
