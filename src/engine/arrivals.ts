import { unique } from "../model/collections.ts";
import type { Place } from "../plans/source.ts";
import type { TaskHistory } from "../tasks/history.ts";
import type { LoadedChange } from "../tasks/load.ts";
import type { ProseStanding } from "../tasks/prose/survey.ts";
import { NOW } from "../tasks/timeline.ts";
import { versionsOf } from "../tasks/versions.ts";
import type { Surveyed } from "./task-states.ts";

/** When each task and plan came to the base branch or, until then, to this branch, in seconds since 1970. */
export async function findArrivals(
  change: LoadedChange,
  tasks: readonly Surveyed<unknown>[],
  plans: readonly ProseStanding[],
): Promise<Map<object, number | undefined>> {
  const commits = new Map<object, string | undefined>();
  for (const task of tasks.filter(({ fault }) => !fault))
    commits.set(task, await change.askTasks((history) => firstCommitOf(history, task.place)));
  if (plans.length > 0) {
    const firsts = await (await import("../tasks/prose/survey.ts")).firstCommits(change);
    for (const plan of plans) commits.set(plan, firsts.get(plan.documents[0] ?? ""));
  }
  const input = unique([...commits.values()].flatMap((oid) => (oid ? `${oid}\n` : []))).join("");
  const stamps = input
    ? await change.repo.git.lines(["rev-list", "--no-walk", "--timestamp", "--stdin"], { input })
    : [];
  const times = new Map(stamps.map((line) => [line.split(" ")[1], parseInt(line)]));
  return new Map([...commits].map(([task, oid]) => [task, times.get(oid)]));
}

/** An amendment does not make a task younger. */
function firstCommitOf(history: TaskHistory, place: Place): string | undefined {
  const { timeline, tasks } = history;
  const { base, merged, isNewTask } = versionsOf(history, place);
  if (isNewTask || !base.dod)
    return tasks.change.commits.find(({ writes }) => writes.some(({ path }) => path === merged.dod?.path))?.oid;
  for (let time = NOW; ;) {
    const edit = timeline.lastEdit(place, "dod", time) ?? timeline.needMore(timeline.filesAt(place, time));
    if (!history.isSameTask(edit.before, edit.after)) return tasks.landings[edit.time - NOW]?.oid;
    time = edit.time + 1;
  }
}
