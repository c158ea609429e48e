import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ScopeLists,
  sharedEntries
} from "./chunk-ZP2YNIH5.js";
import {
  findingSchema,
  reportSchema
} from "./chunk-BXIBYVU6.js";
import {
  AUDIT_FORMATS
} from "./chunk-AZX2GGD7.js";
import {
  readTextFile
} from "./chunk-HJQMIU22.js";
import {
  writeAtomically
} from "./chunk-GXLFQ2ET.js";
import {
  amendmentsOf,
  contractsOf
} from "./chunk-YZD7ZPFI.js";
import {
  renderJson
} from "./chunk-MXSRSAP5.js";
import {
  readPolicy
} from "./chunk-W4YVMMC3.js";
import {
  ThinClone,
  contextOf,
  getBranch,
  getDefaultBranch,
  getPullRequest,
  isGuarded,
  pullRequestSchema,
  readSignOffs
} from "./chunk-OHK43INP.js";
import {
  Gate,
  Presence,
  UNSHALLOW_FIX,
  blobsOf,
  findBrokenAnchors,
  findDefaultBase,
  findInForce,
  isCutBetween,
  listFolders,
  mapCriteria,
  prefetchContracts,
  readLog,
  relocatedSlot,
  remember,
  resolveCommit,
  sha256,
  slotIn,
  trailerValues,
  unique,
  withMergeWrites
} from "./chunk-QTYCWY7R.js";
import {
  EXIT,
  errorReport,
  skippedReport
} from "./chunk-EW52JDIF.js";
import {
  Matcher,
  parsePattern
} from "./chunk-YHLGNFL3.js";
import {
  AbsentFromRemote,
  ApiError
} from "./chunk-JZC3HOS2.js";
import {
  byCodeUnit,
  listed,
  shortOid
} from "./chunk-TRMBFLTO.js";
import {
  _enum,
  array,
  boolean,
  core_exports,
  extend,
  int,
  literal,
  nullable,
  object,
  string,
  tuple
} from "./chunk-MLUYSDIL.js";
import {
  Refusal,
  asRefusal,
  messageOf
} from "./chunk-KTDCL222.js";

// src/audit/conclude.ts
function conclude({ schema, target, replayedPolicy, shard, gaps, tip, contracts, changes }) {
  const any = (verdict) => changes.some((change) => change.verdict === verdict);
  const isUnreadable = changes.length === 0 && contracts.some(({ fault }) => fault !== null);
  return {
    schema,
    verdict: gaps.length > 0 || any("error") || isUnreadable ? "error" : any("fail") ? "fail" : "pass",
    incomplete: gaps.length > 0,
    ...{ gaps, target, replayedPolicy, shard, tip },
    totals: {
      byVerdict: tally(changes, ({ verdict }) => [verdict]),
      byRule: tally(changes, ({ findings }) => unique(findings.map(({ rule }) => rule))),
      byAuthor: tally(changes, ({ change }) => [change.author]),
      byTrust: tally(changes, ({ trust }) => [trust ?? "none"])
    },
    overlaps: findOverlaps(changes.filter(({ change }) => change.route === "open")),
    exceptions: changes.flatMap(exceptionsOf),
    contracts,
    changes
  };
}
function exitCodeOfAudit({ verdict }) {
  return EXIT[verdict];
}
function tally(changes, namesOf) {
  const rows = /* @__PURE__ */ new Map();
  for (const change of changes) {
    for (const name of namesOf(change)) {
      const row = remember(rows, name, () => ({ name, changes: 0, failed: 0 }));
      row.changes++;
      if (change.verdict === "fail") row.failed++;
    }
  }
  return [...rows.values()].sort((a, b) => b.changes - a.changes || byCodeUnit(a.name, b.name));
}
function findOverlaps(open) {
  const scoped = open.map((report) => ({
    name: report.change.name,
    scopes: contractsOf(report).filter(({ allowlist }) => allowlist?.length !== 0).map(
      ({ allowlist, dodScope }) => new ScopeLists([allowlist ?? [], dodScope].map((list) => list.map((text) => parsePattern(text))))
    )
  }));
  return scoped.flatMap(
    (one, index) => scoped.slice(index + 1).flatMap((other) => {
      const paths = unique(one.scopes.flatMap((a) => other.scopes.flatMap((b) => sharedEntries(a, b))));
      return paths.length > 0 ? [{ changes: [one.name, other.name], paths }] : [];
    })
  );
}
function exceptionsOf(report) {
  const { change, waiver, findings, approvedBy } = report;
  const errors = findings.filter(({ severity }) => severity === "error");
  const about = { change: change.name, author: change.author };
  const exceptions = [];
  if (waiver) {
    const what2 = unique(errors.map(({ rule }) => rule));
    exceptions.push({
      kind: "waiver",
      ...about,
      by: [waiver.login],
      at: change.waivedAt ?? change.date,
      why: waiver.reason,
      what: what2
    });
  }
  const what = [
    ...amendmentsOf(report).flatMap(({ added, removed }) => [
      ...added.map((entry) => `added ${entry}`),
      ...removed.map((entry) => `removed ${entry}`)
    ]),
    ...errors.filter(({ rule }) => rule === "contract-amended").map(({ path: path3, message }) => `${path3 ?? ""}: ${message}`)
  ];
  if (what.length > 0)
    exceptions.push({
      kind: "widening",
      ...about,
      by: approvedBy,
      at: change.approvedAt ?? change.date,
      why: change.title,
      what
    });
  return exceptions;
}

// src/audit/join-shards.ts
import fs from "node:fs";
import path from "node:path";

// src/audit/model.ts
var ROUTES = ["open", "merge", "squash", "rebase", "direct-push"];
var changeInfoSchema = object({
  /** "#12", or a short commit id. */
  name: string(),
  /** Its place among all the target's changes, oldest first, whichever shard judged it. */
  order: int(),
  route: _enum(ROUTES),
  pullRequest: nullable(int()),
  /** The commit with which it landed. */
  commit: nullable(string()),
  title: string(),
  /** A login or, where no pull request is known, the commit's author, which can be forged. */
  author: string(),
  /** When it landed or, if it is open, when it was last updated. */
  date: string(),
  url: nullable(string()),
  /** Whether the commits that were written could be seen, and so their order and roles. */
  orderChecked: boolean(),
  waivedAt: nullable(string()),
  approvedAt: nullable(string())
});
var changeSchema = extend(reportSchema, { change: changeInfoSchema });
var standingSchema = object({
  task: string(),
  folder: string(),
  state: _enum(["pending", "spent", "unreadable"]),
  /** Criteria that no change has delivered. */
  pending: array(string()),
  /** Mapped files that were there and are gone. */
  vanished: array(object({ criterion: string(), path: string() })),
  brokenAnchors: array(string()),
  fault: nullable(findingSchema)
});
var overlapSchema = object({ changes: tuple([string(), string()]), paths: array(string()) });
var exceptionSchema = object({
  kind: _enum(["waiver", "widening"]),
  change: string(),
  author: string(),
  /** Who waived or approved. Empty for an amendment that nobody is known to have approved. */
  by: array(string()),
  at: string(),
  why: string(),
  /** The rules that were waived, or what was added to the contract and removed from it. */
  what: array(string())
});
var tallySchema = array(object({ name: string(), changes: int(), failed: int() }));
var auditPartSchema = object({
  schema: literal(1),
  /** In words, such as "pull requests merged since 2026-01-01". */
  target: string(),
  /** The SHA-256 of a policy that stood in for the repository's own. */
  replayedPolicy: nullable(string()),
  shard: nullable(object({ index: int(), count: int() })),
  /** Why the audit is not whole. Empty where it is. */
  gaps: array(string()),
  /** The commit at which `contracts` were read. */
  tip: nullable(string()),
  contracts: array(standingSchema),
  changes: array(changeSchema)
});
var auditSchema = extend(auditPartSchema, {
  verdict: _enum(["pass", "fail", "error"]),
  incomplete: boolean(),
  overlaps: array(overlapSchema),
  exceptions: array(exceptionSchema),
  totals: object({ byVerdict: tallySchema, byRule: tallySchema, byAuthor: tallySchema, byTrust: tallySchema })
});

// src/audit/join-shards.ts
var HOW_TO_MAKE = "Give the JSON reports of one audit's shards, as mnm-gate audit --shard I/N --format json writes them.";
async function joinShards(places) {
  const parts = [];
  for (const file of places.flatMap(jsonFilesAt)) parts.push({ ...await readPart(file), file });
  const [first] = parts.sort((a, b) => indexOf(a) - indexOf(b));
  if (!first) throw new Refusal("evidence-incomplete", `There is no JSON file in ${listed(places)}.`, HOW_TO_MAKE);
  const identity = ({ target, replayedPolicy, shard }) => JSON.stringify([target, replayedPolicy, shard?.count ?? 1]);
  parts.forEach((part, position) => {
    const fault = identity(part) !== identity(first) ? `It is from another audit than ${first.file}: the target, the policy or the number of shards differs.` : position > 0 && indexOf(part) === indexOf(parts[position - 1] ?? part) && `Shard ${indexOf(part)} is given twice.`;
    if (fault) throw new Refusal("evidence-incomplete", fault, HOW_TO_MAKE, { path: part.file });
  });
  const count = first.shard?.count ?? 1;
  const absent = Array.from({ length: count }, (_, index) => index + 1).filter(
    (index) => !parts.some((part) => indexOf(part) === index)
  );
  return {
    ...first,
    shard: null,
    gaps: unique([
      ...absent.map((index) => `Shard ${index}/${count} is missing.`),
      ...parts.flatMap(({ gaps }) => gaps)
    ]),
    changes: parts.flatMap(({ changes }) => changes).sort((a, b) => a.change.order - b.change.order)
  };
}
function indexOf({ shard }) {
  return shard?.index ?? 1;
}
function jsonFilesAt(place) {
  if (!fs.statSync(place, { throwIfNoEntry: false })?.isDirectory()) return [place];
  const names = fs.readdirSync(place, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
  return names.sort(byCodeUnit).map((name) => path.join(place, name));
}
async function readPart(file) {
  const text = await readTextFile(file, "auditBytes");
  try {
    const part = JSON.parse(text);
    auditPartSchema.parse(part);
    return part;
  } catch (error) {
    const cause = error instanceof core_exports.$ZodError ? `${core_exports.toDotPath(error.issues[0]?.path ?? [])} is missing or not valid` : messageOf(error);
    throw new Refusal("evidence-incomplete", `This is not an audit's report: ${cause}.`, HOW_TO_MAKE, { path: file });
  }
}

// src/audit/options.ts
var DAY_MS = 864e5;
async function readAuditOptions(written) {
  const shard = written.shard === void 0 ? void 0 : parseShard(written.shard);
  const target = parseTarget(written);
  if (written.policy === void 0) return { target, shard };
  const text = await readTextFile(written.policy, "policyBytes", "policy-malformed");
  return { target, shard, replay: { policy: readPolicy(text, written.policy), digest: sha256(text) } };
}
function describeTarget(target) {
  switch (target.kind) {
    case "pull":
      return `pull request #${target.number}`;
    case "open":
      return "open pull requests";
    case "since":
      return `changes merged since ${target.since.replace("T00:00:00.000Z", "")}`;
    case "range":
      return `the range ${target.from}..${target.to}`;
    case "contracts":
      return "the contracts on the default branch";
  }
}
function isInShard(key, shard) {
  return !shard || key % shard.count === shard.index - 1;
}
function parseTarget({ pr, open, since, range }) {
  if ([pr, since, range, open ? "open" : void 0].filter((given) => given !== void 0).length > 1) {
    throw badOption("An audit has one target.", "Give one of pr, open, since and range.");
  }
  if (pr !== void 0) {
    const number = /^(?:[^#]*#)?(\d+)$/.exec(pr)?.[1];
    if (number === void 0)
      throw badOption(`"${pr}" is not a pull request.`, "Give its number, or OWNER/REPO#NUMBER.");
    return { kind: "pull", number: Number(number) };
  }
  if (range !== void 0) {
    const [from, to, ...rest] = range.split("..");
    if (!from || to === void 0 || to.startsWith(".") || rest.length > 0) {
      throw badOption(`"${range}" is not a range.`, "Write it as A..B, such as v1.0..main.");
    }
    return { kind: "range", from, to: to || "HEAD" };
  }
  if (since !== void 0) return { kind: "since", since: parseDate(since) };
  return open ? { kind: "open" } : { kind: "contracts" };
}
function parseDate(text) {
  const days = /^(\d{1,5})d$/.exec(text)?.[1];
  if (days !== void 0) return new Date((Math.floor(Date.now() / DAY_MS) - Number(days)) * DAY_MS).toISOString();
  const day = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.exec(text)?.[1] ?? "";
  if (!Number.isNaN(Date.parse(text) + Date.parse(day)) && new Date(day).toISOString().startsWith(day))
    return new Date(text).toISOString();
  throw badOption(
    `"${text}" is not a date.`,
    "Write it as 2026-01-31 (UTC), as 2026-01-31T09:00:00Z, or as 30d for 30 days ago."
  );
}
function parseShard(text) {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count)
    throw badOption(`"${text}" is not a shard.`, "Write it as I/N with I from 1 to N, such as 2/4.");
  return { index, count };
}
function badOption(message, fix) {
  return new Refusal("evidence-incomplete", message, fix);
}

// src/git/commit-info.ts
var FIELDS = ["%H", "%P", "%ct", "%at", "%an", "%s", "%b", "%(trailers:only,unfold)"];
var LAST_SECOND = 253402300799;
async function describeCommits(repo, selection) {
  const format = `--format=${FIELDS.map((field) => `${field}%x00`).join("")}`;
  const output = await repo.git.output([
    "rev-list",
    "--no-commit-header",
    "--encoding=UTF-8",
    format,
    ...selection,
    "--"
  ]);
  return parse(output.split("\0"));
}
function parse(fields) {
  const commits = [];
  for (let start = 0; start + FIELDS.length < fields.length; start += FIELDS.length) {
    const [oid = "", parents = "", seconds, authoredAt = "", author = "", subject = "", body = "", trailers = ""] = fields.slice(start, start + FIELDS.length);
    const date = new Date(Math.min(Number(seconds), LAST_SECOND) * 1e3).toISOString().replace(".000", "");
    commits.push({
      oid: oid.trim(),
      parents: parents.split(" ").filter(Boolean),
      date,
      authoredAt,
      author,
      subject,
      body,
      trailers
    });
  }
  return commits;
}

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/audit/judge-all.ts
var CHANGES_AT_ONCE = 4;
async function judgeAll(cases, options) {
  const share = [...cases.entries()].filter(([, { key }]) => isInShard(key, options.shard));
  let done = 0;
  return pLimit(CHANGES_AT_ONCE).map(share, async ([order, one]) => {
    const report = await one.judge().catch(errorReport);
    options.onProgress(++done, share.length);
    const { name, ...rest } = one.info;
    return { change: { name, order, ...rest }, ...report };
  });
}

// src/audit/landed-commit.ts
var SQUASHED = /\(#(\d+)\)$|^Squashed commit of/;
var MERGED_PULL = /^Merge pull request #(\d+) from [^/]+\/(\S+)/;
var MERGED_BRANCH = /^Merge (?:remote-tracking )?branch '([^']+)'/;
function caseOfCommit(gate, commit, key, { replay, relocation }) {
  const { oid, parents, subject, body, date, author } = commit;
  const [base] = parents;
  const isMerge = parents.length > 1;
  const squashed = isMerge ? null : SQUASHED.exec(subject);
  const [, mergedPull, pullBranch] = MERGED_PULL.exec(subject) ?? [];
  const number = mergedPull ?? squashed?.[1];
  const orderChecked = isMerge || !squashed && trailerValues(commit.trailers, "Mnm-Role").length === 1;
  return {
    key,
    info: {
      name: number === void 0 ? shortOid(oid) : `#${number}`,
      route: isMerge ? "merge" : squashed ? "squash" : "direct-push",
      pullRequest: number === void 0 ? null : Number(number),
      commit: oid,
      title: mergedPull && body.split("\n")[0] || subject,
      author,
      date,
      url: null,
      orderChecked,
      waivedAt: null,
      approvedAt: null
    },
    judge: async () => {
      if (base !== void 0) {
        const branch = pullBranch ?? MERGED_BRANCH.exec(subject)?.[1];
        return gate.judge({
          base,
          head: oid,
          policy: replay?.policy,
          relocation,
          branch,
          context: { body },
          commitsLost: !orderChecked
        });
      }
      if (!gate.repo.shallowCommits().has(oid)) return { ...skippedReport("The first commit has no base."), head: oid };
      throw new Refusal("evidence-incomplete", `This shallow clone ends at ${shortOid(oid)}.`, UNSHALLOW_FIX);
    }
  };
}

// src/audit/standing.ts
import { posix } from "node:path";
async function readStanding(gate, tip, { replay, relocation }) {
  const scene = await gate.survey({ base: tip, head: tip, policy: replay?.policy, relocation });
  const relocated = await relocatedSlot(scene);
  await prefetchContracts(scene, relocated);
  const presence = new Presence(scene);
  const standing = [];
  for (const slot of relocated ? [relocated] : (await listFolders(scene)).map(slotIn)) {
    const blank = {
      task: posix.basename(slot.folder),
      folder: slot.folder,
      state: "unreadable",
      pending: [],
      vanished: [],
      brokenAnchors: [],
      fault: null
    };
    const found = await inspect(scene, slot, presence).catch((error) => ({
      fault: asRefusal(error).toFinding()
    }));
    if (found) standing.push({ ...blank, ...found });
  }
  return standing;
}
async function inspect(scene, slot, presence) {
  const { contract, delivered, spent } = await findInForce(scene, slot, false);
  if (!contract) return void 0;
  const owed = spent ? [] : mapCriteria(contract).filter(({ criterion, verifyOnly }) => !verifyOnly && !delivered.has(criterion));
  return {
    task: contract.task,
    state: spent ? "spent" : "pending",
    pending: owed.map(({ criterion }) => criterion.id),
    vanished: await findVanished(scene, contract, presence),
    brokenAnchors: (await findBrokenAnchors(scene, contract)).map(({ anchor }) => anchor.path)
  };
}
async function findVanished({ mainline, span }, contract, presence) {
  const doomed = new Matcher(contract.plan?.filesToDelete ?? []);
  const vanished = [];
  for (const { criterion, files } of mapCriteria(contract)) {
    for (const entry of files) {
      if (entry.negated || entry.alternatives.every(({ path: path3 }) => doomed.matches(path3)) || await presence.atHead(entry))
        continue;
      const matcher = new Matcher([entry]);
      const { landings } = await mainline.since(span.base, contract.dod.path);
      if (landings.some(({ paths }) => paths.some((path3) => matcher.matches(path3))))
        vanished.push({ criterion: criterion.id, path: entry.text });
    }
  }
  return vanished;
}

// src/audit/part.ts
function emptyPart({ target, replay, shard }) {
  const replayedPolicy = replay?.digest ?? null;
  return {
    schema: 1,
    target: describeTarget(target),
    replayedPolicy,
    shard: shard ?? null,
    gaps: [],
    tip: null,
    contracts: [],
    changes: []
  };
}
function gapOf(what, error) {
  const { message, fix, location } = asRefusal(error);
  const where = location.path === void 0 ? "" : `${location.path}:${location.line ?? 1}: `;
  return `${what} ${where}${message.replace(/\.?$/, ".")} ${fix}`;
}
async function partWith(gate, tip, changes, options) {
  const part = { ...emptyPart(options), tip, changes };
  try {
    return isInShard(0, options.shard) ? { ...part, contracts: await readStanding(gate, tip, options) } : part;
  } catch (error) {
    return { ...part, gaps: [gapOf("The standing contracts were not read.", error)] };
  }
}

// src/audit/local.ts
async function auditLocal(repo, options) {
  const { target } = options;
  const gate = new Gate(repo);
  if (target.kind !== "range")
    return partWith(gate, await resolveCommit(repo, await findDefaultBase(repo) ?? "HEAD"), [], options);
  const from = await resolveCommit(repo, target.from);
  const to = await resolveCommit(repo, target.to);
  const commits = (await describeCommits(repo, ["--first-parent", `${from}..${to}`])).reverse();
  if (commits.length === 0 && from !== to) {
    const message = `The range ${target.from}..${target.to} is empty, because ${target.to} is the older of the two.`;
    throw new Refusal("evidence-incomplete", message, `Write it as ${target.to}..${target.from}.`);
  }
  const changes = await judgeAll(
    commits.map((commit, index) => caseOfCommit(gate, commit, index, options)),
    options
  );
  return partWith(gate, to, changes, options);
}

// src/audit/merged-pull.ts
async function findArrival(repo, pull) {
  const last = pull.merge_commit_sha ? await repo.findCommit(pull.merge_commit_sha) : void 0;
  if (last === void 0) {
    const message = `The commit with which pull request ${pull.number} was merged is gone.`;
    throw new Refusal("evidence-incomplete", message, "Its base branch was rewritten or deleted. Judge it by hand.");
  }
  const head = await repo.findCommit(pull.head.sha);
  const [landing] = await firstParents(repo, last, 1);
  const [base = last, ...merged] = landing?.parents ?? [];
  if (head === void 0) return { route: "squash", base, head: last, landed: [last], commitsLost: true };
  if (head === last) return fastForward(repo, pull, head);
  if (landing && merged.length > 0) {
    const branchTip = { ...landing, oid: head, parents: [], writes: [] };
    const [, replayed2] = await withMergeWrites(repo, [branchTip, { ...landing, writes: [] }]);
    const arrival = { route: "merge", base, head, landed: [last], commitsLost: false };
    return replayed2?.writes.length ? { ...arrival, head: last, note: "The merge commit has writes of its own, so it is judged too." } : arrival;
  }
  await reach(repo, last, head);
  const own = await describeCommits(repo, ["--no-merges", `${last}..${head}`]);
  const newest = await firstParents(repo, last, own.length);
  const replayed = countReplayed(own, newest);
  const landed = newest.slice(0, Math.max(1, replayed));
  const route = replayed > 1 ? "rebase" : "squash";
  return {
    route,
    base: landed.at(-1)?.parents[0] ?? base,
    head,
    landed: [last, ...landed.map(({ oid }) => oid)],
    commitsLost: false
  };
}
async function fastForward(repo, pull, head) {
  const base = pull.base.sha ?? head;
  while (!await repo.findCommit(base) && repo.shallowCommits().size > 0 && await repo.upstream?.deepen()) ;
  await reach(repo, base, head);
  const landed = await repo.git.lines(["rev-list", "--first-parent", `${base}..${head}`, "--"]);
  return { route: "merge", base, head, landed, commitsLost: false };
}
function countReplayed(own, newest) {
  const signature = ({ author, authoredAt, subject }) => `${author} ${authoredAt} ${subject}`;
  const signatures = new Set(own.map(signature));
  const firstOther = newest.findIndex((commit) => commit.parents.length !== 1 || !signatures.has(signature(commit)));
  return firstOther < 0 ? newest.length : firstOther;
}
async function firstParents(repo, tip, count) {
  for (; ; ) {
    const commits = await describeCommits(repo, ["--first-parent", `--max-count=${Math.max(1, count)}`, tip]);
    if (!repo.shallowCommits().has(commits.at(-1)?.oid ?? "") || !await repo.upstream?.deepen()) return commits;
  }
}
async function reach(repo, base, head) {
  while (await isCutBetween(repo, base, head) && await repo.upstream?.deepen()) ;
}

// src/audit/pull-case.ts
function caseOfPull(docket, pull, arrival) {
  const known = arrival instanceof Refusal ? void 0 : arrival;
  const info = {
    name: `#${pull.number}`,
    route: pull.merged_at ? known?.route ?? "merge" : "open",
    pullRequest: pull.number,
    commit: pull.merged_at ? pull.merge_commit_sha ?? null : null,
    title: pull.title ?? "",
    author: pull.user?.login ?? "ghost",
    date: pull.merged_at ?? pull.updated_at ?? "",
    url: `${docket.api.host.webUrl}/pull/${pull.number}`,
    orderChecked: !known?.commitsLost,
    waivedAt: null,
    approvedAt: null
  };
  const judge = async () => {
    if (arrival instanceof Refusal) throw arrival;
    const request = await docket.inTurn(() => requestOf(docket, pull, arrival));
    const unsigned = await docket.inTurn(() => docket.gate.judge(request));
    if (unsigned.verdict === "skipped" || unsigned.verdict === "pass" && unsigned.trust === "base") return unsigned;
    const { approvals, waivers, notes } = await signOffsOf(docket, pull);
    const report = await docket.inTurn(async () => {
      for (const { commit } of approvals) await fetchApproved(docket, commit);
      const context = { ...request.context, approvals, waivers };
      return docket.gate.judge({ ...request, context, notes: [...request.notes ?? [], ...notes] });
    });
    info.waivedAt = waivers.find(({ login, commit }) => login === report.waiver?.login && commit === report.head)?.at ?? null;
    info.approvedAt = approvals.find(({ login }) => report.approvedBy.includes(login))?.at ?? null;
    return report;
  };
  return { key: pull.number, info, judge };
}
async function requestOf({ gate: { repo }, trunk, branches, options }, pull, arrival) {
  const branch = branches.get(pull.base.ref) ?? { name: pull.base.ref };
  const base = arrival?.base ?? branch.tip;
  const head = arrival?.head ?? await repo.findCommit(pull.head.sha);
  if (base === void 0 || head === void 0) {
    const message = `The ${base === void 0 ? "base branch" : "head commit"} of pull request ${pull.number} is gone.`;
    throw new Refusal("evidence-incomplete", message, "Run the audit again, or retarget the pull request.");
  }
  const policyThen = async (mergedAt) => {
    if (branch.name === trunk.name) return base;
    for (; ; ) {
      const [then] = await repo.git.lines([
        "rev-list",
        "--first-parent",
        "-1",
        `--before=${mergedAt}`,
        trunk.tip,
        "--"
      ]);
      if (then !== void 0 || repo.shallowCommits().size === 0 || !await repo.upstream?.deepen())
        return then ?? trunk.tip;
    }
  };
  return {
    base,
    head,
    policy: options.replay?.policy ?? (pull.merged_at ? await policyThen(pull.merged_at) : trunk.tip),
    relocation: options.relocation,
    context: { ...contextOf(pull), baseGuarded: isGuarded(branch, trunk) },
    commitsLost: arrival?.commitsLost,
    notes: arrival?.note === void 0 ? [] : [arrival.note]
  };
}
async function signOffsOf(docket, pull) {
  if (docket.rateLimit) throw docket.rateLimit;
  const signOffs = await readSignOffs(docket.api, pull.number, pull.merged_at ?? void 0);
  docket.rateLimit ??= signOffs.faults.find(({ fault: fault2 }) => fault2 === "rate-limited");
  const fault = signOffs.faults.find((error) => error.fault !== "not-found");
  if (fault) throw fault;
  return signOffs;
}
async function fetchApproved({ clone }, commit) {
  if (await clone.repo.findCommit(commit)) return;
  await clone.fetchAlone(commit).catch(() => void 0);
}

// src/audit/pull-list.ts
var LIST = "GET /repos/{owner}/{repo}/pulls";
async function listPulls(api, target) {
  if (target.kind === "pull") return [await getPullRequest(api, target.number)];
  if (target.kind === "open") return inOrder(await api.list(LIST, { state: "open" }, pullRequestSchema));
  const isBefore = (time) => Date.parse(time ?? "") < Date.parse(target.since);
  const order = { state: "closed", sort: "updated", direction: "desc" };
  const closed = await api.list(LIST, order, pullRequestSchema, ({ updated_at: updatedAt }) => isBefore(updatedAt));
  return inOrder(closed.filter(({ merged_at: mergedAt }) => mergedAt && !isBefore(mergedAt)));
}
function inOrder(pulls) {
  const distinct = new Map(pulls.map((pull) => [pull.number, pull]));
  return [...distinct.values()].sort((a, b) => byCodeUnit(a.merged_at ?? "", b.merged_at ?? "") || a.number - b.number);
}

// src/audit/shared-fetch.ts
async function fetchAvailable(clone, refs) {
  const wanted = unique(refs);
  try {
    const tips = await clone.fetchTips(wanted);
    return new Map(tips.map((tip, index) => [wanted[index] ?? tip, tip]));
  } catch (error) {
    if (!(error instanceof AbsentFromRemote)) throw error;
    if (wanted.length === 1) return /* @__PURE__ */ new Map();
    const middle = Math.ceil(wanted.length / 2);
    return new Map([
      ...await fetchAvailable(clone, wanted.slice(0, middle)),
      ...await fetchAvailable(clone, wanted.slice(middle))
    ]);
  }
}
async function prefetchWrites(repo, heads, bases) {
  const stops = [...bases, ...repo.shallowCommits()].map((oid) => `^${oid}`);
  if (heads.length === 0) return;
  const commits = await readLog(
    repo,
    ["--diff-merges=first-parent", "--stdin"],
    `${[...heads, ...stops].join("\n")}
`
  );
  await repo.prefetch(commits.flatMap(({ writes }) => writes.flatMap(blobsOf)));
}

// src/audit/on-github.ts
var RATE_LIMITED = "The rate limit ran out, so some changes were not judged.";
async function auditOnGitHub(api, options, temp) {
  const clone = await ThinClone.create(api.host, temp);
  try {
    const { docket, pulls } = await prepare(api, clone, options);
    const changes = await judgeAll(await listCases(docket, pulls), options);
    const part = await partWith(docket.gate, docket.trunk.tip, changes, options);
    return docket.rateLimit ? { ...part, gaps: [...part.gaps, gapOf(RATE_LIMITED, docket.rateLimit)] } : part;
  } catch (error) {
    if (error instanceof ApiError && error.fault === "rate-limited")
      return { ...emptyPart(options), gaps: [gapOf(RATE_LIMITED, error)] };
    throw error;
  } finally {
    await clone.repo.close();
  }
}
async function prepare(api, clone, options) {
  const { target } = options;
  const pulls = target.kind === "contracts" || target.kind === "range" ? [] : await listPulls(api, target);
  const trunkName = pulls[0]?.base.repo?.default_branch ?? await getDefaultBranch(api);
  const branches = /* @__PURE__ */ new Map([[trunkName, { name: trunkName }]]);
  for (const name of unique(pulls.map(({ base }) => base.ref)))
    if (name !== trunkName) branches.set(name, await getBranch(api, name));
  const refOf = (name) => `refs/heads/${name}`;
  const tips = await fetchAvailable(clone, [
    refOf(trunkName),
    ...pulls.flatMap((pull) => [
      pull.head.sha,
      (pull.merged_at ? pull.merge_commit_sha : void 0) ?? refOf(pull.base.ref)
    ])
  ]);
  for (const branch of branches.values()) branch.tip = tips.get(refOf(branch.name));
  const tip = tips.get(refOf(trunkName));
  if (tip === void 0)
    throw new Refusal("evidence-incomplete", `The default branch ${trunkName} has no commits.`, "Push to it first.");
  const docket = {
    api,
    clone,
    gate: new Gate(clone.repo),
    options,
    trunk: { name: trunkName, tip },
    branches,
    inTurn: pLimit(1)
  };
  return { docket, pulls };
}
async function listCases(docket, pulls) {
  const { gate, options, trunk } = docket;
  const { repo } = gate;
  const merged = pulls.filter(({ merged_at: mergedAt }) => mergedAt);
  const window = options.target.kind === "since" ? await landingsSince(repo, trunk.tip, options.target.since, merged) : [];
  const heads = await Promise.all(pulls.map(({ head }) => repo.findCommit(head.sha)));
  const windowBase = window.length > 0 ? window[0]?.parents.slice(0, 1) ?? [] : [trunk.tip];
  await prefetchWrites(repo, [trunk.tip, ...heads.flatMap((head) => head ?? [])], windowBase);
  const arrivals = /* @__PURE__ */ new Map();
  for (const pull of merged) arrivals.set(pull, await findArrival(repo, pull).catch(asRefusal));
  const cases = pulls.map((pull) => caseOfPull(docket, pull, arrivals.get(pull)));
  const throughPulls = /* @__PURE__ */ new Set([
    ...merged.map(({ merge_commit_sha: commit }) => commit),
    ...[...arrivals.values()].flatMap((arrival) => arrival instanceof Refusal ? [] : arrival.landed)
  ]);
  const pushes = window.flatMap(
    (commit, index) => throughPulls.has(commit.oid) ? [] : directPush(docket, commit, index)
  );
  return inLandingOrder([...cases, ...pushes], window);
}
function directPush({ gate, options, api, inTurn }, commit, key) {
  const landed = caseOfCommit(gate, commit, key, options);
  const url = `${api.host.webUrl}/commit/${commit.oid}`;
  const info = { ...landed.info, name: shortOid(commit.oid), route: "direct-push", pullRequest: null, url };
  return { key, info, judge: () => inTurn(() => landed.judge()) };
}
async function landingsSince(repo, tip, since, merged) {
  const mergeCommits = new Set(merged.map(({ merge_commit_sha: commit }) => commit));
  const isRecent = ({ oid, date }) => mergeCommits.has(oid) || Date.parse(date) >= Date.parse(since);
  for (; ; ) {
    const commits = (await describeCommits(repo, ["--first-parent", tip])).reverse();
    const start = commits.findIndex(isRecent);
    const isCut = start === 0 && repo.shallowCommits().has(commits[0]?.oid ?? "");
    if (!isCut || !await repo.upstream?.deepen()) return start < 0 ? [] : commits.slice(start);
  }
}
function inLandingOrder(cases, window) {
  const places = new Map(window.map(({ oid }, index) => [oid, index]));
  let place = -1;
  return cases.map((one) => ({ one, place: place = places.get(one.info.commit ?? "") ?? place })).sort((a, b) => a.place - b.place).map(({ one }) => one);
}

// src/audit/progress.ts
var BAR_WIDTH = 30;
var LINES = 10;
function progressOn(stream) {
  return (done, total) => {
    const step = (steps, amount = done) => Math.floor(amount / total * steps);
    if (!stream.isTTY) {
      if (step(LINES) > step(LINES, done - 1)) stream.write(`Judged ${done} of ${total}
`);
      return;
    }
    const bar = "\u2588".repeat(step(BAR_WIDTH)).padEnd(BAR_WIDTH, "\u2591");
    stream.write(done < total ? `\r${bar} ${done}/${total}` : "\r\x1B[K");
  };
}

// src/audit/report/formats.ts
function renderAudit(audit, format, options) {
  return format === "json" || options.color ? renderJson(audit) : renderJson(audit);
}

// src/audit/save.ts
import path2 from "node:path";
function saveAudit(audit, folder) {
  for (const [format, extension] of Object.entries(AUDIT_FORMATS)) {
    const file = path2.join(folder, `audit.${extension}`);
    const content = renderAudit(audit, format, { color: false });
    try {
      writeAtomically(file, content);
    } catch (error) {
      throw new Refusal(
        "evidence-incomplete",
        `It cannot be written: ${messageOf(error)}`,
        "Name a folder that you can write to.",
        { path: file }
      );
    }
  }
}

export {
  conclude,
  exitCodeOfAudit,
  joinShards,
  readAuditOptions,
  auditLocal,
  auditOnGitHub,
  progressOn,
  renderAudit,
  saveAudit
};
