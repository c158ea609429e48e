// What every format of the audit opens with, as plain text with user text in it.
import { isUntrueWork } from "../../engine/attention.ts";
import { counted, listed } from "../../model/text.ts";
import { FINDING_KINDS } from "../../rules/all.ts";
import { commonestPaths, keyOf } from "../causes.ts";
import type { Audit, Cause } from "../model.ts";
import type { SecondLook } from "../second-look.ts";
import { dayOf } from "./outline.ts";

const MOST_CAUSES = 12;

export const LOOK_TITLE = "Worth a second look";
export const NOTHING_TO_LOOK_AT = "No change shows faked work, a stray file or a skipped criterion.";
export const CAUSES_TITLE = "Why changes failed, and what would change that";
export const CAUSES_NOTE =
  "Each count is for that line alone. Add a line under its key in .github/mnm-gate.yml, or try it first with mnm-gate audit --policy FILE.";

const ADVICE: Partial<Record<string, string>> = {
  "contract-missing":
    "Most teams start with this line, which mnm-gate init writes. Faked work is still found. To try all of that policy, run init and give its file to --policy.",
  "protected-path": "An approving review accepts these, with review-accepts: true. So most teams need no change.",
  "out-of-scope": "If the same files are out of scope again and again, add them to your plans.",
};

/** By the key of their line. */
const OTHER_CAUSES: Partial<Record<string, string>> = {
  exempt: "A bot that only keeps the project up to date made them",
  generated: "They all change the same file outside the scope, and no other",
  "min-trust": "The contract was written or changed along with the work",
};

/** "by Ana, 2026-01-31". The person is whoever wrote the commit that caused the finding. */
export function bylineOf({ change: { change }, lead }: SecondLook): string {
  const people = new Set([lead.author ?? change.author, change.agent ?? []].flat());
  return `by ${[...people].join(" with ")}, ${dayOf(change.date)}`;
}

/** The one sentence that helps most after a failing headline: how many changes a single policy line would let pass. */
export function bestLineOf({ causes: [best] }: Audit): string[] {
  if (!best?.line || best.wouldPass < 2) return [];
  // The opening must not advise a team to switch off what protects it.
  if (best.line.startsWith("rules:") && (best.rule === "protected-path" || isUntrueWork(best)))
    return [`${best.wouldPass} of them fail only for ${best.rule}.`];
  return [`${best.wouldPass} of them would no longer fail with one line of policy: ${best.line}`];
}

export interface CauseText {
  key: string;
  /** "118 changes". */
  amount: string;
  what: string;
  line: string | null;
  /** What the line would do. */
  effect: string;
  advice: string;
}

export function describeCauses({ causes, changes }: Audit): CauseText[] {
  return causes.slice(0, MOST_CAUSES).map((cause) => {
    const { rule, line } = cause;
    const isOfRule = line === null || line.startsWith("rules:");
    const paths = isOfRule ? commonestPaths(changes, cause) : [];
    const keep = isUntrueWork(cause) ? "Read these before you lower the rule: they are what the gate is for." : "";
    return {
      key: keyOf(cause),
      amount: counted(cause.changes, "change"),
      what: isOfRule ? `${FINDING_KINDS[rule].summary} (${rule})` : (OTHER_CAUSES[line.split(":")[0] ?? ""] ?? ""),
      line,
      effect: describeEffect(cause),
      advice: [paths.length > 0 && `Most often: ${listed(paths, 3)}.`, isOfRule && (ADVICE[rule] ?? keep)]
        .filter(Boolean)
        .join(" "),
    };
  });
}

function describeEffect({ line, changes, wouldPass }: Cause): string {
  if (line === null) return "No line of policy changes this. Each change's report has the fix.";
  if (wouldPass === changes) return `With this line, ${changes === 1 ? "it" : `all ${changes}`} would no longer fail:`;
  if (wouldPass === 0)
    return `With this line alone, ${changes === 1 ? "it" : "they"} would still fail for another reason:`;
  return `With this line, ${wouldPass} would no longer fail, and ${changes - wouldPass} would still fail for another reason:`;
}
