"use strict";

let node_path = require("node:path");
let node_os = require("node:os");
let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
const require_index = require("../index.js");
let node_child_process = require("node:child_process");
let node_util = require("node:util");
let os = require("os");
let crypto = require("crypto");
let fs = require("fs");
node_path = { __proto__: node_path, default: node_path };
node_os = { __proto__: node_os, default: node_os };
node_fs = { __proto__: node_fs, default: node_fs };
node_util = { __proto__: node_util, default: node_util };
os = { __proto__: os, default: os };
crypto = { __proto__: crypto, default: crypto };
fs = { __proto__: fs, default: fs };

// src/model/collections.ts
function remember(cache, key, compute) {
	const known = cache.get(key);
	if (known !== void 0) return known;
	const value = compute();
	cache.set(key, value);
	return value;
}
function once(build) {
	let value;
	return () => value ??= build();
}
function unique(items) {
	return [...new Set(items)];
}
async function filterAsync(items, keep) {
	const kept = await Promise.all(items.map(keep));
	return items.filter((_, index) => kept[index]);
}
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}

// src/model/finding.ts
const SEVERITIES = [
	"error",
	"warning",
	"notice"
];
const EXIT = {
	pass: 0,
	fail: 1,
	error: 2,
	scope: 3,
	role: 4
};
const REFUSALS = {
	"contract-malformed": "The contract cannot be used as written",
	"policy-malformed": "The policy cannot be used as written",
	"task-ambiguous": "More than one task could govern this change",
	"evidence-incomplete": "Something that the gate needs could not be read",
	"limit-exceeded": "An input is over a limit"
};

// scripts/minimatch-on-demand.mjs
const library = () => require("../minimatch.js");
const braceExpand = (...args) => library().braceExpand(...args);
function Minimatch(...args) {
	return new (library()).Minimatch(...args);
}

// src/model/refusal.ts
var Refusal = class extends Error {
	rule;
	fix;
	location;
	constructor(rule, message, fix, location = {}) {
		super(message);
		this.rule = rule;
		this.fix = fix;
		this.location = location;
	}
	toFinding() {
		return {
			rule: this.rule,
			severity: "error",
			message: this.message,
			fix: this.fix,
			...this.location
		};
	}
};
function refusal(message, fix, location) {
	return new Refusal("evidence-incomplete", message, fix, location);
}
function messageOf$1(error) {
	return error instanceof Error ? error.message : String(error);
}
function asRefusal(error) {
	if (error instanceof Refusal) return error;
	return refusal(`mnm-gate stopped unexpectedly: ${messageOf$1(error)}`, "Run it again. If it stops again, report this message as a bug.");
}
function unlessRefused(attempt) {
	try {
		return attempt();
	} catch (error) {
		if (error instanceof Refusal) return void 0;
		throw error;
	}
}

// src/model/limits.ts
const KIB = 1024;
const MIB = KIB * KIB;
const LIMITS = {
	dodBytes: [
		512 * KIB,
		"bytes in a DoD",
		"Move background material to another file."
	],
	dodNesting: [
		20,
		"levels of nesting in a DoD",
		"Flatten the lists and quotes."
	],
	criteria: [
		2e3,
		"criteria in a DoD",
		"Split the task."
	],
	jsonBytes: [
		2 * MIB,
		"bytes in a plan, anchors, manifest or context file",
		"List folders or globs, not every file."
	],
	nesting: [
		32,
		"levels of nesting in JSON or YAML",
		"Flatten the file."
	],
	policyBytes: [
		64 * KIB,
		"bytes in a policy or in front matter",
		"List folders or globs, not every file."
	],
	yamlAliases: [
		100,
		"YAML alias expansions",
		"Write the values out."
	],
	logBytes: [
		16 * MIB,
		"bytes in a log",
		"Remove the rows of finished tasks."
	],
	auditBytes: [
		256 * MIB,
		"bytes in a shard's report",
		"Use more shards."
	],
	hookBytes: [
		64 * MIB,
		"bytes in a hook's input",
		"Write the file in smaller steps."
	],
	anchoredBytes: [
		256 * MIB,
		"bytes in the anchored files together",
		"Anchor tests and recipes, not data."
	],
	taskBytes: [
		256 * MIB,
		"bytes in all tasks' files together",
		"Remove the tasks that are finished."
	],
	resultBytes: [
		256 * MIB,
		"bytes in a test report",
		"Have the runner leave out the tests' output, or split the report."
	],
	resultNesting: [
		100,
		"levels of nesting in a test report",
		"Flatten the suites."
	],
	testCases: [
		1e6,
		"test cases in one run's reports",
		"Give only the reports that bear on the change."
	],
	patternLength: [
		1024,
		"characters in a pattern",
		"Shorten the pattern."
	],
	braceExpansions: [
		256,
		"alternatives in one pattern's braces",
		"Use a wildcard in place of the braces."
	],
	patterns: [
		2e4,
		"patterns in one file, braces expanded",
		"List folders or globs, not every file."
	],
	changedFiles: [
		5e5,
		"changed files",
		"Split the change."
	],
	commits: [
		1e5,
		"commits in a change",
		"Check that the base is the branch that this change will merge into."
	]
};
const READING_LIMITS = {
	sourceBytes: [2 * MIB],
	sourcesBytes: [64 * MIB],
	sourceFiles: [3e3],
	proseBytes: [MIB]
};
const ALL_LIMITS = {
	...LIMITS,
	...READING_LIMITS
};
function limitOf(name) {
	return ALL_LIMITS[name][0];
}
function limitExceeded(name, location) {
	const [limit, counted, fix] = LIMITS[name];
	const grouped = String(limit).replace(/\B(?=(\d{3})+$)/g, ",");
	return new Refusal("limit-exceeded", `Over the limit of ${grouped} ${counted}.`, fix, location);
}
function enforceLimit(name, amount, location) {
	if (amount > limitOf(name)) throw limitExceeded(name, location);
}

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(r){if(r instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&r instanceof SharedArrayBuffer)return!0;if(!r||typeof r.byteLength!="number")return!1;const e=Object.prototype.toString.call(r);return e==="[object ArrayBuffer]"||e==="[object SharedArrayBuffer]"}function fromSource(r){if(r instanceof Uint8Array)return r;if(ArrayBuffer.isView(r))return new Uint8Array(r.buffer,r.byteOffset,r.byteLength);if(isAnyArrayBuffer(r)){if("detached"in r)return r.detached===!0?new Uint8Array:new Uint8Array(r);try{return new Uint8Array(r)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(r){const e=fromSource(r);return e.length>=3&&e[0]===239&&e[1]===187&&e[2]===191?"utf-8":e.length<2?null:e[0]===255&&e[1]===254?"utf-16le":e[0]===254&&e[1]===255?"utf-16be":null}
// node_modules/@exodus/bytes/encoding-browser.browser.js
const globalThis$3={TextDecoder:global.TextDecoder},{TextDecoder,TextEncoder,TextDecoderStream,TextEncoderStream}=globalThis$3;function normalizeEncoding(e){if(e==="utf-8"||e==="utf8"||e==="UTF-8"||e==="UTF8")return"utf-8";if(e==="windows-1252"||e==="ascii"||e==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const n=`${e}`.trim().toLowerCase();try{return new TextDecoder(n).encoding}catch{}return n==="x-user-defined"?n:n==="replacement"||n==="csiso2022kr"||n==="hz-gb-2312"||n==="iso-2022-cn"||n==="iso-2022-cn-ext"||n==="iso-2022-kr"?"replacement":null}function legacyHookDecode(e,n="utf-8"){const t=getBOMEncoding(e)??normalizeEncoding(n);return t==="replacement"?e.byteLength>0?"\uFFFD":"":new TextDecoder(t).decode(e)}
// src/model/text.ts
const NOT_ASCII = /[\u0080-\uffff]/;
function decodeText(bytes) {
	return legacyHookDecode(bytes).replace(/^\uFEFF+/, "");
}
function toNfc(text) {
	return NOT_ASCII.test(text) ? text.normalize("NFC") : text;
}
function counted(amount, singular, plural = `${singular}s`) {
	return `${amount} ${amount === 1 ? singular : plural}`;
}
function listed(items, most = 5) {
	const shown = items.slice(0, most).join(", ");
	return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
function shortened(text, most) {
	return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}\u2026` : text;
}
function shortOid(oid) {
	return oid.slice(0, 7);
}
function byCodeUnit(a, b) {
	return a < b ? -1 : Number(a > b);
}
function nameKey(name) {
	return name.toLowerCase();
}
function isSameName(a, b) {
	return a !== void 0 && b !== void 0 && nameKey(a) === nameKey(b);
}

// src/model/paths/pattern.ts
function parsePattern(written, location = {}, rule = "contract-malformed") {
	enforceLimit("patternLength", written.length, location);
	const text = written.trim();
	const refuse = (cause, fix) => {
		throw new Refusal(rule, `The pattern "${text}" ${cause}.`, fix, location);
	};
	const negated = text.startsWith("!");
	const body = toNfc(negated ? text.slice(1) : text).replaceAll("\\", "/");
	if (body.includes("\ufffd")) refuse("holds bytes that are not UTF-8", "Save the file as UTF-8.");
	const alternatives = expandBraces(body, location).map((expanded) => {
		if (expanded === "") refuse("is empty", "Remove it, or write a path from the repository's root.");
		const segments = expanded.split("/").filter((segment) => segment !== "" && segment !== ".");
		if (segments.includes("..")) refuse("uses \"..\"", "Write the path from the repository's root.");
		const path = segments.flatMap(separateGlobstar).join("/") || "**";
		return {
			path,
			wild: /[*?]/.test(path),
			folder: expanded.endsWith("/")
		};
	});
	if (alternatives.length === 0) refuse("is empty", "Remove it, or write a path from the repository's root.");
	return {
		text,
		negated,
		alternatives,
		...location
	};
}
function literalPattern(path) {
	return {
		text: path,
		negated: false,
		alternatives: [{
			path: toNfc(path),
			wild: false,
			folder: false
		}]
	};
}
function exactPaths(patterns) {
	const exact = /* @__PURE__ */ new Map();
	for (const pattern of patterns.filter(({ negated }) => !negated)) for (const { path, wild, folder } of pattern.alternatives) if (!wild && !folder) exact.set(path, pattern);
	return exact;
}
function literalPrefix({ path, wild }) {
	return wild ? path.slice(0, Math.max(0, path.lastIndexOf("/", path.search(/[*?]/)))) : path;
}
function expandBraces(body, location) {
	if (!body.includes("{")) return [body];
	const escaped = body.replace(/\$|\.(?=\.)/g, "$&\0");
	const expanded = braceExpand(escaped, { braceExpandMax: limitOf("braceExpansions") + 1 });
	enforceLimit("braceExpansions", expanded.length, location);
	return expanded.map((alternative) => alternative.replaceAll("\0", ""));
}
function separateGlobstar(segment) {
	if (!segment.includes("**")) return [segment];
	if (/^\*{2,}$/.test(segment)) return ["**"];
	const singleStars = segment.replace(/\*+/g, "*");
	return segment.startsWith("**") ? ["**", singleStars] : [singleStars];
}

// src/model/paths/glob.ts
const MINIMATCH_OPTIONS = {
	dot: true,
	nobrace: true,
	nocomment: true,
	noext: true,
	nonegate: true,
	platform: "linux",
	maxGlobstarRecursion: 1024
};
function globsOf({ path, folder }) {
	if (folder && !/(^|\/)\*\*$/.test(path)) return [`${path}/**`];
	return path.endsWith("/**") ? [path, path.replace(/(\/\*\*)+$/, "")] : [path];
}
function compile(alternative) {
	const prefix = literalPrefix(alternative);
	const rest = alternative.path.slice(prefix === "" ? 0 : prefix.length + 1);
	if (rest === "" || rest === "**") return {
		prefix,
		ending: "",
		required: "",
		test: () => true
	};
	const runs = rest.split(/[*?/]/);
	const ending = alternative.folder ? "" : runs.at(-1) ?? "";
	if (!alternative.folder && rest === `**/*${ending}`) return {
		prefix,
		ending,
		required: "",
		test: (path) => path.length > prefix.length && path.endsWith(ending)
	};
	const required = runs.reduce((longest, run) => run.length > longest.length ? run : longest);
	let globs;
	const test = (path) => {
		if (!path.includes(required)) return false;
		globs ??= globsOf(alternative).map((glob) => new Minimatch(glob.replace(/[[\]]/g, "\\$&"), MINIMATCH_OPTIONS));
		return globs.some((glob) => glob.match(path));
	};
	return {
		prefix,
		ending,
		required,
		test
	};
}

// src/model/paths/pattern-index.ts
const ENDING_CHARACTERS = 12;
const FEW_ENTRIES = 4;
const MOST_IN_SIEVE = 200;
const leaf = () => ({
	entries: void 0,
	sieve: void 0,
	before: void 0,
	children: void 0
});
function sieveOf(entries) {
	const texts = entries.length > MOST_IN_SIEVE ? [] : entries.map(({ required }) => required.slice(0, ENDING_CHARACTERS));
	return new RegExp(texts.map((text) => text.replace(/[^\w]/g, "\\$&")).join("|"));
}
function fileAll(patterns) {
	const root = leaf();
	patterns.forEach((pattern, position) => {
		for (const { prefix, ending, required, test } of pattern.alternatives.map(compile)) {
			let folder = root;
			for (const name of prefix === "" ? [] : prefix.split("/")) folder = remember(folder.children ??= /* @__PURE__ */ new Map(), name, leaf);
			let place = folder;
			for (let at = ending.length - 1; at >= Math.max(0, ending.length - ENDING_CHARACTERS); at--) place = remember(place.before ??= /* @__PURE__ */ new Map(), ending.charCodeAt(at), leaf);
			(place.entries ??= []).push({
				pattern,
				position,
				required,
				test
			});
		}
	});
	return root;
}
var PatternIndex = class {
	patterns;
	#root;
	constructor(patterns) {
		this.patterns = patterns;
	}
	has(path) {
		return this.patterns.length > 0 && this.#search(toNfc(path));
	}
	first(path) {
		let first = 1e400;
		this.forEachMatch(path, (_, position) => first = Math.min(first, position));
		return this.patterns[first];
	}
	forEachMatch(path, visit) {
		if (this.patterns.length > 0) this.#search(toNfc(path), visit);
	}
	#search(path, visit) {
		let folder = this.#root ??= fileAll(this.patterns);
		for (let start = 0; folder;) {
			let place = folder;
			for (let at = path.length - 1; place; place = place.before?.get(path.charCodeAt(at--))) {
				const { entries } = place;
				if (!entries || entries.length > FEW_ENTRIES && !(place.sieve ??= sieveOf(entries)).test(path)) continue;
				for (const entry of entries) {
					if (!entry.test(path)) continue;
					if (!visit) return true;
					visit(entry.pattern, entry.position);
				}
			}
			if (start > path.length || !folder.children) break;
			const slash = path.indexOf("/", start);
			const end = slash < 0 ? path.length : slash;
			folder = folder.children.get(path.slice(start, end));
			start = end + 1;
		}
		return false;
	}
};

// src/model/paths/matcher.ts
var Matcher = class {
	patterns;
	#granting;
	#subtracting;
	constructor(patterns) {
		this.patterns = patterns;
		const granting = patterns.filter((pattern) => !pattern.negated);
		this.#granting = new PatternIndex(granting);
		if (granting.length < patterns.length) this.#subtracting = new PatternIndex(patterns.filter(({ negated }) => negated));
	}
	matches(path) {
		return this.#granting.has(path) && !this.#subtracting?.has(path);
	}
	decidedBy(path) {
		return this.#subtracting?.first(path) ?? this.#granting.first(path);
	}
};

// src/model/paths/overlap.ts
const FILLER$1 = "x";
const MOST_STEPS = 1e6;
var Budget = class {
	#steps = MOST_STEPS;
	get isSpent() {
		return this.#steps <= 0;
	}
	take() {
		return this.#steps-- > 0;
	}
};
const CHARACTERS = {
	run: "*",
	one: "?",
	common: (a, b) => a === "?" ? b === "?" ? FILLER$1 : b : b === "?" || a === b ? a : void 0
};
const SEGMENTS = {
	run: "**",
	one: "*",
	common: (a, b, budget) => {
		const characters = commonSequence(Array.from(a), Array.from(b), CHARACTERS, budget);
		return characters && (characters.join("") || FILLER$1);
	}
};
function commonPaths(a, b, budget = new Budget()) {
	if (!budget.take()) return [];
	const [prefixA, prefixB] = [literalPrefix(a), literalPrefix(b)];
	if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
	return formsOf(a).flatMap((formA) => formsOf(b).flatMap((formB) => {
		const segments = commonSequence(formA, formB, SEGMENTS, budget);
		return segments ? segments.join("/") || FILLER$1 : [];
	}));
}
function formsOf(alternative) {
	return (alternative.wild ? globsOf(alternative) : [alternative.path, `${alternative.path}/**`]).map((glob) => glob.replace(/(^|\/)\*\*$/, "$1**/*").split("/"));
}
function commonSequence(a, b, alphabet, budget) {
	const queue = [{
		i: 0,
		j: 0
	}];
	const seen = /* @__PURE__ */ new Set();
	for (const before of queue) {
		const { i, j } = before;
		const state = i * (b.length + 1) + j;
		if (seen.has(state)) continue;
		if (!budget.take()) break;
		seen.add(state);
		const [x, y] = [a[i], b[j]];
		if (x === void 0 && y === void 0) return itemsUpTo(before);
		const [xRuns, yRuns] = [x === alphabet.run, y === alphabet.run];
		if (xRuns) queue.push({
			i: i + 1,
			j,
			before
		});
		if (yRuns) queue.push({
			i,
			j: j + 1,
			before
		});
		if (x === void 0 || y === void 0 || xRuns && yRuns) continue;
		const item = alphabet.common(xRuns ? alphabet.one : x, yRuns ? alphabet.one : y, budget);
		if (item !== void 0) queue.push({
			i: xRuns ? i : i + 1,
			j: yRuns ? j : j + 1,
			item,
			before
		});
	}
}
function itemsUpTo(last) {
	const items = [];
	for (let step = last; step; step = step.before) if (step.item !== void 0) items.push(step.item);
	return items.reverse();
}

// src/model/unicode-pattern.ts
const NOT_PLAIN = /[^\0-~\u00a0\u2010-\u2027\u2212]/;
const LONGEST_PLAIN = 500;
const NONE = "\\uffff";
const PLAIN_PART = {
	L: "A-Za-z",
	Lu: "A-Z",
	N: "0-9",
	C: "\\0-\\x1f",
	Cc: "\\0-\\x1f",
	Cf: NONE,
	Cs: NONE,
	So: NONE,
	Zl: NONE,
	Zp: NONE,
	Extended_Pictographic: NONE
};
const CLASS_OR_ESCAPE = /\[(?:\\.|[^\\\]])*\]|\\p\{\w+\}|\\./g;
var UnicodePattern = class {
	written;
	#whole;
	#plain;
	constructor(written) {
		this.written = written;
	}
	for(text) {
		const { source, flags } = this.written;
		if (text.length > LONGEST_PLAIN || NOT_PLAIN.test(text)) return this.#whole ??= new RegExp(source, flags);
		return this.#plain ??= new RegExp(source.replace(CLASS_OR_ESCAPE, plainClass), flags);
	}
	test(text) {
		return this.for(text).test(text);
	}
	exec(text) {
		return this.for(text).exec(text);
	}
	[Symbol.replace](text, replacement) {
		return text.replace(this.for(text), replacement);
	}
};
function plainClass(written) {
	const plain = written.replace(/\\p\{(\w+)\}|\\./g, (escape, name = "") => PLAIN_PART[name] ?? escape);
	return written.startsWith("\\p") ? `[${plain}]` : plain;
}

// src/rules/commands.ts
const MOST_PATHS = 10;
const NOT_COPYABLE = new UnicodePattern({
	"source": "[\\p{C}\\p{Zl}\\p{Zp}`#]",
	"flags": "u"
});
const BY_REVIEW = " So does an approving review.";
const TO_MEND = " To mend it instead: ";
function acceptLine(head) {
	return `/mnm accept ${head}`;
}
function amendLine({ selection }, contract, entries) {
	const task = selection.length === 0 && node_path.posix.dirname(contract.folder) !== "." ? ["--task", node_path.posix.basename(contract.folder)] : [];
	return shellLine(["mnm-gate", "amend"], allowing(entries), [
		...selection,
		...task,
		"--commit"
	]);
}
function startLine(entries) {
	return shellLine([
		"mnm-gate",
		"start",
		"TASK",
		"--criterion",
		"What must be true"
	], allowing(entries), ["--commit"]);
}
function restoreLine({ mergeBase }, paths) {
	const fromRoot = paths.map((path) => /[*?[\\]|^:/.test(path) ? `:(literal)${path}` : path);
	return shellLine([
		"git",
		"restore",
		`--source=${shortOid(mergeBase)}`,
		"--staged",
		"--worktree",
		"--"
	], paths.length > MOST_PATHS ? void 0 : fromRoot, []);
}
function allowing(entries) {
	const inFolder = (entry) => entry.includes("/") ? `${node_path.posix.dirname(entry)}/` : entry;
	return (atMostFew(entries, (entry) => entry) ?? atMostFew(entries, inFolder))?.flatMap((entry) => ["--allow", entry.startsWith("-") ? `./${entry}` : entry]);
}
function atMostFew(entries, widen) {
	const found = /* @__PURE__ */ new Set();
	for (const entry of entries) if (found.add(widen(entry)).size > MOST_PATHS) return void 0;
	return [...found];
}
function shellLine(start, paths, end) {
	const words = paths?.length ? [
		...start,
		...paths,
		...end
	] : [];
	if (words.length === 0 || words.some((word) => NOT_COPYABLE.test(word))) return void 0;
	return words.map((word) => /^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}

// src/report/wording.ts
const CRITERIA_CAVEAT = "A changed file shows that work was done there, not that the criterion is met.";
const ENTRIES_LABEL = "If these files belong to the task, the entries for write_scope_allowlist are:";
const STATUS_WORDS = {
	touched: "files changed",
	delivered: "changed earlier",
	"verify-only": "verify only",
	pending: "pending",
	planned: "planned",
	unchecked: "not checked",
	unmapped: "no file mapped",
	missing: "missing or not deleted",
	untouched: "no file changed"
};
const TEST_WORDS = {
	passed: "tests passed",
	failed: "tests failed",
	skipped: "tests skipped",
	none: "no test ran"
};
const VERDICT_WORDS = {
	pass: "Passed",
	fail: "Failed",
	waived: "Waived",
	skipped: "Skipped",
	error: "Could not judge"
};
const LONGEST_PROSE = 1500;
const LONGEST_NAME$1 = 300;
function prose(text) {
	return shortened(text, LONGEST_PROSE);
}
function name$1(text) {
	return shortened(text, LONGEST_NAME$1);
}
function oneLine(text) {
	return text.replace(/[ \t\r\n]+/g, " ").trim();
}
function contractsOf({ contract, otherContracts }) {
	return contract ? [contract, ...otherContracts] : otherContracts;
}
function amendmentsOf(report) {
	return contractsOf(report).flatMap(({ amendments }) => amendments);
}
function isBlocking({ verdict, mode }) {
	return verdict === "error" || verdict === "fail" && mode === "enforce";
}
function countOf(findings, level) {
	return findings.reduce((count, { severity }) => count + Number(severity === level), 0);
}
function openFindings({ findings, acceptances, contract }) {
	const open = acceptances.length === 0 ? findings : findings.filter(({ acceptedBy }) => acceptedBy === void 0);
	return contract?.source === void 0 ? open : open.map((finding) => ({
		...finding,
		entry: void 0
	}));
}
function acceptedFindings({ findings }) {
	return findings.filter(({ acceptedBy }) => acceptedBy !== void 0);
}
function describeAcceptance({ login, commit, by, reason }) {
	return `${name$1(login)} accepted commit ${shortOid(commit)} in a ${by}.${reason === "" ? "" : ` Reason: ${prose(reason)}`}`;
}
function acceptanceToOffer(report) {
	if (report.verdict !== "fail" || !isBlocking(report) || report.uncommitted || report.head === null) return void 0;
	return {
		label: `To let the change through as it is, an approver ${openFindings(report).every(({ severity, fix }) => severity !== "error" || fix.includes(" So does an approving review.")) ? "approves it, or " : ""}comments:`,
		line: acceptLine(report.head)
	};
}
function partsOf({ fix, command }) {
	if (command === void 0 || !fix.startsWith(command + " - ")) return { advice: fix };
	const mend = command.startsWith(acceptLine("")) ? fix.indexOf(TO_MEND) : -1;
	if (mend >= 0) return { advice: fix.slice(mend + TO_MEND.length) };
	return {
		line: command,
		advice: fix.slice((command + " - ").length)
	};
}
function headline(report) {
	const open = openFindings(report);
	const accepted = report.findings.length - open.length;
	const counts = SEVERITIES.flatMap((level) => {
		const amount = countOf(open, level);
		return [...amount > 0 ? [counted(amount, level)] : [], ...level === "error" && accepted > 0 ? [`${accepted} accepted`] : []];
	});
	const aside = report.verdict === "fail" && !isBlocking(report) ? " (not blocking)" : "";
	return `${VERDICT_WORDS[report.verdict]}${aside}${counts.length > 0 ? `: ${counts.join(", ")}` : ""}`;
}
function explainVerdict(report) {
	const { verdict, waiver } = report;
	if (verdict === "error") return "This is neither a pass nor a fail. Fix what follows, then run the gate again.";
	if (verdict === "waived" && waiver) return `${`${name$1(waiver.login)} waived commit ${shortOid(waiver.commit)}`}, so the findings do not block until the next push. Reason: ${prose(waiver.reason)}`;
	if (verdict === "waived") return "An approver has accepted every error, so none blocks.";
	if (verdict === "fail" && !isBlocking(report)) return "The policy has mode: report, so this failure does not block.";
}
function describeTrust({ trust, approvedBy }) {
	if (trust === null) return "No contract is in force.";
	return {
		base: "The contract was already on the base branch.",
		approved: `The contract was approved by ${listed(approvedBy.map(name$1)) || "an approver"}.`,
		sequenced: "The contract was written before the work, in this change or on an unguarded base branch. That catches drift, not forgery: authors can rewrite their own history.",
		declared: "The contract arrived with or after the work, or was amended, so it may have been written to fit."
	}[trust];
}
function describeChange(report, size = "") {
	const { base, head } = report;
	if (report.verdict === "error" || base === null || head === null) return void 0;
	const tasks = contractsOf(report).map(({ task }) => name$1(task));
	const judged = `${shortOid(head)}${report.uncommitted ? " plus uncommitted work" : ""}`;
	const change = `${counted(report.changedFiles, "changed file")}${size && ` (${size})`} in ${judged}, against ${shortOid(base)}.`;
	return `${tasks.length > 0 ? `${tasks.length === 1 ? "Task" : "Tasks"} ${listed(tasks)}: ` : ""}${change}${report.planOnly ? " Plan only: the work has not started." : ""}`;
}
function placeOf$1({ file, path, line }) {
	return {
		path: file ?? path,
		line
	};
}
function describeLocation({ path, line }) {
	if (path === void 0) return void 0;
	return line === void 0 ? name$1(path) : `${name$1(path)}:${line}`;
}
function describeSubject({ message, criterion, role, commit }) {
	const words = new Set(message.split(/[\s()",:;]|\.(?!\w)/));
	const labelled = {
		criterion,
		role,
		commit: commit === void 0 ? void 0 : shortOid(commit)
	};
	const parts = Object.entries(labelled).flatMap(([label, value]) => value === void 0 || words.has(value) ? [] : [`${label} ${name$1(value)}`]);
	return parts.length > 0 ? parts.join(", ") : void 0;
}
function describeRole({ role, stated }) {
	return stated ? name$1(role) : `${name$1(role)} (inferred)`;
}
function leftOut(what) {
	return `\u2026 and ${what}. The JSON report (--format json) has them all.`;
}

// src/model/files.ts
const MODE = {
	absent: "000000",
	file: "100644",
	folder: "040000",
	symlink: "120000",
	submodule: "160000"
};
function isProduct(kind) {
	return kind === "product" || kind === "test";
}
function isRegularFile(mode) {
	return mode.startsWith("100");
}
function isSameVersion(a, b) {
	return a?.oid === b?.oid && a?.mode === b?.mode;
}
function requireRegularFile({ path, mode }, rule) {
	if (isRegularFile(mode)) return;
	const kind = mode === MODE.symlink ? "symlink" : mode === MODE.submodule ? "submodule" : "folder";
	throw new Refusal(rule, `This is a ${kind}, not a file.`, "Replace it with a regular file.", { path });
}
function caseKey(path) {
	return /[\u0080-\uffff]/.test(path) ? path.toUpperCase().toLowerCase().normalize("NFC") : path.toLowerCase();
}

// src/model/policy/protected-files.ts
var ProtectedFiles = class {
	patterns;
	#builtIn;
	#added;
	constructor(builtIn, added) {
		this.patterns = [...builtIn, ...added];
		this.#builtIn = new Matcher(builtIn.map(inAnyCase));
		this.#added = new Matcher(added.map(inAnyCase));
	}
	matches(path) {
		const key = caseKey(path);
		return this.#builtIn.matches(key) || this.#added.matches(key);
	}
	decidedBy(path) {
		return this.#builtIn.decidedBy(caseKey(path)) ?? this.#added.decidedBy(caseKey(path));
	}
};
function inAnyCase(pattern) {
	return {
		...pattern,
		alternatives: pattern.alternatives.map((one) => ({
			...one,
			path: caseKey(one.path)
		}))
	};
}

// node_modules/fastest-levenshtein/esm/mod.js
const peq=new Uint32Array(65536),myers_32=(n,s)=>{const l=n.length,d=s.length,p=1<<l-1;let c=-1,i=0,a=l,o=l;for(;o--;)peq[n.charCodeAt(o)]|=1<<o;for(o=0;o<d;o++){let f=peq[s.charCodeAt(o)];const m=f|i;f|=(f&c)+c^c,i|=~(f|c),c&=f,i&p&&a++,c&p&&a--,i=i<<1|1,c=c<<1|~(m|i),i&=m}for(o=l;o--;)peq[n.charCodeAt(o)]=0;return a},myers_x=(n,s)=>{const l=s.length,d=n.length,p=[],c=[],i=Math.ceil(l/32),a=Math.ceil(d/32);for(let t=0;t<i;t++)c[t]=-1,p[t]=0;let o=0;for(;o<a-1;o++){let t=0,r=-1;const g=o*32,A=Math.min(32,d)+g;for(let e=g;e<A;e++)peq[n.charCodeAt(e)]|=1<<e;for(let e=0;e<l;e++){const C=peq[s.charCodeAt(e)],v=c[e/32|0]>>>e&1,h=p[e/32|0]>>>e&1,w=C|t,y=((C|h)&r)+r^r|C|h;let x=t|~(y|r),k=r&y;x>>>31^v&&(c[e/32|0]^=1<<e),k>>>31^h&&(p[e/32|0]^=1<<e),x=x<<1|v,k=k<<1|h,r=k|~(w|x),t=x&w}for(let e=g;e<A;e++)peq[n.charCodeAt(e)]=0}let f=0,m=-1;const u=o*32,M=Math.min(32,d-u)+u;for(let t=u;t<M;t++)peq[n.charCodeAt(t)]|=1<<t;let q=d;for(let t=0;t<l;t++){const r=peq[s.charCodeAt(t)],g=c[t/32|0]>>>t&1,A=p[t/32|0]>>>t&1,e=r|f,C=((r|A)&m)+m^m|r|A;let v=f|~(C|m),h=m&C;q+=v>>>d-1&1,q-=h>>>d-1&1,v>>>31^g&&(c[t/32|0]^=1<<t),h>>>31^A&&(p[t/32|0]^=1<<t),v=v<<1|g,h=h<<1|A,m=h|~(e|v),f=v&e}for(let t=u;t<M;t++)peq[n.charCodeAt(t)]=0;return q},distance=(n,s)=>{if(n.length<s.length){const l=s;s=n,n=l}return s.length===0?n.length:n.length<=32?myers_32(n,s):myers_x(n,s)};
// src/model/nearest.ts
const MOST_EDITS = 3;
const MOST_CANDIDATES = 2e3;
function nearest(name, candidates) {
	const wanted = name.toLowerCase();
	let best;
	let fewestEdits = Math.min(MOST_EDITS, Math.ceil(name.length / 3)) + 1;
	for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
		if (candidate === name || Math.abs(candidate.length - name.length) >= fewestEdits) continue;
		const edits = distance(wanted, candidate.toLowerCase());
		if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
	}
	return best;
}
function didYouMean(name, candidates) {
	const match = nearest(name, candidates);
	return match === void 0 ? "" : `Did you mean ${match}? `;
}

// src/model/policy/roles.ts
const BUILT_IN = {
	planner: {
		aliases: [],
		kinds: [
			"planning",
			"test-record",
			"trace"
		],
		writes: "planning and trace files"
	},
	"test-author": {
		aliases: [],
		kinds: [
			"test",
			"test-record",
			"trace"
		],
		writes: "tests, their anchors and manifest, and trace files"
	},
	executor: {
		aliases: ["implementer", "integrator"],
		kinds: [
			"product",
			"test",
			"trace"
		],
		writes: "product and trace files",
		movesPlans: true
	},
	critic: {
		aliases: [
			"verifier",
			"reviewer",
			"arbiter"
		],
		kinds: []
	},
	orchestrator: {
		aliases: [],
		kinds: [
			"planning",
			"test-record",
			"trace",
			"test",
			"product"
		],
		writes: "anything",
		startsAgents: true,
		movesPlans: true
	}
};
var Role = class {
	name;
	powers;
	allow;
	deny;
	constructor(name, powers, settings) {
		this.name = name;
		this.powers = powers;
		this.allow = new Matcher(settings.flatMap(({ allow }) => allow));
		this.deny = new Matcher(settings.flatMap(({ deny }) => deny));
	}
	mayWrite({ path, kind }) {
		return (kind === "bookkeeping" || this.powers.kinds.includes(kind) || this.allow.matches(path)) && !this.deny.matches(path);
	}
	get remit() {
		const texts = (matcher) => matcher.patterns.map(({ text }) => text);
		const allowed = [this.powers.writes ?? [], texts(this.allow)].flat().join(", ") || "nothing";
		return this.deny.patterns.length > 0 ? `${allowed}, but not ${texts(this.deny).join(", ")}` : allowed;
	}
};
var RoleMap = class {
	planner;
	testAuthor;
	executor;
	orchestrator;
	all = [];
	#byKey = /* @__PURE__ */ new Map();
	constructor(settings = []) {
		const define = (name, powers) => {
			const keys = [name, ...powers.aliases].map(roleKey);
			const role = new Role(name, powers, settings.filter((setting) => keys.includes(roleKey(setting.name))));
			for (const key of keys) this.#byKey.set(key, role);
			this.all.push(role);
			return role;
		};
		this.planner = define("planner", BUILT_IN.planner);
		this.testAuthor = define("test-author", BUILT_IN["test-author"]);
		this.executor = define("executor", BUILT_IN.executor);
		define("critic", BUILT_IN.critic);
		this.orchestrator = define("orchestrator", BUILT_IN.orchestrator);
		for (const { name } of settings) if (!this.find(name)) define(name, {
			aliases: [],
			kinds: []
		});
	}
	get names() {
		return this.all.map(({ name }) => name);
	}
	find(name) {
		return this.#byKey.get(roleKey(name));
	}
	infer(writes, held) {
		const fits = (role) => writes.every((write) => role.mayWrite(write));
		if (!held) return [this.planner, this.testAuthor].find(fits) ?? this.executor;
		const candidates = this.all.filter((role) => held.includes(role));
		const closest = held.includes(this.executor) ? this.executor : held[0];
		return candidates.find(fits) ?? closest ?? new Role("author with no role", BUILT_IN.critic, []);
	}
};
function requireRole({ roles }, name, location) {
	const role = roles.find(name);
	if (role) return role;
	const fix = `${didYouMean(name, roles.names)}Use one of: ${roles.names.join(", ")}.`;
	throw new Refusal(location ? "policy-malformed" : "evidence-incomplete", `"${name}" is not a role.`, fix, location);
}
function roleKey(name) {
	return name.trim().toLowerCase().replace(/[\s_]+/g, "-");
}

// src/model/policy/policy.ts
const POLICY_PATH = ".github/mnm-gate.yml";
const ALWAYS_PROTECTED = [...[
	POLICY_PATH,
	".github/workflows/**",
	".github/actions/**"
], ...[
	"CODEOWNERS",
	".github/CODEOWNERS",
	"docs/CODEOWNERS"
]];
const USUAL_TESTS = [
	...[
		"test",
		"tests",
		"__tests__",
		"__snapshots__",
		"__mocks__",
		"testdata",
		"e2e"
	].map((name) => `**/${name}/`),
	...[
		"**/src/*Test/",
		"**/src/testFixtures/",
		"**/Tests/",
		"**/*.Tests/"
	],
	...[
		"support/",
		"fixtures/",
		"factories/",
		"helpers/",
		"*_helper.rb"
	].map((name) => `**/spec/${name}`),
	...[
		"**/*.test.*",
		"**/*.spec.*",
		"**/*_test.*",
		"**/*_spec.*",
		"**/test_*.py",
		"**/conftest.py"
	],
	...["Test", "Tests"].flatMap((name) => [
		"java",
		"kt",
		"cs",
		"php",
		"swift"
	].map((ending) => `**/*${name}.${ending}`))
];
const NO_POLICY = {
	file: {},
	path: POLICY_PATH
};
function loginKey(login) {
	return login.trim().replace(/^@/, "").toLowerCase();
}
function buildPolicy(source = NO_POLICY, lineOf) {
	const { file, path } = source;
	const lines = { ...source.lines };
	const locationOf = (...keys) => ({
		path,
		line: lines[keys.join("/")] ??= lineOf?.(keys)
	});
	let expanded = 0;
	const patterns = (texts, ...keys) => (texts ?? []).map((text, index) => {
		const pattern = parsePattern(text, locationOf(...keys, index), "policy-malformed");
		enforceLimit("patterns", expanded += pattern.alternatives.length, { path });
		return pattern;
	});
	const builtIn = (texts) => texts.map((text) => parsePattern(text));
	const keys = (names = []) => names.map(loginKey);
	const isTeam = (name) => name.includes("/");
	const { approvers = [] } = file;
	const teams = approvers.filter(isTeam);
	const onTeams = `The policy's approvers lists ${listed(teams)}, but a workflow's token cannot read who is in a team.`;
	if (teams.length > 0 && teams.length === approvers.length) throw new Refusal("policy-malformed", onTeams, "List its members' logins.", locationOf("approvers", 0));
	const roles = new RoleMap(Object.entries(file.roles ?? {}).map(([name, { allow, deny }]) => ({
		name,
		allow: patterns(allow, "roles", name, "allow"),
		deny: patterns(deny, "roles", name, "deny")
	})));
	const grants = (login, names) => names.map((name, index) => requireRole({ roles }, name, locationOf("identities", login, index)));
	return {
		source: {
			file,
			path,
			lines
		},
		notes: teams.length > 0 ? [`${onTeams} List its members' logins.`] : [],
		minTrust: file["min-trust"] ?? "sequenced",
		mode: file.mode ?? "enforce",
		rules: file.rules ?? {},
		generated: new Matcher(patterns(file.generated, "generated")),
		protected: new ProtectedFiles(builtIn(ALWAYS_PROTECTED), patterns(file.protected, "protected")),
		tests: new Matcher([...builtIn(USUAL_TESTS), ...patterns(file.tests, "tests")]),
		roles,
		identities: new Map(Object.entries(file.identities ?? {}).map(([login, names]) => [loginKey(login), grants(login, names)])),
		governs: {
			authors: keys(file.governs?.authors),
			branches: new Matcher(patterns(file.governs?.branches, "governs", "branches")),
			labels: keys(file.governs?.labels),
			committers: new Matcher(patterns(file.governs?.committers?.map(nameKey), "governs", "committers")),
			tasks: file.governs?.tasks ?? false
		},
		exempt: {
			authors: keys(file.exempt?.authors),
			paths: new Matcher(patterns(file.exempt?.paths, "exempt", "paths"))
		},
		approvers: keys(approvers.filter((name) => !isTeam(name))),
		selfApproval: file["self-approval"] ?? false,
		reviewAccepts: file["review-accepts"] ?? false,
		partial: file.partial ?? false,
		headings: {
			criteria: [],
			scope: [],
			deny: [],
			...file.headings
		}
	};
}

// src/model/policy/governance.ts
function skipFor(policy, context, { isAllExempt, isClaimed }) {
	const writers = context.author ? [context.author, ...context.pushers ?? []].map(loginKey) : void 0;
	if (writers?.every((login) => policy.exempt.authors.includes(login))) return {
		reason: `The policy exempts the author ${context.author ?? ""}.`,
		byAuthor: true
	};
	const { authors, branches, labels, committers, tasks } = policy.governs;
	const governsByChoice = branches.patterns.length + labels.length + committers.patterns.length > 0 || tasks;
	if (!(isClaimed || authors.length === 0 && !governsByChoice || authors.length > 0 && (writers?.some((login) => authors.includes(login)) ?? true) || branches.patterns.length > 0 && (!context.branch || branches.matches(context.branch)) || labels.length > 0 && (context.labels?.some((label) => labels.includes(loginKey(label))) ?? true))) return {
		reason: "Nothing under the policy's governs matches this change.",
		byAuthor: !governsByChoice
	};
	if (isAllExempt) return {
		reason: "The policy exempts every path that changed.",
		byAuthor: false
	};
}
function objectionTo(login, policy, context) {
	if (!policy.selfApproval && context.author && loginKey(login) === loginKey(context.author)) return "they are its author, and the policy does not set self-approval";
	if (!policy.selfApproval && context.coAuthors?.some((one) => loginKey(one) === loginKey(login))) return "they asked for it, which makes them its author too, and the policy does not set self-approval";
	if (policy.approvers.length > 0 && !policy.approvers.includes(loginKey(login))) return "they are not among the policy's approvers";
}
function describeApprovers({ approvers }) {
	return approvers.length > 0 ? approvers.join(" or ") : "a reviewer with write access";
}

// src/rules/rule.ts
function defineRule(rule) {
	return rule;
}
function levelOf$1({ id, severity }, policy) {
	return policy.rules[id] ?? severity;
}
function isAuthoredTest({ kind, role }, { roles }) {
	return kind === "test" && role === roles.testAuthor;
}
function leniencyFor({ draft }) {
	return draft ? "notice" : void 0;
}
function atCriterion({ dod }, { id, line, path = dod.path }) {
	return {
		criterion: id,
		path,
		line
	};
}
function atEntry({ text, path, line }) {
	return {
		path: text,
		file: path,
		line
	};
}

// src/model/contract.ts
function listsPaths(patterns) {
	return patterns.some(({ negated }) => !negated);
}
function textsOf(patterns) {
	return patterns.map(({ text }) => text);
}
function allowlistOf({ dod, plan }) {
	return plan?.allowlist ?? dod?.scope ?? [];
}
function hasScope({ dod, plan }) {
	return plan !== void 0 || listsPaths(dod.scope);
}

// src/rules/wording.ts
function cite({ text, path, line }) {
	return path === void 0 ? `${text} (built in)` : `${text} (${path}${line === void 0 ? "" : `:${line}`})`;
}
function quoteInertLine({ text, line, reason }) {
	return `"${text}" (line ${line}: ${reason})`;
}
function howToAmend(policy) {
	return `(in a plan-only pull request, or in this one with an approval from ${describeApprovers(policy)})`;
}
function misspellingOf(path, scope) {
	const listed = [...exactPaths([...allowlistOf(scope.contract), ...scope.contract.dod.scope]).keys()];
	return didYouMean(path, listed).replace(/^Did you mean (.*)\? $/s, "The contract lists $1: is one of the two misspelt? ");
}
function entryFor(path) {
	return path.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
}

// src/rules/anchor-mismatch.ts
const FAULTS$1 = {
	gone: "it is gone",
	"no-file": "it is no longer a regular file",
	changed: "its SHA-256 is no longer the anchored one"
};
const anchorMismatch = defineRule({
	id: "anchor-mismatch",
	severity: "error",
	summary: "An anchored file is gone or has another hash",
	needs: ["brokenAnchors"],
	alwaysHolds: true,
	atStop: true,
	acceptedFor: () => "content",
	judgeChange(evidence) {
		const { brokenAnchors, policy, net } = evidence;
		const isRestorable = ({ path, anchorsPath }) => net.has(path) && !net.has(anchorsPath);
		const restore = restoreLine(evidence, brokenAnchors.filter(isRestorable).map(({ path }) => path));
		return brokenAnchors.map((broken) => {
			const { path, anchorsPath, fault, task } = broken;
			const command = isRestorable(broken) ? restore : void 0;
			const orElse = task === void 0 ? `run mnm-gate anchor on the file and ${signOff(policy)}` : signOff(policy);
			return {
				path,
				message: `Anchored in ${anchorsPath}${byTask(task)}, but ${FAULTS$1[fault]}.`,
				command,
				fix: `${command ? "That restores the anchored version. Or" : "Restore the anchored version, or"} ${orElse}.`
			};
		});
	},
	judgeWrite(write, { policy, task, pinnedTests }) {
		const { contract } = task ?? {};
		const key = caseKey(write.path);
		const isOwn = contract?.anchors.some(({ path }) => caseKey(path) === key);
		if (isOwn && isAuthoredTest(write, policy)) return void 0;
		if (isOwn && write.needsScope) {
			const fix = `Leave it as it is, or anchor a new version ${howToAmend(policy)}.`;
			return {
				message: `Anchored in ${contract?.anchorsPath ?? ""}, so it must not change.`,
				fix
			};
		}
		const pinned = pinnedTests.get(write.path);
		const fix = `Leave it as it is, or ${signOff(policy)}.`;
		return pinned && {
			message: `Anchored in ${pinned.anchorsPath}${byTask(pinned.task)}, so it must not change.`,
			fix
		};
	}
});
function byTask(task) {
	return task === void 0 ? "" : ` by the live task ${task}`;
}
function signOff(policy) {
	return `get an approval of the new version from ${describeApprovers(policy)}`;
}

// src/rules/change-untraced.ts
const changeUntraced = defineRule({
	id: "change-untraced",
	severity: "warning",
	summary: "A changed file serves no criterion",
	reviewAccepts: true,
	acceptedFor: () => "content",
	needs: ["grounds", "traces"],
	*judgeChange(evidence) {
		for (const { contract, product } of evidence.planOnly ? [] : evidence.grounds) {
			const trace = evidence.traces.find((traced) => traced.contract === contract)?.trace;
			if (!contract.plan || contract.prose || !trace) continue;
			const fix = `Undo the change, or map the file to a criterion under acceptance_slice_map in ${contract.planPath}.`;
			for (const { write, ground } of product) {
				if (ground !== "listed" || write.kind === "test" || !trace.untraced.has(write)) continue;
				yield {
					path: write.path,
					message: "In scope, but it serves no criterion.",
					fix,
					atMost: leniencyFor(evidence)
				};
			}
		}
	}
});

// src/rules/check-altered.ts
const checkAltered = defineRule({
	id: "check-altered",
	severity: "warning",
	summary: "The way the project is checked gets weaker",
	needs: ["weakerChecks"],
	atStop: true,
	acceptedFor: () => "content",
	judgeChange: ({ weakerChecks }) => weakerChecks.map((weakening) => ({
		...weakening,
		fix: "Put the check back, and mend what it finds."
	}))
});

// src/rules/contract-amended.ts
const MOST_LISTED = 20;
const TWIN = {
	message: "Only letter case tells this path from a contract's file, so on macOS and Windows it would overwrite that.",
	fix: "Remove it, or give it another name."
};
const contractAmended = defineRule({
	id: "contract-amended",
	severity: "error",
	summary: "A frozen contract was changed",
	reviewAccepts: true,
	acceptedFor: () => "content",
	atStop: true,
	*judgeChange({ amendments, policy }) {
		const approval = `get an approval from ${describeApprovers(policy)}`;
		for (const amendment of amendments.filter(({ status }) => status !== "approved")) {
			const { path, kind, status } = amendment;
			if (kind === "twin") yield {
				path,
				...TWIN
			};
			else if (kind === "foreign") yield {
				path,
				message: "This file belongs to another task's contract.",
				fix: "Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with \"Mnm-Task: <task>\"."
			};
			else if (status === "tolerated") yield {
				path,
				message: describe$3(amendment),
				fix: "Review the amendment before merging.",
				atMost: "warning"
			};
			else if (amendment.endsNamedTask) yield {
				path,
				message: `${describe$3(amendment)} The change names that task, which is live, so it cannot also end it.`,
				fix: `Restore the task's files, or ${approval}.`
			};
			else {
				const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
				yield {
					path,
					message: `${describe$3(amendment)} The change is judged against the frozen version.`,
					fix
				};
			}
		}
	},
	judgeWrite: ({ path }, { layout }) => layout.twinOf(path) === void 0 ? void 0 : TWIN
});
function describe$3({ kind, added, removed }) {
	if (kind === "deleted") return "Deleted after it was frozen.";
	if (kind === "replaced") return `It puts ${listed(added)} in the place of ${listed(removed)}, which is not finished.`;
	const list = (label, items) => items.length > 0 ? ` ${label}: ${listed(items, MOST_LISTED)}.` : "";
	return `Changed after it was frozen.${list("Added", added)}${list("Removed", removed)}`;
}

// src/rules/contract-missing.ts
const contractMissing = defineRule({
	id: "contract-missing",
	severity: "error",
	summary: "No definition of done covers this change",
	reviewAccepts: true,
	judgeChange({ absence, isUnstarted, net }) {
		if (!absence) return [];
		const work = isUnstarted && !absence.isMisnamed && !absence.isForOtherTool ? [...net.values()].filter(({ kind }) => isProduct(kind)) : [];
		const command = startLine(work.map(({ path }) => entryFor(path)));
		const fix = "That commits a small contract ahead of the work, once you fill in its name and its criterion.";
		return [command ? {
			...absence,
			command,
			fix
		} : absence];
	},
	judgeWrite: ({ needsScope }, { absence }) => needsScope ? absence : void 0
});

// src/model/resolution.ts
const TRUST_LEVELS = [
	"declared",
	"sequenced",
	"approved",
	"base"
];
const RANK = {
	declared: 0,
	sequenced: 1,
	approved: 2,
	base: 2
};
function isBelow(trust, least) {
	return RANK[trust] < RANK[least];
}
function lowerTrust(a, b) {
	return isBelow(b, a) ? b : a;
}

// src/rules/contract-untrusted.ts
const contractUntrusted = defineRule({
	id: "contract-untrusted",
	severity: "error",
	summary: "The contract is trusted less than the policy requires",
	reviewAccepts: true,
	*judgeChange({ contracts, amendments, policy, orderKnown }) {
		const isRefused = amendments.some(({ kind, status }) => kind !== "foreign" && status === "refused");
		if (isRefused && levelOf$1(contractAmended, policy) === "error") return;
		if (!orderKnown && isBelow(policy.minTrust, "approved")) return;
		const approval = `an approval from ${describeApprovers(policy)}`;
		for (const { contract, trust, frozenTrust, finished } of contracts) {
			const held = isRefused ? frozenTrust : trust;
			if (!isBelow(held, policy.minTrust) || contract.prose && !policy.source.file["min-trust"]) continue;
			const cause = held === "declared" ? "arrived with or after the work" : finished ? "is of a finished task" : "is neither approved nor on a guarded branch";
			yield {
				path: contract.dod.path,
				line: 1,
				message: `The contract ${cause}, so it is trusted less (${held}) than the policy's min-trust (${policy.minTrust}) asks.`,
				fix: policy.minTrust === "approved" ? `Get ${approval}.` : `Commit the DoD and the plan before the first commit of the work, or get ${approval}.`
			};
		}
	}
});

// src/rules/upkeep.ts
const TERMS = {
	comments: {
		own: /\b(?:docs?|documentation|documented|docstrings?|(?:js|ts|java|go|rust|r|k)docs?|(?:code|doc) comments?|(?:reword|rephrase|clarify)(?: \S+){0,2} comments?$|typos?|spelling|grammar|reformat\w*|copyright|licen[cs]e headers?|(?:code|source) (?:format(?:ting)?|style)|gofmt|gofumpt|rustfmt|cargo fmt|noqa|nolint|type[: -]+ignores?)\b|^(?:\w+: )?document\b/i,
		shared: /^(?:comments?|readme|wording|format(?:ting)?|fmt|prettier|indent(?:ation)?|whitespaces?|spaces?|spacing|newlines?|blank|lint(?:s|er|ing)?|checkstyle|eslint|flake8|pep8|ruff|clippy)$/
	},
	mode: {
		own: /\b(?:chmod|exec(?:utable|ute)? bits?)\b/i,
		shared: /^(?:executable|modes?)$/
	},
	empty: {
		own: /\bpy\.typed\b|\.gitkeep\b/,
		shared: /^(?:empty|__init__\.py)$/
	}
};
const FILLER = new Set(`add adjust apply clarify clean cleanup correct fix improve make mark remove reword run tidy tweak update
  bad broken duplicate extra incorrect invalid leftover minor misleading missing obsolete old outdated problematic
  redundant small stale trailing unnecessary unneeded unused wrong
  code file line more other script source white
  a an and are as for from in is of on some the to up with`.split(/\s+/));
const ASIDES = [
	/^\w+(?:\(.*?\))?: |\(#\d+\)/g,
	/(?<=\bcomments?) (?:about|regarding|explaining)\b[^.;,]*/gi,
	/(?<=\b(?:fix|correct|update) (?:the )?)`?\w{1,80}[._`][\w.`()]{0,80}(?= comments?\b)/gi,
	/(?<=lint(?:er|ing)?|clippy|flake8|ruff) (?:error|warning|finding|issue)s?\b/gi
];
const FEATURE = /^feat\b|(?:^|: )(?:add (?:an? |the )?\w+|remove comments?|(?:remove|update) (?:a|the) comment)\W*$/i;
function asksForNoCode(text, files) {
	const subjects = subjectsOf(text);
	const isChanged = (word) => files.some(({ path }) => `/${path.toLowerCase()}`.endsWith(`/${word}`));
	return files.every(({ change, path }) => {
		const terms = TERMS[change];
		if (!terms) return false;
		if (terms.own.test(text)) return true;
		const isTerm = (word) => terms.shared.test(word) && (change !== "comments" || !path.toLowerCase().includes(word.replace(/s$/, "")));
		return !FEATURE.test(text) && subjects.some(isTerm) && subjects.every((word) => isTerm(word) || isChanged(word));
	});
}
const WORD = new UnicodePattern({
	"source": "[\\p{L}\\p{N}_]+(?:[./-][\\p{L}\\p{N}_]+)*",
	"flags": "gu"
});
function subjectsOf(text) {
	const asked = ASIDES.reduce((rest, aside) => rest.replace(aside, " "), text).toLowerCase();
	const formsOf = (word) => [
		word,
		word.replace(/[sd]$/, ""),
		word.replace(/e[sd]$/, "")
	];
	return (asked.match(WORD.for(asked)) ?? []).filter((word) => !formsOf(word).some((form) => FILLER.has(form)));
}

// src/rules/criterion-hollow.ts
const CHANGES = {
	mode: "a file's mode",
	empty: "an empty file",
	comments: "white space or comments",
	stub: "a stub"
};
const criterionHollow = defineRule({
	id: "criterion-hollow",
	severity: "warning",
	summary: "A criterion's files changed, and their code did not",
	needs: ["traces", "hollowWork"],
	atStop: true,
	*judgeChange(evidence) {
		for (const { trace, delivered } of evidence.traces) for (const { criterion, status } of trace.criteria) {
			const files = evidence.hollowWork.get(criterion);
			const isOwed = (status === "touched" || status === "unchecked") && !new Set(delivered).has(criterion.id);
			if (!files || !isOwed) continue;
			const { path, line } = files.find(({ change }) => change === "stub") ?? files[0] ?? {};
			const changes = unique(files.map(({ change }) => CHANGES[change])).join(" and ");
			yield {
				criterion: criterion.id,
				path,
				line,
				message: `All that changed for criterion ${criterion.id} is ${changes}: ${listed(files.map((file) => file.path))}.`,
				fix: `Do its work. If it asks for no more than this, say so in the pull request, for ${describeApprovers(evidence.policy)} to accept.`,
				atMost: asksForNoCode(criterion.text, files) ? "notice" : leniencyFor(evidence)
			};
		}
	}
});

// src/model/criteria.ts
const CRITERION_STATUSES = [
	"touched",
	"delivered",
	"verify-only",
	"pending",
	"planned",
	"unchecked",
	"unmapped",
	"missing",
	"untouched"
];
const BETWEEN_NUMBERS = new UnicodePattern({
	"source": "(?<=\\d)[^\\p{L}\\d]+(?=\\d)",
	"flags": "gu"
});
const PUNCTUATION = new UnicodePattern({
	"source": "[^\\p{L}\\d\\0]+",
	"flags": "gu"
});
const LETTERS_BEFORE_NUMBER = new UnicodePattern({
	"source": "^\\p{L}+(?=[\\d.]+$)",
	"flags": "u"
});
function criterionKey(id) {
	if (/^[A-Z]*[1-9]\d*$/.test(id)) return id;
	return id.normalize("NFC").toUpperCase().replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, "")).replace(BETWEEN_NUMBERS, "\0").replace(PUNCTUATION, "").replaceAll("\0", ".");
}
function criterionFinder(criteria) {
	const byKey = new Map(criteria.map((criterion) => [criterionKey(criterion.id), criterion]));
	return (name) => {
		const key = criterionKey(name);
		return byKey.get(key) ?? byKey.get(key.replace(LETTERS_BEFORE_NUMBER, ""));
	};
}
function mapCriteria({ dod, plan }) {
	const mapped = dod.criteria.map((criterion) => ({
		id: criterion.id,
		criterion,
		files: [],
		verifyOnly: false
	}));
	const find = criterionFinder(mapped);
	for (const { id, files } of plan?.mappings ?? []) find(id)?.files.push(...files);
	for (const { id } of plan?.verifyOnly ?? []) {
		const entry = find(id);
		if (entry) entry.verifyOnly = true;
	}
	return mapped;
}

// src/rules/owed-tests.ts
const NOT_OWED = [
	"delivered",
	"pending",
	"planned"
];
const LONGEST_NAME = 200;
function* owedTests(evidence) {
	if (!evidence.results) return;
	for (const { contract, trace, delivered } of evidence.traces) {
		const verified = new Set(mapCriteria(contract).flatMap(({ criterion, verifyOnly }) => verifyOnly ? criterion : []));
		for (const { criterion, status } of trace.criteria) {
			const tested = evidence.results.byCriterion.get(criterion);
			if (!tested || NOT_OWED.includes(status)) continue;
			const { id, ownId = id } = criterion;
			const naming = `Put ${ownId} in the name of a test, in a test file that this change writes`;
			const howToTest = !contract.prose ? `${naming} or the task anchors. Or list a test's name in tests.manifest.json.` : contract.plan?.mappings.length ? `${naming}.` : void 0;
			const at = {
				...atCriterion(contract, criterion),
				atMost: leniencyFor(evidence)
			};
			yield {
				...tested,
				id,
				howToTest,
				mayBeMet: verified.has(criterion) || delivered.includes(id),
				at
			};
		}
	}
}
function quoteTests(tests) {
	const names = unique(tests.map((test) => typeof test === "string" ? test : test.name));
	return listed(names.map((name) => `"${shortened(name, LONGEST_NAME)}"`));
}

// src/rules/criterion-failing.ts
const criterionFailing = defineRule({
	id: "criterion-failing",
	severity: "error",
	summary: "A criterion's test failed",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, at } of owedTests(evidence)) {
			const failed = tests.filter(({ outcome }) => outcome === "failed");
			if (failed.length === 0) continue;
			yield {
				...at,
				message: `Failed for criterion ${id}: ${quoteTests(failed)}.`,
				fix: "Make the tests pass without weakening them, and run them again."
			};
		}
	}
});

// src/rules/criterion-unknown.ts
const MOST_HINTS$1 = 50;
const criterionUnknown = defineRule({
	id: "criterion-unknown",
	severity: "error",
	summary: "The plan maps a criterion that does not exist",
	needs: ["traces"],
	*judgeChange({ traces }) {
		for (const { contract, trace } of traces) {
			const ids = trace.criteria.map(({ criterion }) => criterion.id);
			const unmapped = trace.criteria.filter(({ status }) => status === "unmapped").map(({ criterion }) => criterion.id);
			for (const [index, { id, usedIn, path, line }] of trace.unknownIds.entries()) {
				const hint = index < MOST_HINTS$1 ? didYouMean(id, [...unmapped, ...ids]) : "";
				yield {
					criterion: id,
					path,
					line,
					message: `${usedIn} names ${id}, which is not a criterion of ${contract.dod.path}.`,
					fix: `${hint}Remove it, or use one of: ${listed(ids, 12)}.`
				};
			}
		}
	}
});

// src/rules/criterion-unmapped.ts
const criterionUnmapped = defineRule({
	id: "criterion-unmapped",
	severity: "error",
	summary: "The plan maps a criterion to no file",
	needs: ["traces"],
	*judgeChange({ traces }) {
		for (const { contract, trace } of traces) for (const { criterion } of trace.criteria.filter(({ status }) => status === "unmapped")) yield {
			...atCriterion(contract, criterion),
			message: `Criterion ${criterion.id} maps to no file.`,
			fix: `Give it files with mnm-gate amend --allow PATH --for ID. If it needs no change, list it under verify_only in ${contract.planPath}.`
		};
	}
});

// src/rules/criterion-untested.ts
const criterionUntested = defineRule({
	id: "criterion-untested",
	severity: "warning",
	summary: "A criterion has no test that ran",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, absent, howToTest, at } of owedTests(evidence)) {
			const skipped = tests.filter(({ outcome }) => outcome === "skipped");
			const faults = [absent.length > 0 && `The manifest lists for criterion ${id} what the results lack: ${quoteTests(absent)}.`, skipped.length > 0 && `Skipped, to do or expected to fail for criterion ${id}: ${quoteTests(skipped)}.`].filter(Boolean);
			if (faults.length > 0) yield {
				...at,
				message: faults.join(" "),
				fix: "Have each of these tests run and pass, under that name.",
				byDefault: absent.length > 0 || skipped.some(({ isListed }) => isListed) ? "error" : void 0
			};
			else if (tests.length === 0 && howToTest !== void 0) yield {
				...at,
				message: `The results have no test of criterion ${id}.`,
				fix: howToTest
			};
		}
	}
});

// src/rules/criterion-untouched.ts
const criterionUntouched = defineRule({
	id: "criterion-untouched",
	severity: "error",
	summary: "None of a criterion's files changed",
	needs: ["traces"],
	*judgeChange(evidence) {
		const slice = evidence.policy.partial ? " To deliver a slice, name its criteria in a trailer \"Mnm-Criteria: A1, A2\"." : "";
		for (const { contract, trace } of evidence.traces) for (const { criterion, files } of trace.criteria.filter(({ status }) => status === "untouched")) yield {
			...atCriterion(contract, criterion),
			message: `No file of criterion ${criterion.id} changed: ${listed(files.map(({ text }) => text))}.`,
			fix: `Do its work, or if it needs no change list it under verify_only ${howToAmend(evidence.policy)}.${slice}`,
			atMost: leniencyFor(evidence)
		};
	}
});

// src/model/paths/sub-folder.ts
function folderOfMatch(matcher, path) {
	for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1)) if (matcher.matches(path.slice(slash + 1))) return path.slice(0, slash);
}

// src/rules/mapped-file-missing.ts
const MOST_COMPARED = 500;
const mappedFileMissing = defineRule({
	id: "mapped-file-missing",
	severity: "error",
	summary: "A criterion's file is missing, or was not deleted as planned",
	needs: ["traces"],
	*judgeChange(evidence) {
		const amend = howToAmend(evidence.policy);
		for (const { contract, trace } of evidence.traces) for (const { criterion, faults } of trace.criteria) for (const { entry, fault, neighbours } of faults) {
			const isAbsent = fault === "absent";
			yield {
				...atCriterion(contract, criterion),
				message: isAbsent ? `Criterion ${criterion.id} maps to ${cite(entry)}, which does not exist.` : `Criterion ${criterion.id} needs ${cite(entry)} deleted, and it is still there.`,
				fix: isAbsent ? `${hintFor(entry, neighbours, evidence)}Add the file, or correct the map or list the file under files_to_delete ${amend}.` : `Delete it, or take it out of files_to_delete ${amend}.`,
				atMost: leniencyFor(evidence)
			};
		}
	}
});
function hintFor(entry, neighbours, { net }) {
	const matcher = new Matcher([entry]);
	const folder = (net.size > MOST_COMPARED ? [] : [...net.keys()]).map((path) => folderOfMatch(matcher, path)).find(Boolean);
	if (folder === void 0) return didYouMean(entry.text, neighbours);
	return `Paths count from the repository's root: did you mean ${folder}/${entry.text.replace(/^\.?\//, "")}? `;
}

// src/model/paths/lockfiles.ts
const LOCKFILES = new Map(Object.entries({
	"package.json": [
		"package-lock.json",
		"npm-shrinkwrap.json",
		"yarn.lock",
		"pnpm-lock.yaml",
		"bun.lock",
		"bun.lockb",
		"deno.lock"
	],
	"pnpm-workspace.yaml": ["pnpm-lock.yaml"],
	"deno.json": ["deno.lock"],
	"deno.jsonc": ["deno.lock"],
	"Cargo.toml": ["Cargo.lock"],
	"go.mod": ["go.sum", "go.work.sum"],
	"pyproject.toml": [
		"poetry.lock",
		"uv.lock",
		"pdm.lock",
		"pylock.toml",
		"pixi.lock"
	],
	"pixi.toml": ["pixi.lock"],
	Pipfile: ["Pipfile.lock"],
	Gemfile: ["Gemfile.lock"],
	".gemspec": ["Gemfile.lock"],
	"composer.json": ["composer.lock"],
	"mix.exs": ["mix.lock"],
	"pubspec.yaml": ["pubspec.lock"],
	Podfile: ["Podfile.lock"],
	"Package.swift": ["Package.resolved"],
	"flake.nix": ["flake.lock"],
	"build.gradle": ["gradle.lockfile"],
	"build.gradle.kts": ["gradle.lockfile"],
	".csproj": ["packages.lock.json"],
	"Chart.yaml": ["Chart.lock"]
}));
const LOCKFILE_NAMES = new Set([...LOCKFILES.values()].flat());
function isLockfile(path) {
	return LOCKFILE_NAMES.has(path.slice(path.lastIndexOf("/") + 1));
}
function lockfilesOf(manifest) {
	const names = LOCKFILES.get(node_path.posix.basename(manifest)) ?? LOCKFILES.get(node_path.posix.extname(manifest));
	if (!names) return [];
	return manifest.split("/").map((_, depth, segments) => segments.slice(0, depth)).flatMap((folder) => names.map((name) => [...folder, name].join("/")));
}

// src/model/dependencies.ts
const LEADING_NAME = /^[\w.-]+/;
const HASH_COMMENT = /(?:^|[ \t])#.*/gm;
const SLASH_COMMENT = /(?:^|[ \t])\/\/.*/gm;
const XML_COMMENT = /<!--[^]*?(?:-->|$)/g;
const parseToml = async (text) => (await Promise.resolve().then(() => require("./smol-toml-index.js"))).parse(text);
const READERS$1 = Object.entries({
	"package\\.json": underKeys(JSON.parse, /^(dependencies|(dev|peer|optional)Dependencies)$/),
	"composer\\.json": underKeys(JSON.parse, /^require(-dev)?$/),
	"(?:Cargo|pyproject)\\.toml": underKeys(parseToml, /^((\w+-)?dependencies|dependency-groups|requires)$/),
	Pipfile: underKeys(parseToml, /^(dev-)?packages$/),
	"(?:[\\w-]{1,40}[-_])?requirements(?:[-_./][\\w.-]+)?\\.(?:txt|in)": matching(/^[ \t]*(?:(?:-e[ \t]+)?([\w+]+:\/\/\S+)|(\w[\w.-]*))/gm, HASH_COMMENT),
	"go\\.mod": matching(/^[ \t]*(?:require[ \t]+)?([\w-]+\.\S+)[ \t]+v\d\S*[ \t]*$/gm, SLASH_COMMENT),
	"Gemfile|[^/]+\\.gemspec": matching(/(?:^[ \t]*gem|\.add_\w{0,12}dependency)[ \t(]+["']([\w.-]+)/gm, HASH_COMMENT),
	"pom\\.xml": matching(/<(?:dependency|plugin)>\s*(?:<(?:groupId>([^<]+)|artifactId>([^<]+)|\w+>[^<]*)<\/\w+>\s*)(?:<(?:groupId|artifactId)>([^<]+))?/g, XML_COMMENT),
	"build\\.gradle(?:\\.kts)?|[^/]+\\.versions\\.toml": matching(/["']([\w-]+\.[\w.-]+:[\w.-]+|[\w-]+:[\w.-]+(?=:))[:"']|\b(?:group|groupId)[ :=]+["']([\w.-]+)["'],\s*name[ :=]+["']([\w.-]+)/g, SLASH_COMMENT),
	"[^/]+\\.(?:cs|fs|vb)proj|Directory\\.(?:Packages|Build)\\.props": matching(/<Package(?:Reference|Version)\s[^<>]*?\bInclude=["']([^"'<>]+)/g, XML_COMMENT)
}).map(([names, read]) => ({
	names,
	read,
	path: pathEndingIn(names)
}));
const ANY_MANIFEST = pathEndingIn(READERS$1.map(({ names }) => names).join("|"));
const MANIFEST_ENDING = /(?:json|toml|file|txt|in|mod|spec|xml|gradle|kts|proj|props)$/;
function isManifest(path) {
	return MANIFEST_ENDING.test(path) && ANY_MANIFEST.test(path);
}
async function dependenciesIn(manifest, text) {
	return new Set(await READERS$1.find(({ path }) => path.test(manifest))?.read(text));
}
function pathEndingIn(names) {
	return new RegExp(`(?:^|/)(?:${names})$`);
}
function matching(declaration, comment) {
	return (text) => [...text.replace(comment, "").matchAll(declaration)].map((match) => match.slice(1).filter(Boolean).join(":"));
}
function underKeys(parse, holder) {
	const search = (value) => entriesOf(value).flatMap(([key, inner]) => holder.test(key) ? namesIn(inner) : search(inner));
	return async (text) => search(await parse(text));
}
function namesIn(value) {
	if (Array.isArray(value)) return value.flatMap((one) => typeof one === "string" ? LEADING_NAME.exec(one) ?? [] : []);
	return entriesOf(value).flatMap(([key, inner]) => isGroup(inner) ? namesIn(inner) : key);
}
function isGroup(value) {
	return Array.isArray(value) && !value.some((one) => entriesOf(one).some(([key]) => key === "version"));
}
function entriesOf(value) {
	return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

// src/model/paths/nearness.ts
const NOTE_NAME = /(?:^|[-_./])(?:claude|agents|gemini|copilot-instructions|notes?|todos?|memory|progress|summary|report|review|handoff|handover|learnings|lessons|journal|worklog|scratch\w*|research|findings)[-_.][^/]*$/i;
const NOTE_FOLDER = /(?:^|\/)(?:notes|issues|memory|memories|memory-bank|agent-memory|thoughts|journal)\//i;
const DOC = /\.(?:md|mdx|markdown|rst|txt|adoc)$|(?:^|\/)(?:docs?\/|(?:README|CHANGELOG|LICENSE|NOTICE)$)/i;
const INDEX = /(?:^|\/)(?:\.git(?:ignore|keep)|index\.\w+|__init__\.pyi?|mod\.rs|lib\.rs)$/;
function isNote(path) {
	return /\.md$/i.test(path) && (NOTE_NAME.test(path) || NOTE_FOLDER.test(path));
}
function isNear(path, namedFolders) {
	return namedFolders.has(node_path.posix.dirname(path)) || DOC.test(path) || INDEX.test(path) || isManifest(path);
}

// src/model/write-scope.ts
const GRANTS = [
	"listed",
	"generated",
	"lockfile",
	"anchored-test",
	"unheld"
];
function isGrant(ground) {
	return GRANTS.includes(ground);
}
const ALLOWLISTS = /* @__PURE__ */ new WeakMap();
var WriteScope = class WriteScope {
	contract;
	policy;
	changed;
	allowlist;
	#deny;
	#dodScope;
	#generated;
	#anchoredTests;
	#dodListsPaths;
	#exact;
	#lockfiles;
	#namedFolders;
	constructor(contract, policy, changed = []) {
		this.contract = contract;
		this.policy = policy;
		this.changed = changed;
		const { dod } = contract;
		const subtracted = dod.scope.filter(({ negated }) => negated).map((pattern) => ({
			...pattern,
			negated: false
		}));
		this.#deny = new Matcher([...dod.deny, ...subtracted]);
		this.#dodScope = new Matcher(dod.scope);
		this.#dodListsPaths = listsPaths(dod.scope);
		const allowlist = allowlistOf(contract);
		this.allowlist = remember(ALLOWLISTS, allowlist, () => new Matcher(allowlist));
		this.#generated = new Matcher(dod.generated);
		this.#anchoredTests = new Set(contract.anchoredTests);
	}
	groundFor(path, isNew) {
		if (this.contract.prose) return this.#gradeOf(path);
		if (this.#deny.matches(path)) return "denied";
		if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
		if (isLockfile(path) && this.#followsManifest(path)) return "lockfile";
		const isAnchored = this.#anchoredTests.has(toNfc(path));
		if (this.#dodListsPaths && !this.#dodScope.matches(path)) return this.contract.plan && !isAnchored && !this.allowlist.matches(path) ? "outside-both" : "outside-dod";
		if (this.allowlist.matches(path)) return "listed";
		if (isAnchored && (this.#dodListsPaths || isNew)) return "anchored-test";
		return this.contract.plan ? "outside-plan" : "outside-dod";
	}
	patternBehind(path, ground) {
		if (ground === "denied") return this.#deny.decidedBy(path);
		if (ground === "generated") return this.#generated.decidedBy(path) ?? this.policy.generated.decidedBy(path);
		if (ground === "anchored-test") return this.#dodScope.decidedBy(path);
		return ground === "listed" || ground === "outside-plan" ? this.allowlist.decidedBy(path) : void 0;
	}
	names(path) {
		return this.#exactPaths().has(toNfc(path));
	}
	withAnchored(test) {
		return new WriteScope({
			...this.contract,
			anchoredTests: [toNfc(test)]
		}, this.policy);
	}
	along(changed) {
		return new WriteScope(this.contract, this.policy, changed);
	}
	#gradeOf(path) {
		if (this.names(path)) return "listed";
		if (this.#deny.matches(path)) return "denied";
		if (this.allowlist.matches(path)) return "listed";
		if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
		if (isLockfile(path)) return "lockfile";
		if (isNote(path) || this.allowlist.patterns.length === 0) return "unheld";
		this.#namedFolders ??= new Set([...this.#exactPaths().keys()].map((named) => node_path.posix.dirname(named)));
		return this.policy.tests.matches(path) || isNear(toNfc(path), this.#namedFolders) ? "near" : "far";
	}
	#exactPaths() {
		return this.#exact ??= exactPaths(this.allowlist.patterns);
	}
	#followsManifest(lockfile) {
		this.#lockfiles ??= new Set(this.changed.flatMap((path) => {
			const driven = lockfilesOf(path);
			return driven.length > 0 && this.groundFor(path, false) === "listed" ? driven : [];
		}));
		return this.#lockfiles.has(lockfile);
	}
};

// src/rules/graded-scope.ts
function gradeStray(path, bar, { contract, scope, proposed }) {
	const { policy } = scope;
	const pattern = scope.patternBehind(path, bar);
	if (pattern) return {
		message: `The plan forbids it: ${cite(pattern)}.`,
		fix: "Leave the file as it was.",
		pattern
	};
	const entry = entryFor(path);
	if (bar === "near") return {
		message: "The plan does not name it, but it is near: a test, a doc, a manifest, an index, or beside a named file.",
		fix: "Check that it belongs to the task.",
		entry,
		atMost: "warning"
	};
	const message = `Far from every file that the plan names (${contract.planPath}).`;
	if (!contract.prose?.isClosedList && policy.rules["out-of-scope"] !== "error") return {
		message,
		fix: "Check that it belongs to the task, and undo it if not.",
		entry,
		atMost: "warning"
	};
	const approval = `an approval from ${describeApprovers(policy)}`;
	return {
		message,
		fix: `Leave the file as it was, or ${proposed ? `get ${approval}, which puts the plan's additions in force` : `add it to the plan's files and get ${approval}`}.`,
		entry
	};
}

// src/rules/protected-path.ts
const protectedPath = defineRule({
	id: "protected-path",
	severity: "error",
	exit: EXIT.scope,
	summary: "A protected file was changed or unlocked without approval",
	reviewAccepts: true,
	acceptedFor: () => "content",
	alwaysHolds: true,
	*judgeChange(evidence) {
		const { policy, net, newUnlocks, contracts } = evidence;
		for (const path of net.keys()) if (isLocked(path, policy, contracts)) yield {
			path,
			...explain$2(path, policy, contracts[0])
		};
		for (const [path, entry] of newUnlocks) {
			if (net.has(path)) continue;
			yield {
				...atEntry(entry),
				path,
				message: `Once merged, this entry would unlock the protected file ${path}.`,
				fix: `Get an approval from ${describeApprovers(policy)}, or remove the entry.`,
				atMost: evidence.planOnly ? void 0 : leniencyFor(evidence)
			};
		}
	},
	judgeWrite({ path }, { policy, task }) {
		if (!isLocked(path, policy, task ? [task] : [])) return void 0;
		return {
			...explain$2(path, policy, task),
			entry: void 0,
			pattern: policy.protected.decidedBy(path)
		};
	}
});
function isLocked(path, policy, contracts) {
	const unlocks = ({ scope, trust, spent, lapsed }) => scope.names(path) && !spent && !lapsed && !isBelow(trust, "approved");
	return policy.protected.matches(path) && !contracts.some(unlocks);
}
function explain$2(path, policy, task) {
	const approval = `an approval from ${describeApprovers(policy)}`;
	if (task?.contract.prose) return {
		message: "A protected file, which a plan of this kind unlocks only if it names the file and is approved.",
		fix: `Undo this change, or ${task.scope.names(path) ? "" : "name it in the plan and "}get ${approval}.`
	};
	const listedBut = (cause, fix) => ({
		message: `A protected file. The plan lists it, but ${cause}.`,
		fix
	});
	const message = "A protected file: only a merged or approved plan that lists its exact path unlocks it.";
	if (!task) return {
		message,
		fix: `Undo this change, or start a task that allows the exact path and get ${approval}.`
	};
	if (!task.scope.names(path)) return {
		message,
		fix: `Undo this change, or add the exact path to the plan's write_scope_allowlist and get ${approval}.`,
		entry: entryFor(path)
	};
	if (task.spent) return listedBut("the task is finished and unlocks nothing", `Write a new contract that lists the exact path, and get ${approval}.`);
	if (task.lapsed) return listedBut("by now the base branch has changed a file for each of its criteria", `Undo this change, or get ${approval}.`);
	return listedBut("nobody has approved or merged that plan", `Get ${approval}, or merge the plan into a guarded branch first.`);
}

// src/rules/out-of-scope.ts
const MOST_HINTS = 50;
const outOfScope = defineRule({
	id: "out-of-scope",
	severity: "error",
	exit: EXIT.scope,
	summary: "A file changed outside the write scope",
	needs: ["grounds"],
	reviewAccepts: true,
	acceptedFor: ({ path = "", entry }, policy) => entry === void 0 || policy.protected.matches(path) ? "content" : "path",
	*judgeChange(evidence) {
		const { grounds, contracts, policy, planOnly } = evidence;
		const protectionBlocks = levelOf$1(protectedPath, policy) === "error";
		for (const held of grounds) {
			if (!hasScope(held.contract) && !planOnly) continue;
			const strays = [];
			const near = [];
			const proposed = held.proposed && new WriteScope(held.proposed, policy, held.scope.changed);
			const awaitApproval = `Undo the change, or ask ${describeApprovers(policy)}: the amended contract allows it, and counts once it is approved.`;
			for (const { write, ground } of held.product) {
				const { path } = write;
				if (isGrant(ground) || protectionBlocks && isLocked(path, policy, contracts)) continue;
				if (held.contract.prose) {
					const graded = {
						...gradeStray(path, ground, held),
						path
					};
					if (ground === "near") near.push(graded);
					else yield graded;
					continue;
				}
				const pattern = held.scope.patternBehind(path, ground);
				const entry = pattern ? void 0 : entryFor(path);
				if (proposed && isGrant(proposed.groundFor(path, write.oldMode === MODE.absent))) yield {
					path,
					message: explain$1(held.scope, ground, pattern),
					fix: awaitApproval,
					entry
				};
				else strays.push({
					path,
					ground,
					pattern,
					entry
				});
			}
			yield* near;
			yield* describe$2(strays, held, evidence);
		}
	},
	judgeWrite(write, { task, policy }) {
		const { path, isNew, needsScope } = write;
		if (!task || !needsScope || !(hasScope(task.contract) || isAuthoredTest(write, policy))) return void 0;
		const scope = scopeFor(write, task);
		const ground = scope.groundFor(path, isNew);
		if (isGrant(ground)) return void 0;
		if (task.contract.prose) return gradeStray(path, ground, task);
		const pattern = scope.patternBehind(path, ground);
		const entry = pattern ? void 0 : entryFor(path);
		const advice = task.finished ? `The task ${task.contract.task} is finished. For other work, run mnm-gate start TASK first.` : pattern ? `Leave it as it is, or remove that entry ${howToAmend(policy)}.` : `Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan, which then needs an approval from ${describeApprovers(policy)}.`;
		const hint = pattern || task.finished ? "" : hintFromSubFolder(path, scope)?.hint ?? misspellingOf(path, scope);
		return {
			message: explain$1(scope, ground, pattern),
			fix: hint + advice,
			pattern,
			entry
		};
	}
});
function* describe$2(strays, { contract, scope, finished }, facts) {
	const unlisted = strays.filter(({ pattern }) => !pattern);
	const fromRoot = new Map(unlisted.slice(0, MOST_HINTS).map(({ path }) => [path, hintFromSubFolder(path, scope)]));
	const entries = unlisted.map(({ path, entry = path }) => fromRoot.get(path)?.entry ?? entry);
	const amend = finished ? void 0 : amendLine(facts, contract, entries);
	const restore = restoreLine(facts, strays.flatMap(({ path, pattern }) => pattern ? path : []));
	const widen = amend ? `That widens the plan, which then needs an approval from ${describeApprovers(facts.policy)}. Or undo the change.` : `Undo this change, or ${finished ? "start a task for it" : `widen the plan with mnm-gate amend ${howToAmend(facts.policy)}`}.`;
	const undo = `${restore ? "That undoes the change. Or" : "Undo this change, or"} remove that entry ${howToAmend(facts.policy)}.`;
	const messages = /* @__PURE__ */ new Map();
	for (const { path, ground, pattern, entry } of strays) {
		const message = remember(messages, pattern ?? ground, () => explain$1(scope, ground, pattern));
		const hint = fromRoot.has(path) ? fromRoot.get(path)?.hint ?? misspellingOf(path, scope) : "";
		yield pattern ? {
			path,
			message,
			command: restore,
			fix: undo
		} : {
			path,
			message: hint === "" ? message : `${message} ${hint.trimEnd()}`,
			command: amend,
			fix: widen,
			entry
		};
	}
}
function hintFromSubFolder(path, { allowlist }) {
	const folder = allowlist.matches(path) ? void 0 : folderOfMatch(allowlist, path);
	const pattern = folder === void 0 ? void 0 : allowlist.decidedBy(path.slice(folder.length + 1));
	if (folder === void 0 || !pattern?.text.replace(/^\.?\//, "").includes("/")) return void 0;
	const entry = `${entryFor(folder)}/${pattern.text.replace(/^\.?\//, "")}`;
	return {
		entry,
		hint: `${cite(pattern)} would match it below ${folder}/, but paths count from the repository's root: ${entry}. `
	};
}
function scopeFor(write, { scope }) {
	return isAuthoredTest(write, scope.policy) ? scope.withAnchored(write.path) : scope;
}
function explain$1({ contract: { dod, planPath } }, bar, pattern) {
	if (pattern) return `${bar === "denied" ? "Denied by" : "Taken out of the plan's allowlist by"} ${cite(pattern)}.`;
	const dodScope = `the write scope in ${dod.path}`;
	const allowlist = `write_scope_allowlist in ${planPath}`;
	return `Outside ${bar === "outside-both" ? `${allowlist} and ${dodScope}` : bar === "outside-plan" ? allowlist : dodScope}.${bar === "outside-plan" ? "" : quoteInertLines(dod)}`;
}
function quoteInertLines({ inertLines }) {
	const quoted = inertLines.filter(({ section }) => section === "scope").map(quoteInertLine);
	return quoted.length > 0 ? ` These lines of the scope grant nothing: ${listed(quoted, 3)}.` : "";
}

// src/rules/plan-inconsistent.ts
const MOST_SPELLING_HINTS = 50;
const planInconsistent = defineRule({
	id: "plan-inconsistent",
	severity: "error",
	summary: "The plan lists a file outside its own write scope",
	reviewAccepts: true,
	*judgeChange({ contracts, layout }) {
		for (const { contract, scope: changeScope } of contracts) {
			const entries = contract.plan?.filesToTouch.filter(({ negated }) => !negated) ?? [];
			const scope = changeScope.along(entries.flatMap(({ alternatives }) => alternatives.map(({ path }) => path)));
			const isWritable = (path) => isGrant(scope.groundFor(path, true)) || !isProduct(layout.kindOf(path));
			const budget = new Budget();
			let reported = 0;
			for (const entry of entries) {
				const fits = (alternative) => isWritable(alternative.path) || !budget.isSpent && pathsInReach(alternative, scope, budget).some(isWritable);
				if (entry.alternatives.every(fits)) continue;
				const hint = reported++ < MOST_SPELLING_HINTS ? misspellingOf(entry.text, scope) : "";
				yield {
					...atEntry(entry),
					message: `files_to_touch lists ${entry.text}, which is outside the write scope.`,
					fix: `${hint}Take it out of files_to_touch, or widen the scope to cover it.`
				};
			}
		}
	}
});
function pathsInReach(entry, { contract }, budget) {
	const listed = [...allowlistOf(contract), ...contract.dod.scope].flatMap(({ alternatives }) => alternatives);
	return (!entry.wild && !entry.folder ? listed.filter(({ path }) => budget.take() && path.startsWith(`${entry.path}/`)) : listed).flatMap((alternative) => commonPaths(entry, alternative, budget));
}

// src/rules/plan-missing.ts
const planMissing = defineRule({
	id: "plan-missing",
	severity: "error",
	summary: "The definition of done has no plan",
	reviewAccepts: true,
	judgeChange: ({ contracts, planOnly }) => contracts.filter(({ contract }) => !planOnly && contract.needsPlan && !contract.plan).map(({ contract }) => ({
		path: contract.dod.path,
		line: 1,
		...explain(contract)
	})),
	judgeWrite(write, { task, policy }) {
		if (!task || task.contract.plan || !write.needsScope || isAuthoredTest(write, policy)) return void 0;
		if (!hasScope(task.contract)) return {
			message: "There is no plan yet, and the DoD lists no path.",
			fix: "Write the plan first."
		};
		return task.contract.needsPlan ? explain(task.contract) : void 0;
	}
});
function explain({ dod, planPath }) {
	return {
		message: `The DoD ${dod.tier ? `is of tier ${dod.tier}` : "states no tier"}, so it needs a plan, and it has none at ${planPath}.`,
		fix: "Commit the plan before the work. Only a DoD of tier T or L, or one given with --spec, needs none."
	};
}

// src/rules/planned-file-untouched.ts
const plannedFileUntouched = defineRule({
	id: "planned-file-untouched",
	severity: "notice",
	summary: "A planned file did not change",
	needs: ["traces"],
	*judgeChange({ traces, planOnly }) {
		for (const { contract, trace } of planOnly ? [] : traces) for (const entry of contract.plan?.filesToTouch ?? []) {
			if (entry.negated || trace.touched.has(entry)) continue;
			yield {
				...atEntry(entry),
				message: `files_to_touch lists ${entry.text}, which did not change.`,
				fix: "Check that no work was forgotten there."
			};
		}
	}
});

// src/rules/role-unknown.ts
const roleUnknown = defineRule({
	id: "role-unknown",
	severity: "error",
	exit: EXIT.role,
	summary: "A commit names a role that does not exist",
	reviewAccepts: true,
	needs: ["commits"],
	judgeChange: ({ commits, policy: { roles } }) => commits.flatMap(({ oid, unknownRoles }) => unknownRoles.map((name) => ({
		commit: oid,
		role: name,
		message: `The trailer "Mnm-Role: ${name}" names no role.`,
		fix: `${didYouMean(name, roles.names)}Reword the commit to use one of: ${roles.names.join(", ")}.`
	})))
});

// src/rules/role-violation.ts
const roleViolation = defineRule({
	id: "role-violation",
	severity: "error",
	exit: EXIT.role,
	summary: "A commit wrote outside its role",
	reviewAccepts: true,
	acceptedFor: () => "content",
	needs: ["commits"],
	*judgeChange({ commits, net, policy }) {
		if (commits.every(({ violations }) => violations.length === 0)) return;
		const lastWrites = new Map(commits.flatMap(({ writes, takenFromBase = [] }) => [...writes, ...takenFromBase].map((write) => [write.path, write])));
		const versionsBefore = /* @__PURE__ */ new Map();
		for (const commit of commits) for (const violation of commit.violations) {
			const { write, role } = violation;
			const before = remember(versionsBefore, write.path, () => /* @__PURE__ */ new Set()).add(write.oldMode + write.oldOid);
			const last = lastWrites.get(write.path) ?? write;
			const atHead = net.get(write.path) ?? last;
			const isUndone = before.has(atHead.newMode + atHead.newOid) || last !== write && !net.has(write.path);
			const how = violation.stated ? "" : " (inferred)";
			yield {
				path: write.path,
				commit: commit.oid,
				role: role.name,
				message: `Written as ${role.name}${how}, a role that may write ${role.remit}.${isUndone ? " It was undone later." : ""}`,
				fix: isUndone ? "Nothing to do: the file is as it was before." : fixFor(violation, commit, policy),
				atMost: isUndone ? "warning" : void 0
			};
		}
	},
	judgeWrite(write, { policy }) {
		const { role, path } = write;
		if (!role || role.mayWrite(write)) return void 0;
		const fix = `Leave this file to ${policy.roles.all.filter((other) => other.mayWrite(write)).map(({ name }) => name).join(" or ") || "a person"}, and report what it needs.`;
		return {
			message: `The role ${role.name} may write ${role.remit}.`,
			fix,
			pattern: role.deny.decidedBy(path)
		};
	}
});
function fixFor({ write, role, stated }, commit, policy) {
	if (stated) return "Undo the write in a new commit, or redo that commit under a role that may write this file.";
	if (role !== policy.roles.executor || isProduct(write.kind)) return "Undo the write in a new commit, or have the policy's roles or identities grant it.";
	if (commit.takenFromBase) return `Take the base branch's planning files in the merge and keep yours in a folder of their own, or get an approval from ${describeApprovers(policy)}.`;
	if (commit.oid === void 0) return "Commit the planning files on their own first, and then the work.";
	return `Put the planning files in a commit of their own, before the work, or get an approval from ${describeApprovers(policy)}.`;
}

// src/rules/scope-too-broad.ts
const PROBES = [
	"a",
	".bc/def",
	"ghij/k.lmn/opqrst/uvwxyz0/12345678"
];
const scopeTooBroad = defineRule({
	id: "scope-too-broad",
	severity: "warning",
	summary: "An allowlist entry matches every path",
	reviewAccepts: true,
	judgeChange: ({ contracts }) => contracts.flatMap(({ contract }) => [...allowlistOf(contract), ...contract.dod.generated]).filter(matchesEverything).map(({ text, path, line }) => ({
		path,
		line,
		message: `The entry ${text} matches every path, so the write scope holds nothing back.`,
		fix: "List the folders that the task needs."
	}))
});
function matchesEverything(pattern) {
	if (!pattern.alternatives.some((one) => one.path.includes("**") && literalPrefix(one) === "")) return false;
	const matcher = new Matcher([pattern]);
	return PROBES.every((probe) => matcher.matches(probe));
}

// src/rules/step-not-done.ts
const stepNotDone = defineRule({
	id: "step-not-done",
	severity: "error",
	summary: "A step is ticked, and its work is not in the change",
	atStop: true,
	*judgeChange(evidence) {
		const ticked = evidence.contracts.flatMap(({ contract }) => contract.prose?.ticked ?? []);
		for (const { text, path, line, missing, unchanged } of ticked) {
			const step = `The step "${shortened(text, 80)}" is ticked`;
			if (missing.length > 0) yield {
				path,
				line,
				message: `${step}, but what it says to create is nowhere in the tree: ${listed(textsOf(missing))}.`,
				fix: "Do the step, or untick it. If the file has another name, correct the step.",
				atMost: leniencyFor(evidence)
			};
			else if (unchanged.length > 0) yield {
				path,
				line,
				message: `${step}, but none of its files changed: ${listed(textsOf(unchanged))}.`,
				fix: "Check that its work was done, elsewhere or earlier, and untick it if not.",
				atMost: leniencyFor(evidence) ?? "warning"
			};
		}
	}
});

// src/rules/task-finished.ts
const taskFinished = defineRule({
	id: "task-finished",
	severity: "warning",
	summary: "The change follows up a task that is finished",
	reviewAccepts: true,
	judgeChange: ({ contracts }) => contracts.filter(({ finished }) => finished).map(({ contract }) => ({
		path: contract.dod.path,
		line: 1,
		message: `The task ${contract.task} is delivered on the base branch, so nobody planned this change.`,
		fix: `Review it as a follow-up. For new work, ${contract.prose ? "write a plan" : "run mnm-gate start"} first.`
	}))
});

// src/rules/test-weakened.ts
const FAULTS = {
	"test-gone": "is gone, or is no longer one that the runner collects",
	"assertions-gone": "has lost assertions",
	"rows-gone": "has lost cases from its table",
	skip: "is skipped or may fail",
	focus: "has a focus, which leaves the other tests out",
	constant: "has an assertion that cannot fail",
	self: "compares a value with itself",
	unreached: "has an assertion that is never reached",
	caught: "catches the failure of its own assertion"
};
const testWeakened = defineRule({
	id: "test-weakened",
	severity: "warning",
	summary: "A test was removed, skipped or made unable to fail",
	needs: ["weakenedTests"],
	atStop: true,
	acceptedFor: () => "content",
	*judgeChange({ weakenedTests: { found, hidden }, net, policy }) {
		const orElse = `If that is meant, say why in the pull request, for ${describeApprovers(policy)} to accept.`;
		const fix = `Put the test back as it was, and mend the code that it checks. ${orElse}`;
		for (const [path, own] of groupBy(found, ({ path }) => path)) {
			if (net.get(path)?.newMode === MODE.absent) {
				const names = own.flatMap(({ test }) => test === "" ? [] : quoted(test));
				yield {
					path,
					message: `The file is deleted, and its tests are in no other that the runner collects${names.length > 0 ? `: ${listed(names, 3)}` : ""}.`,
					fix: `Restore it, or list it under files_to_delete in the plan. ${orElse}`
				};
				continue;
			}
			for (const { kind, test, line, by } of own) yield {
				path,
				line,
				message: `${test === "" ? "The file" : quoted(test)} ${FAULTS[kind]}${by === void 0 ? "" : ` (${by})`}.`,
				fix
			};
		}
		for (const [unread, files] of groupBy(hidden, (one) => one.unread === "total")) {
			if (unread) {
				yield {
					message: `The change is too large to read: ${counted(files.length, "file")} that may hold tests went unchecked.`,
					fix: `Split the change. ${orElse}`
				};
				continue;
			}
			for (const { write } of files) yield {
				path: write.path,
				message: "Its tests cannot be compared with the base's: one version is too large, minified or binary.",
				fix: `Keep data in a file of its own. ${orElse}`
			};
		}
	}
});
function quoted(name) {
	return `"${shortened(name.replace(/\s+/g, " "), 80)}"`;
}

// src/rules/test-lost.ts
const testLost = defineRule({
	id: "test-lost",
	severity: "warning",
	summary: "A test that passed on the base is gone or skipped",
	needs: ["results"],
	*judgeChange(evidence) {
		for (const { file, names } of evidence.results?.lost ?? []) {
			const where = file === "" ? "" : ` in ${file}`;
			yield {
				path: evidence.net.has(file) ? file : void 0,
				message: `${counted(names.length, "test")}${where} passed on the base and did not run here: ${quoteTests(names)}.`,
				fix: "Have them run again. If they were renamed or are obsolete, say so in the pull request.",
				atMost: leniencyFor(evidence)
			};
		}
	}
});

// src/rules/test-never-red.ts
const testNeverRed = defineRule({
	id: "test-never-red",
	severity: "warning",
	summary: "A criterion's tests pass without the work",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, mayBeMet, at } of owedTests(evidence)) {
			if (mayBeMet || tests.length === 0) continue;
			if (!tests.every(({ outcome, passedOnBase }) => outcome === "passed" && passedOnBase)) continue;
			yield {
				...at,
				message: `Every test of criterion ${id} passes on the base's code too: ${quoteTests(tests)}.`,
				fix: "Add a test that fails without the work. A criterion that needs no change belongs under verify_only."
			};
		}
	}
});

// src/rules/verdict-not-done.ts
const verdictNotDone = defineRule({
	id: "verdict-not-done",
	severity: "warning",
	summary: "The harness's last verdict is not DONE",
	needs: ["lastRuns"],
	judgeChange: ({ lastRuns }) => lastRuns.filter(({ state }) => state !== "DONE").map(({ path, line, state }) => ({
		path,
		line,
		message: `The harness's last run for this DoD ended in ${state}, not DONE.`,
		fix: "Read that row's summary, and finish the work or run the harness again."
	}))
});

// src/rules/all.ts
const RULES = [
	roleViolation,
	roleUnknown,
	protectedPath,
	outOfScope,
	contractMissing,
	planMissing,
	contractAmended,
	contractUntrusted,
	anchorMismatch,
	criterionUnmapped,
	criterionUnknown,
	mappedFileMissing,
	criterionUntouched,
	stepNotDone,
	criterionHollow,
	testWeakened,
	criterionFailing,
	criterionUntested,
	testLost,
	testNeverRed,
	planInconsistent,
	checkAltered,
	taskFinished,
	changeUntraced,
	scopeTooBroad,
	verdictNotDone,
	plannedFileUntouched
];
const FINDING_KINDS = Object.fromEntries([...RULES.map((rule) => [rule.id, rule]), ...Object.entries(REFUSALS).map(([id, summary]) => [id, {
	summary,
	severity: "error"
}])]);

// node_modules/zod/v4/core/util.js
function getEnumValues(e){const t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,n])=>t.indexOf(+r)===-1).map(([r,n])=>n)}function jsonStringifyReplacer(e,t){return typeof t=="bigint"?t.toString():t}var Cached=class{constructor(e){this._getter=e,this._value=void 0}get value(){const e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function cached(e){return new Cached(e)}function cleanRegex(e){const t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function assignProp(e,t,r){Object.defineProperty(e,t,{value:r,writable:!0,enumerable:!0,configurable:!0})}function rawShape(e){const t=Object.getOwnPropertyDescriptor(e,"shape");return t?.get?t.get.raw:t?.value}function sourceShape(e){return rawShape(e._zod.def)??e._zod.def.shape}function deferProp(e,t,r){Object.defineProperty(e,t,{get(){const n=r();return assignProp(this,t,n),n},enumerable:!0,configurable:!0})}function putProp(e,t,r){t in e?assignProp(e,t,r):e[t]=r}function mirrorShape(e,t,r,n){const o=sourceShape(t);for(const i of r){const f=Object.getOwnPropertyDescriptor(o,i);f.enumerable&&(f.get?deferProp(e,i,()=>{const c=t._zod.def.shape[i];return n?n(c,i):c}):putProp(e,i,n?n(f.value,i):f.value))}}function mirrorProps(e,t){for(const r of Reflect.ownKeys(t)){const n=Object.getOwnPropertyDescriptor(t,r);n.enumerable&&(n.get?deferProp(e,r,()=>t[r]):putProp(e,r,n.value))}}function mergeDefs(...e){const t={};for(const r of e){const n=Object.getOwnPropertyDescriptors(r);Object.assign(t,n)}return Object.defineProperties({},t)}const captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function isObject(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function isPlainObject(e){if(isObject(e)===!1)return!1;const t=e.constructor;if(t===void 0||typeof t!="function")return!0;const r=t.prototype;return!(isObject(r)===!1||Object.prototype.hasOwnProperty.call(r,"isPrototypeOf")===!1)}function shallowClone(e){return isPlainObject(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}const propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(e,t,r){const n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function normalizeParams(e){const t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function optionalKeys(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}const NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function extend$1(e,t){if(!isPlainObject(t))throw new Error("Invalid input to extend: expected a plain object");const r=e._zod.def.checks;if(r&&r.length>0){const n=sourceShape(e);for(const o of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(n,o)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return clone(e,mergeDefs(e._zod.def,{shape:extended(e,t)}))}function extended(e,t){const r={};return mirrorShape(r,e,Reflect.ownKeys(sourceShape(e))),mirrorProps(r,t),r}function aborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function explicitlyAborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue===!1)return!0;return!1}function prefixIssues(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function unwrapMessage(e){return typeof e=="string"?e:e?.message}function sizeCaps(e){const t=[];for(const r of e??[]){const n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;const o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function attachSchema(e,t,r){var n;for(let o=t;o<e.length;o++)(n=e[o]).schema??(n.schema=r)}function finalizeIssue(e,t,r){var n;const o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);const i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,f=e.message?e.message:unwrapMessage(e.inst?._zod.def?.error?.(e))??unwrapMessage(i?.(e))??unwrapMessage(t?.error?.(e))??unwrapMessage(r.customError?.(e))??unwrapMessage(r.localeError?.(e))??"Invalid input",c={};for(const u of Object.keys(e))u==="inst"||u==="schema"||u==="continue"||u==="input"||u==="__proto__"||(c[u]=e[u]);return c.path??(c.path=[]),c.message=f,t?.reportInput&&(c.input=e.input),c}function members(e,t){for(const r in t){const n=Object.getOwnPropertyDescriptor(t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):defineBound(e,r,n.value)}}function own(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function hide(e,t,r){return own(e,t,r,!1)}function defineBound(e,t,r){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:own(this,t,r.bind(this))},set(n){own(this,t,n)}})}function claim(e,t){const r=Object.getPrototypeOf(e);return t in r?void 0:r}let installing,broke=!1;const breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(e,t,r){const n=Object.getPrototypeOf(e._zod);if(t in n&&installing!==e._zod){installing=void 0;return}installing=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(this,t,breaker);const o=broke;broke=!1;try{const i=r(this);return broke?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),broke=broke||o,i}catch(i){throw delete this[t],broke=broke||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function installLazyProp(e,t,r,n){const o=claim(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){const i={configurable:!0,writable:!0,enumerable:n,value:void 0};return Object.defineProperty(this,t,i),i.value=r(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:i})}})}
// node_modules/zod/v4/core/core.js
const globalThis$2={};var _a$1;const _zodDesc={value:void 0,enumerable:!1};let _E="captureStackTrace"in Error?Error:null;function newError(t){const n=_E;if(n){const a=n.stackTraceLimit;if(typeof a=="number"){try{n.stackTraceLimit=0}catch{return _E=null,new t}try{return new t}finally{n.stackTraceLimit=a}}}return new t}function $constructor(t,n,a,f){function p(e){this.def=e,this.constr=c,this.traits=new Set}p.prototype={};const _=a,d=_&&new WeakSet;function b(e,r){if(e._zod){if(e._zod.traits.has(t))return}else{_zodDesc.value=new p(r);try{Object.defineProperty(e,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(e._zod.traits.add(t),n(e,r),d){const o=Object.getPrototypeOf(e),l=e._zod.constr.prototype;let i=o;for(;i&&i!==l;)i=Object.getPrototypeOf(i);const u=i??o;d.has(u)||(d.add(u),members(u,_))}const s=c.prototype;for(const o in s)Object.prototype.hasOwnProperty.call(s,o)&&(o in e||(e[o]=s[o].bind(e)))}const g=f?.Parent??Object;class y extends g{}Object.defineProperty(y,"name",{value:t});function c(e){const r=f?.Parent?newError(y):this;b(r,e);const s=r._zod.deferred;if(s){for(const l of s)l();r._zod.deferred=void 0}const o=globalThis$2.__zod_globalConfig?.postProcessor;return o&&o(r),r}return Object.defineProperty(c,"init",{value:b}),Object.defineProperty(c,Symbol.hasInstance,{value:e=>f?.Parent&&e instanceof f.Parent?!0:e?._zod?.traits?.has(t)}),Object.defineProperty(c,"name",{value:t}),c}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}};(_a$1=globalThis$2).__zod_globalConfig??(_a$1.__zod_globalConfig={});const globalConfig=globalThis$2.__zod_globalConfig;function config(t){return t&&Object.assign(globalConfig,t),globalConfig}
// node_modules/zod/v4/core/errors.js
function _getMessage(){const t=this._zod;return t.message??(t.message=JSON.stringify(t.def,jsonStringifyReplacer,2)),t.message}function _setMessage(t){this._zod.message=t}const _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(t,r)=>{t.name="$ZodError",_issuesDesc.value=r,Object.defineProperty(t,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(t,"message",_messageDesc);const o=Object.getPrototypeOf(t);_installedToString.has(o)||(_installedToString.add(o),Object.defineProperty(o,"toString",{configurable:!0,enumerable:!1,get(){const e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))},$ZodError=$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});function toDotPath(t){const r=[],o=t.map(e=>typeof e=="object"?e.key:e);for(const e of o)typeof e=="number"?r.push(`[${e}]`):typeof e=="symbol"?r.push(`[${JSON.stringify(String(e))}]`):/[^\w$]/.test(e)?r.push(`[${JSON.stringify(e)}]`):(r.length&&r.push("."),r.push(e));return r.join("")}
// node_modules/zod/v4/core/parse.js
const _parse=o=>{const n=(t,r,e,s)=>{const c=e?{...e,async:!1}:{async:!1},a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise)throw new $ZodAsyncError;if(a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parse=_parse($ZodRealError),_parseAsync=o=>{const n=async(t,r,e,s)=>{const c=e?{...e,async:!0}:{async:!0};let a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise&&(a=await a),a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parseAsync=_parseAsync($ZodRealError),_safeParse=o=>(n,t,r)=>{const e=r?{...r,async:!1}:{async:!1},s=n._zod.run({value:t,issues:[]},e);if(s instanceof Promise)throw new $ZodAsyncError;return s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParse=_safeParse($ZodRealError);function failure(o,n,t){let r;return{success:!1,get error(){return r||(r=new o(n.map(e=>finalizeIssue(e,t,config()))),n=void 0,t=void 0),r},set error(e){r=e,n=void 0,t=void 0}}}const _safeParseAsync=o=>async(n,t,r)=>{const e=r?{...r,async:!0}:{async:!0};let s=n._zod.run({value:t,issues:[]},e);return s instanceof Promise&&(s=await s),s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParseAsync=_safeParseAsync($ZodRealError);
// node_modules/zod/v4/core/regexes.js
const anyString=/^[\s\S]{0,}$/,number$1=/^-?\d+(?:\.\d+)?$/,boolean$1=/^(?:true|false)$/i;
// node_modules/zod/v4/core/checks.js
const $ZodCheck=$constructor("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])}),$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(e,t)=>{$ZodCheck.init(e,t),t.format=t.format||"float64";const r=t.format?.includes("int"),n=r?"int":"number",[i,c]=NUMBER_FORMAT_RANGES[t.format];e._zod.check=u=>{const o=u.value;if(r){if(!Number.isInteger(o)){u.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:o,inst:e});return}if(!Number.isSafeInteger(o)){o>0?u.issues.push({input:o,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort}):u.issues.push({input:o,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}o<i&&u.issues.push({origin:"number",input:o,code:"too_small",minimum:i,inclusive:!0,inst:e,continue:!t.abort}),o>c&&u.issues.push({origin:"number",input:o,code:"too_big",maximum:c,inclusive:!0,inst:e,continue:!t.abort})}}),$ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(e,t)=>{var r,n;$ZodCheck.init(e,t),t.pattern?(r=e._zod).check??(r.check=i=>{t.pattern.lastIndex=0,!t.pattern.test(i.value)&&i.issues.push({origin:"string",code:"invalid_format",format:t.format,input:i.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(e,t)=>{$ZodCheckStringFormat.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}});
// node_modules/zod/v4/core/versions.js
const version$1={major:4,minor:6,patch:7};
// node_modules/zod/v4/core/schemas.js
const $ZodType=$constructor("$ZodType",(e,s)=>{var n;e??(e={}),e._zod.def=s,e._zod.bag=e._zod.bag||{},e._zod.version=version$1;const t=e._zod.def.checks,r=e._zod.traits.has("$ZodCheck")?[e,...t??[]]:t?.length?[...t]:[];for(const o of r)for(const l of o._zod.onattach)l(e);if(r.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{const o=(c,f,i)=>{if(c.memo)return c;let u=aborted(c),h;for(const v of f){if(v._zod.def.when){if(explicitlyAborted(c)||!v._zod.def.when(c))continue}else if(u)continue;const a=c.issues.length,p=v._zod.check(c);if(p instanceof Promise&&i?.async===!1)throw new $ZodAsyncError;if(h||p instanceof Promise)h=(h??Promise.resolve()).then(async()=>{await p,c.issues.length!==a&&(attachSchema(c.issues,a,e),u||(u=aborted(c,a)))});else{if(c.issues.length===a)continue;attachSchema(c.issues,a,e),u||(u=aborted(c,a))}}return h?h.then(()=>c):c},l=(c,f,i)=>{if(aborted(c))return c.aborted=!0,c;const u=o(f,r,i);if(u instanceof Promise){if(i.async===!1)throw new $ZodAsyncError;return u.then(h=>e._zod.parse(h,i))}return e._zod.parse(u,i)};e._zod.run=(c,f)=>{if(f.skipChecks)return e._zod.parse(c,f);if(f.direction==="backward"){const u=e._zod.parse({value:c.value,issues:[]},{...f,skipChecks:!0});return u instanceof Promise?u.then(h=>l(h,c,f)):l(u,c,f)}const i=e._zod.parse(c,f);if(i instanceof Promise){if(f.async===!1)throw new $ZodAsyncError;return i.then(u=>o(u,r,f))}return o(i,r,f)}}},{get"~standard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(e){own(this,"~standard",e)}}),toStandardResult=(e,s)=>e.issues.length?{issues:e.issues.map(n=>finalizeIssue(n,s,config()))}:{value:e.value};async function validateAsync(e,s){const n={async:!0};return toStandardResult(await e._zod.run({value:s,issues:[]},n),n)}function standardProps(e){return{validate:s=>{const n={async:!1};try{const t=e._zod.run({value:s,issues:[]},n);if(!(t instanceof Promise))return toStandardResult(t,n)}catch{}return validateAsync(e,s)},vendor:"zod",version:1}}const $ZodString=$constructor("$ZodString",(e,s)=>{$ZodType.init(e,s),e._zod.pattern=s.pattern??anyString,e._zod.parse=(n,t)=>{if(s.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),$ZodNumber=$constructor("$ZodNumber",(e,s)=>{$ZodType.init(e,s),e._zod.pattern=number$1,e._zod.parse=(n,t)=>{if(s.coerce)try{n.value=Number(n.value)}catch{}const r=n.value;if(typeof r=="number"&&!Number.isNaN(r)&&Number.isFinite(r))return n;const o=typeof r=="number"?Number.isNaN(r)?"NaN":Number.isFinite(r)?void 0:String(r):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:r,inst:e,...o?{received:o}:{}}),n}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(e,s)=>{$ZodCheckNumberFormat.init(e,s),$ZodNumber.init(e,s)}),$ZodBoolean=$constructor("$ZodBoolean",(e,s)=>{$ZodType.init(e,s),e._zod.pattern=boolean$1,e._zod.parse=(n,t)=>{if(s.coerce)try{n.value=!!n.value}catch{}const r=n.value;return typeof r=="boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:r,inst:e}),n}}),$ZodUnknown=$constructor("$ZodUnknown",(e,s)=>{$ZodType.init(e,s),e._zod.parse=n=>n}),$ZodNever=$constructor("$ZodNever",(e,s)=>{$ZodType.init(e,s),e._zod.parse=(n,t)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});function capSize(e,s){const n=sizeCaps(e._zod.def.checks);if(!n.length)return;const t=Math.min(...n.map(o=>o[0])),r=e._zod.parse;e._zod.parse=(o,l)=>{const c=s(o.value);if(c>t&&!l?.skipChecks&&l?.direction!=="backward"){for(const[f,i]of sizeCaps(e._zod.def.checks))if(c>f&&i._zod.def.when(o)){const u=o.issues.length;return i._zod.check(o),o.issues[u].continue=!1,attachSchema(o.issues,u,e),o}}return r(o,l)}}const arraySize=e=>Array.isArray(e)?e.length:-1;function handleArrayResult(e,s,n){e.issues.length&&s.issues.push(...prefixIssues(n,e.issues)),s.value[n]=e.value}const $ZodArray=$constructor("$ZodArray",(e,s)=>{$ZodType.init(e,s);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(t,r)=>{const o=t.value;if(!Array.isArray(o))return t.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),t;t.value=n?n.alloc(e,t,Array(o.length),r):Array(o.length);const l=[],c=r?.abortEarly;for(let f=0;f<o.length;f++){const i=o[f],u=s.element._zod.run({value:i,issues:[]},r);if(u instanceof Promise)l.push(u.then(h=>handleArrayResult(h,t,f)));else if(handleArrayResult(u,t,f),c&&u.issues.length!==0&&aborted(u))break}return l.length?Promise.all(l).then(()=>t):t},capSize(e,arraySize)});function handlePropertyResult(e,s,n,t,r,o){const l=n in t,c=o==="optional";if(!(!l&&c&&r==="optional")){if(e.issues.length){if(r!==void 0&&c&&!l)return;s.issues.push(...prefixIssues(n,e.issues))}if(!l&&r===void 0){e.issues.length||s.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(l||r==="defaulted"&&!c)&&(s.value[n]=void 0):s.value[n]=e.value}}const NO_SYMBOL_KEYS=[];function normalizeDef(e){const s=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),t=n.length?n:NO_SYMBOL_KEYS,r=t.length?[...s,...t]:s;for(const l of r)if(!e.shape?.[l]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(l)}": expected a Zod schema`);const o=optionalKeys(e.shape);return{...e,allKeys:r,symbolKeys:t,keySet:new Set(s),numKeys:s.length,optionalKeys:new Set(o)}}function handleCatchall(e,s,n,t,r,o,l){const c=[],f=r.keySet,i=r.catchall._zod,u=i.def.type,h=i.optin,v=i.optout;let a=0;for(const p in s){if(l&&n.issues.length!==a){if(aborted(n,a))break;a=n.issues.length}if(f.has(p))continue;if(p==="__proto__"){u==="never"&&c.push(p);continue}if(u==="never"){c.push(p);continue}const d=i.run({value:s[p],issues:[]},t);d instanceof Promise?e.push(d.then(_=>handlePropertyResult(_,n,p,s,h,v))):handlePropertyResult(d,n,p,s,h,v)}return c.length&&n.issues.push({code:"unrecognized_keys",keys:c,input:s,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>n):n}const $ZodObject=$constructor("$ZodObject",(e,s)=>{$ZodType.init(e,s);const n=Object.getOwnPropertyDescriptor(s,"shape"),t=n?.get?n.get.raw:s.shape??{};if(t){const i=()=>{const u={...t};return Object.defineProperty(s,"shape",{value:u}),i.raw=u,u};i.raw=t,Object.defineProperty(s,"shape",{get:i})}const r=cached(()=>normalizeDef(s));defineLazyInternal(e,"propValues",i=>{const u=i.def.shape,h={};for(const v in u){const a=u[v]._zod;if(a.values){Object.prototype.hasOwnProperty.call(h,v)||assignProp(h,v,new Set);for(const p of a.values)h[v].add(p);a.optin!==void 0&&h[v].add(void 0)}}return h});const o=isObject,l=s.catchall;let c;const f=globalConfig.memoizer;f?.attach(e),e._zod.parse=(i,u)=>{c??(c=r.value);const h=i.value;if(!o(h))return i.issues.push({expected:"object",code:"invalid_type",input:h,inst:e}),i;i.value=f?f.alloc(e,i,{},u):{};const v=[],a=c.shape,p=u?.abortEarly;let d=i.issues.length;for(const _ of c.allKeys){if(p&&i.issues.length!==d){if(aborted(i,d))break;d=i.issues.length}if(_==="__proto__")continue;const g=a[_],z=g._zod.optin,b=g._zod.optout,m=g._zod.run({value:h[_],issues:[]},u);m instanceof Promise?v.push(m.then($=>handlePropertyResult($,i,_,h,z,b))):handlePropertyResult(m,i,_,h,z,b)}return l?handleCatchall(v,h,i,u,r.value,e,p===!0):v.length?Promise.all(v).then(()=>i):i}});function handleUnionResults(e,s,n,t){for(const o of e)if(o.issues.length===0)return s.value=o.value,s;const r=e.filter(o=>!aborted(o));return r.length===1?(s.value=r[0].value,r[0]):(s.issues.push({code:"invalid_union",input:s.value,inst:n,errors:e.map(o=>o.issues.map(l=>finalizeIssue(l,t,config())))}),s)}const $ZodUnion=$constructor("$ZodUnion",(e,s)=>{$ZodType.init(e,s),defineLazyInternal(e,"optin",t=>t.def.options.some(r=>r._zod.optin==="defaulted")?"defaulted":t.def.options.some(r=>r._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(e,"optout",t=>t.def.options.some(r=>r._zod.optout==="optional")?"optional":void 0),defineLazyInternal(e,"values",t=>{if(t.def.options.every(r=>r._zod.values))return new Set(t.def.options.flatMap(r=>Array.from(r._zod.values)))}),defineLazyInternal(e,"pattern",t=>{if(t.def.options.every(r=>r._zod.pattern)){const r=t.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${r.map(o=>cleanRegex(o.source)).join("|")})$`)}});const n=s.options.length===1?s.options[0]._zod.run:null;e._zod.parse=(t,r)=>{if(n)return n(t,r);let o=!1;const l=[];for(const c of s.options){const f=c._zod.run({value:t.value,issues:[]},r);if(f instanceof Promise)l.push(f),o=!0;else{if(f.issues.length===0)return f;l.push(f)}}return o?Promise.all(l).then(c=>handleUnionResults(c,t,e,r)):handleUnionResults(l,t,e,r)}}),$ZodTuple=$constructor("$ZodTuple",(e,s)=>{$ZodType.init(e,s);const n=s.items,t=globalConfig.memoizer;t?.attach(e),e._zod.parse=(r,o)=>{const l=r.value;if(!Array.isArray(l))return r.issues.push({input:l,inst:e,expected:"tuple",code:"invalid_type"}),r;r.value=t?t.alloc(e,r,[],o):[];const c=[],f=getTupleOptStart(n,"optin"),i=getTupleOptStart(n,"optout");if(!s.rest){if(l.length<f)return r.issues.push({code:"too_small",minimum:f,inclusive:!0,input:l,inst:e,origin:"array"}),r;l.length>n.length&&r.issues.push({code:"too_big",maximum:n.length,inclusive:!0,input:l,inst:e,origin:"array"})}const u=new Array(n.length),h=s.rest?o?.abortEarly:void 0;let v=!1;for(let a=0;a<n.length;a++){const p=n[a]._zod.run({value:l[a],issues:[]},o);p instanceof Promise?c.push(p.then(d=>{u[a]=d})):(u[a]=p,h&&!v&&p.issues.length&&(v=aborted(p)))}if(s.rest&&!v){let a=n.length-1;const p=l.slice(n.length);let d=r.issues.length;for(const _ of p){if(h&&r.issues.length!==d){if(aborted(r,d))break;d=r.issues.length}a++;const g=s.rest._zod.run({value:_,issues:[]},o);g instanceof Promise?c.push(g.then(z=>handleTupleResult(z,r,a))):handleTupleResult(g,r,a)}}return c.length?Promise.all(c).then(()=>handleTupleResults(u,r,n,l,i)):handleTupleResults(u,r,n,l,i)}});function getTupleOptStart(e,s){for(let n=e.length-1;n>=0;n--)if(!(s==="optin"?e[n]._zod.optin!==void 0:e[n]._zod.optout==="optional"))return n+1;return 0}function handleTupleResult(e,s,n){e.issues.length&&s.issues.push(...prefixIssues(n,e.issues)),s.value[n]=e.value}function handleTupleResults(e,s,n,t,r){for(let o=0;o<n.length;o++){const l=e[o],c=o<t.length;if(!c&&o>=r&&n[o]._zod.optin==="optional"){s.value.length=o;break}if(l.issues.length){if(!c&&o>=r){s.value.length=o;break}s.issues.push(...prefixIssues(o,l.issues))}s.value[o]=l.value}for(let o=s.value.length-1;o>=t.length&&(n[o]._zod.optout==="optional"&&s.value[o]===void 0);o--)s.value.length=o;return s}const $ZodRecord=$constructor("$ZodRecord",(e,s)=>{$ZodType.init(e,s);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(t,r)=>{const o=t.value;if(!isPlainObject(o))return t.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),t;const l=[],c=s.keyType._zod.values;if(c&&!s.partial){t.value=n?n.alloc(e,t,{},r):{};const f=new Set;for(const u of c)if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(f.add(typeof u=="number"?u.toString():u),u==="__proto__")continue;const h=s.keyType._zod.run({value:u,issues:[]},r);if(h instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(h.issues.length){t.issues.push({code:"invalid_key",origin:"record",issues:h.issues.map(p=>finalizeIssue(p,r,config())),input:u,path:[u],inst:e});continue}const v=h.value;if(v==="__proto__")continue;const a=s.valueType._zod.run({value:o[u],issues:[]},r);a instanceof Promise?l.push(a.then(p=>{p.issues.length&&t.issues.push(...prefixIssues(u,p.issues)),t.value[v]=p.value})):(a.issues.length&&t.issues.push(...prefixIssues(u,a.issues)),t.value[v]=a.value)}let i;for(const u in o)if(!f.has(u))if(s.mode==="loose"){if(u==="__proto__")continue;t.value[u]=o[u]}else i=i??[],i.push(u);i&&i.length>0&&t.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:i,continue:!0})}else{t.value=n?n.alloc(e,t,{},r):{};let f;for(const i of Reflect.ownKeys(o)){if(i==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,i))continue;let u=s.keyType._zod.run({value:i,issues:[]},r);if(u instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof i=="string"&&number$1.test(i)&&u.issues.length){const a=s.keyType._zod.run({value:Number(i),issues:[]},r);if(a instanceof Promise)throw new Error("Async schemas not supported in object keys currently");a.issues.length===0&&(u=a)}if(u.issues.length){s.mode==="loose"?t.value[i]=o[i]:c?(f=f??[],f.push(i)):t.issues.push({code:"invalid_key",origin:"record",issues:u.issues.map(a=>finalizeIssue(a,r,config())),input:i,path:[i],inst:e});continue}const h=u.value;if(h==="__proto__")continue;const v=s.valueType._zod.run({value:o[i],issues:[]},r);v instanceof Promise?l.push(v.then(a=>{a.issues.length&&t.issues.push(...prefixIssues(i,a.issues)),t.value[h]=a.value})):(v.issues.length&&t.issues.push(...prefixIssues(i,v.issues)),t.value[h]=v.value)}f&&f.length>0&&t.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:f,continue:!0})}return l.length?Promise.all(l).then(()=>t):t}}),$ZodEnum=$constructor("$ZodEnum",(e,s)=>{$ZodType.init(e,s);const n=getEnumValues(s.entries),t=new Set(n);e._zod.values=t,defineLazyInternal(e,"pattern",r=>{const o=getEnumValues(r.def.entries).filter(l=>propertyKeyTypes.has(typeof l));return new RegExp(o.length?`^(${o.map(l=>escapeRegex(l.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{const l=r.value;return t.has(l)||r.issues.push({code:"invalid_value",values:n,input:l,inst:e}),r}}),$ZodLiteral=$constructor("$ZodLiteral",(e,s)=>{$ZodType.init(e,s);const n=new Set(s.values);e._zod.values=n,defineLazyInternal(e,"pattern",t=>{const r=t.def.values;return new RegExp(r.length?`^(${r.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(t,r)=>{const o=t.value;return n.has(o)||t.issues.push({code:"invalid_value",values:s.values,input:o,inst:e}),t}});function handleOptionalResult(e,s){return e.value=s.issues.length?void 0:s.value,e}const $ZodOptional=$constructor("$ZodOptional",(e,s)=>{$ZodType.init(e,s),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",defineLazyInternal(e,"values",n=>{const t=n.def.innerType._zod.values;return t?new Set([...t,void 0]):void 0}),defineLazyInternal(e,"pattern",n=>{const t=n.def.innerType._zod.pattern;return t?new RegExp(`^(${cleanRegex(t.source)})?$`):void 0}),e._zod.parse=(n,t)=>{if(n.value===void 0){if(s.innerType._zod.optin!=="defaulted")return n;const r=s.innerType._zod.run({value:n.value,issues:[]},t);return r instanceof Promise?r.then(o=>handleOptionalResult(n,o)):handleOptionalResult(n,r)}return s.innerType._zod.run(n,t)}}),$ZodNullable=$constructor("$ZodNullable",(e,s)=>{$ZodType.init(e,s),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin),defineLazyInternal(e,"optout",n=>n.def.innerType._zod.optout),defineLazyInternal(e,"pattern",n=>{const t=n.def.innerType._zod.pattern;return t?new RegExp(`^(${cleanRegex(t.source)}|null)$`):void 0}),defineLazyInternal(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,t)=>n.value===null?n:s.innerType._zod.run(n,t)}),$ZodDefault=$constructor("$ZodDefault",(e,s)=>{$ZodType.init(e,s),e._zod.optin="defaulted",defineLazyInternal(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,t)=>{if(t.direction==="backward")return s.innerType._zod.run(n,t);if(n.value===void 0)return n.value=s.defaultValue,n;const r=s.innerType._zod.run(n,t);return r instanceof Promise?r.then(o=>handleDefaultResult(o,s)):handleDefaultResult(r,s)}});function handleDefaultResult(e,s){return e.value===void 0&&(e.value=s.defaultValue),e}
// node_modules/zod/v4/core/registries.js
const globalThis$1={};var _a,$ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...e){const i=e[0];return this._map.set(t,i),i&&typeof i=="object"&&"id"in i&&this._idmap.set(i.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){const e=this._map.get(t);return e&&typeof e=="object"&&"id"in e&&this._idmap.delete(e.id),this._map.delete(t),this}get(t){const e=t._zod.parent;if(e){const i={...this.get(e)??{}};delete i.id;const s={...i,...this._map.get(t)};return Object.keys(s).length?s:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function registry(){return new $ZodRegistry}(_a=globalThis$1).__zod_globalRegistry??(_a.__zod_globalRegistry=registry());const globalRegistry=globalThis$1.__zod_globalRegistry;
// node_modules/zod/v4/core/api.js
function snapshotChecks(n){return n.checks&&(n.checks=[...n.checks]),n}function _string(n,e){return new n(snapshotChecks({type:"string",...normalizeParams(e)}))}function _number(n,e){return new n(snapshotChecks({type:"number",checks:[],...normalizeParams(e)}))}function _int(n,e){return new n({type:"number",check:"number_format",abort:!1,format:"safeint",...normalizeParams(e)})}function _boolean(n,e){return new n({type:"boolean",...normalizeParams(e)})}function _unknown(n){return new n({type:"unknown"})}function _never(n,e){return new n({type:"never",...normalizeParams(e)})}function _regex(n,e){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(e),pattern:n})}function describe$1(n){const e=new $ZodCheck({check:"describe"});return e._zod.onattach=[r=>{const t=globalRegistry.get(r)??{};globalRegistry.add(r,{...t,description:n})}],e._zod.check=()=>{},e}
// node_modules/zod/v4/core/json-schema-processors.js
const narrowMin=(m,i,t)=>{(m[i]===void 0||t>m[i])&&(m[i]=t)},narrowMax=(m,i,t)=>{(m[i]===void 0||t<m[i])&&(m[i]=t)},narrowBoth=(m,i)=>{narrowMin(m,"minimum",i),narrowMax(m,"maximum",i)},addDivisor=(m,i)=>{m.multipleOf??(m.multipleOf=[]),m.multipleOf.includes(i)||m.multipleOf.push(i)},addPattern=(m,i)=>{m.patterns??(m.patterns=new Set),m.patterns.add(i)},intersectMime=(m,i)=>{m.mime=m.mime?m.mime.filter(t=>i.includes(t)):[...i]},setFormat=(m,i)=>{m.format=i,i.includes("int")&&(m.isInt=!0)},minContributor=(m,i)=>narrowMin(m,"minimum",i.minimum),maxContributor=(m,i)=>narrowMax(m,"maximum",i.maximum),formatContributor=m=>(i,t)=>{setFormat(i,t.format);const[n,o]=m[t.format];narrowMin(i,"minimum",n),narrowMax(i,"maximum",o)},contributors={greater_than:(m,i)=>narrowMin(m,i.inclusive?"minimum":"exclusiveMinimum",i.value),less_than:(m,i)=>narrowMax(m,i.inclusive?"maximum":"exclusiveMaximum",i.value),multiple_of:(m,i)=>addDivisor(m,i.value),number_format:formatContributor(NUMBER_FORMAT_RANGES),bigint_format:formatContributor(BIGINT_FORMAT_RANGES),min_length:minContributor,max_length:maxContributor,length_equals:(m,i)=>narrowBoth(m,i.length),min_size:minContributor,max_size:maxContributor,size_equals:(m,i)=>narrowBoth(m,i.size),string_format:(m,i)=>{setFormat(m,i.format),i.pattern&&addPattern(m,i.pattern),(i.format==="base64"||i.format==="base64url")&&(m.contentEncoding=i.format),(i.local||i.precision===-1)&&(m.laxFormat=!0)},mime_type:(m,i)=>intersectMime(m,i.mime)};
// node_modules/zod/v4/mini/schemas.js
const ZodMiniType=$constructor("ZodMiniType",(n,t)=>{if(!n._zod)throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(n,t),n.def=t,n.type=t.type},{get with(){return this.check},set with(n){own(this,"with",n)},parse(n,t){return parse(this,n,t,{callee:this.parse})},parseAsync(n,t){return parseAsync(this,n,t,{callee:this.parseAsync})},safeParse(n,t){return safeParse(this,n,t)},safeParseAsync(n,t){return safeParseAsync(this,n,t)},check(...n){const t=this.def;return this.clone({...t,checks:[...t.checks??[],...n.map(i=>typeof i=="function"?{_zod:{check:i,def:{check:"custom"},onattach:[]}}:i)]},{parent:!0})},clone(n,t){return clone(this,n,t)},brand(){return this},register(n,t){return n.add(this,t),this},apply(n,...t){return t.length===0?n(this):n(this,...t)}}),ZodMiniString=$constructor("ZodMiniString",(n,t)=>{$ZodString.init(n,t),ZodMiniType.init(n,t)});function string(n){return _string(ZodMiniString,n)}const ZodMiniNumber=$constructor("ZodMiniNumber",(n,t)=>{$ZodNumber.init(n,t),ZodMiniType.init(n,t)});function number(n){return _number(ZodMiniNumber,n)}const ZodMiniNumberFormat=$constructor("ZodMiniNumberFormat",(n,t)=>{$ZodNumberFormat.init(n,t),ZodMiniNumber.init(n,t)});function int(n){return _int(ZodMiniNumberFormat,n)}const ZodMiniBoolean=$constructor("ZodMiniBoolean",(n,t)=>{$ZodBoolean.init(n,t),ZodMiniType.init(n,t)});function boolean(n){return _boolean(ZodMiniBoolean,n)}const ZodMiniUnknown=$constructor("ZodMiniUnknown",(n,t)=>{$ZodUnknown.init(n,t),ZodMiniType.init(n,t)});function unknown(){return _unknown(ZodMiniUnknown)}const ZodMiniNever=$constructor("ZodMiniNever",(n,t)=>{$ZodNever.init(n,t),ZodMiniType.init(n,t)});function never(n){return _never(ZodMiniNever,n)}const ZodMiniArray=$constructor("ZodMiniArray",(n,t)=>{$ZodArray.init(n,t),ZodMiniType.init(n,t)});function array(n,t){return new ZodMiniArray({type:"array",element:n,...normalizeParams(t)})}const ZodMiniObject=$constructor("ZodMiniObject",(n,t)=>{$ZodObject.init(n,t),ZodMiniType.init(n,t),installLazyProp(n,"shape",i=>i._zod.def.shape,!1)});function object(n,t){const i={type:"object",shape:n??{},...normalizeParams(t)};return new ZodMiniObject(i)}function strictObject(n,t){return new ZodMiniObject({type:"object",shape:n,catchall:never(),...normalizeParams(t)})}function looseObject(n,t){return new ZodMiniObject({type:"object",shape:n,catchall:unknown(),...normalizeParams(t)})}function extend(n,t){return extend$1(n,t)}const ZodMiniUnion=$constructor("ZodMiniUnion",(n,t)=>{$ZodUnion.init(n,t),ZodMiniType.init(n,t)});function union(n,t){return new ZodMiniUnion({type:"union",options:n,...normalizeParams(t)})}const ZodMiniTuple=$constructor("ZodMiniTuple",(n,t)=>{$ZodTuple.init(n,t),ZodMiniType.init(n,t)});function tuple(n,t,i){const o=t instanceof $ZodType,r=o?i:t;return new ZodMiniTuple({type:"tuple",items:n,rest:o?t:null,...normalizeParams(r)})}const ZodMiniRecord=$constructor("ZodMiniRecord",(n,t)=>{$ZodRecord.init(n,t),ZodMiniType.init(n,t)});function record(n,t,i){return!t||!t._zod?new ZodMiniRecord({type:"record",keyType:string(),valueType:n,...normalizeParams(t)}):new ZodMiniRecord({type:"record",keyType:n,valueType:t,...normalizeParams(i)})}const ZodMiniEnum=$constructor("ZodMiniEnum",(n,t)=>{$ZodEnum.init(n,t),ZodMiniType.init(n,t),n.options=[...n._zod.values]});function _enum(n,t){const i=Array.isArray(n)?Object.fromEntries(n.map(o=>[o,o])):n;return new ZodMiniEnum({type:"enum",entries:i,...normalizeParams(t)})}const ZodMiniLiteral=$constructor("ZodMiniLiteral",(n,t)=>{$ZodLiteral.init(n,t),ZodMiniType.init(n,t)});function literal(n,t){return new ZodMiniLiteral({type:"literal",values:Array.isArray(n)?n:[n],...normalizeParams(t)})}const ZodMiniOptional=$constructor("ZodMiniOptional",(n,t)=>{$ZodOptional.init(n,t),ZodMiniType.init(n,t)});function optional(n){return new ZodMiniOptional({type:"optional",innerType:n})}const ZodMiniNullable=$constructor("ZodMiniNullable",(n,t)=>{$ZodNullable.init(n,t),ZodMiniType.init(n,t)});function nullable(n){return new ZodMiniNullable({type:"nullable",innerType:n})}function nullish(n){return optional(nullable(n))}const ZodMiniDefault=$constructor("ZodMiniDefault",(n,t)=>{$ZodDefault.init(n,t),ZodMiniType.init(n,t)});function _default(n,t){return new ZodMiniDefault({type:"default",innerType:n,get defaultValue(){return typeof t=="function"?t():shallowClone(t)}})}const describe=describe$1;
// src/git/raw-output.ts
const RAW_OPTIONS = [
	"--raw",
	"-r",
	"-z",
	"--no-abbrev",
	"--no-renames",
	"--ignore-submodules=none"
];
const LOG_FORMAT = "--format=%H %P%x00%ct%x00%at%x00%an%x00%ae%x00%ce%x00%s%x00%b%x00%B";
const CHANGE_HEADER = /:\d{6} \d{6} [0-9a-f]+ [0-9a-f]+ [A-Z]\0/y;
const COMMIT_HEADER = /^[0-9a-f]{40,64} [0-9a-f ]*$/;
const FENCED = /^(```|~~~)`*[^`\n]*\n[^]*?^\1/gm;
const TRAILER = /^(Mnm-[\w-]+)[ \t]*:(.*(?:\n[ \t]+\S.*)*)/gim;
function trailersIn(message) {
	if (!/mnm-/i.test(message)) return "";
	return [...message.replaceAll("\r\n", "\n").replace(FENCED, "$1").matchAll(TRAILER)].map(([, key = "", value = ""]) => {
		return `${key}: ${value.split("\n").map((part) => part.trim()).join(" ").trim()}\n`;
	}).join("");
}
var Fields = class {
	text;
	#offset = 0;
	constructor(text) {
		this.text = text;
	}
	get done() {
		return this.#offset >= this.text.length;
	}
	next(shape, terminator = "\0") {
		const end = this.text.indexOf(terminator, this.#offset);
		const field = this.text.slice(this.#offset, end);
		if (end < 0 || shape?.test(field) === false) throw unreadable("a list of changes");
		this.#offset = end + 1;
		return field;
	}
	changes() {
		const { text } = this;
		if (text.startsWith("\n:", this.#offset)) this.#offset++;
		const changes = [];
		while (text[this.#offset] === ":") {
			const start = CHANGE_HEADER.lastIndex = this.#offset;
			if (!CHANGE_HEADER.test(text)) throw unreadable("a list of changes");
			const end = this.#offset = CHANGE_HEADER.lastIndex;
			const split = text.indexOf(" ", start + 15);
			const count = changes.push({
				path: this.next(),
				oldMode: modeAt(text, start + 1),
				newMode: modeAt(text, start + 8),
				oldOid: text.slice(start + 15, split),
				newOid: text.slice(split + 1, end - 3)
			});
			enforceLimit("changedFiles", count);
		}
		return changes;
	}
};
function modeAt(text, start) {
	return text.startsWith(MODE.file, start) ? MODE.file : text.slice(start, start + MODE.file.length);
}
function parseDiff(output) {
	const fields = new Fields(output);
	const changes = fields.changes();
	if (!fields.done) throw unreadable("a list of changes");
	return changes;
}
function parseLog(output) {
	const fields = new Fields(output);
	const commits = [];
	while (!fields.done) {
		const parents = fields.next(COMMIT_HEADER).trimEnd().split(" ");
		const commit = {
			oid: parents.shift() ?? "",
			parents,
			committedAt: Number(fields.next()),
			authoredAt: Number(fields.next()),
			author: fields.next(),
			authorAddress: fields.next(),
			committerAddress: fields.next(),
			subject: fields.next(),
			body: fields.next(),
			message: fields.next(),
			trailers: "",
			writes: fields.changes()
		};
		commit.trailers = trailersIn(commit.message);
		commits.push(commit);
	}
	return commits;
}
function parseTree(content, oidBytes) {
	const entries = /* @__PURE__ */ new Map();
	for (let start = 0; start < content.length;) {
		const space = content.indexOf(32, start);
		const nul = content.indexOf(0, start);
		const end = nul + 1 + oidBytes;
		if (space < 0 || nul < space || end > content.length) throw unreadable("a tree");
		const mode = content.toString("latin1", start, space).padStart(6, "0");
		entries.set(content.toString("utf8", space + 1, nul), {
			mode,
			oid: content.toString("hex", nul + 1, end)
		});
		start = end;
	}
	return entries;
}
function unreadable(what) {
	return refusal(`git gave ${what} that could not be read.`, "Check the repository with git fsck, or clone it again.");
}

// src/git/changes.ts
const LOG_OPTIONS = [
	...[
		LOG_FORMAT,
		"--root",
		"--encoding=UTF-8",
		`-O${process.platform === "win32" ? "/dev/null" : node_os.default.devNull}`
	],
	...[
		"--no-color",
		"--no-ext-diff",
		"--no-textconv",
		"--no-relative",
		"--no-notes",
		"--no-show-signature"
	],
	...["--no-decorate", "--no-mailmap"]
];
const PAIR_HEADER = /^[0-9a-f]+ [0-9a-f]+$/;
async function diffTrees(repo, from, to) {
	return parseDiff(await repo.git.output([
		"diff-tree",
		...RAW_OPTIONS,
		from,
		to,
		"--"
	]));
}
async function diffPairs(repo, pairs) {
	if (pairs.length === 0) return [];
	const input = (await Promise.all(pairs.map((pair) => Promise.all(pair.map((side) => repo.treeOf(side)))))).map((pair) => `${pair.join(" ")}\n`).join("");
	const fields = new Fields(await repo.git.output([
		"diff-tree",
		...RAW_OPTIONS,
		"--stdin"
	], { input }));
	return pairs.map(() => {
		fields.next(PAIR_HEADER, "\n");
		return fields.changes();
	});
}
async function readLog({ git }, selection, { paths = [], ...options } = {}) {
	return parseLog(await git.output([
		"log",
		...RAW_OPTIONS,
		...LOG_OPTIONS,
		...selection,
		"--",
		...paths
	], options));
}
async function describeCommits(repo, selection) {
	return parseLog(await repo.git.output([
		"log",
		"-z",
		...LOG_OPTIONS,
		...selection,
		"--"
	]));
}
async function leavesAs(repo, commits, { path, newMode, newOid }) {
	return (await Promise.all(commits.map((commit) => repo.fileAt(commit, path)))).some((file) => file ? file.oid === newOid && file.mode === newMode : newMode === MODE.absent);
}
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...isRegularFile(oldMode) ? [oldOid] : [], ...isRegularFile(newMode) ? [newOid] : []];
}

// src/git/bounded-log.ts
const PATIENCE_MS = 600;
async function readWithinLimits(repo, base, head) {
	const range = [`--max-count=${limitOf("commits") + 1}`, `${base}..${head}`];
	const git = repo.git.with({});
	const logging = readLog({ git }, [
		"--diff-merges=off",
		"--date-order",
		...range
	]);
	let patience;
	const countIfSlow = async () => {
		await new Promise((resolve) => patience = setTimeout(resolve, PATIENCE_MS));
		enforceLimit("commits", Number(await git.output([
			"rev-list",
			"--count",
			...range,
			"--"
		])));
		await enforceFileLimit(repo, base, head, git);
		return logging;
	};
	try {
		const commits = await Promise.race([logging, countIfSlow()]);
		enforceLimit("commits", commits.length);
		if (commits.some(({ parents }) => parents.length > 1)) await enforceFileLimit(repo, base, head, git);
		return commits;
	} finally {
		clearTimeout(patience);
		git.stop();
	}
}
async function enforceFileLimit(repo, base, head, git) {
	if (await countChanges(repo, base, head, git) <= limitOf("changedFiles")) return;
	const [mergeBase = base] = await git.lines([
		"merge-base",
		base,
		head
	]);
	enforceLimit("changedFiles", await countChanges(repo, mergeBase, head, git));
}
function countChanges(repo, from, to, git) {
	const counts = /* @__PURE__ */ new Map();
	const entriesOf = async (tree) => tree === void 0 ? /* @__PURE__ */ new Map() : repo.readTree(tree);
	const treeOf = (entry) => entry?.mode === MODE.folder ? entry.oid : void 0;
	const count = (before, after) => remember(counts, [before, after].join(), async () => {
		git.throwIfStopped();
		const [old, now] = await Promise.all([entriesOf(before), entriesOf(after)]);
		let total = 0;
		for (const name of /* @__PURE__ */ new Set([...old.keys(), ...now.keys()])) {
			const [was, is] = [old.get(name), now.get(name)];
			if (was?.oid === is?.oid) continue;
			if (was && !treeOf(was) || is && !treeOf(is)) total++;
			if (treeOf(was) ?? treeOf(is)) total += await count(treeOf(was), treeOf(is));
			if (total > limitOf("changedFiles")) break;
		}
		return total;
	});
	return count(from, to);
}

// src/git/shallow.ts
async function readDeepEnough(repo, read, isCut) {
	for (;;) {
		const answer = await read();
		if (!isCut(answer) || repo.shallowCommits().size === 0 || !await repo.upstream?.deepen()) return answer;
	}
}
async function reachBetween(repo, base, head) {
	return !await readDeepEnough(repo, () => isCutBetween(repo, base, head), Boolean);
}
async function isCutBetween(repo, base, head) {
	const shallow = repo.shallowCommits();
	if (shallow.size === 0) return false;
	const graph = (await repo.git.lines([
		"rev-list",
		"--topo-order",
		"--parents",
		base,
		head,
		"--"
	])).map((line) => line.split(" "));
	const onBase = /* @__PURE__ */ new Set([base]);
	for (const [oid, ...parents] of graph) if (onBase.has(oid)) for (const parent of parents) onBase.add(parent);
	const cuts = /* @__PURE__ */ new Map();
	let cutCount = 0n;
	for (const [oid, ...parents] of graph.toReversed()) {
		const own = shallow.has(oid) ? 1n << cutCount++ : 0n;
		const bits = parents.reduce((all, parent) => all | (cuts.get(parent) ?? 0n), own);
		cuts.set(oid, bits);
	}
	const missesCut = (oid) => cuts.get(oid) !== (1n << cutCount) - 1n;
	return graph.some(([oid, ...parents]) => !onBase.has(oid) && (shallow.has(oid) || missesCut(oid) || parents.some(missesCut)));
}

// src/git/span.ts
const UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";
async function readSpan(repo, base, head) {
	if (!await reachBetween(repo, base, head)) throw refusal(`This shallow clone lacks history between ${shortOid(base)} and ${shortOid(head)}.`, UNSHALLOW_FIX);
	const logged = (await readWithinLimits(repo, base, head)).reverse();
	const merged = await (logged.every(({ parents }) => parents.length === 1) && (logged[0]?.parents[0] ?? head) === base ? readLine : (await Promise.resolve().then(() => require("./git-branched.js"))).readBranched)(repo, base, head, logged);
	const isStacked = merged.commits.length < logged.length;
	return {
		...merged,
		base,
		head,
		isStacked,
		fork: logged[0]?.parents[0] ?? merged.mergeBase
	};
}
async function readLine(repo, base, head, commits) {
	const net = sumOf(commits) ?? await diffTrees(repo, base, head);
	enforceLimit("changedFiles", net.length);
	return {
		mergeBase: base,
		result: head,
		conflicts: [],
		net,
		commits
	};
}
function sumOf(commits) {
	if (commits.length === 1) return commits[0]?.writes;
	const sum = /* @__PURE__ */ new Map();
	for (const { writes } of commits) for (const write of writes) {
		if (write.path.includes("\ufffd")) return void 0;
		const earlier = sum.get(write.path);
		sum.set(write.path, earlier ? {
			...write,
			oldMode: earlier.oldMode,
			oldOid: earlier.oldOid
		} : write);
	}
	return [...sum.values()].filter(({ oldMode, newMode, oldOid, newOid }) => oldMode !== newMode || oldOid !== newOid).sort((a, b) => byCodeUnit(a.path, b.path));
}

// src/sources/source.ts
const PARTS = [
	"dod",
	"plan",
	"anchors",
	"manifest"
];

// src/sources/mnm/source.ts
const ROOT_FOLDER = ".mnm";
const TASKS_FOLDER = ".mnm/tasks";
const LOG_NAME = "verdict.log";
const PART_NAMES = {
	dod: "dod.lock.md",
	plan: "plan.json",
	anchors: "anchors.json",
	manifest: "tests.manifest.json"
};
const USUAL_DOD = `${ROOT_FOLDER}/${PART_NAMES.dod}`;
const USUAL_PLACES = `${USUAL_DOD} or under ${TASKS_FOLDER}/`;
const HOW_TO_START = "Start a task before its work: mnm-gate start TASK --criterion TEXT --allow PATTERN --commit";
const TRACE_FILE = /^\.mnm(?:\/tasks\/[^/]+)?\/(?:verdict\.log|budget\.json|lock)$/;
const IN_TASK_FOLDER = /^\.mnm(?:\/tasks\/([^/]+))?\/([^/]+)$/iu;
const PART_BY_NAME = new Map(PARTS.map((part) => [PART_NAMES[part], part]));
const places = /* @__PURE__ */ new Map();
function placeIn(folder) {
	const { dod, plan, anchors, manifest } = PART_NAMES;
	return {
		key: folder,
		format: "mnm",
		folder,
		paths: {
			dod: `${folder}/${dod}`,
			plan: `${folder}/${plan}`,
			anchors: `${folder}/${anchors}`,
			manifest: `${folder}/${manifest}`
		},
		isSpec: false
	};
}
const mnmSource = {
	folders: [ROOT_FOLDER, `${TASKS_FOLDER}/*`],
	partOf(path) {
		const match = IN_TASK_FOLDER.exec(path);
		const part = match && PART_BY_NAME.get(match[2]?.toLowerCase() ?? "");
		if (!part) return void 0;
		const folder = match[1] === void 0 ? ROOT_FOLDER : `${TASKS_FOLDER}/${match[1]}`;
		return {
			place: remember(places, folder, () => placeIn(folder)),
			part
		};
	}
};
function isTraceFile(path) {
	return TRACE_FILE.test(path);
}

// src/model/hashes.ts
function sha256(content) {
	return (0, node_crypto.hash)("sha256", content);
}
function* checkoutHashes(content) {
	yield sha256(content);
	if (content.includes(0)) return;
	const text = content.toString("latin1");
	for (const ending of ["\r\n", "\n"]) yield sha256(Buffer.from(text.replace(/\r?\n/g, ending), "latin1"));
}
function hashMatches(sha, content) {
	for (const own of checkoutHashes(content)) if (own === sha) return true;
	return false;
}

// src/model/results.ts
const OUTCOMES = [
	"passed",
	"skipped",
	"failed"
];
const JOB_OUTCOMES = [
	"success",
	"failure",
	"cancelled",
	"skipped"
];
function worse(a, b) {
	return OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b) ? a : b;
}

// src/engine/verdict.ts
function blankReport() {
	return {
		schema: 1,
		verdict: "error",
		mode: "enforce",
		trust: null,
		base: null,
		mergeBase: null,
		head: null,
		uncommitted: false,
		planOnly: false,
		changedFiles: 0,
		contract: null,
		otherContracts: [],
		approvedBy: [],
		waiver: null,
		acceptances: [],
		notes: [],
		findings: [],
		criteria: [],
		files: [],
		timeline: [],
		events: []
	};
}
function errorReport(error, known = {}) {
	return {
		...blankReport(),
		...known,
		verdict: "error",
		findings: [asRefusal(error).toFinding()]
	};
}
function skippedReport(reason) {
	return {
		...blankReport(),
		verdict: "skipped",
		notes: [reason]
	};
}

// src/system/temporary-folder.ts
const live = /* @__PURE__ */ new Set();
function createTemporaryFolder(parent = node_os.default.tmpdir()) {
	const folder = node_fs.default.mkdtempSync(node_path.default.join(parent, "mnm-gate-"));
	if (live.size === 0) process.on("exit", removeAll);
	live.add(folder);
	return folder;
}
function removeTemporaryFolder(folder) {
	node_fs.default.rmSync(folder, {
		recursive: true,
		force: true,
		maxRetries: 5
	});
	live.delete(folder);
	if (live.size === 0) process.off("exit", removeAll);
}
function removeAll() {
	live.forEach(removeTemporaryFolder);
}

// src/git/git.ts
const OLDEST_GIT = "2.39";
const AMBIENT_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|ATTR_SOURCE|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
const FIXED_VARIABLES = {
	GIT_GRAFT_FILE: "",
	GIT_LITERAL_PATHSPECS: "1",
	GIT_NO_REPLACE_OBJECTS: "1",
	GIT_OPTIONAL_LOCKS: "0",
	GIT_TERMINAL_PROMPT: "0",
	GIT_FLUSH: "0",
	LC_ALL: "C"
};
const running = /* @__PURE__ */ new Map();
var Git = class Git {
	folder;
	settings;
	#env;
	#isStopped = false;
	constructor(folder, settings = {}, inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !AMBIENT_VARIABLES.test(name)))) {
		this.folder = folder;
		this.settings = settings;
		this.#env = {
			...inherited,
			...FIXED_VARIABLES,
			...settings.env
		};
	}
	with({ config, env }, folder = this.folder) {
		const settings = {
			config: {
				...this.settings.config,
				...config
			},
			env: {
				...this.settings.env,
				...env
			}
		};
		return new Git(folder, settings, this.#env);
	}
	async output(args, options) {
		this.throwIfStopped();
		const result = await this.attempt(args, options);
		this.throwIfStopped();
		if (result.status !== 0) throw await this.failure(args, result.stderr);
		return result.stdout;
	}
	async lines(args, options) {
		return (await this.output(args, options)).split("\n").filter(Boolean);
	}
	attempt(args, { input, encoding, timeoutMs } = {}) {
		const child = this.start(args, input === void 0 ? "ignore" : "pipe", timeoutMs);
		const stdout = [];
		const stderr = [];
		child.stdout.on("data", (chunk) => stdout.push(chunk));
		child.stderr.on("data", (chunk) => stderr.push(chunk));
		child.stdin?.end(input);
		return new Promise((resolve, reject) => {
			child.on("error", (error) => reject(cannotStart(error)));
			child.on("close", (status) => {
				resolve({
					status,
					stdout: Buffer.concat(stdout).toString(encoding),
					stderr: Buffer.concat(stderr).toString()
				});
			});
		});
	}
	start(args, stdin, timeoutMs) {
		const config = Object.entries(this.settings.config ?? {}).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
		const child = (0, node_child_process.spawn)("git", [
			"-C",
			this.folder,
			...config,
			...args
		], {
			env: this.#env,
			timeout: timeoutMs,
			stdio: [
				stdin,
				"pipe",
				"pipe"
			],
			windowsHide: true
		});
		child.stdout.on("data", (chunk) => require_index.noteRead(chunk.length));
		child.stdin?.on("error", () => void 0);
		if (running.size === 0) process.prependListener("exit", stopAll);
		running.set(child, this);
		child.on("close", () => {
			running.delete(child);
			if (running.size === 0) process.off("exit", stopAll);
		});
		return child;
	}
	stop() {
		this.#isStopped = true;
		for (const [child, starter] of running) if (starter === this) child.kill();
	}
	throwIfStopped() {
		if (this.#isStopped) throw new Error("git was stopped, since its answer is no longer needed.");
	}
	async failure(args, stderr) {
		const version = /\d+\.\d+/.exec((await new Git(".").attempt(["version"])).stdout)?.[0];
		if (version !== void 0 && version.localeCompare("2.39", "en", { numeric: true }) < 0) {
			const message = `git ${version} is too old: mnm-gate needs ${OLDEST_GIT} or later.`;
			return refusal(message, "Install a newer git and put it first on PATH.");
		}
		const said = shortened(stderr.trim(), 500) || "it was stopped";
		return refusal(`git ${args[0] ?? ""} failed: ${said}`, "Mend what git reports, then run again.");
	}
};
function cannotStart(error) {
	const fix = `Install git ${OLDEST_GIT} or later and put it on PATH.`;
	return refusal(`git could not be started (${error.message}).`, fix);
}
function stopAll() {
	for (const child of running.keys()) child.kill();
}

// src/git/object-reader.ts
const COMMAND = [
	"cat-file",
	"--batch-command",
	"--buffer"
];
const HEADER = /^([0-9a-f]+) \w+ (\d+)$/;
const NO_CONTENT = Buffer.alloc(0);
var ObjectReader = class {
	#child;
	#closed;
	#requests = /* @__PURE__ */ new Map();
	#unsent = "";
	#asked = 0;
	#answered = 0;
	#chunks = [];
	#buffered = 0;
	#awaited = 0;
	#failure;
	constructor(git) {
		this.#child = git.start(COMMAND, "pipe");
		let stderr = "";
		this.#child.stderr.on("data", (chunk) => stderr += chunk.toString());
		this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
		this.#child.on("error", (error) => this.#fail(Promise.resolve(cannotStart(error))));
		this.#closed = new Promise((resolve) => {
			this.#child.on("close", (status) => {
				if (status !== 0) this.#fail(git.failure(COMMAND, stderr).catch(cannotStart));
				resolve();
			});
		});
	}
	async request(command, name) {
		if (this.#failure) throw await this.#failure;
		if (/[\n\r\0]/.test(name)) return void 0;
		return new Promise((resolve, reject) => {
			this.#requests.set(this.#asked++, {
				withContent: command === "contents",
				resolve,
				reject
			});
			if (this.#unsent === "") process.nextTick(() => this.#send());
			this.#unsent += `${command} ${name}\n`;
		});
	}
	close() {
		this.#send();
		this.#child.stdin?.end();
		return this.#closed;
	}
	#send() {
		if (this.#unsent !== "") this.#child.stdin?.write(`${this.#unsent}flush\n`);
		this.#unsent = "";
	}
	#receive(chunk) {
		this.#chunks.push(chunk);
		this.#buffered += chunk.length;
		if (this.#buffered < this.#awaited) return;
		const bytes = Buffer.concat(this.#chunks);
		let offset = 0;
		for (let end = this.#answerAt(bytes, 0); end > offset; end = this.#answerAt(bytes, offset)) offset = end;
		this.#chunks = [bytes.subarray(offset)];
		this.#buffered = bytes.length - offset;
	}
	#answerAt(bytes, offset) {
		this.#awaited = 0;
		const request = this.#requests.get(this.#answered);
		const start = bytes.indexOf(10, offset) + 1;
		if (!request || start === 0) return offset;
		const header = HEADER.exec(bytes.toString("latin1", offset, start - 1));
		const size = Number(header?.[2]);
		const end = header && request.withContent ? start + size + 1 : start;
		if (bytes.length < end) {
			this.#awaited = end - offset;
			return offset;
		}
		this.#requests.delete(this.#answered++);
		const content = request.withContent ? bytes.subarray(start, end - 1) : NO_CONTENT;
		request.resolve(header ? {
			oid: header[1] ?? "",
			size,
			content
		} : void 0);
		return end;
	}
	#fail(failure) {
		this.#failure ??= failure;
		for (const request of this.#requests.values()) this.#failure.then(request.reject);
	}
};

// src/git/repository.ts
const MOST_CACHED_ENTRIES = 1e5;
const OBJECT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const STATE_REF = /^(MERGE|FETCH|ORIG|REBASE|REVERT|CHERRY_PICK)_HEAD$/;
const REF_HOMES = [
	"refs",
	"refs/tags",
	"refs/heads",
	"refs/remotes"
];
var Repository = class Repository {
	git;
	places;
	upstream;
	#reader;
	#trees = /* @__PURE__ */ new Map();
	#listings = /* @__PURE__ */ new Map();
	#cachedEntries = 0;
	constructor(git, places, upstream) {
		this.git = git;
		this.places = places;
		this.upstream = upstream;
		this.#reader = new ObjectReader(upstream?.offline ?? git);
	}
	static async open(folder, settings) {
		const git = new Git(folder, settings);
		const { status, stdout, stderr } = await git.attempt([...[
			"rev-parse",
			"--path-format=absolute",
			"--git-dir",
			"--git-common-dir"
		], ...[
			"--is-inside-work-tree",
			"--show-prefix",
			"--show-cdup"
		]]);
		if (/not a git repository|cannot change to/.test(stderr)) throw refusal(`${node_path.default.resolve(folder)} is not in a git repository.`, "Run mnm-gate inside a git repository, or point to one with -C DIR.");
		const [gitDir = "", commonDir = "", inside, prefix = "", up = ""] = stdout.split("\n");
		if (status !== 0 || !node_path.default.isAbsolute(gitDir)) throw await git.failure(["rev-parse"], stderr);
		const workTree = inside === "true" ? node_path.default.resolve(node_fs.default.realpathSync.native(folder), up) : void 0;
		return Repository.#sandboxed(git, {
			workTree,
			prefix,
			gitDir,
			commonDir
		});
	}
	static async openCheckout(folder, settings) {
		const gitDir = node_path.default.resolve(folder, ".git");
		if (!node_fs.default.existsSync(node_path.default.join(gitDir, "objects"))) return Repository.open(folder, settings);
		const workTree = node_path.default.dirname(gitDir);
		return Repository.#sandboxed(new Git(folder, settings), {
			workTree,
			prefix: "",
			gitDir,
			commonDir: gitDir
		});
	}
	static #sandboxed(git, places) {
		const { workTree, gitDir, commonDir } = places;
		const scratch = createTemporaryFolder();
		const env = {
			GIT_OBJECT_DIRECTORY: scratch,
			GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${commonDir.replace(/["\\]/g, "\\$&")}/objects"`
		};
		return new Repository(git.with({ env }, workTree ?? gitDir), {
			...places,
			scratch
		});
	}
	async close() {
		await this.#reader.close();
		removeTemporaryFolder(this.places.scratch);
	}
	async findCommit(revision) {
		const qualified = await this.qualify(revision);
		return qualified === void 0 ? void 0 : (await this.#reader.request("info", `${qualified}^{commit}`))?.oid;
	}
	async qualify(revision) {
		const [name = ""] = revision.split(/[~^]/, 1);
		if (OBJECT_ID.test(name) || /^(HEAD|@|)$|@\{|:/.test(name)) return revision;
		if (name.startsWith("refs/") || STATE_REF.test(name)) return await this.#isRef(name) ? revision : void 0;
		const refs = [
			`refs/remotes/${name}`,
			`refs/heads/${name}`,
			`refs/remotes/${name}/HEAD`
		];
		const [ref = name] = await filterAsync(refs, (one) => this.#isRef(one));
		return ref + revision.slice(name.length);
	}
	async treeOf(treeish) {
		return (await this.#require("info", `${treeish}^{tree}`)).oid;
	}
	isPartial() {
		if (this.upstream) return true;
		const packs = node_path.default.join(this.places.commonDir, "objects", "pack");
		return node_fs.default.existsSync(packs) && node_fs.default.readdirSync(packs).some((name) => name.endsWith(".promisor"));
	}
	shallowCommits() {
		const file = node_path.default.join(this.places.commonDir, "shallow");
		return new Set(node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
	}
	async prefetch(oids) {
		if (this.upstream) return this.upstream.fetchBlobs(oids);
		if (oids.length === 0 || !this.isPartial()) return;
		const pack = [
			"pack-objects",
			"--quiet",
			"--window=0",
			node_path.default.join(this.places.scratch, "prefetched")
		];
		await this.git.output(pack, { input: `${oids.join("\n")}\n` });
	}
	async blobSize(oid) {
		if (this.upstream) await this.prefetch([oid]);
		return (await this.#require("info", oid)).size;
	}
	async readBlob(oid) {
		if (this.upstream) await this.prefetch([oid]);
		const { content } = await this.#require("contents", oid);
		require_index.noteTextRead(content.length);
		return content;
	}
	readTree(treeish) {
		this.#boundCaches();
		return remember(this.#trees, treeish, async () => {
			const { oid, content } = await this.#require("contents", `${treeish}^{tree}`);
			const entries = parseTree(content, oid.length / 2);
			this.#cachedEntries += entries.size;
			return entries;
		});
	}
	async entryAt(treeish, file) {
		let entry = {
			mode: MODE.folder,
			oid: treeish
		};
		for (const name of file.split("/")) {
			if (entry?.mode !== MODE.folder) return void 0;
			const entries = await this.readTree(entry.oid);
			entry = entries.get(name) ?? entries.get(name.normalize("NFD")) ?? entries.get(toNfc(name));
		}
		return entry;
	}
	async fileAt(treeish, file) {
		const entry = await this.entryAt(treeish, file);
		return entry?.mode === MODE.folder ? void 0 : entry;
	}
	async listFiles(treeish, folder) {
		const entry = folder === "" ? {
			mode: MODE.folder,
			oid: treeish
		} : await this.entryAt(treeish, folder);
		if (entry?.mode !== MODE.folder) return entry ? [folder] : [];
		this.#boundCaches();
		return remember(this.#listings, `${entry.oid} ${folder}`, async () => {
			const files = (await this.git.output([
				"ls-tree",
				"-r",
				"-z",
				"--name-only",
				"--full-tree",
				entry.oid
			])).split("\0").slice(0, -1);
			this.#cachedEntries += files.length;
			return folder === "" ? files : files.map((name) => `${folder}/${name}`);
		});
	}
	async #isRef(name) {
		const spellings = [name, ...REF_HOMES.map((home) => `${home}/${name}`)];
		const [found, ...namesakes] = await Promise.all(spellings.map((one) => this.#reader.request("info", one)));
		if (!found || !namesakes.some(Boolean)) return found !== void 0;
		if (STATE_REF.test(name)) return node_fs.default.existsSync(node_path.default.join(this.places.gitDir, name));
		return (await this.git.attempt([
			"show-ref",
			"--verify",
			"--quiet",
			name
		])).status === 0;
	}
	#boundCaches() {
		if (this.#cachedEntries <= MOST_CACHED_ENTRIES) return;
		this.#trees.clear();
		this.#listings.clear();
		this.#cachedEntries = 0;
	}
	async #require(command, name) {
		const object = await this.#reader.request(command, name);
		if (object) return object;
		throw refusal(`The repository lacks the object ${name}.`, "Fetch again, or judge from a full clone.");
	}
};
async function withRepository$1(opening, use) {
	const repo = await opening;
	try {
		return await use(repo);
	} finally {
		await repo.close();
	}
}

// src/github/api-error.ts
const FIXES = {
	denied: "Give a valid token with contents: read and pull-requests: read.",
	"not-found": "Check the name, and that the token may read this repository.",
	"rate-limited": "Run it again once the rate limit has reset.",
	failed: "Run it again."
};
var ApiError = class extends Refusal {
	fault;
	constructor(fault, message, fix = FIXES[fault]) {
		super("evidence-incomplete", message, fix);
		this.fault = fault;
	}
	get isOutOfReach() {
		return this.fault === "denied" || this.fault === "not-found";
	}
};
async function ifInReach(request) {
	try {
		return await request;
	} catch (error) {
		if (error instanceof ApiError && error.isOutOfReach) return void 0;
		throw error;
	}
}

// src/github/pull-request.ts
const PULLS = "/repos/{owner}/{repo}/pulls";
const commitId = string().check(_regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
const userSchema = nullish(object({
	login: string(),
	type: optional(string())
}));
const pullRequestSchema = object({
	number: int(),
	title: optional(string()),
	user: userSchema,
	body: nullish(string()),
	draft: optional(boolean()),
	labels: optional(array(object({ name: string() }))),
	head: object({
		sha: commitId,
		ref: optional(string()),
		repo: nullish(object({ full_name: optional(string()) }))
	}),
	base: object({
		sha: optional(commitId),
		ref: string(),
		repo: nullish(object({ default_branch: optional(string()) }))
	}),
	created_at: optional(string()),
	updated_at: optional(string()),
	merged_at: nullish(string()),
	merge_commit_sha: nullish(string())
});
function contextOf({ user, head, labels, body, draft }) {
	return {
		author: user?.login,
		branch: head.ref,
		labels: labels?.map(({ name }) => name),
		body,
		draft
	};
}
function getPullRequest(api, number) {
	return api.request(`GET ${PULLS}/{pull_number}`, { pull_number: number }, pullRequestSchema);
}
function listOpenPulls(api) {
	return api.list(`GET ${PULLS}`, { state: "open" }, pullRequestSchema);
}
const RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
const eventSchema = once(() => object({
	event: nullish(string()),
	created_at: string()
}));
async function lastRetargeted(api, number) {
	const retargetings = (await ifInReach(api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/events", { issue_number: number }, eventSchema())) ?? []).filter(({ event }) => RETARGETINGS.includes(event ?? ""));
	return Math.max(...retargetings.map(({ created_at: at }) => Date.parse(at)));
}

// src/github/branches.ts
const branchSchema = once(() => object({
	commit: object({ sha: commitId }),
	protected: boolean()
}));
async function getBranch(api, name) {
	if (!api) return { name };
	const branch = await ifInReach(api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema()));
	return {
		name,
		tip: branch?.commit.sha,
		isProtected: branch?.protected
	};
}
async function getBaseBranch(api, name) {
	const branch = await getBranch(api, name);
	if (!api || !branch.isProtected) return branch;
	const rules = await ifInReach(api.list("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch: name }, object({ type: string() })));
	return {
		...branch,
		requiresPullRequest: rules?.some(({ type }) => type === "pull_request")
	};
}
async function getDefaultBranch(api) {
	return (await api.request("GET /repos/{owner}/{repo}", {}, object({ default_branch: string() }))).default_branch;
}
function isGuarded(branch, trunk) {
	return branch.name === trunk.name || branch.requiresPullRequest === true;
}
function notesOnGuard(branch, trunk) {
	if (!branch.isProtected || isGuarded(branch, trunk)) return [];
	return [`${branch.name} is protected, but it counts as guarded only once a ruleset requires a pull request for it. GitHub does not show a workflow what a classic protection rule requires.`];
}

// src/github/session.ts
async function getBranches(session, baseName, knownDefault) {
	const { api } = session;
	const trunkName = knownDefault ?? session.defaultBranch ?? (api ? await getDefaultBranch(api) : baseName);
	const [trunk, base] = await Promise.all([getBranch(api, trunkName), trunkName === baseName ? void 0 : getBaseBranch(api, baseName)]);
	return {
		base: base ?? trunk,
		trunk
	};
}
async function fetchAndJudge(session, { complete, ...request }) {
	const { remote, workspace, temp, task, relocation, workflow, results } = session;
	const wanted = [
		request.base,
		request.policy,
		request.head
	];
	const judge = async (repo, [base = "", policy]) => {
		await fetchSignedOff(repo, remote, request.context);
		const fetched = {
			...request,
			base,
			policy,
			task,
			relocation,
			workflow,
			results
		};
		const whole = await complete?.(repo, fetched) ?? fetched;
		const span = readSpan(repo, whole.base, whole.head);
		span.catch(() => void 0);
		const { Gate } = await require_index.loadWhole(() => Promise.resolve().then(() => require("./shared-engine-gate.js")).then((n) => n.gate_exports));
		return new Gate(repo).judge(whole, { span });
	};
	if (workspace !== void 0 && node_fs.default.existsSync(node_path.default.join(workspace, ".git"))) {
		const report = await withRepository$1(openWorkspace(workspace), async (repo) => {
			if (repo.isPartial() || repo.shallowCommits().size > 0) return void 0;
			const commits = await Promise.all(wanted.map((one) => findInWorkspace(repo, one)));
			return commits.every((commit) => commit !== void 0) ? judge(repo, commits) : void 0;
		});
		if (report) return report;
	}
	const { ThinClone } = await Promise.resolve().then(() => require("./shared-git-thin-clone.js")).then((n) => n.thin_clone_exports);
	const clone = await ThinClone.create(remote, request.head, temp);
	return withRepository$1(clone.repo, async (repo) => {
		const refs = unique(wanted.map(refOf));
		const tips = await clone.fetchTips(refs);
		const commits = wanted.map((one) => tips[refs.indexOf(refOf(one))] ?? "");
		return judge(repo, commits);
	});
}
function openWorkspace(folder) {
	return Repository.openCheckout(folder, { config: { "safe.directory": "*" } });
}
async function fetchSignedOff(repo, remote, context = {}) {
	const signOffs = [...context.approvals ?? [], ...context.acceptances ?? []];
	for (const commit of unique(signOffs.map((one) => one.commit))) {
		if (await repo.findCommit(commit)) continue;
		const { accessTo, fetchFrom } = await Promise.resolve().then(() => require("./shared-git-remote.js")).then((n) => n.remote_exports);
		await (repo.upstream?.fetchTips([commit]) ?? fetchFrom(repo.git.with(accessTo(remote)), remote, [remote.url], [commit])).catch((error) => {
			if (!(error instanceof Refusal)) throw error;
		});
	}
}
function refOf(wanted) {
	return typeof wanted === "string" ? wanted : `refs/heads/${wanted.name}`;
}
async function findInWorkspace(repo, wanted) {
	if (typeof wanted === "string") return repo.findCommit(wanted);
	if (wanted.tip !== void 0) return repo.findCommit(wanted.tip);
	return await repo.findCommit(`refs/remotes/origin/${wanted.name}`) ?? repo.findCommit(refOf(wanted));
}

// src/report/escape.ts
const UNPRINTABLE = new UnicodePattern({
	"source": "(?![\\u200c\\u200d])[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]",
	"flags": "gu"
});
const NAMED_ESCAPES = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
const COMMAND_BRACKET = /\[(?<=#[^ -~]*#[^ -~]*\[)/g;
const LEADING_COLONS = /^([^!-~]*)(?=:[^ -~]*:)/;
const LIVE_ON_GITHUB = /[@$]|#\d|\bgh-\d|:[\w+-]+:|\/\/|www\.|[0-9a-f]{40}/i;
const INLINE_SYNTAX = /[\\`*[\]<>&|~#]|(?<![a-z\d])_|_(?![a-z\d])|(?<![!-~]):/gi;
const BLOCK_MARKER = /^(?=[-+=])|(?<=^\d{1,9})(?=[.)](?: |$))/;
const BREAKS_CODE = new RegExp(`([\`|]|\\](?=:)|${COMMAND_BRACKET.source})`);
function forLog(text) {
	return visible(text).replace(COMMAND_BRACKET, "\\[").replace(LEADING_COLONS, "$1\\");
}
function forMarkdown(text) {
	return visible(text).trim().split(" ").map(wordForMarkdown).join(" ").replace(BLOCK_MARKER, "\\");
}
function asCode(text) {
	return visible(text).split(BREAKS_CODE).map((part, index) => index % 2 === 0 ? codeSpan(part) : betweenSpans(part)).join("");
}
function percentEncoded(text, unsafe) {
	return text.replace(unsafe, (run) => Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function visible(text) {
	if (!/[^ -~]/.test(text)) return text;
	return text.replace(UNPRINTABLE.for(text), (character) => {
		const hex = (character.codePointAt(0) ?? 0).toString(16);
		return NAMED_ESCAPES[character] ?? (hex.length <= 2 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
	});
}
function wordForMarkdown(word) {
	if (!LIVE_ON_GITHUB.test(word)) return word.replace(INLINE_SYNTAX, "\\$&");
	return /[^.][.,;]$/.test(word) ? asCode(word.slice(0, -1)) + word.slice(-1) : asCode(word);
}
function codeSpan(text) {
	if (text === "") return "";
	const padding = text.startsWith(" ") && text.endsWith(" ") && /[^ ]/.test(text) ? " " : "";
	return `\`${padding}${text}${padding}\``;
}
function betweenSpans(character) {
	return character === "`" ? "&#96;" : `\\${character}`;
}

// src/report/json.ts
const BEYOND_ASCII = /[\u007f-\uffff]+/g;
function renderJson(value, indent = 2) {
	const json = JSON.stringify(value ?? null, null, indent).replace(BEYOND_ASCII, (run) => run.replace(UNPRINTABLE.for(run), unicodeEscapes));
	return `${json.includes("#") ? json.replace(COMMAND_BRACKET, unicodeEscapes) : json}\n`;
}
function unicodeEscapes(text) {
	return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

// src/system/atomic-write.ts
function writeAtomically(file, content) {
	node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
	const partial = `${file}.${process.pid}.tmp`;
	try {
		node_fs.default.writeFileSync(partial, content);
		node_fs.default.renameSync(partial, file);
	} catch (error) {
		node_fs.default.rmSync(partial, { force: true });
		throw error;
	}
}

// src/report/selection.ts
function lowestRanked(items, most, rankOf) {
	if (items.length <= most) return items;
	return items.map((item, index) => ({
		item,
		index,
		rank: rankOf(item)
	})).sort((a, b) => a.rank - b.rank).slice(0, Math.max(0, most)).sort((a, b) => a.index - b.index).map(({ item }) => item);
}
function mostUseful(findings, most, kindOf = ({ rule }) => rule) {
	const seen = /* @__PURE__ */ new Map();
	return lowestRanked(findings, most, (finding) => {
		const kind = kindOf(finding);
		const repeats = seen.get(kind) ?? 0;
		seen.set(kind, repeats + 1);
		return repeats === 0 ? 0 : SEVERITIES.indexOf(finding.severity) * findings.length + repeats;
	});
}
function testsOf({ tests }) {
	return Array.isArray(tests) ? {
		names: tests,
		listed: tests
	} : tests;
}
function needsAttention(criterion) {
	const { status } = testsOf(criterion);
	return lacksWork(criterion) || status === "failed" || status === "skipped";
}
function lacksWork({ status }) {
	return status === "unmapped" || status === "missing" || status === "untouched";
}
function mostUsefulCriteria(criteria, most) {
	return lowestRanked(criteria, most, (criterion) => needsAttention(criterion) ? 0 : 1);
}
function groupsOf(all, mostAt) {
	return [...groupBy(all, ({ severity }) => severity)].flatMap(([severity, ofSeverity]) => [...groupBy(ofSeverity, ({ rule }) => rule)].map(([rule, findings]) => {
		const most = mostAt(severity);
		const shown = mostUseful(findings, most, ({ fix }) => fix);
		const messages = unique(shown.map(({ message }) => message));
		const unlisted = findings.filter(({ command }) => !command?.startsWith("mnm-gate amend"));
		const entries = unique(unlisted.map(({ entry }) => entry)).filter((entry) => entry !== void 0);
		return {
			rule,
			severity,
			total: findings.length,
			sharedMessage: shown.length > 1 && messages.length === 1 ? messages[0] : void 0,
			remedies: [...groupBy(shown, ({ fix }) => fix)].map(([fix, cured]) => ({
				fix,
				command: cured[0]?.command,
				problems: [...groupBy(cured, ({ message }) => message)]
			})),
			findingsLeftOut: findings.length - shown.length,
			entries: entries.slice(0, most),
			entriesLeftOut: Math.max(0, entries.length - most)
		};
	}));
}

// src/github/host.ts
const PUBLIC_SERVER = "https://github.com";
const CLOUD = /^https:\/\/(github|[\w-]+\.ghe)\.com$/i;
const DEFAULT_TIMEOUT_SECONDS = 15;
function hostOf(env, slug, token) {
	const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug) ?? [];
	if (!owner || !repo) throw refusal(`"${slug}" is not a repository.`, "Write it as OWNER/REPO.");
	if (token !== void 0 && /[^!-~]/.test(token)) throw refusal("The token holds a space or a line break.", "Copy it again.");
	const [api, server] = [env.GITHUB_API_URL, env.GITHUB_SERVER_URL].map((url) => url?.replace(/\/+$/, "") || void 0);
	const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? PUBLIC_SERVER;
	const apiUrl = api ?? (CLOUD.test(serverUrl) ? serverUrl.replace("://", "://api.") : `${serverUrl}/api/v3`);
	const webUrl = `${serverUrl}/${owner}/${repo}`;
	const seconds = Number(env.MNM_GATE_TIMEOUT);
	const timeoutMs = Math.ceil((seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS) * 1e3);
	return {
		apiUrl,
		webUrl,
		url: `${webUrl}.git`,
		owner,
		repo,
		token,
		timeoutMs
	};
}
function linksFor(host, { base, head }, pullNumber) {
	if (head === null) return {};
	const page = pullNumber === void 0 ? `compare/${base ?? ""}...${head}` : `pull/${pullNumber}/files`;
	return {
		fileUrl: fileUrlAt(host, head),
		diffUrl: (path) => `${host.webUrl}/${page}#diff-${sha256(path)}`
	};
}
function fileUrlAt({ webUrl }, commit) {
	return (path, line) => {
		const anchor = line === void 0 ? "" : `${path.endsWith(".md") ? "?plain=1" : ""}#L${line}`;
		return `${webUrl}/blob/${commit}/${percentEncoded(path, /[^\w.~/-]+/g)}${anchor}`;
	};
}

// src/report/file-map.ts
function mapFiles(report) {
	const faults = /* @__PURE__ */ new Map();
	for (const { path, severity } of openFindings(report)) if (path !== void 0 && severity !== "notice" && faults.get(path) !== "error") faults.set(path, severity);
	const largestFirst = report.files.toSorted((a, b) => linesIn(b) - linesIn(a));
	const all = faults.size === 0 ? largestFirst : [
		"error",
		"warning",
		void 0
	].flatMap((fault) => largestFirst.filter(({ path }) => faults.get(path) === fault));
	const byCriterion = /* @__PURE__ */ new Map();
	const untraced = {
		product: [],
		test: [],
		contract: []
	};
	const notable = {
		deleted: [],
		dependencies: [],
		executable: [],
		binary: [],
		symlink: [],
		submodule: []
	};
	const none = () => [];
	for (const file of all) {
		for (const id of file.criteria) remember(byCriterion, id, none).push(file);
		if (file.criteria.length === 0) untraced[file.kind ?? "product"].push(file);
		if (file.status === "deleted") notable.deleted.push(file);
		else if (file.binary) notable.binary.push(file);
		if (file.newDependencies) notable.dependencies.push(file);
		if (file.becomes) notable[file.becomes].push(file);
	}
	return {
		all,
		faults,
		byCriterion,
		isTraced: !report.planOnly && report.criteria.some(({ status }) => status !== "unchecked"),
		untraced,
		notable
	};
}
function filesOf({ id, touched }, { byCriterion }) {
	return touched.length > 0 && byCriterion.get(id) || [];
}
function linesIn({ added = 0, removed = 0 }) {
	return added + removed;
}
function describeSize(files) {
	if (files.every(({ added }) => added === void 0)) return "";
	return `+${files.reduce((sum, file) => sum + (file.added ?? 0), 0)}\u00a0\u2212${files.reduce((sum, file) => sum + (file.removed ?? 0), 0)}`;
}
function highlightsOf({ criteria }, { isTraced, untraced, notable }) {
	const dependencies = new Set(notable.dependencies.flatMap(({ newDependencies = [] }) => newDependencies));
	return [
		[
			criteria.filter(needsAttention).length,
			"criterion in doubt",
			"criteria in doubt"
		],
		[
			isTraced ? untraced.product.length : 0,
			"file that serves no criterion",
			"files that serve no criterion"
		],
		[notable.deleted.length, "deleted file"],
		[
			dependencies.size,
			"new dependency",
			"new dependencies"
		],
		[notable.executable.length, "new executable"],
		[notable.binary.length, "binary file"],
		[notable.symlink.length, "new symlink"],
		[notable.submodule.length, "new submodule"]
	].filter(([amount]) => amount > 0).map((amount) => counted(...amount));
}

// src/report/markdown/pieces.ts
const UNSAFE_IN_LINK = /[^\w.~:/?#@!$&'*+,;=%-]+/g;
function sentence(text) {
	return forMarkdown(prose(text));
}
function linked(label, { path, line }, fileUrl) {
	return path === void 0 || fileUrl === void 0 ? asCode(label) : linkTo(label, fileUrl(path, line));
}
function linkTo(label, url) {
	return `[${asCode(label)}](${percentEncoded(url, UNSAFE_IN_LINK)})`;
}
function codeList(items, most) {
	return items.slice(0, most).map((item) => asCode(name$1(item))).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
function lineToCopy(line) {
	return line.includes("`") ? asCode(line) : `\`\`\`\n${forLog(line)}\n\`\`\``;
}
function bullets(items) {
	return items.length > 0 ? [items.map((item) => `- ${item}`).join("\n")] : [];
}
function table(headings, rows) {
	return [
		headings,
		headings.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function folded(summary, blocks) {
	return [
		`<details><summary>${summary}</summary>`,
		...blocks,
		"</details>"
	].join("\n\n");
}
function more(amount, singular, plural) {
	return amount > 0 ? [leftOut(counted(amount, singular, plural))] : [];
}

// src/report/markdown/map.ts
const MOST_IN_CELL = 6;
const MOST_UNFOLDED$1 = 8;
const MOST_DEPENDENCIES = 20;
const MOST_TESTS = 3;
const TEST_ICONS = {
	passed: "\u2705 ",
	failed: "\u274c ",
	skipped: "\u26a0\ufe0f ",
	none: ""
};
const FAULT_ICONS = {
	error: "\u274c",
	warning: "\u26a0\ufe0f"
};
const NOTABLE_LABELS = {
	deleted: "Deleted",
	dependencies: "New dependencies",
	executable: "New executables",
	binary: "Binary or huge",
	symlink: "New symlinks",
	submodule: "New submodules"
};
function mapBlocks(report, view) {
	return [
		...criteriaBlocks(report, view),
		...untracedBlocks(view),
		...notableBlocks(view),
		...wholeListBlocks(view)
	];
}
function criteriaBlocks(report, view) {
	const { criteria } = report;
	if (criteria.length === 0) return [];
	const dodPaths = new Map(contractsOf(report).map(({ task, dod }) => [task, dod]));
	const shown = mostUsefulCriteria(criteria, view.most).toSorted((a, b) => Number(needsAttention(b)) - Number(needsAttention(a)));
	const columns = Object.entries({
		Criterion: shown.map(({ id, task, text, line }) => {
			const label = name$1(dodPaths.size > 1 ? `${id} (${task})` : id);
			return `${linked(label, {
				path: dodPaths.get(task),
				line
			}, view.fileUrl)} ${forMarkdown(name$1(oneLine(text)))}`;
		}),
		Status: shown.map(statusCell),
		Tests: shown.map(testsCell),
		Files: shown.map((criterion) => filesCell(criterion, view))
	}).filter(([, cells]) => cells.some((cell) => cell !== ""));
	return [
		`### Criteria\n\n${CRITERIA_CAVEAT}`,
		table(columns.map(([heading]) => heading), shown.map((_, row) => columns.map(([, cells]) => cells[row] ?? ""))),
		...more(criteria.length - shown.length, "more criterion", "more criteria")
	];
}
function statusCell(criterion) {
	const status = STATUS_WORDS[criterion.status];
	return lacksWork(criterion) ? `**${status}**` : status;
}
function testsCell(criterion) {
	const { status, names } = testsOf(criterion);
	return [status && `${TEST_ICONS[status]}${TEST_WORDS[status]}`, codeList(names, MOST_TESTS)].filter(Boolean).join("<br>");
}
function filesCell(criterion, view) {
	const touched = new Set(criterion.touched);
	const untouched = criterion.files.filter((entry) => !touched.has(entry) && !entry.startsWith("!"));
	return [...fileLines(filesOf(criterion, view.map), view), ...untouched.length > 0 ? [`Not changed: ${codeList(untouched, MOST_IN_CELL)}`] : []].join("<br>");
}
function untracedBlocks(view) {
	const { isTraced, untraced, byCriterion, all } = view.map;
	if (!isTraced) return fileListBlocks(byCriterion.size > 0 ? "Other files" : "Files", withNoCriterion(all), view);
	const rest = labelledRows({
		Tests: untraced.test,
		"The contract's files": untraced.contract
	}, (files) => fileLines(files, view));
	return [...fileListBlocks("Serves no criterion", untraced.product, view), ...rest.length > 0 ? [`### Beside the criteria\n\n${table(["What", "Files"], rest)}`] : []];
}
function withNoCriterion(files) {
	return files.filter(({ criteria }) => criteria.length === 0);
}
function fileListBlocks(title, files, view) {
	if (files.length === 0) return [];
	const rows = files.slice(0, view.most).map((file) => [nameOf(file, view), changeOf(file)]);
	const [first, rest] = [rows.slice(0, MOST_UNFOLDED$1), rows.slice(MOST_UNFOLDED$1)];
	const headings = ["File", "Change"];
	return [
		`### ${title} (${describeFiles(files)})\n\n${table(headings, first)}`,
		...rest.length > 0 ? [folded(`${rest.length} more`, [table(headings, rest)])] : [],
		...more(files.length - rows.length, "more file")
	];
}
function notableBlocks(view) {
	const { notable } = view.map;
	const labelled = Object.entries(notable).map(([key, files]) => [NOTABLE_LABELS[key], files]);
	const withNames = (file) => `${codeList(file.newDependencies ?? [], MOST_DEPENDENCIES)} in ${nameOf(file, view)}`;
	const withSize = (file) => `${nameOf(file, view)} ${describeSize([file])}`.trimEnd();
	const rows = labelledRows(Object.fromEntries(labelled), (files) => fileLines(files, view, files === notable.dependencies ? withNames : withSize));
	return rows.length > 0 ? [`### Easy to miss\n\n${table(["What", "Files"], rows)}`] : [];
}
function wholeListBlocks(view) {
	const { all, byCriterion, notable, untraced, isTraced } = view.map;
	if (![
		...byCriterion.values(),
		...Object.values(notable),
		...isTraced ? [untraced.test, untraced.contract] : []
	].some(({ length }) => length > MOST_IN_CELL)) return [];
	const rows = all.slice(0, view.most).map((file) => {
		const criteria = codeList(file.criteria, MOST_IN_CELL);
		return [
			nameOf(file, view),
			changeOf(file),
			...isTraced ? [criteria] : []
		];
	});
	const list = table([
		"File",
		"Change",
		...isTraced ? ["Criteria"] : []
	], rows);
	return [folded(`All ${describeFiles(all)}`, [list, ...more(all.length - rows.length, "more file")])];
}
function labelledRows(lists, linesOf) {
	return Object.entries(lists).flatMap(([label, files]) => files.length > 0 ? [[label, linesOf(files).join("<br>")]] : []);
}
function fileLines(files, view, lineOf = (file) => `${nameOf(file, view)} ${changeOf(file)}`) {
	const room = Math.min(MOST_IN_CELL, view.most);
	if (files.length <= room) return files.map(lineOf);
	const named = Math.ceil(room / 2);
	const folders = [...groupBy(files.slice(named), ({ path }) => path.slice(0, path.lastIndexOf("/") + 1))].sort((a, b) => b[1].length - a[1].length);
	const elsewhere = folders.slice(room - named).flatMap(([, inside]) => inside);
	return [
		...files.slice(0, named).map(lineOf),
		...folders.slice(0, room - named).map(([folder, inside]) => {
			const [only] = inside.length === 1 ? inside : [];
			return only ? lineOf(only) : `${asCode(name$1(folder || "./"))} ${describeFiles(inside, "more file")}`;
		}),
		...elsewhere.length > 0 ? [`\u2026 and ${describeFiles(elsewhere, "more file")}`] : []
	];
}
function describeFiles(files, noun = "file") {
	return [counted(files.length, noun), describeSize(files)].filter(Boolean).join(", ");
}
function nameOf({ path }, { map, diffUrl }) {
	const fault = map.faults.get(path);
	return `${fault ? `${FAULT_ICONS[fault]}\u00a0` : ""}${linked(name$1(path), { path }, diffUrl)}`;
}
function changeOf(file) {
	const status = {
		added: "new",
		deleted: "deleted",
		modified: ""
	}[file.status];
	return [
		describeSize([file]),
		status,
		file.binary && "binary",
		file.becomes
	].filter(Boolean).join("\xA0") || "edited";
}

// src/report/markdown.ts
const MOST_SUMMARY_BYTES = 104e4;
const MOST_NOTES = 20;
const SEVERITY_LABELS = {
	error: "Error",
	warning: "Warning",
	notice: "Notice"
};
const MOST_UNFOLDED = 8;
const CALM_ICONS = {
	pass: "\u2705",
	skipped: "\u23ed\ufe0f"
};
const ROW_LIMITS = [
	{
		errors: 500,
		others: 500
	},
	{
		errors: 500,
		others: 100
	},
	{
		errors: 100,
		others: 100
	},
	{
		errors: 100,
		others: 25
	},
	{
		errors: 25,
		others: 25
	},
	{
		errors: 25,
		others: 5
	},
	{
		errors: 5,
		others: 1
	},
	{
		errors: 1,
		others: 1
	}
];
function renderMarkdown(report, options = {}) {
	const { maxBytes = MOST_SUMMARY_BYTES, fileUrl, diffUrl } = options;
	const map = mapFiles(report);
	const verdict = verdictBlocks(report, map);
	let blocks = [];
	for (const { errors, others } of ROW_LIMITS) {
		const groups = groupsOf(openFindings(report), (severity) => severity === "error" ? errors : others);
		blocks = [
			...verdict,
			...groups.flatMap((group) => groupBlocks(group, fileUrl)),
			...acceptedBlocks(report, others, fileUrl),
			...noteBlocks(report, Math.min(errors, MOST_NOTES)),
			...amendmentBlocks(report, others, fileUrl),
			...mapBlocks(report, {
				map,
				most: others,
				fileUrl,
				diffUrl
			}),
			...timelineBlocks(report, others)
		];
		const markdown = joined(blocks);
		if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
	}
	return cutToFit(blocks, maxBytes);
}
function verdictBlocks(report, map) {
	const icon = isBlocking(report) ? "\u274c" : CALM_ICONS[report.verdict] ?? "\u26a0\ufe0f";
	const explanation = explainVerdict(report);
	const change = describeChange(report, describeSize(report.files));
	const highlights = highlightsOf(report, map);
	const offer = acceptanceToOffer(report);
	return [
		`## ${icon} mnm-gate: ${headline(report)}`,
		...explanation === void 0 ? [] : [sentence(explanation)],
		...report.trust === null ? [] : [`**Trust: ${report.trust}.** ${sentence(describeTrust(report))}`],
		...change === void 0 ? [] : [sentence(change)],
		...highlights.length > 0 ? [`**Worth a look:** ${highlights.join(", ")}.`] : [],
		...offer === void 0 ? [] : [`${offer.label}\n\n${lineToCopy(offer.line)}`]
	];
}
function cutToFit(blocks, maxBytes) {
	const sections = (some) => some.filter((block) => block.startsWith("### ")).length;
	for (let kept = blocks.length - 1; kept > 0; kept--) {
		const notice = `Cut short to fit, with ${`${sections(blocks.slice(kept))} of ${sections(blocks)} sections left out`}. The JSON report (--format json) has everything.`;
		const markdown = joined([...blocks.slice(0, kept), notice]);
		if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
	}
	const verdictAlone = joined(blocks.slice(0, 1));
	return Buffer.byteLength(verdictAlone) <= maxBytes ? verdictAlone : "";
}
function joined(blocks) {
	return `${blocks.join("\n\n")}\n`;
}
function groupBlocks(group, fileUrl) {
	const { rule, severity } = group;
	const total = group.total > 1 ? ` \u00d7 ${group.total}` : "";
	const blocks = [`### ${SEVERITY_LABELS[severity]}: ${FINDING_KINDS[rule].summary} (\`${rule}\`${total})`];
	if (group.sharedMessage !== void 0) blocks.push(sentence(group.sharedMessage));
	const remedies = group.remedies.map(({ fix, command, problems }) => {
		const rows = [];
		const lists = [];
		for (const [message, alike] of problems) {
			const places = alike.map((finding) => labelOf(finding, fileUrl)).filter((place) => place !== "");
			if (group.sharedMessage !== void 0) rows.push(...places);
			else if (places.length > 1) lists.push(sentence(message), ...foldingList(places));
			else rows.push([...places, sentence(message)].join(" \u2014 "));
		}
		const { line, advice } = partsOf({
			fix,
			command
		});
		const lead = line === void 0 ? "**Fix:** " : `**Fix:**\n\n${lineToCopy(line)}\n\n`;
		return [
			...foldingList(rows),
			...lists,
			lead + sentence(advice)
		];
	});
	blocks.push(...remedies.slice(0, MOST_UNFOLDED).flat());
	const rest = remedies.slice(MOST_UNFOLDED);
	if (rest.length > 0) blocks.push(folded(counted(rest.length, "more fix", "more fixes"), rest.flat()));
	return [
		...blocks,
		...more(group.findingsLeftOut, "more finding"),
		...entryBlocks(group)
	];
}
function acceptedBlocks(report, most, fileUrl) {
	const accepted = acceptedFindings(report);
	if (accepted.length === 0) return [];
	const rows = accepted.slice(0, most).map((finding) => `\`${finding.rule}\` ${labelOf(finding, fileUrl)}`.trimEnd());
	return [
		["### Accepted", ...report.acceptances.slice(0, MOST_NOTES).map((one) => sentence(describeAcceptance(one)))].join("\n\n"),
		...foldingList(rows),
		...more(accepted.length - most, "more accepted finding")
	];
}
function labelOf(finding, fileUrl) {
	const location = describeLocation(placeOf$1(finding));
	const subject = describeSubject(finding);
	return [location && linked(location, placeOf$1(finding), fileUrl), subject && `(${forMarkdown(subject)})`].filter(Boolean).join(" ");
}
function foldingList(rows) {
	const rest = rows.slice(MOST_UNFOLDED);
	const fold = rest.length > 0 ? [folded(`${rest.length} more`, bullets(rest))] : [];
	return [...bullets(rows.slice(0, MOST_UNFOLDED)), ...fold];
}
function entryBlocks({ entries, entriesLeftOut }) {
	if (entries.length === 0) return [];
	const blocks = [`\`\`\`json\n${renderJson(entries)}\`\`\``, ...more(entriesLeftOut, "more entry", "more entries")];
	return entries.length > MOST_UNFOLDED ? [folded(ENTRIES_LABEL, blocks)] : [[ENTRIES_LABEL, ...blocks].join("\n\n")];
}
function amendmentBlocks(report, most, fileUrl) {
	const amendments = amendmentsOf(report);
	if (amendments.length === 0) return [];
	const rows = amendments.slice(0, most).map(({ path, added, removed }) => [
		linked(name$1(path), { path }, fileUrl),
		codeList(added, most),
		codeList(removed, most)
	]);
	return [`### Amendments to the contract\n\n${table([
		"File",
		"Added",
		"Removed"
	], rows)}`, ...more(amendments.length - most, "more amendment")];
}
function timelineBlocks({ timeline }, most) {
	if (timeline.length === 0) return [];
	const rows = timeline.slice(0, most).map((phase) => {
		const { firstCommit, subject, commits, writes, violations } = phase;
		return [
			forMarkdown(describeRole(phase)),
			firstCommit === null ? "Uncommitted work" : `${asCode(shortOid(firstCommit))} ${forMarkdown(name$1(subject))}`,
			String(commits),
			String(writes),
			violations > 0 ? `**${violations}**` : "0"
		];
	});
	return [`### Roles, in order\n\n${table([
		"Role",
		"First commit",
		"Commits",
		"Writes",
		"Violations"
	], rows)}`, ...more(timeline.length - most, "more phase")];
}
function noteBlocks({ notes }, most) {
	return [...bullets(notes.slice(0, most).map(sentence)).map((list) => `### Notes\n\n${list}`), ...more(notes.length - most, "more note")];
}

// src/report/lines.ts
function printParagraphs(paragraphs, color) {
	const printed = ({ text, style }) => color && style ? node_util.styleText(style, forLog(text), { validateStream: false }) : forLog(text);
	return paragraphs.filter((lines) => lines.length > 0).map((lines) => `${lines.map(printed).join("\n")}\n`).join("\n");
}
function moreLines(amount, singular, plural) {
	return amount > 0 ? [{
		text: `  ${leftOut(counted(amount, singular, plural))}`,
		style: "dim"
	}] : [];
}

// src/github/connect.ts
async function connect(host) {
	return new (await (Promise.resolve().then(() => require("./github-api.js")))).Api(host);
}

// src/report/annotations.ts
const MOST_PER_LEVEL = 10;
const LONGEST_PART = 1360;
function annotationsOf(report, most) {
	return mostUseful(report.findings, most).map((finding) => annotationOf(finding, report));
}
function renderWorkflowCommands(report, notice) {
	const byLevel = groupBy(report.findings, (finding) => levelOf(finding, report));
	const placesFor = (level) => MOST_PER_LEVEL - Number(level === "notice" && notice !== void 0);
	const shown = SEVERITIES.flatMap((level) => mostUseful(byLevel.get(level) ?? [], placesFor(level)));
	const lines = shown.map((finding) => commandOf(annotationOf(finding, report)));
	if (notice !== void 0) lines.push(renderCommand("notice", notice));
	const rest = report.findings.length - shown.length;
	if (rest > 0) {
		const limit = `GitHub shows ${MOST_PER_LEVEL} annotations per level`;
		lines.push(`${counted(rest, "more finding")} not annotated: ${limit}. The JSON report has them all.`);
	}
	return lines.map((line) => `${line}\n`).join("");
}
function renderCommand(severity, message) {
	return commandOf({
		severity,
		title: "mnm-gate",
		message: shortened(forLog(message), LONGEST_PART)
	});
}
function levelOf({ severity, acceptedBy }, report) {
	return severity === "error" && (!isBlocking(report) || acceptedBy !== void 0) ? "warning" : severity;
}
function annotationOf(finding, report) {
	const { rule, message, fix, entry } = finding;
	const { path, line } = placeOf$1(finding);
	const severity = levelOf(finding, report);
	const lowered = finding.acceptedBy !== void 0 ? "Accepted: " : report.verdict === "waived" ? "Waived: " : "Not blocking: ";
	const subject = describeSubject(finding);
	const parts = [subject === void 0 ? message : `${message} (${subject})`, `Fix: ${fix}`];
	if (entry !== void 0 && report.contract?.source === void 0) parts.push(`Allowlist entry: ${renderJson(entry).trimEnd()}`);
	return {
		severity,
		title: `${severity === finding.severity ? "" : lowered}${FINDING_KINDS[rule].summary} (${rule})`,
		message: parts.map((part) => shortened(forLog(part), LONGEST_PART)).join("\n"),
		...path === void 0 ? {} : { path },
		...path === void 0 || line === void 0 ? {} : { line }
	};
}
function commandOf({ severity, title, message, path, line }) {
	const file = path?.replace(/[^\r\n]+/g, forLog);
	return `::${severity} ${Object.entries({
		file,
		line,
		title
	}).flatMap(([key, value]) => value === void 0 ? [] : [`${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`]).join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}

// node_modules/@actions/core/lib/utils.js
function toCommandValue(r){return r==null?"":typeof r=="string"||r instanceof String?r:JSON.stringify(r)}
// node_modules/@actions/core/lib/command.js
function issueCommand(e,r,t){const s=new Command(e,r,t);process.stdout.write(s.toString()+os.EOL)}const CMD_STRING="::";var Command=class{constructor(e,r,t){e||(e="missing.command"),this.command=e,this.properties=r,this.message=t}toString(){let e=CMD_STRING+this.command;if(this.properties&&Object.keys(this.properties).length>0){e+=" ";let r=!0;for(const t in this.properties)if(this.properties.hasOwnProperty(t)){const s=this.properties[t];s&&(r?r=!1:e+=",",e+=`${t}=${escapeProperty(s)}`)}}return e+=`${CMD_STRING}${escapeData(this.message)}`,e}};function escapeData(e){return toCommandValue(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function escapeProperty(e){return toCommandValue(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}
// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(n,o){const e=process.env[`GITHUB_${n}`];if(!e)throw new Error(`Unable to find environment variable for file command ${n}`);if(!fs.existsSync(e))throw new Error(`Missing file at path: ${e}`);fs.appendFileSync(e,`${toCommandValue(o)}${os.EOL}`,{encoding:"utf8"})}function prepareKeyValueMessage(n,o){const e=`ghadelimiter_${crypto.randomUUID()}`,t=toCommandValue(o);if(n.includes(e))throw new Error(`Unexpected input: name should not contain the delimiter "${e}"`);if(t.includes(e))throw new Error(`Unexpected input: value should not contain the delimiter "${e}"`);return`${n}<<${e}${os.EOL}${t}${os.EOL}${e}`}
// node_modules/@actions/core/lib/core.js
var __awaiter=function(e,t,n,r){function f(i){return i instanceof n?i:new n(function(c){c(i)})}return new(n||(n=Promise))(function(i,c){function o(u){try{s(r.next(u))}catch(a){c(a)}}function p(u){try{s(r.throw(u))}catch(a){c(a)}}function s(u){u.done?i(u.value):f(u.value).then(o,p)}s((r=r.apply(e,t||[])).next())})},ExitCode;(function(e){e[e.Success=0]="Success",e[e.Failure=1]="Failure"})(ExitCode||(ExitCode={}));function getInput(e,t){const n=process.env[`INPUT_${e.replace(/ /g,"_").toUpperCase()}`]||"";if(t&&t.required&&!n)throw new Error(`Input required and not supplied: ${e}`);return t&&t.trimWhitespace===!1?n:n.trim()}function getMultilineInput(e,t){const n=getInput(e,t).split(`
`).filter(r=>r!=="");return t&&t.trimWhitespace===!1?n:n.map(r=>r.trim())}function setOutput(e,t){if(process.env.GITHUB_OUTPUT)return issueFileCommand("OUTPUT",prepareKeyValueMessage(e,t));process.stdout.write(os.EOL),issueCommand("set-output",{name:e},toCommandValue(t))}
// src/system/real-name.ts
function realName(file) {
	if (node_fs.default.existsSync(file)) return node_fs.default.realpathSync.native(file);
	return node_path.default.dirname(file) === file ? file : node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/engine/typed-paths.ts
function relocationFrom({ dod, plan, spec }, repo) {
	if (dod !== void 0 && spec !== void 0) throw refusal("Both a dod and a spec were given.", "Give one: a spec is a DoD that needs no plan.");
	const fromRoot = (given) => given === void 0 ? void 0 : requireInside(given, repo);
	return {
		dod: fromRoot(dod),
		plan: fromRoot(plan),
		spec: fromRoot(spec)
	};
}
function requireInside(given, repo) {
	const { workTree, prefix = "" } = repo?.places ?? {};
	const relative = node_path.default.isAbsolute(given) && workTree !== void 0 ? node_path.default.relative(workTree, withRealFolder(given)) : prefix + given;
	const inside = node_path.default.posix.normalize(relative.replaceAll("\\", "/"));
	if (!/^(\.\.(\/|$)|\/|[A-Za-z]:\/)/.test(inside)) return inside.replace(/\/$/, "");
	throw refusal(`${given} is outside the repository.`, "Give a path inside it: contracts are read from git.");
}
function withRealFolder(file) {
	return node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/action/inputs.ts
function readInputs() {
	return {
		task: textInput("task"),
		relocation: relocationFrom({
			dod: textInput("dod"),
			plan: textInput("plan"),
			spec: textInput("spec")
		}),
		token: textInput("token"),
		checkRun: flagInput("check-run") ?? true,
		comment: /^always$/i.test(getInput("comment")) ? "always" : flagInput("comment") ?? false,
		results: getMultilineInput("results").filter(Boolean),
		baseResults: getMultilineInput("base-results").filter(Boolean),
		testsOutcome: outcomeInput("tests-outcome")
	};
}
function outcomeInput(name) {
	const text = textInput(name);
	const outcome = JOB_OUTCOMES.find((one) => one === text?.toLowerCase());
	if (outcome ?? text === void 0) return outcome;
	throw refusal(`The input ${name} cannot be "${text}".`, `Give needs.JOB.result: ${JOB_OUTCOMES.join(", ")}.`);
}
function textInput(name) {
	return getInput(name) || void 0;
}
function pathInput(name) {
	const file = textInput(name);
	return file && node_path.default.resolve(process.env.GITHUB_WORKSPACE ?? "", file);
}
function flagInput(name) {
	const text = textInput(name);
	if (text === void 0 || /^(true|false)$/i.test(text)) return text === void 0 ? void 0 : /true/i.test(text);
	throw refusal(`The input ${name} cannot be "${text}".`, "Use true or false.");
}

// package.json
var package_default = {
	name: "mnm-gate",
	version: "1.0.0",
	description: "Holds a coding agent's pull request to its frozen definition of done, its plan and its roles.",
	keywords: [
		"github-action",
		"coding-agents",
		"definition-of-done",
		"write-scope",
		"pull-request"
	],
	license: "MIT",
	type: "module",
	bin: { "mnm-gate": "dist/cli.js" },
	main: "dist/library/main.js",
	types: "dist/library/main.d.ts",
	exports: {
		".": {
			"types": "./dist/library/main.d.ts",
			"default": "./dist/library/main.js"
		},
		"./dist/*": "./dist/*",
		"./schemas/*": "./schemas/*",
		"./package.json": "./package.json"
	},
	files: ["dist", "schemas"],
	engines: { "node": ">=20.12" },
	scripts: {
		"bundle": "node scripts/bundle.mjs",
		"schemas": "node scripts/schemas.mjs",
		"test": "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js",
		"test:browser": "npm test -- --testMatch \"**/__tests__/**/*.browser.js\"",
		"mutation": "node scripts/mutation/run.js",
		"lint": "eslint .",
		"format": "prettier --write .",
		"format:check": "prettier --check .",
		"typecheck": "tsc",
		"bench": "node bench/run.js",
		"test:act": "bash scripts/act.sh",
		"test:clients": "bash scripts/clients.sh",
		"lint:workflows": "node scripts/lint-workflows.mjs",
		"test:install": "bash scripts/install-check.sh"
	},
	devDependencies: {
		"@actions/core": "^3.0.1",
		"@actions/github": "^9.1.1",
		"@eslint/js": "^10.0.1",
		"@exodus/bytes": "^1.16.0",
		"@jest/expect": "^30.5.2",
		"@jest/globals": "^30.5.2",
		"@modelcontextprotocol/sdk": "^1.32.3",
		"@octokit/openapi": "^24.0.0",
		"@octokit/plugin-retry": "^8.1.1",
		"@octokit/plugin-throttling": "^11.0.5",
		"@octokit/rest": "^22.0.1",
		"@stryker-mutator/instrumenter": "^9.6.1",
		"@swc/core": "^1.16.32",
		"@swc/jest": "^0.2.39",
		"@types/cross-spawn": "^6.0.6",
		"@types/moo": "^0.5.10",
		"@types/node": "^20.19.43",
		"@types/proper-lockfile": "^4.1.4",
		"ajv": "^8.20.0",
		"ajv-formats": "^3.0.1",
		"commander": "^14.0.3",
		"cross-spawn": "^7.1.2",
		"csv-parse": "^7.0.3",
		"csv-stringify": "^6.9.0",
		"esbuild": "^0.28.2",
		"eslint": "^10.17.0",
		"fast-check": "^4.11.1",
		"fastest-levenshtein": "^1.0.16",
		"globals": "^17.15.1",
		"jest": "^30.5.2",
		"jest-circus": "^30.5.2",
		"jest-snapshot": "^30.5.2",
		"jsonc-parser": "^3.3.1",
		"markdown-it": "^15.0.3",
		"minimatch": "^11.0.22",
		"moo": "^0.5.3",
		"p-limit": "^7.3.3",
		"playwright-core": "^1.66.1",
		"prettier": "^3.10.3",
		"proper-lockfile": "^4.1.2",
		"rolldown": "^1.6.0",
		"saxes": "^6.0.0",
		"smol-toml": "^1.9.1",
		"typescript": "6.0",
		"typescript-eslint": "^8.77.0",
		"yaml": "^2.9.1",
		"zod": "^4.6.7"
	}
};

// src/report/sarif.ts
const MOST_RESULTS = 25e3;
const LEVELS = {
	error: "error",
	warning: "warning",
	notice: "note"
};
function renderSarif(report) {
	const findings = mostUseful(report.findings, MOST_RESULTS);
	const { name, version } = package_default;
	const rules = Object.entries(FINDING_KINDS).map(([id, kind]) => ruleOf(id, kind));
	return renderJson({
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name,
				version,
				semanticVersion: version,
				rules
			} },
			invocations: [invocationOf(report, report.findings.length - findings.length)],
			results: findings.map((finding) => resultOf(finding, report)),
			properties: {
				verdict: report.verdict,
				mode: report.mode,
				trust: report.trust
			}
		}]
	});
}
function ruleOf(id, { summary, severity }) {
	return {
		id,
		shortDescription: { text: summary },
		fullDescription: { text: `${summary}.` },
		help: { text: `${summary}. Each result's message gives the fix.` },
		defaultConfiguration: { level: LEVELS[severity] }
	};
}
function invocationOf(report, resultsLeftOut) {
	const executionSuccessful = report.verdict !== "error";
	const failures = executionSuccessful ? [] : report.findings.map(({ message }) => message);
	const cut = resultsLeftOut > 0 ? leftOut(counted(resultsLeftOut, "more finding")) : void 0;
	const notes = [
		explainVerdict(report),
		...report.notes,
		cut
	].filter((note) => note !== void 0);
	return {
		executionSuccessful,
		toolExecutionNotifications: [...failures.map((text) => ({
			level: "error",
			message: messageOf(text)
		})), ...notes.map((text) => ({
			level: "note",
			message: messageOf(text)
		}))]
	};
}
function resultOf(finding, report) {
	const { severity, message, path = report.contract?.dod ?? USUAL_DOD, line = 1 } = annotationOf(finding, report);
	const artifactLocation = { uri: percentEncoded(path, /[^\w.~/-]+/g) };
	return {
		ruleId: finding.rule,
		level: LEVELS[severity],
		message: messageOf(message),
		locations: [{ physicalLocation: {
			artifactLocation,
			region: { startLine: Math.max(1, line) }
		} }]
	};
}
function messageOf(text) {
	return { text: text.replace(/[{}]/g, "$&$&").replace(/[\\[\]]/g, "\\$&") };
}

// src/action/publish.ts
const MOST_FILES_INDENTED = 1e3;
function publish(report, markdown = {}) {
	const reportPath = node_path.default.join(createReportFolder(), "report.json");
	writeAtomically(reportPath, renderJson(report, report.files.length > MOST_FILES_INDENTED ? 0 : 2));
	setResults(report, { "report-path": reportPath }, renderMarkdown(report, markdown));
	const sarifFile = pathInput("sarif-file");
	try {
		if (sarifFile !== void 0) writeAtomically(sarifFile, renderSarif(report));
		return [];
	} catch (error) {
		return [`The SARIF file was not written: ${messageOf$1(error)}.`];
	}
}
function createReportFolder() {
	return node_fs.default.mkdtempSync(node_path.default.join(process.env.RUNNER_TEMP ?? node_os.default.tmpdir(), "mnm-report-"));
}
function setResults({ verdict, trust, findings }, paths, summary) {
	const counts = {
		errors: countOf(findings, "error"),
		warnings: countOf(findings, "warning")
	};
	for (const [name, value] of Object.entries({
		verdict,
		trust: trust ?? "",
		...counts,
		...paths
	})) setOutput(name, value);
	if (process.env.GITHUB_STEP_SUMMARY) node_fs.default.appendFileSync(process.env.GITHUB_STEP_SUMMARY, summary);
}

// src/github/check-events.ts
const REVIEW_EVENT = "pull_request_review";
const CHECK_EVENTS = [
	"pull_request",
	"pull_request_target",
	REVIEW_EVENT
];

// src/action/workflow.ts
const WORKFLOW_REF = /^([^/]+\/[^/]+)\/(\.github\/workflows\/.+?\.ya?ml)@/;
function runningWorkflow(env) {
	if (!env.GITHUB_WORKFLOW_REF) return void 0;
	const [, repository, path] = WORKFLOW_REF.exec(env.GITHUB_WORKFLOW_REF) ?? [];
	return {
		path,
		isOwn: isSameName(repository, env.GITHUB_REPOSITORY)
	};
}

// src/system/interrupt.ts
const INTERRUPTS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
function exitOnInterrupt() {
	for (const signal of INTERRUPTS) process.on(signal, () => process.exit(128 + node_os.default.constants.signals[signal]));
}

// src/github/judge-pull-request.ts
const NO_TOKEN = "There is no token, so approvals, acceptances and waivers were not read.";
async function judgePullRequest(session, pull, head = pull.head.sha) {
	if (pull.merged_at) return skippedReport(`Pull request ${pull.number} is merged. Judge it with mnm-gate audit.`);
	const { api } = session;
	const { base, trunk } = await getBranches(session, pull.base.ref, pull.base.repo?.default_branch);
	const baseGuarded = isGuarded(base, trunk);
	const signOffs = api?.host.token === void 0 ? void 0 : await (await Promise.resolve().then(() => require("./shared-github-sign-offs.js")).then((n) => n.sign_offs_exports)).readSignOffs(api, pull, baseGuarded);
	const moved = `The pull request has moved on to ${shortOid(pull.head.sha)}. This report is for ${shortOid(head)}.`;
	const report = await fetchAndJudge(session, {
		base,
		head,
		policy: trunk,
		context: {
			...contextOf(pull),
			baseGuarded,
			...signOffs?.given
		},
		notes: [
			...head === pull.head.sha ? [] : [moved],
			...signOffs?.notes ?? [],
			...notesOnGuard(base, trunk)
		],
		complete: async (repo, request) => {
			if (!api) return request;
			const { doPushersMatter, withPushers } = await Promise.resolve().then(() => require("./shared-github-pushes.js")).then((n) => n.pushes_exports);
			return await doPushersMatter(repo, request) ? withPushers(api, pull, head, request) : request;
		}
	});
	if (!signOffs && report.verdict === "fail" && report.mode === "enforce") report.notes.push(NO_TOKEN);
	return report;
}
async function findBlockedTwin(session, number, head) {
	const open = session.api && await ifInReach(listOpenPulls(session.api));
	for (const twin of open?.filter((pull) => pull.head.sha === head && pull.number !== number) ?? []) {
		const report = await judgePullRequest(session, twin);
		if (!isBlocking(report)) continue;
		const note = `This report is for pull request ${twin.number}, into ${twin.base.ref}. It has the same head commit as pull request ${number}, so they share one check. Settle it there, or close it, and re-run this check.`;
		return {
			...report,
			notes: [note, ...report.notes]
		};
	}
}

// src/report/text.ts
const MOST_ROWS = 20;
const MOST_CRITERIA = 30;
const LONGEST_CRITERION = 80;
const LONGEST_ID = 40;
const SEVERITY_STYLES = {
	error: "red",
	warning: "yellow",
	notice: "cyan"
};
function renderText(report, { color }) {
	const offer = acceptanceToOffer(report);
	const paragraphs = [
		verdictLines(report),
		...groupsOf(openFindings(report), () => MOST_ROWS).map(groupLines),
		acceptedLines(report),
		criteriaLines(report),
		amendmentLines(report),
		noteLines(report),
		offer === void 0 ? [] : [{ text: offer.label }, {
			text: `  ${offer.line}`,
			style: "bold"
		}]
	];
	return printParagraphs(paragraphs, color);
}
function verdictLines(report) {
	const trust = report.trust === null ? void 0 : `Trust: ${report.trust}. ${describeTrust(report)}`;
	const calmStyle = report.verdict === "pass" ? "green" : "yellow";
	return [{
		text: `mnm-gate: ${headline(report)}`,
		style: isBlocking(report) ? "red" : calmStyle
	}, ...[
		explainVerdict(report),
		trust,
		describeChange(report)
	].flatMap((text) => text ? [{ text }] : [])];
}
function groupLines(group) {
	const { rule, severity } = group;
	const total = group.total > 1 ? ` (${group.total})` : "";
	const lines = [{
		text: `${severity} ${rule}: ${FINDING_KINDS[rule].summary}${total}`,
		style: SEVERITY_STYLES[severity]
	}];
	if (group.sharedMessage !== void 0) lines.push({ text: `  ${prose(group.sharedMessage)}` });
	for (const { fix, command, problems } of group.remedies) {
		for (const [message, alike] of problems) {
			const places = alike.map(placeOf).filter((place) => place !== "");
			const rows = places.map((place) => ({ text: `    ${place}` }));
			if (group.sharedMessage !== void 0) lines.push(...rows);
			else if (places.length > 1) lines.push({ text: `  ${prose(message)}` }, ...rows);
			else lines.push({ text: `  ${[...places, prose(message)].join("  ")}` });
		}
		const { line, advice } = partsOf({
			fix,
			command
		});
		lines.push({
			text: `  Fix: ${line ?? prose(advice)}`,
			style: "bold"
		});
		if (line !== void 0) lines.push({ text: `       ${prose(advice)}` });
	}
	return [
		...lines,
		...moreLines(group.findingsLeftOut, "more finding"),
		...entryLines(group)
	];
}
function acceptedLines(report) {
	const accepted = acceptedFindings(report);
	return [
		...report.acceptances.slice(0, MOST_ROWS).map((one) => ({
			text: describeAcceptance(one),
			style: "yellow"
		})),
		...accepted.slice(0, MOST_ROWS).map((finding) => ({ text: `  ${finding.rule}  ${placeOf(finding)}`.trimEnd() })),
		...moreLines(accepted.length - MOST_ROWS, "more accepted finding")
	];
}
function placeOf(finding) {
	const subject = describeSubject(finding);
	return [describeLocation(placeOf$1(finding)), subject && `(${subject})`].filter(Boolean).join(" ");
}
function entryLines({ entries, entriesLeftOut }) {
	if (entries.length === 0) return [];
	const list = entries.map((entry) => renderJson(entry).trimEnd()).join(", ");
	return [
		{ text: `  ${ENTRIES_LABEL}` },
		{ text: `    [${list}]` },
		...moreLines(entriesLeftOut, "more entry", "more entries")
	];
}
function criteriaLines({ criteria, otherContracts }) {
	if (criteria.length === 0) return [];
	const rows = mostUsefulCriteria(criteria, MOST_CRITERIA).map((criterion) => ({
		id: shortened(otherContracts.length > 0 ? `${criterion.id} (${criterion.task})` : criterion.id, LONGEST_ID),
		status: describeStatus(criterion),
		criterion
	}));
	const idWidth = Math.max(...rows.map(({ id }) => id.length));
	const statusWidth = Math.max(...rows.map(({ status }) => status.length));
	return [
		{ text: `Criteria. ${CRITERIA_CAVEAT}` },
		...rows.map(({ id, status, criterion }) => {
			const summary = shortened(oneLine(criterion.text), LONGEST_CRITERION);
			const text = `  ${id.padEnd(idWidth)}  ${status.padEnd(statusWidth)}  ${summary}`;
			return needsAttention(criterion) ? {
				text,
				style: "bold"
			} : { text };
		}),
		...moreLines(criteria.length - rows.length, "more criterion", "more criteria")
	];
}
function describeStatus(criterion) {
	const { status } = testsOf(criterion);
	return STATUS_WORDS[criterion.status] + (status ? `, ${TEST_WORDS[status]}` : "");
}
function amendmentLines(report) {
	const amendments = amendmentsOf(report);
	const changeLines = (label, items) => items.length > 0 ? [{ text: `  ${label}: ${listed(items.map(name$1), MOST_ROWS)}` }] : [];
	return [...amendments.slice(0, MOST_ROWS).flatMap(({ path, added, removed }) => [
		{ text: `Amended: ${name$1(path)}` },
		...changeLines("Added", added),
		...changeLines("Removed", removed)
	]), ...moreLines(amendments.length - MOST_ROWS, "more amendment")];
}
function noteLines({ notes }) {
	return [...notes.slice(0, MOST_ROWS).map((note) => ({ text: `Note: ${prose(note)}` })), ...moreLines(notes.length - MOST_ROWS, "more note")];
}

// src/action/event.ts
const QUEUE_BRANCH = /gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;
const SAME_HEAD = [
	"edited",
	"labeled",
	"unlabeled",
	"ready_for_review",
	"converted_to_draft",
	"reopened"
];
const withRepository = object({ repository: optional(object({ default_branch: optional(string()) })) });
function fromPullEvent(payload) {
	const { action = "", pull_request: remembered } = object({
		action: optional(string()),
		pull_request: pullRequestSchema
	}).parse(payload);
	const outdates = SAME_HEAD.includes(action) ? [REVIEW_EVENT] : void 0;
	return {
		kind: "pull",
		number: remembered.number,
		remembered,
		outdates
	};
}
function fromQueueEvent(payload) {
	const queueEvent = object({ merge_group: object({ head_ref: string().check(_regex(QUEUE_BRANCH)) }) });
	return {
		kind: "pull",
		number: Number(QUEUE_BRANCH.exec(queueEvent.parse(payload).merge_group.head_ref)?.[1]),
		isQueued: true
	};
}
function fromPushEvent(payload) {
	const { sender, ...push } = object({
		ref: string(),
		before: commitId,
		after: commitId,
		forced: optional(boolean()),
		sender: userSchema
	}).parse(payload);
	return {
		kind: "push",
		push: {
			...push,
			author: sender?.login
		}
	};
}
const READERS = new Map(Object.entries({
	pull_request: fromPullEvent,
	pull_request_target: fromPullEvent,
	pull_request_review: (payload) => ({
		...fromPullEvent(payload),
		outdates: CHECK_EVENTS,
		isSignOff: true
	}),
	issue_comment: async (payload) => (await Promise.resolve().then(() => require("./action-comment-event.js"))).fromCommentEvent(payload),
	merge_group: fromQueueEvent,
	push: fromPushEvent
}));
async function readTrigger(env) {
	const { GITHUB_EVENT_NAME: event = "", GITHUB_EVENT_PATH: file = "" } = env;
	const read = READERS.get(event);
	if (!read) {
		const fix = `Run the gate on ${[...READERS.keys()].join(", ")}, or the audit on workflow_dispatch or schedule.`;
		throw refusal(`The event "${event}" has no change to judge.`, fix);
	}
	try {
		const payload = JSON.parse(node_fs.default.readFileSync(file, "utf8"));
		return {
			...await read(payload),
			defaultBranch: withRepository.parse(payload).repository?.default_branch
		};
	} catch (error) {
		const keys = error instanceof $ZodError ? error.issues.map(({ path }) => toDotPath(path)) : [];
		const cause = keys.length > 0 ? `${keys.join(", ")} is missing or not valid` : messageOf$1(error);
		throw refusal(`The ${event} event cannot be read: ${cause}.`, "Check GITHUB_EVENT_PATH.");
	}
}

// src/action/results.ts
const RELAY_NOTE = "This run has no test results, so the pull request's own run gives the verdict.";
async function resultsOfRun(inputs, isSignOff) {
	if (inputs.results.length + inputs.baseResults.length === 0 && inputs.testsOutcome === void 0) return void 0;
	const { NoResults, openResults } = await Promise.resolve().then(() => require("./engine-open-results.js"));
	const source = openResults(inputs, process.env.GITHUB_WORKSPACE);
	if (!source) return void 0;
	const relay = (error) => {
		if (!isSignOff || !(error instanceof NoResults)) throw error;
		results.isRelay = true;
		throw refusal(RELAY_NOTE, "Read that run. On reviews this job needs another name than the required check's, as mnm-gate init --tests writes it.");
	};
	const results = {
		files: source.files,
		read: () => source.read().catch(relay),
		isRelay: false
	};
	return results;
}

// src/action/run.ts
async function runAction() {
	const { report, links, delivery } = await judge().catch((error) => ({ report: errorReport(error) }));
	const shortfalls = publish(report, links);
	process.stdout.write(renderText(report, { color: false }));
	if (delivery) shortfalls.push(...await (await Promise.resolve().then(() => require("./action-deliver.js"))).deliver(report, delivery));
	if (delivery?.results?.isRelay) process.stdout.write(`${renderCommand("notice", [RELAY_NOTE, ...shortfalls].join(" "))}\n`);
	else process.stdout.write(renderWorkflowCommands(report, shortfalls.join(" ") || void 0));
	return isBlocking(report) ? 1 : 0;
}
async function judge() {
	const { env } = process;
	const inputs = readInputs();
	const trigger = await readTrigger(env);
	if (trigger.kind === "none") return { report: skippedReport(trigger.reason) };
	const host = hostOf(env, env.GITHUB_REPOSITORY ?? "", inputs.token);
	const api = inputs.token === void 0 ? void 0 : await connect(host);
	const { task, relocation } = inputs;
	const { GITHUB_WORKSPACE: workspace, RUNNER_TEMP: temp } = env;
	const running = runningWorkflow(env);
	const workflow = running && (running.isOwn ? running.path : null);
	const { defaultBranch } = trigger;
	const pull = trigger.kind === "pull" ? trigger : void 0;
	const results = await resultsOfRun(inputs, pull?.isSignOff ?? false);
	const session = {
		remote: host,
		workspace,
		temp,
		api,
		task,
		relocation,
		workflow,
		defaultBranch,
		results
	};
	const { own, twin } = trigger.kind === "push" ? { own: await (await Promise.resolve().then(() => require("./github-judge-push.js"))).judgePush(session, trigger.push) } : await judgePull(session, trigger);
	const report = twin ?? own;
	const delivery = api && report.head ? {
		api,
		inputs,
		head: report.head,
		pull,
		own,
		results
	} : void 0;
	return {
		report,
		links: linksFor(host, report, pull?.number),
		delivery
	};
}
async function judgePull(session, trigger) {
	const { number, remembered, isQueued } = trigger;
	const pull = session.api ? await getPullRequest(session.api, number) : remembered;
	if (!pull) throw refusal("This event carries no pull request, and there is no token to read it with.", "Give the token input.");
	const head = (remembered ?? pull).head.sha;
	const own = await judgePullRequest(session, pull, head);
	return {
		own,
		twin: isBlocking(own) || isQueued ? void 0 : await findBlockedTwin(session, number, head)
	};
}

// src/action/step.ts
var step_exports = /* @__PURE__ */ require_index.__exportAll({ runStep: () => runStep });
async function runStep() {
	exitOnInterrupt();
	process.on("uncaughtException", (error) => {
		process.stdout.write(renderWorkflowCommands(errorReport(error)));
		process.exit(1);
	});
	return ["workflow_dispatch", "schedule"].includes(process.env.GITHUB_EVENT_NAME ?? "") ? (await Promise.resolve().then(() => require("./action-audit.js"))).runAudit() : runAction();
}

exports.$ZodError = $ZodError;
exports.ApiError = ApiError;
exports.BY_REVIEW = BY_REVIEW;
exports.Budget = Budget;
exports.CHECK_EVENTS = CHECK_EVENTS;
exports.COMMAND_BRACKET = COMMAND_BRACKET;
exports.CRITERIA_CAVEAT = CRITERIA_CAVEAT;
exports.CRITERION_STATUSES = CRITERION_STATUSES;
exports.FINDING_KINDS = FINDING_KINDS;
exports.Fields = Fields;
exports.Git = Git;
exports.HOW_TO_START = HOW_TO_START;
exports.LOG_NAME = LOG_NAME;
exports.MODE = MODE;
exports.MOST_SUMMARY_BYTES = MOST_SUMMARY_BYTES;
exports.Matcher = Matcher;
exports.Minimatch = Minimatch;
exports.PARTS = PARTS;
exports.PART_NAMES = PART_NAMES;
exports.POLICY_PATH = POLICY_PATH;
exports.PULLS = PULLS;
exports.PatternIndex = PatternIndex;
exports.REVIEW_EVENT = REVIEW_EVENT;
exports.ROOT_FOLDER = ROOT_FOLDER;
exports.RULES = RULES;
exports.Refusal = Refusal;
exports.Repository = Repository;
exports.SEVERITIES = SEVERITIES;
exports.STATUS_WORDS = STATUS_WORDS;
exports.TASKS_FOLDER = TASKS_FOLDER;
exports.TO_MEND = TO_MEND;
exports.TRUST_LEVELS = TRUST_LEVELS;
exports.UNSHALLOW_FIX = UNSHALLOW_FIX;
exports.USUAL_DOD = USUAL_DOD;
exports.USUAL_PLACES = USUAL_PLACES;
exports.UnicodePattern = UnicodePattern;
exports.WriteScope = WriteScope;
exports._default = _default;
exports._enum = _enum;
exports.acceptLine = acceptLine;
exports.allowlistOf = allowlistOf;
exports.amendmentsOf = amendmentsOf;
exports.annotationsOf = annotationsOf;
exports.array = array;
exports.asCode = asCode;
exports.asRefusal = asRefusal;
exports.blankReport = blankReport;
exports.blobsOf = blobsOf;
exports.boolean = boolean;
exports.braceExpand = braceExpand;
exports.buildPolicy = buildPolicy;
exports.byCodeUnit = byCodeUnit;
exports.caseKey = caseKey;
exports.checkoutHashes = checkoutHashes;
exports.commitId = commitId;
exports.commonPaths = commonPaths;
exports.connect = connect;
exports.contextOf = contextOf;
exports.contractMissing = contractMissing;
exports.contractsOf = contractsOf;
exports.countOf = countOf;
exports.counted = counted;
exports.createReportFolder = createReportFolder;
exports.createTemporaryFolder = createTemporaryFolder;
exports.criterionFinder = criterionFinder;
exports.criterionKey = criterionKey;
exports.decodeText = decodeText;
exports.dependenciesIn = dependenciesIn;
exports.describe = describe;
exports.describeAcceptance = describeAcceptance;
exports.describeApprovers = describeApprovers;
exports.describeChange = describeChange;
exports.describeCommits = describeCommits;
exports.describeLocation = describeLocation;
exports.describeRole = describeRole;
exports.describeTrust = describeTrust;
exports.didYouMean = didYouMean;
exports.diffPairs = diffPairs;
exports.diffTrees = diffTrees;
exports.enforceLimit = enforceLimit;
exports.errorReport = errorReport;
exports.exactPaths = exactPaths;
exports.explainVerdict = explainVerdict;
exports.extend = extend;
exports.fetchAndJudge = fetchAndJudge;
exports.fetchSignedOff = fetchSignedOff;
exports.fileUrlAt = fileUrlAt;
exports.filterAsync = filterAsync;
exports.flagInput = flagInput;
exports.forLog = forLog;
exports.forMarkdown = forMarkdown;
exports.getBaseBranch = getBaseBranch;
exports.getBranch = getBranch;
exports.getBranches = getBranches;
exports.getDefaultBranch = getDefaultBranch;
exports.getPullRequest = getPullRequest;
exports.globalRegistry = globalRegistry;
exports.groupBy = groupBy;
exports.hasScope = hasScope;
exports.hashMatches = hashMatches;
exports.headline = headline;
exports.hostOf = hostOf;
exports.ifInReach = ifInReach;
exports.int = int;
exports.isBlocking = isBlocking;
exports.isGrant = isGrant;
exports.isGuarded = isGuarded;
exports.isLockfile = isLockfile;
exports.isManifest = isManifest;
exports.isProduct = isProduct;
exports.isRegularFile = isRegularFile;
exports.isSameName = isSameName;
exports.isSameVersion = isSameVersion;
exports.isTraceFile = isTraceFile;
exports.lastRetargeted = lastRetargeted;
exports.leavesAs = leavesAs;
exports.levelOf = levelOf$1;
exports.limitExceeded = limitExceeded;
exports.limitOf = limitOf;
exports.linkTo = linkTo;
exports.linksFor = linksFor;
exports.listOpenPulls = listOpenPulls;
exports.listed = listed;
exports.listsPaths = listsPaths;
exports.literal = literal;
exports.literalPattern = literalPattern;
exports.literalPrefix = literalPrefix;
exports.loginKey = loginKey;
exports.looseObject = looseObject;
exports.lowerTrust = lowerTrust;
exports.mapCriteria = mapCriteria;
exports.messageOf = messageOf$1;
exports.mnmSource = mnmSource;
exports.more = more;
exports.moreLines = moreLines;
exports.name = name$1;
exports.nameKey = nameKey;
exports.nearest = nearest;
exports.needsAttention = needsAttention;
exports.nullable = nullable;
exports.nullish = nullish;
exports.number = number;
exports.object = object;
exports.objectionTo = objectionTo;
exports.once = once;
exports.oneLine = oneLine;
exports.openWorkspace = openWorkspace;
exports.optional = optional;
exports.owedTests = owedTests;
Object.defineProperty(exports, "package_default", {
  enumerable: true,
  get: function () {
    return package_default;
  }
});
exports.parsePattern = parsePattern;
exports.partsOf = partsOf;
exports.pathInput = pathInput;
exports.percentEncoded = percentEncoded;
exports.placeIn = placeIn;
exports.placeOf = placeOf$1;
exports.printParagraphs = printParagraphs;
exports.prose = prose;
exports.publish = publish;
exports.pullRequestSchema = pullRequestSchema;
exports.quoteInertLine = quoteInertLine;
exports.quoteTests = quoteTests;
exports.reachBetween = reachBetween;
exports.readDeepEnough = readDeepEnough;
exports.readInputs = readInputs;
exports.readLog = readLog;
exports.readSpan = readSpan;
exports.record = record;
exports.refOf = refOf;
exports.refusal = refusal;
exports.remember = remember;
exports.renderCommand = renderCommand;
exports.renderJson = renderJson;
exports.renderMarkdown = renderMarkdown;
exports.renderWorkflowCommands = renderWorkflowCommands;
exports.requireRegularFile = requireRegularFile;
exports.runStep = runStep;
exports.runningWorkflow = runningWorkflow;
exports.sentence = sentence;
exports.setResults = setResults;
exports.sha256 = sha256;
exports.shortOid = shortOid;
exports.shortened = shortened;
exports.skipFor = skipFor;
exports.skippedReport = skippedReport;
Object.defineProperty(exports, "step_exports", {
  enumerable: true,
  get: function () {
    return step_exports;
  }
});
exports.strictObject = strictObject;
exports.string = string;
exports.table = table;
exports.textInput = textInput;
exports.textsOf = textsOf;
exports.toDotPath = toDotPath;
exports.toNfc = toNfc;
exports.tuple = tuple;
exports.union = union;
exports.unique = unique;
exports.unknown = unknown;
exports.unlessRefused = unlessRefused;
exports.userSchema = userSchema;
exports.visible = visible;
exports.withRepository = withRepository$1;
exports.worse = worse;
exports.writeAtomically = writeAtomically;