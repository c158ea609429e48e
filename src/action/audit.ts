import path from "node:path";
import { conclude } from "../audit/conclude.ts";
import { joinShards } from "../audit/join-shards.ts";
import { auditLocal } from "../audit/local.ts";
import type { AuditPart } from "../audit/model.ts";
import { auditOnGitHub } from "../audit/on-github.ts";
import { readAuditOptions } from "../audit/options.ts";
import { progressOn } from "../audit/progress.ts";
import { renderAudit } from "../audit/report/formats.ts";
import { saveAudit } from "../audit/save.ts";
import { errorReport } from "../engine/verdict.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { connect, hostOf } from "../github/host.ts";
import { renderCommand, renderWorkflowCommands } from "../report/annotations.ts";
import { countOf } from "../report/wording.ts";
import { flagInput, readInputs, textInput } from "./inputs.ts";
import { type Runner, createReportFolder, publish, setOutputs, writeSummary } from "./publish.ts";

/** Runs the Action's step as an audit and gives its exit code. */
export async function runAudit(runner: Runner): Promise<number> {
  try {
    const failsOnViolation = flagInput("fail-on-violation") ?? false;
    const audit = conclude(await gather(runner));
    const folder = createReportFolder(runner);
    saveAudit(audit, folder);
    const findings = audit.changes.flatMap((change) => change.findings);
    setOutputs({
      verdict: audit.verdict,
      trust: "",
      errors: countOf(findings, "error"),
      warnings: countOf(findings, "warning"),
      "report-path": path.join(folder, "audit.json"),
      "report-folder": folder,
    });
    writeSummary(runner, renderAudit(audit, "markdown", { color: false }));
    runner.stdout.write(renderAudit(audit, "text", { color: false }));
    if (audit.verdict === "pass") return 0;

    const what = audit.verdict === "fail" ? "Some changes fail the gate." : "Not everything could be judged.";
    runner.stdout.write(`${renderCommand(failsOnViolation ? "error" : "warning", `${what} See the job summary.`)}\n`);
    return failsOnViolation ? 1 : 0;
  } catch (error) {
    // An audit that did not run at all is red whatever the input says.
    const report = errorReport(error);
    publish(report, runner, {});
    runner.stdout.write(renderWorkflowCommands(report));
    return 1;
  }
}

async function gather({ env, stdout }: Runner): Promise<AuditPart> {
  const inWorkspace = (file?: string): string | undefined => file && path.resolve(env.GITHUB_WORKSPACE ?? "", file);
  const parts = inWorkspace(textInput("merge"));
  if (parts !== undefined) return joinShards([parts]);

  const { relocation, token } = readInputs();
  const [pr, since, range, shard] = ["pr", "since", "range", "shard"].map(textInput);
  const written = { pr, since, range, shard, open: flagInput("open"), policy: inWorkspace(textInput("policy")) };
  const options = { ...(await readAuditOptions(written)), relocation, onProgress: progressOn(stdout) };
  const { kind } = options.target;
  if (kind === "range" || (kind === "contracts" && token === undefined)) {
    const opening = Repository.open(env.GITHUB_WORKSPACE ?? ".", { config: { "safe.directory": "*" } });
    return withRepository(opening, (repo) => auditLocal(repo, options));
  }
  return auditOnGitHub(await connect(hostOf(env, env.GITHUB_REPOSITORY ?? "", token)), options, env.RUNNER_TEMP);
}
