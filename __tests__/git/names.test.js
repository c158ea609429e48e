import { describeCommits } from "../../src/git/changes.ts";
import { trailersIn } from "../../src/git/raw-output.ts";
import { branchOf } from "../../src/git/refs.ts";
import { Repository, withRepository } from "../../src/git/repository.ts";
import { spanIn, startingWith } from "./spans.js";

describe("a name", () => {
  let repo, tip, older, decoy;
  beforeAll(() => {
    repo = startingWith({}).onMain({ a: "" }).onMain({ b: "" }).commit({ decoy: "" });
    [tip, older, decoy] = ["main", "main~2", "pr"].map((name) => repo.oid(name));
    repo.git("update-ref", "refs/remotes/origin/main", tip);
    repo.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/main");
    const tags = ["main", "origin/main", "refs/heads/main", "refs/remotes/main", "refs/heads/gone"];
    for (const tag of [...tags, "MERGE_HEAD", "v1"]) repo.git("update-ref", `refs/tags/${tag}`, decoy);
    repo.git("update-ref", "refs/heads/origin/main", decoy);
  });
  const lookUp = (name) =>
    withRepository(Repository.open(repo.folder), async (opened) => [
      await opened.findCommit(name),
      await branchOf(opened, name),
    ]);

  test.each(["main", "refs/heads/main", "origin/main", "origin", "origin/HEAD"])("%s is the branch", async (name) => {
    expect(await lookUp(name)).toEqual([tip, "main"]);
  });

  test.each(["main~2", "main^^", "origin/main~2"])("%s counts from the branch", async (name) => {
    expect(await lookUp(name)).toEqual([older, undefined]);
  });

  test.each(["v1", "tags/main", "refs/tags/main"])("%s is the tag", async (name) => {
    expect(await lookUp(name)).toEqual([decoy, undefined]);
  });

  test.each(["refs/heads/gone", "MERGE_HEAD"])("%s is not found as a tag of that name", async (name) => {
    expect(await lookUp(name)).toEqual([undefined, undefined]);
  });

  test("HEAD and a short id are as git has them", async () => {
    expect([await lookUp("HEAD"), await lookUp(tip.slice(0, 9))]).toEqual([
      [decoy, "pr"],
      [tip, undefined],
    ]);
  });
});

describe("a trailer", () => {
  test.each([
    ["before another tool's paragraph", "Fix\n\nMnm-Role: critic\n\nCo-authored-by: A <a@example.com>\n"],
    ["right under the subject", "Fix\nMnm-Role: critic"],
    ["amid prose", "Fix\n\nIt was late.\nMnm-Role: critic\nSo it goes.\n\n---\nMore"],
    ["with Windows line ends", "Fix\r\n\r\nMnm-Role: critic\r\n\r\nMore\r\n"],
    ["with loose spacing", "Fix\n\nMnm-Role :critic  \n"],
    ["folded", "Fix\n\nMnm-Role:\n  critic\n"],
    ["after an example", "Fix\n\n```text\nMnm-Role: planner\n```\nMnm-Role: critic\n"],
    ["after a fence that is never closed", "Fix\n\n```\n\nMnm-Role: critic\n"],
  ])("counts %s", (_, message) => {
    expect(trailersIn(message)).toBe("Mnm-Role: critic\n");
  });

  test.each([
    "> Mnm-Role: critic",
    "    Mnm-Role: critic",
    "`Mnm-Role: critic`",
    "Add Mnm-Role: critic",
    "~~~\nMnm-Role: critic\n~~~",
  ])("does not count as %j", (example) => expect(trailersIn(`Fix\n\n${example}\n`)).toBe(""));

  test("is read alike from a change and from a landed commit", async () => {
    const repo = startingWith({}).commit({ a: "" }, "Mnm-Task: one", "", "mnm-role: critic", "", "Signed-off-by: Dev");
    const read = await spanIn(repo, async (opened, { commits, head }) => [
      ...commits,
      ...(await describeCommits(opened, ["-1", head])),
    ]);
    expect(read.map(({ trailers }) => trailers)).toEqual(Array(2).fill("Mnm-Task: one\nmnm-role: critic\n"));
  });
});
