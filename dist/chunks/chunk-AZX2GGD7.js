import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/audit/format-names.ts
var AUDIT_FORMATS = { text: "txt", json: "json", markdown: "md", csv: "csv", html: "html" };

export {
  AUDIT_FORMATS
};
