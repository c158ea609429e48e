// Finds code that stands in for real work and says so. Both code-faked and criterion-hollow use this.
import type { Routine, Source } from "../source.ts";
import type { Range } from "../tokens.ts";
import { type Fake, fakeAt } from "./fake.ts";
import { CHANCE_OR_DELAY, LOGGING, RETURNS_LITERAL, isConstant, isMadeUp, returnsConstant, workOf } from "./values.ts";

export interface Placeholder extends Fake {
  /** The function's range, if the placeholder is all that it does. */
  whole?: Range;
  /** An abstract method or a deliberate no-op looks the same. */
  mayBeMeant?: boolean;
}

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join("|"), "im");

/** A comment that calls the code a placeholder, whatever the code does. */
const CONFESSES = anyOf(
  /\bthis is (just |only )?a (temporary |simplified )?(placeholder|stub)( implementation| for now|\s?[-,.;:(]|$)/,
  /^(placeholder|stub|dummy|fake|mock) implementation\b/,
);
/** A comment that admits a placeholder, if a made-up value follows it. */
const ADMITS = anyOf(
  CONFESSES,
  /\b(todo|fixme)\b\W{0,3}(\(\S+\)\W{0,3})?(implement|actually|(\w+ ){1,3}(real|actual|from)\b|calculate|compute)/,
  /^simplified for now\b/,
  /^(temporary )?(placeholder|stub(bed)?|hard-?coded)\s?([-,.;:(]|$|(value|data|result|response|for now|until|logic)\b)/,
  /\b(in (a |the )?(real|full|actual|complete) (implementation|app|system|scenario|version)|(real|actual|full) implementation (would|should|will))/,
  /\bin production,? (this |it |we |you )?(would|'d)|^(this )?would (be |need to )?(calculat|comput|fetch|quer|come from|implement|measure|track)/,
  /\b(return|returns|returning|use|using) (a |some )?(mock|dummy|fake|placeholder|hard-?coded|sample) (data|value|result|response)/,
  /\b(mock|dummy|fake|placeholder|hard-?coded?)\b.{0,40}\bfor now\b|\bfor now\b.{0,40}\b(mock|dummy|fake|placeholder|hard-?coded?)\b/,
);
/** A comment that admits a placeholder, if its function does nothing but return a constant. */
const HINTS = /\b(?<!nothing to .{1,40})(todo|fixme|for now|not (yet )?implemented|temporarily)\b/i;
const SIMULATES =
  /^(for now,? )?(just |we'll )?(simulate|simulating|simulated|mock|fake)\b.{0,40}\b(api|call|request|fetch\w*|response|network|database|db|query|data|results?|execution|processing|work|payment|upload|sending|metrics|check)\b/im;
const ELIDES = anyOf(
  /^[[(]?(\.{3}|…) ?\(?(the )?(rest|remainder|remaining|existing|previous|other|keep|same)\b.{0,60}\b(code|file|class|functions?|methods?|implementation|logic|imports|component|before|unchanged)\b/,
  /^[[(]?(the )?(rest|remainder) of (the )?(code|file|class|function|method|implementation|component)s? (\w+ )?(unchanged|the same|as before|omitted|here)\b/,
  /\b(omitted|truncated|removed) for brevity\b/,
);
const UNDONE = /not[ _]?(yet[ _]?)?impl|unimplemented|\btodo\b|\bstub\b|implement (me|this)/i;
const FAILS =
  /^(return )?(throw|raise|fail|panic|fatalError|error|Promise\.reject|Err)\b|^return .*\b(errors\.New|Errorf)\(/;
const FOR_SUBCLASSES = /subclass|overrid(e|den)\b|\babstract\b|must (be )?implement|(not |un)supported|this platform/i;
/** A quick test that nearly every line fails, which spares it the other patterns. */
const ANY_SIGN = /\/[/*]|#|^\*|"""|impl|todo|stub|unsupported/i;
const EMPTY = /^(pass|\.\.\.|:|return)$/;

/** Whether the added lines are a reason to look for placeholders. */
export function mayHoldPlaceholder(added: readonly string[], stub?: RegExp): boolean {
  return added.some((line, at) => {
    if (!ANY_SIGN.test(line)) return false;
    const words = wordsOf(/(?:\/\/|\/\*|#|^\*|^""")(.*)/.exec(line)?.[1] ?? "");
    const code = (own = ""): string => own.replace(/^.*(=>?|\{) /, "");
    if ([ADMITS, SIMULATES, ELIDES].some((pattern) => pattern.test(words)) || stub?.test(code(line))) return true;
    if (UNDONE.test(line) && [line, added[at - 1]].some((own) => FAILS.test(code(own)))) return true;
    return (
      HINTS.test(words) && added.slice(at, at + 8).some((own) => RETURNS_LITERAL.test(own.replace(/ *(\/\/|#).*/, "")))
    );
  });
}

export function placeholdersIn(source: Source): Placeholder[] {
  const found = new Map<number, Placeholder>();
  const routines = new Map(
    source
      .routines()
      .filter(({ name }) => name)
      .map((routine) => [source.lineOf(routine.from), routine]),
  );
  for (const routine of source.routines()) {
    const stub = stubOf(source, routine);
    if (stub) found.set(routine.from, stub);
  }
  for (const comment of commentsIn(source)) {
    const words = wordsOf(source.textIn(comment));
    const isDoc = /^(\/\*\*|\/\/[/!]|r?""")/.test(source.textIn(comment));
    if (!isDoc && ELIDES.test(words)) found.set(comment.from, fakeAt(source, "elision", comment, words));
    if (![ADMITS, HINTS, SIMULATES].some((pattern) => pattern.test(words)) || FOR_SUBCLASSES.test(words)) continue;
    const headed = comment.code ? undefined : routines.get(source.lineOf(comment.to - 1) + 1);
    const routine = headed ?? source.routineAround(comment.from);
    const placeholder = routine && admitted(source, comment, words, routine);
    if (placeholder && found.get(routine.from)?.mayBeMeant !== false) found.set(routine.from, placeholder);
  }
  return [...found.values()].sort((a, b) => a.line - b.line);
}

/** A function that does nothing but fail as not implemented, or pass. */
function stubOf(source: Source, routine: Routine): Placeholder | undefined {
  const [only, more] = workOf(source, routine);
  if (!only || more) return undefined;
  const isSaid = FAILS.test(only.code) && UNDONE.test(only.text);
  if (!isSaid && !source.faking.stub?.test(only.text) && only.code !== "pass") return undefined;
  if (/@(abc\.)?(abstract|overload)\w*\s+$/.test(source.bare.slice(Math.max(0, routine.from - 60), routine.from)))
    return undefined;
  // A bare failure is also how a class declares an abstract method, or declines a part of an interface.
  const isFunction = source.bare[routine.from - 1] === "\n" || routine.from === 0;
  const message = /["'`][^]*/.exec(only.text)?.[0];
  const isPlain = /^(todo!|(return )?TODO\()|\byet\b|\btodo\b/i.test(only.text) || (isFunction && isSaid && !message);
  const isExplained = message !== undefined && UNDONE.test(message) && !FOR_SUBCLASSES.test(message);
  const isForSubclasses = !isFunction && FOR_SUBCLASSES.test(message ?? "");
  const mayBeMeant =
    isForSubclasses ||
    (!isPlain && !(isExplained && routine.name !== "" && (isFunction || !/^(raise|fail)\b/.test(only.code))));
  const fake = fakeAt(source, "placeholder", routine.body, routine.name);
  const line = source.lineOf(source.statements(routine.body, 12).at(-1)?.from ?? routine.from);
  return { ...fake, line, lastLine: line, name: routine.name, whole: routine, mayBeMeant };
}

interface Comment extends Range {
  /** The code before it on its line. */
  code: string;
}

/** Comments on consecutive lines count as one, and so does a docstring. */
function commentsIn({ literals, bare, text }: Source): Comment[] {
  const comments: Comment[] = [];
  for (const { kind, from, to } of literals) {
    if (kind === "string" && !text.startsWith('"""', from)) continue;
    const code =
      bare
        .slice(Math.max(0, from - 200), from)
        .split("\n")
        .at(-1)
        ?.trim() ?? "";
    const last = comments.at(-1);
    if (kind === "string" && code) continue;
    if (last && !last.code && to - last.from < 1000 && /^[ \t\r]*\n?[ \t]*$/.test(text.slice(last.to, from)))
      last.to = to;
    else comments.push({ from, to: Math.min(to, from + 2000), code });
  }
  return comments;
}

function wordsOf(comment: string): string {
  return comment.replace(/^[ \t/*#!"]+|\r|\*\/|"""/gm, "").trim();
}

function returnsArgument(source: Source, routine: Routine, code: string): boolean {
  const name = /^return (\w+)$/.exec(code)?.[1];
  return name !== undefined && source.bare.slice(routine.from, routine.body.from).split(/\W+/).includes(name);
}

function admitted(source: Source, comment: Comment, words: string, routine: Routine): Placeholder | undefined {
  const work = workOf(source, routine).filter(({ code }) => !EMPTY.test(code));
  const [first] = work;
  const isAdmitted = ADMITS.test(words);
  const isConstantOnly =
    work.length === 1 && first && (returnsConstant(first.code) || (UNDONE.test(first.text) && FAILS.test(first.code)));
  const isIdle = !first || (work.length === 1 && returnsArgument(source, routine, first.code));
  const isWhole = (isIdle && isAdmitted) || (isConstantOnly && (isAdmitted || HINTS.test(words)));

  const start = Math.max(comment.to, routine.body.from);
  const following = source.statements({ from: start, to: routine.body.to }, 4);
  const next = following.filter((range) => !LOGGING.test(source.codeIn(range)))[0];
  const code = comment.code || (next ? source.codeIn(next) : "");
  const value =
    /^(?:return\b|[^=({"]{1,80}=|[^=(]{1,80}?: )([^]*)/.exec(code)?.[1] ?? (source.faking.returnsLast ? code : "");
  // An empty value that is assigned is usually about to be filled in, so it does not count.
  const isValue =
    value.trim() !== "" && isMadeUp(value) && (/^return\b/.test(code) || !!comment.code || /["\d]/.test(value));
  const isSimulation =
    SIMULATES.test(words) &&
    (CHANCE_OR_DELAY.test(code) || (isValue && !isConstant(value)) || (isValue && /^return|\{/.test(code)));
  if (!isWhole && !isSimulation && !CONFESSES.test(words) && !(isAdmitted && (isValue || CHANCE_OR_DELAY.test(code))))
    return undefined;

  const quoted = { from: comment.from, to: comment.code ? comment.to : (next?.to ?? comment.to) };
  const fake = fakeAt(source, isSimulation ? "simulation" : "placeholder", quoted, routine.name);
  const isAllMadeUp = work.every(({ code: own }) =>
    /^return\b/.test(own) ? isMadeUp(own.slice(6)) : CHANCE_OR_DELAY.test(own),
  );
  return { ...fake, name: routine.name, whole: isWhole || isAllMadeUp ? routine : undefined, mayBeMeant: false };
}
