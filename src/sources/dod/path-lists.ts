import type { Dod } from "../../model/dod.ts";
import { enforceLimit } from "../../model/limits.ts";
import { Matcher } from "../../model/paths/matcher.ts";
import { type Pattern, literalPrefix, parsePattern } from "../../model/paths/pattern.ts";
import { type Stance, closes, permits, stanceOfTitle, strictest } from "./access.ts";
import { type Denial, deniedByEntry, deniedByOpening, deniedBySentences } from "./denials.ts";
import { type Entry, entriesOf, isComment, isException, refuseDoubtful, stanceOfLabel } from "./entries.ts";
import { leadingPlaceholder, malformed, unfilled } from "./faults.ts";
import { labelOf, withoutMarker } from "./inline.ts";
import { leadingPaths, looksLikePath, mayHoldOtherPaths } from "./paths.ts";
import { type Section, holdsPaths } from "./sections.ts";

type ListName = "scope" | "deny" | "generated";
type Lists = Pick<Dod, ListName | "inertLines">;

/** A path in front matter. */
export interface DeclaredPath {
  list: ListName;
  text: string;
  line: number;
}

/** What the headings, labels and parent items above an entry say about it. */
interface Context {
  /** It ends at the next entry whose rank is no greater. */
  rank: number;
  stance: Stance;
  /** The entries under it describe this path. */
  detailOf?: string | undefined;
  /** The folder that its label names. A path written relative to that would be misread. */
  folder?: string | undefined;
}

export function readPathLists(declared: readonly DeclaredPath[], sections: readonly Section[], path: string): Lists {
  const reader = new ListReader(path);
  for (const { list, text, line } of declared) {
    if (leadingPlaceholder(text) !== undefined) throw unfilled(text, { path, line });
    reader.add(list, text, line);
  }
  for (const section of sections) if (holdsPaths(section.kind)) reader.read(section);
  return reader.finish();
}

class ListReader {
  readonly #lists: Lists = { scope: [], deny: [], generated: [], inertLines: [] };
  readonly #strengths = new Map<Pattern, Denial["strength"]>();
  #alternatives = 0;

  constructor(readonly path: string) {}

  add(list: ListName, text: string, line: number): Pattern {
    const location = { path: this.path, line };
    const pattern = parsePattern(text, location);
    enforceLimit("patterns", (this.#alternatives += pattern.alternatives.length), location);
    this.#lists[list].push(pattern);
    return pattern;
  }

  read({ kind, opener, lines, stance }: Section): void {
    const open: Context[] = [{ rank: 0, stance }];
    const entries = entriesOf(lines);
    let afterList = false;
    for (const [index, entry] of entries.entries()) {
      const { line, text, paths } = entry;
      const context = enter(open, entry, entries[index + 1]);
      const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf(text)?.rest === "");
      afterList = entry.kind === "text" ? afterList && !isGroupName : entry.kind !== "heading";
      if (isComment(entry)) continue;
      if (context.stance.access === "write" || context.stance.access === "deny") refuseTree(entry, context, this.path);
      // What follows the section's label on its own line is an entry, as a bullet is.
      const listed = isListed(line === opener.line ? { ...entry, kind: "item" } : entry, afterList);
      const isClosed = closes(context.stance);
      const reason = isClosed ? this.#readClosed(entry, context, isGroupName) : this.#readOpen(entry, context, listed);
      const isDetail = context.detailOf !== undefined && !paths.some(looksLikePath);
      const section = kind === "deny" ? "deny" : "scope";
      if (reason !== undefined && !isGroupName && !isDetail)
        this.#lists.inertLines.push({ section, text, line, reason });
    }
  }

  /** The one rule: an entry grants only if nothing above it, before it or after it refuses. Gives why it does not. */
  #readOpen(entry: Entry, { stance, detailOf, folder = "" }: Context, listed: boolean): string | undefined {
    const { text, line, paths, refusal } = entry;
    const isExclusion = paths.length > 0 && paths.every((path) => path.startsWith("!"));
    const reason =
      strictest(stance, paths.length > 0 ? refusal : undefined).reason ??
      (entry.quoted ? "it is quoted" : undefined) ??
      (listed ? undefined : "it is a sentence, not an entry") ??
      (detailOf === undefined ? undefined : `it only describes ${detailOf}`);
    if (reason === undefined || (stance.access !== "none" && isWide(detailOf) && isException(text)))
      refuseDoubtful(entry, true, { path: this.path, line });
    const isRooted = paths.every((path) => path.startsWith(folder));
    const granted = (reason === undefined && isRooted) || isExclusion ? paths : [];
    for (const path of granted) this.add(stance.access === "generated" ? "generated" : "scope", path, line);

    // A refused entry is closed, or a wider entry would still grant it.
    const strength = refusal?.access === "deny" && detailOf === undefined && paths.length === 1 ? "refused" : "read";
    const closed = closes(refusal) && (listed || !entry.runsOn) ? paths : [];
    const denials = closed
      .filter((path) => detailOf === undefined || looksLikePath(path))
      .flatMap((path) => within(folder, path));
    const inWords =
      paths.length === 0
        ? [...deniedByOpening(text), ...deniedBySentences(text)]
        : deniedBySentences(granted.length > 0 ? entry.note : text);
    this.#deny([...denials.map((path) => ({ path, strength }) as const), ...inWords], line);
    if (granted.length > 0) return undefined;
    return paths.length === 0 ? "it does not start with a path" : (reason ?? `its path does not start with ${folder}`);
  }

  #readClosed(entry: Entry, { stance, detailOf, folder = "" }: Context, isGroupName: boolean): string | undefined {
    const { text, line, paths, stated } = entry;
    const isListedPath = !entry.runsOn && (entry.label === undefined || closes(stated) || stance.reason !== undefined);
    if (detailOf !== undefined && !closes(stated) && !(isListedPath && paths.some(looksLikePath))) {
      this.#deny(deniedBySentences(text), line);
      return undefined;
    }
    if (stance.access === "deny") refuseDoubtful(entry, false, { path: this.path, line });
    if (isGroupName && !/^\W{0,2}(?:any|every)thing\b/i.test(text)) return undefined;
    const strength = detailOf === undefined || closes(stated) ? stance.access : "prose";
    const listed = isListedPath ? paths.flatMap((path) => within(folder, path)) : [];
    const named = deniedByEntry(withoutMarker((closes(stated) && labelOf(text)?.rest) || text), stance.access);
    this.#deny([...listed.map((path): Denial => ({ path, strength })), ...named], line);
    return stance.reason ?? (listed.length + named.length > 0 ? undefined : "it names no whole file or folder");
  }

  #deny(denials: readonly Denial[], line: number): void {
    const seen = new Set<string>();
    for (const { path, strength } of denials) {
      // Only a deny list must stay inside the repository: other lines may point at places that no change can touch.
      if (seen.has(path) || (strength !== "deny" && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path))) continue;
      seen.add(path);
      this.#strengths.set(this.add("deny", path, line), strength);
    }
  }

  /** Drops each denial that gives way to what the scope lists. */
  finish(): Lists {
    const { scope, deny, inertLines } = this.#lists;
    const granting = deny.length === 0 ? [] : scope.filter(({ negated }) => !negated);
    const granted = granting.flatMap(({ alternatives }) => alternatives);
    const exact = new Set(granted.map(({ path }) => path.replace(/\/\*\*$/, "")));
    const folders = new Set<string>();
    for (let folder of granted.map(literalPrefix)) {
      for (; folder !== "" && !folders.has(folder); folder = folder.slice(0, Math.max(0, folder.lastIndexOf("/"))))
        folders.add(folder);
    }
    let matcher: Matcher | undefined;
    const givesWay = (path: string, strength = "deny"): boolean => {
      if (strength === "deny") return false;
      if (exact.has(path)) return strength !== "refused";
      // "`src/` (read-only)" leaves `src/a.ts` open, unless dropping it would let a wider entry open all of `src/`.
      return folders.has(path) && (strength === "prose" || !(matcher ??= new Matcher(granting)).matches(`${path}/_`));
    };
    const kept = deny.filter((pattern) => {
      const { text, line = 1, alternatives } = pattern;
      if (!alternatives.some(({ path }) => givesWay(path.replace(/\/\*\*$/, ""), this.#strengths.get(pattern))))
        return true;
      inertLines.push({ section: "deny", text, line, reason: "the scope lists it, or a path in it" });
      return false;
    });
    return { ...this.#lists, deny: kept };
  }
}

function isWide(path: string | undefined): boolean {
  return path !== undefined && mayHoldOtherPaths(path);
}

/** Under a label that names a folder, a path may start from the root or from that folder. */
function within(folder: string, path: string): string[] {
  return path.startsWith(folder) ? [path] : [path, folder + path];
}

const LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
const SENTENCE_GOES_ON =
  /^(?:\([^()]*\) )?(?:['’]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;

/** False where the paths are only what a sentence or a program speaks of, as in "`db.py` already does this". */
function isListed({ kind, text, language = "", paths, runsOn, note, label }: Entry, afterList: boolean): boolean {
  if (kind === "code" && !LIST_LANGUAGE.test(language))
    return /^(?:console|bash|sh|shell)$/.test(language) && !runsOn && !text.startsWith("./");
  if (paths.length > 0 && SENTENCE_GOES_ON.test(note)) return false;
  if (paths.length === 0 || kind !== "text" || label !== undefined) return true;
  if (afterList) return !runsOn && !/[.!]$/.test(text);
  return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}

function refuseTree({ kind, text, line, label, runsOn, paths }: Entry, { detailOf }: Context, path: string): void {
  const isUnderFolder = isWide(detailOf) && !detailOf?.includes("*");
  const isChild =
    kind !== "text" &&
    label === undefined &&
    !runsOn &&
    paths.some((child) => looksLikePath(child) && !child.startsWith("!"));
  if (!(isUnderFolder && isChild) && !/^(?:[│├└┣┗┃]|[|`+\\]-- )/.test(text)) return;
  const cure = "Write each path in full from the repository's root, one on each line.";
  throw malformed("The paths are drawn as a folder tree.", cure, { path, line });
}

// Headings rank by their level, then come paragraphs, then items by their depth, then code by its indent.
const PARAGRAPH_RANK = 10;
const CODE_LABEL_RANK = 99;
/** With no colon, a line leads into a list only if it points at it, or is a title that has lost its markup. */
const LEADS_IN = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$|^(?:[^`.]{1,40}|Do not \w+\.)$/i;

/** The context of this entry. `open` holds those of the entries before it, the outermost first. */
function enter(open: Context[], entry: Entry, next: Entry | undefined): Context {
  const closeFrom = (rank: number): void => {
    while ((open.at(-1)?.rank ?? 0) >= rank) open.pop();
  };
  const rank = rankOf(entry, next);
  closeFrom(entry.kind === "code" && !entry.continues ? CODE_LABEL_RANK : rank + 1);
  const peer = open.at(-1);
  if (peer?.rank === rank && !outlasts(peer, entry)) open.pop();

  const outer = open.at(-1) ?? { rank, stance: { access: "none" } };
  const title = entry.label ?? (entry.kind === "heading" ? entry.text : "");
  const isLifted =
    outer.stance.access === "deny" && /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i.test(title);
  const stance: Stance = isLifted
    ? { access: "none", reason: "it stands in a deny list" }
    : strictest(outer.stance, entry.stated);
  const context = { ...outer, rank, stance };
  const opened = contextUnder(entry, context);
  if (opened && opened.detailOf === undefined) closeFrom(rank);
  if (opened) open.push(opened);
  return context;
}

function rankOf(entry: Entry, next: Entry | undefined): number {
  const { kind, level = 1, depth, indent } = entry;
  if (kind === "heading") return level;
  if (kind === "code") return isCodeLabel(entry) ? CODE_LABEL_RANK : CODE_LABEL_RANK + 1 + indent;
  // A label written as one bullet of a flat list governs the bullets after it.
  if (kind === "item" && depth === 1 && next?.kind === "item" && next.depth === 1 && opensGroup(entry))
    return PARAGRAPH_RANK;
  return PARAGRAPH_RANK + 2 * depth + Number(kind === "row" || (kind === "text" && depth > 0));
}

function isCodeLabel(entry: Entry): boolean {
  return isComment(entry) ? stanceOfTitle(entry.text) !== undefined : /^[\w -]+:$/.test(entry.text);
}

function opensGroup({ text, paths }: Entry): boolean {
  return paths.length === 0 && (labelOf(text)?.rest === "" || /[:：][*_]{0,2}$/.test(text.slice(-3)));
}

/** A label has no end of its own, so a refusal holds until another label plainly lifts it. */
function outlasts({ rank, stance, detailOf }: Context, entry: Entry): boolean {
  if ((rank !== PARAGRAPH_RANK && rank !== CODE_LABEL_RANK) || detailOf !== undefined) return false;
  const label = entry.label ?? (opensGroup(entry) || entry.kind === "code" ? entry.text : undefined);
  if (label === undefined) return true;
  const stated = stanceOfTitle(label);
  if (stance.access === "deny") return !permits(label) && stated?.access !== "generated";
  return stance.reason !== undefined && stated === undefined;
}

function contextUnder(entry: Entry, context: Context): Context | undefined {
  const { kind, text, line, stated } = entry;
  const [path] = entry.paths;
  const under = (stance: Stance | undefined): Context => {
    const strict = strictest(context.stance, stance);
    const isOwn = strict.reason !== undefined && (strict === stance || strict === stated);
    return { ...context, stance: isOwn ? { ...strict, reason: `${strict.reason} on line ${line}` } : strict };
  };
  if (context.rank === PARAGRAPH_RANK && !opensGroup(entry)) {
    const isAside = /^notes?$/i.test(entry.label ?? "");
    if (stated?.access === "deny" || (stated?.reason !== undefined && path !== undefined && !isAside))
      return under(stated);
    if (path !== undefined) return text.endsWith(":") ? { ...context, detailOf: path } : undefined;
    const leadsIn = LEADS_IN.test(text) && !/\b(?:else|others?)\b/i.test(text) && context.stance.access !== "deny";
    const stance = leadsIn ? stanceOfTitle(text) : undefined;
    return stance?.reason === undefined ? undefined : under(stance);
  }
  if (path !== undefined) return { ...context, detailOf: context.detailOf ?? path };
  if (closes(stated) && opensGroup(entry) && (stated?.access === "deny" || isWide(context.detailOf)))
    return { ...under(stated), detailOf: undefined, folder: folderIn(text) ?? context.folder };
  if (context.detailOf !== undefined || kind === "row" || (kind === "code" && !isCodeLabel(entry))) return undefined;
  const stance = kind === "heading" || isComment(entry) ? stanceOfTitle(text) : stanceOfLabel(text);
  return { ...under(stance), folder: folderIn(text) ?? context.folder };
}

function folderIn(label: string): string | undefined {
  const folder = /`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label.slice(0, 400));
  return leadingPaths(folder?.[0] ?? "").paths[0];
}
