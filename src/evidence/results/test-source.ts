import type { TestCase } from "../../model/results.ts";
import { functionOf, wordsOf } from "./names.ts";

const CALLEE = /\b(?:[xf]?(?:describe|context|suite|it|test|specify|scenario|feature)|DisplayName|fun)((?:\.\w+){0,4})/;
const STRING = /(?<quote>["'`])((?:\\.|(?!\k<quote>)[^\\\n]){1,1000})\k<quote>/;
/** A value that is joined to the front of a title, as in `test(name + " works")`. */
const JOINED = /[\w.]{1,100} ?\+ ?/;
/**
 * The first argument of a test or a suite. After a table, as in `test.each(…)("…")`, only the closing bracket is
 * matched.
 */
const TITLE = new RegExp(
  `(?:${CALLEE.source} ?\\(?|[)\`]\\()\\s{0,200}(${JOINED.source})?${STRING.source}( ?\\+)?`,
  "g",
);
const PLACEHOLDER = /%[a-z#]|[$#]?\{[^{}]*\}|\$[\w.#]+/;
/** jest and vitest write these into a report as passes. */
const NOT_A_PASS = /\.(todo|failing|fails)\b/;
const MOST_WORDS = 100;

/** A case's name, taken apart once for all the files that it is looked for in. */
export interface SoughtName {
  words: string[];
  asFunction: string;
}

/** A test as its file names it: a function's name or a title, perhaps with placeholders, inside its suites. */
export interface TestTitle {
  name: string;
  suites: readonly string[];
}

export function sought(name: string): SoughtName {
  return { words: wordsOf(name).split(" ", MOST_WORDS), asFunction: functionOf(name) };
}

/** The names that a test file gives its tests, as far as its text shows them. */
export class TestSource {
  readonly #identifiers: Set<string>;
  /** Maps each title's words to whether a reported pass under that title is false, as it is for a todo. */
  readonly #titles = new Map<string, boolean>();
  readonly #firstWords = new Set<string>();
  /** The fixed parts of each title that has placeholders. */
  readonly #templates: string[][] = [];
  readonly hasFalsePasses: boolean;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.#identifiers = new Set(text.match(/[\p{L}\d_]+/gu));
    for (const [, modifiers = "", joinedBefore, , fixed = "", joinedAfter] of text.matchAll(TITLE)) {
      const written = `${joinedBefore ? "%s" : ""}${fixed}${joinedAfter ? "%s" : ""}`;
      const parts = written.replace(/\\[nrt]/g, " ").split(PLACEHOLDER);
      if (parts.length > 1) this.#templates.push(parts.map(wordsOf));
      const title = wordsOf(written.replace(/\\[nrt]/g, " "));
      this.#firstWords.add(title.split(" ", 1).join(""));
      this.#titles.set(title, this.#titles.get(title) === true || NOT_A_PASS.test(modifiers));
    }
    this.hasFalsePasses = [...this.#titles.values()].includes(true);
  }

  hasIdentifier(name: string): boolean {
    return this.#identifiers.has(name);
  }

  /** Whether the name is that of a function here, or is made of this file's titles. */
  declares(name: SoughtName): boolean {
    if (this.#identifiers.has(name.asFunction)) return true;
    // A shortcut: most names can be rejected by their first word.
    if (
      this.#templates.length === 0 &&
      !this.#firstWords.has(name.words[0] ?? "") &&
      !this.#identifiers.has(name.words[0] ?? "")
    )
      return false;
    return this.endingsOf(name).some(
      (ending, index) =>
        this.#titles.has(ending) ||
        this.#templates.some((parts) => (index > 0 || parts.some(Boolean)) && fits(ending, parts)),
    );
  }

  /** Whether a case from this file is a run of that test. */
  isCaseOf(test: TestCase, { name, suites }: TestTitle): boolean {
    const own = sought(test.name);
    const parts = name.split(PLACEHOLDER).map(wordsOf);
    const hasTitle = (ending: string): boolean => (parts.length > 1 ? fits(ending, parts) : ending === parts[0]);
    if (own.asFunction !== name && !this.endingsOf(own).some(hasTitle)) return false;
    // Two suites may each have a test of this title.
    const context = ` ${wordsOf([...test.suites, test.classname, test.name].join(" "))} `;
    const suite = suites.at(-1) ?? "";
    return PLACEHOLDER.test(suite) || wordsOf(suite) === "" || context.includes(` ${wordsOf(suite)} `);
  }

  isFalsePass(name: SoughtName): boolean {
    return this.hasFalsePasses && this.endingsOf(name).some((ending) => this.#titles.get(ending));
  }

  /**
   * The name's words, and what remains after each leading run of suite titles is removed. A class's name may count as a
   * title.
   */
  endingsOf({ words }: SoughtName): string[] {
    const [first = ""] = words;
    const starts = new Set(/^\p{Lu}\p{Ll}/u.test(first) && this.#identifiers.has(first) ? [0, 1] : [0]);
    for (const start of starts) {
      let title = "";
      for (let end = start; end < words.length - 1; end++) {
        title += (end > start ? " " : "") + (words[end] ?? "");
        if (this.#titles.has(title)) starts.add(end + 1);
      }
    }
    return [...starts].map((start) => words.slice(start).join(" "));
  }
}

/** Whether the text starts with the first part, and holds the others in order. */
function fits(text: string, [first = "", ...rest]: readonly string[]): boolean {
  if (!text.startsWith(first)) return false;
  let at = first.length;
  return rest.every((part) => {
    const index = text.indexOf(part, at);
    at = index + part.length;
    return index >= 0;
  });
}
