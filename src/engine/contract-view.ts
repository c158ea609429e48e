import { textsOf } from "../model/contract.ts";
import { mapCriteria } from "../model/criteria.ts";
import type { InertLine, Tier } from "../model/dod.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import type { InForce, Trust } from "../model/resolution.ts";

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
  /** Notes on whether the contract was guessed, and on what could not be read. */
  notes?: string[];
  /** The further contracts of a change that is held to several. */
  otherContracts?: ContractView[];
}

export function viewContract(inForce: InForce, notes: string[] = []): ContractView {
  const { contract, trust, wasFinishedAtStart, delivered, amendments, isFrozen } = inForce;
  const { path: dod, plan, scope, anchors } = contract;
  const entries = (patterns: readonly Pattern[]): Entry[] =>
    patterns.map(({ text, line, path }) => ({ text, line, path: contract.tool ? path : undefined }));
  return {
    schema: 1,
    task: contract.task,
    digest: contract.digests[0] ?? "",
    tier: contract.tier ?? null,
    trust,
    spent: wasFinishedAtStart,
    dod,
    plan: plan?.path ?? null,
    criteria: mapCriteria(contract).map(({ criterion, files, verifyOnly }) => ({
      id: criterion.id,
      text: criterion.text,
      line: criterion.line,
      files: textsOf(files),
      verifyOnly,
      delivered: delivered.includes(criterion.id),
    })),
    dodScope: entries(scope.stated),
    allowlist: plan ? entries(scope.allowlist) : null,
    deny: entries(scope.deny),
    generated: entries(scope.generated),
    inertLines: contract.inertLines,
    anchors: anchors?.entries.flatMap(({ path, outside }) => (outside ? [] : path)) ?? [],
    amended: amendments.flatMap(({ path, kind }) =>
      isFrozen && (kind === "edited" || kind === "deleted") ? path : [],
    ),
    notes: contract.tool || notes.length > 0 ? notes : undefined,
  };
}
