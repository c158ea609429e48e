import type { OpenChange } from "../change/change.ts";
import { MODE, isRegularFile } from "../model/files.ts";
import { limitOf } from "../model/limits.ts";
import { WORKFLOWS_FOLDER, isGateWorkflow, isWorkflowPath, isWrittenByInit } from "../model/policy/adoption.ts";
import { POLICY_PATH } from "../model/policy/policy.ts";
import { decodeText } from "../model/text.ts";

export const ADOPTION_NOTE =
  "This change adds the gate and nothing else, so the gate does not judge it. Review its files by hand.";

/** Whether the change brings the gate to a repository that has none, with nothing but what `init` writes. */
export async function addsTheGate({ repo, span, net, request }: OpenChange): Promise<boolean> {
  const hasOtherPolicy = request.policy !== undefined && request.policy !== span.base;
  if (![...net.values()].some(({ path, oldMode }) => isWorkflowPath(path) && oldMode === MODE.absent)) return false;
  // Where the policy is merged, the gate may already run in another way, unless it is the new workflow that asks.
  const isAskedByNewWorkflow = net.size === 1 && net.has(request.workflow ?? "");
  if (!isAskedByNewWorkflow && (await repo.entryAt(span.base, POLICY_PATH))) return false;
  if (hasOtherPolicy && (typeof request.policy !== "string" || (await repo.entryAt(request.policy, POLICY_PATH))))
    return false;

  const writes = [...net.values()];
  const [workflow, ...others] = writes.filter(({ path }) => !isWrittenByInit(path));
  if (!workflow || others.length > 0 || !isWorkflowPath(workflow.path) || workflow.oldMode !== MODE.absent)
    return false;
  if (!writes.every(({ newMode }) => isRegularFile(newMode))) return false;
  // An organisation's required workflow must not be switched off by a change that brings one of its own.
  if (request.workflow !== undefined && request.workflow !== workflow.path) return false;

  const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
  const entries = await Promise.all(present.map((path) => repo.entryAt(span.base, path)));
  const blobs = [workflow.newOid, ...entries.flatMap((entry) => (entry && isRegularFile(entry.mode) ? entry.oid : []))];
  await repo.prefetch(blobs);
  const textOf = async (oid: string): Promise<string> =>
    (await repo.blobSize(oid)) > limitOf("jsonBytes") ? "" : decodeText(await repo.readBlob(oid));
  const [added = "", ...existing] = await Promise.all(blobs.map(textOf));
  return isGateWorkflow(added) && runsOnlyTheGate(added) && !existing.some(isGateWorkflow);
}

/** Other steps belong only to a test job whose results the gate reads, and no step needs a secret. */
function runsOnlyTheGate(workflow: string): boolean {
  const text = workflow.replace(/(^|\s)#.*/g, "");
  const steps = text.match(/\b(run|uses)["']? *:.*/g) ?? [];
  return !/\bsecrets\b/.test(text) && (steps.length === 1 || /\bresults *:/.test(text));
}
