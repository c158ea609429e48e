"use strict";

const require_step = require("./action-step.js");

// src/github/comment-command.ts
const VERBS = ["accept", "waive"];
const FENCE = /^(`{3,}|~{3,})\w*$/;
const IN_BACKTICKS = /^(`+) ?(\/mnm.*?)\1(?!`)(.*)$/is;
const COMMAND = /^(\/mnm[\w:-]*)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/is;
const COMMIT_URL = /\/(?:commits?|changes)\/([0-9a-f]+)/;
const WORD = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'([^']*)'|\u201c([^\u201d]*)\u201d|\u2018([^\u2019]*)\u2019|([^\s,]+)/gs;
const BEFORE_REASON = /^(--|[\u2014\u2013])$/;
const OPENING_QUOTE = /^["`'\u201c\u2018]/;
function readCommand(body) {
	const lines = (body ?? "").split(/[\r\n]/).flatMap((line) => line.trim() || []);
	const [first = "", ...later] = FENCE.test(lines[0] ?? "") ? lines.slice(1) : lines;
	const command = readLine(first.replace(IN_BACKTICKS, "$2 $3").trim());
	if (!command) return misplacedCommand(lines);
	if (command.verb !== "waive" || command.reason !== "") return command;
	const isReply = later.some((line) => line.startsWith(">"));
	return {
		...command,
		reason: isReply ? "" : later.find((line) => !FENCE.test(line)) ?? ""
	};
}
function corrected({ verb, commit, paths, reason }, head) {
	const full = head.startsWith(commit) ? head : require_step.commitId.safeParse(commit).data;
	if (verb === void 0 || full === void 0) return void 0;
	if (verb === "waive") return `/mnm waive ${full} ${reason || "REASON"}`;
	return [
		"/mnm accept",
		full,
		...paths.map((path) => /^(?!--$)[\w.*/@-]+$/.test(path) ? path : `"${path.replace(/["\\]/g, "\\$&")}"`),
		...reason === "" ? [] : ["--", reason]
	].join(" ");
}
function readLine(line) {
	const [, name, word = "", second = "", rest = ""] = COMMAND.exec(line) ?? [];
	if (name === void 0) return void 0;
	const known = VERBS.find((one) => one === word.toLowerCase());
	const verb = known ?? VERBS.find((one) => one === require_step.nearest(word, VERBS));
	const commit = commitIn(second);
	const tail = commit === "" ? `${second} ${rest}`.trim() : rest;
	const command = {
		verb,
		commit,
		...verb === "accept" ? readPaths(tail) : {
			paths: [],
			reason: tail.replace(/^(--|[\u2014\u2013])(\s+|$)/, "")
		}
	};
	if (name.toLowerCase() !== "/mnm" || !known) {
		const typed = require_step.shortened(`${name} ${word}`.trim(), 40);
		return {
			...command,
			mistake: `"${typed}" is not a command. There are /mnm accept and /mnm waive.`
		};
	}
	return require_step.commitId.safeParse(commit).success ? command : {
		...command,
		mistake: "it does not give the commit's full SHA."
	};
}
function commitIn(word) {
	const text = word.toLowerCase();
	return (COMMIT_URL.exec(text) ?? /^[`"'<]*([0-9a-f]{4,})[`"'>]*[.,:]?$/.exec(text))?.[1] ?? "";
}
function readPaths(text) {
	const paths = [];
	for (const { 0: whole, 1: escaped, 6: bare, index } of text.matchAll(WORD)) {
		if (BEFORE_REASON.test(whole)) return {
			paths,
			reason: text.slice(index + whole.length).trim()
		};
		const path = bare ?? escaped?.replace(/\\(["\\])/g, "$1") ?? whole.slice(1, -1);
		if (path === "" || OPENING_QUOTE.test(bare ?? "")) return {
			paths: [...paths, "PATH"],
			reason: "",
			mistake: "a quoted path is empty or its quote is not closed."
		};
		paths.push(path.replace(/^\.\/(?=.)/, ""));
	}
	return {
		paths,
		reason: ""
	};
}
function misplacedCommand(lines) {
	let isCode = false;
	for (const line of lines) {
		if (FENCE.test(line)) isCode = !isCode;
		const command = isCode ? void 0 : readLine(line);
		if (command?.verb) return {
			...command,
			mistake: "a command must be the comment's first line."
		};
	}
}

// src/github/comments.ts
const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";
const commentSchema = require_step.object({
	id: require_step.number(),
	user: require_step.userSchema,
	body: require_step.nullish(require_step.string()),
	created_at: require_step.string(),
	updated_at: require_step.string(),
	performed_via_github_app: require_step.nullish(require_step.object({}))
});
function listComments(api, number) {
	return api.list(`GET ${COMMENTS}`, { issue_number: number }, commentSchema);
}

Object.defineProperty(exports, "COMMENTS", {
  enumerable: true,
  get: function () {
    return COMMENTS;
  }
});
Object.defineProperty(exports, "commentSchema", {
  enumerable: true,
  get: function () {
    return commentSchema;
  }
});
Object.defineProperty(exports, "corrected", {
  enumerable: true,
  get: function () {
    return corrected;
  }
});
Object.defineProperty(exports, "listComments", {
  enumerable: true,
  get: function () {
    return listComments;
  }
});
Object.defineProperty(exports, "readCommand", {
  enumerable: true,
  get: function () {
    return readCommand;
  }
});