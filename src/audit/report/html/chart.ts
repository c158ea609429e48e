import { groupBy } from "../../../model/collections.ts";
import { DAY_MS } from "../../../model/time.ts";
import type { Change } from "../../model.ts";
import { VERDICTS, VERDICT_WORDS, dayOf } from "../outline.ts";
import { type Content, type Markup, markup } from "./markup.ts";

const MOST_BARS = 60;
const WEEK_DAYS = 7;

/** Verdicts over time, as stacked bars: one for each day or, over a long stretch, for one or more weeks. */
export function chartOf(changes: readonly Change[]): Content {
  const dated = changes
    .map(({ change, verdict }) => ({ verdict, day: Math.floor(Date.parse(change.date) / DAY_MS) }))
    .filter(({ day }) => !Number.isNaN(day))
    .sort((a, b) => a.day - b.day);
  const [first, last] = [dated[0]?.day, dated.at(-1)?.day];
  if (first === undefined || last === undefined) return undefined;

  const days = last - first + 1;
  const daysPerBar = days <= MOST_BARS ? 1 : Math.ceil(days / MOST_BARS / WEEK_DAYS) * WEEK_DAYS;
  const bars = groupBy(dated, ({ day }) => Math.floor((day - first) / daysPerBar));
  const tallest = Math.max(...[...bars.values()].map(({ length }) => length));
  const width = Math.ceil(days / daysPerBar);
  const label = (day: number): string => dayOf(new Date(day * DAY_MS).toISOString());

  const barOf = (position: number, inBar: typeof dated): Markup => {
    const [from, to] = [label(first + position * daysPerBar), label(first + (position + 1) * daysPerBar - 1)];
    const counts = VERDICTS.map((verdict) => ({
      verdict,
      amount: inBar.filter((one) => one.verdict === verdict).length,
    })).filter(({ amount }) => amount > 0);
    let top = tallest;
    const boxes = counts.map(
      ({ verdict, amount }) =>
        markup`<rect class="${verdict}" x="${position}.1" width="0.8" y="${(top -= amount)}" height="${amount}"/>`,
    );
    const figures = counts.map(({ verdict, amount }) => `${amount} ${VERDICT_WORDS[verdict]}`).join(", ");
    // The path spans the chart's height, so that a finger finds a low bar too.
    return markup`<g data-says="${from}${to !== from && ` to ${to}`}: ${figures}"><path d="M${position} 0h1v${tallest}h-1z"/>${boxes}</g>`;
  };
  const scale = `One bar for ${daysPerBar === 1 ? "each day" : `${daysPerBar} days`}. Touch or point at a bar for its numbers.`;
  return markup`<section><h2>Verdicts over time</h2>
<svg role="img" aria-label="Verdicts over time. The list of changes has the same facts." viewBox="0 0 ${width} ${tallest}" preserveAspectRatio="none">${[...bars].map(([position, inBar]) => barOf(position, inBar))}</svg>
<p class="axis"><span>${label(first)}</span><output id="bar">${scale}</output><span>${label(last)}</span></p></section>`;
}

export function verdictMark(verdict: Change["verdict"]): Markup {
  return markup`<span class="verdict ${verdict}">${VERDICT_WORDS[verdict]}</span>`;
}
