"use strict";

const require_index = require("../index.js");
const require_step = require("./action-step.js");

// node_modules/moo/moo.js
var require_moo = /* @__PURE__ */ require_index.__commonJSMin(((exports, module, this$1) => {
	var define;
	(function(root, factory) {
		if (typeof define === "function" && define.amd) define([], factory);
		else if (typeof module === "object" && module.exports) module.exports = factory();
		else root.moo = factory();
	})(this$1, function() {
		"use strict";
		var hasOwnProperty = Object.prototype.hasOwnProperty;
		var toString = Object.prototype.toString;
		var hasSticky = typeof (/* @__PURE__ */ new RegExp()).sticky === "boolean";
		function isRegExp(o) {
			return o && toString.call(o) === "[object RegExp]";
		}
		function isObject(o) {
			return o && typeof o === "object" && !isRegExp(o) && !Array.isArray(o);
		}
		function reEscape(s) {
			return s.replace(/[-\/\\^$*+?.()|[\]{}]/g, function(x) {
				if (x === "-") return "\\x2d";
				return "\\" + x;
			});
		}
		function reGroups(s) {
			return new RegExp("|" + s).exec("").length - 1;
		}
		function reCapture(s) {
			return "(" + s + ")";
		}
		function reUnion(regexps) {
			if (!regexps.length) return "(?!)";
			return "(?:" + regexps.map(function(s) {
				return "(?:" + s + ")";
			}).join("|") + ")";
		}
		function regexpOrLiteral(obj) {
			if (typeof obj === "string") return "(?:" + reEscape(obj) + ")";
			else if (isRegExp(obj)) {
				if (obj.ignoreCase) throw new Error("RegExp /i flag not allowed");
				if (obj.global) throw new Error("RegExp /g flag is implied");
				if (obj.sticky) throw new Error("RegExp /y flag is implied");
				if (obj.multiline) throw new Error("RegExp /m flag is implied");
				return obj.source;
			} else throw new Error("Not a pattern: " + obj);
		}
		function pad(s, length) {
			if (s.length > length) return s;
			return Array(length - s.length + 1).join(" ") + s;
		}
		function lastNLines(string, numLines) {
			var position = string.length;
			var lineBreaks = 0;
			while (true) {
				var idx = string.lastIndexOf("\n", position - 1);
				if (idx === -1) break;
				else lineBreaks++;
				position = idx;
				if (lineBreaks === numLines) break;
				if (position === 0) break;
			}
			var startPosition = lineBreaks < numLines ? 0 : position + 1;
			return string.substring(startPosition).split("\n");
		}
		function objectToRules(object) {
			var keys = Object.getOwnPropertyNames(object);
			var result = [];
			for (var i = 0; i < keys.length; i++) {
				var key = keys[i];
				var thing = object[key];
				var rules = [].concat(thing);
				if (key === "include") {
					for (var j = 0; j < rules.length; j++) result.push({ include: rules[j] });
					continue;
				}
				var match = [];
				rules.forEach(function(rule) {
					if (isObject(rule)) {
						if (match.length) result.push(ruleOptions(key, match));
						result.push(ruleOptions(key, rule));
						match = [];
					} else match.push(rule);
				});
				if (match.length) result.push(ruleOptions(key, match));
			}
			return result;
		}
		function arrayToRules(array) {
			var result = [];
			for (var i = 0; i < array.length; i++) {
				var obj = array[i];
				if (obj.include) {
					var include = [].concat(obj.include);
					for (var j = 0; j < include.length; j++) result.push({ include: include[j] });
					continue;
				}
				if (!obj.type) throw new Error("Rule has no type: " + JSON.stringify(obj));
				result.push(ruleOptions(obj.type, obj));
			}
			return result;
		}
		function ruleOptions(type, obj) {
			if (!isObject(obj)) obj = { match: obj };
			if (obj.include) throw new Error("Matching rules cannot also include states");
			var options = {
				defaultType: type,
				lineBreaks: !!obj.error || !!obj.fallback,
				pop: false,
				next: null,
				push: null,
				error: false,
				fallback: false,
				value: null,
				type: null,
				shouldThrow: false
			};
			for (var key in obj) if (hasOwnProperty.call(obj, key)) options[key] = obj[key];
			if (typeof options.type === "string" && type !== options.type) throw new Error("Type transform cannot be a string (type '" + options.type + "' for token '" + type + "')");
			var match = options.match;
			options.match = Array.isArray(match) ? match : match ? [match] : [];
			options.match.sort(function(a, b) {
				return isRegExp(a) && isRegExp(b) ? 0 : isRegExp(b) ? -1 : isRegExp(a) ? 1 : b.length - a.length;
			});
			return options;
		}
		function toRules(spec) {
			return Array.isArray(spec) ? arrayToRules(spec) : objectToRules(spec);
		}
		var defaultErrorRule = ruleOptions("error", {
			lineBreaks: true,
			shouldThrow: true
		});
		function compileRules(rules, hasStates) {
			var errorRule = null;
			var fast = Object.create(null);
			var fastAllowed = true;
			var unicodeFlag = null;
			var groups = [];
			var parts = [];
			for (var i = 0; i < rules.length; i++) if (rules[i].fallback) fastAllowed = false;
			for (var i = 0; i < rules.length; i++) {
				var options = rules[i];
				if (options.include) throw new Error("Inheritance is not allowed in stateless lexers");
				if (options.error || options.fallback) {
					if (errorRule) {
						if (!options.fallback === !errorRule.fallback) throw new Error("Multiple " + (options.fallback ? "fallback" : "error") + " rules not allowed (for token '" + options.defaultType + "')");
						else throw new Error("fallback and error are mutually exclusive (for token '" + options.defaultType + "')");
					}
					errorRule = options;
				}
				var match = options.match.slice();
				if (fastAllowed) while (match.length && typeof match[0] === "string" && match[0].length === 1) {
					var word = match.shift();
					fast[word.charCodeAt(0)] = options;
				}
				if (options.pop || options.push || options.next) {
					if (!hasStates) throw new Error("State-switching options are not allowed in stateless lexers (for token '" + options.defaultType + "')");
					if (options.fallback) throw new Error("State-switching options are not allowed on fallback tokens (for token '" + options.defaultType + "')");
				}
				if (match.length === 0) continue;
				fastAllowed = false;
				groups.push(options);
				for (var j = 0; j < match.length; j++) {
					var obj = match[j];
					if (!isRegExp(obj)) continue;
					if (unicodeFlag === null) unicodeFlag = obj.unicode;
					else if (unicodeFlag !== obj.unicode && options.fallback === false) throw new Error("If one rule is /u then all must be");
				}
				var pat = reUnion(match.map(regexpOrLiteral));
				var regexp = new RegExp(pat);
				if (regexp.test("")) throw new Error("RegExp matches empty string: " + regexp);
				if (reGroups(pat) > 0) throw new Error("RegExp has capture groups: " + regexp + "\nUse (?: \u2026 ) instead");
				if (!options.lineBreaks && regexp.test("\n")) throw new Error("Rule should declare lineBreaks: " + regexp);
				parts.push(reCapture(pat));
			}
			var fallbackRule = errorRule && errorRule.fallback;
			var flags = hasSticky && !fallbackRule ? "ym" : "gm";
			var suffix = hasSticky || fallbackRule ? "" : "|";
			if (unicodeFlag === true) flags += "u";
			return {
				regexp: new RegExp(reUnion(parts) + suffix, flags),
				groups,
				fast,
				error: errorRule || defaultErrorRule
			};
		}
		function compile(rules) {
			return new Lexer({ start: compileRules(toRules(rules)) }, "start");
		}
		function checkStateGroup(g, name, map) {
			var state = g && (g.push || g.next);
			if (state && !map[state]) throw new Error("Missing state '" + state + "' (in token '" + g.defaultType + "' of state '" + name + "')");
			if (g && g.pop && +g.pop !== 1) throw new Error("pop must be 1 (in token '" + g.defaultType + "' of state '" + name + "')");
		}
		function compileStates(states, start) {
			var all = states.$all ? toRules(states.$all) : [];
			delete states.$all;
			var keys = Object.getOwnPropertyNames(states);
			if (!start) start = keys[0];
			var ruleMap = Object.create(null);
			for (var i = 0; i < keys.length; i++) {
				var key = keys[i];
				ruleMap[key] = toRules(states[key]).concat(all);
			}
			for (var i = 0; i < keys.length; i++) {
				var key = keys[i];
				var rules = ruleMap[key];
				var included = Object.create(null);
				for (var j = 0; j < rules.length; j++) {
					var rule = rules[j];
					if (!rule.include) continue;
					var splice = [j, 1];
					if (rule.include !== key && !included[rule.include]) {
						included[rule.include] = true;
						var newRules = ruleMap[rule.include];
						if (!newRules) throw new Error("Cannot include nonexistent state '" + rule.include + "' (in state '" + key + "')");
						for (var k = 0; k < newRules.length; k++) {
							var newRule = newRules[k];
							if (rules.indexOf(newRule) !== -1) continue;
							splice.push(newRule);
						}
					}
					rules.splice.apply(rules, splice);
					j--;
				}
			}
			var map = Object.create(null);
			for (var i = 0; i < keys.length; i++) {
				var key = keys[i];
				map[key] = compileRules(ruleMap[key], true);
			}
			for (var i = 0; i < keys.length; i++) {
				var name = keys[i];
				var state = map[name];
				var groups = state.groups;
				for (var j = 0; j < groups.length; j++) checkStateGroup(groups[j], name, map);
				var fastKeys = Object.getOwnPropertyNames(state.fast);
				for (var j = 0; j < fastKeys.length; j++) checkStateGroup(state.fast[fastKeys[j]], name, map);
			}
			return new Lexer(map, start);
		}
		function keywordTransform(map) {
			var isMap = typeof Map !== "undefined";
			var reverseMap = isMap ? /* @__PURE__ */ new Map() : Object.create(null);
			var types = Object.getOwnPropertyNames(map);
			for (var i = 0; i < types.length; i++) {
				var tokenType = types[i];
				var item = map[tokenType];
				(Array.isArray(item) ? item : [item]).forEach(function(keyword) {
					if (typeof keyword !== "string") throw new Error("keyword must be string (in keyword '" + tokenType + "')");
					if (isMap) reverseMap.set(keyword, tokenType);
					else reverseMap[keyword] = tokenType;
				});
			}
			return function(k) {
				return isMap ? reverseMap.get(k) : reverseMap[k];
			};
		}
		var Lexer = function(states, state) {
			this.startState = state;
			this.states = states;
			this.buffer = "";
			this.stack = [];
			this.reset();
		};
		Lexer.prototype.reset = function(data, info) {
			this.buffer = data || "";
			this.index = 0;
			this.line = info ? info.line : 1;
			this.col = info ? info.col : 1;
			this.queuedToken = info ? info.queuedToken : null;
			this.queuedText = info ? info.queuedText : "";
			this.queuedThrow = info ? info.queuedThrow : null;
			this.setState(info ? info.state : this.startState);
			this.stack = info && info.stack ? info.stack.slice() : [];
			return this;
		};
		Lexer.prototype.save = function() {
			return {
				line: this.line,
				col: this.col,
				state: this.state,
				stack: this.stack.slice(),
				queuedToken: this.queuedToken,
				queuedText: this.queuedText,
				queuedThrow: this.queuedThrow
			};
		};
		Lexer.prototype.setState = function(state) {
			if (!state || this.state === state) return;
			this.state = state;
			var info = this.states[state];
			this.groups = info.groups;
			this.error = info.error;
			this.re = info.regexp;
			this.fast = info.fast;
		};
		Lexer.prototype.popState = function() {
			this.setState(this.stack.pop());
		};
		Lexer.prototype.pushState = function(state) {
			this.stack.push(this.state);
			this.setState(state);
		};
		var eat = hasSticky ? function(re, buffer) {
			return re.exec(buffer);
		} : function(re, buffer) {
			var match = re.exec(buffer);
			if (match[0].length === 0) return null;
			return match;
		};
		Lexer.prototype._getGroup = function(match) {
			var groupCount = this.groups.length;
			for (var i = 0; i < groupCount; i++) if (match[i + 1] !== void 0) return this.groups[i];
			throw new Error("Cannot find token type for matched text");
		};
		function tokenToString() {
			return this.value;
		}
		Lexer.prototype.next = function() {
			var index = this.index;
			if (this.queuedGroup) {
				var token = this._token(this.queuedGroup, this.queuedText, index);
				this.queuedGroup = null;
				this.queuedText = "";
				return token;
			}
			var buffer = this.buffer;
			if (index === buffer.length) return;
			var group = this.fast[buffer.charCodeAt(index)];
			if (group) return this._token(group, buffer.charAt(index), index);
			var re = this.re;
			re.lastIndex = index;
			var match = eat(re, buffer);
			var error = this.error;
			if (match == null) return this._token(error, buffer.slice(index, buffer.length), index);
			var group = this._getGroup(match);
			var text = match[0];
			if (error.fallback && match.index !== index) {
				this.queuedGroup = group;
				this.queuedText = text;
				return this._token(error, buffer.slice(index, match.index), index);
			}
			return this._token(group, text, index);
		};
		Lexer.prototype._token = function(group, text, offset) {
			var lineBreaks = 0;
			if (group.lineBreaks) {
				var matchNL = /\n/g;
				var nl = 1;
				if (text === "\n") lineBreaks = 1;
				else while (matchNL.exec(text)) {
					lineBreaks++;
					nl = matchNL.lastIndex;
				}
			}
			var token = {
				type: typeof group.type === "function" && group.type(text) || group.defaultType,
				value: typeof group.value === "function" ? group.value(text) : text,
				text,
				toString: tokenToString,
				offset,
				lineBreaks,
				line: this.line,
				col: this.col
			};
			var size = text.length;
			this.index += size;
			this.line += lineBreaks;
			if (lineBreaks !== 0) this.col = size - nl + 1;
			else this.col += size;
			if (group.shouldThrow) throw new Error(this.formatError(token, "invalid syntax"));
			if (group.pop) this.popState();
			else if (group.push) this.pushState(group.push);
			else if (group.next) this.setState(group.next);
			return token;
		};
		if (typeof Symbol !== "undefined" && Symbol.iterator) {
			var LexerIterator = function(lexer) {
				this.lexer = lexer;
			};
			LexerIterator.prototype.next = function() {
				var token = this.lexer.next();
				return {
					value: token,
					done: !token
				};
			};
			LexerIterator.prototype[Symbol.iterator] = function() {
				return this;
			};
			Lexer.prototype[Symbol.iterator] = function() {
				return new LexerIterator(this);
			};
		}
		Lexer.prototype.formatError = function(token, message) {
			if (token == null) {
				var text = this.buffer.slice(this.index);
				var token = {
					text,
					offset: this.index,
					lineBreaks: text.indexOf("\n") === -1 ? 0 : 1,
					line: this.line,
					col: this.col
				};
			}
			var numLinesAround = 2;
			var firstDisplayedLine = Math.max(token.line - numLinesAround, 1);
			var lastDisplayedLine = token.line + numLinesAround;
			var lastLineDigits = String(lastDisplayedLine).length;
			var displayedLines = lastNLines(this.buffer, this.line - token.line + numLinesAround + 1).slice(0, 5);
			var errorLines = [];
			errorLines.push(message + " at line " + token.line + " col " + token.col + ":");
			errorLines.push("");
			for (var i = 0; i < displayedLines.length; i++) {
				var line = displayedLines[i];
				var lineNo = firstDisplayedLine + i;
				errorLines.push(pad(String(lineNo), lastLineDigits) + "  " + line);
				if (lineNo === token.line) errorLines.push(pad("", lastLineDigits + token.col + 1) + "^");
			}
			return errorLines.join("\n");
		};
		Lexer.prototype.clone = function() {
			return new Lexer(this.states, this.state);
		};
		Lexer.prototype.has = function(tokenType) {
			return true;
		};
		return {
			compile,
			states: compileStates,
			error: Object.freeze({ error: true }),
			fallback: Object.freeze({ fallback: true }),
			keywords: keywordTransform
		};
	});
}));

// src/code/grammars.ts
var import_moo = /* @__PURE__ */ require_index.__toESM(require_moo(), 1);
const SLASHES = [/\/\/.*/, /\/\*[^]*?(?:\*\/|(?![^]))/];
const DOUBLE = /"(?:[^"\\\n]+|\\\r?[^])*"?/;
const SINGLE = /'(?:[^'\\\n]+|\\\r?[^])*'?/;
const TRIPLE = /"""(?:[^"\\]+|\\[^]|"(?!""))*(?:""")?/;
const PARTICULAR = {
	javascript: {
		comment: [...SLASHES, /^#!.*/],
		string: [DOUBLE, SINGLE]
	},
	python: {
		comment: [/#.*/],
		string: [
			TRIPLE,
			/'''(?:[^'\\]+|\\[^]|'(?!''))*(?:''')?/,
			DOUBLE,
			SINGLE
		].map(({ source }) => new RegExp(`[rRbBuUfFt]{0,2}${source}`))
	},
	go: {
		comment: SLASHES,
		string: [
			DOUBLE,
			SINGLE,
			/`[^`]*`?/
		]
	},
	java: {
		comment: SLASHES,
		string: [
			TRIPLE,
			DOUBLE,
			SINGLE
		]
	},
	kotlin: {
		comment: [/\/\/.*/],
		opener: [/\/\*/],
		string: [
			/"""[^]*?(?:"{3,}|(?![^]))/,
			/"(?:[^"\\\n$]+|\\.|\$\{[^{}\n]*\}|\$)*"?/,
			SINGLE,
			/`[^`\n]*`?/
		]
	},
	rust: {
		comment: [/\/\/.*/],
		opener: [/\/\*/, /[bc]?r#*"/],
		string: [/[bc]?"(?:[^"\\]+|\\[^])*"?/, /b?'(?:[^'\\\n]|[\ud800-\udbff].|\\.[\w{}]{0,9})'/]
	},
	ruby: {
		comment: [
			/#.*/,
			/^=begin\b[^]*?(?:^=end\b.*|(?![^]))/,
			/^__END__$[^]*/
		],
		opener: [
			/<<[~-]?(?:"\w[^"\n<]*"|'\w[^'\n<]*'|[A-Z_]\w*)/,
			/<<[~-]\w+/,
			/%[qQwWiIrsx][^\w\s]/,
			/(?<![\w)\]])%[([{]/
		],
		string: [
			/"(?:[^"\\#]+|\\[^]|#\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\}|#)*"?/,
			/'(?:[^'\\]+|\\[^])*'?/,
			/`[^`\n]*`?/,
			/\$['"`/]/,
			/(?<=[\s(,[])\?['"#/`]/
		]
	},
	csharp: {
		comment: [...SLASHES, /#(?:end)?region\b.*/],
		opener: [/(?<!\$)\$*"{3,}/],
		string: [
			/(?:\$@|@\$?)"(?:[^"]+|"")*"?/,
			/\$"(?:[^"\\\n{]+|\\.|\{\{|\{[^{}\n]*\}|\{)*"?/,
			DOUBLE,
			SINGLE
		]
	}
};
function rulesOf(language) {
	const { comment, opener, string } = PARTICULAR[language];
	const word = language === "ruby" ? /[A-Za-z_\u00aa-\u1fff\u3001-\ufefe][\w\u00aa-\u1fff\u3001-\ufefe]*(?:[?!](?!=))?\s*/ : /[A-Za-z_$\u00aa-\u1fff\u3001-\ufefe][\w$\u00aa-\u1fff\u3001-\ufefe]*\s*/;
	return {
		comment,
		...opener && { opener },
		string,
		word,
		number: /\d\w*(?:\.\d\w*)?/,
		space: {
			match: /\s+/,
			lineBreaks: true
		},
		sign: [
			"(",
			")",
			"[",
			"]",
			".",
			/(?:[=!]==?|[=-]>|::|&&|\|\||\S)\s*/
		]
	};
}

// src/code/lexer.ts
const COMPILED = /* @__PURE__ */ new Map();
const REGEX = /\/(?:[^/\\[\n]+|\\.|\[(?:[^\]\\\n]+|\\.)*\]?)*\/?[a-z]*/y;
const TEMPLATE_PIECE = /[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(?:`|\$\{)?/y;
const JSX_TEXT = /[^<{]*/y;
const TAG_NAME = /[\w.:$-]*/y;
const BEFORE_OPERAND = /^(return|typeof|case|in|of|void|delete|throw|yield|await|else|do|default|if|unless|when|and|or|not)$/;
const MOST_DEPTH_AT_REST = 32;
const PAIRS = {
	"(": ")",
	"[": "]",
	"{": "}",
	"<": ">"
};
function* tokenize(text, language) {
	const scanner = new Scanner(text, language);
	for (let token = scanner.next(); token; token = scanner.next()) yield token;
}
var Scanner = class {
	text;
	language;
	#lexer;
	#frames = [];
	#heredocs = [];
	#closedTags;
	#previous;
	#at = 0;
	#line = 1;
	#lineStart = 0;
	#lineEnd;
	constructor(text, language, from) {
		this.text = text;
		this.language = language;
		const compiled = require_step.remember(COMPILED, language, () => import_moo.default.compile(rulesOf(language)));
		this.#at = from?.at ?? 0;
		this.#lexer = compiled.clone().reset(text.slice(this.#at));
		this.#lineEnd = this.#endOfLine(this.#at);
		this.#line = from?.token.line ?? 1;
		this.#previous = from?.token;
		for (let depth = from?.depth ?? 0; depth > 0; depth--) this.#frames.push("brace");
	}
	restAfter(token) {
		const gap = this.#lineEnd - this.#at;
		if (gap !== 0 && (gap !== 1 || this.text[this.#at] !== "\r")) return void 0;
		const depth = this.#frames.length;
		return depth < MOST_DEPTH_AT_REST && this.#frames.every((frame) => frame === "brace") && (token.kind === "sign" || token.kind === "word") ? {
			at: this.#at,
			depth,
			token
		} : void 0;
	}
	next() {
		for (;;) {
			if (this.#heredocs.length > 0 && this.#at > this.#lineEnd) return this.#heredocBodies();
			const start = this.#at;
			if (this.#frames[this.#frames.length - 1] === "children") {
				const words = this.#match(JSX_TEXT, start);
				if (words.trim() !== "") return this.#take("string", start + words.search(/\S/), start + words.trimEnd().length);
			}
			const found = this.#lexer.next();
			if (!found) return void 0;
			this.#at += found.text.length;
			if (found.type === "space") continue;
			if (found.type === "opener") return this.#opened(found.text, start);
			const text = found.text.trimEnd();
			return found.type === "sign" && this.#inContext(text, start) || this.#token(found.type, text, start);
		}
	}
	#token(kind, text, start) {
		while (this.#lineEnd < start) {
			this.#line++;
			this.#lineStart = this.#lineEnd + 1;
			this.#lineEnd = this.#endOfLine(this.#lineStart);
		}
		const token = {
			kind,
			text,
			line: this.#line,
			column: start - this.#lineStart + 1
		};
		if (kind !== "comment") this.#previous = token;
		return token;
	}
	#take(kind, start, end) {
		this.#at = end;
		this.#lexer.reset(this.text.slice(end));
		return this.#token(kind, this.text.slice(start, end), start);
	}
	#inContext(sign, start) {
		const { language } = this;
		if (language !== "javascript" && language !== "ruby") return void 0;
		const frames = this.#frames;
		const frame = frames[frames.length - 1];
		if (sign === "/" && frame !== "tag" && frame !== "closing-tag" && this.#startsRegex(start)) return this.#take("string", start, start + this.#match(REGEX, start).length);
		if (language === "ruby") return void 0;
		if (sign === "{") frames.push("brace");
		else if (sign === "`" || sign === "}" && frames.pop() === "template") {
			const piece = this.#match(TEMPLATE_PIECE, start);
			if (piece.endsWith("${")) frames.push("template");
			return this.#take("string", start, start + piece.length);
		} else if (sign === "<") {
			if (frame === "tag" || frame === "type") frames.push("type");
			else if (frame === "children") frames.push(this.text[start + 1] === "/" ? "closing-tag" : "tag");
			else if (this.#expectsOperand() && this.#isClosedTag(start)) frames.push("tag");
		} else if (sign === ">" && (frame === "tag" || frame === "type" || frame === "closing-tag")) {
			frames.pop();
			if (frame === "closing-tag") frames.pop();
			else if (frame === "tag" && this.#previous?.text !== "/") frames.push("children");
		}
	}
	#expectsOperand() {
		const { kind, text } = this.#previous ?? {
			kind: "sign",
			text: ";"
		};
		if (kind === "sign") return !")]}<".includes(text);
		return kind === "word" ? BEFORE_OPERAND.test(text) : text.endsWith("${");
	}
	#startsRegex(start) {
		if (/(\+\+|--|[\w)\]]!) ?$/.test(this.text.slice(Math.max(0, start - 3), start))) return false;
		if (this.#expectsOperand()) return true;
		return this.language === "ruby" && /^\w \/[^\s=]/.test(this.text.slice(start - 2, start + 2));
	}
	#isClosedTag(start) {
		this.#closedTags ??= new Set(Array.from(this.text.matchAll(/<\/([\w.:$-]*)\s*>/g), ([, name = ""]) => name));
		const name = this.#match(TAG_NAME, start + 1);
		return (name !== "" || this.text[start + 1] === ">") && this.#closedTags.has(name);
	}
	#opened(opener, start) {
		if (opener === "/*") return this.#take("comment", start, this.#endOfNested("/*", "*/"));
		if (opener.startsWith("<<")) {
			this.#heredocs.push(opener.replace(/^<<[~-]?|["']/g, ""));
			return this.#token("string", opener, start);
		}
		const last = opener.slice(-1);
		if (opener.startsWith("%")) return this.#take("string", start, this.#endOfNested(last, PAIRS[last] ?? last));
		const closer = this.language === "rust" ? `"${opener.replace(/[^#]/g, "")}` : opener.replaceAll("$", "");
		const end = this.text.indexOf(closer, this.#at);
		return this.#take("string", start, end < 0 ? this.text.length : end + closer.length);
	}
	#endOfNested(open, close) {
		const { text } = this;
		for (let at = this.#at, depth = 1; at < text.length; at++) {
			const step = text.startsWith(close, at) ? -1 : text.startsWith(open, at) ? 1 : 0;
			depth += step;
			if (depth === 0) return at + close.length;
			if (step !== 0) at += close.length - 1;
			else if (text[at] === "\\" && this.language === "ruby") at++;
		}
		return text.length;
	}
	#heredocBodies() {
		const start = this.#lineEnd + 1;
		let end = this.#lineEnd;
		for (const name of this.#heredocs) for (let line = ""; line !== name && end < this.text.length;) {
			const from = end + 1;
			end = this.#endOfLine(from);
			line = this.text.slice(from, end).trim();
		}
		this.#heredocs = [];
		return this.#take("string", start, end);
	}
	#endOfLine(from) {
		const end = this.text.indexOf("\n", from);
		return end < 0 ? this.text.length : end;
	}
	#match(sticky, at) {
		sticky.lastIndex = at;
		return sticky.exec(this.text)?.[0] ?? "";
	}
};

Object.defineProperty(exports, "Scanner", {
  enumerable: true,
  get: function () {
    return Scanner;
  }
});
Object.defineProperty(exports, "tokenize", {
  enumerable: true,
  get: function () {
    return tokenize;
  }
});