import type { Change } from "../../change/change.ts";
import { type Landing, Mainline } from "../../git/mainline.ts";
import type { Repository } from "../../git/repository.ts";
import { UNSHALLOW_FIX } from "../../git/span.ts";
import { remember } from "../../model/collections.ts";
import { MODE, type StoredFile, isRegularFile } from "../../model/files.ts";
import { enforceLimit, limitOf } from "../../model/limits.ts";
import type { Policy } from "../../model/policy/policy.ts";
import { refusal, unlessRefused } from "../../model/refusal.ts";
import type { MnmFiles } from "./files.ts";
import { ContractReader } from "./reader.ts";
import { type Snapshot, Snapshots, filesOf } from "./snapshots.ts";
import type { HistoryNeeded, Tasks } from "./timeline.ts";

const STORES = new WeakMap<Repository, TaskStore>();

/** A repository has one store, so an audit reads each version once however many changes ask for it. */
export function storeOf(repo: Repository): TaskStore {
  return remember(STORES, repo, () => new TaskStore(repo));
}

/** Gets tasks' files, and the base branch's history, out of git. */
export class TaskStore {
  readonly #contents = new Map<string, Buffer | number>();
  readonly #reader = new ContractReader(this.#contents);
  readonly #mainline: Mainline;
  readonly snapshots: Snapshots;

  constructor(readonly repo: Repository) {
    this.snapshots = new Snapshots(repo);
    this.#mainline = new Mainline(repo);
  }

  /** Preloads the tasks while git lists the change. A repository's only task is parsed too, as it is the likely one. */
  async readAhead(base: string, mnmFiles: MnmFiles, policy: Policy): Promise<void> {
    const snapshot = await this.snapshots.at(base, mnmFiles);
    await this.loadContents(filesOf(snapshot));
    const [only] = snapshot.size === 1 ? snapshot.values() : [];
    if (only) unlessRefused(() => this.#reader.contract(only, policy));
  }

  /** The tasks at each end of a change, with none of the history yet. */
  async tasksAround(change: Change, mnmFiles: MnmFiles): Promise<Tasks> {
    const { span } = change;
    const at = (commit: string): Promise<Snapshot> => this.snapshots.at(commit, mnmFiles);
    const [base, mergeBase, head, result, fork, landedSinceFork] = await Promise.all([
      at(span.base),
      at(span.mergeBase),
      at(span.head),
      at(span.result),
      at(span.fork),
      change.request.takesTasksForOpen ? 0 : this.#mainline.countSince(span.fork, span.base),
    ]);
    await this.loadContents([...new Set([base, mergeBase, head, result])].flatMap(filesOf));
    const snapshots = { base, mergeBase, head, result, fork };
    const landings = change.request.takesTasksForOpen ? [arrivalOf(base, span.base)] : [];
    return { change, mnmFiles, reader: this.#reader, ...snapshots, landedSinceFork, landings };
  }

  /** The landings that have been read, and as many older ones as a question needs. */
  async readFurther({ change, mnmFiles, landings }: Tasks, { files, tasks }: HistoryNeeded): Promise<Landing[]> {
    const readPlans = (): void => tasks.forEach((task) => unlessRefused(() => this.#reader.owed(task)));
    const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
    const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
    if (older.length === 0) {
      if (await this.repo.upstream?.deepen()) return [];
      const message = "This shallow clone lacks history since the DoD was written, so what was delivered is unknown.";
      throw refusal(message, UNSHALLOW_FIX, { path: files[0]?.path });
    }
    const edits = older.flatMap(({ changes }) => changes.filter(({ path }) => mnmFiles.partOf(path)));
    await this.loadContents(edits.map(({ path, oldMode, oldOid }) => ({ path, mode: oldMode, oid: oldOid })));
    return [...landings, ...older];
  }

  async loadContents(files: readonly StoredFile[]): Promise<void> {
    const { repo } = this;
    const missing = new Set<string>();
    for (const { mode, oid } of files) if (isRegularFile(mode) && !this.#contents.has(oid)) missing.add(oid);
    const oids = [...missing];
    await repo.prefetch(oids);
    const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
    const isReadable = (size: number): boolean => size <= limitOf("jsonBytes");
    enforceLimit(
      "taskBytes",
      sizes.filter(isReadable).reduce((sum, size) => sum + size, 0),
    );
    await Promise.all(
      oids.map(async (oid, index) => {
        const size = sizes[index] ?? 0;
        this.#contents.set(oid, isReadable(size) ? await repo.readBlob(oid) : size);
      }),
    );
  }
}

/**
 * A made-up landing that adds these tasks and none of their work. It replaces the history where that is not available.
 */
function arrivalOf(tasks: Snapshot, commit: string): Landing {
  const oldOid = "0".repeat(commit.length);
  const changes = filesOf(tasks).map(({ path, mode, oid }) => ({
    path,
    oldMode: MODE.absent,
    oldOid,
    newMode: mode,
    newOid: oid,
  }));
  return { oid: commit, parent: undefined, subject: "", message: "", changes, merged: [] };
}
