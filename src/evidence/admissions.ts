import type { OpenChange } from "../change/change.ts";
import { hasScope } from "../model/contract.ts";
import { MODE, type Write, isProduct } from "../model/files.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { rulingsOn } from "../model/rulings.ts";
import { toNfc } from "../model/text.ts";
import { type Ruling, isGrant } from "../model/write-scope.ts";
import type { Facts, ScopedTask } from "./facts.ts";
import { generatedOnBase } from "./git-patterns.ts";
import { traceContracts } from "./trace.ts";

export interface RuledWrite extends Ruling<ScopedTask> {
  write: Write;
  /** It is in scope, and the plans that admit it map it to no criterion. */
  isUntraced: boolean;
}

/** The product files that no scope admits or no criterion accounts for, each with the task that decides. */
export async function findUnaccounted(change: OpenChange, facts: Facts): Promise<RuledWrite[]> {
  const { contracts, planOnly } = facts;
  const scoped = contracts.filter(({ contract, linked }) => planOnly || linked || hasScope(contract));
  if (scoped.length === 0) return [];
  const traces = planOnly ? [] : (await traceContracts(change, facts)).filter(({ linked }) => !linked);
  const isUntraced = (write: Write): boolean =>
    write.kind !== "test" &&
    traces.length > 0 &&
    traces.every(
      ({ contract, scope, trace }) =>
        trace.untraced.has(write) && ((contract.plan && !contract.steps) || !scope.allowlist.matches(write.path)),
    );

  const found: RuledWrite[] = [];
  const ofAll = rulingsOn(scoped);
  for (const write of change.net.values()) {
    const { path, kind, oldMode } = write;
    if (!isProduct(kind)) continue;
    // A plan-only change writes only tests, and each is judged by the task that anchors it.
    const rule = planOnly
      ? rulingsOn(scoped.filter(({ contract }) => contract.anchors?.tests.includes(toNfc(path))))
      : ofAll;
    for (const ruling of rule(path, oldMode === MODE.absent)) {
      const isLoose = ruling.admission === "listed" && !ruling.task.linked && isUntraced(write);
      if (isLoose || !isGrant(ruling.admission)) found.push({ ...ruling, write, isUntraced: isLoose });
    }
  }
  // The base's .gitattributes are read only now, since most changes have no file that they could excuse.
  const paths = found.map(({ write }) => write.path);
  const generated = new Matcher(await generatedOnBase(change, paths));
  return found.filter(({ write, admission }) => admission === "denied" || !generated.matches(write.path));
}

/** What the base branch marks as generated, as far as it bears on files that a plan lists and its scope does not admit. */
export async function findGeneratedInPlans(change: OpenChange, { contracts }: Facts): Promise<Matcher> {
  const paths = contracts.flatMap(({ contract, scope }) =>
    (contract.plan?.filesToTouch ?? [])
      .flatMap(({ alternatives }) => alternatives.map(({ path }) => path))
      .filter((path) => !isGrant(scope.admissionOf(path, true))),
  );
  return new Matcher(await generatedOnBase(change, paths));
}
