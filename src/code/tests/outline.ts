// Finds the tests, helpers and fixtures of a file, and what keeps each from running. Their bodies are read on demand.
import { groupBy, once } from "../../model/collections.ts";
import type { Dialect } from "../languages/dialect.ts";
import { type Code, type Link, calleeOf } from "./code.ts";
import type { Guard, TestFile, Unit } from "./model.ts";
import { unquoted } from "./text.ts";
import { Values } from "./values.ts";
import { type Context, type Suite, Walker } from "./walker.ts";

/** A mark, a callee or an option: whatever can skip a test or focus on it. */
interface Sign {
  text: string;
  line: number;
  argument?: Code;
}

export class Outline {
  readonly file: TestFile;
  /** The names that the file sets outside its tests, with the text of each one's value. */
  readonly variables = new Map<string, string>();
  readonly #dialect: Dialect;
  readonly #walker: Walker;
  readonly #readers = new Map<Unit, () => void>();
  readonly #suites = new Map<Unit, Suite>();
  /** The names that stand alone in brackets or between commas, as a base class does. */
  readonly #listedNames = once(
    () => new Set(Array.from(this.file.text.matchAll(/[(,]\s*(\w+)\s*(?=[,)])/g), ([, name]) => name)),
  );

  constructor(path: string, root: Code) {
    const { dialect, source: text } = root;
    this.#dialect = dialect;
    this.#walker = new Walker(dialect, (code, marks, context) => this.#declare(code, marks, context));
    const unit = { ...emptyUnit(path), text, body: text, isRead: true };
    this.file = {
      path,
      text,
      dialect,
      units: [unit],
      focuses: [],
      imports: "",
      comments: "",
      hasErrors: root.node.hasError,
    };
    const suite: Suite = { names: [], skips: this.#skipsOfFile(text) };
    this.#walker.sequence(root.children, { unit, values: new Values(text), guards: [], suite });
    for (const [test, own] of this.#suites)
      for (let at: Suite | undefined = own; at; at = at.outer) test.skips.push(...at.skips.slice(0, 20));
    if (dialect.hidesNamesakes) this.#noteHidden();
  }

  /** Fills in the unit's assertions, calls and rows. */
  read(unit: Unit): void {
    if (unit.isRead) return;
    unit.isRead = true;
    this.#readers.get(unit)?.();
  }

  /** A build tag or a directive in the file's head. Each of a tag's conditions is a skip of its own. */
  #skipsOfFile(text: string): Guard[] {
    return text.split("\n", 40).flatMap((line, index) => {
      if (!/^(?:\/\/|#)/.test(line) || !this.#dialect.skipScope?.test(line)) return [];
      const isConditional = !/\b(?:ignore|never|false)\b|any\(\)/.test(line);
      return line.split("&&").map((): Guard => ({ kind: "skip", line: index + 1, text: line.trim(), isConditional }));
    });
  }

  #noteHidden(): void {
    const declared = this.file.units.filter(
      ({ role, text }) => role === "test" && !/^(?:it|test|specify|should|scenario|example)\b/.test(text),
    );
    for (const namesakes of groupBy(declared, ({ suites, name }) => [...suites, name].join("\0")).values()) {
      const line = namesakes.at(-1)?.line ?? 1;
      // Two branches of an `if` may each declare the test.
      for (const { skips } of namesakes.slice(0, -1))
        if (!skips.some(({ kind }) => kind === "condition"))
          skips.push({ kind: "condition", line, text: "a later test of the same name", isConditional: false });
    }
  }

  #declare(code: Code, marks: Code[], context: Context): boolean {
    if (context.unit.role !== "file") return false;
    if (code.kind === "import") this.file.imports += `${code.text}\n`;
    if (code.kind === "function") return this.#function(code, code, marks, context);
    if (code.kind === "class") return this.#class(code, marks, context);
    if (code.kind === "call") return this.#call(code, context);
    if (code.kind !== "assign") return false;
    const [target, value] = [code.children.find(({ kind }) => kind !== "marks"), code.children.at(-1)?.bare];
    if (!target || !value) return false;
    if (value.kind === "lambda") return this.#function(code, value, marks, context);
    this.variables.set(target.text, (this.variables.get(target.text) ?? "") + value.text);
    if (!this.#dialect.skipScope?.test(code.text)) return false;
    const argument = value.find("arguments", 2)?.items[0];
    context.suite.skips.push(
      ...this.#walker.skipBy(code.text.replace(/^pytestmark\s*=\s*\[?\s*/, ""), code.line, argument, context.values),
    );
    return true;
  }

  #class(code: Code, outerMarks: Code[], context: Context): boolean {
    const name = (code.field("name") ?? code.children[0])?.text ?? "";
    const skips = this.#skipsBy(marksOf(code, outerMarks).map(signOf), context.values);
    const head = this.#dialect.uncollectedClass?.test(code.text.slice(0, 200));
    // A class that another one inherits from is collected through that one.
    if (head && !this.#listedNames().has(name.replace(/\W/g, "")))
      skips.push({
        kind: "condition",
        line: code.line,
        text: "a class name that is not collected",
        isConditional: true,
      });
    this.#walker.sequence(code.children, {
      ...context,
      suite: { names: [...context.suite.names, name], skips, outer: context.suite },
    });
    return true;
  }

  #function(whole: Code, code: Code, outerMarks: Code[], context: Context): boolean {
    const { testName, testMark, fixture, table, row } = this.#dialect;
    const marks = marksOf(code, outerMarks);
    const named = whole.field("name") ?? whole.children.find(({ kind }) => kind !== "marks");
    const declared = named?.text ?? "";
    const signs = [...marks.map(signOf), ...docOf(code)];
    const head = code.source.slice(named?.from, (named?.to ?? 0) + 2);
    const isFixture = signs.some(({ text }) => /fixture\b/.test(text));
    const isPrivate = this.#dialect.uncollectedMethod?.test(code.source.slice(whole.from, named?.from).slice(-200));
    const isTest =
      !isPrivate &&
      (signs.some(({ text }) => testMark?.test(text)) || (whole === code && !isFixture && testName?.test(head)));
    const role = isTest
      ? "test"
      : [declared, ...signs.map(({ text }) => text)].some((one) => fixture?.test(one))
        ? "fixture"
        : "helper";
    const name = unquoted(
      declared.replace(
        /^@test (.*?)\s*$/,
        (_, title: string) => title + code.source.slice(named?.to, (named?.to ?? 0) + 2),
      ),
    );
    const from = Math.min(whole.from, marks[0]?.from ?? whole.from);
    const body = code.children.filter((part) => part.kind !== "marks" && part.from >= (named?.to ?? 0));
    const unit = this.#add(
      { role, name, line: Math.min(whole.line, marks[0]?.line ?? whole.line), text: code.source.slice(from, whole.to) },
      body,
      signs,
      context,
      (inner) => {
        for (const mark of marks) {
          if (row?.test(mark.text)) inner.unit.rows.push({ line: mark.line, text: mark.text });
          if (!table?.test(mark.text)) continue;
          const cases = (mark.find("arguments", 2)?.items ?? mark.children).findLast(
            (one) => inner.values.valueOf(one).find("list", 1) && !one.text.startsWith("ids"),
          );
          const list = this.#walker.addRows(cases, inner);
          // pytest marks one case as `pytest.param(…, marks=pytest.mark.skip)`.
          for (const one of list?.children ?? [])
            if (/\bmarks\s*=[^]*\b(?:skip|xfail)/.test(one.text))
              inner.unit.skips.push({ kind: "skip", line: one.line, text: one.text, isConditional: true });
        }
      },
    );
    if (role === "helper") this.#testsInside(unit, body, context);
    return true;
  }

  /** Tests that a function declares run only if something calls it. */
  #testsInside(helper: Unit, body: readonly Code[], context: Context): void {
    if (
      !this.#dialect.testCall ||
      !/^\s*(?:it|test|describe)[\w.]*\(["'`]|=> describe\(|\w\(["'`].*["'`], (?:async )?(?:\(|function)/m.test(
        helper.text,
      )
    )
      return;
    const isExported = /export\s+(?:\w+\s+){0,2}$/.test(
      this.file.text.slice(Math.max(0, (body[0]?.from ?? 0) - 200), body[0]?.from).split(helper.name)[0] ?? "",
    );
    const isCalled = isExported || context.values.mentions(helper.name) !== 1;
    const skips: Guard[] = isCalled
      ? []
      : [{ kind: "condition", line: helper.line, text: "a function that nobody calls", isConditional: false }];
    const unit = emptyUnit(this.file.path);
    this.#walker.sequence(body, {
      ...context,
      unit,
      suite: { names: context.suite.names, skips, outer: context.suite },
    });
  }

  /** `test("title", () => …)`, a suite, a hook, or a function of the project's own that is called like a test. */
  #call(code: Code, context: Context): boolean {
    const { testCall, suiteCall, fixture, table, focus } = this.#dialect;
    if (!testCall) return false;
    const { links } = code;
    const [first] = links;
    const titled = links.findLast(({ args }) => args?.some(({ kind }) => kind === "lambda")) ?? links.at(-1);
    if (!first || !titled?.args) return false;
    const args = titled.args;
    const action = args.findLast(({ kind }) => kind === "lambda");
    // An alias or a ternary stands for what it names: `const slow = CI ? test.skip : test`.
    const origin = context.values.valueOf(first.node);
    const spelled = origin.kind === "lambda" || /\.extend\b/.test(origin.text) ? first.name : origin.text;
    const stem =
      spelled === first.name && first.node.kind === "name"
        ? first.name
        : (/\b(?:[xf]?(?:describe|it)|x?test)\b/.exec(spelled)?.[0] ?? first.name);
    const callee = calleeOf([{ ...first, name: stem }, ...links.slice(1)]);
    const hasTable = table?.test(callee) === true || /\.(?:skipIf|runIf)$/.test(callee);
    const title = args.slice(hasTable && links.at(-1) === titled ? 1 : 0).find((one) => one !== action);
    const isWrapper = action && links.length === 1 && title?.kind === "string";
    const holdsTests =
      isWrapper && !testCall.test(callee) && /(?:^|[\s{])(?:it|test|describe)\b[\w.]*[( ]["'`]/.test(action.text);
    const isTest = testCall.test(callee) && (action ?? (title?.kind === "string" && args.length > 1));
    const isSuite = suiteCall?.test(callee) === true || holdsTests;
    if (action && fixture?.test(callee)) {
      this.#add({ role: "fixture", name: callee, line: code.line, text: code.text }, action.children, [], context);
      return true;
    }
    if (!isTest && !(action && (isSuite || isWrapper))) return false;

    const signs = signsOfCall(
      code,
      links,
      spelled,
      origin,
      args.filter((one) => one !== action && one !== title),
    );
    for (const { line, text } of signs) if (focus?.test(text)) this.file.focuses.push({ line, text });
    const name = unquoted(title?.text ?? "");
    const cases = links.find(({ name: link }) => table?.test(`.${link}`))?.args?.[0];
    if (isSuite && action) {
      const suite = {
        names: [...context.suite.names, name],
        skips: this.#skipsBy(signs, context.values),
        outer: context.suite,
      };
      this.#walker.addRows(cases, context);
      this.#walker.sequence(action.children, { ...context, suite, values: new Values(this.file.text, context.values) });
      return true;
    }
    const body = action?.children ?? args.slice(-1);
    const wrapper = isTest ? undefined : callee;
    this.#add({ role: "test", name, line: code.line, text: code.text, wrapper }, body, signs, context, (inner) => {
      if (cases?.kind !== "string") this.#walker.addRows(cases, inner);
      // jest also takes a table as a template, with a row on each line after the heading.
      else
        for (const [index, text] of cases.text.split("\n").entries())
          if (text.includes("${")) inner.unit.rows.push({ line: cases.line + index, text });
    });
    return true;
  }

  #add(
    fields: Partial<Unit>,
    body: readonly Code[],
    signs: Sign[],
    context: Context,
    readTables?: (inner: Context) => void,
  ): Unit {
    const parameters = body
      .filter(({ kind }) => kind === "parameters")
      .flatMap((list) => (list.node.type === "parameter" ? [list] : list.children));
    const statements = body.filter(({ kind }) => kind !== "parameters");
    const unit: Unit = {
      ...emptyUnit(this.file.path),
      ...fields,
      suites: context.suite.names,
      body: statements.at(-1)?.text ?? "",
      parameters: parameters
        .map((one) => /[\w$]+/.exec((one.field("name") ?? one).text)?.[0] ?? "")
        .filter((name) => !/^(?:self|cls)$/.test(name)),
    };
    if (unit.role === "test") {
      unit.skips = [...this.#skipsBy(signs, context.values), ...context.guards];
      this.#suites.set(unit, context.suite);
    }
    this.file.units.push(unit);
    this.#readers.set(unit, () => {
      const inner: Context = { unit, values: new Values(unit.text, context.values), guards: [], suite: context.suite };
      readTables?.(inner);
      // A test's parameter is a fixture, which may well be the product, unless a table fills it.
      if (unit.role !== "test" || (unit.rows.length > 0 && !unit.text.includes("indirect=")))
        for (const name of unit.parameters) inner.values.set(name);
      this.#walker.sequence(statements.slice(-1), inner);
      statements.at(-1)?.forget();
    });
    return unit;
  }

  #skipsBy(signs: readonly Sign[], values: Values): Guard[] {
    return signs.flatMap(({ text, line, argument }) => {
      const alias = /^@\w+$/.test(text) ? values.named(text.slice(1)) : undefined;
      if (alias) return this.#skipsBy([{ ...signOf(alias), line }], values);
      return this.#dialect.skipMark?.test(text) ? this.#walker.skipBy(text, line, argument, values) : [];
    });
  }
}

function emptyUnit(path: string): Unit {
  const found = { skips: [], assertions: [], calls: [], rows: [], uses: new Set<string>() };
  return {
    role: "file",
    path,
    name: "",
    suites: [],
    line: 1,
    text: "",
    body: "",
    parameters: [],
    isRead: false,
    ...found,
  };
}

/** Python and Rust have their marks before a declaration, and the others inside it. */
function marksOf(code: Code, before: readonly Code[]): Code[] {
  const within = (codes: readonly Code[]): Code[] =>
    codes.flatMap((one) => (one.kind === "marks" ? within(one.children) : one.kind === "mark" ? one : []));
  return [...before, ...within(code.children)];
}

function signOf(mark: Code): Sign {
  return {
    text: mark.text,
    line: mark.line,
    argument: /[iI]f|nless/.test(mark.text) ? mark.find("arguments", 2)?.items[0] : undefined,
  };
}

/** PHPUnit reads marks from the comment above a method. */
function docOf({ source, from, line }: Code): Sign[] {
  const above = source.slice(Math.max(0, from - 1_000), from).trimEnd();
  return above.endsWith("*/") ? [{ text: above.slice(above.lastIndexOf("/*")), line }] : [];
}

function signsOfCall(
  { line }: Code,
  links: readonly Link[],
  spelled: string,
  origin: Code,
  options: readonly Code[],
): Sign[] {
  const argument = [...origin.links, ...links].find(({ name }) => /If$/.test(name))?.args?.[0];
  const callee =
    [spelled, ...links.slice(1).map(({ name }) => name)].join(".") +
    (argument && !spelled.includes("(") ? `(${argument.text})` : "");
  return [
    { text: callee, line, argument },
    ...options.filter(({ kind }) => kind !== "list" && kind !== "string").map(({ text }) => ({ text, line })),
  ];
}
