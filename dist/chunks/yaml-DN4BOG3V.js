import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseYaml
} from "./chunk-YO6SCOUB.js";
import "./chunk-Z27TICPV.js";
import "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";
export {
  parseYaml
};
