import { entryOf } from "../../../engine/attention.ts";
import { name, prose } from "../../../report/wording.ts";
import { FINDING_KINDS } from "../../../rules/all.ts";
import type { Audit } from "../../model.ts";
import { secondLooks } from "../../second-look.ts";
import * as opening from "../opening.ts";
import { type IdOf, titleOf } from "../outline.ts";
import { quoteOf, whereIs } from "./change.ts";
import { type Forge, viewOf } from "./links.ts";
import { type Content, markup } from "./markup.ts";

export function secondLookSection({ changes }: Audit, idOf: IdOf, forge: Forge): Content {
  const items = secondLooks(changes).map((look) => {
    const { change: one, lead } = look;
    return markup`<li><p><a href="${viewOf("change", idOf(one))}"><b>${one.change.name}</b> ${titleOf(one.change)}</a> <i>${name(opening.bylineOf(look))}</i></p>
<p><strong>${FINDING_KINDS[lead.rule].summary}.</strong> ${prose(entryOf(look).message)}</p>
<p>${whereIs({ ...lead, author: undefined }, one, forge)}</p>${quoteOf(lead)}</li>`;
  });
  const body =
    items.length > 0 ? markup`<ol class="cards">${items}</ol>` : markup`<p>${opening.NOTHING_TO_LOOK_AT}</p>`;
  return changes.length > 0 && markup`<section><h2 id="look" tabindex="-1">${opening.LOOK_TITLE}</h2>${body}</section>`;
}

export function causesSection(audit: Audit): Content {
  const items = opening.describeCauses(audit).map(
    ({ key, amount, what, line, effect, advice }) =>
      markup`<li><p><a href="${viewOf("cause", key)}"><b>${amount}</b></a>: ${what}</p>
<p>${effect}</p>${line !== null && markup`<pre>${line}</pre>`}${advice && markup`<p class="aside">${prose(advice)}</p>`}</li>`,
  );
  return (
    items.length > 0 &&
    markup`<section><h2 id="causes" tabindex="-1">${opening.CAUSES_TITLE}</h2><p class="aside">${opening.CAUSES_NOTE}</p><ul class="cards grid">${items}</ul></section>`
  );
}
