"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_languages = require("./shared-code-languages.js");
const require_step = require("./action-step.js");
const require_steps = require("./shared-plans-markdown-lenient-steps.js");
const require_gate = require("./shared-engine-gate.js");
const require_nesting = require("./shared-plans-markdown-outline-nesting.js");
const require_hollow_work = require("./shared-evidence-hollow-work.js");

// src/plans/claims.ts
const words = (pattern) => new RegExp(pattern, "i");
const QUOTED_HTML = /<(details|blockquote|issue_description)\b[^]*?(?:<\/\1>|$)/gi;
const SQUASHED_COMMITS = /^([^\n]*\(#\d+\)\n)\s*\* [^]*/;
const RELEASE = words(String.raw`^\W*(?:(?:\w+[:(] ?)?release\b|[^\n]*\bv?\d+\.\d+\.\d)`);
const SENTENCE_END = /(?<!\be\.g|\bi\.e|\bvs)[.;!] /g;
const OTHER_MATTER = words(String.raw`\b(?:follow|future|next|later|todo|remaining|still|deferred|scope|not|known|previous|before|already|original|problem|cause|background|context|motivation|why|usage|how|examples?|steps|instructions|migrat\w+|breaking|upgrad\w+|plan(?:s|ned)?|manual|verif\w+|reproduc\w+|recommend\w+|suggest\w+|propos\w+|alternatives?|options?|will|should|must|to do|tasks|issues|beads|phases|requirements|criteria|actions?|workflow|flow|process|behaviou?r|scenario|strategy|outlines?|documents|releases?|changelog|\d+\.\d+\.\d+)\b`);
const HEDGE = words(String.raw`\b(?:will|would|should|could|may|might|must|if|unless|when|once|later|future|follow-?ups?|separate(?:ly)?|todo|previous(?:ly)?|already|earlier|upstream|local(?:ly)?|manual(?:ly)?|temporar\w+|(?:git)?ignored|untracked|n/a|not applicable|(?:in|by|via|from) (?:pr |commit )?(?:#\d+|[\da-f]{7,}))\b|\?$`);
const OPENING = /^(?:\w+(?:\([^()]{0,40}\))?!?: )?(?:(?:this (?:pr|pull request|change|commit)|i|we)(?: have|['\u2019]ve)? )?(?:also )?/i;
const THE = "(?:(?:the|a|an|new|unused|old|obsolete|empty|file|files|tests?) ){0,3}";
const NAMES = `${"\u00A7"}(?:(?:,| and|, and) ${"\u00A7"}){0,20}`;
const OBJECT_END = String.raw`(?: files?)?(?:\.?$|: |, which | \((?!.*\) (?:to|from) )| [—–-]| (?:with|for|covering|containing|which|that)\b)`;
const FEW_WORDS = String.raw`[\w¤-]+(?: [\w¤-]+){0,3}`;
const POINTER = "(?:references?|refs?|links?|pointers?|paths?|calls?|access|redirects?|alias(?:es)?|similar|according|next|due)";
const TESTS = String.raw`(?:(?:\d+|an?|new|more|unit|integration|regression|e2e|end-to-end|comprehensive|missing|additional|and),? ){0,5}(?:tests?|test (?:cases?|coverage|suite))`;
const CLAUSE_END = String.raw`(?:\.?$|[,:] | [(—–-])`;
const FILE_CLAIMS = [
	[
		"added",
		"add create introduce",
		words(`^${THE}${NAMES}${OBJECT_END}`)
	],
	[
		"removed",
		"remove delete",
		words(`^${THE}${NAMES}${OBJECT_END}`)
	],
	[
		"changed",
		"update modify edit change rewrite refactor extend",
		words(`^${THE}${NAMES}(?:${OBJECT_END}| to )`)
	],
	[
		"changed",
		"update change modify",
		words(`^${FEW_WORDS} in ${THE}${NAMES}${OBJECT_END}`)
	],
	[
		"changed",
		"add update",
		words(`^(?:${TESTS} (?:in|to)|${FEW_WORDS}(?<!${POINTER}) to) ${THE}${NAMES}${OBJECT_END}`)
	]
];
const LABELLED = words(`^(\\w+ed): (?=${"\u00A7"})`);
const PASSIVE = words(`^(${NAMES}) (?:was|were|has been|have been) (\\w+ed)\\b`);
const FILE_LIST = /^(?:files (?:changed|modified|added|created|updated)|(?:changed|modified|added|created|updated|new) files|changes(?: made)?)$/;
const LISTED_FILE = words(`^${"\u00A7"}(?:$|: | [(\u2014\u2013-])`);
const ADDS_TESTS = words(String.raw`^(?:(?:add(?:s|ed)?|wrote) ${TESTS}(?:${CLAUSE_END}| (?:for|covering|that|which|verifying|to (?:verify|cover|ensure|prevent))\b)|${TESTS} (?:(?:were|was|have been) )?added(?:\.?$| for\b))`);
const UNCHANGED = [
	String.raw`^no (?:changes?|modifications?|edits?) (?:(?:were|was|are) )?(?:made )?(?:to|in|under) (?:the )?${"\u00A7"}(?:(?:,| or| and|, or|, and) ${"\u00A7"}){0,20}(?: (?:folder|directory|files?))?\.?$`,
	String.raw`^(?:(?:does|did)(?: not|n['’]t) (?:touch|change|modify)) ${"\u00A7"}(?:(?:,| or|, or) ${"\u00A7"}){0,20}\.?$`,
	String.raw`^${NAMES} (?:is|are|was|were|remains?) (?:left )?(?:unchanged|untouched|unmodified|not (?:changed|touched|modified))\.?$`
].map(words);
const DOCS_ONLY = words(String.raw`^(?:(?:this is |is )?(?:an? )?(?:docs?|documentation)[- ]only(?: (?:change|changes|pr|update))?${CLAUSE_END}|no code changes?\.?$)`);
function claimsIn(description) {
	const text = description.replace(/\r\n?/g, "\n").replace(QUOTED_HTML, "").replace(SQUASHED_COMMITS, "$1");
	if (RELEASE.test(text.slice(0, 200))) return [];
	const lines = require_nesting.readNested({
		path: "",
		text
	});
	const isVoid = require_nesting.inherit(lines, false, (line, above) => above || line.quoted || /^[^xX]?$/.test(line.box ?? "x"));
	const isAside = require_nesting.inherit(lines, false, (line, above) => above || isTitle(line) && OTHER_MATTER.test(line.text));
	return lines.flatMap((line) => {
		if (isVoid.get(line) || line.kind === "code" || line.kind === "row" || require_steps.saysLeftOut(line)) return [];
		if (isAside.get(line) && line.box === void 0) return [];
		return require_gate.splitOutsideCode(require_gate.withoutBold(require_gate.withoutMarker(line.text)), SENTENCE_END).flatMap((sentence, index) => claimsInSentence(sentence, line, index === 0));
	});
}
function isTitle({ kind, text }) {
	return kind === "heading" || /(?::|\*\*)$/.test(text.slice(-2));
}
function claimsInSentence(sentence, line, opensLine) {
	const masked = require_steps.mask(sentence.slice(0, 1e3));
	const text = masked.text.replace(LABELLED, "$1 ").replace(OPENING, "").replace(PASSIVE, "$2 $1");
	if (HEDGE.test(masked.text) || masked.text.split("\u00A7").length !== text.split("\u00A7").length) return [];
	const isOfWhole = line.parent?.kind !== "item" && (opensLine || line.kind !== "item");
	if (DOCS_ONLY.test(text) && isOfWhole) return [{
		sentence,
		says: "docs-only"
	}];
	if (UNCHANGED.some((pattern) => pattern.test(text))) return masked.names.map(({ text: name }) => ({
		sentence,
		says: "unchanged",
		name
	}));
	if (opensLine && line.kind === "item" && FILE_LIST.test(require_gate.plainWords(line.parent?.text.slice(0, 80) ?? "")) && LISTED_FILE.test(text)) {
		const [first] = require_steps.mentionsInText({
			...masked,
			text
		}, { readAs: "list" });
		return first && require_steps.isWriting(first.intent) ? [{
			sentence,
			says: "changed",
			name: first.text
		}] : [];
	}
	if (line.ordinal !== void 0 && !/^\w+ed\b/.test(text)) return [];
	let named = 0;
	const files = text.split(/(?<=, | and )(?=[a-z]+ed )/).flatMap((clause) => {
		const names = masked.names.slice(named, named += clause.split("\u00A7").length - 1);
		return fileClaims({
			text: clause.replace(/,?(?: and)? $/, ""),
			names
		}).map((claim) => ({
			...claim,
			sentence
		}));
	});
	const addsTests = text.split(/ and (?=add)/).some((clause) => ADDS_TESTS.test(clause));
	return files.length === 0 && addsTests ? [{
		sentence,
		says: "tests-added"
	}] : files;
}
function fileClaims({ text, names }) {
	const [, written = "", rest = ""] = /^(\w+) (.*)/.exec(text) ?? [];
	const word = written.toLowerCase().replace(/^rewrote$/, "rewrite");
	const stems = [
		word,
		word.replace(/[sd]$/, ""),
		word.replace(/ed$/, ""),
		word.replace(/ie[sd]$/, "y")
	];
	for (const [says, verbs, object] of FILE_CLAIMS) {
		const verb = verbs.split(" ").find((one) => stems.includes(one));
		const [matched] = verb && object.exec(rest) || [];
		if (!matched) continue;
		return require_steps.mentionsInText({
			text: `${verb} ${rest}`,
			names
		}, { readAs: "prose" }).slice(0, matched.split("\u00A7").length - 1).flatMap(({ intent, text: name }) => require_steps.isWriting(intent) ? {
			says,
			name
		} : []);
	}
	return [];
}

// src/evidence/claims.ts
const MOST_CLAIMS = 200;
const MOST_FILES_READ = 50;
const TEST_LIKE = /(?<![a-z])(?:test|spec|e2e|fixture|snap|bench)|Test|Spec|\.feature$|\.bats$/;
const DECLARES_TEST = /(?<![a-z])test|Test|TEST|\b(?:it|describe)\b ?[.("']|\[(?:Fact|Theory|InlineData)|assert|>>>/;
const NOT_PRODUCT_CODE = /(?:^|\/)(?:docs?|documentation|website|site|examples?|samples?|\.[^/]+)\//i;
async function findFalseClaims(change, description) {
	const found = /* @__PURE__ */ new Map();
	const answers = /* @__PURE__ */ new Map();
	for (const claim of claimsIn(description).slice(0, MOST_CLAIMS)) {
		const key = `${claim.says} ${"name" in claim ? claim.name : ""}`;
		if (answers.has(key)) continue;
		const contradiction = await contradict(claim, change);
		answers.set(key, contradiction);
		if (!contradiction) continue;
		const { sentence } = claim;
		const { shows, paths } = contradiction;
		const same = found.get(shows + sentence);
		found.set(shows + sentence, {
			sentence,
			shows,
			paths: [...same?.paths ?? [], ...paths]
		});
	}
	return [...found.values()];
}
async function contradict(claim, change) {
	if (claim.says === "tests-added") return await mayAddTest(change) ? void 0 : {
		shows: "no-test",
		paths: []
	};
	if (claim.says === "docs-only") return findCode(change);
	if (claim.says !== "unchanged") return findUnwritten(claim.name, claim.says, change);
	const folder = claim.name.replace(/\/\*{0,2}$/, "");
	const paths = [...change.net.keys()].filter((path) => path === folder || path.startsWith(`${folder}/`));
	return paths.length > 0 ? {
		shows: "changed",
		paths
	} : void 0;
}
async function findUnwritten(name, says, change) {
	const { repo, span, net } = change;
	if (!require_gate.hasKnownExtension(name) || /[*{<]|\.\./.test(name)) return void 0;
	const written = net.get(name);
	if (written) return says === "removed" && written.newMode !== require_step.MODE.absent ? {
		shows: "kept",
		paths: [name]
	} : void 0;
	const isExact = name.includes("/") && await repo.fileAt(span.mergeBase, name) !== void 0;
	const isNamesake = (path) => isExact ? path.endsWith(`/${name}`) : stemOf(path) === stemOf(name);
	if ([...net.keys()].some(isNamesake)) return void 0;
	const files = require_gate.indexOf(await repo.listFiles(span.mergeBase, ""));
	const [path, another] = files.has(name) ? [name] : files.endingIn(name);
	if (path !== void 0) {
		const isLink = (await repo.fileAt(span.mergeBase, path))?.mode === require_step.MODE.symlink;
		if (another !== void 0 || isLink || await isNamedInChange(name, change)) return void 0;
		return {
			shows: says === "removed" ? "kept" : "untouched",
			paths: [path]
		};
	}
	const wouldBeCommitted = require_languages.languageOf(name) !== void 0 && (name.includes("/") || TEST_LIKE.test(name)) || files.has(`${node_path.posix.dirname(name)}/`);
	if (says === "removed" || !wouldBeCommitted || await isNamedInChange(name, change)) return void 0;
	return new require_step.Matcher(await require_gate.ignoredOnceMerged(change, [name])).matches(name) ? void 0 : {
		shows: "absent",
		paths: [name]
	};
}
function stemOf(path) {
	return require_step.caseKey(node_path.posix.basename(path).replace(/(?<=.)\.\w+$/, "")).replace(/[_-]/g, "");
}
async function isNamedInChange(name, change) {
	const lines = await changedLines(change, [...change.net.values()].filter(({ path }) => !/\.md$/i.test(path)));
	const names = (line) => line.includes(node_path.posix.basename(name)) && !/^import\b/.test(line);
	return lines?.some(({ added, removed }) => added.some(names) || removed.some(names)) ?? true;
}
async function mayAddTest(change) {
	const written = [...change.net.values()].filter(({ newMode }) => newMode !== require_step.MODE.absent);
	const isTest = ({ kind, path }) => kind === "test" || TEST_LIKE.test(path);
	if (written.some((write) => isTest(write) && write.oldMode === require_step.MODE.absent)) return true;
	return (await changedLines(change, written.filter((write) => isTest(write) || !/\.md$/i.test(write.path))))?.some(({ write, added, removed }) => isTest(write) && added.length > removed.length || added.some((line) => DECLARES_TEST.test(line))) ?? true;
}
async function changedLines(change, writes) {
	if (writes.length > MOST_FILES_READ) return void 0;
	const versions = await require_gate.readerOf(change).read(writes);
	if (versions.some(({ unread }) => unread !== void 0 && unread !== "binary")) return void 0;
	return versions.map(({ write, before, after }) => {
		const [old, now] = [before, after].map((text) => new Set(text.split("\n").map((line) => line.trim())));
		const only = (these, those) => [...these ?? []].filter((line) => line !== "" && !those?.has(line));
		return {
			write,
			added: only(now, old),
			removed: only(old, now)
		};
	});
}
async function findCode(change) {
	const code = [...change.net.values()].filter(({ path, kind }) => kind === "product" && require_languages.languageOf(path) !== void 0 && !NOT_PRODUCT_CODE.test(path));
	for (const write of code.slice(0, MOST_FILES_READ)) if (!await require_hollow_work.hollowFiles(change, [write])) return {
		shows: "code",
		paths: [write.path]
	};
}

exports.findFalseClaims = findFalseClaims;