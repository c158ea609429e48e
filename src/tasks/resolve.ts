import type { Change } from "../change/change.ts";
import { type InnerChange, innerChangeOf, uncommittedWrites } from "../change/commits.ts";
import { filterAsync } from "../model/collections.ts";
import { isProduct } from "../model/files.ts";
import { contractLevel } from "../model/policy/governance.ts";
import { Refusal } from "../model/refusal.ts";
import {
  type Absence,
  type Amendment,
  type Guards,
  type InForce,
  NO_TASK,
  type Resolution,
} from "../model/resolution.ts";
import { listed, toNfc } from "../model/text.ts";
import { HOW_TO_NAME } from "../plans/naming.ts";
import type { Catalogue, LoadedChange, Task } from "../plans/source.ts";
import { approvalsOf } from "./approve.ts";
import { cataloguesOf, isTouched, touchedTasks } from "./catalogues.ts";
import { type Chosen, atMostFew, chooseTasks, concernsTask } from "./choose.ts";
import { type Settled, findInForce } from "./in-force.ts";
import { findLinks, setsTheTask, withLinks } from "./link.ts";
import type { Stance } from "./stance.ts";

type Contracts = Omit<Resolution, "pinnedTests" | "newUnlocks">;

/**
 * Finds the contracts and guards that apply to a change. `upcoming` are the paths that it is about to write. Every
 * front end calls this.
 */
export async function resolve(
  change: LoadedChange,
  stance: Stance,
  upcoming: readonly string[] = [],
): Promise<Resolution> {
  const isPlan = !stance.expectsWork && isPlanOnly(change, await cataloguesOf(change));
  const links = isPlan ? { inForce: [], notes: [] } : await findLinks(change);
  const hasNoOwn = setsTheTask(links) && !(await concernsTask(change));
  const own = hasNoOwn ? NO_TASK : await findContracts(change, stance, upcoming);
  return withGuards(change, withLinks(own, links, change), stance, upcoming);
}

/**
 * Resolves a change that the policy skips. There a contract matters only for the protected files that it unlocks, and
 * need not be readable.
 */
export async function resolveSkipped(skipped: LoadedChange, stance: Stance): Promise<Resolution> {
  // A linked contract unlocks nothing, so it is not worth a request here.
  const change = skipped.linked ? { ...skipped, linked: undefined } : skipped;
  if (![...change.net.keys()].some((path) => change.policy.protected.matches(path)))
    return resolveToNone(change, stance);
  return resolve(change, stance).catch((error: unknown) => {
    if (error instanceof Refusal) return resolveToNone(change, stance);
    throw error;
  });
}

/** Resolves a change without choosing a task for it. Only linked contracts and the base's guards apply. */
export async function resolveToNone(
  change: LoadedChange,
  stance: Stance,
  upcoming: readonly string[] = [],
): Promise<Resolution> {
  const planOnly = !stance.expectsWork && isPlanOnly(change, await cataloguesOf(change));
  const none = { ...NO_TASK, planOnly };
  return withGuards(change, planOnly ? none : withLinks(none, await findLinks(change), change), stance, upcoming);
}

async function withGuards(
  change: LoadedChange,
  contracts: Contracts,
  { expectsWork }: Stance,
  upcoming: readonly string[],
): Promise<Resolution> {
  const paths = [...change.net.keys(), ...upcoming];
  const all: Guards[] = [];
  for (const catalogue of await cataloguesOf(change)) {
    if (!catalogue.guards) continue;
    const isApproved = async (task: Task): Promise<boolean> =>
      (await approvalsOf(change, { catalogue, task })).counted.length > 0;
    const approved = await filterAsync(catalogue.tasks.filter(isTouched), isApproved);
    all.push(await catalogue.guards({ paths, planOnly: contracts.planOnly, expectsWork, approved }));
  }
  const refused = all.flatMap(({ amendments }) => amendments);
  const isOutdone = ({ path, status }: Amendment): boolean =>
    status === "tolerated" && refused.some((one) => one.path === path);
  return {
    ...contracts,
    amendments: [...contracts.amendments.filter((amendment) => !isOutdone(amendment)), ...refused],
    pinnedTests: new Map(all.flatMap(({ pinnedTests }) => [...pinnedTests])),
    newUnlocks: new Map(all.flatMap(({ newUnlocks }) => [...newUnlocks])),
  };
}

async function findContracts(change: LoadedChange, stance: Stance, upcoming: readonly string[]): Promise<Contracts> {
  const catalogues = await cataloguesOf(change);
  const notes = (): string[] => catalogues.flatMap((catalogue) => [...catalogue.notes]);
  if (!stance.expectsWork && isPlanOnly(change, catalogues)) {
    const settled: Settled[] = [];
    for (const catalogue of catalogues) {
      const touched = catalogue.tasks.filter(isTouched);
      for (const task of catalogue.conventions.growsWithWork ? atMostFew(touched) : touched)
        settled.push(await findInForce(change, { catalogue, task }, { planOnly: true }));
    }
    return { ...joined(settled, notes()), planOnly: true };
  }

  const choice = await chooseTasks(change, stance, upcoming);
  if ("absence" in choice) return { ...NO_TASK, absence: choice.absence, notes: notes() };
  const contracts = joined(await settleAll(change, choice, stance), [
    ...(choice.guess ? [choice.guess] : []),
    ...notes(),
  ]);
  const { inForce } = contracts;
  const isOver = inForce.length > 0 && inForce.every(({ isFinished }) => isFinished);
  if (isOver && !choice.isDeliberate && !stance.keepsFinishedTask) return NO_TASK;
  const [unread] = inForce.length === 0 ? choice.tasks : [];
  return {
    ...contracts,
    absence: unread ? choice.catalogue.explainAbsence(unread) : absenceOfGuess(change, choice),
    amendments: [...contracts.amendments, ...(await findForeign(catalogues, choice.tasks))],
  };
}

function joined(settled: readonly Settled[], notes: readonly string[]): Contracts {
  return {
    planOnly: false,
    inForce: settled.flatMap(({ inForce }) => inForce ?? []),
    amendments: settled.flatMap(({ amendments }) => amendments),
    notes: [...notes, ...settled.flatMap((one) => one.notes)],
  };
}

/** A guessed plan never blocks, so it cannot satisfy a policy that requires a contract. */
function absenceOfGuess({ policy }: Change, { catalogue, tasks, guess }: Chosen): Absence | undefined {
  if (guess === undefined || ["notice", "off"].includes(contractLevel(policy))) return undefined;
  const ids = listed(tasks.map((task) => catalogue.idOf(task)));
  const message = `The change names and touches no plan. It may belong to ${ids}, but the gate does not enforce a plan that it only guessed.`;
  return { message, fix: `Name its plan ${HOW_TO_NAME}.` };
}

/** Marks each plan as guessed or secondary, depending on how it was chosen. */
function weigh({ tasks, guess, named = [], pointedAt = [] }: Chosen, settled: readonly Settled[]): void {
  const hasNamedPlan = tasks.some((task) => named.includes(task) && task.isOnBase);
  for (const [index, task] of tasks.entries()) {
    const inForce = settled[index]?.inForce;
    if (!inForce) continue;
    if (guess !== undefined) inForce.isGuessed = true;
    if (hasNamedPlan && !named.includes(task)) inForce.isSecondary = true;
    // A finished plan's list was complete for its own work, and not for a later fix that only cites or corrects it.
    const { contract } = inForce;
    if (inForce.isFinished && !pointedAt.includes(task))
      inForce.contract = { ...contract, scope: { ...contract.scope, strictness: "open" } };
  }
}

async function settleAll(change: LoadedChange, choice: Chosen, { follows }: Stance): Promise<Settled[]> {
  const { catalogue, tasks } = choice;
  const uncommitted = new Set(
    uncommittedWrites(change).flatMap(({ path, kind }) => (kind === "test-record" ? [] : path)),
  );
  const isCommitted = catalogue.tasks.every(({ changed }) => !changed.some((path) => uncommitted.has(path)));
  const followsAmendments = follows === "all" || (follows === "committed" && isCommitted);
  const settled: Settled[] = [];
  const additions: InForce[] = [];
  for (const task of tasks) {
    const inner = catalogue.conventions.growsWithWork ? undefined : innerChangeFor(change, task, tasks.length > 1);
    const one = await findInForce(change, { catalogue, task }, { followsAmendments, inner });
    settled.push(one);
    if (one.inForce && !task.isOnBase && !inner) additions.push(one.inForce);
  }
  if (catalogue.conventions.growsWithWork) weigh(choice, settled);
  if (tasks.length < 2 || catalogue.conventions.growsWithWork || change.request.commitsLost) return settled;
  const amendments = judgeAdditions(
    change,
    additions,
    tasks.some(({ isOnBase }) => isOnBase),
  );
  return [...settled, { amendments, notes: [] }];
}

function innerChangeFor({ commits }: Change, task: Task, isOneOfSeveral: boolean): InnerChange | undefined {
  const inner = task.isOnBase ? undefined : innerChangeOf(commits, task.changed);
  // People also end a subject with an issue's number. So a lone contract's commit counts as a squash only if GitHub
  // committed it.
  const isInDoubt = inner?.squash && inner.squash.committerAddress !== "noreply@github.com";
  return isInDoubt && !isOneOfSeveral ? undefined : inner;
}

/** A further contract widens the scope just as an amendment does, so the same rules apply to it. */
function judgeAdditions(
  { commits, policy }: Change,
  additions: readonly InForce[],
  joinsMergedTask: boolean,
): Amendment[] {
  const arrival = ({ contract }: InForce): number =>
    commits.findIndex(({ writes }) => writes.some(({ path }) => path === contract.path));
  const inOrder = additions.toSorted((a, b) => arrival(a) - arrival(b));
  return inOrder.flatMap(({ contract, frozenTrust, approvedBy }, index): Amendment | never[] => {
    const needsApproval = joinsMergedTask || frozenTrust === "declared";
    if (index === 0 && !needsApproval) return [];
    const unapproved = needsApproval && policy.minTrust !== "declared" ? "refused" : "tolerated";
    const added = contract.scope.allowlist.map(({ text }) => text);
    return {
      path: contract.path,
      kind: "added",
      status: approvedBy.length > 0 ? "approved" : unapproved,
      added,
      removed: [],
    };
  });
}

/** Finds edits to other tasks' contracts. Removing a finished task is allowed. */
async function findForeign(catalogues: readonly Catalogue[], chosen: readonly Task[]): Promise<Amendment[]> {
  const foreign: Amendment[] = [];
  for (const { catalogue, task } of touchedTasks(catalogues)) {
    if (chosen.includes(task) || catalogue.conventions.growsWithWork) continue;
    if (task.isOnBase && !task.isKept && (await catalogue.liveAmong([task])).length === 0) continue;
    for (const path of task.changed) foreign.push({ path, kind: "foreign", status: "refused", added: [], removed: [] });
  }
  return foreign;
}

/** Whether the change's only product files are those that come with a plan, such as the tests that it anchors. */
function isPlanOnly({ net }: Change, catalogues: readonly Catalogue[]): boolean {
  const tests: string[] = [];
  for (const { path, kind } of net.values()) {
    if (kind === "product") return false;
    if (isProduct(kind)) tests.push(toNfc(path));
  }
  const planned = catalogues.flatMap((catalogue) => catalogue.plannedFiles?.() ?? []);
  return tests.every((path) => planned.some((files) => files.has(path)));
}
