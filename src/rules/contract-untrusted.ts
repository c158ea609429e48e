import { isBelow } from "../model/trust.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Rule } from "./evidence.ts";

export const contractUntrusted: Rule = {
  id: "contract-untrusted",
  *check({ contracts, amendments, policy, orderKnown }) {
    const isRefused = amendments.some(({ kind, standing }) => kind !== "foreign" && standing === "refused");
    if (isRefused && policy.severities["contract-amended"] === "error") return;
    if (!orderKnown && isBelow(policy.minTrust, "approved")) return;

    const approval = `an approval from ${describeApprovers(policy)}`;
    for (const { contract, trust, frozenTrust } of contracts) {
      const held = isRefused ? frozenTrust : trust;
      if (!isBelow(held, policy.minTrust)) continue;
      const cause =
        held === "declared" ? "arrived with or after the work" : "is neither approved nor on a guarded branch";
      yield {
        path: contract.dod.path,
        line: 1,
        message: `The contract ${cause}, so its trust is ${held}, and the policy asks for ${policy.minTrust}.`,
        fix:
          policy.minTrust === "approved"
            ? `Get ${approval}.`
            : `Commit the DoD and the plan before the first commit of the work, or get ${approval}.`,
      };
    }
  },
};
