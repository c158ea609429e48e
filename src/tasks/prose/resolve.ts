import type { OpenChange } from "../../evidence/change.ts";
import { groupBy, remember } from "../../model/collections.ts";
import { type Contract, textsOf } from "../../model/contract.ts";
import { isProduct } from "../../model/files.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import { type Amendment, type InForce, type Trust, lowerTrust } from "../../model/resolution.ts";
import { counted } from "../../model/text.ts";
import type { Contracts } from "../resolve.ts";
import type { Stance } from "../stance.ts";
import { Catalogue } from "./catalogue.ts";
import { chooseProse } from "./choose.ts";
import { contractOf, idAmong } from "./contract.ts";
import { generatedOnBase } from "./git-patterns.ts";
import { type ProseVersions, approvalsOfProse, followsAdditions, readVersions } from "./in-force.ts";
import { tickedSteps } from "./ticked.ts";

export interface ProseContracts extends Contracts {
  /** Nothing names the task, and it was taken for the files that it covers. */
  isGuess: boolean;
}

const catalogues = new WeakMap<OpenChange, Promise<Catalogue>>();

export function catalogueOf(change: OpenChange): Promise<Catalogue> {
  return remember(catalogues, change, () => Catalogue.of(change));
}

/** Which plans of the planning tools bind a change, in which version, and how far they can be trusted. */
export async function findProseContracts(
  change: OpenChange,
  stance: Stance,
  upcoming: readonly string[],
): Promise<ProseContracts> {
  const catalogue = await catalogueOf(change);
  const planOnly = !stance.expectsWork && ![...change.net.values()].some(({ kind }) => isProduct(kind));
  const { tasks, isGuess = false, absence } = await chooseProse(catalogue, stance, upcoming, planOnly);
  if (tasks.length === 0)
    return { planOnly: planOnly && !absence, inForce: [], amendments: [], notes: [], absence, isGuess };

  const [all, generated, { approvedBy, notes }] = await Promise.all([
    readVersions(catalogue, tasks),
    generatedOnBase(catalogue),
    approvalsOfProse(catalogue, tasks),
  ]);
  const isApproved = approvedBy.length > 0;
  const amendments = all.flatMap((one) => wideningsOf(one, isApproved ? "approved" : "tolerated"));
  const usesHead = planOnly || isApproved || followsAdditions(catalogue, stance);
  const ticked = await tickedSteps(catalogue, all);
  const contract = contractOf(all, ({ merged, frozen }) => (usesHead ? merged : frozen), generated, ticked);
  const plain = unapproved(contract, all);
  const inForce: InForce = {
    ...plain,
    proposed: usesHead || amendments.length === 0 ? undefined : contractOf(all, ({ merged }) => merged, generated),
    trust: isApproved && (plain.trust !== "base" || amendments.length > 0) ? "approved" : plain.trust,
    approvedBy,
    finished: !planOnly && plain.finished,
    lapsed: !isApproved,
  };
  const unread = contract.dod.inertLines.length;
  const own = [
    isGuess &&
      `Nothing names a task, so this is a guess: ${contract.task} is the recent plan that best covers the change. Name it with "Mnm-Task: <task>".`,
    contract.plan?.allowlist.length === 0 &&
      !planOnly &&
      `The plan of ${contract.task} names no file, so its scope was not checked.`,
    unread > 0 &&
      `${counted(unread, "line")} of the plan could not be read, and granted nothing. mnm-gate show lists them.`,
  ].filter((note) => typeof note === "string");
  return { planOnly, inForce: [inForce], amendments, notes: [...own, ...notes, ...catalogue.notes], isGuess };
}

/** How the tasks bind before anyone has signed off. */
export function unapproved(contract: Contract, all: readonly ProseVersions[]): InForce {
  const trust = all.reduce<Trust>((lowest, one) => lowerTrust(lowest, one.trust), "base");
  return {
    contract,
    trust,
    frozenTrust: trust,
    approvedBy: [],
    delivered: all.flatMap((one) => deliveredBy(one).map((id) => idAmong(all, one, id))),
    finished: all.every(({ isFinished }) => isFinished),
    spent: false,
    // Nobody reads such a plan as a grant of protected files when they merge it.
    lapsed: true,
    outgrown: [],
  };
}

/** The paths that the plan has gained, and the bans that it has lost, since the version in force. */
function wideningsOf({ frozen, merged }: ProseVersions, status: Amendment["status"]): Amendment[] {
  const missingFrom = (these: readonly Pattern[], those: readonly Pattern[]): Pattern[] => {
    const known = new Set(textsOf(these));
    return those.filter(({ text }) => !known.has(text));
  };
  const added = missingFrom(frozen.granted, merged.granted);
  const lifted = missingFrom(merged.forbidden, frozen.forbidden);
  return [...groupBy([...added, ...lifted], ({ path = "" }) => path)].map(([path, changed]) => ({
    path,
    kind: "edited",
    status,
    added: textsOf(changed.filter((one) => added.includes(one))),
    removed: textsOf(changed.filter((one) => lifted.includes(one))).map((text) => `${text} (deny list)`),
  }));
}

/** The criteria all of whose steps the base branch has ticked. */
function deliveredBy({ onBase: { steps } }: Pick<ProseVersions, "onBase">): string[] {
  const open = new Set(steps.flatMap(({ isTicked, cites }) => (isTicked ? [] : cites)));
  return [...new Set(steps.flatMap(({ cites }) => cites))].filter((id) => !open.has(id));
}
