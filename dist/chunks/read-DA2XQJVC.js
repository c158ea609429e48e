import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readPolicy
} from "./chunk-BI7NKM6M.js";
import "./chunk-5H4I6NZJ.js";
import "./chunk-6SWTLJCP.js";
import "./chunk-F2FBV7Q5.js";
import "./chunk-Z27TICPV.js";
import "./chunk-MLUYSDIL.js";
import "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";
export {
  readPolicy
};
