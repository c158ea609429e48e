import type { Finding } from "../../model/finding.ts";
import type { Write } from "../../sources/mnm/layout.ts";
import type { Governing } from "../../engine/governing.ts";
import type { Repository } from "../../git/repository.ts";
import { MODE } from "../../git/tree.ts";
import type { Role } from "../../model/policy/roles.ts";
import { type Jurisdiction, type PathVerdict, judgePath } from "../../rules/path-verdict.ts";
import type { Explanation } from "../../rules/scope-wording.ts";
import { findingOf } from "../findings-text.ts";
import type { Leftovers } from "./leftovers.ts";
import type { Snapshot } from "./snapshots.ts";
import { type PhaseWrites, holds } from "./writes.ts";

export interface PhaseStart {
  governing: Governing;
  role: Role;
  before: Snapshot;
  leftovers: Leftovers;
  /** Why no contract may govern, although there is or was one. */
  absence?: Explanation;
}

/** Holds a phase's writes to its role, and to the contract as it stood when the phase began. */
export async function judgePhase(
  repo: Repository,
  { governing, role, before, leftovers, absence }: PhaseStart,
  writes: PhaseWrites,
): Promise<Finding[]> {
  const { scene, layout, policy: asSet } = governing;
  // A policy that needs no contract must not let a phase shed the one that it has.
  const severities = { ...asSet.severities, "contract-missing": asSet.severities["out-of-scope"] };
  const policy = { ...asSet, severities };
  const lasting = layout.classify(writes.lasting);
  const scope = absence ? undefined : governing.scope?.along([...scene.net.keys(), ...lasting.map(({ path }) => path)]);
  const isNew = ({ path, oldMode }: Write): boolean => (scene.net.get(path)?.oldMode ?? oldMode) === MODE.absent;
  const judge = (jurisdiction: Jurisdiction, write: Write): PathVerdict =>
    judgePath(jurisdiction, { path: write.path, kind: write.kind, isNew: isNew(write), role });

  // Taking back a committed stray, in a conflict too, is the way out of it. Discarding someone's uncommitted edit is not.
  const takesBack = async (write: Write): Promise<boolean> =>
    (await holds(repo, scene.span.origin, write)) &&
    (before.open?.conflicts.has(write.path) === true ||
      holds(repo, before.head, { path: write.path, newMode: write.oldMode, newOid: write.oldOid }));

  const clearsLeftover = ({ path, newOid }: Write): boolean =>
    role.powers.kinds.length > 0 && leftovers.get(path) === newOid;

  const findings: Finding[] = [];
  for (const write of lasting) {
    if (clearsLeftover(write)) continue;
    const verdict = judge({ policy, layout, scope, absence }, write);
    if (verdict.rule === "role-violation" || (verdict.rule && !(await takesBack(write))))
      findings.push(...findingOf(verdict, { policy, layout }, role));
  }
  for (const write of layout.classify(writes.undone).filter((undone) => !role.mayWrite(undone))) {
    const undone = { severity: "warning", fix: "Nothing to do: a later commit of the phase undid it." } as const;
    findings.push(
      ...findingOf(judge({ policy, layout }, write), governing, role).map((finding) => ({ ...finding, ...undone })),
    );
  }
  return findings;
}
