install: npm install -g @google/gemini-cli@0.72.0
version_option: --version
command: [gemini, --yolo, --skip-trust, --model, "{model}"]
env:
  GEMINI_CLI_NO_RELAUNCH: true  # which halves the time that it takes to start
# Its built-in skills come in a random order, with the path of the installation. ripgrep would change its tools.
home:
  .gemini/settings.json: |
    {
      "security": {"auth": {"selectedType": "gemini-api-key"}},
      "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
      "context": {"fileName": ["GEMINI.md", "AGENTS.md"]},
      "skills": {"disabled": ["antigravity-support", "skill-creator"]},
      "tools": {"useRipgrep": false},
      "privacy": {"usageStatisticsEnabled": false},
      "telemetry": {"enabled": false}
    }
match:
  ignore: [contents.parts.functionCall.id, contents.parts.functionResponse.id]
  in_tool_results: [listing, line_order, date, time, duration, tmp, address, uuid, 'PGID: \d+']
