import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  checkPullRequest,
  hostFromEnvironment
} from "./chunk-6PIN5TDU.js";
import "./chunk-7SKT4AYF.js";
import "./chunk-QTYCWY7R.js";
import "./chunk-FRTSDDU3.js";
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
