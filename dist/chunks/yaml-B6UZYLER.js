import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseYaml
} from "./chunk-6SWTLJCP.js";
import "./chunk-Z27TICPV.js";
import "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";
export {
  parseYaml
};
