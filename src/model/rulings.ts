import type { InForce } from "./resolution.ts";
import { type Ruling, type WriteScope, isGrant, ruleOn } from "./write-scope.ts";

/**
 * A file must satisfy the change's own contracts and, separately, the linked ones. That way nothing that the author
 * writes, in the change or in an issue, can override what an approver has written.
 */
export function rulingsOn<Task extends InForce & { scope: WriteScope }>(
  tasks: readonly Task[],
): (path: string, isNew: boolean) => Ruling<Task>[] {
  const own = tasks.filter((task) => !task.linked);
  const linked = tasks.filter((task) => task.linked);
  const approved = linked.filter(({ trust }) => trust !== "declared");
  return (path, isNew) => {
    const ofApproved = ruleOn(approved, path, isNew);
    const ofLinked = ofApproved && !isGrant(ofApproved.admission) ? ofApproved : ruleOn(linked, path, isNew);
    return [ruleOn(own, path, isNew), ofLinked].filter((ruling) => ruling !== undefined);
  };
}
