// What a lead reads off an audit of a real history.
import { POLICY, STRAY, WORK, PLAN, PROJECT, contract, plan, projectWith } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { audit, linesOf, task } from "./histories.js";

const range = (repo, text, env) => audit(repo, ["--range", text], env);
const commitAs = (repo, author, files, ...trailers) => {
  repo
    .commit(files, ...trailers)
    .git("commit", "--quiet", "--amend", "--no-edit", `--author=${author} <x@example.com>`);
  return repo;
};

test("a merge is credited to who wrote it, and its findings and roles say which commit, who and when", async () => {
  const repo = commitAs(projectWith(), "Lead", contract());
  const stray = commitAs(repo, "Agent", STRAY).oid();
  commitAs(repo, "Agent", WORK).land();
  const [{ change, findings, timeline }] = (await range(repo, "main~1..main")).changes;
  expect(change).toMatchObject({ author: "Agent", mergedBy: "Dev" });
  expect(findings.find(({ rule }) => rule === "out-of-scope").commit).toBe(stray);
  expect(timeline).toMatchObject([
    {
      role: "planner",
      authors: ["Lead"],
      at: expect.stringMatching(/^\d{4}-.*Z$/),
      mayWrite: "planning and trace files",
    },
    { role: "executor", authors: ["Agent"], mayWrite: "product and trace files" },
  ]);
});

test("a change with no contract names its files, and a notice breaks no rule", async () => {
  const repo = projectWith({ ...WORK, ...STRAY }, contract({ touch: ["src/due.ts", "src/mail.ts"] }), {
    "src/due.ts": "newer\n",
  });
  const { changes, totals } = await range(repo, "main~3..main");
  expect(changes[0].findings).toMatchObject([{ rule: "contract-missing", paths: ["ops/deploy.sh", "src/due.ts"] }]);
  expect(changes[2].findings.map(({ severity }) => severity)).toEqual(["notice"]);
  expect(totals.byRule.map(({ name }) => name)).toEqual(["contract-missing"]);
  expect((await callCli(repo, ["audit", "--range", "main~3..main"])).stdout).toContain(
    "contract-missing: ops/deploy.sh, src/due.ts",
  );
});

test.each([
  ["Fix the fee (#12)", {}, "commit direct-push pass"],
  ["Fix the fee (#12)\n\n* Plan\n* Work", {}, "#12 squash pass"],
  ["Fix the fee (#12)", { author: "--author=Ana <ana@example.com>" }, "#12 squash pass"],
])("the commit %j with %j is %s", async (message, { author = "--reset-author" }, line) => {
  const repo = projectWith(contract(), WORK).switch("main");
  repo.git("commit", "--quiet", "--amend", "--message", message, author);
  const result = await range(repo, "main~1..main");
  expect(linesOf(result)).toEqual([line]);
  expect(result.changes[0].notes.join()).not.toMatch(/squash/i);
});

test("a squash's number is shown once, and the JSON keeps the whole subject", async () => {
  const repo = projectWith(contract()).commit({ ...WORK, ...STRAY });
  repo.land({ squash: true, message: "Fix the fee (#12)\n\n* Work" });
  for (const format of ["text", "markdown"]) {
    const { stdout } = await callCli(repo, ["audit", "--range", "main~1..main", "--format", format]);
    expect(stdout).toMatch(/#12`? Fix the fee/);
    expect(stdout).not.toMatch(/Fix the fee \S*#/);
  }
  expect((await range(repo, "main~1..main")).changes[0].change.title).toBe("Fix the fee (#12)");
});

test("strays and first-time passes count what was taken back or added to the plan, for the agent behind a person", async () => {
  const names = ["a", "b", "c", "d"];
  const tasks = Object.assign({}, ...names.map((name) => task(name, `src/${name}.ts`)));
  const repo = projectWith(
    { [POLICY]: "min-trust: declared\ngoverns: { committers: [bot@example.com], tasks: true }\n" },
    tasks,
  );
  const work = (name, ...steps) => {
    repo.branch(name, "main");
    for (const files of [...steps, { [`src/${name}.ts`]: "new\n" }])
      repo.commit(files, "Co-authored-by: Bot <bot@example.com>");
    repo.land();
  };
  work("a");
  work("b", STRAY, { "ops/deploy.sh": PROJECT["ops/deploy.sh"] });
  work("c", { ".mnm/tasks/c/plan.json": plan({ allow: ["src/c.ts", "docs/**"], map: { A1: ["src/c.ts"] } }) });
  work("d", STRAY);
  const { totals, changes } = await range(repo, "main~4..main");
  expect(changes.map(({ verdict }) => verdict)).toEqual(["pass", "pass", "pass", "fail"]);
  expect(totals.firstTime).toEqual([{ name: "Bot", changes: 4, passed: 1 }]);
  expect(totals.strays).toEqual([
    { path: "ops/deploy.sh", changes: 2, tasks: ["b", "d"] },
    { path: "docs/**", changes: 1, tasks: ["c"] },
  ]);
});

test("a task that has lain for 30 days is stale, and owes its criteria in full", async () => {
  const repo = projectWith(contract());
  const after = async (days) => {
    const SOURCE_DATE_EPOCH = String(Math.round(Date.now() / 1000) + days * 86_400);
    return (await audit(repo, [], { SOURCE_DATE_EPOCH })).contracts[0];
  };
  expect(await after(28)).toMatchObject({
    stale: false,
    owed: [{ id: "A1", text: "An overdue invoice gets a reminder." }],
  });
  expect(await after(31)).toMatchObject({ stale: true });
  repo.onMain({ [PLAN]: plan({ allow: ["**"] }) }).onMain(WORK);
  expect((await after(31)).stale).toBeUndefined();
});

test.each([
  ["https://x:secret@github.com/acme/billing.git", "acme/billing", "https://github.com/acme/billing"],
  ["git@gitlab.example.com:group/sub/billing.git", "group/sub/billing", "https://gitlab.example.com/group/sub/billing"],
  ["ssh://git@code.example.com:2222/billing", "billing", null],
  ["../billing", expect.stringMatching(/^mnm-test-/), null],
  ["https://bot:secret@[::1]/acme/billing.git", expect.stringMatching(/^mnm-test-/), null],
])("the remote %s names the repository", async (remote, name, url) => {
  const repo = projectWith();
  repo.git("remote", "add", "origin", remote);
  const { repository, madeOn, stdout } = await audit(repo, []);
  expect([repository, madeOn, stdout.includes("secret")]).toEqual([{ name, url }, "2031-01-01", false]);
});
