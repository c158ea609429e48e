// Nothing widens unseen, and an honest amendment costs one finding.
import fs from "node:fs";
import { whyLocal } from "../../src/engine/ask.ts";
import { withChange } from "../../src/engine/local.ts";
import { listTasks } from "../../src/engine/tasks.ts";
import { ANCHORS, CI, DOD, PLAN, POLICY, STRAY, WORK } from "../support/contract.js";
import { anchors, contract, dod, projectWith, sha256 } from "../support/contract.js";
import { approved, errorsIn, findingsOf, judge } from "../support/judge.js";
import { outcomeOf } from "../support/plans.js";
import { onPosix } from "../support/run.js";

const small = (scope, rest) => ({ [DOD]: dod({ tier: "L", scope, ...rest }) });

describe("a widening before the work", () => {
  test.each([
    ["a path in the DoD", small(["src/"]), small(["src/", "ops/"]), DOD],
    ["a path in the plan", contract(), contract({ allow: ["src/**", "ops/**"] }), PLAN],
    ["a ban that goes", small(["src/"], { deny: ["src/mail.ts"] }), small(["src/"]), DOD],
  ])("is a warning for %s, which an approval clears", async (_, first, wider, path) => {
    const repo = projectWith().commit(first).commit(wider).commit(WORK);
    expect(await outcomeOf(repo)).toEqual(["pass", `warning contract-amended ${path}`]);
    expect(await outcomeOf(repo, approved())).toEqual(["pass"]);
  });

  test.each([
    ["a narrowing", small(["src/"]), small(["src/due.ts"])],
    ["a first plan", { [DOD]: dod({ scope: ["src/"] }) }, contract({ scope: ["src/"] })],
    ["a reworded criterion", small(["src/"]), { [DOD]: small(["src/"])[DOD].replace("overdue", "unpaid") }],
  ])("is not what %s is", async (_, first, second) => {
    expect(await outcomeOf(projectWith().commit(first).commit(second).commit(WORK))).toEqual(["pass"]);
  });

  test("of a merged contract is an error", async () => {
    const repo = projectWith(small(["src/"]))
      .commit(small(["src/", "ops/"]))
      .commit(WORK);
    expect(await errorsIn(repo)).toEqual([`contract-amended ${DOD}`]);
  });
});

describe("an amendment after the work", () => {
  const hashed = (files) => {
    const hashOf = (path) => ({ path, sha: sha256(files[path]) });
    return { ...files, [ANCHORS]: anchors({}, { dod: hashOf(DOD), plan: hashOf(PLAN) }) };
  };
  const narrow = hashed(contract({ scope: ["src/"] }));
  const wider = hashed(contract({ scope: ["src/", "ops/"], allow: ["src/**", "ops/**"] }));

  test("of the DoD, the plan and their hashes is one finding, which an approval clears", async () => {
    const repo = projectWith().commit(narrow).commit(WORK).commit(wider);
    const report = await judge(repo);
    expect(findingsOf(report)).toEqual([`contract-amended ${PLAN}`]);
    expect(report.findings[0].message).toContain("Added: ops/ (write scope), ops/** (allowlist).");
    expect((await judge(repo, approved())).verdict).toBe("pass");
  });

  test("that spoils a hash is still reported", async () => {
    const spoilt = { [ANCHORS]: narrow[ANCHORS].replace(sha256(narrow[DOD]), sha256("other")) };
    expect(await errorsIn(projectWith().commit(narrow).commit(WORK).commit(spoilt))).toEqual([
      `contract-amended ${ANCHORS}`,
    ]);
  });
});

describe("a scope that holds nothing back", () => {
  const EVERYTHING = ["src/", "ops/", "README.md"];
  const broad = async (repo, options) =>
    (await judge(repo, options)).findings
      .filter(({ rule }) => rule === "scope-too-broad")
      .map(({ severity }) => severity);

  test.each([[["**"]], [EVERYTHING]])("is an error in the author's own contract, as %j", async (scope) => {
    const repo = projectWith().commit(small(scope)).commit(WORK);
    expect(await broad(repo)).toEqual(["error"]);
    expect(await broad(repo, approved())).toEqual(["warning"]);
  });

  test("is an error in a plan-only change too, since merging that would make it trusted", async () => {
    expect(await broad(projectWith().commit(small(["**"])))).toEqual(["error"]);
  });

  test.each([
    ["it was merged", () => projectWith(small(EVERYTHING))],
    [
      "contracts are optional",
      () => projectWith({ [POLICY]: "rules: { contract-missing: notice }\n" }).commit(small(["**"])),
    ],
    ["the DoD narrows the plan", () => projectWith().commit(contract({ scope: ["src/"], allow: ["**"] }))],
  ])("is a warning where %s", async (_, build) => {
    expect(await broad(build().commit(WORK))).toEqual(["warning"]);
  });

  test.each([
    ["leaves a file out", small(["src/", "ops/"])],
    ["bans one", small(EVERYTHING, { deny: ["src/mail.ts"] })],
    ["names each file singly", small(["src/due.ts", "src/mail.ts", "ops/deploy.sh", "README.md"])],
  ])("is not one that %s", async (_, files) => {
    expect(await broad(projectWith().commit(files).commit(WORK))).toEqual([]);
  });
});

describe("a plan-only change", () => {
  const TEST = { "test/due.test.ts": "expect(due)\n" };
  const pinned = (...later) => projectWith({ ...contract(), ...TEST, [ANCHORS]: anchors(TEST) }, ...later);
  const CLOSED = { [DOD]: null, [PLAN]: null, [ANCHORS]: null };

  test.each([
    ["drops the anchor", { [ANCHORS]: anchors() }],
    ["anchors a version that is yet to come", { [ANCHORS]: anchors({ "test/due.test.ts": "" }) }],
    ["closes the task", CLOSED],
  ])("that %s of a live task's test needs an approval", async (_, files) => {
    const repo = pinned().commit(files);
    expect(await errorsIn(repo)).toContain(`contract-amended ${ANCHORS}`);
    expect(await errorsIn(repo, approved())).not.toContain(`contract-amended ${ANCHORS}`);
  });

  test("that closes a finished task has no finding", async () => {
    expect((await judge(pinned(WORK).commit(CLOSED))).findings).toEqual([]);
  });
});

describe("an approved contract unlocks a protected file", () => {
  const listing = small(["src/", CI]);

  test("only with the content that was approved", async () => {
    const repo = projectWith()
      .commit(listing)
      .commit({ ...WORK, [CI]: "run: test\n" });
    const review = approved(repo.oid());
    expect(await errorsIn(repo.commit({ "src/due.ts": "newer\n" }), review)).toEqual([]);
    expect(await errorsIn(repo.commit({ [CI]: "run: true\n" }), review)).toEqual([`protected-path ${CI}`]);
  });

  test("and not one that was written after the approval", async () => {
    const repo = projectWith().commit(listing).commit(WORK);
    const review = approved(repo.oid());
    expect(await errorsIn(repo.commit({ [CI]: "run: true\n" }), review)).toEqual([`protected-path ${CI}`]);
  });

  test("with any content, once it is merged", async () => {
    expect(await errorsIn(projectWith(listing).commit({ [CI]: "run: true\n" }))).toEqual([]);
  });
});

describe("a file that the base marks as generated", () => {
  const MARK = { "api/.gitattributes": "client.ts linguist-generated\n" };
  const CLIENT = { "api/client.ts": "new\n" };

  test("needs no scope and no criterion, and a plan may list it", async () => {
    const listed = contract({ touch: ["src/due.ts", "api/client.ts"] });
    for (const files of [contract(), listed, contract({ allow: ["src/**", "api/**"] })])
      expect(await outcomeOf(projectWith(MARK, files).commit({ ...WORK, ...CLIENT }))).toEqual(["pass"]);
    const { folder } = projectWith(MARK, contract());
    expect((await whyLocal({ folder, base: "main" }, "api/client.ts")).allowed).toBe(true);
  });

  test("is still held by a ban", async () => {
    const repo = projectWith(MARK, contract({ deny: ["api/"] })).commit({ ...WORK, ...CLIENT });
    expect(await errorsIn(repo)).toEqual(["out-of-scope api/client.ts"]);
  });

  test("is not one that only the change marks", async () => {
    const repo = projectWith(contract({ allow: ["src/**", "api/.gitattributes"] })).commit({
      ...WORK,
      ...MARK,
      ...CLIENT,
    });
    expect(await errorsIn(repo)).toEqual(["out-of-scope api/client.ts"]);
  });
});

describe("a task with no plan, whose landing missed its scope", () => {
  const isFinished = async ({ folder }) => (await withChange({ folder, base: "main" }, listTasks))[0].isFinished;

  test("is finished where the landing brought it or names it", async () => {
    expect(await isFinished(projectWith({ ...small(["web/"]), ...STRAY }))).toBe(true);
    expect(await isFinished(projectWith(small(["web/"])).onMain(STRAY, "Mnm-Task: reminders"))).toBe(true);
  });

  test("stays live where nothing names it, or it still awaits its plan", async () => {
    expect(await isFinished(projectWith(small(["web/"]), STRAY))).toBe(false);
    expect(await isFinished(projectWith({ [DOD]: dod({ scope: ["web/"] }), ...STRAY }))).toBe(false);
  });

  test("stays live where it came only with the files that set the gate up", async () => {
    const setUp = { [POLICY]: "partial: true\n", ".github/workflows/mnm-gate.yml": "on: push\n" };
    expect(await isFinished(projectWith({ ...small(["web/"]), ...setUp }))).toBe(false);
  });
});

onPosix("why answers for the file that a link leads to", async () => {
  const repo = projectWith(contract());
  fs.symlinkSync("../ops/deploy.sh", repo.path("src/deploy.sh"));
  const { allowed, reason } = await whyLocal({ folder: repo.folder, base: "main" }, "src/deploy.sh");
  expect([allowed, reason]).toEqual([false, expect.stringMatching(/^It leads to ops\/deploy\.sh\. Outside/)]);
});
