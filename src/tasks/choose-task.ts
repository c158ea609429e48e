import { posix } from "node:path";
import { unique } from "../model/collections.ts";
import { didYouMean } from "../model/nearest.ts";
import { Refusal } from "../model/refusal.ts";
import { listed, shortOid } from "../model/text.ts";
import { declared, trailerValues } from "../model/declarations.ts";
import { ROOT_FOLDER } from "../sources/mnm/layout.ts";
import { isSameName } from "../sources/dod/task-names.ts";
import type { Explanation } from "../rules/scope-wording.ts";
import type { Scene } from "../engine/scene.ts";
import { isSpent } from "./deliveries.ts";
import { foldersNamed } from "./folder-names.ts";
import { type Sides, isSameTask, readSides } from "./freeze.ts";
import { withoutLeftovers } from "./leftovers.ts";
import { type Slot, changedSlots, listFolders, slotIn, taskIdOf } from "./slot.ts";

const HOW_TO_NAME =
  'with a line "Mnm-Task: <task>" in a commit trailer or the pull request\'s description, or with --task';
export const HOW_TO_START = "Commit a DoD (.mnm/dod.lock.md) and a plan (.mnm/plan.json) before the work.";

/** `misnamed`: a task was asked for by a name that no contract has. */
export type Choice = { slot: Slot } | { absence: Explanation; misnamed?: boolean };

interface Candidate extends Sides {
  /** Its id on the base tip or, where the change brings it, at the head. */
  id: string;
  names: string[];
}

/** Which task a change that is not plan-only works on. */
export async function chooseTask(scene: Scene, relocated?: Slot): Promise<Choice> {
  const { task } = scene.request;
  if (task !== undefined) return chooseByName(scene, [task], relocated);
  if (relocated?.isSpec) return { slot: relocated };

  const changed = changedSlots(scene, relocated).filter((slot) => !relocated || slot === relocated);
  const touched = await Promise.all(changed.map((slot) => readSides(scene, slot)));
  // A stray plan or manifest is no contract, and must not hide one.
  const brought = touched.filter(({ base, origin, head }) => base.dod ?? origin.dod ?? head.dod);
  if (brought.length > 1) {
    const message = `The change does work and touches several contracts: ${listed(brought.map(({ slot }) => slot.folder))}.`;
    throw new Refusal("task-ambiguous", message, "Keep one, and change the others in a plan-only pull request.");
  }
  if (brought[0]) return confirm(scene, brought[0]);

  const names = declared("Mnm-Task", scene.commits, scene.context.body);
  return names.length > 0 ? chooseByName(scene, names, relocated) : chooseUnspent(scene, relocated);
}

/** With `names`, it leaves out folders that cannot bear any of them, since a repository may keep thousands. */
async function listCandidates(scene: Scene, relocated?: Slot, names?: readonly string[]): Promise<Candidate[]> {
  const slots = relocated ? [relocated] : (await (names ? foldersNamed(scene, names) : listFolders(scene))).map(slotIn);
  const candidates = await Promise.all(
    slots.map(async (slot) => {
      const sides = await readSides(scene, slot);
      const ids = await Promise.all(
        [sides.merged, sides.base, sides.origin].map((side) => taskIdOf(scene, slot, side)),
      );
      const id = ids[0] ?? ids[1];
      // A task that a new one replaces gives up its name.
      const former = sides.isNewTask ? [] : ids.flatMap((other) => other ?? []);
      return id === undefined ? [] : { ...sides, id, names: [id, posix.basename(slot.folder), slot.folder, ...former] };
    }),
  );
  return candidates.flat();
}

function isNamed({ names }: Candidate, name: string): boolean {
  return names.some((own) => isSameName(own, name));
}

async function chooseByName(scene: Scene, names: readonly string[], relocated?: Slot): Promise<Choice> {
  const candidates = await listCandidates(scene, relocated, names);
  const unknown = names.find((name) => !candidates.some((candidate) => isNamed(candidate, name)));
  const chosen = onlyOne(
    candidates.filter((candidate) => names.some((name) => isNamed(candidate, name))),
    `The name ${listed(names)} fits`,
  );
  if (unknown === undefined && chosen)
    return names.some((name) => isSameName(chosen.id, name)) ? { slot: chosen.slot } : confirm(scene, chosen);
  const known = unique((await listCandidates(scene, relocated)).map(({ id }) => id));
  const fix = known.length > 0 ? `${didYouMean(unknown ?? "", known)}Name one of: ${listed(known, 10)}.` : HOW_TO_START;
  const source = scene.commits.find(({ trailers }) => trailerValues(trailers, "Mnm-Task").includes(unknown ?? ""))?.oid;
  const reword = source ? ` The name is in the commit ${shortOid(source)}, so reword that commit.` : "";
  return { absence: { message: `No contract is named "${unknown ?? ""}".`, fix: fix + reword }, misnamed: true };
}

async function chooseUnspent(scene: Scene, relocated?: Slot): Promise<Choice> {
  const unspentAmong = async (candidates: readonly Candidate[]): Promise<Candidate | undefined> => {
    const unspent: Candidate[] = [];
    // One at a time, so that each finds the history that the one before it read.
    for (const candidate of candidates) {
      const { slot, base } = await withoutLeftovers(scene, candidate);
      if (!(await isSpent(scene, slot, base))) unspent.push(candidate);
    }
    return onlyOne(unspent, "The change names no task, and could belong to");
  };
  const hasTasks = (await listFolders(scene)).length > 1;
  const branchEnd = posix.basename(scene.context.branch ?? (hasTasks ? await scene.request.branch?.() : "") ?? "");
  const named = (await listCandidates(scene, relocated, [branchEnd])).filter((one) => isNamed(one, branchEnd));
  const ofBranch = await unspentAmong(named);
  if (ofBranch) return confirm(scene, ofBranch);

  const candidates = await listCandidates(scene, relocated);
  const chosen =
    (await unspentAmong(candidates.filter(({ slot }) => slot.folder === ROOT_FOLDER))) ??
    (await unspentAmong(candidates));
  if (chosen) return confirm(scene, chosen);
  if (candidates.length === 0) {
    const place = relocated?.paths.dod ?? ".mnm/dod.lock.md or under .mnm/tasks/";
    return {
      absence: { message: `The change writes product files, and there is no DoD at ${place}.`, fix: HOW_TO_START },
    };
  }
  const spent = listed(candidates.map(({ id }) => id));
  const message = `The change names no task, and every contract on the base branch is spent, its work delivered: ${spent}.`;
  const howToName = candidates.length === 1 ? HOW_TO_NAME.replace("<task>", () => spent) : HOW_TO_NAME;
  return {
    absence: {
      message,
      fix: `For new work, commit a new DoD and plan first. For a follow-up, name the task ${howToName}.`,
    },
  };
}

function onlyOne(candidates: readonly Candidate[], lead: string): Candidate | undefined {
  if (candidates.length < 2) return candidates[0];
  const tasks = listed(
    candidates.map(({ id, slot }) => `${id} (${slot.folder})`),
    10,
  );
  throw new Refusal(
    "task-ambiguous",
    `${lead} several tasks: ${tasks}.`,
    `Name one, by its id or its folder, ${HOW_TO_NAME}.`,
  );
}

/** Refuses a folder that another task has taken since the change began. */
async function confirm(scene: Scene, { slot, base, origin, changed }: Sides): Promise<Choice> {
  if (changed.includes("dod") || !base.dod || !origin.dod || (await isSameTask(scene, slot, origin, base)))
    return { slot };
  const [then = "", now = ""] = await Promise.all([origin, base].map((side) => taskIdOf(scene, slot, side)));
  throw new Refusal(
    "task-ambiguous",
    `${slot.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`,
    `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under .mnm/tasks/ first.`,
    { path: base.dod.path },
  );
}
