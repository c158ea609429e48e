import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readContext
} from "./chunk-FKSV2VCO.js";
import {
  renderSarif,
  renderWorkflowCommands
} from "./chunk-AHNCCK2K.js";
import {
  renderText
} from "./chunk-WRD2I5BN.js";
import {
  readTextFile
} from "./chunk-HJQMIU22.js";
import {
  usesColor
} from "./chunk-JZSZQQDQ.js";
import {
  renderMarkdown
} from "./chunk-MN3YCV4R.js";
import {
  renderJson
} from "./chunk-HIC7TY7J.js";
import {
  judgeLocal
} from "./chunk-QTYCWY7R.js";
import {
  errorReport,
  exitCodeOf
} from "./chunk-EW52JDIF.js";

// src/report/formats.ts
var FORMATS = ["text", "json", "markdown", "sarif", "github"];
function render(report, format, options) {
  switch (format) {
    case "text":
      return renderText(report, options);
    case "json":
      return renderJson(report);
    case "markdown":
      return renderMarkdown(report);
    case "sarif":
      return renderSarif(report);
    case "github":
      return renderWorkflowCommands(report) + renderText(report, options);
  }
}

// src/cli/check.ts
async function check(options, terminal) {
  const report = await judge(options, terminal).catch(errorReport);
  terminal.stdout.write(render(report, options.format, { color: usesColor(terminal) }));
  return exitCodeOf(report);
}
async function judge(options, { env }) {
  if (options.pr !== void 0)
    return (await import("./check-pull-request-X45ZIBBU.js")).checkPullRequest(options.pr, options, env);
  return judgeLocal({ ...options, folder: options.C, context: await readContextOption(options) });
}
async function readContextOption({ context }) {
  return context === void 0 ? void 0 : readContext(await readTextFile(context, "jsonBytes"), context);
}

export {
  FORMATS,
  check,
  readContextOption
};
