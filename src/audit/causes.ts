// Why changes failed, and which line of policy would change that for how many.
import { groupBy, unique } from "../model/collections.ts";
import { byCodeUnit } from "../model/text.ts";
import type { Cause, Change } from "./model.ts";
import { blockingRules, lineFor } from "./what-if.ts";

/** Identifies a cause by the policy line that would change it or, if there is none, by its rule. */
export function keyOf({ line, rule }: Pick<Cause, "line" | "rule">): string {
  return line ?? rule;
}

/**
 * A report from an earlier release has no `passesWith`. A change that fails only one rule then passes with that rule's
 * line.
 */
function passingLines(one: Change): string[] {
  const rules = one.verdict === "fail" ? blockingRules(one) : [];
  return one.change.passesWith ?? (rules.length === 1 ? rules.flatMap((rule) => lineFor(rule) ?? []) : []);
}

export function causesIn(one: Change): Pick<Cause, "line" | "rule">[] {
  if (one.verdict !== "fail" && one.verdict !== "error") return [];
  const own = blockingRules(one).map((rule) => ({ rule, line: lineFor(rule) ?? null }));
  const further = passingLines(one).filter((line) => own.every((cause) => cause.line !== line));
  const ruleOf = (line: string): Cause["rule"] | undefined =>
    line === lineFor("contract-missing") ? "contract-missing" : own[0]?.rule;
  return [...own, ...further.map((line) => ({ rule: ruleOf(line) ?? "contract-missing", line }))];
}

/**
 * The causes whose line would let most changes pass come first. A line for one file or one bot is offered only for two
 * or more changes.
 */
export function tallyCauses(changes: readonly Change[]): Cause[] {
  const pairs = changes.flatMap((change) => causesIn(change).map((cause) => ({ ...cause, change })));
  return [...groupBy(pairs, keyOf)]
    .flatMap(([key, all]) => {
      const wouldPass = all.filter(({ change }) => passingLines(change).includes(key)).length;
      return all.slice(0, 1).map(({ rule, line }) => ({ rule, line, changes: all.length, wouldPass }));
    })
    .filter(({ rule, line, changes: amount }) => amount > 1 || line === (lineFor(rule) ?? null))
    .sort((a, b) => b.wouldPass - a.wouldPass || b.changes - a.changes || byCodeUnit(keyOf(a), keyOf(b)));
}

/** The files that a cause's errors are about most often. */
export function commonestPaths(changes: readonly Change[], cause: Cause): string[] {
  const paths = changes
    .filter((change) => causesIn(change).some((one) => keyOf(one) === keyOf(cause)))
    .flatMap(({ findings }) =>
      unique(
        findings.flatMap(({ rule, severity, path }) =>
          rule === cause.rule && severity === "error" ? (path ?? []) : [],
        ),
      ),
    );
  return [...groupBy(paths, (path) => path)]
    .filter(([, all]) => all.length > 1)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([path, all]) => `${path} (${all.length})`);
}
