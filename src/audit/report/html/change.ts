import { rankOf } from "../../../engine/attention.ts";
import { groupBy } from "../../../model/collections.ts";
import { counted } from "../../../model/text.ts";
import { termsOf } from "../../../report/held-to.ts";
import { quotedLines } from "../../../report/lead.ts";
import { needsAttention } from "../../../report/selection.ts";
import * as words from "../../../report/wording.ts";
import type { Change } from "../../model.ts";
import { routeOf, versionOf } from "../outline.ts";
import { type Forge, linkTo } from "./links.ts";
import { type Content, type Markup, markup } from "./markup.ts";

const PLACES_IN_SIGHT = 20;

type Finding = Change["findings"][number];

/** All that is known of one change. Nothing is left out, since the page is what an auditor gets. */
export function reportOf(one: Change, forge: Forge): Markup {
  const { url, name, commit, mergedBy, undone = [], orderChecked } = one.change;
  const facts = [
    // Whether the merge is blocked no longer matters once the change has landed, so that sentence is left out.
    one.verdict !== "pass" && one.verdict !== "fail" && words.explainVerdict(one),
    words.describeChange(one),
    ...termsOf(one).map(({ what }) => `Held to ${what}`),
    ...one.acceptances.map(words.describeAcceptance),
  ];
  const landing =
    commit &&
    markup`Landed as ${forge.commit(commit)}, in a ${routeOf(one)}${mergedBy && markup` by ${words.name(mergedBy)}`}. `;
  return markup`<div class="report"><p>${landing}${url !== null && linkTo(url, `Open ${name}`)}</p>
<p>${[...facts, ...Object.values(words.notesOf(one)).flat().map(words.prose)].filter(Boolean).join(" ")}</p>
${one.findings.length > 0 && markup`<h3>Findings</h3>${findingsOf(one, forge)}`}
${undone.length > 0 && markup`<h3>Written outside the scope, and taken back</h3>${listOf(undone.map((path) => markup`<code>${path}</code>`))}`}
${one.criteria.length > 0 && markup`<h3>Criteria</h3>${criteriaOf(one)}<p class="aside">${words.caveatOn(one.criteria)}</p>`}
${orderChecked && one.timeline.length > 0 && markup`<h3>Roles, in order</h3>${one.timeline.map((phase) => phaseOf(phase, forge))}`}</div>`;
}

/** Its file and line, in the version that shows them, and the commit that caused it. */
export function whereIs(finding: Finding, one: Change, forge: Forge): Content {
  const { path, line, commit } = versionOf(finding, one);
  const cause = finding.commit ?? one.head;
  return [
    path !== undefined && [forge.file(commit, path, line), commit !== one.head && " as it was", cause && ", "],
    cause && markup`in ${forge.commit(cause)}`,
    finding.author && ` by ${words.name(finding.author)}`,
    finding.criterion && `, criterion ${finding.criterion}`,
  ];
}

export function quoteOf(finding: Finding): Content {
  const lines = quotedLines(finding).map((line) =>
    line.startsWith("-")
      ? markup`<del>${line}</del>`
      : line.startsWith("+")
        ? markup`<ins>${line}</ins>`
        : markup`<span>${line}</span>`,
  );
  return lines.length > 0 && markup`<pre>${lines}</pre>`;
}

/** The most harmful come first, and those that differ only in their place are told once. */
function findingsOf(one: Change, forge: Forge): Markup[] {
  const placesOf = (finding: Finding): Content[] =>
    finding.paths?.map((file) => markup`<code>${file}</code>`) ?? [[whereIs(finding, one, forge), quoteOf(finding)]];
  const rank = (finding: Finding): number =>
    finding.severity === "notice" ? Number.MAX_SAFE_INTEGER : rankOf(finding);
  const groups = groupBy(one.findings, ({ severity, rule, message, acceptedBy }) =>
    [severity, rule, message, acceptedBy].join("\n"),
  );
  return [...groups.values()]
    .flatMap((alike) => alike.slice(0, 1).map((first) => ({ first, alike })))
    .sort((a, b) => rank(a.first) - rank(b.first))
    .map(({ first: { severity, rule, message, acceptedBy, ...rest }, alike }) => {
      const { line, advice } = words.partsOf(rest);
      return markup`<div class="finding"><p>${severity === "error" ? markup`<strong>error</strong>` : severity} <code>${rule}</code>
${words.prose(message)} ${acceptedBy && markup`<b>Accepted by ${words.name(acceptedBy)}.</b>`}</p>
${listOf(alike.flatMap(placesOf))}
<div class="aside">Fix: ${line && markup`<pre>${words.prose(line)}</pre>`}${words.prose(advice)}</div></div>`;
    });
}

function listOf(items: readonly Content[]): Markup {
  const list = (some: readonly Content[]): Markup => markup`<ul>${some.map((item) => markup`<li>${item}</li>`)}</ul>`;
  const rest = items.slice(PLACES_IN_SIGHT);
  const others =
    rest.length > 0 && markup`<details class="rest"><summary>${rest.length} more</summary>${list(rest)}</details>`;
  return markup`${list(items.slice(0, PLACES_IN_SIGHT))}${others}`;
}

/** With as little markup as will do, since these are most of a large page. */
function criteriaOf({ criteria }: Change): Markup {
  const items = criteria.map((criterion) => {
    const { id, text, files, touched } = criterion;
    const status = words.STATUS_WORDS[criterion.status];
    const changed = new Set(touched);
    const untouched = files.filter((file) => !changed.has(file));
    const paths = [touched.join(", "), untouched.length > 0 && `not changed: ${untouched.join(", ")}`].filter(Boolean);
    const state = needsAttention(criterion) ? markup`<strong>${status}</strong>` : status;
    return markup`<li><b>${id}</b> ${words.oneLine(text)} <i>${state}${paths.length > 0 && ` (${paths.join("; ")})`}</i>`;
  });
  return markup`<ul>${items}</ul>`;
}

function phaseOf(phase: Change["timeline"][number], forge: Forge): Markup {
  const { authors, at, mayWrite, violations, wrote } = phase;
  const facts = [
    authors?.map(words.name).join(", "),
    at?.replace(/T(\d\d:\d\d).*/, " $1"),
    mayWrite && `may write ${mayWrite}`,
  ];
  // A report from an earlier release has only the counts.
  const commits = wrote?.map(
    ({ commit, subject, paths }) =>
      markup`${forge.commit(commit)} ${words.name(subject)}: <i>${paths.join(", ") || "no file"}</i>`,
  ) ?? [`${counted(phase.commits, "commit")}, ${counted(phase.writes, "write")}`];
  return markup`<p><b>${words.describeRole(phase)}</b> ${facts.filter(Boolean).join(", ")}${violations > 0 && markup`, <strong>${violations} outside the role</strong>`}</p>${listOf(commits)}`;
}
