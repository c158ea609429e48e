import type { TestFile } from "./model.ts";

export interface Mock {
  /** The function, or the relative path of the module, that is replaced. */
  target: string;
  at: number;
}

export function mocksIn({ dialect: { mock }, text }: TestFile): Mock[] {
  return [...(mock ? text.matchAll(mock) : [])].map((match) => ({ target: match.slice(1).join(""), at: match.index }));
}
