import fc from "fast-check";
import { Refusal } from "../../src/model/refusal.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const SIGNS = [
  ..."\n\r\t\0 #*_`|[]{}()<>!?,.:-\\/\"'&~$\u00a0\u2028\ud800é",
  "\n- ",
  "\n## ",
  "\n```",
  "\n---\n",
  "<!--",
  "**",
  "..",
  ...";=@%+",
  ...["${", "/*", "*/", "</", "]]>", '"""', "&&", "||"],
];
const WORDS = ["Write scope", "Do not touch", "Acceptance criteria", "A1", "src/", "Tier: ", "__proto__", "null"];
const piece = fc.oneof(
  fc.constantFrom(...SIGNS),
  fc.constantFrom(...WORDS),
  fc.string({ unit: "binary", maxLength: 3 }),
);

/** One of the samples, with a few stretches cut out, written over or repeated. */
export function damaged(...samples) {
  const edit = fc.tuple(fc.nat(), fc.nat(12), piece, fc.constantFrom(0, 1, 1, 1, 2, 40));
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 8 })).map(([sample, edits]) =>
    edits.reduce((text, [place, cut, added, repeats]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added.repeat(repeats) + text.slice(at + (cut > 6 ? 0 : cut));
    }, sample),
  );
}

/** Every input gives a result or a refusal that says where and what to do, and the run has seen both. */
export async function fuzz(inputs, read, path) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      outcomes.add("result");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.add("refusal");
      const needsLine = path !== undefined && error.rule !== "limit-exceeded";
      expect([error.fix === "", error.location.path, !needsLine || error.location.line >= 1]).toEqual([
        false,
        path,
        true,
      ]);
    }
  });
  await fc.assert(property, RUNS);
  expect(outcomes).toEqual(new Set(["result", "refusal"]));
}

export const FOREVER = 2 ** 30;

/** For a reader that refuses nothing: no input makes it throw, and the run has seen it both find something and not. */
export async function fuzzFinder(inputs, finds, shareOfRuns = 1) {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => void outcomes.add(Boolean(await finds(input)))),
    { ...RUNS, numRuns: Math.ceil(RUNS.numRuns * shareOfRuns) },
  );
  expect(outcomes).toEqual(new Set([true, false]));
}
