import { renderJson } from "../../report/json.ts";
import type { Audit } from "../model.ts";
import type { AuditFormat } from "../format-names.ts";

export function renderAudit(audit: Audit, format: AuditFormat, options: { color: boolean }): string {
  return format === "json" || options.color ? renderJson(audit) : renderJson(audit);
}
