import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Gate,
  Git,
  Repository,
  createTemporaryFolder,
  remember,
  resolveCommit,
  unique
} from "./chunk-QTYCWY7R.js";
import {
  percentEncoded
} from "./chunk-FRTSDDU3.js";
import {
  skippedReport
} from "./chunk-EW52JDIF.js";
import {
  ApiError,
  accessTo,
  fetchFrom,
  ifInReach
} from "./chunk-JZC3HOS2.js";
import {
  shortOid
} from "./chunk-TRMBFLTO.js";
import {
  _regex,
  array,
  boolean,
  int,
  nullish,
  number,
  object,
  optional,
  string
} from "./chunk-MLUYSDIL.js";
import {
  Refusal
} from "./chunk-KTDCL222.js";

// src/github/pull-request.ts
var commitId = string().check(_regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
var userSchema = nullish(object({ login: string(), type: optional(string()) }));
var pullRequestSchema = object({
  number: int(),
  title: optional(string()),
  user: userSchema,
  body: nullish(string()),
  draft: optional(boolean()),
  labels: optional(array(object({ name: string() }))),
  head: object({ sha: commitId, ref: optional(string()) }),
  base: object({
    sha: optional(commitId),
    ref: string(),
    repo: nullish(object({ default_branch: optional(string()) }))
  }),
  updated_at: optional(string()),
  merged_at: nullish(string()),
  merge_commit_sha: nullish(string())
});
function contextOf({ user, head, labels, body, draft }) {
  return { author: user?.login, branch: head.ref, labels: labels?.map(({ name }) => name), body, draft };
}
function getPullRequest(api, number2) {
  return api.request("GET /repos/{owner}/{repo}/pulls/{pull_number}", { pull_number: number2 }, pullRequestSchema);
}

// src/github/branches.ts
var branchSchema = object({ commit: object({ sha: commitId }), protected: boolean() });
async function getBranch(api, name) {
  const branch = api && await ifInReach(api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema));
  return { name, tip: branch?.commit.sha, isProtected: branch?.protected };
}
async function getDefaultBranch(api) {
  return (await api.request("GET /repos/{owner}/{repo}", {}, object({ default_branch: string() }))).default_branch;
}

// src/github/comments.ts
var commentSchema = object({
  id: number(),
  user: userSchema,
  body: nullish(string()),
  created_at: string(),
  updated_at: string()
});
function listComments(api, number2) {
  return api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", { issue_number: number2 }, commentSchema);
}

// src/github/permissions.ts
var ROUTE = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
var known = /* @__PURE__ */ new WeakMap();
function hasWriteAccess(api, login) {
  const answers = remember(known, api, () => /* @__PURE__ */ new Map());
  return remember(answers, login, async () => {
    try {
      const { permission } = await api.request(ROUTE, { username: login }, object({ permission: string() }));
      return ["admin", "maintain", "write"].includes(permission);
    } catch (error) {
      answers.delete(login);
      throw error;
    }
  });
}

// src/github/reviews.ts
var DECISIVE = ["APPROVED", "CHANGES_REQUESTED", "DISMISSED"];
var reviewSchema = object({
  user: userSchema,
  state: string(),
  commit_id: nullish(string()),
  submitted_at: nullish(string())
});
async function listApprovals(api, number2, until) {
  const reviews = await api.list(
    "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews",
    { pull_number: number2 },
    reviewSchema
  );
  const lastByUser = /* @__PURE__ */ new Map();
  for (const review of reviews) {
    const counts = DECISIVE.includes(review.state.toUpperCase()) && isInTime(review.submitted_at, until);
    if (review.user && counts) lastByUser.set(review.user.login, review);
  }
  return [...lastByUser.values()].filter(({ state }) => state.toUpperCase() === "APPROVED");
}
function isInTime(time, until) {
  return until === void 0 || Date.parse(time ?? "") <= Date.parse(until);
}

// src/github/sign-offs.ts
var WAIVE_COMMAND = /^\/mnm\s+waive(?:\s+(\S+))?(?:\s+([^]*))?$/i;
function noSignOffs(...notes) {
  return { approvals: [], waivers: [], notes, faults: [] };
}
async function readSignOffs(api, number2, until) {
  const found = noSignOffs();
  const asFault = (error) => {
    if (!(error instanceof ApiError)) throw error;
    found.faults.push(error);
    return `${error.message}. ${error.fix}`;
  };
  const itemsOf = (listing, what) => {
    if (listing.status === "rejected")
      found.notes.push(`No ${what} counts, because the list could not be read: ${asFault(listing.reason)}`);
    return listing.status === "fulfilled" ? listing.value : [];
  };
  const counts = async (what, user, flaw) => {
    const objection = (user.type === "Bot" ? "they are a bot." : flaw) ?? await hasWriteAccess(api, user.login).then(
      (canWrite) => canWrite ? void 0 : "they have no write access.",
      (error) => `their access could not be read: ${asFault(error)}`
    );
    if (objection !== void 0) found.notes.push(`The ${what} by ${user.login} does not count: ${objection}`);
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

// src/github/source.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/git/thin-clone.ts
import fs from "node:fs";
import path from "node:path";
var FIRST_DEPTH = 16;
var DEEPENING_FACTOR = 4;
var DEEPEST = 2 ** 24;
var BLOBLESS = ["--filter=blob:none", "origin"];
var ThinClone = class _ThinClone {
  constructor(git, remote) {
    this.git = git;
    this.remote = remote;
    const { folder } = git;
    this.repo = new Repository(git, { prefix: "", gitDir: folder, commonDir: folder, scratch: folder }, this);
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
    const folder = createTemporaryFolder(parent);
    const git = new Git(folder, accessTo(remote)).with({ env: { GIT_DIR: folder } });
    await git.output(["init", "--quiet", "--bare", "--template="]);
    fs.appendFileSync(path.join(folder, "config"), `[remote "origin"]
	url = ${JSON.stringify(remote.url)}
`);
    return new _ThinClone(git, remote);
  }
  /** Fetches refs or commits with their recent history, and gives the commit of each. */
  async fetchTips(wanted) {
    const names = wanted.map((_, index) => `refs/mnm/${this.#tips.size}/${index}`);
    await this.#fetch(
      [`--depth=${this.#depth}`],
      wanted.map((source, index) => `+${source}:${names[index] ?? ""}`)
    );
    const tips = await Promise.all(names.map((name) => resolveCommit(this.repo, name)));
    for (const tip of tips) this.#tips.add(tip);
    return tips;
  }
  /** Fetches one commit with none of its history. */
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
    await this.#fetch([`--depth=${this.#depth}`], [...this.#tips]);
    return true;
  }
  #fetch(options, wanted, git = this.git) {
    const fetching = this.#lastFetch.then(() => fetchFrom(git, this.remote, [...options, ...BLOBLESS], wanted));
    this.#lastFetch = fetching.catch(() => void 0);
    return fetching;
  }
};

// src/github/source.ts
async function openSource(grounds, wanted) {
  return await fromWorkspace(grounds, wanted) ?? await fromRemote(grounds, wanted);
}
async function withSource(opening, use) {
  const source = await opening;
  try {
    return await use(source);
  } finally {
    await source.repo.close();
  }
}
function refOf(wanted) {
  return typeof wanted === "string" ? wanted : `refs/heads/${wanted.name}`;
}
async function fromWorkspace({ workspace, remote }, wanted) {
  if (workspace === void 0 || !fs2.existsSync(path2.join(workspace, ".git"))) return void 0;
  const repo = await Repository.open(workspace, { config: { "safe.directory": "*" } });
  const find = async (one) => {
    if (typeof one === "string") return repo.findCommit(one);
    if (one.tip !== void 0) return repo.findCommit(one.tip);
    return await repo.findCommit(`refs/remotes/origin/${one.name}`) ?? repo.findCommit(refOf(one));
  };
  const commits = holdsEverything(repo) ? await Promise.all(wanted.map(find)) : [void 0];
  if (commits.every((commit) => commit !== void 0)) {
    const fetchAlone = (commit) => fetchFrom(repo.git.with(accessTo(remote)), remote, [remote.url], [commit]);
    return sourceOf(repo, wanted.map(refOf), commits, fetchAlone);
  }
  await repo.close();
  return void 0;
}
function holdsEverything(repo) {
  const packs = path2.join(repo.places.commonDir, "objects", "pack");
  const isPartial = fs2.existsSync(packs) && fs2.readdirSync(packs).some((name) => name.endsWith(".promisor"));
  return !isPartial && repo.shallowCommits().size === 0;
}
async function fromRemote({ remote, temp }, wanted) {
  const clone = await ThinClone.create(remote, temp);
  try {
    const refs = unique(wanted.map(refOf));
    return sourceOf(clone.repo, refs, await clone.fetchTips(refs), (commit) => clone.fetchAlone(commit));
  } catch (error) {
    await clone.repo.close();
    throw error;
  }
}
function sourceOf(repo, refs, commits, fetchAlone) {
  const byRef = new Map(refs.map((ref, index) => [ref, commits[index]]));
  return {
    repo,
    commitOf: (wanted) => byRef.get(refOf(wanted)) ?? refOf(wanted),
    tryToFetch: async (commit) => {
      if (await repo.findCommit(commit)) return;
      await fetchAlone(commit).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
      });
    }
  };
}

// src/github/judge-pull-request.ts
var NO_TOKEN = "There is no token, so approvals and waivers were not read.";
async function judgePullRequest(session, pull, head = pull.head.sha) {
  if (pull.merged_at) return skippedReport(`Pull request ${pull.number} is merged. Judge it with mnm-gate audit.`);
  const { api } = session;
  const [{ base, trunk }, signOffs] = await Promise.all([
    getBranches(session, pull.base.ref, pull.base.repo?.default_branch),
    api?.host.token === void 0 ? noSignOffs() : readSignOffs(api, pull.number)
  ]);
  const moved = `The pull request has moved on to ${shortOid(pull.head.sha)}. This report is for ${shortOid(head)}.`;
  const report = await withSource(openSource(session, [base, trunk, head]), async (source) => {
    const request = await requestFor(source, pull, signOffs, { base, trunk, head });
    const notes = [...head === pull.head.sha ? [] : [moved], ...signOffs.notes];
    return new Gate(source.repo).judge({ ...request, task: session.task, relocation: session.relocation, notes });
  });
  if (report.verdict === "fail" && report.mode === "enforce") {
    const waive = `To merge it as it is, an approver comments: /mnm waive ${head} <reason>`;
    report.notes.push(api?.host.token === void 0 ? NO_TOKEN : waive);
  }
  return report;
}
async function getBranches(session, baseName, knownDefault) {
  const { api } = session;
  const trunkName = knownDefault ?? session.defaultBranch ?? (api ? await getDefaultBranch(api) : baseName);
  const [base, trunk] = await Promise.all([
    getBranch(api, baseName),
    trunkName === baseName ? void 0 : getBranch(api, trunkName)
  ]);
  return { base, trunk: trunk ?? base };
}
function isGuarded(branch, trunk) {
  return branch.name === trunk.name || branch.isProtected === true;
}
async function requestFor(source, pull, { approvals, waivers }, { base, trunk, head }) {
  for (const { commit } of approvals) await source.tryToFetch(commit);
  return {
    base: source.commitOf(base),
    head,
    policy: source.commitOf(trunk),
    context: { ...contextOf(pull), baseGuarded: isGuarded(base, trunk), approvals, waivers }
  };
}

// src/github/host.ts
var PUBLIC_API = "https://api.github.com";
var PUBLIC_SERVER = "https://github.com";
var DEFAULT_TIMEOUT_SECONDS = 15;
function hostOf(env, slug, token) {
  const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug) ?? [];
  if (!owner || !repo)
    throw new Refusal("evidence-incomplete", `"${slug}" is not a repository.`, "Write it as OWNER/REPO.");
  if (token !== void 0 && /[^!-~]/.test(token)) {
    throw new Refusal("evidence-incomplete", "The token holds a space or a line break.", "Copy it again.");
  }
  const [api, server] = [env.GITHUB_API_URL, env.GITHUB_SERVER_URL].map((url) => url?.replace(/\/+$/, "") || void 0);
  const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? PUBLIC_SERVER;
  const apiUrl = api ?? (serverUrl === PUBLIC_SERVER ? PUBLIC_API : `${serverUrl}/api/v3`);
  const webUrl = `${serverUrl}/${owner}/${repo}`;
  const seconds = Number(env.MNM_GATE_TIMEOUT);
  const timeoutMs = Math.ceil((seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS) * 1e3);
  return { apiUrl, webUrl, url: `${webUrl}.git`, owner, repo, token, timeoutMs };
}
async function connect(host) {
  return (await import("./api-ZOC25N6K.js")).Api.connect(host);
}
function fileUrlAt({ webUrl }, commit) {
  return (path3, line) => {
    const anchor = line === void 0 ? "" : `${path3.endsWith(".md") ? "?plain=1" : ""}#L${line}`;
    return `${webUrl}/blob/${commit}/${percentEncoded(path3, /[^\w.~/-]+/g)}${anchor}`;
  };
}

export {
  ThinClone,
  commitId,
  userSchema,
  pullRequestSchema,
  contextOf,
  getPullRequest,
  getBranch,
  getDefaultBranch,
  commentSchema,
  listComments,
  readSignOffs,
  openSource,
  withSource,
  judgePullRequest,
  getBranches,
  isGuarded,
  hostOf,
  connect,
  fileUrlAt
};
