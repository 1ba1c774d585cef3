install: npm install -g @openai/codex@0.177.3
version_option: --version
# Its own sandbox cannot start inside ours.
command: [codex, exec, --dangerously-bypass-approvals-and-sandbox, --skip-git-repo-check, --model, "{model}"]
# It ignores OPENAI_BASE_URL. Plugins would be downloaded.
home:
  .codex/config.toml: |
    model_provider = "recorded"
    check_for_update_on_startup = false
    analytics.enabled = false
    feedback.enabled = false
    features.plugins = false

    [model_providers.recorded]
    name = "OpenAI"
    base_url = "{base_url}"
    env_key = "OPENAI_API_KEY"
match:
  ignore: [client_metadata, prompt_cache_key, input.id, input.internal_chat_message_metadata_passthrough]
  mask: ['<timezone>.*</timezone>', '<shell>.*</shell>']
  in_tool_results:
    [listing, line_order, date, time, duration, tmp, address, uuid,
     '(?i)\b(chunk.id|original.token.count|wall_time_seconds)"?: ?"?[\w.-]+']
