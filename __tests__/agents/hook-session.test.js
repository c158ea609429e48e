import fs from "node:fs";
import { DOD, PLAN, PROJECT, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { TestRepo } from "../support/repo.js";
import { onPosix } from "../support/run.js";
import { CALLS, outcome, tell } from "./hook-calls.js";

const planned = () => projectWith(contract());
const stop = (repo, more, args) => outcome(repo, { ...CALLS.claude.stop(), ...more }, args);

/** What the agent is told. */
async function start(repo, more, args) {
  const { status, stdout } = await tell(repo, { ...CALLS.claude.start(), ...more }, args);
  expect(status).toBe(0);
  return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
}

describe("a stop blames", () => {
  test("nothing that was edited, added, deleted or committed before the session, until it is written again", async () => {
    const repo = planned()
      .commit({ "ops/old.sh": "" })
      .write({ ...STRAY, "notes.txt": "", "README.md": null });
    await start(repo);
    expect(await stop(repo.write(WORK))).toBe("allowed");
    expect(await stop(repo.commit())).toBe("allowed");
    const reason = await stop(repo.write({ "notes.txt": "more", "ops/old.sh": "more" }));
    expect(reason.match(/^ {2}\S+$/gm)).toEqual(["  notes.txt", "  ops/old.sh"]);
  });

  test("a stray that the session committed or dated back, even after it is resumed", async () => {
    const repo = planned();
    await start(repo);
    fs.utimesSync(repo.commit(STRAY).path("ops/deploy.sh"), 0, 0);
    await start(repo, { source: "compact" });
    expect(await stop(repo)).toContain("ops/deploy.sh");
  });

  test("each session for its own time, and one whose start was not seen for everything", async () => {
    const repo = planned();
    await start(repo);
    await start(repo.write(STRAY), { session_id: "../later" });
    expect(await stop(repo, { session_id: "../later" })).toBe("allowed");
    for (const session_id of ["s", "unseen"]) expect(await stop(repo, { session_id })).toContain("ops/deploy.sh");
  });

  test("nothing that a branch held when the agent went on to it, but a file taken from that branch", async () => {
    const repo = planned().commit(STRAY).switch("main");
    await start(repo);
    expect(await stop(repo.switch("pr").write(WORK))).toBe("allowed");
    repo.git("switch", "--quiet", "--create", "other", "main");
    repo.git("checkout", "pr", "--", "ops");
    expect(await stop(repo)).toContain("ops/deploy.sh");
  });

  test("no critic for the work that it came to judge, and no agent for a contract that a person edited", async () => {
    const repo = planned().write(WORK);
    await start(repo.write({ [DOD]: `${repo.read(DOD)}\nMore.\n` }));
    expect(await stop(repo, {}, ["--role", "critic"])).toBe("allowed");
    expect(await stop(repo.write({ "src/mail.ts": "new\n" }))).toBe("allowed");
    expect(await stop(repo, {}, ["--role", "critic"])).toMatch(/role-violation.*\n {2}src\/mail\.ts\n {2}Fix/);
  });

  test("no client for its own files, unless they switch the hooks off", async () => {
    const LOCAL = ".claude/settings.local.json";
    const own = {
      ".opencode/.gitignore": "node_modules\n",
      ".opencode/plans/a.md": "",
      [LOCAL]: '{ "permissions": {} }',
    };
    const repo = planned().write({ ...WORK, ...own });
    expect([await outcome(repo, CALLS.opencode.stop()), await stop(repo)]).toEqual(["allowed", "allowed"]);
    const reason = await stop(repo.write({ [LOCAL]: '{ "disableAllHooks": true }', ".opencode/agents/a.md": "" }));
    expect(reason.match(/^ {2}\S+$/gm)).toEqual([`  ${LOCAL}`, "  .opencode/agents/a.md"]);
  });

  onPosix("no sandbox for its masks, but a file that only looks like one", async () => {
    const repo = planned().commit(WORK);
    const leave = (file, text, mode) => fs.chmodSync(repo.write({ [file]: text }).path(file), mode);
    for (const mask of [".bashrc", ".claude/commands"]) leave(mask, "", 0o444);
    expect(await stop(repo)).toBe("allowed");
    leave(".nojekyll", "", 0o644);
    leave(".profile", "x", 0o444);
    leave("empty", "", 0o444);
    expect((await stop(repo)).match(/^ {2}\S+$/gm)).toEqual(["  .nojekyll", "  .profile", "  empty"]);
  });

  test("a shell for the hooks' settings, though the plan allows them", async () => {
    const repo = projectWith(contract({ allow: ["**"] }));
    await start(repo);
    expect(await stop(repo.write({ ".claude/settings.json": "{}" }))).toMatch(
      /settings were changed[^]*settings\.json/,
    );
  });
});

test("an agent that is sent back gets its answer again, as text", async () => {
  const reason = await stop(planned().write(STRAY), { last_assistant_message: "It works.\n::error::\u001b[2J" });
  expect(reason).toMatch(/give your whole answer again.*\n> It works\.\n> ::error::\\x1b\[2J\n$/);
});

test("a fault that no agent can mend sends it back once, even where the client keeps no count", async () => {
  const repo = projectWith(contract(), { [PLAN]: "{" }).write(WORK);
  const stops = [await outcome(repo, CALLS.kiro.stop()), await outcome(repo, CALLS.kiro.stop())];
  expect(stops).toEqual([expect.stringContaining(`${PLAN}:1`), "allowed"]);
});

describe("at the start", () => {
  test("the agent hears its task, scope, criteria and role in a few lines", async () => {
    const ids = Array.from({ length: 30 }, (_, index) => `A${index + 1}`);
    const told = await start(projectWith(contract({ ids, deny: ["src/mail.ts"] })), {}, ["--role", "executor"]);
    expect(told).toMatch(
      /task reminders.*\nWrite only in: src\/\*\*\nNever write: src\/mail\.ts\n[^]*And 22 more[^]*role is executor/,
    );
    expect(told.split("\n").length).toBeLessThan(20);
  });

  test("it hears nothing where no task binds, and of a broken contract without being blocked", async () => {
    expect(await start(projectWith())).toBe("");
    expect(await start(projectWith(contract(), { [PLAN]: "{" }))).toContain(`${PLAN}:1`);
  });

  test("a repository with no commit yet has a start too", async () => {
    const repo = new TestRepo().write(PROJECT);
    await start(repo);
    expect(await stop(repo, {}, ["--role", "critic"])).toBe("allowed");
    expect(await stop(repo.write(WORK), {}, ["--role", "critic"])).toContain("src/due.ts");
  });

  test("what is kept of sessions a month old is removed", async () => {
    const repo = planned().write({ ".git/mnm-gate/sessions/old.json": "{}" });
    fs.utimesSync(repo.path(".git/mnm-gate/sessions/old.json"), 0, 0);
    await start(repo);
    expect(fs.readdirSync(repo.path(".git/mnm-gate/sessions"))).toEqual([expect.stringMatching(/^[0-9a-f]+\.json$/)]);
  });
});

test("a stop in a worktree that has lost its repository is sent back once, and not waved through", async () => {
  const repo = planned().write({ ".git": "gitdir: ../moved\n" });
  expect(await stop(repo)).toContain("leads to no repository");
  expect(await stop(repo, { stop_hook_active: true })).toBe("allowed");
});
