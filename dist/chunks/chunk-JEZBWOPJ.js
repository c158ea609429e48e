import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  judgePath
} from "./chunk-FHN7TPDS.js";
import {
  groupsOf,
  outlineOf
} from "./chunk-FQ6274YE.js";
import {
  MODE,
  diffTrees,
  filterAsync,
  readLog
} from "./chunk-QTYCWY7R.js";

// src/harness/findings-text.ts
var MOST_PER_RULE = 20;
function findingLines(findings) {
  return groupsOf(findings).flatMap((group) => {
    const { remedies, findingsLeftOut } = outlineOf(group, MOST_PER_RULE);
    return [
      ...remedies.flatMap(({ fix, problems }) => [
        ...problems.flatMap(({ message, findings: alike }) => [
          `${group.severity} ${group.rule}: ${message}`,
          ...alike.flatMap(({ path }) => path === void 0 ? [] : `  ${path}`)
        ]),
        `  Fix: ${fix}`
      ]),
      ...findingsLeftOut > 0 ? [`  And ${findingsLeftOut} more.`] : []
    ];
  });
}

// src/harness/phase/writes.ts
async function findPhaseWrites(repo, span, before, after) {
  const inTree = await diffTrees(repo, before.tree, after.tree);
  const isAbsentFrom = (treeish) => async (change) => !await holds(repo, treeish, change);
  const { head } = after;
  if (head === void 0 || head === before.head) {
    return { lasting: inTree, undone: [], uncommitted: await filterAsync(inTree, isAbsentFrom(head)), commits: [] };
  }
  const start = before.head ?? span.base;
  const inHead = await filterAsync(await diffTrees(repo, start, head), isAbsentFrom(before.tree));
  const inherited = await inheritedFromBase(repo, span, head);
  const isOwn = ({ path, newMode, newOid }) => inherited.get(path) !== newMode + newOid;
  const lasting = new Map([...inHead, ...inTree].filter(isOwn).map((change) => [change.path, change]));
  const commits = await readLog(repo, ["--diff-merges=off", "--reverse", head, `^${start}`, `^${span.base}`]);
  const passing = await filterAsync(
    commits.flatMap(({ writes }) => writes),
    isAbsentFrom(before.tree)
  );
  return {
    lasting: [...lasting.values()],
    undone: [
      ...new Map(passing.filter(({ path }) => !lasting.has(path)).map((change) => [change.path, change])).values()
    ],
    uncommitted: await filterAsync(inTree.filter(isOwn), isAbsentFrom(head)),
    commits: commits.map(({ oid }) => oid)
  };
}
async function inheritedFromBase(repo, { base, mergeBase }, head) {
  const now = (await repo.git.attempt(["merge-base", base, head])).stdout.trim();
  const changes = now === "" || now === mergeBase ? [] : await diffTrees(repo, mergeBase, now);
  return new Map(changes.map(({ path, newMode, newOid }) => [path, newMode + newOid]));
}
async function holds(repo, treeish, { path, newMode, newOid }) {
  const entry = treeish === void 0 ? void 0 : await repo.entryAt(treeish, path);
  return entry && entry.mode !== MODE.folder ? entry.mode === newMode && entry.oid === newOid : newMode === MODE.absent;
}

// src/harness/phase/judge-phase.ts
async function judgePhase(repo, governing, role, before, writes) {
  const { scene, policy, layout } = governing;
  const lasting = layout.classify(writes.lasting);
  const scope = governing.scope?.along([...scene.net.keys(), ...lasting.map(({ path }) => path)]);
  const isNew = ({ path, oldMode }) => (scene.net.get(path)?.oldMode ?? oldMode) === MODE.absent;
  const judge = (jurisdiction, write) => judgePath(jurisdiction, { path: write.path, kind: write.kind, isNew: isNew(write), role });
  const takesBack = async (write) => await holds(repo, scene.span.origin, write) && holds(repo, before.head, { path: write.path, newMode: write.oldMode, newOid: write.oldOid });
  const findings = [];
  for (const write of lasting) {
    const verdict = judge({ policy, layout, scope }, write);
    if (verdict.rule === "role-violation" || verdict.rule && !await takesBack(write))
      findings.push(...findingOf(verdict, governing, role));
  }
  for (const write of layout.classify(writes.undone).filter((undone) => !role.mayWrite(undone))) {
    const undone = { severity: "warning", fix: "Nothing to do: a later commit of the phase undid it." };
    findings.push(
      ...findingOf(judge({ policy, layout }, write), governing, role).map((finding) => ({ ...finding, ...undone }))
    );
  }
  return findings;
}
function findingOf({ rule, reason, fix = "", path, entry }, { policy }, role) {
  const severity = rule && policy.severities[rule];
  if (!rule || !severity || severity === "off") return [];
  return [{ rule, severity, message: reason, fix, path, role: role?.name, entry }];
}

export {
  findingLines,
  findPhaseWrites,
  judgePhase,
  findingOf
};
