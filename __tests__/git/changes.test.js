import fs from "node:fs";
import { PLAN, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { errorsIn, judge } from "../support/judge.js";
import { TestRepo, cloneOf, temporaryFolder } from "../support/repo.js";
import { onPosix } from "../support/run.js";

const working = () => projectWith(contract()).commit(WORK);

/** Commits an entry that no file system need hold. */
function commitEntry(repo, mode, path, oid = repo.oid("main:README.md")) {
  repo.git("-c", "core.protectNTFS=false", "update-index", "--add", "--cacheinfo", mode, oid, path);
  repo.git("commit", "--quiet", "--allow-empty", "--message", "Change");
  return repo;
}

test("a rename is a deletion and an addition", async () => {
  const moved = working().commit({ "ops/deploy.sh": null, "src/deploy.sh": "build\ntest\nship\n" });
  expect(await errorsIn(moved)).toEqual(["out-of-scope ops/deploy.sh"]);
});

test.each([
  ["mode", "100755"],
  ["type", "120000"],
])("a change of %s counts", async (_, mode) => {
  expect(await errorsIn(commitEntry(working(), mode, "README.md"))).toEqual(["out-of-scope README.md"]);
});

test("a submodule counts, even where the change tells git to ignore it", async () => {
  const repo = working().commit({ ".gitmodules": '[submodule "x"]\n\tpath = vendor/x\n\tignore = all\n' });
  repo.git("config", "diff.ignoreSubmodules", "all");
  expect(await errorsIn(commitEntry(repo, "160000", "vendor/x", "1".repeat(40)))).toEqual([
    "out-of-scope .gitmodules",
    "out-of-scope vendor/x",
  ]);
});

onPosix.each(["a b.ts", " src/a.ts", "src\\a.ts", "tab\tand\nnewline", '"quoted"', "日本語.md", ":(glob)*", "-rf"])(
  "the name %j is reported as it is",
  async (name) => {
    expect(await errorsIn(commitEntry(working(), "100644", name))).toEqual([`out-of-scope ${name}`]);
  },
);

test("a contract file that is a symlink cannot be judged", async () => {
  const repo = commitEntry(projectWith().commit(contract()), "120000", PLAN);
  expect(await judge(repo)).toMatchObject({ verdict: "error", findings: [{ rule: "contract-malformed", path: PLAN }] });
});

test("replace refs and the user's diff settings hide nothing", async () => {
  const repo = working().commit(STRAY);
  repo.git("replace", "pr", "pr~1");
  for (const setting of ["diff.renames=copies", "diff.relative=true", "log.showSignature=true", "color.ui=always"])
    repo.git("config", ...setting.split("="));
  expect(await errorsIn(repo, { folder: repo.path("src") })).toEqual(["out-of-scope ops/deploy.sh"]);
});

describe("merges", () => {
  test("what came from the base branch is nobody's write", async () => {
    const repo = working().onMain({ ...STRAY, [PLAN]: `${plan()}\n` });
    expect(await judge(repo.merge("main", {}, "Mnm-Role: critic"))).toMatchObject({ verdict: "pass", findings: [] });
  });

  test("a write slipped into a merge is seen", async () => {
    const repo = working().onMain({ "README.md": "new\n" });
    expect(await errorsIn(repo.merge("main", STRAY, "Mnm-Role: planner"))).toEqual([
      "role-violation ops/deploy.sh",
      "out-of-scope ops/deploy.sh",
    ]);
  });

  test("a merge that drops the base branch's change is seen", async () => {
    const repo = working().onMain(STRAY);
    repo.git("merge", "--quiet", "--strategy=ours", "--message", "Merge\n\nMnm-Role: planner", "main");
    expect(await errorsIn(repo)).toEqual(["role-violation ops/deploy.sh", "out-of-scope ops/deploy.sh"]);
  });

  test("a conflict that the executor settles in scope passes", async () => {
    const repo = working().onMain({ "src/due.ts": "theirs\n" });
    expect(await errorsIn(repo.merge("main", { "src/due.ts": "both\n" }))).toEqual([]);
  });

  test("an octopus merge is judged on its own writes", async () => {
    const repo = working()
      .branch("a", "main")
      .commit({ "src/a.ts": "" })
      .branch("b", "main")
      .commit({ "src/b.ts": "" });
    repo.switch("pr").git("merge", "--quiet", "--no-commit", "a", "b");
    expect(await errorsIn(repo.commit({ "src/c.ts": "" }, "Mnm-Role: critic"))).toEqual(["role-violation src/c.ts"]);
  });

  test("with two merge bases, undoing the work of either is seen", async () => {
    const repo = projectWith(contract()).commit({ "README.md": "from the branch\n" }).onMain(STRAY);
    const [branchSide, mainSide] = [repo.oid("pr"), repo.oid("main")];
    repo.merge(mainSide).switch("main").merge(branchSide).switch("pr");
    const undoing = { "README.md": "# Billing\n", "ops/deploy.sh": "build\ntest\nship\n" };
    expect(await errorsIn(repo.commit({ ...WORK, ...undoing }))).toEqual([
      "out-of-scope README.md",
      "out-of-scope ops/deploy.sh",
    ]);
  });
});

describe("the working tree", () => {
  test("uncommitted and untracked files count as a last commit, and ignored ones do not", async () => {
    const repo = projectWith(contract(), { ".gitignore": "*.log\n" });
    const report = await judge(repo.write({ ...WORK, ...STRAY, "new.txt": "", "a.log": "" }), { head: undefined });
    expect(report).toMatchObject({
      uncommitted: true,
      findings: [{ path: "new.txt" }, { path: "ops/deploy.sh", line: 2 }],
    });
  });

  test("during a merge, the other branch's files are not the change's", async () => {
    const repo = working().onMain(STRAY);
    repo.git("merge", "--quiet", "--no-commit", "main");
    expect(await errorsIn(repo, { head: undefined })).toEqual([]);
  });

  test("a linked worktree is judged by itself", async () => {
    const repo = working().write(STRAY);
    const linked = new TestRepo(temporaryFolder(), { init: false });
    repo.git("worktree", "add", "--quiet", "--detach", linked.folder, "pr");
    expect(await errorsIn(linked.write({ stray: "" }), { head: undefined })).toEqual(["out-of-scope stray"]);
  });
});

test("a bare repository and one that uses SHA-256 can be judged", async () => {
  const bare = cloneOf(working().commit(STRAY), "--bare");
  expect(await errorsIn(bare)).toEqual(["out-of-scope ops/deploy.sh"]);

  const modern = new TestRepo(temporaryFolder(), { init: false });
  modern.git("init", "--quiet", "--object-format=sha256", "--initial-branch=main");
  expect(
    await errorsIn(
      modern
        .commit(contract())
        .branch("pr")
        .commit({ ...WORK, stray: "" }),
    ),
  ).toEqual(["out-of-scope stray"]);
});

test("an object that git cannot read is an error, never an empty list", async () => {
  const repo = working().commit(STRAY);
  const tree = repo.oid("pr:ops");
  fs.rmSync(repo.path(`.git/objects/${tree.slice(0, 2)}/${tree.slice(2)}`));
  expect(await judge(repo)).toMatchObject({ verdict: "error", findings: [{ rule: "evidence-incomplete" }] });
});
