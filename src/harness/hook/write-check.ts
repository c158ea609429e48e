import path from "node:path";
import { unique } from "../../base/collections.ts";
import type { Finding } from "../../base/finding.ts";
import { Refusal } from "../../base/refusal.ts";
import { isProduct } from "../../contract/layout.ts";
import { type Governing, findGoverning, judgeWrite } from "../../gate/governing.ts";
import type { Scene } from "../../gate/scene.ts";
import { requireWorkTree } from "../../git/work-tree.ts";
import type { Role } from "../../policy/roles.ts";
import { findingOf } from "../phase/judge-phase.ts";
import { pathWithin, placesOf } from "./real-path.ts";

// Ignored or not, these decide what runs, and whether this hook does.
const NEVER_SCRATCH = /^\.(claude|codex|cursor)\//;

/** Why these writes may not be made. None where they may. */
export async function checkWrites(
  scene: Scene,
  given: readonly string[],
  cwd: string,
  role?: Role,
): Promise<Finding[]> {
  const root = requireWorkTree(scene.repo);
  const findings: Finding[] = [];
  const inside: string[] = [];
  for (const written of given) {
    const places = placesOf(written, cwd).map((place) => ({ place, file: pathWithin(root, place) }));
    // Plainly elsewhere, as an agent's own notes are: no escape, and no business of a call with no role.
    const isElsewhere =
      path.isAbsolute(written) &&
      !written.includes("..") &&
      !written.startsWith(cwd + path.sep) &&
      places.every(({ file }) => file === undefined);
    if (isElsewhere && (!role || role === scene.policy.roles.orchestrator)) continue;
    for (const { place, file } of places) {
      if (file !== undefined && !/(^|\/)\.git(\/|$)/i.test(file)) inside.push(file);
      else
        findings.push(beyondReach(place, file === undefined ? "Outside the repository." : "Inside git's own folder."));
    }
  }

  const files = unique(inside);
  const governing = await governingFor(scene, files);
  for (const file of governing.scope || role ? files : []) {
    const verdict = await judgeWrite(governing, file, role);
    if (!verdict.allowed && !(verdict.rule === "out-of-scope" && (await isScratch(scene, file))))
      findings.push(...findingOf(verdict, governing, role));
  }
  return findings;
}

/** A contract is needed only for product files, so a broken one never keeps anyone from mending it. */
async function governingFor(scene: Scene, files: readonly string[]): Promise<Governing> {
  const { policy, layout } = scene;
  if (!files.some((file) => isProduct(layout.kindOf(file)))) return { scene, policy, layout };
  const governing = await findGoverningAtHand(scene);
  return { ...governing, absence: undefined, scope: governing.scope?.along([...scene.net.keys(), ...files]) };
}

/**
 * An approval given on GitHub cannot be seen from here, so an amendment that is committed is followed.
 * The Stop hook and the pull request's check both report it.
 */
export async function findGoverningAtHand(scene: Scene): Promise<Governing> {
  const uncommitted = scene.commits.flatMap(({ oid, writes }) => (oid === undefined ? writes : []));
  try {
    return await findGoverning(scene, !uncommitted.some(({ kind }) => kind === "planning"));
  } catch (error) {
    if (!(error instanceof Refusal) || error.rule !== "task-ambiguous") throw error;
    throw new Refusal(
      error.rule,
      error.message,
      `Name the branch after the task, or start the agent with MNM_GATE_TASK set. ${error.fix}`,
    );
  }
}

/** An ignored file is in no pull request, so no scope holds it. */
async function isScratch({ repo }: Scene, file: string): Promise<boolean> {
  const git = repo.git.with({ env: { GIT_LITERAL_PATHSPECS: "0" } });
  return !NEVER_SCRATCH.test(file) && (await git.attempt(["check-ignore", "--quiet", "--", `./${file}`])).status === 0;
}

function beyondReach(place: string, message: string): Finding {
  return {
    rule: "out-of-scope",
    severity: "error",
    path: place,
    message,
    fix: "Write only files of the working tree that the plan allows.",
  };
}
