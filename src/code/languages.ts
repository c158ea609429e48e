/** The languages that are read as tokens, with their extensions. This file loads no library. */
const EXTENSIONS = {
  javascript: ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts"],
  python: ["py", "pyi"],
  go: ["go"],
  java: ["java"],
  kotlin: ["kt", "kts"],
  rust: ["rs"],
  ruby: ["rb", "rake"],
  csharp: ["cs"],
};
export type Language = keyof typeof EXTENSIONS;

const LANGUAGES = new Map(
  Object.entries(EXTENSIONS).flatMap(([language, all]) => all.map((one) => [one, language as Language] as const)),
);
const OTHER_CODE =
  /\.(c|cc|cpp|cxx|h|hpp|m|mm|swift|php|scala|groovy|dart|exs?|erl|hs|clj|lua|pl|r|jl|fs|vb|zig|sh|bats|vue|svelte)$/i;

export interface Token {
  /** A regex, a character, a heredoc, JSX text and each piece of a template are strings, with their quotes. */
  kind: "word" | "number" | "string" | "comment" | "sign";
  /** A sign is one character, or one of `=== !== == != => -> :: && ||`. */
  text: string;
  /** Both count from 1. */
  line: number;
  column: number;
}

export type Lexer = typeof import("./two-versions.ts");

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.get(path.slice(path.lastIndexOf(".") + 1 || path.length).toLowerCase());
}

/** Code in a language that is not read. */
export function isOtherCode(path: string): boolean {
  return OTHER_CODE.test(path);
}

/** Call it only once a file needs it. */
export function loadLexer(): Promise<Lexer> {
  return import("./two-versions.ts");
}
