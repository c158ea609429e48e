import fs from "node:fs";
import { posix } from "node:path";
import { ownCatalogue } from "../../engine/own-tasks.ts";
import { requireInside } from "../../engine/typed-paths.ts";
import { isIgnored } from "../../git/ignored.ts";
import type { Dod } from "../../model/dod.ts";
import { caseKey } from "../../model/files.ts";
import { sha256 } from "../../model/hashes.ts";
import { type Refusal, refusal, unlessRefused } from "../../model/refusal.ts";
import { decodeText, isSameName, listed } from "../../model/text.ts";
import { freezeFaults } from "../../plans/markdown/dod/completeness.ts";
import { readDod } from "../../plans/markdown/dod/read.ts";
import { withValue } from "../../model/parse/json-edits.ts";
import { ROOT_FOLDER, TASKS_FOLDER, USUAL_DOD, placeIn, usualPartOf } from "../../plans/mnm/paths.ts";
import { DRAFTS_FOLDER } from "../../plans/spec/lanes.ts";
import type { LoadedChange } from "../../plans/source.ts";
import type { ProjectFiles } from "../project-files.ts";
import type { Writer } from "../writing/writer.ts";
import { withAnchors } from "./anchor.ts";
import { draftPathOf, isFolderName, listDrafts } from "./draft.ts";

export interface FrozenDod {
  task: string;
  path: string;
  digest: string;
  needsPlan: boolean;
  /** git ignores the file, so the gate would never see it. */
  isIgnored: boolean;
  dod: Dod;
}

export interface RefusedDraft {
  faults: Refusal[];
  /** How it reads so far, if it can be read. */
  dod: Dod | undefined;
}

/** Freezes a draft, named by its task or its file. If there are faults, it returns them all and writes nothing. */
export async function freezeDod(
  change: LoadedChange,
  writer: Writer,
  given: string | undefined,
  parallel: boolean,
): Promise<FrozenDod | RefusedDraft> {
  const source = findDraft(change, writer, given);
  const bytes = writer.bytes(source, "dodBytes");
  const text = decodeText(bytes);
  const faults = freezeFaults(text, source, change.policy.headings);
  const read = (): Dod => readDod(text, source, change.policy.headings);
  if (faults.length > 0) return { faults, dod: unlessRefused(read) };

  const dod = read();
  const inPlace = usualPartOf(source)?.place.folder;
  const ids = await idsAtHead(change);
  const task = dod.task ?? ids.get(inPlace ?? "") ?? posix.basename(source, posix.extname(source));
  const folder = inPlace ?? chooseFolder(ids, task, parallel);
  const { dod: path, anchors: anchorsPath } = placeIn(folder).paths;
  const digest = sha256(bytes);
  const existing = writer.text(anchorsPath) ?? `${JSON.stringify({ task_id: task, dod: {}, tests: [] }, null, 2)}\n`;
  const anchors = withValue(withAnchors(existing, anchorsPath, [{ key: "dod", path, sha: digest }]), ["task_id"], task);

  writer.write(path, bytes);
  writer.write(anchorsPath, anchors);
  if (source.startsWith(`${DRAFTS_FOLDER}/`)) writer.remove(source);
  const needsPlan = dod.tier !== "T" && dod.tier !== "L";
  return { task, path, digest, needsPlan, isIgnored: await isIgnored(change.repo.git, path), dod };
}

function findDraft({ repo }: LoadedChange, project: ProjectFiles, given?: string): string {
  const drafts = listDrafts(project);
  const usual = drafts.length > 0 ? drafts : [USUAL_DOD];
  const candidates =
    given === undefined
      ? usual
      : [isFolderName(given) && project.has(draftPathOf(given)) ? draftPathOf(given) : requireInside(given, repo)];
  const [only, ...others] = candidates.filter((path) =>
    fs.statSync(project.locate(path), { throwIfNoEntry: false })?.isFile(),
  );
  if (only !== undefined && others.length === 0) return only;
  const fix = drafts.length > 0 ? `Name one of: ${listed(drafts, 10)}.` : "Start one with mnm-gate new TASK.";
  throw refusal(only === undefined ? `There is no draft ${given ?? "to freeze"}.` : "There are several drafts.", fix);
}

/** The task's own folder if it has one, `.mnm` for a repository's first task, and otherwise a new one. None is overwritten. */
function chooseFolder(ids: ReadonlyMap<string, string>, task: string, parallel: boolean): string {
  const [own] = [...ids].find(([, id]) => isSameName(id, task)) ?? [];
  if (own !== undefined) return own;
  if (!parallel && ids.size === 0) return ROOT_FOLDER;
  const folder = `${TASKS_FOLDER}/${task}`;
  if (isFolderName(task) && ![...ids.keys()].map(caseKey).includes(caseKey(folder))) return folder;
  const fix = "Change the DoD's Task line to a new name of letters, digits and dashes.";
  throw refusal(`The task "${task}" cannot have the folder ${folder}.`, fix);
}

/** The id of each task in the working tree, by its folder. */
async function idsAtHead(change: LoadedChange): Promise<Map<string, string>> {
  const { head, reader } = (await ownCatalogue(change)).around;
  return new Map(
    [...head.values()].flatMap((files) => (files.dod ? [[files.place.folder, reader.idOf(files) ?? ""]] : [])),
  );
}
