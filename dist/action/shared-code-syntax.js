"use strict";

const require_index = require("../index.js");
const require_step = require("./action-step.js");

// src/code/recent-trees.ts
const MOST_CHARACTERS = 45e5;
const RECENT = /* @__PURE__ */ new Map();
let characters = 0;
function recallTree(file, text) {
	const recent = RECENT.get(file);
	if (!recent || recent.tree.rootNode.hasError && recent.text !== text) return void 0;
	return {
		tree: recent.tree.copy(),
		text: recent.text
	};
}
function keepTree(file, tree, text) {
	forget(file);
	RECENT.set(file, {
		tree: tree.copy(),
		text
	});
	characters += text.length;
	for (const oldest of RECENT.keys()) {
		if (characters <= MOST_CHARACTERS) break;
		forget(oldest);
	}
}
function forget(file) {
	const recent = RECENT.get(file);
	characters -= recent?.text.length ?? 0;
	recent?.tree.delete();
	RECENT.delete(file);
}

// src/code/tree-edits.ts
function editsBetween(before, after) {
	const [olds = [], news = []] = [before, after].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
	const [places, newPlaces] = [placesOf(olds), placesOf(news)];
	const oldPlaceOf = (line = "") => newPlaces.get(line) === -1 ? -1 : places.get(line) ?? -1;
	const edits = [];
	for (let [old, now, index] = [
		0,
		0,
		0
	]; old < olds.length || now < news.length;) {
		if (olds[old] === news[now]) {
			index += olds[old]?.length ?? 0;
			[old, now] = [old + 1, now + 1];
			continue;
		}
		let end = now;
		while (end < news.length && oldPlaceOf(news[end]) < old) end++;
		const oldEnd = end < news.length ? oldPlaceOf(news[end]) : olds.length;
		const [removed, added] = [olds.slice(old, oldEnd).join(""), news.slice(now, end).join("")];
		const endOf = (text) => {
			const lines = text.split("\n");
			return {
				row: now + lines.length - 1,
				column: lines.at(-1)?.length ?? 0
			};
		};
		edits.push({
			startIndex: index,
			oldEndIndex: index + removed.length,
			newEndIndex: index + added.length,
			startPosition: endOf(""),
			oldEndPosition: endOf(removed),
			newEndPosition: endOf(added)
		});
		[old, now, index] = [
			oldEnd,
			end,
			index + added.length
		];
	}
	return edits;
}
function placesOf(lines) {
	const places = /* @__PURE__ */ new Map();
	lines.forEach((line, at) => places.set(line, places.has(line) ? -1 : at));
	return places;
}

// src/code/syntax.ts
const TURN = 100;
const [TIME_PER_FILE, TIME_PER_CHARACTER] = [3e6, 20];
let runtime;
const GRAMMARS = /* @__PURE__ */ new Map();
async function withTree(grammar, text, read, path) {
	const { Edit, Parser, loadGrammar } = await (runtime ??= loadRuntime());
	const language = await require_step.remember(GRAMMARS, grammar, () => loadGrammar(grammar));
	const parse = (old) => {
		const parser = new Parser().setLanguage(language);
		return parseInTurns(parser, text, old).catch(unlessTrapped).finally(() => {
			parser.delete();
			old?.delete();
		});
	};
	const file = path && `${grammar} ${path}`;
	const recent = file ? recallTree(file, text) : void 0;
	let tree = recent?.tree;
	if (recent && recent.text !== text) {
		for (const edit of editsBetween(recent.text, text)) recent.tree.edit(new Edit(edit));
		tree = await parse(recent.tree);
		if (tree?.rootNode.hasError) {
			tree.delete();
			tree = await parse();
		}
	} else tree ??= await parse();
	if (file && tree) keepTree(file, tree, text);
	try {
		return tree && await read(tree.rootNode);
	} finally {
		tree?.delete();
	}
}
async function loadRuntime() {
	const [library, { loadWasm }] = await Promise.all([Promise.resolve().then(() => /* @__PURE__ */ require_index.__toESM(require("../packages/tree-sitter.js"), 1)), Promise.resolve().then(() => require("./system-wasm-files.js"))]);
	await loadWasm("runtime", (wasmBinary) => library.Parser.init({ wasmBinary }));
	return {
		...library,
		loadGrammar: (name) => loadWasm(name, (bytes) => library.Language.load(bytes))
	};
}
function unlessTrapped(error) {
	if (error.name !== "RuntimeError") throw error;
}
async function parseInTurns(parser, text, old) {
	for (let left = TIME_PER_FILE + text.length * TIME_PER_CHARACTER; left > 0;) {
		await new Promise(setImmediate);
		const [end, start] = [Date.now() + TURN, process.cpuUsage()];
		const tree = parser.parse(text, old, { progressCallback: () => Date.now() > end });
		if (tree) return tree;
		left -= process.cpuUsage(start).user;
	}
}

Object.defineProperty(exports, "withTree", {
  enumerable: true,
  get: function () {
    return withTree;
  }
});