import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  Gate,
  HOW_TO_START,
  ROOT_FOLDER,
  Repository,
  WriteScope,
  chooseTask,
  cite,
  commitOfWorkTree,
  entryFor,
  explainBar,
  explainProtection,
  filterAsync,
  findDefaultBase,
  findInForce,
  howToAmend,
  isGrant,
  isProduct,
  listFolders,
  listsPaths,
  loadContract,
  localRequest,
  misspellingOf,
  relocatedSlot,
  relocationFrom,
  scratchCommit,
  slotIn,
  withRepository
} from "./chunk-QTYCWY7R.js";
import {
  didYouMean,
  toNfc
} from "./chunk-YHLGNFL3.js";
import {
  Refusal
} from "./chunk-KTDCL222.js";

// src/rules/path-verdict.ts
function judgePath(jurisdiction, question) {
  const { policy, layout } = jurisdiction;
  const { path, kind = layout.kindOf(path) } = question;
  const blocks = ({ rule: rule2 }) => rule2 !== void 0 && policy.severities[rule2] === "error";
  const isHeard = ({ rule: rule2 }) => rule2 === void 0 || policy.severities[rule2] !== "off";
  const rulingsFor = (role) => [...rulings(jurisdiction, { ...question, role }, kind)].filter(isHeard);
  const all = rulingsFor(question.role);
  const { rule, message, fix, entry, pattern } = all.find(blocks) ?? all[0] ?? { message: "No rule that is on applies." };
  return {
    path,
    kind,
    allowed: !all.some(blocks),
    rule,
    reason: message,
    fix,
    entry,
    decidedBy: pattern && { text: pattern.text, path: pattern.path, line: pattern.line },
    roles: policy.roles.all.filter((role) => !rulingsFor(role).some(blocks)).map(({ name }) => name)
  };
}
function* rulings(jurisdiction, question, kind) {
  const { policy, scope, absence } = jurisdiction;
  const { path, role } = question;
  if (role && !role.mayWrite({ path, kind })) {
    const others = policy.roles.all.filter((other) => other.mayWrite({ path, kind })).map(({ name }) => name);
    const fix = `Leave this file to ${others.join(" or ") || "a person"}, and report what it needs.`;
    const message = `The role ${role.name} may write ${role.remit}.`;
    yield { rule: "role-violation", message, fix, pattern: role.deny.decidedBy(path) };
  }
  if (policy.protected.matches(path) && !scope?.unlocks(path)) {
    yield {
      rule: "protected-path",
      ...explainProtection(path, policy, scope),
      pattern: policy.protected.decidedBy(path)
    };
  }
  if (!isProduct(kind))
    yield { message: `A ${kind === "trace" ? "trace" : "planning"} file: roles hold it, not the write scope.` };
  else if (scope) yield* scopeRulings(scope, question, kind);
  else if (absence) yield { rule: "contract-missing", ...absence };
}
function* scopeRulings(standing, { path, isNew, role }, kind) {
  const { contract, policy } = standing;
  const writesTests = role === policy.roles.testAuthor && kind === "test";
  const anchoredTests = /* @__PURE__ */ new Set([toNfc(path)]);
  const scope = writesTests ? new WriteScope({ ...contract, anchoredTests }, standing.standing, policy) : standing;
  const ground = scope.groundFor(path, isNew);
  const pattern = scope.patternBehind(path, ground);
  if (!isGrant(ground) && !contract.plan && !listsPaths(contract.dod.scope) && !writesTests) {
    yield {
      rule: "plan-missing",
      message: "There is no plan yet, and the DoD lists no path.",
      fix: "Write the plan first."
    };
  } else if (!isGrant(ground)) {
    const { message, fix } = explainBar(scope, ground, pattern);
    const entry = pattern ? void 0 : entryFor(path);
    yield { rule: "out-of-scope", message, fix: misspellingOf(path, scope) + fix, pattern, entry };
  }
  if (!writesTests && contract.anchors.some((anchor) => anchor.path === toNfc(path))) {
    const fix = `Leave it as it is, or anchor a new version ${howToAmend(policy)}.`;
    yield { rule: "anchor-mismatch", message: `Anchored in ${contract.anchorsPath}, so it must not change.`, fix };
  }
  if (isGrant(ground)) yield { message: describeGrant(ground, pattern), pattern };
}
function describeGrant(grant, pattern) {
  const by = pattern ? ` by ${cite(pattern)}` : "";
  switch (grant) {
    case "listed":
      return `In scope${by}.`;
    case "generated":
      return `Generated${by}, so it needs no scope.`;
    case "lockfile":
      return "A lockfile whose package manifest changed in scope.";
    case "anchored-test":
      return `A test, which once anchored needs only the DoD's write scope. Allowed${by}.`;
  }
}

// src/gate/governing.ts
function withScene(change, use) {
  return withRepository(Repository.open(change.folder), async (repo) => use(await sceneSoFar(repo, change)));
}
function withGoverning(change, use) {
  return withScene(change, async (scene) => use(await findGoverning(scene)));
}
async function sceneSoFar(repo, change) {
  return new Gate(repo).survey(await requestSoFar(repo, change));
}
async function requestSoFar(repo, change) {
  if (change.head !== void 0 || await repo.findCommit("HEAD")) {
    return localRequest(repo, {
      ...change,
      base: change.base ?? await findDefaultBase(repo) ?? change.head ?? "HEAD"
    });
  }
  const emptyTree = (await repo.git.output(["mktree"])).trim();
  const root = await scratchCommit(repo, emptyTree, [], "No commit yet");
  const { task, context } = change;
  const workTree = await commitOfWorkTree(repo, root);
  return { base: root, head: root, workTree, task, context, relocation: relocationFrom(change, repo) };
}
async function findGoverning(scene, followsAmendments = false) {
  const { policy, layout, net } = scene;
  const choice = await chooseSlot(scene);
  if ("absence" in choice) return { scene, policy, layout, absence: choice.absence };
  const inForce = await findInForce(scene, choice.slot, false);
  const amended = followsAmendments ? await loadContract(scene, choice.slot, inForce.sides.latest) : void 0;
  const contract = amended ?? inForce.contract;
  if (!contract) return { scene, policy, layout, absence: noDodAt(choice.slot.paths.dod) };
  return { scene, policy, layout, inForce, scope: new WriteScope(contract, inForce, policy, [...net.keys()]) };
}
async function chooseSlot(scene) {
  const relocated = await relocatedSlot(scene);
  const choice = await chooseTask(scene, relocated);
  if ("slot" in choice) return choice;
  if (choice.misnamed) throw new Refusal("task-ambiguous", choice.absence.message, choice.absence.fix);
  const spent = relocated ? [relocated] : await slotsWithDod(scene);
  if (spent.length === 0) return { absence: noDodAt(".mnm/dod.lock.md or under .mnm/tasks/") };
  const slot = spent.length === 1 ? spent[0] : spent.find(({ folder }) => folder === ROOT_FOLDER);
  return slot && scene.policy.severities["contract-missing"] !== "off" ? { slot } : choice;
}
function noDodAt(place) {
  return { message: `There is no DoD at ${place}.`, fix: HOW_TO_START };
}
async function slotsWithDod(scene) {
  const slots = (await listFolders(scene)).map(slotIn);
  return filterAsync(slots, async ({ paths }) => await scene.files.find(scene.span.base, paths.dod) !== void 0);
}
async function judgeWrite(governing, path, role) {
  const { repo, span } = governing.scene;
  return judgePath(governing, { path, role, isNew: await repo.entryAt(span.origin, path) === void 0 });
}
function requireRole({ roles }, name) {
  const role = roles.find(name);
  if (role) return role;
  const fix = `${didYouMean(name, roles.names)}Use one of: ${roles.names.join(", ")}.`;
  throw new Refusal("evidence-incomplete", `"${name}" is not a role.`, fix);
}

export {
  judgePath,
  withScene,
  withGoverning,
  sceneSoFar,
  findGoverning,
  chooseSlot,
  judgeWrite,
  requireRole
};
