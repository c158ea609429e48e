// What people and programs say to the gate: comments, commit messages, hooks' payloads and clients' settings.
import { clientOf } from "../../src/agents/clients/all.ts";
import { readTool } from "../../src/agents/clients/tools.ts";
import { withHooks } from "../../src/agents/setup/hook-files.ts";
import { WIRINGS } from "../../src/agents/setup/wiring.ts";
import { readCommand } from "../../src/github/comment-command.ts";
import { coAuthorsOf, declared, mergedBranch, trailersIn } from "../../src/model/declarations.ts";
import fc from "fast-check";
import { CALLS } from "../agents/hook-calls.js";
import { blocksIn } from "../support/docs.js";
import { FOREVER, damaged, fuzz, fuzzFinder } from "./damage.js";

test(
  "an approver's command",
  () =>
    fuzzFinder(damaged(blocksIn("docs/github.md", "text", "Commands")[0]), (text) => readCommand(text)?.paths?.length),
  FOREVER,
);

test(
  "a commit's message and a description",
  () => {
    const message =
      "Merge branch 'a'\n\n```\nMnm-Task: no\n```\nMnm-Task: a\n  b\nCo-authored-by: Bot <b@example.com>\n";
    return fuzzFinder(damaged(message), (text) => {
      mergedBranch(text);
      coAuthorsOf({ message: text });
      return declared("Mnm-Task", [{ trailers: trailersIn(text) }], text).length;
    });
  },
  FOREVER,
);

test(
  "a shell command with a patch",
  () => {
    const command =
      "(cd 'a b' && ls); cd sub && apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: a\n+x\n*** End Patch\nEOF";
    return fuzz(damaged(command), (text) => readTool("Bash", { command: text }));
  },
  FOREVER,
);

test(
  "any client's payload, with any value under any key",
  () => {
    const payloads = Object.values(CALLS).flatMap(({ tool, stop, start }) => [
      tool("write", { path: "a" }),
      stop(),
      start(),
    ]);
    const keys = [...new Set(payloads.flatMap(Object.keys)), "cwd", "workspace_roots", "workspace_cwd", "agent"];
    const edits = fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });
    return fuzz(fc.tuple(fc.constantFrom(...payloads), edits), ([payload, edit]) => {
      const edited = { ...payload, ...edit };
      expect(clientOf(edited).read(edited).kind).toMatch(/^(write|dispatch|stop|start|other)$/);
    });
  },
  FOREVER,
);

test(
  "a client's settings are refused, or gain the hooks once",
  () => {
    const [file] = WIRINGS.gemini.hooks;
    const settings = '{\n  // Ours\n  "ui": { "theme": "a b" },\n  "hooks": { "BeforeTool": [{ "hooks": [] }] }\n}\n';
    const merge = (text) => {
      const merged = withHooks(file, text);
      expect([merged.match(/mnm-gate hook/g).length, withHooks(file, merged)]).toEqual([3, merged]);
    };
    return fuzz(damaged(settings), merge, file.path);
  },
  FOREVER,
);
