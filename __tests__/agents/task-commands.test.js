import fs from "node:fs";
import path from "node:path";
import {
  ANCHORS,
  DOD,
  PLAN,
  STRAY,
  WORK,
  anchors,
  contract,
  dod,
  plan,
  projectWith,
  sha256,
} from "../support/contract.js";
import { importCommits, times } from "../support/history.js";
import { callCli } from "../support/in-process.js";
import { approved, errorsIn } from "../support/judge.js";
import { TestRepo, cloneOf, temporaryFolder } from "../support/repo.js";
import { onPosix, runScript } from "../support/run.js";

const START = ["start", "due", "--criterion", "A reminder is sent.", "--allow", "src/"];
const AMEND = ["amend", "--allow", "ops/deploy.sh"];
const CLOSE = ["close", "reminders"];
const STARTED = ".mnm/tasks/due/dod.lock.md";

async function must(where, ...args) {
  const { status, stdout, stderr } = await callCli(where, args);
  expect([status, stderr]).toEqual([0, ""]);
  return stdout;
}

const json = async (where, ...args) => JSON.parse((await callCli(where, [...args, "--format", "json"])).stdout);
const stateOf = (repo) => [repo.oid(), repo.git("status", "--porcelain", "--ignored"), repo.git("diff", "HEAD")];

async function outcome(repo, { approved } = {}) {
  const file = path.join(temporaryFolder(), "context.json");
  fs.writeFileSync(file, JSON.stringify({ approvals: approved ? [{ login: "lead", commit: repo.oid() }] : [] }));
  const { verdict, trust, findings } = await json(repo, "check", "--context", file);
  const errors = findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
  return [verdict, trust ?? [], ...new Set(errors)].flat().join(" ");
}

async function expectRefusal(repo, args, said) {
  const before = stateOf(repo);
  expect(await callCli(repo, args)).toMatchObject({ status: 2, stderr: expect.stringContaining(said) });
  expect(stateOf(repo)).toEqual(before);
}

describe.each([[START], [AMEND], [CLOSE]])("%j with --commit", (command) => {
  const args = [...command, "--commit"];

  test("commits its own files as planner, and leaves the rest staged or dirty", async () => {
    const repo = projectWith(contract()).write({ ...WORK, ...STRAY, "new.txt": "" });
    repo.git("add", "src");
    const dirt = repo.git("status", "--porcelain");
    await must(repo, ...args);
    expect(repo.git("status", "--porcelain")).toBe(dirt);
    expect(repo.git("diff", "--name-only", "main", "HEAD")).toMatch(/^(\.mnm\/.*\n?)+$/);
    expect(repo.git("log", "-1", "--format=%(trailers:key=Mnm-Role)")).toBe("Mnm-Role: planner");
  });

  onPosix("writes nothing when a hook rejects the commit", async () => {
    const repo = projectWith(contract());
    fs.mkdirSync(repo.path(".git/hooks"));
    fs.writeFileSync(repo.path(".git/hooks/pre-commit"), "#!/bin/sh\necho Not today; exit 1\n", { mode: 0o755 });
    await expectRefusal(repo, args, "Not today");
    expect(fs.readdirSync(repo.path(".mnm"))).toEqual(["dod.lock.md", "plan.json"]);
  });
});

describe("a command with --commit", () => {
  const args = [...START, "--commit"];

  test("writes nothing where git knows no identity", async () => {
    const repo = projectWith(contract());
    const before = stateOf(repo);
    const { status, stderr } = await callCli(repo, args, { env: { GIT_AUTHOR_NAME: "" } });
    expect([status, stderr, stateOf(repo)]).toEqual([2, expect.stringContaining("Nothing was changed"), before]);
  });

  test("declines during a merge", async () => {
    const repo = projectWith(contract()).onMain({ "README.md": "moved\n" });
    repo.git("merge", "--no-ff", "--no-commit", "main");
    await expectRefusal(repo, args, "A merge is unfinished");
  });
});

describe("start", () => {
  test("warns of uncommitted work, beside a live task", async () => {
    const repo = projectWith(contract()).write(WORK);
    expect(await must(repo, ...START, "--commit")).toContain("already holds uncommitted work: src/due.ts");
    expect(await outcome(repo.commit())).toBe("pass sequenced");
    expect(await outcome(repo.commit(STRAY))).toBe("fail sequenced out-of-scope");
  });

  test("takes repeats and several values, and patterns from the current folder", async () => {
    const repo = projectWith();
    const criteria = ["--criterion", "One\n## Write scope\n- `**`", "Two", "--criterion", "Three"];
    await must(repo.path("src"), "start", "due", ...criteria, "--allow", "*.ts", "../ops", "--allow", ".", "!mail.ts");
    expect(repo.read(STARTED)).toContain("- `src/*.ts`\n- `ops/`\n- `src/`\n- `!src/mail.ts`\n");
    const shown = (await json(repo, "show")).criteria.map(({ text }) => text);
    expect(shown).toEqual(["One ## Write scope - `**`", "Two", "Three"]);
  });

  test("after committed work, it asks for an approval and prints no way round it", async () => {
    const repo = projectWith().commit(WORK);
    const said = await must(repo, ...START, "--commit");
    expect(said).toContain("already holds committed work");
    expect(said).not.toMatch(/\bgit /);
    expect(await outcome(repo)).toMatch(/^fail declared/);
  });

  onPosix("on the default branch, it prints the way to a new one and moves none", async () => {
    const repo = cloneOf(projectWith().switch("main"));
    const [line] = /git switch .*/.exec(await must(repo, ...START, "--commit"));
    const main = repo.oid("main");
    await runScript(repo, line);
    expect([await outcome(repo.commit(WORK)), repo.oid("main")]).toEqual(["pass sequenced", main]);
  });

  test("works before the first commit", async () => {
    const repo = new TestRepo();
    await must(repo, ...START, "--commit");
    expect(repo.git("ls-files")).toContain(STARTED);
  });

  test.each([
    [["Reminders", "--criterion", "x", "--allow", "src"], "is taken"],
    [["../up", "--criterion", "x", "--allow", "src"], "cannot name a task"],
    [["due", "--criterion", " ", "--allow", "src"], "cannot be a criterion"],
    [["due", "--criterion", "x", "--allow", "../x"], "outside the repository"],
    [["due", "--criterion", "x", "--allow", ""], "empty pattern"],
    [["due", "--criterion", "x", "--allow", "!src"], "only exclude paths"],
  ])("refuses %j", (args, said) => expectRefusal(projectWith(contract()), ["start", ...args], said));
});

describe("amend", () => {
  test("before the work, it asks for an approval only of a protected file", async () => {
    const repo = projectWith();
    expect(await must(repo, ...START, "--commit")).not.toContain("Warning");
    expect(await must(repo, ...AMEND, "--commit")).not.toContain("approv");
    expect(await must(repo, "amend", "--allow", "CODEOWNERS", "--commit")).toMatch(/approving review.*: CODEOWNERS/);
  });

  test("widens a started task twice, and one approval covers it", async () => {
    const repo = projectWith();
    await must(repo, ...START, "--commit");
    repo.commit({ ...WORK, ...STRAY, "README.md": "new\n" });
    expect(await must(repo, ...AMEND, "--commit")).toContain("approving review");
    await must(repo.path("src"), "amend", "--allow", "README.md", "ops/", "--commit");
    expect(repo.read(STARTED)).toContain("- `README.md`\n- `ops/`\n");
    expect(await outcome(repo)).toContain("contract-amended");
    expect(await outcome(repo, { approved: true })).toBe("pass approved");
  });

  test.each(["utf8", "utf16le"])("keeps all else of files in %s with a mark, CRLF and comments", async (encoding) => {
    const saved = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, encoding);
    const filesFor = (...more) => {
      const lists = { allow: ["src/**", ...more], map: { A1: ["src/due.ts", ...more] }, touch: ["src/due.ts"] };
      const files = { [DOD]: saved(dod({ scope: ["src/", ...more] })), [PLAN]: saved(`// Ours\n${plan(lists)}`) };
      const hashes = Object.entries(files).map(([file, bytes]) => ({ path: file, sha: sha256(bytes) }));
      return { ...files, [ANCHORS]: saved(JSON.stringify({ dod: hashes[0], plan: hashes[1] })) };
    };
    const repo = projectWith(filesFor()).commit({ ...WORK, ...STRAY });
    await must(repo, ...AMEND, "--for", "a1", "--commit");
    for (const [file, bytes] of Object.entries(filesFor("ops/deploy.sh")))
      expect(fs.readFileSync(repo.path(file)).toString(encoding)).toBe(bytes.toString(encoding));
    expect(await outcome(repo, { approved: true })).toBe("pass approved");
  });

  test("widens a spec", async () => {
    const repo = projectWith({ "specs/a.md": dod({ scope: ["src/"] }) });
    await must(repo, ...AMEND, "--spec", "specs/a.md");
    expect(repo.read("specs/a.md")).toBe(dod({ scope: ["src/", "ops/deploy.sh"] }));
  });

  test("maps a deleted file, and spells out a protected one that a glob covers", async () => {
    const workflow = ".github/workflows/ci.yml";
    const repo = projectWith(contract({ allow: ["src/**", ".github/**"] }));
    repo.commit({ ...WORK, "ops/deploy.sh": null, [workflow]: "on: push\n" });
    await must(repo, ...AMEND, workflow, "--for", "A1", "--commit");
    expect(await outcome(repo, { approved: true })).toBe("pass approved");
  });

  test("tells what is allowed already from what only overlaps", async () => {
    const repo = projectWith(contract({ allow: ["src/*"] }));
    const before = stateOf(repo);
    expect(await must(repo, "amend", "--allow", "src/a.ts", "src/*.ts", "--commit")).toContain("already allowed");
    expect(stateOf(repo)).toEqual(before);
    await must(repo, "amend", "--allow", "src");
    expect(JSON.parse(repo.read(PLAN)).write_scope_allowlist).toEqual(["src/*", "src/"]);
  });

  test.each([
    [{ deny: ["ops/"] }, AMEND, `${DOD}:12`],
    [{ allow: ["src/**", "!ops/**"] }, ["amend", "--allow", "README.md", "ops/*.sh"], `${PLAN}:7`],
    [{}, [...AMEND, "--for", "A9"], "no criterion A9"],
    [{}, [...AMEND, "--task", "nothing"], "No contract is named"],
  ])("under %j, refuses %j", (options, args, said) => expectRefusal(projectWith(contract(options)), args, said));

  test("builds on an uncommitted edit, and never commits one", async () => {
    const repo = projectWith(contract()).write({ [PLAN]: `// Mine\n${plan()}` });
    await expectRefusal(repo, [...AMEND, "--commit"], "uncommitted change");
    await must(repo, ...AMEND);
    expect(repo.read(PLAN)).toBe(`// Mine\n${plan({ allow: ["src/**", "ops/deploy.sh"] })}`);
  });

  test("asks for a merge where the base has moved the contract on", () =>
    expectRefusal(projectWith(contract()).onMain({ [PLAN]: plan({ allow: ["src/", "a"] }) }), AMEND, "git merge"));
});

describe("tasks and close", () => {
  const mailer = contract({ folder: ".mnm/tasks/mailer", task: "mailer", allow: ["lib/"], map: { A1: ["lib/a.ts"] } });

  test("each task has its state, its debts and the age of its first landing", async () => {
    const repo = new TestRepo();
    const amended = { ".mnm/tasks/mailer/dod.lock.md": dod({ task: "mailer", ids: ["A1", "A2"] }) };
    const landings = [{ ...contract(), ...mailer }, WORK, amended, { ".mnm/tasks/bad/dod.lock.md": "?" }];
    importCommits(
      repo.folder,
      landings.map((files) => ({ branch: "main", files })),
    );
    repo.git("reset", "--hard");
    await must(repo.branch("pr"), ...START);
    const since = "2026-01-01T00:10:00.000Z";
    expect(await json(repo, "tasks")).toMatchObject({
      schema: 1,
      tasks: [
        { task: "reminders", folder: ".mnm", state: "finished", since, owed: [] },
        { task: "bad", state: "unreadable", fault: { rule: "contract-malformed" } },
        { task: "due", state: "live", since: null, owed: ["A1"] },
        {
          task: "mailer",
          state: "live",
          since,
          ageDays: Math.floor((Date.now() - Date.parse(since)) / 864e5),
          owed: ["A1", "A2"],
        },
      ],
    });
    expect(await must(repo, "tasks")).toMatch(/^mailer +live +\d+ days old +owes A1, A2$/m);
  });

  test("--finished removes the root's task with its log, and nothing else", async () => {
    const repo = projectWith({ ...contract(), ...mailer, ".mnm/verdict.log": "", ".mnm/README.md": "" }, WORK);
    expect(await must(repo, "close", "--finished", "--commit")).toMatch(/Kept.*\.mnm\/README\.md\n/);
    expect(repo.git("ls-files", ".mnm").split("\n")).toEqual([".mnm/README.md", ...Object.keys(mailer)]);
    expect(await outcome(repo)).toBe("pass");
    expect(await must(repo, "close", "--finished")).toContain("No task is finished");
  });

  test("an abandoned task's removal frees its anchored tests, so it needs an approval", async () => {
    const tests = { "test/due.test.ts": "red\n" };
    const repo = projectWith({ ...contract(), ...tests, [ANCHORS]: anchors(tests) });
    expect(await must(repo, ...CLOSE, "--commit")).toContain("Closing it frees its anchored tests");
    expect([fs.existsSync(repo.path(".mnm")), await errorsIn(repo)]).toEqual([false, [`contract-amended ${ANCHORS}`]]);
    expect(await errorsIn(repo, approved())).toEqual([]);
  });

  test("an unreadable task can be closed", async () => {
    const repo = projectWith({ ".mnm/tasks/bad/dod.lock.md": "?", ".mnm/tasks/bad/plan.json": "{" });
    expect(await must(repo, "close", "--finished")).toContain("because they are unreadable");
    await must(repo, "close", "bad", "--commit");
    expect(await outcome(repo)).toBe("pass");
  });

  test("on a branch that names the live task, it says that an approval is needed", async () => {
    const repo = projectWith(contract()).branch("drop/reminders");
    expect(await must(repo, ...CLOSE, "--commit")).toContain("closing it here needs an approving review");
    expect([await outcome(repo), await outcome(repo, { approved: true })]).toEqual(["fail contract-amended", "pass"]);
  });

  test("a wrong name or an uncommitted edit closes nothing", async () => {
    const repo = projectWith({ ...contract(), ...mailer });
    await expectRefusal(repo, ["close"], "No task was named");
    await expectRefusal(repo, [...CLOSE, "mailr"], "Did you mean mailer?");
    await expectRefusal(repo.write({ [PLAN]: "{}" }), [...CLOSE, "mailer"], "uncommitted change");
  });

  test("300 tasks are listed and closed", async () => {
    const repo = new TestRepo();
    const landings = times(300, (n) => [
      contract({ folder: `.mnm/tasks/t${n}`, task: `t${n}`, allow: [`src/${n}.ts`], map: { A1: [`src/${n}.ts`] } }),
      n % 3 === 0 ? { "README.md": `${n}` } : { [`src/${n}.ts`]: "" },
    ]);
    importCommits(
      repo.folder,
      landings.flat().map((files) => ({ branch: "main", files })),
    );
    repo.git("reset", "--hard");
    await must(repo.branch("tidy"), "close", "--finished", "--commit");
    expect((await json(repo, "tasks")).tasks.map(({ state }) => state)).toEqual(times(100, () => "live"));
  });
});
