import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  asLines
} from "./chunk-C4LSVTDX.js";
import {
  ProjectFiles,
  readStack
} from "./chunk-XKPIYZJB.js";
import {
  statePath
} from "./chunk-CMYG6ANE.js";
import {
  chooseSlot,
  withScene
} from "./chunk-FHN7TPDS.js";
import {
  contextSchema
} from "./chunk-FKSV2VCO.js";
import {
  reportSchema
} from "./chunk-BXIBYVU6.js";
import {
  readBounded,
  readTextFile
} from "./chunk-HJQMIU22.js";
import {
  describeFailure
} from "./chunk-JZSZQQDQ.js";
import {
  writeAtomically
} from "./chunk-GXLFQ2ET.js";
import {
  describeLocation,
  placeOf
} from "./chunk-SVIYIIWC.js";
import {
  renderJson
} from "./chunk-HIC7TY7J.js";
import {
  policySchema
} from "./chunk-ASUFU7SW.js";
import {
  PART_NAMES,
  PLANS_FOLDER,
  ROOT_FOLDER,
  Repository,
  TASKS_FOLDER,
  WriteScope,
  applyEdits,
  applyRules,
  blockTokens,
  contractFolderOf,
  criterionUnknown,
  criterionUnmapped,
  fieldsNamed,
  hashMatches,
  holdsCriteria,
  isPlaceholder,
  isRegularFile,
  isSameName,
  labelOf,
  listFolders,
  loadContract,
  malformed,
  mapCriteria,
  modify,
  parse,
  parseJson,
  placeholdersIn,
  planInconsistent,
  planSchema,
  quoted,
  readAnchors,
  readDod,
  readOutline,
  readPlan,
  requireInside,
  scopeTooBroad,
  sha256,
  slotIn,
  splitTitle,
  standsApart,
  taskIdOf,
  tierIn,
  traceCriteria,
  unfilled,
  unique,
  versionsAt,
  withRepository,
  withoutMarker
} from "./chunk-QTYCWY7R.js";
import {
  forLog
} from "./chunk-FRTSDDU3.js";
import {
  EXIT
} from "./chunk-EW52JDIF.js";
import {
  POLICY_PATH,
  validate
} from "./chunk-YHLGNFL3.js";
import {
  enforceLimit
} from "./chunk-Z27TICPV.js";
import {
  decodeText,
  listed
} from "./chunk-TRMBFLTO.js";
import {
  array,
  object,
  optional,
  toJSONSchema,
  unknown
} from "./chunk-MLUYSDIL.js";
import {
  Refusal
} from "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";

// src/harness/json-edit.ts
function withValue(text, keys, value) {
  const formattingOptions = { insertSpaces: true, tabSize: 2, eol: text.includes("\r\n") ? "\r\n" : "\n" };
  return applyEdits(text, modify(text, keys, value, { formattingOptions }));
}

// src/harness/planning/anchor-file.ts
function withAnchors(existing, file, anchors) {
  let text = existing ?? "{}\n";
  const { entries: entries2 } = readAnchors(text, file);
  for (const { key, path, sha } of anchors) {
    const standing = entries2.filter((entry) => entry.path === path.normalize("NFC"));
    for (const { keys } of standing) text = withValue(text, [...keys, "sha"], sha);
    if (standing.some(({ keys }) => key !== "tests" || keys[0] === key)) continue;
    text = withValue(text, placeFor(key, parse(text)[key], file), { path, sha });
  }
  return text;
}
function placeFor(key, current, file) {
  if (key === "dod" || key === "plan") return [key];
  if (current === void 0 || Array.isArray(current)) return [key, -1];
  throw new Refusal("contract-malformed", `${key} is not a list.`, `Write it as "${key}": [].`, { path: file });
}

// src/harness/planning/rejection.ts
import fs from "node:fs";
var LastRejection = class {
  #file;
  constructor({ places }, { dodHashes }) {
    this.#file = statePath(places.gitDir, `rejection-${dodHashes[0] ?? ""}.txt`);
  }
  read() {
    return fs.existsSync(this.#file) ? fs.readFileSync(this.#file, "utf8") : void 0;
  }
  save(text) {
    writeAtomically(this.#file, text);
  }
  clear() {
    fs.rmSync(this.#file, { force: true });
  }
};

// src/harness/planning/reply.ts
function planInReply(reply, source) {
  const text = reply.replace(/\r\n?/g, "\n");
  const fences = blockTokens(text).filter(({ type, content }) => type === "fence" && /^\s*(\{|\/[/*])/.test(content));
  const plans = fences.length > 1 ? fences.filter(({ content }) => content.includes("acceptance_slice_map")) : fences;
  const [fence, second] = plans;
  if (second) {
    const location = { path: source, line: (second.map?.[0] ?? 0) + 1 };
    throw new Refusal("contract-malformed", "The reply holds more than one plan.", "Reply with exactly one.", location);
  }
  if (fence) return "\n".repeat((fence.map?.[0] ?? 0) + 1) + fence.content;
  const start = text.search(/\{\s*["/]/);
  if (start < 0) {
    const fix = "Reply with one JSON object that has files_to_touch, write_scope_allowlist and acceptance_slice_map.";
    throw new Refusal("contract-malformed", "The reply holds no JSON object.", fix, { path: source, line: 1 });
  }
  const end = text.lastIndexOf("}");
  return text.slice(0, start).replace(/[^\n]/g, "") + text.slice(start, end > start ? end + 1 : void 0);
}

// src/harness/planning/working-contract.ts
var HOW_TO_FREEZE = "Run mnm-gate new TASK, fill the draft in, and run mnm-gate freeze.";
async function readFrozenTask(scene) {
  const choice = await chooseSlot(scene);
  if ("absence" in choice) throw new Refusal("evidence-incomplete", choice.absence.message, HOW_TO_FREEZE);
  const { slot } = choice;
  const { dod, anchors } = await versionsAt(scene, slot, scene.span.head);
  const contract = await loadContract(scene, slot, { dod, anchors });
  if (!dod || !contract)
    throw new Refusal("evidence-incomplete", `There is no DoD at ${slot.paths.dod}.`, HOW_TO_FREEZE);
  const bytes = await scene.files.bytes(dod, "dodBytes");
  if (contract.anchors.some(({ path, sha }) => path === dod.path && !hashMatches(sha, bytes))) {
    const fix = `Restore it, or freeze it again: mnm-gate freeze ${dod.path}`;
    throw new Refusal("contract-malformed", "The DoD has changed since it was frozen.", fix, { path: dod.path });
  }
  return { slot, contract };
}

// src/harness/planning/accept-plan.ts
var MOST_FAULTS = 30;
async function acceptPlan(scene, readReply, source) {
  const { contract } = await readFrozenTask(scene);
  const lastRejection = new LastRejection(scene.repo, contract);
  const reject = (faults) => {
    const rejection = `MALFORMED_RETURN: the plan was not saved. Correct this and reply with the whole plan.
${describe(faults)}`;
    lastRejection.save(rejection);
    return { rejection };
  };
  let json;
  let plan2;
  try {
    json = planInReply(await readReply(), source);
    plan2 = readPlan(json, source);
  } catch (error) {
    if (error instanceof Refusal && error.rule !== "evidence-incomplete") return reject([error.toFinding()]);
    throw error;
  }
  const findings = await checkPlan(scene, { ...contract, plan: plan2 }, plan2);
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return reject(errors);
  const { planPath: path, anchorsPath } = contract;
  const project = new ProjectFiles(scene.repo);
  const text = `${JSON.stringify(parseJson(json, { path: source, rule: "contract-malformed" }).value, null, 2)}
`;
  const sha = sha256(text);
  const anchors = withAnchors(project.text(anchorsPath), anchorsPath, [{ key: "plan", path, sha }]);
  project.write(path, text);
  project.write(anchorsPath, anchors);
  lastRejection.clear();
  return { path, sha, warnings: describe(findings) };
}
async function checkPlan(scene, contract, plan2) {
  const apply = async (rules, judged) => {
    const { policy } = scene;
    const standing = { trust: "sequenced", spent: false };
    const trace = await traceCriteria(scene, judged, /* @__PURE__ */ new Set(), true);
    const scope = new WriteScope(judged, standing, policy);
    const contracts = [
      {
        contract: judged,
        scope,
        trace,
        trust: standing.trust,
        frozenTrust: standing.trust,
        approvedBy: [],
        product: [],
        brokenAnchors: []
      }
    ];
    return applyRules(rules, {
      policy,
      contracts,
      planOnly: true,
      draft: false,
      orderKnown: true,
      net: /* @__PURE__ */ new Map(),
      commits: [],
      amendments: [],
      newUnlocks: /* @__PURE__ */ new Map()
    });
  };
  const findings = await apply([criterionUnmapped, criterionUnknown, planInconsistent, scopeTooBroad], contract);
  const owed = mapCriteria(contract).filter(({ files, verifyOnly }) => !verifyOnly && files.length > 0);
  const filesToTouch = owed.flatMap(({ files }) => files);
  const unwritable = new Set(
    (await apply([planInconsistent], { ...contract, plan: { ...plan2, filesToTouch } })).map(({ path }) => path)
  );
  const hopeless = owed.filter(({ files }) => files.every(({ text, negated }) => negated || unwritable.has(text)));
  return [
    ...findings,
    ...hopeless.map(({ criterion, files }) => ({
      rule: "plan-inconsistent",
      severity: "error",
      path: plan2.path,
      line: files[0]?.line,
      message: `Every file of criterion ${criterion.id} is outside the write scope.`,
      fix: "Map it to a file that may be written or, if it needs no change, list it under verify_only."
    }))
  ];
}
function describe(findings) {
  const lines = findings.slice(0, MOST_FAULTS).map((finding) => `- ${describeLocation(placeOf(finding)) ?? "reply"}: ${finding.message} ${finding.fix}`);
  return asLines(findings.length > MOST_FAULTS ? [...lines, `- And ${findings.length - MOST_FAULTS} more.`] : lines);
}

// src/harness/planning/anchor.ts
async function anchorFiles(scene, given) {
  const { repo, span, policy } = scene;
  const { contract } = await readFrozenTask(scene);
  const refuse = (path, message, fix) => {
    throw new Refusal("evidence-incomplete", message, fix, { path });
  };
  const paths = [];
  for (const path of given.map((written) => requireInside(written, repo))) {
    const files = await repo.listFiles(span.head, path);
    if (files.length === 0) refuse(path, "There is no such file, or git ignores it.", "Check the path.");
    paths.push(...files);
  }
  enforceLimit("patterns", paths.length);
  const anchors = [];
  for (const path of unique(paths)) {
    const entry = await repo.entryAt(span.head, path);
    if (path === contract.anchorsPath) refuse(path, "The anchors file cannot hold its own hash.", "Leave it out.");
    if (!entry || !isRegularFile(entry.mode))
      return refuse(path, "This is a symlink or a submodule.", "Anchor the file itself.");
    enforceLimit("anchoredBytes", await repo.blobSize(entry.oid), { path });
    const key = path === contract.planPath ? "plan" : policy.tests.matches(path) ? "tests" : "recipes";
    anchors.push({ key, path, sha: sha256(await repo.readBlob(entry.oid)) });
  }
  const project = new ProjectFiles(repo);
  const file = contract.anchorsPath;
  project.write(file, withAnchors(project.text(file), file, anchors));
  return { file, anchors };
}

// src/harness/planning/brief-text.ts
function renderBrief(brief2) {
  const { scope, contextPayload: context, stack } = brief2;
  const payload = [
    `The DoD:

${fenced(context.dod, "markdown")}`,
    ...context.anchors === null ? [] : [`Its anchors:

${fenced(context.anchors, "json")}`],
    ...context.lastRejection === void 0 ? [] : [`The last reply was rejected:

${fenced(context.lastRejection, "text")}`]
  ];
  const stackLines = stack.map(
    ({ name, manifest, testCommand }) => forLog(`- ${name} (${manifest}). Test command: ${testCommand ?? "none shown"}`)
  );
  const sections = {
    Owner: brief2.owner,
    Scope: forLog(`${scope.dod}, SHA-256 ${scope.sha}`),
    Action: brief2.action,
    "Context payload": payload.join("\n\n"),
    Verify: brief2.verify,
    Done: brief2.done,
    "Termination condition": brief2.terminationCondition,
    Evidence: brief2.evidence,
    "Write boundary": brief2.writeBoundary,
    "Conflict boundary": brief2.conflictBoundary,
    Tools: brief2.tools,
    "Criterion ids": forLog(brief2.criterionIds.join(", ")),
    Stack: stackLines.join("\n") || "No manifest in the repository's root shows one.",
    "Plan schema": fenced(renderJson(brief2.planSchema), "json"),
    "Standing rule": brief2.standingRule
  };
  return `# Planner's brief
${Object.entries(sections).map(([title, text]) => `
## ${title}

${text}
`).join("")}`;
}
function fenced(text, language) {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  const lines = text.trimEnd().split(/\r\n?|\n/).map((line) => forLog(line.replaceAll("	", "    ")));
  return [fence + language, ...lines, fence].join("\n");
}

// src/gate/json-schemas.ts
var SCHEMAS = { plan: planSchema, policy: policySchema, context: contextSchema, report: reportSchema };
var SCHEMA_NAMES = Object.keys(SCHEMAS);
function jsonSchemaOf(name) {
  return { title: `mnm-gate ${name}`, ...toJSONSchema(SCHEMAS[name], { target: "draft-7", io: "input" }) };
}

// src/harness/planning/brief.ts
async function writeBrief(scene) {
  const { contract } = await readFrozenTask(scene);
  const { dod, dodHashes, anchorsPath } = contract;
  const project = new ProjectFiles(scene.repo);
  return {
    schema: 1,
    owner: "planner",
    scope: { dod: dod.path, sha: dodHashes[0] ?? "" },
    action: "Plan the work that meets this DoD: the files to touch in order, the narrowest allowlist that covers them, and the files that serve each criterion.",
    contextPayload: {
      dod: project.text(dod.path, "dodBytes") ?? "",
      anchors: project.text(anchorsPath) ?? null,
      lastRejection: new LastRejection(scene.repo, contract).read()
    },
    verify: "mnm-gate plan accept checks your reply against the plan's schema and the DoD.",
    done: "Every criterion id maps to at least one file, no other id is used, and every file to be written is inside both your allowlist and the DoD's write scope.",
    terminationCondition: "Stop after one reply. If no plan can meet the DoD, say why in place of a plan: the DoD is not yours to change.",
    evidence: "Your reply is one JSON object that fits the plan's schema.",
    writeBoundary: "none",
    conflictBoundary: "none",
    tools: "read only",
    criterionIds: dod.criteria.map(({ id }) => id),
    stack: readStack(project),
    planSchema: jsonSchemaOf("plan"),
    standingRule: "Planning runs on the strongest model at hand."
  };
}

// src/harness/planning/draft.ts
var DRAFTS_FOLDER = `${PLANS_FOLDER}/drafts`;
function isFolderName(task) {
  return /^[\p{L}\p{N}](?:[\p{L}\p{N}._-]{0,98}[\p{L}\p{N}])?$/u.test(task);
}
function draftPathOf(task) {
  return `${DRAFTS_FOLDER}/${task}.md`;
}
function writeDraft(project, task) {
  if (!isFolderName(task)) {
    throw new Refusal(
      "evidence-incomplete",
      `"${task}" cannot name a task.`,
      "Use letters, digits, dots and dashes, as in invoice-reminders."
    );
  }
  const path = draftPathOf(task);
  if (project.has(path)) {
    throw new Refusal(
      "evidence-incomplete",
      "This draft exists, and was left as it is.",
      "Edit it, or choose another name.",
      { path }
    );
  }
  project.write(path, template(task));
  return path;
}
function template(task) {
  return `# DoD: ${task}

<!-- Replace everything in angle brackets, then run: mnm-gate freeze -->
<!-- Tier is T, L, M, H or C, from trivial to critical. T and L need no plan. -->

Tier: M
Task: ${task}

## Goal

<one sentence on what the change must achieve>

## Acceptance criteria

- **A1** <a result that can be checked>

## Non-goals

- <what this task leaves alone, or None>

## Write-scope

<!-- One path, folder or glob to a bullet, tests included. -->

- <path>

## Assumptions

- <what is taken for granted, or None>

## Budget

- <the time or the attempts that the task may take>
`;
}

// src/harness/planning/freeze.ts
import fs2 from "node:fs";
import { posix } from "node:path";

// src/contract/dod/completeness.ts
var MOST_PLACEHOLDERS = 100;
var PARTS = [
  { heading: "Goal", content: "one sentence on what the change must achieve", find: named(/^(?:goals?|objective)$/) },
  { heading: "Acceptance criteria", content: "one bullet for each criterion", find: criteriaParts },
  { heading: "Non-goals", content: 'what is left out, or "None"', find: named(/^(?:non ?goals?|out of scope)$/) },
  { heading: "Write-scope", content: 'one bullet for each path, or "Left to the plan"', find: scopeParts },
  { heading: "Assumptions", content: 'what is taken for granted, or "None"', find: named(/^assumptions?$/) },
  { heading: "Budget", content: "the time or the attempts that the task may take", find: named(/^budgets?$/) }
];
function freezeFaults(text, path, headings) {
  let outline;
  try {
    outline = readOutline(text, path, headings);
  } catch (error) {
    if (error instanceof Refusal) return [error];
    throw error;
  }
  const faults = [
    ...PARTS.flatMap((part) => partFaults(part, outline, path)),
    ...tierFaults(outline, path),
    ...placeholderFaults(outline, path)
  ];
  return faults.sort((a, b) => (a.location.line ?? 0) - (b.location.line ?? 0));
}
function partFaults(part, outline, path) {
  const { heading, content } = part;
  const found = part.find(outline);
  if (found.some(({ filled }) => filled)) return [];
  const [first] = found;
  if (first) return [malformed(`The ${heading} section is empty.`, `Write ${content}.`, { path, line: first.line })];
  return [malformed(`There is no ${heading} section.`, `Add "## ${heading}" with ${content}.`, { path, line: 1 })];
}
function saysSomething({ kind, text }) {
  return kind !== "heading" && /[\p{L}\p{N}*]/u.test(withoutMarker(text));
}
function named(names) {
  return ({ lines }) => {
    const found = [];
    let open;
    for (const line of lines) {
      if (line.kind === "code" || line.kind === "row") {
        if (open) open.occurrence.filled = true;
        continue;
      }
      const label = line.kind === "heading" || line.depth <= 1 ? labelOf(line.text) : void 0;
      const level = line.level ?? Infinity;
      if (open && (line.kind === "heading" || label && standsApart(line)) && level <= open.level) open = void 0;
      const title = line.kind === "heading" ? line.text : label?.name;
      if (title !== void 0 && names.test(splitTitle(title).name)) {
        open = { occurrence: { line: line.line, filled: (label?.rest ?? "") !== "" }, level };
        found.push(open.occurrence);
      } else if (open && saysSomething(line)) open.occurrence.filled = true;
    }
    return found;
  };
}
function criteriaParts({ sections }) {
  return sections.filter(({ kind, name }) => holdsCriteria(kind) && name !== "").map(({ opener, lines }) => ({
    line: opener.line,
    filled: lines.some((line) => line.kind === "heading" || saysSomething(line))
  }));
}
function scopeParts({ sections, frontMatter }) {
  if (/^(?:allowed[_-]?paths|write[_-]?scope):/im.test(frontMatter)) return [{ line: 1, filled: true }];
  return sections.filter(({ kind }) => kind === "scope").map(({ opener, lines }) => ({
    line: opener.line,
    filled: lines.some((line) => line.kind === "heading" || saysSomething(line))
  }));
}
function tierFaults({ frontMatter, lines, sections }, path) {
  const declared = frontMatter.split("\n").flatMap((text, index) => {
    return /^tier:/i.test(text) ? [
      {
        value: text.slice(5).replace(/["']| #.*/g, "").trim(),
        line: index + 2
      }
    ] : [];
  });
  const fields = [...declared, ...fieldsNamed("tier", lines, sections)];
  if (fields.some(({ value }) => tierIn(value) !== void 0 || isPlaceholder(value))) return [];
  const [first] = fields;
  const cure = 'Write "Tier: M" under the title, with one of T, L, M, H and C.';
  if (!first) return [malformed("There is no Tier line.", cure, { path, line: 1 })];
  const cause = first.value === "" ? "The Tier is empty." : `${quoted(first.value)} is not a Tier.`;
  return [malformed(cause, cure, { path, line: first.line })];
}
function placeholderFaults({ frontMatter, lines }, path) {
  const paragraphs = frontMatter.split("\n").map((text, index) => [{ text: text.replace(/(?:^| )#.*/, ""), line: index + 2 }]);
  for (const line of lines) {
    if (line.kind === "code") continue;
    if (line.continues) paragraphs.at(-1)?.push(line);
    else paragraphs.push([line]);
  }
  const found = paragraphs.flatMap((paragraph) => {
    let index = 0;
    let lineEnd = paragraph[0]?.text.length ?? 0;
    return placeholdersIn(paragraph.map(({ text }) => text).join("\n")).map(({ text, offset }) => {
      while (offset > lineEnd) lineEnd += (paragraph[++index]?.text.length ?? 0) + 1;
      return { text, line: paragraph[index]?.line ?? 1 };
    });
  });
  return found.slice(0, MOST_PLACEHOLDERS).map(({ text, line }) => unfilled(text, { path, line }));
}

// src/harness/planning/freeze.ts
async function freezeDod(scene, given, parallel) {
  const project = new ProjectFiles(scene.repo);
  const source = findDraft(scene, project, given);
  const bytes = project.bytes(source, "dodBytes");
  const text = decodeText(bytes);
  const faults = freezeFaults(text, source, scene.policy.headings);
  if (faults.length > 0) return faults;
  const dod = await readDod(text, source, scene.policy.headings);
  const inPlace = contractFolderOf(source);
  const standingId = inPlace === void 0 ? void 0 : await idInWorkTree(scene, slotIn(inPlace));
  const task = dod.task ?? standingId ?? posix.basename(source, posix.extname(source));
  const folder = inPlace ?? await chooseFolder(scene, task, parallel);
  const [path, anchorsPath] = [`${folder}/${PART_NAMES.dod}`, `${folder}/${PART_NAMES.anchors}`];
  const digest = sha256(bytes);
  const existing = project.text(anchorsPath) ?? `${JSON.stringify({ task_id: task, dod: {}, tests: [] }, null, 2)}
`;
  const anchors = withValue(withAnchors(existing, anchorsPath, [{ key: "dod", path, sha: digest }]), ["task_id"], task);
  project.write(path, bytes);
  project.write(anchorsPath, anchors);
  if (source.startsWith(`${DRAFTS_FOLDER}/`)) fs2.rmSync(project.locate(source));
  const { status } = await scene.repo.git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } }).attempt(["check-ignore", "--quiet", path]);
  return { task, path, digest, needsPlan: dod.tier !== "T" && dod.tier !== "L", isIgnored: status === 0 };
}
function findDraft({ repo }, project, given) {
  const drafts = project.list(DRAFTS_FOLDER).flatMap((name) => name.endsWith(".md") ? `${DRAFTS_FOLDER}/${name}` : []);
  const usual = drafts.length > 0 ? drafts : [slotIn(ROOT_FOLDER).paths.dod];
  const candidates = given === void 0 ? usual : [isFolderName(given) && project.has(draftPathOf(given)) ? draftPathOf(given) : requireInside(given, repo)];
  const [only, ...others] = candidates.filter(
    (path) => fs2.statSync(project.locate(path), { throwIfNoEntry: false })?.isFile()
  );
  if (only !== void 0 && others.length === 0) return only;
  const fix = drafts.length > 0 ? `Name one of: ${listed(drafts, 10)}.` : "Start one with mnm-gate new TASK.";
  throw new Refusal(
    "evidence-incomplete",
    only === void 0 ? `There is no draft ${given ?? "to freeze"}.` : "There are several drafts.",
    fix
  );
}
async function chooseFolder(scene, task, parallel) {
  const folders = await listFolders(scene);
  const ids = await Promise.all(folders.map((folder2) => idInWorkTree(scene, slotIn(folder2))));
  const own = folders.find((_, index) => isSameName(ids[index], task));
  if (own !== void 0) return own;
  if (!parallel && ids.every((id) => id === void 0)) return ROOT_FOLDER;
  const folder = `${TASKS_FOLDER}/${task}`;
  if (isFolderName(task) && ids[folders.indexOf(folder)] === void 0) return folder;
  const fix = "Change the DoD's Task line to a new name of letters, digits and dashes.";
  throw new Refusal("evidence-incomplete", `The task "${task}" cannot have the folder ${folder}.`, fix);
}
async function idInWorkTree(scene, slot) {
  return taskIdOf(scene, slot, await versionsAt(scene, slot, scene.span.head));
}

// src/harness/setup/claude-settings.ts
var SETTINGS_PATH = ".claude/settings.json";
var HOOKS = {
  // Any other exit code lets the write through, such as a shell's 127 where mnm-gate is not installed.
  PreToolUse: {
    matcher: "Write|Edit|MultiEdit|NotebookEdit|Task|Agent",
    hooks: [{ type: "command", command: "mnm-gate hook || exit 2" }]
  },
  Stop: { hooks: [{ type: "command", command: "mnm-gate hook" }] },
  SubagentStop: { hooks: [{ type: "command", command: "mnm-gate hook" }] }
};
var entries = optional(array(unknown()));
var settingsSchema = object({
  hooks: optional(object({ PreToolUse: entries, Stop: entries, SubagentStop: entries }))
});
function withHooks(existing = "") {
  let text = existing.trim() === "" ? "{}\n" : existing;
  const source = { path: SETTINGS_PATH, rule: "evidence-incomplete" };
  const { hooks } = validate(settingsSchema, parseJson(text, source), source);
  for (const event of Object.keys(HOOKS)) {
    if (!/mnm-gate\S* hook/.test(JSON.stringify(hooks?.[event] ?? [])))
      text = withValue(text, ["hooks", event, -1], HOOKS[event]);
  }
  return text;
}

// src/harness/setup/templates.ts
var WORKFLOW = `name: mnm-gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, labeled, unlabeled]
  pull_request_review:
  issue_comment:
  merge_group:

permissions: {}

jobs:
  mnm-gate:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read # fetch the change
      pull-requests: read # read approvals and waivers
      checks: write # show more than ten annotations
      actions: write # re-run the check after an approval or a waiver
    steps:
      - uses: mnm-gate/mnm-gate@v1
        # A comment's run belongs to the default branch, which must not turn red.
        continue-on-error: \${{ github.event_name == 'issue_comment' }}
`;
function policyText(report) {
  return `# mnm-gate's policy. A pull request is judged by the default branch's copy, never by its own.

# enforce: a failing change is blocked. report: it gets the same findings, and is not blocked.
mode: ${report ? "report" : "enforce"}

exempt:
  authors: ["dependabot[bot]"]

# Judge only these authors' pull requests. Without it, everyone's are judged.
# governs:
#   authors: ["Copilot", "claude[bot]"]

# Files that need no write scope.
# generated: ["dist/**"]

# For a repository of one, where nobody else can approve or waive.
# self-approval: true
`;
}
var INSTRUCTIONS = `## Working under mnm-gate

Every pull request here is held to a frozen definition of done (DoD) and a plan, both under \`.mnm/\`.

- Start with \`mnm-gate show\`: it lists the criteria, their files and the write scope.
- With no contract for your task, run \`mnm-gate new TASK\`, fill the draft in, and run \`mnm-gate freeze\`. Plan from
  \`mnm-gate brief\`, and save the plan with \`mnm-gate plan accept\`. Commit all of that before any other file.
- Write only inside the scope. \`mnm-gate why PATH\` says whether a path may be written.
- Do not edit the DoD, the plan or an anchored test once the work has begun. If the plan is too narrow, stop and say
  which paths it lacks: a person can approve the widening.
- End each commit message with its role, such as \`Mnm-Role: executor\`. Where there are several tasks, add
  \`Mnm-Task: TASK\`.
- Run \`mnm-gate check\` before you push, and do what its fixes say.
`;
var READ_ONLY = "Read, Grep, Glob";
function subagent(name, description, tools, prompt, model = "inherit") {
  return `---
name: mnm-${name}
description: ${description}
tools: ${tools}
model: ${model}
---

${prompt}
`;
}
var SUBAGENTS = {
  planner: subagent(
    "planner",
    "Plans one task. Give it the output of `mnm-gate brief`, and pipe its reply to `mnm-gate plan accept`.",
    READ_ONLY,
    "You plan, and you write no file. Follow the brief that you are given, and read the code that the task touches.\nReply with one JSON object that fits the brief's schema, with the narrowest allowlist that covers the work.",
    "opus"
  ),
  executor: subagent(
    "executor",
    "Implements one task whose DoD and plan are committed.",
    `${READ_ONLY}, Edit, Write, NotebookEdit, Bash`,
    "You implement the plan that `mnm-gate show` prints: every criterion, and only inside the write scope.\nNever edit the DoD, the plan, an anchored test or anything under .plans/. If the plan is too narrow, stop and\nsay which paths it lacks. End each commit message with `Mnm-Role: executor`, and finish with `mnm-gate check`."
  ),
  critic: subagent(
    "critic",
    "Judges finished work against its DoD. Give it the DoD's path, the diff and the test results.",
    READ_ONLY,
    "You judge, and you write no file. For each criterion of the DoD, say whether it is met and cite the lines that\nshow it. A changed file is not proof. List what is missing, and leave the mending to the executor."
  )
};

// src/harness/setup/set-up.ts
var WORKFLOWS = ".github/workflows";
var MARKER = "<!-- mnm-gate -->";
function setUp(project, { report = false, claude = false }) {
  const create = (text) => (existing) => existing ?? text;
  const edits = /* @__PURE__ */ new Map([
    [findGateWorkflow(project) ?? `${WORKFLOWS}/mnm-gate.yml`, create(WORKFLOW)],
    [POLICY_PATH, create(policyText(report))],
    ["AGENTS.md", (existing) => appended(existing, `${MARKER}

${INSTRUCTIONS}`, [MARKER])]
  ]);
  if (claude) {
    edits.set(SETTINGS_PATH, withHooks);
    for (const [name, text] of Object.entries(SUBAGENTS)) edits.set(`.claude/agents/mnm-${name}.md`, create(text));
    edits.set("CLAUDE.md", (existing) => appended(existing, "@AGENTS.md\n", ["@AGENTS.md", MARKER]));
  }
  for (const [path, edit] of edits) plan(project, path, edit);
  const steps = [...edits].map(([path, edit]) => {
    const { existing, text } = plan(project, path, edit);
    if (text !== existing) project.write(path, text);
    const outcome = existing === void 0 ? "created" : text === existing ? "kept" : "extended";
    const lacksReportMode = path === POLICY_PATH && report && !/^mode: report/m.test(text);
    return { path, outcome, why: lacksReportMode ? "set mode: report in it to start softly" : void 0 };
  });
  const next = [
    "Commit these files to the default branch. The policy counts only from there.",
    report ? "When the findings look right, set mode: enforce and make the check mnm-gate required." : "Make the check mnm-gate required in the branch's rules.",
    ...claude ? ["Have everyone who runs Claude Code here install mnm-gate on their PATH: the hooks deny edits without it."] : [],
    "Start a task: mnm-gate new TASK"
  ];
  return { steps, next };
}
function plan(project, path, edit) {
  const existing = project.text(path);
  const text = edit(existing);
  if (text !== existing && existing?.includes("\uFFFD")) {
    throw new Refusal("evidence-incomplete", "It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", {
      path
    });
  }
  return { existing, text };
}
function findGateWorkflow(project) {
  const workflows = project.list(WORKFLOWS).flatMap((name) => /\.ya?ml$/.test(name) ? `${WORKFLOWS}/${name}` : []);
  return workflows.find((path) => {
    const text = project.text(path) ?? "";
    return /uses: \S*\/mnm-gate@/.test(text) && text.includes("pull_request");
  });
}
function appended(existing, addition, signs) {
  if (existing === void 0 || existing === "") return addition;
  if (signs.some((sign) => existing.includes(sign))) return existing;
  const separated = `${existing.endsWith("\n") ? "" : "\n"}
${addition}`;
  return existing + (existing.includes("\r\n") ? separated.replaceAll("\n", "\r\n") : separated);
}

// src/cli/planning.ts
function inScene(options, use) {
  return withScene({ ...options, folder: options.C }, use);
}
function inProject({ C: folder }, use) {
  return withRepository(Repository.open(folder), (repo) => Promise.resolve(use(new ProjectFiles(repo))));
}
async function init(options, { stdout }) {
  const { steps, next } = await inProject(options, (project) => setUp(project, options));
  const done = steps.map(
    ({ outcome, path, why }) => `${outcome.padEnd(9)} ${path}${why === void 0 ? "" : ` (${why})`}`
  );
  stdout.write(asLines([...done, "", "Next:", ...next.map((step, index) => `  ${index + 1}. ${step}`)]));
  return EXIT.pass;
}
async function newTask(task, options, { stdout }) {
  const path = await inProject(options, (project) => writeDraft(project, task));
  stdout.write(asLines([`Wrote ${path}`, `Next: fill it in, then run mnm-gate freeze ${task}`]));
  return EXIT.pass;
}
async function freeze(draft, options, { stdout, stderr }) {
  const frozen = await inScene(options, (scene) => freezeDod(scene, draft, options.parallel ?? false));
  if (Array.isArray(frozen)) {
    stderr.write(`${frozen.map(describeFailure).join("")}Nothing was frozen.
`);
    return EXIT.error;
  }
  const plan2 = "give mnm-gate brief to a planner, and its reply to mnm-gate plan accept";
  stdout.write(
    asLines([
      `Froze ${frozen.task} as ${frozen.path}`,
      `SHA-256 ${frozen.digest}`,
      ...frozen.isIgnored ? ["git ignores this file, so the gate cannot see it. Take it out of .gitignore."] : [],
      `Next: commit it${frozen.needsPlan ? `, then ${plan2}` : ", before the work"}.`
    ])
  );
  return EXIT.pass;
}
async function anchor(paths, options, { stdout }) {
  const { file, anchors } = await inScene(options, (scene) => anchorFiles(scene, paths));
  stdout.write(asLines([`Anchored in ${file}:`, ...anchors.map(({ key, path, sha }) => `  ${sha}  ${path} (${key})`)]));
  return EXIT.pass;
}
async function brief(options, { stdout }) {
  const written = await inScene(options, writeBrief);
  stdout.write(options.format === "json" ? renderJson(written) : renderBrief(written));
  return EXIT.pass;
}
async function planAccept(file, options, { stdin, stdout, stderr }) {
  const source = file === "-" ? "reply" : file;
  const readReply = async () => file === "-" ? decodeText(await readBounded(stdin, "jsonBytes", source)) : readTextFile(file, "jsonBytes");
  const result = await inScene(options, (scene) => acceptPlan(scene, readReply, source));
  if ("rejection" in result) {
    stderr.write(result.rejection);
    return EXIT.error;
  }
  stderr.write(result.warnings);
  stdout.write(
    asLines([`Saved and anchored ${result.path}`, `SHA-256 ${result.sha}`, "Next: commit it, before the work."])
  );
  return EXIT.pass;
}
export {
  anchor,
  brief,
  freeze,
  init,
  newTask,
  planAccept
};
