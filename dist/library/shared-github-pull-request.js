"use strict";

const require_mini = require("./shared-zod-mini-index.js");
const require_collections = require("./shared-model-collections.js");
const require_api_error = require("./shared-github-api-error.js");

// src/github/pull-request.ts
const PULLS = "/repos/{owner}/{repo}/pulls";
const commitId = require_mini.string().check(require_mini._regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
const userSchema = require_mini.nullish(require_mini.object({
	login: require_mini.string(),
	type: require_mini.optional(require_mini.string())
}));
const pullRequestSchema = require_mini.object({
	number: require_mini.int(),
	title: require_mini.optional(require_mini.string()),
	user: userSchema,
	body: require_mini.nullish(require_mini.string()),
	draft: require_mini.optional(require_mini.boolean()),
	labels: require_mini.optional(require_mini.array(require_mini.object({ name: require_mini.string() }))),
	head: require_mini.object({
		sha: commitId,
		ref: require_mini.optional(require_mini.string()),
		repo: require_mini.nullish(require_mini.object({ full_name: require_mini.optional(require_mini.string()) }))
	}),
	base: require_mini.object({
		sha: require_mini.optional(commitId),
		ref: require_mini.string(),
		repo: require_mini.nullish(require_mini.object({ default_branch: require_mini.optional(require_mini.string()) }))
	}),
	created_at: require_mini.optional(require_mini.string()),
	updated_at: require_mini.optional(require_mini.string()),
	merged_at: require_mini.nullish(require_mini.string()),
	merge_commit_sha: require_mini.nullish(require_mini.string())
});
function contextOf({ user, head, labels, body, draft }) {
	return {
		author: user?.login,
		branch: head.ref,
		labels: labels?.map(({ name }) => name),
		body,
		draft
	};
}
function getPullRequest(api, number) {
	return api.request(`GET ${PULLS}/{pull_number}`, { pull_number: number }, pullRequestSchema);
}
function listOpenPulls(api) {
	return api.list(`GET ${PULLS}`, { state: "open" }, pullRequestSchema);
}
const RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
const eventSchema = require_collections.once(() => require_mini.object({
	event: require_mini.nullish(require_mini.string()),
	created_at: require_mini.string()
}));
async function lastRetargeted(api, number) {
	const retargetings = (await require_api_error.ifInReach(api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/events", { issue_number: number }, eventSchema())) ?? []).filter(({ event }) => RETARGETINGS.includes(event ?? ""));
	return Math.max(...retargetings.map(({ created_at: at }) => Date.parse(at)));
}

Object.defineProperty(exports, "PULLS", {
  enumerable: true,
  get: function () {
    return PULLS;
  }
});
Object.defineProperty(exports, "commitId", {
  enumerable: true,
  get: function () {
    return commitId;
  }
});
Object.defineProperty(exports, "contextOf", {
  enumerable: true,
  get: function () {
    return contextOf;
  }
});
Object.defineProperty(exports, "getPullRequest", {
  enumerable: true,
  get: function () {
    return getPullRequest;
  }
});
Object.defineProperty(exports, "lastRetargeted", {
  enumerable: true,
  get: function () {
    return lastRetargeted;
  }
});
Object.defineProperty(exports, "listOpenPulls", {
  enumerable: true,
  get: function () {
    return listOpenPulls;
  }
});
Object.defineProperty(exports, "pullRequestSchema", {
  enumerable: true,
  get: function () {
    return pullRequestSchema;
  }
});
Object.defineProperty(exports, "userSchema", {
  enumerable: true,
  get: function () {
    return userSchema;
  }
});