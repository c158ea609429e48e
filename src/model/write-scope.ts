import { posix } from "node:path";
import { remember } from "./collections.ts";
import { type Contract, allowlistOf, listsPaths } from "./contract.ts";
import { isLockfile, lockfilesOf } from "./paths/lockfiles.ts";
import { Matcher } from "./paths/matcher.ts";
import { isNear, isNote } from "./paths/nearness.ts";
import { type Pattern, exactPaths } from "./paths/pattern.ts";
import type { Policy } from "./policy/policy.ts";
import { toNfc } from "./text.ts";

const GRANTS = ["listed", "generated", "lockfile", "anchored-test", "unheld"] as const;
export type Grant = (typeof GRANTS)[number];
export type Bar = "denied" | "outside-dod" | "outside-plan" | "outside-both" | "near" | "far";
export type Ground = Grant | Bar;

export function isGrant(ground: Ground): ground is Grant {
  return (GRANTS as readonly Ground[]).includes(ground);
}

/** One check asks several scopes about the same list. */
const ALLOWLISTS = new WeakMap<Pattern[], Matcher>();

/** What a contract lets a change write. */
export class WriteScope {
  readonly allowlist: Matcher;
  readonly #deny: Matcher;
  readonly #dodScope: Matcher;
  readonly #generated: Matcher;
  readonly #anchoredTests: ReadonlySet<string>;
  readonly #dodListsPaths: boolean;
  #exact?: ReadonlyMap<string, Pattern>;
  #lockfiles?: Set<string>;
  #namedFolders?: Set<string>;

  /** `changed` are the paths written along with any that is asked about: a lockfile follows its manifest among them. */
  constructor(
    readonly contract: Contract,
    readonly policy: Policy,
    readonly changed: readonly string[] = [],
  ) {
    const { dod } = contract;
    const subtracted = dod.scope.filter(({ negated }) => negated).map((pattern) => ({ ...pattern, negated: false }));
    this.#deny = new Matcher([...dod.deny, ...subtracted]);
    this.#dodScope = new Matcher(dod.scope);
    this.#dodListsPaths = listsPaths(dod.scope);
    const allowlist = allowlistOf(contract);
    this.allowlist = remember(ALLOWLISTS, allowlist, () => new Matcher(allowlist));
    this.#generated = new Matcher(dod.generated);
    this.#anchoredTests = new Set(contract.anchoredTests);
  }

  /** Why a product file may or may not be written. Protection is a separate question. */
  groundFor(path: string, isNew: boolean): Ground {
    if (this.contract.prose) return this.#gradeOf(path);
    if (this.#deny.matches(path)) return "denied";
    if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
    if (isLockfile(path) && this.#followsManifest(path)) return "lockfile";
    const isAnchored = this.#anchoredTests.has(toNfc(path));
    if (this.#dodListsPaths && !this.#dodScope.matches(path)) {
      return this.contract.plan && !isAnchored && !this.allowlist.matches(path) ? "outside-both" : "outside-dod";
    }
    if (this.allowlist.matches(path)) return "listed";
    // The allowlist is the implementer's, and a test author works before it exists.
    if (isAnchored && (this.#dodListsPaths || isNew)) return "anchored-test";
    return this.contract.plan ? "outside-plan" : "outside-dod";
  }

  /** The line behind a ground, where one line decides. */
  patternBehind(path: string, ground: Ground): Pattern | undefined {
    if (ground === "denied") return this.#deny.decidedBy(path);
    if (ground === "generated") return this.#generated.decidedBy(path) ?? this.policy.generated.decidedBy(path);
    if (ground === "anchored-test") return this.#dodScope.decidedBy(path);
    return ground === "listed" || ground === "outside-plan" ? this.allowlist.decidedBy(path) : undefined;
  }

  /** Whether the allowlist spells out this path, which a protected file needs. */
  names(path: string): boolean {
    return this.#exactPaths().has(toNfc(path));
  }

  /** The same scope, once a test author has anchored this test. */
  withAnchored(test: string): WriteScope {
    return new WriteScope({ ...this.contract, anchoredTests: [toNfc(test)] }, this.policy);
  }

  /** The same scope, for another set of changed paths. */
  along(changed: readonly string[]): WriteScope {
    return new WriteScope(this.contract, this.policy, changed);
  }

  /** A plan in prose is seldom complete, so what it leaves out is graded. A step that names a file beats a ban. */
  #gradeOf(path: string): Ground {
    if (this.names(path)) return "listed";
    if (this.#deny.matches(path)) return "denied";
    if (this.allowlist.matches(path)) return "listed";
    if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
    if (isLockfile(path)) return "lockfile";
    if (isNote(path) || this.allowlist.patterns.length === 0) return "unheld";
    this.#namedFolders ??= new Set([...this.#exactPaths().keys()].map((named) => posix.dirname(named)));
    return this.policy.tests.matches(path) || isNear(toNfc(path), this.#namedFolders) ? "near" : "far";
  }

  #exactPaths(): ReadonlyMap<string, Pattern> {
    return (this.#exact ??= exactPaths(this.allowlist.patterns));
  }

  #followsManifest(lockfile: string): boolean {
    this.#lockfiles ??= new Set(
      this.changed.flatMap((path) => {
        const driven = lockfilesOf(path);
        return driven.length > 0 && this.groundFor(path, false) === "listed" ? driven : [];
      }),
    );
    return this.#lockfiles.has(lockfile);
  }
}
