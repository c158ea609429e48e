import fs from "node:fs";
import path from "node:path";
import * as z from "zod/mini";
import { findingSchema, roleEventSchema } from "../../engine/report.ts";
import { limitOf } from "../../model/limits.ts";
import { messageOf, refusal } from "../../model/refusal.ts";
import { renderJson } from "../../report/json.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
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
  /** The status of the last phase. */
  status: statusSchema,
  phases: z.array(phaseSchema),
  events: z.array(roleEventSchema),
});

export type PhaseRecord = z.infer<typeof phaseSchema>;
type Log = z.infer<typeof runLogSchema>;

const EMPTY_LOG: Log = { schema: 1, status: "ok", phases: [], events: [] };
const MOST_IN_SHORT_LIST = 100;

/** The phases so far. A full log is set aside whole, as run.1.json, run.2.json and so on, and a new one is started. */
export class RunLog {
  readonly file: string;

  /** Checks that the log is writable before the command runs, so that a phase's record is never lost. */
  constructor(file: string) {
    try {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.accessSync(path.dirname(file), fs.constants.W_OK);
    } catch (error) {
      const message = `The run log cannot be written: ${messageOf(error)}`;
      throw refusal(message, "Name another with --report.", { path: file });
    }
    this.file = path.resolve(file);
  }

  /** Includes the phases of the log that was last set aside, since the next phase may have to undo their writes. */
  recentPhases(): PhaseRecord[] {
    const count = this.#countAside();
    const { phases } = logAt(this.file).read();
    try {
      return count === 0 ? phases : [...logAt(this.#aside(count)).read().phases, ...phases];
    } catch {
      // That file may not be one of our logs. We never write to it, so it can be ignored.
      return phases;
    }
  }

  /** Returns the paths of any full logs that were set aside. */
  append(phase: PhaseRecord): Promise<string[]> {
    return logAt(this.file).update((log) => {
      const earlier = log.phases.at(-1)?.role;
      const isFull = (candidate: Log): boolean => Buffer.byteLength(renderJson(candidate)) > limitOf("logBytes");
      const full: Log[] = [];
      let next = withPhase(log, phase, earlier);
      if (earlier !== undefined && isFull(next)) {
        full.push(log);
        next = withPhase(EMPTY_LOG, phase, earlier);
      }
      if (isFull(next)) {
        full.push(next);
        next = withPhase(EMPTY_LOG, shortened(phase), earlier);
      }
      const files = full.map((old) => {
        const file = this.#aside(this.#countAside() + 1);
        writeAtomically(file, renderJson(old));
        return file;
      });
      Object.assign(log, next);
      return files;
    });
  }

  #aside(number: number): string {
    const { dir, name, ext } = path.parse(this.file);
    return path.join(dir, `${name}.${number}${ext}`);
  }

  #countAside(): number {
    let count = 0;
    while (fs.existsSync(this.#aside(count + 1))) count++;
    return count;
  }
}

/** Whether a path is the log, a part that was set aside, or one of them half written. */
export function isPartOfLog(file: string, log?: string): boolean {
  if (log === undefined) return false;
  const whole = file.replace(/\.\d+\.tmp$/, "");
  return whole === log || whole.replace(/\.\d+(?=(\.[^./]+)?$)/, "") === log;
}

function logAt(file: string): StateFile<Log> {
  // A log that is over the limit has to be read before it can be set aside.
  return new StateFile(file, runLogSchema, EMPTY_LOG, null);
}

function withPhase(log: Log, phase: PhaseRecord, from?: string): Log {
  const { role, status, findings } = phase;
  const events = [...log.events];
  if (from !== undefined && from !== role) events.push({ event: "role-transition", from, to: role });
  events.push({ event: "role-start", role });
  for (const { rule, path = "" } of findings)
    if (rule === "role-violation") events.push({ event: "role-violation", role, path });
  return { ...log, status, phases: [...log.phases, phase], events };
}

function shortened(phase: PhaseRecord): PhaseRecord {
  const first = <T>(list: T[]): T[] => list.slice(0, MOST_IN_SHORT_LIST);
  const { writes, rejected, commits, findings } = phase;
  return {
    ...phase,
    writes: first(writes),
    rejected: first(rejected),
    commits: first(commits),
    findings: first(findings),
  };
}
