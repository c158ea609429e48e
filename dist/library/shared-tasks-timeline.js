"use strict";

const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_collections = require("./shared-model-collections.js");
const require_criteria = require("./shared-model-criteria.js");
const require_refusal = require("./shared-model-refusal.js");
const require_limits = require("./shared-model-limits.js");
const require_text = require("./shared-model-text.js");
let node_path = require("node:path");
let node_os = require("node:os");
let node_crypto = require("node:crypto");
node_os = require_rolldown_runtime.__toESM(node_os, 1);

// src/model/policy/protected-files.ts
var ProtectedFiles = class {
	patterns;
	#builtIn;
	#added;
	constructor(builtIn, added) {
		this.patterns = [...builtIn, ...added];
		this.#builtIn = new require_criteria.Matcher(builtIn.map(inAnyCase));
		this.#added = new require_criteria.Matcher(added.map(inAnyCase));
	}
	matches(path) {
		const key = require_criteria.caseKey(path);
		return this.#builtIn.matches(key) || this.#added.matches(key);
	}
	decidedBy(path) {
		return this.#builtIn.decidedBy(require_criteria.caseKey(path)) ?? this.#added.decidedBy(require_criteria.caseKey(path));
	}
};
function inAnyCase(pattern) {
	return {
		...pattern,
		alternatives: pattern.alternatives.map((one) => ({
			...one,
			path: require_criteria.caseKey(one.path)
		}))
	};
}

// node_modules/fastest-levenshtein/esm/mod.js
const peq=new Uint32Array(65536),myers_32=(n,s)=>{const l=n.length,d=s.length,p=1<<l-1;let c=-1,i=0,a=l,o=l;for(;o--;)peq[n.charCodeAt(o)]|=1<<o;for(o=0;o<d;o++){let f=peq[s.charCodeAt(o)];const m=f|i;f|=(f&c)+c^c,i|=~(f|c),c&=f,i&p&&a++,c&p&&a--,i=i<<1|1,c=c<<1|~(m|i),i&=m}for(o=l;o--;)peq[n.charCodeAt(o)]=0;return a},myers_x=(n,s)=>{const l=s.length,d=n.length,p=[],c=[],i=Math.ceil(l/32),a=Math.ceil(d/32);for(let t=0;t<i;t++)c[t]=-1,p[t]=0;let o=0;for(;o<a-1;o++){let t=0,r=-1;const g=o*32,A=Math.min(32,d)+g;for(let e=g;e<A;e++)peq[n.charCodeAt(e)]|=1<<e;for(let e=0;e<l;e++){const C=peq[s.charCodeAt(e)],v=c[e/32|0]>>>e&1,h=p[e/32|0]>>>e&1,w=C|t,y=((C|h)&r)+r^r|C|h;let x=t|~(y|r),k=r&y;x>>>31^v&&(c[e/32|0]^=1<<e),k>>>31^h&&(p[e/32|0]^=1<<e),x=x<<1|v,k=k<<1|h,r=k|~(w|x),t=x&w}for(let e=g;e<A;e++)peq[n.charCodeAt(e)]=0}let f=0,m=-1;const u=o*32,M=Math.min(32,d-u)+u;for(let t=u;t<M;t++)peq[n.charCodeAt(t)]|=1<<t;let q=d;for(let t=0;t<l;t++){const r=peq[s.charCodeAt(t)],g=c[t/32|0]>>>t&1,A=p[t/32|0]>>>t&1,e=r|f,C=((r|A)&m)+m^m|r|A;let v=f|~(C|m),h=m&C;q+=v>>>d-1&1,q-=h>>>d-1&1,v>>>31^g&&(c[t/32|0]^=1<<t),h>>>31^A&&(p[t/32|0]^=1<<t),v=v<<1|g,h=h<<1|A,m=h|~(e|v),f=v&e}for(let t=u;t<M;t++)peq[n.charCodeAt(t)]=0;return q},distance=(n,s)=>{if(n.length<s.length){const l=s;s=n,n=l}return s.length===0?n.length:n.length<=32?myers_32(n,s):myers_x(n,s)};
// src/model/nearest.ts
const MOST_EDITS = 3;
const MOST_CANDIDATES = 2e3;
function nearest(name, candidates) {
	const wanted = name.toLowerCase();
	let best;
	let fewestEdits = Math.min(MOST_EDITS, Math.ceil(name.length / 3)) + 1;
	for (const candidate of candidates.slice(0, MOST_CANDIDATES)) {
		if (candidate === name || Math.abs(candidate.length - name.length) >= fewestEdits) continue;
		const edits = distance(wanted, candidate.toLowerCase());
		if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
	}
	return best;
}
function didYouMean(name, candidates) {
	const match = nearest(name, candidates);
	return match === void 0 ? "" : `Did you mean ${match}? `;
}

// src/model/policy/roles.ts
const BUILT_IN = {
	planner: {
		aliases: [],
		kinds: [
			"planning",
			"test-record",
			"trace"
		],
		writes: "planning and trace files"
	},
	"test-author": {
		aliases: [],
		kinds: [
			"test",
			"test-record",
			"trace"
		],
		writes: "tests, their anchors and manifest, and trace files"
	},
	executor: {
		aliases: ["implementer", "integrator"],
		kinds: [
			"product",
			"test",
			"trace"
		],
		writes: "product and trace files",
		movesPlans: true
	},
	critic: {
		aliases: [
			"verifier",
			"reviewer",
			"arbiter"
		],
		kinds: []
	},
	orchestrator: {
		aliases: [],
		kinds: [
			"planning",
			"test-record",
			"trace",
			"test",
			"product"
		],
		writes: "anything",
		startsAgents: true,
		movesPlans: true
	}
};
var Role = class {
	name;
	powers;
	allow;
	deny;
	constructor(name, powers, settings) {
		this.name = name;
		this.powers = powers;
		this.allow = new require_criteria.Matcher(settings.flatMap(({ allow }) => allow));
		this.deny = new require_criteria.Matcher(settings.flatMap(({ deny }) => deny));
	}
	mayWrite({ path, kind }) {
		return (kind === "bookkeeping" || this.powers.kinds.includes(kind) || this.allow.matches(path)) && !this.deny.matches(path);
	}
	get remit() {
		const texts = (matcher) => matcher.patterns.map(({ text }) => text);
		const allowed = [this.powers.writes ?? [], texts(this.allow)].flat().join(", ") || "nothing";
		return this.deny.patterns.length > 0 ? `${allowed}, but not ${texts(this.deny).join(", ")}` : allowed;
	}
};
var RoleMap = class {
	planner;
	testAuthor;
	executor;
	orchestrator;
	all = [];
	#byKey = /* @__PURE__ */ new Map();
	constructor(settings = []) {
		const define = (name, powers) => {
			const keys = [name, ...powers.aliases].map(roleKey);
			const role = new Role(name, powers, settings.filter((setting) => keys.includes(roleKey(setting.name))));
			for (const key of keys) this.#byKey.set(key, role);
			this.all.push(role);
			return role;
		};
		this.planner = define("planner", BUILT_IN.planner);
		this.testAuthor = define("test-author", BUILT_IN["test-author"]);
		this.executor = define("executor", BUILT_IN.executor);
		define("critic", BUILT_IN.critic);
		this.orchestrator = define("orchestrator", BUILT_IN.orchestrator);
		for (const { name } of settings) if (!this.find(name)) define(name, {
			aliases: [],
			kinds: []
		});
	}
	get names() {
		return this.all.map(({ name }) => name);
	}
	find(name) {
		return this.#byKey.get(roleKey(name));
	}
	infer(writes, held) {
		const fits = (role) => writes.every((write) => role.mayWrite(write));
		if (!held) return [this.planner, this.testAuthor].find(fits) ?? this.executor;
		const candidates = this.all.filter((role) => held.includes(role));
		const closest = held.includes(this.executor) ? this.executor : held[0];
		return candidates.find(fits) ?? closest ?? new Role("author with no role", BUILT_IN.critic, []);
	}
};
function requireRole({ roles }, name, location) {
	const role = roles.find(name);
	if (role) return role;
	const fix = `${didYouMean(name, roles.names)}Use one of: ${roles.names.join(", ")}.`;
	throw new require_refusal.Refusal(location ? "policy-malformed" : "evidence-incomplete", `"${name}" is not a role.`, fix, location);
}
function roleKey(name) {
	return name.trim().toLowerCase().replace(/[\s_]+/g, "-");
}

// src/model/policy/policy.ts
const POLICY_PATH = ".github/mnm-gate.yml";
const ALWAYS_PROTECTED = [...[
	POLICY_PATH,
	".github/workflows/**",
	".github/actions/**"
], ...[
	"CODEOWNERS",
	".github/CODEOWNERS",
	"docs/CODEOWNERS"
]];
const USUAL_TESTS = [
	...[
		"test",
		"tests",
		"__tests__",
		"__snapshots__",
		"__mocks__",
		"testdata",
		"e2e"
	].map((name) => `**/${name}/`),
	...[
		"**/src/*Test/",
		"**/src/testFixtures/",
		"**/Tests/",
		"**/*.Tests/"
	],
	...[
		"support/",
		"fixtures/",
		"factories/",
		"helpers/",
		"*_helper.rb"
	].map((name) => `**/spec/${name}`),
	...[
		"**/*.test.*",
		"**/*.spec.*",
		"**/*_test.*",
		"**/*_spec.*",
		"**/test_*.py",
		"**/conftest.py"
	],
	...["Test", "Tests"].flatMap((name) => [
		"java",
		"kt",
		"cs",
		"php",
		"swift"
	].map((ending) => `**/*${name}.${ending}`))
];
const NO_POLICY = {
	file: {},
	path: POLICY_PATH
};
function loginKey(login) {
	return login.trim().replace(/^@/, "").toLowerCase();
}
function buildPolicy(source = NO_POLICY, lineOf) {
	const { file, path } = source;
	const lines = { ...source.lines };
	const locationOf = (...keys) => ({
		path,
		line: lines[keys.join("/")] ??= lineOf?.(keys)
	});
	let expanded = 0;
	const patterns = (texts, ...keys) => (texts ?? []).map((text, index) => {
		const pattern = require_criteria.parsePattern(text, locationOf(...keys, index), "policy-malformed");
		require_limits.enforceLimit("patterns", expanded += pattern.alternatives.length, { path });
		return pattern;
	});
	const builtIn = (texts) => texts.map((text) => require_criteria.parsePattern(text));
	const keys = (names = []) => names.map(loginKey);
	const isTeam = (name) => name.includes("/");
	const { approvers = [] } = file;
	const teams = approvers.filter(isTeam);
	const onTeams = `The policy's approvers lists ${require_text.listed(teams)}, but a workflow's token cannot read who is in a team.`;
	if (teams.length > 0 && teams.length === approvers.length) throw new require_refusal.Refusal("policy-malformed", onTeams, "List its members' logins.", locationOf("approvers", 0));
	const roles = new RoleMap(Object.entries(file.roles ?? {}).map(([name, { allow, deny }]) => ({
		name,
		allow: patterns(allow, "roles", name, "allow"),
		deny: patterns(deny, "roles", name, "deny")
	})));
	const grants = (login, names) => names.map((name, index) => requireRole({ roles }, name, locationOf("identities", login, index)));
	return {
		source: {
			file,
			path,
			lines
		},
		notes: teams.length > 0 ? [`${onTeams} List its members' logins.`] : [],
		minTrust: file["min-trust"] ?? "sequenced",
		mode: file.mode ?? "enforce",
		rules: file.rules ?? {},
		generated: new require_criteria.Matcher(patterns(file.generated, "generated")),
		protected: new ProtectedFiles(builtIn(ALWAYS_PROTECTED), patterns(file.protected, "protected")),
		tests: new require_criteria.Matcher([...builtIn(USUAL_TESTS), ...patterns(file.tests, "tests")]),
		roles,
		identities: new Map(Object.entries(file.identities ?? {}).map(([login, names]) => [loginKey(login), grants(login, names)])),
		governs: {
			authors: keys(file.governs?.authors),
			branches: new require_criteria.Matcher(patterns(file.governs?.branches, "governs", "branches")),
			labels: keys(file.governs?.labels),
			committers: new require_criteria.Matcher(patterns(file.governs?.committers?.map(require_text.nameKey), "governs", "committers")),
			tasks: file.governs?.tasks ?? false
		},
		exempt: {
			authors: keys(file.exempt?.authors),
			paths: new require_criteria.Matcher(patterns(file.exempt?.paths, "exempt", "paths"))
		},
		approvers: keys(approvers.filter((name) => !isTeam(name))),
		selfApproval: file["self-approval"] ?? false,
		reviewAccepts: file["review-accepts"] ?? false,
		partial: file.partial ?? false,
		headings: {
			criteria: [],
			scope: [],
			deny: [],
			...file.headings
		}
	};
}

// src/model/policy/governance.ts
function skipFor(policy, context, { isAllExempt, isClaimed }) {
	const writers = context.author ? [context.author, ...context.pushers ?? []].map(loginKey) : void 0;
	if (writers?.every((login) => policy.exempt.authors.includes(login))) return {
		reason: `The policy exempts the author ${context.author ?? ""}.`,
		byAuthor: true
	};
	const { authors, branches, labels, committers, tasks } = policy.governs;
	const governsByChoice = branches.patterns.length + labels.length + committers.patterns.length > 0 || tasks;
	if (!(isClaimed || authors.length === 0 && !governsByChoice || authors.length > 0 && (writers?.some((login) => authors.includes(login)) ?? true) || branches.patterns.length > 0 && (!context.branch || branches.matches(context.branch)) || labels.length > 0 && (context.labels?.some((label) => labels.includes(loginKey(label))) ?? true))) return {
		reason: "Nothing under the policy's governs matches this change.",
		byAuthor: !governsByChoice
	};
	if (isAllExempt) return {
		reason: "The policy exempts every path that changed.",
		byAuthor: false
	};
}
function objectionTo(login, policy, context) {
	if (!policy.selfApproval && context.author && loginKey(login) === loginKey(context.author)) return "they are its author, and the policy does not set self-approval";
	if (!policy.selfApproval && context.coAuthors?.some((one) => loginKey(one) === loginKey(login))) return "they asked for it, which makes them its author too, and the policy does not set self-approval";
	if (policy.approvers.length > 0 && !policy.approvers.includes(loginKey(login))) return "they are not among the policy's approvers";
}
function describeApprovers({ approvers }) {
	return approvers.length > 0 ? approvers.join(" or ") : "a reviewer with write access";
}

// src/model/contract.ts
function listsPaths(patterns) {
	return patterns.some(({ negated }) => !negated);
}
function textsOf(patterns) {
	return patterns.map(({ text }) => text);
}
function allowlistOf({ dod, plan }) {
	return plan?.allowlist ?? dod?.scope ?? [];
}
function hasScope({ dod, plan }) {
	return plan !== void 0 || listsPaths(dod.scope);
}

// src/model/resolution.ts
const RANK = {
	declared: 0,
	sequenced: 1,
	approved: 2,
	base: 2
};
function isBelow(trust, least) {
	return RANK[trust] < RANK[least];
}
function lowerTrust(a, b) {
	return isBelow(b, a) ? b : a;
}

// src/model/declarations.ts
function trailerValues(trailers, key) {
	const prefix = `${key.toLowerCase()}:`;
	return trailers.split("\n").filter((line) => line.toLowerCase().startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
}
function declared(key, commits, body) {
	const blocks = commits.map(({ trailers }) => trailers);
	if (body && /mnm-/i.test(body)) blocks.push(visibleLines(body));
	return require_collections.unique(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
}
function visibleLines(body) {
	let fenced = false;
	return body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r\n?|\n/).filter((line) => {
		if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
		return !fenced;
	}).map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*(?:[-*+]\s+)?/, "")).join("\n");
}
const MERGE_SUBJECTS = [
	/^Merge pull request #\d+ from [^/]+\/(\S+)/,
	/^Merge (?:remote-tracking )?branch '([^']+)'/,
	/^Merge pull request '.*' \(#\d+\) from (\S+) into /,
	/^Merged in (\S+) \(pull request #/
];
function mergedBranch(subject) {
	return MERGE_SUBJECTS.map((form) => form.exec(subject)?.[1]).find(Boolean);
}
const CO_AUTHOR = /^[ \t]*Co-authored-by[ \t]*:([^<\n]*)<([^>\n]*)>/gim;
function coAuthorsOf({ message }) {
	return [...message.matchAll(CO_AUTHOR)].map(([, name = "", address = ""]) => ({
		name: name.trim(),
		address: address.trim().toLowerCase()
	}));
}
function addressesOf({ authorAddress, message }) {
	return [authorAddress.trim().toLowerCase(), ...coAuthorsOf({ message }).map(({ address }) => address)];
}

// src/evidence/change.ts
function buildChange(request, span, layout) {
	const commits = [];
	const beforeWork = [];
	const writtenEarly = /* @__PURE__ */ new Set();
	const withWork = /* @__PURE__ */ new Set();
	for (const { oid, parents, subject, trailers, writes: changes, takenFromBase } of span.commits) {
		const writes = layout.classify(changes);
		commits.push({
			oid: oid === request.workTree ? void 0 : oid,
			subject,
			trailers,
			writes,
			takenFromBase
		});
		const followsWork = parents.some((parent) => withWork.has(parent));
		if (followsWork || writes.some(({ kind }) => kind === "product")) {
			withWork.add(oid);
			if (!followsWork) beforeWork.push(parents[0]);
		} else for (const { path } of writes) writtenEarly.add(path);
	}
	const net = /* @__PURE__ */ new Map();
	const classified = span.net === span.commits[0]?.writes ? commits[0]?.writes : void 0;
	for (const write of classified ?? layout.classify(span.net)) net.set(write.path, write);
	return {
		request,
		context: withRequesters(request.context ?? {}, span),
		policy: layout.policy,
		layout,
		span,
		net,
		commits,
		beforeWork,
		writtenEarly
	};
}
function withRequesters(context, { commits }) {
	if (!/^copilot(-swe-agent\[bot\])?$/i.test(context.author ?? "")) return context;
	const logins = commits.filter(({ authorAddress }) => /\+copilot@users\.noreply\./i.test(authorAddress)).flatMap(addressesOf).flatMap((address) => /^(?:\d+\+)?(.+)@users\.noreply\./.exec(address)?.[1] ?? []);
	return {
		...context,
		coAuthors: [...context.coAuthors ?? [], ...logins]
	};
}
function uncommittedWrites({ commits }) {
	return commits.flatMap(({ oid, writes }) => oid === void 0 ? writes : []);
}

// src/git/raw-output.ts
const RAW_OPTIONS = [
	"--raw",
	"-r",
	"-z",
	"--no-abbrev",
	"--no-renames",
	"--ignore-submodules=none"
];
const LOG_FORMAT = "--format=%H %P%x00%ct%x00%at%x00%an%x00%ae%x00%ce%x00%s%x00%b%x00%B";
const CHANGE_HEADER = /:\d{6} \d{6} [0-9a-f]+ [0-9a-f]+ [A-Z]\0/y;
const COMMIT_HEADER = /^[0-9a-f]{40,64} [0-9a-f ]*$/;
const FENCED = /^(```|~~~)`*[^`\n]*\n[^]*?^\1/gm;
const TRAILER = /^(Mnm-[\w-]+)[ \t]*:(.*(?:\n[ \t]+\S.*)*)/gim;
function trailersIn(message) {
	if (!/mnm-/i.test(message)) return "";
	return [...message.replaceAll("\r\n", "\n").replace(FENCED, "$1").matchAll(TRAILER)].map(([, key = "", value = ""]) => {
		return `${key}: ${value.split("\n").map((part) => part.trim()).join(" ").trim()}\n`;
	}).join("");
}
var Fields = class {
	text;
	#offset = 0;
	constructor(text) {
		this.text = text;
	}
	get done() {
		return this.#offset >= this.text.length;
	}
	next(shape, terminator = "\0") {
		const end = this.text.indexOf(terminator, this.#offset);
		const field = this.text.slice(this.#offset, end);
		if (end < 0 || shape?.test(field) === false) throw unreadable("a list of changes");
		this.#offset = end + 1;
		return field;
	}
	changes() {
		const { text } = this;
		if (text.startsWith("\n:", this.#offset)) this.#offset++;
		const changes = [];
		while (text[this.#offset] === ":") {
			const start = CHANGE_HEADER.lastIndex = this.#offset;
			if (!CHANGE_HEADER.test(text)) throw unreadable("a list of changes");
			const end = this.#offset = CHANGE_HEADER.lastIndex;
			const split = text.indexOf(" ", start + 15);
			const count = changes.push({
				path: this.next(),
				oldMode: modeAt(text, start + 1),
				newMode: modeAt(text, start + 8),
				oldOid: text.slice(start + 15, split),
				newOid: text.slice(split + 1, end - 3)
			});
			require_limits.enforceLimit("changedFiles", count);
		}
		return changes;
	}
};
function modeAt(text, start) {
	return text.startsWith(require_criteria.MODE.file, start) ? require_criteria.MODE.file : text.slice(start, start + require_criteria.MODE.file.length);
}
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
		const parents = fields.next(COMMIT_HEADER).trimEnd().split(" ");
		const commit = {
			oid: parents.shift() ?? "",
			parents,
			committedAt: Number(fields.next()),
			authoredAt: Number(fields.next()),
			author: fields.next(),
			authorAddress: fields.next(),
			committerAddress: fields.next(),
			subject: fields.next(),
			body: fields.next(),
			message: fields.next(),
			trailers: "",
			writes: fields.changes()
		};
		commit.trailers = trailersIn(commit.message);
		commits.push(commit);
	}
	return commits;
}
function parseTree(content, oidBytes) {
	const entries = /* @__PURE__ */ new Map();
	for (let start = 0; start < content.length;) {
		const space = content.indexOf(32, start);
		const nul = content.indexOf(0, start);
		const end = nul + 1 + oidBytes;
		if (space < 0 || nul < space || end > content.length) throw unreadable("a tree");
		const mode = content.toString("latin1", start, space).padStart(6, "0");
		entries.set(content.toString("utf8", space + 1, nul), {
			mode,
			oid: content.toString("hex", nul + 1, end)
		});
		start = end;
	}
	return entries;
}
function unreadable(what) {
	return require_refusal.refusal(`git gave ${what} that could not be read.`, "Check the repository with git fsck, or clone it again.");
}

// src/git/changes.ts
const LOG_OPTIONS = [
	...[
		LOG_FORMAT,
		"--root",
		"--encoding=UTF-8",
		`-O${process.platform === "win32" ? "/dev/null" : node_os.default.devNull}`
	],
	...[
		"--no-color",
		"--no-ext-diff",
		"--no-textconv",
		"--no-relative",
		"--no-notes",
		"--no-show-signature"
	],
	...["--no-decorate", "--no-mailmap"]
];
const PAIR_HEADER = /^[0-9a-f]+ [0-9a-f]+$/;
async function diffTrees(repo, from, to) {
	return parseDiff(await repo.git.output([
		"diff-tree",
		...RAW_OPTIONS,
		from,
		to,
		"--"
	]));
}
async function diffPairs(repo, pairs) {
	if (pairs.length === 0) return [];
	const input = (await Promise.all(pairs.map((pair) => Promise.all(pair.map((side) => repo.treeOf(side)))))).map((pair) => `${pair.join(" ")}\n`).join("");
	const fields = new Fields(await repo.git.output([
		"diff-tree",
		...RAW_OPTIONS,
		"--stdin"
	], { input }));
	return pairs.map(() => {
		fields.next(PAIR_HEADER, "\n");
		return fields.changes();
	});
}
async function readLog(repo, selection, { paths = [], ...options } = {}) {
	return parseLog(await repo.git.output([
		"log",
		...RAW_OPTIONS,
		...LOG_OPTIONS,
		...selection,
		"--",
		...paths
	], options));
}
async function describeCommits(repo, selection) {
	return parseLog(await repo.git.output([
		"log",
		"-z",
		...LOG_OPTIONS,
		...selection,
		"--"
	]));
}
async function leavesAs(repo, commits, { path, newMode, newOid }) {
	return (await Promise.all(commits.map((commit) => repo.fileAt(commit, path)))).some((file) => file ? file.oid === newOid && file.mode === newMode : newMode === require_criteria.MODE.absent);
}
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...require_criteria.isRegularFile(oldMode) ? [oldOid] : [], ...require_criteria.isRegularFile(newMode) ? [newOid] : []];
}

// src/git/shallow.ts
async function readDeepEnough(repo, read, isCut) {
	for (;;) {
		const answer = await read();
		if (!isCut(answer) || repo.shallowCommits().size === 0 || !await repo.upstream?.deepen()) return answer;
	}
}
async function reachBetween(repo, base, head) {
	return !await readDeepEnough(repo, () => isCutBetween(repo, base, head), Boolean);
}
async function isCutBetween(repo, base, head) {
	const shallow = repo.shallowCommits();
	if (shallow.size === 0) return false;
	const graph = (await repo.git.lines([
		"rev-list",
		"--topo-order",
		"--parents",
		base,
		head,
		"--"
	])).map((line) => line.split(" "));
	const onBase = /* @__PURE__ */ new Set([base]);
	for (const [oid, ...parents] of graph) if (onBase.has(oid)) for (const parent of parents) onBase.add(parent);
	const cuts = /* @__PURE__ */ new Map();
	let cutCount = 0n;
	for (const [oid, ...parents] of graph.toReversed()) {
		const own = shallow.has(oid) ? 1n << cutCount++ : 0n;
		const bits = parents.reduce((all, parent) => all | (cuts.get(parent) ?? 0n), own);
		cuts.set(oid, bits);
	}
	const missesCut = (oid) => cuts.get(oid) !== (1n << cutCount) - 1n;
	return graph.some(([oid, ...parents]) => !onBase.has(oid) && (shallow.has(oid) || missesCut(oid) || parents.some(missesCut)));
}

// src/sources/source.ts
const PARTS = [
	"dod",
	"plan",
	"anchors",
	"manifest"
];

// src/model/hashes.ts
function sha256(content) {
	return (0, node_crypto.createHash)("sha256").update(content).digest("hex");
}
function* checkoutHashes(content) {
	yield sha256(content);
	if (content.includes(0)) return;
	const text = content.toString("latin1");
	for (const ending of ["\r\n", "\n"]) yield sha256(Buffer.from(text.replace(/\r?\n/g, ending), "latin1"));
}
function hashMatches(sha, content) {
	for (const hash of checkoutHashes(content)) if (hash === sha) return true;
	return false;
}

// src/tasks/snapshots.ts
const MOST_KEPT = 16;
function filesIn(snapshot, place) {
	return snapshot.get(place.key) ?? { place };
}
function filesOf(snapshot) {
	return [...snapshot.values()].flatMap((files) => PARTS.flatMap((part) => files[part] ?? []));
}
var Snapshots = class {
	repo;
	#known = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async at(commit, layout) {
		const { folders, relocated } = layout;
		const tops = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder.replace(/\/\*.*/, ""))));
		if (this.#known.size > MOST_KEPT) this.#known.clear();
		return require_collections.remember(this.#known, JSON.stringify([tops, relocated]), async () => {
			const found = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder)));
			return tasksAmong(await this.#entriesOf(found.flat()), layout);
		});
	}
	async #foldersAt(commit, pattern) {
		let folders = [{
			path: "",
			mode: require_criteria.MODE.folder,
			oid: commit
		}];
		for (const name of pattern.split("/").filter(Boolean)) folders = (await this.#entriesOf(folders, name)).filter(({ mode }) => mode === require_criteria.MODE.folder);
		return folders;
	}
	async #entriesOf(folders, only = "*") {
		const trees = await Promise.all(folders.map(({ oid }) => this.repo.readTree(oid)));
		const entries = [];
		folders.forEach(({ path }, index) => {
			for (const [name, { mode, oid }] of trees[index] ?? []) if (only === "*" || require_text.toNfc(name) === require_text.toNfc(only)) entries.push({
				path: path ? `${path}/${name}` : name,
				mode,
				oid
			});
		});
		return entries;
	}
};
function tasksAmong(entries, layout) {
	const parts = [...new Map(entries.map((file) => [file.path, file])).values()].flatMap((file) => {
		const found = layout.partOf(file.path);
		return found ? {
			place: found.place,
			part: found.part,
			file
		} : [];
	});
	const snapshot = /* @__PURE__ */ new Map();
	for (const own of require_collections.groupBy(parts, ({ place }) => place.key).values()) for (const { place, part, file } of own) if (file.path === place.paths[part] || own.every((other) => other.file === file || other.part !== part)) require_collections.remember(snapshot, place.key, () => ({ place }))[part] = file;
	return snapshot;
}

// src/tasks/timeline.ts
const ONCE_MERGED = 0;
const NOW = 1;
var HistoryNeeded = class extends Error {
	files;
	tasks;
	constructor(files, tasks = []) {
		super("more history is needed");
		this.files = files;
		this.tasks = tasks;
	}
};
var Timeline = class {
	tasks;
	places = /* @__PURE__ */ new Map();
	#edits = /* @__PURE__ */ new Map();
	#editsByTime = /* @__PURE__ */ new Map();
	#work = /* @__PURE__ */ new Map();
	#named = /* @__PURE__ */ new Map();
	#wanted = /* @__PURE__ */ new Set();
	#byFolder;
	#byId;
	constructor(tasks) {
		this.tasks = tasks;
		for (const [key, { place }] of tasks.base) this.places.set(key, place);
		for (let time = 0; time <= this.oldest; time++) this.#recordEdits(time);
	}
	get oldest() {
		return this.tasks.landings.length;
	}
	touchedAt(time) {
		return this.#editsByTime.get(time)?.map(({ after }) => after.place) ?? [];
	}
	filesAt(place, time) {
		const edits = this.#edits.get(place.key);
		return edits?.find((edit) => edit.time >= time)?.after ?? edits?.at(-1)?.before ?? filesIn(this.tasks.base, place);
	}
	lastEdit({ key }, part, time) {
		return this.#edits.get(key)?.find((edit) => edit.time >= time && !require_criteria.isSameVersion(edit.before[part], edit.after[part]));
	}
	changesAt(time) {
		return this.tasks.landings[time - 1]?.changes ?? this.tasks.change.net.values();
	}
	workAt(time) {
		const { layout } = this.tasks.change;
		return require_collections.remember(this.#work, time, () => [...this.changesAt(time)].filter(({ path }) => require_criteria.isProduct(layout.kindOf(path))));
	}
	writtenSinceDod(place) {
		const since = this.lastEdit(place, "dod", 1)?.time ?? this.needMore(this.filesAt(place, 1));
		return () => this.tasks.landings.slice(0, since).flatMap(({ changes }) => changes.map(({ path }) => path));
	}
	namedAt(time) {
		return require_collections.remember(this.#named, time, () => {
			const keysOf = (places) => require_collections.unique(places.flatMap((place) => this.filesAt(place, time).dod ? place.key : []));
			const landing = this.tasks.landings[time - 1];
			let named = landing ? keysOf(this.touchedAt(time)) : [];
			if (named.length === 1) return named;
			for (const names of landing ? namesIn(landing) : [declaredNames(this.tasks.change)]) {
				const found = keysOf(names.flatMap((name) => this.#placesCalled(name, time)));
				const narrowed = named.length === 0 ? found : named.filter((key) => found.includes(key));
				if (narrowed.length > 0) named = narrowed;
			}
			return named;
		});
	}
	expect(tasks) {
		for (const files of tasks) this.#wanted.add(files);
	}
	needMore(files) {
		const unseen = [files, ...this.#wanted].flatMap((one) => {
			const oldest = this.filesAt(one.place, 1e400);
			return PARTS.flatMap((part) => require_criteria.isSameVersion(one[part], oldest[part]) ? oldest[part] ?? [] : []);
		});
		throw new HistoryNeeded(unseen, [...this.#wanted]);
	}
	#recordEdits(time) {
		const { base, result, change } = this.tasks;
		const parts = [];
		for (const file of this.changesAt(time)) {
			const found = change.layout.partOf(file.path);
			if (found) parts.push({
				place: found.place,
				part: found.part,
				file
			});
		}
		if (parts.length === 0) return;
		for (const [key, changes] of require_collections.groupBy(parts, ({ place }) => place.key)) {
			const place = this.places.get(key) ?? changes[0]?.place;
			if (!place) continue;
			const edit = time === 0 ? {
				time,
				before: filesIn(base, place),
				after: filesIn(result, place)
			} : undo(time, this.filesAt(place, 1e400), changes);
			this.places.set(key, place);
			require_collections.remember(this.#edits, key, () => []).push(edit);
			require_collections.remember(this.#editsByTime, time, () => []).push(edit);
		}
	}
	#placesCalled(name, time) {
		const { reader, base } = this.tasks;
		this.#byFolder ??= require_collections.groupBy(this.places.values(), ({ folder }) => require_text.nameKey(node_path.posix.basename(folder)));
		const inFolder = this.#byFolder.get(require_text.nameKey(name.startsWith(".") ? node_path.posix.basename(name) : name));
		if (inFolder?.some((place) => this.filesAt(place, time).dod)) return inFolder;
		this.#byId ??= require_collections.groupBy([...base.values(), ...[...this.#edits.values()].flat().flatMap(({ before, after }) => [before, after])], (files) => require_text.nameKey(reader.idOf(files) ?? ""));
		return (this.#byId.get(require_text.nameKey(name))?.map(({ place }) => place) ?? []).filter((place) => require_text.isSameName(reader.idOf(this.filesAt(place, time)), name));
	}
};
function declaredNames({ commits, context }) {
	return declared("Mnm-Task", commits, context.body);
}
function nameInBranch(branch) {
	return branch ? [node_path.posix.basename(branch)] : [];
}
function namesIn({ merged, subject, message }) {
	if (!merged) throw new HistoryNeeded([]);
	return [declared("Mnm-Task", merged, message), nameInBranch(mergedBranch(subject))];
}
function undo(time, after, changes) {
	const { place, dod, plan, anchors, manifest } = after;
	const before = {
		place,
		dod,
		plan,
		anchors,
		manifest
	};
	for (const { part, file } of changes) if (after[part]?.path === file.path) before[part] = void 0;
	for (const { part, file } of changes) if (file.oldMode !== require_criteria.MODE.absent) before[part] ??= {
		path: file.path,
		mode: file.oldMode,
		oid: file.oldOid
	};
	return {
		time,
		before,
		after
	};
}

Object.defineProperty(exports, "Fields", {
  enumerable: true,
  get: function () {
    return Fields;
  }
});
Object.defineProperty(exports, "HistoryNeeded", {
  enumerable: true,
  get: function () {
    return HistoryNeeded;
  }
});
Object.defineProperty(exports, "PARTS", {
  enumerable: true,
  get: function () {
    return PARTS;
  }
});
Object.defineProperty(exports, "POLICY_PATH", {
  enumerable: true,
  get: function () {
    return POLICY_PATH;
  }
});
Object.defineProperty(exports, "Snapshots", {
  enumerable: true,
  get: function () {
    return Snapshots;
  }
});
Object.defineProperty(exports, "Timeline", {
  enumerable: true,
  get: function () {
    return Timeline;
  }
});
Object.defineProperty(exports, "addressesOf", {
  enumerable: true,
  get: function () {
    return addressesOf;
  }
});
Object.defineProperty(exports, "allowlistOf", {
  enumerable: true,
  get: function () {
    return allowlistOf;
  }
});
Object.defineProperty(exports, "blobsOf", {
  enumerable: true,
  get: function () {
    return blobsOf;
  }
});
Object.defineProperty(exports, "buildChange", {
  enumerable: true,
  get: function () {
    return buildChange;
  }
});
Object.defineProperty(exports, "buildPolicy", {
  enumerable: true,
  get: function () {
    return buildPolicy;
  }
});
Object.defineProperty(exports, "checkoutHashes", {
  enumerable: true,
  get: function () {
    return checkoutHashes;
  }
});
Object.defineProperty(exports, "coAuthorsOf", {
  enumerable: true,
  get: function () {
    return coAuthorsOf;
  }
});
Object.defineProperty(exports, "declared", {
  enumerable: true,
  get: function () {
    return declared;
  }
});
Object.defineProperty(exports, "declaredNames", {
  enumerable: true,
  get: function () {
    return declaredNames;
  }
});
Object.defineProperty(exports, "describeApprovers", {
  enumerable: true,
  get: function () {
    return describeApprovers;
  }
});
Object.defineProperty(exports, "describeCommits", {
  enumerable: true,
  get: function () {
    return describeCommits;
  }
});
Object.defineProperty(exports, "didYouMean", {
  enumerable: true,
  get: function () {
    return didYouMean;
  }
});
Object.defineProperty(exports, "diffPairs", {
  enumerable: true,
  get: function () {
    return diffPairs;
  }
});
Object.defineProperty(exports, "diffTrees", {
  enumerable: true,
  get: function () {
    return diffTrees;
  }
});
Object.defineProperty(exports, "filesIn", {
  enumerable: true,
  get: function () {
    return filesIn;
  }
});
Object.defineProperty(exports, "filesOf", {
  enumerable: true,
  get: function () {
    return filesOf;
  }
});
Object.defineProperty(exports, "hasScope", {
  enumerable: true,
  get: function () {
    return hasScope;
  }
});
Object.defineProperty(exports, "hashMatches", {
  enumerable: true,
  get: function () {
    return hashMatches;
  }
});
Object.defineProperty(exports, "isBelow", {
  enumerable: true,
  get: function () {
    return isBelow;
  }
});
Object.defineProperty(exports, "leavesAs", {
  enumerable: true,
  get: function () {
    return leavesAs;
  }
});
Object.defineProperty(exports, "listsPaths", {
  enumerable: true,
  get: function () {
    return listsPaths;
  }
});
Object.defineProperty(exports, "loginKey", {
  enumerable: true,
  get: function () {
    return loginKey;
  }
});
Object.defineProperty(exports, "lowerTrust", {
  enumerable: true,
  get: function () {
    return lowerTrust;
  }
});
Object.defineProperty(exports, "mergedBranch", {
  enumerable: true,
  get: function () {
    return mergedBranch;
  }
});
Object.defineProperty(exports, "nameInBranch", {
  enumerable: true,
  get: function () {
    return nameInBranch;
  }
});
Object.defineProperty(exports, "nearest", {
  enumerable: true,
  get: function () {
    return nearest;
  }
});
Object.defineProperty(exports, "objectionTo", {
  enumerable: true,
  get: function () {
    return objectionTo;
  }
});
Object.defineProperty(exports, "parseTree", {
  enumerable: true,
  get: function () {
    return parseTree;
  }
});
Object.defineProperty(exports, "reachBetween", {
  enumerable: true,
  get: function () {
    return reachBetween;
  }
});
Object.defineProperty(exports, "readDeepEnough", {
  enumerable: true,
  get: function () {
    return readDeepEnough;
  }
});
Object.defineProperty(exports, "readLog", {
  enumerable: true,
  get: function () {
    return readLog;
  }
});
Object.defineProperty(exports, "requireRole", {
  enumerable: true,
  get: function () {
    return requireRole;
  }
});
Object.defineProperty(exports, "sha256", {
  enumerable: true,
  get: function () {
    return sha256;
  }
});
Object.defineProperty(exports, "skipFor", {
  enumerable: true,
  get: function () {
    return skipFor;
  }
});
Object.defineProperty(exports, "textsOf", {
  enumerable: true,
  get: function () {
    return textsOf;
  }
});
Object.defineProperty(exports, "trailerValues", {
  enumerable: true,
  get: function () {
    return trailerValues;
  }
});
Object.defineProperty(exports, "uncommittedWrites", {
  enumerable: true,
  get: function () {
    return uncommittedWrites;
  }
});