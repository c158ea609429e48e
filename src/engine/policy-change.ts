// What happens when the policy file is broken: by the change, or already on the base branch.
import type { OpenChange, Request } from "../change/change.ts";
import type { Repository } from "../git/repository.ts";
import { readDeepEnough } from "../git/shallow.ts";
import type { Span } from "../git/span.ts";
import { POLICY_PATH, type Policy, buildPolicy } from "../model/policy/policy.ts";
import { Refusal, refusal } from "../model/refusal.ts";
import { policyOrFaultAt } from "./policy-file.ts";
import type { Finding } from "./report.ts";

/** A broken policy would stop every later change, so it is an error even in a change that the policy skips. */
export async function checkProposedPolicy({ repo, net, span }: OpenChange): Promise<Finding[]> {
  const proposed = net.has(POLICY_PATH) && (await policyOrFaultAt(repo, span.result));
  if (!(proposed instanceof Refusal)) return [];
  return [{ ...proposed.toFinding(), message: `Once merged, this policy would stop every check. ${proposed.message}` }];
}

/**
 * Reads the policy before anything else, so that its mode also holds for a change that cannot be judged.
 * Where that policy is broken and the change only mends it, the request gets the last readable policy in its place.
 */
export async function settlePolicy(
  repo: Repository,
  request: Request,
  reading: Promise<Span>,
): Promise<{ request: Request; mode: Policy["mode"] }> {
  const { policy: source = request.base } = request;
  if (typeof source !== "string") return { request, mode: source.mode };
  const current = await policyOrFaultAt(repo, source);
  if (!(current instanceof Refusal)) return { request, mode: current.mode };

  const { net, result } = await reading;
  const isPolicyAlone = net.length === 1 && net[0]?.path === POLICY_PATH;
  const fault = isPolicyAlone ? await policyOrFaultAt(repo, result) : current;
  if (fault instanceof Refusal) {
    const fix = `${fault.fix} Mend the policy in a change that holds no other file.`;
    throw new Refusal(fault.rule, fault.message, fix, fault.location);
  }
  const last = await lastReadablePolicy(repo, source);
  const note = "The policy in force cannot be read and this change mends it, so the last readable policy applies.";
  return { request: { ...request, policy: { ...last, notes: [note, ...last.notes] } }, mode: last.mode };
}

async function lastReadablePolicy(repo: Repository, tip: string): Promise<Policy> {
  const search = async (): Promise<Policy | undefined> => {
    const edits = await repo.git.lines(["rev-list", "--first-parent", tip, "--", POLICY_PATH]);
    for (const commit of edits) {
      const policy = await policyOrFaultAt(repo, commit);
      if (!(policy instanceof Refusal)) return policy;
    }
    // The defaults applied before the file was added. In a shallow clone, the oldest commit only seems to add it.
    return repo.shallowCommits().has(edits.at(-1) ?? tip) ? undefined : buildPolicy();
  };
  const policy = await readDeepEnough(repo, search, (found) => found === undefined);
  if (policy) return policy;
  throw refusal("This clone is too shallow to hold the last readable policy.", "Fetch more: git fetch --unshallow.");
}
