// Which tasks a change works on. docs/trust.md has the order, under "Which task".
import { posix } from "node:path";
import { type Change, branchNames, declaredNames } from "../change/change.ts";
import { innerChangeOf } from "../change/commits.ts";
import { unique } from "../model/collections.ts";
import { trailerValues } from "../model/declarations.ts";
import { isProduct } from "../model/files.ts";
import type { Absence } from "../model/resolution.ts";
import { isSameName, shortOid } from "../model/text.ts";
import { severalTasks } from "../plans/naming.ts";
import type { Catalogue, LoadedChange, Task } from "../plans/source.ts";
import { type Found, cataloguesOf, isTouched } from "./catalogues.ts";
import { fitsUnnamed } from "./fit.ts";
import type { Stance } from "./stance.ts";

const MOST_TASKS = 50;

export interface Chosen {
  catalogue: Catalogue;
  tasks: Task[];
  /**
   * A flag, a trailer or the change's own files point to the tasks. False if they were found only by the branch's name,
   * or assumed.
   */
  isDeliberate: boolean;
  /** Set if the tasks were only guessed from the files that they name. It is the note for the report. */
  guess?: string;
  /** The tasks that a flag, a trailer or the branch names. */
  pointedAt?: Task[];
  /** The tasks in `pointedAt`, and those that a commit's subject names. */
  named?: Task[];
}

export type Choice = Chosen | { catalogue: Catalogue; absence: Absence };

/** `upcoming` are the paths that the change is about to write. */
export async function chooseTasks(
  change: LoadedChange,
  stance: Stance,
  upcoming: readonly string[] = [],
): Promise<Choice> {
  const catalogues = await cataloguesOf(change);
  for (const catalogue of catalogues) {
    const choice = await claimedIn(catalogue, change, stance, upcoming);
    if (choice) return choice;
  }
  const catalogue = sourceInUse(catalogues);
  const [name] = declaredNames(change);
  if (name !== undefined) return misnamed(catalogue, change, name);
  const work = [...change.net.values()].flatMap(({ path, kind }) => (isProduct(kind) ? path : []));
  const fits = (task: Task): Promise<boolean> =>
    fitsUnnamed(change, stance, { catalogue, task }, [...work, ...upcoming]);
  const assumed = await catalogue.assume([...work, ...upcoming], { ...stance, fits });
  if ("absence" in assumed) return { catalogue, ...assumed };
  for (const task of assumed.tasks) catalogue.confirm?.(task);
  return { catalogue, ...assumed, isDeliberate: false };
}

/** Whether the change names or touches a task, or asks for one that is not there. */
export async function concernsTask(change: LoadedChange): Promise<boolean> {
  if (declaredNames(change).length > 0 || Object.values(change.request.relocation ?? {}).some(Boolean)) return true;
  for (const catalogue of await cataloguesOf(change))
    if (catalogue.tasks.some(isTouched) || (await hintedAt(catalogue, change)).length > 0) return true;
  return false;
}

/** Whether the change names this task, whose id on the base branch is `id`, and the task is live there. */
export async function namesLiveTask(change: Change, { catalogue, task }: Found, id: string): Promise<boolean> {
  const given = [...declaredNames(change), ...branchNames(change)];
  const isNamed = given.some((name) => isSameName(name, id) || isSameName(name, posix.basename(task.folder)));
  return isNamed && (await catalogue.liveAmong([task])).length > 0;
}

function sourceInUse(catalogues: readonly Catalogue[]): Catalogue {
  const inUse =
    catalogues.find(({ tasks }) => tasks.some(({ canBind }) => canBind)) ??
    catalogues.find(({ isAskedFor }) => isAskedFor) ??
    catalogues[0];
  if (!inUse) throw new Error("A change has no source of contracts");
  return inUse;
}

/** Undefined where the change neither names nor touches a task of this source. */
async function claimedIn(
  catalogue: Catalogue,
  change: Change,
  { keepsFinishedTask }: Stance,
  upcoming: readonly string[],
): Promise<Choice | undefined> {
  const { growsWithWork } = catalogue.conventions;
  const isByFlag = change.request.task !== undefined;
  if (catalogue.given && !isByFlag) return { catalogue, tasks: [catalogue.given], isDeliberate: true };

  const names = declaredNames(change);
  // Editing an archived plan only corrects a record, so it does not restrict the agent's next write.
  const mayBind = (task: Task): boolean => task.canBind && isTouched(task) && (keepsFinishedTask || !task.wasArchived);
  const touched = isByFlag ? [] : await real(catalogue, catalogue.tasks.filter(mayBind));
  const byName: Task[][] = [];
  for (const name of names)
    byName.push(narrowed(catalogue, await real(catalogue, await catalogue.named([name])), touched, name));
  const declared = unique(byName.flat());
  // `start` names its own task in a trailer, which must not hide the merged task that the branch is named after.
  const isSilent = declared.every((task) => !task.isOnBase && touched.includes(task));
  const hinted =
    isSilent && (names.length === 0 || declared.length > 0)
      ? await real(catalogue, await hintedAt(catalogue, change))
      : [];
  const named = unique([...declared, ...hinted]);
  if (named.length + touched.length === 0) return undefined;

  const byBranch = (await namedByBranch(catalogue, change)).filter((task) => hinted.includes(task));
  const tasks = growsWithWork
    ? await plansInUse(catalogue, declared.length > 0 ? declared : touched, hinted, byBranch)
    : await withoutFinished(catalogue, change, named, touched);
  const unknown = names.find((_, index) => byName[index]?.length === 0);
  if (unknown !== undefined && !tasks.some((task) => touched.includes(task)))
    return misnamed(catalogue, change, unknown);
  if (tasks.length === 0) return undefined;

  const isDeliberate = tasks.some((task) => declared.includes(task) || touched.includes(task));
  if (!isDeliberate && !growsWithWork && tasks.length > 1)
    throw severalTasks("The change names no task, and could belong to", catalogue, tasks);
  for (const task of tasks)
    if (touched.includes(task) || !names.some((name) => isSameName(name, catalogue.idOf(task))))
      catalogue.confirm?.(task);
  const next = upcoming.length > 0 && names.length === 0 ? await catalogue.following?.(tasks, upcoming) : undefined;
  const all = [...(growsWithWork ? atMostFew(tasks) : tasks), ...(next ?? [])];
  // If the branch is named after a merged plan, the author must not raise a new plan to the same rank by naming that
  // too.
  const isPromoted = (task: Task): boolean =>
    !task.isOnBase && !byBranch.includes(task) && byBranch.some(({ isOnBase }) => isOnBase);
  return {
    catalogue,
    tasks: all,
    isDeliberate,
    named: named.filter((task) => !isPromoted(task)),
    pointedAt: [...declared, ...byBranch],
  };
}

async function real(catalogue: Catalogue, tasks: Task[]): Promise<Task[]> {
  return (await catalogue.realAmong?.(tasks)) ?? tasks;
}

async function namedByBranch(catalogue: Catalogue, change: Change): Promise<Task[]> {
  const names = branchNames(change);
  return catalogue.namedByBranch?.(names) ?? catalogue.named(names);
}

/**
 * The change's `own` plans never replace a plan that the change names, unless that plan is finished and merely cited.
 */
async function plansInUse(catalogue: Catalogue, own: Task[], hinted: Task[], byBranch: Task[]): Promise<Task[]> {
  const live = await catalogue.liveAmong(hinted);
  // A branch may name a whole phase of plans. The finished ones matter only if the phase has no other.
  const isServed = byBranch.some((task) => live.includes(task) || own.includes(task));
  return orElse(unique([...own, ...live, ...(isServed ? [] : byBranch)]), hinted);
}

/** The tasks that the branch or a commit's subject names. */
async function hintedAt(catalogue: Catalogue, change: Change): Promise<Task[]> {
  const subjects = unique(change.commits.map(({ subject }) => subject));
  return unique([...(await namedByBranch(catalogue, change)), ...(catalogue.namedInSubjects?.(subjects) ?? [])]);
}

/**
 * A name must match only one task, unless the source names groups of plans. If several match, those that the change
 * touches win.
 */
function narrowed(catalogue: Catalogue, fitting: Task[], touched: readonly Task[], name: string): Task[] {
  if (fitting.length < 2 || catalogue.conventions.growsWithWork) return fitting;
  const own = fitting.filter((task) => touched.includes(task));
  if (own.length > 0) return own;
  throw severalTasks(`The name ${name} fits`, catalogue, fitting);
}

/**
 * The live tasks that the change names, with the touched ones that may join them. Finished tasks are used only as a
 * last resort.
 */
async function withoutFinished(catalogue: Catalogue, change: Change, named: Task[], touched: Task[]): Promise<Task[]> {
  const all = unique([...touched, ...named]);
  // With one candidate there is no need to read history, unless the change may only be removing that task.
  if (all.length === 1 && (named.length > 0 || all[0]?.isKept)) return all;
  const live = await catalogue.liveAmong(all);
  const held = named.filter((task) => live.includes(task));

  // A change that names a live task must not escape it by adding a contract of its own.
  const mayJoin = (task: Task): boolean =>
    held.length === 0 || named.includes(task) || innerChangeOf(change.commits, task.changed) !== undefined;
  const open = touched.filter((task) => (!task.isOnBase || live.includes(task)) && mayJoin(task));
  const edited = touched.filter((task) => task.isKept || named.includes(task));
  return orElse(unique([...open, ...held]), orElse(edited, named));
}

/** Limits the number of tasks. Ending a milestone archives many plans at once, so those that stay are preferred. */
export function atMostFew(tasks: Task[]): Task[] {
  const staying = tasks.filter(({ isKept, isArchived }) => isKept && !isArchived);
  return tasks.length > MOST_TASKS ? orElse(staying, tasks).slice(-MOST_TASKS) : tasks;
}

function orElse(tasks: Task[], fallback: Task[]): Task[] {
  return tasks.length > 0 ? tasks : fallback;
}

function misnamed(catalogue: Catalogue, { commits }: Change, name: string): Choice {
  const absence = catalogue.explainAbsence(name);
  const source = commits.find(({ trailers }) => trailerValues(trailers, "Mnm-Task").includes(name));
  const reword = source ? ` The name is in the commit ${shortOid(source.oid)}, so reword that commit.` : "";
  return { catalogue, absence: { ...absence, fix: absence.fix + reword } };
}
