import { posix } from "node:path";
import { remember, unique } from "../model/collections.ts";
import { trailerValues } from "../model/declarations.ts";
import { didYouMean } from "../model/nearest.ts";
import { Refusal } from "../model/refusal.ts";
import type { Absence } from "../model/resolution.ts";
import { isSameName, listed, nameKey, shortOid } from "../model/text.ts";
import { HOW_TO_START, ROOT_FOLDER, TASKS_FOLDER, USUAL_PLACES } from "../plans/mnm/source.ts";
import type { Place } from "../plans/source.ts";
import type { TaskHistory } from "./history.ts";
import { filesIn } from "./snapshots.ts";
import { NOW, ONCE_MERGED, declaredNames, nameInBranch } from "./timeline.ts";
import { versionsOf } from "./versions.ts";

const HOW_TO_NAME =
  'with a line "Mnm-Task: <task>" in a commit trailer or the pull request\'s description, or with --task';

/** `isDeliberate`: by a flag, a trailer or its files, and not by the branch or for want of another. */
export type Choice = { place: Place; isDeliberate?: boolean } | { absence: Absence };

const choices = new WeakMap<TaskHistory, Choice>();

/** Which task a change that is not plan-only works on. */
export function chooseTask(history: TaskHistory): Choice {
  return remember(choices, history, () => choose(history));
}

function choose(history: TaskHistory): Choice {
  const { change } = history.tasks;
  const { relocated } = change.layout;
  if (change.request.task !== undefined) return chooseByName(history, [change.request.task]);
  if (relocated?.isSpec) return { place: relocated, isDeliberate: true };

  const names = declaredNames(change);
  const named = placesNamed(history, names.length > 0 ? names : branchNames(history));
  const touched = touchedTask(history);
  // A change that goes by a live task's name cannot step aside into a contract of its own.
  const stepsAside = touched && named.every(({ key }) => key !== touched.key) && history.liveAmong(named).length > 0;
  if (touched && !stepsAside) return { place: confirm(history, touched), isDeliberate: true };
  if (names.length > 0) return chooseByName(history, names);

  const place = named.length > 1 ? (chooseLive(history, named) ?? onlyOne(history, named)) : named[0];
  const chosen = place ?? chooseLive(history, candidates(history));
  return chosen ? { place: confirm(history, chosen) } : { absence: explainAbsence(history) };
}

/** The task whose DoD landed last, for commands that have something to say of a finished one. */
export function latestTask(history: TaskHistory): Place | undefined {
  const age = (place: Place): number => history.timeline.lastEdit(place, "dod", NOW)?.time ?? Infinity;
  return candidates(history).toSorted((a, b) => age(a) - age(b))[0];
}

/** The places whose files are in the net change. A spec's move to another lane does not count. */
export function changedPlaces(history: TaskHistory): Place[] {
  return history.timeline.touchedAt(ONCE_MERGED).filter((place) => versionsOf(history, place).changed.length > 0);
}

/** Whether the change touches a task's files, or gives a task's name. */
export function isClaimed(history: TaskHistory): boolean {
  const { change } = history.tasks;
  const names = [change.request.task ?? [], declaredNames(change), branchNames(history)].flat();
  return changedPlaces(history).length > 0 || placesNamed(history, names).length > 0;
}

/** The same, or it asks for a task that is not there. */
export function concernsTask(history: TaskHistory): boolean {
  const { change } = history.tasks;
  if (change.request.task !== undefined || change.layout.relocated || declaredNames(change).length > 0) return true;
  return isClaimed(history);
}

/** Whether the change goes by the name of the live task that the base branch has in this place. */
export function namesLiveTask(history: TaskHistory, place: Place): boolean {
  const { change, reader, base } = history.tasks;
  const id = reader.idOf(filesIn(base, place));
  const own = [id, ...(place.folder === ROOT_FOLDER ? [] : [posix.basename(place.folder)])];
  const given = [change.request.task ?? [], declaredNames(change), branchNames(history)].flat();
  return id !== undefined && given.some((name) => own.some((one) => isSameName(one, name))) && history.isLive(place);
}

export function noDodAt(where: string): Absence {
  return { message: `There is no DoD at ${where}.`, fix: HOW_TO_START };
}

function branchNames({ tasks: { change } }: TaskHistory): string[] {
  return nameInBranch(change.context.branch ?? change.request.branch);
}

function idOf({ tasks: { reader, result, base } }: TaskHistory, place: Place): string | undefined {
  return reader.idOf(filesIn(result, place)) ?? reader.idOf(filesIn(base, place));
}

/** The places that hold a DoD on the base's tip or once the change is merged. */
export function candidates({ tasks: { base, result, change }, timeline }: TaskHistory): Place[] {
  const { relocated } = change.layout;
  const places = relocated ? [relocated] : [...timeline.places.values()];
  return places.filter(({ key }) => base.get(key)?.dod ?? result.get(key)?.dod);
}

function placesNamed(history: TaskHistory, names: readonly string[]): Place[] {
  const { reader, base, mergeBase, result } = history.tasks;
  const wanted = new Set(names.map(nameKey));
  const isWanted = (name?: string): boolean => name !== undefined && wanted.has(nameKey(name));
  const words = names.map((name) => /[a-z\d]+/i.exec(name)?.[0]);
  const anyWord = new RegExp(words.includes(undefined) ? "" : `(?<![a-z\\d])(?:${words.join("|")})(?![a-z\\d])`, "i");
  return (names.length > 0 ? candidates(history) : []).filter((place) => {
    if (isWanted(posix.basename(place.folder)) || isWanted(place.folder)) return true;
    if (!unique([result, base, mergeBase]).some((snapshot) => reader.mentions(filesIn(snapshot, place), anyWord)))
      return false;
    if (isWanted(idOf(history, place))) return true;
    if (![base, mergeBase].some((snapshot) => isWanted(reader.idOf(filesIn(snapshot, place))))) return false;
    // A finished task that a new one replaces gives up its name.
    return !versionsOf(history, place).isNewTask || history.isLive(place);
  });
}

function touchedTask(history: TaskHistory): Place | undefined {
  const { relocated } = history.tasks.change.layout;
  // A stray plan or manifest is no contract, and must not hide one.
  const touched = changedPlaces(history).filter((place) => {
    const { base, mergeBase, merged } = versionsOf(history, place);
    return (!relocated || place.key === relocated.key) && (base.dod ?? mergeBase.dod ?? merged.dod);
  });
  const [only, ...others] = touched.length > 1 ? touched.filter((place) => namesLiveTask(history, place)) : touched;
  if (touched.length === 0 || (only && others.length === 0)) return only;
  const message = `The change does work and touches several contracts: ${listed(touched.map(({ folder }) => folder))}.`;
  throw new Refusal("task-ambiguous", message, "Keep one, and change the others in a plan-only pull request.");
}

function chooseByName(history: TaskHistory, names: readonly string[]): Choice {
  const found = names.map((name) => placesNamed(history, [name]));
  const all = unique(found.flat());
  // A stacked change still holds the trailers of a parent that has landed.
  const live = names.length > 1 && all.length > 1 ? history.liveAmong(all) : [];
  const isOnBase = all.every(({ key }) => history.tasks.base.get(key)?.dod);
  const place = onlyOne(history, live.length === 1 && isOnBase ? live : all, `The name ${listed(names)} fits`);
  const unknown = names.find((_, index) => found[index]?.length === 0);
  if (place && unknown === undefined) {
    const isByCurrentId = names.some((name) => isSameName(idOf(history, place), name));
    return { place: isByCurrentId ? place : confirm(history, place), isDeliberate: true };
  }
  const name = unknown ?? "";
  const known = unique(candidates(history).flatMap((one) => idOf(history, one) ?? []));
  const fix = known.length > 0 ? `${didYouMean(name, known)}Name one of: ${listed(known, 10)}.` : HOW_TO_START;
  const source = history.tasks.change.commits.find(({ trailers }) =>
    trailerValues(trailers, "Mnm-Task").includes(name),
  );
  const reword = source?.oid ? ` The name is in the commit ${shortOid(source.oid)}, so reword that commit.` : "";
  return { absence: { message: `No contract is named "${name}".`, fix: fix + reword, isMisnamed: true } };
}

/** A live task, with `.mnm/` ahead of the others. Failing that, one that was finished after the change began. */
function chooseLive(history: TaskHistory, places: readonly Place[]): Place | undefined {
  const root = places.filter(({ folder }) => folder === ROOT_FOLDER);
  for (const time of unique([NOW, history.fork])) {
    for (const among of [root, places]) {
      const chosen = onlyOne(history, history.liveAmong(among, NOW, time));
      if (chosen) return chosen;
    }
  }
  return undefined;
}

function explainAbsence(history: TaskHistory): Absence {
  const finished = candidates(history).flatMap((place) => idOf(history, place) ?? []);
  if (finished.length === 0) return noDodAt(history.tasks.change.layout.relocated?.paths.dod ?? USUAL_PLACES);
  const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => listed(finished)) : HOW_TO_NAME;
  return {
    message: `The change names no task, and every task on the base branch is finished: ${listed(finished)}.`,
    fix: `For a follow-up, name the task ${howToName}. ${HOW_TO_START}`,
  };
}

function onlyOne(
  history: TaskHistory,
  places: readonly Place[],
  lead = "The change names no task, and could belong to",
): Place | undefined {
  if (places.length < 2) return places[0];
  const tasks = places.map((place) => `${idOf(history, place) ?? ""} (${place.folder})`);
  const fix = `Name one, by its id or its folder, ${HOW_TO_NAME}.`;
  throw new Refusal("task-ambiguous", `${lead} several tasks: ${listed(tasks, 10)}.`, fix);
}

/** Refuses a place that another task has taken since the change began. */
function confirm(history: TaskHistory, place: Place): Place {
  const { base, mergeBase, changed } = versionsOf(history, place);
  if (changed.includes("dod") || !base.dod || !mergeBase.dod || history.isSameTask(mergeBase, base)) return place;
  const [then = "", now = ""] = [mergeBase, base].map((files) => history.tasks.reader.idOf(files));
  throw new Refusal(
    "task-ambiguous",
    `${place.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`,
    `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under ${TASKS_FOLDER}/ first.`,
    { path: base.dod.path },
  );
}
