import { groupBy } from "../../../model/collections.ts";
import { counted } from "../../../model/text.ts";
import { termsOf } from "../../../report/held-to.ts";
import { needsAttention } from "../../../report/selection.ts";
import * as words from "../../../report/wording.ts";
import type { Change } from "../../model.ts";
import { routeOf } from "../outline.ts";
import { type Forge, linkTo } from "./links.ts";
import { type Content, type Markup, markup, table } from "./markup.ts";

const PLACES_IN_SIGHT = 20;
const PHASE_HEADINGS = ["Role", "Who", "When", "May write", "First commit", "Did"];

type Finding = Change["findings"][number];

/** All that is known of one change. Nothing is left out, since the page is what an auditor gets. */
export function reportOf(one: Change, forge: Forge): Markup {
  const { url, name, commit, mergedBy, undone = [], orderChecked } = one.change;
  const facts = [
    words.explainVerdict(one),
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
${orderChecked && one.timeline.length > 0 && markup`<h3>Roles, in order</h3>${table(PHASE_HEADINGS, phaseRows(one, forge))}`}</div>`;
}

/** Those that differ only in their place are told once. */
function findingsOf({ findings, head }: Change, forge: Forge): Markup[] {
  const placesOf = (finding: Finding): Content[] => {
    const { path, line } = words.placeOf(finding);
    const commit = finding.commit ?? head;
    const by = commit && markup` in ${forge.commit(commit)}`;
    if (path === undefined) return finding.paths?.map((file) => [forge.file(head, file), by]) ?? [];
    return [[forge.file(head, path, line), by, finding.criterion && `, criterion ${finding.criterion}`]];
  };
  const groups = groupBy(findings, ({ severity, rule, message, acceptedBy }) =>
    [severity, rule, message, acceptedBy].join("\n"),
  );
  return [...groups.values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ severity, rule, message, acceptedBy, ...rest }) => {
      const places = alike.flatMap(placesOf);
      const { line, advice } = words.partsOf(rest);
      return markup`<div class="finding"><p>${severity === "error" ? markup`<strong>error</strong>` : severity} <code>${rule}</code>
${words.prose(message)} ${acceptedBy && markup`<b>Accepted by ${words.name(acceptedBy)}.</b>`}</p>
${listOf(places.length > 0 || !head ? places : [markup`At ${forge.commit(head)}`])}
<p class="aside">Fix: ${line && markup`<code>${words.prose(line)}</code> `}${words.prose(advice)}</p></div>`;
    }),
  );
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

function phaseRows({ timeline }: Change, forge: Forge): Content[][] {
  return timeline.map((phase) => [
    words.describeRole(phase),
    phase.authors?.map(words.name).join(", "),
    phase.at?.replace(/T(\d\d:\d\d).*/, " $1"),
    phase.mayWrite,
    [phase.firstCommit && forge.commit(phase.firstCommit), " ", words.name(phase.subject)],
    [
      `${counted(phase.commits, "commit")}, ${counted(phase.writes, "write")}`,
      phase.violations > 0 && markup`, <strong>${phase.violations} outside the role</strong>`,
    ],
  ]);
}
