version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.0, \"max_tokens\": 60, \"messages\": [\
      {\"role\": \"user\", \"content\": \"Rewrite this Python function so that it subtracts refunded from paid.\\n\
      \\n\
      def balance(paid, refunded):\\n\
      \    return paid + refunded\\n\
      \\n\
      Reply with only the corrected code, in a code block.\"}]}"
    headers:
      content-type:
      - application/json
  response:
    status:
      code: 200
      message: OK
    headers:
      content-type:
      - application/json
    body:
      string: "{\"id\":\"chatcmpl-685\",\"object\":\"chat.completion\",\"created\":1798552518,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        def balance(paid, refunded):\\n\
        \    return paid - refunded\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":56,\"completion_tokens\":20,\"total_tokens\":76}}\n"
metadata:
  format: 2
  calls:
  - order: 0
    role: ''
    action: ''
    latency: 3.105
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    edition: 2
  tools:
  - order: 1
    role: ''
    action: ''
    latency: 0.112
    recorded_at: '2026-12-29T13:54:15.049206+00:00'
    effects: true
    name: workspace.run
    arguments:
      command: python -B -c 'import ledger; print(ledger.balance(5, 2))' > balance.txt; pwd
      files: 9fa3f54627ed126a
    result:
      output: "/agentbench-episode/workspace\n"
      exit_code: 0
      changes:
        balance.txt:
          kind: file
          text: "3\n"
  count: 2
