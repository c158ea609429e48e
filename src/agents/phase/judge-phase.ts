import { type PathVerdict, boundsOf, findingsOf, judgeWrite } from "../../engine/judge-write.ts";
import type { Finding } from "../../engine/report.ts";
import type { Change } from "../../evidence/change.ts";
import type { Repository } from "../../git/repository.ts";
import { MODE, type Write } from "../../model/files.ts";
import type { Explanation } from "../../model/finding.ts";
import type { Role } from "../../model/policy/roles.ts";
import type { InForce } from "../../model/resolution.ts";
import { contractMissing } from "../../rules/contract-missing.ts";
import { outOfScope } from "../../rules/out-of-scope.ts";
import { levelOf } from "../../rules/rule.ts";
import { TaskLoader } from "../../tasks/load.ts";
import { findPinnedTests } from "../../tasks/pinned-tests.ts";
import type { Leftovers } from "./leftovers.ts";
import type { Snapshot } from "./snapshots.ts";
import { type PhaseWrites, holds } from "./writes.ts";

export interface PhaseStart {
  change: Change;
  inForce?: InForce;
  role: Role;
  before: Snapshot;
  leftovers: Leftovers;
  /** Why no contract may govern, although there is or was one. */
  absence?: Explanation;
}

/** Holds a phase's writes to its role, and to the contract as it stood when the phase began. */
export async function judgePhase(
  repo: Repository,
  { change, inForce, role, before, leftovers, absence }: PhaseStart,
  writes: PhaseWrites,
): Promise<Finding[]> {
  const { layout, net, span } = change;
  // A policy that needs no contract must not let a phase shed the one that it has.
  const rules = { ...change.policy.rules, [contractMissing.id]: levelOf(outOfScope, change.policy) };
  const policy = { ...change.policy, rules };
  const lasting = layout.classify(writes.lasting);
  const paths = lasting.map(({ path }) => path);
  const { askTasks } = new TaskLoader(repo).load(change);
  const pinnedTests = await askTasks((history) => findPinnedTests(history, paths));
  const binding = { inForce: inForce && !absence ? [inForce] : [], absence, pinnedTests };
  const bounds = boundsOf({ policy, layout }, binding, [...net.keys(), ...paths]);
  const judge = ({ path, kind, oldMode }: Write): PathVerdict =>
    judgeWrite(bounds, { path, kind, role, isNew: (net.get(path)?.oldMode ?? oldMode) === MODE.absent });

  // Taking back a committed stray, in a conflict too, is the way out of it. Discarding someone's uncommitted edit is not.
  const takesBack = async (write: Write): Promise<boolean> =>
    (await holds(repo, span.mergeBase, write)) &&
    (before.open?.conflicts.has(write.path) === true ||
      holds(repo, before.head, { path: write.path, newMode: write.oldMode, newOid: write.oldOid }));

  const clearsLeftover = ({ path, newOid }: Write): boolean =>
    role.powers.kinds.length > 0 && leftovers.get(path) === newOid;

  const findings: Finding[] = [];
  for (const write of lasting) {
    if (clearsLeftover(write)) continue;
    const verdict = judge(write);
    if (verdict.rule === "role-violation" || (verdict.rule && !(await takesBack(write))))
      findings.push(...findingsOf(verdict, policy, role));
  }
  for (const write of layout.classify(writes.undone).filter((undone) => !role.mayWrite(undone))) {
    const undone = { severity: "warning", fix: "Nothing to do: a later commit of the phase undid it." } as const;
    findings.push(...findingsOf(judge(write), policy, role).map((finding) => ({ ...finding, ...undone })));
  }
  return findings;
}
