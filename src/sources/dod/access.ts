import { maskCode, plainWords } from "./inline.ts";

/** What a label, a table cell or a note says about the paths that go with it. `none` neither grants nor denies. */
export type Access = "write" | "generated" | "deny" | "none";

export const WRITE_VERBS =
  "touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace|extend|alter";
/** To forbid one of these closes a file. "Do not rename it" leaves it open. */
export const CLOSING_VERBS =
  "touch(?:ed|ing)?|edit(?:s|ed|ing)?|modif(?:y|ied|ying|ications?)|chang(?:e|es|ed|ing)|writ(?:e|es|ten|ing)|updat(?:e|ed|ing)|alter(?:ed)?|create|add";
const WRITE_FORMS = `${WRITE_VERBS}|(?:touch|edit|modifi|chang|creat|add|updat|delet|remov|renam|mov|alter)(?:ed|es|s)|written|writes|modifications?`;

const WRITES = new RegExp(
  `\\b(?:${WRITE_FORMS}|new|allow|allowed|allowlist|writable|editable|owns?|owned|in scope|rw)\\b`,
);
const BANS =
  /\b(?:forbid|forbidden|blocked|deny|denied|denylist|disallowed|prohibited|off limits|hands off|out of (?:\w+ )?(?:scope|bounds)|not (?:in scope|allowed|permitted)|exclude|excluded|excluding|exclusions?|except|protected|frozen|untouched|avoid|leave (?:\w+ ){0,3}alone)\b/;
const NEGATED_WRITE = new RegExp(`\\b(?:not|never|no|nothing) (?:\\w+ ){0,3}(?:${WRITE_FORMS})\\b`);
const ALL_BUT_THESE =
  /\b(?:not|never|no|nothing) (?:\w+ ){0,6}(?:outside|else|others?|except|beyond|but)\b|\b(?:anything|everything|all) (?:else|others?|outside|not listed)\b|\bnot listed\b/;
const READS =
  /\b(?:read|reads|reading|readonly|ro|ref|references?|referenced|context|see|inspect|review|consult|look|examples?|e g|similar|inspiration|follow|background|related|relevant|unchanged|unmodified|(?:stays?|remains?) (?:as|the same|intact)|keep|depends|dependencies|inputs?|imports?|uses?|reuse|candidates?|maybe|future|later|deferred|previous|previously|rejected|notes?|why|rationale|run|verify|verification|validation|commands?|exceptions?|approval|ask|audit)\b/;
const READ_ONLY = /\bread ?only\b|\b(?:for|as) (?:reference|context)\b|\b(?:reference|context) only\b/;
/** "Not", "forbidden" and "read only" in other languages: enough to doubt a label, though not to understand it. */
const FOREIGN_RESTRICTION =
  /禁止|不[可要得允许許能改修]|勿|対象外|しない|ない$|参[照考]|只[读讀]|読み取り|금지|제외|참고|(?:^| )(?:nicht|verboten|prohibid|proibid|interdit|vietat|запрещ|(?:não|ne|не|non|niet|fuera|hors|fora) )/;
const LONGEST_LABEL = 400;

/** Undefined where the words say nothing about access, as in "Backend". */
export function accessOf(label: string): Access | undefined {
  const words = plainWords(maskCode(label.slice(-LONGEST_LABEL)));
  if (/\ballowed generated\b/.test(words)) return "generated";
  if (ALL_BUT_THESE.test(words)) return /^(?:\w+ ){0,2}read ?only\b/.test(words) ? "none" : "write";
  if (BANS.test(words) || NEGATED_WRITE.test(words)) return "deny";
  if (READ_ONLY.test(words) || FOREIGN_RESTRICTION.test(words) || /\b(?:not|never|no|without)\b/.test(words))
    return "none";
  if (/\bread (?:and )?write\b|^r w$/.test(words)) return "write";
  const read = words.search(READS);
  const write = words.search(WRITES);
  if (read >= 0 && (write < 0 || read < write || /\b(?:approval|ask|later|future)\b/.test(words))) return "none";
  return write >= 0 ? "write" : undefined;
}

const PERMISSION = /^(?:\w+ ){0,3}(?:allow|allowed|may|can|writable|in scope)\b/;
const BARE_VERB = new RegExp(`^(?:files to )?(?:${WRITE_VERBS}|new|modified)(?: files?)?$`);

/** Plain enough to end a deny list: "Allowed" and "Modify" are, and "Changes to the schema" is not. */
export function permits(label: string): boolean {
  const words = plainWords(label.slice(0, LONGEST_LABEL));
  return accessOf(label) !== "deny" && accessOf(label) !== "none" && (PERMISSION.test(words) || BARE_VERB.test(words));
}

/** "Touch nothing else" and its like, which restate the allowlist. */
export function restatesAllowlist(text: string): boolean {
  return ALL_BUT_THESE.test(plainWords(text.slice(0, LONGEST_LABEL)));
}

const SUBJECT =
  "(?:(?:this|it|these|they|but|is|are|stays?|remains?|must|should|will|stay|remain|be|strictly|file|files) ){0,4}";
const OBJECT =
  "(?: (?:it|them|this|these|file|files|folder|here|at all|in this \\w+|needed|required|expected|please|yet))*";
const DENYING_CLAUSE = new RegExp(
  `^${SUBJECT}(?:(?:do |may |can )?(?:not|never) (?:to )?(?:be )?(?:${CLOSING_VERBS})(?: or \\w+)?|forbidden|off limits|out of scope|not in scope|not allowed|excluded)${OBJECT}$`,
);
const READING_CLAUSE = new RegExp(
  `^${SUBJECT}(?:read ?only(?: (?:reference|context|input|access|for .*|to .*))?|read|ref|(?:only |just |read )?(?:for |as )(?:a )?(?:reference|context)(?: .*)?|(?:reference|context|inspect|review|verify)(?: only)?|unchanged|untouched|unmodified|frozen|protected|blocked|no (?:changes?|edits?|modifications?)|(?:leave|keep) (?:it )?(?:alone|as is|unchanged|untouched))${OBJECT}$`,
);

/** A note takes back its path only with a whole clause: "(read-only)", but not "add a read-only view". */
export function accessOfNote(note: string): "deny" | "none" | undefined {
  const written = maskCode(note)
    .split(/[;,.:()[\]—–|]| - /)
    .filter((clause) => clause.length <= LONGEST_LABEL);
  // "Do not touch `b.ts`" is about that path, and not about this one.
  if (written.some((clause) => !clause.trimEnd().endsWith("`") && DENYING_CLAUSE.test(plainWords(clause))))
    return "deny";
  const clauses = written.map(plainWords);
  const alsoWrites = clauses.includes("write");
  return clauses.some((clause) => READING_CLAUSE.test(clause) && !(alsoWrites && clause === "read"))
    ? "none"
    : undefined;
}
