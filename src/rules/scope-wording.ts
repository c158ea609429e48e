import { didYouMean } from "../model/nearest.ts";
import { allowlistOf } from "../model/contract.ts";
import { isBelow } from "../model/trust.ts";
import { type Pattern, exactPaths } from "../model/paths/pattern.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { Bar, WriteScope } from "./write-scope.ts";

export interface Explanation {
  message: string;
  fix: string;
}

export function cite({ text, path, line }: Pattern): string {
  return path === undefined ? `${text} (built in)` : `${text} (${path}${line === undefined ? "" : `:${line}`})`;
}

/** The two ways to change a contract that is in force. */
export function howToAmend(policy: Policy): string {
  return `(in a plan-only pull request, or in this one with an approval from ${describeApprovers(policy)})`;
}

export function explainBar(scope: WriteScope, bar: Bar, pattern?: Pattern): Explanation {
  const { dod, planPath } = scope.contract;
  const orElse = (change: string): string => `Undo this change, or ${change} ${howToAmend(scope.policy)}.`;
  if (pattern) {
    const message = bar === "denied" ? "Denied by" : "Taken out of the plan's allowlist by";
    return { message: `${message} ${cite(pattern)}.`, fix: orElse("remove that entry") };
  }
  const dodScope = `the write scope in ${dod.path}`;
  const allowlist = `write_scope_allowlist in ${planPath}`;
  const lists = bar === "outside-both" ? `${allowlist} and ${dodScope}` : bar === "outside-plan" ? allowlist : dodScope;
  return { message: `Outside ${lists}.`, fix: orElse(`add the path to ${lists}`) };
}

/** A sentence to put before a fix where the contract seems to have misspelt this path, or nothing. */
export function misspellingOf(path: string, scope: WriteScope): string {
  const listed = [...exactPaths([...allowlistOf(scope.contract), ...scope.contract.dod.scope]).keys()];
  return didYouMean(path, listed).replace(
    /^Did you mean (.*)\? $/s,
    "The contract lists $1: is one of the two misspelt? ",
  );
}

export function explainProtection(path: string, policy: Policy, scope?: WriteScope): Explanation {
  const approval = `an approval from ${describeApprovers(policy)}`;
  if (!scope?.names(path)) {
    return {
      message: "A protected file: only a merged or approved plan that lists its exact path unlocks it.",
      fix: `Undo this change, or add the exact path to the plan's write_scope_allowlist and get ${approval}.`,
    };
  }
  if (isBelow(scope.standing.trust, "approved")) {
    return {
      message: `A protected file. The plan lists it, but trust ${scope.standing.trust} is too low to unlock it.`,
      fix: `Get ${approval}, or merge the plan into a guarded branch first.`,
    };
  }
  if (!scope.standing.spent) {
    return {
      message:
        "A protected file. The plan lists it, but by now the base branch has changed a file for each of its criteria.",
      fix: `Undo this change, or get ${approval}.`,
    };
  }
  return {
    message: "A protected file. The plan lists it, but the contract is spent and unlocks nothing.",
    fix: `Write a new contract that lists the exact path, and get ${approval}.`,
  };
}

/** The narrowest pattern that matches this path. Patterns have no escapes, so `?` stands in for their own signs. */
export function entryFor(path: string): string {
  return path.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
}
