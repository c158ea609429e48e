import path from "node:path";
import { conclude } from "../audit/conclude.ts";
import { joinShards } from "../audit/join-shards.ts";
import { auditLocal } from "../audit/local.ts";
import type { AuditPart } from "../audit/model.ts";
import { auditOnGitHub } from "../audit/on-github.ts";
import { readAuditOptions } from "../audit/options.ts";
import { progressOn } from "../audit/progress.ts";
import { renderAudit, saveAudit } from "../audit/report/formats.ts";
import { errorReport } from "../engine/verdict.ts";
import { withRepository } from "../git/repository.ts";
import { connect } from "../github/connect.ts";
import { hostOf } from "../github/host.ts";
import { openWorkspace } from "../github/session.ts";
import { renderCommand, renderWorkflowCommands } from "../report/annotations.ts";
import { flagInput, pathInput, readInputs, textInput } from "./inputs.ts";
import { createReportFolder, publish, setResults } from "./publish.ts";

const { env, stdout } = process;

/** Runs the Action's step as an audit and gives its exit code. */
export async function runAudit(): Promise<number> {
  try {
    const failsOnViolation = flagInput("fail-on-violation") ?? false;
    const audit = conclude(await gather());
    const folder = createReportFolder();
    saveAudit(audit, folder);
    const findings = audit.changes.flatMap((change) => change.findings);
    const paths = { "report-path": path.join(folder, "audit.json"), "report-folder": folder };
    setResults({ verdict: audit.verdict, trust: null, findings }, paths, renderAudit(audit, "markdown"));
    stdout.write(renderAudit(audit, "text"));
    if (audit.verdict === "pass") return 0;

    const what = audit.verdict === "fail" ? "Some changes fail the gate." : "Not everything could be judged.";
    stdout.write(`${renderCommand(failsOnViolation ? "error" : "warning", `${what} See the job summary.`)}\n`);
    return failsOnViolation ? 1 : 0;
  } catch (error) {
    // An audit that did not run at all is red whatever the input says.
    const report = errorReport(error);
    publish(report);
    stdout.write(renderWorkflowCommands(report));
    return 1;
  }
}

async function gather(): Promise<AuditPart> {
  const parts = pathInput("merge");
  if (parts !== undefined) return joinShards([parts]);

  const { relocation, token } = readInputs();
  const [pr, since, range, shard] = ["pr", "since", "range", "shard"].map(textInput);
  const written = { pr, since, range, shard, open: flagInput("open"), policy: pathInput("policy") };
  const options = { ...(await readAuditOptions(written)), relocation, onProgress: progressOn(stdout) };
  const { kind } = options.target;
  if (kind === "range" || (kind === "contracts" && token === undefined))
    return withRepository(openWorkspace(env.GITHUB_WORKSPACE ?? "."), (repo) => auditLocal(repo, options));
  return auditOnGitHub(await connect(hostOf(env, env.GITHUB_REPOSITORY ?? "", token)), options, env.RUNNER_TEMP);
}
