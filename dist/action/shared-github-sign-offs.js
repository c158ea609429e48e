"use strict";

const require_index = require("../index.js");
const require_step = require("./action-step.js");
const require_pushes = require("./shared-github-pushes.js");
const require_write_access = require("./shared-github-write-access.js");

// src/github/pull-events.ts
const RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
const [TO_DRAFT, TO_READY] = ["convert_to_draft", "ready_for_review"];
const eventSchema = require_step.object({
	event: require_step.nullish(require_step.string()),
	created_at: require_step.string()
});
async function readMoments(api, pull) {
	const listed = await require_step.ifInReach(api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/events", { issue_number: pull.number }, eventSchema));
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
var sign_offs_exports = /* @__PURE__ */ require_index.__exportAll({ readSignOffs: () => readSignOffs });
const DECISIVE = [
	"APPROVED",
	"CHANGES_REQUESTED",
	"DISMISSED"
];
const NOUNS = {
	accept: "acceptance",
	waive: "waiver"
};
const reviewSchema = require_step.object({
	user: require_step.userSchema,
	state: require_step.string(),
	commit_id: require_step.nullish(require_step.string()),
	submitted_at: require_step.nullish(require_step.string())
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
		if (!(error instanceof require_step.ApiError)) throw error;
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
	const moments = require_step.once(() => readMoments(api, pull));
	const momentOrFlaw = (at, cure) => moments().then((momentAt) => {
		const moment = momentAt(Date.parse(at ?? ""));
		return moment.isRetargetedSince ? `the pull request has been given another base branch since. ${cure}` : moment;
	}, unread("the pull request's events"));
	const [reviews, comments] = await Promise.allSettled([listApprovals(api, pull), require_step.listComments(api, pull.number)]);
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
		const command = require_step.readCommand(body);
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
	if (await require_step.wasEdited(api, comment)) return "the comment was edited.";
	if (comment.performed_via_github_app) return "an app posted it in their name, and it has to be their own.";
	return mistake;
}
function withCure(flaw, command, { head }) {
	const line = require_step.corrected(command, head.sha);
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

Object.defineProperty(exports, "flawOfCommand", {
  enumerable: true,
  get: function () {
    return flawOfCommand;
  }
});
Object.defineProperty(exports, "readSignOffs", {
  enumerable: true,
  get: function () {
    return readSignOffs;
  }
});
Object.defineProperty(exports, "sign_offs_exports", {
  enumerable: true,
  get: function () {
    return sign_offs_exports;
  }
});