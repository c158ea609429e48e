import { type Trust, lowerTrust } from "../model/resolution.ts";
import type { Edition, Part, Revision } from "../plans/source.ts";

export const LATEST: Edition = ({ latest }) => latest;

export interface Frozen {
  edition: Edition;
  trust: Trust;
  /** The change itself wrote a version that is frozen. */
  isAuthorsOwn: boolean;
}

/**
 * Picks the frozen version of each part: the base's, else the one from before the work, else the latest. `onBase` is
 * the trust that a merged version gets.
 */
export function freeze(parts: readonly Part[], planOnly: boolean, onBase: Trust): Frozen {
  const freezePart = ({ isChanged, base, beforeWork, latest }: Part): [Revision | undefined, Trust | "merged"] => {
    if (!isChanged) return [latest, "merged"];
    if (planOnly) return [latest, "sequenced"];
    if (base) return [base, "merged"];
    return beforeWork ? [beforeWork, "sequenced"] : [latest, "declared"];
  };
  const own = parts.flatMap((part) => {
    const [revision, trust] = freezePart(part);
    return revision && part.amendedBy !== "loss" && trust !== "merged" ? trust : [];
  });
  return {
    edition: (part) => freezePart(part)[0],
    trust: own.reduce(lowerTrust, onBase),
    isAuthorsOwn: own.length > 0,
  };
}
