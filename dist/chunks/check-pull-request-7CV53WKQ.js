import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  checkPullRequest,
  hostFromEnvironment
} from "./chunk-6QRMUBL7.js";
import "./chunk-OHK43INP.js";
import "./chunk-QTYCWY7R.js";
import "./chunk-R2VC6F2O.js";
import "./chunk-EW52JDIF.js";
import "./chunk-YHLGNFL3.js";
import "./chunk-Z27TICPV.js";
import "./chunk-JZC3HOS2.js";
import "./chunk-TRMBFLTO.js";
import "./chunk-MLUYSDIL.js";
import "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";
export {
  checkPullRequest,
  hostFromEnvironment
};
