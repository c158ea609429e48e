// Compares the assertions of one test before and after a change.
import { groupBy } from "../../model/collections.ts";
import { STRENGTH } from "../languages/dialect.ts";
import { type Assertion, isSound } from "./model.ts";
import { lacking, unquoted } from "./text.ts";

const ASKS = ["", "any value", "a true value", "a type or a length", "a range, a part or a pattern", "an exact value"];
const NORMALISER =
  /\b(?:(?:to_?)?(?:[lL]ower|[uU]pper)\w*|casefold|strip|[tT]rim\w*|sort(?:ed)?|toSorted|round|floor|abs|toFixed|set|newSet|bool|Boolean)(?=\()/g;
/** How many new assertions are searched for one that takes the place of an old one. */
const MOST_SEARCHED = 200;

export interface Comparison {
  /** Each old assertion with the one that stands in its place. */
  pairs: Map<Assertion, Assertion>;
  lost: Assertion[];
  gained: Assertion[];
}

export function keyOf({ written, matcher, expected }: Assertion): string {
  return `${written}\0${matcher}\0${expected}`;
}

export function compareAssertions(before: readonly Assertion[], after: readonly Assertion[]): Comparison {
  const pairs = new Map<Assertion, Assertion>();
  // An assertion that repeats the one before it adds nothing.
  const isRepeat = (one: Assertion, last?: Assertion): boolean => last?.text === one.text && last.line === one.line - 1;
  let lost = before.filter((one, at) => isSound(one) && !isRepeat(one, before[at - 1]));
  // The strongest assertions are paired first, so that a weak one cannot take a strong one's successor.
  lost.sort((a, b) => rankOf(b) - rankOf(a));
  const flawed = (all: readonly Assertion[]): Assertion[] => all.filter((one) => !isSound(one));
  const free = new Set([...after.filter(isSound), ...lacking(flawed(after), flawed(before), keyOf)]);
  const take = (find: (old: Assertion) => Assertion | undefined): void => {
    lost = lost.filter((old) => {
      const now = find(old);
      if (now && free.delete(now)) pairs.set(old, now);
      return !pairs.has(old);
    });
  };
  const by = (key: (one: Assertion) => string, fits: (old: Assertion, now: Assertion) => boolean): void => {
    if (lost.length === 0) return;
    // Groups are used from the end, so each is sorted to end with its strongest assertion, and among equals the
    // earliest.
    const groups = groupBy(
      [...free].reverse().sort((a, b) => rankOf(a) - rankOf(b)),
      key,
    );
    take((old) => {
      const group = groups.get(key(old));
      const now = group?.at(-1);
      return now && key(old) !== "" && fits(old, now) ? group?.pop() : undefined;
    });
  };
  const isAsStrong = (old: Assertion, now: Assertion): boolean => rankOf(now) >= rankOf(old);
  const search = (fits: (old: Assertion, now: Assertion) => boolean): void => {
    const some = [...free].slice(0, MOST_SEARCHED).sort((a, b) => rankOf(a) - rankOf(b));
    take((old) => some.find((now) => free.has(now) && fits(old, now)));
  };

  by((one) => `${keyOf(one)}\0${one.subject}\0${one.slack ?? ""}`, isAsStrong);
  by(keyOf, isAsStrong);
  by(({ subject, matcher, expected }) => `${subject}\0${matcher}\0${expected}`, isAsStrong);
  by(keyOf, () => true);
  for (const subjectOf of SUBJECTS) by((one) => `${subjectOf(one)}\0${one.matcher}`, isAsStrong);
  for (const subjectOf of SUBJECTS) by(subjectOf, isAsStrong);
  search(
    (old, now) =>
      isAsStrong(old, now) &&
      (isAbout(now, old) || isAbout(old, now) || (old.expected !== "" && old.expected === now.expected)),
  );
  for (const subjectOf of SUBJECTS) by(subjectOf, (old) => !old.isIncidental);
  by(
    ({ matcher }) => (matcher === "error" ? matcher : ""),
    () => true,
  );
  return { pairs, lost, gained: [...free] };
}

const SUBJECTS = [({ subject }: Assertion) => subject, ({ written }: Assertion) => written];

/** An assertion that cannot fail ranks lowest, and an incidental one just above that. */
export function rankOf(one: Assertion): number {
  return isSound(one) ? (one.isIncidental && !one.helper ? 0 : one.strength) : -1;
}

/** Whether the first one's subject is a part of the second's, or is made from it. */
export function isAbout(one: Assertion, whole: Assertion): boolean {
  const holds = (text: string, part: string): boolean => {
    const at = part === "" ? -1 : text.indexOf(part);
    return at >= 0 && !/\w/.test(text.charAt(at - 1) + text.charAt(at + part.length));
  };
  return holds(one.subject, whole.subject) || holds(one.written, whole.written);
}

/** The subject is the expected value whenever the product gives none, as in `total ?? 12` and `get("total", 12)`. */
function fallsBack({ written, matcher, expected }: Assertion): boolean {
  const fallback = /(?:\?\?|\|\|)([^|?]+)$|\.(?:get|fetch|getOrDefault)\("[^"]*",([^()]+)\)$/.exec(written);
  return matcher === "exact" && fallback?.slice(1).join("") === expected && !/^(?:0|false)$/i.test(expected);
}

/** How an assertion has become looser, as words that follow the test's name. */
export function looseningOf(old: Assertion, now: Assertion): string | undefined {
  // Going from "is null" to "is not null" changes the expectation, and does not loosen it.
  if (/^(?:null|empty)$/.test(old.matcher) && now.matcher === `not ${old.matcher}`) return undefined;
  if (now.outcomes > old.outcomes && (old.outcomes > 1 || old.strength > STRENGTH.truth || now.subject === old.subject))
    return "accepts one more outcome";
  // Truth and existence rank alike, unless the test asked for `true` itself.
  const isAlike = old.strength === STRENGTH.truth && old.expected === "";
  if (now.strength < old.strength && !isAlike)
    return `asks only for ${ASKS[now.strength] ?? ""}, where it asked for ${ASKS[old.strength] ?? ""}`;
  const isSameKind = now.matcher === old.matcher || /^(?:exact|near)$/.test(old.matcher);
  const oldSlack = old.slack ?? (old.matcher === "exact" ? 0 : undefined);
  if (isSameKind && now.slack !== undefined && oldSlack !== undefined && now.slack > oldSlack && isAbout(now, old))
    return /above|below/.test(now.matcher) ? "has a looser bound" : "has a wider tolerance";
  const [was, is] = [unquoted(old.expected), unquoted(now.expected)];
  if (now.matcher === "part" && old.matcher === "part" && now.subject === old.subject) {
    if (is.startsWith("/") && is.split("|").length > was.split("|").length && is.includes(was.slice(1, -2)))
      return "accepts one more outcome";
    if (now.expected.endsWith('"') && was.includes(is) && is.length * 2 < was.length) return "looks for a smaller part";
  }
  if (fallsBack(now) && !fallsBack(old)) return "falls back on the value that it expects";
  const [added] = lacking(now.subject.match(NORMALISER) ?? [], old.subject.match(NORMALISER) ?? [], String);
  return added && now.subject.includes(old.subject) && old.subject !== ""
    ? `passes its subject through ${added}()`
    : undefined;
}
