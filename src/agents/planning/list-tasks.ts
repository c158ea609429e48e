import { surveyPlans } from "../../engine/frameworks.ts";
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
  /** The planning tool that wrote it, if one did. */
  source?: string;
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

  const plans = await surveyPlans(change);
  const firsts =
    plans.length > 0 ? await (await import("../../tasks/prose/survey.ts")).firstCommits(change) : undefined;

  const commits = unique([
    ...tasks.flatMap((one) => (one.fault ? [] : (one.detail ?? []))),
    ...(firsts?.values() ?? []),
  ]);
  const args = ["rev-list", "--no-walk", "--timestamp", "--stdin"];
  const stamps = commits.length > 0 ? await repo.git.lines(args, { input: `${commits.join("\n")}\n` }) : [];
  const times = new Map(stamps.map((line) => [line.split(" ")[1], parseInt(line) * 1000]));

  const ageOf = (commit?: string): Pick<ListedTask, "since" | "ageDays"> => {
    const time = times.get(commit);
    if (time === undefined) return { since: null, ageDays: null };
    return { since: new Date(time).toISOString(), ageDays: Math.max(0, Math.floor((Date.now() - time) / DAY_MS)) };
  };

  const json = tasks.map((one): ListedTask => {
    return {
      task: one.task,
      folder: one.place.folder,
      state: one.fault ? "unreadable" : one.finished ? "finished" : "live",
      ...ageOf(one.fault ? undefined : one.detail),
      owed: one.fault ? [] : one.owed.map(({ id }) => id),
      fault: one.fault?.toFinding() ?? null,
    };
  });
  for (const { source, documents, inForce, owed } of plans) {
    json.push({
      task: inForce.contract.task,
      folder: inForce.contract.folder,
      source,
      state: inForce.finished ? "finished" : "live",
      ...ageOf(firsts?.get(documents[0] ?? "")),
      owed: owed.map(({ id }) => id),
      fault: null,
    });
  }
  const faults = tasks.flatMap(({ fault }) => (fault ? explainFailure(fault).join(" ") : []));
  return { json, lines: [...describe(json, change.policy.source.file.plans ?? []), ...unique(faults)] };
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

function describe(tasks: readonly ListedTask[], tools: readonly string[]): string[] {
  if (tasks.length === 0)
    return [
      "There are no tasks.",
      tools.length > 0
        ? `Plan one with ${tools.join(" or ")}.`
        : "Start one: mnm-gate start TASK --criterion TEXT --allow PATH",
    ];
  const width = Math.min(40, Math.max(...tasks.map(({ task }) => task.length)));
  const rows = tasks.map(({ task, state, ageDays, owed }) => {
    const age = state === "unreadable" ? "" : ageDays === null ? "uncommitted" : `${counted(ageDays, "day")} old`;
    const owes = owed.length > 0 ? `owes ${listed(owed, 10)}` : "";
    return `${task.padEnd(width)}  ${state.padEnd(10)}  ${age.padEnd(13)}  ${owes}`.trimEnd();
  });
  const canTidy = tasks.some(({ state, source }) => state === "finished" && source === undefined);
  return canTidy ? [...rows, "To remove those that are done: mnm-gate close --finished --commit"] : rows;
}
