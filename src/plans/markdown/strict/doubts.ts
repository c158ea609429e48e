import { malformed, quoted, unfilled } from "../faults.ts";
import { labelOf, maskCode, withoutMarker } from "../outline/inline.ts";
import { looksLikePath, mayHoldOtherPaths } from "../vocabulary/paths.ts";
import { leadingPlaceholder } from "../vocabulary/placeholders.ts";
import type { Entry } from "./entry.ts";
import { leadingPaths } from "./path-runs.ts";

const CARVE_OUT =
  /\b(?:except|excepting|excluding|excludes?|excl|but not|other than|apart from|aside from|minus|save for)\b/i;
const NARROWING = /\b(?:not|never|without|only|outside|besides)\b/i;
const CURES = {
  placeholder: "Write the real path, or * for a part of it that is not known yet.",
  comment: "Start it on a line of its own.",
  choice: "List each path that may change, or only the one.",
  exception: 'List the paths themselves, or put each exception on a line of its own with "!" before it: `!src/gen/**`.',
  tree: "Write each path in full from the repository's root, one on each line.",
};

/** Refuses an entry that has more than one reading. */
export function refuseDoubtful(entry: Entry, granting: boolean): void {
  const { text, paths, note, label } = entry;
  const placeholder =
    leadingPlaceholder(withoutMarker(text)) ??
    (label === undefined ? undefined : leadingPlaceholder(labelOf(text)?.rest ?? "")) ??
    paths.find((listed) => /<[^<>]{1,80}>/.test(listed));
  if (placeholder !== undefined) throw unfilled(placeholder, entry, CURES.placeholder);
  const or = granting && paths.length > 0 ? /^[,(]? ?(?:and\/)?or /.exec(note)?.[0] : undefined;
  if (or !== undefined && leadingPaths(note.slice(or.length)).paths.some(looksLikePath))
    throw malformed(`${quoted(text)} offers a choice of paths.`, CURES.choice, entry);

  const wide = paths.filter(mayHoldOtherPaths).slice(0, 20);
  const namesPart = (whole: string): boolean =>
    note.includes(whole.split("*", 1)[0] ?? "") || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
  const words = maskCode(note);
  const narrows =
    wide.length > 0 && (CARVE_OUT.test(words) || (granting && NARROWING.test(words) && wide.some(namesPart)));
  if (narrows || (granting && isException(text)))
    throw malformed(`${quoted(text)} makes an exception in words.`, CURES.exception, entry);
}

/** Refuses an unclosed comment: the entries that its author meant to hide would become allowed paths. */
export function refuseOpenComment(entry: Entry): void {
  if (maskCode(entry.text).includes("<!--"))
    throw malformed("This comment does not end in the entry where it starts.", CURES.comment, entry);
}

/** Whether a line only makes an exception to the one before it. "Except:" opens a deny list instead. */
export function isException(text: string): boolean {
  return /^\W{0,2}(?:except|excluding|but not|other than|apart from)\b[^:]*$/i.test(text);
}

/** Refuses paths that are drawn or nested under their folder, since each would be read as starting at the root. */
export function refuseTree(entry: Entry, parent: string | undefined): void {
  const { kind, text, label, runsOn, paths } = entry;
  const isNested = mayHoldOtherPaths(parent) && !parent?.includes("*") && kind !== "text" && label === undefined;
  const isChild = isNested && !runsOn && paths.some((child) => looksLikePath(child) && !child.startsWith("!"));
  if (isChild || /^(?:[│├└┣┗┃]|[|`+\\]-- )/.test(text))
    throw malformed("The paths are drawn as a folder tree.", CURES.tree, entry);
}
