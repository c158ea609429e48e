import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { RULES } from "../../src/rules/all.ts";
import { WRITE_RULES } from "../../src/rules/at-write.ts";
import { DOD, PLAN, POLICY, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { readProjectFile } from "../support/docs.js";
import { callCli } from "../support/in-process.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { onPosix } from "../support/run.js";

const planned = (...landed) => projectWith(contract(), ...landed);

/** "allowed", or the reason for the denial. An allowed call prints nothing, so that the user's own prompts stay. */
async function ask(repo, call, role, env) {
  const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd: repo.folder, ...call });
  const { status, stdout, stderr } = await callCli(repo, ["hook", ...(role ? ["--role", role] : [])], { input, env });
  expect([status, stdout]).toEqual([stderr === "" ? 0 : 2, ""]);
  return stderr || "allowed";
}
const write = (repo, file, role, more) =>
  ask(
    repo,
    { tool_name: "Write", tool_input: { file_path: repo.folder + path.sep + file, content: "x" }, ...more },
    role,
  );
const stop = (repo, role, more) => ask(repo, { hook_event_name: "Stop", stop_hook_active: false, ...more }, role);

describe("before a write", () => {
  const repo = planned({ ".gitignore": "build/\n" });

  test.each([
    ["executor", "src/new/deep.ts", "allowed"],
    ["executor", "build/out.js", "allowed"],
    ["executor", "ops/deploy.sh", "out-of-scope"],
    ["executor", "src/../ops/deploy.sh", "out-of-scope"],
    ["executor", "../outside.ts", "outside the repository"],
    ["executor", ".git/hooks/pre-push", "git's own folder"],
    ["executor", ".github/workflows/ci.yml", "protected-path"],
    ["executor", PLAN, "role-violation"],
    ["planner", PLAN, "allowed"],
    ["planner", "src/due.ts", "role-violation"],
    ["test-author", "test/due.test.ts", "allowed"],
    ["critic", "src/due.ts", "role-violation"],
    ["orchestrator", "ops/deploy.sh", "out-of-scope"],
    ["excutor", "src/due.ts", "Did you mean executor?"],
    [undefined, "src/due.ts", "allowed"],
    [undefined, PLAN, "allowed"],
    [undefined, "ops/deploy.sh", "out-of-scope"],
  ])("%s and %s: %s", async (role, file, answer) => {
    expect(await write(repo, file, role)).toContain(answer);
  });

  test.each([
    ["mnm-planner", "role-violation"],
    ["plugin:mnm-critic", "role-violation"],
    ["team:reviewer", "role-violation"],
    ["mnm-executor", "allowed"],
    ["general-purpose", "allowed"],
  ])("with no --role, the agent type %s decides", async (agent_type, answer) => {
    expect(await write(repo, "src/due.ts", undefined, { agent_type })).toContain(answer);
  });

  test("inside a guarded phase, the phase's role decides", async () => {
    const call = { tool_name: "Edit", tool_input: { file_path: repo.path("src/due.ts") } };
    expect(await ask(repo, call, undefined, { MNM_GATE_ROLE: "critic" })).toContain("role-violation");
  });

  const patch = (line) => `*** Begin Patch\n*** Update File: src/due.ts\n${line}\n*** End Patch`;
  test.each([
    ["Edit", { file_path: "ops/a" }],
    ["MultiEdit", { file_path: "ops/a", edits: [] }],
    ["NotebookEdit", { notebook_path: "ops/a" }],
    ...["Add File", "Update File", "Delete File", "Move to"].map((verb) => [
      "apply_patch",
      { command: patch(`*** ${verb}: ops/a`) },
    ]),
    ["Bash", { command: `apply_patch <<'EOF'\n${patch("*** Add File: ops/a")}\nEOF` }],
  ])("%s with %j is held too", async (tool_name, tool_input) => {
    expect(await ask(repo, { tool_name, tool_input }, "executor")).toMatch(/out-of-scope[^]*ops\/a\n[^]*Fix: /);
  });

  test("reading is never restricted, and only the orchestrator starts other agents", async () => {
    expect(await ask(repo, { tool_name: "Read", tool_input: { file_path: "ops/a" } }, "critic")).toBe("allowed");
    const start = (role, tool_name) => ask(repo, { tool_name, tool_input: {} }, role);
    expect([await start("orchestrator", "Task"), await start(undefined, "Agent")]).toEqual(["allowed", "allowed"]);
    for (const role of ["planner", "executor", "critic"])
      expect(await start(role, "Agent")).toContain("only the orchestrator");
  });

  test.each(["", "{", "[]", '{ "tool_name": "Write", "tool_input": {} }'])("the input %j is denied", async (input) => {
    expect(await callCli(repo, ["hook"], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("cannot be read"),
    });
  });
});

onPosix("a symlink is no way out of the scope, even one whose target does not exist yet", async () => {
  const repo = planned();
  const links = {
    folder: "../ops",
    file: `../${PLAN}`,
    dangling: "../ops/new.sh",
    away: temporaryFolder(),
    loop: "loop",
  };
  for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, repo.path(`src/${name}`));
  for (const file of ["folder/deploy.sh", "folder/../README.md", "file", "dangling", "away/x", "loop"]) {
    expect(await write(repo, `src/${file}`, "executor")).not.toBe("allowed");
  }
});

test("a contract that is not committed yet holds, and an uncommitted widening of a frozen one does not", async () => {
  expect(await write(projectWith().write(contract()), "ops/a", "executor")).toContain("out-of-scope");
  const widened = planned()
    .commit(WORK)
    .write({ [PLAN]: plan({ allow: ["**"] }) });
  expect(await write(widened, "ops/a", "executor")).toContain("out-of-scope");
});

test("what an earlier call worked out is dropped when a commit, the base, the branch or a contract's file changes", async () => {
  const task = (name) => contract({ folder: `.mnm/tasks/${name}`, task: name, allow: [`${name}/**`] });
  const repo = projectWith({ ...task("ops"), ...task("pr") });
  const mayWriteOps = async () => {
    const [first, second] = [await write(repo, "ops/a", "executor"), await write(repo, "ops/a", "executor")];
    expect(second).toBe(first);
    return first === "allowed";
  };
  expect(await mayWriteOps()).toBe(false);
  repo.git("branch", "--move", "ops");
  expect(await mayWriteOps()).toBe(true);
  repo.onMain({ [POLICY]: "mode: enforce\nroles:\n  executor: { deny: [ops/a] }\n" });
  expect(await mayWriteOps()).toBe(false);
  repo.onMain({ [POLICY]: null });
  expect(await mayWriteOps()).toBe(true);
  repo.write({ ".mnm/tasks/ops/anchors.json": "{" });
  expect(await mayWriteOps()).toBe(false);
  repo.write({ ".mnm/tasks/ops/anchors.json": null });
  expect(await mayWriteOps()).toBe(true);
  repo.write(contract({ folder: ".mnm/tasks/other", task: "ops", deny: ["ops/"] }));
  expect(await mayWriteOps()).toBe(false);
  repo.write({ ".mnm/tasks/other": null });
  expect(await mayWriteOps()).toBe(true);
  repo.commit({}, "Mnm-Task: pr");
  expect(await mayWriteOps()).toBe(false);
  repo.write({ ".git/mnm-gate/hook.json": "{" });
  expect(await mayWriteOps()).toBe(false);
});

test("what an earlier call worked out is dropped when packed refs or a worktree's own HEAD move", async () => {
  const repo = projectWith().commit(contract()).switch("main");
  const tree = new TestRepo(temporaryFolder(), { init: false });
  repo.git("worktree", "add", "--quiet", "--detach", tree.folder, "pr");
  repo.git("pack-refs", "--all");
  expect(await write(tree, "ops/a")).toContain("out-of-scope");
  tree.git("switch", "--quiet", "--detach", "main");
  expect(await write(tree, "ops/a")).toBe("allowed");
  repo.commit(contract()).git("pack-refs", "--all");
  expect(await write(tree, "ops/a")).toContain("out-of-scope");
});

test.each([
  [".gitignore", "/ops/**/*.LOG\r\n*.log\r\n"],
  ["ops/.gitignore", "\uFEFF[a-c].lo?\n"],
  [".git/info/exclude", "ops/\n"],
  [".git/mine", "*\n"],
])("a file that %s ignores needs no scope, even when the contract is remembered", async (list, lines) => {
  const repo = planned();
  repo.git("config", "core.excludesFile", repo.path(".git/mine"));
  for (let call = 0; call < 2; call++) expect(await write(repo, "ops/a.log")).toContain("out-of-scope");
  expect(await write(repo.write({ [list]: lines }), "ops/a.log")).toBe("allowed");
});

test("the hook loads every rule that can judge a write, in the reports' order", () => {
  expect(WRITE_RULES).toEqual(RULES.filter(({ judgeWrite }) => judgeWrite));
});

test("a lockfile follows its manifest, and a test author's file must be new, whatever was worked out before", async () => {
  const repo = projectWith({ ...contract({ allow: ["package.json"] }), "test/old.test.ts": "" });
  expect(await write(repo, "package.json", "executor")).toBe("allowed");
  expect(await write(repo, "test/old.test.ts", "test-author")).toContain("out-of-scope");
  expect(await write(repo, "package-lock.json", "executor")).toContain("out-of-scope");
  expect(await write(repo.write({ "package.json": "{}" }), "package-lock.json", "executor")).toBe("allowed");
});

test("a broken plan denies product files at its line, and still lets the planner mend it", async () => {
  const repo = planned({ [PLAN]: "{" });
  expect(await write(repo, "src/due.ts", "executor")).toContain(`${PLAN}:1`);
  expect(await write(repo, PLAN, "planner")).toBe("allowed");
});

test("with no contract only roles hold, and in report mode nothing is denied", async () => {
  expect(await write(projectWith(), "ops/a")).toBe("allowed");
  expect(await write(projectWith(), "ops/a", "planner")).toContain("role-violation");
  expect(await write(planned({ [POLICY]: "mode: report\n" }), "ops/a", "executor")).toBe("allowed");
});

describe("at the stop", () => {
  test("a warning of faked work is told once, and an error at every stop", async () => {
    const hollow = { "src/due.ts": "old // done\n" };
    const warned = planned().write(hollow);
    expect(await stop(warned)).toMatch(/would warn of[^]*warning criterion-hollow/);
    expect(await stop(warned)).toBe("allowed");
    const strict = planned({ [POLICY]: "rules:\n  criterion-hollow: error\n" }).write(hollow);
    for (let turn = 0; turn < 2; turn++) expect(await stop(strict)).toContain("error criterion-hollow");
  });

  test("faked work is told before a stray write, and with no contract too", async () => {
    const stub = { "src/due.ts": "export function due() {\n  // TODO: implement\n  return 0;\n}\nrun();\n" };
    expect(await stop(planned().write({ ...stub, ...STRAY }))).toMatch(/warning code-faked[^]*error out-of-scope/);
    const free = projectWith().write(stub);
    expect(await stop(free)).toContain("warning code-faked");
    expect(await stop(free)).toBe("allowed");
  });

  test("what a shell wrote out of scope sends the agent back, once", async () => {
    const repo = planned().write({ ...WORK, ...STRAY });
    expect(await stop(repo)).toMatch(/out-of-scope[^]*ops\/deploy\.sh/);
    expect(await stop(repo, undefined, { stop_hook_active: true })).toBe("allowed");
  });

  test("honest or unfinished work may stop, and a write outside the session's role may not", async () => {
    const repo = planned().write({ "src/mail.ts": "new\n" });
    expect(await stop(repo, "executor")).toBe("allowed");
    expect(await stop(repo, "critic")).toContain("role-violation");
    expect(await stop(repo.write({ [DOD]: `${repo.read(DOD)}\nMore.\n` }))).toContain("contract-amended");
  });
});

test("the pre-commit framework's hook judges the commit that is pushed, and lets unfinished work through", async () => {
  const [{ entry, stages }] = parse(readProjectFile(".pre-commit-hooks.yaml"));
  const repo = planned().commit({ "src/mail.ts": "new\n" }).commit(STRAY);
  const push = (to) =>
    callCli(repo, entry.split(" ").slice(1), { env: { PRE_COMMIT: "1", PRE_COMMIT_TO_REF: repo.oid(to) } });
  expect([stages, (await push("HEAD~1")).status]).toEqual([["pre-push"], 0]);
  expect(await push("HEAD")).toMatchObject({ status: 3, stdout: expect.stringContaining("SKIP=mnm-gate") });
});

test("as git's own pre-push hook, it judges the branches that are pushed and not the one checked out", async () => {
  const repo = planned().commit(STRAY).switch("main");
  const [stray, none] = [repo.oid("pr"), "0".repeat(40)];
  const push = async (line) => (await callCli(repo, ["pre-push"], { input: `${line} ${none}\n` })).status;
  expect(await push(`refs/heads/pr ${stray} refs/heads/pr`)).toBe(3);
  expect([await push(`(delete) ${none} refs/heads/pr`), await push(`v1 ${stray} refs/tags/v1`)]).toEqual([0, 0]);
});

test("a file in another worktree is judged by that worktree's contract", async () => {
  const repo = projectWith({ ".gitignore": "trees/\n" }).commit(contract()).switch("main");
  repo.git("worktree", "add", "--quiet", "trees/pr", "pr");
  expect(await write(repo, "trees/pr/src/due.ts", "executor")).toBe("allowed");
  expect(await write(repo, `trees/pr/${PLAN}`, "executor")).toContain("role-violation");
  expect(await write(repo, "trees/pr/ops/a")).toContain("out-of-scope");
});

test("a finished task holds only where it is asked for, and the denial says how to start another", async () => {
  const task = (name) => contract({ folder: `.mnm/tasks/${name}`, task: name, allow: [name], map: { A1: [name] } });
  const repo = projectWith(contract(), WORK, task("mail"), { mail: "" }, task("tax"), { tax: "" });
  expect(await write(repo.branch("fix/mail"), "src/due.ts", "executor")).toBe("allowed");
  repo.commit({ tax: "more" }, "Mnm-Task: tax");
  expect(await write(repo, "tax", "executor")).toBe("allowed");
  expect(await write(repo, "src/due.ts", "executor")).toMatch(/The task tax is finished.*mnm-gate start TASK/);
});

test("an exempt file may be written for as long as the check would skip the change", async () => {
  const repo = planned({ [POLICY]: 'exempt: { paths: ["docs/**"] }\n' });
  expect(await write(repo, "docs/a.md")).toBe("allowed");
  expect(await stop(repo.write({ "docs/a.md": "" }))).toBe("allowed");
  repo.commit(WORK);
  expect(await write(repo, "src/due.ts")).toBe("allowed");
  expect(await write(repo, "docs/a.md")).toContain("out-of-scope");
  expect(await stop(repo)).toContain("out-of-scope");
});

test("with no contract, a role is stopped by a protected file that a shell wrote", async () => {
  const repo = projectWith().write({ ".github/workflows/ci.yml": "" });
  expect(await stop(repo, "executor")).toContain("protected-path");
  expect(await stop(repo)).toBe("allowed");
});
