import type { Client } from "../clients/client.ts";
import { INSTALL } from "./install.ts";

export type Moment = "start" | "tool" | "stop";

export const NOT_INSTALLED = `mnm-gate is not installed, so nothing checks this work until its pull request. Keep to AGENTS.md, and install it if you may: ${INSTALL}`;

/** What 1.1.0 wrote, with any flags that were added since. It denied everything where the CLI was missing. */
const RELEASED =
  /^command -v mnm-gate >\/dev\/null \|\| \{ echo '[^']*'(?: >&2)?; exit \d; \}; mnm-gate hook((?: [\w./=@:-]+)*)(?: \|\| exit 2)?$/;
const RELEASED_FOR_POWERSHELL = /^mnm-gate hook((?: [\w./=@:-]+)*)$/;

/** The command line of one hook. Other clients run Claude Code's hooks too, and must get their own form of answer. */
export function hookCommand(client: Client, moment: Moment, ...flags: string[]): string {
  const named = client.name === "claude" ? [] : [`--client ${client.name}`];
  return lineFor(client, moment, ["mnm-gate hook", ...named, ...flags].join(" "));
}

/** Today's form of a command that 1.1.0 wrote under this key. Any other text is given back as it is. */
export function renewedCommand(client: Client, moment: Moment, key: string, text: string): string {
  const flags = (key === "powershell" ? RELEASED_FOR_POWERSHELL : RELEASED).exec(text)?.[1];
  return flags === undefined ? text : lineFor(client, moment, `mnm-gate hook${flags}`);
}

function lineFor(client: Client, moment: Moment, call: string): string {
  const print = (text = ""): string[] => (text === "" ? [] : [`printf '${text.trim().replaceAll('"', "\\042")}'`]);
  const warn = `echo '${NOT_INSTALLED}' >&2`;
  const ifMissing = {
    start: [...print(client.tell(NOT_INSTALLED).stdout), "exit 0"],
    tool: [...print(client.allow?.({ kind: "other" }).stdout), warn, "exit 0"],
    // Exit 1 is shown to the user, and lets the agent stop.
    stop: [warn, "exit 1"],
  }[moment];
  // Any exit code but 2 lets the write through, so every failure, such as a Node that cannot start, is turned into 2.
  const run = moment === "tool" ? `${call} || exit 2` : call;
  return forEveryShell(`command -v mnm-gate >/dev/null || { ${ifMissing.join("; ")}; }; ${run}`);
}

/**
 * One line for sh, PowerShell and cmd, since a team commits one file for all its machines. git runs an alias in sh, also
 * on Windows, and with no repository it stays in the current folder. The script must hold none of " $ % and `.
 *
 * PowerShell ends the command at `\;`, and needs the first `exit` or it would turn 2 into 1. sh ends it at the next
 * semicolon, and allows the call where git itself is missing (127). cmd gives all the rest to the alias, whose `#` drops it.
 */
function forEveryShell(script: string): string {
  return `git --git-dir=none -c "alias.gate=!${script} #" gate \\; exit $LASTEXITCODE; exit $(($? % 127))`;
}
