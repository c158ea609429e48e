import fs from "node:fs";
import path from "node:path";
import { Refusal, messageOf, refusal } from "../../model/refusal.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import { delayingExit } from "../../system/interrupt.ts";

/** Runs work whose changes to files are all undone if it fails or is interrupted. */
export function allOrNone<T>(work: (journal: Journal) => T | Promise<T>): Promise<T> {
  return delayingExit(async (interrupt) => {
    const journal = new Journal(interrupt);
    try {
      const result = await work(journal);
      interrupt.throwIfAborted();
      return result;
    } catch (error) {
      if (!journal.undo()) throw error;
      const { rule, message, fix, location } =
        error instanceof Refusal ? error : refusal(messageOf(error), "Fix that, then run this again.");
      throw new Refusal(rule, `${message.replace(/\.$/, "")}. Nothing was changed.`, fix, location);
    }
  });
}

/** Changes files, by their absolute paths, and remembers how to undo each change. */
export class Journal {
  #undoings: (() => void)[] = [];

  constructor(readonly interrupt: AbortSignal) {}

  write(file: string, content: string | Uint8Array): void {
    this.#makeFolderFor(file);
    const restore = restorerOf(file);
    writeAtomically(file, content);
    this.#undoings.push(restore);
  }

  move(from: string, to: string): void {
    this.#makeFolderFor(to);
    fs.renameSync(from, to);
    this.#undoings.push(() => fs.renameSync(to, from));
  }

  remove(file: string): void {
    const restore = restorerOf(file);
    fs.rmSync(file);
    this.#undoings.push(restore);
  }

  /** The changes so far stay, whatever happens next. */
  keep(): void {
    this.#undoings = [];
  }

  /** Gives whether there was anything to undo. */
  undo(): boolean {
    const undoings = this.#undoings.splice(0).reverse();
    for (const undo of undoings) undo();
    return undoings.length > 0;
  }

  #makeFolderFor(file: string): void {
    const created = fs.mkdirSync(path.dirname(file), { recursive: true });
    if (created) this.#undoings.push(() => removeEmptyFolders(path.dirname(file), path.dirname(created)));
  }
}

/** Removes this folder and those above it while they are empty. As git does, it spares the current folder. */
export function removeEmptyFolders(folder: string, limit: string): void {
  if ([limit, process.cwd()].includes(folder) || !fs.existsSync(folder) || fs.readdirSync(folder).length > 0) return;
  fs.rmdirSync(folder);
  removeEmptyFolders(path.dirname(folder), limit);
}

function restorerOf(file: string): () => void {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return () => fs.rmSync(file, { force: true });
  if (!stats.isSymbolicLink()) return writeAtomically.bind(null, file, fs.readFileSync(file), stats.mode);
  const target = fs.readlinkSync(file);
  return () => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.symlinkSync(target, file);
  };
}
