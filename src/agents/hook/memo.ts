import fs from "node:fs";
import path from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { type RememberedBounds, recallBounds } from "../../engine/recalled.ts";
import type { Policy } from "../../model/policy/policy.ts";
import type { Role } from "../../model/policy/roles.ts";
import { ROOT_FOLDER, TASKS_FOLDER, placeIn } from "../../plans/mnm/paths.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import { gitFoldersOf, statePath } from "../state-path.ts";
import type { Doubt } from "./doubt.ts";
import type { HookSettings } from "./settings.ts";
import type { HookBounds } from "./write-check.ts";

/** Raise it when `Stored` changes, since a build of the same version may have left a memo. */
const MEMO_FORMAT = 7;

/** A file system's clock may lag behind by this much. */
const CLOCK_TICK_MS = 20;

interface Stored {
  key: string;
  bounds: RememberedBounds;
  ownIgnores: string;
  doubt?: Doubt;
  /** The documents of other tools' plans and their folders, each with its stamp. */
  watched: [file: string, stamp: string][];
}

/**
 * A cache of the policy and the contract, since working them out takes several git processes and three parsers. It is
 * valid until a branch moves, or a contract's or a plan's file changes.
 */
export class Memo {
  readonly #openedAt = Date.now();

  private constructor(
    readonly file: string,
    readonly key: string,
  ) {}

  /** The key is read from git's files, since starting git would cost as much as all the rest of a call. */
  static open(root: string, { base, task, dod, plan, spec }: HookSettings): Memo | undefined {
    const folders = gitFoldersOf(root);
    if (!folders) return undefined;
    const { gitDir, commonDir } = folders;
    const refs = base === undefined ? ["refs/heads", "refs/remotes"] : ["refs"];
    const files = [
      ...["HEAD", "reftable/tables.list", base?.split(/[~^]/)[0] ?? []].flat().map((name) => path.join(gitDir, name)),
      ...["packed-refs", "reftable/tables.list", "config", "shallow"].map((name) => path.join(commonDir, name)),
      ...refs.flatMap((name) => filesBelow(path.join(commonDir, name))),
      ...[...contractFilesIn(root), dod, plan, spec].flatMap((file) => (file ? path.resolve(root, file) : [])),
    ];
    const key = [MEMO_FORMAT, manifest.version, JSON.stringify([base, task, dod, plan, spec]), ...files.map(stampOf)];
    return new Memo(statePath(gitDir, "hook.json"), key.join("\n"));
  }

  /** Undefined where the answer for these files depends on more than the contract. */
  recall(files: readonly string[], roleIn: (policy: Policy) => Role | undefined): HookBounds | undefined {
    const stored = this.#read();
    if (stored?.key !== this.key || stored.watched.some(([file, stamp]) => stampOf(file) !== stamp)) return undefined;
    const bounds = recallBounds(stored.bounds, files, roleIn);
    return bounds && { ...bounds, ownIgnores: stored.ownIgnores, doubt: stored.doubt };
  }

  keep(bounds: RememberedBounds, ownIgnores: string, files: readonly string[], doubt?: Doubt): void {
    const watched = files.map((file): [string, string] => [file, stampOf(file)]);
    // Do not cache if a plan changed during this call, or an old answer would be stored under the new stamp.
    const changedAt = (file: string): number => fs.lstatSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;
    if (files.some((file) => changedAt(file) > this.#openedAt - CLOCK_TICK_MS)) return;
    const stored: Stored = { key: this.key, bounds, ownIgnores, doubt, watched };
    try {
      writeAtomically(this.file, JSON.stringify(stored));
    } catch {
      // An agent's sandbox may make the git folder read-only. Then nothing is cached.
    }
  }

  #read(): Stored | undefined {
    try {
      return JSON.parse(fs.readFileSync(this.file, "utf8")) as Stored;
    } catch {
      return undefined;
    }
  }
}

/** git replaces a ref's file and never edits it, so each move gives it a new stamp. */
function stampOf(file: string): string {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  return [file, stats?.ino, stats?.size, stats?.ctimeMs].join();
}

function entriesIn(folder: string): fs.Dirent[] {
  // With reftables, refs/heads is a file.
  const isFolder = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? fs.readdirSync(folder, { withFileTypes: true }) : [];
}

function filesBelow(folder: string): string[] {
  return entriesIn(folder).flatMap((entry) => {
    const file = folder + path.sep + entry.name;
    return entry.isDirectory() ? filesBelow(file) : file;
  });
}

function contractFilesIn(root: string): string[] {
  const entries = entriesIn(path.join(root, TASKS_FOLDER));
  const folders = entries.flatMap((entry) => (entry.isDirectory() ? `${TASKS_FOLDER}/${entry.name}` : []));
  return [ROOT_FOLDER, ...folders].flatMap((folder) => Object.values(placeIn(folder).paths));
}
