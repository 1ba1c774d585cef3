agent:
  command: [python, program.py, "{model}", "{max_tokens}", "{prompt}", ledger.py]
llm: {model: smollm2-1.7b, max_tokens: 60}
check: python -m unittest
tasks:
  - id: refund
    prompt: Rewrite this Python function so that it subtracts refunded from paid.
    workspace: ledger/start
    hidden: ledger/hidden
