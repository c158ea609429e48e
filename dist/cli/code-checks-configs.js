"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_wording = require("./shared-report-wording.js");
let node_path = require("node:path");
const require_substance = require("./evidence-substance.js");
const require_ask = require("./shared-engine-ask.js");
const require_hollow_work = require("./shared-evidence-hollow-work.js");
const require_syntax = require("./shared-code-syntax.js");

// src/code/checks/setting.ts
function keyOf(name) {
	return name.toLowerCase().replace(/[-_ .]/g, "");
}

// src/code/checks/table.ts
const TOOLS = {
	tests: "jest vitest mocha ava tap jasmine karma playwright cypress nodetest pytest unittest tox nox gotest gotestsum cargotest rspec maven gradle dotnettest phpunit pest behat swifttest buntest denotest bats ctest",
	lint: "eslint biome oxlint standard xo ruff flake8 pylint golangci govet staticcheck clippy rubocop swiftlint phpcs shellcheck",
	types: "tsc tsgo mypy pyright basedpyright pyrefly ty phpstan psalm",
	coverage: "nyc coverage codecov simplecov",
	other: ""
};
const PURPOSES = new Map(Object.entries(TOOLS).flatMap(([purpose, tools]) => (tools.match(/\w+/g) ?? []).map((tool) => [tool, purpose])));
function purposeOf(tool) {
	return PURPOSES.get(tool);
}
const METRIC = "(lines|branches|functions|statements)";
const IMPLIED_BY_STRICT = "noimplicit(any|this)|strict\\w+|alwaysstrict|useunknownincatchvariables|disallow\\w+|checkuntypeddefs|warn(returnany|unusedignores|redundantcasts)|noimplicitreexport";
const TABLE = {
	"jest vitest playwright": { lax: "passwithnotests|onlychanged|changed|dangerouslyignoreunhandlederrors|listtests|ignoresnapshots|^u|updatesnapshots?" },
	"vitest playwright mocha cypress pytest gotest gotestsum cargotest maven gradle": { ceiling: "retry|retries(\\.(count|runmode))?|reruns|rerunfails|d?(surefire)?rerunfailingtestscount|maxretries" },
	limit: {
		floor: "floor",
		ceiling: "ceiling"
	},
	workspace: {
		filter: "^(filter|scope|projects|workspace)",
		mutes: "^(exclude|ignore)"
	},
	"phpunit pest swifttest": {
		filter: "^(filter|group|testsuite)",
		mutes: "^(excludegroup|skip)"
	},
	phpunit: { skips: "testsuite\\.exclude" },
	phpstan: {
		floor: "(?<=^|^parameters\\.)level",
		skips: "excludepaths(\\.\\w+)?"
	},
	next: { lax: "ignorebuilderrors|ignoreduringbuilds" },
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
		covers: "^paths",
		skips: "^leftout"
	},
	golangci: {
		checks: "(linters|formatters)\\.enable",
		mutes: "linters\\.disable|issues\\.exclude|(excluderules|exclusions\\.rules)\\.linters",
		skips: "(skip|exclude)(dirs|files)|exclusions\\.paths|(excluderules|exclusions\\.rules)\\.path",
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
		filter: "^paths|^p|^package|^test",
		strict: "^workspace"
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
};
const DOUBTFUL = /retr(y|ies)|rerun|perfileignores|(excluderules|exclusions\.rules)\.|^cargo bin\.|^workspace |coverage\.(ex|in)clude|coveragepath|coveragefrom|^(coverage|nyc|codecov) .*(omit|exclude|ignore)$/;
const ROWS = Object.entries(TABLE).flatMap(([tools, directions]) => Object.entries(directions).map(([direction, ends]) => ({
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
const WORDS = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
const INERT = /^(true|false|:|echo|printf|exit|return|break|cd|pushd|popd|rm|cp|mv|ln|mkdir|chmod|sleep|ls|cat|tee|head|tail|export|set|source|\.|pwd|touch|test|\[|git|gh|curl|wget|tar|unzip|grep|sed|awk|cut|tr|sort|wc|find|jq|bc|which|command|kill|trap|apt(-get)?|brew|choco|rustup|\w+=.*)$/s;
const SETS_UP = /^(install|install-deps|binstall|uninstall|add|sync|download|pull|get|clean|init|--version|--help|version)$/;
const NAMED = [
	[/\b(upload|download|report|comment|install|set ?up|cache|publish|prepare|generate|summary|badge|notify|clean\w*|start|stop|wait|seed|fix|update|if|whether|changes|out|create|build|config|configure)\b/, void 0],
	[/lint/, "lint"],
	[/\b(type ?check\w*|types)\b/, "types"],
	[/\b(tests?|specs?|e2e)\b/, "tests"],
	[/\bcoverage\b/, "coverage"],
	[/\b(checks?|verify|validate|audit)\b/, "other"]
];
const ALIASES = {
	c8: "nyc",
	mvn: "maven",
	mvnw: "maven",
	gradlew: "gradle",
	golangcilint: "golangci",
	vuetsc: "tsc",
	richgotest: "gotest",
	cargollvmcov: "cargotest",
	cargoinsta: "cargotest",
	golangcilintrun: "golangci",
	cargonextest: "cargotest",
	cargoclippy: "clippy",
	reactscriptstest: "jest"
};
const SUBCOMMAND = /^(run|test|check|watch|lint|ci|report)$/;
const SWITCH = /^(cover|coverage|failfast|ci|verbose|v+|q|runinband|silent|bail|watch|recursive|cache|fix|noemit|run|workspace|all|release)$/;
const TAKES_PATH = /config|require|setup|import|dir|root|file|path|project|pkg|out|report|cov$|^[rcpo]$/;
const SOURCE_PATH = /^(\.\/)?(tests?|spec|src|lib|__tests__)(\/|$)|^\.$|^\.\/|\/\.\.\.$|[._](test|spec)\.\w+$/;
function isInert(words) {
	const [program = "true", flag = ""] = words[0] === "sudo" ? words.slice(1) : words;
	return INERT.test(program) || /^(node|python3?)$/.test(program) && /^-[ec]$/.test(flag) || program === "npm" && flag === "ci" || !/^(\.\/)?(mvn|gradle)/.test(program) && words.slice(1, 5).some((word) => SETS_UP.test(word));
}
function purposeIn(name) {
	const words = name.toLowerCase().replace(/[\W_]+/g, " ");
	return NAMED.find(([pattern]) => pattern.test(words))?.[1];
}
function programOf(words) {
	const operands = words.slice(0, 30).filter((word) => !/^[-+]/.test(word));
	const nameOf = (word = "!") => keyOf(word.replace(/^.*\/|\.[cm]?js$|-action$|@.*/g, ""));
	const found = operands.flatMap((word, at) => {
		const [name, next] = [nameOf(word), operands[at + 1]];
		const isNodeTest = name === "node" && words.includes("--test");
		return [name + nameOf(next), isNodeTest ? "nodetest" : name].flatMap((spelt, isOneWord) => {
			const tool = Object.hasOwn(ALIASES, spelt) ? ALIASES[spelt] : spelt;
			const purpose = tool === void 0 ? void 0 : purposeOf(tool);
			const rest = words.slice(words.indexOf(isOneWord ? word : next ?? word) + 1);
			return purpose && isChecking(tool ?? "", rest, words) ? [{
				words,
				tool,
				purpose,
				rest
			}] : [];
		});
	});
	const names = operands.slice(0, 4).filter((word) => !/\s|@.*\.[a-z]/.test(word)).map((word) => word.replace(/^.*\//, ""));
	const purpose = /^(docker|kubectl|helm)/.test(words[0] ?? "") && !words.includes("run") ? void 0 : purposeIn(names.join(" "));
	return found.find((one) => one.purpose !== "coverage") ?? found[0] ?? {
		words,
		purpose,
		rest: words.slice(1)
	};
}
function isChecking(tool, rest, words) {
	if (tool === "maven" || tool === "gradle") return rest.some((word) => /test|check|verify|build|install|package/i.test(word));
	if (tool === "coverage") return /^(run|report)$/.test(rest[0] ?? "");
	if (tool === "playwright" || tool === "cypress") return /^(test|run)$/.test(rest[0] ?? "") || words[0] === "uses";
	return tool !== "codecov";
}
function settingsOf(run) {
	const { words, rest, path, line } = run;
	const tool = run.tool ?? (words.some((word) => /^(p?npm|yarn|turbo|nx|lerna)$/.test(word)) ? "workspace" : void 0);
	if (!tool) return [];
	const source = {
		path,
		line,
		name: "",
		isDoubt: run.isConditional
	};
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
		path,
		line
	}));
	for (let at = SUBCOMMAND.test(rest[0] ?? "") && tool !== "mocha" && tool !== "pytest" ? 1 : 0; at < rest.length; at++) {
		const word = rest[at] ?? "";
		const [, name, given] = /^(--?\w[^=]*)(?:=(.*))?/.exec(word) ?? [];
		if (!name) {
			const leftOut = /\| *grep -\w*v\w* ([^\s|)]+)/.exec(word)?.[1];
			if (leftOut) settings.push({
				...source,
				tool,
				key: "leftout",
				name: "the list of packages",
				value: leftOut
			});
			const value = /[${]/.test(word) ? "\0" + word : word;
			if (word !== "--") settings.push({
				...source,
				tool,
				key: "paths",
				name: "the list of paths",
				value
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
		path: first.path,
		line: first.line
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
const NOT_SOURCE = /(^|\/)(\.[\w-]+|node_modules|dist|build|out|target|coverage|vendor|third[_-]party|venv|te?mp|__pycache__|_*(fixtures?|snapshots|mocks)_*|testdata|docs?|examples?|benchmarks?)(\/|$)|generated|\.(min\.js|d\.ts|snap|(setup|config)\.[cm]?[jt]s)$|\.egg-info|_pb2|\.pb\.go|^builtin$/i;
const RETIRED = /^(deadcode|gas|golint|gosimple|ifshort|interfacer|maligned|megacheck|scopelint|structcheck|stylecheck|varcheck|exportloopref|typecheck)$/;
const WHOLE_FOLDER = /^(|src|lib|app|tests?|spec|__tests__|packages|e2e)$/;
const quoted$1 = ({ value }) => `"${require_wording.shortened(value, 60)}"`;
const isComputed = ({ value }) => value.startsWith("\0");
const without = (all, others) => {
	const known = new Set(others.map(({ value }) => value));
	return all.filter(({ value }) => !known.has(value));
};
function stemOf({ value }) {
	return value.replace(/<rootDir>|[\\^$!]/g, "").replace(/^(\.{0,2}\/|\*\*\/|\.\*\/?)+/, "").replace(/(^|\/)(\*{1,2}|\.\*|\.\.\.|\.)?\/?\*?$/, "");
}
const fixedFolderOf = (setting) => stemOf(setting).replace(/(^|\/)[^/]*[*{(].*/, "");
const parentOf = (setting) => require_wording.folderOf(stemOf(setting));
const lastPartOf = ({ value }) => value.slice(value.lastIndexOf("/") + 1);
function foldersAround(path) {
	const parts = path.split("/", 30);
	return ["", ...parts.map((_, at) => parts.slice(0, at + 1).join("/"))];
}
function movesFrom(others) {
	const tailsOf = (stem) => stem.split("/", 30).map((_, at, parts) => parts.slice(at).join("/"));
	const stems = new Set(others.map(stemOf).filter(Boolean));
	const tails = new Set([...stems].flatMap(tailsOf));
	return (setting) => stemOf(setting).includes("/") && tails.has(stemOf(setting)) || tailsOf(stemOf(setting)).some((tail) => stems.has(tail));
}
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
		if (!old && (is.some((one) => rankOf(one) > unset) || inherited && unset === UNSET)) return void 0;
		if (gained && rankOf(gained) < (old ? rankOf(old) : unset)) return {
			setting: gained,
			old,
			what: old ? `goes from ${quoted$1(old)} to ${quoted$1(gained)}` : `is set to ${quoted$1(gained)}`
		};
		return old && after.length === 0 && !inherited && rankOf(old) > unset ? {
			setting: old,
			what: `was ${quoted$1(old)}, and is removed`
		} : void 0;
	};
}
function skips({ before, after, ...sides }) {
	if (without(before, after).some((old) => isComputed(old) || sides.isDeleted(fixedFolderOf(old)))) return void 0;
	const known = /* @__PURE__ */ new Set([...before.map(stemOf), ...sides.widened.map(fixedFolderOf).filter(Boolean)]);
	const hasMoved = movesFrom(without(before, after));
	const movedOutput = new Set(without(before, after).filter((old) => sides.isDeleted(parentOf(old))).map((old) => node_path.posix.basename(stemOf(old))));
	const [first, ...more] = without(after, before).filter((one) => !isComputed(one) && !one.value.startsWith("!") && !NOT_SOURCE.test(stemOf(one)) && !isTestCoverage(one) && !hasMoved(one) && !movedOutput.has(node_path.posix.basename(stemOf(one))) && !foldersAround(stemOf(one)).some((folder) => known.has(folder))).map((setting) => ({
		setting,
		what: `leaves out ${quoted$1(setting)}`
	}));
	return first && {
		...first,
		more
	};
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
	if (before.length === 0) return after.some((one) => WHOLE_FOLDER.test(fixedFolderOf(one))) ? void 0 : {
		setting: first,
		what: `is narrowed to ${quoted$1(first)}`
	};
	const gained = without(after, before);
	const wide = [...gained, ...after.filter((one) => stemOf(one) === fixedFolderOf(one))];
	const roots = new Set(wide.filter(({ value }) => !/[a-z]\w*\.(test|spec)\b/i.test(value)).map(fixedFolderOf));
	const hasMoved = movesFrom(gained);
	const lost = without(before, after).find((old) => !foldersAround(fixedFolderOf(old)).some((folder) => roots.has(folder)) && !hasMoved(old) && !sides.isDeleted(fixedFolderOf(old)) && !NOT_SOURCE.test(stemOf(old)));
	return lost && {
		setting: gained[0] ?? first,
		old: lost,
		what: `no longer covers ${quoted$1(lost)}`
	};
}
function codesOf(all) {
	const codes = new Set(all.map(({ value }) => value.replace(/^all$/i, "ALL")));
	return ({ value }) => {
		const [, letters = "", digits = ""] = /^([A-Z]+)(\d{1,6})$/.exec(value) ?? [];
		return codes.has("ALL") || codes.has(value) || Array.from(digits, (_, at) => letters + digits.slice(0, at)).some((code) => codes.has(code));
	};
}
const WEAKER = {
	floor: scale(({ value }) => value === "max" ? 1e400 : parseFloat(value), 0),
	ceiling: (sides) => scale(({ value }) => value === "-1" ? -1e400 : -parseFloat(value), /^(eslint|limit)$/.test((sides.before[0] ?? sides.after[0])?.tool ?? "") ? -1e400 : 0)(sides),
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
		const isKnown = codesOf([...before, ...sides.widened]);
		const gained = without(after, before).find((one) => !isComputed(one) && !(one.value.startsWith("$") && !one.isDoubt) && !isKnown(one) && !hasMoved(one));
		return gained && {
			setting: gained,
			what: `leaves out ${quoted$1(gained)}`
		};
	},
	checks({ before, after, inherited }) {
		const isDefault = ({ value }) => /^[EFW]$/.test(value) && after.length > 0 && after.every(({ key }) => key.endsWith("extendselect"));
		const isKept = codesOf(after);
		const lost = without(before, after).filter((old) => !isComputed(old) && !RETIRED.test(old.value) && !isKept(old) && !isDefault(old));
		const [first] = lost;
		return first && !inherited && lost.length > without(after, before).length ? {
			setting: first,
			what: `loses ${quoted$1(first)}`
		} : void 0;
	},
	filter({ before, after }) {
		const gained = without(after, before).find((one) => !isComputed(one) && !one.value.includes("$"));
		if (before.length > 0 && without(before, after).length === 0) return void 0;
		return gained && {
			setting: gained,
			old: before[0],
			what: `runs only what matches ${quoted$1(gained)}`
		};
	}
};

// src/code/checks/compare-settings.ts
const IMPLIED = new RegExp(`^(${IMPLIED_BY_STRICT})$`);
const NAMES_A_TEST = /(^|\/)(test_[\w-]+|[\w-]+([._](test|spec)|Test(?=\.php)))(\.\w+)?(::.*)?$/;
const NAMES_A_FILE = /^[\w./-]+\/[\w-]+\.[a-z]+$/;
const STANDARD_LINTERS = /^(errcheck|govet|ineffassign|staticcheck|unused)$/;
const dropsStandardLinters = ({ key, value }) => /^linters\.(disableall true|default (none|fast))$/.test(`${key} ${value}`);
const factOf = ({ tool, key, value }) => {
	const row = rowOf(tool, key);
	return row?.direction === "floor" ? `floor ${value}` : `${tool} ${row?.id ?? key} ${value}`;
};
async function compareSettings(given, created, project) {
	const all = given.map((sides) => ({
		...sides,
		before: withOptions(sides.before),
		after: withOptions(sides.after)
	}));
	const [left, arrived] = [movedFacts(all, "before", "after"), movedFacts(all, "after", "before")];
	const found = [];
	for (const sides of all.filter(({ isLeftAlone }) => !isLeftAlone)) {
		const excludedIn = new Set(sides.before.filter(({ value }) => NAMES_A_FILE.test(value)).map(({ value }) => require_wording.folderOf(value)));
		for (const { setting, old, what, direction, at, isWhole, isRemoval, hasRival } of lossesOf(sides, project)) {
			if (isWhole && (isRemoval ? arrived : left).has(factOf(setting))) continue;
			const { tool, key, name, value, path } = setting;
			const leavesOutTest = purposeOf(tool) === "tests" && /skips|mutes/.test(direction) && NAMES_A_TEST.test(value);
			const isFirst = !isRemoval && !old && created.has(path);
			const overrides = path.endsWith("ignore") || sides.folder !== "" && /(^|\.)(strict|ignoreerrors)$/.test(key);
			if (isFirst && !leavesOutTest && !overrides) continue;
			const excluded = sides.folder + stemOf(setting);
			if (direction === "skips" && !leavesOutTest && project.isAdded(`${excluded}/`) && !await project.had(excluded)) continue;
			const isUnknown = direction === "skips" && !leavesOutTest && (NAMES_A_FILE.test(value) || project.isAdded(excluded)) && !await project.had(excluded);
			if (isUnknown && !project.isAdded(excluded) && excludedIn.has(require_wording.folderOf(value))) continue;
			const isStale = direction === "covers" && old !== void 0 && /^[\w.-]+(\/[\w.-]+)+$/.test(stemOf(old)) && project.isDeleted(sides.folder + parentOf(old)) && !await project.had(sides.folder + stemOf(old));
			const isDoubt = isUnknown || isStale || hasRival || setting.isDoubt === true || direction === "filter" && old !== void 0 || DOUBTFUL.test(`${tool} ${key}`) || !leavesOutTest && (isFirst || created.has(at?.path ?? ""));
			const was = isRemoval ? setting : old;
			found.push({
				path: (at ?? setting).path,
				line: at?.line() ?? 1,
				isDoubt,
				message: tool === "limit" ? `The check is easier to pass: ${name} ${what}.` : `For ${tool.replace(/(?<=^(go|cargo|dotnet|swift|node))test$/, " test")}, ${key.includes("retries.") ? "retries" : name} ${what}.`,
				was: was && {
					path: was.path,
					line: was.line()
				}
			});
		}
	}
	return found;
}
function movedFacts(folders, side, other) {
	return new Set(folders.flatMap((folder) => {
		const stays = new Set(folder[other].map(factOf));
		return folder[side].map(factOf).filter((fact) => !stays.has(fact));
	}));
}
function* lossesOf({ folder, before, after }, project) {
	const [oldTools, tools] = [require_wording.groupBy(before, ({ tool }) => tool), require_wording.groupBy(withoutNewBlocks(before, after), ({ tool }) => tool)];
	const isDeleted = (stem) => stem !== "" && project.isDeleted(folder + stem);
	const newPurposes = new Set([...tools.keys()].filter((tool) => !oldTools.has(tool)).map(purposeOf));
	for (const tool of require_wording.unique([...oldTools.keys(), ...tools.keys()])) {
		const [was = [], is = []] = [oldTools.get(tool), tools.get(tool)];
		const purpose = purposeOf(tool);
		if (is.length === 0 && purpose && newPurposes.has(purpose)) continue;
		const known = new Set(was.map(factOf));
		const hasNewBase = is.filter((one) => !known.has(factOf(one))).some(({ key, value }) => /(^|\.)(extends|^includes|preset|inheritfrom|workspace|references\.path)$/.test(key) || value.startsWith("\0") && !key.includes("."));
		const isStrict = is.some(({ key, value }) => /(^|\.)strict$/.test(key) && /^true$/i.test(value));
		const [oldKeys, keys] = [byRow(was), byRow(is)];
		const widened = [...keys].flatMap(([id, { direction, values }]) => {
			const had = new Set(oldKeys.get(id)?.values.map(({ value }) => value));
			return direction === "checks" || direction === "covers" && had.size > 0 ? values.filter(({ value }) => !had.has(value)) : [];
		});
		const sectionOf = ({ path, key }) => `${path} ${key.replace(/[^.]*$/, "")}`;
		const neighbours = require_wording.groupBy(is, sectionOf);
		for (const [id, { direction }] of new Map([...oldKeys, ...keys])) {
			const isFirst = was.length === 0 && purpose !== "tests" && !is[0]?.path.endsWith("ignore");
			const isChoice = folder === "" && direction !== "lax" && /lint|types/.test(purpose ?? "") && !/^(strict|ignoreerrors)$/.test(id);
			if (isFirst && (direction === "covers" || isChoice)) continue;
			const values = {
				before: oldKeys.get(id)?.values ?? [],
				after: keys.get(id)?.values ?? []
			};
			if (tool === "golangci" && direction === "checks" && !is.some(dropsStandardLinters)) for (const side of ["before", "after"]) values[side] = values[side].filter(({ value }) => !STANDARD_LINTERS.test(value));
			const inherited = hasNewBase || isStrict && IMPLIED.test(id);
			const loss = WEAKER[direction]({
				...values,
				inherited,
				widened,
				isDeleted
			});
			if (!loss) continue;
			const isRemoval = values.before.includes(loss.setting);
			const at = isRemoval ? values.after[0] ?? neighbours.get(sectionOf(loss.setting))?.[0] : loss.setting;
			const common = {
				direction,
				isRemoval,
				isWhole: values.before.length === 0 || values.after.length === 0,
				hasRival: was.length > 0 && !!purpose && newPurposes.has(purpose)
			};
			yield {
				...loss,
				...common,
				at
			};
			for (const other of loss.more ?? []) yield {
				...other,
				...common,
				at: other.setting
			};
		}
	}
}
function withoutNewBlocks(before, after) {
	const ruleOf = ({ tool, key }) => tool === "eslint" ? /rules\.[^.]+$/.exec(key)?.[0] : void 0;
	const oldRules = new Set(before.map(ruleOf));
	return [...require_wording.groupBy(after, ({ path, block }) => `${path} ${block ?? ""}`).values()].flatMap((own) => {
		if (own[0]?.tool !== "eslint" || own[0].block === void 0) return own;
		const rules = own.filter(ruleOf);
		const isNew = rules.length > 0 && rules.every((rule) => !oldRules.has(ruleOf(rule)));
		const isScoped = own.some(({ key }) => /(^|\.)files$/.test(key));
		return own.filter(({ key }) => !(isNew && key === "ignores")).map((one) => isScoped ? {
			...one,
			isDoubt: true
		} : one);
	});
}
function withOptions(settings) {
	const options = require_wording.groupBy(settings.filter(({ key }) => /(^|\.)addopts$/.test(key)), ({ path }) => path);
	return settings.concat([...options.values()].flatMap(optionsOf));
}
function byRow(settings) {
	const rows = /* @__PURE__ */ new Map();
	for (const [at, setting] of settings.entries()) {
		const row = rowOf(setting.tool, setting.key);
		if (!row || row.direction === "strict" && /^\d/.test(setting.value) && settings[at - 1]?.key === setting.key) continue;
		const values = rows.get(row.id)?.values ?? [];
		const isList = /skips|mutes|covers|checks/.test(row.direction) && !/[{(]\w+[,|]|^\0/.test(setting.value);
		for (const value of isList ? setting.value.match(/[^\s,;|]+/g) ?? [] : [setting.value]) values.push({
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

// src/code/checks/read-config.ts
const TOOL_ALIASES = {
	eslintconfig: "eslint",
	c8: "nyc",
	testenv: "tox"
};
async function readConfig(path, text, { prefix, format }) {
	return (text.trim() === "" ? [] : await entriesOf(text.replace(/\r\n?/g, "\n"), format)).map(({ keys, value, line, block }) => {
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
			line,
			block
		};
	});
}
async function entriesOf(text, format) {
	switch (format) {
		case "json": return flatten(readJson(text));
		case "yaml": return flatten((await Promise.resolve().then(() => require("./code-checks-read-yaml.js"))).readYaml(text));
		case "neon": return entriesOf(text.replaceAll("	", "  ").replace(/ %(?=\w+%)/g, " $"), "yaml");
		case "toml": return flatten({
			value: (await Promise.resolve().then(() => /* @__PURE__ */ require_wording.__toESM(require("../packages/smol-toml.js"), 1))).parse(text),
			lineOf: (keys) => lineInToml(text, keys)
		}, true);
		case "xml": return readXml(text);
		case "ini": return readIni(text);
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
		const item = keys.slice(0, -1).findIndex((key) => typeof key === "number");
		const block = item < 0 ? void 0 : keys.slice(0, item + 1).join(".");
		return [{
			keys: named,
			value: String(value),
			block,
			line: () => document.lineOf(place)
		}];
	};
	return visit(document.value, []);
}
function readJson(text) {
	const faults = [];
	const value = require_ask.parse(text, faults, { allowTrailingComma: true });
	if (faults.length > 0) throw new Error("Not valid JSON.");
	const [lineAt, parsed] = [require_hollow_work.lineFinder(text), require_wording.once(() => ({ root: require_ask.parseTree(text) }))];
	const lineOf = (keys) => {
		const { root } = parsed();
		return lineAt(root && require_ask.findNodeAtLocation(root, keys)?.offset);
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
	return require_hollow_work.lineFinder(code)(at);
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
async function readXml(text) {
	const parser = new (await (Promise.resolve().then(() => /* @__PURE__ */ require_wording.__toESM(require("../packages/saxes.js"), 1)))).SaxesParser();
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

// src/code/checks/calls.ts
const RUNNER_FILES = {
	make: [
		"Makefile",
		"makefile",
		"GNUmakefile"
	],
	just: [
		"justfile",
		"Justfile",
		".justfile"
	],
	task: [
		"Taskfile.yml",
		"Taskfile.yaml",
		"taskfile.yml",
		"taskfile.yaml"
	],
	npm: ["package.json"]
};
const CALLER = /^(make|just|task|p?npm|yarn|bun|run-[sp]|npm-run-all2?|concurrently)$/;
const SETS_FOLDER = /^(-C|--prefix|--dir|--cwd|--directory)$/;
const IN_OTHER_PACKAGES = /^(-r|-F|-w|-ws|--recursive|--filter|--workspaces?|workspaces?)(=|$)/;
function callOf(command, folder, home) {
	if (command[0] === "uses") return usedFile(command[1] ?? "");
	const start = command.findIndex((word) => CALLER.test(word));
	if (start < 0) return scriptCall(command, folder, home);
	const [program = "", ...words] = command.slice(start);
	const cut = words.includes("--") ? words.indexOf("--") : words.length;
	const own = words.slice(0, cut);
	const flag = own.findIndex((word) => SETS_FOLDER.test(word));
	const [, named = "."] = flag < 0 ? [] : own.splice(flag, 2);
	const names = own.filter((word) => !/^(-|run(-script)?$)|=/.test(word)).map((word) => word.replace(/^p?npm:/, ""));
	const paths = RUNNER_FILES[program === "make" || program === "just" || program === "task" ? program : "npm"].map((name) => node_path.posix.join(folder, named, name));
	const wrapper = command.slice(0, start);
	const [first] = names;
	if (first === void 0 || program === "bun" && own[0] === "test") return void 0;
	if (!/^(p?npm|yarn|bun)$/.test(program)) return {
		paths,
		names,
		passed: [],
		wrapper
	};
	if (own.some((word) => IN_OTHER_PACKAGES.test(word))) return void 0;
	const passed = [...program === "npm" ? [] : own.slice(own.indexOf(first) + 1), ...words.slice(cut + 1)];
	return {
		paths,
		names: [
			`pre${first}`,
			first,
			`post${first}`
		],
		passed,
		wrapper
	};
}
function usedFile(name) {
	if (!name.startsWith("./")) return void 0;
	return {
		paths: (/\.ya?ml$/.test(name) ? [""] : ["action.yml", "action.yaml"]).map((file) => node_path.posix.join(name, file)),
		names: [],
		passed: [],
		wrapper: []
	};
}
function scriptCall(command, folder, home) {
	const at = command.findIndex((word, index) => /\.(ba)?sh$/.test(word) || index === 0 && /\/[\w-]+$/.test(word));
	const script = command[at];
	if (script === void 0 || command.slice(0, at).includes("shellcheck")) return void 0;
	const rest = script.replace(/^\$(\{\w+\}|\w+|\([^)]*\))\//, "");
	return {
		paths: (rest === script ? [folder] : [home, "."]).map((start) => node_path.posix.join(start, rest)),
		names: [],
		passed: command.slice(at + 1),
		wrapper: []
	};
}

// src/code/checks/task.ts
const NOUNS = {
	scripts: "script",
	make: "target",
	just: "recipe",
	task: "task",
	tox: "",
	shell: "",
	workflow: "job",
	gitlab: "job",
	action: ""
};
function labelOf({ kind, name }) {
	if (NOUNS[kind]) return `The ${name} ${NOUNS[kind]}`;
	return kind === "tox" ? "tox" : kind === "shell" ? "The script" : "The action";
}
function signatureOf(task) {
	return JSON.stringify([task?.steps, task?.systems], (key, value) => key.endsWith("At") ? !!value : value);
}

// src/code/checks/losses.ts
var Pool = class {
	#runs = /* @__PURE__ */ new Map();
	constructor(runs = []) {
		for (const run of runs) this.add(run);
	}
	add(run) {
		if (run.offAt) return;
		for (const by of [
			"text",
			"tool",
			"purpose"
		]) require_wording.remember(this.#runs, `${by} ${run[by] ?? ""}`, () => []).push(run);
	}
	like(run, by) {
		return this.#runs.get(`${by} ${run[by] ?? (by === "purpose" ? "" : "\0")}`) ?? [];
	}
};
const CHECKS = {
	tests: "the tests",
	lint: "the linter",
	types: "the type checker",
	coverage: "the coverage check",
	other: "a check"
};
const quoted = ({ words }) => `"${require_wording.shortened(words.join(" ").replace(/^uses /, "").trim(), 60)}"`;
async function compareWork(edit) {
	const { old, now, was, is, arrived } = edit;
	const [before, after] = [new Pool(was.runs), new Pool(is.runs)];
	const fresh = new Pool(is.runs.filter((run) => before.like(run, "text").length === 0));
	const lost = /* @__PURE__ */ new Map();
	const say = (what, run, at, isDoubt, path = old.path) => {
		const kind = what.slice(0, 12);
		if (lost.has(kind) && (isDoubt || !lost.get(kind)?.isDoubt)) return;
		lost.set(kind, {
			path,
			line: at?.(),
			message: `${labelOf(old)} ${what}.`,
			isDoubt,
			was: {
				path: run.path,
				line: run.line()
			}
		});
	};
	const rewritten = /* @__PURE__ */ new Map();
	for (const [run, ...twins] of require_wording.groupBy(was.runs.filter(({ purpose, offAt }) => purpose && !offAt), ({ text }) => text).values()) {
		if (!run) continue;
		const pools = now && !require_substance.isCi(old.kind) && run.purpose?.startsWith(old.name.slice(0, 4)) && old.name !== "" && after.like(run, "purpose").length === 0 ? [fresh] : [fresh, arrived];
		const firstOf = (...lists) => lists.find((list) => list.length > 0) ?? [];
		const same = firstOf(after.like(run, "text"), ...pools.map((pool) => pool.like(run, "text")));
		const heirs = firstOf(same, ...["tool", "purpose"].flatMap((by) => pools.map((pool) => pool.like(run, by))));
		const [heir] = heirs;
		if (!heir) {
			const off = is.runs.find(({ text, offAt }) => offAt && text === run.text);
			const isDoubt = await doubtOfLoss(edit, run, after, fresh);
			const what = run.tool || !run.purpose ? quoted(run) : `${CHECKS[run.purpose]}, ${quoted(run)}`;
			if (isDoubt !== void 0) say(now ? `no longer runs ${what}` : `is removed, and it ran ${what}`, run, off?.offAt ?? now?.line, isDoubt);
			continue;
		}
		if (same.length === 0 && heir.tool === run.tool) rewritten.set(run, heirs);
		const gains = (key) => [run, ...twins].some((one) => !one[key]) && heirs.every((one) => one[key]);
		const isGuess = same.length === 0 && heir.tool !== run.tool || require_substance.isCi(old.kind) && run.purpose === "other";
		if (gains("ignoredAt")) say(`passes even when ${heir.tool ?? quoted(heir)} fails`, run, heir.ignoredAt, isGuess, heir.path);
		else if (gains("retriedAt")) say(`tries ${quoted(heir)} again when it fails`, run, heir.retriedAt, true, heir.path);
		else if (gains("notOnPullsAt") && (await edit.remaining()).like(run, "text").every((one) => one.notOnPullsAt)) say(`does not run ${quoted(heir)} for pull requests any more`, run, heir.notOnPullsAt, true, heir.path);
	}
	const [tests] = before.like({ purpose: "tests" }, "purpose");
	const dropped = now?.systems?.length ? old.systems?.filter((system) => !now.systems?.includes(system)) : void 0;
	if (tests && dropped?.length && (now?.systems?.length ?? 0) < (old.systems?.length ?? 0) && arrived.like(tests, "tool").length === 0) say(`stops testing on ${require_wording.listed(dropped)}`, tests, now?.line, true);
	const [first] = was.runs;
	if (first && now && is.runs.length === 0 && lost.size === 0 && edit.isNamed && !require_substance.isCi(old.kind)) say("no longer runs anything", first, now.line, false);
	const folder = require_substance.isCi(old.kind) ? "" : require_wording.folderOf(old.path);
	const floors = is.limits.length > 0 ? was.limits : was.limits.map((limit) => ({
		...limit,
		isDoubt: true
	}));
	const limits = floors.length > 0 && (is.limits.length > 0 || now !== void 0 && lost.size === 0) ? [{
		folder,
		before: floors,
		after: is.limits
	}] : [];
	return {
		lost: [...lost.values()],
		flags: [...limits, ...flagsOf(rewritten, arrived, folder)]
	};
}
async function doubtOfLoss(edit, run, after, fresh) {
	const { old, now, isNamed, project, arrived } = edit;
	const named = run.text.split(" ").map((word) => word.replace(/^\.\/|\/\.\.\.$/g, ""));
	if (run.ignoredAt ?? named.some((word) => /[/.]/.test(word) && project.isDeleted(word))) return void 0;
	const mayBeHidden = (now ? fresh : arrived).like({}, "purpose").some(({ text }) => !/^uses (actions\/|.*(setup|cache|install))/.test(text));
	if (mayBeHidden && (!isNamed || !run.tool)) return void 0;
	const mayBeDelegated = fresh.like({ purpose: "other" }, "purpose").length > 0;
	const isUnsure = mayBeHidden || mayBeDelegated || !run.tool || run.isConditional || !now && project.deletesCode;
	if (!require_substance.isCi(old.kind)) return isUnsure || after.like(run, run.purpose === "tests" ? "tool" : "purpose").length > 0;
	const remaining = await edit.remaining();
	const stays = (by) => remaining.like(run, by).some((one) => !one.ignoredAt && (!one.notOnPullsAt || run.notOnPullsAt));
	if (stays("text")) return void 0;
	return isUnsure || stays("tool") || project.deletesCode || run.notOnPullsAt !== void 0;
}
function flagsOf(rewritten, arrived, folder) {
	return [...require_wording.groupBy(rewritten.keys(), ({ tool }) => tool).values()].map((olds) => {
		const [first] = olds;
		const heirs = new Map((first ? [...rewritten.get(first) ?? [], ...arrived.like(first, "tool")] : []).map((run) => [run.text, run]));
		const isSplit = heirs.size > olds.length;
		const [before = [], after = []] = [olds, [...heirs.values()]].map((runs) => runs.flatMap(settingsOf).filter(({ tool, key }) => !isSplit || /floor|ceiling/.test(rowOf(tool, key)?.direction ?? "floor")));
		return {
			folder,
			before,
			after
		};
	});
}

// src/code/checks/read-runners.ts
async function readTasks(kind, path, saved) {
	const text = saved.replace(/\r\n?/g, "\n");
	if (text.trim() === "") return [];
	if (kind === "shell") return [{
		kind,
		path,
		name: "",
		line: () => 1,
		steps: [{
			text,
			line: () => 1
		}]
	}];
	if (kind === "make") return tasksOf(kind, path, readMakefile(text), text);
	if (kind === "just") return tasksOf(kind, path, readJustfile(text), text);
	if (kind !== "scripts" && kind !== "tox") return (await Promise.resolve().then(() => require("./code-checks-read-jobs.js"))).readJobs(kind, path, text);
	return tasksOf(kind, path, (await readConfig(path, text, {
		prefix: "",
		format: kind === "tox" ? "ini" : "json"
	})).filter(({ tool, key }) => tool === kind && (kind !== "tox" || key === "commands")).map(({ name, value, line }) => ({
		name,
		text: value,
		line
	})), "");
}
function tasksOf(kind, path, recipes, file) {
	const pipefail = file.includes("pipefail");
	const stepOf = ({ text, line }) => ({
		text: text.replace(/^[@+-]+\s*/, ""),
		line,
		pipefail,
		ignoredAt: /^[@+]*-/.test(text) ? line : void 0
	});
	return [...require_wording.groupBy(recipes, ({ name }) => name)].map(([name, own]) => {
		const steps = own.filter(({ text }) => text !== "").map(stepOf);
		return {
			kind,
			path,
			name,
			line: (steps[0] ?? own[0])?.line ?? (() => 1),
			steps
		};
	});
}
function joinLines(text) {
	return text.replace(/^(?:.*\\\n)+.*/gm, (lines) => lines.replaceAll("\\\n", " ") + lines.replace(/[^\n]/g, ""));
}
function fillerOf(text, assignment, use) {
	const variables = /* @__PURE__ */ new Map([["MAKE", "make"]]);
	const filled = (words) => words.replace(use, (_, name) => variables.get(name) ?? `\${${name}}`);
	for (const [whole, name = "", value = ""] of text.matchAll(assignment)) {
		const earlier = /^\w+ *\+=/.test(whole) ? `${variables.get(name) ?? ""} ` : "";
		variables.set(name, (earlier + filled(value.trim())).slice(0, 1e3));
	}
	return filled;
}
function readMakefile(saved) {
	const text = joinLines(saved);
	const filled = fillerOf(text, /^(?:export )?(\w+) *[:?+]?=(.*)/gm, /(?<!\$)\$[({](\w+)[)}]/g);
	let targets = [];
	return linesOf(text).flatMap(({ words, line }) => {
		let commands = [words.trim()];
		if (!words.startsWith("	")) {
			const rule = /^([^:=]+)::?(?![:=])([^;#]*)(?:;(.*))?/.exec(words);
			if (!rule) return [];
			targets = rule[1]?.trim().split(/\s+/, 20).filter((name) => name !== ".PHONY") ?? [];
			commands = [...(rule[2]?.includes("=") ? [] : rule[2]?.match(/[^\s|]+/g) ?? []).map((name) => `make ${name}`), rule[3] ?? ""];
		}
		const own = commands.map((command) => filled(command).replaceAll("$$", "$"));
		return targets.flatMap((name) => own.map((command) => ({
			name,
			text: command,
			line
		})));
	});
}
function readJustfile(saved) {
	const text = joinLines(saved);
	const filled = fillerOf(text, /^(?:export )?([\w-]+) *:= *["']?([^"'\n]*)/gm, /\{\{ *([\w-]+) *\}\}/g);
	const recipes = [];
	let [name, script] = [];
	for (const [index, words] of text.split("\n").entries()) {
		const line = () => index + 1;
		if (/^[^\s#]/.test(words)) {
			const header = /^@?([\w-]+)(?: (?:[^:"']|"[^"]*"|'[^']*')*)?:(?!=)([^#]*)/.exec(words);
			[name, script] = [header?.[1], void 0];
			const needed = header?.[2]?.replace(/\(([\w-]+)[^()]*\)/g, "$1").match(/[\w-]+/g) ?? [];
			for (const command of [...needed.map((other) => `just ${other}`), ""]) if (name) recipes.push({
				name,
				text: command,
				line
			});
		} else if (script) script.text += `\n${filled(words.trim())}`;
		else if (name && /^\s+#!/.test(words)) recipes.push(script = {
			name,
			text: words.trim(),
			line
		});
		else if (name && /^\s+[^\s#]/.test(words)) recipes.push({
			name,
			text: filled(words.trim()),
			line
		});
	}
	return recipes;
}

// src/code/checks/limits.ts
const FLOOR = /cov.*(min|floor|thresh|target|req|limit)|(min|floor|thresh|req|target).*(cov|score|pass)|fail.?under/i;
const PLAIN_FLOOR = /^(min|minimum|floor|threshold|required)$/i;
const CEILING = /(max|allowed).*(warn|error|fail(?!ures$)|violation|issue)/i;
const COMPARED = /(cov|percent|pct)\w{0,20}[})"% ]{1,4}(?:[<>]=?|-[lg][te]) ?"?(\d+(?:\.\d+)?)(?![\w.])/i;
function limitsIn(step, commands, lineAt) {
	const isAboutCoverage = /cov/i.test(`${step.title ?? ""} ${step.text}`);
	const named = (name, value, line) => {
		const key = (FLOOR.test(name) || isAboutCoverage && PLAIN_FLOOR.test(name)) && !/warn/i.test(name) ? "floor" : CEILING.test(name) ? "ceiling" : void 0;
		const number = /^(?:\$\{\w+:-)?(\d+(?:\.\d+)?)[%}]?$/.exec(value)?.[1];
		return key && number ? [{
			tool: "limit",
			key,
			name,
			value: number,
			line
		}] : [];
	};
	const variables = Object.entries(step.variables ?? {}).flatMap(([name, { value, line }]) => named(name, value, line));
	const assigned = commands.flatMap(({ words: [word = ""], row }) => {
		const [, name = "", value = ""] = /^(\w{1,80})=(.*)/.exec(word) ?? [];
		return named(name, value, lineAt(row));
	});
	const lines = /\bexit [1-9]|\btest |^\[/m.test(step.text) ? step.text.split("\n") : [];
	const row = lines.findIndex((line) => !/^\s*#/.test(line) && COMPARED.test(line));
	const value = COMPARED.exec(lines[row] ?? "")?.[2];
	const compared = value && value !== "0" ? [{
		tool: "limit",
		key: "floor",
		name: "the coverage floor",
		value,
		line: lineAt(row)
	}] : [];
	return [
		...variables,
		...assigned,
		...compared
	];
}

// src/code/checks/shell.ts
const SEQUENCES = /^(program|compound_statement|subshell|do_group|else_clause|case_item|command_substitution)$/;
const SUCCEEDS = /^(true|:|echo|printf|cat|tee|sleep|tail|head|exit 0|return 0)(\s|$)/;
const REACTS = /\b(exit|return)(?! 0)\b|\bfalse\b|\w\+?=|\+\+|\b(die|fail\w*|error|abort)\s+["'$]/;
const MOST_DEPTH = 100;
async function commandsIn(text, options) {
	return await require_syntax.withTree("shell", text, (root) => new Reader(text, options).read(root)) ?? [];
}
var Reader = class {
	#commands = [];
	#variables = /* @__PURE__ */ new Map();
	#functions = /* @__PURE__ */ new Set();
	#pipefail;
	#readsStatus;
	#errexit;
	#depth = 0;
	constructor(text, { errexit = false, pipefail = false }) {
		this.#errexit = errexit || /^#!.* -[a-z]*e/.test(text);
		this.#pipefail = pipefail || text.includes("pipefail");
		this.#readsStatus = /\$\{?\?|PIPESTATUS|\bwait\b|LASTEXITCODE|\btrap\b.*\bERR\b/.test(text);
	}
	read(root) {
		this.#visit(root, {
			masked: false,
			retried: false,
			isConditional: false
		});
		return this.#commands;
	}
	#visit(node, context) {
		const { type } = node;
		if (type === "comment" || type === "heredoc_body" || this.#depth > MOST_DEPTH) return;
		this.#depth++;
		if (type === "command") this.#command(node, context);
		else if (type === "variable_assignment") this.#assignment(node, context);
		else if (type === "list") this.#list(node, context);
		else if (type === "pipeline") this.#pipeline(node, context);
		else if (type === "if_statement" || type === "elif_clause") this.#branch(node, context);
		else if (SEQUENCES.test(type)) this.#sequence(node.namedChildren, context);
		else {
			if (type === "function_definition") this.#functions.add(node.childForFieldName("name")?.text ?? "");
			const isLoop = /^(for|while)_statement$/.test(type);
			const retried = context.retried || isLoop && /&& (break|exit 0)|^until |\b(attempt|retr[yi])/i.test(node.text);
			const isConditional = context.isConditional || /^(case_statement|function_definition)$/.test(type);
			for (const child of node.namedChildren) this.#visit(child, {
				...context,
				retried,
				isConditional
			});
		}
		this.#depth--;
	}
	#sequence(nodes, context) {
		const statements = nodes.filter(({ type }) => type !== "comment");
		for (const [at, statement] of statements.entries()) {
			const { text, type } = statement;
			if (/^set (-[a-z]*e|-o errexit)/.test(text)) this.#errexit = true;
			if (/^set (\+[a-z]*e|\+o errexit)/.test(text)) this.#errexit = false;
			const isPassedOver = !this.#errexit && at < statements.length - 1 && !/^exec |\|\|/.test(text);
			const isLost = type !== "function_definition" && !this.#readsStatus && (isPassedOver || statement.nextSibling?.type === "&");
			const endsItself = type !== "command" && REACTS.test(text.replace(/^(\w+=\S* )+/, ""));
			this.#visit(statement, {
				...context,
				masked: context.masked || isLost && !endsItself
			});
			if (/^exit( 0)?( &&|$)/.test(text)) return;
		}
	}
	#list(node, context) {
		const links = [];
		let left = node;
		for (; left?.type === "list"; left = left.firstNamedChild) if (left.lastNamedChild) links.push({
			operand: left.lastNamedChild,
			isFallback: left.child(1)?.type === "||"
		});
		if (left) links.push({
			operand: left,
			isFallback: false
		});
		links.reverse();
		const swallows = ({ operand: { text }, isFallback }) => isFallback && SUCCEEDS.test(text.replace(/^[({]\s*/, "")) && !REACTS.test(text.replace(/"[^"]*"/g, ""));
		const isRepeat = links.some(({ operand, isFallback }, at) => isFallback && operand.text === links[at - 1]?.operand.text);
		const retried = context.retried || isRepeat;
		const lastMask = context.retried ? -1 : links.findLastIndex(swallows);
		for (const [at, { operand }] of links.entries()) {
			this.#visit(operand, {
				...context,
				retried,
				masked: context.masked || at < lastMask
			});
			if (at === 0 && operand.text === "exit 0") return;
		}
	}
	#pipeline(node, context) {
		const parts = node.namedChildren;
		const isLost = !this.#pipefail && !this.#readsStatus && SUCCEEDS.test(parts.at(-1)?.text ?? "");
		for (const part of parts) this.#visit(part, {
			...context,
			masked: context.masked || isLost
		});
	}
	#branch(node, context) {
		const conditions = new Set(node.childrenForFieldName("condition").map(({ id }) => id));
		const [tested, rest] = [true, false].map((wanted) => node.namedChildren.filter(({ id }) => conditions.has(id) === wanted));
		const masked = context.masked || !context.retried && !REACTS.test(node.text);
		for (const condition of tested ?? []) this.#visit(condition, {
			...context,
			masked
		});
		const isDead = tested?.[0]?.text === "false";
		const isClause = ({ type }) => type.endsWith("_clause");
		const inner = {
			...context,
			isConditional: true
		};
		if (!isDead) this.#sequence(rest?.filter((one) => !isClause(one)) ?? [], inner);
		for (const clause of rest?.filter(isClause) ?? []) this.#visit(clause, inner);
	}
	#assignment(node, context) {
		const [name, value] = [node.childForFieldName("name")?.text ?? "", node.childForFieldName("value")];
		const isArray = value?.type === "array";
		const words = (isArray ? value.namedChildren : value ? [value] : []).flatMap((part) => this.#wordsOf(part));
		const known = this.#variables.get(name);
		const isConditional = context.isConditional || (known?.isConditional ?? false);
		if (isArray || node.text.startsWith(`${name}+=`)) this.#variables.set(name, {
			words: [...known?.words ?? [], ...words].slice(0, 100),
			isConditional
		});
		else {
			const isPlain = !this.#variables.has(name) && !/[$`]/.test(words.join(""));
			this.#variables.set(name, isPlain ? {
				words,
				isConditional
			} : void 0);
			this.#commands.push({
				...context,
				words: [`${name}=${words.join(" ")}`],
				row: node.startPosition.row
			});
		}
		if (value && /\$\(|`/.test(value.text)) this.#visit(value, context);
	}
	#command(node, context) {
		const parts = node.namedChildren.filter(({ type }) => !/redirect|assignment/.test(type));
		const isConditional = context.isConditional || parts.some((part) => this.#variableAt(part.text)?.isConditional);
		const words = parts.flatMap((part) => this.#wordsOf(part));
		if (this.#functions.has(words[0] ?? "") && !programOf(words).tool) return;
		this.#commands.push({
			...context,
			isConditional,
			words,
			row: node.startPosition.row
		});
	}
	#variableAt(text) {
		return this.#variables.get(/^"?\$\{?(\w+)(?:\[[@*]\])?\}?"?$/.exec(text)?.[1] ?? "");
	}
	#wordsOf({ text }) {
		const words = this.#variableAt(text)?.words;
		if (words) return text.startsWith("\"") ? words : words.flatMap((word) => word.split(" "));
		return [text.replace(/\$\{?(\w+)\}?/g, (whole) => this.#variableAt(whole)?.words.join(" ") ?? whole).replace(/["']/g, "").slice(0, 1e3)];
	}
};

// src/code/checks/runs.ts
const MOST_CALLS = 500;
var Follower = class {
	project;
	reached = /* @__PURE__ */ new Set();
	#tasks = /* @__PURE__ */ new Map();
	#commands = /* @__PURE__ */ new Map();
	constructor(project) {
		this.project = project;
	}
	tasksAt(path) {
		return require_wording.remember(this.#tasks, path, async () => {
			const [file] = await this.project.read([path]);
			const kind = file && (require_substance.runnerAt(path) ?? (isShell(file) ? "shell" : void 0));
			if (!kind) return [];
			const [now = [], old = []] = await Promise.all([file.after, file.before === file.after ? "" : file.before].map((text) => readTasks(kind, path, text ?? "").catch(() => [])));
			const names = new Set(now.map(({ name }) => name));
			return now.concat(require_substance.isCi(kind) ? [] : old.filter(({ name }) => !names.has(name)));
		});
	}
	async workOf(task, siblings) {
		const work = {
			runs: [],
			limits: []
		};
		const seen = /* @__PURE__ */ new Set();
		const calleesOf = async ({ paths, names }) => {
			for (const path of paths.filter((one) => !/^(\.\.|\/)|\$/.test(one))) {
				const tasks = path === task.path ? siblings : new Map((await this.tasksAt(path)).map((one) => [one.name, one]));
				const named = (name) => name.endsWith("*") ? [...tasks.values()].filter((one) => one.name.startsWith(name.replace(/\*+$/, ""))) : tasks.get(name) ?? [];
				if (tasks.size > 0) return names.length > 0 ? names.flatMap(named) : [...tasks.values()];
			}
			return [];
		};
		const follow = async (own, caller) => {
			const call = [
				own.path,
				own.name,
				!caller.ignoredAt,
				!caller.offAt,
				...caller.passed
			].join("\0");
			if (seen.has(call) || seen.add(call).size > MOST_CALLS) return;
			const home = node_path.posix.dirname(own.path);
			const start = own.kind === "shell" ? caller.folder ?? "." : require_substance.isCi(own.kind) ? "." : home;
			for (const step of own.steps) {
				const commands = await this.#commandsOf(step);
				const lineAt = (row) => own.path !== task.path && caller.line || (() => (step.line() ?? 1) + row);
				const first = work.runs.length;
				let folder = node_path.posix.join(start, step.folder ?? "");
				for (const limit of limitsIn(step, commands, lineAt)) if (own.path === task.path) work.limits.push({
					...limit,
					path: task.path
				});
				for (const command of commands) {
					const isLast = own.kind === "scripts" && command === commands.at(-1);
					const words = command.words.flatMap((word) => word === "$@" ? caller.passed : word).concat(isLast ? caller.passed : []);
					if (words[0] === "cd" && /^[\w.][\w./-]*$/.test(words[1] ?? "")) folder = node_path.posix.join(folder, words[1] ?? "");
					if (isInert(words)) continue;
					const line = caller.line ?? lineAt(command.row);
					const said = (at) => at && (own.path === task.path ? at : line);
					const handling = {
						ignoredAt: caller.ignoredAt ?? said(command.masked ? lineAt(command.row) : step.ignoredAt),
						retriedAt: caller.retriedAt ?? said(command.retried ? lineAt(command.row) : step.retriedAt),
						offAt: caller.offAt ?? said(step.offAt),
						notOnPullsAt: caller.notOnPullsAt ?? (own === task ? step.notOnPullsAt : void 0),
						isConditional: command.isConditional || (caller.isConditional ?? false)
					};
					const add = (ran) => work.runs.push({
						...programOf(ran),
						...handling,
						text: ran.join(" ") + (folder === "." ? "" : ` in ${folder}`),
						path: task.path,
						line
					});
					const made = callOf(words, folder, home);
					const callees = made ? (await calleesOf(made)).filter((callee) => callee !== own) : [];
					if (!made || callees.length === 0) add(words);
					else if (programOf(made.wrapper).tool) add(made.wrapper);
					for (const callee of callees) {
						this.reached.add(`${callee.path}\0${callee.name}`);
						const passed = /^(pre|post)/.test(callee.name) ? [] : made?.passed ?? [];
						const isBlamed = callee.path !== task.path || passed.length > 0;
						await follow(callee, {
							...handling,
							passed,
							folder,
							line: isBlamed ? line : caller.line
						});
					}
				}
				const [runs, purpose] = [work.runs.slice(first), purposeIn(`${step.title ?? ""} ${step.job ?? ""}`)];
				if (!purpose || runs.some((run) => run.purpose)) continue;
				const last = runs.at(-1);
				if (last && !last.text.startsWith("uses ")) last.purpose = purpose;
				else if (!last && /\bexit [1-9]/.test(step.text)) work.runs.push({
					...step,
					...caller,
					words: [step.title || (step.job ?? "")],
					rest: [],
					purpose,
					path: task.path,
					line: lineAt(0),
					isConditional: false
				});
			}
		};
		const hooks = task.kind === "scripts" ? [
			`pre${task.name}`,
			task.name,
			`post${task.name}`
		] : [task.name];
		for (const one of hooks.flatMap((name) => siblings.get(name) ?? [])) await follow(one, { passed: [] });
		return work;
	}
	#commandsOf({ text, errexit, pipefail, variables = {} }) {
		const filled = text.replace(/\$\{?(\w+)\}?/g, (whole, name) => {
			const value = Object.hasOwn(variables, name) ? variables[name]?.value : void 0;
			return value && value.length < 200 && !/[$\n]|\{\{/.test(value) ? value : whole;
		});
		return require_wording.remember(this.#commands, [
			errexit,
			pipefail,
			filled
		].join(), () => commandsIn(filled, {
			errexit,
			pipefail
		}));
	}
};
function isShell({ before, after = before ?? "" }) {
	return /^#!.*\b(ba|z)?sh\b/.test(after);
}

// src/code/checks/scripts.ts
const MAIN = /^(tests?|lint|type[-:]?check|(check|test|lint)[-:]types|types|check|verify|validate|ci)$/;
const VARIANT = /^((test|lint|check)[-:_](unit|ci|all|integration|e2e|cov|coverage|js|ts)|unit[-_]?tests?|coverage|commands)$/;
const MAY_CHECK = /test|spec|lint|check|cov|tsc|mypy|ruff|clippy|vet\b|verify/i;
async function compareScripts(files, project) {
	const follower = new Follower(project);
	const everyRun = require_wording.once(() => runsOfChecks(project));
	const found = [];
	const poolOf = ({ path }) => {
		const kind = require_substance.runnerAt(path) ?? "shell";
		return require_substance.isCi(kind) ? "\0" : kind === "shell" ? path : require_wording.folderOf(path);
	};
	for (const pooled of require_wording.groupBy(files, poolOf).values()) {
		const sides = await Promise.all(pooled.map(sidesOf));
		const differs = ({ old, now }, name) => signatureOf(old.get(name)) !== signatureOf(now.get(name));
		const edited = sides.filter((one) => [...one.old.keys()].some((name) => differs(one, name)));
		if (edited.length === 0) continue;
		const works = /* @__PURE__ */ new Map();
		const workOf = async (tasks, name) => {
			const task = tasks.get(name);
			if (task && !works.has(task)) works.set(task, await follower.workOf(task, tasks));
			return (task && works.get(task)) ?? {
				runs: [],
				limits: []
			};
		};
		const arrived = new Pool();
		for (const one of sides) for (const [name, { kind }] of one.now) {
			if (one.old.has(name) && !(require_substance.isCi(kind) && differs(one, name))) continue;
			const had = new Set((await workOf(one.old, name)).runs.map(({ text }) => text));
			for (const run of (await workOf(one.now, name)).runs) if (!had.has(run.text)) arrived.add(run);
		}
		for (const one of edited) {
			const isNamed = (name) => MAIN.test(name) || one.now.has(name) && VARIANT.test(name);
			for (const [name, old] of one.old) {
				const now = one.now.get(name);
				const isCheck = require_substance.isCi(old.kind) ? differs(one, name) : isNamed(name);
				if (!isCheck && !(now && differs(one, name))) continue;
				const [was, is] = [await workOf(one.old, name), await workOf(one.now, name)];
				const remaining = async () => (await everyRun()).ofCi;
				const comparison = await compareWork({
					old,
					now,
					was,
					is,
					arrived,
					remaining,
					isNamed: isCheck,
					project
				});
				const isCalled = async () => (await everyRun()).reached.has(`${old.path}\0${name}`);
				if (comparison.lost.length + comparison.flags.length > 0 && (isCheck || await isCalled())) found.push(comparison);
			}
		}
	}
	return found;
}
async function sidesOf(file) {
	const { path, before = "", after = "" } = file;
	const kind = require_substance.runnerAt(path) ?? (isShell(file) ? "shell" : void 0);
	const none = {
		old: /* @__PURE__ */ new Map(),
		now: /* @__PURE__ */ new Map()
	};
	if (!kind || kind === "shell" && !MAY_CHECK.test(before)) return none;
	const read = async (text) => new Map((await readTasks(kind, path, text)).map((task) => [task.name, task]));
	try {
		return {
			old: await read(before),
			now: await read(after)
		};
	} catch {
		return none;
	}
}
async function runsOfChecks(project) {
	const follower = new Follower(project);
	const workflows = await project.list(".github/workflows");
	const files = await project.read([
		...workflows,
		".gitlab-ci.yml",
		...Object.values(RUNNER_FILES).flat()
	]);
	const ofCi = [];
	for (const { path } of files.filter(({ after }) => after !== void 0)) {
		const tasks = new Map((await follower.tasksAt(path)).map((task) => [task.name, task]));
		for (const task of tasks.values()) if (require_substance.isCi(task.kind)) ofCi.push((await follower.workOf(task, tasks)).runs);
		else if (MAIN.test(task.name)) await follower.workOf(task, tasks);
	}
	return {
		ofCi: new Pool(ofCi.flat()),
		reached: follower.reached
	};
}

// src/code/checks/configs.ts
const MANIFEST = /^(package\.json|pyproject\.toml|pom\.xml|build\.gradle.*|Cargo\.toml|.+\.csproj)$/;
async function compareConfigs(all, project) {
	const folders = [];
	const runners = [];
	const isUnused = ({ path, after }) => after === void 0 && /config\.[\w-]+\.json$/.test(path) && !all.some(({ before }) => before?.includes(require_substance.nameOf(path)));
	for (const [folder, files] of require_wording.groupBy(all, ({ path }) => require_wording.folderOf(path))) {
		const sides = {
			folder,
			before: [],
			after: [],
			isLeftAlone: await comesOrGoes(folder, files, project)
		};
		for (const file of files) {
			const [config, runner] = [require_substance.configAt(file.path), require_substance.runnerAt(file.path)];
			if (require_substance.mayRunCommands(file.path) && (!sides.isLeftAlone || runner && require_substance.isCi(runner))) runners.push(file);
			if (!config || isUnused(file)) continue;
			try {
				const before = await readConfig(file.path, file.before ?? "", config);
				sides.after = sides.after.concat(await readConfig(file.path, file.after ?? "", config));
				sides.before = sides.before.concat(before);
			} catch {
				if (file.before === void 0) sides.isLeftAlone = true;
			}
		}
		folders.push(sides);
	}
	const scripts = await compareScripts(runners, project);
	const created = new Set(all.filter(({ before }) => before === void 0).map(({ path }) => path));
	const weaker = await compareSettings([...folders, ...scripts.flatMap(({ flags }) => flags)], created, project);
	const lost = require_wording.groupBy(scripts.flatMap((one) => one.lost), ({ path, was }) => `${path} ${was?.line ?? 0}`);
	const settings = require_wording.groupBy(weaker, ({ path, line, message }) => `${path} ${line ?? 0} ${message}`);
	return [...lost.values(), ...settings.values()].flatMap((same) => same.find(({ isDoubt }) => !isDoubt) ?? same.slice(0, 1));
}
async function comesOrGoes(folder, files, project) {
	if (folder === "") return false;
	const manifests = files.filter(({ path }) => MANIFEST.test(require_substance.nameOf(path)));
	const lack = (side) => manifests.length > 0 && manifests.every((file) => file[side] === void 0);
	const isEmptied = files.every(({ after }) => after === void 0) && project.countDeleted(folder) > files.length;
	return lack("before") || lack("after") || isEmptied || !await project.had(folder);
}

exports.compareConfigs = compareConfigs;