"use strict";

const require_index = require("../index.js");
const require_step = require("./action-step.js");
const require_synthetic = require("./shared-git-synthetic.js");
let node_path = require("node:path");
const require_policy_file = require("./shared-engine-policy-file.js");

// src/model/declarations.ts
function trailerValues(trailers, key) {
	const prefix = `${key.toLowerCase()}:`;
	return trailers.split("\n").filter((line) => line.toLowerCase().startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
}
function declared(key, commits, body) {
	const blocks = commits.map(({ trailers }) => trailers);
	if (body && /mnm-/i.test(body)) blocks.push(visibleLines(body));
	return require_step.unique(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
}
function visibleLines(body) {
	let fenced = false;
	return body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r\n?|\n/).filter((line) => {
		if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
		return !fenced;
	}).map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*(?:[-*+]\s+)?/, "")).join("\n");
}
const MERGE_SUBJECTS = [
	/^Merge pull request #\d+ from [^/]+\/(\S+)/,
	/^Merge (?:remote-tracking )?branch '([^']+)'/,
	/^Merge pull request '.*' \(#\d+\) from (\S+) into /,
	/^Merged in (\S+) \(pull request #/
];
function mergedBranch(subject) {
	return MERGE_SUBJECTS.map((form) => form.exec(subject)?.[1]).find(Boolean);
}
const CO_AUTHOR = /^[ \t]*Co-authored-by[ \t]*:([^<\n]*)<([^>\n]*)>/gim;
function coAuthorsOf({ message }) {
	return [...message.matchAll(CO_AUTHOR)].map(([, name = "", address = ""]) => ({
		name: name.trim(),
		address: address.trim().toLowerCase()
	}));
}
function addressesOf({ authorAddress, message }) {
	return [authorAddress.trim().toLowerCase(), ...coAuthorsOf({ message }).map(({ address }) => address)];
}

// src/evidence/change.ts
function buildChange(request, span, layout) {
	const commits = [];
	const beforeWork = [];
	const writtenEarly = /* @__PURE__ */ new Set();
	const withWork = /* @__PURE__ */ new Set();
	for (const { oid, parents, subject, trailers, writes: changes, takenFromBase } of span.commits) {
		const writes = layout.classify(changes);
		commits.push({
			oid: oid === request.workTree ? void 0 : oid,
			subject,
			trailers,
			writes,
			takenFromBase
		});
		const followsWork = parents.some((parent) => withWork.has(parent));
		if (followsWork || writes.some(({ kind }) => kind === "product")) {
			withWork.add(oid);
			if (!followsWork) beforeWork.push(parents[0]);
		} else for (const { path } of writes) writtenEarly.add(path);
	}
	const net = /* @__PURE__ */ new Map();
	const classified = span.net === span.commits[0]?.writes ? commits[0]?.writes : void 0;
	for (const write of classified ?? layout.classify(span.net)) net.set(write.path, write);
	return {
		request,
		context: withRequesters(request.context ?? {}, span),
		policy: layout.policy,
		layout,
		span,
		net,
		commits,
		beforeWork,
		writtenEarly
	};
}
function withRequesters(context, { commits }) {
	if (!/^copilot(-swe-agent\[bot\])?$/i.test(context.author ?? "")) return context;
	const logins = commits.filter(({ authorAddress }) => /\+copilot@users\.noreply\./i.test(authorAddress)).flatMap(addressesOf).flatMap((address) => /^(?:\d+\+)?(.+)@users\.noreply\./.exec(address)?.[1] ?? []);
	return {
		...context,
		coAuthors: [...context.coAuthors ?? [], ...logins]
	};
}
function uncommittedWrites({ commits }) {
	return commits.flatMap(({ oid, writes }) => oid === void 0 ? writes : []);
}

// src/git/line-counts.ts
const LARGEST_COUNTED = "8m";
async function countLines(repo, from, to) {
	const git = require_synthetic.isolatedGit(repo, from).with({ config: { "core.bigFileThreshold": LARGEST_COUNTED } });
	const fields = new require_step.Fields(await git.output([
		"diff-tree",
		...[
			"--numstat",
			"-r",
			"-z",
			"--no-renames",
			"--ignore-submodules=none"
		],
		from,
		to,
		"--"
	]));
	const counts = /* @__PURE__ */ new Map();
	while (!fields.done) {
		const added = fields.next(void 0, "	");
		const removed = fields.next(void 0, "	");
		counts.set(fields.next(), added === "-" ? { binary: true } : {
			added: Number(added),
			removed: Number(removed)
		});
	}
	return counts;
}

// src/evidence/measures.ts
const MOST_COUNTED_FILES = 3e3;
const MOST_MANIFESTS = 500;
const MOST_MANIFEST_BYTES = 524288;
async function measureChange(repo, { net, base, result }) {
	const isCounted = net.length > 0 && net.length <= MOST_COUNTED_FILES;
	const manifests = net.filter(({ path, newMode }) => require_step.isManifest(path) && require_step.isRegularFile(newMode));
	const read = manifests.slice(0, MOST_MANIFESTS);
	try {
		if (repo.isPartial()) await repo.prefetch(isCounted ? net.flatMap(objectsOf) : read.flatMap(require_step.blobsOf));
		const [lines, added] = await Promise.all([isCounted ? countLines(repo, base, result) : /* @__PURE__ */ new Map(), Promise.all(read.map((manifest) => findNewDependencies(repo, manifest)))]);
		const newDependencies = /* @__PURE__ */ new Map();
		const unread = [];
		for (const [index, { path }] of manifests.entries()) {
			const names = added[index];
			if (!names) unread.push(path);
			else if (names.length > 0) newDependencies.set(path, names);
		}
		const note = `Not searched for new dependencies, being malformed or past a limit: ${require_step.listed(unread)}.`;
		return {
			lines,
			newDependencies,
			notes: unread.length > 0 ? [note] : []
		};
	} catch (error) {
		const note = `Sizes, binaries and new dependencies are not shown. ${require_step.messageOf(error)}`;
		return {
			lines: /* @__PURE__ */ new Map(),
			newDependencies: /* @__PURE__ */ new Map(),
			notes: [note]
		};
	}
}
function objectsOf({ oldMode, oldOid, newMode, newOid }) {
	const isBlob = (mode) => require_step.isRegularFile(mode) || mode === require_step.MODE.symlink;
	return [...isBlob(oldMode) ? [oldOid] : [], ...isBlob(newMode) ? [newOid] : []];
}
async function findNewDependencies(repo, manifest) {
	const namesAt = async (oid) => {
		if (await repo.blobSize(oid) > MOST_MANIFEST_BYTES) return void 0;
		const text = require_step.decodeText(await repo.readBlob(oid)).replaceAll("\r\n", "\n");
		return require_step.dependenciesIn(manifest.path, text).catch(() => void 0);
	};
	const [before, after] = await Promise.all([require_step.isRegularFile(manifest.oldMode) ? namesAt(manifest.oldOid) : /* @__PURE__ */ new Set(), namesAt(manifest.newOid)]);
	return before && after && [...after].filter((name) => !before.has(name));
}

// src/sources/spec/lanes.ts
const PLANS_FOLDER = ".plans";
function isUnderPlans(path) {
	return path.startsWith(`${PLANS_FOLDER}/`);
}
function foldersOf(path) {
	const folders = path.split("/").slice(0, -1);
	return isUnderPlans(path) ? [PLANS_FOLDER, [
		PLANS_FOLDER,
		"*",
		...folders.slice(2)
	].join("/")] : [folders.join("/")];
}
function isSameInAnyLane(a, b) {
	const fromLane = (path) => path.split("/").slice(2).join("/") || node_path.posix.basename(path);
	return isUnderPlans(a) && isUnderPlans(b) && fromLane(a) === fromLane(b);
}
function movesBetweenLanes(changes) {
	const underPlans = changes.filter(({ path }) => isUnderPlans(path));
	const deleted = require_step.groupBy(underPlans.filter(({ newMode }) => newMode === require_step.MODE.absent), ({ oldMode, oldOid }) => oldMode + oldOid);
	const moved = /* @__PURE__ */ new Set();
	for (const addition of underPlans.filter(({ oldMode }) => oldMode === require_step.MODE.absent)) {
		const deletion = deleted.get(addition.newMode + addition.newOid)?.pop();
		if (deletion) moved.add(deletion).add(addition);
	}
	return moved;
}

// src/sources/spec/source.ts
async function relocatedPlace({ dod, plan, spec }, task, exists) {
	if ((spec ?? dod ?? plan) === void 0) return void 0;
	const folderOf = (path = "") => require_step.mnmSource.partOf(path)?.place.folder;
	const named = task !== void 0 && await exists(`${".mnm/tasks"}/${task}`) ? `${require_step.TASKS_FOLDER}/${task}` : void 0;
	const usual = require_step.placeIn(folderOf(spec ?? dod) ?? folderOf(plan) ?? named ?? ".mnm");
	const paths = {
		...usual.paths,
		dod: spec ?? dod ?? usual.paths.dod,
		plan: plan ?? usual.paths.plan
	};
	const isTaken = spec !== void 0 && spec !== usual.paths.dod && await exists(usual.paths.dod);
	return {
		...usual,
		key: paths.dod,
		paths: isTaken ? {
			dod: spec,
			plan
		} : paths,
		isSpec: spec !== void 0
	};
}
function specSource(place) {
	const files = require_step.PARTS.flatMap((part) => {
		const path = place.paths[part];
		return path === void 0 ? [] : {
			part,
			path,
			key: require_step.caseKey(path)
		};
	});
	return {
		folders: files.flatMap(({ path }) => foldersOf(path)),
		partOf(path) {
			const key = require_step.caseKey(path);
			const file = files.find((own) => own.key === key || isSameInAnyLane(own.path, path));
			return file && {
				place,
				part: file.part
			};
		}
	};
}

// src/sources/layout.ts
var Layout = class {
	policy;
	relocated;
	frameworks;
	#named;
	constructor(policy, relocated, frameworks = []) {
		this.policy = policy;
		this.relocated = relocated;
		this.frameworks = frameworks;
		this.#named = relocated && specSource(relocated);
	}
	get folders() {
		return require_step.unique([...this.#named?.folders ?? [], ...require_step.mnmSource.folders]);
	}
	partOf(path) {
		const found = this.#find(path);
		return found && twinOf(path, found) === void 0 ? found : void 0;
	}
	twinOf(path) {
		const found = this.#find(path);
		return found && twinOf(path, found);
	}
	kindOf(path) {
		const part = this.#find(path)?.part;
		if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
		if (isUnderPlans(path)) return "planning";
		if (require_step.isTraceFile(path)) return "trace";
		if (this.frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path))) return "bookkeeping";
		return this.policy.tests.matches(path) ? "test" : "product";
	}
	classify(changes) {
		const moved = movesBetweenLanes(changes);
		return changes.map((change) => {
			const { path, oldMode, newMode, oldOid, newOid } = change;
			return {
				path,
				oldMode,
				newMode,
				oldOid,
				newOid,
				kind: moved.has(change) ? "trace" : this.kindOf(path)
			};
		});
	}
	isExempt(path) {
		return this.policy.exempt.paths.matches(path) && this.#find(path) === void 0;
	}
	#find(path) {
		return this.#named?.partOf(path) ?? require_step.mnmSource.partOf(path);
	}
};
function twinOf(path, { place, part }) {
	const own = place.paths[part] ?? path;
	return own !== path && own.normalize() !== path.normalize() && require_step.caseKey(own) === require_step.caseKey(path) ? own : void 0;
}

// src/git/mainline.ts
var Mainline = class {
	repo;
	#landings = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async backTo(from, files, least, meanwhile) {
		const { count, end } = await this.#distanceTo(from, files, least);
		const landings = [];
		for (let oid = from; oid !== void 0 && landings.length < count;) {
			const known = this.#landings.get(oid);
			if (!known?.merged) return [...landings, ...await this.#read(oid, count - landings.length, end, meanwhile)];
			landings.push(known);
			oid = known.parent;
		}
		return landings;
	}
	async countSince(commit, tip) {
		if (commit === tip) return 0;
		return Number(await this.repo.git.output([
			"rev-list",
			"--count",
			"--first-parent",
			tip,
			`^${commit}`,
			"--"
		]));
	}
	async #distanceTo(from, files, least) {
		let count = Math.max(1, least);
		let end = await this.repo.findCommit(`${from}~${count}`);
		for (const file of files) while (end !== void 0 && require_step.isSameVersion(await this.repo.entryAt(end, file.path), file)) {
			end = await this.repo.findCommit(`${end}~${count}`);
			count *= 2;
		}
		return {
			count,
			end
		};
	}
	async #read(from, count, end, meanwhile) {
		const { repo } = this;
		const shallow = repo.shallowCommits();
		if (shallow.has(from)) return [];
		const input = [
			from,
			...[...shallow].map((oid) => `^${oid}`),
			""
		].join("\n");
		const mayMerge = count > 1 || await repo.findCommit(`${from}^2`) !== void 0;
		const [commits, all] = await Promise.all([
			require_step.readLog(repo, [
				"--first-parent",
				"--diff-merges=first-parent",
				`--max-count=${count}`,
				"--stdin"
			], { input }),
			mayMerge ? require_step.describeCommits(repo, end === void 0 ? [from] : [from, `^${end}`]) : [],
			new Promise(setImmediate).then(meanwhile)
		]);
		const unclaimed = new Map(all.map((commit) => [commit.oid, commit]));
		claimAncestors(commits.at(-1)?.parents.slice(0, 1) ?? [], unclaimed);
		const landings = commits.toReversed().map(({ oid, parents: [parent, ...others], subject, message, writes }) => {
			unclaimed.delete(oid);
			const merged = claimAncestors(others, unclaimed);
			const isWhole = shallow.size === 0 || merged.every(({ parents }) => parents.length > 0);
			const trailers = merged.flatMap((commit) => commit.trailers === "" ? [] : { trailers: commit.trailers });
			return {
				oid,
				parent,
				subject,
				message,
				changes: writes,
				merged: isWhole ? trailers : void 0
			};
		});
		for (const landing of landings) this.#landings.set(landing.oid, landing);
		return landings.reverse();
	}
};
function claimAncestors(tips, unclaimed) {
	const claimed = [];
	const queue = [...tips];
	for (const oid of queue) {
		const commit = unclaimed.get(oid);
		if (!commit) continue;
		unclaimed.delete(oid);
		claimed.push(commit);
		queue.push(...commit.parents);
	}
	return claimed;
}

// src/model/dod.ts
const TIERS = [
	"T",
	"L",
	"M",
	"H",
	"C"
];

// src/sources/dod/inline.ts
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
const HASHES_WITHOUT_SPACE = new require_step.UnicodePattern({
	"source": "^#{2,6}(?=\\p{L})",
	"flags": "gmu"
});
const MARKER = new require_step.UnicodePattern({
	"source": "^(?:\\[[ xX~-]?\\](?: +|$))?(?:[\\p{Extended_Pictographic}\u2610\u2713\u2717]\\uFE0F? {0,2}){0,3}",
	"flags": "u"
});
const BETWEEN_WORDS = new require_step.UnicodePattern({
	"source": "[^\\p{L}\\p{N}]+",
	"flags": "gu"
});
function normalise(text) {
	return text.replace(/\r\n?/g, "\n").replace(INVISIBLE, "").replace(/[^\S\n\t ]/g, " ").replace(/[\u2010\u2011]/g, "-").replace(HASHES_WITHOUT_SPACE, "$& ").replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level, title) => `${"#".repeat(+level)} ${title}`).replace(/^([ \t]{0,40})[\u2022\u25e6\u25aa\u25cf]\uFE0F?[ \t]?/gm, "$1- ");
}
function tidy(text) {
	return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}
function lineBreaksOf(text) {
	return text.replace(/[^\n]+/g, "");
}
const FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;
function splitFrontMatter(text) {
	const [whole = "", opening = "", inner = ""] = FRONT_MATTER.exec(text) ?? [];
	if (!/^["'{]?[\w -]{1,80}["']? ?:/.test(inner.split("\n").find((line) => /^\s*[^#\s]/.test(line)) ?? "") || /^## /m.test(inner) && /^- /m.test(inner)) return {
		frontMatter: "",
		body: text
	};
	return {
		frontMatter: lineBreaksOf(opening).slice(1) + inner,
		body: lineBreaksOf(whole) + text.slice(whole.length)
	};
}
const CODE_SPAN = /(?<!`)(`{1,12})(?!`)[^]*?(?<!`)\1(?!`)/g;
const CODE_OR_COMMENT = new RegExp(`${CODE_SPAN.source}|<!(?=--)([^]*?)(-->|$)`, "g");
function maskCode(text) {
	return text.includes("`") ? text.replace(CODE_SPAN, (span) => "`".repeat(span.length)) : text;
}
function withoutComments(text) {
	if (!text.includes("<!--")) return text;
	return text.replace(CODE_OR_COMMENT, (found, _ticks, _comment, close) => close ? lineBreaksOf(found) : found);
}
function commentsIn(line) {
	return (line.includes("<!--") ? [...line.matchAll(CODE_OR_COMMENT)] : []).flatMap(([, , comment]) => comment?.slice(2) ?? []).join(";");
}
function splitOutsideCode(text, separator, isWanted) {
	const parts = [];
	let from = 0;
	for (const match of maskCode(text).matchAll(separator)) {
		if (isWanted?.(match) === false) continue;
		parts.push(text.slice(from, match.index).trim());
		from = match.index + match[0].length;
	}
	return [...parts, text.slice(from).trim()];
}
function unwrapped(text) {
	return text.replace(/^[*_` ]+|(?<![*_` ])[*_` ]+$/g, "");
}
function withoutMarker(text) {
	return text.replace(MARKER, "");
}
function plainWords(text) {
	return text.normalize("NFC").toLowerCase().replace(/n['\u2019]t\b/g, " not").replace(/\b(?:cannot|ca not)\b/g, "can not").replace(BETWEEN_WORDS, " ").trim();
}
const LONGEST_NAME = 200;
function labelOf(line) {
	if (!/[:\uff1a]|\*\*|__/.test(line)) return void 0;
	const text = withoutMarker(line);
	const start = maskCode(text.slice(0, LONGEST_NAME));
	const end = (/^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:\uff1a]| {1,2}[\u2014\u2013-] |$|(?<=[:\uff1a]..))/.exec(start) ?? /^[^:\uff1a]+(?::[*_]{0,2}(?= |$)|:(?=`)|\uff1a)/.exec(start))?.[0].length;
	if (end === void 0) return void 0;
	const name = text.slice(0, end).replace(/\*\*|[:\uff1a\u2014\u2013-][*_ ]{0,2}$/g, "");
	const rest = text.slice(end).trim();
	return {
		name: name.includes("`") ? name.trim() : unwrapped(name.replace(/[:\uff1a]$/, "")),
		rest
	};
}
function fieldIn(line, name) {
	return splitOutsideCode(line, / [|\u00b7] (?=\W{0,2}\w+\W{0,2}:)/g).flatMap((part) => {
		const label = labelOf(part.replace(/^(\w+):(?=\w)/, "$1: "));
		return label && plainWords(label.name) === name ? label.rest : [];
	});
}

// src/sources/dod/faults.ts
const QUOTE_LENGTH = 80;
const FILL_IN = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";
function malformed(cause, cure, { path, line }) {
	return new require_step.Refusal("contract-malformed", cause, cure, {
		path,
		line
	});
}
function quoted(text) {
	return `"${require_step.shortened(text.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}
function unfilled(placeholder, location, cure = FILL_IN) {
	return malformed(`The placeholder ${quoted(placeholder)} is not filled in.`, cure, location);
}
const HTML_TAG = /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
const ANGLE_BRACKETS = new require_step.UnicodePattern({
	"source": "(?<![\\p{L}\\p{N}_/\\\\<])<(?:\\p{L}|\\.{3}|\u2026)[^<>]{0,1000}(?<![ =-])>",
	"flags": "gu"
});
const PROMPT = new require_step.UnicodePattern({
	"source": "^\\[\\p{L}[^\\][]* [^\\][]*\\]$",
	"flags": "u"
});
const OPENS_ANGLE = new require_step.UnicodePattern({
	"source": "^<(?:\\p{L}|\\.{3}|\u2026)",
	"flags": "u"
});
function leadingPlaceholder(text) {
	const start = unwrapped(text.slice(0, 400));
	if (/^\[?(?:tbd|tbc|todo)\]?(?:$|[.:]? ?$|:| [\u2014\u2013(-])/i.test(start)) return start;
	if (PROMPT.test(start)) return start;
	if (!OPENS_ANGLE.test(start) || HTML_TAG.test(start)) return void 0;
	return /^<[^<>]*>/.exec(start)?.[0] ?? start;
}
function isPlaceholder(text) {
	const placeholder = text.startsWith("`") ? void 0 : leadingPlaceholder(text);
	return placeholder !== void 0 && unwrapped(text).length <= placeholder.length + 1;
}

// node_modules/markdown-it/dist/markdown-it.mjs
const _defineProperty=(r,e,i)=>r[e]=i,table=null,reference=null,html_block=null;new RegExp(`${/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`,"gi");function isSpace(r){switch(r){case 9:case 32:return!0}return!1}function isAsciiTrimmable(r){return r===32||r===9||r===10||r===13}function asciiTrim(r){let e=0;for(;e<r.length&&isAsciiTrimmable(r.charCodeAt(e));e++);let i=r.length-1;for(;i>=e&&isAsciiTrimmable(r.charCodeAt(i));i--);return r.slice(e,i+1)}var Token=class{constructor(r,e,i){_defineProperty(this,"map",null),_defineProperty(this,"level",0),_defineProperty(this,"children",null),_defineProperty(this,"content",""),_defineProperty(this,"markup",""),_defineProperty(this,"info",""),_defineProperty(this,"block",!1),_defineProperty(this,"hidden",!1),this.type=r,this.tag=e,this.attrs=null,this.nesting=i,this.meta=null}attrIndex(r){if(!this.attrs)return-1;const e=this.attrs;for(let i=0,l=e.length;i<l;i++)if(e[i][0]===r)return i;return-1}attrPush(r){this.attrs?this.attrs.push(r):this.attrs=[r]}attrSet(r,e){const i=this.attrIndex(r),l=[r,e];i<0?this.attrPush(l):this.attrs[i]=l}attrGet(r){const e=this.attrIndex(r);let i=null;return e>=0&&(i=this.attrs[e][1]),i}attrJoin(r,e){const i=this.attrIndex(r);i<0?this.attrPush([r,e]):this.attrs[i][1]=`${this.attrs[i][1]} ${e}`}},Ruler=class{constructor(){_defineProperty(this,"__rules__",[]),_defineProperty(this,"__cache__",null)}__find__(r){for(let e=0;e<this.__rules__.length;e++)if(this.__rules__[e].name===r)return e;return-1}__compile__(){const r=new Set;this.__rules__.forEach(e=>{e.enabled&&e.alt.forEach(i=>{i&&r.add(i)})}),this.__cache__=Object.create(null),this.__cache__[""]=[],this.__rules__.forEach(e=>{e.enabled&&this.__cache__[""].push(e.fn)}),r.forEach(e=>{this.__cache__[e]=[],this.__rules__.forEach(i=>{i.enabled&&i.alt.indexOf(e)>=0&&this.__cache__[e].push(i.fn)})})}at(r,e,i={}){const l=this.__find__(r);if(l===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__[l].fn=e,this.__rules__[l].alt=i.alt||[],this.__cache__=null}before(r,e,i,l={}){const n=this.__find__(r);if(n===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__.splice(n,0,{name:e,enabled:!0,fn:i,alt:l.alt||[]}),this.__cache__=null}after(r,e,i,l={}){const n=this.__find__(r);if(n===-1)throw new Error(`Parser rule not found: ${r}`);this.__rules__.splice(n+1,0,{name:e,enabled:!0,fn:i,alt:l.alt||[]}),this.__cache__=null}push(r,e,i={}){this.__rules__.push({name:r,enabled:!0,fn:e,alt:i.alt||[]}),this.__cache__=null}enable(r,e=!1){Array.isArray(r)||(r=[r]);const i=[];return r.forEach(l=>{const n=this.__find__(l);if(n<0){if(e)return;throw new Error(`Rules manager: invalid rule name ${l}`)}this.__rules__[n].enabled=!0,i.push(l)}),this.__cache__=null,i}enableOnly(r,e=!1){Array.isArray(r)||(r=[r]),this.__rules__.forEach(i=>{i.enabled=!1}),this.enable(r,e)}disable(r,e=!1){Array.isArray(r)||(r=[r]);const i=[];return r.forEach(l=>{const n=this.__find__(l);if(n<0){if(e)return;throw new Error(`Rules manager: invalid rule name ${l}`)}this.__rules__[n].enabled=!1,i.push(l)}),this.__cache__=null,i}getRules(r){return this.__cache__||this.__compile__(),this.__cache__[r]||[]}},StateBlock=class{constructor(r,e,i,l){_defineProperty(this,"bMarks",[]),_defineProperty(this,"eMarks",[]),_defineProperty(this,"tShift",[]),_defineProperty(this,"sCount",[]),_defineProperty(this,"bsCount",[]),_defineProperty(this,"blkIndent",0),_defineProperty(this,"line",0),_defineProperty(this,"lineMax",0),_defineProperty(this,"tight",!1),_defineProperty(this,"listIndent",-1),_defineProperty(this,"parentType","root"),_defineProperty(this,"level",0),_defineProperty(this,"Token",Token),this.src=r,this.md=e,this.env=i,this.tokens=l;const n=this.src;for(let s=0,u=0,h=0,o=0,t=n.length,f=!1;u<t;u++){const k=n.charCodeAt(u);if(!f)if(isSpace(k)){h++,k===9?o+=4-o%4:o++;continue}else f=!0;(k===10||u===t-1)&&(k!==10&&u++,this.bMarks.push(s),this.eMarks.push(u),this.tShift.push(h),this.sCount.push(o),this.bsCount.push(0),f=!1,h=0,o=0,s=u+1)}this.bMarks.push(n.length),this.eMarks.push(n.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(r,e,i){const l=new Token(r,e,i);return l.block=!0,i<0&&this.level--,l.level=this.level,i>0&&this.level++,this.tokens.push(l),l}isEmpty(r){return this.bMarks[r]+this.tShift[r]>=this.eMarks[r]}skipEmptyLines(r){for(let e=this.lineMax;r<e&&!(this.bMarks[r]+this.tShift[r]<this.eMarks[r]);r++);return r}skipSpaces(r){for(let e=this.src.length;r<e&&isSpace(this.src.charCodeAt(r));r++);return r}skipSpacesBack(r,e){if(r<=e)return r;for(;r>e;)if(!isSpace(this.src.charCodeAt(--r)))return r+1;return r}skipChars(r,e){for(let i=this.src.length;r<i&&this.src.charCodeAt(r)===e;r++);return r}skipCharsBack(r,e,i){if(r<=i)return r;for(;r>i;)if(e!==this.src.charCodeAt(--r))return r+1;return r}getLines(r,e,i,l){if(r>=e)return"";const n=new Array(e-r);for(let s=0,u=r;u<e;u++,s++){let h=0;const o=this.bMarks[u];let t=o,f;for(u+1<e||l?f=this.eMarks[u]+1:f=this.eMarks[u];t<f&&h<i;){const k=this.src.charCodeAt(t);if(isSpace(k))k===9?h+=4-(h+this.bsCount[u])%4:h++;else if(t-o<this.tShift[u])h++;else break;t++}h>i?n[s]=new Array(h-i+1).join(" ")+this.src.slice(t,f):n[s]=this.src.slice(t,f)}return n.join("")}};function code(r,e,i){if(r.sCount[e]-r.blkIndent<4)return!1;let l=e+1,n=l;for(;l<i;){if(r.isEmpty(l)){l++;continue}if(r.sCount[l]-r.blkIndent>=4){l++,n=l;continue}break}r.line=n;const s=r.push("code_block","code",0);return s.content=r.getLines(e,n,4+r.blkIndent,!1)+`
`,s.map=[e,r.line],!0}function fence(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4||n+3>s)return!1;const u=r.src.charCodeAt(n);if(u!==126&&u!==96)return!1;let h=n;n=r.skipChars(n,u);let o=n-h;if(o<3)return!1;const t=r.src.slice(h,n),f=r.src.slice(n,s);if(u===96&&f.indexOf(String.fromCharCode(u))>=0)return!1;if(l)return!0;let k=e,a=!1;for(;k++,!(k>=i||(n=h=r.bMarks[k]+r.tShift[k],s=r.eMarks[k],n<s&&r.sCount[k]<r.blkIndent));)if(r.src.charCodeAt(n)===u&&!(r.sCount[k]-r.blkIndent>=4)&&(n=r.skipChars(n,u),!(n-h<o)&&(n=r.skipSpaces(n),!(n<s)))){a=!0;break}o=r.sCount[e],r.line=k+(a?1:0);const p=r.push("fence","code",0);return p.info=f,p.content=r.getLines(e+1,k,o,!0),p.markup=t,p.map=[e,r.line],!0}function blockquote(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];const u=r.lineMax;if(r.sCount[e]-r.blkIndent>=4||r.src.charCodeAt(n)!==62)return!1;if(l)return!0;const h=[],o=[],t=[],f=[],k=r.md.block.ruler.getRules("blockquote"),a=r.parentType;r.parentType="blockquote";let p=!1,c;for(c=e;c<i;c++){const d=r.sCount[c]<r.blkIndent;if(n=r.bMarks[c]+r.tShift[c],s=r.eMarks[c],n>=s)break;if(r.src.charCodeAt(n++)===62&&!d){let _=r.sCount[c]+1,b,C;r.src.charCodeAt(n)===32?(n++,_++,C=!1,b=!0):r.src.charCodeAt(n)===9?(b=!0,(r.bsCount[c]+_)%4===3?(n++,_++,C=!1):C=!0):b=!1;let g=_;for(h.push(r.bMarks[c]),r.bMarks[c]=n;n<s;){const y=r.src.charCodeAt(n);if(isSpace(y))y===9?g+=4-(g+r.bsCount[c]+(C?1:0))%4:g++;else break;n++}p=n>=s,o.push(r.bsCount[c]),r.bsCount[c]=r.sCount[c]+1+(b?1:0),t.push(r.sCount[c]),r.sCount[c]=g-_,f.push(r.tShift[c]),r.tShift[c]=n-r.bMarks[c];continue}if(p)break;let m=!1;for(let _=0,b=k.length;_<b;_++)if(k[_](r,c,i,!0)){m=!0;break}if(m){r.lineMax=c,r.blkIndent!==0&&(h.push(r.bMarks[c]),o.push(r.bsCount[c]),f.push(r.tShift[c]),t.push(r.sCount[c]),r.sCount[c]-=r.blkIndent);break}h.push(r.bMarks[c]),o.push(r.bsCount[c]),f.push(r.tShift[c]),t.push(r.sCount[c]),r.sCount[c]=-1}const A=r.blkIndent;r.blkIndent=0;const S=r.push("blockquote_open","blockquote",1);S.markup=">";const I=[e,0];S.map=I,r.md.block.tokenize(r,e,c);const x=r.push("blockquote_close","blockquote",-1);x.markup=">",r.lineMax=u,r.parentType=a,I[1]=r.line;for(let d=0;d<f.length;d++)r.bMarks[d+e]=h[d],r.tShift[d+e]=f[d],r.sCount[d+e]=t[d],r.bsCount[d+e]=o[d];return r.blkIndent=A,!0}function hr(r,e,i,l){const n=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;let s=r.bMarks[e]+r.tShift[e];const u=r.src.charCodeAt(s++);if(u!==42&&u!==45&&u!==95)return!1;let h=1;for(;s<n;){const t=r.src.charCodeAt(s++);if(t!==u&&!isSpace(t))return!1;t===u&&h++}if(h<3)return!1;if(l)return!0;r.line=e+1;const o=r.push("hr","hr",0);return o.map=[e,r.line],o.markup=Array(h+1).join(String.fromCharCode(u)),!0}function skipBulletListMarker(r,e){const i=r.eMarks[e];let l=r.bMarks[e]+r.tShift[e];const n=r.src.charCodeAt(l++);return n!==42&&n!==45&&n!==43||l<i&&!isSpace(r.src.charCodeAt(l))?-1:l}function skipOrderedListMarker(r,e){const i=r.bMarks[e]+r.tShift[e],l=r.eMarks[e];let n=i;if(n+1>=l)return-1;let s=r.src.charCodeAt(n++);if(s<48||s>57)return-1;for(;;){if(n>=l)return-1;if(s=r.src.charCodeAt(n++),s>=48&&s<=57){if(n-i>=10)return-1;continue}if(s===41||s===46)break;return-1}return n<l&&(s=r.src.charCodeAt(n),!isSpace(s))?-1:n}function markTightParagraphs(r,e){const i=r.level+2;for(let l=e+2,n=r.tokens.length-2;l<n;l++)r.tokens[l].level===i&&r.tokens[l].type==="paragraph_open"&&(r.tokens[l+2].hidden=!0,r.tokens[l].hidden=!0,l+=2)}function list(r,e,i,l){let n,s,u,h,o=e,t=!0;if(r.sCount[o]-r.blkIndent>=4||r.listIndent>=0&&r.sCount[o]-r.listIndent>=4&&r.sCount[o]<r.blkIndent)return!1;let f=!1;l&&r.parentType==="paragraph"&&r.sCount[o]>=r.blkIndent&&(f=!0);let k,a,p;if((p=skipOrderedListMarker(r,o))>=0){if(k=!0,u=r.bMarks[o]+r.tShift[o],a=Number(r.src.slice(u,p-1)),f&&a!==1)return!1}else if((p=skipBulletListMarker(r,o))>=0)k=!1;else return!1;if(f&&r.skipSpaces(p)>=r.eMarks[o])return!1;if(l)return!0;const c=r.src.charCodeAt(p-1),A=r.tokens.length;k?(h=r.push("ordered_list_open","ol",1),a!==1&&(h.attrs=[["start",a]])):h=r.push("bullet_list_open","ul",1);const S=[o,0];h.map=S,h.markup=String.fromCharCode(c);let I=!1;const x=r.md.block.ruler.getRules("list"),d=r.parentType;for(r.parentType="list";o<i;){s=p,n=r.eMarks[o];const m=r.sCount[o]+p-(r.bMarks[o]+r.tShift[o]);let _=m;for(;s<n;){const M=r.src.charCodeAt(s);if(M===9)_+=4-(_+r.bsCount[o])%4;else if(M===32)_++;else break;s++}const b=s;let C;b>=n?C=1:C=_-m,C>4&&(C=1);const g=m+C;h=r.push("list_item_open","li",1),h.markup=String.fromCharCode(c);const y=[o,0];h.map=y,k&&(h.info=r.src.slice(u,p-1));const E=r.tight,T=r.tShift[o],v=r.sCount[o],q=r.listIndent;if(r.listIndent=r.blkIndent,r.blkIndent=g,r.tight=!0,r.tShift[o]=b-r.bMarks[o],r.sCount[o]=_,b>=n&&r.isEmpty(o+1)?r.line=Math.min(r.line+2,i):r.md.block.tokenize(r,o,i),(!r.tight||I)&&(t=!1),I=r.line-o>1&&r.isEmpty(r.line-1),r.blkIndent=r.listIndent,r.listIndent=q,r.tShift[o]=T,r.sCount[o]=v,r.tight=E,h=r.push("list_item_close","li",-1),h.markup=String.fromCharCode(c),o=r.line,y[1]=o,o>=i||r.sCount[o]<r.blkIndent||r.sCount[o]-r.blkIndent>=4)break;let w=!1;for(let M=0,$=x.length;M<$;M++)if(x[M](r,o,i,!0)){w=!0;break}if(w)break;if(k){if(p=skipOrderedListMarker(r,o),p<0)break;u=r.bMarks[o]+r.tShift[o]}else if(p=skipBulletListMarker(r,o),p<0)break;if(c!==r.src.charCodeAt(p-1))break}return k?h=r.push("ordered_list_close","ol",-1):h=r.push("bullet_list_close","ul",-1),h.markup=String.fromCharCode(c),S[1]=o,r.line=o,r.parentType=d,t&&markTightParagraphs(r,A),!0}function heading(r,e,i,l){let n=r.bMarks[e]+r.tShift[e],s=r.eMarks[e];if(r.sCount[e]-r.blkIndent>=4)return!1;let u=r.src.charCodeAt(n);if(u!==35||n>=s)return!1;let h=1;for(u=r.src.charCodeAt(++n);u===35&&n<s&&h<=6;)h++,u=r.src.charCodeAt(++n);if(h>6||n<s&&!isSpace(u))return!1;if(l)return!0;s=r.skipSpacesBack(s,n);const o=r.skipCharsBack(s,35,n);o>n&&isSpace(r.src.charCodeAt(o-1))&&(s=o),r.line=e+1;const t=r.push("heading_open",`h${h}`,1);t.markup="########".slice(0,h),t.map=[e,r.line];const f=r.push("inline","",0);f.content=asciiTrim(r.src.slice(n,s)),f.map=[e,r.line],f.children=[];const k=r.push("heading_close",`h${h}`,-1);return k.markup="########".slice(0,h),!0}function lheading(r,e,i){const l=r.md.block.ruler.getRules("paragraph");if(r.sCount[e]-r.blkIndent>=4)return!1;const n=r.parentType;r.parentType="paragraph";let s=0,u,h=e+1;for(;h<i&&!r.isEmpty(h);h++){if(r.sCount[h]-r.blkIndent>3)continue;if(r.sCount[h]>=r.blkIndent){let p=r.bMarks[h]+r.tShift[h];const c=r.eMarks[h];if(p<c&&(u=r.src.charCodeAt(p),(u===45||u===61)&&(p=r.skipChars(p,u),p=r.skipSpaces(p),p>=c))){s=u===61?1:2;break}}if(r.sCount[h]<0)continue;let a=!1;for(let p=0,c=l.length;p<c;p++)if(l[p](r,h,i,!0)){a=!0;break}if(a)break}if(!s)return r.parentType=n,!1;const o=asciiTrim(r.getLines(e,h,r.blkIndent,!1));r.line=h+1;const t=r.push("heading_open",`h${s}`,1);t.markup=String.fromCharCode(u),t.map=[e,r.line];const f=r.push("inline","",0);f.content=o,f.map=[e,r.line-1],f.children=[];const k=r.push("heading_close",`h${s}`,-1);return k.markup=String.fromCharCode(u),r.parentType=n,!0}function paragraph(r,e,i){const l=r.md.block.ruler.getRules("paragraph"),n=r.parentType;let s=e+1;for(r.parentType="paragraph";s<i&&!r.isEmpty(s);s++){if(r.sCount[s]-r.blkIndent>3||r.sCount[s]<0)continue;let t=!1;for(let f=0,k=l.length;f<k;f++)if(l[f](r,s,i,!0)){t=!0;break}if(t)break}const u=asciiTrim(r.getLines(e,s,r.blkIndent,!1));r.line=s;const h=r.push("paragraph_open","p",1);h.map=[e,r.line];const o=r.push("inline","",0);return o.content=u,o.map=[e,r.line],o.children=[],r.push("paragraph_close","p",-1),r.parentType=n,!0}var _rules$1=[["table",null,["paragraph","reference"]],["code",code],["fence",fence,["paragraph","reference","blockquote","list"]],["blockquote",blockquote,["paragraph","reference","blockquote","list"]],["hr",hr,["paragraph","reference","blockquote","list"]],["list",list,["paragraph","reference","blockquote"]],["reference",null],["html_block",null,["paragraph","reference","blockquote"]],["heading",heading,["paragraph","reference","blockquote"]],["lheading",lheading],["paragraph",paragraph]],ParserBlock=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"State",StateBlock);for(let r=0;r<_rules$1.length;r++)this.ruler.push(_rules$1[r][0],_rules$1[r][1],{alt:(_rules$1[r][2]||[]).slice()})}tokenize(r,e,i){const l=this.ruler.getRules(""),n=l.length,s=r.md.options.maxNesting;let u=e,h=!1;for(;u<i&&(r.line=u=r.skipEmptyLines(u),!(u>=i||r.sCount[u]<r.blkIndent));){if(r.level>=s){r.line=i;break}const o=r.line;let t=!1;for(let f=0;f<n;f++)if(t=l[f](r,u,i,!1),t){if(o>=r.line)throw new Error("block rule didn't increment state.line");break}if(!t)throw new Error("none of the block rules matched");r.tight=!h,r.isEmpty(r.line-1)&&(h=!0),u=r.line,u<i&&r.isEmpty(u)&&(h=!0,u++,r.line=u)}}parse(r,e,i,l){if(!r)return;const n=new this.State(r,e,i,l);this.tokenize(n,n.line,n.lineMax)}},markdown_it_default={ParserBlock};
// src/sources/dod/markdown.ts
const LAYOUT_TAGS = /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;
const blocksOnly = require_step.once(() => {
	const block = new markdown_it_default.ParserBlock();
	block.ruler.disable([
		"table",
		"reference",
		"html_block"
	]);
	block.ruler.before("heading", "comment", comment, { alt: ["paragraph"] });
	block.ruler.before("code", "end_of_quote", (_state, _start, _end, silent) => silent, { alt: ["blockquote"] });
	return {
		block,
		options: { maxNesting: 100 }
	};
});
function blockTokens(text) {
	const tokens = [];
	blocksOnly().block.parse(text, blocksOnly(), {}, tokens);
	return tokens;
}
function comment(state, startLine, endLine, silent) {
	const start = (state.bMarks[startLine] ?? 0) + (state.tShift[startLine] ?? 0);
	if (!state.src.startsWith("<!--", start)) return false;
	if (silent) return true;
	const close = state.src.indexOf("-->", start + 2);
	let last = startLine;
	while (last < endLine - 1 && (close < 0 || (state.eMarks[last] ?? 0) < close)) last++;
	const end = state.eMarks[last] ?? 0;
	const closed = close >= 0 && close < end;
	const token = state.push(closed ? "inline" : "unclosed_comment", "", 0);
	token.map = [startLine, last + 1];
	token.content = state.src.slice(start, end);
	state.line = closed ? last + 1 : state.lineMax;
	return true;
}
function standsApart(line) {
	return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}
function readLines(text, path) {
	const source = text.split("\n");
	const lines = [];
	const commentsAbove = /* @__PURE__ */ new Map();
	let depth = 0;
	let quotes = 0;
	let item;
	let opener;
	for (const token of blockTokens(text)) {
		const line = (token.map?.[0] ?? 0) + 1;
		const above = lines.at(-1);
		const touchesQuote = !item && opener?.type === "paragraph_open" && above?.quoted && above.line === line - 1;
		const start = {
			kind: "rule",
			text: "",
			path,
			line,
			depth,
			indent: 0,
			quoted: quotes > 0 || !!touchesQuote
		};
		refuseUnclosed(token, start);
		if (token.tag === "blockquote") quotes += token.nesting;
		else if (token.tag === "li") {
			depth += token.nesting;
			const ordinal = opener?.type === "ordered_list_open" ? Number(token.info) : void 0;
			item = token.nesting > 0 ? {
				kind: "item",
				ordinal
			} : void 0;
		} else if (token.type === "hr") lines.push(start);
		else if (token.content !== "") {
			const found = linesOf(token, start, source, commentsAbove);
			if (opener?.type === "heading_open") markHeading(found, opener);
			if (found.length === 0 && above) attachComment(token, depth > 0, above, commentsAbove);
			for (const one of found) lines.push(one === found[0] && one.kind !== "code" ? {
				...one,
				...item
			} : one);
			if (found[0] && found[0].kind !== "code") item = void 0;
		}
		require_step.enforceLimit("dodNesting", depth + quotes, {
			path,
			line
		});
		opener = token;
	}
	return withRows(lines);
}
function linesOf({ type, content, info }, start, source, above) {
	const kind = type === "inline" ? "text" : "code";
	const language = info.trim().split(" ", 1)[0]?.toLowerCase();
	const { path, depth, quoted } = start;
	const lines = [];
	for (const [index, shown] of (kind === "code" ? content : withoutComments(content)).split("\n").entries()) {
		const text = kind === "code" || !shown.includes("<") ? tidy(shown) : tidy(shown).replace(LAYOUT_TAGS, "");
		const line = start.line + index + Number(type === "fence");
		const written = source[line - 1] ?? "";
		const indent = written.search(/\S|$/);
		const comment = [commentsIn(written), above.get(line)].filter(Boolean).join(";");
		if (above.has(line)) above.set(line + 1, above.get(line) ?? "");
		const continues = lines.length > 0;
		if (text !== "") lines.push({
			kind,
			text,
			path,
			line,
			depth,
			quoted,
			indent,
			comment,
			language,
			continues
		});
	}
	return lines;
}
function markHeading(lines, { markup, tag }) {
	const last = lines.at(-1);
	if (!last || last.quoted || markup === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return;
	Object.assign(last, {
		kind: "heading",
		level: Number(tag[1]),
		continues: false
	});
}
function attachComment({ content, map }, inItem, above, below) {
	const comment = commentsIn(content).trim();
	if (!inItem && !/^(?:n\/a|[^`/.:]{1,80})\.?$/i.test(comment)) return;
	if (inItem || above.line === map?.[0]) above.comment = `${comment};${above.comment ?? ""}`;
	if (!inItem) below.set((map?.[1] ?? 0) + 1, comment);
}
function refuseUnclosed({ type, map, content }, start) {
	if (type === "unclosed_comment") throw malformed("This comment is never closed, so it hides what follows.", "End it with \"-->\".", start);
	if (type === "fence" && map && map[1] - map[0] <= content.replace(/\n$/, "").split("\n").length + 1 && /^#{2,6} /m.test(content)) throw malformed("This code fence is never closed, so it hides the sections that follow.", "Close the fence.", start);
}
function isDelimiterRow(line) {
	return line?.kind === "text" && /^[-|: ]+$/.test(line.text) && line.text.includes("|") && line.text.includes("-");
}
function cellsOf(text) {
	const cells = splitOutsideCode(text, /(?<!\\)\|/g);
	return cells.slice(text.startsWith("|") ? 1 : 0, cells.at(-1) === "" ? -1 : void 0);
}
function withRows(lines) {
	let columns;
	return lines.flatMap((line, index) => {
		const piped = line.kind === "text" && line.text.includes("|");
		if (isDelimiterRow(line)) return [];
		if (piped && isDelimiterRow(lines[index + 1])) {
			columns = cellsOf(line.text);
			return [];
		}
		if (!piped || !(line.continues || line.text.startsWith("|"))) columns = void 0;
		return [columns ? {
			...line,
			kind: "row",
			cells: cellsOf(line.text),
			columns,
			continues: false
		} : line];
	});
}

// src/sources/dod/access.ts
const ACCESSES = [
	"write",
	"generated",
	"none",
	"read",
	"deny"
];
function closes(ruling) {
	return ruling?.access === "read" || ruling?.access === "deny";
}
function strictest(first, ...others) {
	const rank = (ruling) => ruling ? ACCESSES.indexOf(ruling.access) : -1;
	return others.reduce((most, other) => other && rank(other) > rank(most) ? other : most, first);
}
function anyOf(...alternatives) {
	return `(${alternatives.join("|")})`;
}
const EDIT = anyOf("touch(ed|ing)?|edit(s|ed|ing|able)?|modif(y|ied|ying|ications?)|chang(e|es|ed|ing)|writ(e|es|ten|ing|able)", "updat(e|es|ed|ing)|alter(ed|ing)?|create|add");
const WRITE = "(touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace)";
const BANNED = anyOf("forbidden|blocked|denied|disallowed|prohibited|banned|off limits|hands off|protected|locked|frozen|restricted", "untouchable|no go|(deny|block|black) ?list(ed)?");
const NOT = anyOf(`not|never|no|nope|nothing|nobody|(avoid|refrain from)(?= ${EDIT})`);
const WORDS_OF_REFUSAL = {
	deny: {
		plain: [
			`${BANNED}|${NOT}( \\w+){0,3} (${EDIT}|allowed|permitted|in scope|access)`,
			`(edits|editing|changes|writes|modifications?)( here)?( is| are)? (${BANNED}|not (allowed|permitted))`,
			"excluded|exclusions?|(out of|outside|beyond|(removed|dropped) from)( \\w+){0,3} (scope|bounds)|descoped",
			"(keep|stay|steer) (\\w+ )?(out|off|away|clear)(?= of| from|$)|(leave|left)( \\w+){0,3} (alone|be)",
			"write protected|(non |un)(editable|writable)|off the table|under no circumstances|on no account",
			"verboten|tabu|gesperrt|prohibid\\w+|proibid\\w+|interdit\\w*|vietat\\w+|\u0437\u0430\u043f\u0440\u0435\u0449\\S+",
			"(fuera|hors|fora) (de|du|do|del)|non (toccare|modificare)|nicht|niet|n\u00e3o|ne pas|\u043d\u0435"
		],
		alone: ["forbid|deny|exclud(e|ing)|except|apart from|other than|avoid|skip|skipped|ignored?|omit|omitted|stop"]
	},
	read: {
		plain: [
			`${NOT}|(read|reading|view|look|reference|context|inspect|inspection) ?only|look but|immutable|sealed|embargoed`,
			"only (for reading|read(?= it| this|$))|to (avoid|skip|ignore|leave|preserve)$|leave (it|this|these|them|to|for)",
			"un(changed|touched|modified|altered)|as (is|it is|they are)|(stays?|remains?) (the same|intact|put)",
			"(owned|managed|maintained|handled) (elsewhere|by(?! (this|you|us|me|the agent)))|belongs? to",
			"(another|other|different) teams?|some(one|body) else|(humans?|maintainers?|admins?) only",
			"(ask|check with)( \\w+){0,3} (first|before)|(code|change|under) freeze",
			"(needs?|requires?|with|after|pending)( \\w+){0,2} (approval|sign off)",
			"n a|deferred|postponed|on hold|(separate|later|future|next|another|follow up) (pr|task|ticket|phase)"
		],
		alone: ["r ?o|na|keep|leave|preserved?|intact|reserved|freeze|ask", "non goals?|unaffected|unrelated|later|future|rejected|withdrawn|cancell?ed"]
	},
	none: {
		plain: ["(for|as) (a |your )?(reference|context|information)|fyi"],
		alone: ["read|reads|reading|refs?|references?|referenced|context|inspect|review|verify|consult"],
		title: [
			"examples?(?! and (docs|documentation|tests|fixtures|demos|samples|scripts)$)",
			"see|look|e g|similar|inspiration|follow|background|related|relevant|depends|uses?|reuse",
			"inputs?|candidates?|maybe|previous|previously|notes?|why|rationale|run|exceptions?|approval"
		]
	}
};
const UNSPACED_REFUSAL = /\u7981\u6b62|\u4e0d[\u53ef\u8981\u5f97\u5141\u8bb8\u8a31\u80fd\u6539\u4fee]|\u52ff|\u5bfe\u8c61\u5916|\u3057\u306a\u3044|\u306a\u3044$|\u53c2[\u7167\u8003]|\u53ea[\u8bfb\u8b80]|\u8aad\u307f\u53d6\u308a|\uae08\uc9c0|\uc81c\uc678|\ucc38\uace0/;
const PLACE = "(files?|folders?|director(y|ies)|paths?|ones?|areas?|things?|contents?)";
const FILLER = anyOf(`${PLACE}|this|these|it|they|you|we|i|agents?|everything|here|is|are|be|stays?|remains?|must|should`, "shall|will|may|can|do|does|to|please|(?!supply)\\w{4,}ly|that|s|now|wo|still|also|but|so|and|just", "only|keep|kept|leave|left|note|warning|important|useful|additional|further|required|best|better");
const BEFORE = `(the(?= (${PLACE}|agents?) )|${FILLER})`;
const AFTER = anyOf(`${FILLER}|${EDIT}|the|a|any|all|anything|them|if possible|or|in|of|for|at|on|with|as|from|under|near|yet|ever|even`, "again|first|manual|needed|need|necessary|expected|part|task|pr|ticket|phase|time|scope|work|my", "our|ours|yours|following|below|side|whatsoever|circumstances|related|relevant|by|without|unless|until|\\d+");
const REASON = "( (until|unless|without|because|since|by|during|per|pending)\\b.*)?";
const MATERIAL = "(code|material|implementations?|patterns?|style|reading|context)";
const CODE = "codespan";
const limitsConduct = require_step.once(() => new RegExp(`^(${BEFORE} )*${NOT} ${anyOf(`(?<=^not )(?!(${AFTER}|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$`, `(?<=no )((?!${AFTER} )\\S+ ){1,3}${EDIT}\\b`, `(be )?(only|op|restrictions?|${BANNED}|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?${EDIT})`, `${EDIT} (to )?(${CODE}|(?<!touch )(?!.* ${PLACE}$)((the|its|their|any|an?|existing|new) )+(?!(${AFTER}|existing)\\b)\\S)`, `(?!${AFTER} )\\S+ ((to|on|the|its|their|any|an?) )*(?!(${AFTER}|allowed|permitted)\\b)\\S`)}`));
const ALL_BUT = /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
const WRITES$1 = new RegExp(`\\b(${WRITE}(e?[ds])?|${EDIT}|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b`);
const PERMISSION = new RegExp(`^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(${WRITE}|new|modified)( files?)?$)`);
const NAME_WITH_NO = new RegExp(`\\bno-(code|cache|reply|script|sql)\\b(?! ${EDIT}\\b)`, "gi");
const LONGEST_CLAUSE = 400;
const ALL_WORDS = Object.values(WORDS_OF_REFUSAL).flatMap((words) => Object.values(words).flat());
const anyRefusal = require_step.once(() => new RegExp(`(?<!\\S)${anyOf(...ALL_WORDS)}(?!\\S)`));
const ENDS_TITLE = `(?! (and |or )?${WRITE}\\b)(?=$| (${AFTER}|${MATERIAL})\\b)`;
const ENDS_CLAUSE = `(?! (and |or )?${WRITE}$)( ${AFTER})*${REASON}$`;
const patterns = require_step.once(() => Object.entries(WORDS_OF_REFUSAL).map(([access, { plain, alone, title = [] }]) => ({
	access,
	title: new RegExp(`(?<!\\S)${anyOf(...plain)}(?!\\S)|^((${FILLER}|for|the) )*${anyOf(...alone, ...title)}${ENDS_TITLE}`),
	start: new RegExp(`^(${BEFORE} )*${anyOf(...plain)}(?!\\S)`),
	clause: new RegExp(`^((${BEFORE}|for) )*${anyOf(...plain, ...alone)}${ENDS_CLAUSE}`)
})));
function refusalIn(words, place) {
	const unspaced = place === "title" || words.length <= 6 ? UNSPACED_REFUSAL.exec(words)?.[0] : void 0;
	if (unspaced !== void 0) return {
		access: "read",
		reason: `it is marked "${unspaced}"`
	};
	if (!anyRefusal().test(words)) return void 0;
	if (place !== "title" && (limitsConduct().test(words) || ALL_BUT.test(words))) return void 0;
	for (const { access, [place]: pattern } of patterns()) {
		const found = pattern.exec(words)?.[0];
		if (found !== void 0) return {
			access,
			reason: `it is marked "${found.replace(/\bn a$/, "N/A")}"`
		};
	}
}
function clausesOf(text) {
	return maskCode(text).replace(/`+/g, ` ${CODE} `).replace(NAME_WITH_NO, "no$1").split(/[;,:!()[\]\u2014\u2013|\uff08\uff0c\uff1b\uff1a]|\.(?!\w)| --? | (?=(?:so|but|and) (?:\w+ ){0,2}(?:not|never|don.t)\b)/i).map((clause) => plainWords(clause.slice(0, LONGEST_CLAUSE))).filter((words) => words !== "");
}
const LEADING_MARK = new require_step.UnicodePattern({
	"source": "^(?:\\[ ?\\]|[\\p{So}\\p{Extended_Pictographic}\u00d7\u2212\u2298\u2297\u00ac][\\uFE0E\\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\\])]|[!?+](?= )|[xX](?= (?:`|$))|~(?=`)|\\u200D) {0,2}",
	"flags": "u"
});
const MARK_IN_BOLD = new require_step.UnicodePattern({
	"source": "^(\\*\\*|__)(\\p{So}\\uFE0F?) ?",
	"flags": "u"
});
const ENDING = new require_step.UnicodePattern({
	"source": "[^\\p{L}\\p{N}`~]*$",
	"flags": "u"
});
const YES = /^(?:[\ud83d\udd36-\ud83d\udd39\u25a0-\u25b1\u25b6-\u25bb\u25c6-\u25cf\u25fb-\u25fe\u2798-\u27af\u2705\u2714\u2713\u2611\u2610\u2b1c\u2795\u270f\u270d\ud83d\udcdd\ud83c\udd95\u2728\ud83d\udcc4\ud83d\udcc1\ud83d\udcc2\ud83d\udd27\ud83d\udee0\ud83d\uddd1\ud83d\udfe2\ud83d\udc4d\ud83d\udc49\u27a1+\u200D]|\[[ xX]?\]|:(?:white_check_mark|heavy_check_mark|new):)/u;
const NO = /[\u274c\u274e\u2717\u2718\u2716\u2715\u2612\ud83d\udeab\u26d4\ud83d\uded1\ud83d\udd12\ud83d\udd10\ud83d\udd34\ud83d\udfe5\ud83d\ude45\u270b\ud83d\udc4e\ud83d\udeb7\ud83e\uddca\u2744\u2298]|:(?:x|no_entry\w{0,5}|lock|stop_sign):|~~|<(?:s|del|strike)>/u;
function withoutMarks(text) {
	let refusal;
	let rest = text.replace(MARK_IN_BOLD, "$2 $1");
	for (let mark = LEADING_MARK.exec(rest)?.[0]; mark !== void 0; mark = LEADING_MARK.exec(rest)?.[0]) {
		const reason = `it is marked "${mark.trim()}"`;
		if (!YES.test(mark)) refusal = strictest(refusal, {
			access: NO.test(mark) ? "deny" : "read",
			reason
		});
		rest = rest.slice(mark.length);
	}
	return {
		rest: refusal ? rest.replace(/~~|<\/(?:s|del|strike)>/, "") : rest,
		refusal
	};
}
function refusingMark(text) {
	const mark = NO.exec(maskCode(text))?.[0];
	return mark === void 0 ? void 0 : withoutMarks(mark).refusal;
}
function rulingOfTitle(title) {
	const clauses = clausesOf(title.slice(-400));
	const words = clauses.join(" ");
	if (/\ballowed generated\b/.test(words)) return { access: "generated" };
	const restates = (clause) => ALL_BUT.test(clause) && !/\b(including|especially|such as|in particular|these other)\b/.test(words);
	const rulings = clauses.map((clause, index) => {
		const refusal = refusalIn(clause, "title");
		if (!refusal) return void 0;
		if (index > 0 && (refusal.access === "none" ? WRITES$1.test(clauses[0] ?? "") : limitsConduct().test(clause))) return void 0;
		if (restates(clause) && (clauses.length > 1 || /\b(outside|except|beyond|than|but|listed)\b/.test(clause))) return void 0;
		return restates(clause) || refusal.access === "read" && words.length > 100 ? {
			...refusal,
			access: "none"
		} : refusal;
	});
	const allows = WRITES$1.test(words) || clauses.some(restates);
	return strictest(refusingMark(title), ...rulings, allows ? { access: "write" } : void 0);
}
function permits(label) {
	return (rulingOfTitle(label)?.access ?? "write") === "write" && PERMISSION.test(plainWords(label.slice(0, 200)));
}
function refusalOfDescription(description) {
	const { rest, refusal } = withoutMarks(`${description.replace(/^(?:[ *_,;\u2014\u2013\u2190\u2192#-]|:(?![a-z_]+:)|[([](?![-~!?xX][\])])|<-|->|\/\/){0,12}/, "")} `);
	const [first = ""] = clausesOf(rest.slice(0, LONGEST_CLAUSE));
	const ending = refusingMark(ENDING.exec(rest.slice(-12))?.[0] ?? "");
	return strictest(refusal, refusalIn(first, "start"), ending, refusalOfClauses(rest));
}
function refusalOfClauses(text) {
	const clauses = clausesOf(text).map((clause) => clause.replace(`${CODE} do not`, "do not"));
	const refusal = clauses.reduce((most, clause) => strictest(most, refusalIn(clause, "clause")), void 0);
	return refusal?.access === "none" && clauses.some((clause) => PERMISSION.test(clause)) ? void 0 : refusal;
}

// src/sources/dod/sections.ts
const PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
const PATHS = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
const WRITES = `(be )?(${WRITE}|${WRITTEN})( (or |and )?(to )?(${WRITE}|${WRITTEN})){0,3}`;
const MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
const TAIL = "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";
const NAMES = {
	deny: anyOf(`(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS}|${WRITE}|changes|edits|writes|actions|operations|zones|scope|by default))?`, `${PATHS} (that are |explicitly )?(not in scope|out of scope|${BANNED}|to avoid|to leave alone)`, `(out of scope|not in scope|excluded|no touch) ${PATHS}|avoid (touching|editing|modifying|changing)`, `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ${WRITES}( these| the following)?( ${PATHS})?`, `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`),
	generated: `allowed generated ${PATHS}`,
	scope: anyOf(`(allowed |owned )?write (scope|allowlist)|${PATHS} in scope|in scope ${PATHS}`, `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE})?`, `(${PATHS} )?${MAY} ${WRITES}|${PATHS} (expected )?to ${WRITES}`),
	criteria: "((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?",
	fallback: "(success|done|exit) criteria|done when|definition of done"
};
const KEY_WORDS = {
	deny: new RegExp(`${BANNED}|not|never|out of|excluded|no touch|avoid|alone`),
	generated: /generated/,
	scope: /scope|allow|writable|editable|may|can|to /,
	criteria: /acceptance/,
	fallback: /criteria|done/
};
const BUILT_IN = Object.keys(NAMES).map((kind) => ({
	kind,
	names: new RegExp(`^(${NAMES[kind]})${TAIL}$`)
}));
const STAGE = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
const LONGEST_TITLE = 200;
const NUMBERING = new require_step.UnicodePattern({
	"source": "^[^\\p{L}\\p{N}]{0,8}(?:(?:section |part |step )?\\d[\\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[\u2014\u2013-] )?",
	"flags": "iu"
});
const SUFFIX_START = new require_step.UnicodePattern({
	"source": "(?<=[\\p{L}\\p{N}][^\\p{L}\\p{N}]{0,4})(?:[(\uff08[{:\uff1a\u2014\u2013]| --? )|$",
	"flags": "u"
});
function splitTitle(title) {
	const text = title.slice(0, LONGEST_TITLE).replace(NUMBERING, "");
	const cut = text.search(SUFFIX_START.for(text));
	return {
		name: plainWords(text.slice(0, cut)),
		suffix: text.slice(cut)
	};
}
function sectionNamer(extra) {
	const added = /* @__PURE__ */ new Map();
	for (const kind of [
		"criteria",
		"scope",
		"deny"
	]) for (const title of extra?.[kind] ?? []) added.set(plainWords(title), kind);
	return (title) => {
		const { name, suffix } = splitTitle(title);
		const exact = added.get(plainWords(title.slice(0, LONGEST_TITLE)));
		if (exact) return exact;
		const kind = added.get(name) ?? builtIn(name);
		if (kind !== void 0) return kind === "scope" && rulingOfSuffix(suffix)?.access === "deny" ? "deny" : kind;
		const bySuffix = builtIn(plainWords(suffix).replace(/^(?:blocked|denied|locked|frozen|protected|restricted)$/, ""));
		return bySuffix === "deny" || bySuffix === "criteria" ? bySuffix : void 0;
	};
}
function rulingOfSuffix(suffix) {
	if (suffix === "" || suffix.includes("`")) return void 0;
	return rulingOfTitle(`scope, ${suffix.replace(/\b(?:locked|frozen)\b|\ud83d\udd12/iu, "")}`);
}
function builtIn(name) {
	const forms = (kind) => kind === "deny" ? [name, name.replace(STAGE, "")] : [name];
	return BUILT_IN.find(({ kind, names }) => KEY_WORDS[kind].test(name) && forms(kind).some((form) => names.test(form)))?.kind;
}
const QUOTED_MATERIAL = /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;
function holdsPaths(kind) {
	return kind === "scope" || kind === "deny" || kind === "generated";
}
function holdsCriteria(kind) {
	return kind === "criteria" || kind === "fallback";
}
function readSections(lines, kindOf) {
	const sections = [];
	let headings = [];
	let labelled;
	const open = (kind, title, opener, rest = "") => {
		const first = rest === "" ? [] : [{
			...opener,
			kind: "text",
			text: rest,
			continues: false
		}];
		const { name, suffix } = splitTitle(title);
		const section = {
			kind,
			name,
			ruling: kind === "deny" || kind === "generated" ? { access: kind } : rulingOfSuffix(suffix) ?? { access: "write" },
			opener,
			parent: headings.at(-1)?.heading,
			lines: first
		};
		sections.push(section);
		return section;
	};
	const counts = (kind) => kind === "deny" || !headings.at(-1)?.showsOnly;
	for (const line of lines.flatMap((one) => withListsApart(one, kindOf))) {
		if (line.kind === "heading") {
			labelled = void 0;
			headings = headings.filter(({ heading }) => (heading.level ?? 0) < (line.level ?? 0));
			const outer = headings.at(-1);
			if (outer?.section?.name === "") outer.section = void 0;
			const kind = kindOf(line.text);
			const isTitle = kind === "fallback" && line.level === 1 && line === lines[0];
			const grouping = kind === "fallback" && holdsCriteria(outer?.section?.kind);
			const opens = kind !== void 0 && counts(kind) && !grouping;
			const rest = holdsPaths(kind) ? labelOf(line.text)?.rest : void 0;
			const section = opens ? open(kind, isTitle ? "" : line.text, line, rest) : outer?.section;
			if (!opens) section?.lines.push(line);
			const showsOnly = line.level !== 1 && QUOTED_MATERIAL.test(splitTitle(line.text).name);
			headings.push({
				heading: line,
				section,
				showsOnly: showsOnly || (outer?.showsOnly ?? false)
			});
			continue;
		}
		const label = line.kind === "text" || line.kind === "item" ? labelOf(line.text) : void 0;
		if (labelled && endsLabelled(labelled, line, label?.name)) labelled = void 0;
		const current = labelled ?? headings.at(-1)?.section;
		const kind = label && kindOf(label.name);
		if (kind && counts(kind) && labelOpens(kind, line, current)) labelled = open(kind, label.name, line, label.rest);
		else current?.lines.push(line);
	}
	return sections;
}
const LATER_LABEL = /(?:[.;\u00b7|] | (?=\*\*))(?=(?:\*\*)?([A-Z][\w -]{1,40})(?:\*\*)?:)/g;
function withListsApart(line, kindOf) {
	const label = labelOf(line.text);
	if (line.kind !== "text" && line.kind !== "item" || !label?.rest.includes(":") || !holdsPaths(kindOf(label.name))) return line;
	return splitOutsideCode(line.text, LATER_LABEL, ([, name = ""]) => holdsPaths(kindOf(name))).map((text) => ({
		...line,
		text
	}));
}
function labelOpens(kind, line, current) {
	if (line.quoted && kind !== "deny" && kind !== "prose") return false;
	if (holdsPaths(current?.kind) && holdsPaths(kind)) return current?.kind !== "scope" && kind !== current?.kind;
	if (!holdsCriteria(current?.kind) || current?.name === "") return true;
	return standsApart(line) && (holdsPaths(kind) || kind === "criteria" && current?.kind === "fallback");
}
function endsLabelled({ kind, opener, lines }, line, label) {
	if (line.kind === "rule") return true;
	const inList = opener.depth > 0 && !standsApart(opener);
	if (inList && (line.depth < opener.depth || line.kind === "item" && line.depth === opener.depth)) return true;
	if (label !== void 0 && standsApart(line)) {
		const goesOn = kind === "scope" ? closes(rulingOfTitle(label)) || permits(label) : holdsCriteria(kind) && /\d/.test(label);
		return inList || kind === "prose" || lines.length > 0 && !goesOn;
	}
	const [first] = lines;
	return first?.line === opener.line && holdsPaths(kind) && /[`/.]\w/.test(first.text) && !inList && !line.continues;
}

// src/sources/dod/criteria-list.ts
const ID = new require_step.UnicodePattern({
	"source": "^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\\d{1,4}(?:\\.\\d{1,4}){0,3}|(?:AC|FR|SC|NFR|REQ)-?\\d{1,4}-?[A-Z]|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\\p{L}\\p{N}]|[-./]\\w)",
	"flags": "u"
});
const STARTS_WITH_CAPITAL = new require_step.UnicodePattern({
	"source": "^\\p{Lu}",
	"flags": "u"
});
const SET_OFF = /^(?:$|[*_`\])]|[.:\uff1a]| {0,2}[\u2014\u2013([]| --? | {2})/;
const AFTER_ID = /^[*_`\])]{0,4}[.:\uff1a]?[*_]{0,2} {0,2}(?:[\u2014\u2013:]|--? )? {0,2}/;
function leadingId(line) {
	const text = withoutMarker(line);
	const [whole, opening = "", id] = ID.exec(text) ?? [];
	if (whole === void 0 || id === void 0) return void 0;
	const after = text.slice(whole.length);
	const series = (/^\D*/.exec(id)?.[0] ?? "").replace(/[^A-Za-z]/g, "").toUpperCase();
	const rest = (opening.includes("**") ? after.replace("**", "") : after).replace(AFTER_ID, "");
	return {
		id,
		series,
		marked: SET_OFF.test(after) || isWellKnown(series),
		rest
	};
}
function isWellKnown(series) {
	return /^(?!ACCE|ACT|SCR|SCH|FRA|FRO|REQUE)(?:AC|FR|SC|NFR|REQ|DOD)/.test(series);
}
const ASIDE = /^(?:(?:\w+ )?(?:notes?|verification|commands?|evidence|methods?|examples?|references?)|test (?:plan|strategy)|how to \w+|out of scope|non goals|tasks|assumptions|dependencies|risks|(?:open )?questions|rationale|legend|relevant files)$/;
function criteriaOf(sections) {
	const candidates = sections.flatMap(candidatesOf);
	const series = seriesInUse(candidates);
	const identified = candidates.find(({ start }) => start && series.has(start.series));
	return candidates.map((candidate, index) => {
		const { text, line, start } = candidate;
		if (!identified) return {
			id: String(index + 1),
			text,
			line
		};
		if (start && (start.marked || series.has(start.series))) return {
			id: start.id,
			text: start.rest,
			line
		};
		const cause = `The criterion ${quoted(text)} has no id, but the one on line ${identified.line} has.`;
		throw malformed(cause, "Give every criterion an id, or indent this one under the criterion that it details.", candidate);
	});
}
function seriesInUse(candidates) {
	const starts = candidates.flatMap(({ start }) => start ?? []);
	const everyOne = starts.length === candidates.length;
	const distinct = new Set(starts.map(({ id }) => id)).size;
	const ids = /* @__PURE__ */ new Map();
	for (const { series, id } of starts) ids.set(series, (ids.get(series) ?? /* @__PURE__ */ new Set()).add(id));
	const isId = ({ series, id, marked }) => {
		const repeats = (ids.get(series)?.size ?? 0) > 1;
		const isFirst = /^\D*0*[01](?!\d)/.test(id);
		if (series === "") return everyOne && distinct === starts.length && (isFirst || id.includes(".")) && (marked || repeats);
		if (isWellKnown(series)) return true;
		if (!marked) return everyOne && repeats && (isFirst || id.includes("-"));
		return repeats || series.length <= 2 && isFirst || everyOne && (starts.length === 1 || distinct > 1);
	};
	return new Set(starts.filter(isId).map(({ series }) => series));
}
function candidatesOf({ lines, opener }) {
	const top = opener.kind === "item" ? opener.depth : 0;
	const candidates = [];
	let skipBelow;
	let underId = false;
	let ended = false;
	let grouped = false;
	for (const [index, line] of lines.entries()) {
		if (line.kind === "heading") {
			if (skipBelow !== void 0 && (line.level ?? 0) > skipBelow) continue;
			const candidate = headingCandidate(line, lines[index + 1]);
			if (candidate) candidates.push(candidate);
			skipBelow = candidate || ASIDE.test(splitTitle(line.text).name) ? line.level : void 0;
			underId = ended = grouped = false;
			continue;
		}
		if (skipBelow !== void 0 || line.quoted || line.kind === "code" || line.kind === "rule") continue;
		if (standsApart(line) && !isBareCheckbox(line)) {
			const label = labelOf(line.text);
			if (!ended && startsParagraphCriterion(line, candidates)) {
				candidates.push(withId(line, textAt(lines, index)));
				underId = true;
			} else if (label && (!line.continues || label.rest === "") && !underId) {
				const isGroup = !ASIDE.test(plainWords(label.name)) && label.rest === "" && label.name.split(" ").length <= 5;
				if (candidates.length === 0 || lines[index - 1]?.kind === "heading") grouped = isGroup;
				else if (label.rest === "") ended = !(isGroup && (grouped || continuesSeries(candidates, lines[index + 1])));
			}
		} else if (!ended && isOutermost(line, top)) {
			const candidate = withId(line, textAt(lines, index));
			const isDetail = underId && !(candidate.start?.marked && isWellKnown(candidate.start.series));
			if (candidate.text !== "" && !isDetail) candidates.push(candidate);
		}
	}
	return candidates;
}
function withId(line, text) {
	return {
		...line,
		text,
		start: leadingId(text)
	};
}
function isOutermost(line, top) {
	return line.depth <= top + Number(line.kind !== "row") && (line.kind !== "text" || isBareCheckbox(line));
}
function headingCandidate(heading, next) {
	const firstItem = next?.kind === "item" ? next.text : void 0;
	const inner = leadingId(firstItem ?? "");
	const start = leadingId(heading.text);
	if (inner && isWellKnown(inner.series) && inner.series !== start?.series) return void 0;
	if (/^(?:scenario|criterion)(?: \d|:)/i.test(heading.text)) return {
		...heading,
		start: void 0
	};
	if (!start) return void 0;
	return (start.series === "" ? firstItem === void 0 || /^\W{0,2}Given\b/i.test(firstItem) : start.marked || start.series.length === 1) ? {
		...heading,
		start: {
			...start,
			marked: true
		}
	} : void 0;
}
function startsParagraphCriterion(line, before) {
	const { id, series = "", marked, rest = "" } = leadingId(line.text) ?? {};
	if (!marked || series === "") return false;
	return (!line.text.startsWith(`${id} ${rest.slice(0, 1)}`) || STARTS_WITH_CAPITAL.test(rest)) && (isWellKnown(series) || before.length === 0 || before.at(-1)?.start?.series === series);
}
function continuesSeries(candidates, next) {
	const last = candidates.at(-1)?.start;
	const start = leadingId(next?.text ?? "");
	return start !== void 0 && start.series === last?.series && start.id !== candidates[0]?.start?.id;
}
function isBareCheckbox({ kind, text, depth }) {
	return kind === "text" && depth === 0 && /^(?:\[[ xX]\]|[\u2610\u2611\u2705\u2713\u2714])/u.test(text);
}
function textAt(lines, index) {
	const { cells, text = "" } = lines[index] ?? {};
	const parts = (cells ?? [text]).map(withoutMarker).filter((part) => part !== "");
	if (cells) return parts.join(" \u2014 ");
	for (let next = lines[++index]; next?.kind === "text" && next.continues; next = lines[++index]) {
		const startsAnew = isBareCheckbox(next) || leadingId(next.text)?.marked === true || labelOf(next.text)?.rest === "";
		if (standsApart(next) && startsAnew) break;
		parts.push(next.text);
	}
	return parts.join(" ").trim();
}

// src/sources/dod/criteria.ts
const ADD_SECTION = "Add \"## Acceptance criteria\" with one bullet for each, or name your heading under headings.criteria in the policy.";
const SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
const LETTER = new require_step.UnicodePattern({
	"source": "\\p{L}",
	"flags": "u"
});
const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;
function chooseCriteria(lines, sections, path) {
	const criteria = [
		kiro(sections),
		openSpec(lines, sections),
		specKit(lines, sections)
	].find(({ length }) => length > 0) ?? generalCriteria(sections, path);
	require_step.enforceLimit("criteria", criteria.length, { path });
	const lineOfKey = /* @__PURE__ */ new Map();
	for (const { id, text, line } of criteria) {
		if (isPlaceholder(text)) throw unfilled(text, {
			path,
			line
		});
		const earlier = lineOfKey.get(require_step.criterionKey(id));
		const cure = "Give each criterion its own id.";
		if (earlier) throw malformed(`The id ${id} is already used on line ${earlier}.`, cure, {
			path,
			line
		});
		lineOfKey.set(require_step.criterionKey(id), line);
	}
	return criteria;
}
function generalCriteria(sections, path) {
	const firstChoice = sections.filter(({ kind }) => kind === "criteria");
	const fallbacks = sections.filter(({ kind }) => kind === "fallback");
	refuseSeveralTasks(sections);
	const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
	for (const choice of firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks]) {
		const criteria = criteriaOf(choice);
		if (criteria.length > 0) return criteria;
	}
	const section = firstChoice[0] ?? fallbacks.find(({ name }) => name !== "");
	throw section ? noList(section) : malformed("There are no acceptance criteria.", ADD_SECTION, {
		path,
		line: 1
	});
}
function refuseSeveralTasks(sections) {
	const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
	const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
	const [first, second] = (scope && criteria ? scope : [scope, criteria].find(underTwoTasks)) ?? [];
	if (!first || !second) return;
	const cause = `The file holds several tasks: ${quoted(second.name)} is also on line ${first.opener.line}.`;
	throw malformed(cause, "Put each task in a file of its own.", second.opener);
}
function firstRepeat(sections) {
	const firsts = new Map(sections.toReversed().map((section) => [section.name, section]));
	const again = sections.find(({ name, opener, parent }) => ![opener, parent].includes(firsts.get(name)?.opener));
	return again && [firsts.get(again.name) ?? again, again];
}
function underTwoTasks(pair = []) {
	const [first, second] = pair.map(({ parent }) => parent);
	if (!first || !second || first === second || first.level !== second.level) return false;
	return first.level === 1 || TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text);
}
function noList({ name, opener, lines }) {
	const cure = "Write each criterion as a bullet: \"- Given \u2026, When \u2026, Then \u2026\".";
	const prose = lines.find(({ kind }) => kind === "text" || kind === "code");
	if (!prose) return malformed(`The section ${quoted(name)} lists no criteria.`, cure, opener);
	if (isPlaceholder(prose.text)) return unfilled(prose.text, prose);
	return malformed(`The criteria are a ${prose.kind === "code" ? "code block" : "paragraph"}, not a list.`, cure, prose);
}
function kiro(sections) {
	const lists = sections.flatMap(({ kind, parent, lines }) => {
		const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
		return kind === "criteria" && requirement !== void 0 ? {
			lines,
			criteria: kiroItems(lines, requirement)
		} : [];
	});
	const criteria = lists.flatMap((list) => list.criteria);
	const unread = lists.flatMap((list) => list.criteria[0] ? [] : list.lines).find(({ kind }) => kind !== "rule");
	if (criteria.length === 0 || !unread) return criteria;
	throw malformed("This requirement's criteria are not a list.", "Number each criterion, as under the other requirements: \"1. WHEN \u2026 THEN \u2026\".", unread);
}
function kiroItems(source, requirement) {
	const lines = source.map((line) => {
		const [marker, own, ordinal] = /^\**(\d{1,4})\.(\d{1,4})[.:*]* +/.exec(line.text) ?? [];
		if (marker === void 0 || own !== requirement || !standsApart(line)) return line;
		return {
			...line,
			kind: "item",
			depth: 1,
			ordinal: Number(ordinal),
			text: line.text.slice(marker.length)
		};
	});
	let number = 0;
	return lines.flatMap(({ kind, depth, ordinal, line }, index) => {
		if (kind !== "item" || depth !== 1) return [];
		number = Math.max(number + 1, ordinal ?? 0);
		return {
			id: `${requirement}.${number}`,
			text: textAt(lines, index),
			line
		};
	});
}
function openSpec(lines, sections) {
	if (hasOwnCriteria(sections)) return [];
	return lines.filter(({ kind, level, text }) => kind === "heading" && level !== 1 && /^Requirement:/i.test(text)).map(({ text, line }, index) => ({
		id: `${index + 1}`,
		text: unwrapped(text.replace(/^\w+:/, "")),
		line
	}));
}
function specKit(lines, sections) {
	const criteria = [];
	const ids = /* @__PURE__ */ new Set();
	let listLevel = 1e400;
	let fromTemplate = false;
	for (const [index, { kind, level = 0, text, line, depth, continues, cells }] of lines.entries()) {
		const name = kind === "heading" ? splitTitle(text).name : "";
		fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name);
		if (kind === "heading" && level <= listLevel) listLevel = SPEC_KIT_LIST.test(name) ? level : 1e400;
		const isOutermost = kind === "item" ? depth === 1 : kind !== "code" && depth === 0;
		const isProse = kind === "text" && !text.startsWith("**") && (continues === true || !/^\S+:/.test(text));
		if (listLevel === 1e400 || !isOutermost || isProse) continue;
		const { id = "" } = leadingId(cells?.find((cell) => LETTER.test(cell)) ?? text) ?? {};
		if (!/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || cells && ids.has(id)) continue;
		ids.add(id);
		const written = textAt(lines, index);
		const fromId = cells ? written.slice(written.indexOf(id)).replace(/^(\S+?)[*`]+/, "$1") : written;
		criteria.push({
			id,
			text: leadingId(fromId)?.rest ?? "",
			line
		});
	}
	return criteria.some(({ id }) => id.startsWith("FR")) && (fromTemplate || !hasOwnCriteria(sections)) ? criteria : [];
}
function hasOwnCriteria(sections) {
	return sections.some(({ kind, opener }) => kind === "criteria" && (opener.level ?? 3) <= 2);
}
const TYPED_BULLET = /^(?:[-\u2013\u2014+\u00b7\u2023\u30fb\u25cb\u25a0\u25a1\u2192]|\* |\(?\w{1,2}\) )\s?/;
function unreadCriteria(lines, sections, criteria) {
	const read = new Set(criteria.map(({ line }) => line));
	const keys = new Set(criteria.map(({ id }) => require_step.criterionKey(id)));
	const series = new Set(criteria.flatMap(({ id }) => leadingId(id)?.series ?? []).filter((name) => name !== ""));
	const unread = /* @__PURE__ */ new Map();
	const note = ({ text, line }, reason) => {
		if (!read.has(line)) unread.set(line, {
			section: "criteria",
			text,
			line,
			reason
		});
	};
	for (const section of sections.filter(({ kind }) => holdsCriteria(kind))) {
		const isUsed = section.lines.some(({ line }) => read.has(line));
		let owner;
		for (const line of section.lines) {
			const isStray = standsApart(line) && TYPED_BULLET.test(line.text);
			if (owner && !describes(line, owner)) owner = void 0;
			if (read.has(line.line)) owner = line;
			else if (owner ? isStray : startsStatement(line, isStray)) note(line, isUsed ? "it stands outside the list of criteria" : "another section holds the criteria");
		}
	}
	for (const line of lines) {
		const start = leadingId(line.text.replace(/^[|~ ]{1,4}/, "").replace(TYPED_BULLET, ""));
		if (start && !keys.has(require_step.criterionKey(start.id)) && series.has(start.series.replace(/^NFR/, "FR"))) note(line, `${start.id} stands outside the list of criteria`);
	}
	return [...unread.values()];
}
function describes(line, owner) {
	if (owner.kind === "heading") return (line.level ?? 1e400) > (owner.level ?? 0);
	if (owner.kind === "text") return line.kind !== "heading";
	return line.depth > owner.depth || line.kind !== "item" && line.depth > 0 && line.depth === owner.depth;
}
function startsStatement({ kind, text, depth, continues }, isStray) {
	if (kind === "code") return /^(?:[-*] |\d+\. |Scenario\b)/.test(text) || !continues;
	if (kind === "item") return depth <= 1;
	const leadsIn = labelOf(text)?.rest === "" || text.endsWith(":");
	return kind === "row" || isStray || kind === "text" && depth === 0 && !continues && !leadsIn;
}

// src/sources/dod/paths.ts
const DELIMITED = /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["\u201c']([^"\u201d'`]{1,1000})["\u201d'])\1/y;
const BARE = new require_step.UnicodePattern({
	"source": "(?:\\{[^{}]{0,1000}\\}|[^ ,;`\u00b7\u3001\uff0c\uff08\u2014\u2013\\p{So}]|(?<=\\*)\\p{So})+",
	"flags": "uy"
});
const JOINER = /(?: {0,2}[,;\u00b7\u3001\uff0c] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
const SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;\u00b7\u3001] | and )/y;
const NOTE_START = new require_step.UnicodePattern({
	"source": "^(?: {0,2}(?:$|[\u2014\u2013(\uff08[:\uff1a,;#\u00a7\u2190\u2192\\p{So}]|\\.(?: |$)|[*_]{1,2}\\(|\\/\\/|<-|->|=>|--? )| {2})",
	"flags": "u"
});
const NOT_PATHS = /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
const FILES_WITHOUT_EXTENSION = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
const PATH_SYNTAX = new require_step.UnicodePattern({
	"source": "[/\\\\*]|\\.[\\p{L}{]",
	"flags": "u"
});
const STRAY_EMPHASIS = new require_step.UnicodePattern({
	"source": "^\\*{1,2}\\p{L}+$|^\\*\\*\\p{L}[\\w-]*$|^\\p{L}+\\*\\*$|^\\*{3}|\\p{So}",
	"flags": "u"
});
const PART_OF_NAME = new require_step.UnicodePattern({
	"source": "[\\p{L}\\p{N}*]",
	"flags": "u"
});
const STARTS_AS_PATH = new require_step.UnicodePattern({
	"source": "^[^.].*\\/|^\\p{Lu}",
	"flags": "u"
});
function looksLikePath(text) {
	return PATH_SYNTAX.test(text) || FILES_WITHOUT_EXTENSION.test(text);
}
function isUnmistakablePath(text) {
	return /\/$|\*|^\.[\w/]/.test(text) || text.includes("/") && /\.\w{1,10}$/.test(text);
}
function mayHoldOtherPaths(path) {
	if (path === void 0) return false;
	return path.includes("*") || !(/[^/]\.[\w{},]{1,20}$/.test(path) || FILES_WITHOUT_EXTENSION.test(path));
}
function leadingPaths(text) {
	const paths = [];
	let innerNotes = "";
	let end = 0;
	let at = 0;
	for (let word = wordAt(text, at); word; word = wordAt(text, at)) {
		const found = pathsIn(word, text.slice(word.end, word.end + 8), paths.length === 0);
		if (found.length === 0) break;
		for (const path of found) paths.push(path);
		innerNotes += at > end && text.slice(end, at).includes("(") ? text.slice(end, at) : "";
		end = word.end;
		const next = matchEnd(JOINER, text, matchEnd(SHORT_NOTE, text, end) ?? end);
		if (next === void 0) break;
		at = next;
	}
	const note = text.slice(end);
	return {
		paths,
		note: (note + innerNotes).trim(),
		length: end,
		runsOn: !NOTE_START.test(note)
	};
}
function matchEnd(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text) ? pattern.lastIndex : void 0;
}
function wordAt(text, at) {
	DELIMITED.lastIndex = at;
	const match = DELIMITED.exec(text);
	const inner = match?.[3] ?? match?.[4] ?? match?.[5];
	if (inner) return {
		text: inner.trim(),
		end: DELIMITED.lastIndex,
		form: inner === match?.[3] ? "code" : "quoted"
	};
	const end = matchEnd(BARE.for(text), text, at);
	if (end === void 0) return void 0;
	const written = text.slice(at, end).replace(/(?<![.:\uff1a\u3002])[.:\uff1a\u3002]+$/, "");
	const word = written.includes("(") ? written : written.replace(/(?<!\))\)+$/, "");
	return {
		text: (/^\*\*([^*/.][^*]*?|\.\w[^*]*\.\w+):?\*\*$/.exec(word.length > 2e3 ? "" : word)?.[1] ?? word).replace(/\\(?=[_[\]])|(?<=[/*]|^)\\(?=\*)/g, ""),
		end: at + word.length,
		form: "bare"
	};
}
function pathsIn({ text, form }, following, first) {
	const delimited = form !== "bare";
	const setOff = NOTE_START.test(following);
	const paths = (delimited && !text.includes("{") ? text.split(/, /) : [text]).map((part) => part.replace(/(?:::[\w:.]{1,200}|:L?\d[\d,L\u2013-]{0,40}|#L\d[\dL-]{0,20})$/, ""));
	const isPath = (path) => {
		if (!couldBePath(path, delimited)) return false;
		if (delimited) return looksLikePath(path) || form === "code" && (setOff || following.startsWith(" and `"));
		if (looksLikePath(path)) return setOff || isUnmistakablePath(path) || /^ (?:and|or|&) /.test(following);
		return first && /^!?[a-z_][\w-]*$/.test(path) && /^(?:$| {1,2}(?:[\u2014\u2013(#]|--? ))/.test(following);
	};
	return paths.every(isPath) ? paths : [];
}
function couldBePath(text, delimited) {
	if (text === "" || NOT_PATHS.test(text) || /^[~$#-]|[:|="]|\(\)|\.{3}(?!\w)|\u2026/.test(text)) return false;
	if (!delimited) return !STRAY_EMPHASIS.test(text) && !/^\([^)]*$|^\([^/]*\)$/.test(text) && PART_OF_NAME.test(text);
	const [start = ""] = text.split(" ", 1);
	const startsAsPath = STARTS_AS_PATH.test(start) && !text.includes(" -");
	return start === text || startsAsPath && /\.\w{1,10}$|\/\*{0,2}$/.test(text);
}

// src/sources/dod/entries.ts
const DANGLING = /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;
function entriesOf(lines) {
	const joined = [];
	let previous = "";
	let openBrackets = 0;
	for (const line of lines) {
		const last = joined.at(-1);
		if (last && line.kind === "text" && line.continues && (openBrackets > 0 || wraps(last, previous, line))) {
			last.text += ` ${line.text}`;
			if (line.comment) last.comment = `${line.comment};${last.comment ?? ""}`;
		} else {
			const marker = line.kind === "heading" ? /^\d[\d.]{0,8}[.)]? / : line.kind === "code" ? /^[-*+] +/ : "";
			joined.push({
				...line,
				text: line.text.replace(marker, ""),
				depth: standsApart(line) ? 0 : line.depth
			});
			openBrackets = 0;
		}
		previous = line.text;
		const masked = maskCode(line.text);
		openBrackets += masked.split("(").length - masked.split(")").length;
	}
	const entries = joined.flatMap(entriesIn$1).filter(({ text }) => !/^(?:\[.?\])?$/.test(text));
	for (const [index, entry] of entries.entries()) {
		const hidden = entry.comment ? refusalOfDescription(entry.comment) : void 0;
		entry.refusal = strictest(entry.refusal ?? refusalBelow(entry, entries[index + 1]), hidden);
		if (entry.paths.length === 0) entry.stated = strictest(entry.stated, hidden);
	}
	return entries;
}
function refusalBelow(entry, next) {
	if (!(next && next.depth >= entry.depth + Number(next.kind === "item") && next.depth > 0) || next.paths.length > 0 || !/^[^`]{1,80}[^:*`]\**$/.test(next.text)) return void 0;
	return /[,;:(\u2014]/.test(next.text) ? void 0 : refusalOfClauses(next.text);
}
function isComment({ kind, text }) {
	return kind === "code" && /^(?:#|\/\/)/.test(text);
}
function wraps(entry, previous, line) {
	const label = labelOf(line.text);
	if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
	if (standsApart(line) && withoutMarks(line.text).rest !== line.text && read(line.text).paths.length > 0) return false;
	if (DANGLING.test(previous.slice(-12))) return true;
	const listsPaths = read(previous).paths.length > 0;
	if (labelOf(previous)?.rest === "" && !listsPaths) return false;
	if (entry.kind === "item" || line.indent > entry.indent) return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
	return !listsPaths && !/[.!\u3002]$/.test(previous) && previous.includes(" ");
}
const VERB = new RegExp(`^[*_[(]{0,3}(?:(?:only )?${WRITE}(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[\u2014\u2013-] )?`, "i");
const GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;
function read(text) {
	const { rest, refusal: mark } = withoutMarks(text);
	const direct = describedPaths(rest, mark);
	const label = labelOf(rest);
	const isLabel = direct.paths.some(looksLikePath) ? /^[A-Z]\w*\/\w+$/.test(label?.name ?? "") && rulingOfTitle(label?.name ?? "") : label && (direct.paths.length === 0 || !label.name.startsWith("`") || label.rest.startsWith("`"));
	if (direct.paths.length > 0 && !isLabel) return direct;
	const verb = VERB.exec(rest)?.[0];
	const afterVerb = verb === void 0 ? void 0 : describedPaths(rest.slice(verb.length), mark, verb);
	if (afterVerb?.paths.some(looksLikePath)) return afterVerb;
	if (!label) return direct;
	const listed = withoutMarks(label.rest);
	const run = describedPaths(listed.rest, listed.refusal, label.name);
	const refusingMark = mark?.access === "deny" ? mark : void 0;
	const stated = strictest(rulingOfLabel(label.name.replace(/^`(\w+)`$/, "$1")), refusingMark);
	return {
		...run,
		paths: run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [],
		stated
	};
}
function describedPaths(text, mark, label) {
	let run = leadingPaths(text);
	const arrow = /^(?:\u2192|->|=>|to) /.exec(run.note)?.[0];
	if (arrow !== void 0 && run.paths.length === 1 && /\b(?:renam|mov)ed?\b/i.test(`${label ?? ""} ${run.note}`)) {
		const target = leadingPaths(run.note.slice(arrow.length));
		if (target.paths.some(looksLikePath)) run = {
			...target,
			paths: [...run.paths, ...target.paths]
		};
	}
	const description = run.paths.length === 0 ? "" : run.note.replace(`\`${run.paths[0] ?? ""}\``, "it");
	return {
		...run,
		label,
		refusal: description === "" ? mark : strictest(mark, refusalOfDescription(description))
	};
}
function rulingOfLabel(name) {
	return rulingOfTitle(name) ?? (GROUP_NAME.test(name) ? void 0 : {
		access: "none",
		reason: "its label is a sentence that does not speak of writing"
	});
}
const PATH_COLUMN = /\b(?:files?|paths?|globs?|patterns?|director(?:y|ies)|folders?|locations?|filename)\b/;
const MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
const FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
const FACT_COLUMN = /\b(?:new|exists?|existing|breaking|tests?|tested|generated|public|optional|done|risk)\b/;
const MOST_COLUMNS = 20;
function entriesIn$1(row) {
	if (!row.cells) return [{
		...row,
		...read(isComment(row) ? "" : row.text)
	}];
	const cells = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
	const titles = cells.map((_, index) => row.columns?.[index]?.slice(0, 80) ?? "");
	const readings = cells.map(read);
	const holdsPaths = readings.map(({ paths }) => paths.some(looksLikePath));
	const titled = titles.map((title) => PATH_COLUMN.test(plainWords(title)));
	const filled = readings.findIndex(({ paths }, index) => titled[index] && paths.length > 0);
	const unfilled = titled.includes(true) ? titled.indexOf(true) : holdsPaths.slice(0, 2).indexOf(true);
	const column = filled >= 0 ? filled : Math.max(0, unfilled);
	const others = cells.filter((_, index) => index !== column);
	return readings.flatMap((reading, index) => {
		const stated = strictest(reading.stated, rulingOfTitle(titles[index] ?? ""));
		const text = cells[index] ?? "";
		if (index !== column) return holdsPaths[index] && closes(stated) ? {
			...row,
			...reading,
			text,
			stated
		} : [];
		const said = cells.map((cell, at) => at === column ? void 0 : refusalOfCell(cell, titles[at] ?? ""));
		const withOthers = (first) => [first, ...others].join(" \u2014 ");
		const refusal = strictest(reading.refusal, ...said);
		return {
			...row,
			...reading,
			text: withOthers(text),
			note: withOthers(reading.note),
			stated,
			refusal
		};
	});
}
function refusalOfCell(cell, title) {
	const name = plainWords(title);
	const { rest, refusal: mark } = withoutMarks(`${cell} `);
	const words = plainWords(rest);
	const isNo = /^(?:no?|n a|false)$/.test(words) || words === "" && mark !== void 0;
	const isBlank = words === "" && rest.trim() === cell;
	const reason = `its cell under ${quoted(title)} is ${quoted(cell)}`;
	if (closes(rulingOfTitle(title)) && /^(?:|y|yes|true|no?|false)$/.test(words)) return isBlank || isNo && (words !== "" || /[\u274c\u2717\u2718]/u.test(cell)) ? void 0 : {
		access: "read",
		reason
	};
	if (FLAG_COLUMN.test(name) ? isNo || isBlank : MODE_COLUMN.test(name) && /^(?:r|read|none)$/.test(words)) return {
		access: "read",
		reason
	};
	if (isNo && FACT_COLUMN.test(name)) return void 0;
	const mode = MODE_COLUMN.test(name) && cell.split(" ").length <= 2 ? rulingOfTitle(cell) : void 0;
	return strictest(refusalOfDescription(cell), mode?.access === "write" ? void 0 : mode);
}

// src/sources/dod/context.ts
const PARAGRAPH_RANK = 10;
const CODE_LABEL_RANK = 99;
const LEADS_IN = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$|^(?:[^`.]{1,40}|Do not \w+\.)$/i;
const EXCEPTION = /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i;
const LIFTED = {
	access: "none",
	reason: "it stands in a deny list"
};
function enter(open, entry, next) {
	const closeFrom = (rank) => {
		while ((open.at(-1)?.rank ?? 0) >= rank) open.pop();
	};
	const rank = rankOf(entry, next);
	closeFrom(entry.kind === "code" && !entry.continues ? CODE_LABEL_RANK : rank + 1);
	const peer = open.at(-1);
	if (peer?.rank === rank && !outlasts(peer, entry)) open.pop();
	const outer = open.at(-1) ?? {
		rank,
		ruling: { access: "none" }
	};
	const title = entry.label ?? (entry.kind === "heading" ? entry.text : "");
	const ruling = outer.ruling.access === "deny" && EXCEPTION.test(title) ? LIFTED : strictest(outer.ruling, entry.stated);
	const context = {
		...outer,
		rank,
		ruling
	};
	const opened = contextUnder(entry, context);
	if (opened && opened.detailOf === void 0) closeFrom(rank);
	if (opened) open.push(opened);
	return context;
}
function rankOf(entry, next) {
	const { kind, level = 1, depth, indent } = entry;
	if (kind === "heading") return level;
	if (kind === "code") return isCodeLabel(entry) ? CODE_LABEL_RANK : 100 + indent;
	if (kind === "item" && depth === 1 && next?.kind === "item" && next.depth === 1 && opensGroup(entry)) return PARAGRAPH_RANK;
	return PARAGRAPH_RANK + 2 * depth + Number(kind === "row" || kind === "text" && depth > 0);
}
function isCodeLabel(entry) {
	return isComment(entry) ? rulingOfTitle(entry.text) !== void 0 : /^[\w -]+:$/.test(entry.text);
}
function opensGroup({ text, paths }) {
	return paths.length === 0 && (labelOf(text)?.rest === "" || /[:\uff1a][*_]{0,2}$/.test(text.slice(-3)));
}
function outlasts({ rank, ruling, detailOf }, entry) {
	if (rank !== PARAGRAPH_RANK && rank !== CODE_LABEL_RANK || detailOf !== void 0) return false;
	const label = entry.label ?? (opensGroup(entry) || entry.kind === "code" ? entry.text : void 0);
	if (label === void 0) return true;
	const stated = rulingOfTitle(label);
	if (ruling.access === "deny") return !permits(label) && stated?.access !== "generated";
	return ruling.reason !== void 0 && stated === void 0;
}
function contextUnder(entry, context) {
	const { kind, text, line, stated } = entry;
	const [path] = entry.paths;
	const under = (ruling) => {
		const strict = strictest(context.ruling, ruling);
		const isOwn = strict.reason !== void 0 && (strict === ruling || strict === stated);
		return {
			...context,
			ruling: isOwn ? {
				...strict,
				reason: `${strict.reason} on line ${line}`
			} : strict
		};
	};
	if (context.rank === PARAGRAPH_RANK && !opensGroup(entry)) {
		const isAside = /^notes?$/i.test(entry.label ?? "");
		if (stated?.access === "deny" || stated?.reason !== void 0 && path !== void 0 && !isAside) return under(stated);
		if (path !== void 0) return text.endsWith(":") ? {
			...context,
			detailOf: path
		} : void 0;
		const ruling = LEADS_IN.test(text) && !/\b(?:else|others?)\b/i.test(text) && context.ruling.access !== "deny" ? rulingOfTitle(text) : void 0;
		return ruling?.reason === void 0 ? void 0 : under(ruling);
	}
	if (path !== void 0) return {
		...context,
		detailOf: context.detailOf ?? path
	};
	if (closes(stated) && opensGroup(entry) && (stated?.access === "deny" || mayHoldOtherPaths(context.detailOf))) return {
		...under(stated),
		detailOf: void 0,
		folder: folderIn(text) ?? context.folder
	};
	if (context.detailOf !== void 0 || kind === "row" || kind === "code" && !isCodeLabel(entry)) return void 0;
	return {
		...under(kind === "heading" || isComment(entry) ? rulingOfTitle(text) : rulingOfLabel(text)),
		folder: folderIn(text) ?? context.folder
	};
}
function folderIn(label) {
	const folder = /`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label.slice(0, 400));
	return leadingPaths(folder?.[0] ?? "").paths[0];
}

// src/sources/dod/denials.ts
const WHOLE_FILES = "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";
const PROHIBITION = new RegExp(`\\b(?:not|never|no|avoid|without) (?:\\w+ ){0,2}${EDIT}(?: (?:or |and )?\\w+ (?:or|and) \\w+| (?:or|and) \\w+)?${WHOLE_FILES}$`);
const BARE_OBJECT = new RegExp(`^(?: |(?: ${EDIT}| leave| nothing)?${WHOLE_FILES})$`);
const TURN = /\b(?:outside|except|excluding|other than|apart from|besides|beyond|but|only|instead|unless|until|because|since|use|see|waiting|waits?|pending|depends|blocked (?:by|on)|not (?:listed|in|under))\b/;
const CONDUCT = /\b(?:not|never|no|avoid)\b|^(?:any )?\w{2,}ing\b(?<!thing|existing|billing|tooling|staging)|\b(?:of|from|with|by|for|like|as|on|to)$/;
const PREDICATE = /^(?:(?:\w+ ){0,3}and (?:\w+ ){1,3}?)?((?:is|are|stays?|remains?|must|should|shall|may|can|do)\b[^,(]*)/;
const WHOLE_OBJECT = /^(?:$|(?:or|nor|and|in|for|at|as|during|unless|until|because|since|without|directly|here|yet|under|by|etc|files?|folder|directory|alone|untouched|unchanged|itself)\b)/;
const POINTER = /^(?:plan|spec|read|read first|note|notes|why|reason|context|owner|example|source)$/;
const CLAUSE_END = /(?<!\be\.g|\bi\.e)\. |; | ?[\u2014\u2013] ?| --? | # /g;
const LONGEST_LEAD = 200;
const LONGEST_RUN = 4e3;
function deniedByEntry(text, access) {
	const [head = "", ...notes] = splitOutsideCode(text, CLAUSE_END);
	const found = mentions(head);
	const isAboutPart = found[0] !== void 0 && PROHIBITION.test(found[0].lead) && !isWholeObject(found[0]);
	const named = found.flatMap(({ lead, ...run }) => {
		if (/^['\u2019]s/.test(run.note) || POINTER.test(lead)) return [];
		if (PROHIBITION.test(lead) || BARE_OBJECT.test(` ${lead}`)) return denying(run.paths, isWholeObject(run) ? access : "prose");
		if (isAboutPart && !/\b(?:or|nor|and)\b/.test(lead)) return [];
		if (CONDUCT.test(lead) && !/\b(?:paths?|files?)$/.test(lead)) return [];
		const isPlace = run.inCode || /\b(?:in|under)$/.test(lead);
		return denying(run.paths.filter((path) => isPlace || isUnmistakablePath(path) || !path.includes("/")));
	});
	const [, ...others] = splitOutsideCode(splitOutsideCode(text, /[\u2014\u2013(]| --? |\. /g)[0] ?? "", /; /g).map(leadingPaths);
	const listed = others.flatMap(({ paths, note }) => note.length <= 1 ? paths.filter(looksLikePath) : []);
	return [
		...named,
		...notes.flatMap((note) => deniedBySentences(note)),
		...denying(listed)
	];
}
function denying(paths, strength = "prose") {
	return paths.map((path) => ({
		path,
		strength
	}));
}
function isWholeObject({ runsOn, note }) {
	return !runsOn || WHOLE_OBJECT.test(plainWords(note.slice(0, 40)));
}
function deniedBySentences(text, isEntry = false) {
	const clauses = splitOutsideCode(text, CLAUSE_END);
	return clauses.flatMap((clause, clauseIndex) => mentions(clause).flatMap(({ lead, ...run }, index) => {
		const opening = clauseIndex === 0 ? lead : clauseIndex === 1 && lead === "" ? clauses[0] : void 0;
		const isObject = (isEntry && index === 0 && closes(refusalOfClauses(opening ?? "")) || PROHIBITION.test(lead)) && isWholeObject(run);
		const isSubject = BARE_OBJECT.test(` ${lead}`) && closes(refusalOfClauses(PREDICATE.exec(run.note.slice(0, 120))?.[1] ?? ""));
		return isObject || isSubject ? denying(run.paths) : [];
	}));
}
function mentions(clause) {
	const masked = maskCode(clause);
	const found = [];
	let from = 0;
	let readTo = 0;
	for (const { index, 0: word } of masked.matchAll(/`+|[^ `(,;]+|\(/g)) {
		if (index < readTo) continue;
		if (word === "(" && found.length > 0 && index - from <= 2) readTo = masked.indexOf(")", index) + 1 || masked.length;
		if (!word.startsWith("`") && !(looksLikePath(word) && /[/*.]\w|\/[.*)]{0,4}$|file\b/.test(word))) continue;
		const run = leadingPaths(clause.slice(index, index + LONGEST_RUN));
		const paths = run.paths.filter((path) => looksLikePath(path) || index === 0);
		readTo = index + run.length;
		if (paths.length === 0) continue;
		const gap = masked.slice(Math.max(from, index - LONGEST_LEAD), index);
		const words = plainWords(gap);
		if (TURN.test(words)) break;
		const previous = found.at(-1);
		const goesOn = previous && (words === "" || /(?:,|\b(?:or|nor|and)) $/.test(gap));
		found.push({
			...run,
			paths,
			lead: goesOn ? previous.lead : words,
			inCode: word.startsWith("`")
		});
		from = readTo;
	}
	return found;
}

// src/sources/dod/doubts.ts
const CARVE_OUT = /\b(?:except|excepting|excluding|excludes?|excl|but not|other than|apart from|aside from|minus|save for)\b/i;
const NARROWING = /\b(?:not|never|without|only|outside|besides)\b/i;
const CURES = {
	placeholder: "Write the real path, or * for a part of it that is not known yet.",
	comment: "Start it on a line of its own.",
	choice: "List each path that may change, or only the one.",
	exception: "List the paths themselves, or put each exception on a line of its own with \"!\" before it: `!src/gen/**`.",
	tree: "Write each path in full from the repository's root, one on each line."
};
function refuseDoubtful(entry, granting) {
	const { text, paths, note, label } = entry;
	const placeholder = leadingPlaceholder(withoutMarker(text)) ?? (label === void 0 ? void 0 : leadingPlaceholder(labelOf(text)?.rest ?? "")) ?? paths.find((listed) => /<[^<>]{1,80}>/.test(listed));
	if (placeholder !== void 0) throw unfilled(placeholder, entry, CURES.placeholder);
	const or = granting && paths.length > 0 ? /^[,(]? ?(?:and\/)?or /.exec(note)?.[0] : void 0;
	if (or !== void 0 && leadingPaths(note.slice(or.length)).paths.some(looksLikePath)) throw malformed(`${quoted(text)} offers a choice of paths.`, CURES.choice, entry);
	const wide = paths.filter(mayHoldOtherPaths).slice(0, 20);
	const namesPart = (whole) => note.includes(whole.split("*", 1)[0] ?? "") || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
	const words = maskCode(note);
	if (wide.length > 0 && (CARVE_OUT.test(words) || granting && NARROWING.test(words) && wide.some(namesPart)) || granting && isException(text)) throw malformed(`${quoted(text)} makes an exception in words.`, CURES.exception, entry);
}
function refuseOpenComment(entry) {
	if (maskCode(entry.text).includes("<!--")) throw malformed("This comment does not end in the entry where it starts.", CURES.comment, entry);
}
function isException(text) {
	return /^\W{0,2}(?:except|excluding|but not|other than|apart from)\b[^:]*$/i.test(text);
}
function refuseTree(entry, parent) {
	const { kind, text, label, runsOn, paths } = entry;
	if (mayHoldOtherPaths(parent) && !parent?.includes("*") && kind !== "text" && label === void 0 && !runsOn && paths.some((child) => looksLikePath(child) && !child.startsWith("!")) || /^(?:[\u2502\u251c\u2514\u2523\u2517\u2503]|[|`+\\]-- )/.test(text)) throw malformed("The paths are drawn as a folder tree.", CURES.tree, entry);
}

// src/sources/dod/path-lists.ts
function readPathLists(declared, sections) {
	const reader = new ListReader();
	for (const entry of declared) {
		if (leadingPlaceholder(entry.text) !== void 0) throw unfilled(entry.text, entry);
		reader.add(entry.list, entry.text, entry);
	}
	for (const section of sections) if (holdsPaths(section.kind)) reader.read(section);
	return reader.finish();
}
var ListReader = class {
	#lists = {
		scope: [],
		deny: [],
		generated: [],
		inertLines: []
	};
	#strengths = /* @__PURE__ */ new Map();
	#alternatives = 0;
	add(list, text, { path, line }) {
		const pattern = require_step.parsePattern(text, {
			path,
			line
		});
		require_step.enforceLimit("patterns", this.#alternatives += pattern.alternatives.length, {
			path,
			line
		});
		this.#lists[list].push(pattern);
		return pattern;
	}
	read({ kind, opener, lines, ruling }) {
		const open = [{
			rank: 0,
			ruling
		}];
		const entries = entriesOf(lines);
		let afterList = false;
		for (const [index, entry] of entries.entries()) {
			const { line, text, paths } = entry;
			const context = enter(open, entry, entries[index + 1]);
			const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf(text)?.rest === "");
			afterList = entry.kind === "text" ? afterList && !isGroupName : entry.kind !== "heading";
			if (isComment(entry)) continue;
			if (context.ruling.access === "write" || context.ruling.access === "deny") refuseTree(entry, context.detailOf);
			const listed = isListed(line === opener.line ? {
				...entry,
				kind: "item"
			} : entry, afterList);
			if (kind !== "deny" && (listed || entry.kind !== "code")) refuseOpenComment(entry);
			const reason = closes(context.ruling) ? this.#readClosed(entry, context, isGroupName) : this.#readOpen(entry, context, listed);
			const isDetail = context.detailOf !== void 0 && !paths.some(looksLikePath);
			const section = kind === "deny" ? "deny" : "scope";
			if (reason !== void 0 && !isGroupName && !isDetail) this.#lists.inertLines.push({
				section,
				text,
				line,
				reason
			});
		}
	}
	#readOpen(entry, { ruling, detailOf, folder = "" }, listed) {
		const { text, paths, refusal } = entry;
		const isExclusion = paths.length > 0 && paths.every((path) => path.startsWith("!"));
		const reason = strictest(ruling, paths.length > 0 ? refusal : void 0).reason ?? (entry.quoted ? "it is quoted" : void 0) ?? (listed ? void 0 : "it is a sentence, not an entry") ?? (detailOf === void 0 ? void 0 : `it only describes ${detailOf}`);
		if (reason === void 0 || ruling.access !== "none" && mayHoldOtherPaths(detailOf) && isException(text)) refuseDoubtful(entry, true);
		const isRooted = paths.every((path) => path.startsWith(folder));
		const granted = reason === void 0 && isRooted || isExclusion ? paths : [];
		for (const path of granted) this.add(ruling.access === "generated" ? "generated" : "scope", path, entry);
		const strength = refusal?.access === "deny" && detailOf === void 0 && paths.length === 1 ? "refused" : "read";
		const closed = closes(refusal) && (listed || !entry.runsOn) ? paths : [];
		const denied = within(folder, detailOf === void 0 ? closed : closed.filter(looksLikePath));
		const inWords = deniedBySentences(granted.length > 0 ? entry.note : text, paths.length === 0);
		this.#deny([...denying(denied, strength), ...inWords], entry);
		if (granted.length > 0) return void 0;
		return paths.length === 0 ? "it does not start with a path" : reason ?? `its path does not start with ${folder}`;
	}
	#readClosed(entry, { ruling, detailOf, folder = "" }, isGroupName) {
		const { text, paths, stated } = entry;
		const isListedPath = !entry.runsOn && (entry.label === void 0 || closes(stated) || ruling.reason !== void 0);
		if (detailOf !== void 0 && !closes(stated) && !(isListedPath && paths.some(looksLikePath))) {
			this.#deny(deniedBySentences(text), entry);
			return;
		}
		if (ruling.access === "deny") refuseDoubtful(entry, false);
		if (isGroupName && !/^\W{0,2}(?:any|every)thing\b/i.test(text)) return void 0;
		const strength = detailOf === void 0 || closes(stated) ? ruling.access : "prose";
		const listed = isListedPath ? within(folder, paths) : [];
		const named = deniedByEntry(withoutMarker(closes(stated) && labelOf(text)?.rest || text), ruling.access);
		this.#deny([...denying(listed, strength), ...named], entry);
		return ruling.reason ?? (listed.length + named.length > 0 ? void 0 : "it names no whole file or folder");
	}
	#deny(denials, entry) {
		const seen = /* @__PURE__ */ new Set();
		for (const { path, strength } of denials) {
			if (seen.has(path) || strength !== "deny" && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path)) continue;
			seen.add(path);
			this.#strengths.set(this.add("deny", path, entry), strength);
		}
	}
	finish() {
		const { scope, deny, inertLines } = this.#lists;
		const granting = deny.length === 0 ? [] : scope.filter(({ negated }) => !negated);
		const granted = granting.flatMap(({ alternatives }) => alternatives);
		const exact = new Set(granted.map(({ path }) => path.replace(/\/\*\*$/, "")));
		const folders = /* @__PURE__ */ new Set();
		for (let folder of granted.map(require_step.literalPrefix)) for (; folder !== "" && !folders.has(folder); folder = folder.slice(0, Math.max(0, folder.lastIndexOf("/")))) folders.add(folder);
		let matcher;
		const givesWay = (path, strength = "deny") => {
			if (strength === "deny") return false;
			if (exact.has(path)) return strength !== "refused";
			return folders.has(path) && (strength === "prose" || !(matcher ??= new require_step.Matcher(granting)).matches(`${path}/_`));
		};
		const isKept = (pattern) => !pattern.alternatives.some(({ path }) => givesWay(path.replace(/\/\*\*$/, ""), this.#strengths.get(pattern)));
		for (const { text, line = 1 } of deny.filter((pattern) => !isKept(pattern))) inertLines.push({
			section: "deny",
			text,
			line,
			reason: "the scope lists it, or a path in it"
		});
		return {
			...this.#lists,
			deny: deny.filter(isKept)
		};
	}
};
function within(folder, paths) {
	return paths.flatMap((path) => path.startsWith(folder) ? path : [path, folder + path]);
}
const LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
const SENTENCE_GOES_ON = /^(?:\([^()]*\) )?(?:['\u2019]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;
function isListed({ kind, text, language = "", paths, runsOn, note, label }, afterList) {
	if (kind === "code" && !LIST_LANGUAGE.test(language)) return /^(?:console|bash|sh|shell)$/.test(language) && !runsOn && !text.startsWith("./");
	if (paths.length > 0 && SENTENCE_GOES_ON.test(note)) return false;
	if (paths.length === 0 || kind !== "text" || label !== void 0) return true;
	if (afterList) return !runsOn && !/[.!]$/.test(text);
	return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}

// src/sources/dod/task-names.ts
const DECLARED_TASK = /(?:^|^\{ ?|^\{[^\n]{0,200}, ?)["']?task["']? {0,8}:[ \t]+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#[{|>~][^\n]*))/im;
const INDENT = "[ \\t>]*(?:[-*+] +|\\d+[.)] +)?";
const FENCE_OR_COMMENT = new RegExp(`${`^${INDENT}(\`{3,200}(?!.*\`)|~{3,200})[^]*?(?:\\n${INDENT}\\1[\`~]*[ \\t]*$|(?![^]))`}|^[ \\t]*<!(?=--)[^]*?(?:-->|(?![^]))`, "gm");
const CRITERIA_TITLE = /^[#*_ \d.]{0,12}(?:acceptance|(?:success|done|exit) criteria|done when|definition of done)/i;
const OUTER_LINE = /^(?: {0,3}> ?){0,3}(?: ?(?:[-*+]|\d+[.)])[ \t]+| {0,3})(?![-*+] )(\S.*)/;
function readTaskNames(text) {
	const end = text.indexOf("\n## ");
	const names = end < 0 || /^\W*---/.test(text.slice(0, 200)) ? {} : namesIn$1(text.slice(0, end));
	return names.title && (names.task || !/task/i.test(text.slice(end))) ? names : namesIn$1(text);
}
function namesIn$1(text) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	let task = declaredTask(frontMatter);
	let title;
	let inCriteria = false;
	const lines = body.replace(FENCE_OR_COMMENT, lineBreaksOf).split("\n");
	for (let index = 0; index < lines.length && !(title && task); index++) {
		const previous = lines[index - 1] ?? "";
		const line = lines[index] = withoutComments(lines[index] ?? "");
		if (line === "" || /^[|: ]*-[-|: ]*\|/.test(lines[index + 1]?.slice(0, 200) ?? "")) continue;
		const level = /^ {0,3}(#{1,6})(?:[ \t]|$)/.exec(line)?.[1]?.length;
		if (level === 1) title ??= titleIn(line.trim().slice(1));
		else if (/^ {0,3}=+\s*$/.test(line) && /^[^\s#>|-]/.test(previous)) title ??= titleIn(previous);
		if (CRITERIA_TITLE.test(line)) inCriteria = level !== 1;
		else if (level !== void 0) inCriteria &&= level > 2;
		else if (/task/i.test(line) && !(inCriteria && (previous.trim() !== "" || /^\W /.test(line)))) task ??= taskIn(line);
	}
	return {
		task,
		title
	};
}
function declaredTask(frontMatter) {
	const [whole = "", double, single, bare = ""] = DECLARED_TASK.exec(frontMatter) ?? [];
	const [plain = ""] = bare.split(whole.startsWith("{") ? /[,}]/ : " #", 1);
	return unwrapped(double ?? single ?? plain.trim().replace(/^null$/, "")) || void 0;
}
function titleIn(heading) {
	const text = tidy(heading).replace(/ #+$/, "");
	const label = labelOf(text);
	return label?.name.toLowerCase() === "task" && label.rest || text.trim() || void 0;
}
function taskIn(line) {
	const text = OUTER_LINE.exec(line)?.[1]?.trim() ?? "";
	const [beforePipe, name = "", value = ""] = text.split("|", 3);
	return fieldIn(beforePipe === "" ? `${name.trim()}: ${value.trim()}` : text, "task").map(unwrapped).find((task) => task !== "");
}

// src/sources/dod/read.ts
const OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
const FIRST_LINE = 2;
const LONGEST_INERT_LINE = 300;
function readDod(text, path, headings) {
	const { lines, sections, tiers, declared } = readOutline(text, path, headings);
	const lists = readPathLists(declared, sections);
	const tier = chooseTier(tiers);
	const criteria = chooseCriteria(lines, sections, path);
	const inertLines = [...lists.inertLines, ...unreadCriteria(lines, sections, criteria)].map((inert) => ({
		...inert,
		text: require_step.shortened(inert.text, LONGEST_INERT_LINE)
	})).sort((a, b) => a.line - b.line);
	return {
		path,
		...readTaskNames(text),
		tier,
		criteria,
		...lists,
		inertLines
	};
}
function readOutline(text, path, headings) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	const lines = readLines(body, path);
	const sections = readSections(lines, sectionNamer(headings));
	const { tiers, declared } = readFrontMatter(frontMatter, path);
	return {
		frontMatter,
		lines,
		sections,
		tiers: [...tiers, ...tierFields(lines, sections)],
		declared
	};
}
function readFrontMatter(text, path) {
	const tiers = [];
	const declared = [];
	if (text === "" || !OUR_KEYS.test(text)) return {
		tiers,
		declared
	};
	const document = require_policy_file.parseYaml(text, {
		path,
		rule: "contract-malformed",
		firstLine: FIRST_LINE
	});
	for (const [key, value] of Object.entries(document.value ?? {})) {
		const name = key.replace(/[_-]/g, "").toLowerCase();
		const lineOf = (...keys) => document.lineOf([key, ...keys]) ?? FIRST_LINE;
		if (name === "tier") tiers.push({
			text: typeof value === "string" ? value : JSON.stringify(value),
			path,
			line: lineOf()
		});
		const list = /^(?:allowedpaths|writescope)$/.test(name) ? "scope" : name === "forbiddenpaths" && "deny";
		if (!list || value === null) continue;
		for (const [index, entry] of [value].flat().entries()) {
			const line = lineOf(index);
			const cure = `Write it as a list: ${key}: ["src/**"].`;
			if (typeof entry !== "string") throw malformed(`${key} holds something other than paths.`, cure, {
				path,
				line
			});
			for (const text of entry.includes("{") ? [entry] : entry.trim().split(/, |\n/)) declared.push({
				list,
				text,
				path,
				line
			});
		}
	}
	return {
		tiers,
		declared
	};
}
function tierFields(lines, sections) {
	const inCriteria = new Set(sections.flatMap(({ kind, name, lines }) => holdsCriteria(kind) && name ? lines : []));
	return lines.flatMap((line, index) => {
		const { kind, text, depth, cells, continues } = line;
		if (kind === "code" || depth > 1 || !/tier/i.test(text)) return [];
		if (inCriteria.has(line) && (!standsApart(line) || continues)) return [];
		if (kind !== "heading") return fieldIn(cells?.slice(0, 2).join(": ") ?? text, "tier").map((text) => ({
			...line,
			text
		}));
		const { name, suffix } = splitTitle(text);
		const next = lines[index + 1];
		const below = next && next.kind !== "heading" && next.kind !== "code" ? next.text : "";
		return name === "tier" ? [{
			...line,
			text: suffix.startsWith(":") && suffix.slice(1).trim() || below
		}] : [];
	});
}
function tierIn(value) {
	const [, letter, rest = ""] = /^([A-Za-z])[*_`]{0,3}(?=$|[.,;:]| {0,2}[(\u2014\u2013]| - | {2}| because )(.{0,8})/.exec(unwrapped(value)) ?? [];
	return /^[ ,\u2013]{1,2}[TLMHC]\b(?! [a-z])/.test(rest) ? void 0 : TIERS.find((tier) => tier === letter?.toUpperCase());
}
function chooseTier(fields) {
	const [first, ...others] = fields.filter(({ text }) => tierIn(text));
	const tier = first && tierIn(first.text);
	const other = others.find(({ text }) => tierIn(text) !== tier);
	if (!first || !other) return tier;
	throw malformed(`This tier differs from the one on line ${first.line}.`, "Keep one of the two.", other);
}

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(n,v=!1){const _=n.length;let i=0,f="",w=0,l=16,S=0,B=0,p=0,T=0,A=0;function N(u,k){let m=0,g=0;for(;m<u||!k;){let b=n.charCodeAt(i);if(b>=48&&b<=57)g=g*16+b-48;else if(b>=65&&b<=70)g=g*16+b-65+10;else if(b>=97&&b<=102)g=g*16+b-97+10;else break;i++,m++}return m<u&&(g=-1),g}function O(u){i=u,f="",w=0,l=16,A=0}function F(){let u=i;if(n.charCodeAt(i)===48)i++;else for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;if(i<n.length&&n.charCodeAt(i)===46)if(i++,i<n.length&&isDigit(n.charCodeAt(i)))for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;else return A=3,n.substring(u,i);let k=i;if(i<n.length&&(n.charCodeAt(i)===69||n.charCodeAt(i)===101))if(i++,(i<n.length&&n.charCodeAt(i)===43||n.charCodeAt(i)===45)&&i++,i<n.length&&isDigit(n.charCodeAt(i))){for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;k=i}else A=3;return n.substring(u,k)}function D(){let u="",k=i;for(;;){if(i>=_){u+=n.substring(k,i),A=2;break}const m=n.charCodeAt(i);if(m===34){u+=n.substring(k,i),i++;break}if(m===92){if(u+=n.substring(k,i),i++,i>=_){A=2;break}switch(n.charCodeAt(i++)){case 34:u+='"';break;case 92:u+="\\";break;case 47:u+="/";break;case 98:u+="\b";break;case 102:u+="\f";break;case 110:u+=`
`;break;case 114:u+="\r";break;case 116:u+="	";break;case 117:const g=N(4,!0);g>=0?u+=String.fromCharCode(g):A=4;break;default:A=5}k=i;continue}if(m>=0&&m<=31)if(isLineBreak(m)){u+=n.substring(k,i),A=2;break}else A=6;i++}return u}function L(){if(f="",A=0,w=i,B=S,T=p,i>=_)return w=_,l=17;let u=n.charCodeAt(i);if(isWhiteSpace(u)){do i++,f+=String.fromCharCode(u),u=n.charCodeAt(i);while(isWhiteSpace(u));return l=15}if(isLineBreak(u))return i++,f+=String.fromCharCode(u),u===13&&n.charCodeAt(i)===10&&(i++,f+=`
`),S++,p=i,l=14;switch(u){case 123:return i++,l=1;case 125:return i++,l=2;case 91:return i++,l=3;case 93:return i++,l=4;case 58:return i++,l=6;case 44:return i++,l=5;case 34:return i++,f=D(),l=10;case 47:const k=i-1;if(n.charCodeAt(i+1)===47){for(i+=2;i<_&&!isLineBreak(n.charCodeAt(i));)i++;return f=n.substring(k,i),l=12}if(n.charCodeAt(i+1)===42){i+=2;const m=_-1;let g=!1;for(;i<m;){const b=n.charCodeAt(i);if(b===42&&n.charCodeAt(i+1)===47){i+=2,g=!0;break}i++,isLineBreak(b)&&(b===13&&n.charCodeAt(i)===10&&i++,S++,p=i)}return g||(i++,A=1),f=n.substring(k,i),l=13}return f+=String.fromCharCode(u),i++,l=16;case 45:if(f+=String.fromCharCode(u),i++,i===_||!isDigit(n.charCodeAt(i)))return l=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:return f+=F(),l=11;default:for(;i<_&&E(u);)i++,u=n.charCodeAt(i);if(w!==i){switch(f=n.substring(w,i),f){case"true":return l=8;case"false":return l=9;case"null":return l=7}return l=16}return f+=String.fromCharCode(u),i++,l=16}}function E(u){if(isWhiteSpace(u)||isLineBreak(u))return!1;switch(u){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}function P(){let u;do u=L();while(u>=12&&u<=15);return u}return{setPosition:O,getPosition:()=>i,scan:v?P:L,getToken:()=>l,getTokenValue:()=>f,getTokenOffset:()=>w,getTokenLength:()=>i-w,getTokenStartLine:()=>B,getTokenStartCharacter:()=>w-T,getTokenError:()=>A}}function isWhiteSpace(n){return n===32||n===9}function isLineBreak(n){return n===10||n===13}function isDigit(n){return n>=48&&n<=57}var CharacterCodes;(function(n){n[n.lineFeed=10]="lineFeed",n[n.carriageReturn=13]="carriageReturn",n[n.space=32]="space",n[n._0=48]="_0",n[n._1=49]="_1",n[n._2=50]="_2",n[n._3=51]="_3",n[n._4=52]="_4",n[n._5=53]="_5",n[n._6=54]="_6",n[n._7=55]="_7",n[n._8=56]="_8",n[n._9=57]="_9",n[n.a=97]="a",n[n.b=98]="b",n[n.c=99]="c",n[n.d=100]="d",n[n.e=101]="e",n[n.f=102]="f",n[n.g=103]="g",n[n.h=104]="h",n[n.i=105]="i",n[n.j=106]="j",n[n.k=107]="k",n[n.l=108]="l",n[n.m=109]="m",n[n.n=110]="n",n[n.o=111]="o",n[n.p=112]="p",n[n.q=113]="q",n[n.r=114]="r",n[n.s=115]="s",n[n.t=116]="t",n[n.u=117]="u",n[n.v=118]="v",n[n.w=119]="w",n[n.x=120]="x",n[n.y=121]="y",n[n.z=122]="z",n[n.A=65]="A",n[n.B=66]="B",n[n.C=67]="C",n[n.D=68]="D",n[n.E=69]="E",n[n.F=70]="F",n[n.G=71]="G",n[n.H=72]="H",n[n.I=73]="I",n[n.J=74]="J",n[n.K=75]="K",n[n.L=76]="L",n[n.M=77]="M",n[n.N=78]="N",n[n.O=79]="O",n[n.P=80]="P",n[n.Q=81]="Q",n[n.R=82]="R",n[n.S=83]="S",n[n.T=84]="T",n[n.U=85]="U",n[n.V=86]="V",n[n.W=87]="W",n[n.X=88]="X",n[n.Y=89]="Y",n[n.Z=90]="Z",n[n.asterisk=42]="asterisk",n[n.backslash=92]="backslash",n[n.closeBrace=125]="closeBrace",n[n.closeBracket=93]="closeBracket",n[n.colon=58]="colon",n[n.comma=44]="comma",n[n.dot=46]="dot",n[n.doubleQuote=34]="doubleQuote",n[n.minus=45]="minus",n[n.openBrace=123]="openBrace",n[n.openBracket=91]="openBracket",n[n.plus=43]="plus",n[n.slash=47]="slash",n[n.formFeed=12]="formFeed",n[n.tab=9]="tab"})(CharacterCodes||(CharacterCodes={}));
// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;(function(s){s.DEFAULT={allowTrailingComma:!1}})(ParseOptions||(ParseOptions={}));function parse$1(s,c=[],i=ParseOptions.DEFAULT){let e=null,t=[];const a=[];function p(r){Array.isArray(t)?t.push(r):e!==null&&(t[e]=r)}return visit$1(s,{onObjectBegin:()=>{const r={};p(r),a.push(t),t=r,e=null},onObjectProperty:r=>{e=r},onObjectEnd:()=>{t=a.pop()},onArrayBegin:()=>{const r=[];p(r),a.push(t),t=r,e=null},onArrayEnd:()=>{t=a.pop()},onLiteralValue:p,onError:(r,o,f)=>{c.push({error:r,offset:o,length:f})}},i),t[0]}function parseTree$1(s,c=[],i=ParseOptions.DEFAULT){let e={type:"array",offset:-1,length:-1,children:[],parent:void 0};function t(r){e.type==="property"&&(e.length=r-e.offset,e=e.parent)}function a(r){return e.children.push(r),r}visit$1(s,{onObjectBegin:r=>{e=a({type:"object",offset:r,length:-1,parent:e,children:[]})},onObjectProperty:(r,o,f)=>{e=a({type:"property",offset:o,length:-1,parent:e,children:[]}),e.children.push({type:"string",value:r,offset:o,length:f,parent:e})},onObjectEnd:(r,o)=>{t(r+o),e.length=r+o-e.offset,e=e.parent,t(r+o)},onArrayBegin:(r,o)=>{e=a({type:"array",offset:r,length:-1,parent:e,children:[]})},onArrayEnd:(r,o)=>{e.length=r+o-e.offset,e=e.parent,t(r+o)},onLiteralValue:(r,o,f)=>{a({type:getNodeType(r),offset:o,length:f,parent:e,value:r}),t(o+f)},onSeparator:(r,o,f)=>{e.type==="property"&&(r===":"?e.colonOffset=o:r===","&&t(o))},onError:(r,o,f)=>{c.push({error:r,offset:o,length:f})}},i);const p=e.children[0];return p&&delete p.parent,p}function findNodeAtLocation$1(s,c){if(!s)return;let i=s;for(let e of c)if(typeof e=="string"){if(i.type!=="object"||!Array.isArray(i.children))return;let t=!1;for(const a of i.children)if(Array.isArray(a.children)&&a.children[0].value===e&&a.children.length===2){i=a.children[1],t=!0;break}if(!t)return}else{const t=e;if(i.type!=="array"||t<0||!Array.isArray(i.children)||t>=i.children.length)return;i=i.children[t]}return i}function visit$1(s,c,i=ParseOptions.DEFAULT){const e=createScanner(s,!1),t=[];let a=0;function p(n){return n?()=>a===0&&n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function r(n){return n?u=>a===0&&n(u,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function o(n){return n?u=>a===0&&n(u,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),()=>t.slice()):()=>!0}function f(n){return n?()=>{a>0?a++:n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),()=>t.slice())===!1&&(a=1)}:()=>!0}function d(n){return n?()=>{a>0&&a--,a===0&&n(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter())}:()=>!0}const E=f(c.onObjectBegin),L=o(c.onObjectProperty),j=d(c.onObjectEnd),C=f(c.onArrayBegin),w=d(c.onArrayEnd),k=o(c.onLiteralValue),y=r(c.onSeparator),S=p(c.onComment),V=r(c.onError),b=i&&i.disallowComments,A=i&&i.allowTrailingComma;function g(){for(;;){const n=e.scan();switch(e.getTokenError()){case 4:l(14);break;case 5:l(15);break;case 3:l(13);break;case 1:b||l(11);break;case 2:l(12);break;case 6:l(16)}switch(n){case 12:case 13:b?l(10):S();break;case 16:l(1);break;case 15:case 14:break;default:return n}}}function l(n,u=[],O=[]){if(V(n),u.length+O.length>0){let h=e.getToken();for(;h!==17;){if(u.indexOf(h)!==-1){g();break}else if(O.indexOf(h)!==-1)break;h=g()}}}function m(n){const u=e.getTokenValue();return n?k(u):(L(u),t.push(u)),g(),!0}function P(){switch(e.getToken()){case 11:const n=e.getTokenValue();let u=Number(n);isNaN(u)&&(l(2),u=0),k(u);break;case 7:k(null);break;case 8:k(!0);break;case 9:k(!1);break;default:return!1}return g(),!0}function B(){return e.getToken()!==10?(l(3,[],[2,5]),!1):(m(!1),e.getToken()===6?(y(":"),g(),T()||l(4,[],[2,5])):l(5,[],[2,5]),t.pop(),!0)}function N(){E(),g();let n=!1;for(;e.getToken()!==2&&e.getToken()!==17;){if(e.getToken()===5){if(n||l(4,[],[]),y(","),g(),e.getToken()===2&&A)break}else n&&l(6,[],[]);B()||l(4,[],[2,5]),n=!0}return j(),e.getToken()!==2?l(7,[2],[]):g(),!0}function x(){C(),g();let n=!0,u=!1;for(;e.getToken()!==4&&e.getToken()!==17;){if(e.getToken()===5){if(u||l(4,[],[]),y(","),g(),e.getToken()===4&&A)break}else u&&l(6,[],[]);n?(t.push(0),n=!1):t[t.length-1]++,T()||l(4,[],[4,5]),u=!0}return w(),n||t.pop(),e.getToken()!==4?l(8,[4],[]):g(),!0}function T(){switch(e.getToken()){case 3:return x();case 1:return N();case 10:return m(!0);default:return P()}}return g(),e.getToken()===17?i.allowEmptyContent?!0:(l(4,[],[]),!1):T()?(e.getToken()!==17&&l(9,[],[]),!0):(l(4,[],[]),!1)}function getNodeType(s){switch(typeof s){case"boolean":return"boolean";case"number":return"number";case"string":return"string";case"object":if(s){if(Array.isArray(s))return"array"}else return"null";return"object";default:return"null"}}
// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(ScanError||(ScanError={}));var SyntaxKind;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(SyntaxKind||(SyntaxKind={}));const parse=parse$1,parseTree=parseTree$1,findNodeAtLocation=findNodeAtLocation$1,visit=visit$1;var ParseErrorCode;(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="InvalidCharacter"})(ParseErrorCode||(ParseErrorCode={}));function printParseErrorCode(e){switch(e){case 1:return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}
// src/model/parse/json.ts
function parseJson(text, { path, rule }) {
	require_step.enforceLimit("jsonBytes", text.length, { path });
	const whole = [];
	const top = {
		value: whole,
		places: /* @__PURE__ */ new Map(),
		key: ""
	};
	const outer = [];
	let current = top;
	const add = (item, line, inside) => {
		const { value, places, key } = current;
		if (Array.isArray(value)) return void places.set(value.push(item) - 1, {
			line: line + 1,
			inside
		});
		value[key] = item;
		places.set(key, {
			line: places.get(key)?.line ?? line + 1,
			inside
		});
	};
	const open = (value, line) => {
		const places = /* @__PURE__ */ new Map();
		add(value, line, places);
		require_step.enforceLimit("nesting", outer.push(current), {
			path,
			line: line + 1
		});
		current = {
			value,
			places,
			key: ""
		};
	};
	const close = () => void (current = outer.pop() ?? top);
	visit(text, {
		onObjectBegin: (_offset, _length, line) => open(Object.create(null), line),
		onArrayBegin: (_offset, _length, line) => open([], line),
		onObjectEnd: close,
		onArrayEnd: close,
		onLiteralValue: (value, _offset, _length, line) => add(value, line),
		onObjectProperty: (key, _offset, _length, line) => {
			if (current.places.has(key)) {
				const message = `The key "${key}" is written twice, so a reviewer and a parser would read different files.`;
				throw new require_step.Refusal(rule, message, "Keep one of the two.", {
					path,
					line: line + 1
				});
			}
			current.places.set(current.key = key, { line: line + 1 });
		},
		onError: (code, offset, length, line) => {
			const token = text.slice(offset, offset + length);
			throw new require_step.Refusal(rule, describeFault(code, token), cureFor(code, token), {
				path,
				line: line + 1
			});
		}
	}, { allowTrailingComma: true });
	return {
		value: whole[0],
		lineOf: (keys) => nearestPlace(top.places.get(0), keys)?.line
	};
}
function nearestPlace(root, keys) {
	let place = root;
	for (const key of keys) {
		const inner = place?.inside?.get(key);
		if (!inner) break;
		place = inner;
	}
	return place;
}
function valueOfJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return parseJson(text, {
			path: "",
			rule: "contract-malformed"
		}).value;
	}
}
function describeFault(code, token) {
	return `Not valid JSON: ${printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase()} at ${token === "" ? "the end of the file" : require_step.shortened(token, 40)}.`;
}
function cureFor(code, token) {
	if (token.startsWith("```")) return "Remove the Markdown fence around the JSON.";
	if (/^['\u2018\u2019\u201c\u201d]/.test(token)) return "Use straight double quotes (\") around keys and strings.";
	if (/^\s/.test(token)) return "Replace the non-breaking space with an ordinary one.";
	if (token.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	if (/Escape|Unicode/.test(printParseErrorCode(code))) return "Write paths with forward slashes.";
	return "Correct the JSON at this line: look for a missing comma, quote or bracket.";
}

// src/sources/mnm/anchors.ts
const anchorsSchema = require_step.once(() => require_step.looseObject({ task_id: require_step.nullish(require_step.union([require_step.string(), require_step.number()], "Write it in quotes.")) }));
function readAnchors(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const { task_id: taskId } = require_policy_file.validate(anchorsSchema(), document, source);
	const entries = [];
	const collect = (value, keys) => {
		if (typeof value !== "object" || value === null) return;
		if ("path" in value && ("sha" in value || keys[0] === "tests")) {
			const sha = "sha" in value ? value.sha : void 0;
			if (typeof value.path !== "string" || typeof sha !== "string") throw new require_step.Refusal(source.rule, "An anchor needs a path and a sha.", "Write it as { \"path\": \"test/a.test.ts\", \"sha\": \"<SHA-256 of the file>\" }.", {
				path,
				line: document.lineOf(keys)
			});
			require_step.enforceLimit("patterns", entries.push(toAnchor(value.path, sha, keys)), { path });
		}
		for (const [key, child] of Object.entries(value)) collect(child, [...keys, Array.isArray(value) ? Number(key) : key]);
	};
	collect(document.value, []);
	return {
		taskId: taskId?.toString().trim() || void 0,
		entries
	};
}
function toAnchor(written, sha, keys) {
	const path = require_step.toNfc(node_path.posix.normalize(written.replaceAll("\\", "/")));
	const outside = /^(\/|~\/|[A-Za-z]:\/|\.\.(\/|$))/.test(path);
	return {
		path,
		sha: sha.trim().toLowerCase().replace(/^sha256:/, ""),
		outside,
		test: keys[0] === "tests",
		keys
	};
}

// src/sources/mnm/manifest.ts
function readManifest(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const manifest = require_policy_file.validate(require_step.looseObject({}), parseJson(text, source), source);
	return Object.entries(manifest).flatMap(([criterion, tests]) => [tests].flat().flatMap((test) => typeof test === "string" ? {
		criterion,
		test
	} : []));
}

// src/sources/mnm/plan.ts
const pathEntry = require_step.union([require_step.string(), require_step.looseObject({ path: require_step.string() })], "Write a path, or { \"path\": \"\u2026\" }.");
const criterionId = require_step.union([require_step.string(), require_step.int()], "Write a criterion's id in quotes.");
const planSchema = require_step.looseObject({
	files_to_touch: require_step.array(pathEntry).check(require_step.describe("The files that the work will change, in order.")),
	write_scope_allowlist: require_step.array(require_step.string()).check(require_step.describe("Paths, folders and globs that the work may write.")),
	acceptance_slice_map: require_step.record(require_step.string(), require_step.array(require_step.string())).check(require_step.describe("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
	verify_only: require_step.optional(require_step.array(criterionId).check(require_step.describe("Ids of criteria that need no change."))),
	files_to_delete: require_step.optional(require_step.array(pathEntry).check(require_step.describe("Mapped files that must be gone.")))
});
function readPlan(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const plan = require_policy_file.validate(planSchema, document, source);
	let expanded = 0;
	const patterns = (entries, ...keys) => entries.map((entry, index) => {
		const location = {
			path,
			line: document.lineOf([...keys, index])
		};
		const pattern = require_step.parsePattern(typeof entry === "string" ? entry : entry.path, location);
		require_step.enforceLimit("patterns", expanded += pattern.alternatives.length, location);
		return pattern;
	});
	const mapped = Object.entries(plan.acceptance_slice_map);
	require_step.enforceLimit("criteria", mapped.length, { path });
	const mappings = mapped.map(([id, files]) => ({
		id,
		line: document.lineOf(["acceptance_slice_map", id]),
		files: patterns(files, "acceptance_slice_map", id)
	}));
	refuseRepeatedIds(mappings, path);
	return {
		path,
		filesToTouch: patterns(plan.files_to_touch, "files_to_touch"),
		allowlist: patterns(plan.write_scope_allowlist, "write_scope_allowlist"),
		allowlistLine: document.lineOf(["write_scope_allowlist"]),
		mappings,
		verifyOnly: (plan.verify_only ?? []).map((id, index) => ({
			id: String(id),
			line: document.lineOf(["verify_only", index])
		})),
		filesToDelete: patterns(plan.files_to_delete ?? [], "files_to_delete")
	};
}
function readOwed(text) {
	const { acceptance_slice_map: map, verify_only: verified } = Object(valueOfJson(text));
	const listOf = (value) => Array.isArray(value) ? value.flatMap((one) => typeof one === "string" || typeof one === "number" ? String(one) : []) : [];
	const lists = /* @__PURE__ */ new Map();
	const mappings = Object.entries(Object(map)).map(([id, files]) => {
		const entries = listOf(files);
		return {
			id,
			files: require_step.remember(lists, entries.join("\0"), () => entries.map((entry) => require_step.parsePattern(entry)))
		};
	});
	const ids = listOf(verified).map((id) => ({ id }));
	const isVerified = (one) => ids.some((id) => require_step.criterionFinder([one])(id.id) ?? require_step.criterionFinder([id])(one.id));
	return mappings.filter((mapping) => !isVerified(mapping));
}
function refuseRepeatedIds(mappings, path) {
	const spellings = /* @__PURE__ */ new Map();
	for (const { id, line } of mappings) {
		const earlier = spellings.get(require_step.criterionKey(id));
		if (earlier !== void 0) {
			const message = `"${earlier}" and "${id}" are the same criterion, so acceptance_slice_map has it twice.`;
			throw new require_step.Refusal("contract-malformed", message, "Join their files under one key.", {
				path,
				line
			});
		}
		spellings.set(require_step.criterionKey(id), id);
	}
}

// src/sources/contract-reader.ts
const FORMATS = { mnm: {
	names: readTaskNames,
	dod: readDod,
	plan: readPlan,
	owed: readOwed,
	anchors: readAnchors,
	manifest: readManifest
} };
const MOST_KEPT_BYTES = 3e6;
var ContractReader = class {
	contents;
	#read = /* @__PURE__ */ new Map();
	#names = /* @__PURE__ */ new Map();
	#keptBytes = 0;
	constructor(contents) {
		this.contents = contents;
	}
	idOf(files) {
		const { dod, place } = files;
		if (!dod) return void 0;
		const { task, title } = require_step.remember(this.#names, dod.oid, () => require_step.unlessRefused(() => FORMATS[place.format].names(require_step.decodeText(this.bytes(dod, "dod")))) ?? {});
		return task ?? require_step.unlessRefused(() => this.anchors(files))?.taskId ?? title ?? node_path.posix.basename(place.folder);
	}
	mentions({ dod, anchors }, word) {
		return [dod, anchors].some((file) => {
			const content = file && this.contents.get(file.oid);
			return typeof content === "object" && word.test(require_step.decodeText(content));
		});
	}
	dod(files, { headings }) {
		return this.#once(files, "dod", JSON.stringify(headings), (format, bytes, path) => ({
			dod: format.dod(require_step.decodeText(bytes), path, headings),
			hashes: [...require_step.checkoutHashes(bytes)]
		}));
	}
	plan(files) {
		return this.#once(files, "plan", "", (format, bytes, path) => format.plan(require_step.decodeText(bytes), path));
	}
	owed(files) {
		return this.#once(files, "plan", "owed", (format, bytes) => format.owed(require_step.decodeText(bytes)));
	}
	anchors(files) {
		return this.#once(files, "anchors", "", (format, bytes, path) => format.anchors(require_step.decodeText(bytes), path));
	}
	manifest(files) {
		return this.#once(files, "manifest", "", (format, bytes, path) => format.manifest(require_step.decodeText(bytes), path));
	}
	anchoredTests(files, { tests }) {
		return this.anchors(files)?.entries.filter(({ path, test }) => test && tests.matches(path)) ?? [];
	}
	contract(files, policy, { beforeWork, afterWork } = {}) {
		const { place } = files;
		const read = this.dod(files, policy);
		if (!read) return void 0;
		const plan = this.plan(files);
		const withNew = (known, anchors) => {
			const paths = new Set(known.map(({ path }) => path));
			return [...known, ...this.anchors({
				place,
				anchors
			})?.entries.filter(({ path }) => !paths.has(path)) ?? []];
		};
		const early = withNew(withNew([], files.anchors), beforeWork);
		return {
			task: this.idOf(files) ?? place.folder,
			folder: place.folder,
			dod: read.dod,
			dodHashes: read.hashes,
			plan,
			planPath: place.paths.plan ?? `${place.folder}/${require_step.PART_NAMES.plan}`,
			needsPlan: !place.isSpec && read.dod.tier !== "T" && read.dod.tier !== "L",
			anchors: withNew(early, afterWork),
			anchorsPath: place.paths.anchors ?? `${place.folder}/${require_step.PART_NAMES.anchors}`,
			anchoredTests: early.flatMap(({ path, test }) => test && policy.tests.matches(path) ? path : []),
			manifest: this.manifest(files) ?? [],
			logPath: `${place.folder}/${require_step.LOG_NAME}`
		};
	}
	bytes(file, part) {
		require_step.requireRegularFile(file, "contract-malformed");
		const content = this.contents.get(file.oid);
		const size = typeof content === "number" ? content : content?.length ?? 0;
		require_step.enforceLimit(part === "dod" ? "dodBytes" : "jsonBytes", size, { path: file.path });
		if (typeof content !== "object") throw new Error(`${file.path} was not loaded`);
		return content;
	}
	#once(files, part, settings, read) {
		const file = files[part];
		if (!file) return void 0;
		return require_step.remember(this.#read, `${file.oid} ${file.mode} ${part} ${settings} ${file.path}`, () => {
			const bytes = this.bytes(file, part);
			if ((this.#keptBytes += bytes.length) > MOST_KEPT_BYTES) {
				this.#read.clear();
				this.#keptBytes = bytes.length;
			}
			return read(FORMATS[files.place.format], bytes, file.path);
		});
	}
};

// src/tasks/progress.ts
var Progress = class {
	timeline;
	counts;
	#debts;
	#anchoredTests;
	#open;
	#next;
	constructor(timeline, files, since, counts) {
		this.timeline = timeline;
		this.counts = counts;
		const { reader, change } = timeline.tasks;
		const anchored = require_step.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
		this.#anchoredTests = new Set(anchored.map(({ path }) => path));
		this.#open = this.#debts = require_step.unlessRefused(() => this.#debtsOf(files)) ?? [];
		this.#next = since;
	}
	deliveredBy(time) {
		this.#advanceTo(time);
		return this.#debts.flatMap(({ id, cameAt, deliveredAt }) => isBy(deliveredAt, time) || isBy(cameAt, time) ? id ?? [] : []);
	}
	isFinishedBy(time) {
		this.#advanceTo(time);
		return this.isKnownFinishedBy(time);
	}
	isKnownFinishedBy(time) {
		const isDelivered = ({ deliveredAt }) => isBy(deliveredAt, time);
		const criteria = this.#debts.filter((debt) => debt.id && (isDelivered(debt) || !isBy(debt.cameAt, time)));
		return criteria.length > 0 ? criteria.every(isDelivered) : this.#debts.some(isDelivered);
	}
	#debtsOf(files) {
		const { reader, change } = this.timeline.tasks;
		const { layout, policy } = change;
		const namesWork = ({ path, wild }) => wild ? layout.kindOf(path) === "product" : require_step.isProduct(layout.kindOf(path)) && !this.#anchoredTests.has(path);
		const alike = /* @__PURE__ */ new Map();
		const debts = (reader.owed(files) ?? []).map(({ id, files: mapped }) => {
			const debt = require_step.remember(alike, mapped, () => ({
				files: new require_step.Matcher(mapped),
				comesWithTask: mapped.every(({ negated, alternatives }) => negated || !alternatives.some(namesWork))
			}));
			return {
				id,
				files: debt.files,
				comesWithTask: debt.comesWithTask
			};
		});
		if (debts.some(({ comesWithTask }) => !comesWithTask)) return debts;
		const plan = reader.plan(files);
		return [...debts, { files: new require_step.Matcher(require_step.allowlistOf(plan ? { plan } : { dod: reader.dod(files, policy)?.dod })) }];
	}
	#advanceTo(until) {
		const { timeline } = this;
		for (; this.#next >= until && this.#open.length > 0; this.#next--) {
			const time = this.#next;
			const work = timeline.workAt(time);
			for (const debt of this.#open) {
				const { files, comesWithTask } = debt;
				if (comesWithTask && [...timeline.changesAt(time)].some(({ path }) => files.matches(path))) debt.cameAt ??= time;
				if (!work.some(({ path }) => files.matches(path) && !this.#anchoredTests.has(path))) continue;
				if (!this.counts(time)) continue;
				debt.deliveredAt = time;
				this.#open = this.#open.filter((other) => other !== debt);
			}
		}
	}
};
function isBy(event, time) {
	return event !== void 0 && event >= time;
}

// src/tasks/snapshots.ts
const MOST_KEPT = 16;
function filesIn(snapshot, place) {
	return snapshot.get(place.key) ?? { place };
}
function filesOf(snapshot) {
	return [...snapshot.values()].flatMap((files) => require_step.PARTS.flatMap((part) => files[part] ?? []));
}
var Snapshots = class {
	repo;
	#known = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async at(commit, layout) {
		const { folders, relocated } = layout;
		const tops = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder.replace(/\/\*.*/, ""))));
		if (this.#known.size > MOST_KEPT) this.#known.clear();
		return require_step.remember(this.#known, JSON.stringify([tops, relocated]), async () => {
			const found = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder)));
			return tasksAmong(await this.#entriesOf(found.flat()), layout);
		});
	}
	async #foldersAt(commit, pattern) {
		let folders = [{
			path: "",
			mode: require_step.MODE.folder,
			oid: commit
		}];
		for (const name of pattern.split("/").filter(Boolean)) folders = (await this.#entriesOf(folders, name)).filter(({ mode }) => mode === require_step.MODE.folder);
		return folders;
	}
	async #entriesOf(folders, only = "*") {
		const trees = await Promise.all(folders.map(({ oid }) => this.repo.readTree(oid)));
		const entries = [];
		folders.forEach(({ path }, index) => {
			for (const [name, { mode, oid }] of trees[index] ?? []) if (only === "*" || require_step.toNfc(name) === require_step.toNfc(only)) entries.push({
				path: path ? `${path}/${name}` : name,
				mode,
				oid
			});
		});
		return entries;
	}
};
function tasksAmong(entries, layout) {
	const parts = [...new Map(entries.map((file) => [file.path, file])).values()].flatMap((file) => {
		const found = layout.partOf(file.path);
		return found ? {
			place: found.place,
			part: found.part,
			file
		} : [];
	});
	const snapshot = /* @__PURE__ */ new Map();
	for (const own of require_step.groupBy(parts, ({ place }) => place.key).values()) for (const { place, part, file } of own) if (file.path === place.paths[part] || own.every((other) => other.file === file || other.part !== part)) require_step.remember(snapshot, place.key, () => ({ place }))[part] = file;
	return snapshot;
}

// src/tasks/timeline.ts
const ONCE_MERGED = 0;
const NOW = 1;
var HistoryNeeded = class extends Error {
	files;
	tasks;
	constructor(files, tasks = []) {
		super("more history is needed");
		this.files = files;
		this.tasks = tasks;
	}
};
var Timeline = class {
	tasks;
	places = /* @__PURE__ */ new Map();
	#edits = /* @__PURE__ */ new Map();
	#editsByTime = /* @__PURE__ */ new Map();
	#work = /* @__PURE__ */ new Map();
	#named = /* @__PURE__ */ new Map();
	#wanted = /* @__PURE__ */ new Set();
	#byFolder;
	#byId;
	constructor(tasks) {
		this.tasks = tasks;
		for (const [key, { place }] of tasks.base) this.places.set(key, place);
		for (let time = 0; time <= this.oldest; time++) this.#recordEdits(time);
	}
	get oldest() {
		return this.tasks.landings.length;
	}
	touchedAt(time) {
		return this.#editsByTime.get(time)?.map(({ after }) => after.place) ?? [];
	}
	filesAt(place, time) {
		const edits = this.#edits.get(place.key);
		return edits?.find((edit) => edit.time >= time)?.after ?? edits?.at(-1)?.before ?? filesIn(this.tasks.base, place);
	}
	lastEdit({ key }, part, time) {
		return this.#edits.get(key)?.find((edit) => edit.time >= time && !require_step.isSameVersion(edit.before[part], edit.after[part]));
	}
	changesAt(time) {
		return this.tasks.landings[time - 1]?.changes ?? this.tasks.change.net.values();
	}
	workAt(time) {
		const { layout } = this.tasks.change;
		return require_step.remember(this.#work, time, () => [...this.changesAt(time)].filter(({ path }) => require_step.isProduct(layout.kindOf(path))));
	}
	writtenSinceDod(place) {
		const since = this.lastEdit(place, "dod", 1)?.time ?? this.needMore(this.filesAt(place, 1));
		return () => this.tasks.landings.slice(0, since).flatMap(({ changes }) => changes.map(({ path }) => path));
	}
	namedAt(time) {
		return require_step.remember(this.#named, time, () => {
			const keysOf = (places) => require_step.unique(places.flatMap((place) => this.filesAt(place, time).dod ? place.key : []));
			const landing = this.tasks.landings[time - 1];
			let named = landing ? keysOf(this.touchedAt(time)) : [];
			if (named.length === 1) return named;
			for (const names of landing ? namesIn(landing) : [declaredNames(this.tasks.change)]) {
				const found = keysOf(names.flatMap((name) => this.#placesCalled(name, time)));
				const narrowed = named.length === 0 ? found : named.filter((key) => found.includes(key));
				if (narrowed.length > 0) named = narrowed;
			}
			return named;
		});
	}
	expect(tasks) {
		for (const files of tasks) this.#wanted.add(files);
	}
	needMore(files) {
		const unseen = [files, ...this.#wanted].flatMap((one) => {
			const oldest = this.filesAt(one.place, 1e400);
			return require_step.PARTS.flatMap((part) => require_step.isSameVersion(one[part], oldest[part]) ? oldest[part] ?? [] : []);
		});
		throw new HistoryNeeded(unseen, [...this.#wanted]);
	}
	#recordEdits(time) {
		const { base, result, change } = this.tasks;
		const parts = [];
		for (const file of this.changesAt(time)) {
			const found = change.layout.partOf(file.path);
			if (found) parts.push({
				place: found.place,
				part: found.part,
				file
			});
		}
		for (const [key, changes] of require_step.groupBy(parts, ({ place }) => place.key)) {
			const place = this.places.get(key) ?? changes[0]?.place;
			if (!place) continue;
			const edit = time === 0 ? {
				time,
				before: filesIn(base, place),
				after: filesIn(result, place)
			} : undo(time, this.filesAt(place, 1e400), changes);
			this.places.set(key, place);
			require_step.remember(this.#edits, key, () => []).push(edit);
			require_step.remember(this.#editsByTime, time, () => []).push(edit);
		}
	}
	#placesCalled(name, time) {
		const { reader, base } = this.tasks;
		this.#byFolder ??= require_step.groupBy(this.places.values(), ({ folder }) => require_step.nameKey(node_path.posix.basename(folder)));
		const inFolder = this.#byFolder.get(require_step.nameKey(name.startsWith(".") ? node_path.posix.basename(name) : name));
		if (inFolder?.some((place) => this.filesAt(place, time).dod)) return inFolder;
		this.#byId ??= require_step.groupBy([...base.values(), ...[...this.#edits.values()].flat().flatMap(({ before, after }) => [before, after])], (files) => require_step.nameKey(reader.idOf(files) ?? ""));
		return (this.#byId.get(require_step.nameKey(name))?.map(({ place }) => place) ?? []).filter((place) => require_step.isSameName(reader.idOf(this.filesAt(place, time)), name));
	}
};
function declaredNames({ commits, context }) {
	return declared("Mnm-Task", commits, context.body);
}
function nameInBranch(branch) {
	return branch ? [node_path.posix.basename(branch)] : [];
}
function namesIn({ merged, subject, message }) {
	if (!merged) throw new HistoryNeeded([]);
	return [declared("Mnm-Task", merged, message), nameInBranch(mergedBranch(subject))];
}
function undo(time, after, changes) {
	const { place, dod, plan, anchors, manifest } = after;
	const before = {
		place,
		dod,
		plan,
		anchors,
		manifest
	};
	for (const { part, file } of changes) if (after[part]?.path === file.path) before[part] = void 0;
	for (const { part, file } of changes) if (file.oldMode !== require_step.MODE.absent) before[part] ??= {
		path: file.path,
		mode: file.oldMode,
		oid: file.oldOid
	};
	return {
		time,
		before,
		after
	};
}

// src/tasks/history.ts
var TaskHistory = class {
	tasks;
	timeline;
	#own = /* @__PURE__ */ new Map();
	#progress = /* @__PURE__ */ new Map();
	#scopes = /* @__PURE__ */ new Map();
	#allowlists = /* @__PURE__ */ new Map();
	#owners = /* @__PURE__ */ new Map();
	constructor(tasks) {
		this.tasks = tasks;
		this.timeline = new Timeline(tasks);
	}
	get fork() {
		return 1 + this.tasks.landedSinceFork;
	}
	isSameTask(a, b) {
		const { reader } = this.tasks;
		if (!a.dod || !b.dod) return false;
		return a.dod.oid === b.dod.oid || require_step.isSameName(reader.idOf(a), reader.idOf(b));
	}
	liveAmong(places, time = 1, asOf = time) {
		const tasks = places.map((place) => this.timeline.filesAt(place, time)).filter(({ dod }) => dod);
		this.timeline.expect(tasks);
		return tasks.map(({ place }) => place).filter((place) => !this.progressOf(this.ownFiles(place, time).files, time).isFinishedBy(asOf));
	}
	isLive(place) {
		return this.liveAmong([place]).length > 0;
	}
	progressOf(files, time = 1) {
		const { place } = files;
		return require_step.remember(this.#progress, files, () => this.#follow(files, "dod", time, (at) => this.#owns(place, at)));
	}
	isUsedUp(files, time, since = "dod") {
		const counts = (at) => {
			const named = this.timeline.namedAt(at);
			if (at === 0) return named.every((key) => key === files.place.key);
			return named.length === 0 || named.includes(files.place.key);
		};
		return this.#follow(files, since, time, counts).isFinishedBy(time);
	}
	ownFiles(place, time = 1) {
		const all = this.timeline.filesAt(place, time);
		return require_step.remember(this.#own, all, () => {
			const leftovers = this.#leftoversIn(all, time);
			const inheritsPlan = leftovers.includes("plan") && !this.#standsAlone(all);
			const ignored = leftovers.filter((part) => part !== "plan" || !inheritsPlan);
			return {
				files: ignored.length > 0 ? without(all, ignored) : all,
				inheritsPlan
			};
		});
	}
	#follow(files, since, time, counts) {
		const { timeline } = this;
		const start = timeline.lastEdit(files.place, since, time)?.time;
		if (start !== void 0) return new Progress(timeline, files, start, counts);
		const recent = timeline.oldest >= this.fork ? new Progress(timeline, files, timeline.oldest, counts) : void 0;
		if (recent?.isFinishedBy(Math.max(time, this.fork))) return recent;
		return timeline.needMore(timeline.filesAt(files.place, time));
	}
	#owns(place, time) {
		const named = this.timeline.namedAt(time);
		if (named.length === 1) return named[0] === place.key;
		const isInQuestion = ({ key }) => named.length === 0 || named.includes(key);
		return require_step.remember(this.#owners, `${time} ${place.key}`, () => {
			const fit = isInQuestion(place) ? this.#fit(place, time) : 0;
			if (fit === 0) return false;
			const rivals = [...this.timeline.places.values()].filter((other) => other.key !== place.key && isInQuestion(other) && this.#mayAdmit(other, time));
			return this.liveAmong(rivals, time, time + 1).every((rival) => this.#fit(rival, time) < fit);
		});
	}
	#mayAdmit(place, time) {
		const { timeline, tasks } = this;
		const files = timeline.filesAt(place, time);
		if (!files.dod || this.#progress.get(files)?.isKnownFinishedBy(time + 1)) return false;
		const [dod, plan] = ["dod", "plan"].map((part) => timeline.lastEdit(place, part, time)?.time ?? 1e400);
		if (!files.plan || (plan ?? 0) > (dod ?? 0)) return true;
		const allowlist = require_step.remember(this.#allowlists, files, () => {
			const listed = require_step.unlessRefused(() => tasks.reader.plan(files))?.allowlist;
			return listed ? new require_step.Matcher(listed) : null;
		});
		return timeline.workAt(time).some(({ path }) => allowlist?.matches(path));
	}
	#fit(place, time) {
		const { reader, change } = this.tasks;
		const { files } = this.ownFiles(place, time);
		const scope = require_step.remember(this.#scopes, files, () => {
			const contract = require_step.unlessRefused(() => reader.contract(files, change.policy));
			return contract ? new require_step.WriteScope(contract, change.policy) : null;
		});
		if (!scope) return 0;
		const work = this.timeline.workAt(time);
		const paths = work.map(({ path }) => path);
		const along = paths.some(require_step.isLockfile) ? scope.along(paths) : scope;
		const admitted = work.filter(({ path, oldMode }) => require_step.isGrant(along.groundFor(path, oldMode === require_step.MODE.absent)));
		if (admitted.length * 2 <= work.length) return 0;
		const mapped = new require_step.Matcher(scope.contract.plan?.mappings.flatMap((mapping) => mapping.files) ?? scope.contract.dod.scope);
		return (admitted.length === work.length ? 3 : 1) + Number(paths.some((path) => mapped.matches(path)));
	}
	#leftoversIn(files, now) {
		const { timeline } = this;
		const { place } = files;
		const found = [];
		let parts = files.dod ? require_step.PARTS.filter((part) => part !== "dod" && files[part]) : [];
		for (let time = now; parts.length > 0;) {
			const edit = timeline.lastEdit(place, "dod", time);
			parts = parts.filter((part) => (timeline.lastEdit(place, part, time)?.time ?? 1e400) > (edit?.time ?? 2 ** 32));
			if (!edit && parts.length > 0 && (time !== now || !this.#canDoWithoutHistory(files, parts, now))) timeline.needMore(timeline.filesAt(place, time));
			if (!edit?.before.dod) break;
			const { before } = edit;
			time = edit.time + 1;
			if (this.isSameTask(before, files) || this.isSameTask({
				place,
				dod: before.dod
			}, {
				place,
				dod: files.dod
			})) continue;
			found.push(...parts.filter((part) => this.isUsedUp(before, time, part)));
			parts = parts.filter((part) => !found.includes(part));
		}
		return found;
	}
	#canDoWithoutHistory(files, parts, time) {
		return this.timeline.oldest > 0 && parts.join() === "plan" && !this.#standsAlone(files) && this.isUsedUp(files, time);
	}
	#standsAlone({ place, dod }) {
		const { reader, change } = this.tasks;
		const contract = require_step.unlessRefused(() => reader.contract({
			place,
			dod
		}, change.policy));
		return contract !== void 0 && !contract.needsPlan && require_step.listsPaths(contract.dod.scope);
	}
};
function without(files, parts) {
	return {
		...files,
		...Object.fromEntries(parts.map((part) => [part, void 0]))
	};
}

// src/tasks/load.ts
var TaskLoader = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#reader = new ContractReader(this.#contents);
	#snapshots;
	#mainline;
	constructor(repo) {
		this.repo = repo;
		this.#snapshots = new Snapshots(repo);
		this.#mainline = new Mainline(repo);
	}
	async readAhead(base, layout) {
		const snapshot = await this.#snapshots.at(base, layout);
		await this.#loadContents(filesOf(snapshot));
		const [only] = snapshot.size === 1 ? snapshot.values() : [];
		if (only) require_step.unlessRefused(() => this.#reader.contract(only, layout.policy));
	}
	load(change) {
		let loading;
		const askTasks = async (question) => {
			for (;;) {
				const history = await (loading ??= this.#loadTasks(change).then((tasks) => new TaskHistory(tasks)));
				try {
					return question(history);
				} catch (error) {
					if (!(error instanceof HistoryNeeded)) throw error;
					const { tasks } = history;
					loading = this.#readFurther(tasks, error).then((landings) => new TaskHistory({
						...tasks,
						landings
					}));
				}
			}
		};
		return {
			...change,
			repo: this.repo,
			askTasks
		};
	}
	async #loadTasks(change) {
		const { span, layout, context } = change;
		const at = async (commit) => commit === void 0 ? /* @__PURE__ */ new Map() : this.#snapshots.at(commit, layout);
		const [base, mergeBase, head, result, fork, beforeWork, approvals, landedSinceFork] = await Promise.all([
			at(span.base),
			at(span.mergeBase),
			at(span.head),
			at(span.result),
			at(span.fork),
			Promise.all(change.beforeWork.map(at)),
			Promise.all((context.approvals ?? []).map(async ({ login, commit: revision }) => {
				const commit = await this.repo.findCommit(revision);
				return {
					login,
					revision,
					commit,
					tasks: await at(commit)
				};
			})),
			this.#mainline.countSince(span.fork, span.base)
		]);
		await this.#loadContents([.../* @__PURE__ */ new Set([
			base,
			mergeBase,
			head,
			result,
			...beforeWork
		])].flatMap(filesOf));
		const snapshots = {
			base,
			mergeBase,
			head,
			result,
			fork,
			beforeWork
		};
		return {
			change,
			reader: this.#reader,
			...snapshots,
			approvals,
			landedSinceFork,
			landings: []
		};
	}
	async #readFurther({ change, landings }, { files, tasks }) {
		const readPlans = () => tasks.forEach((task) => require_step.unlessRefused(() => this.#reader.owed(task)));
		const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
		const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
		if (older.length === 0) {
			if (await this.repo.upstream?.deepen()) return [];
			throw require_step.refusal("This shallow clone lacks history since the DoD was written, so what was delivered is unknown.", require_step.UNSHALLOW_FIX, { path: files[0]?.path });
		}
		const edits = older.flatMap(({ changes }) => changes.filter(({ path }) => change.layout.partOf(path)));
		await this.#loadContents(edits.map(({ path, oldMode, oldOid }) => ({
			path,
			mode: oldMode,
			oid: oldOid
		})));
		return [...landings, ...older];
	}
	async #loadContents(files) {
		const { repo } = this;
		const missing = /* @__PURE__ */ new Set();
		for (const { mode, oid } of files) if (require_step.isRegularFile(mode) && !this.#contents.has(oid)) missing.add(oid);
		const oids = [...missing];
		await repo.prefetch(oids);
		const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
		const isReadable = (size) => size <= require_step.limitOf("jsonBytes");
		require_step.enforceLimit("taskBytes", sizes.filter(isReadable).reduce((sum, size) => sum + size, 0));
		await Promise.all(oids.map(async (oid, index) => {
			const size = sizes[index] ?? 0;
			this.#contents.set(oid, isReadable(size) ? await repo.readBlob(oid) : size);
		}));
	}
};

// src/engine/files.ts
const SPECIAL_MODES = {
	"100755": "executable",
	[require_step.MODE.symlink]: "symlink",
	[require_step.MODE.submodule]: "submodule"
};
function listFiles({ net }, traces, measures) {
	const [only] = traces.length === 1 ? traces : [];
	return [...net.values()].map(({ path, oldMode, newMode, kind }, index) => {
		const status = oldMode === require_step.MODE.absent ? "added" : newMode === require_step.MODE.absent ? "deleted" : "modified";
		const criteria = only?.served[index] ?? require_step.unique(traces.flatMap(({ served }) => served[index] ?? []));
		const lines = measures.lines.get(path);
		const file = lines ? {
			path,
			status,
			...lines,
			criteria
		} : {
			path,
			status,
			criteria
		};
		const becomes = oldMode === newMode ? void 0 : SPECIAL_MODES[newMode];
		const newDependencies = measures.newDependencies.get(path);
		if (kind !== "product") file.kind = kind === "test" ? "test" : "contract";
		if (becomes) file.becomes = becomes;
		if (newDependencies) file.newDependencies = newDependencies;
		return file;
	});
}

// src/tasks/versions.ts
function versionsOf$1(history, place) {
	const { tasks } = history;
	const [base, merged] = [filesIn(tasks.base, place), filesIn(tasks.result, place)];
	const [mergeBase, head] = [filesIn(tasks.mergeBase, place), filesIn(tasks.head, place)];
	const changed = require_step.PARTS.filter((part) => !require_step.isSameVersion(base[part], merged[part]));
	const isNewTask = changed.includes("dod") && merged.dod !== void 0 && !history.isSameTask(base, merged);
	const untouched = require_step.PARTS.filter((part) => !changed.includes(part));
	return {
		place,
		base,
		mergeBase,
		head,
		merged,
		latest: isNewTask && base.dod ? without(merged, untouched) : merged,
		changed,
		isNewTask,
		inheritsPlan: false
	};
}
function withoutLeftovers(history, versions) {
	if (versions.isNewTask || !versions.base.dod) return versions;
	const { files: base, inheritsPlan } = history.ownFiles(versions.place);
	const { changed } = versions;
	const keepsOldPlan = inheritsPlan && !changed.includes("plan");
	const ignored = require_step.PARTS.filter((part) => !changed.includes(part) && !base[part]);
	return {
		...versions,
		base: inheritsPlan && !keepsOldPlan ? without(base, ["plan"]) : base,
		latest: without(versions.latest, ignored),
		inheritsPlan: keepsOldPlan
	};
}
function notesOnLeftovers({ merged, latest, inheritsPlan }) {
	const notes = require_step.PARTS.flatMap((part) => latest[part] ? [] : merged[part]?.path ?? []).map((path) => `${path} is an earlier task's, and is ignored until it changes.`);
	if (inheritsPlan && latest.plan) notes.push(`${latest.plan.path} has not changed since an earlier task. If it is not this task's, replace it.`);
	return notes;
}
function freeze(tasks, versions, planOnly) {
	const { place, base, merged, changed, isNewTask, latest } = versions;
	const early = writtenBeforeWork(tasks, versions);
	const onBase = tasks.change.context.baseGuarded === false ? "sequenced" : "base";
	const freezePart = (part) => {
		if (part === "plan" && early.plan && !latest.plan && !base.plan && !planOnly) return [early.plan, "sequenced"];
		if (!changed.includes(part)) return [latest[part], onBase];
		if (planOnly) return [merged[part], "sequenced"];
		if (base[part] && !isNewTask) return [base[part], onBase];
		return early[part] ? [early[part], "sequenced"] : [merged[part], "declared"];
	};
	const frozen = {
		files: { place },
		trust: onBase,
		early
	};
	for (const part of require_step.PARTS) {
		const [file, trust] = freezePart(part);
		frozen.files[part] = file;
		if (file && (part === "dod" || part === "plan")) frozen.trust = require_step.lowerTrust(frozen.trust, trust);
	}
	return frozen;
}
function writtenBeforeWork({ change, fork, beforeWork }, { place, head, changed }) {
	const early = { place };
	const atStarts = beforeWork.map((snapshot) => filesIn(snapshot, place));
	for (const part of require_step.PARTS) {
		const isOwn = (file) => file !== void 0 && change.writtenEarly.has(file.path) && !require_step.isSameVersion(file, filesIn(fork, place)[part]);
		if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : void 0;
		else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
	}
	return early;
}

// src/tasks/choose.ts
const HOW_TO_NAME = "with a line \"Mnm-Task: <task>\" in a commit trailer or the pull request's description, or with --task";
const choices = /* @__PURE__ */ new WeakMap();
function chooseTask(history) {
	return require_step.remember(choices, history, () => choose(history));
}
function choose(history) {
	const { change } = history.tasks;
	const { relocated } = change.layout;
	if (change.request.task !== void 0) return chooseByName(history, [change.request.task]);
	if (relocated?.isSpec) return {
		place: relocated,
		isDeliberate: true
	};
	const names = declaredNames(change);
	const named = placesNamed(history, names.length > 0 ? names : branchNames(history));
	const touched = touchedTask(history);
	const stepsAside = touched && named.every(({ key }) => key !== touched.key) && history.liveAmong(named).length > 0;
	if (touched && !stepsAside) return {
		place: confirm(history, touched),
		isDeliberate: true
	};
	if (names.length > 0) return chooseByName(history, names);
	const chosen = (named.length > 1 ? chooseLive(history, named) ?? onlyOne(history, named) : named[0]) ?? chooseLive(history, candidates(history));
	return chosen ? { place: confirm(history, chosen) } : { absence: explainAbsence(history) };
}
function changedPlaces(history) {
	return history.timeline.touchedAt(0).filter((place) => versionsOf$1(history, place).changed.length > 0);
}
function isClaimed(history) {
	const { change } = history.tasks;
	const names = [
		change.request.task ?? [],
		declaredNames(change),
		branchNames(history)
	].flat();
	return changedPlaces(history).length > 0 || placesNamed(history, names).length > 0;
}
function concernsTask(history) {
	const { change } = history.tasks;
	if (change.request.task !== void 0 || change.layout.relocated || declaredNames(change).length > 0) return true;
	return isClaimed(history);
}
function namesLiveTask(history, place) {
	const { change, reader, base } = history.tasks;
	const id = reader.idOf(filesIn(base, place));
	const own = [id, ...place.folder === ".mnm" ? [] : [node_path.posix.basename(place.folder)]];
	const given = [
		change.request.task ?? [],
		declaredNames(change),
		branchNames(history)
	].flat();
	return id !== void 0 && given.some((name) => own.some((one) => require_step.isSameName(one, name))) && history.isLive(place);
}
function noDodAt(where) {
	return {
		message: `There is no DoD at ${where}.`,
		fix: require_step.HOW_TO_START
	};
}
function branchNames({ tasks: { change } }) {
	return nameInBranch(change.context.branch ?? change.request.branch);
}
function idOf({ tasks: { reader, result, base } }, place) {
	return reader.idOf(filesIn(result, place)) ?? reader.idOf(filesIn(base, place));
}
function candidates({ tasks: { base, result, change }, timeline }) {
	const { relocated } = change.layout;
	return (relocated ? [relocated] : [...timeline.places.values()]).filter(({ key }) => base.get(key)?.dod ?? result.get(key)?.dod);
}
function placesNamed(history, names) {
	const { reader, base, mergeBase, result } = history.tasks;
	const wanted = new Set(names.map(require_step.nameKey));
	const isWanted = (name) => name !== void 0 && wanted.has(require_step.nameKey(name));
	const words = names.map((name) => /[a-z\d]+/i.exec(name)?.[0]);
	const anyWord = new RegExp(words.includes(void 0) ? "" : `(?<![a-z\\d])(?:${words.join("|")})(?![a-z\\d])`, "i");
	return (names.length > 0 ? candidates(history) : []).filter((place) => {
		if (isWanted(node_path.posix.basename(place.folder)) || isWanted(place.folder)) return true;
		if (!require_step.unique([
			result,
			base,
			mergeBase
		]).some((snapshot) => reader.mentions(filesIn(snapshot, place), anyWord))) return false;
		if (isWanted(idOf(history, place))) return true;
		if (![base, mergeBase].some((snapshot) => isWanted(reader.idOf(filesIn(snapshot, place))))) return false;
		return !versionsOf$1(history, place).isNewTask || history.isLive(place);
	});
}
function touchedTask(history) {
	const { relocated } = history.tasks.change.layout;
	const touched = changedPlaces(history).filter((place) => {
		const { base, mergeBase, merged } = versionsOf$1(history, place);
		return (!relocated || place.key === relocated.key) && (base.dod ?? mergeBase.dod ?? merged.dod);
	});
	const [only, ...others] = touched.length > 1 ? touched.filter((place) => namesLiveTask(history, place)) : touched;
	if (touched.length === 0 || only && others.length === 0) return only;
	const message = `The change does work and touches several contracts: ${require_step.listed(touched.map(({ folder }) => folder))}.`;
	throw new require_step.Refusal("task-ambiguous", message, "Keep one, and change the others in a plan-only pull request.");
}
function chooseByName(history, names) {
	const found = names.map((name) => placesNamed(history, [name]));
	const all = require_step.unique(found.flat());
	const live = names.length > 1 && all.length > 1 ? history.liveAmong(all) : [];
	const isOnBase = all.every(({ key }) => history.tasks.base.get(key)?.dod);
	const place = onlyOne(history, live.length === 1 && isOnBase ? live : all, `The name ${require_step.listed(names)} fits`);
	const unknown = names.find((_, index) => found[index]?.length === 0);
	if (place && unknown === void 0) return {
		place: names.some((name) => require_step.isSameName(idOf(history, place), name)) ? place : confirm(history, place),
		isDeliberate: true
	};
	const name = unknown ?? "";
	const known = require_step.unique(candidates(history).flatMap((one) => idOf(history, one) ?? []));
	const fix = known.length > 0 ? `${require_step.didYouMean(name, known)}Name one of: ${require_step.listed(known, 10)}.` : require_step.HOW_TO_START;
	const source = history.tasks.change.commits.find(({ trailers }) => trailerValues(trailers, "Mnm-Task").includes(name));
	const reword = source?.oid ? ` The name is in the commit ${require_step.shortOid(source.oid)}, so reword that commit.` : "";
	return { absence: {
		message: `No contract is named "${name}".`,
		fix: fix + reword,
		isMisnamed: true
	} };
}
function chooseLive(history, places) {
	const root = places.filter(({ folder }) => folder === require_step.ROOT_FOLDER);
	for (const time of require_step.unique([1, history.fork])) for (const among of [root, places]) {
		const chosen = onlyOne(history, history.liveAmong(among, 1, time));
		if (chosen) return chosen;
	}
}
function explainAbsence(history) {
	const finished = candidates(history).flatMap((place) => idOf(history, place) ?? []);
	if (finished.length === 0) return noDodAt(history.tasks.change.layout.relocated?.paths.dod ?? require_step.USUAL_PLACES);
	const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => require_step.listed(finished)) : HOW_TO_NAME;
	return {
		message: `The change names no task, and every task on the base branch is finished: ${require_step.listed(finished)}.`,
		fix: `For a follow-up, name the task ${howToName}. ${require_step.HOW_TO_START}`
	};
}
function onlyOne(history, places, lead = "The change names no task, and could belong to") {
	if (places.length < 2) return places[0];
	const tasks = places.map((place) => `${idOf(history, place) ?? ""} (${place.folder})`);
	const fix = `Name one, by its id or its folder, ${HOW_TO_NAME}.`;
	throw new require_step.Refusal("task-ambiguous", `${lead} several tasks: ${require_step.listed(tasks, 10)}.`, fix);
}
function confirm(history, place) {
	const { base, mergeBase, changed } = versionsOf$1(history, place);
	if (changed.includes("dod") || !base.dod || !mergeBase.dod || history.isSameTask(mergeBase, base)) return place;
	const [then = "", now = ""] = [mergeBase, base].map((files) => history.tasks.reader.idOf(files));
	throw new require_step.Refusal("task-ambiguous", `${place.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`, `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under ${require_step.TASKS_FOLDER}/ first.`, { path: base.dod.path });
}

// src/tasks/amendments.ts
function findDifferences(tasks, versions, frozen, planOnly) {
	const { place, base, mergeBase, head, latest, changed, isNewTask } = versions;
	const before = planOnly ? isNewTask ? { place } : base : frozen.files;
	return require_step.PARTS.flatMap((part) => {
		const entriesOf = (file) => entriesIn(tasks, part, {
			place,
			[part]: file
		});
		const now = latest[part];
		const mayGrow = part === "anchors" || part === "manifest";
		const earlier = [changed.includes(part) || !now ? before[part] : void 0, mayGrow && !planOnly ? frozen.early[part] : void 0].flatMap((file) => file && !require_step.isSameVersion(file, head[part]) ? file : []);
		const [first] = earlier;
		if (!first) return [];
		if (!now) return {
			path: first.path,
			kind: "deleted",
			added: [],
			removed: []
		};
		const kept = earlier.flatMap((file) => mayGrow && file === base[part] ? mergeBase[part] ?? [] : file);
		const old = new Map(kept.flatMap((file) => [...entriesOf(file)]));
		const current = entriesOf(now);
		const removed = missingFrom(current, old);
		return mayGrow && removed.length === 0 ? [] : {
			path: now.path,
			kind: "edited",
			added: missingFrom(old, current),
			removed
		};
	});
}
function missingFrom(these, those) {
	return [...those].filter(([key]) => !these.has(key)).map(([, label]) => label);
}
function entriesIn(tasks, part, files) {
	const entries = require_step.unlessRefused(() => describe(tasks, part, files)) ?? [];
	return new Map(entries.map((entry) => typeof entry === "string" ? [entry, require_step.shortened(entry, 100)] : entry));
}
function describe({ reader, change }, part, files) {
	const labelled = (label, patterns = []) => patterns.map(({ text }) => `${text} (${label})`);
	switch (part) {
		case "dod": {
			const { scope, deny, generated, criteria = [], tier } = reader.dod(files, change.policy)?.dod ?? {};
			return [
				...labelled("write scope", scope),
				...labelled("deny list", deny),
				...labelled("generated", generated),
				...criteria.map(({ id, text }) => `criterion ${id} "${text}"`),
				`tier ${tier ?? "none"}`
			];
		}
		case "plan": {
			const { allowlist, mappings = [], verifyOnly = [], filesToDelete, filesToTouch } = reader.plan(files) ?? {};
			return [
				...labelled("allowlist", allowlist),
				...mappings.flatMap(({ id, files: mapped }) => labelled(`mapped to ${id}`, mapped)),
				...verifyOnly.map(({ id }) => `${id} (verify_only)`),
				...labelled("files_to_delete", filesToDelete),
				...labelled("files_to_touch", filesToTouch)
			];
		}
		case "anchors": {
			const { taskId, entries = [] } = reader.anchors(files) ?? {};
			return [...taskId === void 0 ? [] : [`task_id ${taskId}`], ...entries.map(({ path, sha, test }) => [`${path} ${sha} ${String(test)}`, `${path} at ${require_step.shortOid(sha)}`])];
		}
		case "manifest": return reader.manifest(files)?.map(({ criterion, test }) => `${test} (for ${criterion})`) ?? [];
	}
}

// src/tasks/approvals.ts
const APPROVED_PARTS = [
	"dod",
	"plan",
	"anchors"
];
function approvalsOf(tasks, place) {
	const { policy, context } = tasks.change;
	const [head, merged] = [filesIn(tasks.head, place), filesIn(tasks.result, place)];
	const objectionToCommit = ({ revision, commit, tasks: approved }) => {
		if (commit === void 0) return `the approved commit ${revision} is not in the repository`;
		const differing = APPROVED_PARTS.find((part) => !require_step.isSameVersion(filesIn(approved, place)[part], head[part]));
		if (differing) return `${place.paths[differing] ?? ""} has changed since the approved commit ${require_step.shortOid(commit)}`;
		const unseen = APPROVED_PARTS.find((part) => !require_step.isSameVersion(head[part], merged[part]));
		if (!unseen || context.baseGuarded !== false) return void 0;
		return `${place.paths[unseen] ?? ""} has changed on a base branch that nobody guards, so merge that in and ask again`;
	};
	const approvedBy = [];
	const notes = [];
	for (const approval of tasks.approvals) {
		const objection = require_step.objectionTo(approval.login, policy, context) ?? objectionToCommit(approval);
		if (objection === void 0) approvedBy.push(approval.login);
		else notes.push(`The approval by ${approval.login} does not count: ${objection}.`);
	}
	return {
		approvedBy: require_step.unique(approvedBy),
		notes
	};
}

// src/tasks/unlocks.ts
function findNewUnlocks(history) {
	const { timeline, tasks } = history;
	const gained = timeline.touchedAt(0).flatMap((place) => {
		if (approvalsOf(tasks, place).approvedBy.length > 0) return [];
		const after = unlockedAt(history, place, 0);
		const isSameTask = history.isSameTask(timeline.filesAt(place, 1), timeline.filesAt(place, 0));
		const before = after.size > 0 && isSameTask ? unlockedAt(history, place, 1) : void 0;
		return [...after].filter(([path]) => !before?.has(path));
	});
	return new Map(gained);
}
function protectedEntries(policy, lists) {
	return new Map([...require_step.exactPaths(require_step.allowlistOf(lists))].filter(([path]) => policy.protected.matches(path)));
}
function unlockedAt(history, place, time) {
	const { reader, change } = history.tasks;
	const { policy } = change;
	const all = history.timeline.filesAt(place, time);
	const inPlan = protectedEntries(policy, { plan: require_step.unlessRefused(() => reader.plan(all)) });
	const inDod = protectedEntries(policy, { dod: require_step.unlessRefused(() => reader.dod(all, policy))?.dod });
	if (inPlan.size + inDod.size === 0) return inPlan;
	const { files, inheritsPlan } = history.ownFiles(place, time);
	const contract = require_step.unlessRefused(() => reader.contract(files, policy));
	if (!contract) return time === 0 ? inPlan : /* @__PURE__ */ new Map();
	const scope = new require_step.WriteScope(contract, policy);
	const isOver = inheritsPlan || history.isUsedUp(files, time);
	return new Map([...protectedEntries(policy, contract)].filter(([path]) => !isOver && require_step.isGrant(scope.groundFor(path, false))));
}

// src/tasks/in-force.ts
function findInForce(history, place, { planOnly = false, followsAmendments = false } = {}) {
	const { tasks } = history;
	const { policy } = tasks.change;
	const { approvedBy, notes } = approvalsOf(tasks, place);
	const isApproved = approvedBy.length > 0;
	const mayAmend = isApproved || policy.minTrust === "declared";
	const found = versionsOf$1(history, place);
	const endsTask = found.base.dod !== void 0 && (found.isNewTask || !found.merged.dod);
	const isSwap = endsTask && !mayAmend && namesLiveTask(history, place);
	const versions = withoutLeftovers(history, isSwap && !planOnly ? {
		...found,
		isNewTask: false
	} : found);
	const frozen = freeze(tasks, versions, planOnly);
	const differences = findDifferences(tasks, versions, frozen, planOnly);
	const followsHead = planOnly || mayAmend;
	const status = isApproved ? "approved" : followsHead && !isSwap ? "tolerated" : "refused";
	const amendments = differences.map((difference) => ({
		...difference,
		status,
		endsNamedTask: isSwap
	}));
	if (endsTask && versions.isNewTask && history.isLive(place)) amendments.push({
		...replacement(tasks, versions),
		status: isApproved || isSwap ? status : "tolerated",
		endsNamedTask: isSwap
	});
	const usesHead = planOnly || (followsHead || followsAmendments && !isSwap) && versions.latest.dod !== void 0;
	const files = usesHead ? versions.latest : frozen.files;
	const contract = usesHead ? tasks.reader.contract(files, policy) : readFrozen(tasks, versions, frozen, differences);
	if (!contract && planOnly) tasks.reader.plan(files);
	if (!contract) return {
		amendments,
		notes
	};
	const isOnBase = !planOnly && !versions.isNewTask && versions.base.dod !== void 0;
	const life = isOnBase ? lifeOf(history, contract, versions.changed.length > 0 ? files : versions.base) : NEW_TASK;
	const amended = differences.length === 0 ? frozen.trust : require_step.lowerTrust(frozen.trust, planOnly ? "sequenced" : "declared");
	const unapproved = life.finished ? require_step.lowerTrust(amended, "sequenced") : amended;
	const approved = usesHead ? "approved" : require_step.lowerTrust("approved", frozen.trust);
	return {
		inForce: {
			...life,
			contract,
			proposed: usesHead || differences.length === 0 ? void 0 : require_step.unlessRefused(() => tasks.reader.contract(versions.latest, policy)),
			trust: isApproved && unapproved !== "base" ? approved : unapproved,
			frozenTrust: frozen.trust,
			approvedBy,
			lapsed: (life.lapsed || versions.inheritsPlan) && !isApproved,
			outgrown: ["dod", "plan"].flatMap((part) => {
				return (versions.changed.includes(part) ? isApproved : isOnBase && landedAfterAnchors(history, place, part)) ? files[part]?.path ?? [] : [];
			})
		},
		amendments,
		notes: [...notes, ...notesOnLeftovers(versions)]
	};
}
function landedAfterAnchors({ timeline }, place, part) {
	const [file = 1e400, anchors = 1e400] = [part, "anchors"].map((one) => timeline.lastEdit(place, one, 1)?.time);
	return file < anchors;
}
const NEW_TASK = {
	delivered: [],
	finished: false,
	spent: false,
	lapsed: false
};
function lifeOf(history, contract, files) {
	const progress = history.progressOf(files);
	const find = require_step.criterionFinder(contract.dod.criteria);
	const finished = progress.isFinishedBy(1);
	const hasUnlocks = protectedEntries(history.tasks.change.policy, contract).size > 0;
	return {
		delivered: progress.deliveredBy(1).flatMap((id) => find(id)?.id ?? []),
		finished,
		spent: finished && progress.isFinishedBy(history.fork),
		lapsed: finished || hasUnlocks && history.isUsedUp(files, 1)
	};
}
function replacement({ reader }, { place, base, merged }) {
	const [removed = [], added = []] = [base, merged].map((files) => [`the task ${reader.idOf(files) ?? ""}`]);
	return {
		path: merged.dod?.path ?? place.paths.dod,
		kind: "replaced",
		added,
		removed
	};
}
function readFrozen({ reader, change: { policy, request } }, { base, latest }, { files, early }, differences) {
	const anchors = files.anchors?.oid !== base.anchors?.oid && files.anchors?.oid !== early.anchors?.oid && !request.commitsLost ? void 0 : files.anchors;
	const additions = {
		beforeWork: request.commitsLost ? latest.anchors : early.anchors,
		afterWork: latest.anchors
	};
	try {
		return reader.contract({
			...files,
			anchors,
			manifest: latest.manifest ?? files.manifest
		}, policy, additions);
	} catch (error) {
		if (!(error instanceof require_step.Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
		const message = `In the frozen version of this file, which is in force: ${error.message}`;
		const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${require_step.describeApprovers(policy)}.`;
		throw new require_step.Refusal(error.rule, message, fix, error.location);
	}
}

// src/tasks/pinned-tests.ts
function anchoredOnBase({ base, reader, change }) {
	const anchored = [...base.values()].flatMap((files) => {
		const anchors = files.dod ? require_step.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [] : [];
		const { place } = files;
		return anchors.map((anchor) => ({
			anchor,
			place,
			anchorsPath: files.anchors?.path ?? ""
		}));
	});
	return require_step.groupBy(anchored, ({ anchor }) => require_step.caseKey(anchor.path));
}
function findPinnedTests(history, paths) {
	const { tasks } = history;
	const anchored = anchoredOnBase(tasks);
	if (anchored.size === 0) return /* @__PURE__ */ new Map();
	const found = paths.flatMap((path) => anchored.get(require_step.caseKey(path))?.map((one) => ({
		path,
		...one
	})) ?? []);
	const isReleased = (place) => tasks.base.get(place.key)?.anchors?.oid !== tasks.result.get(place.key)?.anchors?.oid && approvalsOf(tasks, place).approvedBy.length > 0;
	const live = new Set(history.liveAmong(found.map(({ place }) => place)).map(({ key }) => key));
	const pinned = /* @__PURE__ */ new Map();
	for (const { path, place, anchor, anchorsPath } of found) {
		const own = live.has(place.key) && !isReleased(place) ? history.ownFiles(place).files : void 0;
		if (own?.anchors) pinned.set(path, {
			anchor,
			anchorsPath,
			task: tasks.reader.idOf(own) ?? place.folder
		});
	}
	return pinned;
}

// src/tasks/resolve.ts
const NO_CONTRACT = {
	planOnly: false,
	inForce: [],
	amendments: [],
	notes: []
};
function resolve(history, stance, upcoming = []) {
	return withGuards(history, findContracts(history, stance), stance, upcoming);
}
function resolveSkipped(history, stance) {
	const { net, policy } = history.tasks.change;
	return withGuards(history, ([...net.keys()].some((path) => policy.protected.matches(path)) ? require_step.unlessRefused(() => findContracts(history, stance)) : void 0) ?? {
		...NO_CONTRACT,
		planOnly: isPlanOnly(history)
	}, stance, []);
}
function withGuards(history, contracts, stance, upcoming) {
	const { net } = history.tasks.change;
	return {
		...contracts,
		amendments: [...contracts.amendments, ...findTwins(history)],
		pinnedTests: findPinnedTests(history, [...net.keys(), ...upcoming]),
		newUnlocks: stance.expectsWork ? /* @__PURE__ */ new Map() : findNewUnlocks(history)
	};
}
function findContracts(history, stance) {
	const { change } = history.tasks;
	const changed = changedPlaces(history);
	if (!stance.expectsWork && isPlanOnly(history)) {
		const found = changed.map((place) => findInForce(history, place, { planOnly: true }));
		return {
			planOnly: true,
			inForce: found.flatMap(({ inForce }) => inForce ?? []),
			amendments: found.flatMap(({ amendments }) => amendments),
			notes: found.flatMap(({ notes }) => notes)
		};
	}
	const choice = chooseTask(history);
	if ("absence" in choice) return {
		...NO_CONTRACT,
		absence: choice.absence
	};
	const { place, isDeliberate } = choice;
	const isCommitted = !uncommittedWrites(change).some(({ kind }) => kind === "planning");
	const followsAmendments = stance.follows === "all" || stance.follows === "committed" && isCommitted;
	const { inForce, amendments, notes } = findInForce(history, place, { followsAmendments });
	if (inForce?.finished && !isDeliberate && !stance.keepsFinishedTask) return NO_CONTRACT;
	const foreign = changed.flatMap((other) => other.key === place.key ? [] : foreignAmendments(history, other));
	return {
		planOnly: false,
		inForce: inForce ? [inForce] : [],
		absence: inForce ? void 0 : {
			...noDodAt(place.paths.dod),
			isMisnamed: place.isSpec
		},
		amendments: [...amendments, ...foreign],
		notes
	};
}
function isPlanOnly(history) {
	const { reader, change } = history.tasks;
	const tests = [];
	for (const { path, kind } of change.net.values()) {
		if (kind === "product") return false;
		if (require_step.isProduct(kind)) tests.push(require_step.toNfc(path));
	}
	const testsIn = (files) => require_step.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
	const newlyAnchored = changedPlaces(history).flatMap((place) => {
		const { base, latest, isNewTask } = versionsOf$1(history, place);
		const before = new Map(isNewTask ? [] : testsIn(base).map(({ path, sha }) => [path, sha]));
		return latest.dod ? testsIn(latest).flatMap(({ path, sha }) => before.get(path) === sha ? [] : path) : [];
	});
	const anchored = new Set(newlyAnchored);
	return tests.every((path) => anchored.has(path));
}
function foreignAmendments(history, other) {
	return versionsOf$1(history, other).changed.map((part) => refused(other.paths[part] ?? other.folder, "foreign"));
}
function findTwins(history) {
	const { change, base, result } = history.tasks;
	const twins = [];
	for (const { path, kind, newMode } of change.net.values()) if (!require_step.isProduct(kind) && newMode !== require_step.MODE.absent && change.layout.twinOf(path) !== void 0) twins.push(path);
	const added = changedPlaces(history).flatMap(({ key }) => base.has(key) ? [] : result.get(key) ?? []);
	const folders = require_step.groupBy(added.length > 0 ? result.keys() : [], require_step.caseKey);
	for (const files of added.filter(({ place }) => folders.get(require_step.caseKey(place.key))?.[1])) twins.push(...require_step.PARTS.flatMap((part) => files[part]?.path ?? []));
	return require_step.unique(twins).map((path) => refused(path, "twin"));
}
function refused(path, kind) {
	return {
		path,
		kind,
		status: "refused",
		added: [],
		removed: []
	};
}

// src/engine/frameworks.ts
function findFrameworks(repo, commit) {
	const isFolder = async (path) => (await repo.entryAt(commit, path))?.mode === require_step.MODE.folder;
	return require_step.filterAsync(require_policy_file.FRAMEWORK_NAMES, async (name) => (await require_step.filterAsync(require_policy_file.FRAMEWORK_HOMES[name], isFolder)).length > 0);
}
async function frameworksFor(repo, base, policy) {
	const names = policy.source.file.plans ?? (await repo.entryAt(base, ".mnm") ? [] : await findFrameworks(repo, base));
	if (names.length === 0) return [];
	const { FRAMEWORKS } = await Promise.resolve().then(() => require("./sources-frameworks-all.js"));
	return [...new Set(names)].map((name) => FRAMEWORKS[name]);
}
async function resolveChange(change, stance, upcoming = []) {
	const prose = await findProse(change, stance, upcoming);
	return change.askTasks((history) => prose ? withGuards(history, prose, stance, upcoming) : resolve(history, stance, upcoming));
}
async function findProse(change, stance, upcoming = []) {
	if (change.layout.frameworks.length === 0 || await change.askTasks(isClaimed)) return void 0;
	const { catalogueOf, findProseContracts } = await Promise.resolve().then(() => require("./tasks-prose-resolve.js"));
	const found = await findProseContracts(change, stance, upcoming);
	if (found.absence && !change.policy.source.file.plans && (await catalogueOf(change)).tasks.length === 0) return void 0;
	return (found.isGuess || found.inForce.length === 0) && (await change.askTasks(candidates)).length > 0 ? void 0 : found;
}
async function surveyPlans(change) {
	return change.layout.frameworks.length === 0 ? [] : (await Promise.resolve().then(() => require("./tasks-prose-survey.js"))).surveyProse(change);
}

// src/evidence/facts.ts
function factsOf(change, { inForce, ...resolution }, isSkipped = false) {
	const { policy, layout, net, context, request, span, commits } = change;
	const changed = [...net.keys()];
	return {
		...resolution,
		policy,
		layout,
		net,
		isSkipped,
		contracts: inForce.map((one) => ({
			...one,
			scope: new require_step.WriteScope(one.contract, policy, changed)
		})),
		draft: context.draft ?? false,
		mergeBase: span.mergeBase,
		isUnstarted: commits.every(({ oid, writes }) => oid === void 0 || !writes.some(({ kind }) => require_step.isProduct(kind))),
		selection: Object.entries({
			task: request.task,
			...request.relocation
		}).flatMap(([flag, value]) => value === void 0 ? [] : [`--${flag}`, value]),
		orderKnown: !request.commitsLost
	};
}

// src/evidence/presence.ts
const MOST_NEIGHBOURS = 500;
var Presence = class {
	change;
	contract;
	#matched = /* @__PURE__ */ new Map();
	#index;
	constructor(change, contract) {
		this.change = change;
		this.contract = contract;
	}
	async has(entry) {
		const { repo, span } = this.change;
		const [only, ...others] = entry.alternatives;
		if (only && !only.wild && others.length === 0) return await repo.entryAt(span.result, only.path) !== void 0;
		for (const prefix of entry.alternatives.map(require_step.literalPrefix)) if ((await require_step.remember(this.#matched, prefix, () => this.#matchBelow(prefix))).has(entry)) return true;
		return false;
	}
	async neighbours({ alternatives: [first] }) {
		if (!first || first.wild) return [];
		const { repo, span, net } = this.change;
		const folder = node_path.posix.dirname(first.path);
		const tree = folder === "." ? {
			mode: require_step.MODE.folder,
			oid: span.result
		} : await repo.entryAt(span.result, folder);
		const siblings = tree?.mode === require_step.MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
		return [...(net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === require_step.MODE.absent)).map(({ path }) => path), ...siblings.slice(0, MOST_NEIGHBOURS).map((name) => node_path.posix.join(folder, name))];
	}
	async #matchBelow(folder) {
		const { repo, span } = this.change;
		const { mappings = [], filesToDelete = [] } = this.contract.plan ?? {};
		this.#index ??= new require_step.PatternIndex([...mappings.flatMap(({ files }) => files), ...filesToDelete]);
		const matched = /* @__PURE__ */ new Set();
		for (const path of await repo.listFiles(span.result, folder)) this.#index.forEachMatch(path, (entry) => matched.add(entry));
		return matched;
	}
};

// src/evidence/trace.ts
function traceContracts(change, { contracts, planOnly }) {
	return Promise.all(contracts.map(async (held) => ({
		...held,
		trace: await traceCriteria(change, held, planOnly)
	})));
}
async function traceCriteria(change, { contract, ...held }, planOnly) {
	const delivered = new Set(held.delivered);
	const { dod, plan } = contract;
	const find = require_step.criterionFinder(dod.criteria);
	const mapped = require_step.mapCriteria(contract);
	const matches = matchChanges(change, mapped, [...plan?.filesToTouch ?? [], ...plan?.filesToDelete ?? []]);
	const slice = planOnly || !plan || contract.prose || !change.policy.partial ? [] : declaredSlice(change);
	const inSlice = new Set(slice.map(find));
	const faultsOf = faultFinder(new Presence(change, contract), plan?.filesToDelete ?? [], matches);
	const trace = async ({ criterion, files, verifyOnly }) => {
		const as = (status, faults = []) => ({
			criterion,
			status,
			files,
			faults
		});
		if (!plan) return as("unchecked");
		if (contract.prose && !planOnly) return as(statusInProse(contract, criterion, files.some((entry) => matches.touched.has(entry)), delivered));
		if (!require_step.listsPaths(files) && !contract.prose) return as(verifyOnly ? "verify-only" : "unmapped");
		if (planOnly) return as("planned");
		if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion.id) ? "delivered" : "pending");
		const faults = await faultsOf(files);
		if (faults.length > 0) return as("missing", faults);
		if (files.some((entry) => matches.touched.has(entry))) return as("touched");
		return as(verifyOnly ? "verify-only" : delivered.has(criterion.id) ? "delivered" : "untouched");
	};
	const mentions = [
		...(plan?.mappings ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "acceptance_slice_map"
		})),
		...(plan?.verifyOnly ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "verify_only"
		})),
		...slice.map((id) => ({
			id,
			usedIn: "Mnm-Criteria"
		}))
	];
	const criteria = [];
	for (const criterion of mapped) criteria.push(await trace(criterion));
	return {
		criteria,
		unknownIds: mentions.filter(({ id }) => !find(id)),
		touched: matches.touched,
		untraced: matches.untraced,
		served: matches.served
	};
}
function statusInProse({ plan, prose }, { id }, isTouched, delivered) {
	if (plan?.mappings.length === 0) return "unchecked";
	const citing = prose?.ticked.filter(({ cites }) => cites.length > 0) ?? [];
	if (citing.some(({ cites }) => cites.includes(id))) return isTouched ? "touched" : "unchecked";
	if (delivered.has(id)) return "delivered";
	return citing.length === 0 && isTouched ? "touched" : "pending";
}
function declaredSlice({ commits, context }) {
	const ids = declared("Mnm-Criteria", commits, context.body).flatMap((list) => list.split(/[\s,;]+/));
	return require_step.unique(ids).filter((id) => id !== "" && id !== "and");
}
function matchChanges({ net }, mapped, others) {
	const lists = /* @__PURE__ */ new Map();
	const owners = /* @__PURE__ */ new Map();
	for (const { criterion, files } of mapped) {
		const list = files.some(({ negated }) => negated) ? new require_step.Matcher(files) : null;
		for (const entry of files) {
			lists.set(entry, list);
			owners.set(entry, [...owners.get(entry) ?? [], criterion.id]);
		}
	}
	const places = new Map(mapped.map(({ criterion }, place) => [criterion.id, place]));
	const inOrder = (a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
	const index = new require_step.PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
	const matches = {
		touched: /* @__PURE__ */ new Set(),
		written: /* @__PURE__ */ new Set(),
		untraced: /* @__PURE__ */ new Set(),
		served: []
	};
	let last = {
		ids: [],
		served: []
	};
	for (const write of net.values()) {
		const { path, newMode } = write;
		const ids = [];
		index.forEachMatch(path, (entry) => {
			const list = lists.get(entry);
			if (list && !list.matches(path)) return;
			if (list !== void 0) ids.push(...owners.get(entry) ?? []);
			if (matches.written.has(entry)) return;
			matches.touched.add(entry);
			if (newMode !== require_step.MODE.absent) matches.written.add(entry);
		});
		if (ids.length === 0) matches.untraced.add(write);
		if (ids.length !== last.ids.length || ids.some((id, at) => id !== last.ids[at])) last = {
			ids,
			served: require_step.unique(ids).sort(inOrder)
		};
		matches.served.push(last.served);
	}
	return matches;
}
function faultFinder(presence, toDelete, { written }) {
	const doomed = new require_step.Matcher(toDelete);
	const covers = (matcher, { alternatives }) => alternatives.every(({ path }) => matcher.matches(path));
	return async (files) => {
		const entries = files.filter(({ negated }) => !negated);
		const faults = [];
		for (const entry of entries.filter((candidate) => !covers(doomed, candidate))) {
			if (written.has(entry) || await presence.has(entry)) continue;
			faults.push({
				entry,
				fault: "absent",
				neighbours: await presence.neighbours(entry)
			});
		}
		if (toDelete.length === 0) return faults;
		const mustGo = entries.filter((entry) => covers(doomed, entry));
		const kept = new require_step.Matcher(files.filter((entry) => !mustGo.includes(entry)));
		for (const entry of [...mustGo, ...toDelete.filter((candidate) => !candidate.negated && covers(kept, candidate))]) if (written.has(entry) || await presence.has(entry)) faults.push({
			entry,
			fault: "not-deleted",
			neighbours: []
		});
		return faults;
	};
}

// src/evidence/versions.ts
const REASONS = {
	size: "over the size limit",
	minified: "minified",
	binary: "binary",
	total: "past the limit for one change",
	language: "in another language"
};
const READERS = /* @__PURE__ */ new WeakMap();
function versionsOf(change) {
	return require_step.remember(READERS, change, () => new VersionReader(change.repo));
}
var VersionReader = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#fetched = /* @__PURE__ */ new Set();
	#unread = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async prefetch(...lists) {
		const wanted = lists.flatMap((writes) => writes.slice(0, require_step.limitOf("sourceFiles")).flatMap(blobsOf));
		const missing = require_step.unique(wanted).filter((oid) => !this.#fetched.has(oid));
		for (const oid of missing) this.#fetched.add(oid);
		if (missing.length > 0) await this.repo.prefetch(missing);
	}
	async read(writes) {
		await this.prefetch(writes);
		const sizes = await Promise.all(writes.slice(0, require_step.limitOf("sourceFiles")).map((write) => Promise.all(blobsOf(write).map((oid) => this.repo.blobSize(oid)))));
		let room = require_step.limitOf("sourcesBytes");
		return (await Promise.all(writes.slice(0, sizes.length).map(async (write, index) => {
			const own = sizes[index] ?? [];
			for (const size of own) if (size <= require_step.limitOf("sourceBytes")) room -= size;
			return room < 0 ? this.skip(write, "total") : this.#readBoth(write, own);
		}))).concat(writes.slice(sizes.length).map((write) => this.skip(write, "total")));
	}
	skip(write, unread) {
		this.#unread.set(write.path, unread);
		return {
			write,
			before: "",
			after: "",
			unread
		};
	}
	notes() {
		return [...require_step.groupBy(this.#unread.keys(), (path) => this.#unread.get(path) ?? "total")].map(([reason, paths]) => `Not read as code: ${require_step.counted(paths.length, "file")}, ${REASONS[reason]} (${require_step.listed(paths, 3)}).`);
	}
	async #readBoth(write, sizes) {
		const [before, after] = await Promise.all([this.#content(write.oldMode, write.oldOid, sizes[0]), this.#content(write.newMode, write.newOid, sizes.at(-1))]);
		if (before.unread) return this.skip(write, before.unread);
		if (after.unread) return {
			...this.skip(write, after.unread),
			becameUnreadable: require_step.isRegularFile(write.oldMode)
		};
		return {
			write,
			before: before.text,
			after: after.text
		};
	}
	async #content(mode, oid, size = 0) {
		if (!require_step.isRegularFile(mode)) return { text: "" };
		if (size > require_step.limitOf("sourceBytes")) return { unread: "size" };
		return require_step.remember(this.#contents, oid, async () => {
			const text = require_step.decodeText(await this.repo.readBlob(oid));
			if (text.includes("\0")) return { unread: "binary" };
			return isMinified(text) ? { unread: "minified" } : { text };
		});
	}
};
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...require_step.isRegularFile(oldMode) ? [oldOid] : [], ...require_step.isRegularFile(newMode) ? [newOid] : []];
}
function isMinified(text) {
	const lines = Math.ceil(text.length / 1e3);
	return lines > 20 && text.split("\n", lines).length < lines;
}

// src/tasks/stance.ts
const STANCES = {
	change: {
		expectsWork: false,
		follows: "approved",
		needsTask: true,
		keepsFinishedTask: true
	},
	question: {
		expectsWork: true,
		follows: "approved",
		needsTask: true,
		keepsFinishedTask: true
	},
	write: {
		expectsWork: true,
		follows: "committed",
		needsTask: false,
		keepsFinishedTask: false
	},
	phase: {
		expectsWork: true,
		follows: "all",
		needsTask: false,
		keepsFinishedTask: true
	}
};

// src/model/policy/adoption.ts
const WORKFLOWS_FOLDER = ".github/workflows";
const WRITTEN_BY_INIT = [
	/^((AGENTS|CLAUDE|GEMINI)\.md|\.gitignore)$/,
	/^\.((claude|gemini)\/settings|(codex|cursor)\/hooks|(github|kiro)\/hooks\/mnm-gate)\.json$/,
	/^\.(claude|codex|github|gemini|opencode|cursor|kiro)\/agents\/mnm-[\w-]+\.((agent\.)?md|toml|json)$/,
	/^\.opencode\/plugins\/mnm-gate\.js$/
];
function isWrittenByInit(path) {
	return path === ".github/mnm-gate.yml" || WRITTEN_BY_INIT.some((pattern) => pattern.test(path));
}
function isWorkflowPath(path) {
	return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
function isGateWorkflow(text) {
	return /uses: *\S*\/mnm-gate@/.test(text) && text.includes("pull_request");
}

// src/engine/adoption.ts
const ADOPTION_NOTE = "This change adds the gate and nothing else, so there is no policy to judge it by. Review its files by hand.";
async function addsTheGate({ repo, span, net, request }) {
	const hasOtherPolicy = request.policy !== void 0 && request.policy !== span.base;
	if (net.get(".github/mnm-gate.yml")?.oldMode !== require_step.MODE.absent) return false;
	if (hasOtherPolicy && (typeof request.policy !== "string" || await repo.entryAt(request.policy, ".github/mnm-gate.yml"))) return false;
	const writes = [...net.values()];
	const [workflow, ...others] = writes.filter(({ path }) => !isWrittenByInit(path));
	if (!workflow || others.length > 0 || !isWorkflowPath(workflow.path) || workflow.oldMode !== require_step.MODE.absent) return false;
	if (!writes.every(({ newMode }) => require_step.isRegularFile(newMode))) return false;
	if (request.workflow !== void 0 && request.workflow !== workflow.path) return false;
	const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
	const entries = await Promise.all(present.map((path) => repo.entryAt(span.base, path)));
	const blobs = [workflow.newOid, ...entries.flatMap((entry) => entry && require_step.isRegularFile(entry.mode) ? entry.oid : [])];
	await repo.prefetch(blobs);
	const textOf = async (oid) => await repo.blobSize(oid) > require_step.limitOf("jsonBytes") ? "" : require_step.decodeText(await repo.readBlob(oid));
	const [added = "", ...existing] = await Promise.all(blobs.map(textOf));
	return isGateWorkflow(added) && runsOnlyTheGate(added) && !existing.some(isGateWorkflow);
}
function runsOnlyTheGate(workflow) {
	const text = workflow.replace(/(^|\s)#.*/g, "");
	const steps = text.match(/\b(run|uses)["']? *:.*/g) ?? [];
	return !/\bsecrets\b/.test(text) && (steps.length === 1 || /\bresults *:/.test(text));
}

// src/sources/mnm/verdict-log.ts
const terminalSchema = require_step.once(() => require_step.object({
	kind: require_step.literal("terminal"),
	dod_hash: require_step.string(),
	terminal_state: require_step.string()
}));
function lastTerminalRow(log, dodHashes) {
	const rows = log.split(/\r\n?|\n/);
	for (let index = rows.length - 1; index >= 0; index--) {
		const row = parseRow(rows[index] ?? "");
		if (row && dodHashes.includes(row.dod_hash.toLowerCase())) return {
			state: row.terminal_state,
			line: index + 1
		};
	}
}
function parseRow(text) {
	if (!text.includes("\"terminal_state\"")) return void 0;
	try {
		return terminalSchema().safeParse(JSON.parse(text)).data;
	} catch {
		return;
	}
}

// src/evidence/anchors.ts
async function findBrokenAnchors(change, facts) {
	const own = (facts.isSkipped ? [] : facts.contracts).flatMap(({ contract, finished, outgrown }) => checksOf(contract).filter(({ path }) => (!finished || change.net.has(path)) && !outgrown.includes(path)));
	const broken = await failuresAmong(change.repo, change.span.result, [...own, ...twinsOf(own, change)]);
	const reported = new Set(broken.map(({ path }) => path));
	const pinned = [...facts.pinnedTests].flatMap(([path, { anchor, anchorsPath, task }]) => reported.has(require_step.toNfc(path)) ? [] : {
		path,
		sha: anchor.sha,
		anchorsPath,
		task
	});
	const unsigned = await require_step.filterAsync(pinned, async ({ path }) => !await isSignedOff(change, path));
	return [...broken, ...await failuresAmong(change.repo, change.span.result, unsigned)];
}
function checksOf({ anchors, anchorsPath }) {
	return anchors.flatMap(({ path, sha, outside }) => outside ? [] : {
		path,
		sha,
		anchorsPath
	});
}
async function failuresAmong(repo, commit, checks) {
	const entries = await Promise.all(checks.map(({ path }) => repo.entryAt(commit, path)));
	const blobs = entries.flatMap((entry) => entry && require_step.isRegularFile(entry.mode) ? entry.oid : []);
	await repo.prefetch(blobs);
	const total = (await Promise.all(blobs.map((oid) => repo.blobSize(oid)))).reduce((sum, size) => sum + size, 0);
	require_step.enforceLimit("anchoredBytes", total, { path: checks[0]?.anchorsPath });
	const broken = [];
	for (const [index, { sha, ...check }] of checks.entries()) {
		const entry = entries[index];
		if (!entry) broken.push({
			...check,
			fault: "gone"
		});
		else if (!require_step.isRegularFile(entry.mode)) broken.push({
			...check,
			fault: "no-file"
		});
		else if (!require_step.hashMatches(sha, await repo.readBlob(entry.oid))) broken.push({
			...check,
			fault: "changed"
		});
	}
	return broken;
}
function twinsOf(checks, { net, layout }) {
	const byCase = require_step.groupBy(checks, ({ path }) => require_step.caseKey(path));
	return [...checks.length > 0 ? net.values() : []].flatMap(({ path, newMode }) => {
		const alike = newMode === require_step.MODE.absent ? void 0 : byCase.get(require_step.caseKey(path));
		return alike?.every((check) => check.path !== require_step.toNfc(path)) && layout.twinOf(path) === void 0 && alike?.[0] ? {
			...alike[0],
			path
		} : [];
	});
}
async function isSignedOff({ repo, span, policy, context }, path) {
	const [now, before] = await Promise.all([span.head, span.mergeBase].map((commit) => repo.entryAt(commit, path)));
	for (const { login, commit: revision } of context.approvals ?? []) {
		const commit = require_step.objectionTo(login, policy, context) === void 0 ? await repo.findCommit(revision) : void 0;
		if (commit === span.head) return true;
		if (commit && !require_step.isSameVersion(now, before) && require_step.isSameVersion(await repo.entryAt(commit, path), now)) return true;
	}
	return false;
}

// src/evidence/roles.ts
function attributeCommits({ commits, context, policy }, { contracts, orderKnown }) {
	const authority = {
		roles: policy.roles,
		held: context.author ? policy.identities.get(require_step.loginKey(context.author)) : void 0,
		mayMix: policy.minTrust === "declared" || contracts.some(({ approvedBy }) => approvedBy.length > 0)
	};
	return orderKnown ? commits.map((commit) => attribute(commit, authority)) : [];
}
function attribute(commit, { roles, held, mayMix }) {
	const names = require_step.unique(trailerValues(commit.trailers, "Mnm-Role"));
	const stated = names.flatMap((name) => roles.find(name) ?? []).filter((role) => role !== roles.orchestrator || held?.includes(role));
	const anchored = stated.length === 0 ? testsAnchoredWithPlan(commit.writes, roles, held) : /* @__PURE__ */ new Set();
	const judged = anchored.size === 0 ? commit.writes : commit.writes.filter((write) => !anchored.has(write));
	const inferred = roles.infer(judged, held);
	const isGranted = stated.some((role) => held?.includes(role));
	const mixes = mayMix && inferred === roles.executor && (held?.includes(roles.planner) ?? true);
	const violations = judged.flatMap((write) => {
		const broken = stated.find((role) => !role.mayWrite(write));
		if (broken) return {
			write,
			role: broken,
			stated: true
		};
		return isGranted || mixes && !require_step.isProduct(write.kind) && roles.planner.mayWrite(write) || inferred.mayWrite(write) ? [] : {
			write,
			role: inferred,
			stated: false
		};
	});
	return {
		...commit,
		role: stated[0] ?? inferred,
		stated: stated.length > 0,
		unknownRoles: names.filter((name) => !roles.find(name)),
		violations
	};
}
function testsAnchoredWithPlan(writes, { planner, testAuthor }, held) {
	const has = (wanted) => writes.some(({ kind }) => kind === wanted);
	if (![planner, testAuthor].every((role) => held?.includes(role) ?? true) || has("product") || !has("planning") || !has("test-record")) return /* @__PURE__ */ new Set();
	return new Set(writes.filter((write) => write.kind === "test" && testAuthor.mayWrite(write)));
}

// src/evidence/gather.ts
const GATHERERS = {
	commits: attributeCommits,
	grounds: findGrounds,
	traces: traceContracts,
	brokenAnchors: findBrokenAnchors,
	lastRuns: readLastRuns,
	weakenedTests: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakenedTests(change, facts),
	hollowWork: async (change, facts) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findHollowWork(change, facts),
	weakerChecks: async (change) => (await Promise.resolve().then(() => require("./evidence-substance.js"))).findWeakerChecks(change),
	results: readResults
};
const READ_CODE = [
	"weakenedTests",
	"hollowWork",
	"weakerChecks"
];
async function gather(change, facts, needs) {
	const gathered = {};
	const reading = READ_CODE.filter((need) => needs.includes(need));
	if (reading.length > 0) {
		const { READS } = await Promise.resolve().then(() => require("./evidence-substance.js"));
		await versionsOf(change).prefetch(...reading.map((need) => READS[need](change, facts)));
	}
	for (const need of require_step.unique(needs)) gathered[need] = await GATHERERS[need](change, facts);
	return {
		...facts,
		...gathered
	};
}
function findGrounds({ net }, { contracts, planOnly }) {
	return contracts.map((held) => {
		const anchored = new Set(held.contract.anchoredTests);
		const product = [];
		for (const write of net.values()) if (require_step.isProduct(write.kind) && (!planOnly || anchored.has(require_step.toNfc(write.path)))) product.push({
			write,
			ground: held.scope.groundFor(write.path, write.oldMode === require_step.MODE.absent)
		});
		return {
			...held,
			product
		};
	});
}
async function readLastRuns({ repo, span }, { contracts }) {
	const runs = [];
	for (const { logPath: path, dodHashes } of contracts.map(({ contract }) => contract)) {
		const log = await repo.entryAt(span.result, path);
		if (!log || !require_step.isRegularFile(log.mode)) continue;
		require_step.enforceLimit("logBytes", await repo.blobSize(log.oid), { path });
		const row = lastTerminalRow(require_step.decodeText(await repo.readBlob(log.oid)), dodHashes);
		if (row) runs.push({
			...row,
			path
		});
	}
	return runs;
}
async function readResults(change, { contracts: [held], planOnly }) {
	if (!held || planOnly) return void 0;
	const results = await change.request.results?.read();
	return results && (await Promise.resolve().then(() => require("./evidence-results-tie.js"))).tieResults(change, held.contract, results);
}

// src/engine/findings.ts
async function applyRules(rules, change, facts, also = []) {
	const active = rules.flatMap((rule) => {
		const level = require_step.levelOf(rule, facts.policy);
		return level === "off" ? [] : {
			rule,
			level
		};
	});
	const evidence = await gather(change, facts, [...also, ...active.flatMap(({ rule }) => rule.needs ?? [])]);
	const found = {
		error: [],
		warning: [],
		notice: []
	};
	for (const { rule, level: usual } of active) for (const observation of rule.judgeChange(evidence)) {
		const level = rule.id in facts.policy.rules ? usual : observation.byDefault ?? usual;
		const { atMost = level, message, path, line, file, commit, role, criterion, entry, command } = observation;
		const fix = command === void 0 ? observation.fix : beginWith(command, observation.fix);
		const severity = require_step.SEVERITIES.indexOf(atMost) > require_step.SEVERITIES.indexOf(level) ? atMost : level;
		found[severity].push({
			rule: rule.id,
			severity,
			message,
			fix,
			path,
			line,
			file,
			commit,
			role,
			criterion,
			entry,
			command
		});
	}
	return {
		findings: require_step.SEVERITIES.flatMap((severity) => found[severity]),
		evidence
	};
}
function offerAcceptance(findings, { span, policy }) {
	const command = require_step.acceptLine(span.head);
	const fixes = /* @__PURE__ */ new Map();
	for (const finding of findings) {
		if (finding.severity !== "error" || finding.command !== void 0) continue;
		const { fix } = finding;
		finding.command = command;
		const orReview = policy.reviewAccepts && require_step.FINDING_KINDS[finding.rule].reviewAccepts ? require_step.BY_REVIEW : "";
		finding.fix = require_step.remember(fixes, orReview + fix, () => beginWith(command, `That comment, from an approver, lets it through.${orReview}${require_step.TO_MEND}${fix}`));
	}
}
function beginWith(command, fix) {
	return command + " - " + fix;
}
async function locate({ repo, span, net }, findings) {
	const changes = /* @__PURE__ */ new Set();
	for (const { path, line } of findings) {
		const change = path !== void 0 && line === void 0 ? net.get(path) : void 0;
		if (change) changes.add(change);
	}
	if (changes.size === 0) return;
	const { firstChangedLines } = await Promise.resolve().then(() => require("./git-first-changed-line.js"));
	const lines = await firstChangedLines(repo, span, [...changes]);
	for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}

// src/engine/results-summary.ts
function summariseTests(listed, tested) {
	if (!tested) return listed;
	const { tests, absent } = tested;
	const worst = tests.reduce((sofar, { outcome }) => require_step.worse(sofar, outcome), "passed");
	return {
		status: tests.length === 0 || worst === "passed" && absent.length > 0 ? "none" : worst,
		names: require_step.unique(tests.map(({ name }) => name)),
		listed
	};
}
function notesOnResults({ request }, evidence) {
	if (request.results && evidence.planOnly) return ["The test results were not read, since the work has not started."];
	const owed = [...require_step.owedTests(evidence)].flatMap(({ tests }) => tests.filter(({ outcome }) => outcome === "failed"));
	const judged = new Set(owed.map(({ name }) => name));
	const others = evidence.results?.failed.filter((name) => !judged.has(name)) ?? [];
	if (others.length === 0) return [];
	return [`${require_step.counted(others.length, "test")} failed outside the criteria that this change owes: ${require_step.quoteTests(others)}.`];
}

// src/engine/summary.ts
function summarise({ contracts, traces, amendments, commits, planOnly, results }) {
	const [contract = null, ...otherContracts] = contracts.map((evidence) => summariseContract(evidence, amendments));
	return {
		trust: contracts.reduce((lowest, { trust }) => require_step.lowerTrust(lowest ?? trust, trust), null),
		planOnly,
		contract,
		otherContracts,
		approvedBy: require_step.unique(contracts.flatMap(({ approvedBy }) => approvedBy)),
		criteria: traces.flatMap((traced) => summariseCriteria(traced, results)),
		...summariseRoles(commits)
	};
}
function summariseContract({ contract, spent }, amendments) {
	const { dod, plan, anchors } = contract;
	const notChecked = anchors.filter(({ outside }) => outside).length;
	const own = [
		dod.path,
		contract.planPath,
		contract.anchorsPath
	];
	return {
		task: contract.task,
		source: contract.prose?.source,
		digest: contract.dodHashes[0] ?? "",
		dod: dod.path,
		plan: plan?.path ?? null,
		dodScope: require_step.textsOf(dod.scope),
		allowlist: plan ? require_step.textsOf(plan.allowlist) : null,
		spent,
		anchors: {
			checked: anchors.length - notChecked,
			notChecked
		},
		amendments: amendments.filter(({ path, status }) => status !== "refused" && (contract.prose !== void 0 || own.includes(path))).map(({ path, added, removed }) => ({
			path,
			added,
			removed
		}))
	};
}
function summariseCriteria({ contract, trace }, results) {
	const find = require_step.criterionFinder(contract.dod.criteria);
	const tests = /* @__PURE__ */ new Map();
	for (const { criterion, test } of contract.manifest) require_step.remember(tests, find(criterion), () => []).push(test);
	return trace.criteria.map(({ criterion, status, files }) => ({
		id: criterion.id,
		task: contract.task,
		text: criterion.text,
		line: criterion.line,
		status,
		files: require_step.textsOf(files),
		touched: require_step.textsOf(files.filter((entry) => trace.touched.has(entry))),
		tests: summariseTests(tests.get(criterion) ?? [], results?.byCriterion.get(criterion))
	}));
}
function summariseRoles(commits) {
	const timeline = [];
	const events = [];
	for (const { oid: commit, subject, role: { name: role }, stated, writes, violations } of commits) {
		if (!stated && writes.length === 0) continue;
		let phase = timeline.at(-1);
		if (!phase) events.push({
			event: "role-start",
			role,
			commit
		});
		else if (phase.role !== role) events.push({
			event: "role-transition",
			from: phase.role,
			to: role,
			commit
		});
		if (phase?.role !== role || phase.stated !== stated) {
			phase = {
				role,
				stated,
				firstCommit: commit ?? null,
				subject,
				commits: 0,
				writes: 0,
				violations: 0
			};
			timeline.push(phase);
		}
		phase.commits++;
		phase.writes += writes.length;
		phase.violations += violations.length;
		for (const violation of violations) events.push({
			event: "role-violation",
			role: violation.role.name,
			path: violation.write.path,
			commit
		});
	}
	return {
		timeline,
		events
	};
}

// src/engine/judge-change.ts
const ALWAYS_HOLDING = require_step.RULES.filter(({ alwaysHolds }) => alwaysHolds);
async function judgeChange(change, openAt) {
	const outcome = await decide(change);
	const { findings, notes } = outcome;
	await locate(change, findings);
	if (outcome.verdict !== "fail") return outcome;
	if (change.request.workTree === void 0) offerAcceptance(findings, change);
	const { applySignOffs } = await Promise.resolve().then(() => require("./engine-sign-offs.js"));
	const { objections = [], ...signed } = await applySignOffs(change, findings, async (commit) => {
		const earlier = await openAt(commit);
		return {
			net: earlier.net,
			findings: (await decide(earlier)).findings
		};
	});
	return {
		...outcome,
		...signed,
		notes: [...notes, ...objections]
	};
}
async function decide(change) {
	const { policy, net } = change;
	if (net.size === 0) return {
		verdict: "skipped",
		findings: [],
		notes: ["Nothing changed."]
	};
	const warnings = await checkProposedPolicy(change);
	if (await addsTheGate(change)) return {
		verdict: "skipped",
		findings: warnings,
		notes: [ADOPTION_NOTE]
	};
	const skip = await findSkip(change);
	const writes = [...net.values()];
	if (skip && (skip.byAuthor || writes.every(({ path, kind }) => kind === "product" && !policy.protected.matches(path)))) return {
		verdict: "skipped",
		findings: warnings,
		notes: [skip.reason]
	};
	const resolution = await (skip ? change.askTasks((history) => resolveSkipped(history, STANCES.change)) : resolveChange(change, STANCES.change));
	const reason = skip?.reason ?? reasonToSkip(resolution, policy);
	const facts = factsOf(change, resolution, reason !== void 0);
	if (reason !== void 0) {
		const { verdict, findings } = withWarnings((await applyRules(ALWAYS_HOLDING, change, facts)).findings, warnings);
		if (verdict === "pass") return {
			verdict: "skipped",
			findings,
			notes: [reason, ...resolution.notes]
		};
		const note = `${reason} Protected files and live tasks' anchored tests are checked all the same.`;
		return {
			verdict,
			findings,
			notes: [...resolution.notes, note]
		};
	}
	if (!resolution.planOnly) for (const { contract } of resolution.inForce) requireScope(contract);
	const { findings, evidence } = await applyRules(require_step.RULES, change, facts, [
		"commits",
		"traces",
		"results"
	]);
	const traces = evidence.traces.map(({ trace }) => trace);
	return {
		...summarise(evidence),
		...withWarnings(findings, warnings),
		traces,
		notes: [
			...notesOn(change, facts, findings),
			...notesOnResults(change, evidence),
			...versionsOf(change).notes()
		]
	};
}
async function findSkip(change) {
	const { policy, layout, net, context, span, askTasks } = change;
	const { committers, tasks } = policy.governs;
	const isByAgent = committers.patterns.length > 0 && span.commits.some((commit) => addressesOf(commit).some((one) => committers.matches(one)));
	const isAllExempt = [...net.keys()].every((path) => layout.isExempt(path));
	const skip = require_step.skipFor(policy, context, {
		isAllExempt,
		isClaimed: isByAgent
	});
	if (!skip || !tasks) return skip;
	const prose = await findProse(change, STANCES.change);
	const isClaimed = prose !== void 0 && prose.inForce.length > 0 && !prose.isGuess || await askTasks(concernsTask);
	return require_step.skipFor(policy, context, {
		isAllExempt,
		isClaimed
	});
}
function reasonToSkip({ absence }, policy) {
	const level = require_step.levelOf(require_step.contractMissing, policy);
	if (absence?.isMisnamed && level !== "error") throw new require_step.Refusal("task-ambiguous", absence.message, absence.fix);
	return absence && level === "off" ? "There is no contract, and the policy asks for none." : void 0;
}
function withWarnings(findings, warnings) {
	const errors = findings.filter(({ severity }) => severity === "error").length;
	findings.splice(errors, 0, ...warnings);
	return {
		verdict: errors > 0 ? "fail" : "pass",
		findings
	};
}
function requireScope(contract) {
	if (contract.needsPlan || require_step.hasScope(contract)) return;
	const inert = contract.dod.inertLines.find(({ section }) => section === "scope");
	throw new require_step.Refusal("contract-malformed", `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` This grants nothing: ${require_step.quoteInertLine(inert)}.` : ""}`, "List the paths that the work may write under a heading \"## Write scope\", one bullet each, or add a plan.", {
		path: contract.dod.path,
		line: inert?.line ?? 1
	});
}
function notesOn(change, { notes, contracts, planOnly, orderKnown, draft }, findings) {
	const isUnfinished = findings.some(({ rule, severity }) => severity === "notice" && require_step.levelOf({
		...require_step.FINDING_KINDS[rule],
		id: rule
	}, change.policy) === "error");
	const { conflicts, isStacked } = change.span;
	const ignoresSlice = !planOnly && !change.policy.partial && declaredSlice(change).length > 0;
	return [
		...notes,
		...contracts.flatMap(({ contract: { task, plan, anchors } }) => {
			const outside = anchors.filter((anchor) => anchor.outside).length;
			return [
				!plan && `The task ${task} has no plan, so traceability was not checked.`,
				outside > 0 && `Not checked: ${require_step.counted(outside, "anchor")} outside the repository.`,
				plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true."
			];
		}),
		conflicts.length > 0 && `The change conflicts with its base in ${require_step.listed(conflicts)}, so its own side is judged there. Merge the base into it, or rebase it, to settle that.`,
		draft && isUnfinished && "This is a draft, so unfinished work does not fail it. Before merging, see that the check has run again since it was marked ready.",
		isStacked && "Commits whose changes are on the base branch already were left out.",
		!orderKnown && "Only the commit that landed can be seen, so the order and roles of the work are not checkable."
	].filter((note) => typeof note === "string");
}
async function checkProposedPolicy({ repo, net, span }) {
	try {
		if (net.has(".github/mnm-gate.yml")) await require_policy_file.policyAt(repo, span.result);
		return [];
	} catch (error) {
		if (!(error instanceof require_step.Refusal) || error.rule === "evidence-incomplete") throw error;
		const message = `Once merged, this policy would stop every check. ${error.message}`;
		return [{
			...error.toFinding(),
			severity: "warning",
			message
		}];
	}
}

// src/engine/gate.ts
var gate_exports = /* @__PURE__ */ require_index.__exportAll({ Gate: () => Gate });
const MISNAMED_POLICY = require_step.POLICY_PATH.replace(/yml$/, "yaml");
var Gate = class {
	repo;
	options;
	#tasks;
	constructor(repo, options = { listsFiles: true }) {
		this.repo = repo;
		this.options = options;
		this.#tasks = new TaskLoader(repo);
	}
	async judge(request, { onOpen, span = this.#read(request) } = {}) {
		const { base, head, workTree, policy = base, notes = [] } = request;
		let known = {
			base,
			head,
			uncommitted: workTree !== void 0,
			notes: [...notes]
		};
		const measuring = span.then((read) => this.options.listsFiles ? measureChange(this.repo, read) : void 0, () => void 0);
		try {
			const change = await this.open(request, span);
			onOpen?.(change);
			known = {
				...known,
				mode: change.policy.mode,
				mergeBase: change.span.mergeBase,
				changedFiles: change.net.size
			};
			const { traces = [], ...outcome } = await judgeChange(change, (commit) => this.open({
				...request,
				head: commit,
				workTree: void 0
			}));
			const measures = await measuring;
			const files = measures ? listFiles(change, traces, measures) : [];
			const isMisnamed = typeof policy === "string" && await this.repo.entryAt(policy, MISNAMED_POLICY);
			const own = [
				...notes,
				...change.policy.notes,
				...isMisnamed ? [`${MISNAMED_POLICY} is not read: the policy's name is ${require_step.POLICY_PATH}.`] : []
			];
			const all = outcome.verdict === "skipped" ? [...outcome.notes, ...own] : [...own, ...outcome.notes];
			return {
				...require_step.blankReport(),
				...known,
				...outcome,
				files,
				notes: require_step.unique([...all, ...measures?.notes ?? []])
			};
		} catch (error) {
			await measuring;
			return require_step.errorReport(error, known);
		}
	}
	async readAhead(base) {
		await this.#layoutFor({
			base,
			head: base
		}).catch(() => void 0);
	}
	async open(request, reading = this.#read(request)) {
		const [span, layout] = await Promise.allSettled([reading, this.#layoutFor(request)]);
		if (span.status === "rejected") throw span.reason;
		if (layout.status === "rejected") throw layout.reason;
		return this.#tasks.load(buildChange(request, span.value, layout.value));
	}
	#read({ base, head, workTree }) {
		return require_step.readSpan(this.repo, base, workTree ?? head);
	}
	async #layoutFor({ base, head, workTree = head, policy = base, relocation = {}, task }) {
		const { repo } = this;
		const exists = async (path) => (await Promise.all([base, workTree].map((commit) => repo.entryAt(commit, path)))).some(Boolean);
		const inUse = typeof policy === "string" ? await require_policy_file.policyAt(repo, policy) : policy;
		const relocated = await relocatedPlace(relocation, task, exists);
		const layout = new Layout(inUse, relocated, relocated ? [] : await frameworksFor(repo, base, inUse));
		if (!repo.upstream) await this.#tasks.readAhead(base, layout);
		return layout;
	}
};

Object.defineProperty(exports, "Gate", {
  enumerable: true,
  get: function () {
    return Gate;
  }
});
Object.defineProperty(exports, "Presence", {
  enumerable: true,
  get: function () {
    return Presence;
  }
});
Object.defineProperty(exports, "candidates", {
  enumerable: true,
  get: function () {
    return candidates;
  }
});
Object.defineProperty(exports, "checksOf", {
  enumerable: true,
  get: function () {
    return checksOf;
  }
});
Object.defineProperty(exports, "coAuthorsOf", {
  enumerable: true,
  get: function () {
    return coAuthorsOf;
  }
});
Object.defineProperty(exports, "declaredNames", {
  enumerable: true,
  get: function () {
    return declaredNames;
  }
});
Object.defineProperty(exports, "failuresAmong", {
  enumerable: true,
  get: function () {
    return failuresAmong;
  }
});
Object.defineProperty(exports, "findInForce", {
  enumerable: true,
  get: function () {
    return findInForce;
  }
});
Object.defineProperty(exports, "findNodeAtLocation", {
  enumerable: true,
  get: function () {
    return findNodeAtLocation;
  }
});
Object.defineProperty(exports, "gate_exports", {
  enumerable: true,
  get: function () {
    return gate_exports;
  }
});
Object.defineProperty(exports, "mergedBranch", {
  enumerable: true,
  get: function () {
    return mergedBranch;
  }
});
Object.defineProperty(exports, "nameInBranch", {
  enumerable: true,
  get: function () {
    return nameInBranch;
  }
});
Object.defineProperty(exports, "parse", {
  enumerable: true,
  get: function () {
    return parse;
  }
});
Object.defineProperty(exports, "parseTree", {
  enumerable: true,
  get: function () {
    return parseTree;
  }
});
Object.defineProperty(exports, "surveyPlans", {
  enumerable: true,
  get: function () {
    return surveyPlans;
  }
});
Object.defineProperty(exports, "trailerValues", {
  enumerable: true,
  get: function () {
    return trailerValues;
  }
});
Object.defineProperty(exports, "uncommittedWrites", {
  enumerable: true,
  get: function () {
    return uncommittedWrites;
  }
});
Object.defineProperty(exports, "versionsOf", {
  enumerable: true,
  get: function () {
    return versionsOf;
  }
});
Object.defineProperty(exports, "versionsOf$1", {
  enumerable: true,
  get: function () {
    return versionsOf$1;
  }
});