import fs from "node:fs";
import path from "node:path";
import { MODE, type StoredFile } from "../model/files.ts";
import type { Git } from "./git.ts";
import type { Repository } from "./repository.ts";

// The committer is fixed, so that the same input gives the same commit, and so that no user.name is needed.
const COMMITTER = "mnm-gate <mnm-gate@invalid> 4070908800 +0000";
const REF = "refs/mnm/scratch";
const ATTRIBUTES = { none: "", union: "* merge=union\n" };

export type Attributes = keyof typeof ATTRIBUTES;

interface Draft {
  tree: string;
  parents: readonly string[];
  message: string;
  /** Edits to apply to the tree, in order. A path has one character for each byte. */
  edits?: readonly StoredFile[];
}

/**
 * Runs git on the repository's objects from an empty bare repository. There it sees no settings, hooks, checkout or
 * .gitattributes, so it runs no merge driver, and merges the same way on every machine.
 */
export function isolatedGit(repo: Repository, anyOid: string, attributes: Attributes = "none"): Git {
  const { scratch, commonDir } = repo.places;
  const folder = path.join(scratch, "isolated");
  if (!fs.existsSync(folder)) {
    fs.mkdirSync(path.join(folder, "refs"), { recursive: true });
    const config = `[core]\nbare = true\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${hashOf(anyOid)}\n`;
    for (const [name, text] of Object.entries({ ...ATTRIBUTES, config, HEAD: "ref: refs/heads/unborn\n" }))
      fs.writeFileSync(path.join(folder, name), text);
  }
  const config = {
    "core.attributesFile": path.join(folder, attributes),
    "merge.directoryRenames": "conflict",
    "merge.renameLimit": "7000",
    "fastimport.unpackLimit": "0",
    "core.fsync": "none",
  };
  const env = {
    GIT_DIR: folder,
    GIT_OBJECT_DIRECTORY: repo.git.settings.env?.GIT_OBJECT_DIRECTORY ?? path.join(commonDir, "objects"),
    GIT_SHALLOW_FILE: path.join(commonDir, "shallow"),
    GIT_CONFIG_GLOBAL: path.join(folder, "none"),
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_CONFIG_COUNT: "0",
    GIT_CONFIG_PARAMETERS: "",
    GIT_ATTR_NOSYSTEM: "1",
  };
  return repo.git.with({ config, env }, folder);
}

/** Commits that exist only in the scratch folder, all made by one process. */
export async function scratchCommits(repo: Repository, drafts: readonly Draft[]): Promise<string[]> {
  if (!drafts[0]) return [];
  const commands = drafts.flatMap(({ tree, parents, message, edits = [] }) => [
    ...[`commit ${REF}`, "mark :1", `committer ${COMMITTER}`, "data <<END", message, "END"],
    ...parents.map((parent, index) => `${index === 0 ? "from" : "merge"} ${parent}`),
    `M ${MODE.folder} ${tree} ""`,
    ...edits.map(({ path, mode, oid }) => `${mode === MODE.absent ? "D" : `M ${mode} ${oid}`} ${quoted(path)}`),
    // The reset leaves no ref to write, so that several of these can run at once.
    ...["", "get-mark :1", `reset ${REF}`, ""],
  ]);
  return isolatedGit(repo, drafts[0].tree).lines(["fast-import", "--quiet"], { input: `${commands.join("\n")}\n` });
}

export async function scratchCommit(repo: Repository, draft: Draft): Promise<string> {
  return (await scratchCommits(repo, [draft])).join("");
}

export function hashOf(oid: string): "sha1" | "sha256" {
  return oid.length === 40 ? "sha1" : "sha256";
}

function quoted(bytes: string): string {
  return `"${bytes.replace(/[^\w/.-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}
