// Which files are read as code. This file loads no library.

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
const OTHER_CODE = /\.(c|cc|cpp|cxx|h|hpp|m|mm|scala|groovy|dart|exs?|erl|hs|clj|lua|pl|r|jl|fs|vb|zig|vue|svelte)$/i;

export function grammarOf(path: string): Grammar | undefined {
  return GRAMMAR_NAMES.find((name) => GRAMMARS[name].test(path));
}

/** As `grammarOf`, but JavaScript and TypeScript are one language, since their files import each other. */
export function languageOf(path: string): Grammar | undefined {
  const grammar = grammarOf(path);
  return grammar === "tsx" ? "typescript" : grammar;
}

/** Code in a language that is not read. */
export function isOtherCode(path: string): boolean {
  return OTHER_CODE.test(path);
}
