import { plainWords } from "../outline/inline.ts";
import { BAN_TITLE, PATHS, TITLE_TAIL, WRITE, WRITES } from "./bans.ts";
import { anyOf } from "./patterns.ts";

/** `fallback` holds the criteria only where no `criteria` section does. `prose` only has to be there, as a goal does. */
export type SectionKind = "criteria" | "fallback" | "scope" | "deny" | "generated" | "prose";

const MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
const NAMES: Partial<Record<SectionKind, string>> = {
  generated: `allowed generated ${PATHS}`,
  scope: anyOf(
    `(allowed |owned )?write (scope|allowlist)|${PATHS} in scope|in scope ${PATHS}`,
    `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE})?`,
    `(${PATHS} )?${MAY} ${WRITES}|${PATHS} (expected )?to ${WRITES}`,
  ),
  criteria:
    "((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?",
  fallback: "(success|done|exit) criteria|done when|definition of done",
};
const PATTERNS = Object.entries(NAMES).map(([kind, names]) => ({
  kind: kind as SectionKind,
  pattern: new RegExp(`^(${names})${TITLE_TAIL}$`),
}));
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

/** What a section of this name holds. Bans come first, since several of their names contain a scope's. */
export function kindOfName(name: string): SectionKind | undefined {
  // Only a ban may name a stage: "Files to change in v2" grants nothing today.
  if (BAN_TITLE.strict.test(name) || BAN_TITLE.strict.test(name.replace(STAGE, ""))) return "deny";
  return PATTERNS.find(({ pattern }) => pattern.test(name))?.kind;
}

export function holdsPaths(kind: SectionKind | undefined): boolean {
  return kind === "scope" || kind === "deny" || kind === "generated";
}

export function holdsCriteria(kind: SectionKind | undefined): boolean {
  return kind === "criteria" || kind === "fallback";
}
