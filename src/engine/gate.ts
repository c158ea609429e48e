import { type Request, buildChange } from "../change/change.ts";
import { measureChange } from "../evidence/measures.ts";
import type { Repository } from "../git/repository.ts";
import { type Span, readSpan } from "../git/span.ts";
import { groupBy, unique } from "../model/collections.ts";
import { POLICY_PATH } from "../model/policy/policy.ts";
import { Layout } from "../change/layout.ts";
import type { LoadedChange, Source } from "../plans/source.ts";
import { attentionOf, placesOf } from "./attention.ts";
import { addShares, listFiles } from "./files.ts";
import { quoteFirstChange } from "./quotes.ts";
import { linkedSourceFor, sourcesFor } from "./sources.ts";
import { checkChange } from "./check.ts";
import { withContractLevel } from "./contract-level.ts";
import { settlePolicy } from "./policy-change.ts";
import { policyFor } from "./policy-file.ts";
import type { Report } from "./report.ts";
import { blankReport, errorReport } from "./verdict.ts";

const MISNAMED_POLICY = POLICY_PATH.replace(/yml$/, "yaml");

interface Judging {
  /** Called with the change, if it can be read. */
  onOpen?: (change: LoadedChange) => void;
  /** The change's span, if the caller has already begun to read it. */
  span?: Promise<Span>;
}

/** The way into the engine. One gate may judge many changes of its repository. */
export class Gate {
  /** An audit turns `listsFiles` off, since it does not use each change's files and measuring them is slow. */
  constructor(
    readonly repo: Repository,
    readonly options = { listsFiles: true },
  ) {}

  /** Never throws: what cannot be judged is the verdict `error`. */
  async judge(asked: Request, { onOpen, span = this.#read(asked) }: Judging = {}): Promise<Report> {
    const { baseBranch, base, head, workTree, policy = base, notes = [] } = asked;
    let known: Partial<Report> = { baseBranch, base, head, uncommitted: workTree !== undefined, notes: [...notes] };
    // This starts first, so that git counts lines while the contract is read.
    const measuring = span.then(
      (read) => (this.options.listsFiles ? measureChange(this.repo, read) : undefined),
      () => undefined,
    );
    try {
      const { request, mode } = await settlePolicy(this.repo, asked, span);
      known = { ...known, mode };
      const change = await this.open(request, span);
      onOpen?.(change);
      known = { ...known, mergeBase: change.span.mergeBase, changedFiles: change.net.size };
      const { traces = [], ...outcome } = await checkChange(change, (commit, context) =>
        this.open({ ...request, head: commit, context, workTree: undefined }),
      );
      const [measures] = await Promise.all([measuring, this.options.listsFiles && addShares(change, traces, outcome)]);
      const served = traces.map(({ trace }) => trace);
      const files = measures && outcome.verdict !== "error" ? listFiles(change, served, measures) : [];
      const found = { findings: outcome.findings, files };
      // No verdict rests on a quotation, so a file that cannot be read only goes unquoted.
      const byFile = groupBy(placesOf(found), ({ lead }) => lead.path).values();
      await Promise.allSettled([...byFile].flatMap(([first]) => (first ? quoteFirstChange(change, first.lead) : [])));
      const isMisnamed = typeof policy === "string" && (await this.repo.entryAt(policy, MISNAMED_POLICY));
      const own = [
        ...notes,
        ...change.policy.notes,
        ...(isMisnamed ? [`${MISNAMED_POLICY} is not read: the policy's name is ${POLICY_PATH}.`] : []),
      ];
      // The reason for a skip comes first.
      const all = outcome.verdict === "skipped" ? [...outcome.notes, ...own] : [...own, ...outcome.notes];
      const allNotes = unique([...all, ...(measures?.notes ?? [])]);
      return { ...blankReport(), ...known, ...outcome, files, attention: attentionOf(found), notes: allNotes };
    } catch (error) {
      await measuring;
      return errorReport(error, known);
    }
  }

  /** Preloads the policy and the tasks while git reads the working tree. A fault is reported when the change is opened. */
  async readAhead(base: string): Promise<void> {
    await this.#layoutFor({ base, head: base }).catch(() => undefined);
  }

  /** Reads the change and the policy that applies to it. */
  async open(request: Request, reading = this.#read(request)): Promise<LoadedChange> {
    const [span, layout] = await Promise.allSettled([reading, this.#layoutFor(request)]);
    // Wait for both, so that if both fail, the same error is always reported.
    if (span.status === "rejected") throw span.reason;
    if (layout.status === "rejected") throw layout.reason;
    const change = buildChange(request, span.value, layout.value.layout);
    return { ...change, repo: this.repo, sources: layout.value.sources, linked: linkedSourceFor(change.policy) };
  }

  #read({ base, head, workTree }: Request): Promise<Span> {
    return readSpan(this.repo, base, workTree ?? head);
  }

  async #layoutFor(request: Request): Promise<{ layout: Layout; sources: Source[] }> {
    const { repo } = this;
    const { base, policy = base } = request;
    const inUse = await (typeof policy === "string" ? policyFor(repo, policy) : policyFor(repo, base, policy));
    const sources = await sourcesFor(repo, request, inUse);
    return { layout: new Layout(await withContractLevel(repo, base, inUse, sources), sources), sources };
  }
}
