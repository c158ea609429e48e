import { posix } from "node:path";
import { unique } from "../model/collections.ts";
import { unlessRefused } from "../model/refusal.ts";
import { byCodeUnit } from "../model/text.ts";
import {
  LOG_NAME,
  PARTS,
  PART_NAMES,
  PLANS_FOLDER,
  type Part,
  ROOT_FOLDER,
  TASKS_FOLDER,
  contractFolderOf,
  isUnderPlans,
} from "../sources/mnm/layout.ts";
import { MODE, isRegularFile } from "../git/tree.ts";
import type { Scene } from "../engine/scene.ts";
import type { StoredFile } from "../engine/stored-files.ts";

/** A place that can hold one contract. */
export interface Slot {
  folder: string;
  paths: Partial<Record<Part, string>> & { dod: string };
  log: string;
  /** Given with --spec, so it needs no plan. */
  isSpec: boolean;
}

export type Versions = Partial<Record<Part, StoredFile>>;

export function slotIn(folder: string): Slot {
  const paths = Object.fromEntries(PARTS.map((part) => [part, `${folder}/${PART_NAMES[part]}`])) as Record<
    Part,
    string
  >;
  return { folder, paths, log: `${folder}/${LOG_NAME}`, isSpec: false };
}

/** The one slot that --dod, --plan or --spec describe, if any of them was given. */
export async function relocatedSlot(scene: Scene): Promise<Slot | undefined> {
  const { relocation: { dod, plan, spec } = {}, task } = scene.request;
  if ((spec ?? dod ?? plan) === undefined) return undefined;
  const named = (await listFolders(scene)).find((folder) => folder === `${TASKS_FOLDER}/${task ?? ""}`);
  const usual = slotIn(contractFolderOf(spec ?? dod ?? "") ?? contractFolderOf(plan ?? "") ?? named ?? ROOT_FOLDER);
  const paths = { ...usual.paths, dod: spec ?? dod ?? usual.paths.dod, plan: plan ?? usual.paths.plan };
  if (spec === undefined) return { ...usual, paths };

  // Where the folder has a DoD of its own, its plan and anchors belong to that task and not to the spec.
  const owners = await Promise.all(
    [scene.span.base, scene.span.head].map((commit) => scene.files.find(commit, usual.paths.dod)),
  );
  const isTaken = spec !== usual.paths.dod && owners.some(Boolean);
  return { ...usual, paths: isTaken ? { dod: spec, plan } : paths, isSpec: true };
}

/** `.mnm` and each task's folder, on either side of the change. */
export async function listFolders({ repo, span }: Scene): Promise<string[]> {
  const listings = await Promise.all(
    unique([span.base, span.origin, span.head]).map(async (commit) => {
      const tasks = await repo.entryAt(commit, TASKS_FOLDER);
      return tasks?.mode === MODE.folder ? [...(await repo.readTree(tasks.oid))] : [];
    }),
  );
  const names = listings.flat().flatMap(([name, { mode }]) => (mode === MODE.folder ? name : []));
  return [
    ROOT_FOLDER,
    ...unique(names)
      .sort(byCodeUnit)
      .map((name) => `${TASKS_FOLDER}/${name}`),
  ];
}

/** The slots that have a file in the net change. */
export function changedSlots({ net }: Scene, relocated?: Slot): Slot[] {
  const own = new Set(Object.values(relocated?.paths ?? {}));
  const planning = [...net.values()].filter(({ kind }) => kind === "planning" || kind === "test-record");
  const folders = planning.flatMap(({ path }) => (own.has(path) ? [] : (contractFolderOf(path) ?? [])));
  const isRelocatedChanged = relocated && planning.some(({ path }) => own.has(path));
  return [...(isRelocatedChanged ? [relocated] : []), ...unique(folders).map(slotIn)];
}

export async function versionsAt(scene: Scene, slot: Slot, commit: string | undefined): Promise<Versions> {
  const versions: Versions = {};
  for (const part of PARTS) {
    const path = slot.paths[part];
    if (path !== undefined && commit !== undefined) versions[part] = await findInLanes(scene, commit, path);
  }
  return versions;
}

/** A spec under `.plans/` keeps its name as it moves from lane to lane. */
export async function findInLanes(
  { files, repo }: Scene,
  commit: string,
  path: string,
): Promise<StoredFile | undefined> {
  const file = await files.find(commit, path);
  if (file || !isUnderPlans(path)) return file;
  const fromLane = (other: string): string => other.split("/").slice(2).join("/") || posix.basename(other);
  const [moved, ...others] = (await repo.listFiles(commit, PLANS_FOLDER)).filter(
    (other) => fromLane(other) === fromLane(path),
  );
  return moved !== undefined && others.length === 0 ? files.find(commit, moved) : undefined;
}

/** The `Task:` line, else `task_id` in the anchors, else the title. Undefined where there is no DoD. */
export async function taskIdOf(
  { files, policy }: Scene,
  slot: Slot,
  { dod, anchors }: Versions,
): Promise<string | undefined> {
  if (!dod) return undefined;
  const { task, title } = await files.taskNames(dod, policy.headings);
  if (task !== undefined) return task;
  return (anchors && (await unlessRefused(files.anchors(anchors))))?.taskId ?? title ?? posix.basename(slot.folder);
}

/** Gets every version that choosing a contract may read into a blobless repository, in one request. */
export async function prefetchContracts(scene: Scene, relocated?: Slot): Promise<void> {
  if (!scene.repo.upstream) return;
  const { base, origin, head } = scene.span;
  const slots = [...(relocated ? [relocated] : []), ...(await listFolders(scene)).map(slotIn)];
  const commits = unique([base, origin, head, ...scene.eves]);
  const versions = await Promise.all(slots.flatMap((slot) => commits.map((commit) => versionsAt(scene, slot, commit))));
  const stored = versions.flatMap((version) => PARTS.flatMap((part) => version[part] ?? []));
  await scene.repo.prefetch(stored.filter(({ mode }) => isRegularFile(mode)).map(({ oid }) => oid));
}
