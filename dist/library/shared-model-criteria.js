"use strict";

const require_collections = require("./shared-model-collections.js");
const require_refusal = require("./shared-model-refusal.js");
const require_limits = require("./shared-model-limits.js");
const require_text = require("./shared-model-text.js");

// scripts/minimatch-on-demand.mjs
const library = () => require("../minimatch.js");
const braceExpand = (...args) => library().braceExpand(...args);
function Minimatch(...args) {
	return new (library()).Minimatch(...args);
}

// src/model/paths/pattern.ts
function parsePattern(written, location = {}, rule = "contract-malformed") {
	require_limits.enforceLimit("patternLength", written.length, location);
	const text = written.trim();
	const refuse = (cause, fix) => {
		throw new require_refusal.Refusal(rule, `The pattern "${text}" ${cause}.`, fix, location);
	};
	const negated = text.startsWith("!");
	const body = require_text.toNfc(negated ? text.slice(1) : text).replaceAll("\\", "/");
	if (body.includes("\ufffd")) refuse("holds bytes that are not UTF-8", "Save the file as UTF-8.");
	const alternatives = expandBraces(body, location).map((expanded) => {
		if (expanded === "") refuse("is empty", "Remove it, or write a path from the repository's root.");
		const segments = expanded.split("/").filter((segment) => segment !== "" && segment !== ".");
		if (segments.includes("..")) refuse("uses \"..\"", "Write the path from the repository's root.");
		const path = segments.flatMap(separateGlobstar).join("/") || "**";
		return {
			path,
			wild: /[*?]/.test(path),
			folder: expanded.endsWith("/")
		};
	});
	if (alternatives.length === 0) refuse("is empty", "Remove it, or write a path from the repository's root.");
	return {
		text,
		negated,
		alternatives,
		...location
	};
}
function literalPattern(path) {
	return {
		text: path,
		negated: false,
		alternatives: [{
			path: require_text.toNfc(path),
			wild: false,
			folder: false
		}]
	};
}
function exactPaths(patterns) {
	const exact = /* @__PURE__ */ new Map();
	for (const pattern of patterns.filter(({ negated }) => !negated)) for (const { path, wild, folder } of pattern.alternatives) if (!wild && !folder) exact.set(path, pattern);
	return exact;
}
function literalPrefix({ path, wild }) {
	return wild ? path.slice(0, Math.max(0, path.lastIndexOf("/", path.search(/[*?]/)))) : path;
}
function expandBraces(body, location) {
	if (!body.includes("{")) return [body];
	const escaped = body.replace(/\$|\.(?=\.)/g, "$&\0");
	const expanded = braceExpand(escaped, { braceExpandMax: require_limits.limitOf("braceExpansions") + 1 });
	require_limits.enforceLimit("braceExpansions", expanded.length, location);
	return expanded.map((alternative) => alternative.replaceAll("\0", ""));
}
function separateGlobstar(segment) {
	if (!segment.includes("**")) return [segment];
	if (/^\*{2,}$/.test(segment)) return ["**"];
	const singleStars = segment.replace(/\*+/g, "*");
	return segment.startsWith("**") ? ["**", singleStars] : [singleStars];
}

// src/model/paths/glob.ts
const MINIMATCH_OPTIONS = {
	dot: true,
	nobrace: true,
	nocomment: true,
	noext: true,
	nonegate: true,
	platform: "linux",
	maxGlobstarRecursion: 1024
};
function globsOf({ path, folder }) {
	if (folder && !/(^|\/)\*\*$/.test(path)) return [`${path}/**`];
	return path.endsWith("/**") ? [path, path.replace(/(\/\*\*)+$/, "")] : [path];
}
function compile(alternative) {
	const prefix = literalPrefix(alternative);
	const rest = alternative.path.slice(prefix === "" ? 0 : prefix.length + 1);
	if (rest === "" || rest === "**") return {
		prefix,
		ending: "",
		required: "",
		test: () => true
	};
	const runs = rest.split(/[*?/]/);
	const ending = alternative.folder ? "" : runs.at(-1) ?? "";
	if (!alternative.folder && rest === `**/*${ending}`) return {
		prefix,
		ending,
		required: "",
		test: (path) => path.length > prefix.length && path.endsWith(ending)
	};
	const required = runs.reduce((longest, run) => run.length > longest.length ? run : longest);
	let globs;
	const test = (path) => {
		if (!path.includes(required)) return false;
		globs ??= globsOf(alternative).map((glob) => new Minimatch(glob.replace(/[[\]]/g, "\\$&"), MINIMATCH_OPTIONS));
		return globs.some((glob) => glob.match(path));
	};
	return {
		prefix,
		ending,
		required,
		test
	};
}

// src/model/paths/pattern-index.ts
const ENDING_CHARACTERS = 12;
const FEW_ENTRIES = 4;
const MOST_IN_SIEVE = 200;
const leaf = () => ({
	entries: void 0,
	sieve: void 0,
	before: void 0,
	children: void 0
});
function sieveOf(entries) {
	const texts = entries.length > MOST_IN_SIEVE ? [] : entries.map(({ required }) => required.slice(0, ENDING_CHARACTERS));
	return new RegExp(texts.map((text) => text.replace(/[^\w]/g, "\\$&")).join("|"));
}
function fileAll(patterns) {
	const root = leaf();
	patterns.forEach((pattern, position) => {
		for (const { prefix, ending, required, test } of pattern.alternatives.map(compile)) {
			let folder = root;
			for (const name of prefix === "" ? [] : prefix.split("/")) folder = require_collections.remember(folder.children ??= /* @__PURE__ */ new Map(), name, leaf);
			let place = folder;
			for (let at = ending.length - 1; at >= Math.max(0, ending.length - ENDING_CHARACTERS); at--) place = require_collections.remember(place.before ??= /* @__PURE__ */ new Map(), ending.charCodeAt(at), leaf);
			(place.entries ??= []).push({
				pattern,
				position,
				required,
				test
			});
		}
	});
	return root;
}
var PatternIndex = class {
	patterns;
	#root;
	constructor(patterns) {
		this.patterns = patterns;
	}
	has(path) {
		return this.patterns.length > 0 && this.#search(require_text.toNfc(path));
	}
	first(path) {
		let first = 1e400;
		this.forEachMatch(path, (_, position) => first = Math.min(first, position));
		return this.patterns[first];
	}
	forEachMatch(path, visit) {
		if (this.patterns.length > 0) this.#search(require_text.toNfc(path), visit);
	}
	#search(path, visit) {
		let folder = this.#root ??= fileAll(this.patterns);
		for (let start = 0; folder;) {
			let place = folder;
			for (let at = path.length - 1; place; place = place.before?.get(path.charCodeAt(at--))) {
				const { entries } = place;
				if (!entries || entries.length > FEW_ENTRIES && !(place.sieve ??= sieveOf(entries)).test(path)) continue;
				for (const entry of entries) {
					if (!entry.test(path)) continue;
					if (!visit) return true;
					visit(entry.pattern, entry.position);
				}
			}
			if (start > path.length || !folder.children) break;
			const slash = path.indexOf("/", start);
			const end = slash < 0 ? path.length : slash;
			folder = folder.children.get(path.slice(start, end));
			start = end + 1;
		}
		return false;
	}
};

// src/model/paths/matcher.ts
var Matcher = class {
	patterns;
	#granting;
	#subtracting;
	constructor(patterns) {
		this.patterns = patterns;
		const granting = patterns.filter((pattern) => !pattern.negated);
		this.#granting = new PatternIndex(granting);
		if (granting.length < patterns.length) this.#subtracting = new PatternIndex(patterns.filter(({ negated }) => negated));
	}
	matches(path) {
		return this.#granting.has(path) && !this.#subtracting?.has(path);
	}
	decidedBy(path) {
		return this.#subtracting?.first(path) ?? this.#granting.first(path);
	}
};

// src/model/unicode-pattern.ts
const NOT_PLAIN = /[^\0-~\u00a0\u2010-\u2027\u2212]/;
const LONGEST_PLAIN = 500;
const NONE = "\\uffff";
const PLAIN_PART = {
	L: "A-Za-z",
	Lu: "A-Z",
	N: "0-9",
	C: "\\0-\\x1f",
	Cc: "\\0-\\x1f",
	Cf: NONE,
	Cs: NONE,
	So: NONE,
	Zl: NONE,
	Zp: NONE,
	Extended_Pictographic: NONE
};
const CLASS_OR_ESCAPE = /\[(?:\\.|[^\\\]])*\]|\\p\{\w+\}|\\./g;
var UnicodePattern = class {
	written;
	#whole;
	#plain;
	constructor(written) {
		this.written = written;
	}
	for(text) {
		const { source, flags } = this.written;
		if (text.length > LONGEST_PLAIN || NOT_PLAIN.test(text)) return this.#whole ??= new RegExp(source, flags);
		return this.#plain ??= new RegExp(source.replace(CLASS_OR_ESCAPE, plainClass), flags);
	}
	test(text) {
		return this.for(text).test(text);
	}
	exec(text) {
		return this.for(text).exec(text);
	}
	[Symbol.replace](text, replacement) {
		return text.replace(this.for(text), replacement);
	}
};
function plainClass(written) {
	const plain = written.replace(/\\p\{(\w+)\}|\\./g, (escape, name = "") => PLAIN_PART[name] ?? escape);
	return written.startsWith("\\p") ? `[${plain}]` : plain;
}

// src/model/criteria.ts
const BETWEEN_NUMBERS = new UnicodePattern({
	"source": "(?<=\\d)[^\\p{L}\\d]+(?=\\d)",
	"flags": "gu"
});
const PUNCTUATION = new UnicodePattern({
	"source": "[^\\p{L}\\d\\0]+",
	"flags": "gu"
});
const LETTERS_BEFORE_NUMBER = new UnicodePattern({
	"source": "^\\p{L}+(?=[\\d.]+$)",
	"flags": "u"
});
function criterionKey(id) {
	if (/^[A-Z]*[1-9]\d*$/.test(id)) return id;
	return id.normalize("NFC").toUpperCase().replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, "")).replace(BETWEEN_NUMBERS, "\0").replace(PUNCTUATION, "").replaceAll("\0", ".");
}
function criterionFinder(criteria) {
	const byKey = new Map(criteria.map((criterion) => [criterionKey(criterion.id), criterion]));
	return (name) => {
		const key = criterionKey(name);
		return byKey.get(key) ?? byKey.get(key.replace(LETTERS_BEFORE_NUMBER, ""));
	};
}
function mapCriteria({ dod, plan }) {
	const mapped = dod.criteria.map((criterion) => ({
		id: criterion.id,
		criterion,
		files: [],
		verifyOnly: false
	}));
	const find = criterionFinder(mapped);
	for (const { id, files } of plan?.mappings ?? []) find(id)?.files.push(...files);
	for (const { id } of plan?.verifyOnly ?? []) {
		const entry = find(id);
		if (entry) entry.verifyOnly = true;
	}
	return mapped;
}

Object.defineProperty(exports, "Matcher", {
  enumerable: true,
  get: function () {
    return Matcher;
  }
});
Object.defineProperty(exports, "Minimatch", {
  enumerable: true,
  get: function () {
    return Minimatch;
  }
});
Object.defineProperty(exports, "PatternIndex", {
  enumerable: true,
  get: function () {
    return PatternIndex;
  }
});
Object.defineProperty(exports, "UnicodePattern", {
  enumerable: true,
  get: function () {
    return UnicodePattern;
  }
});
Object.defineProperty(exports, "braceExpand", {
  enumerable: true,
  get: function () {
    return braceExpand;
  }
});
Object.defineProperty(exports, "criterionFinder", {
  enumerable: true,
  get: function () {
    return criterionFinder;
  }
});
Object.defineProperty(exports, "criterionKey", {
  enumerable: true,
  get: function () {
    return criterionKey;
  }
});
Object.defineProperty(exports, "exactPaths", {
  enumerable: true,
  get: function () {
    return exactPaths;
  }
});
Object.defineProperty(exports, "globsOf", {
  enumerable: true,
  get: function () {
    return globsOf;
  }
});
Object.defineProperty(exports, "literalPattern", {
  enumerable: true,
  get: function () {
    return literalPattern;
  }
});
Object.defineProperty(exports, "literalPrefix", {
  enumerable: true,
  get: function () {
    return literalPrefix;
  }
});
Object.defineProperty(exports, "mapCriteria", {
  enumerable: true,
  get: function () {
    return mapCriteria;
  }
});
Object.defineProperty(exports, "parsePattern", {
  enumerable: true,
  get: function () {
    return parsePattern;
  }
});