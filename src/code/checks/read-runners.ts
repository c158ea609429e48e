// Reads the tasks of a task runner's file. Throws where the text cannot be parsed.
import { groupBy } from "../../model/collections.ts";
import type { RunnerKind } from "./config-files.ts";
import { linesOf, readConfig } from "./read-config.ts";
import type { Line, Step, Task } from "./task.ts";

/** One line of a recipe, under the name of its task. */
interface Recipe {
  name: string;
  text: string;
  line: Line;
}

export async function readTasks(kind: RunnerKind, path: string, saved: string): Promise<Task[]> {
  const text = saved.replace(/\r\n?/g, "\n");
  if (text.trim() === "") return [];
  if (kind === "shell") return [{ kind, path, name: "", line: () => 1, steps: [{ text, line: () => 1 }] }];
  if (kind === "make") return tasksOf(kind, path, readMakefile(text), text);
  if (kind === "just") return tasksOf(kind, path, readJustfile(text), text);
  if (kind !== "scripts" && kind !== "tox") return (await import("./read-jobs.ts")).readJobs(kind, path, text);
  const settings = await readConfig(path, text, { prefix: "", format: kind === "tox" ? "ini" : "json" });
  const own = settings.filter(({ tool, key }) => tool === kind && (kind !== "tox" || key === "commands"));
  return tasksOf(
    kind,
    path,
    own.map(({ name, value, line }) => ({ name, text: value, line })),
    "",
  );
}

/** A leading `-` has make, just and tox ignore a line's failure. */
function tasksOf(kind: RunnerKind, path: string, recipes: Recipe[], file: string): Task[] {
  const pipefail = file.includes("pipefail");
  const stepOf = ({ text, line }: Recipe): Step => ({
    ...{ text: text.replace(/^[@+-]+\s*/, ""), line, pipefail },
    ignoredAt: /^[@+]*-/.test(text) ? line : undefined,
  });
  return [...groupBy(recipes, ({ name }) => name)].map(([name, own]) => {
    const steps = own.filter(({ text }) => text !== "").map(stepOf);
    return { kind, path, name, line: (steps[0] ?? own[0])?.line ?? (() => 1), steps };
  });
}

/** Joins each line that ends with a backslash to the next, and keeps the numbers of the lines after it. */
function joinLines(text: string): string {
  return text.replace(/^(?:.*\\\n)+.*/gm, (lines) => lines.replaceAll("\\\n", " ") + lines.replace(/[^\n]/g, ""));
}

/** Makes a function that fills in the variables that a file assigns. */
function fillerOf(text: string, assignment: RegExp, use: RegExp): (words: string) => string {
  const variables = new Map([["MAKE", "make"]]);
  const filled = (words: string): string =>
    words.replace(use, (_, name: string) => variables.get(name) ?? `\${${name}}`);
  for (const [whole, name = "", value = ""] of text.matchAll(assignment)) {
    const earlier = /^\w+ *\+=/.test(whole) ? `${variables.get(name) ?? ""} ` : "";
    variables.set(name, (earlier + filled(value.trim())).slice(0, 1000));
  }
  return filled;
}

/** Each target's commands, with its prerequisites as calls of make. */
function readMakefile(saved: string): Recipe[] {
  const text = joinLines(saved);
  const filled = fillerOf(text, /^(?:export )?(\w+) *[:?+]?=(.*)/gm, /(?<!\$)\$[({](\w+)[)}]/g);
  let targets: string[] = [];
  return linesOf(text).flatMap(({ words, line }) => {
    let commands = [words.trim()];
    if (!words.startsWith("\t")) {
      const rule = /^([^:=]+)::?(?![:=])([^;#]*)(?:;(.*))?/.exec(words);
      if (!rule) return [];
      targets =
        rule[1]
          ?.trim()
          .split(/\s+/, 20)
          .filter((name) => name !== ".PHONY") ?? [];
      const needed = rule[2]?.includes("=") ? [] : (rule[2]?.match(/[^\s|]+/g) ?? []);
      commands = [...needed.map((name) => `make ${name}`), rule[3] ?? ""];
    }
    const own = commands.map((command) => filled(command).replaceAll("$$", "$"));
    return targets.flatMap((name) => own.map((command) => ({ name, text: command, line })));
  });
}

/** Each recipe's commands, with its dependencies as calls of just. A recipe that starts with `#!` is one script. */
function readJustfile(saved: string): Recipe[] {
  const text = joinLines(saved);
  const filled = fillerOf(text, /^(?:export )?([\w-]+) *:= *["']?([^"'\n]*)/gm, /\{\{ *([\w-]+) *\}\}/g);
  const recipes: Recipe[] = [];
  let [name, script]: [string?, Recipe?] = [];
  for (const [index, words] of text.split("\n").entries()) {
    const line = (): number => index + 1;
    if (/^[^\s#]/.test(words)) {
      const header = /^@?([\w-]+)(?: (?:[^:"']|"[^"]*"|'[^']*')*)?:(?!=)([^#]*)/.exec(words);
      [name, script] = [header?.[1], undefined];
      const needed = header?.[2]?.replace(/\(([\w-]+)[^()]*\)/g, "$1").match(/[\w-]+/g) ?? [];
      for (const command of [...needed.map((other) => `just ${other}`), ""])
        if (name) recipes.push({ name, text: command, line });
    } else if (script) script.text += `\n${filled(words.trim())}`;
    else if (name && /^\s+#!/.test(words)) recipes.push((script = { name, text: words.trim(), line }));
    else if (name && /^\s+[^\s#]/.test(words)) recipes.push({ name, text: filled(words.trim()), line });
  }
  return recipes;
}
