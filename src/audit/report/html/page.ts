import { createHash } from "node:crypto";
import type { Audit, Change } from "../../model.ts";
import { type IdOf, VERDICTS, VERDICT_WORDS, caveats, headline, idsOf } from "../outline.ts";
import { bestLineOf } from "../opening.ts";
import * as tables from "../tables.ts";
import { runPage } from "./behaviour.ts";
import { changeList, reportsOf } from "./change-list.ts";
import { chartOf, verdictMark } from "./chart.ts";
import { Forge, linkTo, viewOf } from "./links.ts";
import { type Content, Markup, markup, table } from "./markup.ts";
import { causesSection, secondLookSection } from "./opening.ts";
import { STYLE } from "./style.ts";

const ROWS_IN_SIGHT = 10;
/** A cell up to this long, such as a date or a change's name, is not broken over lines. */
const SHORT_CELL = 20;

interface Section extends tables.Table {
  id: string;
  label: string;
}

/** One file that needs no other. Its policy lets the browser load nothing, and run only our own script. */
export function renderPage(audit: Audit): string {
  const { repository, changes } = audit;
  const script = `(${runPage.toString()})();`;
  const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  const policy = `default-src 'none'; base-uri 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(script)}`;
  const section = (id: string, label: string, content: tables.Table): Section => ({ id, label, ...content });
  const newestFirst = (content: tables.Table): tables.Table => ({
    ...content,
    rows: content.rows.toReversed(),
    changes: content.changes?.toReversed(),
  });
  const [idOf, forge] = [idsOf(changes), new Forge(repository?.url)];
  const hasRows = ({ rows }: tables.Table): boolean => rows.length > 0;
  // These sections are shown even when empty, since an auditor needs to read that there were none.
  const exceptions = [
    section("accepted", "Accepted", newestFirst(tables.exceptionsIn(audit))),
    section("weakened", "Weakened tests", newestFirst(tables.weakeningsIn(audit))),
  ].filter(() => changes.length > 0);
  const standing = [
    section("tasks", "Tasks", tables.tasksIn(audit)),
    section("owed", "Owed", tables.debtsIn(audit)),
    section("overlaps", "Overlaps", tables.overlapsIn(audit)),
  ].filter(hasRows);
  const patterns = [
    section("first-time", "First-time passes", tables.firstTimeIn(audit)),
    section("strays", "Strays", tables.straysIn(audit)),
  ].filter(hasRows);
  const totals = tables
    .totalsIn(audit)
    .map((one) => section(one.title.toLowerCase().replace(" ", "-"), one.title, one));
  const links = [...exceptions, ...standing, ...patterns].map(({ id, label }) => markup`<a href="#${id}">${label}</a>`);

  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mnm-gate audit${repository && ` of ${repository.name}`}: ${audit.target}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body><main>
<h1>mnm-gate audit${repository && markup` of ${linkTo(repository.url, repository.name)}`}</h1>
<p><b>${headline(audit)}.</b> ${bestLineOf(audit)}<br><span${!audit.incomplete && markup` class="aside"`}>${caveats(audit).join(" ")}</span></p>
<nav aria-label="Sections">${audit.causes.length > 0 && markup`<a href="#causes">Causes</a>`}${changes.length > 0 && markup`<a href="#changes">Changes</a>`}${links}</nav>
${secondLookSection(audit, idOf, forge)}
${causesSection(audit)}
${chartOf(changes)}
<div class="tiles">${tilesOf(audit)}</div>
${changeList(changes, idOf)}
${[...exceptions, ...standing].map((one) => sectionOf(one, idOf, true))}
<div class="grid">${patterns.map((one) => sectionOf(one, idOf, false))}</div>
<div class="grid">${totals.filter(hasRows).map((one) => sectionOf(one, idOf, false))}</div>
</main>
<script>${new Markup(script)}</script>
${reportsOf(changes, forge)}
</body>
</html>
`.source;
}

function tilesOf({ changes, contracts }: Audit): Content {
  const tile = (amount: number, address: string, label: Content): Content =>
    amount > 0 && markup`<a href="${address}"><b>${amount}</b> ${label}</a>`;
  const pushes = changes.filter(({ change }) => change.route === "direct-push");
  const stale = contracts.filter((task) => task.stale).length;
  return [
    VERDICTS.map((one) =>
      tile(
        changes.filter(({ verdict }) => verdict === one).length,
        viewOf("verdict", VERDICT_WORDS[one]),
        verdictMark(one),
      ),
    ),
    tile(pushes.length, viewOf("route", "direct push"), "pushed directly"),
    tile(stale, viewOf("section", "tasks"), stale === 1 ? "stale task" : "stale tasks"),
  ];
}

function sectionOf(section: Section, idOf: IdOf, isWide: boolean): Markup {
  const { id, title, note, headings, rows, names, changes, pressing, whenEmpty } = section;
  const cellOf = (text: string, column: number, change?: Change): Content => {
    const content =
      column === 0 && names ? markup`<a href="${viewOf(names, change ? idOf(change) : text)}">${text}</a>` : text;
    return text === "" ? text : markup`<span${text.length <= SHORT_CELL && markup` class="short"`}>${content}</span>`;
  };
  const inSight = Math.min(pressing ?? Infinity, ROWS_IN_SIGHT);
  const cells = rows.map((row, index) => row.map((text, column) => cellOf(text, column, changes?.[index])));
  const unfold = rows.length > inSight && markup`<button aria-expanded="false" hidden>All ${rows.length} rows</button>`;
  const body = rows.length > 0 ? [table(headings, cells, { inSight, isWide }), unfold] : markup`<p>${whenEmpty}</p>`;
  return markup`<section><h2 id="${id}" tabindex="-1">${title}</h2>${note && markup`<p class="aside">${note}</p>`}${body}</section>\n`;
}
