// The variables that a test has set so far, and what they tell about an expression.
import type { Code } from "./code.ts";
import { countsOf, squeezed, withoutLiterals, wordsIn } from "./text.ts";

const TRUE = /^(?:true|1|bool\(true\))$/i;
const FALSE = /^(?:false|0|null|nil|none|undefined)$/i;
const MOST_CHARACTERS = 400;

interface Variable {
  value?: Code;
  /** The value as text, with the variables in it replaced in turn. */
  resolved?: string;
  /** The block that set it. */
  block?: object;
}

export class Values {
  readonly #variables = new Map<string, Variable>();
  #counts?: Map<string, number>;

  /** `text` is that of the test, or of the file, whose variables these are. */
  constructor(
    readonly text: string,
    readonly outer?: Values,
  ) {}

  set(name: string, value?: Code, block?: object): void {
    const isShort = value && value.kind !== "lambda" && value.to - value.from < MOST_CHARACTERS;
    this.#variables.set(name, { value, block, resolved: isShort ? this.resolve(value.text) : undefined });
  }

  /** One of several names that take a value apart, as in `got, err := f()`. */
  setPart(name: string, whole: Code, part: string): void {
    this.#variables.set(name, { resolved: `${this.resolve(whole.text.slice(0, MOST_CHARACTERS))}.${part}` });
  }

  isOwn(name: string): boolean {
    return this.#variables.has(name);
  }

  /** How often a word occurs in the text. */
  mentions(word: string): number {
    if (this.outer?.text === this.text) return this.outer.mentions(word);
    return (this.#counts ??= countsOf(wordsIn(this.text))).get(word.replace("$", "")) ?? 0;
  }

  /** What a name was last set to. Any other expression stands for itself. */
  valueOf(code: Code): Code {
    return (code.kind === "name" && this.named(code.text)) || code;
  }

  named(name: string): Code | undefined {
    return this.#variable(name)?.value;
  }

  resolve(text: string): string {
    let room = MOST_CHARACTERS * 4;
    const replaced = text.replace(/"[^"\n]{0,500}"|'[^'\n]{0,500}'|(?<![.\w$])[\w$]+(?![\w$]|\s?[:=][^=])/g, (word) => {
      const resolved = this.#variable(word)?.resolved ?? word;
      return resolved === word || (room -= resolved.length) < 0 ? word : resolved;
    });
    return squeezed(replaced);
  }

  /** Whether the expression is made of literals, or is a variable that holds one and cannot have changed since. */
  isConstant(code: Code, block?: object): boolean {
    if (code.kind === "string") return !/\$|^f["']|[#\\][{(]/.test(code.text);
    if (code.kind !== "name")
      return /^(?:[^\w$\u00aa-\uffff]|0|true|false|null|nil|none)*$/i.test(withoutLiterals(code.text));
    if (TRUE.test(code.text) || FALSE.test(code.text)) return true;
    const { value, block: setIn } = this.#variables.get(code.text) ?? {};
    if (value?.kind !== "literal" && value?.kind !== "string") return false;
    // The line of the assertion has a bracket of its own. Any other call may have changed the variable.
    const isJustSet =
      setIn === block && /^[^(]*(?:\(\s*)?$/.test(code.source.slice(value.to, Math.min(code.from, value.to + 500)));
    return this.isConstant(value) && (this.mentions(code.text) === 2 || (isJustSet && code.from < value.to + 500));
  }

  /** Whether a condition always holds, never holds, or depends on something. */
  truthOf(condition: Code): boolean | undefined {
    const code = condition.bare;
    // Swift's grammar reads `a == b || true` as a comparison.
    if (code.kind === "binary" && code.text.endsWith("|| true")) return true;
    if (code.kind === "unary" || code.kind === "binary") {
      const [operator, sides] = [code.operator, code.children.map((side) => this.truthOf(side))];
      if (/^(?:!|not)$/.test(operator)) return sides.at(-1) === undefined ? undefined : !sides.at(-1);
      if (!/^(?:\|\||or|&&|and)$/.test(operator)) return undefined;
      const decisive = /\||or/.test(operator);
      return sides.includes(decisive) ? decisive : sides.includes(undefined) ? undefined : !decisive;
    }
    const isFixed =
      code.kind === "name" &&
      (/^[A-Z_]+$/.test(code.text) || (this.isOwn(code.text) && this.mentions(code.text) === 2));
    const { text } = isFixed ? this.valueOf(code) : code;
    return TRUE.test(text) ? true : FALSE.test(text) ? false : undefined;
  }

  #variable(name: string): Variable | undefined {
    return this.#variables.get(name) ?? (this.outer && this.outer.#variable(name));
  }
}
