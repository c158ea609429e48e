import fc from "fast-check";
import { Matcher } from "../../src/model/paths/matcher.ts";
import { PatternIndex } from "../../src/model/paths/pattern-index.ts";
import { exactPaths, literalPattern, parsePattern } from "../../src/model/paths/pattern.ts";

const matcherOf = (...texts) => new Matcher(texts.map((text) => parsePattern(text)));

test.each([
  ["src/lib", ["src/lib", "src/lib/a/b.ts"], ["src/library", "src", "a/src/lib", "Src/lib"]],
  ["src/lib/", ["src/lib", "src/lib/a.ts"], ["src/lib.ts"]],
  ["*.md", ["a.md", ".a.md"], ["docs/a.md", "a.mdx"]],
  ["src/?.ts", ["src/a.ts"], ["src/ab.ts", "src/.ts"]],
  ["src/*", ["src/a", "src/.env"], ["src/a/b", "src"]],
  ["src/*/", ["src/a/b", "src/a/b/c"], ["src/a"]],
  ["vendor/x/**", ["vendor/x", "vendor/x/a/b"], ["vendor/xy"]],
  ["*/x/**/**", ["a/x", "a/x/b"], ["a/xy", "x"]],
  ["*/x/**/", ["a/x", "a/x/b"], ["a/y"]],
  ["src/**/a.ts", ["src/a.ts", "src/.b/c/a.ts"], ["src/ba.ts"]],
  ["src/**.ts", ["src/a.ts", "src/b/a.ts"], ["a.ts"]],
  ["a**b/***", ["ab/c", "axb/c/d"], ["a/b/c"]],
  ["{src,lib/{a,b}}/*.ts", ["src/x.ts", "lib/b/x.ts"], ["lib/x.ts"]],
  ["v{1..3}/*", ["v{1..3}/a"], ["v2/a"]],
  ["${a,b}/*", ["$a/x"], ["a/x"]],
  ["app/(shop)/[id]/+page.*", ["app/(shop)/[id]/+page.svelte"], ["app/(shop)/i/+page.svelte"]],
  ["*/[id]/@(a|b)", ["x/[id]/@(a|b)"], ["x/i/a", "x/[id]/a"]],
  ["#*.md", ["#1.md"], ["1.md"]],
  ["./!*.md", ["!a.md"], ["a.md", "b!"]],
  ["  ./src//lib  ", ["src/lib/a"], ["lib"]],
  ["/src", ["src/a"], ["a/src"]],
  ["src\\lib", ["src/lib/a"], ["src\\lib"]],
  ["cafe\u0301/*", ["caf\u00e9/a", "cafe\u0301/a"], ["cafe/a"]],
  [".", ["a", "b/c"], []],
])("the pattern %j", (pattern, matching, others) => {
  const matcher = matcherOf(pattern);
  expect([...matching, ...others].filter((path) => matcher.matches(path))).toEqual(matching);
});

test("a ! entry only subtracts, wherever it stands", () => {
  for (const matcher of [matcherOf("!src/gen/**", "src/**"), matcherOf("src/**", "!src/gen/**", "src/gen/a")]) {
    expect(["src/a", "src/gen/a", "lib/a"].map((path) => matcher.matches(path))).toEqual([true, false, false]);
  }
});

test("the entry that decides is the first that subtracts, else the first that grants", () => {
  const matcher = matcherOf("src/a/*.ts", "**/*.ts", "src/**", "!src/gen/a.ts", "!src/gen");
  expect(
    ["src/a/b.ts", "src/b.ts", "src/b.js", "src/gen/a.ts", "b.js"].map((path) => matcher.decidedBy(path)?.text),
  ).toEqual(["src/a/*.ts", "**/*.ts", "src/**", "!src/gen/a.ts", undefined]);
});

test("the index finds every matching pattern, and the first that was written", () => {
  const index = new PatternIndex(["a/b/c", "{a,a/b}", "x", "**"].map((text) => parsePattern(text)));
  const matched = new Set();
  index.forEachMatch("a/b/c", ({ text }) => matched.add(text));
  expect(matched).toEqual(new Set(["a/b/c", "{a,a/b}", "**"]));
  expect(["a/b/c", "a/x", "z"].map((path) => index.first(path).text)).toEqual(["a/b/c", "{a,a/b}", "**"]);
});

test("a literal pattern takes its signs as they are", () => {
  const matcher = new Matcher([literalPattern("a*")]);
  expect(["a*", "ab"].map((path) => matcher.matches(path))).toEqual([true, false]);
});

test("exact paths are those spelt out in full", () => {
  const patterns = ["a.ts", "{b,c*}.ts", "d/", "!e.ts"].map((text) => parsePattern(text));
  expect([...exactPaths(patterns).keys()]).toEqual(["a.ts", "b.ts"]);
});

test.each([
  ["../x", "contract-malformed", 'The pattern "../x" uses "..".', "Write the path from the repository's root."],
  ["a/{b,..}/c", "contract-malformed", 'uses ".."', "root"],
  [" ", "contract-malformed", "is empty", "Remove it"],
  ["!", "contract-malformed", "is empty", "Remove it"],
  ["{,}", "contract-malformed", "is empty", "Remove it"],
  ["caf\uFFFD", "contract-malformed", "holds bytes that are not UTF-8", "Save the file as UTF-8."],
  ["{a,b}".repeat(9), "limit-exceeded", "256 alternatives", "wildcard"],
  ["a".repeat(1025), "limit-exceeded", "1,024 characters", "Shorten"],
])("a bad pattern is refused where it was written (%#)", (text, rule, cause, fix) => {
  const location = { path: "plan.json", line: 3 };
  expect(() => parsePattern(text, location)).toThrow(
    expect.objectContaining({
      rule,
      location,
      message: expect.stringContaining(cause),
      fix: expect.stringContaining(fix),
    }),
  );
});

test("the matcher agrees with a naive reference", () => {
  const segmentMatches = (glob, name) => {
    if (glob === "" || (name === "" && glob[0] !== "*")) return glob === name;
    if (glob[0] === "*")
      return segmentMatches(glob.slice(1), name) || (name !== "" && segmentMatches(glob, name.slice(1)));
    return (glob[0] === "?" || glob[0] === name[0]) && segmentMatches(glob.slice(1), name.slice(1));
  };
  const walk = ([glob, ...globs], names) => {
    if (glob === undefined) return names.length === 0;
    if (glob === "**") return walk(globs, names) || (names.length > 0 && walk([glob, ...globs], names.slice(1)));
    return names.length > 0 && segmentMatches(glob, names[0]) && walk(globs, names.slice(1));
  };
  const naive = (globs, names) => walk(/[*?]/.test(globs.join("")) ? globs : [...globs, "**"], names);

  const word = (signs) =>
    fc
      .string({ unit: fc.constantFrom(...signs), minLength: 1, maxLength: 3 })
      .filter((text) => !/^\.\.?$|\*\*/.test(text));
  const segments = (segment) => fc.array(segment, { minLength: 1, maxLength: 4 });
  const entry = fc.record({
    negated: fc.boolean(),
    globs: segments(fc.oneof(word("aab.[(+**??"), fc.constantFrom("**", "*", "a"))),
  });
  let matched = 0;
  fc.assert(
    fc.property(
      fc.array(entry, { maxLength: 6 }),
      segments(fc.oneof(word("aab.[(+"), fc.constant("a"))),
      (entries, names) => {
        const hits = entries.filter(({ globs }) => naive(globs, names));
        const expected = hits.length > 0 && hits.every(({ negated }) => !negated);
        matched += expected;
        const matcher = matcherOf(...entries.map(({ negated, globs }) => (negated ? "!" : "") + globs.join("/")));
        expect(matcher.matches(names.join("/"))).toBe(expected);
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
  expect(matched).toBeGreaterThan(200);
});

test.each([
  ["**.ts", "a/b/c.ts", true],
  ["a**", "a/b", false],
  ["a**b", "axyb", true],
  ["**/a/", "b/a/c", true],
  ["**/*.d/", "b/x.d/c", true],
  ["a.ts/**/*.ts", "a.ts", false],
  ["**/*.one-long-ending.json", "a/b.two-long-ending.json", false],
  ["**/*.one-long-ending.json", "a/b.one-long-ending.json", true],
  ["**/a*.ts", "src/b.ts", false],
])("%s and %s: %s", (pattern, path, matches) => {
  expect(new Matcher([parsePattern(pattern)]).matches(path)).toBe(matches);
});
