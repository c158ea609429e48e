// What the snippets of one language cannot show: tests that move, are renamed, or are declared through a wrapper.
import { compareTests, readVersions } from "../../src/code/tests/analysis.ts";
import { foundIn } from "../support/snippets.js";

const JS = 'test("adds", () => {\n  expect(sum(2, 3)).toBe(5);\n  expect(sum(7)).toBe(7);\n});\n';
const PY = "def test_adds():\n    assert sum(2, 3) == 5\n    assert sum(7) == 7\n";

test.each([
  ["goes", { "a.test.ts": [JS, ""] }, ["loss test-gone"]],
  ["moves", { "a.test.ts": [JS, ""], "other/a.test.ts": ["", JS] }, []],
  [
    "moves where the runner does not look",
    { "tests/test_a.py": [PY, ""], "tests/a.py": ["", PY] },
    ["certain not-run"],
  ],
  [
    "moves into a hidden folder",
    { "tests/test_a.py": [PY, ""], "tests/.old/test_a.py": ["", PY] },
    ["certain not-run"],
  ],
  ["moves to a tool's folder", { "tests/test_a.py": [PY, ""], ".github/tests/test_a.py": ["", PY] }, []],
  ["is commented out", { "a.test.ts": [JS, `/*\n${JS}*/`] }, ["certain commented-out"]],
  ["is emptied", { "a.test.ts": [JS, 'test("adds", () => {});'] }, ["loss assertions-gone"]],
  [
    "gives way to an empty one",
    { "a.test.ts": [JS, 'test("works", () => {});'] },
    ["loss test-gone", "hollow no-assertion"],
  ],
  ["is split", { "a.test.ts": [JS, JS.replace("(5);", '(5);\n});\ntest("adds one", () => {')] }, []],
  ["was a duplicate", { "a.test.ts": [JS + JS.replace("adds", "sums"), JS] }, []],
  ["could not fail", { "a.test.ts": ['test("runs", () => { expect(1).toBe(1); });', ""] }, []],
  ["comes after the file's return", { "a.test.ts": [JS, `return;\n${JS}`] }, ["certain not-run"]],
  [
    "comes after its suite's return",
    { "a.test.ts": [JS, `describe("all", () => {\n  return;\n${JS}});`] },
    ["certain not-run"],
  ],
  ["comes after a hook's return", { "a.test.ts": [JS, `beforeEach(() => {\n  return;\n});\n${JS}`] }, []],
  [
    "is skipped by a new hook",
    { "a.test.ts": [JS, `beforeEach(function () {\n  this.skip();\n});\n${JS}`] },
    ["certain skip"],
  ],
  [
    "moves into a helper",
    {
      "a.test.ts": [
        JS,
        JS.replace('test("adds", () => {', "function both() {").replace("});", '}\ntest("adds", () => { both(); });'),
      ],
    },
    [],
  ],
  [
    "becomes a table",
    {
      "a.test.ts": [
        JS,
        'test.each([[[2, 3], 5], [[7], 7]])("sums %j", (items, total) => {\n  expect(sum(...items)).toBe(total);\n});',
      ],
    },
    [],
  ],
  [
    "keeps a helper that is emptied",
    {
      "a.test.ts": ["expect(sum(7)).toBe(7);", ""].map(
        (body) => `function verifyAll() { ${body} }\ntest("adds", () => { verifyAll(); });`,
      ),
    },
    ["loss assertions-gone"],
  ],
])("a test that %s", async (_, files, found) => expect(await foundIn(files)).toEqual(found));

describe("a test in the project's own wrapper", () => {
  const body = "async (t) => {\n  t.is(sum(2, 3), 5);\n  t.is(sum(7), 7);\n});\n";
  const call = `inBrowser("adds", ${body}`;
  const found = (inside, now = call) =>
    foundIn({
      "a.test.js": [`test("adds", ${body}`, now],
      "test/browser.js": ["", `export const inBrowser = (title, run) => {\n  ${inside}\n};\n`],
    });
  const runs = "test(title, async (t) => { await run(t); });";

  test("is not gone", async () => expect(await found(runs)).toEqual([]));
  test("can still lose an assertion", async () =>
    expect(await found(runs, call.replace("  t.is(sum(7), 7);\n", ""))).toEqual(["loss assertions-gone"]));
  test("is gone where the call is never made", async () =>
    expect(await found(runs, `function later() {\n${call}}\n`)).toEqual(["certain not-run"]));
  test.each([
    "log(title, run);",
    "test(title, async () => {});",
    "test.skip(title, run);",
    "test(title, async (t) => { try { await run(t); } catch {} });",
    `if (process.env.NEVER) ${runs}`,
  ])("does not run where the wrapper does %s", async (inside) =>
    expect(await found(inside)).toEqual(["certain not-run"]),
  );
});

describe("a rewritten test", () => {
  const old = "def test_pool_is_reused():\n    assert get('a').pool == 1\n    assert get('b').pool == 1\n";
  const rewritten = (name, more = "    assert server.closed == 2\n") =>
    foundIn({ "test_a.py": [old, `def ${name}():\n    server = serve(8)\n    assert server.sockets == 9\n${more}`] });

  test("may lengthen its name", async () => expect(await rewritten("test_pool_is_reused_with_tls")).toEqual([]));
  test("is in doubt with fewer assertions", async () =>
    expect(await rewritten("test_pool_is_reused_now", "")).toEqual(["doubt assertions-gone"]));
  test("is gone under another name", async () =>
    expect(await rewritten("test_server_starts")).toEqual(["loss test-gone"]));

  test("keeps its successor from a deleted test that is less like it", async () => {
    const one = (name, values) => `test("${name}", () => {\n  expect(run(${values})).toBe(done);\n});\n`;
    const versions = await readVersions(
      "a.test.js",
      one("a", "p, q, 1, 2") + one("b", "p, q, r, s, 3"),
      one("c", "p, q, r, s, 4"),
    );
    expect(compareTests([versions]).weakenings.map(({ unit }) => unit.name)).toEqual(["a"]);
  });
});
