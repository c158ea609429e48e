import * as z from "zod/mini";
import { ifInReach } from "./api-error.ts";
import type { Api } from "./api.ts";
import type { PullRequest } from "./pull-request.ts";

const RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
const [TO_DRAFT, TO_READY] = ["convert_to_draft", "ready_for_review"];

const eventSchema = z.object({ event: z.nullish(z.string()), created_at: z.string() });

/** What a pull request's events say about the moment at which a sign-off was given. */
export interface Moment {
  isRetargetedSince: boolean;
  whileDraft: boolean;
}

/** Reads the events once, and gives a function that answers for any time. */
export async function readMoments(api: Api, pull: PullRequest): Promise<(time: number) => Moment> {
  const route = "GET /repos/{owner}/{repo}/issues/{issue_number}/events";
  const listed = await ifInReach(api.list(route, { issue_number: pull.number }, eventSchema));
  const events = (listed ?? []).map(({ event, created_at: at }) => ({ name: event ?? "", at: Date.parse(at) }));
  const switches = events.filter(({ name }) => name === TO_DRAFT || name === TO_READY).sort((a, b) => a.at - b.at);
  // Opening a pull request as a draft makes no event. Where the events are hidden, it may have been one.
  const wasOpenedAsDraft = switches[0] ? switches[0].name === TO_READY : pull.draft === true || !listed;

  return (time) => {
    const last = switches.findLast(({ at }) => at < time);
    // GitHub's times are whole seconds, so a sign-off in the second of a switch may have come on either side of it.
    const isAtSwitch = switches.some(({ at }) => at === time);
    return {
      isRetargetedSince: events.some(({ name, at }) => RETARGETINGS.includes(name) && at >= time),
      whileDraft: isAtSwitch || (last ? last.name === TO_DRAFT : wasOpenedAsDraft),
    };
  };
}
