import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createReportFolder,
  flagInput,
  publish,
  readInputs,
  setOutputs,
  textInput,
  writeSummary
} from "./chunk-I2IGRKYM.js";
import {
  renderCommand,
  renderWorkflowCommands
} from "./chunk-AHNCCK2K.js";
import "./chunk-VZDC6CH4.js";
import "./chunk-IKGRKARU.js";
import {
  auditLocal,
  auditOnGitHub,
  conclude,
  joinShards,
  progressOn,
  readAuditOptions,
  renderAudit,
  saveAudit
} from "./chunk-U2CDMMFE.js";
import "./chunk-ZP2YNIH5.js";
import "./chunk-BXIBYVU6.js";
import "./chunk-AZX2GGD7.js";
import "./chunk-HJQMIU22.js";
import "./chunk-GXLFQ2ET.js";
import "./chunk-MN3YCV4R.js";
import "./chunk-AOITYUUF.js";
import "./chunk-FQ6274YE.js";
import {
  countOf
} from "./chunk-SVIYIIWC.js";
import "./chunk-HIC7TY7J.js";
import "./chunk-W4YVMMC3.js";
import "./chunk-ASUFU7SW.js";
import "./chunk-YO6SCOUB.js";
import {
  connect,
  hostOf
} from "./chunk-7SKT4AYF.js";
import {
  Repository,
  withRepository
} from "./chunk-QTYCWY7R.js";
import "./chunk-FRTSDDU3.js";
import {
  errorReport
} from "./chunk-EW52JDIF.js";
import "./chunk-YHLGNFL3.js";
import "./chunk-Z27TICPV.js";
import "./chunk-JZC3HOS2.js";
import "./chunk-TRMBFLTO.js";
import "./chunk-MLUYSDIL.js";
import "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";

// src/action/audit.ts
import path from "node:path";
async function runAudit(runner) {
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
      "report-folder": folder
    });
    writeSummary(runner, renderAudit(audit, "markdown", { color: false }));
    runner.stdout.write(renderAudit(audit, "text", { color: false }));
    if (audit.verdict === "pass") return 0;
    const what = audit.verdict === "fail" ? "Some changes fail the gate." : "Not everything could be judged.";
    runner.stdout.write(`${renderCommand(failsOnViolation ? "error" : "warning", `${what} See the job summary.`)}
`);
    return failsOnViolation ? 1 : 0;
  } catch (error) {
    const report = errorReport(error);
    publish(report, runner, {});
    runner.stdout.write(renderWorkflowCommands(report));
    return 1;
  }
}
async function gather({ env, stdout }) {
  const inWorkspace = (file) => file && path.resolve(env.GITHUB_WORKSPACE ?? "", file);
  const parts = inWorkspace(textInput("merge"));
  if (parts !== void 0) return joinShards([parts]);
  const { relocation, token } = readInputs();
  const [pr, since, range, shard] = ["pr", "since", "range", "shard"].map(textInput);
  const written = { pr, since, range, shard, open: flagInput("open"), policy: inWorkspace(textInput("policy")) };
  const options = { ...await readAuditOptions(written), relocation, onProgress: progressOn(stdout) };
  const { kind } = options.target;
  if (kind === "range" || kind === "contracts" && token === void 0) {
    const opening = Repository.open(env.GITHUB_WORKSPACE ?? ".", { config: { "safe.directory": "*" } });
    return withRepository(opening, (repo) => auditLocal(repo, options));
  }
  return auditOnGitHub(await connect(hostOf(env, env.GITHUB_REPOSITORY ?? "", token)), options, env.RUNNER_TEMP);
}
export {
  runAudit
};
