"use strict";

const require_check_main = require("./main.js");
const require_pull_request = require("./library-pull-request.js");

// src/github/write-access.ts
const NEEDS_PUSH = "Give a token of someone with push access: GitHub shows who has write access only to such a token.";
const knownAccess = /* @__PURE__ */ new WeakMap();
function hasWriteAccess(api, login) {
	const answers = require_check_main.remember(knownAccess, api, () => /* @__PURE__ */ new Map());
	return require_check_main.remember(answers, login, async () => {
		try {
			const { permission } = await api.request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", { username: login }, require_check_main.object({ permission: require_check_main.string() }));
			return [
				"admin",
				"maintain",
				"write"
			].includes(permission);
		} catch (error) {
			answers.delete(login);
			throw error instanceof require_pull_request.ApiError && error.fault === "denied" ? new require_pull_request.ApiError("denied", error.message, NEEDS_PUSH) : error;
		}
	});
}

Object.defineProperty(exports, "hasWriteAccess", {
  enumerable: true,
  get: function () {
    return hasWriteAccess;
  }
});