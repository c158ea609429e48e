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

let node_buffer = require("node:buffer");
let node_path = require("node:path");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
let node_crypto = require("node:crypto");
let node_util = require("node:util");
let node_v8 = require("node:v8");
node_path = __toESM(node_path, 1);
node_fs = __toESM(node_fs, 1);
node_os = __toESM(node_os, 1);
node_util = __toESM(node_util, 1);
node_v8 = __toESM(node_v8, 1);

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
function folderOf$1(path) {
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
const atob$1 = /* @__PURE__ */ (() => globalThis.atob)();
const web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
const maxFunctionArgs = 8192;
const useLatin1atob = web64 && atob$1;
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
		return atob$1(sliced.toBase64());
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
const MOST_PATHS$1 = 10;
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
	return lineToCopy$1(["mnm-gate", "amend"], allowing(entries), [
		...chosen,
		...task,
		"--commit"
	]);
}
function startLine(entries) {
	return lineToCopy$1([
		"mnm-gate",
		"start",
		"TASK",
		"--criterion",
		"What must be true"
	], allowing(entries), ["--commit"]);
}
function restoreLine({ mergeBase }, paths) {
	return lineToCopy$1([
		"git",
		"restore",
		`--source=${shortOid(mergeBase)}`,
		"--staged",
		"--worktree",
		"--"
	], paths.length > MOST_PATHS$1 ? void 0 : paths.map(pathspec), []);
}
function allowing(entries) {
	const inFolder = (entry) => entry.includes("/") ? `${node_path.posix.dirname(entry)}/` : entry;
	return (atMostFew$1(entries, (entry) => entry) ?? atMostFew$1(entries, inFolder))?.flatMap((entry) => ["--allow", ":/" + entry]);
}
function atMostFew$1(entries, widen) {
	const found = /* @__PURE__ */ new Set();
	for (const entry of entries) if (found.add(widen(entry)).size > MOST_PATHS$1) return void 0;
	return [...found];
}
function lineToCopy$1(start, paths, end) {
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
function levelOf$1({ id, severity }, policy) {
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
			const orElse = task === void 0 ? `run mnm-gate anchor on the file and ${signOff$1(policy)}` : signOff$1(policy);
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
		const fix = `Leave it as it is, or ${signOff$1(policy)}.`;
		return pinned && {
			message: `Anchored in ${pinned.anchorsPath}${byTask(pinned.task)}, so it must not change.`,
			fix
		};
	}
});
function byTask(task) {
	return task === void 0 ? "" : ` by the live task ${task}`;
}
function signOff$1(policy) {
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
const FIXES$1 = {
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
		fix: FIXES$1[isNotice ? "notice" : weakening.isDoubt ? "doubt" : "certain"],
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
		message: `${describe$6(amendment)} The change names that task, which is live, so it cannot also end it.`,
		fix: `Restore the task's files, or ${approval}.`
	};
	const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
	return {
		message: describe$6(amendment) + (status === "refused" ? " The change is judged against the frozen version." : ""),
		fix
	};
}
function describe$6({ kind, added, removed }) {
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
		if (isRefused && levelOf$1(contractAmended, policy) === "error") return;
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
	const subjects = subjectsOf$1(text);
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
function subjectsOf$1(text) {
	const asked = ASIDES.reduce((rest, aside) => rest.replace(aside, " "), text).toLowerCase();
	const formsOf = (word) => [
		word,
		word.replace(/[sd]$/, ""),
		word.replace(/e[sd]$/, "")
	];
	return (asked.match(WORD) ?? []).filter((word) => !formsOf(word).some((form) => FILLER$2.has(form)));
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
function labelOf$2({ id, label = id }) {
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
const LONGEST_NAME$2 = 200;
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
	return listed(names.map((name) => `"${shortened(name, LONGEST_NAME$2)}"`));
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
	const search = (value) => entriesOf$2(value).flatMap(([key, inner]) => holder.test(key) ? namesIn$2(inner) : search(inner));
	return async (text) => search(await parse(text));
}
function namesIn$2(value) {
	if (Array.isArray(value)) return value.flatMap((one) => typeof one === "string" ? LEADING_NAME.exec(one) ?? [] : []);
	return entriesOf$2(value).flatMap(([key, inner]) => isGroup(inner) ? namesIn$2(inner) : key);
}
function isGroup(value) {
	return Array.isArray(value) && !value.some((one) => entriesOf$2(one).some(([key]) => key === "version"));
}
function entriesOf$2(value) {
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
		const rank = tasks.length > 1 ? rankOf$2(task.scope, path, admission) : 0;
		if (rank < bestRank) [best, bestRank] = [{
			task,
			admission
		}, rank];
	}
	return best;
}
function rankOf$2(scope, path, admission) {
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
		const protectionBlocks = levelOf$1(protectedPath, policy) === "error";
		const strays = unaccounted.filter(({ write, isUntraced }) => !isUntraced && !(protectionBlocks && isLocked(write.path, policy, contracts)));
		yield* foldByFolder(strays.filter((stray) => stray.task.contract.scope.strictness !== "exact" && !isShownAsAmendment(stray)).toSorted((a, b) => Number(a.admission === "near") - Number(b.admission === "near")).map((stray) => ({
			...grade(stray.write.path, stray),
			path: stray.write.path
		})));
		for (const [task, own] of groupBy(strays, ({ task }) => task)) if (task.contract.scope.strictness === "exact") yield* describe$5(own, task, evidence);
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
function* describe$5(ruled, task, facts) {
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
				message: `${describe$4(violation, commit, policy)}${isUndone ? " It was undone later." : ""}`,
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
function describe$4({ write, role, stated }, { writes }, policy) {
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
const PLACES$1 = /* @__PURE__ */ new WeakMap();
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
	return remember(PLACES$1, findings, () => {
		const open = findings.filter(({ severity, acceptedBy }) => severity !== "notice" && acceptedBy === void 0);
		const ranked = [...groupBy(open, ({ rule }) => rule).values()].flatMap((ofRule) => placesOfRule(ofRule, files).map((found, turn) => ({
			found,
			turn
		}))).map(({ found: [lead, ...others], turn }) => ({
			lead,
			others,
			rank: rankOf$1(lead, turn)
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
function rankOf$1(finding, turn = 0) {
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
	for (const { path } of findings.length > 1 ? files : []) if (!faulted.has(path) && !mixed.has(folderOf$1(path))) for (const folder of foldersAbove(path)) mixed.add(folder);
	const widest = /* @__PURE__ */ new Map();
	const keyOf = (finding) => {
		const { criterion, path, message } = finding;
		if (criterion !== void 0 || path === void 0) return criterion ?? message;
		if (isUntrueWork(finding)) return path;
		const own = folderOf$1(path);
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

// src/git/pattern-files.ts
const MARKED = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s(?:.*\s)?([-!]?)linguist-generated(=\S*)?(?:\s|$)/;
function readGenerated(text, path) {
	return read(text, path, (row) => {
		const [, quoted, bare, unset, value] = MARKED.exec(row) ?? [];
		const written = quoted ?? bare;
		return written === void 0 ? void 0 : {
			written,
			isNegated: unset !== "" || value === "=false"
		};
	});
}
function readIgnored(text, path) {
	return read(text, path, (row) => {
		const [, sign, written] = /^(!?)([^#\s].*?)\/?$/.exec(row.trimEnd()) ?? [];
		return written === void 0 ? void 0 : {
			written,
			isNegated: sign === "!",
			alsoBelow: true
		};
	});
}
function read(text, path, readRow) {
	return text.split(/\r?\n/).flatMap((row, index) => {
		const found = readRow(row.slice(0, 2e3));
		if (!found) return [];
		const { written, isNegated, alsoBelow } = found;
		const glob = (isNegated ? "!" : "") + node_path.posix.join(node_path.posix.dirname(path), written.includes("/") ? written : `**/${written}`);
		return (alsoBelow ? [glob, `${glob}/**`] : [glob]).flatMap((one) => unlessRefused(() => parsePattern(one, {
			path,
			line: index + 1
		})) ?? []);
	});
}

// src/evidence/git-patterns.ts
const MOST_FILES = 100;
const MOST_FOLDERS$1 = 200;
function generatedOnBase({ repo, span }, paths) {
	return patternsIn(repo, span.base, ".gitattributes", readGenerated, paths);
}
function ignoredOnceMerged({ repo, span }, paths) {
	return patternsIn(repo, span.result, ".gitignore", readIgnored, paths);
}
function ignoredOnBase({ repo, span }, paths) {
	return patternsIn(repo, span.base, ".gitignore", readIgnored, paths);
}
async function patternsIn(repo, commit, name, read, paths) {
	const candidates = (paths && foldersHolding(paths))?.map((folder) => folder + name) ?? (await repo.listFiles(commit, "")).filter((path) => path === name || path.endsWith(`/${name}`));
	const stored = (await Promise.all(candidates.map((path) => repo.entryAt(commit, path)))).flatMap((entry, index) => entry && isRegularFile(entry.mode) ? {
		...entry,
		path: candidates[index] ?? ""
	} : []).slice(0, MOST_FILES);
	await repo.prefetch(stored.map(({ oid }) => oid));
	return (await Promise.all(stored.map(async ({ oid, path }) => await repo.blobSize(oid) > limitOf("policyBytes") ? [] : read(decodeText(await repo.readBlob(oid)), path)))).flat();
}
function foldersHolding(paths) {
	const folders = /* @__PURE__ */ new Set();
	for (const path of paths) {
		folders.add("");
		for (const folder of foldersAbove(path)) folders.add(folder);
		if (folders.size > MOST_FOLDERS$1) return void 0;
	}
	return [...folders];
}

// src/change/commits.ts
function outsetOf(commits) {
	const starts = [];
	const written = /* @__PURE__ */ new Map();
	const withWork = /* @__PURE__ */ new Set();
	for (const { oid, parents, writes } of commits) {
		const followsWork = parents.some((parent) => withWork.has(parent));
		if (followsWork || writes.some(({ kind }) => kind === "product")) {
			withWork.add(oid);
			if (!followsWork) starts.push(parents[0]);
		} else for (const write of writes) if (!written.has(write.path)) written.set(write.path, write);
	}
	return {
		commits: starts,
		written
	};
}
const SQUASH_SUBJECT = /\([#!]\d+\)$|^Squashed commit of/;
function innerChangeOf(commits, paths) {
	const first = commits.find(({ writes }) => writes.some(({ path }) => paths.includes(path)));
	if (!first) return void 0;
	const asLanded = ({ oid }) => ({
		commits: [oid],
		written: new Map(first.writes.map((write) => [write.path, write]))
	});
	if (first.parents.length === 1 && SQUASH_SUBJECT.test(first.subject)) return {
		outset: asLanded(first),
		squash: first
	};
	const merge = ancestry(commits, [commits.at(-1)?.oid ?? ""], 1).has(first.oid) ? void 0 : mergeThatBrought(commits, first);
	if (!merge) return void 0;
	const [before, brought] = [ancestry(commits, merge.parents.slice(0, 1)), ancestry(commits, merge.parents.slice(1))];
	const outset = outsetOf(commits.filter(({ oid }) => brought.has(oid) && !before.has(oid)));
	return { outset: outset.commits.length > 0 ? outset : {
		commits: [merge.oid],
		written: outset.written
	} };
}
function mergeThatBrought(commits, brought) {
	const holders = /* @__PURE__ */ new Set([brought.oid]);
	return commits.find(({ oid, parents: [main = "", ...merged] }) => {
		if (holders.has(main)) holders.add(oid);
		return !holders.has(oid) && merged.some((parent) => holders.has(parent));
	});
}
function ancestry(commits, tips, width = 1e400) {
	const reached = new Set(tips);
	for (const { oid, parents } of commits.toReversed()) if (reached.has(oid)) for (const parent of parents.slice(0, width)) reached.add(parent);
	return reached;
}
function uncommittedWrites({ commits }) {
	return commits.flatMap(({ isUncommitted, writes }) => isUncommitted ? writes : []);
}

// src/plans/naming.ts
const HOW_TO_NAME = "with a line \"Mnm-Task: <task>\" in a commit trailer or the pull request's description, or with --task";
function severalTasks(lead, catalogue, tasks) {
	const names = tasks.map((task) => `${catalogue.idOf(task)} (${task.folder})`);
	const fix = `Name one, by its id or its folder, ${HOW_TO_NAME}.`;
	return new Refusal("task-ambiguous", `${lead} several tasks: ${listed(names, 10)}.`, fix);
}

// src/tasks/approve.ts
async function approvalsOf(change, found) {
	const { repo, span, policy, context } = change;
	const objectionToCommit = async (commit) => {
		const edited = await firstDifference(found, commit, span.head);
		if (edited !== void 0) return `${edited} has changed since the approved commit ${shortOid(commit)}`;
		const unseen = context.baseGuarded === false ? await firstDifference(found, span.head, span.result) : void 0;
		return unseen && `${unseen} has changed on a base branch that nobody guards, so merge that in and ask again`;
	};
	const approvals = {
		counted: [],
		notes: []
	};
	for (const { login, commit: revision } of context.approvals ?? []) {
		const commit = await repo.findCommit(revision);
		const objection = objectionTo(login, policy, context) ?? (commit === void 0 ? `the approved commit ${revision} is not in the repository` : await objectionToCommit(commit));
		if (objection !== void 0) approvals.notes.push(`The approval by ${login} does not count: ${objection}.`);
		else if (commit !== void 0) approvals.counted.push({
			login,
			commit
		});
	}
	return approvals;
}
async function firstDifference({ catalogue, task }, one, other) {
	const [these, those] = [await catalogue.documentsAt(task, one), await catalogue.documentsAt(task, other)];
	return [...these].find(([name, revision]) => !isSameVersion(revision, those.get(name)))?.[0];
}

// src/tasks/catalogues.ts
const CATALOGUES = /* @__PURE__ */ new WeakMap();
function cataloguesOf(change) {
	return remember(CATALOGUES, change, () => Promise.all(change.sources.map((source) => source.discover(change))));
}
function isTouched({ changed }) {
	return changed.length > 0;
}
function touchedTasks(catalogues) {
	return catalogues.flatMap((catalogue) => catalogue.tasks.filter(isTouched).map((task) => ({
		catalogue,
		task
	})));
}

// src/model/declarations.ts
const FENCED = /^(```|~~~)`*[^`\n]*\n[^]*?^\1/gm;
const TRAILER = /^(Mnm-[\w-]+)[ \t]*:(.*(?:\n[ \t]+\S.*)*)/gim;
const PLAIN_WORD = /^[^\d/_-]+$/;
function trailersIn(message) {
	if (!/mnm-/i.test(message)) return "";
	const text = message.replaceAll("\r\n", "\n").replace(FENCED, "$1");
	return [...text.matchAll(TRAILER)].map(({ 0: whole, 1: key = "", 2: folded = "", index }) => {
		const value = folded.split("\n").map((part) => part.trim()).join(" ").trim();
		return isSentence(value, index === 0 ? void 0 : text.slice(text.lastIndexOf("\n", index - 2) + 1, index - 1), text.slice(index + whole.length + 1)) ? "" : `${key}: ${value}\n`;
	}).join("");
}
function isSentence(value, above, below) {
	const wordsIn = (item) => item.split(" ").filter((word) => PLAIN_WORD.test(word)).length;
	const words = value.split(",").reduce((most, item) => Math.max(most, wordsIn(item)), 0);
	const continuesLineAbove = above === void 0 || /^\w.*[a-z,]$/.test(above) && !/^[\w-]+:/.test(above);
	const goesOnBelow = /^[a-z]+(?:[.,]| [a-z])/.test(below);
	return [
		words >= 3,
		words >= 5,
		/[.,!?]$/.test(value),
		continuesLineAbove,
		goesOnBelow
	].filter(Boolean).length >= 2;
}
function trailerValues(trailers, key) {
	const prefix = `${key.toLowerCase()}:`;
	return trailers.split("\n").filter((line) => line.toLowerCase().startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
}
function declared(key, commits, body) {
	const blocks = commits.map(({ trailers }) => trailers);
	if (body && /mnm-/i.test(body)) blocks.push(trailersIn(`\n${visibleLines(body)}`));
	return unique(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
}
function visibleLines(body) {
	let fenced = false;
	return body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r\n?|\n/).filter((line) => {
		if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
		return !fenced;
	}).map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*([-*+]\s+)?/, (_, bullet) => bullet ? "\n" : "")).join("\n");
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
function nameInBranch(branch) {
	return branch ? branch.split("/").slice(-1) : [];
}

// src/change/change.ts
function buildChange(request, span, layout) {
	const commits = span.commits.map((commit) => {
		const { oid, parents, subject, committerAddress, trailers, takenFromBase } = commit;
		const [isUncommitted, writes] = [oid === request.workTree, layout.classify(commit.writes)];
		return {
			oid,
			parents,
			isUncommitted,
			subject,
			committerAddress,
			trailers,
			writes,
			takenFromBase
		};
	});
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
		outset: outsetOf(commits)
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
function declaredNames({ request, commits, context }) {
	return request.task === void 0 ? declared("Mnm-Task", commits, context.body) : [request.task];
}
function branchNames({ request, context }) {
	return nameInBranch(context.branch ?? request.branch);
}

// src/tasks/fit.ts
async function fitsUnnamed(change, stance, { catalogue, task }, work) {
	if (requiresContract(change.policy)) return true;
	if (!stance.bindsByScope) return false;
	try {
		const contract = (await catalogue.revisionsOf(task, {
			outset: change.outset,
			planOnly: false
		})).read((part) => part.base ?? part.latest);
		return contract !== void 0 && admitsMost(change, contract, work);
	} catch (error) {
		if (error instanceof Refusal && error.rule === "contract-malformed") return false;
		throw error;
	}
}
function admitsMost({ policy, layout }, contract, paths) {
	const work = unique(paths).filter((path) => isProduct(layout.kindOf(path)));
	const scope = new WriteScope(contract, {
		policy,
		changed: work
	});
	const telling = work.map((path) => ({
		kind: layout.kindOf(path),
		admission: scope.admissionOf(path, false)
	})).filter(({ admission }) => admission !== "generated" && admission !== "lockfile");
	const code = telling.filter(({ kind }) => kind === "product");
	const counted = code.length > 0 ? code : telling;
	const admitted = counted.filter(({ admission }) => admission === "listed" || admission === "anchored-test");
	return work.length === 0 || admitted.length > counted.length / 2;
}

// src/tasks/choose.ts
const MOST_TASKS = 50;
async function chooseTasks(change, stance, upcoming = []) {
	const catalogues = await cataloguesOf(change);
	for (const catalogue of catalogues) {
		const choice = await claimedIn(catalogue, change, stance, upcoming);
		if (choice) return choice;
	}
	const catalogue = sourceInUse(catalogues);
	const [name] = declaredNames(change);
	if (name !== void 0) return misnamed(catalogue, change, name);
	const work = [...change.net.values()].flatMap(({ path, kind }) => isProduct(kind) ? path : []);
	const fits = (task) => fitsUnnamed(change, stance, {
		catalogue,
		task
	}, [...work, ...upcoming]);
	const assumed = await catalogue.assume([...work, ...upcoming], {
		...stance,
		fits
	});
	if ("absence" in assumed) return {
		catalogue,
		...assumed
	};
	for (const task of assumed.tasks) catalogue.confirm?.(task);
	return {
		catalogue,
		...assumed,
		isDeliberate: false
	};
}
async function concernsTask(change) {
	if (declaredNames(change).length > 0 || Object.values(change.request.relocation ?? {}).some(Boolean)) return true;
	for (const catalogue of await cataloguesOf(change)) if (catalogue.tasks.some(isTouched) || (await hintedAt(catalogue, change)).length > 0) return true;
	return false;
}
async function namesLiveTask(change, { catalogue, task }, id) {
	return [...declaredNames(change), ...branchNames(change)].some((name) => isSameName(name, id) || isSameName(name, node_path.posix.basename(task.folder))) && (await catalogue.liveAmong([task])).length > 0;
}
function sourceInUse(catalogues) {
	const inUse = catalogues.find(({ tasks }) => tasks.some(({ canBind }) => canBind)) ?? catalogues.find(({ isAskedFor }) => isAskedFor) ?? catalogues[0];
	if (!inUse) throw new Error("A change has no source of contracts");
	return inUse;
}
async function claimedIn(catalogue, change, { keepsFinishedTask }, upcoming) {
	const { growsWithWork } = catalogue.conventions;
	const isByFlag = change.request.task !== void 0;
	if (catalogue.given && !isByFlag) return {
		catalogue,
		tasks: [catalogue.given],
		isDeliberate: true
	};
	const names = declaredNames(change);
	const mayBind = (task) => task.canBind && isTouched(task) && (keepsFinishedTask || !task.wasArchived);
	const touched = isByFlag ? [] : await real(catalogue, catalogue.tasks.filter(mayBind));
	const byName = [];
	for (const name of names) byName.push(narrowed(catalogue, await real(catalogue, await catalogue.named([name])), touched, name));
	const declared = unique(byName.flat());
	const hinted = declared.every((task) => !task.isOnBase && touched.includes(task)) && (names.length === 0 || declared.length > 0) ? await real(catalogue, await hintedAt(catalogue, change)) : [];
	const named = unique([...declared, ...hinted]);
	if (named.length + touched.length === 0) return void 0;
	const byBranch = (await namedByBranch(catalogue, change)).filter((task) => hinted.includes(task));
	const tasks = growsWithWork ? await plansInUse(catalogue, declared.length > 0 ? declared : touched, hinted, byBranch) : await withoutFinished(catalogue, change, named, touched);
	const unknown = names.find((_, index) => byName[index]?.length === 0);
	if (unknown !== void 0 && !tasks.some((task) => touched.includes(task))) return misnamed(catalogue, change, unknown);
	if (tasks.length === 0) return void 0;
	const isDeliberate = tasks.some((task) => declared.includes(task) || touched.includes(task));
	if (!isDeliberate && !growsWithWork && tasks.length > 1) throw severalTasks("The change names no task, and could belong to", catalogue, tasks);
	for (const task of tasks) if (touched.includes(task) || !names.some((name) => isSameName(name, catalogue.idOf(task)))) catalogue.confirm?.(task);
	const next = upcoming.length > 0 && names.length === 0 ? await catalogue.following?.(tasks, upcoming) : void 0;
	const all = [...growsWithWork ? atMostFew(tasks) : tasks, ...next ?? []];
	const isPromoted = (task) => !task.isOnBase && !byBranch.includes(task) && byBranch.some(({ isOnBase }) => isOnBase);
	return {
		catalogue,
		tasks: all,
		isDeliberate,
		named: named.filter((task) => !isPromoted(task)),
		pointedAt: [...declared, ...byBranch]
	};
}
async function real(catalogue, tasks) {
	return await catalogue.realAmong?.(tasks) ?? tasks;
}
async function namedByBranch(catalogue, change) {
	const names = branchNames(change);
	return catalogue.namedByBranch?.(names) ?? catalogue.named(names);
}
async function plansInUse(catalogue, own, hinted, byBranch) {
	const live = await catalogue.liveAmong(hinted);
	const isServed = byBranch.some((task) => live.includes(task) || own.includes(task));
	return orElse(unique([
		...own,
		...live,
		...isServed ? [] : byBranch
	]), hinted);
}
async function hintedAt(catalogue, change) {
	const subjects = unique(change.commits.map(({ subject }) => subject));
	return unique([...await namedByBranch(catalogue, change), ...catalogue.namedInSubjects?.(subjects) ?? []]);
}
function narrowed(catalogue, fitting, touched, name) {
	if (fitting.length < 2 || catalogue.conventions.growsWithWork) return fitting;
	const own = fitting.filter((task) => touched.includes(task));
	if (own.length > 0) return own;
	throw severalTasks(`The name ${name} fits`, catalogue, fitting);
}
async function withoutFinished(catalogue, change, named, touched) {
	const all = unique([...touched, ...named]);
	if (all.length === 1 && (named.length > 0 || all[0]?.isKept)) return all;
	const live = await catalogue.liveAmong(all);
	const held = named.filter((task) => live.includes(task));
	const mayJoin = (task) => held.length === 0 || named.includes(task) || innerChangeOf(change.commits, task.changed) !== void 0;
	const open = touched.filter((task) => (!task.isOnBase || live.includes(task)) && mayJoin(task));
	const edited = touched.filter((task) => task.isKept || named.includes(task));
	return orElse(unique([...open, ...held]), orElse(edited, named));
}
function atMostFew(tasks) {
	const staying = tasks.filter(({ isKept, isArchived }) => isKept && !isArchived);
	return tasks.length > MOST_TASKS ? orElse(staying, tasks).slice(-50) : tasks;
}
function orElse(tasks, fallback) {
	return tasks.length > 0 ? tasks : fallback;
}
function misnamed(catalogue, { commits }, name) {
	const absence = catalogue.explainAbsence(name);
	const source = commits.find(({ trailers }) => trailerValues(trailers, "Mnm-Task").includes(name));
	const reword = source ? ` The name is in the commit ${shortOid(source.oid)}, so reword that commit.` : "";
	return {
		catalogue,
		absence: {
			...absence,
			fix: absence.fix + reword
		}
	};
}

// src/change/seen.ts
async function wasSeenAt({ repo, span }, commits, path) {
	if (commits.includes(span.head)) return true;
	const [now, before, ...seen] = await Promise.all([
		span.head,
		span.mergeBase,
		...commits
	].map((commit) => repo.entryAt(commit, path)));
	return !isSameVersion(now, before) && seen.some((version) => isSameVersion(version, now));
}

// src/tasks/freeze.ts
const LATEST = ({ latest }) => latest;
function freeze(parts, planOnly, onBase) {
	const freezePart = ({ isChanged, base, beforeWork, latest }) => {
		if (!isChanged) return [latest, "merged"];
		if (planOnly) return [latest, "sequenced"];
		if (base) return [base, "merged"];
		return beforeWork ? [beforeWork, "sequenced"] : [latest, "declared"];
	};
	const own = parts.flatMap((part) => {
		const [revision, trust] = freezePart(part);
		return revision && part.amendedBy !== "loss" && trust !== "merged" ? trust : [];
	});
	return {
		edition: (part) => freezePart(part)[0],
		trust: own.reduce(lowerTrust, onBase),
		isAuthorsOwn: own.length > 0
	};
}

// src/tasks/compare.ts
function findDifferences(revisions, frozen, planOnly) {
	const promised = planOnly ? ({ base }) => base : frozen;
	return revisions.parts.flatMap((part) => {
		if (part.amendedBy !== "widening") return editsOf(part, promised(part), planOnly);
		const widened = part.isChanged ? widenings(revisions, promised, LATEST) : [];
		const reworded = part.isChanged && !planOnly ? revisions.rewordings ?? [] : [];
		return [...[...groupBy(reworded, ({ before, after = before }) => after.path ?? part.latest?.path ?? "")].map(([path, rewordings]) => ({
			path,
			kind: "reworded",
			added: [],
			removed: [],
			rewordings
		})), ...[...groupBy(widened, ({ path }) => path)].map(([path, changes]) => differenceOf("edited", path, changes))];
	});
}
function findEarlyWidening(revisions, frozen) {
	const first = (part) => (frozen(part) === part.beforeWork ? part.first : void 0) ?? frozen(part);
	if (revisions.parts.every((part) => isSameVersion(first(part), frozen(part)))) return [];
	const widened = widenings(revisions, first, frozen);
	return widened.slice(0, 1).map(({ path }) => differenceOf("widened-early", path, widened));
}
function editsOf(part, frozen, planOnly) {
	const { isChanged, base, mergeBase, beforeWork, head, latest } = part;
	const mayGrow = part.amendedBy === "loss";
	const earlier = [isChanged ? frozen : void 0, mayGrow && !planOnly ? beforeWork : void 0].flatMap((revision) => revision && !isSameVersion(revision, head) ? revision : []);
	const [first] = earlier;
	if (!first) return [];
	if (!latest) return [{
		path: first.path,
		kind: "deleted",
		added: [],
		removed: []
	}];
	const entriesOf = (revisions) => new Map(revisions.flatMap((revision) => [...part.entriesOf?.(revision) ?? []]));
	const missingFrom = (these, those) => [...those].flatMap(([key, label]) => these.has(key) ? [] : label);
	const old = entriesOf(earlier.flatMap((revision) => mayGrow && revision === base ? mergeBase ?? [] : revision));
	const now = entriesOf([latest]);
	const removed = missingFrom(now, old);
	if (mayGrow && removed.length === 0) return [];
	return [{
		path: latest.path,
		kind: "edited",
		added: missingFrom(old, now),
		removed
	}];
}
function widenings(revisions, from, to) {
	const [before, after] = [from, to].map((edition) => unlessRefused(() => revisions.read(edition)));
	if (!before || !after || !hasScope(before)) return [];
	const gained = (list) => beyond(before.scope[list], after.scope[list].filter(({ negated }) => !negated));
	const granted = [
		...gained("allowlist"),
		...listsPaths(before.scope.stated) ? gained("stated") : [],
		...gained("generated")
	];
	const kept = new Set(textsOf(bansOf(after)));
	return [...granted.map(({ text, path = after.path }) => ({
		path,
		added: text
	})), ...bansOf(before).flatMap(({ text, path = after.path }) => kept.has(text) ? [] : {
		path,
		removed: `${text} (deny list)`
	})];
}
function bansOf({ scope }) {
	return [...scope.deny, ...[...scope.allowlist, ...scope.stated].filter(({ negated }) => negated)];
}
function differenceOf(kind, path, changes) {
	const labels = (side) => unique(changes.flatMap((change) => change[side] ?? []));
	return {
		path,
		kind,
		added: labels("added"),
		removed: labels("removed")
	};
}

// src/tasks/in-force.ts
async function findInForce(change, found, { planOnly = false, followsAmendments = false, inner } = {}) {
	const { catalogue, task } = found;
	const { policy, context } = change;
	const { growsWithWork } = catalogue.conventions;
	const approvals = await approvalsOf(change, found);
	const isApproved = approvals.counted.length > 0;
	const mayAmend = isApproved || policy.minTrust === "declared";
	const options = {
		outset: inner?.outset ?? change.outset,
		planOnly
	};
	let revisions = await catalogue.revisionsOf(task, options);
	const endsNamedTask = revisions.ends && !mayAmend && await namesLiveTask(change, found, revisions.ends.task);
	if (endsNamedTask && !planOnly) revisions = await catalogue.revisionsOf(task, {
		...options,
		keepsOldTask: true
	});
	const frozen = freeze(revisions.parts, planOnly, context.baseGuarded === false ? "sequenced" : "base");
	const endsLiveTask = revisions.ends !== void 0 && (await catalogue.liveAmong([task])).length > 0;
	const all = planOnly && revisions.ends !== void 0 && !task.isKept && !endsLiveTask ? [] : findDifferences(revisions, frozen.edition, planOnly);
	const differences = growsWithWork ? all.flatMap((one) => withoutFreeFiles(one, change)) : all;
	const followsHead = planOnly || mayAmend;
	const mild = isApproved ? "approved" : "tolerated";
	const status = endsNamedTask || !(followsHead || growsWithWork) ? "refused" : mild;
	const amendments = [
		...differences.map((difference) => ({
			...difference,
			status,
			endsNamedTask
		})),
		...(endsLiveTask ? replacement(revisions) : []).map((one) => ({
			...one,
			status: endsNamedTask ? status : mild,
			endsNamedTask
		})),
		...(planOnly ? [] : findEarlyWidening(revisions, frozen.edition)).map((one) => ({
			...one,
			status: mild
		}))
	];
	const usesHead = planOnly || (followsHead || followsAmendments && !endsNamedTask) && task.isKept;
	const edition = usesHead ? LATEST : frozen.edition;
	const contract = usesHead ? revisions.read(LATEST) : readFrozen(revisions, frozen.edition, differences, policy);
	if (!contract) return {
		amendments,
		notes: approvals.notes
	};
	const progress = await revisions.progress(contract, edition);
	const isAmended = differences.length > 0;
	const proposed = usesHead || !isAmended ? void 0 : unlessRefused(() => revisions.read(LATEST));
	const unapproved = [isAmended && (isApproved || !growsWithWork) && (planOnly ? "sequenced" : "declared"), progress.isFinished && "sequenced"].reduce((trust, cap) => cap ? lowerTrust(trust, cap) : trust, frozen.trust);
	const approved = usesHead ? "approved" : lowerTrust("approved", frozen.trust);
	const trust = isApproved && unapproved !== "base" ? approved : unapproved;
	const signedOff = revisions.parts.flatMap(({ amendedBy, isChanged, base, latest }) => isApproved && isChanged && amendedBy === "edit" ? (latest ?? base)?.path ?? [] : []);
	return {
		inForce: {
			...progress,
			...await findUnlocks(change, contract, lockReasonOf(contract, progress, unapproved), approvals, trust),
			contract,
			proposed,
			amendments,
			trust,
			isFrozen: !usesHead,
			frozenTrust: frozen.trust,
			isAuthorsOwn: frozen.isAuthorsOwn,
			approvedBy: unique(approvals.counted.map(({ login }) => login)),
			staleAnchors: [
				...progress.staleAnchors ?? [],
				...signedOff,
				...rehashed(contract, proposed, differences)
			],
			squashedIn: inner?.squash?.oid
		},
		amendments,
		notes: [...approvals.notes, ...revisions.notes]
	};
}
function withoutFreeFiles(difference, { layout, policy }) {
	const added = difference.added.filter((path) => layout.kindOf(path) === "product" || policy.protected.matches(path));
	return difference.added.length > 0 && added.length + difference.removed.length === 0 ? [] : [{
		...difference,
		added
	}];
}
function replacement({ ends }) {
	if (ends?.successor === void 0) return [];
	return [{
		path: ends.path,
		kind: "replaced",
		added: [`the task ${ends.successor}`],
		removed: [`the task ${ends.task}`]
	}];
}
function readFrozen(revisions, edition, differences, policy) {
	try {
		return revisions.read(edition, { isFrozen: true });
	} catch (error) {
		if (!(error instanceof Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
		const message = `In the frozen version of this file, which is in force: ${error.message}`;
		const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${describeApprovers(policy)}.`;
		throw new Refusal(error.rule, message, fix, error.location);
	}
}
function rehashed(contract, proposed, differences) {
	const hashIn = (one, file) => one?.anchors?.entries.find(({ path }) => path === file)?.sha;
	return differences.flatMap(({ path }) => {
		const hash = hashIn(proposed, path);
		return hash !== void 0 && hash !== hashIn(contract, path) ? path : [];
	});
}
function lockReasonOf({ conventions }, progress, trust) {
	if (progress.wasFinishedAtStart) return "task-finished";
	if (conventions.growsWithWork) return "needs-approval";
	if (progress.hasUsedUnlocks) return "work-landed";
	return isBelow(trust, "approved") ? "unmerged" : void 0;
}
async function findUnlocks(change, { scope }, lockReason, { counted }, trust) {
	if (!lockReason || lockReason === "task-finished" || counted.length === 0 || isBelow(trust, "approved")) return {
		lockReason,
		approvedFiles: []
	};
	const named = exactPaths(scope.allowlist);
	const files = [...change.net.keys()].filter((path) => named.has(toNfc(path)) && change.policy.protected.matches(path));
	const commits = counted.map(({ commit }) => commit);
	return {
		lockReason: "changed-since-approval",
		approvedFiles: await filterAsync(files, (path) => wasSeenAt(change, commits, path))
	};
}

// src/tasks/link.ts
async function findLinks(change) {
	const { tasks = [], notes = [] } = await change.linked?.(change) ?? {};
	return {
		inForce: tasks.map((task) => inForceOf(task, change)),
		notes
	};
}
function setsTheTask({ inForce }) {
	return inForce.some(({ contract, trust }) => trust === "approved" && hasScope(contract));
}
function withLinks(own, links, { policy }) {
	const hasLiveScope = [...own.inForce, ...links.inForce].some((one) => !one.isFinished && hasScope(one.contract));
	const setAside = links.inForce.filter(({ isFinished }) => isFinished && hasLiveScope);
	const binding = links.inForce.filter((one) => !setAside.includes(one));
	const scoped = binding.filter(({ contract }) => hasScope(contract));
	const isRequired = requiresContract(policy);
	const needsTrust = isRequired && own.inForce.length === 0 && !setsTheTask(links);
	const linked = binding.map((one) => ({
		...one,
		linked: {
			onlyWarns: !isRequired && one.trust === "declared",
			needsTrust: needsTrust && scoped.includes(one)
		}
	}));
	const [unscoped] = binding;
	const orElse = unscoped ? ` Or list the paths in ${unscoped.contract.path}, under the heading "Write scope".` : "";
	const isMet = scoped.length > 0 && !own.absence?.isMisnamed;
	return {
		...own,
		inForce: [...own.inForce, ...linked],
		absence: own.absence && !isMet ? {
			...own.absence,
			fix: own.absence.fix + orElse
		} : void 0,
		notes: [
			...own.notes,
			...links.notes,
			...setAside.map(({ contract }) => `The closed ${contract.path} is left out, since the change has a live task.`)
		]
	};
}
function inForceOf({ contract, editor, isFinished }, { request, policy }) {
	const { author, coAuthors } = request.context ?? {};
	const { login, canWrite } = editor;
	const isAuthorsOwn = [author, ...coAuthors ?? []].some((one) => one && loginKey(one) === loginKey(login ?? ""));
	const trust = !(login !== void 0 && canWrite && !isAuthorsOwn && objectionTo(login, policy, {}) === void 0) ? "declared" : isFinished ? "sequenced" : "approved";
	return {
		...newTask(contract),
		trust,
		frozenTrust: trust,
		isAuthorsOwn,
		isFinished,
		wasFinishedAtStart: isFinished,
		lockReason: "linked"
	};
}

// src/tasks/resolve.ts
async function resolve(change, stance, upcoming = []) {
	const links = !stance.expectsWork && isPlanOnly(change, await cataloguesOf(change)) ? {
		inForce: [],
		notes: []
	} : await findLinks(change);
	const own = setsTheTask(links) && !await concernsTask(change) ? NO_TASK : await findContracts(change, stance, upcoming);
	return withGuards(change, withLinks(own, links, change), stance, upcoming);
}
async function resolveSkipped(skipped, stance) {
	const change = skipped.linked ? {
		...skipped,
		linked: void 0
	} : skipped;
	if (![...change.net.keys()].some((path) => change.policy.protected.matches(path))) return resolveToNone(change, stance);
	return resolve(change, stance).catch((error) => {
		if (error instanceof Refusal) return resolveToNone(change, stance);
		throw error;
	});
}
async function resolveToNone(change, stance, upcoming = []) {
	const planOnly = !stance.expectsWork && isPlanOnly(change, await cataloguesOf(change));
	const none = {
		...NO_TASK,
		planOnly
	};
	return withGuards(change, planOnly ? none : withLinks(none, await findLinks(change), change), stance, upcoming);
}
async function withGuards(change, contracts, { expectsWork }, upcoming) {
	const paths = [...change.net.keys(), ...upcoming];
	const all = [];
	for (const catalogue of await cataloguesOf(change)) {
		if (!catalogue.guards) continue;
		const isApproved = async (task) => (await approvalsOf(change, {
			catalogue,
			task
		})).counted.length > 0;
		const approved = await filterAsync(catalogue.tasks.filter(isTouched), isApproved);
		all.push(await catalogue.guards({
			paths,
			planOnly: contracts.planOnly,
			expectsWork,
			approved
		}));
	}
	const refused = all.flatMap(({ amendments }) => amendments);
	const isOutdone = ({ path, status }) => status === "tolerated" && refused.some((one) => one.path === path);
	return {
		...contracts,
		amendments: [...contracts.amendments.filter((amendment) => !isOutdone(amendment)), ...refused],
		pinnedTests: new Map(all.flatMap(({ pinnedTests }) => [...pinnedTests])),
		newUnlocks: new Map(all.flatMap(({ newUnlocks }) => [...newUnlocks]))
	};
}
async function findContracts(change, stance, upcoming) {
	const catalogues = await cataloguesOf(change);
	const notes = () => catalogues.flatMap((catalogue) => [...catalogue.notes]);
	if (!stance.expectsWork && isPlanOnly(change, catalogues)) {
		const settled = [];
		for (const catalogue of catalogues) {
			const touched = catalogue.tasks.filter(isTouched);
			for (const task of catalogue.conventions.growsWithWork ? atMostFew(touched) : touched) settled.push(await findInForce(change, {
				catalogue,
				task
			}, { planOnly: true }));
		}
		return {
			...joined$2(settled, notes()),
			planOnly: true
		};
	}
	const choice = await chooseTasks(change, stance, upcoming);
	if ("absence" in choice) return {
		...NO_TASK,
		absence: choice.absence,
		notes: notes()
	};
	const contracts = joined$2(await settleAll(change, choice, stance), [...choice.guess ? [choice.guess] : [], ...notes()]);
	const { inForce } = contracts;
	if (inForce.length > 0 && inForce.every(({ isFinished }) => isFinished) && !choice.isDeliberate && !stance.keepsFinishedTask) return NO_TASK;
	const [unread] = inForce.length === 0 ? choice.tasks : [];
	return {
		...contracts,
		absence: unread ? choice.catalogue.explainAbsence(unread) : absenceOfGuess(change, choice),
		amendments: [...contracts.amendments, ...await findForeign(catalogues, choice.tasks)]
	};
}
function joined$2(settled, notes) {
	return {
		planOnly: false,
		inForce: settled.flatMap(({ inForce }) => inForce ?? []),
		amendments: settled.flatMap(({ amendments }) => amendments),
		notes: [...notes, ...settled.flatMap((one) => one.notes)]
	};
}
function absenceOfGuess({ policy }, { catalogue, tasks, guess }) {
	if (guess === void 0 || ["notice", "off"].includes(contractLevel(policy))) return void 0;
	return {
		message: `The change names and touches no plan. It may belong to ${listed(tasks.map((task) => catalogue.idOf(task)))}, but the gate does not enforce a plan that it only guessed.`,
		fix: `Name its plan ${HOW_TO_NAME}.`
	};
}
function weigh({ tasks, guess, named = [], pointedAt = [] }, settled) {
	const hasNamedPlan = tasks.some((task) => named.includes(task) && task.isOnBase);
	for (const [index, task] of tasks.entries()) {
		const inForce = settled[index]?.inForce;
		if (!inForce) continue;
		if (guess !== void 0) inForce.isGuessed = true;
		if (hasNamedPlan && !named.includes(task)) inForce.isSecondary = true;
		const { contract } = inForce;
		if (inForce.isFinished && !pointedAt.includes(task)) inForce.contract = {
			...contract,
			scope: {
				...contract.scope,
				strictness: "open"
			}
		};
	}
}
async function settleAll(change, choice, { follows }) {
	const { catalogue, tasks } = choice;
	const uncommitted = new Set(uncommittedWrites(change).flatMap(({ path, kind }) => kind === "test-record" ? [] : path));
	const isCommitted = catalogue.tasks.every(({ changed }) => !changed.some((path) => uncommitted.has(path)));
	const followsAmendments = follows === "all" || follows === "committed" && isCommitted;
	const settled = [];
	const additions = [];
	for (const task of tasks) {
		const inner = catalogue.conventions.growsWithWork ? void 0 : innerChangeFor(change, task, tasks.length > 1);
		const one = await findInForce(change, {
			catalogue,
			task
		}, {
			followsAmendments,
			inner
		});
		settled.push(one);
		if (one.inForce && !task.isOnBase && !inner) additions.push(one.inForce);
	}
	if (catalogue.conventions.growsWithWork) weigh(choice, settled);
	if (tasks.length < 2 || catalogue.conventions.growsWithWork || change.request.commitsLost) return settled;
	const amendments = judgeAdditions(change, additions, tasks.some(({ isOnBase }) => isOnBase));
	return [...settled, {
		amendments,
		notes: []
	}];
}
function innerChangeFor({ commits }, task, isOneOfSeveral) {
	const inner = task.isOnBase ? void 0 : innerChangeOf(commits, task.changed);
	return inner?.squash && inner.squash.committerAddress !== "noreply@github.com" && !isOneOfSeveral ? void 0 : inner;
}
function judgeAdditions({ commits, policy }, additions, joinsMergedTask) {
	const arrival = ({ contract }) => commits.findIndex(({ writes }) => writes.some(({ path }) => path === contract.path));
	return additions.toSorted((a, b) => arrival(a) - arrival(b)).flatMap(({ contract, frozenTrust, approvedBy }, index) => {
		const needsApproval = joinsMergedTask || frozenTrust === "declared";
		if (index === 0 && !needsApproval) return [];
		const unapproved = needsApproval && policy.minTrust !== "declared" ? "refused" : "tolerated";
		const added = contract.scope.allowlist.map(({ text }) => text);
		return {
			path: contract.path,
			kind: "added",
			status: approvedBy.length > 0 ? "approved" : unapproved,
			added,
			removed: []
		};
	});
}
async function findForeign(catalogues, chosen) {
	const foreign = [];
	for (const { catalogue, task } of touchedTasks(catalogues)) {
		if (chosen.includes(task) || catalogue.conventions.growsWithWork) continue;
		if (task.isOnBase && !task.isKept && (await catalogue.liveAmong([task])).length === 0) continue;
		for (const path of task.changed) foreign.push({
			path,
			kind: "foreign",
			status: "refused",
			added: [],
			removed: []
		});
	}
	return foreign;
}
function isPlanOnly({ net }, catalogues) {
	const tests = [];
	for (const { path, kind } of net.values()) {
		if (kind === "product") return false;
		if (isProduct(kind)) tests.push(toNfc(path));
	}
	const planned = catalogues.flatMap((catalogue) => catalogue.plannedFiles?.() ?? []);
	return tests.every((path) => planned.some((files) => files.has(path)));
}

// src/tasks/stance.ts
const CHANGE$1 = {
	occasion: "change",
	expectsWork: false,
	follows: "approved",
	needsTask: true,
	keepsFinishedTask: true,
	bindsByScope: true,
	guessesPlans: true
};
const WRITE$1 = {
	occasion: "write",
	expectsWork: true,
	follows: "committed",
	needsTask: false,
	keepsFinishedTask: false,
	bindsByScope: true,
	guessesPlans: false
};
const STANCES = {
	change: CHANGE$1,
	question: {
		...CHANGE$1,
		occasion: "write",
		expectsWork: true
	},
	write: {
		...WRITE$1,
		bindsByScope: false
	},
	stop: {
		...WRITE$1,
		occasion: "stop",
		expectsWork: false
	},
	phase: {
		...WRITE$1,
		follows: "all",
		keepsFinishedTask: true
	},
	retriedPhase: {
		...WRITE$1,
		follows: "approved",
		keepsFinishedTask: true
	}
};

// src/rules/at-write.ts
const WRITE_RULES = [
	roleViolation,
	protectedPath,
	outOfScope,
	contractMissing,
	planMissing,
	contractAmended,
	anchorMismatch
];

// src/engine/judge-write.ts
function boundsOf({ policy, layout }, { inForce, absence, pinnedTests }, changed, markedGenerated = []) {
	const surroundings = {
		policy,
		changed,
		markedGenerated: new Matcher(markedGenerated)
	};
	return {
		policy,
		layout,
		tasks: inForce.map((one) => ({
			...one,
			scope: new WriteScope(one.contract, surroundings)
		})),
		absence,
		pinnedTests,
		isAllExempt: changed.every((path) => layout.isExempt(path))
	};
}
function judgeWrite(bounds, question, rules = WRITE_RULES) {
	const { policy, layout, isAllExempt } = bounds;
	const { path, kind = layout.kindOf(path) } = question;
	const write = {
		...question,
		kind,
		needsScope: isProduct(kind) && !(isAllExempt && layout.isExempt(path))
	};
	const blocks = ({ level }) => level === "error";
	const rulingsFor = (role) => rules.flatMap((rule) => {
		const level = levelOf$1(rule, policy);
		const objection = level === "off" ? void 0 : rule.judgeWrite?.({
			...write,
			role
		}, bounds);
		return objection ? {
			...objection,
			rule: rule.id,
			level: level === "error" ? objection.atMost ?? level : level
		} : [];
	});
	const all = rulingsFor(question.role);
	const { rule, message, fix, entry, pattern } = all.find(blocks) ?? all[0] ?? explainGrant(write, bounds);
	return {
		path,
		kind,
		allowed: !all.some(blocks),
		rule,
		reason: message,
		fix,
		entry,
		decidedBy: pattern && {
			text: pattern.text,
			path: pattern.path,
			line: pattern.line
		},
		roles: policy.roles.all.filter((role) => !rulingsFor(role).some(blocks)).map(({ name }) => name)
	};
}
function findingsOf({ rule, reason, fix = "", path, entry, allowed }, policy, role) {
	const broken = WRITE_RULES.find(({ id }) => id === rule);
	const severity = broken && levelOf$1(broken, policy);
	if (!rule || !severity || severity === "off") return [];
	return [{
		rule,
		severity: allowed && severity === "error" ? "warning" : severity,
		message: reason,
		fix,
		path,
		role: role?.name,
		entry
	}];
}
function explainGrant(write, bounds) {
	const { path, kind, needsScope } = write;
	if (kind === "bookkeeping") return { message: "This is the planning tool's own file, which needs no scope." };
	if (!isProduct(kind)) return { message: `This is a ${kind === "trace" ? "trace" : "planning"} file, so roles decide who may write it, and the write scope does not apply.` };
	if (!needsScope) return { message: "The policy exempts it, for as long as the change holds only exempt files." };
	const { task, admission } = ruleOnWrite(write, bounds) ?? {};
	if (!task || !admission || !isGrant(admission)) return { message: "No enabled rule applies to this file." };
	const pattern = task.scope.patternBehind(path, admission);
	const by = pattern ? ` by ${cite(pattern)}` : "";
	return {
		message: {
			listed: `In scope${by}.`,
			generated: `Generated${by}, so it needs no scope.`,
			lockfile: task.contract.scope.strictness === "exact" ? "A lockfile is allowed when its package manifest changed in scope." : "A lockfile needs no scope.",
			note: "Notes need no scope.",
			test: "A test needs no scope.",
			"no-list": "The plan names no file of this kind, so it does not restrict this one.",
			"anchored-test": `Once a test is anchored, it only has to be in the DoD's write scope. Allowed${by}.`
		}[admission],
		pattern
	};
}

// src/engine/bounds.ts
async function boundsFor(change, resolution, paths) {
	const generated = resolution.inForce.length > 0 ? await generatedOnBase(change, paths) : [];
	return boundsOf(change, resolution, [...change.net.keys(), ...paths], generated);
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
	const fix = refs.length === 0 ? "Make a first commit." : await adviceOn(repo, revision, refs);
	throw refusal(`"${revision}" is not a commit in this repository.`, fix);
}
async function adviceOn(repo, revision, refs) {
	const name = revision.replace(/~\d*$/, "");
	const tip = name === revision ? void 0 : await repo.findCommit(name);
	if (tip !== void 0) {
		const [count] = await repo.git.lines([
			"rev-list",
			"--count",
			"--first-parent",
			tip
		]);
		return `The history here goes back only to ${name}~${Number(count) - 1}. Use that, or deepen a shallow clone.`;
	}
	const meant = [`origin/${name}`, ...USUAL_NAMES.includes(name) ? USUAL_NAMES : []].find((other) => refs.includes(other));
	return `${meant === void 0 ? didYouMean(name, refs) : `Did you mean ${meant}? `}Check the name, or fetch it: git fetch origin <branch>.`;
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
	if (known !== void 0 || /^[0-9a-f]{40,64}$/.test(qualified)) return known;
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
		return refusal(`git ${args[0] ?? ""} failed: ${said}`, "Fix what git reports, then run again.");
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
		if (stderr.includes("safe.bareRepository")) {
			const named = folder === "." ? process.env.GIT_DIR : folder;
			if (named !== void 0) return Repository.open(folder, {
				...settings,
				env: {
					...settings?.env,
					GIT_DIR: node_path.default.resolve(named)
				}
			});
			const fix = `Name it: add -C ${node_path.default.resolve(folder)} to the command.`;
			throw refusal("git's safe.bareRepository setting forbids a bare repository that is not named.", fix);
		}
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
		if (oids.length === 0 || !this.isPartial() || !this.#hasPromisor()) return;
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
	#hasPromisor() {
		const config = node_path.default.join(this.places.commonDir, "config");
		return node_fs.default.existsSync(config) && /promisor|partialclone/i.test(node_fs.default.readFileSync(config, "utf8"));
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
const WITHOUT_HOOKS = {
	"core.hooksPath": "/dev/null",
	"hook.post-checkout.enabled": "false",
	"hook.post-index-change.enabled": "false",
	"hook.reference-transaction.enabled": "false"
};
const SNAPSHOT_CONFIG = {
	"core.splitIndex": "false",
	"core.fsmonitor": "false",
	"core.untrackedCache": "false",
	"core.ignoreStat": "false",
	"core.trustctime": "true",
	"core.checkStat": "default",
	"core.safecrlf": "false",
	"core.looseCompression": "0",
	...WITHOUT_HOOKS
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
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...isRegularFile(oldMode) ? [oldOid] : [], ...isRegularFile(newMode) ? [newOid] : []];
}

// src/git/line-counts.ts
const LARGEST_COUNTED = "8m";
const MOST_COMPARED_MOVES = 200;
async function countLines(repo, from, to) {
	const git = isolatedGit(repo, from).with({ config: { "core.bigFileThreshold": LARGEST_COUNTED } });
	const options = [
		"--numstat",
		"-r",
		"-z",
		"--find-renames",
		`-l${MOST_COMPARED_MOVES}`,
		"--ignore-submodules=none"
	];
	const fields = new Fields(await git.output([
		"diff-tree",
		...options,
		from,
		to,
		"--"
	]));
	const counts = {
		lines: /* @__PURE__ */ new Map(),
		moves: /* @__PURE__ */ new Map()
	};
	while (!fields.done) {
		const added = fields.next(void 0, "	");
		const removed = fields.next(void 0, "	");
		let path = fields.next();
		if (path === "") {
			const old = fields.next();
			path = fields.next();
			counts.moves.set(path, old);
		}
		counts.lines.set(path, added === "-" ? { binary: true } : {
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
		if (repo.isPartial()) await repo.prefetch(isCounted ? net.flatMap(objectsOf) : read.flatMap(blobsOf));
		const counts = isCounted ? await countLines(repo, base, result) : uncounted(net);
		const added = await Promise.all(read.map((manifest) => {
			const origin = counts.moves.get(manifest.path);
			const { oldMode, oldOid } = origin && net.find(({ path }) => path === origin) || manifest;
			return findNewDependencies(repo, {
				...manifest,
				oldMode,
				oldOid
			});
		}));
		const newDependencies = /* @__PURE__ */ new Map();
		const unread = [];
		for (const [index, { path }] of manifests.entries()) {
			const names = added[index];
			if (!names) unread.push(path);
			else if (names.length > 0) newDependencies.set(path, names);
		}
		const note = `These files are malformed or past a limit, so they were not searched for new dependencies: ${listed(unread)}.`;
		return {
			...counts,
			newDependencies,
			notes: unread.length > 0 ? [note] : []
		};
	} catch (error) {
		const note = `Sizes, binaries and new dependencies are not shown. ${messageOf$1(error)}`;
		return {
			...uncounted(net),
			newDependencies: /* @__PURE__ */ new Map(),
			notes: [note]
		};
	}
}
function uncounted(net) {
	const deleted = groupBy(net.filter(({ newMode }) => newMode === MODE.absent), ({ oldOid }) => oldOid);
	const moves = /* @__PURE__ */ new Map();
	for (const { path, oldMode, newOid } of deleted.size > 0 ? net.toReversed() : []) {
		const origin = oldMode === MODE.absent ? deleted.get(newOid)?.pop() : void 0;
		if (origin) moves.set(path, origin.path);
	}
	return {
		lines: /* @__PURE__ */ new Map(),
		moves
	};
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
		if (write.path.includes("\uFFFD")) return void 0;
		const earlier = sum.get(write.path);
		sum.set(write.path, earlier ? {
			...write,
			oldMode: earlier.oldMode,
			oldOid: earlier.oldOid
		} : write);
	}
	return [...sum.values()].filter(({ oldMode, newMode, oldOid, newOid }) => oldMode !== newMode || oldOid !== newOid).sort((a, b) => byCodeUnit(a.path, b.path));
}

// src/change/layout.ts
var Layout = class {
	policy;
	sources;
	constructor(policy, sources) {
		this.policy = policy;
		this.sources = sources;
	}
	kindOf(path) {
		for (const source of this.sources) {
			const kind = source.kindOf(path);
			if (kind) return kind;
		}
		return this.policy.tests.matches(path) ? "test" : "product";
	}
	classify(changes) {
		const moved = new Set(this.sources.flatMap((source) => [...source.movesAmong?.(changes) ?? []]));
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
	isContract(path) {
		return this.sources.some((source) => source.isContract?.(path));
	}
	isTwin(path) {
		return this.sources.some((source) => source.isTwin?.(path));
	}
	isExempt(path) {
		return this.policy.exempt.paths.matches(path) && !this.isContract(path);
	}
};

// src/model/policy/copilot-set-up.ts
const COPILOT_SET_UP = /^\.github\/workflows\/copilot-setup-steps\.ya?ml$/;
const COPILOT_SET_UP_START = `name: Copilot setup steps

on: workflow_dispatch

permissions: {}

jobs:
  # Copilot's cloud agent runs the job of this name before it starts to work.
  copilot-setup-steps:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
`;
function installStep(address) {
	return ["- name: Install mnm-gate", `  run: npm install --global --allow-git=root --engine-strict "${address}"`];
}
function onlyInstallsTheCli(text, before = COPILOT_SET_UP_START) {
	if (text === "") return false;
	const address = /--engine-strict "(git\+https:\/\/github\.com\/[\w.+/#-]+)"/.exec(text)?.[1] ?? "";
	const step = new Set(installStep(address).map((line) => line.trim()));
	const linesOf = (whole) => whole.trimEnd().split(/\r?\n/);
	return linesOf(text).filter((line) => !step.has(line.trim())).join("\n") === linesOf(before).join("\n");
}

// src/model/policy/adoption.ts
const WORKFLOWS_FOLDER = ".github/workflows";
const ISSUE_FORM_PATH = ".github/ISSUE_TEMPLATE/mnm-task.yml";
const WRITTEN_BY_INIT = [
	/^((AGENTS|CLAUDE|GEMINI)\.md|\.gitignore)$/,
	/^\.((claude|gemini)\/settings|(codex|cursor)\/hooks|(github|kiro)\/hooks\/mnm-gate)\.json$/,
	/^\.(claude|codex|github|gemini|opencode|cursor|kiro)\/agents\/mnm-[\w-]+\.((agent\.)?md|toml|json)$/,
	/^\.opencode\/plugins\/mnm-gate\.js$/,
	COPILOT_SET_UP
];
function isWrittenByInit(path) {
	return path === ".github/mnm-gate.yml" || path === ".github/ISSUE_TEMPLATE/mnm-task.yml" || WRITTEN_BY_INIT.some((pattern) => pattern.test(path));
}
function isWorkflowPath(path) {
	return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
function gateActionIn(text) {
	const lastStep = [...(/^ {2}mnm-gate:\r?\n(?:(?: {4}.*)?\r?\n)*/m.exec(text)?.[0] ?? "").matchAll(/uses: *(?!actions\/)(\S+@\S+)/g)].at(-1)?.[1];
	return /uses: *["']?([^\s"']*\/mnm-gate@[^\s"']*)/.exec(text)?.[1] ?? lastStep;
}
function isGateWorkflow(text) {
	return gateActionIn(text) !== void 0 && text.includes("pull_request") && !isRerunWorkflow(text);
}
function isRerunWorkflow(text) {
	return /^ +rerun: *\S+\.ya?ml\b/m.test(text);
}

// src/evidence/breadth.ts
const MOST_ASKED = 500;
function findAllAdmitting(change, { contracts }) {
	const withFolders = contracts.filter(({ contract: { scope } }) => scope.strictness === "exact" && [...scope.allowlist, ...scope.generated].some(({ alternatives }) => alternatives.some((one) => one.wild || one.folder)));
	return filterAsync(withFolders, (task) => admitsAll(change, task));
}
function shareAdmitted(files, { scope }) {
	const asked = Math.min(files.length, MOST_ASKED);
	let admitted = 0;
	for (let index = 0; index < asked; index++) {
		const path = files[Math.floor((index + .5) * files.length / asked)] ?? "";
		admitted += Number(isGrant(scope.admissionOf(path, false)));
	}
	return {
		files: Math.round(admitted * files.length / asked),
		of: files.length
	};
}
async function admitsAll({ repo, span, layout, policy, net }, { scope }) {
	const needsScope = (path) => isProduct(layout.kindOf(path)) && !policy.protected.matches(path) && !isWrittenByInit(path);
	const kept = (await repo.listFiles(span.result, "")).filter((path) => net.get(path)?.oldMode !== MODE.absent);
	const deleted = [...net.values()].filter(({ newMode }) => newMode === MODE.absent).map(({ path }) => path);
	const onBase = kept.concat(deleted);
	return onBase.every((path) => isGrant(scope.admissionOf(path, false)) || !needsScope(path)) && onBase.some(needsScope);
}

// src/engine/files.ts
const SPECIAL_MODES = {
	"100755": "executable",
	[MODE.symlink]: "symlink",
	[MODE.submodule]: "submodule"
};
async function addShares({ repo, span }, tasks, { contract, otherContracts = [] }) {
	for (const [index, summary] of [contract, ...otherContracts].entries()) {
		const task = tasks[index];
		if (!summary || !task || !listsPaths(task.contract.scope.allowlist)) continue;
		const files = await repo.listFiles(span.result, "").catch(() => []);
		if (files.length > 0) summary.admits = shareAdmitted(files, task);
	}
}
function listFiles({ net }, traces, measures) {
	const [only] = traces.length === 1 ? traces : [];
	const destinations = new Map([...measures.moves].map(([to, from]) => [from, to]));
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
		const [movedFrom, movedTo] = [measures.moves.get(path), destinations.get(path)];
		const becomes = (movedFrom === void 0 ? oldMode : net.get(movedFrom)?.oldMode) === newMode ? void 0 : SPECIAL_MODES[newMode];
		const newDependencies = measures.newDependencies.get(path);
		if (kind !== "product") file.kind = kind === "test" ? "test" : "contract";
		if (movedFrom !== void 0) file.movedFrom = movedFrom;
		if (movedTo !== void 0) file.movedTo = movedTo;
		if (becomes) file.becomes = becomes;
		if (newDependencies) file.newDependencies = newDependencies;
		return file;
	});
}

// src/engine/quotes.ts
const MOST_LINES = 8;
const LONGEST_LINE = 200;
const SECRET_FILE = /(^|\/)(\.env[^/]*|\.(npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dev\.vars)|id_(rsa|dsa|ecdsa|ed25519)|kubeconfig|[^/]*(secret|credential)s?[^/]*\.(json|ya?ml|toml|ini|txt|xml|properties|conf)|\.?(secret|credential)s?(\/.*)?|[^/]*\.(env|pem|key|p8|p12|pfx|jks|tfvars|tfstate))$/i;
const SECRET_VALUE = /(?<=(?:passw(?:or)?d|secret|token|key)\w{0,20}["']?\s{0,3}[:=]{1,2}\s{0,3}["']?)(?=[\w+/=-]{0,99}\d)[\w+/=-]{12,}|(?<=:\/\/[^\s:/]{1,50}:)[^\s@/]+(?=@)|\b(?:gh[pousr]_|github_pat_|sk[-_]|xox\w-|AKIA|eyJ)[\w.-]{16,}/gi;
function quotable({ path, before, after }) {
	if (!before && !after) return {};
	if ([before, after].some((one) => one && SECRET_FILE.test(one.path ?? path ?? ""))) return {};
	const [old, now] = [linesOf$1(before?.text), linesOf$1(after?.text)];
	const shared = sharedEnds(old, now);
	const [start, end] = old.length === now.length && shared.start === old.length ? [0, 0] : [Math.max(0, shared.start - 1), Math.max(0, shared.end - 1)];
	const cut = (excerpt, lines) => {
		const kept = lines.slice(start, lines.length - end);
		const masked = (kept.length > MOST_LINES ? [...kept.slice(0, 7), "\u2026"] : kept).map((line) => shortened(line.slice(0, 400).replace(SECRET_VALUE, "\u2022\u2022\u2022"), LONGEST_LINE));
		return excerpt && {
			...excerpt,
			line: excerpt.line + start,
			text: masked.join("\n")
		};
	};
	return {
		before: cut(before, old),
		after: cut(after, now)
	};
}
function linesOf$1(text) {
	return text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
}
function sharedEnds(old, now) {
	const most = Math.min(old.length, now.length);
	let [start, end] = [0, 0];
	while (start < most && old[start] === now[start]) start++;
	while (start + end < most && old.at(-1 - end) === now.at(-1 - end)) end++;
	return {
		start,
		end
	};
}
async function quoteFirstChange({ repo, net }, finding) {
	const write = finding.before || finding.after || finding.file ? void 0 : net.get(finding.path ?? "");
	if (!write || !isRegularFile(write.oldMode) || !isRegularFile(write.newMode)) return;
	const oids = [write.oldOid, write.newOid];
	const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
	if (Math.max(...sizes) > limitOf("sourceBytes")) return;
	const texts = await Promise.all(oids.map(async (oid) => decodeText(await repo.readBlob(oid))));
	const [old = [], now = []] = texts.map(linesOf$1);
	const { start } = sharedEnds(old, now);
	if (!(finding.line !== void 0 && Math.abs(finding.line - (start + 1)) <= 1) || texts.some((text) => text.includes("\0") || text.includes("PRIVATE KEY-----"))) return;
	const [removed, added] = lengthOfChange(old, now, start);
	const excerpt = (lines, length) => length > 0 ? {
		line: start + 1,
		text: lines.slice(start, start + length).join("\n")
	} : void 0;
	Object.assign(finding, quotable({
		path: write.path,
		before: excerpt(old, removed),
		after: excerpt(now, added)
	}));
}
function lengthOfChange(old, now, start) {
	for (let total = 0; total <= 80; total++) for (let removed = 0; removed <= total; removed++) {
		const agrees = (offset) => old[start + removed + offset] === now[start + total - removed + offset];
		if (agrees(0) && agrees(1)) return [removed, total - removed];
	}
	return [0, 0];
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

// src/plans/mnm/snapshots.ts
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
	async at(commit, mnmFiles) {
		const { folders, relocated } = mnmFiles;
		const tops = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder.replace(/\/\*.*/, ""))));
		if (this.#known.size > MOST_KEPT) this.#known.clear();
		return remember(this.#known, JSON.stringify([tops, relocated]), async () => {
			const found = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder)));
			return tasksAmong(await this.#entriesOf(found.flat()), mnmFiles);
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
function tasksAmong(entries, mnmFiles) {
	const parts = [...new Map(entries.map((file) => [file.path, file])).values()].flatMap((file) => {
		const found = mnmFiles.partOf(file.path);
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

// src/plans/mnm/timeline.ts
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
			const { commits, context } = this.tasks.change;
			const landing = this.tasks.landings[time - 1];
			let named = landing ? keysOf(this.touchedAt(time)) : [];
			if (named.length === 1) return named;
			const brought = landing ? keysOf(this.touchedAt(time).filter((place) => this.#brings(place, time))) : [];
			for (const names of landing ? namesIn$1(landing) : [declared("Mnm-Task", commits, context.body)]) {
				const found = keysOf(names.flatMap((name) => this.#placesCalled(name, time)));
				const narrowed = named.length === 0 ? found : named.filter((key) => found.includes(key));
				if (narrowed.length > 0) named = unique([...narrowed, ...brought]);
			}
			return named;
		});
	}
	claims(place, time) {
		const named = this.namedAt(time);
		return named.length === 1 ? named[0] === place.key : named.includes(place.key) && this.#brings(place, time);
	}
	#brings(place, time) {
		const edit = this.lastEdit(place, "dod", time);
		return edit?.time === time && !edit.before.dod;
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
		const { base, result, mnmFiles } = this.tasks;
		const parts = [];
		for (const file of this.changesAt(time)) {
			const found = mnmFiles.partOf(file.path);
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

// src/plans/mnm/unlocks.ts
function findNewUnlocks(history, isApproved) {
	const { timeline } = history;
	const gained = timeline.touchedAt(0).flatMap((place) => {
		if (isApproved(place)) return [];
		const after = unlockedAt(history, place, 0);
		const isSameTask = history.isSameTask(timeline.filesAt(place, 1), timeline.filesAt(place, 0));
		const before = after.size > 0 && isSameTask ? unlockedAt(history, place, 1) : void 0;
		return [...after].filter(([path]) => !before?.has(path));
	});
	return new Map(gained);
}
function protectedEntries(policy, allowlist = []) {
	return new Map([...exactPaths(allowlist)].filter(([path]) => policy.protected.matches(path)));
}
function unlockedAt(history, place, time) {
	const { reader, change } = history.tasks;
	const { policy } = change;
	const all = history.timeline.filesAt(place, time);
	const inPlan = protectedEntries(policy, unlessRefused(() => reader.plan(all))?.allowlist);
	const inDod = protectedEntries(policy, unlessRefused(() => reader.dod(all, policy))?.dod.scope);
	if (inPlan.size + inDod.size === 0) return inPlan;
	const { files, inheritsPlan } = history.ownFiles(place, time);
	const contract = unlessRefused(() => reader.contract(files, policy));
	if (!contract) return time === 0 ? inPlan : /* @__PURE__ */ new Map();
	const scope = new WriteScope(contract, { policy });
	const isOver = inheritsPlan || history.isUsedUp(files, time);
	return new Map([...protectedEntries(policy, contract.scope.allowlist)].filter(([path]) => !isOver && isGrant(scope.admissionOf(path, false))));
}

// src/plans/mnm/deliveries.ts
var Deliveries = class {
	timeline;
	files;
	counts;
	#debts;
	#anchoredTests;
	#open;
	#next;
	constructor(timeline, files, since, counts) {
		this.timeline = timeline;
		this.files = files;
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
		const allowlist = reader.plan(files)?.allowlist ?? reader.dod(files, policy)?.dod.scope ?? [];
		return [...debts, {
			files: new Matcher(allowlist),
			endsWithAnyWork: !files.plan
		}];
	}
	#isNamedAt(time) {
		const { timeline, files } = this;
		const { place } = files;
		if (!timeline.claims(place, time)) return false;
		if (!timeline.touchedAt(time).some(({ key }) => key === place.key)) return true;
		const contract = unlessRefused(() => timeline.tasks.reader.contract(files, timeline.tasks.change.policy));
		return !place.isSpec && contract !== void 0 && contract.missingPlan === void 0;
	}
	#advanceTo(until) {
		const { timeline } = this;
		for (; this.#next >= until && this.#open.length > 0; this.#next--) {
			const time = this.#next;
			const work = timeline.workAt(time).filter(({ path }) => !this.#anchoredTests.has(path));
			for (const debt of this.#open) {
				const { files, comesWithTask } = debt;
				if (comesWithTask && [...timeline.changesAt(time)].some(({ path }) => files.matches(path))) debt.cameAt ??= time;
				if (!(work.some(({ path }) => files.matches(path)) ? this.counts(time) : debt.endsWithAnyWork && work.some(isBeyondSetUp) && this.#isNamedAt(time))) continue;
				debt.deliveredAt = time;
				this.#open = this.#open.filter((other) => other !== debt);
			}
		}
	}
};
function isBeyondSetUp({ path }) {
	return !isWrittenByInit(path) && !isWorkflowPath(path);
}
function isBy(event, time) {
	return event !== void 0 && event >= time;
}

// src/plans/mnm/history.ts
var TaskHistory = class {
	tasks;
	timeline;
	#own = /* @__PURE__ */ new Map();
	#deliveries = /* @__PURE__ */ new Map();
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
		return tasks.map(({ place }) => place).filter((place) => !this.deliveriesOf(this.ownFiles(place, time).files, time).isFinishedBy(asOf));
	}
	isLive(place) {
		return this.liveAmong([place]).length > 0;
	}
	deliveriesOf(files, time = 1) {
		const { place } = files;
		return remember(this.#deliveries, files, () => this.#follow(files, "dod", time, (at) => this.#owns(place, at)));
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
	firstCommitOf(place) {
		const { timeline, tasks } = this;
		const merged = timeline.filesAt(place, 0);
		if (merged.dod && !this.isSameTask(timeline.filesAt(place, 1), merged)) {
			const commit = tasks.change.commits.find(({ writes }) => writes.some(({ path }) => path === merged.dod?.path));
			return commit?.isUncommitted ? void 0 : commit?.oid;
		}
		for (let time = 1;;) {
			const edit = timeline.lastEdit(place, "dod", time) ?? timeline.needMore(timeline.filesAt(place, time));
			if (!this.isSameTask(edit.before, edit.after)) return tasks.landings[edit.time - 1]?.oid;
			time = edit.time + 1;
		}
	}
	#follow(files, since, time, counts) {
		const { timeline } = this;
		const start = timeline.lastEdit(files.place, since, time)?.time;
		if (start !== void 0) return new Deliveries(timeline, files, start, counts);
		const recent = timeline.oldest >= this.fork ? new Deliveries(timeline, files, timeline.oldest, counts) : void 0;
		if (recent?.isFinishedBy(Math.max(time, this.fork))) return recent;
		return timeline.needMore(timeline.filesAt(files.place, time));
	}
	#owns(place, time) {
		const named = this.timeline.namedAt(time);
		if (this.timeline.claims(place, time)) return true;
		if (named.length === 1) return false;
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
		if (!files.dod || this.#deliveries.get(files)?.isKnownFinishedBy(time + 1)) return false;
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
			return contract ? new WriteScope(contract, { policy: change.policy }) : null;
		});
		if (!scope) return 0;
		const work = this.timeline.workAt(time);
		const paths = work.map(({ path }) => path);
		const along = paths.some(isLockfile) ? new WriteScope(scope.contract, {
			policy: change.policy,
			changed: paths
		}) : scope;
		const admitted = work.filter(({ path, oldMode }) => isGrant(along.admissionOf(path, oldMode === MODE.absent)));
		if (admitted.length * 2 <= work.length) return 0;
		const mapped = new Matcher(scope.contract.plan?.mappings.flatMap((mapping) => mapping.files) ?? scope.contract.scope.stated);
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
		return contract !== void 0 && !contract.missingPlan && listsPaths(contract.scope.stated);
	}
};
function without(files, parts) {
	return {
		...files,
		...Object.fromEntries(parts.map((part) => [part, void 0]))
	};
}

// src/plans/mnm/versions.ts
function versionsAt(history, place) {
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

// src/plans/mnm/guards.ts
function findGuards(history, { paths, planOnly, expectsWork }, isApproved) {
	return {
		amendments: [...planOnly ? findFreedTests(history, isApproved) : [], ...findTwins(history)],
		pinnedTests: findPinnedTests(history, paths, isApproved),
		newUnlocks: expectsWork ? /* @__PURE__ */ new Map() : findNewUnlocks(history, isApproved)
	};
}
function anchoredOnBase(tasks) {
	const anchored = [...tasks.base.values()].flatMap((files) => testsIn(tasks, files).map((anchor) => ({
		anchor,
		place: files.place,
		anchorsPath: files.anchors?.path ?? ""
	})));
	return groupBy(anchored, ({ anchor }) => caseKey(anchor.path));
}
function newlyAnchoredTests(history, places) {
	return new Set(places.flatMap((place) => {
		const { base, latest, isNewTask } = versionsAt(history, place);
		return missingFrom(isNewTask ? [] : testsIn(history.tasks, base), testsIn(history.tasks, latest));
	}));
}
function testsIn({ reader, change }, files) {
	return files.dod ? unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [] : [];
}
function missingFrom(these, those) {
	const hashes = new Map(these.map(({ path, sha }) => [path, sha]));
	return those.flatMap(({ path, sha }) => hashes.get(path) === sha ? [] : path);
}
function findPinnedTests(history, paths, isApproved) {
	const { tasks } = history;
	const anchored = anchoredOnBase(tasks);
	if (anchored.size === 0) return /* @__PURE__ */ new Map();
	const found = paths.flatMap((path) => anchored.get(caseKey(path))?.map((one) => ({
		path,
		...one
	})) ?? []);
	const isReleased = (place) => tasks.base.get(place.key)?.anchors?.oid !== tasks.result.get(place.key)?.anchors?.oid && isApproved(place);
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
function findFreedTests(history, isApproved) {
	const { tasks, timeline } = history;
	return timeline.touchedAt(0).flatMap((place) => {
		const freed = missingFrom(testsIn(tasks, versionsAt(history, place).latest), testsIn(tasks, filesIn(tasks.base, place))).filter((path) => !tasks.change.net.has(path));
		const own = freed.length > 0 && !isApproved(place) && history.isLive(place) && history.ownFiles(place).files.anchors;
		return own ? {
			path: own.path,
			kind: "frees-test",
			status: "refused",
			added: [],
			removed: freed
		} : [];
	});
}
function findTwins({ tasks: { change, base, result, mnmFiles }, timeline }) {
	const twins = [];
	for (const { path, kind, newMode } of change.net.values()) if (!isProduct(kind) && newMode !== MODE.absent && mnmFiles.isTwin(path)) twins.push(path);
	const added = timeline.touchedAt(0).flatMap(({ key }) => base.has(key) ? [] : result.get(key) ?? []);
	const folders = groupBy(added.length > 0 ? result.keys() : [], caseKey);
	for (const files of added.filter(({ place }) => folders.get(caseKey(place.key))?.[1])) twins.push(...PARTS.flatMap((part) => files[part]?.path ?? []));
	return unique(twins).map((path) => ({
		path,
		kind: "twin",
		status: "refused",
		added: [],
		removed: []
	}));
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

// src/model/parse/load-yaml.cjs
var require_load_yaml = /* @__PURE__ */ __commonJSMin(((exports) => {
	exports.loadYaml = () => require("../packages/yaml.js");
}));

// src/model/parse/yaml.ts
var import_load_yaml = require_load_yaml();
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
	const { LineCounter, parseDocument } = import_load_yaml.loadYaml();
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
	if (line.includes("\u00A0")) return "Replace the non-breaking space with an ordinary one.";
	if (line.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	return `Check the indentation and the brackets. ${QUOTING_FIX}`;
}
function refuseDeepNesting(text, path) {
	if (text.split(/[-?:[{]/, limitOf("nesting") + 1).length <= limitOf("nesting")) return;
	const { CST, Lexer, Parser } = import_load_yaml.loadYaml();
	const parser = new Parser();
	for (const lexeme of new Lexer().lex(text)) {
		Array.from(parser.next(lexeme));
		enforceLimit("nesting", parser.stack.filter(CST.isCollection).length, { path });
	}
}
function offsetOf(root, keys) {
	const { isMap, isNode, isScalar, isSeq } = import_load_yaml.loadYaml();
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

// src/plans/markdown/faults.ts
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

// src/plans/markdown/outline/source.ts
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
const FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;
function normalise(text) {
	return text.replace(/\r\n?/g, "\n").replace(INVISIBLE, "").replace(/[^\S\n\t ]/g, " ").replace(/[\u2010\u2011]/g, "-").replace(/^#{2,6}(?=\p{L})/gmu, "$& ").replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level, title) => `${"#".repeat(+level)} ${title}`).replace(/^([ \t]{0,40})[\u2022\u25E6\u25AA\u25CF]\uFE0F?[ \t]?/gm, "$1- ");
}
function sourceLines(text) {
	return text.split("\n").map((written, index) => ({
		text: written,
		line: index + 1
	}));
}
function lineBreaksOf(text) {
	return text.replace(/[^\n]+/g, "");
}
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

// src/plans/markdown/outline/inline.ts
const MARKER$1 = /^(?:\[[ xX~-]?\](?: +|$))?(?:[\p{Extended_Pictographic}\u2610\u2713\u2717]\uFE0F? {0,2}){0,3}/u;
const BETWEEN_WORDS = /[^\p{L}\p{N}]+/gu;
function tidy(text) {
	return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}
const CODE_SPAN = /(?<!`)(`{1,12})(?!`)[^]*?(?<!`)\1(?!`)/g;
const CODE_OR_COMMENT = new RegExp(`${CODE_SPAN.source}|<!(?=--)([^]*?)(-->|$)`, "g");
function maskCode(text) {
	return text.includes("`") ? text.replace(CODE_SPAN, (span) => "`".repeat(span.length)) : text;
}
function withoutComments$1(text) {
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
function withoutBold(text) {
	return text.replaceAll("**", "").trim();
}
function unwrapped(text) {
	return text.replace(/^[*_` ]+|(?<![*_` ])[*_` ]+$/g, "");
}
function withoutMarker(text) {
	return text.replace(MARKER$1, "");
}
function spelledOut(text) {
	return text.normalize("NFC").toLowerCase().replace(/n['\u2019]t\b/g, " not").replace(/\b(?:cannot|ca not)\b/g, "can not");
}
function plainWords(text) {
	return spelledOut(text).replace(BETWEEN_WORDS, " ").trim();
}
const LONGEST_NAME$1 = 200;
function labelOf$1(line) {
	if (!/[:\uFF1A]|\*\*|__/.test(line)) return void 0;
	const text = withoutMarker(line);
	const start = maskCode(text.slice(0, LONGEST_NAME$1));
	const end = (/^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:\uFF1A]| {1,2}[\u2014\u2013-] |$|(?<=[:\uFF1A]..))/.exec(start) ?? /^[^:\uFF1A]+(?::[*_]{0,2}(?= |$)|:(?=`)|\uFF1A)/.exec(start))?.[0].length;
	if (end === void 0) return void 0;
	const name = text.slice(0, end).replace(/\*\*|[:\uFF1A\u2014\u2013-][*_ ]{0,2}$/g, "");
	const rest = text.slice(end).trim();
	return {
		name: name.includes("`") ? name.trim() : unwrapped(name.replace(/[:\uFF1A]$/, "")),
		rest
	};
}

// src/plans/markdown/outline/containers.ts
const MOST_CONTAINERS = 64;
const MARKER = /^ *(?:(>) ?|(?:[-*+]|(\d{1,9})[.)])(?: {1,4}(?=\S)| |$))/;
const RULE = /^ *([-*_])(?:[ \t]*\1){2,}[ \t]*$/;
const TAB_STOP = 4;
function withoutTabs(line) {
	if (!line.includes("	")) return line;
	return line.replace(/^[-*+>\d.) \t]*\t/, (start) => start.replace(/[^\t]*\t/g, (cell) => cell.slice(0, -1) + " ".repeat(TAB_STOP - (cell.length - 1) % TAB_STOP)));
}
function indentOf(line) {
	return withoutTabs(line).search(/\S|$/);
}
function continuedBy(line, containers) {
	let rest = line;
	let count = 0;
	for (const { isQuote, width } of containers) {
		const indent = indentOf(rest);
		const taken = isQuote ? /^ {0,3}> ?/.exec(rest)?.[0].length : width;
		if (taken === void 0 || !isQuote && indent < width && indent < rest.length) break;
		rest = rest.slice(taken);
		count++;
	}
	return {
		count,
		rest
	};
}
function openedBy(line, depth, mode, inParagraph) {
	const opened = [];
	let text = line;
	while (depth + opened.length < MOST_CONTAINERS && (mode === "lenient" || indentOf(text) <= 3)) {
		if (RULE.test(text)) return {
			opened,
			text,
			isRule: true
		};
		const [marker, quote, number] = MARKER.exec(text) ?? [];
		if (marker === void 0) break;
		const ordinal = number === void 0 ? void 0 : Number(number);
		const rest = text.slice(marker.length);
		if (inParagraph && opened.length === 0 && !quote && ((ordinal ?? 1) !== 1 || rest.trim() === "") && mode === "strict") break;
		opened.push({
			isQuote: quote !== void 0,
			width: marker.trimEnd() === text ? text.length + 1 : marker.length,
			ordinal
		});
		text = rest;
	}
	return {
		opened,
		text,
		isRule: false
	};
}

// src/plans/markdown/outline/blocks.ts
const HEADING = /^(#{1,6})(?:[ \t]|$)/;
const FENCE = /^(`{3,}(?![^`]*`)|~{3,})\s*(\S*)/;
const UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/;
function blocksOf(source, mode) {
	const blocks = [];
	let containers = [];
	let open;
	for (const { text: written, line, level } of source) {
		if (level !== void 0) {
			[containers, open] = [[], void 0];
			blocks.push({
				kind: "heading",
				line,
				level,
				containers,
				lines: [{
					text: written,
					written,
					line
				}]
			});
			continue;
		}
		const { count, rest } = continuedBy(withoutTabs(written), containers);
		const isInside = count === containers.length;
		const leavesQuote = !isInside && containers.slice(count).some(({ isQuote }) => isQuote);
		const paragraph = open?.kind === "paragraph" && !leavesQuote ? open : void 0;
		const isCutShort = open?.kind === "fence" && mode === "strict" ? !isInside : leavesQuote;
		if (open?.closers && !isCutShort) open = addLine(open, {
			text: count > 0 ? rest : written,
			written,
			line
		}, mode);
		else if (paragraph && isInside && UNDERLINE.test(rest)) {
			paragraph.underline = rest.trim().charAt(0);
			open = void 0;
		} else {
			const { opened, text, isRule } = openedBy(rest, count, mode, isInside && paragraph !== void 0);
			const content = {
				text,
				written,
				line
			};
			const block = isRule ? { kind: "rule" } : blockStartedBy(text, mode);
			if (paragraph && opened.length === 0 && (block?.kind === "paragraph" || block?.kind === "indented")) {
				paragraph.lines.push(content);
				continue;
			}
			if (!isInside || opened.length > 0) containers = [...containers.slice(0, count), ...opened];
			const goesOn = open?.kind === "indented" && open.containers === containers && (!block || block.kind === open.kind);
			if (!goesOn) open = block && Object.assign(block, {
				line,
				containers,
				lines: []
			});
			if (open && !goesOn) blocks.push(open);
			if (open && open.kind !== "fence") open = addLine(open, content, mode);
		}
	}
	return blocks;
}
function blockStartedBy(line, mode) {
	const text = line.trimStart();
	if (text === "") return void 0;
	if (mode === "strict" && indentOf(line) > 3) return { kind: "indented" };
	if (text.startsWith("<!--")) return {
		kind: "comment",
		closers: [{ mark: "-->" }]
	};
	const [, mark, info = ""] = FENCE.exec(text) ?? [];
	const language = info.toLowerCase();
	if (mark !== void 0) return {
		kind: "fence",
		language,
		closers: [{
			mark,
			language
		}]
	};
	const level = HEADING.exec(text)?.[1]?.length;
	return level === void 0 ? { kind: "paragraph" } : {
		kind: "heading",
		level
	};
}
function addLine(block, content, mode) {
	const { kind, lines, closers = [], level } = block;
	const { written, line } = content;
	const text = content.text.trim();
	if (kind === "heading") lines.push({
		written,
		line,
		text: text.slice(level).replace(/[ \t]#+$/, "")
	});
	if (kind === "rule") lines.push({
		written,
		line,
		text: ""
	});
	if (kind === "heading" || kind === "rule") return void 0;
	if (kind === "comment" && text.includes("-->")) closers.pop();
	if (kind === "fence") trackFences(closers, content.text, mode);
	if (kind !== "fence" || closers.length > 0) lines.push(content);
	return block.closers?.length === 0 ? void 0 : block;
}
function trackFences(closers, line, mode) {
	const [, mark = "", language] = FENCE.exec(line.trimStart()) ?? [];
	const inner = closers.at(-1);
	if (!inner || !mark.startsWith(inner.mark) || mode === "strict" && indentOf(line) > 3) return;
	if (language === "") closers.pop();
	else if (mode === "lenient" && /^(?:md|markdown)$/i.test(inner.language ?? "")) closers.push({
		mark,
		language
	});
}

// src/plans/markdown/outline/lines.ts
const LAYOUT_TAGS = /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;
function readLines(source, path, mode) {
	const lines = [];
	const comments = /* @__PURE__ */ new Map();
	const begun = /* @__PURE__ */ new Set();
	for (const block of blocksOf(source, mode)) {
		if (mode === "strict") refuseUnreadable(block, path);
		const above = lines.at(-1);
		const items = block.containers.filter(({ isQuote }) => !isQuote);
		const item = items.findLast((one) => !begun.has(one));
		const touchesQuote = !item && block.kind === "paragraph" && above?.quoted === true && above.line === block.line - 1;
		const found = linesOf(block, {
			path,
			depth: items.length,
			quoted: touchesQuote || items.length < block.containers.length
		});
		const [first] = found;
		markHeading(found, block);
		if (mode === "strict") attachComments(block, found, above, comments);
		if (first && item && first.kind !== "code" && first.kind !== "rule") {
			Object.assign(first, {
				kind: "item",
				ordinal: item.ordinal,
				level: void 0
			});
			for (const one of items) begun.add(one);
		}
		for (const line of found) lines.push(line);
	}
	return withRows(lines);
}
function standsApart(line) {
	return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}
function runsOf(lines, goesOn) {
	const runs = [];
	for (const line of lines) {
		const run = runs.at(-1);
		if (run && line.continues && goesOn(line, run)) run.push(line);
		else runs.push([line]);
	}
	return runs;
}
function linesOf(block, { path, depth, quoted }) {
	const { language = "", closers = [] } = block;
	if (block.kind === "comment" && closers.length > 0) return [];
	const kind = block.kind === "fence" || block.kind === "indented" ? "code" : block.kind === "rule" ? "rule" : "text";
	const content = block.lines.map(({ text }) => text).join("\n");
	const shown = (kind === "code" ? content : withoutComments$1(content)).split("\n");
	const lines = [];
	for (const [index, { written, line }] of block.lines.entries()) {
		const whole = tidy(shown[index] ?? "");
		const text = kind === "code" || !whole.includes("<") ? whole : whole.replace(LAYOUT_TAGS, "");
		const [indent, continues] = [indentOf(written), lines.length > 0];
		if (text !== "" || kind === "rule") lines.push({
			kind,
			text,
			written,
			path,
			line,
			depth,
			indent,
			quoted,
			continues,
			language
		});
	}
	return lines;
}
function markHeading(lines, { level, underline }) {
	const last = lines.at(-1);
	if (!last || last.quoted || level === void 0 && underline === void 0) return;
	if (underline === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return;
	Object.assign(last, {
		kind: "heading",
		level: level ?? (underline === "=" ? 1 : 2),
		continues: false
	});
}
function attachComments(block, found, above, waiting) {
	for (const { line } of block.lines) if (waiting.has(line)) waiting.set(line + 1, waiting.get(line) ?? "");
	for (const one of found) one.comment = [commentsIn(one.written), waiting.get(one.line)].filter(Boolean).join(";");
	if (block.kind !== "comment" || found.length > 0 || !above) return;
	const comment = commentsIn(block.lines.map(({ text }) => text).join("\n")).trim();
	const inItem = block.containers.some(({ isQuote }) => !isQuote);
	if (!inItem && !/^(?:n\/a|[^`/.:]{1,80})\.?$/i.test(comment)) return;
	if (inItem || above.line === block.line - 1) above.comment = `${comment};${above.comment ?? ""}`;
	if (!inItem) waiting.set(block.line + block.lines.length, comment);
}
function refuseUnreadable({ kind, line, lines, closers = [], containers }, path) {
	const at = {
		path,
		line
	};
	enforceLimit("dodNesting", containers.length, at);
	if (closers.length === 0) return;
	if (kind === "comment") throw malformed("This comment is never closed, so it hides what follows.", "End it with \"-->\".", at);
	if (lines.some(({ text }) => /^ {0,3}#{2,6} /.test(text))) throw malformed("This code fence is never closed, so it hides the sections that follow.", "Close the fence.", at);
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

// src/plans/markdown/vocabulary/placeholders.ts
const HTML_TAG = /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
const PROMPT = /^\[\p{L}[^\][]* [^\][]*\]$/u;
const OPENS_ANGLE = /^<(?:\p{L}|\.{3}|\u2026)/u;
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
function isUnfilledPath(path) {
	return /[<>\u2026]|\$[A-Z{]|\.\.\.(?!\w+\])|\{[^,}]*\}|path\/to\/|(?:^|[/_-])(?:[Xx]{3,}|N{3,}|YYYY|timestamp)|[^/[]\[|\d[xX]{1,3}[_-]/.test(path);
}
function withAnyNumber(path) {
	return path.replace(/(?<=\/)(?:<[\w-]+>|\{[\w-]+\}|\[\w+\]|[\dV]*(?:[XxN]{2,}|YYYY[A-Z_]*?|timestamp|TIMESTAMP))(?=[_-]+[a-z]{3})/, "*");
}

// src/plans/markdown/vocabulary/patterns.ts
const TITLE_TAIL = "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";
function wholeTitle(names) {
	return new RegExp(`^(${names})${TITLE_TAIL}$`);
}
function anyOf(...alternatives) {
	return `(${alternatives.join("|")})`;
}
function anyWord(words, unspaced = "(?!)") {
	return new RegExp(`\\b(?:${words})\\b|${unspaced}`, "i");
}

// src/plans/markdown/vocabulary/bans.ts
const CHANGE = "(?:touch(?:ed|ing)?|edit(?:s|ed|ing|able)?|modif(?:y|ied|ying|ications?)|chang(?:e|es|ed|ing)|alter(?:ed|ing)?)";
const EDIT = anyOf(CHANGE, "writ(e|es|ten|ing|able)|updat(e|es|ed|ing)|create|add");
const WRITE = "(touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace)";
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
const WRITES = `(be )?(${WRITE}|${WRITTEN})( (or |and )?(to )?(${WRITE}|${WRITTEN})){0,3}`;
const BANNED = anyOf("forbidden|blocked|denied|disallowed|prohibited|banned|off limits|hands off|protected|locked|frozen|restricted", "untouchable|no go|(deny|block|black) ?list(ed)?");
const PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
const PATHS = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
const WHOLE_FILES = "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";
const NEVER = "(do not|never|must not)";
const CERTAIN_TITLES = `(files? (that |you )?)?((${NEVER}|must not be|not to|to not) ${CHANGE}|off[- ]limits|forbidden files)( these)?( files)?`;
const LIKELY_TITLES = anyOf(`(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS}|${WRITE}|changes|edits|writes|actions|operations|zones|scope|by default))?`, `${PATHS} (that are |explicitly )?(not in scope|out of scope|${BANNED}|to avoid|to leave alone)`, `(out of scope|not in scope|excluded|no touch) ${PATHS}|avoid (touching|editing|modifying|changing)`, `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ${WRITES}( these| the following)?( ${PATHS})?`, `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`);
const BAN_TITLE = {
	strict: wholeTitle(`${CERTAIN_TITLES}|${LIKELY_TITLES}`),
	lenient: new RegExp(`^${CERTAIN_TITLES}$`)
};
const BAN_BEFORE = {
	strict: new RegExp(`\\b(not|never|no|avoid|without) (\\w+ ){0,2}${EDIT}( (or |and )?\\w+ (or|and) \\w+| (or|and) \\w+)?${WHOLE_FILES}$`),
	lenient: new RegExp(`^(you )?${NEVER} ${CHANGE}((,| or|, or) \\w+){0,3}:?$`)
};
const BAN_AFTER = new RegExp(`^ ?((must|shall) not be ${CHANGE}|(is|are) off[- ]limits|[(\u2014\u2013-] ?do not ${CHANGE}\\)?)\\.?$`, "i");

// src/plans/markdown/vocabulary/titles.ts
const SCOPE = anyOf(`(allowed |owned )?write (scope|allowlist)|${PATHS} in scope|in scope ${PATHS}`, `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE})?`, `(${PATHS} )?((you|i|we|the agent|this task|agent) )?(may|can|allowed to) ${WRITES}|${PATHS} (expected )?to ${WRITES}`);
const NAMES = [
	[
		"deny",
		new RegExp(`${BANNED}|not|never|out of|excluded|no touch|avoid|alone`),
		BAN_TITLE.strict
	],
	[
		"generated",
		/generated/,
		wholeTitle(`allowed generated ${PATHS}`)
	],
	[
		"scope",
		/scope|allow|writable|editable|may|can|to /,
		wholeTitle(SCOPE)
	],
	[
		"criteria",
		/acceptance/,
		wholeTitle("((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?")
	],
	[
		"fallback",
		/criteria|done/,
		wholeTitle("(success|done|exit) criteria|done when|definition of done")
	]
];
const STAGE = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
const LONGEST_TITLE$1 = 200;
const NUMBERING = /^[^\p{L}\p{N}]{0,8}(?:(?:section |part |step )?\d[\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[\u2014\u2013-] )?/iu;
const SUFFIX_START = /(?<=[\p{L}\p{N}][^\p{L}\p{N}]{0,4})(?:[(\uFF08[{:\uFF1A\u2014\u2013]| --? )|$/u;
function splitTitle(title) {
	const text = title.slice(0, 200).replace(NUMBERING, "");
	const cut = text.search(SUFFIX_START);
	return {
		name: plainWords(text.slice(0, cut)),
		suffix: text.slice(cut)
	};
}
function kindOfName(name) {
	const forms = (kind) => kind === "deny" ? [name, name.replace(STAGE, "")] : [name];
	return NAMES.find(([kind, word, names]) => word.test(name) && forms(kind).some((form) => names.test(form)))?.[0];
}
function holdsPaths(kind) {
	return kind === "scope" || kind === "deny" || kind === "generated";
}
function holdsCriteria(kind) {
	return kind === "criteria" || kind === "fallback";
}

// src/plans/markdown/vocabulary/ids.ts
const ID = /^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\d{1,4}(?:\.\d{1,4}){0,3}|(?:AC|FR|SC|NFR|REQ)-?\d{1,4}-?[A-Z]|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\p{L}\p{N}]|[-./]\w)/u;
const SET_OFF = /^(?:$|[*_`\])]|[.:\uFF1A]| {0,2}[\u2014\u2013([]| --? | {2})/;
const AFTER_ID = /^[*_`\])]{0,4}[.:\uFF1A]?[*_]{0,2} {0,2}(?:[\u2014\u2013:]|--? )? {0,2}/;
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

// src/plans/markdown/strict/criteria-list.ts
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
	return (!line.text.startsWith(`${id} ${rest.slice(0, 1)}`) || /^\p{Lu}/u.test(rest)) && (isWellKnown(series) || before.length === 0 || before.at(-1)?.start?.series === series);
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

// src/plans/markdown/strict/tool-specs.ts
const SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
const LETTER = /\p{L}/u;
function toolCriteria(lines, sections) {
	return [
		kiro(sections),
		openSpec(lines, sections),
		specKit(lines, sections)
	].find(({ length }) => length > 0);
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
		const isFirst = (source[index - 1]?.depth ?? 0) === 0 || source[index]?.kind !== "item";
		number = Math.max(number + 1, isFirst ? ordinal ?? 0 : 0);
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
		const isProse = kind === "text" && !text.startsWith("**") && (continues || !/^\S+:/.test(text));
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

// src/plans/markdown/strict/criteria.ts
const ADD_SECTION = "Add \"## Acceptance criteria\" with one bullet for each, or name your heading under headings.criteria in the policy.";
const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;
function chooseCriteria(lines, sections, path) {
	const criteria = toolCriteria(lines, sections) ?? generalCriteria(sections, path);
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

// src/plans/markdown/vocabulary/paths.ts
const EXTENSIONS = new Set("astro bash bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts dart ejs erb erl ex example exs feature fs gd go gql gradle graphql h hbs hcl heex hpp hs htm html ini ipynb j2 java jl js json jsonc jsx kt kts less lock lua md mdc mdx mjs mk mod mts nix php plist png prisma properties proto ps1 py pyi razor rb rs rst sass scala scss sh sln sol sql svelte svg swift tf tmpl toml tpl ts tscn tsx txt vue xaml xml yaml yml zig zsh".split(" "));
const ALWAYS_A_FILE = /^(?:(?:Docker|Make|Gem|Rake|Proc|[Jj]ust)file|LICENSE|CODEOWNERS|\.[a-z]+(?:ignore|rc|attributes|keep|config)|\.env)$/;
const FILE_OR_WORD = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|nest|three|chart|d3|alpine|auth|ember|p5|pdf|video)\.js$/i;
const PLACE_IN_FILE = {
	strict: /(?:::[\w:.]{1,200}|:L?\d[\d,L\u2013-]{0,40}|#L\d[\dL-]{0,20})$/,
	lenient: /(?:::|#|:(?=[~L]?\d)|(?<=\.\w{1,6}):).*$/
};
const PATH_COLUMN = {
	strict: /\b(?:files?|paths?|locations?|globs?|patterns?|director(?:y|ies)|folders?|filename)\b/,
	lenient: /\b(?:files?|paths?|locations?|modules?)\b|\u30D5\u30A1\u30A4\u30EB|\u6587\u4EF6|\uD30C\uC77C/i
};
function looksLikePath(text) {
	return /[/\\*]|\.[\p{L}{]/u.test(text) || FILE_OR_WORD.test(text);
}
function isUnmistakablePath(text) {
	return /\/$|\*|^\.[\w/]/.test(text) || text.includes("/") && /\.\w{1,10}$/.test(text);
}
function looksLikeFile(path) {
	const name = baseName(path);
	if (ALWAYS_A_FILE.test(name)) return true;
	const extension = /[^.]\.([a-z][a-z\d]{0,11})$/.exec(name)?.[1];
	if (extension === void 0) return false;
	return name === path ? EXTENSIONS.has(extension) && !PRODUCT.test(name) && !name.startsWith(".test") : true;
}
function hasKnownExtension(path) {
	return looksLikeFile(baseName(path));
}
function mayHoldOtherPaths(path) {
	if (path === void 0) return false;
	return path.includes("*") || !(/[^/]\.[\w{},]{1,20}$/.test(path) || FILE_OR_WORD.test(path));
}
function baseName(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}

// src/plans/markdown/file-index.ts
var FileIndex = class {
	#paths;
	#byName;
	#byEnding = /* @__PURE__ */ new Map();
	constructor(files) {
		this.#paths = /* @__PURE__ */ new Set();
		for (const file of files) for (let path = file; path !== "" && !this.#paths.has(path); path = folderOf(path)) this.#paths.add(path);
		this.#byName = groupBy(this.#paths, lastSegment);
	}
	has(path) {
		return this.#paths.has(path);
	}
	endingIn(ending) {
		const name = lastSegment(ending);
		return remember(this.#byEnding, name, () => {
			const found = /* @__PURE__ */ new Map();
			for (const path of this.#byName.get(name) ?? []) for (const end of endingsOf(path)) remember(found, end, () => []).push(path);
			return found;
		}).get(ending) ?? [];
	}
};
const oddLists = /* @__PURE__ */ new WeakMap();
const indexes = /* @__PURE__ */ new WeakMap();
function indexOf(files) {
	return remember(indexes, files, () => new FileIndex(files));
}
let lastOddFiles = /* @__PURE__ */ new Set();
function oddFilesOf(files, project) {
	const odd = remember(oddLists, files, () => files.filter((path) => !looksLikeFile(path)));
	const names = new Set(odd.flatMap((path) => path.startsWith(project) ? [path, path.slice(project.length)] : path));
	if (names.size !== lastOddFiles.size || [...names].some((name) => !lastOddFiles.has(name))) lastOddFiles = names;
	return lastOddFiles;
}
function folderOf(path) {
	return path.slice(0, path.slice(0, -1).lastIndexOf("/") + 1);
}
function lastSegment(path) {
	return path.endsWith("/") ? `${baseName(path.slice(0, -1))}/` : baseName(path);
}

// src/plans/markdown/vocabulary/rulings.ts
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

// src/plans/markdown/strict/path-runs.ts
const DELIMITED = /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["\u201C']([^"\u201D'`]{1,1000})["\u201D'])\1/y;
const BARE = /(?:\{[^{}]{0,1000}\}|[^ ,;`\u00B7\u3001\uFF0C\uFF08\u2014\u2013\p{So}]|(?<=\*)\p{So})+/uy;
const JOINER = /(?: {0,2}[,;\u00B7\u3001\uFF0C] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
const SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;\u00B7\u3001] | and )/y;
const NOTE_START = /^(?: {0,2}(?:$|[\u2014\u2013(\uFF08[:\uFF1A,;#\u00A7\u2190\u2192\p{So}]|\.(?: |$)|[*_]{1,2}\(|\/\/|<-|->|=>|--? )| {2})/u;
const NOT_PATHS = /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
const STRAY_EMPHASIS = /^\*{1,2}\p{L}+$|^\*\*\p{L}[\w-]*$|^\p{L}+\*\*$|^\*{3}|\p{So}/u;
const PART_OF_NAME = /[\p{L}\p{N}*]/u;
const STARTS_AS_PATH = /^[^.].*\/|^\p{Lu}/u;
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
	const end = matchEnd(BARE, text, at);
	if (end === void 0) return void 0;
	const written = text.slice(at, end).replace(/(?<![.:\uFF1A\u3002])[.:\uFF1A\u3002]+$/, "");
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
	const paths = (delimited && !text.includes("{") ? text.split(/, /) : [text]).map((part) => part.replace(PLACE_IN_FILE.strict, ""));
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

// src/plans/markdown/vocabulary/marks.ts
const LEADING_MARK = /^(?:\[ ?\]|[\p{So}\p{Extended_Pictographic}\u00D7\u2212\u2298\u2297\u00AC][\uFE0E\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\])]|[!?+](?= )|[xX](?= (?:`|$))|~(?=`)|\u200D) {0,2}/u;
const MARK_IN_BOLD = /^(\*\*|__)(\p{So}\uFE0F?) ?/u;
const YES = /^(?:[\uD83D\uDD36-\uD83D\uDD39\u25A0-\u25B1\u25B6-\u25BB\u25C6-\u25CF\u25FB-\u25FE\u2798-\u27AF\u2705\u2714\u2713\u2611\u2610\u2B1C\u2795\u270F\u270D\uD83D\uDCDD\uD83C\uDD95\u2728\uD83D\uDCC4\uD83D\uDCC1\uD83D\uDCC2\uD83D\uDD27\uD83D\uDEE0\uD83D\uDDD1\uD83D\uDFE2\uD83D\uDC4D\uD83D\uDC49\u27A1+\u200D]|\[[ xX]?\]|:(?:white_check_mark|heavy_check_mark|new):)/u;
const NO = /[\u274C\u274E\u2717\u2718\u2716\u2715\u2612\uD83D\uDEAB\u26D4\uD83D\uDED1\uD83D\uDD12\uD83D\uDD10\uD83D\uDD34\uD83D\uDFE5\uD83D\uDE45\u270B\uD83D\uDC4E\uD83D\uDEB7\uD83E\uDDCA\u2744\u2298]|:(?:x|no_entry\w{0,5}|lock|stop_sign):|~~|<(?:s|del|strike)>/u;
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

// src/plans/markdown/vocabulary/refusals.ts
const NOT = anyOf(`not|never|no|nope|nothing|nobody|(avoid|refrain from)(?= ${EDIT})`);
const WORDS_OF_REFUSAL = {
	deny: {
		plain: [
			`${BANNED}|${NOT}( \\w+){0,3} (${EDIT}|allowed|permitted|in scope|access)`,
			`(edits|editing|changes|writes|modifications?)( here)?( is| are)? (${BANNED}|not (allowed|permitted))`,
			"excluded|exclusions?|(out of|outside|beyond|(removed|dropped) from)( \\w+){0,3} (scope|bounds)|descoped",
			"(keep|stay|steer) (\\w+ )?(out|off|away|clear)(?= of| from|$)|(leave|left)( \\w+){0,3} (alone|be)",
			"write protected|(non |un)(editable|writable)|off the table|under no circumstances|on no account",
			"verboten|tabu|gesperrt|prohibid\\w+|proibid\\w+|interdit\\w*|vietat\\w+|\u0437\u0430\u043F\u0440\u0435\u0449\\S+",
			"(fuera|hors|fora) (de|du|do|del)|non (toccare|modificare)|nicht|niet|n\u00E3o|ne pas|\u043D\u0435"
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
const UNSPACED_REFUSAL = /\u7981\u6B62|\u4E0D[\u53EF\u8981\u5F97\u5141\u8BB8\u8A31\u80FD\u6539\u4FEE]|\u52FF|\u5BFE\u8C61\u5916|\u3057\u306A\u3044|\u306A\u3044$|\u53C2[\u7167\u8003]|\u53EA[\u8BFB\u8B80]|\u8AAD\u307F\u53D6\u308A|\uAE08\uC9C0|\uC81C\uC678|\uCC38\uACE0/;
const PLACE = "(files?|folders?|director(y|ies)|paths?|ones?|areas?|things?|contents?)";
const FILLER = anyOf(`${PLACE}|this|these|it|they|you|we|i|agents?|everything|here|is|are|be|stays?|remains?|must|should`, "shall|will|may|can|do|does|to|please|(?!supply)\\w{4,}ly|that|s|now|wo|still|also|but|so|and|just", "only|keep|kept|leave|left|note|warning|important|useful|additional|further|required|best|better");
const BEFORE = `(the(?= (${PLACE}|agents?) )|${FILLER})`;
const AFTER = anyOf(`${FILLER}|${EDIT}|the|a|any|all|anything|them|if possible|or|in|of|for|at|on|with|as|from|under|near|yet|ever|even`, "again|first|manual|needed|need|necessary|expected|part|task|pr|ticket|phase|time|scope|work|my", "our|ours|yours|following|below|side|whatsoever|circumstances|related|relevant|by|without|unless|until|\\d+");
const REASON = "( (until|unless|without|because|since|by|during|per|pending)\\b.*)?";
const MATERIAL = "(code|material|implementations?|patterns?|style|reading|context)";
const CODE_WORD = "codespan";
const limitsConduct = once(() => new RegExp(`^(${BEFORE} )*${NOT} ${anyOf(`(?<=^not )(?!(${AFTER}|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$`, `(?<=no )((?!${AFTER} )\\S+ ){1,3}${EDIT}\\b`, `(be )?(only|op|restrictions?|${BANNED}|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?${EDIT})`, `${EDIT} (to )?(${CODE_WORD}|(?<!touch )(?!.* ${PLACE}$)((the|its|their|any|an?|existing|new) )+(?!(${AFTER}|existing)\\b)\\S)`, `(?!${AFTER} )\\S+ ((to|on|the|its|their|any|an?) )*(?!(${AFTER}|allowed|permitted)\\b)\\S`)}`));
const ALL_BUT = /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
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
	return maskCode(text).replace(/`+/g, ` ${CODE_WORD} `).replace(NAME_WITH_NO, "no$1").split(/[;,:!()[\]\u2014\u2013|\uFF08\uFF0C\uFF1B\uFF1A]|\.(?!\w)| --? | (?=(?:so|but|and) (?:\w+ ){0,2}(?:not|never|don.t)\b)/i).map((clause) => plainWords(clause.slice(0, 400))).filter((words) => words !== "");
}

// src/plans/markdown/strict/wording.ts
const SPEAKS_OF_WRITING = new RegExp(`\\b(${WRITE}(e?[ds])?|${EDIT}|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b`);
const PERMISSION = new RegExp(`^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(${WRITE}|new|modified)( files?)?$)`);
const ENDING = /[^\p{L}\p{N}`~]*$/u;
function rulingOfTitle(title) {
	const clauses = clausesOf(title.slice(-400));
	const words = clauses.join(" ");
	if (/\ballowed generated\b/.test(words)) return { access: "generated" };
	const restates = (clause) => ALL_BUT.test(clause) && !/\b(including|especially|such as|in particular|these other)\b/.test(words);
	const rulings = clauses.map((clause, index) => {
		const refusal = refusalIn(clause, "title");
		if (!refusal) return void 0;
		if (index > 0 && (refusal.access === "none" ? SPEAKS_OF_WRITING.test(clauses[0] ?? "") : limitsConduct().test(clause))) return void 0;
		if (restates(clause) && (clauses.length > 1 || /\b(outside|except|beyond|than|but|listed)\b/.test(clause))) return void 0;
		return restates(clause) || refusal.access === "read" && words.length > 100 ? {
			...refusal,
			access: "none"
		} : refusal;
	});
	const allows = SPEAKS_OF_WRITING.test(words) || clauses.some(restates);
	return strictest(refusingMark(title), ...rulings, allows ? { access: "write" } : void 0);
}
function permits(label) {
	return (rulingOfTitle(label)?.access ?? "write") === "write" && PERMISSION.test(plainWords(label.slice(0, 200)));
}
function refusalOfDescription(description) {
	const start = description.replace(/^(?:[ *_,;\u2014\u2013\u2190\u2192#-]|:(?![a-z_]+:)|[([](?![-~!?xX][\])])|<-|->|\/\/){0,12}/, "");
	const { rest, refusal } = withoutMarks(`${start} `);
	const [first = ""] = clausesOf(rest.slice(0, 400));
	const ending = refusingMark(ENDING.exec(rest.slice(-12))?.[0] ?? "");
	return strictest(refusal, refusalIn(first, "start"), ending, refusalOfClauses(rest));
}
function refusalOfClauses(text) {
	const clauses = clausesOf(text).map((clause) => clause.replace(`${CODE_WORD} do not`, "do not"));
	const refusal = clauses.reduce((most, clause) => strictest(most, refusalIn(clause, "clause")), void 0);
	return refusal?.access === "none" && clauses.some((clause) => PERMISSION.test(clause)) ? void 0 : refusal;
}

// src/plans/markdown/strict/denials.ts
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
	const found = runsIn(head);
	const isAboutPart = found[0] !== void 0 && BAN_BEFORE.strict.test(found[0].lead) && !isWholeObject(found[0]);
	const named = found.flatMap(({ lead, ...run }) => {
		if (/^['\u2019]s/.test(run.note) || POINTER.test(lead)) return [];
		if (BAN_BEFORE.strict.test(lead) || BARE_OBJECT.test(` ${lead}`)) return denying(run.paths, isWholeObject(run) ? access : "prose");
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
	return clauses.flatMap((clause, clauseIndex) => runsIn(clause).flatMap(({ lead, ...run }, index) => {
		const opening = clauseIndex === 0 ? lead : clauseIndex === 1 && lead === "" ? clauses[0] : void 0;
		const isObject = (isEntry && index === 0 && closes(refusalOfClauses(opening ?? "")) || BAN_BEFORE.strict.test(lead)) && isWholeObject(run);
		const isSubject = BARE_OBJECT.test(` ${lead}`) && closes(refusalOfClauses(PREDICATE.exec(run.note.slice(0, 120))?.[1] ?? ""));
		return isObject || isSubject ? denying(run.paths) : [];
	}));
}
function runsIn(clause) {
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

// src/plans/markdown/strict/doubts.ts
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
	if (mayHoldOtherPaths(parent) && !parent?.includes("*") && kind !== "text" && label === void 0 && !runsOn && paths.some((child) => looksLikePath(child) && !child.startsWith("!")) || /^(?:[\u2502\u251C\u2514\u2523\u2517\u2503]|[|`+\\]-- )/.test(text)) throw malformed("The paths are drawn as a folder tree.", CURES.tree, entry);
}

// src/plans/markdown/strict/entry.ts
const VERB = new RegExp(`^[*_[(]{0,3}(?:(?:only )?${WRITE}(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[\u2014\u2013-] )?`, "i");
const GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;
function readEntry(text) {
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
function isComment({ kind, text }) {
	return kind === "code" && /^(?:#|\/\/)/.test(text);
}

// src/plans/markdown/strict/rows.ts
const MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
const FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
const FACT_COLUMN = /\b(?:new|exists?|existing|breaking|tests?|tested|generated|public|optional|done|risk)\b/;
const MOST_COLUMNS = 20;
function entriesInRow(row) {
	const cells = (row.cells ?? []).slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
	const titles = cells.map((_, index) => row.columns?.[index]?.slice(0, 80) ?? "");
	const readings = cells.map(readEntry);
	const holdsPaths = readings.map(({ paths }) => paths.some(looksLikePath));
	const titled = titles.map((title) => PATH_COLUMN.strict.test(plainWords(title)));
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
	if (closes(rulingOfTitle(title)) && /^(?:|y|yes|true|no?|false)$/.test(words)) return isBlank || isNo && (words !== "" || /[\u274C\u2717\u2718]/u.test(cell)) ? void 0 : {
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

// src/plans/markdown/strict/entries.ts
const DANGLING = /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;
function entriesOf$1(lines) {
	let openBrackets = 0;
	const entries = runsOf(lines, (line, run) => {
		const { text } = run.at(-1) ?? run[0];
		const masked = maskCode(text);
		openBrackets = (run.length > 1 ? openBrackets : 0) + masked.split("(").length - masked.split(")").length;
		return line.kind === "text" && (openBrackets > 0 || wraps(run[0], text, line));
	}).map(joined$1).flatMap((line) => line.cells ? entriesInRow(line) : [{
		...line,
		...readEntry(isComment(line) ? "" : line.text)
	}]).filter(({ text }) => !/^(?:\[.?\])?$/.test(text));
	for (const [index, entry] of entries.entries()) {
		const hidden = entry.comment ? refusalOfDescription(entry.comment) : void 0;
		entry.refusal = strictest(entry.refusal ?? refusalBelow(entry, entries[index + 1]), hidden);
		if (entry.paths.length === 0) entry.stated = strictest(entry.stated, hidden);
	}
	return entries;
}
function joined$1(run) {
	const [first] = run;
	const marker = first.kind === "heading" ? /^\d[\d.]{0,8}[.)]? / : first.kind === "code" ? /^[-*+] +/ : "";
	const text = run.map(({ text }) => text).join(" ");
	const comments = run.map(({ comment }) => comment).filter(Boolean);
	const depth = standsApart(first) ? 0 : first.depth;
	return {
		...first,
		text: text.replace(marker, ""),
		comment: comments.reverse().join(";"),
		depth
	};
}
function refusalBelow(entry, next) {
	if (!(next && next.depth >= entry.depth + Number(next.kind === "item") && next.depth > 0) || next.paths.length > 0 || !/^[^`]{1,80}[^:*`]\**$/.test(next.text)) return void 0;
	return /[,;:(\u2014]/.test(next.text) ? void 0 : refusalOfClauses(next.text);
}
function wraps(entry, previous, line) {
	const label = labelOf$1(line.text);
	if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
	if (standsApart(line) && withoutMarks(line.text).rest !== line.text && readEntry(line.text).paths.length > 0) return false;
	if (DANGLING.test(previous.slice(-12))) return true;
	const listsPaths = readEntry(previous).paths.length > 0;
	if (labelOf$1(previous)?.rest === "" && !listsPaths) return false;
	if (entry.kind === "item" || line.indent > entry.indent) return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
	return !listsPaths && !/[.!\u3002]$/.test(previous) && previous.includes(" ");
}

// src/plans/markdown/strict/groups.ts
const PARAGRAPH_RANK = 10;
const CODE_LABEL_RANK = 99;
const LEADS_IN = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$|^(?:[^`.]{1,40}|Do not \w+\.)$/i;
const EXCEPTION = /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i;
const LIFTED = {
	access: "none",
	reason: "it stands in a deny list"
};
function enterGroup(open, entry, next) {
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
	const group = {
		...outer,
		rank,
		ruling
	};
	const opened = groupUnder(entry, group);
	if (opened && opened.detailOf === void 0) closeFrom(rank);
	if (opened) open.push(opened);
	return group;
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
	return paths.length === 0 && (labelOf$1(text)?.rest === "" || /[:\uFF1A][*_]{0,2}$/.test(text.slice(-3)));
}
function outlasts({ rank, ruling, detailOf }, entry) {
	if (rank !== PARAGRAPH_RANK && rank !== CODE_LABEL_RANK || detailOf !== void 0) return false;
	const label = entry.label ?? (opensGroup(entry) || entry.kind === "code" ? entry.text : void 0);
	if (label === void 0) return true;
	const stated = rulingOfTitle(label);
	if (ruling.access === "deny") return !permits(label) && stated?.access !== "generated";
	return ruling.reason !== void 0 && stated === void 0;
}
function groupUnder(entry, group) {
	const { kind, text, line, stated } = entry;
	const [path] = entry.paths;
	const under = (ruling) => {
		const strict = strictest(group.ruling, ruling);
		const isOwn = strict.reason !== void 0 && (strict === ruling || strict === stated);
		return {
			...group,
			ruling: isOwn ? {
				...strict,
				reason: `${strict.reason} on line ${line}`
			} : strict
		};
	};
	if (group.rank === PARAGRAPH_RANK && !opensGroup(entry)) {
		const isAside = /^notes?$/i.test(entry.label ?? "");
		if (stated?.access === "deny" || stated?.reason !== void 0 && path !== void 0 && !isAside) return under(stated);
		if (path !== void 0) return text.endsWith(":") ? {
			...group,
			detailOf: path
		} : void 0;
		const ruling = LEADS_IN.test(text) && !/\b(?:else|others?)\b/i.test(text) && group.ruling.access !== "deny" ? rulingOfTitle(text) : void 0;
		return ruling?.reason === void 0 ? void 0 : under(ruling);
	}
	if (path !== void 0) return {
		...group,
		detailOf: group.detailOf ?? path
	};
	if (closes(stated) && opensGroup(entry) && (stated?.access === "deny" || mayHoldOtherPaths(group.detailOf))) return {
		...under(stated),
		detailOf: void 0,
		folder: folderIn(text) ?? group.folder
	};
	if (group.detailOf !== void 0 || kind === "row" || kind === "code" && !isCodeLabel(entry)) return void 0;
	return {
		...under(kind === "heading" || isComment(entry) ? rulingOfTitle(text) : rulingOfLabel(text)),
		folder: folderIn(text) ?? group.folder
	};
}
function folderIn(label) {
	const folder = /`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label.slice(0, 400));
	return leadingPaths(folder?.[0] ?? "").paths[0];
}

// src/plans/markdown/strict/path-lists.ts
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
		const entries = entriesOf$1(lines);
		let afterList = false;
		for (const [index, entry] of entries.entries()) {
			const { line, text, paths } = entry;
			const group = enterGroup(open, entry, entries[index + 1]);
			const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf$1(text)?.rest === "");
			afterList = entry.kind === "text" ? afterList && !isGroupName : entry.kind !== "heading";
			if (isComment(entry)) continue;
			if (group.ruling.access === "write" || group.ruling.access === "deny") refuseTree(entry, group.detailOf);
			const listed = isListed(line === opener.line ? {
				...entry,
				kind: "item"
			} : entry, afterList);
			if (kind !== "deny" && (listed || entry.kind !== "code")) refuseOpenComment(entry);
			const reason = closes(group.ruling) ? this.#readClosed(entry, group, isGroupName) : this.#readOpen(entry, group, listed);
			const isDetail = group.detailOf !== void 0 && !paths.some(looksLikePath);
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
		const places = new FileIndex(granted.map((alternative) => `${literalPrefix(alternative)}/`));
		let matcher;
		const givesWay = (path, strength = "deny") => {
			if (strength === "deny") return false;
			if (exact.has(path)) return strength !== "refused";
			if (!places.has(`${path}/`)) return false;
			return strength === "prose" || !(matcher ??= new Matcher(granting)).matches(`${path}/_`);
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

// src/plans/markdown/strict/sections.ts
function sectionNamer(extra) {
	const added = /* @__PURE__ */ new Map();
	for (const kind of [
		"criteria",
		"scope",
		"deny"
	]) for (const title of extra?.[kind] ?? []) added.set(plainWords(title), kind);
	return (title) => {
		const { name, suffix } = splitTitle(title);
		const exact = added.get(plainWords(title.slice(0, 200)));
		if (exact) return exact;
		const kind = added.get(name) ?? kindOfName(name);
		if (kind !== void 0) return kind === "scope" && rulingOfSuffix(suffix)?.access === "deny" ? "deny" : kind;
		const bySuffix = kindOfName(plainWords(suffix).replace(/^(?:blocked|denied|locked|frozen|protected|restricted)$/, ""));
		return bySuffix === "deny" || bySuffix === "criteria" ? bySuffix : void 0;
	};
}
function rulingOfSuffix(suffix) {
	if (suffix === "" || suffix.includes("`")) return void 0;
	return rulingOfTitle(`scope, ${suffix.replace(/\b(?:locked|frozen)\b|\uD83D\uDD12/iu, "")}`);
}
const QUOTED_MATERIAL = /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;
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
const LATER_LABEL = /(?:[.;\u00B7|] | (?=\*\*))(?=(?:\*\*)?([A-Z][\w -]{1,40})(?:\*\*)?:)/g;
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

// src/plans/markdown/strict/unread-criteria.ts
const TYPED_BULLET = /^(?:[-\u2013\u2014+\u00B7\u2023\u30FB\u25CB\u25A0\u25A1\u2192]|\* |\(?\w{1,2}\) )\s?/;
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

// src/plans/markdown/dod/fields.ts
function fieldIn(line, name, amongCriteria) {
	const { kind, text, depth, cells, continues } = line;
	if (kind === "code" || depth > 1 || !text.toLowerCase().includes(name)) return [];
	if (amongCriteria && (!standsApart(line) || continues)) return [];
	return splitOutsideCode(cells?.slice(0, 2).join(": ") ?? text, / [|\u00B7] (?=\W{0,2}\w+\W{0,2}:)/g).flatMap((part) => {
		const label = labelOf$1(part.replace(/^(\w+):(?=\w)/, "$1: "));
		return label && plainWords(label.name) === name ? label.rest : [];
	});
}

// src/plans/markdown/dod/task-names.ts
const DECLARED_TASK = /(?:^|^\{ ?|^\{[^\n]{0,200}, ?)["']?task["']? {0,8}:[ \t]+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#[{|>~][^\n]*))/im;
const MAY_NAME_TASK = /task[^\w\n]{0,12}[:\uFF1A|\u2014\u2013-]/i;
const CRITERIA_TITLE = /^[*_ \d.]{0,12}(?:acceptance|(?:success|done|exit) criteria|done when|definition of done)/i;
function readTaskNames(text) {
	const end = text.indexOf("\n## ");
	const names = end < 0 || /^\W*---/.test(text.slice(0, 200)) ? {} : namesIn(text.slice(0, end));
	return names.title && (names.task || !MAY_NAME_TASK.test(text.slice(end))) ? names : namesIn(text);
}
function namesIn(text) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	let task = declaredTask(frontMatter);
	let title;
	let inCriteria = false;
	for (const line of readLines(sourceLines(body), "", "lenient")) {
		if (line.level === 1) title ??= titleIn(line.text);
		if (line.kind !== "item" && CRITERIA_TITLE.test(line.text)) inCriteria = line.level !== 1;
		else if (line.level !== void 0) inCriteria &&= line.level > 2;
		else if (line.indent <= 3) task ??= fieldIn(line, "task", inCriteria).map(unwrapped).find(Boolean);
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
	const label = labelOf$1(heading);
	return label?.name.toLowerCase() === "task" && label.rest || heading;
}

// src/plans/markdown/dod/read.ts
const OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
const FIRST_LINE = 2;
const LONGEST_INERT_LINE = 300;
function readDod(text, path, headings) {
	const { lines, sections, tiers, declared } = readParts(text, path, headings);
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
function readParts(text, path, headings) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	const lines = readLines(sourceLines(body), path, "strict");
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
		if (line.kind !== "heading") return fieldIn(line, "tier", inCriteria.has(line)).map((text) => ({
			...line,
			text
		}));
		if (inCriteria.has(line) || !/tier/i.test(line.text)) return [];
		const { name, suffix } = splitTitle(line.text);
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
function getEnumValues(entries) {
	const numericValues = Object.values(entries).filter((v) => typeof v === "number");
	return Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
}
function jsonStringifyReplacer(_, value) {
	if (typeof value === "bigint") return value.toString();
	return value;
}
var Cached = class {
	constructor(getter) {
		this._getter = getter;
		this._value = void 0;
	}
	get value() {
		const getter = this._getter;
		if (getter !== void 0) {
			this._value = getter();
			this._getter = void 0;
		}
		return this._value;
	}
};
function cached(getter) {
	return new Cached(getter);
}
function cleanRegex(source) {
	const start = source.startsWith("^") ? 1 : 0;
	const end = source.endsWith("$") ? source.length - 1 : source.length;
	return source.slice(start, end);
}
function assignProp(target, prop, value) {
	Object.defineProperty(target, prop, {
		value,
		writable: true,
		enumerable: true,
		configurable: true
	});
}
function rawShape(def) {
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
	return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key, getter) {
	Object.defineProperty(target, key, {
		get() {
			const value = getter();
			assignProp(this, key, value);
			return value;
		},
		enumerable: true,
		configurable: true
	});
}
function putProp(target, key, value) {
	if (key in target) assignProp(target, key, value);
	else target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
	const raw = sourceShape(source);
	for (const key of keys) {
		const desc = Object.getOwnPropertyDescriptor(raw, key);
		if (!desc.enumerable) continue;
		if (desc.get) deferProp(target, key, () => {
			const value = source._zod.def.shape[key];
			return wrap ? wrap(value, key) : value;
		});
		else putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
	}
}
function mirrorProps(target, source) {
	for (const key of Reflect.ownKeys(source)) {
		const desc = Object.getOwnPropertyDescriptor(source, key);
		if (!desc.enumerable) continue;
		if (desc.get) deferProp(target, key, () => source[key]);
		else putProp(target, key, desc.value);
	}
}
function mergeDefs(...defs) {
	const mergedDescriptors = {};
	for (const def of defs) {
		const descriptors = Object.getOwnPropertyDescriptors(def);
		Object.assign(mergedDescriptors, descriptors);
	}
	return Object.defineProperties({}, mergedDescriptors);
}
const captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {};
function isObject(data) {
	return typeof data === "object" && data !== null && !Array.isArray(data);
}
function isPlainObject(o) {
	if (isObject(o) === false) return false;
	const ctor = o.constructor;
	if (ctor === void 0) return true;
	if (typeof ctor !== "function") return true;
	const prot = ctor.prototype;
	if (isObject(prot) === false) return false;
	if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) return false;
	return true;
}
const propertyKeyTypes = /* @__PURE__*/ new Set([
	"string",
	"number",
	"symbol"
]);
function escapeRegex(str) {
	return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
	const cl = new inst._zod.constr(def ?? inst._zod.def);
	if (!def || params?.parent) cl._zod.parent = inst;
	return cl;
}
function normalizeParams(_params) {
	const params = _params;
	if (!params) return {};
	if (typeof params === "string") return { error: () => params };
	if (params?.message !== void 0) {
		if (params?.error !== void 0) throw new Error("Cannot specify both `message` and `error` params");
		params.error = params.message;
	}
	delete params.message;
	if (typeof params.error === "string") return {
		...params,
		error: () => params.error
	};
	return params;
}
function optionalKeys(shape) {
	return Object.keys(shape).filter((k) => {
		return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
	});
}
const NUMBER_FORMAT_RANGES = /*@__PURE__*/ (() => ({
	safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
	int32: [-0x80000000, 0x7fffffff],
	uint32: [0, 0xffffffff],
	float32: [-34028234663852886e22, 34028234663852886e22],
	float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
function extend$1(schema, shape) {
	if (!isPlainObject(shape)) throw new Error("Invalid input to extend: expected a plain object");
	const checks = schema._zod.def.checks;
	if (checks && checks.length > 0) {
		const existingShape = sourceShape(schema);
		for (const key of Reflect.ownKeys(shape)) if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
	}
	return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
	const newShape = {};
	mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
	mirrorProps(newShape, shape);
	return newShape;
}
function aborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue !== true) return true;
	return false;
}
function explicitlyAborted(x, startIndex = 0) {
	if (x.aborted === true) return true;
	for (let i = startIndex; i < x.issues.length; i++) if (x.issues[i]?.continue === false) return true;
	return false;
}
function prefixIssues(path, issues) {
	return issues.map((iss) => {
		var _a;
		(_a = iss).path ?? (_a.path = []);
		iss.path.unshift(path);
		return iss;
	});
}
function unwrapMessage(message) {
	return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
	const caps = [];
	for (const ch of defChecks ?? []) {
		const d = ch._zod.def;
		if (!/_(length|size)$|_equals$/.test(d.check)) break;
		const max = d.maximum ?? d.length ?? d.size;
		if (max >= 0) caps.push([max, ch]);
	}
	return caps;
}
function attachSchema(issues, start, inst) {
	var _a;
	for (let i = start; i < issues.length; i++) (_a = issues[i]).schema ?? (_a.schema = inst);
}
function finalizeIssue(iss, ctx, config) {
	var _a;
	const traits = iss.inst?._zod?.traits;
	if (traits?.has("$ZodType")) {
		if (traits.has("$ZodCheck")) (_a = iss).schema ?? (_a.schema = iss.inst);
		else iss.schema = iss.inst;
	}
	const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
	const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config.customError?.(iss)) ?? unwrapMessage(config.localeError?.(iss)) ?? "Invalid input";
	const full = {};
	for (const k of Object.keys(iss)) {
		if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__") continue;
		full[k] = iss[k];
	}
	full.path ?? (full.path = []);
	full.message = message;
	if (ctx?.reportInput) full.input = iss.input;
	return full;
}
function members(proto, table) {
	for (const key in table) {
		const desc = Object.getOwnPropertyDescriptor(table, key);
		if (desc.get) Object.defineProperty(proto, key, {
			...desc,
			enumerable: false
		});
		else defineBound(proto, key, desc.value);
	}
}
function own(inst, key, value, enumerable = true) {
	Object.defineProperty(inst, key, {
		configurable: true,
		writable: true,
		enumerable,
		value
	});
	return value;
}
function hide(inst, key, value) {
	return own(inst, key, value, false);
}
function defineBound(proto, key, fn) {
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			return this == null ? fn : own(this, key, fn.bind(this));
		},
		set(value) {
			own(this, key, value);
		}
	});
}
function claim(inst, sentinel) {
	const proto = Object.getPrototypeOf(inst);
	return sentinel in proto ? void 0 : proto;
}
let installing;
let broke = false;
const breaker = {
	configurable: true,
	get() {
		broke = true;
	}
};
function defineLazyInternal(inst, key, compute) {
	const proto = Object.getPrototypeOf(inst._zod);
	if (key in proto && installing !== inst._zod) {
		installing = void 0;
		return;
	}
	installing = inst._zod;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			Object.defineProperty(this, key, breaker);
			const outer = broke;
			broke = false;
			try {
				const value = compute(this);
				if (broke) delete this[key];
				else Object.defineProperty(this, key, {
					configurable: true,
					writable: true,
					value
				});
				broke = broke || outer;
				return value;
			} catch (err) {
				delete this[key];
				broke = broke || outer;
				throw err;
			}
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				value
			});
		}
	});
}
function installLazyProp(inst, key, make, enumerable) {
	const proto = claim(inst, key);
	if (!proto) return;
	Object.defineProperty(proto, key, {
		configurable: true,
		get() {
			const desc = {
				configurable: true,
				writable: true,
				enumerable,
				value: void 0
			};
			Object.defineProperty(this, key, desc);
			desc.value = make(this);
			Object.defineProperty(this, key, desc);
			return desc.value;
		},
		set(value) {
			Object.defineProperty(this, key, {
				configurable: true,
				writable: true,
				enumerable,
				value
			});
		}
	});
}

// node_modules/zod/v4/core/core.js
var _a$1;
const _zodDesc = {
	value: void 0,
	enumerable: false
};
let _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
	const E = _E;
	if (E) {
		const saved = E.stackTraceLimit;
		if (typeof saved === "number") {
			try {
				E.stackTraceLimit = 0;
			} catch {
				_E = null;
				return new Definition();
			}
			try {
				return new Definition();
			} finally {
				E.stackTraceLimit = saved;
			}
		}
	}
	return new Definition();
}
/*@__NO_SIDE_EFFECTS__*/
function $constructor(name, initializer, proto, params) {
	function Internals(def) {
		this.def = def;
		this.constr = _;
		this.traits = /* @__PURE__ */ new Set();
	}
	Internals.prototype = {};
	const protoMembers = proto;
	const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
	function init(inst, def) {
		if (!inst._zod) {
			_zodDesc.value = new Internals(def);
			try {
				Object.defineProperty(inst, "_zod", _zodDesc);
			} finally {
				_zodDesc.value = void 0;
			}
		} else if (inst._zod.traits.has(name)) return;
		inst._zod.traits.add(name);
		initializer(inst, def);
		if (initialized) {
			const own = Object.getPrototypeOf(inst);
			const ctorProto = inst._zod.constr.prototype;
			let up = own;
			while (up && up !== ctorProto) up = Object.getPrototypeOf(up);
			const target = up ?? own;
			if (!initialized.has(target)) {
				initialized.add(target);
				members(target, protoMembers);
			}
		}
		const proto = _.prototype;
		for (const k in proto) {
			if (!Object.prototype.hasOwnProperty.call(proto, k)) continue;
			if (!(k in inst)) inst[k] = proto[k].bind(inst);
		}
	}
	const Parent = params?.Parent ?? Object;
	class Definition extends Parent {}
	Object.defineProperty(Definition, "name", { value: name });
	function _(def) {
		const inst = params?.Parent ? newError(Definition) : this;
		init(inst, def);
		const deferred = inst._zod.deferred;
		if (deferred) {
			for (const fn of deferred) fn();
			inst._zod.deferred = void 0;
		}
		const pp = globalThis.__zod_globalConfig?.postProcessor;
		if (pp) pp(inst);
		return inst;
	}
	Object.defineProperty(_, "init", { value: init });
	Object.defineProperty(_, Symbol.hasInstance, { value: (inst) => {
		if (params?.Parent && inst instanceof params.Parent) return true;
		return inst?._zod?.traits?.has(name);
	} });
	Object.defineProperty(_, "name", { value: name });
	return _;
}
var $ZodAsyncError = class extends Error {
	constructor() {
		super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
	}
};
(_a$1 = globalThis).__zod_globalConfig ?? (_a$1.__zod_globalConfig = {});
const globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
	if (newConfig) Object.assign(globalConfig, newConfig);
	return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
	const internals = this._zod;
	internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
	return internals.message;
}
function _setMessage(value) {
	this._zod.message = value;
}
const _messageDesc = {
	get: _getMessage,
	set: _setMessage,
	enumerable: true,
	configurable: true
};
const _issuesDesc = {
	value: void 0,
	enumerable: false
};
const _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
	inst.name = "$ZodError";
	_issuesDesc.value = def;
	Object.defineProperty(inst, "issues", _issuesDesc);
	_issuesDesc.value = void 0;
	Object.defineProperty(inst, "message", _messageDesc);
	const proto = Object.getPrototypeOf(inst);
	if (!_installedToString.has(proto)) {
		_installedToString.add(proto);
		Object.defineProperty(proto, "toString", {
			configurable: true,
			enumerable: false,
			get() {
				const value = () => this.message;
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
				return value;
			},
			set(value) {
				Object.defineProperty(this, "toString", {
					value,
					configurable: true,
					writable: true
				});
			}
		});
	}
};
const $ZodError = /* @__PURE__ */ $constructor("$ZodError", initializer);
const $ZodRealError = /* @__PURE__ */ $constructor("$ZodError", initializer, void 0, { Parent: Error });
function toDotPath(_path) {
	const segs = [];
	const path = _path.map((seg) => typeof seg === "object" ? seg.key : seg);
	for (const seg of path) if (typeof seg === "number") segs.push(`[${seg}]`);
	else if (typeof seg === "symbol") segs.push(`[${JSON.stringify(String(seg))}]`);
	else if (/[^\w$]/.test(seg)) segs.push(`[${JSON.stringify(seg)}]`);
	else {
		if (segs.length) segs.push(".");
		segs.push(seg);
	}
	return segs.join("");
}

// node_modules/zod/v4/core/parse.js
const _parse = (_Err) => {
	const fn = (schema, value, _ctx, _params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: false
		} : { async: false };
		const result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) throw new $ZodAsyncError();
		if (result.issues.length) {
			const e = new ((_params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, _params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parse$2 = /* @__PURE__*/ _parse($ZodRealError);
const _parseAsync = (_Err) => {
	const fn = async (schema, value, _ctx, params) => {
		const ctx = _ctx ? {
			..._ctx,
			async: true
		} : { async: true };
		let result = schema._zod.run({
			value,
			issues: []
		}, ctx);
		if (result instanceof Promise) result = await result;
		if (result.issues.length) {
			const e = new ((params?.Err) ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
			captureStackTrace(e, params?.callee ?? fn);
			throw e;
		}
		return result.value;
	};
	return fn;
};
const parseAsync = /* @__PURE__*/ _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: false
	} : { async: false };
	const result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) throw new $ZodAsyncError();
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParse = /* @__PURE__*/ _safeParse($ZodRealError);
function failure(Err, issues, ctx) {
	let error;
	return {
		success: false,
		get error() {
			if (!error) {
				error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
				issues = void 0;
				ctx = void 0;
			}
			return error;
		},
		set error(e) {
			error = e;
			issues = void 0;
			ctx = void 0;
		}
	};
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
	const ctx = _ctx ? {
		..._ctx,
		async: true
	} : { async: true };
	let result = schema._zod.run({
		value,
		issues: []
	}, ctx);
	if (result instanceof Promise) result = await result;
	return result.issues.length ? failure(_Err, result.issues, ctx) : {
		success: true,
		data: result.value
	};
};
const safeParseAsync = /* @__PURE__*/ _safeParseAsync($ZodRealError);

// node_modules/zod/v4/core/regexes.js
const anyString = /^[\s\S]{0,}$/;
const number$1 = /^-?\d+(?:\.\d+)?$/;
const boolean$1 = /^(?:true|false)$/i;

// node_modules/zod/v4/core/checks.js
const $ZodCheck = /*@__PURE__*/ $constructor("$ZodCheck", (inst, def) => {
	var _a;
	inst._zod ?? (inst._zod = {});
	inst._zod.def = def;
	(_a = inst._zod).onattach ?? (_a.onattach = []);
});
const $ZodCheckNumberFormat = /*@__PURE__*/ $constructor("$ZodCheckNumberFormat", (inst, def) => {
	$ZodCheck.init(inst, def);
	def.format = def.format || "float64";
	const isInt = def.format?.includes("int");
	const origin = isInt ? "int" : "number";
	const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
	inst._zod.check = (payload) => {
		const input = payload.value;
		if (isInt) {
			if (!Number.isInteger(input)) {
				payload.issues.push({
					expected: origin,
					format: def.format,
					code: "invalid_type",
					continue: false,
					input,
					inst
				});
				return;
			}
			if (!Number.isSafeInteger(input)) {
				if (input > 0) payload.issues.push({
					input,
					code: "too_big",
					maximum: Number.MAX_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				else payload.issues.push({
					input,
					code: "too_small",
					minimum: Number.MIN_SAFE_INTEGER,
					note: "Integers must be within the safe integer range.",
					inst,
					origin,
					inclusive: true,
					continue: !def.abort
				});
				return;
			}
		}
		if (input < minimum) payload.issues.push({
			origin: "number",
			input,
			code: "too_small",
			minimum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
		if (input > maximum) payload.issues.push({
			origin: "number",
			input,
			code: "too_big",
			maximum,
			inclusive: true,
			inst,
			continue: !def.abort
		});
	};
});
const $ZodCheckStringFormat = /*@__PURE__*/ $constructor("$ZodCheckStringFormat", (inst, def) => {
	var _a, _b;
	$ZodCheck.init(inst, def);
	if (def.pattern) (_a = inst._zod).check ?? (_a.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: def.format,
			input: payload.value,
			...def.pattern ? { pattern: def.pattern.toString() } : {},
			inst,
			continue: !def.abort
		});
	});
	else (_b = inst._zod).check ?? (_b.check = () => {});
});
const $ZodCheckRegex = /*@__PURE__*/ $constructor("$ZodCheckRegex", (inst, def) => {
	$ZodCheckStringFormat.init(inst, def);
	inst._zod.check = (payload) => {
		def.pattern.lastIndex = 0;
		if (def.pattern.test(payload.value)) return;
		payload.issues.push({
			origin: "string",
			code: "invalid_format",
			format: "regex",
			input: payload.value,
			pattern: def.pattern.toString(),
			inst,
			continue: !def.abort
		});
	};
});

// node_modules/zod/v4/core/versions.js
const version$1 = {
	major: 4,
	minor: 6,
	patch: 7
};

// node_modules/zod/v4/core/schemas.js
const $ZodType = /*@__PURE__*/ $constructor("$ZodType", (inst, def) => {
	var _a;
	inst ?? (inst = {});
	inst._zod.def = def;
	inst._zod.bag = inst._zod.bag || {};
	inst._zod.version = version$1;
	const defChecks = inst._zod.def.checks;
	const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
	for (const ch of checks) for (const fn of ch._zod.onattach) fn(inst);
	if (checks.length === 0) {
		(_a = inst._zod).deferred ?? (_a.deferred = []);
		inst._zod.deferred?.push(() => {
			inst._zod.run = inst._zod.parse;
		});
	} else {
		const runChecks = (payload, checks, ctx) => {
			if (payload.memo) return payload;
			let isAborted = aborted(payload);
			let asyncResult;
			for (const ch of checks) {
				if (ch._zod.def.when) {
					if (explicitlyAborted(payload)) continue;
					if (!ch._zod.def.when(payload)) continue;
				} else if (isAborted) continue;
				const currLen = payload.issues.length;
				const _ = ch._zod.check(payload);
				if (_ instanceof Promise && ctx?.async === false) throw new $ZodAsyncError();
				if (asyncResult || _ instanceof Promise) asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
					await _;
					if (payload.issues.length === currLen) return;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				});
				else {
					if (payload.issues.length === currLen) continue;
					attachSchema(payload.issues, currLen, inst);
					if (!isAborted) isAborted = aborted(payload, currLen);
				}
			}
			if (asyncResult) return asyncResult.then(() => {
				return payload;
			});
			return payload;
		};
		const handleCanaryResult = (canary, payload, ctx) => {
			if (aborted(canary)) {
				canary.aborted = true;
				return canary;
			}
			const checkResult = runChecks(payload, checks, ctx);
			if (checkResult instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
			}
			return inst._zod.parse(checkResult, ctx);
		};
		inst._zod.run = (payload, ctx) => {
			if (ctx.skipChecks) return inst._zod.parse(payload, ctx);
			if (ctx.direction === "backward") {
				const canary = inst._zod.parse({
					value: payload.value,
					issues: []
				}, {
					...ctx,
					skipChecks: true
				});
				if (canary instanceof Promise) return canary.then((canary) => {
					return handleCanaryResult(canary, payload, ctx);
				});
				return handleCanaryResult(canary, payload, ctx);
			}
			const result = inst._zod.parse(payload, ctx);
			if (result instanceof Promise) {
				if (ctx.async === false) throw new $ZodAsyncError();
				return result.then((result) => runChecks(result, checks, ctx));
			}
			return runChecks(result, checks, ctx);
		};
	}
}, {
	get "~standard"() {
		return hide(this, "~standard", standardProps(this));
	},
	set "~standard"(value) {
		own(this, "~standard", value);
	}
});
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
	const ctx = { async: true };
	return toStandardResult(await inst._zod.run({
		value,
		issues: []
	}, ctx), ctx);
}
function standardProps(inst) {
	return {
		validate: (value) => {
			const ctx = { async: false };
			try {
				const r = inst._zod.run({
					value,
					issues: []
				}, ctx);
				if (!(r instanceof Promise)) return toStandardResult(r, ctx);
			} catch (_) {}
			return validateAsync(inst, value);
		},
		vendor: "zod",
		version: 1
	};
}
const $ZodString = /*@__PURE__*/ $constructor("$ZodString", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = def.pattern ?? anyString;
	inst._zod.parse = (payload, _) => {
		if (def.coerce) try {
			payload.value = String(payload.value);
		} catch (_) {}
		if (typeof payload.value === "string") return payload;
		payload.issues.push({
			expected: "string",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
const $ZodNumber = /*@__PURE__*/ $constructor("$ZodNumber", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = number$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Number(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) return payload;
		const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
		payload.issues.push({
			expected: "number",
			code: "invalid_type",
			input,
			inst,
			...received ? { received } : {}
		});
		return payload;
	};
});
const $ZodNumberFormat = /*@__PURE__*/ $constructor("$ZodNumberFormat", (inst, def) => {
	$ZodCheckNumberFormat.init(inst, def);
	$ZodNumber.init(inst, def);
});
const $ZodBoolean = /*@__PURE__*/ $constructor("$ZodBoolean", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.pattern = boolean$1;
	inst._zod.parse = (payload, _ctx) => {
		if (def.coerce) try {
			payload.value = Boolean(payload.value);
		} catch (_) {}
		const input = payload.value;
		if (typeof input === "boolean") return payload;
		payload.issues.push({
			expected: "boolean",
			code: "invalid_type",
			input,
			inst
		});
		return payload;
	};
});
const $ZodUnknown = /*@__PURE__*/ $constructor("$ZodUnknown", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload) => payload;
});
const $ZodNever = /*@__PURE__*/ $constructor("$ZodNever", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.parse = (payload, _ctx) => {
		payload.issues.push({
			expected: "never",
			code: "invalid_type",
			input: payload.value,
			inst
		});
		return payload;
	};
});
function capSize(inst, size) {
	const caps = sizeCaps(inst._zod.def.checks);
	if (!caps.length) return;
	const cap = Math.min(...caps.map((c) => c[0]));
	const parse = inst._zod.parse;
	inst._zod.parse = (payload, ctx) => {
		const n = size(payload.value);
		if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
			for (const [max, ch] of sizeCaps(inst._zod.def.checks)) if (n > max && ch._zod.def.when(payload)) {
				const start = payload.issues.length;
				ch._zod.check(payload);
				payload.issues[start].continue = false;
				attachSchema(payload.issues, start, inst);
				return payload;
			}
		}
		return parse(payload, ctx);
	};
}
const arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
const $ZodArray = /*@__PURE__*/ $constructor("$ZodArray", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				expected: "array",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
		const proms = [];
		const abortEarly = ctx?.abortEarly;
		for (let i = 0; i < input.length; i++) {
			const item = input[i];
			const result = def.element._zod.run({
				value: item,
				issues: []
			}, ctx);
			if (result instanceof Promise) proms.push(result.then((result) => handleArrayResult(result, payload, i)));
			else {
				handleArrayResult(result, payload, i);
				if (abortEarly && result.issues.length !== 0 && aborted(result)) break;
			}
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
	capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
	const isPresent = key in input;
	const isOptionalOut = optout === "optional";
	if (!isPresent && isOptionalOut && optin === "optional") return;
	if (result.issues.length) {
		if (optin !== void 0 && isOptionalOut && !isPresent) return;
		final.issues.push(...prefixIssues(key, result.issues));
	}
	if (!isPresent && optin === void 0) {
		if (!result.issues.length) final.issues.push({
			code: "invalid_type",
			expected: "nonoptional",
			input: void 0,
			path: [key]
		});
		return;
	}
	if (result.value === void 0) {
		if (isPresent || optin === "defaulted" && !isOptionalOut) final.value[key] = void 0;
	} else final.value[key] = result.value;
}
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
	const keys = Object.keys(def.shape);
	const ownSymbols = Object.getOwnPropertySymbols(def.shape);
	const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
	const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
	for (const k of allKeys) if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
	const okeys = optionalKeys(def.shape);
	return {
		...def,
		allKeys,
		symbolKeys,
		keySet: new Set(keys),
		numKeys: keys.length,
		optionalKeys: new Set(okeys)
	};
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
	const unrecognized = [];
	const keySet = def.keySet;
	const _catchall = def.catchall._zod;
	const t = _catchall.def.type;
	const optin = _catchall.optin;
	const optout = _catchall.optout;
	let seen = 0;
	for (const key in input) {
		if (abortEarly && payload.issues.length !== seen) {
			if (aborted(payload, seen)) break;
			seen = payload.issues.length;
		}
		if (keySet.has(key)) continue;
		if (key === "__proto__") {
			if (t === "never") unrecognized.push(key);
			continue;
		}
		if (t === "never") {
			unrecognized.push(key);
			continue;
		}
		const r = _catchall.run({
			value: input[key],
			issues: []
		}, ctx);
		if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
		else handlePropertyResult(r, payload, key, input, optin, optout);
	}
	if (unrecognized.length) payload.issues.push({
		code: "unrecognized_keys",
		keys: unrecognized,
		input,
		inst,
		continue: true
	});
	if (!proms.length) return payload;
	return Promise.all(proms).then(() => {
		return payload;
	});
}
const $ZodObject = /*@__PURE__*/ $constructor("$ZodObject", (inst, def) => {
	$ZodType.init(inst, def);
	const desc = Object.getOwnPropertyDescriptor(def, "shape");
	const sh = desc?.get ? desc.get.raw : def.shape ?? {};
	if (sh) {
		const get = () => {
			const newSh = { ...sh };
			Object.defineProperty(def, "shape", { value: newSh });
			get.raw = newSh;
			return newSh;
		};
		get.raw = sh;
		Object.defineProperty(def, "shape", { get });
	}
	const _normalized = cached(() => normalizeDef(def));
	defineLazyInternal(inst, "propValues", (zod) => {
		const shape = zod.def.shape;
		const propValues = {};
		for (const key in shape) {
			const field = shape[key]._zod;
			if (field.values) {
				if (!Object.prototype.hasOwnProperty.call(propValues, key)) assignProp(propValues, key, /* @__PURE__ */ new Set());
				for (const v of field.values) propValues[key].add(v);
				if (field.optin !== void 0) propValues[key].add(void 0);
			}
		}
		return propValues;
	});
	const isObject$2 = isObject;
	const catchall = def.catchall;
	let value;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		value ?? (value = _normalized.value);
		const input = payload.value;
		if (!isObject$2(input)) {
			payload.issues.push({
				expected: "object",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
		const proms = [];
		const shape = value.shape;
		const abortEarly = ctx?.abortEarly;
		let seen = payload.issues.length;
		for (const key of value.allKeys) {
			if (abortEarly && payload.issues.length !== seen) {
				if (aborted(payload, seen)) break;
				seen = payload.issues.length;
			}
			if (key === "__proto__") continue;
			const el = shape[key];
			const optin = el._zod.optin;
			const optout = el._zod.optout;
			const r = el._zod.run({
				value: input[key],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
			else handlePropertyResult(r, payload, key, input, optin, optout);
		}
		if (!catchall) return proms.length ? Promise.all(proms).then(() => payload) : payload;
		return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
	};
});
function handleUnionResults(results, final, inst, ctx) {
	for (const result of results) if (result.issues.length === 0) {
		final.value = result.value;
		return final;
	}
	const nonaborted = results.filter((r) => !aborted(r));
	if (nonaborted.length === 1) {
		final.value = nonaborted[0].value;
		return nonaborted[0];
	}
	final.issues.push({
		code: "invalid_union",
		input: final.value,
		inst,
		errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
	});
	return final;
}
const $ZodUnion = /*@__PURE__*/ $constructor("$ZodUnion", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
	defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
	defineLazyInternal(inst, "values", (zod) => {
		if (zod.def.options.every((o) => o._zod.values)) return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		if (zod.def.options.every((o) => o._zod.pattern)) {
			const patterns = zod.def.options.map((o) => o._zod.pattern);
			return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
		}
	});
	const first = def.options.length === 1 ? def.options[0]._zod.run : null;
	inst._zod.parse = (payload, ctx) => {
		if (first) return first(payload, ctx);
		let async = false;
		const results = [];
		for (const option of def.options) {
			const result = option._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) {
				results.push(result);
				async = true;
			} else {
				if (result.issues.length === 0) return result;
				results.push(result);
			}
		}
		if (!async) return handleUnionResults(results, payload, inst, ctx);
		return Promise.all(results).then((results) => {
			return handleUnionResults(results, payload, inst, ctx);
		});
	};
});
const $ZodRecord = /*@__PURE__*/ $constructor("$ZodRecord", (inst, def) => {
	$ZodType.init(inst, def);
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!isPlainObject(input)) {
			payload.issues.push({
				expected: "record",
				code: "invalid_type",
				input,
				inst
			});
			return payload;
		}
		const proms = [];
		const values = def.keyType._zod.values;
		if (values && !def.partial) {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			const recordKeys = /* @__PURE__ */ new Set();
			for (const key of values) if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
				recordKeys.add(typeof key === "number" ? key.toString() : key);
				if (key === "__proto__") continue;
				const keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (keyResult.issues.length) {
					payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			let unrecognized;
			for (const key in input) if (!recordKeys.has(key)) {
				if (def.mode === "loose") {
					if (key === "__proto__") continue;
					payload.value[key] = input[key];
				} else {
					unrecognized = unrecognized ?? [];
					unrecognized.push(key);
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		} else {
			payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
			let unrecognized;
			for (const key of Reflect.ownKeys(input)) {
				if (key === "__proto__") continue;
				if (!Object.prototype.propertyIsEnumerable.call(input, key)) continue;
				let keyResult = def.keyType._zod.run({
					value: key,
					issues: []
				}, ctx);
				if (keyResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
				if (typeof key === "string" && number$1.test(key) && keyResult.issues.length) {
					const retryResult = def.keyType._zod.run({
						value: Number(key),
						issues: []
					}, ctx);
					if (retryResult instanceof Promise) throw new Error("Async schemas not supported in object keys currently");
					if (retryResult.issues.length === 0) keyResult = retryResult;
				}
				if (keyResult.issues.length) {
					if (def.mode === "loose") payload.value[key] = input[key];
					else if (values) {
						unrecognized = unrecognized ?? [];
						unrecognized.push(key);
					} else payload.issues.push({
						code: "invalid_key",
						origin: "record",
						issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
						input: key,
						path: [key],
						inst
					});
					continue;
				}
				const outKey = keyResult.value;
				if (outKey === "__proto__") continue;
				const result = def.valueType._zod.run({
					value: input[key],
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((result) => {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}));
				else {
					if (result.issues.length) payload.issues.push(...prefixIssues(key, result.issues));
					payload.value[outKey] = result.value;
				}
			}
			if (unrecognized && unrecognized.length > 0) payload.issues.push({
				code: "unrecognized_keys",
				input,
				inst,
				keys: unrecognized,
				continue: true
			});
		}
		if (proms.length) return Promise.all(proms).then(() => payload);
		return payload;
	};
});
const $ZodEnum = /*@__PURE__*/ $constructor("$ZodEnum", (inst, def) => {
	$ZodType.init(inst, def);
	const values = getEnumValues(def.entries);
	const valuesSet = new Set(values);
	inst._zod.values = valuesSet;
	defineLazyInternal(inst, "pattern", (zod) => {
		const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
		return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (valuesSet.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values,
			input,
			inst
		});
		return payload;
	};
});
const $ZodLiteral = /*@__PURE__*/ $constructor("$ZodLiteral", (inst, def) => {
	$ZodType.init(inst, def);
	const values = new Set(def.values);
	inst._zod.values = values;
	defineLazyInternal(inst, "pattern", (zod) => {
		const vals = zod.def.values;
		return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
	});
	inst._zod.parse = (payload, _ctx) => {
		const input = payload.value;
		if (values.has(input)) return payload;
		payload.issues.push({
			code: "invalid_value",
			values: def.values,
			input,
			inst
		});
		return payload;
	};
});
function handleOptionalResult(payload, result) {
	payload.value = result.issues.length ? void 0 : result.value;
	return payload;
}
const $ZodOptional = /*@__PURE__*/ $constructor("$ZodOptional", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
	inst._zod.optout = "optional";
	defineLazyInternal(inst, "values", (zod) => {
		const values = zod.def.innerType._zod.values;
		return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
	});
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === void 0) {
			if (def.innerType._zod.optin !== "defaulted") return payload;
			const result = def.innerType._zod.run({
				value: payload.value,
				issues: []
			}, ctx);
			if (result instanceof Promise) return result.then((result) => handleOptionalResult(payload, result));
			return handleOptionalResult(payload, result);
		}
		return def.innerType._zod.run(payload, ctx);
	};
});
const $ZodNullable = /*@__PURE__*/ $constructor("$ZodNullable", (inst, def) => {
	$ZodType.init(inst, def);
	defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
	defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
	defineLazyInternal(inst, "pattern", (zod) => {
		const pattern = zod.def.innerType._zod.pattern;
		return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
	});
	defineLazyInternal(inst, "values", (zod) => {
		return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
	});
	inst._zod.parse = (payload, ctx) => {
		if (payload.value === null) return payload;
		return def.innerType._zod.run(payload, ctx);
	};
});

// node_modules/zod/v4/core/registries.js
var _a;
var $ZodRegistry = class {
	constructor() {
		this._map = /* @__PURE__ */ new WeakMap();
		this._idmap = /* @__PURE__ */ new Map();
	}
	add(schema, ..._meta) {
		const meta = _meta[0];
		this._map.set(schema, meta);
		if (meta && typeof meta === "object" && "id" in meta) this._idmap.set(meta.id, schema);
		return this;
	}
	clear() {
		this._map = /* @__PURE__ */ new WeakMap();
		this._idmap = /* @__PURE__ */ new Map();
		return this;
	}
	remove(schema) {
		const meta = this._map.get(schema);
		if (meta && typeof meta === "object" && "id" in meta) this._idmap.delete(meta.id);
		this._map.delete(schema);
		return this;
	}
	get(schema) {
		const p = schema._zod.parent;
		if (p) {
			const pm = { ...this.get(p) ?? {} };
			delete pm.id;
			const f = {
				...pm,
				...this._map.get(schema)
			};
			return Object.keys(f).length ? f : void 0;
		}
		return this._map.get(schema);
	}
	has(schema) {
		return this._map.has(schema);
	}
};
function registry() {
	return new $ZodRegistry();
}
(_a = globalThis).__zod_globalRegistry ?? (_a.__zod_globalRegistry = registry());
const globalRegistry = globalThis.__zod_globalRegistry;

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
	if (def.checks) def.checks = [...def.checks];
	return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
	return new Class(snapshotChecks({
		type: "string",
		...normalizeParams(params)
	}));
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
	return new Class(snapshotChecks({
		type: "number",
		checks: [],
		...normalizeParams(params)
	}));
}
// @__NO_SIDE_EFFECTS__
function _int(Class, params) {
	return new Class({
		type: "number",
		check: "number_format",
		abort: false,
		format: "safeint",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
	return new Class({
		type: "boolean",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
	return new Class({ type: "unknown" });
}
// @__NO_SIDE_EFFECTS__
function _never(Class, params) {
	return new Class({
		type: "never",
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
	return new $ZodCheckRegex({
		check: "string_format",
		format: "regex",
		...normalizeParams(params),
		pattern
	});
}
// @__NO_SIDE_EFFECTS__
function describe$3(description) {
	const ch = new $ZodCheck({ check: "describe" });
	ch._zod.onattach = [(inst) => {
		const existing = globalRegistry.get(inst) ?? {};
		globalRegistry.add(inst, {
			...existing,
			description
		});
	}];
	ch._zod.check = () => {};
	return ch;
}

// node_modules/zod/v4/mini/schemas.js
const ZodMiniType = /*@__PURE__*/ $constructor("ZodMiniType", (inst, def) => {
	if (!inst._zod) throw new Error("Uninitialized schema in ZodMiniType.");
	$ZodType.init(inst, def);
	inst.def = def;
	inst.type = def.type;
}, {
	get with() {
		return this.check;
	},
	set with(value) {
		own(this, "with", value);
	},
	parse(data, params) {
		return parse$2(this, data, params, { callee: this.parse });
	},
	parseAsync(data, params) {
		return parseAsync(this, data, params, { callee: this.parseAsync });
	},
	safeParse(data, params) {
		return safeParse(this, data, params);
	},
	safeParseAsync(data, params) {
		return safeParseAsync(this, data, params);
	},
	check(...checks) {
		const def = this.def;
		return this.clone({
			...def,
			checks: [...def.checks ?? [], ...checks.map((ch) => typeof ch === "function" ? { _zod: {
				check: ch,
				def: { check: "custom" },
				onattach: []
			} } : ch)]
		}, { parent: true });
	},
	clone(_def, params) {
		return clone(this, _def, params);
	},
	brand() {
		return this;
	},
	register(reg, meta) {
		reg.add(this, meta);
		return this;
	},
	apply(fn, ...args) {
		return args.length === 0 ? fn(this) : fn(this, ...args);
	}
});
const ZodMiniString = /*@__PURE__*/ $constructor("ZodMiniString", (inst, def) => {
	$ZodString.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function string(params) {
	return _string(ZodMiniString, params);
}
const ZodMiniNumber = /*@__PURE__*/ $constructor("ZodMiniNumber", (inst, def) => {
	$ZodNumber.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function number(params) {
	return _number(ZodMiniNumber, params);
}
const ZodMiniNumberFormat = /*@__PURE__*/ $constructor("ZodMiniNumberFormat", (inst, def) => {
	$ZodNumberFormat.init(inst, def);
	ZodMiniNumber.init(inst, def);
});
function int(params) {
	return _int(ZodMiniNumberFormat, params);
}
const ZodMiniBoolean = /*@__PURE__*/ $constructor("ZodMiniBoolean", (inst, def) => {
	$ZodBoolean.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function boolean(params) {
	return _boolean(ZodMiniBoolean, params);
}
const ZodMiniUnknown = /*@__PURE__*/ $constructor("ZodMiniUnknown", (inst, def) => {
	$ZodUnknown.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function unknown() {
	return _unknown(ZodMiniUnknown);
}
const ZodMiniNever = /*@__PURE__*/ $constructor("ZodMiniNever", (inst, def) => {
	$ZodNever.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function never(params) {
	return _never(ZodMiniNever, params);
}
const ZodMiniArray = /*@__PURE__*/ $constructor("ZodMiniArray", (inst, def) => {
	$ZodArray.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function array(element, params) {
	return new ZodMiniArray({
		type: "array",
		element,
		...normalizeParams(params)
	});
}
const ZodMiniObject = /*@__PURE__*/ $constructor("ZodMiniObject", (inst, def) => {
	$ZodObject.init(inst, def);
	ZodMiniType.init(inst, def);
	installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
});
// @__NO_SIDE_EFFECTS__
function object(shape, params) {
	const def = {
		type: "object",
		shape: shape ?? {},
		...normalizeParams(params)
	};
	return new ZodMiniObject(def);
}
// @__NO_SIDE_EFFECTS__
function strictObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: /* @__PURE__ */ never(),
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function looseObject(shape, params) {
	return new ZodMiniObject({
		type: "object",
		shape,
		catchall: /* @__PURE__ */ unknown(),
		...normalizeParams(params)
	});
}
// @__NO_SIDE_EFFECTS__
function extend(schema, shape) {
	return extend$1(schema, shape);
}
const ZodMiniUnion = /*@__PURE__*/ $constructor("ZodMiniUnion", (inst, def) => {
	$ZodUnion.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function union(options, params) {
	return new ZodMiniUnion({
		type: "union",
		options,
		...normalizeParams(params)
	});
}
const ZodMiniRecord = /*@__PURE__*/ $constructor("ZodMiniRecord", (inst, def) => {
	$ZodRecord.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function record(keyType, valueType, params) {
	if (!valueType || !valueType._zod) return new ZodMiniRecord({
		type: "record",
		keyType: /* @__PURE__ */ string(),
		valueType: keyType,
		...normalizeParams(valueType)
	});
	return new ZodMiniRecord({
		type: "record",
		keyType,
		valueType,
		...normalizeParams(params)
	});
}
const ZodMiniEnum = /*@__PURE__*/ $constructor("ZodMiniEnum", (inst, def) => {
	$ZodEnum.init(inst, def);
	ZodMiniType.init(inst, def);
	inst.options = [...inst._zod.values];
});
// @__NO_SIDE_EFFECTS__
function _enum(values, params) {
	const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
	return new ZodMiniEnum({
		type: "enum",
		entries,
		...normalizeParams(params)
	});
}
const ZodMiniLiteral = /*@__PURE__*/ $constructor("ZodMiniLiteral", (inst, def) => {
	$ZodLiteral.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function literal(value, params) {
	return new ZodMiniLiteral({
		type: "literal",
		values: Array.isArray(value) ? value : [value],
		...normalizeParams(params)
	});
}
const ZodMiniOptional = /*@__PURE__*/ $constructor("ZodMiniOptional", (inst, def) => {
	$ZodOptional.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function optional(innerType) {
	return new ZodMiniOptional({
		type: "optional",
		innerType
	});
}
const ZodMiniNullable = /*@__PURE__*/ $constructor("ZodMiniNullable", (inst, def) => {
	$ZodNullable.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function nullable(innerType) {
	return new ZodMiniNullable({
		type: "nullable",
		innerType
	});
}
// @__NO_SIDE_EFFECTS__
function nullish(innerType) {
	return /* @__PURE__ */ optional(/* @__PURE__ */ nullable(innerType));
}
const describe$2 = describe$3;

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
	const len = text.length;
	let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
	function scanHexDigits(count, exact) {
		let digits = 0;
		let value = 0;
		while (digits < count || !exact) {
			let ch = text.charCodeAt(pos);
			if (ch >= 48 && ch <= 57) value = value * 16 + ch - 48;
			else if (ch >= 65 && ch <= 70) value = value * 16 + ch - 65 + 10;
			else if (ch >= 97 && ch <= 102) value = value * 16 + ch - 97 + 10;
			else break;
			pos++;
			digits++;
		}
		if (digits < count) value = -1;
		return value;
	}
	function setPosition(newPosition) {
		pos = newPosition;
		value = "";
		tokenOffset = 0;
		token = 16;
		scanError = 0;
	}
	function scanNumber() {
		let start = pos;
		if (text.charCodeAt(pos) === 48) pos++;
		else {
			pos++;
			while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
		}
		if (pos < text.length && text.charCodeAt(pos) === 46) {
			pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
			} else {
				scanError = 3;
				return text.substring(start, pos);
			}
		}
		let end = pos;
		if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
			pos++;
			if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) pos++;
			if (pos < text.length && isDigit(text.charCodeAt(pos))) {
				pos++;
				while (pos < text.length && isDigit(text.charCodeAt(pos))) pos++;
				end = pos;
			} else scanError = 3;
		}
		return text.substring(start, end);
	}
	function scanString() {
		let result = "", start = pos;
		while (true) {
			if (pos >= len) {
				result += text.substring(start, pos);
				scanError = 2;
				break;
			}
			const ch = text.charCodeAt(pos);
			if (ch === 34) {
				result += text.substring(start, pos);
				pos++;
				break;
			}
			if (ch === 92) {
				result += text.substring(start, pos);
				pos++;
				if (pos >= len) {
					scanError = 2;
					break;
				}
				switch (text.charCodeAt(pos++)) {
					case 34:
						result += "\"";
						break;
					case 92:
						result += "\\";
						break;
					case 47:
						result += "/";
						break;
					case 98:
						result += "\b";
						break;
					case 102:
						result += "\f";
						break;
					case 110:
						result += "\n";
						break;
					case 114:
						result += "\r";
						break;
					case 116:
						result += "	";
						break;
					case 117:
						const ch3 = scanHexDigits(4, true);
						if (ch3 >= 0) result += String.fromCharCode(ch3);
						else scanError = 4;
						break;
					default: scanError = 5;
				}
				start = pos;
				continue;
			}
			if (ch >= 0 && ch <= 31) {
				if (isLineBreak(ch)) {
					result += text.substring(start, pos);
					scanError = 2;
					break;
				} else scanError = 6;
			}
			pos++;
		}
		return result;
	}
	function scanNext() {
		value = "";
		scanError = 0;
		tokenOffset = pos;
		lineStartOffset = lineNumber;
		prevTokenLineStartOffset = tokenLineStartOffset;
		if (pos >= len) {
			tokenOffset = len;
			return token = 17;
		}
		let code = text.charCodeAt(pos);
		if (isWhiteSpace(code)) {
			do {
				pos++;
				value += String.fromCharCode(code);
				code = text.charCodeAt(pos);
			} while (isWhiteSpace(code));
			return token = 15;
		}
		if (isLineBreak(code)) {
			pos++;
			value += String.fromCharCode(code);
			if (code === 13 && text.charCodeAt(pos) === 10) {
				pos++;
				value += "\n";
			}
			lineNumber++;
			tokenLineStartOffset = pos;
			return token = 14;
		}
		switch (code) {
			case 123:
				pos++;
				return token = 1;
			case 125:
				pos++;
				return token = 2;
			case 91:
				pos++;
				return token = 3;
			case 93:
				pos++;
				return token = 4;
			case 58:
				pos++;
				return token = 6;
			case 44:
				pos++;
				return token = 5;
			case 34:
				pos++;
				value = scanString();
				return token = 10;
			case 47:
				const start = pos - 1;
				if (text.charCodeAt(pos + 1) === 47) {
					pos += 2;
					while (pos < len) {
						if (isLineBreak(text.charCodeAt(pos))) break;
						pos++;
					}
					value = text.substring(start, pos);
					return token = 12;
				}
				if (text.charCodeAt(pos + 1) === 42) {
					pos += 2;
					const safeLength = len - 1;
					let commentClosed = false;
					while (pos < safeLength) {
						const ch = text.charCodeAt(pos);
						if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
							pos += 2;
							commentClosed = true;
							break;
						}
						pos++;
						if (isLineBreak(ch)) {
							if (ch === 13 && text.charCodeAt(pos) === 10) pos++;
							lineNumber++;
							tokenLineStartOffset = pos;
						}
					}
					if (!commentClosed) {
						pos++;
						scanError = 1;
					}
					value = text.substring(start, pos);
					return token = 13;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
			case 45:
				value += String.fromCharCode(code);
				pos++;
				if (pos === len || !isDigit(text.charCodeAt(pos))) return token = 16;
			case 48:
			case 49:
			case 50:
			case 51:
			case 52:
			case 53:
			case 54:
			case 55:
			case 56:
			case 57:
				value += scanNumber();
				return token = 11;
			default:
				while (pos < len && isUnknownContentCharacter(code)) {
					pos++;
					code = text.charCodeAt(pos);
				}
				if (tokenOffset !== pos) {
					value = text.substring(tokenOffset, pos);
					switch (value) {
						case "true": return token = 8;
						case "false": return token = 9;
						case "null": return token = 7;
					}
					return token = 16;
				}
				value += String.fromCharCode(code);
				pos++;
				return token = 16;
		}
	}
	function isUnknownContentCharacter(code) {
		if (isWhiteSpace(code) || isLineBreak(code)) return false;
		switch (code) {
			case 125:
			case 93:
			case 123:
			case 91:
			case 34:
			case 58:
			case 44:
			case 47: return false;
		}
		return true;
	}
	function scanNextNonTrivia() {
		let result;
		do
			result = scanNext();
		while (result >= 12 && result <= 15);
		return result;
	}
	return {
		setPosition,
		getPosition: () => pos,
		scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
		getToken: () => token,
		getTokenValue: () => value,
		getTokenOffset: () => tokenOffset,
		getTokenLength: () => pos - tokenOffset,
		getTokenStartLine: () => lineStartOffset,
		getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
		getTokenError: () => scanError
	};
}
function isWhiteSpace(ch) {
	return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
	return ch === 10 || ch === 13;
}
function isDigit(ch) {
	return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes) {
	CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
	CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
	CharacterCodes[CharacterCodes["space"] = 32] = "space";
	CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
	CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
	CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
	CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
	CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
	CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
	CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
	CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
	CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
	CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
	CharacterCodes[CharacterCodes["a"] = 97] = "a";
	CharacterCodes[CharacterCodes["b"] = 98] = "b";
	CharacterCodes[CharacterCodes["c"] = 99] = "c";
	CharacterCodes[CharacterCodes["d"] = 100] = "d";
	CharacterCodes[CharacterCodes["e"] = 101] = "e";
	CharacterCodes[CharacterCodes["f"] = 102] = "f";
	CharacterCodes[CharacterCodes["g"] = 103] = "g";
	CharacterCodes[CharacterCodes["h"] = 104] = "h";
	CharacterCodes[CharacterCodes["i"] = 105] = "i";
	CharacterCodes[CharacterCodes["j"] = 106] = "j";
	CharacterCodes[CharacterCodes["k"] = 107] = "k";
	CharacterCodes[CharacterCodes["l"] = 108] = "l";
	CharacterCodes[CharacterCodes["m"] = 109] = "m";
	CharacterCodes[CharacterCodes["n"] = 110] = "n";
	CharacterCodes[CharacterCodes["o"] = 111] = "o";
	CharacterCodes[CharacterCodes["p"] = 112] = "p";
	CharacterCodes[CharacterCodes["q"] = 113] = "q";
	CharacterCodes[CharacterCodes["r"] = 114] = "r";
	CharacterCodes[CharacterCodes["s"] = 115] = "s";
	CharacterCodes[CharacterCodes["t"] = 116] = "t";
	CharacterCodes[CharacterCodes["u"] = 117] = "u";
	CharacterCodes[CharacterCodes["v"] = 118] = "v";
	CharacterCodes[CharacterCodes["w"] = 119] = "w";
	CharacterCodes[CharacterCodes["x"] = 120] = "x";
	CharacterCodes[CharacterCodes["y"] = 121] = "y";
	CharacterCodes[CharacterCodes["z"] = 122] = "z";
	CharacterCodes[CharacterCodes["A"] = 65] = "A";
	CharacterCodes[CharacterCodes["B"] = 66] = "B";
	CharacterCodes[CharacterCodes["C"] = 67] = "C";
	CharacterCodes[CharacterCodes["D"] = 68] = "D";
	CharacterCodes[CharacterCodes["E"] = 69] = "E";
	CharacterCodes[CharacterCodes["F"] = 70] = "F";
	CharacterCodes[CharacterCodes["G"] = 71] = "G";
	CharacterCodes[CharacterCodes["H"] = 72] = "H";
	CharacterCodes[CharacterCodes["I"] = 73] = "I";
	CharacterCodes[CharacterCodes["J"] = 74] = "J";
	CharacterCodes[CharacterCodes["K"] = 75] = "K";
	CharacterCodes[CharacterCodes["L"] = 76] = "L";
	CharacterCodes[CharacterCodes["M"] = 77] = "M";
	CharacterCodes[CharacterCodes["N"] = 78] = "N";
	CharacterCodes[CharacterCodes["O"] = 79] = "O";
	CharacterCodes[CharacterCodes["P"] = 80] = "P";
	CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
	CharacterCodes[CharacterCodes["R"] = 82] = "R";
	CharacterCodes[CharacterCodes["S"] = 83] = "S";
	CharacterCodes[CharacterCodes["T"] = 84] = "T";
	CharacterCodes[CharacterCodes["U"] = 85] = "U";
	CharacterCodes[CharacterCodes["V"] = 86] = "V";
	CharacterCodes[CharacterCodes["W"] = 87] = "W";
	CharacterCodes[CharacterCodes["X"] = 88] = "X";
	CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
	CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
	CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
	CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
	CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
	CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
	CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
	CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
	CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
	CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
	CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
	CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
	CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
	CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
	CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
	CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
	CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
const cachedSpaces = new Array(20).fill(0).map((_, index) => {
	return " ".repeat(index);
});
const maxCachedValues = 200;
const cachedBreakLinesWithSpaces = {
	" ": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + " ".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + " ".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + " ".repeat(index);
		})
	},
	"	": {
		"\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\n" + "	".repeat(index);
		}),
		"\r": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r" + "	".repeat(index);
		}),
		"\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
			return "\r\n" + "	".repeat(index);
		})
	}
};

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions) {
	ParseOptions.DEFAULT = { allowTrailingComma: false };
})(ParseOptions || (ParseOptions = {}));
function parse$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentProperty = null;
	let currentParent = [];
	const previousParents = [];
	function onValue(value) {
		if (Array.isArray(currentParent)) currentParent.push(value);
		else if (currentProperty !== null) currentParent[currentProperty] = value;
	}
	visit$1(text, {
		onObjectBegin: () => {
			const object = {};
			onValue(object);
			previousParents.push(currentParent);
			currentParent = object;
			currentProperty = null;
		},
		onObjectProperty: (name) => {
			currentProperty = name;
		},
		onObjectEnd: () => {
			currentParent = previousParents.pop();
		},
		onArrayBegin: () => {
			const array = [];
			onValue(array);
			previousParents.push(currentParent);
			currentParent = array;
			currentProperty = null;
		},
		onArrayEnd: () => {
			currentParent = previousParents.pop();
		},
		onLiteralValue: onValue,
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	return currentParent[0];
}
function parseTree$1(text, errors = [], options = ParseOptions.DEFAULT) {
	let currentParent = {
		type: "array",
		offset: -1,
		length: -1,
		children: [],
		parent: void 0
	};
	function ensurePropertyComplete(endOffset) {
		if (currentParent.type === "property") {
			currentParent.length = endOffset - currentParent.offset;
			currentParent = currentParent.parent;
		}
	}
	function onValue(valueNode) {
		currentParent.children.push(valueNode);
		return valueNode;
	}
	visit$1(text, {
		onObjectBegin: (offset) => {
			currentParent = onValue({
				type: "object",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onObjectProperty: (name, offset, length) => {
			currentParent = onValue({
				type: "property",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
			currentParent.children.push({
				type: "string",
				value: name,
				offset,
				length,
				parent: currentParent
			});
		},
		onObjectEnd: (offset, length) => {
			ensurePropertyComplete(offset + length);
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onArrayBegin: (offset, length) => {
			currentParent = onValue({
				type: "array",
				offset,
				length: -1,
				parent: currentParent,
				children: []
			});
		},
		onArrayEnd: (offset, length) => {
			currentParent.length = offset + length - currentParent.offset;
			currentParent = currentParent.parent;
			ensurePropertyComplete(offset + length);
		},
		onLiteralValue: (value, offset, length) => {
			onValue({
				type: getNodeType(value),
				offset,
				length,
				parent: currentParent,
				value
			});
			ensurePropertyComplete(offset + length);
		},
		onSeparator: (sep, offset, length) => {
			if (currentParent.type === "property") {
				if (sep === ":") currentParent.colonOffset = offset;
				else if (sep === ",") ensurePropertyComplete(offset);
			}
		},
		onError: (error, offset, length) => {
			errors.push({
				error,
				offset,
				length
			});
		}
	}, options);
	const result = currentParent.children[0];
	if (result) delete result.parent;
	return result;
}
function findNodeAtLocation$1(root, path) {
	if (!root) return;
	let node = root;
	for (let segment of path) if (typeof segment === "string") {
		if (node.type !== "object" || !Array.isArray(node.children)) return;
		let found = false;
		for (const propertyNode of node.children) if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
			node = propertyNode.children[1];
			found = true;
			break;
		}
		if (!found) return;
	} else {
		const index = segment;
		if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) return;
		node = node.children[index];
	}
	return node;
}
function visit$1(text, visitor, options = ParseOptions.DEFAULT) {
	const _scanner = createScanner(text, false);
	const _jsonPath = [];
	let suppressedCallbacks = 0;
	function toNoArgVisit(visitFunction) {
		return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisit(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
	}
	function toOneArgVisitWithPath(visitFunction) {
		return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
	}
	function toBeginVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks++;
			else if (visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) === false) suppressedCallbacks = 1;
		} : () => true;
	}
	function toEndVisit(visitFunction) {
		return visitFunction ? () => {
			if (suppressedCallbacks > 0) suppressedCallbacks--;
			if (suppressedCallbacks === 0) visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
		} : () => true;
	}
	const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
	const disallowComments = options && options.disallowComments;
	const allowTrailingComma = options && options.allowTrailingComma;
	function scanNext() {
		while (true) {
			const token = _scanner.scan();
			switch (_scanner.getTokenError()) {
				case 4:
					handleError(14);
					break;
				case 5:
					handleError(15);
					break;
				case 3:
					handleError(13);
					break;
				case 1:
					if (!disallowComments) handleError(11);
					break;
				case 2:
					handleError(12);
					break;
				case 6: handleError(16);
			}
			switch (token) {
				case 12:
				case 13:
					if (disallowComments) handleError(10);
					else onComment();
					break;
				case 16:
					handleError(1);
					break;
				case 15:
				case 14: break;
				default: return token;
			}
		}
	}
	function handleError(error, skipUntilAfter = [], skipUntil = []) {
		onError(error);
		if (skipUntilAfter.length + skipUntil.length > 0) {
			let token = _scanner.getToken();
			while (token !== 17) {
				if (skipUntilAfter.indexOf(token) !== -1) {
					scanNext();
					break;
				} else if (skipUntil.indexOf(token) !== -1) break;
				token = scanNext();
			}
		}
	}
	function parseString(isValue) {
		const value = _scanner.getTokenValue();
		if (isValue) onLiteralValue(value);
		else {
			onObjectProperty(value);
			_jsonPath.push(value);
		}
		scanNext();
		return true;
	}
	function parseLiteral() {
		switch (_scanner.getToken()) {
			case 11:
				const tokenValue = _scanner.getTokenValue();
				let value = Number(tokenValue);
				if (isNaN(value)) {
					handleError(2);
					value = 0;
				}
				onLiteralValue(value);
				break;
			case 7:
				onLiteralValue(null);
				break;
			case 8:
				onLiteralValue(true);
				break;
			case 9:
				onLiteralValue(false);
				break;
			default: return false;
		}
		scanNext();
		return true;
	}
	function parseProperty() {
		if (_scanner.getToken() !== 10) {
			handleError(3, [], [2, 5]);
			return false;
		}
		parseString(false);
		if (_scanner.getToken() === 6) {
			onSeparator(":");
			scanNext();
			if (!parseValue()) handleError(4, [], [2, 5]);
		} else handleError(5, [], [2, 5]);
		_jsonPath.pop();
		return true;
	}
	function parseObject() {
		onObjectBegin();
		scanNext();
		let needsComma = false;
		while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 2 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (!parseProperty()) handleError(4, [], [2, 5]);
			needsComma = true;
		}
		onObjectEnd();
		if (_scanner.getToken() !== 2) handleError(7, [2], []);
		else scanNext();
		return true;
	}
	function parseArray() {
		onArrayBegin();
		scanNext();
		let isFirstElement = true;
		let needsComma = false;
		while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
			if (_scanner.getToken() === 5) {
				if (!needsComma) handleError(4, [], []);
				onSeparator(",");
				scanNext();
				if (_scanner.getToken() === 4 && allowTrailingComma) break;
			} else if (needsComma) handleError(6, [], []);
			if (isFirstElement) {
				_jsonPath.push(0);
				isFirstElement = false;
			} else _jsonPath[_jsonPath.length - 1]++;
			if (!parseValue()) handleError(4, [], [4, 5]);
			needsComma = true;
		}
		onArrayEnd();
		if (!isFirstElement) _jsonPath.pop();
		if (_scanner.getToken() !== 4) handleError(8, [4], []);
		else scanNext();
		return true;
	}
	function parseValue() {
		switch (_scanner.getToken()) {
			case 3: return parseArray();
			case 1: return parseObject();
			case 10: return parseString(true);
			default: return parseLiteral();
		}
	}
	scanNext();
	if (_scanner.getToken() === 17) {
		if (options.allowEmptyContent) return true;
		handleError(4, [], []);
		return false;
	}
	if (!parseValue()) {
		handleError(4, [], []);
		return false;
	}
	if (_scanner.getToken() !== 17) handleError(9, [], []);
	return true;
}
function getNodeType(value) {
	switch (typeof value) {
		case "boolean": return "boolean";
		case "number": return "number";
		case "string": return "string";
		case "object":
			if (!value) return "null";
			else if (Array.isArray(value)) return "array";
			return "object";
		default: return "null";
	}
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError) {
	ScanError[ScanError["None"] = 0] = "None";
	ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
	ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
	ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
	ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
	ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
	ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind) {
	SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
	SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
	SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
	SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
	SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
	SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
	SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
	SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
	SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
	SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
	SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
	SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
	SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
	SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
	SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
	SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
	SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
const parse = parse$1;
const parseTree = parseTree$1;
const findNodeAtLocation = findNodeAtLocation$1;
const visit = visit$1;
var ParseErrorCode;
(function(ParseErrorCode) {
	ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
	ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
	ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
	ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
	ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
	ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
	ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
	ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
	ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
	ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
	ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
	ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
	ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
	ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
	switch (code) {
		case 1: return "InvalidSymbol";
		case 2: return "InvalidNumberFormat";
		case 3: return "PropertyNameExpected";
		case 4: return "ValueExpected";
		case 5: return "ColonExpected";
		case 6: return "CommaExpected";
		case 7: return "CloseBraceExpected";
		case 8: return "CloseBracketExpected";
		case 9: return "EndOfFileExpected";
		case 10: return "InvalidCommentToken";
		case 11: return "UnexpectedEndOfComment";
		case 12: return "UnexpectedEndOfString";
		case 13: return "UnexpectedEndOfNumber";
		case 14: return "InvalidUnicode";
		case 15: return "InvalidEscapeCharacter";
		case 16: return "InvalidCharacter";
	}
	return "<unknown ParseErrorCode>";
}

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
				const message = `The key "${key}" is written twice, so a reviewer and a parser could read different values.`;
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
	if (/^['\u2018\u2019\u201C\u201D]/.test(token)) return "Use straight double quotes (\") around keys and strings.";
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
		const [message, fix] = describe$1(issue, toDotPath(keys) || "The file", document.value);
		return new Refusal(rule, message, fix, {
			path,
			line: document.lineOf(keys)
		});
	}).reduce((first, fault) => (fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first);
}
function describe$1(issue, subject, root) {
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

// src/plans/mnm/anchors.ts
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

// src/plans/mnm/manifest.ts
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

// src/plans/mnm/plan.ts
const pathEntry = union([string(), looseObject({ path: string() })], "Write a path, or { \"path\": \"\u2026\" }.");
const criterionId = union([string(), int()], "Write a criterion's id in quotes.");
const planSchema = looseObject({
	files_to_touch: array(pathEntry).check(describe$2("The files that the work will change, in order.")),
	write_scope_allowlist: array(string()).check(describe$2("Paths, folders and globs that the work may write.")),
	acceptance_slice_map: record(string(), array(string())).check(describe$2("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
	verify_only: optional(array(criterionId).check(describe$2("Ids of criteria that need no change."))),
	files_to_delete: optional(array(pathEntry).check(describe$2("Mapped files that must be gone.")))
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

// src/plans/mnm/reader.ts
const CONVENTIONS = {
	growsWithWork: false,
	howToStart: "run mnm-gate start",
	howToWiden: "run mnm-gate amend --allow PATH --commit"
};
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
		const { task, title } = remember(this.#names, dod.oid, () => unlessRefused(() => readTaskNames(decodeText(this.bytes(dod, "dod")))) ?? {});
		return task ?? unlessRefused(() => this.anchors(files))?.taskId ?? title ?? node_path.posix.basename(place.folder);
	}
	mentions({ dod, anchors }, word) {
		return [dod, anchors].some((file) => {
			const content = file && this.contents.get(file.oid);
			return typeof content === "object" && word.test(decodeText(content));
		});
	}
	dod(files, { headings }) {
		return this.#once(files, "dod", JSON.stringify(headings), (bytes, path) => ({
			dod: readDod(decodeText(bytes), path, headings),
			hashes: [...checkoutHashes(bytes)]
		}));
	}
	plan(files) {
		return this.#once(files, "plan", "", (bytes, path) => readPlan(decodeText(bytes), path));
	}
	owed(files) {
		return this.#once(files, "plan", "owed", (bytes) => readOwed(decodeText(bytes)));
	}
	anchors(files) {
		return this.#once(files, "anchors", "", (bytes, path) => readAnchors(decodeText(bytes), path));
	}
	manifest(files) {
		return this.#once(files, "manifest", "", (bytes, path) => readManifest(decodeText(bytes), path));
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
		const { dod } = read;
		const needsPlan = !place.isSpec && dod.tier !== "T" && dod.tier !== "L";
		const { scope: stated, deny, generated } = dod;
		return {
			task: this.idOf(files) ?? place.folder,
			conventions: CONVENTIONS,
			folder: place.folder,
			path: dod.path,
			documents: [
				files.dod,
				files.plan,
				files.anchors
			].flatMap((file) => file?.path ?? []),
			digests: read.hashes,
			tier: dod.tier,
			criteria: dod.criteria,
			scope: {
				strictness: "exact",
				allowlist: plan?.allowlist ?? stated,
				stated,
				deny,
				generated
			},
			inertLines: dod.inertLines,
			plan,
			missingPlan: needsPlan && !plan ? pathOf(place, "plan") : void 0,
			anchors: {
				path: pathOf(place, "anchors"),
				entries: withNew(early, afterWork),
				tests: early.flatMap(({ path, test }) => test && policy.tests.matches(path) ? path : [])
			},
			manifest: this.manifest(files),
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
			return read(bytes, file.path);
		});
	}
};

// src/plans/mnm/entries.ts
function entriesIn(tasks, part, files, versions) {
	const entries = unlessRefused(() => describe(tasks, part, files, versions)) ?? [];
	return new Map(entries.map((entry) => typeof entry === "string" ? [entry, shortened(entry, 100)] : entry));
}
function describe(tasks, part, files, versions) {
	const { reader, change } = tasks;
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
			return [...taskId === void 0 ? [] : [`task_id ${taskId}`], ...entries.map((anchor) => {
				const { path, sha, test } = anchor;
				return [isOwnHash(tasks, anchor, versions) ? path : `${path} ${sha} ${String(test)}`, `${path} at ${shortOid(sha)}`];
			})];
		}
		case "manifest": return reader.manifest(files)?.map(({ criterion, test }) => `${test} (for ${criterion})`) ?? [];
	}
}
function isOwnHash({ reader }, { path, sha }, versions) {
	return versions.some((files) => ["dod", "plan"].some((part) => {
		const file = files[part];
		return file?.path === path && unlessRefused(() => hashMatches(sha, reader.bytes(file, part)));
	}));
}

// src/plans/mnm/revisions.ts
async function readRevisions(place, { outset, planOnly, keepsOldTask }, store, tasks, ask) {
	const { reader, change } = tasks;
	const versions = await ask((history) => {
		const found = versionsAt(history, place);
		return withoutLeftovers(history, keepsOldTask ? {
			...found,
			isNewTask: false
		} : found);
	});
	const { base, mergeBase, head, merged, latest, changed, isNewTask } = versions;
	const { first, early } = await writtenBeforeWork(store, tasks, versions, outset);
	const parts = new Map(PARTS.map((name) => {
		const cameAndWent = name === "plan" && early.plan !== void 0 && !latest.plan && !base.plan;
		return [name, {
			amendedBy: name === "dod" || name === "plan" ? "edit" : "loss",
			isChanged: changed.includes(name) || cameAndWent,
			base: isNewTask ? void 0 : base[name],
			mergeBase: mergeBase[name],
			first: first[name],
			beforeWork: early[name],
			head: head[name],
			latest: latest[name],
			entriesOf: (file) => entriesIn(tasks, name, {
				place,
				[name]: file
			}, [
				base,
				early,
				latest
			])
		}];
	}));
	const filesOf = (edition) => ({
		place,
		...Object.fromEntries([...parts].map(([name, part]) => [name, edition(part)]))
	});
	const readFrozen = (files) => {
		const cameLate = files.anchors?.oid !== base.anchors?.oid && files.anchors?.oid !== early.anchors?.oid;
		const { commitsLost } = change.request;
		const anchors = cameLate && !commitsLost ? void 0 : files.anchors;
		const additions = {
			beforeWork: commitsLost ? latest.anchors : early.anchors,
			afterWork: latest.anchors
		};
		const manifest = latest.manifest ?? files.manifest;
		return reader.contract({
			...files,
			anchors,
			manifest
		}, change.policy, additions);
	};
	const endsTask = base.dod !== void 0 && (isNewTask || !merged.dod);
	const successor = isNewTask ? reader.idOf(merged) : void 0;
	return {
		parts: [...parts.values()],
		ends: endsTask ? {
			task: reader.idOf(base) ?? "",
			path: (merged.dod ?? base.dod)?.path ?? "",
			successor
		} : void 0,
		notes: notesOnLeftovers(versions),
		read(edition, options) {
			const files = filesOf(edition);
			if (options?.isFrozen) return readFrozen(files);
			if (planOnly && !files.dod) reader.plan(files);
			return reader.contract(files, change.policy);
		},
		async progress(contract, edition) {
			if (!(!planOnly && !isNewTask && base.dod !== void 0)) return {
				delivered: [],
				isFinished: false,
				wasFinishedAtStart: false
			};
			const files = changed.length > 0 ? filesOf(edition) : base;
			return ask((history) => progressOf(history, contract, files, versions));
		}
	};
}
function progressOf(history, contract, files, versions) {
	const { timeline, tasks } = history;
	const deliveries = history.deliveriesOf(files);
	const find = criterionFinder(contract.criteria);
	const isFinished = deliveries.isFinishedBy(1);
	const hasUnlocks = protectedEntries(tasks.change.policy, contract.scope.allowlist).size > 0;
	const landedAt = (part) => timeline.lastEdit(files.place, part, 1)?.time ?? 1e400;
	return {
		delivered: deliveries.deliveredBy(1).flatMap((id) => find(id)?.id ?? []),
		isFinished,
		wasFinishedAtStart: isFinished && deliveries.isFinishedBy(history.fork),
		hasUsedUnlocks: isFinished || versions.inheritsPlan || hasUnlocks && history.isUsedUp(files, 1),
		staleAnchors: ["dod", "plan"].flatMap((part) => !versions.changed.includes(part) && landedAt(part) < landedAt("anchors") ? files[part]?.path ?? [] : [])
	};
}
async function writtenBeforeWork(store, { fork, mnmFiles }, { place, head, changed }, { commits, written }) {
	const atStarts = await Promise.all(commits.map(async (commit) => filesIn(commit ? await store.snapshots.at(commit, mnmFiles) : /* @__PURE__ */ new Map(), place)));
	const [first, early] = [{ place }, { place }];
	for (const part of PARTS) {
		const isOwn = (file) => file !== void 0 && written.has(file.path) && !isSameVersion(file, filesIn(fork, place)[part]);
		if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : void 0;
		else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
		const write = written.get(early[part]?.path ?? "");
		if (write && write.newMode !== MODE.absent) first[part] = {
			path: write.path,
			mode: write.newMode,
			oid: write.newOid
		};
	}
	await store.loadContents([first, early].flatMap((files) => PARTS.flatMap((part) => files[part] ?? [])));
	return {
		first,
		early
	};
}

// src/plans/mnm/catalogue.ts
const APPROVED_PARTS = [
	"dod",
	"plan",
	"anchors"
];
var MnmCatalogue = class {
	store;
	around;
	conventions = CONVENTIONS;
	notes = /* @__PURE__ */ new Set();
	tasks;
	isAskedFor;
	given;
	#history;
	constructor(store, around) {
		this.store = store;
		this.around = around;
		this.#history = new TaskHistory(around);
		const { relocated } = around.mnmFiles;
		const all = [...new Map([...this.#history.timeline.places, ...relocated ? [[relocated.key, relocated]] : []]).values()].map((place) => {
			const { base, mergeBase, merged, changed, isNewTask } = versionsAt(this.#history, place);
			const hasDod = (base.dod ?? merged.dod ?? (changed.length > 0 ? mergeBase.dod : void 0)) !== void 0;
			return {
				place,
				key: place.key,
				folder: place.folder,
				path: place.paths.dod,
				changed: changed.map((part) => pathOf(place, part)),
				canBind: hasDod && (!relocated || place.key === relocated.key),
				isOnBase: base.dod !== void 0 && !isNewTask,
				isKept: merged.dod !== void 0
			};
		});
		this.tasks = all.filter(({ canBind, changed }) => canBind || changed.length > 0);
		this.isAskedFor = relocated !== void 0;
		this.given = relocated?.isSpec ? all.find(({ key }) => key === relocated.key) : void 0;
	}
	async ask(question) {
		for (;;) try {
			return question(this.#history);
		} catch (error) {
			if (!(error instanceof HistoryNeeded)) throw error;
			const { tasks } = this.#history;
			this.#history = new TaskHistory({
				...tasks,
				landings: await this.store.readFurther(tasks, error)
			});
		}
	}
	idOf({ place }) {
		const { reader, result, base } = this.around;
		return reader.idOf(filesIn(result, place)) ?? reader.idOf(filesIn(base, place)) ?? node_path.posix.basename(place.folder);
	}
	named(names) {
		const { reader, base, mergeBase, result } = this.around;
		const wanted = new Set(names.map(nameKey));
		const isWanted = (name) => name !== void 0 && wanted.has(nameKey(name));
		const words = names.map((name) => /[a-z\d]+/i.exec(name)?.[0]);
		const anyWord = new RegExp(words.includes(void 0) ? "" : `(?<![a-z\\d])(?:${words.join("|")})(?![a-z\\d])`, "i");
		return this.ask((history) => (names.length > 0 ? this.#candidates() : []).filter((task) => {
			const { place } = task;
			if (isWanted(node_path.posix.basename(place.folder)) || isWanted(place.folder)) return true;
			if (!unique([
				result,
				base,
				mergeBase
			]).some((snapshot) => reader.mentions(filesIn(snapshot, place), anyWord))) return false;
			if (isWanted(this.idOf(task))) return true;
			if (![base, mergeBase].some((snapshot) => isWanted(reader.idOf(filesIn(snapshot, place))))) return false;
			return task.isOnBase || history.isLive(place);
		}));
	}
	liveAmong(tasks, asOf = 1) {
		const places = tasks.map(({ place }) => place);
		return this.ask((history) => {
			const live = new Set(history.liveAmong(places, 1, asOf).map(({ key }) => key));
			return tasks.filter(({ key }) => live.has(key));
		});
	}
	async assume(_, { fits }) {
		const all = this.#candidates();
		for (const time of unique([1, this.#history.fork])) for (const among of [all.filter(({ folder }) => folder === ROOT_FOLDER), all]) {
			const tasks = await filterAsync(await this.liveAmong(among, time), fits);
			if (tasks.length === 1) return { tasks };
			if (tasks.length === 0) continue;
			const several = severalTasks("The change names no task, and could belong to", this, tasks);
			if (!this.around.change.request.takesTasksForOpen) throw several;
			return { absence: {
				message: several.message,
				fix: several.fix
			} };
		}
		const live = (await this.liveAmong(all)).map((task) => this.idOf(task));
		if (live.length > 0) return { absence: {
			message: `The change names no task, and most of its files are outside the scope of the live ones: ${listed(live)}.`,
			fix: `If it belongs to one of them, name the task ${HOW_TO_NAME}.`
		} };
		const finished = all.map((task) => this.idOf(task));
		if (finished.length === 0) return { absence: noDodAt(this.around.mnmFiles.relocated?.paths.dod ?? USUAL_PLACES) };
		const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => listed(finished)) : HOW_TO_NAME;
		return { absence: {
			message: `The change names no task, and every task on the base branch is finished: ${listed(finished)}.`,
			fix: `For a follow-up, name the task ${howToName}. ${HOW_TO_START}`,
			canStart: true
		} };
	}
	confirm({ place }) {
		const history = this.#history;
		const { base, mergeBase, changed } = versionsAt(history, place);
		if (changed.includes("dod") || !base.dod || !mergeBase.dod || history.isSameTask(mergeBase, base)) return;
		const [then = "", now = ""] = [mergeBase, base].map((files) => this.around.reader.idOf(files));
		throw new Refusal("task-ambiguous", `${place.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`, `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under ${TASKS_FOLDER}/ first.`, { path: base.dod.path });
	}
	explainAbsence(wanted) {
		if (typeof wanted !== "string") return {
			...noDodAt(wanted.place.paths.dod),
			isMisnamed: wanted.place.isSpec
		};
		const known = unique(this.#candidates().map((task) => this.idOf(task)));
		const fix = known.length > 0 ? `${didYouMean(wanted, known)}Name one of: ${listed(known, 10)}.` : HOW_TO_START;
		return {
			message: `No contract is named "${wanted}".`,
			fix,
			isMisnamed: true
		};
	}
	revisionsOf({ place }, options) {
		return readRevisions(place, options, this.store, this.around, (question) => this.ask(question));
	}
	async documentsAt({ place }, commit) {
		const files = filesIn(await this.store.snapshots.at(commit, this.around.mnmFiles), place);
		return new Map(APPROVED_PARTS.map((part) => [pathOf(place, part), files[part]]));
	}
	firstCommits(tasks) {
		return this.ask((history) => tasks.map(({ place }) => history.firstCommitOf(place)));
	}
	plannedFiles() {
		const changed = this.tasks.flatMap(({ place, changed }) => changed.length > 0 ? place : []);
		return newlyAnchoredTests(this.#history, changed);
	}
	writtenSince({ place }) {
		return this.ask(({ timeline }) => timeline.writtenSinceDod(place));
	}
	guards({ approved, ...options }) {
		const approvedKeys = new Set(approved.map(({ key }) => key));
		return this.ask((history) => findGuards(history, options, ({ key }) => approvedKeys.has(key)));
	}
	latest() {
		const age = ({ place }) => this.#history.timeline.lastEdit(place, "dod", 1)?.time ?? 1e400;
		return this.#candidates().toSorted((a, b) => age(a) - age(b))[0];
	}
	#candidates() {
		return this.tasks.filter(({ canBind, isOnBase, isKept }) => canBind && (isOnBase || isKept));
	}
};
function noDodAt(where) {
	return {
		message: `There is no DoD at ${where}.`,
		fix: HOW_TO_START,
		canStart: true
	};
}

// src/plans/spec/lanes.ts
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

// src/plans/mnm/files.ts
var MnmFiles = class {
	relocated;
	#relocated;
	constructor(relocated) {
		this.relocated = relocated;
		this.#relocated = PARTS.flatMap((part) => {
			const path = relocated?.paths[part];
			return path === void 0 ? [] : {
				part,
				path,
				key: caseKey(path)
			};
		});
	}
	get folders() {
		return unique([...this.#relocated.flatMap(({ path }) => foldersOf(path)), ...USUAL_FOLDERS]);
	}
	partOf(path) {
		return this.isTwin(path) ? void 0 : this.#inAnyCase(path);
	}
	kindOf(path) {
		const part = this.#inAnyCase(path)?.part;
		if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
		if (isUnderPlans(path)) return "planning";
		return isTraceFile(path) ? "trace" : void 0;
	}
	isContract(path) {
		return this.#inAnyCase(path) !== void 0;
	}
	isTwin(path) {
		const found = this.#inAnyCase(path);
		const own = found?.place.paths[found.part] ?? path;
		return own !== path && own.normalize() !== path.normalize() && caseKey(own) === caseKey(path);
	}
	movesAmong(changes) {
		return movesBetweenLanes(changes);
	}
	#inAnyCase(path) {
		if (!this.relocated) return usualPartOf(path);
		const key = caseKey(path);
		const file = this.#relocated.find((own) => own.key === key || isSameInAnyLane(own.path, path));
		return file ? {
			place: this.relocated,
			part: file.part
		} : usualPartOf(path);
	}
};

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

// src/plans/mnm/store.ts
const STORES = /* @__PURE__ */ new WeakMap();
function storeOf(repo) {
	return remember(STORES, repo, () => new TaskStore(repo));
}
var TaskStore = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#reader = new ContractReader(this.#contents);
	#mainline;
	snapshots;
	constructor(repo) {
		this.repo = repo;
		this.snapshots = new Snapshots(repo);
		this.#mainline = new Mainline(repo);
	}
	async readAhead(base, mnmFiles, policy) {
		const snapshot = await this.snapshots.at(base, mnmFiles);
		await this.loadContents(filesOf$2(snapshot));
		const [only] = snapshot.size === 1 ? snapshot.values() : [];
		if (only) unlessRefused(() => this.#reader.contract(only, policy));
	}
	async tasksAround(change, mnmFiles) {
		const { span } = change;
		const at = (commit) => this.snapshots.at(commit, mnmFiles);
		const [base, mergeBase, head, result, fork, landedSinceFork] = await Promise.all([
			at(span.base),
			at(span.mergeBase),
			at(span.head),
			at(span.result),
			at(span.fork),
			change.request.takesTasksForOpen ? 0 : this.#mainline.countSince(span.fork, span.base)
		]);
		await this.loadContents([.../* @__PURE__ */ new Set([
			base,
			mergeBase,
			head,
			result
		])].flatMap(filesOf$2));
		const snapshots = {
			base,
			mergeBase,
			head,
			result,
			fork
		};
		const landings = change.request.takesTasksForOpen ? [arrivalOf(base, span.base)] : [];
		return {
			change,
			mnmFiles,
			reader: this.#reader,
			...snapshots,
			landedSinceFork,
			landings
		};
	}
	async readFurther({ change, mnmFiles, landings }, { files, tasks }) {
		const readPlans = () => tasks.forEach((task) => unlessRefused(() => this.#reader.owed(task)));
		const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
		const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
		if (older.length === 0) {
			if (await this.repo.upstream?.deepen()) return [];
			throw refusal("This shallow clone lacks history since the DoD was written, so what was delivered is unknown.", UNSHALLOW_FIX, { path: files[0]?.path });
		}
		const edits = older.flatMap(({ changes }) => changes.filter(({ path }) => mnmFiles.partOf(path)));
		await this.loadContents(edits.map(({ path, oldMode, oldOid }) => ({
			path,
			mode: oldMode,
			oid: oldOid
		})));
		return [...landings, ...older];
	}
	async loadContents(files) {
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
function arrivalOf(tasks, commit) {
	const oldOid = "0".repeat(commit.length);
	return {
		oid: commit,
		parent: void 0,
		subject: "",
		message: "",
		changes: filesOf$2(tasks).map(({ path, mode, oid }) => ({
			path,
			oldMode: MODE.absent,
			oldOid,
			newMode: mode,
			newOid: oid
		})),
		merged: []
	};
}

// src/plans/mnm/source.ts
var MnmSource = class extends MnmFiles {
	async discover(change) {
		const store = storeOf(change.repo);
		return new MnmCatalogue(store, await store.tasksAround(change, this));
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
const SHARED_HOMES = ["docs/plans", "docs/stories"];

// src/plans/prose/projects.ts
const NO_PROJECT = /(?:^|\/)(?:\.[^/]+|_*(?:tests?|fixtures?|testdata|examples?|samples?|templates?|vendor|third[_-]party|node_modules)_*)\//i;
const MOST_FOLDERS = 300;
function ownHomesOf(tool) {
	return FRAMEWORK_HOMES[tool].filter((home) => !SHARED_HOMES.includes(home));
}
function innerProjects(tools, files) {
	return tools.flatMap((tool) => {
		const folders = ownHomesOf(tool).flatMap((home) => {
			const marker = `/${home}/`;
			return files.filter((path) => path.includes(marker)).map((path) => path.slice(0, path.indexOf(marker) + 1));
		});
		return unique(folders).flatMap((folder) => NO_PROJECT.test(folder) ? [] : {
			tool,
			folder
		});
	});
}
async function toolsAt(repo, commit) {
	const found = /* @__PURE__ */ new Set();
	let level = [{
		oid: commit,
		depth: 0
	}];
	while (level.length > 0 && level.length <= MOST_FOLDERS) level = (await Promise.all(level.map(async ({ oid, depth }) => {
		const entries = await repo.readTree(oid);
		for (const tool of FRAMEWORK_NAMES) for (const home of depth === 0 ? FRAMEWORK_HOMES[tool] : ownHomesOf(tool)) if (entries.has(home.split("/")[0] ?? "") && (await repo.entryAt(oid, home))?.mode === MODE.folder) found.add(tool);
		return [...depth < 2 ? entries : []].filter(([, { mode }]) => mode === MODE.folder).flatMap(([name, entry]) => NO_PROJECT.test(`${name}/`) ? [] : {
			...entry,
			depth: depth + 1
		});
	}))).flat();
	return FRAMEWORK_NAMES.filter((tool) => found.has(tool));
}

// src/plans/spec/place.ts
async function relocatedPlace({ dod, plan, spec }, task, exists) {
	if ((spec ?? dod ?? plan) === void 0) return void 0;
	const folderOf = (path = "") => usualPartOf(path)?.place.folder;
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

// src/engine/sources.ts
async function sourcesFor(repo, request, policy) {
	const { base, head, workTree = head, relocation = {}, task } = request;
	const exists = async (path) => (await Promise.all([base, workTree].map((commit) => repo.entryAt(commit, path)))).some(Boolean);
	const own = new MnmSource(await relocatedPlace(relocation, task, exists));
	if (!repo.upstream) await storeOf(repo).readAhead(base, own, policy);
	if (own.relocated) return [own];
	const tools = policy.source.file.plans ?? (await repo.entryAt(base, ".mnm") ? [] : await toolsAt(repo, base));
	if (tools.length + policy.planFiles.patterns.length === 0) return [own];
	const { ProseSource } = await Promise.resolve().then(() => require("./plans-prose-source.js"));
	return [own, await ProseSource.on(repo, base, tools, policy.planFiles)];
}
function linkedSourceFor({ issues }) {
	return issues ? async (change) => (await Promise.resolve().then(() => require("./plans-issue-source.js"))).linkedIssues(change) : void 0;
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
const TRACES = /* @__PURE__ */ new WeakMap();
function traceContracts(change, facts) {
	const trace = async (task) => ({
		...task,
		trace: await traceCriteria(change, task, facts.planOnly)
	});
	return remember(TRACES, facts, () => Promise.all(facts.contracts.map(trace)));
}
async function traceCriteria(change, task, planOnly) {
	const { contract } = task;
	const { plan, steps } = contract;
	const delivered = new Set(task.delivered);
	const find = criterionFinder(contract.criteria);
	const mapped = mapCriteria(contract);
	const matches = matchChanges(change, mapped, [...plan?.filesToTouch ?? [], ...plan?.filesToDelete ?? []]);
	const slice = planOnly || !plan || steps || !change.policy.partial ? [] : declaredSlice(change);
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
		const isTouched = files.some((entry) => matches.touched.has(entry));
		if (steps && !planOnly) return as(statusBySteps(task, criterion, isTouched));
		if (!listsPaths(files) && !steps) return as(verifyOnly ? "verify-only" : "unmapped");
		if (planOnly) return as("planned");
		if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion.id) ? "delivered" : "pending");
		const faults = await faultsOf(files);
		if (faults.length > 0) return as("missing", faults);
		if (isTouched) return as("touched");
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
function statusBySteps({ contract, ticked, delivered }, { id }, isTouched) {
	if (contract.plan?.mappings.length === 0) return "unchecked";
	const citing = ticked?.steps.filter(({ cites }) => cites.length > 0) ?? [];
	if (citing.some(({ cites }) => cites.includes(id))) return isTouched ? "touched" : "unchecked";
	if (delivered.includes(id)) return "delivered";
	const claimsNothing = ticked?.steps.length === 0 && contract.steps?.some(({ isTicked }) => isTicked) === true;
	return citing.length === 0 && !claimsNothing && isTouched ? "touched" : "pending";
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
			owners.set(entry, [...owners.get(entry) ?? [], labelOf$2(criterion)]);
		}
	}
	const places = new Map(mapped.map(({ criterion }, place) => [labelOf$2(criterion), place]));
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
	tangled: "too deeply nested, or too slow to parse",
	total: "past the limit for one change",
	language: "in another language"
};
const READERS = /* @__PURE__ */ new WeakMap();
function readerOf(change) {
	return remember(READERS, change, () => new VersionReader(change.repo));
}
var VersionReader = class VersionReader {
	repo;
	#contents;
	#fetched;
	#faulty = /* @__PURE__ */ new Set();
	#unread = /* @__PURE__ */ new Map();
	constructor(repo, shared) {
		this.repo = repo;
		this.#contents = shared ? shared.#contents : /* @__PURE__ */ new Map();
		this.#fetched = shared ? shared.#fetched : /* @__PURE__ */ new Set();
	}
	apart() {
		return new VersionReader(this.repo, this);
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
	noteErrors({ path }) {
		this.#faulty.add(path);
	}
	notes() {
		const faulty = [...this.#faulty];
		const inPart = `Read only in part: ${counted(faulty.length, "file")}, with syntax that the parser does not know (${listed(faulty, 3)}).`;
		const unread = [...groupBy(this.#unread.keys(), (path) => this.#unread.get(path) ?? "total")].map(([reason, paths]) => `Not read as code: ${counted(paths.length, "file")}, ${REASONS[reason]} (${listed(paths, 3)}).`);
		return faulty.length > 0 ? [...unread, inPart] : unread;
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
function isMinified(text) {
	const lines = Math.ceil(text.length / 1e3);
	return lines > 20 && text.split("\n", lines).length < lines;
}

// src/plans/mnm/verdict-log.ts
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

// src/evidence/admissions.ts
async function findUnaccounted(change, facts) {
	const { contracts, planOnly } = facts;
	const scoped = contracts.filter(({ contract, linked }) => planOnly || linked || hasScope(contract));
	if (scoped.length === 0) return [];
	const traces = planOnly ? [] : (await traceContracts(change, facts)).filter(({ linked }) => !linked);
	const isUntraced = (write) => write.kind !== "test" && traces.length > 0 && traces.every(({ contract, scope, trace }) => trace.untraced.has(write) && (contract.plan && !contract.steps || !scope.allowlist.matches(write.path)));
	const found = [];
	const ofAll = rulingsOn(scoped);
	for (const write of change.net.values()) {
		const { path, kind, oldMode } = write;
		if (!isProduct(kind)) continue;
		const rule = planOnly ? rulingsOn(scoped.filter(({ contract }) => contract.anchors?.tests.includes(toNfc(path)))) : ofAll;
		for (const ruling of rule(path, oldMode === MODE.absent)) {
			const isLoose = ruling.admission === "listed" && !ruling.task.linked && isUntraced(write);
			if (isLoose || !isGrant(ruling.admission)) found.push({
				...ruling,
				write,
				isUntraced: isLoose
			});
		}
	}
	const paths = found.map(({ write }) => write.path);
	const generated = new Matcher(await generatedOnBase(change, paths));
	return found.filter(({ write, admission }) => admission === "denied" || !generated.matches(write.path));
}
async function findGeneratedInPlans(change, { contracts }) {
	const paths = contracts.flatMap(({ contract, scope }) => (contract.plan?.filesToTouch ?? []).flatMap(({ alternatives }) => alternatives.map(({ path }) => path)).filter((path) => !isGrant(scope.admissionOf(path, true))));
	return new Matcher(await generatedOnBase(change, paths));
}

// src/evidence/anchors.ts
async function findBrokenAnchors(change, facts) {
	const own = (facts.isSkipped ? [] : facts.contracts).flatMap(({ contract, isFinished, staleAnchors }) => checksOf(contract).filter(({ path }) => (!isFinished || change.net.has(path)) && !staleAnchors.includes(path)));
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
function checksOf({ anchors }) {
	return anchors?.entries.flatMap(({ path, sha, outside }) => outside ? [] : {
		path,
		sha,
		anchorsPath: anchors.path
	}) ?? [];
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
		return alike?.every((check) => check.path !== toNfc(path)) && !layout.isTwin(path) && alike?.[0] ? {
			...alike[0],
			path
		} : [];
	});
}
async function isSignedOff(change, path) {
	const { repo, policy, context } = change;
	const approvals = context.approvals?.filter(({ login }) => objectionTo(login, policy, context) === void 0) ?? [];
	const commits = await Promise.all(approvals.map(({ commit }) => repo.findCommit(commit)));
	return wasSeenAt(change, commits.filter((commit) => commit !== void 0), path);
}

// src/evidence/roles.ts
function attributeCommits({ commits, context, policy }, { contracts, orderKnown }) {
	const authority = {
		roles: policy.roles,
		held: context.author ? policy.identities.get(loginKey(context.author)) : void 0,
		mayMix: policy.minTrust === "declared" || contracts.some(({ approvedBy }) => approvedBy.length > 0)
	};
	const squashes = new Set(contracts.map(({ squashedIn }) => squashedIn));
	return orderKnown ? commits.flatMap((commit) => squashes.has(commit.oid) ? [] : attribute(commit, authority)) : [];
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
		oid: commit.isUncommitted ? void 0 : commit.oid,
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

// src/evidence/steps.ts
const MOST_LANDINGS = 200;
const MOST_PATHS = 200;
const SERIAL_NUMBER = /\d{3,}/g;
async function findUnprovenSteps(change, { contracts }) {
	const { repo, span, net } = change;
	const ticked = contracts.flatMap(({ ticked }) => ticked?.steps.map((step) => ({
		step,
		plan: ticked.documentsOnBase
	})) ?? []);
	if (ticked.length === 0) return [];
	const kept = (await repo.listFiles(span.base, "")).filter((path) => !net.has(path));
	const tree = [...kept, ...[...net.values()].flatMap(({ path, newMode }) => newMode === MODE.absent ? [] : path)];
	const names = new Set(tree.map(nameOf$1));
	const isAbsent = (pattern) => !pattern.alternatives.some(({ path }) => names.has(nameOf$1(path))) && matched([pattern], tree).size === 0;
	const written = matched(ticked.flatMap(({ step }) => step.files), net.keys());
	const doubted = ticked.filter(({ step }) => !step.isOptional && (step.owes.some(isAbsent) || step.files.length > 0 && !step.files.some((entry) => written.has(entry))));
	const entries = doubted.flatMap(({ step }) => step.files.flatMap(({ alternatives }) => alternatives));
	const ignored = new Matcher(await ignoredOnBase(change, entries.map(({ path }) => path)));
	const removed = new Matcher(contracts.flatMap(({ contract, proposed = contract }) => proposed.plan?.filesToDelete ?? []));
	const isUnseen = (pattern) => (textsOf(removed.patterns).includes(pattern.text) || pattern.alternatives.every(({ path }) => ignored.matches(path) || removed.matches(path))) && isAbsent(pattern);
	const strays = [...net.values()].filter(({ path, kind }) => kind === "product" && !contracts.some(({ scope }) => scope.names(path)));
	const strayFolders = new Set(strays.map(({ path }) => node_path.posix.dirname(path)));
	const documents = unique(doubted.flatMap(({ plan }) => plan));
	const landings = documents.length > 0 ? await lastLandings(change, [...documents, ...entries.map(placeOf$2)]) : [];
	return doubted.map(({ step, plan }) => {
		const seen = step.files.filter((pattern) => !isUnseen(pattern));
		const landed = writtenSince(plan, landings);
		const all = [...net.keys(), ...landed ?? []];
		const isWritten = (pattern) => matched([pattern], all).size > 0 || !kept.includes(pattern.text) && all.some((path) => nameOf$1(path) === nameOf$1(pattern.text));
		const wasThere = ({ text }) => !net.has(text) && all.includes(text);
		const missing = step.owes.filter((pattern) => isAbsent(pattern) && !isUnseen(pattern) && !wasThere(pattern));
		const mayBeMisnamed = missing.every(({ text }) => !textsOf(step.creates).includes(text) && strayFolders.has(node_path.posix.dirname(text)));
		return {
			...step,
			missing,
			mayBeMisnamed,
			unchanged: !landed || seen.some(isWritten) ? [] : seen
		};
	});
}
function nameOf$1(path) {
	return caseKey(node_path.posix.basename(path)).replace(SERIAL_NUMBER, "0");
}
function placeOf$2(entry) {
	const place = literalPrefix(entry);
	return node_path.posix.basename(place).search(SERIAL_NUMBER) < 0 ? place : node_path.posix.dirname(place);
}
function matched(patterns, paths) {
	const index = new PatternIndex(patterns);
	const found = /* @__PURE__ */ new Set();
	for (const path of paths) index.forEachMatch(path, (entry) => found.add(entry));
	return found;
}
async function lastLandings({ repo, span }, wanted) {
	const selection = [
		"--first-parent",
		"--diff-merges=first-parent",
		"--sparse",
		`--max-count=${MOST_LANDINGS}`
	];
	const paths = wanted.includes("") || wanted.length > MOST_PATHS ? [] : unique(wanted);
	return (await readDeepEnough(repo, () => readLog(repo, [...selection, span.base], { paths }), (found) => found.length < MOST_LANDINGS)).map(({ writes }) => writes);
}
function writtenSince(documents, landings) {
	if (documents.length === 0) return [];
	const arrival = landings.findLastIndex((writes) => writes.some(({ path, oldMode }) => oldMode === MODE.absent && documents.includes(path)));
	return arrival < 0 ? void 0 : landings.slice(0, arrival + 1).flatMap((writes) => writes.map(({ path }) => path));
}

// src/evidence/gather.ts
const GATHERERS = {
	commits: attributeCommits,
	unaccounted: findUnaccounted,
	allAdmitting: findAllAdmitting,
	generatedInPlans: findGeneratedInPlans,
	unprovenSteps: findUnprovenSteps,
	traces: traceContracts,
	brokenAnchors: findBrokenAnchors,
	lastRuns: readLastRuns,
	weakenedTests: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakenedTests(change, facts),
	hollowTests: async (change) => (await Promise.resolve().then(() => require("./evidence-hollow-tests.js"))).findHollowTests(change),
	hollowWork: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findHollowWork(change, facts),
	weakerChecks: async (change) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakerChecks(change),
	fakedCode: async (change) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findFakedCode(change),
	falseClaims: checkDescription,
	results: readResults,
	oldTests: readOldTests
};
const READ_CODE = [
	"weakenedTests",
	"hollowWork",
	"weakerChecks",
	"fakedCode"
];
async function gather(change, facts, needs) {
	const gathered = {};
	const reading = READ_CODE.filter((need) => needs.includes(need));
	if (reading.length > 0) {
		const { READS } = await Promise.resolve().then(() => require("./evidence-substance.js"));
		await readerOf(change).prefetch(...reading.map((need) => READS[need](change, facts)));
	}
	for (const need of unique(needs)) gathered[need] = await GATHERERS[need](change, facts);
	return {
		...facts,
		...gathered
	};
}
async function readLastRuns({ repo, span }, { contracts }) {
	const runs = [];
	for (const { logPath: path, digests } of contracts.map(({ contract }) => contract)) {
		if (path === void 0) continue;
		const log = await repo.entryAt(span.result, path);
		if (!log || !isRegularFile(log.mode)) continue;
		enforceLimit("logBytes", await repo.blobSize(log.oid), { path });
		const row = lastTerminalRow(decodeText(await repo.readBlob(log.oid)), digests);
		if (row) runs.push({
			...row,
			path
		});
	}
	return runs;
}
const MAY_CLAIM = /\w\.[a-z]|\w\/|test|\bdoc|no code|file|licen[cs]e|codeowners|\s\.\w/i;
async function checkDescription(change, { planOnly }) {
	const description = change.context.body ?? "";
	if (planOnly || description.length > limitOf("descriptionLength") || !MAY_CLAIM.test(description)) return [];
	return (await Promise.resolve().then(() => require("./evidence-claims.js"))).findFalseClaims(change, description);
}
async function readResults(change, { contracts, planOnly }) {
	if (contracts.length === 0 || planOnly) return void 0;
	const results = await change.request.results?.read();
	const read = contracts.map(({ contract }) => contract);
	return results && (await Promise.resolve().then(() => require("./evidence-results-tie.js"))).tieResults(change, read, results);
}
async function readOldTests(change, { planOnly }) {
	const cases = planOnly ? void 0 : await change.request.results?.readOld?.();
	return cases && (await Promise.resolve().then(() => require("./evidence-results-old-tests.js"))).compareOldTests(change, cases);
}

// src/engine/findings.ts
const SUBJECTS = /* @__PURE__ */ new WeakMap();
function subjectsOf(finding) {
	return SUBJECTS.get(finding) ?? [finding.message];
}
async function applyRules(rules, change, facts, also = []) {
	const active = rules.flatMap((rule) => {
		const level = levelOf$1(rule, facts.policy);
		return level === "off" ? [] : {
			rule,
			level
		};
	});
	const evidence = await gather(change, facts, [...also, ...active.flatMap(({ rule }) => rule.needs ?? [])]);
	const isGuess = facts.contracts.length > 0 && facts.contracts.every(({ isGuessed }) => isGuessed);
	const found = {
		error: [],
		warning: [],
		notice: []
	};
	for (const { rule, level: usual } of active) for (const observed of rule.judgeChange(evidence)) {
		const observation = offLinked(observed, facts);
		const level = rule.id in facts.policy.rules ? usual : observation.byDefault ?? usual;
		const { message, path, line, file, commit, role, criterion, entry, command } = observation;
		const fix = command === void 0 ? observation.fix : beginWith(command, observation.fix);
		const ofDoubt = observation.isDoubt && !facts.policy.blockDoubts ? "warning" : void 0;
		const ofGuess = isGuess && (criterion !== void 0 || rule.restsOnPlan) ? "warning" : void 0;
		const severity = mildest(level, observation.atMost, ofDoubt, ofGuess);
		const finding = {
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
			command,
			isDoubt: observation.isDoubt || void 0,
			...quotable(observation)
		};
		if (observation.subjects) SUBJECTS.set(finding, observation.subjects);
		found[severity].push(finding);
	}
	return {
		findings: SEVERITIES.flatMap((severity) => found[severity]),
		evidence
	};
}
function offLinked(observation, { contracts, net }) {
	const { path = "", message, atMost } = observation;
	const { linked } = contracts.find((task) => task.linked && task.contract.path === path) ?? {};
	if (!linked || net.has(path)) return observation;
	return {
		...observation,
		path: void 0,
		line: void 0,
		message: message.includes(path) ? message : `In ${path}: ${message}`,
		atMost: atMost ?? (linked.onlyWarns ? "warning" : void 0)
	};
}
function mildest(level, ...caps) {
	return SEVERITIES.findLast((one) => one === level || caps.includes(one)) ?? level;
}
function offerAcceptance(findings, { span, policy }) {
	const command = acceptLine(span.head);
	const fixes = /* @__PURE__ */ new Map();
	for (const finding of findings) {
		if (finding.severity !== "error" || finding.command !== void 0) continue;
		const { fix } = finding;
		const { reviewAccepts, findsFakedWork } = FINDING_KINDS[finding.rule];
		const orReview = policy.reviewAccepts && reviewAccepts ? BY_REVIEW : "";
		if (findsFakedWork) {
			finding.fix = fix + TO_ACCEPT + command;
			continue;
		}
		finding.command = command;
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

// src/evidence/facts.ts
function factsOf(change, { inForce, ...resolution }, isSkipped = false) {
	const { policy, layout, net, context, request, span, commits } = change;
	const changed = [...net.keys()];
	const own = inForce.filter(({ linked }) => !linked);
	const needsLabels = ({ contract, linked }) => (linked ? inForce : own).length > 1 && (!resolution.planOnly || contract.conventions.growsWithWork);
	return {
		...resolution,
		policy,
		layout,
		net,
		isSkipped,
		contracts: inForce.map((one) => {
			const contract = needsLabels(one) ? withLabels(one.contract) : one.contract;
			return {
				...one,
				contract,
				scope: new WriteScope(contract, {
					policy,
					changed
				})
			};
		}),
		draft: context.draft ?? false,
		mergeBase: span.mergeBase,
		isUnstarted: commits.every(({ isUncommitted, writes }) => isUncommitted || !writes.some(({ kind }) => isProduct(kind))),
		selection: Object.entries({
			task: request.task,
			...request.relocation
		}).flatMap(([flag, value]) => value === void 0 ? [] : [`--${flag}`, value]),
		orderKnown: !request.commitsLost
	};
}
function withLabels(contract) {
	return {
		...contract,
		criteria: contract.criteria.map((one) => ({
			...one,
			label: `${contract.task}/${one.id}`
		}))
	};
}

// src/engine/adoption.ts
const ADOPTION_NOTE = "This change adds the gate and nothing else, so the gate does not judge it. Review its files by hand.";
const MOST_WORKFLOWS = 3;
async function addsTheGate({ repo, span, net, request }) {
	const writes = [...net.values()];
	const added = writes.filter(({ path, oldMode }) => isWorkflowPath(path) && oldMode === MODE.absent && !isWrittenByInit(path));
	if (added.length === 0 || added.length > MOST_WORKFLOWS) return false;
	if (!(net.size === added.length && net.has(request.workflow ?? "")) && await repo.entryAt(span.base, ".github/mnm-gate.yml")) return false;
	if (request.policy !== void 0 && request.policy !== span.base && (typeof request.policy !== "string" || await repo.entryAt(request.policy, ".github/mnm-gate.yml"))) return false;
	if (!writes.every((write) => isRegularFile(write.newMode) && (isWrittenByInit(write.path) || added.includes(write)))) return false;
	const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
	const baseBlobs = (await Promise.all(present.map((path) => repo.entryAt(span.base, path)))).flatMap((entry) => entry && isRegularFile(entry.mode) ? entry.oid : []);
	await repo.prefetch([...added.map(({ newOid }) => newOid), ...baseBlobs]);
	const textOf = async (oid) => await repo.blobSize(oid) > limitOf("jsonBytes") ? "" : decodeText(await repo.readBlob(oid));
	for (const { oldMode, oldOid, newOid } of writes.filter(({ path }) => COPILOT_SET_UP.test(path))) {
		const before = oldMode === MODE.absent ? void 0 : await textOf(oldOid);
		if (!onlyInstallsTheCli(await textOf(newOid), before)) return false;
	}
	const workflows = await Promise.all(added.map(async ({ path, newOid }) => ({
		path,
		text: await textOf(newOid)
	})));
	const gate = workflows.find(({ text }) => isGateWorkflow(text));
	if (!gate || request.workflow !== void 0 && request.workflow !== gate.path) return false;
	const isCompanion = (text) => isRerunWorkflow(text) && stepsOf(text).length === 1 && text.includes(`uses: ${gateActionIn(gate.text) ?? ""}`);
	return runsOnlyTheGate(gate.text) && workflows.every(({ text }) => !/\bsecrets\b/.test(withoutComments(text))) && workflows.every((one) => one === gate || isCompanion(one.text)) && !(await Promise.all(baseBlobs.map(textOf))).some(isGateWorkflow);
}
function runsOnlyTheGate(workflow) {
	return stepsOf(workflow).length === 1 || /\bresults *:/.test(withoutComments(workflow));
}
function stepsOf(workflow) {
	return withoutComments(workflow).match(/(?<![\w-])(run|uses)["']? *:.*/g) ?? [];
}
function withoutComments(workflow) {
	return workflow.replace(/(^|\s)#.*/g, "");
}

// src/engine/judge.ts
async function judge(change, stance, work = { writes: [] }) {
	const { resolution, skipReason, isLeftAlone, warnsOfFakedWork, sign, ambiguity } = work.resolution ? { resolution: work.resolution } : await findBinding(change, stance);
	const notes = sign === void 0 ? [] : [`The policy governs this change because ${sign}.`];
	const facts = factsOf(change, resolution, skipReason !== void 0);
	const holding = isLeftAlone ? [] : RULES.filter(({ alwaysHolds }) => skipReason === void 0 || alwaysHolds);
	const isAsked = ({ atStop }) => stance.occasion === "change" || stance.occasion === "stop" && !!atStop;
	const ofChange = holding.filter(isAsked);
	if (stance.occasion === "change" && skipReason === void 0) {
		if (!resolution.planOnly) {
			for (const { contract, linked } of resolution.inForce) if (!linked) requireScope(contract);
		}
		const { findings, evidence } = await applyRules(ofChange, change, facts, [
			"commits",
			"traces",
			"results"
		]);
		return {
			findings: ambiguity ? [ambiguity.toFinding(), ...findings] : findings,
			facts,
			evidence,
			notes
		};
	}
	const ofWrites = RULES.filter((rule) => rule === roleViolation || holding.includes(rule) && !ofChange.includes(rule));
	const paths = work.writes.map(({ path }) => path);
	const bounds = await boundsFor(change, resolution, paths);
	const isFree = resolution.planOnly || stance.occasion === "stop" && resolution.inForce.length === 0 && !work.isHeld;
	const findings = work.writes.flatMap((write) => {
		const rules = isFree || write.isTakenBack ? [roleViolation] : ofWrites;
		return findingsOf(judgeWrite(bounds, write, rules), change.policy, write.role);
	});
	findings.push(...(await applyRules(ofChange, change, facts)).findings);
	const warned = await warnBy(RULES.filter((rule) => warnsOfFakedWork && rule.findsFakedWork && isAsked(rule)), change, facts);
	return {
		findings: [...findings, ...warned.findings],
		facts,
		skipReason,
		notes: [...notes, ...warned.notes]
	};
}
async function warnBy(rules, change, facts) {
	try {
		const { findings } = await applyRules(rules, change, facts);
		for (const finding of findings) if (finding.severity === "error") finding.severity = "warning";
		return {
			findings,
			notes: []
		};
	} catch (error) {
		if (!(error instanceof Refusal)) throw error;
		return {
			findings: [],
			notes: [`The change was not checked for faked work. ${error.message}`]
		};
	}
}
async function findBinding(change, stance) {
	const { policy, layout, net, context } = change;
	const leftAlone = (skipReason) => ({
		resolution: NO_TASK,
		skipReason,
		isLeftAlone: true
	});
	const skipped = async (skipReason) => [...net.values()].every(({ path, kind }) => kind === "product" && !policy.protected.matches(path)) ? leftAlone(skipReason) : {
		resolution: await resolveSkipped(change, stance),
		skipReason
	};
	if (net.size === 0) return leftAlone("Nothing changed.");
	if (await addsTheGate(change)) return leftAlone(ADOPTION_NOTE);
	if (isAuthorExempt(policy, context)) return leftAlone(`The policy exempts the author ${context.author ?? ""}.`);
	const isAllExempt = [...net.keys()].every((path) => layout.isExempt(path));
	const sign = await findSign(change);
	if (sign === void 0 && !governsEveryone(policy)) {
		const reason = "Nothing under the policy's governs matches this change.";
		return {
			...governsByChoice(policy) ? await skipped(reason) : leftAlone(reason),
			warnsOfFakedWork: !isAllExempt
		};
	}
	if (isAllExempt) return skipped("The policy exempts every path that changed.");
	try {
		const resolution = await resolve(change, stance);
		const { absence } = resolution;
		if (absence?.isMisnamed && !(requiresContract(policy) && stance.needsTask)) throw new Refusal("task-ambiguous", absence.message, absence.fix);
		return {
			resolution: stance.needsTask ? resolution : {
				...resolution,
				absence: void 0
			},
			sign
		};
	} catch (error) {
		if (!(error instanceof Refusal) || error.rule !== "task-ambiguous" || stance.occasion !== "change") throw error;
		return {
			resolution: await resolveToNone(change, stance),
			sign,
			ambiguity: error
		};
	}
}
async function findSign(change) {
	const { policy, context, span } = change;
	const { committers, tasks } = policy.governs;
	const addresses = committers.patterns.length > 0 ? span.commits.flatMap(addressesOf) : [];
	const { branch = "" } = change.request;
	const known = !context.branch && policy.governs.branches.matches(branch) ? {
		...context,
		branch
	} : context;
	return signOf(policy, known, addresses, change.request.isFromGit) ?? (tasks && await concernsTask(change) ? "it names or touches a task" : void 0);
}
function requireScope(contract) {
	if (contract.missingPlan !== void 0 || hasScope(contract)) return;
	const inert = contract.inertLines.find(({ section }) => section === "scope");
	throw new Refusal("contract-malformed", `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` This grants nothing: ${quoteInertLine(inert)}.` : ""}`, "List the paths that the work may write under a heading \"## Write scope\", one bullet each, or add a plan.", {
		path: contract.path,
		line: inert?.line ?? 1
	});
}

// src/engine/gate-files.ts
const GITLAB_CI = ".gitlab-ci.yml";
const HOOK_SETTINGS = [
	...[
		".claude/settings.json",
		".claude/settings.local.json",
		".codex/hooks.json",
		".codex/config.toml"
	],
	...[
		".github/hooks",
		".github/copilot/settings.json",
		".gemini/settings.json",
		".cursor/hooks.json"
	],
	...[
		".kiro/hooks",
		".kiro/agents",
		".opencode/plugins",
		".opencode/plugin"
	]
];
const MERE_MENTION = /^[ \t]*#.*|"\w+\([^"\n]*\)"/gm;
const GATE_COMMAND = /mnm-gate\S{0,200}[ ["']+(?:hook|check)\b/;
async function possibleGateFiles(repo, commit) {
	const filesAt = async (path) => {
		const entry = await repo.entryAt(commit, path);
		if (entry?.mode !== MODE.folder) return entry ? [{
			...entry,
			path
		}] : [];
		return [...await repo.readTree(entry.oid)].map(([name, child]) => ({
			...child,
			path: `${path}/${name}`
		}));
	};
	return (await Promise.all([GITLAB_CI, ...HOOK_SETTINGS].map(filesAt))).flat().filter(({ mode }) => isRegularFile(mode) || mode === MODE.symlink);
}
async function findGateFiles(repo, commit) {
	const candidates = await possibleGateFiles(repo, commit);
	await repo.prefetch(candidates.map(({ oid }) => oid));
	const followed = await Promise.all(candidates.map(async (file) => ({
		name: file.path,
		content: await followLink(repo, commit, file)
	})));
	const running = await filterAsync(followed, async ({ name, content }) => {
		if (!content) return false;
		if (await repo.blobSize(content.oid) > limitOf("jsonBytes")) return true;
		const text = decodeText(await repo.readBlob(content.oid)).replace(MERE_MENTION, "");
		return name === GITLAB_CI ? text.includes("mnm-gate") : GATE_COMMAND.test(text);
	});
	return [...new Set(running.flatMap(({ name, content }) => [name, content?.path ?? name]))];
}
async function followLink(repo, commit, file) {
	if (file.mode !== MODE.symlink) return file;
	const path = node_path.posix.join(node_path.posix.dirname(file.path), decodeText(await repo.readBlob(file.oid)));
	const target = await repo.entryAt(commit, path);
	return target && isRegularFile(target.mode) ? {
		...target,
		path
	} : void 0;
}

// src/engine/policy-file.ts
var policy_file_exports = /* @__PURE__ */ __exportAll({ policyAt: () => policyAt });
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
	mode: setting(_enum(["enforce", "report"]), "With report, nothing is blocked: every verdict exits 0."),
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
	partial: setting(boolean(), "Whether a change may deliver only the criteria that its Mnm-Criteria line names."),
	issues: setting(boolean(), "Whether a pull request is held to the issues that it links."),
	"block-doubts": setting(boolean(), "Whether suspected faking gets its rule's severity, and so may block. Otherwise it is a warning at most."),
	"plan-files": setting(texts, "Markdown files that are plans, one plan each."),
	plans: setting(array(_enum(FRAMEWORK_NAMES)), "The planning tools whose plans are read. By default those that the base has, where it has no .mnm/."),
	headings: setting(closedObject({
		criteria: optional(texts),
		scope: optional(texts),
		deny: optional(texts)
	}), "Further names for a DoD's sections.")
});
const policies = /* @__PURE__ */ new WeakMap();
async function policyFor(repo, commit, replacement) {
	const [policy, gateFiles] = await Promise.all([replacement ?? policyAt(repo, commit), findGateFiles(repo, commit)]);
	return gateFiles.length === 0 ? policy : {
		...buildPolicy({
			...policy.source,
			gateFiles
		}),
		notes: policy.notes
	};
}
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
	if (repo.upstream) await repo.prefetch([file, ...await possibleGateFiles(repo, commit)].map(({ oid }) => oid));
	enforceLimit("policyBytes", await repo.blobSize(file.oid), { path: POLICY_PATH });
	const text = decodeText(await repo.readBlob(file.oid));
	return remember(known, file.oid, () => readPolicy(text));
}
function policyOrFaultAt(repo, commit) {
	return policyAt(repo, commit).catch((error) => {
		if (error instanceof Refusal && error.rule !== "evidence-incomplete") return error;
		throw error;
	});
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

// src/engine/policy-change.ts
async function checkProposedPolicy({ repo, net, span }) {
	const proposed = net.has(".github/mnm-gate.yml") && await policyOrFaultAt(repo, span.result);
	if (!(proposed instanceof Refusal)) return [];
	return [{
		...proposed.toFinding(),
		message: `Once merged, this policy would stop every check. ${proposed.message}`
	}];
}
async function settlePolicy(repo, request, reading) {
	const { policy: source = request.base } = request;
	if (typeof source !== "string") return {
		request,
		mode: source.mode
	};
	const current = await policyOrFaultAt(repo, source);
	if (!(current instanceof Refusal)) return {
		request,
		mode: current.mode
	};
	const { net, result } = await reading;
	const fault = net.length === 1 && net[0]?.path === ".github/mnm-gate.yml" ? await policyOrFaultAt(repo, result) : current;
	if (fault instanceof Refusal) {
		const fix = `${fault.fix} Mend the policy in a change that holds no other file.`;
		throw new Refusal(fault.rule, fault.message, fix, fault.location);
	}
	const last = await lastReadablePolicy(repo, source);
	const note = "The policy in force cannot be read and this change mends it, so the last readable policy applies.";
	return {
		request: {
			...request,
			policy: {
				...last,
				notes: [note, ...last.notes]
			}
		},
		mode: last.mode
	};
}
async function lastReadablePolicy(repo, tip) {
	const search = async () => {
		const edits = await repo.git.lines([
			"rev-list",
			"--first-parent",
			tip,
			"--",
			POLICY_PATH
		]);
		for (const commit of edits) {
			const policy = await policyOrFaultAt(repo, commit);
			if (!(policy instanceof Refusal)) return policy;
		}
		return repo.shallowCommits().has(edits.at(-1) ?? tip) ? void 0 : buildPolicy();
	};
	const policy = await readDeepEnough(repo, search, (found) => found === void 0);
	if (policy) return policy;
	throw refusal("This clone is too shallow to hold the last readable policy.", "Fetch more: git fetch --unshallow.");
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
	const { tests, absent, failedBeside } = tested;
	const worst = tests.reduce((sofar, { outcome }) => worse(sofar, outcome), "passed");
	const isShort = tests.length === 0 || worst === "passed" && absent.length > 0;
	return {
		status: failedBeside.length > 0 ? "failed" : isShort ? "none" : worst,
		names: unique(tests.map(({ name }) => name)),
		listed
	};
}
function notesOnResults({ request }, evidence) {
	if (request.results && evidence.planOnly) return ["The test results were not read, since the work has not started."];
	const judged = new Set([...owedTests(evidence)].flatMap(({ tests, failedBeside }) => {
		const failed = tests.flatMap(({ name, outcome }) => outcome === "failed" ? name : []);
		return failed.length > 0 ? failed : failedBeside;
	}));
	const others = evidence.results?.failed.filter((name) => !judged.has(name)) ?? [];
	if (others.length === 0) return [];
	return [`${counted(others.length, "test")} failed outside the criteria that this change owes: ${quoteTests(others)}.`];
}

// src/engine/summary.ts
function summarise({ contracts, traces, commits, planOnly, results }) {
	const [contract = null, ...otherContracts] = contracts.map(summariseContract);
	const vouched = contracts.filter(({ linked, trust }) => !linked || trust !== "declared");
	return {
		trust: (vouched.some(({ contract }) => hasScope(contract)) ? vouched : contracts).reduce((lowest, { trust }) => lowerTrust(lowest ?? trust, trust), null),
		planOnly,
		contract,
		otherContracts,
		approvedBy: unique(contracts.flatMap(({ approvedBy }) => approvedBy)),
		criteria: traces.flatMap((traced) => summariseCriteria(traced, results)),
		...summariseRoles(commits)
	};
}
function summariseContract(task) {
	const { contract, wasFinishedAtStart, amendments, trust, approvedBy, isAuthorsOwn } = task;
	const { plan, scope } = contract;
	const anchors = contract.anchors?.entries ?? [];
	const notChecked = anchors.filter(({ outside }) => outside).length;
	return {
		task: contract.task,
		source: contract.tool,
		issue: contract.issue,
		digest: contract.digests[0] ?? "",
		dod: contract.path,
		plan: plan?.path ?? null,
		dodScope: textsOf(scope.stated),
		allowlist: plan ? textsOf(scope.allowlist) : null,
		deny: unique(textsOf(scope.deny)),
		frozenTrust: task.isFrozen ? task.frozenTrust : void 0,
		trust,
		approvedBy,
		isAuthorsOwn,
		spent: wasFinishedAtStart,
		anchors: {
			checked: anchors.length - notChecked,
			notChecked
		},
		amendments: amendments.flatMap(({ path, status, added, removed }) => status === "refused" ? [] : {
			path,
			added,
			removed
		})
	};
}
function summariseCriteria({ contract, trace }, results) {
	const find = criterionFinder(contract.criteria);
	const tests = /* @__PURE__ */ new Map();
	for (const { criterion, test } of contract.manifest ?? []) remember(tests, find(criterion), () => []).push(test);
	return trace.criteria.map(({ criterion, status, files }) => ({
		id: labelOf$2(criterion),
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

// src/engine/check.ts
async function checkChange$1(change, openAt) {
	const outcome = await decide(change);
	const { findings, notes } = outcome;
	await locate(change, findings);
	if (outcome.verdict !== "fail") return outcome;
	if (change.request.workTree === void 0) offerAcceptance(findings, change);
	const { applySignOffs } = await Promise.resolve().then(() => require("./engine-sign-offs.js"));
	const { objections = [], ...signed } = await applySignOffs(change, findings, async (commit, context) => {
		const earlier = await openAt(commit, context);
		return {
			net: earlier.net,
			findings: (await decide(earlier)).findings
		};
	});
	const isUndecided = findings.some(({ rule, acceptedBy }) => rule === "task-ambiguous" && acceptedBy === void 0);
	return {
		...outcome,
		verdict: isUndecided ? "error" : "fail",
		...signed,
		notes: [...notes, ...objections]
	};
}
async function decide(change) {
	const faults = await checkProposedPolicy(change);
	const { facts, evidence, skipReason = "", notes, ...judged } = await judge(change, STANCES.change);
	const findings = [...faults, ...judged.findings];
	const fails = findings.some(({ severity }) => severity === "error");
	if (!evidence) {
		if (!fails) return {
			verdict: "skipped",
			findings,
			notes: [
				skipReason,
				...facts.notes,
				...notes
			]
		};
		const note = `${skipReason} Protected files and live tasks' anchored tests are checked all the same.`;
		return {
			verdict: "fail",
			findings,
			notes: [
				...facts.notes,
				note,
				...notes
			]
		};
	}
	if (facts.absence && contractLevel(change.policy) === "off" && facts.contracts.length === 0 && findings.length === 0) return {
		verdict: "skipped",
		findings,
		notes: ["There is no contract, and the policy asks for none.", ...facts.notes]
	};
	return {
		...summarise(evidence),
		verdict: fails ? "fail" : "pass",
		findings,
		traces: evidence.traces,
		notes: [
			...notes,
			...notesOn(change, facts, findings),
			...notesOnResults(change, evidence),
			...readerOf(change).notes()
		]
	};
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
		...contracts.flatMap(({ contract: { task, plan, anchors }, linked }) => {
			const outside = anchors?.entries.filter((anchor) => anchor.outside).length ?? 0;
			return [
				!plan && !linked && `The task ${task} has no plan, so traceability was not checked.`,
				outside > 0 && `Not checked: ${counted(outside, "anchor")} outside the repository.`,
				plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true."
			];
		}),
		conflicts.length > 0 && `The change conflicts with its base in ${listed(conflicts)}, so the change's own version is judged there. Merge the base into it, or rebase it, to settle that.`,
		draft && isUnfinished && "This is a draft, so unfinished work does not fail it. Before merging, see that the check has run again since it was marked ready.",
		isStacked && "Commits whose changes are on the base branch already were left out.",
		!orderKnown && "Only the commit that landed can be seen, so the order and roles of the work are not checkable."
	].filter((note) => typeof note === "string");
}

// src/engine/contract-level.ts
async function withContractLevel(repo, base, policy, sources) {
	const { file } = policy.source;
	const others = sources.filter((source) => source.hasPlanAt !== void 0);
	if (others.length === 0 || policy.rules["contract-missing"] || await repo.entryAt(base, ".mnm")) return policy;
	const isListed = [file.plans, file["plan-files"]].some((list = []) => list.length > 0);
	const hasPlan = async (source) => await source.hasPlanAt?.(repo, base) ?? false;
	if (!isListed && (await filterAsync(others, hasPlan)).length === 0) return policy;
	const rules = {
		...file.rules,
		"contract-missing": "notice"
	};
	return {
		...buildPolicy({
			...policy.source,
			file: {
				...file,
				rules
			}
		}),
		notes: policy.notes
	};
}

// src/engine/gate.ts
var gate_exports = /* @__PURE__ */ __exportAll({ Gate: () => Gate });
const MISNAMED_POLICY = POLICY_PATH.replace(/yml$/, "yaml");
var Gate = class {
	repo;
	options;
	constructor(repo, options = { listsFiles: true }) {
		this.repo = repo;
		this.options = options;
	}
	async judge(asked, { onOpen, span = this.#read(asked) } = {}) {
		const { baseBranch, base, head, workTree, policy = base, notes = [] } = asked;
		let known = {
			baseBranch,
			base,
			head,
			uncommitted: workTree !== void 0,
			notes: [...notes]
		};
		const measuring = span.then((read) => this.options.listsFiles ? measureChange(this.repo, read) : void 0, () => void 0);
		try {
			const { request, mode } = await settlePolicy(this.repo, asked, span);
			known = {
				...known,
				mode
			};
			const change = await this.open(request, span);
			onOpen?.(change);
			known = {
				...known,
				mergeBase: change.span.mergeBase,
				changedFiles: change.net.size
			};
			const { traces = [], ...outcome } = await checkChange$1(change, (commit, context) => this.open({
				...request,
				head: commit,
				context,
				workTree: void 0
			}));
			const [measures] = await Promise.all([measuring, this.options.listsFiles && addShares(change, traces, outcome)]);
			const served = traces.map(({ trace }) => trace);
			const files = measures && outcome.verdict !== "error" ? listFiles(change, served, measures) : [];
			const found = {
				findings: outcome.findings,
				files
			};
			const byFile = groupBy(placesOf(found), ({ lead }) => lead.path).values();
			await Promise.allSettled([...byFile].flatMap(([first]) => first ? quoteFirstChange(change, first.lead) : []));
			const isMisnamed = typeof policy === "string" && await this.repo.entryAt(policy, MISNAMED_POLICY);
			const own = [
				...notes,
				...change.policy.notes,
				...isMisnamed ? [`${MISNAMED_POLICY} is not read: the policy's name is ${POLICY_PATH}.`] : []
			];
			const all = outcome.verdict === "skipped" ? [...outcome.notes, ...own] : [...own, ...outcome.notes];
			const allNotes = unique([...all, ...measures?.notes ?? []]);
			return {
				...blankReport(),
				...known,
				...outcome,
				files,
				attention: attentionOf(found),
				notes: allNotes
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
		const change = buildChange(request, span.value, layout.value.layout);
		return {
			...change,
			repo: this.repo,
			sources: layout.value.sources,
			linked: linkedSourceFor(change.policy)
		};
	}
	#read({ base, head, workTree }) {
		return readSpan(this.repo, base, workTree ?? head);
	}
	async #layoutFor(request) {
		const { repo } = this;
		const { base, policy = base } = request;
		const inUse = await (typeof policy === "string" ? policyFor(repo, policy) : policyFor(repo, base, policy));
		const sources = await sourcesFor(repo, request, inUse);
		return {
			layout: new Layout(await withContractLevel(repo, base, inUse, sources), sources),
			sources
		};
	}
};

// src/system/real-name.ts
function realName(file) {
	if (node_fs.default.existsSync(file)) return node_fs.default.realpathSync.native(file);
	return node_path.default.dirname(file) === file ? file : node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/system/real-path.ts
const SEPARATORS = process.platform === "win32" ? /[\\/]/ : /\//;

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
	const typed = given.startsWith(":/") ? given.slice(":/".length) : prefix + given;
	const relative = node_path.default.isAbsolute(given) && workTree !== void 0 ? node_path.default.relative(workTree, withRealFolder(given)) : typed;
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
			const base = await baseNameOf(repo, change.base);
			const [request, baseBranch] = await Promise.all([localRequest(gate, {
				...change,
				base
			}), branchOf(repo, base)]);
			const report = await gate.judge({
				...request,
				baseBranch
			});
			if (report.verdict === "fail" && change.base === void 0) report.notes.push(...await noteOnUnpushed(repo, report));
			return report;
		});
	} catch (error) {
		return errorReportUnder(error, () => localPolicy(change));
	}
}
function localPolicy({ folder, base }) {
	return withRepository(Repository.open(folder), async (repo) => policyAt(repo, await resolveCommit(repo, await baseNameOf(repo, base))));
}
async function baseNameOf(repo, given) {
	const name = given ?? await findDefaultBase(repo);
	if (name !== void 0) return name;
	throw refusal("The default branch is not known.", "Name the base with --base REF, or tell git the default branch: git remote set-head origin --auto.");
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
	const base = await resolveCommit(repo, await baseNameOf(repo, change.base));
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
	const glob = new (import_load_minimatch.loadMinimatch()).Minimatch(pattern, {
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
		enforceLimit(limit, node_fs.default.statSync(path).size, { path });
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
	const [head, base, old] = [
		find(options.results),
		find(options.baseResults),
		find(options.oldTestResults)
	];
	if (head.length === 0 && base.length > 0) throw refusal("The base's test results were given without the change's own.", "Give results too.");
	if (head.length + old.length === 0 && options.testsOutcome === void 0) return void 0;
	const headFiles = new Set(filesOf$1(head));
	const shared = filesOf$1([...base, ...old]).find((file) => headFiles.has(file));
	if (shared !== void 0) throw refusal("This test report was given for both the change and its base.", "Put the base's reports in a place that the path or glob for the change's reports does not match.", { path: shown(shared, from) });
	let reading;
	let readingOld;
	return {
		files: filesOf$1([
			...head,
			...base,
			...old
		]),
		read: () => reading ??= readBoth(head, base, options, from),
		readOld: old.length > 0 ? () => readingOld ??= readAll(old, from) : void 0
	};
}
async function readBoth(head, base, { testsOutcome }, from) {
	if (testsOutcome === "cancelled" || testsOutcome === "skipped") throw new NoResults(`The test job was ${testsOutcome}, so its results are incomplete.`, "Re-run all jobs.");
	const cases = await readAll(head, from);
	if (testsOutcome === "failure" && !cases.some(({ outcome }) => outcome === "failed")) throw refusal("The test job failed, and its results show no failed test, so the results are incomplete.", "Read the test job's log: a file may have failed to load, or another step failed. Mend that, and push.");
	return head.length > 0 ? {
		head: cases,
		base: base.length > 0 ? await readAll(base, from) : void 0
	} : void 0;
}
async function readAll(found, from) {
	const absent = found.find(({ files }) => files.length === 0);
	if (absent) throw new NoResults(`There is no test report at "${absent.given}".`, "Check that the tests ran to their end, and that the runner writes JUnit XML there.");
	const { readJunit } = await Promise.resolve().then(() => require("./evidence-results-junit.js"));
	const reports = [];
	let total = 0;
	for (const file of filesOf$1(found)) {
		const cases = readJunit(await readTextFile(file, "resultBytes"), shown(file, from));
		enforceLimit("testCases", total += cases.length);
		reports.push(cases);
	}
	if (total > 0 || found.length === 0) return reports.flat();
	const [first = "", ...others] = filesOf$1(found);
	const message = `This test report has no test case${others.length > 0 ? ", and neither has any other" : ""}.`;
	throw refusal(message, "Give JUnit reports, and check that the runner found its tests and could load them.", { path: shown(first, from) });
}
function filesOf$1(found) {
	return unique(found.flatMap(({ files }) => files));
}
function shown(file, from) {
	const relative = node_path.default.relative(from, file);
	return relative.startsWith("..") ? file : relative;
}

// src/model/policy/context.ts
const signOff = {
	login: string(),
	commit: string()
};
const approval = {
	...signOff,
	whileDraft: nullish(boolean()).check(describe$2("True where it was given while the pull request was a draft."))
};
const issueSchema = closedObject({
	number: int(),
	repository: nullish(string()).check(describe$2("OWNER/REPO, where the issue is another repository's.")),
	title: nullish(string()),
	body: nullish(string()),
	lastEditor: nullish(string()).check(describe$2("The login of whoever wrote its body last.")),
	editorCanWrite: nullish(boolean()).check(describe$2("True where that person has write access.")),
	url: nullish(string()),
	closed: nullish(boolean())
});
const contextSchema = closedObject({
	$schema: optional(string()),
	author: nullish(string()).check(describe$2("The login of the pull request's author.")),
	pushers: nullish(array(string())).check(describe$2("The logins of all who have pushed to it.")),
	coAuthors: nullish(array(string())).check(describe$2("The logins that count as its author too.")),
	branch: nullish(string()).check(describe$2("The name of its head branch.")),
	labels: nullish(array(string())),
	body: nullish(string()).check(describe$2("Its description, read for its claims and for Mnm-Task and Mnm-Criteria lines.")),
	issues: nullish(array(issueSchema)).check(describe$2("The issues that it links, read where the policy sets issues.")),
	draft: nullish(boolean()),
	baseGuarded: nullish(boolean()).check(describe$2("False where anyone can push to the base branch.")),
	approvals: nullish(array(closedObject(approval))).check(describe$2("From people with write access.")),
	waivers: nullish(array(closedObject({
		...signOff,
		reason: string()
	}))).check(describe$2("From people with write access.")),
	acceptances: nullish(array(closedObject({
		...approval,
		paths: nullish(array(string())),
		reason: nullish(string())
	}))).check(describe$2("From people with write access, oldest first."))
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
	if (options.pr !== void 0) return (await Promise.resolve().then(() => require("./library-pull-request.js"))).checkPullRequest(options.pr, options);
	try {
		const results = openResults(options);
		return await judgeLocal({
			...await changeOf$1(options),
			results
		});
	} catch (error) {
		return errorReportUnder(error, () => localPolicy({
			folder: options.C ?? ".",
			base: options.base
		}));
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

// src/report/json.ts
const BEYOND_ASCII = /[\u007f-\uffff]+/g;
function renderJson(value, indent = 2) {
	const json = JSON.stringify(value ?? null, null, indent).replace(BEYOND_ASCII, (run) => run.replace(UNPRINTABLE, unicodeEscapes));
	return `${json.includes("#") ? json.replace(COMMAND_BRACKET, unicodeEscapes) : json}\n`;
}
function unicodeEscapes(text) {
	return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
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
	if (verdict === "waived" && waiver) return `${`${name$1(waiver.login)} waived commit ${shortOid(waiver.commit)}`}, so the findings do not block until the next push. Reason: ${prose(waiver.reason)}`;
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
function showsRoles(timeline) {
	return timeline.some(({ stated, violations }) => stated || violations > 0);
}
function describeChange(report, size = "") {
	const { base, head, files } = report;
	if (report.verdict === "error" || base === null || head === null) return void 0;
	const moved = files.reduce((count, { movedTo }) => count + Number(movedTo !== void 0), 0);
	const details = [size, moved > 0 && `${moved} moved`].filter(Boolean).join(", ");
	return `${`${counted(report.changedFiles - moved, "changed file")}${details && ` (${details})`}`} in ${`${shortOid(head)}${report.uncommitted ? " plus uncommitted work" : ""}`}, against ${shortOid(base)}.${report.planOnly ? " Plan only: the work has not started." : ""}`;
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

// src/report/lead.ts
const MOST_ALIKE = 5;
function leadsOf(report) {
	const places = placesOf(report);
	const leads = places.map((place, index) => {
		const alike = alikeIn(place);
		const matches = ({ lead }) => lead.rule === place.lead.rule && lead.severity === place.lead.severity && lead.fix === place.lead.fix;
		const [previous, next] = [places[index - 1], places[index + 1]];
		const runStart = places.slice(0, index).findLastIndex((one) => !matches(one)) + 1;
		const fix = next && matches(next) ? "below" : places.slice(0, runStart).some(matches) ? "as above" : "given";
		const hasTitle = !previous || !matches(previous);
		const isCut = alike.length < place.others.length;
		const count = describeOthers(place);
		const others = count !== void 0 && alike.length === 0 ? `${count}, under "Also found"` : count;
		return {
			finding: place.lead,
			others,
			alike,
			isCut,
			hasTitle,
			fix
		};
	});
	const shown = new Set(leads.flatMap(({ finding, alike }) => [finding, ...alike]));
	return {
		leads,
		rest: openFindings(report).filter((finding) => !shown.has(finding) && !isExpected(finding))
	};
}
function alikeIn({ lead, others }) {
	const isAlike = ({ message, fix, severity, path }) => message === lead.message && fix === lead.fix && severity === lead.severity && path !== void 0;
	return others.filter(isAlike).slice(0, MOST_ALIKE);
}
function isExpected({ rule, severity }) {
	return rule === "contract-missing" && severity === "notice";
}
function leadsFirst(report) {
	const leads = placesOf(report).map(({ lead }) => lead);
	return [...leads, ...report.findings.filter((finding) => !leads.includes(finding) && !isExpected(finding))];
}
function quotedLines({ before, after }) {
	const spaced = (text) => linesOf$1(text?.replaceAll("	", "    "));
	const [old, now] = [spaced(before?.text), spaced(after?.text)];
	const { start, end } = sharedEnds(old, now);
	const indent = Math.min(...[...old, ...now].map((line) => line.search(/\S/)).filter((at) => at >= 0));
	const marked = (mark, lines) => lines.map((line) => `${mark} ${line.slice(indent)}`.trimEnd());
	return [
		...marked(" ", now.slice(0, start)),
		...marked("-", old.slice(start, old.length - end)),
		...marked("+", now.slice(start, now.length - end)),
		...marked(" ", now.slice(now.length - end))
	];
}
function removedAt({ rule, path, before, after }) {
	return before && !after && FINDING_KINDS[rule].findsFakedWork ? {
		path: before.path ?? path,
		line: before.line
	} : void 0;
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
		const shown = mostUseful(findings, mostAt(severity), ({ fix }) => fix);
		const messages = unique(shown.map(({ message }) => message));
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
			findingsLeftOut: findings.length - shown.length
		};
	}));
}
function entriesOf({ findings, contract }) {
	if (contract?.source !== void 0 || contract?.issue) return [];
	if (findings.some(({ rule, severity }) => rule === "contract-amended" && severity === "error")) return [];
	const entries = /* @__PURE__ */ new Set();
	for (const { entry, command, acceptedBy } of findings) if (entry !== void 0 && acceptedBy === void 0 && !command?.startsWith("mnm-gate amend")) entries.add(entry);
	return [...entries];
}

// src/report/annotations.ts
const MOST_PER_LEVEL = 10;
const LONGEST_PART = 1360;
function renderWorkflowCommands(report, notice) {
	const findings = leadsFirst(report);
	const byLevel = groupBy(findings, (finding) => levelOf(finding, report));
	const placesFor = (level) => MOST_PER_LEVEL - Number(level === "notice" && notice !== void 0);
	const shown = SEVERITIES.flatMap((level) => mostUseful(byLevel.get(level) ?? [], placesFor(level)));
	const lines = shown.map((finding) => commandOf(annotationOf(finding, report)));
	if (notice !== void 0) lines.push(renderCommand("notice", notice));
	const rest = findings.length - shown.length;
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
	const largestFirst = report.files.filter(({ movedTo }) => movedTo === void 0).sort((a, b) => linesIn(b) - linesIn(a));
	const all = faults.size === 0 ? largestFirst : [
		"error",
		"warning",
		void 0
	].flatMap((fault) => largestFirst.filter(({ path }) => faults.get(path) === fault));
	const byCriterion = /* @__PURE__ */ new Map();
	const untraced = [];
	const notable = {
		deleted: [],
		moved: [],
		dependencies: [],
		executable: [],
		binary: [],
		symlink: [],
		submodule: []
	};
	const none = () => [];
	for (const file of all) {
		for (const id of file.criteria) remember(byCriterion, id, none).push(file);
		if (file.criteria.length === 0 && !file.kind) untraced.push(file);
		if (file.status === "deleted") notable.deleted.push(file);
		else if (file.movedFrom !== void 0) notable.moved.push(file);
		else if (file.binary) notable.binary.push(file);
		if (file.newDependencies) notable.dependencies.push(file);
		if (file.becomes) notable[file.becomes].push(file);
	}
	return {
		all,
		faults,
		byCriterion,
		isTraced: !report.planOnly && hasStatuses(report.criteria),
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
			isTraced ? untraced.length : 0,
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

// src/report/held-to.ts
const MOST_CONTRACTS = 5;
const LONGEST_TITLE = 100;
function termsOf(report) {
	const contracts = contractsOf(report);
	if (contracts.length === 0) return report.verdict !== "skipped" && report.verdict !== "error" && !report.planOnly ? [{
		what: "the rules on protected files and faked work, since no plan or issue covers it.",
		scope: [],
		bans: []
	}] : [];
	const terms = contracts.slice(0, MOST_CONTRACTS).map((contract) => {
		const { allowlist, dodScope, deny = [], admits, issue } = contract;
		const scope = unique(allowlist?.length ? allowlist : dodScope);
		return {
			what: `${describeTask(contract)}, ${describeChooser(contract, report)}.`,
			url: issue?.url,
			scope,
			share: admits && describeShare(admits),
			bans: deny
		};
	});
	const rest = contracts.length - terms.length;
	return rest > 0 ? [...terms, {
		what: `${counted(rest, "more task")}.`,
		scope: [],
		bans: []
	}] : terms;
}
function describeTask({ issue, source, task }) {
	if (issue) return `the issue "${shortened(oneLine(issue.title), LONGEST_TITLE)}"`;
	return `the ${source === void 0 ? "task" : `${source} plan`} "${name$1(task)}"`;
}
function describeChooser(contract, report) {
	const { trust: lowered = report.trust, approvedBy = report.approvedBy, isAuthorsOwn = true, issue } = contract;
	const trust = lowered === "approved" ? lowered : contract.frozenTrust ?? lowered;
	const base = name$1(report.baseBranch ?? "the base branch");
	if (issue) {
		const written = `written${issue.lastEditor ? ` by @${name$1(issue.lastEditor)}` : ""} in #${issue.number}`;
		return trust === "approved" ? written : `${written}, with no approver vouching for it`;
	}
	if (trust === "base") return `merged on ${base}`;
	if (trust === "approved") return `approved by ${listed(approvedBy.map((login) => `@${name$1(login)}`)) || "an approver"}`;
	if (trust === "declared") return "with a scope chosen by the author once the work had begun";
	return isAuthorsOwn ? "with a scope chosen by the author before the work" : `which is on ${base}, though nobody had to approve it for this work`;
}
function describeShare({ files, of }) {
	const total = `the repository's ${counted(of, "file")}`;
	if (files === of) return `all of ${total}`;
	const percent = Math.min(99, Math.round(100 * files / of));
	return `${percent === 0 ? "under 1" : percent}% of ${total}`;
}

// src/report/markdown/pieces.ts
const UNSAFE_IN_LINK = /[^\w.~:/?#@!$&'*+,;=%-]+/g;
const MOST_UNFOLDED = 8;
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
function fenced(language, lines) {
	const text = lines.map(forLog).join("\n");
	const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
	const fence = "`".repeat(longestRun + 1);
	return `${fence}${language}\n${text}\n${fence}`;
}
function foldingList(rows) {
	const rest = rows.slice(MOST_UNFOLDED);
	const fold = rest.length > 0 ? [folded(`${rest.length} more`, bullets(rest))] : [];
	return [...bullets(rows.slice(0, MOST_UNFOLDED)), ...fold];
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

// src/report/markdown/findings.ts
const SEVERITY_LABELS = {
	error: "\u274C Error",
	warning: "\u26A0\uFE0F Warning",
	notice: "Notice"
};
const MOST_ACCEPTANCES = 20;
function leadBlocks(leads, fileUrl) {
	return leads.map(({ finding, others, alike, isCut, hasTitle, fix }) => {
		const names = [...alike.map((one) => labelOf(one, fileUrl)), ...isCut ? ["\u2026"] : []].join(", ");
		return [
			...hasTitle ? [`#### ${titleOf(finding)}`] : [],
			[labelOf(finding, fileUrl), sentence(finding.message)].filter(Boolean).join(" \u2014 "),
			...quoteBlocks(finding),
			...others === void 0 ? [] : [sentence(others) + (alike.length > 0 ? `: ${names}` : ".")],
			...fix === "below" ? [] : [fix === "given" ? fixBlock(finding) : "**Fix:** as above."]
		].join("\n\n");
	}).map((place, index) => index === 0 ? `### Where to look\n\n${place}` : place);
}
function restBlocks(rest, limits, fileUrl) {
	if (rest.length === 0) return [];
	const blocks = groupsOf(rest, (severity) => severity === "error" ? limits.errors : limits.others).flatMap((group) => groupBlocks(group, fileUrl));
	return [folded(`Also found: ${describeCounts(rest)}`, blocks)];
}
function entryBlocks(report, most) {
	const entries = entriesOf(report);
	if (entries.length === 0) return [];
	const list = `\`\`\`json\n${renderJson(entries.slice(0, most))}\`\`\``;
	return [folded("The entries for write_scope_allowlist, if these files belong to the task", [list, ...more(entries.length - most, "more entry", "more entries")])];
}
function acceptedBlocks(report, most, fileUrl) {
	const accepted = acceptedFindings(report);
	if (accepted.length === 0) return [];
	const rows = accepted.slice(0, most).map((finding) => `\`${finding.rule}\` ${labelOf(finding, fileUrl)}`.trimEnd());
	return [
		["### Accepted", ...report.acceptances.slice(0, MOST_ACCEPTANCES).map((one) => sentence(describeAcceptance(one)))].join("\n\n"),
		...foldingList(rows),
		...more(accepted.length - most, "more accepted finding")
	];
}
function quoteBlocks(finding) {
	const lines = quotedLines(finding);
	return lines.length > 0 ? [fenced("diff", lines)] : [];
}
function groupBlocks(group, fileUrl) {
	const blocks = [`#### ${titleOf(group)}${group.total > 1 ? `, ${counted(group.total, "time")}` : ""}`];
	if (group.sharedMessage !== void 0) blocks.push(sentence(group.sharedMessage));
	for (const remedy of group.remedies) {
		const rows = [];
		const lists = [];
		for (const [message, alike] of remedy.problems) {
			const places = alike.map((finding) => labelOf(finding, fileUrl)).filter((place) => place !== "");
			const [quote] = alike.length === 1 ? alike.flatMap(quoteBlocks) : [];
			const row = [...places, sentence(message)].join(" \u2014 ");
			if (group.sharedMessage !== void 0) rows.push(...places);
			else if (places.length > 1) lists.push(sentence(message), ...foldingList(places));
			else if (quote === void 0) rows.push(row);
			else lists.push(...bullets([row]), quote);
		}
		blocks.push(...foldingList(rows), ...lists, fixBlock(remedy));
	}
	return [...blocks, ...more(group.findingsLeftOut, "more finding")];
}
function titleOf({ rule, severity }) {
	return `${SEVERITY_LABELS[severity]}: ${FINDING_KINDS[rule].summary} (\`${rule}\`)`;
}
function fixBlock(finding) {
	const { line, advice } = partsOf(finding);
	return (line === void 0 ? "**Fix:** " : `**Fix:**\n\n${lineToCopy(line)}\n\n`) + sentence(advice);
}
function labelOf(finding, fileUrl) {
	const removed = removedAt(finding);
	const place = removed ?? placeOf$1(finding);
	const location = describeLocation(place);
	const url = fileUrl && ((path, line) => fileUrl(path, line, removed !== void 0));
	const subject = describeSubject(finding);
	return [location && linked(location, place, url), subject && `(${forMarkdown(subject)})`].filter(Boolean).join(" ");
}

// src/report/markdown/map.ts
const MOST_IN_CELL = 6;
const MOST_DEPENDENCIES = 20;
const MOST_TESTS = 3;
const TEST_ICONS = {
	passed: "\u2705 ",
	failed: "\u274C ",
	skipped: "\u26A0\uFE0F ",
	none: ""
};
const FAULT_ICONS = {
	error: "\u274C",
	warning: "\u26A0\uFE0F"
};
const NOTABLE_LABELS = {
	deleted: "Deleted",
	moved: "Moved",
	dependencies: "New dependencies",
	executable: "New executables",
	binary: "Binary or huge",
	symlink: "New symlinks",
	submodule: "New submodules"
};
function mapBlocks(report, view) {
	return [...criteriaBlocks(report, view), ...notableBlocks(view)];
}
function fileBlocks(view) {
	const { isTraced, untraced, all } = view.map;
	const list = (title, files, withCriteria) => {
		const rows = files.slice(0, view.most).map((file) => {
			const criteria = withCriteria ? [codeList(file.criteria, MOST_IN_CELL)] : [];
			return [
				nameOf(file, view),
				changeOf(file),
				...criteria
			];
		});
		const blocks = [table([
			"File",
			"Change",
			...withCriteria ? ["Criteria"] : []
		], rows), ...more(files.length - rows.length, "more file")];
		return files.length > 0 ? [folded(`${title} (${describeFiles(files)})`, blocks)] : [];
	};
	return [...list("Serves no criterion", isTraced ? untraced : [], false), ...list("All files", all, isTraced)];
}
function criteriaBlocks(report, view) {
	const { criteria } = report;
	if (criteria.length === 0) return [];
	const dodPaths = new Map(contractsOf(report).map(({ task, dod, issue }) => [task, issue ? void 0 : dod]));
	const shown = mostUsefulCriteria(criteria, view.most).toSorted((a, b) => Number(needsAttention(b)) - Number(needsAttention(a)));
	const columns = Object.entries({
		Criterion: shown.map(({ id, task, text, line }) => {
			const label = name$1(dodPaths.size > 1 ? `${id} (${task})` : id);
			return `${linked(label, {
				path: dodPaths.get(task),
				line
			}, view.fileUrl)} ${forMarkdown(name$1(oneLine(text)))}`;
		}),
		Status: hasStatuses(criteria) ? shown.map(statusCell) : [],
		Tests: shown.map(testsCell),
		Files: shown.map((criterion) => filesCell(criterion, view))
	}).filter(([, cells]) => cells.some((cell) => cell !== ""));
	const rows = shown.map((_, row) => columns.map(([, cells]) => cells[row] ?? ""));
	return [
		`### Criteria\n\n${caveatOn(criteria)}`,
		...columns.length > 1 ? [table(columns.map(([heading]) => heading), rows)] : bullets(rows.flat()),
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
function notableBlocks(view) {
	const { notable } = view.map;
	const labelled = Object.entries(notable).map(([key, files]) => [NOTABLE_LABELS[key], files]);
	const withNames = (file) => `${codeList(file.newDependencies ?? [], MOST_DEPENDENCIES)} in ${nameOf(file, view)}`;
	const withSize = (file) => `${nameOf(file, view)} ${describeSize([file])}`.trimEnd();
	const rows = labelledRows(Object.fromEntries(labelled), (files) => fileLines(files, view, files === notable.dependencies ? withNames : withSize));
	return rows.length > 0 ? [`### Easy to miss\n\n${table(["What", "Files"], rows)}`] : [];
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
function nameOf({ path, movedFrom }, { map, diffUrl }) {
	const fault = map.faults.get(path);
	const origin = movedFrom === void 0 ? "" : `${asCode(name$1(movedFrom))} \u2192 `;
	return `${fault ? `${FAULT_ICONS[fault]}\u00a0` : ""}${origin}${linked(name$1(path), { path }, diffUrl)}`;
}
function changeOf(file) {
	const status = {
		added: file.movedFrom === void 0 ? "new" : "moved",
		deleted: "deleted",
		modified: ""
	}[file.status];
	return [
		describeSize([file]),
		status,
		file.binary && "binary",
		file.becomes
	].filter(Boolean).join("\u00A0") || "edited";
}

// src/report/markdown.ts
const MOST_SUMMARY_BYTES = 104e4;
const MOST_NOTES = 20;
const LONGEST_OPENING_NOTES = 400;
const CALM_ICONS = {
	pass: "\u2705",
	skipped: "\u23ED\uFE0F"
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
	const { leads, rest } = leadsOf(report);
	const { told, unchecked } = notesOf(report);
	const [fewNotes, manyNotes] = told.join(" ").length > LONGEST_OPENING_NOTES ? [[], told] : [told, []];
	const opening = [...verdictBlocks(report, map, fewNotes), ...leadBlocks(leads, fileUrl)];
	const offer = acceptanceToOffer(report);
	const closing = offer === void 0 ? [] : [`${offer.label}\n\n${lineToCopy(offer.line)}`];
	let blocks = [];
	for (const limits of ROW_LIMITS) {
		const view = {
			map,
			most: limits.others,
			fileUrl,
			diffUrl
		};
		const mostNotes = Math.min(limits.errors, MOST_NOTES);
		blocks = [
			...opening,
			...restBlocks(rest, limits, fileUrl),
			...acceptedBlocks(report, limits.others, fileUrl),
			...amendmentBlocks(report, limits.others, fileUrl),
			...mapBlocks(report, view),
			...noteBlocks(manyNotes, mostNotes).map((block, at) => at === 0 ? `### Notes\n\n${block}` : block),
			...timelineBlocks(report, limits.others),
			...entryBlocks(report, limits.errors),
			...fileBlocks(view),
			...unchecked.length > 0 ? [folded("What was not checked", noteBlocks(unchecked, mostNotes))] : []
		];
		const markdown = joined([...blocks, ...closing]);
		if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
	}
	return cutToFit(blocks, closing, maxBytes);
}
function verdictBlocks(report, map, notes) {
	const icon = isBlocking(report) ? "\u274C" : CALM_ICONS[report.verdict] ?? "\u26A0\uFE0F";
	const change = describeChange(report, describeSize(report.files));
	const highlights = highlightsOf(report, map);
	const facts = [
		...termsOf(report).flatMap(termsLines$1),
		...change === void 0 ? [] : [sentence(change)],
		...highlights.length > 0 ? [`**Worth a look:** ${highlights.join(", ")}.`] : [],
		...notes.map(sentence)
	];
	return [
		`## ${icon} mnm-gate: ${headline(report)}`,
		sentence(explainVerdict(report)),
		...bullets(facts)
	];
}
function termsLines$1({ what, url, scope, share, bans }) {
	const lists = [...scope.length > 0 ? [`**Scope:** ${codeList(scope, 6)}${share ? `, which is ${share}` : ""}.`] : [], ...bans.length > 0 ? [`**Forbidden:** ${codeList(bans, 6)}.`] : []];
	const link = url !== void 0 && /^https?:\/\//.test(url) ? ` ${linkTo("Read it", url)}` : "";
	return [`**Held to** ${sentence(what)}${link}`, ...lists.length > 0 ? [lists.join(" ")] : []];
}
function cutToFit(blocks, closing, maxBytes) {
	for (let kept = blocks.length - 1; kept > 0; kept--) {
		const notice = `Cut short to fit, with ${counted(blocks.length - kept, "part")} left out. The JSON report (--format json) has everything.`;
		const markdown = joined([
			...blocks.slice(0, kept),
			notice,
			...closing
		]);
		if (Buffer.byteLength(markdown) <= maxBytes) return markdown;
	}
	const verdictAlone = joined(blocks.slice(0, 1));
	return Buffer.byteLength(verdictAlone) <= maxBytes ? verdictAlone : "";
}
function joined(blocks) {
	return `${blocks.join("\n\n")}\n`;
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
	if (!showsRoles(timeline)) return [];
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
	return [folded("Roles, in order", [table([
		"Role",
		"First commit",
		"Commits",
		"Writes",
		"Violations"
	], rows), ...more(timeline.length - most, "more phase")])];
}
function noteBlocks(notes, most) {
	return [...bullets(notes.slice(0, most).map(sentence)), ...more(notes.length - most, "more note")];
}

// package.json
var package_default = {
	name: "mnm-gate",
	version: "1.2.0",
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
		"mutation": "stryker run",
		"lint": "eslint .",
		"format": "prettier --write .",
		"format:check": "prettier --check .",
		"typecheck": "tsc",
		"bench": "node bench/run.js",
		"test:act": "bash scripts/act.sh",
		"test:clients": "bash scripts/clients.sh",
		"test:powershell": "npm test -- --testMatch \"**/__tests__/**/*.powershell.js\"",
		"lint:workflows": "node scripts/lint-workflows.mjs",
		"test:install": "bash scripts/install-check.sh"
	},
	devDependencies: {
		"@actions/core": "^3.0.1",
		"@actions/github": "^9.1.1",
		"@eslint/js": "^10.0.1",
		"@exodus/bytes": "^1.16.0",
		"@modelcontextprotocol/sdk": "^1.32.3",
		"@octokit/graphql-schema": "^16.0.0",
		"@octokit/openapi": "^24.0.0",
		"@octokit/plugin-retry": "^8.1.1",
		"@octokit/plugin-throttling": "^11.0.5",
		"@octokit/rest": "^22.0.1",
		"@repomix/tree-sitter-wasms": "^0.1.17",
		"@stryker-mutator/core": "^9.6.1",
		"@stryker-mutator/jest-runner": "^9.6.1",
		"@swc/core": "^1.16.32",
		"@swc/jest": "^0.2.39",
		"@tree-sitter-grammars/tree-sitter-kotlin": "^1.1.0",
		"@types/cross-spawn": "^6.0.6",
		"@types/node": "^20.19.43",
		"@types/proper-lockfile": "^4.1.4",
		"ajv": "^8.20.0",
		"ajv-formats": "^3.0.1",
		"commander": "^14.0.3",
		"cross-spawn": "^7.1.2",
		"csv-parse": "^7.0.3",
		"csv-stringify": "^6.9.0",
		"eslint": "^10.17.0",
		"fast-check": "^4.11.1",
		"fastest-levenshtein": "^1.0.16",
		"globals": "^17.15.1",
		"graphql": "^16.16.0",
		"jest": "^30.5.2",
		"jsonc-parser": "^3.3.1",
		"markdown-it": "^15.0.3",
		"minimatch": "^11.0.22",
		"p-limit": "^7.3.3",
		"playwright-core": "^1.66.1",
		"prettier": "^3.10.3",
		"proper-lockfile": "^4.1.2",
		"rolldown": "^1.6.0",
		"saxes": "^6.0.0",
		"smol-toml": "^1.9.1",
		"tree-sitter-bash": "^0.25.1",
		"tree-sitter-c-sharp": "^0.24.0",
		"tree-sitter-go": "^0.25.0",
		"tree-sitter-java": "^0.23.5",
		"tree-sitter-javascript": "^0.25.0",
		"tree-sitter-php": "^0.24.2",
		"tree-sitter-python": "^0.25.0",
		"tree-sitter-ruby": "^0.23.1",
		"tree-sitter-rust": "^0.24.0",
		"tree-sitter-typescript": "^0.23.2",
		"typescript": "6.0",
		"typescript-eslint": "^8.77.0",
		"web-tree-sitter": "^0.27.2",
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
	const all = leadsFirst(report);
	const findings = mostUseful(all, MOST_RESULTS);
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
			invocations: [invocationOf(report, all.length - findings.length)],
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
	const cut = resultsLeftOut > 0 ? [leftOut(counted(resultsLeftOut, "more finding"))] : [];
	const notes = [
		...(report.verdict === "fail" ? isBlocking(report) : ["pass", "skipped"].includes(report.verdict)) ? [] : [explainVerdict(report)],
		...report.notes,
		...cut
	];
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
	const { leads, rest } = leadsOf(report);
	const givenFixes = new Set(leads.map(({ finding }) => finding.fix));
	const paragraphs = [
		verdictLines(report),
		leads.length > 0 ? [{ text: "Where to look:" }, ...leads.flatMap(leadLines)] : [],
		leads.length > 0 && rest.length > 0 ? [{ text: "Also found:" }] : [],
		...groupsOf(rest, () => MOST_ROWS).map((group) => groupLines(group, givenFixes)),
		entryLines(entriesOf(report)),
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
	const calmStyle = report.verdict === "pass" ? "green" : "yellow";
	const facts = [
		explainVerdict(report),
		...termsOf(report).flatMap(termsLines),
		describeChange(report)
	];
	return [{
		text: `mnm-gate: ${headline(report)}`,
		style: isBlocking(report) ? "red" : calmStyle
	}, ...facts.flatMap((text) => text ? [{ text }] : [])];
}
function termsLines({ what, scope, share, bans }) {
	const list = (patterns) => listed(patterns.map(name$1), 6);
	return [
		`Held to ${what}`,
		scope.length > 0 ? `  Scope: ${list(scope)}${share ? ` (${share})` : ""}` : "",
		bans.length > 0 ? `  Forbidden: ${list(bans)}` : ""
	];
}
function leadLines({ finding, others, alike, isCut, hasTitle, fix }) {
	const names = [...alike.map(placeOf), ...isCut ? ["\u2026"] : []].join(", ");
	return [
		...hasTitle ? [{ text: "" }, titleLine(finding)] : [],
		{ text: `  ${[placeOf(finding), prose(finding.message)].filter(Boolean).join("  ")}` },
		...quoteLines(finding, "    "),
		...others === void 0 ? [] : [{ text: `  ${prose(others)}${alike.length > 0 ? `: ${names}` : "."}` }],
		...fix === "below" ? [] : fixLines(finding, fix === "as above")
	];
}
function quoteLines(finding, indent) {
	const styles = {
		"-": "red",
		"+": "green"
	};
	return quotedLines(finding).map((line) => ({
		text: indent + line,
		style: styles[line.charAt(0)] ?? "dim"
	}));
}
function titleLine({ rule, severity }, total = 1) {
	return {
		text: `${severity} ${rule}: ${FINDING_KINDS[rule].summary}${total > 1 ? ` (${total})` : ""}`,
		style: SEVERITY_STYLES[severity]
	};
}
function fixLines(finding, wasGiven) {
	if (wasGiven) return [{ text: "  Fix: as above." }];
	const { line, advice } = partsOf(finding);
	return [{
		text: `  Fix: ${line ?? prose(advice)}`,
		style: "bold"
	}, ...line === void 0 ? [] : [{ text: `       ${prose(advice)}` }]];
}
function groupLines(group, givenFixes) {
	const lines = [titleLine(group, group.total)];
	if (group.sharedMessage !== void 0) lines.push({ text: `  ${prose(group.sharedMessage)}` });
	for (const { fix, command, problems } of group.remedies) {
		for (const [message, alike] of problems) {
			const places = alike.map(placeOf).filter((place) => place !== "");
			const rows = places.map((place) => ({ text: `    ${place}` }));
			if (group.sharedMessage !== void 0) lines.push(...rows);
			else if (places.length > 1) lines.push({ text: `  ${prose(message)}` }, ...rows);
			else lines.push({ text: `  ${[...places, prose(message)].join("  ")}` });
		}
		lines.push(...fixLines({
			fix,
			command
		}, givenFixes.has(fix)));
	}
	return [...lines, ...moreLines(group.findingsLeftOut, "more finding")];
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
function entryLines(entries) {
	if (entries.length === 0) return [];
	const list = entries.slice(0, MOST_ROWS).map((entry) => renderJson(entry).trimEnd());
	return [
		{ text: ENTRIES_LABEL },
		{ text: `  [${list.join(", ")}]` },
		...moreLines(entries.length - MOST_ROWS, "more entry", "more entries")
	];
}
function criteriaLines({ criteria, otherContracts }) {
	if (criteria.length === 0) return [];
	const needsTask = ({ id, task }) => otherContracts.length > 0 && !id.startsWith(`${task}/`);
	const rows = mostUsefulCriteria(criteria, MOST_CRITERIA).map((criterion) => ({
		id: shortened(needsTask(criterion) ? `${criterion.id} (${criterion.task})` : criterion.id, LONGEST_ID),
		status: describeStatus(criterion, hasStatuses(criteria)),
		criterion
	}));
	const idWidth = Math.max(...rows.map(({ id }) => id.length));
	const statusWidth = Math.max(...rows.map(({ status }) => status.length));
	return [
		{ text: `Criteria. ${caveatOn(criteria)}` },
		...rows.map(({ id, status, criterion }) => {
			const summary = shortened(oneLine(criterion.text), LONGEST_CRITERION);
			const text = `  ${[
				id.padEnd(idWidth),
				status.padEnd(statusWidth),
				summary
			].filter(Boolean).join("  ")}`;
			return needsAttention(criterion) ? {
				text,
				style: "bold"
			} : { text };
		}),
		...moreLines(criteria.length - rows.length, "more criterion", "more criteria")
	];
}
function describeStatus(criterion, hasStatuses) {
	const { status } = testsOf(criterion);
	return [hasStatuses && STATUS_WORDS[criterion.status], status && TEST_WORDS[status]].filter(Boolean).join(", ");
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
function noteLines(report) {
	const { told, unchecked } = notesOf(report);
	const lines = [...told, ...unchecked].map((note, index) => ({
		text: `Note: ${prose(note)}`,
		style: index < told.length ? void 0 : "dim"
	}));
	return [...lines.slice(0, MOST_ROWS), ...moreLines(lines.length - MOST_ROWS, "more note")];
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
	node_v8.default.setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up --wasm-lazy-validation");
	afterWorkOf(2500, () => node_v8.default.setFlagsFromString("--sparkplug"));
	afterWorkOf(8e3, () => node_v8.default.setFlagsFromString("--turbofan"));
	afterWorkOf(4e4, () => node_v8.default.setFlagsFromString("--heap-growing-percent=50"));
}
async function loadWhole(load) {
	if (!isTuned) return load();
	await new Promise(setImmediate);
	node_v8.default.setFlagsFromString("--no-lazy");
	return load().finally(() => node_v8.default.setFlagsFromString("--lazy"));
}

// node_modules/commander/lib/error.js
var require_error = /* @__PURE__ */ __commonJSMin(((exports) => {
	var CommanderError = class extends Error {
		constructor(exitCode, code, message) {
			super(message);
			Error.captureStackTrace(this, this.constructor);
			this.name = this.constructor.name;
			this.code = code;
			this.exitCode = exitCode;
			this.nestedError = void 0;
		}
	};
	var InvalidArgumentError = class extends CommanderError {
		constructor(message) {
			super(1, "commander.invalidArgument", message);
			Error.captureStackTrace(this, this.constructor);
			this.name = this.constructor.name;
		}
	};
	exports.CommanderError = CommanderError;
	exports.InvalidArgumentError = InvalidArgumentError;
}));

// node_modules/commander/lib/argument.js
var require_argument = /* @__PURE__ */ __commonJSMin(((exports) => {
	const { InvalidArgumentError } = require_error();
	var Argument = class {
		constructor(name, description) {
			this.description = description || "";
			this.variadic = false;
			this.parseArg = void 0;
			this.defaultValue = void 0;
			this.defaultValueDescription = void 0;
			this.argChoices = void 0;
			switch (name[0]) {
				case "<":
					this.required = true;
					this._name = name.slice(1, -1);
					break;
				case "[":
					this.required = false;
					this._name = name.slice(1, -1);
					break;
				default:
					this.required = true;
					this._name = name;
			}
			if (this._name.endsWith("...")) {
				this.variadic = true;
				this._name = this._name.slice(0, -3);
			}
		}
		name() {
			return this._name;
		}
		_collectValue(value, previous) {
			if (previous === this.defaultValue || !Array.isArray(previous)) return [value];
			previous.push(value);
			return previous;
		}
		default(value, description) {
			this.defaultValue = value;
			this.defaultValueDescription = description;
			return this;
		}
		argParser(fn) {
			this.parseArg = fn;
			return this;
		}
		choices(values) {
			this.argChoices = values.slice();
			this.parseArg = (arg, previous) => {
				if (!this.argChoices.includes(arg)) throw new InvalidArgumentError(`Allowed choices are ${this.argChoices.join(", ")}.`);
				if (this.variadic) return this._collectValue(arg, previous);
				return arg;
			};
			return this;
		}
		argRequired() {
			this.required = true;
			return this;
		}
		argOptional() {
			this.required = false;
			return this;
		}
	};
	function humanReadableArgName(arg) {
		const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
		return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
	}
	exports.Argument = Argument;
	exports.humanReadableArgName = humanReadableArgName;
}));

// node_modules/commander/lib/help.js
var require_help = /* @__PURE__ */ __commonJSMin(((exports) => {
	const { humanReadableArgName } = require_argument();
	var Help = class {
		constructor() {
			this.helpWidth = void 0;
			this.minWidthToWrap = 40;
			this.sortSubcommands = false;
			this.sortOptions = false;
			this.showGlobalOptions = false;
		}
		prepareContext(contextOptions) {
			this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
		}
		visibleCommands(cmd) {
			const visibleCommands = cmd.commands.filter((cmd) => !cmd._hidden);
			const helpCommand = cmd._getHelpCommand();
			if (helpCommand && !helpCommand._hidden) visibleCommands.push(helpCommand);
			if (this.sortSubcommands) visibleCommands.sort((a, b) => {
				return a.name().localeCompare(b.name());
			});
			return visibleCommands;
		}
		compareOptions(a, b) {
			const getSortKey = (option) => {
				return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
			};
			return getSortKey(a).localeCompare(getSortKey(b));
		}
		visibleOptions(cmd) {
			const visibleOptions = cmd.options.filter((option) => !option.hidden);
			const helpOption = cmd._getHelpOption();
			if (helpOption && !helpOption.hidden) {
				const removeShort = helpOption.short && cmd._findOption(helpOption.short);
				const removeLong = helpOption.long && cmd._findOption(helpOption.long);
				if (!removeShort && !removeLong) visibleOptions.push(helpOption);
				else if (helpOption.long && !removeLong) visibleOptions.push(cmd.createOption(helpOption.long, helpOption.description));
				else if (helpOption.short && !removeShort) visibleOptions.push(cmd.createOption(helpOption.short, helpOption.description));
			}
			if (this.sortOptions) visibleOptions.sort(this.compareOptions);
			return visibleOptions;
		}
		visibleGlobalOptions(cmd) {
			if (!this.showGlobalOptions) return [];
			const globalOptions = [];
			for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
				const visibleOptions = ancestorCmd.options.filter((option) => !option.hidden);
				globalOptions.push(...visibleOptions);
			}
			if (this.sortOptions) globalOptions.sort(this.compareOptions);
			return globalOptions;
		}
		visibleArguments(cmd) {
			if (cmd._argsDescription) cmd.registeredArguments.forEach((argument) => {
				argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
			});
			if (cmd.registeredArguments.find((argument) => argument.description)) return cmd.registeredArguments;
			return [];
		}
		subcommandTerm(cmd) {
			const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
			return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + (args ? " " + args : "");
		}
		optionTerm(option) {
			return option.flags;
		}
		argumentTerm(argument) {
			return argument.name();
		}
		longestSubcommandTermLength(cmd, helper) {
			return helper.visibleCommands(cmd).reduce((max, command) => {
				return Math.max(max, this.displayWidth(helper.styleSubcommandTerm(helper.subcommandTerm(command))));
			}, 0);
		}
		longestOptionTermLength(cmd, helper) {
			return helper.visibleOptions(cmd).reduce((max, option) => {
				return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
			}, 0);
		}
		longestGlobalOptionTermLength(cmd, helper) {
			return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
				return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
			}, 0);
		}
		longestArgumentTermLength(cmd, helper) {
			return helper.visibleArguments(cmd).reduce((max, argument) => {
				return Math.max(max, this.displayWidth(helper.styleArgumentTerm(helper.argumentTerm(argument))));
			}, 0);
		}
		commandUsage(cmd) {
			let cmdName = cmd._name;
			if (cmd._aliases[0]) cmdName = cmdName + "|" + cmd._aliases[0];
			let ancestorCmdNames = "";
			for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
			return ancestorCmdNames + cmdName + " " + cmd.usage();
		}
		commandDescription(cmd) {
			return cmd.description();
		}
		subcommandDescription(cmd) {
			return cmd.summary() || cmd.description();
		}
		optionDescription(option) {
			const extraInfo = [];
			if (option.argChoices) extraInfo.push(`choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
			if (option.defaultValue !== void 0) {
				if (option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean") extraInfo.push(`default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`);
			}
			if (option.presetArg !== void 0 && option.optional) extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
			if (option.envVar !== void 0) extraInfo.push(`env: ${option.envVar}`);
			if (extraInfo.length > 0) {
				const extraDescription = `(${extraInfo.join(", ")})`;
				if (option.description) return `${option.description} ${extraDescription}`;
				return extraDescription;
			}
			return option.description;
		}
		argumentDescription(argument) {
			const extraInfo = [];
			if (argument.argChoices) extraInfo.push(`choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
			if (argument.defaultValue !== void 0) extraInfo.push(`default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`);
			if (extraInfo.length > 0) {
				const extraDescription = `(${extraInfo.join(", ")})`;
				if (argument.description) return `${argument.description} ${extraDescription}`;
				return extraDescription;
			}
			return argument.description;
		}
		formatItemList(heading, items, helper) {
			if (items.length === 0) return [];
			return [
				helper.styleTitle(heading),
				...items,
				""
			];
		}
		groupItems(unsortedItems, visibleItems, getGroup) {
			const result = /* @__PURE__ */ new Map();
			unsortedItems.forEach((item) => {
				const group = getGroup(item);
				if (!result.has(group)) result.set(group, []);
			});
			visibleItems.forEach((item) => {
				const group = getGroup(item);
				if (!result.has(group)) result.set(group, []);
				result.get(group).push(item);
			});
			return result;
		}
		formatHelp(cmd, helper) {
			const termWidth = helper.padWidth(cmd, helper);
			const helpWidth = helper.helpWidth ?? 80;
			function callFormatItem(term, description) {
				return helper.formatItem(term, termWidth, description, helper);
			}
			let output = [`${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`, ""];
			const commandDescription = helper.commandDescription(cmd);
			if (commandDescription.length > 0) output = output.concat([helper.boxWrap(helper.styleCommandDescription(commandDescription), helpWidth), ""]);
			const argumentList = helper.visibleArguments(cmd).map((argument) => {
				return callFormatItem(helper.styleArgumentTerm(helper.argumentTerm(argument)), helper.styleArgumentDescription(helper.argumentDescription(argument)));
			});
			output = output.concat(this.formatItemList("Arguments:", argumentList, helper));
			this.groupItems(cmd.options, helper.visibleOptions(cmd), (option) => option.helpGroupHeading ?? "Options:").forEach((options, group) => {
				const optionList = options.map((option) => {
					return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
				});
				output = output.concat(this.formatItemList(group, optionList, helper));
			});
			if (helper.showGlobalOptions) {
				const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
					return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
				});
				output = output.concat(this.formatItemList("Global Options:", globalOptionList, helper));
			}
			this.groupItems(cmd.commands, helper.visibleCommands(cmd), (sub) => sub.helpGroup() || "Commands:").forEach((commands, group) => {
				const commandList = commands.map((sub) => {
					return callFormatItem(helper.styleSubcommandTerm(helper.subcommandTerm(sub)), helper.styleSubcommandDescription(helper.subcommandDescription(sub)));
				});
				output = output.concat(this.formatItemList(group, commandList, helper));
			});
			return output.join("\n");
		}
		displayWidth(str) {
			return stripColor(str).length;
		}
		styleTitle(str) {
			return str;
		}
		styleUsage(str) {
			return str.split(" ").map((word) => {
				if (word === "[options]") return this.styleOptionText(word);
				if (word === "[command]") return this.styleSubcommandText(word);
				if (word[0] === "[" || word[0] === "<") return this.styleArgumentText(word);
				return this.styleCommandText(word);
			}).join(" ");
		}
		styleCommandDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleOptionDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleSubcommandDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleArgumentDescription(str) {
			return this.styleDescriptionText(str);
		}
		styleDescriptionText(str) {
			return str;
		}
		styleOptionTerm(str) {
			return this.styleOptionText(str);
		}
		styleSubcommandTerm(str) {
			return str.split(" ").map((word) => {
				if (word === "[options]") return this.styleOptionText(word);
				if (word[0] === "[" || word[0] === "<") return this.styleArgumentText(word);
				return this.styleSubcommandText(word);
			}).join(" ");
		}
		styleArgumentTerm(str) {
			return this.styleArgumentText(str);
		}
		styleOptionText(str) {
			return str;
		}
		styleArgumentText(str) {
			return str;
		}
		styleSubcommandText(str) {
			return str;
		}
		styleCommandText(str) {
			return str;
		}
		padWidth(cmd, helper) {
			return Math.max(helper.longestOptionTermLength(cmd, helper), helper.longestGlobalOptionTermLength(cmd, helper), helper.longestSubcommandTermLength(cmd, helper), helper.longestArgumentTermLength(cmd, helper));
		}
		preformatted(str) {
			return /\n[^\S\r\n]/.test(str);
		}
		formatItem(term, termWidth, description, helper) {
			const itemIndent = 2;
			const itemIndentStr = " ".repeat(itemIndent);
			if (!description) return itemIndentStr + term;
			const paddedTerm = term.padEnd(termWidth + term.length - helper.displayWidth(term));
			const spacerWidth = 2;
			const remainingWidth = (this.helpWidth ?? 80) - termWidth - spacerWidth - itemIndent;
			let formattedDescription;
			if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) formattedDescription = description;
			else formattedDescription = helper.boxWrap(description, remainingWidth).replace(/\n/g, "\n" + " ".repeat(termWidth + spacerWidth));
			return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `\n${itemIndentStr}`);
		}
		boxWrap(str, width) {
			if (width < this.minWidthToWrap) return str;
			const rawLines = str.split(/\r\n|\n/);
			const chunkPattern = /[\s]*[^\s]+/g;
			const wrappedLines = [];
			rawLines.forEach((line) => {
				const chunks = line.match(chunkPattern);
				if (chunks === null) {
					wrappedLines.push("");
					return;
				}
				let sumChunks = [chunks.shift()];
				let sumWidth = this.displayWidth(sumChunks[0]);
				chunks.forEach((chunk) => {
					const visibleWidth = this.displayWidth(chunk);
					if (sumWidth + visibleWidth <= width) {
						sumChunks.push(chunk);
						sumWidth += visibleWidth;
						return;
					}
					wrappedLines.push(sumChunks.join(""));
					const nextChunk = chunk.trimStart();
					sumChunks = [nextChunk];
					sumWidth = this.displayWidth(nextChunk);
				});
				wrappedLines.push(sumChunks.join(""));
			});
			return wrappedLines.join("\n");
		}
	};
	function stripColor(str) {
		return str.replace(/\x1b\[\d*(;\d*)*m/g, "");
	}
	exports.Help = Help;
	exports.stripColor = stripColor;
}));

// node_modules/commander/lib/option.js
var require_option = /* @__PURE__ */ __commonJSMin(((exports) => {
	const { InvalidArgumentError } = require_error();
	var Option = class {
		constructor(flags, description) {
			this.flags = flags;
			this.description = description || "";
			this.required = flags.includes("<");
			this.optional = flags.includes("[");
			this.variadic = /\w\.\.\.[>\]]$/.test(flags);
			this.mandatory = false;
			const optionFlags = splitOptionFlags(flags);
			this.short = optionFlags.shortFlag;
			this.long = optionFlags.longFlag;
			this.negate = false;
			if (this.long) this.negate = this.long.startsWith("--no-");
			this.defaultValue = void 0;
			this.defaultValueDescription = void 0;
			this.presetArg = void 0;
			this.envVar = void 0;
			this.parseArg = void 0;
			this.hidden = false;
			this.argChoices = void 0;
			this.conflictsWith = [];
			this.implied = void 0;
			this.helpGroupHeading = void 0;
		}
		default(value, description) {
			this.defaultValue = value;
			this.defaultValueDescription = description;
			return this;
		}
		preset(arg) {
			this.presetArg = arg;
			return this;
		}
		conflicts(names) {
			this.conflictsWith = this.conflictsWith.concat(names);
			return this;
		}
		implies(impliedOptionValues) {
			let newImplied = impliedOptionValues;
			if (typeof impliedOptionValues === "string") newImplied = { [impliedOptionValues]: true };
			this.implied = Object.assign(this.implied || {}, newImplied);
			return this;
		}
		env(name) {
			this.envVar = name;
			return this;
		}
		argParser(fn) {
			this.parseArg = fn;
			return this;
		}
		makeOptionMandatory(mandatory = true) {
			this.mandatory = !!mandatory;
			return this;
		}
		hideHelp(hide = true) {
			this.hidden = !!hide;
			return this;
		}
		_collectValue(value, previous) {
			if (previous === this.defaultValue || !Array.isArray(previous)) return [value];
			previous.push(value);
			return previous;
		}
		choices(values) {
			this.argChoices = values.slice();
			this.parseArg = (arg, previous) => {
				if (!this.argChoices.includes(arg)) throw new InvalidArgumentError(`Allowed choices are ${this.argChoices.join(", ")}.`);
				if (this.variadic) return this._collectValue(arg, previous);
				return arg;
			};
			return this;
		}
		name() {
			if (this.long) return this.long.replace(/^--/, "");
			return this.short.replace(/^-/, "");
		}
		attributeName() {
			if (this.negate) return camelcase(this.name().replace(/^no-/, ""));
			return camelcase(this.name());
		}
		helpGroup(heading) {
			this.helpGroupHeading = heading;
			return this;
		}
		is(arg) {
			return this.short === arg || this.long === arg;
		}
		isBoolean() {
			return !this.required && !this.optional && !this.negate;
		}
	};
	var DualOptions = class {
		constructor(options) {
			this.positiveOptions = /* @__PURE__ */ new Map();
			this.negativeOptions = /* @__PURE__ */ new Map();
			this.dualOptions = /* @__PURE__ */ new Set();
			options.forEach((option) => {
				if (option.negate) this.negativeOptions.set(option.attributeName(), option);
				else this.positiveOptions.set(option.attributeName(), option);
			});
			this.negativeOptions.forEach((value, key) => {
				if (this.positiveOptions.has(key)) this.dualOptions.add(key);
			});
		}
		valueFromOption(value, option) {
			const optionKey = option.attributeName();
			if (!this.dualOptions.has(optionKey)) return true;
			const preset = this.negativeOptions.get(optionKey).presetArg;
			const negativeValue = preset !== void 0 ? preset : false;
			return option.negate === (negativeValue === value);
		}
	};
	function camelcase(str) {
		return str.split("-").reduce((str, word) => {
			return str + word[0].toUpperCase() + word.slice(1);
		});
	}
	function splitOptionFlags(flags) {
		let shortFlag;
		let longFlag;
		const shortFlagExp = /^-[^-]$/;
		const longFlagExp = /^--[^-]/;
		const flagParts = flags.split(/[ |,]+/).concat("guard");
		if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
		if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
		if (!shortFlag && shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
		if (!shortFlag && longFlagExp.test(flagParts[0])) {
			shortFlag = longFlag;
			longFlag = flagParts.shift();
		}
		if (flagParts[0].startsWith("-")) {
			const unsupportedFlag = flagParts[0];
			const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
			if (/^-[^-][^-]/.test(unsupportedFlag)) throw new Error(`${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`);
			if (shortFlagExp.test(unsupportedFlag)) throw new Error(`${baseError}
- too many short flags`);
			if (longFlagExp.test(unsupportedFlag)) throw new Error(`${baseError}
- too many long flags`);
			throw new Error(`${baseError}
- unrecognised flag format`);
		}
		if (shortFlag === void 0 && longFlag === void 0) throw new Error(`option creation failed due to no flags found in '${flags}'.`);
		return {
			shortFlag,
			longFlag
		};
	}
	exports.Option = Option;
	exports.DualOptions = DualOptions;
}));

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = /* @__PURE__ */ __commonJSMin(((exports) => {
	const maxDistance = 3;
	function editDistance(a, b) {
		if (Math.abs(a.length - b.length) > maxDistance) return Math.max(a.length, b.length);
		const d = [];
		for (let i = 0; i <= a.length; i++) d[i] = [i];
		for (let j = 0; j <= b.length; j++) d[0][j] = j;
		for (let j = 1; j <= b.length; j++) for (let i = 1; i <= a.length; i++) {
			let cost = 1;
			if (a[i - 1] === b[j - 1]) cost = 0;
			else cost = 1;
			d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + cost);
			if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
		}
		return d[a.length][b.length];
	}
	function suggestSimilar(word, candidates) {
		if (!candidates || candidates.length === 0) return "";
		candidates = Array.from(new Set(candidates));
		const searchingOptions = word.startsWith("--");
		if (searchingOptions) {
			word = word.slice(2);
			candidates = candidates.map((candidate) => candidate.slice(2));
		}
		let similar = [];
		let bestDistance = maxDistance;
		const minSimilarity = .4;
		candidates.forEach((candidate) => {
			if (candidate.length <= 1) return;
			const distance = editDistance(word, candidate);
			const length = Math.max(word.length, candidate.length);
			if ((length - distance) / length > minSimilarity) {
				if (distance < bestDistance) {
					bestDistance = distance;
					similar = [candidate];
				} else if (distance === bestDistance) similar.push(candidate);
			}
		});
		similar.sort((a, b) => a.localeCompare(b));
		if (searchingOptions) similar = similar.map((candidate) => `--${candidate}`);
		if (similar.length > 1) return `\n(Did you mean one of ${similar.join(", ")}?)`;
		if (similar.length === 1) return `\n(Did you mean ${similar[0]}?)`;
		return "";
	}
	exports.suggestSimilar = suggestSimilar;
}));

// node_modules/commander/lib/command.js
var require_command = /* @__PURE__ */ __commonJSMin(((exports) => {
	const EventEmitter = require("node:events").EventEmitter;
	const childProcess = require("node:child_process");
	const path = require("node:path");
	const fs = require("node:fs");
	const process = require("node:process");
	const { Argument, humanReadableArgName } = require_argument();
	const { CommanderError } = require_error();
	const { Help, stripColor } = require_help();
	const { Option, DualOptions } = require_option();
	const { suggestSimilar } = require_suggestSimilar();
	var Command = class Command extends EventEmitter {
		constructor(name) {
			super();
			this.commands = [];
			this.options = [];
			this.parent = null;
			this._allowUnknownOption = false;
			this._allowExcessArguments = false;
			this.registeredArguments = [];
			this._args = this.registeredArguments;
			this.args = [];
			this.rawArgs = [];
			this.processedArgs = [];
			this._scriptPath = null;
			this._name = name || "";
			this._optionValues = {};
			this._optionValueSources = {};
			this._storeOptionsAsProperties = false;
			this._actionHandler = null;
			this._executableHandler = false;
			this._executableFile = null;
			this._executableDir = null;
			this._defaultCommandName = null;
			this._exitCallback = null;
			this._aliases = [];
			this._combineFlagAndOptionalValue = true;
			this._description = "";
			this._summary = "";
			this._argsDescription = void 0;
			this._enablePositionalOptions = false;
			this._passThroughOptions = false;
			this._lifeCycleHooks = {};
			this._showHelpAfterError = false;
			this._showSuggestionAfterError = true;
			this._savedState = null;
			this._outputConfiguration = {
				writeOut: (str) => process.stdout.write(str),
				writeErr: (str) => process.stderr.write(str),
				outputError: (str, write) => write(str),
				getOutHelpWidth: () => process.stdout.isTTY ? process.stdout.columns : void 0,
				getErrHelpWidth: () => process.stderr.isTTY ? process.stderr.columns : void 0,
				getOutHasColors: () => useColor() ?? (process.stdout.isTTY && process.stdout.hasColors?.()),
				getErrHasColors: () => useColor() ?? (process.stderr.isTTY && process.stderr.hasColors?.()),
				stripColor: (str) => stripColor(str)
			};
			this._hidden = false;
			this._helpOption = void 0;
			this._addImplicitHelpCommand = void 0;
			this._helpCommand = void 0;
			this._helpConfiguration = {};
			this._helpGroupHeading = void 0;
			this._defaultCommandGroup = void 0;
			this._defaultOptionGroup = void 0;
		}
		copyInheritedSettings(sourceCommand) {
			this._outputConfiguration = sourceCommand._outputConfiguration;
			this._helpOption = sourceCommand._helpOption;
			this._helpCommand = sourceCommand._helpCommand;
			this._helpConfiguration = sourceCommand._helpConfiguration;
			this._exitCallback = sourceCommand._exitCallback;
			this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
			this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
			this._allowExcessArguments = sourceCommand._allowExcessArguments;
			this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
			this._showHelpAfterError = sourceCommand._showHelpAfterError;
			this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
			return this;
		}
		_getCommandAndAncestors() {
			const result = [];
			for (let command = this; command; command = command.parent) result.push(command);
			return result;
		}
		command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
			let desc = actionOptsOrExecDesc;
			let opts = execOpts;
			if (typeof desc === "object" && desc !== null) {
				opts = desc;
				desc = null;
			}
			opts = opts || {};
			const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
			const cmd = this.createCommand(name);
			if (desc) {
				cmd.description(desc);
				cmd._executableHandler = true;
			}
			if (opts.isDefault) this._defaultCommandName = cmd._name;
			cmd._hidden = !!(opts.noHelp || opts.hidden);
			cmd._executableFile = opts.executableFile || null;
			if (args) cmd.arguments(args);
			this._registerCommand(cmd);
			cmd.parent = this;
			cmd.copyInheritedSettings(this);
			if (desc) return this;
			return cmd;
		}
		createCommand(name) {
			return new Command(name);
		}
		createHelp() {
			return Object.assign(new Help(), this.configureHelp());
		}
		configureHelp(configuration) {
			if (configuration === void 0) return this._helpConfiguration;
			this._helpConfiguration = configuration;
			return this;
		}
		configureOutput(configuration) {
			if (configuration === void 0) return this._outputConfiguration;
			this._outputConfiguration = {
				...this._outputConfiguration,
				...configuration
			};
			return this;
		}
		showHelpAfterError(displayHelp = true) {
			if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
			this._showHelpAfterError = displayHelp;
			return this;
		}
		showSuggestionAfterError(displaySuggestion = true) {
			this._showSuggestionAfterError = !!displaySuggestion;
			return this;
		}
		addCommand(cmd, opts) {
			if (!cmd._name) throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
			opts = opts || {};
			if (opts.isDefault) this._defaultCommandName = cmd._name;
			if (opts.noHelp || opts.hidden) cmd._hidden = true;
			this._registerCommand(cmd);
			cmd.parent = this;
			cmd._checkForBrokenPassThrough();
			return this;
		}
		createArgument(name, description) {
			return new Argument(name, description);
		}
		argument(name, description, parseArg, defaultValue) {
			const argument = this.createArgument(name, description);
			if (typeof parseArg === "function") argument.default(defaultValue).argParser(parseArg);
			else argument.default(parseArg);
			this.addArgument(argument);
			return this;
		}
		arguments(names) {
			names.trim().split(/ +/).forEach((detail) => {
				this.argument(detail);
			});
			return this;
		}
		addArgument(argument) {
			const previousArgument = this.registeredArguments.slice(-1)[0];
			if (previousArgument?.variadic) throw new Error(`only the last argument can be variadic '${previousArgument.name()}'`);
			if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) throw new Error(`a default value for a required argument is never used: '${argument.name()}'`);
			this.registeredArguments.push(argument);
			return this;
		}
		helpCommand(enableOrNameAndArgs, description) {
			if (typeof enableOrNameAndArgs === "boolean") {
				this._addImplicitHelpCommand = enableOrNameAndArgs;
				if (enableOrNameAndArgs && this._defaultCommandGroup) this._initCommandGroup(this._getHelpCommand());
				return this;
			}
			const [, helpName, helpArgs] = (enableOrNameAndArgs ?? "help [command]").match(/([^ ]+) *(.*)/);
			const helpDescription = description ?? "display help for command";
			const helpCommand = this.createCommand(helpName);
			helpCommand.helpOption(false);
			if (helpArgs) helpCommand.arguments(helpArgs);
			if (helpDescription) helpCommand.description(helpDescription);
			this._addImplicitHelpCommand = true;
			this._helpCommand = helpCommand;
			if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
			return this;
		}
		addHelpCommand(helpCommand, deprecatedDescription) {
			if (typeof helpCommand !== "object") {
				this.helpCommand(helpCommand, deprecatedDescription);
				return this;
			}
			this._addImplicitHelpCommand = true;
			this._helpCommand = helpCommand;
			this._initCommandGroup(helpCommand);
			return this;
		}
		_getHelpCommand() {
			if (this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"))) {
				if (this._helpCommand === void 0) this.helpCommand(void 0, void 0);
				return this._helpCommand;
			}
			return null;
		}
		hook(event, listener) {
			const allowedValues = [
				"preSubcommand",
				"preAction",
				"postAction"
			];
			if (!allowedValues.includes(event)) throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
			if (this._lifeCycleHooks[event]) this._lifeCycleHooks[event].push(listener);
			else this._lifeCycleHooks[event] = [listener];
			return this;
		}
		exitOverride(fn) {
			if (fn) this._exitCallback = fn;
			else this._exitCallback = (err) => {
				if (err.code !== "commander.executeSubCommandAsync") throw err;
			};
			return this;
		}
		_exit(exitCode, code, message) {
			if (this._exitCallback) this._exitCallback(new CommanderError(exitCode, code, message));
			process.exit(exitCode);
		}
		action(fn) {
			const listener = (args) => {
				const expectedArgsCount = this.registeredArguments.length;
				const actionArgs = args.slice(0, expectedArgsCount);
				if (this._storeOptionsAsProperties) actionArgs[expectedArgsCount] = this;
				else actionArgs[expectedArgsCount] = this.opts();
				actionArgs.push(this);
				return fn.apply(this, actionArgs);
			};
			this._actionHandler = listener;
			return this;
		}
		createOption(flags, description) {
			return new Option(flags, description);
		}
		_callParseArg(target, value, previous, invalidArgumentMessage) {
			try {
				return target.parseArg(value, previous);
			} catch (err) {
				if (err.code === "commander.invalidArgument") {
					const message = `${invalidArgumentMessage} ${err.message}`;
					this.error(message, {
						exitCode: err.exitCode,
						code: err.code
					});
				}
				throw err;
			}
		}
		_registerOption(option) {
			const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
			if (matchingOption) {
				const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
				throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
			}
			this._initOptionGroup(option);
			this.options.push(option);
		}
		_registerCommand(command) {
			const knownBy = (cmd) => {
				return [cmd.name()].concat(cmd.aliases());
			};
			const alreadyUsed = knownBy(command).find((name) => this._findCommand(name));
			if (alreadyUsed) {
				const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
				const newCmd = knownBy(command).join("|");
				throw new Error(`cannot add command '${newCmd}' as already have command '${existingCmd}'`);
			}
			this._initCommandGroup(command);
			this.commands.push(command);
		}
		addOption(option) {
			this._registerOption(option);
			const oname = option.name();
			const name = option.attributeName();
			if (option.negate) {
				const positiveLongFlag = option.long.replace(/^--no-/, "--");
				if (!this._findOption(positiveLongFlag)) this.setOptionValueWithSource(name, option.defaultValue === void 0 ? true : option.defaultValue, "default");
			} else if (option.defaultValue !== void 0) this.setOptionValueWithSource(name, option.defaultValue, "default");
			const handleOptionValue = (val, invalidValueMessage, valueSource) => {
				if (val == null && option.presetArg !== void 0) val = option.presetArg;
				const oldValue = this.getOptionValue(name);
				if (val !== null && option.parseArg) val = this._callParseArg(option, val, oldValue, invalidValueMessage);
				else if (val !== null && option.variadic) val = option._collectValue(val, oldValue);
				if (val == null) {
					if (option.negate) val = false;
					else if (option.isBoolean() || option.optional) val = true;
					else val = "";
				}
				this.setOptionValueWithSource(name, val, valueSource);
			};
			this.on("option:" + oname, (val) => {
				const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
				handleOptionValue(val, invalidValueMessage, "cli");
			});
			if (option.envVar) this.on("optionEnv:" + oname, (val) => {
				const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
				handleOptionValue(val, invalidValueMessage, "env");
			});
			return this;
		}
		_optionEx(config, flags, description, fn, defaultValue) {
			if (typeof flags === "object" && flags instanceof Option) throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");
			const option = this.createOption(flags, description);
			option.makeOptionMandatory(!!config.mandatory);
			if (typeof fn === "function") option.default(defaultValue).argParser(fn);
			else if (fn instanceof RegExp) {
				const regex = fn;
				fn = (val, def) => {
					const m = regex.exec(val);
					return m ? m[0] : def;
				};
				option.default(defaultValue).argParser(fn);
			} else option.default(fn);
			return this.addOption(option);
		}
		option(flags, description, parseArg, defaultValue) {
			return this._optionEx({}, flags, description, parseArg, defaultValue);
		}
		requiredOption(flags, description, parseArg, defaultValue) {
			return this._optionEx({ mandatory: true }, flags, description, parseArg, defaultValue);
		}
		combineFlagAndOptionalValue(combine = true) {
			this._combineFlagAndOptionalValue = !!combine;
			return this;
		}
		allowUnknownOption(allowUnknown = true) {
			this._allowUnknownOption = !!allowUnknown;
			return this;
		}
		allowExcessArguments(allowExcess = true) {
			this._allowExcessArguments = !!allowExcess;
			return this;
		}
		enablePositionalOptions(positional = true) {
			this._enablePositionalOptions = !!positional;
			return this;
		}
		passThroughOptions(passThrough = true) {
			this._passThroughOptions = !!passThrough;
			this._checkForBrokenPassThrough();
			return this;
		}
		_checkForBrokenPassThrough() {
			if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`);
		}
		storeOptionsAsProperties(storeAsProperties = true) {
			if (this.options.length) throw new Error("call .storeOptionsAsProperties() before adding options");
			if (Object.keys(this._optionValues).length) throw new Error("call .storeOptionsAsProperties() before setting option values");
			this._storeOptionsAsProperties = !!storeAsProperties;
			return this;
		}
		getOptionValue(key) {
			if (this._storeOptionsAsProperties) return this[key];
			return this._optionValues[key];
		}
		setOptionValue(key, value) {
			return this.setOptionValueWithSource(key, value, void 0);
		}
		setOptionValueWithSource(key, value, source) {
			if (this._storeOptionsAsProperties) this[key] = value;
			else this._optionValues[key] = value;
			this._optionValueSources[key] = source;
			return this;
		}
		getOptionValueSource(key) {
			return this._optionValueSources[key];
		}
		getOptionValueSourceWithGlobals(key) {
			let source;
			this._getCommandAndAncestors().forEach((cmd) => {
				if (cmd.getOptionValueSource(key) !== void 0) source = cmd.getOptionValueSource(key);
			});
			return source;
		}
		_prepareUserArgs(argv, parseOptions) {
			if (argv !== void 0 && !Array.isArray(argv)) throw new Error("first parameter to parse must be array or undefined");
			parseOptions = parseOptions || {};
			if (argv === void 0 && parseOptions.from === void 0) {
				if (process.versions?.electron) parseOptions.from = "electron";
				const execArgv = process.execArgv ?? [];
				if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) parseOptions.from = "eval";
			}
			if (argv === void 0) argv = process.argv;
			this.rawArgs = argv.slice();
			let userArgs;
			switch (parseOptions.from) {
				case void 0:
				case "node":
					this._scriptPath = argv[1];
					userArgs = argv.slice(2);
					break;
				case "electron":
					if (process.defaultApp) {
						this._scriptPath = argv[1];
						userArgs = argv.slice(2);
					} else userArgs = argv.slice(1);
					break;
				case "user":
					userArgs = argv.slice(0);
					break;
				case "eval":
					userArgs = argv.slice(1);
					break;
				default: throw new Error(`unexpected parse option { from: '${parseOptions.from}' }`);
			}
			if (!this._name && this._scriptPath) this.nameFromFilename(this._scriptPath);
			this._name = this._name || "program";
			return userArgs;
		}
		parse(argv, parseOptions) {
			this._prepareForParse();
			const userArgs = this._prepareUserArgs(argv, parseOptions);
			this._parseCommand([], userArgs);
			return this;
		}
		async parseAsync(argv, parseOptions) {
			this._prepareForParse();
			const userArgs = this._prepareUserArgs(argv, parseOptions);
			await this._parseCommand([], userArgs);
			return this;
		}
		_prepareForParse() {
			if (this._savedState === null) this.saveStateBeforeParse();
			else this.restoreStateBeforeParse();
		}
		saveStateBeforeParse() {
			this._savedState = {
				_name: this._name,
				_optionValues: { ...this._optionValues },
				_optionValueSources: { ...this._optionValueSources }
			};
		}
		restoreStateBeforeParse() {
			if (this._storeOptionsAsProperties) throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
			this._name = this._savedState._name;
			this._scriptPath = null;
			this.rawArgs = [];
			this._optionValues = { ...this._savedState._optionValues };
			this._optionValueSources = { ...this._savedState._optionValueSources };
			this.args = [];
			this.processedArgs = [];
		}
		_checkForMissingExecutable(executableFile, executableDir, subcommandName) {
			if (fs.existsSync(executableFile)) return;
			const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory"}`;
			throw new Error(executableMissing);
		}
		_executeSubCommand(subcommand, args) {
			args = args.slice();
			let launchWithNode = false;
			const sourceExt = [
				".js",
				".ts",
				".tsx",
				".mjs",
				".cjs"
			];
			function findFile(baseDir, baseName) {
				const localBin = path.resolve(baseDir, baseName);
				if (fs.existsSync(localBin)) return localBin;
				if (sourceExt.includes(path.extname(baseName))) return void 0;
				const foundExt = sourceExt.find((ext) => fs.existsSync(`${localBin}${ext}`));
				if (foundExt) return `${localBin}${foundExt}`;
			}
			this._checkForMissingMandatoryOptions();
			this._checkForConflictingOptions();
			let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
			let executableDir = this._executableDir || "";
			if (this._scriptPath) {
				let resolvedScriptPath;
				try {
					resolvedScriptPath = fs.realpathSync(this._scriptPath);
				} catch {
					resolvedScriptPath = this._scriptPath;
				}
				executableDir = path.resolve(path.dirname(resolvedScriptPath), executableDir);
			}
			if (executableDir) {
				let localFile = findFile(executableDir, executableFile);
				if (!localFile && !subcommand._executableFile && this._scriptPath) {
					const legacyName = path.basename(this._scriptPath, path.extname(this._scriptPath));
					if (legacyName !== this._name) localFile = findFile(executableDir, `${legacyName}-${subcommand._name}`);
				}
				executableFile = localFile || executableFile;
			}
			launchWithNode = sourceExt.includes(path.extname(executableFile));
			let proc;
			if (process.platform !== "win32") {
				if (launchWithNode) {
					args.unshift(executableFile);
					args = incrementNodeInspectorPort(process.execArgv).concat(args);
					proc = childProcess.spawn(process.argv[0], args, { stdio: "inherit" });
				} else proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
			} else {
				this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
				args.unshift(executableFile);
				args = incrementNodeInspectorPort(process.execArgv).concat(args);
				proc = childProcess.spawn(process.execPath, args, { stdio: "inherit" });
			}
			if (!proc.killed) [
				"SIGUSR1",
				"SIGUSR2",
				"SIGTERM",
				"SIGINT",
				"SIGHUP"
			].forEach((signal) => {
				process.on(signal, () => {
					if (proc.killed === false && proc.exitCode === null) proc.kill(signal);
				});
			});
			const exitCallback = this._exitCallback;
			proc.on("close", (code) => {
				code = code ?? 1;
				if (!exitCallback) process.exit(code);
				else exitCallback(new CommanderError(code, "commander.executeSubCommandAsync", "(close)"));
			});
			proc.on("error", (err) => {
				if (err.code === "ENOENT") this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
				else if (err.code === "EACCES") throw new Error(`'${executableFile}' not executable`);
				if (!exitCallback) process.exit(1);
				else {
					const wrappedError = new CommanderError(1, "commander.executeSubCommandAsync", "(error)");
					wrappedError.nestedError = err;
					exitCallback(wrappedError);
				}
			});
			this.runningCommand = proc;
		}
		_dispatchSubcommand(commandName, operands, unknown) {
			const subCommand = this._findCommand(commandName);
			if (!subCommand) this.help({ error: true });
			subCommand._prepareForParse();
			let promiseChain;
			promiseChain = this._chainOrCallSubCommandHook(promiseChain, subCommand, "preSubcommand");
			promiseChain = this._chainOrCall(promiseChain, () => {
				if (subCommand._executableHandler) this._executeSubCommand(subCommand, operands.concat(unknown));
				else return subCommand._parseCommand(operands, unknown);
			});
			return promiseChain;
		}
		_dispatchHelpCommand(subcommandName) {
			if (!subcommandName) this.help();
			const subCommand = this._findCommand(subcommandName);
			if (subCommand && !subCommand._executableHandler) subCommand.help();
			return this._dispatchSubcommand(subcommandName, [], [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]);
		}
		_checkNumberOfArguments() {
			this.registeredArguments.forEach((arg, i) => {
				if (arg.required && this.args[i] == null) this.missingArgument(arg.name());
			});
			if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) return;
			if (this.args.length > this.registeredArguments.length) this._excessArguments(this.args);
		}
		_processArguments() {
			const myParseArg = (argument, value, previous) => {
				let parsedValue = value;
				if (value !== null && argument.parseArg) {
					const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
					parsedValue = this._callParseArg(argument, value, previous, invalidValueMessage);
				}
				return parsedValue;
			};
			this._checkNumberOfArguments();
			const processedArgs = [];
			this.registeredArguments.forEach((declaredArg, index) => {
				let value = declaredArg.defaultValue;
				if (declaredArg.variadic) {
					if (index < this.args.length) {
						value = this.args.slice(index);
						if (declaredArg.parseArg) value = value.reduce((processed, v) => {
							return myParseArg(declaredArg, v, processed);
						}, declaredArg.defaultValue);
					} else if (value === void 0) value = [];
				} else if (index < this.args.length) {
					value = this.args[index];
					if (declaredArg.parseArg) value = myParseArg(declaredArg, value, declaredArg.defaultValue);
				}
				processedArgs[index] = value;
			});
			this.processedArgs = processedArgs;
		}
		_chainOrCall(promise, fn) {
			if (promise?.then && typeof promise.then === "function") return promise.then(() => fn());
			return fn();
		}
		_chainOrCallHooks(promise, event) {
			let result = promise;
			const hooks = [];
			this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
				hookedCommand._lifeCycleHooks[event].forEach((callback) => {
					hooks.push({
						hookedCommand,
						callback
					});
				});
			});
			if (event === "postAction") hooks.reverse();
			hooks.forEach((hookDetail) => {
				result = this._chainOrCall(result, () => {
					return hookDetail.callback(hookDetail.hookedCommand, this);
				});
			});
			return result;
		}
		_chainOrCallSubCommandHook(promise, subCommand, event) {
			let result = promise;
			if (this._lifeCycleHooks[event] !== void 0) this._lifeCycleHooks[event].forEach((hook) => {
				result = this._chainOrCall(result, () => {
					return hook(this, subCommand);
				});
			});
			return result;
		}
		_parseCommand(operands, unknown) {
			const parsed = this.parseOptions(unknown);
			this._parseOptionsEnv();
			this._parseOptionsImplied();
			operands = operands.concat(parsed.operands);
			unknown = parsed.unknown;
			this.args = operands.concat(unknown);
			if (operands && this._findCommand(operands[0])) return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
			if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) return this._dispatchHelpCommand(operands[1]);
			if (this._defaultCommandName) {
				this._outputHelpIfRequested(unknown);
				return this._dispatchSubcommand(this._defaultCommandName, operands, unknown);
			}
			if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) this.help({ error: true });
			this._outputHelpIfRequested(parsed.unknown);
			this._checkForMissingMandatoryOptions();
			this._checkForConflictingOptions();
			const checkForUnknownOptions = () => {
				if (parsed.unknown.length > 0) this.unknownOption(parsed.unknown[0]);
			};
			const commandEvent = `command:${this.name()}`;
			if (this._actionHandler) {
				checkForUnknownOptions();
				this._processArguments();
				let promiseChain;
				promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
				promiseChain = this._chainOrCall(promiseChain, () => this._actionHandler(this.processedArgs));
				if (this.parent) promiseChain = this._chainOrCall(promiseChain, () => {
					this.parent.emit(commandEvent, operands, unknown);
				});
				promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
				return promiseChain;
			}
			if (this.parent?.listenerCount(commandEvent)) {
				checkForUnknownOptions();
				this._processArguments();
				this.parent.emit(commandEvent, operands, unknown);
			} else if (operands.length) {
				if (this._findCommand("*")) return this._dispatchSubcommand("*", operands, unknown);
				if (this.listenerCount("command:*")) this.emit("command:*", operands, unknown);
				else if (this.commands.length) this.unknownCommand();
				else {
					checkForUnknownOptions();
					this._processArguments();
				}
			} else if (this.commands.length) {
				checkForUnknownOptions();
				this.help({ error: true });
			} else {
				checkForUnknownOptions();
				this._processArguments();
			}
		}
		_findCommand(name) {
			if (!name) return void 0;
			return this.commands.find((cmd) => cmd._name === name || cmd._aliases.includes(name));
		}
		_findOption(arg) {
			return this.options.find((option) => option.is(arg));
		}
		_checkForMissingMandatoryOptions() {
			this._getCommandAndAncestors().forEach((cmd) => {
				cmd.options.forEach((anOption) => {
					if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) cmd.missingMandatoryOptionValue(anOption);
				});
			});
		}
		_checkForConflictingLocalOptions() {
			const definedNonDefaultOptions = this.options.filter((option) => {
				const optionKey = option.attributeName();
				if (this.getOptionValue(optionKey) === void 0) return false;
				return this.getOptionValueSource(optionKey) !== "default";
			});
			definedNonDefaultOptions.filter((option) => option.conflictsWith.length > 0).forEach((option) => {
				const conflictingAndDefined = definedNonDefaultOptions.find((defined) => option.conflictsWith.includes(defined.attributeName()));
				if (conflictingAndDefined) this._conflictingOption(option, conflictingAndDefined);
			});
		}
		_checkForConflictingOptions() {
			this._getCommandAndAncestors().forEach((cmd) => {
				cmd._checkForConflictingLocalOptions();
			});
		}
		parseOptions(args) {
			const operands = [];
			const unknown = [];
			let dest = operands;
			function maybeOption(arg) {
				return arg.length > 1 && arg[0] === "-";
			}
			const negativeNumberArg = (arg) => {
				if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
				return !this._getCommandAndAncestors().some((cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short)));
			};
			let activeVariadicOption = null;
			let activeGroup = null;
			let i = 0;
			while (i < args.length || activeGroup) {
				const arg = activeGroup ?? args[i++];
				activeGroup = null;
				if (arg === "--") {
					if (dest === unknown) dest.push(arg);
					dest.push(...args.slice(i));
					break;
				}
				if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
					this.emit(`option:${activeVariadicOption.name()}`, arg);
					continue;
				}
				activeVariadicOption = null;
				if (maybeOption(arg)) {
					const option = this._findOption(arg);
					if (option) {
						if (option.required) {
							const value = args[i++];
							if (value === void 0) this.optionMissingArgument(option);
							this.emit(`option:${option.name()}`, value);
						} else if (option.optional) {
							let value = null;
							if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) value = args[i++];
							this.emit(`option:${option.name()}`, value);
						} else this.emit(`option:${option.name()}`);
						activeVariadicOption = option.variadic ? option : null;
						continue;
					}
				}
				if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
					const option = this._findOption(`-${arg[1]}`);
					if (option) {
						if (option.required || option.optional && this._combineFlagAndOptionalValue) this.emit(`option:${option.name()}`, arg.slice(2));
						else {
							this.emit(`option:${option.name()}`);
							activeGroup = `-${arg.slice(2)}`;
						}
						continue;
					}
				}
				if (/^--[^=]+=/.test(arg)) {
					const index = arg.indexOf("=");
					const option = this._findOption(arg.slice(0, index));
					if (option && (option.required || option.optional)) {
						this.emit(`option:${option.name()}`, arg.slice(index + 1));
						continue;
					}
				}
				if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) dest = unknown;
				if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
					if (this._findCommand(arg)) {
						operands.push(arg);
						unknown.push(...args.slice(i));
						break;
					} else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
						operands.push(arg, ...args.slice(i));
						break;
					} else if (this._defaultCommandName) {
						unknown.push(arg, ...args.slice(i));
						break;
					}
				}
				if (this._passThroughOptions) {
					dest.push(arg, ...args.slice(i));
					break;
				}
				dest.push(arg);
			}
			return {
				operands,
				unknown
			};
		}
		opts() {
			if (this._storeOptionsAsProperties) {
				const result = {};
				const len = this.options.length;
				for (let i = 0; i < len; i++) {
					const key = this.options[i].attributeName();
					result[key] = key === this._versionOptionName ? this._version : this[key];
				}
				return result;
			}
			return this._optionValues;
		}
		optsWithGlobals() {
			return this._getCommandAndAncestors().reduce((combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()), {});
		}
		error(message, errorOptions) {
			this._outputConfiguration.outputError(`${message}\n`, this._outputConfiguration.writeErr);
			if (typeof this._showHelpAfterError === "string") this._outputConfiguration.writeErr(`${this._showHelpAfterError}\n`);
			else if (this._showHelpAfterError) {
				this._outputConfiguration.writeErr("\n");
				this.outputHelp({ error: true });
			}
			const config = errorOptions || {};
			const exitCode = config.exitCode || 1;
			const code = config.code || "commander.error";
			this._exit(exitCode, code, message);
		}
		_parseOptionsEnv() {
			this.options.forEach((option) => {
				if (option.envVar && option.envVar in process.env) {
					const optionKey = option.attributeName();
					if (this.getOptionValue(optionKey) === void 0 || [
						"default",
						"config",
						"env"
					].includes(this.getOptionValueSource(optionKey))) {
						if (option.required || option.optional) this.emit(`optionEnv:${option.name()}`, process.env[option.envVar]);
						else this.emit(`optionEnv:${option.name()}`);
					}
				}
			});
		}
		_parseOptionsImplied() {
			const dualHelper = new DualOptions(this.options);
			const hasCustomOptionValue = (optionKey) => {
				return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
			};
			this.options.filter((option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(this.getOptionValue(option.attributeName()), option)).forEach((option) => {
				Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
					this.setOptionValueWithSource(impliedKey, option.implied[impliedKey], "implied");
				});
			});
		}
		missingArgument(name) {
			const message = `error: missing required argument '${name}'`;
			this.error(message, { code: "commander.missingArgument" });
		}
		optionMissingArgument(option) {
			const message = `error: option '${option.flags}' argument missing`;
			this.error(message, { code: "commander.optionMissingArgument" });
		}
		missingMandatoryOptionValue(option) {
			const message = `error: required option '${option.flags}' not specified`;
			this.error(message, { code: "commander.missingMandatoryOptionValue" });
		}
		_conflictingOption(option, conflictingOption) {
			const findBestOptionFromValue = (option) => {
				const optionKey = option.attributeName();
				const optionValue = this.getOptionValue(optionKey);
				const negativeOption = this.options.find((target) => target.negate && optionKey === target.attributeName());
				const positiveOption = this.options.find((target) => !target.negate && optionKey === target.attributeName());
				if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) return negativeOption;
				return positiveOption || option;
			};
			const getErrorMessage = (option) => {
				const bestOption = findBestOptionFromValue(option);
				const optionKey = bestOption.attributeName();
				if (this.getOptionValueSource(optionKey) === "env") return `environment variable '${bestOption.envVar}'`;
				return `option '${bestOption.flags}'`;
			};
			const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
			this.error(message, { code: "commander.conflictingOption" });
		}
		unknownOption(flag) {
			if (this._allowUnknownOption) return;
			let suggestion = "";
			if (flag.startsWith("--") && this._showSuggestionAfterError) {
				let candidateFlags = [];
				let command = this;
				do {
					const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
					candidateFlags = candidateFlags.concat(moreFlags);
					command = command.parent;
				} while (command && !command._enablePositionalOptions);
				suggestion = suggestSimilar(flag, candidateFlags);
			}
			const message = `error: unknown option '${flag}'${suggestion}`;
			this.error(message, { code: "commander.unknownOption" });
		}
		_excessArguments(receivedArgs) {
			if (this._allowExcessArguments) return;
			const expected = this.registeredArguments.length;
			const s = expected === 1 ? "" : "s";
			const message = `error: too many arguments${this.parent ? ` for '${this.name()}'` : ""}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
			this.error(message, { code: "commander.excessArguments" });
		}
		unknownCommand() {
			const unknownName = this.args[0];
			let suggestion = "";
			if (this._showSuggestionAfterError) {
				const candidateNames = [];
				this.createHelp().visibleCommands(this).forEach((command) => {
					candidateNames.push(command.name());
					if (command.alias()) candidateNames.push(command.alias());
				});
				suggestion = suggestSimilar(unknownName, candidateNames);
			}
			const message = `error: unknown command '${unknownName}'${suggestion}`;
			this.error(message, { code: "commander.unknownCommand" });
		}
		version(str, flags, description) {
			if (str === void 0) return this._version;
			this._version = str;
			flags = flags || "-V, --version";
			description = description || "output the version number";
			const versionOption = this.createOption(flags, description);
			this._versionOptionName = versionOption.attributeName();
			this._registerOption(versionOption);
			this.on("option:" + versionOption.name(), () => {
				this._outputConfiguration.writeOut(`${str}\n`);
				this._exit(0, "commander.version", str);
			});
			return this;
		}
		description(str, argsDescription) {
			if (str === void 0 && argsDescription === void 0) return this._description;
			this._description = str;
			if (argsDescription) this._argsDescription = argsDescription;
			return this;
		}
		summary(str) {
			if (str === void 0) return this._summary;
			this._summary = str;
			return this;
		}
		alias(alias) {
			if (alias === void 0) return this._aliases[0];
			let command = this;
			if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) command = this.commands[this.commands.length - 1];
			if (alias === command._name) throw new Error("Command alias can't be the same as its name");
			const matchingCommand = this.parent?._findCommand(alias);
			if (matchingCommand) {
				const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
				throw new Error(`cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`);
			}
			command._aliases.push(alias);
			return this;
		}
		aliases(aliases) {
			if (aliases === void 0) return this._aliases;
			aliases.forEach((alias) => this.alias(alias));
			return this;
		}
		usage(str) {
			if (str === void 0) {
				if (this._usage) return this._usage;
				const args = this.registeredArguments.map((arg) => {
					return humanReadableArgName(arg);
				});
				return [].concat(this.options.length || this._helpOption !== null ? "[options]" : [], this.commands.length ? "[command]" : [], this.registeredArguments.length ? args : []).join(" ");
			}
			this._usage = str;
			return this;
		}
		name(str) {
			if (str === void 0) return this._name;
			this._name = str;
			return this;
		}
		helpGroup(heading) {
			if (heading === void 0) return this._helpGroupHeading ?? "";
			this._helpGroupHeading = heading;
			return this;
		}
		commandsGroup(heading) {
			if (heading === void 0) return this._defaultCommandGroup ?? "";
			this._defaultCommandGroup = heading;
			return this;
		}
		optionsGroup(heading) {
			if (heading === void 0) return this._defaultOptionGroup ?? "";
			this._defaultOptionGroup = heading;
			return this;
		}
		_initOptionGroup(option) {
			if (this._defaultOptionGroup && !option.helpGroupHeading) option.helpGroup(this._defaultOptionGroup);
		}
		_initCommandGroup(cmd) {
			if (this._defaultCommandGroup && !cmd.helpGroup()) cmd.helpGroup(this._defaultCommandGroup);
		}
		nameFromFilename(filename) {
			this._name = path.basename(filename, path.extname(filename));
			return this;
		}
		executableDir(path) {
			if (path === void 0) return this._executableDir;
			this._executableDir = path;
			return this;
		}
		helpInformation(contextOptions) {
			const helper = this.createHelp();
			const context = this._getOutputContext(contextOptions);
			helper.prepareContext({
				error: context.error,
				helpWidth: context.helpWidth,
				outputHasColors: context.hasColors
			});
			const text = helper.formatHelp(this, helper);
			if (context.hasColors) return text;
			return this._outputConfiguration.stripColor(text);
		}
		_getOutputContext(contextOptions) {
			contextOptions = contextOptions || {};
			const error = !!contextOptions.error;
			let baseWrite;
			let hasColors;
			let helpWidth;
			if (error) {
				baseWrite = (str) => this._outputConfiguration.writeErr(str);
				hasColors = this._outputConfiguration.getErrHasColors();
				helpWidth = this._outputConfiguration.getErrHelpWidth();
			} else {
				baseWrite = (str) => this._outputConfiguration.writeOut(str);
				hasColors = this._outputConfiguration.getOutHasColors();
				helpWidth = this._outputConfiguration.getOutHelpWidth();
			}
			const write = (str) => {
				if (!hasColors) str = this._outputConfiguration.stripColor(str);
				return baseWrite(str);
			};
			return {
				error,
				write,
				hasColors,
				helpWidth
			};
		}
		outputHelp(contextOptions) {
			let deprecatedCallback;
			if (typeof contextOptions === "function") {
				deprecatedCallback = contextOptions;
				contextOptions = void 0;
			}
			const outputContext = this._getOutputContext(contextOptions);
			const eventContext = {
				error: outputContext.error,
				write: outputContext.write,
				command: this
			};
			this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
			this.emit("beforeHelp", eventContext);
			let helpInformation = this.helpInformation({ error: outputContext.error });
			if (deprecatedCallback) {
				helpInformation = deprecatedCallback(helpInformation);
				if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) throw new Error("outputHelp callback must return a string or a Buffer");
			}
			outputContext.write(helpInformation);
			if (this._getHelpOption()?.long) this.emit(this._getHelpOption().long);
			this.emit("afterHelp", eventContext);
			this._getCommandAndAncestors().forEach((command) => command.emit("afterAllHelp", eventContext));
		}
		helpOption(flags, description) {
			if (typeof flags === "boolean") {
				if (flags) {
					if (this._helpOption === null) this._helpOption = void 0;
					if (this._defaultOptionGroup) this._initOptionGroup(this._getHelpOption());
				} else this._helpOption = null;
				return this;
			}
			this._helpOption = this.createOption(flags ?? "-h, --help", description ?? "display help for command");
			if (flags || description) this._initOptionGroup(this._helpOption);
			return this;
		}
		_getHelpOption() {
			if (this._helpOption === void 0) this.helpOption(void 0, void 0);
			return this._helpOption;
		}
		addHelpOption(option) {
			this._helpOption = option;
			this._initOptionGroup(option);
			return this;
		}
		help(contextOptions) {
			this.outputHelp(contextOptions);
			let exitCode = Number(process.exitCode ?? 0);
			if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) exitCode = 1;
			this._exit(exitCode, "commander.help", "(outputHelp)");
		}
		addHelpText(position, text) {
			const allowedValues = [
				"beforeAll",
				"before",
				"after",
				"afterAll"
			];
			if (!allowedValues.includes(position)) throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
			const helpEvent = `${position}Help`;
			this.on(helpEvent, (context) => {
				let helpStr;
				if (typeof text === "function") helpStr = text({
					error: context.error,
					command: context.command
				});
				else helpStr = text;
				if (helpStr) context.write(`${helpStr}\n`);
			});
			return this;
		}
		_outputHelpIfRequested(args) {
			const helpOption = this._getHelpOption();
			if (helpOption && args.find((arg) => helpOption.is(arg))) {
				this.outputHelp();
				this._exit(0, "commander.helpDisplayed", "(outputHelp)");
			}
		}
	};
	function incrementNodeInspectorPort(args) {
		return args.map((arg) => {
			if (!arg.startsWith("--inspect")) return arg;
			let debugOption;
			let debugHost = "127.0.0.1";
			let debugPort = "9229";
			let match;
			if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) debugOption = match[1];
			else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
				debugOption = match[1];
				if (/^\d+$/.test(match[3])) debugPort = match[3];
				else debugHost = match[3];
			} else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
				debugOption = match[1];
				debugHost = match[3];
				debugPort = match[4];
			}
			if (debugOption && debugPort !== "0") return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
			return arg;
		});
	}
	function useColor() {
		if (process.env.NO_COLOR || process.env.FORCE_COLOR === "0" || process.env.FORCE_COLOR === "false") return false;
		if (process.env.FORCE_COLOR || process.env.CLICOLOR_FORCE !== void 0) return true;
	}
	exports.Command = Command;
	exports.useColor = useColor;
}));

// node_modules/commander/index.js
var require_commander = /* @__PURE__ */ __commonJSMin(((exports) => {
	const { Argument } = require_argument();
	const { Command } = require_command();
	const { CommanderError, InvalidArgumentError } = require_error();
	const { Help } = require_help();
	const { Option } = require_option();
	exports.program = new Command();
	exports.createCommand = (name) => new Command(name);
	exports.createOption = (flags, description) => new Option(flags, description);
	exports.createArgument = (name, description) => new Argument(name, description);
	exports.Command = Command;
	exports.Option = Option;
	exports.Argument = Argument;
	exports.Help = Help;
	exports.CommanderError = CommanderError;
	exports.InvalidArgumentError = InvalidArgumentError;
	exports.InvalidOptionArgumentError = InvalidArgumentError;
}));

// node_modules/commander/esm.mjs
var import_commander = /* @__PURE__ */ __toESM(require_commander(), 1);
const { program, createCommand, createArgument, createOption, CommanderError, InvalidArgumentError, InvalidOptionArgumentError, Command, Argument, Option, Help } = import_commander.default;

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
	return command.option("--dod <path>", `the definition of done (DoD), if it is not at ${USUAL_DOD}`).option("--plan <path>", `the plan, if it is not at ${placeIn(ROOT_FOLDER).paths.plan}`).option("--spec <path>", "a definition of done that needs no plan, in place of --dod");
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
	return withContractOptions(program.command("check").description("judge a change, as its pull request's check will")).addOption(pullRequest.conflicts([
		"base",
		"head",
		"context"
	])).option("--results <file...>", "JUnit XML from the change's tests: a file, a folder or a glob").option("--base-results <file...>", "JUnit XML from the same tests on the base's code (see mnm-gate baseline)").option("--old-test-results <file...>", "JUnit XML from the base's tests on the change's code (see mnm-gate baseline --old-tests)").addOption(formatOption(FORMATS)).addHelpText("after", CHECK_EXIT_CODES);
}

// src/system/interrupt.ts
const INTERRUPTS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP"
];
const unfinished = /* @__PURE__ */ new Set();
let exitCode;
function exitOnInterrupt() {
	for (const signal of INTERRUPTS) process.on(signal, () => {
		exitCode = 128 + node_os.default.constants.signals[signal];
		if (unfinished.size === 0) process.exit(exitCode);
		for (const work of unfinished) work.abort();
	});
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
	const { C: folder = "." } = options;
	if (options.format === "text" && folder !== ".") report.findings = report.findings.map((one) => runIn(folder, one));
	process.stdout.write(render(report, options.format, colorOption()));
	return exitCodeOf(report);
}
function runIn(folder, finding) {
	const { command, fix } = finding;
	if (command === void 0) return finding;
	return {
		...finding,
		command: pointedAt(folder, command),
		fix: pointedAt(folder, fix)
	};
}
tuneForShortRun();
start((program) => checkCommand(program).action(exitingWith(check)));

exports.$ZodError = $ZodError;
exports.BAN_AFTER = BAN_AFTER;
exports.BAN_BEFORE = BAN_BEFORE;
exports.BAN_TITLE = BAN_TITLE;
exports.CHANGE = CHANGE;
exports.FINDING_KINDS = FINDING_KINDS;
exports.Fields = Fields;
exports.FileIndex = FileIndex;
exports.Git = Git;
exports.MODE = MODE;
exports.Matcher = Matcher;
exports.PATH_COLUMN = PATH_COLUMN;
exports.PLACE_IN_FILE = PLACE_IN_FILE;
exports.PatternIndex = PatternIndex;
exports.Refusal = Refusal;
exports.Repository = Repository;
exports.__exportAll = __exportAll;
exports.__toESM = __toESM;
exports._regex = _regex;
exports.anyWord = anyWord;
exports.array = array;
exports.baseName = baseName;
exports.blobsOf = blobsOf;
exports.boolean = boolean;
exports.byCodeUnit = byCodeUnit;
exports.caseKey = caseKey;
exports.counted = counted;
exports.createTemporaryFolder = createTemporaryFolder;
exports.criteriaOf = criteriaOf;
exports.criterionFinder = criterionFinder;
exports.criterionKey = criterionKey;
exports.decodeText = decodeText;
exports.deniedBySentences = deniedBySentences;
exports.describeApprovers = describeApprovers;
exports.didYouMean = didYouMean;
exports.diffPairs = diffPairs;
exports.diffTrees = diffTrees;
exports.endingsOf = endingsOf;
exports.enforceLimit = enforceLimit;
exports.errorReport = errorReport;
exports.errorReportUnder = errorReportUnder;
exports.exactPaths = exactPaths;
exports.excerptOf = excerptOf;
exports.extend = extend;
exports.filterAsync = filterAsync;
exports.findNodeAtLocation = findNodeAtLocation;
exports.folderOf = folderOf;
exports.folderOf$1 = folderOf$1;
Object.defineProperty(exports, "gate_exports", {
  enumerable: true,
  get: function () {
    return gate_exports;
  }
});
exports.groupBy = groupBy;
exports.hasKnownExtension = hasKnownExtension;
exports.hashOf = hashOf;
exports.holdsPaths = holdsPaths;
exports.ignoredOnceMerged = ignoredOnceMerged;
exports.indexOf = indexOf;
exports.innerProjects = innerProjects;
exports.int = int;
exports.isDoc = isDoc;
exports.isLockfile = isLockfile;
exports.isManifest = isManifest;
exports.isPlaceholder = isPlaceholder;
exports.isProduct = isProduct;
exports.isRegularFile = isRegularFile;
exports.isSameName = isSameName;
exports.isUnfilledPath = isUnfilledPath;
exports.isolatedGit = isolatedGit;
exports.leavesAs = leavesAs;
exports.limitOf = limitOf;
exports.listed = listed;
exports.listsPaths = listsPaths;
exports.literalPattern = literalPattern;
exports.literalPrefix = literalPrefix;
exports.loadWhole = loadWhole;
exports.loginKey = loginKey;
exports.looksLikeFile = looksLikeFile;
exports.looksLikePath = looksLikePath;
exports.looseObject = looseObject;
exports.mapCriteria = mapCriteria;
exports.maskCode = maskCode;
exports.messageOf = messageOf$1;
exports.nameKey = nameKey;
exports.nearest = nearest;
exports.normalise = normalise;
exports.nullable = nullable;
exports.nullish = nullish;
exports.number = number;
exports.object = object;
exports.objectionTo = objectionTo;
exports.oddFilesOf = oddFilesOf;
exports.once = once;
exports.openResults = openResults;
exports.optional = optional;
exports.ordersRemoval = ordersRemoval;
Object.defineProperty(exports, "package_default", {
  enumerable: true,
  get: function () {
    return package_default;
  }
});
exports.parse = parse;
exports.parsePattern = parsePattern;
exports.parseTree = parseTree;
exports.plainWords = plainWords;
exports.policyOrFaultAt = policyOrFaultAt;
Object.defineProperty(exports, "policy_file_exports", {
  enumerable: true,
  get: function () {
    return policy_file_exports;
  }
});
exports.readDeepEnough = readDeepEnough;
exports.readLines = readLines;
exports.readLog = readLog;
exports.readPathLists = readPathLists;
exports.readSections = readSections;
exports.readSpan = readSpan;
exports.readerOf = readerOf;
exports.record = record;
exports.refusal = refusal;
exports.relocationFrom = relocationFrom;
exports.remember = remember;
Object.defineProperty(exports, "require_load_minimatch", {
  enumerable: true,
  get: function () {
    return require_load_minimatch;
  }
});
exports.resolveCommit = resolveCommit;
exports.runsOf = runsOf;
exports.scratchCommit = scratchCommit;
exports.scratchCommits = scratchCommits;
exports.sectionNamer = sectionNamer;
exports.sha256 = sha256;
exports.shortOid = shortOid;
exports.shortened = shortened;
exports.skippedReport = skippedReport;
exports.sourceLines = sourceLines;
exports.spelledOut = spelledOut;
exports.splitOutsideCode = splitOutsideCode;
exports.strictObject = strictObject;
exports.string = string;
exports.subjectsOf = subjectsOf;
exports.textAt = textAt;
exports.textsOf = textsOf;
exports.toNfc = toNfc;
exports.union = union;
exports.unique = unique;
exports.unknown = unknown;
exports.unlessRefused = unlessRefused;
exports.visibleLines = visibleLines;
exports.withAnyNumber = withAnyNumber;
exports.withRepository = withRepository;
exports.withoutBold = withoutBold;
exports.withoutMarker = withoutMarker;
exports.worse = worse;