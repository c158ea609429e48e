import { Repository, withRepository } from "../../src/git/repository.ts";
import { importCommits, times } from "../support/history.js";
import { cloneOf } from "../support/repo.js";
import { commandsOf, spanIn, startingWith, thinSpanOf } from "./spans.js";

const noise = (amount) => times(amount, (n) => ({ branch: "main", files: { noise: `${n}\n` } }));
const shallowClone = (repo, depth) => cloneOf(repo, "--bare", "--no-local", "--no-single-branch", `--depth=${depth}`);

/** pr leaves main after `before` commits, and merges it `gap` commits later. */
function mergedAcross(before, gap) {
  const repo = startingWith({});
  importCommits(repo.folder, [
    { branch: "main", from: repo.oid() },
    ...noise(before),
    { branch: "pr", from: "refs/heads/main", files: { work: "" } },
    ...noise(gap),
    { branch: "pr", merge: "refs/heads/main", files: { noise: `${gap - 1}\n` } },
  ]);
  return repo;
}

test.each([2, 6, 10])("at depth %i, old commits of the base are not taken for the change's", async (depth) => {
  await expect(spanIn(shallowClone(mergedAcross(0, 12), depth))).rejects.toMatchObject({ rule: "evidence-incomplete" });
});

test("a shallow clone that reaches the fork gives the full clone's answer", async () => {
  const repo = mergedAcross(20, 3);
  const clone = shallowClone(repo, 6);
  expect(clone.git("rev-parse", "--is-shallow-repository")).toBe("true");
  expect(await spanIn(clone)).toEqual(await spanIn(repo));
});

test("a thin clone deepens across the gap, and no further", async () => {
  const repo = mergedAcross(100, 40);
  const [writes, isShallow] = await thinSpanOf(repo, (thin, { commits }) => [
    commits.map((commit) => commit.writes.length),
    thin.shallowCommits().size > 0,
  ]);
  expect([writes, isShallow]).toEqual([[1, 0], true]);
});

test("a thin clone's reader starts no fetch for a missing commit, even if it starts after the first fetch", async () => {
  const repo = mergedAcross(1, 1);
  const missing = repo.git("commit-tree", "-m", "Approved, then amended", "main^{tree}");
  const commands = await commandsOf(() =>
    thinSpanOf(repo, ({ git, places, upstream }) =>
      withRepository(new Repository(git, places, upstream), async (late) => {
        expect(await late.findCommit(missing)).toBeUndefined();
      }),
    ),
  );
  expect(commands.filter((command) => command === "fetch")).toHaveLength(1);
});
