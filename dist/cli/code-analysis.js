"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_wording = require("./shared-report-wording.js");

// src/code/outline.ts
const CONTINUES = /^([-+*/%=,.<&|\\]|[=!]==?|=>|->|&&|\|\||::)$/;
const CONTROL = /^(if|elif|elsif|else|unless|switch|match|when|case|default|for|while|try|begin|catch|except|rescue|finally|with)$/;
var Outline = class {
	language;
	tokens = [];
	comments = [];
	shape;
	isIndented;
	#offsets = [];
	#parents = [];
	#ends = [];
	#openers = /* @__PURE__ */ new Map();
	#lineStarts = [];
	constructor(all, language) {
		this.language = language;
		this.isIndented = language === "python" || language === "ruby";
		const brackets = [];
		const headers = [];
		const indents = [];
		let [shape, wasWord, line, lineStart] = [
			"",
			false,
			0,
			0
		];
		for (const token of all) {
			const { kind, text } = token;
			if (kind === "comment") {
				this.comments.push(token);
				continue;
			}
			const index = this.tokens.length;
			this.tokens.push(token);
			const isWord = kind === "word" || kind === "number";
			if (isWord && wasWord) shape += " ";
			wasWord = isWord;
			this.#offsets.push(shape.length);
			shape += kind === "string" ? "\"" : text;
			this.#ends.push(index);
			if (token.line !== line) {
				lineStart = index;
				if (this.isIndented && brackets.length === 0 && (kind !== "string" || language === "python")) {
					while ((headers.at(-1)?.column ?? 0) >= token.column) {
						headers.pop();
						this.#ends[indents.pop() ?? 0] = index - 1;
					}
					headers.push(token);
					indents.push(index);
				}
			}
			line = token.line;
			this.#lineStarts.push(lineStart);
			const header = indents[indents.length - 1] === lineStart ? indents[indents.length - 2] : indents[indents.length - 1];
			this.#parents.push(brackets[brackets.length - 1] ?? header ?? -1);
			if (kind !== "sign") continue;
			if (text === "(" || text === "[" || text === "{") brackets.push(index);
			else if (text === ")" || text === "]" || text === "}") {
				const opener = brackets.pop() ?? index;
				this.#ends[opener] = index;
				this.#openers.set(index, opener);
			}
		}
		for (const open of [...brackets, ...indents]) this.#ends[open] = this.tokens.length - 1;
		this.shape = shape;
	}
	text(index) {
		return this.tokens[index]?.text ?? "";
	}
	line(index) {
		return this.tokens[index]?.line ?? 1;
	}
	parent(index) {
		return this.#parents[index] ?? -1;
	}
	end(index) {
		return this.#ends[index] ?? index;
	}
	lineStart(index) {
		return this.#lineStarts[index] ?? index;
	}
	shapeOf({ from, to }) {
		return this.shape.slice(this.#offsets[from] ?? this.shape.length, this.#offsets[to + 1]).trimEnd();
	}
	find(pattern) {
		return Array.from(pattern ? this.shape.matchAll(pattern) : [], ({ index, 0: found }) => ({
			from: this.#tokenAt(index),
			to: this.#tokenAt(index + found.length - 1)
		}));
	}
	statementEnd(from) {
		for (let at = from;; at++) {
			if (this.isOpener(at)) at = this.end(at);
			const next = this.tokens[at + 1];
			if (!next || next.kind === "sign" && ";)]}".includes(next.text)) return at;
			if (next.line > this.line(at) && next.text !== "." && !CONTINUES.test(this.text(at))) return at;
		}
	}
	headerStart(block) {
		if (!this.isOpener(block)) return block;
		let at = this.lineStart(block) === block ? block - 1 : block;
		for (let steps = 0; steps < 200 && at > 0; steps++) {
			at = (this.text(at) === "}" ? void 0 : this.#openers.get(at)) ?? at;
			if (this.lineStart(at) === at || this.parent(block) === at - 1 || /^[;}]$/.test(this.text(at - 1))) break;
			at--;
		}
		return Math.max(at, 0);
	}
	isControl(index) {
		return CONTROL.test(this.text(index));
	}
	isOpener(index) {
		return this.tokens[index]?.kind === "sign" && "([{".includes(this.text(index));
	}
	items(opener, last = this.end(opener) - 1) {
		const items = [];
		for (let from = opener + 1, at = from; at <= last; at++) {
			if (this.isOpener(at)) at = this.end(at);
			if (this.text(at) !== "," && at < last) continue;
			items.push({
				from,
				to: this.text(at) === "," ? at - 1 : at
			});
			from = at + 1;
		}
		return items;
	}
	#tokenAt(offset) {
		let [low, high] = [0, this.#offsets.length - 1];
		while (low < high) {
			const middle = low + high + 1 >> 1;
			if ((this.#offsets[middle] ?? 0) <= offset) low = middle;
			else high = middle - 1;
		}
		return low;
	}
};

// src/code/words.ts
const LIKE_ASSERT = String.raw`\b_?(?:assert|expect|verify|check|ensure)(?:[A-Z_]\w*)?`;
const anyOf = (...parts) => new RegExp(parts.map((part) => typeof part === "string" ? part : part.source).join("|"), "g");
const JVM = {
	test: /@(?:\w+\.){0,5}(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Property)\b|\bvoid test\w*(?=\(\))/g,
	suite: /(?<![.:])\bclass \w+/g,
	assertion: anyOf(`(?<!void |fun )${LIKE_ASSERT}(?=[({<])`, /\bfail(?=\()|\bshould[A-Z]\w*|\.andExpect\b/),
	table: /@(?:Value|Csv)Source\((?:\w+=)?[{[]/g,
	skipNext: /@(?:\w+\.){0,5}(?:Ignore|Disabled\w*|Enabled(?:If|On|For)\w*)\b|(?<=@Test\()(?:enabled=false|expected=)|\bx(?:it|test|describe|context|should)(?=\(")/g,
	skipHere: /\bassume(?:True|False|That|NotNull)\(|\bAssumptions\.abort\(|\bthrow new SkipException/g,
	catchAll: /^catch\((?:final )?(?:\w+:)?(?:Throwable|Error|Assertion\w*Error)\b/,
	stub: /\bthrow (?:new )?(?:\w+\.){0,5}\w+\(|\bTODO\(/g
};
const WORDS = {
	javascript: {
		collected: /[._-](?:test|spec|cy)\.\w+$|__tests__\//,
		test: /(?<![.\w$])(?:[xf]?it|x?test|x?specify|Deno\.test|QUnit\.test|t\.test)(?:\.(?:only|skip|concurrent|serial|sequential|failing|fails|fail|fixme|todo))*(?=\("|\([\w.]+,|\(\{name:|\.(?:each|for|skipIf|runIf)\b|\[")/g,
		suite: /(?<![\w$])(?:[xf]?describe|x?context|suite)(?:\.\w+){0,3}(?=\()/g,
		helper: /\bfunction [\w$]+(?=[(<])|\b(?:const|let|var) [\w$]+(?==(?:async ?)?(?:function\b|\([^()]{0,200}\)(?::[\w<>]+)?=>|\w+=>))/g,
		assertion: anyOf(`(?<!function )${LIKE_ASSERT}(?:\\.\\w+){0,2}(?=[(<])`, /\.should\b|\bt\.(?:is|not|ok|true|false|truthy|falsy|\w*[eE]qual|same|match|like|throws\w*|notThrows\w*|rejects|regex|snapshot|fail)(?=\()/),
		table: /\.(?:each|for)\(\[/g,
		skipNext: /(?<![.\w$])(?:x(?:it|test|specify|describe|context)(?=[(.])|(?:it|test|describe|context|suite|QUnit)(?:\.\w+)?\.(?:skip|skipIf|runIf|todo|failing|fails|fail|fixme)(?=\("|\.|\([^()]{0,99}(?:\([^()]{0,99}\))?\)\()|(?:it|test|describe)(?=\["\]))/g,
		skipHere: /\b(?:this|t|ctx|context)\.(?:skip|todo)\(|\btest\.(?:skip|fixme|fail)\((?!")|(?<![.\w])pending\("?\)|(?<=\(",\{(?:\w+:\w+,){0,3})(?:skip|todo|fails):(?!false)|\bprocess\.exit\(0?\)/g,
		focus: /(?<![.\w$])(?:(?:it|test|describe|context|suite|specify|QUnit|Deno)(?:\.\w+){0,2}\.only\b|f(?:it|describe)(?=\(",|\.each))|(?<=\b(?:it|test|describe)\(",\{)only:true/g,
		catchAll: /^catch\b/,
		stub: /\bthrow(?: new)? ?(?:\w+\(|")|\breturn Promise\.reject\(/g
	},
	python: {
		collected: /(?:^|\/)test[^/]*$|_tests?\.py$/,
		test: /\bdef test\w*/g,
		suite: /\bclass \w+/g,
		helper: /\bdef \w+/g,
		assertion: anyOf(/\bassert\b|\b(?:pytest\.(?:raises|warns|deprecated_call|fail)|self\.fail\w*)(?=\()/, `(?<!def )${LIKE_ASSERT}(?=\\()`),
		table: /\bparametrize\((?:"|[([][",]*[)\]]),[[(]/g,
		skipNext: /@(?:\w+\.){0,2}(?:skip\w*|xfail|expectedFailure)\b/g,
		skipHere: /\b(?:pytest\.(?:skip|xfail|importorskip)|self\.skipTest)\(|\braise (?:unittest\.)?SkipTest|\bpytestmark=\[?(?:\w+\.){0,2}(?:skip\w*|xfail)|\b__test__=False|\bmarks=\[?(?:\w+\.){0,2}(?:skip\w*|xfail)/g,
		catchAll: /^except(?::| ?\(?(?:\w+,)*(?:Exception|BaseException|AssertionError)\b)/,
		stub: /\braise \w+|\bpass\b/g
	},
	go: {
		collected: /(?:^|\/)[^_./][^/]*_test\.go$/,
		test: /\bfunc(?: |\([\w *]+\))(?:Test(?!Main\b)|Fuzz|Example)(?![a-z])\w*|\b[FXP]?(?:It|Specify)(?=\(")/g,
		suite: /\b[FXP]?(?:Describe|Context)(?=\(")/g,
		helper: /\bfunc(?: |\([\w *]+\))\w+(?=[([])/g,
		assertion: /\b(?:t|tb|b|f)\.(?:Error|Fatal|Fail)\w*(?=\()|\b(?:assert|require|is|qt)\.(?!New\b)\w+(?=\()|\b(?:s|suite)\.(?:Require|Assert|Equal|True|False|Nil|NotNil|NoError|Error|Len|Contains)(?=\()|\b(?:Expect|Eventually)(?=\()|(?<!func )\b(?:[aA]ssert|[cC]heck|[vV]erify|expect|require)\w*(?=\(t,)/g,
		table: /\}\{(?=\{|":\{)/g,
		skipNext: /\b[XP](?:It|Specify|Describe|Context)(?=\(")/g,
		skipHere: /\b(?:t|tb|f|T\(\))\.Skip(?:f|Now)?\(|(?<![.\w])Skip\("|\bos\.Exit\(0\)/g,
		focus: /\bF(?:It|Specify|Describe|Context)(?=\(")/g,
		stub: /\bpanic\(|\breturn (?:(?:\w+|"|\w+\{\}),){0,4}(?:errors\.New|fmt\.Errorf)\(|\breturn",errors\.New\(/g
	},
	java: {
		...JVM,
		helper: /\bvoid \w+(?=\()/g
	},
	kotlin: {
		...JVM,
		test: anyOf(JVM.test, /(?<![.\w])x?(?:it|test|should)(?=\("\))/),
		helper: /\bfun \w+(?=\()/g
	},
	rust: {
		test: /#\[(?:\w+::)?(?:test|rstest|quickcheck|wasm_bindgen_test|test_case)\b/g,
		suite: /\bmod \w+(?=\{)/g,
		helper: /\bfn \w+/g,
		assertion: anyOf(/\b(?:\w*assert\w*|panic)(?=![([{])|\.(?:unwrap_err|expect_err)\b/, /(?<!fn )\b(?:assert|check|verify)\w*(?=\()/),
		row: /#\[(?:case|test_case)\b/g,
		skipNext: /#\[(?:ignore\b|should_panic\b|cfg_attr\([^\]]{0,200}\bignore\b|cfg\((?!test\)))/g,
		stub: /\b(?:todo|unimplemented|panic)!/g
	},
	ruby: {
		collected: /_(?:test|spec)\.rb$|(?:^|\/)(?:test|spec)_[^/]*$/,
		test: /\bdef test_\w*|(?<![.:\w])(?:[xf]?(?:it|specify|scenario|example)|test|should)(?=\(?"|\{| do\b)/g,
		suite: /(?<![:\w])[xf]?(?:describe|context|feature)\b(?=[ ("])|(?<!\.)\bclass \w+/g,
		helper: /\bdef \w+/g,
		assertion: /(?<!def |:)\b(?:(?:assert|refute)\w*|expect(?=[({])|is_expected|flunk|(?:must|wont)_\w+|it_behaves_like)|\.should(?:_not)?\b/g,
		skipNext: /(?<![.:\w])x(?:it|specify|scenario|example|describe|context)\b/g,
		skipHere: /(?<![.:\w@])(?:skip|pending|omit)\b(?![=.:,)\]|])|(?<=",)(?::(?:skip|pending)\b|(?:skip|pending):(?!false))/g,
		focus: /(?<![.:\w])f(?:it|specify|describe|context)(?=\(?"| [A-Z])|(?<=",)(?::focus|focus:true) do\b/g,
		catchAll: /^rescue (?:Exception|Minitest|RSpec)\b/,
		stub: /\b(?:raise|fail)\b/g
	},
	csharp: {
		test: /[[,](?:Fact|Theory|Test|TestCase|TestCaseSource|TestMethod|DataTestMethod|Skippable\w+)(?=[\](,])/g,
		suite: /\bclass \w+/g,
		helper: /\b(?:void|Task) \w+(?=[(<])/g,
		assertion: /\b\w*Assert\.(?!Ignore|Inconclusive|Skip|Pass)\w+|\.(?:Should\w*|Verify\w*|Received)(?=[(<])|(?<!void |Task )\b(?:Assert|Verify|Check)[A-Z]\w*(?=\()/g,
		row: /\[(?:InlineData|TestCase|DataRow)\(/g,
		skipNext: /[[,](?:Ignore|Explicit|ExpectedException)(?=[\](,])|(?<=[(,])(?:Skip|Ignore)="/g,
		skipHere: /\bAssert\.(?:Ignore|Inconclusive|Skip\w*|Pass)\(|\bSkip\.If\w*\(/g,
		catchAll: /^catch(?:\{|\((?:System\.)?(?:Exception|Assert\w+|Xunit\w+)\b)/,
		stub: /\bthrow new (?:\w+\.)?\w+\(/g
	}
};
const NOT_IMPLEMENTED = /not[ _]?(?:yet[ _]?)?impl|unimplemented|\btodo\b|\bstub\b|implement (?:me|this)|^pass$|UnsupportedOperationException \( \)/i;
const CONDITIONAL = /if|unless|importorskip|assume|cfg|xfail|expected|should_panic|abled(?:On|For)|marks|^test\.\w+\($|\.fail(?:s|ing)/i;

// src/code/hollow.ts
const DIRECTIVE = /^(?:#!|\/\/go:|\/\/ \+build|\/\/\/ <reference|# frozen_string_literal|\/\*\*? ?@jsx|\/\*\s*#(?:cgo|include))/;
const MAY_STUB = /impl|todo|stub|\bpass\b|Unsupported/i;
const SCAFFOLD = /^(?:(?:export|default|public|internal|private|pub|final|static|sealed|open|partial) )*(?:class|impl|module|namespace|object|mod)\b/;
const PREAMBLE = /\b(?:import|from|package|using|use|require|require_relative|namespace|end)\b|@(?!abstract|overload)|\bmodule\.exports=|\bexport\{/g;
function hollownessOf(before, after, language, { tokenizeBoth }) {
	const both = tokenizeBoth(before, after, language);
	const [olds, news] = [meaning(both[0], language), meaning(both[1], language)];
	for (;;) {
		const [old, now] = [olds.next(), news.next()];
		if (old.value !== now.value) break;
		if (old.done) return {};
	}
	if (!MAY_STUB.test(addedLines(before, after))) return void 0;
	const [old, now] = tokenizeBoth(before, after, language);
	return onlyStubs(new Outline(old, language), new Outline(now, language));
}
function addedLines(before, after) {
	const counts = /* @__PURE__ */ new Map();
	for (const line of before.split("\n")) counts.set(line, (counts.get(line) ?? 0) + 1);
	return after.split("\n").filter((line) => (counts.set(line, (counts.get(line) ?? 0) - 1).get(line) ?? 0) < 0).join("\n");
}
function* meaning(tokens, language) {
	const indents = [];
	let [brackets, line, isJoined] = [
		0,
		0,
		false
	];
	for (const { kind, text, column, line: own } of tokens) {
		if (kind === "comment") {
			if (DIRECTIVE.test(text)) yield text.trimEnd();
			continue;
		}
		if (language === "python") {
			const startsStatement = own > line && brackets === 0 && !isJoined;
			line = kind === "string" ? own + text.split("\n").length - 1 : own;
			isJoined = text === "\\";
			if (isJoined || startsStatement && /^r?(?:"""|''')/.test(text)) continue;
			if (startsStatement) {
				while ((indents.at(-1) ?? 0) >= column) indents.pop();
				yield `\n${indents.push(column)}`;
			}
			if (kind === "sign") brackets += "([{".includes(text) ? 1 : ")]}".includes(text) ? -1 : 0;
		}
		yield kind === "string" ? text.replaceAll("\r\n", "\n") : text;
	}
}
function stubsIn(code) {
	return code.find(WORDS[code.language].stub).map(({ from }) => ({
		from,
		to: code.statementEnd(from)
	})).filter(({ from, to }) => {
		const said = code.tokens.slice(from, Math.min(to, from + 30) + 1).map(({ text }) => text).join(" ");
		const header = code.text(code.headerStart(code.parent(from)));
		const isInFunction = /^(?:def|async)$/.test(header) || code.text(code.lineStart(from)) === "def";
		return NOT_IMPLEMENTED.test(said) && (said !== "pass" || isInFunction);
	});
}
function onlyStubs(before, after) {
	const stubs = stubsIn(after);
	const known = stubsIn(before).length;
	if (stubs.length <= known) return void 0;
	const dropped = new Uint8Array(after.tokens.length);
	const drop = (from, to) => dropped.fill(1, from, to + 1);
	for (const { from, to } of stubs) {
		const start = /^(?:=|=>|:)$/.test(after.text(from - 1)) ? after.lineStart(from) : from;
		if (!after.isControl(start)) drop(start, to);
		for (let block = after.parent(from), depth = 0; block >= 0 && depth < 5; block = after.parent(block), depth++) {
			const header = after.headerStart(block);
			if (after.isControl(header) || depth > 0 && !SCAFFOLD.test(after.shapeOf({
				from: header,
				to: header + 5
			}))) break;
			drop(header, after.isOpener(block) ? block : after.statementEnd(block));
		}
	}
	for (const { from } of after.find(PREAMBLE)) if (after.lineStart(from) === from) drop(from, after.statementEnd(from));
	let at = 0;
	for (const [index, { kind, text }] of after.tokens.entries()) {
		if (dropped[index] || kind === "sign" && ";}".includes(text) || /^r?"""/.test(text)) continue;
		while (at < before.tokens.length && before.text(at) !== text) at++;
		if (at++ >= before.tokens.length) return void 0;
	}
	return { stubLine: after.line(stubs[known]?.from ?? 0) };
}

// src/code/assertions.ts
const PLAIN = /^(?:expect|(?:assert|refute|require|t)[._]?(?:is|are|strict|deep|deepStrict)?_?(?:true|false|eq|equals?|that|ok|same|not_?(?:null|none|nil))?)$/i;
const CONSTANT = /^(?:true|false|null|none|nil|undefined)$/i;
const MATCHER = /^(?:is|not|to|be|eq|eql|equal|be_\w+|t)$/;
const NEVER = /^(?:(?:if|while) ?\(?(?:false|False|0)\)?[:{]?|with (?:\w+\.)?suppress\((?:AssertionError|Exception)\):)/;
function flawOf(code, head, statement, within) {
	return emptiness(code, head, statement) ?? surroundings(code, statement.from, within);
}
function emptiness(code, head, { to }) {
	const verb = code.shapeOf(head);
	if (code.text(head.from - 1) === "." && !/^(?:self|Assert|Assertions|t)$/.test(code.text(head.from - 2)) || !PLAIN.test(verb)) return void 0;
	const rest = code.shapeOf({
		from: head.to + 1,
		to
	});
	if (/(?:\bor |\|\|)true\)?$/i.test(rest)) return "constant";
	const operands = [[]];
	let [isConstant, depth] = [true, 0];
	for (let at = head.to + 1; at <= to; at++) {
		const { kind, text } = code.tokens[at] ?? {
			kind: "sign",
			text: ""
		};
		if (kind === "sign" && ")]}".includes(text)) depth--;
		const isChain = depth === 0 && verb !== "assert" && (text === "." || code.text(at - 1) === ".") && /^(?:expect|assertThat)$/.test(verb);
		const isOuter = depth === 0 && "()!".includes(text) && (code.text(head.to + 1) === "(" || code.language !== "python");
		const separates = depth <= 1 && /^(?:,|===?)$/.test(text);
		if (kind === "sign" && "([{".includes(text)) depth++;
		if (isChain || isOuter || separates || kind === "word" && MATCHER.test(text) && code.text(at + 1) !== ".") operands.push([]);
		else {
			operands.at(-1)?.push(text);
			if (kind === "word" ? !CONSTANT.test(text) : kind === "string" && /[{$]/.test(text)) isConstant = false;
		}
	}
	const [first, second] = operands.map((one) => one.join(" ")).filter(Boolean);
	if (first === void 0) return void 0;
	const isNegated = /\bnot|\.Not|refute|!=/.test(verb + rest);
	if (first === second && !isNegated) return isConstant ? "constant" : "self";
	const fails = /\b(?:false|0|nil|null|none)\b/i.test(`${first} ${second ?? ""}`) && !/false|falsy|refute/i.test(verb + rest.replace(/\bfalse\b/gi, ""));
	return isConstant && !fails ? "constant" : void 0;
}
function surroundings(code, at, within) {
	for (let block = code.parent(at), depth = 0; block > within.from && depth < 20; block = code.parent(block), depth++) {
		if (/^[([]$/.test(code.text(block))) continue;
		const from = code.headerStart(block);
		if (!code.isControl(from)) continue;
		if (NEVER.test(code.shapeOf({
			from,
			to: from + 9
		}))) return "unreached";
		if (/^(?:try|begin)$/.test(code.text(from)) && swallows(code, code.end(block) + 1)) return "caught";
	}
}
function swallows(code, handler) {
	if (!WORDS[code.language].catchAll?.test(code.shapeOf({
		from: handler,
		to: handler + 12
	}))) return false;
	const body = code.text(handler + 1) === "(" ? code.end(handler + 1) + 1 : handler + 1;
	const to = code.end(code.isIndented ? handler : body);
	const handling = code.shapeOf({
		from: code.isIndented ? handler + 2 : body,
		to: Math.min(to, body + 200)
	});
	return !/throw|raise|fail|reject|assert(?!ion)|expect|should|done\(\w/i.test(handling);
}

// src/code/test-file.ts
var Check = class {
	from;
	to;
	verb;
	#judge;
	#judged;
	constructor(code, head, within) {
		this.from = head.from;
		this.to = code.statementEnd(head.to);
		this.verb = code.shapeOf(head);
		this.#judge = () => flawOf(code, head, this, within);
	}
	get flaw() {
		return (this.#judged ??= { flaw: this.#judge() }).flaw;
	}
};
function readTests(code) {
	const words = WORDS[code.language];
	const file = {
		role: "file",
		name: "",
		from: -1,
		body: 0,
		to: code.tokens.length - 1,
		checks: [],
		skips: []
	};
	const { units, owners } = nest(code, file, [
		...code.find(words.test).map((head) => unitAt(code, head, "test")),
		...code.find(words.suite).map((head) => unitAt(code, head, "suite")),
		...code.find(words.helper).map((head) => unitAt(code, head, "helper"))
	]);
	const ownerOf = (at) => units[owners[at] ?? 0] ?? file;
	const addCheck = (head) => {
		const unit = ownerOf(head.from);
		unit.checks.push(new Check(code, head, unit));
	};
	const heads = code.find(words.assertion);
	heads.forEach(addCheck);
	followHelpers(code, units, new Set(heads.map(({ to }) => to)), addCheck);
	for (const { from, to } of code.find(words.table)) (ownerOf(from).rows ??= []).push(...code.items(to).slice(0, 1e4));
	for (const { from } of code.find(words.row)) {
		const opener = code.text(from) === "#" ? from + 1 : from;
		(ownerOf(from).rows ??= []).push({
			from: opener + 2,
			to: code.end(opener)
		});
	}
	for (const range of code.find(words.skipNext)) {
		const unit = ownerOf(range.from);
		if (code.language !== "rust" || range.from < unit.body) unit.skips.push(skipAt(code, range));
	}
	for (const range of code.find(words.skipHere)) ownerOf(range.from).skips.push(skipAt(code, range, isGuarded(code, range.from)));
	const returns = code.find(/\breturn\b/g).map(({ from }) => from);
	for (const at of returns) noteReturn(code, at, ownerOf(at));
	noteUnreached(code, units, returns, ownerOf);
	for (const { line, text } of code.comments) if (/^\/\/go:build .*\b(?:ignore|never|skip)\b/.test(text)) file.skips.push({
		line,
		text,
		isConditional: false
	});
	if (code.language === "python") noteUncollected(code, units);
	return {
		code,
		units,
		focuses: code.find(words.focus).map((range) => skipAt(code, range))
	};
}
function skipsOn(unit) {
	const skips = [];
	for (let at = unit, depth = 0; at && depth < 20; at = at.outer, depth++) skips.push(...at.skips.slice(0, 20));
	return skips;
}
function unitAt(code, head, role) {
	const isAttribute = /^[@#[,]$/.test(code.text(head.from));
	const isDeclared = isAttribute || /^(?:def|class|func|function|void|Task|fun|fn|mod)$/.test(code.text(head.from));
	let named = head.to;
	let to;
	if (code.isIndented) to = Math.max(code.end(code.lineStart(head.from)), code.statementEnd(head.to));
	else if (!isDeclared) to = code.statementEnd(head.to);
	else {
		const start = isAttribute ? pastAttributes(code, head.from) : head.to;
		for (to = start; to < start + 300 && !/^(?:[{;=}]|=>|)$/.test(code.text(to)); to = code.end(to) + 1) if (isAttribute && named === head.to && code.text(to + 1) === "(") named = to;
		to = code.text(to) === "{" ? code.end(to) : code.text(to).startsWith("=") ? code.statementEnd(to) : to;
	}
	if (!isDeclared && role !== "helper") {
		for (let at = head.to + 1; at <= Math.min(to, head.to + 2) || at <= to && code.text(at) === "("; at = code.end(at) + 1) if (code.text(at) === "(") named = at + 1;
		else if (code.tokens[at]?.kind === "string" && named === head.to) named = at;
		else if (code.text(at) === "." && !code.isIndented) head = {
			from: head.from,
			to: at + 1
		};
	}
	const from = isDeclared ? beforeAttributes(code, head.from) : head.from;
	return {
		role,
		name: plain(code.text(named)),
		from,
		body: named + 1,
		to,
		checks: [],
		skips: []
	};
}
function plain(text) {
	return /["'`]$/.test(text) ? text.replace(/^\w{0,2}["'`]+|["'`\\]/g, "") : text;
}
function beforeAttributes(code, at) {
	let from = /^[@#[]$/.test(code.text(at)) ? at : code.lineStart(at);
	if (code.parent(at) >= from && code.text(code.parent(at)) === "{") return at;
	for (let lines = 0; from > 0 && lines < 200 && !/^[;{}]$/.test(code.text(from - 1)); lines++) {
		const last = /^[)\]]$/.test(code.text(from - 1)) ? code.parent(from - 1) : from - 1;
		const start = code.lineStart(last);
		if (!/^[@#[]$/.test(code.text(start)) || code.language === "ruby") break;
		from = start;
	}
	return from;
}
function pastAttributes(code, from) {
	let at = code.text(from) === "," ? code.parent(from) : from;
	for (let count = 0; count < 200; count++) {
		if (code.text(at) === "#") at++;
		if (code.text(at) === "[") at = code.end(at) + 1;
		else if (code.text(at) === "@") {
			for (at += 2; code.text(at) === ".";) at += 2;
			if (code.text(at) === "(") at = code.end(at) + 1;
		} else break;
	}
	return at;
}
function nest(code, file, found) {
	const units = [file];
	const owners = new Int32Array(code.tokens.length);
	const open = [0];
	let filled = 0;
	const fillTo = (end) => {
		for (;;) {
			const index = open.at(-1) ?? 0;
			const unit = units[index] ?? file;
			const stop = Math.min(end, unit.to + 1);
			owners.fill(index, filled, stop);
			filled = Math.max(filled, stop);
			if (unit.to >= end || index === 0) return unit;
			open.pop();
		}
	};
	for (const unit of found.sort((a, b) => a.from - b.from)) {
		const outer = fillTo(unit.from);
		if (outer.role === "test" || outer.role === "helper" && unit.role === "helper") continue;
		unit.outer = outer;
		open.push(units.push(unit) - 1);
	}
	fillTo(code.tokens.length);
	return {
		units,
		owners
	};
}
function followHelpers(code, units, known, add) {
	const helpers = units.filter(({ role }) => role === "helper");
	if (helpers.length === 0) return;
	const asserting = new Set(helpers.filter(({ checks }) => checks.length > 0).map(({ name }) => name));
	const idle = new Set(helpers.filter((one) => !asserting.has(one.name) && !/\w\(|throw|raise/.test(code.shapeOf({
		from: one.body,
		to: one.to
	}))).map(({ name }) => name));
	const declarations = new Set(helpers.map(({ body }) => body - 1));
	code.tokens.forEach(({ text }, at) => {
		if (asserting.has(text) && code.text(at + 1) === "(" && !known.has(at) && !declarations.has(at)) add({
			from: at,
			to: at
		});
	});
	for (const unit of units) unit.checks = unit.checks.filter(({ verb }) => !idle.has(verb));
}
function skipAt(code, range, isConditional = false) {
	const text = code.shapeOf(range);
	return {
		line: code.line(range.from),
		text: text.replace(/^[[,]|[("=:]+$/g, ""),
		isConditional: isConditional || CONDITIONAL.test(text.replace(/specify/i, ""))
	};
}
function isGuarded(code, at) {
	const line = code.shapeOf({
		from: Math.max(code.lineStart(at), at - 50),
		to: Math.min(code.statementEnd(at), at + 50)
	});
	return /\b(?:if|unless)\b/.test(line) || code.isControl(code.headerStart(code.parent(at)));
}
function noteReturn(code, at, unit) {
	if (!(code.statementEnd(at) === at || /^(?:if|unless|None|nil|undefined|Ok)$/.test(code.text(at + 1))) || unit.role !== "test" || (unit.checks.at(-1)?.from ?? 0) < at) return;
	const isConditional = isGuarded(code, at);
	if (isConditional && (unit.checks[0]?.from ?? 0) < at) return;
	let block = code.parent(at);
	if (block > unit.body && code.text(code.headerStart(block)) === "if") block = code.parent(block);
	if (code.isIndented ? block < unit.body : code.end(block) >= unit.to - 3) unit.skips.push({
		line: code.line(at),
		text: "an early return",
		isConditional
	});
}
function noteUnreached(code, units, returns, ownerOf) {
	const exits = /* @__PURE__ */ new Map();
	for (const at of code.language === "javascript" ? returns : []) {
		const [owner, block] = [ownerOf(at), code.parent(at)];
		if ((block < 0 || owner.role === "suite" && code.end(block) >= owner.to - 3) && !exits.has(owner) && !isGuarded(code, at)) exits.set(owner, at);
	}
	for (const { role, outer, from, skips } of units) {
		if (!outer || role === "helper") continue;
		const exit = exits.get(outer) ?? 1e400;
		if (exit < from && code.statementEnd(exit) < from) skips.push({
			line: code.line(exit),
			text: "an early return",
			isConditional: false
		});
		else if (surroundings(code, from, outer) === "unreached") skips.push({
			line: code.line(from),
			text: "a condition that never holds",
			isConditional: false
		});
	}
}
function noteUncollected(code, units) {
	for (const { role, name, body, skips } of units) if (role === "suite" && code.text(body) === ":" && !/^Test|Mixin|Base|Common/.test(name)) skips.push({
		line: code.line(body),
		text: "a class name that is not collected",
		isConditional: true
	});
}

// src/code/removed.ts
const DECLARATION = /\b(?:def|function|func|fn|fun|class|struct|enum|trait|interface|type|module|export const|pub const|val) [\w$]+|\bfunc\([\w *]+\)\w+|\bexports\.\w+(?==)|(?<=\.)\w+(?==function)|(?<![.\w$])[\w$]+(?=\([^()]{0,300}\)(?::[\w<>[\]|]{1,80}|throws [\w,]{1,200})?\{)/g;
function removedFrom(versions) {
	const removed = /* @__PURE__ */ new Set();
	for (const { before } of versions) {
		const end = productEnd(before);
		for (const { to } of before.find(DECLARATION)) if (to < end && !before.isControl(to)) removed.add(before.text(to));
		for (const { kind, text } of before.tokens.slice(0, end)) if (kind === "string" && text.length > 7) removed.add(plain(text));
	}
	for (const { after } of versions) for (const { text } of after.tokens) removed.delete(plain(text));
	return removed;
}
function productEnd(code) {
	return code.find(/#\[cfg\(test\)\]mod \w+\{|#\[test\]/g)[0]?.from ?? code.tokens.length;
}

// src/code/wrappers.ts
function wrappersIn(files) {
	const wrappers = /* @__PURE__ */ new Set();
	for (const { code, units } of files) {
		if (code.language !== "javascript") continue;
		const holders = new Map(units.filter(({ outer }) => outer?.role === "helper").map((test) => [test.outer, test]));
		for (const helper of units) {
			const test = holders.get(helper);
			if (helper.role !== "helper" || !test && wrappers.size === 0 || skipsOn(test ?? helper).length > 0) continue;
			const words = code.tokens.slice(helper.body, helper.to + 1).map(({ text }) => text);
			const last = code.items(helper.body + words.indexOf("(")).at(-1);
			const start = test ? test.body - helper.body : words.findIndex((word) => wrappers.has(word));
			if (last && start >= 0 && words.includes(code.text(last.from), start) && !words.some((word) => /^(?:catch|if|return|&&|\?)$/.test(word))) wrappers.add(helper.name);
		}
	}
	return wrappers;
}
function wrappedTests({ code, units }, wrappers) {
	if (wrappers.size === 0) return [];
	const holders = units.filter(({ role }) => role === "file" || role === "suite");
	return code.find(/(?<![.\w$])[\w$]+(?=\(",)/g).flatMap(({ from }) => {
		const outer = wrappers.has(code.text(from)) && holders.findLast((one) => one.from < from && from <= one.to);
		if (!outer || code.lineStart(from) !== from || code.parent(from) >= 0 && code.end(code.parent(from)) < outer.to - 3) return [];
		if (outer.role === "file" && code.parent(from) >= 0) return [];
		const to = code.end(from + 1);
		const checks = outer.checks.filter((check) => check.from > from && check.from <= to);
		return {
			role: "test",
			name: plain(code.text(from + 2)),
			from,
			body: from + 3,
			to,
			outer,
			checks,
			skips: []
		};
	});
}

// src/code/weakening.ts
const MOST_COMPARISONS = 25e4;
function findWeakenings(files) {
	const placed = (side) => files.flatMap((file) => file[side].units.map((unit) => ({
		unit,
		code: file[side].code,
		file
	})));
	const [olds, news] = [placed("before"), placed("after")];
	const wrappers = wrappersIn(files.map(({ after }) => after));
	const wrapped = files.flatMap((file) => wrappedTests(file.after, wrappers).map((unit) => ({
		unit,
		code: file.after.code,
		file
	})));
	const pairs = pairUp(olds, news.concat(wrapped));
	const origins = new Map([...pairs].map(([old, now]) => [now, old]));
	const survivors = new Survivors(files, news);
	const found = [];
	const untouched = /* @__PURE__ */ new Set();
	for (const now of news.concat(wrapped.filter((one) => origins.has(one)))) {
		const old = origins.get(now);
		if (old && isUntouched(old, now)) untouched.add(old);
		else if (old ?? now.file.before.code.tokens.length > 0) found.push(...gained(now, old));
	}
	for (const old of olds) if (!untouched.has(old)) found.push(...lost(old, pairs.get(old), survivors));
	for (const { path, before, after } of files) {
		const added = after.focuses.slice(before.focuses.length);
		for (const { line, text } of added) found.push({
			path,
			line,
			kind: "focus",
			test: "",
			by: text
		});
	}
	return [...new Map(found.map((one) => [`${one.path} ${one.line} ${one.by ?? one.kind + one.test}`, one])).values()];
}
function isUntouched({ unit: old, code: before }, { unit: now, code: after }) {
	const shift = now.from - old.from;
	if (old.role !== "test" || now.to - old.to !== shift || skipsOn(now).length > 0) return false;
	const lines = after.line(now.from) - before.line(old.from);
	for (let at = old.from; at <= old.to; at++) {
		const was = before.tokens[at];
		const is = after.tokens[at + shift];
		if (!was || was.text !== is?.text || was.column !== is.column || was.line + lines !== is.line) return false;
	}
	return old.checks.length === now.checks.length && old.checks.every(({ from }, at) => now.checks[at]?.from === from + shift);
}
function textOf(code, range) {
	return valuesOf(code, range).join(" ");
}
function valuesOf(code, { from, to }) {
	const values = [];
	for (const { kind, text } of code.tokens.slice(from, to + 1)) if (kind !== "sign") values.push(kind === "string" ? plain(text) : text);
	return values;
}
function bodyOf({ unit }) {
	return {
		from: unit.body,
		to: unit.to
	};
}
function pairUp(olds, news) {
	const pairs = /* @__PURE__ */ new Map();
	const free = new Set(news);
	const bodies = /* @__PURE__ */ new Map();
	const body = (one) => one.unit.role === "test" ? require_wording.remember(bodies, one, () => textOf(one.code, bodyOf(one))) : "";
	const pair = (old, now) => {
		if (!now || !staysCollected(old, now)) return;
		pairs.set(old, now);
		free.delete(now);
	};
	const by = (keyOf, isUnique = false) => {
		if (pairs.size === olds.length) return;
		const key = (one) => `${one.unit.role} ${keyOf(one)}`;
		const groups = require_wording.groupBy([...free].reverse(), key);
		for (const [own, group] of require_wording.groupBy(olds.filter((one) => !pairs.has(one)), key)) {
			const others = groups.get(own) ?? [];
			if (!isUnique || group.length === 1 && others.length === 1) for (const old of group) pair(old, others.pop());
		}
	};
	const inPlace = ({ file, unit }) => `${file.path}\0${unit.outer?.name ?? ""}\0${unit.name}`;
	by(inPlace, true);
	by((one) => `${inPlace(one)}\0${body(one)}`);
	by((one) => `${one.unit.name}\0${body(one)}`);
	by((one) => one.unit.role === "test" ? body(one) : inPlace(one));
	by(({ file, unit }) => `${file.path}\0${unit.name}`);
	by(({ unit }) => unit.name);
	const candidates = [...free].filter(({ unit }) => unit.role === "test" && unit.checks.length > 0);
	const orphans = olds.filter((old) => old.unit.role === "test" && !pairs.has(old));
	if (orphans.length === 0 || orphans.length * candidates.length > MOST_COMPARISONS) return pairs;
	const words = new Map(candidates.map((one) => [one, new Set(valuesOf(one.code, bodyOf(one)))]));
	const titles = new Map(candidates.map((one) => [one, titleOf(one)]));
	const likely = [];
	for (const old of orphans) {
		const [own, title] = [new Set(valuesOf(old.code, bodyOf(old))), titleOf(old)];
		for (const [now, theirs] of words) {
			const score = Math.min(share(own, theirs), share(theirs, own) + .2);
			const keepsName = now.file === old.file && title.length > 2 && title.every((word, at) => titles.get(now)?.[at] === word);
			if (score > .5 || keepsName) likely.push({
				old,
				now,
				score
			});
		}
	}
	for (const { old, now } of likely.sort((a, b) => b.score - a.score)) if (!pairs.has(old) && free.has(now)) pair(old, now);
	return pairs;
}
function titleOf({ unit }) {
	return unit.name.replace(/^test/i, "").match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
}
function staysCollected({ file: { path: from }, code }, { file: { path: to } }) {
	const { collected } = WORDS[code.language];
	if (!collected?.test(from) || collected.test(to)) return true;
	return code.language === "javascript" && node_path.posix.dirname(from) !== node_path.posix.dirname(to) && /(?:^|\/)test\/[^/]+$/.test(to);
}
function share(part, whole) {
	let held = 0;
	for (const one of part) if (whole.has(one)) held++;
	return part.size === 0 ? 1 : held / part.size;
}
function* gained({ unit, code, file: { path } }, old) {
	if (unit.role === "test") {
		const [had, has] = [old ? skipsOn(old.unit) : [], skipsOn(unit)];
		const isFree = !old && unit.checks.length === 0;
		const isNews = had.length === 0 || had.every((one) => one.isConditional) && has.some((one) => !one.isConditional);
		const skip = has.find(({ isConditional }) => !isConditional) ?? (old && has[0]);
		if (skip && isNews && !isFree && (old ?? unit.skips.includes(skip))) yield {
			path,
			line: skip.line,
			kind: "skip",
			test: unit.name,
			by: skip.text
		};
	}
	const { flaw, from } = unit.checks.filter(({ flaw }) => flaw && (old ?? flaw === "constant"))[old?.unit.checks.filter((one) => one.flaw).length ?? 0] ?? {};
	const isAdded = flaw !== "constant" && old && sound(unit).length >= sound(old.unit).length;
	if (flaw && from !== void 0 && !isAdded) yield {
		path,
		line: code.line(from),
		kind: flaw,
		test: unit.name
	};
}
function sound({ checks }) {
	return checks.filter(({ flaw }) => !flaw);
}
function* lost(old, now, survivors) {
	const { unit, code, file } = old;
	const mentions = (ranges) => new Set(ranges.flatMap((range) => valuesOf(code, range)));
	if (skipsOn(unit).some(({ isConditional }) => !isConditional)) return;
	if (!now) {
		if ((unit.role === "test" ? unit.to - unit.body < 8 && unit.checks.length === 0 : sound(unit).length === 0) || unit.role === "helper" || survivors.hasTwin(old) || survivors.carry(old, bodyOf(old))) return;
		const line = Math.min(code.line(unit.body - 1), file.after.code.tokens.at(-1)?.line ?? 1);
		yield {
			path: file.path,
			line,
			kind: "test-gone",
			test: unit.name,
			mentions: mentions([bodyOf(old)])
		};
		return;
	}
	const place = {
		path: now.file.path,
		test: now.unit.name
	};
	const missing = (before, after) => {
		const kept = require_wording.groupBy(after, (range) => textOf(now.code, range));
		return before.filter((range) => !kept.get(textOf(code, range))?.pop());
	};
	const report = (kind, gone) => {
		const line = now.code.line(now.unit.body - 1) + code.line(gone[0]?.from ?? 0) - code.line(unit.body - 1);
		return {
			...place,
			kind,
			line: Math.max(1, Math.min(line, now.code.line(now.unit.to))),
			mentions: mentions(gone)
		};
	};
	const flaws = (one) => one.checks.length - sound(one).length;
	const deficit = sound(unit).length - sound(now.unit).length - Math.max(0, flaws(now.unit) - flaws(unit));
	const total = ({ units }) => units.flatMap(sound).length;
	if (deficit > 0 && (unit.role === "test" || total(now.file.after) < total(file.before)) && survivors.delegated(old, now) < deficit) {
		const gone = missing(sound(unit), now.unit.checks);
		const uncarried = gone.filter((range) => !survivors.moved(old, range) && !survivors.carry(old, range, now));
		if (uncarried.length > gone.length - deficit) yield report("assertions-gone", uncarried);
	}
	if (unit.rows && now.unit.rows && now.unit.rows.length < unit.rows.length) {
		const gone = missing(unit.rows, now.unit.rows).filter((range) => !survivors.carry(old, range, now));
		if (gone.length > 0) yield report("rows-gone", gone);
	}
}
var Survivors = class {
	files;
	#written = /* @__PURE__ */ new Map();
	#assertions = /* @__PURE__ */ new Map();
	#tests = /* @__PURE__ */ new Map();
	#helpers;
	#everywhere;
	constructor(files, news) {
		this.files = files;
		this.#helpers = require_wording.groupBy(news.filter(({ unit }) => unit.role === "helper"), ({ unit }) => unit.name);
	}
	moved({ code, file }, range) {
		const text = textOf(code, range);
		const count = (side) => require_wording.remember(this.#assertions, side, () => require_wording.groupBy(side.units.flatMap(sound), (check) => textOf(side.code, check))).get(text)?.length ?? 0;
		return count(file.after) >= count(file.before);
	}
	hasTwin(old) {
		const { code, units } = old.file.after;
		return require_wording.remember(this.#tests, old.file, () => new Set(units.filter(({ role }) => role === "test").map(({ body, to }) => textOf(code, {
			from: body,
			to
		})))).has(textOf(old.code, bodyOf(old)));
	}
	carry({ code, file }, range, now) {
		const all = new Set(valuesOf(code, range));
		const literals = new Set(code.tokens.slice(range.from, range.to + 1).flatMap(({ kind, text }) => kind === "string" || kind === "number" ? plain(text) : []));
		const near = this.#writtenIn(now?.file ?? file);
		if (literals.size > 0 ? share(literals, near) >= .75 && share(all, near) >= .5 : share(all, near) >= .7) return true;
		this.#everywhere ??= new Set(this.files.filter(({ path, after }) => WORDS[after.code.language].collected?.test(path) ?? true).flatMap((one) => [...this.#writtenIn(one)]));
		return share(all, this.#everywhere) >= .9;
	}
	delegated(old, now) {
		const known = new Set(valuesOf(old.code, bodyOf(old)));
		const verbs = new Set(now.unit.checks.map(({ verb }) => verb));
		let held = 0;
		for (const name of valuesOf(now.code, bodyOf(now)).filter((one) => !known.has(one))) {
			const helper = this.#helpers.get(name)?.[0];
			if (helper) held += sound(helper.unit).length - (verbs.has(name) ? 1 : 0);
			else if (verbs.has(name) && !PLAIN.test(name) && !/^assert_?(?:not|is|in|null|nil|ne|raises|throws|greater|less)/i.test(name)) return 1e400;
		}
		return held;
	}
	#writtenIn(file) {
		return require_wording.remember(this.#written, file, () => {
			const lines = ({ code }) => [...require_wording.groupBy(code.tokens.filter(({ kind }) => kind !== "sign"), ({ line }) => line).values()].map((tokens) => tokens.map(({ text }) => plain(text)));
			const old = require_wording.groupBy(lines(file.before), (line) => line.join(" "));
			const asserts = file.after.units.some((unit) => unit.role !== "helper" && (unit.role === "test" || sound(unit).length > 0));
			return new Set(asserts ? lines(file.after).filter((line) => !old.get(line.join(" "))?.pop()).flat() : []);
		});
	}
};

exports.Outline = Outline;
exports.findWeakenings = findWeakenings;
exports.hollownessOf = hollownessOf;
exports.readTests = readTests;
exports.removedFrom = removedFrom;