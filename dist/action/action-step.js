"use strict";

let node_buffer = require("node:buffer");
let node_path = require("node:path");
let node_os = require("node:os");
let os = require("os");
let crypto = require("crypto");
let fs = require("fs");
let node_fs = require("node:fs");
let node_crypto = require("node:crypto");
const require_index = require("../index.js");
let node_child_process = require("node:child_process");
let node_util = require("node:util");
node_path = require_index.__toESM(node_path, 1);
node_os = require_index.__toESM(node_os, 1);
os = require_index.__toESM(os, 1);
crypto = require_index.__toESM(crypto, 1);
fs = require_index.__toESM(fs, 1);
node_fs = require_index.__toESM(node_fs, 1);
node_util = require_index.__toESM(node_util, 1);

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
function folderOf(path) {
	return path.slice(0, path.lastIndexOf("/") + 1);
}
function endingsOf(path) {
	return [path, ...[...path.matchAll(/\/(?=.)/g)].map(({ index }) => path.slice(index + 1))];
}
function foldersAbove(path) {
	return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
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
var require_load_minimatch = /* @__PURE__ */ require_index.__commonJSMin(((exports) => {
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
var require_fastest_levenshtein = /* @__PURE__ */ require_index.__commonJSMin(((exports) => {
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
		message: `${describe$4(amendment)} The change names that task, which is live, so it cannot also end it.`,
		fix: `Restore the task's files, or ${approval}.`
	};
	const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
	return {
		message: describe$4(amendment) + (status === "refused" ? " The change is judged against the frozen version." : ""),
		fix
	};
}
function describe$4({ kind, added, removed }) {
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
const WORD$1 = /[\p{L}\p{N}_]+(?:[./-][\p{L}\p{N}_]+)*/gu;
function subjectsOf(text) {
	const asked = ASIDES.reduce((rest, aside) => rest.replace(aside, " "), text).toLowerCase();
	const formsOf = (word) => [
		word,
		word.replace(/[sd]$/, ""),
		word.replace(/e[sd]$/, "")
	];
	return (asked.match(WORD$1) ?? []).filter((word) => !formsOf(word).some((form) => FILLER$1.has(form)));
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
function labelOf$1({ id, label = id }) {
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
const parseToml = async (text) => (await Promise.resolve().then(() => /* @__PURE__ */ require_index.__toESM(require("../packages/smol-toml.js"), 1))).parse(text);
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
	const search = (value) => entriesOf$1(value).flatMap(([key, inner]) => holder.test(key) ? namesIn(inner) : search(inner));
	return async (text) => search(await parse(text));
}
function namesIn(value) {
	if (Array.isArray(value)) return value.flatMap((one) => typeof one === "string" ? LEADING_NAME.exec(one) ?? [] : []);
	return entriesOf$1(value).flatMap(([key, inner]) => isGroup(inner) ? namesIn(inner) : key);
}
function isGroup(value) {
	return Array.isArray(value) && !value.some((one) => entriesOf$1(one).some(([key]) => key === "version"));
}
function entriesOf$1(value) {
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
		const protectionBlocks = levelOf$1(protectedPath, policy) === "error";
		const strays = unaccounted.filter(({ write, isUntraced }) => !isUntraced && !(protectionBlocks && isLocked(write.path, policy, contracts)));
		yield* foldByFolder(strays.filter((stray) => stray.task.contract.scope.strictness !== "exact" && !isShownAsAmendment(stray)).toSorted((a, b) => Number(a.admission === "near") - Number(b.admission === "near")).map((stray) => ({
			...grade(stray.write.path, stray),
			path: stray.write.path
		})));
		for (const [task, own] of groupBy(strays, ({ task }) => task)) if (task.contract.scope.strictness === "exact") yield* describe$3(own, task, evidence);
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
function* describe$3(ruled, task, facts) {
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
				message: `${describe$2(violation, commit, policy)}${isUndone ? " It was undone later." : ""}`,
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
function describe$2({ write, role, stated }, { writes }, policy) {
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
function shallowClone(o) {
	if (isPlainObject(o)) return { ...o };
	if (Array.isArray(o)) return [...o];
	if (o instanceof Map) return new Map(o);
	if (o instanceof Set) return new Set(o);
	return o;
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
function pick$1(schema, mask) {
	const currDef = schema._zod.def;
	const checks = currDef.checks;
	if (checks && checks.length > 0) throw new Error(".pick() cannot be used on object schemas containing refinements");
	const newShape = {};
	mirrorShape(newShape, schema, maskedKeys(schema, mask));
	return clone(schema, mergeDefs(currDef, {
		shape: newShape,
		checks: []
	}));
}
function maskedKeys(schema, mask) {
	const raw = sourceShape(schema);
	const keys = [];
	for (const key of Reflect.ownKeys(mask)) {
		if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) throw new Error(`Unrecognized key: "${String(key)}"`);
		if (mask[key]) keys.push(key);
	}
	return keys;
}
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
const parse = /* @__PURE__*/ _parse($ZodRealError);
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
const $ZodTuple = /*@__PURE__*/ $constructor("$ZodTuple", (inst, def) => {
	$ZodType.init(inst, def);
	const items = def.items;
	const memo = globalConfig.memoizer;
	memo?.attach(inst);
	inst._zod.parse = (payload, ctx) => {
		const input = payload.value;
		if (!Array.isArray(input)) {
			payload.issues.push({
				input,
				inst,
				expected: "tuple",
				code: "invalid_type"
			});
			return payload;
		}
		payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
		const proms = [];
		const optinStart = getTupleOptStart(items, "optin");
		const optoutStart = getTupleOptStart(items, "optout");
		if (!def.rest) {
			if (input.length < optinStart) {
				payload.issues.push({
					code: "too_small",
					minimum: optinStart,
					inclusive: true,
					input,
					inst,
					origin: "array"
				});
				return payload;
			}
			if (input.length > items.length) payload.issues.push({
				code: "too_big",
				maximum: items.length,
				inclusive: true,
				input,
				inst,
				origin: "array"
			});
		}
		const itemResults = new Array(items.length);
		const abortEarly = def.rest ? ctx?.abortEarly : void 0;
		let itemAborted = false;
		for (let i = 0; i < items.length; i++) {
			const r = items[i]._zod.run({
				value: input[i],
				issues: []
			}, ctx);
			if (r instanceof Promise) proms.push(r.then((rr) => {
				itemResults[i] = rr;
			}));
			else {
				itemResults[i] = r;
				if (abortEarly && !itemAborted && r.issues.length) itemAborted = aborted(r);
			}
		}
		if (def.rest && !itemAborted) {
			let i = items.length - 1;
			const rest = input.slice(items.length);
			let seen = payload.issues.length;
			for (const el of rest) {
				if (abortEarly && payload.issues.length !== seen) {
					if (aborted(payload, seen)) break;
					seen = payload.issues.length;
				}
				i++;
				const result = def.rest._zod.run({
					value: el,
					issues: []
				}, ctx);
				if (result instanceof Promise) proms.push(result.then((r) => handleTupleResult(r, payload, i)));
				else handleTupleResult(result, payload, i);
			}
		}
		if (proms.length) return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
		return handleTupleResults(itemResults, payload, items, input, optoutStart);
	};
});
function getTupleOptStart(items, key) {
	for (let i = items.length - 1; i >= 0; i--) if (!(key === "optin" ? items[i]._zod.optin !== void 0 : items[i]._zod.optout === "optional")) return i + 1;
	return 0;
}
function handleTupleResult(result, final, index) {
	if (result.issues.length) final.issues.push(...prefixIssues(index, result.issues));
	final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
	for (let i = 0; i < items.length; i++) {
		const r = itemResults[i];
		const isPresent = i < input.length;
		if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
			final.value.length = i;
			break;
		}
		if (r.issues.length) {
			if (!isPresent && i >= optoutStart) {
				final.value.length = i;
				break;
			}
			final.issues.push(...prefixIssues(i, r.issues));
		}
		final.value[i] = r.value;
	}
	for (let i = final.value.length - 1; i >= input.length; i--) if (items[i]._zod.optout === "optional" && final.value[i] === void 0) final.value.length = i;
	else break;
	return final;
}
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
const $ZodDefault = /*@__PURE__*/ $constructor("$ZodDefault", (inst, def) => {
	$ZodType.init(inst, def);
	inst._zod.optin = "defaulted";
	defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
	inst._zod.parse = (payload, ctx) => {
		if (ctx.direction === "backward") return def.innerType._zod.run(payload, ctx);
		if (payload.value === void 0) {
			payload.value = def.defaultValue;
			return payload;
		}
		const result = def.innerType._zod.run(payload, ctx);
		if (result instanceof Promise) return result.then((result) => handleDefaultResult(result, def));
		return handleDefaultResult(result, def);
	};
});
function handleDefaultResult(payload, def) {
	if (payload.value === void 0) payload.value = def.defaultValue;
	return payload;
}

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
function describe$1(description) {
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
		return parse(this, data, params, { callee: this.parse });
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
// @__NO_SIDE_EFFECTS__
function pick(schema, mask) {
	return pick$1(schema, mask);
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
const ZodMiniTuple = /*@__PURE__*/ $constructor("ZodMiniTuple", (inst, def) => {
	$ZodTuple.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function tuple(items, _paramsOrRest, _params) {
	const hasRest = _paramsOrRest instanceof $ZodType;
	const params = hasRest ? _params : _paramsOrRest;
	return new ZodMiniTuple({
		type: "tuple",
		items,
		rest: hasRest ? _paramsOrRest : null,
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
const ZodMiniDefault = /*@__PURE__*/ $constructor("ZodMiniDefault", (inst, def) => {
	$ZodDefault.init(inst, def);
	ZodMiniType.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function _default(innerType, defaultValue) {
	return new ZodMiniDefault({
		type: "default",
		innerType,
		get defaultValue() {
			return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
		}
	});
}
const describe = describe$1;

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

// src/engine/quotes.ts
const MOST_LINES = 8;
const LONGEST_LINE = 200;
const SECRET_FILE = /(^|\/)(\.env[^/]*|\.(npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials|dev\.vars)|id_(rsa|dsa|ecdsa|ed25519)|kubeconfig|[^/]*(secret|credential)s?[^/]*\.(json|ya?ml|toml|ini|txt|xml|properties|conf)|\.?(secret|credential)s?(\/.*)?|[^/]*\.(env|pem|key|p8|p12|pfx|jks|tfvars|tfstate))$/i;
const SECRET_VALUE = /(?<=(?:passw(?:or)?d|secret|token|key)\w{0,20}["']?\s{0,3}[:=]{1,2}\s{0,3}["']?)(?=[\w+/=-]{0,99}\d)[\w+/=-]{12,}|(?<=:\/\/[^\s:/]{1,50}:)[^\s@/]+(?=@)|\b(?:gh[pousr]_|github_pat_|sk[-_]|xox\w-|AKIA|eyJ)[\w.-]{16,}/gi;
function quotable({ path, before, after }) {
	if (!before && !after) return {};
	if ([before, after].some((one) => one && SECRET_FILE.test(one.path ?? path ?? ""))) return {};
	const [old, now] = [linesOf(before?.text), linesOf(after?.text)];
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
function linesOf(text) {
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
	const [old = [], now = []] = texts.map(linesOf);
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
	const spaced = (text) => linesOf(text?.replaceAll("	", "    "));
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

// src/git/span.ts
const UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";
async function readSpan(repo, base, head) {
	if (!await reachBetween(repo, base, head)) throw refusal(`This shallow clone lacks history between ${shortOid(base)} and ${shortOid(head)}.`, UNSHALLOW_FIX);
	const logged = (await readWithinLimits(repo, base, head)).reverse();
	const merged = await (logged.every(({ parents }) => parents.length === 1) && (logged[0]?.parents[0] ?? head) === base ? readLine$1 : (await Promise.resolve().then(() => require("./git-branched.js"))).readBranched)(repo, base, head, logged);
	const isStacked = merged.commits.length < logged.length;
	return {
		...merged,
		base,
		head,
		isStacked,
		fork: logged[0]?.parents[0] ?? merged.mergeBase
	};
}
async function readLine$1(repo, base, head, commits) {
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
const COMMAND$1 = [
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
		this.#child = git.start(COMMAND$1, "pipe");
		let stderr = "";
		this.#child.stderr.on("data", (chunk) => stderr += chunk.toString());
		this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
		this.#child.on("error", (error) => this.#fail(Promise.resolve(cannotStart(error))));
		this.#closed = new Promise((resolve) => {
			this.#child.on("close", (status) => {
				if (status !== 0) this.#fail(git.failure(COMMAND$1, stderr).catch(cannotStart));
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
function listOpenPulls(api, head) {
	return api.list(`GET ${PULLS}`, {
		state: "open",
		head
	}, pullRequestSchema);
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
const REMOTE_DEFAULT = "HEAD";
async function getBranches(session, baseName, knownDefault) {
	const { api } = session;
	const trunkName = knownDefault ?? session.defaultBranch ?? (api ? await getDefaultBranch(api) : baseName);
	const [trunk, base] = await Promise.all([getBranch(api, trunkName), trunkName === baseName ? void 0 : getBaseBranch(api, baseName)]);
	return {
		base: base ?? trunk,
		trunk
	};
}
function fetchAndJudge(session, { complete, ...request }) {
	const { remote, task, relocation, workflow, results } = session;
	return withCommits(session, [
		request.base,
		request.policy,
		request.head
	], async (repo, [base = "", policy]) => {
		await fetchSignedOff(repo, remote, request.context);
		const baseBranch = typeof request.base === "string" ? void 0 : request.base.name;
		const fetched = {
			...request,
			baseBranch,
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
	});
}
function fetchPolicy(places, from = { name: REMOTE_DEFAULT }) {
	return withCommits(places, [from], async (repo, [commit = ""]) => (await Promise.resolve().then(() => require("./shared-engine-policy-file.js")).then((n) => n.policy_file_exports)).policyAt(repo, commit));
}
async function withCommits({ remote, workspace, temp }, wanted, use) {
	if (workspace !== void 0 && node_fs.default.existsSync(node_path.default.join(workspace, ".git"))) {
		const result = await withRepository$1(openWorkspace(workspace), async (repo) => {
			if (repo.isPartial() || repo.shallowCommits().size > 0) return void 0;
			const commits = await Promise.all(wanted.map((one) => findInWorkspace(repo, one)));
			return commits.every((commit) => commit !== void 0) ? use(repo, commits) : void 0;
		});
		if (result) return result;
	}
	const { ThinClone } = await Promise.resolve().then(() => require("./shared-git-thin-clone.js")).then((n) => n.thin_clone_exports);
	const anyCommit = wanted.find((one) => typeof one === "string") ?? process.env.GITHUB_SHA;
	const clone = await ThinClone.create(remote, anyCommit, temp);
	return withRepository$1(clone.repo, async (repo) => {
		const refs = unique(wanted.map(refOf));
		const tips = await clone.fetchTips(refs);
		return use(repo, wanted.map((one) => tips[refs.indexOf(refOf(one))] ?? ""));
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
	if (typeof wanted === "string") return wanted;
	return wanted.name === REMOTE_DEFAULT ? wanted.name : `refs/heads/${wanted.name}`;
}
async function findInWorkspace(repo, wanted) {
	if (typeof wanted === "string") return repo.findCommit(wanted);
	if (wanted.tip !== void 0) return repo.findCommit(wanted.tip);
	return await repo.findCommit(`refs/remotes/origin/${wanted.name}`) ?? repo.findCommit(`refs/heads/${wanted.name}`);
}

// src/github/comment-command.ts
const VERBS = ["accept", "waive"];
const FENCE = /^(`{3,}|~{3,})\w*$/;
const IN_BACKTICKS = /^(`+) ?(\/mnm.*?)\1(?!`)(.*)$/is;
const COMMAND = /^(\/mnm[\w:-]*)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/is;
const COMMIT_URL = /\/(?:commits?|changes)\/([0-9a-f]+)/;
const WORD = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'([^']*)'|\u201C([^\u201D]*)\u201D|\u2018([^\u2019]*)\u2019|([^\s,]+)/gs;
const BEFORE_REASON = /^(--|[\u2014\u2013])$/;
const OPENING_QUOTE = /^["`'\u201C\u2018]/;
function readCommand(body) {
	const lines = (body ?? "").split(/[\r\n]/).flatMap((line) => line.trim() || []);
	const [first = "", ...later] = FENCE.test(lines[0] ?? "") ? lines.slice(1) : lines;
	const command = readLine(first.replace(IN_BACKTICKS, "$2 $3").trim());
	if (!command) return misplacedCommand(lines);
	if (command.verb !== "waive" || command.reason !== "") return command;
	const isReply = later.some((line) => line.startsWith(">"));
	return {
		...command,
		reason: isReply ? "" : later.find((line) => !FENCE.test(line)) ?? ""
	};
}
function corrected({ verb, commit, paths, reason }, head) {
	const full = head.startsWith(commit) ? head : commitId.safeParse(commit).data;
	if (verb === void 0 || full === void 0) return void 0;
	if (verb === "waive") return `/mnm waive ${full} ${reason || "REASON"}`;
	return [
		"/mnm accept",
		full,
		...paths.map((path) => /^(?!--$)[\w.*/@-]+$/.test(path) ? path : `"${path.replace(/["\\]/g, "\\$&")}"`),
		...reason === "" ? [] : ["--", reason]
	].join(" ");
}
function readLine(line) {
	const [, name, word = "", second = "", rest = ""] = COMMAND.exec(line) ?? [];
	if (name === void 0) return void 0;
	const known = VERBS.find((one) => one === word.toLowerCase());
	const verb = known ?? VERBS.find((one) => one === nearest(word, VERBS));
	const commit = commitIn(second);
	const tail = commit === "" ? `${second} ${rest}`.trim() : rest;
	const command = {
		verb,
		commit,
		...verb === "accept" ? readPaths(tail) : {
			paths: [],
			reason: tail.replace(/^(--|[\u2014\u2013])(\s+|$)/, "")
		}
	};
	if (name.toLowerCase() !== "/mnm" || !known) {
		const typed = shortened(`${name} ${word}`.trim(), 40);
		return {
			...command,
			mistake: `"${typed}" is not a command. There are /mnm accept and /mnm waive.`
		};
	}
	return commitId.safeParse(commit).success ? command : {
		...command,
		mistake: "it does not give the commit's full SHA."
	};
}
function commitIn(word) {
	const text = word.toLowerCase();
	return (COMMIT_URL.exec(text) ?? /^[`"'<]*([0-9a-f]{4,})[`"'>]*[.,:]?$/.exec(text))?.[1] ?? "";
}
function readPaths(text) {
	const paths = [];
	for (const { 0: whole, 1: escaped, 6: bare, index } of text.matchAll(WORD)) {
		if (BEFORE_REASON.test(whole)) return {
			paths,
			reason: text.slice(index + whole.length).trim()
		};
		const path = bare ?? escaped?.replace(/\\(["\\])/g, "$1") ?? whole.slice(1, -1);
		if (path === "" || OPENING_QUOTE.test(bare ?? "")) return {
			paths: [...paths, "PATH"],
			reason: "",
			mistake: "a quoted path is empty or its quote is not closed."
		};
		paths.push(path.replace(/^\.\/(?=.)/, ""));
	}
	return {
		paths,
		reason: ""
	};
}
function misplacedCommand(lines) {
	let isCode = false;
	for (const line of lines) {
		if (FENCE.test(line)) isCode = !isCode;
		const command = isCode ? void 0 : readLine(line);
		if (command?.verb) return {
			...command,
			mistake: "a command must be the comment's first line."
		};
	}
}

// src/github/comments.ts
const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";
const commentSchema = object({
	id: number(),
	node_id: optional(string()),
	user: userSchema,
	body: nullish(string()),
	created_at: string(),
	updated_at: string(),
	performed_via_github_app: nullish(object({}))
});
const LAST_EDIT = "query ($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
const lastEditSchema = object({ node: object({ lastEditedAt: nullable(string()) }) });
async function wasEdited(api, { node_id: id, created_at, updated_at }) {
	if (created_at === updated_at) return false;
	return (id === void 0 ? id : await ifInReach(api.query("a comment's edits", LAST_EDIT, { id }, lastEditSchema)))?.node.lastEditedAt !== null;
}
function listComments(api, number) {
	return api.list(`GET ${COMMENTS}`, { issue_number: number }, commentSchema);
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

// src/system/atomic-write.ts
function writeAtomically(file, content, mode = node_fs.default.statSync(file, { throwIfNoEntry: false })?.mode) {
	node_fs.default.mkdirSync(node_path.default.dirname(file), { recursive: true });
	const partial = `${file}.${process.pid}.tmp`;
	try {
		node_fs.default.writeFileSync(partial, content, { mode });
		if (mode !== void 0) node_fs.default.chmodSync(partial, mode);
		node_fs.default.renameSync(partial, file);
	} catch (error) {
		node_fs.default.rmSync(partial, { force: true });
		throw error;
	}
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
function linksFor(host, { base, mergeBase, head, files }, pullNumber) {
	if (head === null) return {};
	const page = pullNumber === void 0 ? `compare/${base ?? ""}...${head}` : `pull/${pullNumber}/files`;
	const deleted = new Set(files.filter(({ status }) => status === "deleted").map(({ path }) => path));
	const fileUrl = (path, line, isRemoved) => fileUrlAt(host, isRemoved || deleted.has(path) ? mergeBase ?? head : head)(path, line);
	return {
		fileUrl,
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

// src/github/connect.ts
async function connect(host) {
	return new (await (Promise.resolve().then(() => require("./github-api.js")))).Api(host);
}

// src/report/annotations.ts
const MOST_PER_LEVEL = 10;
const LONGEST_PART = 1360;
function annotationsOf(report, most) {
	return mostUseful(leadsFirst(report), most).map((finding) => annotationOf(finding, report));
}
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

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
	if (input === null || input === void 0) return "";
	else if (typeof input === "string" || input instanceof String) return input;
	return JSON.stringify(input);
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
	const cmd = new Command(command, properties, message);
	process.stdout.write(cmd.toString() + os.EOL);
}
const CMD_STRING = "::";
var Command = class {
	constructor(command, properties, message) {
		if (!command) command = "missing.command";
		this.command = command;
		this.properties = properties;
		this.message = message;
	}
	toString() {
		let cmdStr = CMD_STRING + this.command;
		if (this.properties && Object.keys(this.properties).length > 0) {
			cmdStr += " ";
			let first = true;
			for (const key in this.properties) if (this.properties.hasOwnProperty(key)) {
				const val = this.properties[key];
				if (val) {
					if (first) first = false;
					else cmdStr += ",";
					cmdStr += `${key}=${escapeProperty(val)}`;
				}
			}
		}
		cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
		return cmdStr;
	}
};
function escapeData(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
	return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message) {
	const filePath = process.env[`GITHUB_${command}`];
	if (!filePath) throw new Error(`Unable to find environment variable for file command ${command}`);
	if (!fs.existsSync(filePath)) throw new Error(`Missing file at path: ${filePath}`);
	fs.appendFileSync(filePath, `${toCommandValue(message)}${os.EOL}`, { encoding: "utf8" });
}
function prepareKeyValueMessage(key, value) {
	const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
	const convertedValue = toCommandValue(value);
	if (key.includes(delimiter)) throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
	if (convertedValue.includes(delimiter)) throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
	return `${key}<<${delimiter}${os.EOL}${convertedValue}${os.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
var __awaiter = void 0 && (void 0).__awaiter || function(thisArg, _arguments, P, generator) {
	function adopt(value) {
		return value instanceof P ? value : new P(function(resolve) {
			resolve(value);
		});
	}
	return new (P || (P = Promise))(function(resolve, reject) {
		function fulfilled(value) {
			try {
				step(generator.next(value));
			} catch (e) {
				reject(e);
			}
		}
		function rejected(value) {
			try {
				step(generator["throw"](value));
			} catch (e) {
				reject(e);
			}
		}
		function step(result) {
			result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
		}
		step((generator = generator.apply(thisArg, _arguments || [])).next());
	});
};
var ExitCode;
(function(ExitCode) {
	ExitCode[ExitCode["Success"] = 0] = "Success";
	ExitCode[ExitCode["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function getInput(name, options) {
	const val = process.env[`INPUT_${name.replace(/ /g, "_").toUpperCase()}`] || "";
	if (options && options.required && !val) throw new Error(`Input required and not supplied: ${name}`);
	if (options && options.trimWhitespace === false) return val;
	return val.trim();
}
function getMultilineInput(name, options) {
	const inputs = getInput(name, options).split("\n").filter((x) => x !== "");
	if (options && options.trimWhitespace === false) return inputs;
	return inputs.map((input) => input.trim());
}
function setOutput(name, value) {
	if (process.env["GITHUB_OUTPUT"] || "") return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
	process.stdout.write(os.EOL);
	issueCommand("set-output", { name }, toCommandValue(value));
}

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
		oldTestResults: getMultilineInput("old-test-results").filter(Boolean),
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

// src/action/publish.ts
const MOST_FILES_INDENTED = 1e3;
function publish(report, markdown = {}) {
	const sarifFile = pathInput("sarif-file");
	try {
		const reportPath = node_path.default.join(createReportFolder(), "report.json");
		writeAtomically(reportPath, renderJson(report, report.files.length > MOST_FILES_INDENTED ? 0 : 2));
		setResults(report, { "report-path": reportPath }, renderMarkdown(report, markdown));
	} catch (error) {
		if (report.mode === "enforce") throw error;
		return [`The step's outputs were not written: ${messageOf$1(error)}.`];
	}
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

// src/action/event.ts
const WORKFLOW_REF = /^([^/]+\/[^/]+)\/(\.github\/workflows\/.+?\.ya?ml)@/;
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
function fromCommentEvent(payload) {
	const { action, issue, comment, changes } = object({
		action: optional(string()),
		issue: object({
			number: int(),
			pull_request: optional(unknown())
		}),
		comment: optional(looseObject({ body: nullish(string()) })),
		changes: optional(object({ body: optional(object({ from: string() })) }))
	}).parse(payload);
	if (!issue.pull_request) return {
		kind: "none",
		reason: "The comment is on an issue, not on a pull request."
	};
	if (comment && !readCommand(comment.body) && !readCommand(changes?.body?.from)) return {
		kind: "none",
		reason: "The comment is not a command: it does not begin with /mnm."
	};
	const standing = action === "deleted" ? void 0 : commentSchema.safeParse(comment).data;
	return {
		kind: "pull",
		number: issue.number,
		outdates: CHECK_EVENTS,
		comment: standing,
		isSignOff: true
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
const READERS = /* @__PURE__ */ new Map([
	["pull_request", fromPullEvent],
	["pull_request_target", fromPullEvent],
	[REVIEW_EVENT, (payload) => ({
		...fromPullEvent(payload),
		outdates: CHECK_EVENTS,
		isSignOff: true
	})],
	["issue_comment", fromCommentEvent],
	["merge_group", fromQueueEvent],
	["push", fromPushEvent]
]);
function readTrigger(env) {
	const { GITHUB_EVENT_NAME: event = "" } = env;
	const read = READERS.get(event);
	if (!read) {
		const fix = `Run the gate on ${[...READERS.keys()].join(", ")}, or the audit on workflow_dispatch or schedule.`;
		throw refusal(`The event "${event}" has no change to judge.`, fix);
	}
	return readEvent(env, (payload) => ({
		...read(payload),
		defaultBranch: withRepository.parse(payload).repository?.default_branch
	}));
}
function readFollowedBranch(env) {
	const run = object({
		head_branch: string(),
		head_repository: object({ owner: object({ login: string() }) })
	});
	const followed = readEvent(env, (payload) => object({ workflow_run: run }).parse(payload).workflow_run);
	return `${followed.head_repository.owner.login}:${followed.head_branch}`;
}
function readEvent(env, read) {
	const { GITHUB_EVENT_NAME: event = "", GITHUB_EVENT_PATH: file = "" } = env;
	try {
		return read(JSON.parse(node_fs.default.readFileSync(file, "utf8")));
	} catch (error) {
		const keys = error instanceof $ZodError ? error.issues.map(({ path }) => toDotPath(path)) : [];
		const cause = keys.length > 0 ? `${keys.join(", ")} is missing or not valid` : messageOf$1(error);
		throw refusal(`The ${event} event cannot be read: ${cause}.`, "Check GITHUB_EVENT_PATH.");
	}
}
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
const unfinished = /* @__PURE__ */ new Set();
let exitCode;
function exitOnInterrupt() {
	for (const signal of INTERRUPTS) process.on(signal, () => {
		exitCode = 128 + node_os.default.constants.signals[signal];
		if (unfinished.size === 0) process.exit(exitCode);
		for (const work of unfinished) work.abort();
	});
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
		readIssues: api?.host.token === void 0 ? void 0 : once(async () => (await Promise.resolve().then(() => require("./shared-github-issues.js")).then((n) => n.issues_exports)).readLinkedIssues(api, pull)),
		complete: async (repo, request) => {
			if (!api) return request;
			const { doPushersMatter, withPushers } = await Promise.resolve().then(() => require("./shared-github-pushes.js")).then((n) => n.pushes_exports);
			return await doPushersMatter(repo, request) ? withPushers(api, pull, head, request) : request;
		}
	});
	if (!signOffs && report.verdict === "fail" && report.mode === "enforce") report.notes.push(NO_TOKEN);
	return report;
}

// src/github/twins.ts
const PAGE = 100;
const SEARCH = `query ($text: String!) {
  search(type: ISSUE, query: $text, first: ${PAGE}) { nodes { ... on PullRequest { number headRefOid } } }
}`;
const foundSchema = object({ search: object({ nodes: array(nullable(object({
	number: int(),
	headRefOid: string()
}))) }) });
async function findBlockedTwin(session, number, head) {
	for (const twin of session.api ? await findTwins(session.api, number, head) : []) {
		const report = await judgePullRequest(session, twin);
		if (!isBlocking(report)) continue;
		const note = `This report is for pull request ${twin.number}, into ${twin.base.ref}. It has the same head commit as pull request ${number}, so they share one check. Resolve that pull request's findings or close it, and then re-run this check.`;
		return {
			...report,
			notes: [note, ...report.notes]
		};
	}
}
async function findTwins(api, number, head) {
	const order = {
		state: "open",
		sort: "updated",
		direction: "desc",
		per_page: PAGE
	};
	const latest = await ifInReach(api.request(`GET ${"/repos/{owner}/{repo}/pulls"}`, order, array(pullRequestSchema))) ?? [];
	const twins = latest.filter((pull) => pull.head.sha === head && pull.number !== number);
	if (latest.length < PAGE) return twins;
	const text = `repo:${api.host.owner}/${api.host.repo} is:pr is:open ${head}`;
	const found = await ifInReach(api.query("the pull requests with this head", SEARCH, { text }, foundSchema));
	for (const one of found?.search.nodes ?? []) if (one?.headRefOid === head && one.number !== number && !twins.some((twin) => twin.number === one.number)) twins.push(await getPullRequest(api, one.number));
	return twins;
}

// src/action/results.ts
const RELAY_NOTE = "This run has no test results, so the pull request's own run gives the verdict.";
async function resultsOfRun(inputs, isSignOff) {
	if ([
		...inputs.results,
		...inputs.baseResults,
		...inputs.oldTestResults
	].length === 0 && inputs.testsOutcome === void 0) return void 0;
	const { NoResults, openResults } = await Promise.resolve().then(() => require("./engine-open-results.js"));
	const source = openResults(inputs, process.env.GITHUB_WORKSPACE);
	if (!source) return void 0;
	const relay = (error) => {
		if (!isSignOff || !(error instanceof NoResults)) throw error;
		results.isRelay = true;
		throw refusal(RELAY_NOTE, "Read that run. Reviews and comments belong in a workflow of their own: mnm-gate init --tests moves them there.");
	};
	const { files, read, readOld } = source;
	const results = {
		files,
		read: () => read().catch(relay),
		readOld: readOld && (() => readOld().catch(relay)),
		isRelay: false
	};
	return results;
}

// src/action/run.ts
async function runAction() {
	const { report, links, delivery } = await judge().catch(async (error) => ({ report: await errorReportUnder(error, readPolicyAlone) }));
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
	const trigger = readTrigger(env);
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
async function readPolicyAlone() {
	const { env } = process;
	const places = {
		remote: hostOf(env, env.GITHUB_REPOSITORY ?? "", textInput("token")),
		workspace: env.GITHUB_WORKSPACE,
		temp: env.RUNNER_TEMP
	};
	const trigger = env.GITHUB_EVENT_NAME === "push" ? readTrigger(env) : unlessRefused(() => readTrigger(env));
	const name = trigger?.defaultBranch;
	if (trigger?.kind === "push" && (name === void 0 || trigger.push.ref === `refs/heads/${name}`)) return fetchPolicy(places, trigger.push.before);
	return fetchPolicy(places, name === void 0 ? void 0 : { name });
}
async function judgePull(session, trigger) {
	const { number, remembered, isQueued } = trigger;
	const pull = session.api ? await getPullRequest(session.api, number) : remembered;
	if (!pull) throw refusal("This event carries no pull request, and there is no token to read it with.", "Set the Action's token input.");
	const head = (remembered ?? pull).head.sha;
	const own = await judgePullRequest(session, pull, head);
	return {
		own,
		twin: own.mode === "enforce" && !isBlocking(own) && !isQueued ? await findBlockedTwin(session, number, head) : void 0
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
	const gateFile = textInput("rerun");
	if (gateFile !== void 0) return (await Promise.resolve().then(() => require("./action-rerun.js"))).runRerun(gateFile);
	return ["workflow_dispatch", "schedule"].includes(process.env.GITHUB_EVENT_NAME ?? "") ? (await Promise.resolve().then(() => require("./action-audit.js"))).runAudit() : runAction();
}

exports.$ZodError = $ZodError;
exports.ApiError = ApiError;
exports.BY_REVIEW = BY_REVIEW;
exports.Budget = Budget;
exports.CHECK_EVENTS = CHECK_EVENTS;
exports.COMMAND_BRACKET = COMMAND_BRACKET;
exports.COMMENTS = COMMENTS;
exports.CRITERION_STATUSES = CRITERION_STATUSES;
exports.FINDING_KINDS = FINDING_KINDS;
exports.Fields = Fields;
exports.Git = Git;
exports.HOW_TO_START = HOW_TO_START;
exports.LOG_NAME = LOG_NAME;
exports.MODE = MODE;
exports.MOST_SUMMARY_BYTES = MOST_SUMMARY_BYTES;
exports.Matcher = Matcher;
exports.NO_TASK = NO_TASK;
exports.PARTS = PARTS;
exports.POLICY_PATH = POLICY_PATH;
exports.PULLS = PULLS;
exports.PatternIndex = PatternIndex;
exports.REFUSALS = REFUSALS;
exports.REVIEW_EVENT = REVIEW_EVENT;
exports.ROOT_FOLDER = ROOT_FOLDER;
exports.RULES = RULES;
exports.Refusal = Refusal;
exports.Repository = Repository;
exports.SEVERITIES = SEVERITIES;
exports.STATUS_WORDS = STATUS_WORDS;
exports.TASKS_FOLDER = TASKS_FOLDER;
exports.TO_ACCEPT = TO_ACCEPT;
exports.TO_MEND = TO_MEND;
exports.TRUST_LEVELS = TRUST_LEVELS;
exports.UNSHALLOW_FIX = UNSHALLOW_FIX;
exports.USUAL_DOD = USUAL_DOD;
exports.USUAL_FOLDERS = USUAL_FOLDERS;
exports.USUAL_PLACES = USUAL_PLACES;
exports.WriteScope = WriteScope;
exports._default = _default;
exports._enum = _enum;
exports.acceptLine = acceptLine;
exports.addressesOf = addressesOf;
exports.amendmentsOf = amendmentsOf;
exports.anchorMismatch = anchorMismatch;
exports.annotationsOf = annotationsOf;
exports.array = array;
exports.asCode = asCode;
exports.asRefusal = asRefusal;
exports.attentionOf = attentionOf;
exports.beyond = beyond;
exports.blankReport = blankReport;
exports.blobsOf = blobsOf;
exports.boolean = boolean;
exports.buildPolicy = buildPolicy;
exports.byCodeUnit = byCodeUnit;
exports.caseKey = caseKey;
exports.caveatOn = caveatOn;
exports.checkoutHashes = checkoutHashes;
exports.cite = cite;
exports.coAuthorsOf = coAuthorsOf;
exports.commentSchema = commentSchema;
exports.commonPaths = commonPaths;
exports.connect = connect;
exports.contextOf = contextOf;
exports.contractAmended = contractAmended;
exports.contractLevel = contractLevel;
exports.contractMissing = contractMissing;
exports.contractsOf = contractsOf;
exports.corrected = corrected;
exports.countOf = countOf;
exports.counted = counted;
exports.createReportFolder = createReportFolder;
exports.createTemporaryFolder = createTemporaryFolder;
exports.criterionFinder = criterionFinder;
exports.criterionKey = criterionKey;
exports.declared = declared;
exports.decodeText = decodeText;
exports.dependenciesIn = dependenciesIn;
exports.describe = describe;
exports.describeAcceptance = describeAcceptance;
exports.describeApprovers = describeApprovers;
exports.describeChange = describeChange;
exports.describeCommits = describeCommits;
exports.describeLocation = describeLocation;
exports.describeRole = describeRole;
exports.didYouMean = didYouMean;
exports.diffPairs = diffPairs;
exports.diffTrees = diffTrees;
exports.endingsOf = endingsOf;
exports.enforceLimit = enforceLimit;
exports.entryFor = entryFor;
exports.entryOf = entryOf;
exports.errorReport = errorReport;
exports.exactPaths = exactPaths;
exports.excerptOf = excerptOf;
exports.explainVerdict = explainVerdict;
exports.extend = extend;
exports.fenced = fenced;
exports.fetchAndJudge = fetchAndJudge;
exports.fetchSignedOff = fetchSignedOff;
exports.fileUrlAt = fileUrlAt;
exports.filterAsync = filterAsync;
exports.flagInput = flagInput;
exports.folderOf = folderOf;
exports.foldersAbove = foldersAbove;
exports.forLog = forLog;
exports.forMarkdown = forMarkdown;
exports.getBaseBranch = getBaseBranch;
exports.getBranch = getBranch;
exports.getBranches = getBranches;
exports.getDefaultBranch = getDefaultBranch;
exports.getPullRequest = getPullRequest;
exports.globalRegistry = globalRegistry;
exports.governsByChoice = governsByChoice;
exports.governsEveryone = governsEveryone;
exports.groupBy = groupBy;
exports.hasScope = hasScope;
exports.hashMatches = hashMatches;
exports.headline = headline;
exports.hostOf = hostOf;
exports.ifInReach = ifInReach;
exports.int = int;
exports.isAuthorExempt = isAuthorExempt;
exports.isBelow = isBelow;
exports.isBlocking = isBlocking;
exports.isDoc = isDoc;
exports.isGrant = isGrant;
exports.isGuarded = isGuarded;
exports.isLockfile = isLockfile;
exports.isManifest = isManifest;
exports.isPaperwork = isPaperwork;
exports.isProduct = isProduct;
exports.isRegularFile = isRegularFile;
exports.isSameName = isSameName;
exports.isSameVersion = isSameVersion;
exports.isTraceFile = isTraceFile;
exports.isUntrueWork = isUntrueWork;
exports.labelOf = labelOf$1;
exports.leadsFirst = leadsFirst;
exports.leavesAs = leavesAs;
exports.levelOf = levelOf$1;
exports.limitExceeded = limitExceeded;
exports.limitOf = limitOf;
exports.linkTo = linkTo;
exports.linked = linked;
exports.linksFor = linksFor;
exports.listComments = listComments;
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
exports.mergedBranch = mergedBranch;
exports.messageOf = messageOf$1;
exports.more = more;
exports.moreLines = moreLines;
exports.name = name$1;
exports.nameInBranch = nameInBranch;
exports.nameKey = nameKey;
exports.needsAttention = needsAttention;
exports.newTask = newTask;
exports.notesOf = notesOf;
exports.nullable = nullable;
exports.nullish = nullish;
exports.number = number;
exports.object = object;
exports.objectionTo = objectionTo;
exports.once = once;
exports.oneLine = oneLine;
exports.openWorkspace = openWorkspace;
exports.optional = optional;
exports.ordersRemoval = ordersRemoval;
exports.outOfScope = outOfScope;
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
exports.pathOf = pathOf;
exports.percentEncoded = percentEncoded;
exports.pick = pick;
exports.placeIn = placeIn;
exports.placeOf = placeOf$1;
exports.placesOf = placesOf;
exports.planMissing = planMissing;
exports.printParagraphs = printParagraphs;
exports.prose = prose;
exports.protectedPath = protectedPath;
exports.publish = publish;
exports.pullRequestSchema = pullRequestSchema;
exports.quotable = quotable;
exports.quoteBlocks = quoteBlocks;
exports.quoteFirstChange = quoteFirstChange;
exports.quoteInertLine = quoteInertLine;
exports.quoteLines = quoteLines;
exports.quoteTests = quoteTests;
exports.quotedLines = quotedLines;
exports.rankOf = rankOf;
exports.reachBetween = reachBetween;
exports.readCommand = readCommand;
exports.readDeepEnough = readDeepEnough;
exports.readFollowedBranch = readFollowedBranch;
exports.readInputs = readInputs;
exports.readLog = readLog;
exports.readSpan = readSpan;
exports.readTrigger = readTrigger;
exports.record = record;
exports.refOf = refOf;
exports.refusal = refusal;
exports.remember = remember;
exports.removedAt = removedAt;
exports.renderCommand = renderCommand;
exports.renderJson = renderJson;
exports.renderMarkdown = renderMarkdown;
exports.renderText = renderText;
exports.renderWorkflowCommands = renderWorkflowCommands;
exports.requireRegularFile = requireRegularFile;
Object.defineProperty(exports, "require_load_minimatch", {
  enumerable: true,
  get: function () {
    return require_load_minimatch;
  }
});
exports.requiresContract = requiresContract;
exports.roleViolation = roleViolation;
exports.ruleOnWrite = ruleOnWrite;
exports.rulingsOn = rulingsOn;
exports.runStep = runStep;
exports.runningWorkflow = runningWorkflow;
exports.sentence = sentence;
exports.setResults = setResults;
exports.sha256 = sha256;
exports.shortOid = shortOid;
exports.shortened = shortened;
exports.signOf = signOf;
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
exports.termsOf = termsOf;
exports.textInput = textInput;
exports.textsOf = textsOf;
exports.toDotPath = toDotPath;
exports.toNfc = toNfc;
exports.trailerValues = trailerValues;
exports.tuple = tuple;
exports.union = union;
exports.unique = unique;
exports.unknown = unknown;
exports.unlessRefused = unlessRefused;
exports.userSchema = userSchema;
exports.usualPartOf = usualPartOf;
exports.visible = visible;
exports.visibleLines = visibleLines;
exports.wasEdited = wasEdited;
exports.withRepository = withRepository$1;
exports.worse = worse;
exports.writeAtomically = writeAtomically;