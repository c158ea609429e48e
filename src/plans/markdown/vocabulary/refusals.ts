import { once } from "../../../model/collections.ts";
import { maskCode, plainWords } from "../outline/inline.ts";
import { BANNED, EDIT, WRITE } from "./bans.ts";
import { anyOf } from "./patterns.ts";
import type { Access, Said } from "./rulings.ts";

// The words with which a title, a label or a description in a DoD says that a path is not allowed.

const NOT = anyOf(`not|never|no|nope|nothing|nobody|(avoid|refrain from)(?= ${EDIT})`);

/**
 * The words of refusal. A `plain` one counts anywhere in a heading or a label, and at the start of a description.
 * The others are also everyday words ("Context menu", "skip empty rows"), so they count only where they stand `alone`,
 * or only as a `title`.
 */
const WORDS_OF_REFUSAL: Record<"deny" | "read" | "none", { plain: string[]; alone: string[]; title?: string[] }> = {
  deny: {
    plain: [
      `${BANNED}|${NOT}( \\w+){0,3} (${EDIT}|allowed|permitted|in scope|access)`,
      `(edits|editing|changes|writes|modifications?)( here)?( is| are)? (${BANNED}|not (allowed|permitted))`,
      "excluded|exclusions?|(out of|outside|beyond|(removed|dropped) from)( \\w+){0,3} (scope|bounds)|descoped",
      "(keep|stay|steer) (\\w+ )?(out|off|away|clear)(?= of| from|$)|(leave|left)( \\w+){0,3} (alone|be)",
      "write protected|(non |un)(editable|writable)|off the table|under no circumstances|on no account",
      "verboten|tabu|gesperrt|prohibid\\w+|proibid\\w+|interdit\\w*|vietat\\w+|запрещ\\S+",
      "(fuera|hors|fora) (de|du|do|del)|non (toccare|modificare)|nicht|niet|não|ne pas|не",
    ],
    alone: ["forbid|deny|exclud(e|ing)|except|apart from|other than|avoid|skip|skipped|ignored?|omit|omitted|stop"],
  },
  read: {
    plain: [
      `${NOT}|(read|reading|view|look|reference|context|inspect|inspection) ?only|look but|immutable|sealed|embargoed`,
      "only (for reading|read(?= it| this|$))|to (avoid|skip|ignore|leave|preserve)$|leave (it|this|these|them|to|for)",
      "un(changed|touched|modified|altered)|as (is|it is|they are)|(stays?|remains?) (the same|intact|put)",
      "(owned|managed|maintained|handled) (elsewhere|by(?! (this|you|us|me|the agent)))|belongs? to",
      "(another|other|different) teams?|some(one|body) else|(humans?|maintainers?|admins?) only",
      "(ask|check with)( \\w+){0,3} (first|before)|(code|change|under) freeze",
      "(needs?|requires?|with|after|pending)( \\w+){0,2} (approval|sign off)",
      "n a|deferred|postponed|on hold|(separate|later|future|next|another|follow up) (pr|task|ticket|phase)",
    ],
    alone: [
      "r ?o|na|keep|leave|preserved?|intact|reserved|freeze|ask",
      "non goals?|unaffected|unrelated|later|future|rejected|withdrawn|cancell?ed",
    ],
  },
  none: {
    plain: ["(for|as) (a |your )?(reference|context|information)|fyi"],
    alone: ["read|reads|reading|refs?|references?|referenced|context|inspect|review|verify|consult"],
    title: [
      "examples?(?! and (docs|documentation|tests|fixtures|demos|samples|scripts)$)",
      "see|look|e g|similar|inspiration|follow|background|related|relevant|depends|uses?|reuse",
      "inputs?|candidates?|maybe|previous|previously|notes?|why|rationale|run|exceptions?|approval",
    ],
  },
};
/** Scripts with no spaces between words. */
const UNSPACED_REFUSAL = /禁止|不[可要得允许許能改修]|勿|対象外|しない|ない$|参[照考]|只[读讀]|読み取り|금지|제외|참고/;

// Words that speak of the entry itself, and so add nothing to a refusal. No word may match in two ways, or a run of
// them would take exponential time.
const PLACE = "(files?|folders?|director(y|ies)|paths?|ones?|areas?|things?|contents?)";
const FILLER = anyOf(
  `${PLACE}|this|these|it|they|you|we|i|agents?|everything|here|is|are|be|stays?|remains?|must|should`,
  "shall|will|may|can|do|does|to|please|(?!supply)\\w{4,}ly|that|s|now|wo|still|also|but|so|and|just",
  "only|keep|kept|leave|left|note|warning|important|useful|additional|further|required|best|better",
);
const BEFORE = `(the(?= (${PLACE}|agents?) )|${FILLER})`;
const AFTER = anyOf(
  `${FILLER}|${EDIT}|the|a|any|all|anything|them|if possible|or|in|of|for|at|on|with|as|from|under|near|yet|ever|even`,
  "again|first|manual|needed|need|necessary|expected|part|task|pr|ticket|phase|time|scope|work|my",
  "our|ours|yours|following|below|side|whatsoever|circumstances|related|relevant|by|without|unless|until|\\d+",
);
const REASON = "( (until|unless|without|because|since|by|during|per|pending)\\b.*)?";
const MATERIAL = "(code|material|implementations?|patterns?|style|reading|context)";
/** Stands for a code span among plain words. */
export const CODE_WORD = "codespan";

/** Matches a negation that forbids a kind of change, and not the file: "do not change the API", "no new packages". */
export const limitsConduct = once(
  () =>
    new RegExp(
      `^(${BEFORE} )*${NOT} ${anyOf(
        `(?<=^not )(?!(${AFTER}|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$`,
        `(?<=no )((?!${AFTER} )\\S+ ){1,3}${EDIT}\\b`,
        `(be )?(only|op|restrictions?|${BANNED}|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?${EDIT})`,
        `${EDIT} (to )?(${CODE_WORD}|(?<!touch )(?!.* ${PLACE}$)((the|its|their|any|an?|existing|new) )+(?!(${AFTER}|existing)\\b)\\S)`,
        `(?!${AFTER} )\\S+ ((to|on|the|its|their|any|an?) )*(?!(${AFTER}|allowed|permitted)\\b)\\S`,
      )}`,
    ),
);
/** "Touch nothing else" restates a list, and refuses none of its paths. */
export const ALL_BUT =
  /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
/** These compounds name a feature. Any other "no-" compound may be a refusal, as "no-fly zone" is. */
const NAME_WITH_NO = new RegExp(`\\bno-(code|cache|reply|script|sql)\\b(?! ${EDIT}\\b)`, "gi");
export const LONGEST_CLAUSE = 400;

const ALL_WORDS = Object.values(WORDS_OF_REFUSAL).flatMap((words) => Object.values(words).flat());
const anyRefusal = once(() => new RegExp(`(?<!\\S)${anyOf(...ALL_WORDS)}(?!\\S)`));
const ENDS_TITLE = `(?! (and |or )?${WRITE}\\b)(?=$| (${AFTER}|${MATERIAL})\\b)`;
const ENDS_CLAUSE = `(?! (and |or )?${WRITE}$)( ${AFTER})*${REASON}$`;
const patterns = once(() =>
  Object.entries(WORDS_OF_REFUSAL).map(([access, { plain, alone, title = [] }]) => ({
    access: access as Access,
    title: new RegExp(
      `(?<!\\S)${anyOf(...plain)}(?!\\S)|^((${FILLER}|for|the) )*${anyOf(...alone, ...title)}${ENDS_TITLE}`,
    ),
    start: new RegExp(`^(${BEFORE} )*${anyOf(...plain)}(?!\\S)`),
    clause: new RegExp(`^((${BEFORE}|for) )*${anyOf(...plain, ...alone)}${ENDS_CLAUSE}`),
  })),
);

/** The strictest refusal in the words. A `clause` refuses only if it says nothing else. */
export function refusalIn(words: string, place: "title" | "start" | "clause"): Said {
  const unspaced = place === "title" || words.length <= 6 ? UNSPACED_REFUSAL.exec(words)?.[0] : undefined;
  if (unspaced !== undefined) return { access: "read", reason: `it is marked "${unspaced}"` };
  // Most DoDs have no such word, and are spared compiling the larger patterns.
  if (!anyRefusal().test(words)) return undefined;
  if (place !== "title" && (limitsConduct().test(words) || ALL_BUT.test(words))) return undefined;
  for (const { access, [place]: pattern } of patterns()) {
    const found = pattern.exec(words)?.[0];
    if (found !== undefined) return { access, reason: `it is marked "${found.replace(/\bn a$/, "N/A")}"` };
  }
  return undefined;
}

/** Each clause of the text, as plain words. */
export function clausesOf(text: string): string[] {
  return maskCode(text)
    .replace(/`+/g, ` ${CODE_WORD} `)
    .replace(NAME_WITH_NO, "no$1")
    .split(/[;,:!()[\]—–|（，；：]|\.(?!\w)| --? | (?=(?:so|but|and) (?:\w+ ){0,2}(?:not|never|don.t)\b)/i)
    .map((clause) => plainWords(clause.slice(0, LONGEST_CLAUSE)))
    .filter((words) => words !== "");
}
