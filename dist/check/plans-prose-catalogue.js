"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_check_main = require("./main.js");
let node_path = require("node:path");

// src/plans/markdown/lenient/criteria.ts
const MOST_IN_RANGE = 50;
function criterionAt({ path, line, text }, id, wording = text) {
	return {
		id,
		text: require_check_main.withoutBold(wording),
		path,
		line
	};
}
function labelledCriteria(lines, label) {
	return lines.flatMap((line) => {
		const text = require_check_main.withoutBold(line.cells?.map(require_check_main.withoutBold).join(" ") ?? line.text);
		const [start, id] = label.exec(text) ?? [];
		return start && id ? [criterionAt(line, id, text.slice(start.length).replace(/^[\s:\uFF1A.\u2014\u2013-]+/, "") || text)] : [];
	});
}
function numbersIn(list) {
	return [...list.matchAll(/(\d{1,4}\.)?(\d{1,4})(?: ?[-\u2013~] ?(?:AC ?|#)?(?:\d{1,4}\.)?(\d{1,4}))?/g)].flatMap(([, group = "", from, to]) => {
		const length = Math.min(Math.max(Number(to ?? from) - Number(from), 0) + 1, MOST_IN_RANGE);
		return Array.from({ length }, (_, index) => `${group}${Number(from) + index}`);
	});
}
function withUniqueIds(items, keyOf = require_check_main.criterionKey) {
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

// src/plans/markdown/outline/nesting.ts
const BOX = /^\[([xX]|[^\]\p{L}\d]?)\](?!\()(\\?\*(?!\*))?\s*/u;
const LABELLED = /^(?:\*\*|_|@|[\p{L} ]{1,24}[:\uFF1A])/u;
const LONGEST_UNWRAPPED = 50;
function readNested({ path, text }, prepare = (source) => source) {
	return nested(require_check_main.readLines(prepare(require_check_main.sourceLines(require_check_main.normalise(require_check_main.toNfc(text)))), path, "lenient"));
}
function nested(lines) {
	const open = [];
	return require_check_main.runsOf(lines.map(withBox), wraps).flatMap((run) => {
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
	const isTitle = (line) => !!line && line.kind !== "item" && title.test(require_check_main.withoutBold(line.text.slice(0, 200)));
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
	const isUnfinished = previous.kind !== "row" && previous.text.length > LONGEST_UNWRAPPED && !introduces(previous);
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

// src/plans/markdown/vocabulary/intents.ts
function isWriting(intent) {
	return intent === "create" || intent === "write" || intent === "remove";
}
const INTENT_OF_VERB = new Map([
	["create", "create scaffold crear criar cr\u00E9er \u0441\u043E\u0437\u0434\u0430\u0442\u044C \u521B\u5EFA \u65B0\u5EFA"],
	["remove", "delete remove drop eliminar remover supprimer \u0443\u0434\u0430\u043B\u0438\u0442\u044C \u5220\u9664 \u79FB\u9664"],
	["write", "add adjust amend append apply bump change configure convert declare define deprecate document edit enhance expand export expose extend extract fix generate implement insert integrate introduce merge migrate modify move open overwrite patch populate put record refactor regenerate register relocate rename replace revise rework rewrite save simplify split swap switch update upgrade wire wrap write actualizar agregar a\u00F1adir modificar implementar adicionar atualizar ajouter modifier \u0434\u043E\u0431\u0430\u0432\u0438\u0442\u044C \u043E\u0431\u043D\u043E\u0432\u0438\u0442\u044C \u0438\u0437\u043C\u0435\u043D\u0438\u0442\u044C \u0440\u0435\u0430\u043B\u0438\u0437\u043E\u0432\u0430\u0442\u044C \u4FEE\u6539 \u66F4\u65B0 \u6DFB\u52A0 \u65B0\u589E \u5B9E\u73B0 \u7F16\u5199 \u91CD\u6784 \u6269\u5C55"],
	["read", "analyze audit check compare confirm consult ensure examine execute expect expected find follow grep identify import inspect investigate keep leave locate look mirror preserve read rerun re-run reuse review run search see study understand use validate verify ejecutar verificar executar \u0437\u0430\u043F\u0443\u0441\u0442\u0438\u0442\u044C \u043F\u0440\u043E\u0432\u0435\u0440\u0438\u0442\u044C \u8FD0\u884C \u6267\u884C \u9A8C\u8BC1 \u786E\u8BA4 \u68C0\u67E5 \u9605\u8BFB"]
].flatMap(([intent, verbs]) => verbs.split(" ").map((verb) => [verb, intent])));
const UNSPACED_VERBS = [...INTENT_OF_VERB.keys()].filter((verb) => /\p{sc=Han}/u.test(verb)).join("|");
function intentOfVerb(word) {
	return INTENT_OF_VERB.get(word.toLowerCase());
}
const KEPT = require_check_main.anyWord(`un(?:changed|modified|touched|affected)|no (?:\\w+ ){0,2}(?:changes?|modifications?|edits?|updates?)|(?:not|never|n't) (?:be |to |need )?(?:${require_check_main.CHANGE}|updated?|affected)|read[- ]only(?! \\w)|as[- ]is|intact|(?:for )?reference only|for reference|verify only|sin cambios`, "\u5909\u66F4\u306A\u3057|\u5909\u66F4\u3057\u306A\u3044|\u5909\u66F4\u4E0D\u8981|\u4E0D\u53D8|\u65E0\u9700\u4FEE\u6539|\u4E0D\u4FEE\u6539|\u65E0\u53D8|\u4E0D\u6539|\uBCC0\uACBD \uC5C6\uC74C|\u0431\u0435\u0437 \u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0438\u0439");
const EXISTING = require_check_main.anyWord("existing|exists|already|reused?|reference|keep|from story", "\u65E2\u5B58|\u73B0\u6709|\u5DF2\u6709|\u5DF2\u5B58\u5728|\uAE30\uC874");
const CREATED = require_check_main.anyWord("new|created?|nuevo|novo", "\u65B0\u898F|\u65B0\u5EFA|\u65B0\u589E|\uC2E0\uADDC|\u{1F195}|\u2728");
const REMOVED = require_check_main.anyWord("deleted?|removed?", "\u524A\u9664|\u5220\u9664");
const WRITTEN = require_check_main.anyWord("modif(?:y|ied|ications?)|updat(?:ed?|es)|edit(?:ed)?|chang(?:ed?|es)|add(?:ed|s)?|exten(?:d|ded)|mov(?:ed?)|renamed?|refactor(?:ed)?|rewrit(?:e|ten)|replaced?|enhanced?|fix|expand(?:ed)?|implement|register|wire|mod|this story", "\u5909\u66F4|\u4FEE\u6B63|\u8FFD\u52A0|\u66F4\u65B0|\u4FEE\u6539|\u6DFB\u52A0|\u6269\u5C55|\uC218\uC815|\uCD94\uAC00|\u2190|\u270F");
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
	const standsAlone = first === 0 && /^\p{L}+(?: file)?\s*(?:$|[^\p{L}\d\s`"'\u00A7\u00A4_@.]|\.$)/u.test(text);
	if (first === created && standsAlone) return "create";
	return first === removed && standsAlone ? "remove" : "write";
}

// src/plans/markdown/lenient/names.ts
const NAME = "\u00A7";
const CODE = "\u00A4";
const PIECE = String.raw`(?:[\w.@~$+*\\/\u00C0-\u024F-]|:(?=[\d/\\:])|(?<=/)\([\w.-]{1,40}\)(?=/)|(?<=[/_[-])\[[\w.[-]{1,40}\]{1,2}|\{[\w.,/ -]{1,200}\}|<[\w-]{1,40}>(?=[/._])|#(?=\w))`;
const SPAN_OR_WORD = new RegExp(`\`([^\`]+)\`|${PIECE}{1,500}|[${"\u00A7"}${CODE}]`, "g");
function mask(written) {
	const names = [];
	return {
		text: written.replace(/\[([^[\]]{1,300})\]\([^()\s]{1,500}\)(?!\/)/g, "$1").replace(/(?<![/*])\*\*(?![/*])/g, "").replace(SPAN_OR_WORD, (whole, span) => {
			if (whole === "\u00A7" || whole === CODE) return " ";
			const name = nameIn(span?.trim().replace(/(?<=\.\w{1,6})[ :]\(?(?:lines? |L)?\d.*/, "") ?? whole.replace(/^\*(?!\.)|[.*]{1,3}$/g, ""), span !== void 0);
			if (!name) return span === void 0 ? whole : CODE;
			names.push(name);
			return span === void 0 && whole.endsWith(".") ? `${"\u00A7"}.` : "\u00A7";
		}),
		names
	};
}
function nameIn(word, isQuoted) {
	if (word.length > 400 || /^[a-z]+:\/\/|^[@~$-]|^www\./i.test(word)) return void 0;
	const text = word.replace(/\\(?=[_*$[\]]|$)/g, "").replaceAll("\\", "/").replace(/^[a-z]:(?=\/)/i, "").replace(require_check_main.PLACE_IN_FILE.lenient, "").replace(/^(?:\.\/|(?:<[\w -]*(?:root|repo)[\w -]*>|\{[\w-]*root\})\/)/i, "").replace(/, /g, ",");
	if (text.includes(" ") && !(/^(?:\p{Lu}|[^ .]*\/[^ .]* )[^.]*\//u.test(text) && require_check_main.hasKnownExtension(text))) return void 0;
	if (!/^[^"'`=|;:!?\p{Cc}\uFFFD]+$/u.test(text) || !/\p{L}/u.test(text) || /\(\)|\)$/.test(text)) return void 0;
	if (/\w\.(?:md|json|ts|py|ya?ml)\/./.test(text)) return void 0;
	const isPath = text.includes("/") && (isQuoted || text.endsWith("/") || /\/.*\/|\.[\w{]|^\./.test(text) || require_check_main.looksLikeFile(text));
	const mayBeFile = isQuoted ? /\.[a-z_{]/.test(text) : /^\.[a-z]{3}/.test(text);
	return isPath || mayBeFile || require_check_main.looksLikeFile(text) ? {
		text,
		isQuoted
	} : void 0;
}

// src/plans/markdown/lenient/fences.ts
const BRANCHES = /^(?:[\s\u2502\u251C\u2514\u2500\u2503\u2523\u2517\u2501\u252C|]|[`+\\]-|-(?=[- ])|\uD83D\uDCC1|\uD83D\uDCC4|\uD83D\uDCC2)*/u;
const MARK = /^\W*(?:new|modif|update|edit|change|create|\u65B0\u898F|\u65B0\u589E|\u4FEE\u6539)|\b(?:NEW|MODIF|UPDATE|CREATE)|[([](?:new|modif|update)/i;
function mentionsInCode({ language = "", code = [] }, passage) {
	if (passage.readAs === "background" || passage.intent === "forbid") return [];
	if (!/^(?:|text|txt|withoutBold(?:text)?|tree|bash|sh|shell|console|zsh|powershell)$/.test(language)) return code.slice(0, 1).flatMap(captionOf);
	if (code.some(({ text }) => /[\u2510\u2518\u2557\u255D\u256E\u256F]/.test(text))) return [];
	return code.some(({ text }) => /[\u251C\u2514\u2523\u2517]|[|`+]-- /.test(text)) || passage.readAs === "list" && !/sh/.test(language) ? mentionsInTree(code, passage) : code.flatMap(mentionsInCommand);
}
function captionOf({ text, line }) {
	const name = nameIn(/^\s*(?:\/\/|#) ?(?:file: )?(\S+)\s*$/i.exec(text)?.[1] ?? "", true);
	return name ? [{
		...name,
		intent: "read",
		line
	}] : [];
}
function mentionsInCommand({ text, line }) {
	return [...text.matchAll(/(?:^|[`&;$])\s?\s?\s?\s?git (add|rm|mv) ([^`&;|#]*)/g)].flatMap(([, command, words = ""]) => words.split(" ").flatMap((word, index) => {
		const name = nameIn(word.replace(/["']/g, ""), true);
		const intent = command === "rm" || command === "mv" && index === 0 ? "remove" : "write";
		return name && require_check_main.looksLikeFile(name.text) ? [{
			...name,
			intent,
			line
		}] : [];
	}));
}
function mentionsInTree(code, passage) {
	const branches = branchesOf(code);
	const unmarked = branches.some(({ note, intent }) => isWriting(intent) && MARK.test(note)) || passage.readAs === "step" ? "read" : passage.intent ?? "write";
	const isAnnotated = branches.filter(({ note }) => note !== "").length > branches.filter(({ isLeaf }) => isLeaf).length / 2;
	return branches.filter(({ isLeaf }) => isLeaf).flatMap(({ path, root, line, intent, note }) => {
		const isFile = require_check_main.looksLikeFile(path);
		const name = nameIn(path, true);
		if (!name || !isFile && !(isWriting(intent) && MARK.test(note))) return [];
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
		if (path.length > 400 || parent && require_check_main.looksLikeFile(parent.path)) continue;
		const intent = intentOfNote(note) ?? inherited;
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

// src/plans/markdown/lenient/passages.ts
const BACKGROUND = require_check_main.anyWord("non-?goals?|out[- ]of[- ](?:scope|boundary)|not in scope|references?(?! (?:page|docs?))|sources?$|read[_ ]first|prerequisites?|(?:allowed )?dependencies$|depends on|consumes|previous story|learnings|intelligence|path conventions|alternatives?|rollback|risks?|examples?$|exemplars?|patterns?(?: to follow)?$|current (?:state|implementation|behaviou?r)|background|to (?:read|reuse|study|review)|future|deferred|leverage|affected specs|run$|expected$|verify$|verification$|validation$", "\u975E\u76EE\u6A19|\u5883\u754C\u5916|\u5BFE\u8C61\u5916|\u53C2\u7167|\u53C2\u8003|\u975E\u76EE\u6807");
const FILES = require_check_main.anyWord("files?(?! (?:size|format|upload|system|naming))|impact|affected|(?:project|directory|folder|source|code|module|package) (?:structure|tree|layout|code|organi[sz]ation)|touch ?points|deliverables?|locations?|archivos?|arquivos?|fichiers?", "\u30D5\u30A1\u30A4\u30EB|\u30C7\u30A3\u30EC\u30AF\u30C8\u30EA|\u6587\u4EF6|\u76EE\u5F55\u7ED3\u6784|\u5F71\u54CD|\u5F71\u97FF|\uD30C\uC77C|[\u0444\u0424]\u0430\u0439\u043B");
const ACTION = /^(?:(?:new|created?|add(?:ed)?|modif(?:y|ied)|updated?|edit|changed?|deleted?|removed?|rename|move|rewrite|replace|tests?|docs?|code|path|pages|(?:unit|integration|e2e) tests?|modules?|components?|or|and)\b[ /]*){1,3}(?:\(.*\))?$/i;
function passageOfTitle(title, isHeading) {
	const text = title.replaceAll("_", " ").replace(/^[^\p{L}]+|[:\uFF1A.\s]{1,4}$/gu, "");
	if (require_check_main.BAN_TITLE.lenient.test(require_check_main.spelledOut(text))) return {
		readAs: "list",
		intent: "forbid"
	};
	const intent = intentOfNote(text.replace(/^files? (?:to (?:be )?)?/i, ""));
	if (intent === "keep" || /^(?:do not|don['\u2019]t|never)\b/i.test(text)) return { readAs: "background" };
	if (BACKGROUND.test(text) && !isWriting(intentOfVerb(text.split(" ", 1)[0] ?? ""))) return { readAs: "background" };
	const isList = FILES.test(text) || ACTION.test(text) && (!isHeading || intent !== void 0);
	if (/^notes?$/i.test(text)) return { readAs: "prose" };
	if (intent === "read" && text.split(" ").length <= 4) return { readAs: "prose" };
	return isList ? {
		readAs: "list",
		intent: intent === "read" ? void 0 : intent
	} : void 0;
}

// src/plans/markdown/lenient/clauses.ts
const ARTICLES = "(?:(?:the|a|an|existing|current|old|legacy|new|empty|entire|file|files|directory|folder|module|both|any|in|under) ){0,4}";
const POINTS_AWAY = new RegExp(`(?:\\b(?:see|per|like|using|uses?|via|against|matching|match(?:es)?|mirror(?:s|ing)?|follow(?:s|ing)?|referenc(?:e|es|ing)|reus(?:e|es|ing)|imports?|importing|reads?|reading|loads?|calls?|cf|e \\. g \\. ?,?|such as|similar to|same as|based on|according to|modell?ed (?:on|after)|(?:\\w+s|that|which) extend|extends|inherits?|subclass(?:es)?|(?:next|peer|refer|link|links|pointing|points|analogous|compared) to|alongside|beside|instead of|rather than|unlike|than|not|no|without \\w+|(?:consistent|aligned?|located|together) with|source :|run|running|(?:as|defined|described|documented|specified|shown|listed|used|done|found|established|outlined|already \\w+|patterns?|conventions?|style|approach) (?:in|of|by|at|from))|\u53C2\u8003|\u53C2 \u7167|\u53C2 \u8003|\u53C2 \u89C1|\u6839 \u636E) ${ARTICLES}$`, "i");
const TAKES_FROM = /^(?:remove|delete|drop|move|extract|export|rename|migrate|split|relocate)$/i;
const ACTS_FROM = /^(?:.*[,:\]\d] |.* and )?(?:call|invoke|trigger|dispatch|emit|link|render)\b|\b(?:export|remov|delet|call)ed from/i;
const DIRECT = new RegExp(`^(?:: )?${ARTICLES}(?:: )?$`, "i");
const JOINED = /^(?:(?:,|\u3001|and|or|&|\+|\/|the) ){0,3}$/i;
const ONLY_MENTIONED = /^(?:['\u2019]s)? ?(?:(?:as (?:a |the )?)(?:template|reference|model|guide|example)|patterns?\b|(?:remains?|stays?|is|are|needs?|requires?|does|should|must|will) (?:\w+ )?(?:no\b|not\b|un(?:ch|mod|tou)|intact|as[- ]is)|already|still pass|pass(?:es)?\b|unchanged|untouched)|^[^\u00A7\u3002\u3001]{0,40}(?:\u3057\u306A\u3044|\u3057\u3066\u3044\u306A\u3044|\u3092\u53C2\u7167|\u3092\u53C2\u8003|\u306B\u5F93|\u4E0D\u53D8|\uCC38\uACE0|\uCC38\uC870)/i;
const FROM = new RegExp(`\\bfrom ${ARTICLES}$`, "i");
const NEGATED_VERB = /\b(?:not|never|n['\u2019]t) (?:\w+ )?(?:modify|touch|edit|change|create|add|update|delete|remove)\b/i;
const ENDS_BAN = /^(?:[ ,/\u00A7]|and|or)*(?:(?:file|directory|folder)s?|at all|in this (?:plan|story|change|feature))?\s?(?:[.;!]\s?$|$|[\u2014\u2013(]|--? )(?!.*\b(?:except|unless|until|yet|only|other than|task)\b)/;
const NAMES_A_PART = /^(?:['\u2019]s| (?!and|if|file|dir|folder|entirely|after|once|since|as|because)[a-z])/;
const WILL_CHANGE = /^ ?(?:(?:will|must|should|needs? to) be (?:updated|modified|extended|created|changed|added|removed|deleted|refactored)|gains|gets|[\u3092\u306B][^\u00A7\u3002\u3001]{0,30}(?:\u4F5C\u6210|\u8FFD\u52A0|\u66F4\u65B0|\u4FEE\u6B63|\u5B9F\u88C5)\u3059\u308B)/;
function intentOfClause({ verb = "", intent, last }, before, after) {
	if (last && JOINED.test(before) && before !== "") return /\bor /.test(before) && last === "create" ? "write" : last;
	const opening = before.replace(/^.*[:\uFF1A\u2014\u2013] (?=\w)|^[^\p{L}]+/u, "").replace(/ (?:(?:the|any|files?|anything|in|under|:) )*$/, "");
	if (require_check_main.BAN_BEFORE.lenient.test(require_check_main.spelledOut(opening.replaceAll(" ,", ",")))) return ENDS_BAN.test(after) ? "forbid" : "keep";
	if (POINTS_AWAY.test(before) || NEGATED_VERB.test(before)) return "read";
	if (FROM.test(before) && !TAKES_FROM.test(verb) && !ACTS_FROM.test(before)) return "read";
	const isDirect = !last && DIRECT.test(before) && !/\b(?:in|under) $/.test(before);
	if (/^(?:move|rename|relocate)$/i.test(verb) && isDirect && /^ ?(?:to|into|from|\u2192|->)/.test(after)) return "remove";
	if (intent === "remove" && verb) return isDirect && !NAMES_A_PART.test(after) ? "remove" : "write";
	if (intent === "create" && verb) {
		if (isDirect) return "create";
		if (last) return /\b(?:in|to|into|at|under) (?:the )?$|^\w+ (?:and|,) $/.test(before) ? "write" : "read";
		return /\b(?:in|at) $/.test(before) && !/\b(?:that|which|when|if|to|or)\b/.test(before) ? "create" : "write";
	}
	if (last && !verb && before.endsWith(" existing ")) return "read";
	return last && intent === "create" ? "write" : intent ?? "read";
}
function overruled(intent, after, readAs) {
	if (intent === "forbid" || require_check_main.BAN_AFTER.test(after.trimEnd())) return "forbid";
	if (readAs === "background") return "read";
	const [, bracketed, dashed] = /^ ?(?:[([\uFF08]([^()[\]]*)|(?:[:\uFF1A\u2014\u2013#\u2190]|--? )(.*))/.exec(after) ?? [];
	const note = bracketed ?? dashed ?? "";
	const noted = intentOfNote(note);
	const isBrief = note.trim().split(" ").length <= 6;
	if (noted === "keep" && (isBrief || /^\W*(?:no|un|do not)/i.test(note))) return "keep";
	if (noted === "create" || noted === "remove") return intent === "read" && /\b(?:in|by) /.test(bracketed ?? "") ? intent : noted;
	if (noted === "read" && readAs === "list" && isBrief && /^\W*(?:exist|already|re[uf])/i.test(note)) return "read";
	if (noted === "write" && intent === "read" && /^\W*(?:modif|update|add\b|extend|edit)/i.test(note)) return "write";
	if (ONLY_MENTIONED.test(after) && (readAs !== "list" || dashed === void 0)) return "read";
	return intent === "read" && WILL_CHANGE.test(after) ? "write" : intent;
}

// src/plans/markdown/lenient/sentences.ts
const TOKEN = new RegExp(`${UNSPACED_VERBS}|[\\p{sc=Latin}\\p{sc=Cyrillic}\\d][\\p{sc=Latin}\\p{sc=Cyrillic}\\d'\u2019_-]*|->|\\S`, "gu");
const FOLLOWS_MODEL = /^(?:following|mirroring|similar|see|based|according|like|per|without)$/i;
const STARTS_CLAUSE = /^(?:[,:\uFF1A;(\u2014\u2013\]\u3001\uFF0C-]|and|then|also|or|must|should|will|we|first|now|finally)$/i;
function mentionsInText({ text, names }, passage) {
	const mentions = [];
	if (names.length === 0) return mentions;
	for (const sentence of text.split(/(?<=(?<!\be\.g|\bi\.e|\bcf|\d)[.;!] |\u3002|\uFF1B)/)) {
		const isDescription = passage.readAs === "list" && mentions.length > 0 && !/^\W{0,3}\u00A7/.test(sentence);
		const said = readSentence(sentence, names, mentions.length, isDescription ? { readAs: "prose" } : passage);
		for (const mention of withFolders(said)) mentions.push(mention);
	}
	return mentions;
}
function readSentence(sentence, names, offset, { readAs, intent }) {
	const said = [];
	if (!sentence.includes("\u00A7")) return said;
	const outer = [];
	let clause = {
		words: [],
		intent: readAs === "list" ? intent ?? "write" : readAs === "step" ? "write" : void 0
	};
	let previous = ":";
	let hasBegun = false;
	for (const { 0: token, index } of sentence.matchAll(TOKEN)) {
		const name = token === "\u00A7" ? names[offset + said.length] : void 0;
		const verb = intentOfVerb(token);
		const after = sentence.slice(index + token.length, index + 200);
		if (name) {
			const before = clause.words.slice(-12).map((word) => `${word} `).join("");
			const isImplied = readAs === "step" && !clause.verb && !/\b(?:tests?|updates?|docs) (?:in|under) $/i.test(before);
			const mention = {
				...name,
				before,
				isImplied,
				intent: overruled(intentOfClause(clause, before, after), after, readAs)
			};
			said.push(mention);
			clause = {
				...clause,
				words: [],
				last: mention.intent
			};
			if (readAs === "list" && /^ ?(?:\([^()]*\) ?)?(?:[:\uFF1A\u2014\u2013]|--? )/.test(after)) clause = { words: [] };
		} else if (token === "(" || token === "\uFF08") {
			outer.push(clause);
			clause = {
				words: [],
				intent: clause.last !== void 0 || readAs === "prose" || !isWriting(clause.intent) ? void 0 : "write"
			};
		} else if (token === ")" || token === "\uFF09") clause = outer.pop() ?? clause;
		else if (verb && governs(verb, token, previous, hasBegun) && !/\b(?:not|never|n['\u2019]t) /i.test(`${clause.words.slice(-4).join(" ")} `)) clause = {
			verb: token,
			intent: verb === "create" && /^\p{Ll}/u.test(token) && /[\u00A4\u00A7:\u2014]|\p{Ll}{2}/u.test(sentence.slice(Math.max(0, index - 40), index)) ? "write" : verb,
			words: []
		};
		else {
			clause.words.push(token);
			if (/^(?:not|never|don['\u2019]t|no)$/i.test(token) && !hasBegun) clause.intent = "read";
			if (FOLLOWS_MODEL.test(token) && clause.last) clause.intent = "read";
		}
		const isTag = /\d|^[^\p{L}\u00A7\u00A4]|^(?:P|task|step|subtask)$/iu.test(token);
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
function withFolders(said) {
	let place;
	for (const mention of said.toReversed()) if (mention.text.includes("/")) place = mention.text.endsWith("/") && /\b(?:in|under|from|to) (?:the )?$/.test(mention.before) ? mention : void 0;
	else if (place) {
		mention.folder = place.text;
		place.intent = "read";
	}
	return said;
}

// src/plans/markdown/lenient/symbols.ts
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

// src/plans/markdown/lenient/mentions.ts
const PROSE = { readAs: "prose" };
function mentionsIn(lines, convention) {
	const mentions = [];
	inherit(lines, PROSE, (line, above) => {
		if (above.readAs === "ignored") return above;
		const { found, below } = readLine(line, above, convention?.(line));
		for (const mention of found) mentions.push({
			...mention,
			at: line
		});
		return below;
	});
	return mentions;
}
function readLine(line, above, given) {
	const { kind, level } = line;
	let passage = given ?? above;
	if (passage.readAs === "ignored") return {
		found: [],
		below: passage
	};
	if (kind === "code") return {
		found: mentionsInCode(line, passage),
		below: passage
	};
	if (kind === "row") return {
		found: mentionsInRow(line, passage),
		below: passage
	};
	const masked = mask(line.text);
	if (kind === "heading" && masked.names.length > 0 && passage.readAs === "prose" && level !== 1) return {
		found: mentionsInText(masked, passageOfFileHeading(masked.text)),
		below: passage
	};
	const title = given && (kind === "heading" || line.box !== void 0) ? void 0 : titleIn(masked.text, line);
	const titled = title === void 0 ? void 0 : passageOfTitle(title, kind === "heading");
	if (titled && level !== 1 && (above.readAs !== "background" || titled.intent !== void 0)) passage = titled.readAs === "list" && titled.intent === void 0 && above.readAs === "list" ? above : titled;
	else if (passage.readAs === "list" && kind === "text" && !/^[^\p{L}]{0,8}\u00A7/u.test(masked.text) && !given) return {
		found: mentionsInText(masked, PROSE),
		below: passage
	};
	if (passage.readAs === "background") return {
		found: mentionsInText(masked, passage),
		below: passage
	};
	const named = [...mentionsInText(masked, passage), ...mentionsInCommand(line)];
	const mayNameSymbols = masked.names.length === 0 && passage.readAs === "step" && kind === "item";
	const describes = kind !== "heading" && named.some(({ text }) => !text.endsWith("/"));
	return {
		found: mayNameSymbols ? [...named, ...symbolsIn(line.text)] : named,
		below: describes ? PROSE : passage
	};
}
function passageOfFileHeading(text) {
	const title = text.slice(0, 200).replaceAll("\u00A7", "");
	const note = intentOfNote(title);
	return note === "read" || note === "keep" || passageOfTitle(title, true)?.readAs === "background" ? PROSE : { readAs: "step" };
}
function titleIn(masked, { kind, text }) {
	const start = require_check_main.withoutBold(masked.slice(0, 120));
	const [title = ""] = start.split(/[:\uFF1A]/, 1);
	if (title.includes("\u00A7") || title.length > 70) return void 0;
	return kind === "heading" || title !== start || text.startsWith("**") && text.endsWith("**") ? title : void 0;
}
function mentionsInRow({ cells: written = [], columns = [] }, { readAs, intent }) {
	if (readAs === "background") return [];
	const cells = written.map(require_check_main.withoutBold);
	const column = cells.findIndex((cell, index) => (readAs === "list" || require_check_main.PATH_COLUMN.lenient.test(columns[index] ?? "")) && mask(cell).names.length > 0);
	const notes = cells.filter((_, index) => index !== column).map((cell) => /^(?:none|no|n\/a)$/i.test(cell) ? "keep" : intentOfNote(cell));
	const noted = notes.find((note) => note !== void 0 && note !== "read") ?? notes.find(Boolean);
	const saysWhatChanges = columns.slice(0, 12).some((title) => isWriting(intentOfNote(title)) || /action/i.test(title));
	if (column < 0 || readAs === "prose" && !isWriting(noted) && !saysWhatChanges) return [];
	const passage = {
		readAs: "list",
		intent: intent === "forbid" ? intent : noted ?? intent
	};
	return mentionsInText(mask(cells[column] ?? ""), passage);
}

// src/plans/markdown/lenient/steps.ts
const TASK_HEADING = /^[^\p{L}\d]{0,6}((?:task|tarea|tarefa|t\u00E2che|\u0437\u0430\u0434\u0430\u0447\u0430|\u4EFB\u52A1|\u30BF\u30B9\u30AF) ?[A-Z]?\d[\w.-]{0,12}|T\d{2,4}[a-z]?)/iu;
const BOX_ID = /^\[?(T-?\d{1,4}[a-z]?|(?:(?:sub)?task )?\d{1,3}(?:\.\d{1,3}){0,4}[a-z]?)(?=[\].:\s])/i;
const LEFT_OUT = /^~~|^\S{1,12} ~~|(?:[([\u2014\u2013:*_-]|\.) ?(?:optional(?:ly)?|skip(?:ped)?|deferred|cancell?ed|n\/a|not (?:needed|required|applicable|created|done)|won['\u2019]t|obsolete|superseded|descoped|dropped|merged into|moved to|covered (?:by|in))\b|^optional|\b(?:skipped|deferred|instead|if (?:needed|necessary|required|applicable|not|missing|it does))\b|\u30B9\u30AD\u30C3\u30D7|\u4EFB\u610F|\u53EF\u9009|\u8DF3\u8FC7/i;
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
		const text = require_check_main.withoutBold(line.text);
		const id = (line.kind === "heading" ? TASK_HEADING : BOX_ID).exec(text)?.[1]?.replace(/\.$/, "");
		if (!isStart(line) || line.kind !== "heading" && id === void 0 && above?.start.kind === "heading") {
			above?.lines.push(line);
			return above;
		}
		const parent = above ?? byId.get(id?.replace(/\.?[^.]+$/, "") ?? "");
		const isOptional = line.isStarred === true || parent?.isOptional === true || saysLeftOut(line);
		const step = {
			id: id ?? require_check_main.shortened(text, 60),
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

// src/plans/markdown/prose/folder.ts
const stepConvention = (line) => startsStep(line) ? { readAs: "step" } : void 0;
function outlinesOf(documents, name) {
	return documents.filter((document) => name.test(document.name)).map((document) => readNested(document));
}
function readFolder(documents, tasks, design) {
	const lists = outlinesOf(documents, tasks);
	const designs = outlinesOf(documents, design);
	return {
		steps: lists.flatMap((lines) => stepsIn(lines)),
		mentions: [...lists.flatMap((lines) => mentionsIn(lines, stepConvention)), ...designs.flatMap((lines) => mentionsIn(lines, ownDocuments))]
	};
}
const ownDocuments = ({ kind, text }) => kind === "heading" && /^(?:documentation \(this feature|constitution check)/i.test(text) ? { readAs: "ignored" } : void 0;

// src/plans/bmad/read.ts
const RECORD = /^[^\p{L}]{0,6}(?:dev agent record|file list|qa results|change log|completion notes|debug log|(?:senior developer|code) review|review (?:findings|follow-ups)|suggested review order)/iu;
const CITATION$1 = /\bACs?[\s:#-]{0,3}(\d[\d\s,#&+\u2013-]{0,100})/g;
function readBmad(documents) {
	const lines = documents.flatMap((document) => readNested(document));
	const record = new Set(linesUnder(lines, RECORD));
	const story = lines.filter((line) => !record.has(line));
	const tasks = new Set(linesUnder(story, /^[^\p{L}]{0,6}(?:(?:implementation |technical )?tasks\b|\u0437\u0430\u0434\u0430\u0447\u0438|tareas|tarefas|\u4EFB\u52A1|\u30BF\u30B9\u30AF)/iu));
	return {
		criteria: criteriaIn$1(linesUnder(story, /^[^\p{L}]{0,6}(?:acceptance criteria|\u043A\u0440\u0438\u0442\u0435\u0440\u0438\u0438 \u043F\u0440\u0438|criterios de acep|crit\u00E9rios de aceit|\u9A8C\u6536\u6807\u51C6|\u53D7\u3051\u5165\u308C)/iu)),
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
	const lines = documents.filter(({ name }) => name === "plan").flatMap((plan) => readNested(plan, withHeadings));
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
	const whole = spaced?.includes(" ") ? nameIn(spaced, true) : void 0;
	if (whole) return [{
		...whole,
		intent: "write",
		at,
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

// src/plans/openspec/read.ts
const REQUIREMENT = /^requirement\s?[:\uFF1A]\s*/i;
function readOpenSpec(documents) {
	const requirements = outlinesOf(documents, /^specs\//).flat().filter(({ kind, text }) => kind === "heading" && REQUIREMENT.test(text));
	return {
		...readFolder(documents, /^tasks(?:\.md$|\/)/, /^(?:proposal|design)\.md$/),
		criteria: requirements.map((line, index) => criterionAt(line, String(index + 1), line.text.replace(REQUIREMENT, "")))
	};
}

// src/plans/markdown/lenient/resolve.ts
var import_load_minimatch = require_check_main.require_load_minimatch();
const MOST_ALTERNATIVES = 32;
const HOME = /^\/(?:Users|home|root|workspaces?|mnt|Volumes|opt|srv|data|projects?|repos?|dev|code|work)\//i;
const SOURCE_ROOT = /^(?:(?:src|source|lib|app|apps|pkg|packages|internal|cmd|crates|main|java|kotlin|backend|frontend|server|client|web|api)\/)+$|(?:^|\/)src\/$/;
function resolveAll(mentions, repository) {
	const spelled = mentions.filter((mention) => !isOwnDocument(mention, repository)).map((mention) => ({
		mention,
		names: spellingsOf(mention, repository)
	}));
	const alone = new Resolver(repository);
	const inFull = (wanted) => new require_check_main.FileIndex(wanted.flatMap(({ mention, names }) => names.flatMap((name) => name.includes("/") ? alone.find(name, mention) ?? [] : [])));
	const resolver = new Resolver(repository, inFull(spelled.filter(({ mention }) => isWriting(mention.intent))), inFull(mentions.some(({ isSymbol }) => isSymbol) ? spelled : []));
	return spelled.filter(({ mention }) => mention.intent !== "read").map(({ mention, names }) => {
		const paths = names.flatMap((name) => resolver.find(name, mention) ?? []).filter((path) => isNarrow(path, mention));
		return {
			mention,
			paths,
			doubt: paths.length === 0 && (mention.isDeclared === true || require_check_main.looksLikeFile(mention.text)) ? doubtOf(mention, repository) : void 0
		};
	});
}
function isOwnDocument({ text, at }, repository) {
	return !repository.has(text) && repository.has(require_check_main.folderOf(at.path) + text);
}
function doubtOf({ text }, repository) {
	if (repository.endingIn(text).length > 1) return `several files are called ${text}`;
	return /[*]|\/$/.test(text) ? `${text} covers too much` : `${text} is no file of the repository`;
}
function spellingsOf({ text, root, folder }, repository) {
	return (/\{.*,/.test(text) && !text.includes("..") ? import_load_minimatch.loadMinimatch().braceExpand(text, { braceExpandMax: MOST_ALTERNATIVES }) : [text]).map((name) => {
		if (root !== void 0) return belowRoot(name, root.replace(/\/?$/, "/"), repository);
		if (folder !== void 0 && !name.includes("/")) return folder.replace(/^\//, "") + name;
		return name.startsWith("/") ? fromAbsolute(name, repository) : name;
	});
}
function belowRoot(path, root, repository) {
	if (!path.startsWith(root) || repository.has(path) || root === "/") return path.replace(/^\/+/, "");
	const rest = path.slice(root.length);
	if (rest.includes("/") && repository.has(rest) && !repository.has(require_check_main.folderOf(path))) return rest;
	if ((repository.has(rest) || repository.has(topOf(rest))) && !repository.has(root) && repository.endingIn(path).length === 0) return rest;
	return path.startsWith("/") ? fromAbsolute(path, repository) : path;
}
function fromAbsolute(path, repository) {
	const endings = require_check_main.endingsOf(path.slice(1)).slice(0, HOME.test(path) ? void 0 : 1);
	if (!require_check_main.looksLikeFile(path) && !path.endsWith("/")) return path;
	return endings.find((ending) => repository.has(ending) || repository.has(require_check_main.folderOf(ending))) ?? path;
}
function isNarrow(path, { isDeclared }) {
	const fixed = path.includes("*") ? require_check_main.folderOf(path.slice(0, path.indexOf("*") + 1)) : path;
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
	constructor(repository, plan = new require_check_main.FileIndex([]), mentioned = new require_check_main.FileIndex([])) {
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
		if (require_check_main.withAnyNumber(name) !== name) return this.find(require_check_main.withAnyNumber(name), mention);
		if (require_check_main.isUnfilledPath(name)) return void 0;
		if (name.includes("*")) return name;
		const longer = inPlan.slice(0, 3).filter((path) => path !== name);
		const found = longer.length > 0 && (isBare || !repository.has(topOf(name))) ? longer : this.#candidates(name);
		if (found.length === 1 && !repository.has(require_check_main.folderOf(name))) return found[0];
		if (!require_check_main.looksLikeFile(name) && !name.endsWith("/")) return mention.isDeclared ? name : this.#module(name, mention);
		if (isBare) return found.length === 0 && (mention.intent === "create" || mention.isDeclared || name.startsWith(".")) ? name : void 0;
		if (repository.has(topOf(name))) return name;
		const folders = name.endsWith("/") ? [] : this.#candidates(require_check_main.folderOf(name));
		if (folders.length === 1) return `${folders[0] ?? ""}${name.slice(require_check_main.folderOf(name).length)}`;
		const isPath = name.endsWith("/") ? mention.isQuoted || mention.intent === "create" : require_check_main.hasKnownExtension(name);
		return mention.isDeclared || isPath && found.length === 0 ? name : void 0;
	}
	#candidates(ending) {
		return require_check_main.remember(this.#nearest, ending, () => {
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
function completeReading(draft, files) {
	const repository = require_check_main.indexOf(files);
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
	const holders = new require_check_main.FileIndex(writing.map(({ path }) => path.replace(/\/$/, "")));
	return writing.filter(({ path, mention }) => {
		if (mention.isDeclared) return true;
		if (mention.isImplied && /\*|\/$/.test(path)) return false;
		if (path.endsWith("/") && holders.has(path) && mention.intent !== "remove") return false;
		return inSteps.has(mention.at) || mention.at.kind !== "code" || !kept.has(path);
	});
}
function forbiddenOf(targets, written, repository) {
	const writes = new require_check_main.FileIndex(written.map(({ path }) => path));
	const granted = new require_check_main.Matcher(patternsOf(written.filter(({ path }) => path.includes("*"))));
	const isPlain = ({ path, mention }) => mention.intent === "forbid" && repository.has(path) && !writes.has(path) && !granted.matches(path);
	return patternsOf(targets.map((target) => ({
		...target,
		path: target.path.replace(/\/\*\*?$/, "/")
	})).filter(isPlain));
}
function stepsOf({ steps, citesIn }, criteria, written, removed) {
	const byLine = require_check_main.groupBy(written, ({ mention }) => mention.at);
	const find = require_check_main.criterionFinder(criteria);
	const gone = new require_check_main.Matcher(patternsOf(removed));
	const goneNames = new Set(removed.map(({ path }) => require_check_main.baseName(path)));
	const isOwed = ({ path, mention }) => mention.intent === "create" && mention.at.kind !== "code" && require_check_main.looksLikeFile(path) && !path.includes("*") && !isSeldomCommitted(path) && !gone.matches(path) && !goneNames.has(require_check_main.baseName(path));
	const cited = /* @__PURE__ */ new Map();
	const read = steps.map((step) => {
		const own = require_check_main.unique(step.lines.flatMap(({ text }) => citesIn?.(text) ?? [])).flatMap((id) => find(id)?.id ?? []);
		const cites = own.length > 0 ? require_check_main.unique(own) : cited.get(step.parent) ?? [];
		cited.set(step, cites);
		const owed = step.isOptional ? [] : step.lines.flatMap((line) => isInDoubt(line) ? [] : byLine.get(line) ?? []);
		const { id, text, isTicked, start } = step;
		const files = patternsOf(step.lines.flatMap((line) => byLine.get(line) ?? []));
		const creates = patternsOf(owed.filter(isOwed));
		return {
			id,
			text,
			path: start.path,
			line: start.line,
			isTicked,
			cites,
			files,
			creates
		};
	});
	return withUniqueIds(read, (id) => id);
}
function isInDoubt(line) {
	return saysLeftOut(line) || /\b(?:temp(?:orary|orarily)?|at runtime|throwaway|git-?ignored|not committed|e\.g\.|or (?:similar|equivalent|extend|add|update))|[`(] ?or `|\.\w+`? (?:if|when|on|unless) /i.test(line.text);
}
function unreadOf(resolved) {
	const doubtful = resolved.filter(({ mention, doubt }) => doubt !== void 0 && isWriting(mention.intent));
	return [...require_check_main.groupBy(doubtful, ({ mention }) => `${mention.at.path}:${lineOf(mention)}`).values()].flatMap((same) => same.slice(0, 1).map(({ mention, doubt }) => {
		return {
			section: "scope",
			text: mention.at.kind === "code" ? mention.text : require_check_main.shortened(mention.at.text, 200),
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

// src/plans/spec-kit/read.ts
const ID = /\bN?FR-?\d{1,4}[a-z]?\b/g;
function readSpecKit(documents) {
	const spec = outlinesOf(documents, /^spec\.md$/).flat();
	return {
		...readFolder(documents, /^tasks\.md$/, /^plan\.md$/),
		criteria: labelledCriteria(spec, /^(N?FR-?\d{1,4}[a-z]?)\b/),
		citesIn: (text) => text.match(ID) ?? []
	};
}

// src/plans/superpowers/read.ts
function readSuperpowers(documents) {
	const lines = documents.flatMap((document) => readNested(document));
	const hasTasks = lines.some(isTaskHeading);
	const steps = stepsIn(lines, hasTasks ? isTaskHeading : void 0);
	const tasks = hasTasks ? steps : [];
	const ids = new Map(tasks.map(({ start, id }) => [start.text, id]));
	return {
		steps,
		criteria: tasks.map(({ start, id, text }) => criterionAt(start, id, text.slice(text.indexOf(id) + id.length).replace(/^[\s:\uFF1A.\u2014\u2013-]+/, ""))),
		citesIn: (text) => [ids.get(text) ?? []].flat(),
		mentions: mentionsIn(lines, (line) => {
			if (isTaskHeading(line) || line.box !== void 0 || /^\*\*Step \d/.test(line.text)) return { readAs: "prose" };
			return /^\*\*(?:Interfaces|Spec|Tech Stack)\b/.test(line.text) ? { readAs: "background" } : void 0;
		}),
		isClosedList: lines.some(({ kind, text }) => kind !== "code" && /^files?:/i.test(require_check_main.withoutBold(text)))
	};
}

// src/plans/prose/read.ts
const READERS = {
	"spec-kit": readSpecKit,
	kiro: readKiro,
	openspec: readOpenSpec,
	gsd: readGsd,
	superpowers: readSuperpowers,
	bmad: readBmad
};
const readTask = (framework, documents, files) => completeReading(READERS[framework](documents), files);

// src/plans/prose/shelf.ts
var Shelf = class {
	change;
	frameworks;
	files;
	tasks;
	notes = /* @__PURE__ */ new Set();
	#byKey = /* @__PURE__ */ new Map();
	#readings = /* @__PURE__ */ new Map();
	constructor(change, frameworks, files) {
		this.change = change;
		this.frameworks = frameworks;
		this.files = files;
		for (const framework of frameworks) {
			const byTask = /* @__PURE__ */ new Map();
			for (const path of files) {
				const place = framework.documentOf(path);
				if (place) require_check_main.remember(byTask, place.task, () => []).push({
					...place,
					path
				});
			}
			for (const [id, documents] of byTask) this.#add(framework, id, documents);
		}
		this.tasks = [...this.#byKey.values()];
	}
	taskOf(path) {
		return this.frameworks.map((one) => `${one.name} ${one.documentOf(path)?.task ?? ""}`).map((key) => this.#byKey.get(key)).find(Boolean);
	}
	async read(wanted) {
		const { repo } = this.change;
		const stored = await Promise.all(wanted.map(async ({ commit, documents }) => {
			const entries = await Promise.all(documents.map(({ path }) => repo.entryAt(commit, path)));
			return documents.flatMap((placed, index) => {
				const entry = entries[index];
				if (entry && !require_check_main.isRegularFile(entry.mode)) this.notes.add(`${placed.path} is no regular file, so it grants nothing.`);
				return entry && require_check_main.isRegularFile(entry.mode) ? {
					...placed,
					oid: entry.oid
				} : [];
			});
		}));
		await repo.prefetch(stored.flat().map(({ oid }) => oid));
		const load = async ({ name, path, oid }) => {
			if (await repo.blobSize(oid) <= require_check_main.limitOf("proseBytes")) return {
				name,
				path,
				text: require_check_main.decodeText(await repo.readBlob(oid))
			};
			this.notes.add(`${path} is over the limit for a plan's document, so it grants nothing.`);
			return [];
		};
		return Promise.all(wanted.map(async ({ task }, index) => {
			const own = stored[index] ?? [];
			const key = JSON.stringify([task.framework.name, own.map(({ path, oid }) => [path, oid])]);
			const documents = this.#readings.has(key) ? [] : (await Promise.all(own.map(load))).flat();
			return require_check_main.remember(this.#readings, key, () => readTask(task.framework.name, documents, this.files));
		}));
	}
	async unfinished(tasks) {
		const live = tasks.filter(({ onBase }) => onBase.length > 0 && !isArchived(onBase));
		const commit = this.change.span.base;
		const readings = await this.read(live.map((task) => ({
			task,
			commit,
			documents: task.onBase
		})));
		return live.flatMap((task, index) => readings[index]?.isDone === false ? {
			task,
			reading: readings[index]
		} : []);
	}
	looksDone({ steps }) {
		const creates = steps.flatMap((step) => step.creates);
		const isThere = (path) => !this.change.net.has(path) && this.files.includes(path);
		return creates.length > 0 && !steps.some(({ isTicked }) => isTicked) && creates.every(({ text }) => isThere(text));
	}
	#add(framework, id, documents) {
		const { net } = this.change;
		const merged = current(documents.filter(({ path }) => net.get(path)?.newMode !== require_check_main.MODE.absent));
		const before = current(documents.filter(({ path }) => net.get(path)?.oldMode !== require_check_main.MODE.absent));
		const onBase = isArchived(before) && merged.length > 0 && !isArchived(merged) ? [] : before;
		const [first] = [...plansAmong(merged), ...plansAmong(onBase)];
		if (!first) return;
		const key = `${framework.name} ${id}`;
		this.#byKey.set(key, {
			framework,
			id,
			key,
			onBase,
			merged,
			path: first.path,
			folder: node_path.posix.dirname(first.path),
			changed: documents.flatMap(({ path }) => net.has(path) ? path : []),
			canBind: true,
			isArchived: isArchived(merged),
			isOnBase: plansAmong(onBase).length > 0,
			isKept: plansAmong(merged).length > 0
		});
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
	return [...new Map(inUse.toSorted((a, b) => require_check_main.byCodeUnit(a.path, b.path)).map((one) => [one.name, one])).values()];
}

// src/plans/prose/recent.ts
const RECENT = {
	tasks: 12,
	landings: 200
};
async function recentTasks(shelf) {
	const { repo, span } = shelf.change;
	if (shelf.tasks.length <= RECENT.tasks / 4) return shelf.unfinished(shelf.tasks.toReversed());
	const selection = [
		"--first-parent",
		"--diff-merges=first-parent",
		"--sparse",
		`--max-count=${RECENT.landings}`
	];
	const paths = shelf.frameworks.flatMap(({ roots }) => roots);
	const landings = await require_check_main.readDeepEnough(repo, () => require_check_main.readLog(repo, [...selection, span.base], { paths }), (found) => found.length < RECENT.landings);
	const recent = /* @__PURE__ */ new Set();
	for (const { path } of landings.flatMap(({ writes }) => writes.toReversed())) {
		const task = recent.size < RECENT.tasks ? shelf.taskOf(path) : void 0;
		if (task && !isArchived(task.onBase)) recent.add(task);
	}
	return shelf.unfinished([...recent]);
}
function coverage({ granted }, paths) {
	const matcher = new require_check_main.Matcher(granted);
	return paths.filter((path) => matcher.matches(path)).length;
}

// src/plans/prose/revisions.ts
const CONVENTIONS = {
	growsWithWork: true,
	howToStart: "write a plan",
	howToWiden: "add it to the plan"
};
async function readRevisions(shelf, task, options) {
	const { span, net } = shelf.change;
	const { commits, written } = options.outset;
	const writtenEarly = [...written.keys()].flatMap((path) => {
		const place = task.framework.documentOf(path);
		return place?.task === task.id ? {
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
	const [base, beforeWork, latest] = await shelf.read([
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
	const contracts = /* @__PURE__ */ new Map();
	const revisionOf = (reading, exists) => {
		if (!exists || reading.granted.length === 0 && latest.granted.length > 0) return void 0;
		const contract = contractOf(task, reading);
		const revision = {
			path: contract.path,
			oid: contract.digests[0] ?? "",
			mode: require_check_main.MODE.file
		};
		contracts.set(revision, contract);
		return revision;
	};
	const part = {
		amendedBy: "widening",
		isChanged: plansAmong(task.merged).some(({ path }) => net.has(path)),
		base: revisionOf(base, task.isOnBase),
		beforeWork: revisionOf(beforeWork, plansAmong(writtenEarly).length > 0),
		latest: revisionOf(latest, true)
	};
	const notes = [latest.granted.length === 0 && !options.planOnly && `The plan of ${task.id} names no file, so its scope was not checked.`, latest.unread.length > 0 && `${require_check_main.counted(latest.unread.length, "line")} of the plan could not be read, and granted nothing. mnm-gate show lists them.`];
	return {
		parts: [part],
		notes: notes.filter((note) => typeof note === "string"),
		read: (edition) => contracts.get(edition(part)),
		progress: () => Promise.resolve(progressOf(shelf, task, base, latest, options.planOnly))
	};
}
function progressOf(shelf, task, base, latest, planOnly) {
	const open = new Set(base.steps.flatMap(({ isTicked, cites }) => isTicked ? [] : cites));
	const tickedBefore = new Set(base.steps.flatMap(({ id, isTicked }) => isTicked ? id : []));
	return {
		delivered: require_check_main.unique(base.steps.flatMap(({ cites }) => cites)).filter((id) => !open.has(id)),
		isFinished: !planOnly && (isArchived(task.onBase) || base.isDone),
		seemsFinished: shelf.looksDone(base),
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
	const mappings = [...require_check_main.groupBy(citations, ({ id }) => id)].map(([id, citing]) => ({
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
		digests: [require_check_main.sha256(JSON.stringify([criteria.map(({ id, text }) => [id, text]), require_check_main.textsOf(granted)]))],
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
	return [...require_check_main.groupBy(patterns, ({ text }) => text).values()].flatMap(([first]) => first ?? []);
}

// src/plans/prose/catalogue.ts
var ProseCatalogue = class ProseCatalogue {
	shelf;
	conventions = CONVENTIONS;
	tasks;
	notes;
	isAskedFor;
	constructor(shelf) {
		this.shelf = shelf;
		this.tasks = shelf.tasks;
		this.notes = shelf.notes;
		this.isAskedFor = shelf.change.policy.source.file.plans !== void 0;
	}
	static async of(change, frameworks) {
		const added = [...change.net.values()].flatMap(({ path, oldMode }) => oldMode === require_check_main.MODE.absent ? path : []);
		const files = [...await change.repo.listFiles(change.span.base, ""), ...added];
		return new ProseCatalogue(new Shelf(change, frameworks, files));
	}
	idOf({ id }) {
		return id;
	}
	named(names) {
		const isFolderOrFile = (path, name) => `${require_check_main.nameKey(path)}/`.startsWith(`${name.replace(/\/$/, "")}/`);
		return require_check_main.unique(names.map(require_check_main.nameKey).flatMap((name) => {
			const exact = this.tasks.filter(({ id }) => require_check_main.nameKey(id) === name);
			if (exact.length > 0) return exact;
			return this.tasks.filter(({ id, framework, merged }) => framework.aliasesOf?.(id).some((alias) => require_check_main.nameKey(alias) === name) === true || name.includes("/") && merged.some(({ path }) => isFolderOrFile(path, name)));
		}));
	}
	namedInSubjects(subjects) {
		return this.tasks.filter((task) => subjects.some((subject) => isNamedIn(subject, task)));
	}
	async liveAmong(tasks) {
		return (await this.shelf.unfinished(tasks)).map(({ task }) => task);
	}
	async assume(work, { expectsWork, keepsFinishedTask }) {
		const { shelf } = this;
		const recent = (await recentTasks(shelf)).filter(({ reading }) => keepsFinishedTask || !shelf.looksDone(reading));
		const [best] = recent.map(({ task, reading }) => ({
			task,
			score: coverage(reading, work)
		})).toSorted((a, b) => b.score - a.score);
		if (best && (best.score > 0 || expectsWork && recent.length === 1)) {
			const guess = `Nothing names a task, so this is a guess: ${best.task.id} is the recent plan that best covers the change. Name it with "Mnm-Task: <task>".`;
			return {
				tasks: [best.task],
				guess
			};
		}
		return { absence: {
			message: `No plan of ${require_check_main.listed(shelf.frameworks.map(({ name }) => name))} covers this change: it touches and names none, and no recent one names any of its files.`,
			fix: "Commit the plan with the work, or name it with a line \"Mnm-Task: <task>\" in a commit or the pull request's description. If such changes need no plan, leave them out with the policy's governs or exempt, or lower contract-missing under its rules."
		} };
	}
	async following(chosen, upcoming) {
		const { shelf } = this;
		const started = (await recentTasks(shelf)).filter(({ task, reading }) => !chosen.includes(task) && coverage(reading, upcoming) > 0);
		if (started.length === 0) return [];
		const commit = shelf.change.span.result;
		return (await shelf.read(chosen.map((task) => ({
			task,
			commit,
			documents: task.merged
		})))).every(({ isDone }) => isDone) ? started.map(({ task }) => task) : [];
	}
	explainAbsence(wanted) {
		const name = typeof wanted === "string" ? wanted : wanted.id;
		const ids = this.tasks.map(({ id }) => id);
		const fix = `${require_check_main.didYouMean(name, ids)}mnm-gate tasks lists them.`;
		return {
			message: `No plan is named "${name}".`,
			fix,
			isMisnamed: true
		};
	}
	revisionsOf(task, options) {
		return readRevisions(this.shelf, task, options);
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
		const { change, frameworks } = this.shelf;
		const selection = [
			"--first-parent",
			"--diff-merges=first-parent",
			"--reverse",
			change.span.base
		];
		const landings = await require_check_main.readLog(change.repo, selection, { paths: frameworks.flatMap(({ roots }) => roots) });
		const first = /* @__PURE__ */ new Map();
		for (const { oid, writes } of [...landings, ...change.commits.filter(({ isUncommitted }) => !isUncommitted)]) for (const task of writes.flatMap(({ path }) => this.shelf.taskOf(path) ?? [])) if (!first.has(task)) first.set(task, oid);
		return tasks.map((task) => first.get(task));
	}
};
function isNamedIn(subject, { id, framework }) {
	return subject.includes(id) && (/[-_]/.test(id) ? subject.split(/[^\w./-]+/).includes(id) : subject.includes(`(${id})`)) || (framework.isNamedIn?.(subject, id) ?? false);
}

exports.ProseCatalogue = ProseCatalogue;