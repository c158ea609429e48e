import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  findingLines,
  findingOf
} from "./chunk-JEZBWOPJ.js";
import {
  findGoverning,
  judgePath,
  judgeWrite,
  requireRole,
  sceneSoFar
} from "./chunk-FHN7TPDS.js";
import "./chunk-FQ6274YE.js";
import {
  MODE,
  PARTS,
  PART_NAMES,
  ROOT_FOLDER,
  Repository,
  TASKS_FOLDER,
  anchorMismatch,
  applyRules,
  contractAmended,
  gatherEvidence,
  isLockfile,
  isProduct,
  requireWorkTree,
  unique,
  withRepository
} from "./chunk-QTYCWY7R.js";
import "./chunk-EW52JDIF.js";
import "./chunk-YHLGNFL3.js";
import "./chunk-Z27TICPV.js";
import "./chunk-TRMBFLTO.js";
import "./chunk-MLUYSDIL.js";
import {
  Refusal
} from "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";

// src/harness/hook/decide.ts
import path3 from "node:path";

// src/harness/hook/real-path.ts
import fs from "node:fs";
import path from "node:path";
var MOST_LINKS = 40;
var SEPARATORS = process.platform === "win32" ? /[\\/]/ : /\//;
function placesOf(given, cwd) {
  const spellings = [path.isAbsolute(given) ? given : `${cwd}${path.sep}${given}`, path.resolve(cwd, given)];
  return unique(
    spellings.flatMap((file) => [follow(file), path.join(follow(path.dirname(file)), path.basename(file))])
  );
}
function follow(file, links = 0) {
  if (links > MOST_LINKS)
    throw new Refusal(
      "evidence-incomplete",
      `${file} leads into a loop of symlinks.`,
      "Write to the file's real path."
    );
  const { root } = path.parse(file);
  let reached = root;
  for (const segment of file.slice(root.length).split(SEPARATORS)) {
    const next = path.join(reached, segment);
    const stats = fs.existsSync(reached) && fs.statSync(reached).isDirectory() ? fs.lstatSync(next, { throwIfNoEntry: false }) : void 0;
    if (stats?.isSymbolicLink()) {
      const target = fs.readlinkSync(next);
      reached = follow(path.isAbsolute(target) ? target : `${reached}${path.sep}${target}`, links + 1);
    } else {
      reached = stats ? fs.realpathSync.native(next) : next;
    }
  }
  return reached;
}
function pathWithin(root, file) {
  const relative = path.relative(root, file).split(path.sep).join("/");
  return /^(\.\.(\/|$)|$)/.test(relative) || path.isAbsolute(relative) ? void 0 : relative;
}
function findWorkTree(folder) {
  if (fs.existsSync(path.join(folder, ".git"))) return folder;
  return path.dirname(folder) === folder ? void 0 : findWorkTree(path.dirname(folder));
}

// src/harness/hook/write-check.ts
import path2 from "node:path";
var NEVER_SCRATCH = /^\.(claude|codex|cursor)\//;
async function checkWrites(scene, given, cwd, role) {
  const root = requireWorkTree(scene.repo);
  const findings = [];
  const inside = [];
  for (const written of given) {
    const places = placesOf(written, cwd).map((place) => ({ place, file: pathWithin(root, place) }));
    const isElsewhere = path2.isAbsolute(written) && !written.includes("..") && !written.startsWith(cwd + path2.sep) && places.every(({ file }) => file === void 0);
    if (isElsewhere && (!role || role === scene.policy.roles.orchestrator)) continue;
    for (const { place, file } of places) {
      if (file !== void 0 && !/(^|\/)\.git(\/|$)/i.test(file)) inside.push(file);
      else
        findings.push(beyondReach(place, file === void 0 ? "Outside the repository." : "Inside git's own folder."));
    }
  }
  const files = unique(inside);
  const governing = await governingFor(scene, files);
  for (const file of governing.scope || role ? files : []) {
    const verdict = await judgeWrite(governing, file, role);
    if (!verdict.allowed && !(verdict.rule === "out-of-scope" && await isScratch(scene, file)))
      findings.push(...findingOf(verdict, governing, role));
  }
  return findings;
}
async function governingFor(scene, files) {
  const { policy, layout } = scene;
  if (!files.some((file) => isProduct(layout.kindOf(file)))) return { scene, policy, layout };
  const governing = await findGoverningAtHand(scene);
  return { ...governing, absence: void 0, scope: governing.scope?.along([...scene.net.keys(), ...files]) };
}
async function findGoverningAtHand(scene) {
  const uncommitted = scene.commits.flatMap(({ oid, writes }) => oid === void 0 ? writes : []);
  try {
    return await findGoverning(scene, !uncommitted.some(({ kind }) => kind === "planning"));
  } catch (error) {
    if (!(error instanceof Refusal) || error.rule !== "task-ambiguous") throw error;
    throw new Refusal(
      error.rule,
      error.message,
      `Name the branch after the task, or start the agent with MNM_GATE_TASK set. ${error.fix}`
    );
  }
}
async function isScratch({ repo }, file) {
  const git = repo.git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
  return !NEVER_SCRATCH.test(file) && (await git.attempt(["check-ignore", "--quiet", "--", `./${file}`])).status === 0;
}
function beyondReach(place, message) {
  return {
    rule: "out-of-scope",
    severity: "error",
    path: place,
    message,
    fix: "Write only files of the working tree that the plan allows."
  };
}

// src/harness/hook/stop-check.ts
async function checkWorkTree(scene, role) {
  if (scene.net.size === 0) return [];
  const { policy, layout, net, commits } = scene;
  const uncommitted = commits.flatMap(({ oid, writes }) => oid === void 0 ? writes : []);
  const outsideRole = uncommitted.filter((write) => role && !role.mayWrite(write));
  const findings = outsideRole.flatMap(
    (write) => findingOf(judgePath(scene, { ...write, isNew: false, role }), scene, role)
  );
  const evidence = await gatherEvidence(scene, true);
  const { scope } = evidence.planOnly ? { scope: void 0 } : await findGoverningAtHand(scene);
  for (const { path: path4, kind, oldMode } of scope ? net.values() : []) {
    const asAuthor = kind === "test" && (role === policy.roles.testAuthor || scope?.contract.anchoredTests.has(path4));
    const question = {
      path: path4,
      kind,
      isNew: oldMode === MODE.absent,
      role: asAuthor ? policy.roles.testAuthor : void 0
    };
    const verdict = judgePath({ policy, layout, scope }, question);
    if (verdict.rule !== "anchor-mismatch") findings.push(...findingOf(verdict, scene));
  }
  findings.push(...applyRules([contractAmended, anchorMismatch], evidence));
  return findings.filter(({ severity }) => severity === "error");
}

// src/harness/hook/decide.ts
var NOT_YOURS = "Undo what you wrote there. If a change is not yours, or was approved, leave it and say so.";
async function decide(call, settings) {
  const cwd = path3.resolve(settings.folder, call.cwd ?? "");
  const targets = call.kind === "write" ? call.paths.map((file) => path3.resolve(cwd, file)) : [];
  const folder = [cwd, settings.projectFolder ?? cwd, ...targets].map(findWorkTree).find(Boolean);
  if (folder === void 0) {
    if (settings.role === void 0 && !call.agentType?.includes("mnm-")) return [];
    throw new Refusal(
      "evidence-incomplete",
      `${cwd} is not in a git repository.`,
      "Start the agent inside the repository."
    );
  }
  return withRepository(Repository.open(folder), async (repo) => {
    const scene = await sceneSoFar(repo, {
      ...settings,
      folder,
      head: await needsWorkTree(repo, call, settings) ? void 0 : "HEAD"
    });
    const role = settings.role === void 0 ? roleOfAgent(scene.policy, call.agentType) : requireRole(scene.policy, settings.role);
    if (call.kind === "start-agent") {
      if (!role || role.powers.startsAgents) return [];
      return [
        `The role ${role.name} may not start other agents: only the orchestrator may. Do the work yourself, or report what is left.`
      ];
    }
    if (scene.policy.mode === "report") return [];
    if (call.kind === "write") return explain("This write is denied.", await checkWrites(scene, call.paths, cwd, role));
    return explainStop(scene, role, settings);
  });
}
function explain(lead, findings, ...closing) {
  return findings.length === 0 ? [] : [lead, ...findingLines(findings), ...closing];
}
async function explainStop(scene, role, settings) {
  const findings = await checkWorkTree(scene, role);
  const own = settings.role === void 0 ? findings.filter(({ rule }) => rule !== "role-violation") : findings;
  return explain("The pull request's check would fail on these files.", own, NOT_YOURS);
}
async function needsWorkTree(repo, call, { dod, plan, spec }) {
  if (call.kind === "stop" || call.kind === "write" && call.paths.some((file) => isLockfile(path3.basename(file))))
    return true;
  const contractFiles = [
    ...PARTS.map((part) => `${ROOT_FOLDER}/${PART_NAMES[part]}`),
    TASKS_FOLDER,
    ...[dod, plan, spec].flatMap((file) => file ?? [])
  ];
  const [dirt, head] = await Promise.all([
    repo.git.output(["status", "--porcelain", "--untracked-files=all", "--", ...contractFiles]),
    repo.findCommit("HEAD")
  ]);
  return dirt !== "" || head === void 0;
}
function roleOfAgent(policy, agentType = "") {
  const name = agentType.slice(agentType.lastIndexOf(":") + 1);
  return /^mnm-/i.test(name) ? requireRole(policy, name.slice("mnm-".length)) : policy.roles.find(name);
}
export {
  decide
};
