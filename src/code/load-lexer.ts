export type Lexer = typeof import("./two-versions.ts");

/** Loaded only once a file needs it. */
export function loadLexer(): Promise<Lexer> {
  return import("./two-versions.ts");
}
