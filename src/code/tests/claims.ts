// What an assertion says: its subject, its matcher, the value that it expects, and how strong that is.
import { type Dialect, MATCHERS, type Meaning, STRENGTH } from "../languages/dialect.ts";
import { type Code, type Link, lookUp } from "./code.ts";
import type { Claim } from "./model.ts";
import { squeezed, withoutLiterals } from "./text.ts";
import type { Values } from "./values.ts";

const FILLER = /^(?:xct|assert|refute|expect|should|must|wont|to|be|been|is|are|have|has|does|not|deep)$/;
const NEGATION = /^(?:not|refute|wont|never|ne)$/;
/** Links of a chain that take arguments, and ask nothing of the subject. */
const NO_MATCHER = /^(?:Should|as|describedAs|withFailMessage|withContext)$/;
const NULL = /^(?:null|nil|none|undefined)$/i;
const EMPTY = /^(?:\[\]|\{\}|\(\)|"")$/;
const EXPECTATION = /^\$?(?:\w+\.)?(?:want|expect|exp\b)/i;
const LENGTH = /^(?:len|count)\((.*)\)$|^(.*)\.(?:[lL]ength|[cC]ount|len|size)(?:\(\))?$/;
const TYPE = /^typeof|^type\(/;
const WILDCARD = /\bexpect\.(?:any|\w+Containing|stringMatching)|\bANY\b|\b(?:hash_including|anything)\b/;
const TOLERANCE =
  /\b(?:abs|rel|delta|atol|rtol|accuracy|tolerance|epsilon)[=:]([\d.e-]+)|\b(?:be_within|[wW]ithin|offset)\(([\d.e-]+)/;
/** testify's `assert.New(t)` returns an object that has all the assertions of its package. */
const ASSERTER = /^(assert|require)\.New\(/;
/** A part of a Rust pattern that fits many values: a wildcard, a range, an alternative, a guard or a variable. */
const OPEN_PATTERN = /\.\.|\||\b(?!true\b|false\b)[a-z_]\w*\b(?!\s*:)/;
const OPERATORS: Record<string, [Meaning, isPositive: boolean]> = {
  ...Object.fromEntries(["==", "===", "=", "is", "-eq"].map((one) => [one, ["exact", true]])),
  ...Object.fromEntries(["!=", "!==", "is not", "-ne"].map((one) => [one, ["exact", false]])),
  ...Object.fromEntries([">", ">=", "-gt", "-ge"].map((one) => [one, ["above", true]])),
  ...Object.fromEntries(["<", "<=", "-lt", "-le"].map((one) => [one, ["below", true]])),
  ...{ in: ["part", true], "not in": ["part", false], "=~": ["part", true], instanceof: ["shape", true] },
};

/** Reads assertions with the variables of one test, as they stand in one block. */
export class ClaimReader {
  constructor(
    readonly dialect: Dialect,
    readonly values: Values,
    readonly block: object,
  ) {}

  /** The claims of a chain of calls, or undefined where it is no assertion. */
  ofChain(chain: Code): Claim[] | undefined {
    const { opener, assertion, onReceiver } = this.dialect;
    const { links } = chain;
    const special = chain.node.type === "command" ? this.#ofBats(chain) : this.#ofPattern(chain, "assert_matches!");
    if (special) return [special];
    for (const [at, link] of links.entries()) {
      const previous = links[at - 1];
      const asserter = at === 1 && previous ? ASSERTER.exec(this.values.valueOf(previous.node).text)?.[1] : undefined;
      const callee = previous ? `${asserter ?? previous.name}${previous.args ? "()" : ""}.${link.name}` : link.name;
      const [args, rest] = [link.args ?? [], links.slice(at + 1, at + 12)];
      if (opener?.test(callee) && (link.args ?? link.name === "is_expected")) {
        // Hamcrest and NUnit take the matcher as a second argument.
        const matchers = rest.length === 0 && args[1]?.kind !== "string" ? (args[1]?.links ?? []) : rest;
        if (matchers.length === 0 && args[0] && link.name === "That") return this.ofCondition(args[0]);
        return this.#fluent(args[0] ?? link.node, matchers);
      }
      if (link.args && assertion?.test(callee)) return this.#flat(link, args, chain);
      if (assertion?.test(callee) && chain.node.type === "command") return this.#flat(link, [], chain);
      if (onReceiver?.test(callee)) {
        const receiver = chain.source.slice(chain.from, link.node.from).replace(/[\s.?>-]{1,80}$/, "");
        return this.#fluent(receiver, [link, ...rest]);
      }
    }
    return undefined;
  }

  /** What is claimed by a condition that must hold or, if not `isPositive`, must not. */
  ofCondition(condition: Code, isPositive = true): Claim[] {
    const named = condition.bare;
    const value = this.values.valueOf(named);
    const code = value.kind === "binary" && !value.text.includes(named.text) ? value : named;
    const truth = this.values.truthOf(code);
    // `assert False` is a way to fail.
    if (truth !== undefined)
      return [{ ...this.#claim("truth", code), flaw: truth === isPositive ? "constant" : undefined }];
    const pattern = this.#ofPattern(code, "matches!", !isPositive);
    if (pattern) return [pattern];
    const [left, right] = [code.children[0]?.bare, code.children.at(-1)?.bare];
    if (code.kind === "unary" && right && /^(?:!|not)$/.test(code.operator))
      return this.ofCondition(right, !isPositive);
    if (code.kind === "binary" && left && right) {
      const { operator } = code;
      if (/^(?:&&|and|\|\||or)$/.test(operator)) {
        const sides = [this.ofCondition(left, isPositive), this.ofCondition(right, isPositive)];
        return /&|and/.test(operator) === isPositive ? sides.flat() : [eitherOf(sides)];
      }
      // Python chains comparisons, as in `0 < share <= 1`.
      const [, middle] = code.children;
      if (middle && code.children.length === 3 && /^[<>]/.test(operator))
        return [left, right].map((bound, at) =>
          this.#claim((operator.startsWith("<") === (at === 0)) === isPositive ? "above" : "below", middle, bound),
        );
      const [meaning, holds] = OPERATORS[operator] ?? (code.children.length > 2 ? ["part", true] : []);
      if (meaning === "part" && right.kind === "list" && holds === isPositive)
        return [{ ...this.#claim("part", left, right), outcomes: right.children.length }];
      const isNegated = holds !== isPositive;
      // A shell compares with a pattern, as in `[[ $output == *done* ]]`.
      if (meaning === "exact" && /\*$|^\*["']/.test(right.text)) return [this.#claim("part", left, right, isNegated)];
      if (meaning) return this.#compared(meaning, isNegated, [left, right], code, operator.includes("=") !== isNegated);
    }
    const last = code.kind === "call" || code.kind === "member" ? code.links.at(-1) : undefined;
    // A condition on some or all of a collection's items says something about a part of it.
    if (last?.args?.length && /^(?:any|all|some|every)\??$/i.test(last.name))
      return [this.#claim("part", code, undefined, !isPositive)];
    const meaning = last && this.#meaningOf(last.name).meaning;
    if (last && meaning && meaning !== "true" && meaning !== "false") {
      const args = last.args ?? [];
      const receiver = code.source.slice(code.from, last.node.from).replace(/[\s.?]{1,80}$/, "");
      const [subject, expected] = args.length > 1 || receiver === "" ? args : [receiver, args[0]];
      if (subject) return [this.#claim(meaning, subject, expected, !isPositive)];
    }
    return [this.#claim("truth", code, undefined, !isPositive)];
  }

  /** Bats asserts on the last command's `$status` with `run -0` or `run !`, and on its `$output` with helpers. */
  #ofBats({ text, links }: Code): Claim | undefined {
    const status = /^run (?:--\S+ )*(?:-(\d+)|!)\s/.exec(text);
    if (status) return { ...this.#claim("exact", '"$status"', undefined, !status[1]), expected: status[1] ?? "0" };
    const expected = links[0]?.args?.at(-1);
    if (!expected || !/^(?:assert|refute)_(?:output|line)\s/.test(text)) return undefined;
    const isPart = links[0]?.args?.some((one) => /^(?:--partial|--regexp|-[pe])$/.test(one.text));
    return this.#claim(isPart ? "part" : "exact", '"$output"', expected, text.startsWith("refute"));
  }

  /** Rust's `matches!(value, pattern)` is as strong as an equality if only one value fits the pattern. */
  #ofPattern({ node, source, from, to }: Code, macro: string, isNegated = false): Claim | undefined {
    if (!source.startsWith(`${macro}(`, from)) return undefined;
    const [comma, next] = node.lastChild?.children.filter(({ type }) => type === ",") ?? [];
    if (!comma) return undefined;
    const subject = source.slice(from + macro.length + 1, comma.startIndex);
    const pattern = source.slice(comma.endIndex, next?.startIndex ?? to - 1).slice(0, 2_000);
    const meaning = isNegated || OPEN_PATTERN.test(withoutLiterals(pattern)) ? "part" : "exact";
    return { ...this.#claim(meaning, subject, undefined, isNegated), expected: squeezed(pattern) };
  }

  /** `assertEqual(a, b)` and its like. */
  #flat({ name, node }: Link, all: Code[], chain: Code): Claim[] {
    const args = all[0] && /^(?:t|\w+\.T\(\))$/.test(all[0].text) ? all.slice(1) : all;
    const { meaning = "part", isNegated } = this.#meaningOf(name);
    const [first] = args;
    if (!first) return [this.#claim(meaning, chain, undefined, isNegated)];
    if (/^#expect\s*\{/.test(chain.text)) return [{ ...this.#error(args, false), strength: STRENGTH.part }];
    if (meaning === "error" || /^#expect\(throws:/.test(chain.text)) return [this.#error(args, isNegated, node)];
    // Mockito accepts any number of calls.
    if (args[1]?.text.endsWith("atLeast(0)")) return [{ ...this.#claim(meaning, first), flaw: "constant" }];
    if (meaning === "true" || meaning === "false") {
      // JUnit 4 takes the message first.
      const condition = first.kind === "string" ? (args[1] ?? first) : first;
      return this.ofCondition(condition, (meaning === "true") !== isNegated);
    }
    const isUnary = /^(?:null|empty|existence|truth|success)$/.test(meaning) && !name.endsWith("_ne");
    const claims = this.#compared(
      name.endsWith("_ne") ? "exact" : meaning,
      isNegated,
      args.slice(0, isUnary ? 1 : 2),
      chain,
    );
    // JUnit takes a tolerance as the third argument.
    const slack = Number(this.values.resolve(args[2]?.text ?? "none"));
    return Number.isNaN(slack)
      ? claims
      : claims.map((claim) => ({ ...claim, slack: name.startsWith("assertAlmost") ? 10 ** -slack : slack }));
  }

  /** `expect(a).not.toBe(b)` and its like. Each matcher of a chain is a claim. */
  #fluent(subject: Code | string, chain: readonly Link[]): Claim[] {
    // RSpec and Gomega take the matcher as an argument of `to`.
    const links = chain.flatMap((link) => {
      const inner =
        /^(?:to|not_to|to_not|should|should_not|(?:To|Should)(?:Not)?|NotTo)$/.test(link.name) && link.args?.[0];
      // RSpec writes a bound as `be >= 1`.
      if (inner && inner.kind === "binary" && /^[<>]/.test(inner.operator))
        return {
          ...link,
          name: `${link.name}_${inner.operator.startsWith(">") ? "above" : "below"}`,
          args: inner.children.slice(1),
        };
      return inner
        ? [{ ...link, args: undefined }, ...inner.links.map((one) => ({ ...one, args: one.args ?? [] }))]
        : link;
    });
    const claims: Claim[] = [];
    let isNegated = false;
    for (const { name, args, node } of links) {
      const known = this.#meaningOf(name);
      isNegated ||= known.isNegated;
      // Chai and NUnit end a chain with a property, as in `to.be.true`. A jest matcher has no effect unless it is
      // called.
      const isMatcher = args
        ? !NO_MATCHER.test(name)
        : name === links.at(-1)?.name && !/^(?:to|is|has)[A-Z]|^(?:not|resolves|rejects)$/.test(name);
      if (!isMatcher) continue;
      const { meaning = "part" } = known;
      const [expected, more] = args ?? [];
      if (meaning === "error")
        claims.push({ ...this.#error(args ?? [], isNegated, node), ...this.#subjectOf(subject) });
      else if (typeof subject === "string") claims.push(this.#claim(meaning, subject, expected, isNegated));
      else if (/^(?:true|false)$/.test(meaning) || /truthy/i.test(name))
        claims.push(...this.ofCondition(subject, (meaning !== "false") !== isNegated));
      else if (meaning === "near" && name === "toBeCloseTo")
        claims.push({ ...this.#claim(meaning, subject, expected, isNegated), slack: 10 ** -Number(more?.text ?? 2) });
      else
        claims.push(
          ...this.#compared(
            meaning,
            isNegated,
            expected ? [subject, expected] : [subject],
            undefined,
            /Equal$/.test(name),
          ),
        );
    }
    const slack = this.#toleranceIn(
      links.map(({ name, args = [] }) => `${name}(${args.map(({ text }) => text).join()})`).join("."),
    );
    if (claims.length === 0) return [{ ...this.#claim("truth", subject), flaw: "no-matcher" }];
    if (links.some(({ name }) => name === "or")) return [eitherOf(claims.map((claim) => [claim]))];
    return slack === undefined ? claims : claims.map((claim) => ({ ...claim, slack }));
  }

  /**
   * Frameworks differ in which operand comes first. If `whole` is given, the operand that looks like an expected value
   * is taken as that.
   */
  #compared(meaning: Meaning, isNegated: boolean, operands: Code[], whole?: Code, isInclusive = false): Claim[] {
    const looksExpected = (code?: Code): boolean =>
      code !== undefined && (EXPECTATION.test(code.text) || this.values.isConstant(this.values.valueOf(code)));
    const isSwapped = whole !== undefined && looksExpected(operands[0]) && operands[1] && !looksExpected(operands[1]);
    const [subject, expected] = isSwapped ? operands.toReversed() : operands;
    if (!subject) return [];
    if (meaning === "exact" && expected && /^(?:true|false)$/i.test(expected.text)) {
      const claims = this.ofCondition(subject, /true/i.test(expected.text) !== isNegated);
      return claims.map((claim) => ({ ...claim, expected: claim.expected || "true" }));
    }
    const isTurned = (meaning === "above" || meaning === "below") && Boolean(isSwapped) !== isNegated;
    const bound = meaning === "above" ? "below" : "above";
    const claim = this.#claim(isTurned ? bound : meaning, subject, expected, isNegated && !/above|below/.test(meaning));
    const slack = whole && this.#toleranceIn(whole.text);
    if (slack !== undefined) claim.slack = slack;
    const isConstant = [subject, expected].every((one) => !one || this.values.isConstant(one, this.block));
    const isSame = claim.written === squeezed(expected?.text ?? "") && !isNegated;
    // Two literals that differ are a way to fail.
    const fails = meaning === "exact" && !isNegated && subject.kind !== "name" && subject.kind !== "binary" && !isSame;
    const isAnyLength =
      isInclusive && claim.matcher === "above" && claim.expected === "0" && LENGTH.test(squeezed(subject.text));
    if ((isConstant && !fails) || isAnyLength) claim.flaw = "constant";
    else if (isSame) claim.flaw = "self";
    return [claim];
  }

  /** The error's type may follow the matcher's name, as in `Throws<IOException>`. */
  #error(args: readonly Code[], isNegated: boolean, name?: Code): Claim {
    const type = name && /^<(?:\w+\.)*(\w+)>/.exec(name.source.slice(name.to, name.to + 200))?.[1];
    const isAction = ({ kind, text }: Code): boolean => kind === "lambda" || /^(?:err|\w+\(.*\))$/.test(text);
    const expected = this.values.resolve(
      args
        .filter((one) => !isAction(one))
        .map(({ text }) => text)
        .concat(type ?? [])
        .join(),
    );
    const isAny =
      isNegated || /^\\?(?:(?:Base)?Exception|(?:Standard)?Error|Throwable|)(?:(?:\.|::)class)?$/.test(expected);
    // A second function, after the action, examines the error.
    const isExamined = !isNegated && args[1]?.kind === "lambda" && args.slice(0, 1).some(isAction);
    const strength =
      isExamined || (!isAny && /["/]/.test(expected)) ? STRENGTH.part : isAny ? STRENGTH.truth : STRENGTH.shape;
    const outcomes = args[0]?.kind === "list" ? args[0].children.length : 1;
    return {
      ...this.#subjectOf(args.find(isAction) ?? ""),
      matcher: isNegated ? "not error" : "error",
      expected,
      strength,
      outcomes,
    };
  }

  #claim(given: Meaning, code: Code | string, value?: Code, isNegated = false): Claim {
    let { written, subject } = this.#subjectOf(code);
    let expected = this.values.resolve(value?.text ?? "");
    let meaning = given;
    if (meaning === "exact" && NULL.test(expected)) [meaning, expected] = ["null", ""];
    if (meaning === "exact" && EMPTY.test(expected)) [meaning, expected] = ["empty", ""];
    if (meaning === "exact" && /approx\(/.test(expected)) meaning = "near";
    const slack = meaning === "above" ? -Number(expected || NaN) : meaning === "below" ? Number(expected || NaN) : NaN;
    const length = LENGTH.exec(written);
    if (length) ({ written, subject } = this.#subjectOf(length[1] ?? length[2] ?? ""));
    if ((length ? meaning === "exact" : meaning === "shape") && expected === "0") [meaning, expected] = ["empty", ""];
    let strength = strengthOf(meaning, isNegated);
    if (length && meaning !== "empty")
      strength = Math.min(strength, meaning === "exact" ? STRENGTH.shape : STRENGTH.truth);
    if (meaning === "above" && expected === "0") strength = STRENGTH.truth;
    if (TYPE.test(written)) strength = Math.min(strength, STRENGTH.shape);
    if (WILDCARD.test(expected)) strength = Math.min(strength, STRENGTH.part);
    const isIncidental = !isNegated && (meaning === "success" || (meaning === "null" && /^err\w*$|Err$/.test(written)));
    const matcher = `${isNegated ? "not " : ""}${meaning}`;
    return {
      written,
      subject,
      matcher,
      expected,
      strength,
      outcomes: 1,
      isIncidental,
      slack: Number.isNaN(slack) ? undefined : slack,
    };
  }

  #subjectOf(code: Code | string): Pick<Claim, "written" | "subject"> {
    const text = (typeof code === "string" ? code : code.text).slice(0, 2_000);
    return { written: squeezed(text), subject: this.values.resolve(text) };
  }

  #toleranceIn(text: string): number | undefined {
    if (!/abs|rel|delta|tol|accuracy|epsilon|ithin|offset|places|approx/.test(text)) return undefined;
    const resolved = this.values.resolve(text.slice(0, 2_000));
    const [places, given] = [/\b(?:places|precision)[=:](\d+)/.exec(resolved), TOLERANCE.exec(resolved)];
    if (places) return 10 ** -Number(places[1]);
    // pytest's own tolerance is a millionth.
    return given ? Number(given[1] ?? given[2]) : resolved.includes("approx(") ? 1e-6 : undefined;
  }

  #meaningOf(name: string): { meaning?: Meaning; isNegated: boolean } {
    const words = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
    const isNegated = words.some((word) => NEGATION.test(word));
    // A name such as `toBe` has only filler words, so its last word is used.
    const key =
      words.filter((word) => !FILLER.test(word)).join("") || (words.findLast((word) => word !== "not") ?? "is");
    const find = (one: string): Meaning | undefined =>
      lookUp(this.dialect.matchers ?? {}, one) ?? lookUp(MATCHERS, one);
    // testify has a variant of each matcher that ends in "f" and formats its message.
    return {
      meaning: find(words.join("")) ?? find(key) ?? (key.length > 2 ? find(key.replace(/f$/, "")) : undefined),
      isNegated,
    };
  }
}

function strengthOf(meaning: Meaning, isNegated: boolean): number {
  if (meaning === "existence") return isNegated ? STRENGTH.exact : STRENGTH.existence;
  if (meaning === "null") return isNegated ? STRENGTH.existence : STRENGTH.exact;
  if (meaning === "exact" || meaning === "empty" || meaning === "near")
    return isNegated ? STRENGTH.truth : STRENGTH.exact;
  if (meaning === "part" || meaning === "above" || meaning === "below") return STRENGTH.part;
  return meaning === "shape" ? STRENGTH.shape : STRENGTH.truth;
}

/** `a || b` is one claim, which is as weak as its weaker side. */
function eitherOf(sides: Claim[][]): Claim {
  const all = sides.flat();
  const isMoot = sides.some((side) => side.every(({ flaw }) => flaw));
  return {
    ...(all[0] as Claim),
    expected: all
      .map(({ expected }) => expected)
      .join("|")
      .slice(0, 2_000),
    strength: Math.min(STRENGTH.part, ...all.map(({ strength }) => strength)),
    outcomes: sides.reduce((sum, [first]) => sum + (first?.outcomes ?? 1), 0),
    isIncidental: false,
    flaw: isMoot ? "constant" : undefined,
  };
}
