import { accessOf, permits, restatesAllowlist, type Access } from "./access.ts";
import { labelOf } from "./label.ts";
import type { Line } from "./lines.ts";
import { leadingPaths } from "./path-run.ts";
import { accessOfLabel, type ScopeEntry } from "./scope-entry.ts";

/** What the headings, labels and parent items above an entry say about it. */
export interface Context {
  /** It ends at the next entry whose rank is no greater. */
  rank: number;
  access: Access;
  /** The entries under it describe this path. */
  detailOf?: string | undefined;
  /** The folder that its label names. A path written relative to that would be misread. */
  folder?: string | undefined;
}

// Headings rank by their level, then come paragraphs, then items by their depth, then code by its indent.
const PARAGRAPH_RANK = 10;
const CODE_LABEL_RANK = 99;
const LONGEST_LABEL = 400;
const POINTS_AHEAD = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$/i;
const BARE_TITLE = /^(?:[^`.]{1,40}|Do not \w+\.)$/;

/** Follows a section's entries in order, and knows the context of each. */
export class Contexts {
  private readonly open: Context[] = [];

  constructor(private readonly base: Access) {}

  /** The context of this entry. `next` is the entry after it. */
  enter(line: Line, entry: ScopeEntry, next: Line | undefined): Context {
    const rank = rankOf(line, entry, next);
    if (line.kind === "code" && !line.continues) this.closeFrom(CODE_LABEL_RANK);
    this.closeFrom(rank + 1);
    const peer = this.open.at(-1);
    if (peer?.rank === rank && !outlasts(peer, line, entry)) this.open.pop();

    const outer = this.open.at(-1) ?? { rank: 0, access: this.base };
    const context = {
      rank,
      access: accessWithin(outer.access, line, entry),
      detailOf: outer.detailOf,
      folder: outer.folder,
    };
    const opened = contextUnder(line, entry, context);
    if (opened) {
      if (opened.detailOf === undefined) this.closeFrom(rank);
      this.open.push(opened);
    }
    return context;
  }

  private closeFrom(rank: number): void {
    while ((this.open.at(-1)?.rank ?? 0) >= rank) this.open.pop();
  }
}

export function isComment({ kind, text }: Line): boolean {
  return kind === "code" && /^(?:#|\/\/)/.test(text);
}

function rankOf(line: Line, entry: ScopeEntry, next: Line | undefined): number {
  if (line.kind === "heading") return line.level ?? 1;
  if (line.kind === "code") return isCodeLabel(line) ? CODE_LABEL_RANK : CODE_LABEL_RANK + 1 + line.indent;
  // A label written as one bullet of a flat list governs the bullets after it.
  if (
    line.kind === "item" &&
    line.depth === 1 &&
    next?.kind === "item" &&
    next.depth === 1 &&
    opensGroup(line, entry)
  ) {
    return PARAGRAPH_RANK;
  }
  const isInsideItem = line.kind === "row" || (line.kind === "text" && line.depth > 0);
  return PARAGRAPH_RANK + 2 * line.depth + Number(isInsideItem);
}

function isCodeLabel(line: Line): boolean {
  return isComment(line) ? accessOf(line.text) !== undefined : /^[\w -]+:$/.test(line.text);
}

function opensGroup({ text }: Line, entry: ScopeEntry): boolean {
  return entry.paths.length === 0 && (labelOf(text)?.rest === "" || /[:：][*_]{0,2}$/.test(text.slice(-3)));
}

/** A label has no end of its own, so a restriction holds until another label plainly lifts it. */
function outlasts(peer: Context, line: Line, entry: ScopeEntry): boolean {
  if ((peer.rank !== PARAGRAPH_RANK && peer.rank !== CODE_LABEL_RANK) || peer.detailOf !== undefined) return false;
  const label = entry.label ?? (opensGroup(line, entry) || line.kind === "code" ? line.text : undefined);
  if (label === undefined) return true;
  if (peer.access === "deny") return !permits(label) && accessOf(label) !== "generated";
  return peer.access === "none" && (accessOf(label) ?? "none") === "none";
}

function accessWithin(outer: Access, line: Line, entry: ScopeEntry): Access {
  if (outer === "deny") {
    const label = entry.label ?? (line.kind === "heading" ? line.text : "");
    return /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i.test(label) ? "none" : "deny";
  }
  if (entry.access === "deny") return "deny";
  return outer === "none" || entry.access === undefined || entry.access === "write" ? outer : entry.access;
}

function contextUnder(line: Line, entry: ScopeEntry, context: Context): Context | undefined {
  const { rank, access, detailOf, folder } = context;
  const [path] = entry.paths;
  if (rank === PARAGRAPH_RANK && !opensGroup(line, entry)) return contextAfterParagraph(line, entry, context);
  if (path !== undefined) return { rank, access, detailOf: detailOf ?? path, folder };
  if (entry.access === "deny" && opensGroup(line, entry)) return { rank, access, folder };
  if (detailOf !== undefined || line.kind === "row" || (line.kind === "code" && !isCodeLabel(line))) return undefined;

  const label = line.text.slice(0, LONGEST_LABEL);
  const stated = line.kind === "heading" || isComment(line) ? accessOf(label) : accessOfLabel(label);
  const narrows = stated === "deny" || access === "write";
  return { rank, access: narrows && stated ? stated : access, detailOf, folder: folderIn(label) ?? folder };
}

function contextAfterParagraph({ text }: Line, entry: ScopeEntry, context: Context): Context | undefined {
  const [path] = entry.paths;
  const isAside = /^notes?$/i.test(entry.label ?? "");
  if (entry.access === "deny" || (entry.access === "none" && path !== undefined && !isAside)) return context;
  if (path !== undefined) return text.endsWith(":") ? { ...context, detailOf: path } : undefined;
  // Without a colon, a line leads into a list only if it points at it, or is a title that has lost its markup.
  const leadsIn = (POINTS_AHEAD.test(text) || BARE_TITLE.test(text)) && !restatesAllowlist(text);
  const access = leadsIn && context.access !== "deny" ? accessOf(text) : undefined;
  return access === "deny" || access === "none" ? { ...context, access } : undefined;
}

function folderIn(label: string): string | undefined {
  return leadingPaths(/`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label)?.[0] ?? "").paths[0];
}
