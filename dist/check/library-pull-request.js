var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
// If the importer is in node compatibility mode or this is not an ESM
// file that has been converted to a CommonJS file using a Babel-
// compatible transform (i.e. "__esModule" has not been set), then set
// "default" to the CommonJS "module.exports" for node compatibility.
isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
checkPullRequest: () => checkPullRequest,
hostFromEnvironment: () => hostFromEnvironment
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_git_remote = require("./shared-git-remote.js");
var import_shared_markdown_it_markdown_it = require("./shared-markdown-it-markdown-it.js");
var import_shared_jsonc_parser_esm_impl_parser = require("./shared-jsonc-parser-esm-impl-parser.js");
var import_shared_code_languages = require("./shared-code-languages.js");
var import_shared_code_checks_config_files = require("./shared-code-checks-config-files.js");
var import_shared_model_results = require("./shared-model-results.js");
var import_shared_zod_v4_core_schemas = require("./shared-zod-v4-core-schemas.js");
var import_shared_tasks_timeline = require("./shared-tasks-timeline.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_model_limits = require("./shared-model-limits.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_shared_yaml_browser_parse_parser = require("./shared-yaml-browser-parse-parser.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_helpers = require("./shared-helpers.js");
//! src/github/connect.ts
async function connect(host) {
return new (await Promise.resolve().then(() => __toESM(require("./github-api.js")))).Api(host);
}
//! src/github/host.ts
var PUBLIC_SERVER = "https://github.com";
var CLOUD = /^https:\/\/(github|[\w-]+\.ghe)\.com$/i;
var DEFAULT_TIMEOUT_SECONDS = 15;
function hostOf(env, slug, token) {
const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug) ?? [];
if (!owner || !repo) throw (0, import_shared_model_refusal.refusal)('"'.concat(slug, '" is not a repository.'), "Write it as OWNER/REPO.");
if (token !== void 0 && /[^!-~]/.test(token))
throw (0, import_shared_model_refusal.refusal)("The token holds a space or a line break.", "Copy it again.");
const [api, server] = [env.GITHUB_API_URL, env.GITHUB_SERVER_URL].map((url) => url?.replace(/\/+$/, "") || void 0);
const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? PUBLIC_SERVER;
const apiUrl = api ?? (CLOUD.test(serverUrl) ? serverUrl.replace("://", "://api.") : "".concat(serverUrl, "/api/v3"));
const webUrl = "".concat(serverUrl, "/").concat(owner, "/").concat(repo);
const seconds = Number(env.MNM_GATE_TIMEOUT);
const timeoutMs = Math.ceil((seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS) * 1e3);
return { apiUrl, webUrl, url: "".concat(webUrl, ".git"), owner, repo, token, timeoutMs };
}
//! src/github/pull-request.ts
var PULLS = "/repos/{owner}/{repo}/pulls";
var COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";
var commitId = (0, import_shared_zod_v4_core_schemas.string)().check((0, import_shared_zod_v4_core_schemas._regex)(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
var userSchema = (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.object)({ login: (0, import_shared_zod_v4_core_schemas.string)(), type: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()) }));
var pullRequestSchema = (0, import_shared_zod_v4_core_schemas.object)({
number: (0, import_shared_zod_v4_core_schemas.int)(),
title: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()),
user: userSchema,
body: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
draft: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.boolean)()),
labels: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.object)({ name: (0, import_shared_zod_v4_core_schemas.string)() }))),
head: (0, import_shared_zod_v4_core_schemas.object)({
sha: commitId,
ref: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()),
repo: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.object)({ full_name: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()) }))
}),
base: (0, import_shared_zod_v4_core_schemas.object)({
sha: (0, import_shared_zod_v4_core_schemas.optional)(commitId),
ref: (0, import_shared_zod_v4_core_schemas.string)(),
repo: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.object)({ default_branch: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()) }))
}),
created_at: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()),
updated_at: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()),
merged_at: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
merge_commit_sha: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)())
});
function contextOf({ user, head, labels, body, draft }) {
return { author: user?.login, branch: head.ref, labels: labels?.map(({ name }) => name), body, draft };
}
function getPullRequest(api, number2) {
return api.request("GET ".concat(PULLS, "/{pull_number}"), { pull_number: number2 }, pullRequestSchema);
}
var commentSchema = (0, import_shared_zod_v4_core_schemas.object)({
id: (0, import_shared_zod_v4_core_schemas.number)(),
user: userSchema,
body: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
created_at: (0, import_shared_zod_v4_core_schemas.string)(),
updated_at: (0, import_shared_zod_v4_core_schemas.string)(),
performed_via_github_app: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.object)({}))
});
function listComments(api, number2) {
return api.list("GET ".concat(COMMENTS), { issue_number: number2 }, commentSchema);
}
var RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
var eventSchema = (0, import_shared_zod_v4_core_schemas.object)({ event: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()), created_at: (0, import_shared_zod_v4_core_schemas.string)() });
async function lastRetargeted(api, number2) {
const route = "GET /repos/{owner}/{repo}/issues/{issue_number}/events";
const events = await (0, import_shared_git_remote.ifInReach)(api.list(route, { issue_number: number2 }, eventSchema)) ?? [];
const retargetings = events.filter(({ event }) => RETARGETINGS.includes(event ?? ""));
return Math.max(...retargetings.map(({ created_at: at }) => Date.parse(at)));
}
//! src/github/branches.ts
var branchSchema = (0, import_shared_zod_v4_core_schemas.object)({ commit: (0, import_shared_zod_v4_core_schemas.object)({ sha: commitId }), protected: (0, import_shared_zod_v4_core_schemas.boolean)() });
async function getBranch(api, name) {
const branch = api && await (0, import_shared_git_remote.ifInReach)(api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema));
return { name, tip: branch?.commit.sha, isProtected: branch?.protected };
}
async function getBaseBranch(api, name) {
const branch = await getBranch(api, name);
if (!api || !branch.isProtected) return branch;
const route = "GET /repos/{owner}/{repo}/rules/branches/{branch}";
const rules = await (0, import_shared_git_remote.ifInReach)(api.list(route, { branch: name }, (0, import_shared_zod_v4_core_schemas.object)({ type: (0, import_shared_zod_v4_core_schemas.string)() })));
return { ...branch, requiresPullRequest: rules?.some(({ type }) => type === "pull_request") };
}
async function getDefaultBranch(api) {
return (await api.request("GET /repos/{owner}/{repo}", {}, (0, import_shared_zod_v4_core_schemas.object)({ default_branch: (0, import_shared_zod_v4_core_schemas.string)() }))).default_branch;
}
function isGuarded(branch, trunk) {
return branch.name === trunk.name || branch.requiresPullRequest === true;
}
function notesOnGuard(branch, trunk) {
if (!branch.isProtected || isGuarded(branch, trunk)) return [];
return [
"".concat(branch.name, " is protected, but it counts as guarded only once a ruleset requires a pull request for it. GitHub does not show a workflow what a classic protection rule requires.")
];
}
//! src/github/pushes.ts
var UNKNOWN_PUSHER = "ghost";
var NOT_SHOWN = "GitHub does not show who pushed this commit";
var pushSchema = (0, import_shared_zod_v4_core_schemas.object)({ after: (0, import_shared_zod_v4_core_schemas.string)(), timestamp: (0, import_shared_zod_v4_core_schemas.string)(), activity_type: (0, import_shared_zod_v4_core_schemas.string)(), actor: userSchema });
var knownPushes = /* @__PURE__ */ new WeakMap();
function listPushes(api, pull) {
return (0, import_shared_model_collections.remember)(knownPushes, pull, async () => {
const [owner, repo] = pull.head.repo?.full_name?.split("/") ?? [];
if (repo === void 0 || pull.head.ref === void 0) return [];
const isFirst = ({ activity_type: type, timestamp }) => type === "branch_creation" && Date.parse(timestamp) <= Date.parse(pull.created_at ?? "");
const branch = { owner, repo, ref: "refs/heads/".concat(pull.head.ref) };
const pushes = await (0, import_shared_git_remote.ifInReach)(api.list("GET /repos/{owner}/{repo}/activity", branch, pushSchema, isFirst)) ?? [];
return pushes.slice(0, pushes.findIndex(isFirst) + 1 || void 0);
});
}
async function doPushersMatter(repo, { base, policy = base, context }) {
try {
const { exempt, governs } = typeof policy === "string" ? await (0, import_shared_markdown_it_markdown_it.policyAt)(repo, policy) : policy;
const author = (0, import_shared_tasks_timeline.loginKey)(context?.author ?? "");
return exempt.authors.includes(author) || governs.authors.length > 0 && !governs.authors.includes(author);
} catch (error) {
if (error instanceof import_shared_model_refusal.Refusal && error.rule !== "evidence-incomplete") return false;
throw error;
}
}
async function withPushers(api, pull, head, request) {
const pushes = await listPushes(api, pull);
const last = pushes.findIndex(({ after }) => after === head);
const logins = pushes.slice(Math.max(last, 0)).map(({ actor }) => actor?.login ?? UNKNOWN_PUSHER);
const having = (pushers, ...notes) => ({
...request,
context: { ...request.context, pushers: pushers && (0, import_shared_model_collections.unique)(pushers) },
notes: [...request.notes ?? [], ...notes]
});
if (last >= 0) return having(logins);
if (pull.merged_at) return having(void 0, "".concat(NOT_SHOWN, ", so it is taken for its author's alone."));
return having([...logins, UNKNOWN_PUSHER], "".concat(NOT_SHOWN, ", so the pusher counts as neither exempt nor governed."));
}
//! src/github/session.ts
const fs2 = require("node:fs");
const path2 = require("node:path");
//! src/git/thin-clone.ts
const fs = require("node:fs");
const path = require("node:path");
var FIRST_DEPTH = 16;
var DEEPENING_FACTOR = 4;
var DEEPEST = 2 ** 24;
var SHA256_DIGITS = 64;
var BLOBLESS = ["--filter=blob:none", "origin"];
var ThinClone = class _ThinClone {
constructor(git, remote) {
this.git = git;
this.remote = remote;
const { folder } = git;
this.repo = new import_shared_markdown_it_markdown_it.Repository(git, { prefix: "", gitDir: folder, commonDir: folder, scratch: folder }, this);
}
git;
remote;
repo;
#blobs = /* @__PURE__ */ new Map();
#tips = /* @__PURE__ */ new Set();
#depth = FIRST_DEPTH;
#deepening;
/** git locks the shallow file, so fetches take turns. */
#lastFetch = Promise.resolve();
#lastBlobs = Promise.resolve();
/** `anyCommit` is an id from the remote, whose length tells its hash. Close the clone's `repo` when done. */
static async create(remote, anyCommit, parent) {
const folder = (0, import_shared_markdown_it_markdown_it.createTemporaryFolder)(parent);
const git = new import_shared_markdown_it_markdown_it.Git(folder, (0, import_shared_git_remote.accessTo)(remote)).with({ env: { GIT_DIR: folder } });
const hash = anyCommit?.length === SHA256_DIGITS ? "sha256" : "sha1";
await git.output(["init", "--quiet", "--bare", "--template=", "--object-format=".concat(hash)]);
fs.appendFileSync(path.join(folder, "config"), '[remote "origin"]\n	url = '.concat(JSON.stringify(remote.url), "\n"));
return new _ThinClone(git, remote);
}
/** Fetches refs or commits with their recent history, and gives the commit of each. */
async fetchTips(wanted) {
const names = wanted.map((_, index) => "refs/mnm/".concat(this.#tips.size, "/").concat(index));
const refspecs = wanted.map((source, index) => "+".concat(source, ":").concat(names[index] ?? ""));
await this.#fetch(["--depth=".concat(this.#depth)], refspecs);
const tips = await Promise.all(names.map((name) => (0, import_shared_markdown_it_markdown_it.resolveCommit)(this.repo, name)));
for (const tip of tips) this.#tips.add(tip);
return tips;
}
/** As `fetchTips`, for those that the server has. One that is gone is found by halving. */
async fetchAvailable(wanted) {
try {
return (await this.fetchTips(wanted)).map((tip, index) => [wanted[index] ?? tip, tip]);
} catch (error) {
if (!(error instanceof import_shared_git_remote.AbsentFromRemote)) throw error;
if (wanted.length === 1) return [];
const middle = Math.ceil(wanted.length / 2);
const first = await this.fetchAvailable(wanted.slice(0, middle));
return [...first, ...await this.fetchAvailable(wanted.slice(middle))];
}
}
deepen() {
this.#deepening ??= this.#fetchDeeper().finally(() => this.#deepening = void 0);
return this.#deepening;
}
async fetchBlobs(oids) {
const missing = [...new Set(oids)].filter((oid) => !this.#blobs.has(oid));
if (missing.length > 0) {
const git = this.git.with({ config: { "fetch.negotiationAlgorithm": "noop" } });
const fetching = this.#lastBlobs = this.#lastBlobs.then(() => this.#fetch([], missing, git));
for (const oid of missing) this.#blobs.set(oid, fetching);
fetching.catch(() => {
for (const oid of missing) this.#blobs.delete(oid);
if (this.#lastBlobs === fetching) this.#lastBlobs = Promise.resolve();
});
}
await Promise.all(new Set(oids.flatMap((oid) => this.#blobs.get(oid) ?? [])));
}
async #fetchDeeper() {
if (this.#depth >= DEEPEST) return false;
this.#depth *= DEEPENING_FACTOR;
await this.#fetch(["--depth=".concat(this.#depth)], [...this.#tips]);
return true;
}
#fetch(options, wanted, git = this.git) {
const fetching = this.#lastFetch.then(() => (0, import_shared_git_remote.fetchFrom)(git, this.remote, [...options, ...BLOBLESS], wanted));
this.#lastFetch = fetching.catch(() => void 0);
return fetching;
}
};
//! src/github/session.ts
async function getBranches(session, baseName, knownDefault) {
const { api } = session;
const trunkName = knownDefault ?? session.defaultBranch ?? (api ? await getDefaultBranch(api) : baseName);
const [trunk, base] = await Promise.all([
getBranch(api, trunkName),
trunkName === baseName ? void 0 : getBaseBranch(api, baseName)
]);
return { base: base ?? trunk, trunk };
}
async function fetchAndJudge(session, { complete, ...request }) {
const { remote, workspace, temp, task, relocation, workflow, results } = session;
const wanted = [request.base, request.policy, request.head];
const judge = async (repo, [base = "", policy]) => {
await fetchSignedOff(repo, remote, request.context);
const fetched = { ...request, base, policy, task, relocation, workflow, results };
return new import_shared_markdown_it_markdown_it.Gate(repo).judge(await complete?.(repo, fetched) ?? fetched);
};
if (workspace !== void 0 && fs2.existsSync(path2.join(workspace, ".git"))) {
const report = await (0, import_shared_markdown_it_markdown_it.withRepository)(openWorkspace(workspace), async (repo) => {
if (repo.isPartial() || repo.shallowCommits().size > 0) return void 0;
const commits = await Promise.all(wanted.map((one) => findInWorkspace(repo, one)));
return commits.every((commit) => commit !== void 0) ? judge(repo, commits) : void 0;
});
if (report) return report;
}
const clone = await ThinClone.create(remote, request.head, temp);
return (0, import_shared_markdown_it_markdown_it.withRepository)(clone.repo, async (repo) => {
const refs = (0, import_shared_model_collections.unique)(wanted.map(refOf));
const tips = await clone.fetchTips(refs);
const commits = wanted.map((one) => tips[refs.indexOf(refOf(one))] ?? "");
return judge(repo, commits);
});
}
function openWorkspace(folder) {
return import_shared_markdown_it_markdown_it.Repository.open(folder, { config: { "safe.directory": "*" } });
}
async function fetchSignedOff(repo, remote, context = {}) {
const signOffs = [...context.approvals ?? [], ...context.acceptances ?? []];
for (const commit of (0, import_shared_model_collections.unique)(signOffs.map((one) => one.commit))) {
if (await repo.findCommit(commit)) continue;
const fetching = repo.upstream?.fetchTips([commit]) ?? (0, import_shared_git_remote.fetchFrom)(repo.git.with((0, import_shared_git_remote.accessTo)(remote)), remote, [remote.url], [commit]);
await fetching.catch((error) => {
if (!(error instanceof import_shared_model_refusal.Refusal)) throw error;
});
}
}
function refOf(wanted) {
return typeof wanted === "string" ? wanted : "refs/heads/".concat(wanted.name);
}
async function findInWorkspace(repo, wanted) {
if (typeof wanted === "string") return repo.findCommit(wanted);
if (wanted.tip !== void 0) return repo.findCommit(wanted.tip);
return await repo.findCommit("refs/remotes/origin/".concat(wanted.name)) ?? repo.findCommit(refOf(wanted));
}
//! src/github/comment-command.ts
var VERBS = ["accept", "waive"];
var FENCE = /^(`{3,}|~{3,})\w*$/;
var IN_BACKTICKS = /^(`+) ?(\/mnm.*?)\1(?!`)(.*)$/is;
var COMMAND = /^(\/mnm[\w:-]*)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/is;
var COMMIT_URL = /\/(?:commits?|changes)\/([0-9a-f]+)/;
var WORD = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'([^']*)'|“([^”]*)”|‘([^’]*)’|([^\s,]+)/gs;
var BEFORE_REASON = /^(--|[—–])$/;
var OPENING_QUOTE = /^["`'“‘]/;
function readCommand(body) {
const lines = (body ?? "").split(/[\r\n]/).flatMap((line) => line.trim() || []);
const [first = "", ...later] = FENCE.test(lines[0] ?? "") ? lines.slice(1) : lines;
const command = readLine(first.replace(IN_BACKTICKS, "$2 $3").trim());
if (!command) return misplacedCommand(lines);
if (command.verb !== "waive" || command.reason !== "") return command;
const isReply = later.some((line) => line.startsWith(">"));
return { ...command, reason: isReply ? "" : later.find((line) => !FENCE.test(line)) ?? "" };
}
function corrected({ verb, commit, paths, reason }, head) {
const full = head.startsWith(commit) ? head : commitId.safeParse(commit).data;
if (verb === void 0 || full === void 0) return void 0;
if (verb === "waive") return "/mnm waive ".concat(full, " ").concat(reason || "REASON");
const quoted = paths.map((path3) => /^(?!--$)[\w.*/@-]+$/.test(path3) ? path3 : '"'.concat(path3.replace(/["\\]/g, "\\$&"), '"'));
return ["/mnm accept", full, ...quoted, ...reason === "" ? [] : ["--", reason]].join(" ");
}
function readLine(line) {
const [, name, word = "", second = "", rest = ""] = COMMAND.exec(line) ?? [];
if (name === void 0) return void 0;
const known = VERBS.find((one) => one === word.toLowerCase());
const verb = known ?? VERBS.find((one) => one === (0, import_shared_tasks_timeline.nearest)(word, VERBS));
const commit = commitIn(second);
const tail = commit === "" ? "".concat(second, " ").concat(rest).trim() : rest;
const operands = verb === "accept" ? readPaths(tail) : { paths: [], reason: tail.replace(/^(--|[—–])(\s+|$)/, "") };
const command = { verb, commit, ...operands };
if (name.toLowerCase() !== "/mnm" || !known) {
const typed = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)("".concat(name, " ").concat(word).trim(), 40);
return { ...command, mistake: '"'.concat(typed, '" is not a command. There are /mnm accept and /mnm waive.') };
}
return commitId.safeParse(commit).success ? command : { ...command, mistake: "it does not give the commit's full SHA." };
}
function commitIn(word) {
const text = word.toLowerCase();
return (COMMIT_URL.exec(text) ?? /^[`"'<]*([0-9a-f]{4,})[`"'>]*[.,:]?$/.exec(text))?.[1] ?? "";
}
function readPaths(text) {
const paths = [];
for (const { 0: whole, 1: escaped, 6: bare, index } of text.matchAll(WORD)) {
if (BEFORE_REASON.test(whole)) return { paths, reason: text.slice(index + whole.length).trim() };
const path3 = bare ?? escaped?.replace(/\\(["\\])/g, "$1") ?? whole.slice(1, -1);
if (path3 === "" || OPENING_QUOTE.test(bare ?? ""))
return { paths: [...paths, "PATH"], reason: "", mistake: "a quoted path is empty or its quote is not closed." };
paths.push(path3.replace(/^\.\/(?=.)/, ""));
}
return { paths, reason: "" };
}
function misplacedCommand(lines) {
let isCode = false;
for (const line of lines) {
if (FENCE.test(line)) isCode = !isCode;
const command = isCode ? void 0 : readLine(line);
if (command?.verb) return { ...command, mistake: "a command must be the comment's first line." };
}
return void 0;
}
//! src/github/write-access.ts
var NEEDS_PUSH = "Give a token of someone with push access: GitHub tells nobody else who may write.";
var knownAccess = /* @__PURE__ */ new WeakMap();
function hasWriteAccess(api, login) {
const answers = (0, import_shared_model_collections.remember)(knownAccess, api, () => /* @__PURE__ */ new Map());
return (0, import_shared_model_collections.remember)(answers, login, async () => {
try {
const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
const { permission } = await api.request(route, { username: login }, (0, import_shared_zod_v4_core_schemas.object)({ permission: (0, import_shared_zod_v4_core_schemas.string)() }));
return ["admin", "maintain", "write"].includes(permission);
} catch (error) {
answers.delete(login);
const isDenied = error instanceof import_shared_git_remote.ApiError && error.fault === "denied";
throw isDenied ? new import_shared_git_remote.ApiError("denied", error.message, NEEDS_PUSH) : error;
}
});
}
//! src/github/sign-offs.ts
var DECISIVE = ["APPROVED", "CHANGES_REQUESTED", "DISMISSED"];
var NOUNS = { accept: "acceptance", waive: "waiver" };
var reviewSchema = (0, import_shared_zod_v4_core_schemas.object)({
user: userSchema,
state: (0, import_shared_zod_v4_core_schemas.string)(),
commit_id: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
submitted_at: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)())
});
async function readSignOffs(api, pull, isBaseGuarded) {
const given = { approvals: [], acceptances: [], waivers: [] };
const notes = [];
const faults = [];
const asFault = (error) => {
if (!(error instanceof import_shared_git_remote.ApiError)) throw error;
faults.push(error);
return "".concat(error.message, ". ").concat(error.fix);
};
const itemsOf = (listing, what) => {
if (listing.status === "rejected")
notes.push("No ".concat(what, " counts, because the list could not be read: ").concat(asFault(listing.reason)));
return listing.status === "fulfilled" ? listing.value : [];
};
const objectionTo = async ({ login, type }) => type === "Bot" ? "they are a bot." : hasWriteAccess(api, login).then(
(canWrite) => canWrite ? void 0 : "they have no write access.",
(error) => "their access could not be read: ".concat(asFault(error))
);
let retargeted;
const flawOfTime = (at, cure) => (retargeted ??= lastRetargeted(api, pull.number)).then(
(time) => Date.parse(at ?? "") <= time ? "the pull request has been given another base branch since. ".concat(cure) : void 0,
(error) => "the pull request's events could not be read: ".concat(asFault(error))
);
const flawOfReview = async (review) => {
if (!review.commit_id) return "the commit that they approved is gone.";
if (isBaseGuarded) return void 0;
return doubtAboutCommit(api, pull, review).catch(
(error) => "the branch's pushes could not be read: ".concat(asFault(error))
);
};
const [reviews, comments] = await Promise.allSettled([listApprovals(api, pull), listComments(api, pull.number)]);
for (const review of itemsOf(reviews, "approval")) {
const { user, commit_id: commit, submitted_at: at } = review;
if (!user) continue;
const objection = await objectionTo(user) ?? await flawOfReview(review) ?? await flawOfTime(at, "Approve again.");
if (objection !== void 0) notes.push("The approval by ".concat(user.login, " does not count: ").concat(objection));
else given.approvals.push({ login: user.login, commit: commit ?? "", at: at ?? void 0 });
}
const refused = /* @__PURE__ */ new Map();
for (const comment of itemsOf(comments, "acceptance or waiver")) {
const { user, body, created_at: at } = comment;
const command = readCommand(body);
if (!user || !command || !isInTime(at, pull)) continue;
const { verb, commit, paths, reason } = command;
const { login } = user;
const flaw = user.type === "Bot" ? void 0 : flawOfCommand(comment, command);
const objection = flaw === void 0 ? await objectionTo(user) ?? await flawOfTime(at, "Post a new comment.") : withCure(flaw, command, pull);
refused.delete(login);
if (objection !== void 0)
refused.set(login, "The ".concat(verb ? NOUNS[verb] : "command", " by ").concat(login, " does not count: ").concat(objection));
else if (verb === "accept") given.acceptances.push({ login, commit, paths, reason, at });
else given.waivers.push({ login, commit, reason, at });
}
return { given, notes: [...notes, ...refused.values()], faults };
}
function flawOfCommand(comment, { mistake }) {
if (comment.created_at !== comment.updated_at) return "the comment was edited.";
if (comment.performed_via_github_app) return "an app posted it in their name, and it has to be their own.";
return mistake;
}
function withCure(flaw, command, { head }) {
const line = corrected(command, head.sha);
return "".concat(flaw, " Post a new comment").concat(line === void 0 ? "." : ": ".concat(line));
}
async function doubtAboutCommit(api, pull, review) {
const arrival = (await listPushes(api, pull)).findLast(({ after }) => after === review.commit_id);
if (!arrival && pull.merged_at) return void 0;
if (!arrival)
return "nobody guards the base branch, and GitHub does not show when the approved commit was pushed. Use /mnm accept.";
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
//! src/github/judge-pull-request.ts
var NO_TOKEN = "There is no token, so approvals, acceptances and waivers were not read.";
async function judgePullRequest(session, pull, head = pull.head.sha) {
if (pull.merged_at) return (0, import_shared_markdown_it_markdown_it.skippedReport)("Pull request ".concat(pull.number, " is merged. Judge it with mnm-gate audit."));
const { api } = session;
const { base, trunk } = await getBranches(session, pull.base.ref, pull.base.repo?.default_branch);
const baseGuarded = isGuarded(base, trunk);
const signOffs = api?.host.token === void 0 ? void 0 : await readSignOffs(api, pull, baseGuarded);
const moved = "The pull request has moved on to ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(pull.head.sha), ". This report is for ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(head), ".");
const report = await fetchAndJudge(session, {
base,
head,
policy: trunk,
context: { ...contextOf(pull), baseGuarded, ...signOffs?.given },
notes: [...head === pull.head.sha ? [] : [moved], ...signOffs?.notes ?? [], ...notesOnGuard(base, trunk)],
complete: async (repo, request) => api && await doPushersMatter(repo, request) ? withPushers(api, pull, head, request) : request
});
if (!signOffs && report.verdict === "fail" && report.mode === "enforce") report.notes.push(NO_TOKEN);
return report;
}
//! src/library/pull-request.ts
async function checkPullRequest(name, options, results) {
const [, slug, number2] = /^([^#]+)#(\d+)$/.exec(name) ?? [];
if (!slug) throw (0, import_shared_model_refusal.refusal)('"'.concat(name, '" is not a pull request.'), "Write it as OWNER/REPO#NUMBER.");
const host = hostFromEnvironment(slug);
const api = await connect(host);
const session = { remote: host, api, task: options.task, relocation: (0, import_shared_markdown_it_markdown_it.relocationFrom)(options), results };
return judgePullRequest(session, await getPullRequest(api, Number(number2)));
}
function hostFromEnvironment(slug) {
const { env } = process;
return hostOf(env, slug, [env.GITHUB_TOKEN, env.GH_TOKEN].map((token) => token?.trim()).find(Boolean));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
checkPullRequest,
hostFromEnvironment
});
