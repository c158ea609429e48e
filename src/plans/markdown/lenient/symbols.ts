import { intentOfVerb, isWriting } from "../vocabulary/intents.ts";
import type { Mention } from "./mention.ts";

const CODE_EXTENSIONS = "ts tsx js jsx vue svelte py rb go rs java kt swift cs php dart".split(" ");
const KIND =
  "(?:component|class(?:es)?|module|service|hook|page|screen|view|widget|model|entity|controller|store|struct|interface)s?\\b";
/** Matches identifiers such as `UserCard`, `APIClient`, `useCart` and `user_card`, which cannot be ordinary words. */
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[a-z]_[a-z]/;
const WORD = "`?[A-Za-z][\\w-]{1,60}`?(?![\\w`(/]|\\.\\w|['’]s)";
const ADJECTIVES = "(?:(?:the|an?|new|existing|main|base|basic|core|shared|reusable) ){0,3}";
const AND = "(?:,? and |, )";
const OBJECTS = new RegExp(`^${ADJECTIVES}(${WORD}(?:${AND}${ADJECTIVES}${WORD}){0,8})( ${KIND})?(.*)`);
const CLAUSE_END = /[.;] |,? then /;
const TAGS = /^(?:(?:\[\w{1,8}\]|[A-Z]?-?\d[\w.]{0,10}:?) ){0,4}/;
/** A name after these words is an example, a source or a purpose, and not something to write. */
const ASIDE =
  /\(|\b(?:like|as|similar|using|uses?|via|with|without|from|following|matching|based|according|instead|that|which|when|not|next|(?:links?|calls?|references?|navigation|redirects?|requests?|tests?) (?:to|in)|(?:used|defined|found|done|shown) in)\b/;
const PLACE = /(?:^| )(?:to|in|into) /;
/** In "add Badge to Header" and "replace Badge with Chip", nothing says that Badge itself changes. */
const PUTS = /^(?:add|append|apply|insert|integrate|put|register|wire|wrap|export|expose|remove|drop|replace|swap)$/i;
const PUT_SOMEWHERE = /(?:^| )(?:to|in|into|from|with) /;
/** In "write UserCard tests", the name only says which tests to write. UserCard itself does not change. */
const QUALIFIES =
  /^ (?:[\w-]+ )?(?:tests?|specs?|stor(?:y|ies)|mocks?|docs?|documentation|usages?|imports?|instances?|calls?)\b/;

/** A step that names no file may name the classes, components or modules that it writes. */
export function symbolsIn(text: string): Mention[] {
  const clauses = text.slice(0, 400).replaceAll("**", "").replace(TAGS, "").split(CLAUSE_END);
  return clauses.flatMap(writtenBy).map((name) => ({ text: name, isQuoted: false, isSymbol: true, intent: "write" }));
}

function writtenBy(clause: string): string[] {
  const [, verb = "", rest = ""] = /^(\p{L}+) (.*)/u.exec(clause) ?? [];
  if (!isWriting(intentOfVerb(verb)) || /^(?:document|open)$/i.test(verb)) return [];
  const isPut = PUTS.test(verb) && PUT_SOMEWHERE.test(rest);
  const direct = isPut ? [] : namesAtStart(rest);
  if (direct.length > 0) return direct;
  const place = PLACE.exec(rest);
  const end = place ? place.index + place[0].length : 0;
  return place && !ASIDE.test(rest.slice(0, end)) ? namesAtStart(rest.slice(end)) : [];
}

function namesAtStart(text: string): string[] {
  const [, list = "", kind, after = ""] = OBJECTS.exec(text) ?? [];
  if (QUALIFIES.test(after)) return [];
  const words = list.split(new RegExp(AND + ADJECTIVES));
  const isName = (word: string): boolean => COMPOUND.test(word) || (kind !== undefined && /^[A-Z`]/.test(word));
  const other = words.findIndex((word) => !isName(word));
  return words.slice(0, other < 0 ? undefined : other).map((word) => word.replaceAll("`", ""));
}

/** The path endings at which each language would keep a class or module of that name. */
export function filesOfSymbol(name: string): string[] {
  const words = name.split(/[_-]|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/).map((word) => word.toLowerCase());
  const stems = new Set([name, words.join("_"), words.join("-")]);
  return [...stems].flatMap((stem) => [
    ...CODE_EXTENSIONS.map((extension) => `${stem}.${extension}`),
    `${stem}/index.tsx`,
    `${stem}/index.jsx`,
  ]);
}
