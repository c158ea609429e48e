import path from "node:path";
import { messageOf, refusal } from "../model/refusal.ts";
import { writeAtomically } from "../system/atomic-write.ts";
import { AUDIT_FORMATS, type AuditFormat } from "./format-names.ts";
import type { Audit } from "./model.ts";
import { renderAudit } from "./report/formats.ts";

/** Writes the audit in every format, as audit.json, audit.html and so on. */
export function saveAudit(audit: Audit, folder: string): void {
  for (const [format, extension] of Object.entries(AUDIT_FORMATS)) {
    const file = path.join(folder, `audit.${extension}`);
    const content = renderAudit(audit, format as AuditFormat, { color: false });
    try {
      writeAtomically(file, content);
    } catch (error) {
      throw refusal(`It cannot be written: ${messageOf(error)}`, "Name a folder that you can write to.", {
        path: file,
      });
    }
  }
}
