import path from "node:path";
import { messageOf, refusal } from "../../model/refusal.ts";
import { renderJson } from "../../report/json.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import { AUDIT_FORMATS, type AuditFormat } from "../format-names.ts";
import type { Audit } from "../model.ts";
import { renderCsv } from "./csv.ts";
import { renderPage } from "./html/page.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderText } from "./text.ts";

const RENDERERS: Record<AuditFormat, (audit: Audit, options: { color: boolean }) => string> = {
  text: renderText,
  json: (audit) => renderJson(audit),
  markdown: (audit) => renderMarkdown(audit),
  csv: renderCsv,
  html: renderPage,
};

export function renderAudit(audit: Audit, format: AuditFormat, options = { color: false }): string {
  return RENDERERS[format](audit, options);
}

/** Writes the audit in every format, as audit.json, audit.html and so on. */
export function saveAudit(audit: Audit, folder: string): void {
  for (const [format, extension] of Object.entries(AUDIT_FORMATS)) {
    const file = path.join(folder, `audit.${extension}`);
    const content = renderAudit(audit, format as AuditFormat);
    try {
      writeAtomically(file, content);
    } catch (error) {
      const fix = "Name a folder that you can write to.";
      throw refusal(`It cannot be written: ${messageOf(error)}`, fix, { path: file });
    }
  }
}
