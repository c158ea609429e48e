import path from "node:path";
import type { Repository } from "../git/repository.ts";
import { refusal } from "../model/refusal.ts";
import { FROM_ROOT } from "../model/shell.ts";
import type { Relocation } from "../change/change.ts";
import { realName } from "../system/real-name.ts";
import { pathWithin, placesOf } from "../system/real-path.ts";

/** Makes the given paths relative to the repository's root. */
export function relocationFrom({ dod, plan, spec }: Relocation, repo?: Repository): Relocation {
  if (dod !== undefined && spec !== undefined) {
    throw refusal("Both a dod and a spec were given.", "Give one: a spec is a DoD that needs no plan.");
  }
  const fromRoot = (given?: string): string | undefined =>
    given === undefined ? undefined : requireInside(given, repo);
  return { dod: fromRoot(dod), plan: fromRoot(plan), spec: fromRoot(spec) };
}

/** Makes a path that a user typed relative to the repository's root, and refuses one that is outside. */
export function requireInside(given: string, repo?: Repository): string {
  const { workTree, prefix = "" } = repo?.places ?? {};
  const typed = given.startsWith(FROM_ROOT) ? given.slice(FROM_ROOT.length) : prefix + given;
  const relative =
    path.isAbsolute(given) && workTree !== undefined ? path.relative(workTree, withRealFolder(given)) : typed;
  const inside = path.posix.normalize(relative.replaceAll("\\", "/"));
  if (!/^(\.\.(\/|$)|\/|[A-Za-z]:\/)/.test(inside)) return inside.replace(/\/$/, "");
  throw refusal(`${given} is outside the repository.`, "Give a path inside it: contracts are read from git.");
}

/** A typed path, and then any other file of the repository that a write to it would change by way of a link. */
export function placesInside(given: string, repo: Repository): [string, ...string[]] {
  const typed = requireInside(given, repo);
  const { workTree } = repo.places;
  if (workTree === undefined || typed === ".") return [typed];
  const reached = placesOf(typed, workTree).map((place) => pathWithin(workTree, place) ?? requireInside(place, repo));
  return [typed, ...reached.filter((place) => place !== typed)];
}

/** git tracks a symlink itself, so links are resolved only in the folder and not in the file's name. */
function withRealFolder(file: string): string {
  return path.join(realName(path.dirname(file)), path.basename(file));
}
