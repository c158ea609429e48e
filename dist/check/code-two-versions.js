"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_lexer = require("./shared-code-lexer.js");

// src/code/two-versions.ts
const LOOK_BEHIND = 3;
function tokenizeBoth(before, after, language) {
	if (language === "ruby" || language === "javascript" && (before.includes("</") || after.includes("</"))) return [require_lexer.tokenize(before, language), require_lexer.tokenize(after, language)];
	const shortest = Math.min(before.length, after.length);
	let [start, end] = [0, 0];
	while (start < shortest && before.charCodeAt(start) === after.charCodeAt(start)) start++;
	while (start + end < shortest && before.charCodeAt(before.length - end - 1) === after.charCodeAt(after.length - end - 1)) end++;
	const scanner = new require_lexer.Scanner(before, language);
	const tokens = [];
	const rests = /* @__PURE__ */ new Map();
	const seen = {
		isWhole: false,
		reach: 0,
		shared: void 0
	};
	const scan = () => {
		const token = scanner.next();
		if (!token) return !(seen.isWhole = true);
		const [count, rest] = [tokens.push(token), scanner.restAfter(token)];
		if (rest) rests.set(seen.reach = rest.at, {
			rest,
			count
		});
		if (rest && rest.at + 1 < start) seen.shared = {
			rest,
			count
		};
		return true;
	};
	while (seen.reach + 1 < start && scan());
	function* olds() {
		for (let index = 0; index < tokens.length || scan(); index++) yield tokens[index];
	}
	function* news() {
		yield* tokens.slice(0, seen.shared?.count ?? 0);
		const own = new require_lexer.Scanner(after, language, seen.shared?.rest);
		for (let token = own.next(); token; token = own.next()) {
			yield token;
			const rest = seen.isWhole ? own.restAfter(token) : void 0;
			const same = rest && rest.at >= after.length - end + LOOK_BEHIND && rests.get(rest.at + before.length - after.length);
			if (!same || same.rest.depth !== rest.depth || same.rest.token.text !== token.text) continue;
			const shift = token.line - same.rest.token.line;
			for (const { kind, text, line, column } of tokens.slice(same.count)) yield {
				kind,
				text,
				line: line + shift,
				column
			};
			return;
		}
	}
	return [olds(), news()];
}

exports.tokenize = require_lexer.tokenize;
exports.tokenizeBoth = tokenizeBoth;