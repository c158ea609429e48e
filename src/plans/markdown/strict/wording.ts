import { plainWords } from "../outline/inline.ts";
import { EDIT, WRITE } from "../vocabulary/bans.ts";
import { refusingMark, withoutMarks } from "../vocabulary/marks.ts";
import { ALL_BUT, CODE_WORD, LONGEST_CLAUSE, clausesOf, limitsConduct, refusalIn } from "../vocabulary/refusals.ts";
import { type Said, strictest } from "../vocabulary/rulings.ts";

// What a title, a label or a description in a list of paths says about those paths.

const SPEAKS_OF_WRITING = new RegExp(`\\b(${WRITE}(e?[ds])?|${EDIT}|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b`);
const PERMISSION = new RegExp(
  `^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(${WRITE}|new|modified)( files?)?$)`,
);
const ENDING = /[^\p{L}\p{N}`~]*$/u;

/** What a sub-heading or a label says of the paths under it. Undefined where it only names them, as "Backend" does. */
export function rulingOfTitle(title: string): Said {
  const clauses = clausesOf(title.slice(-LONGEST_CLAUSE));
  const words = clauses.join(" ");
  if (/\ballowed generated\b/.test(words)) return { access: "generated" };
  // "Touch nothing else" only restates the allowlist, unless examples of the other files follow.
  const restates = (clause: string): boolean =>
    ALL_BUT.test(clause) && !/\b(including|especially|such as|in particular|these other)\b/.test(words);
  const rulings = clauses.map((clause, index): Said => {
    const refusal = refusalIn(clause, "title");
    if (!refusal) return undefined;
    // A later clause may only qualify the first: "Backend (no API changes)", "Modify (read first)".
    if (
      index > 0 &&
      (refusal.access === "none" ? SPEAKS_OF_WRITING.test(clauses[0] ?? "") : limitsConduct().test(clause))
    )
      return undefined;
    if (restates(clause) && (clauses.length > 1 || /\b(outside|except|beyond|than|but|listed)\b/.test(clause)))
      return undefined;
    // The list under "Nothing else:" or under a whole paragraph is ambiguous, so it is neither allowed nor forbidden.
    const isInDoubt = restates(clause) || (refusal.access === "read" && words.length > 100);
    return isInDoubt ? { ...refusal, access: "none" } : refusal;
  });
  const allows = SPEAKS_OF_WRITING.test(words) || clauses.some(restates);
  return strictest(refusingMark(title), ...rulings, allows ? { access: "write" } : undefined);
}

/** Whether a label allows plainly enough to end a deny list. "Modify" does, and "Changes to the schema" does not. */
export function permits(label: string): boolean {
  return (rulingOfTitle(label)?.access ?? "write") === "write" && PERMISSION.test(plainWords(label.slice(0, 200)));
}

/**
 * A description can refuse its path by its opening words, by a mark at its end, or by a later clause that is only a
 * refusal.
 */
export function refusalOfDescription(description: string): Said {
  const start = description.replace(/^(?:[ *_,;—–←→#-]|:(?![a-z_]+:)|[([](?![-~!?xX][\])])|<-|->|\/\/){0,12}/, "");
  const { rest, refusal } = withoutMarks(`${start} `);
  const [first = ""] = clausesOf(rest.slice(0, LONGEST_CLAUSE));
  const ending = refusingMark(ENDING.exec(rest.slice(-12))?.[0] ?? "");
  return strictest(refusal, refusalIn(first, "start"), ending, refusalOfClauses(rest));
}

/** The refusal of any clause that says nothing else: "(generated, read-only)", but not "add a read-only view". */
export function refusalOfClauses(text: string): Said {
  const clauses = clausesOf(text).map((clause) => clause.replace(`${CODE_WORD} do not`, "do not"));
  const refusal = clauses.reduce<Said>((most, clause) => strictest(most, refusalIn(clause, "clause")), undefined);
  return refusal?.access === "none" && clauses.some((clause) => PERMISSION.test(clause)) ? undefined : refusal;
}
