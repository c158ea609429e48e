import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  renderText
} from "./chunk-WRD2I5BN.js";
import {
  usesColor
} from "./chunk-JZSZQQDQ.js";
import "./chunk-AOITYUUF.js";
import "./chunk-FQ6274YE.js";
import "./chunk-SVIYIIWC.js";
import "./chunk-HIC7TY7J.js";
import {
  judgeLocal
} from "./chunk-QTYCWY7R.js";
import "./chunk-FRTSDDU3.js";
import {
  EXIT,
  exitCodeOf
} from "./chunk-EW52JDIF.js";
import "./chunk-YHLGNFL3.js";
import "./chunk-Z27TICPV.js";
import "./chunk-TRMBFLTO.js";
import "./chunk-MLUYSDIL.js";
import "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";

// src/cli/pre-push.ts
async function prePush(options, terminal) {
  const { PRE_COMMIT_TO_REF: pushed, PRE_COMMIT_REMOTE_BRANCH: remoteRef } = terminal.env;
  const context = { draft: true, branch: remoteRef?.replace(/^refs\/heads\//, "") };
  const report = await judgeLocal({ ...options, folder: options.C, head: pushed || "HEAD", context });
  terminal.stdout.write(renderText(report, { color: usesColor(terminal) }));
  const exitCode = exitCodeOf(report);
  if (exitCode !== EXIT.pass)
    terminal.stdout.write("\nTo push it for an approval or a waiver: SKIP=mnm-gate git push\n");
  return exitCode;
}
export {
  prePush
};
