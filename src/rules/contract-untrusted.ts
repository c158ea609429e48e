import { describeApprovers } from "../model/policy/governance.ts";
import { isBelow } from "../model/resolution.ts";
import { contractAmended } from "./contract-amended.ts";
import { defineRule, levelOf } from "./rule.ts";

export const contractUntrusted = defineRule({
  id: "contract-untrusted",
  severity: "error",
  summary: "The contract is trusted less than the policy requires",
  reviewAccepts: true,
  restsOnPlan: true,
  *judgeChange({ contracts, amendments, policy, orderKnown }) {
    for (const { contract, trust, linked } of contracts) {
      if (!linked?.needsTrust || !isBelow(trust, policy.minTrust)) continue;
      const isClosed = trust !== "declared";
      const cause = isClosed
        ? "is closed"
        : "was last written by the change's author, or by someone who is not an approver";
      yield {
        path: contract.path,
        message: `The linked ${contract.path} ${cause}, so it is trusted less (${trust}) than the policy's min-trust (${policy.minTrust}) asks.`,
        fix: isClosed ? "Link an open issue." : `To vouch for it, ${contract.conventions.howToWiden}.`,
      };
    }

    const isRefused = amendments.some(({ kind, status }) => kind !== "foreign" && status === "refused");
    if (isRefused && levelOf(contractAmended, policy) === "error") return;
    if (!orderKnown && isBelow(policy.minTrust, "approved")) return;

    const approval = `an approval from ${describeApprovers(policy)}`;
    for (const { contract, trust, frozenTrust, isFinished } of contracts.filter(({ linked }) => !linked)) {
      const held = isRefused ? frozenTrust : trust;
      // A plan that is usually committed with its work is held only to a min-trust that the policy states.
      if (!isBelow(held, policy.minTrust) || (contract.conventions.growsWithWork && !policy.source.file["min-trust"]))
        continue;
      const cause =
        held === "declared"
          ? "arrived with or after the work"
          : isFinished
            ? "belongs to a finished task"
            : "is neither approved nor on a guarded branch";
      yield {
        path: contract.path,
        line: 1,
        message: `The contract ${cause}, so it is trusted less (${held}) than the policy's min-trust (${policy.minTrust}) asks.`,
        fix:
          policy.minTrust === "approved"
            ? `Get ${approval}.`
            : `Commit the DoD and the plan before the first commit of the work, or get ${approval}.`,
      };
    }
  },
});
