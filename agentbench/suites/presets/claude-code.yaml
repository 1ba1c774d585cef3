install: npm install -g @anthropic-ai/claude-code@2.1.358
version_option: --version
command: [claude, --print, --dangerously-skip-permissions, --model, "{model}"]
env:
  IS_SANDBOX: 1  # or it refuses to skip the permissions as root
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1  # telemetry, error reports and updates
match:
  ignore: [metadata.user_id]
  mask: ['OS Version: .*']
  in_tool_results: [listing, line_order, date, time, duration, tmp, address, uuid]
