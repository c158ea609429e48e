import type { Location } from "../../base/finding.ts";
import { WRITE_VERBS, accessOf, type Access } from "./access.ts";
import { malformed, quoted, unfilled } from "./fault.ts";
import { maskCode } from "./inline.ts";
import { labelOf } from "./label.ts";
import { leadingPaths, looksLikePath, mayHoldOtherPaths, type PathRun } from "./path-run.ts";
import { leadingPlaceholder } from "./placeholders.ts";

/** An entry's paths, and what the label before them says. */
export interface ScopeEntry extends PathRun {
  label?: string;
  access?: Access;
}

const VERB = new RegExp(
  `^[*_[(]{0,3}(?:${WRITE_VERBS}|new|modified|only|(?:touch|edit|modify) only|only (?:touch|edit|modify))(?: (?:new )?file)?[*_\\])]{0,3} (?:[—–-] )?`,
  "i",
);
const MOST_WORDS_IN_A_GROUP_NAME = 4;

export function readEntry(text: string): ScopeEntry {
  const direct = leadingPaths(text);
  const label = labelOf(text);
  // "tests: `a.ts`" starts with a label, and "`a.ts`: why" with a path.
  if (direct.paths.length > 0 && (!label || text.startsWith("`") || direct.paths.some(looksLikePath))) {
    if (!label || !/^\w+\/\w+$/.test(label.name) || accessOf(label.name) === undefined) return direct;
  }
  const verb = VERB.exec(text)?.[0];
  const afterVerb = leadingPaths(verb === undefined ? "" : text.slice(verb.length));
  if (afterVerb.paths.some(looksLikePath)) return { ...afterVerb, label: verb, access: "write" };
  if (!label) return direct;
  const run = leadingPaths(label.rest);
  const paths = run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [];
  return { ...run, paths, label: label.name, access: accessOfLabel(label.name) };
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
    (entry.access === "none" ? undefined : leadingPlaceholder(labelOf(text)?.rest ?? "", entry.label !== undefined)) ??
    entry.paths.find((path) => /<[^<>]{1,80}>/.test(path));
  if (placeholder !== undefined) {
    const cure = "Write the real path, or * for a part of it that is not known yet.";
    throw malformed(unfilled(placeholder, location).message, cure, location);
  }
  if (entry.paths.length === 0) return;
  const note = maskCode(entry.note);
  if (granting && note.includes("<!--")) {
    throw malformed(
      "This comment does not end in the entry where it starts.",
      "Start it on a line of its own.",
      location,
    );
  }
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
    const cure =
      'List the paths themselves, or put each exception on a line of its own with "!" before it: `!src/gen/**`.';
    throw malformed(`${quoted(text)} makes an exception in words.`, cure, location);
  }
}

function namesPathBelow(note: string, path: string): boolean {
  const [prefix = ""] = path.split("*", 1);
  return note.includes(prefix) || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
}
