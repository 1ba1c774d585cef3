# yaml-language-server: $schema=suite.schema.json
# Check:        pytest suites/ --agent-check
# Record once:  OPENAI_API_KEY=... pytest suites/ --agent-record --agent-accept
# Replay:       pytest suites/ --agent-trace
agent:
  # Put your own program here. It starts in a copy of the task's folder, and finds the recorder in OPENAI_BASE_URL.
  command: [python, fixer.py, "{model}", "{prompt}"]
llm: {model: gpt-4o-mini}
check: python -m unittest
gate:
  # With few tasks, even a fall to nothing is not statistically significant. This limit fails it anyway.
  max_drop: 0.2  # 20 points. Lower it as you add tasks.
tasks:
  - id: average
    prompt: average([]) in stats.py raises an error. It should return 0.
    workspace: average/start    # the agent gets a fresh copy of this
    hidden: average/hidden      # laid over its work for the check
    solution: average/solution  # for --agent-check; the agent never sees it
