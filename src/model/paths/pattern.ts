import { loadMinimatch } from "./load-minimatch.cjs";
import type { Location, RefusalId } from "../finding.ts";
import { enforceLimit, limitOf } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import { toNfc } from "../text.ts";

/** One way to read a pattern once its braces are expanded: a path from the root, perhaps with wildcards. */
export interface Alternative {
  path: string;
  wild: boolean;
  /** Written with a trailing slash. */
  folder: boolean;
}

export interface Pattern extends Location {
  /** As the user wrote it. */
  text: string;
  negated: boolean;
  alternatives: Alternative[];
}

/**
 * Parses one pattern. `location` is where it was written, and `rule` is the kind of refusal to throw if it is invalid.
 */
export function parsePattern(
  written: string,
  location: Location = {},
  rule: RefusalId = "contract-malformed",
): Pattern {
  enforceLimit("patternLength", written.length, location);
  const text = written.trim();
  const refuse = (cause: string, fix: string): never => {
    throw new Refusal(rule, `The pattern "${text}" ${cause}.`, fix, location);
  };
  const negated = text.startsWith("!");
  const body = toNfc(negated ? text.slice(1) : text).replaceAll("\\", "/");
  if (body.includes("\uFFFD")) refuse("holds bytes that are not UTF-8", "Save the file as UTF-8.");

  const alternatives = expandBraces(body, location).map((expanded) => {
    if (expanded === "") refuse("is empty", "Remove it, or write a path from the repository's root.");
    const segments = expanded.split("/").filter((segment) => segment !== "" && segment !== ".");
    if (segments.includes("..")) refuse('uses ".."', "Write the path from the repository's root.");
    const path = segments.flatMap(separateGlobstar).join("/") || "**";
    return { path, wild: /[*?]/.test(path), folder: expanded.endsWith("/") };
  });
  if (alternatives.length === 0) refuse("is empty", "Remove it, or write a path from the repository's root.");
  return { text, negated, alternatives, ...location };
}

/** A pattern for exactly this file, whatever characters its name holds. */
export function literalPattern(path: string): Pattern {
  return { text: path, negated: false, alternatives: [{ path: toNfc(path), wild: false, folder: false }] };
}

/** The paths that the patterns spell out in full, each with its pattern. */
export function exactPaths(patterns: readonly Pattern[]): Map<string, Pattern> {
  const exact = new Map<string, Pattern>();
  for (const pattern of patterns.filter(({ negated }) => !negated))
    for (const { path, wild, folder } of pattern.alternatives) if (!wild && !folder) exact.set(path, pattern);
  return exact;
}

/** The segments before the first wildcard: everything that the alternative matches is at or below them. */
export function literalPrefix({ path, wild }: Alternative): string {
  return wild ? path.slice(0, Math.max(0, path.lastIndexOf("/", path.search(/[*?]/)))) : path;
}

// minimatch silently drops the expansions past its cap, which would make a deny list fail open.
function expandBraces(body: string, location: Location): string[] {
  if (!body.includes("{")) return [body];
  // Only {a,b} is supported. A NUL is inserted so that minimatch does not treat {1..3} as a range, or ${a} as a
  // variable.
  const escaped = body.replace(/\$|\.(?=\.)/g, "$&\0");
  const expanded = loadMinimatch().braceExpand(escaped, { braceExpandMax: limitOf("braceExpansions") + 1 });
  enforceLimit("braceExpansions", expanded.length, location);
  return expanded.map((alternative) => alternative.replaceAll("\0", ""));
}

function separateGlobstar(segment: string): string[] {
  if (!segment.includes("**")) return [segment];
  if (/^\*{2,}$/.test(segment)) return ["**"];
  const singleStars = segment.replace(/\*+/g, "*");
  return segment.startsWith("**") ? ["**", singleStars] : [singleStars];
}
