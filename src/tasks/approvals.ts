import { unique } from "../model/collections.ts";
import { isSameVersion } from "../model/files.ts";
import { objectionTo } from "../model/policy/governance.ts";
import { shortOid } from "../model/text.ts";
import type { Place } from "../plans/source.ts";
import { filesIn } from "./snapshots.ts";
import type { Tasks } from "./timeline.ts";

const APPROVED_PARTS = ["dod", "plan", "anchors"] as const;

/** Who approved a commit that had the head's DoD, plan and anchors. Each approval that does not count gets a note. */
export function approvalsOf(tasks: Tasks, place: Place): { approvedBy: string[]; notes: string[] } {
  const { policy, context } = tasks.change;
  const [head, merged] = [filesIn(tasks.head, place), filesIn(tasks.result, place)];
  const objectionToCommit = ({ revision, commit, tasks: approved }: Tasks["approvals"][number]): string | undefined => {
    if (commit === undefined) return `the approved commit ${revision} is not in the repository`;
    const differing = APPROVED_PARTS.find((part) => !isSameVersion(filesIn(approved, place)[part], head[part]));
    if (differing) return `${place.paths[differing] ?? ""} has changed since the approved commit ${shortOid(commit)}`;
    // What the change leaves alone is taken from the base branch, where its author may be free to push.
    const unseen = APPROVED_PARTS.find((part) => !isSameVersion(head[part], merged[part]));
    if (!unseen || context.baseGuarded !== false) return undefined;
    return `${place.paths[unseen] ?? ""} has changed on a base branch that nobody guards, so merge that in and ask again`;
  };

  const approvedBy: string[] = [];
  const notes: string[] = [];
  for (const approval of tasks.approvals) {
    const objection = objectionTo(approval.login, policy, context) ?? objectionToCommit(approval);
    if (objection === undefined) approvedBy.push(approval.login);
    else notes.push(`The approval by ${approval.login} does not count: ${objection}.`);
  }
  return { approvedBy: unique(approvedBy), notes };
}
