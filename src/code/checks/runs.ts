// Follows a task into the tasks and scripts that it calls, down to the programs that it runs.
import { posix } from "node:path";
import { remember } from "../../model/collections.ts";
import type { ChangedFile } from "../changed-lines.ts";
import { type Call, callOf } from "./calls.ts";
import { type Program, isInert, programOf, purposeIn } from "./commands.ts";
import { isCi, runnerAt } from "./config-files.ts";
import { limitsIn } from "./limits.ts";
import { readTasks } from "./read-runners.ts";
import type { Project, Setting } from "./setting.ts";
import { type Command, commandsIn } from "./shell.ts";
import type { Handling, Line, Step, Task } from "./task.ts";

/** One program that a task runs. Its place is in the task's own file. */
export interface Run extends Program, Handling {
  /** The command's words and its folder, which identify it in another version. */
  text: string;
  path: string;
  line: Line;
  isConditional: boolean;
}

export interface Work {
  runs: Run[];
  /** The floors and ceilings that its commands compare with. */
  limits: Setting[];
}

interface Caller extends Handling {
  passed: string[];
  folder?: string;
  /** The line to report, if that is not the command's own. */
  line?: Line;
  isConditional?: boolean;
}

const MOST_CALLS = 500;

/** Reads each file and each piece of shell once. */
export class Follower {
  /** Every task that was reached by a call, as its path and name. */
  readonly reached = new Set<string>();
  readonly #tasks = new Map<string, Promise<Task[]>>();
  readonly #commands = new Map<string, Promise<Command[]>>();

  constructor(readonly project: Project) {}

  /** The tasks of any file once the change is made, and then those that the change removes. */
  tasksAt(path: string): Promise<Task[]> {
    return remember(this.#tasks, path, async () => {
      const [file] = await this.project.read([path]);
      const kind = file && (runnerAt(path) ?? (isShell(file) ? "shell" : undefined));
      if (!kind) return [];
      const [now = [], old = []] = await Promise.all(
        [file.after, file.before === file.after ? "" : file.before].map((text) =>
          readTasks(kind, path, text ?? "").catch(() => []),
        ),
      );
      const names = new Set(now.map(({ name }) => name));
      return now.concat(isCi(kind) ? [] : old.filter(({ name }) => !names.has(name)));
    });
  }

  /**
   * `siblings` are the tasks of the task's own file, in its version. Every other file is read as the change leaves
   * it, so that a comparison of two versions shows only what changed in this one.
   */
  async workOf(task: Task, siblings: ReadonlyMap<string, Task>): Promise<Work> {
    const work: Work = { runs: [], limits: [] };
    const seen = new Set<string>();

    const calleesOf = async ({ paths, names }: Call): Promise<Task[]> => {
      for (const path of paths.filter((one) => !/^(\.\.|\/)|\$/.test(one))) {
        const tasks = path === task.path ? siblings : new Map((await this.tasksAt(path)).map((one) => [one.name, one]));
        const named = (name: string): Task[] | Task =>
          name.endsWith("*")
            ? [...tasks.values()].filter((one) => one.name.startsWith(name.replace(/\*+$/, "")))
            : (tasks.get(name) ?? []);
        if (tasks.size > 0) return names.length > 0 ? names.flatMap(named) : [...tasks.values()];
      }
      return [];
    };

    const follow = async (own: Task, caller: Caller): Promise<void> => {
      const call = [own.path, own.name, !caller.ignoredAt, !caller.offAt, ...caller.passed].join("\0");
      if (seen.has(call) || seen.add(call).size > MOST_CALLS) return;
      const home = posix.dirname(own.path);
      const start = own.kind === "shell" ? (caller.folder ?? ".") : isCi(own.kind) ? "." : home;
      for (const step of own.steps) {
        const commands = await this.#commandsOf(step);
        const lineAt = (row: number): Line =>
          (own.path !== task.path && caller.line) || (() => (step.line() ?? 1) + row);
        const first = work.runs.length;
        let folder = posix.join(start, step.folder ?? "");
        for (const limit of limitsIn(step, commands, lineAt))
          if (own.path === task.path) work.limits.push({ ...limit, path: task.path });
        for (const command of commands) {
          const isLast = own.kind === "scripts" && command === commands.at(-1);
          const words = command.words
            .flatMap((word) => (word === "$@" ? caller.passed : word))
            .concat(isLast ? caller.passed : []);
          if (words[0] === "cd" && /^[\w.][\w./-]*$/.test(words[1] ?? "")) folder = posix.join(folder, words[1] ?? "");
          if (isInert(words)) continue;
          const line = caller.line ?? lineAt(command.row);
          const said = (at: Line | undefined): Line | undefined => at && (own.path === task.path ? at : line);
          const handling = {
            ignoredAt: caller.ignoredAt ?? said(command.masked ? lineAt(command.row) : step.ignoredAt),
            retriedAt: caller.retriedAt ?? said(command.retried ? lineAt(command.row) : step.retriedAt),
            offAt: caller.offAt ?? said(step.offAt),
            notOnPullsAt: caller.notOnPullsAt ?? (own === task ? step.notOnPullsAt : undefined),
            isConditional: command.isConditional || (caller.isConditional ?? false),
          };
          const add = (ran: string[]): number =>
            work.runs.push({
              ...programOf(ran),
              ...handling,
              text: ran.join(" ") + (folder === "." ? "" : ` in ${folder}`),
              path: task.path,
              line,
            });
          const made = callOf(words, folder, home);
          const callees = made ? (await calleesOf(made)).filter((callee) => callee !== own) : [];
          if (!made || callees.length === 0) add(words);
          else if (programOf(made.wrapper).tool) add(made.wrapper);
          for (const callee of callees) {
            this.reached.add(`${callee.path}\0${callee.name}`);
            const passed = /^(pre|post)/.test(callee.name) ? [] : (made?.passed ?? []);
            const isBlamed = callee.path !== task.path || passed.length > 0;
            await follow(callee, { ...handling, passed, folder, line: isBlamed ? line : caller.line });
          }
        }
        // A step that is named like a check counts as one, even if it runs no known program.
        const [runs, purpose] = [work.runs.slice(first), purposeIn(`${step.title ?? ""} ${step.job ?? ""}`)];
        if (!purpose || runs.some((run) => run.purpose)) continue;
        const last = runs.at(-1);
        if (last && !last.text.startsWith("uses ")) last.purpose = purpose;
        else if (!last && /\bexit [1-9]/.test(step.text))
          work.runs.push({
            ...step,
            ...caller,
            words: [step.title || (step.job ?? "")],
            rest: [],
            purpose,
            path: task.path,
            line: lineAt(0),
            isConditional: false,
          });
      }
    };

    const hooks = task.kind === "scripts" ? [`pre${task.name}`, task.name, `post${task.name}`] : [task.name];
    for (const one of hooks.flatMap((name) => siblings.get(name) ?? [])) await follow(one, { passed: [] });
    return work;
  }

  #commandsOf({ text, errexit, pipefail, variables = {} }: Step): Promise<Command[]> {
    const filled = text.replace(/\$\{?(\w+)\}?/g, (whole, name: string) => {
      const value = Object.hasOwn(variables, name) ? variables[name]?.value : undefined;
      return value && value.length < 200 && !/[$\n]|\{\{/.test(value) ? value : whole;
    });
    return remember(this.#commands, [errexit, pipefail, filled].join(), () =>
      commandsIn(filled, { errexit, pipefail }),
    );
  }
}

export function isShell({ before, after = before ?? "" }: ChangedFile): boolean {
  return /^#!.*\b(ba|z)?sh\b/.test(after);
}
