// Finds the tasks and CI jobs that a change edits, and has each compared with what it was.
import { folderOf } from "../../model/files.ts";
import { groupBy, once } from "../../model/collections.ts";
import type { ChangedFile } from "../changed-lines.ts";
import { RUNNER_FILES } from "./calls.ts";
import { isCi, runnerAt } from "./config-files.ts";
import { type Comparison, Pool, compareWork } from "./losses.ts";
import { readTasks } from "./read-runners.ts";
import { Follower, type Run, type Work, isShell } from "./runs.ts";
import type { Project } from "./setting.ts";
import { type Task, signatureOf } from "./task.ts";

/** The names of tasks that check. Removing a task with a `MAIN` name is reported too. */
const MAIN = /^(tests?|lint|type[-:]?check|(check|test|lint)[-:]types|types|check|verify|validate|ci)$/;
const VARIANT =
  /^((test|lint|check)[-:_](unit|ci|all|integration|e2e|cov|coverage|js|ts)|unit[-_]?tests?|coverage|commands)$/;
const MAY_CHECK = /test|spec|lint|check|cov|tsc|mypy|ruff|clippy|vet\b|verify/i;

type Tasks = ReadonlyMap<string, Task>;
type Sides = Record<"old" | "now", Tasks>;

export async function compareScripts(files: readonly ChangedFile[], project: Project): Promise<Comparison[]> {
  const follower = new Follower(project);
  const everyRun = once(() => runsOfChecks(project));
  const found: Comparison[] = [];
  // A step may move to any CI file, and a task to any runner of its folder.
  const poolOf = ({ path }: ChangedFile): string => {
    const kind = runnerAt(path) ?? "shell";
    return isCi(kind) ? "\0" : kind === "shell" ? path : folderOf(path);
  };
  for (const pooled of groupBy(files, poolOf).values()) {
    const sides = await Promise.all(pooled.map(sidesOf));
    const differs = ({ old, now }: Sides, name: string): boolean =>
      signatureOf(old.get(name)) !== signatureOf(now.get(name));
    const edited = sides.filter((one) => [...one.old.keys()].some((name) => differs(one, name)));
    if (edited.length === 0) continue;

    const works = new Map<Task, Work>();
    const workOf = async (tasks: Tasks, name: string): Promise<Work> => {
      const task = tasks.get(name);
      if (task && !works.has(task)) works.set(task, await follower.workOf(task, tasks));
      return (task && works.get(task)) ?? { runs: [], limits: [] };
    };
    const arrived = new Pool();
    for (const one of sides) {
      for (const [name, { kind }] of one.now) {
        if (one.old.has(name) && !(isCi(kind) && differs(one, name))) continue;
        const had = new Set((await workOf(one.old, name)).runs.map(({ text }) => text));
        for (const run of (await workOf(one.now, name)).runs) if (!had.has(run.text)) arrived.add(run);
      }
    }

    for (const one of edited) {
      const isNamed = (name: string): boolean => MAIN.test(name) || (one.now.has(name) && VARIANT.test(name));
      for (const [name, old] of one.old) {
        const now = one.now.get(name);
        const isCheck = isCi(old.kind) ? differs(one, name) : isNamed(name);
        if (!isCheck && !(now && differs(one, name))) continue;
        const [was, is] = [await workOf(one.old, name), await workOf(one.now, name)];
        const remaining = async (): Promise<Pool> => (await everyRun()).ofCi;
        const comparison = await compareWork({ old, now, was, is, arrived, remaining, isNamed: isCheck, project });
        const isCalled = async (): Promise<boolean> => (await everyRun()).reached.has(`${old.path}\0${name}`);
        if (comparison.lost.length + comparison.flags.length > 0 && (isCheck || (await isCalled())))
          found.push(comparison);
      }
    }
  }
  return found;
}

async function sidesOf(file: ChangedFile): Promise<Sides> {
  const { path, before = "", after = "" } = file;
  const kind = runnerAt(path) ?? (isShell(file) ? "shell" : undefined);
  const none = { old: new Map(), now: new Map() };
  if (!kind || (kind === "shell" && !MAY_CHECK.test(before))) return none;
  const read = async (text: string): Promise<Tasks> =>
    new Map((await readTasks(kind, path, text)).map((task) => [task.name, task]));
  try {
    return { old: await read(before), now: await read(after) };
  } catch {
    // Its own tool will refuse a file that cannot be parsed.
    return none;
  }
}

/** What CI runs once the change is made, and the tasks that CI or a checking task at the root calls. */
async function runsOfChecks(project: Project): Promise<{ ofCi: Pool; reached: ReadonlySet<string> }> {
  const follower = new Follower(project);
  const workflows = await project.list(".github/workflows");
  const files = await project.read([...workflows, ".gitlab-ci.yml", ...Object.values(RUNNER_FILES).flat()]);
  const ofCi: Run[][] = [];
  for (const { path } of files.filter(({ after }) => after !== undefined)) {
    const tasks = new Map((await follower.tasksAt(path)).map((task) => [task.name, task]));
    for (const task of tasks.values()) {
      if (isCi(task.kind)) ofCi.push((await follower.workOf(task, tasks)).runs);
      else if (MAIN.test(task.name)) await follower.workOf(task, tasks);
    }
  }
  return { ofCi: new Pool(ofCi.flat()), reached: follower.reached };
}
