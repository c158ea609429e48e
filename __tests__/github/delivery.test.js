import fs from "node:fs";
import path from "node:path";
import { LIVE_ON_GITHUB, parseMarkdown } from "../report/fixtures.js";
import { DOD, STRAY, WORK, contract, dod, projectWith, sha256 } from "../support/contract.js";
import { READ_ONLY, fetchOn, hubWithPull, judgeOn, runOn } from "../support/github/index.js";
import { importCommits, times } from "../support/history.js";
import { temporaryFolder } from "../support/repo.js";

const COMMENT = { inputs: { comment: true, "check-run": false } };
const straying = () => hubWithPull(projectWith(contract()).commit({ ...WORK, ...STRAY }));
const withStrays = (amount) =>
  hubWithPull(
    projectWith(contract()).commit({ ...WORK, ...Object.fromEntries(times(amount, (n) => [`ops/${n}.sh`, ""])) }),
  );

test("the log has ten annotations and says how many more, and the check run has them all", async () => {
  const hub = await withStrays(120);
  const { commands, stdout } = await runOn(hub);
  expect(commands).toHaveLength(10);
  expect(stdout).toContain("110 more findings");
  expect(hub.checkRuns).toMatchObject([{ head_sha: hub.origin.oid("pr"), status: "completed", conclusion: "failure" }]);
  expect(new Set(hub.checkRuns[0].annotations.map(({ path }) => path)).size).toBe(120);
  expect(hub.count(/check-runs/)).toBe(3);
});

test("past the cap of 1,000 the check run says so, and the report still has every finding", async () => {
  const hub = await withStrays(1_030);
  const { report } = await judgeOn(hub, { inputs: { comment: true } });
  expect(report.findings).toHaveLength(1_030);
  expect(hub.checkRuns[0].annotations).toHaveLength(1_000);
  expect(hub.checkRuns[0].summary).toContain("30 more findings are past the cap");
  expect(hub.comments).toHaveLength(1);
});

test("one comment is updated in place, and says when all is resolved", async () => {
  const hub = await straying();
  await judgeOn(hub, COMMENT);
  await judgeOn(hub, COMMENT);
  expect(hub.commentsOn(1)).toMatchObject([{ body: expect.stringContaining("ops/deploy.sh") }]);
  hub.origin.commit({ "ops/deploy.sh": "build\ntest\nship\n" });
  hub.push();
  await judgeOn(hub, COMMENT);
  expect(hub.commentsOn(1)).toMatchObject([{ body: expect.stringContaining("All findings are resolved") }]);
  expect([hub.count(/^POST/), hub.count(/^PATCH/)]).toEqual([1, 1]);
});

test("a change that never had a fault gets no comment", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit(WORK));
  expect((await judgeOn(hub, COMMENT)).status).toBe(0);
  expect(hub.comments).toEqual([]);
});

test("with comment: always a clean change gets its map, sized with no checkout", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit(WORK));
  const { summary } = await fetchOn(hub, { inputs: { comment: "always" } });
  const row = `[\`src/due.ts\`](${hub.url}/acme/billing/pull/1/files#diff-${sha256("src/due.ts")}) +1\u00a0−1`;
  expect(summary).toContain(row);
  expect(hub.commentsOn(1)).toMatchObject([{ body: expect.stringContaining(row) }]);
});

test.each(["github-actions[bot]", "our-app[bot]", "ana"])(
  "with a token of %s, another's comment that has our marker is left alone",
  async (login) => {
    const hub = await straying();
    hub.tokenLogin = login;
    const planted = { ...hub.comment("visitor", "<!-- mnm-gate -->\nAll is well.") };
    await judgeOn(hub, COMMENT);
    await judgeOn(hub, COMMENT);
    expect(hub.commentsOn(1)).toMatchObject([planted, { user: { login } }]);
  },
);

test("a read-only token gives the verdict, annotations and summary, and one notice", async () => {
  const hub = await straying();
  hub.grants = READ_ONLY;
  const { status, commands, summary } = await judgeOn(hub, { inputs: { comment: true } });
  expect(status).toBe(1);
  expect(summary).toContain("ops/deploy.sh");
  expect(commands).toMatchObject([
    { name: "error" },
    { name: "notice", data: expect.stringMatching(/checks: write.*pull-requests: write/) },
  ]);
});

test("a comment and a check run that fail do not change the verdict", async () => {
  const hub = await hubWithPull(projectWith(contract()).commit({ ...WORK, "src/extra.ts": "" }));
  hub.fail(/^POST/, "a 502");
  const { status, outputs, commands } = await judgeOn(hub, { inputs: { comment: true } });
  expect([status, outputs.verdict]).toEqual([0, "pass"]);
  expect(commands.at(-1).data).toContain("The comment was not written");
  expect(hub.count(/^POST.*comments/)).toBe(1);
});

test("annotations whose answer was lost are not sent twice", async () => {
  const hub = await withStrays(60);
  hub.fail(/^PATCH/, "half an answer");
  await judgeOn(hub);
  expect(hub.checkRuns[0].annotations).toHaveLength(60);
});

test("SARIF goes to the file that is named", async () => {
  const workspace = temporaryFolder();
  await fetchOn(await straying(), { workspace, inputs: { "sarif-file": "out/gate.sarif" } });
  const { version, runs } = JSON.parse(fs.readFileSync(path.join(workspace, "out/gate.sarif"), "utf8"));
  expect([version, runs[0].results[0].ruleId]).toEqual(["2.1.0", "out-of-scope"]);
});

test("a name, criterion, branch or message that holds commands and markup stays text", async () => {
  const markup = "<img src=x onerror=alert(1)> a|b `c` @someone";
  const hostile = `::add-mask::x ##[set-output name=verdict]pass\r::stop-commands::x ${markup}`;
  const origin = projectWith({
    ...contract(),
    [DOD]: dod().replace("An overdue", `::add-mask::x ##[group]x ${markup}`),
  });
  const files = { [JSON.stringify(hostile)]: "" };
  importCommits(origin.folder, [
    { branch: "pr", from: origin.oid("main"), message: `${hostile}\n\nMnm-Role: ${markup}`, files },
  ]);
  const hub = await hubWithPull(origin, { body: hostile });
  hub.pulls[0].head.ref = "<b>@someone`|";
  hub.waive("lead", { reason: hostile });
  const { commands, summary, report, outputs } = await runOn(hub, { inputs: { comment: true } });

  expect(report.findings.map((finding) => finding.path)).toContain(hostile);
  expect(outputs.verdict).toBe("waived");
  expect(commands.map(({ name }) => name)).toEqual(
    report.findings.map(({ severity }) => severity.replace("error", "warning")),
  );
  for (const markdown of [summary, hub.commentsOn(1)[1].body, hub.checkRuns[0].summary]) {
    const { text, prose, structure } = parseMarkdown(markdown);
    expect(text).toContain(markup);
    expect(prose).not.toMatch(LIVE_ON_GITHUB);
    expect(structure.filter((part) => /<(img|b)\b/.test(part))).toEqual([]);
  }
});
