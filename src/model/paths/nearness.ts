// Recognises the kinds of file that a plan written in prose is not expected to name.
import { posix } from "node:path";
import { isManifest } from "../dependencies.ts";

const NOTE_NAME =
  /(?:^|[-_./])(?:notes?|todos?|memory|progress|summary|report|review|handoff|handover|learnings|lessons|journal|worklog|scratch\w*|research|findings)[-_.][^/]*$/i;
const NOTE_FOLDER = /(?:^|\/)(?:notes|issues|memory|memories|memory-bank|agent-memory|thoughts|journal)\//i;
/** Agents obey these, so an edit changes how all later work is done. */
const INSTRUCTIONS =
  /(?:^|\/)(?:(?:agents?|claude|gemini|qwen|skill|copilot-instructions)(?:\.\w+)?\.md$|\.(?:claude|cursor|codex|gemini|agents|opencode|github|windsurf)\/(?:agents?|commands?|instructions|prompts|rules|skills)\/)/i;
const TRANSLATION =
  /(?:^|\/)(?:locales?|i18n|l10n|translations?|languages?|messages)\/.*\.(?:json|ya?ml|pot?|mo|ftl|arb|xliff?|properties)$/;
const DOC = /\.(?:md|mdx|markdown|rst|txt|adoc)$|(?:^|\/)(?:docs?\/|(?:README|CHANGELOG|LICENSE|NOTICE)$)/i;
const INDEX = /(?:^|\/)(?:\.git(?:ignore|keep)|index\.\w+|__init__\.pyi?|mod\.rs|lib\.rs)$/;

/** Markdown in which an agent or a person keeps notes, and which is no part of the product's manual. */
export function isNote(path: string): boolean {
  return /\.md$/i.test(path) && (NOTE_NAME.test(path) || NOTE_FOLDER.test(path)) && !INSTRUCTIONS.test(path);
}

export function isDoc(path: string): boolean {
  return DOC.test(path);
}

/**
 * Whether the path is a doc, a translation, a manifest or an index file, or is in the same folder as a file that the
 * plan names.
 */
export function isNear(path: string, namedFolders: ReadonlySet<string>): boolean {
  return (
    namedFolders.has(posix.dirname(path)) ||
    DOC.test(path) ||
    TRANSLATION.test(path) ||
    INDEX.test(path) ||
    isManifest(path)
  );
}
