import fs from "node:fs";
import path from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { writeAtomically } from "../../system/atomic-write.ts";
import type { Contract } from "../../model/contract.ts";
import { Layout, PARTS, PART_NAMES, ROOT_FOLDER, type Relocation, TASKS_FOLDER } from "../../sources/mnm/layout.ts";
import { Git } from "../../git/git.ts";
import { type PolicySource, buildPolicy } from "../../model/policy/policy.ts";
import type { Jurisdiction } from "../../rules/path-verdict.ts";
import { type Standing, WriteScope } from "../../rules/write-scope.ts";
import { statePath } from "../state-path.ts";
import type { HookSettings } from "./settings.ts";

interface Stored {
  key: string;
  policy: PolicySource;
  relocation: Relocation;
  scope?: { contract: Omit<Contract, "anchoredTests">; anchoredTests: string[]; standing: Standing };
}

/**
 * The policy and the contract as an earlier call worked them out, which takes ten runs of git and three parsers.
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
    const key = [manifest.version, stdout, task, ...stamps].join("\n");
    return new Memo(statePath(stdout.slice(0, stdout.indexOf("\n")), "hook.json"), key);
  }

  recall(): Jurisdiction | undefined {
    try {
      const { key, relocation, scope, ...stored } = JSON.parse(fs.readFileSync(this.file, "utf8")) as Stored;
      if (key !== this.key) return undefined;
      const policy = buildPolicy(stored.policy);
      const contract = scope && { ...scope.contract, anchoredTests: new Set(scope.anchoredTests) };
      const layout = new Layout(policy.tests, relocation);
      return { policy, layout, scope: scope && contract && new WriteScope(contract, scope.standing, policy) };
    } catch {
      return undefined;
    }
  }

  keep({ policy, layout, scope }: Jurisdiction): void {
    const { contract, standing } = scope ?? {};
    const stored: Stored = {
      key: this.key,
      policy: policy.source,
      relocation: layout.relocation,
      scope: contract &&
        standing && {
          contract,
          anchoredTests: [...contract.anchoredTests],
          standing: { trust: standing.trust, spent: standing.spent, lapsed: standing.lapsed },
        },
    };
    try {
      writeAtomically(this.file, JSON.stringify(stored));
    } catch {
      // An agent's sandbox may keep the git folder read-only, and then each call works it out anew.
    }
  }
}

function contractFilesIn(root: string): string[] {
  const tasks = path.join(root, TASKS_FOLDER);
  const entries = fs.existsSync(tasks) ? fs.readdirSync(tasks, { withFileTypes: true }) : [];
  const folders = entries.flatMap((entry) => (entry.isDirectory() ? `${TASKS_FOLDER}/${entry.name}` : []));
  return [ROOT_FOLDER, ...folders].flatMap((folder) => PARTS.map((part) => `${folder}/${PART_NAMES[part]}`));
}
