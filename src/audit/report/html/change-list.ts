import { isPaperwork } from "../../../engine/attention.ts";
import { unique } from "../../../model/collections.ts";
import { byCodeUnit } from "../../../model/text.ts";
import { COMMAND_BRACKET, visible } from "../../../report/escape.ts";
import { name, prose } from "../../../report/wording.ts";
import { causesIn, keyOf } from "../../causes.ts";
import type { Change } from "../../model.ts";
import { straysOf, tasksOf, workerOf } from "../../patterns.ts";
import { type IdOf, VERDICT_WORDS, brokenRules, dayOf, routeOf, titleOf, trustWord } from "../outline.ts";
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
  Trust: ({ trust }) => [trustWord(trust)],
};

/** Filters that have no field. The tables link to them, so that a link shows the very changes that its row counts. */
const LINKED: typeof CHOICES = {
  Cause: (change) => causesIn(change).map(keyOf),
  Stray: straysOf,
  Worker: (change) => [workerOf(change) ?? []].flat(),
  Writer: ({ change }) => [change.author],
};

/** The filters, and the changes as data for the script that lists them. */
export function changeList(changes: readonly Change[], idOf: IdOf): Markup {
  const input = (label: string, type: string): Markup =>
    markup`<label>${label}<input name="${label.toLowerCase()}" type="${type}" autocomplete="off"></label>`;
  const selects = Object.entries(CHOICES).map(([label, valuesOf]) => {
    const values = unique(changes.flatMap(valuesOf)).sort((a, b) => byCodeUnit(a.toLowerCase(), b.toLowerCase()));
    const options = values.map((value) => markup`<option value="${value}">${name(value)}</option>`);
    return markup`<label>${label}<select name="${label.toLowerCase()}" autocomplete="off"><option value="">any</option>${options}</select></label>`;
  });
  const listed = changes.map((one, index) => listing(idOf(one), index, one));
  const columns = ["Change", "Verdict", "Rules", "Task", "Author", "When"].map((title) => markup`<b>${title}</b>`);
  return markup`<section${changes.length === 0 && markup` hidden`}><h2 id="changes" tabindex="-1">Changes, newest first</h2>
<noscript><p>The list needs scripts. The audit's Markdown and CSV reports have it too.</p></noscript>
<div class="filters" role="search">${input("Search", "search")}${selects}${input("File", "search")}${input("From", "date")}${input("To", "date")}</div>
<p class="actions"><output id="shown"></output><a id="clear" href="#section=changes" hidden>Clear the filters</a></p>
<p id="missing" role="status" tabindex="-1" hidden></p>
<div class="columns" aria-hidden="true">${columns}</div><div id="list"></div><button id="more" hidden>Show more</button></section>
<script type="application/json" id="data">${asData(JSON.stringify(listed.reverse()).replaceAll("<", "\\u003c"))}</script>`;
}

/**
 * The reports are most of a large page, so they come last: the list is drawn while the browser is still reading them.
 */
export function reportsOf(changes: readonly Change[], forge: Forge): Markup {
  const json = JSON.stringify(changes.map((one) => reportOf(one, forge).source));
  return markup`<script type="application/json" id="reports">${asData(json)}</script>`;
}

function listing(id: string, index: number, one: Change): ListedChange {
  const { change, verdict, findings } = one;
  const [title, day] = [titleOf(change), dayOf(change.date)];
  const author = unique([change.author, change.agent ?? change.author])
    .map(name)
    .join(" with ");
  const rules = unique(findings.filter(({ severity }) => severity !== "notice").map(({ rule }) => rule));
  // Findings about process, such as a missing contract, are faint, so that the rows which need a reader stand out.
  const marked = rules.map((rule, at) => [
    at > 0 && ", ",
    isPaperwork({ rule }) ? markup`<i>${rule}</i>` : markup`<em>${rule}</em>`,
  ]);
  const messages = unique(findings.map(({ rule, message }) => `${rule} ${prose(message)}`));
  const cells = [name(tasksOf(one).join(", ")), author];
  const named = findings.flatMap(({ path, paths = [] }) => path ?? paths);
  return {
    id,
    day,
    has: Object.fromEntries(
      Object.entries({ ...CHOICES, ...LINKED }).map(([label, valuesOf]) => [
        label.toLowerCase(),
        valuesOf(one).map(visible),
      ]),
    ),
    files: unique([...named, ...straysOf(one)]).map(visible),
    text: visible(
      [change.name, title, VERDICT_WORDS[verdict], ...rules, ...cells, day, ...messages].join(" "),
    ).toLowerCase(),
    row: markup`<summary><span><b>${change.name}</b> ${title}</span> ${verdictMark(verdict)} ${[marked, ...cells].map((cell) => markup`<span>${cell}</span> `)}<time>${day}</time></summary>`
      .source,
    index,
    hasFindings: findings.length > 0,
  };
}

/**
 * Embeds JSON in a script element. Each "<" in it must start one of our own tags, so that nothing can end the script.
 */
function asData(json: string): Markup {
  return new Markup(json.replace(COMMAND_BRACKET, "\\u005b"));
}
