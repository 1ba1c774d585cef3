# yaml-language-server: $schema=suite.schema.json
# Check:        pytest suites/ --agent-check
# Record once:  OPENAI_API_KEY=... pytest suites/ --agent-record --agent-accept
# Replay:       pytest suites/ --agent-trace
agent: agentbench.agents:RunnableCoder  # or module:name of your own Role or function, in a module beside this file
answer: WriteCode
llm: {model: gpt-4o-mini, temperature: 0.4, max_tokens: 512}
concurrency: 8  # episodes in flight while recording. Use 1 if your agent is not thread-safe.
gate:
  # Stricter than the default, which lets one lost task pass.
  max_drop: 0.2  # 20 points. Lower it as you add tasks.
variants:
  by_order: {args: {react_mode: by_order}}
  react: {args: {react_mode: react, decision_format: json}, sweep: {max_react_loop: [2, 4]}}
  retry: {agent: agentbench.agents:RetryCoder}
tasks:
  - id: product
    prompt: Write a Python function product(xs) that multiplies a list of numbers. An empty list gives 1.
    examples: ["assert product([2, 3]) == 6"]
    tests: ["assert product([]) == 1", "assert product([-1, 4]) == -4"]
    solution: | # for --agent-check; the agent never sees it
      import math
      def product(xs):
          return math.prod(xs)
  - id: last_word
    prompt: Write a Python function last_word(text) that returns the last word of a text, or '' if it has none.
    examples: ["assert last_word('open the door') == 'door'"]
    tests: ["assert last_word('') == ''", "assert last_word('two words  ') == 'words'"]
    solution: |
      def last_word(text):
          return (text.split() or [''])[-1]
