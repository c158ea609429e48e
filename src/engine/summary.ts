import type { ScopedTask } from "../evidence/facts.ts";
import type { Evidence } from "../evidence/gather.ts";
import type { TiedResults } from "../evidence/results/tie.ts";
import type { AttributedCommit } from "../evidence/roles.ts";
import type { TracedTask } from "../evidence/trace.ts";
import { remember, unique } from "../model/collections.ts";
import { hasScope, textsOf } from "../model/contract.ts";
import { criterionFinder, labelOf } from "../model/criteria.ts";
import type { Criterion } from "../model/dod.ts";
import { type Trust, lowerTrust } from "../model/resolution.ts";
import type { ContractSummary, CriterionSummary, Phase, Report, RoleEvent } from "./report.ts";
import { summariseTests } from "./results-summary.ts";

type Summary = Pick<
  Report,
  "trust" | "planOnly" | "contract" | "otherContracts" | "approvedBy" | "criteria" | "timeline" | "events"
>;

/** The part of a report that tells what was found rather than what is wrong. */
export function summarise({
  contracts,
  traces,
  commits,
  planOnly,
  results,
}: Evidence<"commits" | "traces" | "results">): Summary {
  const [contract = null, ...otherContracts] = contracts.map(summariseContract);
  // An issue that no approver wrote does not lower the trust of another contract in the same change.
  const vouched = contracts.filter(({ linked, trust }) => !linked || trust !== "declared");
  const counted = vouched.some(({ contract }) => hasScope(contract)) ? vouched : contracts;
  return {
    trust: counted.reduce<Trust | null>((lowest, { trust }) => lowerTrust(lowest ?? trust, trust), null),
    planOnly,
    contract,
    otherContracts,
    approvedBy: unique(contracts.flatMap(({ approvedBy }) => approvedBy)),
    criteria: traces.flatMap((traced) => summariseCriteria(traced, results)),
    ...summariseRoles(commits),
  };
}

function summariseContract(task: ScopedTask): ContractSummary {
  const { contract, wasFinishedAtStart, amendments, trust, approvedBy, isAuthorsOwn } = task;
  const { plan, scope } = contract;
  const anchors = contract.anchors?.entries ?? [];
  const notChecked = anchors.filter(({ outside }) => outside).length;
  return {
    task: contract.task,
    source: contract.tool,
    issue: contract.issue,
    digest: contract.digests[0] ?? "",
    dod: contract.path,
    plan: plan?.path ?? null,
    dodScope: textsOf(scope.stated),
    allowlist: plan ? textsOf(scope.allowlist) : null,
    deny: unique(textsOf(scope.deny)),
    frozenTrust: task.isFrozen ? task.frozenTrust : undefined,
    ...{ trust, approvedBy, isAuthorsOwn },
    spent: wasFinishedAtStart,
    anchors: { checked: anchors.length - notChecked, notChecked },
    amendments: amendments.flatMap(({ path, status, added, removed }) =>
      status === "refused" ? [] : { path, added, removed },
    ),
  };
}

function summariseCriteria({ contract, trace }: TracedTask, results?: TiedResults): CriterionSummary[] {
  const find = criterionFinder(contract.criteria);
  const tests = new Map<Criterion | undefined, string[]>();
  for (const { criterion, test } of contract.manifest ?? [])
    remember(tests, find(criterion), (): string[] => []).push(test);
  return trace.criteria.map(({ criterion, status, files }) => ({
    id: labelOf(criterion),
    task: contract.task,
    text: criterion.text,
    line: criterion.line,
    status,
    files: textsOf(files),
    touched: textsOf(files.filter((entry) => trace.touched.has(entry))),
    tests: summariseTests(tests.get(criterion) ?? [], results?.byCriterion.get(criterion)),
  }));
}

function summariseRoles(commits: readonly AttributedCommit[]): Pick<Report, "timeline" | "events"> {
  const timeline: Phase[] = [];
  const events: RoleEvent[] = [];
  for (const {
    oid: commit,
    subject,
    role: { name: role },
    stated,
    writes,
    violations,
  } of commits) {
    // A commit with no writes, such as a clean merge, gives nothing to infer a role from.
    if (!stated && writes.length === 0) continue;
    let phase = timeline.at(-1);
    if (!phase) events.push({ event: "role-start", role, commit });
    else if (phase.role !== role) events.push({ event: "role-transition", from: phase.role, to: role, commit });
    if (phase?.role !== role || phase.stated !== stated) {
      phase = { role, stated, firstCommit: commit ?? null, subject, commits: 0, writes: 0, violations: 0 };
      timeline.push(phase);
    }
    phase.commits++;
    phase.writes += writes.length;
    phase.violations += violations.length;
    for (const violation of violations) {
      events.push({ event: "role-violation", role: violation.role.name, path: violation.write.path, commit });
    }
  }
  return { timeline, events };
}
