// Walks the statements of a test, a helper or a file, and notes what they assert and when they run.
import { type Dialect, STRENGTH } from "../languages/dialect.ts";
import { ClaimReader } from "./claims.ts";
import { type Code, calleeOf } from "./code.ts";
import { type Claim, type Flaw, type Guard, type Place, type Unit, isSound } from "./model.ts";
import { wordsIn } from "./text.ts";
import type { Values } from "./values.ts";

const MOST_GUARDS = 20;
const LOG =
  /^(?:console\.\w+|e?print(?:ln|f)?|puts|echo|warn|(?:t|log\w*|fmt|warnings|System\.\w+|Console)\.(?:[lL]og|[pP]rint|[wW]arn|[iI]nfo|error|Write)\w*)$/;
const HANDLES =
  /throw|raise|fail|reject|assert(?!ion)|expect|should|done\(\w|Issue\.record|\w\s*(?:\+\+|\+?=[^=])|\.(?:push|append|add)\(/i;
/** Assertions that hold for any error, and so for the failure that a handler has caught. */
const OF_ANY_ERROR =
  /expect\((?:e|err|error|true)\)\.toBe(?:Defined\(|Truthy\(|InstanceOf\(Error|\(true)\)|assert (?:True|e\w* is not None)$/gm;
/** A skip that depends on something, or a failure that is the test's point. */
const CONDITIONAL =
  /if\b|If|unless|Unless|When|importorskip|[aA]ssume|cfg|xfail|expected|Expected|should_panic|abled(?:On|For)|enabled\(|\.fail(?:s|ing)|equires|\?|go:build(?! ignore)/;

/** Where a statement stands. */
export interface Context {
  unit: Unit;
  values: Values;
  guards: readonly Guard[];
  flaw?: Flaw;
  /** It is in a function inside the unit. */
  isNested?: boolean;
  suite: Suite;
}

export interface Suite {
  names: string[];
  /** A statement anywhere in the suite can add to these. */
  skips: Guard[];
  outer?: Suite;
}

/** Takes the declarations of tests, suites and helpers. It returns false for anything else. */
export type Declare = (code: Code, marks: Code[], context: Context) => boolean;

export class Walker {
  constructor(
    readonly dialect: Dialect,
    readonly declare: Declare,
  ) {}

  /** Walks statements in order, and returns what keeps the code after them from running. */
  sequence(codes: readonly Code[], start: Context): Guard[] {
    let [context, marks] = [start, [] as Code[]];
    const exits: Guard[] = [];
    for (const code of codes) {
      if (code.kind === "mark") {
        marks.push(code);
        continue;
      }
      const own = this.visit(code, context, marks);
      marks = [];
      if (own.length === 0 || exits.length >= MOST_GUARDS) continue;
      exits.push(...own);
      context = under(context, own);
    }
    return exits;
  }

  visit(whole: Code, context: Context, marks: Code[] = [], isStatement = true): Guard[] {
    const code = whole.bare;
    if (whole.kind === "wrapper" && whole.children.length > 1) this.#operands(whole.children.slice(0, -1), context);
    if (context.unit.role !== "test" && this.declare(code, marks, context)) return [];
    switch (code.kind) {
      case "import":
      case "literal":
      case "field":
      case "marks":
        return [];
      case "parameters":
        for (const name of code.text.match(/[\w$]+/g) ?? []) context.values.set(name);
        return [];
      case "name":
        if (isStatement && this.dialect.skipCall?.test(code.text)) return this.#skip(code, undefined, context);
        if (context.values.isOwn(code.text)) return [];
        context.unit.uses.add(code.text);
        // Ruby calls a method by its name alone.
        if (isStatement) context.unit.calls.push({ ...placeOf(code, context), name: code.text, args: [], isStatement });
        return [];
      case "string":
        return /[{$]|\\\(/.test(code.text) ? this.#operands(code.children, context) : [];
      case "pair":
        return this.#operands(code.children.slice(1), context);
      case "list":
        return context.unit.role === "file" && !code.text.includes("(") ? [] : this.#operands(code.children, context);
      case "call":
      case "member":
        return this.#chain(code, context, isStatement);
      case "lambda":
      case "function":
        return this.#nested(
          code,
          context,
          code.kind === "function" && marks.length === 0 && code.node.type !== "method_definition"
            ? code.field("name")?.text
            : undefined,
        );
      case "class":
        context.values.set(code.field("name")?.text ?? "");
        return this.#operands(
          code.children.flatMap(({ children }) =>
            children.flatMap((one) => (one.kind === "function" ? one.children : one)),
          ),
          { ...context, isNested: true },
        );
      case "assign":
        return this.#assign(code, context);
      case "assert":
        return this.#assert(code, context);
      case "binary":
        return this.#binary(code, context, isStatement);
      case "if":
        return this.#if(code, context);
      case "loop":
        return this.#loop(code, context);
      case "try":
      case "with":
        return this.#try(code, context);
      case "return":
      case "throw":
        return this.#leave(code, context);
      default:
        return isStatement ? this.sequence(code.children, context) : this.#operands(code.children, context);
    }
  }

  /** What a mark or a call skips, given its first argument. A condition that is constant is no condition. */
  skipBy(text: string, line: number, condition: Code | undefined, values: Values): Guard[] {
    const head = text.replace(/"[^"]*"|'[^']*'/g, "");
    const takesCondition =
      /^[^(]*(?:[iI]f|[uU]nless|When|assume(?:True|False)|test\.\w+)\(/.test(head) &&
      condition &&
      condition.kind !== "string";
    const truth = takesCondition ? values.truthOf(condition) : undefined;
    const isInverted = /^[^(]*(?:[uU]nless|runIf|assumeTrue|IfNot)/.test(head);
    if (truth === isInverted) return [];
    const isConditional =
      truth === undefined &&
      (Boolean(takesCondition) || CONDITIONAL.test(head) || /^\{.*skip:\s*(?!true|[,}\s])/.test(head));
    return [
      {
        kind: "skip",
        line,
        text: text.slice(0, 300),
        isConditional,
        condition: takesCondition && isConditional ? condition.text : undefined,
      },
    ];
  }

  addRows(table: Code | undefined, { unit, values }: Context): Code | undefined {
    const value = table && values.valueOf(table.bare);
    const list = value?.kind === "call" ? undefined : value?.find("list", 3);
    for (const { line, text } of list?.children ?? []) unit.rows.push({ line, text });
    return list;
  }

  #operands(codes: readonly Code[], context: Context): Guard[] {
    for (const code of codes) this.visit(code, context, [], false);
    return [];
  }

  #note(claims: readonly Claim[], code: Code, context: Context, callee?: string): void {
    const place = placeOf(code, context);
    for (const claim of claims)
      context.unit.assertions.push({ ...claim, ...place, callee, flaw: claim.flaw ?? place.flaw });
  }

  #reader(context: Context): ClaimReader {
    return new ClaimReader(this.dialect, context.values, context);
  }

  #chain(code: Code, context: Context, isStatement: boolean): Guard[] {
    const { links } = code;
    const [callee, first, last] = [calleeOf(links), links[0], links.at(-1)];
    if (!first || !last) return [];
    // Vitest passes `skip` to a test that asks for it, as in `({ skip }) => …`.
    const isGivenSkip = callee === "skip" && /^.*, (?:async )?\(\{[\w, ]*\bskip\b/.test(context.unit.text);
    if (code.kind === "call" && (isGivenSkip || this.dialect.skipCall?.test(callee)))
      return this.#skip(code, last.args?.[0], context);
    if (
      code.kind === "call" &&
      context.unit.role !== "helper" &&
      /^(?:(?:process|sys)\.exit\(0?\)|os\.Exit\(0\)|return\b.*|exit 0)$/.test(code.text)
    )
      return [exitAt(code)];
    const fails = code.kind === "call" && this.dialect.failure?.test(callee);
    const claims = fails
      ? [FAILURE]
      : code.kind === "call" || isStatement
        ? this.#reader(context).ofChain(code)
        : undefined;
    const isHelper = links.length <= 2 && last.args !== undefined && !claims;
    if (claims) this.#note(claims, code, context, links.length <= 2 ? last.name : undefined);
    else if (isHelper || (code.kind === "call" && links.length === 1)) {
      const args = (last.args ?? []).map(({ text }) => context.values.resolve(text.slice(0, 2_000)));
      context.unit.calls.push({ ...placeOf(code, context), name: last.name, args, isStatement });
    }
    const isFramework =
      claims &&
      !links.some(({ name }) => this.dialect.onReceiver?.test(`.${name}`)) &&
      !/\)\.\w*(?:expect|_err|Expect)/.test(code.text.slice(0, 2_000));
    if (!isFramework) this.visit(first.node, context, [], false);
    if (/^(?:forEach|each)$/.test(links[1]?.name ?? "") && /\b(?:it|test|expect|assert)/.test(code.text))
      this.addRows(first.node, context);
    // A promise's `catch` that does nothing hides the failures before it.
    const swallows =
      last.name === "catch" && /^(?:\(\w*\)|\w+)\s*=>\s*(?:\{\s*\}|undefined|null)$/.test(last.args?.[0]?.text ?? "");
    if (swallows && claims) for (const one of context.unit.assertions.slice(-claims.length)) one.flaw = "caught";
    const inner = swallows ? { ...context, flaw: "caught" as const } : this.#insideCall(code, callee, context);
    for (const { args = [] } of links) this.#operands(args, inner);
    return [];
  }

  /** A subtest may be skipped, and a timer that nothing waits for fires after its test has ended. */
  #insideCall(code: Code, callee: string, context: Context): Context {
    const { unit, values } = context;
    if (unit.role !== "test") return context;
    if (callee === "setTimeout" && !context.isNested && unit.parameters.length === 0) {
      const rest = unit.text.slice(unit.text.indexOf(code.text));
      const isAwaited = /\b(?:await|return)\b|Timer|tick|clock|flush|\bdone\b/.test(rest);
      return isAwaited ? context : { ...context, flaw: "unreached" };
    }
    const options = this.dialect.testCall?.test(callee) ? code.links.at(-1)?.args?.[1] : undefined;
    return options && options.kind !== "lambda" && this.dialect.skipMark?.test(options.text)
      ? under(context, this.skipBy(options.text, code.line, undefined, values))
      : context;
  }

  #skip(code: Code, condition: Code | undefined, context: Context): Guard[] {
    const skips = this.skipBy(code.text, code.line, condition, context.values);
    // Outside a test, one of pytest's marks is only a value.
    if (context.flaw === "unreached" || (context.unit.role === "file" && code.text.includes(".mark."))) return [];
    const isConditional =
      context.guards.some((guard) => guard.kind === "condition" && guard.isConditional) || code.text.includes(".mark.");
    const own = skips.map((skip) => ({
      ...skip,
      isConditional: skip.isConditional || isConditional,
      condition: skip.condition ?? context.guards.at(-1)?.text,
    }));
    if (context.unit.role === "file") context.suite.skips.push(...own);
    else if (!context.isNested) context.unit.skips.push(...own);
    // Inside a subtest, it skips only the assertions after it.
    return context.isNested ? own : [];
  }

  /** A function inside a test. One with a name that nothing else mentions is never called. */
  #nested(code: Code, context: Context, name?: string): Guard[] {
    if (name) context.values.set(name);
    const isUnused = name !== undefined && context.values.mentions(name) === 1;
    this.sequence(code.children, { ...context, isNested: true, flaw: isUnused ? "unreached" : context.flaw });
    return [];
  }

  #assign(code: Code, context: Context): Guard[] {
    const [target, ...rest] = code.children.filter(({ kind }) => kind !== "marks");
    const value = rest.at(-1)?.bare;
    if (!target) return [];
    // Rust's `let … else` leaves unless the value fits the pattern.
    if (value && rest.length > 1 && code.source.endsWith("else ", value.from)) {
      this.#operands(rest.slice(0, -1), context);
      for (const name of wordsIn(target.text)) context.values.set(name);
      return this.visit(value, context).map(() => conditionAt(code));
    }
    const isPlain = value && /(?:^|[\s\w:])=\s*$/.test(code.source.slice(target.to, rest.at(-1)?.from));
    const names =
      target.text
        .split(":", 1)
        .join("")
        .match(/[\w$]+/g) ?? [];
    if (value?.kind === "lambda")
      this.#nested(
        value,
        context,
        names.length === 1 && target.kind === "name" && !/^(?:Deno|module)/.test(target.text) ? names[0] : undefined,
      );
    else this.#operands(rest, context);
    if (/[.[]|->/.test(target.text.slice(1))) return this.#operands([target], context);
    for (const [at, name] of names.entries()) {
      if (!isPlain || /^[\w$]+(?:$|:)/.test(target.text))
        context.values.set(name, isPlain ? value : undefined, context);
      else context.values.setPart(name, value, target.text.startsWith("{") ? name : String(at));
    }
    return [];
  }

  #assert(code: Code, context: Context): Guard[] {
    const [condition] = code.children;
    if (!condition) return [];
    const claims = this.#reader(context).ofCondition(condition);
    // `assert (x == 1, "message")` asserts a tuple, which is always true.
    const isTuple = condition.kind === "list" && condition.children.length > 0;
    const inner = isTuple ? this.#reader(context).ofCondition(condition.children[0] ?? condition) : [];
    this.#note(isTuple ? inner.map((claim) => ({ ...claim, flaw: "constant" })) : claims, code, context);
    return this.#operands(code.children, context);
  }

  /**
   * In `a && b` and `a || b`, the second part runs only sometimes. In a shell, `|| true` hides the failure of the
   * first.
   */
  #binary(code: Code, context: Context, isStatement: boolean): Guard[] {
    const [left, right] = [code.children[0], code.children.at(-1)];
    if (!isStatement || !left || !right || !/^(?:&&|\|\||and|or)$/.test(code.operator))
      return this.#operands(code.children, context);
    this.visit(left, /^(?:true|:|echo\b.*)$/.test(right.text) ? { ...context, flaw: "caught" } : context);
    if (left.kind === "assert" && code.operator === "||" && /^(?:\{[^]*)?\b(?:fail|die|exit|return)\b/.test(right.text))
      return [];
    return this.visit(right, under(context, [conditionAt(left)])).map((exit) => ({ ...exit, isConditional: true }));
  }

  #if(code: Code, context: Context): Guard[] {
    const { children } = code;
    const condition = code.field("condition") ?? children[0];
    if (!condition) return [];
    const at = children.indexOf(condition);
    const isModifier = code.node.type.endsWith("modifier");
    const rest = isModifier ? children.slice(0, at) : children.slice(at + 1);
    if (!isModifier) this.sequence(children.slice(0, at), context);
    const known = context.unit.assertions.length;
    if (condition.kind !== "assert") this.visit(condition, context, [], false);
    // A condition that asserts, as in `if !assert.NoError(t, err) { return }`, hides no failure.
    const isAsserted = context.unit.assertions.length > known;
    const startsElse = (part: Code): boolean =>
      /\belse\s*$/.test(code.source.slice(Math.max(condition.to, part.from - 40), part.from)) ||
      /^#?(?:els?e?if|else)\b/.test(code.source.slice(part.from, part.from + 8));
    const split = rest.findIndex(startsElse);
    const parts = split < 0 ? [rest, []] : [rest.slice(0, split), rest.slice(split)];
    const branches = code.node.type.startsWith("unless") ? parts.toReversed() : parts;
    const test = condition.kind === "assert" ? (condition.children[0] ?? condition) : condition;
    const truth = context.values.truthOf(test);

    // A branch that fails the test makes the `if` an assertion of the opposite.
    const endings = branches.map((branch) => this.#endingOf(branch, context));
    const failing = endings.includes("fails") ? endings.indexOf("fails") : endings.indexOf("logs");
    if (failing >= 0) {
      const claims = this.#reader(context).ofCondition(test, failing === 1);
      const flawed = claims.map((claim): Claim => ({ ...claim, flaw: "logged" }));
      this.#note(endings[failing] === "fails" ? claims : flawed, code, context);
    }
    return branches.flatMap((branch, index) => {
      if (endings[index] === "fails") return [];
      const isTaken = truth === undefined ? undefined : truth === (index === 0);
      const guard = { ...conditionAt(condition), hasAlternative: parts.every((part) => part.length > 0) };
      if (isTaken === false) Object.assign(guard, { isConditional: false, text: "a condition that never holds" });
      const isSure = isTaken === true || isAsserted || endings.includes("fails");
      const exits = this.sequence(branch, isSure ? { ...context } : under(context, [guard]));
      // A branch that asserts and then returns handles one kind of case, and does not just skip the rest.
      const last = context.unit.assertions.at(-1);
      const hasAlternative = last !== undefined && isSound(last) && last.line > code.line;
      if (isTaken === false || isAsserted) return [];
      return isTaken
        ? exits
        : exits.slice(0, 1).map((exit) => ({
            ...exit,
            isConditional: true,
            hasAlternative,
            line: code.line,
            text: exit.kind === "skip" ? exit.text : guard.text,
          }));
    });
  }

  /** Whether a branch's own statements fail the test, or only write to a log. */
  #endingOf(branch: readonly Code[], context: Context): "fails" | "logs" | undefined {
    const flat = (codes: readonly Code[]): Code[] =>
      codes.flatMap(({ bare }) =>
        bare.kind === undefined || (bare.kind === "try" && bare.node.type === "body_statement")
          ? flat(bare.children)
          : bare,
      );
    const statements = flat(branch);
    const callee = (code: Code): string => (code.kind === "call" ? calleeOf(code.links) : "");
    // A stand-in that throws, or a helper that checks its input, asserts nothing about the product.
    const mayThrow =
      !context.isNested &&
      (context.unit.role !== "helper" || /^_?(?:assert|check|expect|verify)/i.test(context.unit.name));
    const fails = (code: Code): boolean =>
      this.dialect.failure?.test(callee((code.kind === "return" && code.children.at(-1)) || code)) === true ||
      (/^(?:throw|raise|exit [1-9]|return 1)\b/.test(code.source.slice(code.from, code.from + 9)) &&
        !/Skip/.test(code.text) &&
        (mayThrow || code.text.includes("Assertion")) &&
        code.kind !== "return");
    if (statements.some(fails)) return "fails";
    return statements.length > 0 && statements.every((code) => LOG.test(callee(code))) ? "logs" : undefined;
  }

  #loop(code: Code, context: Context): Guard[] {
    const head = code.children
      .slice(0, code.node.type === "for_in_clause" ? undefined : -1)
      .flatMap((part) => (part.node.type.endsWith("_clause") ? part.children : part));
    const [body, source] = [code.children.at(-1), head.at(-1)];
    for (const part of head.slice(0, -1))
      if (part.kind !== "binary")
        for (const name of wordsIn(part.text.split("=", 1).join(""))) context.values.set(name);
    this.#operands(head, context);
    const { rows, assertions } = context.unit;
    const [rowCount, assertionCount] = [rows.length, assertions.length];
    const list = this.addRows(source, context);
    const isEmptyList =
      list?.children.length === 0 && (source?.kind !== "name" || context.values.mentions(source.text) === 2);
    const isNever =
      isEmptyList ||
      (head.length === 1 && source && context.values.truthOf(source) === false) ||
      source?.text === "range(0)";
    if (body) this.sequence([body], isNever ? { ...context, flaw: "unreached" } : { ...context });
    // A loop that only prepares data is no table of cases.
    const asserts = assertions.slice(assertionCount).some(({ isIncidental }) => !isIncidental);
    if (!asserts && !/\b(?:it|test|describe|Run|assert\w*|check\w*)\(/.test(body?.text ?? "")) rows.length = rowCount;
    return [];
  }

  #try(code: Code, context: Context): Guard[] {
    const { catchAll } = this.dialect;
    const handlers = code.children.filter(({ kind }) => kind === "catch");
    const swallows = (handler: Code): boolean =>
      catchAll?.test(handler.text) === true &&
      !HANDLES.test(
        handler.text
          .replace(/^[^{:\n]*|\/\/.*|#.*|"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g, "")
          .replace(OF_ANY_ERROR, (found) => (/\.(?:hasA|a)ssertions\(/.test(context.unit.text) ? found : "")),
      );
    const isCaught = code.kind === "with" ? catchAll?.test(code.text.slice(0, 200)) : handlers.some(swallows);
    const first = handlers[0] ? code.children.indexOf(handlers[0]) : code.children.length;
    // The `with` that catches is itself no claim about the product.
    const body = code.children.slice(isCaught && code.kind === "with" ? 1 : 0, first);
    const exits = this.sequence(
      body,
      isCaught ? { ...context, flaw: "caught" } : handlers.length > 0 ? { ...context } : context,
    );
    for (const part of code.children.slice(first)) {
      const guard = { ...conditionAt(part), text: "an error", hasAlternative: true };
      const handling = under(swallows(part) ? { ...context, flaw: "caught" } : context, [guard]);
      this.sequence(part.children, part.kind === "catch" ? handling : context);
    }
    return handlers.length > 0 ? [] : exits;
  }

  #leave(code: Code, context: Context): Guard[] {
    this.#operands(code.children, context);
    const value = code.children.at(-1)?.bare;
    // A helper that returns a list of lists provides the cases of a test.
    if (context.unit.role === "helper" && value?.kind === "list" && value.children[0]?.find("list", 1))
      this.addRows(value, context);
    return code.kind === "throw" || /^(?:throw|break|return Err\()/.test(code.text) ? [] : [exitAt(code)];
  }
}

const FAILURE: Claim = {
  written: "",
  subject: "",
  matcher: "fail",
  expected: "",
  strength: STRENGTH.existence,
  outcomes: 1,
  isIncidental: true,
};

function placeOf({ line, text }: Code, { guards, flaw }: Context): Place {
  return { line, text, guards, flaw };
}

function conditionAt({ line, bare }: Code): Guard {
  return { kind: "condition", line, text: bare.text.slice(0, 200), isConditional: true };
}

function exitAt({ line }: Code): Guard {
  return { kind: "condition", line, text: "an early return", isConditional: false };
}

export function under(context: Context, guards: readonly Guard[]): Context {
  const isNever = guards.some(({ kind, isConditional }) => kind === "condition" && !isConditional);
  return {
    ...context,
    guards: [...context.guards, ...guards].slice(-MOST_GUARDS),
    flaw: isNever ? "unreached" : context.flaw,
  };
}
