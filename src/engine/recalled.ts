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
import { type WriteBounds, boundsOf } from "./judge-write.ts";

export interface RememberedBounds {
  policy: PolicySource;
  relocated?: Place;
  inForce: InForce[];
  markedGenerated: Pattern[];
  /** The `caseKey` of each test that a task has anchored. Only history says whether the anchor still binds. */
  anchored: string[];
}

/** Undefined where the answer for these files depends on more than the contract. */
export function recallBounds(
  { policy: source, relocated, inForce, markedGenerated, anchored }: RememberedBounds,
  files: readonly string[],
  roleIn: (policy: Policy) => Role | undefined,
): WriteBounds | undefined {
  const policy = buildPolicy(source);
  const layout = new Layout(policy, [new MnmFiles(relocated)]);
  const isTestAuthor = roleIn(policy) === policy.roles.testAuthor;
  const needsTheChange = (file: string): boolean =>
    isTestAuthor || isLockfile(file) || layout.isExempt(file) || anchored.includes(caseKey(file));
  if (files.some(needsTheChange)) return undefined;
  return boundsOf({ policy, layout }, { ...NO_TASK, inForce }, files, markedGenerated);
}
