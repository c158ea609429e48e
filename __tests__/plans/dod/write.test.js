import fc from "fast-check";
import { readDod } from "../../../src/plans/markdown/dod/read.ts";
import { withScopeEntries, writeDod } from "../../../src/plans/markdown/dod/write.ts";
import { withAppended } from "../../../src/model/parse/json-edits.ts";
import { CRITERIA, FENCE, texts } from "./support.js";

const widen = (text, ...entries) => withScopeEntries(text, "dod.md", entries);

// What is inserted stands between « and ».
describe.each(["\n", "\r\n"])("with the line ending %j", (eol) => {
  test.each([
    "## Write scope\n\n- `src/` (the code)\n  and more on it«\n- `docs/a.md`»\n\n## Do not touch\n\n- `src/gen/`",
    "## Files to touch\n\n1. src/a.ts«\n2. docs/a.md»",
    "## Write scope\n\n* [ ] `src/`«\n* [ ] `docs/a.md`»\n* `!src/gen/`",
    `## Write scope\n\n${FENCE}\nsrc/**«\ndocs/a.md»\n${FENCE}`,
    "## Write scope\n\n| File | Why |\n|---|---|\n| `src/a.ts` | code |«\n| `docs/a.md` | |»",
    "## Write scope\n\n| File | Write |\n|---|---|\n| `src/a.ts`«, `docs/a.md`» | yes |",
    "Write scope: `src/`«, `docs/a.md`»",
    '---\nallowed_paths: ["src/**"«, "docs/a.md"»]\n---',
    "---\nwrite_scope:\n  - src/**«\n  - docs/a.md»\ntier: L\n---",
  ])("an entry is added in the manner of %j", (marked) => {
    const whole = `${marked}\n\n${CRITERIA}`.replaceAll("\n", eol);
    const squeezed = (text) => text.replace(/ +\|/g, "|");
    expect(squeezed(widen(whole.replace(/«[^]*»/, ""), "docs/a.md"))).toBe(squeezed(whole.replace(/[«»]/g, "")));
  });
});

test.each(["a b/c d", "app/[id]/(x)/$y.tsx", "a`b.ts", "-x", "a:b=c|d", "none", "__init__.py", "docs/{a,b}.md", '"q"'])(
  "the path %s reads back",
  (path) => {
    const { scope } = readDod(widen(writeDod("t", ["It works."], ["src/"], "dod.md"), path, "z.md"), "dod.md");
    expect(texts(scope).sort()).toEqual(["src/", path, "z.md"].sort());
  },
);

test("an entry that would lift a denial is refused", () => {
  const text = `## Write scope\n\n- \`src/\`\n- \`lib/\` (read-only)\n\n${CRITERIA}`;
  expect(texts(readDod(text, "dod.md").deny)).toEqual(["lib/"]);
  expect(() => widen(text, "lib/a.ts")).toThrow("keeps its meaning");
});

test("a criterion stays one criterion, and grants nothing", () => {
  const pieces = ["\n", "\r\n", "## Write scope", "- `**`", FENCE, "`", "Tier: H", "Task: other", "<!--", "-->", "- "];
  const text = fc.array(fc.constantFrom(...pieces, "**A2**", "Do not touch: src/", " ", "|", "word"), { minLength: 1 });
  fc.assert(
    fc.property(text, (parts) => {
      const given = `${parts.join("")} works`;
      const dod = readDod(writeDod("t", [given, "Second."], ["src/"], "dod.md"), "dod.md");
      expect([dod.task, dod.tier, texts(dod.scope), dod.deny]).toEqual(["t", "L", ["src/"], []]);
      expect(dod.criteria).toMatchObject([
        { id: "A1", text: expect.stringContaining(given.replace(/\s+/g, " ").trim()) },
        { id: "A2", text: "Second." },
      ]);
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['{ "a": ["x"] }', '{ "a": ["x", "n"] }'],
  ['{ "a": [] }', '{ "a": ["n"] }'],
  ['{ "b": 1 }', '{ "b": 1, "a": ["n"] }'],
  ['{"a": [\r\n\t"x" // why\r\n]}', '{"a": [\r\n\t"x", // why\r\n\t"n"\r\n]}'],
  ['{"a": [\n  "x", /* why */\n]}', '{"a": [\n  "x", /* why */\n  "n",\n]}'],
])("the list in %j grows in its own layout", (before, after) => {
  expect(withAppended(before, ["a"], ["n"])).toBe(after);
});
