// What a plan in prose is not expected to name.
import { posix } from "node:path";
import { isManifest } from "../dependencies.ts";

const NOTE_NAME =
  /(?:^|[-_./])(?:claude|agents|gemini|copilot-instructions|notes?|todos?|memory|progress|summary|report|review|handoff|handover|learnings|lessons|journal|worklog|scratch\w*|research|findings)[-_.][^/]*$/i;
const NOTE_FOLDER = /(?:^|\/)(?:notes|issues|memory|memories|memory-bank|agent-memory|thoughts|journal)\//i;
const DOC = /\.(?:md|mdx|markdown|rst|txt|adoc)$|(?:^|\/)(?:docs?\/|(?:README|CHANGELOG|LICENSE|NOTICE)$)/i;
const INDEX = /(?:^|\/)(?:\.git(?:ignore|keep)|index\.\w+|__init__\.pyi?|mod\.rs|lib\.rs)$/;

/** Markdown in which an agent or a person keeps notes, and which is no part of the product's manual. */
export function isNote(path: string): boolean {
  return /\.md$/i.test(path) && (NOTE_NAME.test(path) || NOTE_FOLDER.test(path));
}

/** A doc, a manifest, an index file, or a file in one of the folders that hold a named one. */
export function isNear(path: string, namedFolders: ReadonlySet<string>): boolean {
  return namedFolders.has(posix.dirname(path)) || DOC.test(path) || INDEX.test(path) || isManifest(path);
}
