import { maskCode, plainWords, splitOutsideCode } from "../outline/inline.ts";
import { BAN_BEFORE, EDIT, WHOLE_FILES } from "../vocabulary/bans.ts";
import { isUnmistakablePath, looksLikePath } from "../vocabulary/paths.ts";
import { type Access, closes } from "../vocabulary/rulings.ts";
import { type PathRun, leadingPaths } from "./path-runs.ts";
import { refusalOfClauses } from "./wording.ts";

/**
 * A path to deny, and how strongly. One from a `deny` list always wins over the scope. A `refused` entry yields to
 * paths that the scope lists inside it. Any weaker denial also yields if the scope lists the same path.
 */
export interface Denial {
  path: string;
  strength: Access | "refused" | "prose";
}

const BARE_OBJECT = new RegExp(`^(?: |(?: ${EDIT}| leave| nothing)?${WHOLE_FILES})$`);
/** After one of these words, a sentence names what is allowed or gives a reason, so later paths are not denied. */
const TURN =
  /\b(?:outside|except|excluding|other than|apart from|besides|beyond|but|only|instead|unless|until|because|since|use|see|waiting|waits?|pending|depends|blocked (?:by|on)|not (?:listed|in|under))\b/;
/** These words before a path forbid one kind of change, and leave the file open to others. */
const CONDUCT =
  /\b(?:not|never|no|avoid)\b|^(?:any )?\w{2,}ing\b(?<!thing|existing|billing|tooling|staging)|\b(?:of|from|with|by|for|like|as|on|to)$/;
const PREDICATE =
  /^(?:(?:\w+ ){0,3}and (?:\w+ ){1,3}?)?((?:is|are|stays?|remains?|must|should|shall|may|can|do)\b[^,(]*)/;
const WHOLE_OBJECT =
  /^(?:$|(?:or|nor|and|in|for|at|as|during|unless|until|because|since|without|directly|here|yet|under|by|etc|files?|folder|directory|alone|untouched|unchanged|itself)\b)/;
/** Labels that point at something to read. */
const POINTER = /^(?:plan|spec|read|read first|note|notes|why|reason|context|owner|example|source)$/;
const CLAUSE_END = /(?<!\be\.g|\bi\.e)\. |; | ?[—–] ?| --? | # /g;
const LONGEST_LEAD = 200;
const LONGEST_RUN = 4_000;

/** The paths that an entry of a deny list names. */
export function deniedByEntry(text: string, access: Access): Denial[] {
  const [head = "", ...notes] = splitOutsideCode(text, CLAUSE_END);
  const found = runsIn(head);
  // In "Do not add `console.log` calls in `src/`", what follows the first name only says where.
  const isAboutPart = found[0] !== undefined && BAN_BEFORE.strict.test(found[0].lead) && !isWholeObject(found[0]);
  const named = found.flatMap(({ lead, ...run }): Denial[] => {
    if (/^['’]s/.test(run.note) || POINTER.test(lead)) return [];
    if (BAN_BEFORE.strict.test(lead) || BARE_OBJECT.test(` ${lead}`))
      return denying(run.paths, isWholeObject(run) ? access : "prose");
    if (isAboutPart && !/\b(?:or|nor|and)\b/.test(lead)) return [];
    if (CONDUCT.test(lead) && !/\b(?:paths?|files?)$/.test(lead)) return [];
    // "logs/metrics" in a description is two words.
    const isPlace = run.inCode || /\b(?:in|under)$/.test(lead);
    return denying(run.paths.filter((path) => isPlace || isUnmistakablePath(path) || !path.includes("/")));
  });
  // "Anything generated; `vendor/`" is a list of two.
  const [, ...others] = splitOutsideCode(splitOutsideCode(text, /[—–(]| --? |\. /g)[0] ?? "", /; /g).map(leadingPaths);
  const listed = others.flatMap(({ paths, note }) => (note.length <= 1 ? paths.filter(looksLikePath) : []));
  return [...named, ...notes.flatMap((note) => deniedBySentences(note)), ...denying(listed)];
}

export function denying(paths: readonly string[], strength: Denial["strength"] = "prose"): Denial[] {
  return paths.map((path) => ({ path, strength }));
}

/** "`a.ts` or its tests" is the whole file, and "`a.ts` exports" only a part of it. */
function isWholeObject({ runsOn, note }: PathRun): boolean {
  return !runsOn || WHOLE_OBJECT.test(plainWords(note.slice(0, 40)));
}

/**
 * The paths that prose forbids in so many words: "Do not edit `db.py`", "`db.py` is off limits". Where the text
 * `isEntry`, any refusal that it starts with will do: "Avoid `db/`", "Leave `db/` alone", "N/A — `db/`".
 */
export function deniedBySentences(text: string, isEntry = false): Denial[] {
  const clauses = splitOutsideCode(text, CLAUSE_END);
  return clauses.flatMap((clause, clauseIndex) =>
    runsIn(clause).flatMap(({ lead, ...run }, index): Denial[] => {
      const opening = clauseIndex === 0 ? lead : clauseIndex === 1 && lead === "" ? clauses[0] : undefined;
      const opens = isEntry && index === 0 && closes(refusalOfClauses(opening ?? ""));
      const isObject = (opens || BAN_BEFORE.strict.test(lead)) && isWholeObject(run);
      const isSubject =
        BARE_OBJECT.test(` ${lead}`) && closes(refusalOfClauses(PREDICATE.exec(run.note.slice(0, 120))?.[1] ?? ""));
      return isObject || isSubject ? denying(run.paths) : [];
    }),
  );
}

/** Paths in a sentence. `lead` is the plain words before them, or before the first of the list that they are in. */
type RunInSentence = PathRun & { lead: string; inCode: boolean };

function runsIn(clause: string): RunInSentence[] {
  const masked = maskCode(clause);
  const found: RunInSentence[] = [];
  let from = 0;
  let readTo = 0;
  for (const { index, 0: word } of masked.matchAll(/`+|[^ `(,;]+|\(/g)) {
    if (index < readTo) continue;
    // Brackets after a path hold a note; after a description, they hold the paths that it means.
    if (word === "(" && found.length > 0 && index - from <= 2) readTo = masked.indexOf(")", index) + 1 || masked.length;
    if (!word.startsWith("`") && !(looksLikePath(word) && /[/*.]\w|\/[.*)]{0,4}$|file\b/.test(word))) continue;
    const run = leadingPaths(clause.slice(index, index + LONGEST_RUN));
    const paths = run.paths.filter((path) => looksLikePath(path) || index === 0);
    readTo = index + run.length;
    if (paths.length === 0) continue;
    const gap = masked.slice(Math.max(from, index - LONGEST_LEAD), index);
    const words = plainWords(gap);
    if (TURN.test(words)) break;
    const previous = found.at(-1);
    const goesOn = previous && (words === "" || /(?:,|\b(?:or|nor|and)) $/.test(gap));
    found.push({ ...run, paths, lead: goesOn ? previous.lead : words, inCode: word.startsWith("`") });
    from = readTo;
  }
  return found;
}
