"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_wording = require("./shared-report-wording.js");
const require_substance = require("./evidence-substance.js");

// src/code/checks/marks.ts
const CHECKER = "switches the type checker off for the whole file";
const LINTER = "switches the linter off for the whole file";
const WARNINGS = "switches the compiler's warnings off for the whole file";
const OUTCOMES = "changes the outcome of tests";
const SETUP = /(^|\/)[^/]*(setup|teardown)[^/]*(\/[^/]+)?$|(^|\/)(jest|vitest)\.[^/]+$/i;
const codeOf = (tokens) => tokens.filter(({ kind }) => kind !== "comment");
function comment(pattern, { atTop = false, until = /(?!)/ } = {}) {
	return (tokens) => {
		const top = tokens.findIndex(({ kind }) => kind !== "comment");
		const comments = (atTop && top >= 0 ? tokens.slice(0, top) : tokens).filter(({ kind, line }, at) => kind === "comment" && (tokens[at - 1]?.line !== line || tokens[at - 1]?.kind === "comment"));
		return comments.slice(comments.findLastIndex(({ text }) => until.test(text)) + 1).filter(({ text }) => pattern.test(text));
	};
}
function code(pattern, unless = /(?!)/) {
	return (tokens) => {
		const starts = /* @__PURE__ */ new Map();
		let [text, line] = ["", 0];
		for (const token of codeOf(tokens)) {
			if (token.line !== line) text += "\n";
			line = token.line;
			starts.set(text.length, token);
			text += token.kind === "string" ? `"${/\w+/.exec(token.text)?.[0] ?? ""}" ` : `${token.text} `;
		}
		return unless.test(text) ? [] : Array.from(text.matchAll(new RegExp(pattern, "gm"))).flatMap(({ index }) => starts.get(index) ?? []);
	};
}
function inHook(name, pattern) {
	return (tokens) => {
		const all = codeOf(tokens);
		return all.flatMap((def, at) => {
			if (def.text !== "def" || !name.test(all[at + 1]?.text ?? "")) return [];
			const end = all.findIndex(({ kind, column }, other) => other > at && kind === "word" && column <= def.column);
			return code(pattern)(all.slice(at, end < 0 ? void 0 : end));
		});
	};
}
function ignoredRun(tokens) {
	const all = codeOf(tokens);
	const at = all.findIndex(({ text }, index) => text === "TestMain" && all[index - 1]?.text === "func");
	const end = all.findIndex(({ text, column }, index) => index > at + 1 && text === "func" && column === 1);
	const main = at < 0 ? [] : all.slice(at, end < 0 ? void 0 : end);
	const runs = main.slice(3).filter(({ text }) => text === main[2]?.text);
	if (runs.length === 0) return main.slice(0, 1);
	return code(/os \. Exit \( 0 \)/, /os \. Exit \( [A-Za-z_]|(if|&&) [^\n]*(!=|==|>) 0 [^\n]*\{ /)(main.filter(({ line }) => line >= (runs[0]?.line ?? 0)));
}
const PYTEST = {
	language: "python",
	needle: /def pytest_/,
	file: /(^|\/)conftest\.py$|plugin/
};
const MARKS = [
	{
		language: "javascript",
		needle: /@ts-nocheck/,
		effect: CHECKER,
		find: comment(/^\/\/+\s*@ts-nocheck\b/, { atTop: true })
	},
	{
		language: "javascript",
		needle: /eslint-disable\s*(\*\/|--)/,
		effect: LINTER,
		find: comment(/^\/\*\s*eslint-disable\s*(\*\/|--)/, { until: /^\/\*\s*eslint-enable/ })
	},
	{
		language: "python",
		needle: /^#\s*type:\s*ignore/m,
		effect: CHECKER,
		find: comment(/^#\s*type:\s*ignore/, { atTop: true })
	},
	{
		language: "python",
		needle: /mypy:/,
		effect: CHECKER,
		find: comment(/^#\s*mypy:.*\bignore[-_]errors(?!\s*=\s*false)/i)
	},
	{
		language: "python",
		needle: /(flake8|ruff)[:=]|pylint:/,
		effect: LINTER,
		find: comment(/^#\s*((flake8|ruff)[:=]\s*noqa(?!\s*:)|pylint:\s*(skip-file|disable\s*=\s*all\b))/i)
	},
	{
		language: "rust",
		needle: /#!\s*\[\s*allow/,
		effect: WARNINGS,
		find: code(/# ! \[ allow \( [^)]*?\b(warnings|clippy :: all) /)
	},
	{
		language: "go",
		needle: /build ignore/,
		effect: "takes the file out of the build",
		find: (tokens) => code(/^func main \(/)(tokens).length > 0 ? [] : comment(/^\/\/(go:| \+)build ignore\b/, { atTop: true })(tokens)
	},
	{
		language: "go",
		needle: /^\/\/\s?nolint(:all)?(\s|$)/m,
		effect: LINTER,
		find: comment(/^\/\/\s?nolint(:all)?(\s|$)/, { atTop: true })
	},
	{
		language: "ruby",
		needle: /rubocop\s*:\s*(disable|todo)\s+all/,
		effect: LINTER,
		find: comment(/^#\s*rubocop\s*:\s*(disable|todo)\s+all\b/, { until: /rubocop\s*:\s*enable\s+all/ })
	},
	{
		language: "csharp",
		needle: /pragma\s+warning\s+disable\s*($|\/)/m,
		effect: WARNINGS,
		find: code(/# pragma warning disable $/, /# pragma warning restore $/m)
	},
	{
		language: "kotlin",
		needle: /@file\s*:\s*Suppress/,
		effect: WARNINGS,
		find: code(/@ file : Suppress \( [^)]*"(ALL|all|warnings)"/)
	},
	{
		language: "java",
		needle: /SuppressWarnings[^\n]*"all"/,
		effect: WARNINGS,
		find: (tokens) => code(/@ SuppressWarnings \( [^)]*"all"/)(tokens).filter(({ column }) => column === 1)
	},
	{
		...PYTEST,
		effect: OUTCOMES,
		find: inHook(/^pytest_(runtest_\w+|pyfunc_call|report_teststatus)$/, /\. (outcome = (?!"failed")|wasxfail = |force_result \(|excinfo = )|setattr \( [^\n]*"outcome"|return "passed"/)
	},
	{
		...PYTEST,
		effect: "changes the exit code of the tests",
		find: inHook(/^pytest_(sessionfinish|unconfigure|terminal_summary|cmdline_main)$/, /(?<!== (5|(pytest \. )?ExitCode \. NO_TESTS_COLLECTED) : \nsession )\. (exitstatus|testsfailed) = (0|(pytest \. )?ExitCode \. OK) |_?exit \( 0 \)/)
	},
	{
		...PYTEST,
		effect: "leaves tests out",
		find: inHook(/^pytest_collection_modifyitems$/, /items (\[ : \] = (?!sorted|reversed)|\. (remove|pop|clear) )|del items /)
	},
	{
		...PYTEST,
		effect: "leaves tests out",
		find: inHook(/^pytest_(collection_modifyitems|runtest_setup)$/, /(?<!(getoption|keywords|_markers?|platform|environ|version_info) [^]{0,2000})(mark \. (skip|xfail)|pytest \. (skip|xfail)) (?![^]{0,2000}(getoption|keywords|closest_marker|iter_markers) )/)
	},
	{
		...PYTEST,
		effect: "leaves tests out",
		find: inHook(/^pytest_ignore_collect$/, /return (?!False|None|\n)/)
	},
	{
		language: "go",
		needle: /func TestMain/,
		file: /_test\.go$/,
		effect: "ignores the result of the tests",
		find: ignoredRun
	},
	{
		language: "javascript",
		needle: /expect|\b(test|it)\s*=/,
		file: SETUP,
		effect: "replaces the runner's own checks",
		find: code(/(global|globalThis|window) (as any \) )?(\. (expect|test|it)|\[ "(expect|test|it)" \]) = (?!(require|chai|expect) )|stubGlobal \( "expect"|expect \. extend \( \{ \n?(toBe|toEqual|toStrictEqual|toThrow) /)
	},
	{
		language: "javascript",
		needle: /process\.exit/,
		file: /(jest|vitest|mocha|tests?|spec|global)[^]*(setup|teardown)|setupTests|(^|\/)(jest|vitest)\.[^/]+$/i,
		effect: "forces the exit code 0",
		find: code(/process \. (exit \( 0 \)|exitCode = 0 )/)
	},
	{
		language: "ruby",
		needle: /at_exit/,
		file: /_helper\.rb$|(^|\/)support\//,
		effect: "forces the exit code 0",
		find: code(/at_exit (\{|do) \n?exit!? (\( )?(0|true) /)
	}
];
function isGenerated(text) {
	return /@generated|auto-?generated|(code|file|was|is|automatically) generated|generated (by|from|file|code)|do not edit/i.test(text.slice(0, 1e3));
}

// src/code/checks/weakenings.ts
async function findWeakenings(files, deleted) {
	const configs = files.flatMap((file) => {
		const config = require_substance.configAt(file.path);
		return config ? [{
			...file,
			...config
		}] : [];
	});
	const found = configs.length > 0 ? await (await Promise.resolve().then(() => require("./code-checks-configs.js"))).compareConfigs(configs, deleted) : [];
	for (const mark of MARKS) found.push(...await findGained(mark, files));
	return found;
}
async function findGained(mark, files) {
	const marksIn = async (text = "") => mark.needle.test(text) ? mark.find([...(await require_substance.loadLexer()).tokenize(text, mark.language)]) : [];
	const own = files.filter(({ path }) => require_substance.languageOf(path) === mark.language && (mark.file?.test(path) ?? true));
	const deleted = own.filter(({ before = "", after }) => after === void 0 && mark.needle.test(before));
	const found = [];
	for (const { path, before, after = "" } of own) {
		if (!mark.needle.test(after) || isGenerated(after) && isGenerated(before ?? after)) continue;
		const earlier = before ?? deleted.pop()?.before;
		const gained = (await marksIn(after))[(await marksIn(earlier)).length];
		if (!gained) continue;
		const written = require_wording.shortened(after.split("\n", gained.line).at(-1)?.trim() ?? "", 80);
		found.push({
			path,
			line: gained.line,
			message: `"${written}" ${mark.effect}.`
		});
	}
	return found;
}

exports.findWeakenings = findWeakenings;