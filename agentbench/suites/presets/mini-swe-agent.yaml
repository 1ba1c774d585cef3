install: pip install mini-swe-agent==2.4.6
version_option: --help
command: [mini, --yolo, --exit-immediately, --model, "{model}", "--task={prompt}"]
model_names: {"*/*": "{model}", "claude*": "anthropic/{model}", "gemini*": "gemini/{model}", "*": "openai/{model}"}
env:
  MSWEA_CONFIGURED: true
  MSWEA_COST_TRACKING: ignore_errors
  LITELLM_LOCAL_MODEL_COST_MAP: true
match:
  mask: ['<system_information>\n.*']
  in_tool_results: [listing, line_order, date, time, duration, tmp, address, uuid]
