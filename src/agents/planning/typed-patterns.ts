import fs from "node:fs";
import { requireInside } from "../../engine/typed-paths.ts";
import { unique } from "../../model/collections.ts";
import { enforceLimit } from "../../model/limits.ts";
import { type Pattern, parsePattern } from "../../model/paths/pattern.ts";
import { refusal } from "../../model/refusal.ts";
import { FROM_ROOT } from "../../model/shell.ts";
import { entryFor } from "../../rules/wording.ts";
import type { LoadedChange } from "../../plans/source.ts";
import type { ProjectFiles } from "../project-files.ts";

/** Converts patterns that were typed in the current folder into patterns from the repository's root. */
export function typedPatterns(
  { repo, net }: LoadedChange,
  project: ProjectFiles,
  typed: readonly string[],
  flag = "--allow",
): Pattern[] {
  enforceLimit("patterns", typed.length);
  const isChanged = (path: string): boolean =>
    net.has(path) || (path.endsWith("/") && [...net.keys()].some((changed) => changed.startsWith(path)));
  const texts = typed.map((given) => {
    enforceLimit("patternLength", given.length);
    const [, sign = "", body = ""] = /^(!?)(.*)$/s.exec(given.trim()) ?? [];
    if (body === "") throw refusal(`${flag} was given an empty pattern.`, "Give a path, a folder or a glob.");
    const here = requireInside(body, repo);
    const prefix = body.startsWith(FROM_ROOT) ? "" : repo.places.prefix;
    const leftOut = project.leftOutAt(here);
    const isOnDisk = leftOut === undefined && project.has(here);
    // A path that is copied from a report starts at the root, wherever it is pasted.
    if (prefix !== "" && !net.has(here) && !isOnDisk && leftOut === undefined && isChanged(body)) return sign + body;
    if (here === ".") return `${sign}**`;
    const isFolder =
      /[\\/]$/.test(body) ||
      (isOnDisk ? fs.lstatSync(project.locate(here)).isDirectory() : leftOut?.startsWith(`${here}/`));
    const path = isFolder ? `${here}/` : here;
    return sign + (path.startsWith(prefix) ? entryFor(prefix) + path.slice(prefix.length) : path);
  });
  return unique(texts).map((text) => parsePattern(text));
}
