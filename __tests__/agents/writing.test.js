// The commands that write lose nothing, whatever git's hooks, other commands and signals do meanwhile.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DOD, PLAN, STRAY, WORK, contract, projectWith, sha256 } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { CLI, onPosix, runCli, runScript } from "../support/run.js";

const START = ["start", "due", "--criterion", "Only *late* ones.", "--allow", "src/", "--commit"];
const AMEND = ["amend", "--allow", "ops/", "--commit"];
const RUN = ["run", "--role", "executor", "--commit", "--", "sh", "-c", "echo phase > src/due.ts"];
const STARTED = ".mnm/tasks/due/dod.lock.md";

const statusOf = (repo) => repo.git("status", "--porcelain", "--untracked-files=all");
const filesOfHead = (repo) => repo.git("show", "--name-only", "--format=").split("\n");
const modeOf = (file) => fs.statSync(file).mode & 0o777;

function hook(repo, name, script) {
  repo.write({ [`.git/hooks/${name}`]: `#!/bin/sh\n${script}\n` });
  fs.chmodSync(repo.path(`.git/hooks/${name}`), 0o755);
  return repo;
}

async function must(where, args, cli = callCli) {
  const result = await cli(where, args);
  expect(result).toMatchObject({ status: 0 });
  return result.stdout;
}

/** Signals the command, or its whole process group as a terminal does, while a hook runs. Gives its exit code. */
async function interrupt(repo, args, name, signal, { group = false, when = "true" } = {}) {
  const mark = path.join(temporaryFolder(), "reached");
  hook(repo, name, `${when} || exit 0\ntouch ${mark}\nexec sleep 60`);
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd: repo.folder,
    env: { ...process.env, TMPDIR: temporaryFolder() },
    stdio: "ignore",
    detached: true,
  });
  const ended = once(child, "exit");
  while (!fs.existsSync(mark) && child.exitCode === null) await sleep(20);
  process.kill(group ? -child.pid : child.pid, signal);
  const [status] = await ended;
  repo.write({ [`.git/hooks/${name}`]: null });
  return status;
}

describe("beside other commands", () => {
  test.each([[[]], [["--commit"]]])("amends that run at once with %j keep every path", async (flags) => {
    const repo = projectWith(contract());
    const folders = ["a/", "b/", "c/"];
    await Promise.all(folders.map((folder) => must(repo, ["amend", "--allow", folder, ...flags], runCli)));
    expect(JSON.parse(repo.read(PLAN)).write_scope_allowlist).toEqual(expect.arrayContaining(folders));
    expect(statusOf(repo)).toBe(flags.length > 0 ? "" : `M ${PLAN}`);
  });

  test("a planner that is still writing its reply holds up no other command", async () => {
    const repo = projectWith(contract());
    const accepting = spawn(process.execPath, [CLI, "plan", "accept"], { cwd: repo.folder, env: process.env });
    await must(repo, AMEND, runCli);
    accepting.stdin.end(repo.read(PLAN));
    expect(await once(accepting, "exit")).toEqual([0, null]);
  });

  onPosix.each([
    [START, ""],
    [RUN, "M src/due.ts"],
  ])("%j does not undo a commit that lands meanwhile", async (args, left) => {
    const commit = "unset GIT_INDEX_FILE; echo mine > README.md; git commit -qnm Mine README.md";
    const repo = hook(projectWith(contract()), "pre-commit", commit);
    expect(await callCli(repo, args)).toMatchObject({ status: 2, stderr: expect.stringContaining("HEAD moved") });
    expect([repo.git("show", "HEAD:README.md"), statusOf(repo)]).toEqual(["mine", left]);
  });

  onPosix("it does not commit on a branch that was switched to meanwhile", async () => {
    const repo = hook(projectWith(), "commit-msg", "git branch other; git symbolic-ref HEAD refs/heads/other");
    expect((await callCli(repo, START)).status).toBe(2);
    expect([repo.oid("other"), repo.oid("pr"), statusOf(repo)]).toEqual([repo.oid("main"), repo.oid("main"), ""]);
  });

  test("a locked index leaves all as it was", async () => {
    const repo = projectWith(contract()).write({ ".git/index.lock": "" });
    const { stderr } = await callCli(repo, ["close", "reminders", "--commit"]);
    expect(stderr).toMatch(/index\.lock.*Nothing was changed/);
    expect([repo.oid(), statusOf(repo)]).toEqual([repo.oid("main"), ""]);
  });
});

describe("when interrupted", () => {
  const prepared = '[ "$1" = prepared ]';
  onPosix.each([
    ["pre-commit", "SIGTERM", {}, 143, 0],
    ["commit-msg", "SIGINT", { group: true }, 130, 0],
    ["reference-transaction", "SIGINT", { group: true, when: prepared }, 130, 0],
    ["reference-transaction", "SIGINT", { group: true, when: '[ "$1" = committed ]' }, 130, 1],
    ["post-commit", "SIGHUP", {}, 129, 1],
    ["post-commit", "SIGKILL", { group: true }, null, 1],
  ])("in %s by %s %j, only the user's own work is left staged or dirty", async (name, signal, how, status, commits) => {
    const repo = projectWith().write({ ...WORK, ...STRAY });
    repo.git("add", "src");
    const before = statusOf(repo);
    expect(await interrupt(repo, START, name, signal, how)).toBe(status);
    expect([
      statusOf(repo),
      Number(repo.git("rev-list", "--count", "main..")),
      fs.existsSync(repo.path(".mnm")),
    ]).toEqual([before, commits, commits > 0]);
    expect(fs.existsSync(repo.path(".git/mnm-gate/working-tree.lock"))).toBe(signal === "SIGKILL");
  });

  test("the lock of a command that was killed is taken over", async () => {
    const repo = projectWith();
    fs.mkdirSync(repo.path(".git/mnm-gate/working-tree.lock"), { recursive: true });
    fs.utimesSync(repo.path(".git/mnm-gate/working-tree.lock"), 1, 1);
    await must(repo, START);
  });
});

describe("git's hooks", () => {
  const FORMAT = `grep -q '[*]late' ${STARTED} || exit 0\nsed -i.old 's/[*]late[*]/_late_/' ${STARTED}; rm ${STARTED}.old`;
  const isAnchored = (repo) => repo.read(".mnm/tasks/due/anchors.json").includes(sha256(repo.read(STARTED)));

  onPosix.each([`git add ${STARTED}`, "exit 0", "exit 1"])(
    "what a formatter leaves before `%s` is hashed",
    async (end) => {
      const repo = hook(projectWith(), "pre-commit", `${FORMAT}\n${end}`);
      await must(repo, START);
      expect([repo.read(STARTED), isAnchored(repo), statusOf(repo)]).toEqual([
        expect.stringContaining("_late_"),
        true,
        "",
      ]);
    },
  );

  onPosix("amend hashes it too", async () => {
    const repo = projectWith();
    await must(repo, START);
    await must(hook(repo, "pre-commit", FORMAT), AMEND);
    expect([repo.read(STARTED), isAnchored(repo), statusOf(repo)]).toEqual([
      expect.stringContaining("_late_"),
      true,
      "",
    ]);
  });

  onPosix("one that stages everything does not get the user's work committed", async () => {
    const repo = hook(projectWith(contract()).write(STRAY), "pre-commit", "git add --all");
    await must(repo, RUN);
    expect([filesOfHead(repo), statusOf(repo)]).toEqual([["src/due.ts"], "M ops/deploy.sh"]);
  });

  onPosix("they see only these files staged, and may edit the message or commit afterwards", async () => {
    const repo = projectWith(contract()).write(WORK);
    repo.git("add", "src");
    hook(repo, "prepare-commit-msg", 'echo "Source: $2" >> "$1"');
    hook(repo, "commit-msg", 'echo "Staged: $(git diff --cached --name-only)" >> "$1"');
    await must(hook(repo, "post-commit", "rm $0 .git/hooks/*-msg; git commit -qm Afterwards"), AMEND);
    expect(repo.git("log", "-1", "--format=%(trailers)", "HEAD^")).toBe(
      `Mnm-Role: planner\nSource: message\nStaged: ${PLAN}`,
    );
    expect([filesOfHead(repo), statusOf(repo)]).toEqual([Object.keys(WORK), ""]);
  });

  onPosix("files that a hook commits itself are not taken back", async () => {
    const repo = hook(projectWith(), "pre-commit", "git commit -qnm Hooked");
    expect((await callCli(repo, START)).stderr).toContain("HEAD moved");
    expect([filesOfHead(repo), statusOf(repo)]).toEqual([expect.arrayContaining([STARTED]), ""]);
  });
});

onPosix("a commit is signed where git is told to, and is not made where that fails", async () => {
  const [repo, signer] = [projectWith(), path.join(temporaryFolder(), "gpg")];
  repo.git("config", "commit.gpgSign", "yes");
  repo.git("config", "gpg.program", signer);
  expect([(await callCli(repo, START)).status, statusOf(repo)]).toEqual([2, ""]);
  const script = "cat >/dev/null; printf '\\n[GNUPG:] SIG_CREATED \\n' >&2; echo made-up";
  fs.writeFileSync(signer, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  await must(repo, START);
  expect(repo.git("cat-file", "commit", "HEAD")).toContain("gpgsig made-up");
});

test("in a linked worktree's sub-folder, only that worktree changes", async () => {
  const [repo, linked] = [projectWith(), new TestRepo(temporaryFolder(), { init: false })];
  repo.git("worktree", "add", "-b", "linked", linked.folder);
  await must(linked.path("src"), START);
  expect([filesOfHead(linked), statusOf(linked)]).toEqual([expect.arrayContaining([STARTED]), ""]);
  expect([repo.oid(), statusOf(repo)]).toEqual([repo.oid("main"), ""]);
});

test("what a sparse checkout leaves out is not taken for missing", async () => {
  const repo = projectWith({ ...contract(), ".github/mnm-gate.yml": "mode: report\n" });
  repo.git("sparse-checkout", "set", "src");
  for (const args of [["init"], ["close", "reminders"], AMEND])
    expect((await callCli(repo, args)).stderr).toContain("not checked out");
  await must(repo, START);
  expect([repo.git("ls-files", ".mnm"), statusOf(repo)]).toEqual([expect.stringContaining(DOD), ""]);
});

describe("files", () => {
  onPosix("keep their modes, also when a write is undone", async () => {
    const repo = projectWith({ ...contract(), ".gemini/settings.json": "{}\n" });
    const files = [PLAN, ".gemini/settings.json"].map((file) => repo.path(file));
    for (const file of files) fs.chmodSync(file, 0o600);
    await must(repo, AMEND);
    await must(repo, ["init", "--agents", "gemini"]);
    expect((await callCli(hook(repo, "pre-commit", "exit 1"), ["close", "reminders", "--commit"])).status).toBe(2);
    expect([repo.read(".gemini/settings.json"), ...files.map(modeOf)]).toEqual([
      expect.stringContaining("hook"),
      0o600,
      0o600,
    ]);
  });

  test("are all taken back where a later one cannot be written", async () => {
    const repo = projectWith({ ".claude": "a file where a folder is needed\n" });
    expect((await callCli(repo, ["init", "--claude"])).stderr).toContain("Nothing was changed");
    expect([statusOf(repo), fs.existsSync(repo.path(".github"))]).toEqual(["", false]);
  });

  onPosix("are not written through a link that leads out of the repository", async () => {
    const [repo, outside] = [projectWith(), temporaryFolder()];
    for (const name of [".claude", ".plans", ".mnm"]) fs.symlinkSync(outside, repo.path(name));
    fs.symlinkSync(path.join(outside, "notes.md"), repo.path("AGENTS.md"));
    expect(await must(repo, ["init", "--claude"])).toContain(
      `skipped   AGENTS.md: a link leads out of the repository, to ${outside}`,
    );
    for (const args of [["new", "due"], START])
      expect(await callCli(repo, args)).toMatchObject({ status: 2, stderr: expect.stringContaining(outside) });
    expect(fs.readdirSync(outside)).toEqual([]);
  });

  onPosix("that baseline copies out replace none", async () => {
    const repo = projectWith().write({ "out/b.xml": "mine" });
    const script = "echo '<testsuite/>' | tee a.xml b.xml";
    const { status, stderr } = await runCli(repo, ["baseline", "--out-dir", "out", "--", "sh", "-c", script]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("overwrites nothing")]);
    expect([fs.readdirSync(repo.path("out")), repo.read("out/b.xml")]).toEqual([["b.xml"], "mine"]);
  });
});

describe("a printed line, run in a sub-folder that has files of the same names,", () => {
  const NAMES = ["a.json", "_b.json", "it's; touch RAN [1].json"];
  const filesIn = (folder, text) => Object.fromEntries(NAMES.map((name) => [folder + name, text]));

  async function follow(options) {
    const repo = projectWith({ ...contract(options), ...filesIn("", "old"), ...filesIn("src/", "old") });
    repo.write({ ...WORK, ...filesIn("", "stray"), ...filesIn("src/", "mine") });
    const { findings } = JSON.parse((await callCli(repo.path("src"), ["check", "--format", "json"])).stdout);
    const { command } = findings.find(({ rule }) => rule === "out-of-scope");
    expect((await runScript(repo.path("src"), command)).status).toBe(0);
    return repo;
  }

  onPosix("restores the root's", async () => {
    const repo = await follow({ allow: ["**", "!/*.json"] });
    expect(NAMES.map((name) => [repo.read(name), repo.read(`src/${name}`)])).toEqual(NAMES.map(() => ["old", "mine"]));
  });

  onPosix("allows the root's", async () => {
    const { write_scope_allowlist: allowed } = JSON.parse((await follow({ allow: ["src/**"] })).read(PLAN));
    expect(allowed.sort()).toEqual([...NAMES, "src/**"].sort());
  });

  onPosix("commits the contract alone", async () => {
    const repo = projectWith().write(WORK);
    await runScript(repo.path("src"), /git add .*/.exec(await must(repo.path("src"), START.slice(0, -1)))[0]);
    expect([filesOfHead(repo), statusOf(repo)]).toEqual([[".mnm/tasks/due/anchors.json", STARTED], "M src/due.ts"]);
  });
});

onPosix("lines that are printed under -C act on that worktree, and not on the current one", async () => {
  const [here, there] = [projectWith(contract({ deny: ["ops/"] })), new TestRepo(temporaryFolder(), { init: false })];
  here.git("worktree", "add", "-b", "there", there.folder);
  for (const repo of [here, there]) repo.write({ ...WORK, ...STRAY });
  const before = statusOf(here);
  const [, restore] = /Fix: (git .*)/.exec((await runCli(here, ["check", "-C", there.folder])).stdout);
  const [commit] = /git -C .*/.exec(await must(here, [...START.slice(0, -1), "-C", there.folder], runCli));
  expect((await runScript(here, `${restore}\n${commit}`)).status).toBe(0);
  expect([statusOf(here), statusOf(there)]).toEqual([before, "M src/due.ts"]);
});
