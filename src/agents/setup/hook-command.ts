import type { Client } from "../clients/client.ts";

export type Moment = "start" | "tool" | "stop";

export const INSTALL = "npm install --global --allow-git=root git+https://github.com/mnm-gate/mnm-gate.git#v1";
export const NOT_INSTALLED = `mnm-gate is not installed, and this repository holds agents with it. Ask the user to run: ${INSTALL}`;

/** The command line of one hook, for a POSIX shell. */
export function hookCommand(client: Client, moment: Moment, ...flags: string[]): string {
  // Other clients run Claude Code's hooks too, and must get their own form of answer.
  const words = ["mnm-gate hook", ...(client.name === "claude" ? [] : [`--client ${client.name}`]), ...flags].join(" ");
  const ifMissing = (...steps: string[]): string => `command -v mnm-gate >/dev/null || { ${steps.join("; ")}; }`;
  const tell = `echo '${NOT_INSTALLED}' >&2`;
  // Exit 1 is shown to the user and blocks nothing. A stop that was blocked for this would never end.
  if (moment !== "tool") return `${ifMissing(tell, "exit 1")}; ${words}`;
  const { stdout } = client.deny(NOT_INSTALLED);
  // Any other exit code lets the write through, such as that of a Node which cannot start.
  return `${ifMissing(stdout ? `echo '${stdout.trim()}'` : tell, "exit 2")}; ${words} || exit 2`;
}
