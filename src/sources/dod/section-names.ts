import { accessOf } from "./access.ts";
import { plainWords } from "./inline.ts";
import type { ExtraHeadings } from "../../model/dod.ts";

/** `fallback` holds the criteria only where no `criteria` section does. */
export type SectionKind = "criteria" | "fallback" | "scope" | "deny" | "generated";
export type SectionNamer = (title: string) => SectionKind | undefined;

// The groups capture though nothing reads them: V8 unrolls the other kind, and compiles five times as long.
const PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
const PATHS = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
const WRITE = "(touch|change|modify|create|edit|write|add|update|delete|remove)";
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
const MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
const BANNED = "(forbidden|blocked|denied|disallowed|prohibited|off limits)";
const TAIL =
  "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";

function anyOf(...names: string[]): RegExp {
  return new RegExp(`^(${names.join("|")})${TAIL}$`);
}

// Deny comes first, since several of its names contain a scope's.
const BUILT_IN: readonly (readonly [SectionKind, RegExp])[] = [
  [
    "deny",
    anyOf(
      `(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS}|${WRITE}|changes|edits|writes|areas|zones|scope|by default))?`,
      `${PATHS} (that are |explicitly )?(not in scope|out of scope|${BANNED})`,
      `(out of scope|not in scope|protected|excluded|no touch) ${PATHS}`,
      `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) (be )?(${WRITE}|${WRITTEN})( (or |and )?${WRITE})?( these| the following)?( ${PATHS})?`,
      `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`,
      `${PATHS} to (avoid|leave alone)|avoid (touching|editing|modifying|changing)`,
      "deny ?list",
    ),
  ],
  ["generated", anyOf(`allowed generated ${PATHS}`)],
  [
    "scope",
    anyOf(
      "(allowed |owned )?write (scope|allowlist)",
      `${PATHS} in scope|in scope ${PATHS}`,
      `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE})?`,
      `(${PATHS} )?${MAY} ${WRITE}( (or |and )?${WRITE})?`,
      `${PATHS} to ${WRITE}( (or |and )?(to )?${WRITE}){0,3}`,
      `${PATHS} to be ${WRITTEN}( (or |and )?${WRITTEN}){0,3}`,
    ),
  ],
  [
    "criteria",
    anyOf(
      "((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?",
    ),
  ],
  ["fallback", anyOf("(success|done|exit) criteria|done when|definition of done")],
];

const STAGE = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
const LONGEST_TITLE = 200;
const NUMBERING =
  /^[^\p{L}\p{N}]{0,8}(?:(?:section |part |step )?\d[\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[—–-] )?/iu;

/** A title's name without its number, emoji and suffix, and the suffix. */
export function splitTitle(title: string): { name: string; suffix: string } {
  const text = title.slice(0, LONGEST_TITLE).replace(NUMBERING, "");
  const cut = text.search(/(?<=[\p{L}\p{N}][^\p{L}\p{N}]{0,4})(?:[(（[{:：—–]| --? )/u);
  return cut < 0
    ? { name: plainWords(text), suffix: "" }
    : { name: plainWords(text.slice(0, cut)), suffix: text.slice(cut) };
}

export function sectionNamer(extra?: ExtraHeadings): SectionNamer {
  const added = new Map(
    (["criteria", "scope", "deny"] as const).flatMap((kind) =>
      (extra?.[kind] ?? []).map((title) => [plainWords(title), kind] as const),
    ),
  );
  return (title) => {
    const { name, suffix } = splitTitle(title);
    const whole = plainWords(title.slice(0, LONGEST_TITLE));
    const exact = added.get(whole);
    if (exact) return exact;
    const kind = added.get(name) ?? builtIn(name);
    if (kind === undefined) {
      // "Out of scope — do not touch", "Task 3: Acceptance criteria"
      const bySuffix = builtIn(plainWords(suffix));
      if (bySuffix === "deny") return /^(?:blocked|denied)$/.test(plainWords(suffix)) ? undefined : bySuffix;
      return bySuffix === "criteria" ? bySuffix : undefined;
    }
    if (kind !== "scope" || suffix.includes("`")) return kind;
    const access = accessOf(suffix);
    if (access === "deny") return "deny";
    return access === "none" ? undefined : kind;
  };
}

function builtIn(name: string): SectionKind | undefined {
  const kindOf = (text: string): SectionKind | undefined => BUILT_IN.find(([, names]) => names.test(text))?.[0];
  // Only a ban may name a stage: "Files to change in v2" grants nothing today.
  return kindOf(name) ?? (STAGE.test(name) && kindOf(name.replace(STAGE, "")) === "deny" ? "deny" : undefined);
}
