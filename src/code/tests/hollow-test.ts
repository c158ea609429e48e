// Whether a new test could ever notice a fault in the product.
import type { Helpers } from "./helpers.ts";
import { type Assertion, type TestFile, type Unit, isSound } from "./model.ts";
import { literalsIn, withoutCommentLines } from "./text.ts";

export interface HollowTest {
  kind: "skipped" | "cannot-fail" | "no-assertion" | "no-product" | "reads-source";
  unit: Unit;
  /** The line that shows it. */
  place: { line: number; text: string };
}

/** A title that says that running without an error is the point. */
const SMOKE =
  /(?:not?|n't|never|without|doesnt)[ _]?\w*[ _]?(?:throw|rais|panic|crash|error|fail|hang|exception|block|deadlock|leak|warn)|smoke|compil|no[ _-]?op|idempoten|safe|graceful|tolerat|swallow|succe|accept|allow|valid|pass|\bok\b|_ok|race|concurren|ignor|import|loads|benchmark|HelperProcess/i;
const SAYS_SMOKE = /(?:\bnot?|n't|never|without) (?:panic|crash|throw|rais)/i;
/** The compiler checks a test of types. */
const OF_TYPES = /compile|\btypes?\b/i;
const READ =
  /\b(?:readFile(?:Sync)?|ReadFile|read_text|read_to_string|include_str|ReadAllText|readString|file_get_contents|File\.read|open)\b/;
const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|php|swift)$/;
const MADE_BY_TEST = /te?mp|fixture|testdata|\bout|dist\b|build\b|generated|\bdest(?:ination|\b|_)|[wW]rite|mkdir/i;

export function hollownessOf(unit: Unit, file: TestFile, helpers: Helpers): HollowTest | undefined {
  const { collected, anyNameIn, failsByItself } = file.dialect;
  const isCollected = (collected?.test(file.path) ?? true) || anyNameIn?.test(file.path) === true;
  if (unit.role !== "test" || unit.wrapper !== undefined || !unit.isRead || !isCollected) return undefined;
  const skip = unit.skips.find(({ isConditional }) => !isConditional);
  if (skip) return /\.todo\b/.test(skip.text) ? undefined : { kind: "skipped", unit, place: skip };

  // It may be a method that is only named like a test.
  if (unit.skips.some(({ text }) => text.startsWith("a class name"))) return undefined;

  const assertions = helpers.assertionsOf(unit).filter(({ flaw }) => flaw !== "logged");
  const sound = assertions.filter(isSound);
  const [first] = assertions;
  const reaches = reachesProduct(unit, file, helpers);
  if (sound.length === 0) {
    // It may assert with a library that is unknown here.
    if (
      (failsByItself?.test(unit.text) ?? false) ||
      (!first && /(?:assert|expect|verify)\w*[.(]/i.test(withoutCommentLines(unit.body)))
    )
      return undefined;
    if (first)
      return first.flaw === "self" && reaches ? undefined : { kind: "cannot-fail", unit, place: first.call ?? first };
    const isThrown = unit.calls.some(({ name }) =>
      /\b(?:throw|raise|assert|expect)/.test(helpers.find(name, unit.path)?.body ?? ""),
    );
    return isThrown || ((SMOKE.test(unit.name) || SAYS_SMOKE.test(unit.text)) && reaches)
      ? undefined
      : { kind: "no-assertion", unit, place: unit };
  }
  if (!MADE_BY_TEST.test(unit.body.replace(/"[^"\n]*"|'[^'\n]*'|\/\/.*|#.*/g, "")) && sound.every(readsSource))
    return { kind: "reads-source", unit, place: first ?? unit };
  return reaches || OF_TYPES.test(unit.name) || unit.body.includes("expectTypeOf") || testsAHelper(unit, file, helpers)
    ? undefined
    : { kind: "no-product", unit, place: unit };
}

/**
 * Whether the test is about a helper that real tests in the file rely on. Such a helper is not a copy of the product,
 * and may have its own tests.
 */
function testsAHelper({ uses }: Unit, file: TestFile, helpers: Helpers): boolean {
  const own = [...uses].filter((name) => helpers.find(name, file.path));
  const reliesOn = (other: Unit, name: string): boolean =>
    other.isRead
      ? other.uses.has(name) && (other.role === "file" || reachesProduct(other, file, helpers))
      : other.text.includes(name);
  return own.some((name) => file.units.slice(0, 300).some((other) => other.name !== name && reliesOn(other, name)));
}

function readsSource({ subject, expected }: Assertion): boolean {
  const text = `${subject} ${expected}`;
  const paths = literalsIn(text).filter((one) => SOURCE.test(one));
  return (
    /\binspect\.getsource\(/.test(text) ||
    (READ.test(text) && paths.length > 0 && !paths.some((one) => MADE_BY_TEST.test(one)))
  );
}

/** Any name counts as the product's, unless the test or its file's helpers declare it or the language has it built in. */
export function reachesProduct(unit: Unit, file: TestFile, helpers: Helpers, seen = new Set<Unit>()): boolean {
  const builtins = file.dialect.builtins?.split(" ");
  // pytest hands an indirect parameter to a fixture, which may make any part of the product from it.
  if (!builtins || /importorskip\(|\bindirect=/.test(unit.text)) return true;
  seen.add(unit);
  return [...unit.uses].some((name) => {
    const helper = helpers.find(name, unit.path);
    if (helper?.path === unit.path && !/^.*\babstract\b/.test(helper.text))
      return !seen.has(helper) && reachesProduct(helper, file, helpers, seen);
    // The product may export a name that the language has too.
    return (
      !builtins.includes(name) ||
      new RegExp(`(?:\\{|from .* import)[^}\\n]*\\b${name}\\b(?!.*(?:vitest|jest|node:))(?<!Mock|datetime)`).test(
        file.imports,
      )
    );
  });
}
