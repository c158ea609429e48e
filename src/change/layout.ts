import type { FileChange, PathKind, Write } from "../model/files.ts";
import type { Policy } from "../model/policy/policy.ts";

/**
 * Recognises the files that belong to one source of contracts. It loads no parser, since the hook uses it before every
 * write.
 */
export interface FileKinds {
  /** Undefined for a file that is not this source's. */
  kindOf(path: string): PathKind | undefined;
  /** Whether the file is part of a contract, which no pattern of the policy may exempt. */
  isContract?(path: string): boolean;
  /** Whether the file would overwrite a contract's on macOS and Windows. */
  isTwin?(path: string): boolean;
  /**
   * The changes that only move a plan to another stage. They count as a record of the work, and not as edits of the
   * plan.
   */
  movesAmong?(changes: readonly FileChange[]): ReadonlySet<FileChange>;
}

/** Says what kind of file each path is, under a policy and the sources in use. */
export class Layout {
  constructor(
    readonly policy: Policy,
    readonly sources: readonly FileKinds[],
  ) {}

  kindOf(path: string): PathKind {
    for (const source of this.sources) {
      const kind = source.kindOf(path);
      if (kind) return kind;
    }
    return this.policy.tests.matches(path) ? "test" : "product";
  }

  /** The changes of one diff, each with its kind. */
  classify(changes: readonly FileChange[]): Write[] {
    const moved = new Set(this.sources.flatMap((source) => [...(source.movesAmong?.(changes) ?? [])]));
    return changes.map((change) => {
      const { path, oldMode, newMode, oldOid, newOid } = change;
      return { path, oldMode, newMode, oldOid, newOid, kind: moved.has(change) ? "trace" : this.kindOf(path) };
    });
  }

  isContract(path: string): boolean {
    return this.sources.some((source) => source.isContract?.(path));
  }

  isTwin(path: string): boolean {
    return this.sources.some((source) => source.isTwin?.(path));
  }

  /** A contract is never exempt. Otherwise a pattern for all Markdown would let a DoD be merged unchecked. */
  isExempt(path: string): boolean {
    return this.policy.exempt.paths.matches(path) && !this.isContract(path);
  }
}
