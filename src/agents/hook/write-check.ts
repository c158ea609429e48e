import { type WriteBounds, findingsOf, judgeWrite } from "../../engine/judge-write.ts";
import type { Finding } from "../../engine/report.ts";
import { Git } from "../../git/git.ts";
import { isIgnored } from "../../git/ignored.ts";
import type { Role } from "../../model/policy/roles.ts";
import type { Target } from "./targets.ts";

// Ignored or not, these decide what runs, and whether this hook does.
const NEVER_SCRATCH = /^\.(claude|codex|cursor)\//;

export interface HookBounds extends WriteBounds {
  /** Those of the files that the base branch has. */
  existing?: ReadonlySet<string>;
}

/** Why these writes may not be made. None where they may. */
export async function checkWrites(
  bounds: HookBounds,
  root: string,
  targets: readonly Target[],
  role?: Role,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { place, file, isDirect } of targets) {
    // As an agent's own notes are: no escape, and no business of a call with no role.
    const isElsewhere = isDirect && file === undefined;
    if (isElsewhere && (!role || role === bounds.policy.roles.orchestrator)) continue;
    if (file === undefined || /(^|\/)\.git(\/|$)/i.test(file)) {
      const message = file === undefined ? "Outside the repository." : "Inside git's own folder.";
      const fix = "Write only files of the working tree that the plan allows.";
      findings.push({ rule: "out-of-scope", severity: "error", path: place, message, fix });
    } else if (bounds.task ?? role ?? bounds.pinnedTests.has(file)) {
      const verdict = judgeWrite(bounds, { path: file, role, isNew: !bounds.existing?.has(file) });
      // An ignored file is in no pull request, so no scope holds it.
      const mayBeScratch = verdict.rule === "out-of-scope" && !NEVER_SCRATCH.test(file);
      if (verdict.allowed || (mayBeScratch && (await isIgnored(new Git(root), file)))) continue;
      findings.push(...findingsOf(verdict, bounds.policy, role));
    }
  }
  return findings;
}
