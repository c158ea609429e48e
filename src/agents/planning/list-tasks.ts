import { surveyTasks } from "../../engine/task-states.ts";
import { unique } from "../../model/collections.ts";
import type { Refusal } from "../../model/refusal.ts";
import { counted, listed } from "../../model/text.ts";
import { explainFailure } from "../../report/wording.ts";
import type { Place } from "../../sources/source.ts";
import type { TaskHistory } from "../../tasks/history.ts";
import type { LoadedChange } from "../../tasks/load.ts";
import { NOW } from "../../tasks/timeline.ts";
import { versionsOf } from "../../tasks/versions.ts";

const DAY_MS = 86_400_000;

export interface ListedTask {
  task: string;
  folder: string;
  state: "live" | "finished" | "unreadable";
  /** When it came to the base branch or, until then, to this branch. Null while it is uncommitted. */
  since: string | null;
  ageDays: number | null;
  owed: string[];
  fault: ReturnType<Refusal["toFinding"]> | null;
}

/** The tasks that the base branch would have with this change, and what it has delivered of each. */
export async function listTasks(change: LoadedChange): Promise<{ json: ListedTask[]; lines: string[] }> {
  const { repo, askTasks } = change;
  const { result } = await askTasks(({ tasks }) => tasks);
  const surveyed = await surveyTasks(change, (place) => askTasks((history) => firstCommitOf(history, place)));
  const tasks = surveyed.filter(({ place }) => result.get(place.key)?.dod);

  const commits = unique(tasks.flatMap((one) => (one.fault ? [] : (one.detail ?? []))));
  const args = ["rev-list", "--no-walk", "--timestamp", "--stdin"];
  const stamps = commits.length > 0 ? await repo.git.lines(args, { input: `${commits.join("\n")}\n` }) : [];
  const times = new Map(stamps.map((line) => [line.split(" ")[1], parseInt(line) * 1000]));

  const json = tasks.map((one): ListedTask => {
    const time = one.fault ? undefined : times.get(one.detail);
    return {
      task: one.task,
      folder: one.place.folder,
      state: one.fault ? "unreadable" : one.finished ? "finished" : "live",
      since: time === undefined ? null : new Date(time).toISOString(),
      ageDays: time === undefined ? null : Math.max(0, Math.floor((Date.now() - time) / DAY_MS)),
      owed: one.fault ? [] : one.owed.map(({ id }) => id),
      fault: one.fault?.toFinding() ?? null,
    };
  });
  const faults = tasks.flatMap(({ fault }) => (fault ? explainFailure(fault).join(" ") : []));
  return { json, lines: [...describe(json), ...unique(faults)] };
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

function describe(tasks: readonly ListedTask[]): string[] {
  if (tasks.length === 0)
    return ["There are no tasks.", "Start one: mnm-gate start TASK --criterion TEXT --allow PATH"];
  const width = Math.min(40, Math.max(...tasks.map(({ task }) => task.length)));
  const rows = tasks.map(({ task, state, ageDays, owed }) => {
    const age = state === "unreadable" ? "" : ageDays === null ? "uncommitted" : `${counted(ageDays, "day")} old`;
    const owes = owed.length > 0 ? `owes ${listed(owed, 10)}` : "";
    return `${task.padEnd(width)}  ${state.padEnd(10)}  ${age.padEnd(13)}  ${owes}`.trimEnd();
  });
  const canTidy = tasks.some(({ state }) => state === "finished");
  return canTidy ? [...rows, "To remove those that are done: mnm-gate close --finished --commit"] : rows;
}
