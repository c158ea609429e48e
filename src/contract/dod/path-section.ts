import { accessOf, accessOfNote, restatesAllowlist, type Access } from "./access.ts";
import { deniedByEntry, deniedBySentences } from "./denials.ts";
import { entriesOf } from "./entries.ts";
import { malformed } from "./fault.ts";
import { labelOf } from "./label.ts";
import type { Line } from "./lines.ts";
import type { PathLists } from "./path-lists.ts";
import { leadingPaths, looksLikePath, mayHoldOtherPaths } from "./path-run.ts";
import { accessOfLabel, readEntry, refuseDoubtful, type ScopeEntry } from "./scope-entry.ts";
import type { Section } from "./sections.ts";

/** What a heading, a label or a parent item says about the entries under it. */
interface Context {
  /** It ends at the next entry whose rank is no greater. */
  rank: number;
  access: Access;
  /** The entries under it describe this path. */
  detailOf?: string;
  /** The folder that its label names. A path written relative to that would be misread. */
  folder?: string;
}

// Headings rank by their level, then come paragraphs, then items by their depth, then code by its indent.
const PARAGRAPH_RANK = 10;
const CODE_RANK = 100;
const LIST_LANGUAGES =
  /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files|console|bash|sh|shell)$/;
const TREE_BRANCH = /^(?:[│├└┣┗┃]|[|`+\\]-- )/;

export function readPathSection(section: Section, lists: PathLists): void {
  const base: Context = {
    rank: 0,
    access: section.kind === "scope" ? "write" : section.kind === "deny" ? "deny" : "generated",
  };
  const contexts: Context[] = [];
  for (const line of entriesOf(section.lines)) {
    if (line.text === "") continue;
    const entry = readEntry(line.kind === "code" ? line.text.replace(/^(?:#+|\/\/) ?(.*)/, "$1:") : line.text);
    const rank = rankOf(line);
    const isParagraph = rank === PARAGRAPH_RANK;
    // A paragraph stays under the label before it, unless it is a label itself.
    const endsPeers = !isParagraph || opensGroup(line, entry) || entry.access === "write";
    while ((contexts.at(-1)?.rank ?? -1) >= (endsPeers ? rank : rank + 1)) contexts.pop();
    if (isParagraph && contexts.at(-1)?.rank === rank && contexts.at(-1)?.detailOf !== undefined) contexts.pop();
    if (line.kind === "code" && !line.continues) while ((contexts.at(-1)?.rank ?? -1) >= CODE_RANK - 1) contexts.pop();

    const context = contexts.at(-1) ?? base;
    const access = accessWithin(context, entry, base.access);
    const granted = record(line, entry, { ...context, access }, lists);
    const opened = contextUnder(line, entry, { ...context, access, rank }, granted);
    if (opened && opened.rank === contexts.at(-1)?.rank && opened.detailOf === undefined) contexts.pop();
    if (opened) contexts.push(opened);
  }
}

function rankOf(line: Line): number {
  if (line.kind === "heading") return line.level ?? 1;
  if (line.kind === "code") return isCodeLabel(line) ? CODE_RANK - 1 : CODE_RANK + line.indent;
  return PARAGRAPH_RANK + 2 * line.depth + (line.kind === "item" ? 0 : Number(line.depth > 0 || line.kind === "row"));
}

function isCodeLabel({ text }: Line): boolean {
  return /^(?:#|\/\/)/.test(text) ? accessOf(text) !== undefined : /^[\w -]+:$/.test(text);
}

function opensGroup(line: Line, entry: ScopeEntry): boolean {
  return entry.paths.length === 0 && (labelOf(line.text)?.rest === "" || /[:：][*_]{0,2}$/.test(line.text.slice(-3)));
}

function accessWithin(context: Context, entry: ScopeEntry, base: Access): Access {
  if (context.access === "deny")
    return /^\W*(?:allowed|exceptions?|except|(?:you )?may (?!not))/i.test(entry.label ?? "") ? "none" : "deny";
  if (entry.access === "deny") return "deny";
  if (context.access === "none" || base === "deny") return context.access;
  return entry.access === "write" ? context.access : (entry.access ?? context.access);
}

/** Files the entry under the list that it belongs to, and returns the paths that it granted. */
function record(line: Line, entry: ScopeEntry, context: Context, lists: PathLists): string[] {
  const location = { path: lists.path, line: line.line };
  const isComment = line.kind === "code" && /^(?:#|\/\/)/.test(line.text);
  if (isComment || (line.kind === "code" && !LIST_LANGUAGES.test(line.language ?? ""))) return [];
  if (context.access !== "none") refuseTree(line, entry, context, lists.path);

  if (context.access === "deny" && context.detailOf === undefined) {
    refuseDoubtful(line.text, entry, false, location);
    const listed = entry.runsOn || (entry.label !== undefined && entry.access !== "deny") ? [] : entry.paths;
    const certain = new Set(listed);
    const others = deniedByEntry(entry.access === "deny" ? (labelOf(line.text)?.rest ?? line.text) : line.text);
    const denials = [
      ...listed.map((path) => ({ path, certain: true })),
      ...others.filter(({ path }) => !certain.has(path)),
    ];
    lists.deny(denials, line.line);
    if (denials.length === 0 && !isGroupName(line, entry)) lists.ignore("deny", line);
    return entry.paths;
  }

  const open = context.access !== "none" && context.detailOf === undefined && !line.quoted;
  const byNote = entry.paths.length > 0 ? accessOfNote(entry.note) : undefined;
  if (open && byNote === undefined) refuseDoubtful(line.text, entry, true, location);
  const inFolder = entry.paths.every((path) => path.startsWith(context.folder ?? ""));
  const granted = open && byNote === undefined && inFolder && !isSentence(line, entry) ? entry.paths : [];
  for (const path of granted) lists.add(context.access === "generated" ? "generated" : "scope", path, line.line);

  const takenBack = byNote === "deny" && context.detailOf === undefined && entry.paths.length === 1;
  lists.deny(
    takenBack ? entry.paths.map((path) => ({ path, certain: false })) : deniedBySentences(line.text),
    line.line,
  );
  const isDetail = context.detailOf !== undefined && !entry.paths.some(looksLikePath);
  if (granted.length === 0 && !isDetail && !isGroupName(line, entry)) lists.ignore("scope", line);
  return granted;
}

function isGroupName(line: Line, entry: ScopeEntry): boolean {
  return entry.paths.length === 0 && (line.kind === "heading" || labelOf(line.text)?.rest === "");
}

/** The paths are what the line talks about, as in "`db.py` already does this". */
function isSentence(line: Line, { runsOn, note, label }: ScopeEntry): boolean {
  if (line.kind === "code" && /^(?:console|bash|sh|shell)$/.test(line.language ?? ""))
    return /^\.\//.test(line.text) || runsOn;
  if (!runsOn) return false;
  if (
    /^(?:['’]s |(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i.test(
      note,
    )
  )
    return true;
  return line.kind === "text" && label === undefined && !/^(?:only\b|and (?:its|their|the) )/i.test(note);
}

function refuseTree(line: Line, entry: ScopeEntry, { detailOf }: Context, path: string): void {
  const underFolder =
    detailOf !== undefined &&
    !detailOf.includes("*") &&
    mayHoldOtherPaths(detailOf) &&
    line.kind !== "text" &&
    entry.label === undefined &&
    !entry.runsOn &&
    entry.paths.some((child) => looksLikePath(child) && !child.startsWith("!"));
  if (!underFolder && !TREE_BRANCH.test(line.text)) return;
  const cure = "Write each path in full from the repository's root, one on each line.";
  throw malformed("The paths are drawn as a folder tree.", cure, { path, line: line.line });
}

function contextUnder(
  line: Line,
  entry: ScopeEntry,
  context: Context,
  granted: readonly string[],
): Context | undefined {
  const isParagraph = context.rank === PARAGRAPH_RANK;
  if (isParagraph && entry.paths.length > 0) {
    if (entry.access === "deny" || entry.access === "none")
      return { ...context, access: entry.access === "deny" ? "deny" : "none" };
    return line.text.endsWith(":") ? { ...context, detailOf: entry.paths[0] } : undefined;
  }
  if (entry.paths.length > 0) return { ...context, detailOf: context.detailOf ?? granted[0] ?? entry.paths[0] };
  if (context.detailOf !== undefined || line.kind === "row") return undefined;
  if (line.kind === "code" && !isCodeLabel(line)) return undefined;

  if (isParagraph && !opensGroup(line, entry)) {
    // Without a colon, a sentence leads into a list only if it points at it.
    const pointsAhead = /\b(?:these|following|below)\b/i.test(line.text) && !restatesAllowlist(line.text);
    const access = pointsAhead || entry.access === "deny" ? accessOf(line.text) : undefined;
    return access === "deny" || access === "none" ? { ...context, access } : undefined;
  }
  const name = line.text.slice(0, 400);
  const access = line.kind === "heading" ? accessOf(name) : accessOfLabel(name);
  const folder = leadingPaths(/`[^`]{1,200}\/`|[\w./-]{1,200}\/(?=[ ):]|$)/.exec(name)?.[0] ?? "").paths[0];
  const inherited =
    context.access === "deny" || access === undefined || (access === "write" && context.access !== "none");
  if (inherited) return { ...context, folder: folder ?? context.folder };
  return { ...context, access: context.access === "none" && access !== "deny" ? "none" : access, folder };
}
