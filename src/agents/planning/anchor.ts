import { requireInside } from "../../engine/local.ts";
import { unique } from "../../model/collections.ts";
import { isRegularFile } from "../../model/files.ts";
import { sha256 } from "../../model/hashes.ts";
import { enforceLimit } from "../../model/limits.ts";
import { refusal } from "../../model/refusal.ts";
import type { LoadedChange } from "../../tasks/load.ts";
import { ProjectFiles } from "../project-files.ts";
import { type NewAnchor, withAnchors } from "./anchor-file.ts";
import { readFrozenTask } from "./working-contract.ts";

/** Anchors files, and all the files in folders. What is no test is a recipe, such as package.json. */
export async function anchorFiles(
  change: LoadedChange,
  given: readonly string[],
): Promise<{ file: string; anchors: NewAnchor[] }> {
  const { repo, span, policy } = change;
  const contract = await readFrozenTask(change);
  const refuse = (path: string, message: string, fix: string): never => {
    throw refusal(message, fix, { path });
  };

  const paths: string[] = [];
  for (const path of given.map((written) => requireInside(written, repo))) {
    const files = await repo.listFiles(span.head, path);
    if (files.length === 0) refuse(path, "There is no such file, or git ignores it.", "Check the path.");
    paths.push(...files);
  }
  enforceLimit("patterns", paths.length);

  const anchors: NewAnchor[] = [];
  for (const path of unique(paths)) {
    const entry = await repo.entryAt(span.head, path);
    if (path === contract.anchorsPath) refuse(path, "The anchors file cannot hold its own hash.", "Leave it out.");
    if (!entry || !isRegularFile(entry.mode))
      return refuse(path, "This is a symlink or a submodule.", "Anchor the file itself.");
    enforceLimit("anchoredBytes", await repo.blobSize(entry.oid), { path });
    const key = path === contract.planPath ? "plan" : policy.tests.matches(path) ? "tests" : "recipes";
    // The bytes that git stores, which are the ones that the gate will hash.
    anchors.push({ key, path, sha: sha256(await repo.readBlob(entry.oid)) });
  }
  const project = new ProjectFiles(repo);
  const file = contract.anchorsPath;
  project.write(file, withAnchors(project.text(file), file, anchors));
  return { file, anchors };
}
