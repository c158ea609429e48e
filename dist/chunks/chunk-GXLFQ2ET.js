import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/base/atomic-write.ts
import fs from "node:fs";
import path from "node:path";
function writeAtomically(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const partial = `${file}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(partial, content);
    fs.renameSync(partial, file);
  } finally {
    fs.rmSync(partial, { force: true });
  }
}

export {
  writeAtomically
};
