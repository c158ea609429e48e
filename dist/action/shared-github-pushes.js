"use strict";

const require_index = require("../index.js");
const require_policy_file = require("./shared-engine-policy-file.js");
const require_step = require("./action-step.js");

// src/github/pushes.ts
var pushes_exports = /* @__PURE__ */ require_index.__exportAll({
	doPushersMatter: () => doPushersMatter,
	withPushers: () => withPushers
});
const UNKNOWN_PUSHER = "ghost";
const NOT_SHOWN = "GitHub does not show who pushed this commit";
const pushSchema = require_step.object({
	after: require_step.string(),
	timestamp: require_step.string(),
	activity_type: require_step.string(),
	actor: require_step.userSchema
});
const knownPushes = /* @__PURE__ */ new WeakMap();
function listPushes(api, pull) {
	return require_step.remember(knownPushes, pull, async () => {
		const [owner, repo] = pull.head.repo?.full_name?.split("/") ?? [];
		if (repo === void 0 || pull.head.ref === void 0) return [];
		const isFirst = ({ activity_type: type, timestamp }) => type === "branch_creation" && Date.parse(timestamp) <= Date.parse(pull.created_at ?? "");
		const branch = {
			owner,
			repo,
			ref: `refs/heads/${pull.head.ref}`
		};
		const pushes = await require_step.ifInReach(api.list("GET /repos/{owner}/{repo}/activity", branch, pushSchema, isFirst)) ?? [];
		return pushes.slice(0, pushes.findIndex(isFirst) + 1 || void 0);
	});
}
async function doPushersMatter(repo, { base, policy = base, context }) {
	const inUse = typeof policy === "string" ? await require_policy_file.policyOrFaultAt(repo, policy) : policy;
	if (inUse instanceof require_step.Refusal) return true;
	const { exempt, governs } = inUse;
	const author = require_step.loginKey(context?.author ?? "");
	return exempt.authors.includes(author) || governs.authors.length > 0 && !governs.authors.includes(author);
}
async function withPushers(api, pull, head, request) {
	const pushes = await listPushes(api, pull);
	const last = pushes.findIndex(({ after }) => after === head);
	const logins = pushes.slice(Math.max(last, 0)).map(({ actor }) => actor?.login ?? UNKNOWN_PUSHER);
	const having = (pushers, ...notes) => ({
		...request,
		context: {
			...request.context,
			pushers: pushers && require_step.unique(pushers)
		},
		notes: [...request.notes ?? [], ...notes]
	});
	if (last >= 0) return having(logins);
	if (pull.merged_at) return having(void 0, `${NOT_SHOWN}, so the gate assumes that only its author pushed.`);
	return having([...logins, UNKNOWN_PUSHER], `${NOT_SHOWN}, so the pusher counts as neither exempt nor governed.`);
}

Object.defineProperty(exports, "doPushersMatter", {
  enumerable: true,
  get: function () {
    return doPushersMatter;
  }
});
Object.defineProperty(exports, "listPushes", {
  enumerable: true,
  get: function () {
    return listPushes;
  }
});
Object.defineProperty(exports, "pushes_exports", {
  enumerable: true,
  get: function () {
    return pushes_exports;
  }
});
Object.defineProperty(exports, "withPushers", {
  enumerable: true,
  get: function () {
    return withPushers;
  }
});