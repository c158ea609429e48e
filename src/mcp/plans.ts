import fs from "node:fs";
import { posix } from "node:path";
import { didYouMean } from "../model/nearest.ts";
import { Refusal } from "../model/refusal.ts";
import { listed } from "../model/text.ts";
import type { Contract } from "../model/contract.ts";
import { PLANS_FOLDER } from "../sources/mnm/layout.ts";
import { isSameName } from "../sources/dod/task-names.ts";
import { loadContract } from "../tasks/load-contract.ts";
import { type Slot, listFolders, slotIn, taskIdOf, versionsAt } from "../tasks/slot.ts";
import type { LocalChange } from "../engine/local.ts";
import type { Scene } from "../engine/scene.ts";
import type { ProjectFiles } from "../agents/project-files.ts";

/** In the order that a spec moves through them. `drafts` is none of them: a draft is not ready to be worked on. */
export const LANES = ["bugs", "features", "in-progress", "review-needed"] as const;
export type Lane = (typeof LANES)[number];

/** A task under .mnm/, or a spec under .plans/, as the working tree has it. */
export interface PlanEntry {
  name: string;
  /** The same in every worktree and in every lane. */
  key: string;
  slot: Slot;
  /** Only a spec has one. */
  lane?: Lane;
}

export async function listPlans(scene: Scene, project: ProjectFiles): Promise<PlanEntry[]> {
  const tasks = await Promise.all(
    (await listFolders(scene)).map(slotIn).map(async (slot) => {
      const name = await taskIdOf(scene, slot, await versionsAt(scene, slot, scene.span.head));
      return name === undefined ? [] : { name, key: `${slot.folder} ${name}`, slot };
    }),
  );
  const specs = LANES.flatMap((lane) =>
    project.list(`${PLANS_FOLDER}/${lane}`).flatMap((file) => {
      const dod = specPath(lane, file);
      if (!/(?<!^README)\.md$/i.test(file) || !fs.lstatSync(project.locate(dod)).isFile()) return [];
      return {
        name: file.slice(0, -".md".length),
        key: `${PLANS_FOLDER} ${file}`,
        lane,
        slot: { ...slotIn(PLANS_FOLDER), paths: { dod }, isSpec: true },
      };
    }),
  );
  return [...tasks.flat(), ...specs];
}

/** Only ever one of those listed, so no name can reach another file. */
export function findPlan(plans: readonly PlanEntry[], wanted: string): PlanEntry {
  const namesOf = ({ name, slot, lane }: PlanEntry): string[] =>
    lane ? [name, `${name}.md`, slot.paths.dod] : [name, slot.folder, posix.basename(slot.folder), slot.paths.dod];
  const [plan, ...others] = plans.filter((entry) => namesOf(entry).some((name) => isSameName(name, wanted)));
  if (plan && others.length === 0) return plan;
  if (plan)
    throw new Refusal(
      "task-ambiguous",
      `Several plans are named ${wanted}.`,
      `Give its path: ${listed([plan, ...others].map(({ slot }) => slot.paths.dod))}.`,
    );
  const names = plans.map(({ name }) => name);
  throw new Refusal(
    "evidence-incomplete",
    `No plan is named ${wanted}.`,
    `${didYouMean(wanted, names)}plans_list shows them all. Drafts are not among them.`,
  );
}

export async function readPlanEntry(scene: Scene, { slot }: PlanEntry): Promise<Contract> {
  const contract = await loadContract(scene, slot, await versionsAt(scene, slot, scene.span.head));
  if (contract) return contract;
  throw new Refusal(
    "evidence-incomplete",
    "git ignores this file, so the gate cannot see it.",
    "Take it out of .gitignore.",
    { path: slot.paths.dod },
  );
}

/** How the gate is told to judge against this plan. */
export function choiceOf({ slot, lane }: PlanEntry, project: ProjectFiles): Pick<LocalChange, "task" | "spec"> {
  return lane ? { spec: project.locate(slot.paths.dod) } : { task: slot.folder };
}

/** Moves a spec, and gives its new path. A task under .mnm/ stays where it is. */
export function moveTo(lane: Lane, plan: PlanEntry, project: ProjectFiles): string {
  const from = plan.slot.paths.dod;
  if (plan.lane === undefined || plan.lane === lane) return from;
  const to = specPath(lane, posix.basename(from));
  if (project.has(to))
    throw new Refusal("task-ambiguous", `${to} exists already.`, "Rename one of the two.", { path: from });
  fs.mkdirSync(project.locate(posix.dirname(to)), { recursive: true });
  fs.renameSync(project.locate(from), project.locate(to));
  return to;
}

function specPath(lane: Lane, file: string): string {
  return `${PLANS_FOLDER}/${lane}/${file}`;
}
