var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
for (var name in all)
__defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
if (from && typeof from === "object" || typeof from === "function") {
for (let key of __getOwnPropNames(from))
if (!__hasOwnProp.call(to, key) && key !== except)
__defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
}
return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
AbsentFromRemote: () => AbsentFromRemote,
ApiError: () => ApiError,
accessTo: () => accessTo,
fetchFrom: () => fetchFrom,
ifInReach: () => ifInReach,
redacted: () => redacted
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_promises = require("node:timers/promises");
//! src/git/remote.ts
var ATTEMPTS = 3;
var WHOLE_FETCH_FACTOR = 30;
var DENIED = /Authentication failed|could not read Username|error: 40[134]|not found$/im;
var ABSENT = /couldn't find remote ref|not our ref|unadvertised object/i;
var QUIET_FETCH = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
var AbsentFromRemote = class extends import_shared_model_refusal.Refusal {
};
function accessTo({ url, token, timeoutMs }) {
const header = "http.".concat(url, ".extraHeader");
const credentials = [
[header, ""],
[header, "Authorization: Basic ".concat(basicCredentials(token))],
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
env["GIT_CONFIG_KEY_".concat(inherited + index)] = key;
env["GIT_CONFIG_VALUE_".concat(inherited + index)] = value;
});
return { env };
}
async function fetchFrom(git, remote, args, wanted) {
const options = { input: "".concat(wanted.join("\n"), "\n"), timeoutMs: remote.timeoutMs * WHOLE_FETCH_FACTOR };
for (let attempt = 1; ; attempt++) {
const { status, stderr } = await git.attempt(["fetch", ...QUIET_FETCH, "--stdin", ...args], options);
if (status === 0) return;
const message = "Fetching from ".concat(remote.url, " failed: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(redacted(stderr, remote.token).trim(), 300) || "it timed out");
if (ABSENT.test(stderr)) {
const fix = "The branch or commit is gone. Run the check on the newest commit.";
throw new AbsentFromRemote("evidence-incomplete", message, fix);
}
if (DENIED.test(stderr)) {
const fix = "Give a token that has contents: read, or check the repository out first with fetch-depth: 0.";
throw (0, import_shared_model_refusal.refusal)(message, fix);
}
if (attempt === ATTEMPTS)
throw (0, import_shared_model_refusal.refusal)(message, "Run it again, or check the repository out first with fetch-depth: 0.");
await (0, import_promises.setTimeout)(attempt * 1e3);
}
}
function redacted(text, token) {
return token === void 0 ? text : text.replaceAll(token, "***").replaceAll(basicCredentials(token), "***");
}
function basicCredentials(token = "") {
return Buffer.from("x-access-token:".concat(token)).toString("base64");
}
//! src/github/api-error.ts
var FIXES = {
denied: "Give a valid token with contents: read and pull-requests: read.",
"not-found": "Check the name, and that the token may read this repository.",
"rate-limited": "Run it again once the rate limit has reset.",
failed: "Run it again."
};
var ApiError = class extends import_shared_model_refusal.Refusal {
constructor(fault, message, fix = FIXES[fault]) {
super("evidence-incomplete", message, fix);
this.fault = fault;
}
fault;
/** GitHub answers 404 as well as 403 for what a token may not see. */
get isOutOfReach() {
return this.fault === "denied" || this.fault === "not-found";
}
};
async function ifInReach(request) {
try {
return await request;
} catch (error) {
if (error instanceof ApiError && error.isOutOfReach) return void 0;
throw error;
}
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
AbsentFromRemote,
ApiError,
accessTo,
fetchFrom,
ifInReach,
redacted
});
