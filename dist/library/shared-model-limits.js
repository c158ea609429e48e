"use strict";

const require_refusal = require("./shared-model-refusal.js");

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
	return new require_refusal.Refusal("limit-exceeded", `Over the limit of ${grouped} ${counted}.`, fix, location);
}
function enforceLimit(name, amount, location) {
	if (amount > limitOf(name)) throw limitExceeded(name, location);
}

Object.defineProperty(exports, "enforceLimit", {
  enumerable: true,
  get: function () {
    return enforceLimit;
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