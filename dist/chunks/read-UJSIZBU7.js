import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readPolicy
} from "./chunk-W4YVMMC3.js";
import "./chunk-ASUFU7SW.js";
import "./chunk-YO6SCOUB.js";
import "./chunk-YHLGNFL3.js";
import "./chunk-Z27TICPV.js";
import "./chunk-MLUYSDIL.js";
import "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";
export {
  readPolicy
};
