import { type Setting, keyOf } from "./setting.ts";
import { type Purpose, purposeOf, rowOf } from "./table.ts";

/** One program that a script runs, itself or through the scripts that it calls. */
export interface Run {
  words: string[];
  tool?: string;
  purpose?: Purpose;
  /** The tool's arguments. */
  rest: string[];
  /** Its failure does not fail the script. */
  masked: boolean;
  source: Setting;
}

const WORDS = /(?:"[^"]*"|'[^']*'|\d?>&\d|[^\s;&|()"'])+|&&|\|\||[;&|]/g;
const INERT = /^(true|:|echo|printf|exit|cd|rm|mkdir|sleep|ls|cat|tee|export|set|pwd|touch|test|\[)$/;
const ALIASES: Record<string, string> = {
  c8: "nyc",
  mvn: "maven",
  mvnw: "maven",
  gradlew: "gradle",
  golangcilint: "golangci",
  vuetsc: "tsc",
  richgotest: "gotest",
  cargonextest: "cargotest",
  cargoclippy: "clippy",
  reactscriptstest: "jest",
};
const SUBCOMMAND = /^(run|test|check|watch|lint|ci|report)$/;
const SWITCH =
  /^(coverage|ci|verbose|v+|q|runinband|silent|bail|watch|recursive|cache|fix|noemit|run|workspace|all|release)$/;
const TAKES_PATH = /config|require|setup|import|dir|root|file|path|project|cov$|^[rcp]$/;
const SOURCE_PATH = /^(\.\/)?(tests?|spec|src|lib|__tests__)(\/|$)|^\.(\/\.\.\.)?$|[._](test|spec)\.\w+$/;
const CALLER = /^(make|p?npm|yarn|bun|run-[sp]|npm-run-all2?|concurrently)$/;
const MOST_RUNS = 500;

/** `scripts` holds one file's scripts or targets by name. */
export function runsOf(name: string, scripts: ReadonlyMap<string, Setting[]>): Run[] {
  const seen = new Set<string>();
  const expand = (called: string, masked: boolean, more: string[], caller?: Setting): Run[] => {
    const call = [called, masked, ...more].join(" ");
    if (seen.has(call) || seen.add(call).size > MOST_RUNS) return [];
    return (scripts.get(called) ?? []).flatMap((own) => {
      const commands = commandsOf(own.value);
      return commands.flatMap((command, index) => {
        const words = index === commands.length - 1 ? [...command.words, ...more] : command.words;
        const source = caller ?? own;
        const callees = calleesOf(words, scripts, own.tool).filter((callee) => callee !== called);
        const isMasked = masked || command.masked;
        if (callees.length === 0) return isInert(words) ? [] : [{ ...toolOf(words), words, masked: isMasked, source }];
        const passed = own.tool === "scripts" && words.includes("--") ? words.slice(words.indexOf("--") + 1) : [];
        const blamed = command.masked || passed.length > 0 ? source : caller;
        // As in `nyc npm test`.
        const wrapper = words.slice(
          0,
          words.findIndex((word) => CALLER.test(word)),
        );
        const around = toolOf(wrapper).tool ? [{ ...toolOf(wrapper), words: wrapper, masked: isMasked, source }] : [];
        return [...around, ...callees.flatMap((callee) => expand(callee, isMasked, passed, blamed))];
      });
    });
  };
  return [`pre${name}`, name, `post${name}`].flatMap((each) => expand(each, false, []));
}

function commandsOf(line: string): { words: string[]; masked: boolean }[] {
  const commands = [{ words: [] as string[], then: "" }];
  for (const word of line.replace(/^[@+-]+\s*/, "").match(WORDS) ?? []) {
    const last = commands.at(-1);
    if (word.startsWith("#") || !last) break;
    if (/^[;&|]+$/.test(word)) {
      last.then = word;
      commands.push({ words: [], then: "" });
    } else if (last.words.length > 0 || !/^\w+=/.test(word)) last.words.push(word.replace(/["']/g, ""));
  }
  const stop = commands.findIndex(({ words }, at) => words.join(" ") === "exit 0" && commands[at - 1]?.then !== "||");
  const reached = stop < 0 ? commands : commands.slice(0, stop + 1);
  const keepsStatus = /pipefail|set -e|\$\?|\bexit [1-9$]|\|\| *false|\b(done|fi)\b/.test(line);
  const lastMask = reached.findLastIndex(({ then }, at) => {
    const next = reached[at + 1]?.words ?? [];
    return !keepsStatus && next.length > 0 && /^(\|\||;|&)$/.test(then) && isInert(next);
  });
  return reached
    .map(({ words, then }, at) => ({
      words,
      masked: /^[@+]*-/.test(line) || at <= lastMask || (then === "|" && !keepsStatus),
    }))
    .filter(({ words }) => words.length > 0);
}

function isInert(words: readonly string[]): boolean {
  const [program = "", flag = ""] = words;
  return (
    INERT.test(program) ||
    (/^(node|python3?)$/.test(program) && /^-[ec]$/.test(flag)) ||
    words.some((word) => /^--(version|help)$/.test(word))
  );
}

function calleesOf(command: string[], scripts: ReadonlyMap<string, unknown>, kind: string): string[] {
  const start = isInert(command) ? -1 : command.findIndex((word) => CALLER.test(word));
  const [program = "", ...words] = start < 0 ? [] : command.slice(start);
  const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  const names = own.filter((word) => !/^(-|run(-script)?$)/.test(word)).map((word) => word.replace(/^p?npm:/, ""));
  if (kind === "make") return program === "make" ? names.filter((name) => scripts.has(name)) : [];
  if (/^(p?npm|yarn|bun)$/.test(program)) return names.slice(0, 1).filter((name) => scripts.has(name));
  if (program === "make") return [];
  return names.flatMap((name) =>
    name.endsWith("*")
      ? [...scripts.keys()].filter((other) => other.startsWith(name.replace(/\*+$/, "")))
      : scripts.has(name)
        ? [name]
        : [],
  );
}

/** The first tool that the words name, past whatever starts it. For a script of the project's own, its name tells the purpose. */
function toolOf(words: string[]): Pick<Run, "tool" | "purpose" | "rest"> {
  const named = words.map((word) => keyOf(word.replace(/^.*\/|\.[cm]?js$/g, "")));
  const found = named.flatMap((word, at) =>
    [word, word + (named[at + 1] ?? "!"), ...(word === "node" && words.includes("--test") ? ["nodetest"] : [])].flatMap(
      (name, length) => {
        const tool = Object.hasOwn(ALIASES, name) ? ALIASES[name] : name;
        const purpose = tool && !words[at]?.startsWith("-") ? purposeOf(tool) : undefined;
        return purpose ? [{ tool, purpose, rest: words.slice(at + (length === 1 ? 2 : 1)) }] : [];
      },
    ),
  );
  const text = words.join(" ");
  const purpose = /lint/i.test(text)
    ? "lint"
    : /type/i.test(text)
      ? "types"
      : /test|spec/i.test(text)
        ? "tests"
        : undefined;
  return found.find((one) => one.purpose !== "coverage") ?? found[0] ?? { purpose, rest: [] };
}

/** A command's flags as settings of its tool, so that one table judges both. */
export function settingsOf({ tool, words, rest, source }: Pick<Run, "tool" | "words" | "rest" | "source">): Setting[] {
  if (!tool) return [];
  const settings = [{ ...source, tool, key: "", value: "" }];
  const wrapper = words.slice(0, words.length - rest.length - 1);
  if (wrapper.some((word) => /^(nyc|c8)$/.test(word)))
    settings.push(...settingsOf({ tool: "nyc", words: [], rest: wrapper, source }));
  for (
    let at = SUBCOMMAND.test(rest[0] ?? "") && tool !== "mocha" && tool !== "pytest" ? 1 : 0;
    at < rest.length;
    at++
  ) {
    const word = rest[at] ?? "";
    const [, name, given] = /^(--?\w[^=]*)(?:=(.*))?/.exec(word) ?? [];
    if (/^\d?[<>]/.test(word)) break;
    if (!name) {
      if (!/^--$|[${]/.test(word))
        settings.push({ ...source, tool, key: "paths", name: `the paths given to ${tool}`, value: word });
      continue;
    }
    const key = keyOf(name);
    const next = rest[at + 1] ?? "-";
    const direction = rowOf(tool, key)?.direction;
    const isSwitch = direction
      ? /lax|strict/.test(direction) && !/^(true|false)$/.test(next)
      : SWITCH.test(key) || (SOURCE_PATH.test(next) && !TAKES_PATH.test(key));
    const value = given ?? (isSwitch || next.startsWith("-") ? "true" : rest[++at]);
    settings.push({ ...source, tool, key, name, value: value ?? "" });
  }
  return settings;
}

/** The flags in a config's `addopts`, or in `.rspec`. */
export function optionsOf(lines: Setting[]): Setting[] {
  const [first] = lines;
  const wordsOf = ({ value }: Setting): string[] => (value.match(WORDS) ?? []).map((word) => word.replace(/["']/g, ""));
  if (!first) return [];
  return settingsOf({ tool: first.tool, words: [], rest: lines.flatMap(wordsOf), source: first }).map((setting) => ({
    ...setting,
    line: () => (lines.find(({ value }) => value.includes(setting.name)) ?? first).line(),
  }));
}
