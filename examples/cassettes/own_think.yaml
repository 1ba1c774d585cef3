version: 1
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Copywriter, working as slogan writer.\"}, \
      {\"role\": \"user\", \"content\": \"You are Copywriter, working as slogan writer.\\n\
      So far: [user: a bakery that opens at night]\\n\
      The stages:\\n\
      0. Draft\\n\
      1. Shorten\\n\
      Your last stage was -1. Begin with stage 0. Which stage is next? Answer with 0 or 1 alone.\"}]}"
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
      string: "{\"id\":\"chatcmpl-970\",\"object\":\"chat.completion\",\"created\":1798206879,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":89,\"completion_tokens\":2,\"total_tokens\":91}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Copywriter, working as slogan writer.\"}, \
      {\"role\": \"user\", \"content\": \"You are Copywriter, working as slogan writer.\\n\
      So far: [user: a bakery that opens at night]\\n\
      The stages:\\n\
      0. Draft\\n\
      1. Shorten\\n\
      Your last stage was 0. Begin with stage 0. Which stage is next? Answer with 0 or 1 alone.\"}]}"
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
      string: "{\"id\":\"chatcmpl-412\",\"object\":\"chat.completion\",\"created\":1798206892,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"0\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":89,\"completion_tokens\":2,\"total_tokens\":91}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Copywriter, working as slogan writer.\"}, \
      {\"role\": \"user\", \"content\": \"Write a one-line slogan for: a bakery that opens at night\"}]}"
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
      string: "{\"id\":\"chatcmpl-623\",\"object\":\"chat.completion\",\"created\":1798206915,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"\\\"Bite into the moonlight's sweet delight in our nocturnal bakery!\\\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":38,\"completion_tokens\":16,\"total_tokens\":54}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Copywriter, working as slogan writer.\"}, \
      {\"role\": \"user\", \"content\": \"You are Copywriter, working as slogan writer.\\n\
      So far: [user: a bakery that opens at night, slogan writer: \\\"Bite into the moonlight's sweet delight in our nocturnal bakery!\\\"]\\n\
      The stages:\\n\
      0. Draft\\n\
      1. Shorten\\n\
      Your last stage was 0. Begin with stage 0. Which stage is next? Answer with 0 or 1 alone.\"}]}"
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
      string: "{\"id\":\"chatcmpl-626\",\"object\":\"chat.completion\",\"created\":1798206939,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"My last stage was 0, so now it's time for the next stage.\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":108,\"completion_tokens\":18,\"total_tokens\":126}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Copywriter, working as slogan writer.\"}, \
      {\"role\": \"user\", \"content\": \"You are Copywriter, working as slogan writer.\\n\
      So far: [user: a bakery that opens at night, slogan writer: \\\"Bite into the moonlight's sweet delight in our nocturnal bakery!\\\"]\\n\
      The stages:\\n\
      0. Draft\\n\
      1. Shorten\\n\
      Your last stage was 0. Begin with stage 0. Which stage is next? Answer with 0 or 1 alone.\"}]}"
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
      string: "{\"id\":\"chatcmpl-449\",\"object\":\"chat.completion\",\"created\":1798206949,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"1\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":108,\"completion_tokens\":2,\"total_tokens\":110}}\n"
- request:
    method: POST
    uri: http://127.0.0.1:11434/v1/chat/completions
    body: "{\"model\": \"smollm2-1.7b\", \"temperature\": 0.4, \"max_tokens\": 512, \"messages\": [\
      {\"role\": \"system\", \"content\": \"You are Copywriter, working as slogan writer.\"}, \
      {\"role\": \"user\", \"content\": \"Write a one-line slogan for: \\\"Bite into the moonlight's sweet delight in our nocturnal bakery!\\\"\"}]}"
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
      string: "{\"id\":\"chatcmpl-207\",\"object\":\"chat.completion\",\"created\":1798206958,\"model\":\"smollm2-1.7b\",\"system_fingerprint\":\"fp_ollama\",\"choices\":[{\"index\":0,\"message\":\
        {\"role\":\"assistant\",\"content\":\"\\\"Savor the moonlight's sweetness under the stars at our nocturnal bakery.\\\"\"},\"finish_reason\":\"stop\"}],\"usage\":{\"prompt_tokens\":47,\"completion_tokens\":17,\"total_tokens\":64}}\n"
metadata:
  format: 1
  calls:
  - order: 0
    role: Copywriter
    action: _think
    latency: 6.168
    recorded_at: '2026-12-25T13:54:32.948+00:00'
  - order: 1
    role: Copywriter
    action: _think
    latency: 13.471
    recorded_at: '2026-12-25T13:54:32.948+00:00'
  - order: 2
    role: Copywriter
    action: Draft
    latency: 22.786
    recorded_at: '2026-12-25T13:54:32.948+00:00'
  - order: 3
    role: Copywriter
    action: _think
    latency: 23.719
    recorded_at: '2026-12-25T13:54:32.948+00:00'
  - order: 4
    role: Copywriter
    action: _think
    latency: 10.029
    recorded_at: '2026-12-25T13:54:32.948+00:00'
  - order: 5
    role: Copywriter
    action: Draft
    latency: 9.048
    recorded_at: '2026-12-25T13:54:32.948+00:00'
  tools: []
  count: 6
