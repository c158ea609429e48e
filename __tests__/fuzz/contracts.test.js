import { readContext } from "../../src/model/policy/context.ts";
import { readManifest } from "../../src/plans/mnm/manifest.ts";
import { lastTerminalRow } from "../../src/plans/mnm/verdict-log.ts";
import { readAnchors } from "../../src/plans/mnm/anchors.ts";
import { freezeFaults } from "../../src/plans/markdown/dod/completeness.ts";
import { readDod } from "../../src/plans/markdown/dod/read.ts";
import { readPlan } from "../../src/plans/mnm/plan.ts";
import { LOG_FORMAT, RAW_OPTIONS, parseDiff, parseLog, parseTree } from "../../src/git/raw-output.ts";
import { Matcher } from "../../src/model/paths/matcher.ts";
import { parsePattern } from "../../src/model/paths/pattern.ts";
import { readPolicy } from "../../src/engine/policy-file.ts";
import { STRAY, WORK, anchors, dod, plan, projectWith } from "../support/contract.js";
import { blocksIn } from "../support/docs.js";
import { read as readProse } from "../plans/prose/reading.js";
import { FOREVER, damaged, fuzz, fuzzFinder } from "./damage.js";

test(
  "DoDs",
  () => {
    const samples = [dod({ scope: ["src/**", "a.ts"], deny: ["ops/"] }), ...blocksIn("docs/spec-forms.md", "markdown")];
    const table =
      "---\ntask: a\nscope: [src/]\n---\n# T\n\n## Files in scope\n\n| File | Why |\n|---|---|\n| `a.ts` | b |\n\n## Done when\n\n1. It works\n";
    const read = (text) => {
      freezeFaults(text, "dod.md");
      return readDod(text, "dod.md");
    };
    return fuzz(damaged(...samples, table), read, "dod.md");
  },
  FOREVER,
);

test(
  "patterns",
  () => {
    const read = (text) => new Matcher([parsePattern(text, { path: "plan.json", line: 1 })]).matches("src/a/[id]/b.ts");
    return fuzz(damaged("src/**/*.{ts,js}", "!**/[id]/?.ts", "a/../b"), read, "plan.json");
  },
  FOREVER,
);

test.each([
  ["plans", plan({ verify_only: ["A2"] }), readPlan],
  ["anchors", anchors({ "a.test.ts": "" }, { task_id: "a" }), readAnchors],
  ["policies", blocksIn("docs/policy.md", "yaml")[1], readPolicy],
  ["manifests", '{ "A1": ["due: late", "due: early"] }', readManifest],
  ["contexts", blocksIn("docs/cli.md", "json", "Context")[0], readContext],
])("%s", (_, sample, read) => fuzz(damaged(sample), (text) => read(text, "file"), "file"), FOREVER);

test(
  "a harness's log",
  () => {
    const log = '{"kind":"step"}\n{"kind":"terminal","dod_hash":"ab","terminal_state":"DONE"}\n';
    return fuzzFinder(damaged(log), (text) => lastTerminalRow(text, ["ab"]));
  },
  FOREVER,
);

test.each(["spec-kit", "Kiro", "OpenSpec", "GSD", "superpowers", "BMAD"])(
  "the plans of %s",
  (tool) => {
    const grants = (text) => readProse(tool.toLowerCase(), { plan: text, "tasks.md": text }).granted.length > 1;
    return fuzzFinder(damaged(blocksIn("docs/plans.md", "markdown", tool)[0]), grants);
  },
  FOREVER,
);

describe("git's output", () => {
  const repo = projectWith()
    .commit(WORK, "Mnm-Role: executor")
    .commit()
    .commit({ ...STRAY, "src/mail.ts": null });

  test("a log", () => fuzz(damaged(repo.git("log", ...RAW_OPTIONS, LOG_FORMAT)), parseLog), FOREVER);
  test("a diff", () => fuzz(damaged(repo.git("diff-tree", ...RAW_OPTIONS, "main", "pr")), parseDiff), FOREVER);
  test(
    "a tree",
    () => {
      const tree = `100644 a\0${"x".repeat(20)}40000 b\0${"y".repeat(20)}`;
      return fuzz(damaged(tree), (text) => parseTree(Buffer.from(text, "latin1"), 20));
    },
    FOREVER,
  );
});
