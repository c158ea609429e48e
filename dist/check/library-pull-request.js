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
var import_shared_markdown_it_markdown_it = require("./shared-markdown-it-markdown-it.js");
var import_shared_git_remote = require("./shared-git-remote.js");
var import_shared_zod_v4_core_schemas = require("./shared-zod-v4-core-schemas.js");
//! src/github/connect.ts
async function connect(host) {
return new (await Promise.resolve().then(() => __toESM(require("./github-api.js")))).Api(host);
}
//! src/github/host.ts
var PUBLIC_API = "https://api.github.com";
var PUBLIC_SERVER = "https://github.com";
var DEFAULT_TIMEOUT_SECONDS = 15;
function hostOf(env, slug, token) {
const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug) ?? [];
if (!owner || !repo) throw (0, import_shared_zod_v4_core_schemas.refusal)('"'.concat(slug, '" is not a repository.'), "Write it as OWNER/REPO.");
if (token !== void 0 && /[^!-~]/.test(token))
throw (0, import_shared_zod_v4_core_schemas.refusal)("The token holds a space or a line break.", "Copy it again.");
const [api, server] = [env.GITHUB_API_URL, env.GITHUB_SERVER_URL].map((url) => url?.replace(/\/+$/, "") || void 0);
const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? PUBLIC_SERVER;
const apiUrl = api ?? (serverUrl === PUBLIC_SERVER ? PUBLIC_API : "".concat(serverUrl, "/api/v3"));
const webUrl = "".concat(serverUrl, "/").concat(owner, "/").concat(repo);
const seconds = Number(env.MNM_GATE_TIMEOUT);
const timeoutMs = Math.ceil((seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS) * 1e3);
return { apiUrl, webUrl, url: "".concat(webUrl, ".git"), owner, repo, token, timeoutMs };
}
//! src/github/pull-request.ts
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
head: (0, import_shared_zod_v4_core_schemas.object)({ sha: commitId, ref: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()) }),
base: (0, import_shared_zod_v4_core_schemas.object)({
sha: (0, import_shared_zod_v4_core_schemas.optional)(commitId),
ref: (0, import_shared_zod_v4_core_schemas.string)(),
repo: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.object)({ default_branch: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()) }))
}),
updated_at: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()),
merged_at: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
merge_commit_sha: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)())
});
function contextOf({ user, head, labels, body, draft }) {
return { author: user?.login, branch: head.ref, labels: labels?.map(({ name }) => name), body, draft };
}
function getPullRequest(api, number2) {
return api.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { pull_number: number2 }, pullRequestSchema);
}
var commentSchema = (0, import_shared_zod_v4_core_schemas.object)({
id: (0, import_shared_zod_v4_core_schemas.number)(),
user: userSchema,
body: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
created_at: (0, import_shared_zod_v4_core_schemas.string)(),
updated_at: (0, import_shared_zod_v4_core_schemas.string)()
});
function listComments(api, number2) {
return api.list("GET ".concat(COMMENTS), { issue_number: number2 }, commentSchema);
}
//! src/github/branches.ts
var branchSchema = (0, import_shared_zod_v4_core_schemas.object)({ commit: (0, import_shared_zod_v4_core_schemas.object)({ sha: commitId }), protected: (0, import_shared_zod_v4_core_schemas.boolean)() });
async function getBranch(api, name) {
const branch = api && await (0, import_shared_git_remote.ifInReach)(api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema));
return { name, tip: branch?.commit.sha, isProtected: branch?.protected };
}
async function getDefaultBranch(api) {
return (await api.request("GET /repos/{owner}/{repo}", {}, (0, import_shared_zod_v4_core_schemas.object)({ default_branch: (0, import_shared_zod_v4_core_schemas.string)() }))).default_branch;
}
function isGuarded(branch, trunk) {
return branch.name === trunk.name || branch.isProtected === true;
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
/** Close its `repo` when done. */
static async create(remote, parent) {
const folder = (0, import_shared_markdown_it_markdown_it.createTemporaryFolder)(parent);
const git = new import_shared_markdown_it_markdown_it.Git(folder, (0, import_shared_git_remote.accessTo)(remote)).with({ env: { GIT_DIR: folder } });
await git.output(["init", "--quiet", "--bare", "--template="]);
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
fetchAlone(commit) {
return this.#fetch(["--depth=1"], [commit]);
}
deepen() {
this.#deepening ??= this.#fetchDeeper().finally(() => this.#deepening = void 0);
return this.#deepening;
}
async fetchBlobs(oids) {
const missing = [...new Set(oids)].filter((oid) => !this.#blobs.has(oid));
if (missing.length > 0) {
const fetching = this.#fetch([], missing, this.git.with({ config: { "fetch.negotiationAlgorithm": "noop" } }));
for (const oid of missing) this.#blobs.set(oid, fetching);
fetching.catch(() => missing.forEach((oid) => this.#blobs.delete(oid)));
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
const [base, trunk] = await Promise.all([
getBranch(api, baseName),
trunkName === baseName ? void 0 : getBranch(api, trunkName)
]);
return { base, trunk: trunk ?? base };
}
async function fetchAndJudge(session, request) {
const { remote, workspace, temp, task, relocation } = session;
const wanted = [request.base, request.policy, request.head];
const judge = async (repo, [base = "", policy]) => {
await fetchApproved(repo, remote, request.context?.approvals ?? []);
return new import_shared_markdown_it_markdown_it.Gate(repo).judge({ ...request, base, policy, task, relocation });
};
if (workspace !== void 0 && fs2.existsSync(path2.join(workspace, ".git"))) {
const report = await (0, import_shared_markdown_it_markdown_it.withRepository)(openWorkspace(workspace), async (repo) => {
if (repo.isPartial() || repo.shallowCommits().size > 0) return void 0;
const commits = await Promise.all(wanted.map((one) => findInWorkspace(repo, one)));
return commits.every((commit) => commit !== void 0) ? judge(repo, commits) : void 0;
});
if (report) return report;
}
const clone = await ThinClone.create(remote, temp);
return (0, import_shared_markdown_it_markdown_it.withRepository)(clone.repo, async (repo) => {
const refs = (0, import_shared_markdown_it_markdown_it.unique)(wanted.map(refOf));
const tips = await clone.fetchTips(refs);
const commits = wanted.map((one) => tips[refs.indexOf(refOf(one))] ?? "");
return judge(repo, commits);
});
}
function openWorkspace(folder) {
return import_shared_markdown_it_markdown_it.Repository.open(folder, { config: { "safe.directory": "*" } });
}
async function fetchApproved(repo, remote, approvals) {
for (const { commit } of approvals) {
if (await repo.findCommit(commit)) continue;
const fetching = repo.upstream?.fetchAlone(commit) ?? (0, import_shared_git_remote.fetchFrom)(repo.git.with((0, import_shared_git_remote.accessTo)(remote)), remote, [remote.url], [commit]);
await fetching.catch((error) => {
if (!(error instanceof import_shared_zod_v4_core_schemas.Refusal)) throw error;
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
//! src/github/sign-offs.ts
var WAIVE_COMMAND = /^\/mnm\s+waive(?:\s+(\S+))?(?:\s+([^]*))?$/i;
var DECISIVE = ["APPROVED", "CHANGES_REQUESTED", "DISMISSED"];
var reviewSchema = (0, import_shared_zod_v4_core_schemas.object)({
user: userSchema,
state: (0, import_shared_zod_v4_core_schemas.string)(),
commit_id: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()),
submitted_at: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)())
});
var knownAccess = /* @__PURE__ */ new WeakMap();
async function readSignOffs(api, number2, until) {
const found = { approvals: [], waivers: [], notes: [], faults: [] };
const asFault = (error) => {
if (!(error instanceof import_shared_git_remote.ApiError)) throw error;
found.faults.push(error);
return "".concat(error.message, ". ").concat(error.fix);
};
const itemsOf = (listing, what) => {
if (listing.status === "rejected")
found.notes.push("No ".concat(what, " counts, because the list could not be read: ").concat(asFault(listing.reason)));
return listing.status === "fulfilled" ? listing.value : [];
};
const counts = async (what, user, flaw) => {
const objection = (user.type === "Bot" ? "they are a bot." : flaw) ?? await hasWriteAccess(api, user.login).then(
(canWrite) => canWrite ? void 0 : "they have no write access.",
(error) => "their access could not be read: ".concat(asFault(error))
);
if (objection !== void 0) found.notes.push("The ".concat(what, " by ").concat(user.login, " does not count: ").concat(objection));
return objection === void 0;
};
const [reviews, comments] = await Promise.allSettled([listApprovals(api, number2, until), listComments(api, number2)]);
for (const { user, commit_id: commit, submitted_at: at } of itemsOf(reviews, "approval")) {
if (user && await counts("approval", user, commit ? void 0 : "the commit that they approved is gone.")) {
found.approvals.push({ login: user.login, commit: commit ?? "", at: at ?? void 0 });
}
}
for (const { user, body, created_at: at, updated_at: editedAt } of itemsOf(comments, "waiver")) {
const [command, written = "", reason = ""] = WAIVE_COMMAND.exec(body?.trim() ?? "") ?? [];
if (!user || command === void 0 || !isInTime(at, until)) continue;
const commit = written.replaceAll("`", "").toLowerCase();
if (await counts("waiver", user, flawOfWaiver(commit, at !== editedAt)))
found.waivers.push({ login: user.login, commit, reason, at });
}
return found;
}
function flawOfWaiver(commit, isEdited) {
if (isEdited) return "the comment was edited. Post a new one.";
return commitId.safeParse(commit).success ? void 0 : "it does not give the head commit's full SHA.";
}
async function listApprovals(api, number2, until) {
const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
const lastByUser = /* @__PURE__ */ new Map();
for (const review of await api.list(route, { pull_number: number2 }, reviewSchema)) {
const counts = DECISIVE.includes(review.state.toUpperCase()) && isInTime(review.submitted_at, until);
if (review.user && counts) lastByUser.set(review.user.login, review);
}
return [...lastByUser.values()].filter(({ state }) => state.toUpperCase() === "APPROVED");
}
function isInTime(time, until) {
return until === void 0 || Date.parse(time ?? "") <= Date.parse(until);
}
function hasWriteAccess(api, login) {
const answers = (0, import_shared_markdown_it_markdown_it.remember)(knownAccess, api, () => /* @__PURE__ */ new Map());
return (0, import_shared_markdown_it_markdown_it.remember)(answers, login, async () => {
try {
const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
const { permission } = await api.request(route, { username: login }, (0, import_shared_zod_v4_core_schemas.object)({ permission: (0, import_shared_zod_v4_core_schemas.string)() }));
return ["admin", "maintain", "write"].includes(permission);
} catch (error) {
answers.delete(login);
throw error;
}
});
}
//! src/github/judge-pull-request.ts
var NO_TOKEN = "There is no token, so approvals and waivers were not read.";
async function judgePullRequest(session, pull, head = pull.head.sha) {
if (pull.merged_at) return (0, import_shared_markdown_it_markdown_it.skippedReport)("Pull request ".concat(pull.number, " is merged. Judge it with mnm-gate audit."));
const { api } = session;
const [{ base, trunk }, signOffs] = await Promise.all([
getBranches(session, pull.base.ref, pull.base.repo?.default_branch),
api?.host.token === void 0 ? void 0 : readSignOffs(api, pull.number)
]);
const moved = "The pull request has moved on to ".concat((0, import_shared_zod_v4_core_schemas.shortOid)(pull.head.sha), ". This report is for ").concat((0, import_shared_zod_v4_core_schemas.shortOid)(head), ".");
const { approvals = [], waivers = [], notes = [] } = signOffs ?? {};
const report = await fetchAndJudge(session, {
base,
head,
policy: trunk,
context: { ...contextOf(pull), baseGuarded: isGuarded(base, trunk), approvals, waivers },
notes: [...head === pull.head.sha ? [] : [moved], ...notes]
});
if (report.verdict === "fail" && report.mode === "enforce") {
const waive = "To merge it as it is, an approver comments: /mnm waive ".concat(head, " <reason>");
report.notes.push(signOffs ? waive : NO_TOKEN);
}
return report;
}
//! src/library/pull-request.ts
async function checkPullRequest(name, options) {
const [, slug, number2] = /^([^#]+)#(\d+)$/.exec(name) ?? [];
if (!slug) throw (0, import_shared_zod_v4_core_schemas.refusal)('"'.concat(name, '" is not a pull request.'), "Write it as OWNER/REPO#NUMBER.");
const host = hostFromEnvironment(slug);
const api = await connect(host);
const session = { remote: host, api, task: options.task, relocation: (0, import_shared_markdown_it_markdown_it.relocationFrom)(options) };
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
