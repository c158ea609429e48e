// Chooses the few changes that a lead should read, out of many.
import { type Place, isPaperwork, placesOf, rankOf } from "../engine/attention.ts";
import type { Change } from "./model.ts";

const MOST_CHANGES = 5;

export interface SecondLook extends Place {
  change: Change;
  lead: Change["findings"][number];
}

/**
 * Ranks each change by its most harmful finding, as its own report does. Findings about process alone are no
 * reason to look. Among equals every rule gets a turn, and the newer change comes first.
 */
export function secondLooks(changes: readonly Change[]): SecondLook[] {
  const candidates = changes.toReversed().flatMap((change): SecondLook[] => {
    const place = placesOf(change).find(({ lead }) => !isPaperwork(lead));
    return place ? [{ ...place, change }] : [];
  });
  const turns = new Map<string, number>();
  return candidates
    .sort((a, b) => rankOf(a.lead) - rankOf(b.lead))
    .map((look) => {
      const turn = turns.get(look.lead.rule) ?? 0;
      turns.set(look.lead.rule, turn + 1);
      return { look, rank: rankOf(look.lead, Math.min(turn, MOST_CHANGES)) };
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MOST_CHANGES)
    .map(({ look }) => look);
}
