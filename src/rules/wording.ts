import type { InertLine } from "../model/dod.ts";
import { didYouMean } from "../model/nearest.ts";
import { type Pattern, exactPaths } from "../model/paths/pattern.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { WriteScope } from "../model/write-scope.ts";

export function cite({ text, path, line }: Pattern): string {
  return path === undefined ? `${text} (built in)` : `${text} (${path}${line === undefined ? "" : `:${line}`})`;
}

export function quoteInertLine({ text, line, reason }: InertLine): string {
  return `"${text}" (line ${line}: ${reason})`;
}

/** The two ways to change a contract that is in force. */
export function howToAmend(policy: Policy): string {
  return `(in a plan-only pull request, or in this one with an approval from ${describeApprovers(policy)})`;
}

/** A sentence to put before a fix where the contract seems to have misspelt this path, or nothing. */
export function misspellingOf(path: string, scope: WriteScope): string {
  const listed = [...exactPaths([...scope.contract.scope.allowlist, ...scope.contract.scope.stated]).keys()];
  return didYouMean(path, listed).replace(
    /^Did you mean (.*)\? $/s,
    "The contract lists $1: is one of the two misspelt? ",
  );
}

/** The narrowest pattern that matches this path. Patterns have no escapes, so `?` stands in for their own signs. */
export function entryFor(path: string): string {
  return path.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
}
