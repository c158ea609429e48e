import { uncommittedWrites } from "../evidence/change.ts";
import { groupBy, unique } from "../model/collections.ts";
import type { Anchor } from "../model/contract.ts";
import { MODE, caseKey, isProduct } from "../model/files.ts";
import { unlessRefused } from "../model/refusal.ts";
import type { Amendment, Resolution } from "../model/resolution.ts";
import { toNfc } from "../model/text.ts";
import { PARTS, type Place, type TaskFiles } from "../plans/source.ts";
import { changedPlaces, chooseTask, noDodAt } from "./choose.ts";
import type { TaskHistory } from "./history.ts";
import { findInForce } from "./in-force.ts";
import { findPinnedTests } from "./pinned-tests.ts";
import type { Stance } from "./stance.ts";
import { findNewUnlocks } from "./unlocks.ts";
import { versionsOf } from "./versions.ts";

export type Contracts = Pick<Resolution, "planOnly" | "inForce" | "absence" | "amendments" | "notes">;

const NO_CONTRACT: Contracts = { planOnly: false, inForce: [], amendments: [], notes: [] };

/** What binds a change, with the `upcoming` paths if it is about to write more. */
export function resolve(history: TaskHistory, stance: Stance, upcoming: readonly string[] = []): Resolution {
  return withGuards(history, findContracts(history, stance), stance, upcoming);
}

/** For a change that the policy skips, where a contract counts only for what it unlocks and need not be readable. */
export function resolveSkipped(history: TaskHistory, stance: Stance): Resolution {
  const { net, policy } = history.tasks.change;
  const needsUnlock = [...net.keys()].some((path) => policy.protected.matches(path));
  const contracts = needsUnlock ? unlessRefused(() => findContracts(history, stance)) : undefined;
  return withGuards(history, contracts ?? { ...NO_CONTRACT, planOnly: isPlanOnly(history) }, stance, []);
}

/** Adds what holds under any task or none. */
export function withGuards(
  history: TaskHistory,
  contracts: Contracts,
  stance: Stance,
  upcoming: readonly string[],
): Resolution {
  const { net } = history.tasks.change;
  return {
    ...contracts,
    amendments: [...contracts.amendments, ...findTwins(history)],
    pinnedTests: findPinnedTests(history, [...net.keys(), ...upcoming]),
    newUnlocks: stance.expectsWork ? new Map<string, never>() : findNewUnlocks(history),
  };
}

function findContracts(history: TaskHistory, stance: Stance): Contracts {
  const { change } = history.tasks;
  const changed = changedPlaces(history);
  if (!stance.expectsWork && isPlanOnly(history)) {
    const found = changed.map((place) => findInForce(history, place, { planOnly: true }));
    return {
      planOnly: true,
      inForce: found.flatMap(({ inForce }) => inForce ?? []),
      amendments: found.flatMap(({ amendments }) => amendments),
      notes: found.flatMap(({ notes }) => notes),
    };
  }

  const choice = chooseTask(history);
  if ("absence" in choice) return { ...NO_CONTRACT, absence: choice.absence };
  const { place, isDeliberate } = choice;
  const isCommitted = !uncommittedWrites(change).some(({ kind }) => kind === "planning");
  const followsAmendments = stance.follows === "all" || (stance.follows === "committed" && isCommitted);
  const { inForce, amendments, notes } = findInForce(history, place, { followsAmendments });
  if (inForce?.finished && !isDeliberate && !stance.keepsFinishedTask) return NO_CONTRACT;
  const foreign = changed.flatMap((other) => (other.key === place.key ? [] : foreignAmendments(history, other)));
  return {
    planOnly: false,
    inForce: inForce ? [inForce] : [],
    absence: inForce ? undefined : { ...noDodAt(place.paths.dod), isMisnamed: place.isSpec },
    amendments: [...amendments, ...foreign],
    notes,
  };
}

/** Whether the change's only product files are tests that it anchors, for the first time or anew. */
export function isPlanOnly(history: TaskHistory): boolean {
  const { reader, change } = history.tasks;
  const tests: string[] = [];
  for (const { path, kind } of change.net.values()) {
    if (kind === "product") return false;
    if (isProduct(kind)) tests.push(toNfc(path));
  }
  const testsIn = (files: TaskFiles): Anchor[] => unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
  const newlyAnchored = changedPlaces(history).flatMap((place) => {
    const { base, latest, isNewTask } = versionsOf(history, place);
    const before = new Map(isNewTask ? [] : testsIn(base).map(({ path, sha }) => [path, sha]));
    // With no DoD there is no scope that a test could be held to.
    return latest.dod ? testsIn(latest).flatMap(({ path, sha }) => (before.get(path) === sha ? [] : path)) : [];
  });
  const anchored = new Set(newlyAnchored);
  return tests.every((path) => anchored.has(path));
}

function foreignAmendments(history: TaskHistory, other: Place): Amendment[] {
  return versionsOf(history, other).changed.map((part) => refused(other.paths[part] ?? other.folder, "foreign"));
}

/** Files that would overwrite a contract's on macOS and Windows: by their own name, or by their task's folder. */
function findTwins(history: TaskHistory): Amendment[] {
  const { change, base, result } = history.tasks;
  const twins: string[] = [];
  for (const { path, kind, newMode } of change.net.values())
    if (!isProduct(kind) && newMode !== MODE.absent && change.layout.twinOf(path) !== undefined) twins.push(path);

  const added = changedPlaces(history).flatMap(({ key }) => (base.has(key) ? [] : (result.get(key) ?? [])));
  const folders = groupBy(added.length > 0 ? result.keys() : [], caseKey);
  for (const files of added.filter(({ place }) => folders.get(caseKey(place.key))?.[1]))
    twins.push(...PARTS.flatMap((part) => files[part]?.path ?? []));
  return unique(twins).map((path) => refused(path, "twin"));
}

function refused(path: string, kind: Amendment["kind"]): Amendment {
  return { path, kind, status: "refused", added: [], removed: [] };
}
