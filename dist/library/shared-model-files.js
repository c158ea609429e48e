"use strict";

const require_refusal = require("./shared-model-refusal.js");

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
	throw new require_refusal.Refusal(rule, `This is a ${kind}, not a file.`, "Replace it with a regular file.", { path });
}
function caseKey(path) {
	return /[\u0080-\uffff]/.test(path) ? path.toUpperCase().toLowerCase().normalize("NFC") : path.toLowerCase();
}

Object.defineProperty(exports, "MODE", {
  enumerable: true,
  get: function () {
    return MODE;
  }
});
Object.defineProperty(exports, "caseKey", {
  enumerable: true,
  get: function () {
    return caseKey;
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
Object.defineProperty(exports, "isSameVersion", {
  enumerable: true,
  get: function () {
    return isSameVersion;
  }
});
Object.defineProperty(exports, "requireRegularFile", {
  enumerable: true,
  get: function () {
    return requireRegularFile;
  }
});