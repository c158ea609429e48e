import { once } from "../../../model/collections.ts";
import { maskCode, plainWords } from "../outline/inline.ts";

/**
 * What words or marks say about the paths that go with them, from the most open to the most closed. `none` only
 * mentions a path. `read` closes it unless it is also listed to be written, and `deny` closes it even then.
 */
const ACCESSES = ["write", "generated", "none", "read", "deny"] as const;
export type Access = (typeof ACCESSES)[number];

export interface Ruling {
  access: Access;
  /** Why it grants nothing. */
  reason?: string;
}

/** Undefined where the words say nothing either way. */
type Said = Ruling | undefined;

export function closes(ruling: Said): boolean {
  return ruling?.access === "read" || ruling?.access === "deny";
}

/** The first of the most closed. */
export function strictest<First extends Said>(first: First, ...others: Said[]): First | Ruling {
  const rank = (ruling?: Ruling): number => (ruling ? ACCESSES.indexOf(ruling.access) : -1);
  return others.reduce<First | Ruling>((most, other) => (other && rank(other) > rank(most) ? other : most), first);
}

/** Each argument holds alternatives. The group captures because V8 compiles the other kind far more slowly. */
export function anyOf(...alternatives: string[]): string {
  return `(${alternatives.join("|")})`;
}

/** To forbid one of these closes a file. "Do not rename it" leaves it open. */
export const EDIT = anyOf(
  "touch(ed|ing)?|edit(s|ed|ing|able)?|modif(y|ied|ying|ications?)|chang(e|es|ed|ing)|writ(e|es|ten|ing|able)",
  "updat(e|es|ed|ing)|alter(ed|ing)?|create|add",
);
export const WRITE = "(touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace)";
/** These also name a deny section. */
export const BANNED = anyOf(
  "forbidden|blocked|denied|disallowed|prohibited|banned|off limits|hands off|protected|locked|frozen|restricted",
  "untouchable|no go|(deny|block|black) ?list(ed)?",
);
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
const CODE = "codespan";

/** A negation that has an object of its own forbids a kind of change: "do not change the API", "no new packages". */
const limitsConduct = once(
  () =>
    new RegExp(
      `^(${BEFORE} )*${NOT} ${anyOf(
        `(?<=^not )(?!(${AFTER}|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$`,
        `(?<=no )((?!${AFTER} )\\S+ ){1,3}${EDIT}\\b`,
        `(be )?(only|op|restrictions?|${BANNED}|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?${EDIT})`,
        `${EDIT} (to )?(${CODE}|(?<!touch )(?!.* ${PLACE}$)((the|its|their|any|an?|existing|new) )+(?!(${AFTER}|existing)\\b)\\S)`,
        `(?!${AFTER} )\\S+ ((to|on|the|its|their|any|an?) )*(?!(${AFTER}|allowed|permitted)\\b)\\S`,
      )}`,
    ),
);
const ALL_BUT =
  /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
const WRITES = new RegExp(`\\b(${WRITE}(e?[ds])?|${EDIT}|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b`);
const PERMISSION = new RegExp(
  `^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(${WRITE}|new|modified)( files?)?$)`,
);
/** These name a feature. Any other compound may refuse, as "no-fly zone" does. */
const NAME_WITH_NO = new RegExp(`\\bno-(code|cache|reply|script|sql)\\b(?! ${EDIT}\\b)`, "gi");
const LONGEST_CLAUSE = 400;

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

/** The most closed refusal that the words make. A `clause` refuses only if it says nothing else. */
function refusalIn(words: string, place: "title" | "start" | "clause"): Said {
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

function clausesOf(text: string): string[] {
  return maskCode(text)
    .replace(/`+/g, ` ${CODE} `)
    .replace(NAME_WITH_NO, "no$1")
    .split(/[;,:!()[\]—–|（，；：]|\.(?!\w)| --? | (?=(?:so|but|and) (?:\w+ ){0,2}(?:not|never|don.t)\b)/i)
    .map((clause) => plainWords(clause.slice(0, LONGEST_CLAUSE)))
    .filter((words) => words !== "");
}

const LEADING_MARK =
  /^(?:\[ ?\]|[\p{So}\p{Extended_Pictographic}×−⊘⊗¬][\uFE0E\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\])]|[!?+](?= )|[xX](?= (?:`|$))|~(?=`)|\u200D) {0,2}/u;
const MARK_IN_BOLD = /^(\*\*|__)(\p{So}\uFE0F?) ?/u;
const ENDING = /[^\p{L}\p{N}`~]*$/u;
/** Marks that mean yes, and shapes that are only ever bullets. */
const YES =
  /^(?:[🔶-🔹■-▱▶-▻◆-●◻-◾➘-➯✅✔✓☑☐⬜➕✏✍📝🆕✨📄📁📂🔧🛠🗑🟢👍👉➡+\u200D]|\[[ xX]?\]|:(?:white_check_mark|heavy_check_mark|new):)/u;
const NO = /[❌❎✗✘✖✕☒🚫⛔🛑🔒🔐🔴🟥🙅✋👎🚷🧊❄⊘]|:(?:x|no_entry\w{0,5}|lock|stop_sign):|~~|<(?:s|del|strike)>/u;

/** `text` without the marks that it starts with, and the refusal of any that is not known to mean yes. */
export function withoutMarks(text: string): { rest: string; refusal?: Ruling } {
  let refusal: Said;
  let rest = text.replace(MARK_IN_BOLD, "$2 $1");
  for (let mark = LEADING_MARK.exec(rest)?.[0]; mark !== undefined; mark = LEADING_MARK.exec(rest)?.[0]) {
    const reason = `it is marked "${mark.trim()}"`;
    if (!YES.test(mark)) refusal = strictest(refusal, { access: NO.test(mark) ? "deny" : "read", reason });
    rest = rest.slice(mark.length);
  }
  return { rest: refusal ? rest.replace(/~~|<\/(?:s|del|strike)>/, "") : rest, refusal };
}

/** Away from a path, most marks only decorate: "🧪 Tests". */
function refusingMark(text: string): Said {
  const mark = NO.exec(maskCode(text))?.[0];
  return mark === undefined ? undefined : withoutMarks(mark).refusal;
}

/** What a sub-heading or a label says of the paths under it. Undefined where it only names them, as "Backend" does. */
export function rulingOfTitle(title: string): Said {
  const clauses = clausesOf(title.slice(-LONGEST_CLAUSE));
  const words = clauses.join(" ");
  if (/\ballowed generated\b/.test(words)) return { access: "generated" };
  // "Touch nothing else" restates the allowlist, unless examples of what else follow.
  const restates = (clause: string): boolean =>
    ALL_BUT.test(clause) && !/\b(including|especially|such as|in particular|these other)\b/.test(words);
  const rulings = clauses.map((clause, index): Said => {
    const refusal = refusalIn(clause, "title");
    if (!refusal) return undefined;
    // A later clause may only qualify the first: "Backend (no API changes)", "Modify (read first)".
    if (index > 0 && (refusal.access === "none" ? WRITES.test(clauses[0] ?? "") : limitsConduct().test(clause)))
      return undefined;
    if (restates(clause) && (clauses.length > 1 || /\b(outside|except|beyond|than|but|listed)\b/.test(clause)))
      return undefined;
    // The list under "Nothing else:" or under a whole paragraph is in doubt, but not forbidden.
    const isInDoubt = restates(clause) || (refusal.access === "read" && words.length > 100);
    return isInDoubt ? { ...refusal, access: "none" } : refusal;
  });
  const allows = WRITES.test(words) || clauses.some(restates);
  return strictest(refusingMark(title), ...rulings, allows ? { access: "write" } : undefined);
}

/** Plain enough to end a deny list: "Allowed" and "Modify" are, and "Changes to the schema" is not. */
export function permits(label: string): boolean {
  return (rulingOfTitle(label)?.access ?? "write") === "write" && PERMISSION.test(plainWords(label.slice(0, 200)));
}

/** A description refuses by how it starts, by a mark at its end, or by a later clause that says nothing else. */
export function refusalOfDescription(description: string): Said {
  const start = description.replace(/^(?:[ *_,;—–←→#-]|:(?![a-z_]+:)|[([](?![-~!?xX][\])])|<-|->|\/\/){0,12}/, "");
  const { rest, refusal } = withoutMarks(`${start} `);
  const [first = ""] = clausesOf(rest.slice(0, LONGEST_CLAUSE));
  const ending = refusingMark(ENDING.exec(rest.slice(-12))?.[0] ?? "");
  return strictest(refusal, refusalIn(first, "start"), ending, refusalOfClauses(rest));
}

/** The refusal of any clause that says nothing else: "(generated, read-only)", but not "add a read-only view". */
export function refusalOfClauses(text: string): Said {
  const clauses = clausesOf(text).map((clause) => clause.replace(`${CODE} do not`, "do not"));
  const refusal = clauses.reduce<Said>((most, clause) => strictest(most, refusalIn(clause, "clause")), undefined);
  return refusal?.access === "none" && clauses.some((clause) => PERMISSION.test(clause)) ? undefined : refusal;
}
