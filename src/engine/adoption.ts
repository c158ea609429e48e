import type { OpenChange } from "../change/change.ts";
import { MODE, isRegularFile } from "../model/files.ts";
import { limitOf } from "../model/limits.ts";
import {
  WORKFLOWS_FOLDER,
  gateActionIn,
  isGateWorkflow,
  isRerunWorkflow,
  isWorkflowPath,
  isWrittenByInit,
} from "../model/policy/adoption.ts";
import { COPILOT_SET_UP, onlyInstallsTheCli } from "../model/policy/copilot-set-up.ts";
import { POLICY_PATH } from "../model/policy/policy.ts";
import { decodeText } from "../model/text.ts";

export const ADOPTION_NOTE =
  "This change adds the gate and nothing else, so the gate does not judge it. Review its files by hand.";

/** The gate's own workflow, and the two that run it again after a review. */
const MOST_WORKFLOWS = 3;

/** Whether the change brings the gate to a repository that has none, with nothing but what `init` writes. */
export async function addsTheGate({ repo, span, net, request }: OpenChange): Promise<boolean> {
  const writes = [...net.values()];
  const added = writes.filter(
    ({ path, oldMode }) => isWorkflowPath(path) && oldMode === MODE.absent && !isWrittenByInit(path),
  );
  if (added.length === 0 || added.length > MOST_WORKFLOWS) return false;
  // If the policy is merged already, the gate may be running in another way. Then only a run of the new workflow itself
  // counts as adoption.
  const isAskedByNewWorkflow = net.size === added.length && net.has(request.workflow ?? "");
  if (!isAskedByNewWorkflow && (await repo.entryAt(span.base, POLICY_PATH))) return false;
  const hasOtherPolicy = request.policy !== undefined && request.policy !== span.base;
  if (hasOtherPolicy && (typeof request.policy !== "string" || (await repo.entryAt(request.policy, POLICY_PATH))))
    return false;
  if (!writes.every((write) => isRegularFile(write.newMode) && (isWrittenByInit(write.path) || added.includes(write))))
    return false;

  const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
  const entries = await Promise.all(present.map((path) => repo.entryAt(span.base, path)));
  const baseBlobs = entries.flatMap((entry) => (entry && isRegularFile(entry.mode) ? entry.oid : []));
  await repo.prefetch([...added.map(({ newOid }) => newOid), ...baseBlobs]);
  const textOf = async (oid: string): Promise<string> =>
    (await repo.blobSize(oid)) > limitOf("jsonBytes") ? "" : decodeText(await repo.readBlob(oid));
  for (const { oldMode, oldOid, newOid } of writes.filter(({ path }) => COPILOT_SET_UP.test(path))) {
    const before = oldMode === MODE.absent ? undefined : await textOf(oldOid);
    if (!onlyInstallsTheCli(await textOf(newOid), before)) return false;
  }
  const workflows = await Promise.all(added.map(async ({ path, newOid }) => ({ path, text: await textOf(newOid) })));
  const gate = workflows.find(({ text }) => isGateWorkflow(text));
  // An organisation's required workflow must not be switched off by a change that brings one of its own.
  if (!gate || (request.workflow !== undefined && request.workflow !== gate.path)) return false;
  const isCompanion = (text: string): boolean =>
    isRerunWorkflow(text) && stepsOf(text).length === 1 && text.includes(`uses: ${gateActionIn(gate.text) ?? ""}`);
  return (
    runsOnlyTheGate(gate.text) &&
    workflows.every(({ text }) => !/\bsecrets\b/.test(withoutComments(text))) &&
    workflows.every((one) => one === gate || isCompanion(one.text)) &&
    !(await Promise.all(baseBlobs.map(textOf))).some(isGateWorkflow)
  );
}

/** Whether the workflow has only the gate's step, apart from a test job whose results the gate reads. */
function runsOnlyTheGate(workflow: string): boolean {
  return stepsOf(workflow).length === 1 || /\bresults *:/.test(withoutComments(workflow));
}

function stepsOf(workflow: string): string[] {
  return withoutComments(workflow).match(/(?<![\w-])(run|uses)["']? *:.*/g) ?? [];
}

function withoutComments(workflow: string): string {
  return workflow.replace(/(^|\s)#.*/g, "");
}
