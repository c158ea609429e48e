"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_check_main = require("./main.js");
const require_remote = require("./git-remote.js");
node_fs = require_check_main.__toESM(node_fs, 1);
node_path = require_check_main.__toESM(node_path, 1);

// src/git/thin-clone.ts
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
		this.repo = new require_check_main.Repository(git, {
			prefix: "",
			gitDir: folder,
			commonDir: folder,
			scratch: folder
		}, this);
	}
	static async create(remote, anyCommit, parent) {
		const folder = require_check_main.createTemporaryFolder(parent);
		const git = new require_check_main.Git(folder, require_remote.accessTo(remote)).with({ env: { GIT_DIR: folder } });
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

exports.ThinClone = ThinClone;