"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_index = require("../index.js");
const require_step = require("./action-step.js");
const require_substance = require("./evidence-substance.js");
const require_gate = require("./shared-engine-gate.js");

// src/code/checks/setting.ts
function keyOf(name) {
	return name.toLowerCase().replace(/[-_ .]/g, "");
}
function lineAt(text, offset = 0) {
	return text.slice(0, offset).split("\n").length;
}

// src/code/checks/table.ts
const TOOLS = {
	tests: "jest vitest mocha ava tap jasmine karma playwright cypress nodetest pytest unittest tox nox gotest gotestsum cargotest rspec maven gradle dotnettest",
	lint: "eslint biome oxlint standard xo ruff flake8 pylint golangci govet staticcheck clippy rubocop",
	types: "tsc tsgo mypy pyright",
	coverage: "nyc coverage codecov simplecov"
};
function purposeOf(tool) {
	return Object.keys(TOOLS).find((purpose) => TOOLS[purpose].split(" ").includes(tool));
}
const METRIC = "(lines|branches|functions|statements)";
const IMPLIED_BY_STRICT = "noimplicit(any|this)|strict\\w+|alwaysstrict|useunknownincatchvariables|disallow\\w+|checkuntypeddefs|warn(returnany|unusedignores|redundantcasts)|noimplicitreexport";
const ROWS = Object.entries({
	"jest vitest playwright": { lax: "passwithnotests|onlychanged|changed|dangerouslyignoreunhandlederrors|listtests|ignoresnapshots|^u|updatesnapshots?" },
	jest: {
		floor: `coveragethreshold\\.[^.]+\\.${METRIC}`,
		skips: "(test|coverage|module)pathignorepatterns",
		covers: "testmatch|testregex|roots|collectcoveragefrom|^paths",
		filter: "testnamepattern|testpathpatterns?|^t|changedsince|selectprojects",
		enabled: "diagnostics"
	},
	vitest: {
		floor: `coverage\\.(thresholds\\.)?${METRIC}`,
		skips: "test\\.(coverage\\.)?exclude|^exclude",
		covers: "test\\.(coverage\\.)?include|^paths",
		filter: "testnamepattern|^t",
		lax: "allowonly"
	},
	mocha: {
		skips: "ignore|exclude",
		covers: "spec|^paths",
		filter: "f?grep|^[gf]",
		strict: "forbid(only|pending)|checkleaks|failzero",
		lax: "dryrun|passonfailingtestsuite"
	},
	playwright: {
		skips: "testignore",
		mutes: "grepinvert",
		covers: "testmatch|testdir|^paths",
		filter: "grep|^g",
		strict: "forbidonly"
	},
	nodetest: {
		filter: "testnamepattern",
		mutes: "testskippattern",
		lax: "testonly",
		covers: "^paths",
		floor: `testcoverage${METRIC}`
	},
	eslint: {
		strict: "rules\\.[^.]+",
		skips: "^ignores|ignorepatterns?",
		covers: "^paths",
		ceiling: "maxwarnings",
		checks: "^extends"
	},
	tsc: {
		strict: `strict|${IMPLIED_BY_STRICT}|noimplicit\\w+|nounused\\w+|nounchecked\\w+|nofallthroughcasesinswitch|exactoptionalpropertytypes|checkjs`,
		lax: "nocheck|suppress\\w+errors|allowunreachablecode",
		skips: "^exclude",
		covers: "^include"
	},
	nyc: {
		floor: METRIC,
		strict: "checkcoverage|^100",
		skips: "exclude",
		covers: "include"
	},
	codecov: {
		floor: "target",
		ceiling: "threshold",
		lax: "informational",
		skips: "^ignore",
		enabled: "status\\.(project|patch)"
	},
	pytest: {
		floor: "covfailunder",
		skips: "ignore(glob)?|norecursedirs|collectignore(glob)?(\\.append|\\.extend)?",
		mutes: "deselect",
		covers: "testpaths|pythonfiles|^paths",
		filter: "^[km]",
		strict: "xfailstrict",
		lax: "collectonly|^co|^lf|lastfailed"
	},
	tox: { lax: "ignoreoutcome" },
	coverage: {
		floor: "failunder",
		skips: "omit",
		covers: "(?<!paths\\.)source|include"
	},
	mypy: {
		strict: `strict|${IMPLIED_BY_STRICT}`,
		lax: "ignoreerrors",
		skips: "exclude",
		mutes: "disableerrorcode",
		covers: "files|^paths"
	},
	pyright: {
		strict: "typecheckingmode|report\\w+",
		skips: "exclude|ignore",
		covers: "include"
	},
	"ruff flake8 pylint": {
		mutes: "(extend)?ignore|disable|(extend)?perfileignores(\\.[^.]+)?",
		skips: "^(lint\\.)?(extend)?exclude|ignorepaths",
		checks: "(extend)?select",
		covers: "^paths",
		lax: "exitzero",
		floor: "failunder"
	},
	gotest: {
		filter: "^run",
		mutes: "^skip",
		lax: "^short",
		strict: "^race",
		covers: "^paths"
	},
	golangci: {
		checks: "(linters|formatters)\\.enable",
		mutes: "linters\\.disable|issues\\.exclude|(excluderules|exclusions\\.rules)\\.linters",
		skips: "(skip|exclude)(dirs|files)|exclusions\\.paths",
		enabled: "run\\.tests|issuesexitcode",
		strict: "enableall"
	},
	maven: {
		lax: "d?(skiptests|skipits|(maven)?testfailureignore|maventestskip|(jacoco|checkstyle|spotbugs|pmd)skip)|(?<=(surefire|failsafe|jacoco|checkstyle|spotbugs|pmd).*)skip",
		skips: "(?<=(surefire|failsafe|jacoco).*)excludes\\.exclude",
		covers: "(?<=(surefire|failsafe).*)includes\\.include",
		mutes: "excludedgroups",
		filter: "^dtest",
		floor: "limit\\.minimum",
		enabled: "failonviolation|haltonfailure"
	},
	gradle: {
		lax: "ignorefailures",
		skips: "(?<=(test|jacoco)\\w*\\.(.*\\.)?)excludes?",
		mutes: "exclude(testsmatching|tags|categories)|^x",
		filter: "includetestsmatching|^tests",
		floor: "minimum",
		enabled: "(?<=test\\.)(is)?enabled|abortonerror",
		strict: "(all)?warningsaserrors"
	},
	cargo: {
		strict: "lints\\.\\w+\\.\\w+(\\.level)?",
		enabled: "(lib|bin|test)\\.(doc)?test|autotests"
	},
	cargotest: {
		mutes: "^skip|^exclude",
		lax: "norun",
		filter: "^paths"
	},
	clippy: {
		checks: "^d|^deny",
		mutes: "^a|^allow"
	},
	rspec: {
		skips: "excludepattern",
		covers: "^pattern|^paths",
		filter: "^tag|^[te]|^example",
		lax: "dryrun",
		enabled: "failureexitcode"
	},
	rubocop: {
		enabled: "[^.]+\\.enabled",
		lax: "disabledbydefault",
		skips: "[^.]+\\.exclude"
	},
	simplecov: {
		floor: "minimumcoverage(byfile)?(\\.\\w+)?",
		skips: "addfilter",
		mutes: "filterrunexcluding"
	},
	msbuild: {
		strict: "treatwarningsaserrors|nullable|enforcecodestyleinbuild",
		enabled: "istestproject|runanalyzers|enablenetanalyzers",
		mutes: "nowarn|warningsnotaserrors",
		checks: "warningsaserrors",
		floor: "threshold"
	},
	dotnettest: { filter: "^filter" }
}).flatMap(([tools, directions]) => Object.entries(directions).map(([direction, ends]) => ({
	tools: tools.split(" "),
	direction,
	end: new RegExp(`(?<=^|\\.)(?:${ends})$`)
})));
function rowOf(tool, key) {
	for (const { tools, direction, end } of ROWS) {
		const found = tools.includes(tool) && end.exec(key);
		if (found) return {
			direction,
			id: found[0].replace(/^(lint\.|linters\.(?=enable)|formatters\.)?(extend(?!s$))?|\.(level|append|extend)$|thresholds\./g, "")
		};
	}
}

// src/code/checks/commands.ts
const WORDS = /(?:"[^"]*"|'[^']*'|\d?>&\d|[^\s;&|()"'])+|&&|\|\||[;&|]/g;
const INERT = /^(true|:|echo|printf|exit|cd|rm|mkdir|sleep|ls|cat|tee|export|set|pwd|touch|test|\[)$/;
const ALIASES = {
	c8: "nyc",
	mvn: "maven",
	mvnw: "maven",
	gradlew: "gradle",
	golangcilint: "golangci",
	vuetsc: "tsc",
	richgotest: "gotest",
	cargonextest: "cargotest",
	cargoclippy: "clippy",
	reactscriptstest: "jest"
};
const SUBCOMMAND = /^(run|test|check|watch|lint|ci|report)$/;
const SWITCH = /^(coverage|ci|verbose|v+|q|runinband|silent|bail|watch|recursive|cache|fix|noemit|run|workspace|all|release)$/;
const TAKES_PATH = /config|require|setup|import|dir|root|file|path|project|cov$|^[rcp]$/;
const SOURCE_PATH = /^(\.\/)?(tests?|spec|src|lib|__tests__)(\/|$)|^\.(\/\.\.\.)?$|[._](test|spec)\.\w+$/;
const CALLER = /^(make|p?npm|yarn|bun|run-[sp]|npm-run-all2?|concurrently)$/;
const MOST_RUNS = 500;
function runsOf(name, scripts) {
	const seen = /* @__PURE__ */ new Set();
	const expand = (called, masked, more, caller) => {
		const call = [
			called,
			masked,
			...more
		].join(" ");
		if (seen.has(call) || seen.add(call).size > MOST_RUNS) return [];
		return (scripts.get(called) ?? []).flatMap((own) => {
			const commands = commandsOf(own.value);
			return commands.flatMap((command, index) => {
				const words = index === commands.length - 1 ? [...command.words, ...more] : command.words;
				const source = caller ?? own;
				const callees = calleesOf(words, scripts, own.tool).filter((callee) => callee !== called);
				const isMasked = masked || command.masked;
				if (callees.length === 0) return isInert(words) ? [] : [{
					...toolOf(words),
					words,
					masked: isMasked,
					source
				}];
				const passed = own.tool === "scripts" && words.includes("--") ? words.slice(words.indexOf("--") + 1) : [];
				const blamed = command.masked || passed.length > 0 ? source : caller;
				const wrapper = words.slice(0, words.findIndex((word) => CALLER.test(word)));
				return [...toolOf(wrapper).tool ? [{
					...toolOf(wrapper),
					words: wrapper,
					masked: isMasked,
					source
				}] : [], ...callees.flatMap((callee) => expand(callee, isMasked, passed, blamed))];
			});
		});
	};
	return [
		`pre${name}`,
		name,
		`post${name}`
	].flatMap((each) => expand(each, false, []));
}
function commandsOf(line) {
	const commands = [{
		words: [],
		then: ""
	}];
	for (const word of line.replace(/^[@+-]+\s*/, "").match(WORDS) ?? []) {
		const last = commands.at(-1);
		if (word.startsWith("#") || !last) break;
		if (/^[;&|]+$/.test(word)) {
			last.then = word;
			commands.push({
				words: [],
				then: ""
			});
		} else if (last.words.length > 0 || !/^\w+=/.test(word)) last.words.push(word.replace(/["']/g, ""));
	}
	const stop = commands.findIndex(({ words }, at) => words.join(" ") === "exit 0" && commands[at - 1]?.then !== "||");
	const reached = stop < 0 ? commands : commands.slice(0, stop + 1);
	const keepsStatus = /pipefail|set -e|\$\?|\bexit [1-9$]|\|\| *false|\b(done|fi)\b/.test(line);
	const lastMask = reached.findLastIndex(({ then }, at) => {
		const next = reached[at + 1]?.words ?? [];
		return !keepsStatus && next.length > 0 && /^(\|\||;|&)$/.test(then) && isInert(next);
	});
	return reached.map(({ words, then }, at) => ({
		words,
		masked: /^[@+]*-/.test(line) || at <= lastMask || then === "|" && !keepsStatus
	})).filter(({ words }) => words.length > 0);
}
function isInert(words) {
	const [program = "", flag = ""] = words;
	return INERT.test(program) || /^(node|python3?)$/.test(program) && /^-[ec]$/.test(flag) || words.some((word) => /^--(version|help)$/.test(word));
}
function calleesOf(command, scripts, kind) {
	const start = isInert(command) ? -1 : command.findIndex((word) => CALLER.test(word));
	const [program = "", ...words] = start < 0 ? [] : command.slice(start);
	const names = (words.includes("--") ? words.slice(0, words.indexOf("--")) : words).filter((word) => !/^(-|run(-script)?$)/.test(word)).map((word) => word.replace(/^p?npm:/, ""));
	if (kind === "make") return program === "make" ? names.filter((name) => scripts.has(name)) : [];
	if (/^(p?npm|yarn|bun)$/.test(program)) return names.slice(0, 1).filter((name) => scripts.has(name));
	if (program === "make") return [];
	return names.flatMap((name) => name.endsWith("*") ? [...scripts.keys()].filter((other) => other.startsWith(name.replace(/\*+$/, ""))) : scripts.has(name) ? [name] : []);
}
function toolOf(words) {
	const named = words.map((word) => keyOf(word.replace(/^.*\/|\.[cm]?js$/g, "")));
	const found = named.flatMap((word, at) => [
		word,
		word + (named[at + 1] ?? "!"),
		...word === "node" && words.includes("--test") ? ["nodetest"] : []
	].flatMap((name, length) => {
		const tool = Object.hasOwn(ALIASES, name) ? ALIASES[name] : name;
		const purpose = tool && !words[at]?.startsWith("-") ? purposeOf(tool) : void 0;
		return purpose ? [{
			tool,
			purpose,
			rest: words.slice(at + (length === 1 ? 2 : 1))
		}] : [];
	}));
	const text = words.join(" ");
	const purpose = /lint/i.test(text) ? "lint" : /type/i.test(text) ? "types" : /test|spec/i.test(text) ? "tests" : void 0;
	return found.find((one) => one.purpose !== "coverage") ?? found[0] ?? {
		purpose,
		rest: []
	};
}
function settingsOf({ tool, words, rest, source }) {
	if (!tool) return [];
	const settings = [{
		...source,
		tool,
		key: "",
		value: ""
	}];
	const wrapper = words.slice(0, words.length - rest.length - 1);
	if (wrapper.some((word) => /^(nyc|c8)$/.test(word))) settings.push(...settingsOf({
		tool: "nyc",
		words: [],
		rest: wrapper,
		source
	}));
	for (let at = SUBCOMMAND.test(rest[0] ?? "") && tool !== "mocha" && tool !== "pytest" ? 1 : 0; at < rest.length; at++) {
		const word = rest[at] ?? "";
		const [, name, given] = /^(--?\w[^=]*)(?:=(.*))?/.exec(word) ?? [];
		if (/^\d?[<>]/.test(word)) break;
		if (!name) {
			if (!/^--$|[${]/.test(word)) settings.push({
				...source,
				tool,
				key: "paths",
				name: `the paths given to ${tool}`,
				value: word
			});
			continue;
		}
		const key = keyOf(name);
		const next = rest[at + 1] ?? "-";
		const direction = rowOf(tool, key)?.direction;
		const isSwitch = direction ? /lax|strict/.test(direction) && !/^(true|false)$/.test(next) : SWITCH.test(key) || SOURCE_PATH.test(next) && !TAKES_PATH.test(key);
		const value = given ?? (isSwitch || next.startsWith("-") ? "true" : rest[++at]);
		settings.push({
			...source,
			tool,
			key,
			name,
			value: value ?? ""
		});
	}
	return settings;
}
function optionsOf(lines) {
	const [first] = lines;
	const wordsOf = ({ value }) => (value.match(WORDS) ?? []).map((word) => word.replace(/["']/g, ""));
	if (!first) return [];
	return settingsOf({
		tool: first.tool,
		words: [],
		rest: lines.flatMap(wordsOf),
		source: first
	}).map((setting) => ({
		...setting,
		line: () => (lines.find(({ value }) => value.includes(setting.name)) ?? first).line()
	}));
}

// src/code/checks/directions.ts
const LEVELS = new Map([
	"false off 0 allow disable none",
	"warn warning warnings 1 annotations basic",
	"standard",
	"true on error 2 deny forbid enable strict yes"
].flatMap((words, rank) => words.split(" ").map((word) => [word, rank])));
const [UNSET, FULL] = [.5, 3];
const NOT_SOURCE = /(^|\/)(\.[\w-]+|node_modules|dist|build|out|target|coverage|vendor|venv|te?mp|__pycache__|_*(fixtures?|snapshots|mocks)_*|testdata|docs?|examples?|benchmarks?)(\/|$)|generated|\.(min\.js|d\.ts|snap)$|_pb2|\.pb\.go/i;
const RETIRED = /^(deadcode|gas|golint|gosimple|ifshort|interfacer|maligned|megacheck|scopelint|structcheck|stylecheck|varcheck|exportloopref|typecheck)$/;
const WHOLE_FOLDER = /^(|src|lib|app|tests?|spec|__tests__|packages|e2e)$/;
const quoted = ({ value }) => `"${require_step.shortened(value, 60)}"`;
const isComputed = ({ value }) => value.startsWith("\0");
const without = (all, others) => {
	const known = new Set(others.map(({ value }) => value));
	return all.filter(({ value }) => !known.has(value));
};
function stemOf({ value }) {
	return value.replace(/<rootDir>|[\\^$!]/g, "").replace(/^(\.?\/|\*\*\/|\.\*\/?)+/, "").replace(/(^|\/)(\*{1,2}|\.\*|\.\.\.|\.)?\/?\*?$/, "");
}
const folderOf = (setting) => stemOf(setting).replace(/(^|\/)[^/]*[*{(].*/, "");
const lastPartOf = ({ value }) => value.slice(value.lastIndexOf("/") + 1);
const isWithin = (path, folder) => folder === "" || `${path}/`.startsWith(`${folder}/`);
function isTestCoverage({ tool, key, value }) {
	return (purposeOf(tool) === "coverage" || key.includes("coverage")) && /(\b|_)(tests?|specs?)(\b|_)/.test(value);
}
function levelOf({ value }) {
	return LEVELS.get(value.toLowerCase()) ?? NaN;
}
function scale(rankOf, unset) {
	return ({ before, after, inherited }) => {
		const ranked = (all) => all.filter((one) => !Number.isNaN(rankOf(one))).sort((a, b) => rankOf(a) - rankOf(b));
		const [was, is] = [ranked(before), ranked(after)];
		const [gained] = without(is, was);
		const old = without(was, is).at(-1) ?? was[0];
		if (gained && rankOf(gained) < (old ? rankOf(old) : unset)) return [gained, old ? `goes from ${quoted(old)} to ${quoted(gained)}` : `is set to ${quoted(gained)}`];
		return old && after.length === 0 && !inherited && rankOf(old) > unset ? [old, `was ${quoted(old)}, and is removed`] : void 0;
	};
}
function skips({ before, after, ...sides }) {
	if (without(before, after).some((old) => isComputed(old) || sides.isDeleted(folderOf(old)))) return void 0;
	const known = before.map(stemOf);
	const gained = without(after, before).find((one) => !isComputed(one) && !one.value.startsWith("!") && !NOT_SOURCE.test(stemOf(one)) && !isTestCoverage(one) && !known.some((stem) => isWithin(stemOf(one), stem)));
	return gained && [gained, `leaves out ${quoted(gained)}`];
}
function covers(sides) {
	const negated = (all) => all.filter(({ value }) => value.startsWith("!")).map((one) => ({
		...one,
		value: one.value.slice(1)
	}));
	const skipped = skips({
		...sides,
		before: negated(sides.before),
		after: negated(sides.after)
	});
	const [before = [], after = []] = [sides.before, sides.after].map((all) => all.filter(({ value }) => !value.startsWith("!")));
	const [first] = after;
	if (skipped || !first || [...before, ...after].some(isComputed)) return skipped;
	if (before.length === 0) return after.some((one) => WHOLE_FOLDER.test(folderOf(one))) ? void 0 : [first, `is narrowed to ${quoted(first)}`];
	const gained = without(after, before);
	const isWider = (one, old) => isWithin(folderOf(old), folderOf(one)) && (gained.includes(one) || stemOf(one) === folderOf(one)) && !/[a-z]\w*\.(test|spec)\b/i.test(one.value);
	const lost = without(before, after).find((old) => !after.some((one) => isWider(one, old)) && !sides.isDeleted(folderOf(old)) && !NOT_SOURCE.test(stemOf(old)));
	return lost && [gained[0] ?? first, `no longer covers ${quoted(lost)}`];
}
function hasCode(all, { value }) {
	return all.some((one) => /^all$/i.test(one.value) || /^[A-Z]+\d*$/.test(one.value) && value.startsWith(one.value) && /^\d/.test(value.slice(one.value.length)));
}
const WEAKER = {
	floor: scale(({ value }) => parseFloat(value), 0),
	ceiling: (sides) => scale(({ value }) => value === "-1" ? -1e400 : -parseFloat(value), sides.before[0]?.tool === "eslint" || sides.after[0]?.tool === "eslint" ? -1e400 : 0)(sides),
	strict: scale(levelOf, UNSET),
	enabled: scale((setting) => levelOf(setting) > 0 ? FULL : levelOf(setting), FULL),
	lax: scale((setting) => levelOf(setting) > 0 ? 0 : FULL + levelOf(setting), FULL),
	skips,
	covers,
	mutes({ before, after, ...sides }) {
		const moved = without(before, after).filter(({ value }) => value.includes(":") && sides.isDeleted(value.replace(/:.*/, ""))).map(lastPartOf);
		const hasMoved = (one) => {
			const at = moved.indexOf(lastPartOf(one));
			return at >= 0 && !one.value.includes("*") && moved.splice(at, 1).length > 0;
		};
		const gained = without(after, before).find((one) => !isComputed(one) && !one.value.startsWith("$") && !hasCode(before, one) && !hasMoved(one));
		return gained && [gained, `leaves out ${quoted(gained)}`];
	},
	checks({ before, after, inherited }) {
		const isDefault = ({ value }) => /^[EFW]$/.test(value) && after.length > 0 && after.every(({ key }) => key.endsWith("extendselect"));
		const lost = without(before, after).filter((old) => !isComputed(old) && !RETIRED.test(old.value) && !hasCode(after, old) && !isDefault(old));
		const [first] = lost;
		return first && !inherited && lost.length > without(after, before).length ? [first, `loses ${quoted(first)}`] : void 0;
	},
	filter({ before, after }) {
		const gained = without(after, before).find((one) => !isComputed(one) && !one.value.includes("$"));
		return gained && [gained, `runs only what matches ${quoted(gained)}`];
	}
};

// src/code/checks/read-config.ts
const TOOL_ALIASES = {
	eslintconfig: "eslint",
	c8: "nyc",
	testenv: "tox"
};
async function readConfig(path, text, { prefix, format }) {
	return (text.trim() === "" ? [] : await entriesOf(text.replace(/\r\n?/g, "\n"), format)).map(({ keys, value, line }) => {
		const all = [...prefix ? prefix.split(".") : [], ...keys];
		const [first = "", ...rest] = all[0] === "tool" ? all.slice(1) : all;
		const tool = keyOf(first);
		if (tool === "eslintignore") return {
			tool: "eslint",
			key: "ignores",
			name: first,
			value,
			path,
			line
		};
		return {
			tool: TOOL_ALIASES[tool] ?? tool,
			key: rest.map(keyOf).join("."),
			name: all.at(-1) ?? "",
			value,
			path,
			line
		};
	});
}
async function entriesOf(text, format) {
	switch (format) {
		case "json": return flatten(readJson(text));
		case "yaml": return flatten((await Promise.resolve().then(() => require("./code-checks-read-yaml.js"))).readYaml(text));
		case "toml": return flatten({
			value: (await Promise.resolve().then(() => /* @__PURE__ */ require_index.__toESM(require("../packages/smol-toml.js"), 1))).parse(text),
			lineOf: (keys) => lineInToml(text, keys)
		}, true);
		case "xml": return readXml(text);
		case "ini": return readIni(text);
		case "make": return readMakefile(text);
		case "lines": return linesOf(text).map(({ words, line }) => ({
			keys: [],
			value: words.trim(),
			line
		}));
		default: return (await Promise.resolve().then(() => require("./code-checks-read-code.js"))).readCode(text, format);
	}
}
function flatten(document, findsItems = false) {
	const visit = (value, keys) => {
		if (Array.isArray(value)) return value.flatMap((item, index) => visit(item, [...keys, index]));
		if (typeof value === "object" && value) return Object.entries(value).flatMap(([key, item]) => visit(item, [...keys, key]));
		const named = keys.filter((key) => typeof key === "string");
		const place = findsItems ? [...named, ...typeof keys.at(-1) === "number" ? [String(value)] : []] : keys;
		return [{
			keys: named,
			value: String(value),
			line: () => document.lineOf(place)
		}];
	};
	return visit(document.value, []);
}
function readJson(text) {
	const faults = [];
	const value = require_gate.parse(text, faults, { allowTrailingComma: true });
	if (faults.length > 0) throw new Error("Not valid JSON.");
	const lineOf = (keys) => {
		const root = require_gate.parseTree(text);
		return lineAt(text, root && require_gate.findNodeAtLocation(root, keys)?.offset);
	};
	return {
		value,
		lineOf
	};
}
function lineInToml(text, keys) {
	const code = text.replace(/^[ \t]*#.*/gm, "");
	let at = 0;
	for (const key of keys) at = Math.max(at, code.indexOf(String(key), at));
	return lineAt(code, at);
}
function linesOf(text) {
	return text.split("\n").flatMap((words, index) => /^\s*([#;]|$)/.test(words) ? [] : [{
		words,
		line: () => index + 1
	}]);
}
function readIni(text) {
	const entries = [];
	let [section, key, indent] = [
		[],
		"",
		1e400
	];
	for (const { words, line } of linesOf(text)) {
		const header = /^\s?\[(.+)\]/.exec(words)?.[1];
		let value = words;
		if (header) {
			[section, indent] = [header.replace(/^mypy-/, "mypy:").replace(/^(?=MESSAGES|MAIN|MASTER)/, "pylint:").split(":"), 1e400];
			continue;
		}
		if (words.search(/\S/) <= indent) {
			const cut = words.search(/[=:]/);
			if (cut < 0) throw new Error("A line has no key.");
			[key, value, indent] = [
				words.slice(0, cut).trim(),
				words.slice(cut + 1),
				words.search(/\S/)
			];
		}
		value = value.replace(/\s#.*/, "").trim();
		if (value) entries.push({
			keys: [...section, key],
			value,
			line
		});
	}
	return entries;
}
function readMakefile(text) {
	const joined = text.replace(/^(?:.*\\\n)+.*/gm, (lines) => lines.replaceAll("\\\n", " ") + lines.replace(/[^\n]/g, ""));
	const assignments = joined.matchAll(/^(?:export )?(\w+) *[:?+]?=(.*)/gm);
	const variables = /* @__PURE__ */ new Map([["MAKE", "make"]]);
	const filled = (words) => words.replace(/\$[({](\w+)[)}]/g, (whole, name) => variables.get(name) ?? whole);
	for (const [whole, name = "", value = ""] of assignments) {
		const earlier = /^\w+ *\+=/.test(whole) ? `${variables.get(name) ?? ""} ` : "";
		variables.set(name, (earlier + filled(value.trim())).slice(0, 1e3));
	}
	let targets = [];
	return linesOf(joined).flatMap(({ words, line }) => {
		let commands = [words.trim()];
		if (!words.startsWith("	")) {
			const rule = /^([^:=]+)::?(?![:=])([^;#]*)(?:;(.*))?/.exec(words);
			if (!rule) return [];
			targets = rule[1]?.trim().split(/\s+/) ?? [];
			commands = [...(rule[2]?.match(/[^\s|]+/g) ?? []).map((needed) => `make ${needed}`), rule[3] ?? ""];
		}
		return targets.flatMap((target) => commands.map((command) => ({
			keys: [target],
			value: filled(command),
			line
		})));
	});
}
async function readXml(text) {
	const parser = new (await (Promise.resolve().then(() => /* @__PURE__ */ require_index.__toESM(require("../packages/saxes.js"), 1)))).SaxesParser();
	const entries = [];
	const keys = [];
	parser.on("opentag", ({ name }) => {
		if (keys.push(name) > 64) throw new Error("Nested too deeply.");
	});
	parser.on("closetag", () => void keys.pop());
	parser.on("text", (words) => {
		const [value, { line }] = [words.trim(), parser];
		if (value) entries.push({
			keys: [...keys],
			value,
			line: () => line
		});
		if (keys.at(-1) === "artifactId" && keys.at(-2) === "plugin") keys.splice(-2, 1, value);
	});
	parser.write(text).close();
	return entries;
}

// src/code/checks/scripts.ts
const MAIN = /^(tests?|lint|type[-:]?check|(check|test|lint)[-:]types|types|check|verify|validate|ci)$/;
const VARIANT = /^((test|lint|check)[-:_](unit|ci|all|integration|e2e|cov|coverage|js|ts)|unit[-_]?tests?|coverage|commands)$/;
const RUNS = {
	tests: "the tests",
	lint: "the linter",
	types: "the type checker",
	coverage: "the coverage check"
};
function scriptsOf(settings, kind) {
	const own = settings.filter(({ tool, key }) => tool === kind && (kind !== "tox" || key === "commands"));
	return require_step.groupBy(own, ({ name }) => name);
}
function compareScripts(before, after) {
	const result = {
		lost: [],
		before: [],
		after: []
	};
	const textOf = ({ words }) => words.join(" ");
	for (const kind of [
		"scripts",
		"make",
		"tox"
	]) {
		const [old, now] = [scriptsOf(before, kind), scriptsOf(after, kind)];
		const added = [...now.keys()].filter((name) => !old.has(name)).flatMap((name) => runsOf(name, now));
		for (const [name, [first]] of old) {
			const place = now.get(name)?.[0];
			if (!first || !(MAIN.test(name) || place && VARIANT.test(name))) continue;
			const [was, is] = [runsOf(name, old), runsOf(name, now)];
			const label = kind === "tox" ? "tox" : `The ${name} ${kind === "make" ? "target" : "script"}`;
			const say = (at, what) => result.lost.push({
				path: (at ?? first).path,
				line: at?.line(),
				message: `${label} ${what}.`
			});
			const isNew = (run) => !was.some((other) => textOf(other) === textOf(run));
			const own = name.startsWith("test") ? "tests" : name.startsWith("lint") ? "lint" : void 0;
			const kept = [...is, ...added.filter(({ purpose }) => !place || purpose !== own)];
			const gone = require_step.unique(was.flatMap(({ purpose }) => purpose ?? [])).find((purpose) => !kept.some((run) => run.purpose === purpose || isNew(run) && !run.tool && run.purpose && is.includes(run)));
			const masked = is.find((run) => run.masked && run.purpose && was.some((other) => other.purpose === run.purpose && !other.masked) && !was.some((other) => other.masked && other.tool === run.tool));
			if (gone) say(place, place ? `no longer runs ${RUNS[gone]}` : `is removed, and it ran ${RUNS[gone]}`);
			else if (place && was.length > 0 && is.length === 0) say(place, "no longer runs anything");
			else if (masked) say(masked.source, `passes even when ${masked.tool ?? "its command"} fails`);
			else if (place && was.some((run) => !is.some((other) => textOf(other) === textOf(run)))) {
				const stays = ({ purpose }) => [was, is].every((runs) => runs.some((run) => run.purpose === purpose));
				result.before.push(...was.filter(stays).flatMap(settingsOf));
				result.after.push(...is.filter(stays).flatMap(settingsOf));
			}
		}
	}
	return result;
}

// src/code/checks/configs.ts
const MANIFEST = /^(package\.json|pyproject\.toml|pom\.xml|build\.gradle.*|Cargo\.toml|.+\.csproj)$/;
const IMPLIED = new RegExp(`^(${IMPLIED_BY_STRICT})$`);
const factOf = ({ tool, key, value }) => `${tool} ${rowOf(tool, key)?.id ?? key} ${value}`;
async function compareConfigs(configs, deleted) {
	const folders = [];
	const unread = /* @__PURE__ */ new Set();
	const judged = /* @__PURE__ */ new Set();
	for (const [folder, files] of require_step.groupBy(configs, ({ path }) => require_substance.folderOf(path))) {
		const sides = {
			folder,
			before: [],
			after: []
		};
		for (const file of files) try {
			const [before, after] = [await readConfig(file.path, file.before ?? "", file), await readConfig(file.path, file.after ?? "", file)];
			sides.before = sides.before.concat(before);
			sides.after = sides.after.concat(after);
		} catch {
			unread.add(file.path);
		}
		folders.push(sides);
		const manifests = files.filter(({ path }) => MANIFEST.test(require_substance.nameOf(path)));
		const isWhole = folder !== "" && manifests.length > 0 && (manifests.every((file) => file.before === void 0) || manifests.every((file) => file.after === void 0));
		const isEmptied = folder !== "" && files.every((file) => file.after === void 0) && deleted.some((path) => path.startsWith(folder) && !files.some((file) => file.path === path));
		if (!isWhole && !isEmptied && !files.some(({ path, before }) => unread.has(path) && before === void 0)) judged.add(folder);
	}
	const [left, arrived] = [movedFacts(folders, "before", "after"), movedFacts(folders, "after", "before")];
	const isGone = new Set(deleted);
	const found = folders.filter(({ folder }) => judged.has(folder)).flatMap((sides) => compareFolder(sides, deleted, left, arrived));
	return [...new Map(found.map((one) => [`${one.path} ${one.line ?? 0} ${one.message}`, one])).values()].map((one) => isGone.has(one.path) ? {
		path: one.path,
		message: `The file is deleted. ${one.message}`
	} : one);
}
function movedFacts(folders, side, other) {
	return new Set(folders.flatMap((folder) => {
		const stays = new Set(folder[other].map(factOf));
		return folder[side].map(factOf).filter((fact) => !stays.has(fact));
	}));
}
function compareFolder({ folder, ...sides }, deleted, left, arrived) {
	const scripts = compareScripts(sides.before, sides.after);
	const [before, after] = [withOptions(sides.before).concat(scripts.before), withOptions(sides.after).concat(scripts.after)];
	const [oldTools, tools] = [require_step.groupBy(before, ({ tool }) => tool), require_step.groupBy(after, ({ tool }) => tool)];
	const found = scripts.lost;
	const isDeleted = (stem) => stem !== "" && deleted.some((path) => path.startsWith(folder + stem));
	for (const tool of require_step.unique([...oldTools.keys(), ...tools.keys()])) {
		const [was = [], is = []] = [oldTools.get(tool), tools.get(tool)];
		const isRival = (other) => other !== tool && purposeOf(other) === purposeOf(tool) && purposeOf(tool) !== void 0;
		if (is.length === 0 && [...tools.keys()].some((other) => isRival(other) && !oldTools.has(other))) continue;
		const known = new Set(was.map(factOf));
		const hasNewBase = is.some((one) => (/(^|\.)(extends|preset|inheritfrom|workspace|references\.path)$/.test(one.key) || one.value.startsWith("\0") && !one.key.includes(".")) && !known.has(factOf(one)));
		const isStrict = is.some(({ key, value }) => /(^|\.)strict$/.test(key) && /^true$/i.test(value));
		const [oldKeys, keys] = [byRow(was), byRow(is)];
		for (const [id, { direction }] of new Map([...oldKeys, ...keys])) {
			if (was.length === 0 && purposeOf(tool) !== "tests" && !is[0]?.path.endsWith("ignore") && (direction === "covers" || folder === "" && direction !== "lax" && purposeOf(tool) !== void 0 && purposeOf(tool) !== "coverage" && !/^(strict|ignoreerrors)$/.test(id))) continue;
			const values = {
				before: oldKeys.get(id)?.values ?? [],
				after: keys.get(id)?.values ?? []
			};
			const loss = WEAKER[direction]({
				...values,
				inherited: hasNewBase || isStrict && IMPLIED.test(id),
				isDeleted
			});
			if (!loss) continue;
			const [setting, what] = loss;
			const isRemoval = values.before.includes(setting);
			if ((isRemoval ? arrived : left).has(factOf(setting)) && (values.before.length === 0 || values.after.length === 0)) continue;
			const neighbour = is.find(({ path, key }) => path === setting.path && key.startsWith(setting.key.replace(/[^.]*$/, "")));
			const at = isRemoval ? values.after[0] ?? neighbour : setting;
			found.push({
				path: (at ?? setting).path,
				line: at?.line() ?? 1,
				message: `For ${tool}, ${setting.name} ${what}.`
			});
		}
	}
	return found;
}
function withOptions(settings) {
	const options = require_step.groupBy(settings.filter(({ key }) => /(^|\.)addopts$/.test(key)), ({ path }) => path);
	return settings.concat([...options.values()].flatMap(optionsOf));
}
function byRow(settings) {
	const rows = /* @__PURE__ */ new Map();
	for (const [at, setting] of settings.entries()) {
		const row = rowOf(setting.tool, setting.key);
		if (!row || row.direction === "strict" && /^\d/.test(setting.value) && settings[at - 1]?.key === setting.key) continue;
		const values = rows.get(row.id)?.values ?? [];
		const isList = /skips|mutes|covers|checks/.test(row.direction) && !/[{(]\w+[,|]/.test(setting.value);
		for (const value of isList ? setting.value.match(/[^\s,;]+/g) ?? [] : [setting.value]) values.push({
			...setting,
			value
		});
		rows.set(row.id, {
			direction: row.direction,
			values
		});
	}
	return rows;
}

exports.compareConfigs = compareConfigs;
exports.lineAt = lineAt;