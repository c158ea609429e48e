// Finds the repository whose rules apply to a call, wherever the agent has gone with cd.
import fs from "node:fs";
import path from "node:path";
import { POLICY_PATH } from "../../model/policy/policy.ts";
import { ROOT_FOLDER } from "../../plans/mnm/paths.ts";
import { findWorkTree, follow, pathWithin } from "../../system/real-path.ts";

/** The project around the first of these places that is in one. `startedIn` is the folder where the session began. */
export function findProject(places: readonly string[], startedIn: string): string | undefined {
  for (const place of places) {
    const root = findWorkTree(follow(place));
    if (root !== undefined) return outOfSubmodules(root, startedIn);
  }
  return undefined;
}

/** A submodule is a project only if the session began in it and it uses the gate itself. */
function outOfSubmodules(root: string, startedIn: string): string {
  const outer = findWorkTree(path.dirname(root));
  if (outer === undefined || !isSubmodule(outer, root)) return root;
  const usesGate = [POLICY_PATH, ROOT_FOLDER].some((name) => fs.existsSync(path.join(root, name)));
  return usesGate && findWorkTree(follow(startedIn)) === root ? root : outOfSubmodules(outer, startedIn);
}

function isSubmodule(outer: string, root: string): boolean {
  const list = path.join(outer, ".gitmodules");
  const text = fs.existsSync(list) ? fs.readFileSync(list, "utf8") : "";
  return [...text.matchAll(/^\s*path\s*=\s*"?(.*?)"?\s*$/gm)].some(([, folder]) => folder === pathWithin(outer, root));
}
