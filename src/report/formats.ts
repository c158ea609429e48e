import type { Report } from "../engine/report.ts";
import { renderWorkflowCommands } from "./annotations.ts";
import type { Format } from "./format-names.ts";
import { renderJson } from "./json.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderSarif } from "./sarif.ts";
import { renderText } from "./text.ts";

export function render(report: Report, format: Format, options: { color: boolean }): string {
  switch (format) {
    case "text":
      return renderText(report, options);
    case "json":
      return renderJson(report);
    case "markdown":
      return renderMarkdown(report);
    case "sarif":
      return renderSarif(report);
    case "github":
      return renderWorkflowCommands(report) + renderText(report, options);
  }
}
