import { textsOf } from "../model/contract.ts";
import { mapCriteria } from "../model/criteria.ts";
import type { InertLine, Tier } from "../model/dod.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { Amendment, InForce, Trust } from "../model/resolution.ts";

export type Entry = Pick<Pattern, "text" | "line" | "path">;

/** A contract as the gate read it. */
export interface ContractView {
  schema: 1;
  task: string;
  digest: string;
  tier: Tier | null;
  trust: Trust;
  spent: boolean;
  dod: string;
  plan: string | null;
  criteria: { id: string; text: string; line: number; files: string[]; verifyOnly: boolean; delivered: boolean }[];
  dodScope: Entry[];
  allowlist: Entry[] | null;
  deny: Entry[];
  generated: Entry[];
  /** The lines of the DoD's scope and deny sections that name no path. */
  inertLines: InertLine[];
  anchors: string[];
  /** Files that have changed since they were frozen. The frozen version is the one shown. */
  amended: string[];
  /** For a plan in prose: whether it was a guess, and what could not be read. */
  notes?: string[];
}

export function viewContract(
  { contract, trust, spent, delivered }: InForce,
  amendments: readonly Amendment[],
  notes?: string[],
): ContractView {
  const { dod, plan, prose } = contract;
  const entries = (patterns: readonly Pattern[]): Entry[] =>
    patterns.map(({ text, line, path }) => ({ text, line, path: prose && path }));
  return {
    schema: 1,
    task: contract.task,
    digest: contract.dodHashes[0] ?? "",
    tier: dod.tier ?? null,
    trust,
    spent,
    dod: dod.path,
    plan: plan?.path ?? null,
    criteria: mapCriteria(contract).map(({ criterion, files, verifyOnly }) => ({
      id: criterion.id,
      text: criterion.text,
      line: criterion.line,
      files: textsOf(files),
      verifyOnly,
      delivered: delivered.includes(criterion.id),
    })),
    dodScope: entries(dod.scope),
    allowlist: plan ? entries(plan.allowlist) : null,
    deny: entries(dod.deny),
    generated: entries(dod.generated),
    inertLines: dod.inertLines,
    anchors: contract.anchors.filter(({ outside }) => !outside).map(({ path }) => path),
    amended: amendments.filter(({ status }) => status === (prose ? "tolerated" : "refused")).map(({ path }) => path),
    notes,
  };
}
