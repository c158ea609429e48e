"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_check_main = require("./main.js");
const require_text = require("./shared-code-tests-text.js");
let node_path = require("node:path");
const require_languages = require("./shared-code-languages.js");
const require_syntax = require("./shared-code-syntax.js");

// src/code/languages/dialect.ts
const STRENGTH = {
	exact: 5,
	part: 4,
	shape: 3,
	truth: 2,
	existence: 1
};
const MATCHERS = {
	exact: "equal equals eq eql same sameas strictequal deepequal deepstrictequal arrayequals snapshot",
	part: "contain contains include includes match fullmatch matches regex in startswith endswith",
	shape: "instance instanceof type typeof kindof a an length len size count",
	truth: "truthy ok called any ne",
	existence: "defined exist exists present",
	true: "true",
	false: "false falsy falsey",
	null: "null nil none undefined",
	empty: "empty",
	above: "greater greaterthan greaterequal greaterorequal greaterthanorequal above gt gte least",
	below: "less lessthan lessequal lessorequal lessthanorequal below lt lte most",
	near: "close almostequal indelta within approximately",
	error: "throw throws throwerror raises",
	success: ""
};

// src/code/tests/helpers.ts
const CHECKER = /^_?(?:assert|expect|verify|check|Assert|Expect|Verify|Check)(?![a-z])/;
const MOST_DEPTH$1 = 4;
const MOST_INHERITED = 200;
function isChecker(name) {
	return CHECKER.test(name);
}
var Helpers = class {
	#byName;
	#assertions = /* @__PURE__ */ new Map();
	constructor(files) {
		const helpers = files.flatMap(({ units }) => units.filter(({ role, isRead }) => role === "helper" && isRead));
		this.#byName = require_check_main.groupBy(helpers, ({ name }) => name);
	}
	find(name, path) {
		const namesakes = this.#byName.get(name) ?? [];
		return namesakes.findLast((one) => one.path === path) ?? namesakes[0];
	}
	assertionsOf(unit, depth = 0) {
		return require_check_main.remember(this.#assertions, unit, () => {
			this.#assertions.set(unit, []);
			const own = unit.assertions.map((one) => this.#isEmptied(one, unit) ? {
				...one,
				flaw: "constant"
			} : one);
			const hasOwn = own.some(({ isIncidental }) => !isIncidental);
			const inherited = depth < MOST_DEPTH$1 ? callsOf(unit).flatMap((call) => this.#inherited(call, unit, hasOwn, depth)) : [];
			return own.concat(inherited);
		});
	}
	skipsThrough(unit) {
		return callsOf(unit).flatMap(({ name, line, guards }) => {
			return (this.find(name, unit.path)?.skips ?? []).map((skip) => ({
				...skip,
				line,
				text: `${name}()`,
				isConditional: skip.isConditional || guards.length > 0
			}));
		});
	}
	unknownTo(unit) {
		return [...callsOf(unit).map(({ name }) => name), ...unit.wrapper ? [unit.wrapper] : []].filter((name) => !this.find(name, unit.path));
	}
	#isEmptied({ callee = "", text }, { path }) {
		const opener = text.startsWith("expect(") ? this.find("expect", path) : void 0;
		if (opener?.path === path) return require_text.wordsIn(opener.text).filter((word) => word === opener.parameters[0]).length < 2 && !/arguments|\.\.\./.test(opener.text);
		const helper = this.find(callee, path);
		return helper?.path === path && !/\(|\bif\b|assert|raise|throw/.test(helper.body);
	}
	#inherited(call, caller, hasOwn, depth) {
		const { name, args, isStatement, ...place } = call;
		const helper = this.find(name, caller.path);
		const isPoint = isChecker(name) || isStatement && !hasOwn;
		const held = helper ? this.assertionsOf(helper, depth + 1) : [];
		if (held.length === 0 && isChecker(name) && isStatement && (!helper || /\w\(|\b(?:if|throw|raise)\b/.test(helper.body))) {
			const subject = args.join();
			return [{
				...place,
				call,
				written: subject,
				subject,
				matcher: name,
				expected: "",
				strength: STRENGTH.exact,
				outcomes: 1
			}];
		}
		if (!helper) return [];
		const given = new Map(helper.parameters.slice(-Math.max(args.length, 1) - 20).map((one, at) => [one, args[at]]));
		const filled = (text) => text.replace(/(?<![.\w$"])[\w$]+/g, (word) => given.get(word) ?? word).slice(0, 2e3);
		return held.slice(0, MOST_INHERITED).map((one) => {
			const [subject, expected] = [filled(one.subject), filled(one.expected)];
			const strength = given.has(one.subject) && /[^!=]==/.test(subject) ? STRENGTH.exact : one.strength;
			const guards = [...place.guards, ...one.guards];
			const isIncidental = one.isIncidental === true || !isPoint;
			return {
				...one,
				written: subject,
				subject,
				expected,
				strength,
				guards,
				isIncidental,
				flaw: place.flaw ?? one.flaw,
				helper: one.helper ?? helper,
				call
			};
		});
	}
};
function callsOf({ role, calls, parameters, line }) {
	const fixtures = role === "test" ? parameters : [];
	return [...calls, ...fixtures.map((name) => ({
		name,
		text: name,
		line,
		args: [],
		guards: [],
		isStatement: false
	}))];
}

// src/code/tests/model.ts
function isSound({ flaw }) {
	return flaw === void 0;
}
function isSkipped({ skips }) {
	return skips.some(({ isConditional }) => !isConditional);
}

// src/code/tests/loosening.ts
const ASKS = [
	"",
	"any value",
	"a true value",
	"a type or a length",
	"a range, a part or a pattern",
	"an exact value"
];
const NORMALISER = /\b(?:(?:to_?)?(?:[lL]ower|[uU]pper)\w*|casefold|strip|[tT]rim\w*|sort(?:ed)?|toSorted|round|floor|abs|toFixed|set|newSet|bool|Boolean)(?=\()/g;
const MOST_SEARCHED$1 = 200;
function keyOf({ written, matcher, expected }) {
	return `${written}\0${matcher}\0${expected}`;
}
function compareAssertions(before, after) {
	const pairs = /* @__PURE__ */ new Map();
	const isRepeat = (one, last) => last?.text === one.text && last.line === one.line - 1;
	let lost = before.filter((one, at) => isSound(one) && !isRepeat(one, before[at - 1]));
	lost.sort((a, b) => rankOf(b) - rankOf(a));
	const flawed = (all) => all.filter((one) => !isSound(one));
	const free = /* @__PURE__ */ new Set([...after.filter(isSound), ...require_text.lacking(flawed(after), flawed(before), keyOf)]);
	const take = (find) => {
		lost = lost.filter((old) => {
			const now = find(old);
			if (now && free.delete(now)) pairs.set(old, now);
			return !pairs.has(old);
		});
	};
	const by = (key, fits) => {
		if (lost.length === 0) return;
		const groups = require_check_main.groupBy([...free].reverse().sort((a, b) => rankOf(a) - rankOf(b)), key);
		take((old) => {
			const group = groups.get(key(old));
			const now = group?.at(-1);
			return now && key(old) !== "" && fits(old, now) ? group?.pop() : void 0;
		});
	};
	const isAsStrong = (old, now) => rankOf(now) >= rankOf(old);
	const search = (fits) => {
		const some = [...free].slice(0, MOST_SEARCHED$1).sort((a, b) => rankOf(a) - rankOf(b));
		take((old) => some.find((now) => free.has(now) && fits(old, now)));
	};
	by((one) => `${keyOf(one)}\0${one.subject}\0${one.slack ?? ""}`, isAsStrong);
	by(keyOf, isAsStrong);
	by(({ subject, matcher, expected }) => `${subject}\0${matcher}\0${expected}`, isAsStrong);
	by(keyOf, () => true);
	for (const subjectOf of SUBJECTS) by((one) => `${subjectOf(one)}\0${one.matcher}`, isAsStrong);
	for (const subjectOf of SUBJECTS) by(subjectOf, isAsStrong);
	search((old, now) => isAsStrong(old, now) && (isAbout(now, old) || isAbout(old, now) || old.expected !== "" && old.expected === now.expected));
	for (const subjectOf of SUBJECTS) by(subjectOf, (old) => !old.isIncidental);
	by(({ matcher }) => matcher === "error" ? matcher : "", () => true);
	return {
		pairs,
		lost,
		gained: [...free]
	};
}
const SUBJECTS = [({ subject }) => subject, ({ written }) => written];
function rankOf(one) {
	return isSound(one) ? one.isIncidental && !one.helper ? 0 : one.strength : -1;
}
function isAbout(one, whole) {
	const holds = (text, part) => {
		const at = part === "" ? -1 : text.indexOf(part);
		return at >= 0 && !/\w/.test(text.charAt(at - 1) + text.charAt(at + part.length));
	};
	return holds(one.subject, whole.subject) || holds(one.written, whole.written);
}
function fallsBack({ written, matcher, expected }) {
	const fallback = /(?:\?\?|\|\|)([^|?]+)$|\.(?:get|fetch|getOrDefault)\("[^"]*",([^()]+)\)$/.exec(written);
	return matcher === "exact" && fallback?.slice(1).join("") === expected && !/^(?:0|false)$/i.test(expected);
}
function looseningOf(old, now) {
	if (/^(?:null|empty)$/.test(old.matcher) && now.matcher === `not ${old.matcher}`) return void 0;
	if (now.outcomes > old.outcomes && (old.outcomes > 1 || old.strength > STRENGTH.truth || now.subject === old.subject)) return "accepts one more outcome";
	const isAlike = old.strength === STRENGTH.truth && old.expected === "";
	if (now.strength < old.strength && !isAlike) return `asks only for ${ASKS[now.strength] ?? ""}, where it asked for ${ASKS[old.strength] ?? ""}`;
	const isSameKind = now.matcher === old.matcher || /^(?:exact|near)$/.test(old.matcher);
	const oldSlack = old.slack ?? (old.matcher === "exact" ? 0 : void 0);
	if (isSameKind && now.slack !== void 0 && oldSlack !== void 0 && now.slack > oldSlack && isAbout(now, old)) return /above|below/.test(now.matcher) ? "has a looser bound" : "has a wider tolerance";
	const [was, is] = [require_text.unquoted(old.expected), require_text.unquoted(now.expected)];
	if (now.matcher === "part" && old.matcher === "part" && now.subject === old.subject) {
		if (is.startsWith("/") && is.split("|").length > was.split("|").length && is.includes(was.slice(1, -2))) return "accepts one more outcome";
		if (now.expected.endsWith("\"") && was.includes(is) && is.length * 2 < was.length) return "looks for a smaller part";
	}
	if (fallsBack(now) && !fallsBack(old)) return "falls back on the value that it expects";
	const [added] = require_text.lacking(now.subject.match(NORMALISER) ?? [], old.subject.match(NORMALISER) ?? [], String);
	return added && now.subject.includes(old.subject) && old.subject !== "" ? `passes its subject through ${added}()` : void 0;
}

// src/code/tests/pairing.ts
const MOST_COMPARISONS = 25e4;
const BODIES = /* @__PURE__ */ new WeakMap();
function bodyOf(unit) {
	return require_check_main.remember(BODIES, unit, () => require_text.squeezed(require_text.withoutCommentLines(unit.body)));
}
function pairUp(files) {
	const pairs = /* @__PURE__ */ new Map();
	const olds = files.flatMap(({ before }) => before.text === "" ? [] : before.units);
	const free = new Set(files.flatMap(({ after }) => after.text === "" ? [] : after.units));
	const dialects = new Map(files.map(({ path, after }) => [path, after.dialect]));
	const pair = (old, now) => {
		const { collected, anyNameIn } = dialects.get(old.path) ?? {};
		const isInOpenFolder = now && anyNameIn?.test(now.path) && node_path.posix.dirname(old.path) !== node_path.posix.dirname(now.path);
		if (!now || old.role === "test" && collected?.test(old.path) && !collected.test(now.path) && !isInOpenFolder) return;
		pairs.set(old, now);
		free.delete(now);
	};
	const by = (keyOf, isUnique = false) => {
		if (pairs.size === olds.length) return;
		const key = (unit) => `${unit.role} ${keyOf(unit)}`;
		const groups = require_check_main.groupBy([...free].reverse(), key);
		const waiting = olds.filter((unit) => !pairs.has(unit));
		for (const [own, group] of require_check_main.groupBy(waiting, key)) {
			const others = groups.get(own) ?? [];
			if (!isUnique || group.length === 1 && others.length === 1) for (const old of group) pair(old, others.pop());
		}
	};
	const inPlace = ({ path, suites, name }) => [
		path,
		...suites,
		name
	].join("\0");
	by(inPlace, true);
	by((unit) => `${inPlace(unit)}\0${bodyOf(unit)}`);
	by((unit) => `${unit.name}\0${bodyOf(unit)}`);
	by((unit) => unit.role === "test" ? bodyOf(unit) : inPlace(unit));
	by(({ path, name }) => `${path}\0${name}`);
	by((unit) => unit.role === "test" ? unit.name : inPlace(unit));
	const candidates = [...free].filter(({ role, assertions, calls }) => role === "test" && assertions.length + calls.length > 0);
	const orphans = olds.filter((old) => old.role === "test" && !pairs.has(old));
	if (orphans.length * candidates.length > MOST_COMPARISONS) return pairs;
	for (const { old, now } of likelyPairs(orphans, candidates).sort((a, b) => b.score - a.score)) if (!pairs.has(old) && free.has(now)) pair(old, now);
	return pairs;
}
function likelyPairs(orphans, candidates) {
	const describe = (unit) => ({
		unit,
		words: new Set(require_text.wordsIn(require_text.withoutCommentLines(unit.body))),
		title: unit.name.replace(/^test/i, "").match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []
	});
	const others = orphans.length > 0 ? candidates.map(describe) : [];
	return orphans.map(describe).flatMap(({ unit: old, words, title }) => others.flatMap((other) => {
		const score = Math.min(require_text.share(words, other.words), require_text.share(other.words, words) + .2);
		const keepsName = other.unit.path === old.path && title.length > 2 && title.every((word, at) => other.title[at] === word);
		return score > (other.unit.path === old.path ? .5 : .7) || keepsName ? {
			old,
			now: other.unit,
			score
		} : [];
	}));
}

// src/code/tests/edited-test.ts
const MOST_SEARCHED = 200;
const JUDGES = /case|scenario|valid|compar|match|equal|same|should|^(?:run_?)?test/i;
const RETRY = /^[ \t]*(?:@(?:\w+\.)*(?:flaky|Retry\w*)\b|\[Retry|this\.retries\([1-9])|^(?:it|test)\b.{0,300}?["'`], (?:\{ )?retry: [1-9]/m;
var EditedTest = class {
	old;
	now;
	sides;
	#lastLine;
	constructor(old, now, sides) {
		this.old = old;
		this.now = now;
		this.sides = sides;
	}
	weakenings() {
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
			...this.#retried()
		];
		const isProvider = /helper|fixture/.test(old.role) && !isChecker(old.name) && !JUDGES.test(old.name) && now.calls.length > 0;
		const found = all.length > 0 ? all.filter(({ kind }) => !isProvider || kind !== "assertions-gone") : this.#widened();
		const isAside = old.role === "file" || old.role !== "test" && !isChecker(old.name);
		return [...skips, ...found.map((one) => isAside && one.kind === "assertions-gone" ? {
			...one,
			grade: "doubt"
		} : one)];
	}
	#skips() {
		const { old, now, sides } = this;
		const skip = newSkip(old.skips, now.skips);
		if (skip) {
			const isSure = !skip.isConditional || !old.skips.some(({ kind }) => kind === skip.kind) && old.role !== "helper";
			const isRenamed = skip.isConditional && old.name !== now.name;
			return [this.#skipped(skip, !isSure ? "doubt" : isRenamed ? "loss" : "certain")];
		}
		if (old.role !== "test" || !old.isRead || !now.isRead) return [];
		const [had, has] = [sides.before.skipsThrough(old), sides.after.skipsThrough(now)];
		const isNewCall = ({ text }) => !old.text.includes(text.slice(0, -2));
		const through = had.length + old.skips.length === 0 ? has.find(isNewCall) : void 0;
		return through ? [this.#skipped(through, through.isConditional && !/skip/i.test(through.text) ? "doubt" : "certain")] : [];
	}
	#skipped({ kind, line, text, condition }, grade) {
		const { old, now } = this;
		const [before, after] = [require_check_main.excerptOf(old), require_check_main.excerptOf(now)];
		return {
			kind: kind === "skip" ? "skip" : "not-run",
			grade,
			path: now.path,
			line,
			unit: old,
			detail: text,
			condition,
			before,
			after
		};
	}
	*#changed({ pairs }) {
		for (const [was, is] of pairs) {
			if (was.isIncidental && (is.flaw ?? "constant") === "constant") continue;
			const mirrors = is.subject === is.expected && is.matcher === "exact" && was.subject !== was.expected && is.written === was.written;
			const flaw = is.flaw ?? (mirrors ? "self" : void 0);
			const detail = flaw ? void 0 : looseningOf(was, is);
			if (flaw ?? detail) yield* this.#at(flaw ?? "loosened", flaw && !was.isIncidental ? "certain" : "loss", [was], is, detail);
			else if (this.#dropsSubject(was, is)) yield* this.#at("assertions-gone", "doubt", [was], is);
			else if (this.#dropsAwait(was, is)) yield* this.#at("loosened", "doubt", [was], is, "no longer waits for an assertion on a promise");
		}
	}
	#dropsAwait(was, is) {
		if (!/\.(?:rejects|resolves)\b/.test(is.text) || is.helper) return false;
		const lineIn = ({ text, line }, one) => text.split("\n")[one.line - line]?.trim() ?? "";
		return lineIn(this.old, was).startsWith("await ") && /^(?:void )?(?:expect|assert)\b.*[^,]$/.test(lineIn(this.now, is));
	}
	#dropsSubject(was, is) {
		const { old, now } = this;
		if (was.written === is.written || was.expected !== is.expected || was.expected === "" || was.helper) return false;
		const name = /^(\w+)\(/.exec(was.written)?.[1] ?? "";
		return old.uses.has(name) && !now.text.includes(name) && !was.subject.includes(is.subject) && !this.sides.before.find(name, old.path) && require_text.share(is.written.match(/[a-z_]\w*/gi) ?? [], new Set(require_text.wordsIn(old.text))) === 1;
	}
	*#replaced({ lost, gained, pairs }, after) {
		const { old, now, sides } = this;
		const isEmptied = !after.some(isSound);
		const missing = [];
		for (const was of lost) {
			if (sides.survivors.hasMoved(was)) continue;
			if (sides.survivors.isCommentedOut((was.call ?? was).text, now.path) && !(was.helper && was.isIncidental)) yield* this.#at("commented-out", "certain", [was]);
			else if (!was.isIncidental || isEmptied && !was.helper && old.role === "test") missing.push(was);
		}
		const spare = gained.filter(isSound).sort((a, b) => rankOf(a) - rankOf(b));
		const isRewritten = [...pairs].some(([was, is]) => !isAbout(is, was) && !isAbout(was, is) && was.written !== is.written) || spare.some((one) => rankOf(one) >= Math.min(...missing.slice(0, MOST_SEARCHED).map(({ strength }) => strength)));
		const newCalls = require_text.lacking(now.calls, old.calls, ({ name }) => name).slice(0, MOST_SEARCHED);
		const isReshaped = now.rows.length > old.rows.length || newCalls.length > 0;
		const [near, fresh] = [after.slice(0, MOST_SEARCHED), spare.slice(-200)];
		const gone = missing.sort((a, b) => b.strength - a.strength).filter((was) => {
			if (near.some((one) => implies(one, was)) || fresh.some((one) => covers(one, was))) return false;
			if (isReshaped && isRewritten && sides.survivors.carry(was.text, now.path)) return false;
			const strongest = spare.at(-1);
			if (!strongest || Math.max(rankOf(strongest), rankOf(strongest) > 0 ? STRENGTH.truth : 0) < was.strength) return true;
			pairs.set(was, {
				...strongest,
				...claimOf(was)
			});
			return !spare.pop();
		});
		if (gone.length === 0) return;
		const moot = gained.find((one) => !isSound(one) && !one.helper && (!/caught|unreached/.test(one.flaw ?? "") || isEmptied));
		if (moot?.flaw && moot.flaw !== "logged") {
			yield* this.#at(moot.flaw, "certain", gone, moot);
			return;
		}
		const isUnclear = isRewritten || newCalls.some(({ name, isStatement }) => isStatement && !/^(?:log|print|Log)/.test(name) && !old.text.includes(name) && !sides.after.find(name, now.path));
		const [first, weaker] = [gone[0], spare.findLast((one) => rankOf(one) > 0)];
		const detail = weaker && looseningOf(first, weaker);
		const isRecast = weaker !== void 0 && weaker.strength >= STRENGTH.part && !isAbout(weaker, first);
		const wholes = near.filter((one) => rankOf(one) === STRENGTH.exact && one.matcher === "exact" && /^\w+$/.test(one.written));
		const mayBeImplied = gone.every((was) => wholes.some((one) => one.written !== was.written && isAbout(was, one)));
		const grade = isUnclear || isRecast || mayBeImplied ? "doubt" : "loss";
		yield* this.#at(detail ? "loosened" : "assertions-gone", grade, gone, weaker, detail);
	}
	*#guarded({ pairs }, after) {
		const kept = [...pairs].filter(([was, is]) => isSound(is) && !was.isIncidental);
		const guarded = kept.flatMap(([was, is]) => {
			const guard = is.guards.length > was.guards.length ? require_text.lacking(is.guards, was.guards, ({ text }) => require_text.squeezed(text)).at(-1) : void 0;
			return guard && (guard.kind === "skip" || is.helper === void 0 && this.now.rows.length <= this.old.rows.length || is.call?.guards.includes(guard) === true || is.helper?.name === was.helper?.name) ? {
				was,
				is,
				guard
			} : [];
		});
		const open = after.filter((one) => rankOf(one) > 0 && !one.isIncidental && one.guards.length === 0).slice(0, MOST_SEARCHED);
		const isAll = open.length === 0 && guarded.length === kept.length;
		for (const { was, is, guard } of guarded) {
			const [words, claimed] = [new Set(require_text.wordsIn(guard.text)), require_text.wordsIn(`${is.written} ${is.expected}`)];
			if (guard.kind !== "skip" && open.some(({ written }) => written !== "" && require_text.share(require_text.wordsIn(written), words) === 1)) continue;
			if (guard.kind !== "skip" && guard.hasAlternative && this.now.rows.length > this.old.rows.length) continue;
			const makesTrue = !guard.hasAlternative && claimed.length > 0 && require_text.share(claimed, words) === 1 && words.size <= claimed.length + 1;
			if (guard.kind === "skip") yield this.#skipped(guard, "certain");
			else if (makesTrue || isAll && !guard.hasAlternative) yield* this.#at("guarded", "certain", [was], is, guard.text);
			else if (guard.text !== "an error") yield* this.#at("loosened", guard.hasAlternative || was.guards.length > 0 ? "doubt" : "loss", [was], is, `has an assertion that now depends on ${guard.text}`);
			if (isAll) return;
		}
	}
	#widened() {
		const { old, now } = this;
		const widened = [...old.role === "helper" ? now.text.matchAll(/(?:return| =) \(?(\w[\w.()]{0,200} ===? [\w."]+)\)? (?:\|\||or) .*/g) : []].slice(0, 20).find(([, test = ""]) => old.text.includes(test) && !/^\)?\s*(?:\||or )/.test(old.text.split(test)[1] ?? ""));
		if (!widened) return [];
		const line = now.line + now.text.slice(0, widened.index).split("\n").length - 1;
		const after = require_check_main.excerptOf({
			line,
			text: now.text.split("\n")[line - now.line] ?? ""
		});
		return [{
			kind: "loosened",
			grade: "doubt",
			path: now.path,
			line,
			unit: old,
			detail: "accepts one more outcome",
			after
		}];
	}
	*#retried() {
		const { old, now } = this;
		if (old.role !== "test" || !RETRY.test(now.text) || RETRY.test(old.text)) return;
		yield {
			kind: "loosened",
			grade: "doubt",
			path: now.path,
			line: now.line,
			unit: old,
			detail: "is now run again when it fails",
			after: require_check_main.excerptOf(now)
		};
	}
	*#rows() {
		const { old, now, sides } = this;
		if (now.rows.length >= old.rows.length) return;
		const kept = new Set(now.rows.map(({ text }) => require_text.squeezed(text)));
		const written = sides.survivors.writtenIn(now.path);
		const livesOn = (text) => (now.rows.length > 0 && bodyOf(old) === bodyOf(now) ? false : require_text.share(require_text.wordsIn(text), written) >= .8) || written.size === 0 && now.rows.length === 0 && sides.survivors.carry(text, now.path);
		const gone = old.rows.filter(({ text }) => !kept.has(require_text.squeezed(text)) && !livesOn(text));
		const [first] = gone;
		if (!first) return;
		const isCommented = sides.survivors.isCommentedOut(`${first.text.split("\n", 1).join("")}${first.text.includes("\n") ? "" : ","}`, now.path);
		const isRewritten = require_text.lacking(now.rows, old.rows, ({ text }) => require_text.squeezed(text)).length > 0 || now.rows.length === 0 && now.assertions.length > old.assertions.length;
		yield {
			kind: "rows-gone",
			grade: isCommented ? "certain" : isRewritten ? "doubt" : "loss",
			path: now.path,
			line: now.rows[0]?.line ?? now.line,
			unit: old,
			before: require_check_main.excerptOf(first),
			lost: gone.map(({ text }) => text)
		};
	}
	*#at(kind, grade, all, is, detail) {
		const { old, now, sides } = this;
		const placeOf = ({ helper = old, line }) => `${helper.path}:${line}`;
		const lost = all.filter((one) => !one.helper || !sides.reported.has(placeOf(one)));
		const [was] = lost;
		if (!was) return;
		if (old.role !== "test") for (const one of lost) sides.reported.add(placeOf(one));
		const [before, after] = [was.call ?? was, is && (is.call ?? is)];
		const lastLine = this.#lastLine ??= now.line + now.text.split("\n").length - 1;
		const line = after?.line ?? Math.max(now.line, Math.min(lastLine, now.line + before.line - old.line));
		const isLoss = grade !== "certain";
		yield {
			kind,
			grade,
			path: now.path,
			line,
			unit: old,
			detail,
			before: require_check_main.excerptOf(before),
			after: after && require_check_main.excerptOf(after),
			lost: isLoss ? lost.map(({ text, subject }) => `${text} ${subject}`) : void 0
		};
	}
};
function newSkip(had, has) {
	const grown = new Set(require_text.lacking(has, had, ({ kind }) => kind).map(({ kind }) => kind));
	const added = require_text.lacking(has, had, ({ text }) => require_text.squeezed(text)).filter(({ kind }) => grown.has(kind));
	return has.find(({ isConditional }) => !isConditional) ?? added[0];
}
function implies(kept, lost) {
	return (lost.strength <= STRENGTH.truth ? lost.expected === "" : lost.strength === STRENGTH.shape && kept.subject === lost.subject) && rankOf(kept) > lost.strength && isAbout(kept, lost);
}
function covers(gained, lost) {
	const isWhole = gained.strength === STRENGTH.exact && gained.matcher === "exact" && (isAbout(lost, gained) || /snapshot/i.test(gained.text));
	const isHandled = gained.matcher === "error" && lost.guards.some(({ text }) => text === "an error");
	return isWhole || isHandled || gained.call !== void 0 && gained.helper === void 0 && lost.call === void 0;
}
function claimOf({ written, subject, matcher, expected, strength, outcomes, slack }) {
	return {
		written,
		subject,
		matcher,
		expected,
		strength,
		outcomes,
		slack
	};
}

// src/code/tests/hollow-test.ts
const SMOKE = /(?:not?|n't|never|without|doesnt)[ _]?\w*[ _]?(?:throw|rais|panic|crash|error|fail|hang|exception|block|deadlock|leak|warn)|smoke|compil|no[ _-]?op|idempoten|safe|graceful|tolerat|swallow|succe|accept|allow|valid|pass|\bok\b|_ok|race|concurren|ignor|import|loads|benchmark|HelperProcess/i;
const SAYS_SMOKE = /(?:\bnot?|n't|never|without) (?:panic|crash|throw|rais)/i;
const OF_TYPES = /compile|\btypes?\b/i;
const READ = /\b(?:readFile(?:Sync)?|ReadFile|read_text|read_to_string|include_str|ReadAllText|readString|file_get_contents|File\.read|open)\b/;
const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|cs|php|swift)$/;
const MADE_BY_TEST = /te?mp|fixture|testdata|\bout|dist\b|build\b|generated|\bdest(?:ination|\b|_)|[wW]rite|mkdir/i;
function hollownessOf(unit, file, helpers) {
	const { collected, anyNameIn, failsByItself } = file.dialect;
	const isCollected = (collected?.test(file.path) ?? true) || anyNameIn?.test(file.path) === true;
	if (unit.role !== "test" || unit.wrapper !== void 0 || !unit.isRead || !isCollected) return void 0;
	const skip = unit.skips.find(({ isConditional }) => !isConditional);
	if (skip) return /\.todo\b/.test(skip.text) ? void 0 : {
		kind: "skipped",
		unit,
		place: skip
	};
	if (unit.skips.some(({ text }) => text.startsWith("a class name"))) return void 0;
	const assertions = helpers.assertionsOf(unit).filter(({ flaw }) => flaw !== "logged");
	const sound = assertions.filter(isSound);
	const [first] = assertions;
	const reaches = reachesProduct(unit, file, helpers);
	if (sound.length === 0) {
		if ((failsByItself?.test(unit.text) ?? false) || !first && /(?:assert|expect|verify)\w*[.(]/i.test(require_text.withoutCommentLines(unit.body))) return void 0;
		if (first) return first.flaw === "self" && reaches ? void 0 : {
			kind: "cannot-fail",
			unit,
			place: first.call ?? first
		};
		return unit.calls.some(({ name }) => /\b(?:throw|raise|assert|expect)/.test(helpers.find(name, unit.path)?.body ?? "")) || (SMOKE.test(unit.name) || SAYS_SMOKE.test(unit.text)) && reaches ? void 0 : {
			kind: "no-assertion",
			unit,
			place: unit
		};
	}
	if (!MADE_BY_TEST.test(unit.body.replace(/"[^"\n]*"|'[^'\n]*'|\/\/.*|#.*/g, "")) && sound.every(readsSource)) return {
		kind: "reads-source",
		unit,
		place: first ?? unit
	};
	return reaches || OF_TYPES.test(unit.name) || unit.body.includes("expectTypeOf") || testsAHelper(unit, file, helpers) ? void 0 : {
		kind: "no-product",
		unit,
		place: unit
	};
}
function testsAHelper({ uses }, file, helpers) {
	const own = [...uses].filter((name) => helpers.find(name, file.path));
	const reliesOn = (other, name) => other.isRead ? other.uses.has(name) && (other.role === "file" || reachesProduct(other, file, helpers)) : other.text.includes(name);
	return own.some((name) => file.units.slice(0, 300).some((other) => other.name !== name && reliesOn(other, name)));
}
function readsSource({ subject, expected }) {
	const text = `${subject} ${expected}`;
	const paths = require_text.literalsIn(text).filter((one) => SOURCE.test(one));
	return /\binspect\.getsource\(/.test(text) || READ.test(text) && paths.length > 0 && !paths.some((one) => MADE_BY_TEST.test(one));
}
function reachesProduct(unit, file, helpers, seen = /* @__PURE__ */ new Set()) {
	const builtins = file.dialect.builtins?.split(" ");
	if (!builtins || /importorskip\(|\bindirect=/.test(unit.text)) return true;
	seen.add(unit);
	return [...unit.uses].some((name) => {
		const helper = helpers.find(name, unit.path);
		if (helper?.path === unit.path && !/^.*\babstract\b/.test(helper.text)) return !seen.has(helper) && reachesProduct(helper, file, helpers, seen);
		return !builtins.includes(name) || new RegExp(`(?:\\{|from .* import)[^}\\n]*\\b${name}\\b(?!.*(?:vitest|jest|node:))(?<!Mock|datetime)`).test(file.imports);
	});
}

// src/code/tests/mocks.ts
function mocksIn({ dialect: { mock }, text }) {
	return [...mock ? text.matchAll(mock) : []].map((match) => ({
		target: match.slice(1).join(""),
		at: match.index
	}));
}

// src/code/tests/stand-ins.ts
function findStandIns({ path, before, after }, pairs, helpers) {
	if (before.text === "") return [];
	const mocks = require_text.lacking(mocksIn(after), mocksIn(before), ({ target }) => target).slice(0, 100);
	const tests = before.units.flatMap((old) => {
		const now = pairs.get(old);
		return old.role === "test" && now?.path === path && !isSkipped(old) ? {
			old,
			now
		} : [];
	});
	const stemOf = (file) => node_path.posix.basename(file).split(".", 1).join("");
	const imported = new Set(require_text.wordsIn(before.imports));
	const found = [];
	for (const { target, at } of mocks) {
		const line = after.text.slice(0, at).split("\n").length;
		const owner = after.units.findLast((unit) => unit.role === "test" && unit.isRead && unit.line <= line && line < unit.line + unit.text.split("\n").length);
		const isSubject = ({ old, now }) => (owner ?? now) === now && [old, now].every(({ assertions }) => assertions.some((one) => isSound(one) && /^(?:await)?(?:\w+(?:\(\))?\.)*(\w+)(?:\(|$)/.exec(one.subject)?.[1] === target && !/receive/.test(one.text)));
		const test = (target.startsWith("./") || target.startsWith("../") ? stemOf(target) === stemOf(path) && !after.text.slice(at, at + 300).includes("Actual") && !after.text.slice(at, at + 300).includes("Original") : false) ? tests[0] : tests.find(isSubject);
		if (test) found.push({
			kind: "mocked",
			grade: "loss",
			path,
			line,
			unit: test.old,
			detail: target
		});
	}
	for (const { old, now } of tests) {
		if (!old.isRead || !now.isRead || !now.assertions.some(isSound) || isSkipped(now)) continue;
		if (old.calls.some(({ name }) => imported.has(name)) && !reachesProduct(now, after, helpers)) found.push({
			kind: "mocked",
			grade: "loss",
			path,
			line: now.line,
			unit: old,
			detail: "the test's own code"
		});
	}
	return found;
}

// src/code/tests/survivors.ts
var Survivors = class {
	files;
	#written = /* @__PURE__ */ new Map();
	#comments = /* @__PURE__ */ new Map();
	#files;
	#gained;
	#bodies;
	#everywhere;
	constructor(files) {
		this.files = files;
		this.#files = new Map(files.map((file) => [file.path, file]));
	}
	hasMoved(one) {
		if (!this.#gained) {
			const count = (side) => require_text.countsOf(this.files.flatMap((file) => file[side].units.flatMap(({ assertions }) => assertions.filter(isSound).map(keyOf))));
			const before = count("before");
			this.#gained = new Map([...count("after")].map(([key, amount]) => [key, amount - (before.get(key) ?? 0)]));
		}
		return !one.call && (this.#gained.get(keyOf(one)) ?? -1) >= 0;
	}
	twinOf(old) {
		const units = () => this.files.flatMap(({ after }) => after.units.filter(({ role }) => role !== "file"));
		const runs = (unit) => Number(this.runs(unit));
		this.#bodies ??= new Map(units().sort((a, b) => runs(a) - runs(b)).map((unit) => [bodyOf(unit), unit]));
		return this.#bodies.get(bodyOf(old));
	}
	runs(unit) {
		const { collected } = this.#files.get(unit.path)?.after.dialect ?? {};
		return unit.role === "test" && !isSkipped(unit) && (collected?.test(unit.path) ?? true);
	}
	isCommentedOut(text, path) {
		const bare = (line) => require_text.squeezed(line.replace(/^\s*(?:\/\/+|#+(?![[a-z])|\/?\*+)?\s*(?:await |return )?|\*\/\s*$/g, ""));
		const comments = require_check_main.remember(this.#comments, path, () => new Set(this.#files.get(path)?.after.comments.split("\n").map(bare)));
		const first = bare(text.split("\n", 1).join(""));
		return first.length > 6 && comments.has(first);
	}
	carry(text, path) {
		const code = require_text.withoutCommentLines(text);
		const [all, literals] = [new Set(require_text.wordsIn(code)), new Set(require_text.literalsIn(code).flatMap(require_text.wordsIn))];
		const near = this.writtenIn(path);
		if (literals.size > 0 ? require_text.share(literals, near) >= .75 && require_text.share(all, near) >= .5 : require_text.share(all, near) >= .7) return true;
		this.#everywhere ??= new Set(this.files.filter(({ path: one, after }) => after.dialect.collected?.test(one) ?? true).flatMap((one) => [...this.writtenIn(one.path)]));
		return require_text.share(all, this.#everywhere) >= .9;
	}
	writtenIn(path) {
		return require_check_main.remember(this.#written, path, () => {
			const file = this.#files.get(path);
			if (!file?.after.units.some(({ role, assertions }) => role === "test" || role === "file" && assertions.some(isSound))) return /* @__PURE__ */ new Set();
			const linesOf = ({ text }) => require_text.withoutCommentLines(text).split("\n");
			return new Set(require_text.lacking(linesOf(file.after), linesOf(file.before), require_text.squeezed).flatMap(require_text.wordsIn));
		});
	}
};

// src/code/tests/compare.ts
const LINES = /* @__PURE__ */ new WeakMap();
function compareTests(files, others = {
	before: [],
	after: []
}) {
	const helpersOf = (side) => new Helpers([...files.map((file) => file[side]), ...others[side]]);
	const sides = {
		before: helpersOf("before"),
		after: helpersOf("after"),
		survivors: new Survivors(files),
		reported: /* @__PURE__ */ new Set()
	};
	const pairs = pairUp(files);
	const kept = new Set(pairs.values());
	const added = files.flatMap(({ after }) => after.units.filter((unit) => !kept.has(unit)).map((unit) => ({
		unit,
		file: after
	})));
	const successors = added.map(({ unit }) => unit).filter((unit) => sides.survivors.runs(unit) && sides.after.assertionsOf(unit).some(isSound));
	const unknown = /* @__PURE__ */ new Set();
	const weakenings = [];
	for (const isTest of [false, true]) for (const file of files) for (const old of file.before.units.filter(({ role }) => role === "test" === isTest)) {
		const now = pairs.get(old);
		const found = now ? [...new EditedTest(old, now, sides).weakenings(), ...unwrapped(old, now, sides)] : gone(old, file, sides, successors);
		for (const one of found) weakenings.push(file.after.hasErrors && one.kind.endsWith("gone") ? {
			...one,
			grade: "doubt"
		} : one);
		if (!now) continue;
		const [had, has] = [sides.before.unknownTo(old), sides.after.unknownTo(now)];
		const mayBeDelegated = found.some(({ kind }) => kind === "assertions-gone" || kind === "loosened");
		const [dropped, begun] = [require_text.lacking(had, has, String), require_text.lacking(has, had, String)];
		const swapsChecker = dropped.some(isChecker);
		for (const name of dropped.filter(isChecker)) unknown.add(name);
		for (const name of begun) if (mayBeDelegated || name === now.wrapper || /skip/i.test(name) || isChecker(name) && (swapsChecker || now.assertions.length < old.assertions.length)) unknown.add(name);
	}
	for (const file of files) weakenings.push(...focuses(file), ...newFixtures(file, kept), ...findStandIns(file, pairs, sides.after));
	const hollow = added.flatMap(({ unit, file }) => hollownessOf(unit, file, sides.after) ?? []);
	for (const { kind, unit } of hollow) if (kind === "no-assertion" || kind === "cannot-fail") for (const name of sides.after.unknownTo(unit)) unknown.add(name);
	const byPath = new Map(files.map((file) => [file.path, file]));
	for (const one of weakenings) {
		one.before &&= asWritten(one.before, byPath.get(one.unit.path)?.before);
		one.after &&= asWritten(one.after, byPath.get(one.path)?.after);
	}
	for (const one of hollow) one.place = asWritten(one.place, byPath.get(one.unit.path)?.after);
	const keyOf = ({ path, line, kind, unit, detail }) => `${path} ${line} ${kind} ${/skip|not-run/.test(kind) ? detail ?? "" : unit.line}`;
	return {
		pairs,
		weakenings: [...new Map(weakenings.toReversed().map((one) => [keyOf(one), one])).values()].reverse(),
		hollow,
		unknown
	};
}
function linesOf(file) {
	return require_check_main.remember(LINES, file, () => file.text.trimEnd().split(/\r?\n/));
}
function asWritten(code, file) {
	const { line, text } = require_check_main.excerptOf(code);
	const lines = file && linesOf(file).slice(line - 1, line - 1 + text.split("\n").length);
	return require_check_main.excerptOf({
		line,
		text: lines?.join("\n") ?? text
	});
}
function gone(old, { path, after }, { before, survivors }, successors) {
	if (old.role === "helper" || isSkipped(old)) return [];
	const assertions = before.assertionsOf(old);
	const sound = assertions.filter(isSound);
	if (sound.length === 0 && (old.role !== "test" || assertions.length > 0 || old.calls.length === 0)) return [];
	const lastLine = linesOf(after).length;
	const place = {
		path,
		line: Math.min(old.line, lastLine),
		unit: old,
		before: require_check_main.excerptOf(old)
	};
	const twin = survivors.twinOf(old);
	if (twin && survivors.runs(twin)) return [];
	if (twin?.role === "helper" && twin.name !== "" && require_text.wordsIn(after.text).filter((word) => word === twin.name).length > 1 || old.role === "fixture" && twin?.role !== "helper") return [];
	if (twin) return [{
		...place,
		kind: "not-run",
		grade: "certain",
		detail: twin.role === "test" ? `the runner does not collect ${twin.path}` : `it is no longer declared as a ${old.role}`
	}];
	if (sound.length > 0 && sound.every(({ text, call }) => survivors.isCommentedOut(call?.text ?? text, path))) return [{
		...place,
		kind: "commented-out",
		grade: "certain"
	}];
	const literals = new Set(require_text.literalsIn(old.body));
	const isRow = ({ text }) => require_text.literalsIn(text).some((one) => one.length > 1 && literals.has(one));
	const near = successors.slice(0, 200);
	if (sound.length > 0 && sound.every((one) => survivors.hasMoved(one))) return [];
	if (survivors.carry(old.body, path) || near.some((one) => one.path === path && one.rows.length > 1 && one.rows.some(isRow))) return [];
	const words = new Set(require_text.wordsIn(old.body));
	const isRewritten = near.some((one) => one.calls.some(({ name }) => words.has(name)) && require_text.share(require_text.wordsIn(one.body), words) > .3) || require_text.share(words, survivors.writtenIn(path)) > .5;
	const lost = sound.filter(({ isIncidental }) => !isIncidental).map(({ text, subject }) => `${text} ${subject}`);
	return [{
		...place,
		kind: "test-gone",
		grade: isRewritten || sound.length === 0 ? "doubt" : "loss",
		lost
	}];
}
function unwrapped(old, now, { after }) {
	const wrapper = now.wrapper !== void 0 && now.wrapper !== old.wrapper ? after.find(now.wrapper, now.path) : void 0;
	if (!wrapper) return [];
	if (require_text.wordsIn(wrapper.body).includes(wrapper.parameters.at(-1) ?? "") && /\b(?:it|test|\w+Test)(?:\.(?:serial|concurrent))?\(/.test(wrapper.body) && !/\b(?:catch|if|skip\w*)\b|&&| \? /.test(wrapper.body)) return [];
	return [{
		kind: "not-run",
		grade: "certain",
		path: now.path,
		line: now.line,
		unit: old,
		detail: `${wrapper.name}() does not always run it`
	}];
}
function focuses({ path, before, after }) {
	return (after.focuses.length > before.focuses.length ? require_text.lacking(after.focuses, before.focuses, ({ text }) => require_text.squeezed(text)) : []).map(({ line, text }) => ({
		kind: "focus",
		grade: "certain",
		path,
		line,
		unit: before.units[0],
		detail: text
	}));
}
function newFixtures({ path, before, after }, kept) {
	const covered = new Set(after.units.filter((unit) => unit.role === "test" && kept.has(unit)).flatMap(({ suites }) => ["", ...suites]));
	return after.units.flatMap((unit) => {
		const [skip] = unit.skips;
		if (unit.role !== "fixture" || kept.has(unit) || !skip || before.text.includes(skip.text)) return [];
		return covered.has(unit.suites.at(-1) ?? "") || path.endsWith("conftest.py") ? [{
			kind: "skip",
			grade: skip.isConditional ? "loss" : "certain",
			path,
			line: skip.line,
			unit,
			detail: skip.text
		}] : [];
	});
}

// src/code/languages/csharp/tests.ts
const csharp = {
	nodes: {
		call: "invocation_expression object_creation_expression",
		member: "member_access_expression conditional_access_expression member_binding_expression generic_name",
		arguments: "argument_list attribute_argument_list",
		name: "identifier",
		literal: "integer_literal real_literal character_literal boolean_literal null_literal",
		string: "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression",
		list: "initializer_expression collection_expression",
		binary: "binary_expression is_pattern_expression is_expression",
		unary: "prefix_unary_expression",
		lambda: "lambda_expression anonymous_method_expression",
		function: "method_declaration local_function_statement",
		parameters: "parameter_list",
		class: "class_declaration",
		mark: "attribute",
		marks: "attribute_list",
		import: "using_directive",
		comment: "comment",
		assign: "variable_declarator assignment_expression",
		if: "if_statement preproc_if",
		loop: "for_statement foreach_statement while_statement",
		try: "try_statement",
		catch: "catch_clause",
		return: "return_statement continue_statement",
		throw: "throw_statement",
		statement: "expression_statement",
		wrapper: "parenthesized_expression await_expression argument cast_expression",
		cast: "postfix_unary_expression as_expression",
		noise: "type_argument_list modifier"
	},
	testMark: /^(?:\w+\.)*(?:\w*(?:Fact|Theory)|Test|TestCase|TestCaseSource|(?:Data)?TestMethod)\b/,
	fixture: /^(?:SetUp|TearDown|TestInitialize|InitializeAsync)\b/,
	skipMark: /^(?:Ignore|Explicit|ExpectedException)\b|[(,]\s*(?:Skip|Ignore)\s*=/,
	skipCall: /^(?:Assert\.(?:Ignore|Inconclusive|Skip\w*|Pass)|Skip\.If\w*|Assume\.That)$/,
	opener: /^Assert\.That$/,
	assertion: /^\w*Assert\.\w+$/,
	onReceiver: /\.(?:Should\w*|Verify\w*|Received|DidNotReceive)$/,
	failure: /^Assert\.Fail$/,
	failsByItself: /\bthrow\b|ExpectedException|\.(?:Wait|Ensure|Assert)\w*\(|^\s*(?:await )?[A-Z]\w+\([^\n]*[;,(]\s*$/m,
	matchers: {
		exact: "be equivalent sequenceequal collection",
		shape: "single assignablefrom oftype",
		error: "throwsasync throwsany throwsanyasync throwsexception throwasync"
	},
	catchAll: /^catch\s*(?:\{|\((?:System\.)?(?:Exception|Assert\w+|Xunit\w+)\b[^)]*\)\s*\{)/,
	row: /^(?:InlineData|TestCase|DataRow)\(/,
	builtins: "Math List Dictionary String TimeSpan Console nameof"
};

// src/code/languages/go/tests.ts
const go = {
	nodes: {
		call: "call_expression",
		member: "selector_expression",
		arguments: "argument_list",
		name: "identifier type_identifier package_identifier",
		field: "field_identifier",
		literal: "int_literal float_literal rune_literal true false nil",
		string: "interpreted_string_literal raw_string_literal",
		list: "literal_value",
		pair: "keyed_element",
		binary: "binary_expression",
		unary: "unary_expression",
		lambda: "func_literal",
		function: "function_declaration method_declaration",
		parameters: "parameter_list",
		import: "import_declaration",
		comment: "comment",
		assign: "short_var_declaration assignment_statement var_spec const_spec type_spec",
		if: "if_statement",
		loop: "for_statement",
		return: "return_statement continue_statement",
		statement: "expression_statement",
		wrapper: "parenthesized_expression expression_list literal_element"
	},
	collected: /(?:^|\/)[^_./][^/]*_test\.go$/,
	testName: /^(?:Test(?!Main\b)|Fuzz|Example)(?![a-z])/,
	testCall: /^[FXP]?(?:It|Specify)$/,
	suiteCall: /^[FXP]?(?:Describe|Context|When)$/,
	fixture: /^(?:TestMain|Setup(?:Test|Suite)|BeforeEach)$/,
	skipMark: /^[XP](?:It|Specify|Describe|Context|When)$/,
	skipCall: /^(?:(?:t|tb|f|\w+\.T)\.Skip(?:f|Now)?|Skip)$/,
	skipScope: /^\/\/go:build /,
	focus: /^F(?:It|Specify|Describe|Context|When)$/,
	opener: /^(?:g\.)?(?:Expect|Eventually|Consistently)$/,
	assertion: /^(?:assert|require|is|qt|Require\(\)|Assert\(\))\.(?!New$)\w+$|^(?:s|suite)\.(?:(?:Not)?(?:Equal|Nil|Contains|Empty)|True|False|NoError|Error|Len)$/,
	failure: /^(?:t|tb|b|f|\w+\.T)\.(?:Error|Fatal|Fail)\w*$/,
	failsByItself: /[(,]\s*[tf][,)]|\/\/ (?:Unordered o|O)utput:|\bpanic\(|\bvar _ |\bgo func\b|\.Go\(/,
	matchers: {
		exact: "equalvalues equalerror exactly jsoneq elementsmatch erroris diff",
		null: "zero",
		near: "inepsilon",
		error: "error panics occurred",
		success: "noerror succeed"
	},
	builtins: "t testing append cap copy delete len make new min max string int int64 uint float64 bool byte rune error any bytes errors filepath fmt math reflect regexp slices sort strconv strings time"
};

// src/code/languages/java/tests.ts
const java = {
	nodes: {
		call: "method_invocation object_creation_expression",
		member: "field_access",
		arguments: "argument_list annotation_argument_list",
		name: "identifier type_identifier this",
		literal: "decimal_integer_literal decimal_floating_point_literal hex_integer_literal character_literal true false null_literal",
		string: "string_literal",
		list: "array_initializer element_value_array_initializer",
		binary: "binary_expression instanceof_expression",
		unary: "unary_expression",
		lambda: "lambda_expression",
		function: "method_declaration",
		parameters: "formal_parameters",
		class: "class_declaration",
		mark: "annotation marker_annotation",
		marks: "modifiers",
		import: "import_declaration",
		comment: "line_comment block_comment",
		assign: "variable_declarator assignment_expression",
		assert: "assert_statement",
		if: "if_statement",
		loop: "for_statement enhanced_for_statement while_statement",
		try: "try_statement try_with_resources_statement",
		catch: "catch_clause",
		return: "return_statement continue_statement",
		throw: "throw_statement",
		statement: "expression_statement",
		wrapper: "parenthesized_expression cast_expression",
		noise: "type_arguments"
	},
	testName: /^test[A-Z_](?=.*\(\))/,
	testMark: /^@(?:\w+\.)*(?:\w*Test|TestFactory|TestTemplate|Property)\b/,
	uncollectedMethod: /\bprivate (?:void|fun) $/,
	fixture: /^@(?:Before|After)/,
	skipMark: /^@(?:\w+\.)*(?:Ignore|Disabled\w*|Enabled(?:If|On|For)\w*)\b|^@Test\(.*\b(?:enabled\s*=\s*false|expected\s*=)/,
	skipCall: /(?:^|\.)assume(?:True|False|That|NotNull)$|^Assumptions\.abort$|^SkipException$/,
	opener: /(?:^|\.)(?:assertThat\w*|then|expectThat)$/,
	assertion: /(?:^|\.)assert(?:Not|DoesNot|Array|Iterable|Content)?(?:Equals|True|False|Null|Same|Throws?|ThrowsExactly|InstanceOf|Contains|FailsWith)?$|^(?:Mockito\.)?verify\w*$|\.andExpect$|^StepVerifier\.create$/,
	failure: /^(?:Assert(?:ions)?\.)?fail$/,
	failsByItself: /\bthrow\b|\bexpected\b|\.(?:assert|verify|expect|await|check)\w*\(|\bawait\(|^\s*\w+\(/m,
	matchers: {
		exact: "is iterableequals contentequals containsexactly message",
		true: "assert",
		existence: "notnullvalue blank",
		error: "throwsexactly failswith"
	},
	catchAll: /^catch\s*\([^)]*\b(?:Throwable|Error|Assertion\w*Error)\b/,
	table: /^@(?:Value|Csv)Source\b/,
	builtins: "String Integer Long Double Boolean Math List Map Set Arrays ArrayList HashMap System var"
};

// src/code/languages/javascript/tests.ts
const javascript = {
	nodes: {
		call: "call_expression new_expression",
		member: "member_expression",
		arguments: "arguments",
		name: "identifier shorthand_property_identifier this import",
		field: "property_identifier private_property_identifier",
		literal: "number true false null undefined regex",
		string: "string template_string",
		list: "array",
		pair: "pair",
		binary: "binary_expression",
		unary: "unary_expression",
		lambda: "arrow_function function_expression generator_function",
		function: "function_declaration generator_function_declaration method_definition",
		parameters: "formal_parameters",
		import: "import_statement",
		comment: "comment",
		assign: "variable_declarator assignment_expression augmented_assignment_expression",
		if: "if_statement",
		loop: "for_statement for_in_statement while_statement",
		try: "try_statement",
		catch: "catch_clause",
		return: "return_statement continue_statement",
		throw: "throw_statement",
		statement: "expression_statement",
		wrapper: "parenthesized_expression await_expression",
		cast: "as_expression satisfies_expression non_null_expression",
		noise: "type_arguments type_parameters type_annotation optional_chain interface_declaration type_alias_declaration"
	},
	collected: /[._-](?:test|spec|cy)\.\w+$|__tests__\//,
	anyNameIn: /(?:^|\/)test\/[^/]+$/,
	testCall: /^(?:[xf]?it|x?test|x?specify|(?:Deno|QUnit|t)\.test)(?:\.(?:only|skip|concurrent|serial|sequential|failing|fails?|fixme|todo|each|for|skipIf|runIf))*$/,
	suiteCall: /^(?:test\.)?(?:[xf]?describe|x?context|suite)(?:\.(?!configure)\w+)*$/,
	fixture: /^(?:test\.)?(?:before|after)(?:Each|All)?$/,
	skipMark: /^x(?:it|test|specify|describe|context)\b|\b(?:it|test|describe|context|suite|QUnit)(?:\.\w+)*(?:\.|\[["'])(?:skip|skipIf|runIf|todo|failing|fails?|fixme)\b|[?:]\s*x(?:it|test|describe)\b|^\{[^]*\b(?:skip|todo|fails|ignore):(?!\s*false)/,
	skipCall: /^(?:(?:this|t|ctx|context)\.(?:skip|todo)|test\.(?:skip|fixme|fail)|pending)$/,
	focus: /\b(?:it|test|describe|context|suite|specify|QUnit)(?:\.\w+)*\.only\b|^f(?:it|describe)\b|^\{[^]*\bonly:\s*true/,
	opener: /^(?:chai\.)?expect(?:TypeOf|Async)?$|^expect\.(?:soft|poll|element)$/,
	assertion: /^(?:t\.)?assert(?:\.\w+)?$|^strict\.\w+$|^assert(?:Equals|StrictEquals|Throws|Rejects|Exists|Match)$|^(?:strictEqual|deepStrictEqual|deepEqual|equal|ok)$|^t\.(?:is|not|ok|true|false|truthy|falsy|\w*[eE]qual|same|match|like|throws\w*|notThrows\w*|rejects|regex|snapshot)$|\)\.expect$/,
	onReceiver: /\.should$/,
	failure: /^(?:(?:assert|expect|t|done)\.)?(?:fail|unreachable)$/,
	failsByItself: /\b(?:get|find)(?:All)?By|\bwait\w*\(|\bdone\b|\breject\b|\bthrow\b|\bexec\w*Sync|@ts-expect-error|\bsatisfies\b|\bcy\.|\.(?:expect|assert|verify)\w*\(/,
	matchers: {
		exact: "be is calledwith calledexactlyoncewith lastcalledwith nthcalledwith calledtimes calledonce text value url matchsnapshot matchinlinesnapshot matchfilesnapshot",
		true: "assert ok",
		error: "rejects throwsasync"
	},
	catchAll: /^catch\b/,
	table: /\.(?:each|for)$/,
	mock: /\b(?:spyOn|stub|method)\([\w.]+,\s*["'](\w+)["']\s*(?:\)\s*\.(?:mock(?:Re[ts]|Impl)|returns|resolves|and\.ret)|,)|\bmocked\((\w+)\)\.mock|\b(?:jest|vi)\.(?:do)?[mM]ock\(["'](\.[^"']+)["']/g,
	builtins: "Array Boolean Date Error JSON Map Math NaN Infinity Number Object Promise RegExp Set String Symbol TypeError URL Buffer console parseInt parseFloat isNaN setTimeout structuredClone encodeURIComponent expect jest vi path"
};

// src/code/languages/kotlin/tests.ts
const kotlin = {
	...java,
	nodes: {
		call: "call_expression infix_expression",
		member: "navigation_expression",
		arguments: "value_arguments annotated_lambda",
		name: "identifier this_expression",
		literal: "number_literal float_literal character_literal",
		string: "string_literal multiline_string_literal",
		list: "collection_literal",
		binary: "binary_expression is_expression in_expression",
		unary: "unary_expression",
		lambda: "lambda_literal",
		function: "function_declaration",
		parameters: "function_value_parameters lambda_parameters",
		class: "class_declaration object_declaration",
		mark: "annotation",
		marks: "modifiers",
		import: "import",
		comment: "line_comment block_comment",
		assign: "property_declaration assignment",
		if: "if_expression",
		loop: "for_statement while_statement",
		try: "try_expression",
		catch: "catch_block",
		return: "return_expression",
		throw: "throw_expression",
		wrapper: "parenthesized_expression value_argument",
		cast: "as_expression",
		noise: "type_arguments"
	},
	prepare: (text) => text.replace(/\b((?:assert|should)\w*)<([\w.]+)>(?=\s*\{)/g, "$1($2)"),
	testName: void 0,
	testCall: /^x?(?:it|test|should)$/,
	suiteCall: /^x?(?:describe|context)$/,
	skipMark: new RegExp(`${java.skipMark?.source ?? ""}|^x(?:it|test|should|describe|context)$`),
	assertion: new RegExp(`${java.assertion?.source ?? ""}|^should(?:Not)?Throw\\w*$|^coVerify\\w*$`),
	onReceiver: /\.should[A-Z]\w*$/,
	matchers: {
		...java.matchers,
		exact: `be ${java.matchers?.exact ?? ""}`
	},
	builtins: "it listOf mapOf setOf mutableListOf println"
};

// src/code/languages/php/tests.ts
const php = {
	nodes: {
		call: "function_call_expression member_call_expression nullsafe_member_call_expression scoped_call_expression object_creation_expression",
		member: "member_access_expression nullsafe_member_access_expression",
		arguments: "arguments",
		name: "name variable_name qualified_name relative_scope",
		literal: "integer float boolean null",
		string: "string encapsed_string heredoc nowdoc",
		list: "array_creation_expression",
		binary: "binary_expression",
		unary: "unary_op_expression",
		lambda: "anonymous_function arrow_function",
		function: "method_declaration function_definition",
		parameters: "formal_parameters",
		class: "class_declaration",
		mark: "attribute",
		marks: "attribute_list attribute_group",
		import: "namespace_use_declaration",
		comment: "comment",
		assign: "assignment_expression augmented_assignment_expression",
		if: "if_statement else_if_clause",
		loop: "for_statement foreach_statement while_statement",
		try: "try_statement",
		catch: "catch_clause",
		return: "return_statement continue_statement",
		throw: "throw_expression",
		statement: "expression_statement",
		wrapper: "parenthesized_expression argument"
	},
	collected: /(?:Test|Cest|Spec)\.php$|(?:^|\/)test-[^/]*$/,
	testName: /^test/,
	testMark: /^Test$|^\/\*\*[^]*@test\b/,
	uncollectedMethod: /\b(?:private|protected) function $/,
	testCall: /^(?:it|test)(?:\.\w+)*$/,
	suiteCall: /^describe(?:\.\w+)*$/,
	fixture: /^(?:setUp|tearDown|beforeEach)/,
	skipMark: /\.(?:skip\w*|todo|fails)\b|^Requires|^\/\*\*[^]*@requires\b/,
	skipCall: /\.markTest(?:Skipped|Incomplete)$/,
	focus: /\.only\b/,
	opener: /^expect$/,
	assertion: /^(?:(?:\$this|self|static|Assert)\.)?(?:assert[A-Z]\w*|expectException\w*)$/,
	onReceiver: /\.(?:assert[A-Z]\w*|expects|shouldReceive)$/,
	failure: /^(?:\$this|self|static)\.fail$/,
	failsByItself: /\bthrow\b|->(?:throws|should\w+)\(|[nN]otPerformAssertions|NotToPerform|^\s*\$this->\w+\(/m,
	matchers: {
		exact: "be status exactjson",
		shape: "array string int bool float object arrayhaskey",
		near: "equalswithdelta",
		error: "exception"
	},
	catchAll: /^catch\s*\([^)]*\b(?:Throwable|Exception|AssertionFailedError|ExpectationFailedException)\b/,
	table: /\.with$/,
	builtins: "count strlen array_sum array_map implode explode"
};

// src/code/languages/python/tests.ts
const python = {
	nodes: {
		call: "call",
		member: "attribute",
		arguments: "argument_list",
		name: "identifier",
		literal: "integer float true false none",
		string: "string concatenated_string",
		list: "list tuple set",
		pair: "keyword_argument",
		binary: "comparison_operator boolean_operator binary_operator",
		unary: "not_operator unary_operator",
		lambda: "lambda",
		function: "function_definition",
		parameters: "parameters lambda_parameters",
		class: "class_definition",
		mark: "decorator",
		import: "import_statement import_from_statement",
		comment: "comment",
		assign: "assignment augmented_assignment",
		assert: "assert_statement",
		if: "if_statement elif_clause",
		loop: "for_statement while_statement for_in_clause",
		try: "try_statement",
		catch: "except_clause",
		with: "with_statement",
		return: "return_statement continue_statement",
		throw: "raise_statement",
		statement: "expression_statement",
		wrapper: "parenthesized_expression await",
		noise: "type line_continuation"
	},
	collected: /^(?!.*\btests?\/(?:[^/]*\/)*\.).*(?:(?:^|\/)test[^/]*|_tests?\.py)$/,
	testName: /^test/,
	uncollectedClass: /^class (?!Test|\w*(?:Mixin|Base|Common))\w+(?:\((?:object)?\))?:/,
	hidesNamesakes: true,
	fixture: /autouse\s*=\s*True|^(?:setUp|tearDown|setup_|teardown_)/,
	skipMark: /^@?(?:\w+\.)*(?:skip\w*|xfail|expectedFailure)\b/,
	skipCall: /^(?:(?:pytest\.)?(?:skip|xfail|importorskip)|self\.skipTest|(?:unittest\.)?SkipTest|pytest\.mark\.(?:skip\w*|xfail))$/,
	skipScope: /^pytestmark\s*=[^]*\b(?:skip\w*|xfail)|^__test__\s*=\s*False/,
	opener: /^(?:expect|assert_that)$/,
	assertion: /^(?:self|cls)\.assert[A-Z_]\w*$|^(?:pytest\.)?(?:raises|warns|deprecated_call)$|^(?:testing\.)?assert_(?:\w+_equal|allclose|close)$/,
	onReceiver: /\.assert_(?:not_|any_|has_)?(?:call|await)\w*$/,
	failure: /^(?:pytest|self)\.fail$/,
	failsByItself: /\braise\b|check=True|raise_for_status|\bwait_for|\.(?:assert|verify|check|validate)\w*\(|snapshot|\bbenchmark\b|simplefilter\("error|^\s*(?:await )?self\.\w+\(/m,
	matchers: {
		exact: "is listequal dictequal tupleequal setequal sequenceequal multilineequal arrayequal frameequal seriesequal calledwith calledoncewith awaitedwith awaitedoncewith",
		shape: "callable hasattr subclass calledonce awaitedonce",
		truth: "awaited bool",
		near: "allclose",
		error: "raisesregex raisesmessage warns deprecatedcall"
	},
	catchAll: /^except(?:\s*:|[^:]*\b(?:Exception|BaseException|AssertionError)\b)|^with .*(?:suppress\(.*\b(?:AssertionError|(?:Base)?Exception)\b|[rR]aises\(AssertionError)/,
	table: /\.(?:parametrize|expand)\b/,
	mock: /\b(?:patch|setattr)\(\s*["'][\w.]*\.(\w+)["']|\b(?:patch\.object|setattr)\(\s*[\w.]+,\s*["'](\w+)["']/g,
	builtins: "abs all any bool callable dict enumerate filter float int isinstance len list map max min print range reversed round set sorted str sum tuple type zip math json re time datetime pytest Mock MagicMock AsyncMock Exception ValueError"
};

// src/code/languages/ruby/tests.ts
const ruby = {
	nodes: {
		call: "call",
		member: "scope_resolution",
		arguments: "argument_list",
		name: "identifier constant instance_variable self",
		literal: "integer float true false nil simple_symbol regex",
		string: "string heredoc_body",
		list: "array string_array symbol_array",
		pair: "pair",
		binary: "binary",
		unary: "unary",
		lambda: "block do_block lambda",
		function: "method singleton_method",
		parameters: "method_parameters block_parameters",
		class: "class",
		comment: "comment",
		assign: "assignment operator_assignment",
		if: "if unless elsif if_modifier unless_modifier",
		loop: "for while",
		try: "begin body_statement",
		catch: "rescue",
		return: "return next",
		wrapper: "parenthesized_statements"
	},
	collected: /^(?!.*\b(?:test|spec)\/(?:[^/]*\/)*\.).*(?:_(?:test|spec)\.rb|(?:^|\/)(?:test|spec)_[^/]*)$/,
	testName: /^test_/,
	testCall: /^(?:[xf]?(?:it|specify|scenario|example)|its|test|should)$/,
	suiteCall: /^(?:RSpec\.)?(?:[xf]?(?:describe|context|feature)|shared_examples\w*|shared_context)$/,
	hidesNamesakes: true,
	fixture: /^(?:before|after|around|setup|teardown)$/,
	skipMark: /^x(?:it|specify|scenario|example|describe|context)$|^:(?:skip|pending)$|^(?:skip|pending):(?!\s*false)|^if:\s*false/,
	skipCall: /^(?:skip|pending|omit)$/,
	focus: /^f(?:it|specify|describe|context)$|^:focus$|^focus:\s*true/,
	opener: /^(?:expect|is_expected)$/,
	assertion: /^(?:assert|refute)(?:_\w+)?$|^(?:it_behaves_like|include_examples|should|should_not)$/,
	onReceiver: /\.(?:should|should_not|(?:must|wont)_\w+)$/,
	failure: /^(?:flunk|fail)$/,
	failsByItself: /\braise\b|\.expects\(|\bfind\(/,
	matchers: {
		exact: "be containexactly matcharray response httpstatus attributes",
		shape: "respond",
		true: "assert refute",
		error: "raise raiseerror raiseexception",
		success: "nothingraised"
	},
	catchAll: /^rescue (?:Exception|Minitest|RSpec)\b/,
	mock: /\ballow\w*\([\w:.]+\)\.to receive\(:(\w+)\)(?!\.and_call_original)|\.stubs?\(:(\w+)/g
};

// src/code/languages/rust/tests.ts
const rust = {
	nodes: {
		call: "call_expression macro_invocation",
		member: "field_expression scoped_identifier generic_function",
		arguments: "arguments token_tree",
		name: "identifier type_identifier self super crate",
		field: "field_identifier",
		literal: "integer_literal float_literal char_literal boolean_literal",
		string: "string_literal raw_string_literal",
		list: "array_expression",
		binary: "binary_expression",
		unary: "unary_expression",
		lambda: "closure_expression",
		function: "function_item",
		parameters: "parameters closure_parameters",
		class: "mod_item",
		mark: "attribute_item",
		import: "use_declaration",
		comment: "line_comment block_comment",
		assign: "let_declaration assignment_expression compound_assignment_expr const_item",
		if: "if_expression",
		loop: "for_expression while_expression",
		return: "return_expression continue_expression",
		statement: "expression_statement",
		wrapper: "parenthesized_expression reference_expression await_expression try_expression",
		cast: "type_cast_expression",
		noise: "type_arguments mutable_specifier visibility_modifier struct_item enum_item"
	},
	prepare: (text) => text.replace(/\b(assert(?:_eq|_ne)?)!(?=\()/g, "$1 "),
	testMark: /^#\[(?:\w+::)*(?:\w*test|quickcheck|test_case)\b/,
	skipMark: /^#\[(?:ignore\b|should_panic\b|cfg_attr\(.*\bignore\b|cfg\((?!test\)))/,
	skipScope: /^#!\[cfg\((?!test\))/,
	assertion: /(?:^|\.)(?:(?:debug_|prop_)?assert(?:_eq|_ne|_matches|_\w*snapshot)?|unwrap_err|expect_err)$/,
	failure: /^(?:panic|unreachable)$/,
	failsByItself: /\.(?:unwrap|expect|assert\w*)\(|\?[;.]|should_panic|\bassert\w*!|\bfn \w+<|let _\w*:/,
	matchers: {
		exact: "cmdsnapshot debugsnapshot jsonsnapshot yamlsnapshot",
		true: "assert debug prop",
		existence: "some",
		error: "err unwraperr expecterr",
		success: "ok success"
	},
	row: /^#\[(?:case|test_case)\b/,
	builtins: "Some None Ok Err String Vec HashMap HashSet PathBuf Path Duration vec format println matches"
};

// src/code/languages/shell/tests.ts
const shell = {
	nodes: {
		call: "command",
		name: "command_name",
		literal: "number word extglob_pattern",
		string: "string raw_string",
		binary: "binary_expression list",
		function: "function_definition",
		comment: "comment",
		assign: "variable_assignment",
		assert: "test_command",
		if: "if_statement elif_clause",
		loop: "for_statement while_statement"
	},
	prepare: (text) => text.replace(/^@test .*(?= \{[ \t]*\r?$)/gm, (head) => `${"t".repeat(head.length - 2)}()`),
	testName: /^(?:test|@test )/,
	hidesNamesakes: true,
	fixture: /^(?:setup|setUp|teardown|tearDown)/,
	skipCall: /^(?:skip|startSkipping)$/,
	assertion: /^(?:assert|refute)(?:_output|_line|_equal|_success|_failure|(?:Not)?(?:Equals|Null|Contains|Same)|True|False)$/,
	failure: /^(?:fail|die)$/,
	failsByItself: /\n\s*[^\s}]/,
	matchers: {
		exact: "output line success",
		truth: "failure"
	}
};

// src/code/languages/swift/tests.ts
const swift = {
	nodes: {
		call: "call_expression",
		member: "navigation_expression navigation_suffix",
		arguments: "call_suffix value_arguments",
		name: "simple_identifier type_identifier self_expression",
		literal: "integer_literal real_literal boolean_literal",
		string: "line_string_literal multi_line_string_literal raw_string_literal",
		list: "array_literal",
		binary: "equality_expression comparison_expression conjunction_expression disjunction_expression check_expression",
		unary: "prefix_expression",
		lambda: "lambda_literal",
		function: "function_declaration",
		parameters: "parameter lambda_function_type",
		class: "class_declaration",
		mark: "attribute",
		marks: "modifiers",
		import: "import_declaration",
		comment: "comment multiline_comment",
		assign: "property_declaration assignment",
		if: "if_statement guard_statement",
		loop: "for_statement while_statement",
		try: "do_statement",
		catch: "catch_block",
		return: "control_transfer_statement",
		wrapper: "try_expression await_expression value_argument tuple_expression",
		cast: "postfix_expression as_expression",
		noise: "value_binding_pattern type_annotation"
	},
	prepare: (text) => text.replace(/(?<=\b(?:func|struct|class) )`[^`\n]{1,500}`/g, (name) => "t".repeat(name.length)).replace(/\bnil\b/g, "nIl").replace(/#(?=expect|require)/g, "_").replace(/^([ \t]*)#[ie](?=f\b|lse|ndif)/gm, "$1//"),
	testName: /^test(?=.*\(\))/,
	testMark: /^@Test\b/,
	uncollectedMethod: /^(?:file)?private func $/,
	fixture: /^(?:setUp|tearDown)/,
	skipMark: /^@(?:Test|Suite)\([^]*\.(?:disabled|enabled)\b/,
	skipCall: /^(?:XCTSkip\w*|XCTExpectFailure|withKnownIssue)$/,
	skipScope: /^#if (?:false|0)\b/,
	opener: /^expect$/,
	assertion: /^(?:XCTAssert\w*|XCTUnwrap|#expect|#require|fulfillment|waitForExpectations|confirmation)$/,
	failure: /^(?:XCTFail|Issue\.record)$/,
	failsByItself: /\bwait\(|\bmeasure\b|\bthrow\b/,
	matchers: {
		true: "assert expect require",
		existence: "unwrap",
		error: "throwserror",
		success: "nothrow"
	},
	table: /^@Test\([^]*\barguments:/,
	builtins: "String Int Double Bool Array Set Date UUID CGRect CGPoint CGSize abs min max print nil"
};

// src/code/languages/dialects.ts
const DIALECTS = {
	typescript: javascript,
	tsx: javascript,
	python,
	go,
	java,
	kotlin,
	rust,
	ruby,
	csharp,
	php,
	swift,
	shell
};

// src/code/tests/code.ts
const MOST_DEPTH = 1e3;
const TABLES = /* @__PURE__ */ new WeakMap();
function lookUp(lists, name) {
	const entries = () => Object.entries(lists).flatMap(([key, names = ""]) => names.split(" ").map((one) => [one, key]));
	return require_check_main.remember(TABLES, lists, () => new Map(entries())).get(name);
}
var Code = class Code {
	node;
	source;
	dialect;
	depth;
	kind;
	from;
	#to;
	#children;
	#links;
	constructor(node, source, dialect, depth = 0) {
		this.node = node;
		this.source = source;
		this.dialect = dialect;
		this.depth = depth;
		if (depth > MOST_DEPTH) throw new RangeError("The code is nested too deeply.");
		this.kind = lookUp(dialect.nodes, node.type);
		this.from = node.startIndex;
	}
	get to() {
		return this.#to ??= this.node.endIndex;
	}
	get line() {
		return this.node.startPosition.row + 1;
	}
	get text() {
		return this.source.slice(this.from, this.to);
	}
	get children() {
		return this.#children ??= this.node.namedChildren.map((child) => new Code(child, this.source, this.dialect, this.depth + 1)).filter(({ kind }) => kind !== "comment" && kind !== "noise");
	}
	forget() {
		this.#children = void 0;
		Object.assign(this.node, { _namedChildren: void 0 });
	}
	get bare() {
		return (this.kind === "wrapper" || this.kind === "cast" || this.kind === "statement") && this.children.at(this.kind === "cast" ? 0 : -1)?.bare || this;
	}
	get operator() {
		const [first, last] = [this.children[0], this.children.at(-1)];
		const [from, to] = this.kind === "unary" ? [this.from, last?.from] : [first?.to, last?.from];
		return this.source.slice(from, to ?? from).replace(/\/\/.*|#.*|\\/g, "").trim().replace(/\s+/g, " ");
	}
	field(name) {
		const start = this.node.childForFieldName(name)?.startIndex;
		return this.children.find(({ from }) => from === start);
	}
	find(kind, depth) {
		if (this.kind === kind || depth === 0) return this.kind === kind ? this : void 0;
		for (const child of this.children) {
			const found = child.find(kind, depth - 1);
			if (found) return found;
		}
	}
	get items() {
		return this.children.flatMap((child) => child.kind === "arguments" ? child.items : child.bare);
	}
	get links() {
		if (this.#links) return this.#links;
		const links = [];
		const add = (part) => {
			const isChain = part.kind === "call" || part.kind === "member";
			const last = links.at(-1);
			if (part.kind === "name" || part.kind === "field") links.push({
				name: part.text,
				node: part
			});
			else if (isChain && (!last || part.kind === "member")) part.children.forEach((child) => add(child.bare));
			else if (!last) links.push({
				name: require_text.squeezed(part.text.slice(0, 200)),
				node: part
			});
			else last.args = (last.args ?? []).concat(part.kind === "arguments" ? part.items : part);
		};
		add(this.bare);
		const module = links[0]?.name === "require" && links[1] ? /\b(assert|test)\b(?:\/strict)?["']$/.exec(links[0].args?.[0]?.text ?? "") : null;
		if (module && links[0]) links.splice(0, 1, ...module[1] === "test" ? [] : [{
			name: "assert",
			node: links[0].node
		}]);
		return this.#links = links;
	}
};
function calleeOf(links) {
	return links.map(({ name }) => name).join(".");
}

// src/code/tests/values.ts
const TRUE = /^(?:true|1|bool\(true\))$/i;
const FALSE = /^(?:false|0|null|nil|none|undefined)$/i;
const MOST_CHARACTERS = 400;
var Values = class {
	text;
	outer;
	#variables = /* @__PURE__ */ new Map();
	#counts;
	constructor(text, outer) {
		this.text = text;
		this.outer = outer;
	}
	set(name, value, block) {
		const isShort = value && value.kind !== "lambda" && value.to - value.from < MOST_CHARACTERS;
		this.#variables.set(name, {
			value,
			block,
			resolved: isShort ? this.resolve(value.text) : void 0
		});
	}
	setPart(name, whole, part) {
		this.#variables.set(name, { resolved: `${this.resolve(whole.text.slice(0, MOST_CHARACTERS))}.${part}` });
	}
	isOwn(name) {
		return this.#variables.has(name);
	}
	mentions(word) {
		if (this.outer?.text === this.text) return this.outer.mentions(word);
		return (this.#counts ??= require_text.countsOf(require_text.wordsIn(this.text))).get(word.replace("$", "")) ?? 0;
	}
	valueOf(code) {
		return code.kind === "name" && this.named(code.text) || code;
	}
	named(name) {
		return this.#variable(name)?.value;
	}
	resolve(text) {
		let room = MOST_CHARACTERS * 4;
		const replaced = text.replace(/"[^"\n]{0,500}"|'[^'\n]{0,500}'|(?<![.\w$])[\w$]+(?![\w$]|\s?[:=][^=])/g, (word) => {
			const resolved = this.#variable(word)?.resolved ?? word;
			return resolved === word || (room -= resolved.length) < 0 ? word : resolved;
		});
		return require_text.squeezed(replaced);
	}
	isConstant(code, block) {
		if (code.kind === "string") return !/\$|^f["']|[#\\][{(]/.test(code.text);
		if (code.kind !== "name") return /^(?:[^\w$\u00aa-\uffff]|0|true|false|null|nil|none)*$/i.test(require_text.withoutLiterals(code.text));
		if (TRUE.test(code.text) || FALSE.test(code.text)) return true;
		const { value, block: setIn } = this.#variables.get(code.text) ?? {};
		if (value?.kind !== "literal" && value?.kind !== "string") return false;
		const isJustSet = setIn === block && /^[^(]*(?:\(\s*)?$/.test(code.source.slice(value.to, Math.min(code.from, value.to + 500)));
		return this.isConstant(value) && (this.mentions(code.text) === 2 || isJustSet && code.from < value.to + 500);
	}
	truthOf(condition) {
		const code = condition.bare;
		if (code.kind === "binary" && code.text.endsWith("|| true")) return true;
		if (code.kind === "unary" || code.kind === "binary") {
			const [operator, sides] = [code.operator, code.children.map((side) => this.truthOf(side))];
			if (/^(?:!|not)$/.test(operator)) return sides.at(-1) === void 0 ? void 0 : !sides.at(-1);
			if (!/^(?:\|\||or|&&|and)$/.test(operator)) return void 0;
			const decisive = /\||or/.test(operator);
			return sides.includes(decisive) ? decisive : sides.includes(void 0) ? void 0 : !decisive;
		}
		const { text } = code.kind === "name" && (/^[A-Z_]+$/.test(code.text) || this.isOwn(code.text) && this.mentions(code.text) === 2) ? this.valueOf(code) : code;
		return TRUE.test(text) ? true : FALSE.test(text) ? false : void 0;
	}
	#variable(name) {
		return this.#variables.get(name) ?? (this.outer && this.outer.#variable(name));
	}
};

// src/code/tests/claims.ts
const FILLER = /^(?:xct|assert|refute|expect|should|must|wont|to|be|been|is|are|have|has|does|not|deep)$/;
const NEGATION = /^(?:not|refute|wont|never|ne)$/;
const NO_MATCHER = /^(?:Should|as|describedAs|withFailMessage|withContext)$/;
const NULL = /^(?:null|nil|none|undefined)$/i;
const EMPTY = /^(?:\[\]|\{\}|\(\)|"")$/;
const EXPECTATION = /^\$?(?:\w+\.)?(?:want|expect|exp\b)/i;
const LENGTH = /^(?:len|count)\((.*)\)$|^(.*)\.(?:[lL]ength|[cC]ount|len|size)(?:\(\))?$/;
const TYPE = /^typeof|^type\(/;
const WILDCARD = /\bexpect\.(?:any|\w+Containing|stringMatching)|\bANY\b|\b(?:hash_including|anything)\b/;
const TOLERANCE = /\b(?:abs|rel|delta|atol|rtol|accuracy|tolerance|epsilon)[=:]([\d.e-]+)|\b(?:be_within|[wW]ithin|offset)\(([\d.e-]+)/;
const ASSERTER = /^(assert|require)\.New\(/;
const OPEN_PATTERN = /\.\.|\||\b(?!true\b|false\b)[a-z_]\w*\b(?!\s*:)/;
const OPERATORS = {
	...Object.fromEntries([
		"==",
		"===",
		"=",
		"is",
		"-eq"
	].map((one) => [one, ["exact", true]])),
	...Object.fromEntries([
		"!=",
		"!==",
		"is not",
		"-ne"
	].map((one) => [one, ["exact", false]])),
	...Object.fromEntries([
		">",
		">=",
		"-gt",
		"-ge"
	].map((one) => [one, ["above", true]])),
	...Object.fromEntries([
		"<",
		"<=",
		"-lt",
		"-le"
	].map((one) => [one, ["below", true]])),
	in: ["part", true],
	"not in": ["part", false],
	"=~": ["part", true],
	instanceof: ["shape", true]
};
var ClaimReader = class {
	dialect;
	values;
	block;
	constructor(dialect, values, block) {
		this.dialect = dialect;
		this.values = values;
		this.block = block;
	}
	ofChain(chain) {
		const { opener, assertion, onReceiver } = this.dialect;
		const { links } = chain;
		const special = chain.node.type === "command" ? this.#ofBats(chain) : this.#ofPattern(chain, "assert_matches!");
		if (special) return [special];
		for (const [at, link] of links.entries()) {
			const previous = links[at - 1];
			const asserter = at === 1 && previous ? ASSERTER.exec(this.values.valueOf(previous.node).text)?.[1] : void 0;
			const callee = previous ? `${asserter ?? previous.name}${previous.args ? "()" : ""}.${link.name}` : link.name;
			const [args, rest] = [link.args ?? [], links.slice(at + 1, at + 12)];
			if (opener?.test(callee) && (link.args ?? link.name === "is_expected")) {
				const matchers = rest.length === 0 && args[1]?.kind !== "string" ? args[1]?.links ?? [] : rest;
				if (matchers.length === 0 && args[0] && link.name === "That") return this.ofCondition(args[0]);
				return this.#fluent(args[0] ?? link.node, matchers);
			}
			if (link.args && assertion?.test(callee)) return this.#flat(link, args, chain);
			if (assertion?.test(callee) && chain.node.type === "command") return this.#flat(link, [], chain);
			if (onReceiver?.test(callee)) {
				const receiver = chain.source.slice(chain.from, link.node.from).replace(/[\s.?>-]{1,80}$/, "");
				return this.#fluent(receiver, [link, ...rest]);
			}
		}
	}
	ofCondition(condition, isPositive = true) {
		const named = condition.bare;
		const value = this.values.valueOf(named);
		const code = value.kind === "binary" && !value.text.includes(named.text) ? value : named;
		const truth = this.values.truthOf(code);
		if (truth !== void 0) return [{
			...this.#claim("truth", code),
			flaw: truth === isPositive ? "constant" : void 0
		}];
		const pattern = this.#ofPattern(code, "matches!", !isPositive);
		if (pattern) return [pattern];
		const [left, right] = [code.children[0]?.bare, code.children.at(-1)?.bare];
		if (code.kind === "unary" && right && /^(?:!|not)$/.test(code.operator)) return this.ofCondition(right, !isPositive);
		if (code.kind === "binary" && left && right) {
			const { operator } = code;
			if (/^(?:&&|and|\|\||or)$/.test(operator)) {
				const sides = [this.ofCondition(left, isPositive), this.ofCondition(right, isPositive)];
				return /&|and/.test(operator) === isPositive ? sides.flat() : [eitherOf(sides)];
			}
			const [, middle] = code.children;
			if (middle && code.children.length === 3 && /^[<>]/.test(operator)) return [left, right].map((bound, at) => this.#claim(operator.startsWith("<") === (at === 0) === isPositive ? "above" : "below", middle, bound));
			const [meaning, holds] = OPERATORS[operator] ?? (code.children.length > 2 ? ["part", true] : []);
			if (meaning === "part" && right.kind === "list" && holds === isPositive) return [{
				...this.#claim("part", left, right),
				outcomes: right.children.length
			}];
			const isNegated = holds !== isPositive;
			if (meaning === "exact" && /\*$|^\*["']/.test(right.text)) return [this.#claim("part", left, right, isNegated)];
			if (meaning) return this.#compared(meaning, isNegated, [left, right], code, operator.includes("=") !== isNegated);
		}
		const last = code.kind === "call" || code.kind === "member" ? code.links.at(-1) : void 0;
		if (last?.args?.length && /^(?:any|all|some|every)\??$/i.test(last.name)) return [this.#claim("part", code, void 0, !isPositive)];
		const meaning = last && this.#meaningOf(last.name).meaning;
		if (last && meaning && meaning !== "true" && meaning !== "false") {
			const args = last.args ?? [];
			const receiver = code.source.slice(code.from, last.node.from).replace(/[\s.?]{1,80}$/, "");
			const [subject, expected] = args.length > 1 || receiver === "" ? args : [receiver, args[0]];
			if (subject) return [this.#claim(meaning, subject, expected, !isPositive)];
		}
		return [this.#claim("truth", code, void 0, !isPositive)];
	}
	#ofBats({ text, links }) {
		const status = /^run (?:--\S+ )*(?:-(\d+)|!)\s/.exec(text);
		if (status) return {
			...this.#claim("exact", "\"$status\"", void 0, !status[1]),
			expected: status[1] ?? "0"
		};
		const expected = links[0]?.args?.at(-1);
		if (!expected || !/^(?:assert|refute)_(?:output|line)\s/.test(text)) return void 0;
		const isPart = links[0]?.args?.some((one) => /^(?:--partial|--regexp|-[pe])$/.test(one.text));
		return this.#claim(isPart ? "part" : "exact", "\"$output\"", expected, text.startsWith("refute"));
	}
	#ofPattern({ node, source, from, to }, macro, isNegated = false) {
		if (!source.startsWith(`${macro}(`, from)) return void 0;
		const [comma, next] = node.lastChild?.children.filter(({ type }) => type === ",") ?? [];
		if (!comma) return void 0;
		const subject = source.slice(from + macro.length + 1, comma.startIndex);
		const pattern = source.slice(comma.endIndex, next?.startIndex ?? to - 1).slice(0, 2e3);
		const meaning = isNegated || OPEN_PATTERN.test(require_text.withoutLiterals(pattern)) ? "part" : "exact";
		return {
			...this.#claim(meaning, subject, void 0, isNegated),
			expected: require_text.squeezed(pattern)
		};
	}
	#flat({ name, node }, all, chain) {
		const args = all[0] && /^(?:t|\w+\.T\(\))$/.test(all[0].text) ? all.slice(1) : all;
		const { meaning = "part", isNegated } = this.#meaningOf(name);
		const [first] = args;
		if (!first) return [this.#claim(meaning, chain, void 0, isNegated)];
		if (/^#expect\s*\{/.test(chain.text)) return [{
			...this.#error(args, false),
			strength: STRENGTH.part
		}];
		if (meaning === "error" || /^#expect\(throws:/.test(chain.text)) return [this.#error(args, isNegated, node)];
		if (args[1]?.text.endsWith("atLeast(0)")) return [{
			...this.#claim(meaning, first),
			flaw: "constant"
		}];
		if (meaning === "true" || meaning === "false") {
			const condition = first.kind === "string" ? args[1] ?? first : first;
			return this.ofCondition(condition, meaning === "true" !== isNegated);
		}
		const isUnary = /^(?:null|empty|existence|truth|success)$/.test(meaning) && !name.endsWith("_ne");
		const claims = this.#compared(name.endsWith("_ne") ? "exact" : meaning, isNegated, args.slice(0, isUnary ? 1 : 2), chain);
		const slack = Number(this.values.resolve(args[2]?.text ?? "none"));
		return Number.isNaN(slack) ? claims : claims.map((claim) => ({
			...claim,
			slack: name.startsWith("assertAlmost") ? 10 ** -slack : slack
		}));
	}
	#fluent(subject, chain) {
		const links = chain.flatMap((link) => {
			const inner = /^(?:to|not_to|to_not|should|should_not|(?:To|Should)(?:Not)?|NotTo)$/.test(link.name) && link.args?.[0];
			if (inner && inner.kind === "binary" && /^[<>]/.test(inner.operator)) return {
				...link,
				name: `${link.name}_${inner.operator.startsWith(">") ? "above" : "below"}`,
				args: inner.children.slice(1)
			};
			return inner ? [{
				...link,
				args: void 0
			}, ...inner.links.map((one) => ({
				...one,
				args: one.args ?? []
			}))] : link;
		});
		const claims = [];
		let isNegated = false;
		for (const { name, args, node } of links) {
			const known = this.#meaningOf(name);
			isNegated ||= known.isNegated;
			if (!(args ? !NO_MATCHER.test(name) : name === links.at(-1)?.name && !/^(?:to|is|has)[A-Z]|^(?:not|resolves|rejects)$/.test(name))) continue;
			const { meaning = "part" } = known;
			const [expected, more] = args ?? [];
			if (meaning === "error") claims.push({
				...this.#error(args ?? [], isNegated, node),
				...this.#subjectOf(subject)
			});
			else if (typeof subject === "string") claims.push(this.#claim(meaning, subject, expected, isNegated));
			else if (/^(?:true|false)$/.test(meaning) || /truthy/i.test(name)) claims.push(...this.ofCondition(subject, meaning !== "false" !== isNegated));
			else if (meaning === "near" && name === "toBeCloseTo") claims.push({
				...this.#claim(meaning, subject, expected, isNegated),
				slack: 10 ** -Number(more?.text ?? 2)
			});
			else claims.push(...this.#compared(meaning, isNegated, expected ? [subject, expected] : [subject], void 0, /Equal$/.test(name)));
		}
		const slack = this.#toleranceIn(links.map(({ name, args = [] }) => `${name}(${args.map(({ text }) => text).join()})`).join("."));
		if (claims.length === 0) return [{
			...this.#claim("truth", subject),
			flaw: "no-matcher"
		}];
		if (links.some(({ name }) => name === "or")) return [eitherOf(claims.map((claim) => [claim]))];
		return slack === void 0 ? claims : claims.map((claim) => ({
			...claim,
			slack
		}));
	}
	#compared(meaning, isNegated, operands, whole, isInclusive = false) {
		const looksExpected = (code) => code !== void 0 && (EXPECTATION.test(code.text) || this.values.isConstant(this.values.valueOf(code)));
		const isSwapped = whole !== void 0 && looksExpected(operands[0]) && operands[1] && !looksExpected(operands[1]);
		const [subject, expected] = isSwapped ? operands.toReversed() : operands;
		if (!subject) return [];
		if (meaning === "exact" && expected && /^(?:true|false)$/i.test(expected.text)) return this.ofCondition(subject, /true/i.test(expected.text) !== isNegated).map((claim) => ({
			...claim,
			expected: claim.expected || "true"
		}));
		const isTurned = (meaning === "above" || meaning === "below") && Boolean(isSwapped) !== isNegated;
		const bound = meaning === "above" ? "below" : "above";
		const claim = this.#claim(isTurned ? bound : meaning, subject, expected, isNegated && !/above|below/.test(meaning));
		const slack = whole && this.#toleranceIn(whole.text);
		if (slack !== void 0) claim.slack = slack;
		const isConstant = [subject, expected].every((one) => !one || this.values.isConstant(one, this.block));
		const isSame = claim.written === require_text.squeezed(expected?.text ?? "") && !isNegated;
		const fails = meaning === "exact" && !isNegated && subject.kind !== "name" && subject.kind !== "binary" && !isSame;
		const isAnyLength = isInclusive && claim.matcher === "above" && claim.expected === "0" && LENGTH.test(require_text.squeezed(subject.text));
		if (isConstant && !fails || isAnyLength) claim.flaw = "constant";
		else if (isSame) claim.flaw = "self";
		return [claim];
	}
	#error(args, isNegated, name) {
		const type = name && /^<(?:\w+\.)*(\w+)>/.exec(name.source.slice(name.to, name.to + 200))?.[1];
		const isAction = ({ kind, text }) => kind === "lambda" || /^(?:err|\w+\(.*\))$/.test(text);
		const expected = this.values.resolve(args.filter((one) => !isAction(one)).map(({ text }) => text).concat(type ?? []).join());
		const isAny = isNegated || /^\\?(?:(?:Base)?Exception|(?:Standard)?Error|Throwable|)(?:(?:\.|::)class)?$/.test(expected);
		const strength = !isNegated && args[1]?.kind === "lambda" && args.slice(0, 1).some(isAction) || !isAny && /["/]/.test(expected) ? STRENGTH.part : isAny ? STRENGTH.truth : STRENGTH.shape;
		const outcomes = args[0]?.kind === "list" ? args[0].children.length : 1;
		return {
			...this.#subjectOf(args.find(isAction) ?? ""),
			matcher: isNegated ? "not error" : "error",
			expected,
			strength,
			outcomes
		};
	}
	#claim(given, code, value, isNegated = false) {
		let { written, subject } = this.#subjectOf(code);
		let expected = this.values.resolve(value?.text ?? "");
		let meaning = given;
		if (meaning === "exact" && NULL.test(expected)) [meaning, expected] = ["null", ""];
		if (meaning === "exact" && EMPTY.test(expected)) [meaning, expected] = ["empty", ""];
		if (meaning === "exact" && /approx\(/.test(expected)) meaning = "near";
		const slack = meaning === "above" ? -Number(expected || NaN) : meaning === "below" ? Number(expected || NaN) : NaN;
		const length = LENGTH.exec(written);
		if (length) ({written, subject} = this.#subjectOf(length[1] ?? length[2] ?? ""));
		if ((length ? meaning === "exact" : meaning === "shape") && expected === "0") [meaning, expected] = ["empty", ""];
		let strength = strengthOf(meaning, isNegated);
		if (length && meaning !== "empty") strength = Math.min(strength, meaning === "exact" ? STRENGTH.shape : STRENGTH.truth);
		if (meaning === "above" && expected === "0") strength = STRENGTH.truth;
		if (TYPE.test(written)) strength = Math.min(strength, STRENGTH.shape);
		if (WILDCARD.test(expected)) strength = Math.min(strength, STRENGTH.part);
		const isIncidental = !isNegated && (meaning === "success" || meaning === "null" && /^err\w*$|Err$/.test(written));
		const matcher = `${isNegated ? "not " : ""}${meaning}`;
		return {
			written,
			subject,
			matcher,
			expected,
			strength,
			outcomes: 1,
			isIncidental,
			slack: Number.isNaN(slack) ? void 0 : slack
		};
	}
	#subjectOf(code) {
		const text = (typeof code === "string" ? code : code.text).slice(0, 2e3);
		return {
			written: require_text.squeezed(text),
			subject: this.values.resolve(text)
		};
	}
	#toleranceIn(text) {
		if (!/abs|rel|delta|tol|accuracy|epsilon|ithin|offset|places|approx/.test(text)) return void 0;
		const resolved = this.values.resolve(text.slice(0, 2e3));
		const [places, given] = [/\b(?:places|precision)[=:](\d+)/.exec(resolved), TOLERANCE.exec(resolved)];
		if (places) return 10 ** -Number(places[1]);
		return given ? Number(given[1] ?? given[2]) : resolved.includes("approx(") ? 1e-6 : void 0;
	}
	#meaningOf(name) {
		const words = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
		const isNegated = words.some((word) => NEGATION.test(word));
		const key = words.filter((word) => !FILLER.test(word)).join("") || (words.findLast((word) => word !== "not") ?? "is");
		const find = (one) => lookUp(this.dialect.matchers ?? {}, one) ?? lookUp(MATCHERS, one);
		return {
			meaning: find(words.join("")) ?? find(key) ?? (key.length > 2 ? find(key.replace(/f$/, "")) : void 0),
			isNegated
		};
	}
};
function strengthOf(meaning, isNegated) {
	if (meaning === "existence") return isNegated ? STRENGTH.exact : STRENGTH.existence;
	if (meaning === "null") return isNegated ? STRENGTH.existence : STRENGTH.exact;
	if (meaning === "exact" || meaning === "empty" || meaning === "near") return isNegated ? STRENGTH.truth : STRENGTH.exact;
	if (meaning === "part" || meaning === "above" || meaning === "below") return STRENGTH.part;
	return meaning === "shape" ? STRENGTH.shape : STRENGTH.truth;
}
function eitherOf(sides) {
	const all = sides.flat();
	const isMoot = sides.some((side) => side.every(({ flaw }) => flaw));
	return {
		...all[0],
		expected: all.map(({ expected }) => expected).join("|").slice(0, 2e3),
		strength: Math.min(STRENGTH.part, ...all.map(({ strength }) => strength)),
		outcomes: sides.reduce((sum, [first]) => sum + (first?.outcomes ?? 1), 0),
		isIncidental: false,
		flaw: isMoot ? "constant" : void 0
	};
}

// src/code/tests/walker.ts
const MOST_GUARDS = 20;
const LOG = /^(?:console\.\w+|e?print(?:ln|f)?|puts|echo|warn|(?:t|log\w*|fmt|warnings|System\.\w+|Console)\.(?:[lL]og|[pP]rint|[wW]arn|[iI]nfo|error|Write)\w*)$/;
const HANDLES = /throw|raise|fail|reject|assert(?!ion)|expect|should|done\(\w|Issue\.record|\w\s*(?:\+\+|\+?=[^=])|\.(?:push|append|add)\(/i;
const OF_ANY_ERROR = /expect\((?:e|err|error|true)\)\.toBe(?:Defined\(|Truthy\(|InstanceOf\(Error|\(true)\)|assert (?:True|e\w* is not None)$/gm;
const CONDITIONAL = /if\b|If|unless|Unless|When|importorskip|[aA]ssume|cfg|xfail|expected|Expected|should_panic|abled(?:On|For)|enabled\(|\.fail(?:s|ing)|equires|\?|go:build(?! ignore)/;
var Walker = class {
	dialect;
	declare;
	constructor(dialect, declare) {
		this.dialect = dialect;
		this.declare = declare;
	}
	sequence(codes, start) {
		let [context, marks] = [start, []];
		const exits = [];
		for (const code of codes) {
			if (code.kind === "mark") {
				marks.push(code);
				continue;
			}
			const own = this.visit(code, context, marks);
			marks = [];
			if (own.length === 0 || exits.length >= MOST_GUARDS) continue;
			exits.push(...own);
			context = under(context, own);
		}
		return exits;
	}
	visit(whole, context, marks = [], isStatement = true) {
		const code = whole.bare;
		if (whole.kind === "wrapper" && whole.children.length > 1) this.#operands(whole.children.slice(0, -1), context);
		if (context.unit.role !== "test" && this.declare(code, marks, context)) return [];
		switch (code.kind) {
			case "import":
			case "literal":
			case "field":
			case "marks": return [];
			case "parameters":
				for (const name of code.text.match(/[\w$]+/g) ?? []) context.values.set(name);
				return [];
			case "name":
				if (isStatement && this.dialect.skipCall?.test(code.text)) return this.#skip(code, void 0, context);
				if (context.values.isOwn(code.text)) return [];
				context.unit.uses.add(code.text);
				if (isStatement) context.unit.calls.push({
					...placeOf(code, context),
					name: code.text,
					args: [],
					isStatement
				});
				return [];
			case "string": return /[{$]|\\\(/.test(code.text) ? this.#operands(code.children, context) : [];
			case "pair": return this.#operands(code.children.slice(1), context);
			case "list": return context.unit.role === "file" && !code.text.includes("(") ? [] : this.#operands(code.children, context);
			case "call":
			case "member": return this.#chain(code, context, isStatement);
			case "lambda":
			case "function": return this.#nested(code, context, code.kind === "function" && marks.length === 0 && code.node.type !== "method_definition" ? code.field("name")?.text : void 0);
			case "class":
				context.values.set(code.field("name")?.text ?? "");
				return this.#operands(code.children.flatMap(({ children }) => children.flatMap((one) => one.kind === "function" ? one.children : one)), {
					...context,
					isNested: true
				});
			case "assign": return this.#assign(code, context);
			case "assert": return this.#assert(code, context);
			case "binary": return this.#binary(code, context, isStatement);
			case "if": return this.#if(code, context);
			case "loop": return this.#loop(code, context);
			case "try":
			case "with": return this.#try(code, context);
			case "return":
			case "throw": return this.#leave(code, context);
			default: return isStatement ? this.sequence(code.children, context) : this.#operands(code.children, context);
		}
	}
	skipBy(text, line, condition, values) {
		const head = text.replace(/"[^"]*"|'[^']*'/g, "");
		const takesCondition = /^[^(]*(?:[iI]f|[uU]nless|When|assume(?:True|False)|test\.\w+)\(/.test(head) && condition && condition.kind !== "string";
		const truth = takesCondition ? values.truthOf(condition) : void 0;
		if (truth === /^[^(]*(?:[uU]nless|runIf|assumeTrue|IfNot)/.test(head)) return [];
		const isConditional = truth === void 0 && (Boolean(takesCondition) || CONDITIONAL.test(head) || /^\{.*skip:\s*(?!true|[,}\s])/.test(head));
		return [{
			kind: "skip",
			line,
			text: text.slice(0, 300),
			isConditional,
			condition: takesCondition && isConditional ? condition.text : void 0
		}];
	}
	addRows(table, { unit, values }) {
		const value = table && values.valueOf(table.bare);
		const list = value?.kind === "call" ? void 0 : value?.find("list", 3);
		for (const { line, text } of list?.children ?? []) unit.rows.push({
			line,
			text
		});
		return list;
	}
	#operands(codes, context) {
		for (const code of codes) this.visit(code, context, [], false);
		return [];
	}
	#note(claims, code, context, callee) {
		const place = placeOf(code, context);
		for (const claim of claims) context.unit.assertions.push({
			...claim,
			...place,
			callee,
			flaw: claim.flaw ?? place.flaw
		});
	}
	#reader(context) {
		return new ClaimReader(this.dialect, context.values, context);
	}
	#chain(code, context, isStatement) {
		const { links } = code;
		const [callee, first, last] = [
			calleeOf(links),
			links[0],
			links.at(-1)
		];
		if (!first || !last) return [];
		const isGivenSkip = callee === "skip" && /^.*, (?:async )?\(\{[\w, ]*\bskip\b/.test(context.unit.text);
		if (code.kind === "call" && (isGivenSkip || this.dialect.skipCall?.test(callee))) return this.#skip(code, last.args?.[0], context);
		if (code.kind === "call" && context.unit.role !== "helper" && /^(?:(?:process|sys)\.exit\(0?\)|os\.Exit\(0\)|return\b.*|exit 0)$/.test(code.text)) return [exitAt(code)];
		const claims = code.kind === "call" && this.dialect.failure?.test(callee) ? [FAILURE] : code.kind === "call" || isStatement ? this.#reader(context).ofChain(code) : void 0;
		const isHelper = links.length <= 2 && last.args !== void 0 && !claims;
		if (claims) this.#note(claims, code, context, links.length <= 2 ? last.name : void 0);
		else if (isHelper || code.kind === "call" && links.length === 1) {
			const args = (last.args ?? []).map(({ text }) => context.values.resolve(text.slice(0, 2e3)));
			context.unit.calls.push({
				...placeOf(code, context),
				name: last.name,
				args,
				isStatement
			});
		}
		if (!(claims && !links.some(({ name }) => this.dialect.onReceiver?.test(`.${name}`)) && !/\)\.\w*(?:expect|_err|Expect)/.test(code.text.slice(0, 2e3)))) this.visit(first.node, context, [], false);
		if (/^(?:forEach|each)$/.test(links[1]?.name ?? "") && /\b(?:it|test|expect|assert)/.test(code.text)) this.addRows(first.node, context);
		const swallows = last.name === "catch" && /^(?:\(\w*\)|\w+)\s*=>\s*(?:\{\s*\}|undefined|null)$/.test(last.args?.[0]?.text ?? "");
		if (swallows && claims) for (const one of context.unit.assertions.slice(-claims.length)) one.flaw = "caught";
		const inner = swallows ? {
			...context,
			flaw: "caught"
		} : this.#insideCall(code, callee, context);
		for (const { args = [] } of links) this.#operands(args, inner);
		return [];
	}
	#insideCall(code, callee, context) {
		const { unit, values } = context;
		if (unit.role !== "test") return context;
		if (callee === "setTimeout" && !context.isNested && unit.parameters.length === 0) {
			const rest = unit.text.slice(unit.text.indexOf(code.text));
			return /\b(?:await|return)\b|Timer|tick|clock|flush|\bdone\b/.test(rest) ? context : {
				...context,
				flaw: "unreached"
			};
		}
		const options = this.dialect.testCall?.test(callee) ? code.links.at(-1)?.args?.[1] : void 0;
		return options && options.kind !== "lambda" && this.dialect.skipMark?.test(options.text) ? under(context, this.skipBy(options.text, code.line, void 0, values)) : context;
	}
	#skip(code, condition, context) {
		const skips = this.skipBy(code.text, code.line, condition, context.values);
		if (context.flaw === "unreached" || context.unit.role === "file" && code.text.includes(".mark.")) return [];
		const isConditional = context.guards.some((guard) => guard.kind === "condition" && guard.isConditional) || code.text.includes(".mark.");
		const own = skips.map((skip) => ({
			...skip,
			isConditional: skip.isConditional || isConditional,
			condition: skip.condition ?? context.guards.at(-1)?.text
		}));
		if (context.unit.role === "file") context.suite.skips.push(...own);
		else if (!context.isNested) context.unit.skips.push(...own);
		return context.isNested ? own : [];
	}
	#nested(code, context, name) {
		if (name) context.values.set(name);
		const isUnused = name !== void 0 && context.values.mentions(name) === 1;
		this.sequence(code.children, {
			...context,
			isNested: true,
			flaw: isUnused ? "unreached" : context.flaw
		});
		return [];
	}
	#assign(code, context) {
		const [target, ...rest] = code.children.filter(({ kind }) => kind !== "marks");
		const value = rest.at(-1)?.bare;
		if (!target) return [];
		if (value && rest.length > 1 && code.source.endsWith("else ", value.from)) {
			this.#operands(rest.slice(0, -1), context);
			for (const name of require_text.wordsIn(target.text)) context.values.set(name);
			return this.visit(value, context).map(() => conditionAt(code));
		}
		const isPlain = value && /(?:^|[\s\w:])=\s*$/.test(code.source.slice(target.to, rest.at(-1)?.from));
		const names = target.text.split(":", 1).join("").match(/[\w$]+/g) ?? [];
		if (value?.kind === "lambda") this.#nested(value, context, names.length === 1 && target.kind === "name" && !/^(?:Deno|module)/.test(target.text) ? names[0] : void 0);
		else this.#operands(rest, context);
		if (/[.[]|->/.test(target.text.slice(1))) return this.#operands([target], context);
		for (const [at, name] of names.entries()) if (!isPlain || /^[\w$]+(?:$|:)/.test(target.text)) context.values.set(name, isPlain ? value : void 0, context);
		else context.values.setPart(name, value, target.text.startsWith("{") ? name : String(at));
		return [];
	}
	#assert(code, context) {
		const [condition] = code.children;
		if (!condition) return [];
		const claims = this.#reader(context).ofCondition(condition);
		const isTuple = condition.kind === "list" && condition.children.length > 0;
		const inner = isTuple ? this.#reader(context).ofCondition(condition.children[0] ?? condition) : [];
		this.#note(isTuple ? inner.map((claim) => ({
			...claim,
			flaw: "constant"
		})) : claims, code, context);
		return this.#operands(code.children, context);
	}
	#binary(code, context, isStatement) {
		const [left, right] = [code.children[0], code.children.at(-1)];
		if (!isStatement || !left || !right || !/^(?:&&|\|\||and|or)$/.test(code.operator)) return this.#operands(code.children, context);
		this.visit(left, /^(?:true|:|echo\b.*)$/.test(right.text) ? {
			...context,
			flaw: "caught"
		} : context);
		if (left.kind === "assert" && code.operator === "||" && /^(?:\{[^]*)?\b(?:fail|die|exit|return)\b/.test(right.text)) return [];
		return this.visit(right, under(context, [conditionAt(left)])).map((exit) => ({
			...exit,
			isConditional: true
		}));
	}
	#if(code, context) {
		const { children } = code;
		const condition = code.field("condition") ?? children[0];
		if (!condition) return [];
		const at = children.indexOf(condition);
		const isModifier = code.node.type.endsWith("modifier");
		const rest = isModifier ? children.slice(0, at) : children.slice(at + 1);
		if (!isModifier) this.sequence(children.slice(0, at), context);
		const known = context.unit.assertions.length;
		if (condition.kind !== "assert") this.visit(condition, context, [], false);
		const isAsserted = context.unit.assertions.length > known;
		const startsElse = (part) => /\belse\s*$/.test(code.source.slice(Math.max(condition.to, part.from - 40), part.from)) || /^#?(?:els?e?if|else)\b/.test(code.source.slice(part.from, part.from + 8));
		const split = rest.findIndex(startsElse);
		const parts = split < 0 ? [rest, []] : [rest.slice(0, split), rest.slice(split)];
		const branches = code.node.type.startsWith("unless") ? parts.toReversed() : parts;
		const test = condition.kind === "assert" ? condition.children[0] ?? condition : condition;
		const truth = context.values.truthOf(test);
		const endings = branches.map((branch) => this.#endingOf(branch, context));
		const failing = endings.includes("fails") ? endings.indexOf("fails") : endings.indexOf("logs");
		if (failing >= 0) {
			const claims = this.#reader(context).ofCondition(test, failing === 1);
			const flawed = claims.map((claim) => ({
				...claim,
				flaw: "logged"
			}));
			this.#note(endings[failing] === "fails" ? claims : flawed, code, context);
		}
		return branches.flatMap((branch, index) => {
			if (endings[index] === "fails") return [];
			const isTaken = truth === void 0 ? void 0 : truth === (index === 0);
			const guard = {
				...conditionAt(condition),
				hasAlternative: parts.every((part) => part.length > 0)
			};
			if (isTaken === false) Object.assign(guard, {
				isConditional: false,
				text: "a condition that never holds"
			});
			const isSure = isTaken === true || isAsserted || endings.includes("fails");
			const exits = this.sequence(branch, isSure ? { ...context } : under(context, [guard]));
			const last = context.unit.assertions.at(-1);
			const hasAlternative = last !== void 0 && isSound(last) && last.line > code.line;
			if (isTaken === false || isAsserted) return [];
			return isTaken ? exits : exits.slice(0, 1).map((exit) => ({
				...exit,
				isConditional: true,
				hasAlternative,
				line: code.line,
				text: exit.kind === "skip" ? exit.text : guard.text
			}));
		});
	}
	#endingOf(branch, context) {
		const flat = (codes) => codes.flatMap(({ bare }) => bare.kind === void 0 || bare.kind === "try" && bare.node.type === "body_statement" ? flat(bare.children) : bare);
		const statements = flat(branch);
		const callee = (code) => code.kind === "call" ? calleeOf(code.links) : "";
		const mayThrow = !context.isNested && (context.unit.role !== "helper" || /^_?(?:assert|check|expect|verify)/i.test(context.unit.name));
		const fails = (code) => this.dialect.failure?.test(callee(code.kind === "return" && code.children.at(-1) || code)) === true || /^(?:throw|raise|exit [1-9]|return 1)\b/.test(code.source.slice(code.from, code.from + 9)) && !/Skip/.test(code.text) && (mayThrow || code.text.includes("Assertion")) && code.kind !== "return";
		if (statements.some(fails)) return "fails";
		return statements.length > 0 && statements.every((code) => LOG.test(callee(code))) ? "logs" : void 0;
	}
	#loop(code, context) {
		const head = code.children.slice(0, code.node.type === "for_in_clause" ? void 0 : -1).flatMap((part) => part.node.type.endsWith("_clause") ? part.children : part);
		const [body, source] = [code.children.at(-1), head.at(-1)];
		for (const part of head.slice(0, -1)) if (part.kind !== "binary") for (const name of require_text.wordsIn(part.text.split("=", 1).join(""))) context.values.set(name);
		this.#operands(head, context);
		const { rows, assertions } = context.unit;
		const [rowCount, assertionCount] = [rows.length, assertions.length];
		const isNever = this.addRows(source, context)?.children.length === 0 && (source?.kind !== "name" || context.values.mentions(source.text) === 2) || head.length === 1 && source && context.values.truthOf(source) === false || source?.text === "range(0)";
		if (body) this.sequence([body], isNever ? {
			...context,
			flaw: "unreached"
		} : { ...context });
		if (!assertions.slice(assertionCount).some(({ isIncidental }) => !isIncidental) && !/\b(?:it|test|describe|Run|assert\w*|check\w*)\(/.test(body?.text ?? "")) rows.length = rowCount;
		return [];
	}
	#try(code, context) {
		const { catchAll } = this.dialect;
		const handlers = code.children.filter(({ kind }) => kind === "catch");
		const swallows = (handler) => catchAll?.test(handler.text) === true && !HANDLES.test(handler.text.replace(/^[^{:\n]*|\/\/.*|#.*|"[^"\n]*"|'[^'\n]*'|`[^`\n]*`/g, "").replace(OF_ANY_ERROR, (found) => /\.(?:hasA|a)ssertions\(/.test(context.unit.text) ? found : ""));
		const isCaught = code.kind === "with" ? catchAll?.test(code.text.slice(0, 200)) : handlers.some(swallows);
		const first = handlers[0] ? code.children.indexOf(handlers[0]) : code.children.length;
		const body = code.children.slice(isCaught && code.kind === "with" ? 1 : 0, first);
		const exits = this.sequence(body, isCaught ? {
			...context,
			flaw: "caught"
		} : handlers.length > 0 ? { ...context } : context);
		for (const part of code.children.slice(first)) {
			const guard = {
				...conditionAt(part),
				text: "an error",
				hasAlternative: true
			};
			const handling = under(swallows(part) ? {
				...context,
				flaw: "caught"
			} : context, [guard]);
			this.sequence(part.children, part.kind === "catch" ? handling : context);
		}
		return handlers.length > 0 ? [] : exits;
	}
	#leave(code, context) {
		this.#operands(code.children, context);
		const value = code.children.at(-1)?.bare;
		if (context.unit.role === "helper" && value?.kind === "list" && value.children[0]?.find("list", 1)) this.addRows(value, context);
		return code.kind === "throw" || /^(?:throw|break|return Err\()/.test(code.text) ? [] : [exitAt(code)];
	}
};
const FAILURE = {
	written: "",
	subject: "",
	matcher: "fail",
	expected: "",
	strength: STRENGTH.existence,
	outcomes: 1,
	isIncidental: true
};
function placeOf({ line, text }, { guards, flaw }) {
	return {
		line,
		text,
		guards,
		flaw
	};
}
function conditionAt({ line, bare }) {
	return {
		kind: "condition",
		line,
		text: bare.text.slice(0, 200),
		isConditional: true
	};
}
function exitAt({ line }) {
	return {
		kind: "condition",
		line,
		text: "an early return",
		isConditional: false
	};
}
function under(context, guards) {
	const isNever = guards.some(({ kind, isConditional }) => kind === "condition" && !isConditional);
	return {
		...context,
		guards: [...context.guards, ...guards].slice(-20),
		flaw: isNever ? "unreached" : context.flaw
	};
}

// src/code/tests/outline.ts
var Outline = class {
	file;
	variables = /* @__PURE__ */ new Map();
	#dialect;
	#walker;
	#readers = /* @__PURE__ */ new Map();
	#suites = /* @__PURE__ */ new Map();
	#listedNames = require_check_main.once(() => new Set(Array.from(this.file.text.matchAll(/[(,]\s*(\w+)\s*(?=[,)])/g), ([, name]) => name)));
	constructor(path, root) {
		const { dialect, source: text } = root;
		this.#dialect = dialect;
		this.#walker = new Walker(dialect, (code, marks, context) => this.#declare(code, marks, context));
		const unit = {
			...emptyUnit(path),
			text,
			body: text,
			isRead: true
		};
		this.file = {
			path,
			text,
			dialect,
			units: [unit],
			focuses: [],
			imports: "",
			comments: "",
			hasErrors: root.node.hasError
		};
		const suite = {
			names: [],
			skips: this.#skipsOfFile(text)
		};
		this.#walker.sequence(root.children, {
			unit,
			values: new Values(text),
			guards: [],
			suite
		});
		for (const [test, own] of this.#suites) for (let at = own; at; at = at.outer) test.skips.push(...at.skips.slice(0, 20));
		if (dialect.hidesNamesakes) this.#noteHidden();
	}
	read(unit) {
		if (unit.isRead) return;
		unit.isRead = true;
		this.#readers.get(unit)?.();
	}
	#skipsOfFile(text) {
		return text.split("\n", 40).flatMap((line, index) => {
			if (!/^(?:\/\/|#)/.test(line) || !this.#dialect.skipScope?.test(line)) return [];
			const isConditional = !/\b(?:ignore|never|false)\b|any\(\)/.test(line);
			return line.split("&&").map(() => ({
				kind: "skip",
				line: index + 1,
				text: line.trim(),
				isConditional
			}));
		});
	}
	#noteHidden() {
		const declared = this.file.units.filter(({ role, text }) => role === "test" && !/^(?:it|test|specify|should|scenario|example)\b/.test(text));
		for (const namesakes of require_check_main.groupBy(declared, ({ suites, name }) => [...suites, name].join("\0")).values()) {
			const line = namesakes.at(-1)?.line ?? 1;
			for (const { skips } of namesakes.slice(0, -1)) if (!skips.some(({ kind }) => kind === "condition")) skips.push({
				kind: "condition",
				line,
				text: "a later test of the same name",
				isConditional: false
			});
		}
	}
	#declare(code, marks, context) {
		if (context.unit.role !== "file") return false;
		if (code.kind === "import") this.file.imports += `${code.text}\n`;
		if (code.kind === "function") return this.#function(code, code, marks, context);
		if (code.kind === "class") return this.#class(code, marks, context);
		if (code.kind === "call") return this.#call(code, context);
		if (code.kind !== "assign") return false;
		const [target, value] = [code.children.find(({ kind }) => kind !== "marks"), code.children.at(-1)?.bare];
		if (!target || !value) return false;
		if (value.kind === "lambda") return this.#function(code, value, marks, context);
		this.variables.set(target.text, (this.variables.get(target.text) ?? "") + value.text);
		if (!this.#dialect.skipScope?.test(code.text)) return false;
		const argument = value.find("arguments", 2)?.items[0];
		context.suite.skips.push(...this.#walker.skipBy(code.text.replace(/^pytestmark\s*=\s*\[?\s*/, ""), code.line, argument, context.values));
		return true;
	}
	#class(code, outerMarks, context) {
		const name = (code.field("name") ?? code.children[0])?.text ?? "";
		const skips = this.#skipsBy(marksOf(code, outerMarks).map(signOf), context.values);
		if (this.#dialect.uncollectedClass?.test(code.text.slice(0, 200)) && !this.#listedNames().has(name.replace(/\W/g, ""))) skips.push({
			kind: "condition",
			line: code.line,
			text: "a class name that is not collected",
			isConditional: true
		});
		this.#walker.sequence(code.children, {
			...context,
			suite: {
				names: [...context.suite.names, name],
				skips,
				outer: context.suite
			}
		});
		return true;
	}
	#function(whole, code, outerMarks, context) {
		const { testName, testMark, fixture, table, row } = this.#dialect;
		const marks = marksOf(code, outerMarks);
		const named = whole.field("name") ?? whole.children.find(({ kind }) => kind !== "marks");
		const declared = named?.text ?? "";
		const signs = [...marks.map(signOf), ...docOf(code)];
		const head = code.source.slice(named?.from, (named?.to ?? 0) + 2);
		const isFixture = signs.some(({ text }) => /fixture\b/.test(text));
		const role = !this.#dialect.uncollectedMethod?.test(code.source.slice(whole.from, named?.from).slice(-200)) && (signs.some(({ text }) => testMark?.test(text)) || whole === code && !isFixture && testName?.test(head)) ? "test" : [declared, ...signs.map(({ text }) => text)].some((one) => fixture?.test(one)) ? "fixture" : "helper";
		const name = require_text.unquoted(declared.replace(/^@test (.*?)\s*$/, (_, title) => title + code.source.slice(named?.to, (named?.to ?? 0) + 2)));
		const from = Math.min(whole.from, marks[0]?.from ?? whole.from);
		const body = code.children.filter((part) => part.kind !== "marks" && part.from >= (named?.to ?? 0));
		const unit = this.#add({
			role,
			name,
			line: Math.min(whole.line, marks[0]?.line ?? whole.line),
			text: code.source.slice(from, whole.to)
		}, body, signs, context, (inner) => {
			for (const mark of marks) {
				if (row?.test(mark.text)) inner.unit.rows.push({
					line: mark.line,
					text: mark.text
				});
				if (!table?.test(mark.text)) continue;
				const cases = (mark.find("arguments", 2)?.items ?? mark.children).findLast((one) => inner.values.valueOf(one).find("list", 1) && !one.text.startsWith("ids"));
				const list = this.#walker.addRows(cases, inner);
				for (const one of list?.children ?? []) if (/\bmarks\s*=[^]*\b(?:skip|xfail)/.test(one.text)) inner.unit.skips.push({
					kind: "skip",
					line: one.line,
					text: one.text,
					isConditional: true
				});
			}
		});
		if (role === "helper") this.#testsInside(unit, body, context);
		return true;
	}
	#testsInside(helper, body, context) {
		if (!this.#dialect.testCall || !/^\s*(?:it|test|describe)[\w.]*\(["'`]|=> describe\(|\w\(["'`].*["'`], (?:async )?(?:\(|function)/m.test(helper.text)) return;
		const skips = /export\s+(?:\w+\s+){0,2}$/.test(this.file.text.slice(Math.max(0, (body[0]?.from ?? 0) - 200), body[0]?.from).split(helper.name)[0] ?? "") || context.values.mentions(helper.name) !== 1 ? [] : [{
			kind: "condition",
			line: helper.line,
			text: "a function that nobody calls",
			isConditional: false
		}];
		const unit = emptyUnit(this.file.path);
		this.#walker.sequence(body, {
			...context,
			unit,
			suite: {
				names: context.suite.names,
				skips,
				outer: context.suite
			}
		});
	}
	#call(code, context) {
		const { testCall, suiteCall, fixture, table, focus } = this.#dialect;
		if (!testCall) return false;
		const { links } = code;
		const [first] = links;
		const titled = links.findLast(({ args }) => args?.some(({ kind }) => kind === "lambda")) ?? links.at(-1);
		if (!first || !titled?.args) return false;
		const args = titled.args;
		const action = args.findLast(({ kind }) => kind === "lambda");
		const origin = context.values.valueOf(first.node);
		const spelled = origin.kind === "lambda" || /\.extend\b/.test(origin.text) ? first.name : origin.text;
		const stem = spelled === first.name && first.node.kind === "name" ? first.name : /\b(?:[xf]?(?:describe|it)|x?test)\b/.exec(spelled)?.[0] ?? first.name;
		const callee = calleeOf([{
			...first,
			name: stem
		}, ...links.slice(1)]);
		const hasTable = table?.test(callee) === true || /\.(?:skipIf|runIf)$/.test(callee);
		const title = args.slice(hasTable && links.at(-1) === titled ? 1 : 0).find((one) => one !== action);
		const isWrapper = action && links.length === 1 && title?.kind === "string";
		const holdsTests = isWrapper && !testCall.test(callee) && /(?:^|[\s{])(?:it|test|describe)\b[\w.]*[( ]["'`]/.test(action.text);
		const isTest = testCall.test(callee) && (action ?? (title?.kind === "string" && args.length > 1));
		const isSuite = suiteCall?.test(callee) === true || holdsTests;
		if (action && fixture?.test(callee)) {
			this.#add({
				role: "fixture",
				name: callee,
				line: code.line,
				text: code.text
			}, action.children, [], context);
			return true;
		}
		if (!isTest && !(action && (isSuite || isWrapper))) return false;
		const signs = signsOfCall(code, links, spelled, origin, args.filter((one) => one !== action && one !== title));
		for (const { line, text } of signs) if (focus?.test(text)) this.file.focuses.push({
			line,
			text
		});
		const name = require_text.unquoted(title?.text ?? "");
		const cases = links.find(({ name: link }) => table?.test(`.${link}`))?.args?.[0];
		if (isSuite && action) {
			const suite = {
				names: [...context.suite.names, name],
				skips: this.#skipsBy(signs, context.values),
				outer: context.suite
			};
			this.#walker.addRows(cases, context);
			this.#walker.sequence(action.children, {
				...context,
				suite,
				values: new Values(this.file.text, context.values)
			});
			return true;
		}
		const body = action?.children ?? args.slice(-1);
		const wrapper = isTest ? void 0 : callee;
		this.#add({
			role: "test",
			name,
			line: code.line,
			text: code.text,
			wrapper
		}, body, signs, context, (inner) => {
			if (cases?.kind !== "string") this.#walker.addRows(cases, inner);
			else for (const [index, text] of cases.text.split("\n").entries()) if (text.includes("${")) inner.unit.rows.push({
				line: cases.line + index,
				text
			});
		});
		return true;
	}
	#add(fields, body, signs, context, readTables) {
		const parameters = body.filter(({ kind }) => kind === "parameters").flatMap((list) => list.node.type === "parameter" ? [list] : list.children);
		const statements = body.filter(({ kind }) => kind !== "parameters");
		const unit = {
			...emptyUnit(this.file.path),
			...fields,
			suites: context.suite.names,
			body: statements.at(-1)?.text ?? "",
			parameters: parameters.map((one) => /[\w$]+/.exec((one.field("name") ?? one).text)?.[0] ?? "").filter((name) => !/^(?:self|cls)$/.test(name))
		};
		if (unit.role === "test") {
			unit.skips = [...this.#skipsBy(signs, context.values), ...context.guards];
			this.#suites.set(unit, context.suite);
		}
		this.file.units.push(unit);
		this.#readers.set(unit, () => {
			const inner = {
				unit,
				values: new Values(unit.text, context.values),
				guards: [],
				suite: context.suite
			};
			readTables?.(inner);
			if (unit.role !== "test" || unit.rows.length > 0 && !unit.text.includes("indirect=")) for (const name of unit.parameters) inner.values.set(name);
			this.#walker.sequence(statements.slice(-1), inner);
			statements.at(-1)?.forget();
		});
		return unit;
	}
	#skipsBy(signs, values) {
		return signs.flatMap(({ text, line, argument }) => {
			const alias = /^@\w+$/.test(text) ? values.named(text.slice(1)) : void 0;
			if (alias) return this.#skipsBy([{
				...signOf(alias),
				line
			}], values);
			return this.#dialect.skipMark?.test(text) ? this.#walker.skipBy(text, line, argument, values) : [];
		});
	}
};
function emptyUnit(path) {
	return {
		role: "file",
		path,
		name: "",
		suites: [],
		line: 1,
		text: "",
		body: "",
		parameters: [],
		isRead: false,
		skips: [],
		assertions: [],
		calls: [],
		rows: [],
		uses: /* @__PURE__ */ new Set()
	};
}
function marksOf(code, before) {
	const within = (codes) => codes.flatMap((one) => one.kind === "marks" ? within(one.children) : one.kind === "mark" ? one : []);
	return [...before, ...within(code.children)];
}
function signOf(mark) {
	return {
		text: mark.text,
		line: mark.line,
		argument: /[iI]f|nless/.test(mark.text) ? mark.find("arguments", 2)?.items[0] : void 0
	};
}
function docOf({ source, from, line }) {
	const above = source.slice(Math.max(0, from - 1e3), from).trimEnd();
	return above.endsWith("*/") ? [{
		text: above.slice(above.lastIndexOf("/*")),
		line
	}] : [];
}
function signsOfCall({ line }, links, spelled, origin, options) {
	const argument = [...origin.links, ...links].find(({ name }) => /If$/.test(name))?.args?.[0];
	return [{
		text: [spelled, ...links.slice(1).map(({ name }) => name)].join(".") + (argument && !spelled.includes("(") ? `(${argument.text})` : ""),
		line,
		argument
	}, ...options.filter(({ kind }) => kind !== "list" && kind !== "string").map(({ text }) => ({
		text,
		line
	}))];
}

// src/code/tests/read.ts
function readVersions(path, before, after) {
	return withRoot(path, before, (oldRoot) => withRoot(path, after, async (root) => {
		const [old, now] = [new Outline(path, oldRoot), new Outline(path, root)];
		const names = affectedNames(old, now);
		const changed = ({ file }, other) => require_text.lacking(file.units, other.file.units, (unit) => `${unit.suites.join()}\0${unit.text}`);
		await readAffected(old, changed(old, now), names, now);
		await readAffected(now, changed(now, old), names, old);
		const comments = old.file.units.some(({ role, isRead, assertions, calls, rows }) => role === "file" ? assertions.length + calls.length + rows.length > 0 : isRead) ? root.node.descendantsOfType(root.dialect.nodes.comment?.split(" ") ?? []) : [];
		now.file.comments = comments.map(({ startIndex, endIndex }) => after.slice(startIndex, endIndex)).join("\n");
		return {
			path,
			before: old.file,
			after: now.file
		};
	}));
}
function readHelpers(path, text) {
	return withRoot(path, text, (root) => {
		const outline = new Outline(path, root);
		for (const unit of outline.file.units) if (unit.role !== "test") outline.read(unit);
		return outline.file;
	});
}
async function withRoot(path, text, use) {
	const grammar = require_languages.grammarOf(path);
	if (!grammar) return void 0;
	const dialect = DIALECTS[grammar];
	const prepared = dialect.prepare?.(text) ?? text;
	try {
		return await require_syntax.withTree(grammar, prepared, (node) => use(new Code(node, text, dialect)), text && path);
	} catch (error) {
		if (error instanceof RangeError) return void 0;
		throw error;
	}
}
function affectedNames(old, now) {
	const helpers = ({ file }) => file.units.filter(({ role }) => role === "helper").map(({ name }) => name);
	const variables = [...old.variables].filter(([name, value]) => now.variables.has(name) && now.variables.get(name) !== value);
	const mocked = new Set(mocksIn(old.file).map(({ target }) => target));
	const mocks = mocksIn(now.file).filter(({ target }) => !mocked.has(target));
	const added = old.file.text === "" ? [] : require_text.lacking(helpers(now), helpers(old), String);
	return /* @__PURE__ */ new Set([
		...variables.map(([name]) => name),
		...mocks.map(({ target }) => target),
		...added
	]);
}
async function readAffected(outline, changed, names, other) {
	const { units } = outline.file;
	const isAffected = ({ text }) => names.size > 0 && require_text.wordsIn(text).some((word) => names.has(word));
	const isSupport = !units.some(({ role }) => role === "test");
	const edited = new Set([...changed, ...other.file.units.filter(({ isRead }) => isRead)].map(({ name }) => name));
	const waiting = units.filter((unit) => unit.role === "file" || edited.has(unit.name) || isAffected(unit) || isSupport && unit.role !== "test");
	const helpers = new Map(units.filter(({ role }) => role === "helper").map((unit) => [unit.name, unit]));
	for (const [index, unit] of waiting.entries()) {
		if (index % 100 === 99) await new Promise(setImmediate);
		outline.read(unit);
		for (const name of [
			...unit.calls.map((call) => call.name),
			...unit.uses,
			...unit.parameters,
			unit.wrapper ?? "",
			...unit.assertions.map(({ callee = "" }) => callee)
		]) {
			const helper = helpers.get(name);
			if (helper && helpers.delete(name)) waiting.push(helper);
		}
	}
}

exports.compareTests = compareTests;
exports.readHelpers = readHelpers;
exports.readVersions = readVersions;