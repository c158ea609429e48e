var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
for (var name in all)
__defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
if (from && typeof from === "object" || typeof from === "function") {
for (let key of __getOwnPropNames(from))
if (!__hasOwnProp.call(to, key) && key !== except)
__defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
}
return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
PARTS: () => PARTS,
POLICY_PATH: () => POLICY_PATH,
TRUST_LEVELS: () => TRUST_LEVELS,
allowlistOf: () => allowlistOf,
buildPolicy: () => buildPolicy,
describeApprovers: () => describeApprovers,
didYouMean: () => didYouMean,
hasScope: () => hasScope,
isBelow: () => isBelow,
listsPaths: () => listsPaths,
loginKey: () => loginKey,
lowerTrust: () => lowerTrust,
objectionTo: () => objectionTo,
requireRole: () => requireRole,
skipFor: () => skipFor,
textsOf: () => textsOf
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
//! src/model/resolution.ts
var TRUST_LEVELS = ["declared", "sequenced", "approved", "base"];
var RANK = { declared: 0, sequenced: 1, approved: 2, base: 2 };
function isBelow(trust, least) {
return RANK[trust] < RANK[least];
}
function lowerTrust(a, b) {
return isBelow(b, a) ? b : a;
}
//! src/model/contract.ts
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
var peq=new Uint32Array(65536),myers_32=(n,r)=>{const l=n.length,a=r.length,d=1<<l-1;let c=-1,i=0,C=l,o=l;for(;o--;)peq[n.charCodeAt(o)]|=1<<o;for(o=0;o<a;o++){let f=peq[r.charCodeAt(o)];const v=f|i;f|=(f&c)+c^c,i|=~(f|c),c&=f,i&d&&C++,c&d&&C--,i=i<<1|1,c=c<<1|~(v|i),i&=v}for(o=l;o--;)peq[n.charCodeAt(o)]=0;return C},myers_x=(n,r)=>{const l=r.length,a=n.length,d=[],c=[],i=Math.ceil(l/32),C=Math.ceil(a/32);for(let t=0;t<i;t++)c[t]=-1,d[t]=0;let o=0;for(;o<C-1;o++){let t=0,s=-1;const A=o*32,p=Math.min(32,a)+A;for(let e=A;e<p;e++)peq[n.charCodeAt(e)]|=1<<e;for(let e=0;e<l;e++){const g=peq[r.charCodeAt(e)],m=c[e/32|0]>>>e&1,h=d[e/32|0]>>>e&1,w=g|t,y=((g|h)&s)+s^s|g|h;let x=t|~(y|s),k=s&y;x>>>31^m&&(c[e/32|0]^=1<<e),k>>>31^h&&(d[e/32|0]^=1<<e),x=x<<1|m,k=k<<1|h,s=k|~(w|x),t=x&w}for(let e=A;e<p;e++)peq[n.charCodeAt(e)]=0}let f=0,v=-1;const u=o*32,M=Math.min(32,a-u)+u;for(let t=u;t<M;t++)peq[n.charCodeAt(t)]|=1<<t;let q=a;for(let t=0;t<l;t++){const s=peq[r.charCodeAt(t)],A=c[t/32|0]>>>t&1,p=d[t/32|0]>>>t&1,e=s|f,g=((s|p)&v)+v^v|s|p;let m=f|~(g|v),h=v&g;q+=m>>>a-1&1,q-=h>>>a-1&1,m>>>31^A&&(c[t/32|0]^=1<<t),h>>>31^p&&(d[t/32|0]^=1<<t),m=m<<1|A,h=h<<1|p,v=h|~(e|m),f=m&e}for(let t=u;t<M;t++)peq[n.charCodeAt(t)]=0;return q},distance=(n,r)=>{if(n.length<r.length){const l=r;r=n,n=l}return r.length===0?n.length:n.length<=32?myers_32(n,r):myers_x(n,r)};
//! src/model/nearest.ts
var MOST_EDITS = 3;
var MOST_CANDIDATES = 2e3;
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
return match === void 0 ? "" : "Did you mean ".concat(match, "? ");
}
//! src/model/policy/roles.ts
var BUILT_IN = {
planner: { aliases: [], kinds: ["planning", "test-record", "trace"], writes: "planning and trace files" },
"test-author": {
aliases: [],
kinds: ["test", "test-record", "trace"],
writes: "tests, their anchors and manifest, and trace files"
},
executor: {
aliases: ["implementer", "integrator"],
kinds: ["product", "test", "trace"],
writes: "product and trace files",
movesPlans: true
},
critic: { aliases: ["verifier", "reviewer", "arbiter"], kinds: [] },
orchestrator: {
aliases: [],
kinds: ["planning", "test-record", "trace", "test", "product"],
writes: "anything",
startsAgents: true,
movesPlans: true
}
};
var Role = class {
constructor(name, powers, settings) {
this.name = name;
this.powers = powers;
this.allow = new import_shared_minimatch_esm_index_min.Matcher(settings.flatMap(({ allow }) => allow));
this.deny = new import_shared_minimatch_esm_index_min.Matcher(settings.flatMap(({ deny }) => deny));
}
name;
powers;
allow;
deny;
mayWrite({ path, kind }) {
return (kind === "bookkeeping" || this.powers.kinds.includes(kind) || this.allow.matches(path)) && !this.deny.matches(path);
}
/** What it may write, to follow the words "may write". */
get remit() {
const texts = (matcher) => matcher.patterns.map(({ text }) => text);
const allowed = [this.powers.writes ?? [], texts(this.allow)].flat().join(", ") || "nothing";
return this.deny.patterns.length > 0 ? "".concat(allowed, ", but not ").concat(texts(this.deny).join(", ")) : allowed;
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
const role = new Role(
name,
powers,
settings.filter((setting) => keys.includes(roleKey(setting.name)))
);
for (const key of keys) this.#byKey.set(key, role);
this.all.push(role);
return role;
};
this.planner = define("planner", BUILT_IN.planner);
this.testAuthor = define("test-author", BUILT_IN["test-author"]);
this.executor = define("executor", BUILT_IN.executor);
define("critic", BUILT_IN.critic);
this.orchestrator = define("orchestrator", BUILT_IN.orchestrator);
for (const { name } of settings) if (!this.find(name)) define(name, { aliases: [], kinds: [] });
}
get names() {
return this.all.map(({ name }) => name);
}
/** By name or alias, in any letter case. */
find(name) {
return this.#byKey.get(roleKey(name));
}
/** The role of writes that state none. `held` are the roles that the policy holds their author to. */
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
const fix = "".concat(didYouMean(name, roles.names), "Use one of: ").concat(roles.names.join(", "), ".");
throw new import_shared_minimatch_esm_index_min.Refusal(location ? "policy-malformed" : "evidence-incomplete", '"'.concat(name, '" is not a role.'), fix, location);
}
function roleKey(name) {
return name.trim().toLowerCase().replace(/[\s_]+/g, "-");
}
//! src/model/policy/protected-files.ts
var ProtectedFiles = class {
patterns;
#builtIn;
#added;
/** A `!` entry in the policy subtracts from its own list, and never from the built-in one. */
constructor(builtIn, added) {
this.patterns = [...builtIn, ...added];
this.#builtIn = new import_shared_minimatch_esm_index_min.Matcher(builtIn.map(inAnyCase));
this.#added = new import_shared_minimatch_esm_index_min.Matcher(added.map(inAnyCase));
}
matches(path) {
const key = (0, import_shared_minimatch_esm_index_min.caseKey)(path);
return this.#builtIn.matches(key) || this.#added.matches(key);
}
decidedBy(path) {
return this.#builtIn.decidedBy((0, import_shared_minimatch_esm_index_min.caseKey)(path)) ?? this.#added.decidedBy((0, import_shared_minimatch_esm_index_min.caseKey)(path));
}
};
function inAnyCase(pattern) {
return { ...pattern, alternatives: pattern.alternatives.map((one) => ({ ...one, path: (0, import_shared_minimatch_esm_index_min.caseKey)(one.path) })) };
}
//! src/model/policy/policy.ts
var POLICY_PATH = ".github/mnm-gate.yml";
var ALWAYS_PROTECTED = [
...[POLICY_PATH, ".github/workflows/**", ".github/actions/**"],
...["CODEOWNERS", ".github/CODEOWNERS", "docs/CODEOWNERS"]
];
var USUAL_TESTS = [
"**/{test,tests,__tests__,__snapshots__,__mocks__,testdata,e2e}/",
// Gradle's source sets, .NET's and Swift's test projects, and RSpec's helpers.
"**/src/{*Test,testFixtures}/",
"**/{Tests,*.Tests}/",
"**/spec/{support/,fixtures/,factories/,helpers/,*_helper.rb}",
"**/*{.test,.spec,_test,_spec}.*",
"**/{test_*,conftest}.py",
"**/*Test{,s}.{java,kt,cs,php,swift}"
];
var NO_POLICY = { file: {}, path: POLICY_PATH };
function loginKey(login) {
return login.trim().replace(/^@/, "").toLowerCase();
}
function buildPolicy(source = NO_POLICY, lineOf) {
const { file, path } = source;
const lines = { ...source.lines };
const locationOf = (...keys2) => ({
path,
line: lines[keys2.join("/")] ??= lineOf?.(keys2)
});
let expanded = 0;
const patterns = (texts, ...keys2) => (texts ?? []).map((text, index) => {
const pattern = (0, import_shared_minimatch_esm_index_min.parsePattern)(text, locationOf(...keys2, index), "policy-malformed");
(0, import_shared_minimatch_esm_index_min.enforceLimit)("patterns", expanded += pattern.alternatives.length, { path });
return pattern;
});
const builtIn = (texts) => texts.map((text) => (0, import_shared_minimatch_esm_index_min.parsePattern)(text));
const keys = (names = []) => names.map(loginKey);
const isTeam = (name) => name.includes("/");
const { approvers = [] } = file;
const teams = approvers.filter(isTeam);
const onTeams = "The policy's approvers lists ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(teams), ", but a workflow's token cannot read who is in a team.");
if (teams.length > 0 && teams.length === approvers.length)
throw new import_shared_minimatch_esm_index_min.Refusal("policy-malformed", onTeams, "List its members' logins.", locationOf("approvers", 0));
const roles = new RoleMap(
Object.entries(file.roles ?? {}).map(([name, { allow, deny }]) => ({
name,
allow: patterns(allow, "roles", name, "allow"),
deny: patterns(deny, "roles", name, "deny")
}))
);
const grants = (login, names) => names.map((name, index) => requireRole({ roles }, name, locationOf("identities", login, index)));
return {
source: { file, path, lines },
notes: teams.length > 0 ? ["".concat(onTeams, " List its members' logins.")] : [],
minTrust: file["min-trust"] ?? "sequenced",
mode: file.mode ?? "enforce",
rules: file.rules ?? {},
generated: new import_shared_minimatch_esm_index_min.Matcher(patterns(file.generated, "generated")),
protected: new ProtectedFiles(builtIn(ALWAYS_PROTECTED), patterns(file.protected, "protected")),
tests: new import_shared_minimatch_esm_index_min.Matcher([...builtIn(USUAL_TESTS), ...patterns(file.tests, "tests")]),
roles,
identities: new Map(
Object.entries(file.identities ?? {}).map(([login, names]) => [loginKey(login), grants(login, names)])
),
governs: {
authors: keys(file.governs?.authors),
branches: new import_shared_minimatch_esm_index_min.Matcher(patterns(file.governs?.branches, "governs", "branches")),
labels: keys(file.governs?.labels),
committers: new import_shared_minimatch_esm_index_min.Matcher(patterns(file.governs?.committers?.map(import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey), "governs", "committers")),
tasks: file.governs?.tasks ?? false
},
exempt: {
authors: keys(file.exempt?.authors),
paths: new import_shared_minimatch_esm_index_min.Matcher(patterns(file.exempt?.paths, "exempt", "paths"))
},
approvers: keys(approvers.filter((name) => !isTeam(name))),
selfApproval: file["self-approval"] ?? false,
reviewAccepts: file["review-accepts"] ?? false,
partial: file.partial ?? false,
headings: { criteria: [], scope: [], deny: [], ...file.headings }
};
}
//! src/model/policy/governance.ts
function skipFor(policy, context, { isAllExempt, isClaimed }) {
const writers = context.author ? [context.author, ...context.pushers ?? []].map(loginKey) : void 0;
if (writers?.every((login) => policy.exempt.authors.includes(login))) {
return { reason: "The policy exempts the author ".concat(context.author ?? "", "."), byAuthor: true };
}
const { authors, branches, labels, committers, tasks } = policy.governs;
const governsByChoice = branches.patterns.length + labels.length + committers.patterns.length > 0 || tasks;
const isGoverned = isClaimed || authors.length === 0 && !governsByChoice || authors.length > 0 && (writers?.some((login) => authors.includes(login)) ?? true) || branches.patterns.length > 0 && (!context.branch || branches.matches(context.branch)) || labels.length > 0 && (context.labels?.some((label) => labels.includes(loginKey(label))) ?? true);
if (!isGoverned)
return { reason: "Nothing under the policy's governs matches this change.", byAuthor: !governsByChoice };
if (isAllExempt) {
return { reason: "The policy exempts every path that changed.", byAuthor: false };
}
return void 0;
}
function objectionTo(login, policy, context) {
if (!policy.selfApproval && context.author && loginKey(login) === loginKey(context.author)) {
return "they are its author, and the policy does not set self-approval";
}
if (!policy.selfApproval && context.coAuthors?.some((one) => loginKey(one) === loginKey(login))) {
return "they asked for it, which makes them its author too, and the policy does not set self-approval";
}
if (policy.approvers.length > 0 && !policy.approvers.includes(loginKey(login))) {
return "they are not among the policy's approvers";
}
return void 0;
}
function describeApprovers({ approvers }) {
return approvers.length > 0 ? approvers.join(" or ") : "a reviewer with write access";
}
//! src/sources/source.ts
var PARTS = ["dod", "plan", "anchors", "manifest"];
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
PARTS,
POLICY_PATH,
TRUST_LEVELS,
allowlistOf,
buildPolicy,
describeApprovers,
didYouMean,
hasScope,
isBelow,
listsPaths,
loginKey,
lowerTrust,
objectionTo,
requireRole,
skipFor,
textsOf
});
