import { claude, readClaudeForm } from "./claude.ts";
import type { Client } from "./client.ts";
import { from } from "./patches.ts";
import { textAt } from "./payload.ts";

export const codex: Client = {
  ...claude,
  name: "codex",
  title: "Codex",
  recognises: (payload) =>
    "turn_id" in payload || /[\\/]rollout-[^\\/]*$/.test(textAt(payload, "transcript_path") ?? ""),
  read(payload) {
    const call = readClaudeForm(payload);
    // For a patch run from the shell, `cwd` is the folder after its `cd`, which may be in another repository or in
    // none.
    const cwd = textAt(payload, "workspace_cwd");
    if (call.kind !== "write" || cwd === undefined) return call;
    return { ...call, cwd, paths: call.paths.map((path) => from(call.cwd, path)) };
  },
  files: {
    project: ".codex",
    home: ".codex",
    homeVariable: ["CODEX_HOME", ""],
    settings: ["hooks.json", "config.toml"],
    notesAtHome: /^memories\//,
  },
};
