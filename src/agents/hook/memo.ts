import fs from "node:fs";
import path from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { NO_TASK, boundsOf } from "../../engine/judge-write.ts";
import { caseKey } from "../../model/files.ts";
import { isLockfile } from "../../model/paths/lockfiles.ts";
import { type Policy, type PolicySource, buildPolicy } from "../../model/policy/policy.ts";
import type { Role } from "../../model/policy/roles.ts";
import type { InForce } from "../../model/resolution.ts";
import { Layout } from "../../plans/layout.ts";
import { ROOT_FOLDER, TASKS_FOLDER, placeIn } from "../../plans/mnm/source.ts";
import type { Place } from "../../plans/source.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import { gitFoldersOf, statePath } from "../state-path.ts";
import type { HookSettings } from "./settings.ts";
import type { HookBounds } from "./write-check.ts";

/** Raise it when `Stored` changes, since a build of the same version may have left a memo. */
const MEMO_FORMAT = 4;

interface Stored {
  key: string;
  policy: PolicySource;
  relocated?: Place;
  inForce: InForce[];
  /** The `caseKey` of each test that a task on the base branch has anchored. Only history says whether it still binds. */
  anchored: string[];
  ownIgnores: string;
}

/**
 * The policy and the contract as an earlier call worked them out, which takes several runs of git and three parsers.
 * It holds until a branch moves or a contract's file is touched.
 */
export class Memo {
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
    if (stored?.key !== this.key) return undefined;
    const { relocated, inForce, anchored, ownIgnores } = stored;
    const policy = buildPolicy(stored.policy);
    const layout = new Layout(policy, relocated);
    const isTestAuthor = roleIn(policy) === policy.roles.testAuthor;
    const tests = new Set([...anchored, ...inForce.flatMap(({ contract }) => contract.anchoredTests.map(caseKey))]);
    const needsTheChange = (file: string): boolean =>
      isTestAuthor || isLockfile(file) || layout.isExempt(file) || tests.has(caseKey(file));
    if (files.some(needsTheChange)) return undefined;
    return { ...boundsOf({ policy, layout }, { ...NO_TASK, inForce }, files), ownIgnores };
  }

  keep({ policy, relocated }: Layout, found: Pick<Stored, "inForce" | "anchored" | "ownIgnores">): void {
    const stored: Stored = { key: this.key, policy: policy.source, relocated, ...found };
    try {
      writeAtomically(this.file, JSON.stringify(stored));
    } catch {
      // An agent's sandbox may keep the git folder read-only, and then each call works it out anew.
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
