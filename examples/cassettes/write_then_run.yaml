version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are 程序员, working as Python programmer.\"}, \
      {\"role\": \"user\", \"content\": \"请用 Python 写一个程序：计算 1 到 100 的和。\\n\
      程序要用 print 输出结果。\\n\
      只回复一个 Python 代码块，不要解释。\"}]}"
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
      string: "{\"id\":\"chatcmpl-570\",\"object\":\"chat.completion\",\"created\":1798206813,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"```python\\n\
        sum = sum(range(1,101))\\n\
        print(sum)\\n\
        ```\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":98,\"completion_tokens\":23,\"total_tokens\":121}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: 程序员
    action: Compose
    latency: 7.0
    recorded_at: '2026-12-25T13:53:25.676+00:00'
  tools: []
  count: 1
