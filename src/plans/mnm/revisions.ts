// A place's files, as the parts of a contract that `tasks/` freezes and compares.
import type { Outset } from "../../change/commits.ts";
import type { Contract } from "../../model/contract.ts";
import { criterionFinder } from "../../model/criteria.ts";
import { MODE, type StoredFile, isSameVersion } from "../../model/files.ts";
import type { Edition, Part as ContractPart, RevisionOptions, Revisions, TaskProgress } from "../source.ts";
import { entriesIn } from "./entries.ts";
import type { TaskHistory } from "./history.ts";
import { PARTS, type Part, type Place, type TaskFiles } from "./place.ts";
import { filesIn } from "./snapshots.ts";
import type { TaskStore } from "./store.ts";
import { NOW, type Tasks } from "./timeline.ts";
import { protectedEntries } from "./unlocks.ts";
import { type Versions, notesOnLeftovers, versionsAt, withoutLeftovers } from "./versions.ts";

type Ask = <T>(question: (history: TaskHistory) => T) => Promise<T>;

export async function readRevisions(
  place: Place,
  { outset, planOnly, keepsOldTask }: RevisionOptions,
  store: TaskStore,
  tasks: Tasks,
  ask: Ask,
): Promise<Revisions> {
  const { reader, change } = tasks;
  const versions = await ask((history) => {
    const found = versionsAt(history, place);
    return withoutLeftovers(history, keepsOldTask ? { ...found, isNewTask: false } : found);
  });
  const { base, mergeBase, head, merged, latest, changed, isNewTask } = versions;
  const { first, early } = await writtenBeforeWork(store, tasks, versions, outset);

  const parts = new Map(
    PARTS.map((name): [Part, ContractPart] => {
      // A plan that the change wrote and then deleted is in no diff, but the work was done under it.
      const cameAndWent = name === "plan" && early.plan !== undefined && !latest.plan && !base.plan;
      const part: ContractPart = {
        amendedBy: name === "dod" || name === "plan" ? "edit" : "loss",
        isChanged: changed.includes(name) || cameAndWent,
        base: isNewTask ? undefined : base[name],
        mergeBase: mergeBase[name],
        first: first[name],
        beforeWork: early[name],
        head: head[name],
        latest: latest[name],
        entriesOf: (file) => entriesIn(tasks, name, { place, [name]: file }, [base, early, latest]),
      };
      return [name, part];
    }),
  );
  const filesOf = (edition: Edition): TaskFiles => ({
    place,
    ...Object.fromEntries([...parts].map(([name, part]) => [name, edition(part)])),
  });

  const readFrozen = (files: TaskFiles): Contract | undefined => {
    // Anchors that came with or after the work have their hashes checked, but do not count as anchored tests.
    const cameLate = files.anchors?.oid !== base.anchors?.oid && files.anchors?.oid !== early.anchors?.oid;
    const { commitsLost } = change.request;
    const anchors = cameLate && !commitsLost ? undefined : files.anchors;
    const additions = { beforeWork: commitsLost ? latest.anchors : early.anchors, afterWork: latest.anchors };
    const manifest = latest.manifest ?? files.manifest;
    return reader.contract({ ...files, anchors, manifest }, change.policy, additions);
  };

  const endsTask = base.dod !== undefined && (isNewTask || !merged.dod);
  const successor = isNewTask ? reader.idOf(merged) : undefined;
  return {
    parts: [...parts.values()],
    ends: endsTask
      ? { task: reader.idOf(base) ?? "", path: (merged.dod ?? base.dod)?.path ?? "", successor }
      : undefined,
    notes: notesOnLeftovers(versions),
    read(edition, options) {
      const files = filesOf(edition);
      if (options?.isFrozen) return readFrozen(files);
      // A plan may be merged ahead of its DoD, and must be readable when the DoD comes.
      if (planOnly && !files.dod) reader.plan(files);
      return reader.contract(files, change.policy);
    },
    async progress(contract, edition) {
      const isOnBase = !planOnly && !isNewTask && base.dod !== undefined;
      if (!isOnBase) return { delivered: [], isFinished: false, wasFinishedAtStart: false };
      const files = changed.length > 0 ? filesOf(edition) : base;
      return ask((history) => progressOf(history, contract, files, versions));
    },
  };
}

function progressOf(history: TaskHistory, contract: Contract, files: TaskFiles, versions: Versions): TaskProgress {
  const { timeline, tasks } = history;
  const deliveries = history.deliveriesOf(files);
  const find = criterionFinder(contract.criteria);
  const isFinished = deliveries.isFinishedBy(NOW);
  const hasUnlocks = protectedEntries(tasks.change.policy, contract.scope.allowlist).size > 0;
  const landedAt = (part: Part): number => timeline.lastEdit(files.place, part, NOW)?.time ?? Infinity;
  return {
    delivered: deliveries.deliveredBy(NOW).flatMap((id) => find(id)?.id ?? []),
    isFinished,
    wasFinishedAtStart: isFinished && deliveries.isFinishedBy(history.fork),
    hasUsedUnlocks: isFinished || versions.inheritsPlan || (hasUnlocks && history.isUsedUp(files, NOW)),
    staleAnchors: (["dod", "plan"] as const).flatMap((part) =>
      !versions.changed.includes(part) && landedAt(part) < landedAt("anchors") ? (files[part]?.path ?? []) : [],
    ),
  };
}

/**
 * The task's files that the change wrote before its work started. `first` has them as first committed, and `early` as
 * they were when the work started.
 */
async function writtenBeforeWork(
  store: TaskStore,
  { fork, mnmFiles }: Tasks,
  { place, head, changed }: Versions,
  { commits, written }: Outset,
): Promise<{ first: TaskFiles; early: TaskFiles }> {
  const atStarts = await Promise.all(
    commits.map(async (commit) => filesIn(commit ? await store.snapshots.at(commit, mnmFiles) : new Map(), place)),
  );
  const [first, early]: [TaskFiles, TaskFiles] = [{ place }, { place }];
  for (const part of PARTS) {
    const isOwn = (file?: StoredFile): boolean =>
      file !== undefined && written.has(file.path) && !isSameVersion(file, filesIn(fork, place)[part]);
    if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : undefined;
    // A file counts only if it was there on every branch where work started.
    else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
    const write = written.get(early[part]?.path ?? "");
    if (write && write.newMode !== MODE.absent)
      first[part] = { path: write.path, mode: write.newMode, oid: write.newOid };
  }
  await store.loadContents([first, early].flatMap((files) => PARTS.flatMap((part) => files[part] ?? [])));
  return { first, early };
}
