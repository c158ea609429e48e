import { auditOn, linesOf } from "../audit/histories.js";
import { POLICY, STRAY, WORK, projectWith } from "../support/contract.js";
import { hubWithPull, judgeOn } from "../support/github/index.js";
import { tasksIn } from "../support/judge.js";

const OPTIONAL = "issues: true\nrules:\n  contract-missing: notice\n";
const NARROW = "### Write scope\n\n- `src/`\n";
const WIDE = `${NARROW}- \`ops/\`\n`;
const straying = (pull, policy = OPTIONAL) =>
  hubWithPull(projectWith({ [POLICY]: policy }).commit({ ...WORK, ...STRAY }), pull);
const judged = async (hub) => (await judgeOn(hub, { inputs: { "check-run": false } })).report;

test("a lead's issue blocks a stray until they widen it, and the author's edit is only declared", async () => {
  const hub = await straying({ body: "Fixes #12", author: "owner" });
  const issue = hub.issue("lead", NARROW);
  const { verdict, contract } = await judged(hub);
  expect([verdict, contract.issue.lastEditor, contract.issue.url]).toEqual([
    "fail",
    "lead",
    `${hub.url}/acme/billing/issues/12`,
  ]);
  hub.editIssue(issue, "owner", WIDE);
  expect(await judged(hub)).toMatchObject({ verdict: "pass", trust: "declared" });
  hub.editIssue(issue, "lead", WIDE);
  expect(await judged(hub)).toMatchObject({ verdict: "pass", trust: "approved" });
});

test("one request reads the links by hand, by keyword and by branch, and notes those out of reach", async () => {
  const body = "Resolves #13, closes acme/plans#1, closes acme/secret#2, closes #99 and closes #1.";
  const hub = await straying({ body });
  hub.pulls[0].head.ref = "claude/issue-14-20300101";
  hub.repositories["acme/plans"] = "public";
  hub.issue("lead", NARROW, { linkedTo: 1 });
  for (const number of [13, 14]) hub.issue("gone", NARROW, { number });
  hub.issue("lead", WIDE, { number: 1, repository: "acme/plans" });
  const report = await judged(hub);
  expect([report.verdict, tasksIn(report), hub.count(/graphql/)]).toEqual([
    "pass",
    "#12 + #14 + #13 + acme/plans#1",
    1,
  ]);
  expect(report.notes.filter((note) => note.includes("cannot read")).map((note) => note.split(" ")[1])).toEqual([
    "acme/secret#2",
    "#99",
  ]);
});

test("a private issue's text is kept out of a public repository's report", async () => {
  const hub = await straying({ body: "Fixes acme/plans#1" });
  hub.repositories = { "acme/billing": "public", "acme/plans": "private" };
  hub.issue("lead", "- [ ] Buy the rival", { number: 1, repository: "acme/plans" });
  expect(JSON.stringify(await judged(hub))).toMatch(/^(?!.*rival).*acme\/plans#1 is private/);
});

const answering = (body) => () => ({
  status: 200,
  headers: { "content-type": "application/json" },
  body: Buffer.from(JSON.stringify(body)),
});

test.each([
  ["the token may not read issues", (hub) => (hub.grants = ["contents: read", "pull-requests: read"]), "issues: read"],
  [
    "the rate limit is spent",
    (hub) => hub.fail(/graphql/, answering({ errors: [{ type: "RATE_LIMITED", message: "Spent" }] })),
    "rate limit",
  ],
  ["a proxy answers", (hub) => hub.fail(/graphql/, "a proxy's login page"), "Run it again"],
  ["the editor's access cannot be read", (hub) => hub.fail(/permission/, "a spent rate limit"), "rate limit"],
])("there is no pass where %s", async (_, spoil, fix) => {
  const hub = await straying();
  hub.issue("lead", WIDE, { linkedTo: 1 });
  spoil(hub);
  expect(await judged(hub)).toMatchObject({
    verdict: "error",
    findings: [{ rule: "evidence-incomplete", fix: expect.stringContaining(fix) }],
  });
});

test("a change that the policy skips costs no query", async () => {
  const hub = await straying({ body: "Fixes #12" }, `${OPTIONAL}governs:\n  labels: [agent]\n`);
  expect([(await judged(hub)).verdict, hub.count(/graphql/)]).toEqual(["skipped", 0]);
});

test("the audit takes the issue as it was at the merge, which closed it", async () => {
  const hub = await straying({ body: "Fixes #12" });
  const issue = hub.issue("lead", NARROW);
  issue.closedAt = hub.merge(hub.pulls[0]).merged_at;
  hub.editIssue(issue, "lead", WIDE);
  const audit = await auditOn(hub, "--since", "2001-01-01");
  expect([linesOf(audit).at(-1), audit.changes.at(-1).trust, hub.count(/graphql/)]).toEqual([
    "#1 merge fail out-of-scope",
    "approved",
    1,
  ]);
  issue.edits[0].deletedAt = hub.now();
  expect((await auditOn(hub, "--since", "2001-01-01")).changes.at(-1).notes.join()).toContain(
    "what issue #12 said at the merge",
  );
});
