import type { Dod } from "../../../model/dod.ts";
import { enforceLimit } from "../../../model/limits.ts";
import { Matcher } from "../../../model/paths/matcher.ts";
import { type Pattern, literalPrefix, parsePattern } from "../../../model/paths/pattern.ts";
import { unfilled } from "../faults.ts";
import { FileIndex } from "../file-index.ts";
import { labelOf, withoutMarker } from "../outline/inline.ts";
import type { Field } from "../outline/lines.ts";
import { looksLikePath, mayHoldOtherPaths } from "../vocabulary/paths.ts";
import { leadingPlaceholder } from "../vocabulary/placeholders.ts";
import { closes, strictest } from "../vocabulary/rulings.ts";
import { holdsPaths } from "../vocabulary/titles.ts";
import { type Denial, deniedByEntry, deniedBySentences, denying } from "./denials.ts";
import { isException, refuseDoubtful, refuseOpenComment, refuseTree } from "./doubts.ts";
import { entriesOf } from "./entries.ts";
import { type Entry, isComment } from "./entry.ts";
import { type Group, enterGroup } from "./groups.ts";
import type { Section } from "./sections.ts";

type ListName = "scope" | "deny" | "generated";
type Lists = Pick<Dod, ListName | "inertLines">;

/** A path in front matter. */
export type DeclaredPath = Field & { list: ListName };

/** What front matter and the sections grant and deny, and the lines that do neither. Throws where one is in doubt. */
export function readPathLists(declared: readonly DeclaredPath[], sections: readonly Section[]): Lists {
  const reader = new ListReader();
  for (const entry of declared) {
    if (leadingPlaceholder(entry.text) !== undefined) throw unfilled(entry.text, entry);
    reader.add(entry.list, entry.text, entry);
  }
  for (const section of sections) if (holdsPaths(section.kind)) reader.read(section);
  return reader.finish();
}

class ListReader {
  readonly #lists: Lists = { scope: [], deny: [], generated: [], inertLines: [] };
  readonly #strengths = new Map<Pattern, Denial["strength"]>();
  #alternatives = 0;

  add(list: ListName, text: string, { path, line }: Field): Pattern {
    const pattern = parsePattern(text, { path, line });
    enforceLimit("patterns", (this.#alternatives += pattern.alternatives.length), { path, line });
    this.#lists[list].push(pattern);
    return pattern;
  }

  read({ kind, opener, lines, ruling }: Section): void {
    const open: Group[] = [{ rank: 0, ruling }];
    const entries = entriesOf(lines);
    let afterList = false;
    for (const [index, entry] of entries.entries()) {
      const { line, text, paths } = entry;
      const group = enterGroup(open, entry, entries[index + 1]);
      const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf(text)?.rest === "");
      afterList = entry.kind === "text" ? afterList && !isGroupName : entry.kind !== "heading";
      if (isComment(entry)) continue;
      if (group.ruling.access === "write" || group.ruling.access === "deny") refuseTree(entry, group.detailOf);
      // What follows the section's label on its own line is an entry, as a bullet is.
      const listed = isListed(line === opener.line ? { ...entry, kind: "item" } : entry, afterList);
      if (kind !== "deny" && (listed || entry.kind !== "code")) refuseOpenComment(entry);
      const isClosed = closes(group.ruling);
      const reason = isClosed ? this.#readClosed(entry, group, isGroupName) : this.#readOpen(entry, group, listed);
      const isDetail = group.detailOf !== undefined && !paths.some(looksLikePath);
      const section = kind === "deny" ? "deny" : "scope";
      if (reason !== undefined && !isGroupName && !isDetail)
        this.#lists.inertLines.push({ section, text, line, reason });
    }
  }

  /** An entry allows its paths only if no title, mark or description refuses it. Otherwise this returns the reason. */
  #readOpen(entry: Entry, { ruling, detailOf, folder = "" }: Group, listed: boolean): string | undefined {
    const { text, paths, refusal } = entry;
    const isExclusion = paths.length > 0 && paths.every((path) => path.startsWith("!"));
    const reason =
      strictest(ruling, paths.length > 0 ? refusal : undefined).reason ??
      (entry.quoted ? "it is quoted" : undefined) ??
      (listed ? undefined : "it is a sentence, not an entry") ??
      (detailOf === undefined ? undefined : `it only describes ${detailOf}`);
    if (reason === undefined || (ruling.access !== "none" && mayHoldOtherPaths(detailOf) && isException(text)))
      refuseDoubtful(entry, true);
    const isRooted = paths.every((path) => path.startsWith(folder));
    const granted = (reason === undefined && isRooted) || isExclusion ? paths : [];
    for (const path of granted) this.add(ruling.access === "generated" ? "generated" : "scope", path, entry);

    // A refused entry is also denied, or else a wider entry would still allow it.
    const strength = refusal?.access === "deny" && detailOf === undefined && paths.length === 1 ? "refused" : "read";
    const closed = closes(refusal) && (listed || !entry.runsOn) ? paths : [];
    const denied = within(folder, detailOf === undefined ? closed : closed.filter(looksLikePath));
    const inWords = deniedBySentences(granted.length > 0 ? entry.note : text, paths.length === 0);
    this.#deny([...denying(denied, strength), ...inWords], entry);
    if (granted.length > 0) return undefined;
    return paths.length === 0 ? "it does not start with a path" : (reason ?? `its path does not start with ${folder}`);
  }

  /** Denies the paths of an entry in a closed group. Returns the reason to list the entry as not read, if any. */
  #readClosed(entry: Entry, { ruling, detailOf, folder = "" }: Group, isGroupName: boolean): string | undefined {
    const { text, paths, stated } = entry;
    const isListedPath = !entry.runsOn && (entry.label === undefined || closes(stated) || ruling.reason !== undefined);
    if (detailOf !== undefined && !closes(stated) && !(isListedPath && paths.some(looksLikePath))) {
      this.#deny(deniedBySentences(text), entry);
      return undefined;
    }
    if (ruling.access === "deny") refuseDoubtful(entry, false);
    if (isGroupName && !/^\W{0,2}(?:any|every)thing\b/i.test(text)) return undefined;
    const strength = detailOf === undefined || closes(stated) ? ruling.access : "prose";
    const listed = isListedPath ? within(folder, paths) : [];
    const named = deniedByEntry(withoutMarker((closes(stated) && labelOf(text)?.rest) || text), ruling.access);
    this.#deny([...denying(listed, strength), ...named], entry);
    return ruling.reason ?? (listed.length + named.length > 0 ? undefined : "it names no whole file or folder");
  }

  #deny(denials: readonly Denial[], entry: Entry): void {
    const seen = new Set<string>();
    for (const { path, strength } of denials) {
      // Only a deny list is checked for paths outside the repository. Other lines may mention such paths, which are
      // ignored.
      if (seen.has(path) || (strength !== "deny" && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path))) continue;
      seen.add(path);
      this.#strengths.set(this.add("deny", path, entry), strength);
    }
  }

  /** Drops each weak denial that the scope overrides. */
  finish(): Lists {
    const { scope, deny, inertLines } = this.#lists;
    const granting = deny.length === 0 ? [] : scope.filter(({ negated }) => !negated);
    const granted = granting.flatMap(({ alternatives }) => alternatives);
    const exact = new Set(granted.map(({ path }) => path.replace(/\/\*\*$/, "")));
    const places = new FileIndex(granted.map((alternative) => `${literalPrefix(alternative)}/`));
    let matcher: Matcher | undefined;
    const givesWay = (path: string, strength = "deny"): boolean => {
      if (strength === "deny") return false;
      if (exact.has(path)) return strength !== "refused";
      // "`src/` (read-only)" leaves `src/a.ts` open, unless dropping it would let a wider entry open all of `src/`.
      if (!places.has(`${path}/`)) return false;
      return strength === "prose" || !(matcher ??= new Matcher(granting)).matches(`${path}/_`);
    };
    const isKept = (pattern: Pattern): boolean =>
      !pattern.alternatives.some(({ path }) => givesWay(path.replace(/\/\*\*$/, ""), this.#strengths.get(pattern)));
    for (const { text, line = 1 } of deny.filter((pattern) => !isKept(pattern)))
      inertLines.push({ section: "deny", text, line, reason: "the scope lists it, or a path in it" });
    return { ...this.#lists, deny: deny.filter(isKept) };
  }
}

/** Under a label that names a folder, a path may start from the root or from that folder. */
function within(folder: string, paths: readonly string[]): string[] {
  return paths.flatMap((path) => (path.startsWith(folder) ? path : [path, folder + path]));
}

const LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
const SENTENCE_GOES_ON =
  /^(?:\([^()]*\) )?(?:['’]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;

/** False if the paths are only mentioned in a sentence or in code, as in "`db.py` already does this". */
function isListed({ kind, text, language = "", paths, runsOn, note, label }: Entry, afterList: boolean): boolean {
  if (kind === "code" && !LIST_LANGUAGE.test(language))
    return /^(?:console|bash|sh|shell)$/.test(language) && !runsOn && !text.startsWith("./");
  if (paths.length > 0 && SENTENCE_GOES_ON.test(note)) return false;
  if (paths.length === 0 || kind !== "text" || label !== undefined) return true;
  if (afterList) return !runsOn && !/[.!]$/.test(text);
  return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}
