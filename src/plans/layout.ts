import { unique } from "../model/collections.ts";
import { type FileChange, type PathKind, type Write, caseKey } from "../model/files.ts";
import type { Policy } from "../model/policy/policy.ts";
import type { Framework } from "./framework.ts";
import { isTraceFile, mnmSource } from "./mnm/source.ts";
import type { Place, Source, TaskPart } from "./source.ts";
import { isUnderPlans, movesBetweenLanes } from "./spec/lanes.ts";
import { specSource } from "./spec/source.ts";

/** The sources in use: which files are whose, and of what kind. */
export class Layout {
  readonly #named?: Source;

  /** `relocated` is the place that the user named, which comes before the usual ones. */
  constructor(
    readonly policy: Policy,
    readonly relocated?: Place,
    readonly frameworks: readonly Framework[] = [],
  ) {
    this.#named = relocated && specSource(relocated);
  }

  get folders(): string[] {
    return unique([...(this.#named?.folders ?? []), ...mnmSource.folders]);
  }

  partOf(path: string): TaskPart | undefined {
    const found = this.#find(path);
    return found && twinOf(path, found) === undefined ? found : undefined;
  }

  /** The contract's file that this path would overwrite on macOS and Windows. */
  twinOf(path: string): string | undefined {
    const found = this.#find(path);
    return found && twinOf(path, found);
  }

  kindOf(path: string): PathKind {
    const part = this.#find(path)?.part;
    if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
    if (isUnderPlans(path)) return "planning";
    if (isTraceFile(path)) return "trace";
    if (this.frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path))) return "bookkeeping";
    return this.policy.tests.matches(path) ? "test" : "product";
  }

  /** The changes of one diff, each with its kind. */
  classify(changes: readonly FileChange[]): Write[] {
    const moved = movesBetweenLanes(changes);
    return changes.map((change) => {
      const { path, oldMode, newMode, oldOid, newOid } = change;
      return { path, oldMode, newMode, oldOid, newOid, kind: moved.has(change) ? "trace" : this.kindOf(path) };
    });
  }

  /** A pattern for all Markdown must not let a DoD be merged unchecked. */
  isExempt(path: string): boolean {
    return this.policy.exempt.paths.matches(path) && this.#find(path) === undefined;
  }

  #find(path: string): TaskPart | undefined {
    return this.#named?.partOf(path) ?? mnmSource.partOf(path);
  }
}

function twinOf(path: string, { place, part }: TaskPart): string | undefined {
  const own = place.paths[part] ?? path;
  return own !== path && own.normalize() !== path.normalize() && caseKey(own) === caseKey(path) ? own : undefined;
}
