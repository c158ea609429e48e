"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_os = require("node:os");
const require_files = require("./shared-model-files.js");
const require_raw_output = require("./shared-git-raw-output.js");
node_os = { __proto__: node_os, default: node_os };

// src/git/changes.ts
const LOG_OPTIONS = [
	...[
		require_raw_output.LOG_FORMAT,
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
	return require_raw_output.parseDiff(await repo.git.output([
		"diff-tree",
		...require_raw_output.RAW_OPTIONS,
		from,
		to,
		"--"
	]));
}
async function diffPairs(repo, pairs) {
	if (pairs.length === 0) return [];
	const input = (await Promise.all(pairs.map((pair) => Promise.all(pair.map((side) => repo.treeOf(side)))))).map((pair) => `${pair.join(" ")}\n`).join("");
	const fields = new require_raw_output.Fields(await repo.git.output([
		"diff-tree",
		...require_raw_output.RAW_OPTIONS,
		"--stdin"
	], { input }));
	return pairs.map(() => {
		fields.next(PAIR_HEADER, "\n");
		return fields.changes();
	});
}
async function readLog({ git }, selection, { paths = [], ...options } = {}) {
	return require_raw_output.parseLog(await git.output([
		"log",
		...require_raw_output.RAW_OPTIONS,
		...LOG_OPTIONS,
		...selection,
		"--",
		...paths
	], options));
}
async function describeCommits(repo, selection) {
	return require_raw_output.parseLog(await repo.git.output([
		"log",
		"-z",
		...LOG_OPTIONS,
		...selection,
		"--"
	]));
}
async function leavesAs(repo, commits, { path, newMode, newOid }) {
	return (await Promise.all(commits.map((commit) => repo.fileAt(commit, path)))).some((file) => file ? file.oid === newOid && file.mode === newMode : newMode === require_files.MODE.absent);
}
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...require_files.isRegularFile(oldMode) ? [oldOid] : [], ...require_files.isRegularFile(newMode) ? [newOid] : []];
}

Object.defineProperty(exports, "blobsOf", {
  enumerable: true,
  get: function () {
    return blobsOf;
  }
});
Object.defineProperty(exports, "describeCommits", {
  enumerable: true,
  get: function () {
    return describeCommits;
  }
});
Object.defineProperty(exports, "diffPairs", {
  enumerable: true,
  get: function () {
    return diffPairs;
  }
});
Object.defineProperty(exports, "diffTrees", {
  enumerable: true,
  get: function () {
    return diffTrees;
  }
});
Object.defineProperty(exports, "leavesAs", {
  enumerable: true,
  get: function () {
    return leavesAs;
  }
});
Object.defineProperty(exports, "readLog", {
  enumerable: true,
  get: function () {
    return readLog;
  }
});