install: npm install -g opencode-ai@1.19.5
needs: {rg: sudo apt-get install -y ripgrep}  # for its search tools, and it cannot download that here
version_option: --version
# With a title, it asks no second model for one.
command: [opencode, run, --auto, --title, task, --model, "{model}"]
model_names: {"*/*": "{model}", "claude*": "anthropic/{model}", "gemini*": "google/{model}", "*": "openai/{model}"}
env:
  npm_config_offline: true  # it would install a package into its home
  OPENCODE_DISABLE_MODELS_FETCH: 1
  OPENCODE_DISABLE_LSP_DOWNLOAD: 1
  OPENCODE_DISABLE_DEFAULT_PLUGINS: 1
home:
  .config/opencode/opencode.json: |
    {
      "autoupdate": false,
      "share": "disabled",
      "snapshot": false,
      "provider": {
        "anthropic": {"options": {"baseURL": "{env:ANTHROPIC_BASE_URL}/v1"}},
        "google": {"options": {"baseURL": "{env:GOOGLE_GEMINI_BASE_URL}/v1beta", "apiKey": "{env:GEMINI_API_KEY}"}}
      }
    }
match:
  ignore: [prompt_cache_key]
  in_tool_results: [listing, line_order, date, time, duration, tmp, address, uuid]
