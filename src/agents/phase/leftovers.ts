import { access, constants } from "node:fs/promises";
import * as z from "zod/mini";
import type { Change, OpenChange } from "../../change/change.ts";
import type { Write } from "../../model/files.ts";
import type { Role } from "../../model/policy/roles.ts";
import type { InForce } from "../../model/resolution.ts";
import { statePath } from "../state-path.ts";
import { StateFile } from "../state.ts";
import type { PhaseRecord } from "./run-log.ts";

/** Each path with the object id that it had before. */
export type Leftovers = ReadonlyMap<string, string>;

/** The changed files whose last write by a phase was rejected. Nothing is reverted, so the next phase meets them. */
export function findLeftovers(phases: readonly PhaseRecord[], { net }: Change, inForce?: InForce): Leftovers {
  const leftovers = new Map<string, string>();
  for (const { task, writes, rejected } of phases) {
    const isOfTask = task === (inForce?.contract.task ?? null);
    const formerOids = new Map(isOfTask ? rejected.map(({ path, before }) => [path, before]) : []);
    for (const path of writes) {
      const before = formerOids.get(path);
      if (before === undefined || !net.has(path)) leftovers.delete(path);
      else if (!leftovers.has(path)) leftovers.set(path, before);
    }
  }
  return leftovers;
}

const branchSchema = z.object({
  /** The phase that has begun and not been judged, with the object ids of the planning files that the change had. */
  unjudged: z.optional(z.object({ role: z.string(), files: z.record(z.string(), z.string()) })),
  rejected: z.record(z.string(), z.object({ before: z.string(), after: z.string() })),
});
type BranchState = z.infer<typeof branchSchema>;

/**
 * Records each branch's edits of planning files by a role that may not make them. The record survives a killed run or a
 * new log.
 */
export class ContractEdits {
  readonly #file: StateFile<Record<string, BranchState>>;

  constructor(
    readonly change: OpenChange,
    readonly branch: string,
  ) {
    const file = statePath(change.repo.places.gitDir, "contract-edits.json");
    this.#file = new StateFile(file, z.record(z.string(), branchSchema), {});
  }

  /** The edits that `tree` still holds, with those of a phase that was never judged. */
  async find(tree: string): Promise<Leftovers> {
    const { repo, net, layout, policy } = this.change;
    const { unjudged, rejected = {} } = this.#file.read()[this.branch] ?? {};
    const oidOf = async (path: string): Promise<string> =>
      (await repo.entryAt(tree, path))?.oid ?? "0".repeat(tree.length);
    for (const path of unjudged ? Object.keys({ ...unjudged.files, ...this.#changed() }) : []) {
      const write = net.get(path) ?? { path, kind: layout.kindOf(path), oldOid: "" };
      const [before, after] = [unjudged?.files[path] ?? write.oldOid, await oidOf(path)];
      const isBasesVersion = !net.has(path) && !/^0+$/.test(after);
      if (before !== after && !isBasesVersion && !policy.roles.find(unjudged?.role ?? "")?.mayWrite(write))
        reject(rejected, path, before, after);
    }
    if (unjudged) await this.#update((state) => Object.assign(state, { rejected, unjudged: undefined }));
    const edits = new Map<string, string>();
    for (const [path, { before, after }] of Object.entries(rejected))
      if (after !== before && after === (await oidOf(path))) edits.set(path, before);
    return edits;
  }

  begin(role: Role): Promise<void> {
    return this.#update((state) => (state.unjudged = { role: role.name, files: this.#changed() }));
  }

  end(writes: readonly Write[], failed: ReadonlySet<string | undefined>): Promise<void> {
    return this.#update((state) => {
      delete state.unjudged;
      for (const { path, oldOid, newOid } of writes.filter(isPlanning)) {
        if (failed.has(path)) reject(state.rejected, path, oldOid, newOid);
        else Reflect.deleteProperty(state.rejected, path);
      }
    });
  }

  #changed(): Record<string, string> {
    return Object.fromEntries(
      [...this.change.net.values()].filter(isPlanning).map(({ path, newOid }) => [path, newOid]),
    );
  }

  async #update(alter: (state: BranchState) => unknown): Promise<void> {
    // A sandbox may mount the git folder read-only, with the log elsewhere. Then nothing is recorded.
    if (await access(this.change.repo.places.gitDir, constants.W_OK).catch(() => true)) return;
    await this.#file.update((branches) => {
      const state = (branches[this.branch] ??= { rejected: {} });
      alter(state);
      if (!state.unjudged && Object.keys(state.rejected).length === 0) Reflect.deleteProperty(branches, this.branch);
    });
  }
}

function isPlanning({ kind }: Write): boolean {
  return kind === "planning" || kind === "test-record";
}

/** If a rejected edit follows another, keep the version from before the first, since that is what undoes both. */
function reject(rejected: BranchState["rejected"], path: string, before: string, after: string): void {
  const earlier = rejected[path];
  rejected[path] = { before: earlier?.after === before ? earlier.before : before, after };
}
