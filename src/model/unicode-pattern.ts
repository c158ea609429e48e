/** ASCII, and the spaces, dashes, quotes, bullets and dots that editors put into it. */
const NOT_PLAIN = /[^\0-~\u00a0\u2010-\u2027\u2212]/;
/** A caller may ask once for each word of a text, so a longer one is not searched. */
const LONGEST_PLAIN = 500;
/** Not plain, so it matches nothing. Left empty, a class could start with "^". */
const NONE = "\\uffff";
/** What each property has among the plain characters. */
const PLAIN_PART: Partial<Record<string, string>> = {
  L: "A-Za-z",
  Lu: "A-Z",
  N: "0-9",
  C: "\\0-\\x1f",
  Cc: "\\0-\\x1f",
  Cf: NONE,
  Cs: NONE,
  So: NONE,
  Zl: NONE,
  Zp: NONE,
  Extended_Pictographic: NONE,
};
const CLASS_OR_ESCAPE = /\[(?:\\.|[^\\\]])*\]|\\p\{\w+\}|\\./g;

/**
 * A pattern with Unicode properties. V8 takes longer to compile one than a whole DoD takes to read, so plain text is
 * matched by a twin that has only their plain characters. The bundler passes a literal as text, so V8 never sees it.
 */
export class UnicodePattern {
  #whole?: RegExp;
  #plain?: RegExp;

  constructor(readonly written: Pick<RegExp, "source" | "flags">) {}

  for(text: string): RegExp {
    const { source, flags } = this.written;
    if (text.length > LONGEST_PLAIN || NOT_PLAIN.test(text)) return (this.#whole ??= new RegExp(source, flags));
    return (this.#plain ??= new RegExp(source.replace(CLASS_OR_ESCAPE, plainClass), flags));
  }

  test(text: string): boolean {
    return this.for(text).test(text);
  }

  exec(text: string): RegExpExecArray | null {
    return this.for(text).exec(text);
  }

  [Symbol.replace](text: string, replacement: string): string {
    return text.replace(this.for(text), replacement);
  }
}

function plainClass(written: string): string {
  const plain = written.replace(/\\p\{(\w+)\}|\\./g, (escape, name = "") => PLAIN_PART[name as string] ?? escape);
  return written.startsWith("\\p") ? `[${plain}]` : plain;
}
