import fs from "node:fs";
import { posix } from "node:path";
import type { Dod } from "../../model/dod.ts";
import { Refusal, unlessRefused } from "../../model/refusal.ts";
import { decodeText, listed } from "../../model/text.ts";
import { sha256 } from "../../sources/mnm/anchors.ts";
import { freezeFaults } from "../../sources/dod/completeness.ts";
import { readDod } from "../../sources/dod/read.ts";
import { PART_NAMES, ROOT_FOLDER, TASKS_FOLDER, contractFolderOf } from "../../sources/mnm/layout.ts";
import { isSameName } from "../../sources/dod/task-names.ts";
import { type Slot, listFolders, slotIn, taskIdOf, versionsAt } from "../../tasks/slot.ts";
import { requireInside } from "../../engine/local.ts";
import type { Scene } from "../../engine/scene.ts";
import { isIgnored } from "../../git/ignored.ts";
import { withValue } from "../json-edit.ts";
import { ProjectFiles } from "../project-files.ts";
import { withAnchors } from "./anchor-file.ts";
import { DRAFTS_FOLDER, draftPathOf, isFolderName, listDrafts } from "./draft.ts";

export interface FrozenDod {
  task: string;
  path: string;
  digest: string;
  needsPlan: boolean;
  /** git would never show it to the gate. */
  isIgnored: boolean;
  dod: Dod;
}

export interface RefusedDraft {
  faults: Refusal[];
  /** How it reads so far, if it can be read. */
  dod: Dod | undefined;
}

/** Freezes a draft, named by its task or its file. Gives every fault that stops it, and then writes nothing. */
export async function freezeDod(
  scene: Scene,
  given: string | undefined,
  parallel: boolean,
): Promise<FrozenDod | RefusedDraft> {
  const project = new ProjectFiles(scene.repo);
  const source = findDraft(scene, project, given);
  const bytes = project.bytes(source, "dodBytes");
  const text = decodeText(bytes);
  const faults = freezeFaults(text, source, scene.policy.headings);
  const read = (): Dod => readDod(text, source, scene.policy.headings);
  if (faults.length > 0) return { faults, dod: await unlessRefused(Promise.resolve().then(read)) };

  const dod = read();
  const inPlace = contractFolderOf(source);
  const standingId = inPlace === undefined ? undefined : await idInWorkTree(scene, slotIn(inPlace));
  const task = dod.task ?? standingId ?? posix.basename(source, posix.extname(source));
  const folder = inPlace ?? (await chooseFolder(scene, task, parallel));
  const [path, anchorsPath] = [`${folder}/${PART_NAMES.dod}`, `${folder}/${PART_NAMES.anchors}`];
  const digest = sha256(bytes);
  const existing = project.text(anchorsPath) ?? `${JSON.stringify({ task_id: task, dod: {}, tests: [] }, null, 2)}\n`;
  const anchors = withValue(withAnchors(existing, anchorsPath, [{ key: "dod", path, sha: digest }]), ["task_id"], task);

  project.write(path, bytes);
  project.write(anchorsPath, anchors);
  if (source.startsWith(`${DRAFTS_FOLDER}/`)) fs.rmSync(project.locate(source));
  return {
    task,
    path,
    digest,
    needsPlan: dod.tier !== "T" && dod.tier !== "L",
    isIgnored: await isIgnored(scene.repo.git, path),
    dod,
  };
}

function findDraft({ repo }: Scene, project: ProjectFiles, given?: string): string {
  const drafts = listDrafts(project);
  const usual = drafts.length > 0 ? drafts : [slotIn(ROOT_FOLDER).paths.dod];
  const candidates =
    given === undefined
      ? usual
      : [isFolderName(given) && project.has(draftPathOf(given)) ? draftPathOf(given) : requireInside(given, repo)];
  const [only, ...others] = candidates.filter((path) =>
    fs.statSync(project.locate(path), { throwIfNoEntry: false })?.isFile(),
  );
  if (only !== undefined && others.length === 0) return only;
  const fix = drafts.length > 0 ? `Name one of: ${listed(drafts, 10)}.` : "Start one with mnm-gate new TASK.";
  throw new Refusal(
    "evidence-incomplete",
    only === undefined ? `There is no draft ${given ?? "to freeze"}.` : "There are several drafts.",
    fix,
  );
}

/** The task's own folder if it has one, `.mnm` for a repository's first task, and otherwise a new one. None is overwritten. */
async function chooseFolder(scene: Scene, task: string, parallel: boolean): Promise<string> {
  const folders = await listFolders(scene);
  const ids = await Promise.all(folders.map((folder) => idInWorkTree(scene, slotIn(folder))));
  const own = folders.find((_, index) => isSameName(ids[index], task));
  if (own !== undefined) return own;
  if (!parallel && ids.every((id) => id === undefined)) return ROOT_FOLDER;
  const folder = `${TASKS_FOLDER}/${task}`;
  if (isFolderName(task) && ids[folders.indexOf(folder)] === undefined) return folder;
  const fix = "Change the DoD's Task line to a new name of letters, digits and dashes.";
  throw new Refusal("evidence-incomplete", `The task "${task}" cannot have the folder ${folder}.`, fix);
}

async function idInWorkTree(scene: Scene, slot: Slot): Promise<string | undefined> {
  return taskIdOf(scene, slot, await versionsAt(scene, slot, scene.span.head));
}
