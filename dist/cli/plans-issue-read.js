"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_wording = require("./shared-report-wording.js");
const require_criteria = require("./shared-plans-markdown-lenient-criteria.js");
const require_ask = require("./shared-engine-ask.js");
const require_nesting = require("./shared-plans-markdown-outline-nesting.js");

// src/plans/issue/bans.ts
const SENTENCE_END = /(?<!\be\.g|\bi\.e)[.!?] /g;
const ORDER = new RegExp([
	String.raw`(?:^\P{L}*|[,:;(—–-] ?|\b(?:please|but|and|so|also|just) )(?:do not|never|avoid|leave|no (?:changes?|edits?|modifications?))\b`,
	String.raw`\b(?:you|we|agent|pr|pull request|change|fix|work|task) (?:must|should|shall|may) (?:not|never)\b`,
	String.raw`\b(?:must|should|shall|may) (?:(?:not|never) be|stay|remain)\b|\boff[- ]limits\b`
].join("|"), "u");
const HEDGE = /\b(?:unless|except|if|when|whenever|where possible|needed|required|necessary|expected)\b|\?$/;
const ABOUT_THE_PRODUCT = /\b(?:expected|actual|behaviou?r|reproduce)\b/i;
function bansInSentences(lines) {
	const aboutProduct = new Set(require_nesting.linesUnder(lines, ABOUT_THE_PRODUCT));
	return lines.flatMap((at) => require_ask.splitOutsideCode(require_ask.withoutBold(at.text), SENTENCE_END).flatMap((sentence) => {
		const words = require_ask.spelledOut(require_ask.maskCode(sentence));
		if (!ORDER.test(words) || HEDGE.test(words) || aboutProduct.has(at) && /\bshould\b/.test(words)) return [];
		return require_ask.deniedBySentences(sentence.replace(/^(?:please|also),? /i, ""), true).flatMap(({ path }) => require_wording.unlessRefused(() => require_wording.parsePattern(path, {
			path: at.path,
			line: at.line
		})) ?? []);
	}));
}

// src/plans/issue/read.ts
const NO_ANSWER = /^(?:_No response_|None|N\/A)\.?[ \t]*$/gim;
const LOOSE_SCOPE = /^(?:in )?scope$/;
const ABOUT_THE_REPORTER = /^\W*I\b/;
const MOST_REFUSED_LINES = 20;
const MOST_LINES_REREAD = 1e4;
function readIssue(body, path, headings) {
	const text = require_ask.normalise(require_wording.toNfc(body)).replace(NO_ANSWER, "");
	const nameOf = require_ask.sectionNamer(headings);
	const sections = require_ask.readSections(require_ask.readLines(require_ask.sourceLines(text), path, "lenient"), (title) => nameOf(title) ?? (LOOSE_SCOPE.test(require_ask.plainWords(title)) ? "scope" : void 0));
	const listsOnlyPaths = (section) => readLists([section]).inertLines.length === 0;
	const lists = readLists(sections.filter((one) => require_ask.holdsPaths(one.kind) && (!LOOSE_SCOPE.test(one.name) || listsOnlyPaths(one))));
	const nested = require_nesting.readNested({
		path,
		text
	});
	const criteria = (underHeading(sections) ?? checkBoxes(nested)).filter((one) => !require_ask.isPlaceholder(one.text));
	const deny = [...new Map([...lists.deny, ...bansInSentences(nested)].map((ban) => [ban.text, ban])).values()];
	const banning = new Set([...lists.deny, ...deny].map(({ line }) => line));
	return {
		...lists,
		criteria: require_criteria.withUniqueIds(criteria.slice(0, require_wording.limitOf("criteria"))),
		deny,
		inertLines: lists.inertLines.filter(({ line }) => !banning.has(line))
	};
}
function underHeading(sections) {
	const read = (kind) => {
		const own = sections.filter((section) => section.kind === kind);
		const items = () => own.flatMap(({ lines }) => lines.flatMap(({ kind, depth, line }, at) => kind === "item" && depth < 2 ? {
			text: require_ask.textAt(lines, at),
			line
		} : []));
		return require_wording.unlessRefused(() => require_ask.criteriaOf(own)) ?? numbered(items());
	};
	return [read("criteria"), read("fallback")].find((criteria) => criteria.length > 0);
}
function checkBoxes(lines) {
	return numbered(require_nesting.topItems(lines).filter(({ box, quoted }) => box !== void 0 && !quoted).filter(({ text }) => !ABOUT_THE_REPORTER.test(text)));
}
function numbered(items) {
	return items.map(({ text, line }, index) => ({
		id: String(index + 1),
		text: require_ask.withoutBold(text),
		line
	}));
}
function readLists(sections, refused = []) {
	try {
		const kept = sections.map((section) => ({
			...section,
			lines: section.lines.filter(({ line }) => !refused.some((one) => one.line === line))
		}));
		const lists = require_ask.readPathLists([], kept);
		return {
			...lists,
			inertLines: [...refused, ...lists.inertLines]
		};
	} catch (error) {
		if (!(error instanceof require_wording.Refusal)) throw error;
		const { line = 1 } = error.location;
		const lines = sections.flatMap((section) => section.lines);
		const text = lines.find((one) => one.line === line)?.text ?? "";
		const all = [...refused, {
			section: "scope",
			text: require_wording.shortened(text, 200),
			line,
			reason: error.fix
		}];
		return all.length > MOST_REFUSED_LINES || all.length * lines.length > MOST_LINES_REREAD ? {
			scope: [],
			deny: [],
			generated: [],
			inertLines: all
		} : readLists(sections, all);
	}
}

exports.readIssue = readIssue;