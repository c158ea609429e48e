"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_check_main = require("./main.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
node_fs = require_check_main.__toESM(node_fs, 1);
node_path = require_check_main.__toESM(node_path, 1);

// src/github/api-error.ts
const FIXES = {
	denied: "Give a valid token with contents: read and pull-requests: read.",
	"not-found": "Check the name, and that the token may read this repository.",
	"rate-limited": "Run it again once the rate limit has reset.",
	failed: "Run it again."
};
var ApiError = class extends require_check_main.Refusal {
	fault;
	constructor(fault, message, fix = FIXES[fault]) {
		super("evidence-incomplete", message, fix);
		this.fault = fault;
	}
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

// src/github/pull-request.ts
const PULLS = "/repos/{owner}/{repo}/pulls";
const commitId = require_check_main.string().check(require_check_main._regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
const userSchema = require_check_main.nullish(require_check_main.object({
	login: require_check_main.string(),
	type: require_check_main.optional(require_check_main.string())
}));
const pullRequestSchema = require_check_main.object({
	number: require_check_main.int(),
	title: require_check_main.optional(require_check_main.string()),
	user: userSchema,
	body: require_check_main.nullish(require_check_main.string()),
	draft: require_check_main.optional(require_check_main.boolean()),
	labels: require_check_main.optional(require_check_main.array(require_check_main.object({ name: require_check_main.string() }))),
	head: require_check_main.object({
		sha: commitId,
		ref: require_check_main.optional(require_check_main.string()),
		repo: require_check_main.nullish(require_check_main.object({ full_name: require_check_main.optional(require_check_main.string()) }))
	}),
	base: require_check_main.object({
		sha: require_check_main.optional(commitId),
		ref: require_check_main.string(),
		repo: require_check_main.nullish(require_check_main.object({ default_branch: require_check_main.optional(require_check_main.string()) }))
	}),
	created_at: require_check_main.optional(require_check_main.string()),
	updated_at: require_check_main.optional(require_check_main.string()),
	merged_at: require_check_main.nullish(require_check_main.string()),
	merge_commit_sha: require_check_main.nullish(require_check_main.string())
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

// src/github/connect.ts
async function connect(host) {
	return new (await (Promise.resolve().then(() => require("./github-api.js")))).Api(host);
}

// src/github/host.ts
const PUBLIC_SERVER = "https://github.com";
const CLOUD = /^https:\/\/(github|[\w-]+\.ghe)\.com$/i;
const DEFAULT_TIMEOUT_SECONDS = 15;
function hostOf(env, slug, token) {
	const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug) ?? [];
	if (!owner || !repo) throw require_check_main.refusal(`"${slug}" is not a repository.`, "Write it as OWNER/REPO.");
	if (token !== void 0 && /[^!-~]/.test(token)) throw require_check_main.refusal("The token holds a space or a line break.", "Copy it again.");
	const [api, server] = [env.GITHUB_API_URL, env.GITHUB_SERVER_URL].map((url) => url?.replace(/\/+$/, "") || void 0);
	const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? PUBLIC_SERVER;
	const apiUrl = api ?? (CLOUD.test(serverUrl) ? serverUrl.replace("://", "://api.") : `${serverUrl}/api/v3`);
	const webUrl = `${serverUrl}/${owner}/${repo}`;
	const seconds = Number(env.MNM_GATE_TIMEOUT);
	const timeoutMs = Math.ceil((seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS) * 1e3);
	return {
		apiUrl,
		webUrl,
		url: `${webUrl}.git`,
		owner,
		repo,
		token,
		timeoutMs
	};
}

// src/github/branches.ts
const branchSchema = require_check_main.once(() => require_check_main.object({
	commit: require_check_main.object({ sha: commitId }),
	protected: require_check_main.boolean()
}));
async function getBranch(api, name) {
	if (!api) return { name };
	const branch = await ifInReach(api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema()));
	return {
		name,
		tip: branch?.commit.sha,
		isProtected: branch?.protected
	};
}
async function getBaseBranch(api, name) {
	const branch = await getBranch(api, name);
	if (!api || !branch.isProtected) return branch;
	const rules = await ifInReach(api.list("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch: name }, require_check_main.object({ type: require_check_main.string() })));
	return {
		...branch,
		requiresPullRequest: rules?.some(({ type }) => type === "pull_request")
	};
}
async function getDefaultBranch(api) {
	return (await api.request("GET /repos/{owner}/{repo}", {}, require_check_main.object({ default_branch: require_check_main.string() }))).default_branch;
}
function isGuarded(branch, trunk) {
	return branch.name === trunk.name || branch.requiresPullRequest === true;
}
function notesOnGuard(branch, trunk) {
	if (!branch.isProtected || isGuarded(branch, trunk)) return [];
	return [`${branch.name} is protected, but it counts as guarded only once a ruleset requires a pull request for it. GitHub does not show a workflow what a classic protection rule requires.`];
}

// src/github/session.ts
const REMOTE_DEFAULT = "HEAD";
async function getBranches(session, baseName, knownDefault) {
	const { api } = session;
	const trunkName = knownDefault ?? session.defaultBranch ?? (api ? await getDefaultBranch(api) : baseName);
	const [trunk, base] = await Promise.all([getBranch(api, trunkName), trunkName === baseName ? void 0 : getBaseBranch(api, baseName)]);
	return {
		base: base ?? trunk,
		trunk
	};
}
function fetchAndJudge(session, { complete, ...request }) {
	const { remote, task, relocation, workflow, results } = session;
	return withCommits(session, [
		request.base,
		request.policy,
		request.head
	], async (repo, [base = "", policy]) => {
		await fetchSignedOff(repo, remote, request.context);
		const baseBranch = typeof request.base === "string" ? void 0 : request.base.name;
		const fetched = {
			...request,
			baseBranch,
			base,
			policy,
			task,
			relocation,
			workflow,
			results
		};
		const whole = await complete?.(repo, fetched) ?? fetched;
		const span = require_check_main.readSpan(repo, whole.base, whole.head);
		span.catch(() => void 0);
		const { Gate } = await require_check_main.loadWhole(() => Promise.resolve().then(() => require("./main.js")).then((n) => n.gate_exports));
		return new Gate(repo).judge(whole, { span });
	});
}
function fetchPolicy(places, from = { name: REMOTE_DEFAULT }) {
	return withCommits(places, [from], async (repo, [commit = ""]) => (await Promise.resolve().then(() => require("./main.js")).then((n) => n.policy_file_exports)).policyAt(repo, commit));
}
async function withCommits({ remote, workspace, temp }, wanted, use) {
	if (workspace !== void 0 && node_fs.default.existsSync(node_path.default.join(workspace, ".git"))) {
		const result = await require_check_main.withRepository(openWorkspace(workspace), async (repo) => {
			if (repo.isPartial() || repo.shallowCommits().size > 0) return void 0;
			const commits = await Promise.all(wanted.map((one) => findInWorkspace(repo, one)));
			return commits.every((commit) => commit !== void 0) ? use(repo, commits) : void 0;
		});
		if (result) return result;
	}
	const { ThinClone } = await Promise.resolve().then(() => require("./git-thin-clone.js"));
	const anyCommit = wanted.find((one) => typeof one === "string") ?? process.env.GITHUB_SHA;
	const clone = await ThinClone.create(remote, anyCommit, temp);
	return require_check_main.withRepository(clone.repo, async (repo) => {
		const refs = require_check_main.unique(wanted.map(refOf));
		const tips = await clone.fetchTips(refs);
		return use(repo, wanted.map((one) => tips[refs.indexOf(refOf(one))] ?? ""));
	});
}
function openWorkspace(folder) {
	return require_check_main.Repository.openCheckout(folder, { config: { "safe.directory": "*" } });
}
async function fetchSignedOff(repo, remote, context = {}) {
	const signOffs = [...context.approvals ?? [], ...context.acceptances ?? []];
	for (const commit of require_check_main.unique(signOffs.map((one) => one.commit))) {
		if (await repo.findCommit(commit)) continue;
		const { accessTo, fetchFrom } = await Promise.resolve().then(() => require("./git-remote.js"));
		await (repo.upstream?.fetchTips([commit]) ?? fetchFrom(repo.git.with(accessTo(remote)), remote, [remote.url], [commit])).catch((error) => {
			if (!(error instanceof require_check_main.Refusal)) throw error;
		});
	}
}
function refOf(wanted) {
	if (typeof wanted === "string") return wanted;
	return wanted.name === REMOTE_DEFAULT ? wanted.name : `refs/heads/${wanted.name}`;
}
async function findInWorkspace(repo, wanted) {
	if (typeof wanted === "string") return repo.findCommit(wanted);
	if (wanted.tip !== void 0) return repo.findCommit(wanted.tip);
	return await repo.findCommit(`refs/remotes/origin/${wanted.name}`) ?? repo.findCommit(`refs/heads/${wanted.name}`);
}

// src/github/judge-pull-request.ts
const NO_TOKEN = "There is no token, so approvals, acceptances and waivers were not read.";
async function judgePullRequest(session, pull, head = pull.head.sha) {
	if (pull.merged_at) return require_check_main.skippedReport(`Pull request ${pull.number} is merged. Judge it with mnm-gate audit.`);
	const { api } = session;
	const { base, trunk } = await getBranches(session, pull.base.ref, pull.base.repo?.default_branch);
	const baseGuarded = isGuarded(base, trunk);
	const signOffs = api?.host.token === void 0 ? void 0 : await (await Promise.resolve().then(() => require("./github-sign-offs.js"))).readSignOffs(api, pull, baseGuarded);
	const moved = `The pull request has moved on to ${require_check_main.shortOid(pull.head.sha)}. This report is for ${require_check_main.shortOid(head)}.`;
	const report = await fetchAndJudge(session, {
		base,
		head,
		policy: trunk,
		context: {
			...contextOf(pull),
			baseGuarded,
			...signOffs?.given
		},
		notes: [
			...head === pull.head.sha ? [] : [moved],
			...signOffs?.notes ?? [],
			...notesOnGuard(base, trunk)
		],
		readIssues: api?.host.token === void 0 ? void 0 : require_check_main.once(async () => (await Promise.resolve().then(() => require("./github-issues.js"))).readLinkedIssues(api, pull)),
		complete: async (repo, request) => {
			if (!api) return request;
			const { doPushersMatter, withPushers } = await Promise.resolve().then(() => require("./github-pushes.js"));
			return await doPushersMatter(repo, request) ? withPushers(api, pull, head, request) : request;
		}
	});
	if (!signOffs && report.verdict === "fail" && report.mode === "enforce") report.notes.push(NO_TOKEN);
	return report;
}

// src/library/pull-request.ts
async function checkPullRequest(name, options) {
	const [, slug, number] = /^([^#]+)#(\d+)$/.exec(name) ?? [];
	if (!slug) return require_check_main.errorReport(require_check_main.refusal(`"${name}" is not a pull request.`, "Write it as OWNER/REPO#NUMBER."));
	try {
		const results = require_check_main.openResults(options);
		const host = hostFromEnvironment(slug);
		const api = await connect(host);
		const session = {
			remote: host,
			api,
			task: options.task,
			relocation: require_check_main.relocationFrom(options),
			results
		};
		return await judgePullRequest(session, await getPullRequest(api, Number(number)));
	} catch (error) {
		return require_check_main.errorReportUnder(error, async () => fetchPolicy({ remote: hostFromEnvironment(slug) }));
	}
}
function hostFromEnvironment(slug) {
	const { env } = process;
	return hostOf(env, slug, [env.GITHUB_TOKEN, env.GH_TOKEN].map((token) => token?.trim()).find(Boolean));
}

exports.ApiError = ApiError;
exports.checkPullRequest = checkPullRequest;
exports.commitId = commitId;
exports.contextOf = contextOf;
exports.ifInReach = ifInReach;
exports.userSchema = userSchema;