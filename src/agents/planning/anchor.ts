import { type JSONPath, parse } from "jsonc-parser";
import { requireInside } from "../../engine/typed-paths.ts";
import { unique } from "../../model/collections.ts";
import { isRegularFile } from "../../model/files.ts";
import { sha256 } from "../../model/hashes.ts";
import { enforceLimit } from "../../model/limits.ts";
import { Refusal, refusal } from "../../model/refusal.ts";
import { withValue } from "../../model/parse/json-edits.ts";
import { readAnchors } from "../../plans/mnm/anchors.ts";
import type { LoadedChange } from "../../plans/source.ts";
import type { Writer } from "../writing/writer.ts";
import { readFrozenTask } from "./frozen-task.ts";

/**
 * Anchors files, and all the files in folders. A file that is not a test, such as package.json, is listed as a recipe.
 */
export async function anchorFiles(
  change: LoadedChange,
  writer: Writer,
  given: readonly string[],
): Promise<{ file: string; anchors: NewAnchor[] }> {
  const { repo, span, policy } = change;
  const { planPath, anchorsPath } = await readFrozenTask(change);

  const paths: string[] = [];
  for (const path of given.map((written) => requireInside(written, repo))) {
    const files = await repo.listFiles(span.head, path);
    if (files.length === 0) throw refusal("There is no such file, or git ignores it.", "Check the path.", { path });
    paths.push(...files);
  }
  enforceLimit("patterns", paths.length);

  const anchors: NewAnchor[] = [];
  for (const path of unique(paths)) {
    const entry = await repo.entryAt(span.head, path);
    if (path === anchorsPath) throw refusal("The anchors file cannot hold its own hash.", "Leave it out.", { path });
    if (!entry || !isRegularFile(entry.mode))
      throw refusal("This is a symlink or a submodule.", "Anchor the file itself.", { path });
    enforceLimit("anchoredBytes", await repo.blobSize(entry.oid), { path });
    const key = path === planPath ? "plan" : policy.tests.matches(path) ? "tests" : "recipes";
    // The bytes that git stores, which are the ones that the gate will hash.
    anchors.push({ key, path, sha: sha256(await repo.readBlob(entry.oid)) });
  }
  const file = anchorsPath;
  writer.write(file, withAnchors(writer.text(file), file, anchors));
  return { file, anchors };
}

interface NewAnchor {
  /** `dod` and `plan` hold one anchor, and the others a list. */
  key: "dod" | "plan" | "tests" | "recipes";
  path: string;
  sha: string;
}

/** Anchors the contract's own files again as the working tree has them now, for example after a formatter ran. */
export function rehash(writer: Writer, file: string, parts: readonly Omit<NewAnchor, "sha">[]): void {
  const anchors = parts.map((part) => ({ ...part, sha: sha256(writer.bytes(part.path, "anchoredBytes")) }));
  const bytes = anchors.length > 0 && writer.rewritten(file, "jsonBytes", (text) => withAnchors(text, file, anchors));
  if (bytes) writer.write(file, bytes);
}

/** The anchors file with these anchors set. A file that is anchored already gets its new hash in place. */
export function withAnchors(existing: string | undefined, file: string, anchors: readonly NewAnchor[]): string {
  let text = existing ?? "{}\n";
  const { entries } = readAnchors(text, file);
  for (const { key, path, sha } of anchors) {
    const known = entries.filter((entry) => entry.path === path.normalize("NFC"));
    for (const { keys } of known) text = withValue(text, [...keys, "sha"], sha);
    if (known.some(({ keys }) => key !== "tests" || keys[0] === key)) continue;
    text = withValue(text, placeFor(key, (parse(text) as Record<string, unknown>)[key], file), { path, sha });
  }
  return text;
}

function placeFor(key: NewAnchor["key"], current: unknown, file: string): JSONPath {
  if (key === "dod" || key === "plan") return [key];
  if (current === undefined || Array.isArray(current)) return [key, -1];
  throw new Refusal("contract-malformed", `${key} is not a list.`, `Write it as "${key}": [].`, { path: file });
}
