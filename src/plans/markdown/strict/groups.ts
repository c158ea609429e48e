import { labelOf } from "../outline/inline.ts";
import { mayHoldOtherPaths } from "../vocabulary/paths.ts";
import { type Ruling, closes, strictest } from "../vocabulary/rulings.ts";
import { type Entry, isComment, rulingOfLabel } from "./entry.ts";
import { leadingPaths } from "./path-runs.ts";
import { permits, rulingOfTitle } from "./wording.ts";

/** The entries under a heading, a label or a parent item, and what that and all above it say of them. */
export interface Group {
  /** The group ends at the next entry whose rank is no greater. */
  rank: number;
  ruling: Ruling;
  /** Set if the entries in the group only describe this path. */
  detailOf?: string | undefined;
  /** The folder that its label names. A path written relative to that would be misread. */
  folder?: string | undefined;
}

// Headings rank by their level, then come paragraphs, then items by their depth, then code by its indent.
const PARAGRAPH_RANK = 10;
const CODE_LABEL_RANK = 99;
/** Without a colon, a line introduces a list only if it refers to the list, or looks like a title without markup. */
const LEADS_IN = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$|^(?:[^`.]{1,40}|Do not \w+\.)$/i;
const EXCEPTION = /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i;
const LIFTED: Ruling = { access: "none", reason: "it stands in a deny list" };

/** Gives the group that the entry is in, and updates `open`: the groups that have not ended, the outermost first. */
export function enterGroup(open: Group[], entry: Entry, next: Entry | undefined): Group {
  const closeFrom = (rank: number): void => {
    while ((open.at(-1)?.rank ?? 0) >= rank) open.pop();
  };
  const rank = rankOf(entry, next);
  closeFrom(entry.kind === "code" && !entry.continues ? CODE_LABEL_RANK : rank + 1);
  const peer = open.at(-1);
  if (peer?.rank === rank && !outlasts(peer, entry)) open.pop();

  const outer = open.at(-1) ?? { rank, ruling: { access: "none" } };
  const title = entry.label ?? (entry.kind === "heading" ? entry.text : "");
  const isLifted = outer.ruling.access === "deny" && EXCEPTION.test(title);
  const ruling = isLifted ? LIFTED : strictest(outer.ruling, entry.stated);
  const group = { ...outer, rank, ruling };
  const opened = groupUnder(entry, group);
  if (opened && opened.detailOf === undefined) closeFrom(rank);
  if (opened) open.push(opened);
  return group;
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
  return isComment(entry) ? rulingOfTitle(entry.text) !== undefined : /^[\w -]+:$/.test(entry.text);
}

function opensGroup({ text, paths }: Entry): boolean {
  return paths.length === 0 && (labelOf(text)?.rest === "" || /[:：][*_]{0,2}$/.test(text.slice(-3)));
}

/**
 * Whether a label's group continues past this entry. A label has no end of its own, so its refusal holds until another
 * label clearly lifts it.
 */
function outlasts({ rank, ruling, detailOf }: Group, entry: Entry): boolean {
  if ((rank !== PARAGRAPH_RANK && rank !== CODE_LABEL_RANK) || detailOf !== undefined) return false;
  const label = entry.label ?? (opensGroup(entry) || entry.kind === "code" ? entry.text : undefined);
  if (label === undefined) return true;
  const stated = rulingOfTitle(label);
  if (ruling.access === "deny") return !permits(label) && stated?.access !== "generated";
  return ruling.reason !== undefined && stated === undefined;
}

/** The group that an entry opens for the lines after it, if it opens one. */
function groupUnder(entry: Entry, group: Group): Group | undefined {
  const { kind, text, line, stated } = entry;
  const [path] = entry.paths;
  const under = (ruling: Ruling | undefined): Group => {
    const strict = strictest(group.ruling, ruling);
    const isOwn = strict.reason !== undefined && (strict === ruling || strict === stated);
    return { ...group, ruling: isOwn ? { ...strict, reason: `${strict.reason} on line ${line}` } : strict };
  };
  if (group.rank === PARAGRAPH_RANK && !opensGroup(entry)) {
    const isAside = /^notes?$/i.test(entry.label ?? "");
    if (stated?.access === "deny" || (stated?.reason !== undefined && path !== undefined && !isAside))
      return under(stated);
    if (path !== undefined) return text.endsWith(":") ? { ...group, detailOf: path } : undefined;
    const leadsIn = LEADS_IN.test(text) && !/\b(?:else|others?)\b/i.test(text) && group.ruling.access !== "deny";
    const ruling = leadsIn ? rulingOfTitle(text) : undefined;
    return ruling?.reason === undefined ? undefined : under(ruling);
  }
  if (path !== undefined) return { ...group, detailOf: group.detailOf ?? path };
  if (closes(stated) && opensGroup(entry) && (stated?.access === "deny" || mayHoldOtherPaths(group.detailOf)))
    return { ...under(stated), detailOf: undefined, folder: folderIn(text) ?? group.folder };
  if (group.detailOf !== undefined || kind === "row" || (kind === "code" && !isCodeLabel(entry))) return undefined;
  const ruling = kind === "heading" || isComment(entry) ? rulingOfTitle(text) : rulingOfLabel(text);
  return { ...under(ruling), folder: folderIn(text) ?? group.folder };
}

function folderIn(label: string): string | undefined {
  const folder = /`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label.slice(0, 400));
  return leadingPaths(folder?.[0] ?? "").paths[0];
}
