// How each client starts a hook's command, so that `doctor` can do the same.
import { type SpawnSyncOptionsWithStringEncoding, type SpawnSyncReturns, spawnSync } from "node:child_process";
import type { ClientName } from "../clients/client.ts";

type Runner = (command: string, options: SpawnSyncOptionsWithStringEncoding) => SpawnSyncReturns<string>;

/** sh, or cmd on Windows. */
const systemShell: Runner = (command, options) => spawnSync(command, { ...options, shell: true });
const gitsShell: Runner = (command, options) => spawnSync("git", ["-c", `alias.gate=!${command}`, "gate"], options);

const powerShell: Runner = (command, options) => {
  const args = ["-NoProfile", "-NonInteractive", "-Command", command];
  const current = spawnSync("pwsh", args, options);
  const isMissing = current.error?.message.endsWith("ENOENT");
  return isMissing ? spawnSync("powershell", args, options) : current;
};

const ON_WINDOWS: Record<ClientName, Runner> = {
  claude: gitsShell,
  codex: powerShell,
  copilot: powerShell,
  gemini: (command, options) => powerShell(`${command}; if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }`, options),
  opencode: systemShell,
  // Cursor pipes the call from a file into the line's first command.
  cursor: (command, options) => powerShell(`[Console]::In.ReadToEnd() | & { $input | ${command} }`, options),
  kiro: systemShell,
};

export function shellOf(client: ClientName, platform: NodeJS.Platform): Runner {
  return platform === "win32" ? ON_WINDOWS[client] : systemShell;
}
