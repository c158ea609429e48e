import { type ParseError, findNodeAtLocation, parse, parseTree } from "jsonc-parser";
import { once } from "../../model/collections.ts";
import { lineFinder } from "../changed-lines.ts";
import type { ParsedDocument } from "../../model/parse/document.ts";
import type { ConfigFile, Format } from "./config-files.ts";
import { type Entry, type Setting, keyOf } from "./setting.ts";

const TOOL_ALIASES: Record<string, string> = { eslintconfig: "eslint", c8: "nyc", testenv: "tox" };

/** Throws where the text cannot be parsed. */
export async function readConfig(path: string, text: string, { prefix, format }: ConfigFile): Promise<Setting[]> {
  const entries = text.trim() === "" ? [] : await entriesOf(text.replace(/\r\n?/g, "\n"), format);
  return entries.map(({ keys, value, line, block }) => {
    const all = [...(prefix ? prefix.split(".") : []), ...keys];
    const [first = "", ...rest] = all[0] === "tool" ? all.slice(1) : all;
    const tool = keyOf(first);
    if (tool === "eslintignore") return { tool: "eslint", key: "ignores", name: first, value, path, line };
    return {
      tool: TOOL_ALIASES[tool] ?? tool,
      key: rest.map(keyOf).join("."),
      name: all.at(-1) ?? "",
      value,
      path,
      line,
      block,
    };
  });
}

async function entriesOf(text: string, format: Format): Promise<Entry[]> {
  switch (format) {
    case "json":
      return flatten(readJson(text));
    case "yaml":
      return flatten((await import("./read-yaml.ts")).readYaml(text));
    case "neon":
      // NEON is close to YAML, but it allows tabs, and values that start with a %parameter%.
      return entriesOf(text.replaceAll("\t", "  ").replace(/ %(?=\w+%)/g, " $"), "yaml");
    case "toml":
      return flatten(
        { value: (await import("smol-toml")).parse(text), lineOf: (keys) => lineInToml(text, keys) },
        true,
      );
    case "xml":
      return readXml(text);
    case "ini":
      return readIni(text);
    case "lines":
      return linesOf(text).map(({ words, line }) => ({ keys: [], value: words.trim(), line }));
    default:
      return (await import("./read-code.ts")).readCode(text, format);
  }
}

function flatten(document: ParsedDocument, findsItems = false): Entry[] {
  const visit = (value: unknown, keys: (string | number)[]): Entry[] => {
    if (Array.isArray(value)) return value.flatMap((item, index) => visit(item, [...keys, index]));
    if (typeof value === "object" && value)
      return Object.entries(value).flatMap(([key, item]) => visit(item, [...keys, key]));
    const named = keys.filter((key) => typeof key === "string");
    const place = findsItems ? [...named, ...(typeof keys.at(-1) === "number" ? [String(value)] : [])] : keys;
    const item = keys.slice(0, -1).findIndex((key) => typeof key === "number");
    const block = item < 0 ? undefined : keys.slice(0, item + 1).join(".");
    return [{ keys: named, value: String(value), block, line: () => document.lineOf(place) }];
  };
  return visit(document.value, []);
}

/** Reads JSON as the tools do: if a key is written twice, the last one counts. A contract would be refused for that. */
function readJson(text: string): ParsedDocument {
  const faults: ParseError[] = [];
  const value: unknown = parse(text, faults, { allowTrailingComma: true });
  if (faults.length > 0) throw new Error("Not valid JSON.");
  const [lineAt, parsed] = [lineFinder(text), once(() => ({ root: parseTree(text) }))];
  const lineOf = (keys: readonly PropertyKey[]): number => {
    const { root } = parsed();
    return lineAt(root && findNodeAtLocation(root, keys as (string | number)[])?.offset);
  };
  return { value, lineOf };
}

/** The parser keeps no lines, so this looks for each key after the one before it. */
function lineInToml(text: string, keys: readonly PropertyKey[]): number {
  const code = text.replace(/^[ \t]*#.*/gm, "");
  let at = 0;
  for (const key of keys) at = Math.max(at, code.indexOf(String(key), at));
  return lineFinder(code)(at);
}

/** The lines that are neither blank nor comments. */
export function linesOf(text: string): { words: string; line: () => number }[] {
  return text
    .split("\n")
    .flatMap((words, index) => (/^\s*([#;]|$)/.test(words) ? [] : [{ words, line: () => index + 1 }]));
}

function readIni(text: string): Entry[] {
  const entries: Entry[] = [];
  let [section, key, indent]: [string[], string, number] = [[], "", Infinity];
  for (const { words, line } of linesOf(text)) {
    const header = /^\s?\[(.+)\]/.exec(words)?.[1];
    let value = words;
    if (header) {
      [section, indent] = [
        header
          .replace(/^mypy-/, "mypy:")
          .replace(/^(?=MESSAGES|MAIN|MASTER)/, "pylint:")
          .split(":"),
        Infinity,
      ];
      continue;
    }
    if (words.search(/\S/) <= indent) {
      const cut = words.search(/[=:]/);
      if (cut < 0) throw new Error("A line has no key.");
      [key, value, indent] = [words.slice(0, cut).trim(), words.slice(cut + 1), words.search(/\S/)];
    }
    value = value.replace(/\s#.*/, "").trim();
    if (value) entries.push({ keys: [...section, key], value, line });
  }
  return entries;
}

async function readXml(text: string): Promise<Entry[]> {
  const parser = new (await import("saxes")).SaxesParser();
  const entries: Entry[] = [];
  const keys: string[] = [];
  parser.on("opentag", ({ name }) => {
    if (keys.push(name) > 64) throw new Error("Nested too deeply.");
  });
  parser.on("closetag", () => void keys.pop());
  parser.on("text", (words) => {
    const [value, { line }] = [words.trim(), parser];
    if (value) entries.push({ keys: [...keys], value, line: () => line });
    // A Maven plugin's settings go under its name.
    if (keys.at(-1) === "artifactId" && keys.at(-2) === "plugin") keys.splice(-2, 1, value);
  });
  parser.write(text).close();
  return entries;
}
