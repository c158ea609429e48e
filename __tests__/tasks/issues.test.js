import { showLocal, whyLocal } from "../../src/engine/ask.ts";
import { openResults } from "../../src/engine/open-results.ts";
import { FORMATS } from "../../src/report/format-names.ts";
import { render } from "../../src/report/formats.ts";
import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { times } from "../support/history.js";
import { findingsOf, judge, tasksIn } from "../support/judge.js";
import { FAILED, TEST, junit, saved, testCase, testsNamed } from "../support/junit.js";

const [OUTSIDE] = Object.keys(STRAY);
const CRITERIA = "### Acceptance criteria\n\n- [ ] AC1: Cheap\n- [ ] AC2: Fast\n";
const scoped = (...paths) => `${CRITERIA}\n### Write scope\n\n${paths.map((path) => `- \`${path}\`\n`).join("")}`;
const issue = (body, rest) => ({ number: 12, title: "Fees", body, lastEditor: "lead", editorCanWrite: true, ...rest });
const OWN = { number: 13, lastEditor: "agent" };
const REQUIRED = { [POLICY]: "issues: true\napprovers: [lead, agent]\n" };
const OPTIONAL = { [POLICY]: "issues: true\nrules:\n  contract-missing: notice\n" };

const linking = (repo, issues, options) => judge(repo, { context: { author: "agent", issues }, ...options });
const outcome = (report) =>
  [
    report.trust,
    ...["error", "warning"].flatMap((level) => findingsOf(report, level).map((one) => `${level} ${one}`)),
  ].join(", ");
const [BLOCKED, WARNED] = ["error", "warning"].map((level) => `${level} out-of-scope ${OUTSIDE}`);

describe("where contracts are optional", () => {
  const repo = projectWith(OPTIONAL).commit({ ...WORK, ...STRAY });

  test.each([
    ["a lead's scope blocks", [issue(scoped("src/"))], `approved, ${BLOCKED}`],
    ["the author's scope warns", [issue(scoped("src/"), OWN)], `declared, ${WARNED}`],
    ["a reader's ban warns", [issue("Do not touch `ops/`.", { editorCanWrite: false })], `declared, ${WARNED}`],
    ["two scopes add up", [issue(scoped("src/")), issue(scoped("ops/"), { number: 13 })], "approved"],
    [
      "a ban beats another issue's scope",
      [issue("Do not touch `ops/`."), issue(scoped("src/", "ops/"), { number: 13 })],
      `approved, ${BLOCKED}`,
    ],
    [
      "the author's issue does not widen a lead's",
      [issue(scoped("src/")), issue(scoped("ops/"), OWN)],
      `approved, ${BLOCKED}`,
    ],
    [
      "nor does its ban soften a lead's scope",
      [issue(scoped("src/")), issue("Never edit `ops/`.", OWN)],
      `approved, ${BLOCKED}`,
    ],
    [
      "a closed issue does not widen an open one",
      [issue(scoped("src/")), issue(scoped("ops/"), { number: 13, closed: true })],
      `approved, ${BLOCKED}`,
    ],
    ["a file's name stands for its path", [issue(scoped("due.ts", "ops/"))], "approved"],
    ["words that name nothing are no scope", [issue("## Write scope\n- Frontend\n")], ""],
    ["an issue over the size limit is not read", [issue(scoped("src/") + "x".repeat(140_000))], ""],
    [
      "an issue past the twentieth is not read",
      times(21, (at) => issue(at < 20 ? "" : scoped("src/"), { number: at })),
      "",
    ],
  ])("%s", async (_, issues, expected) => {
    expect(outcome(await linking(repo, issues))).toBe(expected);
  });

  test("the fix says to re-run the check, and a link that was not read gets a note", async () => {
    const { findings } = await linking(repo, [issue(scoped("src/"))]);
    expect(findings[0].fix).toContain("edit issue #12, and then re-run this check");
    const { notes } = await judge(repo, { context: { body: "Fixes #12" } });
    expect(notes).toContainEqual(expect.stringContaining("#12 was not read"));
  });

  test("why and show answer by it too", async () => {
    const local = { folder: repo.folder, base: "main", context: { issues: [issue(scoped("src/"))] } };
    expect(await whyLocal(local, OUTSIDE)).toMatchObject({ allowed: false, rule: "out-of-scope" });
    expect(await showLocal(local)).toMatchObject({ task: "#12", dodScope: [{ text: "src/" }] });
  });

  test("its prose, and the description's, stay text in every format", async () => {
    const hostile = "<img src=x> @all \u001b[31m [a](http://x)\r::error::no";
    const issues = [
      issue(`- [ ] ${hostile}\n## Write scope\n- ${hostile}\n- src/`, {
        title: hostile,
        lastEditor: hostile,
        url: "javascript:alert(1)",
      }),
    ];
    const report = await judge(repo, { context: { issues, body: `Added tests for ${hostile}` } });
    expect([report.criteria.length, findingsOf(report, "warning")]).toEqual([1, ["claim-false"]]);
    for (const format of FORMATS)
      expect(await render(report, format, { color: false })).not.toMatch(/\r|^::error::no|javascript:/m);
    const outsideCode = (await render(report, "markdown", {})).replace(/(`+).*?\1/g, "");
    expect(outsideCode).not.toMatch(/(?<!\\)<img|(?<!\\)\]\(http:\/\/x|\s@all/);
  });

  test("criteria show their tests, and a failed one blocks only under a lead's issue", async () => {
    const tested = projectWith(OPTIONAL).commit({ ...WORK, [TEST]: testsNamed("AC1 is cheap") });
    const results = openResults({ results: [saved(junit(testCase("AC1 is cheap", FAILED)))] });
    const report = await linking(tested, [issue(CRITERIA)], { results });
    expect(report.criteria.map(({ tests }) => tests.status)).toEqual(["failed", "none"]);
    expect(outcome(report)).toBe("approved, error criterion-failing AC1");
    expect([report.findings[0].path, report.findings[0].message]).toEqual([
      undefined,
      expect.stringContaining("issue #12"),
    ]);
    expect(outcome(await linking(tested, [issue(CRITERIA, OWN)], { results }))).toBe(
      "declared, warning criterion-failing AC1",
    );
  });
});

describe("where contracts are required", () => {
  const repo = projectWith(REQUIRED).commit(WORK);

  test.each([
    ["a lead's scope is the contract", issue(scoped("src/")), "approved"],
    ["criteria alone are not", issue(CRITERIA), "approved, error contract-missing"],
    ["the author's is not trusted", issue(scoped("src/"), OWN), "declared, error contract-untrusted"],
    [
      "nor that of a writer who is no approver",
      issue(scoped("src/"), { lastEditor: "dev" }),
      "declared, error contract-untrusted",
    ],
    ["a closed one is a finished task", issue(scoped("src/"), { closed: true }), "sequenced, warning task-finished"],
  ])("%s", async (_, linked, expected) => {
    expect(outcome(await linking(repo, [linked]))).toBe(expected);
  });

  test("an issue unlocks no protected file, even with an approval", async () => {
    const editing = projectWith(REQUIRED).commit({ CODEOWNERS: "* @agent\n" });
    const context = { issues: [issue(scoped("CODEOWNERS"))], approvals: [{ login: "lead", commit: "pr" }] };
    expect(findingsOf(await judge(editing, { context }))).toEqual(["protected-path CODEOWNERS"]);
  });

  test("neither an issue nor the change's own contract lifts the other", async () => {
    const own = projectWith(REQUIRED)
      .commit(contract())
      .commit({ ...WORK, ...STRAY });
    expect(outcome(await linking(own, [issue(scoped("src/", "ops/"))]))).toBe(`sequenced, ${BLOCKED}`);
    const report = await linking(own, [issue(scoped("ops/", "lib/"))]);
    expect(findingsOf(report).sort()).toEqual([`out-of-scope ${OUTSIDE}`, "out-of-scope src/due.ts"]);
  });

  test("a stranger's live task is not assumed beside a lead's issue", async () => {
    const beside = projectWith({ ...REQUIRED, ...contract() }).commit(STRAY);
    const report = await linking(beside, [issue(scoped("ops/"))]);
    expect([tasksIn(report), report.verdict]).toEqual(["#12", "pass"]);
  });
});
