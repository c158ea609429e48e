import { type JSONPath, parse } from "jsonc-parser";
import { Refusal } from "../../model/refusal.ts";
import { readAnchors } from "../../sources/mnm/anchors.ts";
import { withValue } from "../json-edit.ts";

export interface NewAnchor {
  /** `dod` and `plan` hold one anchor, and the others a list. */
  key: "dod" | "plan" | "tests" | "recipes";
  path: string;
  sha: string;
}

/** The anchors file with these set. A file that is anchored already gets its new hash where it stands. */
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
