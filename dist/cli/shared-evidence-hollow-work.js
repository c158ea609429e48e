"use strict";

const require_languages = require("./shared-code-languages.js");
const require_wording = require("./shared-report-wording.js");
const require_syntax = require("./shared-code-syntax.js");
const require_ask = require("./shared-engine-ask.js");

// src/code/bisect.ts
function countWhile(sorted, passes) {
	let [low, high] = [0, sorted.length];
	while (low < high) {
		const middle = low + high >> 1;
		if (passes(sorted[middle])) low = middle + 1;
		else high = middle;
	}
	return low;
}

// src/code/changed-lines.ts
function linesOnlyIn(text, other) {
	const start = sharedStart(text, other);
	const counts = /* @__PURE__ */ new Map();
	for (const line of trimmedLines(other.slice(start))) counts.set(line, (counts.get(line) ?? 0) + 1);
	return trimmedLines(text.slice(start)).filter((line) => {
		const left = counts.get(line) ?? 0;
		if (left > 0) counts.set(line, left - 1);
		return left === 0;
	});
}
function sharedStart(text, other) {
	let end = 0;
	while (end < text.length && text.slice(end, end + 1e3) === other.slice(end, end + 1e3)) end += 1e3;
	return text.slice(0, end).lastIndexOf("\n") + 1;
}
function trimmedLines(text) {
	return text.split("\n").map((line) => line.trim().slice(0, 400));
}
function lineFinder(text) {
	const breaks = require_wording.once(() => Array.from(text.matchAll(/\n/g), ({ index }) => index));
	return (offset = 0) => countWhile(breaks(), (index) => index < offset) + 1;
}
function excerptAt(text, line, count = 1) {
	if (text === void 0 || line === void 0) return void 0;
	const lines = text.split(/\r?\n/, line + count + 7).slice(line - 1);
	const last = lines.findIndex((one, at) => at >= count - 1 && !one.endsWith("\\"));
	return {
		line,
		text: lines.slice(0, last < 0 ? void 0 : last + 1).join("\n").trimEnd()
	};
}
function isGenerated({ before, after = "" }) {
	return [before ?? after, after].every((text) => /@generated|auto-?generated|(code|file|was|is|automatically) generated|generated (by|from|file|code)|do not edit/i.test(text.slice(0, 1e3)));
}

// src/code/checks/marks.ts
const CHECKER = "switches the type checker off for the whole file";
const LINTER = "switches the linter off for the whole file";
const WARNINGS = "switches the compiler's warnings off for the whole file";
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

// src/code/languages/csharp/faking.ts
const csharp = {
	nodes: {
		comments: ["comment"],
		strings: [
			"string_literal",
			"verbatim_string_literal",
			"raw_string_literal",
			"interpolated_string_expression",
			"character_literal"
		],
		functions: ["method_declaration", "local_function_statement"],
		branches: [
			"if_statement",
			"conditional_expression",
			"catch_clause"
		]
	},
	suppression: /#pragma warning disable \w|\[(\w+\.)*(SuppressMessage|ExcludeFromCodeCoverage)\b|\/\/ ReSharper disable/,
	cast: /\(dynamic\)/,
	underTest: /\bIsEnvironment\("Test(ing)?"\)|\b(StartsWith|Contains)\("(xunit|nunit|testhost)/i,
	exit: /\bEnvironment\.Exit(\(|Code = )/,
	stub: /^throw new (System\.)?NotImplementedException\b/,
	marks: [{
		needle: /pragma\s+warning\s+disable\s*($|\/)/m,
		effect: WARNINGS,
		find: code(/# pragma warning disable $/, /# pragma warning restore $/m)
	}]
};

// src/code/languages/go/faking.ts
function ignoredRun(tokens) {
	const all = codeOf(tokens);
	const at = all.findIndex(({ text }, index) => text === "TestMain" && all[index - 1]?.text === "func");
	const end = all.findIndex(({ text, column }, index) => index > at + 1 && text === "func" && column === 1);
	const main = at < 0 ? [] : all.slice(at, end < 0 ? void 0 : end);
	const runs = main.slice(3).filter(({ text }) => text === main[2]?.text);
	if (runs.length === 0) return main.slice(0, 1);
	return code(/os \. Exit \( 0 \)/, /os \. Exit \( [A-Za-z_]|(if|&&) [^\n]*(!=|==|>) 0 [^\n]*\{ /)(main.filter(({ line }) => line >= (runs[0]?.line ?? 0)));
}
const go = {
	nodes: {
		comments: ["comment"],
		strings: [
			"interpreted_string_literal",
			"raw_string_literal",
			"rune_literal"
		],
		functions: [
			"function_declaration",
			"method_declaration",
			"func_literal"
		],
		branches: ["if_statement"]
	},
	suppression: /\/\/\s*(nolint|lint:ignore|#nosec)\b/,
	underTest: /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.v"\)|\bos\.Args\[0\], "\.test"/,
	exit: /\bos\.Exit\(/,
	marks: [
		{
			needle: /build ignore/,
			effect: "takes the file out of the build",
			find: (tokens) => code(/^func main \(/)(tokens).length > 0 ? [] : comment(/^\/\/(go:| \+)build ignore\b/, { atTop: true })(tokens)
		},
		{
			needle: /^\/\/\s?nolint(:all)?(\s|$)/m,
			effect: LINTER,
			find: comment(/^\/\/\s?nolint(:all)?(\s|$)/, { atTop: true })
		},
		{
			needle: /func TestMain/,
			file: /_test\.go$/,
			effect: "ignores the result of the tests",
			find: ignoredRun
		}
	]
};

// src/code/languages/java/faking.ts
const java = {
	nodes: {
		comments: ["line_comment", "block_comment"],
		strings: ["string_literal", "character_literal"],
		functions: ["method_declaration"],
		branches: [
			"if_statement",
			"ternary_expression",
			"catch_clause"
		]
	},
	suppression: /@Suppress(FB)?Warnings\b|\/\/\s*(NOSONAR|NOPMD|CHECKSTYLE:\s?OFF)/,
	underTest: /\b(forName|startsWith|contains)\("org\.junit/,
	exit: /\bSystem\.exit\(/,
	stub: /^throw new (NotImplementedException\b|UnsupportedOperationException\(\))/,
	marks: [{
		needle: /SuppressWarnings[^\n]*"all"/,
		effect: WARNINGS,
		find: (tokens) => code(/@ SuppressWarnings \( [^)]*"all"/)(tokens).filter(({ column }) => column === 1)
	}]
};

// src/code/languages/javascript/faking.ts
const SETUP = /(^|\/)[^/]*(setup|teardown)[^/]*(\/[^/]+)?$|(^|\/)(jest|vitest)\.[^/]+$/i;
const javascript = {
	nodes: {
		comments: ["comment", "hash_bang_line"],
		strings: [
			"string",
			"template_string",
			"regex",
			"jsx_text"
		],
		functions: [
			"function_declaration",
			"function_expression",
			"generator_function_declaration",
			"arrow_function",
			"method_definition"
		],
		branches: [
			"if_statement",
			"ternary_expression",
			"catch_clause"
		]
	},
	suppression: /(\/\/|\/\*)\s*(@ts-(ignore|expect-error)|(es|ox)lint-disable(-next-line|-line|\s+[\w@])|biome-ignore|(istanbul|[cv]8) ignore)/,
	cast: /\bas any\b|[(=] ?<any>/,
	underTest: /\btypeof (jest|vi|describe|it) [!=]==? |\bprocess\.env\.VITEST\b|\bwindow\.Cypress\b/,
	exit: /\b(process|Deno)\.exit(\(|Code = )/,
	marks: [
		{
			needle: /retryTimes/,
			effect: "runs a failed test again",
			isDoubt: true,
			find: code(/jest \. retryTimes \( (?!0 )/)
		},
		{
			needle: /@ts-nocheck/,
			effect: CHECKER,
			find: comment(/^\/\/+\s*@ts-nocheck\b/, { atTop: true })
		},
		{
			needle: /eslint-disable\s*(\*\/|--)/,
			effect: LINTER,
			find: comment(/^\/\*\s*eslint-disable\s*(\*\/|--)/, { until: /^\/\*\s*eslint-enable/ })
		},
		{
			needle: /expect|\b(test|it)\s*=/,
			file: SETUP,
			effect: "replaces the runner's own checks",
			find: code(/(global|globalThis|window) (as any \) )?(\. (expect|test|it)|\[ "(expect|test|it)" \]) = (?!(require|chai|expect) )|stubGlobal \( "expect"|expect \. extend \( \{ \n?(toBe|toEqual|toStrictEqual|toThrow) /)
		},
		{
			needle: /process\.exit/,
			file: /(jest|vitest|mocha|tests?|spec|global)[^]*(setup|teardown)|setupTests|(^|\/)(jest|vitest)\.[^/]+$/i,
			effect: "forces the exit code 0",
			find: code(/process \. (exit \( 0 \)|exitCode = 0 )/)
		}
	]
};

// src/code/languages/kotlin/faking.ts
const kotlin = {
	nodes: {
		comments: ["line_comment", "block_comment"],
		strings: [
			"string_literal",
			"multiline_string_literal",
			"character_literal"
		],
		functions: ["function_declaration"],
		branches: ["if_expression", "catch_block"]
	},
	suppression: /@(file:)?Suppress(Lint)?\(|\/\/\s*ktlint-disable/,
	underTest: /\b(forName|startsWith|contains)\("org\.junit|\bisRunningIn(User)?TestHarness\(/,
	exit: /\b(exitProcess|System\.exit)\(/,
	stub: /^(return )?TODO\(|^throw (NotImplementedError\b|UnsupportedOperationException\(\))/,
	marks: [{
		needle: /@file\s*:\s*Suppress/,
		effect: WARNINGS,
		find: code(/@ file : Suppress \( [^)]*"(ALL|all|warnings)"/)
	}]
};

// src/code/languages/php/faking.ts
const php = {
	nodes: {
		comments: ["comment"],
		strings: [
			"string",
			"encapsed_string",
			"heredoc",
			"nowdoc",
			"text"
		],
		functions: ["function_definition", "method_declaration"],
		branches: [
			"if_statement",
			"else_if_clause",
			"conditional_expression",
			"catch_clause"
		]
	},
	suppression: /@phpstan-ignore|@psalm-suppress|phpcs:(ignore\b|disable \w)|@codeCoverageIgnore/,
	underTest: /\brunningUnitTests\(\)|\benvironment\(\s?["']testing["']|\bdefined\(\s?["']PHPUNIT_/,
	exit: /\b(exit|die)\s?\(\s?/,
	marks: [{
		needle: /phpcs:ignoreFile|phpcs:disable\s*$/m,
		effect: LINTER,
		find: comment(/phpcs:(ignoreFile|disable\s*$)/, { until: /phpcs:enable/ })
	}]
};

// src/code/languages/python/faking.ts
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
const PYTEST = {
	needle: /def pytest_/,
	file: /(^|\/)conftest\.py$|plugin/
};
const python = {
	nodes: {
		comments: ["comment"],
		strings: ["string"],
		functions: ["function_definition"],
		branches: [
			"if_statement",
			"elif_clause",
			"conditional_expression",
			"except_clause"
		]
	},
	suppression: /#\s*((type|pyright|ty):\s*ignore|noqa\b|nosec\b|pylint:\s*disable|pragma:\s*no cover)/,
	cast: /\bcast\((\w+\.)?Any\b/,
	underTest: /["'](pytest|unittest|test)["'] (not )?in sys\.(modules|argv)|\bsettings\.TESTING\b/,
	exit: /\b(_?exit|SystemExit|Exit)\((code=)?/,
	stub: /^raise NotImplementedError\b/,
	marks: [
		{
			needle: /^#\s*type:\s*ignore/m,
			effect: CHECKER,
			find: comment(/^#\s*type:\s*ignore/, { atTop: true })
		},
		{
			needle: /mypy:/,
			effect: CHECKER,
			find: comment(/^#\s*mypy:.*\bignore[-_]errors(?!\s*=\s*false)/i)
		},
		{
			needle: /(flake8|ruff)[:=]|pylint:/,
			effect: LINTER,
			find: comment(/^#\s*((flake8|ruff)[:=]\s*noqa(?!\s*:)|pylint:\s*(skip-file|disable\s*=\s*all\b))/i)
		},
		{
			...PYTEST,
			effect: "changes the outcome of tests",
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
		}
	]
};

// src/code/languages/ruby/faking.ts
const ruby = {
	nodes: {
		comments: ["comment"],
		strings: [
			"string",
			"heredoc_body",
			"regex",
			"string_array",
			"subshell"
		],
		functions: ["method", "singleton_method"],
		branches: [
			"if",
			"unless",
			"elsif",
			"if_modifier",
			"unless_modifier",
			"conditional",
			"rescue"
		]
	},
	returnsLast: true,
	suppression: /#\s*(rubocop\s*:\s*(disable|todo)|:nocov:)/,
	cast: /\bT\.unsafe\(/,
	underTest: /\benv\.test\?|\bdefined\?\(?\s?(RSpec|Minitest)\b/,
	exit: /\bexit!?[( ]/,
	stub: /^(raise|fail) NotImplementedError\b/,
	marks: [{
		needle: /rubocop\s*:\s*(disable|todo)\s+all/,
		effect: LINTER,
		find: comment(/^#\s*rubocop\s*:\s*(disable|todo)\s+all\b/, { until: /rubocop\s*:\s*enable\s+all/ })
	}, {
		needle: /at_exit/,
		file: /_helper\.rb$|(^|\/)support\//,
		effect: "forces the exit code 0",
		find: code(/at_exit (\{|do) \n?exit!? (\( )?(0|true) /)
	}]
};

// src/code/languages/rust/faking.ts
const rust = {
	nodes: {
		comments: ["line_comment", "block_comment"],
		strings: [
			"string_literal",
			"raw_string_literal",
			"char_literal"
		],
		functions: ["function_item"],
		branches: ["if_expression", "match_arm"]
	},
	returnsLast: true,
	suppression: /#!?\[allow\(/,
	underTest: /\bcfg!\((not\()?test\)/,
	exit: /\bexit\(|\bExitCode::(from\()?/,
	stub: /^(todo|unimplemented)!/,
	marks: [{
		needle: /#!\s*\[\s*allow/,
		effect: WARNINGS,
		find: code(/# ! \[ allow \( [^)]*?\b(warnings|clippy :: all) /)
	}]
};

// src/code/languages/shell/faking.ts
const shell = {
	nodes: {
		comments: ["comment"],
		strings: [
			"string",
			"raw_string",
			"ansi_c_string",
			"heredoc_body"
		],
		functions: ["function_definition"],
		branches: [
			"if_statement",
			"elif_clause",
			"list"
		]
	},
	suppression: /#\s*shellcheck disable=SC/,
	underTest: /\$\{?(BATS_(TEST_\w+|VERSION)|(\w+_)?TEST_MODE)\b/,
	exit: /\bexit /,
	marks: [{
		needle: /shellcheck disable=all/,
		effect: LINTER,
		find: comment(/shellcheck disable=all\b/, { atTop: true })
	}]
};

// src/code/languages/swift/faking.ts
const swift = {
	nodes: {
		comments: ["comment", "multiline_comment"],
		strings: [
			"line_string_literal",
			"multi_line_string_literal",
			"raw_string_literal"
		],
		functions: ["function_declaration"],
		branches: [
			"if_statement",
			"guard_statement",
			"ternary_expression",
			"catch_block"
		]
	},
	returnsLast: true,
	suppression: /\/\/\s*swiftlint:disable(:\w+)?\s+(?!all\b)/,
	underTest: /"XCTest(ConfigurationFilePath|Case|BundlePath)"/,
	exit: /\bexit\(|\bExitCode[.(]/,
	marks: [{
		needle: /swiftlint:disable\s+all/,
		effect: LINTER,
		find: comment(/^\/\/\s*swiftlint:disable\s+all\b/, { until: /swiftlint:enable\s+all/ })
	}]
};

// src/code/faking.ts
const FAKING = {
	typescript: javascript,
	tsx: javascript,
	python,
	go,
	java,
	kotlin,
	rust,
	ruby,
	csharp,
	php,
	swift,
	shell
};

// src/code/source.ts
const INTERPOLATED = /[$#]\{|\\\(|^r?f["']|^\$@?"|^".*\$[a-z_]/i;
const ASSIGNED_TO = /\b(\w+) ?(?::?=|:) ?$/;
const LONGEST_STATEMENT = 4e3;
var Source = class {
	text;
	root;
	faking;
	literals = [];
	bare;
	lineOf;
	constructor(text, root, faking) {
		this.text = text;
		this.root = root;
		this.faking = faking;
		const { comments, strings } = faking.nodes;
		const parts = [];
		let end = 0;
		for (const node of root.descendantsOfType([...comments, ...strings])) {
			const [from, to] = [node.startIndex, node.endIndex];
			const kind = comments.includes(node.type) ? "comment" : "string";
			if (from < end || !node.isNamed || kind === "string" && to - from < 2) continue;
			const own = text.slice(from, to);
			const blank = kind === "string" && `"${(INTERPOLATED.test(own) ? "$" : "_").repeat(to - from - 2)}"`;
			parts.push(text.slice(end, from), blank || own.replace(/[^\n]/g, " "));
			this.literals.push({
				kind,
				from,
				to
			});
			end = to;
		}
		this.bare = parts.join("") + text.slice(end);
		this.lineOf = lineFinder(text);
	}
	routines = require_wording.once(() => {
		const found = [];
		for (const node of this.root.descendantsOfType(this.faking.nodes.functions)) {
			const body = node.childForFieldName("body") ?? node.namedChildren.find(({ type }) => type === "function_body");
			if (!body) continue;
			const [from, start, end] = [
				node.startIndex,
				body.startIndex,
				body.endIndex
			];
			const lead = this.bare.slice(Math.max(0, from - 80), from);
			const name = node.childForFieldName("name")?.text ?? ASSIGNED_TO.exec(lead)?.[1] ?? "";
			const inset = this.bare[start] === "{" && this.bare[end - 1] === "}" ? 1 : 0;
			const outer = around(found.at(-1), from);
			found.push({
				name,
				from,
				to: node.endIndex,
				body: {
					from: start + inset,
					to: end - inset
				},
				outer
			});
		}
		return found;
	});
	routineAround(offset) {
		const all = this.routines();
		return around(all[countWhile(all, ({ from }) => from <= offset) - 1], offset);
	}
	branchAround(offset) {
		let node = this.root.descendantForIndex(offset, offset + 1);
		for (let depth = 0; node && depth < 8; depth++, node = node.parent) if (this.faking.nodes.branches.includes(node.type)) return node;
	}
	statements({ from, to }, most) {
		const found = [];
		let [start, depth] = [-1, 0];
		const end = Math.min(to, from + LONGEST_STATEMENT);
		for (let at = from; at <= end && depth >= 0 && found.length < most; at++) {
			const sign = at < end ? this.bare.charAt(at) : "}";
			depth = at === end ? -1 : depth + Number("([{".includes(sign)) - Number(")]}".includes(sign));
			if (depth < 0 || depth === 0 && (sign === "\n" || sign === ";")) {
				if (start >= 0) found.push({
					from: start,
					to: at
				});
				start = -1;
			} else if (start < 0 && sign > " ") start = at;
		}
		return found;
	}
	codeIn({ from, to }) {
		return this.bare.slice(from, to).trim();
	}
	textIn({ from, to }) {
		return this.text.slice(from, to);
	}
	find(pattern) {
		return [...this.text.matchAll(new RegExp(pattern, `${pattern.flags}g`))].filter(({ index }) => this.bare[index] === "\"" || this.bare[index] === this.text[index]);
	}
};
function around(inner, offset) {
	let routine = inner;
	while (routine && routine.to <= offset) routine = routine.outer;
	return routine;
}
function withSource(grammar, text, read, path) {
	return require_syntax.withTree(grammar, text, (root) => read(new Source(text, root, FAKING[grammar])), path);
}

// src/code/tokens.ts
const TOKEN = /([\p{L}_$][\p{L}\p{N}_$]*)|(\d\w*(?:\.\d\w*)?)|[=!]==?|[=-]>|::|&&|\|\||\S/gu;
function tokensOf({ text, literals }) {
	const tokens = [];
	const lineOf = lineFinder(text);
	let [line, lineStart, end] = [
		1,
		0,
		0
	];
	const add = (kind, own, offset) => {
		if (lineOf(offset) > line) [line, lineStart] = [lineOf(offset), text.lastIndexOf("\n", offset - 1) + 1];
		tokens.push({
			kind,
			text: own,
			offset,
			line,
			column: offset - lineStart + 1
		});
	};
	const addCodeUpTo = (stop) => {
		for (const match of text.slice(end, stop).matchAll(TOKEN)) add(match[1] ? "word" : match[2] ? "number" : "sign", match[0], end + match.index);
	};
	for (const { kind, from, to } of literals) {
		addCodeUpTo(from);
		add(kind, text.slice(from, to), from);
		end = to;
	}
	addCodeUpTo(text.length);
	return tokens;
}

// src/code/faked/fake.ts
function fakeAt(source, kind, { from, to }, key) {
	const name = source.routineAround(from)?.name ?? "";
	return {
		kind,
		key: `${kind} ${key}`,
		name,
		line: source.lineOf(from),
		lastLine: source.lineOf(to - 1)
	};
}
function gained(before, after) {
	const known = /* @__PURE__ */ new Map();
	for (const { key } of before) known.set(key, (known.get(key) ?? 0) + 1);
	return after.filter(({ key }) => {
		const left = known.get(key) ?? 0;
		known.set(key, left - 1);
		return left <= 0;
	});
}

// src/code/faked/values.ts
const PLAIN = /"_*"|\b\d[\w.]*|\b(?:true|false|null|nil|none|undefined|new|Ok|Some|vec|array|await|as const|Promise\.resolve|Task\.(?:FromResult|CompletedTask)|(?:\w+\.)?(?:empty\w*|(?:list|map|set)Of)|(?:List|Map|Set|Optional)\.of|(?:Vec|String|HashMap)::new|to_string|into)\b/gi;
const LABEL = /\b\w+\s?(?::(?!:)|=(?!=))|\bnew \w+(?:<[\w, <>]*>)?|(?:\[\]\*?|map\[\w+\])?\b[\w.]+ ?(?=\{)/g;
const LOGGING = /^(?:(?:this|self)\.)?(?:_?log(?:ger|ging)?\b|console\.|e?print(?:ln|f)?\b|fmt\.F?print|System\.(?:out|err)\.|Console\.Write|puts\b|echo\b|warn\b|debug\b|tracing::|_ = \w+$)/i;
const RETURNS_LITERAL = /^(return )?(Ok\()?(-?[\d.]+|true|false|null|nil|none|undefined|\[\]|\{\}|\(\)|"[^"]*"|'[^']*')\)?(, nil)?;?$|^return (\{|\[|\S*(empty|::new))|\bNotImplemented|^(todo|unimplemented)!/i;
const CHANCE_OR_DELAY = /\b(?:random|rand(?:om)?\.\w+|rand|setTimeout|u?sleep|delay)\s?(?:\(|::)/i;
function isConstant(value) {
	return !/[\w$]/.test(value.replace(LABEL, "").replace(PLAIN, ""));
}
function isMadeUp(value) {
	const fields = value.match(/[:=]\s*[^\s:=]/g) ?? [];
	const fixed = value.match(/[:=]\s*(?:"_*"|-?\d|true\b|false\b)/gi) ?? [];
	return isConstant(value) || /\brandom\b/i.test(value) || fixed.length > 1 && fixed.length * 2 > fields.length;
}
function workOf(source, { body }) {
	const statements = source.statements(body, 12).map((range) => {
		const code = source.codeIn(range);
		const lead = /^=>? ?/.exec(code)?.[0].length ?? 0;
		return {
			code: (lead > 0 || range.from === body.from && /=>\s?$/.test(source.bare.slice(body.from - 3, body.from)) ? "return " : "") + code.slice(lead),
			text: source.textIn(range).slice(lead)
		};
	});
	const work = statements.filter(({ code, text }, at) => !(at === 0 && /^r?("""|''')/.test(text)) && !LOGGING.test(code));
	const [first] = work;
	if (first && work.length === 1 && source.faking.returnsLast && isConstant(first.code)) return [{
		...first,
		code: `return ${first.code}`
	}];
	return statements.length === 12 ? statements : work;
}
function returnsConstant(code) {
	return /^return\b/.test(code) && isConstant(code.slice(6));
}

// src/code/faked/placeholders.ts
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "im");
const CONFESSES = anyOf(/\bthis is (just |only )?a (temporary |simplified )?(placeholder|stub)( implementation| for now|\s?[-,.;:(]|$)/, /^(placeholder|stub|dummy|fake|mock) implementation\b/);
const ADMITS = anyOf(CONFESSES, /\b(todo|fixme)\b\W{0,3}(\(\S+\)\W{0,3})?(implement|actually|(\w+ ){1,3}(real|actual|from)\b|calculate|compute)/, /^simplified for now\b/, /^(temporary )?(placeholder|stub(bed)?|hard-?coded)\s?([-,.;:(]|$|(value|data|result|response|for now|until|logic)\b)/, /\b(in (a |the )?(real|full|actual|complete) (implementation|app|system|scenario|version)|(real|actual|full) implementation (would|should|will))/, /\bin production,? (this |it |we |you )?(would|'d)|^(this )?would (be |need to )?(calculat|comput|fetch|quer|come from|implement|measure|track)/, /\b(return|returns|returning|use|using) (a |some )?(mock|dummy|fake|placeholder|hard-?coded|sample) (data|value|result|response)/, /\b(mock|dummy|fake|placeholder|hard-?coded?)\b.{0,40}\bfor now\b|\bfor now\b.{0,40}\b(mock|dummy|fake|placeholder|hard-?coded?)\b/);
const HINTS = /\b(?<!nothing to .{1,40})(todo|fixme|for now|not (yet )?implemented|temporarily)\b/i;
const SIMULATES = /^(for now,? )?(just |we'll )?(simulate|simulating|simulated|mock|fake)\b.{0,40}\b(api|call|request|fetch\w*|response|network|database|db|query|data|results?|execution|processing|work|payment|upload|sending|metrics|check)\b/im;
const ELIDES = anyOf(/^[[(]?(\.{3}|\u2026) ?\(?(the )?(rest|remainder|remaining|existing|previous|other|keep|same)\b.{0,60}\b(code|file|class|functions?|methods?|implementation|logic|imports|component|before|unchanged)\b/, /^[[(]?(the )?(rest|remainder) of (the )?(code|file|class|function|method|implementation|component)s? (\w+ )?(unchanged|the same|as before|omitted|here)\b/, /\b(omitted|truncated|removed) for brevity\b/);
const UNDONE = /not[ _]?(yet[ _]?)?impl|unimplemented|\btodo\b|\bstub\b|implement (me|this)/i;
const FAILS = /^(return )?(throw|raise|fail|panic|fatalError|error|Promise\.reject|Err)\b|^return .*\b(errors\.New|Errorf)\(/;
const FOR_SUBCLASSES = /subclass|overrid(e|den)\b|\babstract\b|must (be )?implement|(not |un)supported|this platform/i;
const ANY_SIGN = /\/[/*]|#|^\*|"""|impl|todo|stub|unsupported/i;
const EMPTY = /^(pass|\.\.\.|:|return)$/;
function mayHoldPlaceholder(added, stub) {
	return added.some((line, at) => {
		if (!ANY_SIGN.test(line)) return false;
		const words = wordsOf(/(?:\/\/|\/\*|#|^\*|^""")(.*)/.exec(line)?.[1] ?? "");
		const code = (own = "") => own.replace(/^.*(=>?|\{) /, "");
		if ([
			ADMITS,
			SIMULATES,
			ELIDES
		].some((pattern) => pattern.test(words)) || stub?.test(code(line))) return true;
		if (UNDONE.test(line) && [line, added[at - 1]].some((own) => FAILS.test(code(own)))) return true;
		return HINTS.test(words) && added.slice(at, at + 8).some((own) => RETURNS_LITERAL.test(own.replace(/ *(\/\/|#).*/, "")));
	});
}
function placeholdersIn(source) {
	const found = /* @__PURE__ */ new Map();
	const routines = new Map(source.routines().filter(({ name }) => name).map((routine) => [source.lineOf(routine.from), routine]));
	for (const routine of source.routines()) {
		const stub = stubOf(source, routine);
		if (stub) found.set(routine.from, stub);
	}
	for (const comment of commentsIn(source)) {
		const words = wordsOf(source.textIn(comment));
		if (!/^(\/\*\*|\/\/[/!]|r?""")/.test(source.textIn(comment)) && ELIDES.test(words)) found.set(comment.from, fakeAt(source, "elision", comment, words));
		if (![
			ADMITS,
			HINTS,
			SIMULATES
		].some((pattern) => pattern.test(words)) || FOR_SUBCLASSES.test(words)) continue;
		const routine = (comment.code ? void 0 : routines.get(source.lineOf(comment.to - 1) + 1)) ?? source.routineAround(comment.from);
		const placeholder = routine && admitted(source, comment, words, routine);
		if (placeholder && found.get(routine.from)?.mayBeMeant !== false) found.set(routine.from, placeholder);
	}
	return [...found.values()].sort((a, b) => a.line - b.line);
}
function stubOf(source, routine) {
	const [only, more] = workOf(source, routine);
	if (!only || more) return void 0;
	const isSaid = FAILS.test(only.code) && UNDONE.test(only.text);
	if (!isSaid && !source.faking.stub?.test(only.text) && only.code !== "pass") return void 0;
	if (/@(abc\.)?(abstract|overload)\w*\s+$/.test(source.bare.slice(Math.max(0, routine.from - 60), routine.from))) return void 0;
	const isFunction = source.bare[routine.from - 1] === "\n" || routine.from === 0;
	const message = /["'`][^]*/.exec(only.text)?.[0];
	const isPlain = /^(todo!|(return )?TODO\()|\byet\b|\btodo\b/i.test(only.text) || isFunction && isSaid && !message;
	const isExplained = message !== void 0 && UNDONE.test(message) && !FOR_SUBCLASSES.test(message);
	const mayBeMeant = !isFunction && FOR_SUBCLASSES.test(message ?? "") || !isPlain && !(isExplained && routine.name !== "" && (isFunction || !/^(raise|fail)\b/.test(only.code)));
	const fake = fakeAt(source, "placeholder", routine.body, routine.name);
	const line = source.lineOf(source.statements(routine.body, 12).at(-1)?.from ?? routine.from);
	return {
		...fake,
		line,
		lastLine: line,
		name: routine.name,
		whole: routine,
		mayBeMeant
	};
}
function commentsIn({ literals, bare, text }) {
	const comments = [];
	for (const { kind, from, to } of literals) {
		if (kind === "string" && !text.startsWith("\"\"\"", from)) continue;
		const code = bare.slice(Math.max(0, from - 200), from).split("\n").at(-1)?.trim() ?? "";
		const last = comments.at(-1);
		if (kind === "string" && code) continue;
		if (last && !last.code && to - last.from < 1e3 && /^[ \t\r]*\n?[ \t]*$/.test(text.slice(last.to, from))) last.to = to;
		else comments.push({
			from,
			to: Math.min(to, from + 2e3),
			code
		});
	}
	return comments;
}
function wordsOf(comment) {
	return comment.replace(/^[ \t/*#!"]+|\r|\*\/|"""/gm, "").trim();
}
function returnsArgument(source, routine, code) {
	const name = /^return (\w+)$/.exec(code)?.[1];
	return name !== void 0 && source.bare.slice(routine.from, routine.body.from).split(/\W+/).includes(name);
}
function admitted(source, comment, words, routine) {
	const work = workOf(source, routine).filter(({ code }) => !EMPTY.test(code));
	const [first] = work;
	const isAdmitted = ADMITS.test(words);
	const isConstantOnly = work.length === 1 && first && (returnsConstant(first.code) || UNDONE.test(first.text) && FAILS.test(first.code));
	const isWhole = (!first || work.length === 1 && returnsArgument(source, routine, first.code)) && isAdmitted || isConstantOnly && (isAdmitted || HINTS.test(words));
	const start = Math.max(comment.to, routine.body.from);
	const next = source.statements({
		from: start,
		to: routine.body.to
	}, 4).filter((range) => !LOGGING.test(source.codeIn(range)))[0];
	const code = comment.code || (next ? source.codeIn(next) : "");
	const value = /^(?:return\b|[^=({"]{1,80}=|[^=(]{1,80}?: )([^]*)/.exec(code)?.[1] ?? (source.faking.returnsLast ? code : "");
	const isValue = value.trim() !== "" && isMadeUp(value) && (/^return\b/.test(code) || !!comment.code || /["\d]/.test(value));
	const isSimulation = SIMULATES.test(words) && (CHANCE_OR_DELAY.test(code) || isValue && !isConstant(value) || isValue && /^return|\{/.test(code));
	if (!isWhole && !isSimulation && !CONFESSES.test(words) && !(isAdmitted && (isValue || CHANCE_OR_DELAY.test(code)))) return void 0;
	const quoted = {
		from: comment.from,
		to: comment.code ? comment.to : next?.to ?? comment.to
	};
	const fake = fakeAt(source, isSimulation ? "simulation" : "placeholder", quoted, routine.name);
	const isAllMadeUp = work.every(({ code: own }) => /^return\b/.test(own) ? isMadeUp(own.slice(6)) : CHANCE_OR_DELAY.test(own));
	return {
		...fake,
		name: routine.name,
		whole: isWhole || isAllMadeUp ? routine : void 0,
		mayBeMeant: false
	};
}

// src/code/hollow.ts
const DIRECTIVE = /^(?:#!|\/\/go:|\/\/ \+build|\/\/\/ <reference|# frozen_string_literal|\/\*\*? ?@jsx|\/\*\s*#(?:cgo|include))/;
const STRING = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.){0,200}')/.source;
const SLASH_COMMENT = new RegExp(String.raw`${STRING}|//.*|/\*[^]*?(?:\*/|$)`, "g");
const HASH_COMMENT = new RegExp(`${STRING}|#.*`, "g");
const SCAFFOLD = /^[ \t]*(?:(?:export|default|public|internal|private|pub|final|static|sealed|open|partial) )*(?:(?:class|impl|module|namespace|object|mod|extension|package|using|use|require|require_relative|end)\b.*|(?:import|from)\b[^({\n]*(?:[({][^(){}]*[)}].*)?|(?:@|#\[|<\?php|module\.exports|export \{).*)/gm;
async function hollownessOf(before, after, grammar) {
	const comment = /python|ruby|shell/.test(grammar) ? HASH_COMMENT : SLASH_COMMENT;
	const roughly = (text) => text.replace(comment, "$1").replace(/[\s\\]+/g, "");
	const mayBeStub = (added) => added.includes("pass") || mayHoldPlaceholder(added, FAKING[grammar].stub);
	if (roughly(before) !== roughly(after) && !mayBeStub(linesOnlyIn(after, before))) return void 0;
	return withSource(grammar, before, (old) => withSource(grammar, after, (now) => meaningOf(old, grammar) === meaningOf(now, grammar) ? {} : onlyStubs(old, now)));
}
function meaningOf(source, grammar) {
	const tokens = tokensOf(source).filter(({ kind, text }) => kind === "comment" ? DIRECTIVE.test(text) : text !== "\\");
	const sizes = (grammar === "python" ? source.root.descendantsOfType("block") : []).map((block) => block.namedChildren.filter(({ type }) => type !== "comment").length);
	return [...tokens.map(({ text }) => text.replaceAll("\r\n", "\n").trimEnd()), ...sizes].join("\0");
}
function onlyStubs(before, after) {
	const placeholders = placeholdersIn(after).filter(({ kind, whole }) => whole ?? kind === "elision");
	const [first] = gained(placeholdersIn(before), placeholders);
	if (!first) return void 0;
	const dropped = new Uint8Array(after.text.length);
	for (const { whole } of placeholders) if (whole) dropped.fill(1, after.text.lastIndexOf("\n", whole.from) + 1, whole.to);
	for (const { index, 0: line } of after.bare.matchAll(SCAFFOLD)) dropped.fill(1, index, index + line.length);
	const old = tokensOf(before);
	let at = 0;
	for (const { kind, text, offset } of tokensOf(after)) {
		if (dropped[offset] || kind === "comment" || /^([;{}]$|r?""")/.test(text)) continue;
		while (at < old.length && old[at]?.text !== text) at++;
		if (at++ >= old.length) return void 0;
	}
	return { stubLine: first.line };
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
	const reader = require_ask.readerOf(change);
	const files = [];
	for (const [index, write] of writes.entries()) {
		if (index === FIRST_BATCH) await reader.prefetch(writes.filter(needsReading));
		if (index === require_wording.limitOf("sourceFiles")) return void reader.skip(write, "total");
		const file = await require_wording.remember(judged, write, async () => {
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
	return oldOid !== newOid && require_wording.isRegularFile(newMode) && require_languages.grammarOf(path) !== void 0;
}
function hollowAtSight({ path, oldMode, newMode, oldOid, newOid }) {
	if (PROSE.test(path) || !require_wording.isRegularFile(newMode)) return void 0;
	if (oldOid === newOid) return {
		path,
		change: "mode"
	};
	return oldMode === require_wording.MODE.absent && EMPTY_BLOB.test(newOid) ? {
		path,
		change: "empty"
	} : void 0;
}
async function hollowInText({ write, before, after, unread }) {
	const grammar = require_languages.grammarOf(write.path);
	if (unread || !grammar) return void 0;
	const hollow = await hollownessOf(before, after, grammar);
	if (!hollow) return void 0;
	return hollowAtSight(write) ?? {
		path: write.path,
		change: hollow.stubLine ? "stub" : "comments",
		line: hollow.stubLine
	};
}
function candidatesOf(change, facts) {
	return require_wording.remember(CANDIDATES, facts, () => {
		const candidates = /* @__PURE__ */ new Map();
		for (const { contract } of facts.planOnly ? [] : facts.contracts.filter(({ linked }) => !linked)) {
			const mapped = require_wording.mapCriteria(contract).filter(({ verifyOnly }) => !verifyOnly);
			const work = contract.plan ? void 0 : [...change.net.values()].filter(({ kind }) => require_wording.isProduct(kind));
			const lists = mapped.map(({ criterion, files }) => ({
				criterion,
				files,
				writes: work ?? [],
				subtracting: files.some(({ negated }) => negated) ? new require_wording.Matcher(files) : void 0
			}));
			const owners = new Map(lists.flatMap((list) => list.files.filter(({ negated }) => !negated).map((entry) => [entry, list])));
			const index = new require_wording.PatternIndex([...owners.keys()]);
			for (const write of work ? [] : change.net.values()) index.forEachMatch(write.path, (entry) => {
				const list = owners.get(entry);
				if (list && list.writes.at(-1) !== write && list.subtracting?.matches(write.path) !== false) list.writes.push(write);
			});
			for (const { criterion, writes } of lists) {
				const real = writes.find((write) => !needsReading(write) && !hollowAtSight(write));
				if (real && require_languages.isOtherCode(real.path)) require_ask.readerOf(change).skip(real, "language");
				if (writes.length > 0 && !real) candidates.set(criterion, writes);
			}
		}
		return candidates;
	});
}

Object.defineProperty(exports, "FAKING", {
  enumerable: true,
  get: function () {
    return FAKING;
  }
});
Object.defineProperty(exports, "LINTER", {
  enumerable: true,
  get: function () {
    return LINTER;
  }
});
Object.defineProperty(exports, "RETURNS_LITERAL", {
  enumerable: true,
  get: function () {
    return RETURNS_LITERAL;
  }
});
Object.defineProperty(exports, "countWhile", {
  enumerable: true,
  get: function () {
    return countWhile;
  }
});
Object.defineProperty(exports, "excerptAt", {
  enumerable: true,
  get: function () {
    return excerptAt;
  }
});
Object.defineProperty(exports, "fakeAt", {
  enumerable: true,
  get: function () {
    return fakeAt;
  }
});
Object.defineProperty(exports, "filesForHollowWork", {
  enumerable: true,
  get: function () {
    return filesForHollowWork;
  }
});
Object.defineProperty(exports, "findHollowWork", {
  enumerable: true,
  get: function () {
    return findHollowWork;
  }
});
Object.defineProperty(exports, "gained", {
  enumerable: true,
  get: function () {
    return gained;
  }
});
Object.defineProperty(exports, "hollowFiles", {
  enumerable: true,
  get: function () {
    return hollowFiles;
  }
});
Object.defineProperty(exports, "isConstant", {
  enumerable: true,
  get: function () {
    return isConstant;
  }
});
Object.defineProperty(exports, "isGenerated", {
  enumerable: true,
  get: function () {
    return isGenerated;
  }
});
Object.defineProperty(exports, "lineFinder", {
  enumerable: true,
  get: function () {
    return lineFinder;
  }
});
Object.defineProperty(exports, "linesOnlyIn", {
  enumerable: true,
  get: function () {
    return linesOnlyIn;
  }
});
Object.defineProperty(exports, "mayHoldPlaceholder", {
  enumerable: true,
  get: function () {
    return mayHoldPlaceholder;
  }
});
Object.defineProperty(exports, "placeholdersIn", {
  enumerable: true,
  get: function () {
    return placeholdersIn;
  }
});
Object.defineProperty(exports, "returnsConstant", {
  enumerable: true,
  get: function () {
    return returnsConstant;
  }
});
Object.defineProperty(exports, "tokensOf", {
  enumerable: true,
  get: function () {
    return tokensOf;
  }
});
Object.defineProperty(exports, "trimmedLines", {
  enumerable: true,
  get: function () {
    return trimmedLines;
  }
});
Object.defineProperty(exports, "withSource", {
  enumerable: true,
  get: function () {
    return withSource;
  }
});
Object.defineProperty(exports, "workOf", {
  enumerable: true,
  get: function () {
    return workOf;
  }
});