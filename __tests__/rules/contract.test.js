import {
  ANCHORS,
  DOD,
  PLAN,
  POLICY,
  STRAY,
  WORK,
  anchors,
  contract,
  dod,
  plan,
  projectWith,
  sha256,
} from "../support/contract.js";
import { errorsIn, findingsOf, judge, wordsOf } from "../support/judge.js";

const TEST = { "test/due.test.ts": "expect(due)\n" };

describe("contract-missing and plan-missing", () => {
  test("work with no DoD", async () => {
    const report = await judge(projectWith().commit(WORK));
    expect(report).toMatchObject({ verdict: "fail", trust: null, contract: null });
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error
       There is no DoD at .mnm/dod.lock.md or under .mnm/tasks/.
       Start a task before its work: mnm-gate start TASK --criterion TEXT --allow PATTERN --commit
     "
    `);
  });

  test("with the rule off, such a change is skipped", async () => {
    const report = await judge(projectWith({ [POLICY]: "rules: { contract-missing: off }\n" }).commit(WORK));
    expect(report).toMatchObject({
      verdict: "skipped",
      findings: [],
      notes: ["There is no contract, and the policy asks for none."],
    });
  });

  test("a DoD of tier M, or of none, needs a plan", async () => {
    const words = async (text) => wordsOf(await judge(projectWith({ [DOD]: text }).commit(WORK)));
    expect(await words(dod())).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md:1
       The DoD is of tier M, so it needs a plan, and it has none at .mnm/plan.json.
       Commit the plan before the work. Only a DoD of tier T or L, or one given with --spec, needs none.
     "
    `);
    expect(await words(dod().replace("Tier: M\n", ""))).toContain("The DoD states no tier, so it needs a plan");
  });

  test.each(["T", "L"])("tier %s needs none", async (tier) => {
    const report = await judge(projectWith({ [DOD]: dod({ tier, scope: ["src/**"] }) }).commit(WORK));
    expect(report).toMatchObject({ verdict: "pass", findings: [], criteria: [{ status: "unchecked" }] });
  });

  test("a DoD may be merged ahead of its plan", async () => {
    expect(await judge(projectWith().commit({ [DOD]: dod() }))).toMatchObject({ verdict: "pass", findings: [] });
  });

  test("work that needs no plan and has no scope cannot be judged", async () => {
    const report = await judge(projectWith({ [DOD]: dod({ tier: "L" }) }).commit(WORK));
    expect(report).toMatchObject({ verdict: "error", findings: [{ rule: "contract-malformed", path: DOD }] });
  });
});

describe("contract-amended and contract-untrusted", () => {
  const WIDE = { [PLAN]: plan({ allow: ["src/*.ts", "ops/**"] }) };

  test("a plan rewritten to fit is reported, and the frozen one still holds", async () => {
    const report = await judge(
      projectWith(contract())
        .commit(WIDE)
        .commit({ ...WORK, ...STRAY }),
    );
    expect([report.trust, ...findingsOf(report)]).toEqual([
      "declared",
      "out-of-scope ops/deploy.sh",
      `contract-amended ${PLAN}`,
    ]);
    expect(wordsOf(report, "contract-amended")).toMatchInlineSnapshot(`
     "
     error .mnm/plan.json:6
       This file was changed after it was frozen. Added: src/*.ts (allowlist), ops/** (allowlist). Removed: src/** (allowlist). The change is judged against the frozen version.
       Restore the file, or get an approval from a reviewer with write access, which puts the new version in force, or amend it in a plan-only pull request.
     "
    `);
  });

  test("a deleted contract still holds", async () => {
    const report = await judge(
      projectWith(contract())
        .commit(WORK)
        .commit({ [DOD]: null, [PLAN]: null }),
    );
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md
       This file was deleted after it was frozen. The change is judged against the frozen version.
       Restore the file, or get an approval from a reviewer with write access, which puts the new version in force, or amend it in a plan-only pull request.
     error .mnm/plan.json
       This file was deleted after it was frozen. The change is judged against the frozen version.
       Restore the file, or get an approval from a reviewer with write access, which puts the new version in force, or amend it in a plan-only pull request.
     "
    `);
  });

  test("in a plan-only change an amendment warns and lists what was added", async () => {
    const report = await judge(projectWith(contract()).commit({ [PLAN]: plan({ allow: ["src/**", "ops/**"] }) }));
    expect(report).toMatchObject({ verdict: "pass", trust: "sequenced" });
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     warning .mnm/plan.json:6
       This file was changed after it was frozen. Added: ops/** (allowlist).
       Review the amendment before merging.
     "
    `);
  });

  test("a contract that arrives with or after the work is untrusted", async () => {
    const report = await judge(projectWith().commit(WORK).commit(contract()));
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md:1
       The contract arrived with or after the work, so it is trusted less (declared) than the policy's min-trust (sequenced) asks.
       Commit the DoD and the plan before the first commit of the work, or get an approval from a reviewer with write access.
     "
    `);
  });

  test("min-trust: approved is not met by order alone", async () => {
    const policy = { [POLICY]: "min-trust: approved\napprovers: [ana, ben]\n" };
    expect(wordsOf(await judge(projectWith(policy).commit(contract()).commit(WORK)))).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md:1
       The contract is neither approved nor on a guarded branch, so it is trusted less (sequenced) than the policy's min-trust (approved) asks.
       Get an approval from ana or ben.
     "
    `);
    expect(await errorsIn(projectWith(policy, contract()).commit(WORK))).toEqual([]);
  });

  test("lowering contract-amended does not hide a contract that was untrusted all along", async () => {
    const policy = (rest = "") => ({ [POLICY]: `rules: { contract-amended: warning }\n${rest}` });
    expect(await errorsIn(projectWith(policy(), contract()).commit(WORK).commit(WIDE))).toEqual([]);
    const strict = projectWith(policy("min-trust: approved\n")).commit(contract()).commit(WORK).commit(WIDE);
    expect(await errorsIn(strict)).toEqual([`contract-untrusted ${DOD}`]);
  });

  test("an amendment is not reported twice under a strict min-trust", async () => {
    const repo = projectWith({ [POLICY]: "min-trust: approved\n" })
      .commit(contract())
      .commit(WORK)
      .commit(WIDE);
    expect(await errorsIn(repo)).toEqual([`contract-amended ${PLAN}`]);
  });

  test("touching another task's contract does not explain away one's own low trust", async () => {
    const other = contract({ folder: ".mnm/tasks/other", task: "other" });
    const repo = projectWith(other).commit(WORK);
    const report = await judge(repo.commit({ ...contract(), ".mnm/tasks/other/plan.json": plan({ allow: ["**"] }) }), {
      task: "reminders",
    });
    expect(findingsOf(report)).toEqual(["contract-amended .mnm/tasks/other/plan.json", `contract-untrusted ${DOD}`]);
    expect(wordsOf(report, "contract-amended")).toMatchInlineSnapshot(`
     "
     error .mnm/tasks/other/plan.json:6
       This file belongs to another task's contract.
       Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with 'Mnm-Task: <task>'.
     "
    `);
  });
});

describe("anchor-mismatch", () => {
  const anchored = { ...contract({ allow: ["src/**", "test/**"] }), ...TEST, [ANCHORS]: anchors(TEST) };

  test("an anchored test that is as it was has no finding", async () => {
    const report = await judge(projectWith(anchored).commit(WORK));
    expect(report).toMatchObject({ findings: [], contract: { anchors: { checked: 1, notChecked: 0 } } });
  });

  test("an edited one and a deleted one are told apart", async () => {
    const words = async (content) =>
      wordsOf(await judge(projectWith(anchored).commit({ ...WORK, "test/due.test.ts": content })), "anchor-mismatch");
    expect(await words("expect(true)\n")).toMatchInlineSnapshot(`
     "
     error test/due.test.ts:1
       Anchored in .mnm/anchors.json, but its SHA-256 is no longer the anchored one.
       git restore --source=BASE --staged --worktree -- :/test/due.test.ts - That restores the anchored version. Or run mnm-gate anchor on the file and get an approval of the new version from a reviewer with write access.
     "
    `);
    expect(await words(null)).toContain("but it is gone.");
  });

  test("any key is checked, a CRLF checkout's hash matches, and files elsewhere are only counted", async () => {
    const entries = {
      dod: { path: DOD, sha: sha256(dod().replaceAll("\n", "\r\n")) },
      harness: [{ path: "/home/dev/run.sh", sha: "0" }],
      recipe: { nested: [{ path: "README.md", sha: sha256("other") }] },
    };
    const report = await judge(projectWith({ ...contract(), [ANCHORS]: anchors({}, entries) }).commit(WORK));
    expect(findingsOf(report)).toEqual(["anchor-mismatch README.md"]);
    expect(report.notes).toEqual(["Not checked: 1 anchor outside the repository."]);
  });
});

describe("verdict-not-done", () => {
  const row = (state, hash = sha256(dod())) =>
    `${JSON.stringify({ kind: "terminal", dod_hash: hash, terminal_state: state })}\n`;
  const judgeLog = (log) => judge(projectWith(contract()).commit({ ...WORK, ".mnm/verdict.log": log }));

  test("the last terminal row for this DoD decides", async () => {
    const report = await judgeLog(`${row("DONE")}${row("STUCK-BUDGET")}not json\n${row("DONE", "other")}`);
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     warning .mnm/verdict.log:2
       The harness's last run for this DoD ended in STUCK-BUDGET, not DONE.
       Read that row's summary, and finish the work or run the harness again.
     "
    `);
    expect((await judgeLog(row("STUCK-BUDGET") + row("DONE"))).findings).toEqual([]);
  });
});
