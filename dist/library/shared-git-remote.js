"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_timers_promises = require("node:timers/promises");
const require_refusal = require("./shared-model-refusal.js");
const require_text = require("./shared-model-text.js");

// src/git/remote.ts
var remote_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	accessTo: () => accessTo,
	fetchFrom: () => fetchFrom
});
const ATTEMPTS = 3;
const WHOLE_FETCH_FACTOR = 30;
const DENIED = /Authentication failed|could not read Username|error: 40[134]|not found$/im;
const ABSENT = /couldn't find remote ref|not our ref|unadvertised object/i;
const QUIET_FETCH = [
	"--quiet",
	"--no-tags",
	"--no-write-fetch-head",
	"--no-recurse-submodules",
	"--no-auto-gc"
];
var AbsentFromRemote = class extends require_refusal.Refusal {};
function accessTo({ url, token, timeoutMs }) {
	const header = `http.${url}.extraHeader`;
	const credentials = [
		[header, ""],
		[header, `Authorization: Basic ${basicCredentials(token)}`],
		["credential.helper", ""]
	];
	const settings = [
		["http.lowSpeedLimit", "1"],
		["http.lowSpeedTime", String(Math.ceil(timeoutMs / 1e3))],
		...token === void 0 ? [] : credentials
	];
	const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0);
	const env = {
		GIT_CONFIG_COUNT: String(inherited + settings.length),
		GIT_TRACE_REDACT: "1",
		GIT_ASKPASS: ""
	};
	settings.forEach(([key = "", value = ""], index) => {
		env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
		env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
	});
	return { env };
}
async function fetchFrom(git, remote, args, wanted) {
	const options = {
		input: `${wanted.join("\n")}\n`,
		timeoutMs: remote.timeoutMs * WHOLE_FETCH_FACTOR
	};
	for (let attempt = 1;; attempt++) {
		const { status, stderr } = await git.attempt([
			"fetch",
			...QUIET_FETCH,
			"--stdin",
			...args
		], options);
		if (status === 0) return;
		const message = `Fetching from ${remote.url} failed: ${require_text.shortened(redacted(stderr, remote.token).trim(), 300) || "it timed out"}`;
		if (ABSENT.test(stderr)) throw new AbsentFromRemote("evidence-incomplete", message, "The branch or commit is gone. Run the check on the newest commit.");
		if (DENIED.test(stderr)) throw require_refusal.refusal(message, "Give a token that has contents: read, or check the repository out first with fetch-depth: 0.");
		if (attempt === ATTEMPTS) throw require_refusal.refusal(message, "Run it again, or check the repository out first with fetch-depth: 0.");
		await (0, node_timers_promises.setTimeout)(attempt * 1e3);
	}
}
function redacted(text, token) {
	return token === void 0 ? text : text.replaceAll(token, "***").replaceAll(basicCredentials(token), "***");
}
function basicCredentials(token = "") {
	return Buffer.from(`x-access-token:${token}`).toString("base64");
}

Object.defineProperty(exports, "AbsentFromRemote", {
  enumerable: true,
  get: function () {
    return AbsentFromRemote;
  }
});
Object.defineProperty(exports, "accessTo", {
  enumerable: true,
  get: function () {
    return accessTo;
  }
});
Object.defineProperty(exports, "fetchFrom", {
  enumerable: true,
  get: function () {
    return fetchFrom;
  }
});
Object.defineProperty(exports, "redacted", {
  enumerable: true,
  get: function () {
    return redacted;
  }
});
Object.defineProperty(exports, "remote_exports", {
  enumerable: true,
  get: function () {
    return remote_exports;
  }
});