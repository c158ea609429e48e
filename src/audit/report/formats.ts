import { renderJson } from "../../report/json.ts";
import type { AuditFormat } from "../format-names.ts";
import type { Audit } from "../model.ts";
import { renderCsv } from "./csv.ts";
import { renderPage } from "./html/page.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderText } from "./text.ts";

export function renderAudit(audit: Audit, format: AuditFormat, options: { color: boolean }): string {
  switch (format) {
    case "text":
      return renderText(audit, options);
    case "json":
      return renderJson(audit);
    case "markdown":
      return renderMarkdown(audit);
    case "csv":
      return renderCsv(audit);
    case "html":
      return renderPage(audit);
  }
}
