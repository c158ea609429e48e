// Works out what a tool call does from its name and arguments. The clients' own tools are much alike, but an MCP tool
// can be anything.
import { posix } from "node:path";
import type { Action } from "./client.ts";
import { PATCH_START, from, pathsInCommand, pathsInPatch, runsPatch } from "./patches.ts";
import { isPayload, unreadable } from "./payload.ts";

// Whole names, with case and separators taken out.
const STARTS_AGENT = /^(task|agent|workflow|delegate\w*|(invoke|use|run)?subagent|invokeagent)$|spawnagent/;
/** Kiro has a tool for each subagent, and one through which a subagent answers. */
const NAMED_SUBAGENT = /^subagent_(?!response$)/;
const PATCHES = /^(apply)?patch$/;
/** The clients' own tools for writing files. If one of these names no file, we have misread the payload. */
const WRITES =
  /^(write|edit|multiedit|notebookedit|delete|create|replace|strreplace|fs(write|append)|(write|create|delete)file|editfiles?|editnotebookfile|inserteditintofile|(multi)?replacestringinfile)$/;

// Words of any other tool's name.
const WRITE_VERB =
  /\b((over)?write|edit|create|delete|remove|move|relocate|rename|inline (symbol|method|function|variable)|copy|append|replace|insert|patch|update|modify|save|put|push|apply|touch|truncate|unlink|rm|mv|cp)\b/;
const READ_VERB = /\b(read|get|list|view|show|describe|preview|can)\b/;
const ONLY_LOOKS = /\b(search|find|grep|glob|query|check|lint|format|diff|analy[sz]e|upload|send)\b/;
/**
 * These tools take a path but do not change the file. Creating a folder is included, since git does not see empty ones.
 */
const NOT_A_FILE = /\b(comments?|reviews?|issues?|breakpoints?)\b|\bcreate (dir|directory|folder)\b/;

// Keys, with case and separators taken out.
const PATH_KEY =
  /^((file|notebook|target|relative|absolute|output|new)?(paths?|files?)|filename|targetnotebook|pathinproject|uri)$/;
const DESTINATION_KEY = /^(dest|destination|dst|to|target|new)(relative|absolute|file)?(path)?$/;
const SOURCE_KEY = /^(source|src|from|old)(relative|absolute|file)?(path)?$/;
const CONTENT_KEY = /^(contents?|filetext|new(str|string|text|content))$/;
const COMMAND_KEY = /^(command|cmd|input|patch|patchtext)$/;
const FOLDER_KEY = /^(workdir|workingdirectory|cwd|dirpath|directory)$/;
/** If the call has one of these keys, its path is not on this machine. */
const REMOTE_KEY = /^(url|endpoint|method|bucket)$/;

type Field = [key: string, text: string];

export function readTool(name: string | undefined, input: unknown): Action {
  if (!name) throw unreadable("it names no tool");
  const tool = bare(name);
  if (STARTS_AGENT.test(tool) || NAMED_SUBAGENT.test(name)) return { kind: "dispatch" };

  const fields = fieldsIn(parsedIfJson(input), "input");
  const under = (key: RegExp): string[] => fields.flatMap(([one, text]) => (key.test(one) ? text : []));
  const command = under(COMMAND_KEY).join("\n");
  const isPatch = PATCHES.test(tool) || command.trimStart().startsWith(PATCH_START);
  let paths: string[];
  if (isPatch || runsPatch(command)) {
    const [folder] = under(FOLDER_KEY);
    paths = (isPatch ? pathsInPatch(command) : pathsInCommand(command)).map((path) => from(folder, path));
  } else if (WRITES.test(tool)) {
    paths = under(PATH_KEY);
  } else {
    paths = command === "view" ? [] : writtenBy(wordsOf(name), under);
    if (paths.length === 0) return { kind: "other" };
  }
  if (paths.length === 0 || paths.includes("")) throw unreadable(`${name} names no file`);
  return { kind: "write", paths };
}

/** The files that a tool which we do not know would write. */
function writtenBy(words: string, under: (key: RegExp) => string[]): string[] {
  const verb = WRITE_VERB.exec(words);
  const reads = READ_VERB.test(words.slice(0, verb?.index));
  if (reads || NOT_A_FILE.test(words) || under(REMOTE_KEY).length > 0) return [];
  if (!verb && (ONLY_LOOKS.test(words) || under(CONTENT_KEY).length === 0)) return [];
  // Rows, cards and mail are moved and copied too, so the tool's name or one of its keys must speak of files.
  const isAboutFiles =
    /\b(files?|paths?|dir\w*|folder|fs|filesystem|mv|cp)\b/.test(words) || under(/(path|file)$/).length > 0;
  const shifts = (verbs: RegExp): boolean => isAboutFiles && verbs.test(words);
  const paths = shifts(/\b(copy|cp)\b/)
    ? under(DESTINATION_KEY)
    : shifts(/\b(move|relocate|rename|mv)\b/)
      ? movedBy(under)
      : under(PATH_KEY);
  return paths.filter((path) => path !== "" && !/^(?!file:)\w{2,}:\/\//.test(path));
}

function movedBy(under: (key: RegExp) => string[]): string[] {
  const sources = [PATH_KEY, SOURCE_KEY].flatMap(under);
  // Serena's target is the new parent: a file for a symbol, and a folder for a file.
  const [folder] = under(/^namepath$/).length === 0 ? under(/^targetrelativepath$/) : [];
  const isFolder = folder !== undefined && posix.extname(folder) === "";
  const targets = isFolder ? sources.map((file) => posix.join(folder, posix.basename(file))) : under(DESTINATION_KEY);
  return [...sources, ...targets];
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, "");
}

/** Splits a tool's name into words. An MCP server's name is dropped, unless it says that the server is about files. */
function wordsOf(name: string): string {
  return name
    .replace(/^mcp__(?!fs__|file).+?__/, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[\W_]+/g, " ")
    .toLowerCase();
}

/** Some clients send the arguments as JSON in a text. */
function parsedIfJson(input: unknown): unknown {
  if (typeof input !== "string" || !input.startsWith("{")) return input;
  try {
    return JSON.parse(input);
  } catch {
    return input;
  }
}

/** Every text in a value, each with the key that it stands under. */
function fieldsIn(value: unknown, key: string): Field[] {
  if (typeof value === "string") return [[key, value]];
  if (Array.isArray(value)) return value.flatMap((item) => fieldsIn(item, key));
  return isPayload(value) ? Object.entries(value).flatMap(([name, child]) => fieldsIn(child, bare(name))) : [];
}
