"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_step = require("./action-step.js");
const require_gate = require("./shared-engine-gate.js");
let node_path = require("node:path");

// src/sources/frameworks/prose/outline.ts
const ITEM = /^(?:[-*+\u2022]|(\d{1,4})[.)])\s+(?:\[([xX]|[^\]\p{L}\d]?)\](?!\()(\\?\*(?!\*))?\s*)?/u;
const FENCE = /^(?:[-*+] )?(`{3,20}|~{3,20})\s*([^`\s][^`]*)?$/;
const LABELLED = /^(?:\*\*|_|@|[\p{L} ]{1,24}[:\uff1a])/u;
function sourceLines(text) {
	return require_step.toNfc(text).replace(/[\uFEFF\u200B]/g, "").split(text.includes("\n") ? "\n" : "\r").map((written, index) => ({
		text: written.trimEnd().replace(/[\u00A0\u3000]/g, " "),
		line: index + 1
	}));
}
function outline({ path, text }, source = sourceLines(text)) {
	const lines = [];
	const open = [];
	let columns;
	let wrapping;
	for (const block of blocksOf(source)) {
		const line = parse(block, path);
		const above = wrapping;
		wrapping = void 0;
		if (line.kind !== "row") columns = void 0;
		if (line.kind !== "fence" && /^[-=*_|: ]*$/.test(line.text)) continue;
		if (line.kind === "row" && !columns) {
			columns = line.cells;
			continue;
		}
		if (above && line.kind === "text" && !LABELLED.test(line.text) && line.indent >= above.indent) {
			above.text += ` ${line.text}`;
			if (isUnfinished(line)) wrapping = above;
			continue;
		}
		for (let last = open.at(-1); last && !holds(last, line); last = open.at(-1)) open.pop();
		Object.assign(line, {
			parent: open.at(-1),
			columns
		});
		lines.push(line);
		if (line.kind === "heading" || line.kind === "item" || introduces(line)) open.push(line);
		if ((line.kind === "item" || line.kind === "text") && isUnfinished(line)) wrapping = line;
	}
	return lines;
}
function inherit(lines, top, valueOf) {
	const values = /* @__PURE__ */ new Map([[void 0, top]]);
	for (const line of lines) values.set(line, valueOf(line, values.get(line.parent)));
	values.delete(void 0);
	return values;
}
function linesUnder(lines, title) {
	const isTitle = (line) => !!line && line.kind !== "item" && title.test(plain(line.text.slice(0, 200)));
	const under = inherit(lines, false, (line, above) => above || isTitle(line.parent));
	return lines.filter((line) => under.get(line));
}
function plain(text) {
	return text.replaceAll("**", "").trim();
}
function isUnfinished({ text }) {
	return text.length > 50 && !/(?:[:\uff1a]|\*\*)$/.test(text.slice(-2));
}
function introduces({ kind, text }) {
	return kind === "text" && /(?:[:\uff1a]|\*\*)$/.test(text.slice(-2));
}
function holds(above, line) {
	if (above.level !== void 0) return line.level === void 0 || line.level > above.level;
	if (line.kind === "heading") return false;
	if (above.kind === "item") return line.indent > above.indent;
	return line.kind !== "text" ? line.indent >= above.indent : line.indent > above.indent || line.text.startsWith("`");
}
function parse({ text: written, line, level, code }, path) {
	const text = written.trimStart().replace(/^(?:> ?)+/, "");
	const start = {
		path,
		line,
		indent: written.slice(0, written.search(/\S|$/)).replaceAll("	", "    ").length
	};
	if (code) return {
		...start,
		kind: "fence",
		text: FENCE.exec(text)?.[2]?.toLowerCase() ?? "",
		code
	};
	if (level !== void 0) return {
		...start,
		kind: "heading",
		text,
		level
	};
	const heading = /^(#{1,6})\s+(?:\[([ xX])\]\s*)?/.exec(text);
	if (heading) return {
		...start,
		kind: "heading",
		text: text.slice(heading[0].length),
		level: heading[1]?.length,
		box: heading[2]
	};
	if (text.startsWith("|")) return {
		...start,
		kind: "row",
		text,
		cells: text.split("|").slice(1).map(plain)
	};
	const item = ITEM.exec(text);
	if (!item) return {
		...start,
		kind: "text",
		text
	};
	return {
		...start,
		kind: "item",
		text: text.slice(item[0].length),
		ordinal: item[1],
		box: item[2],
		isStarred: !!item[3]
	};
}
function blocksOf(source) {
	const blocks = [];
	let fences = [];
	let code = [];
	let inComment = false;
	for (const line of source) {
		if (line.level !== void 0) [fences, inComment] = [[], false];
		const [, mark, language] = FENCE.exec(line.text.trimStart()) ?? [];
		const fence = {
			mark: mark ?? "",
			isMarkdown: /^(?:md|markdown)$/i.test(language ?? "")
		};
		const inner = fences.at(-1);
		if (inner) {
			if (!mark?.startsWith(inner.mark)) code.push(line);
			else if (!language) fences.pop();
			else if (inner.isMarkdown) fences.push(fence);
		} else if (inComment || line.text.trimStart().startsWith("<!--")) inComment = !line.text.includes("-->");
		else if (mark) {
			fences.push(fence);
			code = [];
			blocks.push({
				...line,
				code
			});
		} else blocks.push({
			...line,
			text: line.text.replace(/<!--[^<>]*-->/g, "")
		});
	}
	return blocks;
}

// src/sources/frameworks/prose/criteria.ts
const MOST_IN_RANGE = 50;
function criterionAt({ path, line, text }, id, wording = text) {
	return {
		id,
		text: plain(wording),
		path,
		line
	};
}
function labelledCriteria(lines, label) {
	return lines.flatMap((line) => {
		const text = plain(line.cells?.join(" ") ?? line.text);
		const [start, id] = label.exec(text) ?? [];
		return start && id ? [criterionAt(line, id, text.slice(start.length).replace(/^[\s:\uff1a.\u2014\u2013-]+/, "") || text)] : [];
	});
}
function topItems(lines) {
	return lines.filter(({ kind, parent }) => kind === "item" && parent?.kind !== "item");
}
function numbersIn(list) {
	return [...list.matchAll(/(\d{1,4}\.)?(\d{1,4})(?: ?[-\u2013~] ?(?:AC ?|#)?(?:\d{1,4}\.)?(\d{1,4}))?/g)].flatMap(([, group = "", from, to]) => {
		const length = Math.min(Math.max(Number(to ?? from) - Number(from), 0) + 1, MOST_IN_RANGE);
		return Array.from({ length }, (_, index) => `${group}${Number(from) + index}`);
	});
}
function withUniqueIds(items, keyOf = require_step.criterionKey) {
	const counts = /* @__PURE__ */ new Map();
	return items.map((item) => {
		let { id } = item;
		const key = keyOf(id);
		for (let count = counts.get(key) ?? 0; counts.has(keyOf(id)); id = `${item.id} (no. ${count})`) counts.set(key, ++count);
		counts.set(keyOf(id), 1);
		return {
			...item,
			id
		};
	});
}

// src/sources/frameworks/prose/names.ts
const EXTENSIONS = new Set("astro bash bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts dart ejs erb erl ex example exs feature fs gd go gql gradle graphql h hbs hcl heex hpp hs htm html ini ipynb j2 java jl js json jsonc jsx kt kts less lock lua md mdc mdx mjs mk mod mts nix php plist png prisma properties proto ps1 py pyi razor rb rs rst sass scala scss sh sln sol sql svelte svg swift tf tmpl toml tpl ts tscn tsx txt vue xaml xml yaml yml zig zsh".split(" "));
const WELL_KNOWN = /^(?:(?:Docker|Make|Gem|Rake|Proc|[Jj]ust)file|LICENSE|CODEOWNERS|\.[a-z]+(?:ignore|rc|attributes|keep|config)|\.env)$/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|nest|three|chart|d3|alpine|auth|ember|p5|pdf|video)\.js$/i;
const LINE_RANGE = /(?:::|#|:(?=[~L]?\d)|(?<=\.\w{1,6}):).*$/;
function baseName(path) {
	return path.slice(path.lastIndexOf("/") + 1);
}
function looksLikeFile(path) {
	const name = baseName(path);
	if (WELL_KNOWN.test(name)) return true;
	const extension = /[^.]\.([a-z][a-z\d]{0,11})$/.exec(name)?.[1];
	if (extension === void 0) return false;
	return name === path ? EXTENSIONS.has(extension) && !PRODUCT.test(name) && !name.startsWith(".test") : true;
}
function hasKnownExtension(path) {
	return looksLikeFile(baseName(path));
}
function nameIn(word, isQuoted) {
	if (word.length > 400 || /^[a-z]+:\/\/|^[@~$-]|^www\./i.test(word)) return void 0;
	const text = word.replace(/\\(?=[_*$[\]]|$)/g, "").replaceAll("\\", "/").replace(/^[a-z]:(?=\/)/i, "").replace(LINE_RANGE, "").replace(/^(?:\.\/|(?:<[\w -]*(?:root|repo)[\w -]*>|\{[\w-]*root\})\/)/i, "").replace(/, /g, ",");
	if (text.includes(" ") && !(/^(?:\p{Lu}|[^ .]*\/[^ .]* )[^.]*\//u.test(text) && hasKnownExtension(text))) return void 0;
	if (!/^[^"'`=|;:!?\p{Cc}\uFFFD]+$/u.test(text) || !/\p{L}/u.test(text) || /\(\)|\)$/.test(text)) return void 0;
	if (/\w\.(?:md|json|ts|py|ya?ml)\/./.test(text)) return void 0;
	const isPath = text.includes("/") && (isQuoted || text.endsWith("/") || /\/.*\/|\.[\w{]|^\./.test(text) || looksLikeFile(text));
	const mayBeFile = isQuoted ? /\.[a-z_{]/.test(text) : /^\.[a-z]{3}/.test(text);
	return isPath || mayBeFile || looksLikeFile(text) ? {
		text,
		isQuoted
	} : void 0;
}
function isPlaceholder(path) {
	return /[<>\u2026]|\$[A-Z{]|\.\.\.(?!\w+\])|\{[^,}]*\}|path\/to\/|(?:^|[/_-])(?:[Xx]{3,}|N{3,}|YYYY|timestamp)|[^/[]\[|\d[xX]{1,3}[_-]/.test(path);
}
function withAnyNumber(path) {
	return path.replace(/(?<=\/)(?:<[\w-]+>|\{[\w-]+\}|\[\w+\]|[\dV]*(?:[XxN]{2,}|YYYY[A-Z_]*?|timestamp|TIMESTAMP))(?=[_-]+[a-z]{3})/, "*");
}
function isSeldomCommitted(path) {
	return /(?:^|\/)(?:\.env(?!.*(?:example|sample|template))|(?:dist|build|out|output|target|coverage|node_modules|tmp|temp|logs?|\.venv|\.next|\.cache|migrations?|migrate|versions)\/|secrets?\.|credentials\.|\.gitkeep)|\.(?:local|log|db|sqlite3?|pem|key|tfvars|bak|tmp)(?:\.|$)|\[/.test(path);
}

// src/sources/frameworks/prose/words.ts
function isWriting(intent) {
	return intent === "create" || intent === "write" || intent === "remove";
}
function anyOf(words, unspaced = "(?!)") {
	return new RegExp(`\\b(?:${words})\\b|${unspaced}`, "i");
}
const INTENT_OF_VERB = new Map([
	["create", "create scaffold crear criar cr\u00e9er \u0441\u043e\u0437\u0434\u0430\u0442\u044c \u521b\u5efa \u65b0\u5efa"],
	["remove", "delete remove drop eliminar remover supprimer \u0443\u0434\u0430\u043b\u0438\u0442\u044c \u5220\u9664 \u79fb\u9664"],
	["write", "add adjust amend append apply bump change configure convert declare define deprecate document edit enhance expand export expose extend extract fix generate implement insert integrate introduce merge migrate modify move open overwrite patch populate put record refactor regenerate register relocate rename replace revise rework rewrite save simplify split swap switch update upgrade wire wrap write actualizar agregar a\u00f1adir modificar implementar adicionar atualizar ajouter modifier \u0434\u043e\u0431\u0430\u0432\u0438\u0442\u044c \u043e\u0431\u043d\u043e\u0432\u0438\u0442\u044c \u0438\u0437\u043c\u0435\u043d\u0438\u0442\u044c \u0440\u0435\u0430\u043b\u0438\u0437\u043e\u0432\u0430\u0442\u044c \u4fee\u6539 \u66f4\u65b0 \u6dfb\u52a0 \u65b0\u589e \u5b9e\u73b0 \u7f16\u5199 \u91cd\u6784 \u6269\u5c55"],
	["read", "analyze audit check compare confirm consult ensure examine execute expect expected find follow grep identify import inspect investigate keep leave locate look mirror preserve read rerun re-run reuse review run search see study understand use validate verify ejecutar verificar executar \u0437\u0430\u043f\u0443\u0441\u0442\u0438\u0442\u044c \u043f\u0440\u043e\u0432\u0435\u0440\u0438\u0442\u044c \u8fd0\u884c \u6267\u884c \u9a8c\u8bc1 \u786e\u8ba4 \u68c0\u67e5 \u9605\u8bfb"]
].flatMap(([intent, verbs]) => verbs.split(" ").map((verb) => [verb, intent])));
const UNSPACED_VERBS = [...INTENT_OF_VERB.keys()].filter((verb) => /\p{sc=Han}/u.test(verb)).join("|");
function intentOfVerb(word) {
	return INTENT_OF_VERB.get(word.toLowerCase());
}
const CHANGE = "(?:modif(?:y|ied)|touch(?:ed)?|edit(?:ed)?|changed?|alter(?:ed)?)";
const KEPT = anyOf(`un(?:changed|modified|touched|affected)|no (?:\\w+ ){0,2}(?:changes?|modifications?|edits?|updates?)|(?:not|never|n't) (?:be |to |need )?(?:${CHANGE}|updated?|affected)|read[- ]only(?! \\w)|as[- ]is|intact|(?:for )?reference only|for reference|verify only|sin cambios`, "\u5909\u66f4\u306a\u3057|\u5909\u66f4\u3057\u306a\u3044|\u5909\u66f4\u4e0d\u8981|\u4e0d\u53d8|\u65e0\u9700\u4fee\u6539|\u4e0d\u4fee\u6539|\u65e0\u53d8|\u4e0d\u6539|\ubcc0\uacbd \uc5c6\uc74c|\u0431\u0435\u0437 \u0438\u0437\u043c\u0435\u043d\u0435\u043d\u0438\u0439");
const EXISTING = anyOf("existing|exists|already|reused?|reference|keep|from story", "\u65e2\u5b58|\u73b0\u6709|\u5df2\u6709|\u5df2\u5b58\u5728|\uae30\uc874");
const CREATED = anyOf("new|created?|nuevo|novo", "\u65b0\u898f|\u65b0\u5efa|\u65b0\u589e|\uc2e0\uaddc|\ud83c\udd95|\u2728");
const REMOVED = anyOf("deleted?|removed?", "\u524a\u9664|\u5220\u9664");
const WRITTEN = anyOf("modif(?:y|ied|ications?)|updat(?:ed?|es)|edit(?:ed)?|chang(?:ed?|es)|add(?:ed|s)?|exten(?:d|ded)|mov(?:ed?)|renamed?|refactor(?:ed)?|rewrit(?:e|ten)|replaced?|enhanced?|fix|expand(?:ed)?|implement|register|wire|mod|this story", "\u5909\u66f4|\u4fee\u6b63|\u8ffd\u52a0|\u66f4\u65b0|\u4fee\u6539|\u6dfb\u52a0|\u6269\u5c55|\uc218\uc815|\ucd94\uac00|\u2190|\u270f");
function intentOfNote(note) {
	const text = note.slice(0, 160).replace(/^[^\p{L}\p{So}\u2190]+/u, "");
	const [kept, created, written, removed] = [
		KEPT,
		CREATED,
		WRITTEN,
		REMOVED
	].map((words) => text.search(words) >>> 0);
	const first = Math.min(kept ?? 0, created ?? 0, written ?? 0, removed ?? 0);
	if (first > text.length) return EXISTING.test(text) ? "read" : void 0;
	if (first === kept) return "keep";
	const standsAlone = first === 0 && /^\p{L}+(?: file)?\s*(?:$|[^\p{L}\d\s`"'\u00a7\u00a4_@.]|\.$)/u.test(text);
	if (first === created && standsAlone) return "create";
	return first === removed && standsAlone ? "remove" : "write";
}
const BAN = new RegExp(`^(?:you )?(?:do not|don['\u2019]t|never|must not) ${CHANGE}(?:(?:,| or|, or) \\w+){0,3}:?$`, "i");
const BANNED = new RegExp(`^ ?(?:(?:must|shall) not be ${CHANGE}|(?:is|are) off[- ]limits|[(\u2014\u2013-] ?do not ${CHANGE}\\)?)\\.?$`, "i");
const BAN_TITLE = new RegExp(`^(?:files? (?:that |you )?)?(?:(?:do not|don['\u2019]t|never|must not(?: be)?|not to|to not) ${CHANGE}|off[- ]limits|forbidden files)(?: these)?(?: files)?$`, "i");
const BACKGROUND = anyOf("non-?goals?|out[- ]of[- ](?:scope|boundary)|not in scope|references?(?! (?:page|docs?))|sources?$|read[_ ]first|prerequisites?|(?:allowed )?dependencies$|depends on|consumes|previous story|learnings|intelligence|path conventions|alternatives?|rollback|risks?|examples?$|exemplars?|patterns?(?: to follow)?$|current (?:state|implementation|behaviou?r)|background|to (?:read|reuse|study|review)|future|deferred|leverage|affected specs|run$|expected$|verify$|verification$|validation$", "\u975e\u76ee\u6a19|\u5883\u754c\u5916|\u5bfe\u8c61\u5916|\u53c2\u7167|\u53c2\u8003|\u975e\u76ee\u6807");
const FILES = anyOf("files?(?! (?:size|format|upload|system|naming))|impact|affected|(?:project|directory|folder|source|code|module|package) (?:structure|tree|layout|code|organi[sz]ation)|touch ?points|deliverables?|locations?|archivos?|arquivos?|fichiers?", "\u30d5\u30a1\u30a4\u30eb|\u30c7\u30a3\u30ec\u30af\u30c8\u30ea|\u6587\u4ef6|\u76ee\u5f55\u7ed3\u6784|\u5f71\u54cd|\u5f71\u97ff|\ud30c\uc77c|[\u0444\u0424]\u0430\u0439\u043b");
const ACTION = /^(?:(?:new|created?|add(?:ed)?|modif(?:y|ied)|updated?|edit|changed?|deleted?|removed?|rename|move|rewrite|replace|tests?|docs?|code|path|pages|(?:unit|integration|e2e) tests?|modules?|components?|or|and)\b[ /]*){1,3}(?:\(.*\))?$/i;
function contextOfTitle(title, isHeading) {
	const text = title.replaceAll("_", " ").replace(/^[^\p{L}]+|[:\uff1a.\s]{1,4}$/gu, "");
	if (BAN_TITLE.test(text)) return {
		stance: "list",
		intent: "forbid"
	};
	const intent = intentOfNote(text.replace(/^files? (?:to (?:be )?)?/i, ""));
	if (intent === "keep" || /^(?:do not|don['\u2019]t|never)\b/i.test(text)) return { stance: "background" };
	if (BACKGROUND.test(text) && !isWriting(intentOfVerb(text.split(" ", 1)[0] ?? ""))) return { stance: "background" };
	const isList = FILES.test(text) || ACTION.test(text) && (!isHeading || intent !== void 0);
	if (/^notes?$/i.test(text)) return { stance: "prose" };
	if (intent === "read" && text.split(" ").length <= 4) return { stance: "prose" };
	return isList ? {
		stance: "list",
		intent: intent === "read" ? void 0 : intent
	} : void 0;
}

// src/sources/frameworks/prose/fences.ts
const BRANCHES = /^(?:[\s\u2502\u251c\u2514\u2500\u2503\u2523\u2517\u2501\u252c|]|[`+\\]-|-(?=[- ])|\ud83d\udcc1|\ud83d\udcc4|\ud83d\udcc2)*/u;
const MARK = /^\W*(?:new|modif|update|edit|change|create|\u65b0\u898f|\u65b0\u589e|\u4fee\u6539)|\b(?:NEW|MODIF|UPDATE|CREATE)|[([](?:new|modif|update)/i;
function claimsInFence({ text: language, code = [] }, context) {
	if (context.stance === "background" || context.intent === "forbid") return [];
	if (!/^(?:|text|txt|plain(?:text)?|tree|bash|sh|shell|console|zsh|powershell)$/.test(language)) return code.slice(0, 1).flatMap(captionOf);
	if (code.some(({ text }) => /[\u2510\u2518\u2557\u255d\u256e\u256f]/.test(text))) return [];
	return code.some(({ text }) => /[\u251c\u2514\u2523\u2517]|[|`+]-- /.test(text)) || context.stance === "list" && !/sh/.test(language) ? claimsInTree(code, context) : code.flatMap(claimsInCommand);
}
function captionOf({ text, line }) {
	const name = nameIn(/^\s*(?:\/\/|#) ?(?:file: )?(\S+)\s*$/i.exec(text)?.[1] ?? "", true);
	return name ? [{
		...name,
		intent: "read",
		line
	}] : [];
}
function claimsInCommand({ text, line }) {
	return [...text.matchAll(/(?:^|[`&;$])\s?\s?\s?\s?git (add|rm|mv) ([^`&;|#]*)/g)].flatMap(([, command, words = ""]) => words.split(" ").flatMap((word, index) => {
		const name = nameIn(word.replace(/["']/g, ""), true);
		const intent = command === "rm" || command === "mv" && index === 0 ? "remove" : "write";
		return name && looksLikeFile(name.text) ? [{
			...name,
			intent,
			line
		}] : [];
	}));
}
function claimsInTree(code, context) {
	const entries = entriesOf(code);
	const unmarked = entries.some(({ note, intent }) => isWriting(intent) && MARK.test(note)) || context.stance === "step" ? "read" : context.intent ?? "write";
	const isAnnotated = entries.filter(({ note }) => note !== "").length > entries.filter(({ isLeaf }) => isLeaf).length / 2;
	return entries.filter(({ isLeaf }) => isLeaf).flatMap(({ path, root, line, intent, note }) => {
		const isFile = looksLikeFile(path);
		const name = nameIn(path, true);
		if (!name || !isFile && !(isWriting(intent) && MARK.test(note))) return [];
		return [{
			...name,
			root,
			line,
			intent: intent ?? (isAnnotated && note === "" && !context.intent ? "read" : unmarked)
		}];
	});
}
function entriesOf(code) {
	const entries = [];
	const open = [];
	for (const { text, line } of code) {
		const column = BRANCHES.exec(text)?.[0].length ?? 0;
		const [name = ""] = text.slice(column).split(/[\s#\uff08\u2190]/, 1);
		if (!/^[\p{L}\d_.[({@*/<+$]/u.test(name) || name.startsWith("//")) continue;
		while ((open.at(-1)?.column ?? -1) >= column) open.pop();
		const parent = open.at(-1);
		const note = text.slice(column + name.length).trim().slice(0, 200);
		const inherited = parent?.intent === "create" || parent?.intent === "remove" || parent?.intent === "keep" ? parent.intent : void 0;
		const path = parent ? `${parent.path.replace(/\/$/, "")}/${name}` : name;
		if (path.length > 400 || parent && looksLikeFile(parent.path)) continue;
		const entry = {
			path,
			root: open[0]?.path,
			column,
			line,
			note,
			intent: intentOfNote(note) ?? inherited,
			isLeaf: true
		};
		if (parent) parent.isLeaf = false;
		entries.push(entry);
		open.push(entry);
	}
	return entries;
}

// src/sources/frameworks/prose/sentences.ts
const NAME = "\u00a7";
const CODE = "\u00a4";
const PIECE = String.raw`(?:[\w.@~$+*\\/\u00C0-\u024F-]|:(?=[\d/\\:])|(?<=/)\([\w.-]{1,40}\)(?=/)|(?<=[/_[-])\[[\w.[-]{1,40}\]{1,2}|\{[\w.,/ -]{1,200}\}|<[\w-]{1,40}>(?=[/._])|#(?=\w))`;
const SPAN_OR_WORD = new RegExp(`\`([^\`]+)\`|${PIECE}{1,500}|[${"\u00a7"}${CODE}]`, "g");
const TOKEN = new RegExp(`${UNSPACED_VERBS}|[\\p{sc=Latin}\\p{sc=Cyrillic}\\d][\\p{sc=Latin}\\p{sc=Cyrillic}\\d'\u2019_-]*|->|\\S`, "gu");
const ARTICLES = "(?:(?:the|a|an|existing|current|old|legacy|new|empty|entire|file|files|directory|folder|module|both|any|in|under) ){0,4}";
const POINTS_AWAY = new RegExp(`(?:\\b(?:see|per|like|using|uses?|via|against|matching|match(?:es)?|mirror(?:s|ing)?|follow(?:s|ing)?|referenc(?:e|es|ing)|reus(?:e|es|ing)|imports?|importing|reads?|reading|loads?|calls?|cf|e \\. g \\. ?,?|such as|similar to|same as|based on|according to|modell?ed (?:on|after)|(?:\\w+s|that|which) extend|extends|inherits?|subclass(?:es)?|(?:next|peer|refer|link|links|pointing|points|analogous|compared) to|alongside|beside|instead of|rather than|unlike|than|not|no|without \\w+|(?:consistent|aligned?|located|together) with|source :|run|running|(?:as|defined|described|documented|specified|shown|listed|used|done|found|established|outlined|already \\w+|patterns?|conventions?|style|approach) (?:in|of|by|at|from))|\u53c2\u8003|\u53c2 \u7167|\u53c2 \u8003|\u53c2 \u89c1|\u6839 \u636e) ${ARTICLES}$`, "i");
const FOLLOWS_MODEL = /^(?:following|mirroring|similar|see|based|according|like|per|without)$/i;
const TAKES_FROM = /^(?:remove|delete|drop|move|extract|export|rename|migrate|split|relocate)$/i;
const ACTS_FROM = /^(?:.*[,:\]\d] |.* and )?(?:call|invoke|trigger|dispatch|emit|link|render)\b|\b(?:export|remov|delet|call)ed from/i;
const DIRECT = new RegExp(`^(?:: )?${ARTICLES}(?:: )?$`, "i");
const JOINED = /^(?:(?:,|\u3001|and|or|&|\+|\/|the) ){0,3}$/i;
const STARTS_CLAUSE = /^(?:[,:\uff1a;(\u2014\u2013\]\u3001\uff0c-]|and|then|also|or|must|should|will|we|first|now|finally)$/i;
const ONLY_MENTIONED = /^(?:['\u2019]s)? ?(?:(?:as (?:a |the )?)(?:template|reference|model|guide|example)|patterns?\b|(?:remains?|stays?|is|are|needs?|requires?|does|should|must|will) (?:\w+ )?(?:no\b|not\b|un(?:ch|mod|tou)|intact|as[- ]is)|already|still pass|pass(?:es)?\b|unchanged|untouched)|^[^\u00a7\u3002\u3001]{0,40}(?:\u3057\u306a\u3044|\u3057\u3066\u3044\u306a\u3044|\u3092\u53c2\u7167|\u3092\u53c2\u8003|\u306b\u5f93|\u4e0d\u53d8|\ucc38\uace0|\ucc38\uc870)/i;
function mask(written) {
	const names = [];
	return {
		text: written.replace(/\[([^[\]]{1,300})\]\([^()\s]{1,500}\)(?!\/)/g, "$1").replace(/(?<![/*])\*\*(?![/*])/g, "").replace(SPAN_OR_WORD, (whole, span) => {
			if (whole === "\u00a7" || whole === CODE) return " ";
			const word = span?.trim().replace(/(?<=\.\w{1,6})[ :]\(?(?:lines? |L)?\d.*/, "") ?? whole.replace(/^\*(?!\.)|[.*]{1,3}$/g, "");
			const name = nameIn(word, span !== void 0);
			if (!name) return span === void 0 ? whole : CODE;
			names.push(name);
			return span === void 0 && whole.endsWith(".") ? `${"\u00a7"}.` : "\u00a7";
		}),
		names
	};
}
function claimsIn({ text, names }, context) {
	const claims = [];
	if (names.length === 0) return claims;
	for (const sentence of text.split(/(?<=(?<!\be\.g|\bi\.e|\bcf|\d)[.;!] |\u3002|\uff1b)/)) {
		const isDescription = context.stance === "list" && claims.length > 0 && !/^\W{0,3}\u00a7/.test(sentence);
		const said = readSentence(sentence, names, claims.length, isDescription ? { stance: "prose" } : context);
		for (const claim of withFolders(said)) claims.push(claim);
	}
	return claims;
}
function readSentence(sentence, names, offset, { stance, intent }) {
	const said = [];
	if (!sentence.includes("\u00a7")) return said;
	const outer = [];
	let clause = {
		words: [],
		intent: stance === "list" ? intent ?? "write" : stance === "step" ? "write" : void 0
	};
	let previous = ":";
	let hasBegun = false;
	for (const { 0: token, index } of sentence.matchAll(TOKEN)) {
		const name = token === "\u00a7" ? names[offset + said.length] : void 0;
		const verb = intentOfVerb(token);
		const after = sentence.slice(index + token.length, index + 200);
		if (name) {
			const before = clause.words.slice(-12).map((word) => `${word} `).join("");
			const isImplied = stance === "step" && !clause.verb && !/\b(?:tests?|updates?|docs) (?:in|under) $/i.test(before);
			const claim = {
				...name,
				before,
				isImplied,
				intent: weigh(intentBefore(clause, before, after), after, stance)
			};
			said.push(claim);
			clause = {
				...clause,
				words: [],
				last: claim
			};
			if (stance === "list" && /^ ?(?:\([^()]*\) ?)?(?:[:\uff1a\u2014\u2013]|--? )/.test(after)) clause = { words: [] };
		} else if (token === "(" || token === "\uff08") {
			outer.push(clause);
			clause = {
				words: [],
				intent: clause.last !== void 0 || stance === "prose" || !isWriting(clause.intent) ? void 0 : "write"
			};
		} else if (token === ")" || token === "\uff09") clause = outer.pop() ?? clause;
		else if (verb && governs(verb, token, previous, hasBegun) && !/\b(?:not|never|n['\u2019]t) /i.test(`${clause.words.slice(-4).join(" ")} `)) clause = {
			verb: token,
			intent: verb === "create" && /^\p{Ll}/u.test(token) && /[\u00a4\u00a7:\u2014]|\p{Ll}{2}/u.test(sentence.slice(Math.max(0, index - 40), index)) ? "write" : verb,
			words: []
		};
		else {
			clause.words.push(token);
			if (/^(?:not|never|don['\u2019]t|no)$/i.test(token) && !hasBegun) clause.intent = "read";
			if (FOLLOWS_MODEL.test(token) && clause.last) clause.intent = "read";
		}
		const isTag = /\d|^[^\p{L}\u00a7\u00a4]|^(?:P|task|step|subtask)$/iu.test(token);
		previous = isTag && !hasBegun ? ":" : token;
		hasBegun = token !== ":" && (hasBegun || !isTag);
		if (token === ":" && clause.verb) hasBegun = true;
	}
	return said;
}
function governs(verb, word, previous, hasBegun) {
	if (/\p{sc=Han}/u.test(word)) return verb !== "read" || !hasBegun;
	if (verb === "read") return !hasBegun || /^(?:run|rerun|see|follow|reuse|mirror)$/i.test(word) && STARTS_CLAUSE.test(previous);
	return STARTS_CLAUSE.test(previous);
}
function intentBefore({ verb, intent, last }, before, after) {
	if (last && JOINED.test(before) && before !== "") return /\bor /.test(before) && last.intent === "create" ? "write" : last.intent;
	const opening = before.replace(/^.*[:\uff1a\u2014\u2013] (?=\w)|^[^\p{L}]+/u, "").replace(/ (?:(?:the|any|files?|anything|in|under|:) )*$/, "");
	if (BAN.test(opening.replaceAll(" ,", ","))) return /^(?:[ ,/\u00a7]|and|or)*(?:(?:file|directory|folder)s?|at all|in this (?:plan|story|change|feature))?\s?(?:[.;!]\s?$|$|[\u2014\u2013(]|--? )(?!.*\b(?:except|unless|until|yet|only|other than|task)\b)/.test(after) ? "forbid" : "keep";
	if (POINTS_AWAY.test(before) || /\b(?:not|never|n['\u2019]t) (?:\w+ )?(?:modify|touch|edit|change|create|add|update|delete|remove)\b/i.test(before)) return "read";
	if (FROM.test(before) && !TAKES_FROM.test(verb ?? "") && !ACTS_FROM.test(before)) return "read";
	const isDirect = !last && DIRECT.test(before) && !/\b(?:in|under) $/.test(before);
	if (/^(?:move|rename|relocate)$/i.test(verb ?? "") && isDirect && /^ ?(?:to|into|from|\u2192|->)/.test(after)) return "remove";
	if (intent === "remove" && verb) return isDirect && !/^(?:['\u2019]s| (?!and|if|file|dir|folder|entirely|after|once|since|as|because)[a-z])/.test(after) ? "remove" : "write";
	if (intent === "create" && verb) {
		if (isDirect) return "create";
		if (last) return /\b(?:in|to|into|at|under) (?:the )?$|^\w+ (?:and|,) $/.test(before) ? "write" : "read";
		return /\b(?:in|at) $/.test(before) && !/\b(?:that|which|when|if|to|or)\b/.test(before) ? "create" : "write";
	}
	if (last && !verb && before.endsWith(" existing ")) return "read";
	if (last && intent === "create") return "write";
	return intent ?? "read";
}
const FROM = new RegExp(`\\bfrom ${ARTICLES}$`, "i");
function weigh(intent, after, stance) {
	if (intent === "forbid") return intent;
	if (BANNED.test(after.trimEnd())) return "forbid";
	if (stance === "background") return "read";
	const [, bracketed, dashed] = /^ ?(?:[([\uff08]([^()[\]]*)|(?:[:\uff1a\u2014\u2013#\u2190]|--? )(.*))/.exec(after) ?? [];
	const note = intentOfNote(bracketed ?? dashed ?? "");
	const isBrief = (bracketed ?? dashed ?? "").trim().split(" ").length <= 6;
	if (note === "keep" && (isBrief || /^\W*(?:no|un|do not)/i.test(bracketed ?? dashed ?? ""))) return "keep";
	if (note === "create" || note === "remove") return intent === "read" && /\b(?:in|by) /.test(bracketed ?? "") ? intent : note;
	if (note === "read" && stance === "list" && /^\W*(?:exist|already|re[uf])/i.test(bracketed ?? dashed ?? "") && isBrief) return "read";
	if (note === "write" && /^\W*(?:modif|update|add\b|extend|edit)/i.test(bracketed ?? dashed ?? "") && intent === "read") return "write";
	if (ONLY_MENTIONED.test(after) && (stance !== "list" || dashed === void 0)) return "read";
	if (intent === "read" && /^ ?(?:(?:will|must|should|needs? to) be (?:updated|modified|extended|created|changed|added|removed|deleted|refactored)|gains|gets|[\u3092\u306b][^\u00a7\u3002\u3001]{0,30}(?:\u4f5c\u6210|\u8ffd\u52a0|\u66f4\u65b0|\u4fee\u6b63|\u5b9f\u88c5)\u3059\u308b)/.test(after)) return "write";
	return intent;
}
function withFolders(said) {
	let place;
	for (const claim of said.toReversed()) if (claim.text.includes("/")) place = claim.text.endsWith("/") && /\b(?:in|under|from|to) (?:the )?$/.test(claim.before) ? claim : void 0;
	else if (place) {
		claim.folder = place.text;
		place.intent = "read";
	}
	return said;
}

// src/sources/frameworks/prose/symbols.ts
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
	if (!isWriting(intentOfVerb(verb)) || /^(?:document|open)$/i.test(verb)) return [];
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

// src/sources/frameworks/prose/mentions.ts
const PROSE = { stance: "prose" };
const FILE_COLUMN = /\b(?:files?|paths?|locations?|modules?)\b|\u30d5\u30a1\u30a4\u30eb|\u6587\u4ef6|\ud30c\uc77c/i;
function mentionsIn(lines, convention) {
	const mentions = [];
	inherit(lines, PROSE, (line, above) => {
		if (above.stance === "ignored") return above;
		const { claims, below } = readLine(line, above, convention(line));
		for (const claim of claims) mentions.push({
			...claim,
			at: line
		});
		return below;
	});
	return mentions;
}
function readLine(line, above, given) {
	let context = given ?? above;
	if (context.stance === "ignored") return {
		claims: [],
		below: context
	};
	if (line.kind === "fence") return {
		claims: claimsInFence(line, context),
		below: context
	};
	if (line.kind === "row") return {
		claims: claimsInRow(line, context),
		below: context
	};
	const masked = mask(line.text);
	if (line.kind === "heading" && masked.names.length > 0 && context.stance === "prose" && line.level !== 1) return {
		claims: placed(claimsIn(masked, contextOfFileHeading(masked.text)), line),
		below: context
	};
	const label = given && (line.kind === "heading" || line.box !== void 0) ? void 0 : labelOf(masked.text, line);
	const titled = label === void 0 ? void 0 : contextOfTitle(label, line.kind === "heading");
	if (titled && line.level !== 1 && (above.stance !== "background" || titled.intent !== void 0)) context = titled.stance === "list" && titled.intent === void 0 && above.stance === "list" ? above : titled;
	else if (context.stance === "list" && line.kind === "text" && !/^[^\p{L}]{0,8}\u00a7/u.test(masked.text) && !given) return {
		claims: placed(claimsIn(masked, PROSE), line),
		below: context
	};
	const claims = [...placed(claimsIn(masked, context), line), ...context.stance === "background" ? [] : claimsInCommand(line)];
	const describes = line.kind !== "heading" && claims.some(({ text }) => !text.endsWith("/"));
	if (masked.names.length === 0 && context.stance === "step" && line.kind === "item") claims.push(...placed(symbolsIn(line.text), line));
	return {
		claims,
		below: describes && context.stance !== "background" ? PROSE : context
	};
}
function contextOfFileHeading(text) {
	const title = text.slice(0, 200).replaceAll("\u00a7", "");
	const note = intentOfNote(title);
	return note === "read" || note === "keep" || contextOfTitle(title, true)?.stance === "background" ? PROSE : { stance: "step" };
}
function placed(claims, { line }) {
	return claims.map((claim) => ({
		...claim,
		line
	}));
}
function labelOf(text, { kind, text: written }) {
	const start = plain(text.slice(0, 120));
	const [label = ""] = start.split(/[:\uff1a]/, 1);
	if (label.includes("\u00a7") || label.length > 70) return void 0;
	if (kind === "heading") return label;
	return label !== start || written.startsWith("**") && written.endsWith("**") ? label : void 0;
}
function claimsInRow(line, context) {
	const { cells = [], columns = [] } = line;
	if (context.stance === "background") return [];
	const column = cells.findIndex((cell, index) => (context.stance === "list" || FILE_COLUMN.test(columns[index] ?? "")) && mask(cell).names.length > 0);
	const notes = cells.filter((_, index) => index !== column).map((cell) => /^(?:none|no|n\/a)$/i.test(cell) ? "keep" : intentOfNote(cell));
	const noted = notes.find((note) => note !== void 0 && note !== "read") ?? notes.find(Boolean);
	const saysWhatChanges = columns.slice(0, 12).some((title) => isWriting(intentOfNote(title)) || /action/i.test(title));
	if (column < 0 || context.stance === "prose" && !isWriting(noted) && !saysWhatChanges) return [];
	const intent = context.intent === "forbid" ? "forbid" : noted ?? context.intent;
	return placed(claimsIn(mask(cells[column] ?? ""), {
		stance: "list",
		intent
	}), line);
}

// src/sources/frameworks/prose/steps.ts
const TASK_HEADING = /^[^\p{L}\d]{0,6}((?:task|tarea|tarefa|t\u00e2che|\u0437\u0430\u0434\u0430\u0447\u0430|\u4efb\u52a1|\u30bf\u30b9\u30af) ?[A-Z]?\d[\w.-]{0,12}|T\d{2,4}[a-z]?)/iu;
const BOX_ID = /^\[?(T-?\d{1,4}[a-z]?|(?:(?:sub)?task )?\d{1,3}(?:\.\d{1,3}){0,4}[a-z]?)(?=[\].:\s])/i;
const LEFT_OUT = /^~~|^\S{1,12} ~~|(?:[([\u2014\u2013:*_-]|\.) ?(?:optional(?:ly)?|skip(?:ped)?|deferred|cancell?ed|n\/a|not (?:needed|required|applicable|created|done)|won['\u2019]t|obsolete|superseded|descoped|dropped|merged into|moved to|covered (?:by|in))\b|^optional|\b(?:skipped|deferred|instead|if (?:needed|necessary|required|applicable|not|missing|it does))\b|\u30b9\u30ad\u30c3\u30d7|\u4efb\u610f|\u53ef\u9009|\u8df3\u8fc7/i;
function isTaskHeading({ kind, text }) {
	return kind === "heading" && TASK_HEADING.test(text);
}
function startsStep(line) {
	return line.box !== void 0 || isTaskHeading(line);
}
function saysLeftOut({ text }) {
	return LEFT_OUT.test(text);
}
function stepsIn(lines, isStart = startsStep) {
	const steps = [];
	const byId = /* @__PURE__ */ new Map();
	inherit(lines, void 0, (line, above) => {
		const text = plain(line.text);
		const id = (line.kind === "heading" ? TASK_HEADING : BOX_ID).exec(text)?.[1]?.replace(/\.$/, "");
		if (!isStart(line) || line.kind !== "heading" && id === void 0 && above?.start.kind === "heading") {
			above?.lines.push(line);
			return above;
		}
		const parent = above ?? byId.get(id?.replace(/\.?[^.]+$/, "") ?? "");
		const isOptional = line.isStarred === true || parent?.isOptional === true || saysLeftOut(line);
		const step = {
			id: id ?? require_step.shortened(text, 60),
			text,
			start: line,
			lines: [line],
			parent,
			isTicked: false,
			isOptional
		};
		steps.push(step);
		if (id !== void 0) byId.set(id, step);
		return step;
	});
	for (const step of steps) {
		const boxes = (step.start.box === void 0 ? step.lines : [step.start]).flatMap(({ box }) => box ?? []);
		step.isTicked = boxes.length > 0 ? boxes.every((box) => /[x\u2713\u2714\u2705]/i.test(box)) : step.text.includes("\u2705");
	}
	return steps;
}

// src/sources/frameworks/prose/folder.ts
const stepConvention = (line) => startsStep(line) ? { stance: "step" } : void 0;
function outlinesOf(documents, name) {
	return documents.filter((document) => name.test(document.name)).map((document) => outline(document));
}
function readFolder(documents, tasks, design) {
	const lists = outlinesOf(documents, tasks);
	const designs = outlinesOf(documents, design);
	return {
		steps: lists.flatMap((lines) => stepsIn(lines)),
		mentions: [...lists.flatMap((lines) => mentionsIn(lines, stepConvention)), ...designs.flatMap((lines) => mentionsIn(lines, ownDocuments))]
	};
}
const ownDocuments = ({ kind, text }) => kind === "heading" && /^(?:documentation \(this feature|constitution check)/i.test(text) ? { stance: "ignored" } : void 0;

// src/sources/frameworks/bmad/read.ts
const RECORD = /^[^\p{L}]{0,6}(?:dev agent record|file list|qa results|change log|completion notes|debug log|(?:senior developer|code) review|review (?:findings|follow-ups)|suggested review order)/iu;
const CITATION$1 = /\bACs?[\s:#-]{0,3}(\d[\d\s,#&+\u2013-]{0,100})/g;
function readBmad(documents) {
	const lines = documents.flatMap((document) => outline(document));
	const record = new Set(linesUnder(lines, RECORD));
	const story = lines.filter((line) => !record.has(line));
	const tasks = new Set(linesUnder(story, /^[^\p{L}]{0,6}(?:(?:implementation |technical )?tasks\b|\u0437\u0430\u0434\u0430\u0447\u0438|tareas|tarefas|\u4efb\u52a1|\u30bf\u30b9\u30af)/iu));
	return {
		criteria: criteriaIn$1(linesUnder(story, /^[^\p{L}]{0,6}(?:acceptance criteria|\u043a\u0440\u0438\u0442\u0435\u0440\u0438\u0438 \u043f\u0440\u0438|criterios de acep|crit\u00e9rios de aceit|\u9a8c\u6536\u6807\u51c6|\u53d7\u3051\u5165\u308c)/iu)),
		steps: stepsIn([...tasks]),
		mentions: mentionsIn(story, (line) => tasks.has(line) ? stepConvention(line) : void 0),
		citesIn: (text) => [...text.matchAll(CITATION$1)].flatMap(([, list = ""]) => numbersIn(list))
	};
}
function criteriaIn$1(lines) {
	const labelled = labelledCriteria(lines, /^AC[ #-]{0,2}(\d{1,3}(?:\.\d{1,3}){0,3})/);
	if (labelled.length > 0) return labelled;
	const items = topItems(lines);
	const numbered = items.filter(({ ordinal }) => ordinal !== void 0);
	return (numbered.length > 0 ? numbered : items).map((line, index) => criterionAt(line, String(index + 1)));
}

// src/sources/frameworks/gsd/read.ts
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
	const lines = documents.filter(({ name }) => name === "plan").flatMap((plan) => outline(plan, sectionsOf(plan.text)));
	const under = (title) => linesUnder(lines, title);
	const isTicked = documents.some(({ name }) => name === "summary");
	const lists = under(/^<(?:files|files[_-]modified|files[_-]created)>$/);
	const listed = new Set(lists);
	const truths = topItems(under(/^truths:$/));
	const criteria = truths.length > 0 ? truths : topItems(under(/^<success_criteria>$/));
	const declared = lists.flatMap(declaredIn);
	return {
		criteria: criteria.map((line, index) => criterionAt(line, String(index + 1), line.text.replace(/^(["'])(.*)\1$/, "$2"))),
		steps: stepsIn(lines, lines.some(isTask) ? isTask : isTaskHeading).map((step, index) => {
			const text = step.lines.find(({ parent }) => parent?.text === "<name>")?.text ?? step.text;
			return {
				...step,
				id: `Task ${index + 1}`,
				text,
				isTicked
			};
		}),
		mentions: [...declared, ...mentionsIn(lines.filter((line) => !listed.has(line)), convention)],
		isClosedList: declared.length > 0
	};
}
function isTask({ level, text }) {
	return level === TASK && text !== "</>";
}
const convention = ({ level, text }) => {
	if (level === void 0 || level > FIELD) return void 0;
	if (/^<(?:body|tasks?|feature|action|implementation)>$/.test(text)) return { stance: "prose" };
	return { stance: /^<(?:objective|context|\/)>$/.test(text) ? "background" : "ignored" };
};
function sectionsOf(text) {
	const source = sourceLines(text);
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
	const whole = spaced?.includes(" ") ? nameIn(spaced, true) : void 0;
	if (whole) return [{
		...whole,
		intent: "write",
		at,
		line: at.line,
		isDeclared: true
	}];
	return [...list.matchAll(/((?:\{[^{}]{0,200}\}|[^\s,;"'`]){1,500})["'`]?(?: \(([^()]{0,200})\))?/g)].flatMap(([, word = "", note = ""]) => {
		const entry = /^\[[^\]]*$/.test(word) ? word.slice(1) : word.replace(/(?<=^[^[]*)\]$/, "");
		const name = nameIn(entry, true) ?? mask(entry).names[0];
		const noted = intentOfNote(note);
		const intent = noted === void 0 || noted === "read" ? "write" : noted;
		return name ? [{
			...name,
			intent,
			at,
			line: at.line,
			isDeclared: true
		}] : [];
	});
}

// src/sources/frameworks/kiro/read.ts
const NUMBERED = /^(?:[\p{L}-]{1,20} ?)?(\d{1,3})(?![\d.]\d)/u;
const CITATION = /(?:requirements?|requisitos?|\u8981\u4ef6|\u9700\u6c42|\uc694\uad6c\uc0ac\ud56d)[_*]{0,2}[:\uff1a][_*]{0,2}([\d\s.,\u3001\u2013~-]+)/i;
function readKiro(documents) {
	return {
		...readFolder(documents, /^tasks\.md$/, /^design\.md$/),
		criteria: outlinesOf(documents, /^(?:requirements|bugfix)\.md$/).flatMap(criteriaIn),
		citesIn: (text) => numbersIn(CITATION.exec(text)?.[1] ?? "")
	};
}
function criteriaIn(lines) {
	const requirements = inherit(lines, void 0, ({ kind, text }, above) => kind === "heading" ? NUMBERED.exec(text)?.[1] ?? above : above);
	const numbered = topItems(lines).flatMap((line) => {
		const requirement = requirements.get(line);
		return requirement && line.ordinal ? [criterionAt(line, `${requirement}.${line.ordinal}`)] : [];
	});
	return numbered.length > 0 ? numbered : labelledCriteria(lines.filter(({ kind }) => kind !== "heading"), /^(\d{1,3}\.\d{1,3})\b/);
}

// src/sources/frameworks/openspec/read.ts
const REQUIREMENT = /^requirement\s?[:\uff1a]\s*/i;
function readOpenSpec(documents) {
	const requirements = outlinesOf(documents, /^specs\//).flat().filter(({ kind, text }) => kind === "heading" && REQUIREMENT.test(text));
	return {
		...readFolder(documents, /^tasks(?:\.md$|\/)/, /^(?:proposal|design)\.md$/),
		criteria: requirements.map((line, index) => criterionAt(line, String(index + 1), line.text.replace(REQUIREMENT, "")))
	};
}

// src/sources/frameworks/prose/file-index.ts
var FileIndex = class {
	#paths;
	#byName;
	#byEnding = /* @__PURE__ */ new Map();
	constructor(files) {
		this.#paths = /* @__PURE__ */ new Set();
		for (const file of files) for (let path = file; path !== "" && !this.#paths.has(path); path = folderOf(path)) this.#paths.add(path);
		this.#byName = require_step.groupBy(this.#paths, lastSegment);
	}
	has(path) {
		return this.#paths.has(path);
	}
	endingIn(ending) {
		const name = lastSegment(ending);
		return require_step.remember(this.#byEnding, name, () => {
			const found = /* @__PURE__ */ new Map();
			for (const path of this.#byName.get(name) ?? []) for (const end of endingsOf(path)) require_step.remember(found, end, () => []).push(path);
			return found;
		}).get(ending) ?? [];
	}
};
const indexes = /* @__PURE__ */ new WeakMap();
function indexOf(files) {
	return require_step.remember(indexes, files, () => new FileIndex(files));
}
function folderOf(path) {
	return path.slice(0, path.slice(0, -1).lastIndexOf("/") + 1);
}
function endingsOf(path) {
	return [path, ...[...path.matchAll(/\/(?=.)/g)].map(({ index }) => path.slice(index + 1))];
}
function lastSegment(path) {
	return path.endsWith("/") ? `${baseName(path.slice(0, -1))}/` : baseName(path);
}

// src/sources/frameworks/prose/resolve.ts
const MOST_ALTERNATIVES = 32;
const HOME = /^\/(?:Users|home|root|workspaces?|mnt|Volumes|opt|srv|data|projects?|repos?|dev|code|work)\//i;
const SOURCE_ROOT = /^(?:(?:src|source|lib|app|apps|pkg|packages|internal|cmd|crates|main|java|kotlin|backend|frontend|server|client|web|api)\/)+$|(?:^|\/)src\/$/;
function resolveAll(mentions, repository) {
	const spelled = mentions.filter((mention) => !isOwnDocument(mention, repository)).map((mention) => ({
		mention,
		names: spellingsOf(mention, repository)
	}));
	const alone = new Resolver(repository);
	const inFull = (wanted) => new FileIndex(wanted.flatMap(({ mention, names }) => names.flatMap((name) => name.includes("/") ? alone.find(name, mention) ?? [] : [])));
	const resolver = new Resolver(repository, inFull(spelled.filter(({ mention }) => isWriting(mention.intent))), inFull(mentions.some(({ isSymbol }) => isSymbol) ? spelled : []));
	return spelled.filter(({ mention }) => mention.intent !== "read").map(({ mention, names }) => {
		const paths = names.flatMap((name) => resolver.find(name, mention) ?? []).filter((path) => isNarrow(path, mention));
		return {
			mention,
			paths,
			doubt: paths.length === 0 && (mention.isDeclared === true || looksLikeFile(mention.text)) ? doubtOf(mention, repository) : void 0
		};
	});
}
function isOwnDocument({ text, at }, repository) {
	return !repository.has(text) && repository.has(folderOf(at.path) + text);
}
function doubtOf({ text }, repository) {
	if (repository.endingIn(text).length > 1) return `several files are called ${text}`;
	return /[*]|\/$/.test(text) ? `${text} covers too much` : `${text} is no file of the repository`;
}
function spellingsOf({ text, root, folder }, repository) {
	return (/\{.*,/.test(text) && !text.includes("..") ? require_step.braceExpand(text, { braceExpandMax: MOST_ALTERNATIVES }) : [text]).map((name) => {
		if (root !== void 0) return belowRoot(name, root.replace(/\/?$/, "/"), repository);
		if (folder !== void 0 && !name.includes("/")) return folder.replace(/^\//, "") + name;
		return name.startsWith("/") ? fromAbsolute(name, repository) : name;
	});
}
function belowRoot(path, root, repository) {
	if (!path.startsWith(root) || repository.has(path) || root === "/") return path.replace(/^\/+/, "");
	const rest = path.slice(root.length);
	if (rest.includes("/") && repository.has(rest) && !repository.has(folderOf(path))) return rest;
	if ((repository.has(rest) || repository.has(topOf(rest))) && !repository.has(root) && repository.endingIn(path).length === 0) return rest;
	return path.startsWith("/") ? fromAbsolute(path, repository) : path;
}
function fromAbsolute(path, repository) {
	const endings = endingsOf(path.slice(1)).slice(0, HOME.test(path) ? void 0 : 1);
	if (!looksLikeFile(path) && !path.endsWith("/")) return path;
	return endings.find((ending) => repository.has(ending) || repository.has(folderOf(ending))) ?? path;
}
function isNarrow(path, { isDeclared }) {
	const fixed = path.includes("*") ? folderOf(path.slice(0, path.indexOf("*") + 1)) : path;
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
	constructor(repository, plan = new FileIndex([]), mentioned = new FileIndex([])) {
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
		if (withAnyNumber(name) !== name) return this.find(withAnyNumber(name), mention);
		if (isPlaceholder(name)) return void 0;
		if (name.includes("*")) return name;
		const longer = inPlan.slice(0, 3).filter((path) => path !== name);
		const found = longer.length > 0 && (isBare || !repository.has(topOf(name))) ? longer : this.#candidates(name);
		if (found.length === 1 && !repository.has(folderOf(name))) return found[0];
		if (!looksLikeFile(name) && !name.endsWith("/")) return mention.isDeclared ? name : this.#module(name, mention);
		if (isBare) return found.length === 0 && (mention.intent === "create" || mention.isDeclared || name.startsWith(".")) ? name : void 0;
		if (repository.has(topOf(name))) return name;
		const folders = name.endsWith("/") ? [] : this.#candidates(folderOf(name));
		if (folders.length === 1) return `${folders[0] ?? ""}${name.slice(folderOf(name).length)}`;
		const isPath = name.endsWith("/") ? mention.isQuoted || mention.intent === "create" : hasKnownExtension(name);
		return mention.isDeclared || isPath && found.length === 0 ? name : void 0;
	}
	#candidates(ending) {
		return require_step.remember(this.#nearest, ending, () => {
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

// src/sources/frameworks/prose/reading.ts
function completeReading(draft, files) {
	const repository = indexOf(files);
	const resolved = resolveAll(draft.mentions, repository);
	const targets = resolved.flatMap(({ mention, paths }) => paths.map((path) => ({
		path,
		mention
	})));
	const written = writtenOf(targets, draft.steps);
	const granted = patternsOf(written);
	const removed = written.filter(({ mention }) => mention.intent === "remove");
	const criteria = withUniqueIds(draft.criteria);
	const parents = new Set(draft.steps.map(({ parent }) => parent));
	return {
		criteria,
		steps: stepsOf(draft, criteria, written, removed),
		granted,
		forbidden: forbiddenOf(targets, written, repository),
		removed: patternsOf(removed),
		isClosedList: draft.isClosedList === true && granted.length > 0,
		isDone: draft.steps.some(({ isTicked }) => isTicked) && draft.steps.every((step) => step.isTicked || step.isOptional || parents.has(step)),
		unread: unreadOf(resolved)
	};
}
function writtenOf(targets, steps) {
	const inSteps = new Set(steps.flatMap(({ lines }) => lines));
	const kept = new Set(targets.filter(({ mention }) => !isWriting(mention.intent)).map(({ path }) => path));
	const writing = targets.filter(({ mention }) => isWriting(mention.intent));
	const holders = new FileIndex(writing.map(({ path }) => path.replace(/\/$/, "")));
	return writing.filter(({ path, mention }) => {
		if (mention.isDeclared) return true;
		if (mention.isImplied && /\*|\/$/.test(path)) return false;
		if (path.endsWith("/") && holders.has(path) && mention.intent !== "remove") return false;
		return inSteps.has(mention.at) || mention.at.kind !== "fence" || !kept.has(path);
	});
}
function forbiddenOf(targets, written, repository) {
	const writes = new FileIndex(written.map(({ path }) => path));
	const granted = new require_step.Matcher(patternsOf(written.filter(({ path }) => path.includes("*"))));
	const isPlain = ({ path, mention }) => mention.intent === "forbid" && repository.has(path) && !writes.has(path) && !granted.matches(path);
	return patternsOf(targets.map((target) => ({
		...target,
		path: target.path.replace(/\/\*\*?$/, "/")
	})).filter(isPlain));
}
function stepsOf({ steps, citesIn }, criteria, written, removed) {
	const byLine = require_step.groupBy(written, ({ mention }) => mention.at);
	const find = require_step.criterionFinder(criteria);
	const gone = new require_step.Matcher(patternsOf(removed));
	const goneNames = new Set(removed.map(({ path }) => baseName(path)));
	const isOwed = ({ path, mention }) => mention.intent === "create" && mention.at.kind !== "fence" && looksLikeFile(path) && !path.includes("*") && !isSeldomCommitted(path) && !gone.matches(path) && !goneNames.has(baseName(path));
	const cited = /* @__PURE__ */ new Map();
	const read = steps.map((step) => {
		const own = require_step.unique(step.lines.flatMap(({ text }) => citesIn?.(text) ?? [])).flatMap((id) => find(id)?.id ?? []);
		const cites = own.length > 0 ? require_step.unique(own) : cited.get(step.parent) ?? [];
		cited.set(step, cites);
		const owed = step.isOptional ? [] : step.lines.flatMap((line) => isInDoubt(line) ? [] : byLine.get(line) ?? []);
		const { id, text, isTicked, start } = step;
		const files = patternsOf(step.lines.flatMap((line) => byLine.get(line) ?? []));
		return {
			id,
			text,
			path: start.path,
			line: start.line,
			isTicked,
			cites,
			files,
			creates: patternsOf(owed.filter(isOwed))
		};
	});
	return withUniqueIds(read, (id) => id);
}
function isInDoubt(line) {
	return saysLeftOut(line) || /\b(?:temp(?:orary|orarily)?|at runtime|throwaway|git-?ignored|not committed|e\.g\.|or (?:similar|equivalent|extend|add|update))|[`(] ?or `|\.\w+`? (?:if|when|on|unless) /i.test(line.text);
}
function unreadOf(resolved) {
	const doubtful = resolved.filter(({ mention, doubt }) => doubt !== void 0 && isWriting(mention.intent));
	return [...require_step.groupBy(doubtful, ({ mention }) => `${mention.at.path}:${mention.line}`).values()].flatMap((same) => same.slice(0, 1).map(({ mention: { at, line, text }, doubt }) => ({
		section: "scope",
		text: at.kind === "fence" ? text : require_step.shortened(at.text, 200),
		path: at.path,
		line,
		reason: doubt
	})));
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
			line: mention.line
		});
	}
	return [...patterns.values()];
}

// src/sources/frameworks/spec-kit/read.ts
const ID = /\bN?FR-?\d{1,4}[a-z]?\b/g;
function readSpecKit(documents) {
	const spec = outlinesOf(documents, /^spec\.md$/).flat();
	return {
		...readFolder(documents, /^tasks\.md$/, /^plan\.md$/),
		criteria: labelledCriteria(spec, /^(N?FR-?\d{1,4}[a-z]?)\b/),
		citesIn: (text) => text.match(ID) ?? []
	};
}

// src/sources/frameworks/superpowers/read.ts
function readSuperpowers(documents) {
	const lines = documents.flatMap((document) => outline(document));
	const hasTasks = lines.some(isTaskHeading);
	const steps = stepsIn(lines, hasTasks ? isTaskHeading : void 0);
	const tasks = hasTasks ? steps : [];
	const ids = new Map(tasks.map(({ start, id }) => [start.text, id]));
	return {
		steps,
		criteria: tasks.map(({ start, id, text }) => criterionAt(start, id, text.slice(text.indexOf(id) + id.length).replace(/^[\s:\uff1a.\u2014\u2013-]+/, ""))),
		citesIn: (text) => [ids.get(text) ?? []].flat(),
		mentions: mentionsIn(lines, (line) => {
			if (isTaskHeading(line) || line.box !== void 0 || /^\*\*Step \d/.test(line.text)) return { stance: "prose" };
			return /^\*\*(?:Interfaces|Spec|Tech Stack)\b/.test(line.text) ? { stance: "background" } : void 0;
		}),
		isClosedList: lines.some(({ kind, text }) => kind !== "fence" && /^files?:/i.test(plain(text)))
	};
}

// src/sources/frameworks/read.ts
const READERS = {
	"spec-kit": readSpecKit,
	kiro: readKiro,
	openspec: readOpenSpec,
	gsd: readGsd,
	superpowers: readSuperpowers,
	bmad: readBmad
};
const readTask = (framework, documents, files) => completeReading(READERS[framework](documents), files);

// src/tasks/prose/catalogue.ts
var Catalogue = class Catalogue {
	change;
	files;
	tasks;
	notes = /* @__PURE__ */ new Set();
	#byKey = /* @__PURE__ */ new Map();
	#readings = /* @__PURE__ */ new Map();
	constructor(change, files) {
		this.change = change;
		this.files = files;
		const { net, writtenEarly } = change;
		const file = (path, into) => {
			for (const framework of change.layout.frameworks) {
				const place = framework.documentOf(path);
				if (!place) continue;
				const blank = () => ({
					framework,
					id: place.task,
					onBase: [],
					merged: [],
					early: [],
					isTouched: false
				});
				into(require_step.remember(this.#byKey, `${framework.name} ${place.task}`, blank), {
					...place,
					path
				});
			}
		};
		for (const path of files) file(path, (task, placed) => {
			const write = net.get(path);
			if (write?.oldMode !== require_step.MODE.absent) task.onBase.push(placed);
			if (write?.newMode !== require_step.MODE.absent) task.merged.push(placed);
			task.isTouched ||= write !== void 0;
		});
		for (const path of writtenEarly) file(path, (task, placed) => task.early.push(placed));
		for (const [key, task] of this.#byKey) {
			task.merged = current(task.merged);
			task.onBase = current(task.onBase);
			if (isArchived(task.onBase) && task.merged.length > 0 && !isArchived(task.merged)) task.onBase = [];
			if ([...task.onBase, ...task.merged].every(({ isRecord }) => isRecord)) this.#byKey.delete(key);
		}
		this.tasks = [...this.#byKey.values()];
	}
	static async of(change) {
		const added = [...change.net.values()].flatMap(({ path, oldMode }) => oldMode === require_step.MODE.absent ? path : []);
		return new Catalogue(change, [...await change.repo.listFiles(change.span.base, ""), ...added]);
	}
	taskOf(path) {
		return this.change.layout.frameworks.map((one) => `${one.name} ${one.documentOf(path)?.task ?? ""}`).map((key) => this.#byKey.get(key)).find(Boolean);
	}
	async read(wanted) {
		const { repo } = this.change;
		const stored = await Promise.all(wanted.map(async ({ commit, documents }) => {
			const entries = await Promise.all(documents.map(({ path }) => repo.entryAt(commit, path)));
			return documents.flatMap((placed, index) => {
				const entry = entries[index];
				if (entry && !require_step.isRegularFile(entry.mode)) this.notes.add(`${placed.path} is no regular file, so it grants nothing.`);
				return entry && require_step.isRegularFile(entry.mode) ? {
					...placed,
					oid: entry.oid
				} : [];
			});
		}));
		await repo.prefetch(stored.flat().map(({ oid }) => oid));
		const load = async ({ name, path, oid }) => {
			if (await repo.blobSize(oid) <= require_step.limitOf("proseBytes")) return {
				name,
				path,
				text: require_step.decodeText(await repo.readBlob(oid))
			};
			this.notes.add(`${path} is over the limit for a plan's document, so it grants nothing.`);
			return [];
		};
		return Promise.all(wanted.map(async ({ task }, index) => {
			const own = stored[index] ?? [];
			const key = JSON.stringify([task.framework.name, own.map(({ path, oid }) => [path, oid])]);
			const documents = this.#readings.has(key) ? [] : (await Promise.all(own.map(load))).flat();
			return require_step.remember(this.#readings, key, () => readTask(task.framework.name, documents, this.files));
		}));
	}
	readOnBase(tasks) {
		return this.read(tasks.map((task) => ({
			task,
			commit: this.change.span.base,
			documents: task.onBase
		})));
	}
};
function isArchived(documents) {
	return documents.length > 0 && documents.every((document) => document.isArchived);
}
function current(documents) {
	const inUse = isArchived(documents) ? documents : documents.filter((document) => !document.isArchived);
	return [...new Map(inUse.toSorted((a, b) => require_step.byCodeUnit(a.path, b.path)).map((one) => [one.name, one])).values()];
}

// src/tasks/prose/choose.ts
const MOST_TASKS = 50;
const RECENT = {
	tasks: 12,
	landings: 200
};
async function chooseProse(catalogue, stance, upcoming, planOnly) {
	const { request, context, commits, net } = catalogue.change;
	const given = request.task === void 0 ? require_gate.declaredNames(catalogue.change) : [request.task];
	const unknown = given.find((name) => named(catalogue, [name]).length === 0);
	if (unknown !== void 0) {
		const hint = require_step.didYouMean(unknown, catalogue.tasks.map(({ id }) => id));
		return {
			tasks: [],
			absence: {
				message: `No plan is named "${unknown}".`,
				fix: `${hint}mnm-gate tasks lists them.`,
				isMisnamed: true
			}
		};
	}
	if (given.length > 0) return { tasks: named(catalogue, given).slice(-50) };
	const touched = catalogue.tasks.filter(({ isTouched }) => isTouched);
	if (planOnly) return { tasks: touched.slice(-50) };
	const subjects = require_step.unique(commits.map(({ subject }) => subject));
	const bySubject = catalogue.tasks.filter((task) => !task.isTouched && subjects.some((subject) => isNamedIn(subject, task)));
	const byBranch = touched.length > 0 ? [] : named(catalogue, require_gate.nameInBranch(context.branch ?? request.branch));
	const open = (await unfinished(catalogue, require_step.unique([...byBranch, ...bySubject]).slice(-50))).map(({ task }) => task);
	const over = touched.length + open.length === 0 && stance.keepsFinishedTask ? [...byBranch, ...bySubject] : [];
	const chosen = require_step.unique([
		...withoutArchiving(touched),
		...open,
		...over
	]).slice(-50);
	if (chosen.length > 0) {
		const started = (upcoming.length > 0 ? await recentTasks(catalogue) : []).filter(({ task, reading }) => !chosen.includes(task) && coverage(reading, upcoming) > 0);
		const isOver = started.length > 0 && await areDone(catalogue, chosen);
		return { tasks: [...chosen, ...isOver ? started.map(({ task }) => task) : []] };
	}
	const work = [...[...net.values()].flatMap(({ path, kind }) => require_step.isProduct(kind) ? path : []), ...upcoming];
	const recent = (await recentTasks(catalogue)).filter((one) => stance.keepsFinishedTask || !looksDone(catalogue, one.reading));
	const [best] = recent.map(({ task, reading }) => ({
		task,
		score: coverage(reading, work)
	})).toSorted((a, b) => b.score - a.score);
	if (best && (best.score > 0 || stance.expectsWork && recent.length === 1)) return {
		tasks: [best.task],
		isGuess: true
	};
	return {
		tasks: [],
		absence: {
			message: `No plan of ${require_step.listed(catalogue.change.layout.frameworks.map(({ name }) => name))} covers this change: it touches and names none, and no recent one names any of its files.`,
			fix: "Commit the plan with the work, or name it with a line \"Mnm-Task: <task>\" in a commit or the pull request's description. If such changes need no plan, leave them out with the policy's governs or exempt, or lower contract-missing under its rules.",
			isForOtherTool: true
		}
	};
}
function named({ tasks }, names) {
	const isFolderOrFile = (path, name) => `${require_step.nameKey(path)}/`.startsWith(`${name.replace(/\/$/, "")}/`);
	return require_step.unique(names.map(require_step.nameKey).flatMap((name) => {
		const exact = tasks.filter(({ id }) => require_step.nameKey(id) === name);
		if (exact.length > 0) return exact;
		return tasks.filter(({ id, framework, merged }) => framework.aliasesOf?.(id).some((alias) => require_step.nameKey(alias) === name) === true || name.includes("/") && merged.some(({ path }) => isFolderOrFile(path, name)));
	}));
}
function isNamedIn(subject, { id, framework }) {
	return subject.includes(id) && (/[-_]/.test(id) ? subject.split(/[^\w./-]+/).includes(id) : subject.includes(`(${id})`)) || (framework.isNamedIn?.(subject, id) ?? false);
}
function withoutArchiving(touched) {
	const staying = touched.filter(({ merged }) => merged.length > 0 && !isArchived(merged));
	return touched.length > MOST_TASKS && staying.length > 0 ? staying : touched;
}
async function unfinished(catalogue, tasks) {
	const live = tasks.filter(({ onBase }) => !isArchived(onBase));
	const readings = await catalogue.readOnBase(live);
	return live.flatMap((task, index) => readings[index]?.isDone === false ? {
		task,
		reading: readings[index]
	} : []);
}
async function areDone(catalogue, tasks) {
	const commit = catalogue.change.span.result;
	return (await catalogue.read(tasks.map((task) => ({
		task,
		commit,
		documents: task.merged
	})))).every(({ isDone }) => isDone);
}
function looksDone({ files, change }, { steps }) {
	const creates = steps.flatMap((step) => step.creates);
	const isThere = (path) => !change.net.has(path) && files.includes(path);
	return creates.length > 0 && !steps.some(({ isTicked }) => isTicked) && creates.every(({ text }) => isThere(text));
}
async function recentTasks(catalogue) {
	const { repo, span, layout } = catalogue.change;
	if (catalogue.tasks.length <= RECENT.tasks / 4) return unfinished(catalogue, catalogue.tasks.toReversed());
	const selection = [
		"--first-parent",
		"--diff-merges=first-parent",
		"--sparse",
		`--max-count=${RECENT.landings}`,
		span.base
	];
	const roots = layout.frameworks.flatMap((framework) => framework.roots);
	const landings = await require_step.readDeepEnough(repo, () => require_step.readLog(repo, selection, { paths: roots }), (found) => found.length < RECENT.landings);
	const recent = /* @__PURE__ */ new Set();
	for (const { path } of landings.flatMap(({ writes }) => writes.toReversed())) {
		const task = recent.size < RECENT.tasks ? catalogue.taskOf(path) : void 0;
		if (task && !isArchived(task.onBase)) recent.add(task);
	}
	return unfinished(catalogue, [...recent]);
}
function coverage({ granted }, paths) {
	const matcher = new require_step.Matcher(granted);
	return paths.filter((path) => matcher.matches(path)).length;
}

// src/tasks/prose/contract.ts
function contractOf(all, pick, generated = [], ticked = []) {
	const readings = all.map(pick);
	const criteria = all.flatMap((one) => pick(one).criteria.map((criterion) => ({
		...criterion,
		id: idAmong(all, one, criterion.id),
		ownId: criterion.id
	})));
	const known = new Set(criteria.map(({ id }) => id));
	const steps = all.flatMap((one) => pick(one).steps.flatMap(({ cites, files }) => cites.map((id) => ({
		id: idAmong(all, one, id),
		files
	}))));
	const mappings = [...require_step.groupBy(steps, ({ id }) => id)].flatMap(([id, citing]) => known.has(id) ? {
		id,
		files: distinct(citing.flatMap(({ files }) => files))
	} : []);
	const allowlist = distinct(readings.flatMap(({ granted }) => granted));
	const [first] = all.flatMap(({ task }) => [...task.merged, ...task.onBase].filter(({ isRecord }) => !isRecord));
	const planPath = readings.flatMap((reading) => reading.steps)[0]?.path ?? allowlist[0]?.path ?? first?.path ?? "";
	return {
		task: all.map(({ task }) => task.id).join(" + "),
		folder: node_path.posix.dirname(planPath),
		dod: {
			path: criteria[0]?.path ?? planPath,
			criteria,
			scope: [],
			deny: distinct(readings.flatMap(({ forbidden }) => forbidden)),
			generated,
			inertLines: readings.flatMap(({ unread }) => unread)
		},
		dodHashes: [require_step.sha256(JSON.stringify([criteria.map(({ id, text }) => [id, text]), allowlist.map(({ text }) => text)]))],
		plan: {
			path: planPath,
			allowlist,
			mappings,
			filesToTouch: [],
			verifyOnly: [],
			filesToDelete: readings.flatMap(({ removed }) => removed)
		},
		planPath,
		needsPlan: false,
		anchors: [],
		anchorsPath: "",
		anchoredTests: [],
		manifest: [],
		logPath: "",
		prose: {
			source: [...new Set(all.map(({ task }) => task.framework.name))].join(" + "),
			isClosedList: readings.every(({ isClosedList }) => isClosedList),
			ticked
		}
	};
}
function distinct(patterns) {
	return [...require_step.groupBy(patterns, ({ text }) => text).values()].flatMap(([first]) => first ?? []);
}
function idAmong(all, { task }, id) {
	return all.length > 1 ? `${task.id}/${id}` : id;
}

// src/sources/git-patterns.ts
const MARKED = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s(?:.*\s)?([-!]?)linguist-generated(=\S*)?(?:\s|$)/;
function readGenerated(text, path) {
	return read(text, path, (row) => {
		const [, quoted, bare, unset, value] = MARKED.exec(row) ?? [];
		const written = quoted ?? bare;
		return written === void 0 ? void 0 : {
			written,
			isNegated: unset !== "" || value === "=false"
		};
	});
}
function readIgnored(text, path) {
	return read(text, path, (row) => {
		const [, sign, written] = /^(!?)([^#\s].*?)\/?$/.exec(row.trimEnd()) ?? [];
		return written === void 0 ? void 0 : {
			written,
			isNegated: sign === "!",
			alsoBelow: true
		};
	});
}
function read(text, path, readRow) {
	return text.split(/\r?\n/).flatMap((row, index) => {
		const found = readRow(row.slice(0, 2e3));
		if (!found) return [];
		const { written, isNegated, alsoBelow } = found;
		const glob = (isNegated ? "!" : "") + node_path.posix.join(node_path.posix.dirname(path), written.includes("/") ? written : `**/${written}`);
		return (alsoBelow ? [glob, `${glob}/**`] : [glob]).flatMap((one) => require_step.unlessRefused(() => require_step.parsePattern(one, {
			path,
			line: index + 1
		})) ?? []);
	});
}

// src/tasks/prose/git-patterns.ts
const MOST_FILES = 100;
function generatedOnBase(catalogue) {
	return patternsIn(catalogue, catalogue.change.span.base, ".gitattributes", readGenerated);
}
function ignoredOnceMerged(catalogue) {
	return patternsIn(catalogue, catalogue.change.span.result, ".gitignore", readIgnored);
}
async function patternsIn({ files, change: { repo } }, commit, name, read) {
	const paths = files.filter((path) => path === name || path.endsWith(`/${name}`)).slice(0, MOST_FILES);
	const stored = (await Promise.all(paths.map((path) => repo.entryAt(commit, path)))).flatMap((entry, index) => entry && require_step.isRegularFile(entry.mode) ? {
		...entry,
		path: paths[index] ?? ""
	} : []);
	await repo.prefetch(stored.map(({ oid }) => oid));
	return (await Promise.all(stored.map(async ({ oid, path }) => await repo.blobSize(oid) > require_step.limitOf("policyBytes") ? [] : read(require_step.decodeText(await repo.readBlob(oid)), path)))).flat();
}

// src/tasks/prose/in-force.ts
async function readVersions(catalogue, tasks) {
	const { span, beforeWork, context, net } = catalogue.change;
	const [start = span.base] = beforeWork.length === 0 ? [span.result] : beforeWork;
	const readings = await catalogue.read(tasks.flatMap((task) => {
		const early = beforeWork.length === 0 ? task.merged : current([...task.onBase, ...task.early]);
		return [
			{
				task,
				commit: span.base,
				documents: task.onBase
			},
			{
				task,
				commit: start,
				documents: task.early.length > 0 ? early : []
			},
			task.merged.length > 0 ? {
				task,
				commit: span.result,
				documents: task.merged
			} : {
				task,
				commit: span.base,
				documents: task.onBase
			}
		];
	}));
	return tasks.map((task, index) => {
		const [onBase, early, merged] = readings.slice(index * 3, index * 3 + 3);
		const plans = (documents) => documents.filter(({ isRecord }) => !isRecord).length;
		const stands = ({ granted }, documents) => documents > 0 && (granted.length > 0 || merged.granted.length === 0);
		const isUntouched = task.merged.every(({ path, isRecord }) => isRecord === true || !net.has(path));
		const isFinished = isArchived(task.onBase) || onBase.isDone;
		const common = {
			task,
			onBase,
			merged,
			isFinished
		};
		if (isUntouched || stands(onBase, plans(task.onBase))) return {
			...common,
			frozen: onBase,
			trust: context.baseGuarded === false || isFinished ? "sequenced" : "base"
		};
		if (stands(early, plans(task.early))) return {
			...common,
			frozen: early,
			trust: "sequenced"
		};
		return {
			...common,
			frozen: merged,
			trust: "declared"
		};
	});
}
async function approvalsOfProse({ change }, tasks) {
	const { repo, span, policy, context } = change;
	const paths = tasks.flatMap(({ merged }) => merged.flatMap(({ path, isRecord }) => isRecord ? [] : path));
	const objectionToCommit = async (revision) => {
		const commit = await repo.findCommit(revision);
		if (commit === void 0) return `the approved commit ${revision} is not in the repository`;
		for (const path of paths) {
			const [seen, now] = await Promise.all([commit, span.result].map((one) => repo.entryAt(one, path)));
			if (!require_step.isSameVersion(seen, now)) return `${path} has changed since the approved commit ${require_step.shortOid(commit)}`;
		}
	};
	const approvedBy = [];
	const notes = [];
	for (const { login, commit } of context.approvals ?? []) {
		const objection = require_step.objectionTo(login, policy, context) ?? await objectionToCommit(commit);
		if (objection === void 0) approvedBy.push(login);
		else notes.push(`The approval by ${login} does not count: ${objection}.`);
	}
	return {
		approvedBy: require_step.unique(approvedBy),
		notes
	};
}
function followsAdditions({ change }, { follows }) {
	const isCommitted = () => !require_gate.uncommittedWrites(change).some(({ path }) => change.layout.frameworks.some((one) => one.documentOf(path)));
	return follows === "all" || follows === "committed" && isCommitted();
}

// src/tasks/prose/ticked.ts
const MOST_LANDINGS = 50;
async function tickedSteps(catalogue, all) {
	const { files, change } = catalogue;
	const ticked = all.flatMap((one) => {
		const before = new Set(one.onBase.steps.flatMap(({ id, isTicked }) => isTicked ? id : []));
		return one.merged.steps.flatMap((step) => step.isTicked && !before.has(step.id) ? {
			one,
			step
		} : []);
	});
	if (ticked.length === 0) return [];
	const tree = files.filter((path) => change.net.get(path)?.newMode !== require_step.MODE.absent);
	const names = new Set(tree.map((path) => require_step.caseKey(node_path.posix.basename(path))));
	const isAbsent = (pattern) => !pattern.alternatives.some(({ path }) => names.has(require_step.caseKey(node_path.posix.basename(path)))) && matched([pattern], tree).size === 0;
	const written = matched(ticked.flatMap(({ step }) => step.files), change.net.keys());
	const doubted = ticked.filter(({ step }) => step.creates.some(isAbsent) || step.files.length > 0 && !step.files.some((entry) => written.has(entry)));
	const ignored = new require_step.Matcher(doubted.length > 0 ? await ignoredOnceMerged(catalogue) : []);
	const removed = new require_step.Matcher(all.flatMap(({ merged }) => merged.removed));
	const isUnseen = (pattern) => pattern.alternatives.every(({ path }) => ignored.matches(path) || removed.matches(path)) && isAbsent(pattern);
	const landings = doubted.some(({ one }) => one.task.onBase.length > 0) ? await lastLandings(catalogue) : [];
	return ticked.map((entry) => {
		const { one, step } = entry;
		const cites = step.cites.map((id) => idAmong(all, one, id));
		if (!doubted.includes(entry)) return {
			...step,
			cites,
			missing: [],
			unchanged: []
		};
		const seen = step.files.filter((pattern) => !isUnseen(pattern));
		const isWritten = seen.some((pattern) => written.has(pattern)) || matched(seen, writtenSincePlan(one, landings)).size > 0;
		const missing = step.creates.filter((pattern) => !/\/\**$/.test(pattern.text) && isAbsent(pattern) && !isUnseen(pattern));
		return {
			...step,
			cites,
			missing,
			unchanged: isWritten ? [] : seen
		};
	});
}
function matched(patterns, paths) {
	const index = new require_step.PatternIndex(patterns);
	const found = /* @__PURE__ */ new Set();
	for (const path of paths) index.forEachMatch(path, (entry) => found.add(entry));
	return found;
}
async function lastLandings({ change: { repo, span } }) {
	const selection = [
		"--first-parent",
		"--diff-merges=first-parent",
		`--max-count=${MOST_LANDINGS}`,
		span.base
	];
	return (await require_step.readDeepEnough(repo, () => require_step.readLog(repo, selection), (found) => found.length < MOST_LANDINGS)).map(({ writes }) => writes.map(({ path }) => path));
}
function writtenSincePlan({ task }, landings) {
	const documents = new Set(task.onBase.map(({ path }) => path));
	const edit = landings.findIndex((paths) => paths.some((path) => documents.has(path)));
	return landings.slice(0, Math.max(0, edit)).flat();
}

// src/tasks/prose/resolve.ts
const catalogues = /* @__PURE__ */ new WeakMap();
function catalogueOf(change) {
	return require_step.remember(catalogues, change, () => Catalogue.of(change));
}
async function findProseContracts(change, stance, upcoming) {
	const catalogue = await catalogueOf(change);
	const planOnly = !stance.expectsWork && ![...change.net.values()].some(({ kind }) => require_step.isProduct(kind));
	const { tasks, isGuess = false, absence } = await chooseProse(catalogue, stance, upcoming, planOnly);
	if (tasks.length === 0) return {
		planOnly: planOnly && !absence,
		inForce: [],
		amendments: [],
		notes: [],
		absence,
		isGuess
	};
	const [all, generated, { approvedBy, notes }] = await Promise.all([
		readVersions(catalogue, tasks),
		generatedOnBase(catalogue),
		approvalsOfProse(catalogue, tasks)
	]);
	const isApproved = approvedBy.length > 0;
	const amendments = all.flatMap((one) => wideningsOf(one, isApproved ? "approved" : "tolerated"));
	const usesHead = planOnly || isApproved || followsAdditions(catalogue, stance);
	const ticked = await tickedSteps(catalogue, all);
	const contract = contractOf(all, ({ merged, frozen }) => usesHead ? merged : frozen, generated, ticked);
	const plain = unapproved(contract, all);
	const inForce = {
		...plain,
		proposed: usesHead || amendments.length === 0 ? void 0 : contractOf(all, ({ merged }) => merged, generated),
		trust: isApproved && (plain.trust !== "base" || amendments.length > 0) ? "approved" : plain.trust,
		approvedBy,
		finished: !planOnly && plain.finished,
		lapsed: !isApproved
	};
	const unread = contract.dod.inertLines.length;
	const own = [
		isGuess && `Nothing names a task, so this is a guess: ${contract.task} is the recent plan that best covers the change. Name it with "Mnm-Task: <task>".`,
		contract.plan?.allowlist.length === 0 && !planOnly && `The plan of ${contract.task} names no file, so its scope was not checked.`,
		unread > 0 && `${require_step.counted(unread, "line")} of the plan could not be read, and granted nothing. mnm-gate show lists them.`
	].filter((note) => typeof note === "string");
	return {
		planOnly,
		inForce: [inForce],
		amendments,
		notes: [
			...own,
			...notes,
			...catalogue.notes
		],
		isGuess
	};
}
function unapproved(contract, all) {
	const trust = all.reduce((lowest, one) => require_step.lowerTrust(lowest, one.trust), "base");
	return {
		contract,
		trust,
		frozenTrust: trust,
		approvedBy: [],
		delivered: all.flatMap((one) => deliveredBy(one).map((id) => idAmong(all, one, id))),
		finished: all.every(({ isFinished }) => isFinished),
		spent: false,
		lapsed: true,
		outgrown: []
	};
}
function wideningsOf({ frozen, merged }, status) {
	const missingFrom = (these, those) => {
		const known = new Set(require_step.textsOf(these));
		return those.filter(({ text }) => !known.has(text));
	};
	const added = missingFrom(frozen.granted, merged.granted);
	const lifted = missingFrom(merged.forbidden, frozen.forbidden);
	return [...require_step.groupBy([...added, ...lifted], ({ path = "" }) => path)].map(([path, changed]) => ({
		path,
		kind: "edited",
		status,
		added: require_step.textsOf(changed.filter((one) => added.includes(one))),
		removed: require_step.textsOf(changed.filter((one) => lifted.includes(one))).map((text) => `${text} (deny list)`)
	}));
}
function deliveredBy({ onBase: { steps } }) {
	const open = new Set(steps.flatMap(({ isTicked, cites }) => isTicked ? [] : cites));
	return [...new Set(steps.flatMap(({ cites }) => cites))].filter((id) => !open.has(id));
}

exports.catalogueOf = catalogueOf;
exports.contractOf = contractOf;
exports.findProseContracts = findProseContracts;
exports.looksDone = looksDone;
exports.readVersions = readVersions;
exports.unapproved = unapproved;