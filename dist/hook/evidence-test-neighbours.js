"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_languages = require("./shared-code-languages.js");
const require_analysis = require("./code-tests-analysis.js");
const require_text = require("./shared-code-tests-text.js");
const require_hook_main = require("./main.js");
const require_engine = require("./agents-hook-engine.js");

// src/evidence/test-neighbours.ts
const MOST_READ = 100;
const MOST_PARSED = 6;
const SUPPORT = /conftest|helper|util|support|common|fixture|shared|base|setup/i;
async function findHelpers(change, files, { unknown, weakenings, hollow }) {
	const names = [...unknown].slice(0, 500).map((name) => name.replace(/\W/g, "."));
	const declaration = new RegExp(`(?:\\b(?:def|fn|func|fun|function|const|void|Task)|\\)) (?:${names.join("|")})\\b`);
	const helpersIn = async (sources) => {
		const declaring = sources.filter(({ text }) => declaration.test(text)).slice(0, MOST_PARSED);
		return (await Promise.all(declaring.map(({ path, text }) => require_analysis.readHelpers(path, text)))).filter((one) => one !== void 0);
	};
	const flagged = new Set([...weakenings, ...hollow.map(({ unit }) => unit)].map(({ path }) => path));
	const shared = await helpersIn(await neighboursOf(change, flagged.size > 0 ? files.filter(({ path }) => flagged.has(path)) : files));
	const others = (side) => files.length > 1 ? files.map((file) => file[side]) : [];
	return {
		before: [...shared, ...await helpersIn(others("before"))],
		after: [...shared, ...await helpersIn(others("after"))]
	};
}
async function neighboursOf(change, files) {
	const { repo, span, net, layout } = change;
	const languages = new Set(files.map(({ path }) => require_languages.languageOf(path)));
	const folders = new Set(files.map(({ path }) => node_path.posix.dirname(path)));
	const above = [...folders].slice(0, 20);
	const imported = new Set(files.flatMap(({ before, after }) => require_text.wordsIn(before.imports + after.imports)));
	const ranked = [
		[],
		[],
		[],
		[]
	];
	for (const path of await repo.listFiles(span.result, "")) {
		if (net.has(path) || !languages.has(require_languages.languageOf(path)) || layout.kindOf(path) !== "test") continue;
		const { dir, name } = node_path.posix.parse(path);
		const isNear = above.some((folder) => folder.startsWith(node_path.posix.dirname(dir)) || node_path.posix.dirname(dir) === ".");
		ranked[require_text.wordsIn(/^(?:index|mod|__init__)$/.test(name) ? node_path.posix.basename(dir) : name).every((word) => imported.has(word)) ? 0 : isNear && SUPPORT.test(path) ? 1 : folders.has(dir || ".") ? 2 : isNear ? 3 : 4]?.push(path);
	}
	const writes = [];
	for (const path of ranked.flat().slice(0, MOST_READ)) {
		const { mode = "", oid = "" } = await repo.fileAt(span.result, path) ?? {};
		if (require_hook_main.isRegularFile(mode)) writes.push({
			path,
			kind: "test",
			oldMode: mode,
			newMode: mode,
			oldOid: oid,
			newOid: oid
		});
	}
	return (await require_engine.readerOf(change).apart().read(writes)).map(({ write: { path }, after }) => ({
		path,
		text: after
	}));
}

exports.findHelpers = findHelpers;
exports.neighboursOf = neighboursOf;