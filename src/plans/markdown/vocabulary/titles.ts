import { plainWords } from "../outline/inline.ts";
import { BANNED, BAN_TITLE, PATHS, WRITE, WRITES } from "./bans.ts";
import { anyOf, wholeTitle } from "./patterns.ts";

/**
 * A `fallback` section holds the criteria only if there is no `criteria` section. A `prose` section, such as the goal,
 * only has to exist.
 */
export type SectionKind = "criteria" | "fallback" | "scope" | "deny" | "generated" | "prose";

const MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
const SCOPE = anyOf(
  `(allowed |owned )?write (scope|allowlist)|${PATHS} in scope|in scope ${PATHS}`,
  `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE})?`,
  `(${PATHS} )?${MAY} ${WRITES}|${PATHS} (expected )?to ${WRITES}`,
);
const CRITERIA =
  "((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?";
/**
 * Each row has a kind, a quick test for a word that all its names contain, and the full pattern. Most titles fail the
 * quick test, so the full pattern is seldom compiled. Bans come first, since several of their names contain a scope's
 * name.
 */
const NAMES: [SectionKind, RegExp, RegExp][] = [
  ["deny", new RegExp(`${BANNED}|not|never|out of|excluded|no touch|avoid|alone`), BAN_TITLE.strict],
  ["generated", /generated/, wholeTitle(`allowed generated ${PATHS}`)],
  ["scope", /scope|allow|writable|editable|may|can|to /, wholeTitle(SCOPE)],
  ["criteria", /acceptance/, wholeTitle(CRITERIA)],
  ["fallback", /criteria|done/, wholeTitle("(success|done|exit) criteria|done when|definition of done")],
];
const STAGE = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
export const LONGEST_TITLE = 200;
const NUMBERING =
  /^[^\p{L}\p{N}]{0,8}(?:(?:section |part |step )?\d[\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[—–-] )?/iu;
const SUFFIX_START = /(?<=[\p{L}\p{N}][^\p{L}\p{N}]{0,4})(?:[(（[{:：—–]| --? )|$/u;

/** A title's name without its number, emoji and suffix, and the suffix. */
export function splitTitle(title: string): { name: string; suffix: string } {
  const text = title.slice(0, LONGEST_TITLE).replace(NUMBERING, "");
  const cut = text.search(SUFFIX_START);
  return { name: plainWords(text.slice(0, cut)), suffix: text.slice(cut) };
}

/** What a section of this name holds. */
export function kindOfName(name: string): SectionKind | undefined {
  // Only a ban's title may name a stage, because "Files to change in v2" must not allow anything now.
  const forms = (kind: SectionKind): string[] => (kind === "deny" ? [name, name.replace(STAGE, "")] : [name]);
  return NAMES.find(([kind, word, names]) => word.test(name) && forms(kind).some((form) => names.test(form)))?.[0];
}

export function holdsPaths(kind: SectionKind | undefined): boolean {
  return kind === "scope" || kind === "deny" || kind === "generated";
}

export function holdsCriteria(kind: SectionKind | undefined): boolean {
  return kind === "criteria" || kind === "fallback";
}
