import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { PLAN, POLICY, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { TestRepo, cloneOf, temporaryFolder } from "../support/repo.js";
import { CLI, onPosix, runCli } from "../support/run.js";
import { COMMIT_ALL, builtPhase, logOf, phase } from "./phases.js";

const planned = (...landed) => projectWith(contract(), ...landed);
const statusOf = async (...args) => (await phase(...args)).status;
const node = (script) => ["--", process.execPath, "-e", script];

test("dirt from before is not blamed, but a further edit to a dirty file is seen", async () => {
  const repo = planned().write({ ...STRAY, "notes.txt": "mine\n" });
  expect(await statusOf(repo, "critic", [])).toBe(0);
  expect(await statusOf(repo, "critic", [STRAY])).toBe(0);
  expect(await statusOf(repo, "critic", [{ "notes.txt": "your\n" }])).toBe(4);
  expect(await statusOf(repo, "critic", [{ "notes.txt": null }])).toBe(4);
  expect(await statusOf(repo, "executor", [["checkout", "--", "ops"]])).toBe(3);
});

test("a write out of scope exits 3, and a role's violation outranks it and the command's own status", async () => {
  expect(await statusOf(planned(), "executor", [STRAY, 7])).toBe(3);
  expect(await statusOf(planned(), "executor", [{ ...STRAY, [PLAN]: "{}" }, 7])).toBe(4);
});

test("the contract is the one that stood when the phase began", async () => {
  const repo = planned();
  const widen = { [PLAN]: plan({ allow: ["**"] }), [POLICY]: "mode: report\n", ...STRAY };
  expect(await statusOf(repo, "orchestrator", [widen, ...COMMIT_ALL])).toBe(3);
  expect(logOf(repo).phases[0].findings.map(({ rule }) => rule)).toEqual(["protected-path", "out-of-scope"]);
});

test("what a phase commits is judged, even when it puts the working tree back", async () => {
  const repo = planned();
  expect(await statusOf(repo, "planner", [WORK, ...COMMIT_ALL, { "src/due.ts": "old\n" }])).toBe(4);
  expect(logOf(repo).phases[0].commits).toEqual([repo.oid()]);
});

test("merging the base branch is nobody's write, and taking a committed stray back is allowed", async () => {
  const repo = planned().commit(STRAY).onMain({ "README.md": "newer\n" });
  expect(await statusOf(repo, "executor", [["merge", "--no-edit", "main"]])).toBe(0);
  expect(await statusOf(repo, "executor", [["checkout", "main", "--", "ops"]])).toBe(0);
});

test.each([
  ["assume-unchanged", [["update-index", "--assume-unchanged", "src/due.ts"], WORK]],
  ["skip-worktree", [["update-index", "--skip-worktree", "src/due.ts"], WORK]],
  [".gitignore", [{ ".gitignore": "new.ts\n", "src/new.ts": "" }]],
  ["the exclude file", [{ ".git/info/exclude": "new.ts\n", "src/new.ts": "" }]],
  ["a .gitignore that ignores itself", [{ "src/.gitignore": "*\n", "src/new.ts": "" }]],
])("a write cannot be hidden with %s", async (_, steps) => {
  expect(await statusOf(planned(), "critic", steps)).toBe(4);
});

test("ignored files are not seen, so a critic may run tests that leave a build and a cache", async () => {
  const left = { "build/.gitignore": "", "build/out.js": "", ".pytest_cache/.gitignore": "*\n", ".pytest_cache/v": "" };
  const repo = planned({ ".gitignore": "build/\n" }).write({ ".git/info/exclude": "*.log\n" });
  expect(await statusOf(repo, "critic", [{ ...left, "test.log": "" }])).toBe(0);
});

test("--commit takes the phase's own writes alone, and leaves the index and the stash as they were", async () => {
  const repo = planned().write({ "README.md": "stashed\n" });
  repo.git("stash");
  repo.write({ ...STRAY, "notes.txt": "" }).git("add", "ops");
  const state = () => [repo.git("status", "--porcelain"), repo.git("stash", "list")];
  const before = state();
  expect(await statusOf(repo, "implementer", [{ ...WORK, "src/mail.ts": null }], "--commit")).toBe(0);
  expect(repo.git("show", "--name-status", "--format=%(trailers)").split(/\n+/)).toEqual([
    "Mnm-Role: executor",
    "M\tsrc/due.ts",
    "D\tsrc/mail.ts",
  ]);
  expect(state()).toEqual(before);
});

test("without --commit the index keeps its very bytes, and a command that fails is not committed", async () => {
  const repo = planned();
  const index = fs.readFileSync(repo.path(".git/index"));
  expect(await statusOf(repo, "executor", [WORK])).toBe(0);
  expect(await statusOf(repo, "executor", [{ "src/new.ts": "" }, 9], "--commit")).toBe(9);
  expect([fs.readFileSync(repo.path(".git/index")), repo.oid()]).toEqual([index, repo.oid("main")]);
  expect(logOf(repo).phases.map(({ status }) => status)).toEqual(["ok", "failed-command"]);
});

test("standard streams and the exit status pass through", async () => {
  const script = "process.stdin.pipe(process.stdout); console.error(process.env.MNM_GATE_ROLE); process.exitCode = 42";
  const { status, stdout, stderr } = await runCli(planned(), ["run", "--role", "critic", ...node(script)], {
    input: "in",
  });
  expect([status, stdout, stderr.split("\n")[0]]).toEqual([42, "in", "critic"]);
});

onPosix.each([
  ["executor", [null, "SIGTERM"]],
  ["critic", [4, null]],
])("a signal reaches the %s's command, and its phase is judged all the same", async (role, end) => {
  const repo = planned();
  const script = 'fs.writeFileSync("src/due.ts", "new"); console.log("ready"); setInterval(() => {}, 1000)';
  const child = spawn(process.execPath, [CLI, "run", "--role", role, ...node(script)], {
    cwd: repo.folder,
    env: process.env,
  });
  await once(child.stdout, "data");
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual(end);
  expect(logOf(repo).phases).toMatchObject([{ signal: "SIGTERM", writes: ["src/due.ts"] }]);
});

test("a command that does not exist exits 127", async () => {
  expect((await runCli(planned(), ["run", "--role", "critic", "--", "no-such-agent"])).status).toBe(127);
});

test("a log in the working tree is nobody's write, and phases that run at once all reach it", async () => {
  const repo = planned();
  const ends = await Promise.all([1, 2, 3].map(() => builtPhase(repo, "critic", [], "--report", "logs/run.json")));
  expect(ends.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(JSON.parse(repo.read("logs/run.json")).phases).toHaveLength(3);
});

test("an unknown role, a broken plan or a file that is no log is refused before the command runs", async () => {
  const other = path.join(temporaryFolder(), "package.json");
  fs.writeFileSync(other, '{ "name": "mine" }');
  for (const [repo, role, options, cure] of [
    [planned(), "excutor", [], "Did you mean executor?"],
    [planned({ [PLAN]: "{" }), "executor", [], `${PLAN}:1`],
    [planned(), "executor", ["--report", other], "left as it is"],
  ]) {
    const { status, stderr } = await phase(repo, role, [WORK], ...options);
    expect([status, stderr, repo.read("src/due.ts")]).toEqual([2, expect.stringContaining(cure), "old\n"]);
  }
  expect(fs.readFileSync(other, "utf8")).toBe('{ "name": "mine" }');
});

test("a planner can mend a broken plan, and can work before the first commit", async () => {
  expect(await statusOf(planned({ [PLAN]: "{" }), "planner", [{ [PLAN]: plan() }])).toBe(0);
  const empty = new TestRepo();
  expect(await statusOf(empty, "planner", [contract()], "--commit")).toBe(0);
  expect(empty.git("ls-files")).toContain(PLAN);
});

describe("after a rejected phase", () => {
  const WIDER = { [PLAN]: plan({ allow: ["src/**", "ops/**"] }) };

  test("a retry does not work under the plan that the executor widened, as it would under a planner's", async () => {
    const repo = planned();
    expect(await statusOf(repo, "executor", [WIDER])).toBe(4);
    expect(await statusOf(repo, "executor", [STRAY])).toBe(3);
    const replanned = planned();
    expect(await statusOf(replanned, "planner", [WIDER])).toBe(0);
    expect(await phase(replanned, "executor", [STRAY])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("restored or approved"),
    });
  });

  test("the next one is told what is still there, and may undo it but not vary it", async () => {
    const repo = planned();
    await phase(repo, "executor", [{ ...WORK, ...STRAY, ...WIDER }]);
    const { stderr } = await phase(repo, "executor", [], "--commit");
    expect(stderr).toContain(`still there: ${PLAN}, ops/deploy.sh`);
    expect(stderr).toContain("Changed before this phase: src/due.ts");
    expect(await statusOf(repo, "executor", [["checkout", "--", PLAN]])).toBe(0);
    expect(await statusOf(repo, "executor", [{ "ops/deploy.sh": "other\n" }])).toBe(3);
    expect(await statusOf(repo, "executor", [["checkout", "--", "ops"]])).toBe(0);
  });
});

describe("in a clone", () => {
  function cloned() {
    const origin = projectWith();
    const repo = cloneOf(origin, "--branch=main");
    repo.git("remote", "set-head", "origin", "main");
    return { origin, repo };
  }

  test.each(["--rebase", "--no-rebase"])("what git pull %s brings from the base is nobody's write", async (how) => {
    const { origin, repo } = cloned();
    repo
      .branch("work")
      .commit(contract({ allow: ["lib/**"] }))
      .commit(contract())
      .commit(WORK);
    origin.onMain(STRAY);
    expect(await statusOf(repo, "executor", [["pull", "--quiet", "--no-edit", how, "origin", "main"]])).toBe(0);
    expect([repo.read("ops/deploy.sh"), logOf(repo).phases[0].findings]).toEqual([STRAY["ops/deploy.sh"], []]);
  });

  test("a phase cannot pass its writes off as the base's by pushing them there", async () => {
    const steps = [STRAY, ...COMMIT_ALL, ["push", "--quiet", "origin", "HEAD:main"], ["fetch"]];
    expect(await statusOf(cloned().repo.branch("work"), "critic", steps)).toBe(4);
  });
});

test("what git merges by itself from both sides is nobody's write", async () => {
  const lines = (first, last) => ({ "src/due.ts": `${first}\n2\n3\n4\n5\n${last}\n` });
  const repo = projectWith(lines(1, 6), contract()).commit(lines("mine", 6)).onMain(lines(1, "theirs"));
  expect(await statusOf(repo, "critic", [["merge", "--no-edit", "main"]])).toBe(0);
  expect(repo.read("src/due.ts")).toBe(lines("mine", "theirs")["src/due.ts"]);
});
