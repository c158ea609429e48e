import fc from "fast-check";
import { Refusal } from "../../src/model/refusal.ts";
import { readAnchors } from "../../src/sources/mnm/anchors.ts";
import { freezeFaults } from "../../src/sources/dod/completeness.ts";
import { readDod } from "../../src/sources/dod/read.ts";
import { readPlan } from "../../src/sources/mnm/plan.ts";
import { LOG_FORMAT, RAW_OPTIONS, parseDiff, parseLog, parseTree } from "../../src/git/raw-output.ts";
import { Matcher } from "../../src/model/paths/matcher.ts";
import { parsePattern } from "../../src/model/paths/pattern.ts";
import { readPolicy } from "../../src/engine/policy-file.ts";
import { STRAY, WORK, anchors, dod, plan, projectWith } from "../support/contract.js";
import { blocksIn } from "../support/docs.js";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 1_500) };
const SIGNS = [
  ..."\n\r\t\0 #*_`|[]{}()<>!?,.:-\\/\"'&~$\u00a0\u2028\ud800é",
  "\n- ",
  "\n## ",
  "\n```",
  "\n---\n",
  "<!--",
  "**",
  "..",
];
const WORDS = ["Write scope", "Do not touch", "Acceptance criteria", "A1", "src/", "Tier: ", "__proto__", "null"];
const piece = fc.oneof(
  fc.constantFrom(...SIGNS),
  fc.constantFrom(...WORDS),
  fc.string({ unit: "binary", maxLength: 3 }),
);

/** One of the samples, with a few stretches cut out, written over or repeated. */
function damaged(...samples) {
  const edit = fc.tuple(fc.nat(), fc.nat(12), piece, fc.constantFrom(0, 1, 1, 1, 2, 40));
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 8 })).map(([sample, edits]) =>
    edits.reduce((text, [place, cut, added, repeats]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added.repeat(repeats) + text.slice(at + (cut > 6 ? 0 : cut));
    }, sample),
  );
}

/** Every input gives a result or a refusal that says where and what to do, and the run has seen both. */
async function fuzz(inputs, read, path) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      outcomes.add("result");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.add("refusal");
      const needsLine = path !== undefined && error.rule !== "limit-exceeded";
      expect([error.fix === "", error.location.path, !needsLine || error.location.line >= 1]).toEqual([
        false,
        path,
        true,
      ]);
    }
  });
  await fc.assert(property, RUNS);
  expect(outcomes).toEqual(new Set(["result", "refusal"]));
}

const FOREVER = 2 ** 30;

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
])("%s", (_, sample, read) => fuzz(damaged(sample), (text) => read(text, "file"), "file"), FOREVER);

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
