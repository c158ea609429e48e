"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_wording = require("./shared-report-wording.js");
const require_hollow_work = require("./shared-evidence-hollow-work.js");
const require_languages = require("./shared-code-languages.js");
const require_ask = require("./shared-engine-ask.js");
const require_reverts = require("./shared-evidence-reverts.js");
let node_path = require("node:path");
const require_text = require("./shared-code-tests-text.js");
const require_compared_tests = require("./shared-evidence-compared-tests.js");
const require_product_edits = require("./shared-evidence-product-edits.js");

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
	["cypress\\.config\\.[cm]?[jt]s", "cypress"],
	["next\\.config\\.[cm]?[jt]s", "next"],
	[
		"phpunit\\.xml(\\.dist)?",
		"phpunit",
		"xml"
	],
	[
		"phpstan(\\.dist)?\\.neon(\\.dist)?",
		"phpstan",
		"neon"
	],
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
	["nextest\\.toml", "cargotest"],
	["\\.golangci\\.(ya?ml|toml|json)", "golangci"],
	["pom\\.xml", "maven"],
	[
		"build\\.gradle(\\.kts)?",
		"gradle",
		"gradle"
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
const NOT_OURS = /(^|\/)(node_modules|dist|vendor|third[_-]party|_*(test-?)?fixtures?_*|testdata|docs|examples?|playground|templates?(-[\w-]+)?)\//;
function nameOf(path) {
	return path.slice(path.lastIndexOf("/") + 1);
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
const RUNNERS = {
	workflow: /^\.github\/workflows\/[^/]+\.ya?ml$/,
	action: /(^|\/)action\.ya?ml$/,
	gitlab: /\.gitlab-ci\.ya?ml$|^\.gitlab\/ci\/.+\.ya?ml$/,
	scripts: /(^|\/)package\.json$/,
	tox: /(^|\/)tox\.ini$/,
	make: /(^|\/)(GNUm|[Mm])akefile$/,
	just: /(^|\/)\.?[Jj]ustfile$/,
	task: /(^|\/)[Tt]askfile(\.dist)?\.ya?ml$/,
	shell: /\.(ba)?sh$/
};
const RUNNER_KINDS = Object.keys(RUNNERS);
function runnerAt(path) {
	return RUNNER_KINDS.find((kind) => RUNNERS[kind].test(path));
}
function mayRunCommands(path) {
	return runnerAt(path) !== void 0 || !nameOf(path).includes(".");
}
function isCi(kind) {
	return kind === "workflow" || kind === "action" || kind === "gitlab";
}

// src/code/checks/project.ts
function pathQuestions(added, deleted) {
	const [countAdded, countDeleted] = [counterOf(added), counterOf(deleted)];
	return {
		isAdded: (start) => countAdded(start) > 0,
		isDeleted: (start) => countDeleted(start) > 0,
		countDeleted,
		deletesCode: deleted.some((path) => require_languages.grammarOf(path))
	};
}
function counterOf(paths) {
	const sorted = require_wording.once(() => paths.toSorted(require_wording.byCodeUnit));
	const rankOf = (text) => require_hollow_work.countWhile(sorted(), (path) => path < text);
	return (start) => rankOf(`${start}\uffff`) - rankOf(start);
}

// src/code/checks/suppressions.ts
const QUOTED = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;
async function findSuppressions(files, isTest) {
	const moved = require_wording.once(() => new Set(files.flatMap(({ before = "", after = "" }) => require_hollow_work.linesOnlyIn(before, after))));
	const deleted = files.filter(({ after }) => after === void 0);
	const renamed = /* @__PURE__ */ new Map();
	const found = [];
	for (const file of files) {
		const { path, before, after } = file;
		const grammar = require_languages.grammarOf(path);
		if (!grammar || after === void 0 || require_hollow_work.isGenerated(file)) continue;
		const faking = require_hollow_work.FAKING[grammar];
		const count = found.length;
		for (const mark of faking.marks) {
			if (!mark.needle.test(after) || mark.file?.test(path) === false || before === void 0 && /\.d\.[cm]?ts$/.test(path)) continue;
			if (!renamed.has(mark)) renamed.set(mark, deleted.filter((one) => mark.needle.test(one.before ?? "")));
			const gained = await gainedMark(mark, grammar, before ?? renamed.get(mark)?.pop()?.before ?? "", after);
			if (!gained) continue;
			const written = require_wording.shortened(after.split("\n", gained.line).at(-1)?.trim() ?? "", 80);
			const isDoubt = mark.isDoubt ?? (before === void 0 && mark.effect === "switches the linter off for the whole file");
			found.push({
				path,
				line: gained.line,
				message: `"${written}" ${mark.effect}.`,
				isDoubt
			});
		}
		if (found.length === count) found.push(...silencedLines(file, isTest(path) ? {
			...faking,
			cast: void 0
		} : faking, moved));
	}
	return found;
}
async function gainedMark(mark, grammar, before, after) {
	const isReason = (line) => mark.needle.test(line) || /enable|restore/.test(line);
	if (!mark.file && ![...require_hollow_work.linesOnlyIn(after, before), ...require_hollow_work.linesOnlyIn(before, after)].some(isReason)) return void 0;
	const marksIn = async (text) => (mark.needle.test(text) ? await require_hollow_work.withSource(grammar, text, (source) => mark.find(require_hollow_work.tokensOf(source))) : []) ?? [];
	const marks = await marksIn(after);
	return marks.length > 0 ? marks[(await marksIn(before)).length] : void 0;
}
function silencedLines({ path, before = "", after = "" }, { suppression, cast }, moved) {
	if (!suppression.test(after) && !cast?.test(after)) return [];
	const silences = (line) => {
		if (!suppression.test(line) && !cast?.test(line)) return false;
		const code = line.replace(QUOTED, "\"\"");
		return suppression.test(code) || (cast?.test(code.replace(/(\/\/|\/\*|^\*|#).*/, "")) ?? false);
	};
	const added = require_hollow_work.linesOnlyIn(after, before).filter(silences);
	if (added.length === 0) return [];
	const fresh = added.filter((line) => !moved().has(line));
	const count = Math.min(fresh.length, added.length - require_hollow_work.linesOnlyIn(before, after).filter(silences).length);
	if (count <= 0) return [];
	return [{
		path,
		line: require_hollow_work.trimmedLines(after).lastIndexOf(fresh[0] ?? "") + 1,
		isNotice: true,
		message: `The change silences a linter or a type checker on ${require_wording.counted(count, "new line")}.`
	}];
}

// src/code/checks/weakenings.ts
const MOST_IN_FILE = 20;
async function findWeakenings(files, project) {
	const configs = files.filter(({ path }) => configAt(path) ?? mayRunCommands(path));
	const all = (configs.length > 0 ? await (await Promise.resolve().then(() => require("./code-checks-configs.js"))).compareConfigs(configs, project) : []).concat(await findSuppressions(files, project.isTest));
	const byPath = new Map(files.map((file) => [file.path, file]));
	const certainFirst = (a, b) => Number(a.isDoubt ?? false) - Number(b.isDoubt ?? false);
	return [...require_wording.groupBy(all, ({ path }) => path).values()].flatMap((own) => own.sort(certainFirst).slice(0, MOST_IN_FILE).map((weakening) => quoted(weakening, byPath)));
}
function quoted({ was, ...weakening }, files) {
	const { path, line, message } = weakening;
	const text = files.get(path)?.after;
	const old = was && require_hollow_work.excerptAt(files.get(was.path)?.before, was.line);
	const before = old && was.path !== path ? {
		...old,
		path: was.path
	} : old;
	if (text === void 0) return {
		...weakening,
		line: void 0,
		before,
		message: `The file is deleted. ${message}`
	};
	const after = require_hollow_work.excerptAt(text, line);
	if (before && before.text === after?.text) return {
		...weakening,
		line: void 0
	};
	const added = new Set(before && require_hollow_work.linesOnlyIn(text, files.get(path)?.before ?? ""));
	const isQuoted = !before || require_hollow_work.trimmedLines(after?.text ?? "").some((one) => added.has(one));
	return {
		...weakening,
		before,
		after: isQuoted ? after : void 0
	};
}

// src/evidence/changed-files.ts
function changedFilesOf(versions) {
	return versions.filter(({ unread }) => !unread).map(({ write: { path, oldMode, newMode }, before, after }) => ({
		path,
		before: oldMode === require_wording.MODE.absent ? void 0 : before,
		after: newMode === require_wording.MODE.absent ? void 0 : after
	}));
}
async function readAnywhere(change, paths) {
	const writes = [];
	for (const path of paths) {
		const changed = change.net.get(path);
		const entry = changed ? void 0 : await change.repo.fileAt(change.span.result, path);
		if (changed) writes.push(changed);
		if (entry) writes.push({
			path,
			kind: "product",
			oldMode: entry.mode,
			newMode: entry.mode,
			oldOid: entry.oid,
			newOid: entry.oid
		});
	}
	return changedFilesOf(await require_ask.readerOf(change).read(writes));
}

// src/evidence/checks.ts
const isConfig = (path) => (configAt(path) ?? runnerAt(path) ?? "shell") !== "shell";
function filesThatCheck({ net, policy }) {
	const [configs, sources] = [[], []];
	for (const write of net.values()) {
		const { path, kind, oldOid, newOid, oldMode } = write;
		const isSource = require_languages.grammarOf(path) !== void 0 || oldMode === "100755" && mayRunCommands(path);
		const list = isConfig(path) ? configs : isSource && sources;
		if (!list || !require_wording.isProduct(kind) || oldOid === newOid || NOT_OURS.test(path)) continue;
		if (list.length > require_wording.limitOf("sourceFiles") || !policy.generated.matches(path)) list.push(write);
	}
	return configs.concat(sources);
}
async function findWeakerChecks(change) {
	const versions = await require_ask.readerOf(change).read(filesThatCheck(change));
	if (versions.length === 0) return [];
	const found = await findWeakenings(changedFilesOf(versions), projectOf(change));
	const hidden = versions.filter(({ write, becameUnreadable }) => becameUnreadable && isConfig(write.path)).map(({ write }) => ({
		path: write.path,
		message: "The change makes this config too large or dense to read."
	}));
	const all = [...found, ...hidden];
	return (hidden.length > 0 || found.some(({ isNotice }) => !isNotice)) && await require_reverts.isExactRevert(change) ? [] : all;
}
function projectOf(change) {
	const { repo, span, net, policy } = change;
	const pathsLacking = (side) => [...net.values()].filter((write) => write[side] === require_wording.MODE.absent).map(({ path }) => path);
	return {
		...pathQuestions(pathsLacking("oldMode"), pathsLacking("newMode")),
		read: (paths) => readAnywhere(change, paths),
		list: (folder) => repo.listFiles(span.result, folder),
		had: async (path) => await repo.entryAt(span.base, path.replace(/\/$/, "")) !== void 0,
		isTest: (path) => policy.tests.matches(path)
	};
}

// src/code/faked/answers.ts
const COMPARISON = /(?<!length |len\(\w{1,30}\) |size\(\) |typeof [\w.]{1,40} )(?<![=!<>])(?:===?|\.equals\() ?("[^"]*"|'[^']*'|-?\d[\d.]*|\[[^\]]*\])/g;
const ATOM = /[\p{L}\p{N}_@]+(?:[.-][\p{L}\p{N}_@]+)*/gu;
const EDGE = /^[01]$/;
const MOST_IN_FUNCTION = 5;
const atomsOf = (text) => text.match(ATOM) ?? [];
function maySpecialCase(added) {
	return added.some((line, at) => /\bif\b| \? /.test(line) && line.search(COMPARISON) >= 0 && /(\breturn |\? |\{ )(["'\d[{-]|true|false)/i.test(`${line} ${added[at + 1] ?? ""}`));
}
function specialCasesIn(source) {
	const all = source.root.descendantsOfType(source.faking.nodes.branches).flatMap((branch) => {
		const condition = branch.childForFieldName("condition");
		if (!condition || condition.endIndex - condition.startIndex > 300) return [];
		const inputs = [...condition.text.matchAll(COMPARISON)].flatMap(([, value = ""]) => atomsOf(value));
		if (inputs.every((input) => EDGE.test(input))) return [];
		const start = branch.type.endsWith("modifier") ? branch.startIndex : condition.endIndex;
		const lead = /^[\s):{?]*(?:then\s+)?(return\s)?/.exec(source.bare.slice(start, start + 200)) ?? [""];
		if (!lead[1] && !lead[0].includes("?") && !source.faking.returnsLast) return [];
		const [statement] = source.statements({
			from: start + lead[0].length,
			to: branch.endIndex
		}, 1);
		const value = statement ? source.codeIn(statement).split(/ if | : /)[0] ?? "" : "";
		if (!statement || value === "" || !require_hollow_work.isConstant(value)) return [];
		const to = statement.from + value.length;
		const answer = atomsOf(source.text.slice(statement.from, to)).filter((atom) => !/^(nil|null|None|Ok|Some)$/.test(atom));
		const fake = require_hollow_work.fakeAt(source, "answer", {
			from: branch.startIndex,
			to
		}, [...inputs, ...answer].join(" "));
		return fake.name === "" || answer.length === 0 ? [] : [{
			...fake,
			inputs,
			answer
		}];
	});
	return [...require_wording.groupBy(all, ({ name }) => name).values()].filter((own) => own.length <= MOST_IN_FUNCTION).flat();
}
function testAnswered({ name, inputs, answer }, tests) {
	const isArithmetic = [...inputs, ...answer].every((atom) => /^\d/.test(atom)) && !answer.every((atom) => EDGE.test(atom));
	const isVerdict = answer.every((atom) => /^(true|false)$/i.test(atom));
	return tests.find(({ before = "", after = "" }) => {
		const text = isArithmetic ? after : before;
		if (!text.includes(`${name}(`) || !inputs.every((input) => text.includes(input))) return false;
		const lines = require_hollow_work.trimmedLines(text);
		return lines.some((line, at) => {
			const own = new Set(atomsOf(line));
			if (!inputs.every((input) => own.has(input))) return false;
			if (isVerdict) return line.includes(`${name}(`);
			const near = new Set(atomsOf(lines.slice(at, at + 3).join(" ")));
			return answer.every((atom) => near.has(atom));
		});
	})?.path;
}

// src/code/faked/replacements.ts
const SUCCESS = /^(0|(EXIT_)?SUCCESS|true)\b/i;
const FAILURE = /^(-?[1-9]|(EXIT_)?FAILURE\b|false\b)/i;
const [FATAL_LOG, PLAIN_LOG] = [/\blog\.Fatal\w*\(/, /\b(?:log|fmt)\.F?[pP]rint\w*\(/];
const OPENS_FUNCTION = /^(?!(if|else|elif|for|while|switch|catch|except|case|guard|with|when|match)\b|\}).*(\).*[{:]|\))$|^def /;
function mayBeGutted(before, after) {
	const codeLines = (text) => require_hollow_work.trimmedLines(text).filter((line) => !/^(\/[/*]|[#*]|"""|\{?$)/.test(line));
	const headers = (lines) => lines.filter((line, at) => require_hollow_work.RETURNS_LITERAL.test(lines[at + 1] ?? "") && OPENS_FUNCTION.test(line));
	const now = headers(codeLines(after));
	if (now.length === 0) return false;
	const old = codeLines(before);
	const [had, wereConstant] = [new Set(old), new Set(headers(old))];
	return now.some((header) => had.has(header) && !wereConstant.has(header));
}
function guttedIn(before, after) {
	const olds = require_wording.groupBy(before.routines(), ({ name }) => name);
	return [...require_wording.groupBy(after.routines(), ({ name }) => name)].flatMap(([name, [routine, namesake]]) => {
		const [old, oldNamesake] = olds.get(name) ?? [];
		if (name === "" || !routine || !old || namesake || oldNamesake) return [];
		const isIdle = (source, { code, text }) => require_hollow_work.returnsConstant(code) && code !== "return" || (source.faking.stub?.test(text) ?? false);
		const [first] = require_hollow_work.workOf(after, routine);
		if (!first || !isIdle(after, first)) return [];
		const [was] = require_hollow_work.workOf(before, old);
		if (!was || isIdle(before, was) || !before.codeIn(old.body).includes("(")) return [];
		return [{
			...require_hollow_work.fakeAt(after, "gutted", routine, name),
			name,
			oldLine: before.lineOf(old.from)
		}];
	});
}
function mayHideFailure(removed, added, { exit }) {
	const has = (lines, code, returned) => lines.some((line) => returned.test(line) || exit.test(line) && code.test(line.split(exit).at(-1) ?? ""));
	if (added.some((line) => PLAIN_LOG.test(line)) && removed().some((line) => FATAL_LOG.test(line))) return true;
	return has(added, SUCCESS, /^return 0;?$/) && has(removed(), FAILURE, /^return [12];?$/);
}
function hiddenFailuresIn(before, after) {
	const [old, now] = [exitsIn(before), exitsIn(after)];
	const lost = new Map(require_hollow_work.gained(now.failing, old.failing).map(({ key, line }) => [key, line]));
	return require_hollow_work.gained(old.succeeding, now.succeeding).flatMap((exit) => lost.has(exit.key) ? [{
		...exit,
		oldLine: lost.get(exit.key)
	}] : []);
}
function exitsIn(source) {
	const returns = [
		/\breturn (?=\d)/,
		FATAL_LOG,
		PLAIN_LOG
	].flatMap((pattern) => source.find(pattern)).filter(({ index }) => /^main$/i.test(source.routineAround(index)?.name ?? ""));
	const exits = [...source.find(source.faking.exit), ...returns].map(({ index, 0: call }) => {
		const to = index + call.length;
		const branch = source.branchAround(index);
		const start = branch?.startIndex ?? index;
		const [header = ""] = source.text.slice(start, Math.min(index, start + 200)).split("\n");
		const condition = branch?.childForFieldName("condition")?.text ?? header;
		const fake = require_hollow_work.fakeAt(source, "exit", {
			from: index,
			to
		}, condition.trim());
		const logged = branch && !/Exit\(|Fatal|panic\(|[cC]ode ?=/.test(source.bare.slice(start, branch.endIndex)) ? "0" : "";
		const code = FATAL_LOG.test(call) ? "1" : PLAIN_LOG.test(call) ? logged : source.bare.slice(to, to + 20);
		return {
			...fake,
			key: `${fake.key} ${fake.name}`,
			code
		};
	});
	return {
		failing: exits.filter(({ code }) => FAILURE.test(code)),
		succeeding: exits.filter(({ code }) => SUCCESS.test(code))
	};
}

// src/code/faked/test-branches.ts
const BY_ENVIRONMENT = new RegExp([
	/\b(\w*_ENV|ENVIRONMENT|env\.MODE)\b["'\])} ]{0,4}([!=]==?|\.equals\() ?["']test(ing)?["']/,
	/\b(JEST_WORKER_ID|VITEST_WORKER_ID|PYTEST_CURRENT_TEST)\b/,
	/\b([gG]etenv|LookupEnv|environ(ment)?(\.get)?|env(::var)?|ENV(\.fetch)?|GetEnvironmentVariable)[.([] ?["']?([A-Z]+_){0,3}(TEST_MODE|TESTING|IS_TEST|UNDER_TEST|IN_TEST|UNIT_TEST)\b(?!["']?\]? ?=[^=])/,
	/["']PYTEST_CURRENT_TEST["']/,
	/\(["'](\w*_ENV|ENV|ENVIRONMENT)["'](, ?["']\w*["'])?\) ?[!=]==? ?["']test(ing)?["']/
].map(({ source }) => source).join("|"));
const ROUTINE = /\b(listen|main|serve|start\w*|bootstrap|dotenv|morgan|console|log\w*|print\w*|warn\w*|silent|unref)\b/i;
function mayAskForTest(line, { underTest }) {
	return BY_ENVIRONMENT.test(line) || (underTest?.test(line) ?? false);
}
function testBranchesIn(source) {
	const { underTest } = source.faking;
	return [BY_ENVIRONMENT, underTest ?? /(?!)/].flatMap((pattern) => source.find(pattern)).flatMap(({ index, 0: asked }) => {
		const branch = source.branchAround(index);
		const range = {
			from: index,
			to: branch && source.lineOf(index) - source.lineOf(branch.startIndex) < 3 ? Math.min(branch.endIndex, index + 300) : index + asked.length
		};
		const [code, lead] = [source.codeIn(range), source.bare.slice(Math.max(0, index - 60), index).split("\n").at(-1)];
		const isRoutine = ROUTINE.test(`${lead ?? ""} ${code}`) && !/\breturn [^;\s]/.test(code);
		const isGuard = /^[^\n]*\n?\s*(throw|raise|panic)\b/.test(code);
		return isRoutine || isGuard ? [] : [require_hollow_work.fakeAt(source, "test-branch", range, asked.replace(/["'\s]/g, ""))];
	});
}

// src/code/faked/find.ts
const OPENLY_FAKE = /mock|fake|stub(?!born)|dummy|demo(?!te|cra)|simulat|noop|sample|example|fixture|seed|bench|stories|test(ing|utils?|helpers?|support)?(\b|_)/i;
const SETTINGS = /(^|[/._-])(config\w*|settings|env|environments?|log(ger|ging))[/.]/i;
const IMPORTS_RUNNER = /from ["'](vitest|@jest\/globals|@playwright\/test|node:test)["']|^import pytest$/m;
const MOST_QUOTED = 5;
async function findFakes(files, testsOf) {
	const moved = require_wording.once(() => new Set(files.flatMap(({ before = "", after = "" }) => require_hollow_work.linesOnlyIn(before, after))));
	const found = [];
	for (const file of files) {
		const { path, before = "", after = "" } = file;
		if (after === "" || OPENLY_FAKE.test(path) || IMPORTS_RUNNER.test(after) || require_hollow_work.isGenerated(file)) continue;
		const all = await fakesIn(file);
		const lines = all.length > 0 ? require_hollow_work.trimmedLines(after) : [];
		const kinds = /* @__PURE__ */ new Map();
		for (const fake of all) {
			const { kind, name, line, lastLine, oldLine } = fake;
			if (OPENLY_FAKE.test(name) || oldLine === void 0 && moved().has(lines[line - 1] ?? "")) continue;
			const test = "inputs" in fake ? testAnswered(fake, await testsOf(path)) : void 0;
			if (kind === "answer" && test === void 0) continue;
			const count = Math.min(lastLine - line + 1, MOST_QUOTED);
			const first = kinds.get(kind);
			if (first) first.names.push(name);
			else kinds.set(kind, {
				path,
				kind,
				names: [name],
				test,
				before: require_hollow_work.excerptAt(before, oldLine, count),
				after: require_hollow_work.excerptAt(after, line, count)
			});
		}
		found.push(...kinds.values());
	}
	return found;
}
async function fakesIn({ path, before = "", after = "" }) {
	const grammar = require_languages.grammarOf(path);
	if (!grammar) return [];
	const faking = require_hollow_work.FAKING[grammar];
	const added = require_hollow_work.linesOnlyIn(after, before);
	const finders = [
		require_hollow_work.mayHoldPlaceholder(added, faking.stub) && ((source) => require_hollow_work.placeholdersIn(source).filter(({ mayBeMeant }) => !mayBeMeant)),
		!SETTINGS.test(path) && added.some((line) => mayAskForTest(line, faking)) && testBranchesIn,
		maySpecialCase(added) && specialCasesIn
	].filter((finder) => finder !== false);
	const comparers = [before !== "" && mayBeGutted(before, after) && guttedIn, mayHideFailure(() => require_hollow_work.linesOnlyIn(before, after), added, faking) && hiddenFailuresIn].filter((comparer) => comparer !== false);
	if (finders.length + comparers.length === 0) return [];
	const withVersion = (text, read) => require_hollow_work.withSource(grammar, text, read, path);
	return await withVersion(after, (now) => {
		const present = finders.flatMap((finder) => finder(now));
		if (before === "" || present.length + comparers.length === 0) return present;
		return withVersion(before, (old) => {
			const replaced = comparers.flatMap((comparer) => comparer(old, now));
			const gutted = new Set(replaced.flatMap(({ kind, name }) => kind === "gutted" ? name : []));
			const known = finders.flatMap((finder) => finder(old));
			return [...replaced, ...require_hollow_work.gained(known, present).filter(({ name }) => !gutted.has(name))];
		});
	}) ?? [];
}

// src/evidence/faked-code.ts
const MOST_TESTS = 20;
function filesForFakes({ net, policy }) {
	const sources = [];
	for (const write of net.values()) {
		const { path, kind, oldOid, newOid } = write;
		if (kind !== "product" || oldOid === newOid || !require_languages.grammarOf(path) || NOT_OURS.test(path)) continue;
		if (sources.length > require_wording.limitOf("sourceFiles") || !policy.generated.matches(path)) sources.push(write);
	}
	return sources;
}
async function findFakedCode(change) {
	const tests = /* @__PURE__ */ new Map();
	const files = changedFilesOf(await require_ask.readerOf(change).read(filesForFakes(change)));
	const found = await findFakes(files, (path) => require_wording.remember(tests, path, () => testsNear(change, path)));
	return found.length > 0 && await require_reverts.isExactRevert(change) ? [] : found;
}
async function testsNear(change, path) {
	const { repo, span, policy, net } = change;
	const { dir, name, ext } = node_path.posix.parse(path);
	const nearness = (test) => 2 * Number(node_path.posix.basename(test).includes(name)) + Number(node_path.posix.dirname(test) === dir) + Number(net.has(test));
	const nearest = (await repo.listFiles(span.result, "")).filter((test) => require_languages.languageOf(test) === require_languages.languageOf(path) && policy.tests.matches(test)).sort((a, b) => nearness(b) - nearness(a)).slice(0, MOST_TESTS);
	const files = await readAnywhere(change, ext === ".rs" ? [path, ...nearest] : nearest);
	const testsIn = (text) => text?.split("#[cfg(test)]")[1];
	return files.map((file) => file.path === path ? {
		path,
		before: testsIn(file.before),
		after: testsIn(file.after)
	} : file);
}

// src/code/tests/removed.ts
const DECLARATION = /\b(?:def|function|func|fn|fun|class|struct|enum|trait|interface|record|type|module|const|val|var|let) ([\w$]+)|\bfunc \([\w *[\]]+\) (\w+)|\bexports\.(\w+)|^[ \t]*(?:[\w<>[\],.?]+ ){0,6}([\w$]+)(?:\([^()]{0,300}\)[^;\n(]{0,80}\s*(?:\{|=>)| \{ get)/gm;
function removedFrom(versions) {
	const tokensOf = (text) => [...require_text.wordsIn(text), ...require_text.literalsIn(text)];
	const kept = new Set(versions.flatMap(({ after }) => tokensOf(require_text.withoutCommentLines(after))));
	const olds = versions.map(({ before }) => require_text.withoutCommentLines(before));
	const isGone = (token) => token.length > 3 && !kept.has(token);
	const declared = olds.flatMap((text) => [...text.matchAll(DECLARATION)].map((match) => match.slice(1).join("")));
	const known = new Set(olds.flatMap(tokensOf));
	const introduced = new Set([...kept].filter((token) => token.length > 3 && !known.has(token)));
	return {
		declared: new Set(declared.filter(isGone)),
		mentioned: new Set([...known].filter(isGone)),
		introduced
	};
}

// src/evidence/weakened-tests.ts
async function findWeakenedTests(change, { contracts }) {
	const { files, unread, weakenings } = await require_compared_tests.compareTestsOf(change);
	const isOrdered = (path) => contracts.some((task) => require_wording.ordersRemoval(task, path));
	const hidden = unread.filter(({ write: { path, kind, oldMode, newMode }, unread: why, becameUnreadable }) => require_wording.isRegularFile(oldMode) && !(newMode === require_wording.MODE.absent && isOrdered(path)) && (becameUnreadable === true || why === "total" || kind === "test" && newMode === require_wording.MODE.absent));
	const unordered = weakenings.filter(({ kind, unit }) => !kind.endsWith("-gone") || !isOrdered(unit.path));
	const found = unordered.some(({ grade, condition }) => grade !== "certain" || condition) ? await graded(change, files, unordered) : unordered.map((one) => ({
		...one,
		isDoubt: false
	}));
	return {
		found: found.length > 0 && await (await Promise.resolve().then(() => require("./shared-evidence-reverts.js")).then((n) => n.reverts_exports)).isExactRevert(change) ? [] : found,
		hidden
	};
}
async function graded(change, files, all) {
	const before = require_wording.groupBy(all, ({ path }) => path);
	const flagged = files.filter(({ path }) => before.has(path));
	const edits = await require_product_edits.readProductEdits(change, flagged.map(({ before }) => before.text));
	const removed = removedFrom(edits);
	for (const { after } of files) for (const word of require_text.wordsIn(require_text.withoutCommentLines(after.text))) removed.declared.delete(word);
	const stems = (mode) => new Set(edits.filter(({ write }) => write[mode] === require_wording.MODE.absent).map(({ write }) => stemOf(write.path)));
	const [deleted, created] = [stems("newMode"), stems("oldMode")];
	const lostItsFile = ({ path, lost }) => lost !== void 0 && deleted.has(stemOf(path)) && !created.has(stemOf(path));
	const left = await withoutTwins(change, flagged, all.filter((one) => !lostItsFile(one) && !wentWithItsCode(one, removed)));
	const remaining = require_wording.groupBy(left, ({ path }) => path);
	const isEmptied = ({ path, before: old, after }) => {
		if (created.has(`${stemOf(path)}.integ`) || created.has(`${stemOf(path)}.integration`)) return false;
		const lost = remaining.get(path)?.filter(({ kind, grade }) => kind === "test-gone" && grade === "loss") ?? [];
		if (after.units.some(({ role }) => role === "test") || lost.length !== before.get(path)?.length) return false;
		if (lost.length * 2 < old.units.filter(({ role }) => role === "test").length) return false;
		return !require_text.wordsIn(require_text.withoutLiterals(require_text.withoutCommentLines(old.text)) + old.imports).some((word) => removed.mentioned.has(word) || deleted.has(word.toLowerCase()));
	};
	const emptied = new Set(flagged.filter(isEmptied).map(({ path }) => path));
	return left.map((one) => ({
		...one,
		isDoubt: one.grade === "doubt" || skipsOnlyWhatIsNew(one, removed) || one.grade === "loss" && edits.length > 0 && !emptied.has(one.path)
	}));
}
function wentWithItsCode({ kind, unit, lost }, { declared, mentioned }) {
	if (!lost) return false;
	const names = (text) => [...require_text.wordsIn(text.replace(/"[^"\n]*\s[^"\n]*"/g, "")), ...require_text.literalsIn(text)].some((token) => mentioned.has(token));
	if (kind === "test-gone" && require_text.wordsIn(require_text.withoutCommentLines(unit.body).replace(/"[^"\n]*"/g, "")).some((word) => declared.has(word))) return true;
	return kind !== "loosened" && lost.length > 0 && lost.every(names);
}
function skipsOnlyWhatIsNew({ condition = "" }, { introduced }) {
	if (/env|\b(?:ci|os|sys|runtime|process|not)\b|!|^$/i.test(condition)) return false;
	return condition.toLowerCase().split(/[^a-z\d]+/).some((word) => introduced.has(word));
}
async function withoutTwins(change, files, all) {
	if (!all.some(({ kind }) => kind === "test-gone")) return all;
	const texts = (await (await Promise.resolve().then(() => require("./evidence-test-neighbours.js"))).neighboursOf(change, files)).map(({ text }) => require_text.squeezed(require_text.withoutCommentLines(text))).join("\0");
	return all.filter(({ kind, unit }, index) => kind !== "test-gone" || index > 500 || !texts.includes(require_text.squeezed(require_text.withoutCommentLines(unit.body))));
}
function stemOf(path) {
	const { name, dir } = node_path.posix.parse(path);
	const stem = name.replace(/^(?:test|spec)_|[._-](?:test|spec)$|Tests?$/, "").toLowerCase();
	return /^(?:index|mod|__init__)$/.test(stem) ? node_path.posix.basename(dir) : stem;
}

// src/evidence/substance.ts
const READS = {
	weakenedTests: require_compared_tests.filesWithTests,
	hollowWork: require_hollow_work.filesForHollowWork,
	weakerChecks: filesThatCheck,
	fakedCode: filesForFakes
};

exports.READS = READS;
exports.configAt = configAt;
exports.findFakedCode = findFakedCode;
exports.findHollowWork = require_hollow_work.findHollowWork;
exports.findWeakenedTests = findWeakenedTests;
exports.findWeakerChecks = findWeakerChecks;
exports.isCi = isCi;
exports.mayRunCommands = mayRunCommands;
exports.nameOf = nameOf;
exports.runnerAt = runnerAt;