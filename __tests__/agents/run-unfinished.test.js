import fs from "node:fs";
import { PLAN, POLICY, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { callCli } from "../support/in-process.js";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { onPosix, runCli } from "../support/run.js";
import { logOf, phase } from "./phases.js";

const running = (role, script, options = []) => [
  "run",
  "--role",
  role,
  ...options,
  "--",
  "sh",
  "-c",
  `export GIT_EDITOR=true; ${script}`,
];
const shell = (repo, role, script, ...options) => callCli(repo, running(role, script, options));
const statusOf = async (...args) => (await shell(...args)).status;
const SETTLE = "echo both > src/due.ts";

/** Main has moved on outside the scope, and conflicts with the first of the branch's two commits. */
const behind = () =>
  TestRepo.builtOnce("behind", () =>
    projectWith(contract())
      .commit(WORK)
      .commit({ "src/later.ts": "mine\n" })
      .onMain({ ...STRAY, "src/due.ts": "theirs\n" }),
  );

function opened(command) {
  const repo = behind();
  expect(() => repo.git(...command.split(" "))).toThrow();
  return repo;
}

async function expectLeftOpen(repo, name, script) {
  const { status, stderr } = await shell(repo, "executor", script, "--commit");
  expect([status, stderr]).toEqual([0, expect.stringContaining(`a ${name} is unfinished`)]);
  expect([logOf(repo).phases.flatMap(({ commits }) => commits), repo.read("src/due.ts")]).toEqual([[], "both\n"]);
}

onPosix.each([
  ["merge", "git merge main"],
  ["squash merge", "git merge --squash main"],
  ["rebase", "git rebase main"],
  ["cherry-pick", "git cherry-pick main; git checkout HEAD -- ops"],
  ["revert", "git revert --no-commit HEAD"],
  ["git am", "git format-patch -1 main --stdout | git am"],
])("--commit leaves a %s that the phase opened to the user", (name, open) =>
  expectLeftOpen(behind(), name, `${open}; ${SETTLE}`),
);

onPosix("--commit leaves one that was open before the phase, too", () =>
  expectLeftOpen(opened("rebase main"), "rebase", SETTLE),
);

describe.each([
  ["merge main", "git merge --abort", "git commit --all --no-edit"],
  ["merge --squash main", "git reset --merge", "git commit --all --no-edit"],
  ["rebase main", "git rebase --abort", "git add --all; git rebase --continue"],
  ["rebase --apply main", "git rebase --abort", "git add --all; git rebase --continue"],
])("git %s", (open, abort, conclude) => {
  onPosix("is nobody's write to open or to abort", async () => {
    const repo = behind();
    expect(await statusOf(repo, "critic", `git ${open}; true`)).toBe(0);
    expect(repo.read("src/due.ts")).toContain("<<<<<<<");
    expect(await statusOf(repo, "critic", abort)).toBe(0);
  });

  onPosix("may be settled in scope and concluded, but covers no stray", async () => {
    const repo = opened(open);
    expect(await statusOf(repo, "executor", `${SETTLE}; ${conclude}`)).toBe(0);
    expect(logOf(repo).phases[0].writes).toEqual(["src/due.ts"]);
    expect(await statusOf(opened(open), "executor", `${SETTLE}; echo x >> ops/deploy.sh; ${conclude}`)).toBe(3);
    expect(await statusOf(behind(), "critic", `git ${open}; echo x >> src/due.ts`)).toBe(4);
  });
});

onPosix.each([
  [
    "a side branch",
    "git switch -c side main; echo x > ops/x; git add ops; git commit -m x; git switch -; git merge side",
  ],
  ["a commit that a rebase has yet to reach", "echo x > ops/x; git add ops; git commit -m x; git rebase main"],
  ["a merge that drops the base's change", "git merge -s ours main"],
])("a phase cannot hide a stray in %s", async (_, script) => {
  expect(await statusOf(behind(), "executor", `${script}; ${SETTLE}`)).toBe(3);
});

onPosix("a conflict outside the scope may be settled only for the base", async () => {
  for (const [side, status] of [
    ["--theirs", 0],
    ["--ours", 3],
  ]) {
    const repo = projectWith(contract()).commit(STRAY).onMain({ "ops/deploy.sh": "theirs\n" });
    expect(await statusOf(repo, "executor", "git merge main; true")).toBe(0);
    expect(await statusOf(repo, "executor", `git checkout ${side} ops/deploy.sh`)).toBe(status);
  }
});

describe("after a killed run", () => {
  const WIDER = plan({ allow: ["src/**", "ops/**"] });
  const WIDEN = `printf %s '${WIDER}' > ${PLAN}`;
  // A killed command cannot remove its temporary folder, so it makes that in one of ours.
  const env = { TMPDIR: temporaryFolder() };
  const kill = (repo, role, script) => runCli(repo, running(role, `${script}; kill -9 $PPID`), { env });
  const frozen = () => projectWith(contract()).commit(WORK);
  const notYetFrozen = () => projectWith().commit(contract());

  onPosix.each([
    ["an edit", frozen, WIDEN],
    ["a committed edit", frozen, `${WIDEN}; git commit -am wider`],
    ["an edit before any work", notYetFrozen, `${WIDEN}; git commit -am wider`],
    [
      "an edit, where no contract is needed,",
      () => projectWith({ [POLICY]: "rules:\n  contract-missing: off\n" }).commit(contract()),
      WIDEN,
    ],
    ["a deletion before any work", notYetFrozen, "git rm -r .mnm; git commit -m gone"],
  ])("%s of the contract governs no later phase", async (_, project, script) => {
    const repo = project();
    await kill(repo, "executor", script);
    expect(await statusOf(repo, "critic", "true")).toBe(0);
    expect((await phase(repo, "executor", [STRAY])).status).toBe(3);
  });

  onPosix.each([frozen, notYetFrozen])("the next phase may undo the edit, and then work goes on", async (project) => {
    const repo = project();
    await kill(repo, "executor", WIDEN);
    expect(await statusOf(repo, "executor", `git checkout ${PLAN}`)).toBe(0);
    expect(await statusOf(repo, "executor", SETTLE)).toBe(0);
  });

  onPosix("a planner's widening governs, whether it came before, in or after that run", async () => {
    const [before, during, after] = [frozen().write({ [PLAN]: WIDER }), frozen(), frozen()];
    await kill(before, "executor", SETTLE);
    await kill(during, "planner", WIDEN);
    await kill(after, "executor", SETTLE);
    await shell(after, "planner", WIDEN);
    for (const repo of [before, during, after]) expect((await phase(repo, "executor", [STRAY])).status).toBe(0);
  });
});

describe("a full log", () => {
  const LIMIT = 16 * 1024 * 1024;

  test.each([LIMIT - 200, LIMIT + 200])(
    "of %i bytes is set aside whole, and its strays can be undone",
    async (size) => {
      const repo = projectWith(contract());
      const report = ["--report", "run.json"];
      await phase(repo, "executor", [STRAY], ...report);
      const log = JSON.parse(repo.read("run.json"));
      log.phases[0].program += "x".repeat(size - repo.read("run.json").length);
      const full = `${JSON.stringify(log, null, 2)}\n`;
      repo.write({ "run.json": full });
      expect((await phase(repo, "critic", [], ...report)).stderr).toContain("run.1.json");
      expect(repo.read("run.1.json") === full).toBe(true);
      expect(JSON.parse(repo.read("run.json"))).toMatchObject({
        schema: 1,
        status: "ok",
        phases: [{ role: "critic" }],
      });
      expect((await phase(repo, "executor", [["checkout", "--", "ops"]], ...report)).status).toBe(0);
    },
  );

  onPosix("is never left by one huge phase, which is kept whole beside it", async () => {
    const repo = projectWith(contract());
    const folder = `${"d".repeat(200)}/`.repeat(4);
    expect(await statusOf(repo, "critic", `mkdir -p ${folder}; cd ${folder}; seq 5000 | xargs touch`)).toBe(4);
    expect(fs.statSync(repo.path(".git/mnm-gate/run.json")).size).toBeLessThan(LIMIT);
    expect(logOf(repo).status).toBe("failed-role");
    expect(JSON.parse(repo.read(".git/mnm-gate/run.1.json")).phases[0].writes).toHaveLength(5000);
  });
});
