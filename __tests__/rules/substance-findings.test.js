// Which findings the rules about tests and hollow work give, and where they point.
import fs from "node:fs";
import { openResults } from "../../src/engine/open-results.ts";
import { testWeakened } from "../../src/rules/test-weakened.ts";
import { buildPolicy } from "../../src/model/policy/policy.ts";
import { WORK, contract, projectWith } from "../support/contract.js";
import { findingsOf, judge } from "../support/judge.js";
import { FAILED, SKIPPED, TEST, junit, saved, testCase, testsNamed } from "../support/junit.js";
import { SPECIFY, specKit } from "../support/plans.js";

describe("test-weakened", () => {
  const said = (weakenedTests) => {
    const evidence = { weakenedTests: { found: [], hidden: [], ...weakenedTests }, policy: buildPolicy() };
    return [...testWeakened.judgeChange(evidence)];
  };

  test("names each file that hides its tests, and counts those past the limit", () => {
    const hidden = ["total", "size", "total"].map((unread) => ({ unread, write: { path: TEST } }));
    expect(said({ hidden })).toMatchObject([{ message: expect.stringContaining("2 files") }, { path: TEST }]);
  });
});

describe("criterion-hollow", () => {
  test("points at the stub, among other changes that are no work", async () => {
    const repo = projectWith(contract({ map: { A1: ["src/*.ts"] } })).write({
      "src/due.ts": "old // done\n",
      "src/empty.ts": "",
      "src/send.ts": 'export function send() {\n  throw new Error("not implemented");\n}\n',
    });
    fs.chmodSync(repo.path("src/mail.ts"), 0o755);
    expect((await judge(repo.commit())).findings).toContainEqual(
      expect.objectContaining({ rule: "criterion-hollow", path: "src/send.ts", line: 2 }),
    );
  });

  test("leaves alone a criterion that an earlier change delivered", async () => {
    const two = contract({ ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } });
    const repo = projectWith(two, WORK).commit({ "src/due.ts": "new // why\n", "src/mail.ts": "old // done\n" });
    expect(await judge(repo)).toMatchObject({ findings: [{ criterion: "A2", path: "src/mail.ts" }] });
  });
});

describe("test results", () => {
  const TWO = contract({
    ids: ["A1", "A2"],
    allow: ["src/", "test/"],
    map: { A1: ["src/due.ts"], A2: ["src/due.ts"] },
  });
  const NAMES = ["A1 reminds", "A1 waits", "A2 stops"];
  const listing = (...names) => ({ ".mnm/tests.manifest.json": JSON.stringify({ A1: names }) });
  const judged = (landed, head, base, more = {}) =>
    judge(projectWith(...landed).commit({ ...WORK, [TEST]: testsNamed(...NAMES), ...more }), {
      results: openResults({ results: saved(junit(...head)), baseResults: base && saved(junit(...base)) }),
    });
  const [REMINDS, WAITS, STOPS] = NAMES.map((name) => testCase(name));

  test("that fail or are absent name the criterion, and a failure elsewhere is a note", async () => {
    const report = await judged(
      [TWO],
      [testCase(NAMES[0], FAILED), WAITS, testCase("other", FAILED, 'file="test/other.test.js"')],
    );
    expect([findingsOf(report), findingsOf(report, "warning")]).toEqual([
      ["criterion-failing A1"],
      ["criterion-untested A2"],
    ]);
    expect(report.notes).toEqual([expect.stringContaining('"other"')]);
    expect(report.criteria.map(({ tests }) => tests.status)).toEqual(["failed", "none"]);
  });

  test("that the manifest lists must run, and others should", async () => {
    const skipped = NAMES.map((name) => testCase(name, SKIPPED));
    const report = await judged([{ ...TWO, ...listing("A1 rounds") }], skipped);
    expect([findingsOf(report), findingsOf(report, "warning")]).toEqual([
      ["criterion-untested A1"],
      ["criterion-untested A2"],
    ]);
    expect(report.criteria[0].tests.status).toBe("skipped");
    const oneListed = await judged([{ ...TWO, ...listing(NAMES[0]) }], skipped);
    expect(findingsOf(oneListed)).toEqual(["criterion-untested A1"]);
  });

  test("are never red only where all of a criterion's pass on both sides", async () => {
    const report = await judged([TWO], [REMINDS, WAITS, STOPS], [REMINDS, testCase(NAMES[1], FAILED), STOPS]);
    expect(report.findings).toMatchObject([{ rule: "test-never-red", severity: "warning", criterion: "A2" }]);
    expect(report.criteria.map(({ tests }) => tests.status)).toEqual(["passed", "passed"]);
    const failing = await judged([TWO], [REMINDS, WAITS, testCase(NAMES[2], FAILED)], [STOPS]);
    expect(findingsOf(failing, "warning")).toEqual([]);
  });

  test("that are lost are told by file, where the report has one", async () => {
    const base = [testCase("rounds"), testCase("adds"), testCase("sums", "", "")];
    const { findings } = await judged([TWO], [REMINDS, STOPS], base);
    expect(findings.filter(({ rule }) => rule === "test-lost").map(({ path }) => path)).toEqual([TEST, undefined]);
  });

  test("are not owed for a criterion that is delivered", async () => {
    const split = contract({
      ids: ["A1", "A2"],
      allow: ["src/", "test/"],
      map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] },
    });
    expect(findingsOf(await judged([split, { "src/mail.ts": "new\n" }], [REMINDS]), "warning")).toEqual([]);
  });

  test("are asked for under a tool's plan with no word of a manifest", async () => {
    const plan = specKit([`x Update \`src/due.ts\` and \`${TEST}\` (FR-001)`]);
    expect((await judged([SPECIFY], [REMINDS], undefined, plan)).findings).toMatchObject([
      { rule: "criterion-untested", criterion: "FR-001", fix: expect.not.stringContaining("manifest") },
    ]);
  });
});
