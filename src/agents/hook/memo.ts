import fs from "node:fs";
import path from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { NO_TASK, type WriteBounds, boundsOf } from "../../engine/judge-write.ts";
import { Git } from "../../git/git.ts";
import { caseKey } from "../../model/files.ts";
import { isLockfile } from "../../model/paths/lockfiles.ts";
import { type Policy, type PolicySource, buildPolicy } from "../../model/policy/policy.ts";
import type { Role } from "../../model/policy/roles.ts";
import type { InForce } from "../../model/resolution.ts";
import { Layout } from "../../sources/layout.ts";
import { ROOT_FOLDER, TASKS_FOLDER, placeIn } from "../../sources/mnm/source.ts";
import type { Place } from "../../sources/source.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import { statePath } from "../state-path.ts";
import type { HookSettings } from "./settings.ts";

/** Raise it when `Stored` changes, since a build of the same version may have left a memo. */
const MEMO_FORMAT = 2;

interface Stored {
  key: string;
  policy: PolicySource;
  relocated?: Place;
  inForce: InForce[];
  /** The `caseKey` of each test that a task on the base branch has anchored. Only history says whether it still binds. */
  anchored: string[];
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

  /** Undefined where git cannot name the commits, as before the first. */
  static async open(root: string, { base, task, dod, plan, spec }: HookSettings): Promise<Memo | undefined> {
    const refs = ["HEAD", base ?? "HEAD", "--branches", "--remotes"];
    const args = ["rev-parse", "--absolute-git-dir", ...refs, "--symbolic-full-name", ...refs, "--"];
    const { status, stdout } = await new Git(root).attempt(args);
    if (status !== 0) return undefined;
    const stamps = [...contractFilesIn(root), dod, plan, spec].map((file) => {
      const stats = file === undefined ? undefined : fs.lstatSync(path.resolve(root, file), { throwIfNoEntry: false });
      return [file, stats?.ino, stats?.size, stats?.ctimeMs].join();
    });
    const key = [MEMO_FORMAT, manifest.version, stdout, task, ...stamps].join("\n");
    return new Memo(statePath(stdout.slice(0, stdout.indexOf("\n")), "hook.json"), key);
  }

  /** Undefined too where the answer for these files depends on more than the contract. */
  recall(files: readonly string[], roleIn: (policy: Policy) => Role | undefined): WriteBounds | undefined {
    const stored = this.#read();
    if (stored?.key !== this.key) return undefined;
    const { relocated, inForce, anchored } = stored;
    const policy = buildPolicy(stored.policy);
    const layout = new Layout(policy, relocated);
    const isTestAuthor = roleIn(policy) === policy.roles.testAuthor;
    const tests = new Set([...anchored, ...inForce.flatMap(({ contract }) => contract.anchoredTests.map(caseKey))]);
    const needsTheChange = (file: string): boolean =>
      isTestAuthor || isLockfile(file) || layout.isExempt(file) || tests.has(caseKey(file));
    return files.some(needsTheChange) ? undefined : boundsOf({ policy, layout }, { ...NO_TASK, inForce }, files);
  }

  keep({ policy, relocated }: Layout, inForce: InForce[], anchored: string[]): void {
    const stored: Stored = { key: this.key, policy: policy.source, relocated, inForce, anchored };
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

function contractFilesIn(root: string): string[] {
  const tasks = path.join(root, TASKS_FOLDER);
  const entries = fs.existsSync(tasks) ? fs.readdirSync(tasks, { withFileTypes: true }) : [];
  const folders = entries.flatMap((entry) => (entry.isDirectory() ? `${TASKS_FOLDER}/${entry.name}` : []));
  return [ROOT_FOLDER, ...folders].flatMap((folder) => Object.values(placeIn(folder).paths));
}
