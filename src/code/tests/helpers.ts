// Follows a test's calls into its helpers and fixtures.
import { groupBy, remember } from "../../model/collections.ts";
import { STRENGTH } from "../languages/dialect.ts";
import type { Assertion, Call, Guard, TestFile, Unit } from "./model.ts";
import { wordsIn } from "./text.ts";

/** The name of a helper whose job is to assert. Any other sets a test up, and asserts only in passing. */
const CHECKER = /^_?(?:assert|expect|verify|check|Assert|Expect|Verify|Check)(?![a-z])/;
const MOST_DEPTH = 4;
const MOST_INHERITED = 200;

export function isChecker(name: string): boolean {
  return CHECKER.test(name);
}

/** The helpers of one side of a change. */
export class Helpers {
  readonly #byName: Map<string, Unit[]>;
  readonly #assertions = new Map<Unit, Assertion[]>();

  constructor(files: readonly TestFile[]) {
    const helpers = files.flatMap(({ units }) => units.filter(({ role, isRead }) => role === "helper" && isRead));
    this.#byName = groupBy(helpers, ({ name }) => name);
  }

  /** The helper of that name in the same file, or else in any other. */
  find(name: string, path: string): Unit | undefined {
    const namesakes = this.#byName.get(name) ?? [];
    return namesakes.findLast((one) => one.path === path) ?? namesakes[0];
  }

  /** Its own assertions, and those of the helpers that it calls and of the fixtures that it takes. */
  assertionsOf(unit: Unit, depth = 0): Assertion[] {
    return remember(this.#assertions, unit, () => {
      // Store an empty list first, so that a helper which calls itself does not recurse for ever.
      this.#assertions.set(unit, []);
      const own = unit.assertions.map((one): Assertion =>
        this.#isEmptied(one, unit) ? { ...one, flaw: "constant" } : one,
      );
      const hasOwn = own.some(({ isIncidental }) => !isIncidental);
      const inherited =
        depth < MOST_DEPTH ? callsOf(unit).flatMap((call) => this.#inherited(call, unit, hasOwn, depth)) : [];
      return own.concat(inherited);
    });
  }

  /** The skips in the helpers that it calls. */
  skipsThrough(unit: Unit): Guard[] {
    return callsOf(unit).flatMap(({ name, line, guards }) => {
      const skips = this.find(name, unit.path)?.skips ?? [];
      return skips.map((skip) => ({
        ...skip,
        line,
        text: `${name}()`,
        isConditional: skip.isConditional || guards.length > 0,
      }));
    });
  }

  /** The names that it calls, and that no known helper has. */
  unknownTo(unit: Unit): string[] {
    const names = [...callsOf(unit).map(({ name }) => name), ...(unit.wrapper ? [unit.wrapper] : [])];
    return names.filter((name) => !this.find(name, unit.path));
  }

  /** Whether the file has replaced the framework's assertion with a function that does nothing. */
  #isEmptied({ callee = "", text }: Assertion, { path }: Unit): boolean {
    // An `expect` of the file's own cannot fail if it never looks at its subject.
    const opener = text.startsWith("expect(") ? this.find("expect", path) : undefined;
    if (opener?.path === path)
      return (
        wordsIn(opener.text).filter((word) => word === opener.parameters[0]).length < 2 &&
        !/arguments|\.\.\./.test(opener.text)
      );
    const helper = this.find(callee, path);
    return helper?.path === path && !/\(|\bif\b|assert|raise|throw/.test(helper.body);
  }

  #inherited(call: Call, caller: Unit, hasOwn: boolean, depth: number): Assertion[] {
    const { name, args, isStatement, ...place } = call;
    const helper = this.find(name, caller.path);
    const isPoint = isChecker(name) || (isStatement && !hasOwn);
    const held = helper ? this.assertionsOf(helper, depth + 1) : [];
    if (
      held.length === 0 &&
      isChecker(name) &&
      isStatement &&
      (!helper || /\w\(|\b(?:if|throw|raise)\b/.test(helper.body))
    ) {
      // We cannot see what this helper asserts, so it is assumed to be as strong as any assertion.
      const subject = args.join();
      return [
        {
          ...place,
          call,
          written: subject,
          subject,
          matcher: name,
          expected: "",
          strength: STRENGTH.exact,
          outcomes: 1,
        },
      ];
    }
    if (!helper) return [];
    const given = new Map(helper.parameters.slice(-Math.max(args.length, 1) - 20).map((one, at) => [one, args[at]]));
    const filled = (text: string): string =>
      text.replace(/(?<![.\w$"])[\w$]+/g, (word) => given.get(word) ?? word).slice(0, 2_000);
    return held.slice(0, MOST_INHERITED).map((one) => {
      const [subject, expected] = [filled(one.subject), filled(one.expected)];
      // The helper asserts a condition that it is given, as in `check(total == 5)`.
      const strength = given.has(one.subject) && /[^!=]==/.test(subject) ? STRENGTH.exact : one.strength;
      const guards = [...place.guards, ...one.guards];
      const isIncidental = one.isIncidental === true || !isPoint;
      return {
        ...one,
        written: subject,
        subject,
        expected,
        strength,
        guards,
        isIncidental,
        flaw: place.flaw ?? one.flaw,
        helper: one.helper ?? helper,
        call,
      };
    });
  }
}

/** A test calls the fixtures that it names as parameters. */
function callsOf({ role, calls, parameters, line }: Unit): Call[] {
  const fixtures = role === "test" ? parameters : [];
  return [...calls, ...fixtures.map((name) => ({ name, text: name, line, args: [], guards: [], isStatement: false }))];
}
