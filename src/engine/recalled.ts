// Rebuilds a write's bounds from plain data. The hook does this before most writes, so it loads no parser and no git.
import { Layout } from "../change/layout.ts";
import { caseKey } from "../model/files.ts";
import { isLockfile } from "../model/paths/lockfiles.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import { type Policy, type PolicySource, buildPolicy } from "../model/policy/policy.ts";
import type { Role } from "../model/policy/roles.ts";
import { type InForce, NO_TASK } from "../model/resolution.ts";
import { MnmFiles } from "../plans/mnm/files.ts";
import type { Place } from "../plans/mnm/place.ts";
import type { Project } from "../plans/prose/projects.ts";
import { frameworksOf, kindAmong } from "../plans/prose/tools.ts";
import { type WriteBounds, boundsOf } from "./judge-write.ts";

export interface RememberedBounds {
  policy: PolicySource;
  relocated?: Place;
  inForce: InForce[];
  markedGenerated: Pattern[];
  /**
   * The `caseKey` of each test that a task has anchored. Telling whether the anchor still applies needs the history.
   */
  anchored: string[];
  /** Where the planning tools work. */
  projects: readonly Project[];
}

/** Undefined where the answer for these files depends on more than the contract. */
export function recallBounds(
  { policy: source, relocated, inForce, markedGenerated, anchored, projects }: RememberedBounds,
  files: readonly string[],
  roleIn: (policy: Policy) => Role | undefined,
): WriteBounds | undefined {
  const policy = buildPolicy(source);
  const frameworks = frameworksOf(projects, policy.planFiles);
  const layout = new Layout(policy, [new MnmFiles(relocated), { kindOf: (path) => kindAmong(frameworks, path) }]);
  const isTestAuthor = roleIn(policy) === policy.roles.testAuthor;
  const needsTheChange = (file: string): boolean =>
    isTestAuthor || isLockfile(file) || layout.isExempt(file) || anchored.includes(caseKey(file));
  if (files.some(needsTheChange)) return undefined;
  const bounds = boundsOf({ policy, layout }, { ...NO_TASK, inForce }, files, markedGenerated);
  return files.some((file) => mayBeGrantedSince(bounds, file)) ? undefined : bounds;
}

/**
 * Whether the cached answer may be out of date. A file that no plan names may start the next plan, or may now match a
 * name that could not be resolved.
 */
function mayBeGrantedSince({ tasks, layout }: WriteBounds, file: string): boolean {
  const plans = tasks.filter(({ contract }) => contract.conventions.growsWithWork);
  if (plans.length === 0 || layout.kindOf(file) !== "product" || plans.some(({ scope }) => scope.names(file)))
    return false;
  const name = file.slice(file.lastIndexOf("/") + 1);
  const unread = plans.flatMap(({ contract }) => contract.inertLines);
  return (
    plans.every(({ isDoneOnceMerged }) => isDoneOnceMerged) ||
    unread.some(({ text, reason = "" }) => (text + reason).includes(name))
  );
}
