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

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.get(path.slice(path.lastIndexOf(".") + 1 || path.length).toLowerCase());
}

/** Plain JavaScript is parsed as TSX, which reads its JSX and its Flow types too. */
const GRAMMARS = {
  typescript: /\.[cm]?ts$/i,
  tsx: /\.(?:[cm]?js|[jt]sx)$/i,
  python: /\.pyi?$/i,
  go: /\.go$/i,
  java: /\.java$/i,
  kotlin: /\.kts?$/i,
  rust: /\.rs$/i,
  ruby: /\.(?:rb|rake)$/i,
  csharp: /\.cs$/i,
  php: /\.php$/i,
  swift: /\.swift$/i,
  shell: /\.(?:sh|bash|bats)$/i,
};
export type Grammar = keyof typeof GRAMMARS;
const GRAMMAR_NAMES = Object.keys(GRAMMARS) as Grammar[];

export function grammarOf(path: string): Grammar | undefined {
  return GRAMMAR_NAMES.find((name) => GRAMMARS[name].test(path));
}

/** Code in a language that is not read. */
export function isOtherCode(path: string): boolean {
  return OTHER_CODE.test(path);
}
