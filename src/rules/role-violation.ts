import type { AttributedCommit, Violation } from "../evidence/roles.ts";
import { remember } from "../model/collections.ts";
import { isProduct } from "../model/files.ts";
import { EXIT } from "../model/finding.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Policy } from "../model/policy/policy.ts";
import { defineRule } from "./rule.ts";

export const roleViolation = defineRule({
  id: "role-violation",
  severity: "error",
  exit: EXIT.role,
  summary: "A commit wrote outside its role",
  reviewAccepts: true,
  acceptedFor: () => "content",
  needs: ["commits"],
  *judgeChange({ commits, net, policy }) {
    if (commits.every(({ violations }) => violations.length === 0)) return;
    const lastWrites = new Map(
      commits.flatMap(({ writes, takenFromBase = [] }) =>
        [...writes, ...takenFromBase].map((write) => [write.path, write] as const),
      ),
    );
    const versionsBefore = new Map<string, Set<string>>();

    for (const commit of commits) {
      for (const violation of commit.violations) {
        const { write, role } = violation;
        // Several violations in a row are all undone by going back to before the first.
        const before = remember(versionsBefore, write.path, () => new Set<string>()).add(write.oldMode + write.oldOid);
        const last = lastWrites.get(write.path) ?? write;
        const atHead = net.get(write.path) ?? last;
        const isUndone = before.has(atHead.newMode + atHead.newOid) || (last !== write && !net.has(write.path));
        yield {
          path: write.path,
          commit: commit.oid,
          role: role.name,
          message: `${describe(violation, commit, policy)}${isUndone ? " It was undone later." : ""}`,
          fix: isUndone ? "Nothing to do: the file is as it was before." : fixFor(violation, commit, policy),
          atMost: isUndone ? "warning" : undefined,
        };
      }
    }
  },
  judgeWrite(write, { policy }) {
    const { role, path } = write;
    if (!role || role.mayWrite(write)) return undefined;
    const others = policy.roles.all.filter((other) => other.mayWrite(write)).map(({ name }) => name);
    const fix = `Leave this file to ${others.join(" or ") || "a person"}, and report what it needs.`;
    return { message: `The role ${role.name} may write ${role.remit}.`, fix, pattern: role.deny.decidedBy(path) };
  },
});

function describe({ write, role, stated }: Violation, { writes }: AttributedCommit, policy: Policy): string {
  const remit = `${role.name}${stated ? "" : " (inferred)"}, which may write ${role.remit}`;
  const mixesPlanAndWork =
    !stated && role === policy.roles.executor && !isProduct(write.kind) && writes.some(({ kind }) => isProduct(kind));
  return mixesPlanAndWork
    ? `This commit changes both the code and its plan, so it counts as the role ${remit}.`
    : `This file was written in the role ${remit}.`;
}

function fixFor({ write, role, stated }: Violation, commit: AttributedCommit, policy: Policy): string {
  if (stated) return "Undo the write in a new commit, or redo that commit under a role that may write this file.";
  if (role !== policy.roles.executor || isProduct(write.kind)) {
    return "Undo the write in a new commit, or have the policy's roles or identities grant it.";
  }
  if (commit.takenFromBase)
    return `Take the base branch's planning files in the merge and keep yours in a folder of their own, or get an approval from ${describeApprovers(policy)}.`;
  if (commit.oid === undefined) return "Commit the planning files on their own first, and then the work.";
  return `Put the planning files in a commit of their own, before the work, or get an approval from ${describeApprovers(policy)}.`;
}
