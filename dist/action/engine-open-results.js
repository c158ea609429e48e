"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_index = require("../index.js");
let node_path = require("node:path");
const require_step = require("./action-step.js");
let node_fs = require("node:fs");
const require_read_input = require("./shared-system-read-input.js");
node_path = require_index.__toESM(node_path, 1);
node_fs = require_index.__toESM(node_fs, 1);

// src/system/find-files.ts
var import_load_minimatch = require_step.require_load_minimatch();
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

// src/engine/open-results.ts
var NoResults = class extends require_step.Refusal {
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
	if (head.length === 0 && base.length > 0) throw require_step.refusal("The base's test results were given without the change's own.", "Give results too.");
	if (head.length + old.length === 0 && options.testsOutcome === void 0) return void 0;
	const headFiles = new Set(filesOf(head));
	const shared = filesOf([...base, ...old]).find((file) => headFiles.has(file));
	if (shared !== void 0) throw require_step.refusal("This test report was given for both the change and its base.", "Put the base's reports in a place that the path or glob for the change's reports does not match.", { path: shown(shared, from) });
	let reading;
	let readingOld;
	return {
		files: filesOf([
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
	if (testsOutcome === "failure" && !cases.some(({ outcome }) => outcome === "failed")) throw require_step.refusal("The test job failed, and its results show no failed test, so the results are incomplete.", "Read the test job's log: a file may have failed to load, or another step failed. Mend that, and push.");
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
	for (const file of filesOf(found)) {
		const cases = readJunit(await require_read_input.readTextFile(file, "resultBytes"), shown(file, from));
		require_step.enforceLimit("testCases", total += cases.length);
		reports.push(cases);
	}
	if (total > 0 || found.length === 0) return reports.flat();
	const [first = "", ...others] = filesOf(found);
	const message = `This test report has no test case${others.length > 0 ? ", and neither has any other" : ""}.`;
	throw require_step.refusal(message, "Give JUnit reports, and check that the runner found its tests and could load them.", { path: shown(first, from) });
}
function filesOf(found) {
	return require_step.unique(found.flatMap(({ files }) => files));
}
function shown(file, from) {
	const relative = node_path.default.relative(from, file);
	return relative.startsWith("..") ? file : relative;
}

exports.NoResults = NoResults;
exports.openResults = openResults;