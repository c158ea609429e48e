import fc from "fast-check";
import { tokenize } from "../../src/code/lexer.ts";
import { tokenizeBoth } from "../../src/code/two-versions.ts";

const wordsIn = (text, language) =>
  [...tokenize(text, language)].flatMap(({ kind, text }) => (kind === "word" ? text : [])).join(" ");

test.each([
  ["javascript", "a = `no ${`no ${{ b: 1 }}`} no` / c / d", "a b c d"],
  ["javascript", 'a = /[/"]no/g; b++ / c; d', "a b c d"],
  ["javascript", "a = <p b={c}>it's {d}<br /> no</p>; e", "a p b c d br p e"],
  ["javascript", "a = <T,>(b) => 'no'; c", "a T b c"],
  ["python", 'a = r"""no\n"no" """ # no\nb', "a b"],
  ["go", "a := `no\\`; b", "a b"],
  ["java", 'a = """\n"no" """; b', "a b"],
  ["kotlin", 'a /* /* no */ no */ "${no("no")}" b', "a b"],
  ["rust", 'a<\'b>(r#"no"no"#, \'"\') /* /* */ no */ c', "a b c"],
  ["ruby", "a(<<~X, b)\n  it's\n  X\n=begin\nno\n=end\nc? %w[no [no]] d /no'/", "a b c? d"],
  ["csharp", 'a @"no\\" b """no"no""" c', "a b c"],
])("%s: only code has words in %j", (language, text, words) => {
  expect(wordsIn(text, language)).toBe(words);
});

test("in any text, each token stands where it says", () => {
  const piece = fc.constantFrom(..."`'\"/\\<>{}#%@$ \na1", "${", "/*", "*/", "<a>", "</a>", "<<A", "A", 'r#"', '"""');
  const language = fc.constantFrom("javascript", "python", "go", "java", "kotlin", "rust", "ruby", "csharp");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: "max" }), language, (pieces, one) => {
      const lines = pieces.join("").split("\n");
      for (const { text, line, column } of tokenize(pieces.join(""), one))
        expect(
          lines
            .slice(line - 1)
            .join("\n")
            .slice(column - 1, column - 1 + text.length),
        ).toBe(text);
    }),
    { numRuns: 500 },
  );
});

test("two versions that share a scan get the tokens that each gets alone", () => {
  const pieces = [
    "a;\n",
    "b\r\n",
    "{\n",
    "}\n",
    "/*",
    "*/",
    "`",
    "${",
    '"',
    '"""',
    "// c\n",
    "# d\n",
    "/",
    " ",
    "\n",
    "return",
    "x++\n",
    'r#"',
    "<p>",
    "</p>",
    "\\",
  ];
  const text = fc.array(fc.constantFrom(...pieces, "a;\n", "a;\n"), { maxLength: 12 }).map((parts) => parts.join(""));
  const language = fc.constantFrom("javascript", "python", "go", "java", "kotlin", "rust", "ruby", "csharp");
  const property = fc.property(text, text, text, text, language, (start, old, now, end, name) => {
    const versions = [start + old + end, start + now + end];
    const shared = tokenizeBoth(...versions, name).map((tokens) => [...tokens]);
    expect(shared).toEqual(versions.map((version) => [...tokenize(version, name)]));
  });
  fc.assert(property, { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 3000) });
});
