// What a file of tests holds: its cases, what they assert, and what keeps them from running.
import { type Flaw, flawOf, surroundings } from "./assertions.ts";
import type { Outline, Range } from "./outline.ts";
import { CONDITIONAL, WORDS } from "./words.ts";

export class Check implements Range {
  readonly from: number;
  readonly to: number;
  /** The name that it calls. */
  readonly verb: string;
  readonly #judge: () => Flaw | undefined;
  #judged?: { flaw?: Flaw };

  constructor(code: Outline, head: Range, within: Range) {
    this.from = head.from;
    this.to = code.statementEnd(head.to);
    this.verb = code.shapeOf(head);
    this.#judge = () => flawOf(code, head, this, within);
  }

  /** Judged on demand, since most assertions are in tests that did not change. */
  get flaw(): Flaw | undefined {
    return (this.#judged ??= { flaw: this.#judge() }).flaw;
  }
}

export interface Skip {
  line: number;
  text: string;
  isConditional: boolean;
}

/** A test, a function, a suite, or the file for what is in none of those. */
export interface Unit extends Range {
  role: "test" | "helper" | "suite" | "file";
  name: string;
  /** The token after its name. */
  body: number;
  outer?: Unit;
  checks: Check[];
  /** Undefined where it has no table of its own. */
  rows?: Range[];
  skips: Skip[];
}

export interface TestFile {
  code: Outline;
  units: Unit[];
  focuses: Skip[];
}

export function readTests(code: Outline): TestFile {
  const words = WORDS[code.language];
  const file: Unit = { role: "file", name: "", from: -1, body: 0, to: code.tokens.length - 1, checks: [], skips: [] };
  const { units, owners } = nest(code, file, [
    ...code.find(words.test).map((head) => unitAt(code, head, "test")),
    ...code.find(words.suite).map((head) => unitAt(code, head, "suite")),
    ...code.find(words.helper).map((head) => unitAt(code, head, "helper")),
  ]);
  const ownerOf = (at: number): Unit => units[owners[at] ?? 0] ?? file;

  const addCheck = (head: Range): void => {
    const unit = ownerOf(head.from);
    unit.checks.push(new Check(code, head, unit));
  };
  const heads = code.find(words.assertion);
  heads.forEach(addCheck);
  followHelpers(code, units, new Set(heads.map(({ to }) => to)), addCheck);

  for (const { from, to } of code.find(words.table))
    (ownerOf(from).rows ??= []).push(...code.items(to).slice(0, 10_000));
  for (const { from } of code.find(words.row)) {
    const opener = code.text(from) === "#" ? from + 1 : from;
    (ownerOf(from).rows ??= []).push({ from: opener + 2, to: code.end(opener) });
  }
  for (const range of code.find(words.skipNext)) {
    const unit = ownerOf(range.from);
    // An attribute on an import or a statement skips nothing.
    if (code.language !== "rust" || range.from < unit.body) unit.skips.push(skipAt(code, range));
  }
  for (const range of code.find(words.skipHere))
    ownerOf(range.from).skips.push(skipAt(code, range, isGuarded(code, range.from)));
  const returns = code.find(/\breturn\b/g).map(({ from }) => from);
  for (const at of returns) noteReturn(code, at, ownerOf(at));
  noteUnreached(code, units, returns, ownerOf);
  for (const { line, text } of code.comments)
    if (/^\/\/go:build .*\b(?:ignore|never|skip)\b/.test(text)) file.skips.push({ line, text, isConditional: false });
  if (code.language === "python") noteUncollected(code, units);
  return { code, units, focuses: code.find(words.focus).map((range) => skipAt(code, range)) };
}

/** Its own, and those of the suites and the file around it. */
export function skipsOn(unit: Unit): Skip[] {
  const skips: Skip[] = [];
  for (let at: Unit | undefined = unit, depth = 0; at && depth < 20; at = at.outer, depth++)
    skips.push(...at.skips.slice(0, 20));
  return skips;
}

function unitAt(code: Outline, head: Range, role: Unit["role"]): Unit {
  const isAttribute = /^[@#[,]$/.test(code.text(head.from));
  const isDeclared = isAttribute || /^(?:def|class|func|function|void|Task|fun|fn|mod)$/.test(code.text(head.from));
  let named = head.to;
  let to: number;
  if (code.isIndented) to = Math.max(code.end(code.lineStart(head.from)), code.statementEnd(head.to));
  else if (!isDeclared) to = code.statementEnd(head.to);
  else {
    const start = isAttribute ? pastAttributes(code, head.from) : head.to;
    for (to = start; to < start + 300 && !/^(?:[{;=}]|=>|)$/.test(code.text(to)); to = code.end(to) + 1)
      if (isAttribute && named === head.to && code.text(to + 1) === "(") named = to;
    to = code.text(to) === "{" ? code.end(to) : code.text(to).startsWith("=") ? code.statementEnd(to) : to;
  }
  if (!isDeclared && role !== "helper") {
    // In `test.each(rows)("title", …)` the title is in the last call.
    for (
      let at = head.to + 1;
      at <= Math.min(to, head.to + 2) || (at <= to && code.text(at) === "(");
      at = code.end(at) + 1
    ) {
      if (code.text(at) === "(") named = at + 1;
      else if (code.tokens[at]?.kind === "string" && named === head.to) named = at;
      else if (code.text(at) === "." && !code.isIndented) head = { from: head.from, to: at + 1 };
    }
  }
  const from = isDeclared ? beforeAttributes(code, head.from) : head.from;
  return { role, name: plain(code.text(named)), from, body: named + 1, to, checks: [], skips: [] };
}

/** A string's text is the same in any quotes. */
export function plain(text: string): string {
  return /["'`]$/.test(text) ? text.replace(/^\w{0,2}["'`]+|["'`\\]/g, "") : text;
}

/** The start of the attributes or decorators above a declaration. */
function beforeAttributes(code: Outline, at: number): number {
  let from = /^[@#[]$/.test(code.text(at)) ? at : code.lineStart(at);
  if (code.parent(at) >= from && code.text(code.parent(at)) === "{") return at;
  for (let lines = 0; from > 0 && lines < 200 && !/^[;{}]$/.test(code.text(from - 1)); lines++) {
    const last = /^[)\]]$/.test(code.text(from - 1)) ? code.parent(from - 1) : from - 1;
    const start = code.lineStart(last);
    if (!/^[@#[]$/.test(code.text(start)) || code.language === "ruby") break;
    from = start;
  }
  return from;
}

/** The first token of the declaration that the attribute at this token belongs to. */
function pastAttributes(code: Outline, from: number): number {
  let at = code.text(from) === "," ? code.parent(from) : from;
  for (let count = 0; count < 200; count++) {
    if (code.text(at) === "#") at++;
    if (code.text(at) === "[") at = code.end(at) + 1;
    else if (code.text(at) === "@") {
      for (at += 2; code.text(at) === ".";) at += 2;
      if (code.text(at) === "(") at = code.end(at) + 1;
    } else break;
  }
  return at;
}

/** Gives each token its innermost unit. What is declared inside a test is part of it. */
function nest(code: Outline, file: Unit, found: Unit[]): { units: Unit[]; owners: Int32Array } {
  const units = [file];
  const owners = new Int32Array(code.tokens.length);
  const open = [0];
  let filled = 0;
  const fillTo = (end: number): Unit => {
    for (;;) {
      const index = open.at(-1) ?? 0;
      const unit = units[index] ?? file;
      const stop = Math.min(end, unit.to + 1);
      owners.fill(index, filled, stop);
      filled = Math.max(filled, stop);
      if (unit.to >= end || index === 0) return unit;
      open.pop();
    }
  };
  for (const unit of found.sort((a, b) => a.from - b.from)) {
    const outer = fillTo(unit.from);
    if (outer.role === "test" || (outer.role === "helper" && unit.role === "helper")) continue;
    unit.outer = outer;
    open.push(units.push(unit) - 1);
  }
  fillTo(code.tokens.length);
  return { units, owners };
}

/** A call of a function of this file that asserts is an assertion, and one that only sounds like it is none. */
function followHelpers(
  code: Outline,
  units: readonly Unit[],
  known: ReadonlySet<number>,
  add: (head: Range) => void,
): void {
  const helpers = units.filter(({ role }) => role === "helper");
  if (helpers.length === 0) return;
  const asserting = new Set(helpers.filter(({ checks }) => checks.length > 0).map(({ name }) => name));
  const idle = new Set(
    helpers
      .filter(
        (one) => !asserting.has(one.name) && !/\w\(|throw|raise/.test(code.shapeOf({ from: one.body, to: one.to })),
      )
      .map(({ name }) => name),
  );
  const declarations = new Set(helpers.map(({ body }) => body - 1));
  code.tokens.forEach(({ text }, at) => {
    if (asserting.has(text) && code.text(at + 1) === "(" && !known.has(at) && !declarations.has(at))
      add({ from: at, to: at });
  });
  for (const unit of units) unit.checks = unit.checks.filter(({ verb }) => !idle.has(verb));
}

function skipAt(code: Outline, range: Range, isConditional = false): Skip {
  const text = code.shapeOf(range);
  return {
    line: code.line(range.from),
    text: text.replace(/^[[,]|[("=:]+$/g, ""),
    isConditional: isConditional || CONDITIONAL.test(text.replace(/specify/i, "")),
  };
}

function isGuarded(code: Outline, at: number): boolean {
  const line = code.shapeOf({
    from: Math.max(code.lineStart(at), at - 50),
    to: Math.min(code.statementEnd(at), at + 50),
  });
  return /\b(?:if|unless)\b/.test(line) || code.isControl(code.headerStart(code.parent(at)));
}

/** A bare `return` of the test itself, with assertions after it. */
function noteReturn(code: Outline, at: number, unit: Unit): void {
  const isBare = code.statementEnd(at) === at || /^(?:if|unless|None|nil|undefined|Ok)$/.test(code.text(at + 1));
  if (!isBare || unit.role !== "test" || (unit.checks.at(-1)?.from ?? 0) < at) return;
  const isConditional = isGuarded(code, at);
  // After a first assertion, a condition usually tells one kind of case from another.
  if (isConditional && (unit.checks[0]?.from ?? 0) < at) return;
  let block = code.parent(at);
  if (block > unit.body && code.text(code.headerStart(block)) === "if") block = code.parent(block);
  const isOwn = code.isIndented ? block < unit.body : code.end(block) >= unit.to - 3;
  if (isOwn) unit.skips.push({ line: code.line(at), text: "an early return", isConditional });
}

/** A test or suite that is never declared: it is under `if (false)`, or what holds it returns first. */
function noteUnreached(code: Outline, units: readonly Unit[], returns: number[], ownerOf: (at: number) => Unit): void {
  const exits = new Map<Unit, number>();
  for (const at of code.language === "javascript" ? returns : []) {
    const [owner, block] = [ownerOf(at), code.parent(at)];
    const isOwn = block < 0 || (owner.role === "suite" && code.end(block) >= owner.to - 3);
    if (isOwn && !exits.has(owner) && !isGuarded(code, at)) exits.set(owner, at);
  }
  for (const { role, outer, from, skips } of units) {
    if (!outer || role === "helper") continue;
    const exit = exits.get(outer) ?? Infinity;
    if (exit < from && code.statementEnd(exit) < from)
      skips.push({ line: code.line(exit), text: "an early return", isConditional: false });
    else if (surroundings(code, from, outer) === "unreached")
      skips.push({ line: code.line(from), text: "a condition that never holds", isConditional: false });
  }
}

/** pytest collects a class only by its name or its base. A mixin is collected through others. */
function noteUncollected(code: Outline, units: readonly Unit[]): void {
  for (const { role, name, body, skips } of units) {
    if (role === "suite" && code.text(body) === ":" && !/^Test|Mixin|Base|Common/.test(name))
      skips.push({ line: code.line(body), text: "a class name that is not collected", isConditional: true });
  }
}
