"use strict";

const require_index = require("../index.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_step = require("./action-step.js");
const require_remote = require("./shared-git-remote.js");
node_fs = require_index.__toESM(node_fs, 1);
node_path = require_index.__toESM(node_path, 1);

// src/git/refs.ts
const USUAL_NAMES = ["main", "master"];
async function resolveCommit(repo, revision) {
	const oid = await repo.findCommit(revision);
	if (oid !== void 0) return oid;
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname:short)",
		"refs/heads",
		"refs/remotes"
	]);
	const fix = refs.length === 0 ? "Make a first commit." : await adviceOn(repo, revision, refs);
	throw require_step.refusal(`"${revision}" is not a commit in this repository.`, fix);
}
async function adviceOn(repo, revision, refs) {
	const name = revision.replace(/~\d*$/, "");
	const tip = name === revision ? void 0 : await repo.findCommit(name);
	if (tip !== void 0) {
		const [count] = await repo.git.lines([
			"rev-list",
			"--count",
			"--first-parent",
			tip
		]);
		return `The history here goes back only to ${name}~${Number(count) - 1}. Use that, or deepen a shallow clone.`;
	}
	const meant = [`origin/${name}`, ...USUAL_NAMES.includes(name) ? USUAL_NAMES : []].find((other) => refs.includes(other));
	return `${meant === void 0 ? require_step.didYouMean(name, refs) : `Did you mean ${meant}? `}Check the name, or fetch it: git fetch origin <branch>.`;
}
async function findDefaultBase(repo) {
	if (await repo.findCommit("refs/remotes/origin/HEAD")) return "refs/remotes/origin/HEAD";
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname)",
		"refs/heads",
		"refs/remotes"
	]);
	const remoteHeads = refs.filter((ref) => /^refs\/remotes\/[^/]+\/HEAD$/.test(ref));
	const usual = ["refs/remotes/origin", "refs/heads"].flatMap((home) => USUAL_NAMES.map((name) => `${home}/${name}`));
	return [...remoteHeads.length === 1 ? remoteHeads : [], ...usual].find((ref) => refs.includes(ref));
}

// src/git/thin-clone.ts
var thin_clone_exports = /* @__PURE__ */ require_index.__exportAll({ ThinClone: () => ThinClone });
const FIRST_DEPTH = 16;
const DEEPENING_FACTOR = 4;
const DEEPEST = 2 ** 24;
const SHA256_DIGITS = 64;
const BLOBLESS = ["--filter=blob:none", "origin"];
const PROMISOR = {
	"remote.origin.promisor": "true",
	"remote.origin.partialCloneFilter": "blob:none"
};
var ThinClone = class ThinClone {
	offline;
	remote;
	repo;
	#blobs = /* @__PURE__ */ new Map();
	#tips = /* @__PURE__ */ new Set();
	#depth = FIRST_DEPTH;
	#deepening;
	#lastFetch = Promise.resolve();
	#lastBlobs = Promise.resolve();
	constructor(offline, remote) {
		this.offline = offline;
		this.remote = remote;
		const { folder } = offline;
		const git = offline.with({ config: PROMISOR });
		this.repo = new require_step.Repository(git, {
			prefix: "",
			gitDir: folder,
			commonDir: folder,
			scratch: folder
		}, this);
	}
	static async create(remote, anyCommit, parent) {
		const folder = require_step.createTemporaryFolder(parent);
		const git = new require_step.Git(folder, require_remote.accessTo(remote)).with({ env: { GIT_DIR: folder } });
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
		const tips = await Promise.all(names.map((name) => resolveCommit(this.repo, name)));
		for (const tip of tips) this.#tips.add(tip);
		return tips;
	}
	async fetchAvailable(wanted) {
		try {
			return (await this.fetchTips(wanted)).map((tip, index) => [wanted[index] ?? tip, tip]);
		} catch (error) {
			if (!(error instanceof require_remote.AbsentFromRemote)) throw error;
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
			const git = this.repo.git.with({ config: { "fetch.negotiationAlgorithm": "noop" } });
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
	#fetch(options, wanted, git = this.repo.git) {
		const fetching = this.#lastFetch.then(() => require_remote.fetchFrom(git, this.remote, [...options, ...BLOBLESS], wanted));
		this.#lastFetch = fetching.catch(() => void 0);
		return fetching;
	}
};

Object.defineProperty(exports, "ThinClone", {
  enumerable: true,
  get: function () {
    return ThinClone;
  }
});
Object.defineProperty(exports, "findDefaultBase", {
  enumerable: true,
  get: function () {
    return findDefaultBase;
  }
});
Object.defineProperty(exports, "resolveCommit", {
  enumerable: true,
  get: function () {
    return resolveCommit;
  }
});
Object.defineProperty(exports, "thin_clone_exports", {
  enumerable: true,
  get: function () {
    return thin_clone_exports;
  }
});