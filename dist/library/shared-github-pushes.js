"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_mini = require("./shared-zod-mini-index.js");
const require_policy_file = require("./shared-engine-policy-file.js");
const require_collections = require("./shared-model-collections.js");
const require_resolution = require("./shared-model-resolution.js");
const require_refusal = require("./shared-model-refusal.js");
const require_api_error = require("./shared-github-api-error.js");
const require_pull_request = require("./shared-github-pull-request.js");

// src/github/pushes.ts
var pushes_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	doPushersMatter: () => doPushersMatter,
	withPushers: () => withPushers
});
const UNKNOWN_PUSHER = "ghost";
const NOT_SHOWN = "GitHub does not show who pushed this commit";
const pushSchema = require_mini.object({
	after: require_mini.string(),
	timestamp: require_mini.string(),
	activity_type: require_mini.string(),
	actor: require_pull_request.userSchema
});
const knownPushes = /* @__PURE__ */ new WeakMap();
function listPushes(api, pull) {
	return require_collections.remember(knownPushes, pull, async () => {
		const [owner, repo] = pull.head.repo?.full_name?.split("/") ?? [];
		if (repo === void 0 || pull.head.ref === void 0) return [];
		const isFirst = ({ activity_type: type, timestamp }) => type === "branch_creation" && Date.parse(timestamp) <= Date.parse(pull.created_at ?? "");
		const branch = {
			owner,
			repo,
			ref: `refs/heads/${pull.head.ref}`
		};
		const pushes = await require_api_error.ifInReach(api.list("GET /repos/{owner}/{repo}/activity", branch, pushSchema, isFirst)) ?? [];
		return pushes.slice(0, pushes.findIndex(isFirst) + 1 || void 0);
	});
}
async function doPushersMatter(repo, { base, policy = base, context }) {
	try {
		const { exempt, governs } = typeof policy === "string" ? await require_policy_file.policyAt(repo, policy) : policy;
		const author = require_resolution.loginKey(context?.author ?? "");
		return exempt.authors.includes(author) || governs.authors.length > 0 && !governs.authors.includes(author);
	} catch (error) {
		if (error instanceof require_refusal.Refusal && error.rule !== "evidence-incomplete") return false;
		throw error;
	}
}
async function withPushers(api, pull, head, request) {
	const pushes = await listPushes(api, pull);
	const last = pushes.findIndex(({ after }) => after === head);
	const logins = pushes.slice(Math.max(last, 0)).map(({ actor }) => actor?.login ?? UNKNOWN_PUSHER);
	const having = (pushers, ...notes) => ({
		...request,
		context: {
			...request.context,
			pushers: pushers && require_collections.unique(pushers)
		},
		notes: [...request.notes ?? [], ...notes]
	});
	if (last >= 0) return having(logins);
	if (pull.merged_at) return having(void 0, `${NOT_SHOWN}, so it is taken for its author's alone.`);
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