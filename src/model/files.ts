import type { RefusalId } from "./finding.ts";
import { Refusal } from "./refusal.ts";

export const MODE = {
  absent: "000000",
  file: "100644",
  folder: "040000",
  symlink: "120000",
  submodule: "160000",
} as const;

export interface TreeEntry {
  mode: string;
  oid: string;
}

/** One version of a file. */
export interface StoredFile extends TreeEntry {
  path: string;
}

/** One path's two sides. A side that does not exist has the mode `MODE.absent`. */
export interface FileChange {
  path: string;
  oldMode: string;
  newMode: string;
  oldOid: string;
  newOid: string;
}

/**
 * A `test-record` is a planning file that a test author maintains. A `test` is a kind of product file. A `bookkeeping`
 * file holds a planning tool's own state.
 */
export type PathKind = "planning" | "test-record" | "trace" | "bookkeeping" | "test" | "product";

export interface Write extends FileChange {
  kind: PathKind;
}

export function isProduct(kind: PathKind): boolean {
  return kind === "product" || kind === "test";
}

export function isRegularFile(mode: string): boolean {
  return mode.startsWith("100");
}

export function isSameVersion(a: TreeEntry | undefined, b: TreeEntry | undefined): boolean {
  return a?.oid === b?.oid && a?.mode === b?.mode;
}

export function requireRegularFile({ path, mode }: StoredFile, rule: RefusalId): void {
  if (isRegularFile(mode)) return;
  const kind = mode === MODE.symlink ? "symlink" : mode === MODE.submodule ? "submodule" : "folder";
  throw new Refusal(rule, `This is a ${kind}, not a file.`, "Replace it with a regular file.", { path });
}

/** Two paths with the same key are one file on macOS and Windows. */
export function caseKey(path: string): string {
  return /[\u0080-\uffff]/.test(path) ? path.toUpperCase().toLowerCase().normalize("NFC") : path.toLowerCase();
}

/** The folder that holds a file, with its last slash. It is "" at the repository's root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** For "a/b/c.ts" this gives "a/b/c.ts", "b/c.ts" and "c.ts". */
export function endingsOf(path: string): string[] {
  return [path, ...[...path.matchAll(/\/(?=.)/g)].map(({ index }) => path.slice(index + 1))];
}

/** Every folder that holds a file, outermost first and each with its last slash. The root is not among them. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
