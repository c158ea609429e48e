import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readContext
} from "./chunk-FKSV2VCO.js";
import {
  renderMarkdown,
  renderSarif,
  renderWorkflowCommands
} from "./chunk-TK4D77D2.js";
import {
  renderText
} from "./chunk-56N3YEVD.js";
import {
  readTextFile
} from "./chunk-HJQMIU22.js";
import {
  usesColor
} from "./chunk-5VZNW5Y6.js";
import {
  renderJson
} from "./chunk-MXSRSAP5.js";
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
    return (await import("./check-pull-request-7CV53WKQ.js")).checkPullRequest(options.pr, options, env);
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
