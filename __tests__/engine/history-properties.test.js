import fc from "fast-check";
import { text } from "../git/spans.js";
import { contract, projectWith } from "../support/contract.js";
import { findingsOf, judge } from "../support/judge.js";
import { TestRepo, cloneOf } from "../support/repo.js";

const FOLDERS = ["src", "src/lib", "ops", ".github/workflows"];
const FILES = ["src/a.yml", "src/b.yml", "ops/c.yml"];
const SLOW = 120_000;

const file = fc.nat(FILES.length - 1);
const edit = fc.record({ kind: fc.constant("edit"), file, line: fc.constantFrom(2, 9) });
const move = fc.record({ kind: fc.constant("move"), file, to: fc.constantFrom(...FOLDERS) });
const remove = fc.record({ kind: fc.constant("remove"), file });
const merge = fc.record({ kind: fc.constant("merge"), keeps: fc.constantFrom("pr", "main") });
const often = (arbitrary, weight) => ({ arbitrary, weight });
const onBranch = fc.oneof(often(edit, 6), often(move, 1), often(remove, 1));
const onBase = fc.oneof(often(edit, 3), often(move, 4), often(remove, 1));
const round = fc.record({
  pr: onBranch,
  role: fc.constantFrom("executor", "executor", "executor", "critic"),
  main: fc.array(onBase, { minLength: 1, maxLength: 3 }),
  merge: fc.option(merge, { freq: 2 }),
});
const history = fc.array(round, { minLength: 1, maxLength: 3 });

let edits = 0;

/** The files that a step writes, wherever its file now is on the branch that is checked out. */
function filesFor(repo, step) {
  const name = FILES[step.file].split("/").at(-1);
  const path = repo.git("ls-files", `*/${name}`).split("\n")[0];
  if (!path) return {};
  if (step.kind === "remove") return { [path]: null };
  if (step.kind === "move") return { [path]: null, [`${step.to}/${name}`]: repo.read(path) };
  return { [path]: repo.read(path).split("\n").with(step.line, `edit ${edits++}`).join("\n") };
}

/** Merges a branch in, and gives each conflicting path the version that `keeps` has. True if there was one. */
function mergeKeeping(repo, branch, keeps) {
  const stage = keeps === branch ? "3" : "2";
  try {
    repo.git("merge", "--quiet", "--no-ff", "--no-edit", branch);
    return false;
  } catch {
    const files = {};
    for (const entry of repo.git("ls-files", "--unmerged").split("\n")) {
      const [, oid, found, path] = entry.split(/\s/);
      files[path] = found === stage ? `${repo.git("cat-file", "blob", oid)}\n` : (files[path] ?? null);
    }
    repo.commit(files);
    return true;
  }
}

function begin() {
  const start = Object.fromEntries(FILES.map((path) => [path, text({}, path)]));
  // Old commits of main that would fail the change if they were taken for its own.
  const repo = projectWith(start).switch("main").commit({ "ops/old.sh": "" }, "Mnm-Role: critic");
  repo.commit({ "README.md": "" }).commit(contract()).git("switch", "--quiet", "--force-create", "pr");
  return repo.commit({ "src/due.ts": "new\n" });
}

function play(rounds) {
  edits = 0;
  const repo = TestRepo.builtOnce("the start", begin);
  for (const { pr, role, main, merge: merging } of rounds) {
    repo.commit(filesFor(repo, pr), `Mnm-Role: ${role}`).switch("main");
    for (const step of main) repo.commit(filesFor(repo, step));
    repo.switch("pr");
    if (merging) mergeKeeping(repo, "main", merging.keeps);
  }
  return repo;
}

/** Both tests have the same seed, so the second finds many of its histories built. */
const build = (rounds) => TestRepo.builtOnce(JSON.stringify(rounds), () => play(rounds));

const scopeErrors = (report) => findingsOf(report).filter((error) => /^(out-of-scope|protected-path) /.test(error));

test(
  "a shallow clone gives the full clone's verdict, or error",
  async () => {
    const seen = { refused: 0, pass: 0, fail: 0, withMerge: 0 };
    const property = fc.asyncProperty(history, async (rounds) => {
      const repo = build(rounds);
      const full = await judge(repo);
      expect(full.verdict).not.toBe("error");
      const length = Number(repo.git("rev-list", "--count", "main"));
      for (const depth of [2, length - 4, length - 2]) {
        const clone = cloneOf(repo, "--bare", "--no-local", "--no-single-branch", `--depth=${Math.max(1, depth)}`);
        const thin = await judge(clone);
        if (thin.verdict === "error") {
          expect(thin.findings).toMatchObject([{ rule: "evidence-incomplete" }]);
          seen.refused++;
          continue;
        }
        expect([thin.verdict, findingsOf(thin)]).toEqual([full.verdict, findingsOf(full)]);
        if (clone.git("rev-parse", "--is-shallow-repository") === "false") continue;
        seen[thin.verdict]++;
        if (rounds.some((one) => one.merge)) seen.withMerge++;
      }
    });
    await fc.assert(property, { seed: 11, numRuns: 20 });
    for (const [kind, count] of Object.entries(seen)) expect([kind, Math.min(count, 3)]).toEqual([kind, 3]);
  },
  SLOW,
);

test(
  "for the rules of scope, the verdict on a pull request is the verdict on its merge",
  async () => {
    const seen = { clean: 0, conflicting: 0, inScope: 0, outOfScope: 0, followedRename: 0 };
    const property = fc.asyncProperty(history, async (rounds) => {
      const repo = build(rounds);
      const before = await judge(repo);
      const written = repo.git("diff", "--name-only", "--no-renames", "main...pr").split("\n");
      const conflicted = mergeKeeping(repo.branch("landed", "main"), "pr", "pr");
      const after = await judge(repo, { head: "landed" });
      expect([before.verdict, after.verdict]).not.toContain("error");
      expect(scopeErrors(before)).toEqual(scopeErrors(after));

      seen[conflicted ? "conflicting" : "clean"]++;
      seen[scopeErrors(before).length > 0 ? "outOfScope" : "inScope"]++;
      if (scopeErrors(before).some((error) => !written.includes(error.split(" ")[1]))) seen.followedRename++;
    });
    await fc.assert(property, { seed: 11, numRuns: 40 });
    for (const [kind, count] of Object.entries(seen)) expect([kind, Math.min(count, 3)]).toEqual([kind, 3]);
  },
  SLOW,
);
