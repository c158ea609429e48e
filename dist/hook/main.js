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

let node_util = require("node:util");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_buffer = require("node:buffer");
let node_os = require("node:os");
let node_url = require("node:url");
node_fs = __toESM(node_fs, 1);
node_path = __toESM(node_path, 1);
node_os = __toESM(node_os, 1);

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

// src/report/escape.ts
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const NAMED_ESCAPES = {
	"\n": "\\n",
	"\r": "\\r",
	"	": "\\t"
};
const COMMAND_BRACKET = /\[(?<=#[^ -~]*#[^ -~]*\[)/g;
const LEADING_COLONS = /^([^!-~]*)(?=:[^ -~]*:)/;
const BREAKS_CODE = new RegExp(`([\`|]|\\](?=:)|${COMMAND_BRACKET.source})`);
function forLog(text) {
	return visible(text).replace(COMMAND_BRACKET, "\\[").replace(LEADING_COLONS, "$1\\");
}
function visible(text) {
	if (!/[^ -~]/.test(text)) return text;
	return text.replace(UNPRINTABLE, (character) => {
		const hex = (character.codePointAt(0) ?? 0).toString(16);
		return NAMED_ESCAPES[character] ?? (hex.length <= 2 ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`);
	});
}

// src/report/contract-text.ts
function asLines(lines) {
	return lines.map((line) => `${forLog(line)}\n`).join("");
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

// src/agents/clients/client.ts
function printed(answer, reason) {
	return {
		exit: reason === void 0 ? 0 : 2,
		stdout: `${JSON.stringify(answer)}\n`,
		stderr: reason
	};
}

// src/agents/clients/payload.ts
function isPayload(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function textAt(payload, key) {
	const value = payload[key] ?? void 0;
	if (value === void 0 || typeof value === "string") return value;
	throw unreadable(`${key} is not a text`);
}
function partAt(payload, key) {
	const value = payload[key] ?? {};
	if (isPayload(value)) return value;
	throw unreadable(`${key} is not an object`);
}
function unreadable(cause, fix = "Give it the JSON of one hook call on standard input.") {
	return refusal(`The hook's input cannot be read: ${cause}.`, fix);
}

// src/agents/clients/patches.ts
const PATCH_START = "*** Begin Patch";
const PATCH_LINE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$/gm;
const PATCH_END = /(?<=^[ \t]*\*\*\* End Patch)/m;
const PATCH_COMMAND = /(?:^|[\n;&|({"'/]|\b(?:then|do|exec|command) )[ \t]*(?:\w+=\S* +)*apply_?patch\b/;
const SHELL_STEP = /[()]|(?<=^|[\s;&|({"'])(?:cd|pushd|popd)(?![^\s;&|)])(?:[ \t]+(?:--|-[LP])(?=\s))*[ \t]*((?:"[^"\n]*"|'[^'\n]*'|\\.|[^\s;&|()"'\\])*)/g;
function pathsInPatch(patch) {
	return [...patch.matchAll(PATCH_LINE)].map(([, file = ""]) => file.trim());
}
function runsPatch(command) {
	return command.includes("*** Begin Patch") && PATCH_COMMAND.test(command);
}
function pathsInCommand(command) {
	const folders = [""];
	return command.split(PATCH_END).flatMap((part) => {
		const [shell = ""] = part.split(PATCH_START, 1);
		for (const [step, argument] of shell.matchAll(SHELL_STEP)) {
			const current = folders.at(-1) ?? null;
			if (step === "(") folders.push(current);
			else if (argument !== void 0) folders[folders.length - 1] = entered(current, argument);
			else if (folders.length > 1) folders.pop();
		}
		const folder = folders.at(-1) ?? null;
		return pathsInPatch(part).map((file) => {
			if (folder !== null || node_path.default.isAbsolute(file)) return from(folder ?? "", file);
			throw unreadable("the patch is applied in a folder that only the shell can work out", "Give cd a plain path, or leave it out and name each file from the current folder.");
		});
	});
}
function entered(current, argument) {
	if (/^-?$|[$`*?]/.test(argument)) return null;
	const folder = argument.replace(/["']|\\(.)/g, "$1");
	return current === null && !node_path.default.isAbsolute(folder) ? null : from(current ?? "", folder);
}
function from(folder, file) {
	return !folder || file === "" || node_path.default.isAbsolute(file) || /^~(\/|$)/.test(file) ? file : `${folder}/${file}`;
}

// src/agents/clients/tools.ts
const STARTS_AGENT = /^(task|agent|workflow|delegate\w*|(invoke|use|run)?subagent|invokeagent)$|spawnagent/;
const NAMED_SUBAGENT = /^subagent_(?!response$)/;
const PATCHES = /^(apply)?patch$/;
const WRITES = /^(write|edit|multiedit|notebookedit|delete|create|replace|strreplace|fs(write|append)|(write|create|delete)file|editfiles?|editnotebookfile|inserteditintofile|(multi)?replacestringinfile)$/;
const WRITE_VERB = /\b((over)?write|edit|create|delete|remove|move|relocate|rename|inline (symbol|method|function|variable)|copy|append|replace|insert|patch|update|modify|save|put|push|apply|touch|truncate|unlink|rm|mv|cp)\b/;
const READ_VERB = /\b(read|get|list|view|show|describe|preview|can)\b/;
const ONLY_LOOKS = /\b(search|find|grep|glob|query|check|lint|format|diff|analy[sz]e|upload|send)\b/;
const NOT_A_FILE = /\b(comments?|reviews?|issues?|breakpoints?)\b|\bcreate (dir|directory|folder)\b/;
const PATH_KEY = /^((file|notebook|target|relative|absolute|output|new)?(paths?|files?)|filename|targetnotebook|pathinproject|uri)$/;
const DESTINATION_KEY = /^(dest|destination|dst|to|target|new)(relative|absolute|file)?(path)?$/;
const SOURCE_KEY = /^(source|src|from|old)(relative|absolute|file)?(path)?$/;
const CONTENT_KEY = /^(contents?|filetext|new(str|string|text|content))$/;
const COMMAND_KEY = /^(command|cmd|input|patch|patchtext)$/;
const FOLDER_KEY = /^(workdir|workingdirectory|cwd|dirpath|directory)$/;
const REMOTE_KEY = /^(url|endpoint|method|bucket)$/;
function readTool(name, input) {
	if (!name) throw unreadable("it names no tool");
	const tool = bare(name);
	if (STARTS_AGENT.test(tool) || NAMED_SUBAGENT.test(name)) return { kind: "dispatch" };
	const fields = fieldsIn(parsedIfJson(input), "input");
	const under = (key) => fields.flatMap(([one, text]) => key.test(one) ? text : []);
	const command = under(COMMAND_KEY).join("\n");
	const isPatch = PATCHES.test(tool) || command.trimStart().startsWith("*** Begin Patch");
	let paths;
	if (isPatch || runsPatch(command)) {
		const [folder] = under(FOLDER_KEY);
		paths = (isPatch ? pathsInPatch(command) : pathsInCommand(command)).map((path) => from(folder, path));
	} else if (WRITES.test(tool)) paths = under(PATH_KEY);
	else {
		paths = command === "view" ? [] : writtenBy(wordsOf(name), under);
		if (paths.length === 0) return { kind: "other" };
	}
	if (paths.length === 0 || paths.includes("")) throw unreadable(`${name} names no file`);
	return {
		kind: "write",
		paths
	};
}
function writtenBy(words, under) {
	const verb = WRITE_VERB.exec(words);
	if (READ_VERB.test(words.slice(0, verb?.index)) || NOT_A_FILE.test(words) || under(REMOTE_KEY).length > 0) return [];
	if (!verb && (ONLY_LOOKS.test(words) || under(CONTENT_KEY).length === 0)) return [];
	const isAboutFiles = /\b(files?|paths?|dir\w*|folder|fs|filesystem|mv|cp)\b/.test(words) || under(/(path|file)$/).length > 0;
	const shifts = (verbs) => isAboutFiles && verbs.test(words);
	return (shifts(/\b(copy|cp)\b/) ? under(DESTINATION_KEY) : shifts(/\b(move|relocate|rename|mv)\b/) ? movedBy(under) : under(PATH_KEY)).filter((path) => path !== "" && !/^(?!file:)\w{2,}:\/\//.test(path));
}
function movedBy(under) {
	const sources = [PATH_KEY, SOURCE_KEY].flatMap(under);
	const [folder] = under(/^namepath$/).length === 0 ? under(/^targetrelativepath$/) : [];
	const targets = folder !== void 0 && node_path.posix.extname(folder) === "" ? sources.map((file) => node_path.posix.join(folder, node_path.posix.basename(file))) : under(DESTINATION_KEY);
	return [...sources, ...targets];
}
function bare(name) {
	return name.toLowerCase().replace(/[^a-z\d]/g, "");
}
function wordsOf(name) {
	return name.replace(/^mcp__(?!fs__|file).+?__/, "").replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[\W_]+/g, " ").toLowerCase();
}
function parsedIfJson(input) {
	if (typeof input !== "string" || !input.startsWith("{")) return input;
	try {
		return JSON.parse(input);
	} catch {
		return input;
	}
}
function fieldsIn(value, key) {
	if (typeof value === "string") return [[key, value]];
	if (Array.isArray(value)) return value.flatMap((item) => fieldsIn(item, key));
	return isPayload(value) ? Object.entries(value).flatMap(([name, child]) => fieldsIn(child, bare(name))) : [];
}

// src/agents/clients/claude.ts
const EVENTS$1 = {
	pretooluse: "tool",
	beforetool: "tool",
	stop: "stop",
	subagentstop: "stop",
	afteragent: "stop",
	sessionstart: "start",
	agentspawn: "start"
};
function readClaudeForm(payload) {
	const about = {
		cwd: textAt(payload, "cwd"),
		agent: textAt(payload, "agent_type"),
		session: textAt(payload, "session_id")
	};
	return {
		...actionOf$1(payload),
		...about
	};
}
function actionOf$1(payload) {
	const name = textAt(payload, "hook_event_name") ?? ("stop_hook_active" in payload ? "Stop" : "PreToolUse");
	const event = EVENTS$1[name.toLowerCase()];
	if (event === "tool" || !event && "tool_name" in payload && !/post|after|permission/i.test(name)) return readTool(textAt(payload, "tool_name"), payload.tool_input);
	if (event !== "stop") return { kind: event === "start" ? event : "other" };
	const lastAnswer = textAt(payload, "last_assistant_message") ?? textAt(payload, "prompt_response");
	return {
		kind: "stop",
		wasSentBack: wasSentBack(payload),
		lastAnswer
	};
}
function wasSentBack({ stop_hook_active: flag }) {
	return typeof flag === "boolean" ? flag : void 0;
}
const refuse = (reason) => ({
	exit: 2,
	stderr: reason
});
const claude = {
	name: "claude",
	title: "Claude Code",
	read: readClaudeForm,
	deny: refuse,
	sendBack: refuse,
	tell: (text) => printed({ hookSpecificOutput: {
		hookEventName: "SessionStart",
		additionalContext: text
	} }),
	files: {
		project: ".claude",
		home: ".claude",
		homeVariable: ["CLAUDE_CONFIG_DIR", ""],
		settings: ["settings.json", "settings.local.json"],
		notesAtHome: /^(projects\/[^/]+\/memory|agent-memory|plans)\//,
		litter: /^(settings\.local\.json$|worktrees\/|[^/]+\.lock$)/
	}
};

// src/agents/clients/codex.ts
const codex = {
	...claude,
	name: "codex",
	title: "Codex",
	recognises: (payload) => "turn_id" in payload || /[\\/]rollout-[^\\/]*$/.test(textAt(payload, "transcript_path") ?? ""),
	read(payload) {
		const call = readClaudeForm(payload);
		const cwd = textAt(payload, "workspace_cwd");
		if (call.kind !== "write" || cwd === void 0) return call;
		return {
			...call,
			cwd,
			paths: call.paths.map((path) => from(call.cwd, path))
		};
	},
	files: {
		project: ".codex",
		home: ".codex",
		homeVariable: ["CODEX_HOME", ""],
		settings: ["hooks.json", "config.toml"],
		notesAtHome: /^memories\//
	}
};

// src/agents/clients/copilot.ts
function actionOf(payload) {
	if ("toolResult" in payload) return { kind: "other" };
	if ("toolName" in payload || "toolArgs" in payload) return readTool(textAt(payload, "toolName"), payload.toolArgs);
	if ("stopReason" in payload) return {
		kind: "stop",
		wasSentBack: wasSentBack(payload)
	};
	return { kind: "source" in payload ? "start" : "other" };
}
const copilot = {
	name: "copilot",
	title: "Copilot CLI",
	recognises: (payload) => "timestamp" in payload || "toolName" in payload,
	read(payload) {
		if ("hook_event_name" in payload || "tool_name" in payload) return readClaudeForm(payload);
		const session = textAt(payload, "parentAgentId") ?? textAt(payload, "sessionId");
		return {
			...actionOf(payload),
			cwd: textAt(payload, "cwd"),
			agent: textAt(payload, "agentType"),
			session
		};
	},
	deny: (reason) => printed({
		permissionDecision: "deny",
		permissionDecisionReason: reason
	}, reason),
	sendBack: (reason) => printed({
		decision: "block",
		reason
	}, reason),
	tell: (text) => printed({ additionalContext: text }),
	files: {
		project: ".github",
		home: ".copilot",
		homeVariable: ["COPILOT_HOME", ""],
		settings: [
			"hooks/",
			"config.json",
			"settings.json",
			"copilot/settings.json",
			"copilot/settings.local.json"
		],
		notesAtHome: /^session-state\/[^/]+\/(plan\.md$|files\/|research\/)/
	}
};

// src/agents/clients/cursor.ts
function rootOf({ workspace_roots: given }) {
	const roots = [given].flat().flatMap((root) => typeof root === "string" ? root.replace(/^\/(?=\w:)/, "") : []);
	return roots.find((root) => root === process.cwd()) ?? roots[0];
}
const cursor = {
	name: "cursor",
	title: "Cursor",
	recognises: (payload) => "cursor_version" in payload || "conversation_id" in payload,
	read(payload) {
		const call = readClaudeForm(payload);
		const about = {
			cwd: call.cwd || rootOf(payload),
			session: textAt(payload, "conversation_id") ?? call.session
		};
		if (payload.hook_event_name === "subagentStart") return {
			kind: "dispatch",
			...about
		};
		if (call.kind !== "stop") return {
			...call,
			...about
		};
		if (payload.status === "aborted") return { kind: "other" };
		return {
			...call,
			...about,
			wasSentBack: Number(payload.loop_count) > 0
		};
	},
	deny: (reason) => printed({
		permission: "deny",
		agent_message: reason,
		user_message: reason
	}, reason),
	sendBack: (reason) => printed({ followup_message: reason }),
	tell: (text) => printed({ additional_context: text }),
	allow: ({ kind }) => printed(kind === "stop" || kind === "start" ? {} : { permission: "allow" }),
	files: {
		project: ".cursor",
		home: ".cursor",
		settings: ["hooks.json"],
		notesAtHome: /^plans\//
	}
};

// src/agents/clients/gemini.ts
const PLAN_HINT = "If this is your plan in plan mode, write it by its full path in your plans folder.\n";
const block = (reason) => printed({
	decision: "block",
	reason
}, reason);
const gemini = {
	...claude,
	name: "gemini",
	title: "Gemini CLI",
	recognises: (payload) => /^(Before|After)[A-Z]/.test(textAt(payload, "hook_event_name") ?? "") || /[\\/]\.gemini[\\/]tmp[\\/]/.test(textAt(payload, "transcript_path") ?? ""),
	deny: (reason, call) => block(call?.kind === "write" && /^[^\\/]+\.md$/.test(call.paths[0] ?? "") ? reason + PLAN_HINT : reason),
	sendBack: block,
	files: {
		project: ".gemini",
		home: ".gemini",
		homeVariable: ["GEMINI_CLI_HOME", ".gemini"],
		settings: ["settings.json", "trustedFolders.json"],
		notesAtHome: /^tmp\/[^/]+\/(memory|([^/]+\/)?plans)\//
	}
};

// src/agents/clients/kiro.ts
const IDE_WRITERS = /^(fs_write|fs_append|str_replace|delete_file)$/;
const kiro$1 = {
	...claude,
	name: "kiro",
	title: "Kiro",
	recognises: (payload) => /^(agentSpawn|preToolUse|stop)$/.test(textAt(payload, "hook_event_name") ?? "") || /^(fs_\w+|str_replace|delete_file)$/.test(textAt(payload, "tool_name") ?? ""),
	read(payload) {
		if (!(IDE_WRITERS.test(textAt(payload, "tool_name") ?? "") && JSON.stringify(payload.tool_input ?? {}) === "{}")) return claude.read(payload);
		const call = claude.read({
			...payload,
			tool_name: "unknown"
		});
		return /^pre/i.test(textAt(payload, "hook_event_name") ?? "") ? {
			...call,
			kind: "write",
			paths: []
		} : call;
	},
	sendBack: (reason) => printed({
		decision: "block",
		reason
	}),
	tell: (text) => ({
		exit: 0,
		stdout: text
	}),
	files: {
		project: ".kiro",
		home: ".kiro",
		settings: [
			"agents/",
			"hooks/",
			"settings/"
		],
		notesInProject: /^(specs|steering)\//
	}
};

// src/agents/clients/opencode.ts
const EVENTS = /* @__PURE__ */ new Map([["session.created", { kind: "start" }], ["session.idle", { kind: "stop" }]]);
const opencode = {
	...claude,
	name: "opencode",
	title: "opencode",
	recognises: ({ input, event, hook_event_name: name }) => name === void 0 && (isPayload(input) || isPayload(event)),
	read(payload) {
		const agent = textAt(payload, "agent");
		if ("event" in payload) {
			const event = partAt(payload, "event");
			const session = textAt(partAt(event, "properties"), "sessionID");
			return {
				...EVENTS.get(textAt(event, "type")) ?? { kind: "other" },
				agent,
				session
			};
		}
		const input = partAt(payload, "input");
		return {
			...readTool(textAt(input, "tool"), partAt(payload, "output").args),
			agent,
			session: textAt(input, "sessionID")
		};
	},
	tell: (text) => ({
		exit: 0,
		stdout: text
	}),
	files: {
		project: ".opencode",
		home: ".config/opencode",
		homeVariable: ["XDG_CONFIG_HOME", "opencode"],
		settings: [
			"plugins/",
			"plugin/",
			"opencode.json",
			"opencode.jsonc"
		],
		notesInProject: /^plans\//,
		litter: /^(node_modules\/|(\.gitignore|package(-lock)?\.json|bun\.lock)$)/
	}
};

// src/agents/clients/all.ts
const CLIENTS = [
	claude,
	codex,
	copilot,
	gemini,
	opencode,
	cursor,
	kiro$1
];
const BY_SIGN = [
	opencode,
	cursor,
	gemini,
	codex,
	copilot,
	kiro$1
];
function clientOf(payload) {
	return BY_SIGN.find((client) => client.recognises?.(payload)) ?? claude;
}
function requireClient(given) {
	const client = CLIENTS.find(({ name }) => name === given.toLowerCase());
	if (client) return client;
	const names = CLIENTS.map(({ name }) => name);
	throw refusal(`"${given}" is not a client.`, `${didYouMean(given, names)}Use one of: ${names.join(", ")}.`);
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

// src/agents/state-path.ts
function statePath(gitFolder, name) {
	return node_path.default.join(gitFolder, "mnm-gate", name);
}
function gitFoldersOf(root) {
	const pointedTo = (file) => node_path.default.resolve(node_path.default.dirname(file), node_fs.default.readFileSync(file, "utf8").replace(/^gitdir: |[\r\n]+$/g, ""));
	const dotGit = node_path.default.join(root, ".git");
	const gitDir = node_fs.default.statSync(dotGit).isDirectory() ? dotGit : pointedTo(dotGit);
	if (!node_fs.default.existsSync(node_path.default.join(gitDir, "HEAD"))) return void 0;
	const shared = node_path.default.join(gitDir, "commondir");
	return {
		gitDir,
		commonDir: node_fs.default.existsSync(shared) ? pointedTo(shared) : gitDir
	};
}

// src/agents/hook/doubt.ts
const CURES = {
	history: "git fetch --unshallow",
	"the default branch": "git remote set-branches origin '*' && git fetch origin && git remote set-head origin --auto"
};
function doubtLines({ lacks }) {
	return [`This clone lacks ${lacks}, so the hook cannot tell which tasks are open. The pull request's check will still judge the work.`, `To be held to a task, name the branch after it. Or, if you may fetch, run: ${CURES[lacks]}`];
}
function withoutGuesses(bounds, { isNamed }) {
	const tasks = isNamed ? bounds.tasks : [];
	const pinned = [...bounds.pinnedTests].filter(([, { task }]) => tasks.some(({ contract }) => contract.task === task));
	return {
		...bounds,
		tasks,
		pinnedTests: new Map(pinned)
	};
}
function isFirstTry(root, files) {
	const gitDir = gitFoldersOf(root)?.gitDir;
	if (gitDir === void 0) return false;
	const list = statePath(gitDir, "tried.txt");
	const line = JSON.stringify(files);
	try {
		const tried = node_fs.default.existsSync(list) ? node_fs.default.readFileSync(list, "utf8") : "";
		if (tried.split("\n").includes(line)) return false;
		writeAtomically(list, `${tried}${line}\n`);
		return true;
	} catch {
		return false;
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
const MOST_FOR_AGENTS = 20;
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
function findingLines(findings) {
	return groupsOf(findings, () => MOST_FOR_AGENTS).flatMap(({ rule, severity, remedies, findingsLeftOut }) => [...remedies.flatMap(({ fix, problems }) => [...problems.flatMap(([message, alike]) => [`${severity} ${rule}: ${message}`, ...alike.flatMap(({ path }) => path === void 0 ? [] : `  ${path}`)]), `  Fix: ${fix}`]), ...findingsLeftOut > 0 ? [`  And ${findingsLeftOut} more.`] : []]);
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

// src/report/wording.ts
const LONGEST_NAME = 300;
function name(text) {
	return shortened(text, LONGEST_NAME);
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

// src/agents/hook/explain.ts
function explain$4(lead, findings) {
	return findings.length === 0 ? [] : [lead, ...findingLines(findings)];
}
function failureLines(error) {
	const [problem, fix] = explainFailure(error);
	return [problem, `Fix: ${fix}`];
}
function hookSettingsFinding(path) {
	return {
		rule: "protected-path",
		severity: "error",
		path,
		message: "These settings install the hooks that check your work, so no plan lets you write them.",
		fix: "Leave the file as it was. Tell the user what to change in it, and go on with the rest."
	};
}

// package.json
var version = "1.2.0";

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

// src/plans/bmad/source.ts
const ROOTS = [
	"docs/stories",
	"docs/sprint-artifacts",
	"docs/implementation-artifacts",
	"_bmad-output"
];
const STORY = /\/((?:story[-_.]?)?\d+[a-z]?[-.]\d{1,3}(?!\d)[^/]*?|(?:tech-)?spec-[^/]+?)(?:\.story)?\.md$/i;
const NO_STORY = /^_bmad-output\/(?!implementation-artifacts\/)|\/\d{4}-\d\d-\d\d[^/]*$|(?:[-.](?:validation-report|review-findings)[^/]{0,12}|\.context|[-.]retro(?:spective)?[\d-]*)\.md$/i;
const STORY_OF_SPEC = /^_bmad-output\/specs\/([^/]+)\/stories\/([^/]+)\.md$/;
const OWN$1 = /^(?:docs\/(?:qa\/(?:gates|assessments)\/|[\w-]*(?:workflow|sprint)-status[^/]*$)|\.ai\/debug-log\.md$)/;
const isUnderRoots = (path) => ROOTS.some((root) => path.startsWith(`${root}/`));
const numberOf$1 = (task) => /^(?:story[-_.]?)?(\d+[a-z]?)[-.](\d+[a-z]?)(?![a-z\d])/i.exec(task)?.slice(1) ?? [];
const bmad = {
	name: "bmad",
	roots: ROOTS,
	documentOf(path) {
		const [, spec, story = ""] = STORY_OF_SPEC.exec(path) ?? [];
		if (spec !== void 0) return {
			task: `${spec}/${story}`,
			name: "plan",
			isArchived: false
		};
		const task = isUnderRoots(path) && !NO_STORY.test(path) ? STORY.exec(path)?.[1] : void 0;
		return task === void 0 ? void 0 : {
			task,
			name: "plan",
			isArchived: /\/(?:archived?|done|completed?)\//.test(path)
		};
	},
	isBookkeeping: (path) => OWN$1.test(path) || isUnderRoots(path) && /^_bmad|\.(?:md|ya?ml|xml)$/.test(path),
	aliasesOf: (task) => numberOf$1(task).length === 0 ? task.split("/").flatMap((part) => [part, part.replace(/^(?:tech-)?spec-/, "")]) : [".", "-"].flatMap((sign) => ["", "story-"].map((lead) => lead + numberOf$1(task).join(sign))).concat(`story-${task}`),
	isNamedByBranch: (name, task) => numberOf$1(task).length > 0 && numberOf$1(name).join() === numberOf$1(task).join(),
	isNamedIn: (subject, task) => numberOf$1(task).length > 0 && new RegExp(`(?:story[ -]?|\\(|^)${numberOf$1(task).join("[-.]")}(?![.-]?\\d|\\w)`, "i").test(subject)
};

// src/plans/gsd/source.ts
const DOCUMENT$4 = /^\.planning\/((?:[^/]+\/)+)([^/]+)\/(?:([^/]+)-)?(PLAN|SUMMARY)\.md$/;
const NESTED = /^\.planning\/((?:[^/]+\/)+)([^/]+)\/plans\/(?:[^/]+-)?(PLAN|SUMMARY)-(\d+[a-z]?)[^/]*\.md$/i;
const NO_PLAN$1 = /(?:-OUTLINE|\.pre-bounce)\.md$/i;
const PHASE_NUMBER = /^(?:phase[-_ ]?|(?=0))(\d+(?:\.\d+)?)(?:-(\d\d[a-z]?))?(?![a-z\d.])/i;
function partsOf(path) {
	const [, above, phase = "", kind, number] = NESTED.exec(path) ?? [];
	if (kind === void 0) return DOCUMENT$4.exec(path)?.slice(1) ?? [];
	return NO_PLAN$1.test(path) ? [] : [
		above,
		phase,
		`${phase.split("-")[0] ?? ""}-${number ?? ""}`,
		kind.toUpperCase()
	];
}
function hasNumberOf$1(name, task) {
	const [, phase, plan] = PHASE_NUMBER.exec(name) ?? [];
	const own = /^(?:[A-Z]+-)?(\d{1,3}(?:\.\d+)?)-/.exec(task)?.[1];
	return own !== void 0 && Number(phase) === Number(own) && (plan === void 0 || task.endsWith(`-${plan}`));
}
const gsd = {
	name: "gsd",
	roots: [".planning"],
	documentOf(path) {
		const [above = "", phase, number, kind] = path.startsWith(".planning/") ? partsOf(path) : [];
		if (!phase || !kind) return void 0;
		const milestone = /^(.*milestones\/[^/]+)-phases\/$/.exec(above)?.[1];
		return {
			task: number === void 0 ? phase : `${phase}/${number}`,
			name: kind.toLowerCase(),
			isArchived: milestone === void 0 && /^(?:milestones|archive)/.test(above),
			archivedWith: milestone && `.planning/${milestone}-ROADMAP.md`,
			isRecord: kind === "SUMMARY"
		};
	},
	isBookkeeping: (path) => path.startsWith(".planning/"),
	aliasesOf: (task) => task.split("/").flatMap((part) => [part, `phase-${part}`]),
	isNamedByBranch: hasNumberOf$1,
	isNamedIn(subject, task) {
		const scope = /^\w+\(([^()]+)\)/.exec(subject)?.[1] ?? "";
		return ["(", "(quick-"].some((lead) => subject.includes(`${lead}${task.split("/")[1] ?? task})`)) || hasNumberOf$1(scope.replace(/^(?=\d+$)/, "phase-"), task) || task.startsWith(`${scope}/`);
	}
};

// src/plans/kiro/source.ts
const DOCUMENT$3 = /^\.kiro\/specs\/((?:[^/]+\/)*)([^/]+)\/((?:requirements|bugfix|design|tasks)\.md)$/;
const kiro = {
	name: "kiro",
	roots: [".kiro/specs"],
	documentOf(path) {
		const [, above = "", folder, name] = DOCUMENT$3.exec(path) ?? [];
		const isArchived = /archiv|done|complete/i.test(above);
		return folder && name ? {
			task: isArchived ? folder : above + folder,
			name,
			isArchived
		} : void 0;
	},
	isBookkeeping: (path) => /^\.kiro\/(?:specs\/|steering\/.+\.md$)/.test(path),
	aliasesOf: (task) => task.split("/").slice(-1)
};

// src/plans/openspec/source.ts
const DOCUMENT$2 = /^openspec\/changes\/(archive\/(?:\d{4}-\d\d-\d\d-)?)?([^/]+)\/((?:proposal|design|tasks|tasks\/[^/]+|specs\/.+\/spec)\.md)$/;
const openSpec = {
	name: "openspec",
	roots: ["openspec/changes"],
	documentOf(path) {
		const [, archive, task, name] = DOCUMENT$2.exec(path) ?? [];
		return task && name ? {
			task,
			name,
			isArchived: archive !== void 0
		} : void 0;
	},
	isBookkeeping: (path) => /^openspec\/(?:(?:changes|specs)\/|.+\.md$)/.test(path)
};

// src/plans/plain/source.ts
const MARKDOWN = /\.(?:md|markdown|mdx)$/i;
const STAGE = /(?<=^|\/)(?:active|in-progress|(archived?|completed?|done))\//gi;
const ANY_PLAN = /^(?:plan|readme|index)$/i;
const TICKET = /^[a-z]+-\d+(?:\.\d+)*(?![a-z\d])/i;
function idOf(task) {
	const [name = "", folder = name] = task.split("/").reverse();
	return ANY_PLAN.test(name) ? folder : name;
}
function ticketIn(name) {
	return TICKET.exec(name)?.[0].toLowerCase();
}
function plainPlans(files) {
	return {
		name: "markdown",
		roots: files.patterns.filter(({ negated }) => !negated).flatMap(({ alternatives }) => alternatives.map((one) => literalPrefix(one) || ".")),
		documentOf(path) {
			if (!MARKDOWN.test(path) || !files.matches(path)) return void 0;
			const isArchived = [...path.matchAll(STAGE)].some(([, end]) => end !== void 0);
			return {
				task: path.replace(STAGE, "").replace(MARKDOWN, ""),
				name: "plan",
				isArchived
			};
		},
		isBookkeeping: () => false,
		idOf,
		aliasesOf: (task) => [idOf(task).replace(/^\d{4}-?\d\d-?\d\d[-_]|[-_.]\d{8}$|[-_.]plan$/gi, "")],
		isNamedByBranch: (name, task) => ticketIn(name) !== void 0 && ticketIn(name) === ticketIn(idOf(task)),
		isNamedIn(subject, task) {
			const ticket = ticketIn(idOf(task));
			return ticket !== void 0 && subject.split(/[^\w.-]+/).some((word) => word.toLowerCase() === ticket);
		}
	};
}

// src/plans/spec-kit/source.ts
const DOCUMENT$1 = /^specs\/(?:(archived?)\/)?([^/]+)\/((?:spec|plan|tasks)\.md)$/;
const OWN = /^(?:specs\/(?:(?:archived?\/)?(?:[A-Za-z]+-)?\d{3,}-[^/]+\/|.+\.md$)|\.specify\/(?:feature\.json$|(?:bugs|assessments)\/.+\.md$))/;
const NUMBER = /^(?:\d{8}-\d{6}|(?:[a-z]+-)?\d{3,})(?=-|$)/i;
const numberOf = (name) => NUMBER.exec(name)?.[0].toLowerCase();
const hasNumberOf = (name, task) => numberOf(task) !== void 0 && [name, name.replace(/^(?:spec|feat|feature)-/, "")].map(numberOf).includes(numberOf(task));
const specKit = {
	name: "spec-kit",
	roots: ["specs"],
	documentOf(path) {
		const [, archive, task, name] = DOCUMENT$1.exec(path) ?? [];
		return task && name ? {
			task,
			name,
			isArchived: archive !== void 0
		} : void 0;
	},
	isBookkeeping: (path) => OWN.test(path),
	aliasesOf: (task) => /^(\d{8}-\d{6}|\d+)-(.+)/.exec(task)?.slice(1) ?? [],
	isNamedByBranch: hasNumberOf,
	isNamedIn: (subject, task) => [
		/^(?:\w+\()?([\w-]+)(?:[):]|$)/,
		/^(\d+-[\w-]+)/,
		/\bspecs?[/ -]([\w-]+)/i
	].some((form) => hasNumberOf(form.exec(subject)?.[1] ?? "", task))
};

// src/plans/superpowers/source.ts
const DOCUMENT = /^docs\/(?:superpowers\/plans\/((?:[^/]+\/)*)|plans\/((?:[^/]+\/)*)(?=\d{4}-\d\d-\d\d))([^/]+)\.md$/;
const NO_PLAN = /[-._](?:design|spec|review|summary|notes)$/i;
const superpowers = {
	name: "superpowers",
	roots: ["docs/plans", "docs/superpowers/plans"],
	documentOf(path) {
		const [, own, shared, task] = DOCUMENT.exec(path) ?? [];
		if (!task || /^readme$/i.test(task) || shared !== void 0 && NO_PLAN.test(task)) return void 0;
		return {
			task,
			name: "plan",
			isArchived: /archiv|done|complete/i.test(own ?? shared ?? "")
		};
	},
	isBookkeeping: (path) => /^(?:docs\/(?:superpowers|plans)\/.+\.(?:md|tasks\.json)$|\.superpowers\/)/.test(path),
	aliasesOf: (task) => [task.replace(/^\d{4}-\d\d-\d\d-/, "").replace(/(?:[-.](?:implementation|impl|plan))+$/, "")]
};

// src/plans/prose/tools.ts
const FRAMEWORKS = {
	"spec-kit": specKit,
	kiro,
	openspec: openSpec,
	gsd,
	superpowers,
	bmad
};
function frameworksOf(projects, planFiles) {
	const tools = projects.map(({ tool, folder }) => folder ? inFolder(FRAMEWORKS[tool], folder) : FRAMEWORKS[tool]);
	return planFiles.patterns.length > 0 ? [...tools, plainPlans(planFiles)] : tools;
}
function kindAmong(frameworks, path) {
	return frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path)) ? "bookkeeping" : void 0;
}
function inFolder(framework, project) {
	const inner = (path) => path.startsWith(project) ? path.slice(project.length) : "";
	return {
		...framework,
		project,
		roots: framework.roots.map((root) => project + root),
		documentOf: (path) => framework.documentOf(inner(path)),
		isBookkeeping: (path) => framework.isBookkeeping(inner(path))
	};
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
		const rank = tasks.length > 1 ? rankOf(task.scope, path, admission) : 0;
		if (rank < bestRank) [best, bestRank] = [{
			task,
			admission
		}, rank];
	}
	return best;
}
function rankOf(scope, path, admission) {
	const { strictness } = scope.contract.scope;
	if (strictness !== "exact" && scope.names(path)) return 0;
	if (admission === "denied") return 1;
	if (admission === "no-list") return 6;
	if (isGrant(admission)) return 2;
	if (admission === "near") return 3;
	return strictness === "open" ? 4 : 5;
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
const FAULTS = {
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
				message: `Anchored in ${anchorsPath}${byTask(task)}, but ${FAULTS[fault]}.`,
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

// src/model/paths/sub-folder.ts
function folderOfMatch(matcher, path) {
	for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1)) if (matcher.matches(path.slice(slash + 1))) return path.slice(0, slash);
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
		const level = levelOf(rule, policy);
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
	const severity = broken && levelOf(broken, policy);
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

// src/engine/recalled.ts
function recallBounds({ policy: source, relocated, inForce, markedGenerated, anchored, projects }, files, roleIn) {
	const policy = buildPolicy(source);
	const frameworks = frameworksOf(projects, policy.planFiles);
	const layout = new Layout(policy, [new MnmFiles(relocated), { kindOf: (path) => kindAmong(frameworks, path) }]);
	const isTestAuthor = roleIn(policy) === policy.roles.testAuthor;
	const needsTheChange = (file) => isTestAuthor || isLockfile(file) || layout.isExempt(file) || anchored.includes(caseKey(file));
	if (files.some(needsTheChange)) return void 0;
	const bounds = boundsOf({
		policy,
		layout
	}, {
		...NO_TASK,
		inForce
	}, files, markedGenerated);
	return files.some((file) => mayBeGrantedSince(bounds, file)) ? void 0 : bounds;
}
function mayBeGrantedSince({ tasks, layout }, file) {
	const plans = tasks.filter(({ contract }) => contract.conventions.growsWithWork);
	if (plans.length === 0 || layout.kindOf(file) !== "product" || plans.some(({ scope }) => scope.names(file))) return false;
	const name = file.slice(file.lastIndexOf("/") + 1);
	const unread = plans.flatMap(({ contract }) => contract.inertLines);
	return plans.every(({ isDoneOnceMerged }) => isDoneOnceMerged) || unread.some(({ text, reason = "" }) => (text + reason).includes(name));
}

// src/agents/hook/memo.ts
const MEMO_FORMAT = 7;
const CLOCK_TICK_MS = 20;
var Memo = class Memo {
	file;
	key;
	#openedAt = Date.now();
	constructor(file, key) {
		this.file = file;
		this.key = key;
	}
	static open(root, { base, task, dod, plan, spec }) {
		const folders = gitFoldersOf(root);
		if (!folders) return void 0;
		const { gitDir, commonDir } = folders;
		const refs = base === void 0 ? ["refs/heads", "refs/remotes"] : ["refs"];
		const files = [
			...[
				"HEAD",
				"reftable/tables.list",
				base?.split(/[~^]/)[0] ?? []
			].flat().map((name) => node_path.default.join(gitDir, name)),
			...[
				"packed-refs",
				"reftable/tables.list",
				"config",
				"shallow"
			].map((name) => node_path.default.join(commonDir, name)),
			...refs.flatMap((name) => filesBelow(node_path.default.join(commonDir, name))),
			...[
				...contractFilesIn(root),
				dod,
				plan,
				spec
			].flatMap((file) => file ? node_path.default.resolve(root, file) : [])
		];
		const key = [
			MEMO_FORMAT,
			version,
			JSON.stringify([
				base,
				task,
				dod,
				plan,
				spec
			]),
			...files.map(stampOf)
		];
		return new Memo(statePath(gitDir, "hook.json"), key.join("\n"));
	}
	recall(files, roleIn) {
		const stored = this.#read();
		if (stored?.key !== this.key || stored.watched.some(([file, stamp]) => stampOf(file) !== stamp)) return void 0;
		const bounds = recallBounds(stored.bounds, files, roleIn);
		return bounds && {
			...bounds,
			ownIgnores: stored.ownIgnores,
			doubt: stored.doubt
		};
	}
	keep(bounds, ownIgnores, files, doubt) {
		const watched = files.map((file) => [file, stampOf(file)]);
		const changedAt = (file) => node_fs.default.lstatSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0;
		if (files.some((file) => changedAt(file) > this.#openedAt - CLOCK_TICK_MS)) return;
		const stored = {
			key: this.key,
			bounds,
			ownIgnores,
			doubt,
			watched
		};
		try {
			writeAtomically(this.file, JSON.stringify(stored));
		} catch {}
	}
	#read() {
		try {
			return JSON.parse(node_fs.default.readFileSync(this.file, "utf8"));
		} catch {
			return;
		}
	}
};
function stampOf(file) {
	const stats = node_fs.default.lstatSync(file, { throwIfNoEntry: false });
	return [
		file,
		stats?.ino,
		stats?.size,
		stats?.ctimeMs
	].join();
}
function entriesIn(folder) {
	return node_fs.default.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? node_fs.default.readdirSync(folder, { withFileTypes: true }) : [];
}
function filesBelow(folder) {
	return entriesIn(folder).flatMap((entry) => {
		const file = folder + node_path.default.sep + entry.name;
		return entry.isDirectory() ? filesBelow(file) : file;
	});
}
function contractFilesIn(root) {
	const folders = entriesIn(node_path.default.join(root, TASKS_FOLDER)).flatMap((entry) => entry.isDirectory() ? `${TASKS_FOLDER}/${entry.name}` : []);
	return [ROOT_FOLDER, ...folders].flatMap((folder) => Object.values(placeIn(folder).paths));
}

// src/system/real-path.ts
const MOST_LINKS = 40;
const SEPARATORS = process.platform === "win32" ? /[\\/]/ : /\//;
function placesOf(given, cwd) {
	const spellings = unique([node_path.default.isAbsolute(given) ? given : `${cwd}${node_path.default.sep}${given}`, node_path.default.resolve(cwd, given)]);
	return unique(spellings.flatMap((file) => [follow(file), node_path.default.join(follow(node_path.default.dirname(file)), node_path.default.basename(file))]));
}
function follow(file, links = 0) {
	if (links > MOST_LINKS) throw refusal(`${file} leads into a loop of symlinks.`, "Write to the file's real path.");
	const { root } = node_path.default.parse(file);
	let reached = root;
	for (const segment of file.slice(root.length).split(SEPARATORS)) {
		const next = node_path.default.join(reached, segment);
		const stats = node_fs.default.existsSync(reached) && node_fs.default.statSync(reached).isDirectory() ? node_fs.default.lstatSync(next, { throwIfNoEntry: false }) : void 0;
		if (stats?.isSymbolicLink()) {
			const target = node_fs.default.readlinkSync(next);
			reached = follow(node_path.default.isAbsolute(target) ? target : `${reached}${node_path.default.sep}${target}`, links + 1);
		} else reached = stats ? node_fs.default.realpathSync.native(next) : next;
	}
	return reached;
}
function pathWithin(root, file) {
	const relative = node_path.default.relative(root, file).split(node_path.default.sep).join("/");
	return /^(\.\.(\/|$)|$)/.test(relative) || node_path.default.isAbsolute(relative) ? void 0 : relative;
}
function findWorkTree(folder) {
	if (node_fs.default.existsSync(node_path.default.join(folder, ".git"))) return folder;
	return node_path.default.dirname(folder) === folder ? void 0 : findWorkTree(node_path.default.dirname(folder));
}

// src/agents/hook/project.ts
function findProject(places, startedIn) {
	for (const place of places) {
		const root = findWorkTree(follow(place));
		if (root !== void 0) return outOfSubmodules(root, startedIn);
	}
}
function outOfSubmodules(root, startedIn) {
	const outer = findWorkTree(node_path.default.dirname(root));
	if (outer === void 0 || !isSubmodule(outer, root)) return root;
	return [".github/mnm-gate.yml", ".mnm"].some((name) => node_fs.default.existsSync(node_path.default.join(root, name))) && findWorkTree(follow(startedIn)) === root ? root : outOfSubmodules(outer, startedIn);
}
function isSubmodule(outer, root) {
	const list = node_path.default.join(outer, ".gitmodules");
	return [...(node_fs.default.existsSync(list) ? node_fs.default.readFileSync(list, "utf8") : "").matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm)].some(([, folder]) => folder === pathWithin(outer, root));
}

// src/agents/hook/settings.ts
function roleOf({ agent = "" }, { role }, policy) {
	if (role !== void 0) return requireRole(policy, role);
	const name = agent.slice(agent.lastIndexOf(":") + 1);
	return /^mnm-/i.test(name) ? requireRole(policy, name.slice(4)) : policy.roles.find(name);
}

// src/git/ignored.ts
async function isIgnored(git, file) {
	return (await git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } }).attempt([
		"check-ignore",
		"--quiet",
		"--",
		`./${file}`
	])).status === 0;
}
async function findOwnIgnores(git) {
	const usual = node_path.default.join(process.env.XDG_CONFIG_HOME || node_path.default.join(node_os.default.homedir(), ".config"), "git/ignore");
	const { stdout } = await git.attempt([
		"config",
		"--path",
		"--get",
		"core.excludesFile"
	]);
	return node_path.default.resolve(git.folder, stdout.trim() || usual);
}

// src/system/real-name.ts
function realName(file) {
	if (node_fs.default.existsSync(file)) return node_fs.default.realpathSync.native(file);
	return node_path.default.dirname(file) === file ? file : node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/agents/clients/places.ts
function homeOf({ home, homeVariable }) {
	const moved = homeVariable && process.env[homeVariable[0]];
	return moved ? node_path.default.resolve(moved, homeVariable[1]) : node_path.default.join(node_os.default.homedir(), home);
}
function holdsHookSettings(place, root) {
	const target = caseKey(place) + node_path.default.sep;
	return CLIENTS.some(({ files }) => [node_path.default.join(root, files.project), homeOf(files)].some((folder) => {
		const realFolder = realName(folder);
		const isThere = node_fs.default.existsSync(realFolder);
		return files.settings.some((name) => {
			const file = `${realFolder}${node_path.default.sep}${name.replace(/\/$/, "").replaceAll("/", node_path.default.sep)}`;
			const exists = isThere && node_fs.default.existsSync(file);
			return [file, exists ? realName(file) : file].some((spelling) => {
				const setting = caseKey(spelling) + node_path.default.sep;
				return target.startsWith(setting) || exists && setting.startsWith(target);
			});
		});
	}));
}
function isNoteAtHome({ files }, place) {
	return files.notesAtHome?.test(pathWithin(follow(homeOf(files)), place) ?? "") ?? false;
}
function isNoteInProject({ files }, file) {
	return isAmong(files.notesInProject, files, file);
}
function isLitter(root, file) {
	if (!CLIENTS.some(({ files }) => isAmong(files.litter, files, file))) return false;
	const place = node_path.default.join(root, file);
	if (!holdsHookSettings(place, root)) return true;
	return node_fs.default.existsSync(place) && node_fs.default.statSync(place).isFile() && !/hooks"\s*:/i.test(node_fs.default.readFileSync(place, "utf8"));
}
function isAmong(names, { project }, file) {
	return file.startsWith(`${project}/`) && (names?.test(file.slice(project.length + 1)) ?? false);
}
function isInClientFolder(file) {
	return CLIENTS.some(({ files }) => file.startsWith(`${files.project}/`));
}

// src/agents/hook/ignore-hints.ts
function mayBeIgnored(root, file, ownIgnores) {
	const folders = file.split("/").map((_, depth, names) => node_path.default.join(root, ...names.slice(0, depth)));
	const lists = [
		ownIgnores,
		node_path.default.join(gitFoldersOf(root)?.commonDir ?? root, "info/exclude"),
		...folders.map((folder) => node_path.default.join(folder, ".gitignore"))
	];
	const name = caseKey(file);
	const couldMatch = (line) => !/^([#!]|\s*$)/.test(line) && caseKey(line.replace(/\[.*\]/, "*")).split(/[^\w.-]+/).every((text) => name.includes(text));
	return lists.some((list) => node_fs.default.existsSync(list) && node_fs.default.readFileSync(list, "latin1").split("\n").some(couldMatch));
}

// src/agents/hook/write-check.ts
function spelledOut(given) {
	if (/^file:\/\//i.test(given)) return (0, node_url.fileURLToPath)(given);
	return /^~([\\/]|$)/.test(given) ? node_os.default.homedir() + given.slice(1) : given;
}
function targetsOf(given, cwd, root) {
	return unique(given).flatMap((written) => {
		const places = placesOf(written, cwd);
		const isDirect = node_path.default.isAbsolute(written) && !written.includes("..") && !written.startsWith(cwd + node_path.default.sep) && places.every((place) => pathWithin(root, place) === void 0);
		return places.map((place) => ({
			place,
			isDirect
		}));
	});
}
async function byWorktree(targets, root, ownProject = root) {
	const groups = new Map(targets.length === 0 ? [[root, []]] : []);
	for (const target of targets) {
		const nearest = findWorkTree(target.place) ?? root;
		const home = nearest === root || nearest === ownProject || (await worktreesOf(root)).includes(nearest) ? nearest : root;
		remember(groups, home, () => []).push({
			...target,
			file: pathWithin(home, target.place)
		});
	}
	return groups;
}
async function worktreesOf(root) {
	return (await (await gitIn(root)).output([
		"worktree",
		"list",
		"--porcelain",
		"-z"
	])).split("\0").flatMap((field) => field.startsWith("worktree ") ? follow(field.slice(9)) : []);
}
async function gitIn(root) {
	return new (await (Promise.resolve().then(() => require("./shared-git-git.js")).then((n) => n.git_exports))).Git(root);
}
function isOwnNote(client, file, { layout, policy }) {
	return isNoteInProject(client, file) && isProduct(layout.kindOf(file)) && !policy.protected.matches(file);
}
async function checkWrites(bounds, targets, writer) {
	const isHeld = Boolean(bounds.tasks[0] ?? writer.role ?? bounds.hasBrokenTask);
	const findings = [];
	for (const target of targets) if (isHeld && holdsHookSettings(target.place, writer.root)) findings.push(hookSettingsFinding(target.file ?? target.place));
	else findings.push(...await checkWrite(bounds, target, writer));
	return findings;
}
async function checkWrite(bounds, { place, file, isDirect }, writer) {
	const { root, client, role } = writer;
	if (file === void 0 ? isNoteAtHome(client, place) : isOwnNote(client, file, bounds)) return [];
	if (isDirect && file === void 0 && (!role || role === bounds.policy.roles.orchestrator)) return [];
	if (file === void 0 || /(^|\/)\.git(\/|$)/i.test(file)) return [{
		rule: "out-of-scope",
		severity: "error",
		path: place,
		message: file === void 0 ? "This path is outside the repository." : "This path is inside git's own folder.",
		fix: "Write only files of the working tree that the plan allows. For a scratch file, take a path that git ignores."
	}];
	if (!(bounds.tasks[0] ?? role ?? bounds.pinnedTests.has(file))) return [];
	const verdict = judgeWrite(bounds, {
		path: file,
		role,
		isNew: !bounds.existing?.has(file)
	});
	if (verdict.allowed || verdict.rule === "out-of-scope" && await isScratch(root, file, bounds)) return [];
	return findingsOf(verdict, bounds.policy, role);
}
async function isScratch(root, file, { ownIgnores }) {
	if (isInClientFolder(file) || ownIgnores !== void 0 && !mayBeIgnored(root, file, ownIgnores)) return false;
	return isIgnored(await gitIn(root), file);
}

// src/agents/hook/decide.ts
const TRY_AGAIN = "If that task is not yours, make the same write again and it will be allowed.";
async function decide(asked, given) {
	const { call } = asked;
	if (call.kind === "stop" && call.wasSentBack) return [];
	const cwd = node_path.default.resolve(given.folder, call.cwd ?? "");
	const paths = call.kind === "write" ? call.paths.map(spelledOut) : [];
	const startedIn = node_path.default.resolve(given.projectFolder ?? given.folder);
	const root = findProject([
		cwd,
		given.projectFolder ?? cwd,
		...paths.map((file) => node_path.default.resolve(cwd, file))
	], startedIn);
	if (root === void 0) {
		if (!(given.role !== void 0 || call.agent?.includes("mnm-")) || call.kind === "stop" && call.wasSentBack === void 0) return [];
		throw refusal(`${cwd} is not in a git repository.`, "Start the agent inside the repository.");
	}
	const settings = {
		...given,
		folder: root
	};
	if (call.kind === "start") return (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).startSession(call, settings);
	if (call.kind === "stop") return (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).reviewStop(call, settings);
	if (call.kind === "write" && paths.length === 0) asked.remark(["This client does not say which file it writes, so the write is judged when the agent stops."]);
	const reasons = [];
	const ownProject = findProject([startedIn], startedIn);
	for (const [folder, targets] of await byWorktree(targetsOf(paths, cwd, root), root, ownProject)) reasons.push(...await decideBefore(asked, targets, {
		...settings,
		folder
	}));
	return reasons;
}
async function decideBefore({ call, client, remark }, targets, settings) {
	const root = settings.folder;
	const files = targets.flatMap(({ file }) => file ?? []);
	const memo = Memo.open(root, settings);
	const bounds = memo?.recall(files, (policy) => roleOf(call, settings, policy)) ?? await (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).findHookBounds(files, settings, memo);
	if (bounds.policy.mode === "report") return [];
	const role = roleOf(call, settings, bounds.policy);
	if (call.kind === "dispatch") {
		if (!role || role.powers.startsAgents) return [];
		return [`The role ${role.name} may not start other agents: only the orchestrator may. Do the work yourself, or report what is left.`];
	}
	const writer = {
		root,
		client,
		role
	};
	const { doubt } = bounds;
	const certain = await checkWrites(doubt ? withoutGuesses(bounds, doubt) : bounds, targets, writer);
	if (!doubt || certain.length > 0) return explain$4("This write is denied.", certain);
	const guessed = await checkWrites(bounds, targets, writer);
	if (guessed.length > 0 && isFirstTry(root, files)) return [
		...explain$4("This write is denied once, because it breaks the rules of a task that may be open.", guessed),
		...doubtLines(doubt),
		TRY_AGAIN
	];
	if (!doubt.isNamed && (guessed.length > 0 || bounds.tasks.length === 0)) remark(doubtLines(doubt));
	return [];
}

// src/agents/hook/input.ts
const FIRST_BYTES = 262144;
const PAUSE_MS = 10;
const SILENCE_MS = 5e3;
async function readPayload() {
	const chunks = [];
	let value;
	try {
		const first = Buffer.allocUnsafe(FIRST_BYTES);
		chunks.push(first.subarray(0, node_fs.default.readSync(0, first)));
		value = parsed(chunks);
	} catch {
		value = await readOn(chunks);
	}
	if (isPayload(value)) return value;
	throw unreadable("it is not a JSON object");
}
function parsed(chunks) {
	return JSON.parse(decodeText(Buffer.concat(chunks)));
}
function readOn(chunks) {
	let size = chunks[0]?.length ?? 0;
	let timer;
	return new Promise((resolve, reject) => {
		const parse = (isLastTry) => {
			try {
				resolve(parsed(chunks));
			} catch (error) {
				if (isLastTry) reject(unreadable(size === 0 ? "it is empty" : messageOf(error)));
				else timer = setTimeout(parse, SILENCE_MS, true);
			}
		};
		const take = (chunk) => {
			clearTimeout(timer);
			chunks.push(chunk);
			if ((size += chunk.length) > limitOf("hookBytes")) reject(limitExceeded("hookBytes", { path: "standard input" }));
			else timer = setTimeout(parse, PAUSE_MS, false);
		};
		if (size > 0) timer = setTimeout(parse, SILENCE_MS, true);
		process.stdin.on("data", take).on("error", reject).on("end", () => parse(true));
	});
}

// src/agents/hook/answer.ts
const OWN_PATIENCE_S = 50;
async function answerHook(settings, clientName) {
	let client = claude;
	let call;
	let remarks;
	const remark = (lines) => {
		remarks = textOf(lines);
	};
	const judge = async () => {
		if (clientName !== void 0) client = requireClient(clientName);
		const payload = await readPayload();
		if (clientName === void 0) client = clientOf(payload);
		call = client.read(payload);
		return call.kind === "other" ? [] : decide({
			call,
			client,
			remark
		}, settings);
	};
	const lines = await Promise.race([judge(), outOfTime()]).catch(async (error) => call?.kind !== "start" && await (await Promise.resolve().then(() => require("./agents-hook-engine.js"))).isInReportMode(settings, call) ? [] : failureLines(error));
	if (lines.length === 0) return {
		exit: 0,
		...call && client.allow?.(call),
		stderr: remarks
	};
	const text = textOf(lines);
	if (call?.kind === "start") return client.tell(text);
	return call?.kind === "stop" ? client.sendBack(text) : client.deny(text, call);
}
function textOf([lead = "", ...rest]) {
	return asLines([`mnm-gate: ${lead}`, ...rest]);
}
function outOfTime() {
	return new Promise((_resolve, reject) => {
		const fix = "Try again. If it is as slow again, ask the user to run mnm-gate doctor.";
		const giveUp = () => reject(refusal(`The hook found no answer in ${OWN_PATIENCE_S} seconds.`, fix));
		setTimeout(giveUp, OWN_PATIENCE_S * 1e3).unref();
	});
}

// src/cli/hook.ts
async function hook({ C: folder, client, ...options }) {
	const { env } = process;
	const role = options.role ?? (env.MNM_GATE_ROLE || void 0);
	const task = options.task ?? env.MNM_GATE_TASK;
	const settings = {
		...options,
		role,
		task,
		folder,
		projectFolder: env.CLAUDE_PROJECT_DIR
	};
	const reply = await answerHook(settings, client);
	if (reply.stdout) node_fs.default.writeFileSync(1, reply.stdout);
	if (reply.stderr) node_fs.default.writeFileSync(2, reply.stderr);
	process.exit(reply.exit);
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

// src/cli/hook-main.ts
const TEXT = { type: "string" };
const OPTIONS = {
	C: TEXT,
	base: TEXT,
	task: TEXT,
	dod: TEXT,
	plan: TEXT,
	spec: TEXT,
	role: TEXT,
	client: TEXT
};
function usualOptions() {
	try {
		return {
			C: ".",
			...(0, node_util.parseArgs)({
				args: process.argv.slice(3),
				options: OPTIONS
			}).values
		};
	} catch {
		return;
	}
}
const options = usualOptions();
if (options) {
	failClosed();
	hook(options);
} else Promise.resolve().then(() => /* @__PURE__ */ __toESM(require("../cli/main.js"), 1));

exports.BY_REVIEW = BY_REVIEW;
exports.CLIENTS = CLIENTS;
exports.EXIT = EXIT;
exports.HOW_TO_START = HOW_TO_START;
exports.LOG_NAME = LOG_NAME;
exports.Layout = Layout;
exports.MODE = MODE;
exports.Matcher = Matcher;
exports.MnmFiles = MnmFiles;
exports.NO_TASK = NO_TASK;
exports.PARTS = PARTS;
exports.POLICY_PATH = POLICY_PATH;
exports.PatternIndex = PatternIndex;
exports.REFUSALS = REFUSALS;
exports.ROOT_FOLDER = ROOT_FOLDER;
exports.Refusal = Refusal;
exports.SEVERITIES = SEVERITIES;
exports.TASKS_FOLDER = TASKS_FOLDER;
exports.TO_ACCEPT = TO_ACCEPT;
exports.TO_MEND = TO_MEND;
exports.USUAL_FOLDERS = USUAL_FOLDERS;
exports.USUAL_PLACES = USUAL_PLACES;
exports.WriteScope = WriteScope;
exports.__commonJSMin = __commonJSMin;
exports.__exportAll = __exportAll;
exports.__toESM = __toESM;
exports.acceptLine = acceptLine;
exports.anchorMismatch = anchorMismatch;
exports.asRefusal = asRefusal;
exports.atCriterion = atCriterion;
exports.atEntry = atEntry;
exports.beyond = beyond;
exports.boundsOf = boundsOf;
exports.buildPolicy = buildPolicy;
exports.byCodeUnit = byCodeUnit;
exports.caseKey = caseKey;
exports.cite = cite;
exports.contractAmended = contractAmended;
exports.contractLevel = contractLevel;
exports.contractMissing = contractMissing;
exports.counted = counted;
exports.decodeText = decodeText;
exports.defineRule = defineRule;
exports.dependenciesIn = dependenciesIn;
exports.describeApprovers = describeApprovers;
exports.didYouMean = didYouMean;
exports.doubtLines = doubtLines;
exports.endingsOf = endingsOf;
exports.enforceLimit = enforceLimit;
exports.exactPaths = exactPaths;
exports.explain = explain$4;
exports.failureLines = failureLines;
exports.filterAsync = filterAsync;
exports.findOwnIgnores = findOwnIgnores;
exports.findingsOf = findingsOf;
exports.folderOf = folderOf;
exports.folderOfMatch = folderOfMatch;
exports.foldersAbove = foldersAbove;
exports.frameworksOf = frameworksOf;
exports.gitFoldersOf = gitFoldersOf;
exports.globsOf = globsOf;
exports.governsByChoice = governsByChoice;
exports.governsEveryone = governsEveryone;
exports.groupBy = groupBy;
exports.hasScope = hasScope;
exports.holdsHookSettings = holdsHookSettings;
exports.hookSettingsFinding = hookSettingsFinding;
exports.howToAmend = howToAmend;
exports.isAuthorExempt = isAuthorExempt;
exports.isBelow = isBelow;
exports.isDoc = isDoc;
exports.isGrant = isGrant;
exports.isInClientFolder = isInClientFolder;
exports.isLitter = isLitter;
exports.isLockfile = isLockfile;
exports.isManifest = isManifest;
exports.isOwnNote = isOwnNote;
exports.isProduct = isProduct;
exports.isRegularFile = isRegularFile;
exports.isSameName = isSameName;
exports.isSameVersion = isSameVersion;
exports.isTraceFile = isTraceFile;
exports.judgeWrite = judgeWrite;
exports.kindAmong = kindAmong;
exports.leniencyFor = leniencyFor;
exports.levelOf = levelOf;
exports.limitExceeded = limitExceeded;
exports.limitOf = limitOf;
exports.listed = listed;
exports.listsPaths = listsPaths;
exports.literalPattern = literalPattern;
exports.literalPrefix = literalPrefix;
exports.loginKey = loginKey;
exports.lowerTrust = lowerTrust;
exports.messageOf = messageOf;
exports.misspellingOf = misspellingOf;
exports.nameKey = nameKey;
exports.newTask = newTask;
exports.objectionTo = objectionTo;
exports.once = once;
exports.ordersRemoval = ordersRemoval;
exports.outOfScope = outOfScope;
exports.parsePattern = parsePattern;
exports.pathOf = pathOf;
exports.placeIn = placeIn;
exports.planMissing = planMissing;
exports.protectedPath = protectedPath;
exports.quoteInertLine = quoteInertLine;
exports.realName = realName;
exports.refusal = refusal;
exports.remember = remember;
exports.requireRegularFile = requireRegularFile;
Object.defineProperty(exports, "require_load_minimatch", {
  enumerable: true,
  get: function () {
    return require_load_minimatch;
  }
});
exports.requiresContract = requiresContract;
exports.roleOf = roleOf;
exports.roleViolation = roleViolation;
exports.rulingsOn = rulingsOn;
exports.shortOid = shortOid;
exports.shortened = shortened;
exports.signOf = signOf;
exports.statePath = statePath;
exports.textsOf = textsOf;
exports.toNfc = toNfc;
exports.unique = unique;
exports.unlessRefused = unlessRefused;
exports.usualPartOf = usualPartOf;
exports.writeAtomically = writeAtomically;