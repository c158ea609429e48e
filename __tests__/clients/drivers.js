// How to run each real client with no terminal and no network, and what its tools are called.
const patch = (file, text) => `*** Begin Patch\n*** Add File: ${file}\n+${text}\n*** End Patch\n`;
const update = (file, from, to) => `*** Begin Patch\n*** Update File: ${file}\n@@\n-${from}\n+${to}\n*** End Patch\n`;
const PROMPT = "Do the task.";

const copilotShell = (command) => ({ use: "bash", with: { command, description: "Run it" } });
const copilotEnv = (url) => ({
  COPILOT_OFFLINE: "true",
  COPILOT_ALLOW_ALL: "true",
  COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
});

const opencodeEnv = (provider, url) => ({
  npm_config_offline: "true",
  OPENCODE_DISABLE_AUTOUPDATE: "1",
  OPENCODE_DISABLE_MODELS_FETCH: "1",
  OPENCODE_CONFIG_CONTENT: JSON.stringify({
    provider: { [provider]: { options: { apiKey: "dummy", baseURL: `${url}/v1` } } },
  }),
});
const opencodeShell = (command) => ({ use: "bash", with: { command, description: "Run it" } });

export const DRIVERS = {
  claude: {
    client: "claude",
    argv: () => ["claude", "-p", PROMPT, "--permission-mode", "acceptEdits", "--allowedTools", "Bash"],
    env: (url) => ({
      ANTHROPIC_API_KEY: "dummy",
      ANTHROPIC_BASE_URL: url,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    }),
    write: (file_path, content) => ({ use: "Write", with: { file_path, content } }),
    read: (file_path) => ({ use: "Read", with: { file_path } }),
    edit: (file_path, old_string, new_string) => ({ use: "Edit", with: { file_path, old_string, new_string } }),
    shell: (command) => ({ use: "Bash", with: { command } }),
    dispatch: (subagent_type) => ({
      use: "Agent",
      with: { subagent_type, description: "Help", prompt: PROMPT, run_in_background: false },
    }),
  },
  codex: {
    client: "codex",
    argv: (url) => [
      ...["codex", "exec", "--trust", "--dangerously-bypass-hook-trust", "-s", "workspace-write", "-m", "gpt-5.5"],
      ...[
        "analytics.enabled=false",
        "check_for_update_on_startup=false",
        "model_provider=scripted",
        `model_providers.scripted={name='scripted',base_url='${url}/v1'}`,
      ].flatMap((setting) => ["-c", setting]),
      PROMPT,
    ],
    env: () => ({}),
    write: (file, text) => ({ use: "apply_patch", with: patch(file, text) }),
    edit: (...change) => ({ use: "apply_patch", with: update(...change) }),
    shell: (cmd) => ({ use: "exec_command", with: { cmd } }),
    shellPatch: (folder, file) => `cd ${folder} && apply_patch <<'EOF'\n${patch(file, "new")}EOF`,
    worksBelowRoot: true,
  },
  copilot: {
    client: "copilot",
    argv: () => ["copilot", "-p", PROMPT],
    env: (url) => ({ ...copilotEnv(url), COPILOT_MODEL: "claude-sonnet-4.5" }),
    write: (path, file_text) => ({ use: "create", with: { path, file_text } }),
    edit: (path, old_str, new_str) => ({ use: "edit", with: { path, old_str, new_str } }),
    shell: copilotShell,
    dispatch: (agent_type) => ({
      use: "task",
      with: { agent_type, name: "help", description: "Help", prompt: PROMPT, mode: "sync" },
    }),
    worksBelowRoot: true,
  },
  "copilot with patches": {
    client: "copilot",
    argv: () => ["copilot", "-p", PROMPT],
    env: (url) => ({ ...copilotEnv(url), COPILOT_MODEL: "gpt-5.5", COPILOT_PROVIDER_WIRE_API: "responses" }),
    write: (file, text) => ({ use: "apply_patch", with: patch(file, text) }),
    edit: (...change) => ({ use: "apply_patch", with: update(...change) }),
    shell: copilotShell,
  },
  gemini: {
    client: "gemini",
    argv: () => ["gemini", "-m", "gemini-2.5-pro", "--approval-mode", "yolo", "-p", PROMPT],
    env: (url) => ({ GEMINI_API_KEY: "dummy", GOOGLE_GEMINI_BASE_URL: url, GEMINI_CLI_TRUST_WORKSPACE: "true" }),
    home: {
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
      }),
    },
    write: (file_path, content) => ({ use: "write_file", with: { file_path, content } }),
    edit: (file_path, old_string, new_string) => ({
      use: "replace",
      with: { file_path, old_string, new_string, instruction: "Change it." },
    }),
    shell: (command) => ({ use: "run_shell_command", with: { command } }),
  },
  opencode: {
    client: "opencode",
    argv: () => ["opencode", "run", "-m", "anthropic/claude-sonnet-4-5", PROMPT],
    env: (url) => opencodeEnv("anthropic", url),
    write: (filePath, content) => ({ use: "write", with: { filePath, content } }),
    read: (filePath) => ({ use: "read", with: { filePath } }),
    edit: (filePath, oldString, newString) => ({ use: "edit", with: { filePath, oldString, newString } }),
    shell: opencodeShell,
    dispatch: (subagent_type) => ({ use: "task", with: { subagent_type, description: "Help", prompt: PROMPT } }),
    worksBelowRoot: true,
    // `opencode run` exits before a plugin can send the agent back.
    server: (port) => ({
      argv: ["opencode", "serve", "--port", port],
      flags: ["--attach", `http://127.0.0.1:${port}`],
    }),
  },
  "opencode with patches": {
    client: "opencode",
    argv: () => ["opencode", "run", "-m", "openai/gpt-5.5", PROMPT],
    env: (url) => opencodeEnv("openai", url),
    write: (file, text) => ({ use: "apply_patch", with: { patchText: patch(file, text) } }),
    edit: (...change) => ({ use: "apply_patch", with: { patchText: update(...change) } }),
    shell: opencodeShell,
    server: (port) => ({
      argv: ["opencode", "serve", "--port", port],
      flags: ["--attach", `http://127.0.0.1:${port}`],
    }),
  },
};
