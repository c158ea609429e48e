import type { Matcher } from "./matcher.ts";

/**
 * Finds the sub-folder from which the patterns would match this path. In a monorepo, people often write patterns from a
 * package's folder by mistake.
 */
export function folderOfMatch(matcher: Matcher, path: string): string | undefined {
  for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1))
    if (matcher.matches(path.slice(slash + 1))) return path.slice(0, slash);
  return undefined;
}
