import * as z from "zod/mini";
import type { Repository } from "../git/repository.ts";
import { remember } from "../model/collections.ts";
import { requireRegularFile } from "../model/files.ts";
import { SEVERITIES } from "../model/finding.ts";
import { FRAMEWORK_NAMES } from "../model/frameworks.ts";
import { enforceLimit } from "../model/limits.ts";
import { closedObject, validate } from "../model/parse/validate.ts";
import { parseYaml } from "../model/parse/yaml.ts";
import { POLICY_PATH, type Policy, buildPolicy } from "../model/policy/policy.ts";
import { Refusal } from "../model/refusal.ts";
import { decodeText } from "../model/text.ts";
import { RULES } from "../rules/all.ts";
import { findGateFiles, possibleGateFiles } from "./gate-files.ts";

function setting<T extends z.ZodMiniType>(schema: T, description: string): z.ZodMiniOptional<T> {
  const optional = z.optional(schema);
  z.globalRegistry.add(optional, { description });
  return optional;
}

const texts = z.array(z.string());
const level = z.optional(z.enum([...SEVERITIES, "off"]));

export const policySchema = closedObject({
  "min-trust": setting(z.enum(["declared", "sequenced", "approved"]), "The least trust that a contract may have."),
  mode: setting(z.enum(["enforce", "report"]), "With report, nothing is blocked: every verdict exits 0."),
  rules: setting(closedObject(Object.fromEntries(RULES.map(({ id }) => [id, level]))), "A severity for each rule."),
  generated: setting(texts, "Files that need no write scope."),
  protected: setting(texts, "Protected files, added to the defaults."),
  tests: setting(texts, "Test files, added to the usual globs."),
  roles: setting(
    z.record(z.string(), closedObject({ allow: z.optional(texts), deny: z.optional(texts) })),
    "Roles of your own, or additions to a built-in one.",
  ),
  identities: setting(z.record(z.string(), texts), "The roles that a pull request's author may take, by login."),
  governs: setting(
    closedObject({
      authors: z.optional(texts),
      branches: z.optional(texts),
      labels: z.optional(texts),
      committers: setting(texts, "Addresses among the commits' authors and co-authors. * stands for any text."),
      tasks: setting(z.boolean(), "Any change that names or touches a task."),
    }),
    "Judge only the pull requests that match one of these.",
  ),
  exempt: setting(
    closedObject({ authors: z.optional(texts), paths: z.optional(texts) }),
    "Skip these authors, and changes that touch only these paths.",
  ),
  approvers: setting(texts, "Who may approve, accept and waive. Absent or empty: anyone with write access."),
  "self-approval": setting(z.boolean(), "Whether a pull request's author may approve, accept and waive it."),
  "review-accepts": setting(
    z.boolean(),
    "Whether an approving review accepts the findings about scope, protected files, the contract and roles.",
  ),
  partial: setting(z.boolean(), "Whether a change may deliver only the criteria that its Mnm-Criteria line names."),
  issues: setting(z.boolean(), "Whether a pull request is held to the issues that it links."),
  "block-doubts": setting(
    z.boolean(),
    "Whether suspected faking gets its rule's severity, and so may block. Otherwise it is a warning at most.",
  ),
  "plan-files": setting(texts, "Markdown files that are plans, one plan each."),
  plans: setting(
    z.array(z.enum(FRAMEWORK_NAMES)),
    "The planning tools whose plans are read. By default those that the base has, where it has no .mnm/.",
  ),
  headings: setting(
    closedObject({ criteria: z.optional(texts), scope: z.optional(texts), deny: z.optional(texts) }),
    "Further names for a DoD's sections.",
  ),
});

const policies = new WeakMap<Repository, Map<string | undefined, Policy>>();

/**
 * The policy that applies to changes based on a commit. `replacement` is used in place of the commit's own policy file.
 */
export async function policyFor(repo: Repository, commit: string, replacement?: Policy): Promise<Policy> {
  const [policy, gateFiles] = await Promise.all([replacement ?? policyAt(repo, commit), findGateFiles(repo, commit)]);
  return gateFiles.length === 0 ? policy : { ...buildPolicy({ ...policy.source, gateFiles }), notes: policy.notes };
}

/** What a commit's policy file says. Each version is read once. */
export async function policyAt(repo: Repository, commit: string): Promise<Policy> {
  const known = remember(policies, repo, () => new Map<string | undefined, Policy>());
  const file = await repo.entryAt(commit, POLICY_PATH);
  if (!file) return remember(known, undefined, buildPolicy);
  requireRegularFile({ ...file, path: POLICY_PATH }, "policy-malformed");
  const policy = known.get(file.oid);
  if (policy) return policy;
  // Each fetch is a round trip, so a thin clone gets these files together with the policy.
  if (repo.upstream) await repo.prefetch([file, ...(await possibleGateFiles(repo, commit))].map(({ oid }) => oid));
  enforceLimit("policyBytes", await repo.blobSize(file.oid), { path: POLICY_PATH });
  const text = decodeText(await repo.readBlob(file.oid));
  return remember(known, file.oid, () => readPolicy(text));
}

/**
 * Like `policyAt`, but returns the refusal if the file is unusable. It still throws if the file could not be fetched.
 */
export function policyOrFaultAt(repo: Repository, commit: string): Promise<Policy | Refusal> {
  return policyAt(repo, commit).catch((error: unknown) => {
    if (error instanceof Refusal && error.rule !== "evidence-incomplete") return error;
    throw error;
  });
}

export function readPolicy(text: string, path = POLICY_PATH): Policy {
  const source = { path, rule: "policy-malformed" } as const;
  const parsed = parseYaml(text, source);
  const document = { ...parsed, value: withoutEmptySettings(parsed.value ?? {}) };
  return buildPolicy({ file: validate(policySchema, document, source), path }, (keys) => parsed.lineOf(keys));
}

/** A known key whose entries are all commented out means its default. */
function withoutEmptySettings(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const settings = Object.entries(value).filter(([key, setting]) => setting !== null || !(key in policySchema.shape));
  return Object.fromEntries(settings);
}
