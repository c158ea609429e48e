import fs from "node:fs";
import { posix } from "node:path";
import { ProjectFiles } from "../agents/project-files.ts";
import { type Writer, withWriter } from "../agents/writing/writer.ts";
import { surveyPlans } from "../engine/frameworks.ts";
import { Gate } from "../engine/gate.ts";
import { type LocalChange, changeSoFar, withChange } from "../engine/local.ts";
import { Repository, withRepository } from "../git/repository.ts";
import type { Contract } from "../model/contract.ts";
import { didYouMean } from "../model/nearest.ts";
import { Refusal, refusal } from "../model/refusal.ts";
import { isSameName, listed } from "../model/text.ts";
import type { Place } from "../plans/source.ts";
import { LANES, type Lane, PLANS_FOLDER } from "../plans/spec/lanes.ts";
import { specPlace } from "../plans/spec/source.ts";
import { type Found, findInForce } from "../tasks/in-force.ts";
import type { LoadedChange } from "../tasks/load.ts";
import type { ProseStanding } from "../tasks/prose/survey.ts";
import { filesIn } from "../tasks/snapshots.ts";

/** The project as it stands for one call. Nothing is kept between calls, since the agent keeps changing it. */
export interface Workspace {
  local: LocalChange;
  change: LoadedChange;
  project: ProjectFiles;
}

export function withWorkspace<T>(local: LocalChange, use: (workspace: Workspace) => Promise<T>): Promise<T> {
  return withChange(local, (change) => use({ local, change, project: new ProjectFiles(change.repo) }));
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
  place: Place;
  /** Only a spec has one. */
  lane?: Lane;
  /** Only a planning tool's plan has this. */
  prose?: ProseStanding;
}

export async function listPlans({ change, project }: Workspace): Promise<PlanEntry[]> {
  const tasks = await change.askTasks(({ tasks: { head, reader } }) =>
    [...head.values()].flatMap((files) => {
      const name = reader.idOf(files);
      return name === undefined ? [] : { name, key: `${files.place.folder} ${name}`, place: files.place };
    }),
  );
  const specs = LANES.flatMap((lane) =>
    project.list(`${PLANS_FOLDER}/${lane}`).flatMap((file) => {
      const dod = specPath(lane, file);
      if (!/(?<!^README)\.md$/i.test(file) || !fs.lstatSync(project.locate(dod)).isFile()) return [];
      return { name: file.slice(0, -".md".length), key: `${PLANS_FOLDER} ${file}`, lane, place: specPlace(dod) };
    }),
  );
  const plans = (await surveyPlans(change)).map((prose) => {
    const { task, planPath, folder } = prose.inForce.contract;
    return { name: task, key: `${prose.source} ${task}`, place: { ...specPlace(planPath), folder }, prose };
  });
  return [...tasks, ...specs, ...plans];
}

/** Only ever one of those listed, so no name can reach another file. */
export async function findPlan(workspace: Workspace, wanted: string): Promise<PlanEntry> {
  const plans = await listPlans(workspace);
  const namesOf = ({ name, place, lane }: PlanEntry): string[] =>
    lane ? [name, `${name}.md`, place.paths.dod] : [name, place.folder, posix.basename(place.folder), place.paths.dod];
  const [plan, ...others] = plans.filter((entry) => namesOf(entry).some((name) => isSameName(name, wanted)));
  if (plan && others.length === 0) return plan;
  if (plan) {
    const paths = listed([plan, ...others].map(({ place }) => place.paths.dod));
    throw new Refusal("task-ambiguous", `Several plans are named ${wanted}.`, `Give its path: ${paths}.`);
  }
  const names = plans.map(({ name }) => name);
  const fix = `${didYouMean(wanted, names)}plans_list shows them all. Drafts are not among them.`;
  throw refusal(`No plan is named ${wanted}.`, fix);
}

/** The plan as the working tree has it, with the state that the gate gives it. */
export async function readPlanEntry(
  { change }: Workspace,
  { place, lane, prose }: PlanEntry,
): Promise<Found & { contract: Contract }> {
  if (prose) return { contract: prose.inForce.contract, inForce: prose.inForce, amendments: [], notes: [] };
  const { repo, request, policy } = change;
  const { askTasks } = lane ? await new Gate(repo).open({ ...request, relocation: { spec: place.paths.dod } }) : change;
  const found = await askTasks((history) => {
    const { reader, head } = history.tasks;
    const own = history.tasks.change.layout.relocated ?? place;
    const contract = reader.contract(filesIn(head, own), policy);
    return contract && { ...findInForce(history, own), contract };
  });
  if (found) return found;
  throw refusal("git ignores this file, so the gate cannot see it.", "Take it out of .gitignore.", {
    path: place.paths.dod,
  });
}

/** How the gate is told to judge against this plan. */
export function choiceOf({ place, lane, prose }: PlanEntry, project: ProjectFiles): Pick<LocalChange, "task" | "spec"> {
  return lane ? { spec: project.locate(place.paths.dod) } : { task: prose ? place.paths.dod : place.folder };
}

/** Moves a spec, and gives its new path. A task under .mnm/ stays where it is. */
export function moveTo(lane: Lane, plan: PlanEntry, writer: Writer): string {
  const from = plan.place.paths.dod;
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
