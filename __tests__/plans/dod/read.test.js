import fc from "fast-check";
import { Refusal } from "../../../src/model/refusal.ts";
import { freezeFaults } from "../../../src/plans/markdown/dod/completeness.ts";
import { COMPLETE, FENCE, fenced, read, readWithCriteria, refusalOf, texts } from "./support.js";

test.each([
  ["Tier: M", "M"],
  ["**Tier:** h", "H"],
  ["- **Tier**: `L` (one file)", "L"],
  ["Task: a · Tier: C", "C"],
  ["## Tier\n\n**T** — a typo", "T"],
  ["## Tier: H", "H"],
  ["---\ntier: L\n---", "L"],
  ["Tier: L or M", undefined],
  ["Tier: T | L | M", undefined],
  ["Tier: Large", undefined],
  [fenced("Tier: T"), undefined],
  ["<!-- Tier: T -->", undefined],
  ["## Acceptance\n- Tier: T\n- The page shows\n  Tier: L", undefined],
])("the tier of %j is %s", async (text, tier) => {
  expect((await readWithCriteria(text)).tier).toBe(tier);
});

test.each([
  ["# Task: export", { title: "export", task: undefined }],
  ["# DoD — Export\n**Task:** `csv-export`\n# Appendix", { title: "DoD — Export", task: "csv-export" }],
  ["---\ntask: 42\n---\n## Task\nDo it.", { title: undefined, task: "42" }],
  ["---\ntitle: a: b: [\n---\n# Export", { title: "Export" }],
  ["---\n# Export\n\nTask: a\n\n## Goal\n- x\n\n---", { title: "Export", task: "a" }],
])("the header of %j", async (text, header) => {
  expect(await readWithCriteria(text)).toMatchObject(header);
});

test.each([
  ["Tier: T\nTier: H", 2, "differs"],
  ["---\nallowed_paths:\n  - **/a.ts\n---", 3, "YAML"],
  ["---\nallowed_paths:\n  - a: b\n---", 3, "other than paths"],
  ["# Export\n<!-- note\n## Forbidden\n- a.ts", 2, "never closed"],
  [`# Export\n${FENCE}\n## Forbidden\n- a.ts`, 2, "never closed"],
])("%j is refused at line %i", async (text, line, cause) => {
  expect(await refusalOf(readWithCriteria(text))).toMatchObject({ line, message: expect.stringContaining(cause) });
});

test.each([
  ["levels of nesting", `## Forbidden\n${"> ".repeat(200)}a.ts`],
  ["levels of nesting", `## Forbidden\n${"- ".repeat(21)}a.ts`],
  ["criteria", `## Acceptance\n${"- a\n".repeat(2_000)}`],
  ["patterns", `## Forbidden\n${"- {a,b,c,d}/{a,b,c,d}/{a,b,c,d}/{a,b,c,d}.ts\n".repeat(79)}`],
])("too many %s", async (counted, text) => {
  expect(await refusalOf(readWithCriteria(text))).toMatchObject({
    rule: "limit-exceeded",
    message: expect.stringContaining(counted),
  });
});

test.each([
  ["as written", (text) => text],
  ["CRLF and a byte-order mark", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
  ["lone CR", (text) => text.replaceAll("\n", "\r")],
  ["trailing spaces", (text) => text.replaceAll("\n", " \t \n")],
  ["non-breaking spaces", (text) => text.replaceAll(" ", "\u00A0")],
  ["tabs after markers", (text) => text.replace(/^(#+|-) /gm, "$1\t").replace(/^ {2}/gm, "\t")],
  ["a blank line after each", (text) => `\n${text.replaceAll("\n", "\n\n")}`],
  ["no blank lines", (text) => text.replaceAll("\n\n", "\n")],
])("a DoD reads the same with %s", async (_, vary) => {
  const dod = await read(vary(COMPLETE));
  expect(dod).toMatchObject({
    tier: "M",
    task: "invoice-export",
    criteria: [{ id: "A1" }, { id: "A2" }],
    inertLines: [],
  });
  expect([texts(dod.scope), texts(dod.deny)]).toEqual([
    ["src/invoice/export.ts", "test/invoice/**"],
    ["test/invoice/golden/"],
  ]);
  expect(freezeFaults(vary(COMPLETE), "task.md")).toEqual([]);
});

test("any text gives a DoD or a refusal at one of its lines", async () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "\n## Write scope\n",
      "\n## Forbidden\n",
      "\n## Acceptance\n- ",
      "\n### Requirement 1\n",
      "\nTier: ",
    ),
    fc.constantFrom(
      "\n",
      "\n\n",
      "\n- ",
      "\n  - ",
      "\n1. ",
      "\n> ",
      "\n|-|-|\n",
      `\n${FENCE}\n`,
      "---\n",
      "allowed_paths: ",
    ),
    fc.constantFrom(
      ..."`*|(){}[]<>!,:/\\ ",
      "<!--",
      "-->",
      "src/a.ts",
      "`lib/`",
      "..",
      "AC1",
      "Do not edit ",
      " or ",
      "TBD",
    ),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const isSound = async (pieces) => {
    const text = pieces.join("");
    const outcome = await read(text).catch((error) => error);
    const refusals = [...freezeFaults(text, "task.md"), ...(outcome instanceof Error ? [outcome] : [])];
    for (const refusal of refusals) {
      expect(refusal).toBeInstanceOf(Refusal);
      expect(refusal.location.path).toBe("task.md");
      expect(refusal.location.line).toBeGreaterThanOrEqual(1);
      expect(refusal.location.line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    }
    if (!(outcome instanceof Error)) expect(outcome.criteria).not.toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.array(piece, { maxLength: 40, size: "max" }), isSound), {
    seed: 1,
    numRuns: 500,
  });
});
