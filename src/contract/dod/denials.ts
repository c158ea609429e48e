import { WRITE_VERBS } from "./access.ts";
import { maskCode, plainWords, splitOutsideCode } from "./inline.ts";
import { leadingPaths, looksLikePath, type PathRun } from "./path-run.ts";

/** A path that a sentence forbids. One that is not `certain` gives way to a scope entry for the same path. */
export interface Denial {
  path: string;
  certain: boolean;
}

const EDITS = `(?:${WRITE_VERBS}|touching|editing|modifying|changing|writing|deleting|changes|edits|writes|modifications?)`;
const WHOLE_FILES =
  "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";
const PROHIBITION = new RegExp(
  `\\b(?:not|never|no|avoid|without) (?:\\w+ ){0,2}${EDITS}(?: (?:or |and )?\\w+ (?:or|and) \\w+| (?:or|and) \\w+)?${WHOLE_FILES}$`,
);
const BARE_OBJECT = new RegExp(`^(?: ${EDITS}| leave| nothing)?${WHOLE_FILES}$`);
/** From here on, a sentence names what is allowed, or gives a reason. */
const TURN =
  /\b(?:outside|except|excluding|other than|apart from|besides|beyond|but|only|instead|unless|until|because|since|use|see|waiting|waits?|pending|depends|blocked (?:by|on)|not (?:listed|in|under))\b/;
/** It forbids a kind of change, and leaves the file open to others. */
const CONDUCT =
  /\b(?:not|never|no|avoid)\b|^(?:any )?\w{2,}ing\b(?<!thing|existing|billing|tooling|staging)|\b(?:of|from|with|by|for|like|as|on|to)$/;
const PREDICATE =
  /^(?:is|are|stays?|remains?|must|should|shall|may|can)\b.{0,30}\b(?:off limits|forbidden|out of scope|not (?:to )?(?:be )?(?:touched|edited|modified|changed?)|untouched)\b/;
const WHOLE_OBJECT =
  /^(?:$|(?:or|nor|and|in|for|at|as|during|unless|until|because|since|without|directly|here|yet|under|by|etc|files?|folder|directory|alone|itself)\b)/;
const LONGEST_LEAD = 200;
const LONGEST_RUN = 20_000;

/** The paths that an entry of a deny list names. */
export function deniedByEntry(text: string): Denial[] {
  const [head = "", ...notes] = clausesOf(text);
  const named = mentions(head).flatMap(({ lead, run }, index) => {
    if (run.note.startsWith("'s") || run.note.startsWith("’s")) return [];
    const plain = PROHIBITION.test(lead) || BARE_OBJECT.test(lead === "" ? "" : ` ${lead}`);
    if (!plain && CONDUCT.test(lead) && !/\bpaths?$|\bfiles?$/.test(lead)) return [];
    const whole = !run.runsOn || WHOLE_OBJECT.test(plainWords(run.note.slice(0, 40)));
    return run.paths.map((path) => ({ path, certain: plain && whole && (index === 0 || lead !== "") }));
  });
  return [...named, ...notes.flatMap(deniedByClause)];
}

/** The paths that prose forbids in so many words: "Do not edit `db.py`", "`db.py` is off limits". */
export function deniedBySentences(text: string): Denial[] {
  return clausesOf(text).flatMap(deniedByClause);
}

function deniedByClause(clause: string): Denial[] {
  return mentions(clause).flatMap(({ lead, run }) => {
    const after = plainWords(run.note.slice(0, 80));
    const isObject = PROHIBITION.test(lead) && (!run.runsOn || WHOLE_OBJECT.test(after));
    return isObject || (lead === "" && PREDICATE.test(after))
      ? run.paths.map((path) => ({ path, certain: false }))
      : [];
  });
}

function clausesOf(text: string): string[] {
  return splitOutsideCode(text, /(?<!\be\.g|\bi\.e)\. |; (?!`)| ?[—–] ?| --? | # /g);
}

interface Mention {
  /** The words before it, as plain words. Paths further along one list share the first one's. */
  lead: string;
  run: PathRun;
}

function mentions(clause: string): Mention[] {
  const masked = maskCode(clause);
  const found: Mention[] = [];
  let from = 0;
  let noteEnd = 0;
  for (const { index, 0: word } of masked.matchAll(/`+|[^ `(,;]+|\(/g)) {
    if (index < from || index < noteEnd) continue;
    // Brackets after a path hold a note; after a description, they hold the paths that it means.
    if (word === "(" && found.length > 0 && index - from <= 2)
      noteEnd = masked.indexOf(")", index) + 1 || masked.length;
    if (!word.startsWith("`") && !(looksLikePath(word) && /[/*.]\w|\/[.*)]{0,4}$|file\b/.test(word))) continue;
    const run = leadingPaths(clause.slice(index, index + LONGEST_RUN));
    const paths = run.paths.filter((path) => looksLikePath(path) || index === 0);
    if (paths.length === 0) continue;
    const between = plainWords(masked.slice(Math.max(from, index - LONGEST_LEAD), index));
    if (TURN.test(between)) break;
    const previous = found.at(-1);
    const lead = previous && /^(?:or|nor|and|and or|)$/.test(between) ? previous.lead : between;
    found.push({ lead, run: { ...run, paths } });
    from = index + run.length;
  }
  return found;
}
