// Finds the lines of policy under which a failed change would not have failed.
import type { Change as Opened } from "../change/change.ts";
import { isOpenError } from "../engine/acceptances.ts";
import type { Finding, Report } from "../engine/report.ts";
import { filterAsync, unique } from "../model/collections.ts";
import { REFUSALS } from "../model/finding.ts";
import { requiresContract } from "../model/policy/governance.ts";
import { type Policy, type PolicyFile, buildPolicy } from "../model/policy/policy.ts";
import { RULES } from "../rules/all.ts";
import { entryFor } from "../rules/wording.ts";

/** Bots that only keep a project up to date. An agent's bot is no candidate for an exemption. */
const UPKEEP_BOT = /^(dependabot|renovate|release-please|pre-commit-ci)\[bot\]$/;

/** If one of these stops blocking, another rule reports the same fault: out-of-scope or contract-untrusted. */
const HAS_STAND_IN = ["protected-path", "contract-amended"];
/** `min-trust: declared` eases each of these. */
const ABOUT_TRUST = ["contract-untrusted", "contract-amended", "role-violation"];

interface Candidate {
  line: string;
  /** The policy with the line in it. Absent where the line can only lower the one rule that the change fails. */
  file?: PolicyFile;
}

/** The policy line that stops a rule from blocking. A refusal has none. */
export function lineFor(rule: Finding["rule"]): string | undefined {
  if (rule in REFUSALS) return undefined;
  return `rules: { ${rule}: ${rule === "contract-missing" ? "notice" : "warning"} }`;
}

export function blockingRules({ findings }: Pick<Report, "findings">): Finding["rule"][] {
  return unique(findings.filter(isOpenError).map(({ rule }) => rule));
}

/** A line that does more than lower a rule is tried out, by judging the change again under it. */
export async function linesThatPass(
  change: Opened,
  report: Report,
  judgeUnder: (policy: Policy) => Promise<Report>,
): Promise<string[]> {
  const blocking = blockingRules(report);
  // The rules on faked work are the slowest, and no line tried here can make them fail a change. So those that passed
  // are turned off.
  const settled = RULES.filter(({ id, findsFakedWork }) => findsFakedWork && !blocking.includes(id));
  const off = Object.fromEntries(settled.map(({ id }) => [id, "off" as const]));
  const passing = await filterAsync(candidatesFor(change, report), async ({ file }) => {
    if (!file) return true;
    const policy = buildPolicy({ ...change.policy.source, file: { ...file, rules: { ...file.rules, ...off } } });
    const { verdict } = await judgeUnder(policy);
    return verdict !== "fail" && verdict !== "error";
  });
  return passing.map(({ line }) => line);
}

function candidatesFor({ policy, context }: Opened, report: Report): Candidate[] {
  const { file } = policy.source;
  const lowering = (rule: Finding["rule"], level: "notice" | "warning"): PolicyFile => ({
    ...file,
    rules: { ...file.rules, [rule]: level },
  });
  const candidates: Candidate[] = [];
  const add = (line: string | undefined, changed?: PolicyFile): unknown =>
    line && candidates.push({ line, file: changed });

  // Where contracts are optional, a task that a change does not name may no longer bind it. So this can help any change.
  if (requiresContract(policy)) add(lineFor("contract-missing"), lowering("contract-missing", "notice"));
  const [only, ...otherRules] = blockingRules(report);
  if (only !== undefined && only !== "contract-missing" && otherRules.length === 0) {
    add(lineFor(only), HAS_STAND_IN.includes(only) && report.contract ? lowering(only, "warning") : undefined);
    const [path, ...otherPaths] = unique(report.findings.filter(isOpenError).map((finding) => finding.path));
    if (only === "out-of-scope" && path !== undefined && otherPaths.length === 0) {
      const entry = entryFor(path);
      add(`generated: [${JSON.stringify(entry)}]`, { ...file, generated: [...(file.generated ?? []), entry] });
    }
  }
  if (policy.minTrust !== "declared" && blockingRules(report).some((rule) => ABOUT_TRUST.includes(rule)))
    add("min-trust: declared", { ...file, "min-trust": "declared" });
  const { author } = context;
  if (author && UPKEEP_BOT.test(author)) {
    const exempt = { ...file.exempt, authors: [...(file.exempt?.authors ?? []), author] };
    add(`exempt: { authors: ["${author}"] }`, { ...file, exempt });
  }
  return candidates;
}
