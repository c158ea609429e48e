import type { Framework } from "../framework.ts";

const DOCUMENT = /^\.planning\/((?:[^/]+\/)+)([^/]+)\/(?:([^/]+)-)?(PLAN|SUMMARY)\.md$/;
const NESTED = /^\.planning\/((?:[^/]+\/)+)([^/]+)\/plans\/(?:[^/]+-)?(PLAN|SUMMARY)-(\d+[a-z]?)[^/]*\.md$/i;
const NO_PLAN = /(?:-OUTLINE|\.pre-bounce)\.md$/i;
/** A bare number such as 12 could be an issue's, so a phase needs a leading zero or the word "phase". */
const PHASE_NUMBER = /^(?:phase[-_ ]?|(?=0))(\d+(?:\.\d+)?)(?:-(\d\d[a-z]?))?(?![a-z\d.])/i;

function partsOf(path: string): (string | undefined)[] {
  const [, above, phase = "", kind, number] = NESTED.exec(path) ?? [];
  if (kind === undefined) return DOCUMENT.exec(path)?.slice(1) ?? [];
  return NO_PLAN.test(path) ? [] : [above, phase, `${phase.split("-")[0] ?? ""}-${number ?? ""}`, kind.toUpperCase()];
}

/** Whether the name starts with the number of the task's phase, and with no other plan's number after that. */
function hasNumberOf(name: string, task: string): boolean {
  const [, phase, plan] = PHASE_NUMBER.exec(name) ?? [];
  const own = /^(?:[A-Z]+-)?(\d{1,3}(?:\.\d+)?)-/.exec(task)?.[1];
  return own !== undefined && Number(phase) === Number(own) && (plan === undefined || task.endsWith(`-${plan}`));
}

/** A task is one plan of a phase, as in 13-cli/13-04. The phase is part of its id, since numbers restart in a milestone. */
export const gsd: Framework = {
  name: "gsd",
  roots: [".planning"],
  documentOf(path) {
    const [above = "", phase, number, kind] = path.startsWith(".planning/") ? partsOf(path) : [];
    if (!phase || !kind) return undefined;
    // A milestone's phases may be worked on in its folder. Completing the milestone puts its roadmap beside them.
    const milestone = /^(.*milestones\/[^/]+)-phases\/$/.exec(above)?.[1];
    return {
      task: number === undefined ? phase : `${phase}/${number}`,
      name: kind.toLowerCase(),
      isArchived: milestone === undefined && /^(?:milestones|archive)/.test(above),
      archivedWith: milestone && `.planning/${milestone}-ROADMAP.md`,
      isRecord: kind === "SUMMARY",
    };
  },
  isBookkeeping: (path) => path.startsWith(".planning/"),
  aliasesOf: (task) => task.split("/").flatMap((part) => [part, `phase-${part}`]),
  isNamedByBranch: hasNumberOf,
  isNamedIn(subject, task) {
    const scope = /^\w+\(([^()]+)\)/.exec(subject)?.[1] ?? "";
    const isSpelt = ["(", "(quick-"].some((lead) => subject.includes(`${lead}${task.split("/")[1] ?? task})`));
    return isSpelt || hasNumberOf(scope.replace(/^(?=\d+$)/, "phase-"), task) || task.startsWith(`${scope}/`);
  },
};
