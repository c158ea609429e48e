import fs from "node:fs";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { hubWithPull, runOn, startHub } from "../support/github/index.js";
import { temporaryFolder } from "../support/repo.js";
import { audit, auditOn, busyHub, linesOf, propose, task } from "./histories.js";

const SINCE = ["--since", "2001-01-01"];
const HISTORY = [
  "commit direct-push skipped",
  "#1 merge pass",
  "#2 squash pass",
  "#3 rebase fail out-of-scope",
  "commit direct-push pass",
  "#4 squash pass",
  "#5 merge waived contract-missing",
];

describe("merged work, its branches deleted", () => {
  let hub;
  let whole;
  beforeAll(async () => {
    hub = await busyHub();
    hub.pageSize = 2;
    whole = await auditOn(hub, ...SINCE);
  });

  test("is judged on its own commits, however it was merged, across pages", () => {
    expect([whole.status, ...linesOf(whole)]).toEqual([1, ...HISTORY]);
    expect(hub.count(/^GET \/pulls\?/)).toBe(3);
    expect(whole.changes[2]).toMatchObject({
      trust: "sequenced",
      timeline: [{ role: "planner" }, { role: "executor" }],
    });
  });

  test("shares its fetches", () => {
    expect(hub.count(/^git connect/)).toBeLessThanOrEqual(3);
  });

  test("lists each waiver and widening with who, when and why", () => {
    expect(whole.exceptions).toMatchObject([
      { kind: "widening", change: "#4", by: ["lead"], at: hub.reviews[0].item.submitted_at, why: "Remind, with docs" },
      { kind: "waiver", change: "#5", by: ["owner"], at: hub.comments[0].item.created_at, why: "the site is down" },
    ]);
    expect(whole.exceptions[0].what.join()).toContain("docs/**");
    expect(whole.totals.byAuthor).toContainEqual({ name: "claude[bot]", changes: 1, failed: 1 });
  });

  test("can be asked for by its number", async () => {
    expect(linesOf(await auditOn(hub, "--pr", "3"))).toEqual([HISTORY[3]]);
    expect(linesOf(await audit(temporaryFolder(), ["--pr", "acme/billing#4"], hub.terminalEnv))).toEqual([HISTORY[5]]);
  });

  test("since a date leaves out what was merged before it, and reads no further back", async () => {
    const before = hub.count(/^GET \/pulls\?/);
    expect(linesOf(await auditOn(hub, "--since", hub.pulls[4].merged_at))).toEqual(HISTORY.slice(-1));
    expect(hub.count(/^GET \/pulls\?/)).toBe(before + 1);
  });

  test("in shards gives the same report", async () => {
    const parts = temporaryFolder();
    for (const index of "12") await auditOn(hub, ...SINCE, `--shard=${index}/2`, "--out-dir", path.join(parts, index));
    expect((await audit(parts, ["merge", "."])).stdout).toBe(whole.stdout);
  });

  test("opens from a report that has no keys for acceptances", async () => {
    const folder = temporaryFolder();
    const without = (key, value) => (["acceptances", "acceptedAt"].includes(key) ? undefined : value);
    fs.writeFileSync(path.join(folder, "audit.json"), JSON.stringify(JSON.parse(whole.stdout), without));
    expect((await audit(folder, ["merge", "."])).exceptions).toEqual(whole.exceptions);
  });

  test("in the Action is red only with fail-on-violation, and leaves every report", async () => {
    const run = (event, inputs) => runOn(hub, { event, payload: {}, inputs: { since: SINCE[1], ...inputs } });
    const { status, outputs, report, summary, commands } = await run("workflow_dispatch");
    expect([status, outputs.verdict, ...commands.map(({ name }) => name)]).toEqual([0, "fail", "warning"]);
    expect(report).toEqual(JSON.parse(whole.stdout));
    expect(summary).toContain("the site is down");
    expect(fs.readdirSync(outputs["report-folder"])).toEqual(
      ["csv", "html", "json", "md", "txt"].map((end) => `audit.${end}`),
    );
    expect((await run("schedule", { "fail-on-violation": true })).status).toBe(1);
    expect(await run("workflow_dispatch", { since: "yesterday" })).toMatchObject({
      status: 1,
      outputs: { verdict: "error" },
    });
  });
});

test("a merged pull request has the policy and the sign-offs of its day, not those that came after", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit({ ...WORK, ...STRAY }));
  hub.merge(hub.pulls[0]);
  hub.waive("lead");
  hub.origin.commit({ [POLICY]: "generated: [ops/]\n" });
  expect(linesOf(await auditOn(hub, "--pr", "1"))).toEqual(["#1 merge fail out-of-scope"]);
  expect(linesOf(await auditOn(hub, "--pr", "1", "--policy", hub.origin.path(POLICY)))).toEqual(["#1 merge pass"]);
});

test("each acceptance is listed with who, when, why and what, in every format", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit({ ...WORK, ...STRAY }));
  const first = hub.accept("lead", "-- agreed in planning");
  hub.origin.commit({ "ops/more.sh": "" });
  hub.push();
  const second = hub.accept("lead", "ops/more.sh -- needed too");
  hub.merge(hub.pulls[0], "squash");
  const folder = temporaryFolder();
  const { exceptions } = await auditOn(hub, "--pr", "1", "--out-dir", folder);
  const about = (file) => ({ kind: "acceptance", by: ["lead"], what: [expect.stringContaining(file)] });
  expect(exceptions).toMatchObject([
    { ...about("ops/deploy.sh"), at: first.created_at, why: "agreed in planning" },
    { ...about("ops/more.sh"), at: second.created_at, why: "needed too" },
  ]);
  const read = (end) => fs.readFileSync(path.join(folder, `audit.${end}`), "utf8");
  for (const end of ["txt", "md", "html"])
    expect(read(end)).toMatch(/acceptance.*lead.*2030-01-01.*agreed in planning.*ops\/deploy\.sh/s);
  expect(parse(read("csv"), { columns: true })).toMatchObject([
    { accepted_by: "lead | lead", acceptance_reason: "agreed in planning | needed too" },
  ]);
});

test("a merged pull request of an exempt author is judged only if another is known to have pushed", async () => {
  const origin = projectWith(contract(), { [POLICY]: "exempt: { authors: [ana] }" }).commit(WORK);
  const hub = await hubWithPull(origin, { author: "ana" });
  origin.commit(STRAY);
  hub.merge(hub.push(hub.pulls[0], "Copilot"));
  expect(linesOf(await auditOn(hub, "--pr", "1"))).toEqual(["#1 merge fail out-of-scope"]);
  hub.pushes = [];
  expect(linesOf(await auditOn(hub, "--pr", "1"))).toEqual(["#1 merge skipped"]);
});

test("a squashed pull request whose commits are gone has its order reported as not checkable", async () => {
  const hub = await hubWithPull(projectWith().commit(contract()).commit(WORK));
  hub.merge(hub.pulls[0], "squash").head.sha = "1".repeat(40);
  const result = await auditOn(hub, "--pr", "1");
  expect(result.changes).toMatchObject([{ verdict: "pass", change: { orderChecked: false } }]);
});

test("open pull requests that may write the same paths are listed, and an unreadable one stops no other", async () => {
  const hub = await startHub(projectWith());
  const open = (name, file, allow) =>
    propose(hub, name, (repo) => repo.commit(task(name, file, { allow })).commit({ [file]: "x" }));
  open("due", "src/due.ts", ["src/due.ts", "src/shared/**"]);
  open("mail", "src/mail.ts", ["src/mail.ts", "src/shared/mail/*.ts"]);
  open("gone", "ops/a.sh", ["ops/**"]).head.sha = "1".repeat(40);
  open("docs", "docs/a.md", ["docs/**"]);
  const result = await auditOn(hub, "--open");
  expect([result.status, ...result.changes.map(({ verdict }) => verdict)]).toEqual([
    2,
    "pass",
    "pass",
    "error",
    "pass",
  ]);
  expect(result.overlaps).toEqual([{ changes: ["#1", "#2"], paths: ["src/shared/mail/*.ts"] }]);
});

test("when the rate limit runs out, it writes what it has, marked incomplete, and fails nobody for it", async () => {
  const hub = await busyHub();
  hub.fail(/pulls\/[345]\/reviews/, "a spent rate limit");
  const result = await auditOn(hub, ...SINCE);
  expect(result).toMatchObject({ status: 2, incomplete: true, gaps: [expect.stringContaining("rate limit")] });
  expect(linesOf(result).slice(0, 2)).toEqual(HISTORY.slice(0, 2));
  expect(result.changes.filter(({ change }) => change.pullRequest > 2).map(({ verdict }) => verdict)).toEqual([
    "error",
    "error",
    "error",
  ]);

  hub.fail(/^GET \/pulls\?/, "a spent rate limit");
  expect(await auditOn(hub, ...SINCE)).toMatchObject({ status: 2, incomplete: true, changes: [] });
});

test("with no target the Action reports the default branch's contracts, with no checkout", async () => {
  const { status, report } = await runOn(await startHub(projectWith(contract())), { event: "schedule", payload: {} });
  expect([status, report.contracts]).toMatchObject([0, [{ task: "reminders", pending: ["A1"] }]]);
});
