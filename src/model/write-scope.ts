import { posix } from "node:path";
import { remember } from "./collections.ts";
import { type Contract, listsPaths } from "./contract.ts";
import { samplesOf } from "./paths/coverage.ts";
import { isLockfile, lockfilesOf } from "./paths/lockfiles.ts";
import { Matcher } from "./paths/matcher.ts";
import { isDoc, isNear, isNote } from "./paths/nearness.ts";
import { type Pattern, exactPaths } from "./paths/pattern.ts";
import type { Policy } from "./policy/policy.ts";
import type { InForce } from "./resolution.ts";
import { toNfc } from "./text.ts";

const GRANTS = ["listed", "generated", "lockfile", "anchored-test", "note", "test", "no-list"] as const;
export type Grant = (typeof GRANTS)[number];
export type Exclusion = "denied" | "outside-stated" | "outside-plan" | "outside-both" | "near" | "far";
/** Why a scope admits a file, or does not. */
export type Admission = Grant | Exclusion;

export function isGrant(admission: Admission): admission is Grant {
  return (GRANTS as readonly Admission[]).includes(admission);
}

/** What a scope depends on besides its contract. */
export interface Surroundings {
  policy: Policy;
  /** The other paths in the same change. A lockfile is allowed if its manifest is among them, and is in scope. */
  changed?: readonly string[];
  /** The files that the base branch marks as linguist-generated. */
  markedGenerated?: Matcher;
}

/** Matchers are cached, because one check builds several scopes from the same list. */
const ALLOWLISTS = new WeakMap<Pattern[], Matcher>();

/** What one contract lets a change write. */
export class WriteScope {
  readonly allowlist: Matcher;
  readonly #deny: Matcher;
  readonly #stated?: Matcher;
  readonly #generated: Matcher[];
  readonly #anchoredTests: ReadonlySet<string>;
  #exact?: ReadonlyMap<string, Pattern>;
  #lockfiles?: Set<string>;
  #namedFolders?: Set<string>;
  #namesCode?: boolean;

  constructor(
    readonly contract: Contract,
    readonly surroundings: Surroundings,
  ) {
    const { allowlist, stated, deny, generated } = contract.scope;
    const { policy, markedGenerated } = surroundings;
    const subtracted = stated.filter(({ negated }) => negated).map((pattern) => ({ ...pattern, negated: false }));
    this.#deny = new Matcher([...deny, ...subtracted]);
    this.#stated = listsPaths(stated) ? new Matcher(stated) : undefined;
    this.allowlist = remember(ALLOWLISTS, allowlist, () => new Matcher(allowlist));
    this.#generated = [new Matcher(generated), policy.generated, markedGenerated ?? []]
      .flat()
      .filter(({ patterns }) => patterns.length > 0);
    this.#anchoredTests = new Set(contract.anchors?.tests);
  }

  /** Why a product file may or may not be written. Protection is a separate question. */
  admissionOf(path: string, isNew: boolean): Admission {
    if (this.contract.scope.strictness !== "exact") return this.#gradeOf(path);
    if (this.#deny.matches(path)) return "denied";
    if (this.#generatedBy(path)) return "generated";
    if (isLockfile(path) && this.#followsManifest(path)) return "lockfile";
    const isAnchored = this.#anchoredTests.has(toNfc(path));
    if (this.#stated?.matches(path) === false)
      return this.contract.plan && !isAnchored && !this.allowlist.matches(path) ? "outside-both" : "outside-stated";
    if (this.allowlist.matches(path)) return "listed";
    // The allowlist is meant for the implementer. A test author works before it exists, so anchored tests need not be
    // in it.
    if (isAnchored && (this.#stated || isNew)) return "anchored-test";
    return this.contract.plan ? "outside-plan" : "outside-stated";
  }

  /** The line behind an admission, where one line decides. */
  patternBehind(path: string, admission: Admission): Pattern | undefined {
    if (admission === "denied") return this.#deny.decidedBy(path);
    if (admission === "generated") return this.#generatedBy(path)?.decidedBy(path);
    if (admission === "anchored-test") return this.#stated?.decidedBy(path);
    return admission === "listed" || admission === "outside-plan" ? this.allowlist.decidedBy(path) : undefined;
  }

  /** Whether the allowlist spells out this path, which a protected file needs. */
  names(path: string): boolean {
    return this.#exactPaths().has(toNfc(path));
  }

  /**
   * A list that was not written for the gate is seldom complete, so an unlisted file is graded by how near it is to the
   * listed ones.
   */
  #gradeOf(path: string): Admission {
    // If a step names the file, it is allowed even where the plan also bans it.
    if (this.names(path)) return "listed";
    if (this.#deny.matches(path)) return "denied";
    if (this.allowlist.matches(path)) return "listed";
    if (this.#generatedBy(path)) return "generated";
    if (isLockfile(path)) return "lockfile";
    if (isNote(path)) return "note";
    if (this.surroundings.policy.tests.matches(path)) return "test";
    if (this.#isSilentOn(path)) return "no-list";
    // A plan's own folder may hold its state, in a file that the gate does not know.
    const documents = this.contract.documents.filter((document) => document.includes("/"));
    this.#namedFolders ??= new Set([...this.#exactPaths().keys(), ...documents].map((named) => posix.dirname(named)));
    return isNear(toNfc(path), this.#namedFolders) ? "near" : "far";
  }

  /**
   * A plan that names no file restricts nothing. An open list that names only docs and tests does not restrict code.
   */
  #isSilentOn(path: string): boolean {
    const { patterns } = this.allowlist;
    if (patterns.length === 0) return true;
    if (this.contract.scope.strictness !== "open" || isDoc(path)) return false;
    const { tests } = this.surroundings.policy;
    this.#namesCode ??= patterns.flatMap(samplesOf).some((named) => !isDoc(named) && !tests.matches(named));
    return !this.#namesCode;
  }

  #generatedBy(path: string): Matcher | undefined {
    return this.#generated.find((list) => list.matches(path));
  }

  #exactPaths(): ReadonlyMap<string, Pattern> {
    return (this.#exact ??= exactPaths(this.allowlist.patterns));
  }

  #followsManifest(lockfile: string): boolean {
    this.#lockfiles ??= new Set(
      this.surroundings.changed?.flatMap((path) => {
        const driven = lockfilesOf(path);
        return driven.length > 0 && this.admissionOf(path, false) === "listed" ? driven : [];
      }),
    );
    return this.#lockfiles.has(lockfile);
  }
}

export interface Ruling<Task> {
  /** The task whose scope decides. */
  task: Task;
  admission: Admission;
}

/** Holds a file to all of a change's tasks: it needs one scope that admits it, and every task's bans hold. */
export function ruleOn<Task extends Holding>(
  tasks: readonly Task[],
  path: string,
  isNew: boolean,
): Ruling<Task> | undefined {
  if (!tasks.some(({ isSecondary }) => isSecondary)) return bestOf(tasks, path, isNew);
  // Another plan can allow what the named plan blocks only if it names the file, and someone besides the author has
  // seen it.
  const mayLift = ({ isSecondary, isAuthorsOwn, approvedBy = [], scope }: Task): boolean =>
    !isSecondary || ((!isAuthorsOwn || approvedBy.length > 0) && scope.names(path));
  const first = bestOf(tasks.filter(mayLift), path, isNew);
  const isClosed = first?.task.scope.contract.scope.strictness === "closed";
  return first?.admission === "denied" || (first?.admission === "far" && isClosed) ? first : bestOf(tasks, path, isNew);
}

type Holding = { scope: WriteScope } & Partial<Pick<InForce, "isSecondary" | "isAuthorsOwn" | "approvedBy">>;

function bestOf<Task extends Holding>(tasks: readonly Task[], path: string, isNew: boolean): Ruling<Task> | undefined {
  let best: Ruling<Task> | undefined;
  let bestRank = Infinity;
  for (const task of tasks) {
    const admission = task.scope.admissionOf(path, isNew);
    const rank = tasks.length > 1 ? rankOf(task.scope, path, admission) : 0;
    if (rank < bestRank) [best, bestRank] = [{ task, admission }, rank];
  }
  return best;
}

/** When several scopes give an answer about one file, the answer with the lowest rank wins. */
function rankOf(scope: WriteScope, path: string, admission: Admission): number {
  const { strictness } = scope.contract.scope;
  // Naming a file wins over a ban, because one plan often bans a file only to leave it to the next plan.
  if (strictness !== "exact" && scope.names(path)) return 0;
  if (admission === "denied") return 1;
  // A plan that names no file must not loosen one that does.
  if (admission === "no-list") return 6;
  if (isGrant(admission)) return 2;
  if (admission === "near") return 3;
  return strictness === "open" ? 4 : 5;
}
