import type { Change, OpenChange } from "../evidence/change.ts";
import { type Landing, Mainline } from "../git/mainline.ts";
import type { Repository } from "../git/repository.ts";
import { UNSHALLOW_FIX } from "../git/span.ts";
import { type StoredFile, isRegularFile } from "../model/files.ts";
import { enforceLimit, limitOf } from "../model/limits.ts";
import { refusal, unlessRefused } from "../model/refusal.ts";
import { ContractReader } from "../plans/contract-reader.ts";
import type { Layout } from "../plans/layout.ts";
import { TaskHistory } from "./history.ts";
import { type Snapshot, Snapshots, filesOf } from "./snapshots.ts";
import { HistoryNeeded, type Tasks } from "./timeline.ts";

/** Puts a pure question to the tasks of one change, and reads as much of the base's history as the answer needs. */
export type AskTasks = <T>(question: (history: TaskHistory) => T) => Promise<T>;

export interface LoadedChange extends OpenChange {
  askTasks: AskTasks;
}

/** Gets tasks out of git, each version once however many changes ask for it. */
export class TaskLoader {
  readonly #contents = new Map<string, Buffer | number>();
  readonly #reader = new ContractReader(this.#contents);
  readonly #snapshots: Snapshots;
  readonly #mainline: Mainline;

  constructor(readonly repo: Repository) {
    this.#snapshots = new Snapshots(repo);
    this.#mainline = new Mainline(repo);
  }

  /** For the time in which git lists a change. A repository's only task is parsed too, since it is the likely one. */
  async readAhead(base: string, layout: Layout): Promise<void> {
    const snapshot = await this.#snapshots.at(base, layout);
    await this.#loadContents(filesOf(snapshot));
    const [only] = snapshot.size === 1 ? snapshot.values() : [];
    if (only) unlessRefused(() => this.#reader.contract(only, layout.policy));
  }

  /** Nothing is read until the first question. */
  load(change: Change): LoadedChange {
    let loading: Promise<TaskHistory> | undefined;
    const askTasks: AskTasks = async (question) => {
      for (;;) {
        const history = await (loading ??= this.#loadTasks(change).then((tasks) => new TaskHistory(tasks)));
        try {
          return question(history);
        } catch (error) {
          if (!(error instanceof HistoryNeeded)) throw error;
          const { tasks } = history;
          loading = this.#readFurther(tasks, error).then((landings) => new TaskHistory({ ...tasks, landings }));
        }
      }
    };
    return { ...change, repo: this.repo, askTasks };
  }

  async #loadTasks(change: Change): Promise<Tasks> {
    const { span, layout, context } = change;
    const at = async (commit?: string): Promise<Snapshot> =>
      commit === undefined ? new Map() : this.#snapshots.at(commit, layout);
    const [base, mergeBase, head, result, fork, beforeWork, approvals, landedSinceFork] = await Promise.all([
      at(span.base),
      at(span.mergeBase),
      at(span.head),
      at(span.result),
      at(span.fork),
      Promise.all(change.beforeWork.map(at)),
      Promise.all(
        (context.approvals ?? []).map(async ({ login, commit: revision }) => {
          const commit = await this.repo.findCommit(revision);
          return { login, revision, commit, tasks: await at(commit) };
        }),
      ),
      this.#mainline.countSince(span.fork, span.base),
    ]);
    await this.#loadContents([...new Set([base, mergeBase, head, result, ...beforeWork])].flatMap(filesOf));
    const snapshots = { base, mergeBase, head, result, fork, beforeWork };
    return { change, reader: this.#reader, ...snapshots, approvals, landedSinceFork, landings: [] };
  }

  async #readFurther({ change, landings }: Tasks, { files, tasks }: HistoryNeeded): Promise<Landing[]> {
    const readPlans = (): void => tasks.forEach((task) => unlessRefused(() => this.#reader.owed(task)));
    const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
    const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
    if (older.length === 0) {
      if (await this.repo.upstream?.deepen()) return [];
      const message = "This shallow clone lacks history since the DoD was written, so what was delivered is unknown.";
      throw refusal(message, UNSHALLOW_FIX, { path: files[0]?.path });
    }
    const edits = older.flatMap(({ changes }) => changes.filter(({ path }) => change.layout.partOf(path)));
    await this.#loadContents(edits.map(({ path, oldMode, oldOid }) => ({ path, mode: oldMode, oid: oldOid })));
    return [...landings, ...older];
  }

  async #loadContents(files: readonly StoredFile[]): Promise<void> {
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
