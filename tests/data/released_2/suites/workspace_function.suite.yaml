agent: repair:fix
llm: {model: smollm2-1.7b, temperature: 0, max_tokens: 60}
variants:
  writes: {}
  only_reads: {args: {write: false}}
check: python -m unittest
tasks:
  - id: refund
    prompt: Rewrite this Python function so that it subtracts refunded from paid.
    workspace: ledger/start
    hidden: ledger/hidden
