import fs from "node:fs";
import { posix } from "node:path";
import { ProjectFiles } from "../agents/project-files.ts";
import { type Writer, withWriter } from "../agents/writing/writer.ts";
import { Gate } from "../engine/gate.ts";
import { type LocalChange, changeSoFar, withChange } from "../engine/local.ts";
import { type ListedTask, type ReadableTask, listTasks } from "../engine/tasks.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { didYouMean } from "../model/nearest.ts";
import { Refusal, refusal } from "../model/refusal.ts";
import { isSameName, listed } from "../model/text.ts";
import { LANES, type Lane, PLANS_FOLDER } from "../plans/spec/lanes.ts";
import type { LoadedChange } from "../plans/source.ts";

/** The project as it stands for one call. Nothing is kept between calls, since the agent keeps changing it. */
export interface Workspace {
  local: LocalChange;
  change: LoadedChange;
  project: ProjectFiles;
}

export function withWorkspace<T>(local: LocalChange, use: (workspace: Workspace) => Promise<T>): Promise<T> {
  return withChange(local, async (change) => use({ local, change, project: await ProjectFiles.open(change.repo) }));
}

export interface WritingWorkspace extends Workspace {
  project: Writer;
}

/** Reads the project once the lock is held, so that no other call moves a plan meanwhile. */
export function withWritingWorkspace<T>(
  local: LocalChange,
  use: (workspace: WritingWorkspace) => Promise<T>,
): Promise<T> {
  return withRepository(Repository.open(local.folder), (repo) =>
    withWriter(repo, async (project) => {
      const result = await use({ local, change: await changeSoFar(repo, local), project });
      // The claims are saved by now, so an interrupt must not move the plan back.
      project.journal.keep();
      return result;
    }),
  );
}

/** A task under .mnm/, a spec under .plans/ or a planning tool's plan, as the working tree has it. */
export interface PlanEntry {
  name: string;
  /** The same in every worktree and in every lane. */
  key: string;
  path: string;
  /** Only a spec has one. */
  lane?: Lane;
  /** A spec is read only when it is asked for, so it has none. */
  listed?: ListedTask;
  tool?: string;
}

export async function listPlans({ change, project }: Workspace): Promise<PlanEntry[]> {
  const tasks = (await listTasks(change)).flatMap((one): PlanEntry | never[] => {
    const { id: name, task } = one;
    const { tool, plan } = (one.fault ? undefined : one.inForce.contract) ?? {};
    const path = (tool && plan?.path) ?? task.path;
    return task.isKept && project.has(path)
      ? { name, key: `${tool ?? task.folder} ${name}`, path, listed: one, tool }
      : [];
  });
  const specs = LANES.flatMap((lane) =>
    project.list(`${PLANS_FOLDER}/${lane}`).flatMap((file) => {
      const path = specPath(lane, file);
      if (!/(?<!^README)\.md$/i.test(file) || !fs.lstatSync(project.locate(path)).isFile()) return [];
      return { name: file.slice(0, -".md".length), key: `${PLANS_FOLDER} ${file}`, lane, path };
    }),
  );
  return [...tasks, ...specs];
}

/** Only a listed plan is returned, so a name cannot be used to reach another file. */
export async function findPlan(workspace: Workspace, wanted: string): Promise<PlanEntry> {
  const plans = await listPlans(workspace);
  const namesOf = ({ name, path, listed: one }: PlanEntry): string[] =>
    one ? [name, path, one.task.folder, posix.basename(one.task.folder)] : [name, path, `${name}.md`];
  const [plan, ...others] = plans.filter((entry) => namesOf(entry).some((name) => isSameName(name, wanted)));
  if (plan && others.length === 0) return plan;
  if (plan) {
    const paths = listed([plan, ...others].map(({ path }) => path));
    throw new Refusal("task-ambiguous", `Several plans are named ${wanted}.`, `Give its path: ${paths}.`);
  }
  const names = plans.map(({ name }) => name);
  const fix = `${didYouMean(wanted, names)}plans_list shows them all. Drafts are not among them.`;
  throw refusal(`No plan is named ${wanted}.`, fix);
}

/** The plan as the working tree has it, with the state that the gate gives it. */
export async function readPlanEntry({ change }: Workspace, plan: PlanEntry): Promise<ReadableTask> {
  const { repo, request } = change;
  const { path } = plan;
  const one =
    plan.listed ?? (await listTasks(await new Gate(repo).open({ ...request, relocation: { spec: path } })))[0];
  if (!one) throw refusal("git ignores this file, so the gate cannot see it.", "Take it out of .gitignore.", { path });
  if (one.fault) throw one.fault;
  return one;
}

/** How the gate is told to judge against this plan. */
export function choiceOf({ path, listed, tool }: PlanEntry, project: ProjectFiles): Pick<LocalChange, "task" | "spec"> {
  // A tool may keep all its plans in one folder.
  return listed ? { task: tool ? path : listed.task.folder } : { spec: project.locate(path) };
}

/** Moves a spec, and gives its new path. A task under .mnm/ stays where it is. */
export function moveTo(lane: Lane, plan: PlanEntry, writer: Writer): string {
  const from = plan.path;
  if (plan.lane === undefined || plan.lane === lane) return from;
  const to = specPath(lane, posix.basename(from));
  if (writer.has(to))
    throw new Refusal("task-ambiguous", `${to} exists already.`, "Rename one of the two.", { path: from });
  writer.move(from, to);
  return to;
}

function specPath(lane: Lane, file: string): string {
  return `${PLANS_FOLDER}/${lane}/${file}`;
}
