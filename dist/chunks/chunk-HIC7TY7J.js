import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  COMMAND_BRACKET,
  UNPRINTABLE
} from "./chunk-FRTSDDU3.js";

// src/report/json.ts
var BEYOND_ASCII = /[\u007f-\uffff]+/g;
function renderJson(value) {
  const json = JSON.stringify(value ?? null, null, 2).replace(BEYOND_ASCII, (run) => run.replace(UNPRINTABLE, unicodeEscapes)).replace(COMMAND_BRACKET, unicodeEscapes);
  return `${json}
`;
}
function unicodeEscapes(text) {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export {
  renderJson
};
