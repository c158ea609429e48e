import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  enforceLimit
} from "./chunk-Z27TICPV.js";
import {
  decodeText
} from "./chunk-TRMBFLTO.js";
import {
  Refusal,
  messageOf
} from "./chunk-KTDCL222.js";

// src/base/read-input.ts
import fs from "node:fs";
async function readBounded(stream, limit, path) {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    enforceLimit(limit, size += chunk.length, { path });
    chunks.push(Buffer.from(chunk));
  }
  return Buffer.concat(chunks);
}
async function readTextFile(path, limit, rule = "evidence-incomplete") {
  try {
    return decodeText(await readBounded(fs.createReadStream(path), limit, path));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(rule, `This file cannot be read: ${messageOf(error)}`, "Check the path.", { path });
  }
}

export {
  readBounded,
  readTextFile
};
