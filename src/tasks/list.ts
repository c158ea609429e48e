import { unique } from "../model/collections.ts";
import { mapCriteria } from "../model/criteria.ts";
import type { Criterion } from "../model/dod.ts";
import { type Refusal, asRefusal } from "../model/refusal.ts";
import type { InForce } from "../model/resolution.ts";
import { byCodeUnit } from "../model/text.ts";
import type { Catalogue, LoadedChange, Standing, Task } from "../plans/source.ts";
import { type Found, cataloguesOf } from "./catalogues.ts";
import { findInForce } from "./in-force.ts";

export interface ReadableTask {
  /** The contract in its latest version. */
  inForce: InForce;
  isFinished: boolean;
  /** The criteria that the base branch has not delivered. */
  owed: Criterion[];
  fault?: undefined;
}

export type ListedTask = Found & { id: string } & (ReadableTask | { fault: Refusal });

/**
 * Every task that the base has or the change brings, from every source. An unreadable task does not hide the others.
 */
export async function listTasks(change: LoadedChange, among?: readonly Catalogue[]): Promise<ListedTask[]> {
  const listed: ListedTask[] = [];
  for (const catalogue of among ?? (await cataloguesOf(change))) {
    const tasks = inOrder(catalogue);
    // Asking about all tasks at once reads their history in one go. An error is ignored here, and reported below for
    // its own task.
    await catalogue.liveAmong(tasks).catch(asRefusal);
    for (const task of tasks) {
      const found = { catalogue, task, id: catalogue.idOf(task) };
      try {
        const { inForce } = await findInForce(change, found, { followsAmendments: true });
        if (!inForce) continue;
        const isFinished = inForce.isFinished || inForce.seemsFinished === true;
        const owed = mapCriteria(inForce.contract).flatMap(({ criterion, verifyOnly }) =>
          isFinished || verifyOnly || inForce.delivered.includes(criterion.id) ? [] : criterion,
        );
        listed.push({ ...found, id: inForce.contract.task, inForce, isFinished, owed });
      } catch (error) {
        listed.push({ ...found, fault: asRefusal(error) });
      }
    }
  }
  return listed;
}

/** A task of which only the progress was read. */
export type OutlinedTask = Found & Standing & { id: string; inForce?: undefined; fault?: undefined };

/**
 * Like `listTasks`, for a branch's tip. It reads no contract if the source has a cheaper way to tell a task's progress.
 */
export async function listProgress(change: LoadedChange): Promise<(ListedTask | OutlinedTask)[]> {
  const listed: (ListedTask | OutlinedTask)[] = [];
  for (const catalogue of await cataloguesOf(change)) {
    const tasks = inOrder(catalogue);
    const standings = await catalogue.standingsOf?.(tasks);
    const outlined = standings?.map(({ task, ...standing }) => ({
      catalogue,
      task,
      id: catalogue.idOf(task),
      ...standing,
    }));
    listed.push(...(outlined ?? (await listTasks(change, [catalogue]))));
  }
  return listed;
}

function inOrder({ tasks }: Catalogue): Task[] {
  return tasks
    .filter(({ canBind, isOnBase, isKept }) => canBind && (isOnBase || isKept))
    .sort((a, b) => byCodeUnit(a.folder, b.folder) || byCodeUnit(a.key, b.key));
}

/** When each task reached the base branch or, if it is not merged yet, this branch, in seconds since 1970. */
export async function findArrivals(
  { repo }: LoadedChange,
  tasks: readonly Found[],
): Promise<Map<Found, number | undefined>> {
  const commits = new Map<Found, string | undefined>();
  for (const catalogue of unique(tasks.map((one) => one.catalogue))) {
    const own = tasks.filter((one) => one.catalogue === catalogue);
    const firsts = await catalogue.firstCommits(own.map(({ task }) => task));
    own.forEach((one, index) => commits.set(one, firsts[index]));
  }
  const input = unique([...commits.values()].flatMap((oid) => (oid ? `${oid}\n` : []))).join("");
  const stamps = input ? await repo.git.lines(["rev-list", "--no-walk", "--timestamp", "--stdin"], { input }) : [];
  const times = new Map(stamps.map((line) => [line.split(" ")[1], parseInt(line)]));
  return new Map([...commits].map(([one, oid]) => [one, times.get(oid)]));
}
