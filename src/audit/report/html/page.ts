import { createHash } from "node:crypto";
import * as outline from "../outline.ts";
import { prose } from "../../../report/wording.ts";
import type { Audit, Change } from "../../model.ts";
import { SCRIPT, STYLE } from "./assets.ts";
import { CHANGE_HEADINGS, changeRows } from "./change.ts";
import { chartOf } from "./chart.ts";
import { Markup, headingRow, markup, table } from "./markup.ts";

/** One file that needs no other. Its policy lets the browser load nothing, and run only our own script. */
export function renderPage(audit: Audit): string {
  const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; base-uri 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}`;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mnm-gate audit: ${audit.target}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body><main>
<h1>mnm-gate audit: ${outline.headline(audit)}</h1>
<p>${outline.caveats(audit).join(" ")}</p>
${chartOf(audit.changes)}
<div class="totals">${outline.totalsOf(audit).map(sectionOf)}</div>
${audit.changes.length > 0 && changesSection(audit.changes)}
${outline.tablesOf(audit).map(sectionOf)}
</main>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.source;
}

function sectionOf({ title, headings, rows }: outline.Table): Markup {
  const cells = rows.map((row) => row.map(prose));
  return markup`<section><h2>${title}</h2>${table(headings, cells)}</section>\n`;
}

function changesSection(changes: readonly Change[]): Markup {
  const options = outline.VERDICTS.map((one) => markup`<option value="${one}">${outline.VERDICT_WORDS[one]}</option>`);
  return markup`<section><h2>Changes, newest first</h2>
<p class="filters">
<label>Search <input id="search" type="search" placeholder="author, rule, task or path"></label>
<label>Verdict <select id="verdict"><option value="">any</option>${options}</select></label>
<output id="shown"></output>
</p>
<table>${headingRow(CHANGE_HEADINGS)}${changes.toReversed().map(changeRows)}</table></section>`;
}
