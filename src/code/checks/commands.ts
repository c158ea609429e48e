import { COMPUTED, type Setting, keyOf } from "./setting.ts";
import { type Purpose, purposeOf, rowOf } from "./table.ts";

/** One program with its arguments. */
export interface Program {
  words: string[];
  tool?: string;
  purpose?: Purpose;
  /** The tool's arguments. */
  rest: string[];
}

const WORDS = /(?:"[^"]*"|'[^']*'|[^\s"'])+/g;
/** Programs that check nothing, whatever their arguments are called. */
const INERT =
  /^(true|false|:|echo|printf|exit|return|break|cd|pushd|popd|rm|cp|mv|ln|mkdir|chmod|sleep|ls|cat|tee|head|tail|export|set|source|\.|pwd|touch|test|\[|git|gh|curl|wget|tar|unzip|grep|sed|awk|cut|tr|sort|wc|find|jq|bc|which|command|kill|trap|apt(-get)?|brew|choco|rustup|\w+=.*)$/s;
const SETS_UP =
  /^(install|install-deps|binstall|uninstall|add|sync|download|pull|get|clean|init|--version|--help|version)$/;
/** What a command or a step is for, by the words of its name. The first that matches counts. */
const NAMED: [RegExp, Purpose | undefined][] = [
  [
    /\b(upload|download|report|comment|install|set ?up|cache|publish|prepare|generate|summary|badge|notify|clean\w*|start|stop|wait|seed|fix|update|if|whether|changes|out|create|build|config|configure)\b/,
    undefined,
  ],
  [/lint/, "lint"],
  [/\b(type ?check\w*|types)\b/, "types"],
  [/\b(tests?|specs?|e2e)\b/, "tests"],
  [/\bcoverage\b/, "coverage"],
  [/\b(checks?|verify|validate|audit)\b/, "other"],
];
const ALIASES: Record<string, string> = {
  c8: "nyc",
  mvn: "maven",
  mvnw: "maven",
  gradlew: "gradle",
  golangcilint: "golangci",
  vuetsc: "tsc",
  richgotest: "gotest",
  cargollvmcov: "cargotest",
  cargoinsta: "cargotest",
  golangcilintrun: "golangci",
  cargonextest: "cargotest",
  cargoclippy: "clippy",
  reactscriptstest: "jest",
};
const SUBCOMMAND = /^(run|test|check|watch|lint|ci|report)$/;
const SWITCH =
  /^(cover|coverage|failfast|ci|verbose|v+|q|runinband|silent|bail|watch|recursive|cache|fix|noemit|run|workspace|all|release)$/;
const TAKES_PATH = /config|require|setup|import|dir|root|file|path|project|pkg|out|report|cov$|^[rcpo]$/;
const SOURCE_PATH = /^(\.\/)?(tests?|spec|src|lib|__tests__)(\/|$)|^\.$|^\.\/|\/\.\.\.$|[._](test|spec)\.\w+$/;

export function isInert(words: readonly string[]): boolean {
  const [program = "true", flag = ""] = words[0] === "sudo" ? words.slice(1) : words;
  return (
    INERT.test(program) ||
    (/^(node|python3?)$/.test(program) && /^-[ec]$/.test(flag)) ||
    (program === "npm" && flag === "ci") ||
    (!/^(\.\/)?(mvn|gradle)/.test(program) && words.slice(1, 5).some((word) => SETS_UP.test(word)))
  );
}

export function purposeIn(name: string): Purpose | undefined {
  const words = name.toLowerCase().replace(/[\W_]+/g, " ");
  return NAMED.find(([pattern]) => pattern.test(words))?.[1];
}

/**
 * Finds the first known tool among the words, skipping launchers such as npx. For the project's own script, the name
 * gives the purpose.
 */
export function programOf(words: string[]): Program {
  const operands = words.slice(0, 30).filter((word) => !/^[-+]/.test(word));
  const nameOf = (word = "!"): string => keyOf(word.replace(/^.*\/|\.[cm]?js$|-action$|@.*/g, ""));
  const found = operands.flatMap((word, at) => {
    const [name, next] = [nameOf(word), operands[at + 1]];
    const isNodeTest = name === "node" && words.includes("--test");
    return [name + nameOf(next), isNodeTest ? "nodetest" : name].flatMap((spelt, isOneWord) => {
      const tool = Object.hasOwn(ALIASES, spelt) ? ALIASES[spelt] : spelt;
      const purpose = tool === undefined ? undefined : purposeOf(tool);
      const rest = words.slice(words.indexOf(isOneWord ? word : (next ?? word)) + 1);
      return purpose && isChecking(tool ?? "", rest, words) ? [{ words, tool, purpose, rest }] : [];
    });
  });
  const names = operands
    .slice(0, 4)
    .filter((word) => !/\s|@.*\.[a-z]/.test(word))
    .map((word) => word.replace(/^.*\//, ""));
  const purpose =
    /^(docker|kubectl|helm)/.test(words[0] ?? "") && !words.includes("run") ? undefined : purposeIn(names.join(" "));
  return found.find((one) => one.purpose !== "coverage") ?? found[0] ?? { words, purpose, rest: words.slice(1) };
}

/**
 * Whether the command really checks something. Build tools test only with some goals, and coverage tools also write and
 * upload reports.
 */
function isChecking(tool: string, rest: string[], words: string[]): boolean {
  if (tool === "maven" || tool === "gradle")
    return rest.some((word) => /test|check|verify|build|install|package/i.test(word));
  if (tool === "coverage") return /^(run|report)$/.test(rest[0] ?? "");
  if (tool === "playwright" || tool === "cypress") return /^(test|run)$/.test(rest[0] ?? "") || words[0] === "uses";
  return tool !== "codecov";
}

/** A command's flags as settings of its tool, so that one table judges both. */
export function settingsOf(run: Program & Pick<Setting, "path" | "line"> & { isConditional?: boolean }): Setting[] {
  const { words, rest, path, line } = run;
  const tool = run.tool ?? (words.some((word) => /^(p?npm|yarn|turbo|nx|lerna)$/.test(word)) ? "workspace" : undefined);
  if (!tool) return [];
  const source = { path, line, name: "", isDoubt: run.isConditional };
  const settings: Setting[] = [{ ...source, tool, key: "", value: "" }];
  const wrapper = words.slice(0, words.length - rest.length - 1);
  if (wrapper.some((word) => /^(nyc|c8)$/.test(word)))
    settings.push(...settingsOf({ tool: "nyc", words: [], rest: wrapper, path, line }));
  for (
    let at = SUBCOMMAND.test(rest[0] ?? "") && tool !== "mocha" && tool !== "pytest" ? 1 : 0;
    at < rest.length;
    at++
  ) {
    const word = rest[at] ?? "";
    const [, name, given] = /^(--?\w[^=]*)(?:=(.*))?/.exec(word) ?? [];
    if (!name) {
      const leftOut = /\| *grep -\w*v\w* ([^\s|)]+)/.exec(word)?.[1];
      if (leftOut) settings.push({ ...source, tool, key: "leftout", name: "the list of packages", value: leftOut });
      const value = /[${]/.test(word) ? COMPUTED + word : word;
      if (word !== "--") settings.push({ ...source, tool, key: "paths", name: "the list of paths", value });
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
  return settingsOf({
    tool: first.tool,
    words: [],
    rest: lines.flatMap(wordsOf),
    path: first.path,
    line: first.line,
  }).map((setting) => ({
    ...setting,
    line: () => (lines.find(({ value }) => value.includes(setting.name)) ?? first).line(),
  }));
}
