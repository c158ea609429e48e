// One model for whatever runs commands: a package's script, a target, a recipe, a CI job or a shell script.
import type { RunnerKind } from "./config-files.ts";

/** Found on demand, since few lines are ever reported. */
export type Line = () => number | undefined;

/** What the keys around a command say of it. Each line is that of the key that says so. */
export interface Handling {
  /** Its failure is ignored. */
  ignoredAt?: Line;
  /** It never runs. */
  offAt?: Line;
  /** It runs, but not for a pull request. */
  notOnPullsAt?: Line;
  retriedAt?: Line;
}

/** Text that one shell runs. */
export interface Step extends Handling {
  text: string;
  line: Line;
  /** The shell stops at the first failure, and a pipeline fails if any part does. */
  errexit?: boolean;
  pipefail?: boolean;
  /** What a CI file calls it, which tells its purpose where no known tool does. */
  title?: string;
  /** The name of its job, where this is the step that the job is named for. */
  job?: string;
  /** Where it runs, if not in the task's folder. */
  folder?: string;
  variables?: Record<string, { value: string; line: Line }>;
}

export interface Task {
  kind: RunnerKind;
  path: string;
  name: string;
  line: Line;
  steps: Step[];
  /** The operating systems of a CI job. */
  systems?: string[];
}

const NOUNS: Record<RunnerKind, string> = {
  scripts: "script",
  make: "target",
  just: "recipe",
  task: "task",
  tox: "",
  shell: "",
  workflow: "job",
  gitlab: "job",
  action: "",
};

export function labelOf({ kind, name }: Task): string {
  if (NOUNS[kind]) return `The ${name} ${NOUNS[kind]}`;
  return kind === "tox" ? "tox" : kind === "shell" ? "The script" : "The action";
}

/** A key that is the same for two versions of a task if they run the same commands in the same way. */
export function signatureOf(task: Task | undefined): string {
  return JSON.stringify([task?.steps, task?.systems], (key, value: unknown) => (key.endsWith("At") ? !!value : value));
}
