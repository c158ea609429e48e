import fs from "node:fs";
import fc from "fast-check";
import { UnicodePattern } from "../../src/model/unicode-pattern.ts";

const SOURCE = new URL("../../src/", import.meta.url);
const LITERAL = /new UnicodePattern\(\s*\/(.+)\/(\w+),?\s*\);$/gm;
const code = fs
  .readdirSync(SOURCE, { recursive: true })
  .flatMap((name) => (name.endsWith(".ts") ? fs.readFileSync(new URL(name, SOURCE), "utf8") : []))
  .join("\n");
// A sticky one would start where it last stopped.
const inUse = [...code.matchAll(LITERAL)].map(([, source, flags]) => new RegExp(source, flags.replace("y", "")));

const anyLetter = new UnicodePattern(/\p{L}/u);
const characters = Array.from({ length: 0x10000 }, (_, unit) => String.fromCharCode(unit));
const plain = characters.filter((one) => anyLetter.for(one) === anyLetter.for(""));

test("every use is a literal, which the bundler can pass as text", () => {
  expect(inUse).toHaveLength(code.split("new UnicodePattern(").length - 1);
});

test("plain text is matched with no Unicode property, and other text with them", () => {
  expect(inUse.filter((one) => new UnicodePattern(one).for("a — “b”").source.includes("\\p{"))).toEqual([]);
  expect(["é", "語", "1 — 2"].map((text) => anyLetter.test(text))).toEqual([true, true, false]);
});

test("a long text gets the whole pattern, plain or not", () => {
  expect(anyLetter.for("a".repeat(501))).toBe(anyLetter.for("é"));
});

test.each([...new Set(inUse.flatMap(({ source }) => source.match(/\\p\{\w+\}/g)))])(
  "%s has the same plain characters in the twin, in a class or out of one",
  (property) => {
    for (const source of [property, `[${property}^]`, `[^${property}-]`]) {
      const whole = new RegExp(source, "u");
      const twin = new UnicodePattern(whole);
      expect(plain.filter((one) => twin.test(one))).toEqual(plain.filter((one) => whole.test(one)));
    }
  },
);

test("each pattern in use finds what its twin finds", () => {
  const twins = inUse.map((one) => new UnicodePattern(one));
  const piece = fc.constantFrom(...plain, "A1", "**", "## ", "step 2 ", "[x] ", "<a b>", "src/a.ts", " — ", "é", "✅");
  const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    const text = pieces.join("");
    const marked = (pattern) => text.replace(pattern, "«$&»");
    expect(twins.map(marked)).toEqual(inUse.map(marked));
  });
  fc.assert(property, { seed: 1, numRuns: 5_000 });
});
