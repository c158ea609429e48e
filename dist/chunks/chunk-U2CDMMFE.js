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
  MOST_SUMMARY_BYTES,
  linkTo,
  more,
  sentence,
  table
} from "./chunk-MN3YCV4R.js";
import {
  moreLines,
  printParagraphs
} from "./chunk-AOITYUUF.js";
import {
  groupBy,
  mostUseful,
  mostUsefulCriteria,
  needsAttention
} from "./chunk-FQ6274YE.js";
import {
  CRITERIA_CAVEAT,
  STATUS_WORDS,
  amendmentsOf,
  contractsOf,
  countOf,
  describeChange,
  describeLocation,
  describeRole,
  describeSubject,
  describeTrust,
  explainVerdict,
  leftOut,
  name,
  oneLine,
  placeOf,
  prose
} from "./chunk-SVIYIIWC.js";
import {
  renderJson
} from "./chunk-HIC7TY7J.js";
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
} from "./chunk-7SKT4AYF.js";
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
  asCode,
  forLog,
  forMarkdown,
  visible
} from "./chunk-FRTSDDU3.js";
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
  counted,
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
    for (const name2 of namesOf(change)) {
      const row = remember(rows, name2, () => ({ name: name2, changes: 0, failed: 0 }));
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
  const count2 = first.shard?.count ?? 1;
  const absent = Array.from({ length: count2 }, (_, index) => index + 1).filter(
    (index) => !parts.some((part) => indexOf(part) === index)
  );
  return {
    ...first,
    shard: null,
    gaps: unique([
      ...absent.map((index) => `Shard ${index}/${count2} is missing.`),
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
  const names = fs.readdirSync(place, { recursive: true, encoding: "utf8" }).filter((name2) => name2.endsWith(".json"));
  return names.sort(byCodeUnit).map((name2) => path.join(place, name2));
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
  const [index = 0, count2 = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count2)
    throw badOption(`"${text}" is not a shard.`, "Write it as I/N with I from 1 to N, such as 2/4.");
  return { index, count: count2 };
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
    const { name: name2, ...rest } = one.info;
    return { change: { name: name2, order, ...rest }, ...report };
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
async function firstParents(repo, tip, count2) {
  for (; ; ) {
    const commits = await describeCommits(repo, ["--first-parent", `--max-count=${Math.max(1, count2)}`, tip]);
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
  for (const name2 of unique(pulls.map(({ base }) => base.ref)))
    if (name2 !== trunkName) branches.set(name2, await getBranch(api, name2));
  const refOf = (name2) => `refs/heads/${name2}`;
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

// node_modules/csv-stringify/lib/utils/get.js
var charCodeOfDot = ".".charCodeAt(0);
var reEscapeChar = /\\(\\)?/g;
var rePropName = RegExp(
  // Match anything that isn't a dot or bracket.
  `[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,
  "g"
);
var reIsDeepProp = /\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/;
var reIsPlainProp = /^\w*$/;
var getTag = function(value) {
  return Object.prototype.toString.call(value);
};
var isSymbol = function(value) {
  const type = typeof value;
  return type === "symbol" || type === "object" && value && getTag(value) === "[object Symbol]";
};
var isKey = function(value, object2) {
  if (Array.isArray(value)) {
    return false;
  }
  const type = typeof value;
  if (type === "number" || type === "symbol" || type === "boolean" || !value || isSymbol(value)) {
    return true;
  }
  return reIsPlainProp.test(value) || !reIsDeepProp.test(value) || object2 != null && value in Object(object2);
};
var stringToPath = function(string2) {
  const result = [];
  if (string2.charCodeAt(0) === charCodeOfDot) {
    result.push("");
  }
  string2.replace(rePropName, function(match, expression, quote, subString) {
    let key = match;
    if (quote) {
      key = subString.replace(reEscapeChar, "$1");
    } else if (expression) {
      key = expression.trim();
    }
    result.push(key);
  });
  return result;
};
var castPath = function(value, object2) {
  if (Array.isArray(value)) {
    return value;
  } else {
    return isKey(value, object2) ? [value] : stringToPath(value);
  }
};
var toKey = function(value) {
  if (typeof value === "string" || isSymbol(value)) return value;
  const result = `${value}`;
  return result == "0" && 1 / value == -Infinity ? "-0" : result;
};
var get = function(object2, path3) {
  path3 = castPath(path3, object2);
  let index = 0;
  const length = path3.length;
  while (object2 != null && index < length) {
    object2 = object2[toKey(path3[index++])];
  }
  return index && index === length ? object2 : void 0;
};

// node_modules/csv-stringify/lib/utils/is_object.js
var is_object = function(obj) {
  return typeof obj === "object" && obj !== null && !Array.isArray(obj);
};

// node_modules/csv-stringify/lib/api/normalize_columns.js
var normalize_columns = function(columns) {
  if (columns === void 0 || columns === null) {
    return [void 0, void 0];
  }
  if (typeof columns !== "object") {
    return [Error('Invalid option "columns": expect an array or an object')];
  }
  if (!Array.isArray(columns)) {
    const newcolumns = [];
    for (const k in columns) {
      newcolumns.push({
        key: k,
        header: columns[k]
      });
    }
    columns = newcolumns;
  } else {
    const newcolumns = [];
    for (const column of columns) {
      if (typeof column === "string") {
        newcolumns.push({
          key: column,
          header: column
        });
      } else if (typeof column === "object" && column !== null && !Array.isArray(column)) {
        if (!column.key) {
          return [
            Error('Invalid column definition: property "key" is required')
          ];
        }
        if (column.header === void 0) {
          column.header = column.key;
        }
        newcolumns.push(column);
      } else {
        return [
          Error("Invalid column definition: expect a string or an object")
        ];
      }
    }
    columns = newcolumns;
  }
  return [void 0, columns];
};

// node_modules/csv-stringify/lib/api/CsvError.js
var CsvError = class _CsvError extends Error {
  constructor(code, message, ...contexts) {
    if (Array.isArray(message)) message = message.join(" ");
    super(message);
    if (Error.captureStackTrace !== void 0) {
      Error.captureStackTrace(this, _CsvError);
    }
    this.code = code;
    for (const context of contexts) {
      for (const key in context) {
        const value = context[key];
        this[key] = Buffer.isBuffer(value) ? value.toString() : value == null ? value : JSON.parse(JSON.stringify(value));
      }
    }
  }
};

// node_modules/csv-stringify/lib/utils/underscore.js
var underscore = function(str) {
  return str.replace(/([A-Z])/g, function(_, match) {
    return "_" + match.toLowerCase();
  });
};

// node_modules/csv-stringify/lib/api/normalize_options.js
var normalize_options = function(opts) {
  const options = {};
  for (const opt in opts) {
    options[underscore(opt)] = opts[opt];
  }
  if (options.bom === void 0 || options.bom === null || options.bom === false) {
    options.bom = false;
  } else if (options.bom !== true) {
    return [
      new CsvError("CSV_OPTION_BOOLEAN_INVALID_TYPE", [
        "option `bom` is optional and must be a boolean value,",
        `got ${JSON.stringify(options.bom)}`
      ])
    ];
  }
  if (options.delimiter === void 0 || options.delimiter === null) {
    options.delimiter = ",";
  } else if (Buffer.isBuffer(options.delimiter)) {
    options.delimiter = options.delimiter.toString();
  } else if (typeof options.delimiter !== "string") {
    return [
      new CsvError("CSV_OPTION_DELIMITER_INVALID_TYPE", [
        "option `delimiter` must be a buffer or a string,",
        `got ${JSON.stringify(options.delimiter)}`
      ])
    ];
  }
  if (options.quote === void 0 || options.quote === null) {
    options.quote = '"';
  } else if (options.quote === true) {
    options.quote = '"';
  } else if (options.quote === false) {
    options.quote = "";
  } else if (Buffer.isBuffer(options.quote)) {
    options.quote = options.quote.toString();
  } else if (typeof options.quote !== "string") {
    return [
      new CsvError("CSV_OPTION_QUOTE_INVALID_TYPE", [
        "option `quote` must be a boolean, a buffer or a string,",
        `got ${JSON.stringify(options.quote)}`
      ])
    ];
  }
  if (options.quoted === void 0 || options.quoted === null) {
    options.quoted = false;
  } else {
  }
  if (options.escape_formulas === void 0 || options.escape_formulas === null) {
    options.escape_formulas = false;
  } else if (typeof options.escape_formulas !== "boolean") {
    return [
      new CsvError("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE", [
        "option `escape_formulas` must be a boolean,",
        `got ${JSON.stringify(options.escape_formulas)}`
      ])
    ];
  }
  if (options.quoted_empty === void 0 || options.quoted_empty === null) {
    options.quoted_empty = void 0;
  } else {
  }
  if (options.quoted_match === void 0 || options.quoted_match === null || options.quoted_match === false) {
    options.quoted_match = null;
  } else if (!Array.isArray(options.quoted_match)) {
    options.quoted_match = [options.quoted_match];
  }
  if (options.quoted_match) {
    for (const quoted_match of options.quoted_match) {
      const isString = typeof quoted_match === "string";
      const isRegExp = quoted_match instanceof RegExp;
      if (!isString && !isRegExp) {
        return [
          new CsvError("CSV_OPTION_QUOTED_MATCH", [
            "option `quoted_match` must be a string or a regex,",
            `got ${JSON.stringify(options.quoted_match)}`
          ])
        ];
      }
    }
  }
  if (options.quoted_string === void 0 || options.quoted_string === null) {
    options.quoted_string = false;
  } else {
  }
  if (options.eof === void 0 || options.eof === null) {
    options.eof = true;
  } else {
  }
  if (options.escape === void 0 || options.escape === null) {
    options.escape = '"';
  } else if (Buffer.isBuffer(options.escape)) {
    options.escape = options.escape.toString();
  } else if (typeof options.escape !== "string") {
    return [
      Error(
        `Invalid Option: escape must be a buffer or a string, got ${JSON.stringify(options.escape)}`
      )
    ];
  }
  if (options.escape.length > 1) {
    return [
      Error(
        `Invalid Option: escape must be one character, got ${options.escape.length} characters`
      )
    ];
  }
  if (options.header === void 0 || options.header === null || options.header === false) {
    options.header = false;
  } else if (options.header !== true) {
    throw new CsvError(
      "CSV_INVALID_OPTION_HEADER",
      [
        "option `header` is expected to be a boolean,",
        `got ${JSON.stringify(options.header)}`
      ],
      options
    );
  }
  if (options.header_as_comment === void 0 || options.header_as_comment === null || options.header_as_comment === false) {
    options.header_as_comment = false;
  } else if (options.header_as_comment === true) {
    options.header_as_comment = "#";
  } else if (Buffer.isBuffer(options.header_as_comment)) {
    options.header_as_comment = options.header_as_comment.toString();
  } else if (typeof options.header_as_comment !== "string") {
    throw new CsvError(
      "CSV_INVALID_OPTION_HEADER_AS_COMMENT",
      [
        "option `header_as_comment` must be a boolean, a string or a buffer,",
        `got ${JSON.stringify(options.header_as_comment)}`
      ],
      options
    );
  }
  const [errColumns, columns] = normalize_columns(options.columns);
  if (errColumns !== void 0) return [errColumns];
  options.columns = columns;
  if (options.quoted === void 0 || options.quoted === null) {
    options.quoted = false;
  } else {
  }
  if (options.cast === void 0 || options.cast === null) {
    options.cast = {};
  } else {
  }
  if (options.cast.bigint === void 0 || options.cast.bigint === null) {
    options.cast.bigint = (value) => "" + value;
  }
  if (options.cast.boolean === void 0 || options.cast.boolean === null) {
    options.cast.boolean = (value) => value ? "1" : "";
  }
  if (options.cast.date === void 0 || options.cast.date === null) {
    options.cast.date = (value) => "" + value.getTime();
  }
  if (options.cast.number === void 0 || options.cast.number === null) {
    options.cast.number = (value) => "" + value;
  }
  if (options.cast.object === void 0 || options.cast.object === null) {
    options.cast.object = (value) => JSON.stringify(value);
  }
  if (options.cast.string === void 0 || options.cast.string === null) {
    options.cast.string = function(value) {
      return value;
    };
  }
  if (options.on_record !== void 0 && typeof options.on_record !== "function") {
    return [Error(`Invalid Option: "on_record" must be a function.`)];
  }
  if (options.quote_record_delimiter === void 0 || options.quote_record_delimiter === null) {
    options.quote_record_delimiter = !options.record_delimiter;
  } else if (typeof options.quote_record_delimiter !== "boolean") {
    return [
      new CsvError("CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE", [
        "option `quote_record_delimiter` must be a boolean,",
        `got ${JSON.stringify(options.quote_record_delimiter)}`
      ])
    ];
  }
  if (options.record_delimiter === void 0 || options.record_delimiter === null) {
    options.record_delimiter = "\n";
  } else if (Buffer.isBuffer(options.record_delimiter)) {
    options.record_delimiter = options.record_delimiter.toString();
  } else if (typeof options.record_delimiter !== "string") {
    return [
      Error(
        `Invalid Option: record_delimiter must be a buffer or a string, got ${JSON.stringify(options.record_delimiter)}`
      )
    ];
  }
  switch (options.record_delimiter) {
    case "unix":
      options.record_delimiter = "\n";
      break;
    case "mac":
      options.record_delimiter = "\r";
      break;
    case "windows":
      options.record_delimiter = "\r\n";
      break;
    case "ascii":
      options.record_delimiter = "";
      break;
    case "unicode":
      options.record_delimiter = "\u2028";
      break;
  }
  return [void 0, options];
};

// node_modules/csv-stringify/lib/api/index.js
var bom_utf8 = Buffer.from([239, 187, 191]);
var emits_separator = function(value, separators) {
  return separators.some(
    (separator) => separator.length !== 0 && (value.indexOf(separator) !== -1 || separator.length > 1 && (value + separator).indexOf(separator) < value.length)
  );
};
var matches_quoted_match = function(value, quoted_match) {
  if (!quoted_match) return false;
  return quoted_match.some(
    (pattern) => typeof pattern === "string" ? value.indexOf(pattern) !== -1 : value.search(pattern) !== -1
  );
};
var stringifier = function(options, state, info) {
  return {
    options,
    state,
    info,
    __transform: function(chunk, push) {
      if (!Array.isArray(chunk) && typeof chunk !== "object") {
        return Error(
          `Invalid Record: expect an array or an object, got ${JSON.stringify(chunk)}`
        );
      }
      if (this.info.records === 0) {
        if (Array.isArray(chunk)) {
          if (this.options.header === true && this.options.columns === void 0) {
            return Error(
              "Undiscoverable Columns: header option requires column option or object records"
            );
          }
        } else if (this.options.columns === void 0) {
          const [err2, columns] = normalize_columns(Object.keys(chunk));
          if (err2) return;
          this.options.columns = columns;
        }
      }
      if (this.info.records === 0) {
        this.bom(push);
        const err2 = this.headers(push);
        if (err2) return err2;
      }
      try {
        if (this.options.on_record) {
          this.options.on_record(chunk, this.info.records);
        }
      } catch (err2) {
        return err2;
      }
      let err, chunk_string;
      if (this.options.eof) {
        [err, chunk_string] = this.stringify(chunk);
        if (err) return err;
        if (chunk_string === void 0) {
          return;
        } else {
          chunk_string = chunk_string + this.options.record_delimiter;
        }
      } else {
        [err, chunk_string] = this.stringify(chunk);
        if (err) return err;
        if (chunk_string === void 0) {
          return;
        } else {
          if (this.options.header || this.info.records) {
            chunk_string = this.options.record_delimiter + chunk_string;
          }
        }
      }
      this.info.records++;
      push(chunk_string);
    },
    stringify: function(chunk, chunkIsHeader = false) {
      if (typeof chunk !== "object") {
        return [void 0, chunk];
      }
      const { columns } = this.options;
      const record = [];
      if (Array.isArray(chunk)) {
        const length = columns ? Math.min(chunk.length, columns.length) : chunk.length;
        for (let i = 0; i < length; i++) {
          const field = chunk[i];
          const [err, value] = this.__cast(field, {
            index: i,
            column: i,
            records: this.info.records,
            header: chunkIsHeader
          });
          if (err) return [err];
          record[i] = [value, field];
        }
      } else {
        for (let i = 0; i < columns.length; i++) {
          const field = get(chunk, columns[i].key);
          const [err, value] = this.__cast(field, {
            index: i,
            column: columns[i].key,
            records: this.info.records,
            header: chunkIsHeader
          });
          if (err) return [err];
          record[i] = [value, field];
        }
      }
      let csvrecord = "";
      for (let i = 0; i < record.length; i++) {
        let options2, err;
        let [value, field] = record[i];
        if (typeof value === "string") {
          options2 = this.options;
        } else if (is_object(value)) {
          options2 = { ...value };
          value = options2.value;
          delete options2.value;
          if (typeof value !== "string" && value !== void 0 && value !== null) {
            if (err)
              return [
                Error(
                  `Invalid Casting Value: returned value must return a string, null or undefined, got ${JSON.stringify(value)}`
                )
              ];
          }
          options2 = { ...this.options, ...options2 };
          [err, options2] = normalize_options(options2);
          if (err !== void 0) {
            return [err];
          }
        } else if (value === void 0 || value === null) {
          options2 = this.options;
        } else {
          return [
            Error(
              `Invalid Casting Value: returned value must return a string, an object, null or undefined, got ${JSON.stringify(value)}`
            )
          ];
        }
        const {
          delimiter,
          escape,
          quote,
          quoted,
          quoted_empty,
          quoted_string,
          quoted_match,
          record_delimiter,
          quote_record_delimiter,
          escape_formulas
        } = options2;
        if ("" === value && "" === field) {
          const quotedMatch = matches_quoted_match(value, quoted_match);
          const shouldQuote = quotedMatch || true === quoted_empty || true === quoted_string && false !== quoted_empty;
          if (shouldQuote === true) {
            value = quote + value + quote;
          }
          csvrecord += value;
        } else if (value) {
          if (typeof value !== "string") {
            return [
              Error(
                `Formatter must return a string, null or undefined, got ${JSON.stringify(value)}`
              )
            ];
          }
          const containsdelimiter = emits_separator(value, [delimiter]);
          const containsQuote = quote !== "" && value.indexOf(quote) >= 0;
          const containsEscape = value.indexOf(escape) >= 0 && escape !== quote;
          const containsRecordDelimiter = emits_separator(value, [
            record_delimiter,
            ...quote_record_delimiter === false ? [] : ["\n", "\r"]
          ]);
          const quotedString = quoted_string && typeof field === "string";
          const quotedMatch = matches_quoted_match(value, quoted_match);
          if (escape_formulas) {
            switch (value[0]) {
              case "-":
                if (typeof field === "number" || typeof field === "bigint") {
                  break;
                }
                value = `'${value}`;
                break;
              case "=":
              case "+":
              case "@":
              case "	":
              case "\r":
              case "\uFF1D":
              // Unicode '='
              case "\uFF0B":
              // Unicode '+'
              case "\uFF0D":
              // Unicode '-'
              case "\uFF20":
                value = `'${value}`;
                break;
            }
          }
          const shouldQuote = containsQuote === true || containsdelimiter || containsRecordDelimiter || quoted || quotedString || quotedMatch;
          if (shouldQuote === true && containsEscape === true) {
            value = value.replaceAll(escape, () => escape + escape);
          }
          if (containsQuote === true) {
            value = value.replaceAll(quote, () => escape + quote);
          }
          if (shouldQuote === true) {
            value = quote + value + quote;
          }
          csvrecord += value;
        } else if (quoted_empty === true || field === "" && quoted_string === true && quoted_empty !== false) {
          csvrecord += quote + quote;
        }
        if (i !== record.length - 1) {
          csvrecord += delimiter;
        }
      }
      return [void 0, csvrecord];
    },
    bom: function(push) {
      if (this.options.bom !== true) {
        return;
      }
      push(bom_utf8);
    },
    headers: function(push) {
      if (this.options.header === false) {
        return;
      }
      if (this.options.columns === void 0) {
        return;
      }
      let err;
      let headers = this.options.columns.map((column) => column.header);
      if (this.options.eof) {
        [err, headers] = this.stringify(headers, true);
        headers += this.options.record_delimiter;
      } else {
        [err, headers] = this.stringify(headers, true);
      }
      if (err) return err;
      if (this.options.header_as_comment) {
        headers = this.options.header_as_comment + " " + headers;
      }
      push(headers);
    },
    __cast: function(value, context) {
      const type = typeof value;
      try {
        if (type === "string") {
          return [void 0, this.options.cast.string(value, context)];
        } else if (type === "bigint") {
          return [void 0, this.options.cast.bigint(value, context)];
        } else if (type === "number") {
          return [void 0, this.options.cast.number(value, context)];
        } else if (type === "boolean") {
          return [void 0, this.options.cast.boolean(value, context)];
        } else if (value instanceof Date) {
          return [void 0, this.options.cast.date(value, context)];
        } else if (type === "object" && value !== null) {
          return [void 0, this.options.cast.object(value, context)];
        } else if (value === null && this.options.cast.null !== void 0) {
          return [void 0, this.options.cast.null(value, context)];
        } else if (value === void 0 && this.options.cast.undefined !== void 0) {
          return [void 0, this.options.cast.undefined(value, context)];
        } else {
          return [void 0, value];
        }
      } catch (err) {
        return [err];
      }
    }
  };
};

// node_modules/csv-stringify/lib/sync.js
var stringify = function(records, opts = {}) {
  const data = [];
  const [err, options] = normalize_options(opts);
  if (err !== void 0) throw err;
  const state = {
    stop: false
  };
  const info = {
    records: 0
  };
  const api = stringifier(options, state, info);
  for (const record of records) {
    const err2 = api.__transform(record, function(record2) {
      data.push(record2);
    });
    if (err2 !== void 0) throw err2;
  }
  if (data.length === 0) {
    api.bom((d) => {
      data.push(d);
    });
    const err2 = api.headers((headers) => {
      data.push(headers);
    });
    if (err2 !== void 0) throw err2;
  }
  return data.join("");
};

// src/audit/report/outline.ts
var MOST_LISTED = 10;
var VERDICTS = ["fail", "error", "waived", "pass", "skipped"];
var VERDICT_WORDS = {
  fail: "failed",
  error: "not judged",
  waived: "waived",
  pass: "passed",
  skipped: "skipped"
};
function headline({ changes, contracts, totals, incomplete }) {
  const counts = VERDICTS.flatMap(
    (verdict) => totals.byVerdict.filter(({ name: name2 }) => name2 === verdict).map((row) => `${row.changes} ${VERDICT_WORDS[verdict]}`)
  );
  const found = changes.length > 0 ? `${counted(changes.length, "change")}: ${counts.join(", ")}` : `No changes, ${counted(contracts.length, "contract")}`;
  return incomplete ? `Incomplete. ${found}` : found;
}
function caveats({ target, shard, replayedPolicy, gaps, changes }) {
  const unordered = changes.filter(({ change }) => !change.orderChecked).length;
  return [
    `This covers ${target}${shard ? `, shard ${shard.index}/${shard.count}` : ""}.`,
    ...gaps,
    ...replayedPolicy === null ? [] : [`It is judged under a proposed policy (SHA-256 ${replayedPolicy.slice(0, 12)}), not the repository's.`],
    ...unordered > 0 ? [`Order and roles are not checkable in ${counted(unordered, "change")}, whose own commits cannot be seen.`] : []
  ];
}
function needsALook({ verdict }) {
  return verdict !== "pass" && verdict !== "skipped";
}
function routeOf({ change }) {
  return change.route.replace("-", " ");
}
function dayOf(date) {
  return date.slice(0, "2026-01-31".length);
}
function failedRules({ findings }) {
  return unique(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
}
function errorsOf({ findings, verdict }) {
  const errors = findings.filter(({ severity }) => severity === "error");
  return unique(
    errors.map((finding) => {
      const place = finding.criterion ?? describeLocation(placeOf(finding));
      const words = verdict === "error" ? [place, finding.message, finding.fix] : [place ?? finding.message];
      return `${finding.rule}: ${words.filter(Boolean).join(" ")}`;
    })
  );
}
function tablesOf({ exceptions, overlaps, changes, contracts, tip }) {
  const pushes = changes.filter(({ change }) => change.route === "direct-push");
  const tables = [
    {
      title: "Waivers and widenings",
      headings: ["Change", "Kind", "By", "When", "Why", "What"],
      rows: exceptions.map(exceptionRow)
    },
    {
      title: "Open pull requests whose scopes overlap",
      headings: ["Pull requests", "Both may write"],
      rows: overlaps.map(({ changes: pair, paths }) => [pair.join(" and "), listed(paths, MOST_LISTED)])
    },
    {
      title: "Direct pushes",
      headings: ["Commit", "When", "Author", "Verdict", "Subject"],
      rows: pushes.map(({ change: { name: name2, date, author, title }, verdict }) => [
        ...[name2, dayOf(date), author],
        ...[VERDICT_WORDS[verdict], title]
      ])
    },
    {
      title: `Contracts as of ${shortOid(tip ?? "")}`,
      headings: ["Task", "Folder", "State", "To look at"],
      rows: contracts.map((contract) => [contract.task, contract.folder, contract.state, concernsOf(contract)])
    }
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
function totalsOf({ totals }) {
  const table3 = (what, tally2) => ({
    title: `By ${what.toLowerCase()}`,
    headings: [what, "Changes", "Failed"],
    rows: tally2.map(({ name: name2, changes, failed }) => [name2, String(changes), String(failed)])
  });
  const tables = [table3("Rule", totals.byRule), table3("Author", totals.byAuthor), table3("Trust", totals.byTrust)];
  return tables.filter(({ rows }) => rows.length > 0);
}
function exceptionRow({ change, kind, by, author, at, why, what }) {
  return [change, kind, by.join(", ") || `${author}, with no approval seen`, at, why, listed(what, MOST_LISTED)];
}
function concernsOf({ pending, vanished, brokenAnchors, fault }) {
  const lists = {
    "Criteria pending": pending,
    "Mapped files that vanished": vanished.map(({ path: path3, criterion }) => `${path3} (${criterion})`),
    "Anchors that no longer match": brokenAnchors
  };
  const concerns = Object.entries(lists).filter(([, items]) => items.length > 0).map(([label, items]) => `${label}: ${listed(items, MOST_LISTED)}.`);
  return (fault ? [`${describeLocation(fault) ?? fault.rule}:`, fault.message, fault.fix] : concerns).join(" ");
}

// src/audit/report/csv.ts
var count = (severity) => (one) => countOf(one.findings, severity);
var COLUMNS = {
  change: ({ change }) => change.name,
  date: ({ change }) => change.date,
  route: ({ change }) => change.route,
  author: ({ change }) => change.author,
  title: ({ change }) => change.title,
  verdict: ({ verdict }) => verdict,
  trust: ({ trust }) => trust,
  task: (one) => contractsOf(one).map(({ task }) => task).join(" "),
  errors: count("error"),
  warnings: count("warning"),
  rules: (one) => failedRules(one).join(" "),
  order_checked: ({ change }) => String(change.orderChecked),
  approved_by: ({ approvedBy }) => approvedBy.join(" "),
  waived_by: ({ waiver }) => waiver?.login,
  waiver_reason: ({ waiver }) => waiver?.reason,
  commit: ({ change }) => change.commit,
  head: ({ head }) => head,
  url: ({ change }) => change.url,
  audit_complete: (_, { incomplete }) => String(!incomplete)
};
var AFTER_SEMICOLON = /(?<=;)(?=[ "]*[=+@-])/g;
function renderCsv(audit) {
  const rows = audit.changes.map((change) => Object.values(COLUMNS).map((cellOf) => cellOf(change, audit)));
  return stringify([Object.keys(COLUMNS), ...rows], {
    escape_formulas: true,
    cast: { string: (text) => forLog(text.trim()).replace(AFTER_SEMICOLON, "'") }
  });
}

// src/audit/report/html/page.ts
import { createHash } from "node:crypto";

// src/audit/report/html/assets.ts
var STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; --inset: #f6f8fa; --link: #0969da;
  --fail: #cf222e; --error: #8250df; --waived: #9a6700; --pass: #1a7f37; --skipped: #6e7781;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --ink: #e6edf3; --faint: #9198a1; --line: #3d444d; --inset: #151b23; --link: #4493f8;
    --fail: #ff7b72; --error: #bc8cff; --waived: #d29922; --pass: #3fb950; --skipped: #9198a1;
  }
}
body { background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: auto; padding: 1rem 1.5rem 4rem; }
h1 { font-size: 1.5rem; }
h2 { font-size: 1.15rem; margin: 2rem 0 0.5rem; }
h3 { font-size: 1rem; margin: 1rem 0 0.25rem; }
section { overflow-x: auto; padding: 0 4px; margin: 0 -4px; }
a { color: var(--link); }
strong { color: var(--fail); }
code { font-size: 0.9em; }
time { white-space: nowrap; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: 0.35rem 0.6rem; border-bottom: 1px solid var(--line); overflow-wrap: break-word; max-width: 32rem; }
th, output, .aside, .axis { color: var(--faint); font-size: 0.87rem; }
button, input, select { font: inherit; }
input { width: 16rem; }
::placeholder { color: var(--ink); opacity: 0.75; }
button { background: none; border: 0; padding: 0; color: inherit; text-align: left; cursor: pointer; }
button::before { content: "\u25B8 " / ""; color: var(--faint); }
button[aria-expanded="true"]::before { content: "\u25BE " / ""; }
.report > td { background: var(--inset); padding: 0 1.5rem 1rem; }
svg { display: block; width: 100%; height: 9rem; border-bottom: 1px solid var(--line); }
rect { fill: currentColor; }
.axis { display: flex; justify-content: space-between; gap: 1rem; margin: 0.25rem 0; }
.legend, .filters { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.5rem 1.25rem; margin: 0.5rem 0; }
.totals { display: grid; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); gap: 0 2rem; }
.verdict { font-weight: 600; white-space: nowrap; }
.verdict::before { content: "\u25A0 " / ""; }
.fail { color: var(--fail); }
.error { color: var(--error); }
.waived { color: var(--waived); }
.pass { color: var(--pass); }
.skipped { color: var(--skipped); }
`;
var SCRIPT = `
const [search, verdict, shown] = ["search", "verdict", "shown"].map((id) => document.getElementById(id));
const changes = [...document.querySelectorAll("[data-verdict]")].map((rows) => ({ rows, text: rows.textContent.toLowerCase() }));

function filter() {
  const words = search.value.toLowerCase().split(" ");
  for (const { rows, text } of changes) {
    rows.hidden = !["", rows.dataset.verdict].includes(verdict.value) || !words.every((word) => text.includes(word));
  }
  shown.value = changes.filter(({ rows }) => !rows.hidden).length + " of " + changes.length + " shown";
}

document.addEventListener("input", filter);
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[aria-controls]");
  if (!button) return;
  const report = document.getElementById(button.getAttribute("aria-controls"));
  report.hidden = !report.hidden;
  button.setAttribute("aria-expanded", !report.hidden);
});
if (search) filter();
`;

// src/audit/report/html/markup.ts
var Markup = class {
  constructor(source) {
    this.source = source;
  }
  source;
};
function markup(parts, ...contents) {
  return new Markup(String.raw({ raw: parts }, ...contents.map(sourceOf)));
}
function table2(headings, rows) {
  const body = rows.map((cells) => markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`);
  return markup`<table>${headingRow(headings)}<tbody>${body}</tbody></table>`;
}
function headingRow(headings) {
  return markup`<thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>`;
}
function sourceOf(content) {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null || content === void 0) return "";
  if (typeof content === "object") return content.map(sourceOf).join("");
  return visible(String(content)).replace(/[&<>"'[]/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/audit/report/html/chart.ts
var DAY_MS2 = 864e5;
var MOST_BARS = 60;
var WEEK_DAYS = 7;
function chartOf(changes) {
  const dated = changes.map(({ change, verdict }) => ({ verdict, day: Math.floor(Date.parse(change.date) / DAY_MS2) })).filter(({ day }) => !Number.isNaN(day)).sort((a, b) => a.day - b.day);
  const [first, last] = [dated[0]?.day, dated.at(-1)?.day];
  if (first === void 0 || last === void 0) return void 0;
  const days = last - first + 1;
  const daysPerBar = days <= MOST_BARS ? 1 : Math.ceil(days / MOST_BARS / WEEK_DAYS) * WEEK_DAYS;
  const bars = groupBy(dated, ({ day }) => Math.floor((day - first) / daysPerBar));
  const tallest = Math.max(...[...bars.values()].map(({ length }) => length));
  const width = Math.ceil(days / daysPerBar);
  const label = (day) => dayOf(new Date(day * DAY_MS2).toISOString());
  const barOf = (position, inBar) => {
    let top = tallest;
    return VERDICTS.flatMap((verdict) => {
      const amount = inBar.filter((one) => one.verdict === verdict).length;
      const title = markup`<title>${label(first + position * daysPerBar)}: ${amount} ${VERDICT_WORDS[verdict]}</title>`;
      const box = markup`x="${position}.1" width="0.8" y="${top -= amount}" height="${amount}"`;
      return amount > 0 ? markup`<rect class="${verdict}" ${box}>${title}</rect>` : [];
    });
  };
  const scale = `One bar for ${daysPerBar === 1 ? "each day" : `${daysPerBar} days`}. The tallest stands for ${tallest}.`;
  return markup`<section><h2>Verdicts over time</h2>
<svg role="img" aria-label="Verdicts over time. The table of changes has the same facts." viewBox="0 0 ${width} ${tallest}" preserveAspectRatio="none">${[...bars].map(([position, inBar]) => barOf(position, inBar))}</svg>
<p class="axis"><span>${label(first)}</span><span>${scale}</span><span>${label(last)}</span></p>
<p class="legend">${VERDICTS.map(verdictMark)}</p></section>`;
}
function verdictMark(verdict) {
  return markup`<span class="verdict ${verdict}">${VERDICT_WORDS[verdict]}</span>`;
}

// src/audit/report/html/change.ts
var MOST_ROWS = 100;
var CHANGE_HEADINGS = ["Change", "Verdict", "Failed rules", "Trust", "Author", "When", "Route"];
function changeRows(one) {
  const { change, verdict, trust } = one;
  const id = `change-${change.order}`;
  const cells = [
    markup`<button aria-expanded="false" aria-controls="${id}"><b>${change.name}</b> ${name(change.title)}</button>`,
    ...[verdictMark(verdict), failedRules(one).join(", "), trust, name(change.author)],
    ...[markup`<time>${dayOf(change.date)}</time>`, routeOf(one)]
  ];
  return markup`<tbody data-verdict="${verdict}"><tr>${cells.map((cell) => markup`<td>${cell}</td> `)}</tr>
<tr id="${id}" class="report" hidden><td colspan="${cells.length}">${reportOf(one)}</td></tr></tbody>\n`;
}
function reportOf(one) {
  const { url, name: name2 } = one.change;
  const trust = one.trust === null ? void 0 : describeTrust(one);
  const facts = [explainVerdict(one), describeChange(one), trust, ...one.notes.map(prose)];
  return [
    markup`<p>${facts.filter(Boolean).join(" ")} ${url !== null && /^https?:\/\//.test(url) && markup`<a href="${url}">Open ${name2}</a>`}</p>`,
    section("Findings", ["Rule", "Where", "What", "Fix"], findingRows(one), one.findings.length),
    section("Criteria", ["Criterion", "Status", "Changed", "Not changed"], criterionRows(one), one.criteria.length),
    one.criteria.length > 0 && markup`<p class="aside">${CRITERIA_CAVEAT}</p>`,
    one.change.orderChecked ? section("Roles, in order", ["Role", "First commit", "Commits", "Writes", "Violations"], phaseRows(one), one.timeline.length) : markup`<p class="aside">Order and roles are not checkable: its own commits cannot be seen.</p>`
  ];
}
function section(title, headings, rows, total) {
  const rest = total > rows.length && markup`<p class="aside">${leftOut(counted(total - rows.length, "more row"))}</p>`;
  return total > 0 && markup`<h3>${title}</h3>${table2(headings, rows)}${rest}`;
}
function findingRows({ findings }) {
  return mostUseful(findings, MOST_ROWS).map((finding) => [
    markup`${finding.severity} <code>${finding.rule}</code>`,
    markup`<code>${describeLocation(placeOf(finding))}</code> ${describeSubject(finding)}`,
    prose(finding.message),
    prose(finding.fix)
  ]);
}
function criterionRows({ criteria }) {
  const paths = (files) => files.map((file) => markup`<code>${file}</code> `);
  return mostUsefulCriteria(criteria, MOST_ROWS).map((criterion) => {
    const changed = new Set(criterion.touched);
    const status = STATUS_WORDS[criterion.status];
    return [
      markup`<b>${criterion.id}</b> ${name(oneLine(criterion.text))}`,
      needsAttention(criterion) ? markup`<strong>${status}</strong>` : status,
      paths(criterion.touched),
      paths(criterion.files.filter((file) => !changed.has(file)))
    ];
  });
}
function phaseRows({ timeline }) {
  return timeline.slice(0, MOST_ROWS).map((phase) => [
    describeRole(phase),
    markup`<code>${shortOid(phase.firstCommit ?? "")}</code> ${name(phase.subject)}`,
    ...[phase.commits, phase.writes],
    phase.violations > 0 ? markup`<strong>${phase.violations}</strong>` : 0
  ]);
}

// src/audit/report/html/page.ts
function renderPage(audit) {
  const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; base-uri 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mnm-gate audit: ${audit.target}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body><main>
<h1>mnm-gate audit: ${headline(audit)}</h1>
<p>${caveats(audit).join(" ")}</p>
${chartOf(audit.changes)}
<div class="totals">${totalsOf(audit).map(sectionOf)}</div>
${audit.changes.length > 0 && changesSection(audit.changes)}
${tablesOf(audit).map(sectionOf)}
</main>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.source;
}
function sectionOf({ title, headings, rows }) {
  const cells = rows.map((row) => row.map(prose));
  return markup`<section><h2>${title}</h2>${table2(headings, cells)}</section>\n`;
}
function changesSection(changes) {
  const options = VERDICTS.map((one) => markup`<option value="${one}">${VERDICT_WORDS[one]}</option>`);
  return markup`<section><h2>Changes, newest first</h2>
<p class="filters">
<label>Search <input id="search" type="search" placeholder="author, rule, task or path"></label>
<label>Verdict <select id="verdict"><option value="">any</option>${options}</select></label>
<output id="shown"></output>
</p>
<table>${headingRow(CHANGE_HEADINGS)}${changes.toReversed().map(changeRows)}</table></section>`;
}

// src/audit/report/markdown.ts
var MOST_ROWS2 = 500;
var MOST_ERRORS = 3;
var ICONS = { pass: "\u2705", fail: "\u274C", error: "\u26A0\uFE0F" };
function renderMarkdown(audit, most = MOST_ROWS2) {
  const blocks = [
    `## ${ICONS[audit.verdict]} mnm-gate audit: ${headline(audit)}`,
    caveats(audit).map(sentence).join("\n"),
    ...changeBlocks("Changes to look at", audit.changes.filter(needsALook), most),
    ...[...tablesOf(audit), ...totalsOf(audit)].flatMap(({ title, headings, rows }) => [
      `### ${title}`,
      table(
        headings,
        rows.slice(0, most).map((cells) => cells.map(sentence))
      ),
      ...more(rows.length - most, "more row")
    ]),
    ...changeBlocks(
      "Other changes",
      audit.changes.filter((change) => !needsALook(change)),
      most
    )
  ];
  const markdown = `${blocks.join("\n\n")}
`;
  const fits = Buffer.byteLength(markdown) <= MOST_SUMMARY_BYTES;
  return fits || most === 1 ? markdown : renderMarkdown(audit, Math.ceil(most / 2));
}
function changeBlocks(title, changes, most) {
  if (changes.length === 0) return [];
  const rows = changes.slice(-most).map((one) => {
    const { change, verdict, trust } = one;
    return [
      `${change.url === null ? asCode(change.name) : linkTo(change.name, change.url)} ${forMarkdown(name(change.title))}`,
      VERDICT_WORDS[verdict],
      sentence(listed(errorsOf(one), MOST_ERRORS)),
      trust ?? "",
      forMarkdown(name(change.author)),
      `${forMarkdown(dayOf(change.date))}, ${routeOf(one)}`
    ];
  });
  return [
    `### ${title}`,
    table(["Change", "Verdict", "Errors", "Trust", "Author", "When"], rows),
    ...more(changes.length - most, "earlier change")
  ];
}

// src/audit/report/text.ts
var MOST_ROWS3 = 200;
var MOST_ERRORS2 = 5;
var WIDEST_COLUMN = 40;
var STYLES = { fail: "red", error: "red", waived: "yellow" };
function renderText(audit, { color }) {
  const lead = [
    { text: `mnm-gate audit: ${headline(audit)}`, style: STYLES[audit.verdict] ?? "green" },
    ...caveats(audit).map((caveat) => ({ text: prose(caveat) }))
  ];
  const tables = [...tablesOf(audit), ...totalsOf(audit)];
  return printParagraphs([lead, changeLines(audit.changes), ...tables.map(tableLines)], color);
}
function changeLines(changes) {
  const shown = (changes.length > MOST_ROWS3 ? changes.filter(needsALook) : changes).slice(-MOST_ROWS3);
  const rows = aligned(
    shown.map((one) => {
      const { change, verdict, trust } = one;
      const known = [change.name, VERDICT_WORDS[verdict], dayOf(change.date), routeOf(one)];
      return [...known, trust ?? "-", change.author, name(change.title)];
    })
  );
  const lines = shown.flatMap((one, index) => {
    const errors = errorsOf(one);
    return [
      { text: rows[index] ?? "", style: STYLES[one.verdict] },
      ...errors.slice(0, MOST_ERRORS2).map((error) => ({ text: `      ${prose(error)}` })),
      ...errors.length > MOST_ERRORS2 ? [{ text: `      and ${counted(errors.length - MOST_ERRORS2, "more error")}` }] : []
    ];
  });
  if (changes.length === 0) return [];
  return [{ text: "Changes", style: "bold" }, ...lines, ...moreLines(changes.length - shown.length, "more change")];
}
function tableLines({ title, headings, rows }) {
  const [heading = "", ...body] = aligned([headings, ...rows.slice(0, MOST_ROWS3)]);
  return [
    { text: title, style: "bold" },
    { text: heading, style: "dim" },
    ...body.map((text) => ({ text })),
    ...moreLines(rows.length - MOST_ROWS3, "more row")
  ];
}
function aligned(rows) {
  const widths = (rows[0] ?? []).map(
    (_, column) => Math.min(WIDEST_COLUMN, Math.max(...rows.map((cells) => cells[column]?.length ?? 0)))
  );
  return rows.map((cells) => `  ${cells.map((cell, column) => prose(cell).padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd());
}

// src/audit/report/formats.ts
function renderAudit(audit, format, options) {
  switch (format) {
    case "text":
      return renderText(audit, options);
    case "json":
      return renderJson(audit);
    case "markdown":
      return renderMarkdown(audit);
    case "csv":
      return renderCsv(audit);
    case "html":
      return renderPage(audit);
  }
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
