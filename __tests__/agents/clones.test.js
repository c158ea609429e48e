// The hook and the commands in the clones that agents get.
import { POLICY, PROJECT, WORK, anchors, contract, inFolder, projectWith } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { TestRepo, cloneOf, temporaryFolder } from "../support/repo.js";
import { CALLS, outcome, tell } from "./hook-calls.js";

const write = (file_path, more) => ({ ...CALLS.claude.tool("Write", { file_path }), ...more });
const shallow = (origin, ...options) => cloneOf(origin, "--no-local", "--depth=1", ...options);
const LATER = { "README.md": "# Later\n" };
const DENIED = /This write is denied\.[^]*out-of-scope/;

describe("a shallow clone", () => {
  test("holds the agent to the task that its branch names, with the protected files that it unlocks", async () => {
    const task = contract({ allow: ["src/**", ".github/workflows/ci.yml"] });
    const clone = shallow(projectWith(task, LATER).switch("main")).branch("reminders");
    expect(await tell(clone, write("src/due.ts"))).toMatchObject({ status: 0, stderr: "" });
    expect(await outcome(clone, write(".github/workflows/ci.yml"))).toBe("allowed");
    for (let tries = 0; tries < 2; tries++) expect(await outcome(clone, write("ops/a"))).toMatch(DENIED);
    expect(await callCli(clone, ["amend", "--allow", "ops/a", "--commit"])).toMatchObject({ status: 0 });
    expect(await outcome(clone, write("ops/a"))).toBe("allowed");
  });

  test("denies once for a task that may be finished, says why, and has the same to say at the stop", async () => {
    const clone = shallow(projectWith(contract(), WORK).switch("main"));
    clone.git("switch", "--quiet", "--detach");
    expect((await tell(clone, CALLS.claude.start())).stdout).toMatch(/lacks history.*task reminders/);
    expect(await outcome(clone, write("src/due.ts"))).toBe("allowed");
    expect(await outcome(clone, write("ops/a"))).toMatch(/denied once[^]*--unshallow[^]*same write again/);
    expect(await tell(clone, write("ops/a"))).toMatchObject({ status: 0, stderr: expect.stringContaining("history") });
    const asCritic = () => outcome(clone, write("src/due.ts"), ["--role", "critic"]);
    expect([await asCritic(), await asCritic()]).toEqual(Array(2).fill(expect.stringContaining("role-violation")));
    expect(await outcome(clone.write(WORK).write({ "src/new.ts": "" }), CALLS.claude.stop())).toBe("allowed");
    expect(await outcome(clone.write({ "ops/a": "" }), CALLS.claude.stop())).toMatch(/ops\/a[^]*lacks history/);
  });

  test("among several tasks says that it cannot tell, and holds the one that the agent starts", async () => {
    const pinned = { "test/a.js": "x", ".mnm/tasks/one/anchors.json": anchors({ "test/a.js": "x" }) };
    const clone = shallow(projectWith({ ...inFolder("one"), ...pinned }, inFolder("two")).switch("main")).branch("x");
    expect(await tell(clone, write("ops/a"))).toMatchObject({ status: 0, stderr: expect.stringContaining("history") });
    const start = ["start", "three", "--criterion", "It ships.", "--allow", "ops/", "--allow", "test/", "--commit"];
    expect(await callCli(clone, start)).toMatchObject({ status: 0 });
    expect(await outcome(clone, write("src/due.ts"))).toMatch(DENIED);
    expect(await outcome(clone, write("test/a.js"))).toMatch(/denied once/);
  });

  test("of a branch that does not reach its base still holds the agent's commits", async () => {
    const origin = projectWith().branch("reminders").commit(contract()).commit(WORK).switch("main").commit(LATER);
    const clone = shallow(origin, "--no-single-branch").switch("reminders");
    expect(await outcome(clone, write("src/due.ts"))).toBe("allowed");
    expect(await outcome(clone, write("ops/a"))).toMatch(DENIED);
    expect(await outcome(clone.commit({ "ops/a": "" }), CALLS.claude.stop())).toMatch(/would fail[^]*ops\/a/);
  });
});

describe("a single-branch clone", () => {
  const cloned = (branch, ...landed) => {
    const origin = projectWith().branch(branch);
    for (const files of landed) origin.commit(files);
    return cloneOf(origin.switch("main"), "--single-branch", "--branch", branch);
  };

  test.each([
    ["the task that it is named after", "reminders", [contract(), WORK], DENIED],
    ["a task that is surely open", "trunk", [inFolder("old"), WORK, inFolder("new")], DENIED],
    ["a task that its own work may have finished", "work", [contract(), WORK], /denied once[^]*set-branches/],
  ])("holds %s", async (_, branch, landed, said) => {
    expect(await outcome(cloned(branch, ...landed), write("ops/a"))).toMatch(said);
  });

  test("holds the task whose branch git took for the default, since the source had it checked out", async () => {
    const origin = projectWith().branch("reminders").commit(contract()).commit(WORK);
    expect(await outcome(cloneOf(origin, "--single-branch"), write("ops/a"))).toMatch(DENIED);
  });

  test("says that the task may be on a branch that it lacks", async () => {
    const said = expect.stringContaining("lacks the default branch");
    expect(await tell(cloned("work"), write("ops/a"))).toMatchObject({ status: 0, stderr: said });
  });
});

describe("another repository's folder", () => {
  function withSubmodule(files) {
    const repo = projectWith(contract());
    const library = new TestRepo().commit(PROJECT).commit(files);
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", library.folder, "vendor/a lib");
    return [repo, repo.path("vendor/a lib")];
  }

  test("a submodule answers to the project, in writes and at the stop", async () => {
    const [repo, cwd] = withSubmodule({});
    expect(await outcome(cwd, write(repo.path("src/due.ts"), { cwd }))).toBe("allowed");
    expect(await outcome(cwd, write(repo.path("ops/a"), { cwd }))).toMatch(DENIED);
    expect(await outcome(cwd, write("src/due.ts", { cwd }))).toMatch(/vendor\/a lib\/src\/due\.ts/);
    expect(await outcome(cwd, CALLS.claude.stop())).toMatch(/\.gitmodules/);
  });

  test("a submodule with a task of its own is the project only of a session that began there", async () => {
    const [repo, cwd] = withSubmodule(contract());
    expect(await outcome(cwd, write("src/due.ts", { cwd }))).toBe("allowed");
    expect(await outcome(cwd, write("src/due.ts", { cwd }), [], { CLAUDE_PROJECT_DIR: repo.folder })).toMatch(DENIED);
  });

  test("the project's files are held from an unrelated repository too", async () => {
    const repo = projectWith(contract());
    expect(await outcome(repo, write(repo.path("ops/a"), { cwd: new TestRepo().commit().folder }))).toMatch(DENIED);
  });
});

describe("a sparse checkout", () => {
  const sparse = (...landed) => cloneOf(projectWith(...landed).switch("main"), "--sparse").branch("reminders");

  test("the hook and why read the contract from git", async () => {
    const clone = sparse({ [POLICY]: "mode: enforce\n" }, contract());
    expect(await outcome(clone, write("ops/a"))).toMatch(DENIED);
    expect(await outcome(clone.write({ "src/new.ts": "" }), CALLS.claude.stop())).toBe("allowed");
    expect((await callCli(clone, ["why", "src/due.ts"])).status).toBe(0);
  });

  test.each(["brief", "doctor"])("%s names the folder to check out", async (command) => {
    const { status, stdout, stderr } = await callCli(sparse({ ".claude/settings.json": "{}" }, contract()), [command]);
    expect([status > 0, stdout + stderr]).toEqual([true, expect.stringContaining("sparse-checkout add")]);
  });

  test("start takes a folder that is left out for a folder", async () => {
    const { stdout } = await callCli(sparse(), ["start", "ship", "--criterion", "It ships.", "--allow", "ops"]);
    expect(stdout).toContain("may write: ops/\n");
  });
});

test("under safe.bareRepository=explicit, a bare repository is read only where it is named", async () => {
  const bare = cloneOf(projectWith(contract()).commit(WORK), "--bare");
  const env = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "safe.bareRepository", GIT_CONFIG_VALUE_0: "explicit" };
  const check = ["check", "--base", "main", "--head", "pr"];
  expect((await callCli(temporaryFolder(), [...check, "-C", bare.folder], { env })).status).toBe(0);
  expect((await callCli(bare, check, { env: { ...env, GIT_DIR: "." } })).status).toBe(0);
  const { status, stdout, stderr } = await callCli(bare, check, { env });
  expect([status, stdout + stderr]).toEqual([2, expect.stringContaining(`-C ${bare.folder}`)]);
});
