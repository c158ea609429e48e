#!/usr/bin/env node
"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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

let node_module = require("node:module");
node_module = __toESM(node_module, 1);

// src/cli/bin.ts
node_module.enableCompileCache?.();
const command = process.argv.slice(2).find((word) => word !== "--");
if (command === "check") Promise.resolve().then(() => /* @__PURE__ */ __toESM(require("./check/main.js"), 1));
else if (command === "hook") Promise.resolve().then(() => /* @__PURE__ */ __toESM(require("./hook/main.js"), 1));
else Promise.resolve().then(() => /* @__PURE__ */ __toESM(require("./cli/main.js"), 1));
