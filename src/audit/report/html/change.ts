import * as words from "../../../report/wording.ts";
import { counted, shortOid } from "../../../model/text.ts";
import { mostUseful, mostUsefulCriteria, needsAttention } from "../../../report/selection.ts";
import type { Change } from "../../model.ts";
import { dayOf, failedRules, routeOf } from "../outline.ts";
import { verdictMark } from "./chart.ts";
import { type Content, type Markup, markup, table } from "./markup.ts";

const MOST_ROWS = 100;
const PHASE_HEADINGS = ["Role", "First commit", "Commits", "Writes", "Violations"];

export const CHANGE_HEADINGS = ["Change", "Verdict", "Failed rules", "Trust", "Author", "When", "Route"];

/** A change's row, and below it a hidden one with its whole report. */
export function changeRows(one: Change): Markup {
  const { change, verdict, trust } = one;
  const id = `change-${change.order}`;
  const cells = [
    markup`<button aria-expanded="false" aria-controls="${id}"><b>${change.name}</b> ${words.name(change.title)}</button>`,
    ...[verdictMark(verdict), failedRules(one).join(", "), trust, words.name(change.author)],
    ...[markup`<time>${dayOf(change.date)}</time>`, routeOf(one)],
  ];
  return markup`<tbody data-verdict="${verdict}"><tr>${cells.map((cell) => markup`<td>${cell}</td> `)}</tr>
<tr id="${id}" class="report" hidden><td colspan="${cells.length}">${reportOf(one)}</td></tr></tbody>\n`;
}

function reportOf(one: Change): Content {
  const { url, name } = one.change;
  const trust = one.trust === null ? undefined : words.describeTrust(one);
  const facts = [words.explainVerdict(one), words.describeChange(one), trust, ...one.notes.map(words.prose)];
  return [
    markup`<p>${facts.filter(Boolean).join(" ")} ${url !== null && /^https?:\/\//.test(url) && markup`<a href="${url}">Open ${name}</a>`}</p>`,
    section("Findings", ["Rule", "Where", "What", "Fix"], findingRows(one), one.findings.length),
    section("Criteria", ["Criterion", "Status", "Changed", "Not changed"], criterionRows(one), one.criteria.length),
    one.criteria.length > 0 && markup`<p class="aside">${words.CRITERIA_CAVEAT}</p>`,
    one.change.orderChecked
      ? section("Roles, in order", PHASE_HEADINGS, phaseRows(one), one.timeline.length)
      : markup`<p class="aside">Order and roles are not checkable: its own commits cannot be seen.</p>`,
  ];
}

function section(title: string, headings: string[], rows: Content[][], total: number): Content {
  const rest =
    total > rows.length && markup`<p class="aside">${words.leftOut(counted(total - rows.length, "more row"))}</p>`;
  return total > 0 && markup`<h3>${title}</h3>${table(headings, rows)}${rest}`;
}

function findingRows({ findings }: Change): Content[][] {
  return mostUseful(findings, MOST_ROWS).map((finding) => [
    markup`${finding.severity} <code>${finding.rule}</code>`,
    markup`<code>${words.describeLocation(words.placeOf(finding))}</code> ${words.describeSubject(finding)}`,
    words.prose(finding.message),
    words.prose(finding.fix),
  ]);
}

function criterionRows({ criteria }: Change): Content[][] {
  const paths = (files: readonly string[]): Markup[] => files.map((file) => markup`<code>${file}</code> `);
  return mostUsefulCriteria(criteria, MOST_ROWS).map((criterion) => {
    const changed = new Set(criterion.touched);
    const status = words.STATUS_WORDS[criterion.status];
    return [
      markup`<b>${criterion.id}</b> ${words.name(words.oneLine(criterion.text))}`,
      needsAttention(criterion) ? markup`<strong>${status}</strong>` : status,
      paths(criterion.touched),
      paths(criterion.files.filter((file) => !changed.has(file))),
    ];
  });
}

function phaseRows({ timeline }: Change): Content[][] {
  return timeline
    .slice(0, MOST_ROWS)
    .map((phase) => [
      words.describeRole(phase),
      markup`<code>${shortOid(phase.firstCommit ?? "")}</code> ${words.name(phase.subject)}`,
      ...[phase.commits, phase.writes],
      phase.violations > 0 ? markup`<strong>${phase.violations}</strong>` : 0,
    ]);
}
