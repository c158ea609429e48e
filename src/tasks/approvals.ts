import { unique } from "../model/collections.ts";
import { shortOid } from "../model/text.ts";
import type { Waiver } from "../model/policy/context.ts";
import { objectionTo } from "../model/policy/governance.ts";
import type { Scene } from "../engine/scene.ts";
import { isSameVersion } from "../engine/stored-files.ts";
import type { Sides } from "./freeze.ts";
import { versionsAt } from "./slot.ts";

const APPROVED_PARTS = ["dod", "plan", "anchors"] as const;

/** Who approved a commit that had the head's DoD, plan and anchors. Each approval that does not count gets a note. */
export async function approversOf(scene: Scene, { slot, head, merged }: Sides): Promise<string[]> {
  const objectionToCommit = async (revision: string): Promise<string | undefined> => {
    const commit = await scene.repo.findCommit(revision);
    if (commit === undefined) return `the approved commit ${revision} is not in the repository`;
    const approved = await versionsAt(scene, slot, commit);
    const differing = APPROVED_PARTS.find((part) => !isSameVersion(approved[part], head[part]));
    if (differing) return `${slot.paths[differing] ?? ""} has changed since the approved commit ${shortOid(commit)}`;
    // What the change leaves alone is taken from the base branch, where its author may be free to push.
    const unseen = APPROVED_PARTS.find((part) => !isSameVersion(head[part], merged[part]));
    if (!unseen || scene.context.baseGuarded !== false) return undefined;
    return `${slot.paths[unseen] ?? ""} has changed on a base branch that nobody guards, so merge that in and ask again`;
  };

  const approvers: string[] = [];
  for (const { login, commit } of scene.context.approvals ?? []) {
    const objection = objectionTo(login, scene.policy, scene.context) ?? (await objectionToCommit(commit));
    if (objection === undefined) approvers.push(login);
    else scene.notes.push(`The approval by ${login} does not count: ${objection}.`);
  }
  return unique(approvers);
}

/** The waiver of this very head, if an approver gave one with a reason. */
export async function findWaiver({ repo, span, policy, context, notes }: Scene): Promise<Waiver | undefined> {
  const objections: string[] = [];
  for (const { login, commit, reason } of context.waivers ?? []) {
    const isOfHead = (await repo.findCommit(commit)) === span.head;
    const objection =
      objectionTo(login, policy, context) ??
      (isOfHead ? undefined : `it is for ${commit}, and the change has moved on`) ??
      (reason.trim() === "" ? "it gives no reason" : undefined);
    if (objection === undefined) return { login, commit: span.head, reason: reason.trim() };
    objections.push(`The waiver by ${login} does not count: ${objection}.`);
  }
  notes.push(...objections);
  return undefined;
}
