"use strict";

const require_step = require("./action-step.js");
const require_gate = require("./shared-engine-gate.js");
const require_nesting = require("./shared-plans-markdown-outline-nesting.js");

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
const KEPT = require_gate.anyWord(`un(?:changed|modified|touched|affected)|no (?:\\w+ ){0,2}(?:changes?|modifications?|edits?|updates?)|(?:not|never|n't) (?:be |to |need )?(?:${require_gate.CHANGE}|updated?|affected)|read[- ]only(?! \\w)|as[- ]is|intact|(?:for )?reference only|for reference|verify only|sin cambios`, "\u5909\u66F4\u306A\u3057|\u5909\u66F4\u3057\u306A\u3044|\u5909\u66F4\u4E0D\u8981|\u4E0D\u53D8|\u65E0\u9700\u4FEE\u6539|\u4E0D\u4FEE\u6539|\u65E0\u53D8|\u4E0D\u6539|\uBCC0\uACBD \uC5C6\uC74C|\u0431\u0435\u0437 \u0438\u0437\u043C\u0435\u043D\u0435\u043D\u0438\u0439");
const EXISTING = require_gate.anyWord("existing|exists|already|reused?|reference|keep|from story", "\u65E2\u5B58|\u73B0\u6709|\u5DF2\u6709|\u5DF2\u5B58\u5728|\uAE30\uC874");
const CREATED = require_gate.anyWord("new|created?|nuevo|novo", "\u65B0\u898F|\u65B0\u5EFA|\u65B0\u589E|\uC2E0\uADDC|\u{1F195}|\u2728");
const REMOVED = require_gate.anyWord("deleted?|removed?", "\u524A\u9664|\u5220\u9664");
const WRITTEN = require_gate.anyWord("modif(?:y|ied|ications?)|updat(?:ed?|es)|edit(?:ed)?|chang(?:ed?|es)|add(?:ed|s)?|exten(?:d|ded)|mov(?:ed?)|renamed?|refactor(?:ed)?|rewrit(?:e|ten)|replaced?|enhanced?|fix|expand(?:ed)?|implement|register|wire|mod|this story", "\u5909\u66F4|\u4FEE\u6B63|\u8FFD\u52A0|\u66F4\u65B0|\u4FEE\u6539|\u6DFB\u52A0|\u6269\u5C55|\uC218\uC815|\uCD94\uAC00|\u2190|\u270F");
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
	if (require_gate.BAN_BEFORE.lenient.test(require_gate.spelledOut(opening.replaceAll(" ,", ",")))) return ENDS_BAN.test(after) ? "forbid" : "keep";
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
	if (intent === "forbid" || require_gate.BAN_AFTER.test(after.trimEnd())) return "forbid";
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

// src/plans/markdown/lenient/names.ts
const NAME = "\u00A7";
const CODE = "\u00A4";
const PIECE = String.raw`(?:[\w.@~$+*\\/\u00C0-\u024F-]|:(?=[\d/\\:])|(?<=/)\([\w.-]{1,40}\)(?=/)|(?<=[/_[-])\[[\w.[-]{1,40}\]{1,2}|\{[\w.,/ -]{1,200}\}|<[\w-]{1,40}>(?=[/._])|#(?=\w))`;
const PLAIN_WORD = /^[A-Za-z][a-z]*(?<!file)$/;
const SPAN_OR_WORD = new RegExp(`\`([^\`]+)\`|${PIECE}{1,500}|[${"\u00A7"}${CODE}]`, "g");
function mask(written, oddFiles) {
	const names = [];
	return {
		text: written.replace(/\[([^[\]]{1,300})\]\([^()\s]{1,500}\)(?!\/)/g, "$1").replace(/(?<![/*])\*\*(?![/*])/g, "").replace(SPAN_OR_WORD, (whole, span, at, all) => {
			if (span === void 0 && PLAIN_WORD.test(whole) && !oddFiles?.has(whole)) return whole;
			if (whole === "\u00A7" || whole === CODE) return " ";
			const word = span?.trim().replace(/(?<=\.\w{1,6})[ :]\(?(?:lines? |L)?\d.*/, "") ?? whole.replace(/^\*(?!\.)|[.*]{1,3}$/g, "");
			const isApart = span !== void 0 || /[-/_]|.[A-Z]|file$/.test(word) || at + whole.length === all.length && /^$|: ?$/.test(all.slice(0, at));
			const name = nameIn(word, span !== void 0, isApart ? oddFiles : void 0);
			if (!name) return span === void 0 ? whole : CODE;
			names.push(name);
			return span === void 0 && whole.endsWith(".") ? `${"\u00A7"}.` : "\u00A7";
		}),
		names
	};
}
function nameIn(word, isQuoted, oddFiles) {
	if (word.length > 400 || /^[a-z]+:\/\/|^[@~$-]|^www\./i.test(word)) return void 0;
	const text = word.replace(/\\(?=[_*$[\]]|$)/g, "").replaceAll("\\", "/").replace(/^[a-z]:(?=\/)/i, "").replace(require_gate.PLACE_IN_FILE.lenient, "").replace(/^(?:\.\/|(?:<[\w -]*(?:root|repo)[\w -]*>|\{[\w-]*root\})\/)/i, "").replace(/, /g, ",");
	if (oddFiles?.has(text)) return {
		text,
		isQuoted
	};
	if (text.includes(" ") && !(/^(?:\p{Lu}|[^ .]*\/[^ .]* )[^.]*\//u.test(text) && require_gate.hasKnownExtension(text))) return void 0;
	if (!/^[^"'`=|;:!?\p{Cc}\uFFFD]+$/u.test(text) || !/\p{L}/u.test(text) || /\(\)|\)$/.test(text)) return void 0;
	if (/\w\.(?:md|json|ts|py|ya?ml)\/./.test(text)) return void 0;
	const isPath = text.includes("/") && (isQuoted || text.endsWith("/") || /\/.*\/|\.[\w{]|^\./.test(text) || require_gate.looksLikeFile(text));
	const mayBeFile = isQuoted ? /\.[a-z_{]/.test(text) : /^\.[a-z]{3}/.test(text);
	return isPath || mayBeFile || require_gate.looksLikeFile(text) ? {
		text,
		isQuoted
	} : void 0;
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
function onlyChecks({ text }) {
	const verb = text.replace(/\[[^[\]]{0,20}\]/g, "").split(/[\s:\uFF1A]+/, 6).find((word) => /^\p{L}[\p{L}-]+$/u.test(word) && !/^(?:task|step|subtask)$/i.test(word));
	return intentOfVerb(verb ?? "") === "read";
}
function saysToRemove({ text }) {
	return /(?<!(?:\bnot|never|n['\u2019]t|without) (?:\w+ )?)\b(?:remove|delete|drop|retire)\b(?![-_./])|\u524A\u9664|\u5220\u9664|\u79FB\u9664/i.test(text);
}
function stepsIn(lines, isStart = startsStep) {
	const steps = [];
	const byId = /* @__PURE__ */ new Map();
	require_nesting.inherit(lines, void 0, (line, above) => {
		const text = require_gate.withoutBold(line.text);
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

Object.defineProperty(exports, "intentOfNote", {
  enumerable: true,
  get: function () {
    return intentOfNote;
  }
});
Object.defineProperty(exports, "intentOfVerb", {
  enumerable: true,
  get: function () {
    return intentOfVerb;
  }
});
Object.defineProperty(exports, "isTaskHeading", {
  enumerable: true,
  get: function () {
    return isTaskHeading;
  }
});
Object.defineProperty(exports, "isWriting", {
  enumerable: true,
  get: function () {
    return isWriting;
  }
});
Object.defineProperty(exports, "mask", {
  enumerable: true,
  get: function () {
    return mask;
  }
});
Object.defineProperty(exports, "mentionsInText", {
  enumerable: true,
  get: function () {
    return mentionsInText;
  }
});
Object.defineProperty(exports, "nameIn", {
  enumerable: true,
  get: function () {
    return nameIn;
  }
});
Object.defineProperty(exports, "onlyChecks", {
  enumerable: true,
  get: function () {
    return onlyChecks;
  }
});
Object.defineProperty(exports, "saysLeftOut", {
  enumerable: true,
  get: function () {
    return saysLeftOut;
  }
});
Object.defineProperty(exports, "saysToRemove", {
  enumerable: true,
  get: function () {
    return saysToRemove;
  }
});
Object.defineProperty(exports, "startsStep", {
  enumerable: true,
  get: function () {
    return startsStep;
  }
});
Object.defineProperty(exports, "stepsIn", {
  enumerable: true,
  get: function () {
    return stepsIn;
  }
});