// The small project and contract that most tests vary: A1 is served by src/due.ts, and src/** is in scope.
import { createHash } from "node:crypto";
import { TestRepo } from "./repo.js";

export const DOD = ".mnm/dod.lock.md";
export const PLAN = ".mnm/plan.json";
export const ANCHORS = ".mnm/anchors.json";
export const POLICY = ".github/mnm-gate.yml";
export const CI = ".github/workflows/ci.yml";

export const PROJECT = {
  "README.md": "# Billing\n",
  "src/due.ts": "old\n",
  "src/mail.ts": "old\n",
  "ops/deploy.sh": "build\ntest\nship\n",
};
export const WORK = { "src/due.ts": "new\n" };
export const MAIL = { "src/mail.ts": "new\n" };
export const STRAY = { "ops/deploy.sh": "build\nship\n" };
/** The plan's options for a task that MAIL delivers. */
export const FOR_MAIL = { map: { A1: ["src/mail.ts"] } };

export const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** The first criterion is on line 8. */
export function dod({ task = "reminders", tier = "M", ids = ["A1"], scope = [], deny = [] } = {}) {
  const section = (heading, items) =>
    items.length > 0 ? [`## ${heading}`, "", ...items.map((item) => `- ${item}`), ""] : [];
  const quoted = (paths) => paths.map((path) => `\`${path}\``);
  return [
    ...[`# DoD: ${task}`, "", `Tier: ${tier}`, `Task: ${task}`, ""],
    ...section(
      "Acceptance criteria",
      ids.map((id) => `**${id}** An overdue invoice gets a reminder.`),
    ),
    ...section("Write-scope", quoted(scope)),
    ...section("Do not touch", quoted(deny)),
  ].join("\n");
}

export function plan({ allow = ["src/**"], map = { A1: ["src/due.ts"] }, touch, ...rest } = {}) {
  const filesToTouch = touch ?? [...new Set(Object.values(map).flat())];
  const keys = { files_to_touch: filesToTouch, write_scope_allowlist: allow, acceptance_slice_map: map, ...rest };
  return `${JSON.stringify(keys, null, 2)}\n`;
}

/** Anchors each test, given as a path with its content. */
export function anchors(tests = {}, rest = {}) {
  const entries = Object.entries(tests).map(([path, content]) => ({ path, sha: sha256(content) }));
  return `${JSON.stringify({ tests: entries, ...rest }, null, 2)}\n`;
}

/** A DoD and a plan, as files to commit. */
export function contract({ folder = ".mnm", task, tier, ids, scope, deny, ...planOptions } = {}) {
  return {
    [`${folder}/dod.lock.md`]: dod({ task, tier, ids, scope, deny }),
    [`${folder}/plan.json`]: plan(planOptions),
  };
}

/** The same in a folder of its own, which also names the task. */
export const inFolder = (name, options) => contract({ folder: `.mnm/tasks/${name}`, task: name, ...options });

/** main holds the project, and then each of `landed` as a commit. The branch pr is checked out. */
export function projectWith(...landed) {
  return TestRepo.builtOnce(`pr ${keyOf(landed)}`, () => mainWith([PROJECT, ...landed]).branch("pr"));
}

const keyOf = (commits) => sha256(JSON.stringify(commits));

/** Histories that begin alike share that beginning. */
function mainWith(commits) {
  if (commits.length === 0) return new TestRepo();
  return TestRepo.builtOnce(`main ${keyOf(commits)}`, () => mainWith(commits.slice(0, -1)).commit(commits.at(-1)));
}
