import type { Mode } from "../outline/source.ts";
import { anyOf, wholeTitle } from "./patterns.ts";

// The words that forbid a path. In a DoD, missing a ban would open a path that somebody closed, so the strict mode
// accepts every likely wording. In another tool's plan, seeing a ban where there is none would block honest work, so
// the lenient mode accepts only certain wordings. Strict patterns expect `plainWords`, and lenient ones `spelledOut`
// text.

/** Forbidding one of these verbs certainly forbids the whole file. */
export const CHANGE =
  "(?:touch(?:ed|ing)?|edit(?:s|ed|ing|able)?|modif(?:y|ied|ying|ications?)|chang(?:e|es|ed|ing)|alter(?:ed|ing)?)";
/** Forbidding one of these verbs probably forbids the whole file. "Do not rename it" does not. */
export const EDIT = anyOf(CHANGE, "writ(e|es|ten|ing|able)|updat(e|es|ed|ing)|create|add");
/** What an entry or a title may say is done to a file. */
export const WRITE = "(touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace)";
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
export const WRITES = `(be )?(${WRITE}|${WRITTEN})( (or |and )?(to )?(${WRITE}|${WRITTEN})){0,3}`;
export const BANNED = anyOf(
  "forbidden|blocked|denied|disallowed|prohibited|banned|off limits|hands off|protected|locked|frozen|restricted",
  "untouchable|no go|(deny|block|black) ?list(ed)?",
);

const PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
export const PATHS = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
/** Words between a verb and its paths that still leave whole files as its object. */
export const WHOLE_FILES =
  "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";

const NEVER = "(do not|never|must not)";
const CERTAIN_TITLES = `(files? (that |you )?)?((${NEVER}|must not be|not to|to not) ${CHANGE}|off[- ]limits|forbidden files)( these)?( files)?`;
const LIKELY_TITLES = anyOf(
  `(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS}|${WRITE}|changes|edits|writes|actions|operations|zones|scope|by default))?`,
  `${PATHS} (that are |explicitly )?(not in scope|out of scope|${BANNED}|to avoid|to leave alone)`,
  `(out of scope|not in scope|excluded|no touch) ${PATHS}|avoid (touching|editing|modifying|changing)`,
  `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ${WRITES}( these| the following)?( ${PATHS})?`,
  `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`,
);

/** The whole name of a section or a label whose paths are forbidden. */
export const BAN_TITLE: Record<Mode, RegExp> = {
  strict: wholeTitle(`${CERTAIN_TITLES}|${LIKELY_TITLES}`),
  lenient: new RegExp(`^${CERTAIN_TITLES}$`),
};

/** The words that lead up to a forbidden path, as in "Do not edit or move the". */
export const BAN_BEFORE: Record<Mode, RegExp> = {
  strict: new RegExp(
    `\\b(not|never|no|avoid|without) (\\w+ ){0,2}${EDIT}( (or |and )?\\w+ (or|and) \\w+| (or|and) \\w+)?${WHOLE_FILES}$`,
  ),
  lenient: new RegExp(`^(you )?${NEVER} ${CHANGE}((,| or|, or) \\w+){0,3}:?$`),
};

/** Words after a path that certainly forbid it. The less certain ones are in refusals.ts. */
export const BAN_AFTER = new RegExp(
  `^ ?((must|shall) not be ${CHANGE}|(is|are) off[- ]limits|[(—–-] ?do not ${CHANGE}\\)?)\\.?$`,
  "i",
);
