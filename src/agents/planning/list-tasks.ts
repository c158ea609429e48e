import { findArrivals } from "../../engine/arrivals.ts";
import { surveyPlans } from "../../engine/frameworks.ts";
import { surveyTasks } from "../../engine/task-states.ts";
import { unique } from "../../model/collections.ts";
import type { Refusal } from "../../model/refusal.ts";
import { counted, listed } from "../../model/text.ts";
import { DAY_MS } from "../../model/time.ts";
import { explainFailure } from "../../report/wording.ts";
import type { LoadedChange } from "../../tasks/load.ts";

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
  const { askTasks } = change;
  const { result } = await askTasks(({ tasks }) => tasks);
  const tasks = (await surveyTasks(change, () => Promise.resolve())).filter(({ place }) => result.get(place.key)?.dod);
  const plans = await surveyPlans(change);
  const arrivals = await findArrivals(change, tasks, plans);
  const ageOf = (task: object): Pick<ListedTask, "since" | "ageDays"> => {
    const time = (arrivals.get(task) ?? NaN) * 1000;
    if (Number.isNaN(time)) return { since: null, ageDays: null };
    return { since: new Date(time).toISOString(), ageDays: Math.max(0, Math.floor((Date.now() - time) / DAY_MS)) };
  };

  const json = tasks.map((one): ListedTask => {
    return {
      task: one.task,
      folder: one.place.folder,
      state: one.fault ? "unreadable" : one.finished ? "finished" : "live",
      ...ageOf(one),
      owed: one.fault ? [] : one.owed.map(({ id }) => id),
      fault: one.fault?.toFinding() ?? null,
    };
  });
  for (const plan of plans) {
    const { source, inForce, owed } = plan;
    json.push({
      task: inForce.contract.task,
      folder: inForce.contract.folder,
      source,
      state: inForce.finished ? "finished" : "live",
      ...ageOf(plan),
      owed: owed.map(({ id }) => id),
      fault: null,
    });
  }
  const faults = tasks.flatMap(({ fault }) => (fault ? explainFailure(fault).join(" ") : []));
  return { json, lines: [...describe(json, change.policy.source.file.plans ?? []), ...unique(faults)] };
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
