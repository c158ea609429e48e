import { openResults } from "../../src/engine/open-results.ts";
import { idFinder } from "../../src/evidence/results/ids.ts";
import { ANCHORS, POLICY, STRAY, WORK, anchors, contract, projectWith } from "../support/contract.js";
import { findingsOf, judge } from "../support/judge.js";
import { FAILED, SKIPPED, TEST, junit, saved, testCase, testsNamed } from "../support/junit.js";

const CONTRACT = contract({ allow: ["{src,test,tests,web,due}/**"] });
const manifest = (...names) => ({ ".mnm/tests.manifest.json": JSON.stringify({ A1: names }) });
const change = (base = {}, files = { [TEST]: testsNamed("A1 reminds") }) =>
  projectWith({ ...CONTRACT, ...base }).commit({ ...WORK, ...files });
const judged = (repo, head, { base, testsOutcome, ...options } = {}) =>
  judge(repo, {
    results: openResults({ results: saved(head), baseResults: base && saved(base), testsOutcome }),
    ...options,
  });
const said = (report) =>
  ["error", "warning"].flatMap((level) => findingsOf(report, level).map((one) => `${level} ${one}`));
const [GREEN, RED] = ["", FAILED].map((inside) => junit(testCase("A1 reminds", inside)));

test.each([
  ["A1", ["A1: x", "test_a1_x", "TestA1Writes", "testA1", "[a-1]", "A01"], ["A10", "SHA1", "data1", "A1b", "has a 1"]],
  ["AC-2", ["test_ac_2", "AC2 x", "TestAC002"], ["MAC-2", "AC-21"]],
  ["1.2", ["1.2 x", "test_1_2_x", "meets AC 1.2"], ["rounds 1.2 down", "11.2 x", "3.1.2 x", "12 x"]],
])("%s is a whole word", (id, holding, others) => {
  const find = idFinder([{ id }]);
  expect([...holding, ...others].filter((name) => find(name).length > 0)).toEqual(holding);
});

test("the longer of two ids is meant", () => {
  expect(idFinder([{ id: "A1" }, { id: "A1.2" }])("A1.2 x")).toEqual([{ id: "A1.2" }]);
});

describe("a test that holds the id", () => {
  const JS = `describe("due", () => {\n${testsNamed("A1 reminds", "works")}test.each([1])("A1 waits %i days", run);\ntest("A1 adds " + n, run);\ntest(unit + " is A1's", run);\ntest.todo("A1 later");\n});\n`;
  const repo = change(
    { [`old/${TEST}`]: testsNamed("A1 reminds"), [POLICY]: "rules: { test-hollow: off }\n" },
    {
      [TEST]: JS,
      "web/test/ui.test.js": testsNamed("A1 shows"),
      "tests/test_due.py": "def test_a1_reminds(days): assert due(days)\n",
      "due/due_test.go": "func TestA1Reminds(t *testing.T) {}\n",
      "src/test/java/acme/DueTest.java": "class DueTest { @Test void a1Reminds() {} }\n",
      "tests/DueTests.cs": "class DueTests { [Theory] void A1_Quotes(string s) {} }\n",
    },
  );

  test.each([
    ["A1 anything", `file="/ci/work/${TEST}"`, "passed"],
    ["A1 anything", 'file="D:\\ci\\test\\due.test.js"', "passed"],
    ["A1 reminds", `file="/ci/work/old/${TEST}"`, "none"],
    ["due &gt; A1 reminds", `classname="${TEST}"`, "passed"],
    ["A1 shows", 'classname="test/ui.test.js"', "passed"],
    ["A1 hides", 'classname="test/ui.test.js"', "none"],
    ["due A1 reminds", "", "passed"],
    ["due A1 waits 3 days", "", "passed"],
    ["due A1 adds 2", "", "passed"],
    ["due day is A1's", "", "passed"],
    ["due A1 later", "", "skipped"],
    ["import A1 reminds", "", "none"],
    ["due(days) A1 imports", "", "none"],
    ["due A1 reminds twice", "", "none"],
    ["test_a1_reminds[3]", 'classname="tests.test_due"', "passed"],
    ["test_a1_reminds", 'classname="tests.test_old"', "none"],
    ["TestA1Reminds/late", 'classname="acme.com/app/due"', "passed"],
    ["TestA1Old", 'classname="acme.com/app/due"', "none"],
    ["a1Reminds()", 'classname="acme.DueTest"', "passed"],
    ["a1Reminds()", 'classname="acme.OldTest"', "none"],
    ["a1Reminds{String}[1]", 'classname="acme.DueTest"', "passed"],
    ["A1_Quotes(s: &quot;f(x)&quot;)", 'classname="Acme.DueTests"', "passed"],
    ["Acme.DueTests.A1_Quotes(')',False)", 'classname="Acme.DueTests"', "passed"],
    ["A1_Quotes&lt;Int32&gt;(pair: (1, 2))", 'classname="Acme.DueTests"', "passed"],
    ["due(days) A1 imports (twice)", "", "none"],
  ])("as %j with %j gives %s", async (name, attributes, status) => {
    expect((await judged(repo, junit(testCase(name, "", attributes)))).criteria[0].tests.status).toBe(status);
  });

  test.each([
    [TEST, `classname="${TEST}"`],
    ["tests.test_due", 'classname=""'],
    ["(unhandled error)", `classname="" file="${TEST}"`],
  ])("fails with its file %s, which did not load", async (name, attributes) => {
    expect(said(await judged(repo, junit(testCase(name, FAILED, attributes))))).toEqual(["error criterion-failing A1"]);
  });

  test.each([
    ["[2] b", 'classname="acme.DueTest"', "failed"],
    ["initializationError", 'classname="acme.DueTest$WhenLate"', "failed"],
    ["(unnamed)", 'file="test/ui.test.js"', "failed"],
    ["due works", "", "failed"],
    ["[2] b", 'classname="acme.OldTest"', "passed"],
    ["works", `file="old/${TEST}"`, "passed"],
    ["TestOld", 'classname="acme.com/app/due"', "passed"],
  ])("beside the failure %j with %j, which names no criterion, has %s", async (name, attributes, status) => {
    const report = await judged(repo, junit(testCase("A1 reminds"), testCase(name, FAILED, attributes)));
    const findings = status === "failed" ? ["warning criterion-failing A1"] : [];
    expect([report.criteria[0].tests.status, said(report)]).toEqual([status, findings]);
  });

  test("fails on any of its tries, and another's failure is a note", async () => {
    const report = await judged(
      repo,
      junit(testCase("A1 reminds", FAILED), testCase("A1 reminds"), testCase("works", FAILED)),
    );
    expect(report.criteria[0].tests).toEqual({ status: "failed", names: ["A1 reminds"], listed: [] });
    expect(report.notes).toEqual(['1 test failed outside the criteria that this change owes: "works".']);
  });
});

describe("the manifest", () => {
  const repo = change(manifest("reminds", "tests/test_old.py::TestDue::test_late"), {
    [TEST]: `describe("outer", () => describe("inner", () => {\n${testsNamed("reminds", "never reminds")}}));\n`,
  });
  const late = (inside) => testCase("test_late[3]", inside, 'classname="tests.test_old.TestDue"');

  test.each([
    [junit(testCase("outer inner reminds"), late()), "passed", []],
    [junit(testCase("outer inner never reminds"), late()), "none", ["error criterion-untested A1"]],
    [junit(testCase("reminds"), late(SKIPPED)), "skipped", ["error criterion-untested A1"]],
  ])("needs every test that it lists (%#)", async (xml, status, findings) => {
    const report = await judged(repo, xml);
    expect([report.criteria[0].tests.status, said(report)]).toEqual([status, findings]);
  });

  test("is not passed beside a failure in a file that the change leaves alone", async () => {
    const broken = testCase("test_other", FAILED, 'classname="tests.test_old"');
    expect((await judged(repo, junit(testCase("reminds"), late(), broken))).criteria[0].tests.status).toBe("failed");
  });

  test("is all that `tests` holds with no results", async () => {
    expect((await judge(repo)).criteria[0].tests).toEqual(["reminds", "tests/test_old.py::TestDue::test_late"]);
  });

  test("yields to the policy's level", async () => {
    const lenient = change({ ...manifest("gone"), [POLICY]: "rules: { criterion-untested: warning }\n" });
    expect(said(await judged(lenient, GREEN))).toEqual(["warning criterion-untested A1"]);
  });
});

describe("against the base's results", () => {
  const repo = change();
  const old = (inside, file = "test/old.test.js") => testCase("old", inside, `file="${file}"`);
  const reminds = testCase("A1 reminds");

  test.each([
    ["red, then green", RED, GREEN, []],
    ["always green", GREEN, GREEN, ["warning test-never-red A1"]],
    [
      "green in another folder",
      junit(testCase("A1 reminds", "", `file="/tmp/x/${TEST}"`)),
      GREEN,
      ["warning test-never-red A1"],
    ],
    ["gone", junit(old()), GREEN, ["warning test-lost"]],
    ["skipped", junit(old()), junit(reminds, old(SKIPPED)), ["warning test-lost"]],
    ["moved", junit(old()), junit(reminds, old("", "test/new.test.js")), []],
    ["gone, beside a namesake", junit(old(), old("", TEST)), junit(reminds, old("", TEST)), ["warning test-lost"]],
    ["gone, and never green", junit(old(FAILED)), GREEN, []],
  ])("a test that is %s", async (_, base, head, findings) => {
    expect(said(await judged(repo, head, { base }))).toEqual(findings);
  });

  test("what the plan deletes or only verifies is no finding", async () => {
    const planned = contract({
      allow: ["{src,test,tests,web,due}/**"],
      ids: ["A1", "A2"],
      map: { A2: ["src/due.ts"] },
      verify_only: ["A1"],
      files_to_delete: ["test/old.test.js"],
    });
    const repo = change(
      { ...planned, "test/old.test.js": "" },
      { [TEST]: testsNamed("A1 reminds"), "test/old.test.js": null },
    );
    expect(said(await judged(repo, GREEN, { base: junit(reminds, old()) }))).toEqual(["warning criterion-untested A2"]);
  });
});

describe("what is not owed yet", () => {
  test("a draft's failing test is a notice", async () => {
    const report = await judged(change(), RED, { context: { draft: true } });
    expect([report.verdict, findingsOf(report, "notice")]).toEqual(["pass", ["criterion-failing A1"]]);
  });

  test("a criterion outside the slice may fail", async () => {
    const both = contract({
      allow: ["{src,test,tests,web,due}/**"],
      ids: ["A1", "A2"],
      map: { A1: ["src/mail.ts"], A2: ["src/due.ts"] },
    });
    const repo = change({ ...both, [POLICY]: "partial: true\n" }).commit({}, "Mnm-Criteria: A2");
    expect(said(await judged(repo, RED))).toEqual(["warning criterion-untested A2"]);
  });

  test("a plan-only or skipped change needs no results", async () => {
    const tests = { [TEST]: testsNamed("A1 reminds") };
    const planning = projectWith().commit({ ...CONTRACT, ...tests, [ANCHORS]: anchors(tests) });
    expect(await judged(planning, "")).toMatchObject({ verdict: "pass", notes: [expect.stringContaining("not read")] });
    expect((await judged(change({ [POLICY]: 'exempt: { paths: ["src/"] }\n' }, {}), "")).verdict).toBe("skipped");
  });
});

test.each([
  ["success", GREEN, "pass"],
  ["failure", RED, "fail"],
  ["failure", GREEN, "error"],
  ["cancelled", GREEN, "error"],
  ["skipped", GREEN, "error"],
])("after a test job's %s (%#)", async (testsOutcome, xml, verdict) => {
  expect((await judged(change(), xml, { testsOutcome })).verdict).toBe(verdict);
});

test("a Go test that fails only with another criterion's subtest leaves this one passed", async () => {
  const source = 'func TestA1Reminds(t *testing.T) {}\nfunc TestDue(t *testing.T) { t.Run("A2 waits", wait) }\n';
  const repo = change(contract({ allow: ["**"], ids: ["A1", "A2"] }), { "due/due_test.go": source });
  const cases = [["TestA1Reminds"], ["TestDue", FAILED], ["TestDue/A2_waits", FAILED]];
  const xml = junit(...cases.map(([name, inside]) => testCase(name, inside, 'classname="acme.com/app/due"')));
  expect((await judged(repo, xml)).criteria.map(({ tests }) => tests.status)).toEqual(["passed", "failed"]);
});

test("reports with no case are a fault only where all are", async () => {
  const [repo, empty] = [change(), saved('<testsuites tests="3"/>')];
  const given = (...results) => judge(repo, { results: openResults({ results }) });
  expect((await given(empty, saved(GREEN))).verdict).toBe("pass");
  const findings = [{ path: empty, message: expect.stringContaining("no test case") }];
  expect(await given(empty, saved("<coverage/>"))).toMatchObject({ verdict: "error", findings });
});

test("an acceptance covers a failing test only while the change is the one that was seen", async () => {
  const repo = change(contract({ allow: ["src/**", "test/**"] })).commit(STRAY);
  const context = { author: "Copilot", acceptances: [{ login: "lead", commit: repo.oid() }] };
  expect((await judged(repo.commit(), RED, { context })).verdict).toBe("waived");
  const { verdict, findings } = await judged(repo.commit({ "src/due.ts": "broken\n" }), RED, { context });
  expect([verdict, ...findings.map(({ rule, acceptedBy }) => [rule, acceptedBy])]).toEqual([
    "fail",
    ["out-of-scope", "lead"],
    ["criterion-failing", undefined],
  ]);
});
