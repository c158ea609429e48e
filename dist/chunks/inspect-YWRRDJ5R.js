import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  viewContract
} from "./chunk-WLC5BFBF.js";
import {
  renderContract,
  renderPathVerdict
} from "./chunk-C4LSVTDX.js";
import {
  judgeWrite,
  requireRole,
  withGoverning
} from "./chunk-FHN7TPDS.js";
import {
  readContextOption
} from "./chunk-SSCYZSHQ.js";
import "./chunk-FKSV2VCO.js";
import "./chunk-AHNCCK2K.js";
import "./chunk-WRD2I5BN.js";
import "./chunk-IKGRKARU.js";
import "./chunk-HJQMIU22.js";
import "./chunk-JZSZQQDQ.js";
import "./chunk-MN3YCV4R.js";
import "./chunk-AOITYUUF.js";
import "./chunk-FQ6274YE.js";
import "./chunk-SVIYIIWC.js";
import {
  renderJson
} from "./chunk-HIC7TY7J.js";
import {
  requireInside
} from "./chunk-QTYCWY7R.js";
import "./chunk-FRTSDDU3.js";
import {
  EXIT,
  exitCodeForFindings
} from "./chunk-EW52JDIF.js";
import "./chunk-YHLGNFL3.js";
import "./chunk-Z27TICPV.js";
import "./chunk-TRMBFLTO.js";
import "./chunk-MLUYSDIL.js";
import {
  Refusal
} from "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";

// src/cli/inspect.ts
function show(options, { stdout }) {
  return inspect(options, ({ inForce, absence }) => {
    if (!inForce?.contract) throw new Refusal("evidence-incomplete", absence?.message ?? "", absence?.fix ?? "");
    const view = viewContract(inForce.contract, inForce);
    stdout.write(options.format === "json" ? renderJson(view) : renderContract(view));
    return EXIT.pass;
  });
}
function why(given, options, { stdout }) {
  return inspect(options, async (governing) => {
    const role = options.role === void 0 ? void 0 : requireRole(governing.policy, options.role);
    const verdict = await judgeWrite(governing, requireInside(given, governing.scene.repo), role);
    stdout.write(options.format === "json" ? renderJson({ schema: 1, ...verdict }) : renderPathVerdict(verdict));
    if (verdict.allowed || !verdict.rule) return EXIT.pass;
    return exitCodeForFindings([{ rule: verdict.rule, severity: "error", message: verdict.reason, fix: "" }]);
  });
}
async function inspect(options, use) {
  return withGoverning({ ...options, folder: options.C, context: await readContextOption(options) }, use);
}
export {
  show,
  why
};
