import type { OpenChange } from "../change/change.ts";
import type { Waiver } from "../model/policy/context.ts";
import { objectionTo } from "../model/policy/governance.ts";
import type { LoadedChange } from "../plans/source.ts";
import { type JudgeAt, applyAcceptances, isOpenError } from "./acceptances.ts";
import type { Finding, Report } from "./report.ts";

/** Applies waivers and acceptances to a change that fails. `objections` say why any of them did not count. */
export async function applySignOffs(
  change: LoadedChange,
  findings: readonly Finding[],
  judgeAt: JudgeAt,
): Promise<Partial<Pick<Report, "verdict" | "waiver" | "acceptances">> & { objections?: string[] }> {
  const { waiver, objections: toWaivers } = await findWaiver(change);
  if (waiver) return { verdict: "waived", waiver };
  const { acceptances, objections } = await applyAcceptances(change, findings, judgeAt);
  if (!findings.some(isOpenError)) return { verdict: "waived", acceptances };
  return { acceptances, objections: [...toWaivers, ...objections] };
}

/** The waiver of this very head, if an approver gave one with a reason. */
async function findWaiver({
  repo,
  span,
  policy,
  context,
}: OpenChange): Promise<{ waiver?: Waiver; objections: string[] }> {
  const objections: string[] = [];
  for (const { login, commit, reason } of context.waivers ?? []) {
    const isOfHead = (await repo.findCommit(commit)) === span.head;
    const objection =
      objectionTo(login, policy, context) ??
      (isOfHead ? undefined : `it is for ${commit}, and the change has moved on`) ??
      (reason.trim() === "" ? "it gives no reason" : undefined);
    if (objection === undefined) return { waiver: { login, commit: span.head, reason: reason.trim() }, objections: [] };
    objections.push(`The waiver by ${login} does not count: ${objection}.`);
  }
  return { objections };
}
