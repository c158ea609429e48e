import { malformed, unfilled } from "./fault.ts";
import type { Field } from "./header.ts";
import type { ListName, PathLists } from "./path-lists.ts";
import { leadingPlaceholder } from "./placeholders.ts";

const LIST_KEYS = new Map<string, ListName>([
  ["allowed_paths", "scope"],
  ["write_scope", "scope"],
  ["forbidden_paths", "deny"],
]);
const OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
const FIRST_LINE = 2;

/** The front matter, and the rest with blank lines in its place so that line numbers hold. */
export function splitFrontMatter(text: string): { frontMatter: string; body: string } {
  const opening = /^\s*?---[ \t]*\n/.exec(text.slice(0, 200))?.[0];
  const length = opening === undefined ? -1 : text.slice(opening.length).search(/^(?:---|\.\.\.)[ \t]*$/m);
  if (opening === undefined || length < 0) return { frontMatter: "", body: text };
  const end = opening.length + length + 3;
  const inner = text.slice(opening.length, end - 3);
  // A file may also start with a rule, and have its sections before the next one.
  const startsWithKey = /^["'{]?[\w -]{1,80}["']? ?:/.test(
    inner.split("\n").find((line) => /^[^#]/.test(line.trim())) ?? "",
  );
  if (!startsWithKey || (/^## /m.test(inner) && /^- /m.test(inner))) return { frontMatter: "", body: text };
  const blank = (part: string): string => part.replace(/[^\n]+/g, "");
  return { frontMatter: blank(opening).slice(1) + inner, body: blank(text.slice(0, end)) + text.slice(end) };
}

/** Adds the front matter's paths to `lists`, and returns its tier and task. */
export async function readFrontMatter(text: string, lists: PathLists): Promise<{ tier: Field[]; task: Field[] }> {
  const fields = { tier: [] as Field[], task: [] as Field[] };
  // Other tools' front matter is not ours to refuse, or to spend time on.
  if (!OUR_KEYS.test(text)) return fields;
  const { path } = lists;
  const { parseYaml } = await import("../../model/parse/yaml.ts");
  const document = parseYaml(text, { path, rule: "contract-malformed", firstLine: FIRST_LINE });
  for (const [key, value] of Object.entries(document.value ?? {}) as [string, unknown][]) {
    const name = key.replace(/(?<=[a-z])(?:-|(?=[A-Z]))/g, "_").toLowerCase();
    const lineOf = (...keys: PropertyKey[]): number => document.lineOf([key, ...keys]) ?? FIRST_LINE;
    if ((name === "tier" || name === "task") && (typeof value === "string" || typeof value === "number")) {
      fields[name].push({ value: String(value), line: lineOf() });
    }
    const list = LIST_KEYS.get(name);
    if (list === undefined || value === null) continue;
    for (const [index, entry] of (Array.isArray(value) ? (value as unknown[]) : [value]).entries()) {
      const location = { path, line: lineOf(index) };
      if (typeof entry !== "string")
        throw malformed(
          `${key} holds something other than paths.`,
          `Write it as a list: ${key}: ["src/**"].`,
          location,
        );
      if (leadingPlaceholder(entry) !== undefined) throw unfilled(entry, location);
      for (const pattern of entry.includes("{") ? [entry] : entry.trim().split(/, |\n/))
        lists.add(list, pattern, location.line);
    }
  }
  return fields;
}
