import type { Matcher } from "./matcher.ts";

/** In a monorepo: the folder below which the patterns would match this path, had they been written from there. */
export function folderOfMatch(matcher: Matcher, path: string): string | undefined {
  for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1))
    if (matcher.matches(path.slice(slash + 1))) return path.slice(0, slash);
  return undefined;
}
