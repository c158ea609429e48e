import { unique } from "../../../model/collections.ts";
import { byCodeUnit } from "../../../model/text.ts";
import { COMMAND_BRACKET, visible } from "../../../report/escape.ts";
import { name } from "../../../report/wording.ts";
import type { Change } from "../../model.ts";
import { straysOf, tasksOf } from "../../patterns.ts";
import { VERDICT_WORDS, brokenRules, dayOf, routeOf } from "../outline.ts";
import type { ListedChange } from "./behaviour.ts";
import { reportOf } from "./change.ts";
import { verdictMark } from "./chart.ts";
import type { Forge } from "./links.ts";
import { Markup, markup } from "./markup.ts";

const CHOICES: Record<string, (change: Change) => string[]> = {
  Verdict: ({ verdict }) => [VERDICT_WORDS[verdict]],
  Author: ({ change: { author, agent = author } }) => unique([author, agent]),
  Rule: brokenRules,
  Task: tasksOf,
  Route: (change) => [routeOf(change)],
  Trust: ({ trust }) => [trust ?? "none"],
};

/** The filters, and the changes as data for the script that lists them. */
export function changeList(changes: readonly Change[]): Markup {
  const input = (label: string, type: string): Markup =>
    markup`<label>${label}<input name="${label.toLowerCase()}" type="${type}" autocomplete="off"></label>`;
  const selects = Object.entries(CHOICES).map(([label, valuesOf]) => {
    const values = unique(changes.flatMap(valuesOf)).sort((a, b) => byCodeUnit(a.toLowerCase(), b.toLowerCase()));
    const options = values.map((value) => markup`<option value="${value}">${name(value)}</option>`);
    return markup`<label>${label}<select name="${label.toLowerCase()}" autocomplete="off"><option value="">any</option>${options}</select></label>`;
  });
  const ids = new Set<string>();
  const listed = changes.map((one, index) => {
    // Two commits may cite one pull request.
    const id = ids.has(one.change.name) ? `${one.change.name}-${one.change.order}` : one.change.name;
    ids.add(id);
    return listing(id, index, one);
  });
  const columns = ["Change", "Verdict", "Rules", "Task", "Author", "When"].map((title) => markup`<b>${title}</b>`);
  return markup`<section${changes.length === 0 && markup` hidden`}><h2 id="changes" tabindex="-1">Changes, newest first</h2>
<noscript><p>The list needs scripts. The audit's Markdown and CSV reports have it too.</p></noscript>
<div class="filters" role="search">${input("Search", "search")}${selects}${input("File", "search")}${input("From", "date")}${input("To", "date")}</div>
<p class="actions"><output id="shown"></output><a id="clear" href="#section=changes" hidden>Clear the filters</a></p>
<div class="columns" aria-hidden="true">${columns}</div><div id="list"></div><button id="more" hidden>Show more</button></section>
<script type="application/json" id="data">${asData(JSON.stringify(listed.reverse()).replaceAll("<", "\\u003c"))}</script>`;
}

/** Most of a large page, so it stands last: the list is drawn while the browser still reads this. */
export function reportsOf(changes: readonly Change[], forge: Forge): Markup {
  const json = JSON.stringify(changes.map((one) => reportOf(one, forge).source));
  return markup`<script type="application/json" id="reports">${asData(json)}</script>`;
}

function listing(id: string, index: number, one: Change): ListedChange {
  const { change, verdict, findings } = one;
  const [title, day] = [name(change.title), dayOf(change.date)];
  const author = unique([change.author, change.agent ?? change.author])
    .map(name)
    .join(" with ");
  const cells = [brokenRules(one).join(", "), name(tasksOf(one).join(", ")), author];
  const named = findings.flatMap(({ path, paths = [] }) => path ?? paths);
  return {
    id,
    day,
    has: Object.fromEntries(
      Object.entries(CHOICES).map(([label, valuesOf]) => [label.toLowerCase(), valuesOf(one).map(visible)]),
    ),
    files: unique([...named, ...straysOf(one)]).map(visible),
    text: visible([change.name, title, VERDICT_WORDS[verdict], ...cells, day].join(" ")).toLowerCase(),
    row: markup`<summary><span><b>${change.name}</b> ${title}</span> ${verdictMark(verdict)} ${cells.map((cell) => markup`<span>${cell}</span> `)}<time>${day}</time></summary>`
      .source,
    index,
    hasFindings: findings.length > 0,
  };
}

/** For JSON in which each "<" starts a tag of ours, so that nothing can end its script. It is no command in a log either. */
function asData(json: string): Markup {
  return new Markup(json.replace(COMMAND_BRACKET, "\\u005b"));
}
