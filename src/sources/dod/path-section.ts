import { accessOfNote } from "./access.ts";
import { Contexts, isComment, type Context } from "./contexts.ts";
import { deniedByEntry, deniedBySentences } from "./denials.ts";
import { entriesOf } from "./entries.ts";
import { malformed } from "./fault.ts";
import { labelOf } from "./label.ts";
import type { Line } from "./lines.ts";
import type { PathLists } from "./path-lists.ts";
import { looksLikePath, mayHoldOtherPaths } from "./path-run.ts";
import { readEntry, refuseCarveOut, refuseDoubtful, type ScopeEntry } from "./scope-entry.ts";
import type { Section } from "./sections.ts";

const LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
const SHELL_LANGUAGE = /^(?:console|bash|sh|shell)$/;
const TREE_BRANCH = /^(?:[│├└┣┗┃]|[|`+\\]-- )/;
const SENTENCE_GOES_ON =
  /^(?:['’]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;

/** Files each entry of a scope, deny or generated section under the list that it belongs to. */
export function readPathSection({ kind, opener, lines }: Section, lists: PathLists): void {
  const contexts = new Contexts(kind === "deny" || kind === "generated" ? kind : "write");
  const entries = entriesOf(lines).filter(({ text }) => text !== "");
  let afterList = false;
  for (const [index, line] of entries.entries()) {
    const entry = readEntry(isComment(line) ? "" : line.text);
    const context = contexts.enter(line, entry, entries[index + 1]);
    if (line.kind !== "text") afterList = line.kind !== "heading";
    else if (isGroupName(line, entry)) afterList = false;
    if (isComment(line)) continue;

    if (context.access !== "none") refuseTree(line, entry, context, lists.path);
    // What follows the section's label on its own line is an entry, as a bullet is.
    const listed = isListed(line.line === opener.line ? { ...line, kind: "item" } : line, entry, afterList);
    if (context.access === "deny") readDenying(line, entry, context, lists);
    else readGranting(line, entry, listed ? context : { ...context, access: "none" }, lists);
  }
}

function readDenying(line: Line, entry: ScopeEntry, { detailOf, folder = "" }: Context, lists: PathLists): void {
  const isListedPath = !entry.runsOn && (entry.label === undefined || entry.access === "deny");
  if (detailOf !== undefined && entry.access !== "deny" && !(isListedPath && entry.paths.some(looksLikePath))) {
    lists.deny(deniedBySentences(line.text), line.line);
    return;
  }
  refuseDoubtful(line.text, entry, false, { path: lists.path, line: line.line });
  const listed = isListedPath ? entry.paths.map((path) => ({ path, certain: detailOf === undefined })) : [];
  const named = deniedByEntry(entry.access === "deny" ? (labelOf(line.text)?.rest ?? line.text) : line.text);
  // Under a label that names a folder, a path may start from the root or from that folder.
  const relative = listed.flatMap(({ path }) =>
    path.startsWith(folder) ? [] : { path: folder + path, certain: true },
  );
  const denials = [...listed, ...relative, ...named];
  if (isGroupName(line, entry) && !/^\W{0,2}(?:any|every)thing\b/i.test(line.text)) return;
  lists.deny(denials, line.line);
  if (denials.length === 0) lists.ignore("deny", line);
}

function readGranting(
  line: Line,
  entry: ScopeEntry,
  { access, detailOf, folder = "" }: Context,
  lists: PathLists,
): void {
  const byNote =
    entry.paths.length > 0 ? accessOfNote(entry.note.replace(`\`${entry.paths[0] ?? ""}\``, "it")) : undefined;
  const isExclusion = entry.paths.length > 0 && entry.paths.every((path) => path.startsWith("!"));
  const isOpen = access !== "none" && detailOf === undefined && byNote === undefined && !line.quoted;
  if (isOpen) refuseDoubtful(line.text, entry, true, { path: lists.path, line: line.line });
  else if (access !== "none" && detailOf !== undefined && mayHoldOtherPaths(detailOf) && entry.paths.length === 0) {
    refuseCarveOut(line.text, { path: lists.path, line: line.line });
  }
  const grants = isOpen && entry.paths.every((path) => path.startsWith(folder));
  const granted = grants || isExclusion ? entry.paths : [];
  for (const path of granted) lists.add(access === "generated" ? "generated" : "scope", path, line.line);

  const takenBack = byNote === "deny" && entry.paths.length === 1 && !entry.runsOn;
  lists.deny(
    takenBack ? entry.paths.map((path) => ({ path, certain: false })) : deniedBySentences(line.text),
    line.line,
  );
  const isDetail = detailOf !== undefined && !entry.paths.some(looksLikePath);
  if (granted.length === 0 && !isDetail && !isGroupName(line, entry)) lists.ignore("scope", line);
}

function isGroupName(line: Line, entry: ScopeEntry): boolean {
  return entry.paths.length === 0 && (line.kind === "heading" || labelOf(line.text)?.rest === "");
}

/** False where the paths are only what a sentence or a program speaks of, as in "`db.py` already does this". */
function isListed(
  { kind, text, language = "" }: Line,
  { paths, runsOn, note, label }: ScopeEntry,
  afterList: boolean,
): boolean {
  if (kind === "code" && !LIST_LANGUAGE.test(language))
    return SHELL_LANGUAGE.test(language) && !runsOn && !text.startsWith("./");
  if (paths.length === 0) return true;
  if (SENTENCE_GOES_ON.test(note.replace(/^\([^()]*\) /, ""))) return false;
  if (kind !== "text" || label !== undefined) return true;
  if (afterList) return !runsOn && !/[.!]$/.test(text);
  return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}

function refuseTree(line: Line, entry: ScopeEntry, { detailOf }: Context, path: string): void {
  const isUnderFolder = detailOf !== undefined && !detailOf.includes("*") && mayHoldOtherPaths(detailOf);
  const isChild =
    line.kind !== "text" &&
    entry.label === undefined &&
    !entry.runsOn &&
    entry.paths.some((child) => looksLikePath(child) && !child.startsWith("!"));
  if (!(isUnderFolder && isChild) && !TREE_BRANCH.test(line.text)) return;
  const cure = "Write each path in full from the repository's root, one on each line.";
  throw malformed("The paths are drawn as a folder tree.", cure, { path, line: line.line });
}
