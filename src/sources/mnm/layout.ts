import { remember } from "../../model/collections.ts";
import type { FileChange } from "../../git/raw-output.ts";
import { MODE } from "../../git/tree.ts";
import type { Matcher } from "../../model/paths/matcher.ts";

export const ROOT_FOLDER = ".mnm";
export const TASKS_FOLDER = ".mnm/tasks";
export const PLANS_FOLDER = ".plans";
export const LOG_NAME = "verdict.log";

export const PART_NAMES = {
  dod: "dod.lock.md",
  plan: "plan.json",
  anchors: "anchors.json",
  manifest: "tests.manifest.json",
} as const;
export type Part = keyof typeof PART_NAMES;
export const PARTS = Object.keys(PART_NAMES) as Part[];

/** `test-record` files are planning files that a test author keeps, and `test` files are product files. */
export type PathKind = "planning" | "test-record" | "trace" | "test" | "product";

export interface Write extends FileChange {
  kind: PathKind;
}

/** Paths from the repository's root that stand in for a contract's usual ones. */
export interface Relocation {
  dod?: string;
  plan?: string;
  spec?: string;
}

const KIND_BY_NAME = new Map<string, PathKind>([
  [PART_NAMES.dod, "planning"],
  [PART_NAMES.plan, "planning"],
  [PART_NAMES.anchors, "test-record"],
  [PART_NAMES.manifest, "test-record"],
  [LOG_NAME, "trace"],
  ["budget.json", "trace"],
  ["lock", "trace"],
]);
const IN_CONTRACT_FOLDER = /^(\.mnm(?:\/tasks\/[^/]+)?)\/([^/]+)$/;

export function isProduct(kind: PathKind): boolean {
  return kind === "product" || kind === "test";
}

export function isUnderPlans(path: string): boolean {
  return path.startsWith(`${PLANS_FOLDER}/`);
}

/** The folder of the contract whose DoD, plan, anchors or manifest has this path. */
export function contractFolderOf(path: string): string | undefined {
  const [, folder, name] = IN_CONTRACT_FOLDER.exec(path) ?? [];
  return PARTS.some((part) => PART_NAMES[part] === name) ? folder : undefined;
}

/** Tells planning, trace and product files apart. */
export class Layout {
  readonly #relocated: Set<string | undefined>;

  constructor(
    readonly tests: Matcher,
    readonly relocation: Relocation = {},
  ) {
    this.#relocated = new Set([relocation.dod, relocation.plan, relocation.spec]);
  }

  kindOf(path: string): PathKind {
    if (this.#relocated.has(path) || isUnderPlans(path)) return "planning";
    const name = path.startsWith(ROOT_FOLDER) ? IN_CONTRACT_FOLDER.exec(path)?.[2] : undefined;
    return KIND_BY_NAME.get(name ?? "") ?? (this.tests.matches(path) ? "test" : "product");
  }

  /** The changes of one diff, each with its kind. */
  classify(changes: readonly FileChange[]): Write[] {
    const moved = movedWithinPlans(changes);
    return changes.map((change) => {
      const { path, oldMode, newMode, oldOid, newOid } = change;
      return { path, oldMode, newMode, oldOid, newOid, kind: moved.has(change) ? "trace" : this.kindOf(path) };
    });
  }
}

/** Both halves of each move that left the file as it was. One deletion excuses one addition. */
function movedWithinPlans(changes: readonly FileChange[]): Set<FileChange> {
  const underPlans = changes.filter(({ path }) => isUnderPlans(path));
  const deleted = new Map<string, FileChange[]>();
  for (const change of underPlans.filter(({ newMode }) => newMode === MODE.absent)) {
    remember(deleted, change.oldMode + change.oldOid, (): FileChange[] => []).push(change);
  }
  const moved = new Set<FileChange>();
  for (const addition of underPlans.filter(({ oldMode }) => oldMode === MODE.absent)) {
    const deletion = deleted.get(addition.newMode + addition.newOid)?.pop();
    if (deletion) moved.add(deletion).add(addition);
  }
  return moved;
}
