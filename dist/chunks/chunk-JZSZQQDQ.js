import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  describeLocation
} from "./chunk-SVIYIIWC.js";
import {
  forLog
} from "./chunk-FRTSDDU3.js";
import {
  asRefusal
} from "./chunk-KTDCL222.js";

// src/cli/terminal.ts
function usesColor({ stdout, env }) {
  return stdout.isTTY && !env.NO_COLOR && env.TERM !== "dumb";
}
function describeFailure(error) {
  const { message, fix, location } = asRefusal(error);
  const where = describeLocation(location);
  return `mnm-gate: ${forLog(where === void 0 ? message : `${where}: ${message}`)}
Fix: ${forLog(fix)}
`;
}

export {
  usesColor,
  describeFailure
};
