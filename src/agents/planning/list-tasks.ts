import { findArrivals, listTasks } from "../../engine/tasks.ts";
import { unique } from "../../model/collections.ts";
import type { Refusal } from "../../model/refusal.ts";
import { counted, listed } from "../../model/text.ts";
import { DAY_MS } from "../../model/time.ts";
import { explainFailure } from "../../report/wording.ts";
import type { LoadedChange } from "../../plans/source.ts";

export interface TaskRow {
  task: string;
  folder: string;
  /** The planning tool that wrote it, if one did. */
  source?: string;
  state: "live" | "finished" | "unreadable";
  /** When the task reached the base branch or, if it is not merged yet, this branch. Null while it is uncommitted. */
  since: string | null;
  ageDays: number | null;
  owed: string[];
  fault: ReturnType<Refusal["toFinding"]> | null;
}

/** The tasks that the base branch would have with this change, and what it has delivered of each. */
export async function describeTasks(change: LoadedChange): Promise<{ json: TaskRow[]; lines: string[] }> {
  const tasks = (await listTasks(change)).filter(({ task }) => task.isKept);
  const arrivals = await findArrivals(
    change,
    tasks.filter(({ fault }) => !fault),
  );
  const json = tasks.map((one): TaskRow => {
    const time = (arrivals.get(one) ?? NaN) * 1000;
    const isKnown = !Number.isNaN(time);
    return {
      task: one.id,
      folder: one.task.folder,
      source: one.fault ? undefined : one.inForce.contract.tool,
      state: one.fault ? "unreadable" : one.isFinished ? "finished" : "live",
      since: isKnown ? new Date(time).toISOString() : null,
      ageDays: isKnown ? Math.max(0, Math.floor((Date.now() - time) / DAY_MS)) : null,
      owed: one.fault ? [] : one.owed.map(({ id }) => id),
      fault: one.fault?.toFinding() ?? null,
    };
  });
  const faults = tasks.flatMap(({ fault }) => (fault ? explainFailure(fault).join(" ") : []));
  return { json, lines: [...describe(json, change.policy.source.file.plans ?? []), ...unique(faults)] };
}

function describe(tasks: readonly TaskRow[], tools: readonly string[]): string[] {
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
