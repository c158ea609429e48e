import { unique } from "../model/collections.ts";
import { ROOT_FOLDER, isProduct } from "../sources/mnm/layout.ts";
import { Mainline } from "../git/mainline.ts";
import type { Repository } from "../git/repository.ts";
import { readSpan } from "../git/span.ts";
import { skipFor } from "../model/policy/governance.ts";
import { POLICY_PATH, type Policy } from "../model/policy/policy.ts";
import { RULES } from "../rules/all.ts";
import { protectedPath } from "../rules/protected-path.ts";
import { findWaiver } from "../tasks/approvals.ts";
import { slotIn } from "../tasks/slot.ts";
import { gatherEvidence } from "../evidence/gather.ts";
import { applyRules, checkProposedPolicy, locate } from "./findings.ts";
import type { Report } from "./report.ts";
import type { Request } from "./request.ts";
import { type Scene, type Sources, setScene } from "./scene.ts";
import { StoredFiles } from "./stored-files.ts";
import { summarise } from "./summary.ts";
import { blankReport, errorReport } from "./verdict.ts";

const MISNAMED_POLICY = POLICY_PATH.replace(/yml$/, "yaml");

type Outcome = Partial<Report> & Pick<Report, "verdict" | "findings">;

/** The engine behind every entry point. One gate may judge many changes, and remembers what it has read. */
export class Gate implements Sources {
  readonly files: StoredFiles;
  readonly mainline: Mainline;

  constructor(readonly repo: Repository) {
    this.files = new StoredFiles(repo);
    this.mainline = new Mainline(repo);
  }

  /** Never throws: what cannot be judged is the verdict `error`. */
  async judge(request: Request): Promise<Report> {
    let known: Partial<Report> = {
      base: request.base,
      head: request.head,
      uncommitted: request.workTree !== undefined,
      notes: [...(request.notes ?? [])],
    };
    try {
      const scene = await this.survey(request);
      known = { ...known, mode: scene.policy.mode, mergeBase: scene.span.mergeBase, changedFiles: scene.net.size };
      const outcome = await decide(scene);
      const waiver = outcome.verdict === "fail" ? await findWaiver(scene) : undefined;
      await locate(scene, outcome.findings);
      const waived = waiver && ({ verdict: "waived", waiver } as const);
      return { ...blankReport(), ...known, ...outcome, ...waived, notes: unique(scene.notes) };
    } catch (error) {
      return errorReport(error, known);
    }
  }

  /** Reads the change and the policy that applies to it. */
  async survey(request: Request): Promise<Scene> {
    const { base, head, workTree, policy: source = base } = request;
    const [span, policy] = await Promise.allSettled([
      readSpan(this.repo, base, workTree ?? head),
      typeof source === "string" ? this.#readAhead(source, base) : source,
    ]);
    // Settled first, so that of two faults the same one is always reported.
    if (span.status === "rejected") throw span.reason;
    if (policy.status === "rejected") throw policy.reason;
    const scene = setScene(
      { repo: this.repo, files: this.files, mainline: this.mainline },
      request,
      span.value,
      policy.value,
    );
    if (typeof source === "string" && (await this.files.find(source, MISNAMED_POLICY))) {
      scene.notes.push(`${MISNAMED_POLICY} is not read: the policy's name is ${POLICY_PATH}.`);
    }
    return scene;
  }

  /** The policy, and then the likeliest contract, so that parsing them takes place while git lists the change. */
  async #readAhead(source: string, base: string): Promise<Policy> {
    const { files, repo } = this;
    const policy = await files.policyAt(source);
    // Where each read is a fetch, they are made later and together.
    if (repo.upstream) return policy;
    const { paths } = slotIn(ROOT_FOLDER);
    const [dod, plan] = await Promise.all([paths.dod, paths.plan ?? ""].map((path) => files.find(base, path)));
    await Promise.allSettled([dod && files.dod(dod, policy.headings), plan && files.plan(plan)]);
    return policy;
  }
}

async function decide(scene: Scene): Promise<Outcome> {
  const { policy, net, context } = scene;
  if (net.size === 0) return skipped(scene, "Nothing changed.");
  const skip = skipFor(policy, context, [...net.keys()]);
  const mayUnlock = (): boolean =>
    [...net.values()].some(({ path, kind }) => !isProduct(kind) || policy.protected.matches(path));
  if (skip && (skip.byAuthor || !mayUnlock())) return skipped(scene, skip.reason, await checkProposedPolicy(scene));

  const evidence = await gatherEvidence(scene, skip !== undefined);
  const needsNoContract = evidence.absence !== undefined && policy.severities["contract-missing"] === "off";
  const reason = skip?.reason ?? (needsNoContract ? "There is no contract, and the policy asks for none." : undefined);
  const findings = applyRules(reason === undefined ? RULES : [protectedPath], evidence);
  const errors = findings.filter(({ severity }) => severity === "error").length;
  findings.splice(errors, 0, ...(await checkProposedPolicy(scene)));

  if (reason === undefined) {
    if (!evidence.orderKnown)
      scene.notes.push("A squash or rebase replaced the commits, so their order and roles are not checkable.");
    return { ...summarise(evidence), verdict: errors > 0 ? "fail" : "pass", findings };
  }
  if (errors === 0) return skipped(scene, reason, findings);
  scene.notes.push(`${reason} Protected files are checked all the same.`);
  return { verdict: "fail", findings };
}

function skipped({ notes }: Scene, reason: string, findings: Report["findings"] = []): Outcome {
  notes.unshift(reason);
  return { verdict: "skipped", findings };
}
