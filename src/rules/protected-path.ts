import { describeApprovers } from "../model/policy/governance.ts";
import { type Evidence, type Rule, atEntry, leniencyFor } from "./evidence.ts";
import { entryFor, explainProtection } from "./scope-wording.ts";

export function isLocked(path: string, { policy, contracts }: Evidence): boolean {
  return policy.protected.matches(path) && !contracts.some(({ scope }) => scope.unlocks(path));
}

export const protectedPath: Rule = {
  id: "protected-path",
  *check(evidence) {
    const { policy, net, newUnlocks } = evidence;
    const scope = evidence.contracts[0]?.scope;
    for (const path of net.keys()) {
      if (!isLocked(path, evidence)) continue;
      yield { path, ...explainProtection(path, policy, scope), entry: scope?.names(path) ? undefined : entryFor(path) };
    }
    for (const [path, entry] of newUnlocks) {
      if (net.has(path)) continue;
      yield {
        ...atEntry(entry),
        path,
        message: `Once merged, this entry would unlock the protected file ${path}.`,
        fix: `Get an approval from ${describeApprovers(policy)}, or remove the entry.`,
        atMost: evidence.planOnly ? undefined : leniencyFor(evidence),
      };
    }
  },
};
