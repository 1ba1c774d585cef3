agent: desk:gathering
llm: {model: smollm2-1.7b, temperature: 0, max_tokens: 24}
price: {input: 1, output: 4}
scorers: [contains, desk:used_every_note]
tasks:
  - {id: museum, prompt: "When does the museum open?", data: {place: museum}, expected: 9, tags: [hours]}
  - {id: library, prompt: "When does the library open?", data: {place: library}, expected: 10, tags: [hours]}
