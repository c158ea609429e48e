"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_change = require("../cli/shared-library-change.js");
const require_wording = require("../cli/shared-report-wording.js");
const require_ask = require("../cli/shared-engine-ask.js");

// src/index.ts
const text = require_ask.optional(require_ask.string());
const files = require_ask.optional(require_ask.union([require_ask.string(), require_ask.array(require_ask.string())]));
const place = {
	C: text,
	dod: text,
	plan: text,
	spec: text
};
const change = {
	...place,
	base: text,
	head: text,
	task: text
};
const target = {
	pr: require_ask.optional(require_ask.union([require_ask.string(), require_ask.int()])),
	open: require_ask.optional(require_ask.boolean()),
	since: text,
	range: text
};
const auditShape = {
	...place,
	...target,
	repo: text,
	policy: text,
	shard: text
};
async function check(options = {}) {
	try {
		const read = readChange({
			pr: text,
			results: files,
			baseResults: files,
			oldTestResults: files
		}, options);
		if (read.pr !== void 0 && (read.base ?? read.head ?? read.context) !== void 0) throw require_wording.refusal("pr cannot be used with base, head or context.", "Leave them out: a pull request has its own.");
		return asJson(await require_change.checkChange(read));
	} catch (error) {
		return asJson(require_wording.errorReport(error));
	}
}
async function why(path, options = {}) {
	try {
		if (typeof path !== "string") throw require_wording.refusal("No path was given.", "Call why(path, options).");
		return asJson(await require_change.explainPath(path, readChange({ role: text }, options)));
	} catch (error) {
		throw require_wording.asRefusal(error);
	}
}
async function audit(options = {}) {
	try {
		const read = readOptions(auditShape, options);
		return asJson(await require_change.auditChanges(read, {
			onProgress: () => void 0,
			isGuest: true
		}));
	} catch (error) {
		const gaps = [require_wording.explainFailure(error).join(" ")];
		return require_change.conclude({
			schema: 1,
			target: "nothing",
			gaps,
			replayedPolicy: null,
			shard: null,
			tip: null,
			contracts: [],
			changes: []
		});
	}
}
function readChange(more, options) {
	const context = typeof options?.context === "string" ? text : require_ask.optional(require_change.contextSchema);
	const read = readOptions({
		...change,
		...more,
		context
	}, options);
	return {
		...read,
		task: read.task ?? process.env.MNM_GATE_TASK
	};
}
function readOptions(shape, options) {
	const source = {
		path: "options",
		rule: "evidence-incomplete"
	};
	return require_ask.validate(require_ask.closedObject(shape), require_ask.parseJson(JSON.stringify(options), source), source);
}
function asJson(report) {
	return JSON.parse(JSON.stringify(report));
}

exports.audit = audit;
exports.check = check;
exports.why = why;