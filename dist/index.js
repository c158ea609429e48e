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

let node_child_process = require("node:child_process");
let node_crypto = require("node:crypto");
let node_os = require("node:os");
let node_v8 = require("node:v8");
node_v8 = __toESM(node_v8, 1);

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

// src/action/main.ts
tuneForShortRun();
process.exitCode = 1;
loadWhole(() => Promise.resolve().then(() => require("./action/action-step.js")).then((n) => n.step_exports)).then(async ({ runStep }) => {
	const exitCode = await runStep();
	process.stdout.write("", () => process.exit(exitCode));
});

exports.__commonJSMin = __commonJSMin;
exports.__exportAll = __exportAll;
exports.__toESM = __toESM;
exports.loadWhole = loadWhole;
exports.noteRead = noteRead;
exports.noteTextRead = noteTextRead;