import fs from "node:fs";
import { DOD, PLAN, POLICY, PROJECT, STRAY, WORK, contract, dod, plan, projectWith } from "../support/contract.js";
import { TOKEN, eventOf, fetchOn, hubWithPull, judgeOn, runOn } from "../support/github/index.js";
import { importCommits, times } from "../support/history.js";
import { callCli } from "../support/in-process.js";
import { findingsOf } from "../support/judge.js";
import { TestRepo, cloneOf, temporaryFolder } from "../support/repo.js";

const honest = () => projectWith(contract()).commit(WORK);
const straying = () => projectWith(contract()).commit({ ...WORK, ...STRAY });

test("with an empty workspace an honest change passes, and only the report is left behind", async () => {
  const { status, outputs, temp, stderr } = await runOn(await hubWithPull(honest()));
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(outputs).toMatchObject({ verdict: "pass", trust: "base" });
  expect(fs.readdirSync(temp)).toEqual([expect.stringMatching(/^mnm-report-/)]);
});

test("a stray file is annotated at its first changed line, and the report says how to accept it", async () => {
  const hub = await hubWithPull(straying());
  const { status, commands, summary } = await runOn(hub);
  expect(status).toBe(1);
  expect(commands).toMatchObject([{ name: "error", properties: { file: "ops/deploy.sh", line: "2" } }]);
  expect(summary).toContain(`/mnm accept ${hub.origin.oid("pr")}`);
  expect(summary).toContain(`${hub.url}/acme/billing/blob/${hub.origin.oid("pr")}/ops/deploy.sh#L2`);
});

test("faked work is found with no checkout, in as many fetches for ten test files as for one", async () => {
  const fetchesFor = async (amount) => {
    const tests = (call) =>
      Object.fromEntries(
        times(amount, (n) => [`src/${n}.test.ts`, `${call}("a", () => { expect(a()).toBe(${n}); });`]),
      );
    const hub = await hubWithPull(
      projectWith(tests("it"), contract()).commit({ "src/due.ts": "old\n\n", ...tests("xit") }),
    );
    const skipped = times(amount, (n) => `test-weakened src/${n}.test.ts`);
    expect(findingsOf((await runOn(hub)).report, "warning")).toEqual(["criterion-hollow A1", ...skipped]);
    return hub.count(/^git fetch/);
  };
  expect(await fetchesFor(10)).toBe(await fetchesFor(1));
});

test("a shallow checkout is neither trusted nor changed", async () => {
  const hub = await hubWithPull(straying().commit({ "src/due.ts": "newer\n" }));
  const workspace = cloneOf(hub.origin, "--no-local", "--depth=1");
  const state = () => [
    workspace.git("for-each-ref"),
    workspace.git("count-objects", "-v"),
    workspace.read(".git/shallow"),
  ];
  const before = state();
  const { report } = await fetchOn(hub, { workspace: workspace.folder });
  expect(findingsOf(report)).toEqual(["out-of-scope ops/deploy.sh"]);
  expect(state()).toEqual(before);
});

test("a full checkout needs no fetch, unless the base has moved since", async () => {
  const hub = await hubWithPull(projectWith(contract({ allow: ["src/**", "ops/**"] })).commit({ ...WORK, ...STRAY }));
  const { folder: workspace } = cloneOf(hub.origin, "--no-local");
  expect((await fetchOn(hub, { workspace })).outputs.verdict).toBe("pass");
  expect(hub.count(/^git/)).toBe(0);
  hub.origin.onMain({ [PLAN]: plan() });
  expect(findingsOf((await fetchOn(hub, { workspace })).report)).toEqual(["out-of-scope ops/deploy.sh"]);
});

test("a fork's pull request is on no branch, and may call its own branch main", async () => {
  const hub = await hubWithPull(straying());
  hub.origin.switch("main").git("branch", "-D", "pr");
  hub.pulls[0].head.ref = "main";
  expect(findingsOf((await fetchOn(hub)).report)).toEqual(["out-of-scope ops/deploy.sh"]);
});

test("a SHA-256 repository is fetched, judged and audited", async () => {
  const origin = new TestRepo(temporaryFolder(), { init: false });
  origin.git("init", "--quiet", "--template=", "--initial-branch=main", "--object-format=sha256");
  origin
    .commit(PROJECT)
    .commit(contract())
    .branch("pr")
    .commit({ ...WORK, ...STRAY });
  const hub = await hubWithPull(origin);
  expect(findingsOf((await runOn(hub)).report)).toEqual(["out-of-scope ops/deploy.sh"]);
  expect((await runOn(hub, { event: "schedule", payload: {} })).report.contracts).toHaveLength(1);
});

describe("a force push", () => {
  async function forcePushed() {
    const hub = await hubWithPull(straying());
    const old = eventOf(hub.pulls[0]);
    hub.origin.git("reset", "--quiet", "--hard", "main");
    hub.origin.commit(WORK);
    hub.push();
    return { hub, old };
  }

  test("leaves the old run with the old commit, and the new run with the new", async () => {
    const { hub, old } = await forcePushed();
    const late = await fetchOn(hub, { payload: old, inputs: { comment: true } });
    expect(late.report).toMatchObject({ verdict: "fail", head: old.pull_request.head.sha });
    expect(late.report.notes[0]).toContain("has moved on");
    expect(hub.comments).toEqual([]);
    await fetchOn(hub);
    expect(hub.checkRuns).toMatchObject([
      { head_sha: old.pull_request.head.sha, conclusion: "failure" },
      { head_sha: hub.origin.oid("pr"), conclusion: "success" },
    ]);
  });

  test("whose old commit is gone gives the old run an error, not the new commit's pass", async () => {
    const { hub, old } = await forcePushed();
    hub.origin.git("reflog", "expire", "--expire=now", "--all");
    hub.origin.git("gc", "--quiet", "--prune=now");
    const { status, report } = await fetchOn(hub, { payload: old });
    expect({ status, verdict: report.verdict }).toEqual({ status: 1, verdict: "error" });
    expect(report.findings[0].fix).toContain("newest commit");
  });
});

describe("a stacked pull request", () => {
  async function stacked(planned = {}) {
    const origin = projectWith().commit({ ...contract(), ...planned });
    return hubWithPull(origin.branch("upper").commit({ ...WORK, ...STRAY }), { head: "upper", base: "pr" });
  }

  test("gets trust base only from a base whose rules require a pull request", async () => {
    const hub = await stacked();
    expect((await judgeOn(hub)).outputs.trust).toBe("sequenced");
    for (const rules of [[], ["deletion", "non_fast_forward"]]) {
      hub.rules.pr = rules;
      const { report } = await judgeOn(hub);
      expect([report.trust, report.notes[0]]).toEqual(["sequenced", expect.stringContaining("a ruleset requires")]);
    }
    hub.rules.pr.push("pull_request");
    expect((await fetchOn(hub)).outputs.trust).toBe("base");
  });

  test("takes its policy from the default branch, not from its base", async () => {
    const hub = await stacked({ [POLICY]: "rules: { out-of-scope: off }\n" });
    expect(findingsOf((await fetchOn(hub)).report)).toEqual(["out-of-scope ops/deploy.sh"]);
    hub.origin.onMain({ [POLICY]: "mode: report\n" });
    expect(await fetchOn(hub)).toMatchObject({ status: 0, report: { verdict: "fail", mode: "report" } });
  });

  test("that was retargeted is judged against its new base, even by a re-run of the old event", async () => {
    const hub = await stacked({ "README.md": "more\n" });
    const payload = eventOf(hub.pulls[0]);
    hub.pulls[0].base.ref = "main";
    const { report } = await fetchOn(hub, { payload });
    expect(report.base).toBe(hub.origin.oid("main"));
    expect(findingsOf(report)).toContain("out-of-scope README.md");
  });
});

describe("size", () => {
  function withCommits(commits, filesEach, extra = {}) {
    const origin = projectWith(contract({ map: { A1: ["src/**"] } }));
    const files = (commit) => Object.fromEntries(times(filesEach, (file) => [`src/${commit}/${file}.ts`, `${file}\n`]));
    importCommits(origin.folder, [
      { branch: "pr", from: origin.oid("main"), files: WORK },
      ...times(commits - 2, (commit) => ({ branch: "pr", files: files(commit) })),
      { branch: "pr", files: { "zz/last.txt": "stray\n", ...extra } },
    ]);
    return hubWithPull(origin);
  }

  test("of 5,000 files in 400 commits, the one stray that comes last is found with a few more fetches", async () => {
    const [small, large] = [await withCommits(3, 1), await withCommits(400, 13)];
    await fetchOn(small);
    const { report } = await fetchOn(large);
    expect(report.changedFiles).toBeGreaterThan(5_000);
    expect(report.timeline[0].commits).toBe(400);
    expect(findingsOf(report)).toEqual(["out-of-scope zz/last.txt"]);
    expect(large.count(/^[A-Z]/)).toBe(small.count(/^[A-Z]/));
    expect(large.count(/^git connect/)).toBeLessThanOrEqual(small.count(/^git connect/) + 3);
  });

  test("the number of fetches is the same for one edited stray as for three hundred", async () => {
    const fetchesFor = async (amount) => {
      const files = (text) => Object.fromEntries(times(amount, (index) => [`ops/${index}.sh`, `${index}\n${text}\n`]));
      const hub = await hubWithPull(
        projectWith({ ...contract(), ...files("old") }).commit({ ...WORK, ...files("new") }),
      );
      const { report } = await fetchOn(hub, { inputs: { "check-run": false } });
      expect(report.findings.map(({ line }) => line)).toEqual(times(amount, () => 2));
      return hub.requests.length;
    };
    expect(await fetchesFor(300)).toBe(await fetchesFor(1));
  });

  test("a small change on a long history fetches little of it", async () => {
    const origin = projectWith();
    const history = times(2_000, (index) => ({ branch: "main", files: { [`lib/${index % 50}.ts`]: `${index}\n` } }));
    importCommits(origin.folder, [
      { branch: "main", from: origin.oid("main") },
      ...history,
      { branch: "main", files: contract() },
      { branch: "pr", from: "refs/heads/main", files: WORK },
    ]);
    const hub = await hubWithPull(origin);
    expect((await fetchOn(hub)).outputs.verdict).toBe("pass");
    const whole = Number(origin.git("rev-list", "--disk-usage", "--objects", "--all"));
    expect(hub.bytesSent).toBeLessThan(whole / 10);
  });

  test("a criterion that was delivered far back is still seen as delivered", async () => {
    const map = { A1: ["src/due.ts"], A2: ["src/mail.ts"] };
    const origin = projectWith(contract({ ids: ["A1", "A2"], map }), { "src/mail.ts": "done\n" });
    importCommits(origin.folder, [
      { branch: "main", from: origin.oid("main") },
      ...times(100, (index) => ({ branch: "main", files: { "notes.txt": `${index}\n` } })),
      { branch: "pr", from: "refs/heads/main", files: WORK },
    ]);
    const { report } = await fetchOn(await hubWithPull(origin));
    expect(report).toMatchObject({ verdict: "pass", criteria: [{ status: "touched" }, { status: "delivered" }] });
  });
});

test("a merge that silently undoes the base's change is caught in the thin clone too", async () => {
  const origin = honest().onMain({ "ops/deploy.sh": "fixed\n", "src/due.ts": "theirs\n" });
  origin.merge("main", { "ops/deploy.sh": "build\ntest\nship\n", ...WORK }, "Mnm-Role: critic");
  const { report } = await fetchOn(await hubWithPull(origin));
  expect(findingsOf(report)).toEqual(
    expect.arrayContaining(["role-violation ops/deploy.sh", "out-of-scope ops/deploy.sh"]),
  );
});

describe("check --pr", () => {
  const check = (env, name = "acme/billing#1") =>
    callCli(temporaryFolder(), ["check", "--pr", name, "--format=json"], { env });

  test.each(["GITHUB_TOKEN", "GH_TOKEN"])("gives the Action's report, with %s", async (variable) => {
    const hub = await hubWithPull(straying());
    const { status, stdout } = await check({ ...hub.env, [variable]: TOKEN });
    expect(status).toBe(3);
    expect(JSON.parse(stdout)).toEqual((await fetchOn(hub)).report);
  });

  test.each([
    ["acme/billing#9", TOKEN, "Check the name"],
    ["acme/other#1", TOKEN, "Check the name"],
    ["acme/billing#1", "", "Give a valid token"],
    ["billing", TOKEN, "OWNER/REPO#NUMBER"],
  ])("%s is refused with its cure", async (name, token, cure) => {
    const hub = await hubWithPull(honest());
    const { status, stdout } = await check({ ...hub.env, GITHUB_TOKEN: token }, name);
    expect(status).toBe(2);
    expect(JSON.parse(stdout).findings[0].fix).toContain(cure);
  });
});

test("a finished task's plan is known for a leftover, however far back its work lies", async () => {
  const repo = projectWith(contract({ task: "old" }));
  const next = dod({ task: "ship", tier: "L", scope: ["ops/**"] });
  const noise = (name) => times(150, (n) => ({ branch: "main", files: { [name]: `${n}\n` } }));
  importCommits(repo.folder, [
    { branch: "main", from: repo.oid("main"), files: WORK },
    ...noise("a"),
    { branch: "main", files: { [DOD]: next } },
    ...noise("b"),
    { branch: "main", files: { [DOD]: `${next}\nMore.\n` } },
    ...noise("c"),
    { branch: "pr", from: "refs/heads/main", files: STRAY },
  ]);
  const { report } = await fetchOn(await hubWithPull(repo));
  expect(report).toMatchObject({ verdict: "pass", trust: "base" });
  expect(report.notes).toContain(`${PLAN} is an earlier task's, and is ignored until it changes.`);
});
