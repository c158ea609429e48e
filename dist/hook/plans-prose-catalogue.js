"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_engine = require("./agents-hook-engine.js");
const require_hook_main = require("./main.js");
const require_criteria = require("./shared-plans-markdown-lenient-criteria.js");
const require_steps = require("./shared-plans-markdown-lenient-steps.js");
let node_path = require("node:path");
const require_nesting = require("./shared-plans-markdown-outline-nesting.js");

// src/plans/markdown/lenient/symbols.ts
var import_load_minimatch = require_hook_main.require_load_minimatch();
const CODE_EXTENSIONS = "ts tsx js jsx vue svelte py rb go rs java kt swift cs php dart".split(" ");
const KIND = "(?:component|class(?:es)?|module|service|hook|page|screen|view|widget|model|entity|controller|store|struct|interface)s?\\b";
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[a-z]_[a-z]/;
const WORD = "`?[A-Za-z][\\w-]{1,60}`?(?![\\w`(/]|\\.\\w|['\u2019]s)";
const ADJECTIVES = "(?:(?:the|an?|new|existing|main|base|basic|core|shared|reusable) ){0,3}";
const AND = "(?:,? and |, )";
const OBJECTS = new RegExp(`^${ADJECTIVES}(${WORD}(?:${AND}${ADJECTIVES}${WORD}){0,8})( ${KIND})?(.*)`);
const CLAUSE_END = /[.;] |,? then /;
const TAGS = /^(?:(?:\[\w{1,8}\]|[A-Z]?-?\d[\w.]{0,10}:?) ){0,4}/;
const ASIDE = /\(|\b(?:like|as|similar|using|uses?|via|with|without|from|following|matching|based|according|instead|that|which|when|not|next|(?:links?|calls?|references?|navigation|redirects?|requests?|tests?) (?:to|in)|(?:used|defined|found|done|shown) in)\b/;
const PLACE = /(?:^| )(?:to|in|into) /;
const PUTS = /^(?:add|append|apply|insert|integrate|put|register|wire|wrap|export|expose|remove|drop|replace|swap)$/i;
const PUT_SOMEWHERE = /(?:^| )(?:to|in|into|from|with) /;
const QUALIFIES = /^ (?:[\w-]+ )?(?:tests?|specs?|stor(?:y|ies)|mocks?|docs?|documentation|usages?|imports?|instances?|calls?)\b/;
function symbolsIn(text) {
	return text.slice(0, 400).replaceAll("**", "").replace(TAGS, "").split(CLAUSE_END).flatMap(writtenBy).map((name) => ({
		text: name,
		isQuoted: false,
		isSymbol: true,
		intent: "write"
	}));
}
function writtenBy(clause) {
	const [, verb = "", rest = ""] = /^(\p{L}+) (.*)/u.exec(clause) ?? [];
	if (!require_steps.isWriting(require_steps.intentOfVerb(verb)) || /^(?:document|open)$/i.test(verb)) return [];
	const direct = PUTS.test(verb) && PUT_SOMEWHERE.test(rest) ? [] : namesAtStart(rest);
	if (direct.length > 0) return direct;
	const place = PLACE.exec(rest);
	const end = place ? place.index + place[0].length : 0;
	return place && !ASIDE.test(rest.slice(0, end)) ? namesAtStart(rest.slice(end)) : [];
}
function namesAtStart(text) {
	const [, list = "", kind, after = ""] = OBJECTS.exec(text) ?? [];
	if (QUALIFIES.test(after)) return [];
	const words = list.split(new RegExp(AND + ADJECTIVES));
	const isName = (word) => COMPOUND.test(word) || kind !== void 0 && /^[A-Z`]/.test(word);
	const other = words.findIndex((word) => !isName(word));
	return words.slice(0, other < 0 ? void 0 : other).map((word) => word.replaceAll("`", ""));
}
function filesOfSymbol(name) {
	const words = name.split(/[_-]|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/).map((word) => word.toLowerCase());
	return [.../* @__PURE__ */ new Set([
		name,
		words.join("_"),
		words.join("-")
	])].flatMap((stem) => [
		...CODE_EXTENSIONS.map((extension) => `${stem}.${extension}`),
		`${stem}/index.tsx`,
		`${stem}/index.jsx`
	]);
}

// src/plans/markdown/lenient/resolve.ts
const MOST_ALTERNATIVES = 32;
const HOME = /^\/(?:Users|home|root|workspaces?|mnt|Volumes|opt|srv|data|projects?|repos?|dev|code|work)\//i;
const SOURCE_ROOT = /^(?:(?:src|source|lib|app|apps|pkg|packages|internal|cmd|crates|main|java|kotlin|backend|frontend|server|client|web|api)\/)+$|(?:^|\/)src\/$/;
function resolveAll(mentions, repository, project = "") {
	const spelled = mentions.filter((mention) => !isOwnDocument(mention, repository)).map((mention) => ({
		mention,
		names: spellingsOf(mention, repository).map((name) => inProject(name, project, repository))
	}));
	const alone = new Resolver(repository);
	const inFull = (wanted) => new require_engine.FileIndex(wanted.flatMap(({ mention, names }) => names.flatMap((name) => name.includes("/") ? alone.find(name, mention) ?? [] : [])));
	const resolver = new Resolver(repository, inFull(spelled.filter(({ mention }) => require_steps.isWriting(mention.intent))), inFull(mentions.some(({ isSymbol }) => isSymbol) ? spelled : []));
	return spelled.filter(({ mention }) => mention.intent !== "read").map(({ mention, names }) => {
		const paths = names.flatMap((name) => resolver.find(name, mention) ?? []).filter((path) => isNarrow(path, mention));
		return {
			mention,
			paths,
			doubt: paths.length === 0 && (mention.isDeclared === true || require_engine.looksLikeFile(mention.text)) ? doubtOf(mention, repository) : void 0
		};
	});
}
function isOwnDocument({ text, at }, repository) {
	return !repository.has(text) && repository.has(require_engine.folderOf(at.path) + text);
}
function doubtOf({ text }, repository) {
	if (repository.endingIn(text).length > 1) return `several files are called ${text}`;
	return /[*]|\/$/.test(text) ? `${text} covers too much` : `${text} is not a file of the repository`;
}
function spellingsOf({ text, root, folder }, repository) {
	return (/\{.*,/.test(text) && !text.includes("..") ? import_load_minimatch.loadMinimatch().braceExpand(text, { braceExpandMax: MOST_ALTERNATIVES }) : [text]).map((name) => {
		if (root !== void 0) return belowRoot(name, root.replace(/\/?$/, "/"), repository);
		if (folder !== void 0 && !name.includes("/")) return folder.replace(/^\//, "") + name;
		return name.startsWith("/") ? fromAbsolute(name, repository) : name;
	});
}
function inProject(name, project, repository) {
	if (project === "" || name.startsWith(project) || name.startsWith("/")) return name;
	if (repository.has(project + name)) return project + name;
	const top = topOf(name);
	return top !== "" && (repository.has(project + top) || !repository.has(top)) && !repository.has(name) ? project + name : name;
}
function belowRoot(path, root, repository) {
	if (!path.startsWith(root) || repository.has(path) || root === "/") return path.replace(/^\/+/, "");
	const rest = path.slice(root.length);
	if (rest.includes("/") && repository.has(rest) && !repository.has(require_engine.folderOf(path))) return rest;
	if ((repository.has(rest) || repository.has(topOf(rest))) && !repository.has(root) && repository.endingIn(path).length === 0) return rest;
	return path.startsWith("/") ? fromAbsolute(path, repository) : path;
}
function fromAbsolute(path, repository) {
	const endings = require_hook_main.endingsOf(path.slice(1)).slice(0, HOME.test(path) ? void 0 : 1);
	if (!require_engine.looksLikeFile(path) && !path.endsWith("/")) return path;
	return endings.find((ending) => repository.has(ending) || repository.has(require_engine.folderOf(ending))) ?? path;
}
function isNarrow(path, { isDeclared }) {
	const fixed = path.includes("*") ? require_engine.folderOf(path.slice(0, path.indexOf("*") + 1)) : path;
	if (fixed === "" || path.split("/").some((segment) => segment === ".." || segment === ".")) return false;
	return isDeclared === true || !SOURCE_ROOT.test(fixed) || fixed !== path && !/\*\*|\/\*$/.test(path);
}
function topOf(path) {
	return path.slice(0, path.indexOf("/") + 1);
}
var Resolver = class {
	repository;
	plan;
	mentioned;
	#nearest = /* @__PURE__ */ new Map();
	constructor(repository, plan = new require_engine.FileIndex([]), mentioned = new require_engine.FileIndex([])) {
		this.repository = repository;
		this.plan = plan;
		this.mentioned = mentioned;
	}
	find(name, mention) {
		const { repository } = this;
		if (name.startsWith("/") || name.includes("//")) return void 0;
		if (mention.isSymbol) return this.#symbol(name);
		const isBare = !name.includes("/");
		const inPlan = this.plan.endingIn(name);
		if (isBare && inPlan.length === 1 && !mention.isDeclared && !repository.has(name)) return inPlan[0];
		if (repository.has(name)) return name;
		if (repository.has(`${name}/`) && (mention.isQuoted || !isBare)) return `${name}/`;
		if (require_engine.withAnyNumber(name) !== name) return this.find(require_engine.withAnyNumber(name), mention);
		if (require_engine.isUnfilledPath(name)) return void 0;
		if (name.includes("*")) return name;
		const longer = inPlan.slice(0, 3).filter((path) => path !== name);
		const found = longer.length > 0 && (isBare || !repository.has(topOf(name))) ? longer : this.#candidates(name);
		if (found.length === 1 && !repository.has(require_engine.folderOf(name))) return found[0];
		if (!require_engine.looksLikeFile(name) && !name.endsWith("/")) return mention.isDeclared ? name : this.#module(name, mention);
		if (isBare) return found.length === 0 && (mention.intent === "create" || mention.isDeclared || name.startsWith(".")) ? name : void 0;
		if (repository.has(topOf(name))) return name;
		const folders = name.endsWith("/") ? [] : this.#candidates(require_engine.folderOf(name));
		if (folders.length === 1) return `${folders[0] ?? ""}${name.slice(require_engine.folderOf(name).length)}`;
		const isPath = name.endsWith("/") ? mention.isQuoted || mention.intent === "create" : require_engine.hasKnownExtension(name);
		return mention.isDeclared || isPath && found.length === 0 ? name : void 0;
	}
	#candidates(ending) {
		return require_hook_main.remember(this.#nearest, ending, () => {
			const all = this.repository.endingIn(ending);
			const near = all.filter((path) => this.plan.has(path.slice(0, -ending.length)));
			return near.length === 1 ? near : all;
		});
	}
	#symbol(name) {
		const endings = filesOfSymbol(name);
		return [this.plan, this.mentioned].map((paths) => endings.flatMap((ending) => paths.endingIn(ending))).find((paths) => paths.length === 1)?.[0] ?? this.#only(endings);
	}
	#module(name, { isQuoted }) {
		if (!isQuoted) return void 0;
		const endings = name.includes("/") ? [
			"/",
			".ts",
			".tsx",
			".js",
			".py"
		].map((end) => name + end) : [".py", "/__init__.py"].map((end) => name.replace(/\.__init__$/, "").replaceAll(".", "/") + end);
		return this.#only(endings);
	}
	#only(endings) {
		const found = endings.flatMap((ending) => this.#candidates(ending).slice(0, 2));
		return found.length === 1 ? found[0] : void 0;
	}
};

// src/plans/markdown/prose/reading.ts
function completeReading(draft, files, project = "") {
	const repository = require_engine.indexOf(files);
	const resolved = resolveAll(draft.mentions(require_engine.oddFilesOf(files, project)), repository, project);
	const targets = resolved.flatMap(({ mention, paths }) => paths.map((path) => ({
		path,
		mention
	})));
	const written = writtenOf(targets, draft.steps);
	const granted = patternsOf(written);
	const removed = written.filter(({ mention }) => mention.intent === "remove");
	const { criteria, steps } = outlineOf(draft);
	return {
		criteria,
		requirements: draft.requirements ?? criteria,
		steps: withFiles(steps, draft.steps, written, removed),
		granted,
		forbidden: forbiddenOf(targets, written, repository),
		removed: patternsOf(removed),
		isClosedList: draft.isClosedList === true && granted.length > 0,
		isDone: isDone(draft),
		unread: unreadOf(resolved)
	};
}
function isDone({ steps, saysDone = false, isDropped = false }) {
	if (saysDone || isDropped) return true;
	const parents = new Set(steps.map(({ parent }) => parent));
	return steps.some(({ isTicked }) => isTicked) && steps.every((step) => step.isTicked || step.isOptional || parents.has(step));
}
function isReal({ steps, criteria, isDropped }, read) {
	return !isDropped && (steps.length + criteria.length > 0 || read().granted.length + read().forbidden.length > 0);
}
function outlineOf({ criteria: written, steps, citesIn }) {
	const criteria = require_criteria.withUniqueIds(written);
	const find = require_engine.criterionFinder(criteria);
	const cited = /* @__PURE__ */ new Map();
	const read = steps.map((step) => {
		const own = require_hook_main.unique(step.lines.flatMap(({ text }) => citesIn?.(text) ?? [])).flatMap((id) => find(id)?.id ?? []);
		const cites = own.length > 0 ? require_hook_main.unique(own) : cited.get(step.parent) ?? [];
		cited.set(step, cites);
		const { id, text, isTicked, start } = step;
		return {
			id,
			text,
			path: start.path,
			line: start.line,
			isTicked,
			cites
		};
	});
	return {
		criteria,
		steps: require_criteria.withUniqueIds(read, (id) => id)
	};
}
function deliveredBy(steps) {
	const open = new Set(steps.flatMap(({ isTicked, cites }) => isTicked ? [] : cites));
	return require_hook_main.unique(steps.flatMap(({ cites }) => cites)).filter((id) => !open.has(id));
}
function writtenOf(targets, steps) {
	const inSteps = new Set(steps.flatMap(({ lines }) => lines));
	const kept = new Set(targets.filter(({ mention }) => !require_steps.isWriting(mention.intent)).map(({ path }) => path));
	const writing = targets.filter(({ mention }) => require_steps.isWriting(mention.intent));
	const holders = new require_engine.FileIndex(writing.map(({ path }) => path.replace(/\/$/, "")));
	return writing.filter(({ path, mention }) => {
		if (mention.isDeclared) return true;
		if (mention.isImplied && /\*|\/$/.test(path)) return false;
		if (path.endsWith("/") && holders.has(path) && mention.intent !== "remove") return false;
		return inSteps.has(mention.at) || mention.at.kind !== "code" || !kept.has(path);
	});
}
function forbiddenOf(targets, written, repository) {
	const writes = new require_engine.FileIndex(written.map(({ path }) => path));
	const granted = new require_hook_main.Matcher(patternsOf(written.filter(({ path }) => path.includes("*"))));
	const isPlain = ({ path, mention }) => mention.intent === "forbid" && repository.has(path) && !writes.has(path) && !granted.matches(path);
	return patternsOf(targets.map((target) => ({
		...target,
		path: target.path.replace(/\/\*\*?$/, "/")
	})).filter(isPlain));
}
function withFiles(steps, drafts, written, removed) {
	const byLine = require_hook_main.groupBy(written, ({ mention }) => mention.at);
	const gone = new require_hook_main.Matcher(patternsOf(removed));
	const goneNames = new Set(removed.map(({ path }) => require_engine.baseName(path)));
	const isOwed = ({ path, mention }) => mention.at.kind !== "code" && require_engine.looksLikeFile(path) && !path.includes("*") && !isSeldomCommitted(path) && !gone.matches(path) && !goneNames.has(require_engine.baseName(path)) && !isInDoubt(mention.at);
	return steps.map((step, index) => {
		const draft = drafts[index];
		const named = draft?.lines.flatMap((line) => byLine.get(line) ?? []) ?? [];
		const own = draft && require_steps.onlyChecks(draft) ? named.filter(({ mention }) => !mention.isImplied) : named;
		const owed = draft?.isOptional ? [] : own.filter(isOwed);
		return {
			...step,
			files: patternsOf(own),
			isOptional: draft?.isOptional ?? false,
			owes: patternsOf(owed),
			creates: patternsOf(owed.filter(({ mention }) => mention.intent === "create")),
			removesFrom: patternsOf(own.filter(({ mention }) => require_steps.saysToRemove(mention.at)))
		};
	});
}
function isInDoubt(line) {
	return require_steps.saysLeftOut(line) || /\b(?:temp(?:orary|orarily)?|at runtime|throwaway|git-?ignored|not committed|e\.g\.|or (?:similar|equivalent|extend|add|update))|[`(] ?or `|\.\w+`? (?:if|when|on|unless) /i.test(line.text);
}
function unreadOf(resolved) {
	const doubtful = resolved.filter(({ mention, doubt }) => doubt !== void 0 && require_steps.isWriting(mention.intent));
	return [...require_hook_main.groupBy(doubtful, ({ mention }) => `${mention.at.path}:${lineOf(mention)}`).values()].flatMap((same) => same.slice(0, 1).map(({ mention, doubt }) => {
		return {
			section: "scope",
			text: mention.at.kind === "code" ? mention.text : require_hook_main.shortened(mention.at.text, 200),
			path: mention.at.path,
			line: lineOf(mention),
			reason: doubt
		};
	}));
}
function lineOf({ line, at }) {
	return line ?? at.line;
}
function patternsOf(targets) {
	const patterns = /* @__PURE__ */ new Map();
	for (const { path: text, mention } of targets) {
		const alternatives = [{
			path: text.replace(/\/$/, ""),
			wild: text.includes("*"),
			folder: text.endsWith("/")
		}];
		if (!patterns.has(text)) patterns.set(text, {
			text,
			negated: false,
			alternatives,
			path: mention.at.path,
			line: lineOf(mention)
		});
	}
	return [...patterns.values()];
}
function isSeldomCommitted(path) {
	return /(?:^|\/)(?:\.env(?!.*(?:example|sample|template))|(?:dist|build|out|output|target|coverage|node_modules|tmp|temp|logs?|\.venv|\.next|\.cache|migrations?|migrate|versions)\/|secrets?\.|credentials\.|\.gitkeep)|\.(?:local|log|db|sqlite3?|pem|key|tfvars|bak|tmp)(?:\.|$)|\[/.test(path);
}

// src/plans/markdown/lenient/fences.ts
const BRANCHES = /^(?:[\s\u2502\u251C\u2514\u2500\u2503\u2523\u2517\u2501\u252C|]|[`+\\]-|-(?=[- ])|\uD83D\uDCC1|\uD83D\uDCC4|\uD83D\uDCC2)*/u;
const MARK = /^\W*(?:new|modif|update|edit|change|create|\u65B0\u898F|\u65B0\u589E|\u4FEE\u6539)|\b(?:NEW|MODIF|UPDATE|CREATE)|[([](?:new|modif|update)/i;
function mentionsInCode({ language = "", code = [] }, passage, oddFiles) {
	if (passage.readAs === "background" || passage.intent === "forbid") return [];
	if (!/^(?:|text|txt|plain(?:text)?|tree|bash|sh|shell|console|zsh|powershell)$/.test(language)) return code.slice(0, 1).flatMap(captionOf);
	if (code.some(({ text }) => /[\u2510\u2518\u2557\u255D\u256E\u256F]/.test(text))) return [];
	return code.some(({ text }) => /[\u251C\u2514\u2523\u2517]|[|`+]-- /.test(text)) || passage.readAs === "list" && !/sh/.test(language) ? mentionsInTree(code, passage, oddFiles) : code.flatMap((line) => mentionsInCommand(line, oddFiles));
}
function captionOf({ text, line }) {
	const name = require_steps.nameIn(/^\s*(?:\/\/|#) ?(?:file: )?(\S+)\s*$/i.exec(text)?.[1] ?? "", true);
	return name ? [{
		...name,
		intent: "read",
		line
	}] : [];
}
function mentionsInCommand({ text, line }, oddFiles) {
	if (!text.includes("git ")) return [];
	return [...text.matchAll(/(?:^|[`&;$])\s?\s?\s?\s?git (add|rm|mv) ([^`&;|#]*)/g)].flatMap(([, command, words = ""]) => words.split(" ").flatMap((word, index) => {
		const name = require_steps.nameIn(word.replace(/["']/g, ""), true, oddFiles);
		const intent = command === "rm" || command === "mv" && index === 0 ? "remove" : "write";
		return name && (require_engine.looksLikeFile(name.text) || oddFiles?.has(name.text)) ? [{
			...name,
			intent,
			line
		}] : [];
	}));
}
function mentionsInTree(code, passage, oddFiles) {
	const branches = branchesOf(code);
	const unmarked = branches.some(({ note, intent }) => require_steps.isWriting(intent) && MARK.test(note)) || passage.readAs === "step" ? "read" : passage.intent ?? "write";
	const isAnnotated = branches.filter(({ note }) => note !== "").length > branches.filter(({ isLeaf }) => isLeaf).length / 2;
	return branches.filter(({ isLeaf }) => isLeaf).flatMap(({ path, root, line, intent, note }) => {
		const isFile = require_engine.looksLikeFile(path) || oddFiles?.has(path);
		const name = require_steps.nameIn(path, true, oddFiles);
		if (!name || !isFile && !(require_steps.isWriting(intent) && MARK.test(note))) return [];
		return [{
			...name,
			root,
			line,
			intent: intent ?? (isAnnotated && note === "" && !passage.intent ? "read" : unmarked)
		}];
	});
}
function branchesOf(code) {
	const branches = [];
	const open = [];
	for (const { text, line } of code) {
		const column = BRANCHES.exec(text)?.[0].length ?? 0;
		const [name = ""] = text.slice(column).split(/[\s#\uFF08\u2190]/, 1);
		if (!/^[\p{L}\d_.[({@*/<+$]/u.test(name) || name.startsWith("//")) continue;
		while ((open.at(-1)?.column ?? -1) >= column) open.pop();
		const parent = open.at(-1);
		const note = text.slice(column + name.length).trim().slice(0, 200);
		const inherited = parent?.intent === "write" || parent?.intent === "read" ? void 0 : parent?.intent;
		const path = parent ? `${parent.path.replace(/\/$/, "")}/${name}` : name;
		if (path.length > 400 || parent && require_engine.looksLikeFile(parent.path)) continue;
		const intent = require_steps.intentOfNote(note) ?? inherited;
		const branch = {
			path,
			root: open[0]?.path,
			column,
			line,
			note,
			intent,
			isLeaf: true
		};
		if (parent) parent.isLeaf = false;
		branches.push(branch);
		open.push(branch);
	}
	return branches;
}

// src/plans/markdown/lenient/known-lines.ts
const MOST_KEPT = 5e4;
const MASKED = /* @__PURE__ */ new WeakMap();
const MENTIONS = /* @__PURE__ */ new WeakMap();
function maskOnce(text, oddFiles) {
	if (!oddFiles) return require_steps.mask(text);
	const known = require_hook_main.remember(MASKED, oddFiles, () => /* @__PURE__ */ new Map());
	if (known.size > MOST_KEPT) known.clear();
	return require_hook_main.remember(known, text, () => require_steps.mask(text, oddFiles));
}
function readOnce(masked, passage) {
	if (masked.names.length === 0) return [];
	const known = require_hook_main.remember(MENTIONS, masked, () => /* @__PURE__ */ new Map());
	return require_hook_main.remember(known, `${passage.readAs} ${passage.intent ?? ""}`, () => require_steps.mentionsInText(masked, passage));
}

// src/plans/markdown/lenient/passages.ts
const BACKGROUND = require_engine.anyWord("non-?goals?|out[- ]of[- ](?:scope|boundary)|not in scope|references?(?! (?:page|docs?))|sources?$|read[_ ]first|prerequisites?|(?:allowed )?dependencies$|depends on|consumes|previous story|learnings|intelligence|path conventions|alternatives?|rollback|risks?|examples?$|exemplars?|patterns?(?: to follow)?$|current (?:state|implementation|behaviou?r)|background|to (?:read|reuse|study|review)|future|deferred|leverage|affected specs|run$|expected$|verify$|verification$|validation$", "\u975E\u76EE\u6A19|\u5883\u754C\u5916|\u5BFE\u8C61\u5916|\u53C2\u7167|\u53C2\u8003|\u975E\u76EE\u6807");
const FILES = require_engine.anyWord("files?(?! (?:size|format|upload|system|naming))|impact|affected|(?:project|directory|folder|source|code|module|package) (?:structure|tree|layout|code|organi[sz]ation)|touch ?points|deliverables?|locations?|archivos?|arquivos?|fichiers?", "\u30D5\u30A1\u30A4\u30EB|\u30C7\u30A3\u30EC\u30AF\u30C8\u30EA|\u6587\u4EF6|\u76EE\u5F55\u7ED3\u6784|\u5F71\u54CD|\u5F71\u97FF|\uD30C\uC77C|[\u0444\u0424]\u0430\u0439\u043B");
const ACTION = /^(?:(?:new|created?|add(?:ed)?|modif(?:y|ied)|updated?|edit|changed?|deleted?|removed?|rename|move|rewrite|replace|tests?|docs?|code|path|pages|(?:unit|integration|e2e) tests?|modules?|components?|or|and)\b[ /]*){1,3}(?:\(.*\))?$/i;
function passageOfTitle(title, isHeading) {
	const text = title.replaceAll("_", " ").replace(/^[^\p{L}]+|[:\uFF1A.\s]{1,4}$/gu, "");
	if (require_engine.BAN_TITLE.lenient.test(require_engine.spelledOut(text))) return {
		readAs: "list",
		intent: "forbid"
	};
	const intent = require_steps.intentOfNote(text.replace(/^files? (?:to (?:be )?)?/i, ""));
	if (intent === "keep" || /^(?:do not|don['\u2019]t|never)\b/i.test(text)) return { readAs: "background" };
	if (BACKGROUND.test(text) && !require_steps.isWriting(require_steps.intentOfVerb(text.split(" ", 1)[0] ?? ""))) return { readAs: "background" };
	const isList = FILES.test(text) || ACTION.test(text) && (!isHeading || intent !== void 0);
	if (/^notes?$/i.test(text)) return { readAs: "prose" };
	if (intent === "read" && text.split(" ").length <= 4) return { readAs: "prose" };
	return isList ? {
		readAs: "list",
		intent: intent === "read" ? void 0 : intent
	} : void 0;
}

// src/plans/markdown/lenient/mentions.ts
const PROSE = { readAs: "prose" };
const KNOWN = /* @__PURE__ */ new WeakMap();
function mentionsIn(lines, convention, oddFiles) {
	const known = KNOWN.get(lines);
	if (known && known.convention === convention && known.oddFiles === oddFiles) return known.mentions;
	const mentions = [];
	require_nesting.inherit(lines, PROSE, (line, above) => {
		if (above.readAs === "ignored") return above;
		const { found, below } = readLine(line, above, convention?.(line), oddFiles);
		for (const mention of found) mentions.push({
			...mention,
			at: line
		});
		return below;
	});
	KNOWN.set(lines, {
		convention,
		oddFiles,
		mentions
	});
	return mentions;
}
function readLine(line, above, given, oddFiles) {
	const { kind, level } = line;
	let passage = given ?? above;
	if (passage.readAs === "ignored") return {
		found: [],
		below: passage
	};
	if (kind === "code") return {
		found: mentionsInCode(line, passage, oddFiles),
		below: passage
	};
	if (kind === "row") return {
		found: mentionsInRow(line, passage, oddFiles),
		below: passage
	};
	const masked = maskOnce(line.text, oddFiles);
	if (kind === "heading" && masked.names.length > 0 && passage.readAs === "prose" && level !== 1) return {
		found: readOnce(masked, passageOfFileHeading(masked.text)),
		below: passage
	};
	const title = given && (kind === "heading" || line.box !== void 0) ? void 0 : titleIn(masked.text, line);
	const titled = title === void 0 ? void 0 : passageOfTitle(title, kind === "heading");
	if (titled && level !== 1 && (above.readAs !== "background" || titled.intent !== void 0)) passage = titled.readAs === "list" && titled.intent === void 0 && above.readAs === "list" ? above : titled;
	else if (passage.readAs === "list" && kind === "text" && !/^[^\p{L}]{0,8}\u00A7/u.test(masked.text) && !given) return {
		found: readOnce(masked, PROSE),
		below: passage
	};
	if (passage.readAs === "background") return {
		found: readOnce(masked, passage),
		below: passage
	};
	const named = [...readOnce(masked, passage), ...mentionsInCommand(line, oddFiles)];
	const mayNameSymbols = masked.names.length === 0 && passage.readAs === "step" && kind === "item";
	const describes = kind !== "heading" && named.some(({ text }) => !text.endsWith("/"));
	return {
		found: mayNameSymbols ? [...named, ...symbolsIn(line.text)] : named,
		below: describes ? PROSE : passage
	};
}
function passageOfFileHeading(text) {
	const title = text.slice(0, 200).replaceAll("\u00A7", "");
	const note = require_steps.intentOfNote(title);
	return note === "read" || note === "keep" || passageOfTitle(title, true)?.readAs === "background" ? PROSE : { readAs: "step" };
}
function titleIn(masked, { kind, text }) {
	const start = require_engine.withoutBold(masked.slice(0, 120));
	const [title = ""] = start.split(/[:\uFF1A]/, 1);
	if (title.includes("\u00A7") || title.length > 70) return void 0;
	return kind === "heading" || title !== start || text.startsWith("**") && text.endsWith("**") ? title : void 0;
}
function mentionsInRow({ cells: written = [], columns = [] }, { readAs, intent }, oddFiles) {
	if (readAs === "background") return [];
	const cells = written.map(require_engine.withoutBold);
	const column = cells.findIndex((cell, index) => (readAs === "list" || require_engine.PATH_COLUMN.lenient.test(columns[index] ?? "")) && maskOnce(cell, oddFiles).names.length > 0);
	const notes = cells.filter((_, index) => index !== column).map((cell) => /^(?:none|no|n\/a)$/i.test(cell) ? "keep" : require_steps.intentOfNote(cell));
	const noted = notes.find((note) => note !== void 0 && note !== "read") ?? notes.find(Boolean);
	const saysWhatChanges = columns.slice(0, 12).some((title) => require_steps.isWriting(require_steps.intentOfNote(title)) || /action/i.test(title));
	if (column < 0 || readAs === "prose" && !require_steps.isWriting(noted) && !saysWhatChanges) return [];
	const passage = {
		readAs: "list",
		intent: intent === "forbid" ? intent : noted ?? intent
	};
	return readOnce(maskOnce(cells[column] ?? "", oddFiles), passage);
}

// src/plans/markdown/prose/folder.ts
const stepConvention = (line) => require_steps.startsStep(line) ? { readAs: "step" } : void 0;
const OUTLINES = /* @__PURE__ */ new WeakMap();
function outlinesOf(documents, name) {
	return documents.filter((document) => name.test(document.name)).map((document) => require_hook_main.remember(OUTLINES, document, () => require_nesting.readNested(document)));
}
function readFolder(documents, tasks, design) {
	const lists = outlinesOf(documents, tasks);
	const designs = outlinesOf(documents, design);
	return {
		steps: lists.flatMap((lines) => require_steps.stepsIn(lines)),
		mentions: (oddFiles) => [...lists.flatMap((lines) => mentionsIn(lines, stepConvention, oddFiles)), ...designs.flatMap((lines) => mentionsIn(lines, ownDocuments, oddFiles))]
	};
}
const ownDocuments = ({ kind, text }) => kind === "heading" && /^(?:documentation \(this feature|constitution check)/i.test(text) ? { readAs: "ignored" } : void 0;

// src/plans/bmad/read.ts
const RECORD = /^[^\p{L}]{0,6}(?:dev agent record|file list|qa results|change log|completion notes|debug log|(?:senior developer|code) review|review (?:findings|follow-ups)|suggested review order)/iu;
const CITATION$1 = /\bACs?[\s:#-]{0,3}(\d[\d\s,#&+\u2013-]{0,100})/g;
function readBmad(documents) {
	const lines = documents.flatMap((document) => require_nesting.readNested(document));
	const record = new Set(require_nesting.linesUnder(lines, RECORD));
	const story = lines.filter((line) => !record.has(line));
	const tasks = new Set(require_nesting.linesUnder(story, /^[^\p{L}]{0,6}(?:(?:implementation |technical )?tasks\b|\u0437\u0430\u0434\u0430\u0447\u0438|tareas|tarefas|\u4EFB\u52A1|\u30BF\u30B9\u30AF)/iu));
	const convention = (line) => tasks.has(line) ? stepConvention(line) : void 0;
	return {
		criteria: criteriaIn$1(require_nesting.linesUnder(story, /^[^\p{L}]{0,6}(?:acceptance criteria|\u043A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 \u043F\u0440\u0438|criterios de acep|crit\u00E9rios de aceit|\u9A8C\u6536\u6807\u51C6|\u53D7\u3051\u5165\u308C)/iu)),
		steps: require_steps.stepsIn([...tasks]),
		mentions: (oddFiles) => mentionsIn(story, convention, oddFiles),
		citesIn: (text) => [...text.matchAll(CITATION$1)].flatMap(([, list = ""]) => require_criteria.numbersIn(list))
	};
}
function criteriaIn$1(lines) {
	const labelled = require_criteria.labelledCriteria(lines, /^AC[ #-]{0,2}(\d{1,3}(?:\.\d{1,3}){0,3})/);
	if (labelled.length > 0) return labelled;
	const items = require_nesting.topItems(lines);
	const numbered = items.filter(({ ordinal }) => ordinal !== void 0);
	return (numbered.length > 0 ? numbered : items).map((line, index) => require_criteria.criterionAt(line, String(index + 1)));
}

// src/plans/prose/status.ts
const STATUS = /^[ \t>*_-]{0,6}(?:#{1,3} )?status[*_]{0,2} ?(?:[:\uFF1A]|\n)[^\p{L}]{0,12}(.*)/imu;
const DROPPED = /^(?:superseded|abandoned|cancell?ed|dropped|obsolete|rejected|withdrawn|won['\u2019]?t (?:do|fix))\b/i;
const DONE = /^(?:done|(?:implementation[ -])?completed?|finished|shipped|implemented)\b(?! ?\p{L})/iu;
const STOPPED = /^(?:blocked|halted|failed|partial|incomplete|in[ _-]progress)/i;
function statusOf(text) {
	const [opening = ""] = require_engine.normalise(text.slice(0, 8e3)).split(/^#{2,6} (?!status\b)/im, 1);
	const status = STATUS.exec(opening)?.[1] ?? "";
	if (DROPPED.test(status)) return "dropped";
	if (STOPPED.test(status)) return "stopped";
	return DONE.test(status) ? "done" : void 0;
}

// src/plans/gsd/read.ts
const [PART, TASK, FIELD] = [
	-2,
	-1,
	0
];
const LEVELS = new Map([
	..."objective execution_context context tasks verification success_criteria output threat_model".split(" ").map((tag) => [tag, PART]),
	..."task feature".split(" ").map((tag) => [tag, TASK]),
	..."name files read_first action behavior implementation verify done acceptance_criteria interfaces what-built how-to-verify".split(" ").map((tag) => [tag, FIELD])
]);
const TAG = new RegExp(`(?<![\`\\w/])<(${[...LEVELS.keys()].join("|")})(?: [^<>]{0,200})?>|</(${[...LEVELS.keys()].join("|")})>(?!\`)`, "g");
function readGsd(documents) {
	const lines = documents.filter(({ name }) => name === "plan").flatMap((plan) => require_nesting.readNested(plan, withHeadings));
	const under = (title) => require_nesting.linesUnder(lines, title);
	const isTicked = documents.some(({ name, text }) => name === "summary" && statusOf(text) !== "stopped");
	const lists = under(/^<(?:files|files[_-](?:modified|created|deleted))>$/);
	const listed = new Set(lists);
	const unlisted = lines.filter((line) => !listed.has(line));
	const truths = require_nesting.topItems(under(/^truths:$/));
	const criteria = truths.length > 0 ? truths : require_nesting.topItems(under(/^<success_criteria>$/));
	const declared = lists.flatMap(declaredIn);
	return {
		criteria: criteria.map((line, index) => require_criteria.criterionAt(line, String(index + 1), line.text.replace(/^(["'])(.*)\1$/, "$2"))),
		steps: require_steps.stepsIn(lines, lines.some(isTask) ? isTask : require_steps.isTaskHeading).map((step, index) => {
			const text = step.lines.find(({ parent }) => parent?.text === "<name>")?.text ?? step.text;
			return {
				...step,
				id: `Task ${index + 1}`,
				text,
				isTicked
			};
		}),
		mentions: (oddFiles) => [...declared, ...mentionsIn(unlisted, convention$2, oddFiles)],
		isClosedList: declared.length > 0
	};
}
function isTask({ level, text }) {
	return level === TASK && text !== "</>";
}
const convention$2 = ({ level, text }) => {
	if (level === void 0 || level > FIELD) return void 0;
	if (/^<(?:body|tasks?|feature|action|implementation)>$/.test(text)) return { readAs: "prose" };
	return { readAs: /^<(?:objective|context|\/)>$/.test(text) ? "background" : "ignored" };
};
function withHeadings(written) {
	const source = written.map(({ text, line }) => ({
		text: text.trimEnd(),
		line
	}));
	const start = source.findIndex((line) => line.text !== "");
	const end = source[start]?.text === "---" ? source.findIndex((line, index) => index > start && line.text === "---") : -1;
	return source.flatMap(({ text, line }, index) => {
		if (index < end) {
			const [whole, key] = /^([\w-]+):/.exec(text) ?? [];
			if (!whole) return [{
				text,
				line
			}];
			return [{
				text: `<${key ?? ""}>`,
				line,
				level: PART
			}, {
				text: text.slice(whole.length),
				line
			}];
		}
		if (index === end) return [{
			text: "<body>",
			line,
			level: PART
		}];
		const pieces = [];
		let from = 0;
		for (const { 0: whole, 1: opened, 2: closed, index: at } of text.matchAll(TAG)) {
			if (opened && /\S/.test(text.slice(Math.max(from, at - 80), at))) continue;
			pieces.push({
				text: text.slice(from, at),
				line
			}, {
				text: opened ? `<${opened}>` : "</>",
				line,
				level: LEVELS.get(opened ?? closed ?? "")
			});
			from = at + whole.length;
		}
		return [...pieces, {
			text: text.slice(from),
			line
		}];
	});
}
function declaredIn(at) {
	const list = at.text.replace(/ #.*/, "").replace(/^\[(.*)\]$/, "$1");
	const spaced = /^["'`]?([^,"'`]+\.\w+)["'`]?$/.exec(list)?.[1];
	const whole = spaced?.includes(" ") ? require_steps.nameIn(spaced, true) : void 0;
	if (whole) return [{
		...whole,
		intent: "write",
		at,
		isDeclared: true
	}];
	return [...list.matchAll(/((?:\{[^{}]{0,200}\}|[^\s,;"'`]){1,500})["'`]?(?: \(([^()]{0,200})\))?/g)].flatMap(([, word = "", note = ""]) => {
		const entry = /^\[[^\]]*$/.test(word) ? word.slice(1) : word.replace(/(?<=^[^[]*)\]$/, "");
		const name = require_steps.nameIn(entry, true) ?? require_steps.mask(entry).names[0];
		const noted = require_steps.intentOfNote(note);
		const intent = noted === void 0 || noted === "read" ? "write" : noted;
		return name ? [{
			...name,
			intent,
			at,
			isDeclared: true
		}] : [];
	});
}

// src/plans/kiro/read.ts
const NUMBERED = /^(?:[\p{L}-]{1,20} ?)?(\d{1,3})(?![\d.]\d)/u;
const CITATION = /(?:requirements?|requisitos?|\u8981\u4EF6|\u9700\u6C42|\uC694\uAD6C\uC0AC\uD56D)[_*]{0,2}[:\uFF1A][_*]{0,2}([\d\s.,\u3001\u2013~-]+)/i;
function readKiro(documents) {
	return {
		...readFolder(documents, /^tasks\.md$/, /^design\.md$/),
		criteria: outlinesOf(documents, /^(?:requirements|bugfix)\.md$/).flatMap(criteriaIn),
		citesIn: (text) => require_criteria.numbersIn(CITATION.exec(text)?.[1] ?? "")
	};
}
function criteriaIn(lines) {
	const requirements = require_nesting.inherit(lines, void 0, ({ kind, text }, above) => kind === "heading" ? NUMBERED.exec(text)?.[1] ?? above : above);
	const numbered = require_nesting.topItems(lines).flatMap((line) => {
		const requirement = requirements.get(line);
		return requirement && line.ordinal ? [require_criteria.criterionAt(line, `${requirement}.${line.ordinal}`)] : [];
	});
	return numbered.length > 0 ? numbered : require_criteria.labelledCriteria(lines.filter(({ kind }) => kind !== "heading"), /^(\d{1,3}\.\d{1,3})\b/);
}

// src/plans/openspec/read.ts
const REQUIREMENT = /^requirement\s?[:\uFF1A]\s*/i;
function readOpenSpec(documents) {
	const lines = outlinesOf(documents, /^specs\//).flat();
	const isRequirement = ({ kind, text }) => kind === "heading" && REQUIREMENT.test(text);
	const titles = lines.filter(isRequirement);
	const titleOf = require_nesting.inherit(lines, void 0, (line, above) => isRequirement(line) ? line : above);
	const nameOf = ({ text }) => text.replace(REQUIREMENT, "");
	return {
		...readFolder(documents, /^tasks(?:\.md$|\/)/, /^(?:proposal|design)\.md$/),
		criteria: titles.map((line, index) => require_criteria.criterionAt(line, String(index + 1), nameOf(line))),
		requirements: lines.flatMap((line) => {
			const title = titleOf.get(line);
			const isPromise = line === title || line.kind === "text" || line.kind === "item";
			return title && isPromise ? require_criteria.criterionAt(line, nameOf(title), nameOf(line)) : [];
		})
	};
}

// src/plans/plain/read.ts
const CRITERIA = /^[^\p{L}]{0,8}(?:(?:\w+ (?:and|&) )?acceptance\b|(?:success|done|exit|completion) criteria|definition of done|done when|(?:functional )?requirements:?$|\u9A8C\u6536\u6807\u51C6|\u53D7\u3051\u5165\u308C)/iu;
const SETTING = require_engine.anyWord("context|problem|motivation|why|purpose|overview|research|findings|discoveries|decisions?|questions?|assumptions?|constraints?|related|prior|existing|orientation|lessons", "\u80CC\u666F|\u73B0\u72B6|\u95EE\u9898|\u8C03\u7814");
function isWorkSection(line) {
	if (line === void 0 || line.level === 1) return true;
	return !SETTING.test(line.text) && !passageOfTitle(line.text, true) && isWorkSection(line.parent);
}
const convention$1 = (line) => {
	if (line.kind !== "heading" || line.level === 1) return require_steps.startsStep(line) ? { readAs: "step" } : void 0;
	return require_steps.isTaskHeading(line) || isWorkSection(line) ? { readAs: "step" } : void 0;
};
function readPlain(documents) {
	const lines = documents.flatMap((document) => require_nesting.readNested(document));
	const promised = new Set(require_nesting.linesUnder(lines, CRITERIA));
	const items = require_nesting.topItems([...promised]);
	const labelled = require_criteria.labelledCriteria(items, /^((?:AC|N?FR|SC|REQ|R)[ #-]{0,2}\d{1,3}(?:\.\d{1,3})?)\b/);
	const isLabelled = labelled.length === items.length;
	return {
		criteria: isLabelled ? labelled : items.map((line, index) => require_criteria.criterionAt(line, String(index + 1))),
		steps: require_steps.stepsIn(lines.filter((line) => !promised.has(line))),
		mentions: (oddFiles) => mentionsIn(lines, convention$1, oddFiles),
		citesIn: isLabelled ? (text) => text.match(/\b[A-Z]{1,3}-?\d{1,3}(?:\.\d{1,3})?\b/g) ?? [] : void 0
	};
}

// src/plans/spec-kit/read.ts
const ID = /\bN?FR-?\d{1,4}[a-z]?\b/g;
function readSpecKit(documents) {
	const spec = outlinesOf(documents, /^spec\.md$/).flat();
	return {
		...readFolder(documents, /^tasks\.md$/, /^plan\.md$/),
		criteria: require_criteria.labelledCriteria(spec, /^(N?FR-?\d{1,4}[a-z]?)\b/),
		citesIn: (text) => text.match(ID) ?? []
	};
}

// src/plans/superpowers/read.ts
const convention = (line) => {
	if (require_steps.isTaskHeading(line) || line.box !== void 0 || /^\*\*Step \d/.test(line.text)) return { readAs: "prose" };
	return /^\*\*(?:Interfaces|Spec|Tech Stack)\b/.test(line.text) ? { readAs: "background" } : void 0;
};
function readSuperpowers(documents) {
	const lines = documents.flatMap((document) => require_nesting.readNested(document));
	const hasTasks = lines.some(require_steps.isTaskHeading);
	const steps = require_steps.stepsIn(lines, hasTasks ? require_steps.isTaskHeading : void 0);
	const tasks = hasTasks ? steps : [];
	const ids = new Map(tasks.map(({ start, id }) => [start.text, id]));
	return {
		steps,
		criteria: tasks.map(({ start, id, text }) => require_criteria.criterionAt(start, id, text.slice(text.indexOf(id) + id.length).replace(/^[\s:\uFF1A.\u2014\u2013-]+/, ""))),
		citesIn: (text) => [ids.get(text) ?? []].flat(),
		mentions: (oddFiles) => mentionsIn(lines, convention, oddFiles),
		isClosedList: lines.some(({ kind, text }) => kind !== "code" && /^files?:/i.test(require_engine.withoutBold(text)))
	};
}

// src/plans/prose/read.ts
const READERS = {
	"spec-kit": readSpecKit,
	kiro: readKiro,
	openspec: readOpenSpec,
	gsd: readGsd,
	superpowers: readSuperpowers,
	bmad: readBmad,
	markdown: readPlain
};
function draftOf(framework, documents) {
	const statuses = documents.flatMap(({ name, text }) => name === "summary" ? [] : statusOf(text));
	return {
		...READERS[framework](documents),
		isDropped: statuses.includes("dropped"),
		saysDone: statuses.length === 1 && statuses[0] === "done" && documents[0]?.name === "plan"
	};
}

// src/plans/prose/library.ts
const MOST_KEPT_BYTES = 8e6;
const LIBRARIES = /* @__PURE__ */ new WeakMap();
function libraryOf(repo) {
	return require_hook_main.remember(LIBRARIES, repo, () => new Library(repo));
}
var Library = class {
	repo;
	#documents = /* @__PURE__ */ new Map();
	#drafts = /* @__PURE__ */ new Map();
	#keptBytes = 0;
	constructor(repo) {
		this.repo = repo;
	}
	load(wanted) {
		if (this.#keptBytes > MOST_KEPT_BYTES) this.#clear();
		const unknown = wanted.filter((one) => !this.#documents.has(keyOf(one)));
		const fetched = this.repo.prefetch(unknown.map(({ oid }) => oid));
		const loadOne = async (one) => {
			try {
				await fetched;
				return await this.#read(one);
			} catch (error) {
				this.#documents.delete(keyOf(one));
				throw error;
			}
		};
		return Promise.all(wanted.map((one) => require_hook_main.remember(this.#documents, keyOf(one), () => loadOne(one))));
	}
	draftOf(framework, stored, documents) {
		return require_hook_main.remember(this.#drafts, [framework, ...stored.map(keyOf)].join("\n"), () => draftOf(framework, documents));
	}
	async #read({ name, path, oid }) {
		const size = await this.repo.blobSize(oid);
		if (size > require_hook_main.limitOf("proseBytes")) return void 0;
		this.#keptBytes += size;
		return {
			name,
			path,
			text: require_hook_main.decodeText(await this.repo.readBlob(oid))
		};
	}
	#clear() {
		this.#documents.clear();
		this.#drafts.clear();
		this.#keptBytes = 0;
	}
};
function keyOf({ path, oid }) {
	return `${oid} ${path}`;
}

// src/plans/prose/shelf.ts
var Shelf = class {
	change;
	frameworks;
	files;
	tasks = [];
	notes = /* @__PURE__ */ new Set();
	#byKey = /* @__PURE__ */ new Map();
	#readings = /* @__PURE__ */ new Map();
	constructor(change, frameworks, files, among = files) {
		this.change = change;
		this.frameworks = frameworks;
		this.files = files;
		const all = new Set(files);
		const found = among.flatMap((path) => this.#placeOf(path) ?? []);
		for (const [key, own] of require_hook_main.groupBy(found, (one) => one.key)) {
			const documents = own.map(({ framework: { project = "" }, document }) => document.archivedWith && all.has(project + document.archivedWith) ? {
				...document,
				isArchived: true
			} : document);
			if (own[0]) this.#add(key, own[0].framework, own[0].document.task, documents);
		}
		for (const namesakes of require_hook_main.groupBy(this.tasks, ({ id }) => id).values()) if (namesakes.length > 1) for (const task of namesakes) task.id = (task.framework.project ?? "") + task.name;
	}
	taskOf(path) {
		return this.#byKey.get(this.#placeOf(path)?.key ?? "");
	}
	rename(from, to) {
		Object.assign(to, {
			formerName: from.name,
			onBase: from.onBase,
			isOnBase: true
		});
		to.changed = [...from.changed, ...to.changed];
		this.#byKey.set(from.key, to);
		this.tasks = this.tasks.filter((task) => task !== from);
	}
	async load(wanted) {
		const { repo } = this.change;
		const all = await Promise.all(wanted.map((one) => this.#locate(repo, one)));
		const loaded = await libraryOf(repo).load(all.flat());
		let next = 0;
		return all.map((stored) => {
			return {
				stored,
				documents: stored.flatMap(({ path }) => {
					const document = loaded[next++];
					if (!document) this.notes.add(`${path} is over the limit for a plan's document, so it grants nothing.`);
					return document ?? [];
				})
			};
		});
	}
	async drafts(wanted) {
		const library = libraryOf(this.change.repo);
		const loaded = await this.load(wanted);
		return wanted.map(({ task }, index) => {
			const { stored = [], documents = [] } = loaded[index] ?? {};
			return library.draftOf(task.framework.name, stored, documents);
		});
	}
	async read(wanted) {
		return (await this.drafts(wanted)).map((draft, index) => this.complete(draft, wanted[index]?.task));
	}
	complete(draft, task) {
		return require_hook_main.remember(this.#readings, draft, () => completeReading(draft, this.files, task?.framework.project));
	}
	async unfinished(tasks) {
		const live = tasks.filter(({ onBase }) => onBase.length > 0 && !isArchived(onBase));
		const commit = this.change.span.base;
		const drafts = await this.drafts(live.map((task) => ({
			task,
			commit,
			documents: task.onBase
		})));
		return live.filter((_, index) => drafts[index] && !isDone(drafts[index]));
	}
	async real(tasks) {
		const { base, result } = this.change.span;
		const versions = tasks.flatMap((task) => [{
			task,
			commit: base,
			documents: task.onBase
		}, {
			task,
			commit: result,
			documents: task.merged
		}]);
		const drafts = await this.drafts(versions);
		return tasks.filter((task, index) => drafts.slice(2 * index, 2 * index + 2).some((draft) => isReal(draft, () => this.complete(draft, task))));
	}
	looksDone(draft, task) {
		if (draft.steps.some(({ isTicked }) => isTicked)) return false;
		const creates = this.complete(draft, task).steps.flatMap((step) => step.creates);
		const isThere = (path) => this.change.net.get(path)?.oldMode !== require_hook_main.MODE.absent && require_engine.indexOf(this.files).has(path);
		return creates.length > 0 && creates.every(({ text }) => isThere(text));
	}
	#placeOf(path) {
		for (const framework of this.frameworks) {
			const place = framework.documentOf(path);
			const key = place && `${framework.name} ${framework.project ?? ""}${place.task}`;
			if (place && key) return {
				key,
				framework,
				document: {
					...place,
					path
				}
			};
		}
	}
	async #locate(repo, { commit, documents }) {
		const entries = await Promise.all(documents.map(({ path }) => repo.entryAt(commit, path)));
		return documents.flatMap(({ name, path }, index) => {
			const entry = entries[index];
			if (entry && !require_hook_main.isRegularFile(entry.mode)) this.notes.add(`${path} is not a regular file, so it grants nothing.`);
			return entry && require_hook_main.isRegularFile(entry.mode) ? {
				name,
				path,
				oid: entry.oid
			} : [];
		});
	}
	#add(key, framework, name, documents) {
		const { net } = this.change;
		const changed = documents.flatMap(({ path }) => net.has(path) ? path : []);
		const merged = current(documents.filter(({ path }) => net.get(path)?.newMode !== require_hook_main.MODE.absent));
		const before = changed.length === 0 ? merged : current(documents.filter(({ path }) => net.get(path)?.oldMode !== require_hook_main.MODE.absent));
		const onBase = isArchived(before) && merged.length > 0 && !isArchived(merged) ? [] : before;
		const [first] = [...plansAmong(merged), ...plansAmong(onBase)];
		if (!first) return;
		const task = {
			framework,
			name,
			key,
			onBase,
			merged,
			id: framework.idOf?.(name) ?? name,
			path: first.path,
			folder: node_path.posix.dirname(first.path),
			changed,
			canBind: true,
			isArchived: isArchived(merged),
			wasArchived: isArchived(onBase),
			isOnBase: plansAmong(onBase).length > 0,
			isKept: plansAmong(merged).length > 0
		};
		this.#byKey.set(key, task);
		this.tasks.push(task);
	}
};
function plansAmong(documents) {
	return documents.filter(({ isRecord }) => !isRecord);
}
function isArchived(documents) {
	return documents.length > 0 && documents.every((document) => document.isArchived);
}
function current(documents) {
	const inUse = isArchived(documents) ? documents : documents.filter((document) => !document.isArchived);
	return [...new Map(inUse.toSorted((a, b) => require_hook_main.byCodeUnit(a.path, b.path)).map((one) => [one.name, one])).values()];
}

// src/plans/prose/recent.ts
const RECENT = {
	tasks: 12,
	landings: 200
};
function isTelling({ named, size }) {
	return named > 2 || size <= 5 * named;
}
async function plansNaming(shelf, paths, least) {
	const commit = shelf.change.span.base;
	const recent = (await recentTasks(shelf)).map((task) => ({
		task,
		commit,
		documents: task.onBase
	}));
	const texts = (await shelf.load(recent)).map(({ documents }) => squeezed(documents.map(({ text }) => text).join()));
	const stems = paths.map((path) => squeezed(require_engine.baseName(path).replace(/(?<=.)\..*/, "")));
	const likely = recent.filter((_, index) => stems.filter((stem) => texts[index]?.includes(stem)).length >= least);
	const open = await shelf.unfinished(likely.map(({ task }) => task));
	const readings = await shelf.read(open.map((task) => ({
		task,
		commit,
		documents: task.onBase
	})));
	return open.flatMap((task, index) => {
		const spelled = filesStillToWrite(readings[index]);
		const named = paths.filter((path) => spelled.has(require_hook_main.toNfc(path))).length;
		return named >= least ? {
			task,
			named,
			size: spelled.size
		} : [];
	}).sort((a, b) => b.named - a.named);
}
function filesStillToWrite({ granted = [], steps = [] } = {}) {
	const isUnderWay = steps.filter(({ isTicked }) => isTicked).length > steps.length / 2;
	const open = steps.flatMap(({ isTicked, files }) => isTicked ? [] : files);
	return new Set(require_hook_main.exactPaths(isUnderWay ? open : granted).keys());
}
function squeezed(text) {
	return require_hook_main.toNfc(text).toLowerCase().replace(/[-_\\]/g, "");
}
async function recentTasks(shelf) {
	const { repo, span } = shelf.change;
	const live = shelf.tasks.filter(({ isOnBase, onBase }) => isOnBase && !isArchived(onBase));
	if (live.length <= RECENT.tasks / 4) return live.toReversed();
	const selection = [
		"--first-parent",
		"--diff-merges=first-parent",
		"--sparse",
		`--max-count=${RECENT.landings}`
	];
	const paths = shelf.frameworks.flatMap(({ roots }) => roots);
	const landings = await require_engine.readDeepEnough(repo, () => require_engine.readLog(repo, [...selection, span.base], { paths }), (found) => found.length < RECENT.landings);
	const recent = /* @__PURE__ */ new Set();
	for (const { path } of landings.flatMap(({ writes }) => writes.toReversed())) {
		const task = recent.size < RECENT.tasks ? shelf.taskOf(path) : void 0;
		if (task && live.includes(task)) recent.add(task);
	}
	return [...recent];
}

// src/plans/prose/renames.ts
const MOST_COMPARED$1 = 50;
const LEAST_KEPT = .6;
async function findRenames(shelf) {
	const { span } = shelf.change;
	const gone = shelf.tasks.filter(({ isKept }) => !isKept).slice(0, MOST_COMPARED$1);
	const added = shelf.tasks.filter(({ isOnBase }) => !isOnBase).slice(0, MOST_COMPARED$1);
	if (gone.length === 0 || added.length === 0) return [];
	const loaded = await shelf.load([...gone.map((task) => ({
		task,
		commit: span.base,
		documents: task.onBase
	})), ...added.map((task) => ({
		task,
		commit: span.result,
		documents: task.merged
	}))]);
	const lines = new Map([...gone, ...added].map((task, index) => [task, linesOf(loaded[index]?.documents ?? [])]));
	const likeness = (from, to) => {
		if (from.framework !== to.framework) return 0;
		const old = [...lines.get(from) ?? []];
		const kept = old.filter((line) => lines.get(to)?.has(line)).length / Math.max(1, old.length);
		return titleOf(from) === titleOf(to) ? 1 + kept : kept;
	};
	const candidates = gone.flatMap((from) => added.map((to) => ({
		from,
		to,
		score: likeness(from, to)
	})));
	const pairs = [];
	for (const { from, to, score } of candidates.sort((a, b) => b.score - a.score)) if (score >= LEAST_KEPT && !pairs.some(([one, other]) => one === from || other === to)) pairs.push([from, to]);
	return pairs;
}
function titleOf({ name }) {
	return name.replace(/^[\d.-]+(?=\p{L})/u, "");
}
function linesOf(documents) {
	const lines = documents.flatMap(({ text }) => text.split(/[\r\n]+/));
	return new Set(lines.map((line) => line.replace(/\[[xX]\]|[^\p{L}\d]+/gu, "")).filter(Boolean));
}

// src/plans/prose/requirements.ts
const LEAST_SHARED = .4;
const MOST_COMPARED = 200;
function findRewordings(before, after) {
	const notAmong = (these, those) => {
		const known = new Set(those.map((one) => wordsOf(one).join(" ")));
		return these.filter((one) => !known.has(wordsOf(one).join(" ")));
	};
	const lost = notAmong(before, after);
	const gained = notAmong(after, before).slice(0, MOST_COMPARED);
	const candidates = lost.slice(0, MOST_COMPARED).flatMap((old) => gained.map((now) => ({
		old,
		now,
		score: likeness(old, now)
	})));
	const successors = /* @__PURE__ */ new Map();
	const taken = /* @__PURE__ */ new Set();
	for (const { old, now, score } of candidates.sort((a, b) => b.score - a.score)) {
		if (successors.has(old) || taken.has(now) || score < LEAST_SHARED && old.id !== now.id) continue;
		successors.set(old, now);
		taken.add(now);
	}
	return lost.map((old) => ({
		before: old,
		after: successors.get(old)
	}));
}
function wordsOf({ text }) {
	return text.replace(/^#\d+ /, "").toLowerCase().match(/[\p{L}\p{N}]+|[<>=\u2264\u2265%+]/gu) ?? [];
}
function likeness(old, now) {
	const [these, those] = [new Set(wordsOf(old)), new Set(wordsOf(now))];
	return 2 * [...these].filter((word) => those.has(word)).length / Math.max(1, these.size + those.size);
}

// src/plans/prose/revisions.ts
const CONVENTIONS = {
	growsWithWork: true,
	howToStart: "write a plan",
	howToWiden: "add it to the plan"
};
const NO_PLAN = {
	criteria: [],
	steps: [],
	mentions: () => []
};
async function readRevisions({ span, net }, shelf, task, options) {
	const { commits, written } = options.outset;
	const writtenEarly = [...written.keys()].flatMap((path) => {
		const place = task.framework.documentOf(path);
		return place?.task === task.name ? {
			...place,
			path
		} : [];
	});
	const [start = span.base] = commits.length === 0 ? [span.result] : commits;
	const early = commits.length === 0 ? task.merged : current([...task.onBase, ...writtenEarly]);
	const onBase = {
		task,
		commit: span.base,
		documents: task.onBase
	};
	const [stored, earlyDraft, latestDraft] = await shelf.drafts([
		onBase,
		{
			task,
			commit: start,
			documents: plansAmong(writtenEarly).length > 0 ? early : []
		},
		task.merged.length > 0 ? {
			task,
			commit: span.result,
			documents: task.merged
		} : onBase
	]);
	const isOnBase = task.isOnBase && !givesWay(stored, latestDraft);
	const baseDraft = isOnBase ? stored : NO_PLAN;
	const base = shelf.complete(baseDraft, task);
	const latest = shelf.complete(latestDraft, task);
	const beforeWork = shelf.complete(namesFiles(base) ? NO_PLAN : earlyDraft, task);
	const contracts = /* @__PURE__ */ new Map();
	const revisionOf = (reading, exists) => {
		if (!exists || !namesFiles(reading) && namesFiles(latest)) return void 0;
		const contract = contractOf(task, reading);
		const revision = {
			path: contract.path,
			oid: contract.digests[0] ?? "",
			mode: require_hook_main.MODE.file
		};
		contracts.set(revision, contract);
		return revision;
	};
	const part = {
		amendedBy: "widening",
		isChanged: plansAmong(task.merged).some(({ path }) => net.has(path)),
		base: revisionOf(base, isOnBase),
		beforeWork: revisionOf(beforeWork, !namesFiles(base) && plansAmong(writtenEarly).length > 0),
		latest: revisionOf(latest, true)
	};
	const notes = [latest.granted.length === 0 && !options.planOnly && `The plan of ${task.id} names no file, so its scope was not checked.`, latest.unread.length > 0 && `${require_hook_main.counted(latest.unread.length, "line")} of the plan could not be read, and granted nothing. mnm-gate show lists them.`];
	return {
		parts: [part],
		rewordings: findRewordings((isOnBase ? base : beforeWork).requirements, latest.requirements),
		notes: notes.filter((note) => typeof note === "string"),
		read: (edition) => contracts.get(edition(part)),
		progress: () => Promise.resolve({
			...progressOf(task, base, latest, options.planOnly),
			seemsFinished: shelf.looksDone(baseDraft, task)
		})
	};
}
function namesFiles({ granted, forbidden }) {
	return granted.length + forbidden.length > 0;
}
function givesWay(old, next) {
	const texts = new Set(old.steps.map(({ text }) => text));
	const kept = next.steps.filter(({ text }) => texts.has(text));
	return isDone(old) && next.steps.length > 0 && kept.length < Math.min(old.steps.length, next.steps.length) / 4;
}
function progressOf(task, base, latest, planOnly) {
	const tickedBefore = new Set(base.steps.flatMap(({ id, isTicked }) => isTicked ? id : []));
	const isResumed = latest.steps.length > base.steps.length;
	return {
		delivered: deliveredBy(base.steps),
		isFinished: !planOnly && (isArchived(task.onBase) || base.isDone && !isResumed),
		isDoneOnceMerged: latest.isDone,
		wasFinishedAtStart: false,
		ticked: {
			steps: latest.steps.filter(({ id, isTicked }) => isTicked && !tickedBefore.has(id)),
			documentsOnBase: task.onBase.map(({ path }) => path)
		}
	};
}
function contractOf(task, reading) {
	const { criteria, steps, granted, forbidden, removed, isClosedList, unread } = reading;
	const documents = plansAmong(task.isKept ? task.merged : task.onBase).map(({ path }) => path);
	const planPath = steps[0]?.path ?? granted[0]?.path ?? documents[0] ?? task.folder;
	const citations = steps.flatMap(({ cites, files }) => cites.map((id) => ({
		id,
		files
	})));
	const mappings = [...require_hook_main.groupBy(citations, ({ id }) => id)].map(([id, citing]) => ({
		id,
		files: distinct(citing.flatMap(({ files }) => files))
	}));
	return {
		task: task.id,
		tool: task.framework.name,
		conventions: CONVENTIONS,
		folder: task.folder,
		path: criteria[0]?.path ?? planPath,
		documents,
		digests: [require_engine.sha256(JSON.stringify([criteria.map(({ id, text }) => [id, text]), require_hook_main.textsOf(granted)]))],
		criteria,
		scope: {
			strictness: isClosedList ? "closed" : "open",
			allowlist: granted,
			stated: [],
			deny: forbidden,
			generated: []
		},
		inertLines: unread,
		plan: {
			path: planPath,
			mappings,
			verifyOnly: [],
			filesToTouch: [],
			filesToDelete: removed
		},
		steps
	};
}
function distinct(patterns) {
	return [...require_hook_main.groupBy(patterns, ({ text }) => text).values()].flatMap(([first]) => first ?? []);
}

// src/plans/prose/catalogue.ts
const HOW_TO_NAME = "name it with a line \"Mnm-Task: <task>\" in a commit or the pull request's description";
const MOST_SAMPLED = 50;
async function hasRealPlan(repo, commit, frameworks) {
	const change = {
		repo,
		net: /* @__PURE__ */ new Map(),
		span: {
			base: commit,
			result: commit
		}
	};
	const files = await repo.listFiles(commit, "");
	const sample = [];
	for (const path of files.toReversed()) if (sample.length < MOST_SAMPLED && frameworks.some((one) => one.documentOf(path))) sample.push(path);
	const shelf = new Shelf(change, frameworks, files, sample);
	for (const task of shelf.tasks) if ((await shelf.real([task])).length > 0) return true;
	return false;
}
var ProseCatalogue = class ProseCatalogue {
	change;
	shelf;
	conventions = CONVENTIONS;
	tasks;
	notes;
	isAskedFor;
	constructor(change, shelf) {
		this.change = change;
		this.shelf = shelf;
		const { file } = change.policy.source;
		this.tasks = shelf.tasks;
		this.notes = shelf.notes;
		this.isAskedFor = (file.plans ?? file["plan-files"]) !== void 0;
	}
	static async of(change, frameworks) {
		const added = [...change.net.values()].flatMap(({ path, oldMode }) => oldMode === require_hook_main.MODE.absent ? path : []);
		const shelf = new Shelf(change, frameworks, [...await change.repo.listFiles(change.span.base, ""), ...added]);
		for (const [from, to] of await findRenames(shelf)) shelf.rename(from, to);
		return new ProseCatalogue(change, shelf);
	}
	idOf({ id }) {
		return id;
	}
	named(names) {
		const isFolderOrFile = (path, name) => `${require_hook_main.nameKey(path)}/`.startsWith(`${name.replace(/\/$/, "")}/`);
		return require_hook_main.unique(names.map(require_hook_main.nameKey).flatMap((name) => {
			const exact = this.tasks.filter(({ id }) => require_hook_main.nameKey(id) === name);
			if (exact.length > 0) return exact;
			return this.tasks.filter((task) => aliasesOf(task).some((alias) => require_hook_main.nameKey(alias) === name) || /\/|\.md$/.test(name) && task.merged.some(({ path }) => isFolderOrFile(path, name)));
		}));
	}
	namedByBranch(names) {
		const named = this.named(names);
		const fits = (task) => names.some((name) => namesOf(task).some((own) => task.framework.isNamedByBranch?.(name, own)));
		return named.length > 0 ? named : this.tasks.filter(fits);
	}
	namedInSubjects(subjects) {
		return this.tasks.filter((task) => subjects.some((subject) => isNamedIn(subject, task)));
	}
	realAmong(tasks) {
		return this.shelf.real(tasks);
	}
	liveAmong(tasks) {
		return this.shelf.unfinished(tasks);
	}
	async standingsOf(tasks) {
		const commit = this.change.span.base;
		const live = tasks.filter(({ onBase }) => !isArchived(onBase));
		const drafts = await this.shelf.drafts(live.map((task) => ({
			task,
			commit,
			documents: task.onBase
		})));
		return tasks.map((task) => {
			const draft = drafts[live.indexOf(task)];
			if (!draft || isDone(draft) || this.shelf.looksDone(draft, task)) return {
				task,
				isFinished: true,
				owed: []
			};
			const { criteria, steps } = outlineOf(draft);
			const delivered = deliveredBy(steps);
			return {
				task,
				isFinished: false,
				owed: criteria.filter(({ id }) => !delivered.includes(id))
			};
		});
	}
	async assume(work, { expectsWork, guessesPlans }) {
		const code = require_hook_main.unique(work).filter((path) => this.change.layout.kindOf(path) === "product" && !require_hook_main.isDoc(path) && !require_hook_main.isManifest(path) && !require_hook_main.isLockfile(path));
		const isUnstarted = expectsWork && work.length === 0;
		const [best, second] = (guessesPlans && (code.length > 0 || isUnstarted) ? await plansNaming(this.shelf, code, code.length / 2) : []).filter((one) => isUnstarted || isTelling(one));
		if (best && !(isUnstarted && second)) {
			const guess = `Nothing names a task, so this is a guess, which gives warnings at most: ${best.task.id} is the recent plan that best covers the change.`;
			return {
				tasks: [best.task],
				guess: `${guess} If that is right, ${HOW_TO_NAME}.`
			};
		}
		const tools = require_hook_main.unique(this.shelf.frameworks.map(({ name }) => name === "markdown" ? "plan-files" : name));
		return { absence: {
			message: `No plan of ${require_hook_main.listed(tools)} covers this change: it touches and names none, and no recent one names half of its code.`,
			fix: `If the work has a plan, commit that with it, or ${HOW_TO_NAME}. If such changes need no plan, leave them out with the policy's governs or exempt, or lower contract-missing under its rules.`
		} };
	}
	async following(chosen, upcoming) {
		const commit = this.change.span.result;
		if (!(await this.shelf.drafts(chosen.map((task) => ({
			task,
			commit,
			documents: task.merged
		})))).every(isDone)) return [];
		return (await plansNaming(this.shelf, upcoming, 1)).flatMap(({ task }) => chosen.includes(task) ? [] : task);
	}
	explainAbsence(wanted) {
		const name = typeof wanted === "string" ? wanted : wanted.id;
		if (this.named([name]).length > 0) return {
			message: `The plan "${name}" is empty or was dropped, so it covers no change.`,
			fix: "Give it steps, or name another plan.",
			isMisnamed: true
		};
		const ids = this.tasks.map(({ id }) => id);
		const fix = `${require_hook_main.didYouMean(name, ids)}mnm-gate tasks lists them.`;
		return {
			message: `No plan is named "${name}".`,
			fix,
			isMisnamed: true
		};
	}
	revisionsOf(task, options) {
		return readRevisions(this.change, this.shelf, task, options);
	}
	async documentsAt({ merged }, commit) {
		const documents = /* @__PURE__ */ new Map();
		for (const { path } of plansAmong(merged)) {
			const entry = await this.shelf.change.repo.entryAt(commit, path);
			documents.set(path, entry && {
				...entry,
				path
			});
		}
		return documents;
	}
	async firstCommits(tasks) {
		const { change } = this;
		const { frameworks } = this.shelf;
		const selection = [
			"--first-parent",
			"--diff-merges=first-parent",
			"--reverse",
			change.span.base
		];
		const landings = await require_engine.readLog(change.repo, selection, { paths: frameworks.flatMap(({ roots }) => roots) });
		const first = /* @__PURE__ */ new Map();
		for (const { oid, writes } of [...landings, ...change.commits.filter(({ isUncommitted }) => !isUncommitted)]) for (const task of writes.flatMap(({ path }) => this.shelf.taskOf(path) ?? [])) if (!first.has(task)) first.set(task, oid);
		return tasks.map((task) => first.get(task));
	}
};
function namesOf({ name, formerName }) {
	return formerName === void 0 ? [name] : [name, formerName];
}
function aliasesOf(task) {
	const { framework } = task;
	return namesOf(task).flatMap((name) => [
		name,
		framework.idOf?.(name) ?? name,
		...framework.aliasesOf?.(name) ?? []
	]);
}
function isNamedIn(subject, task) {
	const { framework } = task;
	return namesOf(task).some((name) => {
		const id = framework.idOf?.(name) ?? name;
		return subject.includes(id) && (/[-_]/.test(id) ? subject.split(/[^\w./-]+/).includes(id) : subject.includes(`(${id})`)) || (framework.isNamedIn?.(subject, name) ?? false);
	});
}

exports.ProseCatalogue = ProseCatalogue;
exports.hasRealPlan = hasRealPlan;