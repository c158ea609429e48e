import type { FileKinds } from "../../change/layout.ts";
import { unique } from "../../model/collections.ts";
import { type FileChange, type PathKind, caseKey } from "../../model/files.ts";
import { foldersOf, isSameInAnyLane, isUnderPlans, movesBetweenLanes } from "../spec/lanes.ts";
import { USUAL_FOLDERS, isTraceFile, usualPartOf } from "./paths.ts";
import { PARTS, type Part, type Place, type TaskPart } from "./place.ts";

/** Says which task each file belongs to: under `.mnm/`, or where the user said that the contract is. */
export class MnmFiles implements FileKinds {
  readonly #relocated: { part: Part; path: string; key: string }[];

  /** `relocated` is the place that --dod, --plan or --spec describe. It takes priority over the usual places. */
  constructor(readonly relocated?: Place) {
    this.#relocated = PARTS.flatMap((part) => {
      const path = relocated?.paths[part];
      return path === undefined ? [] : { part, path, key: caseKey(path) };
    });
  }

  /** The folders in which tasks' files stand. `*` is any one folder. */
  get folders(): string[] {
    return unique([...this.#relocated.flatMap(({ path }) => foldersOf(path)), ...USUAL_FOLDERS]);
  }

  partOf(path: string): TaskPart | undefined {
    return this.isTwin(path) ? undefined : this.#inAnyCase(path);
  }

  kindOf(path: string): PathKind | undefined {
    const part = this.#inAnyCase(path)?.part;
    if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
    if (isUnderPlans(path)) return "planning";
    return isTraceFile(path) ? "trace" : undefined;
  }

  isContract(path: string): boolean {
    return this.#inAnyCase(path) !== undefined;
  }

  isTwin(path: string): boolean {
    const found = this.#inAnyCase(path);
    const own = found?.place.paths[found.part] ?? path;
    return own !== path && own.normalize() !== path.normalize() && caseKey(own) === caseKey(path);
  }

  movesAmong(changes: readonly FileChange[]): ReadonlySet<FileChange> {
    return movesBetweenLanes(changes);
  }

  #inAnyCase(path: string): TaskPart | undefined {
    if (!this.relocated) return usualPartOf(path);
    const key = caseKey(path);
    const file = this.#relocated.find((own) => own.key === key || isSameInAnyLane(own.path, path));
    return file ? { place: this.relocated, part: file.part } : usualPartOf(path);
  }
}
