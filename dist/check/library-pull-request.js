"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_check_main = require("./main.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_timers_promises = require("node:timers/promises");
node_fs = require_check_main.__toESM(node_fs, 1);
node_path = require_check_main.__toESM(node_path, 1);

// src/git/remote.ts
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
var AbsentFromRemote = class extends require_check_main.Refusal {};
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
		const message = `Fetching from ${remote.url} failed: ${require_check_main.shortened(redacted(stderr, remote.token).trim(), 300) || "it timed out"}`;
		if (ABSENT.test(stderr)) throw new AbsentFromRemote("evidence-incomplete", message, "The branch or commit is gone. Run the check on the newest commit.");
		if (DENIED.test(stderr)) throw require_check_main.refusal(message, "Give a token that has contents: read, or check the repository out first with fetch-depth: 0.");
		if (attempt === ATTEMPTS) throw require_check_main.refusal(message, "Run it again, or check the repository out first with fetch-depth: 0.");
		await (0, node_timers_promises.setTimeout)(attempt * 1e3);
	}
}
function redacted(text, token) {
	return token === void 0 ? text : text.replaceAll(token, "***").replaceAll(basicCredentials(token), "***");
}
function basicCredentials(token = "") {
	return Buffer.from(`x-access-token:${token}`).toString("base64");
}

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

// src/github/pull-request.ts
const PULLS = "/repos/{owner}/{repo}/pulls";
const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";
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
const commentSchema = require_check_main.object({
	id: require_check_main.number(),
	user: userSchema,
	body: require_check_main.nullish(require_check_main.string()),
	created_at: require_check_main.string(),
	updated_at: require_check_main.string(),
	performed_via_github_app: require_check_main.nullish(require_check_main.object({}))
});
function listComments(api, number) {
	return api.list(`GET ${COMMENTS}`, { issue_number: number }, commentSchema);
}
const RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
const eventSchema = require_check_main.object({
	event: require_check_main.nullish(require_check_main.string()),
	created_at: require_check_main.string()
});
async function lastRetargeted(api, number) {
	const retargetings = (await ifInReach(api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/events", { issue_number: number }, eventSchema)) ?? []).filter(({ event }) => RETARGETINGS.includes(event ?? ""));
	return Math.max(...retargetings.map(({ created_at: at }) => Date.parse(at)));
}

// src/github/branches.ts
const branchSchema = require_check_main.object({
	commit: require_check_main.object({ sha: commitId }),
	protected: require_check_main.boolean()
});
async function getBranch(api, name) {
	const branch = api && await ifInReach(api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema));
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

// src/github/pushes.ts
const UNKNOWN_PUSHER = "ghost";
const NOT_SHOWN = "GitHub does not show who pushed this commit";
const pushSchema = require_check_main.object({
	after: require_check_main.string(),
	timestamp: require_check_main.string(),
	activity_type: require_check_main.string(),
	actor: userSchema
});
const knownPushes = /* @__PURE__ */ new WeakMap();
function listPushes(api, pull) {
	return require_check_main.remember(knownPushes, pull, async () => {
		const [owner, repo] = pull.head.repo?.full_name?.split("/") ?? [];
		if (repo === void 0 || pull.head.ref === void 0) return [];
		const isFirst = ({ activity_type: type, timestamp }) => type === "branch_creation" && Date.parse(timestamp) <= Date.parse(pull.created_at ?? "");
		const branch = {
			owner,
			repo,
			ref: `refs/heads/${pull.head.ref}`
		};
		const pushes = await ifInReach(api.list("GET /repos/{owner}/{repo}/activity", branch, pushSchema, isFirst)) ?? [];
		return pushes.slice(0, pushes.findIndex(isFirst) + 1 || void 0);
	});
}
async function doPushersMatter(repo, { base, policy = base, context }) {
	try {
		const { exempt, governs } = typeof policy === "string" ? await require_check_main.policyAt(repo, policy) : policy;
		const author = require_check_main.loginKey(context?.author ?? "");
		return exempt.authors.includes(author) || governs.authors.length > 0 && !governs.authors.includes(author);
	} catch (error) {
		if (error instanceof require_check_main.Refusal && error.rule !== "evidence-incomplete") return false;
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
			pushers: pushers && require_check_main.unique(pushers)
		},
		notes: [...request.notes ?? [], ...notes]
	});
	if (last >= 0) return having(logins);
	if (pull.merged_at) return having(void 0, `${NOT_SHOWN}, so it is taken for its author's alone.`);
	return having([...logins, UNKNOWN_PUSHER], `${NOT_SHOWN}, so the pusher counts as neither exempt nor governed.`);
}

// src/git/thin-clone.ts
const FIRST_DEPTH = 16;
const DEEPENING_FACTOR = 4;
const DEEPEST = 2 ** 24;
const SHA256_DIGITS = 64;
const BLOBLESS = ["--filter=blob:none", "origin"];
var ThinClone = class ThinClone {
	git;
	remote;
	repo;
	#blobs = /* @__PURE__ */ new Map();
	#tips = /* @__PURE__ */ new Set();
	#depth = FIRST_DEPTH;
	#deepening;
	#lastFetch = Promise.resolve();
	#lastBlobs = Promise.resolve();
	constructor(git, remote) {
		this.git = git;
		this.remote = remote;
		const { folder } = git;
		this.repo = new require_check_main.Repository(git, {
			prefix: "",
			gitDir: folder,
			commonDir: folder,
			scratch: folder
		}, this);
	}
	static async create(remote, anyCommit, parent) {
		const folder = require_check_main.createTemporaryFolder(parent);
		const git = new require_check_main.Git(folder, accessTo(remote)).with({ env: { GIT_DIR: folder } });
		const hash = anyCommit?.length === SHA256_DIGITS ? "sha256" : "sha1";
		await git.output([
			"init",
			"--quiet",
			"--bare",
			"--template=",
			`--object-format=${hash}`
		]);
		node_fs.default.appendFileSync(node_path.default.join(folder, "config"), `[remote "origin"]\n\turl = ${JSON.stringify(remote.url)}\n`);
		return new ThinClone(git, remote);
	}
	async fetchTips(wanted) {
		const names = wanted.map((_, index) => `refs/mnm/${this.#tips.size}/${index}`);
		const refspecs = wanted.map((source, index) => `+${source}:${names[index] ?? ""}`);
		await this.#fetch([`--depth=${this.#depth}`], refspecs);
		const tips = await Promise.all(names.map((name) => require_check_main.resolveCommit(this.repo, name)));
		for (const tip of tips) this.#tips.add(tip);
		return tips;
	}
	async fetchAvailable(wanted) {
		try {
			return (await this.fetchTips(wanted)).map((tip, index) => [wanted[index] ?? tip, tip]);
		} catch (error) {
			if (!(error instanceof AbsentFromRemote)) throw error;
			if (wanted.length === 1) return [];
			const middle = Math.ceil(wanted.length / 2);
			return [...await this.fetchAvailable(wanted.slice(0, middle)), ...await this.fetchAvailable(wanted.slice(middle))];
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
		await this.#fetch([`--depth=${this.#depth}`], [...this.#tips]);
		return true;
	}
	#fetch(options, wanted, git = this.git) {
		const fetching = this.#lastFetch.then(() => fetchFrom(git, this.remote, [...options, ...BLOBLESS], wanted));
		this.#lastFetch = fetching.catch(() => void 0);
		return fetching;
	}
};

// src/github/session.ts
async function getBranches(session, baseName, knownDefault) {
	const { api } = session;
	const trunkName = knownDefault ?? session.defaultBranch ?? (api ? await getDefaultBranch(api) : baseName);
	const [trunk, base] = await Promise.all([getBranch(api, trunkName), trunkName === baseName ? void 0 : getBaseBranch(api, baseName)]);
	return {
		base: base ?? trunk,
		trunk
	};
}
async function fetchAndJudge(session, { complete, ...request }) {
	const { remote, workspace, temp, task, relocation, workflow, results } = session;
	const wanted = [
		request.base,
		request.policy,
		request.head
	];
	const judge = async (repo, [base = "", policy]) => {
		await fetchSignedOff(repo, remote, request.context);
		const fetched = {
			...request,
			base,
			policy,
			task,
			relocation,
			workflow,
			results
		};
		return new require_check_main.Gate(repo).judge(await complete?.(repo, fetched) ?? fetched);
	};
	if (workspace !== void 0 && node_fs.default.existsSync(node_path.default.join(workspace, ".git"))) {
		const report = await require_check_main.withRepository(openWorkspace(workspace), async (repo) => {
			if (repo.isPartial() || repo.shallowCommits().size > 0) return void 0;
			const commits = await Promise.all(wanted.map((one) => findInWorkspace(repo, one)));
			return commits.every((commit) => commit !== void 0) ? judge(repo, commits) : void 0;
		});
		if (report) return report;
	}
	const clone = await ThinClone.create(remote, request.head, temp);
	return require_check_main.withRepository(clone.repo, async (repo) => {
		const refs = require_check_main.unique(wanted.map(refOf));
		const tips = await clone.fetchTips(refs);
		const commits = wanted.map((one) => tips[refs.indexOf(refOf(one))] ?? "");
		return judge(repo, commits);
	});
}
function openWorkspace(folder) {
	return require_check_main.Repository.open(folder, { config: { "safe.directory": "*" } });
}
async function fetchSignedOff(repo, remote, context = {}) {
	const signOffs = [...context.approvals ?? [], ...context.acceptances ?? []];
	for (const commit of require_check_main.unique(signOffs.map((one) => one.commit))) {
		if (await repo.findCommit(commit)) continue;
		await (repo.upstream?.fetchTips([commit]) ?? fetchFrom(repo.git.with(accessTo(remote)), remote, [remote.url], [commit])).catch((error) => {
			if (!(error instanceof require_check_main.Refusal)) throw error;
		});
	}
}
function refOf(wanted) {
	return typeof wanted === "string" ? wanted : `refs/heads/${wanted.name}`;
}
async function findInWorkspace(repo, wanted) {
	if (typeof wanted === "string") return repo.findCommit(wanted);
	if (wanted.tip !== void 0) return repo.findCommit(wanted.tip);
	return await repo.findCommit(`refs/remotes/origin/${wanted.name}`) ?? repo.findCommit(refOf(wanted));
}

// src/github/comment-command.ts
const VERBS = ["accept", "waive"];
const FENCE = /^(`{3,}|~{3,})\w*$/;
const IN_BACKTICKS = /^(`+) ?(\/mnm.*?)\1(?!`)(.*)$/is;
const COMMAND = /^(\/mnm[\w:-]*)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/is;
const COMMIT_URL = /\/(?:commits?|changes)\/([0-9a-f]+)/;
const WORD = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'([^']*)'|\u201c([^\u201d]*)\u201d|\u2018([^\u2019]*)\u2019|([^\s,]+)/gs;
const BEFORE_REASON = /^(--|[\u2014\u2013])$/;
const OPENING_QUOTE = /^["`'\u201c\u2018]/;
function readCommand(body) {
	const lines = (body ?? "").split(/[\r\n]/).flatMap((line) => line.trim() || []);
	const [first = "", ...later] = FENCE.test(lines[0] ?? "") ? lines.slice(1) : lines;
	const command = readLine(first.replace(IN_BACKTICKS, "$2 $3").trim());
	if (!command) return misplacedCommand(lines);
	if (command.verb !== "waive" || command.reason !== "") return command;
	const isReply = later.some((line) => line.startsWith(">"));
	return {
		...command,
		reason: isReply ? "" : later.find((line) => !FENCE.test(line)) ?? ""
	};
}
function corrected({ verb, commit, paths, reason }, head) {
	const full = head.startsWith(commit) ? head : commitId.safeParse(commit).data;
	if (verb === void 0 || full === void 0) return void 0;
	if (verb === "waive") return `/mnm waive ${full} ${reason || "REASON"}`;
	return [
		"/mnm accept",
		full,
		...paths.map((path) => /^(?!--$)[\w.*/@-]+$/.test(path) ? path : `"${path.replace(/["\\]/g, "\\$&")}"`),
		...reason === "" ? [] : ["--", reason]
	].join(" ");
}
function readLine(line) {
	const [, name, word = "", second = "", rest = ""] = COMMAND.exec(line) ?? [];
	if (name === void 0) return void 0;
	const known = VERBS.find((one) => one === word.toLowerCase());
	const verb = known ?? VERBS.find((one) => one === require_check_main.nearest(word, VERBS));
	const commit = commitIn(second);
	const tail = commit === "" ? `${second} ${rest}`.trim() : rest;
	const command = {
		verb,
		commit,
		...verb === "accept" ? readPaths(tail) : {
			paths: [],
			reason: tail.replace(/^(--|[\u2014\u2013])(\s+|$)/, "")
		}
	};
	if (name.toLowerCase() !== "/mnm" || !known) {
		const typed = require_check_main.shortened(`${name} ${word}`.trim(), 40);
		return {
			...command,
			mistake: `"${typed}" is not a command. There are /mnm accept and /mnm waive.`
		};
	}
	return commitId.safeParse(commit).success ? command : {
		...command,
		mistake: "it does not give the commit's full SHA."
	};
}
function commitIn(word) {
	const text = word.toLowerCase();
	return (COMMIT_URL.exec(text) ?? /^[`"'<]*([0-9a-f]{4,})[`"'>]*[.,:]?$/.exec(text))?.[1] ?? "";
}
function readPaths(text) {
	const paths = [];
	for (const { 0: whole, 1: escaped, 6: bare, index } of text.matchAll(WORD)) {
		if (BEFORE_REASON.test(whole)) return {
			paths,
			reason: text.slice(index + whole.length).trim()
		};
		const path = bare ?? escaped?.replace(/\\(["\\])/g, "$1") ?? whole.slice(1, -1);
		if (path === "" || OPENING_QUOTE.test(bare ?? "")) return {
			paths: [...paths, "PATH"],
			reason: "",
			mistake: "a quoted path is empty or its quote is not closed."
		};
		paths.push(path.replace(/^\.\/(?=.)/, ""));
	}
	return {
		paths,
		reason: ""
	};
}
function misplacedCommand(lines) {
	let isCode = false;
	for (const line of lines) {
		if (FENCE.test(line)) isCode = !isCode;
		const command = isCode ? void 0 : readLine(line);
		if (command?.verb) return {
			...command,
			mistake: "a command must be the comment's first line."
		};
	}
}

// src/github/write-access.ts
const NEEDS_PUSH = "Give a token of someone with push access: GitHub tells nobody else who may write.";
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
			throw error instanceof ApiError && error.fault === "denied" ? new ApiError("denied", error.message, NEEDS_PUSH) : error;
		}
	});
}

// src/github/sign-offs.ts
const DECISIVE = [
	"APPROVED",
	"CHANGES_REQUESTED",
	"DISMISSED"
];
const NOUNS = {
	accept: "acceptance",
	waive: "waiver"
};
const reviewSchema = require_check_main.object({
	user: userSchema,
	state: require_check_main.string(),
	commit_id: require_check_main.nullish(require_check_main.string()),
	submitted_at: require_check_main.nullish(require_check_main.string())
});
async function readSignOffs(api, pull, isBaseGuarded) {
	const given = {
		approvals: [],
		acceptances: [],
		waivers: []
	};
	const notes = [];
	const faults = [];
	const asFault = (error) => {
		if (!(error instanceof ApiError)) throw error;
		faults.push(error);
		return `${error.message}. ${error.fix}`;
	};
	const itemsOf = (listing, what) => {
		if (listing.status === "rejected") notes.push(`No ${what} counts, because the list could not be read: ${asFault(listing.reason)}`);
		return listing.status === "fulfilled" ? listing.value : [];
	};
	const objectionTo = async ({ login, type }) => type === "Bot" ? "they are a bot." : hasWriteAccess(api, login).then((canWrite) => canWrite ? void 0 : "they have no write access.", (error) => `their access could not be read: ${asFault(error)}`);
	let retargeted;
	const flawOfTime = (at, cure) => (retargeted ??= lastRetargeted(api, pull.number)).then((time) => Date.parse(at ?? "") <= time ? `the pull request has been given another base branch since. ${cure}` : void 0, (error) => `the pull request's events could not be read: ${asFault(error)}`);
	const flawOfReview = async (review) => {
		if (!review.commit_id) return "the commit that they approved is gone.";
		if (isBaseGuarded) return void 0;
		return doubtAboutCommit(api, pull, review).catch((error) => `the branch's pushes could not be read: ${asFault(error)}`);
	};
	const [reviews, comments] = await Promise.allSettled([listApprovals(api, pull), listComments(api, pull.number)]);
	for (const review of itemsOf(reviews, "approval")) {
		const { user, commit_id: commit, submitted_at: at } = review;
		if (!user) continue;
		const objection = await objectionTo(user) ?? await flawOfReview(review) ?? await flawOfTime(at, "Approve again.");
		if (objection !== void 0) notes.push(`The approval by ${user.login} does not count: ${objection}`);
		else given.approvals.push({
			login: user.login,
			commit: commit ?? "",
			at: at ?? void 0
		});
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
		if (objection !== void 0) refused.set(login, `The ${verb ? NOUNS[verb] : "command"} by ${login} does not count: ${objection}`);
		else if (verb === "accept") given.acceptances.push({
			login,
			commit,
			paths,
			reason,
			at
		});
		else given.waivers.push({
			login,
			commit,
			reason,
			at
		});
	}
	return {
		given,
		notes: [...notes, ...refused.values()],
		faults
	};
}
function flawOfCommand(comment, { mistake }) {
	if (comment.created_at !== comment.updated_at) return "the comment was edited.";
	if (comment.performed_via_github_app) return "an app posted it in their name, and it has to be their own.";
	return mistake;
}
function withCure(flaw, command, { head }) {
	const line = corrected(command, head.sha);
	return `${flaw} Post a new comment${line === void 0 ? "." : `: ${line}`}`;
}
async function doubtAboutCommit(api, pull, review) {
	const arrival = (await listPushes(api, pull)).findLast(({ after }) => after === review.commit_id);
	if (!arrival && pull.merged_at) return void 0;
	if (!arrival) return "nobody guards the base branch, and GitHub does not show when the approved commit was pushed. Use /mnm accept.";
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

// src/github/judge-pull-request.ts
const NO_TOKEN = "There is no token, so approvals, acceptances and waivers were not read.";
async function judgePullRequest(session, pull, head = pull.head.sha) {
	if (pull.merged_at) return require_check_main.skippedReport(`Pull request ${pull.number} is merged. Judge it with mnm-gate audit.`);
	const { api } = session;
	const { base, trunk } = await getBranches(session, pull.base.ref, pull.base.repo?.default_branch);
	const baseGuarded = isGuarded(base, trunk);
	const signOffs = api?.host.token === void 0 ? void 0 : await readSignOffs(api, pull, baseGuarded);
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
		complete: async (repo, request) => api && await doPushersMatter(repo, request) ? withPushers(api, pull, head, request) : request
	});
	if (!signOffs && report.verdict === "fail" && report.mode === "enforce") report.notes.push(NO_TOKEN);
	return report;
}

// src/library/pull-request.ts
async function checkPullRequest(name, options, results) {
	const [, slug, number] = /^([^#]+)#(\d+)$/.exec(name) ?? [];
	if (!slug) throw require_check_main.refusal(`"${name}" is not a pull request.`, "Write it as OWNER/REPO#NUMBER.");
	const host = hostFromEnvironment(slug);
	const api = await connect(host);
	const session = {
		remote: host,
		api,
		task: options.task,
		relocation: require_check_main.relocationFrom(options),
		results
	};
	return judgePullRequest(session, await getPullRequest(api, Number(number)));
}
function hostFromEnvironment(slug) {
	const { env } = process;
	return hostOf(env, slug, [env.GITHUB_TOKEN, env.GH_TOKEN].map((token) => token?.trim()).find(Boolean));
}

exports.ApiError = ApiError;
exports.checkPullRequest = checkPullRequest;
exports.redacted = redacted;