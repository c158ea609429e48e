"use strict";

const require_files = require("./shared-model-files.js");
const require_limits = require("./shared-model-limits.js");
const require_refusal = require("./shared-model-refusal.js");

// src/git/raw-output.ts
const RAW_OPTIONS = [
	"--raw",
	"-r",
	"-z",
	"--no-abbrev",
	"--no-renames",
	"--ignore-submodules=none"
];
const LOG_FORMAT = "--format=%H %P%x00%ct%x00%at%x00%an%x00%ae%x00%ce%x00%s%x00%b%x00%B";
const CHANGE_HEADER = /:\d{6} \d{6} [0-9a-f]+ [0-9a-f]+ [A-Z]\0/y;
const COMMIT_HEADER = /^[0-9a-f]{40,64} [0-9a-f ]*$/;
const FENCED = /^(```|~~~)`*[^`\n]*\n[^]*?^\1/gm;
const TRAILER = /^(Mnm-[\w-]+)[ \t]*:(.*(?:\n[ \t]+\S.*)*)/gim;
function trailersIn(message) {
	if (!/mnm-/i.test(message)) return "";
	return [...message.replaceAll("\r\n", "\n").replace(FENCED, "$1").matchAll(TRAILER)].map(([, key = "", value = ""]) => {
		return `${key}: ${value.split("\n").map((part) => part.trim()).join(" ").trim()}\n`;
	}).join("");
}
var Fields = class {
	text;
	#offset = 0;
	constructor(text) {
		this.text = text;
	}
	get done() {
		return this.#offset >= this.text.length;
	}
	next(shape, terminator = "\0") {
		const end = this.text.indexOf(terminator, this.#offset);
		const field = this.text.slice(this.#offset, end);
		if (end < 0 || shape?.test(field) === false) throw unreadable("a list of changes");
		this.#offset = end + 1;
		return field;
	}
	changes() {
		const { text } = this;
		if (text.startsWith("\n:", this.#offset)) this.#offset++;
		const changes = [];
		while (text[this.#offset] === ":") {
			const start = CHANGE_HEADER.lastIndex = this.#offset;
			if (!CHANGE_HEADER.test(text)) throw unreadable("a list of changes");
			const end = this.#offset = CHANGE_HEADER.lastIndex;
			const split = text.indexOf(" ", start + 15);
			const count = changes.push({
				path: this.next(),
				oldMode: modeAt(text, start + 1),
				newMode: modeAt(text, start + 8),
				oldOid: text.slice(start + 15, split),
				newOid: text.slice(split + 1, end - 3)
			});
			require_limits.enforceLimit("changedFiles", count);
		}
		return changes;
	}
};
function modeAt(text, start) {
	return text.startsWith(require_files.MODE.file, start) ? require_files.MODE.file : text.slice(start, start + require_files.MODE.file.length);
}
function parseDiff(output) {
	const fields = new Fields(output);
	const changes = fields.changes();
	if (!fields.done) throw unreadable("a list of changes");
	return changes;
}
function parseLog(output) {
	const fields = new Fields(output);
	const commits = [];
	while (!fields.done) {
		const parents = fields.next(COMMIT_HEADER).trimEnd().split(" ");
		const commit = {
			oid: parents.shift() ?? "",
			parents,
			committedAt: Number(fields.next()),
			authoredAt: Number(fields.next()),
			author: fields.next(),
			authorAddress: fields.next(),
			committerAddress: fields.next(),
			subject: fields.next(),
			body: fields.next(),
			message: fields.next(),
			trailers: "",
			writes: fields.changes()
		};
		commit.trailers = trailersIn(commit.message);
		commits.push(commit);
	}
	return commits;
}
function parseTree(content, oidBytes) {
	const entries = /* @__PURE__ */ new Map();
	for (let start = 0; start < content.length;) {
		const space = content.indexOf(32, start);
		const nul = content.indexOf(0, start);
		const end = nul + 1 + oidBytes;
		if (space < 0 || nul < space || end > content.length) throw unreadable("a tree");
		const mode = content.toString("latin1", start, space).padStart(6, "0");
		entries.set(content.toString("utf8", space + 1, nul), {
			mode,
			oid: content.toString("hex", nul + 1, end)
		});
		start = end;
	}
	return entries;
}
function unreadable(what) {
	return require_refusal.refusal(`git gave ${what} that could not be read.`, "Check the repository with git fsck, or clone it again.");
}

Object.defineProperty(exports, "Fields", {
  enumerable: true,
  get: function () {
    return Fields;
  }
});
Object.defineProperty(exports, "LOG_FORMAT", {
  enumerable: true,
  get: function () {
    return LOG_FORMAT;
  }
});
Object.defineProperty(exports, "RAW_OPTIONS", {
  enumerable: true,
  get: function () {
    return RAW_OPTIONS;
  }
});
Object.defineProperty(exports, "parseDiff", {
  enumerable: true,
  get: function () {
    return parseDiff;
  }
});
Object.defineProperty(exports, "parseLog", {
  enumerable: true,
  get: function () {
    return parseLog;
  }
});
Object.defineProperty(exports, "parseTree", {
  enumerable: true,
  get: function () {
    return parseTree;
  }
});