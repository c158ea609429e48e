"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_check_main = require("./main.js");
const require_pull_request = require("./library-pull-request.js");
const require_pushes = require("./github-pushes.js");
const require_write_access = require("./shared-github-write-access.js");

// src/github/comment-command.ts
const VERBS = ["accept", "waive"];
const FENCE = /^(`{3,}|~{3,})\w*$/;
const IN_BACKTICKS = /^(`+) ?(\/mnm.*?)\1(?!`)(.*)$/is;
const COMMAND = /^(\/mnm[\w:-]*)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/is;
const COMMIT_URL = /\/(?:commits?|changes)\/([0-9a-f]+)/;
const WORD = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'([^']*)'|\u201C([^\u201D]*)\u201D|\u2018([^\u2019]*)\u2019|([^\s,]+)/gs;
const BEFORE_REASON = /^(--|[\u2014\u2013])$/;
const OPENING_QUOTE = /^["`'\u201C\u2018]/;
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
	const full = head.startsWith(commit) ? head : require_pull_request.commitId.safeParse(commit).data;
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
	const verb = known ?? VERBS.find((one) => one === require_check_main.nearest(word, VERBS));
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
		const typed = require_check_main.shortened(`${name} ${word}`.trim(), 40);
		return {
			...command,
			mistake: `"${typed}" is not a command. There are /mnm accept and /mnm waive.`
		};
	}
	return require_pull_request.commitId.safeParse(commit).success ? command : {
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
const commentSchema = require_check_main.object({
	id: require_check_main.number(),
	node_id: require_check_main.optional(require_check_main.string()),
	user: require_pull_request.userSchema,
	body: require_check_main.nullish(require_check_main.string()),
	created_at: require_check_main.string(),
	updated_at: require_check_main.string(),
	performed_via_github_app: require_check_main.nullish(require_check_main.object({}))
});
const LAST_EDIT = "query ($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
const lastEditSchema = require_check_main.object({ node: require_check_main.object({ lastEditedAt: require_check_main.nullable(require_check_main.string()) }) });
async function wasEdited(api, { node_id: id, created_at, updated_at }) {
	if (created_at === updated_at) return false;
	return (id === void 0 ? id : await require_pull_request.ifInReach(api.query("a comment's edits", LAST_EDIT, { id }, lastEditSchema)))?.node.lastEditedAt !== null;
}
function listComments(api, number) {
	return api.list(`GET ${COMMENTS}`, { issue_number: number }, commentSchema);
}

// src/github/pull-events.ts
const RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
const [TO_DRAFT, TO_READY] = ["convert_to_draft", "ready_for_review"];
const eventSchema = require_check_main.object({
	event: require_check_main.nullish(require_check_main.string()),
	created_at: require_check_main.string()
});
async function readMoments(api, pull) {
	const listed = await require_pull_request.ifInReach(api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/events", { issue_number: pull.number }, eventSchema));
	const events = (listed ?? []).map(({ event, created_at: at }) => ({
		name: event ?? "",
		at: Date.parse(at)
	}));
	const switches = events.filter(({ name }) => name === TO_DRAFT || name === TO_READY).sort((a, b) => a.at - b.at);
	const wasOpenedAsDraft = switches[0] ? switches[0].name === TO_READY : pull.draft === true || !listed;
	return (time) => {
		const last = switches.findLast(({ at }) => at < time);
		const isAtSwitch = switches.some(({ at }) => at === time);
		return {
			isRetargetedSince: events.some(({ name, at }) => RETARGETINGS.includes(name) && at >= time),
			whileDraft: isAtSwitch || (last ? last.name === TO_DRAFT : wasOpenedAsDraft)
		};
	};
}

// src/github/sign-offs.ts
const DECISIVE = [
	"APPROVED",
	"CHANGES_REQUESTED",
	"DISMISSED"
];
const NOUNS = {
	accept: "acceptance",
	waive: "waiver"
};
const reviewSchema = require_check_main.object({
	user: require_pull_request.userSchema,
	state: require_check_main.string(),
	commit_id: require_check_main.nullish(require_check_main.string()),
	submitted_at: require_check_main.nullish(require_check_main.string())
});
async function readSignOffs(api, pull, isBaseGuarded) {
	const given = {
		approvals: [],
		acceptances: [],
		waivers: []
	};
	const notes = [];
	const faults = [];
	const unread = (what) => (error) => {
		if (!(error instanceof require_pull_request.ApiError)) throw error;
		faults.push(error);
		return `${what} could not be read: ${error.message}. ${error.fix}`;
	};
	const itemsOf = (listing, what) => {
		if (listing.status === "rejected") notes.push(unread(`No ${what} counts, because the list`)(listing.reason));
		return listing.status === "fulfilled" ? listing.value : [];
	};
	const objectionTo = async ({ login, type }) => {
		if (type === "Bot") return "they are a bot.";
		const explain = (canWrite) => canWrite ? void 0 : "they have no write access.";
		return require_write_access.hasWriteAccess(api, login).then(explain, unread("their access"));
	};
	const flawOfReview = async (review) => {
		if (!review.commit_id) return "the commit that they approved is gone.";
		return isBaseGuarded ? void 0 : doubtAboutCommit(api, pull, review).catch(unread("the branch's pushes"));
	};
	const moments = require_check_main.once(() => readMoments(api, pull));
	const momentOrFlaw = (at, cure) => moments().then((momentAt) => {
		const moment = momentAt(Date.parse(at ?? ""));
		return moment.isRetargetedSince ? `the pull request has been given another base branch since. ${cure}` : moment;
	}, unread("the pull request's events"));
	const [reviews, comments] = await Promise.allSettled([listApprovals(api, pull), listComments(api, pull.number)]);
	for (const review of itemsOf(reviews, "approval")) {
		const { user, commit_id: commit } = review;
		const at = review.submitted_at ?? void 0;
		if (!user) continue;
		const found = await objectionTo(user) ?? await flawOfReview(review) ?? await momentOrFlaw(at, "Approve again.");
		if (typeof found === "string") notes.push(`The approval by ${user.login} does not count: ${found}`);
		else given.approvals.push({
			login: user.login,
			commit: commit ?? "",
			at,
			whileDraft: found.whileDraft
		});
	}
	const refused = /* @__PURE__ */ new Map();
	for (const comment of itemsOf(comments, "acceptance or waiver")) {
		const { user, body, created_at: at } = comment;
		const command = readCommand(body);
		if (!user || !command || !isInTime(at, pull)) continue;
		const { verb, commit, paths, reason } = command;
		const { login } = user;
		const findFlaw = () => flawOfCommand(api, comment, command).then((flaw) => flaw && withCure(flaw, command, pull), unread("its edits"));
		const found = (command.mistake !== void 0 && user.type !== "Bot" ? withCure(command.mistake, command, pull) : void 0) ?? await objectionTo(user) ?? await findFlaw() ?? await momentOrFlaw(at, "Post a new comment.");
		refused.delete(login);
		if (typeof found === "string") refused.set(login, `The ${verb ? NOUNS[verb] : "command"} by ${login} does not count: ${found}`);
		else if (verb === "waive") given.waivers.push({
			login,
			commit,
			reason,
			at
		});
		else given.acceptances.push({
			login,
			commit,
			paths,
			reason,
			at,
			whileDraft: found.whileDraft
		});
	}
	return {
		given,
		notes: [...notes, ...refused.values()],
		faults
	};
}
async function flawOfCommand(api, comment, { mistake }) {
	if (await wasEdited(api, comment)) return "the comment was edited.";
	if (comment.performed_via_github_app) return "an app posted it in their name, and it has to be their own.";
	return mistake;
}
function withCure(flaw, command, { head }) {
	const line = corrected(command, head.sha);
	return `${flaw} Post a new comment${line === void 0 ? "." : `: ${line}`}`;
}
async function doubtAboutCommit(api, pull, review) {
	const arrival = (await require_pushes.listPushes(api, pull)).findLast(({ after }) => after === review.commit_id);
	if (!arrival && pull.merged_at) return void 0;
	if (!arrival) return "nobody guards the base branch, and GitHub does not show when the approved commit was pushed. Use /mnm accept.";
	if (Date.parse(arrival.timestamp) <= Date.parse(review.submitted_at ?? "")) return void 0;
	return "nobody guards the base branch, and GitHub moved the approval to a commit that was pushed after it. Approve again.";
}
async function listApprovals(api, pull) {
	const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
	const lastByUser = /* @__PURE__ */ new Map();
	for (const review of await api.list(route, { pull_number: pull.number }, reviewSchema)) {
		const counts = DECISIVE.includes(review.state.toUpperCase()) && isInTime(review.submitted_at, pull);
		if (review.user && counts) lastByUser.set(review.user.login, review);
	}
	return [...lastByUser.values()].filter(({ state }) => state.toUpperCase() === "APPROVED");
}
function isInTime(time, { merged_at: mergedAt }) {
	return !mergedAt || Date.parse(time ?? "") <= Date.parse(mergedAt);
}

exports.readSignOffs = readSignOffs;