import path from "node:path";
import type { Repository } from "../git/repository.ts";
import { refusal } from "../model/refusal.ts";
import { FROM_ROOT } from "../model/shell.ts";
import type { Relocation } from "../plans/spec/source.ts";
import { realName } from "../system/real-name.ts";

/** The given paths from the repository's root. */
export function relocationFrom({ dod, plan, spec }: Relocation, repo?: Repository): Relocation {
  if (dod !== undefined && spec !== undefined) {
    throw refusal("Both a dod and a spec were given.", "Give one: a spec is a DoD that needs no plan.");
  }
  const fromRoot = (given?: string): string | undefined =>
    given === undefined ? undefined : requireInside(given, repo);
  return { dod: fromRoot(dod), plan: fromRoot(plan), spec: fromRoot(spec) };
}

/** A path that a user typed, from the repository's root. */
export function requireInside(given: string, repo?: Repository): string {
  const { workTree, prefix = "" } = repo?.places ?? {};
  const typed = given.startsWith(FROM_ROOT) ? given.slice(FROM_ROOT.length) : prefix + given;
  const relative =
    path.isAbsolute(given) && workTree !== undefined ? path.relative(workTree, withRealFolder(given)) : typed;
  const inside = path.posix.normalize(relative.replaceAll("\\", "/"));
  if (!/^(\.\.(\/|$)|\/|[A-Za-z]:\/)/.test(inside)) return inside.replace(/\/$/, "");
  throw refusal(`${given} is outside the repository.`, "Give a path inside it: contracts are read from git.");
}

/** A link is itself the file that git knows, so only its folder is followed. */
function withRealFolder(file: string): string {
  return path.join(realName(path.dirname(file)), path.basename(file));
}
