"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) {
		__defProp(target, name, {
			get: all[name],
			enumerable: true
		});
	}
	if (!(flags & 1)) {
		__defProp(target, Symbol.toStringTag, { value: "Module" });
	}
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) {
			if (!__hasOwnProp.call(to, key) && key !== except) {
				desc = __getOwnPropDesc(from, key);
				__defProp(to, key, {
					get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
					enumerable: !desc || desc.enumerable
				});
			}
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));

let node_path = require("node:path");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
let node_crypto = require("node:crypto");
let node_util = require("node:util");
let node_v8 = require("node:v8");
node_path = { __proto__: node_path, default: node_path };
node_fs = { __proto__: node_fs, default: node_fs };
node_os = { __proto__: node_os, default: node_os };
node_util = { __proto__: node_util, default: node_util };
node_v8 = { __proto__: node_v8, default: node_v8 };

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

// scripts/minimatch-on-demand.mjs
const library = () => require("../minimatch.js");
const braceExpand = (...args) => library().braceExpand(...args);
function Minimatch(...args) {
	return new (library()).Minimatch(...args);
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
const BUILT_IN$1 = {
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
		this.planner = define("planner", BUILT_IN$1.planner);
		this.testAuthor = define("test-author", BUILT_IN$1["test-author"]);
		this.executor = define("executor", BUILT_IN$1.executor);
		define("critic", BUILT_IN$1.critic);
		this.orchestrator = define("orchestrator", BUILT_IN$1.orchestrator);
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
		return candidates.find(fits) ?? closest ?? new Role("author with no role", BUILT_IN$1.critic, []);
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
				message: describe$5(amendment),
				fix: "Review the amendment before merging.",
				atMost: "warning"
			};
			else if (amendment.endsNamedTask) yield {
				path,
				message: `${describe$5(amendment)} The change names that task, which is live, so it cannot also end it.`,
				fix: `Restore the task's files, or ${approval}.`
			};
			else {
				const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
				yield {
					path,
					message: `${describe$5(amendment)} The change is judged against the frozen version.`,
					fix
				};
			}
		}
	},
	judgeWrite: ({ path }, { layout }) => layout.twinOf(path) === void 0 ? void 0 : TWIN
});
function describe$5({ kind, added, removed }) {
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
const FILLER$2 = new Set(`add adjust apply clarify clean cleanup correct fix improve make mark remove reword run tidy tweak update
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
	return (asked.match(WORD.for(asked)) ?? []).filter((word) => !formsOf(word).some((form) => FILLER$2.has(form)));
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
const LONGEST_NAME$2 = 200;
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
	return listed(names.map((name) => `"${shortened(name, LONGEST_NAME$2)}"`));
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
	const search = (value) => entriesOf$1(value).flatMap(([key, inner]) => holder.test(key) ? namesIn$2(inner) : search(inner));
	return async (text) => search(await parse(text));
}
function namesIn$2(value) {
	if (Array.isArray(value)) return value.flatMap((one) => typeof one === "string" ? LEADING_NAME.exec(one) ?? [] : []);
	return entriesOf$1(value).flatMap(([key, inner]) => isGroup(inner) ? namesIn$2(inner) : key);
}
function isGroup(value) {
	return Array.isArray(value) && !value.some((one) => entriesOf$1(one).some(([key]) => key === "version"));
}
function entriesOf$1(value) {
	return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

// src/model/paths/nearness.ts
const NOTE_NAME = /(?:^|[-_./])(?:claude|agents|gemini|copilot-instructions|notes?|todos?|memory|progress|summary|report|review|handoff|handover|learnings|lessons|journal|worklog|scratch\w*|research|findings)[-_.][^/]*$/i;
const NOTE_FOLDER = /(?:^|\/)(?:notes|issues|memory|memories|memory-bank|agent-memory|thoughts|journal)\//i;
const DOC$1 = /\.(?:md|mdx|markdown|rst|txt|adoc)$|(?:^|\/)(?:docs?\/|(?:README|CHANGELOG|LICENSE|NOTICE)$)/i;
const INDEX = /(?:^|\/)(?:\.git(?:ignore|keep)|index\.\w+|__init__\.pyi?|mod\.rs|lib\.rs)$/;
function isNote(path) {
	return /\.md$/i.test(path) && (NOTE_NAME.test(path) || NOTE_FOLDER.test(path));
}
function isNear(path, namedFolders) {
	return namedFolders.has(node_path.posix.dirname(path)) || DOC$1.test(path) || INDEX.test(path) || isManifest(path);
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
			yield* describe$4(strays, held, evidence);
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
function* describe$4(strays, { contract, scope, finished }, facts) {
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
				const names = own.flatMap(({ test }) => test === "" ? [] : quoted$2(test));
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
				message: `${test === "" ? "The file" : quoted$2(test)} ${FAULTS[kind]}${by === void 0 ? "" : ` (${by})`}.`,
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
function quoted$2(name) {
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
function exitCodeOf({ verdict, mode, findings }) {
	if (verdict === "error") return EXIT.error;
	return verdict === "fail" && mode === "enforce" ? exitCodeForFindings(findings.filter(({ acceptedBy }) => acceptedBy === void 0)) : EXIT.pass;
}
function exitCodeForFindings(findings) {
	const exitOf = ({ rule, severity }) => severity === "error" ? FINDING_KINDS[rule].exit ?? EXIT.fail : EXIT.pass;
	return findings.reduce((highest, finding) => Math.max(highest, exitOf(finding)), EXIT.pass);
}
function skippedReport(reason) {
	return {
		...blankReport(),
		verdict: "skipped",
		notes: [reason]
	};
}

// src/model/declarations.ts
function trailerValues(trailers, key) {
	const prefix = `${key.toLowerCase()}:`;
	return trailers.split("\n").filter((line) => line.toLowerCase().startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
}
function declared(key, commits, body) {
	const blocks = commits.map(({ trailers }) => trailers);
	if (body && /mnm-/i.test(body)) blocks.push(visibleLines(body));
	return unique(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
}
function visibleLines(body) {
	let fenced = false;
	return body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r\n?|\n/).filter((line) => {
		if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
		return !fenced;
	}).map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*(?:[-*+]\s+)?/, "")).join("\n");
}
const MERGE_SUBJECTS = [
	/^Merge pull request #\d+ from [^/]+\/(\S+)/,
	/^Merge (?:remote-tracking )?branch '([^']+)'/,
	/^Merge pull request '.*' \(#\d+\) from (\S+) into /,
	/^Merged in (\S+) \(pull request #/
];
function mergedBranch(subject) {
	return MERGE_SUBJECTS.map((form) => form.exec(subject)?.[1]).find(Boolean);
}
const CO_AUTHOR = /^[ \t]*Co-authored-by[ \t]*:([^<\n]*)<([^>\n]*)>/gim;
function coAuthorsOf({ message }) {
	return [...message.matchAll(CO_AUTHOR)].map(([, name = "", address = ""]) => ({
		name: name.trim(),
		address: address.trim().toLowerCase()
	}));
}
function addressesOf({ authorAddress, message }) {
	return [authorAddress.trim().toLowerCase(), ...coAuthorsOf({ message }).map(({ address }) => address)];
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

// src/tasks/snapshots.ts
const MOST_KEPT = 16;
function filesIn(snapshot, place) {
	return snapshot.get(place.key) ?? { place };
}
function filesOf$2(snapshot) {
	return [...snapshot.values()].flatMap((files) => PARTS.flatMap((part) => files[part] ?? []));
}
var Snapshots = class {
	repo;
	#known = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async at(commit, layout) {
		const { folders, relocated } = layout;
		const tops = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder.replace(/\/\*.*/, ""))));
		if (this.#known.size > MOST_KEPT) this.#known.clear();
		return remember(this.#known, JSON.stringify([tops, relocated]), async () => {
			const found = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder)));
			return tasksAmong(await this.#entriesOf(found.flat()), layout);
		});
	}
	async #foldersAt(commit, pattern) {
		let folders = [{
			path: "",
			mode: MODE.folder,
			oid: commit
		}];
		for (const name of pattern.split("/").filter(Boolean)) folders = (await this.#entriesOf(folders, name)).filter(({ mode }) => mode === MODE.folder);
		return folders;
	}
	async #entriesOf(folders, only = "*") {
		const trees = await Promise.all(folders.map(({ oid }) => this.repo.readTree(oid)));
		const entries = [];
		folders.forEach(({ path }, index) => {
			for (const [name, { mode, oid }] of trees[index] ?? []) if (only === "*" || toNfc(name) === toNfc(only)) entries.push({
				path: path ? `${path}/${name}` : name,
				mode,
				oid
			});
		});
		return entries;
	}
};
function tasksAmong(entries, layout) {
	const parts = [...new Map(entries.map((file) => [file.path, file])).values()].flatMap((file) => {
		const found = layout.partOf(file.path);
		return found ? {
			place: found.place,
			part: found.part,
			file
		} : [];
	});
	const snapshot = /* @__PURE__ */ new Map();
	for (const own of groupBy(parts, ({ place }) => place.key).values()) for (const { place, part, file } of own) if (file.path === place.paths[part] || own.every((other) => other.file === file || other.part !== part)) remember(snapshot, place.key, () => ({ place }))[part] = file;
	return snapshot;
}

// src/tasks/timeline.ts
const ONCE_MERGED = 0;
const NOW = 1;
var HistoryNeeded = class extends Error {
	files;
	tasks;
	constructor(files, tasks = []) {
		super("more history is needed");
		this.files = files;
		this.tasks = tasks;
	}
};
var Timeline = class {
	tasks;
	places = /* @__PURE__ */ new Map();
	#edits = /* @__PURE__ */ new Map();
	#editsByTime = /* @__PURE__ */ new Map();
	#work = /* @__PURE__ */ new Map();
	#named = /* @__PURE__ */ new Map();
	#wanted = /* @__PURE__ */ new Set();
	#byFolder;
	#byId;
	constructor(tasks) {
		this.tasks = tasks;
		for (const [key, { place }] of tasks.base) this.places.set(key, place);
		for (let time = 0; time <= this.oldest; time++) this.#recordEdits(time);
	}
	get oldest() {
		return this.tasks.landings.length;
	}
	touchedAt(time) {
		return this.#editsByTime.get(time)?.map(({ after }) => after.place) ?? [];
	}
	filesAt(place, time) {
		const edits = this.#edits.get(place.key);
		return edits?.find((edit) => edit.time >= time)?.after ?? edits?.at(-1)?.before ?? filesIn(this.tasks.base, place);
	}
	lastEdit({ key }, part, time) {
		return this.#edits.get(key)?.find((edit) => edit.time >= time && !isSameVersion(edit.before[part], edit.after[part]));
	}
	changesAt(time) {
		return this.tasks.landings[time - 1]?.changes ?? this.tasks.change.net.values();
	}
	workAt(time) {
		const { layout } = this.tasks.change;
		return remember(this.#work, time, () => [...this.changesAt(time)].filter(({ path }) => isProduct(layout.kindOf(path))));
	}
	writtenSinceDod(place) {
		const since = this.lastEdit(place, "dod", 1)?.time ?? this.needMore(this.filesAt(place, 1));
		return () => this.tasks.landings.slice(0, since).flatMap(({ changes }) => changes.map(({ path }) => path));
	}
	namedAt(time) {
		return remember(this.#named, time, () => {
			const keysOf = (places) => unique(places.flatMap((place) => this.filesAt(place, time).dod ? place.key : []));
			const landing = this.tasks.landings[time - 1];
			let named = landing ? keysOf(this.touchedAt(time)) : [];
			if (named.length === 1) return named;
			for (const names of landing ? namesIn$1(landing) : [declaredNames(this.tasks.change)]) {
				const found = keysOf(names.flatMap((name) => this.#placesCalled(name, time)));
				const narrowed = named.length === 0 ? found : named.filter((key) => found.includes(key));
				if (narrowed.length > 0) named = narrowed;
			}
			return named;
		});
	}
	expect(tasks) {
		for (const files of tasks) this.#wanted.add(files);
	}
	needMore(files) {
		const unseen = [files, ...this.#wanted].flatMap((one) => {
			const oldest = this.filesAt(one.place, 1e400);
			return PARTS.flatMap((part) => isSameVersion(one[part], oldest[part]) ? oldest[part] ?? [] : []);
		});
		throw new HistoryNeeded(unseen, [...this.#wanted]);
	}
	#recordEdits(time) {
		const { base, result, change } = this.tasks;
		const parts = [];
		for (const file of this.changesAt(time)) {
			const found = change.layout.partOf(file.path);
			if (found) parts.push({
				place: found.place,
				part: found.part,
				file
			});
		}
		for (const [key, changes] of groupBy(parts, ({ place }) => place.key)) {
			const place = this.places.get(key) ?? changes[0]?.place;
			if (!place) continue;
			const edit = time === 0 ? {
				time,
				before: filesIn(base, place),
				after: filesIn(result, place)
			} : undo(time, this.filesAt(place, 1e400), changes);
			this.places.set(key, place);
			remember(this.#edits, key, () => []).push(edit);
			remember(this.#editsByTime, time, () => []).push(edit);
		}
	}
	#placesCalled(name, time) {
		const { reader, base } = this.tasks;
		this.#byFolder ??= groupBy(this.places.values(), ({ folder }) => nameKey(node_path.posix.basename(folder)));
		const inFolder = this.#byFolder.get(nameKey(name.startsWith(".") ? node_path.posix.basename(name) : name));
		if (inFolder?.some((place) => this.filesAt(place, time).dod)) return inFolder;
		this.#byId ??= groupBy([...base.values(), ...[...this.#edits.values()].flat().flatMap(({ before, after }) => [before, after])], (files) => nameKey(reader.idOf(files) ?? ""));
		return (this.#byId.get(nameKey(name))?.map(({ place }) => place) ?? []).filter((place) => isSameName(reader.idOf(this.filesAt(place, time)), name));
	}
};
function declaredNames({ commits, context }) {
	return declared("Mnm-Task", commits, context.body);
}
function nameInBranch(branch) {
	return branch ? [node_path.posix.basename(branch)] : [];
}
function namesIn$1({ merged, subject, message }) {
	if (!merged) throw new HistoryNeeded([]);
	return [declared("Mnm-Task", merged, message), nameInBranch(mergedBranch(subject))];
}
function undo(time, after, changes) {
	const { place, dod, plan, anchors, manifest } = after;
	const before = {
		place,
		dod,
		plan,
		anchors,
		manifest
	};
	for (const { part, file } of changes) if (after[part]?.path === file.path) before[part] = void 0;
	for (const { part, file } of changes) if (file.oldMode !== MODE.absent) before[part] ??= {
		path: file.path,
		mode: file.oldMode,
		oid: file.oldOid
	};
	return {
		time,
		before,
		after
	};
}

// src/tasks/progress.ts
var Progress = class {
	timeline;
	counts;
	#debts;
	#anchoredTests;
	#open;
	#next;
	constructor(timeline, files, since, counts) {
		this.timeline = timeline;
		this.counts = counts;
		const { reader, change } = timeline.tasks;
		const anchored = unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
		this.#anchoredTests = new Set(anchored.map(({ path }) => path));
		this.#open = this.#debts = unlessRefused(() => this.#debtsOf(files)) ?? [];
		this.#next = since;
	}
	deliveredBy(time) {
		this.#advanceTo(time);
		return this.#debts.flatMap(({ id, cameAt, deliveredAt }) => isBy(deliveredAt, time) || isBy(cameAt, time) ? id ?? [] : []);
	}
	isFinishedBy(time) {
		this.#advanceTo(time);
		return this.isKnownFinishedBy(time);
	}
	isKnownFinishedBy(time) {
		const isDelivered = ({ deliveredAt }) => isBy(deliveredAt, time);
		const criteria = this.#debts.filter((debt) => debt.id && (isDelivered(debt) || !isBy(debt.cameAt, time)));
		return criteria.length > 0 ? criteria.every(isDelivered) : this.#debts.some(isDelivered);
	}
	#debtsOf(files) {
		const { reader, change } = this.timeline.tasks;
		const { layout, policy } = change;
		const namesWork = ({ path, wild }) => wild ? layout.kindOf(path) === "product" : isProduct(layout.kindOf(path)) && !this.#anchoredTests.has(path);
		const alike = /* @__PURE__ */ new Map();
		const debts = (reader.owed(files) ?? []).map(({ id, files: mapped }) => {
			const debt = remember(alike, mapped, () => ({
				files: new Matcher(mapped),
				comesWithTask: mapped.every(({ negated, alternatives }) => negated || !alternatives.some(namesWork))
			}));
			return {
				id,
				files: debt.files,
				comesWithTask: debt.comesWithTask
			};
		});
		if (debts.some(({ comesWithTask }) => !comesWithTask)) return debts;
		const plan = reader.plan(files);
		return [...debts, { files: new Matcher(allowlistOf(plan ? { plan } : { dod: reader.dod(files, policy)?.dod })) }];
	}
	#advanceTo(until) {
		const { timeline } = this;
		for (; this.#next >= until && this.#open.length > 0; this.#next--) {
			const time = this.#next;
			const work = timeline.workAt(time);
			for (const debt of this.#open) {
				const { files, comesWithTask } = debt;
				if (comesWithTask && [...timeline.changesAt(time)].some(({ path }) => files.matches(path))) debt.cameAt ??= time;
				if (!work.some(({ path }) => files.matches(path) && !this.#anchoredTests.has(path))) continue;
				if (!this.counts(time)) continue;
				debt.deliveredAt = time;
				this.#open = this.#open.filter((other) => other !== debt);
			}
		}
	}
};
function isBy(event, time) {
	return event !== void 0 && event >= time;
}

// src/tasks/history.ts
var TaskHistory = class {
	tasks;
	timeline;
	#own = /* @__PURE__ */ new Map();
	#progress = /* @__PURE__ */ new Map();
	#scopes = /* @__PURE__ */ new Map();
	#allowlists = /* @__PURE__ */ new Map();
	#owners = /* @__PURE__ */ new Map();
	constructor(tasks) {
		this.tasks = tasks;
		this.timeline = new Timeline(tasks);
	}
	get fork() {
		return 1 + this.tasks.landedSinceFork;
	}
	isSameTask(a, b) {
		const { reader } = this.tasks;
		if (!a.dod || !b.dod) return false;
		return a.dod.oid === b.dod.oid || isSameName(reader.idOf(a), reader.idOf(b));
	}
	liveAmong(places, time = 1, asOf = time) {
		const tasks = places.map((place) => this.timeline.filesAt(place, time)).filter(({ dod }) => dod);
		this.timeline.expect(tasks);
		return tasks.map(({ place }) => place).filter((place) => !this.progressOf(this.ownFiles(place, time).files, time).isFinishedBy(asOf));
	}
	isLive(place) {
		return this.liveAmong([place]).length > 0;
	}
	progressOf(files, time = 1) {
		const { place } = files;
		return remember(this.#progress, files, () => this.#follow(files, "dod", time, (at) => this.#owns(place, at)));
	}
	isUsedUp(files, time, since = "dod") {
		const counts = (at) => {
			const named = this.timeline.namedAt(at);
			if (at === 0) return named.every((key) => key === files.place.key);
			return named.length === 0 || named.includes(files.place.key);
		};
		return this.#follow(files, since, time, counts).isFinishedBy(time);
	}
	ownFiles(place, time = 1) {
		const all = this.timeline.filesAt(place, time);
		return remember(this.#own, all, () => {
			const leftovers = this.#leftoversIn(all, time);
			const inheritsPlan = leftovers.includes("plan") && !this.#standsAlone(all);
			const ignored = leftovers.filter((part) => part !== "plan" || !inheritsPlan);
			return {
				files: ignored.length > 0 ? without(all, ignored) : all,
				inheritsPlan
			};
		});
	}
	#follow(files, since, time, counts) {
		const { timeline } = this;
		const start = timeline.lastEdit(files.place, since, time)?.time;
		if (start !== void 0) return new Progress(timeline, files, start, counts);
		const recent = timeline.oldest >= this.fork ? new Progress(timeline, files, timeline.oldest, counts) : void 0;
		if (recent?.isFinishedBy(Math.max(time, this.fork))) return recent;
		return timeline.needMore(timeline.filesAt(files.place, time));
	}
	#owns(place, time) {
		const named = this.timeline.namedAt(time);
		if (named.length === 1) return named[0] === place.key;
		const isInQuestion = ({ key }) => named.length === 0 || named.includes(key);
		return remember(this.#owners, `${time} ${place.key}`, () => {
			const fit = isInQuestion(place) ? this.#fit(place, time) : 0;
			if (fit === 0) return false;
			const rivals = [...this.timeline.places.values()].filter((other) => other.key !== place.key && isInQuestion(other) && this.#mayAdmit(other, time));
			return this.liveAmong(rivals, time, time + 1).every((rival) => this.#fit(rival, time) < fit);
		});
	}
	#mayAdmit(place, time) {
		const { timeline, tasks } = this;
		const files = timeline.filesAt(place, time);
		if (!files.dod || this.#progress.get(files)?.isKnownFinishedBy(time + 1)) return false;
		const [dod, plan] = ["dod", "plan"].map((part) => timeline.lastEdit(place, part, time)?.time ?? 1e400);
		if (!files.plan || (plan ?? 0) > (dod ?? 0)) return true;
		const allowlist = remember(this.#allowlists, files, () => {
			const listed = unlessRefused(() => tasks.reader.plan(files))?.allowlist;
			return listed ? new Matcher(listed) : null;
		});
		return timeline.workAt(time).some(({ path }) => allowlist?.matches(path));
	}
	#fit(place, time) {
		const { reader, change } = this.tasks;
		const { files } = this.ownFiles(place, time);
		const scope = remember(this.#scopes, files, () => {
			const contract = unlessRefused(() => reader.contract(files, change.policy));
			return contract ? new WriteScope(contract, change.policy) : null;
		});
		if (!scope) return 0;
		const work = this.timeline.workAt(time);
		const paths = work.map(({ path }) => path);
		const along = paths.some(isLockfile) ? scope.along(paths) : scope;
		const admitted = work.filter(({ path, oldMode }) => isGrant(along.groundFor(path, oldMode === MODE.absent)));
		if (admitted.length * 2 <= work.length) return 0;
		const mapped = new Matcher(scope.contract.plan?.mappings.flatMap((mapping) => mapping.files) ?? scope.contract.dod.scope);
		return (admitted.length === work.length ? 3 : 1) + Number(paths.some((path) => mapped.matches(path)));
	}
	#leftoversIn(files, now) {
		const { timeline } = this;
		const { place } = files;
		const found = [];
		let parts = files.dod ? PARTS.filter((part) => part !== "dod" && files[part]) : [];
		for (let time = now; parts.length > 0;) {
			const edit = timeline.lastEdit(place, "dod", time);
			parts = parts.filter((part) => (timeline.lastEdit(place, part, time)?.time ?? 1e400) > (edit?.time ?? 2 ** 32));
			if (!edit && parts.length > 0 && (time !== now || !this.#canDoWithoutHistory(files, parts, now))) timeline.needMore(timeline.filesAt(place, time));
			if (!edit?.before.dod) break;
			const { before } = edit;
			time = edit.time + 1;
			if (this.isSameTask(before, files) || this.isSameTask({
				place,
				dod: before.dod
			}, {
				place,
				dod: files.dod
			})) continue;
			found.push(...parts.filter((part) => this.isUsedUp(before, time, part)));
			parts = parts.filter((part) => !found.includes(part));
		}
		return found;
	}
	#canDoWithoutHistory(files, parts, time) {
		return this.timeline.oldest > 0 && parts.join() === "plan" && !this.#standsAlone(files) && this.isUsedUp(files, time);
	}
	#standsAlone({ place, dod }) {
		const { reader, change } = this.tasks;
		const contract = unlessRefused(() => reader.contract({
			place,
			dod
		}, change.policy));
		return contract !== void 0 && !contract.needsPlan && listsPaths(contract.dod.scope);
	}
};
function without(files, parts) {
	return {
		...files,
		...Object.fromEntries(parts.map((part) => [part, void 0]))
	};
}

// src/tasks/versions.ts
function versionsOf$1(history, place) {
	const { tasks } = history;
	const [base, merged] = [filesIn(tasks.base, place), filesIn(tasks.result, place)];
	const [mergeBase, head] = [filesIn(tasks.mergeBase, place), filesIn(tasks.head, place)];
	const changed = PARTS.filter((part) => !isSameVersion(base[part], merged[part]));
	const isNewTask = changed.includes("dod") && merged.dod !== void 0 && !history.isSameTask(base, merged);
	const untouched = PARTS.filter((part) => !changed.includes(part));
	return {
		place,
		base,
		mergeBase,
		head,
		merged,
		latest: isNewTask && base.dod ? without(merged, untouched) : merged,
		changed,
		isNewTask,
		inheritsPlan: false
	};
}
function withoutLeftovers(history, versions) {
	if (versions.isNewTask || !versions.base.dod) return versions;
	const { files: base, inheritsPlan } = history.ownFiles(versions.place);
	const { changed } = versions;
	const keepsOldPlan = inheritsPlan && !changed.includes("plan");
	const ignored = PARTS.filter((part) => !changed.includes(part) && !base[part]);
	return {
		...versions,
		base: inheritsPlan && !keepsOldPlan ? without(base, ["plan"]) : base,
		latest: without(versions.latest, ignored),
		inheritsPlan: keepsOldPlan
	};
}
function notesOnLeftovers({ merged, latest, inheritsPlan }) {
	const notes = PARTS.flatMap((part) => latest[part] ? [] : merged[part]?.path ?? []).map((path) => `${path} is an earlier task's, and is ignored until it changes.`);
	if (inheritsPlan && latest.plan) notes.push(`${latest.plan.path} has not changed since an earlier task. If it is not this task's, replace it.`);
	return notes;
}
function freeze(tasks, versions, planOnly) {
	const { place, base, merged, changed, isNewTask, latest } = versions;
	const early = writtenBeforeWork(tasks, versions);
	const onBase = tasks.change.context.baseGuarded === false ? "sequenced" : "base";
	const freezePart = (part) => {
		if (part === "plan" && early.plan && !latest.plan && !base.plan && !planOnly) return [early.plan, "sequenced"];
		if (!changed.includes(part)) return [latest[part], onBase];
		if (planOnly) return [merged[part], "sequenced"];
		if (base[part] && !isNewTask) return [base[part], onBase];
		return early[part] ? [early[part], "sequenced"] : [merged[part], "declared"];
	};
	const frozen = {
		files: { place },
		trust: onBase,
		early
	};
	for (const part of PARTS) {
		const [file, trust] = freezePart(part);
		frozen.files[part] = file;
		if (file && (part === "dod" || part === "plan")) frozen.trust = lowerTrust(frozen.trust, trust);
	}
	return frozen;
}
function writtenBeforeWork({ change, fork, beforeWork }, { place, head, changed }) {
	const early = { place };
	const atStarts = beforeWork.map((snapshot) => filesIn(snapshot, place));
	for (const part of PARTS) {
		const isOwn = (file) => file !== void 0 && change.writtenEarly.has(file.path) && !isSameVersion(file, filesIn(fork, place)[part]);
		if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : void 0;
		else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
	}
	return early;
}

// src/tasks/choose.ts
const HOW_TO_NAME = "with a line \"Mnm-Task: <task>\" in a commit trailer or the pull request's description, or with --task";
const choices = /* @__PURE__ */ new WeakMap();
function chooseTask(history) {
	return remember(choices, history, () => choose(history));
}
function choose(history) {
	const { change } = history.tasks;
	const { relocated } = change.layout;
	if (change.request.task !== void 0) return chooseByName(history, [change.request.task]);
	if (relocated?.isSpec) return {
		place: relocated,
		isDeliberate: true
	};
	const names = declaredNames(change);
	const named = placesNamed(history, names.length > 0 ? names : branchNames(history));
	const touched = touchedTask(history);
	const stepsAside = touched && named.every(({ key }) => key !== touched.key) && history.liveAmong(named).length > 0;
	if (touched && !stepsAside) return {
		place: confirm(history, touched),
		isDeliberate: true
	};
	if (names.length > 0) return chooseByName(history, names);
	const chosen = (named.length > 1 ? chooseLive(history, named) ?? onlyOne(history, named) : named[0]) ?? chooseLive(history, candidates(history));
	return chosen ? { place: confirm(history, chosen) } : { absence: explainAbsence(history) };
}
function changedPlaces(history) {
	return history.timeline.touchedAt(0).filter((place) => versionsOf$1(history, place).changed.length > 0);
}
function isClaimed(history) {
	const { change } = history.tasks;
	const names = [
		change.request.task ?? [],
		declaredNames(change),
		branchNames(history)
	].flat();
	return changedPlaces(history).length > 0 || placesNamed(history, names).length > 0;
}
function concernsTask(history) {
	const { change } = history.tasks;
	if (change.request.task !== void 0 || change.layout.relocated || declaredNames(change).length > 0) return true;
	return isClaimed(history);
}
function namesLiveTask(history, place) {
	const { change, reader, base } = history.tasks;
	const id = reader.idOf(filesIn(base, place));
	const own = [id, ...place.folder === ".mnm" ? [] : [node_path.posix.basename(place.folder)]];
	const given = [
		change.request.task ?? [],
		declaredNames(change),
		branchNames(history)
	].flat();
	return id !== void 0 && given.some((name) => own.some((one) => isSameName(one, name))) && history.isLive(place);
}
function noDodAt(where) {
	return {
		message: `There is no DoD at ${where}.`,
		fix: HOW_TO_START
	};
}
function branchNames({ tasks: { change } }) {
	return nameInBranch(change.context.branch ?? change.request.branch);
}
function idOf({ tasks: { reader, result, base } }, place) {
	return reader.idOf(filesIn(result, place)) ?? reader.idOf(filesIn(base, place));
}
function candidates({ tasks: { base, result, change }, timeline }) {
	const { relocated } = change.layout;
	return (relocated ? [relocated] : [...timeline.places.values()]).filter(({ key }) => base.get(key)?.dod ?? result.get(key)?.dod);
}
function placesNamed(history, names) {
	const { reader, base, mergeBase, result } = history.tasks;
	const wanted = new Set(names.map(nameKey));
	const isWanted = (name) => name !== void 0 && wanted.has(nameKey(name));
	const words = names.map((name) => /[a-z\d]+/i.exec(name)?.[0]);
	const anyWord = new RegExp(words.includes(void 0) ? "" : `(?<![a-z\\d])(?:${words.join("|")})(?![a-z\\d])`, "i");
	return (names.length > 0 ? candidates(history) : []).filter((place) => {
		if (isWanted(node_path.posix.basename(place.folder)) || isWanted(place.folder)) return true;
		if (!unique([
			result,
			base,
			mergeBase
		]).some((snapshot) => reader.mentions(filesIn(snapshot, place), anyWord))) return false;
		if (isWanted(idOf(history, place))) return true;
		if (![base, mergeBase].some((snapshot) => isWanted(reader.idOf(filesIn(snapshot, place))))) return false;
		return !versionsOf$1(history, place).isNewTask || history.isLive(place);
	});
}
function touchedTask(history) {
	const { relocated } = history.tasks.change.layout;
	const touched = changedPlaces(history).filter((place) => {
		const { base, mergeBase, merged } = versionsOf$1(history, place);
		return (!relocated || place.key === relocated.key) && (base.dod ?? mergeBase.dod ?? merged.dod);
	});
	const [only, ...others] = touched.length > 1 ? touched.filter((place) => namesLiveTask(history, place)) : touched;
	if (touched.length === 0 || only && others.length === 0) return only;
	const message = `The change does work and touches several contracts: ${listed(touched.map(({ folder }) => folder))}.`;
	throw new Refusal("task-ambiguous", message, "Keep one, and change the others in a plan-only pull request.");
}
function chooseByName(history, names) {
	const found = names.map((name) => placesNamed(history, [name]));
	const all = unique(found.flat());
	const live = names.length > 1 && all.length > 1 ? history.liveAmong(all) : [];
	const isOnBase = all.every(({ key }) => history.tasks.base.get(key)?.dod);
	const place = onlyOne(history, live.length === 1 && isOnBase ? live : all, `The name ${listed(names)} fits`);
	const unknown = names.find((_, index) => found[index]?.length === 0);
	if (place && unknown === void 0) return {
		place: names.some((name) => isSameName(idOf(history, place), name)) ? place : confirm(history, place),
		isDeliberate: true
	};
	const name = unknown ?? "";
	const known = unique(candidates(history).flatMap((one) => idOf(history, one) ?? []));
	const fix = known.length > 0 ? `${didYouMean(name, known)}Name one of: ${listed(known, 10)}.` : HOW_TO_START;
	const source = history.tasks.change.commits.find(({ trailers }) => trailerValues(trailers, "Mnm-Task").includes(name));
	const reword = source?.oid ? ` The name is in the commit ${shortOid(source.oid)}, so reword that commit.` : "";
	return { absence: {
		message: `No contract is named "${name}".`,
		fix: fix + reword,
		isMisnamed: true
	} };
}
function chooseLive(history, places) {
	const root = places.filter(({ folder }) => folder === ROOT_FOLDER);
	for (const time of unique([1, history.fork])) for (const among of [root, places]) {
		const chosen = onlyOne(history, history.liveAmong(among, 1, time));
		if (chosen) return chosen;
	}
}
function explainAbsence(history) {
	const finished = candidates(history).flatMap((place) => idOf(history, place) ?? []);
	if (finished.length === 0) return noDodAt(history.tasks.change.layout.relocated?.paths.dod ?? USUAL_PLACES);
	const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => listed(finished)) : HOW_TO_NAME;
	return {
		message: `The change names no task, and every task on the base branch is finished: ${listed(finished)}.`,
		fix: `For a follow-up, name the task ${howToName}. ${HOW_TO_START}`
	};
}
function onlyOne(history, places, lead = "The change names no task, and could belong to") {
	if (places.length < 2) return places[0];
	const tasks = places.map((place) => `${idOf(history, place) ?? ""} (${place.folder})`);
	const fix = `Name one, by its id or its folder, ${HOW_TO_NAME}.`;
	throw new Refusal("task-ambiguous", `${lead} several tasks: ${listed(tasks, 10)}.`, fix);
}
function confirm(history, place) {
	const { base, mergeBase, changed } = versionsOf$1(history, place);
	if (changed.includes("dod") || !base.dod || !mergeBase.dod || history.isSameTask(mergeBase, base)) return place;
	const [then = "", now = ""] = [mergeBase, base].map((files) => history.tasks.reader.idOf(files));
	throw new Refusal("task-ambiguous", `${place.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`, `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under ${TASKS_FOLDER}/ first.`, { path: base.dod.path });
}

// src/tasks/amendments.ts
function findDifferences(tasks, versions, frozen, planOnly) {
	const { place, base, mergeBase, head, latest, changed, isNewTask } = versions;
	const before = planOnly ? isNewTask ? { place } : base : frozen.files;
	return PARTS.flatMap((part) => {
		const entriesOf = (file) => entriesIn$1(tasks, part, {
			place,
			[part]: file
		});
		const now = latest[part];
		const mayGrow = part === "anchors" || part === "manifest";
		const earlier = [changed.includes(part) || !now ? before[part] : void 0, mayGrow && !planOnly ? frozen.early[part] : void 0].flatMap((file) => file && !isSameVersion(file, head[part]) ? file : []);
		const [first] = earlier;
		if (!first) return [];
		if (!now) return {
			path: first.path,
			kind: "deleted",
			added: [],
			removed: []
		};
		const kept = earlier.flatMap((file) => mayGrow && file === base[part] ? mergeBase[part] ?? [] : file);
		const old = new Map(kept.flatMap((file) => [...entriesOf(file)]));
		const current = entriesOf(now);
		const removed = missingFrom(current, old);
		return mayGrow && removed.length === 0 ? [] : {
			path: now.path,
			kind: "edited",
			added: missingFrom(old, current),
			removed
		};
	});
}
function missingFrom(these, those) {
	return [...those].filter(([key]) => !these.has(key)).map(([, label]) => label);
}
function entriesIn$1(tasks, part, files) {
	const entries = unlessRefused(() => describe$3(tasks, part, files)) ?? [];
	return new Map(entries.map((entry) => typeof entry === "string" ? [entry, shortened(entry, 100)] : entry));
}
function describe$3({ reader, change }, part, files) {
	const labelled = (label, patterns = []) => patterns.map(({ text }) => `${text} (${label})`);
	switch (part) {
		case "dod": {
			const { scope, deny, generated, criteria = [], tier } = reader.dod(files, change.policy)?.dod ?? {};
			return [
				...labelled("write scope", scope),
				...labelled("deny list", deny),
				...labelled("generated", generated),
				...criteria.map(({ id, text }) => `criterion ${id} "${text}"`),
				`tier ${tier ?? "none"}`
			];
		}
		case "plan": {
			const { allowlist, mappings = [], verifyOnly = [], filesToDelete, filesToTouch } = reader.plan(files) ?? {};
			return [
				...labelled("allowlist", allowlist),
				...mappings.flatMap(({ id, files: mapped }) => labelled(`mapped to ${id}`, mapped)),
				...verifyOnly.map(({ id }) => `${id} (verify_only)`),
				...labelled("files_to_delete", filesToDelete),
				...labelled("files_to_touch", filesToTouch)
			];
		}
		case "anchors": {
			const { taskId, entries = [] } = reader.anchors(files) ?? {};
			return [...taskId === void 0 ? [] : [`task_id ${taskId}`], ...entries.map(({ path, sha, test }) => [`${path} ${sha} ${String(test)}`, `${path} at ${shortOid(sha)}`])];
		}
		case "manifest": return reader.manifest(files)?.map(({ criterion, test }) => `${test} (for ${criterion})`) ?? [];
	}
}

// src/tasks/approvals.ts
const APPROVED_PARTS = [
	"dod",
	"plan",
	"anchors"
];
function approvalsOf(tasks, place) {
	const { policy, context } = tasks.change;
	const [head, merged] = [filesIn(tasks.head, place), filesIn(tasks.result, place)];
	const objectionToCommit = ({ revision, commit, tasks: approved }) => {
		if (commit === void 0) return `the approved commit ${revision} is not in the repository`;
		const differing = APPROVED_PARTS.find((part) => !isSameVersion(filesIn(approved, place)[part], head[part]));
		if (differing) return `${place.paths[differing] ?? ""} has changed since the approved commit ${shortOid(commit)}`;
		const unseen = APPROVED_PARTS.find((part) => !isSameVersion(head[part], merged[part]));
		if (!unseen || context.baseGuarded !== false) return void 0;
		return `${place.paths[unseen] ?? ""} has changed on a base branch that nobody guards, so merge that in and ask again`;
	};
	const approvedBy = [];
	const notes = [];
	for (const approval of tasks.approvals) {
		const objection = objectionTo(approval.login, policy, context) ?? objectionToCommit(approval);
		if (objection === void 0) approvedBy.push(approval.login);
		else notes.push(`The approval by ${approval.login} does not count: ${objection}.`);
	}
	return {
		approvedBy: unique(approvedBy),
		notes
	};
}

// src/tasks/unlocks.ts
function findNewUnlocks(history) {
	const { timeline, tasks } = history;
	const gained = timeline.touchedAt(0).flatMap((place) => {
		if (approvalsOf(tasks, place).approvedBy.length > 0) return [];
		const after = unlockedAt(history, place, 0);
		const isSameTask = history.isSameTask(timeline.filesAt(place, 1), timeline.filesAt(place, 0));
		const before = after.size > 0 && isSameTask ? unlockedAt(history, place, 1) : void 0;
		return [...after].filter(([path]) => !before?.has(path));
	});
	return new Map(gained);
}
function protectedEntries(policy, lists) {
	return new Map([...exactPaths(allowlistOf(lists))].filter(([path]) => policy.protected.matches(path)));
}
function unlockedAt(history, place, time) {
	const { reader, change } = history.tasks;
	const { policy } = change;
	const all = history.timeline.filesAt(place, time);
	const inPlan = protectedEntries(policy, { plan: unlessRefused(() => reader.plan(all)) });
	const inDod = protectedEntries(policy, { dod: unlessRefused(() => reader.dod(all, policy))?.dod });
	if (inPlan.size + inDod.size === 0) return inPlan;
	const { files, inheritsPlan } = history.ownFiles(place, time);
	const contract = unlessRefused(() => reader.contract(files, policy));
	if (!contract) return time === 0 ? inPlan : /* @__PURE__ */ new Map();
	const scope = new WriteScope(contract, policy);
	const isOver = inheritsPlan || history.isUsedUp(files, time);
	return new Map([...protectedEntries(policy, contract)].filter(([path]) => !isOver && isGrant(scope.groundFor(path, false))));
}

// src/tasks/in-force.ts
function findInForce(history, place, { planOnly = false, followsAmendments = false } = {}) {
	const { tasks } = history;
	const { policy } = tasks.change;
	const { approvedBy, notes } = approvalsOf(tasks, place);
	const isApproved = approvedBy.length > 0;
	const mayAmend = isApproved || policy.minTrust === "declared";
	const found = versionsOf$1(history, place);
	const endsTask = found.base.dod !== void 0 && (found.isNewTask || !found.merged.dod);
	const isSwap = endsTask && !mayAmend && namesLiveTask(history, place);
	const versions = withoutLeftovers(history, isSwap && !planOnly ? {
		...found,
		isNewTask: false
	} : found);
	const frozen = freeze(tasks, versions, planOnly);
	const differences = findDifferences(tasks, versions, frozen, planOnly);
	const followsHead = planOnly || mayAmend;
	const status = isApproved ? "approved" : followsHead && !isSwap ? "tolerated" : "refused";
	const amendments = differences.map((difference) => ({
		...difference,
		status,
		endsNamedTask: isSwap
	}));
	if (endsTask && versions.isNewTask && history.isLive(place)) amendments.push({
		...replacement(tasks, versions),
		status: isApproved || isSwap ? status : "tolerated",
		endsNamedTask: isSwap
	});
	const usesHead = planOnly || (followsHead || followsAmendments && !isSwap) && versions.latest.dod !== void 0;
	const files = usesHead ? versions.latest : frozen.files;
	const contract = usesHead ? tasks.reader.contract(files, policy) : readFrozen(tasks, versions, frozen, differences);
	if (!contract && planOnly) tasks.reader.plan(files);
	if (!contract) return {
		amendments,
		notes
	};
	const isOnBase = !planOnly && !versions.isNewTask && versions.base.dod !== void 0;
	const life = isOnBase ? lifeOf(history, contract, versions.changed.length > 0 ? files : versions.base) : NEW_TASK;
	const amended = differences.length === 0 ? frozen.trust : lowerTrust(frozen.trust, planOnly ? "sequenced" : "declared");
	const unapproved = life.finished ? lowerTrust(amended, "sequenced") : amended;
	const approved = usesHead ? "approved" : lowerTrust("approved", frozen.trust);
	return {
		inForce: {
			...life,
			contract,
			proposed: usesHead || differences.length === 0 ? void 0 : unlessRefused(() => tasks.reader.contract(versions.latest, policy)),
			trust: isApproved && unapproved !== "base" ? approved : unapproved,
			frozenTrust: frozen.trust,
			approvedBy,
			lapsed: (life.lapsed || versions.inheritsPlan) && !isApproved,
			outgrown: ["dod", "plan"].flatMap((part) => {
				return (versions.changed.includes(part) ? isApproved : isOnBase && landedAfterAnchors(history, place, part)) ? files[part]?.path ?? [] : [];
			})
		},
		amendments,
		notes: [...notes, ...notesOnLeftovers(versions)]
	};
}
function landedAfterAnchors({ timeline }, place, part) {
	const [file = 1e400, anchors = 1e400] = [part, "anchors"].map((one) => timeline.lastEdit(place, one, 1)?.time);
	return file < anchors;
}
const NEW_TASK = {
	delivered: [],
	finished: false,
	spent: false,
	lapsed: false
};
function lifeOf(history, contract, files) {
	const progress = history.progressOf(files);
	const find = criterionFinder(contract.dod.criteria);
	const finished = progress.isFinishedBy(1);
	const hasUnlocks = protectedEntries(history.tasks.change.policy, contract).size > 0;
	return {
		delivered: progress.deliveredBy(1).flatMap((id) => find(id)?.id ?? []),
		finished,
		spent: finished && progress.isFinishedBy(history.fork),
		lapsed: finished || hasUnlocks && history.isUsedUp(files, 1)
	};
}
function replacement({ reader }, { place, base, merged }) {
	const [removed = [], added = []] = [base, merged].map((files) => [`the task ${reader.idOf(files) ?? ""}`]);
	return {
		path: merged.dod?.path ?? place.paths.dod,
		kind: "replaced",
		added,
		removed
	};
}
function readFrozen({ reader, change: { policy, request } }, { base, latest }, { files, early }, differences) {
	const anchors = files.anchors?.oid !== base.anchors?.oid && files.anchors?.oid !== early.anchors?.oid && !request.commitsLost ? void 0 : files.anchors;
	const additions = {
		beforeWork: request.commitsLost ? latest.anchors : early.anchors,
		afterWork: latest.anchors
	};
	try {
		return reader.contract({
			...files,
			anchors,
			manifest: latest.manifest ?? files.manifest
		}, policy, additions);
	} catch (error) {
		if (!(error instanceof Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
		const message = `In the frozen version of this file, which is in force: ${error.message}`;
		const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${describeApprovers(policy)}.`;
		throw new Refusal(error.rule, message, fix, error.location);
	}
}

// src/tasks/stance.ts
const STANCES = {
	change: {
		expectsWork: false,
		follows: "approved",
		needsTask: true,
		keepsFinishedTask: true
	},
	question: {
		expectsWork: true,
		follows: "approved",
		needsTask: true,
		keepsFinishedTask: true
	},
	write: {
		expectsWork: true,
		follows: "committed",
		needsTask: false,
		keepsFinishedTask: false
	},
	phase: {
		expectsWork: true,
		follows: "all",
		needsTask: false,
		keepsFinishedTask: true
	}
};

// src/model/frameworks.ts
const FRAMEWORK_HOMES = {
	"spec-kit": [".specify"],
	kiro: [".kiro"],
	openspec: ["openspec"],
	gsd: [".planning"],
	superpowers: ["docs/superpowers", "docs/plans"],
	bmad: [
		"_bmad",
		"_bmad-output",
		".bmad-core",
		"docs/stories"
	]
};
const FRAMEWORK_NAMES = Object.keys(FRAMEWORK_HOMES);

// src/evidence/change.ts
function buildChange(request, span, layout) {
	const commits = [];
	const beforeWork = [];
	const writtenEarly = /* @__PURE__ */ new Set();
	const withWork = /* @__PURE__ */ new Set();
	for (const { oid, parents, subject, trailers, writes: changes, takenFromBase } of span.commits) {
		const writes = layout.classify(changes);
		commits.push({
			oid: oid === request.workTree ? void 0 : oid,
			subject,
			trailers,
			writes,
			takenFromBase
		});
		const followsWork = parents.some((parent) => withWork.has(parent));
		if (followsWork || writes.some(({ kind }) => kind === "product")) {
			withWork.add(oid);
			if (!followsWork) beforeWork.push(parents[0]);
		} else for (const { path } of writes) writtenEarly.add(path);
	}
	const net = /* @__PURE__ */ new Map();
	const classified = span.net === span.commits[0]?.writes ? commits[0]?.writes : void 0;
	for (const write of classified ?? layout.classify(span.net)) net.set(write.path, write);
	return {
		request,
		context: withRequesters(request.context ?? {}, span),
		policy: layout.policy,
		layout,
		span,
		net,
		commits,
		beforeWork,
		writtenEarly
	};
}
function withRequesters(context, { commits }) {
	if (!/^copilot(-swe-agent\[bot\])?$/i.test(context.author ?? "")) return context;
	const logins = commits.filter(({ authorAddress }) => /\+copilot@users\.noreply\./i.test(authorAddress)).flatMap(addressesOf).flatMap((address) => /^(?:\d+\+)?(.+)@users\.noreply\./.exec(address)?.[1] ?? []);
	return {
		...context,
		coAuthors: [...context.coAuthors ?? [], ...logins]
	};
}
function uncommittedWrites({ commits }) {
	return commits.flatMap(({ oid, writes }) => oid === void 0 ? writes : []);
}

// src/tasks/pinned-tests.ts
function anchoredOnBase({ base, reader, change }) {
	const anchored = [...base.values()].flatMap((files) => {
		const anchors = files.dod ? unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [] : [];
		const { place } = files;
		return anchors.map((anchor) => ({
			anchor,
			place,
			anchorsPath: files.anchors?.path ?? ""
		}));
	});
	return groupBy(anchored, ({ anchor }) => caseKey(anchor.path));
}
function findPinnedTests(history, paths) {
	const { tasks } = history;
	const anchored = anchoredOnBase(tasks);
	if (anchored.size === 0) return /* @__PURE__ */ new Map();
	const found = paths.flatMap((path) => anchored.get(caseKey(path))?.map((one) => ({
		path,
		...one
	})) ?? []);
	const isReleased = (place) => tasks.base.get(place.key)?.anchors?.oid !== tasks.result.get(place.key)?.anchors?.oid && approvalsOf(tasks, place).approvedBy.length > 0;
	const live = new Set(history.liveAmong(found.map(({ place }) => place)).map(({ key }) => key));
	const pinned = /* @__PURE__ */ new Map();
	for (const { path, place, anchor, anchorsPath } of found) {
		const own = live.has(place.key) && !isReleased(place) ? history.ownFiles(place).files : void 0;
		if (own?.anchors) pinned.set(path, {
			anchor,
			anchorsPath,
			task: tasks.reader.idOf(own) ?? place.folder
		});
	}
	return pinned;
}

// src/tasks/resolve.ts
const NO_CONTRACT = {
	planOnly: false,
	inForce: [],
	amendments: [],
	notes: []
};
function resolve(history, stance, upcoming = []) {
	return withGuards(history, findContracts(history, stance), stance, upcoming);
}
function resolveSkipped(history, stance) {
	const { net, policy } = history.tasks.change;
	return withGuards(history, ([...net.keys()].some((path) => policy.protected.matches(path)) ? unlessRefused(() => findContracts(history, stance)) : void 0) ?? {
		...NO_CONTRACT,
		planOnly: isPlanOnly(history)
	}, stance, []);
}
function withGuards(history, contracts, stance, upcoming) {
	const { net } = history.tasks.change;
	return {
		...contracts,
		amendments: [...contracts.amendments, ...findTwins(history)],
		pinnedTests: findPinnedTests(history, [...net.keys(), ...upcoming]),
		newUnlocks: stance.expectsWork ? /* @__PURE__ */ new Map() : findNewUnlocks(history)
	};
}
function findContracts(history, stance) {
	const { change } = history.tasks;
	const changed = changedPlaces(history);
	if (!stance.expectsWork && isPlanOnly(history)) {
		const found = changed.map((place) => findInForce(history, place, { planOnly: true }));
		return {
			planOnly: true,
			inForce: found.flatMap(({ inForce }) => inForce ?? []),
			amendments: found.flatMap(({ amendments }) => amendments),
			notes: found.flatMap(({ notes }) => notes)
		};
	}
	const choice = chooseTask(history);
	if ("absence" in choice) return {
		...NO_CONTRACT,
		absence: choice.absence
	};
	const { place, isDeliberate } = choice;
	const isCommitted = !uncommittedWrites(change).some(({ kind }) => kind === "planning");
	const followsAmendments = stance.follows === "all" || stance.follows === "committed" && isCommitted;
	const { inForce, amendments, notes } = findInForce(history, place, { followsAmendments });
	if (inForce?.finished && !isDeliberate && !stance.keepsFinishedTask) return NO_CONTRACT;
	const foreign = changed.flatMap((other) => other.key === place.key ? [] : foreignAmendments(history, other));
	return {
		planOnly: false,
		inForce: inForce ? [inForce] : [],
		absence: inForce ? void 0 : {
			...noDodAt(place.paths.dod),
			isMisnamed: place.isSpec
		},
		amendments: [...amendments, ...foreign],
		notes
	};
}
function isPlanOnly(history) {
	const { reader, change } = history.tasks;
	const tests = [];
	for (const { path, kind } of change.net.values()) {
		if (kind === "product") return false;
		if (isProduct(kind)) tests.push(toNfc(path));
	}
	const testsIn = (files) => unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
	const newlyAnchored = changedPlaces(history).flatMap((place) => {
		const { base, latest, isNewTask } = versionsOf$1(history, place);
		const before = new Map(isNewTask ? [] : testsIn(base).map(({ path, sha }) => [path, sha]));
		return latest.dod ? testsIn(latest).flatMap(({ path, sha }) => before.get(path) === sha ? [] : path) : [];
	});
	const anchored = new Set(newlyAnchored);
	return tests.every((path) => anchored.has(path));
}
function foreignAmendments(history, other) {
	return versionsOf$1(history, other).changed.map((part) => refused(other.paths[part] ?? other.folder, "foreign"));
}
function findTwins(history) {
	const { change, base, result } = history.tasks;
	const twins = [];
	for (const { path, kind, newMode } of change.net.values()) if (!isProduct(kind) && newMode !== MODE.absent && change.layout.twinOf(path) !== void 0) twins.push(path);
	const added = changedPlaces(history).flatMap(({ key }) => base.has(key) ? [] : result.get(key) ?? []);
	const folders = groupBy(added.length > 0 ? result.keys() : [], caseKey);
	for (const files of added.filter(({ place }) => folders.get(caseKey(place.key))?.[1])) twins.push(...PARTS.flatMap((part) => files[part]?.path ?? []));
	return unique(twins).map((path) => refused(path, "twin"));
}
function refused(path, kind) {
	return {
		path,
		kind,
		status: "refused",
		added: [],
		removed: []
	};
}

// src/engine/frameworks.ts
function findFrameworks(repo, commit) {
	const isFolder = async (path) => (await repo.entryAt(commit, path))?.mode === MODE.folder;
	return filterAsync(FRAMEWORK_NAMES, async (name) => (await filterAsync(FRAMEWORK_HOMES[name], isFolder)).length > 0);
}
async function frameworksFor(repo, base, policy) {
	const names = policy.source.file.plans ?? (await repo.entryAt(base, ".mnm") ? [] : await findFrameworks(repo, base));
	if (names.length === 0) return [];
	const { FRAMEWORKS } = await Promise.resolve().then(() => require("./sources-frameworks-all.js"));
	return [...new Set(names)].map((name) => FRAMEWORKS[name]);
}
async function resolveChange(change, stance, upcoming = []) {
	const prose = await findProse(change, stance, upcoming);
	return change.askTasks((history) => prose ? withGuards(history, prose, stance, upcoming) : resolve(history, stance, upcoming));
}
async function findProse(change, stance, upcoming = []) {
	if (change.layout.frameworks.length === 0 || await change.askTasks(isClaimed)) return void 0;
	const { catalogueOf, findProseContracts } = await Promise.resolve().then(() => require("./tasks-prose-resolve.js"));
	const found = await findProseContracts(change, stance, upcoming);
	if (found.absence && !change.policy.source.file.plans && (await catalogueOf(change)).tasks.length === 0) return void 0;
	return (found.isGuess || found.inForce.length === 0) && (await change.askTasks(candidates)).length > 0 ? void 0 : found;
}

// src/git/refs.ts
const USUAL_NAMES = ["main", "master"];
async function resolveCommit(repo, revision) {
	const oid = await repo.findCommit(revision);
	if (oid !== void 0) return oid;
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname:short)",
		"refs/heads",
		"refs/remotes"
	]);
	const hint = refs.includes(`origin/${revision}`) ? `Did you mean origin/${revision}? ` : didYouMean(revision, refs);
	const fix = refs.length === 0 ? "Make a first commit." : `${hint}Check the name, or fetch it: git fetch origin <branch>.`;
	throw refusal(`"${revision}" is not a commit in this repository.`, fix);
}
async function findDefaultBase(repo) {
	if (await repo.findCommit("refs/remotes/origin/HEAD")) return "refs/remotes/origin/HEAD";
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname)",
		"refs/heads",
		"refs/remotes"
	]);
	const remoteHeads = refs.filter((ref) => /^refs\/remotes\/[^/]+\/HEAD$/.test(ref));
	const usual = ["refs/remotes/origin", "refs/heads"].flatMap((home) => USUAL_NAMES.map((name) => `${home}/${name}`));
	return [...remoteHeads.length === 1 ? remoteHeads : [], ...usual].find((ref) => refs.includes(ref));
}
async function branchOf(repo, revision) {
	const qualified = await repo.qualify(revision);
	if (qualified === void 0) return void 0;
	const known = /^refs\/heads\/([^~^]+)$/.exec(qualified)?.[1];
	if (known !== void 0) return known;
	const git = repo.git.with({ config: { "core.warnAmbiguousRefs": "false" } });
	const args = [
		"rev-parse",
		"--verify",
		"-q",
		"--symbolic-full-name",
		"--end-of-options",
		qualified
	];
	const { stdout } = await git.attempt(args);
	return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(stdout)?.[1];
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

// src/system/workload.ts
let bytesRead = 0;
const waiting = /* @__PURE__ */ new Map();
function afterWorkOf(files, callback) {
	waiting.set(files * 128, callback);
}
function noteTextRead(bytes) {
	noteRead(bytes * 16);
}
function noteRead(bytes) {
	bytesRead += bytes;
	for (const [enough, callback] of waiting) if (bytesRead >= enough && waiting.delete(enough)) callback();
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
		child.stdout.on("data", (chunk) => noteRead(chunk.length));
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
function parseTree$2(content, oidBytes) {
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
		noteTextRead(content.length);
		return content;
	}
	readTree(treeish) {
		this.#boundCaches();
		return remember(this.#trees, treeish, async () => {
			const { oid, content } = await this.#require("contents", `${treeish}^{tree}`);
			const entries = parseTree$2(content, oid.length / 2);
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
async function withRepository(opening, use) {
	const repo = await opening;
	try {
		return await use(repo);
	} finally {
		await repo.close();
	}
}

// src/git/synthetic.ts
const COMMITTER = "mnm-gate <mnm-gate@invalid> 4070908800 +0000";
const REF = "refs/mnm/scratch";
const ATTRIBUTES = {
	none: "",
	union: "* merge=union\n"
};
function isolatedGit(repo, anyOid, attributes = "none") {
	const { scratch, commonDir } = repo.places;
	const folder = node_path.default.join(scratch, "isolated");
	if (!node_fs.default.existsSync(folder)) {
		node_fs.default.mkdirSync(node_path.default.join(folder, "refs"), { recursive: true });
		const config = `[core]\nbare = true\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${hashOf(anyOid)}\n`;
		for (const [name, text] of Object.entries({
			...ATTRIBUTES,
			config,
			HEAD: "ref: refs/heads/unborn\n"
		})) node_fs.default.writeFileSync(node_path.default.join(folder, name), text);
	}
	const config = {
		"core.attributesFile": node_path.default.join(folder, attributes),
		"merge.directoryRenames": "conflict",
		"merge.renameLimit": "7000",
		"fastimport.unpackLimit": "0",
		"core.fsync": "none"
	};
	const env = {
		GIT_DIR: folder,
		GIT_OBJECT_DIRECTORY: repo.git.settings.env?.GIT_OBJECT_DIRECTORY ?? node_path.default.join(commonDir, "objects"),
		GIT_SHALLOW_FILE: node_path.default.join(commonDir, "shallow"),
		GIT_CONFIG_GLOBAL: node_path.default.join(folder, "none"),
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_CONFIG_COUNT: "0",
		GIT_CONFIG_PARAMETERS: "",
		GIT_ATTR_NOSYSTEM: "1"
	};
	return repo.git.with({
		config,
		env
	}, folder);
}
async function scratchCommits(repo, drafts) {
	if (!drafts[0]) return [];
	const commands = drafts.flatMap(({ tree, parents, message, edits = [] }) => [
		...[
			`commit ${REF}`,
			"mark :1",
			`committer ${COMMITTER}`,
			"data <<END",
			message,
			"END"
		],
		...parents.map((parent, index) => `${index === 0 ? "from" : "merge"} ${parent}`),
		`M ${MODE.folder} ${tree} ""`,
		...edits.map(({ path, mode, oid }) => `${mode === MODE.absent ? "D" : `M ${mode} ${oid}`} ${quoted$1(path)}`),
		...[
			"",
			"get-mark :1",
			`reset ${REF}`,
			""
		]
	]);
	return isolatedGit(repo, drafts[0].tree).lines(["fast-import", "--quiet"], { input: `${commands.join("\n")}\n` });
}
async function scratchCommit(repo, draft) {
	return (await scratchCommits(repo, [draft])).join("");
}
function hashOf(oid) {
	return oid.length === 40 ? "sha1" : "sha256";
}
function quoted$1(bytes) {
	return `"${bytes.replace(/[^\w/.-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

// src/git/work-tree.ts
const SNAPSHOT_CONFIG = {
	"core.splitIndex": "false",
	"core.fsmonitor": "false",
	"core.untrackedCache": "false",
	"core.ignoreStat": "false",
	"core.trustctime": "true",
	"core.checkStat": "default",
	"core.safecrlf": "false",
	"core.looseCompression": "0",
	"core.hooksPath": "/dev/null"
};
function requireWorkTree(repo) {
	if (repo.places.workTree !== void 0) return repo.places.workTree;
	throw refusal("This repository has no working tree.", "Name a commit with --head REF.");
}
function withPrivateIndex(repo) {
	requireWorkTree(repo);
	const original = node_path.default.join(repo.places.gitDir, "index");
	const copy = node_path.default.join(node_fs.default.mkdtempSync(node_path.default.join(repo.places.scratch, "index-")), "index");
	if (node_fs.default.existsSync(original)) node_fs.default.cpSync(original, copy, { preserveTimestamps: true });
	return repo.git.with({
		config: SNAPSHOT_CONFIG,
		env: { GIT_INDEX_FILE: copy }
	});
}
async function snapshotTree(index) {
	await index.output([
		"add",
		"--all",
		"--sparse"
	]);
	return (await index.output(["write-tree"])).trim();
}
async function commitOfWorkTree(repo, head, aside = []) {
	const index = withPrivateIndex(repo);
	let tree = await snapshotTree(index);
	if (aside.length > 0) {
		const reset = [
			"reset",
			"--quiet",
			head,
			"--pathspec-from-file=-",
			"--pathspec-file-nul"
		];
		await index.output(reset, { input: aside.join("\0") });
		tree = (await index.output(["write-tree"])).trim();
	}
	const merging = commitsIn(repo, "MERGE_HEAD");
	if (merging.length === 0 && tree === await repo.treeOf(head)) return head;
	return scratchCommit(repo, {
		tree,
		parents: [head, ...merging],
		message: "Uncommitted work"
	});
}
function commitsIn({ places }, name) {
	const file = node_path.default.join(places.gitDir, name);
	return (node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8") : "").match(/(?<=^(?:[a-z]+ (?:-[cC] )?)?)[0-9a-f]{40,64}\b/gm) ?? [];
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
function blobsOf$1({ oldMode, oldOid, newMode, newOid }) {
	return [...isRegularFile(oldMode) ? [oldOid] : [], ...isRegularFile(newMode) ? [newOid] : []];
}

// src/git/line-counts.ts
const LARGEST_COUNTED = "8m";
async function countLines(repo, from, to) {
	const git = isolatedGit(repo, from).with({ config: { "core.bigFileThreshold": LARGEST_COUNTED } });
	const fields = new Fields(await git.output([
		"diff-tree",
		...[
			"--numstat",
			"-r",
			"-z",
			"--no-renames",
			"--ignore-submodules=none"
		],
		from,
		to,
		"--"
	]));
	const counts = /* @__PURE__ */ new Map();
	while (!fields.done) {
		const added = fields.next(void 0, "	");
		const removed = fields.next(void 0, "	");
		counts.set(fields.next(), added === "-" ? { binary: true } : {
			added: Number(added),
			removed: Number(removed)
		});
	}
	return counts;
}

// src/evidence/measures.ts
const MOST_COUNTED_FILES = 3e3;
const MOST_MANIFESTS = 500;
const MOST_MANIFEST_BYTES = 524288;
async function measureChange(repo, { net, base, result }) {
	const isCounted = net.length > 0 && net.length <= MOST_COUNTED_FILES;
	const manifests = net.filter(({ path, newMode }) => isManifest(path) && isRegularFile(newMode));
	const read = manifests.slice(0, MOST_MANIFESTS);
	try {
		if (repo.isPartial()) await repo.prefetch(isCounted ? net.flatMap(objectsOf) : read.flatMap(blobsOf$1));
		const [lines, added] = await Promise.all([isCounted ? countLines(repo, base, result) : /* @__PURE__ */ new Map(), Promise.all(read.map((manifest) => findNewDependencies(repo, manifest)))]);
		const newDependencies = /* @__PURE__ */ new Map();
		const unread = [];
		for (const [index, { path }] of manifests.entries()) {
			const names = added[index];
			if (!names) unread.push(path);
			else if (names.length > 0) newDependencies.set(path, names);
		}
		const note = `Not searched for new dependencies, being malformed or past a limit: ${listed(unread)}.`;
		return {
			lines,
			newDependencies,
			notes: unread.length > 0 ? [note] : []
		};
	} catch (error) {
		const note = `Sizes, binaries and new dependencies are not shown. ${messageOf$1(error)}`;
		return {
			lines: /* @__PURE__ */ new Map(),
			newDependencies: /* @__PURE__ */ new Map(),
			notes: [note]
		};
	}
}
function objectsOf({ oldMode, oldOid, newMode, newOid }) {
	const isBlob = (mode) => isRegularFile(mode) || mode === MODE.symlink;
	return [...isBlob(oldMode) ? [oldOid] : [], ...isBlob(newMode) ? [newOid] : []];
}
async function findNewDependencies(repo, manifest) {
	const namesAt = async (oid) => {
		if (await repo.blobSize(oid) > MOST_MANIFEST_BYTES) return void 0;
		const text = decodeText(await repo.readBlob(oid)).replaceAll("\r\n", "\n");
		return dependenciesIn(manifest.path, text).catch(() => void 0);
	};
	const [before, after] = await Promise.all([isRegularFile(manifest.oldMode) ? namesAt(manifest.oldOid) : /* @__PURE__ */ new Set(), namesAt(manifest.newOid)]);
	return before && after && [...after].filter((name) => !before.has(name));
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

// src/sources/spec/lanes.ts
const PLANS_FOLDER = ".plans";
function isUnderPlans(path) {
	return path.startsWith(`${PLANS_FOLDER}/`);
}
function foldersOf(path) {
	const folders = path.split("/").slice(0, -1);
	return isUnderPlans(path) ? [PLANS_FOLDER, [
		PLANS_FOLDER,
		"*",
		...folders.slice(2)
	].join("/")] : [folders.join("/")];
}
function isSameInAnyLane(a, b) {
	const fromLane = (path) => path.split("/").slice(2).join("/") || node_path.posix.basename(path);
	return isUnderPlans(a) && isUnderPlans(b) && fromLane(a) === fromLane(b);
}
function movesBetweenLanes(changes) {
	const underPlans = changes.filter(({ path }) => isUnderPlans(path));
	const deleted = groupBy(underPlans.filter(({ newMode }) => newMode === MODE.absent), ({ oldMode, oldOid }) => oldMode + oldOid);
	const moved = /* @__PURE__ */ new Set();
	for (const addition of underPlans.filter(({ oldMode }) => oldMode === MODE.absent)) {
		const deletion = deleted.get(addition.newMode + addition.newOid)?.pop();
		if (deletion) moved.add(deletion).add(addition);
	}
	return moved;
}

// src/sources/spec/source.ts
async function relocatedPlace({ dod, plan, spec }, task, exists) {
	if ((spec ?? dod ?? plan) === void 0) return void 0;
	const folderOf = (path = "") => mnmSource.partOf(path)?.place.folder;
	const named = task !== void 0 && await exists(`${".mnm/tasks"}/${task}`) ? `${TASKS_FOLDER}/${task}` : void 0;
	const usual = placeIn(folderOf(spec ?? dod) ?? folderOf(plan) ?? named ?? ".mnm");
	const paths = {
		...usual.paths,
		dod: spec ?? dod ?? usual.paths.dod,
		plan: plan ?? usual.paths.plan
	};
	const isTaken = spec !== void 0 && spec !== usual.paths.dod && await exists(usual.paths.dod);
	return {
		...usual,
		key: paths.dod,
		paths: isTaken ? {
			dod: spec,
			plan
		} : paths,
		isSpec: spec !== void 0
	};
}
function specSource(place) {
	const files = PARTS.flatMap((part) => {
		const path = place.paths[part];
		return path === void 0 ? [] : {
			part,
			path,
			key: caseKey(path)
		};
	});
	return {
		folders: files.flatMap(({ path }) => foldersOf(path)),
		partOf(path) {
			const key = caseKey(path);
			const file = files.find((own) => own.key === key || isSameInAnyLane(own.path, path));
			return file && {
				place,
				part: file.part
			};
		}
	};
}

// src/sources/layout.ts
var Layout = class {
	policy;
	relocated;
	frameworks;
	#named;
	constructor(policy, relocated, frameworks = []) {
		this.policy = policy;
		this.relocated = relocated;
		this.frameworks = frameworks;
		this.#named = relocated && specSource(relocated);
	}
	get folders() {
		return unique([...this.#named?.folders ?? [], ...mnmSource.folders]);
	}
	partOf(path) {
		const found = this.#find(path);
		return found && twinOf(path, found) === void 0 ? found : void 0;
	}
	twinOf(path) {
		const found = this.#find(path);
		return found && twinOf(path, found);
	}
	kindOf(path) {
		const part = this.#find(path)?.part;
		if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
		if (isUnderPlans(path)) return "planning";
		if (isTraceFile(path)) return "trace";
		if (this.frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path))) return "bookkeeping";
		return this.policy.tests.matches(path) ? "test" : "product";
	}
	classify(changes) {
		const moved = movesBetweenLanes(changes);
		return changes.map((change) => {
			const { path, oldMode, newMode, oldOid, newOid } = change;
			return {
				path,
				oldMode,
				newMode,
				oldOid,
				newOid,
				kind: moved.has(change) ? "trace" : this.kindOf(path)
			};
		});
	}
	isExempt(path) {
		return this.policy.exempt.paths.matches(path) && this.#find(path) === void 0;
	}
	#find(path) {
		return this.#named?.partOf(path) ?? mnmSource.partOf(path);
	}
};
function twinOf(path, { place, part }) {
	const own = place.paths[part] ?? path;
	return own !== path && own.normalize() !== path.normalize() && caseKey(own) === caseKey(path) ? own : void 0;
}

// src/git/mainline.ts
var Mainline = class {
	repo;
	#landings = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async backTo(from, files, least, meanwhile) {
		const { count, end } = await this.#distanceTo(from, files, least);
		const landings = [];
		for (let oid = from; oid !== void 0 && landings.length < count;) {
			const known = this.#landings.get(oid);
			if (!known?.merged) return [...landings, ...await this.#read(oid, count - landings.length, end, meanwhile)];
			landings.push(known);
			oid = known.parent;
		}
		return landings;
	}
	async countSince(commit, tip) {
		if (commit === tip) return 0;
		return Number(await this.repo.git.output([
			"rev-list",
			"--count",
			"--first-parent",
			tip,
			`^${commit}`,
			"--"
		]));
	}
	async #distanceTo(from, files, least) {
		let count = Math.max(1, least);
		let end = await this.repo.findCommit(`${from}~${count}`);
		for (const file of files) while (end !== void 0 && isSameVersion(await this.repo.entryAt(end, file.path), file)) {
			end = await this.repo.findCommit(`${end}~${count}`);
			count *= 2;
		}
		return {
			count,
			end
		};
	}
	async #read(from, count, end, meanwhile) {
		const { repo } = this;
		const shallow = repo.shallowCommits();
		if (shallow.has(from)) return [];
		const input = [
			from,
			...[...shallow].map((oid) => `^${oid}`),
			""
		].join("\n");
		const mayMerge = count > 1 || await repo.findCommit(`${from}^2`) !== void 0;
		const [commits, all] = await Promise.all([
			readLog(repo, [
				"--first-parent",
				"--diff-merges=first-parent",
				`--max-count=${count}`,
				"--stdin"
			], { input }),
			mayMerge ? describeCommits(repo, end === void 0 ? [from] : [from, `^${end}`]) : [],
			new Promise(setImmediate).then(meanwhile)
		]);
		const unclaimed = new Map(all.map((commit) => [commit.oid, commit]));
		claimAncestors(commits.at(-1)?.parents.slice(0, 1) ?? [], unclaimed);
		const landings = commits.toReversed().map(({ oid, parents: [parent, ...others], subject, message, writes }) => {
			unclaimed.delete(oid);
			const merged = claimAncestors(others, unclaimed);
			const isWhole = shallow.size === 0 || merged.every(({ parents }) => parents.length > 0);
			const trailers = merged.flatMap((commit) => commit.trailers === "" ? [] : { trailers: commit.trailers });
			return {
				oid,
				parent,
				subject,
				message,
				changes: writes,
				merged: isWhole ? trailers : void 0
			};
		});
		for (const landing of landings) this.#landings.set(landing.oid, landing);
		return landings.reverse();
	}
};
function claimAncestors(tips, unclaimed) {
	const claimed = [];
	const queue = [...tips];
	for (const oid of queue) {
		const commit = unclaimed.get(oid);
		if (!commit) continue;
		unclaimed.delete(oid);
		claimed.push(commit);
		queue.push(...commit.parents);
	}
	return claimed;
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

// src/model/dod.ts
const TIERS = [
	"T",
	"L",
	"M",
	"H",
	"C"
];

// node_modules/yaml/browser/dist/nodes/identity.js
const ALIAS=Symbol.for("yaml.alias"),DOC=Symbol.for("yaml.document"),MAP=Symbol.for("yaml.map"),PAIR=Symbol.for("yaml.pair"),SCALAR$1=Symbol.for("yaml.scalar"),SEQ=Symbol.for("yaml.seq"),NODE_TYPE=Symbol.for("yaml.node.type"),isAlias=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===ALIAS,isDocument=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===DOC,isMap=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===MAP,isPair=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===PAIR,isScalar=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===SCALAR$1,isSeq=t=>!!t&&typeof t=="object"&&t[NODE_TYPE]===SEQ;function isCollection$1(t){if(t&&typeof t=="object")switch(t[NODE_TYPE]){case MAP:case SEQ:return!0}return!1}function isNode(t){if(t&&typeof t=="object")switch(t[NODE_TYPE]){case ALIAS:case MAP:case SCALAR$1:case SEQ:return!0}return!1}const hasAnchor=t=>(isScalar(t)||isCollection$1(t))&&!!t.anchor;
// node_modules/yaml/browser/dist/visit.js
const BREAK$1=Symbol("break visit"),SKIP$1=Symbol("skip children"),REMOVE$1=Symbol("remove node");function visit$3(e,l){const i=initVisitor(l);isDocument(e)?visit_(null,e.contents,i,Object.freeze([e]))===REMOVE$1&&(e.contents=null):visit_(null,e,i,Object.freeze([]))}visit$3.BREAK=BREAK$1,visit$3.SKIP=SKIP$1,visit$3.REMOVE=REMOVE$1;function visit_(e,l,i,c){const f=callVisitor(e,l,i,c);if(isNode(f)||isPair(f))return replaceNode(e,c,f),visit_(e,f,i,c);if(typeof f!="symbol"){if(isCollection$1(l)){c=Object.freeze(c.concat(l));for(let t=0;t<l.items.length;++t){const n=visit_(t,l.items[t],i,c);if(typeof n=="number")t=n-1;else{if(n===BREAK$1)return BREAK$1;n===REMOVE$1&&(l.items.splice(t,1),t-=1)}}}else if(isPair(l)){c=Object.freeze(c.concat(l));const t=visit_("key",l.key,i,c);if(t===BREAK$1)return BREAK$1;t===REMOVE$1&&(l.key=null);const n=visit_("value",l.value,i,c);if(n===BREAK$1)return BREAK$1;n===REMOVE$1&&(l.value=null)}}return f}async function visitAsync(e,l){const i=initVisitor(l);isDocument(e)?await visitAsync_(null,e.contents,i,Object.freeze([e]))===REMOVE$1&&(e.contents=null):await visitAsync_(null,e,i,Object.freeze([]))}visitAsync.BREAK=BREAK$1,visitAsync.SKIP=SKIP$1,visitAsync.REMOVE=REMOVE$1;async function visitAsync_(e,l,i,c){const f=await callVisitor(e,l,i,c);if(isNode(f)||isPair(f))return replaceNode(e,c,f),visitAsync_(e,f,i,c);if(typeof f!="symbol"){if(isCollection$1(l)){c=Object.freeze(c.concat(l));for(let t=0;t<l.items.length;++t){const n=await visitAsync_(t,l.items[t],i,c);if(typeof n=="number")t=n-1;else{if(n===BREAK$1)return BREAK$1;n===REMOVE$1&&(l.items.splice(t,1),t-=1)}}}else if(isPair(l)){c=Object.freeze(c.concat(l));const t=await visitAsync_("key",l.key,i,c);if(t===BREAK$1)return BREAK$1;t===REMOVE$1&&(l.key=null);const n=await visitAsync_("value",l.value,i,c);if(n===BREAK$1)return BREAK$1;n===REMOVE$1&&(l.value=null)}}return f}function initVisitor(e){return typeof e=="object"&&(e.Collection||e.Node||e.Value)?Object.assign({Alias:e.Node,Map:e.Node,Scalar:e.Node,Seq:e.Node},e.Value&&{Map:e.Value,Scalar:e.Value,Seq:e.Value},e.Collection&&{Map:e.Collection,Seq:e.Collection},e):e}function callVisitor(e,l,i,c){if(typeof i=="function")return i(e,l,c);if(isMap(l))return i.Map?.(e,l,c);if(isSeq(l))return i.Seq?.(e,l,c);if(isPair(l))return i.Pair?.(e,l,c);if(isScalar(l))return i.Scalar?.(e,l,c);if(isAlias(l))return i.Alias?.(e,l,c)}function replaceNode(e,l,i){const c=l[l.length-1];if(isCollection$1(c))c.items[e]=i;else if(isPair(c))e==="key"?c.key=i:c.value=i;else if(isDocument(c))c.contents=i;else{const f=isAlias(c)?"alias":"scalar";throw new Error(`Cannot replace node with ${f} parent`)}}
// node_modules/yaml/browser/dist/doc/directives.js
const escapeChars={"!":"%21",",":"%2C","[":"%5B","]":"%5D","{":"%7B","}":"%7D"},escapeTagName=c=>c.replace(/[!,[\]{}]/g,t=>escapeChars[t]);var Directives=class l{constructor(t,e){this.docStart=null,this.docEnd=!1,this.yaml=Object.assign({},l.defaultYaml,t),this.tags=Object.assign({},l.defaultTags,e)}clone(){const t=new l(this.yaml,this.tags);return t.docStart=this.docStart,t}atDocument(){const t=new l(this.yaml,this.tags);switch(this.yaml.version){case"1.1":this.atNextDocument=!0;break;case"1.2":this.atNextDocument=!1,this.yaml={explicit:l.defaultYaml.explicit,version:"1.2"},this.tags=Object.assign({},l.defaultTags)}return t}add(t,e){this.atNextDocument&&(this.yaml={explicit:l.defaultYaml.explicit,version:"1.1"},this.tags=Object.assign({},l.defaultTags),this.atNextDocument=!1);const i=t.trim().split(/[ \t]+/),n=i.shift();switch(n){case"%TAG":{if(i.length!==2&&(e(0,"%TAG directive should contain exactly two parts"),i.length<2))return!1;const[s,a]=i;return this.tags[s]=a,!0}case"%YAML":{if(this.yaml.explicit=!0,i.length!==1)return e(0,"%YAML directive should contain exactly one part"),!1;const[s]=i;if(s==="1.1"||s==="1.2")return this.yaml.version=s,!0;{const a=/^\d+\.\d+$/.test(s);return e(6,`Unsupported YAML version ${s}`,a),!1}}default:return e(0,`Unknown directive ${n}`,!0),!1}}tagName(t,e){if(t==="!")return"!";if(t[0]!=="!")return e(`Not a valid tag: ${t}`),null;if(t[1]==="<"){const a=t.slice(2,-1);return a==="!"||a==="!!"?(e(`Verbatim tags aren't resolved, so ${t} is invalid.`),null):(t[t.length-1]!==">"&&e("Verbatim tags must end with a >"),a)}const[,i,n]=t.match(/^(.*!)([^!]*)$/s);n||e(`The ${t} tag has no suffix`);const s=this.tags[i];if(s)try{return s+decodeURIComponent(n)}catch(a){return e(String(a)),null}return i==="!"?t:(e(`Could not resolve tag: ${t}`),null)}tagString(t){for(const[e,i]of Object.entries(this.tags))if(t.startsWith(i))return e+escapeTagName(t.substring(i.length));return t[0]==="!"?t:`!<${t}>`}toString(t){const e=this.yaml.explicit?[`%YAML ${this.yaml.version||"1.2"}`]:[],i=Object.entries(this.tags);let n;if(t&&i.length>0&&isNode(t.contents)){const s={};visit$3(t.contents,(a,r)=>{isNode(r)&&r.tag&&(s[r.tag]=!0)}),n=Object.keys(s)}else n=[];for(const[s,a]of i)s==="!!"&&a==="tag:yaml.org,2002:"||(!t||n.some(r=>r.startsWith(a)))&&e.push(`%TAG ${s} ${a}`);return e.join(`
`)}};Directives.defaultYaml={explicit:!1,version:"1.2"},Directives.defaultTags={"!!":"tag:yaml.org,2002:"};
// node_modules/yaml/browser/dist/doc/anchors.js
function anchorIsValid(n){if(/[\x00-\x19\s,[\]{}]/.test(n)){const r=`Anchor must not contain whitespace or control characters: ${JSON.stringify(n)}`;throw new Error(r)}return!0}function anchorNames(n){const r=new Set;return visit$3(n,{Value(t,e){e.anchor&&r.add(e.anchor)}}),r}function findNewAnchor(n,r){for(let t=1;;++t){const e=`${n}${t}`;if(!r.has(e))return e}}function createNodeAnchors(n,r){const t=[],e=new Map;let c=null;return{onAnchor:s=>{t.push(s),c??(c=anchorNames(n));const o=findNewAnchor(r,c);return c.add(o),o},setAnchors:()=>{for(const s of t){const o=e.get(s);if(typeof o=="object"&&o.anchor&&(isScalar(o.node)||isCollection$1(o.node)))o.node.anchor=o.anchor;else{const a=new Error("Failed to resolve repeated object (this should not happen)");throw a.source=s,a}}},sourceObjects:e}}
// node_modules/yaml/browser/dist/doc/applyReviver.js
function applyReviver(s,n,c,e){if(e&&typeof e=="object")if(Array.isArray(e))for(let t=0,o=e.length;t<o;++t){const f=e[t],i=applyReviver(s,e,String(t),f);i===void 0?delete e[t]:i!==f&&(e[t]=i)}else if(e instanceof Map)for(const t of Array.from(e.keys())){const o=e.get(t),f=applyReviver(s,e,t,o);f===void 0?e.delete(t):f!==o&&e.set(t,f)}else if(e instanceof Set)for(const t of Array.from(e)){const o=applyReviver(s,e,t,t);o===void 0?e.delete(t):o!==t&&(e.delete(t),e.add(o))}else for(const[t,o]of Object.entries(e)){const f=applyReviver(s,e,t,o);f===void 0?delete e[t]:f!==o&&(e[t]=f)}return s.call(n,c,e)}
// node_modules/yaml/browser/dist/nodes/toJS.js
function toJS(r,e,n){if(Array.isArray(r))return r.map((o,t)=>toJS(o,String(t),n));if(r&&typeof r.toJSON=="function"){if(!n||!hasAnchor(r))return r.toJSON(e,n);const o={aliasCount:0,count:1,res:void 0};n.anchors.set(r,o),n.onCreate=i=>{o.res=i,delete n.onCreate};const t=r.toJSON(e,n);return n.onCreate&&n.onCreate(t),t}return typeof r=="bigint"&&!n?.keep?Number(r):r}
// node_modules/yaml/browser/dist/nodes/Node.js
var NodeBase=class{constructor(e){Object.defineProperty(this,NODE_TYPE,{value:e})}clone(){const e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return this.range&&(e.range=this.range.slice()),e}toJS(e,{mapAsMap:c,maxAliasCount:r,onAnchor:o,reviver:s}={}){if(!isDocument(e))throw new TypeError("A document argument is required");const n={anchors:new Map,doc:e,keep:!0,mapAsMap:c===!0,mapKeyWarned:!1,maxAliasCount:typeof r=="number"?r:100},t=toJS(this,"",n);if(typeof o=="function")for(const{count:a,res:i}of n.anchors.values())o(i,a);return typeof s=="function"?applyReviver(s,{"":t},"",t):t}};
// node_modules/yaml/browser/dist/nodes/Alias.js
var Alias=class extends NodeBase{constructor(t){super(ALIAS),this.source=t,Object.defineProperty(this,"tag",{set(){throw new Error("Alias nodes cannot have tags")}})}resolve(t,e){if(e?.maxAliasCount===0)throw new ReferenceError("Alias resolution is disabled");let o;e?.aliasResolveCache?o=e.aliasResolveCache:(o=[],visit$3(t,{Node:(r,i)=>{(isAlias(i)||hasAnchor(i))&&o.push(i)}}),e&&(e.aliasResolveCache=o));let s;for(const r of o){if(r===this)break;r.anchor===this.source&&(s=r)}if(s&&e){const{anchors:r,doc:i,maxAliasCount:n}=e;let a=r.get(s);if(a||(toJS(s,null,e),a=r.get(s)),a?.res===void 0)throw new ReferenceError("This should not happen: Alias anchor was not resolved?");if(n>=0&&(a.count+=1,a.aliasCount===0&&(a.aliasCount=getAliasCount(i,s,r)),a.count*a.aliasCount>n))throw new ReferenceError("Excessive alias count indicates a resource exhaustion attack")}return s}toJSON(t,e){if(!e)return{source:this.source};const o=this.resolve(e.doc,e);if(!o){const s=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new ReferenceError(s)}return e.anchors.get(o).res}toString(t,e,o){const s=`*${this.source}`;if(t){if(anchorIsValid(this.source),t.options.verifyAliasOrder&&!t.anchors.has(this.source)){const r=`Unresolved alias (the anchor must be set before the alias): ${this.source}`;throw new Error(r)}if(t.implicitKey)return`${s} `}return s}};function getAliasCount(t,e,o){if(isAlias(e)){const s=e.resolve(t),r=o&&s&&o.get(s);return r?r.count*r.aliasCount:0}else if(isCollection$1(e)){let s=0;for(const r of e.items){const i=getAliasCount(t,r,o);i>s&&(s=i)}return s}else if(isPair(e)){const s=getAliasCount(t,e.key,o),r=getAliasCount(t,e.value,o);return Math.max(s,r)}return 1}
// node_modules/yaml/browser/dist/nodes/Scalar.js
const isScalarValue=t=>!t||typeof t!="function"&&typeof t!="object";var Scalar=class extends NodeBase{constructor(t){super(SCALAR$1),this.value=t}toJSON(t,L){return L?.keep?this.value:toJS(this.value,t,L)}toString(){return String(this.value)}};Scalar.BLOCK_FOLDED="BLOCK_FOLDED",Scalar.BLOCK_LITERAL="BLOCK_LITERAL",Scalar.PLAIN="PLAIN",Scalar.QUOTE_DOUBLE="QUOTE_DOUBLE",Scalar.QUOTE_SINGLE="QUOTE_SINGLE";
// node_modules/yaml/browser/dist/doc/createNode.js
const defaultTagPrefix="tag:yaml.org,2002:";function findTagObject(n,i,o){if(i){const e=o.filter(r=>r.tag===i),c=e.find(r=>!r.format)??e[0];if(!c)throw new Error(`Tag ${i} not found`);return c}return o.find(e=>e.identify?.(n)&&!e.format)}function createNode(n,i,o){if(isDocument(n)&&(n=n.contents),isNode(n))return n;if(isPair(n)){const s=o.schema[MAP].createNode?.(o.schema,null,o);return s.items.push(n),s}(n instanceof String||n instanceof Number||n instanceof Boolean||typeof BigInt<"u"&&n instanceof BigInt)&&(n=n.valueOf());const{aliasDuplicateObjects:e,onAnchor:c,onTagObj:r,schema:d,sourceObjects:b}=o;let t;if(e&&n&&typeof n=="object"){if(t=b.get(n),t)return t.anchor??(t.anchor=c(n)),new Alias(t.anchor);t={anchor:null,node:null},b.set(n,t)}i?.startsWith("!!")&&(i=defaultTagPrefix+i.slice(2));let f=findTagObject(n,i,d.tags);if(!f){if(n&&typeof n.toJSON=="function"&&(n=n.toJSON()),!n||typeof n!="object"){const s=new Scalar(n);return t&&(t.node=s),s}f=n instanceof Map?d[MAP]:Symbol.iterator in Object(n)?d[SEQ]:d[MAP]}r&&(r(f),delete o.onTagObj);const h=f?.createNode?f.createNode(o.schema,n,o):typeof f?.nodeClass?.from=="function"?f.nodeClass.from(o.schema,n,o):new Scalar(n);return i?h.tag=i:f.default||(h.tag=f.tag),t&&(t.node=h),h}
// node_modules/yaml/browser/dist/nodes/Collection.js
function collectionFromPath(s,e,t){let n=t;for(let r=e.length-1;r>=0;--r){const o=e[r];if(typeof o=="number"&&Number.isInteger(o)&&o>=0){const i=[];i[o]=n,n=i}else n=new Map([[o,n]])}return createNode(n,void 0,{aliasDuplicateObjects:!1,keepUndefined:!1,onAnchor:()=>{throw new Error("This should not happen, please report a bug.")},schema:s,sourceObjects:new Map})}const isEmptyPath=s=>s==null||typeof s=="object"&&!!s[Symbol.iterator]().next().done;var Collection=class extends NodeBase{constructor(s,e){super(s),Object.defineProperty(this,"schema",{value:e,configurable:!0,enumerable:!1,writable:!0})}clone(s){const e=Object.create(Object.getPrototypeOf(this),Object.getOwnPropertyDescriptors(this));return s&&(e.schema=s),e.items=e.items.map(t=>isNode(t)||isPair(t)?t.clone(s):t),this.range&&(e.range=this.range.slice()),e}addIn(s,e){if(isEmptyPath(s))this.add(e);else{const[t,...n]=s,r=this.get(t,!0);if(isCollection$1(r))r.addIn(n,e);else if(r===void 0&&this.schema)this.set(t,collectionFromPath(this.schema,n,e));else throw new Error(`Expected YAML collection at ${t}. Remaining path: ${n}`)}}deleteIn(s){const[e,...t]=s;if(t.length===0)return this.delete(e);const n=this.get(e,!0);if(isCollection$1(n))return n.deleteIn(t);throw new Error(`Expected YAML collection at ${e}. Remaining path: ${t}`)}getIn(s,e){const[t,...n]=s,r=this.get(t,!0);return n.length===0?!e&&isScalar(r)?r.value:r:isCollection$1(r)?r.getIn(n,e):void 0}hasAllNullValues(s){return this.items.every(e=>{if(!isPair(e))return!1;const t=e.value;return t==null||s&&isScalar(t)&&t.value==null&&!t.commentBefore&&!t.comment&&!t.tag})}hasIn(s){const[e,...t]=s;if(t.length===0)return this.has(e);const n=this.get(e,!0);return isCollection$1(n)?n.hasIn(t):!1}setIn(s,e){const[t,...n]=s;if(n.length===0)this.set(t,e);else{const r=this.get(t,!0);if(isCollection$1(r))r.setIn(n,e);else if(r===void 0&&this.schema)this.set(t,collectionFromPath(this.schema,n,e));else throw new Error(`Expected YAML collection at ${t}. Remaining path: ${n}`)}}};
// node_modules/yaml/browser/dist/stringify/stringifyComment.js
const stringifyComment=n=>n.replace(/^(?!$)(?: $)?/gm,"#");function indentComment(n,i){return/^\n+$/.test(n)?n.substring(1):i?n.replace(/^(?! *$)/gm,i):n}const lineComment=(n,i,s)=>n.endsWith(`
`)?indentComment(s,i):s.includes(`
`)?`
`+indentComment(s,i):(n.endsWith(" ")?"":" ")+s;
// node_modules/yaml/browser/dist/stringify/foldFlowLines.js
const FOLD_FLOW="flow",FOLD_BLOCK="block",FOLD_QUOTED="quoted";function foldFlowLines(e,s,a="flow",{indentAtStart:g,lineWidth:c=80,minContentWidth:o=20,onFold:k,onOverflow:v}={}){if(!c||c<0)return e;c<o&&(o=0);const p=Math.max(1+o,1+c-s.length);if(e.length<=p)return e;const u=[],w={};let i=c-s.length;typeof g=="number"&&(g>c-Math.max(2,o)?u.push(0):i=c-g);let h,n,L=!1,l=-1,F=-1,O=-1;a==="block"&&(l=consumeMoreIndentedLines(e,l,s.length),l!==-1&&(i=l+p));for(let r;r=e[l+=1];){if(a==="quoted"&&r==="\\"){switch(F=l,e[l+1]){case"x":l+=3;break;case"u":l+=5;break;case"U":l+=9;break;default:l+=1}O=l}if(r===`
`)a==="block"&&(l=consumeMoreIndentedLines(e,l,s.length)),i=l+s.length+p,h=void 0;else{if(r===" "&&n&&n!==" "&&n!==`
`&&n!=="	"){const f=e[l+1];f&&f!==" "&&f!==`
`&&f!=="	"&&(h=l)}if(l>=i)if(h)u.push(h),i=h+p,h=void 0;else if(a==="quoted"){for(;n===" "||n==="	";)n=r,r=e[l+=1],L=!0;const f=l>O+1?l-2:F-1;if(w[f])return e;u.push(f),w[f]=!0,i=f+p,h=void 0}else L=!0}n=r}if(L&&v&&v(),u.length===0)return e;k&&k();let b=e.slice(0,u[0]);for(let r=0;r<u.length;++r){const f=u[r],$=u[r+1]||e.length;f===0?b=`
${s}${e.slice(0,$)}`:(a==="quoted"&&w[f]&&(b+=`${e[f]}\\`),b+=`
${s}${e.slice(f+1,$)}`)}return b}function consumeMoreIndentedLines(e,s,a){let g=s,c=s+1,o=e[c];for(;o===" "||o==="	";)if(s<c+a)o=e[++s];else{do o=e[++s];while(o&&o!==`
`);g=s,c=s+1,o=e[c]}return g}
// node_modules/yaml/browser/dist/stringify/stringifyString.js
const getFoldOptions=(s,e)=>({indentAtStart:e?s.indent.length:s.indentAtStart,lineWidth:s.options.lineWidth,minContentWidth:s.options.minContentWidth}),containsDocumentMarker=s=>/^(%|---|\.\.\.)/m.test(s);function lineLengthOverLimit(s,e,n){if(!e||e<0)return!1;const r=e-n,f=s.length;if(f<=r)return!1;for(let l=0,t=0;l<f;++l)if(s[l]===`
`){if(l-t>r)return!0;if(t=l+1,f-t<=r)return!1}return!0}function doubleQuotedString(s,e){const n=JSON.stringify(s);if(e.options.doubleQuotedAsJSON)return n;const{implicitKey:r}=e,f=e.options.doubleQuotedMinMultiLineLength,l=e.indent||(containsDocumentMarker(s)?"  ":"");let t="",a=0;for(let i=0,o=n[i];o;o=n[++i])if(o===" "&&n[i+1]==="\\"&&n[i+2]==="n"&&(t+=n.slice(a,i)+"\\ ",i+=1,a=i,o="\\"),o==="\\")switch(n[i+1]){case"u":{t+=n.slice(a,i);const u=n.substr(i+2,4);switch(u){case"0000":t+="\\0";break;case"0007":t+="\\a";break;case"000b":t+="\\v";break;case"001b":t+="\\e";break;case"0085":t+="\\N";break;case"00a0":t+="\\_";break;case"2028":t+="\\L";break;case"2029":t+="\\P";break;default:u.substr(0,2)==="00"?t+="\\x"+u.substr(2):t+=n.substr(i,6)}i+=5,a=i+1}break;case"n":if(r||n[i+2]==='"'||n.length<f)i+=1;else{for(t+=n.slice(a,i)+`

`;n[i+2]==="\\"&&n[i+3]==="n"&&n[i+4]!=='"';)t+=`
`,i+=2;t+=l,n[i+2]===" "&&(t+="\\"),i+=1,a=i+1}break;default:i+=1}return t=a?t+n.slice(a):n,r?t:foldFlowLines(t,l,FOLD_QUOTED,getFoldOptions(e,!1))}function singleQuotedString(s,e){if(e.options.singleQuote===!1||e.implicitKey&&s.includes(`
`)||/[ \t]\n|\n[ \t]/.test(s))return doubleQuotedString(s,e);const n=e.indent||(containsDocumentMarker(s)?"  ":""),r="'"+s.replace(/'/g,"''").replace(/\n+/g,`$&
${n}`)+"'";return e.implicitKey?r:foldFlowLines(r,n,FOLD_FLOW,getFoldOptions(e,!1))}function quotedString(s,e){const{singleQuote:n}=e.options;let r;if(n===!1)r=doubleQuotedString;else{const f=s.includes('"'),l=s.includes("'");f&&!l?r=singleQuotedString:l&&!f?r=doubleQuotedString:r=n?singleQuotedString:doubleQuotedString}return r(s,e)}let blockEndNewlines;try{blockEndNewlines=new RegExp(`(^|(?<!
))
+(?!
|$)`,"g")}catch{blockEndNewlines=/\n+(?!\n|$)/g}function blockString({comment:s,type:e,value:n},r,f,l){const{blockQuote:t,commentString:a,lineWidth:i}=r.options;if(!t||/\n[\t ]+$/.test(n))return quotedString(n,r);const o=r.indent||(r.forceBlockIndent||containsDocumentMarker(n)?"  ":""),u=t==="literal"?!0:t==="folded"||e===Scalar.BLOCK_FOLDED?!1:e===Scalar.BLOCK_LITERAL?!0:!lineLengthOverLimit(n,i,o.length);if(!n)return u?`|
`:`>
`;let g,d;for(d=n.length;d>0;--d){const L=n[d-1];if(L!==`
`&&L!=="	"&&L!==" ")break}let c=n.substring(d);const S=c.indexOf(`
`);S===-1?g="-":n===c||S!==c.length-1?(g="+",l&&l()):g="",c&&(n=n.slice(0,-c.length),c[c.length-1]===`
`&&(c=c.slice(0,-1)),c=c.replace(blockEndNewlines,`$&${o}`));let $=!1,b,p=-1;for(b=0;b<n.length;++b){const L=n[b];if(L===" ")$=!0;else if(L===`
`)p=b;else break}let O=n.substring(0,p<b?p+1:b);O&&(n=n.substring(O.length),O=O.replace(/\n+/g,`$&${o}`));let h=($?o?"2":"1":"")+g;if(s&&(h+=" "+a(s.replace(/ ?[\r\n]+/g," ")),f&&f()),!u){const L=n.replace(/\n+/g,`
$&`).replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g,"$1$2").replace(/\n+/g,`$&${o}`);let F=!1;const k=getFoldOptions(r,!0);t!=="folded"&&e!==Scalar.BLOCK_FOLDED&&(k.onOverflow=()=>{F=!0});const D=foldFlowLines(`${O}${L}${c}`,o,FOLD_BLOCK,k);if(!F)return`>${h}
${o}${D}`}return n=n.replace(/\n+/g,`$&${o}`),`|${h}
${o}${O}${n}${c}`}function plainString(s,e,n,r){const{type:f,value:l}=s,{actualString:t,implicitKey:a,indent:i,indentStep:o,inFlow:u}=e;if(a&&l.includes(`
`)||u&&/[[\]{},]/.test(l))return quotedString(l,e);if(/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(l))return a||u||!l.includes(`
`)?quotedString(l,e):blockString(s,e,n,r);if(!a&&!u&&f!==Scalar.PLAIN&&l.includes(`
`))return blockString(s,e,n,r);if(containsDocumentMarker(l)){if(i==="")return e.forceBlockIndent=!0,blockString(s,e,n,r);if(a&&i===o)return quotedString(l,e)}const g=l.replace(/\n+/g,`$&
${i}`);if(t){const d=$=>$.default&&$.tag!=="tag:yaml.org,2002:str"&&$.test?.test(g),{compat:c,tags:S}=e.doc.schema;if(S.some(d)||c?.some(d))return quotedString(l,e)}return a?g:foldFlowLines(g,i,FOLD_FLOW,getFoldOptions(e,!1))}function stringifyString(s,e,n,r){const{implicitKey:f,inFlow:l}=e,t=typeof s.value=="string"?s:Object.assign({},s,{value:String(s.value)});let{type:a}=s;a!==Scalar.QUOTE_DOUBLE&&/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(t.value)&&(a=Scalar.QUOTE_DOUBLE);const i=u=>{switch(u){case Scalar.BLOCK_FOLDED:case Scalar.BLOCK_LITERAL:return f||l?quotedString(t.value,e):blockString(t,e,n,r);case Scalar.QUOTE_DOUBLE:return doubleQuotedString(t.value,e);case Scalar.QUOTE_SINGLE:return singleQuotedString(t.value,e);case Scalar.PLAIN:return plainString(t,e,n,r);default:return null}};let o=i(a);if(o===null){const{defaultKeyType:u,defaultStringType:g}=e.options,d=f&&u||g;if(o=i(d),o===null)throw new Error(`Unsupported default string type ${d}`)}return o}
// node_modules/yaml/browser/dist/stringify/stringify.js
function createStringifyContext(r,t){const l=Object.assign({blockQuote:!0,commentString:stringifyComment,defaultKeyType:null,defaultStringType:"PLAIN",directives:null,doubleQuotedAsJSON:!1,doubleQuotedMinMultiLineLength:40,falseStr:"false",flowCollectionPadding:!0,indentSeq:!0,lineWidth:80,minContentWidth:20,nullStr:"null",simpleKeys:!1,singleQuote:null,trailingComma:!1,trueStr:"true",verifyAliasOrder:!0},r.schema.toStringOptions,t);let i;switch(l.collectionStyle){case"block":i=!1;break;case"flow":i=!0;break;default:i=null}return{anchors:new Set,doc:r,flowCollectionPadding:l.flowCollectionPadding?" ":"",indent:"",indentStep:typeof l.indent=="number"?" ".repeat(l.indent):"  ",inFlow:i,options:l}}function getTagObject(r,t){if(t.tag){const e=r.filter(n=>n.tag===t.tag);if(e.length>0)return e.find(n=>n.format===t.format)??e[0]}let l,i;if(isScalar(t)){i=t.value;let e=r.filter(n=>n.identify?.(i));if(e.length>1){const n=e.filter(s=>s.test);n.length>0&&(e=n)}l=e.find(n=>n.format===t.format)??e.find(n=>!n.format)}else i=t,l=r.find(e=>e.nodeClass&&i instanceof e.nodeClass);if(!l){const e=i?.constructor?.name??(i===null?"null":typeof i);throw new Error(`Tag not resolved for ${e} value`)}return l}function stringifyProps(r,t,{anchors:l,doc:i}){if(!i.directives)return"";const e=[],n=(isScalar(r)||isCollection$1(r))&&r.anchor;n&&anchorIsValid(n)&&(l.add(n),e.push(`&${n}`));const s=r.tag??(t.default?null:t.tag);return s&&e.push(i.directives.tagString(s)),e.join(" ")}function stringify(r,t,l,i){if(isPair(r))return r.toString(t,l,i);if(isAlias(r)){if(t.doc.directives)return r.toString(t);if(t.resolvedAliases?.has(r))throw new TypeError("Cannot stringify circular structure without alias nodes");t.resolvedAliases?t.resolvedAliases.add(r):t.resolvedAliases=new Set([r]),r=r.resolve(t.doc)}let e;const n=isNode(r)?r:t.doc.createNode(r,{onTagObj:a=>e=a});e??(e=getTagObject(t.doc.schema.tags,n));const s=stringifyProps(n,e,t);s.length>0&&(t.indentAtStart=(t.indentAtStart??0)+s.length+1);const o=typeof e.stringify=="function"?e.stringify(n,t,l,i):isScalar(n)?stringifyString(n,t,l,i):n.toString(t,l,i);return s?isScalar(n)||o[0]==="{"||o[0]==="["?`${s} ${o}`:`${s}
${t.indent}${o}`:o}
// node_modules/yaml/browser/dist/stringify/stringifyPair.js
function stringifyPair({key:l,value:i},e,p,g){const{allNullValues:u,doc:L,indent:C,indentStep:F,options:{commentString:m,indentSeq:E,simpleKeys:a}}=e;let t=isNode(l)&&l.comment||null;if(a){if(t)throw new Error("With simple keys, key nodes cannot have comments");if(isCollection$1(l)||!isNode(l)&&typeof l=="object")throw new Error("With simple keys, collection cannot be used as a key value")}let s=!a&&(!l||t&&i==null&&!e.inFlow||isCollection$1(l)||(isScalar(l)?l.type===Scalar.BLOCK_FOLDED||l.type===Scalar.BLOCK_LITERAL:typeof l=="object"));e=Object.assign({},e,{allNullValues:!1,implicitKey:!s&&(a||!u),indent:C+F});let $=!1,d=!1,n=stringify(l,e,()=>$=!0,()=>d=!0);if(!s&&!e.inFlow&&n.length>1024){if(a)throw new Error("With simple keys, single line scalar must not span more than 1024 characters");s=!0}if(e.inFlow){if(u||i==null)return $&&p&&p(),n===""?"?":s?`? ${n}`:n}else if(u&&!a||i==null&&s)return n=`? ${n}`,t&&!$?n+=lineComment(n,e.indent,m(t)):d&&g&&g(),n;$&&(t=null),s?(t&&(n+=lineComment(n,e.indent,m(t))),n=`? ${n}
${C}:`):(n=`${n}:`,t&&(n+=lineComment(n,e.indent,m(t))));let S,c,w;isNode(i)?(S=!!i.spaceBefore,c=i.commentBefore,w=i.comment):(S=!1,c=null,w=null,i&&typeof i=="object"&&(i=L.createNode(i))),e.implicitKey=!1,!s&&!t&&isScalar(i)&&(e.indentAtStart=n.length+1),d=!1,!E&&F.length>=2&&!e.inFlow&&!s&&isSeq(i)&&!i.flow&&!i.tag&&!i.anchor&&(e.indent=e.indent.substring(2));let b=!1;const o=stringify(i,e,()=>b=!0,()=>d=!0);let f=" ";if(t||S||c){if(f=S?`
`:"",c){const h=m(c);f+=`
${indentComment(h,e.indent)}`}o===""&&!e.inFlow?f===`
`&&w&&(f=`

`):f+=`
${e.indent}`}else if(!s&&isCollection$1(i)){const h=o[0],y=o.indexOf(`
`),N=y!==-1,j=e.inFlow??i.flow??i.items.length===0;if(N||!j){let O=!1;if(N&&(h==="&"||h==="!")){let r=o.indexOf(" ");h==="&"&&r!==-1&&r<y&&o[r+1]==="!"&&(r=o.indexOf(" ",r+1)),(r===-1||y<r)&&(O=!0)}O||(f=`
${e.indent}`)}}else(o===""||o[0]===`
`)&&(f="");return n+=f+o,e.inFlow?b&&p&&p():w&&!b?n+=lineComment(n,e.indent,m(w)):d&&g&&g(),n}
// node_modules/yaml/browser/dist/log.js
function warn(n,a){(n==="debug"||n==="warn")&&console.warn(a)}
// node_modules/yaml/browser/dist/schema/yaml-1.1/merge.js
const MERGE_KEY="<<",merge={identify:s=>s==="<<"||typeof s=="symbol"&&s.description==="<<",default:"key",tag:"tag:yaml.org,2002:merge",test:/^<<$/,resolve:()=>Object.assign(new Scalar(Symbol("<<")),{addToJSMap:addMergeToJSMap}),stringify:()=>"<<"},isMergeKey=(s,e)=>(merge.identify(e)||isScalar(e)&&(!e.type||e.type===Scalar.PLAIN)&&merge.identify(e.value))&&s?.doc.schema.tags.some(o=>o.tag===merge.tag&&o.default);function addMergeToJSMap(s,e,o){const r=resolveAliasValue(s,o);if(isSeq(r))for(const t of r.items)mergeValue(s,e,t);else if(Array.isArray(r))for(const t of r)mergeValue(s,e,t);else mergeValue(s,e,r)}function mergeValue(s,e,o){const r=resolveAliasValue(s,o);if(!isMap(r))throw new Error("Merge sources must be maps or map aliases");const t=r.toJSON(null,s,Map);for(const[i,n]of t)e instanceof Map?e.has(i)||e.set(i,n):e instanceof Set?e.add(i):Object.prototype.hasOwnProperty.call(e,i)||Object.defineProperty(e,i,{value:n,writable:!0,enumerable:!0,configurable:!0});return e}function resolveAliasValue(s,e){return s&&isAlias(e)?e.resolve(s.doc,s):e}
// node_modules/yaml/browser/dist/nodes/addPairToJSMap.js
function addPairToJSMap(r,e,{key:t,value:i}){if(isNode(t)&&t.addToJSMap)t.addToJSMap(r,e,i);else if(isMergeKey(r,t))addMergeToJSMap(r,e,i);else{const o=toJS(t,"",r);if(e instanceof Map)e.set(o,toJS(i,o,r));else if(e instanceof Set)e.add(o);else{const n=stringifyKey(t,o,r),s=toJS(i,n,r);n in e?Object.defineProperty(e,n,{value:s,writable:!0,enumerable:!0,configurable:!0}):e[n]=s}}return e}function stringifyKey(r,e,t){if(e===null)return"";if(typeof e!="object")return String(e);if(isNode(r)&&t?.doc){const i=createStringifyContext(t.doc,{});i.anchors=new Set;for(const n of t.anchors.keys())i.anchors.add(n.anchor);i.inFlow=!0,i.inStringifyKey=!0;const o=r.toString(i);if(!t.mapKeyWarned){let n=JSON.stringify(o);n.length>40&&(n=n.substring(0,36)+'..."'),warn(t.doc.options.logLevel,`Keys with collection values will be stringified due to JS Object restrictions: ${n}. Set mapAsMap: true to use object keys.`),t.mapKeyWarned=!0}return o}return JSON.stringify(e)}
// node_modules/yaml/browser/dist/nodes/Pair.js
function createPair(n,i,e){const r=createNode(n,void 0,e),o=createNode(i,void 0,e);return new Pair(r,o)}var Pair=class t{constructor(i,e=null){Object.defineProperty(this,NODE_TYPE,{value:PAIR}),this.key=i,this.value=e}clone(i){let{key:e,value:r}=this;return isNode(e)&&(e=e.clone(i)),isNode(r)&&(r=r.clone(i)),new t(e,r)}toJSON(i,e){const r=e?.mapAsMap?new Map:{};return addPairToJSMap(e,r,this)}toString(i,e,r){return i?.doc?stringifyPair(this,i,e,r):JSON.stringify(this)}};
// node_modules/yaml/browser/dist/stringify/stringifyCollection.js
function stringifyCollection(r,i,m){return(i.inFlow??r.flow?stringifyFlowCollection:stringifyBlockCollection)(r,i,m)}function stringifyBlockCollection({comment:r,items:i},m,{blockItemPrefix:u,flowChars:d,itemIndent:g,onChompKeep:h,onComment:$}){const{indent:y,options:{commentString:o}}=m,B=Object.assign({},m,{indent:g,type:null});let n=!1;const s=[];for(let t=0;t<i.length;++t){const e=i[t];let l=null;if(isNode(e))!n&&e.spaceBefore&&s.push(""),addCommentBefore(m,s,e.commentBefore,n),e.comment&&(l=e.comment);else if(isPair(e)){const f=isNode(e.key)?e.key:null;f&&(!n&&f.spaceBefore&&s.push(""),addCommentBefore(m,s,f.commentBefore,n))}n=!1;let c=stringify(e,B,()=>l=null,()=>n=!0);l&&(c+=lineComment(c,g,o(l))),n&&l&&(n=!1),s.push(u+c)}let a;if(s.length===0)a=d.start+d.end;else{a=s[0];for(let t=1;t<s.length;++t){const e=s[t];a+=e?`
${y}${e}`:`
`}}return r?(a+=`
`+indentComment(o(r),y),$&&$()):n&&h&&h(),a}function stringifyFlowCollection({items:r},i,{flowChars:m,itemIndent:u}){const{indent:d,indentStep:g,flowCollectionPadding:h,options:{commentString:$}}=i;u+=g;const y=Object.assign({},i,{indent:u,inFlow:!0,type:null});let o=!1,B=0;const n=[];for(let t=0;t<r.length;++t){const e=r[t];let l=null;if(isNode(e))e.spaceBefore&&n.push(""),addCommentBefore(i,n,e.commentBefore,!1),e.comment&&(l=e.comment);else if(isPair(e)){const f=isNode(e.key)?e.key:null;f&&(f.spaceBefore&&n.push(""),addCommentBefore(i,n,f.commentBefore,!1),f.comment&&(o=!0));const p=isNode(e.value)?e.value:null;p?(p.comment&&(l=p.comment),p.commentBefore&&(o=!0)):e.value==null&&f?.comment&&(l=f.comment)}l&&(o=!0);let c=stringify(e,y,()=>l=null);o||(o=n.length>B||c.includes(`
`)),t<r.length-1?c+=",":i.options.trailingComma&&(i.options.lineWidth>0&&(o||(o=n.reduce((f,p)=>f+p.length+2,2)+(c.length+2)>i.options.lineWidth)),o&&(c+=",")),l&&(c+=lineComment(c,u,$(l))),n.push(c),B=n.length}const{start:s,end:a}=m;if(n.length===0)return s+a;if(!o){const t=n.reduce((e,l)=>e+l.length+2,2);o=i.options.lineWidth>0&&t>i.options.lineWidth}if(o){let t=s;for(const e of n)t+=e?`
${g}${d}${e}`:`
`;return`${t}
${d}${a}`}else return`${s}${h}${n.join(" ")}${h}${a}`}function addCommentBefore({indent:r,options:{commentString:i}},m,u,d){if(u&&d&&(u=u.replace(/^\n+/,"")),u){const g=indentComment(i(u),r);m.push(g.trimStart())}}
// node_modules/yaml/browser/dist/nodes/YAMLMap.js
function findPair(e,t){const s=isScalar(t)?t.value:t;for(const i of e)if(isPair(i)&&(i.key===t||i.key===s||isScalar(i.key)&&i.key.value===s))return i}var YAMLMap=class extends Collection{static get tagName(){return"tag:yaml.org,2002:map"}constructor(e){super(MAP,e),this.items=[]}static from(e,t,s){const{keepUndefined:i,replacer:r}=s,a=new this(e),o=(n,l)=>{if(typeof r=="function")l=r.call(t,n,l);else if(Array.isArray(r)&&!r.includes(n))return;(l!==void 0||i)&&a.items.push(createPair(n,l,s))};if(t instanceof Map)for(const[n,l]of t)o(n,l);else if(t&&typeof t=="object")for(const n of Object.keys(t))o(n,t[n]);return typeof e.sortMapEntries=="function"&&a.items.sort(e.sortMapEntries),a}add(e,t){let s;isPair(e)?s=e:!e||typeof e!="object"||!("key"in e)?s=new Pair(e,e?.value):s=new Pair(e.key,e.value);const i=findPair(this.items,s.key),r=this.schema?.sortMapEntries;if(i){if(!t)throw new Error(`Key ${s.key} already set`);isScalar(i.value)&&isScalarValue(s.value)?i.value.value=s.value:i.value=s.value}else if(r){const a=this.items.findIndex(o=>r(s,o)<0);a===-1?this.items.push(s):this.items.splice(a,0,s)}else this.items.push(s)}delete(e){const t=findPair(this.items,e);return t?this.items.splice(this.items.indexOf(t),1).length>0:!1}get(e,t){const s=findPair(this.items,e)?.value;return(!t&&isScalar(s)?s.value:s)??void 0}has(e){return!!findPair(this.items,e)}set(e,t){this.add(new Pair(e,t),!0)}toJSON(e,t,s){const i=s?new s:t?.mapAsMap?new Map:{};t?.onCreate&&t.onCreate(i);for(const r of this.items)addPairToJSMap(t,i,r);return i}toString(e,t,s){if(!e)return JSON.stringify(this);for(const i of this.items)if(!isPair(i))throw new Error(`Map items must all be pairs; found ${JSON.stringify(i)} instead`);return!e.allNullValues&&this.hasAllNullValues(!1)&&(e=Object.assign({},e,{allNullValues:!0})),stringifyCollection(this,e,{blockItemPrefix:"",flowChars:{start:"{",end:"}"},itemIndent:e.indent||"",onChompKeep:s,onComment:t})}};
// node_modules/yaml/browser/dist/schema/common/map.js
const map={collection:"map",default:!0,nodeClass:YAMLMap,tag:"tag:yaml.org,2002:map",resolve(a,e){return isMap(a)||e("Expected a mapping for this tag"),a},createNode:(a,e,t)=>YAMLMap.from(a,e,t)};
// node_modules/yaml/browser/dist/nodes/YAMLSeq.js
var YAMLSeq=class extends Collection{static get tagName(){return"tag:yaml.org,2002:seq"}constructor(e){super(SEQ,e),this.items=[]}add(e){this.items.push(e)}delete(e){const t=asItemIndex(e);return typeof t!="number"?!1:this.items.splice(t,1).length>0}get(e,t){const i=asItemIndex(e);if(typeof i!="number")return;const r=this.items[i];return!t&&isScalar(r)?r.value:r}has(e){const t=asItemIndex(e);return typeof t=="number"&&t<this.items.length}set(e,t){const i=asItemIndex(e);if(typeof i!="number")throw new Error(`Expected a valid index, not ${e}.`);const r=this.items[i];isScalar(r)&&isScalarValue(t)?r.value=t:this.items[i]=t}toJSON(e,t){const i=[];t?.onCreate&&t.onCreate(i);let r=0;for(const s of this.items)i.push(toJS(s,String(r++),t));return i}toString(e,t,i){return e?stringifyCollection(this,e,{blockItemPrefix:"- ",flowChars:{start:"[",end:"]"},itemIndent:(e.indent||"")+"  ",onChompKeep:i,onComment:t}):JSON.stringify(this)}static from(e,t,i){const{replacer:r}=i,s=new this(e);if(t&&Symbol.iterator in Object(t)){let o=0;for(let n of t){if(typeof r=="function"){const a=t instanceof Set?n:String(o++);n=r.call(t,a,n)}s.items.push(createNode(n,void 0,i))}}return s}};function asItemIndex(e){let t=isScalar(e)?e.value:e;return t&&typeof t=="string"&&(t=Number(t)),typeof t=="number"&&Number.isInteger(t)&&t>=0?t:null}
// node_modules/yaml/browser/dist/schema/common/seq.js
const seq={collection:"seq",default:!0,nodeClass:YAMLSeq,tag:"tag:yaml.org,2002:seq",resolve(e,t){return isSeq(e)||t("Expected a sequence for this tag"),e},createNode:(e,t,o)=>YAMLSeq.from(e,t,o)};
// node_modules/yaml/browser/dist/schema/common/string.js
const string$1={identify:t=>typeof t=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify(t,r,i,g){return r=Object.assign({actualString:!0},r),stringifyString(t,r,i,g)}};
// node_modules/yaml/browser/dist/schema/common/null.js
const nullTag={identify:l=>l==null,createNode:()=>new Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^(?:~|[Nn]ull|NULL)?$/,resolve:()=>new Scalar(null),stringify:({source:l},t)=>typeof l=="string"&&nullTag.test.test(l)?l:t.options.nullStr};
// node_modules/yaml/browser/dist/schema/core/bool.js
const boolTag={identify:t=>typeof t=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,resolve:t=>new Scalar(t[0]==="t"||t[0]==="T"),stringify({source:t,value:e},o){return t&&boolTag.test.test(t)&&e===(t[0]==="t"||t[0]==="T")?t:e?o.options.trueStr:o.options.falseStr}};
// node_modules/yaml/browser/dist/stringify/stringifyNumber.js
function stringifyNumber({format:s,minFractionDigits:f,tag:r,value:i}){if(typeof i=="bigint")return String(i);const t=typeof i=="number"?i:Number(i);if(!isFinite(t))return isNaN(t)?".nan":t<0?"-.inf":".inf";let n=Object.is(i,-0)?"-0":JSON.stringify(i);if(!s&&f&&(!r||r==="tag:yaml.org,2002:float")&&/^-?\d/.test(n)&&!n.includes("e")){let e=n.indexOf(".");e<0&&(e=n.length,n+=".");let g=f-(n.length-e-1);for(;g-- >0;)n+="0"}return n}
// node_modules/yaml/browser/dist/schema/core/float.js
const floatNaN$1={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:t=>t.slice(-3).toLowerCase()==="nan"?NaN:t[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:stringifyNumber},floatExp$1={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,resolve:t=>parseFloat(t),stringify(t){const e=Number(t.value);return isFinite(e)?e.toExponential():stringifyNumber(t)}},float$1={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,resolve(t){const e=new Scalar(parseFloat(t)),n=t.indexOf(".");return n!==-1&&t[t.length-1]==="0"&&(e.minFractionDigits=t.length-n-1),e},stringify:stringifyNumber};
// node_modules/yaml/browser/dist/schema/core/int.js
const intIdentify$2=t=>typeof t=="bigint"||Number.isInteger(t),intResolve$1=(t,i,n,{intAsBigInt:r})=>r?BigInt(t):parseInt(t.substring(i),n);function intStringify$1(t,i,n){const{value:r}=t;return intIdentify$2(r)&&r>=0?n+r.toString(i):stringifyNumber(t)}const intOct$1={identify:t=>intIdentify$2(t)&&t>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^0o[0-7]+$/,resolve:(t,i,n)=>intResolve$1(t,2,8,n),stringify:t=>intStringify$1(t,8,"0o")},int$2={identify:intIdentify$2,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9]+$/,resolve:(t,i,n)=>intResolve$1(t,0,10,n),stringify:stringifyNumber},intHex$1={identify:t=>intIdentify$2(t)&&t>=0,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^0x[0-9a-fA-F]+$/,resolve:(t,i,n)=>intResolve$1(t,2,16,n),stringify:t=>intStringify$1(t,16,"0x")};
// node_modules/yaml/browser/dist/schema/core/schema.js
const schema$2=[map,seq,string$1,nullTag,boolTag,intOct$1,int$2,intHex$1,floatNaN$1,floatExp$1,float$1];
// node_modules/yaml/browser/dist/schema/json/schema.js
function intIdentify$1(t){return typeof t=="bigint"||Number.isInteger(t)}const stringifyJSON=({value:t})=>JSON.stringify(t),jsonScalars=[{identify:t=>typeof t=="string",default:!0,tag:"tag:yaml.org,2002:str",resolve:t=>t,stringify:stringifyJSON},{identify:t=>t==null,createNode:()=>new Scalar(null),default:!0,tag:"tag:yaml.org,2002:null",test:/^null$/,resolve:()=>null,stringify:stringifyJSON},{identify:t=>typeof t=="boolean",default:!0,tag:"tag:yaml.org,2002:bool",test:/^true$|^false$/,resolve:t=>t==="true",stringify:stringifyJSON},{identify:intIdentify$1,default:!0,tag:"tag:yaml.org,2002:int",test:/^-?(?:0|[1-9][0-9]*)$/,resolve:(t,e,{intAsBigInt:r})=>r?BigInt(t):parseInt(t,10),stringify:({value:t})=>intIdentify$1(t)?t.toString():JSON.stringify(t)},{identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,resolve:t=>parseFloat(t),stringify:stringifyJSON}],schema$1=[map,seq].concat(jsonScalars,{default:!0,tag:"",test:/^/,resolve(t,e){return e(`Unresolved plain scalar ${JSON.stringify(t)}`),t}});
// node_modules/yaml/browser/dist/schema/yaml-1.1/binary.js
const binary={identify:r=>r instanceof Uint8Array,default:!1,tag:"tag:yaml.org,2002:binary",resolve(r,t){if(typeof atob=="function"){const e=atob(r.replace(/[\n\r]/g,"")),n=new Uint8Array(e.length);for(let i=0;i<e.length;++i)n[i]=e.charCodeAt(i);return n}else return t("This environment does not support reading binary tags; either Buffer or atob is required"),r},stringify({comment:r,type:t,value:e},n,i,u){if(!e)return"";const l=e;let s;if(typeof btoa=="function"){let o="";for(let a=0;a<l.length;++a)o+=String.fromCharCode(l[a]);s=btoa(o)}else throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");if(t??(t=Scalar.BLOCK_LITERAL),t!==Scalar.QUOTE_DOUBLE){const o=Math.max(n.options.lineWidth-n.indent.length,n.options.minContentWidth),a=Math.ceil(s.length/o),g=new Array(a);for(let f=0,h=0;f<a;++f,h+=o)g[f]=s.substr(h,o);s=g.join(t===Scalar.BLOCK_LITERAL?`
`:" ")}return stringifyString({comment:r,type:t,value:s},n,i,u)}};
// node_modules/yaml/browser/dist/schema/yaml-1.1/pairs.js
function resolvePairs(i,o){if(isSeq(i))for(let r=0;r<i.items.length;++r){let e=i.items[r];if(!isPair(e)){if(isMap(e)){e.items.length>1&&o("Each pair must have its own sequence indicator");const n=e.items[0]||new Pair(new Scalar(null));if(e.commentBefore&&(n.key.commentBefore=n.key.commentBefore?`${e.commentBefore}
${n.key.commentBefore}`:e.commentBefore),e.comment){const c=n.value??n.key;c.comment=c.comment?`${e.comment}
${c.comment}`:e.comment}e=n}i.items[r]=isPair(e)?e:new Pair(e)}}else o("Expected a sequence for this tag");return i}function createPairs(i,o,r){const{replacer:e}=r,n=new YAMLSeq(i);n.tag="tag:yaml.org,2002:pairs";let c=0;if(o&&Symbol.iterator in Object(o))for(let t of o){typeof e=="function"&&(t=e.call(o,String(c++),t));let s,a;if(Array.isArray(t))if(t.length===2)s=t[0],a=t[1];else throw new TypeError(`Expected [key, value] tuple: ${t}`);else if(t&&t instanceof Object){const m=Object.keys(t);if(m.length===1)s=m[0],a=t[s];else throw new TypeError(`Expected tuple with one key, not ${m.length} keys`)}else s=t;n.items.push(createPair(s,a,r))}return n}const pairs={collection:"seq",default:!1,tag:"tag:yaml.org,2002:pairs",resolve:resolvePairs,createNode:createPairs};
// node_modules/yaml/browser/dist/schema/yaml-1.1/omap.js
var YAMLOMap=class n extends YAMLSeq{constructor(){super(),this.add=YAMLMap.prototype.add.bind(this),this.delete=YAMLMap.prototype.delete.bind(this),this.get=YAMLMap.prototype.get.bind(this),this.has=YAMLMap.prototype.has.bind(this),this.set=YAMLMap.prototype.set.bind(this),this.tag=n.tag}toJSON(a,e){if(!e)return super.toJSON(a);const s=new Map;e?.onCreate&&e.onCreate(s);for(const t of this.items){let o,r;if(isPair(t)?(o=toJS(t.key,"",e),r=toJS(t.value,o,e)):o=toJS(t,"",e),s.has(o))throw new Error("Ordered maps must not include duplicate keys");s.set(o,r)}return s}static from(a,e,s){const t=createPairs(a,e,s),o=new this;return o.items=t.items,o}};YAMLOMap.tag="tag:yaml.org,2002:omap";const omap={collection:"seq",identify:i=>i instanceof Map,nodeClass:YAMLOMap,default:!1,tag:"tag:yaml.org,2002:omap",resolve(i,a){const e=resolvePairs(i,a),s=[];for(const{key:t}of e.items)isScalar(t)&&(s.includes(t.value)?a(`Ordered maps must not include duplicate keys: ${t.value}`):s.push(t.value));return Object.assign(new YAMLOMap,e)},createNode:(i,a,e)=>YAMLOMap.from(i,a,e)};
// node_modules/yaml/browser/dist/schema/yaml-1.1/bool.js
function boolStringify({value:t,source:e},r){return e&&(t?trueTag:falseTag).test.test(e)?e:t?r.options.trueStr:r.options.falseStr}const trueTag={identify:t=>t===!0,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,resolve:()=>new Scalar(!0),stringify:boolStringify},falseTag={identify:t=>t===!1,default:!0,tag:"tag:yaml.org,2002:bool",test:/^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,resolve:()=>new Scalar(!1),stringify:boolStringify};
// node_modules/yaml/browser/dist/schema/yaml-1.1/float.js
const floatNaN={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,resolve:t=>t.slice(-3).toLowerCase()==="nan"?NaN:t[0]==="-"?Number.NEGATIVE_INFINITY:Number.POSITIVE_INFINITY,stringify:stringifyNumber},floatExp={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"EXP",test:/^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,resolve:t=>parseFloat(t.replace(/_/g,"")),stringify(t){const e=Number(t.value);return isFinite(e)?e.toExponential():stringifyNumber(t)}},float={identify:t=>typeof t=="number",default:!0,tag:"tag:yaml.org,2002:float",test:/^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,resolve(t){const e=new Scalar(parseFloat(t.replace(/_/g,""))),a=t.indexOf(".");if(a!==-1){const n=t.substring(a+1).replace(/_/g,"");n[n.length-1]==="0"&&(e.minFractionDigits=n.length)}return e},stringify:stringifyNumber};
// node_modules/yaml/browser/dist/schema/yaml-1.1/int.js
const intIdentify=t=>typeof t=="bigint"||Number.isInteger(t);function intResolve(t,i,n,{intAsBigInt:r}){const e=t[0];if((e==="-"||e==="+")&&(i+=1),t=t.substring(i).replace(/_/g,""),r){switch(n){case 2:t=`0b${t}`;break;case 8:t=`0o${t}`;break;case 16:t=`0x${t}`}const g=BigInt(t);return e==="-"?BigInt(-1)*g:g}const o=parseInt(t,n);return e==="-"?-1*o:o}function intStringify(t,i,n){const{value:r}=t;if(intIdentify(r)){const e=r.toString(i);return r<0?"-"+n+e.substr(1):n+e}return stringifyNumber(t)}const intBin={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",format:"BIN",test:/^[-+]?0b[0-1_]+$/,resolve:(t,i,n)=>intResolve(t,2,2,n),stringify:t=>intStringify(t,2,"0b")},intOct={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",format:"OCT",test:/^[-+]?0[0-7_]+$/,resolve:(t,i,n)=>intResolve(t,1,8,n),stringify:t=>intStringify(t,8,"0")},int$1={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",test:/^[-+]?[0-9][0-9_]*$/,resolve:(t,i,n)=>intResolve(t,0,10,n),stringify:stringifyNumber},intHex={identify:intIdentify,default:!0,tag:"tag:yaml.org,2002:int",format:"HEX",test:/^[-+]?0x[0-9a-fA-F_]+$/,resolve:(t,i,n)=>intResolve(t,2,16,n),stringify:t=>intStringify(t,16,"0x")};
// node_modules/yaml/browser/dist/schema/yaml-1.1/set.js
var YAMLSet=class n extends YAMLMap{constructor(e){super(e),this.tag=n.tag}add(e){let t;isPair(e)?t=e:e&&typeof e=="object"&&"key"in e&&"value"in e&&e.value===null?t=new Pair(e.key,null):t=new Pair(e,null),findPair(this.items,t.key)||this.items.push(t)}get(e,t){const s=findPair(this.items,e);return!t&&isPair(s)?isScalar(s.key)?s.key.value:s.key:s}set(e,t){if(typeof t!="boolean")throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof t}`);const s=findPair(this.items,e);s&&!t?this.items.splice(this.items.indexOf(s),1):!s&&t&&this.items.push(new Pair(e))}toJSON(e,t){return super.toJSON(e,t,Set)}toString(e,t,s){if(!e)return JSON.stringify(this);if(this.hasAllNullValues(!0))return super.toString(Object.assign({},e,{allNullValues:!0}),t,s);throw new Error("Set items must all have null values")}static from(e,t,s){const{replacer:r}=s,a=new this(e);if(t&&Symbol.iterator in Object(t))for(let l of t)typeof r=="function"&&(l=r.call(t,l,l)),a.items.push(createPair(l,null,s));return a}};YAMLSet.tag="tag:yaml.org,2002:set";const set={collection:"map",identify:i=>i instanceof Set,nodeClass:YAMLSet,default:!1,tag:"tag:yaml.org,2002:set",createNode:(i,e,t)=>YAMLSet.from(i,e,t),resolve(i,e){if(isMap(i)){if(i.hasAllNullValues(!0))return Object.assign(new YAMLSet,i);e("Set items must all have null values")}else e("Expected a mapping for this tag");return i}};
// node_modules/yaml/browser/dist/schema/yaml-1.1/timestamp.js
function parseSexagesimal(e,t){const n=e[0],a=n==="-"||n==="+"?e.substring(1):e,s=i=>t?BigInt(i):Number(i),r=a.replace(/_/g,"").split(":").reduce((i,o)=>i*s(60)+s(o),s(0));return n==="-"?s(-1)*r:r}function stringifySexagesimal(e){let{value:t}=e,n=i=>i;if(typeof t=="bigint")n=i=>BigInt(i);else if(isNaN(t)||!isFinite(t))return stringifyNumber(e);let a="";t<0&&(a="-",t*=n(-1));const s=n(60),r=[t%s];return t<60?r.unshift(0):(t=(t-r[0])/s,r.unshift(t%s),t>=60&&(t=(t-r[0])/s,r.unshift(t))),a+r.map(i=>String(i).padStart(2,"0")).join(":").replace(/000000\d*$/,"")}const intTime={identify:e=>typeof e=="bigint"||Number.isInteger(e),default:!0,tag:"tag:yaml.org,2002:int",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,resolve:(e,t,{intAsBigInt:n})=>parseSexagesimal(e,n),stringify:stringifySexagesimal},floatTime={identify:e=>typeof e=="number",default:!0,tag:"tag:yaml.org,2002:float",format:"TIME",test:/^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,resolve:e=>parseSexagesimal(e,!1),stringify:stringifySexagesimal},timestamp={identify:e=>e instanceof Date,default:!0,tag:"tag:yaml.org,2002:timestamp",test:RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),resolve(e){const t=e.match(timestamp.test);if(!t)throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");const[,n,a,s,r,i,o]=t.map(Number),l=t[7]?Number((t[7]+"00").substr(1,3)):0;let g=Date.UTC(n,a-1,s,r||0,i||0,o||0,l);const f=t[8];if(f&&f!=="Z"){let m=parseSexagesimal(f,!1);Math.abs(m)<30&&(m*=60),g-=6e4*m}return new Date(g)},stringify:({value:e})=>e?.toISOString().replace(/(T00:00:00)?\.000Z$/,"")??""};
// node_modules/yaml/browser/dist/schema/yaml-1.1/schema.js
const schema=[map,seq,string$1,nullTag,trueTag,falseTag,intBin,intOct,int$1,intHex,floatNaN,floatExp,float,binary,merge,omap,pairs,set,intTime,floatTime,timestamp];
// node_modules/yaml/browser/dist/schema/tags.js
const schemas=new Map([["core",schema$2],["failsafe",[map,seq,string$1]],["json",schema$1],["yaml11",schema],["yaml-1.1",schema]]),tagsByName={binary,bool:boolTag,float:float$1,floatExp:floatExp$1,floatNaN:floatNaN$1,floatTime,int:int$2,intHex:intHex$1,intOct:intOct$1,intTime,map,merge,null:nullTag,omap,pairs,seq,set,timestamp},coreKnownTags={"tag:yaml.org,2002:binary":binary,"tag:yaml.org,2002:merge":merge,"tag:yaml.org,2002:omap":omap,"tag:yaml.org,2002:pairs":pairs,"tag:yaml.org,2002:set":set,"tag:yaml.org,2002:timestamp":timestamp};function getTags(n,i,s){const r=schemas.get(i);if(r&&!n)return s&&!r.includes(merge)?r.concat(merge):r.slice();let e=r;if(!e)if(Array.isArray(n))e=[];else{const t=Array.from(schemas.keys()).filter(a=>a!=="yaml11").map(a=>JSON.stringify(a)).join(", ");throw new Error(`Unknown schema "${i}"; use one of ${t} or define customTags array`)}if(Array.isArray(n))for(const t of n)e=e.concat(t);else typeof n=="function"&&(e=n(e.slice()));return s&&(e=e.concat(merge)),e.reduce((t,a)=>{const o=typeof a=="string"?tagsByName[a]:a;if(!o){const m=JSON.stringify(a),f=Object.keys(tagsByName).map(l=>JSON.stringify(l)).join(", ");throw new Error(`Unknown custom tag ${m}; use one of ${f}`)}return t.includes(o)||t.push(o),t},[])}
// node_modules/yaml/browser/dist/schema/Schema.js
const sortMapEntriesByKey=(s,t)=>s.key<t.key?-1:s.key>t.key?1:0;var Schema=class n{constructor({compat:t,customTags:i,merge:o,resolveKnownTags:a,schema:r,sortMapEntries:e,toStringDefaults:c}){this.compat=Array.isArray(t)?getTags(t,"compat"):t?getTags(null,t):null,this.name=typeof r=="string"&&r||"core",this.knownTags=a?coreKnownTags:{},this.tags=getTags(i,this.name,o),this.toStringOptions=c??null,Object.defineProperty(this,MAP,{value:map}),Object.defineProperty(this,SCALAR$1,{value:string$1}),Object.defineProperty(this,SEQ,{value:seq}),this.sortMapEntries=typeof e=="function"?e:e===!0?sortMapEntriesByKey:null}clone(){const t=Object.create(n.prototype,Object.getOwnPropertyDescriptors(this));return t.tags=this.tags.slice(),t}};
// node_modules/yaml/browser/dist/stringify/stringifyDocument.js
function stringifyDocument(t,c){const e=[];let f=c.directives===!0;if(c.directives!==!1&&t.directives){const n=t.directives.toString(t);n?(e.push(n),f=!0):t.directives.docStart&&(f=!0)}f&&e.push("---");const o=createStringifyContext(t,c),{commentString:m}=o.options;if(t.commentBefore){e.length!==1&&e.unshift("");const n=m(t.commentBefore);e.unshift(indentComment(n,""))}let r=!1,i=null;if(t.contents){if(isNode(t.contents)){if(t.contents.spaceBefore&&f&&e.push(""),t.contents.commentBefore){const l=m(t.contents.commentBefore);e.push(indentComment(l,""))}o.forceBlockIndent=!!t.comment,i=t.contents.comment}const n=i?void 0:()=>r=!0;let s=stringify(t.contents,o,()=>i=null,n);i&&(s+=lineComment(s,"",m(i))),(s[0]==="|"||s[0]===">")&&e[e.length-1]==="---"?e[e.length-1]=`--- ${s}`:e.push(s)}else e.push(stringify(t.contents,o));if(t.directives?.docEnd)if(t.comment){const n=m(t.comment);n.includes(`
`)?(e.push("..."),e.push(indentComment(n,""))):e.push(`... ${n}`)}else e.push("...");else{let n=t.comment;n&&r&&(n=n.replace(/^\n+/,"")),n&&((!r||i)&&e[e.length-1]!==""&&e.push(""),e.push(indentComment(m(n),"")))}return e.join(`
`)+`
`}
// node_modules/yaml/browser/dist/doc/Document.js
var Document=class d{constructor(t,e,s){this.commentBefore=null,this.comment=null,this.errors=[],this.warnings=[],Object.defineProperty(this,NODE_TYPE,{value:DOC});let n=null;typeof e=="function"||Array.isArray(e)?n=e:s===void 0&&e&&(s=e,e=void 0);const i=Object.assign({intAsBigInt:!1,keepSourceTokens:!1,logLevel:"warn",prettyErrors:!0,strict:!0,stringKeys:!1,uniqueKeys:!0,version:"1.2"},s);this.options=i;let{version:c}=i;s?._directives?(this.directives=s._directives.atDocument(),this.directives.yaml.explicit&&(c=this.directives.yaml.version)):this.directives=new Directives({version:c}),this.setSchema(c,s),this.contents=t===void 0?null:this.createNode(t,n,s)}clone(){const t=Object.create(d.prototype,{[NODE_TYPE]:{value:DOC}});return t.commentBefore=this.commentBefore,t.comment=this.comment,t.errors=this.errors.slice(),t.warnings=this.warnings.slice(),t.options=Object.assign({},this.options),this.directives&&(t.directives=this.directives.clone()),t.schema=this.schema.clone(),t.contents=isNode(this.contents)?this.contents.clone(t.schema):this.contents,this.range&&(t.range=this.range.slice()),t}add(t){assertCollection(this.contents)&&this.contents.add(t)}addIn(t,e){assertCollection(this.contents)&&this.contents.addIn(t,e)}createAlias(t,e){if(!t.anchor){const s=anchorNames(this);t.anchor=!e||s.has(e)?findNewAnchor(e||"a",s):e}return new Alias(t.anchor)}createNode(t,e,s){let n;if(typeof e=="function")t=e.call({"":t},"",t),n=e;else if(Array.isArray(e)){const b=f=>typeof f=="number"||f instanceof String||f instanceof Number,u=e.filter(b).map(String);u.length>0&&(e=e.concat(u)),n=e}else s===void 0&&e&&(s=e,e=void 0);const{aliasDuplicateObjects:i,anchorPrefix:c,flow:o,keepUndefined:r,onTagObj:h,tag:a}=s??{},{onAnchor:g,setAnchors:v,sourceObjects:y}=createNodeAnchors(this,c||"a"),w={aliasDuplicateObjects:i??!0,keepUndefined:r??!1,onAnchor:g,onTagObj:h,replacer:n,schema:this.schema,sourceObjects:y},l=createNode(t,a,w);return o&&isCollection$1(l)&&(l.flow=!0),v(),l}createPair(t,e,s={}){const n=this.createNode(t,null,s),i=this.createNode(e,null,s);return new Pair(n,i)}delete(t){return assertCollection(this.contents)?this.contents.delete(t):!1}deleteIn(t){return isEmptyPath(t)?this.contents==null?!1:(this.contents=null,!0):assertCollection(this.contents)?this.contents.deleteIn(t):!1}get(t,e){return isCollection$1(this.contents)?this.contents.get(t,e):void 0}getIn(t,e){return isEmptyPath(t)?!e&&isScalar(this.contents)?this.contents.value:this.contents:isCollection$1(this.contents)?this.contents.getIn(t,e):void 0}has(t){return isCollection$1(this.contents)?this.contents.has(t):!1}hasIn(t){return isEmptyPath(t)?this.contents!==void 0:isCollection$1(this.contents)?this.contents.hasIn(t):!1}set(t,e){this.contents==null?this.contents=collectionFromPath(this.schema,[t],e):assertCollection(this.contents)&&this.contents.set(t,e)}setIn(t,e){isEmptyPath(t)?this.contents=e:this.contents==null?this.contents=collectionFromPath(this.schema,Array.from(t),e):assertCollection(this.contents)&&this.contents.setIn(t,e)}setSchema(t,e={}){typeof t=="number"&&(t=String(t));let s;switch(t){case"1.1":this.directives?this.directives.yaml.version="1.1":this.directives=new Directives({version:"1.1"}),s={resolveKnownTags:!1,schema:"yaml-1.1"};break;case"1.2":case"next":this.directives?this.directives.yaml.version=t:this.directives=new Directives({version:t}),s={resolveKnownTags:!0,schema:"core"};break;case null:this.directives&&delete this.directives,s=null;break;default:{const n=JSON.stringify(t);throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${n}`)}}if(e.schema instanceof Object)this.schema=e.schema;else if(s)this.schema=new Schema(Object.assign(s,e));else throw new Error("With a null YAML version, the { schema: Schema } option is required")}toJS({json:t,jsonArg:e,mapAsMap:s,maxAliasCount:n,onAnchor:i,reviver:c}={}){const o={anchors:new Map,doc:this,keep:!t,mapAsMap:s===!0,mapKeyWarned:!1,maxAliasCount:typeof n=="number"?n:100},r=toJS(this.contents,e??"",o);if(typeof i=="function")for(const{count:h,res:a}of o.anchors.values())i(a,h);return typeof c=="function"?applyReviver(c,{"":r},"",r):r}toJSON(t,e){return this.toJS({json:!0,jsonArg:t,mapAsMap:!1,onAnchor:e})}toString(t={}){if(this.errors.length>0)throw new Error("Document with errors cannot be stringified");if("indent"in t&&(!Number.isInteger(t.indent)||Number(t.indent)<=0)){const e=JSON.stringify(t.indent);throw new Error(`"indent" option must be a positive integer, not ${e}`)}return stringifyDocument(this,t)}};function assertCollection(m){if(isCollection$1(m))return!0;throw new Error("Expected a YAML collection as document contents")}
// node_modules/yaml/browser/dist/errors.js
var YAMLError=class extends Error{constructor(r,e,t,i){super(),this.name=r,this.code=t,this.message=i,this.pos=e}},YAMLParseError=class extends YAMLError{constructor(r,e,t){super("YAMLParseError",r,e,t)}},YAMLWarning=class extends YAMLError{constructor(r,e,t){super("YAMLWarning",r,e,t)}};const prettifyError=(r,e)=>t=>{if(t.pos[0]===-1)return;t.linePos=t.pos.map(n=>e.linePos(n));const{line:i,col:l}=t.linePos[0];t.message+=` at line ${i}, column ${l}`;let a=l-1,s=r.substring(e.lineStarts[i-1],e.lineStarts[i]).replace(/[\n\r]+$/,"");if(a>=60&&s.length>80){const n=Math.min(a-39,s.length-79);s="\u2026"+s.substring(n),a-=n-1}if(s.length>80&&(s=s.substring(0,79)+"\u2026"),i>1&&/^ *$/.test(s.substring(0,a))){let n=r.substring(e.lineStarts[i-2],e.lineStarts[i-1]);n.length>80&&(n=n.substring(0,79)+`\u2026
`),s=n+s}if(/[^ ]/.test(s)){let n=1;const o=t.linePos[1];o?.line===i&&o.col>l&&(n=Math.max(1,Math.min(o.col-l,80-a)));const c=" ".repeat(a)+"^".repeat(n);t.message+=`:

${s}
${c}
`}};
// node_modules/yaml/browser/dist/compose/resolve-props.js
function resolveProps(d,{flow:m,indicator:f,next:a,offset:g,onError:t,parentIndent:I,startOnNewline:A}){let T=!1,s=A,l=A,n="",b="",N=!1,i=!1,c=null,o=null,u=null,_=null,r=null,h=null,p=null;for(const e of d)switch(i&&(e.type!=="space"&&e.type!=="newline"&&e.type!=="comma"&&t(e.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),i=!1),c&&(s&&e.type!=="comment"&&e.type!=="newline"&&t(c,"TAB_AS_INDENT","Tabs are not allowed as indentation"),c=null),e.type){case"space":!m&&(f!=="doc-start"||a?.type!=="flow-collection")&&e.source.includes("	")&&(c=e),l=!0;break;case"comment":{l||t(e,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const k=e.source.substring(1)||" ";n?n+=b+k:n=k,b="",s=!1;break}case"newline":s?n?n+=e.source:(!h||f!=="seq-item-ind")&&(T=!0):b+=e.source,s=!0,N=!0,(o||u)&&(_=e),l=!0;break;case"anchor":o&&t(e,"MULTIPLE_ANCHORS","A node can have at most one anchor"),e.source.endsWith(":")&&t(e.offset+e.source.length-1,"BAD_ALIAS","Anchor ending in : is ambiguous",!0),o=e,p??(p=e.offset),s=!1,l=!1,i=!0;break;case"tag":u&&t(e,"MULTIPLE_TAGS","A node can have at most one tag"),u=e,p??(p=e.offset),s=!1,l=!1,i=!0;break;case f:(o||u)&&t(e,"BAD_PROP_ORDER",`Anchors and tags must be after the ${e.source} indicator`),h&&t(e,"UNEXPECTED_TOKEN",`Unexpected ${e.source} in ${m??"collection"}`),h=e,s=f==="seq-item-ind"||f==="explicit-key-ind",l=!1;break;case"comma":if(m){r&&t(e,"UNEXPECTED_TOKEN",`Unexpected , in ${m}`),r=e,s=!1,l=!1;break}default:t(e,"UNEXPECTED_TOKEN",`Unexpected ${e.type} token`),s=!1,l=!1}const y=d[d.length-1],S=y?y.offset+y.source.length:g;return i&&a&&a.type!=="space"&&a.type!=="newline"&&a.type!=="comma"&&(a.type!=="scalar"||a.source!=="")&&t(a.offset,"MISSING_CHAR","Tags and anchors must be separated from the next token by white space"),c&&(s&&c.indent<=I||a?.type==="block-map"||a?.type==="block-seq")&&t(c,"TAB_AS_INDENT","Tabs are not allowed as indentation"),{comma:r,found:h,spaceBefore:T,comment:n,hasNewline:N,anchor:o,tag:u,newlineAfterProp:_,end:S,start:p??S}}
// node_modules/yaml/browser/dist/compose/util-contains-newline.js
function containsNewline(t){if(!t)return null;switch(t.type){case"alias":case"scalar":case"double-quoted-scalar":case"single-quoted-scalar":if(t.source.includes(`
`))return!0;if(t.end){for(const e of t.end)if(e.type==="newline")return!0}return!1;case"flow-collection":for(const e of t.items){for(const r of e.start)if(r.type==="newline")return!0;if(e.sep){for(const r of e.sep)if(r.type==="newline")return!0}if(containsNewline(e.key)||containsNewline(e.value))return!0}return!1;default:return!0}}
// node_modules/yaml/browser/dist/compose/util-flow-indent-check.js
function flowIndentCheck(o,e,t){if(e?.type==="flow-collection"){const n=e.end[0];n.indent===o&&(n.source==="]"||n.source==="}")&&containsNewline(e)&&t(n,"BAD_INDENT","Flow end indicator should be more indented than parent",!0)}}
// node_modules/yaml/browser/dist/compose/util-map-includes.js
function mapIncludes(u,a,i){const{uniqueKeys:n}=u.options;if(n===!1)return!1;const l=typeof n=="function"?n:(e,s)=>e===s||isScalar(e)&&isScalar(s)&&e.value===s.value;return a.some(e=>l(e.key,i))}
// node_modules/yaml/browser/dist/compose/resolve-block-map.js
const startColMsg="All mapping items must start at the same column";function resolveBlockMap({composeNode:y,composeEmptyNode:h},n,a,e,w){const m=new(w?.nodeClass??YAMLMap)(n.schema);n.atRoot&&(n.atRoot=!1);let s=a.offset,c=null;for(const I of a.items){const{start:d,key:i,sep:u,value:f}=I,t=resolveProps(d,{indicator:"explicit-key-ind",next:i??u?.[0],offset:s,onError:e,parentIndent:a.indent,startOnNewline:!0}),k=!t.found;if(k){if(i&&(i.type==="block-seq"?e(s,"BLOCK_AS_IMPLICIT_KEY","A block sequence may not be used as an implicit map key"):"indent"in i&&i.indent!==a.indent&&e(s,"BAD_INDENT",startColMsg)),!t.anchor&&!t.tag&&!u){c=t.end,t.comment&&(m.comment?m.comment+=`
`+t.comment:m.comment=t.comment);continue}(t.newlineAfterProp||containsNewline(i))&&e(i??d[d.length-1],"MULTILINE_IMPLICIT_KEY","Implicit keys need to be on a single line")}else t.found?.indent!==a.indent&&e(s,"BAD_INDENT",startColMsg);n.atKey=!0;const _=t.end,l=i?y(n,i,t,e):h(n,_,d,null,t,e);n.schema.compat&&flowIndentCheck(a.indent,i,e),n.atKey=!1,mapIncludes(n,m.items,l)&&e(_,"DUPLICATE_KEY","Map keys must be unique");const o=resolveProps(u??[],{indicator:"map-value-ind",next:f,offset:l.range[2],onError:e,parentIndent:a.indent,startOnNewline:!i||i.type==="block-scalar"});if(s=o.end,o.found){k&&(f?.type==="block-map"&&!o.hasNewline&&e(s,"BLOCK_AS_IMPLICIT_KEY","Nested mappings are not allowed in compact mappings"),n.options.strict&&t.start<o.found.offset-1024&&e(l.range,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit block mapping key"));const p=f?y(n,f,o,e):h(n,s,u,null,o,e);n.schema.compat&&flowIndentCheck(a.indent,f,e),s=p.range[2];const g=new Pair(l,p);n.options.keepSourceTokens&&(g.srcToken=I),m.items.push(g)}else{k&&e(l.range,"MISSING_CHAR","Implicit map keys need to be followed by map values"),o.comment&&(l.comment?l.comment+=`
`+o.comment:l.comment=o.comment);const p=new Pair(l);n.options.keepSourceTokens&&(p.srcToken=I),m.items.push(p)}}return c&&c<s&&e(c,"IMPOSSIBLE","Map comment with trailing content"),m.range=[a.offset,s,c??s],m}
// node_modules/yaml/browser/dist/compose/resolve-block-seq.js
function resolveBlockSeq({composeNode:c,composeEmptyNode:d},t,o,n,u){const i=new(u?.nodeClass??YAMLSeq)(t.schema);t.atRoot&&(t.atRoot=!1),t.atKey&&(t.atKey=!1);let a=o.offset,l=null;for(const{start:f,value:s}of o.items){const e=resolveProps(f,{indicator:"seq-item-ind",next:s,offset:a,onError:n,parentIndent:o.indent,startOnNewline:!0});if(!e.found)if(e.anchor||e.tag||s)s?.type==="block-seq"?n(e.end,"BAD_INDENT","All sequence items must start at the same column"):n(a,"MISSING_CHAR","Sequence item without - indicator");else{l=e.end,e.comment&&(i.comment=e.comment);continue}const m=s?c(t,s,e,n):d(t,e.end,f,null,e,n);t.schema.compat&&flowIndentCheck(o.indent,s,n),a=m.range[2],i.items.push(m)}return i.range=[o.offset,a,l??a],i}
// node_modules/yaml/browser/dist/compose/resolve-end.js
function resolveEnd(n,o,f,r){let e="";if(n){let t=!1,s="";for(const c of n){const{source:a,type:i}=c;switch(i){case"space":t=!0;break;case"comment":{f&&!t&&r(c,"MISSING_CHAR","Comments must be separated from other tokens by white space characters");const l=a.substring(1)||" ";e?e+=s+l:e=l,s="";break}case"newline":e&&(s+=a),t=!0;break;default:r(c,"UNEXPECTED_TOKEN",`Unexpected ${i} at node end`)}o+=a.length}}return{comment:e,offset:o}}
// node_modules/yaml/browser/dist/compose/resolve-flow-collection.js
const blockMsg="Block collections are not allowed within flow collections",isBlock=d=>d&&(d.type==="block-map"||d.type==="block-seq");function resolveFlowCollection({composeNode:d,composeEmptyNode:b},s,c,t,r){const g=c.start.source==="{",u=g?"flow map":"flow sequence",i=new(r?.nodeClass??(g?YAMLMap:YAMLSeq))(s.schema);i.flow=!0;const M=s.atRoot;M&&(s.atRoot=!1),s.atKey&&(s.atKey=!1);let I=c.offset+c.start.source.length;for(let o=0;o<c.items.length;++o){const N=c.items[o],{start:L,key:h,sep:p,value:l}=N,e=resolveProps(L,{flow:u,indicator:"explicit-key-ind",next:h??p?.[0],offset:I,onError:t,parentIndent:c.indent,startOnNewline:!1});if(!e.found){if(!e.anchor&&!e.tag&&!p&&!l){o===0&&e.comma?t(e.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${u}`):o<c.items.length-1&&t(e.start,"UNEXPECTED_TOKEN",`Unexpected empty item in ${u}`),e.comment&&(i.comment?i.comment+=`
`+e.comment:i.comment=e.comment),I=e.end;continue}!g&&s.options.strict&&containsNewline(h)&&t(h,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line")}if(o===0)e.comma&&t(e.comma,"UNEXPECTED_TOKEN",`Unexpected , in ${u}`);else if(e.comma||t(e.start,"MISSING_CHAR",`Missing , between ${u} items`),e.comment){let m="";e:for(const n of L)switch(n.type){case"comma":case"space":break;case"comment":m=n.source.substring(1);break e;default:break e}if(m){let n=i.items[i.items.length-1];isPair(n)&&(n=n.value??n.key),n.comment?n.comment+=`
`+m:n.comment=m,e.comment=e.comment.substring(m.length+1)}}if(!g&&!p&&!e.found){const m=l?d(s,l,e,t):b(s,e.end,p,null,e,t);i.items.push(m),I=m.range[2],isBlock(l)&&t(m.range,"BLOCK_IN_FLOW",blockMsg)}else{s.atKey=!0;const m=e.end,n=h?d(s,h,e,t):b(s,m,L,null,e,t);isBlock(h)&&t(n.range,"BLOCK_IN_FLOW",blockMsg),s.atKey=!1;const a=resolveProps(p??[],{flow:u,indicator:"map-value-ind",next:l,offset:n.range[2],onError:t,parentIndent:c.indent,startOnNewline:!1});if(a.found){if(!g&&!e.found&&s.options.strict){if(p)for(const f of p){if(f===a.found)break;if(f.type==="newline"){t(f,"MULTILINE_IMPLICIT_KEY","Implicit keys of flow sequence pairs need to be on a single line");break}}e.start<a.found.offset-1024&&t(a.found,"KEY_OVER_1024_CHARS","The : indicator must be at most 1024 chars after the start of an implicit flow sequence key")}}else l&&("source"in l&&l.source?.[0]===":"?t(l,"MISSING_CHAR",`Missing space after : in ${u}`):t(a.start,"MISSING_CHAR",`Missing , or : between ${u} items`));const _=l?d(s,l,a,t):a.found?b(s,a.end,p,null,a,t):null;_?isBlock(l)&&t(_.range,"BLOCK_IN_FLOW",blockMsg):a.comment&&(n.comment?n.comment+=`
`+a.comment:n.comment=a.comment);const T=new Pair(n,_);if(s.options.keepSourceTokens&&(T.srcToken=N),g){const f=i;mapIncludes(s,f.items,n)&&t(m,"DUPLICATE_KEY","Map keys must be unique"),f.items.push(T)}else{const f=new YAMLMap(s.schema);f.flow=!0,f.items.push(T);const K=(_??n).range;f.range=[n.range[0],K[1],K[2]],i.items.push(f)}I=_?_.range[2]:a.end}}const C=g?"}":"]",[w,...y]=c.end;let k=I;if(w?.source===C)k=w.offset+w.source.length;else{const o=u[0].toUpperCase()+u.substring(1),N=M?`${o} must end with a ${C}`:`${o} in block collection must be sufficiently indented and end with a ${C}`;t(I,M?"MISSING_CHAR":"BAD_INDENT",N),w&&w.source.length!==1&&y.unshift(w)}if(y.length>0){const o=resolveEnd(y,k,s.options.strict,t);o.comment&&(i.comment?i.comment+=`
`+o.comment:i.comment=o.comment),i.range=[c.offset,k,o.offset]}else i.range=[c.offset,k,k];return i}
// node_modules/yaml/browser/dist/compose/compose-collection.js
function resolveCollection(n,c,t,f,a,l){const s=t.type==="block-map"?resolveBlockMap(n,c,t,f,l):t.type==="block-seq"?resolveBlockSeq(n,c,t,f,l):resolveFlowCollection(n,c,t,f,l),o=s.constructor;return a==="!"||a===o.tagName?(s.tag=o.tagName,s):(a&&(s.tag=a),s)}function composeCollection(n,c,t,f,a){const l=f.tag,s=l?c.directives.tagName(l.source,e=>a(l,"TAG_RESOLVE_FAILED",e)):null;if(t.type==="block-seq"){const{anchor:e,newlineAfterProp:r}=f,m=e&&l?e.offset>l.offset?e:l:e??l;m&&(!r||r.offset<m.offset)&&a(m,"MISSING_CHAR","Missing newline after block sequence props")}const o=t.type==="block-map"?"map":t.type==="block-seq"?"seq":t.start.source==="{"?"map":"seq";if(!l||!s||s==="!"||s===YAMLMap.tagName&&o==="map"||s===YAMLSeq.tagName&&o==="seq")return resolveCollection(n,c,t,a,s);let i=c.schema.tags.find(e=>e.tag===s&&e.collection===o);if(!i){const e=c.schema.knownTags[s];if(e?.collection===o)c.schema.tags.push(Object.assign({},e,{default:!1})),i=e;else return e?a(l,"BAD_COLLECTION_TYPE",`${e.tag} used for ${o} collection, but expects ${e.collection??"scalar"}`,!0):a(l,"TAG_RESOLVE_FAILED",`Unresolved tag: ${s}`,!0),resolveCollection(n,c,t,a,s)}const u=resolveCollection(n,c,t,a,s,i),g=i.resolve?.(u,e=>a(l,"TAG_RESOLVE_FAILED",e),c.options)??u,p=isNode(g)?g:new Scalar(g);return p.range=u.range,p.tag=s,i?.format&&(p.format=i.format),p}
// node_modules/yaml/browser/dist/compose/resolve-block-scalar.js
function resolveBlockScalar(k,l,g){const i=l.offset,t=parseBlockScalarHeader(l,k.options.strict,g);if(!t)return{value:"",type:null,comment:"",range:[i,i,i]};const u=t.mode===">"?Scalar.BLOCK_FOLDED:Scalar.BLOCK_LITERAL,r=l.source?splitLines(l.source):[];let f=r.length;for(let e=r.length-1;e>=0;--e){const c=r[e][1];if(c===""||c==="\r")f=e;else break}if(f===0){const e=t.chomp==="+"&&r.length>0?`
`.repeat(Math.max(1,r.length-1)):"";let c=i+t.length;return l.source&&(c+=l.source.length),{value:e,type:u,comment:t.comment,range:[i,c,c]}}let o=l.indent+t.indent,m=l.offset+t.length,p=0;for(let e=0;e<f;++e){const[c,h]=r[e];if(h===""||h==="\r")t.indent===0&&c.length>o&&(o=c.length);else{c.length<o&&g(m+c.length,"MISSING_CHAR","Block scalars with more-indented leading empty lines must use an explicit indentation indicator"),t.indent===0&&(o=c.length),p=e,o===0&&!k.atRoot&&g(m,"BAD_INDENT","Block scalar values in collections must be indented");break}m+=c.length+h.length+1}for(let e=r.length-1;e>=f;--e)r[e][0].length>o&&(f=e+1);let a="",n="",s=!1;for(let e=0;e<p;++e)a+=r[e][0].slice(o)+`
`;for(let e=p;e<f;++e){let[c,h]=r[e];m+=c.length+h.length+1;const b=h[h.length-1]==="\r";if(b&&(h=h.slice(0,-1)),h&&c.length<o){const S=`Block scalar lines must not be less indented than their ${t.indent?"explicit indentation indicator":"first line"}`;g(m-h.length-(b?2:1),"BAD_INDENT",S),c=""}u===Scalar.BLOCK_LITERAL?(a+=n+c.slice(o)+h,n=`
`):c.length>o||h[0]==="	"?(n===" "?n=`
`:!s&&n===`
`&&(n=`

`),a+=n+c.slice(o)+h,n=`
`,s=!0):h===""?n===`
`?a+=`
`:n=`
`:(a+=n+h,n=" ",s=!1)}switch(t.chomp){case"-":break;case"+":for(let e=f;e<r.length;++e)a+=`
`+r[e][0].slice(o);a[a.length-1]!==`
`&&(a+=`
`);break;default:a+=`
`}const d=i+t.length+l.source.length;return{value:a,type:u,comment:t.comment,range:[i,d,d]}}function parseBlockScalarHeader({offset:k,props:l},g,i){if(l[0].type!=="block-scalar-header")return i(l[0],"IMPOSSIBLE","Block scalar header not found"),null;const{source:t}=l[0],u=t[0];let r=0,f="",o=-1;for(let n=1;n<t.length;++n){const s=t[n];if(!f&&(s==="-"||s==="+"))f=s;else{const d=Number(s);!r&&d?r=d:o===-1&&(o=k+n)}}o!==-1&&i(o,"UNEXPECTED_TOKEN",`Block scalar header includes extra characters: ${t}`);let m=!1,p="",a=t.length;for(let n=1;n<l.length;++n){const s=l[n];switch(s.type){case"space":m=!0;case"newline":a+=s.source.length;break;case"comment":g&&!m&&i(s,"MISSING_CHAR","Comments must be separated from other tokens by white space characters"),a+=s.source.length,p=s.source.substring(1);break;case"error":i(s,"UNEXPECTED_TOKEN",s.message),a+=s.source.length;break;default:{i(s,"UNEXPECTED_TOKEN",`Unexpected token in block scalar header: ${s.type}`);const d=s.source;d&&typeof d=="string"&&(a+=d.length)}}}return{mode:u,indent:r,chomp:f,comment:p,length:a}}function splitLines(k){const l=k.split(/\n( *)/),g=l[0],i=g.match(/^( *)/),t=[i?.[1]?[i[1],g.slice(i[1].length)]:["",g]];for(let u=1;u<l.length;u+=2)t.push([l[u],l[u+1]]);return t}
// node_modules/yaml/browser/dist/compose/resolve-flow-scalar.js
function resolveFlowScalar(e,l,n){const{offset:t,type:c,source:a,end:i}=e;let s,r;const d=(g,o,b)=>n(t+g,o,b);switch(c){case"scalar":s=Scalar.PLAIN,r=plainValue(a,d);break;case"single-quoted-scalar":s=Scalar.QUOTE_SINGLE,r=singleQuotedValue(a,d);break;case"double-quoted-scalar":s=Scalar.QUOTE_DOUBLE,r=doubleQuotedValue(a,d);break;default:return n(e,"UNEXPECTED_TOKEN",`Expected a flow scalar value, but found: ${c}`),{value:"",type:null,comment:"",range:[t,t+a.length,t+a.length]}}const f=t+a.length,h=resolveEnd(i,f,l,n);return{value:r,type:s,comment:h.comment,range:[t,f,h.offset]}}function plainValue(e,l){let n="";switch(e[0]){case"	":n="a tab character";break;case",":n="flow indicator character ,";break;case"%":n="directive indicator character %";break;case"|":case">":n=`block scalar indicator ${e[0]}`;break;case"@":case"`":n=`reserved character ${e[0]}`}return n&&l(0,"BAD_SCALAR_START",`Plain value cannot start with ${n}`),unfoldLines(e)}function singleQuotedValue(e,l){return(e[e.length-1]!=="'"||e.length===1)&&l(e.length,"MISSING_CHAR","Missing closing 'quote"),unfoldLines(e.slice(1,-1)).replace(/''/g,"'")}function unfoldLines(e){const l=/(.*?)\r?\n/sy;let n=l.exec(e);if(!n)return e;let t,c;try{t=new RegExp("(?<![ 	])[ 	]+$"),c=new RegExp("^[ 	]+|(?<![ 	])[ 	]+$","g")}catch{t=/[ \t]+$/,c=/^[ \t]+|[ \t]+$/g}let a=n[1].replace(t,""),i=" ",s=l.lastIndex;for(;n=l.exec(e);){const d=n[1].replace(c,"");d===""?i===`
`?a+=i:i=`
`:(a+=i+d,i=" "),s=l.lastIndex}const r=/[ \t]*(.*)/sy;return r.lastIndex=s,n=r.exec(e),a+i+(n?.[1]??"")}function doubleQuotedValue(e,l){let n="";for(let t=1;t<e.length-1;++t){const c=e[t];if(!(c==="\r"&&e[t+1]===`
`))if(c===`
`){const{fold:a,offset:i}=foldNewline(e,t);n+=a,t=i}else if(c==="\\"){let a=e[++t];const i=escapeCodes[a];if(i)n+=i;else if(a===`
`)for(a=e[t+1];a===" "||a==="	";)a=e[++t+1];else if(a==="\r"&&e[t+1]===`
`)for(a=e[++t+1];a===" "||a==="	";)a=e[++t+1];else if(a==="x"||a==="u"||a==="U"){const s=a==="x"?2:a==="u"?4:8;n+=parseCharCode(e,t+1,s,l),t+=s}else{const s=e.substr(t-1,2);l(t-1,"BAD_DQ_ESCAPE",`Invalid escape sequence ${s}`),n+=s}}else if(c===" "||c==="	"){const a=t;let i=e[t+1];for(;i===" "||i==="	";)i=e[++t+1];i!==`
`&&!(i==="\r"&&e[t+2]===`
`)&&(n+=t>a?e.slice(a,t+1):c)}else n+=c}return(e[e.length-1]!=='"'||e.length===1)&&l(e.length,"MISSING_CHAR",'Missing closing "quote'),n}function foldNewline(e,l){let n="",t=e[l+1];for(;(t===" "||t==="	"||t===`
`||t==="\r")&&!(t==="\r"&&e[l+2]!==`
`);)t===`
`&&(n+=`
`),l+=1,t=e[l+1];return n||(n=" "),{fold:n,offset:l}}const escapeCodes={0:"\0",a:"\x07",b:"\b",e:"\x1B",f:"\f",n:`
`,r:"\r",t:"	",v:"\v",N:"\x85",_:"\xA0",L:"\u2028",P:"\u2029"," ":" ",'"':'"',"/":"/","\\":"\\","	":"	"};function parseCharCode(e,l,n,t){const c=e.substr(l,n),a=c.length===n&&/^[0-9a-fA-F]+$/.test(c)?parseInt(c,16):NaN;try{return String.fromCodePoint(a)}catch{const i=e.substr(l-2,n+2);return t(l-2,"BAD_DQ_ESCAPE",`Invalid escape sequence ${i}`),i}}
// node_modules/yaml/browser/dist/compose/compose-scalar.js
function composeScalar(t,a,e,r){const{value:i,type:c,comment:l,range:s}=a.type==="block-scalar"?resolveBlockScalar(t,a,r):resolveFlowScalar(a,t.options.strict,r),o=e?t.directives.tagName(e.source,n=>r(e,"TAG_RESOLVE_FAILED",n)):null;let u;t.options.stringKeys&&t.atKey?u=t.schema[SCALAR$1]:o?u=findScalarTagByName(t.schema,i,o,e,r):a.type==="scalar"?u=findScalarTagByTest(t,i,a,r):u=t.schema[SCALAR$1];let f;try{const n=u.resolve(i,A=>r(e??a,"TAG_RESOLVE_FAILED",A),t.options);f=isScalar(n)?n:new Scalar(n)}catch(n){const A=n instanceof Error?n.message:String(n);r(e??a,"TAG_RESOLVE_FAILED",A),f=new Scalar(i)}return f.range=s,f.source=i,c&&(f.type=c),o&&(f.tag=o),u.format&&(f.format=u.format),l&&(f.comment=l),f}function findScalarTagByName(t,a,e,r,i){if(e==="!")return t[SCALAR$1];const c=[];for(const s of t.tags)if(!s.collection&&s.tag===e)if(s.default&&s.test)c.push(s);else return s;for(const s of c)if(s.test?.test(a))return s;const l=t.knownTags[e];return l&&!l.collection?(t.tags.push(Object.assign({},l,{default:!1,test:void 0})),l):(i(r,"TAG_RESOLVE_FAILED",`Unresolved tag: ${e}`,e!=="tag:yaml.org,2002:str"),t[SCALAR$1])}function findScalarTagByTest({atKey:t,directives:a,schema:e},r,i,c){const l=e.tags.find(s=>(s.default===!0||t&&s.default==="key")&&s.test?.test(r))||e[SCALAR$1];if(e.compat){const s=e.compat.find(o=>o.default&&o.test?.test(r))??e[SCALAR$1];l.tag!==s.tag&&c(i,"TAG_RESOLVE_FAILED",`Value may be parsed as either ${a.tagString(l.tag)} or ${a.tagString(s.tag)}`,!0)}return l}
// node_modules/yaml/browser/dist/compose/util-empty-scalar-position.js
function emptyScalarPosition(n,c,i){if(c){i??(i=c.length);for(let e=i-1;e>=0;--e){let t=c[e];switch(t.type){case"space":case"comment":case"newline":n-=t.source.length;continue}for(t=c[++e];t?.type==="space";)n+=t.source.length,t=c[++e];break}}return n}
// node_modules/yaml/browser/dist/compose/compose-node.js
const CN={composeNode,composeEmptyNode};function composeNode(t,e,l,a){const r=t.atKey,{spaceBefore:i,comment:n,anchor:c,tag:u}=l;let s,m=!0;switch(e.type){case"alias":s=composeAlias(t,e,a),(c||u)&&a(e,"ALIAS_PROPS","An alias node must not specify any properties");break;case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"block-scalar":s=composeScalar(t,e,u,a),c&&(s.anchor=c.source.substring(1));break;case"block-map":case"block-seq":case"flow-collection":try{s=composeCollection(CN,t,e,l,a),c&&(s.anchor=c.source.substring(1))}catch(o){a(e,"RESOURCE_EXHAUSTION",o instanceof Error?o.message:String(o))}break;default:a(e,"UNEXPECTED_TOKEN",e.type==="error"?e.message:`Unsupported token (type: ${e.type})`),m=!1}return s??(s=composeEmptyNode(t,e.offset,void 0,null,l,a)),c&&s.anchor===""&&a(c,"BAD_ALIAS","Anchor cannot be an empty string"),r&&t.options.stringKeys&&(!isScalar(s)||typeof s.value!="string"||s.tag&&s.tag!=="tag:yaml.org,2002:str")&&a(u??e,"NON_STRING_KEY","With stringKeys, all keys must be strings"),i&&(s.spaceBefore=!0),n&&(e.type==="scalar"&&e.source===""?s.comment=n:s.commentBefore=n),t.options.keepSourceTokens&&m&&(s.srcToken=e),s}function composeEmptyNode(t,e,l,a,{spaceBefore:r,comment:i,anchor:n,tag:c,end:u},s){const m={type:"scalar",offset:emptyScalarPosition(e,l,a),indent:-1,source:""},o=composeScalar(t,m,c,s);return n&&(o.anchor=n.source.substring(1),o.anchor===""&&s(n,"BAD_ALIAS","Anchor cannot be an empty string")),r&&(o.spaceBefore=!0),i&&(o.comment=i,o.range[2]=u),o}function composeAlias({options:t},{offset:e,source:l,end:a},r){const i=new Alias(l.substring(1));i.source===""&&r(e,"BAD_ALIAS","Alias cannot be an empty string"),i.source.endsWith(":")&&r(e+l.length-1,"BAD_ALIAS","Alias ending in : is ambiguous",!0);const n=e+l.length,c=resolveEnd(a,n,t.strict,r);return i.range=[e,n,c.offset],c.comment&&(i.comment=c.comment),i}
// node_modules/yaml/browser/dist/compose/compose-doc.js
function composeDoc(p,r,{offset:s,start:i,value:t,end:d},o){const l=Object.assign({_directives:r},p),e=new Document(void 0,l),m={atKey:!1,atRoot:!0,directives:e.directives,options:e.options,schema:e.schema},n=resolveProps(i,{indicator:"doc-start",next:t??d?.[0],offset:s,onError:o,parentIndent:0,startOnNewline:!0});n.found&&(e.directives.docStart=!0,t&&(t.type==="block-map"||t.type==="block-seq")&&!n.hasNewline&&o(n.end,"MISSING_CHAR","Block collection cannot start on same line with directives-end marker")),e.contents=t?composeNode(m,t,n,o):composeEmptyNode(m,n.end,i,null,n,o);const a=e.contents.range[2],c=resolveEnd(d,a,!1,o);return c.comment&&(e.comment=c.comment),e.range=[s,a,c.offset],e}
// node_modules/yaml/browser/dist/compose/composer.js
function getErrorPos(e){if(typeof e=="number")return[e,e+1];if(Array.isArray(e))return e.length===2?e:[e[0],e[1]];const{offset:t,source:s}=e;return[t,t+(typeof s=="string"?s.length:1)]}function parsePrelude(e){let t="",s=!1,i=!1;for(let r=0;r<e.length;++r){const o=e[r];switch(o[0]){case"#":t+=(t===""?"":i?`

`:`
`)+(o.substring(1)||" "),s=!0,i=!1;break;case"%":e[r+1]?.[0]!=="#"&&(r+=1),s=!1;break;default:s||(i=!0),s=!1}}return{comment:t,afterEmptyLine:i}}var Composer=class{constructor(e={}){this.doc=null,this.atDirectives=!1,this.prelude=[],this.errors=[],this.warnings=[],this.onError=(t,s,i,r)=>{const o=getErrorPos(t);r?this.warnings.push(new YAMLWarning(o,s,i)):this.errors.push(new YAMLParseError(o,s,i))},this.directives=new Directives({version:e.version||"1.2"}),this.options=e}decorate(e,t){const{comment:s,afterEmptyLine:i}=parsePrelude(this.prelude);if(s){const r=e.contents;if(t)e.comment=e.comment?`${e.comment}
${s}`:s;else if(i||e.directives.docStart||!r)e.commentBefore=s;else if(isCollection$1(r)&&!r.flow&&r.items.length>0){let o=r.items[0];isPair(o)&&(o=o.key);const n=o.commentBefore;o.commentBefore=n?`${s}
${n}`:s}else{const o=r.commentBefore;r.commentBefore=o?`${s}
${o}`:s}}if(t){for(let r=0;r<this.errors.length;++r)e.errors.push(this.errors[r]);for(let r=0;r<this.warnings.length;++r)e.warnings.push(this.warnings[r])}else e.errors=this.errors,e.warnings=this.warnings;this.prelude=[],this.errors=[],this.warnings=[]}streamInfo(){return{comment:parsePrelude(this.prelude).comment,directives:this.directives,errors:this.errors,warnings:this.warnings}}*compose(e,t=!1,s=-1){for(const i of e)yield*this.next(i);yield*this.end(t,s)}*next(e){switch(e.type){case"directive":this.directives.add(e.source,(t,s,i)=>{const r=getErrorPos(e);r[0]+=t,this.onError(r,"BAD_DIRECTIVE",s,i)}),this.prelude.push(e.source),this.atDirectives=!0;break;case"document":{const t=composeDoc(this.options,this.directives,e,this.onError);this.atDirectives&&!t.directives.docStart&&this.onError(e,"MISSING_CHAR","Missing directives-end/doc-start indicator line"),this.decorate(t,!1),this.doc&&(yield this.doc),this.doc=t,this.atDirectives=!1;break}case"byte-order-mark":case"space":break;case"comment":case"newline":this.prelude.push(e.source);break;case"error":{const t=e.source?`${e.message}: ${JSON.stringify(e.source)}`:e.message,s=new YAMLParseError(getErrorPos(e),"UNEXPECTED_TOKEN",t);this.atDirectives||!this.doc?this.errors.push(s):this.doc.errors.push(s);break}case"doc-end":{if(!this.doc){this.errors.push(new YAMLParseError(getErrorPos(e),"UNEXPECTED_TOKEN","Unexpected doc-end without preceding document"));break}this.doc.directives.docEnd=!0;const t=resolveEnd(e.end,e.offset+e.source.length,this.doc.options.strict,this.onError);if(this.decorate(this.doc,!0),t.comment){const s=this.doc.comment;this.doc.comment=s?`${s}
${t.comment}`:t.comment}this.doc.range[2]=t.offset;break}default:this.errors.push(new YAMLParseError(getErrorPos(e),"UNEXPECTED_TOKEN",`Unsupported token ${e.type}`))}}*end(e=!1,t=-1){if(this.doc)this.decorate(this.doc,!0),yield this.doc,this.doc=null;else if(e){const s=Object.assign({_directives:this.directives},this.options),i=new Document(void 0,s);this.atDirectives&&this.onError(t,"MISSING_CHAR","Missing directives-end indicator line"),i.range=[0,t,t],this.decorate(i,!1),yield i}}};
// node_modules/yaml/browser/dist/parse/cst-visit.js
const BREAK=Symbol("break visit"),SKIP=Symbol("skip children"),REMOVE=Symbol("remove item");function visit$2(e,t){"type"in e&&e.type==="document"&&(e={start:e.start,value:e.value}),_visit(Object.freeze([]),e,t)}visit$2.BREAK=BREAK,visit$2.SKIP=SKIP,visit$2.REMOVE=REMOVE,visit$2.itemAtPath=(e,t)=>{let r=e;for(const[n,i]of t){const o=r?.[n];if(o&&"items"in o)r=o.items[i];else return}return r},visit$2.parentCollection=(e,t)=>{const r=visit$2.itemAtPath(e,t.slice(0,-1)),n=t[t.length-1][0],i=r?.[n];if(i&&"items"in i)return i;throw new Error("Parent collection not found")};function _visit(e,t,r){let n=r(t,e);if(typeof n=="symbol")return n;for(const i of["key","value"]){const o=t[i];if(o&&"items"in o){for(let f=0;f<o.items.length;++f){const l=_visit(Object.freeze(e.concat([[i,f]])),o.items[f],r);if(typeof l=="number")f=l-1;else{if(l===BREAK)return BREAK;l===REMOVE&&(o.items.splice(f,1),f-=1)}}typeof n=="function"&&i==="key"&&(n=n(t,e))}}return typeof n=="function"?n(t,e):n}
// node_modules/yaml/browser/dist/parse/cst.js
const BOM="\uFEFF",DOCUMENT="",FLOW_END="",SCALAR="",isCollection=e=>!!e&&"items"in e;function tokenType(e){switch(e){case"\uFEFF":return"byte-order-mark";case"":return"doc-mode";case"":return"flow-error-end";case"":return"scalar";case"---":return"doc-start";case"...":return"doc-end";case"":case`
`:case`\r
`:return"newline";case"-":return"seq-item-ind";case"?":return"explicit-key-ind";case":":return"map-value-ind";case"{":return"flow-map-start";case"}":return"flow-map-end";case"[":return"flow-seq-start";case"]":return"flow-seq-end";case",":return"comma"}switch(e[0]){case" ":case"	":return"space";case"#":return"comment";case"%":return"directive-line";case"*":return"alias";case"&":return"anchor";case"!":return"tag";case"'":return"single-quoted-scalar";case'"':return"double-quoted-scalar";case"|":case">":return"block-scalar-header"}return null}
// node_modules/yaml/browser/dist/parse/lexer.js
function isEmpty(e){switch(e){case void 0:case" ":case`
`:case"\r":case"	":return!0;default:return!1}}const hexDigits=new Set("0123456789ABCDEFabcdef"),tagChars=new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()"),flowIndicatorChars=new Set(",[]{}"),invalidAnchorChars=new Set(` ,[]{}
\r	`),isNotAnchorChar=e=>!e||invalidAnchorChars.has(e);var Lexer=class{constructor(){this.atEnd=!1,this.blockScalarIndent=-1,this.blockScalarKeep=!1,this.buffer="",this.flowKey=!1,this.flowLevel=0,this.indentNext=0,this.indentValue=0,this.lineEndPos=null,this.next=null,this.pos=0}*lex(e,t=!1){if(e){if(typeof e!="string")throw TypeError("source is not a string");this.buffer=this.buffer?this.buffer+e:e,this.lineEndPos=null}this.atEnd=!t;let s=this.next??"stream";for(;s&&(t||this.hasChars(1));)s=yield*this.parseNext(s)}atLineEnd(){let e=this.pos,t=this.buffer[e];for(;t===" "||t==="	";)t=this.buffer[++e];return!t||t==="#"||t===`
`?!0:t==="\r"?this.buffer[e+1]===`
`:!1}charAt(e){return this.buffer[this.pos+e]}continueScalar(e){let t=this.buffer[e];if(this.indentNext>0){let s=0;for(;t===" ";)t=this.buffer[++s+e];if(t==="\r"){const h=this.buffer[s+e+1];if(h===`
`||!h&&!this.atEnd)return e+s+1}return t===`
`||s>=this.indentNext||!t&&!this.atEnd?e+s:-1}if(t==="-"||t==="."){const s=this.buffer.substr(e,3);if((s==="---"||s==="...")&&isEmpty(this.buffer[e+3]))return-1}return e}getLine(){let e=this.lineEndPos;return(typeof e!="number"||e!==-1&&e<this.pos)&&(e=this.buffer.indexOf(`
`,this.pos),this.lineEndPos=e),e===-1?this.atEnd?this.buffer.substring(this.pos):null:(this.buffer[e-1]==="\r"&&(e-=1),this.buffer.substring(this.pos,e))}hasChars(e){return this.pos+e<=this.buffer.length}setNext(e){return this.buffer=this.buffer.substring(this.pos),this.pos=0,this.lineEndPos=null,this.next=e,null}peek(e){return this.buffer.substr(this.pos,e)}*parseNext(e){switch(e){case"stream":return yield*this.parseStream();case"line-start":return yield*this.parseLineStart();case"block-start":return yield*this.parseBlockStart();case"doc":return yield*this.parseDocument();case"flow":return yield*this.parseFlowCollection();case"quoted-scalar":return yield*this.parseQuotedScalar();case"block-scalar":return yield*this.parseBlockScalar();case"plain-scalar":return yield*this.parsePlainScalar()}}*parseStream(){let e=this.getLine();if(e===null)return this.setNext("stream");if(e[0]==="\uFEFF"&&(yield*this.pushCount(1),e=e.substring(1)),e[0]==="%"){let t=e.length,s=e.indexOf("#");for(;s!==-1;){const i=e[s-1];if(i===" "||i==="	"){t=s-1;break}else s=e.indexOf("#",s+1)}for(;;){const i=e[t-1];if(i===" "||i==="	")t-=1;else break}const h=(yield*this.pushCount(t))+(yield*this.pushSpaces(!0));return yield*this.pushCount(e.length-h),this.pushNewline(),"stream"}if(this.atLineEnd()){const t=yield*this.pushSpaces(!0);return yield*this.pushCount(e.length-t),yield*this.pushNewline(),"stream"}return yield"",yield*this.parseLineStart()}*parseLineStart(){const e=this.charAt(0);if(!e&&!this.atEnd)return this.setNext("line-start");if(e==="-"||e==="."){if(!this.atEnd&&!this.hasChars(4))return this.setNext("line-start");const t=this.peek(3);if((t==="---"||t==="...")&&isEmpty(this.charAt(3)))return yield*this.pushCount(3),this.indentValue=0,this.indentNext=0,t==="---"?"doc":"stream"}return this.indentValue=yield*this.pushSpaces(!1),this.indentNext>this.indentValue&&!isEmpty(this.charAt(1))&&(this.indentNext=this.indentValue),yield*this.parseBlockStart()}*parseBlockStart(){const[e,t]=this.peek(2);if(!t&&!this.atEnd)return this.setNext("block-start");if((e==="-"||e==="?"||e===":")&&isEmpty(t)){const s=(yield*this.pushCount(1))+(yield*this.pushSpaces(!0));return this.indentNext=this.indentValue+1,this.indentValue+=s,"block-start"}return"doc"}*parseDocument(){yield*this.pushSpaces(!0);const e=this.getLine();if(e===null)return this.setNext("doc");let t=yield*this.pushIndicators();switch(e[t]){case"#":yield*this.pushCount(e.length-t);case void 0:return yield*this.pushNewline(),yield*this.parseLineStart();case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel=1,"flow";case"}":case"]":return yield*this.pushCount(1),"doc";case"*":return yield*this.pushUntil(isNotAnchorChar),"doc";case'"':case"'":return yield*this.parseQuotedScalar();case"|":case">":return t+=yield*this.parseBlockScalarHeader(),t+=yield*this.pushSpaces(!0),yield*this.pushCount(e.length-t),yield*this.pushNewline(),yield*this.parseBlockScalar();default:return yield*this.parsePlainScalar()}}*parseFlowCollection(){let e,t,s=-1;do e=yield*this.pushNewline(),e>0?(t=yield*this.pushSpaces(!1),this.indentValue=s=t):t=0,t+=yield*this.pushSpaces(!0);while(e+t>0);const h=this.getLine();if(h===null)return this.setNext("flow");if((s!==-1&&s<this.indentNext&&h[0]!=="#"||s===0&&(h.startsWith("---")||h.startsWith("..."))&&isEmpty(h[3]))&&!(s===this.indentNext-1&&this.flowLevel===1&&(h[0]==="]"||h[0]==="}")))return this.flowLevel=0,yield"",yield*this.parseLineStart();let i=0;for(;h[i]===",";)i+=yield*this.pushCount(1),i+=yield*this.pushSpaces(!0),this.flowKey=!1;switch(i+=yield*this.pushIndicators(),h[i]){case void 0:return"flow";case"#":return yield*this.pushCount(h.length-i),"flow";case"{":case"[":return yield*this.pushCount(1),this.flowKey=!1,this.flowLevel+=1,"flow";case"}":case"]":return yield*this.pushCount(1),this.flowKey=!0,this.flowLevel-=1,this.flowLevel?"flow":"doc";case"*":return yield*this.pushUntil(isNotAnchorChar),"flow";case'"':case"'":return this.flowKey=!0,yield*this.parseQuotedScalar();case":":{const r=this.charAt(1);if(this.flowKey||isEmpty(r)||r===",")return this.flowKey=!1,yield*this.pushCount(1),yield*this.pushSpaces(!0),"flow"}default:return this.flowKey=!1,yield*this.parsePlainScalar()}}*parseQuotedScalar(){const e=this.charAt(0);let t=this.buffer.indexOf(e,this.pos+1);if(e==="'")for(;t!==-1&&this.buffer[t+1]==="'";)t=this.buffer.indexOf("'",t+2);else for(;t!==-1;){let i=0;for(;this.buffer[t-1-i]==="\\";)i+=1;if(i%2===0)break;t=this.buffer.indexOf('"',t+1)}const s=this.buffer.substring(0,t);let h=s.indexOf(`
`,this.pos);if(h!==-1){for(;h!==-1;){const i=this.continueScalar(h+1);if(i===-1)break;h=s.indexOf(`
`,i)}h!==-1&&(t=h-(s[h-1]==="\r"?2:1))}if(t===-1){if(!this.atEnd)return this.setNext("quoted-scalar");t=this.buffer.length}return yield*this.pushToIndex(t+1,!1),this.flowLevel?"flow":"doc"}*parseBlockScalarHeader(){this.blockScalarIndent=-1,this.blockScalarKeep=!1;let e=this.pos;for(;;){const t=this.buffer[++e];if(t==="+")this.blockScalarKeep=!0;else if(t>"0"&&t<="9")this.blockScalarIndent=Number(t)-1;else if(t!=="-")break}return yield*this.pushUntil(t=>isEmpty(t)||t==="#")}*parseBlockScalar(){let e=this.pos-1,t=0,s;e:for(let i=this.pos;s=this.buffer[i];++i)switch(s){case" ":t+=1;break;case`
`:e=i,t=0;break;case"\r":{const r=this.buffer[i+1];if(!r&&!this.atEnd)return this.setNext("block-scalar");if(r===`
`)break}default:break e}if(!s&&!this.atEnd)return this.setNext("block-scalar");if(t>=this.indentNext){this.blockScalarIndent===-1?this.indentNext=t:this.indentNext=this.blockScalarIndent+(this.indentNext===0?1:this.indentNext);do{const i=this.continueScalar(e+1);if(i===-1)break;e=this.buffer.indexOf(`
`,i)}while(e!==-1);if(e===-1){if(!this.atEnd)return this.setNext("block-scalar");e=this.buffer.length}}let h=e+1;for(s=this.buffer[h];s===" ";)s=this.buffer[++h];if(s==="	"){for(;s==="	"||s===" "||s==="\r"||s===`
`;)s=this.buffer[++h];e=h-1}else if(!this.blockScalarKeep)do{let i=e-1,r=this.buffer[i];r==="\r"&&(r=this.buffer[--i]);const n=i;for(;r===" ";)r=this.buffer[--i];if(r===`
`&&i>=this.pos&&i+1+t>n)e=i;else break}while(!0);return yield"",yield*this.pushToIndex(e+1,!0),yield*this.parseLineStart()}*parsePlainScalar(){const e=this.flowLevel>0;let t=this.pos-1,s=this.pos-1,h;for(;h=this.buffer[++s];)if(h===":"){const i=this.buffer[s+1];if(isEmpty(i)||e&&flowIndicatorChars.has(i))break;t=s}else if(isEmpty(h)){let i=this.buffer[s+1];if(h==="\r"&&(i===`
`?(s+=1,h=`
`,i=this.buffer[s+1]):t=s),i==="#"||e&&flowIndicatorChars.has(i))break;if(h===`
`){const r=this.continueScalar(s+1);if(r===-1)break;s=Math.max(s,r-2)}}else{if(e&&flowIndicatorChars.has(h))break;t=s}return!h&&!this.atEnd?this.setNext("plain-scalar"):(yield"",yield*this.pushToIndex(t+1,!0),e?"flow":"doc")}*pushCount(e){return e>0?(yield this.buffer.substr(this.pos,e),this.pos+=e,e):0}*pushToIndex(e,t){const s=this.buffer.slice(this.pos,e);return s?(yield s,this.pos+=s.length,s.length):(t&&(yield""),0)}*pushIndicators(){let e=0;e:for(;;){switch(this.charAt(0)){case"!":e+=yield*this.pushTag(),e+=yield*this.pushSpaces(!0);continue e;case"&":e+=yield*this.pushUntil(isNotAnchorChar),e+=yield*this.pushSpaces(!0);continue e;case"-":case"?":case":":{const t=this.flowLevel>0,s=this.charAt(1);if(isEmpty(s)||t&&flowIndicatorChars.has(s)){t?this.flowKey&&(this.flowKey=!1):this.indentNext=this.indentValue+1,e+=yield*this.pushCount(1),e+=yield*this.pushSpaces(!0);continue e}}}break e}return e}*pushTag(){if(this.charAt(1)==="<"){let e=this.pos+2,t=this.buffer[e];for(;!isEmpty(t)&&t!==">";)t=this.buffer[++e];return yield*this.pushToIndex(t===">"?e+1:e,!1)}else{let e=this.pos+1,t=this.buffer[e];for(;t;)if(tagChars.has(t))t=this.buffer[++e];else if(t==="%"&&hexDigits.has(this.buffer[e+1])&&hexDigits.has(this.buffer[e+2]))t=this.buffer[e+=3];else break;return yield*this.pushToIndex(e,!1)}}*pushNewline(){const e=this.buffer[this.pos];return e===`
`?yield*this.pushCount(1):e==="\r"&&this.charAt(1)===`
`?yield*this.pushCount(2):0}*pushSpaces(e){let t=this.pos-1,s;do s=this.buffer[++t];while(s===" "||e&&s==="	");const h=t-this.pos;return h>0&&(yield this.buffer.substr(this.pos,h),this.pos=t),h}*pushUntil(e){let t=this.pos,s=this.buffer[t];for(;!e(s);)s=this.buffer[++t];return yield*this.pushToIndex(t,!1)}};
// node_modules/yaml/browser/dist/parse/line-counter.js
var LineCounter=class{constructor(){this.lineStarts=[],this.addNewLine=i=>this.lineStarts.push(i),this.linePos=i=>{let t=0,e=this.lineStarts.length;for(;t<e;){const l=t+e>>1;this.lineStarts[l]<i?t=l+1:e=l}if(this.lineStarts[t]===i)return{line:t+1,col:1};if(t===0)return{line:0,col:i};const n=this.lineStarts[t-1];return{line:t,col:i-n+1}}}};
// node_modules/yaml/browser/dist/parse/parser.js
function includesToken(t,e){for(let s=0;s<t.length;++s)if(t[s].type===e)return!0;return!1}function findNonEmptyIndex(t){for(let e=0;e<t.length;++e)switch(t[e].type){case"space":case"comment":case"newline":break;default:return e}return-1}function isFlowToken(t){switch(t?.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":case"flow-collection":return!0;default:return!1}}function getPrevProps(t){switch(t.type){case"document":return t.start;case"block-map":{const e=t.items[t.items.length-1];return e.sep??e.start}case"block-seq":return t.items[t.items.length-1].start;default:return[]}}function getFirstKeyStartProps(t){if(t.length===0)return[];let e=t.length;e:for(;--e>=0;)switch(t[e].type){case"doc-start":case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":case"newline":break e}for(;t[++e]?.type==="space";);return t.splice(e,t.length)}function arrayPushArray(t,e){if(e.length<1e5)Array.prototype.push.apply(t,e);else for(let s=0;s<e.length;++s)t.push(e[s])}function fixFlowSeqItems(t){if(t.start.type==="flow-seq-start")for(const e of t.items)e.sep&&!e.value&&!includesToken(e.start,"explicit-key-ind")&&!includesToken(e.sep,"map-value-ind")&&(e.key&&(e.value=e.key),delete e.key,isFlowToken(e.value)?e.value.end?arrayPushArray(e.value.end,e.sep):e.value.end=e.sep:arrayPushArray(e.start,e.sep),delete e.sep)}var Parser=class{constructor(t){this.atNewLine=!0,this.atScalar=!1,this.indent=0,this.offset=0,this.onKeyLine=!1,this.stack=[],this.source="",this.type="",this.lexer=new Lexer,this.onNewLine=t}*parse(t,e=!1){this.onNewLine&&this.offset===0&&this.onNewLine(0);for(const s of this.lexer.lex(t,e))yield*this.next(s);e||(yield*this.end())}*next(t){if(this.source=t,this.atScalar){this.atScalar=!1,yield*this.step(),this.offset+=t.length;return}const e=tokenType(t);if(e)if(e==="scalar")this.atNewLine=!1,this.atScalar=!0,this.type="scalar";else{switch(this.type=e,yield*this.step(),e){case"newline":this.atNewLine=!0,this.indent=0,this.onNewLine&&this.onNewLine(this.offset+t.length);break;case"space":this.atNewLine&&t[0]===" "&&(this.indent+=t.length);break;case"explicit-key-ind":case"map-value-ind":case"seq-item-ind":this.atNewLine&&(this.indent+=t.length);break;case"doc-mode":case"flow-error-end":return;default:this.atNewLine=!1}this.offset+=t.length}else{const s=`Not a YAML token: ${t}`;yield*this.pop({type:"error",offset:this.offset,message:s,source:t}),this.offset+=t.length}}*end(){for(;this.stack.length>0;)yield*this.pop()}get sourceToken(){return{type:this.type,offset:this.offset,indent:this.indent,source:this.source}}*step(){const t=this.peek(1);if(this.type==="doc-end"&&t?.type!=="doc-end"){for(;this.stack.length>0;)yield*this.pop();this.stack.push({type:"doc-end",offset:this.offset,source:this.source});return}if(!t)return yield*this.stream();switch(t.type){case"document":return yield*this.document(t);case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return yield*this.scalar(t);case"block-scalar":return yield*this.blockScalar(t);case"block-map":return yield*this.blockMap(t);case"block-seq":return yield*this.blockSequence(t);case"flow-collection":return yield*this.flowCollection(t);case"doc-end":return yield*this.documentEnd(t)}yield*this.pop()}peek(t){return this.stack[this.stack.length-t]}*pop(t){const e=t??this.stack.pop();if(!e)yield{type:"error",offset:this.offset,source:"",message:"Tried to pop an empty stack"};else if(this.stack.length===0)yield e;else{const s=this.peek(1);switch(e.type==="block-scalar"?e.indent="indent"in s?s.indent:0:e.type==="flow-collection"&&s.type==="document"&&(e.indent=0),e.type==="flow-collection"&&fixFlowSeqItems(e),s.type){case"document":s.value=e;break;case"block-scalar":s.props.push(e);break;case"block-map":{const i=s.items[s.items.length-1];if(i.value){s.items.push({start:[],key:e,sep:[]}),this.onKeyLine=!0;return}else if(i.sep)i.value=e;else{Object.assign(i,{key:e,sep:[]}),this.onKeyLine=!i.explicitKey;return}break}case"block-seq":{const i=s.items[s.items.length-1];i.value?s.items.push({start:[],value:e}):i.value=e;break}case"flow-collection":{const i=s.items[s.items.length-1];!i||i.value?s.items.push({start:[],key:e,sep:[]}):i.sep?i.value=e:Object.assign(i,{key:e,sep:[]});return}default:yield*this.pop(),yield*this.pop(e)}if((s.type==="document"||s.type==="block-map"||s.type==="block-seq")&&(e.type==="block-map"||e.type==="block-seq")){const i=e.items[e.items.length-1];i&&!i.sep&&!i.value&&i.start.length>0&&findNonEmptyIndex(i.start)===-1&&(e.indent===0||i.start.every(o=>o.type!=="comment"||o.indent<e.indent))&&(s.type==="document"?s.end=i.start:s.items.push({start:i.start}),e.items.splice(-1,1))}}}*stream(){switch(this.type){case"directive-line":yield{type:"directive",offset:this.offset,source:this.source};return;case"byte-order-mark":case"space":case"comment":case"newline":yield this.sourceToken;return;case"doc-mode":case"doc-start":{const t={type:"document",offset:this.offset,start:[]};this.type==="doc-start"&&t.start.push(this.sourceToken),this.stack.push(t);return}}yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML stream`,source:this.source}}*document(t){if(t.value)return yield*this.lineEnd(t);switch(this.type){case"doc-start":findNonEmptyIndex(t.start)!==-1?(yield*this.pop(),yield*this.step()):t.start.push(this.sourceToken);return;case"anchor":case"tag":case"space":case"comment":case"newline":t.start.push(this.sourceToken);return}const e=this.startBlockValue(t);e?this.stack.push(e):yield{type:"error",offset:this.offset,message:`Unexpected ${this.type} token in YAML document`,source:this.source}}*scalar(t){if(this.type==="map-value-ind"){const e=getFirstKeyStartProps(getPrevProps(this.peek(2)));let s;t.end?(s=t.end,s.push(this.sourceToken),delete t.end):s=[this.sourceToken];const i={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:e,key:t,sep:s}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=i}else yield*this.lineEnd(t)}*blockScalar(t){switch(this.type){case"space":case"comment":case"newline":t.props.push(this.sourceToken);return;case"scalar":if(t.source=this.source,this.atNewLine=!0,this.indent=0,this.onNewLine){let e=this.source.indexOf(`
`)+1;for(;e!==0;)this.onNewLine(this.offset+e),e=this.source.indexOf(`
`,e)+1}yield*this.pop();break;default:yield*this.pop(),yield*this.step()}}*blockMap(t){const e=t.items[t.items.length-1];switch(this.type){case"newline":if(this.onKeyLine=!1,e.value){const s="end"in e.value?e.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else e.sep?e.sep.push(this.sourceToken):e.start.push(this.sourceToken);return;case"space":case"comment":if(e.value)t.items.push({start:[this.sourceToken]});else if(e.sep)e.sep.push(this.sourceToken);else{if(this.atIndentedComment(e.start,t.indent)){const s=t.items[t.items.length-2]?.value?.end;if(Array.isArray(s)){arrayPushArray(s,e.start),s.push(this.sourceToken),t.items.pop();return}}e.start.push(this.sourceToken)}return}if(this.indent>=t.indent){const s=!this.onKeyLine&&this.indent===t.indent,i=s&&(e.sep||e.explicitKey)&&this.type!=="seq-item-ind";let o=[];if(i&&e.sep&&!e.value){const n=[];for(let a=0;a<e.sep.length;++a){const l=e.sep[a];switch(l.type){case"newline":n.push(a);break;case"space":break;case"comment":l.indent>t.indent&&(n.length=0);break;default:n.length=0}}n.length>=2&&(o=e.sep.splice(n[1]))}switch(this.type){case"anchor":case"tag":i||e.value?(o.push(this.sourceToken),t.items.push({start:o}),this.onKeyLine=!0):e.sep?e.sep.push(this.sourceToken):e.start.push(this.sourceToken);return;case"explicit-key-ind":!e.sep&&!e.explicitKey?(e.start.push(this.sourceToken),e.explicitKey=!0):i||e.value?(o.push(this.sourceToken),t.items.push({start:o,explicitKey:!0})):this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken],explicitKey:!0}]}),this.onKeyLine=!0;return;case"map-value-ind":if(e.explicitKey)if(e.sep)if(e.value)t.items.push({start:[],key:null,sep:[this.sourceToken]});else if(includesToken(e.sep,"map-value-ind"))this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:o,key:null,sep:[this.sourceToken]}]});else if(isFlowToken(e.key)&&!includesToken(e.sep,"newline")){const n=getFirstKeyStartProps(e.start),a=e.key,l=e.sep;l.push(this.sourceToken),delete e.key,delete e.sep,this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:a,sep:l}]})}else o.length>0?e.sep=e.sep.concat(o,this.sourceToken):e.sep.push(this.sourceToken);else if(includesToken(e.start,"newline"))Object.assign(e,{key:null,sep:[this.sourceToken]});else{const n=getFirstKeyStartProps(e.start);this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:n,key:null,sep:[this.sourceToken]}]})}else e.sep?e.value||i?t.items.push({start:o,key:null,sep:[this.sourceToken]}):includesToken(e.sep,"map-value-ind")?this.stack.push({type:"block-map",offset:this.offset,indent:this.indent,items:[{start:[],key:null,sep:[this.sourceToken]}]}):e.sep.push(this.sourceToken):Object.assign(e,{key:null,sep:[this.sourceToken]});this.onKeyLine=!0;return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const n=this.flowScalar(this.type);i||e.value?(t.items.push({start:o,key:n,sep:[]}),this.onKeyLine=!0):e.sep?this.stack.push(n):(Object.assign(e,{key:n,sep:[]}),this.onKeyLine=!0);return}default:{const n=this.startBlockValue(t);if(n){if(n.type==="block-seq"){if(!e.explicitKey&&e.sep&&!includesToken(e.sep,"newline")){yield*this.pop({type:"error",offset:this.offset,message:"Unexpected block-seq-ind on same line with key",source:this.source});return}}else s&&t.items.push({start:o});this.stack.push(n);return}}}}yield*this.pop(),yield*this.step()}*blockSequence(t){const e=t.items[t.items.length-1];switch(this.type){case"newline":if(e.value){const s="end"in e.value?e.value.end:void 0;(Array.isArray(s)?s[s.length-1]:void 0)?.type==="comment"?s?.push(this.sourceToken):t.items.push({start:[this.sourceToken]})}else e.start.push(this.sourceToken);return;case"space":case"comment":if(e.value)t.items.push({start:[this.sourceToken]});else{if(this.atIndentedComment(e.start,t.indent)){const s=t.items[t.items.length-2]?.value?.end;if(Array.isArray(s)){arrayPushArray(s,e.start),s.push(this.sourceToken),t.items.pop();return}}e.start.push(this.sourceToken)}return;case"anchor":case"tag":if(e.value||this.indent<=t.indent)break;e.start.push(this.sourceToken);return;case"seq-item-ind":if(this.indent!==t.indent)break;e.value||includesToken(e.start,"seq-item-ind")?t.items.push({start:[this.sourceToken]}):e.start.push(this.sourceToken);return}if(this.indent>t.indent){const s=this.startBlockValue(t);if(s){this.stack.push(s);return}}yield*this.pop(),yield*this.step()}*flowCollection(t){const e=t.items[t.items.length-1];if(this.type==="flow-error-end"){let s;do yield*this.pop(),s=this.peek(1);while(s?.type==="flow-collection")}else if(t.end.length===0){switch(this.type){case"comma":case"explicit-key-ind":!e||e.sep?t.items.push({start:[this.sourceToken]}):e.start.push(this.sourceToken);return;case"map-value-ind":!e||e.value?t.items.push({start:[],key:null,sep:[this.sourceToken]}):e.sep?e.sep.push(this.sourceToken):Object.assign(e,{key:null,sep:[this.sourceToken]});return;case"space":case"comment":case"newline":case"anchor":case"tag":!e||e.value?t.items.push({start:[this.sourceToken]}):e.sep?e.sep.push(this.sourceToken):e.start.push(this.sourceToken);return;case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":{const i=this.flowScalar(this.type);!e||e.value?t.items.push({start:[],key:i,sep:[]}):e.sep?this.stack.push(i):Object.assign(e,{key:i,sep:[]});return}case"flow-map-end":case"flow-seq-end":t.end.push(this.sourceToken);return}const s=this.startBlockValue(t);s?this.stack.push(s):(yield*this.pop(),yield*this.step())}else{const s=this.peek(2);if(s.type==="block-map"&&(this.type==="map-value-ind"&&s.indent===t.indent||this.type==="newline"&&!s.items[s.items.length-1].sep))yield*this.pop(),yield*this.step();else if(this.type==="map-value-ind"&&s.type!=="flow-collection"){const i=getFirstKeyStartProps(getPrevProps(s));fixFlowSeqItems(t);const o=t.end.splice(1,t.end.length);o.push(this.sourceToken);const n={type:"block-map",offset:t.offset,indent:t.indent,items:[{start:i,key:t,sep:o}]};this.onKeyLine=!0,this.stack[this.stack.length-1]=n}else yield*this.lineEnd(t)}}flowScalar(t){if(this.onNewLine){let e=this.source.indexOf(`
`)+1;for(;e!==0;)this.onNewLine(this.offset+e),e=this.source.indexOf(`
`,e)+1}return{type:t,offset:this.offset,indent:this.indent,source:this.source}}startBlockValue(t){switch(this.type){case"alias":case"scalar":case"single-quoted-scalar":case"double-quoted-scalar":return this.flowScalar(this.type);case"block-scalar-header":return{type:"block-scalar",offset:this.offset,indent:this.indent,props:[this.sourceToken],source:""};case"flow-map-start":case"flow-seq-start":return{type:"flow-collection",offset:this.offset,indent:this.indent,start:this.sourceToken,items:[],end:[]};case"seq-item-ind":return{type:"block-seq",offset:this.offset,indent:this.indent,items:[{start:[this.sourceToken]}]};case"explicit-key-ind":{this.onKeyLine=!0;const e=getFirstKeyStartProps(getPrevProps(t));return e.push(this.sourceToken),{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:e,explicitKey:!0}]}}case"map-value-ind":{this.onKeyLine=!0;const e=getFirstKeyStartProps(getPrevProps(t));return{type:"block-map",offset:this.offset,indent:this.indent,items:[{start:e,key:null,sep:[this.sourceToken]}]}}}return null}atIndentedComment(t,e){return this.type!=="comment"||this.indent<=e?!1:t.every(s=>s.type==="newline"||s.type==="space")}*documentEnd(t){this.type!=="doc-mode"&&(t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop()))}*lineEnd(t){switch(this.type){case"comma":case"doc-start":case"doc-end":case"flow-seq-end":case"flow-map-end":case"map-value-ind":yield*this.pop(),yield*this.step();break;case"newline":this.onKeyLine=!1;default:t.end?t.end.push(this.sourceToken):t.end=[this.sourceToken],this.type==="newline"&&(yield*this.pop())}}};
// node_modules/yaml/browser/dist/public-api.js
function parseOptions(r){const n=r.prettyErrors!==!1;return{lineCounter:r.lineCounter||n&&new LineCounter||null,prettyErrors:n}}function parseDocument(r,n={}){const{lineCounter:o,prettyErrors:s}=parseOptions(n),l=new Parser(o?.addNewLine),i=new Composer(n);let e=null;for(const t of i.compose(l.parse(r),!0,r.length))if(!e)e=t;else if(e.options.logLevel!=="silent"){e.errors.push(new YAMLParseError(t.range.slice(0,2),"MULTIPLE_DOCS","Source contains multiple documents; please use YAML.parseAllDocuments()"));break}return s&&o&&(e.errors.forEach(prettifyError(r,o)),e.warnings.forEach(prettifyError(r,o))),e}
// src/model/parse/yaml.ts
const QUOTING_FIX = "Quote values that start with * or ! or hold brackets, as in [\"**/*.md\", \"bot[bot]\"].";
const FIXES = {
	DUPLICATE_KEY: "Keep one of the two.",
	TAB_AS_INDENT: "Indent with spaces.",
	MULTIPLE_DOCS: "Remove the \"---\" line."
};
function parseYaml(written, { path, rule, firstLine = 1 }) {
	const text = written.replace(/\r\n?/g, "\n");
	enforceLimit("policyBytes", text.length, { path });
	refuseDeepNesting(text, path);
	const lineCounter = new LineCounter();
	const lineAt = (offset) => lineCounter.linePos(offset).line + firstLine - 1;
	const document = parseDocument(text, {
		lineCounter,
		prettyErrors: false,
		merge: true,
		logLevel: "error"
	});
	const [fault] = [...document.errors, ...document.warnings];
	if (fault) {
		const line = text.split("\n")[lineCounter.linePos(fault.pos[0]).line - 1] ?? "";
		const fix = FIXES[fault.code] ?? cureFor$1(line);
		throw new Refusal(rule, `Not valid YAML: ${fault.message}.`, fix, {
			path,
			line: lineAt(fault.pos[0])
		});
	}
	let value;
	try {
		value = document.toJS({ maxAliasCount: limitOf("yamlAliases") });
	} catch (error) {
		const cause = messageOf$1(error);
		if (cause.includes("Excessive alias count")) throw limitExceeded("yamlAliases", { path });
		const line = lineAt(Math.max(0, text.indexOf(`*${cause.slice(cause.lastIndexOf(" ") + 1)}`)));
		throw new Refusal(rule, `Not valid YAML: ${cause}.`, QUOTING_FIX, {
			path,
			line
		});
	}
	return {
		value,
		lineOf: (keys) => lineAt(offsetOf(document.contents, keys))
	};
}
function cureFor$1(line) {
	if (line.startsWith("```")) return "Remove the Markdown fence around the YAML.";
	if (line.includes("\xA0")) return "Replace the non-breaking space with an ordinary one.";
	if (line.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	return `Check the indentation and the brackets. ${QUOTING_FIX}`;
}
function refuseDeepNesting(text, path) {
	if (text.split(/[-?:[{]/, limitOf("nesting") + 1).length <= limitOf("nesting")) return;
	const parser = new Parser();
	for (const lexeme of new Lexer().lex(text)) {
		Array.from(parser.next(lexeme));
		enforceLimit("nesting", parser.stack.filter(isCollection).length, { path });
	}
}
function offsetOf(root, keys) {
	let node = root;
	let offset = 0;
	for (const key of keys) {
		const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key) : null;
		node = isSeq(node) ? node.items[Number(key)] : pair?.value;
		const marker = pair?.key ?? node;
		if (isNode(marker) && marker.range) offset = marker.range[0];
	}
	return offset;
}

// src/sources/dod/inline.ts
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
const HASHES_WITHOUT_SPACE = new UnicodePattern({
	"source": "^#{2,6}(?=\\p{L})",
	"flags": "gmu"
});
const MARKER = new UnicodePattern({
	"source": "^(?:\\[[ xX~-]?\\](?: +|$))?(?:[\\p{Extended_Pictographic}\u2610\u2713\u2717]\\uFE0F? {0,2}){0,3}",
	"flags": "u"
});
const BETWEEN_WORDS = new UnicodePattern({
	"source": "[^\\p{L}\\p{N}]+",
	"flags": "gu"
});
function normalise(text) {
	return text.replace(/\r\n?/g, "\n").replace(INVISIBLE, "").replace(/[^\S\n\t ]/g, " ").replace(/[\u2010\u2011]/g, "-").replace(HASHES_WITHOUT_SPACE, "$& ").replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level, title) => `${"#".repeat(+level)} ${title}`).replace(/^([ \t]{0,40})[\u2022\u25e6\u25aa\u25cf]\uFE0F?[ \t]?/gm, "$1- ");
}
function tidy(text) {
	return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}
function lineBreaksOf(text) {
	return text.replace(/[^\n]+/g, "");
}
const FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;
function splitFrontMatter(text) {
	const [whole = "", opening = "", inner = ""] = FRONT_MATTER.exec(text) ?? [];
	if (!/^["'{]?[\w -]{1,80}["']? ?:/.test(inner.split("\n").find((line) => /^\s*[^#\s]/.test(line)) ?? "") || /^## /m.test(inner) && /^- /m.test(inner)) return {
		frontMatter: "",
		body: text
	};
	return {
		frontMatter: lineBreaksOf(opening).slice(1) + inner,
		body: lineBreaksOf(whole) + text.slice(whole.length)
	};
}
const CODE_SPAN = /(?<!`)(`{1,12})(?!`)[^]*?(?<!`)\1(?!`)/g;
const CODE_OR_COMMENT = new RegExp(`${CODE_SPAN.source}|<!(?=--)([^]*?)(-->|$)`, "g");
function maskCode(text) {
	return text.includes("`") ? text.replace(CODE_SPAN, (span) => "`".repeat(span.length)) : text;
}
function withoutComments(text) {
	if (!text.includes("<!--")) return text;
	return text.replace(CODE_OR_COMMENT, (found, _ticks, _comment, close) => close ? lineBreaksOf(found) : found);
}
function commentsIn(line) {
	return (line.includes("<!--") ? [...line.matchAll(CODE_OR_COMMENT)] : []).flatMap(([, , comment]) => comment?.slice(2) ?? []).join(";");
}
function splitOutsideCode(text, separator, isWanted) {
	const parts = [];
	let from = 0;
	for (const match of maskCode(text).matchAll(separator)) {
		if (isWanted?.(match) === false) continue;
		parts.push(text.slice(from, match.index).trim());
		from = match.index + match[0].length;
	}
	return [...parts, text.slice(from).trim()];
}
function unwrapped(text) {
	return text.replace(/^[*_` ]+|(?<![*_` ])[*_` ]+$/g, "");
}
function withoutMarker(text) {
	return text.replace(MARKER, "");
}
function plainWords(text) {
	return text.normalize("NFC").toLowerCase().replace(/n['\u2019]t\b/g, " not").replace(/\b(?:cannot|ca not)\b/g, "can not").replace(BETWEEN_WORDS, " ").trim();
}
const LONGEST_NAME$1 = 200;
function labelOf$1(line) {
	if (!/[:\uff1a]|\*\*|__/.test(line)) return void 0;
	const text = withoutMarker(line);
	const start = maskCode(text.slice(0, LONGEST_NAME$1));
	const end = (/^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:\uff1a]| {1,2}[\u2014\u2013-] |$|(?<=[:\uff1a]..))/.exec(start) ?? /^[^:\uff1a]+(?::[*_]{0,2}(?= |$)|:(?=`)|\uff1a)/.exec(start))?.[0].length;
	if (end === void 0) return void 0;
	const name = text.slice(0, end).replace(/\*\*|[:\uff1a\u2014\u2013-][*_ ]{0,2}$/g, "");
	const rest = text.slice(end).trim();
	return {
		name: name.includes("`") ? name.trim() : unwrapped(name.replace(/[:\uff1a]$/, "")),
		rest
	};
}
function fieldIn(line, name) {
	return splitOutsideCode(line, / [|\u00b7] (?=\W{0,2}\w+\W{0,2}:)/g).flatMap((part) => {
		const label = labelOf$1(part.replace(/^(\w+):(?=\w)/, "$1: "));
		return label && plainWords(label.name) === name ? label.rest : [];
	});
}

// src/sources/dod/faults.ts
const QUOTE_LENGTH = 80;
const FILL_IN = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";
function malformed(cause, cure, { path, line }) {
	return new Refusal("contract-malformed", cause, cure, {
		path,
		line
	});
}
function quoted(text) {
	return `"${shortened(text.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}
function unfilled(placeholder, location, cure = FILL_IN) {
	return malformed(`The placeholder ${quoted(placeholder)} is not filled in.`, cure, location);
}
const HTML_TAG = /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
const ANGLE_BRACKETS = new UnicodePattern({
	"source": "(?<![\\p{L}\\p{N}_/\\\\<])<(?:\\p{L}|\\.{3}|\u2026)[^<>]{0,1000}(?<![ =-])>",
	"flags": "gu"
});
const PROMPT = new UnicodePattern({
	"source": "^\\[\\p{L}[^\\][]* [^\\][]*\\]$",
	"flags": "u"
});
const OPENS_ANGLE = new UnicodePattern({
	"source": "^<(?:\\p{L}|\\.{3}|\u2026)",
	"flags": "u"
});
function leadingPlaceholder(text) {
	const start = unwrapped(text.slice(0, 400));
	if (/^\[?(?:tbd|tbc|todo)\]?(?:$|[.:]? ?$|:| [\u2014\u2013(-])/i.test(start)) return start;
	if (PROMPT.test(start)) return start;
	if (!OPENS_ANGLE.test(start) || HTML_TAG.test(start)) return void 0;
	return /^<[^<>]*>/.exec(start)?.[0] ?? start;
}
function isPlaceholder(text) {
	const placeholder = text.startsWith("`") ? void 0 : leadingPlaceholder(text);
	return placeholder !== void 0 && unwrapped(text).length <= placeholder.length + 1;
}

// node_modules/markdown-it/dist/markdown-it.mjs
const _defineProperty=(r,e,i)=>r[e]=i,table$1=null,reference=null,html_block=null;new RegExp(`${/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`,"gi");function isSpace(r){switch(r){case 9:case 32:return!0}return!1}function isAsciiTrimmable(r){return r===32||r===9||r===10||r===13}function asciiTrim(r){let e=0;for(;e<r.length&&isAsciiTrimmable(r.charCodeAt(e));e++);let i=r.length-1;for(;i>=e&&isAsciiTrimmable(r.charCodeAt(i));i--);return r.slice(e,i+1)}var Token=class{constructor(r,e,i){_defineProperty(this,"map",null),_defineProperty(this,"level",0),_defineProperty(this,"children",null),_defineProperty(this,"content",""),_defineProperty(this,"markup",""),_defineProperty(this,"info",""),_defineProperty(this,"block",!1),_defineProperty(this,"hidden",!1),this.type=r,this.tag=e,this.attrs=null,this.nesting=i,this.meta=null}attrIndex(r){if(!this.attrs)return-1;const e=this.attrs;for(let i=0,l=e.length;i<l;i++)if(e[i][0]===r)return i;return-1}attrPush(r){this.attrs?this.attrs.push(r):this.attrs=[r]}attrSet(r,e){const i=this.attrIndex(r),l=[r,e];i<0?this.attrPush(l):this.attrs[i]=l}attrGet(r){const e=this.attrIndex(r);let i=null;return e>=0&&(i=this.attrs[e][1]),i}attrJoin(r,e){const i=this.attrIndex(r);i<0?this.attrPush([r,e]):this.attrs[i][1]=`${this.attrs[i][1]} ${e}`}},Ruler=class{constructor(){_defineProperty(this,"__rules__",[]),_defineProperty(this,"__cache__",null)}__find__(r){for(let e=0;e<this.__rules__.length;e++)if(this.__rules__[e].name===r)return e;return-1}__compile__(){const r=new Set;this.__rules__.forEach(e=>{e.enabled&&e.alt.forEach(i=>{i&&r.add(i)})}),this.__cache__=Object.create(null),this.__cache__[""]=[],this.__rules__.forEach(e=>{e.enabled&&this.__cache__[""].push(e.fn)}),r.forEach(e=>{this.__cache__[e]=[],this.__rules__.forEach(i=>{i.enabled&&i.alt.indexOf(e)>=0&&this.__cache__[e].push(i.fn)})})}at(r,e,i={}){const l=this.__find__(r);if(l===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__[l].fn=e,this.__rules__[l].alt=i.alt||[],this.__cache__=null}before(r,e,i,l={}){const n=this.__find__(r);if(n===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__.splice(n,0,{name:e,enabled:!0,fn:i,alt:l.alt||[]}),this.__cache__=null}after(r,e,i,l={}){const n=this.__find__(r);if(n===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__.splice(n+1,0,{name:e,enabled:!0,fn:i,alt:l.alt||[]}),this.__cache__=null}push(r,e,i={}){this.__rules__.push({name:r,enabled:!0,fn:e,alt:i.alt||[]}),this.__cache__=null}enable(r,e=!1){Array.isArray(r)||(r=[r]);const i=[];return r.forEach(l=>{const n=this.__find__(l);if(n<0){if(e)return;throw new Error(`Rules manager: invalid rule name ${l}`)}this.__rules__[n].enabled=!0,i.push(l)}),this.__cache__=null,i}enableOnly(r,e=!1){Array.isArray(r)||(r=[r]),this.__rules__.forEach(i=>{i.enabled=!1}),this.enable(r,e)}disable(r,e=!1){Array.isArray(r)||(r=[r]);const i=[];return r.forEach(l=>{const n=this.__find__(l);if(n<0){if(e)return;throw new Error(`Rules manager: invalid rule name ${l}`)}this.__rules__[n].enabled=!1,i.push(l)}),this.__cache__=null,i}getRules(r){return this.__cache__||this.__compile__(),this.__cache__[r]||[]}},StateBlock=class{constructor(r,e,i,l){_defineProperty(this,"bMarks",[]),_defineProperty(this,"eMarks",[]),_defineProperty(this,"tShift",[]),_defineProperty(this,"sCount",[]),_defineProperty(this,"bsCount",[]),_defineProperty(this,"blkIndent",0),_defineProperty(this,"line",0),_defineProperty(this,"lineMax",0),_defineProperty(this,"tight",!1),_defineProperty(this,"listIndent",-1),_defineProperty(this,"parentType","root"),_defineProperty(this,"level",0),_defineProperty(this,"Token",Token),this.src=r,this.md=e,this.env=i,this.tokens=l;const n=this.src;for(let s=0,u=0,h=0,o=0,t=n.length,f=!1;u<t;u++){const k=n.charCodeAt(u);if(!f)if(isSpace(k)){h++,k===9?o+=4-o%4:o++;continue}else f=!0;(k===10||u===t-1)&&(k!==10&&u++,this.bMarks.push(s),this.eMarks.push(u),this.tShift.push(h),this.sCount.push(o),this.bsCount.push(0),f=!1,h=0,o=0,s=u+1)}this.bMarks.push(n.length),this.eMarks.push(n.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(r,e,i){const l=new Token(r,e,i);return l.block=!0,i<0&&this.level--,l.level=this.level,i>0&&this.level++,this.tokens.push(l),l}isEmpty(r){return this.bMarks[r]+this.tShift[r]>=this.eMarks[r]}skipEmptyLines(r){for(let e=this.lineMax;r<e&&!(this.bMarks[r]+this.tShift[r]<this.eMarks[r]);r++);return r}skipSpaces(r){for(let e=this.src.length;r<e&&isSpace(this.src.charCodeAt(r));r++);return r}skipSpacesBack(r,e){if(r<=e)return r;for(;r>e;)if(!isSpace(this.src.charCodeAt(--r)))return r+1;return r}skipChars(r,e){for(let i=this.src.length;r<i&&this.src.charCodeAt(r)===e;r++);return r}skipCharsBack(r,e,i){if(r<=i)return r;for(;r>i;)if(e!==this.src.charCodeAt(--r))return r+1;return r}getLines(r,e,i,l){if(r>=e)return"";const n=new Array(e-r);for(let s=0,u=r;u<e;u++,s++){let h=0;const o=this.bMarks[u];let t=o,f;for(u+1<e||l?f=this.eMarks[u]+1:f=this.eMarks[u];t<f&&h<i;){const k=this.src.charCodeAt(t);if(isSpace(k))k===9?h+=4-(h+this.bsCount[u])%4:h++;else if(t-o<this.tShift[u])h++;else break;t++}h>i?n[s]=new Array(h-i+1).join(" ")+this.src.slice(t,f):n[s]=this.src.slice(t,f)}return n.join("")}};function code(r,e,i){if(r.sCount[e]-r.blkIndent<4)return!1;let l=e+1,n=l;for(;l<i;){if(r.isEmpty(l)){l++;continue}if(r.sCount[l]-r.blkIndent>=4){l++,n=l;continue}break}r.line=n;const s=r.push("code_block","code",0);return s.content=r.getLines(e,n,4+r.blkIndent,!1)+`
`,s.map=[e,r.line],!0}function fence(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4||n+3>s)return!1;const u=r.src.charCodeAt(n);if(u!==126&&u!==96)return!1;let h=n;n=r.skipChars(n,u);let o=n-h;if(o<3)return!1;const t=r.src.slice(h,n),f=r.src.slice(n,s);if(u===96&&f.indexOf(String.fromCharCode(u))>=0)return!1;if(l)return!0;let k=e,a=!1;for(;k++,!(k>=i||(n=h=r.bMarks[k]+r.tShift[k],s=r.eMarks[k],n<s&&r.sCount[k]<r.blkIndent));)if(r.src.charCodeAt(n)===u&&!(r.sCount[k]-r.blkIndent>=4)&&(n=r.skipChars(n,u),!(n-h<o)&&(n=r.skipSpaces(n),!(n<s)))){a=!0;break}o=r.sCount[e],r.line=k+(a?1:0);const p=r.push("fence","code",0);return p.info=f,p.content=r.getLines(e+1,k,o,!0),p.markup=t,p.map=[e,r.line],!0}function blockquote(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];const u=r.lineMax;if(r.sCount[e]-r.blkIndent>=4||r.src.charCodeAt(n)!==62)return!1;if(l)return!0;const h=[],o=[],t=[],f=[],k=r.md.block.ruler.getRules("blockquote"),a=r.parentType;r.parentType="blockquote";let p=!1,c;for(c=e;c<i;c++){const d=r.sCount[c]<r.blkIndent;if(n=r.bMarks[c]+r.tShift[c],s=r.eMarks[c],n>=s)break;if(r.src.charCodeAt(n++)===62&&!d){let _=r.sCount[c]+1,b,C;r.src.charCodeAt(n)===32?(n++,_++,C=!1,b=!0):r.src.charCodeAt(n)===9?(b=!0,(r.bsCount[c]+_)%4===3?(n++,_++,C=!1):C=!0):b=!1;let g=_;for(h.push(r.bMarks[c]),r.bMarks[c]=n;n<s;){const y=r.src.charCodeAt(n);if(isSpace(y))y===9?g+=4-(g+r.bsCount[c]+(C?1:0))%4:g++;else break;n++}p=n>=s,o.push(r.bsCount[c]),r.bsCount[c]=r.sCount[c]+1+(b?1:0),t.push(r.sCount[c]),r.sCount[c]=g-_,f.push(r.tShift[c]),r.tShift[c]=n-r.bMarks[c];continue}if(p)break;let m=!1;for(let _=0,b=k.length;_<b;_++)if(k[_](r,c,i,!0)){m=!0;break}if(m){r.lineMax=c,r.blkIndent!==0&&(h.push(r.bMarks[c]),o.push(r.bsCount[c]),f.push(r.tShift[c]),t.push(r.sCount[c]),r.sCount[c]-=r.blkIndent);break}h.push(r.bMarks[c]),o.push(r.bsCount[c]),f.push(r.tShift[c]),t.push(r.sCount[c]),r.sCount[c]=-1}const A=r.blkIndent;r.blkIndent=0;const S=r.push("blockquote_open","blockquote",1);S.markup=">";const I=[e,0];S.map=I,r.md.block.tokenize(r,e,c);const x=r.push("blockquote_close","blockquote",-1);x.markup=">",r.lineMax=u,r.parentType=a,I[1]=r.line;for(let d=0;d<f.length;d++)r.bMarks[d+e]=h[d],r.tShift[d+e]=f[d],r.sCount[d+e]=t[d],r.bsCount[d+e]=o[d];return r.blkIndent=A,!0}function hr(r,e,i,l){const n=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;let s=r.bMarks[e]+r.tShift[e];const u=r.src.charCodeAt(s++);if(u!==42&&u!==45&&u!==95)return!1;let h=1;for(;s<n;){const t=r.src.charCodeAt(s++);if(t!==u&&!isSpace(t))return!1;t===u&&h++}if(h<3)return!1;if(l)return!0;r.line=e+1;const o=r.push("hr","hr",0);return o.map=[e,r.line],o.markup=Array(h+1).join(String.fromCharCode(u)),!0}function skipBulletListMarker(r,e){const i=r.eMarks[e];let l=r.bMarks[e]+r.tShift[e];const n=r.src.charCodeAt(l++);return n!==42&&n!==45&&n!==43||l<i&&!isSpace(r.src.charCodeAt(l))?-1:l}function skipOrderedListMarker(r,e){const i=r.bMarks[e]+r.tShift[e],l=r.eMarks[e];let n=i;if(n+1>=l)return-1;let s=r.src.charCodeAt(n++);if(s<48||s>57)return-1;for(;;){if(n>=l)return-1;if(s=r.src.charCodeAt(n++),s>=48&&s<=57){if(n-i>=10)return-1;continue}if(s===41||s===46)break;return-1}return n<l&&(s=r.src.charCodeAt(n),!isSpace(s))?-1:n}function markTightParagraphs(r,e){const i=r.level+2;for(let l=e+2,n=r.tokens.length-2;l<n;l++)r.tokens[l].level===i&&r.tokens[l].type==="paragraph_open"&&(r.tokens[l+2].hidden=!0,r.tokens[l].hidden=!0,l+=2)}function list(r,e,i,l){let n,s,u,h,o=e,t=!0;if(r.sCount[o]-r.blkIndent>=4||r.listIndent>=0&&r.sCount[o]-r.listIndent>=4&&r.sCount[o]<r.blkIndent)return!1;let f=!1;l&&r.parentType==="paragraph"&&r.sCount[o]>=r.blkIndent&&(f=!0);let k,a,p;if((p=skipOrderedListMarker(r,o))>=0){if(k=!0,u=r.bMarks[o]+r.tShift[o],a=Number(r.src.slice(u,p-1)),f&&a!==1)return!1}else if((p=skipBulletListMarker(r,o))>=0)k=!1;else return!1;if(f&&r.skipSpaces(p)>=r.eMarks[o])return!1;if(l)return!0;const c=r.src.charCodeAt(p-1),A=r.tokens.length;k?(h=r.push("ordered_list_open","ol",1),a!==1&&(h.attrs=[["start",a]])):h=r.push("bullet_list_open","ul",1);const S=[o,0];h.map=S,h.markup=String.fromCharCode(c);let I=!1;const x=r.md.block.ruler.getRules("list"),d=r.parentType;for(r.parentType="list";o<i;){s=p,n=r.eMarks[o];const m=r.sCount[o]+p-(r.bMarks[o]+r.tShift[o]);let _=m;for(;s<n;){const M=r.src.charCodeAt(s);if(M===9)_+=4-(_+r.bsCount[o])%4;else if(M===32)_++;else break;s++}const b=s;let C;b>=n?C=1:C=_-m,C>4&&(C=1);const g=m+C;h=r.push("list_item_open","li",1),h.markup=String.fromCharCode(c);const y=[o,0];h.map=y,k&&(h.info=r.src.slice(u,p-1));const E=r.tight,T=r.tShift[o],v=r.sCount[o],$=r.listIndent;if(r.listIndent=r.blkIndent,r.blkIndent=g,r.tight=!0,r.tShift[o]=b-r.bMarks[o],r.sCount[o]=_,b>=n&&r.isEmpty(o+1)?r.line=Math.min(r.line+2,i):r.md.block.tokenize(r,o,i),(!r.tight||I)&&(t=!1),I=r.line-o>1&&r.isEmpty(r.line-1),r.blkIndent=r.listIndent,r.listIndent=$,r.tShift[o]=T,r.sCount[o]=v,r.tight=E,h=r.push("list_item_close","li",-1),h.markup=String.fromCharCode(c),o=r.line,y[1]=o,o>=i||r.sCount[o]<r.blkIndent||r.sCount[o]-r.blkIndent>=4)break;let w=!1;for(let M=0,q=x.length;M<q;M++)if(x[M](r,o,i,!0)){w=!0;break}if(w)break;if(k){if(p=skipOrderedListMarker(r,o),p<0)break;u=r.bMarks[o]+r.tShift[o]}else if(p=skipBulletListMarker(r,o),p<0)break;if(c!==r.src.charCodeAt(p-1))break}return k?h=r.push("ordered_list_close","ol",-1):h=r.push("bullet_list_close","ul",-1),h.markup=String.fromCharCode(c),S[1]=o,r.line=o,r.parentType=d,t&&markTightParagraphs(r,A),!0}function heading(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;let u=r.src.charCodeAt(n);if(u!==35||n>=s)return!1;let h=1;for(u=r.src.charCodeAt(++n);u===35&&n<s&&h<=6;)h++,u=r.src.charCodeAt(++n);if(h>6||n<s&&!isSpace(u))return!1;if(l)return!0;s=r.skipSpacesBack(s,n);const o=r.skipCharsBack(s,35,n);o>n&&isSpace(r.src.charCodeAt(o-1))&&(s=o),r.line=e+1;const t=r.push("heading_open",`h${h}`,1);t.markup="########".slice(0,h),t.map=[e,r.line];const f=r.push("inline","",0);f.content=asciiTrim(r.src.slice(n,s)),f.map=[e,r.line],f.children=[];const k=r.push("heading_close",`h${h}`,-1);return k.markup="########".slice(0,h),!0}function lheading(r,e,i){const l=r.md.block.ruler.getRules("paragraph");if(r.sCount[e]-r.blkIndent>=4)return!1;const n=r.parentType;r.parentType="paragraph";let s=0,u,h=e+1;for(;h<i&&!r.isEmpty(h);h++){if(r.sCount[h]-r.blkIndent>3)continue;if(r.sCount[h]>=r.blkIndent){let p=r.bMarks[h]+r.tShift[h];const c=r.eMarks[h];if(p<c&&(u=r.src.charCodeAt(p),(u===45||u===61)&&(p=r.skipChars(p,u),p=r.skipSpaces(p),p>=c))){s=u===61?1:2;break}}if(r.sCount[h]<0)continue;let a=!1;for(let p=0,c=l.length;p<c;p++)if(l[p](r,h,i,!0)){a=!0;break}if(a)break}if(!s)return r.parentType=n,!1;const o=asciiTrim(r.getLines(e,h,r.blkIndent,!1));r.line=h+1;const t=r.push("heading_open",`h${s}`,1);t.markup=String.fromCharCode(u),t.map=[e,r.line];const f=r.push("inline","",0);f.content=o,f.map=[e,r.line-1],f.children=[];const k=r.push("heading_close",`h${s}`,-1);return k.markup=String.fromCharCode(u),r.parentType=n,!0}function paragraph(r,e,i){const l=r.md.block.ruler.getRules("paragraph"),n=r.parentType;let s=e+1;for(r.parentType="paragraph";s<i&&!r.isEmpty(s);s++){if(r.sCount[s]-r.blkIndent>3||r.sCount[s]<0)continue;let t=!1;for(let f=0,k=l.length;f<k;f++)if(l[f](r,s,i,!0)){t=!0;break}if(t)break}const u=asciiTrim(r.getLines(e,s,r.blkIndent,!1));r.line=s;const h=r.push("paragraph_open","p",1);h.map=[e,r.line];const o=r.push("inline","",0);return o.content=u,o.map=[e,r.line],o.children=[],r.push("paragraph_close","p",-1),r.parentType=n,!0}var _rules$1=[["table",null,["paragraph","reference"]],["code",code],["fence",fence,["paragraph","reference","blockquote","list"]],["blockquote",blockquote,["paragraph","reference","blockquote","list"]],["hr",hr,["paragraph","reference","blockquote","list"]],["list",list,["paragraph","reference","blockquote"]],["reference",null],["html_block",null,["paragraph","reference","blockquote"]],["heading",heading,["paragraph","reference","blockquote"]],["lheading",lheading],["paragraph",paragraph]],ParserBlock=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"State",StateBlock);for(let r=0;r<_rules$1.length;r++)this.ruler.push(_rules$1[r][0],_rules$1[r][1],{alt:(_rules$1[r][2]||[]).slice()})}tokenize(r,e,i){const l=this.ruler.getRules(""),n=l.length,s=r.md.options.maxNesting;let u=e,h=!1;for(;u<i&&(r.line=u=r.skipEmptyLines(u),!(u>=i||r.sCount[u]<r.blkIndent));){if(r.level>=s){r.line=i;break}const o=r.line;let t=!1;for(let f=0;f<n;f++)if(t=l[f](r,u,i,!1),t){if(o>=r.line)throw new Error("block rule didn't increment state.line");break}if(!t)throw new Error("none of the block rules matched");r.tight=!h,r.isEmpty(r.line-1)&&(h=!0),u=r.line,u<i&&r.isEmpty(u)&&(h=!0,u++,r.line=u)}}parse(r,e,i,l){if(!r)return;const n=new this.State(r,e,i,l);this.tokenize(n,n.line,n.lineMax)}},markdown_it_default={ParserBlock};
// src/sources/dod/markdown.ts
const LAYOUT_TAGS = /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;
const blocksOnly = once(() => {
	const block = new markdown_it_default.ParserBlock();
	block.ruler.disable([
		"table",
		"reference",
		"html_block"
	]);
	block.ruler.before("heading", "comment", comment, { alt: ["paragraph"] });
	block.ruler.before("code", "end_of_quote", (_state, _start, _end, silent) => silent, { alt: ["blockquote"] });
	return {
		block,
		options: { maxNesting: 100 }
	};
});
function blockTokens(text) {
	const tokens = [];
	blocksOnly().block.parse(text, blocksOnly(), {}, tokens);
	return tokens;
}
function comment(state, startLine, endLine, silent) {
	const start = (state.bMarks[startLine] ?? 0) + (state.tShift[startLine] ?? 0);
	if (!state.src.startsWith("<!--", start)) return false;
	if (silent) return true;
	const close = state.src.indexOf("-->", start + 2);
	let last = startLine;
	while (last < endLine - 1 && (close < 0 || (state.eMarks[last] ?? 0) < close)) last++;
	const end = state.eMarks[last] ?? 0;
	const closed = close >= 0 && close < end;
	const token = state.push(closed ? "inline" : "unclosed_comment", "", 0);
	token.map = [startLine, last + 1];
	token.content = state.src.slice(start, end);
	state.line = closed ? last + 1 : state.lineMax;
	return true;
}
function standsApart(line) {
	return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}
function readLines(text, path) {
	const source = text.split("\n");
	const lines = [];
	const commentsAbove = /* @__PURE__ */ new Map();
	let depth = 0;
	let quotes = 0;
	let item;
	let opener;
	for (const token of blockTokens(text)) {
		const line = (token.map?.[0] ?? 0) + 1;
		const above = lines.at(-1);
		const touchesQuote = !item && opener?.type === "paragraph_open" && above?.quoted && above.line === line - 1;
		const start = {
			kind: "rule",
			text: "",
			path,
			line,
			depth,
			indent: 0,
			quoted: quotes > 0 || !!touchesQuote
		};
		refuseUnclosed(token, start);
		if (token.tag === "blockquote") quotes += token.nesting;
		else if (token.tag === "li") {
			depth += token.nesting;
			const ordinal = opener?.type === "ordered_list_open" ? Number(token.info) : void 0;
			item = token.nesting > 0 ? {
				kind: "item",
				ordinal
			} : void 0;
		} else if (token.type === "hr") lines.push(start);
		else if (token.content !== "") {
			const found = linesOf(token, start, source, commentsAbove);
			if (opener?.type === "heading_open") markHeading(found, opener);
			if (found.length === 0 && above) attachComment(token, depth > 0, above, commentsAbove);
			for (const one of found) lines.push(one === found[0] && one.kind !== "code" ? {
				...one,
				...item
			} : one);
			if (found[0] && found[0].kind !== "code") item = void 0;
		}
		enforceLimit("dodNesting", depth + quotes, {
			path,
			line
		});
		opener = token;
	}
	return withRows(lines);
}
function linesOf({ type, content, info }, start, source, above) {
	const kind = type === "inline" ? "text" : "code";
	const language = info.trim().split(" ", 1)[0]?.toLowerCase();
	const { path, depth, quoted } = start;
	const lines = [];
	for (const [index, shown] of (kind === "code" ? content : withoutComments(content)).split("\n").entries()) {
		const text = kind === "code" || !shown.includes("<") ? tidy(shown) : tidy(shown).replace(LAYOUT_TAGS, "");
		const line = start.line + index + Number(type === "fence");
		const written = source[line - 1] ?? "";
		const indent = written.search(/\S|$/);
		const comment = [commentsIn(written), above.get(line)].filter(Boolean).join(";");
		if (above.has(line)) above.set(line + 1, above.get(line) ?? "");
		const continues = lines.length > 0;
		if (text !== "") lines.push({
			kind,
			text,
			path,
			line,
			depth,
			quoted,
			indent,
			comment,
			language,
			continues
		});
	}
	return lines;
}
function markHeading(lines, { markup, tag }) {
	const last = lines.at(-1);
	if (!last || last.quoted || markup === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return;
	Object.assign(last, {
		kind: "heading",
		level: Number(tag[1]),
		continues: false
	});
}
function attachComment({ content, map }, inItem, above, below) {
	const comment = commentsIn(content).trim();
	if (!inItem && !/^(?:n\/a|[^`/.:]{1,80})\.?$/i.test(comment)) return;
	if (inItem || above.line === map?.[0]) above.comment = `${comment};${above.comment ?? ""}`;
	if (!inItem) below.set((map?.[1] ?? 0) + 1, comment);
}
function refuseUnclosed({ type, map, content }, start) {
	if (type === "unclosed_comment") throw malformed("This comment is never closed, so it hides what follows.", "End it with \"-->\".", start);
	if (type === "fence" && map && map[1] - map[0] <= content.replace(/\n$/, "").split("\n").length + 1 && /^#{2,6} /m.test(content)) throw malformed("This code fence is never closed, so it hides the sections that follow.", "Close the fence.", start);
}
function isDelimiterRow(line) {
	return line?.kind === "text" && /^[-|: ]+$/.test(line.text) && line.text.includes("|") && line.text.includes("-");
}
function cellsOf(text) {
	const cells = splitOutsideCode(text, /(?<!\\)\|/g);
	return cells.slice(text.startsWith("|") ? 1 : 0, cells.at(-1) === "" ? -1 : void 0);
}
function withRows(lines) {
	let columns;
	return lines.flatMap((line, index) => {
		const piped = line.kind === "text" && line.text.includes("|");
		if (isDelimiterRow(line)) return [];
		if (piped && isDelimiterRow(lines[index + 1])) {
			columns = cellsOf(line.text);
			return [];
		}
		if (!piped || !(line.continues || line.text.startsWith("|"))) columns = void 0;
		return [columns ? {
			...line,
			kind: "row",
			cells: cellsOf(line.text),
			columns,
			continues: false
		} : line];
	});
}

// src/sources/dod/access.ts
const ACCESSES = [
	"write",
	"generated",
	"none",
	"read",
	"deny"
];
function closes(ruling) {
	return ruling?.access === "read" || ruling?.access === "deny";
}
function strictest(first, ...others) {
	const rank = (ruling) => ruling ? ACCESSES.indexOf(ruling.access) : -1;
	return others.reduce((most, other) => other && rank(other) > rank(most) ? other : most, first);
}
function anyOf(...alternatives) {
	return `(${alternatives.join("|")})`;
}
const EDIT = anyOf("touch(ed|ing)?|edit(s|ed|ing|able)?|modif(y|ied|ying|ications?)|chang(e|es|ed|ing)|writ(e|es|ten|ing|able)", "updat(e|es|ed|ing)|alter(ed|ing)?|create|add");
const WRITE = "(touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace)";
const BANNED = anyOf("forbidden|blocked|denied|disallowed|prohibited|banned|off limits|hands off|protected|locked|frozen|restricted", "untouchable|no go|(deny|block|black) ?list(ed)?");
const NOT = anyOf(`not|never|no|nope|nothing|nobody|(avoid|refrain from)(?= ${EDIT})`);
const WORDS_OF_REFUSAL = {
	deny: {
		plain: [
			`${BANNED}|${NOT}( \\w+){0,3} (${EDIT}|allowed|permitted|in scope|access)`,
			`(edits|editing|changes|writes|modifications?)( here)?( is| are)? (${BANNED}|not (allowed|permitted))`,
			"excluded|exclusions?|(out of|outside|beyond|(removed|dropped) from)( \\w+){0,3} (scope|bounds)|descoped",
			"(keep|stay|steer) (\\w+ )?(out|off|away|clear)(?= of| from|$)|(leave|left)( \\w+){0,3} (alone|be)",
			"write protected|(non |un)(editable|writable)|off the table|under no circumstances|on no account",
			"verboten|tabu|gesperrt|prohibid\\w+|proibid\\w+|interdit\\w*|vietat\\w+|\u0437\u0430\u043f\u0440\u0435\u0449\\S+",
			"(fuera|hors|fora) (de|du|do|del)|non (toccare|modificare)|nicht|niet|n\u00e3o|ne pas|\u043d\u0435"
		],
		alone: ["forbid|deny|exclud(e|ing)|except|apart from|other than|avoid|skip|skipped|ignored?|omit|omitted|stop"]
	},
	read: {
		plain: [
			`${NOT}|(read|reading|view|look|reference|context|inspect|inspection) ?only|look but|immutable|sealed|embargoed`,
			"only (for reading|read(?= it| this|$))|to (avoid|skip|ignore|leave|preserve)$|leave (it|this|these|them|to|for)",
			"un(changed|touched|modified|altered)|as (is|it is|they are)|(stays?|remains?) (the same|intact|put)",
			"(owned|managed|maintained|handled) (elsewhere|by(?! (this|you|us|me|the agent)))|belongs? to",
			"(another|other|different) teams?|some(one|body) else|(humans?|maintainers?|admins?) only",
			"(ask|check with)( \\w+){0,3} (first|before)|(code|change|under) freeze",
			"(needs?|requires?|with|after|pending)( \\w+){0,2} (approval|sign off)",
			"n a|deferred|postponed|on hold|(separate|later|future|next|another|follow up) (pr|task|ticket|phase)"
		],
		alone: ["r ?o|na|keep|leave|preserved?|intact|reserved|freeze|ask", "non goals?|unaffected|unrelated|later|future|rejected|withdrawn|cancell?ed"]
	},
	none: {
		plain: ["(for|as) (a |your )?(reference|context|information)|fyi"],
		alone: ["read|reads|reading|refs?|references?|referenced|context|inspect|review|verify|consult"],
		title: [
			"examples?(?! and (docs|documentation|tests|fixtures|demos|samples|scripts)$)",
			"see|look|e g|similar|inspiration|follow|background|related|relevant|depends|uses?|reuse",
			"inputs?|candidates?|maybe|previous|previously|notes?|why|rationale|run|exceptions?|approval"
		]
	}
};
const UNSPACED_REFUSAL = /\u7981\u6b62|\u4e0d[\u53ef\u8981\u5f97\u5141\u8bb8\u8a31\u80fd\u6539\u4fee]|\u52ff|\u5bfe\u8c61\u5916|\u3057\u306a\u3044|\u306a\u3044$|\u53c2[\u7167\u8003]|\u53ea[\u8bfb\u8b80]|\u8aad\u307f\u53d6\u308a|\uae08\uc9c0|\uc81c\uc678|\ucc38\uace0/;
const PLACE = "(files?|folders?|director(y|ies)|paths?|ones?|areas?|things?|contents?)";
const FILLER = anyOf(`${PLACE}|this|these|it|they|you|we|i|agents?|everything|here|is|are|be|stays?|remains?|must|should`, "shall|will|may|can|do|does|to|please|(?!supply)\\w{4,}ly|that|s|now|wo|still|also|but|so|and|just", "only|keep|kept|leave|left|note|warning|important|useful|additional|further|required|best|better");
const BEFORE = `(the(?= (${PLACE}|agents?) )|${FILLER})`;
const AFTER = anyOf(`${FILLER}|${EDIT}|the|a|any|all|anything|them|if possible|or|in|of|for|at|on|with|as|from|under|near|yet|ever|even`, "again|first|manual|needed|need|necessary|expected|part|task|pr|ticket|phase|time|scope|work|my", "our|ours|yours|following|below|side|whatsoever|circumstances|related|relevant|by|without|unless|until|\\d+");
const REASON = "( (until|unless|without|because|since|by|during|per|pending)\\b.*)?";
const MATERIAL = "(code|material|implementations?|patterns?|style|reading|context)";
const CODE = "codespan";
const limitsConduct = once(() => new RegExp(`^(${BEFORE} )*${NOT} ${anyOf(`(?<=^not )(?!(${AFTER}|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$`, `(?<=no )((?!${AFTER} )\\S+ ){1,3}${EDIT}\\b`, `(be )?(only|op|restrictions?|${BANNED}|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?${EDIT})`, `${EDIT} (to )?(${CODE}|(?<!touch )(?!.* ${PLACE}$)((the|its|their|any|an?|existing|new) )+(?!(${AFTER}|existing)\\b)\\S)`, `(?!${AFTER} )\\S+ ((to|on|the|its|their|any|an?) )*(?!(${AFTER}|allowed|permitted)\\b)\\S`)}`));
const ALL_BUT = /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
const WRITES$1 = new RegExp(`\\b(${WRITE}(e?[ds])?|${EDIT}|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b`);
const PERMISSION = new RegExp(`^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(${WRITE}|new|modified)( files?)?$)`);
const NAME_WITH_NO = new RegExp(`\\bno-(code|cache|reply|script|sql)\\b(?! ${EDIT}\\b)`, "gi");
const LONGEST_CLAUSE = 400;
const ALL_WORDS = Object.values(WORDS_OF_REFUSAL).flatMap((words) => Object.values(words).flat());
const anyRefusal = once(() => new RegExp(`(?<!\\S)${anyOf(...ALL_WORDS)}(?!\\S)`));
const ENDS_TITLE = `(?! (and |or )?${WRITE}\\b)(?=$| (${AFTER}|${MATERIAL})\\b)`;
const ENDS_CLAUSE = `(?! (and |or )?${WRITE}$)( ${AFTER})*${REASON}$`;
const patterns = once(() => Object.entries(WORDS_OF_REFUSAL).map(([access, { plain, alone, title = [] }]) => ({
	access,
	title: new RegExp(`(?<!\\S)${anyOf(...plain)}(?!\\S)|^((${FILLER}|for|the) )*${anyOf(...alone, ...title)}${ENDS_TITLE}`),
	start: new RegExp(`^(${BEFORE} )*${anyOf(...plain)}(?!\\S)`),
	clause: new RegExp(`^((${BEFORE}|for) )*${anyOf(...plain, ...alone)}${ENDS_CLAUSE}`)
})));
function refusalIn(words, place) {
	const unspaced = place === "title" || words.length <= 6 ? UNSPACED_REFUSAL.exec(words)?.[0] : void 0;
	if (unspaced !== void 0) return {
		access: "read",
		reason: `it is marked "${unspaced}"`
	};
	if (!anyRefusal().test(words)) return void 0;
	if (place !== "title" && (limitsConduct().test(words) || ALL_BUT.test(words))) return void 0;
	for (const { access, [place]: pattern } of patterns()) {
		const found = pattern.exec(words)?.[0];
		if (found !== void 0) return {
			access,
			reason: `it is marked "${found.replace(/\bn a$/, "N/A")}"`
		};
	}
}
function clausesOf(text) {
	return maskCode(text).replace(/`+/g, ` ${CODE} `).replace(NAME_WITH_NO, "no$1").split(/[;,:!()[\]\u2014\u2013|\uff08\uff0c\uff1b\uff1a]|\.(?!\w)| --? | (?=(?:so|but|and) (?:\w+ ){0,2}(?:not|never|don.t)\b)/i).map((clause) => plainWords(clause.slice(0, LONGEST_CLAUSE))).filter((words) => words !== "");
}
const LEADING_MARK = new UnicodePattern({
	"source": "^(?:\\[ ?\\]|[\\p{So}\\p{Extended_Pictographic}\u00d7\u2212\u2298\u2297\u00ac][\\uFE0E\\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\\])]|[!?+](?= )|[xX](?= (?:`|$))|~(?=`)|\\u200D) {0,2}",
	"flags": "u"
});
const MARK_IN_BOLD = new UnicodePattern({
	"source": "^(\\*\\*|__)(\\p{So}\\uFE0F?) ?",
	"flags": "u"
});
const ENDING = new UnicodePattern({
	"source": "[^\\p{L}\\p{N}`~]*$",
	"flags": "u"
});
const YES = /^(?:[\ud83d\udd36-\ud83d\udd39\u25a0-\u25b1\u25b6-\u25bb\u25c6-\u25cf\u25fb-\u25fe\u2798-\u27af\u2705\u2714\u2713\u2611\u2610\u2b1c\u2795\u270f\u270d\ud83d\udcdd\ud83c\udd95\u2728\ud83d\udcc4\ud83d\udcc1\ud83d\udcc2\ud83d\udd27\ud83d\udee0\ud83d\uddd1\ud83d\udfe2\ud83d\udc4d\ud83d\udc49\u27a1+\u200D]|\[[ xX]?\]|:(?:white_check_mark|heavy_check_mark|new):)/u;
const NO = /[\u274c\u274e\u2717\u2718\u2716\u2715\u2612\ud83d\udeab\u26d4\ud83d\uded1\ud83d\udd12\ud83d\udd10\ud83d\udd34\ud83d\udfe5\ud83d\ude45\u270b\ud83d\udc4e\ud83d\udeb7\ud83e\uddca\u2744\u2298]|:(?:x|no_entry\w{0,5}|lock|stop_sign):|~~|<(?:s|del|strike)>/u;
function withoutMarks(text) {
	let refusal;
	let rest = text.replace(MARK_IN_BOLD, "$2 $1");
	for (let mark = LEADING_MARK.exec(rest)?.[0]; mark !== void 0; mark = LEADING_MARK.exec(rest)?.[0]) {
		const reason = `it is marked "${mark.trim()}"`;
		if (!YES.test(mark)) refusal = strictest(refusal, {
			access: NO.test(mark) ? "deny" : "read",
			reason
		});
		rest = rest.slice(mark.length);
	}
	return {
		rest: refusal ? rest.replace(/~~|<\/(?:s|del|strike)>/, "") : rest,
		refusal
	};
}
function refusingMark(text) {
	const mark = NO.exec(maskCode(text))?.[0];
	return mark === void 0 ? void 0 : withoutMarks(mark).refusal;
}
function rulingOfTitle(title) {
	const clauses = clausesOf(title.slice(-400));
	const words = clauses.join(" ");
	if (/\ballowed generated\b/.test(words)) return { access: "generated" };
	const restates = (clause) => ALL_BUT.test(clause) && !/\b(including|especially|such as|in particular|these other)\b/.test(words);
	const rulings = clauses.map((clause, index) => {
		const refusal = refusalIn(clause, "title");
		if (!refusal) return void 0;
		if (index > 0 && (refusal.access === "none" ? WRITES$1.test(clauses[0] ?? "") : limitsConduct().test(clause))) return void 0;
		if (restates(clause) && (clauses.length > 1 || /\b(outside|except|beyond|than|but|listed)\b/.test(clause))) return void 0;
		return restates(clause) || refusal.access === "read" && words.length > 100 ? {
			...refusal,
			access: "none"
		} : refusal;
	});
	const allows = WRITES$1.test(words) || clauses.some(restates);
	return strictest(refusingMark(title), ...rulings, allows ? { access: "write" } : void 0);
}
function permits(label) {
	return (rulingOfTitle(label)?.access ?? "write") === "write" && PERMISSION.test(plainWords(label.slice(0, 200)));
}
function refusalOfDescription(description) {
	const { rest, refusal } = withoutMarks(`${description.replace(/^(?:[ *_,;\u2014\u2013\u2190\u2192#-]|:(?![a-z_]+:)|[([](?![-~!?xX][\])])|<-|->|\/\/){0,12}/, "")} `);
	const [first = ""] = clausesOf(rest.slice(0, LONGEST_CLAUSE));
	const ending = refusingMark(ENDING.exec(rest.slice(-12))?.[0] ?? "");
	return strictest(refusal, refusalIn(first, "start"), ending, refusalOfClauses(rest));
}
function refusalOfClauses(text) {
	const clauses = clausesOf(text).map((clause) => clause.replace(`${CODE} do not`, "do not"));
	const refusal = clauses.reduce((most, clause) => strictest(most, refusalIn(clause, "clause")), void 0);
	return refusal?.access === "none" && clauses.some((clause) => PERMISSION.test(clause)) ? void 0 : refusal;
}

// src/sources/dod/sections.ts
const PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
const PATHS = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
const WRITES = `(be )?(${WRITE}|${WRITTEN})( (or |and )?(to )?(${WRITE}|${WRITTEN})){0,3}`;
const MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
const TAIL = "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";
const NAMES = {
	deny: anyOf(`(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS}|${WRITE}|changes|edits|writes|actions|operations|zones|scope|by default))?`, `${PATHS} (that are |explicitly )?(not in scope|out of scope|${BANNED}|to avoid|to leave alone)`, `(out of scope|not in scope|excluded|no touch) ${PATHS}|avoid (touching|editing|modifying|changing)`, `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ${WRITES}( these| the following)?( ${PATHS})?`, `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`),
	generated: `allowed generated ${PATHS}`,
	scope: anyOf(`(allowed |owned )?write (scope|allowlist)|${PATHS} in scope|in scope ${PATHS}`, `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE})?`, `(${PATHS} )?${MAY} ${WRITES}|${PATHS} (expected )?to ${WRITES}`),
	criteria: "((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?",
	fallback: "(success|done|exit) criteria|done when|definition of done"
};
const KEY_WORDS = {
	deny: new RegExp(`${BANNED}|not|never|out of|excluded|no touch|avoid|alone`),
	generated: /generated/,
	scope: /scope|allow|writable|editable|may|can|to /,
	criteria: /acceptance/,
	fallback: /criteria|done/
};
const BUILT_IN = Object.keys(NAMES).map((kind) => ({
	kind,
	names: new RegExp(`^(${NAMES[kind]})${TAIL}$`)
}));
const STAGE = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
const LONGEST_TITLE = 200;
const NUMBERING = new UnicodePattern({
	"source": "^[^\\p{L}\\p{N}]{0,8}(?:(?:section |part |step )?\\d[\\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[\u2014\u2013-] )?",
	"flags": "iu"
});
const SUFFIX_START = new UnicodePattern({
	"source": "(?<=[\\p{L}\\p{N}][^\\p{L}\\p{N}]{0,4})(?:[(\uff08[{:\uff1a\u2014\u2013]| --? )|$",
	"flags": "u"
});
function splitTitle(title) {
	const text = title.slice(0, LONGEST_TITLE).replace(NUMBERING, "");
	const cut = text.search(SUFFIX_START.for(text));
	return {
		name: plainWords(text.slice(0, cut)),
		suffix: text.slice(cut)
	};
}
function sectionNamer(extra) {
	const added = /* @__PURE__ */ new Map();
	for (const kind of [
		"criteria",
		"scope",
		"deny"
	]) for (const title of extra?.[kind] ?? []) added.set(plainWords(title), kind);
	return (title) => {
		const { name, suffix } = splitTitle(title);
		const exact = added.get(plainWords(title.slice(0, LONGEST_TITLE)));
		if (exact) return exact;
		const kind = added.get(name) ?? builtIn(name);
		if (kind !== void 0) return kind === "scope" && rulingOfSuffix(suffix)?.access === "deny" ? "deny" : kind;
		const bySuffix = builtIn(plainWords(suffix).replace(/^(?:blocked|denied|locked|frozen|protected|restricted)$/, ""));
		return bySuffix === "deny" || bySuffix === "criteria" ? bySuffix : void 0;
	};
}
function rulingOfSuffix(suffix) {
	if (suffix === "" || suffix.includes("`")) return void 0;
	return rulingOfTitle(`scope, ${suffix.replace(/\b(?:locked|frozen)\b|\ud83d\udd12/iu, "")}`);
}
function builtIn(name) {
	const forms = (kind) => kind === "deny" ? [name, name.replace(STAGE, "")] : [name];
	return BUILT_IN.find(({ kind, names }) => KEY_WORDS[kind].test(name) && forms(kind).some((form) => names.test(form)))?.kind;
}
const QUOTED_MATERIAL = /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;
function holdsPaths(kind) {
	return kind === "scope" || kind === "deny" || kind === "generated";
}
function holdsCriteria(kind) {
	return kind === "criteria" || kind === "fallback";
}
function readSections(lines, kindOf) {
	const sections = [];
	let headings = [];
	let labelled;
	const open = (kind, title, opener, rest = "") => {
		const first = rest === "" ? [] : [{
			...opener,
			kind: "text",
			text: rest,
			continues: false
		}];
		const { name, suffix } = splitTitle(title);
		const section = {
			kind,
			name,
			ruling: kind === "deny" || kind === "generated" ? { access: kind } : rulingOfSuffix(suffix) ?? { access: "write" },
			opener,
			parent: headings.at(-1)?.heading,
			lines: first
		};
		sections.push(section);
		return section;
	};
	const counts = (kind) => kind === "deny" || !headings.at(-1)?.showsOnly;
	for (const line of lines.flatMap((one) => withListsApart(one, kindOf))) {
		if (line.kind === "heading") {
			labelled = void 0;
			headings = headings.filter(({ heading }) => (heading.level ?? 0) < (line.level ?? 0));
			const outer = headings.at(-1);
			if (outer?.section?.name === "") outer.section = void 0;
			const kind = kindOf(line.text);
			const isTitle = kind === "fallback" && line.level === 1 && line === lines[0];
			const grouping = kind === "fallback" && holdsCriteria(outer?.section?.kind);
			const opens = kind !== void 0 && counts(kind) && !grouping;
			const rest = holdsPaths(kind) ? labelOf$1(line.text)?.rest : void 0;
			const section = opens ? open(kind, isTitle ? "" : line.text, line, rest) : outer?.section;
			if (!opens) section?.lines.push(line);
			const showsOnly = line.level !== 1 && QUOTED_MATERIAL.test(splitTitle(line.text).name);
			headings.push({
				heading: line,
				section,
				showsOnly: showsOnly || (outer?.showsOnly ?? false)
			});
			continue;
		}
		const label = line.kind === "text" || line.kind === "item" ? labelOf$1(line.text) : void 0;
		if (labelled && endsLabelled(labelled, line, label?.name)) labelled = void 0;
		const current = labelled ?? headings.at(-1)?.section;
		const kind = label && kindOf(label.name);
		if (kind && counts(kind) && labelOpens(kind, line, current)) labelled = open(kind, label.name, line, label.rest);
		else current?.lines.push(line);
	}
	return sections;
}
const LATER_LABEL = /(?:[.;\u00b7|] | (?=\*\*))(?=(?:\*\*)?([A-Z][\w -]{1,40})(?:\*\*)?:)/g;
function withListsApart(line, kindOf) {
	const label = labelOf$1(line.text);
	if (line.kind !== "text" && line.kind !== "item" || !label?.rest.includes(":") || !holdsPaths(kindOf(label.name))) return line;
	return splitOutsideCode(line.text, LATER_LABEL, ([, name = ""]) => holdsPaths(kindOf(name))).map((text) => ({
		...line,
		text
	}));
}
function labelOpens(kind, line, current) {
	if (line.quoted && kind !== "deny" && kind !== "prose") return false;
	if (holdsPaths(current?.kind) && holdsPaths(kind)) return current?.kind !== "scope" && kind !== current?.kind;
	if (!holdsCriteria(current?.kind) || current?.name === "") return true;
	return standsApart(line) && (holdsPaths(kind) || kind === "criteria" && current?.kind === "fallback");
}
function endsLabelled({ kind, opener, lines }, line, label) {
	if (line.kind === "rule") return true;
	const inList = opener.depth > 0 && !standsApart(opener);
	if (inList && (line.depth < opener.depth || line.kind === "item" && line.depth === opener.depth)) return true;
	if (label !== void 0 && standsApart(line)) {
		const goesOn = kind === "scope" ? closes(rulingOfTitle(label)) || permits(label) : holdsCriteria(kind) && /\d/.test(label);
		return inList || kind === "prose" || lines.length > 0 && !goesOn;
	}
	const [first] = lines;
	return first?.line === opener.line && holdsPaths(kind) && /[`/.]\w/.test(first.text) && !inList && !line.continues;
}

// src/sources/dod/criteria-list.ts
const ID = new UnicodePattern({
	"source": "^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\\d{1,4}(?:\\.\\d{1,4}){0,3}|(?:AC|FR|SC|NFR|REQ)-?\\d{1,4}-?[A-Z]|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\\p{L}\\p{N}]|[-./]\\w)",
	"flags": "u"
});
const STARTS_WITH_CAPITAL = new UnicodePattern({
	"source": "^\\p{Lu}",
	"flags": "u"
});
const SET_OFF = /^(?:$|[*_`\])]|[.:\uff1a]| {0,2}[\u2014\u2013([]| --? | {2})/;
const AFTER_ID = /^[*_`\])]{0,4}[.:\uff1a]?[*_]{0,2} {0,2}(?:[\u2014\u2013:]|--? )? {0,2}/;
function leadingId(line) {
	const text = withoutMarker(line);
	const [whole, opening = "", id] = ID.exec(text) ?? [];
	if (whole === void 0 || id === void 0) return void 0;
	const after = text.slice(whole.length);
	const series = (/^\D*/.exec(id)?.[0] ?? "").replace(/[^A-Za-z]/g, "").toUpperCase();
	const rest = (opening.includes("**") ? after.replace("**", "") : after).replace(AFTER_ID, "");
	return {
		id,
		series,
		marked: SET_OFF.test(after) || isWellKnown(series),
		rest
	};
}
function isWellKnown(series) {
	return /^(?!ACCE|ACT|SCR|SCH|FRA|FRO|REQUE)(?:AC|FR|SC|NFR|REQ|DOD)/.test(series);
}
const ASIDE = /^(?:(?:\w+ )?(?:notes?|verification|commands?|evidence|methods?|examples?|references?)|test (?:plan|strategy)|how to \w+|out of scope|non goals|tasks|assumptions|dependencies|risks|(?:open )?questions|rationale|legend|relevant files)$/;
function criteriaOf(sections) {
	const candidates = sections.flatMap(candidatesOf);
	const series = seriesInUse(candidates);
	const identified = candidates.find(({ start }) => start && series.has(start.series));
	return candidates.map((candidate, index) => {
		const { text, line, start } = candidate;
		if (!identified) return {
			id: String(index + 1),
			text,
			line
		};
		if (start && (start.marked || series.has(start.series))) return {
			id: start.id,
			text: start.rest,
			line
		};
		const cause = `The criterion ${quoted(text)} has no id, but the one on line ${identified.line} has.`;
		throw malformed(cause, "Give every criterion an id, or indent this one under the criterion that it details.", candidate);
	});
}
function seriesInUse(candidates) {
	const starts = candidates.flatMap(({ start }) => start ?? []);
	const everyOne = starts.length === candidates.length;
	const distinct = new Set(starts.map(({ id }) => id)).size;
	const ids = /* @__PURE__ */ new Map();
	for (const { series, id } of starts) ids.set(series, (ids.get(series) ?? /* @__PURE__ */ new Set()).add(id));
	const isId = ({ series, id, marked }) => {
		const repeats = (ids.get(series)?.size ?? 0) > 1;
		const isFirst = /^\D*0*[01](?!\d)/.test(id);
		if (series === "") return everyOne && distinct === starts.length && (isFirst || id.includes(".")) && (marked || repeats);
		if (isWellKnown(series)) return true;
		if (!marked) return everyOne && repeats && (isFirst || id.includes("-"));
		return repeats || series.length <= 2 && isFirst || everyOne && (starts.length === 1 || distinct > 1);
	};
	return new Set(starts.filter(isId).map(({ series }) => series));
}
function candidatesOf({ lines, opener }) {
	const top = opener.kind === "item" ? opener.depth : 0;
	const candidates = [];
	let skipBelow;
	let underId = false;
	let ended = false;
	let grouped = false;
	for (const [index, line] of lines.entries()) {
		if (line.kind === "heading") {
			if (skipBelow !== void 0 && (line.level ?? 0) > skipBelow) continue;
			const candidate = headingCandidate(line, lines[index + 1]);
			if (candidate) candidates.push(candidate);
			skipBelow = candidate || ASIDE.test(splitTitle(line.text).name) ? line.level : void 0;
			underId = ended = grouped = false;
			continue;
		}
		if (skipBelow !== void 0 || line.quoted || line.kind === "code" || line.kind === "rule") continue;
		if (standsApart(line) && !isBareCheckbox(line)) {
			const label = labelOf$1(line.text);
			if (!ended && startsParagraphCriterion(line, candidates)) {
				candidates.push(withId(line, textAt(lines, index)));
				underId = true;
			} else if (label && (!line.continues || label.rest === "") && !underId) {
				const isGroup = !ASIDE.test(plainWords(label.name)) && label.rest === "" && label.name.split(" ").length <= 5;
				if (candidates.length === 0 || lines[index - 1]?.kind === "heading") grouped = isGroup;
				else if (label.rest === "") ended = !(isGroup && (grouped || continuesSeries(candidates, lines[index + 1])));
			}
		} else if (!ended && isOutermost(line, top)) {
			const candidate = withId(line, textAt(lines, index));
			const isDetail = underId && !(candidate.start?.marked && isWellKnown(candidate.start.series));
			if (candidate.text !== "" && !isDetail) candidates.push(candidate);
		}
	}
	return candidates;
}
function withId(line, text) {
	return {
		...line,
		text,
		start: leadingId(text)
	};
}
function isOutermost(line, top) {
	return line.depth <= top + Number(line.kind !== "row") && (line.kind !== "text" || isBareCheckbox(line));
}
function headingCandidate(heading, next) {
	const firstItem = next?.kind === "item" ? next.text : void 0;
	const inner = leadingId(firstItem ?? "");
	const start = leadingId(heading.text);
	if (inner && isWellKnown(inner.series) && inner.series !== start?.series) return void 0;
	if (/^(?:scenario|criterion)(?: \d|:)/i.test(heading.text)) return {
		...heading,
		start: void 0
	};
	if (!start) return void 0;
	return (start.series === "" ? firstItem === void 0 || /^\W{0,2}Given\b/i.test(firstItem) : start.marked || start.series.length === 1) ? {
		...heading,
		start: {
			...start,
			marked: true
		}
	} : void 0;
}
function startsParagraphCriterion(line, before) {
	const { id, series = "", marked, rest = "" } = leadingId(line.text) ?? {};
	if (!marked || series === "") return false;
	return (!line.text.startsWith(`${id} ${rest.slice(0, 1)}`) || STARTS_WITH_CAPITAL.test(rest)) && (isWellKnown(series) || before.length === 0 || before.at(-1)?.start?.series === series);
}
function continuesSeries(candidates, next) {
	const last = candidates.at(-1)?.start;
	const start = leadingId(next?.text ?? "");
	return start !== void 0 && start.series === last?.series && start.id !== candidates[0]?.start?.id;
}
function isBareCheckbox({ kind, text, depth }) {
	return kind === "text" && depth === 0 && /^(?:\[[ xX]\]|[\u2610\u2611\u2705\u2713\u2714])/u.test(text);
}
function textAt(lines, index) {
	const { cells, text = "" } = lines[index] ?? {};
	const parts = (cells ?? [text]).map(withoutMarker).filter((part) => part !== "");
	if (cells) return parts.join(" \u2014 ");
	for (let next = lines[++index]; next?.kind === "text" && next.continues; next = lines[++index]) {
		const startsAnew = isBareCheckbox(next) || leadingId(next.text)?.marked === true || labelOf$1(next.text)?.rest === "";
		if (standsApart(next) && startsAnew) break;
		parts.push(next.text);
	}
	return parts.join(" ").trim();
}

// src/sources/dod/criteria.ts
const ADD_SECTION = "Add \"## Acceptance criteria\" with one bullet for each, or name your heading under headings.criteria in the policy.";
const SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
const LETTER = new UnicodePattern({
	"source": "\\p{L}",
	"flags": "u"
});
const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;
function chooseCriteria(lines, sections, path) {
	const criteria = [
		kiro(sections),
		openSpec(lines, sections),
		specKit(lines, sections)
	].find(({ length }) => length > 0) ?? generalCriteria(sections, path);
	enforceLimit("criteria", criteria.length, { path });
	const lineOfKey = /* @__PURE__ */ new Map();
	for (const { id, text, line } of criteria) {
		if (isPlaceholder(text)) throw unfilled(text, {
			path,
			line
		});
		const earlier = lineOfKey.get(criterionKey(id));
		const cure = "Give each criterion its own id.";
		if (earlier) throw malformed(`The id ${id} is already used on line ${earlier}.`, cure, {
			path,
			line
		});
		lineOfKey.set(criterionKey(id), line);
	}
	return criteria;
}
function generalCriteria(sections, path) {
	const firstChoice = sections.filter(({ kind }) => kind === "criteria");
	const fallbacks = sections.filter(({ kind }) => kind === "fallback");
	refuseSeveralTasks(sections);
	const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
	for (const choice of firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks]) {
		const criteria = criteriaOf(choice);
		if (criteria.length > 0) return criteria;
	}
	const section = firstChoice[0] ?? fallbacks.find(({ name }) => name !== "");
	throw section ? noList(section) : malformed("There are no acceptance criteria.", ADD_SECTION, {
		path,
		line: 1
	});
}
function refuseSeveralTasks(sections) {
	const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
	const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
	const [first, second] = (scope && criteria ? scope : [scope, criteria].find(underTwoTasks)) ?? [];
	if (!first || !second) return;
	const cause = `The file holds several tasks: ${quoted(second.name)} is also on line ${first.opener.line}.`;
	throw malformed(cause, "Put each task in a file of its own.", second.opener);
}
function firstRepeat(sections) {
	const firsts = new Map(sections.toReversed().map((section) => [section.name, section]));
	const again = sections.find(({ name, opener, parent }) => ![opener, parent].includes(firsts.get(name)?.opener));
	return again && [firsts.get(again.name) ?? again, again];
}
function underTwoTasks(pair = []) {
	const [first, second] = pair.map(({ parent }) => parent);
	if (!first || !second || first === second || first.level !== second.level) return false;
	return first.level === 1 || TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text);
}
function noList({ name, opener, lines }) {
	const cure = "Write each criterion as a bullet: \"- Given \u2026, When \u2026, Then \u2026\".";
	const prose = lines.find(({ kind }) => kind === "text" || kind === "code");
	if (!prose) return malformed(`The section ${quoted(name)} lists no criteria.`, cure, opener);
	if (isPlaceholder(prose.text)) return unfilled(prose.text, prose);
	return malformed(`The criteria are a ${prose.kind === "code" ? "code block" : "paragraph"}, not a list.`, cure, prose);
}
function kiro(sections) {
	const lists = sections.flatMap(({ kind, parent, lines }) => {
		const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
		return kind === "criteria" && requirement !== void 0 ? {
			lines,
			criteria: kiroItems(lines, requirement)
		} : [];
	});
	const criteria = lists.flatMap((list) => list.criteria);
	const unread = lists.flatMap((list) => list.criteria[0] ? [] : list.lines).find(({ kind }) => kind !== "rule");
	if (criteria.length === 0 || !unread) return criteria;
	throw malformed("This requirement's criteria are not a list.", "Number each criterion, as under the other requirements: \"1. WHEN \u2026 THEN \u2026\".", unread);
}
function kiroItems(source, requirement) {
	const lines = source.map((line) => {
		const [marker, own, ordinal] = /^\**(\d{1,4})\.(\d{1,4})[.:*]* +/.exec(line.text) ?? [];
		if (marker === void 0 || own !== requirement || !standsApart(line)) return line;
		return {
			...line,
			kind: "item",
			depth: 1,
			ordinal: Number(ordinal),
			text: line.text.slice(marker.length)
		};
	});
	let number = 0;
	return lines.flatMap(({ kind, depth, ordinal, line }, index) => {
		if (kind !== "item" || depth !== 1) return [];
		number = Math.max(number + 1, ordinal ?? 0);
		return {
			id: `${requirement}.${number}`,
			text: textAt(lines, index),
			line
		};
	});
}
function openSpec(lines, sections) {
	if (hasOwnCriteria(sections)) return [];
	return lines.filter(({ kind, level, text }) => kind === "heading" && level !== 1 && /^Requirement:/i.test(text)).map(({ text, line }, index) => ({
		id: `${index + 1}`,
		text: unwrapped(text.replace(/^\w+:/, "")),
		line
	}));
}
function specKit(lines, sections) {
	const criteria = [];
	const ids = /* @__PURE__ */ new Set();
	let listLevel = 1e400;
	let fromTemplate = false;
	for (const [index, { kind, level = 0, text, line, depth, continues, cells }] of lines.entries()) {
		const name = kind === "heading" ? splitTitle(text).name : "";
		fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name);
		if (kind === "heading" && level <= listLevel) listLevel = SPEC_KIT_LIST.test(name) ? level : 1e400;
		const isOutermost = kind === "item" ? depth === 1 : kind !== "code" && depth === 0;
		const isProse = kind === "text" && !text.startsWith("**") && (continues === true || !/^\S+:/.test(text));
		if (listLevel === 1e400 || !isOutermost || isProse) continue;
		const { id = "" } = leadingId(cells?.find((cell) => LETTER.test(cell)) ?? text) ?? {};
		if (!/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || cells && ids.has(id)) continue;
		ids.add(id);
		const written = textAt(lines, index);
		const fromId = cells ? written.slice(written.indexOf(id)).replace(/^(\S+?)[*`]+/, "$1") : written;
		criteria.push({
			id,
			text: leadingId(fromId)?.rest ?? "",
			line
		});
	}
	return criteria.some(({ id }) => id.startsWith("FR")) && (fromTemplate || !hasOwnCriteria(sections)) ? criteria : [];
}
function hasOwnCriteria(sections) {
	return sections.some(({ kind, opener }) => kind === "criteria" && (opener.level ?? 3) <= 2);
}
const TYPED_BULLET = /^(?:[-\u2013\u2014+\u00b7\u2023\u30fb\u25cb\u25a0\u25a1\u2192]|\* |\(?\w{1,2}\) )\s?/;
function unreadCriteria(lines, sections, criteria) {
	const read = new Set(criteria.map(({ line }) => line));
	const keys = new Set(criteria.map(({ id }) => criterionKey(id)));
	const series = new Set(criteria.flatMap(({ id }) => leadingId(id)?.series ?? []).filter((name) => name !== ""));
	const unread = /* @__PURE__ */ new Map();
	const note = ({ text, line }, reason) => {
		if (!read.has(line)) unread.set(line, {
			section: "criteria",
			text,
			line,
			reason
		});
	};
	for (const section of sections.filter(({ kind }) => holdsCriteria(kind))) {
		const isUsed = section.lines.some(({ line }) => read.has(line));
		let owner;
		for (const line of section.lines) {
			const isStray = standsApart(line) && TYPED_BULLET.test(line.text);
			if (owner && !describes(line, owner)) owner = void 0;
			if (read.has(line.line)) owner = line;
			else if (owner ? isStray : startsStatement(line, isStray)) note(line, isUsed ? "it stands outside the list of criteria" : "another section holds the criteria");
		}
	}
	for (const line of lines) {
		const start = leadingId(line.text.replace(/^[|~ ]{1,4}/, "").replace(TYPED_BULLET, ""));
		if (start && !keys.has(criterionKey(start.id)) && series.has(start.series.replace(/^NFR/, "FR"))) note(line, `${start.id} stands outside the list of criteria`);
	}
	return [...unread.values()];
}
function describes(line, owner) {
	if (owner.kind === "heading") return (line.level ?? 1e400) > (owner.level ?? 0);
	if (owner.kind === "text") return line.kind !== "heading";
	return line.depth > owner.depth || line.kind !== "item" && line.depth > 0 && line.depth === owner.depth;
}
function startsStatement({ kind, text, depth, continues }, isStray) {
	if (kind === "code") return /^(?:[-*] |\d+\. |Scenario\b)/.test(text) || !continues;
	if (kind === "item") return depth <= 1;
	const leadsIn = labelOf$1(text)?.rest === "" || text.endsWith(":");
	return kind === "row" || isStray || kind === "text" && depth === 0 && !continues && !leadsIn;
}

// src/sources/dod/paths.ts
const DELIMITED = /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["\u201c']([^"\u201d'`]{1,1000})["\u201d'])\1/y;
const BARE = new UnicodePattern({
	"source": "(?:\\{[^{}]{0,1000}\\}|[^ ,;`\u00b7\u3001\uff0c\uff08\u2014\u2013\\p{So}]|(?<=\\*)\\p{So})+",
	"flags": "uy"
});
const JOINER = /(?: {0,2}[,;\u00b7\u3001\uff0c] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
const SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;\u00b7\u3001] | and )/y;
const NOTE_START = new UnicodePattern({
	"source": "^(?: {0,2}(?:$|[\u2014\u2013(\uff08[:\uff1a,;#\u00a7\u2190\u2192\\p{So}]|\\.(?: |$)|[*_]{1,2}\\(|\\/\\/|<-|->|=>|--? )| {2})",
	"flags": "u"
});
const NOT_PATHS = /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
const FILES_WITHOUT_EXTENSION = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
const PATH_SYNTAX = new UnicodePattern({
	"source": "[/\\\\*]|\\.[\\p{L}{]",
	"flags": "u"
});
const STRAY_EMPHASIS = new UnicodePattern({
	"source": "^\\*{1,2}\\p{L}+$|^\\*\\*\\p{L}[\\w-]*$|^\\p{L}+\\*\\*$|^\\*{3}|\\p{So}",
	"flags": "u"
});
const PART_OF_NAME = new UnicodePattern({
	"source": "[\\p{L}\\p{N}*]",
	"flags": "u"
});
const STARTS_AS_PATH = new UnicodePattern({
	"source": "^[^.].*\\/|^\\p{Lu}",
	"flags": "u"
});
function looksLikePath(text) {
	return PATH_SYNTAX.test(text) || FILES_WITHOUT_EXTENSION.test(text);
}
function isUnmistakablePath(text) {
	return /\/$|\*|^\.[\w/]/.test(text) || text.includes("/") && /\.\w{1,10}$/.test(text);
}
function mayHoldOtherPaths(path) {
	if (path === void 0) return false;
	return path.includes("*") || !(/[^/]\.[\w{},]{1,20}$/.test(path) || FILES_WITHOUT_EXTENSION.test(path));
}
function leadingPaths(text) {
	const paths = [];
	let innerNotes = "";
	let end = 0;
	let at = 0;
	for (let word = wordAt(text, at); word; word = wordAt(text, at)) {
		const found = pathsIn(word, text.slice(word.end, word.end + 8), paths.length === 0);
		if (found.length === 0) break;
		for (const path of found) paths.push(path);
		innerNotes += at > end && text.slice(end, at).includes("(") ? text.slice(end, at) : "";
		end = word.end;
		const next = matchEnd(JOINER, text, matchEnd(SHORT_NOTE, text, end) ?? end);
		if (next === void 0) break;
		at = next;
	}
	const note = text.slice(end);
	return {
		paths,
		note: (note + innerNotes).trim(),
		length: end,
		runsOn: !NOTE_START.test(note)
	};
}
function matchEnd(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text) ? pattern.lastIndex : void 0;
}
function wordAt(text, at) {
	DELIMITED.lastIndex = at;
	const match = DELIMITED.exec(text);
	const inner = match?.[3] ?? match?.[4] ?? match?.[5];
	if (inner) return {
		text: inner.trim(),
		end: DELIMITED.lastIndex,
		form: inner === match?.[3] ? "code" : "quoted"
	};
	const end = matchEnd(BARE.for(text), text, at);
	if (end === void 0) return void 0;
	const written = text.slice(at, end).replace(/(?<![.:\uff1a\u3002])[.:\uff1a\u3002]+$/, "");
	const word = written.includes("(") ? written : written.replace(/(?<!\))\)+$/, "");
	return {
		text: (/^\*\*([^*/.][^*]*?|\.\w[^*]*\.\w+):?\*\*$/.exec(word.length > 2e3 ? "" : word)?.[1] ?? word).replace(/\\(?=[_[\]])|(?<=[/*]|^)\\(?=\*)/g, ""),
		end: at + word.length,
		form: "bare"
	};
}
function pathsIn({ text, form }, following, first) {
	const delimited = form !== "bare";
	const setOff = NOTE_START.test(following);
	const paths = (delimited && !text.includes("{") ? text.split(/, /) : [text]).map((part) => part.replace(/(?:::[\w:.]{1,200}|:L?\d[\d,L\u2013-]{0,40}|#L\d[\dL-]{0,20})$/, ""));
	const isPath = (path) => {
		if (!couldBePath(path, delimited)) return false;
		if (delimited) return looksLikePath(path) || form === "code" && (setOff || following.startsWith(" and `"));
		if (looksLikePath(path)) return setOff || isUnmistakablePath(path) || /^ (?:and|or|&) /.test(following);
		return first && /^!?[a-z_][\w-]*$/.test(path) && /^(?:$| {1,2}(?:[\u2014\u2013(#]|--? ))/.test(following);
	};
	return paths.every(isPath) ? paths : [];
}
function couldBePath(text, delimited) {
	if (text === "" || NOT_PATHS.test(text) || /^[~$#-]|[:|="]|\(\)|\.{3}(?!\w)|\u2026/.test(text)) return false;
	if (!delimited) return !STRAY_EMPHASIS.test(text) && !/^\([^)]*$|^\([^/]*\)$/.test(text) && PART_OF_NAME.test(text);
	const [start = ""] = text.split(" ", 1);
	const startsAsPath = STARTS_AS_PATH.test(start) && !text.includes(" -");
	return start === text || startsAsPath && /\.\w{1,10}$|\/\*{0,2}$/.test(text);
}

// src/sources/dod/entries.ts
const DANGLING = /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;
function entriesOf(lines) {
	const joined = [];
	let previous = "";
	let openBrackets = 0;
	for (const line of lines) {
		const last = joined.at(-1);
		if (last && line.kind === "text" && line.continues && (openBrackets > 0 || wraps(last, previous, line))) {
			last.text += ` ${line.text}`;
			if (line.comment) last.comment = `${line.comment};${last.comment ?? ""}`;
		} else {
			const marker = line.kind === "heading" ? /^\d[\d.]{0,8}[.)]? / : line.kind === "code" ? /^[-*+] +/ : "";
			joined.push({
				...line,
				text: line.text.replace(marker, ""),
				depth: standsApart(line) ? 0 : line.depth
			});
			openBrackets = 0;
		}
		previous = line.text;
		const masked = maskCode(line.text);
		openBrackets += masked.split("(").length - masked.split(")").length;
	}
	const entries = joined.flatMap(entriesIn).filter(({ text }) => !/^(?:\[.?\])?$/.test(text));
	for (const [index, entry] of entries.entries()) {
		const hidden = entry.comment ? refusalOfDescription(entry.comment) : void 0;
		entry.refusal = strictest(entry.refusal ?? refusalBelow(entry, entries[index + 1]), hidden);
		if (entry.paths.length === 0) entry.stated = strictest(entry.stated, hidden);
	}
	return entries;
}
function refusalBelow(entry, next) {
	if (!(next && next.depth >= entry.depth + Number(next.kind === "item") && next.depth > 0) || next.paths.length > 0 || !/^[^`]{1,80}[^:*`]\**$/.test(next.text)) return void 0;
	return /[,;:(\u2014]/.test(next.text) ? void 0 : refusalOfClauses(next.text);
}
function isComment({ kind, text }) {
	return kind === "code" && /^(?:#|\/\/)/.test(text);
}
function wraps(entry, previous, line) {
	const label = labelOf$1(line.text);
	if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
	if (standsApart(line) && withoutMarks(line.text).rest !== line.text && read(line.text).paths.length > 0) return false;
	if (DANGLING.test(previous.slice(-12))) return true;
	const listsPaths = read(previous).paths.length > 0;
	if (labelOf$1(previous)?.rest === "" && !listsPaths) return false;
	if (entry.kind === "item" || line.indent > entry.indent) return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
	return !listsPaths && !/[.!\u3002]$/.test(previous) && previous.includes(" ");
}
const VERB = new RegExp(`^[*_[(]{0,3}(?:(?:only )?${WRITE}(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[\u2014\u2013-] )?`, "i");
const GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;
function read(text) {
	const { rest, refusal: mark } = withoutMarks(text);
	const direct = describedPaths(rest, mark);
	const label = labelOf$1(rest);
	const isLabel = direct.paths.some(looksLikePath) ? /^[A-Z]\w*\/\w+$/.test(label?.name ?? "") && rulingOfTitle(label?.name ?? "") : label && (direct.paths.length === 0 || !label.name.startsWith("`") || label.rest.startsWith("`"));
	if (direct.paths.length > 0 && !isLabel) return direct;
	const verb = VERB.exec(rest)?.[0];
	const afterVerb = verb === void 0 ? void 0 : describedPaths(rest.slice(verb.length), mark, verb);
	if (afterVerb?.paths.some(looksLikePath)) return afterVerb;
	if (!label) return direct;
	const listed = withoutMarks(label.rest);
	const run = describedPaths(listed.rest, listed.refusal, label.name);
	const refusingMark = mark?.access === "deny" ? mark : void 0;
	const stated = strictest(rulingOfLabel(label.name.replace(/^`(\w+)`$/, "$1")), refusingMark);
	return {
		...run,
		paths: run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [],
		stated
	};
}
function describedPaths(text, mark, label) {
	let run = leadingPaths(text);
	const arrow = /^(?:\u2192|->|=>|to) /.exec(run.note)?.[0];
	if (arrow !== void 0 && run.paths.length === 1 && /\b(?:renam|mov)ed?\b/i.test(`${label ?? ""} ${run.note}`)) {
		const target = leadingPaths(run.note.slice(arrow.length));
		if (target.paths.some(looksLikePath)) run = {
			...target,
			paths: [...run.paths, ...target.paths]
		};
	}
	const description = run.paths.length === 0 ? "" : run.note.replace(`\`${run.paths[0] ?? ""}\``, "it");
	return {
		...run,
		label,
		refusal: description === "" ? mark : strictest(mark, refusalOfDescription(description))
	};
}
function rulingOfLabel(name) {
	return rulingOfTitle(name) ?? (GROUP_NAME.test(name) ? void 0 : {
		access: "none",
		reason: "its label is a sentence that does not speak of writing"
	});
}
const PATH_COLUMN = /\b(?:files?|paths?|globs?|patterns?|director(?:y|ies)|folders?|locations?|filename)\b/;
const MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
const FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
const FACT_COLUMN = /\b(?:new|exists?|existing|breaking|tests?|tested|generated|public|optional|done|risk)\b/;
const MOST_COLUMNS = 20;
function entriesIn(row) {
	if (!row.cells) return [{
		...row,
		...read(isComment(row) ? "" : row.text)
	}];
	const cells = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
	const titles = cells.map((_, index) => row.columns?.[index]?.slice(0, 80) ?? "");
	const readings = cells.map(read);
	const holdsPaths = readings.map(({ paths }) => paths.some(looksLikePath));
	const titled = titles.map((title) => PATH_COLUMN.test(plainWords(title)));
	const filled = readings.findIndex(({ paths }, index) => titled[index] && paths.length > 0);
	const unfilled = titled.includes(true) ? titled.indexOf(true) : holdsPaths.slice(0, 2).indexOf(true);
	const column = filled >= 0 ? filled : Math.max(0, unfilled);
	const others = cells.filter((_, index) => index !== column);
	return readings.flatMap((reading, index) => {
		const stated = strictest(reading.stated, rulingOfTitle(titles[index] ?? ""));
		const text = cells[index] ?? "";
		if (index !== column) return holdsPaths[index] && closes(stated) ? {
			...row,
			...reading,
			text,
			stated
		} : [];
		const said = cells.map((cell, at) => at === column ? void 0 : refusalOfCell(cell, titles[at] ?? ""));
		const withOthers = (first) => [first, ...others].join(" \u2014 ");
		const refusal = strictest(reading.refusal, ...said);
		return {
			...row,
			...reading,
			text: withOthers(text),
			note: withOthers(reading.note),
			stated,
			refusal
		};
	});
}
function refusalOfCell(cell, title) {
	const name = plainWords(title);
	const { rest, refusal: mark } = withoutMarks(`${cell} `);
	const words = plainWords(rest);
	const isNo = /^(?:no?|n a|false)$/.test(words) || words === "" && mark !== void 0;
	const isBlank = words === "" && rest.trim() === cell;
	const reason = `its cell under ${quoted(title)} is ${quoted(cell)}`;
	if (closes(rulingOfTitle(title)) && /^(?:|y|yes|true|no?|false)$/.test(words)) return isBlank || isNo && (words !== "" || /[\u274c\u2717\u2718]/u.test(cell)) ? void 0 : {
		access: "read",
		reason
	};
	if (FLAG_COLUMN.test(name) ? isNo || isBlank : MODE_COLUMN.test(name) && /^(?:r|read|none)$/.test(words)) return {
		access: "read",
		reason
	};
	if (isNo && FACT_COLUMN.test(name)) return void 0;
	const mode = MODE_COLUMN.test(name) && cell.split(" ").length <= 2 ? rulingOfTitle(cell) : void 0;
	return strictest(refusalOfDescription(cell), mode?.access === "write" ? void 0 : mode);
}

// src/sources/dod/context.ts
const PARAGRAPH_RANK = 10;
const CODE_LABEL_RANK = 99;
const LEADS_IN = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$|^(?:[^`.]{1,40}|Do not \w+\.)$/i;
const EXCEPTION = /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i;
const LIFTED = {
	access: "none",
	reason: "it stands in a deny list"
};
function enter(open, entry, next) {
	const closeFrom = (rank) => {
		while ((open.at(-1)?.rank ?? 0) >= rank) open.pop();
	};
	const rank = rankOf(entry, next);
	closeFrom(entry.kind === "code" && !entry.continues ? CODE_LABEL_RANK : rank + 1);
	const peer = open.at(-1);
	if (peer?.rank === rank && !outlasts(peer, entry)) open.pop();
	const outer = open.at(-1) ?? {
		rank,
		ruling: { access: "none" }
	};
	const title = entry.label ?? (entry.kind === "heading" ? entry.text : "");
	const ruling = outer.ruling.access === "deny" && EXCEPTION.test(title) ? LIFTED : strictest(outer.ruling, entry.stated);
	const context = {
		...outer,
		rank,
		ruling
	};
	const opened = contextUnder(entry, context);
	if (opened && opened.detailOf === void 0) closeFrom(rank);
	if (opened) open.push(opened);
	return context;
}
function rankOf(entry, next) {
	const { kind, level = 1, depth, indent } = entry;
	if (kind === "heading") return level;
	if (kind === "code") return isCodeLabel(entry) ? CODE_LABEL_RANK : 100 + indent;
	if (kind === "item" && depth === 1 && next?.kind === "item" && next.depth === 1 && opensGroup(entry)) return PARAGRAPH_RANK;
	return PARAGRAPH_RANK + 2 * depth + Number(kind === "row" || kind === "text" && depth > 0);
}
function isCodeLabel(entry) {
	return isComment(entry) ? rulingOfTitle(entry.text) !== void 0 : /^[\w -]+:$/.test(entry.text);
}
function opensGroup({ text, paths }) {
	return paths.length === 0 && (labelOf$1(text)?.rest === "" || /[:\uff1a][*_]{0,2}$/.test(text.slice(-3)));
}
function outlasts({ rank, ruling, detailOf }, entry) {
	if (rank !== PARAGRAPH_RANK && rank !== CODE_LABEL_RANK || detailOf !== void 0) return false;
	const label = entry.label ?? (opensGroup(entry) || entry.kind === "code" ? entry.text : void 0);
	if (label === void 0) return true;
	const stated = rulingOfTitle(label);
	if (ruling.access === "deny") return !permits(label) && stated?.access !== "generated";
	return ruling.reason !== void 0 && stated === void 0;
}
function contextUnder(entry, context) {
	const { kind, text, line, stated } = entry;
	const [path] = entry.paths;
	const under = (ruling) => {
		const strict = strictest(context.ruling, ruling);
		const isOwn = strict.reason !== void 0 && (strict === ruling || strict === stated);
		return {
			...context,
			ruling: isOwn ? {
				...strict,
				reason: `${strict.reason} on line ${line}`
			} : strict
		};
	};
	if (context.rank === PARAGRAPH_RANK && !opensGroup(entry)) {
		const isAside = /^notes?$/i.test(entry.label ?? "");
		if (stated?.access === "deny" || stated?.reason !== void 0 && path !== void 0 && !isAside) return under(stated);
		if (path !== void 0) return text.endsWith(":") ? {
			...context,
			detailOf: path
		} : void 0;
		const ruling = LEADS_IN.test(text) && !/\b(?:else|others?)\b/i.test(text) && context.ruling.access !== "deny" ? rulingOfTitle(text) : void 0;
		return ruling?.reason === void 0 ? void 0 : under(ruling);
	}
	if (path !== void 0) return {
		...context,
		detailOf: context.detailOf ?? path
	};
	if (closes(stated) && opensGroup(entry) && (stated?.access === "deny" || mayHoldOtherPaths(context.detailOf))) return {
		...under(stated),
		detailOf: void 0,
		folder: folderIn(text) ?? context.folder
	};
	if (context.detailOf !== void 0 || kind === "row" || kind === "code" && !isCodeLabel(entry)) return void 0;
	return {
		...under(kind === "heading" || isComment(entry) ? rulingOfTitle(text) : rulingOfLabel(text)),
		folder: folderIn(text) ?? context.folder
	};
}
function folderIn(label) {
	const folder = /`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label.slice(0, 400));
	return leadingPaths(folder?.[0] ?? "").paths[0];
}

// src/sources/dod/denials.ts
const WHOLE_FILES = "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";
const PROHIBITION = new RegExp(`\\b(?:not|never|no|avoid|without) (?:\\w+ ){0,2}${EDIT}(?: (?:or |and )?\\w+ (?:or|and) \\w+| (?:or|and) \\w+)?${WHOLE_FILES}$`);
const BARE_OBJECT = new RegExp(`^(?: |(?: ${EDIT}| leave| nothing)?${WHOLE_FILES})$`);
const TURN = /\b(?:outside|except|excluding|other than|apart from|besides|beyond|but|only|instead|unless|until|because|since|use|see|waiting|waits?|pending|depends|blocked (?:by|on)|not (?:listed|in|under))\b/;
const CONDUCT = /\b(?:not|never|no|avoid)\b|^(?:any )?\w{2,}ing\b(?<!thing|existing|billing|tooling|staging)|\b(?:of|from|with|by|for|like|as|on|to)$/;
const PREDICATE = /^(?:(?:\w+ ){0,3}and (?:\w+ ){1,3}?)?((?:is|are|stays?|remains?|must|should|shall|may|can|do)\b[^,(]*)/;
const WHOLE_OBJECT = /^(?:$|(?:or|nor|and|in|for|at|as|during|unless|until|because|since|without|directly|here|yet|under|by|etc|files?|folder|directory|alone|untouched|unchanged|itself)\b)/;
const POINTER = /^(?:plan|spec|read|read first|note|notes|why|reason|context|owner|example|source)$/;
const CLAUSE_END = /(?<!\be\.g|\bi\.e)\. |; | ?[\u2014\u2013] ?| --? | # /g;
const LONGEST_LEAD = 200;
const LONGEST_RUN = 4e3;
function deniedByEntry(text, access) {
	const [head = "", ...notes] = splitOutsideCode(text, CLAUSE_END);
	const found = mentions(head);
	const isAboutPart = found[0] !== void 0 && PROHIBITION.test(found[0].lead) && !isWholeObject(found[0]);
	const named = found.flatMap(({ lead, ...run }) => {
		if (/^['\u2019]s/.test(run.note) || POINTER.test(lead)) return [];
		if (PROHIBITION.test(lead) || BARE_OBJECT.test(` ${lead}`)) return denying(run.paths, isWholeObject(run) ? access : "prose");
		if (isAboutPart && !/\b(?:or|nor|and)\b/.test(lead)) return [];
		if (CONDUCT.test(lead) && !/\b(?:paths?|files?)$/.test(lead)) return [];
		const isPlace = run.inCode || /\b(?:in|under)$/.test(lead);
		return denying(run.paths.filter((path) => isPlace || isUnmistakablePath(path) || !path.includes("/")));
	});
	const [, ...others] = splitOutsideCode(splitOutsideCode(text, /[\u2014\u2013(]| --? |\. /g)[0] ?? "", /; /g).map(leadingPaths);
	const listed = others.flatMap(({ paths, note }) => note.length <= 1 ? paths.filter(looksLikePath) : []);
	return [
		...named,
		...notes.flatMap((note) => deniedBySentences(note)),
		...denying(listed)
	];
}
function denying(paths, strength = "prose") {
	return paths.map((path) => ({
		path,
		strength
	}));
}
function isWholeObject({ runsOn, note }) {
	return !runsOn || WHOLE_OBJECT.test(plainWords(note.slice(0, 40)));
}
function deniedBySentences(text, isEntry = false) {
	const clauses = splitOutsideCode(text, CLAUSE_END);
	return clauses.flatMap((clause, clauseIndex) => mentions(clause).flatMap(({ lead, ...run }, index) => {
		const opening = clauseIndex === 0 ? lead : clauseIndex === 1 && lead === "" ? clauses[0] : void 0;
		const isObject = (isEntry && index === 0 && closes(refusalOfClauses(opening ?? "")) || PROHIBITION.test(lead)) && isWholeObject(run);
		const isSubject = BARE_OBJECT.test(` ${lead}`) && closes(refusalOfClauses(PREDICATE.exec(run.note.slice(0, 120))?.[1] ?? ""));
		return isObject || isSubject ? denying(run.paths) : [];
	}));
}
function mentions(clause) {
	const masked = maskCode(clause);
	const found = [];
	let from = 0;
	let readTo = 0;
	for (const { index, 0: word } of masked.matchAll(/`+|[^ `(,;]+|\(/g)) {
		if (index < readTo) continue;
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
		found.push({
			...run,
			paths,
			lead: goesOn ? previous.lead : words,
			inCode: word.startsWith("`")
		});
		from = readTo;
	}
	return found;
}

// src/sources/dod/doubts.ts
const CARVE_OUT = /\b(?:except|excepting|excluding|excludes?|excl|but not|other than|apart from|aside from|minus|save for)\b/i;
const NARROWING = /\b(?:not|never|without|only|outside|besides)\b/i;
const CURES = {
	placeholder: "Write the real path, or * for a part of it that is not known yet.",
	comment: "Start it on a line of its own.",
	choice: "List each path that may change, or only the one.",
	exception: "List the paths themselves, or put each exception on a line of its own with \"!\" before it: `!src/gen/**`.",
	tree: "Write each path in full from the repository's root, one on each line."
};
function refuseDoubtful(entry, granting) {
	const { text, paths, note, label } = entry;
	const placeholder = leadingPlaceholder(withoutMarker(text)) ?? (label === void 0 ? void 0 : leadingPlaceholder(labelOf$1(text)?.rest ?? "")) ?? paths.find((listed) => /<[^<>]{1,80}>/.test(listed));
	if (placeholder !== void 0) throw unfilled(placeholder, entry, CURES.placeholder);
	const or = granting && paths.length > 0 ? /^[,(]? ?(?:and\/)?or /.exec(note)?.[0] : void 0;
	if (or !== void 0 && leadingPaths(note.slice(or.length)).paths.some(looksLikePath)) throw malformed(`${quoted(text)} offers a choice of paths.`, CURES.choice, entry);
	const wide = paths.filter(mayHoldOtherPaths).slice(0, 20);
	const namesPart = (whole) => note.includes(whole.split("*", 1)[0] ?? "") || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
	const words = maskCode(note);
	if (wide.length > 0 && (CARVE_OUT.test(words) || granting && NARROWING.test(words) && wide.some(namesPart)) || granting && isException(text)) throw malformed(`${quoted(text)} makes an exception in words.`, CURES.exception, entry);
}
function refuseOpenComment(entry) {
	if (maskCode(entry.text).includes("<!--")) throw malformed("This comment does not end in the entry where it starts.", CURES.comment, entry);
}
function isException(text) {
	return /^\W{0,2}(?:except|excluding|but not|other than|apart from)\b[^:]*$/i.test(text);
}
function refuseTree(entry, parent) {
	const { kind, text, label, runsOn, paths } = entry;
	if (mayHoldOtherPaths(parent) && !parent?.includes("*") && kind !== "text" && label === void 0 && !runsOn && paths.some((child) => looksLikePath(child) && !child.startsWith("!")) || /^(?:[\u2502\u251c\u2514\u2523\u2517\u2503]|[|`+\\]-- )/.test(text)) throw malformed("The paths are drawn as a folder tree.", CURES.tree, entry);
}

// src/sources/dod/path-lists.ts
function readPathLists(declared, sections) {
	const reader = new ListReader();
	for (const entry of declared) {
		if (leadingPlaceholder(entry.text) !== void 0) throw unfilled(entry.text, entry);
		reader.add(entry.list, entry.text, entry);
	}
	for (const section of sections) if (holdsPaths(section.kind)) reader.read(section);
	return reader.finish();
}
var ListReader = class {
	#lists = {
		scope: [],
		deny: [],
		generated: [],
		inertLines: []
	};
	#strengths = /* @__PURE__ */ new Map();
	#alternatives = 0;
	add(list, text, { path, line }) {
		const pattern = parsePattern(text, {
			path,
			line
		});
		enforceLimit("patterns", this.#alternatives += pattern.alternatives.length, {
			path,
			line
		});
		this.#lists[list].push(pattern);
		return pattern;
	}
	read({ kind, opener, lines, ruling }) {
		const open = [{
			rank: 0,
			ruling
		}];
		const entries = entriesOf(lines);
		let afterList = false;
		for (const [index, entry] of entries.entries()) {
			const { line, text, paths } = entry;
			const context = enter(open, entry, entries[index + 1]);
			const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf$1(text)?.rest === "");
			afterList = entry.kind === "text" ? afterList && !isGroupName : entry.kind !== "heading";
			if (isComment(entry)) continue;
			if (context.ruling.access === "write" || context.ruling.access === "deny") refuseTree(entry, context.detailOf);
			const listed = isListed(line === opener.line ? {
				...entry,
				kind: "item"
			} : entry, afterList);
			if (kind !== "deny" && (listed || entry.kind !== "code")) refuseOpenComment(entry);
			const reason = closes(context.ruling) ? this.#readClosed(entry, context, isGroupName) : this.#readOpen(entry, context, listed);
			const isDetail = context.detailOf !== void 0 && !paths.some(looksLikePath);
			const section = kind === "deny" ? "deny" : "scope";
			if (reason !== void 0 && !isGroupName && !isDetail) this.#lists.inertLines.push({
				section,
				text,
				line,
				reason
			});
		}
	}
	#readOpen(entry, { ruling, detailOf, folder = "" }, listed) {
		const { text, paths, refusal } = entry;
		const isExclusion = paths.length > 0 && paths.every((path) => path.startsWith("!"));
		const reason = strictest(ruling, paths.length > 0 ? refusal : void 0).reason ?? (entry.quoted ? "it is quoted" : void 0) ?? (listed ? void 0 : "it is a sentence, not an entry") ?? (detailOf === void 0 ? void 0 : `it only describes ${detailOf}`);
		if (reason === void 0 || ruling.access !== "none" && mayHoldOtherPaths(detailOf) && isException(text)) refuseDoubtful(entry, true);
		const isRooted = paths.every((path) => path.startsWith(folder));
		const granted = reason === void 0 && isRooted || isExclusion ? paths : [];
		for (const path of granted) this.add(ruling.access === "generated" ? "generated" : "scope", path, entry);
		const strength = refusal?.access === "deny" && detailOf === void 0 && paths.length === 1 ? "refused" : "read";
		const closed = closes(refusal) && (listed || !entry.runsOn) ? paths : [];
		const denied = within(folder, detailOf === void 0 ? closed : closed.filter(looksLikePath));
		const inWords = deniedBySentences(granted.length > 0 ? entry.note : text, paths.length === 0);
		this.#deny([...denying(denied, strength), ...inWords], entry);
		if (granted.length > 0) return void 0;
		return paths.length === 0 ? "it does not start with a path" : reason ?? `its path does not start with ${folder}`;
	}
	#readClosed(entry, { ruling, detailOf, folder = "" }, isGroupName) {
		const { text, paths, stated } = entry;
		const isListedPath = !entry.runsOn && (entry.label === void 0 || closes(stated) || ruling.reason !== void 0);
		if (detailOf !== void 0 && !closes(stated) && !(isListedPath && paths.some(looksLikePath))) {
			this.#deny(deniedBySentences(text), entry);
			return;
		}
		if (ruling.access === "deny") refuseDoubtful(entry, false);
		if (isGroupName && !/^\W{0,2}(?:any|every)thing\b/i.test(text)) return void 0;
		const strength = detailOf === void 0 || closes(stated) ? ruling.access : "prose";
		const listed = isListedPath ? within(folder, paths) : [];
		const named = deniedByEntry(withoutMarker(closes(stated) && labelOf$1(text)?.rest || text), ruling.access);
		this.#deny([...denying(listed, strength), ...named], entry);
		return ruling.reason ?? (listed.length + named.length > 0 ? void 0 : "it names no whole file or folder");
	}
	#deny(denials, entry) {
		const seen = /* @__PURE__ */ new Set();
		for (const { path, strength } of denials) {
			if (seen.has(path) || strength !== "deny" && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path)) continue;
			seen.add(path);
			this.#strengths.set(this.add("deny", path, entry), strength);
		}
	}
	finish() {
		const { scope, deny, inertLines } = this.#lists;
		const granting = deny.length === 0 ? [] : scope.filter(({ negated }) => !negated);
		const granted = granting.flatMap(({ alternatives }) => alternatives);
		const exact = new Set(granted.map(({ path }) => path.replace(/\/\*\*$/, "")));
		const folders = /* @__PURE__ */ new Set();
		for (let folder of granted.map(literalPrefix)) for (; folder !== "" && !folders.has(folder); folder = folder.slice(0, Math.max(0, folder.lastIndexOf("/")))) folders.add(folder);
		let matcher;
		const givesWay = (path, strength = "deny") => {
			if (strength === "deny") return false;
			if (exact.has(path)) return strength !== "refused";
			return folders.has(path) && (strength === "prose" || !(matcher ??= new Matcher(granting)).matches(`${path}/_`));
		};
		const isKept = (pattern) => !pattern.alternatives.some(({ path }) => givesWay(path.replace(/\/\*\*$/, ""), this.#strengths.get(pattern)));
		for (const { text, line = 1 } of deny.filter((pattern) => !isKept(pattern))) inertLines.push({
			section: "deny",
			text,
			line,
			reason: "the scope lists it, or a path in it"
		});
		return {
			...this.#lists,
			deny: deny.filter(isKept)
		};
	}
};
function within(folder, paths) {
	return paths.flatMap((path) => path.startsWith(folder) ? path : [path, folder + path]);
}
const LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
const SENTENCE_GOES_ON = /^(?:\([^()]*\) )?(?:['\u2019]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;
function isListed({ kind, text, language = "", paths, runsOn, note, label }, afterList) {
	if (kind === "code" && !LIST_LANGUAGE.test(language)) return /^(?:console|bash|sh|shell)$/.test(language) && !runsOn && !text.startsWith("./");
	if (paths.length > 0 && SENTENCE_GOES_ON.test(note)) return false;
	if (paths.length === 0 || kind !== "text" || label !== void 0) return true;
	if (afterList) return !runsOn && !/[.!]$/.test(text);
	return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}

// src/sources/dod/task-names.ts
const DECLARED_TASK = /(?:^|^\{ ?|^\{[^\n]{0,200}, ?)["']?task["']? {0,8}:[ \t]+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#[{|>~][^\n]*))/im;
const INDENT = "[ \\t>]*(?:[-*+] +|\\d+[.)] +)?";
const FENCE_OR_COMMENT = new RegExp(`${`^${INDENT}(\`{3,200}(?!.*\`)|~{3,200})[^]*?(?:\\n${INDENT}\\1[\`~]*[ \\t]*$|(?![^]))`}|^[ \\t]*<!(?=--)[^]*?(?:-->|(?![^]))`, "gm");
const CRITERIA_TITLE = /^[#*_ \d.]{0,12}(?:acceptance|(?:success|done|exit) criteria|done when|definition of done)/i;
const OUTER_LINE = /^(?: {0,3}> ?){0,3}(?: ?(?:[-*+]|\d+[.)])[ \t]+| {0,3})(?![-*+] )(\S.*)/;
function readTaskNames(text) {
	const end = text.indexOf("\n## ");
	const names = end < 0 || /^\W*---/.test(text.slice(0, 200)) ? {} : namesIn(text.slice(0, end));
	return names.title && (names.task || !/task/i.test(text.slice(end))) ? names : namesIn(text);
}
function namesIn(text) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	let task = declaredTask(frontMatter);
	let title;
	let inCriteria = false;
	const lines = body.replace(FENCE_OR_COMMENT, lineBreaksOf).split("\n");
	for (let index = 0; index < lines.length && !(title && task); index++) {
		const previous = lines[index - 1] ?? "";
		const line = lines[index] = withoutComments(lines[index] ?? "");
		if (line === "" || /^[|: ]*-[-|: ]*\|/.test(lines[index + 1]?.slice(0, 200) ?? "")) continue;
		const level = /^ {0,3}(#{1,6})(?:[ \t]|$)/.exec(line)?.[1]?.length;
		if (level === 1) title ??= titleIn(line.trim().slice(1));
		else if (/^ {0,3}=+\s*$/.test(line) && /^[^\s#>|-]/.test(previous)) title ??= titleIn(previous);
		if (CRITERIA_TITLE.test(line)) inCriteria = level !== 1;
		else if (level !== void 0) inCriteria &&= level > 2;
		else if (/task/i.test(line) && !(inCriteria && (previous.trim() !== "" || /^\W /.test(line)))) task ??= taskIn(line);
	}
	return {
		task,
		title
	};
}
function declaredTask(frontMatter) {
	const [whole = "", double, single, bare = ""] = DECLARED_TASK.exec(frontMatter) ?? [];
	const [plain = ""] = bare.split(whole.startsWith("{") ? /[,}]/ : " #", 1);
	return unwrapped(double ?? single ?? plain.trim().replace(/^null$/, "")) || void 0;
}
function titleIn(heading) {
	const text = tidy(heading).replace(/ #+$/, "");
	const label = labelOf$1(text);
	return label?.name.toLowerCase() === "task" && label.rest || text.trim() || void 0;
}
function taskIn(line) {
	const text = OUTER_LINE.exec(line)?.[1]?.trim() ?? "";
	const [beforePipe, name = "", value = ""] = text.split("|", 3);
	return fieldIn(beforePipe === "" ? `${name.trim()}: ${value.trim()}` : text, "task").map(unwrapped).find((task) => task !== "");
}

// src/sources/dod/read.ts
const OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
const FIRST_LINE = 2;
const LONGEST_INERT_LINE = 300;
function readDod(text, path, headings) {
	const { lines, sections, tiers, declared } = readOutline(text, path, headings);
	const lists = readPathLists(declared, sections);
	const tier = chooseTier(tiers);
	const criteria = chooseCriteria(lines, sections, path);
	const inertLines = [...lists.inertLines, ...unreadCriteria(lines, sections, criteria)].map((inert) => ({
		...inert,
		text: shortened(inert.text, LONGEST_INERT_LINE)
	})).sort((a, b) => a.line - b.line);
	return {
		path,
		...readTaskNames(text),
		tier,
		criteria,
		...lists,
		inertLines
	};
}
function readOutline(text, path, headings) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	const lines = readLines(body, path);
	const sections = readSections(lines, sectionNamer(headings));
	const { tiers, declared } = readFrontMatter(frontMatter, path);
	return {
		frontMatter,
		lines,
		sections,
		tiers: [...tiers, ...tierFields(lines, sections)],
		declared
	};
}
function readFrontMatter(text, path) {
	const tiers = [];
	const declared = [];
	if (text === "" || !OUR_KEYS.test(text)) return {
		tiers,
		declared
	};
	const document = parseYaml(text, {
		path,
		rule: "contract-malformed",
		firstLine: FIRST_LINE
	});
	for (const [key, value] of Object.entries(document.value ?? {})) {
		const name = key.replace(/[_-]/g, "").toLowerCase();
		const lineOf = (...keys) => document.lineOf([key, ...keys]) ?? FIRST_LINE;
		if (name === "tier") tiers.push({
			text: typeof value === "string" ? value : JSON.stringify(value),
			path,
			line: lineOf()
		});
		const list = /^(?:allowedpaths|writescope)$/.test(name) ? "scope" : name === "forbiddenpaths" && "deny";
		if (!list || value === null) continue;
		for (const [index, entry] of [value].flat().entries()) {
			const line = lineOf(index);
			const cure = `Write it as a list: ${key}: ["src/**"].`;
			if (typeof entry !== "string") throw malformed(`${key} holds something other than paths.`, cure, {
				path,
				line
			});
			for (const text of entry.includes("{") ? [entry] : entry.trim().split(/, |\n/)) declared.push({
				list,
				text,
				path,
				line
			});
		}
	}
	return {
		tiers,
		declared
	};
}
function tierFields(lines, sections) {
	const inCriteria = new Set(sections.flatMap(({ kind, name, lines }) => holdsCriteria(kind) && name ? lines : []));
	return lines.flatMap((line, index) => {
		const { kind, text, depth, cells, continues } = line;
		if (kind === "code" || depth > 1 || !/tier/i.test(text)) return [];
		if (inCriteria.has(line) && (!standsApart(line) || continues)) return [];
		if (kind !== "heading") return fieldIn(cells?.slice(0, 2).join(": ") ?? text, "tier").map((text) => ({
			...line,
			text
		}));
		const { name, suffix } = splitTitle(text);
		const next = lines[index + 1];
		const below = next && next.kind !== "heading" && next.kind !== "code" ? next.text : "";
		return name === "tier" ? [{
			...line,
			text: suffix.startsWith(":") && suffix.slice(1).trim() || below
		}] : [];
	});
}
function tierIn(value) {
	const [, letter, rest = ""] = /^([A-Za-z])[*_`]{0,3}(?=$|[.,;:]| {0,2}[(\u2014\u2013]| - | {2}| because )(.{0,8})/.exec(unwrapped(value)) ?? [];
	return /^[ ,\u2013]{1,2}[TLMHC]\b(?! [a-z])/.test(rest) ? void 0 : TIERS.find((tier) => tier === letter?.toUpperCase());
}
function chooseTier(fields) {
	const [first, ...others] = fields.filter(({ text }) => tierIn(text));
	const tier = first && tierIn(first.text);
	const other = others.find(({ text }) => tierIn(text) !== tier);
	if (!first || !other) return tier;
	throw malformed(`This tier differs from the one on line ${first.line}.`, "Keep one of the two.", other);
}

// node_modules/zod/v4/core/util.js
function getEnumValues(e){const t=Object.values(e).filter(r=>typeof r=="number");return Object.entries(e).filter(([r,n])=>t.indexOf(+r)===-1).map(([r,n])=>n)}function jsonStringifyReplacer(e,t){return typeof t=="bigint"?t.toString():t}var Cached=class{constructor(e){this._getter=e,this._value=void 0}get value(){const e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function cached(e){return new Cached(e)}function cleanRegex(e){const t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function assignProp(e,t,r){Object.defineProperty(e,t,{value:r,writable:!0,enumerable:!0,configurable:!0})}const captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function isObject(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function isPlainObject(e){if(isObject(e)===!1)return!1;const t=e.constructor;if(t===void 0||typeof t!="function")return!0;const r=t.prototype;return!(isObject(r)===!1||Object.prototype.hasOwnProperty.call(r,"isPrototypeOf")===!1)}const propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(e,t,r){const n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function normalizeParams(e){const t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function optionalKeys(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}const NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},BIGINT_FORMAT_RANGES={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function aborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function explicitlyAborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue===!1)return!0;return!1}function prefixIssues(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function unwrapMessage(e){return typeof e=="string"?e:e?.message}function sizeCaps(e){const t=[];for(const r of e??[]){const n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;const o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function attachSchema(e,t,r){var n;for(let o=t;o<e.length;o++)(n=e[o]).schema??(n.schema=r)}function finalizeIssue(e,t,r){var n;const o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);const i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,f=e.message?e.message:unwrapMessage(e.inst?._zod.def?.error?.(e))??unwrapMessage(i?.(e))??unwrapMessage(t?.error?.(e))??unwrapMessage(r.customError?.(e))??unwrapMessage(r.localeError?.(e))??"Invalid input",c={};for(const u of Object.keys(e))u==="inst"||u==="schema"||u==="continue"||u==="input"||u==="__proto__"||(c[u]=e[u]);return c.path??(c.path=[]),c.message=f,t?.reportInput&&(c.input=e.input),c}function members(e,t){for(const r in t){const n=Object.getOwnPropertyDescriptor(t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):defineBound(e,r,n.value)}}function own(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function hide(e,t,r){return own(e,t,r,!1)}function defineBound(e,t,r){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:own(this,t,r.bind(this))},set(n){own(this,t,n)}})}function claim(e,t){const r=Object.getPrototypeOf(e);return t in r?void 0:r}let installing,broke=!1;const breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(e,t,r){const n=Object.getPrototypeOf(e._zod);if(t in n&&installing!==e._zod){installing=void 0;return}installing=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(this,t,breaker);const o=broke;broke=!1;try{const i=r(this);return broke?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),broke=broke||o,i}catch(i){throw delete this[t],broke=broke||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function installLazyProp(e,t,r,n){const o=claim(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){const i={configurable:!0,writable:!0,enumerable:n,value:void 0};return Object.defineProperty(this,t,i),i.value=r(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:i})}})}
// node_modules/zod/v4/core/core.js
const globalThis$2={};var _a$1;const _zodDesc={value:void 0,enumerable:!1};let _E="captureStackTrace"in Error?Error:null;function newError(t){const n=_E;if(n){const a=n.stackTraceLimit;if(typeof a=="number"){try{n.stackTraceLimit=0}catch{return _E=null,new t}try{return new t}finally{n.stackTraceLimit=a}}}return new t}function $constructor(t,n,a,f){function p(e){this.def=e,this.constr=c,this.traits=new Set}p.prototype={};const _=a,d=_&&new WeakSet;function b(e,r){if(e._zod){if(e._zod.traits.has(t))return}else{_zodDesc.value=new p(r);try{Object.defineProperty(e,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(e._zod.traits.add(t),n(e,r),d){const o=Object.getPrototypeOf(e),l=e._zod.constr.prototype;let i=o;for(;i&&i!==l;)i=Object.getPrototypeOf(i);const u=i??o;d.has(u)||(d.add(u),members(u,_))}const s=c.prototype;for(const o in s)Object.prototype.hasOwnProperty.call(s,o)&&(o in e||(e[o]=s[o].bind(e)))}const g=f?.Parent??Object;class y extends g{}Object.defineProperty(y,"name",{value:t});function c(e){const r=f?.Parent?newError(y):this;b(r,e);const s=r._zod.deferred;if(s){for(const l of s)l();r._zod.deferred=void 0}const o=globalThis$2.__zod_globalConfig?.postProcessor;return o&&o(r),r}return Object.defineProperty(c,"init",{value:b}),Object.defineProperty(c,Symbol.hasInstance,{value:e=>f?.Parent&&e instanceof f.Parent?!0:e?._zod?.traits?.has(t)}),Object.defineProperty(c,"name",{value:t}),c}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}};(_a$1=globalThis$2).__zod_globalConfig??(_a$1.__zod_globalConfig={});const globalConfig=globalThis$2.__zod_globalConfig;function config(t){return t&&Object.assign(globalConfig,t),globalConfig}
// node_modules/zod/v4/core/errors.js
function _getMessage(){const t=this._zod;return t.message??(t.message=JSON.stringify(t.def,jsonStringifyReplacer,2)),t.message}function _setMessage(t){this._zod.message=t}const _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(t,r)=>{t.name="$ZodError",_issuesDesc.value=r,Object.defineProperty(t,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(t,"message",_messageDesc);const o=Object.getPrototypeOf(t);_installedToString.has(o)||(_installedToString.add(o),Object.defineProperty(o,"toString",{configurable:!0,enumerable:!1,get(){const e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))},$ZodError=$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});function toDotPath(t){const r=[],o=t.map(e=>typeof e=="object"?e.key:e);for(const e of o)typeof e=="number"?r.push(`[${e}]`):typeof e=="symbol"?r.push(`[${JSON.stringify(String(e))}]`):/[^\w$]/.test(e)?r.push(`[${JSON.stringify(e)}]`):(r.length&&r.push("."),r.push(e));return r.join("")}
// node_modules/zod/v4/core/parse.js
const _parse=o=>{const n=(t,r,e,s)=>{const c=e?{...e,async:!1}:{async:!1},a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise)throw new $ZodAsyncError;if(a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parse$2=_parse($ZodRealError),_parseAsync=o=>{const n=async(t,r,e,s)=>{const c=e?{...e,async:!0}:{async:!0};let a=t._zod.run({value:r,issues:[]},c);if(a instanceof Promise&&(a=await a),a.issues.length){const u=new(s?.Err??o)(a.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??n),u}return a.value};return n},parseAsync=_parseAsync($ZodRealError),_safeParse=o=>(n,t,r)=>{const e=r?{...r,async:!1}:{async:!1},s=n._zod.run({value:t,issues:[]},e);if(s instanceof Promise)throw new $ZodAsyncError;return s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParse=_safeParse($ZodRealError);function failure(o,n,t){let r;return{success:!1,get error(){return r||(r=new o(n.map(e=>finalizeIssue(e,t,config()))),n=void 0,t=void 0),r},set error(e){r=e,n=void 0,t=void 0}}}const _safeParseAsync=o=>async(n,t,r)=>{const e=r?{...r,async:!0}:{async:!0};let s=n._zod.run({value:t,issues:[]},e);return s instanceof Promise&&(s=await s),s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParseAsync=_safeParseAsync($ZodRealError);
// node_modules/zod/v4/core/regexes.js
const anyString=/^[\s\S]{0,}$/,number$1=/^-?\d+(?:\.\d+)?$/,boolean$1=/^(?:true|false)$/i;
// node_modules/zod/v4/core/checks.js
const $ZodCheck=$constructor("$ZodCheck",(e,t)=>{var r;e._zod??(e._zod={}),e._zod.def=t,(r=e._zod).onattach??(r.onattach=[])}),$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(e,t)=>{$ZodCheck.init(e,t),t.format=t.format||"float64";const r=t.format?.includes("int"),n=r?"int":"number",[i,c]=NUMBER_FORMAT_RANGES[t.format];e._zod.check=u=>{const o=u.value;if(r){if(!Number.isInteger(o)){u.issues.push({expected:n,format:t.format,code:"invalid_type",continue:!1,input:o,inst:e});return}if(!Number.isSafeInteger(o)){o>0?u.issues.push({input:o,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort}):u.issues.push({input:o,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:n,inclusive:!0,continue:!t.abort});return}}o<i&&u.issues.push({origin:"number",input:o,code:"too_small",minimum:i,inclusive:!0,inst:e,continue:!t.abort}),o>c&&u.issues.push({origin:"number",input:o,code:"too_big",maximum:c,inclusive:!0,inst:e,continue:!t.abort})}}),$ZodCheckStringFormat=$constructor("$ZodCheckStringFormat",(e,t)=>{var r,n;$ZodCheck.init(e,t),t.pattern?(r=e._zod).check??(r.check=i=>{t.pattern.lastIndex=0,!t.pattern.test(i.value)&&i.issues.push({origin:"string",code:"invalid_format",format:t.format,input:i.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(n=e._zod).check??(n.check=()=>{})}),$ZodCheckRegex=$constructor("$ZodCheckRegex",(e,t)=>{$ZodCheckStringFormat.init(e,t),e._zod.check=r=>{t.pattern.lastIndex=0,!t.pattern.test(r.value)&&r.issues.push({origin:"string",code:"invalid_format",format:"regex",input:r.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}});
// node_modules/zod/v4/core/versions.js
const version$1={major:4,minor:6,patch:7};
// node_modules/zod/v4/core/schemas.js
const $ZodType=$constructor("$ZodType",(e,t)=>{var n;e??(e={}),e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=version$1;const s=e._zod.def.checks,r=e._zod.traits.has("$ZodCheck")?[e,...s??[]]:s?.length?[...s]:[];for(const o of r)for(const l of o._zod.onattach)l(e);if(r.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{const o=(c,a,i)=>{if(c.memo)return c;let u=aborted(c),f;for(const d of a){if(d._zod.def.when){if(explicitlyAborted(c)||!d._zod.def.when(c))continue}else if(u)continue;const h=c.issues.length,p=d._zod.check(c);if(p instanceof Promise&&i?.async===!1)throw new $ZodAsyncError;if(f||p instanceof Promise)f=(f??Promise.resolve()).then(async()=>{await p,c.issues.length!==h&&(attachSchema(c.issues,h,e),u||(u=aborted(c,h)))});else{if(c.issues.length===h)continue;attachSchema(c.issues,h,e),u||(u=aborted(c,h))}}return f?f.then(()=>c):c},l=(c,a,i)=>{if(aborted(c))return c.aborted=!0,c;const u=o(a,r,i);if(u instanceof Promise){if(i.async===!1)throw new $ZodAsyncError;return u.then(f=>e._zod.parse(f,i))}return e._zod.parse(u,i)};e._zod.run=(c,a)=>{if(a.skipChecks)return e._zod.parse(c,a);if(a.direction==="backward"){const u=e._zod.parse({value:c.value,issues:[]},{...a,skipChecks:!0});return u instanceof Promise?u.then(f=>l(f,c,a)):l(u,c,a)}const i=e._zod.parse(c,a);if(i instanceof Promise){if(a.async===!1)throw new $ZodAsyncError;return i.then(u=>o(u,r,a))}return o(i,r,a)}}},{get"~standard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(e){own(this,"~standard",e)}}),toStandardResult=(e,t)=>e.issues.length?{issues:e.issues.map(n=>finalizeIssue(n,t,config()))}:{value:e.value};async function validateAsync(e,t){const n={async:!0};return toStandardResult(await e._zod.run({value:t,issues:[]},n),n)}function standardProps(e){return{validate:t=>{const n={async:!1};try{const s=e._zod.run({value:t,issues:[]},n);if(!(s instanceof Promise))return toStandardResult(s,n)}catch{}return validateAsync(e,t)},vendor:"zod",version:1}}const $ZodString=$constructor("$ZodString",(e,t)=>{$ZodType.init(e,t),e._zod.pattern=t.pattern??anyString,e._zod.parse=(n,s)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),$ZodNumber=$constructor("$ZodNumber",(e,t)=>{$ZodType.init(e,t),e._zod.pattern=number$1,e._zod.parse=(n,s)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}const r=n.value;if(typeof r=="number"&&!Number.isNaN(r)&&Number.isFinite(r))return n;const o=typeof r=="number"?Number.isNaN(r)?"NaN":Number.isFinite(r)?void 0:String(r):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:r,inst:e,...o?{received:o}:{}}),n}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(e,t)=>{$ZodCheckNumberFormat.init(e,t),$ZodNumber.init(e,t)}),$ZodBoolean=$constructor("$ZodBoolean",(e,t)=>{$ZodType.init(e,t),e._zod.pattern=boolean$1,e._zod.parse=(n,s)=>{if(t.coerce)try{n.value=!!n.value}catch{}const r=n.value;return typeof r=="boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:r,inst:e}),n}}),$ZodUnknown=$constructor("$ZodUnknown",(e,t)=>{$ZodType.init(e,t),e._zod.parse=n=>n}),$ZodNever=$constructor("$ZodNever",(e,t)=>{$ZodType.init(e,t),e._zod.parse=(n,s)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});function capSize(e,t){const n=sizeCaps(e._zod.def.checks);if(!n.length)return;const s=Math.min(...n.map(o=>o[0])),r=e._zod.parse;e._zod.parse=(o,l)=>{const c=t(o.value);if(c>s&&!l?.skipChecks&&l?.direction!=="backward"){for(const[a,i]of sizeCaps(e._zod.def.checks))if(c>a&&i._zod.def.when(o)){const u=o.issues.length;return i._zod.check(o),o.issues[u].continue=!1,attachSchema(o.issues,u,e),o}}return r(o,l)}}const arraySize=e=>Array.isArray(e)?e.length:-1;function handleArrayResult(e,t,n){e.issues.length&&t.issues.push(...prefixIssues(n,e.issues)),t.value[n]=e.value}const $ZodArray=$constructor("$ZodArray",(e,t)=>{$ZodType.init(e,t);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(s,r)=>{const o=s.value;if(!Array.isArray(o))return s.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),s;s.value=n?n.alloc(e,s,Array(o.length),r):Array(o.length);const l=[],c=r?.abortEarly;for(let a=0;a<o.length;a++){const i=o[a],u=t.element._zod.run({value:i,issues:[]},r);if(u instanceof Promise)l.push(u.then(f=>handleArrayResult(f,s,a)));else if(handleArrayResult(u,s,a),c&&u.issues.length!==0&&aborted(u))break}return l.length?Promise.all(l).then(()=>s):s},capSize(e,arraySize)});function handlePropertyResult(e,t,n,s,r,o){const l=n in s,c=o==="optional";if(!(!l&&c&&r==="optional")){if(e.issues.length){if(r!==void 0&&c&&!l)return;t.issues.push(...prefixIssues(n,e.issues))}if(!l&&r===void 0){e.issues.length||t.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(l||r==="defaulted"&&!c)&&(t.value[n]=void 0):t.value[n]=e.value}}const NO_SYMBOL_KEYS=[];function normalizeDef(e){const t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),s=n.length?n:NO_SYMBOL_KEYS,r=s.length?[...t,...s]:t;for(const l of r)if(!e.shape?.[l]?._zod?.traits?.has("$ZodType"))throw new Error(`Invalid element at key "${String(l)}": expected a Zod schema`);const o=optionalKeys(e.shape);return{...e,allKeys:r,symbolKeys:s,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(o)}}function handleCatchall(e,t,n,s,r,o,l){const c=[],a=r.keySet,i=r.catchall._zod,u=i.def.type,f=i.optin,d=i.optout;let h=0;for(const p in t){if(l&&n.issues.length!==h){if(aborted(n,h))break;h=n.issues.length}if(a.has(p))continue;if(p==="__proto__"){u==="never"&&c.push(p);continue}if(u==="never"){c.push(p);continue}const v=i.run({value:t[p],issues:[]},s);v instanceof Promise?e.push(v.then(_=>handlePropertyResult(_,n,p,t,f,d))):handlePropertyResult(v,n,p,t,f,d)}return c.length&&n.issues.push({code:"unrecognized_keys",keys:c,input:t,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>n):n}const $ZodObject=$constructor("$ZodObject",(e,t)=>{$ZodType.init(e,t);const n=Object.getOwnPropertyDescriptor(t,"shape"),s=n?.get?n.get.raw:t.shape??{};if(s){const i=()=>{const u={...s};return Object.defineProperty(t,"shape",{value:u}),i.raw=u,u};i.raw=s,Object.defineProperty(t,"shape",{get:i})}const r=cached(()=>normalizeDef(t));defineLazyInternal(e,"propValues",i=>{const u=i.def.shape,f={};for(const d in u){const h=u[d]._zod;if(h.values){Object.prototype.hasOwnProperty.call(f,d)||assignProp(f,d,new Set);for(const p of h.values)f[d].add(p);h.optin!==void 0&&f[d].add(void 0)}}return f});const o=isObject,l=t.catchall;let c;const a=globalConfig.memoizer;a?.attach(e),e._zod.parse=(i,u)=>{c??(c=r.value);const f=i.value;if(!o(f))return i.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),i;i.value=a?a.alloc(e,i,{},u):{};const d=[],h=c.shape,p=u?.abortEarly;let v=i.issues.length;for(const _ of c.allKeys){if(p&&i.issues.length!==v){if(aborted(i,v))break;v=i.issues.length}if(_==="__proto__")continue;const z=h[_],m=z._zod.optin,b=z._zod.optout,g=z._zod.run({value:f[_],issues:[]},u);g instanceof Promise?d.push(g.then($=>handlePropertyResult($,i,_,f,m,b))):handlePropertyResult(g,i,_,f,m,b)}return l?handleCatchall(d,f,i,u,r.value,e,p===!0):d.length?Promise.all(d).then(()=>i):i}});function handleUnionResults(e,t,n,s){for(const o of e)if(o.issues.length===0)return t.value=o.value,t;const r=e.filter(o=>!aborted(o));return r.length===1?(t.value=r[0].value,r[0]):(t.issues.push({code:"invalid_union",input:t.value,inst:n,errors:e.map(o=>o.issues.map(l=>finalizeIssue(l,s,config())))}),t)}const $ZodUnion=$constructor("$ZodUnion",(e,t)=>{$ZodType.init(e,t),defineLazyInternal(e,"optin",s=>s.def.options.some(r=>r._zod.optin==="defaulted")?"defaulted":s.def.options.some(r=>r._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(e,"optout",s=>s.def.options.some(r=>r._zod.optout==="optional")?"optional":void 0),defineLazyInternal(e,"values",s=>{if(s.def.options.every(r=>r._zod.values))return new Set(s.def.options.flatMap(r=>Array.from(r._zod.values)))}),defineLazyInternal(e,"pattern",s=>{if(s.def.options.every(r=>r._zod.pattern)){const r=s.def.options.map(o=>o._zod.pattern);return new RegExp(`^(${r.map(o=>cleanRegex(o.source)).join("|")})$`)}});const n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(s,r)=>{if(n)return n(s,r);let o=!1;const l=[];for(const c of t.options){const a=c._zod.run({value:s.value,issues:[]},r);if(a instanceof Promise)l.push(a),o=!0;else{if(a.issues.length===0)return a;l.push(a)}}return o?Promise.all(l).then(c=>handleUnionResults(c,s,e,r)):handleUnionResults(l,s,e,r)}}),$ZodRecord=$constructor("$ZodRecord",(e,t)=>{$ZodType.init(e,t);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(s,r)=>{const o=s.value;if(!isPlainObject(o))return s.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),s;const l=[],c=t.keyType._zod.values;if(c&&!t.partial){s.value=n?n.alloc(e,s,{},r):{};const a=new Set;for(const u of c)if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(a.add(typeof u=="number"?u.toString():u),u==="__proto__")continue;const f=t.keyType._zod.run({value:u,issues:[]},r);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){s.issues.push({code:"invalid_key",origin:"record",issues:f.issues.map(p=>finalizeIssue(p,r,config())),input:u,path:[u],inst:e});continue}const d=f.value;if(d==="__proto__")continue;const h=t.valueType._zod.run({value:o[u],issues:[]},r);h instanceof Promise?l.push(h.then(p=>{p.issues.length&&s.issues.push(...prefixIssues(u,p.issues)),s.value[d]=p.value})):(h.issues.length&&s.issues.push(...prefixIssues(u,h.issues)),s.value[d]=h.value)}let i;for(const u in o)if(!a.has(u))if(t.mode==="loose"){if(u==="__proto__")continue;s.value[u]=o[u]}else i=i??[],i.push(u);i&&i.length>0&&s.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:i,continue:!0})}else{s.value=n?n.alloc(e,s,{},r):{};let a;for(const i of Reflect.ownKeys(o)){if(i==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,i))continue;let u=t.keyType._zod.run({value:i,issues:[]},r);if(u instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof i=="string"&&number$1.test(i)&&u.issues.length){const h=t.keyType._zod.run({value:Number(i),issues:[]},r);if(h instanceof Promise)throw new Error("Async schemas not supported in object keys currently");h.issues.length===0&&(u=h)}if(u.issues.length){t.mode==="loose"?s.value[i]=o[i]:c?(a=a??[],a.push(i)):s.issues.push({code:"invalid_key",origin:"record",issues:u.issues.map(h=>finalizeIssue(h,r,config())),input:i,path:[i],inst:e});continue}const f=u.value;if(f==="__proto__")continue;const d=t.valueType._zod.run({value:o[i],issues:[]},r);d instanceof Promise?l.push(d.then(h=>{h.issues.length&&s.issues.push(...prefixIssues(i,h.issues)),s.value[f]=h.value})):(d.issues.length&&s.issues.push(...prefixIssues(i,d.issues)),s.value[f]=d.value)}a&&a.length>0&&s.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:a,continue:!0})}return l.length?Promise.all(l).then(()=>s):s}}),$ZodEnum=$constructor("$ZodEnum",(e,t)=>{$ZodType.init(e,t);const n=getEnumValues(t.entries),s=new Set(n);e._zod.values=s,defineLazyInternal(e,"pattern",r=>{const o=getEnumValues(r.def.entries).filter(l=>propertyKeyTypes.has(typeof l));return new RegExp(o.length?`^(${o.map(l=>escapeRegex(l.toString())).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{const l=r.value;return s.has(l)||r.issues.push({code:"invalid_value",values:n,input:l,inst:e}),r}}),$ZodLiteral=$constructor("$ZodLiteral",(e,t)=>{$ZodType.init(e,t);const n=new Set(t.values);e._zod.values=n,defineLazyInternal(e,"pattern",s=>{const r=s.def.values;return new RegExp(r.length?`^(${r.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(s,r)=>{const o=s.value;return n.has(o)||s.issues.push({code:"invalid_value",values:t.values,input:o,inst:e}),s}});function handleOptionalResult(e,t){return e.value=t.issues.length?void 0:t.value,e}const $ZodOptional=$constructor("$ZodOptional",(e,t)=>{$ZodType.init(e,t),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",defineLazyInternal(e,"values",n=>{const s=n.def.innerType._zod.values;return s?new Set([...s,void 0]):void 0}),defineLazyInternal(e,"pattern",n=>{const s=n.def.innerType._zod.pattern;return s?new RegExp(`^(${cleanRegex(s.source)})?$`):void 0}),e._zod.parse=(n,s)=>{if(n.value===void 0){if(t.innerType._zod.optin!=="defaulted")return n;const r=t.innerType._zod.run({value:n.value,issues:[]},s);return r instanceof Promise?r.then(o=>handleOptionalResult(n,o)):handleOptionalResult(n,r)}return t.innerType._zod.run(n,s)}}),$ZodNullable=$constructor("$ZodNullable",(e,t)=>{$ZodType.init(e,t),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin),defineLazyInternal(e,"optout",n=>n.def.innerType._zod.optout),defineLazyInternal(e,"pattern",n=>{const s=n.def.innerType._zod.pattern;return s?new RegExp(`^(${cleanRegex(s.source)}|null)$`):void 0}),defineLazyInternal(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,s)=>n.value===null?n:t.innerType._zod.run(n,s)});
// node_modules/zod/v4/core/registries.js
const globalThis$1={};var _a,$ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...e){const i=e[0];return this._map.set(t,i),i&&typeof i=="object"&&"id"in i&&this._idmap.set(i.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){const e=this._map.get(t);return e&&typeof e=="object"&&"id"in e&&this._idmap.delete(e.id),this._map.delete(t),this}get(t){const e=t._zod.parent;if(e){const i={...this.get(e)??{}};delete i.id;const s={...i,...this._map.get(t)};return Object.keys(s).length?s:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function registry(){return new $ZodRegistry}(_a=globalThis$1).__zod_globalRegistry??(_a.__zod_globalRegistry=registry());const globalRegistry=globalThis$1.__zod_globalRegistry;
// node_modules/zod/v4/core/api.js
function snapshotChecks(n){return n.checks&&(n.checks=[...n.checks]),n}function _string(n,e){return new n(snapshotChecks({type:"string",...normalizeParams(e)}))}function _number(n,e){return new n(snapshotChecks({type:"number",checks:[],...normalizeParams(e)}))}function _int(n,e){return new n({type:"number",check:"number_format",abort:!1,format:"safeint",...normalizeParams(e)})}function _boolean(n,e){return new n({type:"boolean",...normalizeParams(e)})}function _unknown(n){return new n({type:"unknown"})}function _never(n,e){return new n({type:"never",...normalizeParams(e)})}function _regex(n,e){return new $ZodCheckRegex({check:"string_format",format:"regex",...normalizeParams(e),pattern:n})}function describe$2(n){const e=new $ZodCheck({check:"describe"});return e._zod.onattach=[r=>{const t=globalRegistry.get(r)??{};globalRegistry.add(r,{...t,description:n})}],e._zod.check=()=>{},e}
// node_modules/zod/v4/core/json-schema-processors.js
const narrowMin=(m,i,t)=>{(m[i]===void 0||t>m[i])&&(m[i]=t)},narrowMax=(m,i,t)=>{(m[i]===void 0||t<m[i])&&(m[i]=t)},narrowBoth=(m,i)=>{narrowMin(m,"minimum",i),narrowMax(m,"maximum",i)},addDivisor=(m,i)=>{m.multipleOf??(m.multipleOf=[]),m.multipleOf.includes(i)||m.multipleOf.push(i)},addPattern=(m,i)=>{m.patterns??(m.patterns=new Set),m.patterns.add(i)},intersectMime=(m,i)=>{m.mime=m.mime?m.mime.filter(t=>i.includes(t)):[...i]},setFormat=(m,i)=>{m.format=i,i.includes("int")&&(m.isInt=!0)},minContributor=(m,i)=>narrowMin(m,"minimum",i.minimum),maxContributor=(m,i)=>narrowMax(m,"maximum",i.maximum),formatContributor=m=>(i,t)=>{setFormat(i,t.format);const[n,o]=m[t.format];narrowMin(i,"minimum",n),narrowMax(i,"maximum",o)},contributors={greater_than:(m,i)=>narrowMin(m,i.inclusive?"minimum":"exclusiveMinimum",i.value),less_than:(m,i)=>narrowMax(m,i.inclusive?"maximum":"exclusiveMaximum",i.value),multiple_of:(m,i)=>addDivisor(m,i.value),number_format:formatContributor(NUMBER_FORMAT_RANGES),bigint_format:formatContributor(BIGINT_FORMAT_RANGES),min_length:minContributor,max_length:maxContributor,length_equals:(m,i)=>narrowBoth(m,i.length),min_size:minContributor,max_size:maxContributor,size_equals:(m,i)=>narrowBoth(m,i.size),string_format:(m,i)=>{setFormat(m,i.format),i.pattern&&addPattern(m,i.pattern),(i.format==="base64"||i.format==="base64url")&&(m.contentEncoding=i.format),(i.local||i.precision===-1)&&(m.laxFormat=!0)},mime_type:(m,i)=>intersectMime(m,i.mime)};
// node_modules/zod/v4/mini/schemas.js
const ZodMiniType=$constructor("ZodMiniType",(n,i)=>{if(!n._zod)throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(n,i),n.def=i,n.type=i.type},{get with(){return this.check},set with(n){own(this,"with",n)},parse(n,i){return parse$2(this,n,i,{callee:this.parse})},parseAsync(n,i){return parseAsync(this,n,i,{callee:this.parseAsync})},safeParse(n,i){return safeParse(this,n,i)},safeParseAsync(n,i){return safeParseAsync(this,n,i)},check(...n){const i=this.def;return this.clone({...i,checks:[...i.checks??[],...n.map(t=>typeof t=="function"?{_zod:{check:t,def:{check:"custom"},onattach:[]}}:t)]},{parent:!0})},clone(n,i){return clone(this,n,i)},brand(){return this},register(n,i){return n.add(this,i),this},apply(n,...i){return i.length===0?n(this):n(this,...i)}}),ZodMiniString=$constructor("ZodMiniString",(n,i)=>{$ZodString.init(n,i),ZodMiniType.init(n,i)});function string(n){return _string(ZodMiniString,n)}const ZodMiniNumber=$constructor("ZodMiniNumber",(n,i)=>{$ZodNumber.init(n,i),ZodMiniType.init(n,i)});function number(n){return _number(ZodMiniNumber,n)}const ZodMiniNumberFormat=$constructor("ZodMiniNumberFormat",(n,i)=>{$ZodNumberFormat.init(n,i),ZodMiniNumber.init(n,i)});function int(n){return _int(ZodMiniNumberFormat,n)}const ZodMiniBoolean=$constructor("ZodMiniBoolean",(n,i)=>{$ZodBoolean.init(n,i),ZodMiniType.init(n,i)});function boolean(n){return _boolean(ZodMiniBoolean,n)}const ZodMiniUnknown=$constructor("ZodMiniUnknown",(n,i)=>{$ZodUnknown.init(n,i),ZodMiniType.init(n,i)});function unknown(){return _unknown(ZodMiniUnknown)}const ZodMiniNever=$constructor("ZodMiniNever",(n,i)=>{$ZodNever.init(n,i),ZodMiniType.init(n,i)});function never(n){return _never(ZodMiniNever,n)}const ZodMiniArray=$constructor("ZodMiniArray",(n,i)=>{$ZodArray.init(n,i),ZodMiniType.init(n,i)});function array(n,i){return new ZodMiniArray({type:"array",element:n,...normalizeParams(i)})}const ZodMiniObject=$constructor("ZodMiniObject",(n,i)=>{$ZodObject.init(n,i),ZodMiniType.init(n,i),installLazyProp(n,"shape",t=>t._zod.def.shape,!1)});function object(n,i){const t={type:"object",shape:n??{},...normalizeParams(i)};return new ZodMiniObject(t)}function strictObject(n,i){return new ZodMiniObject({type:"object",shape:n,catchall:never(),...normalizeParams(i)})}function looseObject(n,i){return new ZodMiniObject({type:"object",shape:n,catchall:unknown(),...normalizeParams(i)})}const ZodMiniUnion=$constructor("ZodMiniUnion",(n,i)=>{$ZodUnion.init(n,i),ZodMiniType.init(n,i)});function union(n,i){return new ZodMiniUnion({type:"union",options:n,...normalizeParams(i)})}const ZodMiniRecord=$constructor("ZodMiniRecord",(n,i)=>{$ZodRecord.init(n,i),ZodMiniType.init(n,i)});function record(n,i,t){return!i||!i._zod?new ZodMiniRecord({type:"record",keyType:string(),valueType:n,...normalizeParams(i)}):new ZodMiniRecord({type:"record",keyType:n,valueType:i,...normalizeParams(t)})}const ZodMiniEnum=$constructor("ZodMiniEnum",(n,i)=>{$ZodEnum.init(n,i),ZodMiniType.init(n,i),n.options=[...n._zod.values]});function _enum(n,i){const t=Array.isArray(n)?Object.fromEntries(n.map(o=>[o,o])):n;return new ZodMiniEnum({type:"enum",entries:t,...normalizeParams(i)})}const ZodMiniLiteral=$constructor("ZodMiniLiteral",(n,i)=>{$ZodLiteral.init(n,i),ZodMiniType.init(n,i)});function literal(n,i){return new ZodMiniLiteral({type:"literal",values:Array.isArray(n)?n:[n],...normalizeParams(i)})}const ZodMiniOptional=$constructor("ZodMiniOptional",(n,i)=>{$ZodOptional.init(n,i),ZodMiniType.init(n,i)});function optional(n){return new ZodMiniOptional({type:"optional",innerType:n})}const ZodMiniNullable=$constructor("ZodMiniNullable",(n,i)=>{$ZodNullable.init(n,i),ZodMiniType.init(n,i)});function nullable(n){return new ZodMiniNullable({type:"nullable",innerType:n})}function nullish(n){return optional(nullable(n))}const describe$1=describe$2;
// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(n,v=!1){const _=n.length;let i=0,f="",w=0,l=16,S=0,B=0,p=0,T=0,A=0;function N(u,k){let m=0,g=0;for(;m<u||!k;){let b=n.charCodeAt(i);if(b>=48&&b<=57)g=g*16+b-48;else if(b>=65&&b<=70)g=g*16+b-65+10;else if(b>=97&&b<=102)g=g*16+b-97+10;else break;i++,m++}return m<u&&(g=-1),g}function O(u){i=u,f="",w=0,l=16,A=0}function F(){let u=i;if(n.charCodeAt(i)===48)i++;else for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;if(i<n.length&&n.charCodeAt(i)===46)if(i++,i<n.length&&isDigit(n.charCodeAt(i)))for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;else return A=3,n.substring(u,i);let k=i;if(i<n.length&&(n.charCodeAt(i)===69||n.charCodeAt(i)===101))if(i++,(i<n.length&&n.charCodeAt(i)===43||n.charCodeAt(i)===45)&&i++,i<n.length&&isDigit(n.charCodeAt(i))){for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;k=i}else A=3;return n.substring(u,k)}function D(){let u="",k=i;for(;;){if(i>=_){u+=n.substring(k,i),A=2;break}const m=n.charCodeAt(i);if(m===34){u+=n.substring(k,i),i++;break}if(m===92){if(u+=n.substring(k,i),i++,i>=_){A=2;break}switch(n.charCodeAt(i++)){case 34:u+='"';break;case 92:u+="\\";break;case 47:u+="/";break;case 98:u+="\b";break;case 102:u+="\f";break;case 110:u+=`
`;break;case 114:u+="\r";break;case 116:u+="	";break;case 117:const g=N(4,!0);g>=0?u+=String.fromCharCode(g):A=4;break;default:A=5}k=i;continue}if(m>=0&&m<=31)if(isLineBreak(m)){u+=n.substring(k,i),A=2;break}else A=6;i++}return u}function L(){if(f="",A=0,w=i,B=S,T=p,i>=_)return w=_,l=17;let u=n.charCodeAt(i);if(isWhiteSpace(u)){do i++,f+=String.fromCharCode(u),u=n.charCodeAt(i);while(isWhiteSpace(u));return l=15}if(isLineBreak(u))return i++,f+=String.fromCharCode(u),u===13&&n.charCodeAt(i)===10&&(i++,f+=`
`),S++,p=i,l=14;switch(u){case 123:return i++,l=1;case 125:return i++,l=2;case 91:return i++,l=3;case 93:return i++,l=4;case 58:return i++,l=6;case 44:return i++,l=5;case 34:return i++,f=D(),l=10;case 47:const k=i-1;if(n.charCodeAt(i+1)===47){for(i+=2;i<_&&!isLineBreak(n.charCodeAt(i));)i++;return f=n.substring(k,i),l=12}if(n.charCodeAt(i+1)===42){i+=2;const m=_-1;let g=!1;for(;i<m;){const b=n.charCodeAt(i);if(b===42&&n.charCodeAt(i+1)===47){i+=2,g=!0;break}i++,isLineBreak(b)&&(b===13&&n.charCodeAt(i)===10&&i++,S++,p=i)}return g||(i++,A=1),f=n.substring(k,i),l=13}return f+=String.fromCharCode(u),i++,l=16;case 45:if(f+=String.fromCharCode(u),i++,i===_||!isDigit(n.charCodeAt(i)))return l=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return f+=F(),l=11;default:for(;i<_&&E(u);)i++,u=n.charCodeAt(i);if(w!==i){switch(f=n.substring(w,i),f){case"true":return l=8;case"false":return l=9;case"null":return l=7}return l=16}return f+=String.fromCharCode(u),i++,l=16}}function E(u){if(isWhiteSpace(u)||isLineBreak(u))return!1;switch(u){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function P(){let u;do u=L();while(u>=12&&u<=15);return u}return{setPosition:O,getPosition:()=>i,scan:v?P:L,getToken:()=>l,getTokenValue:()=>f,getTokenOffset:()=>w,getTokenLength:()=>i-w,getTokenStartLine:()=>B,getTokenStartCharacter:()=>w-T,getTokenError:()=>A}}function isWhiteSpace(n){return n===32||n===9}function isLineBreak(n){return n===10||n===13}function isDigit(n){return n>=48&&n<=57}var CharacterCodes;(function(n){n[n.lineFeed=10]="lineFeed",n[n.carriageReturn=13]="carriageReturn",n[n.space=32]="space",n[n._0=48]="_0",n[n._1=49]="_1",n[n._2=50]="_2",n[n._3=51]="_3",n[n._4=52]="_4",n[n._5=53]="_5",n[n._6=54]="_6",n[n._7=55]="_7",n[n._8=56]="_8",n[n._9=57]="_9",n[n.a=97]="a",n[n.b=98]="b",n[n.c=99]="c",n[n.d=100]="d",n[n.e=101]="e",n[n.f=102]="f",n[n.g=103]="g",n[n.h=104]="h",n[n.i=105]="i",n[n.j=106]="j",n[n.k=107]="k",n[n.l=108]="l",n[n.m=109]="m",n[n.n=110]="n",n[n.o=111]="o",n[n.p=112]="p",n[n.q=113]="q",n[n.r=114]="r",n[n.s=115]="s",n[n.t=116]="t",n[n.u=117]="u",n[n.v=118]="v",n[n.w=119]="w",n[n.x=120]="x",n[n.y=121]="y",n[n.z=122]="z",n[n.A=65]="A",n[n.B=66]="B",n[n.C=67]="C",n[n.D=68]="D",n[n.E=69]="E",n[n.F=70]="F",n[n.G=71]="G",n[n.H=72]="H",n[n.I=73]="I",n[n.J=74]="J",n[n.K=75]="K",n[n.L=76]="L",n[n.M=77]="M",n[n.N=78]="N",n[n.O=79]="O",n[n.P=80]="P",n[n.Q=81]="Q",n[n.R=82]="R",n[n.S=83]="S",n[n.T=84]="T",n[n.U=85]="U",n[n.V=86]="V",n[n.W=87]="W",n[n.X=88]="X",n[n.Y=89]="Y",n[n.Z=90]="Z",n[n.asterisk=42]="asterisk",n[n.backslash=92]="backslash",n[n.closeBrace=125]="closeBrace",n[n.closeBracket=93]="closeBracket",n[n.colon=58]="colon",n[n.comma=44]="comma",n[n.dot=46]="dot",n[n.doubleQuote=34]="doubleQuote",n[n.minus=45]="minus",n[n.openBrace=123]="openBrace",n[n.openBracket=91]="openBracket",n[n.plus=43]="plus",n[n.slash=47]="slash",n[n.formFeed=12]="formFeed",n[n.tab=9]="tab"})(CharacterCodes||(CharacterCodes={}));
// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;(function(s){s.DEFAULT={allowTrailingComma:!1}})(ParseOptions||(ParseOptions={}));function parse$1(s,c=[],i=ParseOptions.DEFAULT){let e=null,t=[];const a=[];function p(r){Array.isArray(t)?t.push(r):e!==null&&(t[e]=r)}return visit$1(s,{onObjectBegin:()=>{const r={};p(r),a.push(t),t=r,e=null},onObjectProperty:r=>{e=r},onObjectEnd:()=>{t=a.pop()},onArrayBegin:()=>{const r=[];p(r),a.push(t),t=r,e=null},onArrayEnd:()=>{t=a.pop()},onLiteralValue:p,onError:(r,o,f)=>{c.push({error:r,offset:o,length:f})}},i),t[0]}function parseTree$1(s,c=[],i=ParseOptions.DEFAULT){let e={type:"array",offset:-1,length:-1,children:[],parent:void 0};function t(r){e.type==="property"&&(e.length=r-e.offset,e=e.parent)}function a(r){return e.children.push(r),r}visit$1(s,{onObjectBegin:r=>{e=a({type:"object",offset:r,length:-1,parent:e,children:[]})},onObjectProperty:(r,o,f)=>{e=a({type:"property",offset:o,length:-1,parent:e,children:[]}),e.children.push({type:"string",value:r,offset:o,length:f,parent:e})},onObjectEnd:(r,o)=>{t(r+o),e.length=r+o-e.offset,e=e.parent,t(r+o)},onArrayBegin:(r,o)=>{e=a({type:"array",offset:r,length:-1,parent:e,children:[]})},onArrayEnd:(r,o)=>{e.length=r+o-e.offset,e=e.parent,t(r+o)},onLiteralValue:(r,o,f)=>{a({type:getNodeType(r),offset:o,length:f,parent:e,value:r}),t(o+f)},onSeparator:(r,o,f)=>{e.type==="property"&&(r===":"?e.colonOffset=o:r===","&&t(o))},onError:(r,o,f)=>{c.push({error:r,offset:o,length:f})}},i);const p=e.children[0];return p&&delete p.parent,p}function findNodeAtLocation$1(s,c){if(!s)return;let i=s;for(let e of c)if(typeof e=="string"){if(i.type!=="object"||!Array.isArray(i.children))return;let t=!1;for(const a of i.children)if(Array.isArray(a.children)&&a.children[0].value===e&&a.children.length===2){i=a.children[1],t=!0;break}if(!t)return}else{const t=e;if(i.type!=="array"||t<0||!Array.isArray(i.children)||t>=i.children.length)return;i=i.children[t]}return i}function visit$1(s,c,i=ParseOptions.DEFAULT){const e=createScanner(s,!1),t=[];let a=0;function p(n){return n?()=>a===0&&n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function r(n){return n?u=>a===0&&n(u,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function o(n){return n?u=>a===0&&n(u,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),()=>t.slice()):()=>!0}function f(n){return n?()=>{a>0?a++:n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),()=>t.slice())===!1&&(a=1)}:()=>!0}function d(n){return n?()=>{a>0&&a--,a===0&&n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter())}:()=>!0}const E=f(c.onObjectBegin),L=o(c.onObjectProperty),j=d(c.onObjectEnd),C=f(c.onArrayBegin),w=d(c.onArrayEnd),k=o(c.onLiteralValue),y=r(c.onSeparator),S=p(c.onComment),V=r(c.onError),b=i&&i.disallowComments,A=i&&i.allowTrailingComma;function g(){for(;;){const n=e.scan();switch(e.getTokenError()){case 4:l(14);break;case 5:l(15);break;case 3:l(13);break;case 1:b||l(11);break;case 2:l(12);break;case 6:l(16)}switch(n){case 12:case 13:b?l(10):S();break;case 16:l(1);break;case 15:case 14:break;default:return n}}}function l(n,u=[],O=[]){if(V(n),u.length+O.length>0){let h=e.getToken();for(;h!==17;){if(u.indexOf(h)!==-1){g();break}else if(O.indexOf(h)!==-1)break;h=g()}}}function m(n){const u=e.getTokenValue();return n?k(u):(L(u),t.push(u)),g(),!0}function P(){switch(e.getToken()){case 11:const n=e.getTokenValue();let u=Number(n);isNaN(u)&&(l(2),u=0),k(u);break;case 7:k(null);break;case 8:k(!0);break;case 9:k(!1);break;default:return!1}return g(),!0}function B(){return e.getToken()!==10?(l(3,[],[2,5]),!1):(m(!1),e.getToken()===6?(y(":"),g(),T()||l(4,[],[2,5])):l(5,[],[2,5]),t.pop(),!0)}function N(){E(),g();let n=!1;for(;e.getToken()!==2&&e.getToken()!==17;){if(e.getToken()===5){if(n||l(4,[],[]),y(","),g(),e.getToken()===2&&A)break}else n&&l(6,[],[]);B()||l(4,[],[2,5]),n=!0}return j(),e.getToken()!==2?l(7,[2],[]):g(),!0}function x(){C(),g();let n=!0,u=!1;for(;e.getToken()!==4&&e.getToken()!==17;){if(e.getToken()===5){if(u||l(4,[],[]),y(","),g(),e.getToken()===4&&A)break}else u&&l(6,[],[]);n?(t.push(0),n=!1):t[t.length-1]++,T()||l(4,[],[4,5]),u=!0}return w(),n||t.pop(),e.getToken()!==4?l(8,[4],[]):g(),!0}function T(){switch(e.getToken()){case 3:return x();case 1:return N();case 10:return m(!0);default:return P()}}return g(),e.getToken()===17?i.allowEmptyContent?!0:(l(4,[],[]),!1):T()?(e.getToken()!==17&&l(9,[],[]),!0):(l(4,[],[]),!1)}function getNodeType(s){switch(typeof s){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":if(s){if(Array.isArray(s))return"array"}else return"null";return"object";default:return"null"}}
// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(ScanError||(ScanError={}));var SyntaxKind;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(SyntaxKind||(SyntaxKind={}));const parse=parse$1,parseTree=parseTree$1,findNodeAtLocation=findNodeAtLocation$1,visit=visit$1;var ParseErrorCode;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(ParseErrorCode||(ParseErrorCode={}));function printParseErrorCode(e){switch(e){case 1:return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}
// src/model/parse/json.ts
function parseJson(text, { path, rule }) {
	enforceLimit("jsonBytes", text.length, { path });
	const whole = [];
	const top = {
		value: whole,
		places: /* @__PURE__ */ new Map(),
		key: ""
	};
	const outer = [];
	let current = top;
	const add = (item, line, inside) => {
		const { value, places, key } = current;
		if (Array.isArray(value)) return void places.set(value.push(item) - 1, {
			line: line + 1,
			inside
		});
		value[key] = item;
		places.set(key, {
			line: places.get(key)?.line ?? line + 1,
			inside
		});
	};
	const open = (value, line) => {
		const places = /* @__PURE__ */ new Map();
		add(value, line, places);
		enforceLimit("nesting", outer.push(current), {
			path,
			line: line + 1
		});
		current = {
			value,
			places,
			key: ""
		};
	};
	const close = () => void (current = outer.pop() ?? top);
	visit(text, {
		onObjectBegin: (_offset, _length, line) => open(Object.create(null), line),
		onArrayBegin: (_offset, _length, line) => open([], line),
		onObjectEnd: close,
		onArrayEnd: close,
		onLiteralValue: (value, _offset, _length, line) => add(value, line),
		onObjectProperty: (key, _offset, _length, line) => {
			if (current.places.has(key)) {
				const message = `The key "${key}" is written twice, so a reviewer and a parser would read different files.`;
				throw new Refusal(rule, message, "Keep one of the two.", {
					path,
					line: line + 1
				});
			}
			current.places.set(current.key = key, { line: line + 1 });
		},
		onError: (code, offset, length, line) => {
			const token = text.slice(offset, offset + length);
			throw new Refusal(rule, describeFault(code, token), cureFor(code, token), {
				path,
				line: line + 1
			});
		}
	}, { allowTrailingComma: true });
	return {
		value: whole[0],
		lineOf: (keys) => nearestPlace(top.places.get(0), keys)?.line
	};
}
function nearestPlace(root, keys) {
	let place = root;
	for (const key of keys) {
		const inner = place?.inside?.get(key);
		if (!inner) break;
		place = inner;
	}
	return place;
}
function valueOfJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return parseJson(text, {
			path: "",
			rule: "contract-malformed"
		}).value;
	}
}
function describeFault(code, token) {
	return `Not valid JSON: ${printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase()} at ${token === "" ? "the end of the file" : shortened(token, 40)}.`;
}
function cureFor(code, token) {
	if (token.startsWith("```")) return "Remove the Markdown fence around the JSON.";
	if (/^['\u2018\u2019\u201c\u201d]/.test(token)) return "Use straight double quotes (\") around keys and strings.";
	if (/^\s/.test(token)) return "Replace the non-breaking space with an ordinary one.";
	if (token.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	if (/Escape|Unicode/.test(printParseErrorCode(code))) return "Write paths with forward slashes.";
	return "Correct the JSON at this line: look for a missing comma, quote or bracket.";
}

// src/model/parse/validate.ts
const KINDS = {
	array: "a list",
	object: "a set of keys and values",
	record: "a set of keys and values",
	string: "text",
	boolean: "true or false"
};
function closedObject(shape) {
	return strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? oneOf(issue.keys[0], Object.keys(shape)) : void 0 });
}
function validate(schema, document, { path, rule }) {
	const result = schema.safeParse(document.value, { reportInput: true });
	if (result.success) return result.data;
	throw result.error.issues.map((issue) => {
		const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
		const [message, fix] = describe(issue, toDotPath(keys) || "The file", document.value);
		return new Refusal(rule, message, fix, {
			path,
			line: document.lineOf(keys)
		});
	}).reduce((first, fault) => (fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first);
}
function describe(issue, subject, root) {
	if (issue.code === "unrecognized_keys") return [`${subject} is not a known key.`, issue.message];
	if (issue.input === void 0 && issue.path.length > 0) {
		const written = issue.path.length === 1 ? Object.keys(root) : [];
		const hint = didYouMean(subject, written).replace("Did you mean", "Is it misspelt as");
		return [`${subject} is missing.`, `${hint}Add it.`];
	}
	if (issue.code === "invalid_value") return [`${subject} cannot be ${JSON.stringify(issue.input)}.`, oneOf(issue.input, issue.values.map(String))];
	if (issue.code === "invalid_type") {
		const kind = KINDS[issue.expected] ?? issue.expected;
		const example = issue.expected === "array" ? ", as in [\"a\", \"b\"] or []" : "";
		return [`${subject} is not ${kind}.`, `Write it as ${kind}${example}.`];
	}
	return [`${subject} is not valid.`, issue.message];
}
function oneOf(written, accepted) {
	return `${didYouMean(String(written), accepted)}Use one of: ${accepted.join(", ")}.`;
}

// src/sources/mnm/anchors.ts
const anchorsSchema = once(() => looseObject({ task_id: nullish(union([string(), number()], "Write it in quotes.")) }));
function readAnchors(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const { task_id: taskId } = validate(anchorsSchema(), document, source);
	const entries = [];
	const collect = (value, keys) => {
		if (typeof value !== "object" || value === null) return;
		if ("path" in value && ("sha" in value || keys[0] === "tests")) {
			const sha = "sha" in value ? value.sha : void 0;
			if (typeof value.path !== "string" || typeof sha !== "string") throw new Refusal(source.rule, "An anchor needs a path and a sha.", "Write it as { \"path\": \"test/a.test.ts\", \"sha\": \"<SHA-256 of the file>\" }.", {
				path,
				line: document.lineOf(keys)
			});
			enforceLimit("patterns", entries.push(toAnchor(value.path, sha, keys)), { path });
		}
		for (const [key, child] of Object.entries(value)) collect(child, [...keys, Array.isArray(value) ? Number(key) : key]);
	};
	collect(document.value, []);
	return {
		taskId: taskId?.toString().trim() || void 0,
		entries
	};
}
function toAnchor(written, sha, keys) {
	const path = toNfc(node_path.posix.normalize(written.replaceAll("\\", "/")));
	const outside = /^(\/|~\/|[A-Za-z]:\/|\.\.(\/|$))/.test(path);
	return {
		path,
		sha: sha.trim().toLowerCase().replace(/^sha256:/, ""),
		outside,
		test: keys[0] === "tests",
		keys
	};
}

// src/sources/mnm/manifest.ts
function readManifest(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const manifest = validate(looseObject({}), parseJson(text, source), source);
	return Object.entries(manifest).flatMap(([criterion, tests]) => [tests].flat().flatMap((test) => typeof test === "string" ? {
		criterion,
		test
	} : []));
}

// src/sources/mnm/plan.ts
const pathEntry = union([string(), looseObject({ path: string() })], "Write a path, or { \"path\": \"\u2026\" }.");
const criterionId = union([string(), int()], "Write a criterion's id in quotes.");
const planSchema = looseObject({
	files_to_touch: array(pathEntry).check(describe$1("The files that the work will change, in order.")),
	write_scope_allowlist: array(string()).check(describe$1("Paths, folders and globs that the work may write.")),
	acceptance_slice_map: record(string(), array(string())).check(describe$1("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
	verify_only: optional(array(criterionId).check(describe$1("Ids of criteria that need no change."))),
	files_to_delete: optional(array(pathEntry).check(describe$1("Mapped files that must be gone.")))
});
function readPlan(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const plan = validate(planSchema, document, source);
	let expanded = 0;
	const patterns = (entries, ...keys) => entries.map((entry, index) => {
		const location = {
			path,
			line: document.lineOf([...keys, index])
		};
		const pattern = parsePattern(typeof entry === "string" ? entry : entry.path, location);
		enforceLimit("patterns", expanded += pattern.alternatives.length, location);
		return pattern;
	});
	const mapped = Object.entries(plan.acceptance_slice_map);
	enforceLimit("criteria", mapped.length, { path });
	const mappings = mapped.map(([id, files]) => ({
		id,
		line: document.lineOf(["acceptance_slice_map", id]),
		files: patterns(files, "acceptance_slice_map", id)
	}));
	refuseRepeatedIds(mappings, path);
	return {
		path,
		filesToTouch: patterns(plan.files_to_touch, "files_to_touch"),
		allowlist: patterns(plan.write_scope_allowlist, "write_scope_allowlist"),
		allowlistLine: document.lineOf(["write_scope_allowlist"]),
		mappings,
		verifyOnly: (plan.verify_only ?? []).map((id, index) => ({
			id: String(id),
			line: document.lineOf(["verify_only", index])
		})),
		filesToDelete: patterns(plan.files_to_delete ?? [], "files_to_delete")
	};
}
function readOwed(text) {
	const { acceptance_slice_map: map, verify_only: verified } = Object(valueOfJson(text));
	const listOf = (value) => Array.isArray(value) ? value.flatMap((one) => typeof one === "string" || typeof one === "number" ? String(one) : []) : [];
	const lists = /* @__PURE__ */ new Map();
	const mappings = Object.entries(Object(map)).map(([id, files]) => {
		const entries = listOf(files);
		return {
			id,
			files: remember(lists, entries.join("\0"), () => entries.map((entry) => parsePattern(entry)))
		};
	});
	const ids = listOf(verified).map((id) => ({ id }));
	const isVerified = (one) => ids.some((id) => criterionFinder([one])(id.id) ?? criterionFinder([id])(one.id));
	return mappings.filter((mapping) => !isVerified(mapping));
}
function refuseRepeatedIds(mappings, path) {
	const spellings = /* @__PURE__ */ new Map();
	for (const { id, line } of mappings) {
		const earlier = spellings.get(criterionKey(id));
		if (earlier !== void 0) {
			const message = `"${earlier}" and "${id}" are the same criterion, so acceptance_slice_map has it twice.`;
			throw new Refusal("contract-malformed", message, "Join their files under one key.", {
				path,
				line
			});
		}
		spellings.set(criterionKey(id), id);
	}
}

// src/sources/contract-reader.ts
const FORMATS$1 = { mnm: {
	names: readTaskNames,
	dod: readDod,
	plan: readPlan,
	owed: readOwed,
	anchors: readAnchors,
	manifest: readManifest
} };
const MOST_KEPT_BYTES = 3e6;
var ContractReader = class {
	contents;
	#read = /* @__PURE__ */ new Map();
	#names = /* @__PURE__ */ new Map();
	#keptBytes = 0;
	constructor(contents) {
		this.contents = contents;
	}
	idOf(files) {
		const { dod, place } = files;
		if (!dod) return void 0;
		const { task, title } = remember(this.#names, dod.oid, () => unlessRefused(() => FORMATS$1[place.format].names(decodeText(this.bytes(dod, "dod")))) ?? {});
		return task ?? unlessRefused(() => this.anchors(files))?.taskId ?? title ?? node_path.posix.basename(place.folder);
	}
	mentions({ dod, anchors }, word) {
		return [dod, anchors].some((file) => {
			const content = file && this.contents.get(file.oid);
			return typeof content === "object" && word.test(decodeText(content));
		});
	}
	dod(files, { headings }) {
		return this.#once(files, "dod", JSON.stringify(headings), (format, bytes, path) => ({
			dod: format.dod(decodeText(bytes), path, headings),
			hashes: [...checkoutHashes(bytes)]
		}));
	}
	plan(files) {
		return this.#once(files, "plan", "", (format, bytes, path) => format.plan(decodeText(bytes), path));
	}
	owed(files) {
		return this.#once(files, "plan", "owed", (format, bytes) => format.owed(decodeText(bytes)));
	}
	anchors(files) {
		return this.#once(files, "anchors", "", (format, bytes, path) => format.anchors(decodeText(bytes), path));
	}
	manifest(files) {
		return this.#once(files, "manifest", "", (format, bytes, path) => format.manifest(decodeText(bytes), path));
	}
	anchoredTests(files, { tests }) {
		return this.anchors(files)?.entries.filter(({ path, test }) => test && tests.matches(path)) ?? [];
	}
	contract(files, policy, { beforeWork, afterWork } = {}) {
		const { place } = files;
		const read = this.dod(files, policy);
		if (!read) return void 0;
		const plan = this.plan(files);
		const withNew = (known, anchors) => {
			const paths = new Set(known.map(({ path }) => path));
			return [...known, ...this.anchors({
				place,
				anchors
			})?.entries.filter(({ path }) => !paths.has(path)) ?? []];
		};
		const early = withNew(withNew([], files.anchors), beforeWork);
		return {
			task: this.idOf(files) ?? place.folder,
			folder: place.folder,
			dod: read.dod,
			dodHashes: read.hashes,
			plan,
			planPath: place.paths.plan ?? `${place.folder}/${PART_NAMES.plan}`,
			needsPlan: !place.isSpec && read.dod.tier !== "T" && read.dod.tier !== "L",
			anchors: withNew(early, afterWork),
			anchorsPath: place.paths.anchors ?? `${place.folder}/${PART_NAMES.anchors}`,
			anchoredTests: early.flatMap(({ path, test }) => test && policy.tests.matches(path) ? path : []),
			manifest: this.manifest(files) ?? [],
			logPath: `${place.folder}/${LOG_NAME}`
		};
	}
	bytes(file, part) {
		requireRegularFile(file, "contract-malformed");
		const content = this.contents.get(file.oid);
		const size = typeof content === "number" ? content : content?.length ?? 0;
		enforceLimit(part === "dod" ? "dodBytes" : "jsonBytes", size, { path: file.path });
		if (typeof content !== "object") throw new Error(`${file.path} was not loaded`);
		return content;
	}
	#once(files, part, settings, read) {
		const file = files[part];
		if (!file) return void 0;
		return remember(this.#read, `${file.oid} ${file.mode} ${part} ${settings} ${file.path}`, () => {
			const bytes = this.bytes(file, part);
			if ((this.#keptBytes += bytes.length) > MOST_KEPT_BYTES) {
				this.#read.clear();
				this.#keptBytes = bytes.length;
			}
			return read(FORMATS$1[files.place.format], bytes, file.path);
		});
	}
};

// src/tasks/load.ts
var TaskLoader = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#reader = new ContractReader(this.#contents);
	#snapshots;
	#mainline;
	constructor(repo) {
		this.repo = repo;
		this.#snapshots = new Snapshots(repo);
		this.#mainline = new Mainline(repo);
	}
	async readAhead(base, layout) {
		const snapshot = await this.#snapshots.at(base, layout);
		await this.#loadContents(filesOf$2(snapshot));
		const [only] = snapshot.size === 1 ? snapshot.values() : [];
		if (only) unlessRefused(() => this.#reader.contract(only, layout.policy));
	}
	load(change) {
		let loading;
		const askTasks = async (question) => {
			for (;;) {
				const history = await (loading ??= this.#loadTasks(change).then((tasks) => new TaskHistory(tasks)));
				try {
					return question(history);
				} catch (error) {
					if (!(error instanceof HistoryNeeded)) throw error;
					const { tasks } = history;
					loading = this.#readFurther(tasks, error).then((landings) => new TaskHistory({
						...tasks,
						landings
					}));
				}
			}
		};
		return {
			...change,
			repo: this.repo,
			askTasks
		};
	}
	async #loadTasks(change) {
		const { span, layout, context } = change;
		const at = async (commit) => commit === void 0 ? /* @__PURE__ */ new Map() : this.#snapshots.at(commit, layout);
		const [base, mergeBase, head, result, fork, beforeWork, approvals, landedSinceFork] = await Promise.all([
			at(span.base),
			at(span.mergeBase),
			at(span.head),
			at(span.result),
			at(span.fork),
			Promise.all(change.beforeWork.map(at)),
			Promise.all((context.approvals ?? []).map(async ({ login, commit: revision }) => {
				const commit = await this.repo.findCommit(revision);
				return {
					login,
					revision,
					commit,
					tasks: await at(commit)
				};
			})),
			this.#mainline.countSince(span.fork, span.base)
		]);
		await this.#loadContents([.../* @__PURE__ */ new Set([
			base,
			mergeBase,
			head,
			result,
			...beforeWork
		])].flatMap(filesOf$2));
		const snapshots = {
			base,
			mergeBase,
			head,
			result,
			fork,
			beforeWork
		};
		return {
			change,
			reader: this.#reader,
			...snapshots,
			approvals,
			landedSinceFork,
			landings: []
		};
	}
	async #readFurther({ change, landings }, { files, tasks }) {
		const readPlans = () => tasks.forEach((task) => unlessRefused(() => this.#reader.owed(task)));
		const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
		const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
		if (older.length === 0) {
			if (await this.repo.upstream?.deepen()) return [];
			throw refusal("This shallow clone lacks history since the DoD was written, so what was delivered is unknown.", UNSHALLOW_FIX, { path: files[0]?.path });
		}
		const edits = older.flatMap(({ changes }) => changes.filter(({ path }) => change.layout.partOf(path)));
		await this.#loadContents(edits.map(({ path, oldMode, oldOid }) => ({
			path,
			mode: oldMode,
			oid: oldOid
		})));
		return [...landings, ...older];
	}
	async #loadContents(files) {
		const { repo } = this;
		const missing = /* @__PURE__ */ new Set();
		for (const { mode, oid } of files) if (isRegularFile(mode) && !this.#contents.has(oid)) missing.add(oid);
		const oids = [...missing];
		await repo.prefetch(oids);
		const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
		const isReadable = (size) => size <= limitOf("jsonBytes");
		enforceLimit("taskBytes", sizes.filter(isReadable).reduce((sum, size) => sum + size, 0));
		await Promise.all(oids.map(async (oid, index) => {
			const size = sizes[index] ?? 0;
			this.#contents.set(oid, isReadable(size) ? await repo.readBlob(oid) : size);
		}));
	}
};

// src/engine/files.ts
const SPECIAL_MODES = {
	"100755": "executable",
	[MODE.symlink]: "symlink",
	[MODE.submodule]: "submodule"
};
function listFiles({ net }, traces, measures) {
	const [only] = traces.length === 1 ? traces : [];
	return [...net.values()].map(({ path, oldMode, newMode, kind }, index) => {
		const status = oldMode === MODE.absent ? "added" : newMode === MODE.absent ? "deleted" : "modified";
		const criteria = only?.served[index] ?? unique(traces.flatMap(({ served }) => served[index] ?? []));
		const lines = measures.lines.get(path);
		const file = lines ? {
			path,
			status,
			...lines,
			criteria
		} : {
			path,
			status,
			criteria
		};
		const becomes = oldMode === newMode ? void 0 : SPECIAL_MODES[newMode];
		const newDependencies = measures.newDependencies.get(path);
		if (kind !== "product") file.kind = kind === "test" ? "test" : "contract";
		if (becomes) file.becomes = becomes;
		if (newDependencies) file.newDependencies = newDependencies;
		return file;
	});
}

// src/evidence/facts.ts
function factsOf(change, { inForce, ...resolution }, isSkipped = false) {
	const { policy, layout, net, context, request, span, commits } = change;
	const changed = [...net.keys()];
	return {
		...resolution,
		policy,
		layout,
		net,
		isSkipped,
		contracts: inForce.map((one) => ({
			...one,
			scope: new WriteScope(one.contract, policy, changed)
		})),
		draft: context.draft ?? false,
		mergeBase: span.mergeBase,
		isUnstarted: commits.every(({ oid, writes }) => oid === void 0 || !writes.some(({ kind }) => isProduct(kind))),
		selection: Object.entries({
			task: request.task,
			...request.relocation
		}).flatMap(([flag, value]) => value === void 0 ? [] : [`--${flag}`, value]),
		orderKnown: !request.commitsLost
	};
}

// src/evidence/presence.ts
const MOST_NEIGHBOURS = 500;
var Presence = class {
	change;
	contract;
	#matched = /* @__PURE__ */ new Map();
	#index;
	constructor(change, contract) {
		this.change = change;
		this.contract = contract;
	}
	async has(entry) {
		const { repo, span } = this.change;
		const [only, ...others] = entry.alternatives;
		if (only && !only.wild && others.length === 0) return await repo.entryAt(span.result, only.path) !== void 0;
		for (const prefix of entry.alternatives.map(literalPrefix)) if ((await remember(this.#matched, prefix, () => this.#matchBelow(prefix))).has(entry)) return true;
		return false;
	}
	async neighbours({ alternatives: [first] }) {
		if (!first || first.wild) return [];
		const { repo, span, net } = this.change;
		const folder = node_path.posix.dirname(first.path);
		const tree = folder === "." ? {
			mode: MODE.folder,
			oid: span.result
		} : await repo.entryAt(span.result, folder);
		const siblings = tree?.mode === MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
		return [...(net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === MODE.absent)).map(({ path }) => path), ...siblings.slice(0, MOST_NEIGHBOURS).map((name) => node_path.posix.join(folder, name))];
	}
	async #matchBelow(folder) {
		const { repo, span } = this.change;
		const { mappings = [], filesToDelete = [] } = this.contract.plan ?? {};
		this.#index ??= new PatternIndex([...mappings.flatMap(({ files }) => files), ...filesToDelete]);
		const matched = /* @__PURE__ */ new Set();
		for (const path of await repo.listFiles(span.result, folder)) this.#index.forEachMatch(path, (entry) => matched.add(entry));
		return matched;
	}
};

// src/evidence/trace.ts
function traceContracts(change, { contracts, planOnly }) {
	return Promise.all(contracts.map(async (held) => ({
		...held,
		trace: await traceCriteria(change, held, planOnly)
	})));
}
async function traceCriteria(change, { contract, ...held }, planOnly) {
	const delivered = new Set(held.delivered);
	const { dod, plan } = contract;
	const find = criterionFinder(dod.criteria);
	const mapped = mapCriteria(contract);
	const matches = matchChanges(change, mapped, [...plan?.filesToTouch ?? [], ...plan?.filesToDelete ?? []]);
	const slice = planOnly || !plan || contract.prose || !change.policy.partial ? [] : declaredSlice(change);
	const inSlice = new Set(slice.map(find));
	const faultsOf = faultFinder(new Presence(change, contract), plan?.filesToDelete ?? [], matches);
	const trace = async ({ criterion, files, verifyOnly }) => {
		const as = (status, faults = []) => ({
			criterion,
			status,
			files,
			faults
		});
		if (!plan) return as("unchecked");
		if (contract.prose && !planOnly) return as(statusInProse(contract, criterion, files.some((entry) => matches.touched.has(entry)), delivered));
		if (!listsPaths(files) && !contract.prose) return as(verifyOnly ? "verify-only" : "unmapped");
		if (planOnly) return as("planned");
		if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion.id) ? "delivered" : "pending");
		const faults = await faultsOf(files);
		if (faults.length > 0) return as("missing", faults);
		if (files.some((entry) => matches.touched.has(entry))) return as("touched");
		return as(verifyOnly ? "verify-only" : delivered.has(criterion.id) ? "delivered" : "untouched");
	};
	const mentions = [
		...(plan?.mappings ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "acceptance_slice_map"
		})),
		...(plan?.verifyOnly ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "verify_only"
		})),
		...slice.map((id) => ({
			id,
			usedIn: "Mnm-Criteria"
		}))
	];
	const criteria = [];
	for (const criterion of mapped) criteria.push(await trace(criterion));
	return {
		criteria,
		unknownIds: mentions.filter(({ id }) => !find(id)),
		touched: matches.touched,
		untraced: matches.untraced,
		served: matches.served
	};
}
function statusInProse({ plan, prose }, { id }, isTouched, delivered) {
	if (plan?.mappings.length === 0) return "unchecked";
	const citing = prose?.ticked.filter(({ cites }) => cites.length > 0) ?? [];
	if (citing.some(({ cites }) => cites.includes(id))) return isTouched ? "touched" : "unchecked";
	if (delivered.has(id)) return "delivered";
	return citing.length === 0 && isTouched ? "touched" : "pending";
}
function declaredSlice({ commits, context }) {
	const ids = declared("Mnm-Criteria", commits, context.body).flatMap((list) => list.split(/[\s,;]+/));
	return unique(ids).filter((id) => id !== "" && id !== "and");
}
function matchChanges({ net }, mapped, others) {
	const lists = /* @__PURE__ */ new Map();
	const owners = /* @__PURE__ */ new Map();
	for (const { criterion, files } of mapped) {
		const list = files.some(({ negated }) => negated) ? new Matcher(files) : null;
		for (const entry of files) {
			lists.set(entry, list);
			owners.set(entry, [...owners.get(entry) ?? [], criterion.id]);
		}
	}
	const places = new Map(mapped.map(({ criterion }, place) => [criterion.id, place]));
	const inOrder = (a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
	const index = new PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
	const matches = {
		touched: /* @__PURE__ */ new Set(),
		written: /* @__PURE__ */ new Set(),
		untraced: /* @__PURE__ */ new Set(),
		served: []
	};
	let last = {
		ids: [],
		served: []
	};
	for (const write of net.values()) {
		const { path, newMode } = write;
		const ids = [];
		index.forEachMatch(path, (entry) => {
			const list = lists.get(entry);
			if (list && !list.matches(path)) return;
			if (list !== void 0) ids.push(...owners.get(entry) ?? []);
			if (matches.written.has(entry)) return;
			matches.touched.add(entry);
			if (newMode !== MODE.absent) matches.written.add(entry);
		});
		if (ids.length === 0) matches.untraced.add(write);
		if (ids.length !== last.ids.length || ids.some((id, at) => id !== last.ids[at])) last = {
			ids,
			served: unique(ids).sort(inOrder)
		};
		matches.served.push(last.served);
	}
	return matches;
}
function faultFinder(presence, toDelete, { written }) {
	const doomed = new Matcher(toDelete);
	const covers = (matcher, { alternatives }) => alternatives.every(({ path }) => matcher.matches(path));
	return async (files) => {
		const entries = files.filter(({ negated }) => !negated);
		const faults = [];
		for (const entry of entries.filter((candidate) => !covers(doomed, candidate))) {
			if (written.has(entry) || await presence.has(entry)) continue;
			faults.push({
				entry,
				fault: "absent",
				neighbours: await presence.neighbours(entry)
			});
		}
		if (toDelete.length === 0) return faults;
		const mustGo = entries.filter((entry) => covers(doomed, entry));
		const kept = new Matcher(files.filter((entry) => !mustGo.includes(entry)));
		for (const entry of [...mustGo, ...toDelete.filter((candidate) => !candidate.negated && covers(kept, candidate))]) if (written.has(entry) || await presence.has(entry)) faults.push({
			entry,
			fault: "not-deleted",
			neighbours: []
		});
		return faults;
	};
}

// src/evidence/versions.ts
const REASONS = {
	size: "over the size limit",
	minified: "minified",
	binary: "binary",
	total: "past the limit for one change",
	language: "in another language"
};
const READERS = /* @__PURE__ */ new WeakMap();
function versionsOf(change) {
	return remember(READERS, change, () => new VersionReader(change.repo));
}
var VersionReader = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#fetched = /* @__PURE__ */ new Set();
	#unread = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async prefetch(...lists) {
		const wanted = lists.flatMap((writes) => writes.slice(0, limitOf("sourceFiles")).flatMap(blobsOf));
		const missing = unique(wanted).filter((oid) => !this.#fetched.has(oid));
		for (const oid of missing) this.#fetched.add(oid);
		if (missing.length > 0) await this.repo.prefetch(missing);
	}
	async read(writes) {
		await this.prefetch(writes);
		const sizes = await Promise.all(writes.slice(0, limitOf("sourceFiles")).map((write) => Promise.all(blobsOf(write).map((oid) => this.repo.blobSize(oid)))));
		let room = limitOf("sourcesBytes");
		return (await Promise.all(writes.slice(0, sizes.length).map(async (write, index) => {
			const own = sizes[index] ?? [];
			for (const size of own) if (size <= limitOf("sourceBytes")) room -= size;
			return room < 0 ? this.skip(write, "total") : this.#readBoth(write, own);
		}))).concat(writes.slice(sizes.length).map((write) => this.skip(write, "total")));
	}
	skip(write, unread) {
		this.#unread.set(write.path, unread);
		return {
			write,
			before: "",
			after: "",
			unread
		};
	}
	notes() {
		return [...groupBy(this.#unread.keys(), (path) => this.#unread.get(path) ?? "total")].map(([reason, paths]) => `Not read as code: ${counted(paths.length, "file")}, ${REASONS[reason]} (${listed(paths, 3)}).`);
	}
	async #readBoth(write, sizes) {
		const [before, after] = await Promise.all([this.#content(write.oldMode, write.oldOid, sizes[0]), this.#content(write.newMode, write.newOid, sizes.at(-1))]);
		if (before.unread) return this.skip(write, before.unread);
		if (after.unread) return {
			...this.skip(write, after.unread),
			becameUnreadable: isRegularFile(write.oldMode)
		};
		return {
			write,
			before: before.text,
			after: after.text
		};
	}
	async #content(mode, oid, size = 0) {
		if (!isRegularFile(mode)) return { text: "" };
		if (size > limitOf("sourceBytes")) return { unread: "size" };
		return remember(this.#contents, oid, async () => {
			const text = decodeText(await this.repo.readBlob(oid));
			if (text.includes("\0")) return { unread: "binary" };
			return isMinified(text) ? { unread: "minified" } : { text };
		});
	}
};
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...isRegularFile(oldMode) ? [oldOid] : [], ...isRegularFile(newMode) ? [newOid] : []];
}
function isMinified(text) {
	const lines = Math.ceil(text.length / 1e3);
	return lines > 20 && text.split("\n", lines).length < lines;
}

// src/model/policy/adoption.ts
const WORKFLOWS_FOLDER = ".github/workflows";
const WRITTEN_BY_INIT = [
	/^((AGENTS|CLAUDE|GEMINI)\.md|\.gitignore)$/,
	/^\.((claude|gemini)\/settings|(codex|cursor)\/hooks|(github|kiro)\/hooks\/mnm-gate)\.json$/,
	/^\.(claude|codex|github|gemini|opencode|cursor|kiro)\/agents\/mnm-[\w-]+\.((agent\.)?md|toml|json)$/,
	/^\.opencode\/plugins\/mnm-gate\.js$/
];
function isWrittenByInit(path) {
	return path === ".github/mnm-gate.yml" || WRITTEN_BY_INIT.some((pattern) => pattern.test(path));
}
function isWorkflowPath(path) {
	return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
function isGateWorkflow(text) {
	return /uses: *\S*\/mnm-gate@/.test(text) && text.includes("pull_request");
}

// src/engine/adoption.ts
const ADOPTION_NOTE = "This change adds the gate and nothing else, so there is no policy to judge it by. Review its files by hand.";
async function addsTheGate({ repo, span, net, request }) {
	const hasOtherPolicy = request.policy !== void 0 && request.policy !== span.base;
	if (net.get(".github/mnm-gate.yml")?.oldMode !== MODE.absent) return false;
	if (hasOtherPolicy && (typeof request.policy !== "string" || await repo.entryAt(request.policy, ".github/mnm-gate.yml"))) return false;
	const writes = [...net.values()];
	const [workflow, ...others] = writes.filter(({ path }) => !isWrittenByInit(path));
	if (!workflow || others.length > 0 || !isWorkflowPath(workflow.path) || workflow.oldMode !== MODE.absent) return false;
	if (!writes.every(({ newMode }) => isRegularFile(newMode))) return false;
	if (request.workflow !== void 0 && request.workflow !== workflow.path) return false;
	const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
	const entries = await Promise.all(present.map((path) => repo.entryAt(span.base, path)));
	const blobs = [workflow.newOid, ...entries.flatMap((entry) => entry && isRegularFile(entry.mode) ? entry.oid : [])];
	await repo.prefetch(blobs);
	const textOf = async (oid) => await repo.blobSize(oid) > limitOf("jsonBytes") ? "" : decodeText(await repo.readBlob(oid));
	const [added = "", ...existing] = await Promise.all(blobs.map(textOf));
	return isGateWorkflow(added) && runsOnlyTheGate(added) && !existing.some(isGateWorkflow);
}
function runsOnlyTheGate(workflow) {
	const text = workflow.replace(/(^|\s)#.*/g, "");
	const steps = text.match(/\b(run|uses)["']? *:.*/g) ?? [];
	return !/\bsecrets\b/.test(text) && (steps.length === 1 || /\bresults *:/.test(text));
}

// src/sources/mnm/verdict-log.ts
const terminalSchema = once(() => object({
	kind: literal("terminal"),
	dod_hash: string(),
	terminal_state: string()
}));
function lastTerminalRow(log, dodHashes) {
	const rows = log.split(/\r\n?|\n/);
	for (let index = rows.length - 1; index >= 0; index--) {
		const row = parseRow(rows[index] ?? "");
		if (row && dodHashes.includes(row.dod_hash.toLowerCase())) return {
			state: row.terminal_state,
			line: index + 1
		};
	}
}
function parseRow(text) {
	if (!text.includes("\"terminal_state\"")) return void 0;
	try {
		return terminalSchema().safeParse(JSON.parse(text)).data;
	} catch {
		return;
	}
}

// src/evidence/anchors.ts
async function findBrokenAnchors(change, facts) {
	const own = (facts.isSkipped ? [] : facts.contracts).flatMap(({ contract, finished, outgrown }) => checksOf(contract).filter(({ path }) => (!finished || change.net.has(path)) && !outgrown.includes(path)));
	const broken = await failuresAmong(change.repo, change.span.result, [...own, ...twinsOf(own, change)]);
	const reported = new Set(broken.map(({ path }) => path));
	const pinned = [...facts.pinnedTests].flatMap(([path, { anchor, anchorsPath, task }]) => reported.has(toNfc(path)) ? [] : {
		path,
		sha: anchor.sha,
		anchorsPath,
		task
	});
	const unsigned = await filterAsync(pinned, async ({ path }) => !await isSignedOff(change, path));
	return [...broken, ...await failuresAmong(change.repo, change.span.result, unsigned)];
}
function checksOf({ anchors, anchorsPath }) {
	return anchors.flatMap(({ path, sha, outside }) => outside ? [] : {
		path,
		sha,
		anchorsPath
	});
}
async function failuresAmong(repo, commit, checks) {
	const entries = await Promise.all(checks.map(({ path }) => repo.entryAt(commit, path)));
	const blobs = entries.flatMap((entry) => entry && isRegularFile(entry.mode) ? entry.oid : []);
	await repo.prefetch(blobs);
	const total = (await Promise.all(blobs.map((oid) => repo.blobSize(oid)))).reduce((sum, size) => sum + size, 0);
	enforceLimit("anchoredBytes", total, { path: checks[0]?.anchorsPath });
	const broken = [];
	for (const [index, { sha, ...check }] of checks.entries()) {
		const entry = entries[index];
		if (!entry) broken.push({
			...check,
			fault: "gone"
		});
		else if (!isRegularFile(entry.mode)) broken.push({
			...check,
			fault: "no-file"
		});
		else if (!hashMatches(sha, await repo.readBlob(entry.oid))) broken.push({
			...check,
			fault: "changed"
		});
	}
	return broken;
}
function twinsOf(checks, { net, layout }) {
	const byCase = groupBy(checks, ({ path }) => caseKey(path));
	return [...checks.length > 0 ? net.values() : []].flatMap(({ path, newMode }) => {
		const alike = newMode === MODE.absent ? void 0 : byCase.get(caseKey(path));
		return alike?.every((check) => check.path !== toNfc(path)) && layout.twinOf(path) === void 0 && alike?.[0] ? {
			...alike[0],
			path
		} : [];
	});
}
async function isSignedOff({ repo, span, policy, context }, path) {
	const [now, before] = await Promise.all([span.head, span.mergeBase].map((commit) => repo.entryAt(commit, path)));
	for (const { login, commit: revision } of context.approvals ?? []) {
		const commit = objectionTo(login, policy, context) === void 0 ? await repo.findCommit(revision) : void 0;
		if (commit === span.head) return true;
		if (commit && !isSameVersion(now, before) && isSameVersion(await repo.entryAt(commit, path), now)) return true;
	}
	return false;
}

// src/evidence/roles.ts
function attributeCommits({ commits, context, policy }, { contracts, orderKnown }) {
	const authority = {
		roles: policy.roles,
		held: context.author ? policy.identities.get(loginKey(context.author)) : void 0,
		mayMix: policy.minTrust === "declared" || contracts.some(({ approvedBy }) => approvedBy.length > 0)
	};
	return orderKnown ? commits.map((commit) => attribute(commit, authority)) : [];
}
function attribute(commit, { roles, held, mayMix }) {
	const names = unique(trailerValues(commit.trailers, "Mnm-Role"));
	const stated = names.flatMap((name) => roles.find(name) ?? []).filter((role) => role !== roles.orchestrator || held?.includes(role));
	const anchored = stated.length === 0 ? testsAnchoredWithPlan(commit.writes, roles, held) : /* @__PURE__ */ new Set();
	const judged = anchored.size === 0 ? commit.writes : commit.writes.filter((write) => !anchored.has(write));
	const inferred = roles.infer(judged, held);
	const isGranted = stated.some((role) => held?.includes(role));
	const mixes = mayMix && inferred === roles.executor && (held?.includes(roles.planner) ?? true);
	const violations = judged.flatMap((write) => {
		const broken = stated.find((role) => !role.mayWrite(write));
		if (broken) return {
			write,
			role: broken,
			stated: true
		};
		return isGranted || mixes && !isProduct(write.kind) && roles.planner.mayWrite(write) || inferred.mayWrite(write) ? [] : {
			write,
			role: inferred,
			stated: false
		};
	});
	return {
		...commit,
		role: stated[0] ?? inferred,
		stated: stated.length > 0,
		unknownRoles: names.filter((name) => !roles.find(name)),
		violations
	};
}
function testsAnchoredWithPlan(writes, { planner, testAuthor }, held) {
	const has = (wanted) => writes.some(({ kind }) => kind === wanted);
	if (![planner, testAuthor].every((role) => held?.includes(role) ?? true) || has("product") || !has("planning") || !has("test-record")) return /* @__PURE__ */ new Set();
	return new Set(writes.filter((write) => write.kind === "test" && testAuthor.mayWrite(write)));
}

// src/evidence/gather.ts
const GATHERERS = {
	commits: attributeCommits,
	grounds: findGrounds,
	traces: traceContracts,
	brokenAnchors: findBrokenAnchors,
	lastRuns: readLastRuns,
	weakenedTests: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakenedTests(change, facts),
	hollowWork: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findHollowWork(change, facts),
	weakerChecks: async (change) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakerChecks(change),
	results: readResults
};
const READ_CODE = [
	"weakenedTests",
	"hollowWork",
	"weakerChecks"
];
async function gather(change, facts, needs) {
	const gathered = {};
	const reading = READ_CODE.filter((need) => needs.includes(need));
	if (reading.length > 0) {
		const { READS } = await Promise.resolve().then(() => require("./evidence-substance.js"));
		await versionsOf(change).prefetch(...reading.map((need) => READS[need](change, facts)));
	}
	for (const need of unique(needs)) gathered[need] = await GATHERERS[need](change, facts);
	return {
		...facts,
		...gathered
	};
}
function findGrounds({ net }, { contracts, planOnly }) {
	return contracts.map((held) => {
		const anchored = new Set(held.contract.anchoredTests);
		const product = [];
		for (const write of net.values()) if (isProduct(write.kind) && (!planOnly || anchored.has(toNfc(write.path)))) product.push({
			write,
			ground: held.scope.groundFor(write.path, write.oldMode === MODE.absent)
		});
		return {
			...held,
			product
		};
	});
}
async function readLastRuns({ repo, span }, { contracts }) {
	const runs = [];
	for (const { logPath: path, dodHashes } of contracts.map(({ contract }) => contract)) {
		const log = await repo.entryAt(span.result, path);
		if (!log || !isRegularFile(log.mode)) continue;
		enforceLimit("logBytes", await repo.blobSize(log.oid), { path });
		const row = lastTerminalRow(decodeText(await repo.readBlob(log.oid)), dodHashes);
		if (row) runs.push({
			...row,
			path
		});
	}
	return runs;
}
async function readResults(change, { contracts: [held], planOnly }) {
	if (!held || planOnly) return void 0;
	const results = await change.request.results?.read();
	return results && (await Promise.resolve().then(() => require("./evidence-results-tie.js"))).tieResults(change, held.contract, results);
}

// src/engine/findings.ts
async function applyRules(rules, change, facts, also = []) {
	const active = rules.flatMap((rule) => {
		const level = levelOf$1(rule, facts.policy);
		return level === "off" ? [] : {
			rule,
			level
		};
	});
	const evidence = await gather(change, facts, [...also, ...active.flatMap(({ rule }) => rule.needs ?? [])]);
	const found = {
		error: [],
		warning: [],
		notice: []
	};
	for (const { rule, level: usual } of active) for (const observation of rule.judgeChange(evidence)) {
		const level = rule.id in facts.policy.rules ? usual : observation.byDefault ?? usual;
		const { atMost = level, message, path, line, file, commit, role, criterion, entry, command } = observation;
		const fix = command === void 0 ? observation.fix : beginWith(command, observation.fix);
		const severity = SEVERITIES.indexOf(atMost) > SEVERITIES.indexOf(level) ? atMost : level;
		found[severity].push({
			rule: rule.id,
			severity,
			message,
			fix,
			path,
			line,
			file,
			commit,
			role,
			criterion,
			entry,
			command
		});
	}
	return {
		findings: SEVERITIES.flatMap((severity) => found[severity]),
		evidence
	};
}
function offerAcceptance(findings, { span, policy }) {
	const command = acceptLine(span.head);
	const fixes = /* @__PURE__ */ new Map();
	for (const finding of findings) {
		if (finding.severity !== "error" || finding.command !== void 0) continue;
		const { fix } = finding;
		finding.command = command;
		const orReview = policy.reviewAccepts && FINDING_KINDS[finding.rule].reviewAccepts ? BY_REVIEW : "";
		finding.fix = remember(fixes, orReview + fix, () => beginWith(command, `That comment, from an approver, lets it through.${orReview}${TO_MEND}${fix}`));
	}
}
function beginWith(command, fix) {
	return command + " - " + fix;
}
async function locate({ repo, span, net }, findings) {
	const changes = /* @__PURE__ */ new Set();
	for (const { path, line } of findings) {
		const change = path !== void 0 && line === void 0 ? net.get(path) : void 0;
		if (change) changes.add(change);
	}
	if (changes.size === 0) return;
	const { firstChangedLines } = await Promise.resolve().then(() => require("./git-first-changed-line.js"));
	const lines = await firstChangedLines(repo, span, [...changes]);
	for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}

// src/engine/policy-file.ts
function setting(schema, description) {
	const optional$1 = optional(schema);
	globalRegistry.add(optional$1, { description });
	return optional$1;
}
const texts = array(string());
const level = optional(_enum([...SEVERITIES, "off"]));
const policySchema = closedObject({
	"min-trust": setting(_enum([
		"declared",
		"sequenced",
		"approved"
	]), "The least trust that a contract may have."),
	mode: setting(_enum(["enforce", "report"]), "With report, a failing change is reported and still exits 0."),
	rules: setting(closedObject(Object.fromEntries(RULES.map(({ id }) => [id, level]))), "A severity for each rule."),
	generated: setting(texts, "Files that need no write scope."),
	protected: setting(texts, "Protected files, added to the defaults."),
	tests: setting(texts, "Test files, added to the usual globs."),
	roles: setting(record(string(), closedObject({
		allow: optional(texts),
		deny: optional(texts)
	})), "Roles of your own, or additions to a built-in one."),
	identities: setting(record(string(), texts), "The roles that a pull request's author may take, by login."),
	governs: setting(closedObject({
		authors: optional(texts),
		branches: optional(texts),
		labels: optional(texts),
		committers: setting(texts, "Addresses among the commits' authors and co-authors. * stands for any text."),
		tasks: setting(boolean(), "Any change that names or touches a task.")
	}), "Judge only the pull requests that match one of these."),
	exempt: setting(closedObject({
		authors: optional(texts),
		paths: optional(texts)
	}), "Skip these authors, and changes that touch only these paths."),
	approvers: setting(texts, "Who may approve, accept and waive. Absent or empty: anyone with write access."),
	"self-approval": setting(boolean(), "Whether a pull request's author may approve, accept and waive it."),
	"review-accepts": setting(boolean(), "Whether an approving review accepts the findings about scope, protected files, the contract and roles."),
	partial: setting(boolean(), "Whether Mnm-Criteria may declare a slice of the criteria."),
	plans: setting(array(_enum(FRAMEWORK_NAMES)), "The planning tools whose plans are read. By default those that the base has, where it has no .mnm/."),
	headings: setting(closedObject({
		criteria: optional(texts),
		scope: optional(texts),
		deny: optional(texts)
	}), "Further names for a DoD's sections.")
});
const policies = /* @__PURE__ */ new WeakMap();
async function policyAt(repo, commit) {
	const known = remember(policies, repo, () => /* @__PURE__ */ new Map());
	const file = await repo.entryAt(commit, POLICY_PATH);
	if (!file) return remember(known, void 0, buildPolicy);
	requireRegularFile({
		...file,
		path: POLICY_PATH
	}, "policy-malformed");
	const policy = known.get(file.oid);
	if (policy) return policy;
	enforceLimit("policyBytes", await repo.blobSize(file.oid), { path: POLICY_PATH });
	const text = decodeText(await repo.readBlob(file.oid));
	return remember(known, file.oid, () => readPolicy(text));
}
function readPolicy(text, path = POLICY_PATH) {
	const source = {
		path,
		rule: "policy-malformed"
	};
	const parsed = parseYaml(text, source);
	const document = {
		...parsed,
		value: withoutEmptySettings(parsed.value ?? {})
	};
	return buildPolicy({
		file: validate(policySchema, document, source),
		path
	}, (keys) => parsed.lineOf(keys));
}
function withoutEmptySettings(value) {
	if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
	const settings = Object.entries(value).filter(([key, setting]) => setting !== null || !(key in policySchema.shape));
	return Object.fromEntries(settings);
}

// src/model/results.ts
const OUTCOMES = [
	"passed",
	"skipped",
	"failed"
];
function worse(a, b) {
	return OUTCOMES.indexOf(a) > OUTCOMES.indexOf(b) ? a : b;
}

// src/engine/results-summary.ts
function summariseTests(listed, tested) {
	if (!tested) return listed;
	const { tests, absent } = tested;
	const worst = tests.reduce((sofar, { outcome }) => worse(sofar, outcome), "passed");
	return {
		status: tests.length === 0 || worst === "passed" && absent.length > 0 ? "none" : worst,
		names: unique(tests.map(({ name }) => name)),
		listed
	};
}
function notesOnResults({ request }, evidence) {
	if (request.results && evidence.planOnly) return ["The test results were not read, since the work has not started."];
	const owed = [...owedTests(evidence)].flatMap(({ tests }) => tests.filter(({ outcome }) => outcome === "failed"));
	const judged = new Set(owed.map(({ name }) => name));
	const others = evidence.results?.failed.filter((name) => !judged.has(name)) ?? [];
	if (others.length === 0) return [];
	return [`${counted(others.length, "test")} failed outside the criteria that this change owes: ${quoteTests(others)}.`];
}

// src/engine/summary.ts
function summarise({ contracts, traces, amendments, commits, planOnly, results }) {
	const [contract = null, ...otherContracts] = contracts.map((evidence) => summariseContract(evidence, amendments));
	return {
		trust: contracts.reduce((lowest, { trust }) => lowerTrust(lowest ?? trust, trust), null),
		planOnly,
		contract,
		otherContracts,
		approvedBy: unique(contracts.flatMap(({ approvedBy }) => approvedBy)),
		criteria: traces.flatMap((traced) => summariseCriteria(traced, results)),
		...summariseRoles(commits)
	};
}
function summariseContract({ contract, spent }, amendments) {
	const { dod, plan, anchors } = contract;
	const notChecked = anchors.filter(({ outside }) => outside).length;
	const own = [
		dod.path,
		contract.planPath,
		contract.anchorsPath
	];
	return {
		task: contract.task,
		source: contract.prose?.source,
		digest: contract.dodHashes[0] ?? "",
		dod: dod.path,
		plan: plan?.path ?? null,
		dodScope: textsOf(dod.scope),
		allowlist: plan ? textsOf(plan.allowlist) : null,
		spent,
		anchors: {
			checked: anchors.length - notChecked,
			notChecked
		},
		amendments: amendments.filter(({ path, status }) => status !== "refused" && (contract.prose !== void 0 || own.includes(path))).map(({ path, added, removed }) => ({
			path,
			added,
			removed
		}))
	};
}
function summariseCriteria({ contract, trace }, results) {
	const find = criterionFinder(contract.dod.criteria);
	const tests = /* @__PURE__ */ new Map();
	for (const { criterion, test } of contract.manifest) remember(tests, find(criterion), () => []).push(test);
	return trace.criteria.map(({ criterion, status, files }) => ({
		id: criterion.id,
		task: contract.task,
		text: criterion.text,
		line: criterion.line,
		status,
		files: textsOf(files),
		touched: textsOf(files.filter((entry) => trace.touched.has(entry))),
		tests: summariseTests(tests.get(criterion) ?? [], results?.byCriterion.get(criterion))
	}));
}
function summariseRoles(commits) {
	const timeline = [];
	const events = [];
	for (const { oid: commit, subject, role: { name: role }, stated, writes, violations } of commits) {
		if (!stated && writes.length === 0) continue;
		let phase = timeline.at(-1);
		if (!phase) events.push({
			event: "role-start",
			role,
			commit
		});
		else if (phase.role !== role) events.push({
			event: "role-transition",
			from: phase.role,
			to: role,
			commit
		});
		if (phase?.role !== role || phase.stated !== stated) {
			phase = {
				role,
				stated,
				firstCommit: commit ?? null,
				subject,
				commits: 0,
				writes: 0,
				violations: 0
			};
			timeline.push(phase);
		}
		phase.commits++;
		phase.writes += writes.length;
		phase.violations += violations.length;
		for (const violation of violations) events.push({
			event: "role-violation",
			role: violation.role.name,
			path: violation.write.path,
			commit
		});
	}
	return {
		timeline,
		events
	};
}

// src/engine/judge-change.ts
const ALWAYS_HOLDING = RULES.filter(({ alwaysHolds }) => alwaysHolds);
async function judgeChange(change, openAt) {
	const outcome = await decide(change);
	const { findings, notes } = outcome;
	await locate(change, findings);
	if (outcome.verdict !== "fail") return outcome;
	if (change.request.workTree === void 0) offerAcceptance(findings, change);
	const { applySignOffs } = await Promise.resolve().then(() => require("./engine-sign-offs.js"));
	const { objections = [], ...signed } = await applySignOffs(change, findings, async (commit) => {
		const earlier = await openAt(commit);
		return {
			net: earlier.net,
			findings: (await decide(earlier)).findings
		};
	});
	return {
		...outcome,
		...signed,
		notes: [...notes, ...objections]
	};
}
async function decide(change) {
	const { policy, net } = change;
	if (net.size === 0) return {
		verdict: "skipped",
		findings: [],
		notes: ["Nothing changed."]
	};
	const warnings = await checkProposedPolicy(change);
	if (await addsTheGate(change)) return {
		verdict: "skipped",
		findings: warnings,
		notes: [ADOPTION_NOTE]
	};
	const skip = await findSkip(change);
	const writes = [...net.values()];
	if (skip && (skip.byAuthor || writes.every(({ path, kind }) => kind === "product" && !policy.protected.matches(path)))) return {
		verdict: "skipped",
		findings: warnings,
		notes: [skip.reason]
	};
	const resolution = await (skip ? change.askTasks((history) => resolveSkipped(history, STANCES.change)) : resolveChange(change, STANCES.change));
	const reason = skip?.reason ?? reasonToSkip(resolution, policy);
	const facts = factsOf(change, resolution, reason !== void 0);
	if (reason !== void 0) {
		const { verdict, findings } = withWarnings((await applyRules(ALWAYS_HOLDING, change, facts)).findings, warnings);
		if (verdict === "pass") return {
			verdict: "skipped",
			findings,
			notes: [reason, ...resolution.notes]
		};
		const note = `${reason} Protected files and live tasks' anchored tests are checked all the same.`;
		return {
			verdict,
			findings,
			notes: [...resolution.notes, note]
		};
	}
	if (!resolution.planOnly) for (const { contract } of resolution.inForce) requireScope(contract);
	const { findings, evidence } = await applyRules(RULES, change, facts, [
		"commits",
		"traces",
		"results"
	]);
	const traces = evidence.traces.map(({ trace }) => trace);
	return {
		...summarise(evidence),
		...withWarnings(findings, warnings),
		traces,
		notes: [
			...notesOn(change, facts, findings),
			...notesOnResults(change, evidence),
			...versionsOf(change).notes()
		]
	};
}
async function findSkip(change) {
	const { policy, layout, net, context, span, askTasks } = change;
	const { committers, tasks } = policy.governs;
	const isByAgent = committers.patterns.length > 0 && span.commits.some((commit) => addressesOf(commit).some((one) => committers.matches(one)));
	const isAllExempt = [...net.keys()].every((path) => layout.isExempt(path));
	const skip = skipFor(policy, context, {
		isAllExempt,
		isClaimed: isByAgent
	});
	if (!skip || !tasks) return skip;
	const prose = await findProse(change, STANCES.change);
	const isClaimed = prose !== void 0 && prose.inForce.length > 0 && !prose.isGuess || await askTasks(concernsTask);
	return skipFor(policy, context, {
		isAllExempt,
		isClaimed
	});
}
function reasonToSkip({ absence }, policy) {
	const level = levelOf$1(contractMissing, policy);
	if (absence?.isMisnamed && level !== "error") throw new Refusal("task-ambiguous", absence.message, absence.fix);
	return absence && level === "off" ? "There is no contract, and the policy asks for none." : void 0;
}
function withWarnings(findings, warnings) {
	const errors = findings.filter(({ severity }) => severity === "error").length;
	findings.splice(errors, 0, ...warnings);
	return {
		verdict: errors > 0 ? "fail" : "pass",
		findings
	};
}
function requireScope(contract) {
	if (contract.needsPlan || hasScope(contract)) return;
	const inert = contract.dod.inertLines.find(({ section }) => section === "scope");
	throw new Refusal("contract-malformed", `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` This grants nothing: ${quoteInertLine(inert)}.` : ""}`, "List the paths that the work may write under a heading \"## Write scope\", one bullet each, or add a plan.", {
		path: contract.dod.path,
		line: inert?.line ?? 1
	});
}
function notesOn(change, { notes, contracts, planOnly, orderKnown, draft }, findings) {
	const isUnfinished = findings.some(({ rule, severity }) => severity === "notice" && levelOf$1({
		...FINDING_KINDS[rule],
		id: rule
	}, change.policy) === "error");
	const { conflicts, isStacked } = change.span;
	const ignoresSlice = !planOnly && !change.policy.partial && declaredSlice(change).length > 0;
	return [
		...notes,
		...contracts.flatMap(({ contract: { task, plan, anchors } }) => {
			const outside = anchors.filter((anchor) => anchor.outside).length;
			return [
				!plan && `The task ${task} has no plan, so traceability was not checked.`,
				outside > 0 && `Not checked: ${counted(outside, "anchor")} outside the repository.`,
				plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true."
			];
		}),
		conflicts.length > 0 && `The change conflicts with its base in ${listed(conflicts)}, so its own side is judged there. Merge the base into it, or rebase it, to settle that.`,
		draft && isUnfinished && "This is a draft, so unfinished work does not fail it. Before merging, see that the check has run again since it was marked ready.",
		isStacked && "Commits whose changes are on the base branch already were left out.",
		!orderKnown && "Only the commit that landed can be seen, so the order and roles of the work are not checkable."
	].filter((note) => typeof note === "string");
}
async function checkProposedPolicy({ repo, net, span }) {
	try {
		if (net.has(".github/mnm-gate.yml")) await policyAt(repo, span.result);
		return [];
	} catch (error) {
		if (!(error instanceof Refusal) || error.rule === "evidence-incomplete") throw error;
		const message = `Once merged, this policy would stop every check. ${error.message}`;
		return [{
			...error.toFinding(),
			severity: "warning",
			message
		}];
	}
}

// src/engine/gate.ts
var gate_exports = /* @__PURE__ */ __exportAll({ Gate: () => Gate });
const MISNAMED_POLICY = POLICY_PATH.replace(/yml$/, "yaml");
var Gate = class {
	repo;
	options;
	#tasks;
	constructor(repo, options = { listsFiles: true }) {
		this.repo = repo;
		this.options = options;
		this.#tasks = new TaskLoader(repo);
	}
	async judge(request, { onOpen, span = this.#read(request) } = {}) {
		const { base, head, workTree, policy = base, notes = [] } = request;
		let known = {
			base,
			head,
			uncommitted: workTree !== void 0,
			notes: [...notes]
		};
		const measuring = span.then((read) => this.options.listsFiles ? measureChange(this.repo, read) : void 0, () => void 0);
		try {
			const change = await this.open(request, span);
			onOpen?.(change);
			known = {
				...known,
				mode: change.policy.mode,
				mergeBase: change.span.mergeBase,
				changedFiles: change.net.size
			};
			const { traces = [], ...outcome } = await judgeChange(change, (commit) => this.open({
				...request,
				head: commit,
				workTree: void 0
			}));
			const measures = await measuring;
			const files = measures ? listFiles(change, traces, measures) : [];
			const isMisnamed = typeof policy === "string" && await this.repo.entryAt(policy, MISNAMED_POLICY);
			const own = [
				...notes,
				...change.policy.notes,
				...isMisnamed ? [`${MISNAMED_POLICY} is not read: the policy's name is ${POLICY_PATH}.`] : []
			];
			const all = outcome.verdict === "skipped" ? [...outcome.notes, ...own] : [...own, ...outcome.notes];
			return {
				...blankReport(),
				...known,
				...outcome,
				files,
				notes: unique([...all, ...measures?.notes ?? []])
			};
		} catch (error) {
			await measuring;
			return errorReport(error, known);
		}
	}
	async readAhead(base) {
		await this.#layoutFor({
			base,
			head: base
		}).catch(() => void 0);
	}
	async open(request, reading = this.#read(request)) {
		const [span, layout] = await Promise.allSettled([reading, this.#layoutFor(request)]);
		if (span.status === "rejected") throw span.reason;
		if (layout.status === "rejected") throw layout.reason;
		return this.#tasks.load(buildChange(request, span.value, layout.value));
	}
	#read({ base, head, workTree }) {
		return readSpan(this.repo, base, workTree ?? head);
	}
	async #layoutFor({ base, head, workTree = head, policy = base, relocation = {}, task }) {
		const { repo } = this;
		const exists = async (path) => (await Promise.all([base, workTree].map((commit) => repo.entryAt(commit, path)))).some(Boolean);
		const inUse = typeof policy === "string" ? await policyAt(repo, policy) : policy;
		const relocated = await relocatedPlace(relocation, task, exists);
		const layout = new Layout(inUse, relocated, relocated ? [] : await frameworksFor(repo, base, inUse));
		if (!repo.upstream) await this.#tasks.readAhead(base, layout);
		return layout;
	}
};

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

// src/engine/local.ts
async function judgeLocal(change) {
	try {
		return await withRepository(Repository.open(change.folder), async (repo) => {
			const gate = new Gate(repo);
			const report = await gate.judge(await localRequest(gate, change));
			if (report.verdict === "fail" && change.base === void 0) report.notes.push(...await noteOnUnpushed(repo, report));
			return report;
		});
	} catch (error) {
		return errorReport(error);
	}
}
async function noteOnUnpushed(repo, { base, head }) {
	const name = await branchOf(repo, await findDefaultBase(repo) ?? "HEAD");
	const local = name === void 0 ? void 0 : await repo.findCommit(`refs/heads/${name}`);
	if (local === void 0 || local === head || local === base) return [];
	return (await repo.git.lines([
		"rev-list",
		[base, head].join(".."),
		"--"
	])).includes(local) ? [`Your ${name ?? ""} is ahead of the remote's, so its commits count as part of this change until they are pushed.`] : [];
}
async function localRequest(gate, change) {
	const { repo } = gate;
	const { task, context, results } = change;
	const head = await resolveCommit(repo, change.head ?? "HEAD");
	const baseName = change.base ?? await findDefaultBase(repo);
	if (baseName === void 0) throw refusal("The default branch is not known.", "Name the base with --base REF, or tell git the default branch: git remote set-head origin --auto.");
	const base = await resolveCommit(repo, baseName);
	const reports = results?.files.flatMap((file) => unlessRefused(() => requireInside(file, repo)) ?? []);
	const [tip, branch] = await Promise.all([
		change.head === void 0 ? commitOfWorkTree(repo, head, reports) : head,
		context?.branch ?? branchOf(repo, change.head ?? "HEAD"),
		change.head === void 0 && gate.readAhead(base)
	]);
	return {
		base,
		head,
		workTree: tip === head ? void 0 : tip,
		task,
		context,
		results,
		branch,
		relocation: relocationFrom(change, repo)
	};
}

// src/system/find-files.ts
const NEVER_SEARCHED = [".git", "node_modules"];
function findFiles(given, from, inFolder) {
	const literal = node_path.default.resolve(from, given);
	if (node_fs.default.existsSync(literal)) return node_fs.default.statSync(literal).isDirectory() ? search(literal, inFolder) : [literal];
	let root = node_path.default.dirname(literal);
	while (!node_fs.default.existsSync(root) && root !== node_path.default.dirname(root)) root = node_path.default.dirname(root);
	return node_fs.default.statSync(root).isDirectory() ? search(root, node_path.default.relative(root, literal).replaceAll(node_path.default.sep, "/")) : [];
}
function search(root, pattern) {
	const glob = new Minimatch(pattern, {
		dot: true,
		nocomment: true,
		nonegate: true
	});
	const below = (folder) => node_fs.default.readdirSync(node_path.default.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
		const name = folder + entry.name;
		if (!entry.isDirectory()) return glob.match(name) ? node_path.default.join(root, name) : [];
		return !NEVER_SEARCHED.includes(entry.name) && glob.match(name, true) ? below(`${name}/`) : [];
	});
	return below("").sort();
}

// src/system/read-input.ts
async function readText(stream, limit, path) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		enforceLimit(limit, size += chunk.length, { path });
		chunks.push(chunk);
		noteTextRead(chunk.length);
	}
	return decodeText(Buffer.concat(chunks));
}
async function readTextFile(path, limit, rule = "evidence-incomplete") {
	try {
		return await readText(node_fs.default.createReadStream(path), limit, path);
	} catch (error) {
		if (error instanceof Refusal) throw error;
		throw new Refusal(rule, `This file cannot be read: ${messageOf$1(error)}`, "Check the path.", { path });
	}
}

// src/engine/open-results.ts
var NoResults = class extends Refusal {
	constructor(message, fix) {
		super("evidence-incomplete", message, fix);
	}
};
function openResults(options, from = ".") {
	const find = (names = []) => [names].flat().map((given) => ({
		given,
		files: given === "" ? [] : findFiles(given, from, "**/*.xml")
	}));
	const [head, base] = [find(options.results), find(options.baseResults)];
	if (head.length === 0 && base.length > 0) throw refusal("The base's test results were given without the change's own.", "Give results too.");
	if (head.length === 0 && options.testsOutcome === void 0) return void 0;
	const headFiles = new Set(filesOf$1(head));
	const shared = filesOf$1(base).find((file) => headFiles.has(file));
	if (shared !== void 0) throw refusal("This test report was given for both the change and its base.", "Keep the base's reports where the name or glob of the change's does not reach.", { path: shown(shared, from) });
	let reading;
	return {
		files: filesOf$1([...head, ...base]),
		read: () => reading ??= readBoth(head, base, options, from)
	};
}
async function readBoth(head, base, { testsOutcome }, from) {
	if (testsOutcome === "cancelled" || testsOutcome === "skipped") throw new NoResults(`The test job was ${testsOutcome}, so its results are not whole.`, "Re-run all jobs.");
	const cases = await readAll(head, from);
	if (testsOutcome === "failure" && !cases.some(({ outcome }) => outcome === "failed")) throw refusal("The test job failed, and its results show no failed test, so they do not tell the whole.", "Read the test job's log: a file may have failed to load, or another step failed. Mend that, and push.");
	return head.length > 0 ? {
		head: cases,
		base: base.length > 0 ? await readAll(base, from) : void 0
	} : void 0;
}
async function readAll(found, from) {
	const absent = found.find(({ files }) => files.length === 0);
	if (absent) throw new NoResults(`There is no test report at "${absent.given}".`, "See that the tests ran to their end, and that the runner writes JUnit XML there.");
	const { readJunit } = await Promise.resolve().then(() => require("./sources-junit.js"));
	const reports = [];
	let total = 0;
	for (const file of filesOf$1(found)) {
		const cases = readJunit(await readTextFile(file, "resultBytes"), shown(file, from));
		enforceLimit("testCases", total += cases.length);
		reports.push(cases);
	}
	return [].concat(...reports);
}
function filesOf$1(found) {
	return unique(found.flatMap(({ files }) => files));
}
function shown(file, from) {
	const relative = node_path.default.relative(from, file);
	return relative.startsWith("..") ? file : relative;
}

// src/model/policy/context.ts
const approval = {
	login: string(),
	commit: string()
};
const contextSchema = closedObject({
	$schema: optional(string()),
	author: nullish(string()).check(describe$1("The login of the pull request's author.")),
	pushers: nullish(array(string())).check(describe$1("The logins of all who have pushed to it.")),
	coAuthors: nullish(array(string())).check(describe$1("The logins that count as its author too.")),
	branch: nullish(string()).check(describe$1("The name of its head branch.")),
	labels: nullish(array(string())),
	body: nullish(string()).check(describe$1("Its description, read for Mnm-Task and Mnm-Criteria lines.")),
	draft: nullish(boolean()),
	baseGuarded: nullish(boolean()).check(describe$1("False where anyone can push to the base branch.")),
	approvals: nullish(array(closedObject(approval))).check(describe$1("From people with write access.")),
	waivers: nullish(array(closedObject({
		...approval,
		reason: string()
	}))).check(describe$1("From people with write access.")),
	acceptances: nullish(array(closedObject({
		...approval,
		paths: nullish(array(string())),
		reason: nullish(string())
	}))).check(describe$1("From people with write access, oldest first."))
});
function readContext(text, path) {
	const source = {
		path,
		rule: "evidence-incomplete"
	};
	return validate(contextSchema, parseJson(text, source), source);
}

// src/library/change.ts
async function checkChange(options) {
	try {
		const results = openResults(options);
		if (options.pr === void 0) return await judgeLocal({
			...await changeOf$1(options),
			results
		});
		return await (await Promise.resolve().then(() => require("./library-pull-request.js"))).checkPullRequest(options.pr, options, results);
	} catch (error) {
		return errorReport(error);
	}
}
async function changeOf$1({ C: folder = ".", context, ...rest }) {
	const known = typeof context === "string" ? readContext(await readTextFile(context, "jsonBytes"), context) : context;
	return {
		...rest,
		folder,
		context: known
	};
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
const LONGEST_NAME = 300;
function prose(text) {
	return shortened(text, LONGEST_PROSE);
}
function name$1(text) {
	return shortened(text, LONGEST_NAME);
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
function explainFailure(error) {
	const { message, fix, location } = asRefusal(error);
	const where = describeLocation(location);
	return [where === void 0 ? message : `${where}: ${message}`, fix];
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

// src/report/annotations.ts
const MOST_PER_LEVEL = 10;
const LONGEST_PART = 1360;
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

// src/report/formats.ts
function render(report, format, options) {
	return {
		text: () => renderText(report, options),
		json: renderJson,
		markdown: renderMarkdown,
		sarif: renderSarif,
		github: () => renderWorkflowCommands(report) + renderText(report, options)
	}[format](report);
}

// src/system/short-run.ts
let isTuned = false;
function tuneForShortRun() {
	isTuned = true;
	node_v8.default.setFlagsFromString("--no-regexp-tier-up --no-ignition-reo --no-sparkplug --no-turbofan");
	afterWorkOf(2500, () => node_v8.default.setFlagsFromString("--sparkplug"));
	afterWorkOf(8e3, () => node_v8.default.setFlagsFromString("--turbofan"));
}
async function loadWhole(load) {
	if (!isTuned) return load();
	await new Promise(setImmediate);
	node_v8.default.setFlagsFromString("--no-lazy");
	return load().finally(() => node_v8.default.setFlagsFromString("--lazy"));
}

// node_modules/commander/lib/error.js
var require_error=__commonJSMin((t=>{var o=class extends Error{constructor(r,s,n){super(n),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=s,this.exitCode=r,this.nestedError=void 0}},e=class extends o{constructor(r){super(1,"commander.invalidArgument",r),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};t.CommanderError=o,t.InvalidArgumentError=e}));
// node_modules/commander/lib/argument.js
var require_argument=__commonJSMin((i=>{const{InvalidArgumentError:t}=require_error();var s=class{constructor(e,r){switch(this.description=r||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,this.argChoices=void 0,e[0]){case"<":this.required=!0,this._name=e.slice(1,-1);break;case"[":this.required=!1,this._name=e.slice(1,-1);break;default:this.required=!0,this._name=e}this._name.endsWith("...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(e,r){return r===this.defaultValue||!Array.isArray(r)?[e]:(r.push(e),r)}default(e,r){return this.defaultValue=e,this.defaultValueDescription=r,this}argParser(e){return this.parseArg=e,this}choices(e){return this.argChoices=e.slice(),this.parseArg=(r,u)=>{if(!this.argChoices.includes(r))throw new t(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(r,u):r},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function a(e){const r=e.name()+(e.variadic===!0?"...":"");return e.required?"<"+r+">":"["+r+"]"}i.Argument=s,i.humanReadableArgName=a}));
// node_modules/commander/lib/help.js
var require_help=__commonJSMin((c=>{const{humanReadableArgName:h}=require_argument();var f=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(t){this.helpWidth=this.helpWidth??t.helpWidth??80}visibleCommands(t){const n=t.commands.filter(s=>!s._hidden),e=t._getHelpCommand();return e&&!e._hidden&&n.push(e),this.sortSubcommands&&n.sort((s,r)=>s.name().localeCompare(r.name())),n}compareOptions(t,n){const e=s=>s.short?s.short.replace(/^-/,""):s.long.replace(/^--/,"");return e(t).localeCompare(e(n))}visibleOptions(t){const n=t.options.filter(s=>!s.hidden),e=t._getHelpOption();if(e&&!e.hidden){const s=e.short&&t._findOption(e.short),r=e.long&&t._findOption(e.long);!s&&!r?n.push(e):e.long&&!r?n.push(t.createOption(e.long,e.description)):e.short&&!s&&n.push(t.createOption(e.short,e.description))}return this.sortOptions&&n.sort(this.compareOptions),n}visibleGlobalOptions(t){if(!this.showGlobalOptions)return[];const n=[];for(let e=t.parent;e;e=e.parent){const s=e.options.filter(r=>!r.hidden);n.push(...s)}return this.sortOptions&&n.sort(this.compareOptions),n}visibleArguments(t){return t._argsDescription&&t.registeredArguments.forEach(n=>{n.description=n.description||t._argsDescription[n.name()]||""}),t.registeredArguments.find(n=>n.description)?t.registeredArguments:[]}subcommandTerm(t){const n=t.registeredArguments.map(e=>h(e)).join(" ");return t._name+(t._aliases[0]?"|"+t._aliases[0]:"")+(t.options.length?" [options]":"")+(n?" "+n:"")}optionTerm(t){return t.flags}argumentTerm(t){return t.name()}longestSubcommandTermLength(t,n){return n.visibleCommands(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleSubcommandTerm(n.subcommandTerm(s)))),0)}longestOptionTermLength(t,n){return n.visibleOptions(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleOptionTerm(n.optionTerm(s)))),0)}longestGlobalOptionTermLength(t,n){return n.visibleGlobalOptions(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleOptionTerm(n.optionTerm(s)))),0)}longestArgumentTermLength(t,n){return n.visibleArguments(t).reduce((e,s)=>Math.max(e,this.displayWidth(n.styleArgumentTerm(n.argumentTerm(s)))),0)}commandUsage(t){let n=t._name;t._aliases[0]&&(n=n+"|"+t._aliases[0]);let e="";for(let s=t.parent;s;s=s.parent)e=s.name()+" "+e;return e+n+" "+t.usage()}commandDescription(t){return t.description()}subcommandDescription(t){return t.summary()||t.description()}optionDescription(t){const n=[];if(t.argChoices&&n.push(`choices: ${t.argChoices.map(e=>JSON.stringify(e)).join(", ")}`),t.defaultValue!==void 0&&(t.required||t.optional||t.isBoolean()&&typeof t.defaultValue=="boolean")&&n.push(`default: ${t.defaultValueDescription||JSON.stringify(t.defaultValue)}`),t.presetArg!==void 0&&t.optional&&n.push(`preset: ${JSON.stringify(t.presetArg)}`),t.envVar!==void 0&&n.push(`env: ${t.envVar}`),n.length>0){const e=`(${n.join(", ")})`;return t.description?`${t.description} ${e}`:e}return t.description}argumentDescription(t){const n=[];if(t.argChoices&&n.push(`choices: ${t.argChoices.map(e=>JSON.stringify(e)).join(", ")}`),t.defaultValue!==void 0&&n.push(`default: ${t.defaultValueDescription||JSON.stringify(t.defaultValue)}`),n.length>0){const e=`(${n.join(", ")})`;return t.description?`${t.description} ${e}`:e}return t.description}formatItemList(t,n,e){return n.length===0?[]:[e.styleTitle(t),...n,""]}groupItems(t,n,e){const s=new Map;return t.forEach(r=>{const i=e(r);s.has(i)||s.set(i,[])}),n.forEach(r=>{const i=e(r);s.has(i)||s.set(i,[]),s.get(i).push(r)}),s}formatHelp(t,n){const e=n.padWidth(t,n),s=n.helpWidth??80;function r(o,a){return n.formatItem(o,e,a,n)}let i=[`${n.styleTitle("Usage:")} ${n.styleUsage(n.commandUsage(t))}`,""];const u=n.commandDescription(t);u.length>0&&(i=i.concat([n.boxWrap(n.styleCommandDescription(u),s),""]));const m=n.visibleArguments(t).map(o=>r(n.styleArgumentTerm(n.argumentTerm(o)),n.styleArgumentDescription(n.argumentDescription(o))));if(i=i.concat(this.formatItemList("Arguments:",m,n)),this.groupItems(t.options,n.visibleOptions(t),o=>o.helpGroupHeading??"Options:").forEach((o,a)=>{const p=o.map(l=>r(n.styleOptionTerm(n.optionTerm(l)),n.styleOptionDescription(n.optionDescription(l))));i=i.concat(this.formatItemList(a,p,n))}),n.showGlobalOptions){const o=n.visibleGlobalOptions(t).map(a=>r(n.styleOptionTerm(n.optionTerm(a)),n.styleOptionDescription(n.optionDescription(a))));i=i.concat(this.formatItemList("Global Options:",o,n))}return this.groupItems(t.commands,n.visibleCommands(t),o=>o.helpGroup()||"Commands:").forEach((o,a)=>{const p=o.map(l=>r(n.styleSubcommandTerm(n.subcommandTerm(l)),n.styleSubcommandDescription(n.subcommandDescription(l))));i=i.concat(this.formatItemList(a,p,n))}),i.join(`
`)}displayWidth(t){return d(t).length}styleTitle(t){return t}styleUsage(t){return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n==="[command]"?this.styleSubcommandText(n):n[0]==="["||n[0]==="<"?this.styleArgumentText(n):this.styleCommandText(n)).join(" ")}styleCommandDescription(t){return this.styleDescriptionText(t)}styleOptionDescription(t){return this.styleDescriptionText(t)}styleSubcommandDescription(t){return this.styleDescriptionText(t)}styleArgumentDescription(t){return this.styleDescriptionText(t)}styleDescriptionText(t){return t}styleOptionTerm(t){return this.styleOptionText(t)}styleSubcommandTerm(t){return t.split(" ").map(n=>n==="[options]"?this.styleOptionText(n):n[0]==="["||n[0]==="<"?this.styleArgumentText(n):this.styleSubcommandText(n)).join(" ")}styleArgumentTerm(t){return this.styleArgumentText(t)}styleOptionText(t){return t}styleArgumentText(t){return t}styleSubcommandText(t){return t}styleCommandText(t){return t}padWidth(t,n){return Math.max(n.longestOptionTermLength(t,n),n.longestGlobalOptionTermLength(t,n),n.longestSubcommandTermLength(t,n),n.longestArgumentTermLength(t,n))}preformatted(t){return/\n[^\S\r\n]/.test(t)}formatItem(t,n,e,s){const i=" ".repeat(2);if(!e)return i+t;const u=t.padEnd(n+t.length-s.displayWidth(t)),m=2,o=(this.helpWidth??80)-n-m-2;let a;return o<this.minWidthToWrap||s.preformatted(e)?a=e:a=s.boxWrap(e,o).replace(/\n/g,`
`+" ".repeat(n+m)),i+u+" ".repeat(m)+a.replace(/\n/g,`
${i}`)}boxWrap(t,n){if(n<this.minWidthToWrap)return t;const e=t.split(/\r\n|\n/),s=/[\s]*[^\s]+/g,r=[];return e.forEach(i=>{const u=i.match(s);if(u===null){r.push("");return}let m=[u.shift()],o=this.displayWidth(m[0]);u.forEach(a=>{const p=this.displayWidth(a);if(o+p<=n){m.push(a),o+=p;return}r.push(m.join(""));const l=a.trimStart();m=[l],o=this.displayWidth(l)}),r.push(m.join(""))}),r.join(`
`)}};function d(t){return t.replace(/\x1b\[\d*(;\d*)*m/g,"")}c.Help=f,c.stripColor=d}));
// node_modules/commander/lib/option.js
var require_option=__commonJSMin((h=>{const{InvalidArgumentError:u}=require_error();var c=class{constructor(t,i){this.flags=t,this.description=i||"",this.required=t.includes("<"),this.optional=t.includes("["),this.variadic=/\w\.\.\.[>\]]$/.test(t),this.mandatory=!1;const e=p(t);this.short=e.shortFlag,this.long=e.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(t,i){return this.defaultValue=t,this.defaultValueDescription=i,this}preset(t){return this.presetArg=t,this}conflicts(t){return this.conflictsWith=this.conflictsWith.concat(t),this}implies(t){let i=t;return typeof t=="string"&&(i={[t]:!0}),this.implied=Object.assign(this.implied||{},i),this}env(t){return this.envVar=t,this}argParser(t){return this.parseArg=t,this}makeOptionMandatory(t=!0){return this.mandatory=!!t,this}hideHelp(t=!0){return this.hidden=!!t,this}_collectValue(t,i){return i===this.defaultValue||!Array.isArray(i)?[t]:(i.push(t),i)}choices(t){return this.argChoices=t.slice(),this.parseArg=(i,e)=>{if(!this.argChoices.includes(i))throw new u(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(i,e):i},this}name(){return this.long?this.long.replace(/^--/,""):this.short.replace(/^-/,"")}attributeName(){return this.negate?l(this.name().replace(/^no-/,"")):l(this.name())}helpGroup(t){return this.helpGroupHeading=t,this}is(t){return this.short===t||this.long===t}isBoolean(){return!this.required&&!this.optional&&!this.negate}},d=class{constructor(t){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,t.forEach(i=>{i.negate?this.negativeOptions.set(i.attributeName(),i):this.positiveOptions.set(i.attributeName(),i)}),this.negativeOptions.forEach((i,e)=>{this.positiveOptions.has(e)&&this.dualOptions.add(e)})}valueFromOption(t,i){const e=i.attributeName();if(!this.dualOptions.has(e))return!0;const r=this.negativeOptions.get(e).presetArg,n=r!==void 0?r:!1;return i.negate===(n===t)}};function l(t){return t.split("-").reduce((i,e)=>i+e[0].toUpperCase()+e.slice(1))}function p(t){let i,e;const r=/^-[^-]$/,n=/^--[^-]/,s=t.split(/[ |,]+/).concat("guard");if(r.test(s[0])&&(i=s.shift()),n.test(s[0])&&(e=s.shift()),!i&&r.test(s[0])&&(i=s.shift()),!i&&n.test(s[0])&&(i=e,e=s.shift()),s[0].startsWith("-")){const a=s[0],o=`option creation failed due to '${a}' in option flags '${t}'`;throw/^-[^-][^-]/.test(a)?new Error(`${o}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):r.test(a)?new Error(`${o}
- too many short flags`):n.test(a)?new Error(`${o}
- too many long flags`):new Error(`${o}
- unrecognised flag format`)}if(i===void 0&&e===void 0)throw new Error(`option creation failed due to no flags found in '${t}'.`);return{shortFlag:i,longFlag:e}}h.Option=c,h.DualOptions=d}));
// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar=__commonJSMin((o=>{function f(i,n){if(Math.abs(i.length-n.length)>3)return Math.max(i.length,n.length);const l=[];for(let t=0;t<=i.length;t++)l[t]=[t];for(let t=0;t<=n.length;t++)l[0][t]=t;for(let t=1;t<=n.length;t++)for(let e=1;e<=i.length;e++){let s=1;i[e-1]===n[t-1]?s=0:s=1,l[e][t]=Math.min(l[e-1][t]+1,l[e][t-1]+1,l[e-1][t-1]+s),e>1&&t>1&&i[e-1]===n[t-2]&&i[e-2]===n[t-1]&&(l[e][t]=Math.min(l[e][t],l[e-2][t-2]+1))}return l[i.length][n.length]}function m(i,n){if(!n||n.length===0)return"";n=Array.from(new Set(n));const l=i.startsWith("--");l&&(i=i.slice(2),n=n.map(r=>r.slice(2)));let t=[],e=3;const s=.4;return n.forEach(r=>{if(r.length<=1)return;const h=f(i,r),g=Math.max(i.length,r.length);(g-h)/g>s&&(h<e?(e=h,t=[r]):h===e&&t.push(r))}),t.sort((r,h)=>r.localeCompare(h)),l&&(t=t.map(r=>`--${r}`)),t.length>1?`
(Did you mean one of ${t.join(", ")}?)`:t.length===1?`
(Did you mean ${t[0]}?)`:""}o.suggestSimilar=m}));
// node_modules/commander/lib/command.js
var require_command=__commonJSMin((C=>{const E=require("node:events").EventEmitter,f=require("node:child_process"),m=require("node:path"),d=require("node:fs"),u=require("node:process"),{Argument:H,humanReadableArgName:x}=require_argument(),{CommanderError:_}=require_error(),{Help:$,stripColor:V}=require_help(),{Option:O,DualOptions:k}=require_option(),{suggestSimilar:A}=require_suggestSimilar();var y=class w extends E{constructor(t){super(),this.commands=[],this.options=[],this.parent=null,this._allowUnknownOption=!1,this._allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=t||"",this._optionValues={},this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this._exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=!1,this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:e=>u.stdout.write(e),writeErr:e=>u.stderr.write(e),outputError:(e,i)=>i(e),getOutHelpWidth:()=>u.stdout.isTTY?u.stdout.columns:void 0,getErrHelpWidth:()=>u.stderr.isTTY?u.stderr.columns:void 0,getOutHasColors:()=>g()??(u.stdout.isTTY&&u.stdout.hasColors?.()),getErrHasColors:()=>g()??(u.stderr.isTTY&&u.stderr.hasColors?.()),stripColor:e=>V(e)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,this._helpOption=t._helpOption,this._helpCommand=t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t._showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,this}_getCommandAndAncestors(){const t=[];for(let e=this;e;e=e.parent)t.push(e);return t}command(t,e,i){let s=e,r=i;typeof s=="object"&&s!==null&&(r=s,s=null),r=r||{};const[,n,a]=t.match(/([^ ]+) *(.*)/),h=this.createCommand(n);return s&&(h.description(s),h._executableHandler=!0),r.isDefault&&(this._defaultCommandName=h._name),h._hidden=!!(r.noHelp||r.hidden),h._executableFile=r.executableFile||null,a&&h.arguments(a),this._registerCommand(h),h.parent=this,h.copyInheritedSettings(this),s?this:h}createCommand(t){return new w(t)}createHelp(){return Object.assign(new $,this.configureHelp())}configureHelp(t){return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...t},this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){return this._showSuggestionAfterError=!!t,this}addCommand(t,e){if(!t._name)throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return e=e||{},e.isDefault&&(this._defaultCommandName=t._name),(e.noHelp||e.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,t._checkForBrokenPassThrough(),this}createArgument(t,e){return new H(t,e)}argument(t,e,i,s){const r=this.createArgument(t,e);return typeof i=="function"?r.default(s).argParser(i):r.default(i),this.addArgument(r),this}arguments(t){return t.trim().split(/ +/).forEach(e=>{this.argument(e)}),this}addArgument(t){const e=this.registeredArguments.slice(-1)[0];if(e?.variadic)throw new Error(`only the last argument can be variadic '${e.name()}'`);if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${t.name()}'`);return this.registeredArguments.push(t),this}helpCommand(t,e){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;const[,i,s]=(t??"help [command]").match(/([^ ]+) *(.*)/),r=e??"display help for command",n=this.createCommand(i);return n.helpOption(!1),s&&n.arguments(s),r&&n.description(r),this._addImplicitHelpCommand=!0,this._helpCommand=n,(t||e)&&this._initCommandGroup(n),this}addHelpCommand(t,e){return typeof t!="object"?(this.helpCommand(t,e),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,e){const i=["preSubcommand","preAction","postAction"];if(!i.includes(t))throw new Error(`Unexpected value for event passed to hook : '${t}'.
Expecting one of '${i.join("', '")}'`);return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(e):this._lifeCycleHooks[t]=[e],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=e=>{if(e.code!=="commander.executeSubCommandAsync")throw e},this}_exit(t,e,i){this._exitCallback&&this._exitCallback(new _(t,e,i)),u.exit(t)}action(t){const e=i=>{const s=this.registeredArguments.length,r=i.slice(0,s);return this._storeOptionsAsProperties?r[s]=this:r[s]=this.opts(),r.push(this),t.apply(this,r)};return this._actionHandler=e,this}createOption(t,e){return new O(t,e)}_callParseArg(t,e,i,s){try{return t.parseArg(e,i)}catch(r){if(r.code==="commander.invalidArgument"){const n=`${s} ${r.message}`;this.error(n,{exitCode:r.exitCode,code:r.code})}throw r}}_registerOption(t){const e=t.short&&this._findOption(t.short)||t.long&&this._findOption(t.long);if(e){const i=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error(`Cannot add option '${t.flags}'${this._name&&` to command '${this._name}'`} due to conflicting flag '${i}'
-  already used by option '${e.flags}'`)}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){const e=s=>[s.name()].concat(s.aliases()),i=e(t).find(s=>this._findCommand(s));if(i){const s=e(this._findCommand(i)).join("|"),r=e(t).join("|");throw new Error(`cannot add command '${r}' as already have command '${s}'`)}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(t);const e=t.name(),i=t.attributeName();if(t.negate){const r=t.long.replace(/^--no-/,"--");this._findOption(r)||this.setOptionValueWithSource(i,t.defaultValue===void 0?!0:t.defaultValue,"default")}else t.defaultValue!==void 0&&this.setOptionValueWithSource(i,t.defaultValue,"default");const s=(r,n,a)=>{r==null&&t.presetArg!==void 0&&(r=t.presetArg);const h=this.getOptionValue(i);r!==null&&t.parseArg?r=this._callParseArg(t,r,h,n):r!==null&&t.variadic&&(r=t._collectValue(r,h)),r==null&&(t.negate?r=!1:t.isBoolean()||t.optional?r=!0:r=""),this.setOptionValueWithSource(i,r,a)};return this.on("option:"+e,r=>{const n=`error: option '${t.flags}' argument '${r}' is invalid.`;s(r,n,"cli")}),t.envVar&&this.on("optionEnv:"+e,r=>{const n=`error: option '${t.flags}' value '${r}' from env '${t.envVar}' is invalid.`;s(r,n,"env")}),this}_optionEx(t,e,i,s,r){if(typeof e=="object"&&e instanceof O)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");const n=this.createOption(e,i);if(n.makeOptionMandatory(!!t.mandatory),typeof s=="function")n.default(r).argParser(s);else if(s instanceof RegExp){const a=s;s=(h,c)=>{const o=a.exec(h);return o?o[0]:c},n.default(r).argParser(s)}else n.default(s);return this.addOption(n)}option(t,e,i,s){return this._optionEx({},t,e,i,s)}requiredOption(t,e,i,s){return this._optionEx({mandatory:!0},t,e,i,s)}combineFlagAndOptionalValue(t=!0){return this._combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(t=!0){if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before setting option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,e){return this.setOptionValueWithSource(t,e,void 0)}setOptionValueWithSource(t,e,i){return this._storeOptionsAsProperties?this[t]=e:this._optionValues[t]=e,this._optionValueSources[t]=i,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){let e;return this._getCommandAndAncestors().forEach(i=>{i.getOptionValueSource(t)!==void 0&&(e=i.getOptionValueSource(t))}),e}_prepareUserArgs(t,e){if(t!==void 0&&!Array.isArray(t))throw new Error("first parameter to parse must be array or undefined");if(e=e||{},t===void 0&&e.from===void 0){u.versions?.electron&&(e.from="electron");const s=u.execArgv??[];(s.includes("-e")||s.includes("--eval")||s.includes("-p")||s.includes("--print"))&&(e.from="eval")}t===void 0&&(t=u.argv),this.rawArgs=t.slice();let i;switch(e.from){case void 0:case"node":this._scriptPath=t[1],i=t.slice(2);break;case"electron":u.defaultApp?(this._scriptPath=t[1],i=t.slice(2)):i=t.slice(1);break;case"user":i=t.slice(0);break;case"eval":i=t.slice(1);break;default:throw new Error(`unexpected parse option { from: '${e.from}' }`)}return!this._name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",i}parse(t,e){this._prepareForParse();const i=this._prepareUserArgs(t,e);return this._parseCommand([],i),this}async parseAsync(t,e){this._prepareForParse();const i=this._prepareUserArgs(t,e);return await this._parseCommand([],i),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():this.restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this._storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState._optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,e,i){if(d.existsSync(t))return;const s=`'${t}' does not exist
 - if '${i}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${e?`searched for local subcommand relative to directory '${e}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory"}`;throw new Error(s)}_executeSubCommand(t,e){e=e.slice();let i=!1;const s=[".js",".ts",".tsx",".mjs",".cjs"];function r(o,l){const p=m.resolve(o,l);if(d.existsSync(p))return p;if(s.includes(m.extname(l)))return;const v=s.find(P=>d.existsSync(`${p}${P}`));if(v)return`${p}${v}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let n=t._executableFile||`${this._name}-${t._name}`,a=this._executableDir||"";if(this._scriptPath){let o;try{o=d.realpathSync(this._scriptPath)}catch{o=this._scriptPath}a=m.resolve(m.dirname(o),a)}if(a){let o=r(a,n);if(!o&&!t._executableFile&&this._scriptPath){const l=m.basename(this._scriptPath,m.extname(this._scriptPath));l!==this._name&&(o=r(a,`${l}-${t._name}`))}n=o||n}i=s.includes(m.extname(n));let h;u.platform!=="win32"?i?(e.unshift(n),e=b(u.execArgv).concat(e),h=f.spawn(u.argv[0],e,{stdio:"inherit"})):h=f.spawn(n,e,{stdio:"inherit"}):(this._checkForMissingExecutable(n,a,t._name),e.unshift(n),e=b(u.execArgv).concat(e),h=f.spawn(u.execPath,e,{stdio:"inherit"})),h.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(o=>{u.on(o,()=>{h.killed===!1&&h.exitCode===null&&h.kill(o)})});const c=this._exitCallback;h.on("close",o=>{o=o??1,c?c(new _(o,"commander.executeSubCommandAsync","(close)")):u.exit(o)}),h.on("error",o=>{if(o.code==="ENOENT")this._checkForMissingExecutable(n,a,t._name);else if(o.code==="EACCES")throw new Error(`'${n}' not executable`);if(!c)u.exit(1);else{const l=new _(1,"commander.executeSubCommandAsync","(error)");l.nestedError=o,c(l)}}),this.runningCommand=h}_dispatchSubcommand(t,e,i){const s=this._findCommand(t);s||this.help({error:!0}),s._prepareForParse();let r;return r=this._chainOrCallSubCommandHook(r,s,"preSubcommand"),r=this._chainOrCall(r,()=>{if(s._executableHandler)this._executeSubCommand(s,e.concat(i));else return s._parseCommand(e,i)}),r}_dispatchHelpCommand(t){t||this.help();const e=this._findCommand(t);return e&&!e._executableHandler&&e.help(),this._dispatchSubcommand(t,[],[this._getHelpOption()?.long??this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((t,e)=>{t.required&&this.args[e]==null&&this.missingArgument(t.name())}),!(this.registeredArguments.length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){const t=(i,s,r)=>{let n=s;if(s!==null&&i.parseArg){const a=`error: command-argument value '${s}' is invalid for argument '${i.name()}'.`;n=this._callParseArg(i,s,r,a)}return n};this._checkNumberOfArguments();const e=[];this.registeredArguments.forEach((i,s)=>{let r=i.defaultValue;i.variadic?s<this.args.length?(r=this.args.slice(s),i.parseArg&&(r=r.reduce((n,a)=>t(i,a,n),i.defaultValue))):r===void 0&&(r=[]):s<this.args.length&&(r=this.args[s],i.parseArg&&(r=t(i,r,i.defaultValue))),e[s]=r}),this.processedArgs=e}_chainOrCall(t,e){return t?.then&&typeof t.then=="function"?t.then(()=>e()):e()}_chainOrCallHooks(t,e){let i=t;const s=[];return this._getCommandAndAncestors().reverse().filter(r=>r._lifeCycleHooks[e]!==void 0).forEach(r=>{r._lifeCycleHooks[e].forEach(n=>{s.push({hookedCommand:r,callback:n})})}),e==="postAction"&&s.reverse(),s.forEach(r=>{i=this._chainOrCall(i,()=>r.callback(r.hookedCommand,this))}),i}_chainOrCallSubCommandHook(t,e,i){let s=t;return this._lifeCycleHooks[i]!==void 0&&this._lifeCycleHooks[i].forEach(r=>{s=this._chainOrCall(s,()=>r(this,e))}),s}_parseCommand(t,e){const i=this.parseOptions(e);if(this._parseOptionsEnv(),this._parseOptionsImplied(),t=t.concat(i.operands),e=i.unknown,this.args=t.concat(e),t&&this._findCommand(t[0]))return this._dispatchSubcommand(t[0],t.slice(1),e);if(this._getHelpCommand()&&t[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(t[1]);if(this._defaultCommandName)return this._outputHelpIfRequested(e),this._dispatchSubcommand(this._defaultCommandName,t,e);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help({error:!0}),this._outputHelpIfRequested(i.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();const s=()=>{i.unknown.length>0&&this.unknownOption(i.unknown[0])},r=`command:${this.name()}`;if(this._actionHandler){s(),this._processArguments();let n;return n=this._chainOrCallHooks(n,"preAction"),n=this._chainOrCall(n,()=>this._actionHandler(this.processedArgs)),this.parent&&(n=this._chainOrCall(n,()=>{this.parent.emit(r,t,e)})),n=this._chainOrCallHooks(n,"postAction"),n}if(this.parent?.listenerCount(r))s(),this._processArguments(),this.parent.emit(r,t,e);else if(t.length){if(this._findCommand("*"))return this._dispatchSubcommand("*",t,e);this.listenerCount("command:*")?this.emit("command:*",t,e):this.commands.length?this.unknownCommand():(s(),this._processArguments())}else this.commands.length?(s(),this.help({error:!0})):(s(),this._processArguments())}_findCommand(t){if(t)return this.commands.find(e=>e._name===t||e._aliases.includes(t))}_findOption(t){return this.options.find(e=>e.is(t))}_checkForMissingMandatoryOptions(){this._getCommandAndAncestors().forEach(t=>{t.options.forEach(e=>{e.mandatory&&t.getOptionValue(e.attributeName())===void 0&&t.missingMandatoryOptionValue(e)})})}_checkForConflictingLocalOptions(){const t=this.options.filter(e=>{const i=e.attributeName();return this.getOptionValue(i)===void 0?!1:this.getOptionValueSource(i)!=="default"});t.filter(e=>e.conflictsWith.length>0).forEach(e=>{const i=t.find(s=>e.conflictsWith.includes(s.attributeName()));i&&this._conflictingOption(e,i)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(t=>{t._checkForConflictingLocalOptions()})}parseOptions(t){const e=[],i=[];let s=e;function r(o){return o.length>1&&o[0]==="-"}const n=o=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(o)?!this._getCommandAndAncestors().some(l=>l.options.map(p=>p.short).some(p=>/^-\d$/.test(p))):!1;let a=null,h=null,c=0;for(;c<t.length||h;){const o=h??t[c++];if(h=null,o==="--"){s===i&&s.push(o),s.push(...t.slice(c));break}if(a&&(!r(o)||n(o))){this.emit(`option:${a.name()}`,o);continue}if(a=null,r(o)){const l=this._findOption(o);if(l){if(l.required){const p=t[c++];p===void 0&&this.optionMissingArgument(l),this.emit(`option:${l.name()}`,p)}else if(l.optional){let p=null;c<t.length&&(!r(t[c])||n(t[c]))&&(p=t[c++]),this.emit(`option:${l.name()}`,p)}else this.emit(`option:${l.name()}`);a=l.variadic?l:null;continue}}if(o.length>2&&o[0]==="-"&&o[1]!=="-"){const l=this._findOption(`-${o[1]}`);if(l){l.required||l.optional&&this._combineFlagAndOptionalValue?this.emit(`option:${l.name()}`,o.slice(2)):(this.emit(`option:${l.name()}`),h=`-${o.slice(2)}`);continue}}if(/^--[^=]+=/.test(o)){const l=o.indexOf("="),p=this._findOption(o.slice(0,l));if(p&&(p.required||p.optional)){this.emit(`option:${p.name()}`,o.slice(l+1));continue}}if(s===e&&r(o)&&!(this.commands.length===0&&n(o))&&(s=i),(this._enablePositionalOptions||this._passThroughOptions)&&e.length===0&&i.length===0){if(this._findCommand(o)){e.push(o),i.push(...t.slice(c));break}else if(this._getHelpCommand()&&o===this._getHelpCommand().name()){e.push(o,...t.slice(c));break}else if(this._defaultCommandName){i.push(o,...t.slice(c));break}}if(this._passThroughOptions){s.push(o,...t.slice(c));break}s.push(o)}return{operands:e,unknown:i}}opts(){if(this._storeOptionsAsProperties){const t={},e=this.options.length;for(let i=0;i<e;i++){const s=this.options[i].attributeName();t[s]=s===this._versionOptionName?this._version:this[s]}return t}return this._optionValues}optsWithGlobals(){return this._getCommandAndAncestors().reduce((t,e)=>Object.assign(t,e.opts()),{})}error(t,e){this._outputConfiguration.outputError(`${t}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));const i=e||{},s=i.exitCode||1,r=i.code||"commander.error";this._exit(s,r,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in u.env){const e=t.attributeName();(this.getOptionValue(e)===void 0||["default","config","env"].includes(this.getOptionValueSource(e)))&&(t.required||t.optional?this.emit(`optionEnv:${t.name()}`,u.env[t.envVar]):this.emit(`optionEnv:${t.name()}`))}})}_parseOptionsImplied(){const t=new k(this.options),e=i=>this.getOptionValue(i)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(i));this.options.filter(i=>i.implied!==void 0&&e(i.attributeName())&&t.valueFromOption(this.getOptionValue(i.attributeName()),i)).forEach(i=>{Object.keys(i.implied).filter(s=>!e(s)).forEach(s=>{this.setOptionValueWithSource(s,i.implied[s],"implied")})})}missingArgument(t){const e=`error: missing required argument '${t}'`;this.error(e,{code:"commander.missingArgument"})}optionMissingArgument(t){const e=`error: option '${t.flags}' argument missing`;this.error(e,{code:"commander.optionMissingArgument"})}missingMandatoryOptionValue(t){const e=`error: required option '${t.flags}' not specified`;this.error(e,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(t,e){const i=n=>{const a=n.attributeName(),h=this.getOptionValue(a),c=this.options.find(l=>l.negate&&a===l.attributeName()),o=this.options.find(l=>!l.negate&&a===l.attributeName());return c&&(c.presetArg===void 0&&h===!1||c.presetArg!==void 0&&h===c.presetArg)?c:o||n},s=n=>{const a=i(n),h=a.attributeName();return this.getOptionValueSource(h)==="env"?`environment variable '${a.envVar}'`:`option '${a.flags}'`},r=`error: ${s(t)} cannot be used with ${s(e)}`;this.error(r,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;let e="";if(t.startsWith("--")&&this._showSuggestionAfterError){let s=[],r=this;do{const n=r.createHelp().visibleOptions(r).filter(a=>a.long).map(a=>a.long);s=s.concat(n),r=r.parent}while(r&&!r._enablePositionalOptions);e=A(t,s)}const i=`error: unknown option '${t}'${e}`;this.error(i,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;const e=this.registeredArguments.length,i=e===1?"":"s",s=`error: too many arguments${this.parent?` for '${this.name()}'`:""}. Expected ${e} argument${i} but got ${t.length}.`;this.error(s,{code:"commander.excessArguments"})}unknownCommand(){const t=this.args[0];let e="";if(this._showSuggestionAfterError){const s=[];this.createHelp().visibleCommands(this).forEach(r=>{s.push(r.name()),r.alias()&&s.push(r.alias())}),e=A(t,s)}const i=`error: unknown command '${t}'${e}`;this.error(i,{code:"commander.unknownCommand"})}version(t,e,i){if(t===void 0)return this._version;this._version=t,e=e||"-V, --version",i=i||"output the version number";const s=this.createOption(e,i);return this._versionOptionName=s.attributeName(),this._registerOption(s),this.on("option:"+s.name(),()=>{this._outputConfiguration.writeOut(`${t}
`),this._exit(0,"commander.version",t)}),this}description(t,e){return t===void 0&&e===void 0?this._description:(this._description=t,e&&(this._argsDescription=e),this)}summary(t){return t===void 0?this._summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let e=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(e=this.commands[this.commands.length-1]),t===e._name)throw new Error("Command alias can't be the same as its name");const i=this.parent?._findCommand(t);if(i){const s=[i.name()].concat(i.aliases()).join("|");throw new Error(`cannot add alias '${t}' to command '${this.name()}' as already have command '${s}'`)}return e._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(e=>this.alias(e)),this)}usage(t){if(t===void 0){if(this._usage)return this._usage;const e=this.registeredArguments.map(i=>x(i));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.registeredArguments.length?e:[]).join(" ")}return this._usage=t,this}name(t){return t===void 0?this._name:(this._name=t,this)}helpGroup(t){return t===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=t,this)}commandsGroup(t){return t===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=t,this)}optionsGroup(t){return t===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=t,this)}_initOptionGroup(t){this._defaultOptionGroup&&!t.helpGroupHeading&&t.helpGroup(this._defaultOptionGroup)}_initCommandGroup(t){this._defaultCommandGroup&&!t.helpGroup()&&t.helpGroup(this._defaultCommandGroup)}nameFromFilename(t){return this._name=m.basename(t,m.extname(t)),this}executableDir(t){return t===void 0?this._executableDir:(this._executableDir=t,this)}helpInformation(t){const e=this.createHelp(),i=this._getOutputContext(t);e.prepareContext({error:i.error,helpWidth:i.helpWidth,outputHasColors:i.hasColors});const s=e.formatHelp(this,e);return i.hasColors?s:this._outputConfiguration.stripColor(s)}_getOutputContext(t){t=t||{};const e=!!t.error;let i,s,r;return e?(i=a=>this._outputConfiguration.writeErr(a),s=this._outputConfiguration.getErrHasColors(),r=this._outputConfiguration.getErrHelpWidth()):(i=a=>this._outputConfiguration.writeOut(a),s=this._outputConfiguration.getOutHasColors(),r=this._outputConfiguration.getOutHelpWidth()),{error:e,write:a=>(s||(a=this._outputConfiguration.stripColor(a)),i(a)),hasColors:s,helpWidth:r}}outputHelp(t){let e;typeof t=="function"&&(e=t,t=void 0);const i=this._getOutputContext(t),s={error:i.error,write:i.write,command:this};this._getCommandAndAncestors().reverse().forEach(n=>n.emit("beforeAllHelp",s)),this.emit("beforeHelp",s);let r=this.helpInformation({error:i.error});if(e&&(r=e(r),typeof r!="string"&&!Buffer.isBuffer(r)))throw new Error("outputHelp callback must return a string or a Buffer");i.write(r),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",s),this._getCommandAndAncestors().forEach(n=>n.emit("afterAllHelp",s))}helpOption(t,e){return typeof t=="boolean"?(t?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(t??"-h, --help",e??"display help for command"),(t||e)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(t){return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let e=Number(u.exitCode??0);e===0&&t&&typeof t!="function"&&t.error&&(e=1),this._exit(e,"commander.help","(outputHelp)")}addHelpText(t,e){const i=["beforeAll","before","after","afterAll"];if(!i.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${i.join("', '")}'`);const s=`${t}Help`;return this.on(s,r=>{let n;typeof e=="function"?n=e({error:r.error,command:r.command}):n=e,n&&r.write(`${n}
`)}),this}_outputHelpIfRequested(t){const e=this._getHelpOption();e&&t.find(i=>e.is(i))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function b(S){return S.map(t=>{if(!t.startsWith("--inspect"))return t;let e,i="127.0.0.1",s="9229",r;return(r=t.match(/^(--inspect(-brk)?)$/))!==null?e=r[1]:(r=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(e=r[1],/^\d+$/.test(r[3])?s=r[3]:i=r[3]):(r=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(e=r[1],i=r[3],s=r[4]),e&&s!=="0"?`${e}=${i}:${parseInt(s)+1}`:t})}function g(){if(u.env.NO_COLOR||u.env.FORCE_COLOR==="0"||u.env.FORCE_COLOR==="false")return!1;if(u.env.FORCE_COLOR||u.env.CLICOLOR_FORCE!==void 0)return!0}C.Command=y,C.useColor=g}));
// node_modules/commander/index.js
var require_commander=__commonJSMin((r=>{const{Argument:o}=require_argument(),{Command:e}=require_command(),{CommanderError:u,InvalidArgumentError:a}=require_error(),{Help:c}=require_help(),{Option:i}=require_option();r.program=new e,r.createCommand=n=>new e(n),r.createOption=(n,m)=>new i(n,m),r.createArgument=(n,m)=>new o(n,m),r.Command=e,r.Option=i,r.Argument=o,r.Help=c,r.CommanderError=u,r.InvalidArgumentError=a,r.InvalidOptionArgumentError=a}));
// node_modules/commander/esm.mjs
var import_commander=__toESM(require_commander(),1);const{program,createCommand,createArgument,createOption,CommanderError,InvalidArgumentError,InvalidOptionArgumentError,Command,Argument,Option,Help}=import_commander.default;
// src/report/format-names.ts
const FORMATS = [
	"text",
	"json",
	"markdown",
	"sarif",
	"github"
];

// src/cli/options.ts
function withFolder(command) {
	return command.option("-C <dir>", "the repository, or a folder in it", ".");
}
function withBase(command) {
	return withFolder(command).option("--base <ref>", "the branch that the change merges into (default: the remote's default branch)");
}
function withWorkOptions(command) {
	const task = new Option("--task <name>", "the task, by its folder or its id").env("MNM_GATE_TASK");
	return withBase(command).addOption(task);
}
function withContractOptions(command) {
	return withRelocation(withWorkOptions(command)).option("--head <ref>", "the change's last commit (default: HEAD with the uncommitted work)").option("--context <file>", "JSON with the pull request's author, labels, approvals and waivers");
}
function withRelocation(command) {
	return command.option("--dod <path>", `the DoD, where it is not at ${USUAL_DOD}`).option("--plan <path>", `the plan, where it is not at ${placeIn(ROOT_FOLDER).paths.plan}`).option("--spec <path>", "a DoD that needs no plan");
}
function formatOption(formats) {
	return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}
const CHECK_EXIT_CODES = `
Exit codes:
  0  pass, waived or skipped
  1  fail
  2  could not judge
  3  fail: a file is out of scope or protected
  4  fail: a commit wrote outside its role`;
function checkCommand(program) {
	const pullRequest = new Option("--pr <owner/repo#n>", "a pull request on GitHub, read with GITHUB_TOKEN or GH_TOKEN");
	return withContractOptions(program.command("check").description("judge a change against its contract")).addOption(pullRequest.conflicts([
		"base",
		"head",
		"context"
	])).option("--results <file...>", "JUnit XML from the change's tests: a file, a folder or a glob").option("--base-results <file...>", "the same from the base's code, as mnm-gate baseline gives it").addOption(formatOption(FORMATS)).addHelpText("after", CHECK_EXIT_CODES);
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

// src/cli/terminal.ts
function colorOption() {
	return { color: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}
function describeFailure(error) {
	const [problem, fix] = explainFailure(error);
	return `mnm-gate: ${forLog(problem)}\nFix: ${forLog(fix)}\n`;
}
function failClosed() {
	exitOnInterrupt();
	process.exitCode = EXIT.error;
	process.on("uncaughtException", (error) => {
		process.stderr.write(describeFailure(error));
		process.exit(EXIT.error);
	});
}

// src/cli/program.ts
function exitingWith(command) {
	return async (...args) => {
		process.exitCode = await command(...args);
	};
}
function start(addCommands) {
	failClosed();
	process.stdout.on("error", (error) => {
		if (error.code !== "EPIPE") throw error;
	});
	process.stderr.on("error", () => void 0);
	const program = new Command("mnm-gate").description(package_default.description).version(package_default.version).enablePositionalOptions().exitOverride().showHelpAfterError("Add --help to see what is accepted.").configureOutput({ outputError: (text, write) => write(`${forLog(text.trim().replaceAll("\n", " "))}\n`) });
	addCommands(program);
	const args = process.argv.slice(2);
	program.parseAsync(args, { from: "user" }).catch((error) => {
		if (!(error instanceof CommanderError)) process.stderr.write(describeFailure(error));
		else if (error.exitCode === 0) process.exitCode = EXIT.pass;
		else if (args[0] === "check" && /--format[ =]json\b/.test(args.join(" "))) process.stdout.write(renderJson(errorReport(refusal(error.message, "See mnm-gate check --help."))));
	});
}

// src/cli/check-main.ts
async function check(options) {
	const report = await checkChange(options);
	process.stdout.write(render(report, options.format, colorOption()));
	return exitCodeOf(report);
}
tuneForShortRun();
start((program) => checkCommand(program).action(exitingWith(check)));

exports.$ZodError = $ZodError;
exports.FINDING_KINDS = FINDING_KINDS;
exports.Fields = Fields;
exports.Git = Git;
exports.MODE = MODE;
exports.Matcher = Matcher;
exports.PatternIndex = PatternIndex;
exports.Refusal = Refusal;
exports.Repository = Repository;
exports.__commonJSMin = __commonJSMin;
exports.__toESM = __toESM;
exports._regex = _regex;
exports.array = array;
exports.blobsOf = blobsOf$1;
exports.boolean = boolean;
exports.braceExpand = braceExpand;
exports.byCodeUnit = byCodeUnit;
exports.caseKey = caseKey;
exports.counted = counted;
exports.createTemporaryFolder = createTemporaryFolder;
exports.criterionFinder = criterionFinder;
exports.criterionKey = criterionKey;
exports.declaredNames = declaredNames;
exports.decodeText = decodeText;
exports.didYouMean = didYouMean;
exports.diffPairs = diffPairs;
exports.diffTrees = diffTrees;
exports.enforceLimit = enforceLimit;
exports.filterAsync = filterAsync;
exports.findNodeAtLocation = findNodeAtLocation;
Object.defineProperty(exports, "gate_exports", {
  enumerable: true,
  get: function () {
    return gate_exports;
  }
});
exports.groupBy = groupBy;
exports.hashOf = hashOf;
exports.int = int;
exports.isProduct = isProduct;
exports.isRegularFile = isRegularFile;
exports.isSameVersion = isSameVersion;
exports.isScalar = isScalar;
exports.isolatedGit = isolatedGit;
exports.leavesAs = leavesAs;
exports.limitOf = limitOf;
exports.listed = listed;
exports.literalPattern = literalPattern;
exports.loadWhole = loadWhole;
exports.loginKey = loginKey;
exports.lowerTrust = lowerTrust;
exports.mapCriteria = mapCriteria;
exports.messageOf = messageOf$1;
exports.nameInBranch = nameInBranch;
exports.nameKey = nameKey;
exports.nearest = nearest;
exports.nullish = nullish;
exports.number = number;
exports.object = object;
exports.objectionTo = objectionTo;
exports.once = once;
exports.optional = optional;
Object.defineProperty(exports, "package_default", {
  enumerable: true,
  get: function () {
    return package_default;
  }
});
exports.parse = parse;
exports.parseDocument = parseDocument;
exports.parsePattern = parsePattern;
exports.parseTree = parseTree;
exports.policyAt = policyAt;
exports.readDeepEnough = readDeepEnough;
exports.readLog = readLog;
exports.readSpan = readSpan;
exports.record = record;
exports.refusal = refusal;
exports.relocationFrom = relocationFrom;
exports.remember = remember;
exports.resolveCommit = resolveCommit;
exports.scratchCommit = scratchCommit;
exports.scratchCommits = scratchCommits;
exports.sha256 = sha256;
exports.shortOid = shortOid;
exports.shortened = shortened;
exports.skippedReport = skippedReport;
exports.string = string;
exports.textsOf = textsOf;
exports.toNfc = toNfc;
exports.uncommittedWrites = uncommittedWrites;
exports.unique = unique;
exports.unknown = unknown;
exports.unlessRefused = unlessRefused;
exports.versionsOf = versionsOf;
exports.withRepository = withRepository;
exports.worse = worse;