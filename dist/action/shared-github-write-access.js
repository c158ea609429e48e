"use strict";

const require_step = require("./action-step.js");

// src/github/write-access.ts
const NEEDS_PUSH = "Give a token of someone with push access: GitHub shows who has write access only to such a token.";
const knownAccess = /* @__PURE__ */ new WeakMap();
function hasWriteAccess(api, login) {
	const answers = require_step.remember(knownAccess, api, () => /* @__PURE__ */ new Map());
	return require_step.remember(answers, login, async () => {
		try {
			const { permission } = await api.request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", { username: login }, require_step.object({ permission: require_step.string() }));
			return [
				"admin",
				"maintain",
				"write"
			].includes(permission);
		} catch (error) {
			answers.delete(login);
			throw error instanceof require_step.ApiError && error.fault === "denied" ? new require_step.ApiError("denied", error.message, NEEDS_PUSH) : error;
		}
	});
}

Object.defineProperty(exports, "hasWriteAccess", {
  enumerable: true,
  get: function () {
    return hasWriteAccess;
  }
});