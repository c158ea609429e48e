import { commandsOf, spanIn, startingWith, text, thinSpanOf } from "./spans.js";

const [OLD, DRAFT, FINAL] = [text(), text({ 3: "draft" }), text({ 3: "final" })];

/** The branch parent holds the commits, and pr one more on top. */
function stackOn(...commits) {
  const repo = startingWith({ a: OLD });
  for (const files of commits) repo.commit(files, "Mnm-Task: parent");
  repo.git("branch", "parent");
  return repo.commit({ child: "new\n" });
}

function squash(repo) {
  repo.switch("main").git("merge", "--quiet", "--squash", "parent");
  return repo.commit().switch("pr");
}

async function writesOf(repo) {
  const span = await spanIn(repo);
  expect(await thinSpanOf(repo)).toEqual(span);
  expect(span.isStacked).toBe(span.commits.length < Number(repo.git("rev-list", "--count", "main..pr")));
  return span.writes;
}

describe("a parent's commits are nobody's", () => {
  test("after a squash, and the change starts where the parent ends", async () => {
    const repo = squash(stackOn({ a: DRAFT }, { b: "new\n" }, { a: FINAL, "README.md": null }));
    const { net, commits, isStacked } = await spanIn(repo);
    expect([net, isStacked]).toEqual([{ child: "new\n" }, true]);
    expect(commits).toMatchObject([{ oid: repo.oid("pr"), parents: [repo.oid("parent")], trailers: "" }]);
  });

  test("after a rebase", async () => {
    const repo = stackOn({ a: DRAFT }, { a: FINAL }).onMain({ other: "" });
    repo.switch("main").git("cherry-pick", "main..parent");
    expect(await writesOf(repo)).toEqual([["child"]]);
  });

  test("with a file that the parent made and removed again", async () => {
    const repo = stackOn({ a: DRAFT, notes: "x\n" }, { notes: null }, { a: FINAL });
    expect(await writesOf(squash(repo))).toEqual([["child"]]);
  });

  test("where the base had edited the file before the squash", async () => {
    const repo = stackOn({ a: DRAFT }, { a: FINAL }).onMain({ a: text({ 9: "base" }) });
    expect(await writesOf(squash(repo))).toEqual([["child"]]);
  });

  test.each([
    ["other lines", text({ 3: "final", 9: "later" })],
    ["the same line", text({ 3: "later" })],
  ])("where the base has since edited %s", async (_, a) => {
    expect(await writesOf(squash(stackOn({ a: DRAFT }, { a: FINAL })).onMain({ a }))).toEqual([["child"]]);
  });

  test("where the base has since moved the file", async () => {
    expect(await writesOf(squash(stackOn({ a: FINAL })).onMain({ a: null, b: FINAL }))).toEqual([["child"]]);
  });

  test("after the child has merged the base", async () => {
    expect(await writesOf(squash(stackOn({ a: DRAFT }, { a: FINAL })).merge("main"))).toEqual([["child"], []]);
  });

  test("where the parent had merged the base", async () => {
    const repo = startingWith({ a: OLD }).commit({ a: DRAFT });
    repo.onMain({ a: text({ 9: "base" }) }).merge("main");
    repo.commit({ a: text({ 3: "final", 9: "base" }) }).git("branch", "parent");
    expect(await writesOf(squash(repo.commit({ child: "" })))).toEqual([["child"]]);
  });

  test("but the child's edit of the parent's file is the child's", async () => {
    const repo = squash(stackOn({ a: FINAL })).commit({ a: text({ 3: "final", 9: "child" }) });
    expect(await writesOf(repo)).toEqual([["child"], ["a"]]);
  });
});

test("a commit picked from the base is left out from between two of the change's own", async () => {
  const repo = startingWith({ a: OLD })
    .commit({ one: "" })
    .commit({ a: FINAL })
    .commit({ two: "" })
    .onMain({ a: FINAL });
  const { commits } = await spanIn(repo);
  expect(commits).toMatchObject([{ oid: repo.oid("pr~2") }, { oid: repo.oid("pr"), parents: [repo.oid("pr~2")] }]);
});

describe("a commit stays", () => {
  test("that is empty", async () => {
    expect(await writesOf(squash(stackOn({ a: FINAL }, {})))).toEqual([[], ["child"]]);
  });

  test("that the change undid, though the base has edited the file and a later commit is on the base", async () => {
    const repo = startingWith({ a: OLD }).commit({ a: DRAFT }).commit({ a: OLD }).commit({ fix: "x\n" });
    expect(await writesOf(repo.onMain({ a: text({ 9: "base" }), fix: "x\n" }))).toEqual([["a"], ["a"]]);
  });

  test("that the change undid after merging the base", async () => {
    const onBase = { a: text({ 9: "base" }) };
    const repo = startingWith({ a: OLD }).commit({ a: DRAFT }).onMain(onBase).merge("main").commit(onBase);
    expect(await writesOf(repo)).toEqual([["a"], [], ["a"]]);
  });

  test("of which the base has only a part", async () => {
    expect(await writesOf(stackOn({ a: FINAL, b: "x\n" }).onMain({ a: FINAL }))).toEqual([["a", "b"], ["child"]]);
  });

  test("that the base has reverted, so that it would land again", async () => {
    const repo = squash(stackOn({ a: FINAL })).onMain({ a: text({ 9: "base" }) });
    expect(await writesOf(repo)).toEqual([["a"], ["child"]]);
  });

  test.each([[FINAL], [null]])("whose file the base has only moved (%#)", async (a) => {
    expect(await writesOf(stackOn({ a }).onMain({ a: null, b: OLD }))).toEqual([["a"], ["child"]]);
  });

  test("that conflicts with the base", async () => {
    expect(await writesOf(stackOn({ a: FINAL }).onMain({ a: DRAFT }))).toEqual([["a"], ["child"]]);
  });
});

describe("among many commits on a file that the base has changed too", () => {
  const drafts = () => stackOn(...Array.from({ length: 24 }, (_, index) => ({ a: text({ 3: `draft ${index}` }) })));
  const onBase = { a: text({ 9: "base" }) };

  test("new work costs no merge of its own", async () => {
    const repo = drafts().onMain(onBase);
    expect(await writesOf(repo)).toHaveLength(25);
    expect((await commandsOf(() => spanIn(repo))).filter((name) => name === "merge-tree")).toHaveLength(1);
  });

  test.each([
    ["onto an edit of the base's", () => squash(drafts().onMain(onBase))],
    ["and then rewritten", () => squash(drafts()).onMain({ a: FINAL })],
  ])("a parent is found that was squashed %s", async (_, build) => {
    expect(await writesOf(build())).toEqual([["child"]]);
  });
});
