// A plan in prose, as a contract of one part: its documents refer to each other, so they are frozen together.
import type { Change } from "../../change/change.ts";
import { groupBy } from "../../model/collections.ts";
import { type Contract, type Conventions, textsOf } from "../../model/contract.ts";
import { MODE } from "../../model/files.ts";
import { sha256 } from "../../model/hashes.ts";
import type { Pattern } from "../../model/paths/pattern.ts";
import { counted } from "../../model/text.ts";
import type { Reading } from "../framework.ts";
import { type Draft, deliveredBy, isDone } from "../markdown/prose/reading.ts";
import type { Part, Revision, RevisionOptions, Revisions, TaskProgress } from "../source.ts";
import { findRewordings } from "./requirements.ts";
import { type Placed, type ProseTask, type Shelf, current, isArchived, plansAmong } from "./shelf.ts";

export const CONVENTIONS: Conventions = {
  growsWithWork: true,
  howToStart: "write a plan",
  howToWiden: "add it to the plan",
};

const NO_PLAN: Draft = { criteria: [], steps: [], mentions: () => [] };

export async function readRevisions(
  { span, net }: Change,
  shelf: Shelf,
  task: ProseTask,
  options: RevisionOptions,
): Promise<Revisions> {
  const { commits, written } = options.outset;
  const writtenEarly = [...written.keys()].flatMap((path): Placed | never[] => {
    const place = task.framework.documentOf(path);
    return place?.task === task.name ? { ...place, path } : [];
  });
  const [start = span.base] = commits.length === 0 ? [span.result] : commits;
  const early = commits.length === 0 ? task.merged : current([...task.onBase, ...writtenEarly]);
  const onBase = { task, commit: span.base, documents: task.onBase };
  const [stored, earlyDraft, latestDraft] = (await shelf.drafts([
    onBase,
    { task, commit: start, documents: plansAmong(writtenEarly).length > 0 ? early : [] },
    // A change may delete the plan that it finishes.
    task.merged.length > 0 ? { task, commit: span.result, documents: task.merged } : onBase,
  ])) as [Draft, Draft, Draft];
  const isOnBase = task.isOnBase && !givesWay(stored, latestDraft);
  const baseDraft = isOnBase ? stored : NO_PLAN;
  const base = shelf.complete(baseDraft, task);
  const latest = shelf.complete(latestDraft, task);
  // A version on the base branch takes priority, so this one is read only if there is none.
  const beforeWork = shelf.complete(namesFiles(base) ? NO_PLAN : earlyDraft, task);

  const contracts = new Map<Revision | undefined, Contract>();
  const revisionOf = (reading: Reading, exists: boolean): Revision | undefined => {
    // A version that names no file can be frozen only where the last one names none either.
    if (!exists || (!namesFiles(reading) && namesFiles(latest))) return undefined;
    const contract = contractOf(task, reading);
    const revision = { path: contract.path, oid: contract.digests[0] ?? "", mode: MODE.file };
    contracts.set(revision, contract);
    return revision;
  };
  const part: Part = {
    amendedBy: "widening",
    isChanged: plansAmong(task.merged).some(({ path }) => net.has(path)),
    base: revisionOf(base, isOnBase),
    beforeWork: revisionOf(beforeWork, !namesFiles(base) && plansAmong(writtenEarly).length > 0),
    latest: revisionOf(latest, true),
  };
  const notes = [
    latest.granted.length === 0 &&
      !options.planOnly &&
      `The plan of ${task.id} names no file, so its scope was not checked.`,
    latest.unread.length > 0 &&
      `${counted(latest.unread.length, "line")} of the plan could not be read, and granted nothing. mnm-gate show lists them.`,
  ];
  return {
    parts: [part],
    rewordings: findRewordings((isOnBase ? base : beforeWork).requirements, latest.requirements),
    notes: notes.filter((note) => typeof note === "string"),
    read: (edition) => contracts.get(edition(part)),
    progress: () =>
      Promise.resolve({
        ...progressOf(task, base, latest, options.planOnly),
        seemsFinished: shelf.looksDone(baseDraft, task),
      }),
  };
}

function namesFiles({ granted, forbidden }: Reading): boolean {
  return granted.length + forbidden.length > 0;
}

/**
 * Whether `next` is a new plan, and not an edit of the finished `old` one. A file such as `tasks/todo.md` is rewritten
 * for each task.
 */
function givesWay(old: Draft, next: Draft): boolean {
  const texts = new Set(old.steps.map(({ text }) => text));
  const kept = next.steps.filter(({ text }) => texts.has(text));
  return isDone(old) && next.steps.length > 0 && kept.length < Math.min(old.steps.length, next.steps.length) / 4;
}

function progressOf(task: ProseTask, base: Reading, latest: Reading, planOnly: boolean): TaskProgress {
  const tickedBefore = new Set(base.steps.flatMap(({ id, isTicked }) => (isTicked ? id : [])));
  // A finished plan that gains steps is taken up again.
  const isResumed = latest.steps.length > base.steps.length;
  return {
    delivered: deliveredBy(base.steps),
    isFinished: !planOnly && (isArchived(task.onBase) || (base.isDone && !isResumed)),
    isDoneOnceMerged: latest.isDone,
    wasFinishedAtStart: false,
    ticked: {
      steps: latest.steps.filter(({ id, isTicked }) => isTicked && !tickedBefore.has(id)),
      documentsOnBase: task.onBase.map(({ path }) => path),
    },
  };
}

function contractOf(task: ProseTask, reading: Reading): Contract {
  const { criteria, steps, granted, forbidden, removed, isClosedList, unread } = reading;
  const documents = plansAmong(task.isKept ? task.merged : task.onBase).map(({ path }) => path);
  const planPath = steps[0]?.path ?? granted[0]?.path ?? documents[0] ?? task.folder;
  const citations = steps.flatMap(({ cites, files }) => cites.map((id) => ({ id, files })));
  const mappings = [...groupBy(citations, ({ id }) => id)].map(([id, citing]) => ({
    id,
    files: distinct(citing.flatMap(({ files }) => files)),
  }));
  return {
    task: task.id,
    tool: task.framework.name,
    conventions: CONVENTIONS,
    folder: task.folder,
    path: criteria[0]?.path ?? planPath,
    documents,
    // Ticking a step changes the file's bytes, so the digest covers only the criteria and the allowed paths.
    digests: [sha256(JSON.stringify([criteria.map(({ id, text }) => [id, text]), textsOf(granted)]))],
    criteria,
    scope: {
      strictness: isClosedList ? "closed" : "open",
      allowlist: granted,
      stated: [],
      deny: forbidden,
      generated: [],
    },
    inertLines: unread,
    plan: { path: planPath, mappings, verifyOnly: [], filesToTouch: [], filesToDelete: removed },
    steps,
  };
}

function distinct(patterns: readonly Pattern[]): Pattern[] {
  return [...groupBy(patterns, ({ text }) => text).values()].flatMap(([first]) => first ?? []);
}
