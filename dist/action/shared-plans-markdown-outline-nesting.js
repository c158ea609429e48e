"use strict";

const require_step = require("./action-step.js");
const require_gate = require("./shared-engine-gate.js");

// src/plans/markdown/outline/nesting.ts
const BOX = /^\[([xX]|[^\]\p{L}\d]?)\](?!\()(\\?\*(?!\*))?\s*/u;
const LABELLED = /^(?:\*\*|_|@|[\p{L} ]{1,24}[:\uFF1A])/u;
const BROKEN_COLOUR = /(?:\\(?:e|033|x1b|u001b)|\^\[|[\u241B\uFFFD])?\[\d{1,2}(?:;\d{1,3}){0,5}m(?![\w ]{0,20}\])/g;
const LONGEST_UNWRAPPED = 50;
function readNested({ path, text }, prepare = (source) => source) {
	return nested(require_gate.readLines(prepare(require_gate.sourceLines(require_gate.normalise(require_step.toNfc(text).replaceAll("\0", "")).replace(BROKEN_COLOUR, ""))), path, "lenient"));
}
function nested(lines) {
	const open = [];
	return require_gate.runsOf(lines.map(withBox), wraps).flatMap((run) => {
		const line = joined(run);
		if (line.kind !== "code" && /^[-=*_|: ]*$/.test(line.text)) return [];
		for (let last = open.at(-1); last && !holds(last, line); last = open.at(-1)) open.pop();
		line.parent = open.at(-1);
		if (line.kind === "heading" || line.kind === "item" || line.kind === "text" && introduces(run[0])) open.push(line);
		return line;
	});
}
function inherit(lines, top, valueOf) {
	const values = /* @__PURE__ */ new Map([[void 0, top]]);
	for (const line of lines) values.set(line, valueOf(line, values.get(line.parent)));
	return values;
}
function linesUnder(lines, title) {
	const isTitle = (line) => !!line && line.kind !== "item" && title.test(require_gate.withoutBold(line.text.slice(0, 200)));
	const under = inherit(lines, false, (line, above) => above || isTitle(line.parent));
	return lines.filter((line) => under.get(line));
}
function topItems(lines) {
	return lines.filter(({ kind, parent }) => kind === "item" && parent?.kind !== "item");
}
function withBox(line) {
	const [whole = "", box, star] = (line.kind === "item" || line.kind === "heading" ? BOX.exec(line.text) : null) ?? [];
	return whole === "" ? line : {
		...line,
		text: line.text.slice(whole.length),
		box,
		isStarred: star !== void 0
	};
}
function wraps(line, run) {
	const previous = run.at(-1) ?? run[0];
	const isMidSentence = /[\p{Ll},]$/u.test(previous.text) && /^\p{Ll}+ /u.test(line.text);
	const isUnfinished = previous.kind !== "row" && (previous.text.length > LONGEST_UNWRAPPED || isMidSentence) && !introduces(previous);
	return line.kind === "code" || isUnfinished && !LABELLED.test(line.text) && line.indent >= run[0].indent;
}
function joined(run) {
	const [first] = run;
	if (first.kind !== "code") return {
		...first,
		text: run.map(({ text }) => text).join(" ")
	};
	return {
		...first,
		text: "",
		code: run.map(({ written, line }) => ({
			text: written,
			line
		}))
	};
}
function introduces({ text }) {
	return /(?:[:\uFF1A]|\*\*)$/.test(text.slice(-2));
}
function holds(above, line) {
	if (above.level !== void 0) return line.level === void 0 || line.level > above.level;
	if (line.kind === "heading") return false;
	if (above.kind === "item") return line.indent > above.indent;
	return line.kind !== "text" ? line.indent >= above.indent : line.indent > above.indent || line.text.startsWith("`");
}

Object.defineProperty(exports, "inherit", {
  enumerable: true,
  get: function () {
    return inherit;
  }
});
Object.defineProperty(exports, "linesUnder", {
  enumerable: true,
  get: function () {
    return linesUnder;
  }
});
Object.defineProperty(exports, "readNested", {
  enumerable: true,
  get: function () {
    return readNested;
  }
});
Object.defineProperty(exports, "topItems", {
  enumerable: true,
  get: function () {
    return topItems;
  }
});