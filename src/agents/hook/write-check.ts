import path from "node:path";
import { type WriteBounds, findingsOf, judgeWrite } from "../../engine/judge-write.ts";
import type { Finding } from "../../engine/report.ts";
import { Git } from "../../git/git.ts";
import { isIgnored } from "../../git/ignored.ts";
import { remember, unique } from "../../model/collections.ts";
import type { Role } from "../../model/policy/roles.ts";
import { findWorkTree, follow, pathWithin, placesOf } from "../real-path.ts";

/** One file that a call could change. */
export interface Target {
  place: string;
  /** From the root of the worktree that holds it, if one does. */
  file?: string;
  /** Named by an absolute path away from the agent's folder, and not reached by `..` or by a link from within it. */
  isDirect: boolean;
}

export function targetsOf(given: readonly string[], cwd: string, root: string): Target[] {
  return unique(given).flatMap((written) => {
    const places = placesOf(written, cwd);
    const isPlain = path.isAbsolute(written) && !written.includes("..") && !written.startsWith(cwd + path.sep);
    const isDirect = isPlain && places.every((place) => pathWithin(root, place) === undefined);
    return places.map((place) => ({ place, isDirect }));
  });
}

/** Each file answers to the worktree that holds it, which may be another of the repository's than the agent's own. */
export async function byWorktree(targets: readonly Target[], root: string): Promise<Map<string, Target[]>> {
  const groups = new Map<string, Target[]>(targets.length === 0 ? [[root, []]] : []);
  for (const target of targets) {
    const nearest = findWorkTree(target.place) ?? root;
    const home = nearest === root || (await worktreesOf(root)).includes(nearest) ? nearest : root;
    remember(groups, home, (): Target[] => []).push({ ...target, file: pathWithin(home, target.place) });
  }
  return groups;
}

async function worktreesOf(root: string): Promise<string[]> {
  const fields = (await new Git(root).output(["worktree", "list", "--porcelain", "-z"])).split("\0");
  return fields.flatMap((field) => (field.startsWith("worktree ") ? follow(field.slice("worktree ".length)) : []));
}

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
