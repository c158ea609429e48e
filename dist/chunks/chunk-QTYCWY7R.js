import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  blankReport,
  errorReport
} from "./chunk-EW52JDIF.js";
import {
  Matcher,
  POLICY_PATH,
  PatternIndex,
  SEVERITIES,
  buildPolicy,
  didYouMean,
  exactPaths,
  globsOf,
  literalPrefix,
  loginKey,
  parsePattern,
  toNfc,
  validate
} from "./chunk-YHLGNFL3.js";
import {
  enforceLimit,
  limitOf
} from "./chunk-Z27TICPV.js";
import {
  byCodeUnit,
  counted,
  decodeText,
  listed,
  shortOid,
  shortened
} from "./chunk-TRMBFLTO.js";
import {
  array,
  describe,
  int,
  literal,
  looseObject,
  nullish,
  number,
  object,
  optional,
  record,
  string,
  union
} from "./chunk-MLUYSDIL.js";
import {
  Refusal,
  unlessRefused
} from "./chunk-KTDCL222.js";
import {
  __export
} from "./chunk-LZQXQOPJ.js";

// src/base/collections.ts
function remember(cache, key, compute) {
  const known = cache.get(key);
  if (known !== void 0) return known;
  const value = compute();
  cache.set(key, value);
  return value;
}
function unique(items) {
  return [...new Set(items)];
}
async function filterAsync(items, keep) {
  const kept = await Promise.all(items.map(keep));
  return items.filter((_, index) => kept[index]);
}

// src/git/tree.ts
var MODE = { absent: "000000", folder: "040000", symlink: "120000", submodule: "160000" };
function isRegularFile(mode) {
  return mode.startsWith("100");
}
function parseTree(content, oidBytes) {
  const entries = /* @__PURE__ */ new Map();
  for (let start = 0; start < content.length; ) {
    const space = content.indexOf(32, start);
    const nul = content.indexOf(0, start);
    const end = nul + 1 + oidBytes;
    if (space < 0 || nul < space || end > content.length) throw unreadable("a tree");
    const mode = content.toString("latin1", start, space).padStart(6, "0");
    entries.set(content.toString("utf8", space + 1, nul), { mode, oid: content.toString("hex", nul + 1, end) });
    start = end;
  }
  return entries;
}
function unreadable(what) {
  const fix = "Check the repository with git fsck, or clone it again.";
  return new Refusal("evidence-incomplete", `git gave ${what} that could not be read.`, fix);
}

// src/contract/layout.ts
var ROOT_FOLDER = ".mnm";
var TASKS_FOLDER = ".mnm/tasks";
var PLANS_FOLDER = ".plans";
var LOG_NAME = "verdict.log";
var PART_NAMES = {
  dod: "dod.lock.md",
  plan: "plan.json",
  anchors: "anchors.json",
  manifest: "tests.manifest.json"
};
var PARTS = Object.keys(PART_NAMES);
var KIND_BY_NAME = /* @__PURE__ */ new Map([
  [PART_NAMES.dod, "planning"],
  [PART_NAMES.plan, "planning"],
  [PART_NAMES.anchors, "test-record"],
  [PART_NAMES.manifest, "test-record"],
  [LOG_NAME, "trace"],
  ["budget.json", "trace"],
  ["lock", "trace"]
]);
var IN_CONTRACT_FOLDER = /^(\.mnm(?:\/tasks\/[^/]+)?)\/([^/]+)$/;
function isProduct(kind) {
  return kind === "product" || kind === "test";
}
function isUnderPlans(path5) {
  return path5.startsWith(`${PLANS_FOLDER}/`);
}
function contractFolderOf(path5) {
  const [, folder, name] = IN_CONTRACT_FOLDER.exec(path5) ?? [];
  return PARTS.some((part) => PART_NAMES[part] === name) ? folder : void 0;
}
var Layout = class {
  constructor(tests, relocation = {}) {
    this.tests = tests;
    this.relocation = relocation;
    this.#relocated = /* @__PURE__ */ new Set([relocation.dod, relocation.plan, relocation.spec]);
  }
  tests;
  relocation;
  #relocated;
  kindOf(path5) {
    if (this.#relocated.has(path5) || isUnderPlans(path5)) return "planning";
    const name = path5.startsWith(ROOT_FOLDER) ? IN_CONTRACT_FOLDER.exec(path5)?.[2] : void 0;
    return KIND_BY_NAME.get(name ?? "") ?? (this.tests.matches(path5) ? "test" : "product");
  }
  /** The changes of one diff, each with its kind. */
  classify(changes) {
    const moved = movedWithinPlans(changes);
    return changes.map((change) => {
      const { path: path5, oldMode, newMode, oldOid, newOid } = change;
      return { path: path5, oldMode, newMode, oldOid, newOid, kind: moved.has(change) ? "trace" : this.kindOf(path5) };
    });
  }
};
function movedWithinPlans(changes) {
  const underPlans = changes.filter(({ path: path5 }) => isUnderPlans(path5));
  const deleted = /* @__PURE__ */ new Map();
  for (const change of underPlans.filter(({ newMode }) => newMode === MODE.absent)) {
    remember(deleted, change.oldMode + change.oldOid, () => []).push(change);
  }
  const moved = /* @__PURE__ */ new Set();
  for (const addition of underPlans.filter(({ oldMode }) => oldMode === MODE.absent)) {
    const deletion = deleted.get(addition.newMode + addition.newOid)?.pop();
    if (deletion) moved.add(deletion).add(addition);
  }
  return moved;
}

// src/rules/lockfiles.ts
import { posix } from "node:path";
var LOCKFILES_BY_MANIFEST = {
  "package.json": [
    "package-lock.json",
    "npm-shrinkwrap.json",
    "yarn.lock",
    "pnpm-lock.yaml",
    "bun.lock",
    "bun.lockb",
    "deno.lock"
  ],
  "pnpm-workspace.yaml": ["pnpm-lock.yaml"],
  "deno.json": ["deno.lock"],
  "deno.jsonc": ["deno.lock"],
  "Cargo.toml": ["Cargo.lock"],
  "go.mod": ["go.sum", "go.work.sum"],
  "pyproject.toml": ["poetry.lock", "uv.lock", "pdm.lock", "pylock.toml", "pixi.lock"],
  "pixi.toml": ["pixi.lock"],
  Pipfile: ["Pipfile.lock"],
  Gemfile: ["Gemfile.lock"],
  ".gemspec": ["Gemfile.lock"],
  "composer.json": ["composer.lock"],
  "mix.exs": ["mix.lock"],
  "pubspec.yaml": ["pubspec.lock"],
  Podfile: ["Podfile.lock"],
  "Package.swift": ["Package.resolved"],
  "flake.nix": ["flake.lock"],
  "build.gradle": ["gradle.lockfile"],
  "build.gradle.kts": ["gradle.lockfile"],
  ".csproj": ["packages.lock.json"],
  "Chart.yaml": ["Chart.lock"]
};
var LOCKFILES = new Map(Object.entries(LOCKFILES_BY_MANIFEST));
var LOCKFILE_NAMES = new Set([...LOCKFILES.values()].flat());
function isLockfile(path5) {
  return LOCKFILE_NAMES.has(path5.slice(path5.lastIndexOf("/") + 1));
}
function lockfilesOf(manifest) {
  const names = LOCKFILES.get(posix.basename(manifest)) ?? LOCKFILES.get(posix.extname(manifest));
  if (!names) return [];
  const folders = manifest.split("/").map((_, depth, segments) => segments.slice(0, depth));
  return folders.flatMap((folder) => names.map((name) => [...folder, name].join("/")));
}

// src/base/temporary-folder.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
var live = /* @__PURE__ */ new Set();
function createTemporaryFolder(parent = os.tmpdir()) {
  const folder = fs.mkdtempSync(path.join(parent, "mnm-gate-"));
  if (live.size === 0) process.on("exit", removeAll);
  live.add(folder);
  return folder;
}
function removeTemporaryFolder(folder) {
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  live.delete(folder);
  if (live.size === 0) process.off("exit", removeAll);
}
function removeAll() {
  live.forEach(removeTemporaryFolder);
}

// src/git/git.ts
import { spawn } from "node:child_process";
var OLDEST_GIT = "2.38";
var AMBIENT_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
var FIXED_VARIABLES = {
  GIT_GRAFT_FILE: "",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  GIT_FLUSH: "0",
  LC_ALL: "C"
};
var running = /* @__PURE__ */ new Set();
var Git = class _Git {
  constructor(folder, settings = {}) {
    this.folder = folder;
    this.settings = settings;
    const inherited = Object.entries(process.env).filter(([name]) => !AMBIENT_VARIABLES.test(name));
    this.#env = { ...Object.fromEntries(inherited), ...FIXED_VARIABLES, ...settings.env };
  }
  folder;
  settings;
  #env;
  with({ config: config2, env }, folder = this.folder) {
    return new _Git(folder, { config: { ...this.settings.config, ...config2 }, env: { ...this.settings.env, ...env } });
  }
  /** Standard output, or a refusal where git failed. */
  async output(args, options) {
    const result = await this.attempt(args, options);
    if (result.status !== 0) throw await this.failure(args, result.stderr);
    return result.stdout;
  }
  async lines(args, options) {
    return (await this.output(args, options)).split("\n").filter(Boolean);
  }
  attempt(args, { input, timeoutMs } = {}) {
    const child = this.start(args, timeoutMs);
    const stdout = [];
    const stderr = [];
    child.stdout.on("data", (chunk) => stdout.push(chunk));
    child.stderr.on("data", (chunk) => stderr.push(chunk));
    child.stdin.end(input);
    return new Promise((resolve, reject) => {
      child.on("error", (error2) => reject(cannotStart(error2)));
      child.on("close", (status) => {
        resolve({ status, stdout: Buffer.concat(stdout).toString(), stderr: Buffer.concat(stderr).toString() });
      });
    });
  }
  start(args, timeoutMs) {
    const config2 = Object.entries(this.settings.config ?? {}).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
    const child = spawn("git", ["-C", this.folder, ...config2, ...args], {
      env: this.#env,
      timeout: timeoutMs,
      windowsHide: true
    });
    child.stdin.on("error", () => void 0);
    if (running.size === 0) process.prependListener("exit", stopAll);
    running.add(child);
    child.on("close", () => {
      running.delete(child);
      if (running.size === 0) process.off("exit", stopAll);
    });
    return child;
  }
  /** Explains a failed call. The version is looked up only here, so that a run that works never pays for it. */
  async failure(args, stderr) {
    const version = /\d+\.\d+/.exec((await new _Git(".").attempt(["version"])).stdout)?.[0];
    if (version !== void 0 && version.localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0) {
      const message = `git ${version} is too old: mnm-gate needs ${OLDEST_GIT} or later.`;
      return new Refusal("evidence-incomplete", message, "Install a newer git and put it first on PATH.");
    }
    return new Refusal(
      "evidence-incomplete",
      `git ${args[0] ?? ""} failed: ${shortened(stderr.trim(), 500) || "it was stopped"}`,
      "Mend what git reports, then run again."
    );
  }
};
function cannotStart(error2) {
  const fix = `Install git ${OLDEST_GIT} or later and put it on PATH.`;
  return new Refusal("evidence-incomplete", `git could not be started (${error2.message}).`, fix);
}
function stopAll() {
  for (const child of running) child.kill();
}

// src/git/repository.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/git/object-reader.ts
var COMMAND = ["cat-file", "--batch-command"];
var HEADER = /^([0-9a-f]+) (\w+) (\d+)$/;
var ObjectReader = class {
  #child;
  #closed;
  #requests = /* @__PURE__ */ new Map();
  #asked = 0;
  #answered = 0;
  #chunks = [];
  #buffered = 0;
  #awaited = 0;
  #failure;
  constructor(git) {
    this.#child = git.start(COMMAND);
    let stderr = "";
    this.#child.stderr.on("data", (chunk) => stderr += chunk.toString());
    this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
    this.#child.on("error", (error2) => this.#fail(Promise.resolve(cannotStart(error2))));
    this.#closed = new Promise((resolve) => {
      this.#child.on("close", (status) => {
        if (status !== 0) this.#fail(git.failure(COMMAND, stderr).catch(cannotStart));
        resolve();
      });
    });
  }
  /** Resolves to undefined where `name` names no object. */
  async request(command, name) {
    if (this.#failure) throw await this.#failure;
    if (/[\n\r\0]/.test(name)) return void 0;
    return new Promise((resolve, reject) => {
      this.#requests.set(this.#asked++, { withContent: command === "contents", resolve, reject });
      this.#child.stdin.write(`${command} ${name}
`);
    });
  }
  close() {
    this.#child.stdin.end();
    return this.#closed;
  }
  #receive(chunk) {
    this.#chunks.push(chunk);
    this.#buffered += chunk.length;
    if (this.#buffered < this.#awaited) return;
    let rest = Buffer.concat(this.#chunks);
    for (let used = this.#answerNext(rest); used > 0; used = this.#answerNext(rest)) rest = rest.subarray(used);
    this.#chunks = [rest];
    this.#buffered = rest.length;
  }
  /** Answers the oldest request if its reply is whole, and gives the number of bytes that took. */
  #answerNext(bytes) {
    this.#awaited = 0;
    const request = this.#requests.get(this.#answered);
    const start = bytes.indexOf("\n") + 1;
    if (!request || start === 0) return 0;
    const [, oid, type, size] = HEADER.exec(bytes.toString("utf8", 0, start - 1)) ?? [];
    const end = oid && request.withContent ? start + Number(size) + 1 : start;
    if (bytes.length < end) {
      this.#awaited = end;
      return 0;
    }
    this.#requests.delete(this.#answered++);
    request.resolve(
      oid && type ? { oid, type, size: Number(size), content: bytes.subarray(start, end - 1) } : void 0
    );
    return end;
  }
  #fail(failure) {
    this.#failure ??= failure;
    for (const request of this.#requests.values()) void this.#failure.then(request.reject);
  }
};

// src/git/repository.ts
var MOST_CACHED_ENTRIES = 1e5;
var Repository = class _Repository {
  constructor(git, places, upstream) {
    this.git = git;
    this.places = places;
    this.upstream = upstream;
    this.#reader = new ObjectReader(upstream ? git.with({ env: { GIT_ALLOW_PROTOCOL: "none" } }) : git);
  }
  git;
  places;
  upstream;
  #reader;
  #trees = /* @__PURE__ */ new Map();
  #cachedEntries = 0;
  /** Opens the user's repository. What git writes, such as a replayed merge, goes to a scratch folder. */
  static async open(folder, settings) {
    const git = new Git(folder, settings);
    const { status, stdout, stderr } = await git.attempt([
      ...["rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir"],
      ...["--is-inside-work-tree", "--show-prefix", "--show-cdup"]
    ]);
    if (/not a git repository|cannot change to/.test(stderr)) {
      const fix = "Run mnm-gate inside a git repository, or point to one with -C DIR.";
      throw new Refusal("evidence-incomplete", `${path2.resolve(folder)} is not in a git repository.`, fix);
    }
    const [gitDir = "", commonDir = "", inside, prefix = "", up = ""] = stdout.split("\n");
    if (status !== 0 || !path2.isAbsolute(gitDir)) throw await git.failure(["rev-parse"], stderr);
    const workTree = inside === "true" ? path2.resolve(fs2.realpathSync.native(folder), up) : void 0;
    const scratch = createTemporaryFolder();
    const objects = path2.join(scratch, "objects");
    fs2.mkdirSync(path2.join(objects, "info"), { recursive: true });
    fs2.writeFileSync(path2.join(objects, "info", "alternates"), `${commonDir}/objects
`);
    const sandboxed = git.with({ env: { GIT_OBJECT_DIRECTORY: objects } }, workTree ?? gitDir);
    return new _Repository(sandboxed, { workTree, prefix, gitDir, commonDir, scratch });
  }
  async close() {
    await this.#reader.close();
    removeTemporaryFolder(this.places.scratch);
  }
  async findCommit(revision) {
    return (await this.#reader.request("info", `${revision}^{commit}`))?.oid;
  }
  /** The commits at which a shallow clone's history is cut. */
  shallowCommits() {
    const file = path2.join(this.places.commonDir, "shallow");
    return new Set(fs2.existsSync(file) ? fs2.readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
  }
  /** Call it before reading several blobs, so that a blobless repository fetches them in one request. */
  async prefetch(oids) {
    await this.upstream?.fetchBlobs(oids);
  }
  async blobSize(oid) {
    await this.prefetch([oid]);
    return (await this.#require("info", oid)).size;
  }
  async readBlob(oid) {
    await this.prefetch([oid]);
    return (await this.#require("contents", oid)).content;
  }
  /** The entries of a tree, or of a commit's root. Give an object id and not a ref: the answer is cached. */
  readTree(treeish) {
    if (this.#cachedEntries > MOST_CACHED_ENTRIES) {
      this.#trees.clear();
      this.#cachedEntries = 0;
    }
    return remember(this.#trees, treeish, async () => {
      const { oid, content } = await this.#require("contents", `${treeish}^{tree}`);
      const entries = parseTree(content, oid.length / 2);
      this.#cachedEntries += entries.size;
      return entries;
    });
  }
  /** The file, folder or submodule at a path. Names compare in NFC. */
  async entryAt(treeish, file) {
    let entry = { mode: MODE.folder, oid: treeish };
    for (const name of file.split("/")) {
      if (entry?.mode !== MODE.folder) return void 0;
      const entries = await this.readTree(entry.oid);
      entry = entries.get(name) ?? entries.get(name.normalize("NFD")) ?? entries.get(toNfc(name));
    }
    return entry;
  }
  /** Every file and submodule at or below `folder`, which is "" for the root. */
  async listFiles(treeish, folder) {
    const entry = folder === "" ? { mode: MODE.folder, oid: treeish } : await this.entryAt(treeish, folder);
    if (entry?.mode !== MODE.folder) return entry ? [folder] : [];
    const names = await this.git.output(["ls-tree", "-r", "-z", "--name-only", "--full-tree", entry.oid]);
    return names.split("\0").flatMap((name) => name === "" ? [] : folder === "" ? name : `${folder}/${name}`);
  }
  async #require(command, name) {
    const object2 = await this.#reader.request(command, name);
    if (object2) return object2;
    const fix = "Fetch again, or judge from a full clone.";
    throw new Refusal("evidence-incomplete", `The repository lacks the object ${name}.`, fix);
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

// src/gate/local.ts
import fs4 from "node:fs";
import path4 from "node:path";

// src/git/refs.ts
var USUAL_NAMES = ["main", "master"];
async function resolveCommit(repo, revision) {
  const oid = await repo.findCommit(revision);
  if (oid !== void 0) return oid;
  const refs = await repo.git.lines(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"]);
  const hint = refs.includes(`origin/${revision}`) ? `Did you mean origin/${revision}? ` : didYouMean(revision, refs);
  const fix = refs.length === 0 ? "Make a first commit." : `${hint}Check the name, or fetch it: git fetch origin <branch>.`;
  throw new Refusal("evidence-incomplete", `"${revision}" is not a commit in this repository.`, fix);
}
async function findDefaultBase(repo) {
  if (await repo.findCommit("refs/remotes/origin/HEAD")) return "refs/remotes/origin/HEAD";
  const refs = await repo.git.lines(["for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes"]);
  const remoteHeads = refs.filter((ref) => /^refs\/remotes\/[^/]+\/HEAD$/.test(ref));
  const usual = ["refs/remotes/origin", "refs/heads"].flatMap((home) => USUAL_NAMES.map((name) => `${home}/${name}`));
  return [...remoteHeads.length === 1 ? remoteHeads : [], ...usual].find((ref) => refs.includes(ref));
}
async function branchOf(repo, revision) {
  const { stdout } = await repo.git.attempt([
    "rev-parse",
    "--verify",
    "-q",
    "--symbolic-full-name",
    "--end-of-options",
    revision
  ]);
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(stdout)?.[1];
}

// src/git/work-tree.ts
import fs3 from "node:fs";
import path3 from "node:path";

// src/git/synthetic.ts
var IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((who) => [
    [`GIT_${who}_NAME`, "mnm-gate"],
    [`GIT_${who}_EMAIL`, "mnm-gate@invalid"],
    [`GIT_${who}_DATE`, "2099-01-01T00:00:00Z"]
  ])
);
async function scratchCommit(repo, tree, parents, message) {
  const args = ["commit-tree", "--no-gpg-sign", "-m", message, ...parents.flatMap((parent) => ["-p", parent]), tree];
  return (await repo.git.with({ env: IDENTITY }).output(args)).trim();
}
async function automaticMerge(repo, first, others) {
  let merged = first;
  for (const other of others) {
    const args = ["merge-tree", "--write-tree", "--no-messages", "--allow-unrelated-histories", merged, other];
    const { stdout, stderr } = await repo.git.attempt(args);
    const tree = /^[0-9a-f]{40,64}$/m.exec(stdout)?.[0];
    if (tree === void 0) throw await repo.git.failure(args, stderr);
    merged = await scratchCommit(repo, tree, [merged, other], "Automatic merge");
  }
  return merged;
}

// src/git/work-tree.ts
var SNAPSHOT_CONFIG = {
  "core.splitIndex": "false",
  "core.fsmonitor": "false",
  "core.untrackedCache": "false",
  "core.ignoreStat": "false",
  "core.trustctime": "true",
  "core.checkStat": "default",
  "core.safecrlf": "false",
  "core.looseCompression": "0",
  "core.hooksPath": "/dev/null"
};
function requireWorkTree(repo) {
  if (repo.places.workTree !== void 0) return repo.places.workTree;
  throw new Refusal("evidence-incomplete", "This repository has no working tree.", "Name a commit with --head REF.");
}
function withPrivateIndex(repo) {
  requireWorkTree(repo);
  const original = path3.join(repo.places.gitDir, "index");
  const copy = path3.join(fs3.mkdtempSync(path3.join(repo.places.scratch, "index-")), "index");
  if (fs3.existsSync(original)) fs3.cpSync(original, copy, { preserveTimestamps: true });
  return repo.git.with({ config: SNAPSHOT_CONFIG, env: { GIT_INDEX_FILE: copy } });
}
async function snapshotTree(index) {
  await index.output(["add", "--all", "--sparse"]);
  return (await index.output(["write-tree"])).trim();
}
async function commitOfWorkTree(repo, head) {
  const tree = await snapshotTree(withPrivateIndex(repo));
  const merging = await repo.findCommit("MERGE_HEAD");
  if (merging === void 0 && tree === (await repo.git.output(["rev-parse", `${head}^{tree}`])).trim()) return head;
  return scratchCommit(repo, tree, merging === void 0 ? [head] : [head, merging], "Uncommitted work");
}

// src/git/changes.ts
import os2 from "node:os";

// src/git/raw-output.ts
var RAW_OPTIONS = ["--raw", "-r", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];
var LOG_FORMAT = "--format=%H %P%x00%s%x00%(trailers:only,unfold)";
var CHANGE_HEADER = /^:\d{6} \d{6} [0-9a-f]{40,64} [0-9a-f]{40,64} [A-Z]$/;
var COMMIT_HEADER = /^[0-9a-f]{40,64} [0-9a-f ]*$/;
var Fields = class {
  constructor(text2) {
    this.text = text2;
  }
  text;
  #offset = 0;
  get done() {
    return this.#offset >= this.text.length;
  }
  next(shape) {
    const end = this.text.indexOf("\0", this.#offset);
    const field = this.text.slice(this.#offset, end);
    if (end < 0 || shape?.test(field) === false) throw unreadable("a list of changes");
    this.#offset = end + 1;
    return field;
  }
  changes() {
    if (this.text.startsWith("\n:", this.#offset)) this.#offset++;
    const changes = [];
    while (this.text[this.#offset] === ":") {
      const header = this.next(CHANGE_HEADER);
      const split = header.indexOf(" ", 15);
      const count = changes.push({
        path: this.next(),
        oldMode: header.slice(1, 7),
        newMode: header.slice(8, 14),
        oldOid: header.slice(15, split),
        newOid: header.slice(split + 1, -2)
      });
      enforceLimit("changedFiles", count);
    }
    return changes;
  }
};
function parseDiff(output) {
  const fields = new Fields(output);
  const changes = fields.changes();
  if (!fields.done) throw unreadable("a list of changes");
  return changes;
}
function parseLog(output) {
  const fields = new Fields(output);
  const commits = [];
  while (!fields.done) {
    const [oid = "", ...parents] = fields.next(COMMIT_HEADER).trimEnd().split(" ");
    commits.push({ oid, parents, subject: fields.next(), trailers: fields.next(), writes: fields.changes() });
  }
  return commits;
}

// src/git/changes.ts
var LOG_OPTIONS = [
  ...[LOG_FORMAT, "--root", "--encoding=UTF-8", `-O${process.platform === "win32" ? "/dev/null" : os2.devNull}`],
  ...["--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "--no-notes", "--no-show-signature"],
  ...["--no-decorate", "--no-mailmap"]
];
async function diffTrees(repo, from, to) {
  return parseDiff(await repo.git.output(["diff-tree", ...RAW_OPTIONS, from, to, "--"]));
}
async function readLog(repo, selection, input) {
  const git = repo.git.with({ config: { "trailer.separators": ":" } });
  return parseLog(await git.output(["log", ...RAW_OPTIONS, ...LOG_OPTIONS, ...selection, "--"], { input }));
}

// src/git/mainline.ts
var Mainline = class {
  constructor(repo) {
    this.repo = repo;
  }
  repo;
  #landings = /* @__PURE__ */ new Map();
  /** The landings from `tip` back to the last one that changed `file`, that one included. */
  async since(tip, file) {
    const landings = [];
    for (let oid = tip; oid !== void 0; ) {
      const landing = this.#landings.get(oid) ?? await this.#load(oid, file);
      if (!landing) return { landings, complete: false };
      landings.push(landing);
      if (landing.paths.includes(file)) break;
      oid = landing.parent;
    }
    return { landings, complete: true };
  }
  /** The landings up to `tip` that `commit` does not hold. */
  async after(commit, tip) {
    if (commit === tip) return /* @__PURE__ */ new Set();
    return new Set(await this.repo.git.lines(["rev-list", "--first-parent", tip, `^${commit}`, "--"]));
  }
  async #load(from, file) {
    const shallow = this.repo.shallowCommits();
    if (shallow.has(from)) return void 0;
    const [last = from] = await this.repo.git.lines(["rev-list", "--first-parent", "-1", from, "--", file]);
    const stop = shallow.has(last) ? last : `${last}^@`;
    const commits = await readLog(this.repo, ["--first-parent", "--diff-merges=first-parent", from, "--not", stop]);
    for (const { oid, parents, writes } of commits) {
      this.#landings.set(oid, { oid, parent: parents[0], paths: writes.map(({ path: path5 }) => path5) });
    }
    return this.#landings.get(from);
  }
};

// src/git/merges.ts
async function withMergeWrites(repo, commits) {
  const merges = commits.filter(({ parents }) => parents.length > 1);
  if (merges.length === 0) return [...commits];
  if (repo.upstream) await prefetchContested(repo, merges);
  const writes = await replayTwoWayMerges(
    repo,
    merges.filter(({ parents }) => parents.length === 2)
  );
  for (const {
    oid,
    parents: [first = "", ...others]
  } of merges.filter(({ parents }) => parents.length > 2)) {
    writes.set(oid, await diffTrees(repo, await automaticMerge(repo, first, others), oid));
  }
  const own = new Set(commits.map(({ oid }) => oid));
  return Promise.all(
    commits.map(async (commit) => {
      const replayed = writes.get(commit.oid);
      if (!replayed) return commit;
      const onBase = commit.parents.filter((parent) => !own.has(parent));
      return {
        ...commit,
        writes: await filterAsync(replayed, async (write) => !await isTakenFrom(repo, onBase, write))
      };
    })
  );
}
async function replayTwoWayMerges(repo, merges) {
  if (merges.length === 0) return /* @__PURE__ */ new Map();
  const input = merges.map(({ oid }) => `${oid}
`).join("");
  const replayed = await readLog(repo, ["--diff-merges=remerge", "--no-walk=unsorted", "--stdin"], input);
  return new Map(replayed.map(({ oid, writes }) => [oid, writes]));
}
async function isTakenFrom(repo, parents, write) {
  const entries = await Promise.all(parents.map((parent) => repo.entryAt(parent, write.path)));
  return entries.some(
    (entry) => entry ? entry.oid === write.newOid && entry.mode === write.newMode : write.newMode === MODE.absent
  );
}
async function prefetchContested(repo, merges) {
  const needed = [];
  for (const { parents } of merges) {
    const [base2] = (await repo.git.attempt(["merge-base", "--octopus", ...parents])).stdout.split("\n");
    if (!base2) continue;
    const sides = await Promise.all(parents.map((parent) => diffTrees(repo, base2, parent)));
    for (const side of sides) {
      const elsewhere = new Set(sides.flatMap((other) => other === side ? [] : other.map(({ path: path5 }) => path5)));
      const mayHoldRenames = side.some(({ newMode }) => newMode === MODE.absent) && side.some(isAddition);
      const isRenameCandidate = (change) => mayHoldRenames && (isAddition(change) || change.newMode === MODE.absent);
      needed.push(side.filter((change) => elsewhere.has(change.path) || isRenameCandidate(change)));
    }
  }
  await repo.prefetch(needed.flat().flatMap(blobsOf));
}
function isAddition({ oldMode }) {
  return oldMode === MODE.absent;
}
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
  return [...isRegularFile(oldMode) ? [oldOid] : [], ...isRegularFile(newMode) ? [newOid] : []];
}

// src/git/span.ts
var UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";
async function readSpan(repo, base2, head) {
  const [mergeBase, ...otherBases] = await findMergeBases(repo, base2, head);
  const origin = await automaticMerge(repo, mergeBase, otherBases);
  const selection = ["--diff-merges=off", "--date-order", `--max-count=${limitOf("commits") + 1}`, `${base2}..${head}`];
  const [net, newestFirst] = await Promise.all([diffTrees(repo, origin, head), readLog(repo, selection)]);
  enforceLimit("commits", newestFirst.length);
  const commits = await withMergeWrites(repo, newestFirst.reverse());
  return { base: base2, head, mergeBase, origin, fork: commits[0]?.parents[0] ?? mergeBase, net, commits };
}
async function isCutBetween(repo, base2, head) {
  const shallow = repo.shallowCommits();
  if (shallow.size === 0) return false;
  return (await repo.git.lines(["rev-list", `${base2}...${head}`, "--"])).some((oid) => shallow.has(oid));
}
async function findMergeBases(repo, base2, head) {
  const pair = `${shortOid(base2)} and ${shortOid(head)}`;
  while (await isCutBetween(repo, base2, head)) {
    if (await repo.upstream?.deepen()) continue;
    throw new Refusal("evidence-incomplete", `This shallow clone lacks history between ${pair}.`, UNSHALLOW_FIX);
  }
  const args = ["merge-base", "--all", base2, head];
  const { status, stdout, stderr } = await repo.git.attempt(args);
  const [first, ...others] = stdout.split("\n").filter(Boolean);
  if (status === 0 && first !== void 0) return [first, ...others];
  if (status !== 1 || stderr !== "") throw await repo.git.failure(args, stderr);
  const fix = "Check that the base is the branch that this change started from, or rebase the change onto it.";
  throw new Refusal("evidence-incomplete", `${pair} have no merge base: their histories are unrelated.`, fix);
}

// src/policy/governance.ts
function skipFor(policy, context, paths) {
  const author = context.author ? loginKey(context.author) : void 0;
  if (author !== void 0 && policy.exempt.authors.includes(author)) {
    return { reason: `The policy exempts the author ${context.author ?? ""}.`, byAuthor: true };
  }
  const { authors, branches, labels } = policy.governs;
  const governsByChoice = branches.patterns.length > 0 || labels.length > 0;
  const isGoverned = authors.length === 0 && !governsByChoice || authors.length > 0 && (author === void 0 || authors.includes(author)) || branches.patterns.length > 0 && (!context.branch || branches.matches(context.branch)) || labels.length > 0 && (context.labels?.some((label) => labels.includes(loginKey(label))) ?? true);
  if (!isGoverned) {
    return { reason: "The policy's governs does not list this author, branch or label.", byAuthor: !governsByChoice };
  }
  if (paths.every((path5) => policy.exempt.paths.matches(path5))) {
    return { reason: "The policy exempts every path that changed.", byAuthor: false };
  }
  return void 0;
}
function objectionTo(login, policy, context) {
  if (!policy.selfApproval && context.author && loginKey(login) === loginKey(context.author)) {
    return "they are its author, and the policy does not set self-approval";
  }
  if (policy.approvers.length > 0 && !policy.approvers.includes(loginKey(login))) {
    return "they are not among the policy's approvers";
  }
  return void 0;
}
function describeApprovers({ approvers }) {
  return approvers.length > 0 ? approvers.join(" or ") : "a reviewer with write access";
}

// src/contract/contract.ts
function listsPaths(patterns) {
  return patterns.some(({ negated }) => !negated);
}
function allowlistOf({ dod, plan }) {
  return plan?.allowlist ?? dod?.scope ?? [];
}

// src/contract/trust.ts
var TRUST_LEVELS = ["declared", "sequenced", "approved", "base"];
var RANK = { declared: 0, sequenced: 1, approved: 2, base: 2 };
function isBelow(trust, least) {
  return RANK[trust] < RANK[least];
}
function lowerTrust(a, b) {
  return isBelow(b, a) ? b : a;
}

// src/rules/scope-wording.ts
function cite({ text: text2, path: path5, line }) {
  return path5 === void 0 ? `${text2} (built in)` : `${text2} (${path5}${line === void 0 ? "" : `:${line}`})`;
}
function howToAmend(policy) {
  return `(in a plan-only pull request, or in this one with an approval from ${describeApprovers(policy)})`;
}
function explainBar(scope, bar, pattern) {
  const { dod, planPath } = scope.contract;
  const orElse = (change) => `Undo this change, or ${change} ${howToAmend(scope.policy)}.`;
  if (pattern) {
    const message = bar === "denied" ? "Denied by" : "Taken out of the plan's allowlist by";
    return { message: `${message} ${cite(pattern)}.`, fix: orElse("remove that entry") };
  }
  const dodScope = `the write scope in ${dod.path}`;
  const allowlist = `write_scope_allowlist in ${planPath}`;
  const lists = bar === "outside-both" ? `${allowlist} and ${dodScope}` : bar === "outside-plan" ? allowlist : dodScope;
  return { message: `Outside ${lists}.`, fix: orElse(`add the path to ${lists}`) };
}
function misspellingOf(path5, scope) {
  const listed2 = [...exactPaths([...allowlistOf(scope.contract), ...scope.contract.dod.scope]).keys()];
  return didYouMean(path5, listed2).replace(
    /^Did you mean (.*)\? $/s,
    "The contract lists $1: is one of the two misspelt? "
  );
}
function explainProtection(path5, policy, scope) {
  const approval = `an approval from ${describeApprovers(policy)}`;
  if (!scope?.names(path5)) {
    return {
      message: "A protected file: only a merged or approved plan that lists its exact path unlocks it.",
      fix: `Undo this change, or add the exact path to the plan's write_scope_allowlist and get ${approval}.`
    };
  }
  if (isBelow(scope.standing.trust, "approved")) {
    return {
      message: `A protected file. The plan lists it, but trust ${scope.standing.trust} is too low to unlock it.`,
      fix: `Get ${approval}, or merge the plan into a guarded branch first.`
    };
  }
  return {
    message: "A protected file. The plan lists it, but the contract is spent and unlocks nothing.",
    fix: `Write a new contract that lists the exact path, and get ${approval}.`
  };
}
function entryFor(path5) {
  return path5.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
}

// src/rules/anchor-mismatch.ts
var anchorMismatch = {
  id: "anchor-mismatch",
  check: ({ contracts, policy }) => contracts.flatMap(
    ({ contract, brokenAnchors }) => brokenAnchors.map(({ anchor, gone }) => ({
      path: anchor.path,
      message: `Anchored in ${contract.anchorsPath}, but ${gone ? "it is gone" : "its SHA-256 is no longer the anchored one"}.`,
      fix: `Restore the anchored version, or anchor the file again ${howToAmend(policy)}.`
    }))
  )
};

// src/rules/evidence.ts
function leniencyFor({ draft }) {
  return draft ? "notice" : void 0;
}
function atCriterion({ dod }, { id, line }) {
  return { criterion: id, path: dod.path, line };
}
function atEntry({ text: text2, path: path5, line }) {
  return { path: text2, file: path5, line };
}

// src/rules/change-untraced.ts
var changeUntraced = {
  id: "change-untraced",
  *check(evidence) {
    for (const { contract, product, trace } of evidence.planOnly ? [] : evidence.contracts) {
      if (!contract.plan) continue;
      const fix = `Undo the change, or map the file to a criterion under acceptance_slice_map in ${contract.planPath}.`;
      for (const { write, ground } of product) {
        if (ground !== "listed" || write.kind === "test" || trace.traced.has(write.path)) continue;
        yield {
          path: write.path,
          message: "In scope, but it serves no criterion.",
          fix,
          atMost: leniencyFor(evidence)
        };
      }
    }
  }
};

// src/rules/contract-amended.ts
var MOST_LISTED = 20;
var contractAmended = {
  id: "contract-amended",
  *check({ amendments, policy }) {
    for (const amendment of amendments) {
      const { path: path5, kind, standing } = amendment;
      if (kind === "foreign") {
        const fix = "Undo this change, or make it in a plan-only pull request.";
        yield { path: path5, message: "This file belongs to another task's contract.", fix };
      } else if (standing === "refused") {
        yield {
          path: path5,
          message: `${describe2(amendment)} The change is judged against the frozen version.`,
          fix: `Restore the file, or get an approval from ${describeApprovers(policy)}, or amend it in a plan-only pull request.`
        };
      } else if (standing === "tolerated") {
        yield { path: path5, message: describe2(amendment), fix: "Review the amendment before merging.", atMost: "warning" };
      }
    }
  }
};
function describe2({ kind, added, removed }) {
  if (kind === "deleted") return "Deleted after it was frozen.";
  const list2 = (label, items) => items.length > 0 ? ` ${label}: ${listed(items, MOST_LISTED)}.` : "";
  return `Changed after it was frozen.${list2("Added", added)}${list2("Removed", removed)}`;
}

// src/rules/contract-missing.ts
var contractMissing = {
  id: "contract-missing",
  check: ({ absence }) => absence ? [absence] : []
};

// src/rules/contract-untrusted.ts
var contractUntrusted = {
  id: "contract-untrusted",
  *check({ contracts, amendments, policy, orderKnown }) {
    const isRefused = amendments.some(({ kind, standing }) => kind !== "foreign" && standing === "refused");
    if (isRefused && policy.severities["contract-amended"] === "error") return;
    if (!orderKnown && isBelow(policy.minTrust, "approved")) return;
    const approval = `an approval from ${describeApprovers(policy)}`;
    for (const { contract, trust, frozenTrust } of contracts) {
      const held = isRefused ? frozenTrust : trust;
      if (!isBelow(held, policy.minTrust)) continue;
      const cause = held === "declared" ? "arrived with or after the work" : "is neither approved nor on a guarded branch";
      yield {
        path: contract.dod.path,
        line: 1,
        message: `The contract ${cause}, so its trust is ${held}, and the policy asks for ${policy.minTrust}.`,
        fix: policy.minTrust === "approved" ? `Get ${approval}.` : `Commit the DoD and the plan before the first commit of the work, or get ${approval}.`
      };
    }
  }
};

// src/rules/criterion-unknown.ts
var MOST_HINTS = 50;
var criterionUnknown = {
  id: "criterion-unknown",
  *check({ contracts }) {
    for (const { contract, trace } of contracts) {
      const ids = trace.criteria.map(({ criterion }) => criterion.id);
      const unmapped = trace.criteria.filter(({ status }) => status === "unmapped").map(({ criterion }) => criterion.id);
      for (const [index, { id, usedIn, path: path5, line }] of trace.unknownIds.entries()) {
        const hint = index < MOST_HINTS ? didYouMean(id, [...unmapped, ...ids]) : "";
        yield {
          criterion: id,
          path: path5,
          line,
          message: `${usedIn} names ${id}, which is not a criterion of ${contract.dod.path}.`,
          fix: `${hint}Remove it, or use one of: ${listed(ids, 12)}.`
        };
      }
    }
  }
};

// src/rules/criterion-unmapped.ts
var criterionUnmapped = {
  id: "criterion-unmapped",
  *check({ contracts }) {
    for (const { contract, trace } of contracts) {
      for (const { criterion } of trace.criteria.filter(({ status }) => status === "unmapped")) {
        yield {
          ...atCriterion(contract, criterion),
          message: `Criterion ${criterion.id} maps to no file.`,
          fix: `Give it files under acceptance_slice_map in ${contract.planPath}. If it needs no change, map it to the file that shows it holds and list it under verify_only.`
        };
      }
    }
  }
};

// src/rules/criterion-untouched.ts
var criterionUntouched = {
  id: "criterion-untouched",
  *check(evidence) {
    const slice = evidence.policy.partial ? ' To deliver a slice, name its criteria in a trailer "Mnm-Criteria: A1, A2".' : "";
    for (const { contract, trace } of evidence.contracts) {
      for (const { criterion, files } of trace.criteria.filter(({ status }) => status === "untouched")) {
        yield {
          ...atCriterion(contract, criterion),
          message: `No file of criterion ${criterion.id} changed: ${listed(files.map(({ text: text2 }) => text2))}.`,
          fix: `Do its work, or if it needs no change list it under verify_only ${howToAmend(evidence.policy)}.${slice}`,
          atMost: leniencyFor(evidence)
        };
      }
    }
  }
};

// src/rules/mapped-file-missing.ts
var mappedFileMissing = {
  id: "mapped-file-missing",
  *check(evidence) {
    const amend = howToAmend(evidence.policy);
    for (const { contract, trace } of evidence.contracts) {
      for (const { criterion, faults } of trace.criteria) {
        for (const { entry, fault, neighbours } of faults) {
          const isAbsent = fault === "absent";
          yield {
            ...atCriterion(contract, criterion),
            message: isAbsent ? `Criterion ${criterion.id} maps to ${cite(entry)}, which does not exist.` : `Criterion ${criterion.id} needs ${cite(entry)} deleted, and it is still there.`,
            fix: isAbsent ? `${didYouMean(entry.text, neighbours)}Add the file, or correct the map or list the file under files_to_delete ${amend}.` : `Delete it, or take it out of files_to_delete ${amend}.`,
            atMost: leniencyFor(evidence)
          };
        }
      }
    }
  }
};

// src/rules/protected-path.ts
function isLocked(path5, { policy, contracts }) {
  return policy.protected.matches(path5) && !contracts.some(({ scope }) => scope.unlocks(path5));
}
var protectedPath = {
  id: "protected-path",
  *check(evidence) {
    const { policy, net, newUnlocks } = evidence;
    const scope = evidence.contracts[0]?.scope;
    for (const path5 of net.keys()) {
      if (!isLocked(path5, evidence)) continue;
      yield { path: path5, ...explainProtection(path5, policy, scope), entry: scope?.names(path5) ? void 0 : entryFor(path5) };
    }
    for (const [path5, entry] of newUnlocks) {
      if (net.has(path5)) continue;
      yield {
        ...atEntry(entry),
        path: path5,
        message: `Once merged, this entry would unlock the protected file ${path5}.`,
        fix: `Get an approval from ${describeApprovers(policy)}, or remove the entry.`
      };
    }
  }
};

// src/rules/write-scope.ts
var GRANTS = ["listed", "generated", "lockfile", "anchored-test"];
function isGrant(ground) {
  return GRANTS.includes(ground);
}
var WriteScope = class _WriteScope {
  /** `changed` are the paths written along with any that is asked about: a lockfile follows its manifest among them. */
  constructor(contract, standing, policy, changed = []) {
    this.contract = contract;
    this.standing = standing;
    this.policy = policy;
    this.changed = changed;
    const { dod } = contract;
    const subtracted = dod.scope.filter(({ negated }) => negated).map((pattern) => ({ ...pattern, negated: false }));
    this.#deny = new Matcher([...dod.deny, ...subtracted]);
    this.#dodScope = new Matcher(dod.scope);
    this.#dodListsPaths = listsPaths(dod.scope);
    this.#allowlist = new Matcher(allowlistOf(contract));
    this.#generated = new Matcher(dod.generated);
    this.#exact = exactPaths(allowlistOf(contract));
  }
  contract;
  standing;
  policy;
  changed;
  #deny;
  #dodScope;
  #allowlist;
  #generated;
  #exact;
  #dodListsPaths;
  #lockfiles;
  /** Why a product file may or may not be written. Protection is a separate question: see `unlocks`. */
  groundFor(path5, isNew) {
    if (this.#deny.matches(path5)) return "denied";
    if (this.policy.generated.matches(path5) || this.#generated.matches(path5)) return "generated";
    if (isLockfile(path5) && this.#followsManifest(path5)) return "lockfile";
    const isAnchored = this.contract.anchoredTests.has(toNfc(path5));
    if (this.#dodListsPaths && !this.#dodScope.matches(path5)) {
      return this.contract.plan && !isAnchored && !this.#allowlist.matches(path5) ? "outside-both" : "outside-dod";
    }
    if (this.#allowlist.matches(path5)) return "listed";
    if (isAnchored && (this.#dodListsPaths || isNew)) return "anchored-test";
    return this.contract.plan ? "outside-plan" : "outside-dod";
  }
  /** The line behind a ground, where one line decides. */
  patternBehind(path5, ground) {
    if (ground === "denied") return this.#deny.decidedBy(path5);
    if (ground === "generated") return this.#generated.decidedBy(path5) ?? this.policy.generated.decidedBy(path5);
    if (ground === "anchored-test") return this.#dodScope.decidedBy(path5);
    return ground === "listed" || ground === "outside-plan" ? this.#allowlist.decidedBy(path5) : void 0;
  }
  /** Whether the allowlist spells out this path, which a protected file needs. */
  names(path5) {
    return this.#exact.has(toNfc(path5));
  }
  unlocks(path5) {
    return this.names(path5) && !this.standing.spent && !isBelow(this.standing.trust, "approved");
  }
  /** The same scope, for another set of changed paths. */
  along(changed) {
    return new _WriteScope(this.contract, this.standing, this.policy, changed);
  }
  #followsManifest(lockfile) {
    this.#lockfiles ??= new Set(
      this.changed.flatMap((path5) => {
        const driven = lockfilesOf(path5);
        return driven.length > 0 && this.groundFor(path5, false) === "listed" ? driven : [];
      })
    );
    return this.#lockfiles.has(lockfile);
  }
};

// src/rules/out-of-scope.ts
var MOST_SPELLING_HINTS = 50;
var outOfScope = {
  id: "out-of-scope",
  *check(evidence) {
    const protectionBlocks = evidence.policy.severities["protected-path"] === "error";
    for (const { contract, scope, product } of evidence.contracts) {
      if (!contract.plan && !listsPaths(contract.dod.scope) && !evidence.planOnly) continue;
      const explanations = /* @__PURE__ */ new Map();
      let reported = 0;
      for (const {
        write: { path: path5 },
        ground
      } of product) {
        if (isGrant(ground) || protectionBlocks && isLocked(path5, evidence)) continue;
        const pattern = scope.patternBehind(path5, ground);
        const { message, fix } = remember(explanations, pattern ?? ground, () => {
          const explanation = explainBar(scope, ground, pattern);
          const inert = pattern || ground === "outside-plan" ? "" : quoteInertLines(contract.dod);
          return { ...explanation, message: explanation.message + inert };
        });
        const hint = !pattern && reported++ < MOST_SPELLING_HINTS ? misspellingOf(path5, scope) : "";
        yield { path: path5, message, fix: hint + fix, entry: pattern ? void 0 : entryFor(path5) };
      }
    }
  }
};
function quoteInertLines({ inertLines }) {
  const quoted2 = inertLines.filter(({ section }) => section === "scope").map(({ text: text2, line }) => `"${text2}" (line ${line})`);
  return quoted2.length > 0 ? ` These lines of the scope name no path and grant nothing: ${listed(quoted2, 3)}.` : "";
}

// src/paths/overlap.ts
var FILLER = "x";
var CHARACTERS = {
  run: "*",
  one: "?",
  common: (a, b) => a === "?" ? b === "?" ? FILLER : b : b === "?" || a === b ? a : void 0
};
var SEGMENTS = {
  run: "**",
  one: "*",
  common: (a, b) => {
    const characters = commonSequence(Array.from(a), Array.from(b), CHARACTERS);
    return characters && (characters.join("") || FILLER);
  }
};
function commonPaths(a, b) {
  const [prefixA, prefixB] = [literalPrefix(a), literalPrefix(b)];
  if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
  return formsOf(a).flatMap(
    (formA) => formsOf(b).flatMap((formB) => {
      const segments = commonSequence(formA, formB, SEGMENTS);
      return segments ? segments.join("/") || FILLER : [];
    })
  );
}
function formsOf(alternative) {
  const globs = alternative.wild ? globsOf(alternative) : [alternative.path, `${alternative.path}/**`];
  return globs.map((glob) => glob.replace(/(^|\/)\*\*$/, "$1**/*").split("/"));
}
function commonSequence(a, b, alphabet) {
  const queue = [{ i: 0, j: 0, items: [] }];
  const seen = /* @__PURE__ */ new Set();
  for (const { i, j, items } of queue) {
    const state = i * (b.length + 1) + j;
    if (seen.has(state)) continue;
    seen.add(state);
    const [x, y] = [a[i], b[j]];
    if (x === void 0 && y === void 0) return items;
    const [xRuns, yRuns] = [x === alphabet.run, y === alphabet.run];
    if (xRuns) queue.push({ i: i + 1, j, items });
    if (yRuns) queue.push({ i, j: j + 1, items });
    if (x === void 0 || y === void 0 || xRuns && yRuns) continue;
    const item = alphabet.common(xRuns ? alphabet.one : x, yRuns ? alphabet.one : y);
    if (item !== void 0) queue.push({ i: xRuns ? i : i + 1, j: yRuns ? j : j + 1, items: [...items, item] });
  }
  return void 0;
}

// src/rules/plan-inconsistent.ts
var MOST_CLOSE_LOOKS = 50;
var planInconsistent = {
  id: "plan-inconsistent",
  *check({ contracts, policy }) {
    for (const { contract, scope: changeScope } of contracts) {
      const entries = contract.plan?.filesToTouch.filter(({ negated }) => !negated) ?? [];
      const scope = changeScope.along(entries.flatMap(({ alternatives }) => alternatives.map(({ path: path5 }) => path5)));
      const layout = new Layout(policy.tests, { dod: contract.dod.path, plan: contract.planPath });
      const isWritable = (path5) => isGrant(scope.groundFor(path5, true)) || !isProduct(layout.kindOf(path5));
      let reported = 0;
      for (const entry of entries) {
        const looksClosely = reported < MOST_CLOSE_LOOKS;
        const fits = (alternative) => isWritable(alternative.path) || looksClosely && pathsInReach(alternative, scope).some(isWritable);
        if (entry.alternatives.every(fits)) continue;
        reported++;
        yield {
          ...atEntry(entry),
          message: `files_to_touch lists ${entry.text}, which is outside the write scope.`,
          fix: `${looksClosely ? misspellingOf(entry.text, scope) : ""}Take it out of files_to_touch, or widen the scope to cover it.`
        };
      }
    }
  }
};
function pathsInReach(entry, { contract }) {
  const listed2 = [...allowlistOf(contract), ...contract.dod.scope].flatMap(({ alternatives }) => alternatives);
  const isFile = !entry.wild && !entry.folder;
  const relevant = isFile ? listed2.filter(({ path: path5 }) => path5.startsWith(`${entry.path}/`)) : listed2;
  return relevant.flatMap((alternative) => commonPaths(entry, alternative));
}

// src/rules/plan-missing.ts
var planMissing = {
  id: "plan-missing",
  *check({ contracts, planOnly }) {
    for (const { contract } of planOnly ? [] : contracts) {
      if (contract.plan || !contract.needsPlan) continue;
      const tier = contract.dod.tier ? `is of tier ${contract.dod.tier}` : "states no tier";
      yield {
        path: contract.dod.path,
        line: 1,
        message: `The DoD ${tier}, so it needs a plan, and there is none at ${contract.planPath}.`,
        fix: "Commit the plan before the work. Only a DoD of tier T or L, or one given with --spec, needs none."
      };
    }
  }
};

// src/rules/planned-file-untouched.ts
var plannedFileUntouched = {
  id: "planned-file-untouched",
  *check({ contracts, planOnly }) {
    for (const { contract, trace } of planOnly ? [] : contracts) {
      for (const entry of contract.plan?.filesToTouch ?? []) {
        if (entry.negated || trace.touched.has(entry)) continue;
        yield {
          ...atEntry(entry),
          message: `files_to_touch lists ${entry.text}, which did not change.`,
          fix: "Check that no work was forgotten there."
        };
      }
    }
  }
};

// src/rules/role-unknown.ts
var roleUnknown = {
  id: "role-unknown",
  check: ({ commits, policy: { roles } }) => commits.flatMap(
    ({ oid, unknownRoles }) => unknownRoles.map((name) => ({
      commit: oid,
      role: name,
      message: `The trailer "Mnm-Role: ${name}" names no role.`,
      fix: `${didYouMean(name, roles.names)}Reword the commit to use one of: ${roles.names.join(", ")}.`
    }))
  )
};

// src/rules/role-violation.ts
var roleViolation = {
  id: "role-violation",
  *check({ commits, net, policy }) {
    if (commits.every(({ violations }) => violations.length === 0)) return;
    const lastWrites = new Map(commits.flatMap(({ writes }) => writes.map((write) => [write.path, write])));
    const versionsBefore = /* @__PURE__ */ new Map();
    for (const commit of commits) {
      for (const violation of commit.violations) {
        const { write, role } = violation;
        const before = remember(versionsBefore, write.path, () => /* @__PURE__ */ new Set()).add(write.oldMode + write.oldOid);
        const last = lastWrites.get(write.path) ?? write;
        const atHead = net.get(write.path) ?? last;
        const isUndone = before.has(atHead.newMode + atHead.newOid) || last !== write && !net.has(write.path);
        const how = violation.stated ? "" : " (inferred)";
        yield {
          path: write.path,
          commit: commit.oid,
          role: role.name,
          message: `Written as ${role.name}${how}, a role that may write ${role.remit}.${isUndone ? " It was undone later." : ""}`,
          fix: isUndone ? "Nothing to do: the file is as it was before." : fixFor(violation, commit, policy),
          atMost: isUndone ? "warning" : void 0
        };
      }
    }
  }
};
function fixFor({ write, role, stated }, commit, policy) {
  if (stated) return "Undo the write in a new commit, or redo that commit under a role that may write this file.";
  if (role !== policy.roles.executor || isProduct(write.kind)) {
    return "Undo the write in a new commit, or have the policy's roles or identities grant it.";
  }
  if (commit.oid === void 0) return "Commit the planning files on their own first, and then the work.";
  return `Put the planning files in a commit of their own, before the work, or get an approval from ${describeApprovers(policy)}.`;
}

// src/rules/scope-too-broad.ts
var PROBES = ["a", ".bc/def", "ghij/k.lmn/opqrst/uvwxyz0/12345678"];
var scopeTooBroad = {
  id: "scope-too-broad",
  check: ({ contracts }) => contracts.flatMap(({ contract }) => [...allowlistOf(contract), ...contract.dod.generated]).filter(matchesEverything).map(({ text: text2, path: path5, line }) => ({
    path: path5,
    line,
    message: `The entry ${text2} matches every path, so the write scope holds nothing back.`,
    fix: "List the folders that the task needs."
  }))
};
function matchesEverything(pattern) {
  if (!pattern.alternatives.some(({ path: path5 }) => path5.includes("**"))) return false;
  const matcher = new Matcher([pattern]);
  return PROBES.every((probe) => matcher.matches(probe));
}

// src/rules/verdict-not-done.ts
var verdictNotDone = {
  id: "verdict-not-done",
  *check({ contracts }) {
    for (const { lastRun } of contracts) {
      if (!lastRun || lastRun.state === "DONE") continue;
      yield {
        path: lastRun.path,
        line: lastRun.line,
        message: `The harness's last run for this DoD ended in ${lastRun.state}, not DONE.`,
        fix: "Read that row's summary, and finish the work or run the harness again."
      };
    }
  }
};

// src/rules/all.ts
var RULES = [
  roleViolation,
  roleUnknown,
  protectedPath,
  outOfScope,
  contractMissing,
  planMissing,
  contractAmended,
  contractUntrusted,
  anchorMismatch,
  criterionUnmapped,
  criterionUnknown,
  mappedFileMissing,
  criterionUntouched,
  planInconsistent,
  changeUntraced,
  scopeTooBroad,
  verdictNotDone,
  plannedFileUntouched
];

// src/contract/anchors.ts
import { createHash } from "node:crypto";
import { posix as posix2 } from "node:path";

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text2.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text2.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text2.length && text2.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text2.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text2.length && (text2.charCodeAt(pos) === 69 || text2.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text2.length && text2.charCodeAt(pos) === 43 || text2.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text2.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text2.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text2.charCodeAt(pos);
      if (ch === 34) {
        result += text2.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text2.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text2.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text2.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code2 = text2.charCodeAt(pos);
    if (isWhiteSpace(code2)) {
      do {
        pos++;
        value += String.fromCharCode(code2);
        code2 = text2.charCodeAt(pos);
      } while (isWhiteSpace(code2));
      return token = 15;
    }
    if (isLineBreak(code2)) {
      pos++;
      value += String.fromCharCode(code2);
      if (code2 === 13 && text2.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code2) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text2.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text2.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text2.substring(start, pos);
          return token = 12;
        }
        if (text2.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text2.charCodeAt(pos);
            if (ch === 42 && text2.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text2.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text2.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code2);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code2);
        pos++;
        if (pos === len || !isDigit(text2.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code2)) {
          pos++;
          code2 = text2.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text2.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code2);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code2) {
    if (isWhiteSpace(code2) || isLineBreak(code2)) {
      return false;
    }
    switch (code2) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};
var supportedEols = ["\n", "\r", "\r\n"];

// node_modules/jsonc-parser/lib/esm/impl/format.js
function format(documentText, range, options) {
  let initialIndentLevel;
  let formatText;
  let formatTextStart;
  let rangeStart;
  let rangeEnd;
  if (range) {
    rangeStart = range.offset;
    rangeEnd = rangeStart + range.length;
    formatTextStart = rangeStart;
    while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
      formatTextStart--;
    }
    let endOffset = rangeEnd;
    while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
      endOffset++;
    }
    formatText = documentText.substring(formatTextStart, endOffset);
    initialIndentLevel = computeIndentLevel(formatText, options);
  } else {
    formatText = documentText;
    initialIndentLevel = 0;
    formatTextStart = 0;
    rangeStart = 0;
    rangeEnd = documentText.length;
  }
  const eol = getEOL(options, documentText);
  const eolFastPathSupported = supportedEols.includes(eol);
  let numberLineBreaks = 0;
  let indentLevel = 0;
  let indentValue;
  if (options.insertSpaces) {
    indentValue = cachedSpaces[options.tabSize || 4] ?? repeat(cachedSpaces[1], options.tabSize || 4);
  } else {
    indentValue = "	";
  }
  const indentType = indentValue === "	" ? "	" : " ";
  let scanner = createScanner(formatText, false);
  let hasError = false;
  function newLinesAndIndent() {
    if (numberLineBreaks > 1) {
      return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
    if (!eolFastPathSupported || amountOfSpaces > cachedBreakLinesWithSpaces[indentType][eol].length) {
      return eol + repeat(indentValue, initialIndentLevel + indentLevel);
    }
    if (amountOfSpaces <= 0) {
      return eol;
    }
    return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
  }
  function scanNext() {
    let token = scanner.scan();
    numberLineBreaks = 0;
    while (token === 15 || token === 14) {
      if (token === 14 && options.keepLines) {
        numberLineBreaks += 1;
      } else if (token === 14) {
        numberLineBreaks = 1;
      }
      token = scanner.scan();
    }
    hasError = token === 16 || scanner.getTokenError() !== 0;
    return token;
  }
  const editOperations = [];
  function addEdit(text2, startOffset, endOffset) {
    if (!hasError && (!range || startOffset < rangeEnd && endOffset > rangeStart) && documentText.substring(startOffset, endOffset) !== text2) {
      editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text2 });
    }
  }
  let firstToken = scanNext();
  if (options.keepLines && numberLineBreaks > 0) {
    addEdit(repeat(eol, numberLineBreaks), 0, 0);
  }
  if (firstToken !== 17) {
    let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
    let initialIndent = indentValue.length * initialIndentLevel < 20 && options.insertSpaces ? cachedSpaces[indentValue.length * initialIndentLevel] : repeat(indentValue, initialIndentLevel);
    addEdit(initialIndent, formatTextStart, firstTokenStart);
  }
  while (firstToken !== 17) {
    let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
    let secondToken = scanNext();
    let replaceContent = "";
    let needsLineBreak = false;
    while (numberLineBreaks === 0 && (secondToken === 12 || secondToken === 13)) {
      let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
      addEdit(cachedSpaces[1], firstTokenEnd, commentTokenStart);
      firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
      needsLineBreak = secondToken === 12;
      replaceContent = needsLineBreak ? newLinesAndIndent() : "";
      secondToken = scanNext();
    }
    if (secondToken === 2) {
      if (firstToken !== 1) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else if (secondToken === 4) {
      if (firstToken !== 3) {
        indentLevel--;
      }
      ;
      if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3) {
        replaceContent = newLinesAndIndent();
      } else if (options.keepLines) {
        replaceContent = cachedSpaces[1];
      }
    } else {
      switch (firstToken) {
        case 3:
        case 1:
          indentLevel++;
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 5:
          if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
            replaceContent = newLinesAndIndent();
          } else {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 12:
          replaceContent = newLinesAndIndent();
          break;
        case 13:
          if (numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 6:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (!needsLineBreak) {
            replaceContent = cachedSpaces[1];
          }
          break;
        case 10:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else if (secondToken === 6 && !needsLineBreak) {
            replaceContent = "";
          }
          break;
        case 7:
        case 8:
        case 9:
        case 11:
        case 2:
        case 4:
          if (options.keepLines && numberLineBreaks > 0) {
            replaceContent = newLinesAndIndent();
          } else {
            if ((secondToken === 12 || secondToken === 13) && !needsLineBreak) {
              replaceContent = cachedSpaces[1];
            } else if (secondToken !== 5 && secondToken !== 17) {
              hasError = true;
            }
          }
          break;
        case 16:
          hasError = true;
          break;
      }
      if (numberLineBreaks > 0 && (secondToken === 12 || secondToken === 13)) {
        replaceContent = newLinesAndIndent();
      }
    }
    if (secondToken === 17) {
      if (options.keepLines && numberLineBreaks > 0) {
        replaceContent = newLinesAndIndent();
      } else {
        replaceContent = options.insertFinalNewline ? eol : "";
      }
    }
    const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
    addEdit(replaceContent, firstTokenEnd, secondTokenStart);
    firstToken = secondToken;
  }
  return editOperations;
}
function repeat(s, count) {
  let result = "";
  for (let i = 0; i < count; i++) {
    result += s;
  }
  return result;
}
function computeIndentLevel(content, options) {
  let i = 0;
  let nChars = 0;
  const tabSize = options.tabSize || 4;
  while (i < content.length) {
    let ch = content.charAt(i);
    if (ch === cachedSpaces[1]) {
      nChars++;
    } else if (ch === "	") {
      nChars += tabSize;
    } else {
      break;
    }
    i++;
  }
  return Math.floor(nChars / tabSize);
}
function getEOL(options, text2) {
  for (let i = 0; i < text2.length; i++) {
    const ch = text2.charAt(i);
    if (ch === "\r") {
      if (i + 1 < text2.length && text2.charAt(i + 1) === "\n") {
        return "\r\n";
      }
      return "\r";
    } else if (ch === "\n") {
      return "\n";
    }
  }
  return options && options.eol || "\n";
}
function isEOL(text2, offset) {
  return "\r\n".indexOf(text2.charAt(offset)) !== -1;
}

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parse(text2, errors2 = [], options = ParseOptions.DEFAULT) {
  let currentProperty = null;
  let currentParent = [];
  const previousParents = [];
  function onValue(value) {
    if (Array.isArray(currentParent)) {
      currentParent.push(value);
    } else if (currentProperty !== null) {
      currentParent[currentProperty] = value;
    }
  }
  const visitor = {
    onObjectBegin: () => {
      const object2 = {};
      onValue(object2);
      previousParents.push(currentParent);
      currentParent = object2;
      currentProperty = null;
    },
    onObjectProperty: (name) => {
      currentProperty = name;
    },
    onObjectEnd: () => {
      currentParent = previousParents.pop();
    },
    onArrayBegin: () => {
      const array2 = [];
      onValue(array2);
      previousParents.push(currentParent);
      currentParent = array2;
      currentProperty = null;
    },
    onArrayEnd: () => {
      currentParent = previousParents.pop();
    },
    onLiteralValue: onValue,
    onError: (error2, offset, length) => {
      errors2.push({ error: error2, offset, length });
    }
  };
  visit(text2, visitor, options);
  return currentParent[0];
}
function parseTree2(text2, errors2 = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error2, offset, length) => {
      errors2.push({ error: error2, offset, length });
    }
  };
  visit(text2, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path5) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path5) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text2, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error2, skipUntilAfter = [], skipUntil = []) {
    onError(error2);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text2, originalPath, value, options) {
  const path5 = originalPath.slice();
  const errors2 = [];
  const root = parseTree2(text2, errors2);
  let parent = void 0;
  let lastSegment = void 0;
  while (path5.length > 0) {
    lastSegment = path5.pop();
    parent = findNodeAtLocation(root, path5);
    if (parent === void 0 && value !== void 0) {
      if (typeof lastSegment === "string") {
        value = { [lastSegment]: value };
      } else {
        value = [value];
      }
    } else {
      break;
    }
  }
  if (!parent) {
    if (value === void 0) {
      throw new Error("Can not delete in empty document");
    }
    return withFormatting(text2, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value) }, options);
  } else if (parent.type === "object" && typeof lastSegment === "string" && Array.isArray(parent.children)) {
    const existing = findNodeAtLocation(parent, [lastSegment]);
    if (existing !== void 0) {
      if (value === void 0) {
        if (!existing.parent) {
          throw new Error("Malformed AST");
        }
        const propertyIndex = parent.children.indexOf(existing.parent);
        let removeBegin;
        let removeEnd = existing.parent.offset + existing.parent.length;
        if (propertyIndex > 0) {
          let previous = parent.children[propertyIndex - 1];
          removeBegin = previous.offset + previous.length;
        } else {
          removeBegin = parent.offset + 1;
          if (parent.children.length > 1) {
            let next = parent.children[1];
            removeEnd = next.offset;
          }
        }
        return withFormatting(text2, { offset: removeBegin, length: removeEnd - removeBegin, content: "" }, options);
      } else {
        return withFormatting(text2, { offset: existing.offset, length: existing.length, content: JSON.stringify(value) }, options);
      }
    } else {
      if (value === void 0) {
        return [];
      }
      const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
      const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map((p) => p.children[0].value)) : parent.children.length;
      let edit;
      if (index > 0) {
        let previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      } else if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty + "," };
      }
      return withFormatting(text2, edit, options);
    }
  } else if (parent.type === "array" && typeof lastSegment === "number" && Array.isArray(parent.children)) {
    const insertIndex = lastSegment;
    if (insertIndex === -1) {
      const newProperty = `${JSON.stringify(value)}`;
      let edit;
      if (parent.children.length === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: newProperty };
      } else {
        const previous = parent.children[parent.children.length - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text2, edit, options);
    } else if (value === void 0 && parent.children.length >= 0) {
      const removalIndex = lastSegment;
      const toRemove = parent.children[removalIndex];
      let edit;
      if (parent.children.length === 1) {
        edit = { offset: parent.offset + 1, length: parent.length - 2, content: "" };
      } else if (parent.children.length - 1 === removalIndex) {
        let previous = parent.children[removalIndex - 1];
        let offset = previous.offset + previous.length;
        let parentEndOffset = parent.offset + parent.length;
        edit = { offset, length: parentEndOffset - 2 - offset, content: "" };
      } else {
        edit = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: "" };
      }
      return withFormatting(text2, edit, options);
    } else if (value !== void 0) {
      let edit;
      const newProperty = `${JSON.stringify(value)}`;
      if (!options.isArrayInsertion && parent.children.length > lastSegment) {
        const toModify = parent.children[lastSegment];
        edit = { offset: toModify.offset, length: toModify.length, content: newProperty };
      } else if (parent.children.length === 0 || lastSegment === 0) {
        edit = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + "," };
      } else {
        const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
        const previous = parent.children[index - 1];
        edit = { offset: previous.offset + previous.length, length: 0, content: "," + newProperty };
      }
      return withFormatting(text2, edit, options);
    } else {
      throw new Error(`Can not ${value === void 0 ? "remove" : options.isArrayInsertion ? "insert" : "modify"} Array index ${insertIndex} as length is not sufficient`);
    }
  } else {
    throw new Error(`Can not add ${typeof lastSegment !== "number" ? "index" : "property"} to parent of type ${parent.type}`);
  }
}
function withFormatting(text2, edit, options) {
  if (!options.formattingOptions) {
    return [edit];
  }
  let newText = applyEdit(text2, edit);
  let begin = edit.offset;
  let end = edit.offset + edit.content.length;
  if (edit.length === 0 || edit.content.length === 0) {
    while (begin > 0 && !isEOL(newText, begin - 1)) {
      begin--;
    }
    while (end < newText.length && !isEOL(newText, end)) {
      end++;
    }
  }
  const edits = format(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
  for (let i = edits.length - 1; i >= 0; i--) {
    const edit2 = edits[i];
    newText = applyEdit(newText, edit2);
    begin = Math.min(begin, edit2.offset);
    end = Math.max(end, edit2.offset + edit2.length);
    end += edit2.content.length - edit2.length;
  }
  const editLength = text2.length - (newText.length - end) - begin;
  return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
}
function applyEdit(text2, edit) {
  return text2.substring(0, edit.offset) + edit.content + text2.substring(edit.offset + edit.length);
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parse2 = parse;
var parseTree3 = parseTree2;
var findNodeAtLocation2 = findNodeAtLocation;
var getNodeValue2 = getNodeValue;
var visit2 = visit;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code2) {
  switch (code2) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}
function modify(text2, path5, value, options) {
  return setProperty(text2, path5, value, options);
}
function applyEdits(text2, edits) {
  let sortedEdits = edits.slice(0).sort((a, b) => {
    const diff = a.offset - b.offset;
    if (diff === 0) {
      return a.length - b.length;
    }
    return diff;
  });
  let lastModifiedOffset = text2.length;
  for (let i = sortedEdits.length - 1; i >= 0; i--) {
    let e = sortedEdits[i];
    if (e.offset + e.length <= lastModifiedOffset) {
      text2 = applyEdit(text2, e);
    } else {
      throw new Error("Overlapping edit");
    }
    lastModifiedOffset = e.offset;
  }
  return text2;
}

// src/base/json.ts
var OPTIONS = { allowTrailingComma: true };
function parseJson(text2, source) {
  enforceLimit("jsonBytes", text2.length, { path: source.path });
  const lines = checkSyntax(text2, source);
  const root = parseTree3(text2, [], OPTIONS);
  return {
    value: root && getNodeValue2(root),
    lineOf: (keys) => root && lines.get(nearestNode(root, keys).offset)
  };
}
function checkSyntax(text2, { path: path5, rule }) {
  const lines = /* @__PURE__ */ new Map();
  const openKeys = [];
  const open = (offset, _length, line) => {
    lines.set(offset, line + 1);
    enforceLimit("nesting", openKeys.push(/* @__PURE__ */ new Set()), { path: path5, line: line + 1 });
  };
  const close = () => void openKeys.pop();
  visit2(
    text2,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (_value, offset, _length, line) => void lines.set(offset, line + 1),
      onObjectProperty: (key, offset, _length, line) => {
        if (openKeys.at(-1)?.has(key)) {
          const message = `The key "${key}" is written twice, so a reviewer and a parser would read different files.`;
          throw new Refusal(rule, message, "Keep one of the two.", { path: path5, line: line + 1 });
        }
        openKeys.at(-1)?.add(key);
        lines.set(offset, line + 1);
      },
      onError: (code2, offset, length, line) => {
        const token = text2.slice(offset, offset + length);
        throw new Refusal(rule, describeFault(code2, token), cureFor(code2, token), { path: path5, line: line + 1 });
      }
    },
    OPTIONS
  );
  return lines;
}
function describeFault(code2, token) {
  const fault = printParseErrorCode(code2).replace(/\B[A-Z]/g, " $&").toLowerCase();
  return `Not valid JSON: ${fault} at ${token === "" ? "the end of the file" : shortened(token, 40)}.`;
}
function cureFor(code2, token) {
  if (token.startsWith("```")) return "Remove the Markdown fence around the JSON.";
  if (/^['‘’“”]/.test(token)) return 'Use straight double quotes (") around keys and strings.';
  if (/^\s/.test(token)) return "Replace the non-breaking space with an ordinary one.";
  if (token.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
  if (/Escape|Unicode/.test(printParseErrorCode(code2))) return "Write paths with forward slashes.";
  return "Correct the JSON at this line: look for a missing comma, quote or bracket.";
}
function nearestNode(root, keys) {
  let node = root;
  for (const key of keys) {
    const child = findNodeAtLocation2(node, [typeof key === "number" ? key : String(key)]);
    if (!child) break;
    node = child;
  }
  return node.parent?.type === "property" ? node.parent : node;
}

// src/contract/anchors.ts
var anchorsSchema = looseObject({ task_id: nullish(union([string(), number()], "Write it in quotes.")) });
function readAnchors(text2, path5) {
  const source = { path: path5, rule: "contract-malformed" };
  const document = parseJson(text2, source);
  const { task_id: taskId } = validate(anchorsSchema, document, source);
  const entries = [];
  const collect = (value, keys) => {
    if (typeof value !== "object" || value === null) return;
    if ("path" in value && ("sha" in value || keys[0] === "tests")) {
      const sha = "sha" in value ? value.sha : void 0;
      if (typeof value.path !== "string" || typeof sha !== "string") {
        const fix = 'Write it as { "path": "test/a.test.ts", "sha": "<SHA-256 of the file>" }.';
        throw new Refusal(source.rule, "An anchor needs a path and a sha.", fix, { path: path5, line: document.lineOf(keys) });
      }
      enforceLimit("patterns", entries.push(toAnchor(value.path, sha, keys)), { path: path5 });
    }
    for (const [key, child] of Object.entries(value))
      collect(child, [...keys, Array.isArray(value) ? Number(key) : key]);
  };
  collect(document.value, []);
  return { taskId: taskId?.toString().trim() || void 0, entries };
}
function toAnchor(written, sha, keys) {
  const path5 = toNfc(posix2.normalize(written.replaceAll("\\", "/")));
  const outside = /^(\/|~\/|[A-Za-z]:\/|\.\.(\/|$))/.test(path5);
  return {
    path: path5,
    sha: sha.trim().toLowerCase().replace(/^sha256:/, ""),
    outside,
    test: keys[0] === "tests",
    keys
  };
}
function sha256(content) {
  return createHash("sha256").update(content).digest("hex");
}
function* checkoutHashes(content) {
  yield sha256(content);
  if (content.includes(0)) return;
  const text2 = content.toString("latin1");
  for (const ending of ["\r\n", "\n"]) yield sha256(Buffer.from(text2.replace(/\r?\n/g, ending), "latin1"));
}
function hashMatches(sha, content) {
  for (const hash of checkoutHashes(content)) if (hash === sha) return true;
  return false;
}

// src/contract/criterion-id.ts
function criterionKey(id) {
  return id.normalize("NFC").toUpperCase().replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, "")).replace(/(?<=\d)[^\p{L}\d]+(?=\d)/gu, "\0").replace(/[^\p{L}\d\0]+/gu, "").replaceAll("\0", ".");
}
function criterionFinder(criteria) {
  const byKey = new Map(criteria.map((criterion) => [criterionKey(criterion.id), criterion]));
  return (name) => {
    const key = criterionKey(name);
    return byKey.get(key) ?? byKey.get(key.replace(new RegExp("^\\p{L}+(?=[\\d.]+$)", "u"), ""));
  };
}

// src/contract/dod/fault.ts
var QUOTE_LENGTH = 80;
function malformed(cause, cure, location) {
  return new Refusal("contract-malformed", cause, cure, location);
}
function quoted(text2) {
  return `"${shortened(text2.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}
function unfilled(placeholder, location) {
  const cure = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";
  return malformed(`The placeholder ${quoted(placeholder)} is not filled in.`, cure, location);
}

// src/contract/dod/inline.ts
function maskCode(text2) {
  if (!text2.includes("`")) return text2;
  const runs = [...text2.matchAll(/`+/g)].map((run) => ({ start: run.index, end: run.index + run[0].length }));
  const nextOfLength = /* @__PURE__ */ new Map();
  const spanEnds = /* @__PURE__ */ new Map();
  for (const { start, end } of runs.toReversed()) {
    spanEnds.set(start, nextOfLength.get(end - start));
    nextOfLength.set(end - start, end);
  }
  let masked = "";
  for (const { start } of runs) {
    const end = spanEnds.get(start);
    if (end !== void 0 && start >= masked.length)
      masked += text2.slice(masked.length, start) + "`".repeat(end - start);
  }
  return masked + text2.slice(masked.length);
}
function withoutComments(text2) {
  if (!text2.includes("<!--")) return text2;
  const masked = maskCode(text2);
  let kept = "";
  let from = 0;
  for (let open = masked.indexOf("<!--"); open >= 0; open = masked.indexOf("<!--", from)) {
    const close = text2.indexOf("-->", open + 2);
    if (close < 0) break;
    kept += text2.slice(from, open) + text2.slice(open, close).replace(/[^\n]+/g, "");
    from = close + 3;
  }
  return kept + text2.slice(from);
}
function splitOutsideCode(text2, separator) {
  const parts = [];
  let from = 0;
  for (const match of maskCode(text2).matchAll(separator)) {
    parts.push(text2.slice(from, match.index).trim());
    from = match.index + match[0].length;
  }
  return [...parts, text2.slice(from).trim()];
}
function withoutTrailing(text2, characters) {
  let end = text2.length;
  while (end > 0 && characters.includes(text2.charAt(end - 1))) end--;
  return text2.slice(0, end);
}
function unwrapped(text2) {
  return withoutTrailing(text2.replace(/^[*_` ]+/, ""), "*_` ");
}
function withoutMarker(text2) {
  return text2.replace(/^(?:\[[ xX~-]?\](?: +|$))?(?:[\p{Extended_Pictographic}☐✓✗]\uFE0F? {0,2}){0,3}/u, "");
}
function plainWords(text2) {
  return text2.normalize("NFC").toLowerCase().replace(/n['’]t\b/g, " not").replace(/\b(?:cannot|ca not)\b/g, "can not").replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}

// src/contract/dod/label.ts
var LONGEST_NAME = 200;
function labelOf(line) {
  const text2 = withoutMarker(line);
  const start = maskCode(text2.slice(0, LONGEST_NAME));
  const bold = /^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:：]| {1,2}[—–-] |$|(?<=[:：]..))/.exec(start);
  const end = (bold ?? /^[^:：]+(?::[*_]{0,2}(?= |$)|:(?=`)|：)/.exec(start))?.[0].length;
  if (end === void 0) return void 0;
  const name = text2.slice(0, end).replace(/\*\*|[:：—–-][*_ ]{0,2}$/g, "");
  return {
    name: name.includes("`") ? name.trim() : unwrapped(name.replace(/[:：]$/, "")),
    rest: text2.slice(end).trim()
  };
}

// src/contract/dod/leading-id.ts
var ID = /^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\d{1,4}(?:\.\d{1,4}){0,3}|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\p{L}\p{N}]|[-./]\w)/u;
var SET_OFF = /^(?:$|[*_`\])]|[.:：]| {0,2}[—–([]| --? | {2})/;
var WELL_KNOWN_SERIES = /^(?:AC|FR|SC|NFR|REQ|DOD)/;
function leadingId(line) {
  const text2 = withoutMarker(line);
  const [whole, opening = "", id] = ID.exec(text2) ?? [];
  if (whole === void 0 || id === void 0) return void 0;
  const after = text2.slice(whole.length);
  const series = (/^\D*/.exec(id)?.[0] ?? "").replace(/[^A-Za-z]/g, "").toUpperCase();
  return { id, series, marked: SET_OFF.test(after) || isWellKnown(series), rest: restAfter(after, opening) };
}
function isWellKnown(series) {
  return WELL_KNOWN_SERIES.test(series) && !/^(?:ACCE|ACT|SCR|SCH|FRA|FRO|REQUE)/.test(series);
}
function restAfter(after, opening) {
  const rest = opening.includes("**") ? after.replace("**", "") : after;
  return rest.replace(/^[*_`\])]{0,4}[.:：]?[*_]{0,2} {0,2}(?:[—–:]|--? )? {0,2}/, "");
}

// src/contract/dod/access.ts
var WRITE_VERBS = "touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace|extend|alter";
var CLOSING_VERBS = "touch(?:ed|ing)?|edit(?:s|ed|ing)?|modif(?:y|ied|ying|ications?)|chang(?:e|es|ed|ing)|writ(?:e|es|ten|ing)|updat(?:e|ed|ing)|alter(?:ed)?|create|add";
var WRITE_FORMS = `${WRITE_VERBS}|(?:touch|edit|modifi|chang|creat|add|updat|delet|remov|renam|mov|alter)(?:ed|es|s)|written|writes|modifications?`;
var WRITES = new RegExp(
  `\\b(?:${WRITE_FORMS}|new|allow|allowed|allowlist|writable|editable|owns?|owned|in scope|rw)\\b`
);
var BANS = /\b(?:forbid|forbidden|blocked|deny|denied|denylist|disallowed|prohibited|off limits|hands off|out of (?:\w+ )?(?:scope|bounds)|not (?:in scope|allowed|permitted)|exclude|excluded|excluding|exclusions?|except|protected|frozen|untouched|avoid|leave (?:\w+ ){0,3}alone)\b/;
var NEGATED_WRITE = new RegExp(`\\b(?:not|never|no|nothing) (?:\\w+ ){0,3}(?:${WRITE_FORMS})\\b`);
var ALL_BUT_THESE = /\b(?:not|never|no|nothing) (?:\w+ ){0,6}(?:outside|else|others?|except|beyond|but)\b|\b(?:anything|everything|all) (?:else|others?|outside|not listed)\b|\bnot listed\b/;
var READS = /\b(?:read|reads|reading|readonly|ro|ref|references?|referenced|context|see|inspect|review|consult|look|examples?|e g|similar|inspiration|follow|background|related|relevant|unchanged|unmodified|keep|depends|dependencies|inputs?|imports?|uses?|reuse|candidates?|maybe|future|later|deferred|previous|previously|rejected|notes?|why|rationale|run|verify|verification|validation|commands?|exceptions?|approval|ask|audit)\b/;
var READ_ONLY = /\bread ?only\b|\b(?:for|as) (?:reference|context)\b|\b(?:reference|context) only\b/;
var FOREIGN_RESTRICTION = /禁止|不[可要得允许許能改修]|勿|対象外|しない|ない$|参[照考]|只[读讀]|読み取り|금지|제외|참고|(?:^| )(?:nicht|verboten|prohibid|proibid|interdit|vietat|запрещ|(?:não|ne|не|non|niet|fuera|hors|fora) )/;
var LONGEST_LABEL = 400;
function accessOf(label) {
  const words = plainWords(maskCode(label.slice(-LONGEST_LABEL)));
  if (/\ballowed generated\b/.test(words)) return "generated";
  if (ALL_BUT_THESE.test(words)) return /^(?:\w+ ){0,2}read ?only\b/.test(words) ? "none" : "write";
  if (BANS.test(words) || NEGATED_WRITE.test(words)) return "deny";
  if (READ_ONLY.test(words) || FOREIGN_RESTRICTION.test(words) || /\b(?:not|never|no|without)\b/.test(words))
    return "none";
  if (/\bread (?:and )?write\b|^r w$/.test(words)) return "write";
  const read = words.search(READS);
  const write = words.search(WRITES);
  if (read >= 0 && (write < 0 || read < write || /\b(?:approval|ask|later|future)\b/.test(words))) return "none";
  return write >= 0 ? "write" : void 0;
}
var PERMISSION = /^(?:\w+ ){0,3}(?:allow|allowed|may|can|writable|in scope)\b/;
var BARE_VERB = new RegExp(`^(?:files to )?(?:${WRITE_VERBS}|new|modified)(?: files?)?$`);
function permits(label) {
  const words = plainWords(label.slice(0, LONGEST_LABEL));
  return accessOf(label) !== "deny" && accessOf(label) !== "none" && (PERMISSION.test(words) || BARE_VERB.test(words));
}
function restatesAllowlist(text2) {
  return ALL_BUT_THESE.test(plainWords(text2.slice(0, LONGEST_LABEL)));
}
var SUBJECT = "(?:(?:this|it|these|they|but|is|are|stays?|remains?|must|should|will|stay|remain|be|strictly|file|files) ){0,4}";
var OBJECT = "(?: (?:it|them|this|these|file|files|folder|here|at all|in this \\w+|needed|required|expected|please|yet))*";
var DENYING_CLAUSE = new RegExp(
  `^${SUBJECT}(?:(?:do |may |can )?(?:not|never) (?:to )?(?:be )?(?:${CLOSING_VERBS})(?: or \\w+)?|forbidden|off limits|out of scope|not in scope|not allowed|excluded)${OBJECT}$`
);
var READING_CLAUSE = new RegExp(
  `^${SUBJECT}(?:read ?only(?: (?:reference|context|input|access|for .*|to .*))?|read|ref|(?:only |just |read )?(?:for |as )(?:a )?(?:reference|context)(?: .*)?|(?:reference|context|inspect|review|verify)(?: only)?|unchanged|untouched|unmodified|frozen|protected|blocked|no (?:changes?|edits?|modifications?)|(?:leave|keep) (?:it )?(?:alone|as is|unchanged|untouched))${OBJECT}$`
);
function accessOfNote(note) {
  const clauses = maskCode(note).split(/[;,.:()[\]—–|]| - /).filter((clause) => clause.length <= LONGEST_LABEL).map(plainWords);
  if (clauses.some((clause) => DENYING_CLAUSE.test(clause))) return "deny";
  const alsoWrites = clauses.includes("write");
  return clauses.some((clause) => READING_CLAUSE.test(clause) && !(alsoWrites && clause === "read")) ? "none" : void 0;
}

// src/contract/dod/section-names.ts
var PLACES = "(?:files?|paths?|directories|folders|areas|globs)";
var PATHS = `${PLACES}(?: (?:and |or )?(?:${PLACES}|domains|modules|packages))?`;
var WRITE = "(?:touch|change|modify|create|edit|write|add|update|delete|remove)";
var WRITTEN = "(?:touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
var MAY = "(?:(?:you|i|we|the agent|this task|agent) )?(?:may|can|allowed to)";
var BANNED = "(?:forbidden|blocked|denied|disallowed|prohibited|off limits)";
var TAIL = "(?: (?:for|in|of) (?:this|the) \\w+| for \\w+(?: \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";
function anyOf(...names) {
  return new RegExp(`^(?:${names.join("|")})${TAIL}$`);
}
var BUILT_IN = [
  [
    "deny",
    anyOf(
      `(?:explicitly |strictly )?${BANNED}(?: (?:write |to )?(?:${PATHS}|${WRITE}|changes|edits|writes|areas|zones|scope|by default))?`,
      `${PATHS} (?:that are |explicitly )?(?:not in scope|out of scope|${BANNED})`,
      `(?:out of scope|not in scope|protected|excluded|no touch) ${PATHS}`,
      `(?:\\w+ ){0,5}(?:(?:do|must|may|should|shall|will) not|never|not to|not allowed to|to not) (?:be )?(?:${WRITE}|${WRITTEN})(?: (?:or |and )?${WRITE})?(?: these| the following)?(?: ${PATHS})?`,
      `(?:do not|must not|never) (?:touch|modify|edit|change) (?:without|unless|do not|anything|under any|in this)\\b.*`,
      "deny ?list"
    )
  ],
  ["generated", anyOf(`allowed generated ${PATHS}`)],
  [
    "scope",
    anyOf(
      "(?:allowed |owned )?write (?:scope|allowlist)",
      `${PATHS} in scope|in scope ${PATHS}`,
      `(?:allowed|writable|editable) (?:write |edit )?${PATHS}|${PATHS} allowed(?: to ${WRITE})?`,
      `(?:${PATHS} )?${MAY} ${WRITE}(?: (?:or |and )?${WRITE})?`,
      `${PATHS} to ${WRITE}(?: (?:or |and )?(?:to )?${WRITE}){0,3}`,
      `${PATHS} to be ${WRITTEN}(?: (?:or |and )?${WRITTEN}){0,3}`
    )
  ],
  [
    "criteria",
    anyOf(
      "(?:(?:testable|measurable|final|overall|functional|technical) )?acceptance(?: criteria| criterion)?(?: (?:and )?(?:definition of done|dod|verification|tests))?"
    )
  ],
  ["fallback", anyOf("(?:success|done|exit) criteria|done when|definition of done")]
];
var LONGEST_TITLE = 200;
var NUMBERING = /^[^\p{L}\p{N}]{0,8}(?:(?:section |part |step )?\d[\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[—–-] )?/iu;
function splitTitle(title) {
  const text2 = title.slice(0, LONGEST_TITLE).replace(NUMBERING, "");
  const cut = text2.search(/(?<=[\p{L}\p{N}][^\p{L}\p{N}]{0,4})(?:[(（[{:：—–]| --? )/u);
  return cut < 0 ? { name: plainWords(text2), suffix: "" } : { name: plainWords(text2.slice(0, cut)), suffix: text2.slice(cut) };
}
function sectionNamer(extra) {
  const added = new Map(
    ["criteria", "scope", "deny"].flatMap(
      (kind) => (extra?.[kind] ?? []).map((title) => [plainWords(title), kind])
    )
  );
  return (title) => {
    const { name, suffix } = splitTitle(title);
    const whole = plainWords(title.slice(0, LONGEST_TITLE));
    const exact = added.get(whole);
    if (exact) return exact;
    const kind = added.get(name) ?? builtIn(name);
    if (kind === void 0) {
      const bySuffix = builtIn(plainWords(suffix));
      if (bySuffix === "deny") return /^(?:blocked|denied)$/.test(plainWords(suffix)) ? void 0 : bySuffix;
      return bySuffix === "criteria" ? bySuffix : void 0;
    }
    if (kind !== "scope" || suffix.includes("`")) return kind;
    const access = accessOf(suffix);
    if (access === "deny") return "deny";
    return access === "none" ? void 0 : kind;
  };
}
function builtIn(name) {
  return BUILT_IN.find(([, names]) => names.test(name))?.[0];
}

// src/contract/dod/sections.ts
var QUOTED_MATERIAL = /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;
function holdsPaths(kind) {
  return kind === "scope" || kind === "deny" || kind === "generated";
}
function holdsCriteria(kind) {
  return kind === "criteria" || kind === "fallback";
}
function readSections(lines, kindOf) {
  const sections = [];
  let headings = [];
  let labelled;
  const open = (kind, title, opener, rest = "") => {
    const first = rest === "" ? [] : [{ ...opener, kind: "text", text: rest, continues: false }];
    const section = { kind, name: splitTitle(title).name, opener, parent: headings.at(-1)?.heading, lines: first };
    sections.push(section);
    return section;
  };
  const counts = (kind) => kind === "deny" || !headings.at(-1)?.showsOnly;
  for (const line of lines) {
    if (line.kind === "heading") {
      labelled = void 0;
      headings = headings.filter(({ heading: heading2 }) => (heading2.level ?? 0) < (line.level ?? 0));
      const outer = headings.at(-1);
      const kind2 = kindOf(line.text);
      const isTitle = kind2 === "fallback" && line.level === 1 && line === lines[0];
      const grouping = kind2 === "fallback" && holdsCriteria(outer?.section?.kind) && outer?.section?.name !== "";
      const opens = kind2 !== void 0 && counts(kind2) && !grouping;
      const rest = holdsPaths(kind2) ? labelOf(line.text)?.rest : void 0;
      const section = opens ? open(kind2, isTitle ? "" : line.text, line, rest) : outer?.section;
      if (!opens) section?.lines.push(line);
      const showsOnly = line.level !== 1 && QUOTED_MATERIAL.test(splitTitle(line.text).name);
      headings.push({ heading: line, section, showsOnly: showsOnly || (outer?.showsOnly ?? false) });
      continue;
    }
    const label = line.kind === "text" || line.kind === "item" ? labelOf(line.text) : void 0;
    if (labelled && endsLabelled(labelled, line, label?.name)) labelled = void 0;
    const current = labelled ?? headings.at(-1)?.section;
    const kind = label && kindOf(label.name);
    if (label && kind && counts(kind) && labelOpens(kind, line, current)) {
      labelled = open(kind, label.name, line, label.rest);
    } else current?.lines.push(line);
  }
  return sections;
}
function standsApart(line) {
  return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}
function labelOpens(kind, line, current) {
  if (line.quoted && kind !== "deny") return false;
  if (holdsPaths(current?.kind) && holdsPaths(kind)) return current?.kind !== "scope" && kind !== current?.kind;
  if (!holdsCriteria(current?.kind) || current?.name === "") return true;
  return standsApart(line) && (holdsPaths(kind) || kind === "criteria" && current?.kind === "fallback");
}
function continuesScope(label) {
  return accessOf(label) === "deny" || permits(label);
}
function endsLabelled({ kind, opener, lines }, line, label) {
  if (line.kind === "rule") return true;
  const inList = opener.depth > 0 && !standsApart(opener);
  if (inList && (line.depth < opener.depth || line.kind === "item" && line.depth === opener.depth)) return true;
  if (label !== void 0 && standsApart(line)) {
    if (holdsCriteria(kind)) return inList || lines.length > 0 && !/\d/.test(label);
    return inList || lines.length > 0 && !(kind === "scope" && continuesScope(label));
  }
  const [first] = lines;
  const complete = first?.line === opener.line && holdsPaths(kind) && /[`/.]\w/.test(first.text);
  return complete && !inList && !line.continues;
}

// src/contract/dod/criteria.ts
var ASIDE = /^(?:(?:\w+ )?(?:notes?|verification|commands?|evidence|methods?|examples?|references?)|test (?:plan|strategy)|how to \w+|out of scope|non goals|tasks|assumptions|dependencies|risks|(?:open )?questions|rationale|legend|relevant files)$/;
function criteriaOf(sections, path5) {
  const candidates = sections.flatMap(candidatesOf);
  if (candidates.length === 0) return [];
  const series = seriesInUse(candidates);
  const identified = candidates.find(({ start }) => start && series.has(start.series));
  return candidates.map(({ text: text2, line, start }, index) => {
    if (!identified) return { id: String(index + 1), text: text2, line };
    if (start && (start.marked || series.has(start.series))) return { id: start.id, text: start.rest, line };
    const cause = `The criterion ${quoted(text2)} has no id, but the one on line ${identified.line} has.`;
    throw malformed(cause, "Give every criterion an id, or indent this one under the criterion that it details.", {
      path: path5,
      line
    });
  });
}
function seriesInUse(candidates) {
  const starts = candidates.flatMap(({ start }) => start ?? []);
  const everyOne = starts.length === candidates.length;
  const distinct = new Set(starts.map(({ id }) => id)).size;
  const ids = /* @__PURE__ */ new Map();
  for (const { series, id } of starts) ids.set(series, (ids.get(series) ?? /* @__PURE__ */ new Set()).add(id));
  const isId = ({ series, id, marked }) => {
    const repeats = (ids.get(series)?.size ?? 0) > 1;
    const isFirst = /^\D*0*[01](?!\d)/.test(id);
    if (series === "")
      return everyOne && distinct === starts.length && (isFirst || id.includes(".")) && (marked || repeats);
    if (isWellKnown(series)) return true;
    if (!marked) return everyOne && repeats && (isFirst || id.includes("-"));
    return repeats || series.length <= 2 && isFirst || everyOne && (starts.length === 1 || distinct > 1);
  };
  return new Set(starts.filter(isId).map(({ series }) => series));
}
function candidatesOf({ lines, opener, name }) {
  const top = opener.kind === "item" ? opener.depth : 0;
  const firstHeading = name === "" ? lines.findIndex(({ kind }) => kind === "heading") : -1;
  const own = firstHeading < 0 ? lines : lines.slice(0, firstHeading);
  const candidates = [];
  let skipBelow;
  let underId = false;
  let ended = false;
  let grouped = false;
  for (const [index, line] of own.entries()) {
    if (line.kind === "heading") {
      if (skipBelow !== void 0 && (line.level ?? 0) > skipBelow) continue;
      const candidate = headingCandidate(line, own[index + 1]);
      if (candidate) candidates.push(candidate);
      skipBelow = candidate || ASIDE.test(splitTitle(line.text).name) ? line.level : void 0;
      underId = ended = grouped = false;
      continue;
    }
    if (skipBelow !== void 0 || line.quoted || line.kind === "code" || line.kind === "rule") continue;
    if (standsApart(line) && !isBareCheckbox(line)) {
      const start = leadingId(line.text);
      const label = labelOf(line.text);
      if (start?.marked && start.series !== "" && !ended && startsParagraphCriterion(line, start, candidates)) {
        candidates.push(candidateAt(own, index));
        underId = true;
      } else if (label && (!line.continues || label.rest === "") && !underId) {
        const isAside = ASIDE.test(plainWords(label.name));
        const isGroup = !isAside && label.rest === "" && label.name.split(" ").length <= 5;
        if (candidates.length === 0 || own[index - 1]?.kind === "heading") grouped = isGroup;
        else if (label.rest === "") ended = !(isGroup && (grouped || continuesSeries(candidates, own[index + 1])));
      }
    } else if (!ended && (line.kind === "row" ? line.depth <= top : line.depth <= top + 1 && (line.kind === "item" || isBareCheckbox(line)))) {
      const candidate = line.kind === "row" ? rowCandidate(line) : candidateAt(own, index);
      const isDetail = underId && !(candidate.start?.marked && isWellKnown(candidate.start.series));
      if (candidate.text !== "" && !isDetail) candidates.push(candidate);
    }
  }
  return candidates;
}
function headingCandidate({ text: text2, line }, next) {
  const firstItem = next?.kind === "item" ? next.text : void 0;
  const inner = leadingId(firstItem ?? "");
  const start = leadingId(text2);
  if (inner && isWellKnown(inner.series) && inner.series !== start?.series) return void 0;
  if (/^(?:scenario|criterion)(?: \d|:)/i.test(text2)) return { text: text2, line, start: void 0 };
  if (!start) return void 0;
  const isId = start.series === "" ? firstItem === void 0 || /^\W{0,2}Given\b/i.test(firstItem) : start.marked || start.series.length === 1;
  return isId ? { text: text2, line, start: { ...start, marked: true } } : void 0;
}
function startsParagraphCriterion(line, { id, series, rest }, before) {
  const isSetOff = !line.text.startsWith(`${id} ${rest.slice(0, 1)}`) || new RegExp("^\\p{Lu}", "u").test(rest);
  return isSetOff && (isWellKnown(series) || before.length === 0 || before.at(-1)?.start?.series === series);
}
function continuesSeries(candidates, next) {
  const last = candidates.at(-1)?.start;
  const start = leadingId(next?.text ?? "");
  return start !== void 0 && start.series === last?.series && start.id !== candidates[0]?.start?.id;
}
function isBareCheckbox({ kind, text: text2, depth }) {
  return kind === "text" && depth === 0 && /^(?:\[[ xX]\]|[☐☑✅✓✔])/u.test(text2);
}
function wrappedText(lines, index) {
  const parts = [withoutMarker(lines[index]?.text ?? "")];
  for (let next = lines[++index]; next?.kind === "text" && next.continues; next = lines[++index]) {
    const startsAnew = isBareCheckbox(next) || leadingId(next.text)?.marked === true || labelOf(next.text)?.rest === "";
    if (standsApart(next) && startsAnew) break;
    parts.push(next.text);
  }
  return parts.join(" ").trim();
}
function candidateAt(lines, index) {
  const text2 = wrappedText(lines, index);
  return { text: text2, line: lines[index]?.line ?? 1, start: leadingId(text2) };
}
function rowCandidate({ cells = [], line }) {
  const filled = cells.map(withoutMarker).filter((cell) => cell !== "");
  const text2 = filled.join(" \u2014 ");
  return { text: text2, line, start: leadingId(text2) };
}

// src/contract/dod/frameworks.ts
function frameworkCriteria(lines, sections) {
  return [kiro, openSpec, specKit].map((read) => read(lines, sections)).find((criteria) => criteria.length > 0);
}
function kiro(lines, sections) {
  return sections.flatMap(({ kind, parent, lines: own }) => {
    const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
    if (kind !== "criteria" || requirement === void 0) return [];
    let number2 = 0;
    return own.flatMap(({ kind: lineKind, depth, ordinal, line }, index) => {
      if (lineKind !== "item" || depth !== 1) return [];
      number2 = Math.max(number2 + 1, ordinal ?? 0);
      return { id: `${requirement}.${number2}`, text: wrappedText(own, index), line };
    });
  });
}
function openSpec(lines, sections) {
  if (hasOwnCriteria(sections)) return [];
  return lines.filter(({ kind, level, text: text2 }) => kind === "heading" && level !== 1 && /^Requirement:/i.test(text2)).map(({ text: text2, line }, index) => ({
    id: String(index + 1),
    text: unwrapped(text2.slice(text2.indexOf(":") + 1)),
    line
  }));
}
function specKit(lines, sections) {
  const criteria = [];
  let listLevel;
  let fromTemplate = false;
  for (const [index, { kind, level = 0, text: text2, line, depth, continues }] of lines.entries()) {
    if (kind === "heading") {
      const { name } = splitTitle(text2);
      fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name);
      if (listLevel !== void 0 && level <= listLevel) listLevel = void 0;
      if (/\brequirements$|^success criteria$|^measurable outcomes$/.test(name)) listLevel ??= level;
    }
    const mayStartOne = kind === "item" ? depth === 1 : kind !== "code" && depth === 0 && !(continues && !text2.startsWith("**"));
    const id = listLevel !== void 0 && mayStartOne ? leadingId(text2)?.id : void 0;
    if (id === void 0 || !/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || kind === "text" && !/^\*\*|^\S+:/.test(text2))
      continue;
    criteria.push({ id, text: leadingId(wrappedText(lines, index))?.rest ?? "", line });
  }
  const hasRequirements = criteria.some(({ id }) => id.startsWith("FR"));
  return hasRequirements && (fromTemplate || !hasOwnCriteria(sections)) ? criteria : [];
}
function hasOwnCriteria(sections) {
  return sections.some(({ kind, opener }) => kind === "criteria" && (opener.level ?? 3) <= 2);
}

// src/contract/dod/placeholders.ts
var HTML_TAG = /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
var ANGLE_BRACKETS = new RegExp("(?<![\\p{L}\\p{N}_/\\\\<])<(?:\\p{L}|\\.{3}|\u2026)[^<>]{0,1000}(?<![ =-])>", "gu");
var MARKER = /(?<![\w/.-])(?:TBD|TBC|TODO)(?![\w/-]|\.\w)/g;
function leadingPlaceholder(text2) {
  const start = unwrapped(text2.slice(0, 400));
  if (/^\[?(?:tbd|tbc|todo)\]?(?:$|[.:]? ?$|:| [—–(-])/i.test(start)) return start;
  if (new RegExp("^\\[\\p{L}[^\\][]* [^\\][]*\\]$", "u").test(start)) return start;
  return new RegExp("^<(?:\\p{L}|\\.{3}|\u2026)", "u").test(start) && !HTML_TAG.test(start) ? /^<[^<>]*>/.exec(start)?.[0] ?? start : void 0;
}
function isPlaceholder(text2) {
  const placeholder = text2.startsWith("`") ? void 0 : leadingPlaceholder(text2);
  return placeholder !== void 0 && unwrapped(text2).length <= placeholder.length + 1;
}
function placeholdersIn(text2) {
  const masked = maskCode(text2);
  const bracketed = [...masked.matchAll(ANGLE_BRACKETS)].filter(({ 0: found, index }) => {
    const before = masked.slice(Math.max(0, index - 200), index);
    const alone = /(?:^|[\n:(—–-]|\*\*) {0,2}$/.test(before.slice(-4)) && /^(?:$|[\n)])/.test(masked.charAt(index + found.length));
    const isName = /^<(?:[a-z]+[A-Z_]\w*|[A-Z][a-z]\w*(?: ?\/)?)>$/.test(found);
    const inNote = before.lastIndexOf("(") > before.lastIndexOf(")") && !found.includes(" ");
    const isComparison = /^[\w=]/.test(masked.charAt(index + found.length));
    return !HTML_TAG.test(found) && !isComparison && (alone || !(isName || inNote));
  });
  const markers = [...masked.matchAll(MARKER)].filter(
    ({ 0: found, index }) => found !== "TODO" || !(/^ (?:comments?|markers?|items?|lists?|app|or|and)\b/.test(masked.slice(index + 4, index + 16)) || /\b(?:no|a|the|any|every|each) $/i.test(masked.slice(Math.max(0, index - 8), index)))
  );
  return [...bracketed, ...markers].map(({ 0: found, index }) => ({ text: text2.slice(index, index + found.length), offset: index })).sort((a, b) => a.offset - b.offset);
}

// src/contract/dod/choose-criteria.ts
var TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;
function chooseCriteria(lines, sections, path5) {
  const criteria = frameworkCriteria(lines, sections) ?? generalCriteria(sections, path5);
  enforceLimit("criteria", criteria.length, { path: path5 });
  const lineOfKey = /* @__PURE__ */ new Map();
  for (const { id, text: text2, line } of criteria) {
    if (isPlaceholder(text2)) throw unfilled(text2, { path: path5, line });
    const earlier = lineOfKey.get(criterionKey(id));
    if (earlier !== void 0) {
      throw malformed(`The id ${id} is already used on line ${earlier}.`, "Give each criterion its own id.", {
        path: path5,
        line
      });
    }
    lineOfKey.set(criterionKey(id), line);
  }
  return criteria;
}
function generalCriteria(sections, path5) {
  const firstChoice = sections.filter(({ kind }) => kind === "criteria");
  const fallbacks = sections.filter(({ kind }) => kind === "fallback");
  refuseSeveralTasks(sections, path5);
  const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
  const choices = firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks];
  for (const choice of choices) {
    const criteria = criteriaOf(choice, path5);
    if (criteria.length > 0) return criteria;
  }
  throw noCriteria(firstChoice[0] ?? fallbacks.find(({ name }) => name !== ""), path5);
}
function refuseSeveralTasks(sections, path5) {
  const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
  const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
  const repeat2 = scope && criteria ? scope : [scope, criteria].find((pair) => pair && underTwoTasks(pair));
  if (!repeat2) return;
  const [first, second] = repeat2;
  const cause = `The file holds several tasks: ${quoted(second.name)} is also on line ${first.opener.line}.`;
  throw malformed(cause, "Put each task in a file of its own.", { path: path5, line: second.opener.line });
}
function firstRepeat(sections) {
  const byName = /* @__PURE__ */ new Map();
  for (const section of sections) {
    const first = byName.get(section.name);
    if (first && first.opener !== section.parent) return [first, section];
    if (!first) byName.set(section.name, section);
  }
  return void 0;
}
function underTwoTasks([{ parent: first }, { parent: second }]) {
  if (!first || !second || first === second || first.level !== second.level) return false;
  return first.level === 1 || TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text);
}
function noCriteria(section, path5) {
  if (!section) {
    const cure2 = 'Add "## Acceptance criteria" with one bullet for each, or name your heading under headings.criteria in the policy.';
    return malformed("There are no acceptance criteria.", cure2, { path: path5, line: 1 });
  }
  const cure = 'Write each criterion as a bullet: "- Given \u2026, When \u2026, Then \u2026".';
  const prose = section.lines.find(({ kind }) => kind === "text" || kind === "code");
  if (!prose)
    return malformed(`The section ${quoted(section.name)} lists no criteria.`, cure, {
      path: path5,
      line: section.opener.line
    });
  const location = { path: path5, line: prose.line };
  if (isPlaceholder(prose.text)) return unfilled(prose.text, location);
  return malformed(
    `The criteria are ${prose.kind === "code" ? "a code block" : "a paragraph"}, not a list.`,
    cure,
    location
  );
}

// src/contract/dod/front-matter.ts
var LIST_KEYS = /* @__PURE__ */ new Map([
  ["allowed_paths", "scope"],
  ["write_scope", "scope"],
  ["forbidden_paths", "deny"]
]);
var OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
var FIRST_LINE = 2;
function splitFrontMatter(text2) {
  const opening = /^\s*?---[ \t]*\n/.exec(text2.slice(0, 200))?.[0];
  const length = opening === void 0 ? -1 : text2.slice(opening.length).search(/^(?:---|\.\.\.)[ \t]*$/m);
  if (opening === void 0 || length < 0) return { frontMatter: "", body: text2 };
  const end = opening.length + length + 3;
  const inner = text2.slice(opening.length, end - 3);
  const startsWithKey = /^["'{]?[\w -]{1,80}["']? ?:/.test(
    inner.split("\n").find((line) => /^[^#]/.test(line.trim())) ?? ""
  );
  if (!startsWithKey || /^## /m.test(inner) && /^- /m.test(inner)) return { frontMatter: "", body: text2 };
  const blank = (part) => part.replace(/[^\n]+/g, "");
  return { frontMatter: blank(opening).slice(1) + inner, body: blank(text2.slice(0, end)) + text2.slice(end) };
}
async function readFrontMatter(text2, lists) {
  const fields = { tier: [], task: [] };
  if (!OUR_KEYS.test(text2)) return fields;
  const { path: path5 } = lists;
  const { parseYaml } = await import("./yaml-DN4BOG3V.js");
  const document = parseYaml(text2, { path: path5, rule: "contract-malformed", firstLine: FIRST_LINE });
  for (const [key, value] of Object.entries(document.value ?? {})) {
    const name = key.replace(/(?<=[a-z])(?:-|(?=[A-Z]))/g, "_").toLowerCase();
    const lineOf = (...keys) => document.lineOf([key, ...keys]) ?? FIRST_LINE;
    if ((name === "tier" || name === "task") && (typeof value === "string" || typeof value === "number")) {
      fields[name].push({ value: String(value), line: lineOf() });
    }
    const list2 = LIST_KEYS.get(name);
    if (list2 === void 0 || value === null) continue;
    for (const [index, entry] of (Array.isArray(value) ? value : [value]).entries()) {
      const location = { path: path5, line: lineOf(index) };
      if (typeof entry !== "string")
        throw malformed(
          `${key} holds something other than paths.`,
          `Write it as a list: ${key}: ["src/**"].`,
          location
        );
      if (leadingPlaceholder(entry) !== void 0) throw unfilled(entry, location);
      for (const pattern of entry.includes("{") ? [entry] : entry.trim().split(/, |\n/))
        lists.add(list2, pattern, location.line);
    }
  }
  return fields;
}

// src/contract/dod/model.ts
var TIERS = ["T", "L", "M", "H", "C"];

// src/contract/dod/header.ts
function titleOf(lines) {
  const text2 = lines.find(({ kind, level }) => kind === "heading" && level === 1)?.text;
  const label = labelOf(text2 ?? "");
  return label && plainWords(label.name) === "task" && label.rest !== "" ? label.rest : text2;
}
function fieldsNamed(name, lines, sections) {
  const inCriteria = new Set(
    sections.flatMap((section) => holdsCriteria(section.kind) && section.name !== "" ? section.lines : [])
  );
  return lines.flatMap((line, index) => {
    if (line.kind === "code" || line.depth > 1 || !line.text.toLowerCase().includes(name)) return [];
    if (inCriteria.has(line) && (!standsApart(line) || line.continues)) return [];
    if (line.kind === "heading") {
      const title = splitTitle(line.text);
      if (title.name !== name || name === "task") return [];
      const next = lines[index + 1];
      const below = next && next.kind !== "heading" && next.kind !== "code" ? next.text : "";
      return [{ value: title.suffix.startsWith(":") ? title.suffix.slice(1).trim() || below : below, line: line.line }];
    }
    const parts = line.cells ? [line.cells.slice(0, 2).join(": ")] : splitOutsideCode(line.text, / [|·] (?=\W{0,2}\w+\W{0,2}:)/g);
    return parts.flatMap((part) => {
      const label = labelOf(part.replace(/^(\w+):(?=\w)/, "$1: "));
      return label && plainWords(label.name) === name ? { value: label.rest, line: line.line } : [];
    });
  });
}
function tierIn(value) {
  const [, letter, rest = ""] = /^([A-Za-z])[*_`]{0,3}(?=$|[.,;:]| {0,2}[(—–]| - | {2}| because )(.{0,8})/.exec(unwrapped(value)) ?? [];
  return /^[ ,–]{1,2}[TLMHC]\b(?! [a-z])/.test(rest) ? void 0 : TIERS.find((tier) => tier === letter?.toUpperCase());
}
function chooseTier(fields, path5) {
  const [first, ...others] = fields.filter(({ value }) => tierIn(value) !== void 0);
  const tier = first && tierIn(first.value);
  const other = others.find(({ value }) => tierIn(value) !== tier);
  if (first && other) {
    throw malformed(`This tier differs from the one on line ${first.line}.`, "Keep one of the two.", {
      path: path5,
      line: other.line
    });
  }
  return tier;
}

// node_modules/mdurl/index.mjs
var mdurl_exports = {};
__export(mdurl_exports, {
  decode: () => decode_default,
  encode: () => encode_default,
  format: () => format2,
  parse: () => parse_default
});

// node_modules/mdurl/lib/decode.mjs
var decodeCache = {};
function getDecodeCache(exclude) {
  let cache = decodeCache[exclude];
  if (cache) {
    return cache;
  }
  cache = decodeCache[exclude] = [];
  for (let i = 0; i < 128; i++) {
    const ch = String.fromCharCode(i);
    cache.push(ch);
  }
  for (let i = 0; i < exclude.length; i++) {
    const ch = exclude.charCodeAt(i);
    cache[ch] = "%" + ("0" + ch.toString(16).toUpperCase()).slice(-2);
  }
  return cache;
}
function decode(string2, exclude) {
  if (typeof exclude !== "string") {
    exclude = decode.defaultChars;
  }
  const cache = getDecodeCache(exclude);
  return string2.replace(/(%[a-f0-9]{2})+/gi, function(seq) {
    let result = "";
    for (let i = 0, l = seq.length; i < l; i += 3) {
      const b1 = parseInt(seq.slice(i + 1, i + 3), 16);
      if (b1 < 128) {
        result += cache[b1];
        continue;
      }
      if ((b1 & 224) === 192 && i + 3 < l) {
        const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
        if ((b2 & 192) === 128) {
          const chr = b1 << 6 & 1984 | b2 & 63;
          if (chr < 128) {
            result += "\uFFFD\uFFFD";
          } else {
            result += String.fromCharCode(chr);
          }
          i += 3;
          continue;
        }
      }
      if ((b1 & 240) === 224 && i + 6 < l) {
        const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
        const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
        if ((b2 & 192) === 128 && (b3 & 192) === 128) {
          const chr = b1 << 12 & 61440 | b2 << 6 & 4032 | b3 & 63;
          if (chr < 2048 || chr >= 55296 && chr <= 57343) {
            result += "\uFFFD\uFFFD\uFFFD";
          } else {
            result += String.fromCharCode(chr);
          }
          i += 6;
          continue;
        }
      }
      if ((b1 & 248) === 240 && i + 9 < l) {
        const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
        const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
        const b4 = parseInt(seq.slice(i + 10, i + 12), 16);
        if ((b2 & 192) === 128 && (b3 & 192) === 128 && (b4 & 192) === 128) {
          let chr = b1 << 18 & 1835008 | b2 << 12 & 258048 | b3 << 6 & 4032 | b4 & 63;
          if (chr < 65536 || chr > 1114111) {
            result += "\uFFFD\uFFFD\uFFFD\uFFFD";
          } else {
            chr -= 65536;
            result += String.fromCharCode(55296 + (chr >> 10), 56320 + (chr & 1023));
          }
          i += 9;
          continue;
        }
      }
      result += "\uFFFD";
    }
    return result;
  });
}
decode.defaultChars = ";/?:@&=+$,#";
decode.componentChars = "";
var decode_default = decode;

// node_modules/mdurl/lib/encode.mjs
var encodeCache = {};
function getEncodeCache(exclude) {
  let cache = encodeCache[exclude];
  if (cache) {
    return cache;
  }
  cache = encodeCache[exclude] = [];
  for (let i = 0; i < 128; i++) {
    const ch = String.fromCharCode(i);
    if (/^[0-9a-z]$/i.test(ch)) {
      cache.push(ch);
    } else {
      cache.push("%" + ("0" + i.toString(16).toUpperCase()).slice(-2));
    }
  }
  for (let i = 0; i < exclude.length; i++) {
    cache[exclude.charCodeAt(i)] = exclude[i];
  }
  return cache;
}
function encode(string2, exclude, keepEscaped) {
  if (typeof exclude !== "string") {
    keepEscaped = exclude;
    exclude = encode.defaultChars;
  }
  if (typeof keepEscaped === "undefined") {
    keepEscaped = true;
  }
  const cache = getEncodeCache(exclude);
  let result = "";
  for (let i = 0, l = string2.length; i < l; i++) {
    const code2 = string2.charCodeAt(i);
    if (keepEscaped && code2 === 37 && i + 2 < l) {
      if (/^[0-9a-f]{2}$/i.test(string2.slice(i + 1, i + 3))) {
        result += string2.slice(i, i + 3);
        i += 2;
        continue;
      }
    }
    if (code2 < 128) {
      result += cache[code2];
      continue;
    }
    if (code2 >= 55296 && code2 <= 57343) {
      if (code2 >= 55296 && code2 <= 56319 && i + 1 < l) {
        const nextCode = string2.charCodeAt(i + 1);
        if (nextCode >= 56320 && nextCode <= 57343) {
          result += encodeURIComponent(string2[i] + string2[i + 1]);
          i++;
          continue;
        }
      }
      result += "%EF%BF%BD";
      continue;
    }
    result += encodeURIComponent(string2[i]);
  }
  return result;
}
encode.defaultChars = ";/?:@&=+$,-_.!~*'()#";
encode.componentChars = "-_.!~*'()";
var encode_default = encode;

// node_modules/mdurl/lib/format.mjs
function format2(url) {
  let result = "";
  result += url.protocol || "";
  result += url.slashes ? "//" : "";
  result += url.auth ? url.auth + "@" : "";
  if (url.hostname && url.hostname.indexOf(":") !== -1) {
    result += "[" + url.hostname + "]";
  } else {
    result += url.hostname || "";
  }
  result += url.port ? ":" + url.port : "";
  result += url.pathname || "";
  result += url.search || "";
  result += url.hash || "";
  return result;
}

// node_modules/mdurl/lib/parse.mjs
function Url() {
  this.protocol = null;
  this.slashes = null;
  this.auth = null;
  this.port = null;
  this.hostname = null;
  this.hash = null;
  this.search = null;
  this.pathname = null;
}
var protocolPattern = /^([a-z0-9.+-]+:)/i;
var portPattern = /:[0-9]*$/;
var simplePathPattern = /^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/;
var delims = ["<", ">", '"', "`", " ", "\r", "\n", "	"];
var unwise = ["{", "}", "|", "\\", "^", "`"].concat(delims);
var autoEscape = ["'"].concat(unwise);
var nonHostChars = ["%", "/", "?", ";", "#"].concat(autoEscape);
var hostEndingChars = ["/", "?", "#"];
var hostnameMaxLen = 255;
var hostnamePartPattern = /^[+a-z0-9A-Z_-]{0,63}$/;
var hostnamePartStart = /^([+a-z0-9A-Z_-]{0,63})(.*)$/;
var hostlessProtocol = {
  javascript: true,
  "javascript:": true
};
var slashedProtocol = {
  http: true,
  https: true,
  ftp: true,
  gopher: true,
  file: true,
  "http:": true,
  "https:": true,
  "ftp:": true,
  "gopher:": true,
  "file:": true
};
function urlParse(url, slashesDenoteHost) {
  if (url && url instanceof Url) return url;
  const u = new Url();
  u.parse(url, slashesDenoteHost);
  return u;
}
Url.prototype.parse = function(url, slashesDenoteHost) {
  let lowerProto, hec, slashes;
  let rest = url;
  rest = rest.trim();
  if (!slashesDenoteHost && url.split("#").length === 1) {
    const simplePath = simplePathPattern.exec(rest);
    if (simplePath) {
      this.pathname = simplePath[1];
      if (simplePath[2]) {
        this.search = simplePath[2];
      }
      return this;
    }
  }
  let proto = protocolPattern.exec(rest);
  if (proto) {
    proto = proto[0];
    lowerProto = proto.toLowerCase();
    this.protocol = proto;
    rest = rest.substr(proto.length);
  }
  if (slashesDenoteHost || proto || rest.match(/^\/\/[^@\/]+@[^@\/]+/)) {
    slashes = rest.substr(0, 2) === "//";
    if (slashes && !(proto && hostlessProtocol[proto])) {
      rest = rest.substr(2);
      this.slashes = true;
    }
  }
  if (!hostlessProtocol[proto] && (slashes || proto && !slashedProtocol[proto])) {
    let hostEnd = -1;
    for (let i = 0; i < hostEndingChars.length; i++) {
      hec = rest.indexOf(hostEndingChars[i]);
      if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) {
        hostEnd = hec;
      }
    }
    let auth, atSign;
    if (hostEnd === -1) {
      atSign = rest.lastIndexOf("@");
    } else {
      atSign = rest.lastIndexOf("@", hostEnd);
    }
    if (atSign !== -1) {
      auth = rest.slice(0, atSign);
      rest = rest.slice(atSign + 1);
      this.auth = auth;
    }
    hostEnd = -1;
    for (let i = 0; i < nonHostChars.length; i++) {
      hec = rest.indexOf(nonHostChars[i]);
      if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) {
        hostEnd = hec;
      }
    }
    if (hostEnd === -1) {
      hostEnd = rest.length;
    }
    if (rest[hostEnd - 1] === ":") {
      hostEnd--;
    }
    const host = rest.slice(0, hostEnd);
    rest = rest.slice(hostEnd);
    this.parseHost(host);
    this.hostname = this.hostname || "";
    const ipv6Hostname = this.hostname[0] === "[" && this.hostname[this.hostname.length - 1] === "]";
    if (!ipv6Hostname) {
      const hostparts = this.hostname.split(/\./);
      for (let i = 0, l = hostparts.length; i < l; i++) {
        const part = hostparts[i];
        if (!part) {
          continue;
        }
        if (!part.match(hostnamePartPattern)) {
          let newpart = "";
          for (let j = 0, k = part.length; j < k; j++) {
            if (part.charCodeAt(j) > 127) {
              newpart += "x";
            } else {
              newpart += part[j];
            }
          }
          if (!newpart.match(hostnamePartPattern)) {
            const validParts = hostparts.slice(0, i);
            const notHost = hostparts.slice(i + 1);
            const bit = part.match(hostnamePartStart);
            if (bit) {
              validParts.push(bit[1]);
              notHost.unshift(bit[2]);
            }
            if (notHost.length) {
              rest = notHost.join(".") + rest;
            }
            this.hostname = validParts.join(".");
            break;
          }
        }
      }
    }
    if (this.hostname.length > hostnameMaxLen) {
      this.hostname = "";
    }
    if (ipv6Hostname) {
      this.hostname = this.hostname.substr(1, this.hostname.length - 2);
    }
  }
  const hash = rest.indexOf("#");
  if (hash !== -1) {
    this.hash = rest.substr(hash);
    rest = rest.slice(0, hash);
  }
  const qm = rest.indexOf("?");
  if (qm !== -1) {
    this.search = rest.substr(qm);
    rest = rest.slice(0, qm);
  }
  if (rest) {
    this.pathname = rest;
  }
  if (slashedProtocol[lowerProto] && this.hostname && !this.pathname) {
    this.pathname = "";
  }
  return this;
};
Url.prototype.parseHost = function(host) {
  let port = portPattern.exec(host);
  if (port) {
    port = port[0];
    if (port !== ":") {
      this.port = port.substr(1);
    }
    host = host.substr(0, host.length - port.length);
  }
  if (host) {
    this.hostname = host;
  }
};
var parse_default = urlParse;

// node_modules/uc.micro/build/index.mjs
var build_exports = {};
__export(build_exports, {
  Any: () => Any,
  Cc: () => Cc,
  Cf: () => Cf,
  P: () => P,
  S: () => S,
  Z: () => Z
});
var Any = /[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
var Cc = /[\0-\x1F\x7F-\x9F]/;
var Cf = /[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/;
var P = /[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/;
var S = /[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/;
var Z = /[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;

// node_modules/entities/dist/decode-codepoint.js
var c1 = [
  8364,
  0,
  8218,
  402,
  8222,
  8230,
  8224,
  8225,
  710,
  8240,
  352,
  8249,
  338,
  0,
  381,
  0,
  0,
  8216,
  8217,
  8220,
  8221,
  8226,
  8211,
  8212,
  732,
  8482,
  353,
  8250,
  339,
  0,
  382,
  376
];
function isInvalidCodePoint(codePoint) {
  return codePoint === 0 || codePoint >= 55296 && codePoint <= 57343 || codePoint > 1114111;
}
function replaceCodePoint(codePoint) {
  if (isInvalidCodePoint(codePoint)) {
    return 65533;
  }
  if (codePoint >= 128 && codePoint <= 159) {
    return c1[codePoint - 128] || codePoint;
  }
  return codePoint;
}
function codePointToString(codePoint) {
  return codePoint - 1 >>> 0 < 127 || codePoint - 160 >>> 0 < 55136 ? String.fromCharCode(codePoint) : String.fromCodePoint(replaceCodePoint(codePoint));
}

// node_modules/entities/dist/internal/decode-shared.js
var BASE91_INVERSE = /* @__PURE__ */ (() => {
  const table2 = new Uint8Array(127);
  let code2 = 0;
  for (let char = 33; char <= 126; char++) {
    if (char !== 34 && char !== 36 && char !== 92) {
      table2[char] = code2++;
    }
  }
  return table2;
})();
function decodeTrieDict(input, resultLength, atomCount, dict1AtomCount, ngramCount, dictSize) {
  const base2 = 91;
  const inputLength = input.length;
  const twoCharBias = dictSize * (base2 - 1);
  let pos = 0;
  const readSlotCode = () => {
    const c12 = BASE91_INVERSE[input.charCodeAt(pos++)];
    return c12 < dictSize ? c12 : c12 * base2 - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
  };
  const dict2AtomCount = atomCount - dict1AtomCount;
  const slotCount = atomCount + ngramCount;
  const single = new Int32Array(slotCount);
  single.fill(-1, dict1AtomCount, dictSize);
  single.fill(-1, dictSize + dict2AtomCount, slotCount);
  const start = new Int32Array(slotCount);
  const length = new Int32Array(slotCount);
  function decodeDelta(count, off) {
    let previous = 0;
    let slot = off;
    const end = off + count;
    while (slot < end) {
      const code2 = BASE91_INVERSE[input.charCodeAt(pos++)];
      if (code2 < 89) {
        previous += code2;
        single[slot++] = previous;
      } else if (code2 === 89) {
        let runLength = BASE91_INVERSE[input.charCodeAt(pos++)] + 2;
        while (runLength--)
          single[slot++] = ++previous;
      } else {
        const next = BASE91_INVERSE[input.charCodeAt(pos++)];
        previous += 89 + // eslint-disable-next-line unicorn/prefer-minimal-ternary -- branches read a different number of side-effecting input bytes
        (next < 90 ? next * base2 + BASE91_INVERSE[input.charCodeAt(pos++)] : BASE91_INVERSE[input.charCodeAt(pos++)] * 8281 + BASE91_INVERSE[input.charCodeAt(pos++)] * base2 + BASE91_INVERSE[input.charCodeAt(pos++)]);
        single[slot++] = previous;
      }
    }
  }
  decodeDelta(dict1AtomCount, 0);
  decodeDelta(dict2AtomCount, dictSize);
  const references = new Int32Array(ngramCount * 2);
  let poolSize = 0;
  let ngramIndex = 0;
  function readNgramReferences(count, startSlot) {
    for (let index = 0; index < count; index++) {
      const slot = startSlot + index;
      const a = readSlotCode();
      const b = readSlotCode();
      references[ngramIndex * 2] = a;
      references[ngramIndex * 2 + 1] = b;
      ngramIndex += 1;
      start[slot] = poolSize;
      const entryLength = (single[a] < 0 ? length[a] : 1) + (single[b] < 0 ? length[b] : 1);
      length[slot] = entryLength;
      poolSize += entryLength;
    }
  }
  readNgramReferences(ngramCount - dictSize + dict1AtomCount, dictSize + dict2AtomCount);
  readNgramReferences(dictSize - dict1AtomCount, dict1AtomCount);
  const pool = new Uint16Array(poolSize);
  let write = 0;
  for (let index = 0; index < ngramIndex; index++) {
    for (let half = 0; half < 2; half++) {
      const source = references[index * 2 + half];
      const value = single[source];
      if (value < 0) {
        let read = start[source];
        const readEnd = read + length[source];
        while (read < readEnd)
          pool[write++] = pool[read++];
      } else {
        pool[write++] = value;
      }
    }
  }
  const out = new Uint16Array(resultLength);
  let outIndex = 0;
  while (pos < inputLength) {
    let slot = BASE91_INVERSE[input.charCodeAt(pos++)];
    if (slot >= dictSize) {
      slot = slot * base2 - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
    }
    const value = single[slot];
    if (value < 0) {
      let read = start[slot];
      const readEnd = read + length[slot];
      while (read < readEnd)
        out[outIndex++] = pool[read++];
    } else {
      out[outIndex++] = value;
    }
  }
  return out;
}

// node_modules/entities/dist/generated/decode-data-html.js
var htmlDecodeTree = /* @__PURE__ */ decodeTrieDict("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P", 13494, 2713, 49, 25, 61);

// node_modules/entities/dist/internal/bin-trie-flags.js
var BinTrieFlags;
(function(BinTrieFlags2) {
  BinTrieFlags2[BinTrieFlags2["VALUE_LENGTH"] = 49152] = "VALUE_LENGTH";
  BinTrieFlags2[BinTrieFlags2["FLAG13"] = 8192] = "FLAG13";
  BinTrieFlags2[BinTrieFlags2["BRANCH_LENGTH"] = 8064] = "BRANCH_LENGTH";
  BinTrieFlags2[BinTrieFlags2["JUMP_TABLE"] = 127] = "JUMP_TABLE";
  BinTrieFlags2[BinTrieFlags2["VALUE_MASK"] = 8191] = "VALUE_MASK";
})(BinTrieFlags || (BinTrieFlags = {}));

// node_modules/entities/dist/decode.js
var CharCodes;
(function(CharCodes2) {
  CharCodes2[CharCodes2["AMP"] = 38] = "AMP";
  CharCodes2[CharCodes2["NUM"] = 35] = "NUM";
  CharCodes2[CharCodes2["SEMI"] = 59] = "SEMI";
  CharCodes2[CharCodes2["EQUALS"] = 61] = "EQUALS";
  CharCodes2[CharCodes2["ZERO"] = 48] = "ZERO";
  CharCodes2[CharCodes2["NINE"] = 57] = "NINE";
  CharCodes2[CharCodes2["LOWER_A"] = 97] = "LOWER_A";
  CharCodes2[CharCodes2["LOWER_X"] = 120] = "LOWER_X";
})(CharCodes || (CharCodes = {}));
var TO_LOWER_BIT = 32;
var CONSUMED_SHIFT = 21;
var CODE_POINT_MASK = 2097151;
var CONSUMED_OVERFLOW = 2047;
var longNumericConsumed = 0;
function unpackConsumed(packed) {
  const consumed = packed >>> CONSUMED_SHIFT;
  return consumed === CONSUMED_OVERFLOW ? longNumericConsumed : consumed;
}
function isNumber(code2) {
  return code2 - CharCodes.ZERO >>> 0 <= 9;
}
function isHexadecimalCharacter(code2) {
  return (code2 | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 5;
}
function isAlpha(code2) {
  return (code2 | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 25;
}
function isEntityInAttributeInvalidEnd(code2) {
  return code2 === CharCodes.EQUALS || isAlpha(code2) || isNumber(code2);
}
var EntityDecoderState;
(function(EntityDecoderState2) {
  EntityDecoderState2[EntityDecoderState2["EntityStart"] = 0] = "EntityStart";
  EntityDecoderState2[EntityDecoderState2["NumericStart"] = 1] = "NumericStart";
  EntityDecoderState2[EntityDecoderState2["NumericDecimal"] = 2] = "NumericDecimal";
  EntityDecoderState2[EntityDecoderState2["NumericHex"] = 3] = "NumericHex";
  EntityDecoderState2[EntityDecoderState2["NamedEntity"] = 4] = "NamedEntity";
})(EntityDecoderState || (EntityDecoderState = {}));
var DecodingMode;
(function(DecodingMode2) {
  DecodingMode2[DecodingMode2["Legacy"] = 0] = "Legacy";
  DecodingMode2[DecodingMode2["Strict"] = 1] = "Strict";
  DecodingMode2[DecodingMode2["Attribute"] = 2] = "Attribute";
})(DecodingMode || (DecodingMode = {}));
function determineBranch(decodeTree, current, nodeIndex, char) {
  const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
  const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
  if (jumpOffset) {
    if (branchCount === 0) {
      return char === jumpOffset ? nodeIndex : -1;
    }
    const slot = char - jumpOffset;
    if (slot >>> 0 >= branchCount)
      return -1;
    const stored = decodeTree[nodeIndex + slot];
    return stored === 0 ? -1 : nodeIndex + branchCount + stored - 1 & 65535;
  }
  if (branchCount === 0)
    return -1;
  const packedKeySlots = branchCount + 1 >> 1;
  const branchEnd = nodeIndex + packedKeySlots + branchCount;
  for (let index = 0; index < branchCount; index++) {
    const packed = decodeTree[nodeIndex + (index >> 1)];
    const key = packed >> ((index & 1) << 3) & 255;
    if (key === char) {
      const pointerIndex = nodeIndex + packedKeySlots + index;
      return branchEnd + decodeTree[pointerIndex] & 65535;
    }
    if (key > char)
      return -1;
  }
  return -1;
}
function readTrieValue(decodeTree, nodeIndex, valueLength) {
  if (valueLength === 1) {
    return String.fromCharCode(decodeTree[nodeIndex] & BinTrieFlags.VALUE_MASK);
  }
  if (valueLength === 2) {
    return String.fromCharCode(decodeTree[nodeIndex + 1]);
  }
  return String.fromCharCode(decodeTree[nodeIndex + 1], decodeTree[nodeIndex + 2]);
}
function parseNumericEntity(input, numberStart, inputLength) {
  let offset = numberStart + 1;
  let cp = 0;
  let digitStart = offset;
  if (offset < inputLength && (input.charCodeAt(offset) | TO_LOWER_BIT) === CharCodes.LOWER_X) {
    offset += 1;
    digitStart = offset;
    while (offset < inputLength) {
      const char = input.charCodeAt(offset);
      if (isNumber(char)) {
        cp = cp * 16 + (char - CharCodes.ZERO);
      } else if (isHexadecimalCharacter(char)) {
        cp = cp * 16 + ((char | TO_LOWER_BIT) - CharCodes.LOWER_A + 10);
      } else {
        break;
      }
      offset += 1;
    }
  } else {
    while (offset < inputLength) {
      const digit = input.charCodeAt(offset) - CharCodes.ZERO;
      if (digit >>> 0 > 9)
        break;
      cp = cp * 10 + digit;
      offset += 1;
    }
  }
  if (offset === digitStart)
    return 0;
  if (offset < inputLength && input.charCodeAt(offset) === CharCodes.SEMI) {
    offset += 1;
  }
  if (cp > 1114111)
    cp = 1114112;
  let consumed = offset - numberStart;
  if (consumed >= CONSUMED_OVERFLOW) {
    longNumericConsumed = consumed;
    consumed = CONSUMED_OVERFLOW;
  }
  return consumed << CONSUMED_SHIFT | cp;
}
function decodeWithTrie(input, isStrict, isAttribute) {
  const decodeTree = htmlDecodeTree;
  let offset = input.indexOf("&");
  if (offset < 0)
    return input;
  const inputLength = input.length;
  let chunkStart = 0;
  let result = "";
  const root = decodeTree[0];
  const rootJumpOffset = root & BinTrieFlags.JUMP_TABLE;
  const rootBranchCount = (root & BinTrieFlags.BRANCH_LENGTH) >> 7;
  do {
    const entityStart = offset + 1;
    const firstChar = input.charCodeAt(entityStart);
    let consumed;
    let value;
    if (firstChar === CharCodes.NUM) {
      const packed = parseNumericEntity(input, entityStart, inputLength);
      consumed = unpackConsumed(packed);
      if (isStrict && consumed > 0 && input.charCodeAt(entityStart + consumed - 1) !== CharCodes.SEMI) {
        consumed = 0;
      }
      value = consumed === 0 ? "" : codePointToString(packed & CODE_POINT_MASK);
    } else if (isAlpha(firstChar)) {
      consumed = 0;
      value = "";
      const rootSlotIndex = firstChar - rootJumpOffset;
      let nodeIndex;
      if (rootSlotIndex >>> 0 < rootBranchCount) {
        const stored = decodeTree[1 + rootSlotIndex];
        nodeIndex = stored === 0 ? -1 : rootBranchCount + stored & 65535;
      } else {
        nodeIndex = -1;
      }
      let bestNodeIndex = 0;
      let bestValueLength = 0;
      let current = nodeIndex < 0 ? 0 : decodeTree[nodeIndex];
      let index = entityStart + 1;
      trie: while (index < inputLength) {
        while (
          // Value-less, non-run node with a nonzero jump offset.
          (current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === 0 && (current & BinTrieFlags.JUMP_TABLE) !== 0
        ) {
          const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
          const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
          if (branchCount === 0) {
            if (input.charCodeAt(index) !== jumpOffset)
              break trie;
            nodeIndex += 1;
          } else {
            const slot = input.charCodeAt(index) - jumpOffset;
            if (slot >>> 0 >= branchCount)
              break trie;
            const stored = decodeTree[nodeIndex + 1 + slot];
            if (stored === 0)
              break trie;
            nodeIndex = nodeIndex + branchCount + stored & 65535;
          }
          current = decodeTree[nodeIndex];
          index += 1;
          if (index >= inputLength)
            break trie;
        }
        if ((current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === BinTrieFlags.FLAG13) {
          const runLength = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
          if (input.charCodeAt(index) !== (current & BinTrieFlags.JUMP_TABLE)) {
            break;
          }
          index += 1;
          const remaining = runLength - 1;
          let wordIndex = nodeIndex + 1;
          let charIndexInPacked = 0;
          for (; charIndexInPacked + 1 < remaining; charIndexInPacked += 2) {
            const packed = decodeTree[wordIndex];
            if (input.charCodeAt(index) !== (packed & 255))
              break trie;
            index += 1;
            if (input.charCodeAt(index) !== (packed >> 8 & 255))
              break trie;
            index += 1;
            wordIndex += 1;
          }
          if (charIndexInPacked < remaining) {
            if (input.charCodeAt(index) !== (decodeTree[wordIndex] & 255))
              break;
            index += 1;
          }
          nodeIndex += 1 + (runLength >> 1);
          current = decodeTree[nodeIndex];
          continue;
        }
        const valueLength = current >>> 14;
        const char = input.charCodeAt(index);
        if (valueLength !== 0) {
          if (char === CharCodes.SEMI) {
            consumed = index - entityStart + 1;
            value = valueLength === 1 ? String.fromCharCode(current & BinTrieFlags.VALUE_MASK) : readTrieValue(decodeTree, nodeIndex, valueLength);
            break;
          }
          if (!isStrict && (current & BinTrieFlags.FLAG13) === 0) {
            consumed = index - entityStart;
            bestNodeIndex = nodeIndex;
            bestValueLength = valueLength;
          }
          if (valueLength === 1)
            break;
        }
        const next = determineBranch(decodeTree, current, nodeIndex + (valueLength || 1), char);
        if (next < 0)
          break;
        nodeIndex = next;
        current = decodeTree[nodeIndex];
        index += 1;
      }
      if (value === "") {
        const finalVL = current >>> 14;
        if (finalVL !== 0 && !isStrict && (current & BinTrieFlags.FLAG13) === 0) {
          consumed = index - entityStart;
          bestNodeIndex = nodeIndex;
          bestValueLength = finalVL;
        }
        if (consumed > 0) {
          value = readTrieValue(decodeTree, bestNodeIndex, bestValueLength);
        }
      }
    } else {
      consumed = 0;
      value = "";
    }
    if (consumed === 0 || isAttribute && firstChar !== CharCodes.NUM && input.charCodeAt(entityStart + consumed - 1) !== CharCodes.SEMI && entityStart + consumed < inputLength && isEntityInAttributeInvalidEnd(input.charCodeAt(entityStart + consumed))) {
      offset = entityStart;
    } else {
      if (chunkStart < offset) {
        result += input.slice(chunkStart, offset);
      }
      result += value;
      offset = chunkStart = entityStart + consumed;
    }
    if (input.charCodeAt(offset) !== CharCodes.AMP) {
      offset = input.indexOf("&", offset);
    }
  } while (offset >= 0);
  return result + input.slice(chunkStart);
}
function decodeHTMLStrict(htmlString) {
  return decodeWithTrie(htmlString, true, false);
}

// node_modules/entities/dist/index.js
var EntityLevel;
(function(EntityLevel2) {
  EntityLevel2[EntityLevel2["XML"] = 0] = "XML";
  EntityLevel2[EntityLevel2["HTML"] = 1] = "HTML";
})(EntityLevel || (EntityLevel = {}));
var EncodingMode;
(function(EncodingMode2) {
  EncodingMode2[EncodingMode2["UTF8"] = 0] = "UTF8";
  EncodingMode2[EncodingMode2["ASCII"] = 1] = "ASCII";
  EncodingMode2[EncodingMode2["Extensive"] = 2] = "Extensive";
  EncodingMode2[EncodingMode2["Attribute"] = 3] = "Attribute";
  EncodingMode2[EncodingMode2["Text"] = 4] = "Text";
})(EncodingMode || (EncodingMode = {}));

// node_modules/linkify-it/build/index.mjs
var REBuilder = class {
  src_Any = Any.source;
  src_Cc = Cc.source;
  src_Z = Z.source;
  src_P = P.source;
  src_ZPCc = [
    this.src_Z,
    this.src_P,
    this.src_Cc
  ].join("|");
  src_ZCc = [this.src_Z, this.src_Cc].join("|");
  cache = {};
  opts = {
    maxLength: 1e4,
    urlAuth: false,
    schema_names: []
  };
  constructor(opts = {}) {
    this.opts = {
      ...this.opts,
      ...opts
    };
  }
  set(opts = {}) {
    this.opts = {
      ...this.opts,
      ...opts
    };
    this.cache = {};
    return this;
  }
  escapeRE(str) {
    return str.replace(/[.?*+^$[\]\\(){}|-]/g, "\\$&");
  }
  nestedPairRE(open, close, depth = 4) {
    const openRE = this.escapeRE(open);
    const closeRE = this.escapeRE(close);
    const atom = `(?:(?!${this.src_ZCc}|${openRE}|${closeRE}).)`;
    let pair = `${openRE}${atom}{0,1000}${closeRE}`;
    for (let level = 2; level <= depth; level++) pair = `${openRE}(?:${atom}|${pair}){0,1000}${closeRE}`;
    return pair;
  }
  get_text_separators() {
    return this.cache.text_separators ??= /[><\uff5c]/;
  }
  get_pseudo_letter() {
    return this.cache.src_pseudo_letter ??= new RegExp(`(?:(?!${this.get_text_separators().source}|${this.src_ZPCc})${this.src_Any})`);
  }
  get_ipv4_addr() {
    return this.cache.src_ip4 ??= /* @__PURE__ */ new RegExp("(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])");
  }
  get_ipv6_addr() {
    const h16 = "[0-9A-Fa-f]{1,4}";
    const ls32 = `(?:(?:${h16}:${h16})|${this.get_ipv4_addr().source})`;
    return this.cache.src_ip6_addr ??= new RegExp(`(?:(?:${h16}:){6}${ls32}|::(?:${h16}:){5}${ls32}|(?:${h16})?::(?:${h16}:){4}${ls32}|(?:(?:${h16}:){0,1}${h16})?::(?:${h16}:){3}${ls32}|(?:(?:${h16}:){0,2}${h16})?::(?:${h16}:){2}${ls32}|(?:(?:${h16}:){0,3}${h16})?::${h16}:${ls32}|(?:(?:${h16}:){0,4}${h16})?::${ls32}|(?:(?:${h16}:){0,5}${h16})?::${h16}|(?:(?:${h16}:){0,6}${h16})?::)`);
  }
  get_ipv6_url_host() {
    return this.cache.src_ip6_host ??= new RegExp(`\\[${this.get_ipv6_addr().source}\\]`);
  }
  get_ipv6_mail_host() {
    return this.cache.src_ipv6_mail_host ??= new RegExp(`\\[IPv6:${this.get_ipv6_addr().source}\\]`);
  }
  get_auth() {
    return this.cache.src_auth ??= new RegExp(`(?:(?:(?!${this.src_ZCc}|[@/\\[\\]()]).){1,50}@)?`);
  }
  get_port() {
    return this.cache.src_port ??= /* @__PURE__ */ new RegExp("(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?");
  }
  get_host_terminator() {
    return this.cache.src_host_terminator ??= new RegExp(`(?=$|${this.get_text_separators().source}|${this.src_ZPCc})(?!${this.opts["---"] ? "-(?!--)|" : "-|"}_|:\\d|\\.-|\\.(?!$|${this.src_ZPCc}))`);
  }
  get_path_terminator() {
    return this.cache.src_path_terminator ??= new RegExp(`${this.src_ZPCc}|${this.get_text_separators().source}`);
  }
  get_path() {
    return this.cache.src_path ??= new RegExp(`(?:[/?#](?:${this.nestedPairRE("[", "]")}|${this.nestedPairRE("(", ")")}|${this.nestedPairRE("{", "}")}|\\"(?:(?!${this.src_ZCc}|["]).){1,100}\\"|\\'(?:(?!${this.src_ZCc}|[']).){1,100}\\'|\\'(?=${this.get_pseudo_letter().source}|[-])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!${this.src_ZCc}|[.]|$)|` + (this.opts["---"] ? "\\-(?!--(?:[^-]|$))(?:-{0,19})|" : "\\-{1,20}|") + `,(?!${this.src_ZCc}|$)|;(?!${this.src_ZCc}|$)|\\!{1,20}(?!${this.src_ZCc}|[!]|$)|\\?(?!${this.src_ZCc}|[?]|$)|` + this.get_path_extra().source + `[\\\\/:%@#&=_~*]|(?!${this.get_path_terminator().source}).){1,${this.opts.maxLength}}|\\/)?`);
  }
  get_mail_name() {
    return this.cache.src_mail_name ??= /* @__PURE__ */ new RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}");
  }
  get_xn() {
    return this.cache.src_xn ??= /* @__PURE__ */ new RegExp("xn--[a-z0-9\\-]{1,59}");
  }
  get_tld() {
    if (this.cache.tld) return this.cache.tld;
    const tlds_src = [...new Set(this.opts.tlds || [])].sort().reverse().join("|");
    this.cache.tld = new RegExp(`${tlds_src || "$#none#$"}|${this.get_xn().source}`);
    return this.cache.tld;
  }
  get_domain_root() {
    return this.cache.src_domain_root ??= new RegExp("(?:" + this.get_xn().source + `|${this.get_pseudo_letter().source}{1,63})`);
  }
  get_domain() {
    return this.cache.src_domain ??= new RegExp("(?:" + this.get_xn().source + `|(?:${this.get_pseudo_letter().source})|(?:${this.get_pseudo_letter().source}(?:-|${this.get_pseudo_letter().source}){0,61}${this.get_pseudo_letter().source}))`);
  }
  get_url_host_port() {
    return this.cache.url_host_port ??= new RegExp("(?:" + this.get_ipv6_url_host().source + `|(?:(?:(?:${this.get_domain().source})\\.){0,10}${this.get_domain().source}))` + this.get_port().source + this.get_host_terminator().source);
  }
  get_fuzzy_url_host_port() {
    return this.cache.fuzzy_url_host_port ??= new RegExp("(?:" + (this.opts.fuzzyIP ? this.get_ipv4_addr().source + "|" : "") + `(?:(?:(?:${this.get_domain().source})\\.){1,10}(?:${this.get_tld().source})))` + this.get_host_terminator().source);
  }
  get_mail_host() {
    return this.cache.src_mail_host ??= new RegExp("(?:" + this.get_ipv6_mail_host().source + `|(?:(?:(?:${this.get_domain().source})\\.){0,4}${this.get_domain().source}))` + this.get_host_terminator().source);
  }
  get_fuzzy_mail_host() {
    return this.cache.src_fuzzy_mail_host ??= new RegExp("(?:" + this.get_ipv6_mail_host().source + `|(?:(?:(?:${this.get_domain().source})[.]){1,4}${this.get_domain_root().source}))` + this.get_host_terminator().source);
  }
  get_path_extra() {
    return this.cache.src_path_extra ??= /* @__PURE__ */ new RegExp("");
  }
  get_fuzzy_mail_host_search() {
    return this.cache.mail_fuzzy_host_search ??= new RegExp(`@${this.get_fuzzy_mail_host().source}`, "ig");
  }
  get_fuzzy_link_search() {
    return this.cache.link_fuzzy_search ??= new RegExp(`(^|(?![.:/\\-_@])(?:[$+<=>^\`|\uFF5C]|${this.src_ZPCc}))(?:(?![$+<=>^\`|\uFF5C])${this.get_fuzzy_url_host_port().source}${this.get_path().source})`, "ig");
  }
  get_http_validator() {
    return this.cache.http_validator ??= new RegExp("\\/\\/" + (this.opts.urlAuth ? this.get_auth().source : "") + this.get_url_host_port().source + this.get_path().source, "iy");
  }
  get_relative_proto_validator() {
    return this.cache.relative_proto_validator ??= new RegExp((this.opts.urlAuth ? this.get_auth().source : "") + `(?:localhost|${this.get_ipv6_url_host().source}|(?:(?:${this.get_domain().source})[.]){1,10}${this.get_domain_root().source})` + this.get_port().source + this.get_host_terminator().source + this.get_path().source, "iy");
  }
  get_mail_name_validator() {
    return this.cache.mail_name_validator ??= new RegExp(`(?:^|${this.get_text_separators().source}|"|\\(|${this.src_ZCc})(${this.get_mail_name().source})$`);
  }
  get_mailto_validator() {
    return this.cache.mailto_validator ??= new RegExp(`${this.get_mail_name().source}@${this.get_mail_host().source}`, "iy");
  }
  get_schema_names() {
    return this.cache.schema_names ??= new RegExp((this.opts.schema_names || []).map((name) => this.escapeRE(name)).join("|"));
  }
  get_schema_search() {
    return this.cache.schema_search ??= new RegExp(`(^|(?!_)(?:[><\uFF5C]|${this.src_ZPCc}))(${this.get_schema_names().source})`, "ig");
  }
  get_schema_at_start() {
    return this.cache.schema_at_start ??= new RegExp(`^${this.get_schema_search().source}`, "i");
  }
};
var web_schema = {
  validate: (text2, pos, self) => {
    const re = self.re.get_http_validator();
    re.lastIndex = pos;
    const m = re.exec(text2);
    return m ? m[0].length : 0;
  },
  normalize: (match, self) => self.normalize(match)
};
var defaultSchemas = {
  "http:": web_schema,
  "https:": web_schema,
  "ftp:": web_schema,
  "//": {
    validate: function(text2, pos, self) {
      const re = self.re.get_relative_proto_validator();
      re.lastIndex = pos;
      const m = re.exec(text2);
      if (m) {
        if (pos >= 3 && text2[pos - 3] === ":") return 0;
        if (pos >= 3 && text2[pos - 3] === "/") return 0;
        return m[0].length;
      }
      return 0;
    },
    normalize: (match, self) => self.normalize(match)
  },
  "mailto:": {
    validate: function(text2, pos, self) {
      const re = self.re.get_mailto_validator();
      re.lastIndex = pos;
      const m = re.exec(text2);
      return m ? m[0].length : 0;
    },
    normalize: (match, self) => self.normalize(match)
  }
};
var tlds_2ch = "a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghijklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw";
var tlds_default = "biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|\u0440\u0444";
function unpackTlds() {
  const result = tlds_default.split("|");
  tlds_2ch.split("|").forEach((item) => {
    const sep = item.indexOf(":");
    const prefix = item.slice(0, sep);
    for (const suffix of item.slice(sep + 1)) result.push(prefix + suffix);
  });
  return result;
}
var defaultOptions = {
  fuzzyLink: false,
  fuzzyEmail: true,
  fuzzyIP: false,
  "---": false,
  tlds: unpackTlds(),
  urlAuth: false,
  maxLength: 1e4
};
var Match = class {
  /** Prefix (protocol) for matched string. Empty for fuzzy links. */
  schema;
  /** First position of matched string. */
  index;
  /** Next position after matched string. */
  lastIndex;
  /** Matched string. */
  raw;
  /** Normalized text of matched string. */
  text;
  /** Normalized URL of matched string. */
  url;
  constructor(text2, schema, index, lastIndex) {
    const raw = text2.slice(index, lastIndex);
    this.schema = schema.toLowerCase();
    this.index = index;
    this.lastIndex = lastIndex;
    this.raw = raw;
    this.text = raw;
    this.url = raw;
  }
};
var LinkifyIt = class {
  __opts__;
  __schemas__;
  re;
  /**
  * Creates new linkifier instance.
  *
  * By default understands:
  *
  * - `http(s)://...` , `ftp://...`, `mailto:...` & `//...` links
  * - "fuzzy" emails (foo@bar.com).
  *
  * See {@link LinkifyConstructorOptions} for available options.
  *
  * @param options Recognition options.
  *
  * @example
  * ```javascript
  * import { LinkifyIt } from 'linkify-it'
  *
  * const linkify = new LinkifyIt({ fuzzyLink: true })
  *
  * linkify
  *   .tlds(require('tlds'))       // Reload with full TLD list
  *   .tlds('onion', true)         // Add unofficial `.onion` domain
  *   .add('ftp:', null)           // Disable `ftp:` protocol
  *   .set({ fuzzyIP: true })      // Enable IPs in fuzzy links
  *
  * console.log(linkify.test('Site github.com!')) // true
  * console.log(linkify.match('Site github.com!'))
  * ```
  */
  constructor(options = {}) {
    const { rebuilder, ...linkifyOptions } = options;
    this.__opts__ = {
      ...defaultOptions,
      ...linkifyOptions
    };
    this.__schemas__ = { ...defaultSchemas };
    this.re = rebuilder || new REBuilder();
    this.re.set({
      ...this.__opts__,
      schema_names: Object.keys(this.__schemas__)
    });
  }
  /**
  * Add new rule definition.
  *
  * `schema` is a link prefix (usually, protocol name with `:` at the end,
  * `skype:` for example). `linkify-it` makes sure that prefix is not
  * preceded with alphanumeric char and symbols. Only whitespaces and
  * punctuation allowed.
  *
  * `definition` is a rule to check tail after link prefix. To disable an
  * existing rule, pass `null`.
  *
  * @param schema Rule name (fixed pattern prefix).
  * @param definition Schema definition, or `null` to disable the rule.
  *
  * See [twitter mentions example](https://github.com/markdown-it/linkify-it/blob/master/examples/twitter.mjs).
  */
  add(schema, definition = null) {
    if (!definition) delete this.__schemas__[schema];
    else {
      const def = {
        normalize: (match, self) => self.normalize(match),
        ...definition
      };
      this.__schemas__[schema] = def;
    }
    this.re.set({
      ...this.__opts__,
      schema_names: Object.keys(this.__schemas__)
    });
    return this;
  }
  /**
  * Set recognition options for links without schema.
  *
  * @param options Recognition options.
  */
  set(options = {}) {
    this.__opts__ = {
      ...this.__opts__,
      ...options
    };
    this.re.set({
      ...this.__opts__,
      schema_names: Object.keys(this.__schemas__)
    });
    return this;
  }
  /**
  * Searches linkifiable pattern and returns `true` on success or `false` on fail.
  *
  * @param text Text to scan.
  */
  test(text2) {
    if (!text2.length) return false;
    let m, re;
    re = this.re.get_schema_search();
    re.lastIndex = 0;
    while ((m = re.exec(text2)) !== null) if (this.testSchemaAt(text2, m[2], re.lastIndex)) return true;
    if (this.__opts__.fuzzyLink && this.__schemas__["http:"]) {
      re = this.re.get_fuzzy_link_search();
      re.lastIndex = 0;
      if (re.exec(text2) !== null) return true;
    }
    if (this.__opts__.fuzzyEmail && this.__schemas__["mailto:"]) {
      if (text2.indexOf("@") >= 0) {
        const mailHostRe = this.re.get_fuzzy_mail_host_search();
        const mailNameRe = this.re.get_mail_name_validator();
        mailHostRe.lastIndex = 0;
        while ((m = mailHostRe.exec(text2)) !== null) {
          const name = text2.slice(Math.max(0, m.index - 65), m.index);
          if (mailNameRe.test(name)) return true;
        }
      }
    }
    return false;
  }
  /**
  * Similar to {@link LinkifyIt.test} but checks only specific protocol tail exactly
  * at given position. Returns length of found pattern (0 on fail).
  *
  * @param text Text to scan.
  * @param schema Rule (schema) name.
  * @param pos Text offset to check from.
  */
  testSchemaAt(text2, schema, pos) {
    if (!this.__schemas__[schema.toLowerCase()]) return 0;
    return this.__schemas__[schema.toLowerCase()].validate(text2.slice(0, pos + this.__opts__.maxLength), pos, this);
  }
  /**
  * Returns array of found link descriptions or `null` on fail. We strongly
  * recommend to use {@link LinkifyIt.test} first, for best speed.
  *
  * @param text Text to scan.
  */
  match(text2) {
    const result = [];
    const schemaRe = this.re.get_schema_search();
    let fuzzyLinkRe;
    let mailHostRe;
    let mailNameRe;
    let fuzzyLinkCandidate;
    let fuzzyEmailCandidate;
    let schemaPrefix;
    let schemaDone = false;
    let fuzzyLinkDone = false;
    let fuzzyEmailDone = false;
    let pos = 0;
    if (!text2.length) return null;
    schemaRe.lastIndex = 0;
    if (this.__opts__.fuzzyLink && this.__schemas__["http:"]) {
      fuzzyLinkRe = this.re.get_fuzzy_link_search();
      fuzzyLinkRe.lastIndex = 0;
    }
    if (this.__opts__.fuzzyEmail && this.__schemas__["mailto:"]) {
      mailHostRe = this.re.get_fuzzy_mail_host_search();
      mailHostRe.lastIndex = 0;
      mailNameRe = this.re.get_mail_name_validator();
    }
    for (; ; ) {
      const scanFrom = Math.max(pos - 1, 0);
      if (mailHostRe && mailNameRe && !fuzzyEmailDone && (!fuzzyEmailCandidate || fuzzyEmailCandidate.index < pos)) {
        if (mailHostRe.lastIndex < scanFrom) mailHostRe.lastIndex = scanFrom;
        for (; ; ) {
          const m = mailHostRe.exec(text2);
          if (!m) {
            fuzzyEmailDone = true;
            fuzzyEmailCandidate = void 0;
            break;
          }
          const name = mailNameRe.exec(text2.slice(Math.max(0, m.index - 65), m.index));
          if (!name) continue;
          fuzzyEmailCandidate = {
            schema: "mailto:",
            index: m.index - name[1].length,
            lastIndex: m.index + m[0].length
          };
          if (fuzzyEmailCandidate.index >= pos) break;
          if (mailHostRe.lastIndex < scanFrom) mailHostRe.lastIndex = scanFrom;
        }
      }
      if (fuzzyLinkRe && !fuzzyLinkDone && (!fuzzyLinkCandidate || fuzzyLinkCandidate.index < pos)) {
        if (fuzzyLinkRe.lastIndex < scanFrom) fuzzyLinkRe.lastIndex = scanFrom;
        for (; ; ) {
          const m = fuzzyLinkRe.exec(text2);
          if (!m) {
            fuzzyLinkDone = true;
            fuzzyLinkCandidate = void 0;
            break;
          }
          fuzzyLinkCandidate = {
            schema: "",
            index: m.index + m[1].length,
            lastIndex: m.index + m[0].length
          };
          if (fuzzyLinkCandidate.index >= pos) break;
          if (fuzzyLinkRe.lastIndex < scanFrom) fuzzyLinkRe.lastIndex = scanFrom;
        }
      }
      let fuzzyCandidate = fuzzyEmailCandidate;
      if (!fuzzyCandidate || fuzzyLinkCandidate && (fuzzyLinkCandidate.index < fuzzyCandidate.index || fuzzyLinkCandidate.index === fuzzyCandidate.index && fuzzyLinkCandidate.lastIndex > fuzzyCandidate.lastIndex)) fuzzyCandidate = fuzzyLinkCandidate;
      let schemaCandidate;
      if (!schemaDone) for (; ; ) {
        if (!schemaPrefix) {
          if (schemaRe.lastIndex < scanFrom) schemaRe.lastIndex = scanFrom;
          const m = schemaRe.exec(text2);
          if (!m) {
            schemaDone = true;
            break;
          }
          schemaPrefix = {
            schema: m[2],
            index: m.index + m[1].length,
            lastIndex: m.index + m[0].length
          };
        }
        if (schemaPrefix.index < pos) {
          schemaPrefix = void 0;
          continue;
        }
        if (fuzzyCandidate && schemaPrefix.index > fuzzyCandidate.index) break;
        const prefix = schemaPrefix;
        schemaPrefix = void 0;
        const len = this.testSchemaAt(text2, prefix.schema, prefix.lastIndex);
        if (len) {
          schemaCandidate = {
            schema: prefix.schema,
            index: prefix.index,
            lastIndex: prefix.lastIndex + len
          };
          break;
        }
      }
      let candidate = schemaCandidate;
      if (!candidate || fuzzyEmailCandidate && (fuzzyEmailCandidate.index < candidate.index || fuzzyEmailCandidate.index === candidate.index && fuzzyEmailCandidate.lastIndex > candidate.lastIndex)) candidate = fuzzyEmailCandidate;
      if (!candidate || fuzzyLinkCandidate && (fuzzyLinkCandidate.index < candidate.index || fuzzyLinkCandidate.index === candidate.index && fuzzyLinkCandidate.lastIndex > candidate.lastIndex)) candidate = fuzzyLinkCandidate;
      if (!candidate) break;
      if (candidate === fuzzyEmailCandidate) fuzzyEmailCandidate = void 0;
      else if (candidate === fuzzyLinkCandidate) fuzzyLinkCandidate = void 0;
      const match = new Match(text2, candidate.schema, candidate.index, candidate.lastIndex);
      if (match.schema) this.__schemas__[match.schema].normalize(match, this);
      else this.normalize(match);
      result.push(match);
      pos = candidate.lastIndex;
    }
    if (result.length) return result;
    return null;
  }
  /**
  * Returns fully-formed (not fuzzy) link if it starts at the beginning
  * of the string, and null otherwise.
  *
  * @param text Text to scan.
  */
  matchAtStart(text2) {
    if (!text2.length) return null;
    const m = this.re.get_schema_at_start().exec(text2);
    if (!m) return null;
    const len = this.testSchemaAt(text2, m[2], m[0].length);
    if (!len) return null;
    const match = new Match(text2, m[2], m.index + m[1].length, m.index + m[0].length + len);
    this.__schemas__[match.schema].normalize(match, this);
    return match;
  }
  /**
  * Load (or merge) new TLDs list. Those are used for fuzzy links (without
  * prefix) to avoid false positives. By default this algorithm is used:
  *
  * - hostname with any 2-letter root zones are ok.
  * - biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|рф
  *   are ok.
  * - encoded (`xn--...`) root zones are ok.
  *
  * If list is replaced, then exact match for 2-chars root zones will be checked.
  *
  * @param list List of TLDs.
  * @param keepOld Merge with current list if `true` (`false` by default).
  */
  tlds(list2, keepOld = false) {
    list2 = Array.isArray(list2) ? list2 : [list2];
    if (!keepOld) this.__opts__.tlds = list2;
    else this.__opts__.tlds = this.__opts__.tlds.concat(list2);
    this.re.set({
      ...this.__opts__,
      schema_names: Object.keys(this.__schemas__)
    });
    return this;
  }
  /**
  * Default normalizer (if schema does not define its own).
  *
  * @param match Match to normalize.
  */
  normalize(match) {
    if (!match.schema) match.url = `http://${match.url}`;
    if (match.schema === "mailto:" && !/^mailto:/i.test(match.url)) match.url = `mailto:${match.url}`;
  }
};

// node_modules/punycode.js/punycode.es6.js
var maxInt = 2147483647;
var base = 36;
var tMin = 1;
var tMax = 26;
var skew = 38;
var damp = 700;
var initialBias = 72;
var initialN = 128;
var delimiter = "-";
var regexPunycode = /^xn--/;
var regexNonASCII = /[^\0-\x7F]/;
var regexSeparators = /[\x2E\u3002\uFF0E\uFF61]/g;
var errors = {
  "overflow": "Overflow: input needs wider integers to process",
  "not-basic": "Illegal input >= 0x80 (not a basic code point)",
  "invalid-input": "Invalid input"
};
var baseMinusTMin = base - tMin;
var floor = Math.floor;
var stringFromCharCode = String.fromCharCode;
function error(type) {
  throw new RangeError(errors[type]);
}
function map(array2, callback) {
  const result = [];
  let length = array2.length;
  while (length--) {
    result[length] = callback(array2[length]);
  }
  return result;
}
function mapDomain(domain, callback) {
  const parts = domain.split("@");
  let result = "";
  if (parts.length > 1) {
    result = parts[0] + "@";
    domain = parts[1];
  }
  domain = domain.replace(regexSeparators, ".");
  const labels = domain.split(".");
  const encoded = map(labels, callback).join(".");
  return result + encoded;
}
function ucs2decode(string2) {
  const output = [];
  let counter = 0;
  const length = string2.length;
  while (counter < length) {
    const value = string2.charCodeAt(counter++);
    if (value >= 55296 && value <= 56319 && counter < length) {
      const extra = string2.charCodeAt(counter++);
      if ((extra & 64512) == 56320) {
        output.push(((value & 1023) << 10) + (extra & 1023) + 65536);
      } else {
        output.push(value);
        counter--;
      }
    } else {
      output.push(value);
    }
  }
  return output;
}
var ucs2encode = (codePoints) => String.fromCodePoint(...codePoints);
var basicToDigit = function(codePoint) {
  if (codePoint >= 48 && codePoint < 58) {
    return 26 + (codePoint - 48);
  }
  if (codePoint >= 65 && codePoint < 91) {
    return codePoint - 65;
  }
  if (codePoint >= 97 && codePoint < 123) {
    return codePoint - 97;
  }
  return base;
};
var digitToBasic = function(digit, flag) {
  return digit + 22 + 75 * (digit < 26) - ((flag != 0) << 5);
};
var adapt = function(delta, numPoints, firstTime) {
  let k = 0;
  delta = firstTime ? floor(delta / damp) : delta >> 1;
  delta += floor(delta / numPoints);
  for (; delta > baseMinusTMin * tMax >> 1; k += base) {
    delta = floor(delta / baseMinusTMin);
  }
  return floor(k + (baseMinusTMin + 1) * delta / (delta + skew));
};
var decode2 = function(input) {
  const output = [];
  const inputLength = input.length;
  let i = 0;
  let n = initialN;
  let bias = initialBias;
  let basic = input.lastIndexOf(delimiter);
  if (basic < 0) {
    basic = 0;
  }
  for (let j = 0; j < basic; ++j) {
    if (input.charCodeAt(j) >= 128) {
      error("not-basic");
    }
    output.push(input.charCodeAt(j));
  }
  for (let index = basic > 0 ? basic + 1 : 0; index < inputLength; ) {
    const oldi = i;
    for (let w = 1, k = base; ; k += base) {
      if (index >= inputLength) {
        error("invalid-input");
      }
      const digit = basicToDigit(input.charCodeAt(index++));
      if (digit >= base) {
        error("invalid-input");
      }
      if (digit > floor((maxInt - i) / w)) {
        error("overflow");
      }
      i += digit * w;
      const t = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
      if (digit < t) {
        break;
      }
      const baseMinusT = base - t;
      if (w > floor(maxInt / baseMinusT)) {
        error("overflow");
      }
      w *= baseMinusT;
    }
    const out = output.length + 1;
    bias = adapt(i - oldi, out, oldi == 0);
    if (floor(i / out) > maxInt - n) {
      error("overflow");
    }
    n += floor(i / out);
    i %= out;
    output.splice(i++, 0, n);
  }
  return String.fromCodePoint(...output);
};
var encode2 = function(input) {
  const output = [];
  input = ucs2decode(input);
  const inputLength = input.length;
  let n = initialN;
  let delta = 0;
  let bias = initialBias;
  for (const currentValue of input) {
    if (currentValue < 128) {
      output.push(stringFromCharCode(currentValue));
    }
  }
  const basicLength = output.length;
  let handledCPCount = basicLength;
  if (basicLength) {
    output.push(delimiter);
  }
  while (handledCPCount < inputLength) {
    let m = maxInt;
    for (const currentValue of input) {
      if (currentValue >= n && currentValue < m) {
        m = currentValue;
      }
    }
    const handledCPCountPlusOne = handledCPCount + 1;
    if (m - n > floor((maxInt - delta) / handledCPCountPlusOne)) {
      error("overflow");
    }
    delta += (m - n) * handledCPCountPlusOne;
    n = m;
    for (const currentValue of input) {
      if (currentValue < n && ++delta > maxInt) {
        error("overflow");
      }
      if (currentValue === n) {
        let q = delta;
        for (let k = base; ; k += base) {
          const t = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
          if (q < t) {
            break;
          }
          const qMinusT = q - t;
          const baseMinusT = base - t;
          output.push(
            stringFromCharCode(digitToBasic(t + qMinusT % baseMinusT, 0))
          );
          q = floor(qMinusT / baseMinusT);
        }
        output.push(stringFromCharCode(digitToBasic(q, 0)));
        bias = adapt(delta, handledCPCountPlusOne, handledCPCount === basicLength);
        delta = 0;
        ++handledCPCount;
      }
    }
    ++delta;
    ++n;
  }
  return output.join("");
};
var toUnicode = function(input) {
  return mapDomain(input, function(string2) {
    return regexPunycode.test(string2) ? decode2(string2.slice(4).toLowerCase()) : string2;
  });
};
var toASCII = function(input) {
  return mapDomain(input, function(string2) {
    return regexNonASCII.test(string2) ? "xn--" + encode2(string2) : string2;
  });
};
var punycode = {
  /**
   * A string representing the current Punycode.js version number.
   * @memberOf punycode
   * @type String
   */
  "version": "2.3.1",
  /**
   * An object of methods to convert from JavaScript's internal character
   * representation (UCS-2) to Unicode code points, and back.
   * @see <https://mathiasbynens.be/notes/javascript-encoding>
   * @memberOf punycode
   * @type Object
   */
  "ucs2": {
    "decode": ucs2decode,
    "encode": ucs2encode
  },
  "decode": decode2,
  "encode": encode2,
  "toASCII": toASCII,
  "toUnicode": toUnicode
};
var punycode_es6_default = punycode;

// node_modules/markdown-it/dist/markdown-it.mjs
var __defProp = Object.defineProperty;
var __exportAll = (all, no_symbols) => {
  let target = {};
  for (var name in all) __defProp(target, name, {
    get: all[name],
    enumerable: true
  });
  if (!no_symbols) __defProp(target, Symbol.toStringTag, { value: "Module" });
  return target;
};
var utils_exports = /* @__PURE__ */ __exportAll({
  arrayReplaceAt: () => arrayReplaceAt,
  asciiTrim: () => asciiTrim,
  callable: () => callable,
  escapeHtml: () => escapeHtml,
  escapeRE: () => escapeRE,
  fromCodePoint: () => fromCodePoint,
  isMdAsciiPunct: () => isMdAsciiPunct,
  isPunctChar: () => isPunctChar,
  isPunctCharCode: () => isPunctCharCode,
  isSpace: () => isSpace,
  isValidEntityCode: () => isValidEntityCode,
  isWhiteSpace: () => isWhiteSpace2,
  lib: () => lib,
  normalizeReference: () => normalizeReference,
  unescapeAll: () => unescapeAll,
  unescapeMd: () => unescapeMd
});
function callable(cls) {
  const wrapper = function(...args) {
    return Reflect.construct(cls, args, new.target && new.target !== wrapper ? new.target : cls);
  };
  Object.defineProperty(wrapper, "name", { value: cls.name });
  Object.setPrototypeOf(wrapper, cls);
  wrapper.prototype = cls.prototype;
  return wrapper;
}
function arrayReplaceAt(src, pos, newElements) {
  return [].concat(src.slice(0, pos), newElements, src.slice(pos + 1));
}
function isValidEntityCode(c) {
  if (c >= 55296 && c <= 57343) return false;
  if (c >= 64976 && c <= 65007) return false;
  if ((c & 65535) === 65535 || (c & 65535) === 65534) return false;
  if (c >= 0 && c <= 8) return false;
  if (c === 11) return false;
  if (c >= 14 && c <= 31) return false;
  if (c >= 127 && c <= 159) return false;
  if (c > 1114111) return false;
  return true;
}
function fromCodePoint(c) {
  if (c > 65535) {
    c -= 65536;
    const surrogate1 = 55296 + (c >> 10);
    const surrogate2 = 56320 + (c & 1023);
    return String.fromCharCode(surrogate1, surrogate2);
  }
  return String.fromCharCode(c);
}
var UNESCAPE_MD_RE = /\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g;
var UNESCAPE_ALL_RE = new RegExp(`${UNESCAPE_MD_RE.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`, "gi");
var DIGITAL_ENTITY_TEST_RE = /^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;
function replaceEntityPattern(match, name) {
  if (name.charCodeAt(0) === 35 && DIGITAL_ENTITY_TEST_RE.test(name)) {
    const code2 = name[1].toLowerCase() === "x" ? parseInt(name.slice(2), 16) : parseInt(name.slice(1), 10);
    if (isValidEntityCode(code2)) return fromCodePoint(code2);
    return match;
  }
  const decoded = decodeHTMLStrict(match);
  if (decoded !== match) return decoded;
  return match;
}
function unescapeMd(str) {
  if (str.indexOf("\\") < 0) return str;
  return str.replace(UNESCAPE_MD_RE, "$1");
}
function unescapeAll(str) {
  if (str.indexOf("\\") < 0 && str.indexOf("&") < 0) return str;
  return str.replace(UNESCAPE_ALL_RE, function(match, escaped, entity2) {
    if (escaped) return escaped;
    return replaceEntityPattern(match, entity2);
  });
}
var HTML_ESCAPE_TEST_RE = /[&<>"]/;
var HTML_ESCAPE_REPLACE_RE = /[&<>"]/g;
var HTML_REPLACEMENTS = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;"
};
function replaceUnsafeChar(ch) {
  return HTML_REPLACEMENTS[ch];
}
function escapeHtml(str) {
  if (HTML_ESCAPE_TEST_RE.test(str)) return str.replace(HTML_ESCAPE_REPLACE_RE, replaceUnsafeChar);
  return str;
}
var REGEXP_ESCAPE_RE = /[.?*+^$[\]\\(){}|-]/g;
function escapeRE(str) {
  return str.replace(REGEXP_ESCAPE_RE, "\\$&");
}
function isSpace(code2) {
  switch (code2) {
    case 9:
    case 32:
      return true;
  }
  return false;
}
function isWhiteSpace2(code2) {
  if (code2 >= 8192 && code2 <= 8202) return true;
  switch (code2) {
    case 9:
    case 10:
    case 11:
    case 12:
    case 13:
    case 32:
    case 160:
    case 5760:
    case 8239:
    case 8287:
    case 12288:
      return true;
  }
  return false;
}
function isPunctChar(ch) {
  return P.test(ch) || S.test(ch);
}
function isPunctCharCode(code2) {
  return isPunctChar(fromCodePoint(code2));
}
function isMdAsciiPunct(ch) {
  switch (ch) {
    case 33:
    case 34:
    case 35:
    case 36:
    case 37:
    case 38:
    case 39:
    case 40:
    case 41:
    case 42:
    case 43:
    case 44:
    case 45:
    case 46:
    case 47:
    case 58:
    case 59:
    case 60:
    case 61:
    case 62:
    case 63:
    case 64:
    case 91:
    case 92:
    case 93:
    case 94:
    case 95:
    case 96:
    case 123:
    case 124:
    case 125:
    case 126:
      return true;
    default:
      return false;
  }
}
function normalizeReference(str) {
  str = str.trim().replace(/\s+/g, " ");
  return str.toLowerCase().toUpperCase();
}
function isAsciiTrimmable(c) {
  return c === 32 || c === 9 || c === 10 || c === 13;
}
function asciiTrim(str) {
  let start = 0;
  for (; start < str.length; start++) if (!isAsciiTrimmable(str.charCodeAt(start))) break;
  let end = str.length - 1;
  for (; end >= start; end--) if (!isAsciiTrimmable(str.charCodeAt(end))) break;
  return str.slice(start, end + 1);
}
var lib = {
  mdurl: mdurl_exports,
  ucmicro: build_exports
};
function parseLinkLabel(state, start, disableNested) {
  let level, found, marker, prevPos;
  const max = state.posMax;
  const oldPos = state.pos;
  state.pos = start + 1;
  level = 1;
  while (state.pos < max) {
    marker = state.src.charCodeAt(state.pos);
    if (marker === 93) {
      level--;
      if (level === 0) {
        found = true;
        break;
      }
    }
    prevPos = state.pos;
    state.md.inline.skipToken(state);
    if (marker === 91) {
      if (prevPos === state.pos - 1) level++;
      else if (disableNested) {
        state.pos = oldPos;
        return -1;
      }
    }
  }
  let labelEnd = -1;
  if (found) labelEnd = state.pos;
  state.pos = oldPos;
  return labelEnd;
}
function parseLinkDestination(str, start, max) {
  let code2;
  let pos = start;
  const result = {
    ok: false,
    pos: 0,
    str: ""
  };
  if (str.charCodeAt(pos) === 60) {
    pos++;
    while (pos < max) {
      code2 = str.charCodeAt(pos);
      if (code2 === 10) return result;
      if (code2 === 60) return result;
      if (code2 === 62) {
        result.pos = pos + 1;
        result.str = unescapeAll(str.slice(start + 1, pos));
        result.ok = true;
        return result;
      }
      if (code2 === 92 && pos + 1 < max) {
        pos += 2;
        continue;
      }
      pos++;
    }
    return result;
  }
  let level = 0;
  while (pos < max) {
    code2 = str.charCodeAt(pos);
    if (code2 === 32) break;
    if (code2 < 32 || code2 === 127) break;
    if (code2 === 92 && pos + 1 < max) {
      if (str.charCodeAt(pos + 1) === 32) {
        pos++;
        continue;
      }
      pos += 2;
      continue;
    }
    if (code2 === 40) {
      level++;
      if (level > 32) return result;
    }
    if (code2 === 41) {
      if (level === 0) break;
      level--;
    }
    pos++;
  }
  if (start === pos) return result;
  if (level !== 0) return result;
  result.str = unescapeAll(str.slice(start, pos));
  result.pos = pos;
  result.ok = true;
  return result;
}
function parseLinkTitle(str, start, max, prev_state) {
  let code2;
  let pos = start;
  const state = {
    ok: false,
    can_continue: false,
    pos: 0,
    str: "",
    marker: 0
  };
  if (prev_state) {
    state.str = prev_state.str;
    state.marker = prev_state.marker;
  } else {
    if (pos >= max) return state;
    let marker = str.charCodeAt(pos);
    if (marker !== 34 && marker !== 39 && marker !== 40) return state;
    start++;
    pos++;
    if (marker === 40) marker = 41;
    state.marker = marker;
  }
  while (pos < max) {
    code2 = str.charCodeAt(pos);
    if (code2 === state.marker) {
      state.pos = pos + 1;
      state.str += unescapeAll(str.slice(start, pos));
      state.ok = true;
      return state;
    } else if (code2 === 40 && state.marker === 41) return state;
    else if (code2 === 92 && pos + 1 < max) pos++;
    pos++;
  }
  state.can_continue = true;
  state.str += unescapeAll(str.slice(start, pos));
  return state;
}
var helpers_exports = /* @__PURE__ */ __exportAll({
  parseLinkDestination: () => parseLinkDestination,
  parseLinkLabel: () => parseLinkLabel,
  parseLinkTitle: () => parseLinkTitle
});
function _typeof(o) {
  "@babel/helpers - typeof";
  return _typeof = "function" == typeof Symbol && "symbol" == typeof Symbol.iterator ? function(o2) {
    return typeof o2;
  } : function(o2) {
    return o2 && "function" == typeof Symbol && o2.constructor === Symbol && o2 !== Symbol.prototype ? "symbol" : typeof o2;
  }, _typeof(o);
}
function toPrimitive(t, r) {
  if ("object" != _typeof(t) || !t) return t;
  var e = t[Symbol.toPrimitive];
  if (void 0 !== e) {
    var i = e.call(t, r || "default");
    if ("object" != _typeof(i)) return i;
    throw new TypeError("@@toPrimitive must return a primitive value.");
  }
  return ("string" === r ? String : Number)(t);
}
function toPropertyKey(t) {
  var i = toPrimitive(t, "string");
  return "symbol" == _typeof(i) ? i : i + "";
}
function _defineProperty(e, r, t) {
  return (r = toPropertyKey(r)) in e ? Object.defineProperty(e, r, {
    value: t,
    enumerable: true,
    configurable: true,
    writable: true
  }) : e[r] = t, e;
}
var Token = class {
  constructor(type, tag, nesting) {
    _defineProperty(
      this,
      /**
      * Source map info. Format: `[ line_begin, line_end ]`
      */
      "map",
      null
    );
    _defineProperty(
      this,
      /**
      * nesting level, the same as `state.level`
      */
      "level",
      0
    );
    _defineProperty(
      this,
      /**
      * An array of child nodes (inline and img tokens)
      */
      "children",
      null
    );
    _defineProperty(
      this,
      /**
      * In a case of self-closing tag (code, html, fence, etc.),
      * it has contents of this tag.
      */
      "content",
      ""
    );
    _defineProperty(
      this,
      /**
      * '*' or '_' for emphasis, fence string for fence, etc.
      */
      "markup",
      ""
    );
    _defineProperty(
      this,
      /**
      * Additional information:
      *
      * - Info string for "fence" tokens
      * - The value "auto" for autolink "link_open" and "link_close" tokens
      * - The string value of the item marker for ordered-list "list_item_open" tokens
      */
      "info",
      ""
    );
    _defineProperty(
      this,
      /**
      * True for block-level tokens, false for inline tokens.
      * Used in renderer to calculate line breaks
      */
      "block",
      false
    );
    _defineProperty(
      this,
      /**
      * If it's true, ignore this element when rendering. Used for tight lists
      * to hide paragraphs.
      */
      "hidden",
      false
    );
    this.type = type;
    this.tag = tag;
    this.attrs = null;
    this.nesting = nesting;
    this.meta = null;
  }
  /**
  * Search attribute index by name.
  */
  attrIndex(name) {
    if (!this.attrs) return -1;
    const attrs = this.attrs;
    for (let i = 0, len = attrs.length; i < len; i++) if (attrs[i][0] === name) return i;
    return -1;
  }
  /**
  * Add `[ name, value ]` attribute to list. Init attrs if necessary
  */
  attrPush(attrData) {
    if (this.attrs) this.attrs.push(attrData);
    else this.attrs = [attrData];
  }
  /**
  * Set `name` attribute to `value`. Override old value if exists.
  */
  attrSet(name, value) {
    const idx = this.attrIndex(name);
    const attrData = [name, value];
    if (idx < 0) this.attrPush(attrData);
    else this.attrs[idx] = attrData;
  }
  /**
  * Get the value of attribute `name`, or null if it does not exist.
  */
  attrGet(name) {
    const idx = this.attrIndex(name);
    let value = null;
    if (idx >= 0) value = this.attrs[idx][1];
    return value;
  }
  /**
  * Join value to existing attribute via space. Or create new attribute if not
  * exists. Useful to operate with token classes.
  */
  attrJoin(name, value) {
    const idx = this.attrIndex(name);
    if (idx < 0) this.attrPush([name, value]);
    else this.attrs[idx][1] = `${this.attrs[idx][1]} ${value}`;
  }
};
var Ruler = class {
  constructor() {
    _defineProperty(
      this,
      /** @internal */
      "__rules__",
      []
    );
    _defineProperty(
      this,
      /** @internal */
      "__cache__",
      null
    );
  }
  /** @internal */
  __find__(name) {
    for (let i = 0; i < this.__rules__.length; i++) if (this.__rules__[i].name === name) return i;
    return -1;
  }
  /** @internal */
  __compile__() {
    const chains = /* @__PURE__ */ new Set();
    this.__rules__.forEach((rule) => {
      if (!rule.enabled) return;
      rule.alt.forEach((altName) => {
        if (altName) chains.add(altName);
      });
    });
    this.__cache__ = /* @__PURE__ */ Object.create(null);
    this.__cache__[""] = [];
    this.__rules__.forEach((rule) => {
      if (rule.enabled) this.__cache__[""].push(rule.fn);
    });
    chains.forEach((chain) => {
      this.__cache__[chain] = [];
      this.__rules__.forEach((rule) => {
        if (rule.enabled && rule.alt.indexOf(chain) >= 0) this.__cache__[chain].push(rule.fn);
      });
    });
  }
  /**
  * Replace rule by name with new function & options. Throws error if name not
  * found.
  *
  * @example Replace existing typographer replacement rule with new one
  * ```javascript
  * import MarkdownIt from 'markdown-it'
  * const md = new MarkdownIt()
  *
  * md.core.ruler.at('replacements', function replace(state) {
  *   //...
  * });
  * ```
  */
  at(name, fn, options = {}) {
    const index = this.__find__(name);
    if (index === -1) throw new Error(`Parser rule not found: ${name}`);
    this.__rules__[index].fn = fn;
    this.__rules__[index].alt = options.alt || [];
    this.__cache__ = null;
  }
  /**
  * Add new rule to chain before one with given name. See also
  * {@link Ruler.after}, {@link Ruler.push}.
  *
  * @example
  * ```javascript
  * import MarkdownIt from 'markdown-it'
  * const md = new MarkdownIt()
  *
  * md.block.ruler.before('paragraph', 'my_rule', function replace(state) {
  *   //...
  * });
  * ```
  */
  before(beforeName, ruleName, fn, options = {}) {
    const index = this.__find__(beforeName);
    if (index === -1) throw new Error(`Parser rule not found: ${beforeName}`);
    this.__rules__.splice(index, 0, {
      name: ruleName,
      enabled: true,
      fn,
      alt: options.alt || []
    });
    this.__cache__ = null;
  }
  /**
  * Add new rule to chain after one with given name. See also
  * {@link Ruler.before}, {@link Ruler.push}.
  *
  * @example
  * ```javascript
  * import MarkdownIt from 'markdown-it'
  * const md = new MarkdownIt()
  *
  * md.inline.ruler.after('text', 'my_rule', function replace(state) {
  *   //...
  * });
  * ```
  */
  after(afterName, ruleName, fn, options = {}) {
    const index = this.__find__(afterName);
    if (index === -1) throw new Error(`Parser rule not found: ${afterName}`);
    this.__rules__.splice(index + 1, 0, {
      name: ruleName,
      enabled: true,
      fn,
      alt: options.alt || []
    });
    this.__cache__ = null;
  }
  /**
  * Push new rule to the end of chain. See also
  * {@link Ruler.before}, {@link Ruler.after}.
  *
  * @example
  * ```javascript
  * import MarkdownIt from 'markdown-it'
  * const md = new MarkdownIt()
  *
  * md.core.ruler.push('my_rule', function replace(state) {
  *   //...
  * });
  * ```
  */
  push(ruleName, fn, options = {}) {
    this.__rules__.push({
      name: ruleName,
      enabled: true,
      fn,
      alt: options.alt || []
    });
    this.__cache__ = null;
  }
  /**
  * Enable rules with given names. If any rule name not found - throw Error.
  * Errors can be disabled by second param.
  *
  * See also {@link Ruler.disable}, {@link Ruler.enableOnly}.
  *
  * Returns list of found rule names (if no exception happened).
  */
  enable(list2, ignoreInvalid = false) {
    if (!Array.isArray(list2)) list2 = [list2];
    const result = [];
    list2.forEach((name) => {
      const idx = this.__find__(name);
      if (idx < 0) {
        if (ignoreInvalid) return;
        throw new Error(`Rules manager: invalid rule name ${name}`);
      }
      this.__rules__[idx].enabled = true;
      result.push(name);
    });
    this.__cache__ = null;
    return result;
  }
  /**
  * Enable rules with given names, and disable everything else. If any rule name
  * not found - throw Error. Errors can be disabled by second param.
  *
  * See also {@link Ruler.disable}, {@link Ruler.enable}.
  */
  enableOnly(list2, ignoreInvalid = false) {
    if (!Array.isArray(list2)) list2 = [list2];
    this.__rules__.forEach((rule) => {
      rule.enabled = false;
    });
    this.enable(list2, ignoreInvalid);
  }
  /**
  * Disable rules with given names. If any rule name not found - throw Error.
  * Errors can be disabled by second param.
  *
  * See also {@link Ruler.enable}, {@link Ruler.enableOnly}.
  *
  * Returns list of found rule names (if no exception happened).
  */
  disable(list2, ignoreInvalid = false) {
    if (!Array.isArray(list2)) list2 = [list2];
    const result = [];
    list2.forEach((name) => {
      const idx = this.__find__(name);
      if (idx < 0) {
        if (ignoreInvalid) return;
        throw new Error(`Rules manager: invalid rule name ${name}`);
      }
      this.__rules__[idx].enabled = false;
      result.push(name);
    });
    this.__cache__ = null;
    return result;
  }
  /**
  * Return array of active functions (rules) for given chain name. It analyzes
  * rules configuration, compiles caches if not exists and returns result.
  *
  * Default chain name is `''` (empty string). It can't be skipped. That's
  * done intentionally, to keep signature monomorphic for high speed.
  */
  getRules(chainName) {
    if (!this.__cache__) this.__compile__();
    return this.__cache__[chainName] || [];
  }
};
var default_rules = {};
default_rules.code_inline = function(tokens, idx, options, env, slf) {
  const token = tokens[idx];
  return `<code${slf.renderAttrs(token)}>${escapeHtml(token.content)}</code>`;
};
default_rules.code_block = function(tokens, idx, options, env, slf) {
  const token = tokens[idx];
  return `<pre${slf.renderAttrs(token)}><code>${escapeHtml(tokens[idx].content)}</code></pre>
`;
};
default_rules.fence = function(tokens, idx, options, env, slf) {
  const token = tokens[idx];
  const info = token.info ? unescapeAll(token.info).trim() : "";
  let langName = "";
  let langAttrs = "";
  if (info) {
    const arr = info.split(/(\s+)/g);
    langName = arr[0];
    langAttrs = arr.slice(2).join("");
  }
  let highlighted;
  if (options.highlight) highlighted = options.highlight(token.content, langName, langAttrs) || escapeHtml(token.content);
  else highlighted = escapeHtml(token.content);
  if (highlighted.indexOf("<pre") === 0) return highlighted + "\n";
  if (info) {
    const i = token.attrIndex("class");
    const tmpAttrs = token.attrs ? token.attrs.slice() : [];
    if (i < 0) tmpAttrs.push(["class", `${options.langPrefix}${langName}`]);
    else {
      tmpAttrs[i] = [tmpAttrs[i][0], tmpAttrs[i][1]];
      tmpAttrs[i][1] += ` ${options.langPrefix}${langName}`;
    }
    const tmpToken = { attrs: tmpAttrs };
    return `<pre><code${slf.renderAttrs(tmpToken)}>${highlighted}</code></pre>
`;
  }
  return `<pre><code${slf.renderAttrs(token)}>${highlighted}</code></pre>
`;
};
default_rules.image = function(tokens, idx, options, env, slf) {
  const token = tokens[idx];
  token.attrs[token.attrIndex("alt")][1] = slf.renderInlineAsText(token.children, options, env);
  return slf.renderToken(tokens, idx, options);
};
default_rules.hardbreak = function(tokens, idx, options) {
  return options.xhtmlOut ? "<br />\n" : "<br>\n";
};
default_rules.softbreak = function(tokens, idx, options) {
  return options.breaks ? options.xhtmlOut ? "<br />\n" : "<br>\n" : "\n";
};
default_rules.text = function(tokens, idx) {
  return escapeHtml(tokens[idx].content);
};
default_rules.html_block = function(tokens, idx) {
  return tokens[idx].content;
};
default_rules.html_inline = function(tokens, idx) {
  return tokens[idx].content;
};
var Renderer = class {
  constructor() {
    _defineProperty(
      this,
      /**
      * Contains render rules for tokens. Can be updated and extended.
      *
      * See [source code](https://github.com/markdown-it/markdown-it/blob/master/src/renderer.ts)
      * for more details and examples.
      *
      * @example Custom render rules
      * ```javascript
      * import MarkdownIt from 'markdown-it'
      * const md = new MarkdownIt()
      *
      * md.renderer.rules.strong_open  = function () { return '<b>'; };
      * md.renderer.rules.strong_close = function () { return '</b>'; };
      *
      * const result = md.renderInline(...);
      * ```
      *
      * @example Each rule is called as independent static function with fixed signature
      * ```javascript
      * function my_token_render(tokens, idx, options, env, renderer) {
      *   // ...
      *   return renderedHTML;
      * }
      * ```
      */
      "rules",
      Object.assign({}, default_rules)
    );
  }
  /**
  * Render token attributes to string.
  */
  renderAttrs(token) {
    let i, l, result;
    if (!token.attrs) return "";
    result = "";
    for (i = 0, l = token.attrs.length; i < l; i++) result += ` ${escapeHtml(token.attrs[i][0])}="${escapeHtml(String(token.attrs[i][1]))}"`;
    return result;
  }
  /**
  * Default token renderer. Can be overriden by custom function
  * in {@link Renderer.rules}.
  */
  renderToken(tokens, idx, options) {
    const token = tokens[idx];
    let result = "";
    if (token.hidden) return "";
    let prev = idx - 1;
    while (prev >= 0 && tokens[prev].hidden && tokens[prev].nesting === 0) prev--;
    if (token.block && token.nesting !== -1 && prev >= 0 && tokens[prev].hidden && tokens[prev].nesting === -1) result += "\n";
    result += (token.nesting === -1 ? "</" : "<") + token.tag;
    result += this.renderAttrs(token);
    if (token.nesting === 0 && options.xhtmlOut) result += " /";
    let needLf = false;
    if (token.block) {
      needLf = true;
      if (token.nesting === 1) {
        let next = idx + 1;
        while (next < tokens.length && tokens[next].hidden && tokens[next].nesting === 0) next++;
        if (next < tokens.length) {
          const nextToken = tokens[next];
          if (nextToken.type === "inline" || nextToken.hidden) needLf = false;
          else if (nextToken.nesting === -1 && nextToken.tag === token.tag) needLf = false;
        }
      }
    }
    result += needLf ? ">\n" : ">";
    return result;
  }
  /**
  * The same as {@link Renderer.render}, but for single token of `inline` type.
  */
  renderInline(tokens, options, env) {
    let result = "";
    const rules = this.rules;
    for (let i = 0, len = tokens.length; i < len; i++) {
      const type = tokens[i].type;
      if (typeof rules[type] !== "undefined") result += rules[type](tokens, i, options, env, this);
      else result += this.renderToken(tokens, i, options);
    }
    return result;
  }
  /**
  * Special kludge for image `alt` attributes to conform CommonMark spec.
  * Don't try to use it! Spec requires to show `alt` content with stripped markup,
  * instead of simple escaping.
  */
  renderInlineAsText(tokens, options, env) {
    let result = "";
    for (let i = 0, len = tokens.length; i < len; i++) switch (tokens[i].type) {
      case "text":
      case "code_inline":
        result += tokens[i].content;
        break;
      case "image":
        result += this.renderInlineAsText(tokens[i].children, options, env);
        break;
      case "html_inline":
      case "html_block":
        result += tokens[i].content;
        break;
      case "softbreak":
      case "hardbreak":
        result += "\n";
    }
    return result;
  }
  /**
  * Takes token stream and generates HTML. Probably, you will never need to call
  * this method directly.
  */
  render(tokens, options, env) {
    let result = "";
    const rules = this.rules;
    for (let i = 0, len = tokens.length; i < len; i++) {
      const type = tokens[i].type;
      if (type === "inline") result += this.renderInline(tokens[i].children, options, env);
      else if (typeof rules[type] !== "undefined") result += rules[type](tokens, i, options, env, this);
      else result += this.renderToken(tokens, i, options);
    }
    return result;
  }
};
var StateCore = class {
  constructor(src, md, env) {
    _defineProperty(this, "tokens", []);
    _defineProperty(this, "inlineMode", false);
    _defineProperty(this, "Token", Token);
    this.src = src;
    this.env = env;
    this.md = md;
  }
};
var UNNORMALIZED_NEWLINE_RE = /\r\n?/g;
var NULL_RE = /\0/g;
function normalize(state) {
  let str;
  str = state.src.replace(UNNORMALIZED_NEWLINE_RE, "\n");
  str = str.replace(NULL_RE, "\uFFFD");
  state.src = str;
}
function block(state) {
  let token;
  if (state.inlineMode) {
    token = new state.Token("inline", "", 0);
    token.content = state.src;
    token.map = [0, 1];
    token.children = [];
    state.tokens.push(token);
  } else state.md.block.parse(state.src, state.md, state.env, state.tokens);
}
function strip_references(state) {
  const tokens = state.tokens;
  let last = 0;
  for (let curr = 0; curr < tokens.length; curr++) {
    if (tokens[curr].type === "reference_definition") continue;
    if (curr !== last) tokens[last] = tokens[curr];
    last++;
  }
  if (tokens.length !== last) tokens.length = last;
}
function inline(state) {
  const tokens = state.tokens;
  for (let i = 0, l = tokens.length; i < l; i++) {
    const tok = tokens[i];
    if (tok.type === "inline") state.md.inline.parse(tok.content, state.md, state.env, tok.children);
  }
}
function isLinkOpen$1(str) {
  return /^<a[>\s]/i.test(str);
}
function isLinkClose$1(str) {
  return /^<\/a\s*>/i.test(str);
}
function linkify$1(state) {
  const blockTokens2 = state.tokens;
  if (!state.md.options.linkify) return;
  for (let j = 0, l = blockTokens2.length; j < l; j++) {
    if (blockTokens2[j].type !== "inline" || !state.md.linkify.test(blockTokens2[j].content)) continue;
    const tokens = blockTokens2[j].children;
    const replacements = [];
    let htmlLinkLevel = 0;
    for (let i = tokens.length - 1; i >= 0; i--) {
      const currentToken = tokens[i];
      if (currentToken.type === "link_close") {
        i--;
        while (tokens[i].level !== currentToken.level && tokens[i].type !== "link_open") i--;
        continue;
      }
      if (currentToken.type === "html_inline") {
        if (isLinkOpen$1(currentToken.content) && htmlLinkLevel > 0) htmlLinkLevel--;
        if (isLinkClose$1(currentToken.content)) htmlLinkLevel++;
      }
      if (htmlLinkLevel > 0) continue;
      if (currentToken.type === "text" && state.md.linkify.test(currentToken.content)) {
        const text2 = currentToken.content;
        let links = state.md.linkify.match(text2);
        const nodes = [];
        let level = currentToken.level;
        let lastPos = 0;
        if (links.length > 0 && links[0].index === 0 && i > 0 && tokens[i - 1].type === "text_special") links = links.slice(1);
        for (let ln = 0; ln < links.length; ln++) {
          const url = links[ln].url;
          const fullUrl = state.md.normalizeLink(url);
          if (!state.md.validateLink(fullUrl)) continue;
          let urlText = links[ln].text;
          if (!links[ln].schema) urlText = state.md.normalizeLinkText(`http://${urlText}`).replace(/^http:\/\//, "");
          else if (links[ln].schema === "mailto:" && !/^mailto:/i.test(urlText)) urlText = state.md.normalizeLinkText(`mailto:${urlText}`).replace(/^mailto:/, "");
          else urlText = state.md.normalizeLinkText(urlText);
          const pos = links[ln].index;
          if (pos > lastPos) {
            const token = new state.Token("text", "", 0);
            token.content = text2.slice(lastPos, pos);
            token.level = level;
            nodes.push(token);
          }
          const token_o = new state.Token("link_open", "a", 1);
          token_o.attrs = [["href", fullUrl]];
          token_o.level = level++;
          token_o.markup = "linkify";
          token_o.info = "auto";
          nodes.push(token_o);
          const token_t = new state.Token("text", "", 0);
          token_t.content = urlText;
          token_t.level = level;
          nodes.push(token_t);
          const token_c = new state.Token("link_close", "a", -1);
          token_c.level = --level;
          token_c.markup = "linkify";
          token_c.info = "auto";
          nodes.push(token_c);
          lastPos = links[ln].lastIndex;
        }
        if (lastPos < text2.length) {
          const token = new state.Token("text", "", 0);
          token.content = text2.slice(lastPos);
          token.level = level;
          nodes.push(token);
        }
        replacements.push({
          index: i,
          nodes
        });
      }
    }
    if (replacements.length > 0) {
      let newTokensLength = tokens.length;
      for (const replacement of replacements) newTokensLength += replacement.nodes.length - 1;
      const newTokens = new Array(newTokensLength);
      let replacementIndex = 0;
      let newTokenIndex = 0;
      replacements.reverse();
      for (let i = 0; i < tokens.length; i++) {
        const replacement = replacements[replacementIndex];
        if ((replacement === null || replacement === void 0 ? void 0 : replacement.index) === i) {
          for (const node of replacement.nodes) newTokens[newTokenIndex++] = node;
          replacementIndex++;
        } else newTokens[newTokenIndex++] = tokens[i];
      }
      blockTokens2[j].children = newTokens;
    }
  }
}
var RARE_RE = /\+-|\.\.|\?\?\?\?|!!!!|,,|--/;
var SCOPED_ABBR_TEST_RE = /\((c|tm|r)\)/i;
var SCOPED_ABBR_RE = /\((c|tm|r)\)/gi;
var SCOPED_ABBR = {
  c: "\xA9",
  r: "\xAE",
  tm: "\u2122"
};
function replaceFn(match, name) {
  return SCOPED_ABBR[name.toLowerCase()];
}
function replace_scoped(inlineTokens) {
  let inside_autolink = 0;
  for (let i = inlineTokens.length - 1; i >= 0; i--) {
    const token = inlineTokens[i];
    if (token.type === "text" && !inside_autolink) token.content = token.content.replace(SCOPED_ABBR_RE, replaceFn);
    if (token.type === "link_open" && token.info === "auto") inside_autolink--;
    if (token.type === "link_close" && token.info === "auto") inside_autolink++;
  }
}
function replace_rare(inlineTokens) {
  let inside_autolink = 0;
  for (let i = inlineTokens.length - 1; i >= 0; i--) {
    const token = inlineTokens[i];
    if (token.type === "text" && !inside_autolink) {
      if (RARE_RE.test(token.content)) token.content = token.content.replace(/\+-/g, "\xB1").replace(/\.{2,}/g, "\u2026").replace(/([?!])…/g, "$1..").replace(/([?!]){4,}/g, "$1$1$1").replace(/,{2,}/g, ",").replace(/(^|[^-])---(?=[^-]|$)/gm, "$1\u2014").replace(/(^|\s)--(?=\s|$)/gm, "$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm, "$1\u2013");
    }
    if (token.type === "link_open" && token.info === "auto") inside_autolink--;
    if (token.type === "link_close" && token.info === "auto") inside_autolink++;
  }
}
function replace(state) {
  let blkIdx;
  if (!state.md.options.typographer) return;
  for (blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
    if (state.tokens[blkIdx].type !== "inline") continue;
    if (SCOPED_ABBR_TEST_RE.test(state.tokens[blkIdx].content)) replace_scoped(state.tokens[blkIdx].children);
    if (RARE_RE.test(state.tokens[blkIdx].content)) replace_rare(state.tokens[blkIdx].children);
  }
}
var QUOTE_TEST_RE = /['"]/;
var QUOTE_RE = /['"]/g;
var APOSTROPHE = "\u2019";
var MAX_OPENERS = 1e3;
function truncateStack(stack, heads, length) {
  while (stack.length > length) {
    const item = stack.pop();
    if (item.isSingleQuote) heads.single = item.prevSameQuoteIdx;
    else heads.double = item.prevSameQuoteIdx;
  }
}
function addReplacement(replacements, tokenIdx, pos, ch) {
  if (!replacements[tokenIdx]) replacements[tokenIdx] = [];
  replacements[tokenIdx].push({
    pos,
    ch
  });
}
function applyReplacements(str, replacements) {
  let result = "";
  let lastPos = 0;
  replacements.sort((a, b) => a.pos - b.pos);
  for (let i = 0; i < replacements.length; i++) {
    const replacement = replacements[i];
    result += str.slice(lastPos, replacement.pos) + replacement.ch;
    lastPos = replacement.pos + 1;
  }
  return result + str.slice(lastPos);
}
function process_inlines(tokens, state) {
  let j;
  const stack = [];
  const heads = {
    single: -1,
    double: -1
  };
  const replacements = {};
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const thisLevel = tokens[i].level;
    for (j = stack.length - 1; j >= 0; j--) if (stack[j].level <= thisLevel) break;
    truncateStack(stack, heads, j + 1);
    if (token.type !== "text") continue;
    const text2 = token.content;
    let pos = 0;
    const max = text2.length;
    OUTER: while (pos < max) {
      QUOTE_RE.lastIndex = pos;
      const t = QUOTE_RE.exec(text2);
      if (!t) break;
      let canOpen = true;
      let canClose = true;
      pos = t.index + 1;
      const isSingle = t[0] === "'";
      let lastChar = 32;
      if (t.index - 1 >= 0) lastChar = text2.charCodeAt(t.index - 1);
      else for (j = i - 1; j >= 0; j--) {
        if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
        if (!tokens[j].content) continue;
        lastChar = tokens[j].content.charCodeAt(tokens[j].content.length - 1);
        break;
      }
      let nextChar = 32;
      if (pos < max) nextChar = text2.charCodeAt(pos);
      else for (j = i + 1; j < tokens.length; j++) {
        if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
        if (!tokens[j].content) continue;
        nextChar = tokens[j].content.charCodeAt(0);
        break;
      }
      const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
      const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
      const isLastWhiteSpace = isWhiteSpace2(lastChar);
      const isNextWhiteSpace = isWhiteSpace2(nextChar);
      if (isNextWhiteSpace) canOpen = false;
      else if (isNextPunctChar) {
        if (!(isLastWhiteSpace || isLastPunctChar)) canOpen = false;
      }
      if (isLastWhiteSpace) canClose = false;
      else if (isLastPunctChar) {
        if (!(isNextWhiteSpace || isNextPunctChar)) canClose = false;
      }
      if (nextChar === 34 && t[0] === '"') {
        if (lastChar >= 48 && lastChar <= 57) canClose = canOpen = false;
      }
      if (canOpen && canClose) {
        canOpen = isLastPunctChar;
        canClose = isNextPunctChar;
      }
      if (!canOpen && !canClose) {
        if (isSingle) addReplacement(replacements, i, t.index, APOSTROPHE);
        continue;
      }
      if (canClose) {
        j = isSingle ? heads.single : heads.double;
        if (j >= 0 && stack[j].level === thisLevel) {
          const item = stack[j];
          let openQuote;
          let closeQuote;
          if (isSingle) {
            openQuote = state.md.options.quotes[2];
            closeQuote = state.md.options.quotes[3];
          } else {
            openQuote = state.md.options.quotes[0];
            closeQuote = state.md.options.quotes[1];
          }
          addReplacement(replacements, i, t.index, closeQuote);
          addReplacement(replacements, item.tokenIdx, item.contentPos, openQuote);
          truncateStack(stack, heads, j);
          continue OUTER;
        }
      }
      if (canOpen) {
        if (stack.length >= MAX_OPENERS) return;
        stack.push({
          tokenIdx: i,
          contentPos: t.index,
          isSingleQuote: isSingle,
          level: thisLevel,
          prevSameQuoteIdx: isSingle ? heads.single : heads.double
        });
        if (isSingle) heads.single = stack.length - 1;
        else heads.double = stack.length - 1;
      } else if (canClose && isSingle) addReplacement(replacements, i, t.index, APOSTROPHE);
    }
  }
  Object.keys(replacements).forEach(function(tokenIdx) {
    const idx = Number(tokenIdx);
    tokens[idx].content = applyReplacements(tokens[idx].content, replacements[tokenIdx]);
  });
}
function smartquotes(state) {
  if (!state.md.options.typographer) return;
  for (let blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
    if (state.tokens[blkIdx].type !== "inline" || !QUOTE_TEST_RE.test(state.tokens[blkIdx].content)) continue;
    process_inlines(state.tokens[blkIdx].children, state);
  }
}
function join_alt(tokens) {
  let curr, last;
  const max = tokens.length;
  for (curr = 0; curr < max; curr++) if (tokens[curr].type === "text_special") tokens[curr].type = "text";
  for (curr = last = 0; curr < max; curr++) if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
  else {
    if (curr !== last) tokens[last] = tokens[curr];
    last++;
  }
  if (curr !== last) tokens.length = last;
}
function text_join(state) {
  let curr, last;
  const blockTokens2 = state.tokens;
  const l = blockTokens2.length;
  for (let j = 0; j < l; j++) {
    if (blockTokens2[j].type !== "inline") continue;
    const tokens = blockTokens2[j].children;
    const max = tokens.length;
    for (curr = 0; curr < max; curr++) {
      if (tokens[curr].type === "text_special") tokens[curr].type = "text";
      if (tokens[curr].children) join_alt(tokens[curr].children);
    }
    for (curr = last = 0; curr < max; curr++) if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
    else {
      if (curr !== last) tokens[last] = tokens[curr];
      last++;
    }
    if (curr !== last) tokens.length = last;
  }
}
var _rules$2 = [
  ["normalize", normalize],
  ["block", block],
  ["strip_references", strip_references],
  ["inline", inline],
  ["linkify", linkify$1],
  ["replacements", replace],
  ["smartquotes", smartquotes],
  ["text_join", text_join]
];
var ParserCore = class {
  constructor() {
    _defineProperty(
      this,
      /**
      * {@link Ruler} instance. Keep configuration of core rules.
      */
      "ruler",
      new Ruler()
    );
    _defineProperty(this, "State", StateCore);
    for (let i = 0; i < _rules$2.length; i++) this.ruler.push(_rules$2[i][0], _rules$2[i][1]);
  }
  /**
  * Executes core chain rules.
  */
  process(state) {
    const rules = this.ruler.getRules("");
    for (let i = 0, l = rules.length; i < l; i++) rules[i](state);
  }
};
var StateBlock = class {
  constructor(src, md, env, tokens) {
    _defineProperty(this, "bMarks", []);
    _defineProperty(this, "eMarks", []);
    _defineProperty(this, "tShift", []);
    _defineProperty(this, "sCount", []);
    _defineProperty(this, "bsCount", []);
    _defineProperty(this, "blkIndent", 0);
    _defineProperty(this, "line", 0);
    _defineProperty(this, "lineMax", 0);
    _defineProperty(this, "tight", false);
    _defineProperty(this, "listIndent", -1);
    _defineProperty(this, "parentType", "root");
    _defineProperty(this, "level", 0);
    _defineProperty(this, "Token", Token);
    this.src = src;
    this.md = md;
    this.env = env;
    this.tokens = tokens;
    const s = this.src;
    for (let start = 0, pos = 0, indent = 0, offset = 0, len = s.length, indent_found = false; pos < len; pos++) {
      const ch = s.charCodeAt(pos);
      if (!indent_found) {
        if (isSpace(ch)) {
          indent++;
          if (ch === 9) offset += 4 - offset % 4;
          else offset++;
          continue;
        } else indent_found = true;
      }
      if (ch === 10 || pos === len - 1) {
        if (ch !== 10) pos++;
        this.bMarks.push(start);
        this.eMarks.push(pos);
        this.tShift.push(indent);
        this.sCount.push(offset);
        this.bsCount.push(0);
        indent_found = false;
        indent = 0;
        offset = 0;
        start = pos + 1;
      }
    }
    this.bMarks.push(s.length);
    this.eMarks.push(s.length);
    this.tShift.push(0);
    this.sCount.push(0);
    this.bsCount.push(0);
    this.lineMax = this.bMarks.length - 1;
  }
  push(type, tag, nesting) {
    const token = new Token(type, tag, nesting);
    token.block = true;
    if (nesting < 0) this.level--;
    token.level = this.level;
    if (nesting > 0) this.level++;
    this.tokens.push(token);
    return token;
  }
  isEmpty(line) {
    return this.bMarks[line] + this.tShift[line] >= this.eMarks[line];
  }
  skipEmptyLines(from) {
    for (let max = this.lineMax; from < max; from++) if (this.bMarks[from] + this.tShift[from] < this.eMarks[from]) break;
    return from;
  }
  skipSpaces(pos) {
    for (let max = this.src.length; pos < max; pos++) if (!isSpace(this.src.charCodeAt(pos))) break;
    return pos;
  }
  skipSpacesBack(pos, min) {
    if (pos <= min) return pos;
    while (pos > min) if (!isSpace(this.src.charCodeAt(--pos))) return pos + 1;
    return pos;
  }
  skipChars(pos, code2) {
    for (let max = this.src.length; pos < max; pos++) if (this.src.charCodeAt(pos) !== code2) break;
    return pos;
  }
  skipCharsBack(pos, code2, min) {
    if (pos <= min) return pos;
    while (pos > min) if (code2 !== this.src.charCodeAt(--pos)) return pos + 1;
    return pos;
  }
  getLines(begin, end, indent, keepLastLF) {
    if (begin >= end) return "";
    const queue = new Array(end - begin);
    for (let i = 0, line = begin; line < end; line++, i++) {
      let lineIndent = 0;
      const lineStart = this.bMarks[line];
      let first = lineStart;
      let last;
      if (line + 1 < end || keepLastLF) last = this.eMarks[line] + 1;
      else last = this.eMarks[line];
      while (first < last && lineIndent < indent) {
        const ch = this.src.charCodeAt(first);
        if (isSpace(ch)) {
          if (ch === 9) lineIndent += 4 - (lineIndent + this.bsCount[line]) % 4;
          else lineIndent++;
        } else if (first - lineStart < this.tShift[line]) lineIndent++;
        else break;
        first++;
      }
      if (lineIndent > indent) queue[i] = new Array(lineIndent - indent + 1).join(" ") + this.src.slice(first, last);
      else queue[i] = this.src.slice(first, last);
    }
    return queue.join("");
  }
};
var MAX_AUTOCOMPLETED_CELLS = 65536;
function getLine(state, line) {
  const pos = state.bMarks[line] + state.tShift[line];
  const max = state.eMarks[line];
  return state.src.slice(pos, max);
}
function escapedSplit(str) {
  const result = [];
  const max = str.length;
  let pos = 0;
  let ch = str.charCodeAt(pos);
  let isEscaped = false;
  let lastPos = 0;
  let current = "";
  while (pos < max) {
    if (ch === 124) {
      if (!isEscaped) {
        result.push(current + str.substring(lastPos, pos));
        current = "";
        lastPos = pos + 1;
      } else {
        current += str.substring(lastPos, pos - 1);
        lastPos = pos;
      }
    }
    isEscaped = ch === 92;
    pos++;
    ch = str.charCodeAt(pos);
  }
  result.push(current + str.substring(lastPos));
  return result;
}
function table(state, startLine, endLine, silent) {
  if (startLine + 2 > endLine) return false;
  let nextLine = startLine + 1;
  if (state.sCount[nextLine] < state.blkIndent) return false;
  if (state.sCount[nextLine] - state.blkIndent >= 4) return false;
  let pos = state.bMarks[nextLine] + state.tShift[nextLine];
  if (pos >= state.eMarks[nextLine]) return false;
  const firstCh = state.src.charCodeAt(pos++);
  if (firstCh !== 124 && firstCh !== 45 && firstCh !== 58) return false;
  if (pos >= state.eMarks[nextLine]) return false;
  const secondCh = state.src.charCodeAt(pos++);
  if (secondCh !== 124 && secondCh !== 45 && secondCh !== 58 && !isSpace(secondCh)) return false;
  if (firstCh === 45 && isSpace(secondCh)) return false;
  while (pos < state.eMarks[nextLine]) {
    const ch = state.src.charCodeAt(pos);
    if (ch !== 124 && ch !== 45 && ch !== 58 && !isSpace(ch)) return false;
    pos++;
  }
  let lineText = getLine(state, startLine + 1);
  let columns = lineText.split("|");
  const aligns = [];
  for (let i = 0; i < columns.length; i++) {
    const t = columns[i].trim();
    if (!t) {
      if (i === 0 || i === columns.length - 1) continue;
      else return false;
    }
    if (!/^:?-+:?$/.test(t)) return false;
    if (t.charCodeAt(t.length - 1) === 58) aligns.push(t.charCodeAt(0) === 58 ? "center" : "right");
    else if (t.charCodeAt(0) === 58) aligns.push("left");
    else aligns.push("");
  }
  lineText = getLine(state, startLine).trim();
  if (lineText.indexOf("|") === -1) return false;
  if (state.sCount[startLine] - state.blkIndent >= 4) return false;
  columns = escapedSplit(lineText);
  if (columns.length && columns[0] === "") columns.shift();
  if (columns.length && columns[columns.length - 1] === "") columns.pop();
  const columnCount = columns.length;
  if (columnCount === 0 || columnCount !== aligns.length) return false;
  if (silent) return true;
  const oldParentType = state.parentType;
  state.parentType = "table";
  const terminatorRules = state.md.block.ruler.getRules("blockquote");
  const token_to = state.push("table_open", "table", 1);
  const tableLines = [startLine, 0];
  token_to.map = tableLines;
  const token_tho = state.push("thead_open", "thead", 1);
  token_tho.map = [startLine, startLine + 1];
  const token_htro = state.push("tr_open", "tr", 1);
  token_htro.map = [startLine, startLine + 1];
  for (let i = 0; i < columns.length; i++) {
    const token_ho = state.push("th_open", "th", 1);
    if (aligns[i]) token_ho.attrs = [["style", `text-align:${aligns[i]}`]];
    const token_il = state.push("inline", "", 0);
    token_il.content = columns[i].trim();
    token_il.children = [];
    state.push("th_close", "th", -1);
  }
  state.push("tr_close", "tr", -1);
  state.push("thead_close", "thead", -1);
  let tbodyLines;
  let autocompletedCells = 0;
  for (nextLine = startLine + 2; nextLine < endLine; nextLine++) {
    if (state.sCount[nextLine] < state.blkIndent) break;
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
      terminate = true;
      break;
    }
    if (terminate) break;
    lineText = getLine(state, nextLine).trim();
    if (!lineText) break;
    if (state.sCount[nextLine] - state.blkIndent >= 4) break;
    columns = escapedSplit(lineText);
    if (columns.length && columns[0] === "") columns.shift();
    if (columns.length && columns[columns.length - 1] === "") columns.pop();
    autocompletedCells += columnCount - columns.length;
    if (autocompletedCells > MAX_AUTOCOMPLETED_CELLS) break;
    if (nextLine === startLine + 2) {
      const token_tbo = state.push("tbody_open", "tbody", 1);
      token_tbo.map = tbodyLines = [startLine + 2, 0];
    }
    const token_tro = state.push("tr_open", "tr", 1);
    token_tro.map = [nextLine, nextLine + 1];
    for (let i = 0; i < columnCount; i++) {
      const token_tdo = state.push("td_open", "td", 1);
      if (aligns[i]) token_tdo.attrs = [["style", `text-align:${aligns[i]}`]];
      const token_il = state.push("inline", "", 0);
      token_il.content = columns[i] ? columns[i].trim() : "";
      token_il.children = [];
      state.push("td_close", "td", -1);
    }
    state.push("tr_close", "tr", -1);
  }
  if (tbodyLines) {
    state.push("tbody_close", "tbody", -1);
    tbodyLines[1] = nextLine;
  }
  state.push("table_close", "table", -1);
  tableLines[1] = nextLine;
  state.parentType = oldParentType;
  state.line = nextLine;
  return true;
}
function code(state, startLine, endLine) {
  if (state.sCount[startLine] - state.blkIndent < 4) return false;
  let nextLine = startLine + 1;
  let last = nextLine;
  while (nextLine < endLine) {
    if (state.isEmpty(nextLine)) {
      nextLine++;
      continue;
    }
    if (state.sCount[nextLine] - state.blkIndent >= 4) {
      nextLine++;
      last = nextLine;
      continue;
    }
    break;
  }
  state.line = last;
  const token = state.push("code_block", "code", 0);
  token.content = state.getLines(startLine, last, 4 + state.blkIndent, false) + "\n";
  token.map = [startLine, state.line];
  return true;
}
function fence(state, startLine, endLine, silent) {
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let max = state.eMarks[startLine];
  if (state.sCount[startLine] - state.blkIndent >= 4) return false;
  if (pos + 3 > max) return false;
  const marker = state.src.charCodeAt(pos);
  if (marker !== 126 && marker !== 96) return false;
  let mem = pos;
  pos = state.skipChars(pos, marker);
  let len = pos - mem;
  if (len < 3) return false;
  const markup = state.src.slice(mem, pos);
  const params = state.src.slice(pos, max);
  if (marker === 96) {
    if (params.indexOf(String.fromCharCode(marker)) >= 0) return false;
  }
  if (silent) return true;
  let nextLine = startLine;
  let haveEndMarker = false;
  for (; ; ) {
    nextLine++;
    if (nextLine >= endLine) break;
    pos = mem = state.bMarks[nextLine] + state.tShift[nextLine];
    max = state.eMarks[nextLine];
    if (pos < max && state.sCount[nextLine] < state.blkIndent) break;
    if (state.src.charCodeAt(pos) !== marker) continue;
    if (state.sCount[nextLine] - state.blkIndent >= 4) continue;
    pos = state.skipChars(pos, marker);
    if (pos - mem < len) continue;
    pos = state.skipSpaces(pos);
    if (pos < max) continue;
    haveEndMarker = true;
    break;
  }
  len = state.sCount[startLine];
  state.line = nextLine + (haveEndMarker ? 1 : 0);
  const token = state.push("fence", "code", 0);
  token.info = params;
  token.content = state.getLines(startLine + 1, nextLine, len, true);
  token.markup = markup;
  token.map = [startLine, state.line];
  return true;
}
function blockquote(state, startLine, endLine, silent) {
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let max = state.eMarks[startLine];
  const oldLineMax = state.lineMax;
  if (state.sCount[startLine] - state.blkIndent >= 4) return false;
  if (state.src.charCodeAt(pos) !== 62) return false;
  if (silent) return true;
  const oldBMarks = [];
  const oldBSCount = [];
  const oldSCount = [];
  const oldTShift = [];
  const terminatorRules = state.md.block.ruler.getRules("blockquote");
  const oldParentType = state.parentType;
  state.parentType = "blockquote";
  let lastLineEmpty = false;
  let nextLine;
  for (nextLine = startLine; nextLine < endLine; nextLine++) {
    const isOutdented = state.sCount[nextLine] < state.blkIndent;
    pos = state.bMarks[nextLine] + state.tShift[nextLine];
    max = state.eMarks[nextLine];
    if (pos >= max) break;
    if (state.src.charCodeAt(pos++) === 62 && !isOutdented) {
      let initial = state.sCount[nextLine] + 1;
      let spaceAfterMarker;
      let adjustTab;
      if (state.src.charCodeAt(pos) === 32) {
        pos++;
        initial++;
        adjustTab = false;
        spaceAfterMarker = true;
      } else if (state.src.charCodeAt(pos) === 9) {
        spaceAfterMarker = true;
        if ((state.bsCount[nextLine] + initial) % 4 === 3) {
          pos++;
          initial++;
          adjustTab = false;
        } else adjustTab = true;
      } else spaceAfterMarker = false;
      let offset = initial;
      oldBMarks.push(state.bMarks[nextLine]);
      state.bMarks[nextLine] = pos;
      while (pos < max) {
        const ch = state.src.charCodeAt(pos);
        if (isSpace(ch)) {
          if (ch === 9) offset += 4 - (offset + state.bsCount[nextLine] + (adjustTab ? 1 : 0)) % 4;
          else offset++;
        } else break;
        pos++;
      }
      lastLineEmpty = pos >= max;
      oldBSCount.push(state.bsCount[nextLine]);
      state.bsCount[nextLine] = state.sCount[nextLine] + 1 + (spaceAfterMarker ? 1 : 0);
      oldSCount.push(state.sCount[nextLine]);
      state.sCount[nextLine] = offset - initial;
      oldTShift.push(state.tShift[nextLine]);
      state.tShift[nextLine] = pos - state.bMarks[nextLine];
      continue;
    }
    if (lastLineEmpty) break;
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
      terminate = true;
      break;
    }
    if (terminate) {
      state.lineMax = nextLine;
      if (state.blkIndent !== 0) {
        oldBMarks.push(state.bMarks[nextLine]);
        oldBSCount.push(state.bsCount[nextLine]);
        oldTShift.push(state.tShift[nextLine]);
        oldSCount.push(state.sCount[nextLine]);
        state.sCount[nextLine] -= state.blkIndent;
      }
      break;
    }
    oldBMarks.push(state.bMarks[nextLine]);
    oldBSCount.push(state.bsCount[nextLine]);
    oldTShift.push(state.tShift[nextLine]);
    oldSCount.push(state.sCount[nextLine]);
    state.sCount[nextLine] = -1;
  }
  const oldIndent = state.blkIndent;
  state.blkIndent = 0;
  const token_o = state.push("blockquote_open", "blockquote", 1);
  token_o.markup = ">";
  const lines = [startLine, 0];
  token_o.map = lines;
  state.md.block.tokenize(state, startLine, nextLine);
  const token_c = state.push("blockquote_close", "blockquote", -1);
  token_c.markup = ">";
  state.lineMax = oldLineMax;
  state.parentType = oldParentType;
  lines[1] = state.line;
  for (let i = 0; i < oldTShift.length; i++) {
    state.bMarks[i + startLine] = oldBMarks[i];
    state.tShift[i + startLine] = oldTShift[i];
    state.sCount[i + startLine] = oldSCount[i];
    state.bsCount[i + startLine] = oldBSCount[i];
  }
  state.blkIndent = oldIndent;
  return true;
}
function hr(state, startLine, endLine, silent) {
  const max = state.eMarks[startLine];
  if (state.sCount[startLine] - state.blkIndent >= 4) return false;
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  const marker = state.src.charCodeAt(pos++);
  if (marker !== 42 && marker !== 45 && marker !== 95) return false;
  let cnt = 1;
  while (pos < max) {
    const ch = state.src.charCodeAt(pos++);
    if (ch !== marker && !isSpace(ch)) return false;
    if (ch === marker) cnt++;
  }
  if (cnt < 3) return false;
  if (silent) return true;
  state.line = startLine + 1;
  const token = state.push("hr", "hr", 0);
  token.map = [startLine, state.line];
  token.markup = Array(cnt + 1).join(String.fromCharCode(marker));
  return true;
}
function skipBulletListMarker(state, startLine) {
  const max = state.eMarks[startLine];
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  const marker = state.src.charCodeAt(pos++);
  if (marker !== 42 && marker !== 45 && marker !== 43) return -1;
  if (pos < max) {
    if (!isSpace(state.src.charCodeAt(pos))) return -1;
  }
  return pos;
}
function skipOrderedListMarker(state, startLine) {
  const start = state.bMarks[startLine] + state.tShift[startLine];
  const max = state.eMarks[startLine];
  let pos = start;
  if (pos + 1 >= max) return -1;
  let ch = state.src.charCodeAt(pos++);
  if (ch < 48 || ch > 57) return -1;
  for (; ; ) {
    if (pos >= max) return -1;
    ch = state.src.charCodeAt(pos++);
    if (ch >= 48 && ch <= 57) {
      if (pos - start >= 10) return -1;
      continue;
    }
    if (ch === 41 || ch === 46) break;
    return -1;
  }
  if (pos < max) {
    ch = state.src.charCodeAt(pos);
    if (!isSpace(ch)) return -1;
  }
  return pos;
}
function markTightParagraphs(state, idx) {
  const level = state.level + 2;
  for (let i = idx + 2, l = state.tokens.length - 2; i < l; i++) if (state.tokens[i].level === level && state.tokens[i].type === "paragraph_open") {
    state.tokens[i + 2].hidden = true;
    state.tokens[i].hidden = true;
    i += 2;
  }
}
function list(state, startLine, endLine, silent) {
  let max, pos, start, token;
  let nextLine = startLine;
  let tight = true;
  if (state.sCount[nextLine] - state.blkIndent >= 4) return false;
  if (state.listIndent >= 0 && state.sCount[nextLine] - state.listIndent >= 4 && state.sCount[nextLine] < state.blkIndent) return false;
  let isTerminatingParagraph = false;
  if (silent && state.parentType === "paragraph") {
    if (state.sCount[nextLine] >= state.blkIndent) isTerminatingParagraph = true;
  }
  let isOrdered;
  let markerValue;
  let posAfterMarker;
  if ((posAfterMarker = skipOrderedListMarker(state, nextLine)) >= 0) {
    isOrdered = true;
    start = state.bMarks[nextLine] + state.tShift[nextLine];
    markerValue = Number(state.src.slice(start, posAfterMarker - 1));
    if (isTerminatingParagraph && markerValue !== 1) return false;
  } else if ((posAfterMarker = skipBulletListMarker(state, nextLine)) >= 0) isOrdered = false;
  else return false;
  if (isTerminatingParagraph) {
    if (state.skipSpaces(posAfterMarker) >= state.eMarks[nextLine]) return false;
  }
  if (silent) return true;
  const markerCharCode = state.src.charCodeAt(posAfterMarker - 1);
  const listTokIdx = state.tokens.length;
  if (isOrdered) {
    token = state.push("ordered_list_open", "ol", 1);
    if (markerValue !== 1) token.attrs = [["start", markerValue]];
  } else token = state.push("bullet_list_open", "ul", 1);
  const listLines = [nextLine, 0];
  token.map = listLines;
  token.markup = String.fromCharCode(markerCharCode);
  let prevEmptyEnd = false;
  const terminatorRules = state.md.block.ruler.getRules("list");
  const oldParentType = state.parentType;
  state.parentType = "list";
  while (nextLine < endLine) {
    pos = posAfterMarker;
    max = state.eMarks[nextLine];
    const initial = state.sCount[nextLine] + posAfterMarker - (state.bMarks[nextLine] + state.tShift[nextLine]);
    let offset = initial;
    while (pos < max) {
      const ch = state.src.charCodeAt(pos);
      if (ch === 9) offset += 4 - (offset + state.bsCount[nextLine]) % 4;
      else if (ch === 32) offset++;
      else break;
      pos++;
    }
    const contentStart = pos;
    let indentAfterMarker;
    if (contentStart >= max) indentAfterMarker = 1;
    else indentAfterMarker = offset - initial;
    if (indentAfterMarker > 4) indentAfterMarker = 1;
    const indent = initial + indentAfterMarker;
    token = state.push("list_item_open", "li", 1);
    token.markup = String.fromCharCode(markerCharCode);
    const itemLines = [nextLine, 0];
    token.map = itemLines;
    if (isOrdered) token.info = state.src.slice(start, posAfterMarker - 1);
    const oldTight = state.tight;
    const oldTShift = state.tShift[nextLine];
    const oldSCount = state.sCount[nextLine];
    const oldListIndent = state.listIndent;
    state.listIndent = state.blkIndent;
    state.blkIndent = indent;
    state.tight = true;
    state.tShift[nextLine] = contentStart - state.bMarks[nextLine];
    state.sCount[nextLine] = offset;
    if (contentStart >= max && state.isEmpty(nextLine + 1)) state.line = Math.min(state.line + 2, endLine);
    else state.md.block.tokenize(state, nextLine, endLine);
    if (!state.tight || prevEmptyEnd) tight = false;
    prevEmptyEnd = state.line - nextLine > 1 && state.isEmpty(state.line - 1);
    state.blkIndent = state.listIndent;
    state.listIndent = oldListIndent;
    state.tShift[nextLine] = oldTShift;
    state.sCount[nextLine] = oldSCount;
    state.tight = oldTight;
    token = state.push("list_item_close", "li", -1);
    token.markup = String.fromCharCode(markerCharCode);
    nextLine = state.line;
    itemLines[1] = nextLine;
    if (nextLine >= endLine) break;
    if (state.sCount[nextLine] < state.blkIndent) break;
    if (state.sCount[nextLine] - state.blkIndent >= 4) break;
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
      terminate = true;
      break;
    }
    if (terminate) break;
    if (isOrdered) {
      posAfterMarker = skipOrderedListMarker(state, nextLine);
      if (posAfterMarker < 0) break;
      start = state.bMarks[nextLine] + state.tShift[nextLine];
    } else {
      posAfterMarker = skipBulletListMarker(state, nextLine);
      if (posAfterMarker < 0) break;
    }
    if (markerCharCode !== state.src.charCodeAt(posAfterMarker - 1)) break;
  }
  if (isOrdered) token = state.push("ordered_list_close", "ol", -1);
  else token = state.push("bullet_list_close", "ul", -1);
  token.markup = String.fromCharCode(markerCharCode);
  listLines[1] = nextLine;
  state.line = nextLine;
  state.parentType = oldParentType;
  if (tight) markTightParagraphs(state, listTokIdx);
  return true;
}
var MAX_LABEL_LENGTH = 999;
function countCodePoints(str) {
  let length = str.length;
  for (let i = 0; i < str.length - 1; i++) {
    const high = str.charCodeAt(i);
    if (high < 55296 || high > 56319) continue;
    const low = str.charCodeAt(i + 1);
    if (low >= 56320 && low <= 57343) {
      length--;
      i++;
    }
  }
  return length;
}
function lineEnd(state, line) {
  return Math.min(state.eMarks[line] + 1, state.src.length);
}
function getNextLinePos(state, nextLine) {
  const endLine = state.lineMax;
  if (nextLine >= endLine || state.isEmpty(nextLine)) return -1;
  let isContinuation = false;
  if (state.sCount[nextLine] - state.blkIndent > 3) isContinuation = true;
  if (state.sCount[nextLine] < 0) isContinuation = true;
  if (!isContinuation) {
    const terminatorRules = state.md.block.ruler.getRules("reference");
    const oldParentType = state.parentType;
    state.parentType = "reference";
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
      terminate = true;
      break;
    }
    state.parentType = oldParentType;
    if (terminate) return -1;
  }
  return state.bMarks[nextLine] + state.tShift[nextLine];
}
function reference(state, startLine, _endLine, silent) {
  const src = state.src;
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let nextLine = startLine + 1;
  if (state.sCount[startLine] - state.blkIndent >= 4) return false;
  if (src.charCodeAt(pos) !== 91) return false;
  let max = lineEnd(state, startLine);
  let rawLabel = "";
  let labelEnd = -1;
  let segmentStart = ++pos;
  while (pos < max) {
    if (rawLabel.length + pos - segmentStart > MAX_LABEL_LENGTH * 2) return false;
    let ch = src.charCodeAt(pos);
    if (ch === 91) return false;
    if (ch === 93) {
      labelEnd = pos;
      break;
    }
    if (ch === 92) ch = src.charCodeAt(++pos);
    if (ch === 10 && pos < max) {
      const nextPos = getNextLinePos(state, nextLine);
      if (nextPos < 0) return false;
      rawLabel += src.slice(segmentStart, max);
      pos = segmentStart = nextPos;
      max = lineEnd(state, nextLine++);
      continue;
    }
    pos++;
  }
  if (labelEnd < 0 || src.charCodeAt(labelEnd + 1) !== 58) return false;
  rawLabel += src.slice(segmentStart, labelEnd);
  if (rawLabel.length > MAX_LABEL_LENGTH && countCodePoints(rawLabel) > MAX_LABEL_LENGTH) return false;
  pos = labelEnd + 2;
  while (pos < max) {
    const ch = src.charCodeAt(pos);
    if (ch === 10) {
      const nextPos = getNextLinePos(state, nextLine);
      if (nextPos < 0) break;
      pos = nextPos;
      max = lineEnd(state, nextLine++);
    } else if (isSpace(ch)) pos++;
    else break;
  }
  const destRes = state.md.helpers.parseLinkDestination(src, pos, max);
  if (!destRes.ok) return false;
  const href = state.md.normalizeLink(destRes.str);
  if (!state.md.validateLink(href)) return false;
  pos = destRes.pos;
  const destEndPos = pos;
  const destEndMax = max;
  const destEndLineNo = nextLine;
  while (pos < max) {
    const ch = src.charCodeAt(pos);
    if (ch === 10) {
      const nextPos = getNextLinePos(state, nextLine);
      if (nextPos < 0) break;
      pos = nextPos;
      max = lineEnd(state, nextLine++);
    } else if (isSpace(ch)) pos++;
    else break;
  }
  const titleStart = pos;
  let titleRes = state.md.helpers.parseLinkTitle(src, pos, max);
  while (titleRes.can_continue) {
    const nextPos = getNextLinePos(state, nextLine);
    if (nextPos < 0) break;
    pos = nextPos;
    max = lineEnd(state, nextLine++);
    titleRes = state.md.helpers.parseLinkTitle(src, pos, max, titleRes);
  }
  let title;
  if (titleStart !== destEndPos && titleRes.ok) {
    title = titleRes.str;
    pos = titleRes.pos;
  } else {
    title = "";
    pos = destEndPos;
    max = destEndMax;
    nextLine = destEndLineNo;
  }
  while (pos < max) {
    if (!isSpace(src.charCodeAt(pos))) break;
    pos++;
  }
  if (pos < max && src.charCodeAt(pos) !== 10) {
    if (title) {
      title = "";
      pos = destEndPos;
      max = destEndMax;
      nextLine = destEndLineNo;
      while (pos < max) {
        if (!isSpace(src.charCodeAt(pos))) break;
        pos++;
      }
    }
  }
  if (pos < max && src.charCodeAt(pos) !== 10) return false;
  const label = normalizeReference(rawLabel);
  if (!label) return false;
  if (silent) return true;
  if (typeof state.env.references === "undefined") state.env.references = {};
  if (typeof state.env.references[label] === "undefined") state.env.references[label] = {
    title,
    href
  };
  const token = state.push("reference_definition", "", 0);
  token.map = [startLine, nextLine];
  token.hidden = true;
  const meta = /* @__PURE__ */ Object.create(null);
  meta.label = label;
  token.meta = meta;
  state.line = nextLine;
  return true;
}
var html_blocks_default = [
  "address",
  "article",
  "aside",
  "base",
  "basefont",
  "blockquote",
  "body",
  "caption",
  "center",
  "col",
  "colgroup",
  "dd",
  "details",
  "dialog",
  "dir",
  "div",
  "dl",
  "dt",
  "fieldset",
  "figcaption",
  "figure",
  "footer",
  "form",
  "frame",
  "frameset",
  "h1",
  "h2",
  "h3",
  "h4",
  "h5",
  "h6",
  "head",
  "header",
  "hr",
  "html",
  "iframe",
  "legend",
  "li",
  "link",
  "main",
  "menu",
  "menuitem",
  "nav",
  "noframes",
  "ol",
  "optgroup",
  "option",
  "p",
  "param",
  "search",
  "section",
  "summary",
  "table",
  "tbody",
  "td",
  "tfoot",
  "th",
  "thead",
  "title",
  "tr",
  "track",
  "ul"
];
var open_tag = `<[A-Za-z][A-Za-z0-9\\-]*(?:\\s+[a-zA-Z_:][a-zA-Z0-9:._-]*(?:\\s*=\\s*(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*"))?)*\\s*\\/?>`;
var close_tag = "<\\/[A-Za-z][A-Za-z0-9\\-]*\\s*>";
new RegExp(`^(?:${open_tag}|${close_tag}|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);
var HTML_OPEN_CLOSE_TAG_RE = new RegExp(`^(?:${open_tag}|${close_tag})`);
var HTML_SEQUENCES = [
  [
    /^<(script|pre|style|textarea)(?=(\s|>|$))/i,
    /<\/(script|pre|style|textarea)>/i,
    true
  ],
  [
    /^<!--/,
    /-->/,
    true
  ],
  [
    /^<\?/,
    /\?>/,
    true
  ],
  [
    /^<![A-Za-z]/,
    />/,
    true
  ],
  [
    /^<!\[CDATA\[/,
    /\]\]>/,
    true
  ],
  [
    new RegExp(`^</?(${html_blocks_default.join("|")})(?=(\\s|/?>|$))`, "i"),
    /^$/,
    true
  ],
  [
    new RegExp(`${HTML_OPEN_CLOSE_TAG_RE.source}\\s*$`),
    /^$/,
    false
  ]
];
function html_block(state, startLine, endLine, silent) {
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let max = state.eMarks[startLine];
  if (state.sCount[startLine] - state.blkIndent >= 4) return false;
  if (!state.md.options.html) return false;
  if (state.src.charCodeAt(pos) !== 60) return false;
  let lineText = state.src.slice(pos, max);
  let i = 0;
  for (; i < HTML_SEQUENCES.length; i++) if (HTML_SEQUENCES[i][0].test(lineText)) break;
  if (i === HTML_SEQUENCES.length) return false;
  if (silent) return HTML_SEQUENCES[i][2];
  let nextLine = startLine + 1;
  const endsOnBlankLine = HTML_SEQUENCES[i][1].test("");
  if (!HTML_SEQUENCES[i][1].test(lineText)) for (; nextLine < endLine; nextLine++) {
    if (state.sCount[nextLine] < state.blkIndent) {
      if (endsOnBlankLine || !state.isEmpty(nextLine)) break;
    }
    pos = state.bMarks[nextLine] + state.tShift[nextLine];
    max = state.eMarks[nextLine];
    lineText = state.src.slice(pos, max);
    if (HTML_SEQUENCES[i][1].test(lineText)) {
      if (lineText.length !== 0) nextLine++;
      break;
    }
  }
  state.line = nextLine;
  const token = state.push("html_block", "", 0);
  token.map = [startLine, nextLine];
  token.content = state.getLines(startLine, nextLine, state.blkIndent, true);
  return true;
}
function heading(state, startLine, endLine, silent) {
  let pos = state.bMarks[startLine] + state.tShift[startLine];
  let max = state.eMarks[startLine];
  if (state.sCount[startLine] - state.blkIndent >= 4) return false;
  let ch = state.src.charCodeAt(pos);
  if (ch !== 35 || pos >= max) return false;
  let level = 1;
  ch = state.src.charCodeAt(++pos);
  while (ch === 35 && pos < max && level <= 6) {
    level++;
    ch = state.src.charCodeAt(++pos);
  }
  if (level > 6 || pos < max && !isSpace(ch)) return false;
  if (silent) return true;
  max = state.skipSpacesBack(max, pos);
  const tmp = state.skipCharsBack(max, 35, pos);
  if (tmp > pos && isSpace(state.src.charCodeAt(tmp - 1))) max = tmp;
  state.line = startLine + 1;
  const token_o = state.push("heading_open", `h${level}`, 1);
  token_o.markup = "########".slice(0, level);
  token_o.map = [startLine, state.line];
  const token_i = state.push("inline", "", 0);
  token_i.content = asciiTrim(state.src.slice(pos, max));
  token_i.map = [startLine, state.line];
  token_i.children = [];
  const token_c = state.push("heading_close", `h${level}`, -1);
  token_c.markup = "########".slice(0, level);
  return true;
}
function lheading(state, startLine, endLine) {
  const terminatorRules = state.md.block.ruler.getRules("paragraph");
  if (state.sCount[startLine] - state.blkIndent >= 4) return false;
  const oldParentType = state.parentType;
  state.parentType = "paragraph";
  let level = 0;
  let marker;
  let nextLine = startLine + 1;
  for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
    if (state.sCount[nextLine] - state.blkIndent > 3) continue;
    if (state.sCount[nextLine] >= state.blkIndent) {
      let pos = state.bMarks[nextLine] + state.tShift[nextLine];
      const max = state.eMarks[nextLine];
      if (pos < max) {
        marker = state.src.charCodeAt(pos);
        if (marker === 45 || marker === 61) {
          pos = state.skipChars(pos, marker);
          pos = state.skipSpaces(pos);
          if (pos >= max) {
            level = marker === 61 ? 1 : 2;
            break;
          }
        }
      }
    }
    if (state.sCount[nextLine] < 0) continue;
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
      terminate = true;
      break;
    }
    if (terminate) break;
  }
  if (!level) {
    state.parentType = oldParentType;
    return false;
  }
  const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
  state.line = nextLine + 1;
  const token_o = state.push("heading_open", `h${level}`, 1);
  token_o.markup = String.fromCharCode(marker);
  token_o.map = [startLine, state.line];
  const token_i = state.push("inline", "", 0);
  token_i.content = content;
  token_i.map = [startLine, state.line - 1];
  token_i.children = [];
  const token_c = state.push("heading_close", `h${level}`, -1);
  token_c.markup = String.fromCharCode(marker);
  state.parentType = oldParentType;
  return true;
}
function paragraph(state, startLine, endLine) {
  const terminatorRules = state.md.block.ruler.getRules("paragraph");
  const oldParentType = state.parentType;
  let nextLine = startLine + 1;
  state.parentType = "paragraph";
  for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
    if (state.sCount[nextLine] - state.blkIndent > 3) continue;
    if (state.sCount[nextLine] < 0) continue;
    let terminate = false;
    for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
      terminate = true;
      break;
    }
    if (terminate) break;
  }
  const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
  state.line = nextLine;
  const token_o = state.push("paragraph_open", "p", 1);
  token_o.map = [startLine, state.line];
  const token_i = state.push("inline", "", 0);
  token_i.content = content;
  token_i.map = [startLine, state.line];
  token_i.children = [];
  state.push("paragraph_close", "p", -1);
  state.parentType = oldParentType;
  return true;
}
var _rules$1 = [
  [
    "table",
    table,
    ["paragraph", "reference"]
  ],
  ["code", code],
  [
    "fence",
    fence,
    [
      "paragraph",
      "reference",
      "blockquote",
      "list"
    ]
  ],
  [
    "blockquote",
    blockquote,
    [
      "paragraph",
      "reference",
      "blockquote",
      "list"
    ]
  ],
  [
    "hr",
    hr,
    [
      "paragraph",
      "reference",
      "blockquote",
      "list"
    ]
  ],
  [
    "list",
    list,
    [
      "paragraph",
      "reference",
      "blockquote"
    ]
  ],
  ["reference", reference],
  [
    "html_block",
    html_block,
    [
      "paragraph",
      "reference",
      "blockquote"
    ]
  ],
  [
    "heading",
    heading,
    [
      "paragraph",
      "reference",
      "blockquote"
    ]
  ],
  ["lheading", lheading],
  ["paragraph", paragraph]
];
var ParserBlock = class {
  constructor() {
    _defineProperty(
      this,
      /**
      * {@link Ruler} instance. Keep configuration of block rules.
      */
      "ruler",
      new Ruler()
    );
    _defineProperty(this, "State", StateBlock);
    for (let i = 0; i < _rules$1.length; i++) this.ruler.push(_rules$1[i][0], _rules$1[i][1], { alt: (_rules$1[i][2] || []).slice() });
  }
  tokenize(state, startLine, endLine) {
    const rules = this.ruler.getRules("");
    const len = rules.length;
    const maxNesting = state.md.options.maxNesting;
    let line = startLine;
    let hasEmptyLines = false;
    while (line < endLine) {
      state.line = line = state.skipEmptyLines(line);
      if (line >= endLine) break;
      if (state.sCount[line] < state.blkIndent) break;
      if (state.level >= maxNesting) {
        state.line = endLine;
        break;
      }
      const prevLine = state.line;
      let ok = false;
      for (let i = 0; i < len; i++) {
        ok = rules[i](state, line, endLine, false);
        if (ok) {
          if (prevLine >= state.line) throw new Error("block rule didn't increment state.line");
          break;
        }
      }
      if (!ok) throw new Error("none of the block rules matched");
      state.tight = !hasEmptyLines;
      if (state.isEmpty(state.line - 1)) hasEmptyLines = true;
      line = state.line;
      if (line < endLine && state.isEmpty(line)) {
        hasEmptyLines = true;
        line++;
        state.line = line;
      }
    }
  }
  /**
  * Process input string and push block tokens into `outTokens`
  */
  parse(src, md, env, outTokens) {
    if (!src) return;
    const state = new this.State(src, md, env, outTokens);
    this.tokenize(state, state.line, state.lineMax);
  }
};
var StateInline = class {
  constructor(src, md, env, outTokens) {
    _defineProperty(this, "pos", 0);
    _defineProperty(this, "level", 0);
    _defineProperty(this, "pending", "");
    _defineProperty(this, "pendingLevel", 0);
    _defineProperty(this, "cache", {});
    _defineProperty(this, "backticks", {});
    _defineProperty(this, "backticksScanned", false);
    _defineProperty(this, "skipHtmlSpecial", false);
    _defineProperty(this, "linkLevel", 0);
    _defineProperty(this, "delimiters", []);
    _defineProperty(this, "_prev_delimiters", []);
    _defineProperty(this, "Token", Token);
    this.src = src;
    this.env = env;
    this.md = md;
    this.tokens = outTokens;
    this.tokens_meta = Array(outTokens.length);
    this.posMax = this.src.length;
  }
  pushPending() {
    const token = new Token("text", "", 0);
    token.content = this.pending;
    token.level = this.pendingLevel;
    this.tokens.push(token);
    this.pending = "";
    return token;
  }
  push(type, tag, nesting) {
    if (this.pending) this.pushPending();
    const token = new Token(type, tag, nesting);
    let token_meta = void 0;
    if (nesting < 0) {
      this.level--;
      this.delimiters = this._prev_delimiters.pop();
    }
    token.level = this.level;
    if (nesting > 0) {
      this.level++;
      this._prev_delimiters.push(this.delimiters);
      this.delimiters = [];
      token_meta = { delimiters: this.delimiters };
    }
    this.pendingLevel = this.level;
    this.tokens.push(token);
    this.tokens_meta.push(token_meta);
    return token;
  }
  scanDelims(start, canSplitWord) {
    const max = this.posMax;
    const marker = this.src.charCodeAt(start);
    let lastChar;
    if (start === 0) lastChar = 32;
    else if (start === 1) {
      lastChar = this.src.charCodeAt(0);
      if ((lastChar & 63488) === 55296) lastChar = 65533;
    } else {
      lastChar = this.src.charCodeAt(start - 1);
      if ((lastChar & 64512) === 56320) {
        const highSurr = this.src.charCodeAt(start - 2);
        lastChar = (highSurr & 64512) === 55296 ? 65536 + (highSurr - 55296 << 10) + (lastChar - 56320) : 65533;
      } else if ((lastChar & 64512) === 55296) lastChar = 65533;
    }
    let pos = start;
    while (pos < max && this.src.charCodeAt(pos) === marker) pos++;
    const count = pos - start;
    let nextChar = pos < max ? this.src.charCodeAt(pos) : 32;
    if ((nextChar & 64512) === 55296) {
      const lowSurr = this.src.charCodeAt(pos + 1);
      nextChar = (lowSurr & 64512) === 56320 ? 65536 + (nextChar - 55296 << 10) + (lowSurr - 56320) : 65533;
    } else if ((nextChar & 64512) === 56320) nextChar = 65533;
    const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
    const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
    const isLastWhiteSpace = isWhiteSpace2(lastChar);
    const isNextWhiteSpace = isWhiteSpace2(nextChar);
    const left_flanking = !isNextWhiteSpace && (!isNextPunctChar || isLastWhiteSpace || isLastPunctChar);
    const right_flanking = !isLastWhiteSpace && (!isLastPunctChar || isNextWhiteSpace || isNextPunctChar);
    return {
      can_open: left_flanking && (canSplitWord || !right_flanking || isLastPunctChar),
      can_close: right_flanking && (canSplitWord || !left_flanking || isNextPunctChar),
      length: count
    };
  }
};
function isTerminatorChar(ch) {
  switch (ch) {
    case 10:
    case 33:
    case 35:
    case 36:
    case 37:
    case 38:
    case 42:
    case 43:
    case 45:
    case 58:
    case 60:
    case 61:
    case 62:
    case 64:
    case 91:
    case 92:
    case 93:
    case 94:
    case 95:
    case 96:
    case 123:
    case 125:
    case 126:
      return true;
    default:
      return false;
  }
}
function text(state, silent) {
  let pos = state.pos;
  while (pos < state.posMax && !isTerminatorChar(state.src.charCodeAt(pos))) pos++;
  if (pos === state.pos) return false;
  if (!silent) state.pending += state.src.slice(state.pos, pos);
  state.pos = pos;
  return true;
}
function isAsciiAlpha(code2) {
  return code2 >= 65 && code2 <= 90 || code2 >= 97 && code2 <= 122;
}
function isSchemeChar(code2) {
  return code2 >= 65 && code2 <= 90 || code2 >= 97 && code2 <= 122 || code2 >= 48 && code2 <= 57 || code2 === 43 || code2 === 45 || code2 === 46;
}
function linkify(state, silent) {
  if (!state.md.options.linkify) return false;
  if (state.linkLevel > 0) return false;
  const pos = state.pos;
  const max = state.posMax;
  if (pos + 3 > max) return false;
  if (state.src.charCodeAt(pos) !== 58) return false;
  if (state.src.charCodeAt(pos + 1) !== 47) return false;
  if (state.src.charCodeAt(pos + 2) !== 47) return false;
  const protoMin = pos - Math.min(10, state.pending.length, pos);
  let protoStart = pos;
  while (protoStart > protoMin && isSchemeChar(state.src.charCodeAt(protoStart - 1))) protoStart--;
  if (protoStart === pos || !isAsciiAlpha(state.src.charCodeAt(protoStart))) return false;
  const protoLength = pos - protoStart;
  const link2 = state.md.linkify.matchAtStart(state.src.slice(protoStart));
  if (!link2) return false;
  let url = link2.url;
  if (url.length <= protoLength) return false;
  let urlEnd = url.length;
  while (urlEnd > 0 && url.charCodeAt(urlEnd - 1) === 42) urlEnd--;
  if (urlEnd !== url.length) url = url.slice(0, urlEnd);
  const fullUrl = state.md.normalizeLink(url);
  if (!state.md.validateLink(fullUrl)) return false;
  if (!silent) {
    state.pending = state.pending.slice(0, -protoLength);
    const token_o = state.push("link_open", "a", 1);
    token_o.attrs = [["href", fullUrl]];
    token_o.markup = "linkify";
    token_o.info = "auto";
    const token_t = state.push("text", "", 0);
    token_t.content = state.md.normalizeLinkText(url);
    const token_c = state.push("link_close", "a", -1);
    token_c.markup = "linkify";
    token_c.info = "auto";
  }
  state.pos += url.length - protoLength;
  return true;
}
function newline(state, silent) {
  let pos = state.pos;
  if (state.src.charCodeAt(pos) !== 10) return false;
  const pmax = state.pending.length - 1;
  const max = state.posMax;
  if (!silent) {
    if (pmax >= 0 && state.pending.charCodeAt(pmax) === 32) {
      if (pmax >= 1 && state.pending.charCodeAt(pmax - 1) === 32) {
        let ws = pmax - 1;
        while (ws >= 1 && state.pending.charCodeAt(ws - 1) === 32) ws--;
        state.pending = state.pending.slice(0, ws);
        state.push("hardbreak", "br", 0);
      } else {
        state.pending = state.pending.slice(0, -1);
        state.push("softbreak", "br", 0);
      }
    } else state.push("softbreak", "br", 0);
  }
  pos++;
  while (pos < max && isSpace(state.src.charCodeAt(pos))) pos++;
  state.pos = pos;
  return true;
}
var ESCAPED = [];
for (let i = 0; i < 256; i++) ESCAPED.push(0);
"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(ch) {
  ESCAPED[ch.charCodeAt(0)] = 1;
});
function escape(state, silent) {
  let pos = state.pos;
  const max = state.posMax;
  if (state.src.charCodeAt(pos) !== 92) return false;
  pos++;
  if (pos >= max) return false;
  let ch1 = state.src.charCodeAt(pos);
  if (ch1 === 10) {
    if (!silent) state.push("hardbreak", "br", 0);
    pos++;
    while (pos < max) {
      ch1 = state.src.charCodeAt(pos);
      if (!isSpace(ch1)) break;
      pos++;
    }
    state.pos = pos;
    return true;
  }
  if (ch1 === 32) {
    if (!silent) {
      const token = state.push("text_special", "", 0);
      token.content = "\\";
      token.markup = "\\";
      token.info = "escape";
    }
    state.pos = pos;
    return true;
  }
  let escapedStr = state.src[pos];
  if (ch1 >= 55296 && ch1 <= 56319 && pos + 1 < max) {
    const ch2 = state.src.charCodeAt(pos + 1);
    if (ch2 >= 56320 && ch2 <= 57343) {
      escapedStr += state.src[pos + 1];
      pos++;
    }
  }
  const origStr = "\\" + escapedStr;
  if (!silent) {
    const token = state.push("text_special", "", 0);
    if (ch1 < 256 && ESCAPED[ch1] !== 0) token.content = escapedStr;
    else token.content = origStr;
    token.markup = origStr;
    token.info = "escape";
  }
  state.pos = pos + 1;
  return true;
}
function buildLastRuns(src) {
  const lastRuns = {};
  let pos = 0;
  while ((pos = src.indexOf("`", pos)) !== -1) {
    const start = pos;
    while (src.charCodeAt(++pos) === 96) ;
    lastRuns[pos - start] = start;
  }
  return lastRuns;
}
function backtick(state, silent) {
  var _state$backticks$open;
  const start = state.pos;
  if (state.src.charCodeAt(start) !== 96) return false;
  const max = state.posMax;
  let pos = start + 1;
  while (pos < max && state.src.charCodeAt(pos) === 96) pos++;
  const marker = state.src.slice(start, pos);
  const openerLength = marker.length;
  if (!state.backticksScanned) {
    state.backticks = buildLastRuns(state.src);
    state.backticksScanned = true;
  }
  if (((_state$backticks$open = state.backticks[openerLength]) !== null && _state$backticks$open !== void 0 ? _state$backticks$open : -1) >= pos) {
    let matchEnd2 = pos;
    let matchStart;
    while ((matchStart = state.src.indexOf("`", matchEnd2)) !== -1 && matchStart < max) {
      matchEnd2 = matchStart + 1;
      while (state.src.charCodeAt(matchEnd2) === 96) matchEnd2++;
      if (matchEnd2 > max) break;
      if (matchEnd2 - matchStart === openerLength) {
        if (!silent) {
          const token = state.push("code_inline", "code", 0);
          token.markup = marker;
          let content = state.src.slice(pos, matchStart).replace(/\n/g, " ");
          if (content.startsWith(" ") && content.endsWith(" ") && /[^ ]/.test(content)) content = content.slice(1, -1);
          token.content = content;
        }
        state.pos = matchEnd2;
        return true;
      }
    }
  }
  if (!silent) state.pending += marker;
  state.pos = pos;
  return true;
}
function strikethrough_tokenize(state, silent) {
  const start = state.pos;
  const marker = state.src.charCodeAt(start);
  if (silent) return false;
  if (marker !== 126) return false;
  const scanned = state.scanDelims(state.pos, true);
  let len = scanned.length;
  const ch = String.fromCharCode(marker);
  if (len < 2) return false;
  let token;
  if (len % 2) {
    token = state.push("text", "", 0);
    token.content = ch;
    len--;
  }
  for (let i = 0; i < len; i += 2) {
    token = state.push("text", "", 0);
    token.content = ch + ch;
    state.delimiters.push({
      marker,
      length: 0,
      token: state.tokens.length - 1,
      end: -1,
      open: scanned.can_open,
      close: scanned.can_close
    });
  }
  state.pos += scanned.length;
  return true;
}
function postProcess$1(state, delimiters) {
  let token;
  const loneMarkers = [];
  const max = delimiters.length;
  for (let i = 0; i < max; i++) {
    const startDelim = delimiters[i];
    if (startDelim.marker !== 126) continue;
    if (startDelim.end === -1) continue;
    const endDelim = delimiters[startDelim.end];
    token = state.tokens[startDelim.token];
    token.type = "s_open";
    token.tag = "s";
    token.nesting = 1;
    token.markup = "~~";
    token.content = "";
    token = state.tokens[endDelim.token];
    token.type = "s_close";
    token.tag = "s";
    token.nesting = -1;
    token.markup = "~~";
    token.content = "";
    if (state.tokens[endDelim.token - 1].type === "text" && state.tokens[endDelim.token - 1].content === "~") loneMarkers.push(endDelim.token - 1);
  }
  while (loneMarkers.length) {
    const i = loneMarkers.pop();
    let j = i + 1;
    while (j < state.tokens.length && state.tokens[j].type === "s_close") j++;
    j--;
    if (i !== j) {
      token = state.tokens[j];
      state.tokens[j] = state.tokens[i];
      state.tokens[i] = token;
    }
  }
}
function strikethrough_postProcess(state) {
  const tokens_meta = state.tokens_meta;
  const max = state.tokens_meta.length;
  postProcess$1(state, state.delimiters);
  for (let curr = 0; curr < max; curr++) {
    var _tokens_meta$curr;
    const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
    if (delimiters) postProcess$1(state, delimiters);
  }
}
var strikethrough_default = {
  tokenize: strikethrough_tokenize,
  postProcess: strikethrough_postProcess
};
function emphasis_tokenize(state, silent) {
  const start = state.pos;
  const marker = state.src.charCodeAt(start);
  if (silent) return false;
  if (marker !== 95 && marker !== 42) return false;
  const scanned = state.scanDelims(state.pos, marker === 42);
  for (let i = 0; i < scanned.length; i++) {
    const token = state.push("text", "", 0);
    token.content = String.fromCharCode(marker);
    state.delimiters.push({
      marker,
      length: scanned.length,
      token: state.tokens.length - 1,
      end: -1,
      open: scanned.can_open,
      close: scanned.can_close
    });
  }
  state.pos += scanned.length;
  return true;
}
function postProcess(state, delimiters) {
  const max = delimiters.length;
  for (let i = max - 1; i >= 0; i--) {
    const startDelim = delimiters[i];
    if (startDelim.marker !== 95 && startDelim.marker !== 42) continue;
    if (startDelim.end === -1) continue;
    const endDelim = delimiters[startDelim.end];
    const isStrong = i > 0 && delimiters[i - 1].end === startDelim.end + 1 && delimiters[i - 1].marker === startDelim.marker && delimiters[i - 1].token === startDelim.token - 1 && delimiters[startDelim.end + 1].token === endDelim.token + 1;
    const ch = String.fromCharCode(startDelim.marker);
    const token_o = state.tokens[startDelim.token];
    token_o.type = isStrong ? "strong_open" : "em_open";
    token_o.tag = isStrong ? "strong" : "em";
    token_o.nesting = 1;
    token_o.markup = isStrong ? ch + ch : ch;
    token_o.content = "";
    const token_c = state.tokens[endDelim.token];
    token_c.type = isStrong ? "strong_close" : "em_close";
    token_c.tag = isStrong ? "strong" : "em";
    token_c.nesting = -1;
    token_c.markup = isStrong ? ch + ch : ch;
    token_c.content = "";
    if (isStrong) {
      state.tokens[delimiters[i - 1].token].content = "";
      state.tokens[delimiters[startDelim.end + 1].token].content = "";
      i--;
    }
  }
}
function emphasis_post_process(state) {
  const tokens_meta = state.tokens_meta;
  const max = state.tokens_meta.length;
  postProcess(state, state.delimiters);
  for (let curr = 0; curr < max; curr++) {
    var _tokens_meta$curr;
    const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
    if (delimiters) postProcess(state, delimiters);
  }
}
var emphasis_default = {
  tokenize: emphasis_tokenize,
  postProcess: emphasis_post_process
};
function link(state, silent) {
  let code2, label, res, ref;
  let href = "";
  let title = "";
  let start = state.pos;
  let parseReference = true;
  if (state.src.charCodeAt(state.pos) !== 91) return false;
  const oldPos = state.pos;
  const max = state.posMax;
  const labelStart = state.pos + 1;
  const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos, true);
  if (labelEnd < 0) return false;
  let pos = labelEnd + 1;
  if (pos < max && state.src.charCodeAt(pos) === 40) {
    parseReference = false;
    pos++;
    for (; pos < max; pos++) {
      code2 = state.src.charCodeAt(pos);
      if (!isSpace(code2) && code2 !== 10) break;
    }
    if (pos >= max) return false;
    start = pos;
    res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
    if (res.ok) {
      href = state.md.normalizeLink(res.str);
      if (state.md.validateLink(href)) pos = res.pos;
      else href = "";
      start = pos;
      for (; pos < max; pos++) {
        code2 = state.src.charCodeAt(pos);
        if (!isSpace(code2) && code2 !== 10) break;
      }
      res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
      if (pos < max && start !== pos && res.ok) {
        title = res.str;
        pos = res.pos;
        for (; pos < max; pos++) {
          code2 = state.src.charCodeAt(pos);
          if (!isSpace(code2) && code2 !== 10) break;
        }
      }
    }
    if (pos >= max || state.src.charCodeAt(pos) !== 41) parseReference = true;
    pos++;
  }
  if (parseReference) {
    if (typeof state.env.references === "undefined") return false;
    if (pos < max && state.src.charCodeAt(pos) === 91) {
      start = pos + 1;
      pos = state.md.helpers.parseLinkLabel(state, pos);
      if (pos >= 0) label = state.src.slice(start, pos++);
      else pos = labelEnd + 1;
    } else pos = labelEnd + 1;
    if (!label) label = state.src.slice(labelStart, labelEnd);
    label = normalizeReference(label);
    ref = state.env.references[label];
    if (!ref) {
      state.pos = oldPos;
      return false;
    }
    href = ref.href;
    title = ref.title;
  }
  if (!silent) {
    state.pos = labelStart;
    state.posMax = labelEnd;
    const token_o = state.push("link_open", "a", 1);
    const attrs = [["href", href]];
    token_o.attrs = attrs;
    if (title) attrs.push(["title", title]);
    if (label) {
      const meta = /* @__PURE__ */ Object.create(null);
      meta.label = label;
      token_o.meta = meta;
    }
    state.linkLevel++;
    state.md.inline.tokenize(state);
    state.linkLevel--;
    state.push("link_close", "a", -1);
  }
  state.pos = pos;
  state.posMax = max;
  return true;
}
function image(state, silent) {
  let code2, content, label, pos, ref, res, title, start;
  let href = "";
  const oldPos = state.pos;
  const max = state.posMax;
  if (state.src.charCodeAt(state.pos) !== 33) return false;
  if (state.src.charCodeAt(state.pos + 1) !== 91) return false;
  const labelStart = state.pos + 2;
  const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos + 1, false);
  if (labelEnd < 0) return false;
  pos = labelEnd + 1;
  if (pos < max && state.src.charCodeAt(pos) === 40) {
    pos++;
    for (; pos < max; pos++) {
      code2 = state.src.charCodeAt(pos);
      if (!isSpace(code2) && code2 !== 10) break;
    }
    if (pos >= max) return false;
    start = pos;
    res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
    if (res.ok) {
      href = state.md.normalizeLink(res.str);
      if (state.md.validateLink(href)) pos = res.pos;
      else href = "";
    }
    start = pos;
    for (; pos < max; pos++) {
      code2 = state.src.charCodeAt(pos);
      if (!isSpace(code2) && code2 !== 10) break;
    }
    res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
    if (pos < max && start !== pos && res.ok) {
      title = res.str;
      pos = res.pos;
      for (; pos < max; pos++) {
        code2 = state.src.charCodeAt(pos);
        if (!isSpace(code2) && code2 !== 10) break;
      }
    } else title = "";
    if (pos >= max || state.src.charCodeAt(pos) !== 41) {
      state.pos = oldPos;
      return false;
    }
    pos++;
  } else {
    if (typeof state.env.references === "undefined") return false;
    if (pos < max && state.src.charCodeAt(pos) === 91) {
      start = pos + 1;
      pos = state.md.helpers.parseLinkLabel(state, pos);
      if (pos >= 0) label = state.src.slice(start, pos++);
      else pos = labelEnd + 1;
    } else pos = labelEnd + 1;
    if (!label) label = state.src.slice(labelStart, labelEnd);
    label = normalizeReference(label);
    ref = state.env.references[label];
    if (!ref) {
      state.pos = oldPos;
      return false;
    }
    href = ref.href;
    title = ref.title;
  }
  if (!silent) {
    content = state.src.slice(labelStart, labelEnd);
    const tokens = [];
    state.md.inline.parse(content, state.md, state.env, tokens);
    const token = state.push("image", "img", 0);
    const attrs = [["src", href], ["alt", ""]];
    token.attrs = attrs;
    token.children = tokens;
    token.content = content;
    if (title) attrs.push(["title", title]);
    if (label) {
      const meta = /* @__PURE__ */ Object.create(null);
      meta.label = label;
      token.meta = meta;
    }
  }
  state.pos = pos;
  state.posMax = max;
  return true;
}
var EMAIL_RE = /^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/;
var AUTOLINK_RE = /^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;
function autolink(state, silent) {
  let pos = state.pos;
  if (state.src.charCodeAt(pos) !== 60) return false;
  const start = state.pos;
  const max = state.posMax;
  for (; ; ) {
    if (++pos >= max) return false;
    const ch = state.src.charCodeAt(pos);
    if (ch === 60) return false;
    if (ch === 62) break;
  }
  const url = state.src.slice(start + 1, pos);
  if (AUTOLINK_RE.test(url)) {
    const fullUrl = state.md.normalizeLink(url);
    if (!state.md.validateLink(fullUrl)) return false;
    if (!silent) {
      const token_o = state.push("link_open", "a", 1);
      token_o.attrs = [["href", fullUrl]];
      token_o.markup = "autolink";
      token_o.info = "auto";
      const token_t = state.push("text", "", 0);
      token_t.content = state.md.normalizeLinkText(url);
      const token_c = state.push("link_close", "a", -1);
      token_c.markup = "autolink";
      token_c.info = "auto";
    }
    state.pos += url.length + 2;
    return true;
  }
  if (EMAIL_RE.test(url)) {
    const fullUrl = state.md.normalizeLink(`mailto:${url}`);
    if (!state.md.validateLink(fullUrl)) return false;
    if (!silent) {
      const token_o = state.push("link_open", "a", 1);
      token_o.attrs = [["href", fullUrl]];
      token_o.markup = "autolink";
      token_o.info = "auto";
      const token_t = state.push("text", "", 0);
      token_t.content = state.md.normalizeLinkText(url);
      const token_c = state.push("link_close", "a", -1);
      token_c.markup = "autolink";
      token_c.info = "auto";
    }
    state.pos += url.length + 2;
    return true;
  }
  return false;
}
function isLinkOpen(str) {
  return /^<a[>\s]/i.test(str);
}
function isLinkClose(str) {
  return /^<\/a\s*>/i.test(str);
}
function isLetter(ch) {
  const lc = ch | 32;
  return lc >= 97 && lc <= 122;
}
function scanSpecial(state, pos) {
  const src = state.src;
  let start;
  let terminator;
  if (src.startsWith("<!--", pos)) {
    if (src.startsWith(">", pos + 4)) return pos + 5;
    if (src.startsWith("->", pos + 4)) return pos + 6;
    start = pos + 4;
    terminator = "-->";
  } else if (src.startsWith("<![CDATA[", pos)) {
    start = pos + 9;
    terminator = "]]>";
  } else if (src.charCodeAt(pos + 1) === 63) {
    start = pos + 2;
    terminator = "?>";
  } else if (isLetter(src.charCodeAt(pos + 2))) {
    start = pos + 3;
    terminator = ">";
  } else return -1;
  if (state.skipHtmlSpecial) return -1;
  const end = src.indexOf(terminator, start);
  if (end < 0) {
    state.skipHtmlSpecial = true;
    return -1;
  }
  return end + terminator.length;
}
function html_inline(state, silent) {
  if (!state.md.options.html) return false;
  const max = state.posMax;
  const pos = state.pos;
  if (state.src.charCodeAt(pos) !== 60 || pos + 2 >= max) return false;
  let end;
  const ch = state.src.charCodeAt(pos + 1);
  if (ch === 33 || ch === 63) end = scanSpecial(state, pos);
  else if (ch === 47 || isLetter(ch)) {
    const match = state.src.slice(pos).match(HTML_OPEN_CLOSE_TAG_RE);
    end = match ? pos + match[0].length : -1;
  } else return false;
  if (end < 0) return false;
  if (!silent) {
    const token = state.push("html_inline", "", 0);
    token.content = state.src.slice(pos, end);
    if (isLinkOpen(token.content)) state.linkLevel++;
    if (isLinkClose(token.content)) state.linkLevel--;
  }
  state.pos = end;
  return true;
}
var DIGITAL_RE = /^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i;
var NAMED_RE = /^&([a-z][a-z0-9]{1,31});/i;
function entity(state, silent) {
  const pos = state.pos;
  const max = state.posMax;
  if (state.src.charCodeAt(pos) !== 38) return false;
  if (pos + 1 >= max) return false;
  if (state.src.charCodeAt(pos + 1) === 35) {
    const match = state.src.slice(pos).match(DIGITAL_RE);
    if (match) {
      if (!silent) {
        const code2 = match[1][0].toLowerCase() === "x" ? parseInt(match[1].slice(1), 16) : parseInt(match[1], 10);
        const token = state.push("text_special", "", 0);
        token.content = isValidEntityCode(code2) ? fromCodePoint(code2) : fromCodePoint(65533);
        token.markup = match[0];
        token.info = "entity";
      }
      state.pos += match[0].length;
      return true;
    }
  } else {
    const match = state.src.slice(pos).match(NAMED_RE);
    if (match) {
      const decoded = decodeHTMLStrict(match[0]);
      if (decoded !== match[0]) {
        if (!silent) {
          const token = state.push("text_special", "", 0);
          token.content = decoded;
          token.markup = match[0];
          token.info = "entity";
        }
        state.pos += match[0].length;
        return true;
      }
    }
  }
  return false;
}
function processDelimiters(delimiters) {
  const openersBottom = {};
  const max = delimiters.length;
  if (!max) return;
  let headerIdx = 0;
  let lastTokenIdx = -2;
  const jumps = [];
  for (let closerIdx = 0; closerIdx < max; closerIdx++) {
    const closer = delimiters[closerIdx];
    jumps.push(0);
    if (delimiters[headerIdx].marker !== closer.marker || lastTokenIdx !== closer.token - 1) headerIdx = closerIdx;
    lastTokenIdx = closer.token;
    closer.length = closer.length || 0;
    if (!closer.close) continue;
    if (!openersBottom.hasOwnProperty(closer.marker)) openersBottom[closer.marker] = [
      -1,
      -1,
      -1,
      -1,
      -1,
      -1
    ];
    const minOpenerIdx = openersBottom[closer.marker][(closer.open ? 3 : 0) + closer.length % 3];
    let openerIdx = headerIdx - jumps[headerIdx] - 1;
    let newMinOpenerIdx = openerIdx;
    for (; openerIdx > minOpenerIdx; openerIdx -= jumps[openerIdx] + 1) {
      const opener = delimiters[openerIdx];
      if (opener.marker !== closer.marker) continue;
      if (opener.open && opener.end < 0) {
        let isOddMatch = false;
        if (opener.close || closer.open) {
          if ((opener.length + closer.length) % 3 === 0) {
            if (opener.length % 3 !== 0 || closer.length % 3 !== 0) isOddMatch = true;
          }
        }
        if (!isOddMatch) {
          const lastJump = openerIdx > 0 && !delimiters[openerIdx - 1].open ? jumps[openerIdx - 1] + 1 : 0;
          jumps[closerIdx] = closerIdx - openerIdx + lastJump;
          jumps[openerIdx] = lastJump;
          closer.open = false;
          opener.end = closerIdx;
          opener.close = false;
          newMinOpenerIdx = -1;
          lastTokenIdx = -2;
          break;
        }
      }
    }
    if (newMinOpenerIdx !== -1) openersBottom[closer.marker][(closer.open ? 3 : 0) + (closer.length || 0) % 3] = newMinOpenerIdx;
  }
}
function link_pairs(state) {
  const tokens_meta = state.tokens_meta;
  const max = state.tokens_meta.length;
  processDelimiters(state.delimiters);
  for (let curr = 0; curr < max; curr++) {
    var _tokens_meta$curr;
    const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
    if (delimiters) processDelimiters(delimiters);
  }
}
function fragments_join(state) {
  let curr, last;
  let level = 0;
  const tokens = state.tokens;
  const max = state.tokens.length;
  for (curr = last = 0; curr < max; curr++) {
    if (tokens[curr].nesting < 0) level--;
    tokens[curr].level = level;
    if (tokens[curr].nesting > 0) level++;
    if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
    else {
      if (curr !== last) tokens[last] = tokens[curr];
      last++;
    }
  }
  if (curr !== last) tokens.length = last;
}
var _rules = [
  ["text", text],
  ["linkify", linkify],
  ["newline", newline],
  ["escape", escape],
  ["backticks", backtick],
  ["strikethrough", strikethrough_default.tokenize],
  ["emphasis", emphasis_default.tokenize],
  ["link", link],
  ["image", image],
  ["autolink", autolink],
  ["html_inline", html_inline],
  ["entity", entity]
];
var _rules2 = [
  ["balance_pairs", link_pairs],
  ["strikethrough", strikethrough_default.postProcess],
  ["emphasis", emphasis_default.postProcess],
  ["fragments_join", fragments_join]
];
var ParserInline = class {
  constructor() {
    _defineProperty(
      this,
      /**
      * {@link Ruler} instance. Keep configuration of inline rules.
      */
      "ruler",
      new Ruler()
    );
    _defineProperty(
      this,
      /**
      * {@link Ruler} instance. Second ruler used for post-processing
      * (e.g. in emphasis-like rules).
      */
      "ruler2",
      new Ruler()
    );
    _defineProperty(this, "State", StateInline);
    for (let i = 0; i < _rules.length; i++) this.ruler.push(_rules[i][0], _rules[i][1]);
    for (let i = 0; i < _rules2.length; i++) this.ruler2.push(_rules2[i][0], _rules2[i][1]);
  }
  skipToken(state) {
    const pos = state.pos;
    const rules = this.ruler.getRules("");
    const len = rules.length;
    const maxNesting = state.md.options.maxNesting;
    const cache = state.cache;
    if (typeof cache[pos] !== "undefined") {
      state.pos = cache[pos];
      return;
    }
    let ok = false;
    if (state.level < maxNesting) for (let i = 0; i < len; i++) {
      state.level++;
      ok = rules[i](state, true);
      state.level--;
      if (ok) {
        if (pos >= state.pos) throw new Error("inline rule didn't increment state.pos");
        break;
      }
    }
    else state.pos = state.posMax;
    if (!ok) state.pos++;
    cache[pos] = state.pos;
  }
  tokenize(state) {
    const rules = this.ruler.getRules("");
    const len = rules.length;
    const end = state.posMax;
    const maxNesting = state.md.options.maxNesting;
    while (state.pos < end) {
      const prevPos = state.pos;
      let ok = false;
      if (state.level < maxNesting) for (let i = 0; i < len; i++) {
        ok = rules[i](state, false);
        if (ok) {
          if (prevPos >= state.pos) throw new Error("inline rule didn't increment state.pos");
          break;
        }
      }
      if (ok) {
        if (state.pos >= end) break;
        continue;
      }
      state.pending += state.src[state.pos++];
    }
    if (state.pending) state.pushPending();
  }
  /**
  * Process input string and push inline tokens into `outTokens`
  */
  parse(str, md, env, outTokens) {
    const state = new this.State(str, md, env, outTokens);
    this.tokenize(state);
    const rules = this.ruler2.getRules("");
    const len = rules.length;
    for (let i = 0; i < len; i++) rules[i](state);
  }
};
var config = {
  default: {
    options: {
      html: false,
      xhtmlOut: false,
      breaks: false,
      langPrefix: "language-",
      linkify: false,
      typographer: false,
      quotes: "\u201C\u201D\u2018\u2019",
      highlight: null,
      maxNesting: 100
    },
    components: {
      core: {},
      block: {},
      inline: {}
    }
  },
  zero: {
    options: {
      html: false,
      xhtmlOut: false,
      breaks: false,
      langPrefix: "language-",
      linkify: false,
      typographer: false,
      quotes: "\u201C\u201D\u2018\u2019",
      highlight: null,
      maxNesting: 20
    },
    components: {
      core: { rules: [
        "normalize",
        "block",
        "strip_references",
        "inline",
        "text_join"
      ] },
      block: { rules: ["paragraph"] },
      inline: {
        rules: ["text"],
        rules2: ["balance_pairs", "fragments_join"]
      }
    }
  },
  commonmark: {
    options: {
      html: true,
      xhtmlOut: true,
      breaks: false,
      langPrefix: "language-",
      linkify: false,
      typographer: false,
      quotes: "\u201C\u201D\u2018\u2019",
      highlight: null,
      maxNesting: 20
    },
    components: {
      core: { rules: [
        "normalize",
        "block",
        "strip_references",
        "inline",
        "text_join"
      ] },
      block: { rules: [
        "blockquote",
        "code",
        "fence",
        "heading",
        "hr",
        "html_block",
        "lheading",
        "list",
        "reference",
        "paragraph"
      ] },
      inline: {
        rules: [
          "autolink",
          "backticks",
          "emphasis",
          "entity",
          "escape",
          "html_inline",
          "image",
          "link",
          "newline",
          "text"
        ],
        rules2: [
          "balance_pairs",
          "emphasis",
          "fragments_join"
        ]
      }
    }
  }
};
var BAD_PROTO_RE = /^(vbscript|javascript|file|data):/;
var GOOD_DATA_RE = /^data:image\/(gif|png|jpeg|webp);/;
var RECODE_HOSTNAME_FOR = [
  "http:",
  "https:",
  "mailto:"
];
var MarkdownIt = class {
  /**
  * Link validation function. CommonMark allows too much in links. By default
  * we disable `javascript:`, `vbscript:`, `file:` schemas, and almost all `data:...` schemas
  * except some embedded image types.
  *
  * You can change this behaviour:
  *
  * @example
  * ```javascript
  * import MarkdownIt from 'markdown-it'
  * const md = new MarkdownIt()
  *
  * // enable everything
  * md.validateLink = function () { return true; }
  * ```
  */
  validateLink(url) {
    const str = url.trim().toLowerCase();
    return BAD_PROTO_RE.test(str) ? GOOD_DATA_RE.test(str) : true;
  }
  /**
  * Function used to encode link url to a machine-readable format,
  * which includes url-encoding, punycode, etc.
  */
  normalizeLink(url) {
    const parsed = parse_default(url, true);
    if (parsed.hostname) {
      if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) try {
        parsed.hostname = punycode_es6_default.toASCII(parsed.hostname);
      } catch (er) {
      }
    }
    if (parsed.auth) parsed.auth = encode_default(parsed.auth);
    if (parsed.hostname) parsed.hostname = encode_default(parsed.hostname);
    if (parsed.pathname) parsed.pathname = encode_default(parsed.pathname);
    if (parsed.search) parsed.search = encode_default(parsed.search);
    if (parsed.hash) parsed.hash = encode_default(parsed.hash);
    return format2(parsed);
  }
  /**
  * Function used to decode link url to a human-readable format`
  */
  normalizeLinkText(url) {
    const parsed = parse_default(url, true);
    if (parsed.hostname) {
      if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) try {
        parsed.hostname = punycode_es6_default.toUnicode(parsed.hostname);
      } catch (er) {
      }
    }
    return decode_default(format2(parsed), decode_default.defaultChars + "%");
  }
  constructor(...args) {
    _defineProperty(
      this,
      /**
      * Instance of {@link ParserInline}. You may need it to add new rules when
      * writing plugins. For simple rules control use {@link MarkdownIt.disable}
      * and {@link MarkdownIt.enable}.
      */
      "inline",
      new ParserInline()
    );
    _defineProperty(
      this,
      /**
      * Instance of {@link ParserBlock}. You may need it to add new rules when
      * writing plugins. For simple rules control use {@link MarkdownIt.disable}
      * and {@link MarkdownIt.enable}.
      */
      "block",
      new ParserBlock()
    );
    _defineProperty(
      this,
      /**
      * Instance of {@link ParserCore} chain executor. You may need it to add new
      * rules when writing plugins. For simple rules control use
      * {@link MarkdownIt.disable} and {@link MarkdownIt.enable}.
      */
      "core",
      new ParserCore()
    );
    _defineProperty(
      this,
      /**
      * Instance of {@link Renderer}. Use it to modify output look. Or to add rendering
      * rules for new token types, generated by plugins.
      *
      * See {@link Renderer} docs and
      * [source code](https://github.com/markdown-it/markdown-it/blob/master/src/renderer.ts).
      *
      * @example
      * ```javascript
      * import MarkdownIt from 'markdown-it'
      * const md = new MarkdownIt()
      *
      * function myToken(tokens, idx, options, env, self) {
      *   //...
      *   return result;
      * };
      *
      * md.renderer.rules['my_token'] = myToken
      * ```
      */
      "renderer",
      new Renderer()
    );
    _defineProperty(
      this,
      /**
      * [linkify-it](https://github.com/markdown-it/linkify-it) instance.
      * Used by [linkify](https://github.com/markdown-it/markdown-it/blob/master/src/rules_core/linkify.ts)
      * rule.
      */
      "linkify",
      new LinkifyIt()
    );
    _defineProperty(
      this,
      /**
      * Assorted utility functions, useful to write plugins. See details
      * [here](https://github.com/markdown-it/markdown-it/blob/master/src/common/utils.ts).
      */
      "utils",
      utils_exports
    );
    _defineProperty(
      this,
      /**
      * Link components parser functions, useful to write plugins. See details
      * [here](https://github.com/markdown-it/markdown-it/blob/master/src/helpers).
      */
      "helpers",
      Object.assign({}, helpers_exports)
    );
    const [presetNameOrOptions, options] = args;
    if (typeof presetNameOrOptions === "string") {
      this.configure(presetNameOrOptions);
      if (options) this.set(options);
    } else {
      this.configure("default");
      this.set(presetNameOrOptions || {});
    }
  }
  /**
  * Set parser options (in the same format as in constructor). Probably, you
  * will never need it, but you can change options after constructor call.
  *
  * __Note:__ To achieve the best possible performance, don't modify a
  * `markdown-it` instance options on the fly. If you need multiple configurations
  * it's best to create multiple instances and initialize each with separate
  * config.
  *
  * @example
  * ```javascript
  * import MarkdownIt from 'markdown-it'
  *
  * const md = new MarkdownIt()
  *   .set({ html: true, breaks: true })
  *   .set({ typographer: true })
  * ```
  */
  set(options) {
    Object.assign(this.options, options);
    return this;
  }
  /**
  * Batch load of all options and compenent settings. This is internal method,
  * and you probably will not need it. But if you will - see available presets
  * and data structure [here](https://github.com/markdown-it/markdown-it/tree/master/src/presets)
  *
  * We strongly recommend to use presets instead of direct config loads. That
  * will give better compatibility with next versions.
  */
  configure(presets) {
    let p;
    if (typeof presets === "string") {
      const presetName = presets;
      p = config[presetName];
      if (!p) throw new Error(`Wrong 'markdown-it' preset "${presetName}", check name`);
    } else p = presets;
    if (!p) throw new Error("Wrong `markdown-it` preset, can't be empty");
    if (p.options) this.options = { ...p.options };
    const components = p.components;
    if (components) {
      var _components$inline;
      [
        "core",
        "block",
        "inline"
      ].forEach((name) => {
        var _components$name;
        const rules = (_components$name = components[name]) === null || _components$name === void 0 ? void 0 : _components$name.rules;
        if (rules) this[name].ruler.enableOnly(rules);
      });
      const rules2 = (_components$inline = components.inline) === null || _components$inline === void 0 ? void 0 : _components$inline.rules2;
      if (rules2) this.inline.ruler2.enableOnly(rules2);
    }
    return this;
  }
  /**
  * Enable list or rules. It will automatically find appropriate components,
  * containing rules with given names. If rule not found, and `ignoreInvalid`
  * not set - throws exception.
  *
  * @example
  * ```javascript
  * import MarkdownIt from 'markdown-it'
  *
  * const md = new MarkdownIt()
  *   .enable(['sub', 'sup'])
  *   .disable('smartquotes')
  * ```
  */
  enable(list2, ignoreInvalid = false) {
    let result = [];
    if (!Array.isArray(list2)) list2 = [list2];
    [
      "core",
      "block",
      "inline"
    ].forEach((chain) => {
      result = result.concat(this[chain].ruler.enable(list2, true));
    });
    result = result.concat(this.inline.ruler2.enable(list2, true));
    const missed = list2.filter((name) => result.indexOf(name) < 0);
    if (missed.length && !ignoreInvalid) throw new Error(`MarkdownIt. Failed to enable unknown rule(s): ${missed}`);
    return this;
  }
  /**
  * The same as {@link MarkdownIt.enable}, but turn specified rules off.
  */
  disable(list2, ignoreInvalid = false) {
    let result = [];
    if (!Array.isArray(list2)) list2 = [list2];
    [
      "core",
      "block",
      "inline"
    ].forEach((chain) => {
      result = result.concat(this[chain].ruler.disable(list2, true));
    });
    result = result.concat(this.inline.ruler2.disable(list2, true));
    const missed = list2.filter((name) => result.indexOf(name) < 0);
    if (missed.length && !ignoreInvalid) throw new Error(`MarkdownIt. Failed to disable unknown rule(s): ${missed}`);
    return this;
  }
  /**
  * Load specified plugin with given params into current parser instance.
  * It's just a sugar to call `plugin(md, params)` with curring.
  *
  * @example
  * ```javascript
  * import MarkdownIt from 'markdown-it'
  * import iterator from 'markdown-it-for-inline'
  *
  * const md = new MarkdownIt()
  *   .use(iterator, 'foo_replace', 'text', function (tokens, idx) {
  *     tokens[idx].content = tokens[idx].content.replace(/foo/g, 'bar')
  *   })
  * ```
  */
  use(plugin, ...params) {
    plugin.apply(plugin, [this, ...params]);
    return this;
  }
  /**
  * Parse input string and return list of block tokens (special token type
  * "inline" will contain list of inline tokens). You should not call this
  * method directly, until you write custom renderer (for example, to produce
  * AST).
  *
  * `env` is used to pass data between "distributed" rules and return additional
  * metadata like reference info, needed for the renderer. It also can be used to
  * inject data in specific cases. Usually, you will be ok to pass `{}`,
  * and then pass updated object to renderer.
  */
  parse(src, env) {
    if (typeof src !== "string") throw new Error("Input data should be a String");
    const state = new this.core.State(src, this, env);
    this.core.process(state);
    return state.tokens;
  }
  /**
  * Render markdown string into html. It does all magic for you :).
  *
  * `env` can be used to inject additional metadata (`{}` by default).
  * But you will not need it with high probability. See also comment
  * in {@link MarkdownIt.parse}.
  */
  render(src, env = {}) {
    return this.renderer.render(this.parse(src, env), this.options, env);
  }
  /**
  * The same as {@link MarkdownIt.parse} but skip all block rules. It returns
  * the block tokens list with the single `inline` element, containing parsed
  * inline tokens in `children` property. Also updates `env` object.
  */
  parseInline(src, env) {
    const state = new this.core.State(src, this, env);
    state.inlineMode = true;
    this.core.process(state);
    return state.tokens;
  }
  /**
  * Similar to {@link MarkdownIt.render} but for single paragraph content.
  * Result will NOT be wrapped into `<p>` tags.
  */
  renderInline(src, env = {}) {
    return this.renderer.render(this.parseInline(src, env), this.options, env);
  }
};
_defineProperty(MarkdownIt, "Token", Token);
_defineProperty(MarkdownIt, "Ruler", Ruler);
_defineProperty(MarkdownIt, "Renderer", Renderer);
_defineProperty(MarkdownIt, "ParserCore", ParserCore);
_defineProperty(MarkdownIt, "StateCore", StateCore);
_defineProperty(MarkdownIt, "ParserBlock", ParserBlock);
_defineProperty(MarkdownIt, "StateBlock", StateBlock);
_defineProperty(MarkdownIt, "ParserInline", ParserInline);
_defineProperty(MarkdownIt, "StateInline", StateInline);
var MarkdownItCallable = callable(MarkdownIt);

// src/contract/dod/markdown.ts
function blockTokens(text2) {
  const parser = new MarkdownItCallable({ html: false }).disable(["table", "reference"]);
  parser.block.ruler.before("heading", "comment", comment, { alt: ["paragraph"] });
  parser.block.ruler.before("code", "end_of_quote", endOfQuote, { alt: ["blockquote"] });
  const tokens = [];
  parser.block.parse(text2, parser, {}, tokens);
  return tokens;
}
function endOfQuote(_state, _startLine, _endLine, silent) {
  return silent;
}
function comment(state, startLine, endLine, silent) {
  const start = (state.bMarks[startLine] ?? 0) + (state.tShift[startLine] ?? 0);
  if (!state.src.startsWith("<!--", start)) return false;
  if (silent) return true;
  const close = state.src.indexOf("-->", start + 2);
  let last = startLine;
  while (last < endLine - 1 && (close < 0 || (state.eMarks[last] ?? 0) < close)) last++;
  const end = state.eMarks[last] ?? 0;
  const closed = close >= 0 && close < end;
  const token = state.push(closed ? "inline" : "unclosed_comment", "", 0);
  token.map = [closed ? last : startLine, last + 1];
  token.content = state.src.slice(close + 3, end);
  state.line = closed ? last + 1 : state.lineMax;
  return true;
}

// src/contract/dod/lines.ts
var LAYOUT_TAGS = /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;
function normalise(text2) {
  return text2.replace(/\r\n?/g, "\n").replace(/[\uFEFF\u200B\u2060\u00AD\u200E\u200F]/g, "").replace(/[^\S\n\t ]/g, " ").replace(/[\u2010\u2011]/g, "-").replace(/^([ \t]{0,40})[•◦▪●][ \t]?/gm, "$1- ");
}
function readLines(text2, path5) {
  const source = text2.split("\n");
  const lines = [];
  const nextOrdinals = [];
  let quotes = 0;
  let item;
  let opener;
  for (const token of blockTokens(text2)) {
    const line = (token.map?.[0] ?? 0) + 1;
    const place = { depth: nextOrdinals.length, quoted: quotes > 0 };
    if (token.type === "blockquote_open" || token.type === "blockquote_close") quotes += token.nesting;
    else if (token.type === "bullet_list_open") nextOrdinals.push(void 0);
    else if (token.type === "ordered_list_open") nextOrdinals.push(Number(token.attrGet("start") ?? 1));
    else if (token.type.endsWith("_list_close")) nextOrdinals.pop();
    else if (token.type === "list_item_close") item = void 0;
    else if (token.type === "list_item_open") {
      item = { kind: "item", ordinal: nextOrdinals.pop() };
      nextOrdinals.push(item.ordinal === void 0 ? void 0 : item.ordinal + 1);
    } else if (token.type === "unclosed_comment") {
      throw malformed("This comment is never closed, so it hides what follows.", 'End it with "-->".', { path: path5, line });
    } else if (token.type === "hr") lines.push({ kind: "rule", text: "", line, indent: 0, ...place });
    else if (token.type === "fence" || token.type === "code_block") {
      refuseRunawayFence(token, path5);
      for (const code2 of codeLines(token, place)) lines.push(code2);
    } else if (token.type === "inline") {
      const above = lines.at(-1);
      if (!item && opener?.type === "paragraph_open" && above?.quoted && above.line === line - 1) place.quoted = true;
      for (const prose of proseLines(token, opener, place, source)) {
        lines.push(item ? Object.assign(prose, item) : prose);
        item = void 0;
      }
    }
    enforceLimit("dodNesting", nextOrdinals.length + quotes, { path: path5, line });
    opener = token;
  }
  return withRows(lines);
}
function tidy(text2) {
  return text2.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}
function indentOf(text2) {
  return text2.length - text2.trimStart().length;
}
function proseLines(token, opener, place, source) {
  const first = token.map?.[0] ?? 0;
  const lines = withoutComments(token.content).split("\n").map((text2, index) => {
    const indent = indentOf(source[first + index] ?? "");
    const line = first + index + 1;
    return { kind: "text", text: tidy(text2).replace(LAYOUT_TAGS, ""), line, indent, continues: index > 0, ...place };
  }).filter(({ text: text2 }) => text2 !== "");
  const last = lines.at(-1);
  if (opener?.type !== "heading_open" || !last || place.quoted) return lines;
  if (opener.markup === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return lines;
  Object.assign(last, { kind: "heading", level: Number(opener.tag.slice(1)), continues: false });
  return lines;
}
function codeLines(token, place) {
  const first = (token.map?.[0] ?? 0) + (token.type === "fence" ? 2 : 1);
  const language = token.info.trim().split(" ", 1)[0]?.toLowerCase();
  return token.content.split("\n").map((text2, index) => ({ text: tidy(text2), line: first + index, indent: indentOf(text2) })).filter(({ text: text2 }) => text2 !== "").map((code2, index) => ({ kind: "code", ...code2, ...place, language, continues: index > 0 }));
}
function refuseRunawayFence({ type, map: map2, content }, path5) {
  if (type !== "fence" || !map2) return;
  const closed = map2[1] - map2[0] > content.replace(/\n$/, "").split("\n").length + 1;
  if (closed || !/^#{2,6} /m.test(content)) return;
  const cause = "This code fence is never closed, so it hides the sections that follow.";
  throw malformed(cause, "Close the fence.", { path: path5, line: map2[0] + 1 });
}
function isDelimiterRow(line) {
  return line?.kind === "text" && /^[-|: ]+$/.test(line.text) && line.text.includes("|") && line.text.includes("-");
}
function cellsOf(text2) {
  const cells = splitOutsideCode(text2, /(?<!\\)\|/g);
  return cells.slice(text2.startsWith("|") ? 1 : 0, cells.at(-1) === "" ? -1 : void 0);
}
function withRows(lines) {
  let columns;
  return lines.flatMap((line, index) => {
    if (isDelimiterRow(line)) return [];
    const piped = line.kind === "text" && line.text.includes("|");
    if (piped && isDelimiterRow(lines[index + 1])) {
      columns = cellsOf(line.text);
      return [];
    }
    if (!piped || !(line.continues || line.text.startsWith("|"))) columns = void 0;
    return [columns ? { ...line, kind: "row", cells: cellsOf(line.text), columns, continues: false } : line];
  });
}

// src/contract/dod/outline.ts
function readOutline(text2, path5, headings) {
  const { frontMatter, body } = splitFrontMatter(normalise(text2));
  const lines = readLines(body, path5);
  return { frontMatter, lines, sections: readSections(lines, sectionNamer(headings)) };
}

// src/contract/dod/path-lists.ts
var LONGEST_INERT_LINE = 300;
var PathLists = class {
  constructor(path5) {
    this.path = path5;
  }
  path;
  lists = { scope: [], deny: [], generated: [], inertLines: [] };
  uncertain = /* @__PURE__ */ new Set();
  alternatives = 0;
  add(list2, text2, line) {
    const location = { path: this.path, line };
    const pattern = parsePattern(text2, location);
    this.alternatives += pattern.alternatives.length;
    enforceLimit("patterns", this.alternatives, location);
    this.lists[list2].push(pattern);
    return pattern;
  }
  deny(denials, line) {
    const seen = /* @__PURE__ */ new Set();
    for (const { path: path5, certain } of denials) {
      if (seen.has(path5)) continue;
      seen.add(path5);
      if (!certain && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path5)) continue;
      const pattern = this.add("deny", path5, line);
      if (!certain) this.uncertain.add(pattern);
    }
  }
  ignore(section, { text: text2, line }) {
    this.lists.inertLines.push({ section, text: shortened(text2, LONGEST_INERT_LINE), line });
  }
  /** An uncertain denial may cut a hole in a scope entry, but not cancel a whole one. */
  finish() {
    const granted = /* @__PURE__ */ new Set();
    const alternatives = this.uncertain.size === 0 ? [] : this.lists.scope.flatMap((p) => p.negated ? [] : p.alternatives);
    for (const alternative of alternatives) {
      granted.add(alternative.path);
      let folder = literalPrefix(alternative);
      for (; folder !== "" && !granted.has(`${folder}/**`); folder = folder.slice(0, Math.max(0, folder.lastIndexOf("/")))) {
        granted.add(folder).add(`${folder}/**`);
      }
    }
    const deny = this.lists.deny.filter((pattern) => {
      const cancels = this.uncertain.has(pattern) && pattern.alternatives.some(({ path: path5 }) => granted.has(path5));
      if (cancels) this.ignore("deny", { text: pattern.text, line: pattern.line ?? 1 });
      return !cancels;
    });
    return { ...this.lists, deny, inertLines: this.lists.inertLines.toSorted((a, b) => a.line - b.line) };
  }
};

// src/contract/dod/path-run.ts
var DELIMITED = /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["“']([^"”'`]{1,1000})["”'])\1/y;
var BARE = /(?:\{[^{}]{0,1000}\}|[^ ,;`·、，（—–])+/y;
var JOINER = /(?: {0,2}[,;·、，] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
var SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;·、] | and )/y;
var NOTE_START = /^(?: {0,2}(?:$|[—–(（[:：,;#§←→]|\.(?: |$)|[*_]{1,2}\(|\/\/|<-|->|=>|--? )| {2})/;
var NOT_PATHS = /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
var FILES_WITHOUT_EXTENSION = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
function looksLikePath(text2) {
  return /[/\\*]|\.[\p{L}{]/u.test(text2) || FILES_WITHOUT_EXTENSION.test(text2);
}
function isUnmistakablePath(text2) {
  return /\/$|\*|^\.[\w/]/.test(text2) || text2.includes("/") && /\.\w{1,10}$/.test(text2);
}
function mayHoldOtherPaths(path5) {
  return path5.includes("*") || !(/[^/]\.[\w{},]{1,20}$/.test(path5) || FILES_WITHOUT_EXTENSION.test(path5));
}
function leadingPaths(text2) {
  const paths = [];
  let innerNotes = "";
  let end = 0;
  let at = 0;
  for (let word = wordAt(text2, at); word; word = wordAt(text2, at)) {
    const found = pathsIn(word, text2.slice(word.end, word.end + 8), paths.length === 0);
    if (found.length === 0) break;
    for (const path5 of found) paths.push(path5);
    innerNotes += at > end && text2.slice(end, at).includes("(") ? text2.slice(end, at) : "";
    end = word.end;
    const afterNote = matchEnd(SHORT_NOTE, text2, end) ?? end;
    const next = matchEnd(JOINER, text2, afterNote);
    if (next === void 0) break;
    at = next;
  }
  const note = text2.slice(end);
  return { paths, note: (note + innerNotes).trim(), length: end, runsOn: !NOTE_START.test(note) };
}
function matchEnd(pattern, text2, at) {
  pattern.lastIndex = at;
  return pattern.test(text2) ? pattern.lastIndex : void 0;
}
function wordAt(text2, at) {
  DELIMITED.lastIndex = at;
  const match = DELIMITED.exec(text2);
  if (match)
    return {
      text: (match[3] ?? match[4] ?? match[5] ?? "").trim(),
      end: DELIMITED.lastIndex,
      delimited: true,
      inCode: match[3] !== void 0
    };
  const end = matchEnd(BARE, text2, at);
  if (end === void 0) return void 0;
  const written = text2.slice(at, end);
  let word = withoutTrailing(written, ".:\uFF1A\u3002");
  if (!word.includes("(")) word = withoutTrailing(word, ")");
  const bold = /^\*\*([^*/.][^*]*?|\.\w[^*]*\.\w+):?\*\*$/.exec(word.length > 2e3 ? "" : word);
  const unescaped = (bold?.[1] ?? word).replace(/\\(?=[_[\]])|(?<=[/*]|^)\\(?=\*)/g, "");
  return { text: unescaped, end: at + word.length, delimited: false, inCode: false };
}
function pathsIn({ text: text2, delimited, inCode }, following, first) {
  const setOff = NOTE_START.test(following);
  const parts = delimited && !text2.includes("{") ? text2.split(/, /) : [text2];
  const paths = parts.map((part) => part.replace(/(?:::[\w:.]{1,200}|:L?\d[\d,L–-]{0,40}|#L\d[\dL-]{0,20})$/, ""));
  const isPath = (path5) => {
    if (!couldBePath(path5, delimited)) return false;
    if (delimited) return looksLikePath(path5) || inCode && (setOff || following.startsWith(" and `"));
    if (looksLikePath(path5)) return setOff || isUnmistakablePath(path5) || /^ (?:and|or|&) /.test(following);
    return first && /^!?[a-z_][\w-]*$/.test(path5) && /^(?:$| {1,2}[—–(#-])/.test(following);
  };
  return paths.every(isPath) ? paths : [];
}
function couldBePath(text2, delimited) {
  if (text2 === "" || NOT_PATHS.test(text2) || /^[~$#-]|[:|="]|\(\)|\.{3}(?!\w)|…/.test(text2)) return false;
  if (!delimited) {
    const strayEmphasis = new RegExp("^\\*{1,2}\\p{L}+$|^\\p{L}+\\*\\*$|^\\*{3}", "u").test(text2);
    return !strayEmphasis && !/^\([^)]*$|^\([^/]*\)$/.test(text2) && /[\p{L}\p{N}*]/u.test(text2);
  }
  const [start = ""] = text2.split(" ", 1);
  return start === text2 || !text2.includes(" -") && new RegExp("^[^.].*\\/|^\\p{Lu}", "u").test(start) && /\.\w{1,10}$|\/\*{0,2}$/.test(text2);
}

// src/contract/dod/scope-entry.ts
var VERB = new RegExp(
  `^[*_[(]{0,3}(?:${WRITE_VERBS}|(?:a |the )?new|modified|root|only|(?:touch|edit|modify) only|only (?:touch|edit|modify))(?: (?:new )?file)?[*_\\])]{0,3} (?:[\u2014\u2013-] )?`,
  "i"
);
var MOST_WORDS_IN_A_GROUP_NAME = 4;
function readEntry(text2) {
  const entry = readStart(text2);
  const arrow = /^(?:→|->|=>|to) /.exec(entry.note)?.[0];
  const isMove = arrow !== void 0 && /\b(?:renam|mov)ed?\b/i.test(`${entry.label ?? ""} ${entry.note}`);
  const target = isMove && entry.paths.length === 1 ? leadingPaths(entry.note.slice(arrow.length)) : void 0;
  return target?.paths.some(looksLikePath) ? { ...entry, ...target, paths: [...entry.paths, ...target.paths] } : entry;
}
function readStart(text2) {
  const direct = leadingPaths(text2);
  const label = labelOf(text2);
  if (direct.paths.length > 0 && !(label && isLabelNotPath(label, direct))) return direct;
  const verb = VERB.exec(text2)?.[0];
  const afterVerb = leadingPaths(verb === void 0 ? "" : text2.slice(verb.length));
  if (afterVerb.paths.some(looksLikePath)) return { ...afterVerb, label: verb };
  if (!label) return direct;
  const run = leadingPaths(label.rest);
  const paths = run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [];
  return { ...run, paths, label: label.name, access: accessOfLabel(label.name.replace(/^`(\w+)`$/, "$1")) };
}
function isLabelNotPath({ name, rest }, { paths }) {
  if (paths.some(looksLikePath)) return /^[A-Z]\w*\/\w+$/.test(name) && accessOf(name) !== void 0;
  return !name.startsWith("`") || rest.startsWith("`");
}
function accessOfLabel(name) {
  const isGroupName2 = name.split(/ +/).length <= MOST_WORDS_IN_A_GROUP_NAME || /\b(?:these|following|only)\b/i.test(name);
  return accessOf(name) ?? (isGroupName2 ? void 0 : "none");
}
var CARVE_OUT = /\b(?:except|excepting|excluding|excludes?|excl|but not|other than|apart from|aside from|minus|save for)\b/i;
var NARROWING = /\b(?:not|never|without|only|outside|besides)\b/i;
function refuseDoubtful(text2, entry, granting, location) {
  const placeholder = leadingPlaceholder(text2) ?? (entry.label === void 0 ? void 0 : leadingPlaceholder(labelOf(text2)?.rest ?? "")) ?? entry.paths.find((path5) => /<[^<>]{1,80}>/.test(path5));
  if (placeholder !== void 0) {
    const cure = "Write the real path, or * for a part of it that is not known yet.";
    throw malformed(unfilled(placeholder, location).message, cure, location);
  }
  if (granting && maskCode(text2).includes("<!--")) {
    throw malformed(
      "This comment does not end in the entry where it starts.",
      "Start it on a line of its own.",
      location
    );
  }
  if (entry.paths.length === 0) {
    if (granting) refuseCarveOut(text2, location);
    return;
  }
  const note = maskCode(entry.note);
  const alternative = /^[,(]? ?(?:and\/)?or /.exec(entry.note);
  if (granting && alternative && leadingPaths(entry.note.slice(alternative[0].length)).paths.some(looksLikePath)) {
    throw malformed(
      `${quoted(text2)} offers a choice of paths.`,
      "List each path that may change, or only the one.",
      location
    );
  }
  const wide = entry.paths.filter(mayHoldOtherPaths);
  const namesPartOfIt = () => wide.slice(0, 20).some((path5) => namesPathBelow(entry.note, path5));
  if (wide.length > 0 && (CARVE_OUT.test(note) || granting && NARROWING.test(note) && namesPartOfIt())) {
    throw carveOut(text2, location);
  }
}
function refuseCarveOut(text2, location) {
  if (/^\W{0,2}(?:except|excluding|but not|other than|apart from)\b[^:]*$/i.test(text2)) throw carveOut(text2, location);
}
function carveOut(text2, location) {
  const cure = 'List the paths themselves, or put each exception on a line of its own with "!" before it: `!src/gen/**`.';
  return malformed(`${quoted(text2)} makes an exception in words.`, cure, location);
}
function namesPathBelow(note, path5) {
  const [prefix = ""] = path5.split("*", 1);
  return note.includes(prefix) || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
}

// src/contract/dod/contexts.ts
var PARAGRAPH_RANK = 10;
var CODE_LABEL_RANK = 99;
var LONGEST_LABEL2 = 400;
var Contexts = class {
  constructor(base2) {
    this.base = base2;
  }
  base;
  open = [];
  /** The context of this entry. `next` is the entry after it. */
  enter(line, entry, next) {
    const rank = rankOf(line, entry, next);
    if (line.kind === "code" && !line.continues) this.closeFrom(CODE_LABEL_RANK);
    this.closeFrom(rank + 1);
    const peer = this.open.at(-1);
    if (peer?.rank === rank && !outlasts(peer, line, entry)) this.open.pop();
    const outer = this.open.at(-1) ?? { rank: 0, access: this.base };
    const context = {
      rank,
      access: accessWithin(outer.access, line, entry),
      detailOf: outer.detailOf,
      folder: outer.folder
    };
    const opened = contextUnder(line, entry, context);
    if (opened) {
      if (opened.detailOf === void 0) this.closeFrom(rank);
      this.open.push(opened);
    }
    return context;
  }
  closeFrom(rank) {
    while ((this.open.at(-1)?.rank ?? 0) >= rank) this.open.pop();
  }
};
function isComment({ kind, text: text2 }) {
  return kind === "code" && /^(?:#|\/\/)/.test(text2);
}
function rankOf(line, entry, next) {
  if (line.kind === "heading") return line.level ?? 1;
  if (line.kind === "code") return isCodeLabel(line) ? CODE_LABEL_RANK : CODE_LABEL_RANK + 1 + line.indent;
  if (line.kind === "item" && line.depth === 1 && next?.kind === "item" && next.depth === 1 && opensGroup(line, entry)) {
    return PARAGRAPH_RANK;
  }
  const isInsideItem = line.kind === "row" || line.kind === "text" && line.depth > 0;
  return PARAGRAPH_RANK + 2 * line.depth + Number(isInsideItem);
}
function isCodeLabel(line) {
  return isComment(line) ? accessOf(line.text) !== void 0 : /^[\w -]+:$/.test(line.text);
}
function opensGroup({ text: text2 }, entry) {
  return entry.paths.length === 0 && (labelOf(text2)?.rest === "" || /[:：][*_]{0,2}$/.test(text2.slice(-3)));
}
function outlasts(peer, line, entry) {
  if (peer.rank !== PARAGRAPH_RANK && peer.rank !== CODE_LABEL_RANK || peer.detailOf !== void 0) return false;
  const label = entry.label ?? (opensGroup(line, entry) || line.kind === "code" ? line.text : void 0);
  if (label === void 0) return true;
  if (peer.access === "deny") return !permits(label) && accessOf(label) !== "generated";
  return peer.access === "none" && (accessOf(label) ?? "none") === "none";
}
function accessWithin(outer, line, entry) {
  if (outer === "deny") {
    const label = entry.label ?? (line.kind === "heading" ? line.text : "");
    return /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i.test(label) ? "none" : "deny";
  }
  if (entry.access === "deny") return "deny";
  return outer === "none" || entry.access === void 0 || entry.access === "write" ? outer : entry.access;
}
function contextUnder(line, entry, context) {
  const { rank, access, detailOf, folder } = context;
  const [path5] = entry.paths;
  if (rank === PARAGRAPH_RANK && !opensGroup(line, entry)) return contextAfterParagraph(line, entry, context);
  if (path5 !== void 0) return { rank, access, detailOf: detailOf ?? path5, folder };
  if (entry.access === "deny" && opensGroup(line, entry)) return { rank, access, folder };
  if (detailOf !== void 0 || line.kind === "row" || line.kind === "code" && !isCodeLabel(line)) return void 0;
  const label = line.text.slice(0, LONGEST_LABEL2);
  const stated = line.kind === "heading" || isComment(line) ? accessOf(label) : accessOfLabel(label);
  const narrows = stated === "deny" || access === "write";
  return { rank, access: narrows && stated ? stated : access, detailOf, folder: folderIn(label) ?? folder };
}
function contextAfterParagraph({ text: text2 }, entry, context) {
  const [path5] = entry.paths;
  const isAside = /^notes?$/i.test(entry.label ?? "");
  if (entry.access === "deny" || entry.access === "none" && path5 !== void 0 && !isAside) return context;
  if (path5 !== void 0) return text2.endsWith(":") ? { ...context, detailOf: path5 } : void 0;
  const pointsAhead = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$/i.test(text2) && !restatesAllowlist(text2);
  const access = pointsAhead && context.access !== "deny" ? accessOf(text2) : void 0;
  return access === "deny" || access === "none" ? { ...context, access } : void 0;
}
function folderIn(label) {
  return leadingPaths(/`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label)?.[0] ?? "").paths[0];
}

// src/contract/dod/denials.ts
var EDITS = `(?:${CLOSING_VERBS})`;
var WHOLE_FILES = "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";
var PROHIBITION = new RegExp(
  `\\b(?:not|never|no|avoid|without) (?:\\w+ ){0,2}${EDITS}(?: (?:or |and )?\\w+ (?:or|and) \\w+| (?:or|and) \\w+)?${WHOLE_FILES}$`
);
var BARE_OBJECT = new RegExp(`^(?: ${EDITS}| leave| nothing)?${WHOLE_FILES}$`);
var TURN = /\b(?:outside|except|excluding|other than|apart from|besides|beyond|but|only|instead|unless|until|because|since|use|see|waiting|waits?|pending|depends|blocked (?:by|on)|not (?:listed|in|under))\b/;
var CONDUCT = /\b(?:not|never|no|avoid)\b|^(?:any )?\w{2,}ing\b(?<!thing|existing|billing|tooling|staging)|\b(?:of|from|with|by|for|like|as|on|to)$/;
var PREDICATE = /^(?:(?:\w+ ){0,3}and (?:\w+ ){1,3})?(?:is|are|stays?|remains?|must|should|shall|may|can)\b.{0,30}\b(?:off limits|forbidden|out of scope|not (?:to )?(?:be )?(?:touched|edited|modified|changed?)|untouched)\b/;
var WHOLE_OBJECT = /^(?:$|(?:or|nor|and|in|for|at|as|during|unless|until|because|since|without|directly|here|yet|under|by|etc|files?|folder|directory|alone|itself)\b)/;
var POINTER = /^(?:plan|spec|read|read first|note|notes|why|reason|context|owner|example|source)$/;
var LONGEST_LEAD = 200;
var LONGEST_RUN = 4e3;
function deniedByEntry(text2) {
  const [head = "", ...notes] = clausesOf(text2);
  const named = mentions(head).flatMap(({ lead, run }) => {
    if (/^['’]s/.test(run.note) || POINTER.test(lead)) return [];
    const plain = PROHIBITION.test(lead) || BARE_OBJECT.test(lead === "" ? "" : ` ${lead}`);
    if (plain) return run.paths.map((path5) => ({ path: path5, certain: isWholeObject(run) }));
    if (CONDUCT.test(lead) && !/\b(?:paths?|files?)$/.test(lead)) return [];
    const paths = run.paths.filter(
      (path5) => run.inCode || isUnmistakablePath(path5) || !path5.includes("/") || /\b(?:in|under)$/.test(lead)
    );
    return paths.map((path5) => ({ path: path5, certain: false }));
  });
  return [...named, ...notes.flatMap(deniedByClause), ...listedAfterSemicolons(text2)];
}
function listedAfterSemicolons(text2) {
  const [entry = ""] = splitOutsideCode(text2, /[—–(]| --? |\. /g);
  return splitOutsideCode(entry, /; /g).slice(1).map(leadingPaths).flatMap(({ paths, note }) => note.length <= 1 ? paths.filter(looksLikePath) : []).map((path5) => ({ path: path5, certain: false }));
}
function isWholeObject({ runsOn, note }) {
  return !runsOn || WHOLE_OBJECT.test(plainWords(note.slice(0, 40)));
}
function deniedBySentences(text2) {
  return clausesOf(text2).flatMap(deniedByClause);
}
function deniedByClause(clause) {
  return mentions(clause).flatMap(({ lead, run }) => {
    const isObject = PROHIBITION.test(lead) && isWholeObject(run);
    const isSubject = BARE_OBJECT.test(lead === "" ? "" : ` ${lead}`) && PREDICATE.test(plainWords(run.note.slice(0, 120)));
    return isObject || isSubject ? run.paths.map((path5) => ({ path: path5, certain: false })) : [];
  });
}
function clausesOf(text2) {
  return splitOutsideCode(text2, /(?<!\be\.g|\bi\.e)\. |; | ?[—–] ?| --? | # /g);
}
function mentions(clause) {
  const masked = maskCode(clause);
  const found = [];
  let from = 0;
  let readTo = 0;
  for (const { index, 0: word } of masked.matchAll(/`+|[^ `(,;]+|\(/g)) {
    if (index < readTo) continue;
    if (word === "(" && found.length > 0 && index - from <= 2) readTo = masked.indexOf(")", index) + 1 || masked.length;
    if (!word.startsWith("`") && !(looksLikePath(word) && /[/*.]\w|\/[.*)]{0,4}$|file\b/.test(word))) continue;
    const run = leadingPaths(clause.slice(index, index + LONGEST_RUN));
    const paths = run.paths.filter((path5) => looksLikePath(path5) || index === 0);
    readTo = index + run.length;
    if (paths.length === 0) continue;
    const gap = masked.slice(Math.max(from, index - LONGEST_LEAD), index);
    const words = plainWords(gap);
    if (TURN.test(words)) break;
    const previous = found.at(-1);
    const goesOn = previous && (words === "" || /(?:,|\b(?:or|nor|and)) $/.test(gap));
    found.push({ lead: goesOn ? previous.lead : words, run: { ...run, paths, inCode: word.startsWith("`") } });
    from = readTo;
  }
  return found;
}

// src/contract/dod/entries.ts
var DANGLING = /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;
function entriesOf(lines) {
  const entries = [];
  let previous = "";
  let openBrackets = 0;
  for (const line of lines) {
    const last = entries.at(-1);
    if (last && line.kind === "text" && line.continues && (openBrackets > 0 || wraps(last, previous, line))) {
      last.text += ` ${line.text}`;
    } else {
      entries.push(entryOf(line));
      openBrackets = 0;
    }
    previous = line.text;
    const masked = maskCode(line.text);
    openBrackets += masked.split("(").length - masked.split(")").length;
  }
  return entries;
}
function wraps(entry, previous, line) {
  const label = labelOf(line.text);
  if (label && standsApart(line) && label.name.length < 40 && accessOf(label.name) !== void 0) return false;
  if (DANGLING.test(previous.slice(-12))) return true;
  if (labelOf(previous)?.rest === "" && leadingPaths(previous).paths.length === 0) return false;
  if (entry.kind === "item" || line.indent > entry.indent)
    return !standsApart(line) || !(label ?? /^[A-Z]/.test(line.text));
  const listed2 = leadingPaths(labelOf(previous)?.rest ?? "").paths.length + leadingPaths(previous).paths.length > 0;
  return !listed2 && !/[.!。]$/.test(previous) && previous.includes(" ");
}
function entryOf(line) {
  if (line.kind === "row") return { ...line, text: rowText(line) };
  if (line.kind === "heading") return { ...line, text: withoutMarker(line.text.replace(/^\d[\d.]{0,8}[.)]? /, "")) };
  if (line.kind === "code") return { ...line, text: line.text.replace(/^[-*+] +/, "") };
  return { ...line, text: withoutMarker(line.text), depth: standsApart(line) ? 0 : line.depth };
}
var PATH_COLUMN = /\b(?:files?|paths?|globs?|patterns?|director(?:y|ies)|folders?|locations?|filename)\b/;
var MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
var FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
var MOST_COLUMNS = 20;
function rowText({ cells: allCells = [], columns = [] }) {
  const cells = allCells.slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
  const titles = columns.slice(0, MOST_COLUMNS).map((title2) => plainWords(title2.slice(0, 80)));
  const holdsPath = (cell = "") => leadingPaths(cell).paths.some(looksLikePath);
  let column = titles.findIndex(
    (title2, index) => PATH_COLUMN.test(title2) && leadingPaths(cells[index] ?? "").paths.length > 0
  );
  if (column < 0 && !titles.some((title2) => PATH_COLUMN.test(title2))) column = cells.slice(0, 2).findIndex(holdsPath);
  if (column < 0)
    column = Math.max(
      0,
      titles.findIndex((title2) => PATH_COLUMN.test(title2))
    );
  const notes = cells.flatMap((cell, index) => {
    const title2 = titles[index] ?? "";
    if (index === column) return [];
    if (FLAG_COLUMN.test(title2) && /^\W{0,2}(?:no?\b|false|❌|✗|[—–-]?$)/iu.test(cell)) return ["read-only"];
    const isMode = MODE_COLUMN.test(title2) && cell.split(" ").length <= 2;
    const access2 = isMode ? accessOf(cell.replace(/^R$/, "read")) : void 0;
    return [access2 === "none" ? "read-only" : access2 === "deny" ? "forbidden" : cell];
  });
  const title = titles[column] ?? "";
  const access = accessOf(title);
  const label = access === "none" || access === "deny" ? `${title}: ` : "";
  return label + [cells[column] ?? "", ...notes].join(" \u2014 ");
}

// src/contract/dod/path-section.ts
var LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
var SHELL_LANGUAGE = /^(?:console|bash|sh|shell)$/;
var TREE_BRANCH = /^(?:[│├└┣┗┃]|[|`+\\]-- )/;
var SENTENCE_GOES_ON = /^(?:['’]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;
function readPathSection({ kind, lines }, lists) {
  const contexts = new Contexts(kind === "deny" || kind === "generated" ? kind : "write");
  const entries = entriesOf(lines).filter(({ text: text2 }) => text2 !== "");
  let afterList = false;
  for (const [index, line] of entries.entries()) {
    const entry = readEntry(isComment(line) ? "" : line.text);
    const context = contexts.enter(line, entry, entries[index + 1]);
    if (line.kind !== "text") afterList = line.kind !== "heading";
    else if (isGroupName(line, entry)) afterList = false;
    if (isComment(line)) continue;
    if (context.access !== "none") refuseTree(line, entry, context, lists.path);
    if (context.access === "deny") readDenying(line, entry, context, lists);
    else readGranting(line, entry, isListed(line, entry, afterList) ? context : { ...context, access: "none" }, lists);
  }
}
function readDenying(line, entry, { detailOf, folder = "" }, lists) {
  const isListedPath = !entry.runsOn && (entry.label === void 0 || entry.access === "deny");
  if (detailOf !== void 0 && entry.access !== "deny" && !(isListedPath && entry.paths.some(looksLikePath))) {
    lists.deny(deniedBySentences(line.text), line.line);
    return;
  }
  refuseDoubtful(line.text, entry, false, { path: lists.path, line: line.line });
  const listed2 = isListedPath ? entry.paths.map((path5) => ({ path: path5, certain: detailOf === void 0 })) : [];
  const named = deniedByEntry(entry.access === "deny" ? labelOf(line.text)?.rest ?? line.text : line.text);
  const relative = listed2.flatMap(
    ({ path: path5 }) => path5.startsWith(folder) ? [] : { path: folder + path5, certain: true }
  );
  const denials = [...listed2, ...relative, ...named];
  if (isGroupName(line, entry) && !/^\W{0,2}(?:any|every)thing\b/i.test(line.text)) return;
  lists.deny(denials, line.line);
  if (denials.length === 0) lists.ignore("deny", line);
}
function readGranting(line, entry, { access, detailOf, folder = "" }, lists) {
  const byNote = entry.paths.length > 0 ? accessOfNote(entry.note) : void 0;
  const isExclusion = entry.paths.length > 0 && entry.paths.every((path5) => path5.startsWith("!"));
  const isOpen = access !== "none" && detailOf === void 0 && byNote === void 0 && !line.quoted;
  if (isOpen) refuseDoubtful(line.text, entry, true, { path: lists.path, line: line.line });
  else if (access !== "none" && detailOf !== void 0 && mayHoldOtherPaths(detailOf) && entry.paths.length === 0) {
    refuseCarveOut(line.text, { path: lists.path, line: line.line });
  }
  const grants = isOpen && entry.paths.every((path5) => path5.startsWith(folder));
  const granted = grants || isExclusion ? entry.paths : [];
  for (const path5 of granted) lists.add(access === "generated" ? "generated" : "scope", path5, line.line);
  const takenBack = byNote === "deny" && entry.paths.length === 1 && !entry.runsOn;
  lists.deny(
    takenBack ? entry.paths.map((path5) => ({ path: path5, certain: false })) : deniedBySentences(line.text),
    line.line
  );
  const isDetail = detailOf !== void 0 && !entry.paths.some(looksLikePath);
  if (granted.length === 0 && !isDetail && !isGroupName(line, entry)) lists.ignore("scope", line);
}
function isGroupName(line, entry) {
  return entry.paths.length === 0 && (line.kind === "heading" || labelOf(line.text)?.rest === "");
}
function isListed({ kind, text: text2, language = "" }, { paths, runsOn, note, label }, afterList) {
  if (kind === "code" && !LIST_LANGUAGE.test(language))
    return SHELL_LANGUAGE.test(language) && !runsOn && !text2.startsWith("./");
  if (paths.length === 0) return true;
  if (SENTENCE_GOES_ON.test(note.replace(/^\([^()]*\) /, ""))) return false;
  if (kind !== "text" || label !== void 0) return true;
  if (afterList) return !runsOn && !/[.!]$/.test(text2);
  return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}
function refuseTree(line, entry, { detailOf }, path5) {
  const isUnderFolder = detailOf !== void 0 && !detailOf.includes("*") && mayHoldOtherPaths(detailOf);
  const isChild = line.kind !== "text" && entry.label === void 0 && !entry.runsOn && entry.paths.some((child) => looksLikePath(child) && !child.startsWith("!"));
  if (!(isUnderFolder && isChild) && !TREE_BRANCH.test(line.text)) return;
  const cure = "Write each path in full from the repository's root, one on each line.";
  throw malformed("The paths are drawn as a folder tree.", cure, { path: path5, line: line.line });
}

// src/contract/dod/read.ts
async function readDod(text2, path5, headings) {
  const { frontMatter, lines, sections } = readOutline(text2, path5, headings);
  const lists = new PathLists(path5);
  const declared2 = await readFrontMatter(frontMatter, lists);
  for (const section of sections) if (holdsPaths(section.kind)) readPathSection(section, lists);
  const tasks = [...declared2.task, ...fieldsNamed("task", lines, sections)].map(({ value }) => unwrapped(value));
  return {
    path: path5,
    title: titleOf(lines),
    task: tasks.find((task) => task !== ""),
    tier: chooseTier([...declared2.tier, ...fieldsNamed("tier", lines, sections)], path5),
    criteria: chooseCriteria(lines, sections, path5),
    ...lists.finish()
  };
}

// src/contract/manifest.ts
function readManifest(text2, path5) {
  const source = { path: path5, rule: "contract-malformed" };
  const manifest = validate(looseObject({}), parseJson(text2, source), source);
  return Object.entries(manifest).flatMap(
    ([criterion, tests]) => [tests].flat().flatMap((test) => typeof test === "string" ? { criterion, test } : [])
  );
}

// src/contract/plan.ts
var pathEntry = union([string(), looseObject({ path: string() })], 'Write a path, or { "path": "\u2026" }.');
var criterionId = union([string(), int()], "Write a criterion's id in quotes.");
var planSchema = looseObject({
  files_to_touch: array(pathEntry).check(describe("The files that the work will change, in order.")),
  write_scope_allowlist: array(string()).check(describe("Paths, folders and globs that the work may write.")),
  acceptance_slice_map: record(string(), array(string())).check(describe("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
  verify_only: optional(array(criterionId).check(describe("Ids of criteria that need no change."))),
  files_to_delete: optional(array(pathEntry).check(describe("Mapped files that must be gone.")))
});
function readPlan(text2, path5) {
  const source = { path: path5, rule: "contract-malformed" };
  const document = parseJson(text2, source);
  const plan = validate(planSchema, document, source);
  let expanded = 0;
  const patterns = (entries, ...keys) => entries.map((entry, index) => {
    const location = { path: path5, line: document.lineOf([...keys, index]) };
    const pattern = parsePattern(typeof entry === "string" ? entry : entry.path, location);
    enforceLimit("patterns", expanded += pattern.alternatives.length, location);
    return pattern;
  });
  const mapped = Object.entries(plan.acceptance_slice_map);
  enforceLimit("criteria", mapped.length, { path: path5 });
  const mappings = mapped.map(([id, files]) => ({
    id,
    line: document.lineOf(["acceptance_slice_map", id]),
    files: patterns(files, "acceptance_slice_map", id)
  }));
  refuseRepeatedIds(mappings, path5);
  return {
    path: path5,
    filesToTouch: patterns(plan.files_to_touch, "files_to_touch"),
    allowlist: patterns(plan.write_scope_allowlist, "write_scope_allowlist"),
    allowlistLine: document.lineOf(["write_scope_allowlist"]),
    mappings,
    verifyOnly: (plan.verify_only ?? []).map((id, index) => ({
      id: String(id),
      line: document.lineOf(["verify_only", index])
    })),
    filesToDelete: patterns(plan.files_to_delete ?? [], "files_to_delete")
  };
}
function refuseRepeatedIds(mappings, path5) {
  const spellings = /* @__PURE__ */ new Map();
  for (const { id, line } of mappings) {
    const earlier = spellings.get(criterionKey(id));
    if (earlier !== void 0) {
      const message = `"${earlier}" and "${id}" are the same criterion, so acceptance_slice_map has it twice.`;
      throw new Refusal("contract-malformed", message, "Join their files under one key.", { path: path5, line });
    }
    spellings.set(criterionKey(id), id);
  }
}

// src/contract/task-name.ts
function readTaskNames(text2, path5) {
  const { lines, sections } = readOutline(text2, path5);
  const tasks = fieldsNamed("task", lines, sections).map(({ value }) => unwrapped(value));
  return { task: tasks.find((task) => task !== ""), title: titleOf(lines) };
}
function isSameName(a, b) {
  return a !== void 0 && a.toLowerCase() === b?.toLowerCase();
}

// src/gate/stored-files.ts
function isSameVersion(a, b) {
  return a?.oid === b?.oid && a?.mode === b?.mode;
}
var StoredFiles = class {
  constructor(repo) {
    this.repo = repo;
  }
  repo;
  #read = /* @__PURE__ */ new Map();
  #defaultPolicy;
  async find(commit, path5) {
    const entry = await this.repo.entryAt(commit, path5);
    return entry && { ...entry, path: path5 };
  }
  dod(file, headings) {
    return this.#once(`dod ${JSON.stringify(headings)}`, file, async () => {
      const bytes = await this.bytes(file, "dodBytes");
      return { dod: await readDod(decodeText(bytes), file.path, headings), hashes: [...checkoutHashes(bytes)] };
    });
  }
  /** Never refuses: a file too broken to have a name has none. */
  taskNames(file, headings) {
    return this.#once("names", file, async () => {
      const read = await unlessRefused(this.dod(file, headings));
      return read?.dod ?? await unlessRefused(this.#parse(file, "dodBytes", readTaskNames)) ?? {};
    });
  }
  plan(file) {
    return this.#once("plan", file, () => this.#parse(file, "jsonBytes", readPlan));
  }
  anchors(file) {
    return this.#once("anchors", file, () => this.#parse(file, "jsonBytes", readAnchors));
  }
  manifest(file) {
    return this.#once("manifest", file, () => this.#parse(file, "jsonBytes", readManifest));
  }
  async policyAt(commit) {
    const file = await this.find(commit, POLICY_PATH);
    if (!file) return this.#defaultPolicy ??= buildPolicy();
    return this.#once("policy", file, async () => {
      const [bytes, { readPolicy }] = await Promise.all([
        this.bytes(file, "policyBytes", "policy-malformed"),
        import("./read-UJSIZBU7.js")
      ]);
      return readPolicy(decodeText(bytes));
    });
  }
  async bytes({ path: path5, mode, oid }, limit, rule = "contract-malformed") {
    if (!isRegularFile(mode)) {
      const kind = mode === MODE.symlink ? "symlink" : mode === MODE.submodule ? "submodule" : "folder";
      throw new Refusal(rule, `This is a ${kind}, not a file.`, "Replace it with a regular file.", { path: path5 });
    }
    enforceLimit(limit, await this.repo.blobSize(oid), { path: path5 });
    return this.repo.readBlob(oid);
  }
  async #parse(file, limit, read) {
    return read(decodeText(await this.bytes(file, limit)), file.path);
  }
  #once(reading, { path: path5, mode, oid }, read) {
    return remember(this.#read, `${reading} ${mode} ${oid} ${path5}`, read);
  }
};

// src/gate/choice/slot.ts
import { posix as posix3 } from "node:path";
function slotIn(folder) {
  const paths = Object.fromEntries(PARTS.map((part) => [part, `${folder}/${PART_NAMES[part]}`]));
  return { folder, paths, log: `${folder}/${LOG_NAME}`, isSpec: false };
}
async function relocatedSlot(scene) {
  const { relocation: { dod, plan, spec } = {}, task } = scene.request;
  if ((spec ?? dod ?? plan) === void 0) return void 0;
  const named = (await listFolders(scene)).find((folder) => folder === `${TASKS_FOLDER}/${task ?? ""}`);
  const usual = slotIn(contractFolderOf(spec ?? dod ?? "") ?? contractFolderOf(plan ?? "") ?? named ?? ROOT_FOLDER);
  const paths = { ...usual.paths, dod: spec ?? dod ?? usual.paths.dod, plan: plan ?? usual.paths.plan };
  if (spec === void 0) return { ...usual, paths };
  const owners = await Promise.all(
    [scene.span.base, scene.span.head].map((commit) => scene.files.find(commit, usual.paths.dod))
  );
  const isTaken = spec !== usual.paths.dod && owners.some(Boolean);
  return { ...usual, paths: isTaken ? { dod: spec, plan } : paths, isSpec: true };
}
async function listFolders({ repo, span }) {
  const listings = await Promise.all(
    unique([span.base, span.origin, span.head]).map(async (commit) => {
      const tasks = await repo.entryAt(commit, TASKS_FOLDER);
      return tasks?.mode === MODE.folder ? [...await repo.readTree(tasks.oid)] : [];
    })
  );
  const names = listings.flat().flatMap(([name, { mode }]) => mode === MODE.folder ? name : []);
  return [
    ROOT_FOLDER,
    ...unique(names).sort(byCodeUnit).map((name) => `${TASKS_FOLDER}/${name}`)
  ];
}
function changedSlots({ net }, relocated) {
  const own = new Set(Object.values(relocated?.paths ?? {}));
  const planning = [...net.values()].filter(({ kind }) => kind === "planning" || kind === "test-record");
  const folders = planning.flatMap(({ path: path5 }) => own.has(path5) ? [] : contractFolderOf(path5) ?? []);
  const isRelocatedChanged = relocated && planning.some(({ path: path5 }) => own.has(path5));
  return [...isRelocatedChanged ? [relocated] : [], ...unique(folders).map(slotIn)];
}
async function versionsAt(scene, slot, commit) {
  const versions = {};
  for (const part of PARTS) {
    const path5 = slot.paths[part];
    if (path5 !== void 0 && commit !== void 0) versions[part] = await findInLanes(scene, commit, path5);
  }
  return versions;
}
async function findInLanes({ files, repo }, commit, path5) {
  const file = await files.find(commit, path5);
  if (file || !isUnderPlans(path5)) return file;
  const fromLane = (other) => other.split("/").slice(2).join("/") || posix3.basename(other);
  const [moved, ...others] = (await repo.listFiles(commit, PLANS_FOLDER)).filter(
    (other) => fromLane(other) === fromLane(path5)
  );
  return moved !== void 0 && others.length === 0 ? files.find(commit, moved) : void 0;
}
async function taskIdOf({ files, policy }, slot, { dod, anchors }) {
  if (!dod) return void 0;
  const { task, title } = await files.taskNames(dod, policy.headings);
  if (task !== void 0) return task;
  return (anchors && await unlessRefused(files.anchors(anchors)))?.taskId ?? title ?? posix3.basename(slot.folder);
}
async function prefetchContracts(scene, relocated) {
  if (!scene.repo.upstream) return;
  const { base: base2, origin, head } = scene.span;
  const slots = [...relocated ? [relocated] : [], ...(await listFolders(scene)).map(slotIn)];
  const commits = unique([base2, origin, head, ...scene.eves]);
  const versions = await Promise.all(slots.flatMap((slot) => commits.map((commit) => versionsAt(scene, slot, commit))));
  const stored = versions.flatMap((version) => PARTS.flatMap((part) => version[part] ?? []));
  await scene.repo.prefetch(stored.filter(({ mode }) => isRegularFile(mode)).map(({ oid }) => oid));
}

// src/gate/choice/approvals.ts
var APPROVED_PARTS = ["dod", "plan", "anchors"];
async function approversOf(scene, { slot, head }) {
  const objectionToCommit = async (revision) => {
    const commit = await scene.repo.findCommit(revision);
    if (commit === void 0) return `the approved commit ${revision} is not in the repository`;
    const approved = await versionsAt(scene, slot, commit);
    const differing = APPROVED_PARTS.find((part) => !isSameVersion(approved[part], head[part]));
    return differing && `${slot.paths[differing] ?? ""} has changed since the approved commit ${shortOid(commit)}`;
  };
  const approvers = [];
  for (const { login, commit } of scene.context.approvals ?? []) {
    const objection = objectionTo(login, scene.policy, scene.context) ?? await objectionToCommit(commit);
    if (objection === void 0) approvers.push(login);
    else scene.notes.push(`The approval by ${login} does not count: ${objection}.`);
  }
  return unique(approvers);
}
async function findWaiver({ repo, span, policy, context, notes }) {
  const objections = [];
  for (const { login, commit, reason } of context.waivers ?? []) {
    const isOfHead = await repo.findCommit(commit) === span.head;
    const objection = objectionTo(login, policy, context) ?? (isOfHead ? void 0 : `it is for ${commit}, and the change has moved on`) ?? (reason.trim() === "" ? "it gives no reason" : void 0);
    if (objection === void 0) return { login, commit: span.head, reason: reason.trim() };
    objections.push(`The waiver by ${login} does not count: ${objection}.`);
  }
  notes.push(...objections);
  return void 0;
}

// src/contract/declarations.ts
function trailerValues(trailers, key) {
  const prefix = `${key.toLowerCase()}:`;
  return trailers.split("\n").filter((line) => line.toLowerCase().startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
}
function declared(key, commits, body) {
  const blocks = [...commits.map(({ trailers }) => trailers), visibleLines(body ?? "")];
  return unique(blocks.flatMap((block2) => trailerValues(block2, key)).filter(Boolean));
}
function visibleLines(body) {
  let fenced = false;
  return body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r\n?|\n/).filter((line) => {
    if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
    return !fenced;
  }).map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*(?:[-*+]\s+)?/, "")).join("\n");
}

// src/rules/attribution.ts
function attribute(commit, { roles, held, mayMix }) {
  const names = unique(trailerValues(commit.trailers, "Mnm-Role"));
  const stated = names.flatMap((name) => roles.find(name) ?? []).filter((role) => role !== roles.orchestrator || held?.includes(role));
  const inferred = roles.infer(commit.writes, held);
  const isGranted = stated.some((role) => held?.includes(role));
  const mixes = mayMix && inferred === roles.executor && (held?.includes(roles.planner) ?? true);
  const violations = commit.writes.flatMap((write) => {
    const broken = stated.find((role) => !role.mayWrite(write));
    if (broken) return { write, role: broken, stated: true };
    const isExcused = isGranted || mixes && !isProduct(write.kind) && roles.planner.mayWrite(write);
    return isExcused || inferred.mayWrite(write) ? [] : { write, role: inferred, stated: false };
  });
  return {
    ...commit,
    role: stated[0] ?? inferred,
    stated: stated.length > 0,
    unknownRoles: names.filter((name) => !roles.find(name)),
    violations
  };
}

// src/gate/choice/choose-task.ts
import { posix as posix4 } from "node:path";

// src/contract/mapping.ts
function mapCriteria({ dod, plan }) {
  const mapped = dod.criteria.map((criterion) => ({
    id: criterion.id,
    criterion,
    files: [],
    verifyOnly: false
  }));
  const find = criterionFinder(mapped);
  for (const { id, files } of plan?.mappings ?? []) find(id)?.files.push(...files);
  for (const { id } of plan?.verifyOnly ?? []) {
    const entry = find(id);
    if (entry) entry.verifyOnly = true;
  }
  return mapped;
}

// src/gate/choice/deliveries.ts
var NO_DELIVERIES = { delivered: /* @__PURE__ */ new Set(), spent: false };
async function findDeliveries(scene, contract, dodPath) {
  const { mainline, repo, span } = scene;
  for (; ; ) {
    const { landings, complete } = await mainline.since(span.base, dodPath);
    const deliveries = weigh(scene, contract, landings.toReversed(), await mainline.after(span.fork, span.base));
    if (complete || deliveries.spent) return deliveries;
    if (await repo.upstream?.deepen()) continue;
    const message = "This shallow clone ends before the commit that last changed the DoD, so what was delivered is unknown.";
    throw new Refusal("evidence-incomplete", message, UNSHALLOW_FIX, { path: dodPath });
  }
}
function weigh({ layout }, contract, oldestFirst, sinceFork) {
  const firstWrite = (matcher) => oldestFirst.find(
    ({ paths }) => (
      // Tests that were merged with the plan are the task, not its delivery.
      paths.some(
        (path5) => matcher.matches(path5) && isProduct(layout.kindOf(path5)) && !contract.anchoredTests.has(path5)
      )
    )
  );
  const isBeforeFork = (landing) => landing !== void 0 && !sinceFork.has(landing.oid);
  const owed = contract.plan ? mapCriteria(contract).filter(({ verifyOnly }) => !verifyOnly) : [];
  if (owed.length === 0)
    return { ...NO_DELIVERIES, spent: isBeforeFork(firstWrite(new Matcher(allowlistOf(contract)))) };
  const landings = owed.map(({ files }) => firstWrite(new Matcher(files)));
  return {
    delivered: new Set(owed.filter((_, index) => landings[index]).map(({ criterion }) => criterion)),
    spent: landings.every(isBeforeFork)
  };
}

// src/gate/choice/freeze.ts
async function readSides(scene, slot) {
  const at = (commit) => versionsAt(scene, slot, commit);
  const [base2, origin, head] = await Promise.all([at(scene.span.base), at(scene.span.origin), at(scene.span.head)]);
  const changed = PARTS.filter((part) => !isSameVersion(origin[part], head[part]));
  const isNewTask = changed.includes("dod") && head.dod !== void 0 && !await isSameTask(scene, slot, base2, head);
  const merged = {};
  const latest = {};
  for (const part of PARTS) {
    merged[part] = changed.includes(part) ? head[part] : base2[part];
    if (changed.includes(part) || !(isNewTask && base2.dod)) latest[part] = merged[part];
  }
  return { slot, base: base2, origin, head, changed, isNewTask, merged, latest };
}
async function isSameTask(scene, slot, a, b) {
  if (!a.dod || !b.dod) return false;
  return a.dod.oid === b.dod.oid || isSameName(await taskIdOf(scene, slot, a), await taskIdOf(scene, slot, b));
}
async function freeze(scene, sides, planOnly) {
  const { base: base2, head, changed, isNewTask, latest } = sides;
  const early = await writtenBeforeWork(scene, sides);
  const onBase = scene.context.baseGuarded === false ? "sequenced" : "base";
  const freezePart = (part) => {
    if (!changed.includes(part)) return [latest[part], onBase];
    if (planOnly) return [head[part], "sequenced"];
    if (base2[part] && !isNewTask) return [base2[part], onBase];
    return early[part] ? [early[part], "sequenced"] : [head[part], "declared"];
  };
  const frozen = { versions: {}, trust: onBase, early };
  for (const part of PARTS) {
    const [file, trust] = freezePart(part);
    frozen.versions[part] = file;
    if (file && (part === "dod" || part === "plan")) frozen.trust = lowerTrust(frozen.trust, trust);
  }
  return frozen;
}
async function writtenBeforeWork(scene, { slot, head, changed }) {
  if (scene.eves.length === 0) return Object.fromEntries(changed.map((part) => [part, head[part]]));
  const atFork = await versionsAt(scene, slot, scene.span.fork);
  const atEves = await Promise.all(scene.eves.map((eve) => versionsAt(scene, slot, eve)));
  const early = {};
  for (const part of PARTS) {
    const isOwn = (file) => file !== void 0 && scene.writtenEarly.has(file.path) && !isSameVersion(file, atFork[part]);
    if (atEves.every((versions) => isOwn(versions[part]))) early[part] = atEves[0]?.[part];
  }
  return early;
}

// src/gate/choice/load-contract.ts
async function loadContract(scene, slot, versions, additions = {}) {
  if (!versions.dod) return void 0;
  const { files, policy } = scene;
  const { dod, hashes } = await files.dod(versions.dod, policy.headings);
  const plan = versions.plan && await files.plan(versions.plan);
  const anchors = [];
  const addAnchors = async (file) => {
    const known = new Set(anchors.map(({ path: path5 }) => path5));
    for (const anchor of file ? (await files.anchors(file)).entries : [])
      if (!known.has(anchor.path)) anchors.push(anchor);
  };
  await addAnchors(versions.anchors);
  await addAnchors(additions.beforeWork);
  const anchoredTests = new Set(anchors.flatMap(({ path: path5, test }) => test && policy.tests.matches(path5) ? path5 : []));
  await addAnchors(additions.afterWork);
  return {
    task: await taskIdOf(scene, slot, versions) ?? slot.folder,
    folder: slot.folder,
    dod,
    dodHashes: hashes,
    plan,
    planPath: slot.paths.plan ?? `${slot.folder}/${PART_NAMES.plan}`,
    needsPlan: !slot.isSpec && dod.tier !== "T" && dod.tier !== "L",
    anchors,
    anchorsPath: slot.paths.anchors ?? `${slot.folder}/${PART_NAMES.anchors}`,
    anchoredTests,
    manifest: versions.manifest ? await files.manifest(versions.manifest) : []
  };
}

// src/gate/choice/choose-task.ts
var HOW_TO_NAME = `with a line "Mnm-Task: <task>" in a commit trailer or the pull request's description, or with --task`;
var HOW_TO_START = "Commit a DoD (.mnm/dod.lock.md) and a plan (.mnm/plan.json) before the work.";
async function chooseTask(scene, relocated) {
  const { task } = scene.request;
  if (task !== void 0) return chooseByName(scene, await listCandidates(scene, relocated), [task]);
  if (relocated?.isSpec) return { slot: relocated };
  const brought = changedSlots(scene, relocated).filter((slot) => !relocated || slot === relocated);
  if (brought.length > 1) {
    const message = `The change does work and touches several contracts: ${listed(brought.map(({ folder }) => folder))}.`;
    throw new Refusal("task-ambiguous", message, "Keep one, and change the others in a plan-only pull request.");
  }
  if (brought[0]) return await confirm(scene, await readSides(scene, brought[0]));
  const candidates = await listCandidates(scene, relocated);
  const names = declared("Mnm-Task", scene.commits, scene.context.body);
  return names.length > 0 ? chooseByName(scene, candidates, names) : chooseUnspent(scene, candidates, relocated);
}
async function listCandidates(scene, relocated) {
  const slots = relocated ? [relocated] : (await listFolders(scene)).map(slotIn);
  const candidates = await Promise.all(
    slots.map(async (slot) => {
      const sides = await readSides(scene, slot);
      const ids = await Promise.all(
        [sides.merged, sides.base, sides.origin].map((side) => taskIdOf(scene, slot, side))
      );
      const id = ids[0] ?? ids[1];
      const former = sides.isNewTask ? [] : ids.flatMap((other) => other ?? []);
      return id === void 0 ? [] : { ...sides, id, names: [id, posix4.basename(slot.folder), slot.folder, ...former] };
    })
  );
  return candidates.flat();
}
function isNamed({ names }, name) {
  return names.some((own) => isSameName(own, name));
}
async function chooseByName(scene, candidates, names) {
  const unknown = names.find((name) => !candidates.some((candidate) => isNamed(candidate, name)));
  const chosen = onlyOne(
    candidates.filter((candidate) => names.some((name) => isNamed(candidate, name))),
    `The name ${listed(names)} fits`
  );
  if (unknown === void 0 && chosen)
    return names.some((name) => isSameName(chosen.id, name)) ? { slot: chosen.slot } : confirm(scene, chosen);
  const known = unique(candidates.map(({ id }) => id));
  const fix = known.length > 0 ? `${didYouMean(unknown ?? "", known)}Name one of: ${listed(known, 10)}.` : HOW_TO_START;
  return { absence: { message: `No contract is named "${unknown ?? ""}".`, fix }, misnamed: true };
}
async function chooseUnspent(scene, candidates, relocated) {
  const branchEnd = posix4.basename(scene.context.branch ?? scene.request.branch ?? "");
  const steps = [
    candidates.filter((candidate) => isNamed(candidate, branchEnd)),
    candidates.filter(({ slot }) => slot.folder === ROOT_FOLDER),
    candidates
  ];
  for (const step of steps) {
    const unspent = [];
    for (const candidate of step) if (!await isSpent(scene, candidate)) unspent.push(candidate);
    const chosen = onlyOne(unspent, "The change names no task, and could belong to");
    if (chosen) return confirm(scene, chosen);
  }
  if (candidates.length === 0) {
    const place = relocated?.paths.dod ?? ".mnm/dod.lock.md or under .mnm/tasks/";
    return {
      absence: { message: `The change writes product files, and there is no DoD at ${place}.`, fix: HOW_TO_START }
    };
  }
  const spent = listed(candidates.map(({ id }) => id));
  const message = `The change names no task, and every contract on the base branch is spent, its work delivered: ${spent}.`;
  const howToName = candidates.length === 1 ? HOW_TO_NAME.replace("<task>", () => spent) : HOW_TO_NAME;
  return {
    absence: {
      message,
      fix: `For new work, commit a new DoD and plan first. For a follow-up, name the task ${howToName}.`
    }
  };
}
async function isSpent(scene, { slot, base: base2 }) {
  const contract = await unlessRefused(loadContract(scene, slot, base2));
  return contract !== void 0 && (await findDeliveries(scene, contract, contract.dod.path)).spent;
}
function onlyOne(candidates, lead) {
  if (candidates.length < 2) return candidates[0];
  const tasks = listed(
    candidates.map(({ id, slot }) => `${id} (${slot.folder})`),
    10
  );
  throw new Refusal(
    "task-ambiguous",
    `${lead} several tasks: ${tasks}.`,
    `Name one, by its id or its folder, ${HOW_TO_NAME}.`
  );
}
async function confirm(scene, { slot, base: base2, origin, changed }) {
  if (changed.includes("dod") || !base2.dod || !origin.dod || await isSameTask(scene, slot, origin, base2))
    return { slot };
  const [then = "", now = ""] = await Promise.all([origin, base2].map((side) => taskIdOf(scene, slot, side)));
  throw new Refusal(
    "task-ambiguous",
    `${slot.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`,
    `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under .mnm/tasks/ first.`,
    { path: base2.dod.path }
  );
}

// src/gate/choice/amendments.ts
async function findDifferences(scene, sides, frozen, planOnly) {
  const before = planOnly ? sides.isNewTask ? {} : sides.base : frozen.versions;
  const differences = [];
  for (const part of PARTS) {
    const now = sides.latest[part];
    const mayGrow = part === "anchors" || part === "manifest";
    const kept = mayGrow && before[part] && before[part] === sides.base[part] ? sides.origin[part] : before[part];
    const promised = [
      sides.changed.includes(part) ? kept : void 0,
      mayGrow && !planOnly ? frozen.early[part] : void 0
    ];
    const earlier = promised.flatMap((file) => file && !isSameVersion(file, sides.head[part]) ? file : []);
    const [first] = earlier;
    if (!first) continue;
    if (!now) {
      differences.push({ path: first.path, kind: "deleted", added: [], removed: [] });
      continue;
    }
    const old = new Map(
      (await Promise.all(earlier.map((file) => entriesOf2(scene, part, file)))).flatMap((entries) => [...entries])
    );
    const current = await entriesOf2(scene, part, now);
    const removed = missingFrom(current, old);
    if (!mayGrow || removed.length > 0)
      differences.push({ path: now.path, kind: "edited", added: missingFrom(old, current), removed });
  }
  return differences;
}
function missingFrom(these, those) {
  return [...those].filter(([key]) => !these.has(key)).map(([, label]) => label);
}
async function entriesOf2(scene, part, file) {
  const entries = await unlessRefused(describe3(scene, part, file)) ?? [];
  return new Map(entries.map((entry) => typeof entry === "string" ? [entry, shortened(entry, 100)] : entry));
}
async function describe3({ files, policy }, part, file) {
  const labelled = (label, patterns) => patterns.map(({ text: text2 }) => `${text2} (${label})`);
  switch (part) {
    case "dod": {
      const { dod } = await files.dod(file, policy.headings);
      return [
        ...labelled("write scope", dod.scope),
        ...labelled("deny list", dod.deny),
        ...labelled("generated", dod.generated),
        ...dod.criteria.map(({ id, text: text2 }) => `criterion ${id} "${text2}"`),
        `tier ${dod.tier ?? "none"}`
      ];
    }
    case "plan": {
      const plan = await files.plan(file);
      return [
        ...labelled("allowlist", plan.allowlist),
        ...plan.mappings.flatMap(({ id, files: mapped }) => labelled(`mapped to ${id}`, mapped)),
        ...plan.verifyOnly.map(({ id }) => `${id} (verify_only)`),
        ...labelled("files_to_delete", plan.filesToDelete),
        ...labelled("files_to_touch", plan.filesToTouch)
      ];
    }
    case "anchors": {
      const { taskId, entries } = await files.anchors(file);
      return [
        ...taskId === void 0 ? [] : [`task_id ${taskId}`],
        ...entries.map(({ path: path5, sha, test }) => [
          `${path5} ${sha} ${String(test)}`,
          `${path5} at ${shortOid(sha)}`
        ])
      ];
    }
    case "manifest":
      return (await files.manifest(file)).map(({ criterion, test }) => `${test} (for ${criterion})`);
  }
}

// src/gate/choice/in-force.ts
async function findInForce(scene, slot, planOnly) {
  const sides = await readSides(scene, slot);
  const frozen = await freeze(scene, sides, planOnly);
  const differences = await findDifferences(scene, sides, frozen, planOnly);
  const approvedBy = await approversOf(scene, sides);
  const isApproved = approvedBy.length > 0;
  const followsHead = planOnly || isApproved || scene.policy.minTrust === "declared";
  const usesHead = planOnly || followsHead && sides.latest.dod !== void 0;
  const contract = usesHead ? await loadContract(scene, slot, sides.latest) : await loadFrozen(scene, sides, frozen);
  const unapproved = differences.length === 0 ? frozen.trust : lowerTrust(frozen.trust, planOnly ? "sequenced" : "declared");
  const standing = isApproved ? "approved" : followsHead ? "tolerated" : "refused";
  const onBase = sides.isNewTask || planOnly ? void 0 : sides.base.dod;
  return {
    ...contract && onBase ? await findDeliveries(scene, contract, onBase.path) : NO_DELIVERIES,
    sides,
    contract,
    trust: isApproved && unapproved !== "base" ? "approved" : unapproved,
    frozenTrust: frozen.trust,
    approvedBy,
    amendments: differences.map((difference) => ({ ...difference, standing }))
  };
}
function loadFrozen(scene, { slot, base: base2, latest }, { versions, early }) {
  const cameLate = versions.anchors !== base2.anchors && versions.anchors !== early.anchors;
  const anchors = cameLate && !scene.request.commitsLost ? void 0 : versions.anchors;
  return loadContract(
    scene,
    slot,
    { ...versions, anchors, manifest: latest.manifest ?? versions.manifest },
    { beforeWork: scene.request.commitsLost ? latest.anchors : early.anchors, afterWork: latest.anchors }
  );
}

// src/gate/choice/plan-only.ts
async function isPlanOnly(scene, changed) {
  const tests = [];
  for (const write of scene.net.values()) {
    if (write.kind === "product") return false;
    if (isProduct(write.kind)) tests.push(write);
  }
  if (tests.length === 0) return true;
  const anchored = new Set((await Promise.all(changed.map((slot) => newlyAnchored(scene, slot)))).flat());
  return tests.every(({ path: path5 }) => anchored.has(toNfc(path5)));
}
async function newlyAnchored(scene, slot) {
  const { base: base2, latest, isNewTask } = await readSides(scene, slot);
  if (!latest.dod) return [];
  const testsIn = async (file) => {
    const anchors = file && await unlessRefused(scene.files.anchors(file));
    return anchors?.entries.filter(({ test }) => test).map(({ path: path5 }) => path5) ?? [];
  };
  const before = new Set(isNewTask ? [] : await testsIn(base2.anchors));
  return (await testsIn(latest.anchors)).filter((path5) => !before.has(path5));
}

// src/contract/verdict-log.ts
var terminalSchema = object({ kind: literal("terminal"), dod_hash: string(), terminal_state: string() });
function lastTerminalRow(log, dodHashes) {
  const rows = log.split(/\r\n?|\n/);
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = parseRow(rows[index] ?? "");
    if (row && dodHashes.includes(row.dod_hash.toLowerCase())) {
      return { state: row.terminal_state, line: index + 1 };
    }
  }
  return void 0;
}
function parseRow(text2) {
  if (!text2.includes('"terminal_state"')) return void 0;
  try {
    return terminalSchema.safeParse(JSON.parse(text2)).data;
  } catch {
    return void 0;
  }
}

// src/gate/evidence/anchor-check.ts
async function findBrokenAnchors({ repo, span }, contract) {
  const blobsOf2 = async ({ path: path5 }) => {
    const [head, origin, base2] = await Promise.all(
      [span.head, span.origin, span.base].map((commit) => repo.entryAt(commit, path5))
    );
    const versions = head?.oid === origin?.oid && head?.oid !== base2?.oid ? [head, base2] : [head];
    return versions.flatMap(
      (entry) => entry && entry.mode !== MODE.folder && entry.mode !== MODE.submodule ? entry.oid : []
    );
  };
  const inside = contract.anchors.filter(({ outside }) => !outside);
  const checks = await Promise.all(inside.map(async (anchor) => ({ anchor, blobs: await blobsOf2(anchor) })));
  const allBlobs = checks.flatMap(({ blobs }) => blobs);
  await repo.prefetch(allBlobs);
  const sizes = await Promise.all(allBlobs.map((oid) => repo.blobSize(oid)));
  enforceLimit(
    "anchoredBytes",
    sizes.reduce((sum, size) => sum + size, 0),
    { path: contract.anchorsPath }
  );
  const broken = [];
  for (const { anchor, blobs } of checks) {
    const contents = await Promise.all(blobs.map((oid) => repo.readBlob(oid)));
    if (!contents.some((content) => hashMatches(anchor.sha, content)))
      broken.push({ anchor, gone: blobs.length === 0 });
  }
  return broken;
}

// src/gate/evidence/presence.ts
import { posix as posix5 } from "node:path";
var MOST_NEIGHBOURS = 500;
var Presence = class {
  constructor(scene) {
    this.scene = scene;
  }
  scene;
  #listings = /* @__PURE__ */ new Map();
  async atHead(entry) {
    const { repo, span } = this.scene;
    const [only, ...others] = entry.alternatives;
    if (only && !only.wild && others.length === 0) return await repo.entryAt(span.head, only.path) !== void 0;
    return this.#anyMatch(span.head, entry, () => true);
  }
  /** On the base tip, among the files that the change leaves alone. */
  onBase(entry) {
    return this.#anyMatch(this.scene.span.base, entry, (path5) => !this.scene.net.has(path5));
  }
  /** The files that an absent one may be a misspelling of: its siblings, and what the change added. */
  async neighbours({ alternatives: [first] }) {
    if (!first || first.wild) return [];
    const { repo, span, net } = this.scene;
    const folder = posix5.dirname(first.path);
    const tree = folder === "." ? { mode: MODE.folder, oid: span.head } : await repo.entryAt(span.head, folder);
    const siblings = tree?.mode === MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
    const added = net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === MODE.absent);
    return [
      ...added.map(({ path: path5 }) => path5),
      ...siblings.slice(0, MOST_NEIGHBOURS).map((name) => posix5.join(folder, name))
    ];
  }
  async #anyMatch(commit, entry, counts) {
    const matcher = new Matcher([entry]);
    for (const prefix of entry.alternatives.map(literalPrefix)) {
      const files = await remember(
        this.#listings,
        `${commit}:${prefix}`,
        () => this.scene.repo.listFiles(commit, prefix)
      );
      if (files.some((path5) => matcher.matches(path5) && counts(path5))) return true;
    }
    return false;
  }
};

// src/gate/evidence/trace.ts
async function traceCriteria(scene, contract, delivered, planOnly) {
  const { dod, plan } = contract;
  const find = criterionFinder(dod.criteria);
  const mapped = mapCriteria(contract);
  const matches = matchChanges(scene, mapped, [...plan?.filesToTouch ?? [], ...plan?.filesToDelete ?? []]);
  const slice = planOnly || !plan ? [] : declaredSlice(scene);
  const inSlice = new Set(slice.map(find));
  const faultsOf = faultFinder(scene, plan?.filesToDelete ?? [], matches);
  const trace = async ({ criterion, files, verifyOnly }) => {
    const as = (status, faults2 = []) => ({
      criterion,
      status,
      files,
      faults: faults2
    });
    if (!plan) return as("unchecked");
    if (!listsPaths(files)) return as("unmapped");
    if (planOnly) return as("planned");
    if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion) ? "delivered" : "pending");
    const faults = await faultsOf(files);
    if (faults.length > 0) return as("missing", faults);
    if (files.some((entry) => matches.touched.has(entry))) return as("touched");
    return as(verifyOnly ? "verify-only" : delivered.has(criterion) ? "delivered" : "untouched");
  };
  const mentions2 = [
    ...(plan?.mappings ?? []).map(({ id, line }) => ({ id, line, path: plan?.path, usedIn: "acceptance_slice_map" })),
    ...(plan?.verifyOnly ?? []).map(({ id, line }) => ({ id, line, path: plan?.path, usedIn: "verify_only" })),
    ...slice.map((id) => ({ id, usedIn: "Mnm-Criteria" }))
  ];
  const criteria = [];
  for (const criterion of mapped) criteria.push(await trace(criterion));
  return {
    criteria,
    unknownIds: mentions2.filter(({ id }) => !find(id)),
    touched: matches.touched,
    traced: matches.traced
  };
}
function declaredSlice({ policy, commits, context, notes }) {
  const ids = unique(declared("Mnm-Criteria", commits, context.body).flatMap((list2) => list2.split(/[\s,;]+/)));
  if (ids.length > 0 && !policy.partial)
    notes.push("Mnm-Criteria is ignored, because the policy does not set partial: true.");
  return policy.partial ? ids.filter((id) => id !== "" && id !== "and") : [];
}
function matchChanges({ net }, mapped, others) {
  const lists = /* @__PURE__ */ new Map();
  for (const { files } of mapped) {
    const list2 = files.some(({ negated }) => negated) ? new Matcher(files) : void 0;
    for (const entry of files) lists.set(entry, list2);
  }
  const index = new PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
  const matches = { touched: /* @__PURE__ */ new Set(), written: /* @__PURE__ */ new Set(), traced: /* @__PURE__ */ new Set() };
  for (const { path: path5, newMode } of net.values()) {
    for (const entry of index.all(path5)) {
      if (lists.get(entry)?.matches(path5) === false) continue;
      matches.touched.add(entry);
      if (newMode !== MODE.absent) matches.written.add(entry);
      if (lists.has(entry)) matches.traced.add(path5);
    }
  }
  return matches;
}
function faultFinder(scene, toDelete, { written }) {
  const presence = new Presence(scene);
  const doomed = new Matcher(toDelete);
  const covers = (matcher, { alternatives }) => alternatives.every(({ path: path5 }) => matcher.matches(path5));
  return async (files) => {
    const entries = files.filter(({ negated }) => !negated);
    const faults = [];
    for (const entry of entries.filter((candidate) => !covers(doomed, candidate))) {
      if (written.has(entry) || await presence.atHead(entry) || await presence.onBase(entry)) continue;
      faults.push({ entry, fault: "absent", neighbours: await presence.neighbours(entry) });
    }
    if (toDelete.length === 0) return faults;
    const mustGo = entries.filter((entry) => covers(doomed, entry));
    const kept = new Matcher(files.filter((entry) => !mustGo.includes(entry)));
    for (const entry of [...mustGo, ...toDelete.filter((candidate) => !candidate.negated && covers(kept, candidate))]) {
      const remains = written.has(entry) || await presence.atHead(entry) && await presence.onBase(entry);
      if (remains) faults.push({ entry, fault: "not-deleted", neighbours: [] });
    }
    return faults;
  };
}

// src/gate/evidence/contract-evidence.ts
async function gatherContractEvidence(scene, contract, inForce, planOnly) {
  const { trust, frozenTrust, approvedBy, spent, delivered, sides } = inForce;
  if (!planOnly) requireScope(contract);
  const writes = [...scene.net.values()].filter(
    ({ path: path5, kind }) => isProduct(kind) && (!planOnly || contract.anchoredTests.has(toNfc(path5)))
  );
  const scope = new WriteScope(
    contract,
    { trust, spent },
    scene.policy,
    writes.map(({ path: path5 }) => path5)
  );
  if (!contract.plan) scene.notes.push(`The task ${contract.task} has no plan, so traceability was not checked.`);
  const outside = contract.anchors.filter((anchor) => anchor.outside).length;
  if (outside > 0) scene.notes.push(`Not checked: ${counted(outside, "anchor")} outside the repository.`);
  return {
    contract,
    scope,
    trust,
    frozenTrust,
    approvedBy,
    product: writes.map((write) => ({ write, ground: scope.groundFor(write.path, write.oldMode === MODE.absent) })),
    trace: await traceCriteria(scene, contract, delivered, planOnly),
    brokenAnchors: await findBrokenAnchors(scene, contract),
    lastRun: await readLastRun(scene, contract, sides.slot.log)
  };
}
function requireScope({ dod, plan, needsPlan }) {
  if (plan || needsPlan || listsPaths(dod.scope)) return;
  const inert = dod.inertLines.find(({ section }) => section === "scope");
  throw new Refusal(
    "contract-malformed",
    `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` "${inert.text}" names no path.` : ""}`,
    'List the paths that the work may write under a heading "## Write scope", one bullet each, or add a plan.',
    { path: dod.path, line: inert?.line ?? 1 }
  );
}
async function readLastRun({ files, span }, contract, path5) {
  const log = await files.find(span.head, path5);
  if (!log || !isRegularFile(log.mode)) return void 0;
  const row = lastTerminalRow(decodeText(await files.bytes(log, "logBytes")), contract.dodHashes);
  return row && { ...row, path: path5 };
}

// src/gate/evidence/unlocks.ts
async function findNewUnlocks(scene, slots) {
  const unlocks = /* @__PURE__ */ new Map();
  for (const slot of slots) {
    const sides = await readSides(scene, slot);
    const after = await protectedEntries(scene, sides.merged);
    if (after.length === 0 || (await approversOf(scene, sides)).length > 0) continue;
    const standing = sides.isNewTask ? void 0 : await unlessRefused(loadContract(scene, slot, sides.base));
    const isLive = standing && !(await findDeliveries(scene, standing, standing.dod.path)).spent;
    const before = new Map(isLive ? await protectedEntries(scene, sides.base) : []);
    for (const [path5, entry] of after) if (!before.has(path5)) unlocks.set(path5, entry);
  }
  return unlocks;
}
async function protectedEntries({ files, policy }, versions) {
  const plan = versions.plan && await unlessRefused(files.plan(versions.plan));
  const dod = versions.dod && (await unlessRefused(files.dod(versions.dod, policy.headings)))?.dod;
  return [...exactPaths(allowlistOf({ dod, plan }))].filter(([path5]) => policy.protected.matches(path5));
}

// src/gate/evidence/gather.ts
async function gatherEvidence(scene, tolerant = false) {
  const { policy, context, net, request } = scene;
  const relocated = await relocatedSlot(scene);
  await prefetchContracts(scene, relocated);
  const changed = changedSlots(scene, relocated);
  const planOnly = await isPlanOnly(scene, changed);
  const gathering = planOnly ? gatherPlanning(scene, changed) : gatherWork(scene, changed, relocated);
  const { outliving, ...contractual } = await gathering.catch((error2) => {
    if (!tolerant || !(error2 instanceof Refusal)) throw error2;
    return { contracts: [], amendments: [], outliving: changed };
  });
  const authority = {
    roles: policy.roles,
    held: context.author ? policy.identities.get(loginKey(context.author)) : void 0,
    mayMix: policy.minTrust === "declared" || contractual.contracts.some(({ approvedBy }) => approvedBy.length > 0)
  };
  return {
    ...contractual,
    policy,
    draft: context.draft ?? false,
    planOnly,
    orderKnown: !request.commitsLost,
    net,
    commits: request.commitsLost ? [] : scene.commits.map((commit) => attribute(commit, authority)),
    newUnlocks: await findNewUnlocks(scene, tolerant ? changed : outliving)
  };
}
async function gatherPlanning(scene, changed) {
  const contracts = [];
  const amendments = [];
  for (const slot of changed) {
    const inForce = await findInForce(scene, slot, true);
    amendments.push(...inForce.amendments);
    if (inForce.contract) contracts.push(await gatherContractEvidence(scene, inForce.contract, inForce, true));
    else if (inForce.sides.latest.plan) await scene.files.plan(inForce.sides.latest.plan);
  }
  return { contracts, amendments, outliving: changed };
}
async function gatherWork(scene, changed, relocated) {
  const choice = await chooseTask(scene, relocated);
  if ("absence" in choice) {
    const { absence, misnamed } = choice;
    if (misnamed && scene.policy.severities["contract-missing"] !== "error")
      throw new Refusal("task-ambiguous", absence.message, absence.fix);
    return { contracts: [], amendments: [], absence, outliving: changed };
  }
  const { slot } = choice;
  const inForce = await findInForce(scene, slot, false);
  const foreign = changed.filter(({ paths }) => paths.dod !== slot.paths.dod);
  const amendments = [...inForce.amendments, ...foreign.flatMap((other) => foreignAmendments(scene, other, slot))];
  if (!inForce.contract) {
    const absence = {
      message: `The change writes product files, and there is no DoD at ${slot.paths.dod}.`,
      fix: HOW_TO_START
    };
    if (slot.isSpec && scene.policy.severities["contract-missing"] !== "error")
      throw new Refusal("task-ambiguous", absence.message, "Check the path.");
    return { contracts: [], amendments, absence, outliving: changed };
  }
  const evidence = await gatherContractEvidence(scene, inForce.contract, inForce, false);
  const leavesWork = evidence.trace.criteria.some(({ status }) => status === "pending");
  return { contracts: [evidence], amendments, outliving: leavesWork ? changed : foreign };
}
function foreignAmendments({ net }, other, own) {
  const paths = PARTS.flatMap((part) => other.paths[part] === own.paths[part] ? [] : other.paths[part] ?? []);
  return paths.filter((path5) => net.has(path5)).map((path5) => ({ path: path5, kind: "foreign", standing: "refused", added: [], removed: [] }));
}

// src/git/first-changed-line.ts
var MOST_COMPARED_FILES = 5e3;
var MOST_COMPARED_BYTES = 8 * 1024 * 1024;
var FILES_AT_ONCE = 16;
var NEWLINE = 10;
async function firstChangedLines(repo, changes) {
  const lines = /* @__PURE__ */ new Map();
  const edits = [];
  for (const change of changes) {
    const isEdit = isRegularFile(change.oldMode) && isRegularFile(change.newMode) && change.oldOid !== change.newOid;
    if (!isEdit && change.newMode !== MODE.absent) lines.set(change.path, 1);
    if (isEdit && edits.length < MOST_COMPARED_FILES) edits.push(change);
  }
  await repo.prefetch(edits.flatMap(blobsOf));
  const sizes = await Promise.all(edits.map((edit) => Promise.all(blobsOf(edit).map((oid) => repo.blobSize(oid)))));
  const pending = edits.map((edit, index) => ({ ...edit, size: Math.max(...sizes[index] ?? []) })).values();
  const compareRest = async () => {
    for (const { path: path5, oldOid, newOid, size } of pending) {
      if (size > MOST_COMPARED_BYTES) lines.set(path5, 1);
      else lines.set(path5, firstDifference(...await Promise.all([repo.readBlob(oldOid), repo.readBlob(newOid)])));
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, compareRest));
  return lines;
}
function firstDifference(before, after) {
  let line = 1;
  for (let offset = 0; offset < after.length - 1 && before[offset] === after[offset]; offset++) {
    if (after[offset] === 0) return 1;
    if (after[offset] === NEWLINE) line++;
  }
  return line;
}

// src/gate/findings.ts
function applyRules(rules, evidence) {
  const found = { error: [], warning: [], notice: [] };
  for (const rule of rules) {
    const level = evidence.policy.severities[rule.id];
    if (level === "off") continue;
    for (const { atMost = level, message, fix, path: path5, line, file, commit, role, criterion, entry } of rule.check(
      evidence
    )) {
      const severity = SEVERITIES.indexOf(atMost) > SEVERITIES.indexOf(level) ? atMost : level;
      found[severity].push({ rule: rule.id, severity, message, fix, path: path5, line, file, commit, role, criterion, entry });
    }
  }
  return SEVERITIES.flatMap((severity) => found[severity]);
}
async function locate({ repo, net }, findings) {
  const changes = /* @__PURE__ */ new Set();
  for (const { path: path5, line } of findings) {
    const change = path5 !== void 0 && line === void 0 ? net.get(path5) : void 0;
    if (change) changes.add(change);
  }
  const lines = await firstChangedLines(repo, [...changes]);
  for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}
async function checkProposedPolicy({ files, net, span }) {
  try {
    if (net.has(POLICY_PATH)) await files.policyAt(span.head);
    return [];
  } catch (error2) {
    if (!(error2 instanceof Refusal) || error2.rule === "evidence-incomplete") throw error2;
    const message = `Once merged, this policy would stop every check. ${error2.message}`;
    return [{ ...error2.toFinding(), severity: "warning", message }];
  }
}

// src/gate/scene.ts
function setScene(sources, request, span, policy) {
  const layout = new Layout(policy.tests, request.relocation);
  const commits = [];
  const eves = [];
  const writtenEarly = /* @__PURE__ */ new Set();
  const withWork = /* @__PURE__ */ new Set();
  for (const { oid, parents, subject, trailers, writes: changes } of span.commits) {
    const writes = layout.classify(changes);
    commits.push({ oid: oid === request.workTree ? void 0 : oid, subject, trailers, writes });
    const followsWork = parents.some((parent) => withWork.has(parent));
    if (followsWork || writes.some(({ kind }) => kind === "product")) {
      withWork.add(oid);
      if (!followsWork) eves.push(parents[0]);
    } else {
      for (const { path: path5 } of writes) writtenEarly.add(path5);
    }
  }
  const net = /* @__PURE__ */ new Map();
  for (const write of layout.classify(span.net)) net.set(write.path, write);
  const notes = [...request.notes ?? []];
  return {
    ...sources,
    request,
    context: request.context ?? {},
    policy,
    layout,
    span,
    net,
    commits,
    eves,
    writtenEarly,
    notes
  };
}

// src/gate/summary.ts
function summarise({ contracts, amendments, commits, planOnly }) {
  const [contract = null, ...otherContracts] = contracts.map((evidence) => summariseContract(evidence, amendments));
  return {
    trust: contracts.reduce((lowest, { trust }) => lowerTrust(lowest ?? trust, trust), null),
    planOnly,
    contract,
    otherContracts,
    approvedBy: unique(contracts.flatMap(({ approvedBy }) => approvedBy)),
    criteria: contracts.flatMap(summariseCriteria),
    ...summariseRoles(commits)
  };
}
function textsOf(patterns) {
  return patterns.map(({ text: text2 }) => text2);
}
function summariseContract({ contract, scope }, amendments) {
  const { dod, plan, anchors } = contract;
  const notChecked = anchors.filter(({ outside }) => outside).length;
  const own = [dod.path, contract.planPath, contract.anchorsPath];
  return {
    task: contract.task,
    digest: contract.dodHashes[0] ?? "",
    dod: dod.path,
    plan: plan?.path ?? null,
    dodScope: textsOf(dod.scope),
    allowlist: plan ? textsOf(plan.allowlist) : null,
    spent: scope.standing.spent,
    anchors: { checked: anchors.length - notChecked, notChecked },
    amendments: amendments.filter(({ path: path5, standing }) => standing !== "refused" && own.includes(path5)).map(({ path: path5, added, removed }) => ({ path: path5, added, removed }))
  };
}
function summariseCriteria({ contract, trace }) {
  const find = criterionFinder(contract.dod.criteria);
  const tests = /* @__PURE__ */ new Map();
  for (const { criterion, test } of contract.manifest) remember(tests, find(criterion), () => []).push(test);
  return trace.criteria.map(({ criterion, status, files }) => ({
    id: criterion.id,
    task: contract.task,
    text: criterion.text,
    line: criterion.line,
    status,
    files: textsOf(files),
    touched: textsOf(files.filter((entry) => trace.touched.has(entry))),
    tests: tests.get(criterion) ?? []
  }));
}
function summariseRoles(commits) {
  const timeline = [];
  const events = [];
  for (const {
    oid: commit,
    subject,
    role: { name: role },
    stated,
    writes,
    violations
  } of commits) {
    if (!stated && writes.length === 0) continue;
    let phase = timeline.at(-1);
    if (!phase) events.push({ event: "role-start", role, commit });
    else if (phase.role !== role) events.push({ event: "role-transition", from: phase.role, to: role, commit });
    if (phase?.role !== role || phase.stated !== stated) {
      phase = { role, stated, firstCommit: commit ?? null, subject, commits: 0, writes: 0, violations: 0 };
      timeline.push(phase);
    }
    phase.commits++;
    phase.writes += writes.length;
    phase.violations += violations.length;
    for (const violation of violations) {
      events.push({ event: "role-violation", role: violation.role.name, path: violation.write.path, commit });
    }
  }
  return { timeline, events };
}

// src/gate/gate.ts
var MISNAMED_POLICY = POLICY_PATH.replace(/yml$/, "yaml");
var Gate = class {
  constructor(repo) {
    this.repo = repo;
    this.files = new StoredFiles(repo);
    this.mainline = new Mainline(repo);
  }
  repo;
  files;
  mainline;
  /** Never throws: what cannot be judged is the verdict `error`. */
  async judge(request) {
    let known = {
      base: request.base,
      head: request.head,
      uncommitted: request.workTree !== void 0,
      notes: [...request.notes ?? []]
    };
    try {
      const scene = await this.survey(request);
      known = { ...known, mode: scene.policy.mode, mergeBase: scene.span.mergeBase, changedFiles: scene.net.size };
      const outcome = await decide(scene);
      const waiver = outcome.verdict === "fail" ? await findWaiver(scene) : void 0;
      await locate(scene, outcome.findings);
      const waived = waiver && { verdict: "waived", waiver };
      return { ...blankReport(), ...known, ...outcome, ...waived, notes: unique(scene.notes) };
    } catch (error2) {
      return errorReport(error2, known);
    }
  }
  /** Reads the change and the policy that applies to it. */
  async survey(request) {
    const { base: base2, head, workTree, policy: source = base2 } = request;
    const [span, policy] = await Promise.allSettled([
      readSpan(this.repo, base2, workTree ?? head),
      typeof source === "string" ? this.files.policyAt(source) : source
    ]);
    if (span.status === "rejected") throw span.reason;
    if (policy.status === "rejected") throw policy.reason;
    const scene = setScene(
      { repo: this.repo, files: this.files, mainline: this.mainline },
      request,
      span.value,
      policy.value
    );
    if (typeof source === "string" && await this.files.find(source, MISNAMED_POLICY)) {
      scene.notes.push(`${MISNAMED_POLICY} is not read: the policy's name is ${POLICY_PATH}.`);
    }
    return scene;
  }
};
async function decide(scene) {
  const { policy, net, context } = scene;
  if (net.size === 0) return skipped(scene, "Nothing changed.");
  const skip = skipFor(policy, context, [...net.keys()]);
  const mayUnlock = () => [...net.values()].some(({ path: path5, kind }) => !isProduct(kind) || policy.protected.matches(path5));
  if (skip && (skip.byAuthor || !mayUnlock())) return skipped(scene, skip.reason, await checkProposedPolicy(scene));
  const evidence = await gatherEvidence(scene, skip !== void 0);
  const needsNoContract = evidence.absence !== void 0 && policy.severities["contract-missing"] === "off";
  const reason = skip?.reason ?? (needsNoContract ? "There is no contract, and the policy asks for none." : void 0);
  const findings = applyRules(reason === void 0 ? RULES : [protectedPath], evidence);
  const errors2 = findings.filter(({ severity }) => severity === "error").length;
  findings.splice(errors2, 0, ...await checkProposedPolicy(scene));
  if (reason === void 0) {
    if (!evidence.orderKnown)
      scene.notes.push("A squash or rebase replaced the commits, so their order and roles are not checkable.");
    return { ...summarise(evidence), verdict: errors2 > 0 ? "fail" : "pass", findings };
  }
  if (errors2 === 0) return skipped(scene, reason, findings);
  scene.notes.push(`${reason} Protected files are checked all the same.`);
  return { verdict: "fail", findings };
}
function skipped({ notes }, reason, findings = []) {
  notes.unshift(reason);
  return { verdict: "skipped", findings };
}

// src/gate/local.ts
async function judgeLocal(change) {
  try {
    return await withRepository(
      Repository.open(change.folder),
      async (repo) => new Gate(repo).judge(await localRequest(repo, change))
    );
  } catch (error2) {
    return errorReport(error2);
  }
}
async function localRequest(repo, change) {
  const { task, context } = change;
  const head = await resolveCommit(repo, change.head ?? "HEAD");
  const baseName = change.base ?? await findDefaultBase(repo);
  if (baseName === void 0) {
    const fix = "Name the base with --base REF, or tell git the default branch: git remote set-head origin --auto.";
    throw new Refusal("evidence-incomplete", "The default branch is not known.", fix);
  }
  const base2 = await resolveCommit(repo, baseName);
  const [tip, branch] = await Promise.all([
    change.head === void 0 ? commitOfWorkTree(repo, head) : head,
    branchOf(repo, change.head ?? "HEAD")
  ]);
  return {
    base: base2,
    head,
    workTree: tip === head ? void 0 : tip,
    task,
    context,
    branch,
    relocation: relocationFrom(change, repo)
  };
}
function relocationFrom({ dod, plan, spec }, repo) {
  if (dod !== void 0 && spec !== void 0) {
    throw new Refusal(
      "evidence-incomplete",
      "Both a dod and a spec were given.",
      "Give one: a spec is a DoD that needs no plan."
    );
  }
  const fromRoot = (given) => given === void 0 ? void 0 : requireInside(given, repo);
  return { dod: fromRoot(dod), plan: fromRoot(plan), spec: fromRoot(spec) };
}
function requireInside(given, repo) {
  const { workTree, prefix = "" } = repo?.places ?? {};
  const relative = path4.isAbsolute(given) && workTree !== void 0 ? path4.relative(workTree, withRealFolder(given)) : prefix + given;
  const inside = path4.posix.normalize(relative.replaceAll("\\", "/"));
  if (!/^(\.\.(\/|$)|\/|[A-Za-z]:\/)/.test(inside)) return inside.replace(/\/$/, "");
  throw new Refusal(
    "evidence-incomplete",
    `${given} is outside the repository.`,
    "Give a path inside it: contracts are read from git."
  );
}
function withRealFolder(file) {
  const folder = path4.dirname(file);
  if (folder === file) return file;
  return path4.join(
    fs4.existsSync(folder) ? fs4.realpathSync.native(folder) : withRealFolder(folder),
    path4.basename(file)
  );
}

export {
  remember,
  unique,
  filterAsync,
  commonPaths,
  TRUST_LEVELS,
  MODE,
  isRegularFile,
  ROOT_FOLDER,
  TASKS_FOLDER,
  PLANS_FOLDER,
  PART_NAMES,
  PARTS,
  isProduct,
  contractFolderOf,
  RAW_OPTIONS,
  parseDiff,
  diffTrees,
  readLog,
  scratchCommit,
  withMergeWrites,
  blobsOf,
  UNSHALLOW_FIX,
  isCutBetween,
  listsPaths,
  allowlistOf,
  cite,
  howToAmend,
  explainBar,
  misspellingOf,
  explainProtection,
  entryFor,
  anchorMismatch,
  contractAmended,
  criterionUnknown,
  criterionUnmapped,
  isLockfile,
  isGrant,
  WriteScope,
  planInconsistent,
  scopeTooBroad,
  parse2 as parse,
  modify,
  applyEdits,
  parseJson,
  readAnchors,
  sha256,
  hashMatches,
  malformed,
  quoted,
  unfilled,
  withoutMarker,
  labelOf,
  splitTitle,
  holdsCriteria,
  standsApart,
  isPlaceholder,
  placeholdersIn,
  fieldsNamed,
  tierIn,
  blockTokens,
  readOutline,
  readDod,
  planSchema,
  readPlan,
  isSameName,
  slotIn,
  relocatedSlot,
  listFolders,
  versionsAt,
  taskIdOf,
  prefetchContracts,
  trailerValues,
  mapCriteria,
  loadContract,
  HOW_TO_START,
  chooseTask,
  findInForce,
  findBrokenAnchors,
  Presence,
  traceCriteria,
  requireScope,
  gatherEvidence,
  applyRules,
  textsOf,
  Gate,
  resolveCommit,
  findDefaultBase,
  createTemporaryFolder,
  Git,
  Repository,
  withRepository,
  requireWorkTree,
  withPrivateIndex,
  snapshotTree,
  commitOfWorkTree,
  judgeLocal,
  localRequest,
  relocationFrom,
  requireInside
};
/*! Bundled license information:

markdown-it/dist/markdown-it.mjs:
  (*! markdown-it 15.0.3 https://github.com/markdown-it/markdown-it @license MIT *)
*/
