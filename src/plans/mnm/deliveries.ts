import { remember } from "../../model/collections.ts";
import { isProduct } from "../../model/files.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import type { Alternative, Pattern } from "../../model/paths/pattern.ts";
import { isWorkflowPath, isWrittenByInit } from "../../model/policy/adoption.ts";
import { unlessRefused } from "../../model/refusal.ts";
import type { TaskFiles } from "./place.ts";
import type { Timeline } from "./timeline.ts";

/** Something that a task must deliver: a criterion or, if there is no id, any work in its scope. */
interface Debt {
  id?: string;
  files: Matcher;
  /** The criterion names only tests and notes that are merged with the task, so no later change could deliver it. */
  comesWithTask?: boolean;
  /** For a task with no plan, a landing that names the task delivers it, even if the work was outside its scope. */
  endsWithAnyWork?: boolean;
  cameAt?: number;
  deliveredAt?: number;
}

/**
 * Tracks what has been delivered for one version of a task. It reads the landings oldest first, and only as far as
 * needed.
 */
export class Deliveries {
  readonly #debts: Debt[];
  readonly #anchoredTests: ReadonlySet<string>;
  #open: Debt[];
  #next: number;

  /** `counts` says whether a landing is this task's. A task that cannot be read is never finished. */
  constructor(
    readonly timeline: Timeline,
    readonly files: TaskFiles,
    since: number,
    readonly counts: (time: number) => boolean,
  ) {
    const { reader, change } = timeline.tasks;
    const anchored = unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
    this.#anchoredTests = new Set(anchored.map(({ path }) => path));
    this.#open = this.#debts = unlessRefused(() => this.#debtsOf(files)) ?? [];
    this.#next = since;
  }

  /** The ids of the criteria delivered by `time`, as the plan spells them. */
  deliveredBy(time: number): string[] {
    this.#advanceTo(time);
    return this.#debts.flatMap(({ id, cameAt, deliveredAt }) =>
      isBy(deliveredAt, time) || isBy(cameAt, time) ? (id ?? []) : [],
    );
  }

  isFinishedBy(time: number): boolean {
    this.#advanceTo(time);
    return this.isKnownFinishedBy(time);
  }

  /** Answers only from the landings that have been read so far. */
  isKnownFinishedBy(time: number): boolean {
    const isDelivered = ({ deliveredAt }: Debt): boolean => isBy(deliveredAt, time);
    const criteria = this.#debts.filter((debt) => debt.id && (isDelivered(debt) || !isBy(debt.cameAt, time)));
    return criteria.length > 0 ? criteria.every(isDelivered) : this.#debts.some(isDelivered);
  }

  #debtsOf(files: TaskFiles): Debt[] {
    const { reader, change } = this.timeline.tasks;
    const { layout, policy } = change;
    const namesWork = ({ path, wild }: Alternative): boolean =>
      wild ? layout.kindOf(path) === "product" : isProduct(layout.kindOf(path)) && !this.#anchoredTests.has(path);

    // Only the plan is used to find what is owed, since reading every finished task's DoD would take too long.
    const alike = new Map<readonly Pattern[], Debt>();
    const debts = (reader.owed(files) ?? []).map(({ id, files: mapped }) => {
      const debt = remember(alike, mapped, () => ({
        files: new Matcher(mapped),
        comesWithTask: mapped.every(({ negated, alternatives }) => negated || !alternatives.some(namesWork)),
      }));
      return { id, files: debt.files, comesWithTask: debt.comesWithTask };
    });
    if (debts.some(({ comesWithTask }) => !comesWithTask)) return debts;
    const allowlist = reader.plan(files)?.allowlist ?? reader.dod(files, policy)?.dod.scope ?? [];
    return [...debts, { files: new Matcher(allowlist), endsWithAnyWork: !files.plan }];
  }

  /**
   * Whether the landing names this task as its work. A spec, or a DoD that still awaits its plan, is often merged with
   * unrelated edits, which must not count.
   */
  #isNamedAt(time: number): boolean {
    const { timeline, files } = this;
    const { place } = files;
    if (!timeline.claims(place, time)) return false;
    if (!timeline.touchedAt(time).some(({ key }) => key === place.key)) return true;
    const contract = unlessRefused(() => timeline.tasks.reader.contract(files, timeline.tasks.change.policy));
    return !place.isSpec && contract !== undefined && contract.missingPlan === undefined;
  }

  #advanceTo(until: number): void {
    const { timeline } = this;
    for (; this.#next >= until && this.#open.length > 0; this.#next--) {
      const time = this.#next;
      // Anchored tests were merged with the plan, so writing them does not deliver anything.
      const work = timeline.workAt(time).filter(({ path }) => !this.#anchoredTests.has(path));
      for (const debt of this.#open) {
        const { files, comesWithTask } = debt;
        if (comesWithTask && [...timeline.changesAt(time)].some(({ path }) => files.matches(path)))
          debt.cameAt ??= time;
        const isDelivered = work.some(({ path }) => files.matches(path))
          ? this.counts(time)
          : debt.endsWithAnyWork && work.some(isBeyondSetUp) && this.#isNamedAt(time);
        if (!isDelivered) continue;
        debt.deliveredAt = time;
        this.#open = this.#open.filter((other) => other !== debt);
      }
    }
  }
}

/** A team's first task is often merged together with the gate's own files, which are not that task's work. */
function isBeyondSetUp({ path }: { path: string }): boolean {
  return !isWrittenByInit(path) && !isWorkflowPath(path);
}

function isBy(event: number | undefined, time: number): boolean {
  return event !== undefined && event >= time;
}
