// What a user reads of the rules about tests, checks and hollow work.
import fs from "node:fs";
import { openResults } from "../../src/engine/open-results.ts";
import { testWeakened } from "../../src/rules/test-weakened.ts";
import { buildPolicy } from "../../src/model/policy/policy.ts";
import { WORK, contract, projectWith } from "../support/contract.js";
import { findingsOf, judge, wordsOf } from "../support/judge.js";
import { FAILED, SKIPPED, TEST, junit, saved, testCase, testsNamed } from "../support/junit.js";
import { SPECIFY, specKit } from "../support/plans.js";

describe("test-weakened", () => {
  const said = (weakenedTests, deleted = []) => {
    const net = new Map(deleted.map((path) => [path, { newMode: "000000" }]));
    const evidence = { weakenedTests: { found: [], hidden: [], ...weakenedTests }, net, policy: buildPolicy() };
    return [...testWeakened.judgeChange(evidence)];
  };
  const lines = (findings) => `\n${findings.map(({ message }) => message.replaceAll('"', "'")).join("\n")}\n`;
  const OR_ELSE = "If that is meant, say why in the pull request, for a reviewer with write access to accept.";

  test("names the test, on one short line, and what became of it", () => {
    const kinds = ["test-gone", "assertions-gone", "rows-gone", "focus", "constant", "self", "unreached", "caught"];
    const found = [
      ...kinds.map((kind) => ({ kind, test: "is late" })),
      { kind: "skip", test: "", by: "pytestmark" },
      { kind: "skip", test: `is\n  ${"very ".repeat(20)}late` },
    ].map((one) => ({ ...one, path: TEST }));
    expect(lines(said({ found }))).toMatchInlineSnapshot(`
     "
     'is late' is gone, or is no longer one that the runner collects.
     'is late' has lost assertions.
     'is late' has lost cases from its table.
     'is late' has a focus, which leaves the other tests out.
     'is late' has an assertion that cannot fail.
     'is late' compares a value with itself.
     'is late' has an assertion that is never reached.
     'is late' catches the failure of its own assertion.
     The file is skipped or may fail (pytestmark).
     'is very very very very very very very very very very very very very very very v…' is skipped or may fail.
     "
    `);
    expect(said({ found })[0].fix).toBe(`Put the test back as it was, and mend the code that it checks. ${OR_ELSE}`);
  });

  test("speaks once of a deleted file", () => {
    const found = [...["a", "", "b", "c", "d"].map((test) => ({ path: TEST, test })), { path: "b.test.js", test: "" }];
    const findings = said({ found }, [TEST, "b.test.js"]);
    expect(lines(findings)).toMatchInlineSnapshot(`
     "
     The file is deleted, and its tests are in no other that the runner collects: 'a', 'b', 'c' and 1 more.
     The file is deleted, and its tests are in no other that the runner collects.
     "
    `);
    expect(findings[0].fix).toBe(`Restore it, or list it under files_to_delete in the plan. ${OR_ELSE}`);
  });

  test("names each file that hides its tests, and counts those past the limit", () => {
    const hidden = ["total", "size", "total"].map((unread) => ({ unread, write: { path: TEST } }));
    expect(said({ hidden })).toEqual([
      {
        message: "The change is too large to read: 2 files that may hold tests went unchecked.",
        fix: `Split the change. ${OR_ELSE}`,
      },
      {
        path: TEST,
        message: "Its tests cannot be compared with the base's: one version is too large, minified or binary.",
        fix: `Keep data in a file of its own. ${OR_ELSE}`,
      },
    ]);
  });
});

test("check-altered says what to put back", async () => {
  const strict = (value) => ({ "src/tsconfig.json": `{ "compilerOptions": { "strict": ${value} } }\n` });
  const report = await judge(projectWith(strict(true), contract()).commit({ ...WORK, ...strict(false) }));
  expect(wordsOf(report, "check-altered")).toMatchInlineSnapshot(`
   "
   warning src/tsconfig.json:1
     For tsc, strict goes from 'true' to 'false'.
     Put the check back, and mend what it finds.
   "
  `);
});

describe("criterion-hollow", () => {
  test("lists each kind of change, and points at the stub", async () => {
    const repo = projectWith(contract({ map: { A1: ["src/*.ts"] } })).write({
      "src/due.ts": "old // done\n",
      "src/empty.ts": "",
      "src/send.ts": 'export function send() {\n  throw new Error("not implemented");\n}\n',
    });
    fs.chmodSync(repo.path("src/mail.ts"), 0o755);
    expect(wordsOf(await judge(repo.commit()), "criterion-hollow")).toMatchInlineSnapshot(`
     "
     warning src/send.ts:2
       All that changed for criterion A1 is white space or comments and an empty file and a file's mode and a stub: src/due.ts, src/empty.ts, src/mail.ts, src/send.ts.
       Do its work. If it asks for no more than this, say so in the pull request, for a reviewer with write access to accept.
     "
    `);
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
    const report = await judged([TWO], [testCase(NAMES[0], FAILED), WAITS, testCase("other", FAILED)]);
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md:8
       Failed for criterion A1: 'A1 reminds'.
       Make the tests pass without weakening them, and run them again.
     warning .mnm/dod.lock.md:9
       The results have no test of criterion A2.
       Put A2 in the name of a test, in a test file that this change writes or the task anchors. Or list a test's name in tests.manifest.json.
     "
    `);
    expect(report.notes).toEqual(['1 test failed outside the criteria that this change owes: "other".']);
    expect(report.criteria.map(({ tests }) => tests.status)).toEqual(["failed", "none"]);
  });

  test("that the manifest lists must run, and others should", async () => {
    const skipped = NAMES.map((name) => testCase(name, SKIPPED));
    const report = await judged([{ ...TWO, ...listing("A1 rounds") }], skipped);
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     error .mnm/dod.lock.md:8
       The manifest lists for criterion A1 what the results lack: 'A1 rounds'. Skipped, to do or expected to fail for criterion A1: 'A1 reminds', 'A1 waits'.
       Have each of these tests run and pass, under that name.
     warning .mnm/dod.lock.md:9
       Skipped, to do or expected to fail for criterion A2: 'A2 stops'.
       Have each of these tests run and pass, under that name.
     "
    `);
    expect(report.criteria[0].tests.status).toBe("skipped");
    const oneListed = await judged([{ ...TWO, ...listing(NAMES[0]) }], skipped);
    expect(findingsOf(oneListed)).toEqual(["criterion-untested A1"]);
  });

  test("are never red only where all of a criterion's pass on both sides", async () => {
    const report = await judged([TWO], [REMINDS, WAITS, STOPS], [REMINDS, testCase(NAMES[1], FAILED), STOPS]);
    expect(wordsOf(report)).toMatchInlineSnapshot(`
     "
     warning .mnm/dod.lock.md:9
       Every test of criterion A2 passes on the base's code too: 'A2 stops'.
       Add a test that fails without the work. A criterion that needs no change belongs under verify_only.
     "
    `);
    expect(report.criteria.map(({ tests }) => tests.status)).toEqual(["passed", "passed"]);
    const failing = await judged([TWO], [REMINDS, WAITS, testCase(NAMES[2], FAILED)], [STOPS]);
    expect(findingsOf(failing, "warning")).toEqual([]);
  });

  test("that are lost are told by file, where the report has one", async () => {
    const base = [testCase("rounds"), testCase("adds"), testCase("sums", "", "")];
    expect(wordsOf(await judged([TWO], [REMINDS, STOPS], base), "test-lost")).toMatchInlineSnapshot(`
     "
     warning test/due.test.js:1
       2 tests in test/due.test.js passed on the base and did not run here: 'rounds', 'adds'.
       Have them run again. If they were renamed or are obsolete, say so in the pull request.
     warning
       1 test passed on the base and did not run here: 'sums'.
       Have them run again. If they were renamed or are obsolete, say so in the pull request.
     "
    `);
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
    expect(wordsOf(await judged([SPECIFY], [REMINDS], undefined, plan))).toMatchInlineSnapshot(`
     "
     warning specs/004-remind/spec.md:5
       The results have no test of criterion FR-001.
       Put FR-001 in the name of a test, in a test file that this change writes.
     "
    `);
  });
});
