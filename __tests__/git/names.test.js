import { describeCommits } from "../../src/git/changes.ts";
import { declared, trailersIn } from "../../src/model/declarations.ts";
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

  test.each([
    "Fix\n\nThe guide says that\nMnm-Role: critic belongs on a review, and\nnowhere else.",
    "Fix\n\nMnm-Task: names the task of a commit",
    "Fix\n\nMnm-Criteria: is now optional.",
    "Fix\n\nA review has to state\nMnm-Role: critic.",
    "Fix\n\nA review states\nMnm-Role: critic\nin its last paragraph.",
  ])("is not the sentence in %j, in a commit or in a description", (message) => {
    expect(trailersIn(message)).toBe("");
    expect(["Mnm-Role", "Mnm-Task", "Mnm-Criteria"].flatMap((key) => declared(key, [], message))).toEqual([]);
  });

  test("is not a subject about trailers", () => expect(trailersIn("Mnm-Role: planner is documented\n")).toBe(""));

  test.each([
    ["Fix the date\nMnm-Role: test author", "Mnm-Role", "test author"],
    ["Fix\n\nSend the mail\nMnm-Criteria: A1 A2 A3 A4 A5\ncloses #12", "Mnm-Criteria", "A1 A2 A3 A4 A5"],
    ["Fix\n\nMnm-Criteria: A1, A2 and A3.", "Mnm-Criteria", "A1, A2 and A3."],
    ["Fix\n\nMnm-Task: send overdue reminders\nSigned-off-by: Dev", "Mnm-Task", "send overdue reminders"],
  ])("still counts with one sign of prose: %j", (message, key, value) => {
    expect(declared(key, [{ trailers: trailersIn(message) }])).toEqual([value]);
    expect(declared(key, [], message)).toEqual([value]);
  });

  test("counts as an item of a description's list, whatever the other items say", () => {
    expect(declared("Mnm-Task", [], "- sends the mail\n- Mnm-Task: mail\n- adds a test")).toEqual(["mail"]);
  });

  test("is read alike from a change and from a landed commit", async () => {
    const repo = startingWith({}).commit({ a: "" }, "Mnm-Task: one", "", "mnm-role: critic", "", "Signed-off-by: Dev");
    const read = await spanIn(repo, async (opened, { commits, head }) => [
      ...commits,
      ...(await describeCommits(opened, ["-1", head])),
    ]);
    expect(read.map(({ trailers }) => trailers)).toEqual(Array(2).fill("Mnm-Task: one\nmnm-role: critic\n"));
  });
});
