"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_check_main = require("./main.js");
let node_path = require("node:path");

// src/evidence/results/names.ts
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|go|java|kt|rs|rb|cs|php|swift|scala|exs|dart|c|cc|cpp)$/;
function wordsOf(name) {
	return name.normalize("NFC").replace(/&quot;|[^\p{L}\p{N}&]+|&/gu, " ").replace(/ {2,}/g, " ").trim();
}
function listedKey(name) {
	return wordsOf(name.replace(/\.py(?=::|$)/, "")) || name;
}
function titleOf({ name, suites: [suite] }) {
	const own = name.split(/ [>\u203A] /).at(-1) ?? name;
	return suite && own.startsWith(`${suite} `) ? own.slice(suite.length + 1) : own;
}
function keysOf(test) {
	const { name, classname, suites, file } = test;
	const bare = name.replace(/^(\w+)(?:\([^()]*\))?(?:\[.*\]|\/\S*)?$/s, "$1");
	const owners = [
		classname,
		classname.split(".").at(-1) ?? "",
		suites.join(" "),
		file
	];
	return [
		...(bare === name ? [name] : [name, bare]).flatMap((own) => [own, ...owners.map((by) => `${by} ${own}`)]),
		titleOf(test),
		classname
	].map(listedKey);
}
function identityOf({ name, classname, suites, file }) {
	return [
		file,
		...suites,
		classname,
		name
	].map(withoutFolders).join("\0");
}
function withoutFolders(name) {
	return /^(\/|[A-Z]:\\)/i.test(name) && SOURCE_FILE.test(name) ? node_path.posix.basename(name.replaceAll("\\", "/")) : name;
}

// src/evidence/results/compare.ts
function compareRuns(head, base) {
	const [now, before] = [byIdentity(head), byIdentity(base)];
	const arrived = require_check_main.groupBy([...now].flatMap(([identity, test]) => before.has(identity) ? [] : test), ({ name }) => name);
	const lost = [];
	const passed = /* @__PURE__ */ new Set();
	for (const [identity, test] of before) {
		const successor = now.get(identity) ?? arrived.get(test.name)?.pop();
		if (test.outcome !== "passed") continue;
		if (!successor || successor.outcome === "skipped") lost.push(test);
		else passed.add(identityOf(successor));
	}
	return {
		lost,
		passedOnBase: (test) => passed.has(identityOf(test))
	};
}
function byIdentity(tests) {
	const merged = /* @__PURE__ */ new Map();
	for (const test of tests) {
		const identity = identityOf(test);
		const earlier = merged.get(identity);
		merged.set(identity, earlier ? {
			...test,
			outcome: require_check_main.worse(earlier.outcome, test.outcome)
		} : test);
	}
	return merged;
}

// src/evidence/results/ids.ts
const BEFORE_NUMBER = /(?:^|[>\u203A/"'`]|(?<![a-z])(?:test|ac|criterion|req|requirement))[\s_#([-]*$/i;
const LOOK_BACK = 24;
function idFinder(criteria) {
	const byKey = require_check_main.groupBy(criteria, ({ id }) => require_check_main.criterionKey(id));
	const shapes = require_check_main.unique(criteria.map(({ id }) => shapeOf(id))).filter(Boolean).sort((a, b) => b.length - a.length).map((shape) => new RegExp(shape, "giu"));
	const byWord = /* @__PURE__ */ new Map();
	return (text) => {
		let found;
		for (const shape of shapes) for (let match = shape.exec(text); match; match = shape.exec(text)) {
			const { 0: word, index } = match;
			const meant = require_check_main.remember(byWord, word, () => byKey.get(require_check_main.criterionKey(word)) ?? []);
			if (meant.length > 0 && isWholeWord(text, index, word) && !found?.has(index)) (found ??= /* @__PURE__ */ new Map()).set(index, meant);
		}
		return found ? [...found.values()].flat() : [];
	};
}
function anyShapeOf(criteria) {
	return new RegExp(require_check_main.unique(criteria.map(({ id }) => shapeOf(id))).join("|"), "iu");
}
function shapeOf(id) {
	const parts = id.normalize("NFC").match(/\p{L}+|\d+/gu) ?? [];
	const jointBefore = (part, before) => {
		if (/\d/.test(part) && /\d/.test(before)) return "[._-]";
		return before.length === 1 && parts.join("") === id ? "-?" : "[._ -]?";
	};
	return parts.map((part, at) => (at === 0 ? "" : jointBefore(part, parts[at - 1] ?? "")) + part.replace(/\d+/, "\\d+")).join("");
}
function isWholeWord(text, index, word) {
	if (/\p{Ll}|\d/u.test(text.charAt(index + word.length))) return false;
	if (/^\d/.test(word)) return BEFORE_NUMBER.test(text.slice(Math.max(0, index - LOOK_BACK), index));
	return !(/^\p{Lu}/u.test(word) ? /\p{Lu}/u : /[\p{L}\d]/u).test(text.charAt(index - 1));
}

// src/evidence/results/test-source.ts
const TITLE = new RegExp(`(?:${/\b(?:[xf]?(?:describe|context|suite|it|test|specify|scenario|feature)|DisplayName|fun)((?:\.\w+){0,4})/.source} ?\\(?|[)\`]\\()\\s{0,200}${/(?<quote>["'`])((?:\\.|(?!\k<quote>)[^\\\n]){1,1000})\k<quote>/.source}`, "g");
const PLACEHOLDER = /%[a-z#]|[$#]?\{[^{}]*\}|\$[\w.#]+/;
const NOT_A_PASS = /\.(todo|failing|fails)\b/;
const FUNCTION_NAME = /^(?:[\p{L}\d_]+(?:\.|::))*([\p{L}\d_]+)(?:\([^()]*\))?(?:\[.*\]|\/\S*)?$/su;
const MOST_WORDS = 100;
function sought(name) {
	return {
		words: wordsOf(name).split(" ", MOST_WORDS),
		asFunction: FUNCTION_NAME.exec(name)?.[1] ?? ""
	};
}
var TestSource = class {
	path;
	text;
	#identifiers;
	#titles = /* @__PURE__ */ new Map();
	#firstWords = /* @__PURE__ */ new Set();
	#templates = [];
	hasFalsePasses;
	constructor(path, text) {
		this.path = path;
		this.text = text;
		this.#identifiers = new Set(text.match(/[\p{L}\d_]+/gu));
		for (const [, modifiers = "", , written = ""] of text.matchAll(TITLE)) {
			const parts = written.replace(/\\[nrt]/g, " ").split(PLACEHOLDER);
			if (parts.length > 1) this.#templates.push(parts.map(wordsOf));
			const title = wordsOf(written.replace(/\\[nrt]/g, " "));
			this.#firstWords.add(title.split(" ", 1).join(""));
			this.#titles.set(title, this.#titles.get(title) === true || NOT_A_PASS.test(modifiers));
		}
		this.hasFalsePasses = [...this.#titles.values()].includes(true);
	}
	hasIdentifier(name) {
		return this.#identifiers.has(name);
	}
	declares(name) {
		if (this.#identifiers.has(name.asFunction)) return true;
		if (this.#templates.length === 0 && !this.#firstWords.has(name.words[0] ?? "") && !this.#identifiers.has(name.words[0] ?? "")) return false;
		return this.endingsOf(name).some((ending, index) => this.#titles.has(ending) || this.#templates.some((parts) => (index > 0 || parts.some(Boolean)) && fits(ending, parts)));
	}
	isFalsePass(name) {
		return this.hasFalsePasses && this.endingsOf(name).some((ending) => this.#titles.get(ending));
	}
	endingsOf({ words }) {
		const [first = ""] = words;
		const starts = new Set(/^\p{Lu}\p{Ll}/u.test(first) && this.#identifiers.has(first) ? [0, 1] : [0]);
		for (const start of starts) {
			let title = "";
			for (let end = start; end < words.length - 1; end++) {
				title += (end > start ? " " : "") + (words[end] ?? "");
				if (this.#titles.has(title)) starts.add(end + 1);
			}
		}
		return [...starts].map((start) => words.slice(start).join(" "));
	}
};
function fits(text, [first = "", ...rest]) {
	if (!text.startsWith(first)) return false;
	let at = first.length;
	return rest.every((part) => {
		const index = text.indexOf(part, at);
		at = index + part.length;
		return index >= 0;
	});
}

// src/evidence/results/own-files.ts
const PYTHON_MODULE = /^((?:[\w-]+\.)*(?:test_\w+|\w+_test))(?:\.[A-Z]\w*)*$/;
const QUALIFIED_CLASS = /^(?:\w+[.$+])+([A-Z]\w*)$/;
var OwnFiles = class OwnFiles {
	change;
	sources;
	#byName;
	#files = /* @__PURE__ */ new Map();
	#paths = /* @__PURE__ */ new Map();
	#meant = /* @__PURE__ */ new Map();
	constructor(change, sources) {
		this.change = change;
		this.sources = sources;
		this.#byName = require_check_main.groupBy(sources, ({ path }) => node_path.posix.basename(path));
	}
	static async read(change, contracts, tests) {
		const { repo, span, net } = change;
		const written = [...net.values()].flatMap(({ path, kind }) => kind === "test" ? path : []);
		const anchored = contracts.flatMap(({ anchors }) => anchors?.entries ?? []).flatMap(({ path, test, outside }) => test && !outside ? path : []);
		const files = [];
		for (const path of require_check_main.unique([...written, ...anchored])) {
			const entry = await repo.entryAt(span.result, path);
			if (entry && require_check_main.isRegularFile(entry.mode)) files.push({
				path,
				oid: entry.oid
			});
		}
		await repo.prefetch(files.flatMap(({ path, oid }) => SOURCE_FILE.test(path) ? oid : []));
		const sources = [];
		for (const { path, oid } of files) {
			const isRead = SOURCE_FILE.test(path) && await repo.blobSize(oid) <= require_check_main.limitOf("jsonBytes");
			sources.push(new TestSource(require_check_main.toNfc(path), isRead ? require_check_main.decodeText(await repo.readBlob(oid)) : ""));
		}
		const own = new OwnFiles(change, sources);
		for (const file of new Set(tests.map((test) => own.fileOf(test)))) await own.#settle(file);
		return own;
	}
	fileOf({ file, classname, suites, name }) {
		if (file !== "") return require_check_main.remember(this.#files, file, () => normalised(file));
		return this.#asPath(suites[0] ?? "") || this.#asPath(classname) || (classname === "" || suites.length === 0 ? this.#asPath(name) : "");
	}
	isElsewhere(test) {
		const meant = this.#meant.get(this.fileOf(test));
		return meant !== void 0 && !meant.certain && meant.likely.length === 0;
	}
	holding(test) {
		const { certain, likely = this.sources } = this.#meant.get(this.fileOf(test)) ?? {};
		if (certain) return [certain];
		const owner = likely === this.sources && test.classname !== test.name && QUALIFIED_CLASS.exec(test.classname)?.[1];
		const name = sought(test.name);
		return likely.filter((source) => source.declares(name) && (!owner || source.hasIdentifier(owner)));
	}
	unloadedBy(test) {
		const { name, classname, suites } = test;
		if (name === "TestMain" && classname === "") return this.sources.filter(({ path }) => path.endsWith(".go") && suites[0]?.endsWith(`/${node_path.posix.dirname(path)}`));
		const file = this.fileOf(test);
		const named = this.#asPath(name);
		const meant = named !== "" && node_path.posix.basename(named) === node_path.posix.basename(file) ? this.#meant.get(file) : void 0;
		return meant?.certain ? [meant.certain] : meant?.likely ?? [];
	}
	#asPath(name) {
		if (!name.includes(".") && !name.includes("_")) return "";
		return require_check_main.remember(this.#paths, name, () => {
			const path = normalised(name);
			if (SOURCE_FILE.test(path) && this.change.policy.tests.matches(path)) return path;
			return PYTHON_MODULE.exec(name)?.[1]?.replaceAll(".", "/").concat(".py") ?? "";
		});
	}
	async #settle(file) {
		if (file === "") return;
		const { repo, span } = this.change;
		const namesakes = this.#byName.get(node_path.posix.basename(file)) ?? [];
		let inRepository;
		const folders = namesakes.length > 0 ? file.split("/") : [];
		for (; folders.length > 0 && inRepository === void 0; folders.shift()) if (await repo.entryAt(span.result, folders.join("/"))) inRepository = folders.join("/");
		this.#meant.set(file, {
			certain: namesakes.find(({ path }) => path === inRepository),
			likely: namesakes.filter(({ path }) => path.endsWith(`/${file}`))
		});
	}
};
function normalised(file) {
	return require_check_main.toNfc(node_path.posix.normalize(file.replaceAll("\\", "/"))).replace(/^(\/|\.\.\/)+/, "");
}

// src/evidence/results/tie.ts
async function tieResults(change, contracts, results) {
	const { head, base } = results;
	const own = await OwnFiles.read(change, contracts, head);
	const comparison = base && compareRuns(head, base);
	const criteria = contracts.flatMap((contract) => contract.criteria);
	const byCriterion = new Map(criteria.map((one) => [one, {
		tests: [],
		absent: []
	}]));
	const listings = contracts.flatMap(listingsOf);
	const [listingsFor, criteriaFor] = [listingFinder(listings, own), idMatcher(criteria, own)];
	const hasFalsePasses = own.sources.some((source) => source.hasFalsePasses);
	const seen = /* @__PURE__ */ new Set();
	for (const test of head) {
		const listed = listingsFor(test);
		const named = criteriaFor(test);
		if (listed.length + named.length === 0) continue;
		for (const listing of listed) seen.add(listing);
		const outcome = hasFalsePasses && own.holding(test).some((source) => source.isFalsePass(sought(test.name))) && test.outcome === "passed" ? "skipped" : test.outcome;
		const passedOnBase = comparison?.passedOnBase(test) ?? false;
		for (const criterion of /* @__PURE__ */ new Set([...listed.map((one) => one.criterion), ...named])) {
			const isListed = listed.some((one) => one.criterion === criterion);
			byCriterion.get(criterion)?.tests.push({
				name: test.name.trim(),
				outcome,
				isListed,
				passedOnBase
			});
		}
	}
	for (const listing of listings) if (!seen.has(listing)) byCriterion.get(listing.criterion)?.absent.push(listing.name);
	const doomed = new require_check_main.Matcher(contracts.flatMap(({ plan }) => plan?.filesToDelete ?? []));
	return {
		byCriterion,
		lost: [...require_check_main.groupBy(comparison?.lost ?? [], (test) => own.fileOf(test))].filter(([file]) => file === "" || !endingsOf(file).some((path) => doomed.matches(path))).map(([file, tests]) => ({
			file,
			names: namesOf(tests)
		})),
		failed: namesOf(head.filter(({ outcome }) => outcome === "failed"))
	};
}
function listingsOf({ criteria, manifest = [] }) {
	const find = require_check_main.criterionFinder(criteria);
	return manifest.flatMap(({ criterion: id, test: name }) => {
		const criterion = find(id);
		return criterion && name.trim() !== "" ? {
			criterion,
			name,
			key: listedKey(name)
		} : [];
	});
}
function listingFinder(listings, own) {
	if (listings.length === 0) return () => [];
	const byKey = require_check_main.groupBy(listings, ({ key }) => key);
	const lastWords = new Set(listings.map(({ key }) => key.slice(key.lastIndexOf(" ") + 1)));
	return (test) => {
		const words = wordsOf(`${test.name} ${test.classname}`).split(" ");
		if (wordsOf(test.name) !== "" && !words.some((word) => lastWords.has(word))) return [];
		const endings = own.holding(test).flatMap((source) => source.endingsOf(sought(test.name)));
		return require_check_main.unique([...keysOf(test), ...endings]).flatMap((key) => byKey.get(key) ?? []);
	};
}
function idMatcher(criteria, own) {
	const idsIn = idFinder(criteria);
	const mayHoldId = anyShapeOf(criteria);
	const inSources = /* @__PURE__ */ new Map();
	const inSource = (source) => require_check_main.remember(inSources, source, () => require_check_main.unique(idsIn(source.text)));
	const inSuites = /* @__PURE__ */ new Map();
	return (test) => {
		const unloaded = test.outcome === "failed" ? own.unloadedBy(test) : [];
		if (unloaded.length > 0) return unloaded.flatMap(inSource);
		const { name, classname, suites } = test;
		const ofSuites = require_check_main.remember(inSuites, suites, () => suites.map(withoutFolders).flatMap(idsIn));
		if (ofSuites.length === 0 && !mayHoldId.test(name) && (classname === name || !mayHoldId.test(classname))) return [];
		if (own.isElsewhere(test)) return [];
		const sources = own.holding(test);
		if (sources.length === 0) return [];
		const named = [...require_check_main.unique([
			withoutFolders(name),
			titleOf(test),
			classname
		]).flatMap(idsIn), ...ofSuites];
		if (own.fileOf(test) !== "") return named;
		return named.filter((criterion) => sources.some((source) => inSource(source).includes(criterion)));
	};
}
function endingsOf(file) {
	return file.split("/").map((_, index, folders) => folders.slice(index).join("/"));
}
function namesOf(tests) {
	return require_check_main.unique(tests.map(({ name }) => name.trim()));
}

exports.tieResults = tieResults;