import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { blocksOf } from "../../src/plans/markdown/outline/blocks.ts";
import { readLines } from "../../src/plans/markdown/outline/lines.ts";
import { readNested } from "../../src/plans/markdown/outline/nesting.ts";
import { sourceLines } from "../../src/plans/markdown/outline/source.ts";

const FENCE = "```";
const read = (text, mode) => readLines(sourceLines(text), "a.md", mode);
const shape = (text, mode) => read(text, mode).map((line) => `${line.kind} ${line.depth} ${line.text}`.trim());

test.each([
  ["# A #\nb\n\n---", ["heading 0 A", "text 0 b", "rule 0"]],
  ["A\n===\nsrc/a.ts\n---", ["heading 0 A", "text 0 src/a.ts"]],
  ["- a\n  b\n  - c\n\n  d\n1. e", ["item 1 a", "text 1 b", "item 2 c", "text 1 d", "item 1 e"]],
  ["-\ta\n\t- b", ["item 1 a", "item 2 b"]],
  [`- ${FENCE}\n  # a\n  ${FENCE}\n~~~\n- b\n~~~`, ["code 1 # a", "code 0 - b"]],
  ["<!--\n# a\n--> b\n\nc <!-- d\ne --> `<!-- f -->`", ["text 0 b", "text 0 c", "text 0 `<!-- f -->`"]],
  ["> # a\n> - b", ["text 0 a", "item 1 b"]],
  ["a | b\n-|-\nc | d", ["row 0 c | d"]],
])("both modes read %j alike", (text, expected) => {
  expect([shape(text, "strict"), shape(text, "lenient")]).toEqual([expected, expected]);
});

test.each([
  ["a deep indent", "    - a", ["code 0 - a"], ["item 1 a"]],
  ["a number under a paragraph", "a\n2. b", ["text 0 a", "text 0 2. b"], ["text 0 a", "item 1 b"]],
  [
    "a fence that leaves its item",
    `- a\n  ${FENCE}\nb\n  ${FENCE}`,
    ["item 1 a", "text 0 b"],
    ["item 1 a", "code 1 b"],
  ],
  [
    "a fence in a sample of Markdown",
    `${FENCE}md\n${FENCE}sh\n${FENCE}\n- a\n${FENCE}`,
    [`code 0 ${FENCE}sh`, "item 1 a"],
    [`code 0 ${FENCE}sh`, `code 0 ${FENCE}`, "code 0 - a"],
  ],
])("the modes differ on %s", (_, text, strict, lenient) => {
  expect([shape(text, "strict"), shape(text, "lenient")]).toEqual([strict, lenient]);
});

test.each(["a\n\n<!--\n## b", `a\n\n${FENCE}\n## b`, "a\n\n> <!--\n## b\n-->"])(
  "only the strict mode refuses %j",
  (text) => {
    expect(() => read(text, "strict")).toThrow("never closed");
    expect(shape(text, "lenient")[0]).toBe("text 0 a");
  },
);

test("only the strict mode hears a comment", () => {
  const commentIn = (mode) => read("- a <!--locked-->", mode)[0].comment;
  expect([commentIn("strict"), commentIn("lenient")]).toEqual(["locked", undefined]);
});

test("a nested line knows its box, its quote and what it stands under", () => {
  const lines = readNested({ path: "a.md", text: "## A\nDone:\n- [x] b\n  - [ ] c\n\n> d" });
  expect(lines.map(({ text, box, quoted, parent }) => [text, box, quoted, parent?.text])).toEqual([
    ["A", undefined, false, undefined],
    ["Done:", undefined, false, "A"],
    ["b", "x", false, "Done:"],
    ["c", " ", false, "b"],
    ["d", undefined, true, "A"],
  ]);
});

test("the strict mode finds the blocks that a CommonMark parser finds", () => {
  const parser = new MarkdownIt("commonmark");
  const KINDS = { paragraph_open: "text", heading_open: "text", hr: "rule", fence: "fence", code_block: "indented" };
  const theirs = (text) => {
    let depth = 0;
    return parser.parse(text, {}).flatMap(({ type, tag, nesting, map }) => {
      if (tag === "li") depth += nesting;
      return KINDS[type] ? `${map[0] + 1} ${KINDS[type]} ${depth}` : [];
    });
  };
  const ours = (text) =>
    blocksOf(sourceLines(text), "strict").map(
      ({ line, kind, containers }) => `${line} ${kind.replace(/paragraph|heading/, "text")} ${containers.length}`,
    );
  const start = fc.constantFrom("", "", " ", "  ", "    ", "\t", "- ", "* ", "1. ", "2) ", "  - ");
  const content = fc.constantFrom("a", "b c", "## d", FENCE, "~~~", "---", "===", "* * *");
  const line = fc.oneof(
    fc.constant(""),
    fc.tuple(start, content).map((parts) => parts.join("")),
    fc.tuple(start, fc.constant("a")).map((parts) => parts.join("")),
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 8 }), (lines) => {
      expect(ours(lines.join("\n"))).toEqual(theirs(lines.join("\n")));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
