import { audit } from "../audit/histories.js";
import { POLICY, projectWith } from "../support/contract.js";
import { judge } from "../support/judge.js";
import { claimsIn } from "../../src/plans/claims.ts";

const said = (text) =>
  claimsIn(text)
    .map(({ says, name }) => [says, name].filter(Boolean).join(" "))
    .join(", ");

test.each([
  ["Updated `a.ts` and `b.ts`, and removed c.py.", "changed a.ts, changed b.ts, removed c.py"],
  ["feat(fees): add src/fee.ts", "added src/fee.ts"],
  ["This PR creates `a.ts` with the rate from `b.ts`.", "added a.ts"],
  ["- Added unit tests in `test/a.test.ts`", "changed test/a.test.ts"],
  ["## Files changed\r\n- **`a.ts`**: the rate\r\n- `b.ts` (unchanged)", "changed a.ts"],
  ["## Test plan\n- [x] I have added tests that prove my fix\n- Create `a.ts`", "tests-added"],
  ["Lowers the fee and adds regression tests.", "tests-added"],
  ["No changes to `infra/` or `ops/`.", "unchanged infra/, unchanged ops/"],
  ["This PR does not touch `a.ts`. `b.ts` is unchanged.", "unchanged a.ts, unchanged b.ts"],
  ["Modified: `a.ts`\n\n`b.ts` was removed. Updated the rate in `c.ts`.", "changed a.ts, removed b.ts, changed c.ts"],
  ["Documentation-only change.", "docs-only"],
  ["Add a.ts (#7)\n\n* Update b.ts\n\n* Revert that", "added a.ts"],
])("%j claims: %s", (text, claims) => {
  expect(said(text)).toBe(claims);
});

test.each([
  "> Updated `a.ts`\n\n```\nAdded tests\n```\n<!-- Updated `a.ts` -->",
  "- [ ] Added tests\n  - Updated `a.ts`",
  "<details><summary>Prompt</summary>\n\nUpdate `a.ts`.\n</details>",
  "## Next steps\n- Update `a.ts`",
  "Add tests in a follow-up. Updated `a.ts` in #12.",
  "1. Create `a.ts`\n2. Run it",
  "Ran `a.test.ts`. Uses the rate in `b.ts`. Fix `c.ts`.",
  "Add `package.json` support. Remove `a.ts` imports. Add `b.log` to the list.",
  "No changes to `a.ts` behaviour. No API changes in `b.ts`.",
  "Skip CI for docs-only changes. Add test helpers.",
  "Add `a.ts`, `b.ts` to the exclusions.",
  "chore: release 1.2.0\n\n- Added `a.ts`",
  "An attacker:\n1. Modifies `a.ts`",
  "Add a reference to `a.md`.\n\nOutlines the strategy:\n- Update `a.ts`",
  "- Reworded the guide. Docs only.",
])("%j claims nothing", (text) => {
  expect(said(text)).toBe("");
});

describe("held against the diff", () => {
  const BASE = {
    [POLICY]: "rules:\n  contract-missing: notice\n",
    ".gitignore": "*.local.ts\n",
    "src/fee.ts": "export const fee = 1;\n",
    "src/rate.ts": "export const rate = 1;\n",
    "src/list.ts": "export const list = [];\n",
    "src/fee.test.ts": "check(1);\n",
  };
  const WORK = { "src/fee.ts": "export const fee = 2;\n", "src/list.ts": 'export const list = ["out.json"];\n' };
  const repo = projectWith(BASE).commit(WORK);
  const shown = async (on, body) =>
    (await judge(on, { context: { body } })).findings
      .flatMap(({ rule, message }) => (rule === "claim-false" ? message.split('", but ')[1] : []))
      .join();

  test.each([
    ["Updated `rate.ts`.", "the change does not touch src/rate.ts."],
    ["Added `src/late.ts`.", "there is no src/late.ts."],
    ["Deleted `src/fee.ts` and `src/rate.ts`.", "the change does not remove src/fee.ts, src/rate.ts."],
    ["Added tests. Added more tests.", "the change adds no test."],
    ["No changes to `src/`.", "the change touches src/fee.ts, src/list.ts."],
    ["Docs only.", "the change alters code in src/fee.ts."],
    [
      "Updated `lib/fee.js`. Create `src/out.json`. Added `src/a.local.ts`. Removed `src/gone.ts`. Added `notes.txt`.",
      "",
    ],
  ])("%j: %s", async (body, expected) => {
    expect(await shown(repo, body)).toBe(expected);
  });

  test.each([
    ["a new row of cases is a test", { "src/fee.test.ts": "check(1);\ncheck(2);\n" }, "Added tests."],
    ["so is one beside the code", { "src/lib.rs": "#[test]\nfn one() {}\n" }, "Added tests."],
    ["a comment is no code", { "src/fee.ts": "// In cents.\nexport const fee = 1;\n" }, "Docs only."],
  ])("%s", async (_, files, body) => {
    expect(await shown(projectWith(BASE).commit(files), body)).toBe("");
  });

  test("in a range's audit, the description is the commit's whole message", async () => {
    const history = projectWith(BASE).write(WORK);
    history.git("commit", "--quiet", "--all", "--message", "Update src/rate.ts");
    const { changes } = await audit(history.folder, ["--range", "main..pr"]);
    expect(changes[0].findings).toContainEqual(expect.objectContaining({ rule: "claim-false", severity: "warning" }));
  });
});
