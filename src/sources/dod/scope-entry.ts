import type { Location } from "../../model/finding.ts";
import type { Refusal } from "../../model/refusal.ts";
import { WRITE_VERBS, accessOf, type Access } from "./access.ts";
import { malformed, quoted, unfilled } from "./fault.ts";
import { maskCode } from "./inline.ts";
import { labelOf, type Label } from "./label.ts";
import { leadingPaths, looksLikePath, mayHoldOtherPaths, type PathRun } from "./path-run.ts";
import { leadingPlaceholder } from "./placeholders.ts";

/** An entry's paths, and what the label before them says. */
export interface ScopeEntry extends PathRun {
  label?: string;
  access?: Access;
}

const VERB = new RegExp(
  `^[*_[(]{0,3}(?:${WRITE_VERBS}|(?:a |the )?new|modified|root|only|(?:touch|edit|modify) only|only (?:touch|edit|modify))(?: (?:new )?file)?[*_\\])]{0,3} (?:[—–-] )?`,
  "i",
);
const MOST_WORDS_IN_A_GROUP_NAME = 4;

export function readEntry(text: string): ScopeEntry {
  const entry = readStart(text);
  // A move writes at both of its ends.
  const arrow = /^(?:→|->|=>|to) /.exec(entry.note)?.[0];
  const isMove = arrow !== undefined && /\b(?:renam|mov)ed?\b/i.test(`${entry.label ?? ""} ${entry.note}`);
  const target = isMove && entry.paths.length === 1 ? leadingPaths(entry.note.slice(arrow.length)) : undefined;
  return target?.paths.some(looksLikePath) ? { ...entry, ...target, paths: [...entry.paths, ...target.paths] } : entry;
}

function readStart(text: string): ScopeEntry {
  const direct = leadingPaths(text);
  const label = labelOf(text);
  if (direct.paths.length > 0 && !(label && isLabelNotPath(label, direct))) return direct;
  const verb = VERB.exec(text)?.[0];
  const afterVerb = leadingPaths(verb === undefined ? "" : text.slice(verb.length));
  if (afterVerb.paths.some(looksLikePath)) return { ...afterVerb, label: verb };
  if (!label) return direct;
  const run = leadingPaths(label.rest);
  const paths = run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [];
  return { ...run, paths, label: label.name, access: accessOfLabel(label.name.replace(/^`(\w+)`$/, "$1")) };
}

/** "tests: `a.ts`" and "Add/Edit: `a.ts`" start with a label, while "`docs`: why" and "a.ts: why" start with a path. */
function isLabelNotPath({ name, rest }: Label, { paths }: PathRun): boolean {
  if (paths.some(looksLikePath)) return /^[A-Z]\w*\/\w+$/.test(name) && accessOf(name) !== undefined;
  return !name.startsWith("`") || rest.startsWith("`");
}

/** A short name such as "Backend" only groups paths. A longer one that says nothing of writing is in doubt. */
export function accessOfLabel(name: string): Access | undefined {
  const isGroupName =
    name.split(/ +/).length <= MOST_WORDS_IN_A_GROUP_NAME || /\b(?:these|following|only)\b/i.test(name);
  return accessOf(name) ?? (isGroupName ? undefined : "none");
}

const CARVE_OUT =
  /\b(?:except|excepting|excluding|excludes?|excl|but not|other than|apart from|aside from|minus|save for)\b/i;
const NARROWING = /\b(?:not|never|without|only|outside|besides)\b/i;

/** Refuses an entry that has more than one reading. */
export function refuseDoubtful(text: string, entry: ScopeEntry, granting: boolean, location: Required<Location>): void {
  const placeholder =
    leadingPlaceholder(text) ??
    (entry.label === undefined ? undefined : leadingPlaceholder(labelOf(text)?.rest ?? "")) ??
    entry.paths.find((path) => /<[^<>]{1,80}>/.test(path));
  if (placeholder !== undefined) {
    const cure = "Write the real path, or * for a part of it that is not known yet.";
    throw malformed(unfilled(placeholder, location).message, cure, location);
  }
  if (granting && maskCode(text).includes("<!--")) {
    throw malformed(
      "This comment does not end in the entry where it starts.",
      "Start it on a line of its own.",
      location,
    );
  }
  if (entry.paths.length === 0) {
    if (granting) refuseCarveOut(text, location);
    return;
  }
  const note = maskCode(entry.note);
  const alternative = /^[,(]? ?(?:and\/)?or /.exec(entry.note);
  if (granting && alternative && leadingPaths(entry.note.slice(alternative[0].length)).paths.some(looksLikePath)) {
    throw malformed(
      `${quoted(text)} offers a choice of paths.`,
      "List each path that may change, or only the one.",
      location,
    );
  }
  const wide = entry.paths.filter(mayHoldOtherPaths);
  const namesPartOfIt = (): boolean => wide.slice(0, 20).some((path) => namesPathBelow(entry.note, path));
  if (wide.length > 0 && (CARVE_OUT.test(note) || (granting && NARROWING.test(note) && namesPartOfIt()))) {
    throw carveOut(text, location);
  }
}

/** Refuses a line that is nothing but an exception to the one before it. "Except:" opens a deny list instead. */
export function refuseCarveOut(text: string, location: Required<Location>): void {
  if (/^\W{0,2}(?:except|excluding|but not|other than|apart from)\b[^:]*$/i.test(text)) throw carveOut(text, location);
}

function carveOut(text: string, location: Required<Location>): Refusal {
  const cure =
    'List the paths themselves, or put each exception on a line of its own with "!" before it: `!src/gen/**`.';
  return malformed(`${quoted(text)} makes an exception in words.`, cure, location);
}

function namesPathBelow(note: string, path: string): boolean {
  const [prefix = ""] = path.split("*", 1);
  return note.includes(prefix) || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
}
