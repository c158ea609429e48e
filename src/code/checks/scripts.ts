import { groupBy, unique } from "../../model/collections.ts";
import { type Run, runsOf, settingsOf } from "./commands.ts";
import type { Setting, Weakening } from "./setting.ts";

const MAIN = /^(tests?|lint|type[-:]?check|(check|test|lint)[-:]types|types|check|verify|validate|ci)$/;
const VARIANT =
  /^((test|lint|check)[-:_](unit|ci|all|integration|e2e|cov|coverage|js|ts)|unit[-_]?tests?|coverage|commands)$/;
const RUNS = { tests: "the tests", lint: "the linter", types: "the type checker", coverage: "the coverage check" };

function scriptsOf(settings: Setting[], kind: string): Map<string, Setting[]> {
  const own = settings.filter(({ tool, key }) => tool === kind && (kind !== "tox" || key === "commands"));
  return groupBy(own, ({ name }) => name);
}

/** What one folder's checking scripts lost, and their flags on each side. */
export function compareScripts(
  before: Setting[],
  after: Setting[],
): { lost: Weakening[]; before: Setting[]; after: Setting[] } {
  const result = { lost: [] as Weakening[], before: [] as Setting[], after: [] as Setting[] };
  const textOf = ({ words }: Run): string => words.join(" ");
  for (const kind of ["scripts", "make", "tox"]) {
    const [old, now] = [scriptsOf(before, kind), scriptsOf(after, kind)];
    const added = [...now.keys()].filter((name) => !old.has(name)).flatMap((name) => runsOf(name, now));
    for (const [name, [first]] of old) {
      const place = now.get(name)?.[0];
      if (!first || !(MAIN.test(name) || (place && VARIANT.test(name)))) continue;
      const [was, is] = [runsOf(name, old), runsOf(name, now)];
      const label = kind === "tox" ? "tox" : `The ${name} ${kind === "make" ? "target" : "script"}`;
      const say = (at: Setting | undefined, what: string): number =>
        result.lost.push({ path: (at ?? first).path, line: at?.line(), message: `${label} ${what}.` });

      const isNew = (run: Run): boolean => !was.some((other) => textOf(other) === textOf(run));
      // A check may be split off, or renamed, as long as the script of that name keeps its own.
      const own = name.startsWith("test") ? "tests" : name.startsWith("lint") ? "lint" : undefined;
      const kept = [...is, ...added.filter(({ purpose }) => !place || purpose !== own)];
      const gone = unique(was.flatMap(({ purpose }) => purpose ?? [])).find(
        (purpose) =>
          !kept.some((run) => run.purpose === purpose || (isNew(run) && !run.tool && run.purpose && is.includes(run))),
      );
      const masked = is.find(
        (run) =>
          run.masked &&
          run.purpose &&
          was.some((other) => other.purpose === run.purpose && !other.masked) &&
          !was.some((other) => other.masked && other.tool === run.tool),
      );
      if (gone) say(place, place ? `no longer runs ${RUNS[gone]}` : `is removed, and it ran ${RUNS[gone]}`);
      else if (place && was.length > 0 && is.length === 0) say(place, "no longer runs anything");
      else if (masked) say(masked.source, `passes even when ${masked.tool ?? "its command"} fails`);
      // A command that is added to all the earlier ones can only check more.
      else if (place && was.some((run) => !is.some((other) => textOf(other) === textOf(run)))) {
        const stays = ({ purpose }: Run): boolean =>
          [was, is].every((runs) => runs.some((run) => run.purpose === purpose));
        result.before.push(...was.filter(stays).flatMap(settingsOf));
        result.after.push(...is.filter(stays).flatMap(settingsOf));
      }
    }
  }
  return result;
}
