import type { Report } from "../engine/report.ts";
import { renderWorkflowCommands } from "./annotations.ts";
import type { Format } from "./format-names.ts";
import { renderJson } from "./json.ts";
import { renderMarkdown } from "./markdown.ts";
import { renderSarif } from "./sarif.ts";
import { renderText } from "./text.ts";

export function render(report: Report, format: Format, options: { color: boolean }): string {
  const renderers: Record<Format, (report: Report) => string> = {
    text: () => renderText(report, options),
    json: renderJson,
    markdown: renderMarkdown,
    sarif: renderSarif,
    github: () => renderWorkflowCommands(report) + renderText(report, options),
  };
  return renderers[format](report);
}
