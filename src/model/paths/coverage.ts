import { Matcher } from "./matcher.ts";
import type { Pattern } from "./pattern.ts";

/**
 * Makes up sample paths that the pattern matches. They are so unusual that another pattern matches them all only if it
 * is at least as wide.
 */
export function samplesOf({ alternatives }: Pattern): string[] {
  return alternatives.flatMap(({ path, wild, folder }) => {
    if (!wild && !folder) return path;
    const glob = (folder ? `${path}/**` : path).replace(/\*\*$/, "**/*");
    return [0, 12].map((size) =>
      glob
        .replaceAll("**/", "¤/".repeat(size))
        .replaceAll("*", "¤".repeat(size + 1))
        .replaceAll("?", "¤"),
    );
  });
}

/** The patterns that match something which the list does not. */
export function beyond(list: readonly Pattern[], patterns: readonly Pattern[]): Pattern[] {
  const matcher = new Matcher(list);
  return patterns.filter((pattern) => !samplesOf(pattern).every((path) => matcher.matches(path)));
}
