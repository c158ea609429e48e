"use strict";

const require_wording = require("./shared-report-wording.js");
const require_ask = require("./shared-engine-ask.js");
const require_acceptances = require("./shared-engine-acceptances.js");
const require_merges = require("./shared-git-merges.js");
const require_issue_links = require("./shared-model-issue-links.js");
let node_path = require("node:path");
let node_child_process = require("node:child_process");
let node_fs = require("node:fs");
let node_os = require("node:os");
let node_crypto = require("node:crypto");
let node_v8 = require("node:v8");
let node_timers_promises = require("node:timers/promises");
let node_util = require("node:util");
node_path = require_wording.__toESM(node_path, 1);
node_fs = require_wording.__toESM(node_fs, 1);
node_v8 = require_wording.__toESM(node_v8, 1);

// src/audit/what-if.ts
const UPKEEP_BOT = /^(dependabot|renovate|release-please|pre-commit-ci)\[bot\]$/;
const HAS_STAND_IN = ["protected-path", "contract-amended"];
const ABOUT_TRUST = [
	"contract-untrusted",
	"contract-amended",
	"role-violation"
];
function lineFor(rule) {
	if (rule in require_wording.REFUSALS) return void 0;
	return `rules: { ${rule}: ${rule === "contract-missing" ? "notice" : "warning"} }`;
}
function blockingRules({ findings }) {
	return require_wording.unique(findings.filter(require_acceptances.isOpenError).map(({ rule }) => rule));
}
async function linesThatPass(change, report, judgeUnder) {
	const blocking = blockingRules(report);
	const settled = require_wording.RULES.filter(({ id, findsFakedWork }) => findsFakedWork && !blocking.includes(id));
	const off = Object.fromEntries(settled.map(({ id }) => [id, "off"]));
	return (await require_wording.filterAsync(candidatesFor(change, report), async ({ file }) => {
		if (!file) return true;
		const { verdict } = await judgeUnder(require_wording.buildPolicy({
			...change.policy.source,
			file: {
				...file,
				rules: {
					...file.rules,
					...off
				}
			}
		}));
		return verdict !== "fail" && verdict !== "error";
	})).map(({ line }) => line);
}
function candidatesFor({ policy, context }, report) {
	const { file } = policy.source;
	const lowering = (rule, level) => ({
		...file,
		rules: {
			...file.rules,
			[rule]: level
		}
	});
	const candidates = [];
	const add = (line, changed) => line && candidates.push({
		line,
		file: changed
	});
	if (require_wording.requiresContract(policy)) add(lineFor("contract-missing"), lowering("contract-missing", "notice"));
	const [only, ...otherRules] = blockingRules(report);
	if (only !== void 0 && only !== "contract-missing" && otherRules.length === 0) {
		add(lineFor(only), HAS_STAND_IN.includes(only) && report.contract ? lowering(only, "warning") : void 0);
		const [path, ...otherPaths] = require_wording.unique(report.findings.filter(require_acceptances.isOpenError).map((finding) => finding.path));
		if (only === "out-of-scope" && path !== void 0 && otherPaths.length === 0) {
			const entry = require_wording.entryFor(path);
			add(`generated: [${JSON.stringify(entry)}]`, {
				...file,
				generated: [...file.generated ?? [], entry]
			});
		}
	}
	if (policy.minTrust !== "declared" && blockingRules(report).some((rule) => ABOUT_TRUST.includes(rule))) add("min-trust: declared", {
		...file,
		"min-trust": "declared"
	});
	const { author } = context;
	if (author && UPKEEP_BOT.test(author)) {
		const exempt = {
			...file.exempt,
			authors: [...file.exempt?.authors ?? [], author]
		};
		add(`exempt: { authors: ["${author}"] }`, {
			...file,
			exempt
		});
	}
	return candidates;
}

// src/audit/causes.ts
function keyOf({ line, rule }) {
	return line ?? rule;
}
function passingLines(one) {
	const rules = one.verdict === "fail" ? blockingRules(one) : [];
	return one.change.passesWith ?? (rules.length === 1 ? rules.flatMap((rule) => lineFor(rule) ?? []) : []);
}
function causesIn(one) {
	if (one.verdict !== "fail" && one.verdict !== "error") return [];
	const own = blockingRules(one).map((rule) => ({
		rule,
		line: lineFor(rule) ?? null
	}));
	const further = passingLines(one).filter((line) => own.every((cause) => cause.line !== line));
	const ruleOf = (line) => line === lineFor("contract-missing") ? "contract-missing" : own[0]?.rule;
	return [...own, ...further.map((line) => ({
		rule: ruleOf(line) ?? "contract-missing",
		line
	}))];
}
function tallyCauses(changes) {
	const pairs = changes.flatMap((change) => causesIn(change).map((cause) => ({
		...cause,
		change
	})));
	return [...require_wording.groupBy(pairs, keyOf)].flatMap(([key, all]) => {
		const wouldPass = all.filter(({ change }) => passingLines(change).includes(key)).length;
		return all.slice(0, 1).map(({ rule, line }) => ({
			rule,
			line,
			changes: all.length,
			wouldPass
		}));
	}).filter(({ rule, line, changes: amount }) => amount > 1 || line === (lineFor(rule) ?? null)).sort((a, b) => b.wouldPass - a.wouldPass || b.changes - a.changes || require_wording.byCodeUnit(keyOf(a), keyOf(b)));
}
function commonestPaths(changes, cause) {
	const paths = changes.filter((change) => causesIn(change).some((one) => keyOf(one) === keyOf(cause))).flatMap(({ findings }) => require_wording.unique(findings.flatMap(({ rule, severity, path }) => rule === cause.rule && severity === "error" ? path ?? [] : [])));
	return [...require_wording.groupBy(paths, (path) => path)].filter(([, all]) => all.length > 1).sort(([, a], [, b]) => b.length - a.length).map(([path, all]) => `${path} (${all.length})`);
}

// src/audit/report/outline.ts
const VERDICTS = [
	"fail",
	"error",
	"waived",
	"pass",
	"skipped"
];
const VERDICT_WORDS = {
	fail: "failed",
	error: "not judged",
	waived: "waived",
	pass: "passed",
	skipped: "skipped"
};
const TRUST_WORDS = {
	base: "merged",
	sequenced: "planned first",
	declared: "planned late"
};
function trustWord(trust) {
	return TRUST_WORDS[trust ?? ""] ?? trust ?? "none";
}
function titleOf(change) {
	const own = ` (${change.name})`;
	return require_wording.name(change.title.endsWith(own) ? change.title.slice(0, -own.length) : change.title);
}
function headline({ changes, contracts, totals, incomplete }) {
	const counts = VERDICTS.flatMap((verdict) => totals.byVerdict.filter(({ name }) => name === verdict).map((row) => `${row.changes} ${VERDICT_WORDS[verdict]}`));
	const found = changes.length > 0 ? `${require_wording.counted(changes.length, "change")}: ${counts.join(", ")}` : `No changes, ${require_wording.counted(contracts.length, "contract")}`;
	return incomplete ? `Incomplete. ${found}` : found;
}
function caveats({ repository, madeOn, tip, target, shard, replayedPolicy, gaps, changes }) {
	const unordered = changes.filter(({ change }) => !change.orderChecked).length;
	const days = changes.map(({ change }) => dayOf(change.date)).sort();
	const [first, last] = [days[0], days.at(-1)];
	const lines = [
		`This covers ${target}${repository ? ` in ${repository.name}` : ""}${shard ? `, shard ${shard.index}/${shard.count}` : ""}.`,
		...first ? [`The changes date from ${first}${last === first ? "" : ` to ${last ?? ""}`}, in UTC.`] : [],
		...madeOn ? [`It was made on ${madeOn}${tip ? `, with the branch at ${require_wording.shortOid(tip)}` : ""}.`] : [],
		...gaps
	];
	if (knowsOnlyGit(changes)) lines.push("Approvals, acceptances and waivers are not known from git.");
	if (knowsOnlyGit(changes) && changes.some(({ verdict }) => verdict === "skipped")) lines.push("git shows no labels, and no branch for a squash, so the policy may govern some changes that are skipped here.");
	if (replayedPolicy !== null) lines.push(`It is judged under a proposed policy (SHA-256 ${replayedPolicy.slice(0, 12)}), not the repository's.`);
	if (unordered > 0) lines.push(`Order and roles are not checkable in ${require_wording.counted(unordered, "change")}, whose own commits cannot be seen.`);
	return lines;
}
function knowsOnlyGit(changes) {
	return changes.some(({ change }) => change.url === null);
}
function idsOf(changes) {
	const firsts = new Map(changes.toReversed().map((one) => [one.change.name, one]));
	return (one) => firsts.get(one.change.name) === one ? one.change.name : `${one.change.name}-${one.change.order}`;
}
function versionOf(finding, { head, mergeBase }) {
	const removed = require_ask.removedAt(finding) ?? (finding.isDeleted ? { path: require_wording.placeOf(finding).path } : void 0);
	return removed ? {
		...removed,
		commit: mergeBase
	} : {
		...require_wording.placeOf(finding),
		commit: head
	};
}
function needsALook({ verdict }) {
	return verdict !== "pass" && verdict !== "skipped";
}
function routeOf({ change }) {
	return change.route.replace("-", " ");
}
function dayOf(date) {
	return date.slice(0, 10);
}
function failedRules({ findings }) {
	return require_wording.unique(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
}
function brokenRules({ findings }) {
	return require_wording.unique(findings.filter(({ severity }) => severity !== "notice").map(({ rule }) => rule));
}
function errorsOf({ findings, verdict }) {
	const errors = findings.filter(({ severity }) => severity === "error");
	return require_wording.unique(errors.map((finding) => {
		const place = finding.criterion ?? require_wording.describeLocation(require_wording.placeOf(finding)) ?? (require_wording.listed(finding.paths ?? [], 3) || void 0);
		const words = verdict === "error" ? [
			place,
			finding.message,
			finding.fix
		] : [place ?? finding.message];
		return `${finding.rule}: ${words.filter(Boolean).join(" ")}`;
	}));
}

// src/audit/exceptions.ts
function exceptionsOf(report) {
	const { change, waiver, findings, approvedBy } = report;
	const about = {
		change: change.name,
		author: change.author
	};
	const exceptions = [];
	if (waiver) {
		const at = change.waivedAt ?? change.date;
		exceptions.push({
			kind: "waiver",
			...about,
			by: [waiver.login],
			at,
			why: waiver.reason,
			what: failedRules(report)
		});
	}
	const acceptanceOf = attribution(report);
	report.acceptances.forEach(({ login, by, reason }, index) => {
		const at = change.acceptedAt?.[index] ?? change.date;
		const why = reason || (by === "review" ? "an approving review" : "");
		const what = errorsOf({
			...report,
			findings: findings.filter((finding) => acceptanceOf(finding) === index)
		});
		exceptions.push({
			kind: "acceptance",
			...about,
			by: [login],
			at,
			why,
			what
		});
	});
	const amended = findings.filter(({ rule, severity }) => rule === "contract-amended" && severity === "error");
	const what = [...require_wording.amendmentsOf(report).flatMap(({ added, removed }) => [...added.map((entry) => `added ${entry}`), ...removed.map((entry) => `removed ${entry}`)]), ...amended.map(({ path, message }) => `${path ?? ""}: ${message}`)];
	const at = change.approvedAt ?? change.date;
	if (what.length > 0) exceptions.push({
		kind: "widening",
		...about,
		by: approvedBy,
		at,
		why: change.title,
		what
	});
	return exceptions;
}
function attribution({ acceptances }) {
	const scopes = acceptances.map(({ login, paths }) => ({
		login,
		names: paths.map(require_acceptances.aboutPath)
	}));
	return (finding) => scopes.findLastIndex(({ login, names }) => login === finding.acceptedBy && (names.length === 0 || names.some((isAbout) => isAbout(finding))));
}

// src/model/time.ts
const DAY_MS = 864e5;

// src/audit/patterns.ts
const STALE_DAYS = 30;
function tasksOf(change) {
	return require_wording.contractsOf(change).map(({ task }) => task);
}
function straysOf(one) {
	const found = one.findings.filter(({ rule, severity }) => (rule === "out-of-scope" || rule === "protected-path") && severity !== "notice");
	const pathIn = (entry) => one.contract?.source === void 0 ? /^(.*) \((?:allowlist|write scope)\)$/.exec(entry)?.[1] ?? [] : entry;
	const added = require_wording.amendmentsOf(one).flatMap((amendment) => amendment.added.flatMap(pathIn));
	return require_wording.unique([
		...found.flatMap(({ path }) => path ?? []),
		...one.change.undone ?? [],
		...added
	]);
}
function tallyStrays(changes) {
	const pairs = changes.flatMap((change) => straysOf(change).map((path) => ({
		path,
		change
	})));
	return [...require_wording.groupBy(pairs, ({ path }) => path)].map(([path, all]) => ({
		path,
		changes: all.length,
		tasks: require_wording.unique(all.flatMap(({ change }) => tasksOf(change)))
	})).sort((a, b) => b.changes - a.changes || require_wording.byCodeUnit(a.path, b.path));
}
function workerOf({ verdict, planOnly, change }) {
	return planOnly || verdict === "skipped" || verdict === "error" ? void 0 : change.agent ?? change.author;
}
function tallyFirstTime(changes) {
	const wentStraightThrough = (one) => one.verdict === "pass" && one.change.undone === void 0 && require_wording.amendmentsOf(one).length === 0 && !one.findings.some(({ rule }) => rule === "role-violation");
	return [...require_wording.groupBy(changes, workerOf)].flatMap(([name, own]) => name === void 0 ? [] : {
		name,
		changes: own.length,
		passed: own.filter(wentStraightThrough).length
	}).sort((a, b) => b.changes - a.changes || require_wording.byCodeUnit(a.name, b.name));
}
function daysBetween(from, to) {
	return Math.max(0, Math.ceil((Date.parse(to) - Date.parse(from)) / DAY_MS));
}
function withStaleness({ contracts, changes, madeOn }) {
	if (madeOn === void 0) return contracts;
	const isRecent = (date) => daysBetween(date, madeOn) < 30;
	const isWork = ({ change, verdict }) => isRecent(change.date) && verdict !== "fail";
	const active = new Set(changes.filter(isWork).flatMap(tasksOf));
	return contracts.map((state) => state.since === void 0 ? state : {
		...state,
		stale: !isRecent(state.since) && !active.has(state.task)
	});
}

// src/audit/second-look.ts
const MOST_CHANGES = 5;
function secondLooks(changes) {
	const candidates = changes.toReversed().flatMap((change) => {
		const place = require_wording.placesOf(change).find(({ lead }) => !require_wording.isPaperwork(lead));
		return place ? [{
			...place,
			change
		}] : [];
	});
	const turns = /* @__PURE__ */ new Map();
	return candidates.sort((a, b) => require_wording.rankOf(a.lead) - require_wording.rankOf(b.lead)).map((look) => {
		const turn = turns.get(look.lead.rule) ?? 0;
		turns.set(look.lead.rule, turn + 1);
		return {
			look,
			rank: require_wording.rankOf(look.lead, Math.min(turn, MOST_CHANGES))
		};
	}).sort((a, b) => a.rank - b.rank).slice(0, MOST_CHANGES).map(({ look }) => look);
}

// src/audit/conclude.ts
function conclude(part) {
	const { schema, repository, madeOn, target, replayedPolicy, shard, gaps, tip, contracts, changes } = part;
	const any = (verdict) => changes.some((change) => change.verdict === verdict);
	const isUnreadable = changes.length === 0 && contracts.some(({ fault }) => fault !== null);
	return {
		schema,
		verdict: gaps.length > 0 || any("error") || isUnreadable ? "error" : any("fail") ? "fail" : "pass",
		incomplete: gaps.length > 0,
		gaps,
		repository,
		madeOn,
		target,
		replayedPolicy,
		shard,
		tip,
		attention: secondLooks(changes).map((look) => ({
			change: look.change.change.name,
			...require_wording.entryOf(look)
		})),
		causes: tallyCauses(changes),
		totals: {
			byVerdict: tally(changes, ({ verdict }) => [verdict]),
			byRule: tally(changes, brokenRules),
			byAuthor: tally(changes, ({ change }) => [change.author]),
			byTrust: tally(changes, ({ trust }) => [trust ?? "none"]),
			firstTime: tallyFirstTime(changes),
			strays: tallyStrays(changes)
		},
		overlaps: findOverlaps(changes.filter(({ change }) => change.route === "open")),
		exceptions: changes.flatMap(exceptionsOf),
		contracts: withStaleness(part),
		changes
	};
}
function exitCodeOfAudit({ verdict }) {
	return require_wording.EXIT[verdict];
}
function tally(changes, namesOf) {
	const rows = /* @__PURE__ */ new Map();
	for (const change of changes) for (const name of namesOf(change)) {
		const row = require_wording.remember(rows, name, () => ({
			name,
			changes: 0,
			failed: 0
		}));
		row.changes++;
		if (change.verdict === "fail") row.failed++;
	}
	return [...rows.values()].sort((a, b) => b.changes - a.changes || require_wording.byCodeUnit(a.name, b.name));
}
function findOverlaps(open) {
	const scoped = open.map((report) => ({
		name: report.change.name,
		scopes: require_wording.contractsOf(report).filter(({ allowlist }) => allowlist?.length !== 0).map(({ allowlist, dodScope }) => new require_ask.ScopeLists([allowlist ?? [], dodScope].map((list) => list.map((text) => require_wording.parsePattern(text)))))
	}));
	return scoped.flatMap((one, index) => scoped.slice(index + 1).flatMap((other) => {
		const paths = require_wording.unique(one.scopes.flatMap((a) => other.scopes.flatMap((b) => require_ask.sharedEntries(a, b))));
		return paths.length > 0 ? [{
			changes: [one.name, other.name],
			paths
		}] : [];
	}));
}

// src/audit/culprits.ts
const ABOUT_THE_WRITE = /* @__PURE__ */ new Set([
	"out-of-scope",
	"protected-path",
	"change-untraced"
]);
function culpritFinder({ span, net }, findingsAt) {
	const writers = /* @__PURE__ */ new Map();
	for (const commit of span.commits) for (const { path, newOid, newMode } of commit.writes) {
		const before = net.get(path);
		if (newOid === before?.oldOid && newMode === before.oldMode) writers.delete(path);
		else require_wording.remember(writers, path, () => []).push(commit);
	}
	const judged = /* @__PURE__ */ new Map();
	return async (finding) => {
		const { rule, path = "", message } = finding;
		if (finding.commit !== void 0) return span.commits.find(({ oid }) => oid === finding.commit);
		const suspects = finding.file === void 0 && finding.criterion === void 0 ? writers.get(path) ?? [] : [];
		if (ABOUT_THE_WRITE.has(rule)) return suspects[0];
		let [first, last] = [0, suspects.length - 1];
		while (first < last) {
			const middle = first + last >> 1;
			const oid = suspects[middle]?.oid ?? "";
			if ((await require_wording.remember(judged, oid, () => findingsAt(oid))).some((one) => one.rule === rule && one.path === path && one.message === message)) last = middle;
			else first = middle + 1;
		}
		return suspects[first];
	};
}

// src/audit/git-context.ts
function loginOf({ author, authorAddress }) {
	return /^(?:\d+[+-])?(.+)@users\.noreply\./i.exec(authorAddress)?.[1] ?? author;
}
function contextFromGit(landing, commits) {
	const logins = commits.filter(({ parents }) => parents.length < 2).map(loginOf);
	const branch = landing.parents.length > 1 ? require_ask.mergedBranch(landing.subject) : void 0;
	return {
		author: commonest(logins) ?? loginOf(landing),
		pushers: require_wording.unique(logins),
		branch
	};
}
function commonest(names) {
	return [...require_wording.groupBy(names.toReversed(), (name) => name)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

// src/audit/details.ts
const LAST_SECOND = 0x3afff4417f;
async function judgeInDetail(gate, request, span) {
	const opened = [];
	const report = await gate.judge(request, {
		span,
		onOpen: (change) => opened.push(change)
	});
	const [change] = opened;
	if (!change) return { report };
	const own = change.span.commits.filter(({ parents }) => parents.length < 2);
	const agents = own.flatMap(require_ask.coAuthorsOf).filter(({ address }) => change.policy.governs.committers.matches(address));
	const undone = undoneStrays(change, report);
	const judgeUnder = (policy) => gate.judge({
		...request,
		policy
	}, { span: Promise.resolve(change.span) });
	const findings = await withCommits$1(change, report, async (head) => (await gate.judge({
		...request,
		head
	})).findings);
	return {
		report: {
			...report,
			findings,
			timeline: withPeople(change, report)
		},
		writer: commonest(own.map(({ author }) => author)),
		about: {
			agent: commonest(agents.map(({ name }) => name)),
			undone: undone.length > 0 ? undone : void 0,
			passesWith: report.verdict === "fail" ? await linesThatPass(change, report, judgeUnder) : void 0
		}
	};
}
function timeOf(seconds) {
	return (/* @__PURE__ */ new Date(Math.min(seconds, LAST_SECOND) * 1e3)).toISOString().replace(".000", "");
}
async function withCommits$1(change, { findings }, findingsAt) {
	if (findings.length === 0) return findings;
	const { net } = change;
	const culpritOf = culpritFinder(change, findingsAt);
	const detailed = [];
	for (const finding of findings) {
		if (finding.rule === "contract-missing") {
			detailed.push({
				...finding,
				paths: [...net.values()].flatMap(({ path, kind }) => require_wording.isProduct(kind) ? path : [])
			});
			continue;
		}
		const { oid: commit = finding.commit, author } = await culpritOf(finding) ?? {};
		const isDeleted = net.get(finding.file ?? finding.path ?? "")?.newMode === require_wording.MODE.absent || void 0;
		detailed.push({
			...finding,
			commit,
			author,
			isDeleted
		});
	}
	return detailed;
}
function withPeople({ span, policy }, { timeline }) {
	const places = new Map(span.commits.map(({ oid }, index) => [oid, index]));
	const isWork = ({ parents, writes }) => parents.length < 2 || writes.length > 0;
	return timeline.map((phase, index) => {
		const commits = span.commits.slice(places.get(phase.firstCommit), places.get(timeline[index + 1]?.firstCommit));
		return {
			...phase,
			authors: require_wording.unique(commits.filter(isWork).map(({ author }) => author)),
			at: commits[0] && timeOf(commits[0].authoredAt),
			mayWrite: policy.roles.find(phase.role)?.remit,
			wrote: commits.filter(isWork).map(({ oid, subject, writes }) => ({
				commit: oid,
				subject,
				paths: writes.map(({ path }) => path)
			}))
		};
	});
}
function undoneStrays({ commits, net, policy }, { contract }) {
	const written = commits.flatMap(({ writes }) => writes.filter(({ path, kind }) => require_wording.isProduct(kind) && !net.has(path)));
	const entries = contract?.allowlist ?? contract?.dodScope ?? [];
	if (written.length === 0 || entries.length === 0) return [];
	const scope = new require_wording.Matcher(entries.map((text) => require_wording.parsePattern(text)));
	const isStray = (path) => !scope.matches(path) && !policy.generated.matches(path) && !require_wording.isLockfile(path);
	return require_wording.unique(written.map(({ path }) => path)).filter(isStray);
}

// src/audit/origin.ts
const REMOTE = /^(?:(\w+):\/\/)?(?:[^@/]*@)?([\w.-]{2,})(:\d+(?=\/))?[:/]([^@]+?)(?:\.git)?\/?$/;
async function originOf({ git, places }) {
	return readRemote((await git.attempt([
		"config",
		"--get",
		"remote.origin.url"
	])).stdout.trim()) ?? {
		name: node_path.default.basename(places.workTree ?? places.gitDir),
		url: null
	};
}
function readRemote(url) {
	const [, scheme = "", host, port = "", name] = url.includes(":") && REMOTE.exec(url) || [];
	if (host === void 0 || name === void 0 || scheme === "file") return void 0;
	const site = scheme.startsWith("http") ? `${scheme}://${host}${port}` : `https://${host}`;
	return {
		name,
		url: /\b(github|gitlab|ghe)\./.test(host) || site === process.env.GITHUB_SERVER_URL ? `${site}/${name}` : null
	};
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
		if (!current) return;
		this.#head = this.#head.next;
		this.#size--;
		if (!this.#head) this.#tail = void 0;
		return current.value;
	}
	peek() {
		if (!this.#head) return;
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
		while (this.#head) yield this.dequeue();
	}
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
	let rejectOnClear = false;
	if (typeof concurrency === "object") ({concurrency, rejectOnClear = false} = concurrency);
	validateConcurrency(concurrency);
	if (typeof rejectOnClear !== "boolean") throw new TypeError("Expected `rejectOnClear` to be a boolean");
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
		} catch {}
		next();
	};
	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = { reject };
		new Promise((internalResolve) => {
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(void 0, function_, resolve, arguments_));
		if (activeCount < concurrency) resumeNext();
	};
	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});
	Object.defineProperties(generator, {
		activeCount: { get: () => activeCount },
		pendingCount: { get: () => queue.size },
		clearQueue: { value() {
			if (!rejectOnClear) {
				queue.clear();
				return;
			}
			const abortError = AbortSignal.abort().reason;
			while (queue.size > 0) queue.dequeue().reject(abortError);
		} },
		concurrency: {
			get: () => concurrency,
			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;
				queueMicrotask(() => {
					while (activeCount < concurrency && queue.size > 0) resumeNext();
				});
			}
		},
		map: { async value(iterable, function_) {
			const promises = [];
			try {
				Array.from(iterable, (value, index) => {
					const promise = generator(function_, value, index);
					promises.push(promise);
					return promise;
				});
			} catch (error) {
				for (const promise of promises) promise.catch(() => {});
				throw error;
			}
			return Promise.all(promises);
		} }
	});
	return generator;
}
function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) throw new TypeError("Expected `concurrency` to be a number from 1 and up");
}

// src/audit/task-states.ts
async function readTaskStates(gate, tip, options) {
	const change = await gate.open({
		base: tip,
		head: tip,
		policy: options.replay?.policy,
		relocation: options.relocation
	});
	const tasks = await require_ask.listProgress(change);
	const arrivals = await require_ask.findArrivals(change, tasks.filter((one) => !one.fault && !one.isFinished));
	const states = [];
	for (const one of tasks) {
		const blank = {
			task: one.id,
			folder: one.task.folder,
			pending: [],
			vanished: [],
			brokenAnchors: []
		};
		try {
			if (one.fault) throw one.fault;
			const contract = one.inForce?.contract;
			const [written, arrival] = [await one.catalogue.writtenSince?.(one.task), arrivals.get(one)];
			const broken = contract ? await require_ask.failuresAmong(change.repo, change.span.base, require_ask.checksOf(contract)) : [];
			states.push({
				...blank,
				state: one.isFinished ? "spent" : "pending",
				pending: one.owed.map(({ id }) => id),
				owed: one.owed.map(({ id, text }) => ({
					id,
					text
				})),
				since: arrival === void 0 ? void 0 : timeOf(arrival),
				vanished: written && contract ? await findVanished(change, contract, written) : [],
				brokenAnchors: broken.map(({ path }) => path),
				fault: null
			});
		} catch (error) {
			states.push({
				...blank,
				state: "unreadable",
				fault: require_wording.asRefusal(error).toFinding()
			});
		}
	}
	return states;
}
async function findVanished(change, contract, written) {
	const presence = new require_ask.Presence(change, contract);
	const doomed = new require_wording.Matcher(contract.plan?.filesToDelete ?? []);
	const vanished = [];
	for (const { criterion, files } of require_wording.mapCriteria(contract)) for (const entry of files) {
		if (!(!entry.negated && !entry.alternatives.every(({ path }) => doomed.matches(path))) || await presence.has(entry)) continue;
		const matcher = new require_wording.Matcher([entry]);
		if (written().some((path) => matcher.matches(path))) vanished.push({
			criterion: criterion.id,
			path: entry.text
		});
	}
	return vanished;
}

// src/audit/part.ts
const CHANGES_AT_ONCE = 4;
async function judgePart(gate, tip, pending, options) {
	if (!options.isGuest) node_v8.default.setFlagsFromString("--heap-growing-percent=25");
	const { index, count } = options.shard ?? {
		index: 1,
		count: 1
	};
	const share = [...pending.entries()].filter(([, { key }]) => key % count === index - 1);
	let done = 0;
	const changes = await pLimit(CHANGES_AT_ONCE).map(share, async ([order, one]) => {
		const { report, about } = await one.judge().catch((error) => ({ report: require_wording.errorReport(error) }));
		options.onProgress(++done, share.length);
		const { name, ...rest } = one.info;
		return {
			change: {
				name,
				order,
				...rest,
				...about
			},
			...report
		};
	});
	const part = {
		...emptyPart(options),
		tip,
		changes
	};
	try {
		return index === 1 ? {
			...part,
			contracts: await readTaskStates(gate, tip, options)
		} : part;
	} catch (error) {
		return {
			...part,
			gaps: [gapOf("The branch's contracts were not read.", error)]
		};
	}
}
function emptyPart({ target, replay, shard }) {
	const scope = {
		target: target.words,
		replayedPolicy: replay?.digest ?? null,
		shard: shard ?? null
	};
	const fixed = Number(process.env.SOURCE_DATE_EPOCH);
	return {
		schema: 1,
		madeOn: dayOf(timeOf(fixed > 0 ? fixed : Date.now() / 1e3)),
		...scope,
		gaps: [],
		tip: null,
		contracts: [],
		changes: []
	};
}
function gapOf(what, error) {
	const { message, fix, location } = require_wording.asRefusal(error);
	return `${what} ${location.path === void 0 ? "" : `${location.path}:${location.line ?? 1}: `}${message.replace(/\.?$/, ".")} ${fix}`;
}

// src/audit/local.ts
const NUMBERED = /\(#(\d+)\)$/;
const MERGED_PULL = /^Merge pull request #(\d+) from /;
async function auditLocal(repo, options) {
	return {
		repository: await originOf(repo),
		...await judgeTarget(repo, options)
	};
}
async function judgeTarget(repo, options) {
	const { target } = options;
	const gate = new require_ask.Gate(repo, { listsFiles: false });
	if (target.kind !== "range") return judgePart(gate, await require_ask.resolveCommit(repo, await require_ask.findDefaultBase(repo) ?? "HEAD"), [], options);
	const from = await require_ask.resolveCommit(repo, target.from);
	const to = await require_ask.resolveCommit(repo, target.to);
	const commits = (await require_ask.describeCommits(repo, ["--first-parent", `${from}..${to}`])).reverse();
	if (commits.length === 0 && from !== to) {
		const message = `The range ${target.from}..${target.to} is empty, because ${target.to} is the older of the two.`;
		throw require_wording.refusal(message, `Write it as ${target.to}..${target.from}.`);
	}
	const pending = commits.map((commit, index) => pendingCommit(gate, commit, index, options));
	return judgePart(gate, to, pending, options);
}
function showsSquash({ subject, body, trailers, authorAddress, committerAddress }) {
	if (!NUMBERED.test(subject)) return subject.startsWith("Squashed commit of");
	return committerAddress !== authorAddress || /^\* /.test(body) || require_ask.trailerValues(trailers, "Mnm-Role").length > 1;
}
function pendingCommit(gate, commit, key, options) {
	const { oid, parents, subject, body, committedAt, author } = commit;
	const [base] = parents;
	const isMerge = parents.length > 1;
	const isSquash = !isMerge && showsSquash(commit);
	const [, mergedPull] = MERGED_PULL.exec(subject) ?? [];
	const number = mergedPull ?? (isSquash ? NUMBERED.exec(subject)?.[1] : void 0);
	const statesOneRole = require_ask.trailerValues(commit.trailers, "Mnm-Role").length === 1;
	const orderChecked = isMerge || !isSquash && !NUMBERED.test(subject) && statesOneRole;
	const info = {
		name: number === void 0 ? require_wording.shortOid(oid) : `#${number}`,
		route: isMerge ? "merge" : isSquash ? "squash" : "direct-push",
		pullRequest: number === void 0 ? null : Number(number),
		commit: oid,
		title: mergedPull && body.split("\n")[0] || subject,
		author,
		date: timeOf(committedAt),
		url: null,
		orderChecked,
		waivedAt: null,
		approvedAt: null
	};
	const judge = async () => {
		if (base === void 0) {
			if (gate.repo.shallowCommits().has(oid)) throw require_wording.refusal(`This shallow clone ends at ${require_wording.shortOid(oid)}.`, require_ask.UNSHALLOW_FIX);
			return { report: {
				...require_wording.skippedReport("The first commit has no base."),
				head: oid
			} };
		}
		const span = require_ask.readSpan(gate.repo, base, oid);
		const { commits } = await span.catch(() => ({ commits: [] }));
		const isFromGit = options.target.kind === "range";
		const known = {
			branch: require_ask.mergedBranch(subject),
			context: {
				body: `${subject}\n\n${body}`,
				...isFromGit && contextFromGit(commit, commits)
			},
			isFromGit,
			commitsLost: !orderChecked
		};
		const { replay, relocation } = options;
		const judged = await judgeInDetail(gate, {
			base,
			head: oid,
			policy: replay?.policy,
			relocation,
			...known
		}, span);
		if (isMerge) Object.assign(info, {
			author: judged.writer ?? author,
			mergedBy: author
		});
		return judged;
	};
	return {
		key,
		info,
		judge
	};
}

// src/git/remote.ts
var remote_exports = /* @__PURE__ */ require_wording.__exportAll({
	accessTo: () => accessTo,
	fetchFrom: () => fetchFrom
});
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
var AbsentFromRemote = class extends require_wording.Refusal {};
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
		const message = `Fetching from ${remote.url} failed: ${require_wording.shortened(redacted(stderr, remote.token).trim(), 300) || "it timed out"}`;
		if (ABSENT.test(stderr)) throw new AbsentFromRemote("evidence-incomplete", message, "The branch or commit is gone. Run the check on the newest commit.");
		if (DENIED.test(stderr)) throw require_wording.refusal(message, "Give a token that has contents: read, or check the repository out first with fetch-depth: 0.");
		if (attempt === ATTEMPTS) throw require_wording.refusal(message, "Run it again, or check the repository out first with fetch-depth: 0.");
		await (0, node_timers_promises.setTimeout)(attempt * 1e3);
	}
}
function redacted(text, token) {
	return token === void 0 ? text : text.replaceAll(token, "***").replaceAll(basicCredentials(token), "***");
}
function basicCredentials(token = "") {
	return Buffer.from(`x-access-token:${token}`).toString("base64");
}

// src/git/thin-clone.ts
var thin_clone_exports = /* @__PURE__ */ require_wording.__exportAll({ ThinClone: () => ThinClone });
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
		this.repo = new require_ask.Repository(git, {
			prefix: "",
			gitDir: folder,
			commonDir: folder,
			scratch: folder
		}, this);
	}
	static async create(remote, anyCommit, parent) {
		const folder = require_ask.createTemporaryFolder(parent);
		const git = new require_ask.Git(folder, accessTo(remote)).with({ env: { GIT_DIR: folder } });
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
		const tips = await Promise.all(names.map((name) => require_ask.resolveCommit(this.repo, name)));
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
		const fetching = this.#lastFetch.then(() => fetchFrom(git, this.remote, [...options, ...BLOBLESS], wanted));
		this.#lastFetch = fetching.catch(() => void 0);
		return fetching;
	}
};

// src/github/api-error.ts
const FIXES = {
	denied: "Give a valid token with contents: read and pull-requests: read.",
	"not-found": "Check the name, and that the token may read this repository.",
	"rate-limited": "Run it again once the rate limit has reset.",
	failed: "Run it again."
};
var ApiError = class extends require_wording.Refusal {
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
const commitId = require_ask.string().check(require_ask._regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
const userSchema = require_ask.nullish(require_ask.object({
	login: require_ask.string(),
	type: require_ask.optional(require_ask.string())
}));
const pullRequestSchema = require_ask.object({
	number: require_ask.int(),
	title: require_ask.optional(require_ask.string()),
	user: userSchema,
	body: require_ask.nullish(require_ask.string()),
	draft: require_ask.optional(require_ask.boolean()),
	labels: require_ask.optional(require_ask.array(require_ask.object({ name: require_ask.string() }))),
	head: require_ask.object({
		sha: commitId,
		ref: require_ask.optional(require_ask.string()),
		repo: require_ask.nullish(require_ask.object({ full_name: require_ask.optional(require_ask.string()) }))
	}),
	base: require_ask.object({
		sha: require_ask.optional(commitId),
		ref: require_ask.string(),
		repo: require_ask.nullish(require_ask.object({ default_branch: require_ask.optional(require_ask.string()) }))
	}),
	created_at: require_ask.optional(require_ask.string()),
	updated_at: require_ask.optional(require_ask.string()),
	merged_at: require_ask.nullish(require_ask.string()),
	merge_commit_sha: require_ask.nullish(require_ask.string())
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
function listOpenPulls(api, head) {
	return api.list(`GET ${PULLS}`, {
		state: "open",
		head
	}, pullRequestSchema);
}

// src/github/branches.ts
const branchSchema = require_wording.once(() => require_ask.object({
	commit: require_ask.object({ sha: commitId }),
	protected: require_ask.boolean()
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
	const rules = await ifInReach(api.list("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch: name }, require_ask.object({ type: require_ask.string() })));
	return {
		...branch,
		requiresPullRequest: rules?.some(({ type }) => type === "pull_request")
	};
}
async function getDefaultBranch(api) {
	return (await api.request("GET /repos/{owner}/{repo}", {}, require_ask.object({ default_branch: require_ask.string() }))).default_branch;
}
function isGuarded(branch, trunk) {
	return branch.name === trunk.name || branch.requiresPullRequest === true;
}
function notesOnGuard(branch, trunk) {
	if (!branch.isProtected || isGuarded(branch, trunk)) return [];
	return [`${branch.name} is protected, but it counts as guarded only once a ruleset requires a pull request for it. GitHub does not show a workflow what a classic protection rule requires.`];
}

// src/system/short-run.ts
let isTuned = false;
async function loadWhole(load) {
	if (!isTuned) return load();
	await new Promise(setImmediate);
	node_v8.default.setFlagsFromString("--no-lazy");
	return load().finally(() => node_v8.default.setFlagsFromString("--lazy"));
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
		const span = require_ask.readSpan(repo, whole.base, whole.head);
		span.catch(() => void 0);
		const { Gate } = await loadWhole(() => Promise.resolve().then(() => require("./shared-engine-ask.js")).then((n) => n.gate_exports));
		return new Gate(repo).judge(whole, { span });
	});
}
function fetchPolicy(places, from = { name: REMOTE_DEFAULT }) {
	return withCommits(places, [from], async (repo, [commit = ""]) => (await Promise.resolve().then(() => require("./shared-engine-ask.js")).then((n) => n.policy_file_exports)).policyAt(repo, commit));
}
async function withCommits({ remote, workspace, temp }, wanted, use) {
	if (workspace !== void 0 && node_fs.default.existsSync(node_path.default.join(workspace, ".git"))) {
		const result = await require_ask.withRepository(openWorkspace(workspace), async (repo) => {
			if (repo.isPartial() || repo.shallowCommits().size > 0) return void 0;
			const commits = await Promise.all(wanted.map((one) => findInWorkspace(repo, one)));
			return commits.every((commit) => commit !== void 0) ? use(repo, commits) : void 0;
		});
		if (result) return result;
	}
	const { ThinClone } = await Promise.resolve().then(() => thin_clone_exports);
	const anyCommit = wanted.find((one) => typeof one === "string") ?? process.env.GITHUB_SHA;
	const clone = await ThinClone.create(remote, anyCommit, temp);
	return require_ask.withRepository(clone.repo, async (repo) => {
		const refs = require_wording.unique(wanted.map(refOf));
		const tips = await clone.fetchTips(refs);
		return use(repo, wanted.map((one) => tips[refs.indexOf(refOf(one))] ?? ""));
	});
}
function openWorkspace(folder) {
	return require_ask.Repository.openCheckout(folder, { config: { "safe.directory": "*" } });
}
async function fetchSignedOff(repo, remote, context = {}) {
	const signOffs = [...context.approvals ?? [], ...context.acceptances ?? []];
	for (const commit of require_wording.unique(signOffs.map((one) => one.commit))) {
		if (await repo.findCommit(commit)) continue;
		const { accessTo, fetchFrom } = await Promise.resolve().then(() => remote_exports);
		await (repo.upstream?.fetchTips([commit]) ?? fetchFrom(repo.git.with(accessTo(remote)), remote, [remote.url], [commit])).catch((error) => {
			if (!(error instanceof require_wording.Refusal)) throw error;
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

// src/audit/merged-pull.ts
async function findHowMerged(repo, pull) {
	const last = pull.merge_commit_sha ? await repo.findCommit(pull.merge_commit_sha) : void 0;
	if (last === void 0) {
		const message = `The commit with which pull request ${pull.number} was merged is gone.`;
		throw require_wording.refusal(message, "Its base branch was rewritten or deleted. Judge it by hand.");
	}
	const head = await repo.findCommit(pull.head.sha);
	const [landing] = await firstParents(repo, last, 1);
	const [base = last, ...merged] = landing?.parents ?? [];
	if (head === void 0) return {
		route: "squash",
		base,
		head: last,
		landed: [last],
		commitsLost: true
	};
	if (head === last) return fastForward(repo, pull, head);
	if (landing && merged.length > 0) {
		await require_ask.reachBetween(repo, base, last);
		const [, replayed] = await require_merges.withMergeWrites(repo, [{
			...landing,
			oid: head,
			parents: []
		}, landing]);
		if (!replayed?.writes.length) return {
			route: "merge",
			base,
			head,
			landed: [last]
		};
		return {
			route: "merge",
			base,
			head: last,
			landed: [last],
			note: "The merge commit has writes of its own, so it is judged too."
		};
	}
	await require_ask.reachBetween(repo, last, head);
	const own = await require_ask.describeCommits(repo, ["--no-merges", `${last}..${head}`]);
	const newest = await firstParents(repo, last, own.length);
	const replayed = countReplayed(own, newest);
	const landed = newest.slice(0, Math.max(1, replayed));
	return {
		route: replayed > 1 ? "rebase" : "squash",
		base: landed.at(-1)?.parents[0] ?? base,
		head,
		landed: [last, ...landed.map(({ oid }) => oid)]
	};
}
async function fastForward(repo, pull, head) {
	const base = pull.base.sha ?? head;
	const isAbsent = async () => !await repo.findCommit(base);
	await require_ask.readDeepEnough(repo, isAbsent, Boolean);
	await require_ask.reachBetween(repo, base, head);
	return {
		route: "merge",
		base,
		head,
		landed: await repo.git.lines([
			"rev-list",
			"--first-parent",
			`${base}..${head}`,
			"--"
		])
	};
}
function countReplayed(own, newest) {
	const signature = ({ author, authoredAt, subject }) => `${author} ${authoredAt} ${subject}`;
	const signatures = new Set(own.map(signature));
	const firstOther = newest.findIndex((commit) => commit.parents.length !== 1 || !signatures.has(signature(commit)));
	return firstOther < 0 ? newest.length : firstOther;
}
function firstParents(repo, tip, count) {
	const read = () => require_ask.describeCommits(repo, [
		"--first-parent",
		`-${Math.max(1, count)}`,
		tip
	]);
	return require_ask.readDeepEnough(repo, read, (commits) => repo.shallowCommits().has(commits.at(-1)?.oid ?? ""));
}

// src/github/write-access.ts
const NEEDS_PUSH = "Give a token of someone with push access: GitHub shows who has write access only to such a token.";
const knownAccess = /* @__PURE__ */ new WeakMap();
function hasWriteAccess(api, login) {
	const answers = require_wording.remember(knownAccess, api, () => /* @__PURE__ */ new Map());
	return require_wording.remember(answers, login, async () => {
		try {
			const { permission } = await api.request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", { username: login }, require_ask.object({ permission: require_ask.string() }));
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

// src/github/issues.ts
var issues_exports = /* @__PURE__ */ require_wording.__exportAll({ readLinkedIssues: () => readLinkedIssues });
const NEEDS_PERMISSION = "Add issues: read to the workflow's permissions, or remove issues: true from the policy.";
const MOST_EDITS = 100;
const ISSUE_FIELDS = `fragment issue on Issue {
  number title body url createdAt closedAt lastEditedAt
  repository { nameWithOwner isPrivate }
  author { __typename login }
  editor { __typename login }
  userContentEdits(first: ${MOST_EDITS}) @include(if: $isMerged) {
    totalCount
    nodes { editedAt deletedAt diff editor { __typename login } }
  }
}`;
const actorSchema = require_ask.nullable(require_ask.object({
	__typename: require_ask.string(),
	login: require_ask.string()
}));
const time = require_ask.nullable(require_ask.string());
const editSchema = require_ask.object({
	editedAt: require_ask.string(),
	deletedAt: time,
	diff: time,
	editor: actorSchema
});
const repositorySchema = require_ask.object({
	nameWithOwner: require_ask.string(),
	isPrivate: require_ask.boolean()
});
const issueSchema$1 = require_ask.object({
	number: require_ask.int(),
	title: require_ask.string(),
	body: require_ask.string(),
	url: require_ask.string(),
	createdAt: require_ask.string(),
	closedAt: time,
	lastEditedAt: time,
	repository: repositorySchema,
	author: actorSchema,
	editor: actorSchema,
	userContentEdits: require_ask.nullish(require_ask.object({
		totalCount: require_ask.int(),
		nodes: require_ask.array(editSchema)
	}))
});
const linksSchema = require_ask.object({ closingIssuesReferences: require_ask.object({ nodes: require_ask.array(require_ask.nullable(issueSchema$1)) }) });
const replySchema = require_ask.looseObject({
	own: require_ask.extend(repositorySchema, { pullRequest: linksSchema }),
	probe: require_ask.nullable(require_ask.object({}))
});
const namedSchema = require_ask.nullable(require_ask.object({ issueOrPullRequest: require_ask.nullable(require_ask.union([issueSchema$1, require_ask.strictObject({})])) }));
async function readLinkedIssues(api, pull) {
	const { own, nodes, notes } = await requestIssues(api, pull);
	const issues = [];
	for (const node of new Map(nodes.map((one) => [one.url, one])).values()) {
		const { number, title, url, closedAt } = node;
		const repository = node.repository.nameWithOwner === own.nameWithOwner ? void 0 : node.repository.nameWithOwner;
		const name = require_issue_links.issueName({
			number,
			repository
		});
		const version = versionAt(node, pull.merged_at);
		if (node.repository.isPrivate && !own.isPrivate) notes.push(`Issue ${name} is private and this repository is public, so the issue was not read.`);
		else if (!version) notes.push(`GitHub does not show what issue ${name} said at the merge, so it was not read.`);
		else {
			const { body, editor } = version;
			const editorCanWrite = editor?.__typename === "User" && !require_wording.isSameName(editor.login, pull.user?.login) && await canWrite(api, editor.login);
			const closed = closedAt !== null && (!pull.merged_at || Date.parse(closedAt) < Date.parse(pull.merged_at));
			issues.push({
				number,
				repository,
				title,
				body,
				url,
				lastEditor: editor?.login,
				editorCanWrite,
				closed
			});
		}
	}
	return {
		issues,
		notes
	};
}
async function requestIssues(api, pull) {
	const { owner, repo, webUrl } = api.host;
	const most = require_wording.limitOf("issues") + 1;
	const links = require_issue_links.issueLinksIn(contextOf(pull)).filter(({ origin }) => !origin || webUrl.startsWith(`${origin}/`));
	const named = [...new Map(links.map((link) => [require_wording.nameKey(require_issue_links.issueName(link)), link])).values()].slice(0, most);
	const query = `query ($owner: String!, $repo: String!, $number: Int!, $isMerged: Boolean!) {
    own: repository(owner: $owner, name: $repo) {
      nameWithOwner isPrivate
      pullRequest(number: $number) { closingIssuesReferences(first: ${most}) { nodes { ...issue } } }
    }
    probe: repository(owner: $owner, name: $repo) { issues(first: 1) { totalCount } }
    ${named.map(({ number, repository = `${owner}/${repo}` }, index) => {
		const [login, name] = repository.split("/").map((part) => JSON.stringify(part));
		return `named${index}: repository(owner: ${login}, name: ${name}) { issueOrPullRequest(number: ${number}) { ...issue } }`;
	}).join("\n")}
  } ${ISSUE_FIELDS}`;
	const variables = {
		owner,
		repo,
		number: pull.number,
		isMerged: Boolean(pull.merged_at)
	};
	const shape = require_ask.extend(replySchema, Object.fromEntries(named.map((_, index) => [`named${index}`, namedSchema])));
	const reply = await api.query("the linked issues", query, variables, shape);
	if (!reply.probe) throw new ApiError("denied", "The token may not read this repository's issues.", NEEDS_PERMISSION);
	const byGitHub = reply.own.pullRequest.closingIssuesReferences.nodes;
	const notes = byGitHub.includes(null) ? ["A linked issue is in a repository that the token cannot read."] : [];
	const byName = named.flatMap((link, index) => {
		const found = reply[`named${index}`]?.issueOrPullRequest;
		if (!found) notes.push(`Issue ${require_issue_links.issueName(link)} does not exist, or the token cannot read it.`);
		return found && "number" in found ? found : [];
	});
	return {
		own: reply.own,
		nodes: [...byGitHub.filter((node) => node !== null), ...byName],
		notes
	};
}
function versionAt(node, mergedAt) {
	const { body, createdAt, lastEditedAt, userContentEdits: edits } = node;
	const isInTime = (at) => !mergedAt || Date.parse(at) <= Date.parse(mergedAt);
	if (isInTime(lastEditedAt ?? createdAt)) return {
		body,
		editor: lastEditedAt === null ? node.author : node.editor
	};
	if (!edits || edits.totalCount > MOST_EDITS) return void 0;
	const last = edits.nodes.toSorted((a, b) => Date.parse(a.editedAt) - Date.parse(b.editedAt)).findLast(({ editedAt }) => isInTime(editedAt));
	return last?.diff && last.deletedAt === null ? {
		body: last.diff,
		editor: last.editor
	} : void 0;
}
function canWrite(api, login) {
	return hasWriteAccess(api, login).catch((error) => {
		if (error instanceof ApiError && error.fault === "not-found") return false;
		throw error;
	});
}

// src/github/pushes.ts
var pushes_exports = /* @__PURE__ */ require_wording.__exportAll({
	doPushersMatter: () => doPushersMatter,
	withPushers: () => withPushers
});
const UNKNOWN_PUSHER = "ghost";
const NOT_SHOWN = "GitHub does not show who pushed this commit";
const pushSchema = require_ask.object({
	after: require_ask.string(),
	timestamp: require_ask.string(),
	activity_type: require_ask.string(),
	actor: userSchema
});
const knownPushes = /* @__PURE__ */ new WeakMap();
function listPushes(api, pull) {
	return require_wording.remember(knownPushes, pull, async () => {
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
	const inUse = typeof policy === "string" ? await require_ask.policyOrFaultAt(repo, policy) : policy;
	if (inUse instanceof require_wording.Refusal) return true;
	const { exempt, governs } = inUse;
	const author = require_wording.loginKey(context?.author ?? "");
	return exempt.authors.includes(author) || governs.authors.length > 0 && !governs.authors.includes(author);
}
async function withPushers(api, pull, head, request) {
	const pushes = await listPushes(api, pull);
	const last = pushes.findIndex(({ after }) => after === head);
	const logins = pushes.slice(Math.max(last, 0)).map(({ actor }) => actor?.login ?? UNKNOWN_PUSHER);
	const having = (pushers, ...notes) => ({
		...request,
		context: {
			...request.context,
			pushers: pushers && require_wording.unique(pushers)
		},
		notes: [...request.notes ?? [], ...notes]
	});
	if (last >= 0) return having(logins);
	if (pull.merged_at) return having(void 0, `${NOT_SHOWN}, so the gate assumes that only its author pushed.`);
	return having([...logins, UNKNOWN_PUSHER], `${NOT_SHOWN}, so the pusher counts as neither exempt nor governed.`);
}

// src/github/comment-command.ts
const VERBS = ["accept", "waive"];
const FENCE = /^(`{3,}|~{3,})\w*$/;
const IN_BACKTICKS = /^(`+) ?(\/mnm.*?)\1(?!`)(.*)$/is;
const COMMAND = /^(\/mnm[\w:-]*)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/is;
const COMMIT_URL = /\/(?:commits?|changes)\/([0-9a-f]+)/;
const WORD = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'([^']*)'|\u201C([^\u201D]*)\u201D|\u2018([^\u2019]*)\u2019|([^\s,]+)/gs;
const BEFORE_REASON = /^(--|[\u2014\u2013])$/;
const OPENING_QUOTE = /^["`'\u201C\u2018]/;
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
	const verb = known ?? VERBS.find((one) => one === require_wording.nearest(word, VERBS));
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
		const typed = require_wording.shortened(`${name} ${word}`.trim(), 40);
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

// src/github/comments.ts
const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";
const commentSchema = require_ask.object({
	id: require_ask.number(),
	node_id: require_ask.optional(require_ask.string()),
	user: userSchema,
	body: require_ask.nullish(require_ask.string()),
	created_at: require_ask.string(),
	updated_at: require_ask.string(),
	performed_via_github_app: require_ask.nullish(require_ask.object({}))
});
const LAST_EDIT = "query ($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
const lastEditSchema = require_ask.object({ node: require_ask.object({ lastEditedAt: require_ask.nullable(require_ask.string()) }) });
async function wasEdited(api, { node_id: id, created_at, updated_at }) {
	if (created_at === updated_at) return false;
	return (id === void 0 ? id : await ifInReach(api.query("a comment's edits", LAST_EDIT, { id }, lastEditSchema)))?.node.lastEditedAt !== null;
}
function listComments(api, number) {
	return api.list(`GET ${COMMENTS}`, { issue_number: number }, commentSchema);
}

// src/github/pull-events.ts
const RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
const [TO_DRAFT, TO_READY] = ["convert_to_draft", "ready_for_review"];
const eventSchema = require_ask.object({
	event: require_ask.nullish(require_ask.string()),
	created_at: require_ask.string()
});
async function readMoments(api, pull) {
	const listed = await ifInReach(api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/events", { issue_number: pull.number }, eventSchema));
	const events = (listed ?? []).map(({ event, created_at: at }) => ({
		name: event ?? "",
		at: Date.parse(at)
	}));
	const switches = events.filter(({ name }) => name === TO_DRAFT || name === TO_READY).sort((a, b) => a.at - b.at);
	const wasOpenedAsDraft = switches[0] ? switches[0].name === TO_READY : pull.draft === true || !listed;
	return (time) => {
		const last = switches.findLast(({ at }) => at < time);
		const isAtSwitch = switches.some(({ at }) => at === time);
		return {
			isRetargetedSince: events.some(({ name, at }) => RETARGETINGS.includes(name) && at >= time),
			whileDraft: isAtSwitch || (last ? last.name === TO_DRAFT : wasOpenedAsDraft)
		};
	};
}

// src/github/sign-offs.ts
var sign_offs_exports = /* @__PURE__ */ require_wording.__exportAll({ readSignOffs: () => readSignOffs });
const DECISIVE = [
	"APPROVED",
	"CHANGES_REQUESTED",
	"DISMISSED"
];
const NOUNS = {
	accept: "acceptance",
	waive: "waiver"
};
const reviewSchema = require_ask.object({
	user: userSchema,
	state: require_ask.string(),
	commit_id: require_ask.nullish(require_ask.string()),
	submitted_at: require_ask.nullish(require_ask.string())
});
async function readSignOffs(api, pull, isBaseGuarded) {
	const given = {
		approvals: [],
		acceptances: [],
		waivers: []
	};
	const notes = [];
	const faults = [];
	const unread = (what) => (error) => {
		if (!(error instanceof ApiError)) throw error;
		faults.push(error);
		return `${what} could not be read: ${error.message}. ${error.fix}`;
	};
	const itemsOf = (listing, what) => {
		if (listing.status === "rejected") notes.push(unread(`No ${what} counts, because the list`)(listing.reason));
		return listing.status === "fulfilled" ? listing.value : [];
	};
	const objectionTo = async ({ login, type }) => {
		if (type === "Bot") return "they are a bot.";
		const explain = (canWrite) => canWrite ? void 0 : "they have no write access.";
		return hasWriteAccess(api, login).then(explain, unread("their access"));
	};
	const flawOfReview = async (review) => {
		if (!review.commit_id) return "the commit that they approved is gone.";
		return isBaseGuarded ? void 0 : doubtAboutCommit(api, pull, review).catch(unread("the branch's pushes"));
	};
	const moments = require_wording.once(() => readMoments(api, pull));
	const momentOrFlaw = (at, cure) => moments().then((momentAt) => {
		const moment = momentAt(Date.parse(at ?? ""));
		return moment.isRetargetedSince ? `the pull request has been given another base branch since. ${cure}` : moment;
	}, unread("the pull request's events"));
	const [reviews, comments] = await Promise.allSettled([listApprovals(api, pull), listComments(api, pull.number)]);
	for (const review of itemsOf(reviews, "approval")) {
		const { user, commit_id: commit } = review;
		const at = review.submitted_at ?? void 0;
		if (!user) continue;
		const found = await objectionTo(user) ?? await flawOfReview(review) ?? await momentOrFlaw(at, "Approve again.");
		if (typeof found === "string") notes.push(`The approval by ${user.login} does not count: ${found}`);
		else given.approvals.push({
			login: user.login,
			commit: commit ?? "",
			at,
			whileDraft: found.whileDraft
		});
	}
	const refused = /* @__PURE__ */ new Map();
	for (const comment of itemsOf(comments, "acceptance or waiver")) {
		const { user, body, created_at: at } = comment;
		const command = readCommand(body);
		if (!user || !command || !isInTime(at, pull)) continue;
		const { verb, commit, paths, reason } = command;
		const { login } = user;
		const findFlaw = () => flawOfCommand(api, comment, command).then((flaw) => flaw && withCure(flaw, command, pull), unread("its edits"));
		const found = (command.mistake !== void 0 && user.type !== "Bot" ? withCure(command.mistake, command, pull) : void 0) ?? await objectionTo(user) ?? await findFlaw() ?? await momentOrFlaw(at, "Post a new comment.");
		refused.delete(login);
		if (typeof found === "string") refused.set(login, `The ${verb ? NOUNS[verb] : "command"} by ${login} does not count: ${found}`);
		else if (verb === "waive") given.waivers.push({
			login,
			commit,
			reason,
			at
		});
		else given.acceptances.push({
			login,
			commit,
			paths,
			reason,
			at,
			whileDraft: found.whileDraft
		});
	}
	return {
		given,
		notes: [...notes, ...refused.values()],
		faults
	};
}
async function flawOfCommand(api, comment, { mistake }) {
	if (await wasEdited(api, comment)) return "the comment was edited.";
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

// src/audit/pull-request.ts
function pendingPull(audit, pull, merged) {
	const known = merged instanceof require_wording.Refusal ? void 0 : merged;
	const info = {
		name: `#${pull.number}`,
		route: pull.merged_at ? known?.route ?? "merge" : "open",
		pullRequest: pull.number,
		commit: pull.merged_at ? pull.merge_commit_sha ?? null : null,
		title: pull.title ?? "",
		author: pull.user?.login ?? "ghost",
		date: pull.merged_at ?? pull.updated_at ?? "",
		url: `${audit.api.host.webUrl}/pull/${pull.number}`,
		orderChecked: !known?.commitsLost,
		waivedAt: null,
		approvedAt: null
	};
	const judge = async () => {
		if (merged instanceof require_wording.Refusal) throw merged;
		const opened = await audit.inTurn(() => requestOf(audit, pull, merged));
		const request = await audit.inTurn(() => doPushersMatter(audit.gate.repo, opened)) ? await withinRateLimit(audit, () => withPushers(audit.api, pull, pull.head.sha, opened)) : opened;
		const unsigned = await audit.inTurn(() => judgeInDetail(audit.gate, request));
		const { verdict, trust } = unsigned.report;
		if (verdict === "skipped" || verdict === "pass" && trust === "base") return unsigned;
		const { given, notes } = await withinRateLimit(audit, () => signOffsOf(audit.api, pull, request));
		const { approvals, acceptances, waivers } = given;
		const signed = await audit.inTurn(async () => {
			const context = {
				...request.context,
				...given
			};
			await fetchSignedOff(audit.gate.repo, audit.api.host, context);
			return judgeInDetail(audit.gate, {
				...request,
				context,
				notes: [...request.notes ?? [], ...notes]
			});
		});
		const { report } = signed;
		info.waivedAt = waivers.find(({ login, commit }) => login === report.waiver?.login && commit === report.head)?.at ?? null;
		info.approvedAt = approvals.find(({ login }) => report.approvedBy.includes(login))?.at ?? null;
		info.acceptedAt = report.acceptances.map(({ login, commit, by, paths }) => {
			return (by === "review" ? approvals : acceptances.filter((one) => (0, node_util.isDeepStrictEqual)(one.paths, paths))).find((one) => one.login === login && one.commit === commit)?.at ?? info.date;
		});
		return signed;
	};
	return {
		key: pull.number,
		info,
		judge
	};
}
async function requestOf(audit, pull, merged) {
	const { gate, trunk, branches, options } = audit;
	const { repo } = gate;
	const branch = branches.get(pull.base.ref) ?? { name: pull.base.ref };
	const base = merged?.base ?? branch.tip;
	const head = merged?.head ?? await repo.findCommit(pull.head.sha);
	if (base === void 0 || head === void 0) {
		const message = `The ${base === void 0 ? "base branch" : "head commit"} of pull request ${pull.number} is gone.`;
		throw require_wording.refusal(message, "Run the audit again, or retarget the pull request.");
	}
	const policyThen = async (mergedAt) => {
		if (branch.name === trunk.name) return base;
		const read = () => require_ask.describeCommits(repo, [
			"--first-parent",
			"-1",
			`--before=${mergedAt}`,
			trunk.tip
		]);
		const [then] = await require_ask.readDeepEnough(repo, read, (found) => found.length === 0);
		return then?.oid ?? trunk.tip;
	};
	return {
		base,
		head,
		policy: options.replay?.policy ?? (pull.merged_at ? await policyThen(pull.merged_at) : trunk.tip),
		relocation: options.relocation,
		context: {
			...contextOf(pull),
			baseGuarded: isGuarded(branch, trunk)
		},
		readIssues: audit.api.host.token === void 0 ? void 0 : require_wording.once(() => withinRateLimit(audit, () => readLinkedIssues(audit.api, pull))),
		commitsLost: merged?.commitsLost,
		notes: merged?.note === void 0 ? [] : [merged.note]
	};
}
async function withinRateLimit(audit, ask) {
	if (audit.rateLimit) throw audit.rateLimit;
	try {
		return await ask();
	} catch (error) {
		if (error instanceof ApiError && error.fault === "rate-limited") audit.rateLimit ??= error;
		throw error;
	}
}
async function signOffsOf(api, pull, { context }) {
	const signOffs = await readSignOffs(api, pull, context?.baseGuarded === true);
	const faults = signOffs.faults.filter(({ fault }) => fault !== "not-found");
	const worst = faults.find(({ fault }) => fault === "rate-limited") ?? faults[0];
	if (worst) throw worst;
	return signOffs;
}

// src/audit/on-github.ts
const RATE_LIMITED = "The rate limit ran out, so some changes were not judged.";
async function auditOnGitHub(api, options, temp) {
	const repository = {
		name: `${api.host.owner}/${api.host.repo}`,
		url: api.host.webUrl
	};
	let clone;
	try {
		const pulls = await listPulls(api, options.target);
		const trunkName = pulls[0]?.base.repo?.default_branch ?? await getDefaultBranch(api);
		clone = await ThinClone.create(api.host, pulls[0]?.head.sha ?? (await getBranch(api, trunkName)).tip, temp);
		const branches = await fetchBranches(api, clone, trunkName, pulls);
		const audit = {
			api,
			gate: new require_ask.Gate(clone.repo, { listsFiles: false }),
			options,
			...branches,
			inTurn: pLimit(1)
		};
		const part = {
			repository,
			...await judgePart(audit.gate, audit.trunk.tip, await listChanges(audit, pulls), options)
		};
		return audit.rateLimit ? {
			...part,
			gaps: [...part.gaps, gapOf(RATE_LIMITED, audit.rateLimit)]
		} : part;
	} catch (error) {
		if (error instanceof ApiError && error.fault === "rate-limited") return {
			repository,
			...emptyPart(options),
			gaps: [gapOf(RATE_LIMITED, error)]
		};
		throw error;
	} finally {
		await clone?.repo.close();
	}
}
async function listPulls(api, target) {
	if (target.kind === "pull") return [await getPullRequest(api, target.number)];
	if (target.kind === "open") return inOrder(await listOpenPulls(api));
	if (target.kind !== "since") return [];
	const isBefore = (time) => Date.parse(time ?? "") < Date.parse(target.since);
	return inOrder((await api.list(`GET ${PULLS}`, {
		state: "closed",
		sort: "updated",
		direction: "desc"
	}, pullRequestSchema, ({ updated_at: updatedAt }) => isBefore(updatedAt))).filter(({ merged_at: mergedAt }) => mergedAt && !isBefore(mergedAt)));
}
function inOrder(pulls) {
	return [...new Map(pulls.map((pull) => [pull.number, pull])).values()].sort((a, b) => require_wording.byCodeUnit(a.merged_at ?? "", b.merged_at ?? "") || a.number - b.number);
}
async function fetchBranches(api, clone, trunkName, pulls) {
	const branches = /* @__PURE__ */ new Map([[trunkName, { name: trunkName }]]);
	for (const name of require_wording.unique(pulls.map(({ base }) => base.ref))) if (name !== trunkName) branches.set(name, await getBaseBranch(api, name));
	const wanted = pulls.flatMap((pull) => [pull.head.sha, (pull.merged_at ? pull.merge_commit_sha : void 0) ?? refOf({ name: pull.base.ref })]);
	const tips = new Map(await clone.fetchAvailable(require_wording.unique([refOf({ name: trunkName }), ...wanted])));
	for (const branch of branches.values()) branch.tip = tips.get(refOf(branch));
	const tip = branches.get(trunkName)?.tip;
	if (tip === void 0) throw require_wording.refusal(`The default branch ${trunkName} has no commits.`, "Push to it first.");
	return {
		trunk: {
			name: trunkName,
			tip
		},
		branches
	};
}
async function listChanges(audit, pulls) {
	const { gate, options, trunk } = audit;
	const { repo } = gate;
	const merged = pulls.filter(({ merged_at: mergedAt }) => mergedAt);
	const window = options.target.kind === "since" ? await landingsSince(repo, trunk.tip, options.target.since, merged) : [];
	const heads = await Promise.all(pulls.map(({ head }) => repo.findCommit(head.sha)));
	const windowBase = window.length > 0 ? window[0]?.parents.slice(0, 1) ?? [] : [trunk.tip];
	await prefetchWrites(repo, [trunk.tip, ...heads.flatMap((head) => head ?? [])], windowBase);
	const merges = /* @__PURE__ */ new Map();
	for (const pull of merged) merges.set(pull, await findHowMerged(repo, pull).catch(require_wording.asRefusal));
	const pending = pulls.map((pull) => pendingPull(audit, pull, merges.get(pull)));
	const throughPulls = /* @__PURE__ */ new Set([...merged.map(({ merge_commit_sha: commit }) => commit), ...[...merges.values()].flatMap((merge) => merge instanceof require_wording.Refusal ? [] : merge.landed)]);
	const pushes = window.flatMap((commit, index) => throughPulls.has(commit.oid) ? [] : directPush(audit, commit, index));
	return inLandingOrder([...pending, ...pushes], window);
}
async function prefetchWrites(repo, heads, bases) {
	const stops = [...bases, ...repo.shallowCommits()].map((oid) => `^${oid}`);
	const input = `${[...heads, ...stops].join("\n")}\n`;
	const commits = await require_ask.readLog(repo, ["--diff-merges=first-parent", "--stdin"], { input });
	await repo.prefetch(commits.flatMap(({ writes }) => writes.flatMap(require_ask.blobsOf)));
}
function directPush({ gate, options, api, inTurn }, commit, key) {
	const landed = pendingCommit(gate, commit, key, options);
	const url = `${api.host.webUrl}/commit/${commit.oid}`;
	Object.assign(landed.info, {
		name: require_wording.shortOid(commit.oid),
		route: "direct-push",
		pullRequest: null,
		url
	});
	return {
		...landed,
		judge: () => inTurn(() => landed.judge())
	};
}
async function landingsSince(repo, tip, since, merged) {
	const mergeCommits = new Set(merged.map(({ merge_commit_sha: commit }) => commit));
	const isRecent = ({ oid, committedAt }) => mergeCommits.has(oid) || committedAt * 1e3 >= Date.parse(since);
	const read = async () => {
		const commits = await require_ask.describeCommits(repo, ["--first-parent", tip]);
		return commits.slice(0, commits.findLastIndex(isRecent) + 1).reverse();
	};
	return require_ask.readDeepEnough(repo, read, ([oldest]) => repo.shallowCommits().has(oldest?.oid ?? ""));
}
function inLandingOrder(pending, window) {
	const places = new Map(window.map(({ oid }, index) => [oid, index]));
	let place = -1;
	return pending.map((one) => ({
		one,
		place: place = places.get(one.info.commit ?? "") ?? place
	})).sort((a, b) => a.place - b.place).map(({ one }) => one);
}

// src/audit/options.ts
async function readAuditOptions(written) {
	const shard = written.shard === void 0 ? void 0 : parseShard(written.shard);
	const target = parseTarget(written);
	if (written.policy === void 0) return {
		target,
		shard
	};
	const text = await require_ask.readTextFile(written.policy, "policyBytes", "policy-malformed");
	return {
		target,
		shard,
		replay: {
			policy: require_ask.readPolicy(text, written.policy),
			digest: require_ask.sha256(text)
		}
	};
}
function parseTarget({ pr, open, since, range }) {
	if ([
		pr,
		since,
		range,
		open ? "open" : void 0
	].filter((given) => given !== void 0).length > 1) throw require_wording.refusal("An audit has one target.", "Give one of pr, open, since and range.");
	if (pr !== void 0) {
		const number = /^(?:[^#]*#)?(\d+)$/.exec(pr)?.[1];
		if (number === void 0) throw require_wording.refusal(`"${pr}" is not a pull request.`, "Give its number, or OWNER/REPO#NUMBER.");
		return {
			kind: "pull",
			number: Number(number),
			words: `pull request #${Number(number)}`
		};
	}
	if (range !== void 0) {
		const [from, to, ...rest] = range.split("..");
		if (!from || to === void 0 || to.startsWith(".") || rest.length > 0) throw require_wording.refusal(`"${range}" is not a range.`, "Write it as A..B, such as v1.0..main.");
		return {
			kind: "range",
			from,
			to: to || "HEAD",
			words: `the range ${from}..${to || "HEAD"}`
		};
	}
	if (since !== void 0) {
		const date = parseDate(since);
		return {
			kind: "since",
			since: date,
			words: `changes merged since ${date.replace("T00:00:00.000Z", "")}`
		};
	}
	if (open) return {
		kind: "open",
		words: "open pull requests"
	};
	return {
		kind: "contracts",
		words: "the contracts on the default branch"
	};
}
function parseDate(text) {
	const days = /^(\d{1,5})d$/.exec(text)?.[1];
	if (days !== void 0) return new Date((Math.floor(Date.now() / DAY_MS) - Number(days)) * DAY_MS).toISOString();
	const day = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.exec(text)?.[1] ?? "";
	if (!Number.isNaN(Date.parse(text) + Date.parse(day)) && new Date(day).toISOString().startsWith(day)) return new Date(text).toISOString();
	throw require_wording.refusal(`"${text}" is not a date.`, "Write it as 2026-01-31 (UTC), as 2026-01-31T09:00:00Z, or as 30d for 30 days ago.");
}
function parseShard(text) {
	const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
	if (index < 1 || index > count) throw require_wording.refusal(`"${text}" is not a shard.`, "Write it as I/N with I from 1 to N, such as 2/4.");
	return {
		index,
		count
	};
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
	if (!owner || !repo) throw require_wording.refusal(`"${slug}" is not a repository.`, "Write it as OWNER/REPO.");
	if (token !== void 0 && /[^!-~]/.test(token)) throw require_wording.refusal("The token holds a space or a line break.", "Copy it again.");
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
function fileUrlAt({ webUrl }, commit) {
	return (path, line) => {
		const anchor = line === void 0 ? "" : `${path.endsWith(".md") ? "?plain=1" : ""}#L${line}`;
		return `${webUrl}/blob/${commit}/${require_wording.percentEncoded(path, /[^\w.~/-]+/g)}${anchor}`;
	};
}

// src/github/judge-pull-request.ts
const NO_TOKEN = "There is no token, so approvals, acceptances and waivers were not read.";
async function judgePullRequest(session, pull, head = pull.head.sha) {
	if (pull.merged_at) return require_wording.skippedReport(`Pull request ${pull.number} is merged. Judge it with mnm-gate audit.`);
	const { api } = session;
	const { base, trunk } = await getBranches(session, pull.base.ref, pull.base.repo?.default_branch);
	const baseGuarded = isGuarded(base, trunk);
	const signOffs = api?.host.token === void 0 ? void 0 : await (await Promise.resolve().then(() => sign_offs_exports)).readSignOffs(api, pull, baseGuarded);
	const moved = `The pull request has moved on to ${require_wording.shortOid(pull.head.sha)}. This report is for ${require_wording.shortOid(head)}.`;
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
		readIssues: api?.host.token === void 0 ? void 0 : require_wording.once(async () => (await Promise.resolve().then(() => issues_exports)).readLinkedIssues(api, pull)),
		complete: async (repo, request) => {
			if (!api) return request;
			const { doPushersMatter, withPushers } = await Promise.resolve().then(() => pushes_exports);
			return await doPushersMatter(repo, request) ? withPushers(api, pull, head, request) : request;
		}
	});
	if (!signOffs && report.verdict === "fail" && report.mode === "enforce") report.notes.push(NO_TOKEN);
	return report;
}

// src/library/pull-request.ts
var pull_request_exports = /* @__PURE__ */ require_wording.__exportAll({ checkPullRequest: () => checkPullRequest });
async function checkPullRequest(name, options) {
	const [, slug, number] = /^([^#]+)#(\d+)$/.exec(name) ?? [];
	if (!slug) return require_wording.errorReport(require_wording.refusal(`"${name}" is not a pull request.`, "Write it as OWNER/REPO#NUMBER."));
	try {
		const results = require_ask.openResults(options);
		const host = hostFromEnvironment(slug);
		const api = await connect(host);
		const session = {
			remote: host,
			api,
			task: options.task,
			relocation: require_ask.relocationFrom(options),
			results
		};
		return await judgePullRequest(session, await getPullRequest(api, Number(number)));
	} catch (error) {
		return require_wording.errorReportUnder(error, async () => fetchPolicy({ remote: hostFromEnvironment(slug) }));
	}
}
function hostFromEnvironment(slug) {
	const { env } = process;
	return hostOf(env, slug, [env.GITHUB_TOKEN, env.GH_TOKEN].map((token) => token?.trim()).find(Boolean));
}

// src/library/audit.ts
async function auditChanges(given, setting) {
	const written = {
		...given,
		C: given.C ?? ".",
		pr: given.pr?.toString()
	};
	const options = {
		...await readAuditOptions(written),
		...setting
	};
	const { kind } = options.target;
	const part = kind === "range" || kind === "contracts" && written.repo === void 0 ? await require_ask.withRepository(require_ask.Repository.open(written.C), (repo) => auditLocal(repo, {
		...options,
		relocation: require_ask.relocationFrom(written, repo)
	})) : await auditOnGitHub(await connect(await findHost(written)), {
		...options,
		relocation: require_ask.relocationFrom(written)
	});
	return conclude(part);
}
async function findHost({ pr, repo, C: folder }) {
	const named = /^([^#]+)#/.exec(pr ?? "")?.[1] ?? repo ?? process.env.GITHUB_REPOSITORY;
	if (named !== void 0) return hostFromEnvironment(named);
	const origin = (await new require_ask.Git(folder).attempt([
		"remote",
		"get-url",
		"origin"
	])).stdout.trim();
	const slug = /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
	const host = slug === void 0 ? void 0 : hostFromEnvironment(slug);
	if (host && origin.includes(new URL(host.webUrl).hostname)) return host;
	throw require_wording.refusal("The remote origin is not on GitHub.", "Name the repository with --repo OWNER/REPO, or use --range.");
}

// src/model/policy/context.ts
const signOff = {
	login: require_ask.string(),
	commit: require_ask.string()
};
const approval = {
	...signOff,
	whileDraft: require_ask.nullish(require_ask.boolean()).check(require_ask.describe("True where it was given while the pull request was a draft."))
};
const issueSchema = require_ask.closedObject({
	number: require_ask.int(),
	repository: require_ask.nullish(require_ask.string()).check(require_ask.describe("OWNER/REPO, where the issue is another repository's.")),
	title: require_ask.nullish(require_ask.string()),
	body: require_ask.nullish(require_ask.string()),
	lastEditor: require_ask.nullish(require_ask.string()).check(require_ask.describe("The login of whoever wrote its body last.")),
	editorCanWrite: require_ask.nullish(require_ask.boolean()).check(require_ask.describe("True where that person has write access.")),
	url: require_ask.nullish(require_ask.string()),
	closed: require_ask.nullish(require_ask.boolean())
});
const contextSchema = require_ask.closedObject({
	$schema: require_ask.optional(require_ask.string()),
	author: require_ask.nullish(require_ask.string()).check(require_ask.describe("The login of the pull request's author.")),
	pushers: require_ask.nullish(require_ask.array(require_ask.string())).check(require_ask.describe("The logins of all who have pushed to it.")),
	coAuthors: require_ask.nullish(require_ask.array(require_ask.string())).check(require_ask.describe("The logins that count as its author too.")),
	branch: require_ask.nullish(require_ask.string()).check(require_ask.describe("The name of its head branch.")),
	labels: require_ask.nullish(require_ask.array(require_ask.string())),
	body: require_ask.nullish(require_ask.string()).check(require_ask.describe("Its description, read for its claims and for Mnm-Task and Mnm-Criteria lines.")),
	issues: require_ask.nullish(require_ask.array(issueSchema)).check(require_ask.describe("The issues that it links, read where the policy sets issues.")),
	draft: require_ask.nullish(require_ask.boolean()),
	baseGuarded: require_ask.nullish(require_ask.boolean()).check(require_ask.describe("False where anyone can push to the base branch.")),
	approvals: require_ask.nullish(require_ask.array(require_ask.closedObject(approval))).check(require_ask.describe("From people with write access.")),
	waivers: require_ask.nullish(require_ask.array(require_ask.closedObject({
		...signOff,
		reason: require_ask.string()
	}))).check(require_ask.describe("From people with write access.")),
	acceptances: require_ask.nullish(require_ask.array(require_ask.closedObject({
		...approval,
		paths: require_ask.nullish(require_ask.array(require_ask.string())),
		reason: require_ask.nullish(require_ask.string())
	}))).check(require_ask.describe("From people with write access, oldest first."))
});
function readContext(text, path) {
	const source = {
		path,
		rule: "evidence-incomplete"
	};
	return require_ask.validate(contextSchema, require_ask.parseJson(text, source), source);
}

// src/library/change.ts
async function checkChange(options) {
	if (options.pr !== void 0) return (await Promise.resolve().then(() => pull_request_exports)).checkPullRequest(options.pr, options);
	try {
		const results = require_ask.openResults(options);
		return await require_ask.judgeLocal({
			...await changeOf(options),
			results
		});
	} catch (error) {
		return require_wording.errorReportUnder(error, () => require_ask.localPolicy({
			folder: options.C ?? ".",
			base: options.base
		}));
	}
}
async function explainPath(path, options) {
	return {
		schema: 1,
		...await require_ask.whyLocal(await changeOf(options), path, options.role)
	};
}
async function changeOf({ C: folder = ".", context, ...rest }) {
	const known = typeof context === "string" ? readContext(await require_ask.readTextFile(context, "jsonBytes"), context) : context;
	return {
		...rest,
		folder,
		context: known
	};
}

Object.defineProperty(exports, "ApiError", {
  enumerable: true,
  get: function () {
    return ApiError;
  }
});
Object.defineProperty(exports, "DAY_MS", {
  enumerable: true,
  get: function () {
    return DAY_MS;
  }
});
Object.defineProperty(exports, "VERDICTS", {
  enumerable: true,
  get: function () {
    return VERDICTS;
  }
});
Object.defineProperty(exports, "VERDICT_WORDS", {
  enumerable: true,
  get: function () {
    return VERDICT_WORDS;
  }
});
Object.defineProperty(exports, "auditChanges", {
  enumerable: true,
  get: function () {
    return auditChanges;
  }
});
Object.defineProperty(exports, "brokenRules", {
  enumerable: true,
  get: function () {
    return brokenRules;
  }
});
Object.defineProperty(exports, "causesIn", {
  enumerable: true,
  get: function () {
    return causesIn;
  }
});
Object.defineProperty(exports, "caveats", {
  enumerable: true,
  get: function () {
    return caveats;
  }
});
Object.defineProperty(exports, "changeOf", {
  enumerable: true,
  get: function () {
    return changeOf;
  }
});
Object.defineProperty(exports, "checkChange", {
  enumerable: true,
  get: function () {
    return checkChange;
  }
});
Object.defineProperty(exports, "commonestPaths", {
  enumerable: true,
  get: function () {
    return commonestPaths;
  }
});
Object.defineProperty(exports, "conclude", {
  enumerable: true,
  get: function () {
    return conclude;
  }
});
Object.defineProperty(exports, "contextSchema", {
  enumerable: true,
  get: function () {
    return contextSchema;
  }
});
Object.defineProperty(exports, "dayOf", {
  enumerable: true,
  get: function () {
    return dayOf;
  }
});
Object.defineProperty(exports, "daysBetween", {
  enumerable: true,
  get: function () {
    return daysBetween;
  }
});
Object.defineProperty(exports, "errorsOf", {
  enumerable: true,
  get: function () {
    return errorsOf;
  }
});
Object.defineProperty(exports, "exceptionsOf", {
  enumerable: true,
  get: function () {
    return exceptionsOf;
  }
});
Object.defineProperty(exports, "exitCodeOfAudit", {
  enumerable: true,
  get: function () {
    return exitCodeOfAudit;
  }
});
Object.defineProperty(exports, "explainPath", {
  enumerable: true,
  get: function () {
    return explainPath;
  }
});
Object.defineProperty(exports, "failedRules", {
  enumerable: true,
  get: function () {
    return failedRules;
  }
});
Object.defineProperty(exports, "fileUrlAt", {
  enumerable: true,
  get: function () {
    return fileUrlAt;
  }
});
Object.defineProperty(exports, "headline", {
  enumerable: true,
  get: function () {
    return headline;
  }
});
Object.defineProperty(exports, "idsOf", {
  enumerable: true,
  get: function () {
    return idsOf;
  }
});
Object.defineProperty(exports, "keyOf", {
  enumerable: true,
  get: function () {
    return keyOf;
  }
});
Object.defineProperty(exports, "knowsOnlyGit", {
  enumerable: true,
  get: function () {
    return knowsOnlyGit;
  }
});
Object.defineProperty(exports, "needsALook", {
  enumerable: true,
  get: function () {
    return needsALook;
  }
});
Object.defineProperty(exports, "redacted", {
  enumerable: true,
  get: function () {
    return redacted;
  }
});
Object.defineProperty(exports, "routeOf", {
  enumerable: true,
  get: function () {
    return routeOf;
  }
});
Object.defineProperty(exports, "secondLooks", {
  enumerable: true,
  get: function () {
    return secondLooks;
  }
});
Object.defineProperty(exports, "straysOf", {
  enumerable: true,
  get: function () {
    return straysOf;
  }
});
Object.defineProperty(exports, "tasksOf", {
  enumerable: true,
  get: function () {
    return tasksOf;
  }
});
Object.defineProperty(exports, "titleOf", {
  enumerable: true,
  get: function () {
    return titleOf;
  }
});
Object.defineProperty(exports, "trustWord", {
  enumerable: true,
  get: function () {
    return trustWord;
  }
});
Object.defineProperty(exports, "versionOf", {
  enumerable: true,
  get: function () {
    return versionOf;
  }
});
Object.defineProperty(exports, "workerOf", {
  enumerable: true,
  get: function () {
    return workerOf;
  }
});