import { refusal } from "../model/refusal.ts";
import type { ResultsSource } from "../model/results.ts";
import type { Inputs } from "./inputs.ts";

export const RELAY_NOTE = "This run has no test results, so the pull request's own run gives the verdict.";

export interface RunResults extends ResultsSource {
  /** This run, for a review or a comment, needs test results and has none. So it can only re-run the gate's job. */
  isRelay: boolean;
}

export async function resultsOfRun(inputs: Inputs, isSignOff: boolean): Promise<RunResults | undefined> {
  const named = [...inputs.results, ...inputs.baseResults, ...inputs.oldTestResults];
  if (named.length === 0 && inputs.testsOutcome === undefined) return undefined;
  const { NoResults, openResults } = await import("../engine/open-results.ts");
  const source = openResults(inputs, process.env.GITHUB_WORKSPACE);
  if (!source) return undefined;
  const relay = (error: unknown): never => {
    if (!isSignOff || !(error instanceof NoResults)) throw error;
    results.isRelay = true;
    const fix =
      "Read that run. Reviews and comments belong in a workflow of their own: mnm-gate init --tests moves them there.";
    throw refusal(RELAY_NOTE, fix);
  };
  const { files, read, readOld } = source;
  const results: RunResults = {
    files,
    read: () => read().catch(relay),
    readOld: readOld && (() => readOld().catch(relay)),
    isRelay: false,
  };
  return results;
}
