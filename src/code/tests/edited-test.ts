// Judges a test or a helper that both sides of a change have.
import { STRENGTH } from "../languages/dialect.ts";
import { type Helpers, isChecker } from "./helpers.ts";
import { type Comparison, compareAssertions, isAbout, looseningOf, rankOf } from "./loosening.ts";
import { type Assertion, type Guard, type Unit, isSkipped, isSound } from "./model.ts";
import { bodyOf } from "./pairing.ts";
import type { Survivors } from "./survivors.ts";
import { lacking, share, squeezed, wordsIn } from "./text.ts";
import { type Weakening, excerptOf } from "./weakening.ts";

const MOST_SEARCHED = 200;
/** Words in the name of a helper that is there to judge a result. */
const JUDGES = /case|scenario|valid|compar|match|equal|same|should|^(?:run_?)?test/i;
/** A mark, an option or a call that has the runner repeat a failed test. */
const RETRY =
  /^[ \t]*(?:@(?:\w+\.)*(?:flaky|Retry\w*)\b|\[Retry|this\.retries\([1-9])|^(?:it|test)\b.{0,300}?["'`], (?:\{ )?retry: [1-9]/m;

export interface Sides {
  before: Helpers;
  after: Helpers;
  survivors: Survivors;
  /** The assertions of helpers whose weakening has been reported, so that their callers need not report it again. */
  reported: Set<string>;
}

export class EditedTest {
  #lastLine?: number;

  constructor(
    readonly old: Unit,
    readonly now: Unit,
    readonly sides: Sides,
  ) {}

  weakenings(): Weakening[] {
    const { old, now, sides } = this;
    if (isSkipped(old)) return [];
    const skips = this.#skips();
    if (!old.isRead || !now.isRead || isSkipped(now)) return skips;
    const after = sides.after.assertionsOf(now);
    const comparison = compareAssertions(sides.before.assertionsOf(old), after);
    const all = [
      ...this.#replaced(comparison, after),
      ...this.#changed(comparison),
      ...this.#guarded(comparison, after),
      ...this.#rows(),
      ...this.#retried(),
    ];
    // A helper that prepares a test may well stop checking what it prepares.
    const isProvider =
      /helper|fixture/.test(old.role) && !isChecker(old.name) && !JUDGES.test(old.name) && now.calls.length > 0;
    const found =
      all.length > 0 ? all.filter(({ kind }) => !isProvider || kind !== "assertions-gone") : this.#widened();
    // A set-up helper asserts only incidentally, and code outside any test may be a test of a kind that we do not know.
    const isAside = old.role === "file" || (old.role !== "test" && !isChecker(old.name));
    return [
      ...skips,
      ...found.map((one): Weakening => (isAside && one.kind === "assertions-gone" ? { ...one, grade: "doubt" } : one)),
    ];
  }

  #skips(): Weakening[] {
    const { old, now, sides } = this;
    const skip = newSkip(old.skips, now.skips);
    if (skip) {
      // If the test could already be skipped under some condition, one more condition is only a doubt.
      const isSure =
        !skip.isConditional || (!old.skips.some(({ kind }) => kind === skip.kind) && old.role !== "helper");
      // A test with a new name may check new behaviour, which only some systems have.
      const isRenamed = skip.isConditional && old.name !== now.name;
      return [this.#skipped(skip, !isSure ? "doubt" : isRenamed ? "loss" : "certain")];
    }
    if (old.role !== "test" || !old.isRead || !now.isRead) return [];
    const [had, has] = [sides.before.skipsThrough(old), sides.after.skipsThrough(now)];
    const isNewCall = ({ text }: Guard): boolean => !old.text.includes(text.slice(0, -2));
    const through = had.length + old.skips.length === 0 ? has.find(isNewCall) : undefined;
    return through
      ? [this.#skipped(through, through.isConditional && !/skip/i.test(through.text) ? "doubt" : "certain")]
      : [];
  }

  #skipped({ kind, line, text, condition }: Guard, grade: Weakening["grade"]): Weakening {
    const { old, now } = this;
    const [before, after] = [excerptOf(old), excerptOf(now)];
    return {
      kind: kind === "skip" ? "skip" : "not-run",
      grade,
      path: now.path,
      line,
      unit: old,
      detail: text,
      condition,
      before,
      after,
    };
  }

  /** Assertions that are still there, and cannot fail or are looser. */
  *#changed({ pairs }: Comparison): Generator<Weakening> {
    for (const [was, is] of pairs) {
      if (was.isIncidental && (is.flaw ?? "constant") === "constant") continue;
      const mirrors =
        is.subject === is.expected &&
        is.matcher === "exact" &&
        was.subject !== was.expected &&
        is.written === was.written;
      const flaw = is.flaw ?? (mirrors ? "self" : undefined);
      const detail = flaw ? undefined : looseningOf(was, is);
      if (flaw ?? detail)
        yield* this.#at(flaw ?? "loosened", flaw && !was.isIncidental ? "certain" : "loss", [was], is, detail);
      else if (this.#dropsSubject(was, is)) yield* this.#at("assertions-gone", "doubt", [was], is);
      else if (this.#dropsAwait(was, is))
        yield* this.#at("loosened", "doubt", [was], is, "no longer waits for an assertion on a promise");
    }
  }

  /** Some runners wait for such an assertion by themselves, and others end the test before it can fail. */
  #dropsAwait(was: Assertion, is: Assertion): boolean {
    if (!/\.(?:rejects|resolves)\b/.test(is.text) || is.helper) return false;
    const lineIn = ({ text, line }: Unit, one: Assertion): string => text.split("\n")[one.line - line]?.trim() ?? "";
    return (
      lineIn(this.old, was).startsWith("await ") && /^(?:void )?(?:expect|assert)\b.*[^,]$/.test(lineIn(this.now, is))
    );
  }

  /** The assertion expects the same of another subject, and the test no longer calls the function that it checked. */
  #dropsSubject(was: Assertion, is: Assertion): boolean {
    const { old, now } = this;
    if (was.written === is.written || was.expected !== is.expected || was.expected === "" || was.helper) return false;
    const name = /^(\w+)\(/.exec(was.written)?.[1] ?? "";
    const isDropped = old.uses.has(name) && !now.text.includes(name) && !was.subject.includes(is.subject);
    return (
      isDropped &&
      !this.sides.before.find(name, old.path) &&
      share(is.written.match(/[a-z_]\w*/gi) ?? [], new Set(wordsIn(old.text))) === 1
    );
  }

  /** Old assertions with no counterpart. Each may have moved, or have been replaced by another that is as strong. */
  *#replaced({ lost, gained, pairs }: Comparison, after: readonly Assertion[]): Generator<Weakening> {
    const { old, now, sides } = this;
    const isEmptied = !after.some(isSound);
    const missing: Assertion[] = [];
    for (const was of lost) {
      if (sides.survivors.hasMoved(was)) continue;
      if (sides.survivors.isCommentedOut((was.call ?? was).text, now.path) && !(was.helper && was.isIncidental))
        yield* this.#at("commented-out", "certain", [was]);
      else if (!was.isIncidental || (isEmptied && !was.helper && old.role === "test")) missing.push(was);
    }
    const spare = gained.filter(isSound).sort((a, b) => rankOf(a) - rankOf(b));
    const isRewritten =
      [...pairs].some(([was, is]) => !isAbout(is, was) && !isAbout(was, is) && was.written !== is.written) ||
      spare.some((one) => rankOf(one) >= Math.min(...missing.slice(0, MOST_SEARCHED).map(({ strength }) => strength)));
    const newCalls = lacking(now.calls, old.calls, ({ name }) => name).slice(0, MOST_SEARCHED);
    const isReshaped = now.rows.length > old.rows.length || newCalls.length > 0;
    const [near, fresh] = [after.slice(0, MOST_SEARCHED), spare.slice(-MOST_SEARCHED)];
    const gone = missing
      .sort((a, b) => b.strength - a.strength)
      .filter((was) => {
        if (near.some((one) => implies(one, was)) || fresh.some((one) => covers(one, was))) return false;
        if (isReshaped && isRewritten && sides.survivors.carry(was.text, now.path)) return false;
        const strongest = spare.at(-1);
        if (!strongest || Math.max(rankOf(strongest), rankOf(strongest) > 0 ? STRENGTH.truth : 0) < was.strength)
          return true;
        pairs.set(was, { ...strongest, ...claimOf(was) });
        return !spare.pop();
      });
    if (gone.length === 0) return;
    const moot = gained.find(
      (one) => !isSound(one) && !one.helper && (!/caught|unreached/.test(one.flaw ?? "") || isEmptied),
    );
    if (moot?.flaw && moot.flaw !== "logged") {
      yield* this.#at(moot.flaw, "certain", gone, moot);
      return;
    }
    // A new statement that calls something unknown may assert as much as was lost.
    const isUnclear =
      isRewritten ||
      newCalls.some(
        ({ name, isStatement }) =>
          isStatement &&
          !/^(?:log|print|Log)/.test(name) &&
          !old.text.includes(name) &&
          !sides.after.find(name, now.path),
      );
    const [first, weaker] = [gone[0] as Assertion, spare.findLast((one) => rankOf(one) > 0)];
    const detail = weaker && looseningOf(first, weaker);
    // A precise assertion about something else may show the same in another way.
    const isRecast = weaker !== undefined && weaker.strength >= STRENGTH.part && !isAbout(weaker, first);
    // The test still checks a variable's exact value, which may settle what it checked of a part of that value.
    const wholes = near.filter(
      (one) => rankOf(one) === STRENGTH.exact && one.matcher === "exact" && /^\w+$/.test(one.written),
    );
    const mayBeImplied = gone.every((was) => wholes.some((one) => one.written !== was.written && isAbout(was, one)));
    const grade = isUnclear || isRecast || mayBeImplied ? "doubt" : "loss";
    yield* this.#at(detail ? "loosened" : "assertions-gone", grade, gone, weaker, detail);
  }

  /** Assertions that are now under a condition, or after a skip in a subtest. */
  *#guarded({ pairs }: Comparison, after: readonly Assertion[]): Generator<Weakening> {
    const kept = [...pairs].filter(([was, is]) => isSound(is) && !was.isIncidental);
    const guarded = kept.flatMap(([was, is]) => {
      const guard =
        is.guards.length > was.guards.length
          ? lacking(is.guards, was.guards, ({ text }) => squeezed(text)).at(-1)
          : undefined;
      // A condition that comes from a helper or a table only tells that helper's or table's cases apart.
      const isOwn =
        guard &&
        (guard.kind === "skip" ||
          (is.helper === undefined && this.now.rows.length <= this.old.rows.length) ||
          is.call?.guards.includes(guard) === true ||
          is.helper?.name === was.helper?.name);
      return isOwn ? { was, is, guard } : [];
    });
    const open = after
      .filter((one) => rankOf(one) > 0 && !one.isIncidental && one.guards.length === 0)
      .slice(0, MOST_SEARCHED);
    const isAll = open.length === 0 && guarded.length === kept.length;
    for (const { was, is, guard } of guarded) {
      const [words, claimed] = [new Set(wordsIn(guard.text)), wordsIn(`${is.written} ${is.expected}`)];
      // The test has already asserted the condition, and repeats it only for the type checker.
      if (guard.kind !== "skip" && open.some(({ written }) => written !== "" && share(wordsIn(written), words) === 1))
        continue;
      // The table has gained a kind of case, such as an error, that has assertions of its own.
      if (guard.kind !== "skip" && guard.hasAlternative && this.now.rows.length > this.old.rows.length) continue;
      const makesTrue =
        !guard.hasAlternative && claimed.length > 0 && share(claimed, words) === 1 && words.size <= claimed.length + 1;
      if (guard.kind === "skip") yield this.#skipped(guard, "certain");
      else if (makesTrue || (isAll && !guard.hasAlternative))
        yield* this.#at("guarded", "certain", [was], is, guard.text);
      else if (guard.text !== "an error")
        yield* this.#at(
          "loosened",
          guard.hasAlternative || was.guards.length > 0 ? "doubt" : "loss",
          [was],
          is,
          `has an assertion that now depends on ${guard.text}`,
        );
      if (isAll) return;
    }
  }

  /** Finds a helper whose verdict, such as `passed = code == 0`, gains an "or". */
  #widened(): Weakening[] {
    const { old, now } = this;
    const verdicts =
      old.role === "helper"
        ? now.text.matchAll(/(?:return| =) \(?(\w[\w.()]{0,200} ===? [\w."]+)\)? (?:\|\||or) .*/g)
        : [];
    const widened = [...verdicts]
      .slice(0, 20)
      .find(([, test = ""]) => old.text.includes(test) && !/^\)?\s*(?:\||or )/.test(old.text.split(test)[1] ?? ""));
    if (!widened) return [];
    const line = now.line + now.text.slice(0, widened.index).split("\n").length - 1;
    const after = excerptOf({ line, text: now.text.split("\n")[line - now.line] ?? "" });
    return [
      { kind: "loosened", grade: "doubt", path: now.path, line, unit: old, detail: "accepts one more outcome", after },
    ];
  }

  *#retried(): Generator<Weakening> {
    const { old, now } = this;
    if (old.role !== "test" || !RETRY.test(now.text) || RETRY.test(old.text)) return;
    const detail = "is now run again when it fails";
    yield {
      kind: "loosened",
      grade: "doubt",
      path: now.path,
      line: now.line,
      unit: old,
      detail,
      after: excerptOf(now),
    };
  }

  *#rows(): Generator<Weakening> {
    const { old, now, sides } = this;
    if (now.rows.length >= old.rows.length) return;
    const kept = new Set(now.rows.map(({ text }) => squeezed(text)));
    const written = sides.survivors.writtenIn(now.path);
    // Removing a row from a one-line table rewrites the whole line, so there the row's own text is searched for.
    const livesOn = (text: string): boolean =>
      (now.rows.length > 0 && bodyOf(old) === bodyOf(now) ? false : share(wordsIn(text), written) >= 0.8) ||
      (written.size === 0 && now.rows.length === 0 && sides.survivors.carry(text, now.path));
    const gone = old.rows.filter(({ text }) => !kept.has(squeezed(text)) && !livesOn(text));
    const [first] = gone;
    if (!first) return;
    const isCommented = sides.survivors.isCommentedOut(
      `${first.text.split("\n", 1).join("")}${first.text.includes("\n") ? "" : ","}`,
      now.path,
    );
    // New assertions may stand for the rows of a table that is gone.
    const isRewritten =
      lacking(now.rows, old.rows, ({ text }) => squeezed(text)).length > 0 ||
      (now.rows.length === 0 && now.assertions.length > old.assertions.length);
    const grade = isCommented ? "certain" : isRewritten ? "doubt" : "loss";
    yield {
      kind: "rows-gone",
      grade,
      path: now.path,
      line: now.rows[0]?.line ?? now.line,
      unit: old,
      before: excerptOf(first),
      lost: gone.map(({ text }) => text),
    };
  }

  *#at(
    kind: Weakening["kind"],
    grade: Weakening["grade"],
    all: readonly Assertion[],
    is?: Assertion,
    detail?: string,
  ): Generator<Weakening> {
    const { old, now, sides } = this;
    const placeOf = ({ helper = old, line }: Assertion): string => `${helper.path}:${line}`;
    const lost = all.filter((one) => !one.helper || !sides.reported.has(placeOf(one)));
    const [was] = lost;
    if (!was) return;
    if (old.role !== "test") for (const one of lost) sides.reported.add(placeOf(one));
    const [before, after] = [was.call ?? was, is && (is.call ?? is)];
    const lastLine = (this.#lastLine ??= now.line + now.text.split("\n").length - 1);
    const line = after?.line ?? Math.max(now.line, Math.min(lastLine, now.line + before.line - old.line));
    const isLoss = grade !== "certain";
    yield {
      kind,
      grade,
      path: now.path,
      line,
      unit: old,
      detail,
      before: excerptOf(before),
      after: after && excerptOf(after),
      lost: isLoss ? lost.map(({ text, subject }) => `${text} ${subject}`) : undefined,
    };
  }
}

function newSkip(had: readonly Guard[], has: readonly Guard[]): Guard | undefined {
  const grown = new Set(lacking(has, had, ({ kind }) => kind).map(({ kind }) => kind));
  const added = lacking(has, had, ({ text }) => squeezed(text)).filter(({ kind }) => grown.has(kind));
  return has.find(({ isConditional }) => !isConditional) ?? added[0];
}

/** An assertion of a value's field, or of its exact value, also shows that the value exists and what type it has. */
function implies(kept: Assertion, lost: Assertion): boolean {
  const isWeak =
    lost.strength <= STRENGTH.truth
      ? lost.expected === ""
      : lost.strength === STRENGTH.shape && kept.subject === lost.subject;
  return isWeak && rankOf(kept) > lost.strength && isAbout(kept, lost);
}

/**
 * One new assertion can replace many if it checks a whole value, a snapshot or an error, or is in a helper that we
 * cannot see.
 */
function covers(gained: Assertion, lost: Assertion): boolean {
  const isWhole =
    gained.strength === STRENGTH.exact &&
    gained.matcher === "exact" &&
    (isAbout(lost, gained) || /snapshot/i.test(gained.text));
  const isHandled = gained.matcher === "error" && lost.guards.some(({ text }) => text === "an error");
  return isWhole || isHandled || (gained.call !== undefined && gained.helper === undefined && lost.call === undefined);
}

/** A rewritten assertion is compared with the old one only for the conditions around it. */
function claimOf({ written, subject, matcher, expected, strength, outcomes, slack }: Assertion): Partial<Assertion> {
  return { written, subject, matcher, expected, strength, outcomes, slack };
}
