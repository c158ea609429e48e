import type { Finding } from "../../model/finding.ts";
import { gatherEvidence } from "../../evidence/gather.ts";
import { applyRules } from "../../engine/findings.ts";
import { type Scene, uncommittedWrites } from "../../engine/scene.ts";
import { MODE } from "../../git/tree.ts";
import type { Role } from "../../model/policy/roles.ts";
import { anchorMismatch } from "../../rules/anchor-mismatch.ts";
import { contractAmended } from "../../rules/contract-amended.ts";
import { judgePath } from "../../rules/path-verdict.ts";
import { findingOf } from "../findings-text.ts";
import { findGoverningAtHand } from "./at-hand.ts";

/**
 * What the working tree holds that an edit hook would have denied, as a shell can write it.
 * Unfinished criteria are left to `check`, since an agent stops at the end of every turn.
 */
export async function checkWorkTree(scene: Scene, role?: Role): Promise<Finding[]> {
  if (scene.net.size === 0) return [];
  const { policy, layout, net } = scene;
  const outsideRole = uncommittedWrites(scene).filter((write) => role && !role.mayWrite(write));
  const findings = outsideRole.flatMap((write) =>
    findingOf(judgePath(scene, { ...write, isNew: false, role }), scene, role),
  );

  const evidence = await gatherEvidence(scene, true);
  const { scope } = evidence.planOnly ? { scope: undefined } : await findGoverningAtHand(scene);
  const isHeld = !evidence.planOnly && (scope ?? role) !== undefined;
  for (const { path, kind, oldMode } of isHeld ? net.values() : []) {
    // The plan's allowlist does not hold a test author's files.
    const asAuthor = kind === "test" && (role === policy.roles.testAuthor || scope?.contract.anchoredTests.has(path));
    const question = {
      path,
      kind,
      isNew: oldMode === MODE.absent,
      role: asAuthor ? policy.roles.testAuthor : undefined,
    };
    const verdict = judgePath({ policy, layout, scope }, question);
    if (verdict.rule !== "anchor-mismatch") findings.push(...findingOf(verdict, scene));
  }
  findings.push(...applyRules([contractAmended, anchorMismatch], evidence));
  return findings.filter(({ severity }) => severity === "error");
}
