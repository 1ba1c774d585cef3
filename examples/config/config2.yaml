llm:
  api_type: ollama
  model: smollm2-1.7b
  base_url: http://127.0.0.1:11434/api
  temperature: 0.4
  max_token: 512
