import * as z from "zod/mini";
import { findingSchema, roleEventSchema } from "../../engine/report.ts";
import { StateFile } from "../state.ts";

const statusSchema = z.enum(["ok", "failed-role", "failed-scope", "failed-command", "error"]);

const phaseSchema = z.object({
  role: z.string(),
  status: statusSchema,
  /** Null where there was no contract. */
  task: z.nullable(z.string()),
  digest: z.nullable(z.string()),
  /** Only the program, since its arguments may hold a secret. */
  program: z.string(),
  startedAt: z.string(),
  endedAt: z.string(),
  commandStatus: z.int(),
  signal: z.nullable(z.string()),
  writes: z.array(z.string()),
  /** The writes that failed the phase, each with the object id that its file had before. */
  rejected: z.array(z.object({ path: z.string(), before: z.string() })),
  commits: z.array(z.string()),
  findings: z.array(findingSchema),
});

const runLogSchema = z.object({
  schema: z.literal(1),
  /** The last phase's. */
  status: statusSchema,
  phases: z.array(phaseSchema),
  events: z.array(roleEventSchema),
});

export type PhaseRecord = z.infer<typeof phaseSchema>;
export type RunLog = StateFile<z.infer<typeof runLogSchema>>;

export function runLogAt(file: string): RunLog {
  return new StateFile(file, runLogSchema, () => ({
    schema: 1 as const,
    status: "ok" as const,
    phases: [],
    events: [],
  }));
}

export function appendPhase(runLog: RunLog, phase: PhaseRecord): Promise<void> {
  return runLog.update((log) => {
    const { role } = phase;
    const from = log.phases.at(-1)?.role;
    if (from !== undefined && from !== role) log.events.push({ event: "role-transition", from, to: role });
    log.events.push({ event: "role-start", role });
    for (const { rule, path = "" } of phase.findings)
      if (rule === "role-violation") log.events.push({ event: "role-violation", role, path });
    log.phases.push(phase);
    log.status = phase.status;
  });
}
