"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_collections = require("./shared-model-collections.js");
const require_files = require("./shared-model-files.js");
const require_refusal = require("./shared-model-refusal.js");
const require_text = require("./shared-model-text.js");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
const require_raw_output = require("./shared-git-raw-output.js");
node_fs = { __proto__: node_fs, default: node_fs };
node_path = { __proto__: node_path, default: node_path };
node_os = { __proto__: node_os, default: node_os };

// src/system/temporary-folder.ts
const live = /* @__PURE__ */ new Set();
function createTemporaryFolder(parent = node_os.default.tmpdir()) {
	const folder = node_fs.default.mkdtempSync(node_path.default.join(parent, "mnm-gate-"));
	if (live.size === 0) process.on("exit", removeAll);
	live.add(folder);
	return folder;
}
function removeTemporaryFolder(folder) {
	node_fs.default.rmSync(folder, {
		recursive: true,
		force: true,
		maxRetries: 5
	});
	live.delete(folder);
	if (live.size === 0) process.off("exit", removeAll);
}
function removeAll() {
	live.forEach(removeTemporaryFolder);
}

// src/system/workload.ts
let bytesRead = 0;
const waiting = /* @__PURE__ */ new Map();
function noteTextRead(bytes) {
	noteRead(bytes * 16);
}
function noteRead(bytes) {
	bytesRead += bytes;
	for (const [enough, callback] of waiting) if (bytesRead >= enough && waiting.delete(enough)) callback();
}

// src/git/git.ts
const OLDEST_GIT = "2.39";
const AMBIENT_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|ATTR_SOURCE|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
const FIXED_VARIABLES = {
	GIT_GRAFT_FILE: "",
	GIT_LITERAL_PATHSPECS: "1",
	GIT_NO_REPLACE_OBJECTS: "1",
	GIT_OPTIONAL_LOCKS: "0",
	GIT_TERMINAL_PROMPT: "0",
	GIT_FLUSH: "0",
	LC_ALL: "C"
};
const running = /* @__PURE__ */ new Map();
var Git = class Git {
	folder;
	settings;
	#env;
	#isStopped = false;
	constructor(folder, settings = {}, inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !AMBIENT_VARIABLES.test(name)))) {
		this.folder = folder;
		this.settings = settings;
		this.#env = {
			...inherited,
			...FIXED_VARIABLES,
			...settings.env
		};
	}
	with({ config, env }, folder = this.folder) {
		const settings = {
			config: {
				...this.settings.config,
				...config
			},
			env: {
				...this.settings.env,
				...env
			}
		};
		return new Git(folder, settings, this.#env);
	}
	async output(args, options) {
		this.throwIfStopped();
		const result = await this.attempt(args, options);
		this.throwIfStopped();
		if (result.status !== 0) throw await this.failure(args, result.stderr);
		return result.stdout;
	}
	async lines(args, options) {
		return (await this.output(args, options)).split("\n").filter(Boolean);
	}
	attempt(args, { input, encoding, timeoutMs } = {}) {
		const child = this.start(args, input === void 0 ? "ignore" : "pipe", timeoutMs);
		const stdout = [];
		const stderr = [];
		child.stdout.on("data", (chunk) => stdout.push(chunk));
		child.stderr.on("data", (chunk) => stderr.push(chunk));
		child.stdin?.end(input);
		return new Promise((resolve, reject) => {
			child.on("error", (error) => reject(cannotStart(error)));
			child.on("close", (status) => {
				resolve({
					status,
					stdout: Buffer.concat(stdout).toString(encoding),
					stderr: Buffer.concat(stderr).toString()
				});
			});
		});
	}
	start(args, stdin, timeoutMs) {
		const config = Object.entries(this.settings.config ?? {}).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
		const child = (0, node_child_process.spawn)("git", [
			"-C",
			this.folder,
			...config,
			...args
		], {
			env: this.#env,
			timeout: timeoutMs,
			stdio: [
				stdin,
				"pipe",
				"pipe"
			],
			windowsHide: true
		});
		child.stdout.on("data", (chunk) => noteRead(chunk.length));
		child.stdin?.on("error", () => void 0);
		if (running.size === 0) process.prependListener("exit", stopAll);
		running.set(child, this);
		child.on("close", () => {
			running.delete(child);
			if (running.size === 0) process.off("exit", stopAll);
		});
		return child;
	}
	stop() {
		this.#isStopped = true;
		for (const [child, starter] of running) if (starter === this) child.kill();
	}
	throwIfStopped() {
		if (this.#isStopped) throw new Error("git was stopped, since its answer is no longer needed.");
	}
	async failure(args, stderr) {
		const version = /\d+\.\d+/.exec((await new Git(".").attempt(["version"])).stdout)?.[0];
		if (version !== void 0 && version.localeCompare("2.39", "en", { numeric: true }) < 0) {
			const message = `git ${version} is too old: mnm-gate needs ${OLDEST_GIT} or later.`;
			return require_refusal.refusal(message, "Install a newer git and put it first on PATH.");
		}
		const said = require_text.shortened(stderr.trim(), 500) || "it was stopped";
		return require_refusal.refusal(`git ${args[0] ?? ""} failed: ${said}`, "Mend what git reports, then run again.");
	}
};
function cannotStart(error) {
	const fix = `Install git ${OLDEST_GIT} or later and put it on PATH.`;
	return require_refusal.refusal(`git could not be started (${error.message}).`, fix);
}
function stopAll() {
	for (const child of running.keys()) child.kill();
}

// src/git/object-reader.ts
const COMMAND = [
	"cat-file",
	"--batch-command",
	"--buffer"
];
const HEADER = /^([0-9a-f]+) \w+ (\d+)$/;
const NO_CONTENT = Buffer.alloc(0);
var ObjectReader = class {
	#child;
	#closed;
	#requests = /* @__PURE__ */ new Map();
	#unsent = "";
	#asked = 0;
	#answered = 0;
	#chunks = [];
	#buffered = 0;
	#awaited = 0;
	#failure;
	constructor(git) {
		this.#child = git.start(COMMAND, "pipe");
		let stderr = "";
		this.#child.stderr.on("data", (chunk) => stderr += chunk.toString());
		this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
		this.#child.on("error", (error) => this.#fail(Promise.resolve(cannotStart(error))));
		this.#closed = new Promise((resolve) => {
			this.#child.on("close", (status) => {
				if (status !== 0) this.#fail(git.failure(COMMAND, stderr).catch(cannotStart));
				resolve();
			});
		});
	}
	async request(command, name) {
		if (this.#failure) throw await this.#failure;
		if (/[\n\r\0]/.test(name)) return void 0;
		return new Promise((resolve, reject) => {
			this.#requests.set(this.#asked++, {
				withContent: command === "contents",
				resolve,
				reject
			});
			if (this.#unsent === "") process.nextTick(() => this.#send());
			this.#unsent += `${command} ${name}\n`;
		});
	}
	close() {
		this.#send();
		this.#child.stdin?.end();
		return this.#closed;
	}
	#send() {
		if (this.#unsent !== "") this.#child.stdin?.write(`${this.#unsent}flush\n`);
		this.#unsent = "";
	}
	#receive(chunk) {
		this.#chunks.push(chunk);
		this.#buffered += chunk.length;
		if (this.#buffered < this.#awaited) return;
		const bytes = Buffer.concat(this.#chunks);
		let offset = 0;
		for (let end = this.#answerAt(bytes, 0); end > offset; end = this.#answerAt(bytes, offset)) offset = end;
		this.#chunks = [bytes.subarray(offset)];
		this.#buffered = bytes.length - offset;
	}
	#answerAt(bytes, offset) {
		this.#awaited = 0;
		const request = this.#requests.get(this.#answered);
		const start = bytes.indexOf(10, offset) + 1;
		if (!request || start === 0) return offset;
		const header = HEADER.exec(bytes.toString("latin1", offset, start - 1));
		const size = Number(header?.[2]);
		const end = header && request.withContent ? start + size + 1 : start;
		if (bytes.length < end) {
			this.#awaited = end - offset;
			return offset;
		}
		this.#requests.delete(this.#answered++);
		const content = request.withContent ? bytes.subarray(start, end - 1) : NO_CONTENT;
		request.resolve(header ? {
			oid: header[1] ?? "",
			size,
			content
		} : void 0);
		return end;
	}
	#fail(failure) {
		this.#failure ??= failure;
		for (const request of this.#requests.values()) this.#failure.then(request.reject);
	}
};

// src/git/repository.ts
const MOST_CACHED_ENTRIES = 1e5;
const OBJECT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const STATE_REF = /^(MERGE|FETCH|ORIG|REBASE|REVERT|CHERRY_PICK)_HEAD$/;
const REF_HOMES = [
	"refs",
	"refs/tags",
	"refs/heads",
	"refs/remotes"
];
var Repository = class Repository {
	git;
	places;
	upstream;
	#reader;
	#trees = /* @__PURE__ */ new Map();
	#listings = /* @__PURE__ */ new Map();
	#cachedEntries = 0;
	constructor(git, places, upstream) {
		this.git = git;
		this.places = places;
		this.upstream = upstream;
		this.#reader = new ObjectReader(upstream?.offline ?? git);
	}
	static async open(folder, settings) {
		const git = new Git(folder, settings);
		const { status, stdout, stderr } = await git.attempt([...[
			"rev-parse",
			"--path-format=absolute",
			"--git-dir",
			"--git-common-dir"
		], ...[
			"--is-inside-work-tree",
			"--show-prefix",
			"--show-cdup"
		]]);
		if (/not a git repository|cannot change to/.test(stderr)) throw require_refusal.refusal(`${node_path.default.resolve(folder)} is not in a git repository.`, "Run mnm-gate inside a git repository, or point to one with -C DIR.");
		const [gitDir = "", commonDir = "", inside, prefix = "", up = ""] = stdout.split("\n");
		if (status !== 0 || !node_path.default.isAbsolute(gitDir)) throw await git.failure(["rev-parse"], stderr);
		const workTree = inside === "true" ? node_path.default.resolve(node_fs.default.realpathSync.native(folder), up) : void 0;
		return Repository.#sandboxed(git, {
			workTree,
			prefix,
			gitDir,
			commonDir
		});
	}
	static async openCheckout(folder, settings) {
		const gitDir = node_path.default.resolve(folder, ".git");
		if (!node_fs.default.existsSync(node_path.default.join(gitDir, "objects"))) return Repository.open(folder, settings);
		const workTree = node_path.default.dirname(gitDir);
		return Repository.#sandboxed(new Git(folder, settings), {
			workTree,
			prefix: "",
			gitDir,
			commonDir: gitDir
		});
	}
	static #sandboxed(git, places) {
		const { workTree, gitDir, commonDir } = places;
		const scratch = createTemporaryFolder();
		const env = {
			GIT_OBJECT_DIRECTORY: scratch,
			GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${commonDir.replace(/["\\]/g, "\\$&")}/objects"`
		};
		return new Repository(git.with({ env }, workTree ?? gitDir), {
			...places,
			scratch
		});
	}
	async close() {
		await this.#reader.close();
		removeTemporaryFolder(this.places.scratch);
	}
	async findCommit(revision) {
		const qualified = await this.qualify(revision);
		return qualified === void 0 ? void 0 : (await this.#reader.request("info", `${qualified}^{commit}`))?.oid;
	}
	async qualify(revision) {
		const [name = ""] = revision.split(/[~^]/, 1);
		if (OBJECT_ID.test(name) || /^(HEAD|@|)$|@\{|:/.test(name)) return revision;
		if (name.startsWith("refs/") || STATE_REF.test(name)) return await this.#isRef(name) ? revision : void 0;
		const refs = [
			`refs/remotes/${name}`,
			`refs/heads/${name}`,
			`refs/remotes/${name}/HEAD`
		];
		const [ref = name] = await require_collections.filterAsync(refs, (one) => this.#isRef(one));
		return ref + revision.slice(name.length);
	}
	async treeOf(treeish) {
		return (await this.#require("info", `${treeish}^{tree}`)).oid;
	}
	isPartial() {
		if (this.upstream) return true;
		const packs = node_path.default.join(this.places.commonDir, "objects", "pack");
		return node_fs.default.existsSync(packs) && node_fs.default.readdirSync(packs).some((name) => name.endsWith(".promisor"));
	}
	shallowCommits() {
		const file = node_path.default.join(this.places.commonDir, "shallow");
		return new Set(node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
	}
	async prefetch(oids) {
		if (this.upstream) return this.upstream.fetchBlobs(oids);
		if (oids.length === 0 || !this.isPartial()) return;
		const pack = [
			"pack-objects",
			"--quiet",
			"--window=0",
			node_path.default.join(this.places.scratch, "prefetched")
		];
		await this.git.output(pack, { input: `${oids.join("\n")}\n` });
	}
	async blobSize(oid) {
		if (this.upstream) await this.prefetch([oid]);
		return (await this.#require("info", oid)).size;
	}
	async readBlob(oid) {
		if (this.upstream) await this.prefetch([oid]);
		const { content } = await this.#require("contents", oid);
		noteTextRead(content.length);
		return content;
	}
	readTree(treeish) {
		this.#boundCaches();
		return require_collections.remember(this.#trees, treeish, async () => {
			const { oid, content } = await this.#require("contents", `${treeish}^{tree}`);
			const entries = require_raw_output.parseTree(content, oid.length / 2);
			this.#cachedEntries += entries.size;
			return entries;
		});
	}
	async entryAt(treeish, file) {
		let entry = {
			mode: require_files.MODE.folder,
			oid: treeish
		};
		for (const name of file.split("/")) {
			if (entry?.mode !== require_files.MODE.folder) return void 0;
			const entries = await this.readTree(entry.oid);
			entry = entries.get(name) ?? entries.get(name.normalize("NFD")) ?? entries.get(require_text.toNfc(name));
		}
		return entry;
	}
	async fileAt(treeish, file) {
		const entry = await this.entryAt(treeish, file);
		return entry?.mode === require_files.MODE.folder ? void 0 : entry;
	}
	async listFiles(treeish, folder) {
		const entry = folder === "" ? {
			mode: require_files.MODE.folder,
			oid: treeish
		} : await this.entryAt(treeish, folder);
		if (entry?.mode !== require_files.MODE.folder) return entry ? [folder] : [];
		this.#boundCaches();
		return require_collections.remember(this.#listings, `${entry.oid} ${folder}`, async () => {
			const files = (await this.git.output([
				"ls-tree",
				"-r",
				"-z",
				"--name-only",
				"--full-tree",
				entry.oid
			])).split("\0").slice(0, -1);
			this.#cachedEntries += files.length;
			return folder === "" ? files : files.map((name) => `${folder}/${name}`);
		});
	}
	async #isRef(name) {
		const spellings = [name, ...REF_HOMES.map((home) => `${home}/${name}`)];
		const [found, ...namesakes] = await Promise.all(spellings.map((one) => this.#reader.request("info", one)));
		if (!found || !namesakes.some(Boolean)) return found !== void 0;
		if (STATE_REF.test(name)) return node_fs.default.existsSync(node_path.default.join(this.places.gitDir, name));
		return (await this.git.attempt([
			"show-ref",
			"--verify",
			"--quiet",
			name
		])).status === 0;
	}
	#boundCaches() {
		if (this.#cachedEntries <= MOST_CACHED_ENTRIES) return;
		this.#trees.clear();
		this.#listings.clear();
		this.#cachedEntries = 0;
	}
	async #require(command, name) {
		const object = await this.#reader.request(command, name);
		if (object) return object;
		throw require_refusal.refusal(`The repository lacks the object ${name}.`, "Fetch again, or judge from a full clone.");
	}
};
async function withRepository(opening, use) {
	const repo = await opening;
	try {
		return await use(repo);
	} finally {
		await repo.close();
	}
}

Object.defineProperty(exports, "Git", {
  enumerable: true,
  get: function () {
    return Git;
  }
});
Object.defineProperty(exports, "Repository", {
  enumerable: true,
  get: function () {
    return Repository;
  }
});
Object.defineProperty(exports, "createTemporaryFolder", {
  enumerable: true,
  get: function () {
    return createTemporaryFolder;
  }
});
Object.defineProperty(exports, "noteTextRead", {
  enumerable: true,
  get: function () {
    return noteTextRead;
  }
});
Object.defineProperty(exports, "withRepository", {
  enumerable: true,
  get: function () {
    return withRepository;
  }
});