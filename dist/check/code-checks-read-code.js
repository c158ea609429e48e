"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_hollow_work = require("./shared-evidence-hollow-work.js");

// src/code/checks/read-code.ts
const MOST_DEPTH = 64;
const textOf = ({ kind, text }) => kind === "string" ? text.replace(/^[a-z]?["'`/]+|["'`/]+$/g, "") : text;
const GRADLE_LITERAL = /(\/\/.*|\/\*[^]*?(?:\*\/|$))|("""|''')[^]*?(?:\2|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/g;
async function tokensIn(text, language) {
	if (language !== "gradle") return await require_hollow_work.withSource(language === "javascript" ? "typescript" : language, text, require_hollow_work.tokensOf) ?? [];
	const literals = Array.from(text.matchAll(GRADLE_LITERAL), ({ index, 0: whole, 1: comment }) => {
		return {
			kind: comment ? "comment" : "string",
			from: index,
			to: index + whole.length
		};
	});
	return require_hollow_work.tokensOf({
		text,
		literals
	});
}
async function readCode(text, language) {
	const tokens = (await tokensIn(text, language)).filter(({ kind }) => kind !== "comment");
	const isObject = language === "javascript";
	const entries = [];
	const open = [];
	let frame = {
		opener: "{",
		outer: [],
		own: [],
		inValue: false
	};
	for (const [at, token] of tokens.entries()) {
		const [previous, next] = [tokens[at - 1], tokens[at + 1]];
		const keys = () => [...frame.outer, ...frame.own];
		const add = (value) => entries.push({
			keys: keys(),
			value,
			block: frame.block,
			line: () => token.line
		});
		const startsLine = previous?.line !== token.line && !/^[,=]$/.test(previous?.text ?? "");
		if (frame.opener === "{" && startsLine && (!isObject || open.length === 0)) Object.assign(frame, {
			own: [],
			inValue: false
		});
		if (token.kind === "sign") {
			if ("{[(".includes(token.text)) {
				if (open.push(frame) > MOST_DEPTH) throw new Error("Nested too deeply.");
				const inValue = token.text === "[" || token.text === "(" && (isObject || frame.inValue);
				const block = frame.block ?? (isObject && token.text === "{" && frame.opener !== "{" ? String(at) : void 0);
				frame = {
					opener: token.text,
					outer: keys(),
					own: [],
					inValue,
					block
				};
			} else if ("}])".includes(token.text)) {
				const outer = open.pop();
				if (!outer) throw new Error("A bracket closes nothing.");
				frame = outer;
			} else if (token.text === "=") frame.inValue = true;
			else if (token.text === ";" || token.text === "," && isObject && frame.opener === "{") Object.assign(frame, {
				own: [],
				inValue: false
			});
		} else if (isObject && next?.text === ":" && /^[{,]$/.test(previous?.text ?? "")) Object.assign(frame, {
			own: [textOf(token)],
			inValue: true
		});
		else if (token.kind !== "word" || /^(true|false)$/i.test(token.text)) {
			add(textOf(token));
			if (!isObject && next?.text === ")" && tokens[at + 2]?.text === "{") open.at(-1)?.own.push(textOf(token));
		} else if (language === "ruby" && previous?.text === ":" && !frame.inValue) add(token.text);
		else if (token.text === "globalIgnores" && next?.text === "(") frame.own = ["ignores"];
		else if (frame.inValue || isObject) {
			if (!isObject && /^(to)?BigDecimal$|^(list|set)Of$|^new$/.test(token.text)) continue;
			add("\0" + token.text);
		} else if (frame.own.length < MOST_DEPTH) frame.own.push(token.text);
		if (isObject && token.text === "," && frame.opener !== "{") frame.own = [];
	}
	if (open.length > 0) throw new Error("A bracket is not closed.");
	return entries;
}

exports.readCode = readCode;