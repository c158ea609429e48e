import fs from "node:fs";
import { firstChangedLines } from "../../src/git/first-changed-line.ts";
import { importCommits, times } from "../support/history.js";
import { cloneOf } from "../support/repo.js";
import { onPosix } from "../support/run.js";
import { commandsOf, spanIn, startingWith, text, thinSpanOf } from "./spans.js";

const [OLD, OURS, THEIRS] = [text(), text({ 3: "head" }), text({ 3: "base" })];
const OTHER = text({}, "other");
const diverged = (start, onHead, onBase) => startingWith(start).commit(onHead).onMain(onBase);

test("where the base has not moved, the head is the result and nothing is merged", async () => {
  const repo = startingWith({}).commit({ a: OLD }).commit({ b: OLD });
  expect(await spanIn(repo)).toMatchObject({ result: repo.oid("pr"), conflicts: [], isStacked: false });
  expect(await commandsOf(() => spanIn(repo))).toEqual(["cat-file", "log", "rev-parse"]);
});

test("a head that the base holds lands nothing", async () => {
  const repo = startingWith({}).onMain({ a: OLD });
  const { net, result } = await spanIn(repo);
  expect([net, result]).toEqual([{}, repo.oid("main")]);
});

// prettier-ignore
test.each([
  ["edits of different lines", { a: OLD }, { a: OURS }, { a: text({ 9: "base" }) }, { a: text({ 3: "head", 9: "base" }) }, []],
  ["an edit of a file that the base moved", { a: OLD }, { a: OURS }, { a: null, b: OLD }, { b: OURS }, []],
  ["edits of one line", { "ü x": OLD }, { "ü x": OURS }, { "ü x": THEIRS }, { "ü x": OURS }, ["ü x"]],
  ["two additions", {}, { a: OURS }, { a: THEIRS }, { a: OURS }, ["a"]],
  ["edits of a binary file", { a: "\0" }, { a: "\0head" }, { a: "\0base" }, { a: "\0head" }, ["a"]],
  ["an edit of a deleted file", { a: OLD }, { a: OURS }, { a: null }, { a: OURS }, ["a"]],
  ["a deletion of an edited file", { a: OLD }, { a: null }, { a: THEIRS }, { a: null }, ["a"]],
  ["a deletion of a moved file", { a: OLD }, { a: null }, { a: null, b: OLD }, { b: null }, ["b"]],
  ["an edit of a moved and edited file", { a: OLD }, { a: OURS }, { a: null, b: THEIRS }, { b: OURS }, ["b"]],
  ["a move of an edited file", { a: OLD }, { a: null, b: OURS }, { a: THEIRS }, { a: null, b: OURS }, ["b"]],
  ["two moves of one file", { a: OLD }, { a: null, c: OURS }, { a: null, b: THEIRS }, { b: null, c: OURS }, ["a", "b", "c"]],
  ["a move onto an added file", { a: OLD }, { a: null, b: OURS }, { a: THEIRS, b: OTHER }, { a: null, b: OURS }, ["b"]],
  ["an addition to a moved folder", { "d/a": OLD }, { "d/b": OTHER }, { d: null, "e/a": OLD }, { "e/b": OTHER }, ["e/b"]],
  ["a move of a folder that was added to", { "d/a": OLD }, { d: null, "e/a": OLD }, { "d/b": OTHER },
    { "d/a": null, "d/b": null, "e/a": OLD, "e/b": OTHER }, ["e/b"]],
  ["two moves, one into a moved folder", { a: OLD, "d/x": OTHER }, { a: null, "d/c": OURS },
    { a: null, b: THEIRS, d: null, "e/x": OTHER }, { b: null, "e/c": OURS }, ["a", "b", "e/c"]],
  ["a file where the base has a folder", {}, { a: OURS }, { "a/b": OTHER }, { a: OURS, "a/b": null }, ["a"]],
  ["a folder where the base has a file", {}, { "a/b": OURS }, { a: OTHER }, { a: null, "a/b": OURS }, ["a"]],
])("%s", async (_, start, onHead, onBase, net, conflicts) => {
  const repo = diverged(start, onHead, onBase);
  const span = await spanIn(repo);
  expect([span.net, span.conflicts]).toEqual([net, conflicts]);
  expect(await thinSpanOf(repo)).toEqual(span);
});

describe("entries that are not plain files", () => {
  function withEntries(start, onHead, onBase) {
    const repo = startingWith({});
    const blob = repo.oid("main:README.md");
    const commit = ([mode, oid = blob]) => {
      repo.git("update-index", "--add", "--cacheinfo", mode, oid, "a");
      repo.git("commit", "--quiet", "--message", "Change");
    };
    if (start) commit(start);
    repo.git("branch", "--force", "main");
    commit(onBase);
    const base = repo.oid();
    repo.git("reset", "--quiet", "main");
    commit(onHead);
    repo.git("branch", "--force", "main", base);
    return repo;
  }
  const submodule = (digit) => ["160000", digit.repeat(40)];

  test.each([
    ["two modes", undefined, ["100755"], ["100644"], "100755 # Start\n"],
    ["a link against a file", undefined, ["120000"], ["100644"], "120000 # Start\n"],
    ["a file against a link", undefined, ["100644"], ["120000"], "# Start\n"],
    ["a submodule against a file", undefined, submodule("1"), ["100644"], `submodule ${"1".repeat(40)}`],
    ["two updates of a submodule", submodule("1"), submodule("2"), submodule("3"), `submodule ${"2".repeat(40)}`],
  ])("%s", async (_, start, onHead, onBase, content) => {
    const repo = withEntries(start, onHead, onBase);
    const span = await spanIn(repo);
    expect([span.net, span.conflicts]).toEqual([{ a: content }, ["a"]]);
    expect(await thinSpanOf(repo)).toEqual(span);
  });
});

test("a conflict in a file whose name is not UTF-8 has the head's side", async () => {
  const repo = startingWith({});
  const name = '"caf\\351\\n"';
  importCommits(repo.folder, [
    { branch: "pr", from: repo.oid(), files: { [name]: OURS } },
    { branch: "main", from: repo.oid(), files: { [name]: THEIRS } },
  ]);
  expect((await spanIn(repo)).net).toEqual({ "caf\uFFFD\n": OURS });
});

describe("the answer is the same everywhere", () => {
  function tangled() {
    const start = { a: OLD, "d/b": OTHER, list: "one\n", ".gitattributes": "list merge=union\n" };
    return diverged(start, { list: "one\nhead\n" }, { list: "one\nbase\n" })
      .merge("main")
      .commit({ a: OURS, "d/new": "new\n", ".gitattributes": "* merge=own filter=own diff=own\n" }, "Mnm-Role: critic")
      .onMain({ a: null, moved: THEIRS, d: null, "e/b": `${OTHER}more\n` });
  }

  test("in any kind of clone, whatever is checked out", async () => {
    const repo = tangled();
    const span = await spanIn(repo);
    expect(span).toMatchObject({
      conflicts: ["e/new", "moved"],
      writes: [["list"], [], [".gitattributes", "a", "d/new"]],
    });
    expect(await spanIn(repo.switch("main"))).toEqual(span);
    for (const filter of [[], ["--filter=blob:none"], ["--filter=tree:0"]])
      expect(await spanIn(cloneOf(repo, "--bare", "--no-local", ...filter))).toEqual(span);
    expect(await thinSpanOf(repo)).toEqual(span);
  });

  onPosix("under any settings, and no program of theirs is run", async () => {
    const repo = tangled();
    const span = await spanIn(repo);
    const program = `touch ${repo.path("ran")}`;
    const config = {
      ...{ "merge.renames": "false", "merge.directoryRenames": "false", "merge.conflictStyle": "diff3" },
      ...{ "merge.default": "own", "merge.own.driver": program, "merge.renormalize": "true" },
      ...{ "filter.own.clean": program, "filter.own.smudge": program, "diff.own.textconv": program },
      ...{ "diff.renameLimit": "1", "diff.renames": "false", "diff.algorithm": "patience", "diff.external": program },
      ...{ "i18n.logOutputEncoding": "UTF-16", "i18n.commitEncoding": "latin1", "log.showRoot": "false" },
      ...{ "log.diffMerges": "combined", "trailer.separators": "=", "core.abbrev": "5" },
    };
    for (const setting of Object.entries(config)) repo.git("config", ...setting);
    repo.write({ ".git/info/attributes": "* merge=own\n" });
    const inherited = { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "merge.renames", GIT_CONFIG_VALUE_0: "false" };
    const env = { ...inherited, GIT_CONFIG_GLOBAL: repo.path(".git/config") };
    expect(await spanIn(repo, undefined, { env })).toEqual(span);
    expect(fs.existsSync(repo.path("ran"))).toBe(false);
  });
});

test("a repository that uses SHA-256 is merged too", async () => {
  process.env.GIT_DEFAULT_HASH = "sha256";
  const repo = diverged({ a: OLD }, { a: OURS }, { a: THEIRS });
  delete process.env.GIT_DEFAULT_HASH;
  expect(await spanIn(repo)).toMatchObject({ result: expect.stringMatching(/^\w{64}$/), net: { a: OURS } });
});

describe("the writes of a merge", () => {
  const writesOf = async (repo) => {
    const span = await spanIn(repo);
    expect(await thinSpanOf(repo)).toEqual(span);
    return span.writes.at(-1);
  };

  test.each([
    ["keeping a file that the base deleted", { a: OURS }, { a: null }, {}, []],
    ["deleting it after all", { a: OURS }, { a: null }, { a: null }, []],
    ["deleting a file that the base edited", { a: null }, { a: THEIRS }, { a: null }, ["a"]],
    ["taking the base's side", { a: OURS }, { a: THEIRS }, { a: THEIRS }, []],
    ["keeping the lines of both", { a: OURS }, { a: THEIRS }, { a: text({ 3: "head\nbase" }) }, []],
    ["dropping the base's side", { a: OURS }, { a: THEIRS }, { a: OURS }, ["a"]],
    ["dropping a change that did not conflict", { b: OTHER }, { a: THEIRS }, { a: OLD }, ["a"]],
    ["taking the base's of two moves", { a: null, b: OLD }, { a: null, c: OLD }, { b: null }, []],
    ["a folder in place of the base's file", { "b/c": OTHER }, { b: "base\n" }, { "b~main": null }, ["b"]],
    ["the base's folder in place of a file", { b: "head\n" }, { "b/c": OTHER }, { "b~HEAD": null }, []],
  ])("%s", async (_, onHead, onBase, resolution, writes) => {
    expect(await writesOf(diverged({ a: OLD }, onHead, onBase).merge("main", resolution))).toEqual(writes);
  });

  test("clean merges of the base write nothing, however many", async () => {
    const repo = startingWith({ a: OLD }).commit({ a: OURS });
    for (const word of ["one", "two", "three"]) repo.onMain({ a: text({ 9: word }) }).merge("main");
    expect((await spanIn(repo)).writes).toEqual([["a"], [], [], []]);
  });

  test("a merge of an unrelated history writes nothing", async () => {
    const repo = startingWith({}).commit({ a: OLD });
    importCommits(repo.folder, [{ branch: "other", files: { b: OTHER } }]);
    repo.git("merge", "--quiet", "--no-edit", "--allow-unrelated-histories", "other");
    expect(await writesOf(repo)).toEqual([]);
  });
});

test("neither processes nor fetches grow with commits, merges or files", async () => {
  const commandsFor = async (rounds) => {
    const repo = startingWith(Object.fromEntries(times(rounds, (n) => [`f${n}`, text({}, n)])));
    const tip = repo.oid();
    importCommits(repo.folder, [
      ...["main", "pr"].map((branch) => ({ branch, from: tip })),
      ...times(rounds, (n) => [
        { branch: "main", files: { [`f${n}`]: text({ 3: "base" }, n) } },
        { branch: "pr", files: { [`f${n}`]: text({ 3: "head" }, n) } },
        { branch: "pr", merge: "refs/heads/main", files: { [`f${n}`]: text({ 3: "both" }, n) } },
      ]).flat(),
      { branch: "main", files: { f0: "last\n" } },
    ]);
    const ignore = () => undefined;
    return [await commandsOf(() => spanIn(repo, ignore)), await commandsOf(() => thinSpanOf(repo, ignore))];
  };
  expect(await commandsFor(6)).toEqual(await commandsFor(2));
});

test.each([
  ["lines that the base put above it", { a: `new\nnew\n${OLD}` }, { a: 9 }],
  ["an earlier edit of the base's, in a conflict", { a: text({ 2: "base", 9: "base" }) }, { a: 9 }],
  ["a move by the base", { a: null, b: OLD }, { b: 9 }],
])("the first changed line is the head's, despite %s", async (_, onBase, lines) => {
  const repo = diverged({ a: OLD }, { a: text({ 9: "head" }) }, onBase);
  const found = await spanIn(repo, (opened, span) => firstChangedLines(opened, span, span.net));
  expect(Object.fromEntries(found)).toEqual(lines);
});
