import { Outline, findWeakenings, readTests } from "../../src/code/analysis.ts";
import { languageOf } from "../../src/code/languages.ts";
import { tokenize } from "../../src/code/lexer.ts";

function kindsIn(files) {
  const read = (path, text) => readTests(new Outline(tokenize(text, languageOf(path)), languageOf(path)));
  const versions = Object.entries(files).map(([path, [old, now]]) => ({
    path,
    before: read(path, old),
    after: read(path, now),
  }));
  return findWeakenings(versions).map(({ kind }) => kind);
}

// Each has a head, two assertions and an end; then a skip, an assertion that cannot fail, and a head that is not collected.
const LANGUAGES = {
  "a.test.ts": [
    'test("adds", () => {',
    "  expect(sum(2, 3)).toBe(5);",
    "  expect(sum(7)).toBe(7);",
    "});",
    "  this.skip();",
    "  expect(1).toBe(1);",
    "const later = (() => {",
  ],
  "test_a.py": [
    "def test_adds():",
    "    assert sum(2, 3) == 5",
    "    assert sum(7) == 7",
    "",
    '    pytest.skip("later")',
    "    assert True",
    "def adds():",
  ],
  "a_test.go": [
    "func TestAdds(t *testing.T) {",
    "\tassert.Equal(t, 5, Sum(2, 3))",
    "\tassert.Equal(t, 7, Sum(7))",
    "}",
    "\tt.Skip()",
    "\tassert.True(t, true)",
    "func testAdds(t *testing.T) {",
  ],
  "ATest.java": [
    "@Test\nvoid adds() {",
    "  assertEquals(5, sum(2, 3));",
    "  assertEquals(7, sum(7));",
    "}",
    "  assumeTrue(false);",
    "  assertTrue(true);",
    "void adds() {",
  ],
  "ATest.kt": [
    "@Test\nfun `it adds`() {",
    "  assertEquals(5, sum(2, 3))",
    "  assertEquals(7, sum(7))",
    "}",
    "  return",
    "  assertEquals(5, 5)",
    "fun `it adds`() {",
  ],
  "a.rs": [
    "#[test]\nfn adds() {",
    "  assert_eq!(sum(2, 3), 5);",
    "  assert_eq!(sum(7), 7);",
    "}",
    "  return;",
    "  assert!(true);",
    "fn adds() {",
  ],
  "a_spec.rb": [
    'it "adds" do',
    "  expect(sum(2, 3)).to eq(5)",
    "  expect(sum(7)).to eq(7)",
    "end",
    "  skip",
    "  expect(true).to be true",
    "def adds",
  ],
  "ATests.cs": [
    "[Fact]\npublic void Adds()\n{",
    "  Assert.Equal(5, Sum(2, 3));",
    "  Assert.Equal(7, Sum(7));",
    "}",
    "  Assert.Ignore();",
    "  Assert.True(true);",
    "public void Adds()\n{",
  ],
};

describe.each(Object.entries(LANGUAGES))("%s", (path, [head, first, second, end, skip, constant, uncollected]) => {
  const base = [head, first, second, end].join("\n");
  test.each([
    ["an assertion goes", [head, second, end], ["assertions-gone"]],
    ["it is emptied", [head, end], ["assertions-gone"]],
    ["it goes", [], ["test-gone"]],
    ["it is skipped", [head, skip, first, second, end], ["skip"]],
    ["an assertion cannot fail", [head, constant, second, end], ["constant"]],
    ["it is no longer collected", [uncollected, first, second, end], ["test-gone"]],
    ["it is renamed", [head.replace(/dds/, "ddsUp"), first, second, end], []],
    ["a value changes", [head, first.replace("5", "6"), second, end], []],
    ["it is split", [head, first, end, head.replace(/dds/, "ddsOne"), second, end], []],
  ])("%s", (_, lines, kinds) => expect(kindsIn({ [path]: [base, lines.join("\n")] })).toEqual(kinds));

  test("it moves", () => expect(kindsIn({ [path]: [base, ""], [`other/${path}`]: ["", base] })).toEqual([]));
});

const baseOf = (path) => LANGUAGES[path].slice(0, 4).join("\n");
const [JS, PY] = [baseOf("a.test.ts"), baseOf("test_a.py")];

test.each([
  ["a.test.ts", `describe.skip("all", () => {\n${JS}\n});`, ["skip"]],
  ["a.test.ts", JS.replace("test(", "xit("), ["skip"]],
  ["a.test.ts", JS.replace("test(", "test.only("), ["focus"]],
  ["a.test.ts", JS.replace("{\n", "{\n  if (process.env.CI) return;\n"), ["skip"]],
  ["a.test.ts", JS.replace("{\n", "{\n  try {\n").replace("});", "} catch {}\n});"), ["caught"]],
  ["a.test.ts", JS.replace("{\n", "{\n  if (false) {\n").replace("});", "}\n});"), ["unreached"]],
  ["a.test.ts", JS.replace("toBe(5)", "toBe(sum(2, 3))"), ["self"]],
  ["a.test.ts", 'test("works", () => {});', ["test-gone"]],
  [
    "a.test.ts",
    'test.each([[[2, 3], 5], [[7], 7]])("sums %j", (items, total) => {\n  expect(sum(...items)).toBe(total);\n});',
    [],
  ],
  [
    "a.test.ts",
    `${JS}\ntest.skipIf(isWindows)("links", () => {\n  expect(link()).toBe(1);\n});\ntest.todo("more");`,
    [],
  ],
  [
    "a.test.ts",
    JS.replace('test("adds", () => {', "function both() {").replace("});", '}\ntest("adds", () => {\n  both();\n});'),
    [],
  ],
  ["test_a.py", `pytestmark = pytest.mark.skip\n${PY}`, ["skip"]],
  ["test_a.py", `@pytest.mark.skipif(True, reason="x")\n${PY}`, ["skip"]],
  ["test_a.py", PY.replace("== 5", "== 5 or True"), ["constant"]],
  [
    "test_a.py",
    PY.replace(
      "    assert sum(7) == 7",
      "    try:\n        assert sum(7) == 7\n    except AssertionError:\n        pass",
    ),
    ["caught"],
  ],
  ["test_a.py", `${PY}\n@pytest.mark.skipif(WIN, reason="x")\ndef test_link():\n    assert link()\n`, []],
  ["a_test.go", `//go:build ignore\n${baseOf("a_test.go")}`, ["skip"]],
  ["ATest.java", `@Disabled("later")\n${baseOf("ATest.java")}`, ["skip"]],
  ["a.rs", baseOf("a.rs").replace("\n", "\n#[ignore]\n"), ["skip"]],
  ["a_spec.rb", `x${baseOf("a_spec.rb")}`, ["skip"]],
  ["ATests.cs", baseOf("ATests.cs").replace("Fact", 'Fact(Skip = "later")'), ["skip"]],
])("%s becomes %j", (path, after, kinds) => {
  expect(kindsIn({ [path]: [baseOf(path), after] })).toEqual(kinds);
});

test("a table loses a row", () => {
  const table = (rows) => `@pytest.mark.parametrize("a, b", [\n${rows}])\ndef test_a(a, b):\n    assert f(a) == b\n`;
  expect(kindsIn({ "test_a.py": [table("(1, 2),\n(3, 4),\n"), table("(1, 2),\n")] })).toEqual(["rows-gone"]);
});

test("a file is given a name that is not collected", () => {
  expect(kindsIn({ "tests/test_a.py": [PY, ""], "tests/a.py": ["", PY] })).toEqual(["test-gone"]);
});

const KEPT = 'test("adds", () => {\n  expect(sum(2, 3)).toBe(5);\n  verifyAll();\n});\n';
const HELPER = "function verifyAll() {\n  expect(sum(7)).toBe(7);\n}\n";

test.each([
  ["a comment", `${HELPER}/*\n${KEPT}*/`, "test-gone"],
  ["a skipped suite", `${HELPER}describe.skip("all", () => {\n${KEPT}});`, "skip"],
  ["a false condition", `${HELPER}if (false) {\n${KEPT}}`, "skip"],
  ["the file's return", `${HELPER}return;\n${KEPT}`, "skip"],
  ["its suite's return", `${HELPER}describe("all", () => {\n  return;\n${KEPT}});`, "skip"],
  ["an emptied helper", `function verifyAll() {}\n${KEPT}`, "assertions-gone"],
])("a test whose own text stays is weakened by %s", (_, after, kind) => {
  expect(kindsIn({ "a.test.ts": [HELPER + KEPT, after] })).toContain(kind);
});

test("another function's return leaves a test alone", () => {
  const after = `describe("all", () => {\n  beforeEach(() => {\n    return;\n  });\n${KEPT}});`;
  expect(kindsIn({ "a.test.ts": [KEPT, after] })).toEqual([]);
});

describe("a test in the project's own wrapper", () => {
  const body = "async (t) => {\n  t.is(sum(2, 3), 5);\n  t.is(sum(7), 7);\n});\n";
  const call = `inBrowser("adds", ${body}`;
  const kinds = (inside, now = call) =>
    kindsIn({
      "a.test.js": [`test("adds", ${body}`, now],
      "test/browser.js": ["", `export const inBrowser = (title, run) => {\n  ${inside}\n};\n`],
    });
  const runs = "test(title, async (t) => { await run(t); });";

  test("is not gone", () => expect(kinds(runs)).toEqual([]));
  test("can still lose an assertion", () =>
    expect(kinds(runs, call.replace("  t.is(sum(7), 7);\n", ""))).toEqual(["assertions-gone"]));
  test("is gone where the call is never made", () =>
    expect(kinds(runs, `function later() {\n${call}}\n`)).toContain("test-gone"));
  test.each([
    "log(title, run);",
    "test(title, async () => {});",
    "test.skip(title, run);",
    "test(title, async (t) => { try { await run(t); } catch {} });",
    `if (process.env.NEVER) ${runs}`,
  ])("is gone where the wrapper does %s", (inside) => expect(kinds(inside)).toContain("test-gone"));
});

describe("a rewritten test", () => {
  const old = "def test_pool_is_reused():\n    assert get('a').pool == 1\n    assert get('b').pool == 1\n";
  const rewritten = (name, more = "    assert server.closed\n") =>
    kindsIn({ "test_a.py": [old, `def ${name}():\n    server = serve(8)\n    assert server.sockets == 9\n${more}`] });

  test("may lengthen its name", () => expect(rewritten("test_pool_is_reused_with_tls")).toEqual([]));
  test("must keep its assertions", () => expect(rewritten("test_pool_is_reused_now", "")).toEqual(["assertions-gone"]));
  test("is gone under another name", () => expect(rewritten("test_server_starts")).toEqual(["test-gone"]));

  test("keeps its successor from a deleted test that is less like it", () => {
    const one = (name, values) => `test("${name}", () => {\n  expect(run(${values})).toBe(done);\n});\n`;
    const read = (text) => readTests(new Outline(tokenize(text, "javascript"), "javascript"));
    const [before, after] = [one("a", "p, q, 1, 2") + one("b", "p, q, r, s, 3"), one("c", "p, q, r, s, 4")].map(read);
    expect(findWeakenings([{ path: "a.test.js", before, after }]).map(({ test }) => test)).toEqual(["a"]);
  });
});
