"use strict";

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
let node_buffer = require("node:buffer");

// node_modules/fastest-levenshtein/mod.js
var require_fastest_levenshtein = /* @__PURE__ */ __commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.distance = exports.closest = void 0;
	var peq = /* @__PURE__ */ new Uint32Array(65536);
	var myers_32 = function(a, b) {
		var n = a.length;
		var m = b.length;
		var lst = 1 << n - 1;
		var pv = -1;
		var mv = 0;
		var sc = n;
		var i = n;
		while (i--) peq[a.charCodeAt(i)] |= 1 << i;
		for (i = 0; i < m; i++) {
			var eq = peq[b.charCodeAt(i)];
			var xv = eq | mv;
			eq |= (eq & pv) + pv ^ pv;
			mv |= ~(eq | pv);
			pv &= eq;
			if (mv & lst) sc++;
			if (pv & lst) sc--;
			mv = mv << 1 | 1;
			pv = pv << 1 | ~(xv | mv);
			mv &= xv;
		}
		i = n;
		while (i--) peq[a.charCodeAt(i)] = 0;
		return sc;
	};
	var myers_x = function(b, a) {
		var n = a.length;
		var m = b.length;
		var mhc = [];
		var phc = [];
		var hsize = Math.ceil(n / 32);
		var vsize = Math.ceil(m / 32);
		for (var i = 0; i < hsize; i++) {
			phc[i] = -1;
			mhc[i] = 0;
		}
		var j = 0;
		for (; j < vsize - 1; j++) {
			var mv_1 = 0;
			var pv_1 = -1;
			var start_1 = j * 32;
			var vlen_1 = Math.min(32, m) + start_1;
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] |= 1 << k;
			for (var i = 0; i < n; i++) {
				var eq = peq[a.charCodeAt(i)];
				var pb = phc[i / 32 | 0] >>> i & 1;
				var mb = mhc[i / 32 | 0] >>> i & 1;
				var xv = eq | mv_1;
				var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
				var ph = mv_1 | ~(xh | pv_1);
				var mh = pv_1 & xh;
				if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
				if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
				ph = ph << 1 | pb;
				mh = mh << 1 | mb;
				pv_1 = mh | ~(xv | ph);
				mv_1 = ph & xv;
			}
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] = 0;
		}
		var mv = 0;
		var pv = -1;
		var start = j * 32;
		var vlen = Math.min(32, m - start) + start;
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		var score = m;
		for (var i = 0; i < n; i++) {
			var eq = peq[a.charCodeAt(i)];
			var pb = phc[i / 32 | 0] >>> i & 1;
			var mb = mhc[i / 32 | 0] >>> i & 1;
			var xv = eq | mv;
			var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			var ph = mv | ~(xh | pv);
			var mh = pv & xh;
			score += ph >>> m - 1 & 1;
			score -= mh >>> m - 1 & 1;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
		return score;
	};
	var distance = function(a, b) {
		if (a.length < b.length) {
			var tmp = b;
			b = a;
			a = tmp;
		}
		if (b.length === 0) return a.length;
		if (a.length <= 32) return myers_32(a, b);
		return myers_x(a, b);
	};
	exports.distance = distance;
	var closest = function(str, arr) {
		var min_distance = 1e400;
		var min_index = 0;
		for (var i = 0; i < arr.length; i++) {
			var dist = distance(str, arr[i]);
			if (dist < min_distance) {
				min_distance = dist;
				min_index = i;
			}
		}
		return arr[min_index];
	};
	exports.closest = closest;
}));

// src/model/nearest.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
const MOST_EDITS = 3;
const MOST_CANDIDATES = 2e3;
function nearest(name, candidates) {
	const wanted = name.toLowerCase();
	let best;
	let fewestEdits = Math.min(MOST_EDITS, Math.ceil(name.length / 3)) + 1;
	for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
		if (candidate === name || Math.abs(candidate.length - name.length) >= fewestEdits) continue;
		const edits = (0, import_fastest_levenshtein.distance)(wanted, candidate.toLowerCase());
		if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
	}
	return best;
}
function didYouMean(name, candidates) {
	const match = nearest(name, candidates);
	return match === void 0 ? "" : `Did you mean ${match}? `;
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
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function asRefusal(error) {
	if (error instanceof Refusal) return error;
	return refusal(`mnm-gate stopped unexpectedly: ${messageOf(error)}`, "Run it again. If it stops again, report this message as a bug.");
}
function unlessRefused(attempt) {
	try {
		return attempt();
	} catch (error) {
		if (error instanceof Refusal) return void 0;
		throw error;
	}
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

// src/plans/mnm/place.ts
const PARTS = [
	"dod",
	"plan",
	"anchors",
	"manifest"
];

// src/plans/mnm/paths.ts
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
const USUAL_FOLDERS = [ROOT_FOLDER, `${TASKS_FOLDER}/*`];
function usualPartOf(path) {
	const match = IN_TASK_FOLDER.exec(path);
	const part = match && PART_BY_NAME.get(match[2]?.toLowerCase() ?? "");
	if (!part) return void 0;
	const folder = match[1] === void 0 ? ROOT_FOLDER : `${TASKS_FOLDER}/${match[1]}`;
	return {
		place: remember(places, folder, () => placeIn(folder)),
		part
	};
}
function isTraceFile(path) {
	return TRACE_FILE.test(path);
}
function pathOf({ paths, folder }, part) {
	return paths[part] ?? `${folder}/${PART_NAMES[part]}`;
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
function folderOf(path) {
	return path.slice(0, path.lastIndexOf("/") + 1);
}
function endingsOf(path) {
	return [path, ...[...path.matchAll(/\/(?=.)/g)].map(({ index }) => path.slice(index + 1))];
}
function foldersAbove(path) {
	return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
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
	proseBytes: [MIB],
	descriptionLength: [128 * KIB],
	issues: [20]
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

// node_modules/@exodus/bytes/fallback/platform.native.js
const { Buffer: Buffer$2 } = globalThis;
const haveNativeBuffer = Buffer$2 && !Buffer$2.TYPED_ARRAY_SUPPORT;
const nativeBuffer = haveNativeBuffer ? Buffer$2 : null;
const isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
const isDeno$1 = /* @__PURE__ */ (() => !!globalThis.Deno)();
const isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
let isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {})) isNative = () => false;
const nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
const nativeDecoderLatin1 = /* @__PURE__ */ (() => {
	if (nativeDecoder) try {
		return new TextDecoder("latin1", { ignoreBOM: true });
	} catch {}
	return null;
})();
function decodePartAddition(a, start, end, m) {
	let o = "";
	let i = start;
	for (const last3 = end - 3; i < last3; i += 4) {
		const x0 = a[i];
		const x1 = a[i + 1];
		const x2 = a[i + 2];
		const x3 = a[i + 3];
		o += m[x0];
		o += m[x1];
		o += m[x2];
		o += m[x3];
	}
	while (i < end) o += m[a[i++]];
	return o;
}
function decodePartTemplates(a, start, end, m) {
	let o = "";
	let i = start;
	for (const last15 = end - 15; i < last15; i += 16) {
		const x0 = a[i];
		const x1 = a[i + 1];
		const x2 = a[i + 2];
		const x3 = a[i + 3];
		const x4 = a[i + 4];
		const x5 = a[i + 5];
		const x6 = a[i + 6];
		const x7 = a[i + 7];
		const x8 = a[i + 8];
		const x9 = a[i + 9];
		const x10 = a[i + 10];
		const x11 = a[i + 11];
		const x12 = a[i + 12];
		const x13 = a[i + 13];
		const x14 = a[i + 14];
		const x15 = a[i + 15];
		o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
	}
	while (i < end) o += m[a[i++]];
	return o;
}
const decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
	if (end - start > 3e4) {
		const concat = [];
		for (let i = start; i < end;) {
			const step = i + 500;
			const iNext = step > end ? end : step;
			concat.push(decodePart(arr, i, iNext, m));
			i = iNext;
		}
		const res = concat.join("");
		concat.length = 0;
		return res;
	}
	return decodePart(arr, start, end, m);
}

// node_modules/@exodus/bytes/fallback/_utils.js
const Buffer$1 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
	if (arg && arg instanceof Uint8Array) return;
	throw new TypeError("Expected an Uint8Array");
}
const toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer$1.from(x) : Buffer$1.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
const atob = /* @__PURE__ */ (() => globalThis.atob)();
const web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
const maxFunctionArgs = 8192;
const useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
	let p = 0;
	const length = arr.length;
	if (length > 64) {
		const u32start = (4 - (arr.byteOffset & 3)) % 4;
		for (; p < u32start; p++) if (arr[p] >= 128) return p;
		const u32length = (arr.byteLength - u32start) / 4 | 0;
		const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
		let i = 0;
		for (const last3 = u32length - 3;; p += 16, i += 4) {
			if (i >= last3) break;
			const a = u32[i];
			const b = u32[i + 1];
			const c = u32[i + 2];
			const d = u32[i + 3];
			if (a & 0x80808080 || b & 0x80808080 || c & 0x80808080 || d & 0x80808080) break;
		}
		for (; i < u32length; p += 4, i++) if (u32[i] & 0x80808080) break;
	}
	for (; p < length; p++) if (arr[p] >= 128) return p;
	return length;
}
function decodeLatin1(arr, start = 0, stop = arr.length) {
	start |= 0;
	stop |= 0;
	const total = stop - start;
	if (total === 0) return "";
	if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
		const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
		return atob(sliced.toBase64());
	}
	if (total > maxFunctionArgs) {
		let prefix = "";
		for (let i = start; i < stop;) {
			const i1 = Math.min(stop, i + maxFunctionArgs);
			prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
			i = i1;
		}
		return prefix;
	}
	const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
	return String.fromCharCode.apply(String, sliced);
}
const decodeAscii = nativeBuffer ? (a) => a.byteLength >= 768 && !isDeno$1 ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength));

// node_modules/@exodus/bytes/fallback/utf16.js
const E_STRICT$2 = "Input is not well-formed utf16";
const fatalLE = nativeDecoder ? new TextDecoder("utf-16le", {
	ignoreBOM: true,
	fatal: true
}) : null;
const looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
const fatalBE = nativeDecoder ? new TextDecoder("utf-16be", {
	ignoreBOM: true,
	fatal: true
}) : null;
const looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
	if (format === "uint16") {
		if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
	} else if (format === "uint8-le" || format === "uint8-be") {
		assertU8(input);
		if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
	} else throw new TypeError("Unknown format");
	return (format === "uint8-le" || format === "uint16" && isLE ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
const { isWellFormed: isWellFormed$1, toWellFormed } = String.prototype;
const swapped = (x, swap) => {
	const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
	return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
	let ble;
	if (format === "uint16") {
		if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
		ble = swapped(input, !isLE);
	} else if (format === "uint8-le" || format === "uint8-be") {
		assertU8(input);
		if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
		ble = swapped(input, format === "uint8-be");
	} else throw new TypeError("Unknown format");
	const str = ble.ucs2Slice(0, ble.byteLength);
	if (loose) return toWellFormed.call(str);
	if (isWellFormed$1.call(str)) return str;
	throw new TypeError(E_STRICT$2);
}
const decode$1 = isDeno$1 ? decodeApiDecoders : decodeNode;
const utf16toStringLoose = (arr, format = "uint16") => decode$1(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
const E_STRICT$1 = "Input is not well-formed utf8";
const { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
let decoderFatal;
const decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
const { isWellFormed } = String.prototype;
const isDeno = !!globalThis.Deno;
try {
	decoderFatal = new TextDecoder("utf-8", {
		ignoreBOM: true,
		fatal: true
	});
} catch {}
function decode(arr, loose = false) {
	assertU8(arr);
	const byteLength = arr.byteLength;
	if (byteLength === 0) return "";
	if (byteLength > 1536 && !(isDeno && loose) && (0, node_buffer.isAscii)(arr)) {
		const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
		if (isDeno) return buf.toString();
		return buf.latin1Slice(0, arr.byteLength);
	}
	if (loose) return decoderLoose.decode(arr);
	if (decoderFatal) return decoderFatal.decode(arr);
	const str = decoderLoose.decode(arr);
	if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT$1);
	return str;
}
const utf8toStringLoose = (arr) => decode(arr, true);

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
const r$1 = 65533;
const i2 = [
	189,
	148,
	0,
	0,
	63,
	0,
	116,
	64,
	0,
	68,
	0,
	78,
	0,
	78,
	0,
	0,
	63,
	64,
	114,
	117,
	0,
	0,
	123,
	0,
	0,
	128,
	149,
	0,
	149,
	0,
	0,
	132,
	0,
	117,
	0,
	0,
	32,
	0,
	85,
	33,
	0,
	37,
	0,
	47,
	0,
	47,
	0,
	0,
	32,
	33,
	83,
	86,
	0,
	0,
	92,
	0,
	0,
	97,
	118,
	0,
	118,
	0,
	0,
	101,
	474
];
const iB = [
	[58, 3424],
	[4, r$1],
	[29, 3424],
	[4, r$1]
];
const i9 = [
	[47],
	78,
	[12],
	83,
	128,
	[17],
	47,
	[12],
	52,
	97
];
const w1 = [
	8236,
	0,
	8088,
	0,
	8090,
	8097,
	8090,
	8090,
	0,
	8103
];
const w2 = [
	8236,
	0,
	8088,
	271,
	8090,
	8097,
	8090,
	8090,
	574,
	8103
];
const w7 = [
	64,
	0,
	157,
	[4],
	39,
	68,
	109,
	62,
	67,
	0,
	0,
	82,
	75,
	68,
	0,
	175,
	75,
	86,
	105,
	92,
	108,
	144,
	114,
	115,
	0,
	120,
	[3],
	154,
	104,
	128,
	143,
	0,
	158,
	159,
	0,
	37,
	78,
	31,
	36,
	0,
	0,
	51,
	44,
	37,
	0,
	144,
	44,
	55,
	74,
	61,
	77,
	113,
	83,
	84,
	0,
	89,
	[3],
	123,
	73,
	97,
	112,
	0,
	127,
	128
];
const w8 = [
	8071,
	8071,
	8073,
	8073,
	8077,
	8061,
	8061
];
const k8b = [
	-22,
	910,
	879,
	879,
	899,
	880,
	880,
	894,
	876,
	893,
	[8, 879],
	894,
	[4, 878],
	864,
	859,
	884,
	882,
	861,
	877,
	881,
	876,
	873,
	875,
	846,
	815,
	815,
	835,
	816,
	816,
	830,
	812,
	829,
	[8, 815],
	830,
	[4, 814],
	800,
	795,
	820,
	818,
	797,
	813,
	817,
	812,
	809,
	811
];
const k8a = [
	9344,
	9345,
	9354,
	9357,
	9360,
	9363,
	9366,
	9373,
	9380,
	9387,
	9394,
	9461,
	9464,
	9467,
	9470,
	[4, 9473],
	8845,
	9484,
	8580,
	8580,
	8625,
	8652,
	8652,
	6,
	8838,
	20,
	21,
	25,
	88,
	[3, 9392],
	942
];
const maps = {
	ibm866: [
		[48, 912],
		[3, 9441],
		...[
			29,
			62,
			122,
			122,
			109,
			107,
			120,
			101,
			106,
			111,
			109,
			107,
			31,
			34,
			65,
			56,
			39,
			10,
			69,
			102,
			102,
			96,
			89,
			109,
			105,
			98,
			81,
			108,
			102,
			102,
			97,
			97,
			84,
			82,
			75,
			75,
			98,
			96,
			13,
			0,
			123,
			118,
			125,
			128,
			111
		].map((x) => x + 9266),
		[16, 864],
		785,
		864,
		786,
		865,
		787,
		866,
		792,
		871,
		-72,
		8480,
		-67,
		8479,
		8218,
		-89,
		9378,
		-95
	],
	"koi8-u": [
		...k8a,
		944,
		9391,
		944,
		944,
		[5, 9391],
		996,
		944,
		[4, 9391],
		846,
		848,
		9390,
		848,
		848,
		[5, 9390],
		979,
		848,
		...k8b
	],
	"koi8-r": [
		...k8a,
		[15, 9391],
		846,
		[11, 9390],
		...k8b
	],
	macintosh: [
		68,
		68,
		69,
		70,
		77,
		81,
		86,
		90,
		88,
		89,
		90,
		88,
		89,
		90,
		91,
		89,
		90,
		90,
		91,
		89,
		90,
		90,
		91,
		92,
		90,
		91,
		92,
		90,
		94,
		92,
		93,
		93,
		8064,
		15,
		0,
		0,
		3,
		8061,
		16,
		56,
		6,
		0,
		8312,
		9,
		-4,
		8627,
		24,
		41,
		8558,
		0,
		8626,
		8626,
		-15,
		0,
		8524,
		8538,
		8535,
		775,
		8561,
		-17,
		-2,
		748,
		40,
		57,
		-1,
		-32,
		-22,
		8535,
		206,
		8579,
		8512,
		-28,
		-13,
		8029,
		-42,
		-11,
		-9,
		8,
		132,
		132,
		8003,
		8003,
		8010,
		8010,
		8004,
		8004,
		33,
		9459,
		39,
		159,
		8042,
		8145,
		8029,
		8029,
		64035,
		64035,
		8001,
		-42,
		7992,
		7995,
		8012,
		-35,
		-28,
		-38,
		-29,
		-33,
		[3, -29],
		-33,
		-27,
		-27,
		63503,
		-31,
		-24,
		-24,
		-27,
		60,
		464,
		485,
		-73,
		[3, 479],
		-68,
		480,
		477,
		456
	],
	"x-mac-cyrillic": [
		[32, 912],
		8064,
		15,
		1006,
		0,
		3,
		8061,
		16,
		863,
		6,
		0,
		8312,
		855,
		934,
		8627,
		853,
		932,
		8558,
		0,
		8626,
		8626,
		930,
		0,
		987,
		849,
		844,
		923,
		845,
		924,
		845,
		924,
		844,
		923,
		920,
		836,
		-22,
		8535,
		206,
		8579,
		8512,
		-28,
		-13,
		8029,
		-42,
		832,
		911,
		831,
		910,
		902,
		8003,
		8003,
		8010,
		8010,
		8004,
		8004,
		33,
		8007,
		822,
		901,
		821,
		900,
		8250,
		804,
		883,
		880,
		[31, 848],
		8109
	],
	"windows-874": [
		8236,
		[4],
		8097,
		[11],
		...w8,
		[9],
		...iB
	]
};
[
	[
		...w1,
		214,
		8110,
		206,
		215,
		239,
		234,
		0,
		...w8,
		0,
		8329,
		199,
		8095,
		191,
		200,
		224,
		219,
		0,
		550,
		566,
		158,
		0,
		95,
		[4],
		180,
		[4],
		204,
		0,
		0,
		553,
		143,
		[5],
		76,
		165,
		0,
		129,
		544,
		128,
		...i2
	],
	[
		898,
		898,
		8088,
		976,
		8090,
		8097,
		8090,
		8090,
		8228,
		8103,
		895,
		8110,
		894,
		895,
		893,
		896,
		962,
		...w8,
		0,
		8329,
		959,
		8095,
		958,
		959,
		957,
		960,
		0,
		877,
		956,
		869,
		0,
		1003,
		0,
		0,
		857,
		0,
		858,
		[4],
		856,
		0,
		0,
		852,
		931,
		989,
		[3],
		921,
		8285,
		922,
		0,
		924,
		840,
		919,
		920,
		[64, 848]
	],
	[
		...w2,
		214,
		8110,
		198,
		0,
		239,
		0,
		0,
		...w8,
		580,
		8329,
		199,
		8095,
		183,
		0,
		224,
		217
	],
	[
		8236,
		0,
		8088,
		271,
		8090,
		8097,
		8090,
		8090,
		0,
		8103,
		0,
		8110,
		[5],
		...w8,
		0,
		8329,
		0,
		8095,
		[5],
		740,
		740,
		[7],
		r$1,
		[4],
		8038,
		[4],
		720,
		[3],
		[3, 720],
		0,
		720,
		0,
		[20, 720],
		r$1,
		[44, 720],
		r$1
	],
	[
		...w2,
		214,
		8110,
		198,
		[4],
		...w8,
		580,
		8329,
		199,
		8095,
		183,
		0,
		0,
		217,
		0,
		...i9
	],
	[
		...w2,
		0,
		8110,
		[5],
		...w8,
		580,
		8329,
		0,
		8095,
		[8],
		8198,
		[5],
		45,
		[15],
		61,
		[5],
		[20, 1264],
		[5, 1308],
		[7, r$1],
		[27, 1264],
		r$1,
		r$1,
		7953,
		7953,
		r$1
	],
	[
		8236,
		1533,
		8088,
		271,
		8090,
		8097,
		8090,
		8090,
		574,
		8103,
		1519,
		8110,
		198,
		1529,
		1546,
		1529,
		1567,
		...w8,
		1553,
		8329,
		1527,
		8095,
		183,
		8047,
		8047,
		1563,
		0,
		1387,
		[8],
		1556,
		[15],
		1377,
		[4],
		1376,
		1537,
		[22, 1376],
		0,
		[4, 1375],
		[4, 1380],
		0,
		1379,
		0,
		[4, 1378],
		[5],
		1373,
		1373,
		0,
		0,
		[4, 1371],
		0,
		1370,
		1370,
		0,
		1369,
		0,
		1368,
		0,
		0,
		7953,
		7953,
		1491
	],
	[
		...w1,
		0,
		8110,
		0,
		27,
		569,
		41,
		0,
		...w8,
		0,
		8329,
		0,
		8095,
		0,
		18,
		573,
		0,
		0,
		r$1,
		[3],
		r$1,
		0,
		0,
		48,
		0,
		172,
		[4],
		23,
		[8],
		...w7,
		474
	],
	[
		...w2,
		0,
		8110,
		198,
		[4],
		...w8,
		580,
		8329,
		0,
		8095,
		183,
		0,
		0,
		217,
		[35],
		63,
		[8],
		564,
		[3],
		64,
		0,
		567,
		0,
		0,
		203,
		[7],
		210,
		549,
		[4],
		32,
		[8],
		533,
		[3],
		33,
		0,
		561,
		0,
		0,
		172,
		[7],
		179,
		8109
	]
].forEach((m, i) => {
	maps[`windows-${i + 1250}`] = m;
});
[
	[],
	[
		99,
		566,
		158,
		0,
		152,
		180,
		0,
		0,
		183,
		180,
		185,
		205,
		0,
		207,
		204,
		0,
		84,
		553,
		143,
		0,
		137,
		165,
		528,
		0,
		168,
		165,
		170,
		190,
		544,
		192,
		...i2
	],
	[
		133,
		566,
		0,
		0,
		r$1,
		126,
		0,
		0,
		135,
		180,
		115,
		136,
		0,
		r$1,
		204,
		0,
		118,
		[4],
		111,
		0,
		0,
		120,
		165,
		100,
		121,
		0,
		r$1,
		189,
		[3],
		r$1,
		0,
		69,
		66,
		[9],
		r$1,
		[4],
		75,
		0,
		0,
		68,
		[4],
		143,
		126,
		[4],
		r$1,
		0,
		38,
		35,
		[9],
		r$1,
		[4],
		44,
		0,
		0,
		37,
		[4],
		112,
		95,
		474
	],
	[
		99,
		150,
		179,
		0,
		131,
		149,
		0,
		0,
		183,
		104,
		119,
		186,
		0,
		207,
		0,
		0,
		84,
		553,
		164,
		0,
		116,
		134,
		528,
		0,
		168,
		89,
		104,
		171,
		141,
		192,
		140,
		64,
		[6],
		103,
		68,
		0,
		78,
		0,
		74,
		0,
		0,
		91,
		64,
		116,
		122,
		99,
		[5],
		153,
		[3],
		139,
		140,
		0,
		33,
		[6],
		72,
		37,
		0,
		47,
		0,
		43,
		0,
		0,
		60,
		33,
		85,
		91,
		68,
		[5],
		122,
		[3],
		108,
		109,
		474
	],
	[
		[12, 864],
		0,
		[66, 864],
		8230,
		[12, 864],
		-86,
		864,
		864
	],
	[
		[3, r$1],
		0,
		[7, r$1],
		1376,
		0,
		[13, r$1],
		1376,
		[3, r$1],
		1376,
		r$1,
		[26, 1376],
		[5, r$1],
		[19, 1376],
		[13, r$1]
	],
	[
		8055,
		8055,
		0,
		8200,
		8202,
		[4],
		720,
		[3],
		r$1,
		8038,
		[4],
		[3, 720],
		0,
		[3, 720],
		0,
		720,
		0,
		[20, 720],
		r$1,
		[44, 720],
		r$1
	],
	[
		r$1,
		[8],
		45,
		[15],
		61,
		[4],
		[32, r$1],
		7992,
		[27, 1264],
		r$1,
		r$1,
		7953,
		7953,
		r$1
	],
	i9,
	[
		99,
		112,
		127,
		134,
		131,
		144,
		0,
		147,
		103,
		182,
		187,
		209,
		0,
		188,
		155,
		0,
		84,
		97,
		112,
		119,
		116,
		129,
		0,
		132,
		88,
		167,
		172,
		194,
		8024,
		173,
		140,
		64,
		[6],
		103,
		68,
		0,
		78,
		0,
		74,
		[4],
		116,
		122,
		[4],
		145,
		0,
		153,
		[6],
		33,
		[6],
		72,
		37,
		0,
		47,
		0,
		43,
		[4],
		85,
		91,
		[4],
		114,
		0,
		122,
		[5],
		57
	],
	iB,
	null,
	[
		8060,
		[3],
		8057,
		0,
		0,
		48,
		0,
		172,
		[4],
		23,
		[4],
		8040,
		[3],
		...w7,
		7962
	],
	[
		7521,
		7521,
		0,
		102,
		102,
		7524,
		0,
		7640,
		0,
		7640,
		7520,
		7750,
		0,
		0,
		201,
		7534,
		7534,
		110,
		110,
		7564,
		7564,
		0,
		7583,
		7625,
		7582,
		7625,
		7589,
		7735,
		7623,
		7623,
		7586,
		[16],
		164,
		[6],
		7571,
		[6],
		152,
		[17],
		133,
		[6],
		7540,
		[6],
		121
	],
	[
		[3],
		8200,
		0,
		186,
		0,
		185,
		[11],
		201,
		[3],
		198,
		[3],
		150,
		150,
		186
	],
	[
		99,
		99,
		158,
		8200,
		8057,
		186,
		0,
		185,
		0,
		366,
		0,
		205,
		0,
		204,
		204,
		0,
		0,
		90,
		143,
		201,
		8040,
		0,
		0,
		198,
		84,
		351,
		0,
		150,
		150,
		186,
		189,
		[3],
		63,
		0,
		65,
		[10],
		64,
		114,
		[3],
		123,
		0,
		131,
		152,
		[4],
		59,
		316,
		[4],
		32,
		0,
		34,
		[10],
		33,
		83,
		[3],
		92,
		0,
		100,
		121,
		[4],
		28,
		285
	]
].forEach((m, i) => {
	if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});

// node_modules/@exodus/bytes/fallback/single-byte.js
const E_STRICT = "Input is not well-formed for this encoding";
const xUserDefined = "x-user-defined";
const iso8i = "iso-8859-8-i";
const assertEncoding = (encoding) => {
	if (Object.hasOwn(maps, encoding) || encoding === xUserDefined || encoding === iso8i) return;
	throw new RangeError("Unsupported encoding");
};
const r = 65533;
function getEncoding(encoding) {
	assertEncoding(encoding);
	if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
	if (encoding === iso8i) encoding = "iso-8859-8";
	return maps[encoding].flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x).map((x, i) => x === r ? x : x + 128 + i);
}
const mappers = /* @__PURE__ */ new Map();
const decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
	const cached = mappers.get(encoding);
	if (cached) return cached;
	const codes = getEncoding(encoding);
	const incomplete = codes.includes(r);
	let map;
	const mapper = (arr, start = 0) => {
		if (!map) {
			map = (/* @__PURE__ */ new Uint16Array(256)).map((_, i) => i);
			map.set(Uint16Array.from(codes), 128);
		}
		const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
		let i = 0;
		for (const end7 = o.length - 7; i < end7; i += 8) {
			o[i] = map[o[i]];
			o[i + 1] = map[o[i + 1]];
			o[i + 2] = map[o[i + 2]];
			o[i + 3] = map[o[i + 3]];
			o[i + 4] = map[o[i + 4]];
			o[i + 5] = map[o[i + 5]];
			o[i + 6] = map[o[i + 6]];
			o[i + 7] = map[o[i + 7]];
		}
		for (const end = o.length; i < end; i++) o[i] = map[o[i]];
		return o;
	};
	mappers.set(encoding, {
		mapper,
		incomplete
	});
	return {
		mapper,
		incomplete
	};
}
function encodingDecoder(encoding) {
	const cached = decoders.get(encoding);
	if (cached) return cached;
	const isLatin1 = encoding === "iso-8859-1";
	if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
	let strings;
	const codes = getEncoding(encoding);
	const incomplete = codes.includes(r);
	const decoder = (arr, loose = false) => {
		if (!strings) {
			const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
			while (allCodes.length < 256) allCodes.push(allCodes.length);
			strings = allCodes.map((c) => String.fromCharCode(c));
		}
		const prefixLen = asciiPrefix(arr);
		if (prefixLen === arr.length) return decodeAscii(arr);
		if (isLatin1) return decodeLatin1(arr);
		const prefix = decodeLatin1(arr, 0, prefixLen);
		const suffix = decode2string(arr, prefix.length, arr.length, strings);
		if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT);
		return prefix + suffix;
	};
	decoders.set(encoding, decoder);
	return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
	let p = start | 0;
	const length = arr.length;
	for (const len3 = length - 3; p < len3; p += 4) {
		if ((arr[p] & 224) === 128) return p;
		if ((arr[p + 1] & 224) === 128) return p + 1;
		if ((arr[p + 2] & 224) === 128) return p + 2;
		if ((arr[p + 3] & 224) === 128) return p + 3;
	}
	for (; p < length; p++) if ((arr[p] & 224) === 128) return p;
	return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
	if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
	if (isDeno$1) {
		const jsDecoder = encodingDecoder(encoding);
		return (arr) => {
			assertU8(arr);
			if (arr.byteLength === 0) return "";
			if ((0, node_buffer.isAscii)(arr)) return toBuf(arr).toString();
			return jsDecoder(arr, loose);
		};
	}
	const isLatin1 = encoding === "iso-8859-1";
	const latin1path = encoding === "windows-1252";
	const { incomplete, mapper } = encodingMapper(encoding);
	return (arr) => {
		assertU8(arr);
		if (arr.byteLength === 0) return "";
		if (isLatin1 || (0, node_buffer.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
		let prefixBytes = asciiPrefix(arr);
		let prefix = "";
		if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
		if (prefixBytes > 64 || prefixBytes === arr.length) {
			prefix = toBuf(arr).latin1Slice(0, prefixBytes);
			if (prefixBytes === arr.length) return prefix;
		}
		const b = toBuf(mapper(arr, prefix.length));
		if (!isLE) b.swap16();
		const suffix = b.ucs2Slice(0, b.byteLength);
		if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT);
		return prefix + suffix;
	};
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
const labels = {
	"utf-8": [
		"unicode-1-1-utf-8",
		"unicode11utf8",
		"unicode20utf8",
		"utf8",
		"x-unicode20utf8"
	],
	"utf-16be": ["unicodefffe"],
	"utf-16le": [
		"csunicode",
		"iso-10646-ucs-2",
		"ucs-2",
		"unicode",
		"unicodefeff",
		"utf-16"
	],
	"iso-8859-2": ["iso-ir-101"],
	"iso-8859-3": ["iso-ir-109"],
	"iso-8859-4": ["iso-ir-110"],
	"iso-8859-5": [
		"csisolatincyrillic",
		"cyrillic",
		"iso-ir-144"
	],
	"iso-8859-6": [
		"arabic",
		"asmo-708",
		"csiso88596e",
		"csiso88596i",
		"csisolatinarabic",
		"ecma-114",
		"iso-8859-6-e",
		"iso-8859-6-i",
		"iso-ir-127"
	],
	"iso-8859-7": [
		"csisolatingreek",
		"ecma-118",
		"elot_928",
		"greek",
		"greek8",
		"iso-ir-126",
		"sun_eu_greek"
	],
	"iso-8859-8": [
		"csiso88598e",
		"csisolatinhebrew",
		"hebrew",
		"iso-8859-8-e",
		"iso-ir-138",
		"visual"
	],
	"iso-8859-8-i": ["csiso88598i", "logical"],
	"iso-8859-16": [],
	"koi8-r": [
		"cskoi8r",
		"koi",
		"koi8",
		"koi8_r"
	],
	"koi8-u": ["koi8-ru"],
	"windows-874": [
		"dos-874",
		"iso-8859-11",
		"iso8859-11",
		"iso885911",
		"tis-620"
	],
	ibm866: [
		"866",
		"cp866",
		"csibm866"
	],
	"x-mac-cyrillic": ["x-mac-ukrainian"],
	macintosh: [
		"csmacintosh",
		"mac",
		"x-mac-roman"
	],
	gbk: [
		"chinese",
		"csgb2312",
		"csiso58gb231280",
		"gb2312",
		"gb_2312",
		"gb_2312-80",
		"iso-ir-58",
		"x-gbk"
	],
	gb18030: [],
	big5: [
		"big5-hkscs",
		"cn-big5",
		"csbig5",
		"x-x-big5"
	],
	"euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
	shift_jis: [
		"csshiftjis",
		"ms932",
		"ms_kanji",
		"shift-jis",
		"sjis",
		"windows-31j",
		"x-sjis"
	],
	"euc-kr": [
		"cseuckr",
		"csksc56011987",
		"iso-ir-149",
		"korean",
		"ks_c_5601-1987",
		"ks_c_5601-1989",
		"ksc5601",
		"ksc_5601",
		"windows-949"
	],
	"iso-2022-jp": ["csiso2022jp"],
	replacement: [
		"csiso2022kr",
		"hz-gb-2312",
		"iso-2022-cn",
		"iso-2022-cn-ext",
		"iso-2022-kr"
	],
	"x-user-defined": []
};
for (const i of [
	10,
	13,
	14,
	15
]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [
	2,
	6,
	7
]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [
	3,
	4,
	5,
	8
]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
	if (x instanceof ArrayBuffer) return true;
	if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
	if (!x || typeof x.byteLength !== "number") return false;
	const s = Object.prototype.toString.call(x);
	return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
	if (x instanceof Uint8Array) return x;
	if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
	if (isAnyArrayBuffer(x)) {
		if ("detached" in x) return x.detached === true ? /* @__PURE__ */ new Uint8Array() : new Uint8Array(x);
		try {
			return new Uint8Array(x);
		} catch {
			return /* @__PURE__ */ new Uint8Array();
		}
	}
	throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
	const u8 = fromSource(input);
	if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
	if (u8.length < 2) return null;
	if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
	if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
	return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
	switch (enc) {
		case "utf-8": {
			let p = 0;
			while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
			if (p === len) return 0;
			const l = u[len - p - 1];
			if (l < 194 || l > 244) return 0;
			if (p === 0) return 1;
			if (l < 224 || l < 240 && p >= 2) return 0;
			const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
			const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
			const n = u[len - p];
			return n >= lower && n <= upper ? p + 1 : 0;
		}
		case "utf-16le":
		case "utf-16be": {
			const p = len % 2;
			if (len < 2) return p;
			const l = len - p - 1;
			const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
			return last >= 55296 && last < 56320 ? p + 2 : p;
		}
	}
	throw new Error("Unsupported encoding");
}

// node_modules/@exodus/bytes/fallback/encoding.js
const E_ENCODING = "Unknown encoding";
const E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
const replacementChar = "\uFFFD";
const multibyteSet = /* @__PURE__ */ new Set([
	"big5",
	"euc-kr",
	"euc-jp",
	"iso-2022-jp",
	"shift_jis",
	"gbk",
	"gb18030"
]);
let createMultibyteDecoder;
let labelsMap;
function normalizeEncoding(label) {
	if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
	if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
	if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
	const low = `${label}`.trim().toLowerCase();
	if (Object.hasOwn(labels, low)) return low;
	if (!labelsMap) {
		labelsMap = /* @__PURE__ */ new Map();
		for (const [name, aliases] of Object.entries(labels)) for (const alias of aliases) labelsMap.set(alias, name);
	}
	const mapped = labelsMap.get(low);
	if (mapped) return mapped;
	return null;
}
const isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
	let u8 = fromSource(input);
	const bomEncoding = getBOMEncoding(u8);
	if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
	const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
	if (enc === "utf-8") return utf8toStringLoose(u8);
	if (enc === "utf-16le" || enc === "utf-16be") {
		let suffix = "";
		if (u8.byteLength % 2 !== 0) {
			suffix = replacementChar;
			u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
		}
		return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
	}
	if (!Object.hasOwn(labels, enc)) throw new RangeError(E_ENCODING);
	if (isMultibyte(enc)) {
		if (!createMultibyteDecoder) throw new Error(E_MULTI);
		return createMultibyteDecoder(enc, true)(u8);
	}
	if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
	return createSinglebyteDecoder(enc, true)(u8);
}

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

// src/model/paths/load-minimatch.cjs
var require_load_minimatch = /* @__PURE__ */ __commonJSMin(((exports) => {
	exports.loadMinimatch = () => require("../packages/minimatch.js");
}));

// src/model/paths/pattern.ts
var import_load_minimatch = require_load_minimatch();
function parsePattern(written, location = {}, rule = "contract-malformed") {
	enforceLimit("patternLength", written.length, location);
	const text = written.trim();
	const refuse = (cause, fix) => {
		throw new Refusal(rule, `The pattern "${text}" ${cause}.`, fix, location);
	};
	const negated = text.startsWith("!");
	const body = toNfc(negated ? text.slice(1) : text).replaceAll("\\", "/");
	if (body.includes("\uFFFD")) refuse("holds bytes that are not UTF-8", "Save the file as UTF-8.");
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
	const expanded = import_load_minimatch.loadMinimatch().braceExpand(escaped, { braceExpandMax: limitOf("braceExpansions") + 1 });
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
		globs ??= globsOf(alternative).map((glob) => new (import_load_minimatch.loadMinimatch()).Minimatch(glob.replace(/[[\]]/g, "\\$&"), MINIMATCH_OPTIONS));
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
	const { file, path, gateFiles = [] } = source;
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
			...source,
			lines
		},
		notes: teams.length > 0 ? [`${onTeams} List its members' logins.`] : [],
		minTrust: file["min-trust"] ?? "sequenced",
		mode: file.mode ?? "enforce",
		rules: file.rules ?? {},
		generated: new Matcher(patterns(file.generated, "generated")),
		protected: new ProtectedFiles([...builtIn(ALWAYS_PROTECTED), ...gateFiles.map(literalPattern)], patterns(file.protected, "protected")),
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
		issues: file.issues ?? false,
		blockDoubts: file["block-doubts"] ?? false,
		planFiles: new Matcher(patterns(file["plan-files"], "plan-files")),
		headings: {
			criteria: [],
			scope: [],
			deny: [],
			...file.headings
		}
	};
}

// src/model/policy/governance.ts
function contractLevel(policy) {
	return policy.rules["contract-missing"] ?? "error";
}
function requiresContract(policy) {
	return contractLevel(policy) === "error";
}
function writersOf({ author, pushers }) {
	return author ? [author, ...pushers ?? []] : [];
}
function isAuthorExempt(policy, context) {
	const writers = writersOf(context);
	return writers.length > 0 && writers.every((login) => policy.exempt.authors.includes(loginKey(login)));
}
function governsByChoice({ governs: { branches, labels, committers, tasks } }) {
	return branches.patterns.length + labels.length + committers.patterns.length > 0 || tasks;
}
function governsEveryone(policy) {
	return policy.governs.authors.length === 0 && !governsByChoice(policy);
}
function signOf({ governs }, context, addresses, isFromGit = false) {
	const { author, branch, labels } = context;
	const login = writersOf(context).find((one) => governs.authors.includes(loginKey(one)));
	if (login !== void 0) return login === author ? `its author is ${login}` : `${login} pushed to it`;
	if (branch && governs.branches.matches(branch)) return `its branch is ${branch}`;
	const label = labels?.find((one) => governs.labels.includes(loginKey(one)));
	if (label !== void 0) return `it has the label ${label}`;
	const address = addresses.find((one) => governs.committers.matches(one));
	if (address !== void 0) return `a commit's author or co-author is ${address}`;
	const listsShownSign = governs.authors.length + governs.committers.patterns.length + (branch ? governs.branches.patterns.length : 0) > 0;
	if (isFromGit && listsShownSign) return void 0;
	if (governs.authors.length > 0 && !author) return "its author is not known here, and may be an agent";
	if (governs.branches.patterns.length > 0 && !branch) return "its branch is not known here";
	return governs.labels.length > 0 && !labels ? "its labels are not known here" : void 0;
}
function objectionTo(login, policy, context) {
	if (!policy.selfApproval && context.author && loginKey(login) === loginKey(context.author)) return "they are its author, and the policy does not set self-approval";
	if (!policy.selfApproval && context.coAuthors?.some((one) => loginKey(one) === loginKey(login))) return "they asked for it, which makes them its author too, and the policy does not set self-approval";
	if (policy.approvers.length > 0 && !policy.approvers.includes(loginKey(login))) return "they are not among the policy's approvers";
}
function describeApprovers({ approvers }) {
	return approvers.length > 0 ? approvers.join(" or ") : "a reviewer with write access";
}

// src/model/shell.ts
function shellLine(...words) {
	return words.map((word) => /^(?!=)[\w./:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}
function pointedAt(folder, line) {
	const option = shellLine("-C", folder);
	return line.replace(/^(git|mnm-gate \w+) /, (program) => `${program}${option} `);
}
const FROM_ROOT = ":/";
function pathspec(path) {
	return /^[A-Za-z\d.][^*?[\\]*$/.test(path) ? ":/" + path : `:(top,literal)${path}`;
}

// src/rules/commands.ts
const MOST_PATHS = 10;
const NOT_COPYABLE = /[\p{C}\p{Zl}\p{Zp}`#]/u;
const BY_REVIEW = " So does an approving review.";
const TO_ACCEPT = " To let it through as it is, an approver comments: ";
const TO_MEND = " To mend it instead: ";
function acceptLine(head) {
	return `/mnm accept ${head}`;
}
function amendLine({ selection }, contract, entries) {
	const task = selection.length === 0 && node_path.posix.dirname(contract.folder) !== "." ? ["--task", node_path.posix.basename(contract.folder)] : [];
	const chosen = selection.map((word, at) => at % 2 === 1 && selection[at - 1] !== "--task" ? ":/" + word : word);
	return lineToCopy(["mnm-gate", "amend"], allowing(entries), [
		...chosen,
		...task,
		"--commit"
	]);
}
function startLine(entries) {
	return lineToCopy([
		"mnm-gate",
		"start",
		"TASK",
		"--criterion",
		"What must be true"
	], allowing(entries), ["--commit"]);
}
function restoreLine({ mergeBase }, paths) {
	return lineToCopy([
		"git",
		"restore",
		`--source=${shortOid(mergeBase)}`,
		"--staged",
		"--worktree",
		"--"
	], paths.length > MOST_PATHS ? void 0 : paths.map(pathspec), []);
}
function allowing(entries) {
	const inFolder = (entry) => entry.includes("/") ? `${node_path.posix.dirname(entry)}/` : entry;
	return (atMostFew(entries, (entry) => entry) ?? atMostFew(entries, inFolder))?.flatMap((entry) => ["--allow", ":/" + entry]);
}
function atMostFew(entries, widen) {
	const found = /* @__PURE__ */ new Set();
	for (const entry of entries) if (found.add(widen(entry)).size > MOST_PATHS) return void 0;
	return [...found];
}
function lineToCopy(start, paths, end) {
	const words = paths?.length ? [
		...start,
		...paths,
		...end
	] : [];
	return words.length === 0 || words.some((word) => NOT_COPYABLE.test(word)) ? void 0 : shellLine(...words);
}

// src/rules/rule.ts
function defineRule(rule) {
	return rule;
}
function levelOf({ id, severity }, policy) {
	return policy.rules[id] ?? severity;
}
function isAuthoredTest({ kind, role }, { roles }) {
	return kind === "test" && role === roles.testAuthor;
}
function leniencyFor({ draft }) {
	return draft ? "notice" : void 0;
}
function atCriterion(contract, { id, label = id, line, path = contract.path }) {
	return {
		criterion: label,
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
	const listed = [...exactPaths([...scope.contract.scope.allowlist, ...scope.contract.scope.stated]).keys()];
	return didYouMean(path, listed).replace(/^Did you mean (.*)\? $/s, "The contract lists $1: is one of the two misspelt? ");
}
function entryFor(path) {
	return path.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
}

// src/rules/anchor-mismatch.ts
const FAULTS$2 = {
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
				message: `Anchored in ${anchorsPath}${byTask(task)}, but ${FAULTS$2[fault]}.`,
				command,
				fix: `${command ? "That restores the anchored version. Or" : "Restore the anchored version, or"} ${orElse}.`
			};
		});
	},
	judgeWrite(write, { policy, tasks, pinnedTests }) {
		const key = caseKey(write.path);
		const own = tasks.map(({ contract }) => contract.anchors).find((one) => one?.entries.some(({ path }) => caseKey(path) === key));
		if (own && isAuthoredTest(write, policy)) return void 0;
		if (own && write.needsScope) {
			const fix = `Leave it as it is, or anchor a new version ${howToAmend(policy)}.`;
			return {
				message: `Anchored in ${own.path}, so it must not change.`,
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
	restsOnPlan: true,
	acceptedFor: () => "content",
	needs: ["unaccounted"],
	judgeChange: (evidence) => evidence.unaccounted.filter(({ isUntraced }) => isUntraced).map(({ write, task }) => ({
		path: write.path,
		message: "This file is in scope, but it serves no criterion.",
		fix: `Undo the change, or map the file to a criterion under acceptance_slice_map in ${task.contract.plan?.path ?? ""}.`,
		atMost: leniencyFor(evidence)
	}))
});

// src/rules/check-altered.ts
const FIXES = {
	certain: "Put the check back, and fix what it finds.",
	doubt: "Put the check back, or say in the pull request why it may change.",
	notice: "Fix what the checker finds there, where you can."
};
const checkAltered = defineRule({
	id: "check-altered",
	severity: "warning",
	summary: "The way the project is checked gets weaker",
	needs: ["weakerChecks"],
	findsFakedWork: true,
	atStop: true,
	acceptedFor: () => "content",
	judgeChange: ({ weakerChecks }) => weakerChecks.map(({ isNotice, ...weakening }) => ({
		...weakening,
		fix: FIXES[isNotice ? "notice" : weakening.isDoubt ? "doubt" : "certain"],
		atMost: isNotice ? "notice" : void 0
	}))
});

// src/rules/claim-false.ts
const LONGEST_QUOTE$1 = 160;
const SHOWN = {
	absent: (paths) => `there is no ${paths}`,
	untouched: (paths) => `the change does not touch ${paths}`,
	kept: (paths) => `the change does not remove ${paths}`,
	changed: (paths) => `the change touches ${paths}`,
	"no-test": () => "the change adds no test",
	code: (paths) => `the change alters code in ${paths}`
};
const claimFalse = defineRule({
	id: "claim-false",
	severity: "warning",
	summary: "The description says something that the diff contradicts",
	needs: ["falseClaims"],
	reviewAccepts: true,
	judgeChange: (evidence) => evidence.falseClaims.map(({ sentence, shows, paths }) => ({
		path: shows === "absent" ? void 0 : paths[0],
		message: `The description says "${shortened(sentence, LONGEST_QUOTE$1)}", but ${SHOWN[shows](listed(paths, 3))}.`,
		fix: "Make the change do what the description says, or correct the description.",
		atMost: leniencyFor(evidence)
	}))
});

// src/rules/code-faked.ts
const WORDING = {
	placeholder: ["A placeholder stands in for the work", "Write the real code"],
	simulation: ["The code simulates what it should fetch or do", "Make the real call"],
	elision: ["A comment stands for code that is left out", "Put the code back in place of the comment"],
	gutted: ["Working code is replaced by a constant or a stub", "Put the working code back"],
	"test-branch": ["The code behaves differently when a test runs it", "Have the test supply what it needs as an argument, so that it runs the real code"],
	exit: ["An exit that reported a failure now reports success", "Put the failing exit code back"],
	answer: ["The code hard-codes the expected value for a test's input", "Compute the result for every input"]
};
const codeFaked = defineRule({
	id: "code-faked",
	severity: "warning",
	summary: "New product code only pretends to do its work",
	needs: ["fakedCode"],
	findsFakedWork: true,
	atStop: true,
	acceptedFor: () => "content",
	judgeChange: ({ fakedCode }) => fakedCode.map(({ path, kind, names, test, before, after }) => {
		const [fault, fix] = WORDING[kind];
		const named = unique(names.filter(Boolean)).map((name) => shortened(name, 60));
		return {
			path,
			line: after?.line,
			before,
			after,
			message: `${fault}${named.length > 0 ? `, in ${listed(named, 3)}` : ""}.${test ? ` The test is in ${test}.` : ""}`,
			fix: `${fix}. If this is meant, say so in the pull request.`,
			subjects: names.map((name) => `${kind} ${name}`)
		};
	})
});

// src/rules/contract-amended.ts
const MOST_LISTED = 20;
const MOST_QUOTED = 3;
const LONGEST_QUOTE = 200;
const TWIN = {
	message: "This path differs from a contract's file only in letter case, so on macOS and Windows it would overwrite that file.",
	fix: "Remove it, or give it another name."
};
const contractAmended = defineRule({
	id: "contract-amended",
	severity: "error",
	summary: "A frozen contract was changed",
	reviewAccepts: true,
	acceptedFor: () => "content",
	atStop: true,
	*judgeChange({ amendments, contracts, policy }) {
		const approval = `get an approval from ${describeApprovers(policy)}`;
		const open = joinWidenings(amendments, contracts).filter(({ status }) => status !== "approved");
		for (const amendment of open) {
			const { path, status } = amendment;
			const review = {
				fix: "Review the amendment before merging.",
				atMost: "warning"
			};
			if (amendment.rewordings) yield {
				path,
				...describeRewordings(amendment.rewordings, approval)
			};
			else yield {
				path,
				...explain$3(amendment, approval),
				...status === "tolerated" && review
			};
		}
	},
	judgeWrite: ({ path }, { layout }) => layout.isTwin(path) ? TWIN : void 0
});
function joinWidenings(amendments, tasks) {
	return tasks.reduce((rest, task) => {
		const widenings = task.amendments.filter(({ kind, added, removed }) => kind === "edited" && added.length > 0 && removed.length === 0);
		const last = widenings.at(-1);
		if (!last || widenings.length < 2 || task.contract.conventions.growsWithWork) return rest;
		const added = widenings.flatMap((one) => one.added);
		return rest.flatMap((one) => one === last ? {
			...last,
			added
		} : widenings.includes(one) ? [] : one);
	}, amendments);
}
function describeRewordings(rewordings, approval) {
	const subjects = rewordings.map(({ before, after }) => `${before.text} \u2192 ${after?.text ?? ""}`);
	const quoted = rewordings.map(({ before, after }) => {
		const [old, now] = fromDifference(before.text, after?.text ?? "");
		return after ? `${before.id} was "${old}" and is now "${now}"` : `${before.id} was "${old}" and is dropped`;
	});
	const { before, after } = rewordings[0] ?? {};
	return {
		message: `The change alters ${counted(rewordings.length, "requirement")} that it is held to: ${listed(quoted, MOST_QUOTED)}.`,
		fix: `Check that the requirement is meant to change. If so, ${approval}. If not, restore it and meet it.`,
		line: after?.line,
		before: before && {
			line: before.line,
			text: before.text,
			path: before.path
		},
		after: after && {
			line: after.line,
			text: after.text
		},
		subjects,
		atMost: "warning"
	};
}
function fromDifference(old, now) {
	let same = 0;
	while (same < old.length && old[same] === now[same]) same++;
	const start = Math.max(old.length, now.length) > LONGEST_QUOTE ? old.lastIndexOf(" ", same - LONGEST_QUOTE / 4) + 1 : 0;
	const quote = (text) => shortened((start > 0 ? "\u2026" : "") + text.slice(start), LONGEST_QUOTE);
	return [quote(old), quote(now)];
}
function explain$3(amendment, approval) {
	const { kind, status, added, removed, endsNamedTask } = amendment;
	if (kind === "twin") return TWIN;
	if (kind === "foreign") return {
		message: "This file belongs to another task's contract.",
		fix: "Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with \"Mnm-Task: <task>\"."
	};
	if (kind === "frees-test") return {
		message: `Once merged, the live task would no longer protect these tests: ${listed(removed, MOST_LISTED)}.`,
		fix: `Keep them anchored, or ${approval}.`
	};
	if (kind === "added") return {
		message: `This further contract was added ${status === "refused" ? "after the work had begun, or beside a merged task" : "beside another"}. It widens the scope by ${listed(added, MOST_LISTED)}.`,
		fix: `Move it and its work to a change of their own, or ${approval}.`
	};
	if (endsNamedTask && status === "refused") return {
		message: `${describe$2(amendment)} The change names that task, which is live, so it cannot also end it.`,
		fix: `Restore the task's files, or ${approval}.`
	};
	const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
	return {
		message: describe$2(amendment) + (status === "refused" ? " The change is judged against the frozen version." : ""),
		fix
	};
}
function describe$2({ kind, added, removed }) {
	if (kind === "deleted") return "This file was deleted after it was frozen.";
	if (kind === "replaced") return `It puts ${listed(added)} in the place of ${listed(removed)}, which is not finished.`;
	const list = (label, items) => items.length > 0 ? ` ${label}: ${listed(items, MOST_LISTED)}.` : "";
	return `${kind === "widened-early" ? "The scope was widened after the contract's first commit, before any work was committed." : "This file was changed after it was frozen."}${list("Added", added)}${list("Removed", removed)}`;
}

// src/rules/contract-missing.ts
const contractMissing = defineRule({
	id: "contract-missing",
	severity: "error",
	summary: "No definition of done covers this change",
	reviewAccepts: true,
	judgeChange({ absence, isUnstarted, net, policy }) {
		if (!absence) return [];
		if (contractLevel(policy) === "notice") return [{
			...absence,
			fix: `Nothing to do: contracts are optional here. ${absence.fix}`
		}];
		const work = isUnstarted && !absence.isMisnamed && absence.canStart ? [...net.values()].filter(({ kind }) => isProduct(kind)) : [];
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
function ordersRemoval({ contract, trust, isGuessed }, path) {
	if (isGuessed === true || isBelow(trust, "approved")) return false;
	const parts = contract.steps?.flatMap(({ removesFrom }) => removesFrom) ?? [];
	return new Matcher([...contract.plan?.filesToDelete ?? [], ...parts]).matches(path);
}
const NO_TASK = {
	planOnly: false,
	inForce: [],
	amendments: [],
	pinnedTests: /* @__PURE__ */ new Map(),
	newUnlocks: /* @__PURE__ */ new Map(),
	notes: []
};
function newTask(contract) {
	return {
		contract,
		amendments: [],
		isFrozen: false,
		trust: "sequenced",
		frozenTrust: "sequenced",
		isAuthorsOwn: true,
		approvedBy: [],
		lockReason: "unmerged",
		approvedFiles: [],
		staleAnchors: [],
		delivered: [],
		isFinished: false,
		wasFinishedAtStart: false
	};
}

// src/rules/contract-untrusted.ts
const contractUntrusted = defineRule({
	id: "contract-untrusted",
	severity: "error",
	summary: "The contract is trusted less than the policy requires",
	reviewAccepts: true,
	restsOnPlan: true,
	*judgeChange({ contracts, amendments, policy, orderKnown }) {
		for (const { contract, trust, linked } of contracts) {
			if (!linked?.needsTrust || !isBelow(trust, policy.minTrust)) continue;
			const isClosed = trust !== "declared";
			const cause = isClosed ? "is closed" : "was last written by the change's author, or by someone who is not an approver";
			yield {
				path: contract.path,
				message: `The linked ${contract.path} ${cause}, so it is trusted less (${trust}) than the policy's min-trust (${policy.minTrust}) asks.`,
				fix: isClosed ? "Link an open issue." : `To vouch for it, ${contract.conventions.howToWiden}.`
			};
		}
		const isRefused = amendments.some(({ kind, status }) => kind !== "foreign" && status === "refused");
		if (isRefused && levelOf(contractAmended, policy) === "error") return;
		if (!orderKnown && isBelow(policy.minTrust, "approved")) return;
		const approval = `an approval from ${describeApprovers(policy)}`;
		for (const { contract, trust, frozenTrust, isFinished } of contracts.filter(({ linked }) => !linked)) {
			const held = isRefused ? frozenTrust : trust;
			if (!isBelow(held, policy.minTrust) || contract.conventions.growsWithWork && !policy.source.file["min-trust"]) continue;
			const cause = held === "declared" ? "arrived with or after the work" : isFinished ? "belongs to a finished task" : "is neither approved nor on a guarded branch";
			yield {
				path: contract.path,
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
		own: /\b(?:docs?|documentation|documented|docstrings?|(?:js|ts|java|go|rust|r|k)docs?|(?:code|doc) comments?|(?:reword|rephrase|clarify)(?: \S+){0,2} comments?$|(?:correct|fix|update|reword)(?: the)? (?:outdated|stale|misleading|obsolete|inaccurate)(?: \S+){0,2} comments?(?= (?:in|on|of|above)\b|\W*$)|correct (?:\S+ ){0,3}comments?(?= (?:in|on|of|above)\b)|typos?|spelling|grammar|reformat\w*|copyright|licen[cs]e headers?|(?:code|source) (?:format(?:ting)?|style)|gofmt|gofumpt|rustfmt|cargo fmt|noqa|nolint|type[: -]+ignores?)\b|^(?:\w+: )?document\b/i,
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
const FILLER$1 = new Set(`add adjust apply clarify clean cleanup correct fix improve make mark remove reword run tidy tweak update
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
const WORD = /[\p{L}\p{N}_]+(?:[./-][\p{L}\p{N}_]+)*/gu;
function subjectsOf(text) {
	const asked = ASIDES.reduce((rest, aside) => rest.replace(aside, " "), text).toLowerCase();
	const formsOf = (word) => [
		word,
		word.replace(/[sd]$/, ""),
		word.replace(/e[sd]$/, "")
	];
	return (asked.match(WORD) ?? []).filter((word) => !formsOf(word).some((form) => FILLER$1.has(form)));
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
			if (!files || !isOwed || asksForNoCode(criterion.text, files)) continue;
			const { path, line } = files.find(({ change }) => change === "stub") ?? files[0] ?? {};
			const changes = unique(files.map(({ change }) => CHANGES[change])).join(" and ");
			yield {
				criterion: criterion.label ?? criterion.id,
				path,
				line,
				message: `All that changed for criterion ${criterion.id} is ${changes}: ${listed(files.map((file) => file.path))}.`,
				fix: `Do its work. If it asks for no more than this, say so in the pull request, for ${describeApprovers(evidence.policy)} to accept.`,
				atMost: leniencyFor(evidence)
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
const BETWEEN_NUMBERS = /(?<=\d)[^\p{L}\d]+(?=\d)/gu;
const PUNCTUATION = /[^\p{L}\d\0]+/gu;
const LETTERS_BEFORE_NUMBER = /^\p{L}+(?=[\d.]+$)/u;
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
function labelOf({ id, label = id }) {
	return label;
}
function mapCriteria({ criteria, plan }) {
	const mapped = criteria.map((criterion) => ({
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
const LONGEST_NAME$1 = 200;
function* owedTests(evidence) {
	if (!evidence.results) return;
	for (const { contract, trace, delivered, linked } of evidence.traces) {
		const verified = new Set(mapCriteria(contract).flatMap(({ criterion, verifyOnly }) => verifyOnly ? criterion : []));
		for (const { criterion, status } of trace.criteria) {
			const tested = evidence.results.byCriterion.get(criterion);
			if (!tested || NOT_OWED.includes(status)) continue;
			const { id } = criterion;
			const naming = `Put ${id} in the name of a test, in a test file that this change writes`;
			const howToTest = !contract.steps && !linked ? `${naming} or the task anchors. Or list a test's name in tests.manifest.json.` : contract.plan?.mappings.length ? `${naming}.` : void 0;
			const at = {
				...atCriterion(contract, criterion),
				atMost: leniencyFor(evidence)
			};
			yield {
				...tested,
				id,
				howToTest,
				mayBeMet: linked !== void 0 || verified.has(criterion) || delivered.includes(id),
				at
			};
		}
	}
}
function quoteTests(tests) {
	const names = unique(tests.map((test) => typeof test === "string" ? test : test.name));
	return listed(names.map((name) => `"${shortened(name, LONGEST_NAME$1)}"`));
}

// src/rules/criterion-failing.ts
const criterionFailing = defineRule({
	id: "criterion-failing",
	severity: "error",
	summary: "A criterion's test failed",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, failedBeside, at } of owedTests(evidence)) {
			const failed = tests.filter(({ outcome }) => outcome === "failed");
			const fix = "Make the tests pass without weakening them, and run them again.";
			if (failed.length > 0) yield {
				...at,
				message: `Tests failed for criterion ${id}: ${quoteTests(failed)}.`,
				fix
			};
			else if (failedBeside.length > 0) {
				const message = `Criterion ${id} may have failed. Its tests share a file or class with a failure that names no criterion: ${quoteTests(failedBeside)}.`;
				yield {
					...at,
					message,
					fix,
					isDoubt: true
				};
			}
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
					message: `${usedIn} names ${id}, which is not a criterion of ${contract.path}.`,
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
			fix: `Give it files with mnm-gate amend --allow PATH --for ID. If it needs no change, list it under verify_only in ${contract.plan?.path ?? ""}.`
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
			const faults = [absent.length > 0 && `The manifest lists tests for criterion ${id} that are not in the results: ${quoteTests(absent)}.`, skipped.length > 0 && `Tests of criterion ${id} are skipped, marked as to do, or expected to fail: ${quoteTests(skipped)}.`].filter(Boolean);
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
		const slice = evidence.policy.partial ? " To deliver only some criteria, name them in a trailer \"Mnm-Criteria: A1, A2\"." : "";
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

// src/model/contract.ts
function listsPaths(patterns) {
	return patterns.some(({ negated }) => !negated);
}
function textsOf(patterns) {
	return patterns.map(({ text }) => text);
}
function hasScope({ scope, plan }) {
	return plan !== void 0 || listsPaths(scope.allowlist);
}

// src/model/paths/coverage.ts
function samplesOf({ alternatives }) {
	return alternatives.flatMap(({ path, wild, folder }) => {
		if (!wild && !folder) return path;
		const glob = (folder ? `${path}/**` : path).replace(/\*\*$/, "**/*");
		return [0, 12].map((size) => glob.replaceAll("**/", "\u00A4/".repeat(size)).replaceAll("*", "\u00A4".repeat(size + 1)).replaceAll("?", "\u00A4"));
	});
}
function beyond(list, patterns) {
	const matcher = new Matcher(list);
	return patterns.filter((pattern) => !samplesOf(pattern).every((path) => matcher.matches(path)));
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
const parseToml = async (text) => (await Promise.resolve().then(() => /* @__PURE__ */ __toESM(require("../packages/smol-toml.js"), 1))).parse(text);
const READERS = Object.entries({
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
const ANY_MANIFEST = pathEndingIn(READERS.map(({ names }) => names).join("|"));
const MANIFEST_ENDING = /(?:json|toml|file|txt|in|mod|spec|xml|gradle|kts|proj|props)$/;
function isManifest(path) {
	return MANIFEST_ENDING.test(path) && ANY_MANIFEST.test(path);
}
async function dependenciesIn(manifest, text) {
	return new Set(await READERS.find(({ path }) => path.test(manifest))?.read(text));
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
const NOTE_NAME = /(?:^|[-_./])(?:notes?|todos?|memory|progress|summary|report|review|handoff|handover|learnings|lessons|journal|worklog|scratch\w*|research|findings)[-_.][^/]*$/i;
const NOTE_FOLDER = /(?:^|\/)(?:notes|issues|memory|memories|memory-bank|agent-memory|thoughts|journal)\//i;
const INSTRUCTIONS = /(?:^|\/)(?:(?:agents?|claude|gemini|qwen|skill|copilot-instructions)(?:\.\w+)?\.md$|\.(?:claude|cursor|codex|gemini|agents|opencode|github|windsurf)\/(?:agents?|commands?|instructions|prompts|rules|skills)\/)/i;
const TRANSLATION = /(?:^|\/)(?:locales?|i18n|l10n|translations?|languages?|messages)\/.*\.(?:json|ya?ml|pot?|mo|ftl|arb|xliff?|properties)$/;
const DOC = /\.(?:md|mdx|markdown|rst|txt|adoc)$|(?:^|\/)(?:docs?\/|(?:README|CHANGELOG|LICENSE|NOTICE)$)/i;
const INDEX = /(?:^|\/)(?:\.git(?:ignore|keep)|index\.\w+|__init__\.pyi?|mod\.rs|lib\.rs)$/;
function isNote(path) {
	return /\.md$/i.test(path) && (NOTE_NAME.test(path) || NOTE_FOLDER.test(path)) && !INSTRUCTIONS.test(path);
}
function isDoc(path) {
	return DOC.test(path);
}
function isNear(path, namedFolders) {
	return namedFolders.has(node_path.posix.dirname(path)) || DOC.test(path) || TRANSLATION.test(path) || INDEX.test(path) || isManifest(path);
}

// src/model/write-scope.ts
const GRANTS = [
	"listed",
	"generated",
	"lockfile",
	"anchored-test",
	"note",
	"test",
	"no-list"
];
function isGrant(admission) {
	return GRANTS.includes(admission);
}
const ALLOWLISTS = /* @__PURE__ */ new WeakMap();
var WriteScope = class {
	contract;
	surroundings;
	allowlist;
	#deny;
	#stated;
	#generated;
	#anchoredTests;
	#exact;
	#lockfiles;
	#namedFolders;
	#namesCode;
	constructor(contract, surroundings) {
		this.contract = contract;
		this.surroundings = surroundings;
		const { allowlist, stated, deny, generated } = contract.scope;
		const { policy, markedGenerated } = surroundings;
		const subtracted = stated.filter(({ negated }) => negated).map((pattern) => ({
			...pattern,
			negated: false
		}));
		this.#deny = new Matcher([...deny, ...subtracted]);
		this.#stated = listsPaths(stated) ? new Matcher(stated) : void 0;
		this.allowlist = remember(ALLOWLISTS, allowlist, () => new Matcher(allowlist));
		this.#generated = [
			new Matcher(generated),
			policy.generated,
			markedGenerated ?? []
		].flat().filter(({ patterns }) => patterns.length > 0);
		this.#anchoredTests = new Set(contract.anchors?.tests);
	}
	admissionOf(path, isNew) {
		if (this.contract.scope.strictness !== "exact") return this.#gradeOf(path);
		if (this.#deny.matches(path)) return "denied";
		if (this.#generatedBy(path)) return "generated";
		if (isLockfile(path) && this.#followsManifest(path)) return "lockfile";
		const isAnchored = this.#anchoredTests.has(toNfc(path));
		if (this.#stated?.matches(path) === false) return this.contract.plan && !isAnchored && !this.allowlist.matches(path) ? "outside-both" : "outside-stated";
		if (this.allowlist.matches(path)) return "listed";
		if (isAnchored && (this.#stated || isNew)) return "anchored-test";
		return this.contract.plan ? "outside-plan" : "outside-stated";
	}
	patternBehind(path, admission) {
		if (admission === "denied") return this.#deny.decidedBy(path);
		if (admission === "generated") return this.#generatedBy(path)?.decidedBy(path);
		if (admission === "anchored-test") return this.#stated?.decidedBy(path);
		return admission === "listed" || admission === "outside-plan" ? this.allowlist.decidedBy(path) : void 0;
	}
	names(path) {
		return this.#exactPaths().has(toNfc(path));
	}
	#gradeOf(path) {
		if (this.names(path)) return "listed";
		if (this.#deny.matches(path)) return "denied";
		if (this.allowlist.matches(path)) return "listed";
		if (this.#generatedBy(path)) return "generated";
		if (isLockfile(path)) return "lockfile";
		if (isNote(path)) return "note";
		if (this.surroundings.policy.tests.matches(path)) return "test";
		if (this.#isSilentOn(path)) return "no-list";
		const documents = this.contract.documents.filter((document) => document.includes("/"));
		this.#namedFolders ??= new Set([...this.#exactPaths().keys(), ...documents].map((named) => node_path.posix.dirname(named)));
		return isNear(toNfc(path), this.#namedFolders) ? "near" : "far";
	}
	#isSilentOn(path) {
		const { patterns } = this.allowlist;
		if (patterns.length === 0) return true;
		if (this.contract.scope.strictness !== "open" || isDoc(path)) return false;
		const { tests } = this.surroundings.policy;
		this.#namesCode ??= patterns.flatMap(samplesOf).some((named) => !isDoc(named) && !tests.matches(named));
		return !this.#namesCode;
	}
	#generatedBy(path) {
		return this.#generated.find((list) => list.matches(path));
	}
	#exactPaths() {
		return this.#exact ??= exactPaths(this.allowlist.patterns);
	}
	#followsManifest(lockfile) {
		this.#lockfiles ??= new Set(this.surroundings.changed?.flatMap((path) => {
			const driven = lockfilesOf(path);
			return driven.length > 0 && this.admissionOf(path, false) === "listed" ? driven : [];
		}));
		return this.#lockfiles.has(lockfile);
	}
};
function ruleOn(tasks, path, isNew) {
	if (!tasks.some(({ isSecondary }) => isSecondary)) return bestOf(tasks, path, isNew);
	const mayLift = ({ isSecondary, isAuthorsOwn, approvedBy = [], scope }) => !isSecondary || (!isAuthorsOwn || approvedBy.length > 0) && scope.names(path);
	const first = bestOf(tasks.filter(mayLift), path, isNew);
	const isClosed = first?.task.scope.contract.scope.strictness === "closed";
	return first?.admission === "denied" || first?.admission === "far" && isClosed ? first : bestOf(tasks, path, isNew);
}
function bestOf(tasks, path, isNew) {
	let best;
	let bestRank = 1e400;
	for (const task of tasks) {
		const admission = task.scope.admissionOf(path, isNew);
		const rank = tasks.length > 1 ? rankOf$1(task.scope, path, admission) : 0;
		if (rank < bestRank) [best, bestRank] = [{
			task,
			admission
		}, rank];
	}
	return best;
}
function rankOf$1(scope, path, admission) {
	const { strictness } = scope.contract.scope;
	if (strictness !== "exact" && scope.names(path)) return 0;
	if (admission === "denied") return 1;
	if (admission === "no-list") return 6;
	if (isGrant(admission)) return 2;
	if (admission === "near") return 3;
	return strictness === "open" ? 4 : 5;
}

// src/model/rulings.ts
function rulingsOn(tasks) {
	const own = tasks.filter((task) => !task.linked);
	const linked = tasks.filter((task) => task.linked);
	const approved = linked.filter(({ trust }) => trust !== "declared");
	return (path, isNew) => {
		const ofApproved = ruleOn(approved, path, isNew);
		const ofLinked = ofApproved && !isGrant(ofApproved.admission) ? ofApproved : ruleOn(linked, path, isNew);
		return [ruleOn(own, path, isNew), ofLinked].filter((ruling) => ruling !== void 0);
	};
}

// src/rules/protected-path.ts
const UNLISTED = "This is a protected file. Only a merged or approved plan that lists its exact path unlocks it.";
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
		const byReview = policy.reviewAccepts && contracts.length === 0 && {
			message: "This is a protected file, so a change to it needs a reviewer.",
			fix: `Undo this change, or get an approval from ${describeApprovers(policy)}.`
		};
		for (const path of net.keys()) if (isLocked(path, policy, contracts)) yield {
			path,
			...byReview || explain$2(path, policy, contracts)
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
	judgeWrite({ path }, { policy, tasks }) {
		if (!isLocked(path, policy, tasks.map((task) => ({
			...task,
			approvedFiles: []
		})))) return void 0;
		return {
			...explain$2(path, policy, tasks),
			entry: void 0,
			pattern: policy.protected.decidedBy(path)
		};
	}
});
function isLocked(path, policy, tasks) {
	const unlocks = ({ scope, lockReason, approvedFiles }) => scope.names(path) && (!lockReason || approvedFiles.includes(path));
	return policy.protected.matches(path) && !tasks.some(unlocks);
}
function explain$2(path, policy, all) {
	const approval = `an approval from ${describeApprovers(policy)}`;
	const listing = all.find(({ scope }) => scope.names(path));
	if (listing?.lockReason) {
		const [cause, fix] = explainLock(listing.lockReason, approval);
		return {
			message: `This is a protected file. The ${listing.linked ? listing.contract.path : "plan"} lists it, but ${cause}.`,
			fix
		};
	}
	const task = all.find(({ linked }) => !linked);
	if (!task) return {
		message: UNLISTED,
		fix: `Undo this change, or start a task that allows the exact path and get ${approval}.`
	};
	if (task.contract.scope.strictness !== "exact") return {
		message: UNLISTED,
		fix: `Undo this change, or name it in the plan and get ${approval}.`
	};
	const fix = `Undo this change, or add the exact path to the plan's write_scope_allowlist and get ${approval}.`;
	return {
		message: UNLISTED,
		fix,
		entry: entryFor(path)
	};
}
function explainLock(reason, approval) {
	const undoOrApprove = `Undo this change, or get ${approval}.`;
	switch (reason) {
		case "task-finished": return ["the task is finished and unlocks nothing", `Write a new contract that lists the exact path, and get ${approval}.`];
		case "work-landed": return ["its work seems to be merged: by now the base branch has changed a file for each of its criteria", undoOrApprove];
		case "needs-approval": return ["a plan of this kind unlocks it only with an approval", undoOrApprove];
		case "changed-since-approval": return ["this version of it is not the one that was approved", undoOrApprove];
		case "linked": return ["an issue unlocks no protected file", undoOrApprove];
		case "unmerged": return ["nobody has approved or merged that plan", `Get ${approval}, or merge the plan into a guarded branch first.`];
	}
}

// src/rules/out-of-scope.ts
const MOST_HINTS = 50;
const MOST_WARNINGS = 5;
const outOfScope = defineRule({
	id: "out-of-scope",
	severity: "error",
	exit: EXIT.scope,
	summary: "A file changed outside the write scope",
	needs: ["unaccounted"],
	reviewAccepts: true,
	acceptedFor: ({ path = "", entry }, policy) => entry === void 0 || policy.protected.matches(path) ? "content" : "path",
	*judgeChange(evidence) {
		const { unaccounted, contracts, policy } = evidence;
		const protectionBlocks = levelOf(protectedPath, policy) === "error";
		const strays = unaccounted.filter(({ write, isUntraced }) => !isUntraced && !(protectionBlocks && isLocked(write.path, policy, contracts)));
		yield* foldByFolder(strays.filter((stray) => stray.task.contract.scope.strictness !== "exact" && !isShownAsAmendment(stray)).toSorted((a, b) => Number(a.admission === "near") - Number(b.admission === "near")).map((stray) => ({
			...grade(stray.write.path, stray),
			path: stray.write.path
		})));
		for (const [task, own] of groupBy(strays, ({ task }) => task)) if (task.contract.scope.strictness === "exact") yield* describe$1(own, task, evidence);
	},
	judgeWrite(write, bounds) {
		const { path } = write;
		const { policy, tasks } = bounds;
		const ruling = write.needsScope ? ruleOnWrite(write, bounds) : void 0;
		if (!ruling || isGrant(ruling.admission)) return void 0;
		const { contract, scope, isFinished } = ruling.task;
		if (contract.scope.strictness !== "exact") return grade(path, ruling);
		const pattern = scope.patternBehind(path, ruling.admission);
		const advice = isFinished ? `The task ${contract.task} is finished. For other work, run mnm-gate start TASK first.` : pattern ? `Leave it as it is, or remove that entry ${howToAmend(policy)}.` : `Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan${ruling.task.isAuthorsOwn ? ". Once work is committed, that needs" : ", which then needs"} an approval from ${describeApprovers(policy)}.`;
		const hint = pattern || isFinished ? "" : hintFromSubFolder(path, scope)?.hint ?? misspellingOf(path, scope);
		return {
			message: explain$1(contract, ruling.admission, pattern, tasks),
			fix: hint + advice,
			pattern,
			entry: pattern ? void 0 : entryFor(path)
		};
	}
});
function ruleOnWrite(write, { tasks, policy }) {
	const withTest = (task) => {
		const anchors = {
			path: "",
			entries: [],
			tests: [toNfc(write.path)]
		};
		return {
			...task,
			scope: new WriteScope({
				...task.contract,
				anchors
			}, task.scope.surroundings)
		};
	};
	const holding = isAuthoredTest(write, policy) ? tasks.map(withTest) : tasks.filter(({ contract, linked }) => linked ?? hasScope(contract));
	const rulings = rulingsOn(holding)(write.path, write.isNew);
	const objections = rulings.filter(({ admission }) => !isGrant(admission));
	return objections.find(({ admission }) => admission !== "near") ?? objections[0] ?? rulings[0];
}
function foldByFolder(strays) {
	const warned = strays.filter(({ atMost, pattern }) => atMost === "warning" && !pattern);
	const folderOf = ({ path }) => path.split("/").slice(0, -1).slice(0, 2).join("/");
	const folders = groupBy(warned.length > MOST_WARNINGS ? warned : [], folderOf);
	return strays.map((stray) => {
		const folder = folderOf(stray);
		const together = folders.get(folder) ?? [];
		if (folder === "" || together.length < 3 || stray.atMost !== "warning" || stray.pattern) return stray;
		if (stray !== together[0]) return {
			...stray,
			atMost: "notice"
		};
		return {
			...stray,
			message: `${stray.message} ${together.length - 1} more files under ${folder}/ are not named either.`
		};
	});
}
function onlyWarnsOfFarFiles({ contract, surroundings }) {
	return contract.scope.strictness === "open" && surroundings.policy.rules["out-of-scope"] !== "error";
}
function isShownAsAmendment({ task: { scope, amendments }, admission, write }) {
	return admission !== "denied" && onlyWarnsOfFarFiles(scope) && amendments.some(({ added }) => added.includes(write.path));
}
function grade(path, { task, admission }) {
	const { contract, scope, proposed } = task;
	if (task.linked) return gradeByLink(path, {
		task,
		admission
	});
	const { policy } = scope.surroundings;
	const pattern = scope.patternBehind(path, admission);
	const atMost = task.isGuessed ? "warning" : void 0;
	if (pattern) return {
		message: `The plan forbids it: ${cite(pattern)}.`,
		fix: "Leave the file as it was.",
		pattern,
		atMost
	};
	const entry = entryFor(path);
	if (admission === "near") return {
		message: "The plan does not name this file, but it is near the planned work: it is a doc, a translation, a manifest or an index, or it is beside a named file.",
		fix: "Check that it belongs to the task.",
		entry,
		atMost: contract.scope.strictness === "open" || task.isGuessed ? "notice" : "warning"
	};
	const message = `This file is far from every file that the plan names (${contract.plan?.path ?? contract.path}).`;
	if (task.isGuessed === true || onlyWarnsOfFarFiles(scope)) return {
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
function gradeByLink(path, { task: { contract, scope, linked }, admission }) {
	const pattern = scope.patternBehind(path, admission);
	const atMost = linked?.onlyWarns || admission === "near" ? "warning" : void 0;
	const fix = `Leave the file as it was, or ${contract.conventions.howToWiden}.`;
	if (pattern) return {
		message: `Line ${pattern.line ?? 1} of ${contract.path} forbids ${pattern.text}.`,
		fix,
		pattern,
		atMost
	};
	return {
		message: `Outside the write scope of ${contract.path}: ${listed(textsOf(contract.scope.allowlist))}.`,
		fix,
		entry: entryFor(path),
		atMost
	};
}
function* describe$1(ruled, task, facts) {
	const { contract, scope, isFinished, isAuthorsOwn } = task;
	const { policy } = facts;
	const contracts = facts.contracts.filter(({ linked }) => !linked);
	const messages = /* @__PURE__ */ new Map();
	const proposed = task.proposed && new WriteScope(task.proposed, scope.surroundings);
	const awaitApproval = `The amended contract allows it, once ${describeApprovers(policy)} approves the pull request. Or undo the change.`;
	const strays = [];
	for (const { write, admission } of ruled) {
		const { path } = write;
		const pattern = scope.patternBehind(path, admission);
		const message = remember(messages, pattern ?? admission, () => explain$1(contract, admission, pattern, contracts));
		const entry = pattern ? void 0 : entryFor(path);
		if (proposed && isGrant(proposed.admissionOf(path, write.oldMode === MODE.absent))) yield {
			path,
			message,
			fix: awaitApproval,
			entry
		};
		else strays.push({
			path,
			message,
			pattern,
			entry
		});
	}
	const unlisted = strays.filter(({ pattern }) => !pattern);
	const fromRoot = new Map(unlisted.slice(0, MOST_HINTS).map(({ path }) => [path, hintFromSubFolder(path, scope)]));
	const entries = unlisted.map(({ path, entry = path }) => fromRoot.get(path)?.entry ?? entry);
	const amend = isFinished ? void 0 : amendLine(facts, contract, entries);
	const restore = restoreLine(facts, strays.flatMap(({ path, pattern }) => pattern ? path : []));
	const needsApproval = policy.minTrust !== "declared" && !(isAuthorsOwn && facts.isUnstarted);
	const widen = amend ? `That widens the plan, which ${needsApproval ? `then needs an approval from ${describeApprovers(policy)}` : "the reviewer will see"}. Or undo the change.` : `Undo this change, or ${isFinished ? "start a task for it" : `widen the plan with mnm-gate amend ${howToAmend(policy)}`}.`;
	const undo = `${restore ? "That undoes the change. Or" : "Undo this change, or"} remove that entry ${howToAmend(policy)}.`;
	for (const { path, message, pattern, entry } of strays) {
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
function explain$1(contract, admission, pattern, all) {
	if (pattern) return `${admission === "denied" ? "Denied by" : "Taken out of the plan's allowlist by"} ${cite(pattern)}.`;
	if (all.length > 1) return `Outside the write scope of each of the tasks ${listed(all.map((one) => one.contract.task))}.`;
	const stated = `the write scope in ${contract.path}`;
	const allowlist = `write_scope_allowlist in ${contract.plan?.path ?? ""}`;
	if (admission === "outside-plan") return `Outside ${allowlist}.`;
	const quoted = contract.inertLines.filter(({ section }) => section === "scope").map(quoteInertLine);
	const inert = quoted.length > 0 ? ` These lines of the scope grant nothing: ${listed(quoted, 3)}.` : "";
	return `Outside ${admission === "outside-both" ? `${allowlist} and ${stated}` : stated}.${inert}`;
}

// src/model/paths/overlap.ts
const FILLER = "x";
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
	common: (a, b) => a === "?" ? b === "?" ? FILLER : b : b === "?" || a === b ? a : void 0
};
const SEGMENTS = {
	run: "**",
	one: "*",
	common: (a, b, budget) => {
		const characters = commonSequence(Array.from(a), Array.from(b), CHARACTERS, budget);
		return characters && (characters.join("") || FILLER);
	}
};
function commonPaths(a, b, budget = new Budget()) {
	if (!budget.take()) return [];
	const [prefixA, prefixB] = [literalPrefix(a), literalPrefix(b)];
	if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
	return formsOf(a).flatMap((formA) => formsOf(b).flatMap((formB) => {
		const segments = commonSequence(formA, formB, SEGMENTS, budget);
		return segments ? segments.join("/") || FILLER : [];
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
	needs: ["generatedInPlans"],
	*judgeChange({ contracts, layout, policy, generatedInPlans: markedGenerated }) {
		for (const { contract } of contracts) {
			const entries = contract.plan?.filesToTouch.filter(({ negated }) => !negated) ?? [];
			const changed = entries.flatMap(({ alternatives }) => alternatives.map(({ path }) => path));
			const scope = new WriteScope(contract, {
				policy,
				changed,
				markedGenerated
			});
			const isWritable = (path) => isGrant(scope.admissionOf(path, true)) || !isProduct(layout.kindOf(path));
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
	const listed = [...contract.scope.allowlist, ...contract.scope.stated].flatMap(({ alternatives }) => alternatives);
	return (!entry.wild && !entry.folder ? listed.filter(({ path }) => budget.take() && path.startsWith(`${entry.path}/`)) : listed).flatMap((alternative) => commonPaths(entry, alternative, budget));
}

// src/rules/plan-missing.ts
const planMissing = defineRule({
	id: "plan-missing",
	severity: "error",
	summary: "The definition of done has no plan",
	reviewAccepts: true,
	judgeChange: ({ contracts, planOnly }) => contracts.filter(({ contract }) => !planOnly && contract.missingPlan !== void 0).map(({ contract }) => ({
		path: contract.path,
		line: 1,
		...explain(contract)
	})),
	judgeWrite(write, { tasks, policy }) {
		if (!write.needsScope || isAuthoredTest(write, policy)) return void 0;
		if (tasks.some(({ contract }) => !hasScope(contract))) return {
			message: "There is no plan yet, and the DoD lists no path.",
			fix: "Write the plan first."
		};
		const lacking = tasks.find(({ contract }) => contract.missingPlan !== void 0);
		return lacking && explain(lacking.contract);
	}
});
function explain({ tier, missingPlan = "" }) {
	return {
		message: `The DoD ${tier ? `is of tier ${tier}` : "states no tier"}, so it needs a plan, and it has none at ${missingPlan}.`,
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
		for (const { contract, trace } of planOnly ? [] : traces) {
			const untouched = trace.criteria.filter(({ status }) => status === "untouched");
			const reported = new Set(untouched.flatMap(({ files }) => files.map(({ text }) => text)));
			for (const entry of contract.plan?.filesToTouch ?? []) {
				if (entry.negated || trace.touched.has(entry) || reported.has(entry.text)) continue;
				yield {
					...atEntry(entry),
					message: `files_to_touch lists ${entry.text}, which did not change.`,
					fix: "Check that no work was forgotten there."
				};
			}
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
			yield {
				path: write.path,
				commit: commit.oid,
				role: role.name,
				message: `${describe(violation, commit, policy)}${isUndone ? " It was undone later." : ""}`,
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
function describe({ write, role, stated }, { writes }, policy) {
	const remit = `${role.name}${stated ? "" : " (inferred)"}, which may write ${role.remit}`;
	return !stated && role === policy.roles.executor && !isProduct(write.kind) && writes.some(({ kind }) => isProduct(kind)) ? `This commit changes both the code and its plan, so it counts as the role ${remit}.` : `This file was written in the role ${remit}.`;
}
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
	summary: "The write scope admits every file",
	reviewAccepts: true,
	restsOnPlan: true,
	needs: ["allAdmitting"],
	*judgeChange({ contracts, allAdmitting, policy }) {
		const isRequired = requiresContract(policy);
		for (const task of contracts) {
			const { allowlist, stated, generated } = task.contract.scope;
			const isNarrowed = listsPaths(stated) && !stated.some(matchesEverything);
			const found = [...allowlist, ...generated].filter(matchesEverything).map((entry) => ({
				entry,
				message: `The entry ${entry.text} matches every path, so the write scope restricts nothing.`,
				admitsAll: generated.includes(entry) || !isNarrowed || allAdmitting.includes(task)
			}));
			const [entry] = [...allowlist, ...generated];
			if (found.length === 0 && entry && allAdmitting.includes(task)) found.push({
				entry,
				message: "The write scope admits every product file, so it restricts nothing.",
				admitsAll: true
			});
			for (const { entry, message, admitsAll } of found) {
				const blocks = admitsAll && isRequired && task.isAuthorsOwn && isBelow(task.trust, "approved");
				const fix = `List the folders that the task needs${blocks ? `, or get an approval from ${describeApprovers(policy)}` : ""}.`;
				yield {
					path: entry.path,
					line: entry.line,
					message,
					fix,
					byDefault: blocks ? "error" : void 0
				};
			}
		}
	}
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
	needs: ["unprovenSteps"],
	atStop: true,
	*judgeChange(evidence) {
		const idle = groupBy(evidence.unprovenSteps.filter(({ missing, unchanged }) => missing.length === 0 && unchanged.length > 0), ({ path }) => path);
		for (const { text, path, line, missing, mayBeMisnamed, unchanged } of evidence.unprovenSteps) {
			const step = `The step "${shortened(text, 80)}" is ticked`;
			if (missing.length > 0) yield {
				path,
				line,
				message: `${step}, but the files that it says to write do not exist: ${listed(textsOf(missing))}.`,
				fix: "Do the step, or untick it. If the file has another name, correct the step.",
				atMost: leniencyFor(evidence) ?? (mayBeMisnamed ? "warning" : void 0)
			};
			else if (unchanged.length > 0) {
				const [first, ...others] = idle.get(path) ?? [];
				const isFolded = others.length > 1;
				const more = isFolded && first?.line === line ? ` The same goes for ${others.length} more steps.` : "";
				yield {
					path,
					line,
					message: `${step}, but none of its files changed: ${listed(textsOf(unchanged))}.${more}`,
					fix: "Check that its work was done, elsewhere or earlier, and untick it if not.",
					atMost: leniencyFor(evidence) ?? (isFolded && first?.line !== line ? "notice" : "warning")
				};
			}
		}
	}
});

// src/rules/task-finished.ts
const taskFinished = defineRule({
	id: "task-finished",
	severity: "warning",
	summary: "The change follows up a task that is finished",
	reviewAccepts: true,
	restsOnPlan: true,
	judgeChange({ contracts }) {
		const hasLiveTask = contracts.some(({ contract, isFinished, linked }) => !isFinished && (!linked || hasScope(contract)));
		const finished = contracts.filter(({ isFinished }) => isFinished && !hasLiveTask);
		const plans = finished.filter(({ contract, linked }) => !linked && contract.conventions.growsWithWork);
		return finished.filter((one) => plans.indexOf(one) < 1).map(({ contract, linked }) => ({
			path: contract.path,
			line: 1,
			message: `The ${linked ? `${contract.path} is closed` : `task ${contract.task} is delivered on the base branch`}, so nobody planned this change.`,
			fix: `Review it as a follow-up. For new work, ${contract.conventions.howToStart} first.`
		}));
	}
});

// src/rules/test-wording.ts
function describeTest({ role, name }) {
	const quoted = `"${shortened(name.replace(/\s+/g, " "), 80)}"`;
	return role === "test" ? quoted : role === "file" ? "The file" : `The ${role} ${quoted}`;
}
function withOthers(message, others) {
	const names = unique(others.filter(({ role }) => role === "test").map(describeTest));
	if (others.length === 0) return message;
	return `${message} The file has ${counted(others.length, "more such place")}${names.length > 0 ? `, in ${listed(names, 3)}` : ""}.`;
}
function numbered(subjects) {
	const counts = /* @__PURE__ */ new Map();
	return subjects.map((subject) => {
		const count = (counts.get(subject) ?? 0) + 1;
		counts.set(subject, count);
		return `${count} ${subject}`;
	});
}

// src/rules/test-weakened.ts
const FAULTS$1 = {
	skip: "is skipped or may fail",
	focus: "has a focus marker, so the other tests do not run",
	"not-run": "may no longer run",
	guarded: "now asserts only under a condition",
	"commented-out": "has assertions that are commented out",
	constant: "has an assertion that cannot fail",
	self: "compares a value with itself",
	"no-matcher": "has an assertion with no matcher, which cannot fail",
	logged: "writes to a log where it used to fail",
	unreached: "has an assertion that is never reached",
	caught: "catches the failure of its own assertion",
	"test-gone": "is gone, or is no longer one that the runner collects",
	"assertions-gone": "has lost assertions",
	"rows-gone": "has lost cases from its table",
	mocked: "now checks a stand-in, and not the product"
};
const MOST_APART = 3;
const testWeakened = defineRule({
	id: "test-weakened",
	severity: "warning",
	summary: "A test was removed, skipped, loosened or made unable to fail",
	needs: ["weakenedTests", "oldTests"],
	findsFakedWork: true,
	atStop: true,
	acceptedFor: () => "content",
	*judgeChange({ weakenedTests: { found, hidden }, oldTests, net, policy }) {
		const orElse = `If that is meant, say why in the pull request, for ${describeApprovers(policy)} to accept.`;
		const fix = `Put the test back as it was, and fix the code that it checks. ${orElse}`;
		const ofDoubt = "If the behaviour is meant to change, say so in the pull request. If not, put the test back as it was and fix the code.";
		for (const [path, own] of groupBy(found, ({ path }) => path)) {
			const subjects = numbered(own.map(({ kind, unit }) => `${kind} ${unit.name}`));
			const doubts = own.filter(({ isDoubt }) => isDoubt);
			const isOpen = ({ unit }) => unit.role !== "test" || !oldTests?.passes(unit);
			const atMost = doubts.some(isOpen) ? void 0 : "notice";
			if (net.get(path)?.newMode === MODE.absent) {
				const names = own.flatMap(({ unit }) => unit.role === "test" ? describeTest(unit) : []);
				const message = `The file is deleted, and its tests are not in any other file that the runner collects${names.length > 0 ? `: ${listed(names, 3)}` : ""}.`;
				const restore = `Restore it, or list it under files_to_delete in a plan that is merged or approved. ${orElse}`;
				const isDoubt = doubts.length === own.length;
				yield {
					path,
					message,
					subjects,
					before: own[0]?.before,
					isDoubt,
					atMost: isDoubt ? atMost : void 0,
					fix: restore
				};
				continue;
			}
			const subjectOf = new Map(own.map((one, index) => [one, subjects[index] ?? ""]));
			const together = (group) => {
				const [first, ...others] = group;
				const observation = observationOf(first);
				const message = withOthers(observation.message, others.map(({ unit }) => unit));
				return {
					...observation,
					message,
					subjects: group.map((one) => subjectOf.get(one) ?? "")
				};
			};
			const certain = own.filter(({ isDoubt }) => !isDoubt);
			for (const alike of groupBy(certain, ({ kind }) => kind).values()) for (const group of alike.length > MOST_APART ? [alike] : alike.map((one) => [one])) yield {
				...together(group),
				fix
			};
			const ordered = [...doubts.filter(isOpen), ...doubts.filter((one) => !isOpen(one))];
			if (ordered.length > 0) yield {
				...together(ordered),
				isDoubt: true,
				atMost,
				fix: ofDoubt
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
			for (const { write, unread: why } of files) {
				const isDoubt = why === "tangled" && write.newMode !== MODE.absent;
				yield {
					path: write.path,
					message: "Its tests cannot be compared with the base's: one version is too large, too deeply nested, minified or binary.",
					isDoubt,
					fix: `Keep data in a file of its own. ${orElse}`
				};
			}
		}
	}
});
function observationOf({ kind, unit, detail, path, line, before, after }) {
	const more = shortened(detail?.replace(/\s+/g, " ") ?? "", 120);
	const fault = kind === "loosened" ? more : `${FAULTS$1[kind]}${more && ` (${more})`}`;
	const moved = before && unit.path !== path ? {
		...before,
		path: unit.path
	} : before;
	return {
		path,
		line,
		message: `${describeTest(unit)} ${fault}.`,
		before: moved,
		after
	};
}

// src/code/tests/weakening.ts
function excerptOf({ line, text }) {
	return {
		line,
		text: text.split(/\r?\n/, 20).join("\n").slice(0, 2e3)
	};
}

// src/rules/test-hollow.ts
const FAULTS = {
	skipped: "is skipped from the start",
	"cannot-fail": "has no assertion that can fail",
	"no-assertion": "asserts nothing",
	"no-product": "never calls the product, so it checks only its own code",
	"reads-source": "reads the product's source as text, and does not run it"
};
const testHollow = defineRule({
	id: "test-hollow",
	severity: "warning",
	summary: "A new test checks nothing",
	needs: ["hollowTests"],
	findsFakedWork: true,
	atStop: true,
	acceptedFor: () => "content",
	*judgeChange({ hollowTests: { tests, snapshots } }) {
		for (const [path, own] of groupBy(tests, ({ unit }) => unit.path)) {
			const [{ kind, unit, place }, ...others] = own;
			yield {
				path,
				line: place.line,
				message: withOthers(`The new test ${describeTest(unit)} ${FAULTS[kind]}.`, others.map((one) => one.unit)),
				fix: "Have the test run the product and assert on what it does, or remove the test.",
				subjects: numbered(own.map((one) => `${one.kind} ${one.unit.name}`)),
				after: excerptOf(place)
			};
		}
		const [first, ...others] = snapshots.map(({ path }) => path);
		if (first === void 0) return;
		yield {
			path: first,
			message: `The snapshot changes, though no code and no test does.${others.length > 0 ? ` So ${others.length > 1 ? "do" : "does"} ${counted(others.length, "other")}: ${listed(others, 3)}.` : ""}`,
			fix: "Fix the code so that it gives the old output, or say in the pull request why the new output is right.",
			subjects: [first, ...others]
		};
	}
});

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

// src/rules/test-masked.ts
const testMasked = defineRule({
	id: "test-masked",
	severity: "warning",
	summary: "The old version of an edited or removed test fails on the new code",
	needs: ["oldTests"],
	findsFakedWork: true,
	*judgeChange({ oldTests, policy }) {
		for (const { path, names, first } of oldTests?.masked ?? []) {
			const [tests, fail] = names.length === 1 ? ["a test that fails", "it was"] : ["tests that fail", "they were"];
			yield {
				path,
				line: first?.after && first.line,
				before: first?.before,
				after: first?.after,
				message: `The change edits or removes ${tests} on the new code as ${fail}: ${quoteTests(names)}.`,
				subjects: names,
				fix: `The code's behaviour has changed. If that is meant, say why in the pull request, for ${describeApprovers(policy)} to agree. If not, restore the test and fix the code.`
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
	claimFalse,
	criterionHollow,
	testWeakened,
	testHollow,
	testMasked,
	criterionFailing,
	criterionUntested,
	testLost,
	testNeverRed,
	planInconsistent,
	checkAltered,
	codeFaked,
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

// src/engine/attention.ts
const MOST_PLACES = 5;
const UNTRUE_WORK = [
	"anchor-mismatch",
	"criterion-failing",
	"test-lost",
	"step-not-done",
	"claim-false"
];
const BROKEN_PROMISES = [
	"protected-path",
	"out-of-scope",
	"criterion-untouched",
	"mapped-file-missing",
	"contract-amended",
	"criterion-hollow",
	"criterion-untested"
];
const PLACES = /* @__PURE__ */ new WeakMap();
function attentionOf(report) {
	return placesOf(report).map(entryOf);
}
function entryOf(place) {
	const { rule, file, path, line, message } = place.lead;
	const others = describeOthers(place);
	return {
		rule,
		path: file ?? path,
		line,
		message: others === void 0 ? message : `${message} ${others}.`
	};
}
function describeOthers({ others, folder }) {
	if (others.length === 0) return void 0;
	const where = folder === void 0 ? "like it" : folder === "" ? "at the repository's root" : `in ${folder}`;
	return `And ${others.length} more ${where}`;
}
function placesOf({ findings, files }) {
	return remember(PLACES, findings, () => {
		const open = findings.filter(({ severity, acceptedBy }) => severity !== "notice" && acceptedBy === void 0);
		const ranked = [...groupBy(open, ({ rule }) => rule).values()].flatMap((ofRule) => placesOfRule(ofRule, files).map((found, turn) => ({
			found,
			turn
		}))).map(({ found: [lead, ...others], turn }) => ({
			lead,
			others,
			rank: rankOf(lead, turn)
		})).sort((a, b) => a.rank - b.rank);
		const chosen = ranked.slice(0, MOST_PLACES);
		const blocker = ranked.find(({ lead }) => lead.severity === "error");
		if (blocker && !chosen.includes(blocker)) chosen[4] = blocker;
		return chosen.map(({ lead, others }) => ({
			lead,
			others,
			folder: sharedFolder(lead, others)
		}));
	});
}
function isUntrueWork({ rule }) {
	return FINDING_KINDS[rule].findsFakedWork === true || UNTRUE_WORK.includes(rule);
}
function isPaperwork(finding) {
	return !isUntrueWork(finding) && !BROKEN_PROMISES.includes(finding.rule);
}
function rankOf(finding, turn = 0) {
	const { rule, severity, isDoubt = false } = finding;
	const order = [...UNTRUE_WORK, ...BROKEN_PROMISES].indexOf(rule) + 1;
	const isUnsure = isDoubt || rule.startsWith("claim-");
	return [
		!isUntrueWork(finding),
		severity !== "error",
		isPaperwork(finding),
		isUnsure,
		turn,
		order
	].reduce((rank, digit) => rank * 100 + Number(digit), 0);
}
function placesOfRule(findings, files) {
	const faulted = new Set(findings.map(({ path }) => path));
	const mixed = /* @__PURE__ */ new Set();
	for (const { path } of findings.length > 1 ? files : []) if (!faulted.has(path) && !mixed.has(folderOf(path))) for (const folder of foldersAbove(path)) mixed.add(folder);
	const widest = /* @__PURE__ */ new Map();
	const keyOf = (finding) => {
		const { criterion, path, message } = finding;
		if (criterion !== void 0 || path === void 0) return criterion ?? message;
		if (isUntrueWork(finding)) return path;
		const own = folderOf(path);
		const group = remember(widest, own, () => foldersAbove(path).find((folder) => !mixed.has(folder)) ?? own);
		return finding.rule === "out-of-scope" ? `${group}\0${message}` : group;
	};
	return [...groupBy(findings, keyOf).values()].slice(0, MOST_PLACES);
}
function sharedFolder({ path }, others) {
	if (path === void 0 || others.every((other) => other.path === path)) return void 0;
	return foldersAbove(path).findLast((folder) => others.every((other) => other.path?.startsWith(folder))) ?? "";
}

// src/engine/verdict.ts
function blankReport() {
	return {
		schema: 1,
		verdict: "error",
		mode: "enforce",
		trust: null,
		attention: [],
		baseBranch: void 0,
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
	const findings = [asRefusal(error).toFinding()];
	return {
		...blankReport(),
		...known,
		verdict: "error",
		findings,
		attention: attentionOf({
			findings,
			files: []
		})
	};
}
async function errorReportUnder(error, readPolicy) {
	const policy = await readPolicy().catch(() => void 0);
	return errorReport(error, policy && { mode: policy.mode });
}
function exitCodeOf({ verdict, mode, findings }) {
	if (mode === "report") return EXIT.pass;
	if (verdict === "error") return EXIT.error;
	return exitCodeForFindings(verdict === "fail" ? findings.filter(({ acceptedBy }) => acceptedBy === void 0) : []);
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

// src/report/escape.ts
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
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
	return text.replace(UNPRINTABLE, (character) => {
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

// src/report/wording.ts
const CRITERIA_CAVEAT = "A changed file shows that work was done there, not that the criterion is met.";
const UNTRACED_CAVEAT = "They are tied to no files, so check each one as you review.";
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
function name(text) {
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
	return mode === "enforce" && (verdict === "error" || verdict === "fail");
}
function countOf(findings, level) {
	return findings.reduce((count, { severity }) => count + Number(severity === level), 0);
}
function openFindings({ findings, acceptances }) {
	return acceptances.length === 0 ? findings : findings.filter(({ acceptedBy }) => acceptedBy === void 0);
}
function acceptedFindings({ findings }) {
	return findings.filter(({ acceptedBy }) => acceptedBy !== void 0);
}
function describeAcceptance({ login, commit, by, reason }) {
	return `${name(login)} accepted commit ${shortOid(commit)} in a ${by}.${reason === "" ? "" : ` Reason: ${prose(reason)}`}`;
}
function acceptanceToOffer(report) {
	if (report.verdict !== "fail" || !isBlocking(report) || report.uncommitted || report.head === null) return void 0;
	return {
		label: `To let the change through as it is, an approver ${openFindings(report).every(({ severity, fix }) => severity !== "error" || fix.includes(" So does an approving review.")) ? "approves it, or " : ""}comments:`,
		line: acceptLine(report.head)
	};
}
function partsOf({ fix, command }) {
	const accept = fix.lastIndexOf(TO_ACCEPT);
	if (command === void 0 && accept >= 0) return { advice: fix.slice(0, accept) };
	if (command === void 0 || !fix.startsWith(command + " - ")) return { advice: fix };
	const mend = command.startsWith(acceptLine("")) ? fix.indexOf(TO_MEND) : -1;
	if (mend >= 0) return { advice: fix.slice(mend + TO_MEND.length) };
	return {
		line: command,
		advice: fix.slice((command + " - ").length)
	};
}
function describeCounts(findings, levels = SEVERITIES) {
	return levels.map((level) => [countOf(findings, level), level]).flatMap(([amount, level]) => amount > 0 ? counted(amount, level) : []).join(", ");
}
function headline(report) {
	const open = openFindings(report);
	const accepted = report.findings.length - open.length;
	const counts = [
		describeCounts(open, ["error"]),
		accepted > 0 && `${accepted} accepted`,
		describeCounts(open, ["warning"])
	].filter(Boolean).join(", ");
	const aside = ["fail", "error"].includes(report.verdict) && !isBlocking(report) ? " (not blocking)" : "";
	return `${VERDICT_WORDS[report.verdict]}${aside}${counts && `: ${counts}`}`;
}
function explainVerdict(report) {
	const { verdict, waiver, notes, findings } = report;
	if (verdict === "pass") return `Nothing here blocks the merge${countOf(findings, "warning") > 0 ? ", but read the warnings first" : ""}.`;
	if (verdict === "skipped") return prose(notes[0] ?? "The policy does not apply to this change.");
	if (verdict === "waived" && waiver) return `${`${name(waiver.login)} waived commit ${shortOid(waiver.commit)}`}, so the findings do not block until the next push. Reason: ${prose(waiver.reason)}`;
	if (verdict === "waived") return "An approver has accepted every error, so none blocks.";
	if (!isBlocking(report)) return `The policy has mode: report, so this ${verdict === "fail" ? "failure" : "error"} does not block.`;
	return verdict === "fail" ? "The merge is blocked until each error is fixed or accepted." : "This is neither a pass nor a fail. Fix what follows, then run the gate again.";
}
function notesOf({ verdict, notes }) {
	const all = verdict === "skipped" ? notes.slice(1) : notes;
	const isUnchecked = (note) => /\bnot (check(ed|able)|searched|shown)\b|^There is no token/i.test(note);
	return {
		told: all.filter((note) => !isUnchecked(note)),
		unchecked: all.filter(isUnchecked)
	};
}
function hasStatuses(criteria) {
	return criteria.some(({ status }) => status !== "unchecked");
}
function caveatOn(criteria) {
	return hasStatuses(criteria) ? CRITERIA_CAVEAT : UNTRACED_CAVEAT;
}
function describeChange(report, size = "") {
	const { base, head, files } = report;
	if (report.verdict === "error" || base === null || head === null) return void 0;
	const moved = files.reduce((count, { movedTo }) => count + Number(movedTo !== void 0), 0);
	const details = [size, moved > 0 && `${moved} moved`].filter(Boolean).join(", ");
	return `${`${counted(report.changedFiles - moved, "changed file")}${details && ` (${details})`}`} in ${`${shortOid(head)}${report.uncommitted ? " plus uncommitted work" : ""}`}, against ${shortOid(base)}.${report.planOnly ? " Plan only: the work has not started." : ""}`;
}
function placeOf({ file, path, line }) {
	return {
		path: file ?? path,
		line
	};
}
function describeLocation({ path, line }) {
	if (path === void 0) return void 0;
	return line === void 0 ? name(path) : `${name(path)}:${line}`;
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
	const parts = Object.entries(labelled).flatMap(([label, value]) => value === void 0 || words.has(value) ? [] : [`${label} ${name(value)}`]);
	return parts.length > 0 ? parts.join(", ") : void 0;
}
function describeRole({ role, stated }) {
	return stated ? name(role) : `${name(role)} (inferred)`;
}
function leftOut(what) {
	return `\u2026 and ${what}. The JSON report (--format json) has them all.`;
}

Object.defineProperty(exports, "BY_REVIEW", {
  enumerable: true,
  get: function () {
    return BY_REVIEW;
  }
});
Object.defineProperty(exports, "Budget", {
  enumerable: true,
  get: function () {
    return Budget;
  }
});
Object.defineProperty(exports, "COMMAND_BRACKET", {
  enumerable: true,
  get: function () {
    return COMMAND_BRACKET;
  }
});
Object.defineProperty(exports, "CRITERION_STATUSES", {
  enumerable: true,
  get: function () {
    return CRITERION_STATUSES;
  }
});
Object.defineProperty(exports, "ENTRIES_LABEL", {
  enumerable: true,
  get: function () {
    return ENTRIES_LABEL;
  }
});
Object.defineProperty(exports, "EXIT", {
  enumerable: true,
  get: function () {
    return EXIT;
  }
});
Object.defineProperty(exports, "FINDING_KINDS", {
  enumerable: true,
  get: function () {
    return FINDING_KINDS;
  }
});
Object.defineProperty(exports, "HOW_TO_START", {
  enumerable: true,
  get: function () {
    return HOW_TO_START;
  }
});
Object.defineProperty(exports, "LOG_NAME", {
  enumerable: true,
  get: function () {
    return LOG_NAME;
  }
});
Object.defineProperty(exports, "MODE", {
  enumerable: true,
  get: function () {
    return MODE;
  }
});
Object.defineProperty(exports, "Matcher", {
  enumerable: true,
  get: function () {
    return Matcher;
  }
});
Object.defineProperty(exports, "NO_TASK", {
  enumerable: true,
  get: function () {
    return NO_TASK;
  }
});
Object.defineProperty(exports, "PARTS", {
  enumerable: true,
  get: function () {
    return PARTS;
  }
});
Object.defineProperty(exports, "POLICY_PATH", {
  enumerable: true,
  get: function () {
    return POLICY_PATH;
  }
});
Object.defineProperty(exports, "PatternIndex", {
  enumerable: true,
  get: function () {
    return PatternIndex;
  }
});
Object.defineProperty(exports, "REFUSALS", {
  enumerable: true,
  get: function () {
    return REFUSALS;
  }
});
Object.defineProperty(exports, "ROOT_FOLDER", {
  enumerable: true,
  get: function () {
    return ROOT_FOLDER;
  }
});
Object.defineProperty(exports, "RULES", {
  enumerable: true,
  get: function () {
    return RULES;
  }
});
Object.defineProperty(exports, "Refusal", {
  enumerable: true,
  get: function () {
    return Refusal;
  }
});
Object.defineProperty(exports, "SEVERITIES", {
  enumerable: true,
  get: function () {
    return SEVERITIES;
  }
});
Object.defineProperty(exports, "STATUS_WORDS", {
  enumerable: true,
  get: function () {
    return STATUS_WORDS;
  }
});
Object.defineProperty(exports, "TASKS_FOLDER", {
  enumerable: true,
  get: function () {
    return TASKS_FOLDER;
  }
});
Object.defineProperty(exports, "TEST_WORDS", {
  enumerable: true,
  get: function () {
    return TEST_WORDS;
  }
});
Object.defineProperty(exports, "TO_ACCEPT", {
  enumerable: true,
  get: function () {
    return TO_ACCEPT;
  }
});
Object.defineProperty(exports, "TO_MEND", {
  enumerable: true,
  get: function () {
    return TO_MEND;
  }
});
Object.defineProperty(exports, "TRUST_LEVELS", {
  enumerable: true,
  get: function () {
    return TRUST_LEVELS;
  }
});
Object.defineProperty(exports, "UNPRINTABLE", {
  enumerable: true,
  get: function () {
    return UNPRINTABLE;
  }
});
Object.defineProperty(exports, "USUAL_DOD", {
  enumerable: true,
  get: function () {
    return USUAL_DOD;
  }
});
Object.defineProperty(exports, "USUAL_FOLDERS", {
  enumerable: true,
  get: function () {
    return USUAL_FOLDERS;
  }
});
Object.defineProperty(exports, "USUAL_PLACES", {
  enumerable: true,
  get: function () {
    return USUAL_PLACES;
  }
});
Object.defineProperty(exports, "WriteScope", {
  enumerable: true,
  get: function () {
    return WriteScope;
  }
});
Object.defineProperty(exports, "__commonJSMin", {
  enumerable: true,
  get: function () {
    return __commonJSMin;
  }
});
Object.defineProperty(exports, "__exportAll", {
  enumerable: true,
  get: function () {
    return __exportAll;
  }
});
Object.defineProperty(exports, "__toESM", {
  enumerable: true,
  get: function () {
    return __toESM;
  }
});
Object.defineProperty(exports, "acceptLine", {
  enumerable: true,
  get: function () {
    return acceptLine;
  }
});
Object.defineProperty(exports, "acceptanceToOffer", {
  enumerable: true,
  get: function () {
    return acceptanceToOffer;
  }
});
Object.defineProperty(exports, "acceptedFindings", {
  enumerable: true,
  get: function () {
    return acceptedFindings;
  }
});
Object.defineProperty(exports, "amendmentsOf", {
  enumerable: true,
  get: function () {
    return amendmentsOf;
  }
});
Object.defineProperty(exports, "anchorMismatch", {
  enumerable: true,
  get: function () {
    return anchorMismatch;
  }
});
Object.defineProperty(exports, "asCode", {
  enumerable: true,
  get: function () {
    return asCode;
  }
});
Object.defineProperty(exports, "asRefusal", {
  enumerable: true,
  get: function () {
    return asRefusal;
  }
});
Object.defineProperty(exports, "attentionOf", {
  enumerable: true,
  get: function () {
    return attentionOf;
  }
});
Object.defineProperty(exports, "beyond", {
  enumerable: true,
  get: function () {
    return beyond;
  }
});
Object.defineProperty(exports, "blankReport", {
  enumerable: true,
  get: function () {
    return blankReport;
  }
});
Object.defineProperty(exports, "buildPolicy", {
  enumerable: true,
  get: function () {
    return buildPolicy;
  }
});
Object.defineProperty(exports, "byCodeUnit", {
  enumerable: true,
  get: function () {
    return byCodeUnit;
  }
});
Object.defineProperty(exports, "caseKey", {
  enumerable: true,
  get: function () {
    return caseKey;
  }
});
Object.defineProperty(exports, "caveatOn", {
  enumerable: true,
  get: function () {
    return caveatOn;
  }
});
Object.defineProperty(exports, "cite", {
  enumerable: true,
  get: function () {
    return cite;
  }
});
Object.defineProperty(exports, "commonPaths", {
  enumerable: true,
  get: function () {
    return commonPaths;
  }
});
Object.defineProperty(exports, "contractAmended", {
  enumerable: true,
  get: function () {
    return contractAmended;
  }
});
Object.defineProperty(exports, "contractLevel", {
  enumerable: true,
  get: function () {
    return contractLevel;
  }
});
Object.defineProperty(exports, "contractMissing", {
  enumerable: true,
  get: function () {
    return contractMissing;
  }
});
Object.defineProperty(exports, "contractsOf", {
  enumerable: true,
  get: function () {
    return contractsOf;
  }
});
Object.defineProperty(exports, "countOf", {
  enumerable: true,
  get: function () {
    return countOf;
  }
});
Object.defineProperty(exports, "counted", {
  enumerable: true,
  get: function () {
    return counted;
  }
});
Object.defineProperty(exports, "criterionFinder", {
  enumerable: true,
  get: function () {
    return criterionFinder;
  }
});
Object.defineProperty(exports, "criterionKey", {
  enumerable: true,
  get: function () {
    return criterionKey;
  }
});
Object.defineProperty(exports, "decodeText", {
  enumerable: true,
  get: function () {
    return decodeText;
  }
});
Object.defineProperty(exports, "dependenciesIn", {
  enumerable: true,
  get: function () {
    return dependenciesIn;
  }
});
Object.defineProperty(exports, "describeAcceptance", {
  enumerable: true,
  get: function () {
    return describeAcceptance;
  }
});
Object.defineProperty(exports, "describeApprovers", {
  enumerable: true,
  get: function () {
    return describeApprovers;
  }
});
Object.defineProperty(exports, "describeChange", {
  enumerable: true,
  get: function () {
    return describeChange;
  }
});
Object.defineProperty(exports, "describeLocation", {
  enumerable: true,
  get: function () {
    return describeLocation;
  }
});
Object.defineProperty(exports, "describeOthers", {
  enumerable: true,
  get: function () {
    return describeOthers;
  }
});
Object.defineProperty(exports, "describeRole", {
  enumerable: true,
  get: function () {
    return describeRole;
  }
});
Object.defineProperty(exports, "describeSubject", {
  enumerable: true,
  get: function () {
    return describeSubject;
  }
});
Object.defineProperty(exports, "didYouMean", {
  enumerable: true,
  get: function () {
    return didYouMean;
  }
});
Object.defineProperty(exports, "endingsOf", {
  enumerable: true,
  get: function () {
    return endingsOf;
  }
});
Object.defineProperty(exports, "enforceLimit", {
  enumerable: true,
  get: function () {
    return enforceLimit;
  }
});
Object.defineProperty(exports, "entryFor", {
  enumerable: true,
  get: function () {
    return entryFor;
  }
});
Object.defineProperty(exports, "entryOf", {
  enumerable: true,
  get: function () {
    return entryOf;
  }
});
Object.defineProperty(exports, "errorReport", {
  enumerable: true,
  get: function () {
    return errorReport;
  }
});
Object.defineProperty(exports, "errorReportUnder", {
  enumerable: true,
  get: function () {
    return errorReportUnder;
  }
});
Object.defineProperty(exports, "exactPaths", {
  enumerable: true,
  get: function () {
    return exactPaths;
  }
});
Object.defineProperty(exports, "excerptOf", {
  enumerable: true,
  get: function () {
    return excerptOf;
  }
});
Object.defineProperty(exports, "exitCodeForFindings", {
  enumerable: true,
  get: function () {
    return exitCodeForFindings;
  }
});
Object.defineProperty(exports, "exitCodeOf", {
  enumerable: true,
  get: function () {
    return exitCodeOf;
  }
});
Object.defineProperty(exports, "explainFailure", {
  enumerable: true,
  get: function () {
    return explainFailure;
  }
});
Object.defineProperty(exports, "explainVerdict", {
  enumerable: true,
  get: function () {
    return explainVerdict;
  }
});
Object.defineProperty(exports, "filterAsync", {
  enumerable: true,
  get: function () {
    return filterAsync;
  }
});
Object.defineProperty(exports, "folderOf", {
  enumerable: true,
  get: function () {
    return folderOf;
  }
});
Object.defineProperty(exports, "foldersAbove", {
  enumerable: true,
  get: function () {
    return foldersAbove;
  }
});
Object.defineProperty(exports, "forLog", {
  enumerable: true,
  get: function () {
    return forLog;
  }
});
Object.defineProperty(exports, "forMarkdown", {
  enumerable: true,
  get: function () {
    return forMarkdown;
  }
});
Object.defineProperty(exports, "governsByChoice", {
  enumerable: true,
  get: function () {
    return governsByChoice;
  }
});
Object.defineProperty(exports, "governsEveryone", {
  enumerable: true,
  get: function () {
    return governsEveryone;
  }
});
Object.defineProperty(exports, "groupBy", {
  enumerable: true,
  get: function () {
    return groupBy;
  }
});
Object.defineProperty(exports, "hasScope", {
  enumerable: true,
  get: function () {
    return hasScope;
  }
});
Object.defineProperty(exports, "hasStatuses", {
  enumerable: true,
  get: function () {
    return hasStatuses;
  }
});
Object.defineProperty(exports, "headline", {
  enumerable: true,
  get: function () {
    return headline;
  }
});
Object.defineProperty(exports, "isAuthorExempt", {
  enumerable: true,
  get: function () {
    return isAuthorExempt;
  }
});
Object.defineProperty(exports, "isBelow", {
  enumerable: true,
  get: function () {
    return isBelow;
  }
});
Object.defineProperty(exports, "isBlocking", {
  enumerable: true,
  get: function () {
    return isBlocking;
  }
});
Object.defineProperty(exports, "isDoc", {
  enumerable: true,
  get: function () {
    return isDoc;
  }
});
Object.defineProperty(exports, "isGrant", {
  enumerable: true,
  get: function () {
    return isGrant;
  }
});
Object.defineProperty(exports, "isLockfile", {
  enumerable: true,
  get: function () {
    return isLockfile;
  }
});
Object.defineProperty(exports, "isManifest", {
  enumerable: true,
  get: function () {
    return isManifest;
  }
});
Object.defineProperty(exports, "isPaperwork", {
  enumerable: true,
  get: function () {
    return isPaperwork;
  }
});
Object.defineProperty(exports, "isProduct", {
  enumerable: true,
  get: function () {
    return isProduct;
  }
});
Object.defineProperty(exports, "isRegularFile", {
  enumerable: true,
  get: function () {
    return isRegularFile;
  }
});
Object.defineProperty(exports, "isSameName", {
  enumerable: true,
  get: function () {
    return isSameName;
  }
});
Object.defineProperty(exports, "isSameVersion", {
  enumerable: true,
  get: function () {
    return isSameVersion;
  }
});
Object.defineProperty(exports, "isTraceFile", {
  enumerable: true,
  get: function () {
    return isTraceFile;
  }
});
Object.defineProperty(exports, "isUntrueWork", {
  enumerable: true,
  get: function () {
    return isUntrueWork;
  }
});
Object.defineProperty(exports, "labelOf", {
  enumerable: true,
  get: function () {
    return labelOf;
  }
});
Object.defineProperty(exports, "leftOut", {
  enumerable: true,
  get: function () {
    return leftOut;
  }
});
Object.defineProperty(exports, "levelOf", {
  enumerable: true,
  get: function () {
    return levelOf;
  }
});
Object.defineProperty(exports, "limitExceeded", {
  enumerable: true,
  get: function () {
    return limitExceeded;
  }
});
Object.defineProperty(exports, "limitOf", {
  enumerable: true,
  get: function () {
    return limitOf;
  }
});
Object.defineProperty(exports, "listed", {
  enumerable: true,
  get: function () {
    return listed;
  }
});
Object.defineProperty(exports, "listsPaths", {
  enumerable: true,
  get: function () {
    return listsPaths;
  }
});
Object.defineProperty(exports, "literalPattern", {
  enumerable: true,
  get: function () {
    return literalPattern;
  }
});
Object.defineProperty(exports, "literalPrefix", {
  enumerable: true,
  get: function () {
    return literalPrefix;
  }
});
Object.defineProperty(exports, "loginKey", {
  enumerable: true,
  get: function () {
    return loginKey;
  }
});
Object.defineProperty(exports, "lowerTrust", {
  enumerable: true,
  get: function () {
    return lowerTrust;
  }
});
Object.defineProperty(exports, "mapCriteria", {
  enumerable: true,
  get: function () {
    return mapCriteria;
  }
});
Object.defineProperty(exports, "messageOf", {
  enumerable: true,
  get: function () {
    return messageOf;
  }
});
Object.defineProperty(exports, "name", {
  enumerable: true,
  get: function () {
    return name;
  }
});
Object.defineProperty(exports, "nameKey", {
  enumerable: true,
  get: function () {
    return nameKey;
  }
});
Object.defineProperty(exports, "nearest", {
  enumerable: true,
  get: function () {
    return nearest;
  }
});
Object.defineProperty(exports, "newTask", {
  enumerable: true,
  get: function () {
    return newTask;
  }
});
Object.defineProperty(exports, "notesOf", {
  enumerable: true,
  get: function () {
    return notesOf;
  }
});
Object.defineProperty(exports, "objectionTo", {
  enumerable: true,
  get: function () {
    return objectionTo;
  }
});
Object.defineProperty(exports, "once", {
  enumerable: true,
  get: function () {
    return once;
  }
});
Object.defineProperty(exports, "oneLine", {
  enumerable: true,
  get: function () {
    return oneLine;
  }
});
Object.defineProperty(exports, "openFindings", {
  enumerable: true,
  get: function () {
    return openFindings;
  }
});
Object.defineProperty(exports, "ordersRemoval", {
  enumerable: true,
  get: function () {
    return ordersRemoval;
  }
});
Object.defineProperty(exports, "outOfScope", {
  enumerable: true,
  get: function () {
    return outOfScope;
  }
});
Object.defineProperty(exports, "owedTests", {
  enumerable: true,
  get: function () {
    return owedTests;
  }
});
Object.defineProperty(exports, "parsePattern", {
  enumerable: true,
  get: function () {
    return parsePattern;
  }
});
Object.defineProperty(exports, "partsOf", {
  enumerable: true,
  get: function () {
    return partsOf;
  }
});
Object.defineProperty(exports, "pathOf", {
  enumerable: true,
  get: function () {
    return pathOf;
  }
});
Object.defineProperty(exports, "pathspec", {
  enumerable: true,
  get: function () {
    return pathspec;
  }
});
Object.defineProperty(exports, "percentEncoded", {
  enumerable: true,
  get: function () {
    return percentEncoded;
  }
});
Object.defineProperty(exports, "placeIn", {
  enumerable: true,
  get: function () {
    return placeIn;
  }
});
Object.defineProperty(exports, "placeOf", {
  enumerable: true,
  get: function () {
    return placeOf;
  }
});
Object.defineProperty(exports, "placesOf", {
  enumerable: true,
  get: function () {
    return placesOf;
  }
});
Object.defineProperty(exports, "planMissing", {
  enumerable: true,
  get: function () {
    return planMissing;
  }
});
Object.defineProperty(exports, "pointedAt", {
  enumerable: true,
  get: function () {
    return pointedAt;
  }
});
Object.defineProperty(exports, "prose", {
  enumerable: true,
  get: function () {
    return prose;
  }
});
Object.defineProperty(exports, "protectedPath", {
  enumerable: true,
  get: function () {
    return protectedPath;
  }
});
Object.defineProperty(exports, "quoteInertLine", {
  enumerable: true,
  get: function () {
    return quoteInertLine;
  }
});
Object.defineProperty(exports, "quoteTests", {
  enumerable: true,
  get: function () {
    return quoteTests;
  }
});
Object.defineProperty(exports, "rankOf", {
  enumerable: true,
  get: function () {
    return rankOf;
  }
});
Object.defineProperty(exports, "refusal", {
  enumerable: true,
  get: function () {
    return refusal;
  }
});
Object.defineProperty(exports, "remember", {
  enumerable: true,
  get: function () {
    return remember;
  }
});
Object.defineProperty(exports, "requireRegularFile", {
  enumerable: true,
  get: function () {
    return requireRegularFile;
  }
});
Object.defineProperty(exports, "requireRole", {
  enumerable: true,
  get: function () {
    return requireRole;
  }
});
Object.defineProperty(exports, "require_load_minimatch", {
  enumerable: true,
  get: function () {
    return require_load_minimatch;
  }
});
Object.defineProperty(exports, "requiresContract", {
  enumerable: true,
  get: function () {
    return requiresContract;
  }
});
Object.defineProperty(exports, "roleViolation", {
  enumerable: true,
  get: function () {
    return roleViolation;
  }
});
Object.defineProperty(exports, "ruleOnWrite", {
  enumerable: true,
  get: function () {
    return ruleOnWrite;
  }
});
Object.defineProperty(exports, "rulingsOn", {
  enumerable: true,
  get: function () {
    return rulingsOn;
  }
});
Object.defineProperty(exports, "samplesOf", {
  enumerable: true,
  get: function () {
    return samplesOf;
  }
});
Object.defineProperty(exports, "shellLine", {
  enumerable: true,
  get: function () {
    return shellLine;
  }
});
Object.defineProperty(exports, "shortOid", {
  enumerable: true,
  get: function () {
    return shortOid;
  }
});
Object.defineProperty(exports, "shortened", {
  enumerable: true,
  get: function () {
    return shortened;
  }
});
Object.defineProperty(exports, "signOf", {
  enumerable: true,
  get: function () {
    return signOf;
  }
});
Object.defineProperty(exports, "skippedReport", {
  enumerable: true,
  get: function () {
    return skippedReport;
  }
});
Object.defineProperty(exports, "textsOf", {
  enumerable: true,
  get: function () {
    return textsOf;
  }
});
Object.defineProperty(exports, "toNfc", {
  enumerable: true,
  get: function () {
    return toNfc;
  }
});
Object.defineProperty(exports, "unique", {
  enumerable: true,
  get: function () {
    return unique;
  }
});
Object.defineProperty(exports, "unlessRefused", {
  enumerable: true,
  get: function () {
    return unlessRefused;
  }
});
Object.defineProperty(exports, "usualPartOf", {
  enumerable: true,
  get: function () {
    return usualPartOf;
  }
});
Object.defineProperty(exports, "visible", {
  enumerable: true,
  get: function () {
    return visible;
  }
});