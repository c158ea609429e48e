// Finds the files that run the gate outside GitHub's workflows. Editing one could switch the gate off.
import { posix } from "node:path";
import type { Repository } from "../git/repository.ts";
import { filterAsync } from "../model/collections.ts";
import { MODE, type StoredFile, isRegularFile } from "../model/files.ts";
import { limitOf } from "../model/limits.ts";
import { decodeText } from "../model/text.ts";

const GITLAB_CI = ".gitlab-ci.yml";

/** The files from which agents' clients read their hooks, and the folders in which any file may hold some. */
const HOOK_SETTINGS = [
  ...[".claude/settings.json", ".claude/settings.local.json", ".codex/hooks.json", ".codex/config.toml"],
  ...[".github/hooks", ".github/copilot/settings.json", ".gemini/settings.json", ".cursor/hooks.json"],
  ...[".kiro/hooks", ".kiro/agents", ".opencode/plugins", ".opencode/plugin"],
];

/** A comment, or a permission such as "Bash(mnm-gate check)", names the gate without running it. */
const MERE_MENTION = /^[ \t]*#.*|"\w+\([^"\n]*\)"/gm;
const GATE_COMMAND = /mnm-gate\S{0,200}[ ["']+(?:hook|check)\b/;

/** The files of a commit that could run the gate. Finding them reads no blob. */
export async function possibleGateFiles(repo: Repository, commit: string): Promise<StoredFile[]> {
  const filesAt = async (path: string): Promise<StoredFile[]> => {
    const entry = await repo.entryAt(commit, path);
    if (entry?.mode !== MODE.folder) return entry ? [{ ...entry, path }] : [];
    return [...(await repo.readTree(entry.oid))].map(([name, child]) => ({ ...child, path: `${path}/${name}` }));
  };
  const found = await Promise.all([GITLAB_CI, ...HOOK_SETTINGS].map(filesAt));
  return found.flat().filter(({ mode }) => isRegularFile(mode) || mode === MODE.symlink);
}

/** The paths of those that do run it. For a symbolic link, that is the link and the file that it leads to. */
export async function findGateFiles(repo: Repository, commit: string): Promise<string[]> {
  const candidates = await possibleGateFiles(repo, commit);
  await repo.prefetch(candidates.map(({ oid }) => oid));
  const followed = await Promise.all(
    candidates.map(async (file) => ({ name: file.path, content: await followLink(repo, commit, file) })),
  );
  const running = await filterAsync(followed, async ({ name, content }) => {
    if (!content) return false;
    // A file that is too large to read might run the gate.
    if ((await repo.blobSize(content.oid)) > limitOf("jsonBytes")) return true;
    const text = decodeText(await repo.readBlob(content.oid)).replace(MERE_MENTION, "");
    return name === GITLAB_CI ? text.includes("mnm-gate") : GATE_COMMAND.test(text);
  });
  return [...new Set(running.flatMap(({ name, content }) => [name, content?.path ?? name]))];
}

async function followLink(repo: Repository, commit: string, file: StoredFile): Promise<StoredFile | undefined> {
  if (file.mode !== MODE.symlink) return file;
  const path = posix.join(posix.dirname(file.path), decodeText(await repo.readBlob(file.oid)));
  const target = await repo.entryAt(commit, path);
  return target && isRegularFile(target.mode) ? { ...target, path } : undefined;
}
