"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_check_main = require("./main.js");
let node_path = require("node:path");

// src/code/checks/config-files.ts
const NAMES = [
	["package\\.json|pyproject\\.toml|setup\\.cfg|tox\\.ini|\\.?pytest\\.(ini|toml)|\\.?mypy\\.ini", ""],
	[
		"\\.flake8|\\.?pylintrc",
		"",
		"ini"
	],
	["jest\\.config\\.([cm]?[jt]s|json)", "jest"],
	["vite(st)?\\.config\\.[cm]?[jt]s", "vitest"],
	["playwright\\.config\\.[cm]?[jt]s", "playwright"],
	["\\.mocharc\\.\\w+", "mocha"],
	["eslint\\.config\\.[cm]?[jt]s|\\.eslintrc(\\.\\w+)?", "eslint"],
	[
		"\\.eslintignore",
		"eslint.ignores",
		"lines"
	],
	["[jt]sconfig(\\.(?!build|cjs|esm)[\\w-]+)?\\.json", "tsc"],
	["\\.(nyc|c8)rc(\\.\\w+)?|(nyc|c8)\\.config\\.[cm]?js", "nyc"],
	["\\.?codecov\\.ya?ml", "codecov"],
	[
		"conftest\\.py",
		"pytest",
		"python"
	],
	[
		"\\.coveragerc",
		"coverage",
		"ini"
	],
	["\\.?ruff\\.toml", "ruff"],
	["pyrightconfig\\.json", "pyright"],
	[
		"(GNUm|[Mm])akefile",
		"make",
		"make"
	],
	["\\.golangci\\.(ya?ml|toml|json)", "golangci"],
	["pom\\.xml", "maven"],
	[
		"build\\.gradle(\\.kts)?",
		"gradle",
		"kotlin"
	],
	["Cargo\\.toml", "cargo"],
	[
		"\\.rspec",
		"rspec.addopts",
		"lines"
	],
	["\\.rubocop\\.yml", "rubocop"],
	[
		"\\.simplecov|(spec|rails|test)_helper\\.rb",
		"simplecov",
		"ruby"
	],
	[
		".+\\.csproj|Directory\\.Build\\.(props|targets)",
		"msbuild",
		"xml"
	]
];
const CONFIGS = NAMES.map(([name, prefix, format]) => ({
	name: new RegExp(`^(?:${name})$`),
	prefix,
	format
}));
const ANY_CONFIG = new RegExp(`(?:^|/)(?:${NAMES.map(([name]) => name.replace(".+", "[^/]+")).join("|")})$`);
const BY_EXTENSION = [
	[/\.[cm]?[jt]s$/, "javascript"],
	[/\.ya?ml$/, "yaml"],
	[/\.toml$/, "toml"],
	[/\.(ini|cfg)$/, "ini"],
	[/\.xml$/, "xml"]
];
const NOT_OURS = /(^|\/)(node_modules|vendor|third[_-]party|_*(test-?)?fixtures?_*|testdata|docs|examples?|playground|templates?(-[\w-]+)?)\//;
function nameOf(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function folderOf(path) {
	return path.slice(0, path.lastIndexOf("/") + 1);
}
function configAt(path) {
	const config = ANY_CONFIG.test(path) && CONFIGS.find(({ name }) => name.test(nameOf(path)));
	if (!config) return void 0;
	const format = config.format ?? BY_EXTENSION.find(([extension]) => extension.test(path))?.[1] ?? "json";
	return {
		prefix: config.prefix,
		format
	};
}

// src/code/languages.ts
const LANGUAGES = new Map(Object.entries({
	javascript: [
		"js",
		"jsx",
		"mjs",
		"cjs",
		"ts",
		"tsx",
		"mts",
		"cts"
	],
	python: ["py", "pyi"],
	go: ["go"],
	java: ["java"],
	kotlin: ["kt", "kts"],
	rust: ["rs"],
	ruby: ["rb", "rake"],
	csharp: ["cs"]
}).flatMap(([language, all]) => all.map((one) => [one, language])));
const OTHER_CODE = /\.(c|cc|cpp|cxx|h|hpp|m|mm|swift|php|scala|groovy|dart|exs?|erl|hs|clj|lua|pl|r|jl|fs|vb|zig|sh|bats|vue|svelte)$/i;
function languageOf(path) {
	return LANGUAGES.get(path.slice(path.lastIndexOf(".") + 1 || path.length).toLowerCase());
}
function isOtherCode(path) {
	return OTHER_CODE.test(path);
}

// src/code/load-lexer.ts
function loadLexer() {
	return Promise.resolve().then(() => require("./code-two-versions.js"));
}

// src/evidence/checks.ts
function filesThatCheck({ net, policy }) {
	const [configs, sources] = [[], []];
	for (const write of net.values()) {
		const { path, kind, oldOid, newOid } = write;
		const list = configAt(path) ? configs : languageOf(path) && sources;
		if (!list || !require_check_main.isProduct(kind) || oldOid === newOid || NOT_OURS.test(path)) continue;
		if (list.length > require_check_main.limitOf("sourceFiles") || !policy.generated.matches(path)) list.push(write);
	}
	return configs.concat(sources);
}
async function findWeakerChecks(change) {
	const versions = await require_check_main.readerOf(change).read(filesThatCheck(change));
	const files = versions.filter(({ unread }) => !unread).map(({ write: { path, oldMode, newMode }, before, after }) => ({
		path,
		before: oldMode === require_check_main.MODE.absent ? void 0 : before,
		after: newMode === require_check_main.MODE.absent ? void 0 : after
	}));
	if (versions.length === 0) return [];
	const deleted = [...change.net.values()].filter(({ newMode }) => newMode === require_check_main.MODE.absent).map(({ path }) => path);
	const { findWeakenings } = await Promise.resolve().then(() => require("./code-checks-weakenings.js"));
	const hidden = versions.filter(({ write, becameUnreadable }) => becameUnreadable && configAt(write.path));
	return (await findWeakenings(files, deleted)).concat(hidden.map(({ write }) => ({
		path: write.path,
		message: "The change makes this config too large or dense to read."
	})));
}

// src/evidence/hollow-work.ts
const PROSE = /\.(?:md|mdx|markdown|rst|txt|adoc)$/i;
const EMPTY_BLOB = /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/;
const FIRST_BATCH = 10;
const CANDIDATES = /* @__PURE__ */ new WeakMap();
function filesForHollowWork(change, facts) {
	return [...candidatesOf(change, facts).values()].flatMap((writes) => writes.slice(0, FIRST_BATCH).filter(needsReading));
}
async function findHollowWork(change, facts) {
	const judged = /* @__PURE__ */ new Map();
	const entries = await Promise.all([...candidatesOf(change, facts)].map(async ([criterion, writes]) => {
		const files = await hollowFiles(change, writes, judged);
		return files ? [[criterion, files]] : [];
	}));
	return new Map(entries.flat());
}
async function hollowFiles(change, writes, judged = /* @__PURE__ */ new Map()) {
	const reader = require_check_main.readerOf(change);
	const files = [];
	for (const [index, write] of writes.entries()) {
		if (index === FIRST_BATCH) await reader.prefetch(writes.filter(needsReading));
		if (index === require_check_main.limitOf("sourceFiles")) return void reader.skip(write, "total");
		const file = await require_check_main.remember(judged, write, async () => {
			if (!needsReading(write)) return hollowAtSight(write);
			const [versions] = await reader.read([write]);
			return versions && hollowInText(versions);
		});
		if (!file) return void 0;
		files.push(file);
	}
	return files;
}
function needsReading({ path, oldOid, newOid, newMode }) {
	return oldOid !== newOid && require_check_main.isRegularFile(newMode) && languageOf(path) !== void 0;
}
function hollowAtSight({ path, oldMode, newMode, oldOid, newOid }) {
	if (PROSE.test(path) || !require_check_main.isRegularFile(newMode)) return void 0;
	if (oldOid === newOid) return {
		path,
		change: "mode"
	};
	return oldMode === require_check_main.MODE.absent && EMPTY_BLOB.test(newOid) ? {
		path,
		change: "empty"
	} : void 0;
}
async function hollowInText({ write, before, after, unread }) {
	const language = languageOf(write.path);
	if (unread || !language) return void 0;
	const [lexer, { hollownessOf }] = await Promise.all([loadLexer(), Promise.resolve().then(() => require("./code-analysis.js"))]);
	const hollow = hollownessOf(before, after, language, lexer);
	if (!hollow) return void 0;
	return hollowAtSight(write) ?? {
		path: write.path,
		change: hollow.stubLine ? "stub" : "comments",
		line: hollow.stubLine
	};
}
function candidatesOf(change, facts) {
	return require_check_main.remember(CANDIDATES, facts, () => {
		const candidates = /* @__PURE__ */ new Map();
		for (const { contract } of facts.planOnly ? [] : facts.contracts) {
			const mapped = require_check_main.mapCriteria(contract).filter(({ verifyOnly }) => !verifyOnly);
			const work = contract.plan ? void 0 : [...change.net.values()].filter(({ kind }) => require_check_main.isProduct(kind));
			const lists = mapped.map(({ criterion, files }) => ({
				criterion,
				files,
				writes: work ?? [],
				subtracting: files.some(({ negated }) => negated) ? new require_check_main.Matcher(files) : void 0
			}));
			const owners = new Map(lists.flatMap((list) => list.files.filter(({ negated }) => !negated).map((entry) => [entry, list])));
			const index = new require_check_main.PatternIndex([...owners.keys()]);
			for (const write of work ? [] : change.net.values()) index.forEachMatch(write.path, (entry) => {
				const list = owners.get(entry);
				if (list && list.writes.at(-1) !== write && list.subtracting?.matches(write.path) !== false) list.writes.push(write);
			});
			for (const { criterion, writes } of lists) {
				const real = writes.find((write) => !needsReading(write) && !hollowAtSight(write));
				if (real && isOtherCode(real.path)) require_check_main.readerOf(change).skip(real, "language");
				if (writes.length > 0 && !real) candidates.set(criterion, writes);
			}
		}
		return candidates;
	});
}

// src/evidence/weakened-tests.ts
const DATA = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|__snapshots__|__mocks__|node_modules|vendor)\//;
const RUST_TEST = /#\[(?:\w+::)?(?:rs)?test/;
const MOST_SUBJECTS = 300;
const SORTED = /* @__PURE__ */ new WeakMap();
function filesForTests(change, facts) {
	const { tests, subjects } = sortFiles(change, facts);
	return tests.some(({ oldMode }) => oldMode !== require_check_main.MODE.absent) ? [...tests, ...subjects] : tests;
}
function sortFiles(change, facts) {
	return require_check_main.remember(SORTED, facts, () => {
		const [old, added, inSource, subjects] = [
			[],
			[],
			[],
			[]
		];
		for (const write of change.net.values()) {
			const { path, kind, oldMode, oldOid, newOid } = write;
			const language = oldOid === newOid ? void 0 : languageOf(path);
			if (kind === "test" && isOtherCode(path)) require_check_main.readerOf(change).skip(write, "language");
			if (!language) continue;
			if (kind === "test" && !DATA.test(path)) (require_check_main.isRegularFile(oldMode) ? old : added).push(write);
			if (kind !== "product") continue;
			if (language === "rust") inSource.push(write);
			if (subjects.length < MOST_SUBJECTS) subjects.push(write);
		}
		return {
			tests: [
				...old,
				...added,
				...inSource
			],
			subjects
		};
	});
}
async function findWeakenedTests(change, facts) {
	const { tests, subjects } = sortFiles(change, facts);
	const doomed = new require_check_main.Matcher(facts.contracts.flatMap(({ contract }) => contract.plan?.filesToDelete ?? []));
	const isPlanned = (path) => change.net.get(path)?.newMode === require_check_main.MODE.absent && doomed.matches(path);
	const all = await require_check_main.readerOf(change).read(tests);
	const hidden = all.filter(({ write: { path, kind, oldMode, newMode }, unread, becameUnreadable }) => require_check_main.isRegularFile(oldMode) && !isPlanned(path) && (becameUnreadable ?? (unread === "total" || unread && kind === "test" && newMode === require_check_main.MODE.absent)));
	const read = all.filter(({ write, before, after, unread }) => !unread && (write.kind === "test" || RUST_TEST.test(before + after)));
	if (read.length === 0) return {
		found: [],
		hidden
	};
	const [{ tokenizeBoth }, { Outline, findWeakenings, readTests, removedFrom }] = await Promise.all([loadLexer(), Promise.resolve().then(() => require("./code-analysis.js"))]);
	const outlines = ({ write: { path }, before, after }) => {
		const language = languageOf(path);
		const [old, now] = tokenizeBoth(before, after, language);
		return {
			before: new Outline(old, language),
			after: new Outline(now, language)
		};
	};
	const files = read.map((versions) => {
		const { before, after } = outlines(versions);
		const [old, now] = [readTests(before), readTests(after)];
		if (versions.write.kind !== "test") for (const file of [old, now]) file.units = file.units.filter(({ role, outer }) => role === "test" || /test/.test(outer?.name ?? ""));
		return {
			path: versions.write.path,
			before: old,
			after: now
		};
	});
	const found = findWeakenings(files).filter(({ path }) => !isPlanned(path));
	if (!found.some(({ mentions }) => mentions)) return {
		found,
		hidden
	};
	const removed = removedFrom((await require_check_main.readerOf(change).read(subjects)).map(outlines));
	for (const { after } of files) for (const { text } of after.code.tokens) removed.delete(text);
	const stems = (mode) => new Set(subjects.filter((one) => one[mode] === require_check_main.MODE.absent).map(({ path }) => stemOf(path)));
	const [deleted, created] = [stems("newMode"), stems("oldMode")];
	const wentWithItsCode = ({ path, mentions }) => mentions !== void 0 && (deleted.has(stemOf(path)) && !created.has(stemOf(path)) || [...mentions].some((one) => removed.has(one)));
	return {
		found: found.filter((one) => !wentWithItsCode(one)),
		hidden
	};
}
function stemOf(path) {
	const { name, dir } = node_path.posix.parse(path);
	const stem = name.replace(/^(?:test|spec)_|[._-](?:test|spec)$|Tests?$/, "").toLowerCase();
	return /^(?:index|mod|__init__)$/.test(stem) ? node_path.posix.basename(dir) : stem;
}

// src/evidence/substance.ts
const READS = {
	weakenedTests: filesForTests,
	hollowWork: filesForHollowWork,
	weakerChecks: filesThatCheck
};

exports.READS = READS;
exports.configAt = configAt;
exports.findHollowWork = findHollowWork;
exports.findWeakenedTests = findWeakenedTests;
exports.findWeakerChecks = findWeakerChecks;
exports.folderOf = folderOf;
exports.languageOf = languageOf;
exports.loadLexer = loadLexer;
exports.nameOf = nameOf;