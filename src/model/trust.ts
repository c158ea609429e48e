export const TRUST_LEVELS = ["declared", "sequenced", "approved", "base"] as const;
export type Trust = (typeof TRUST_LEVELS)[number];

const RANK: Record<Trust, number> = { declared: 0, sequenced: 1, approved: 2, base: 2 };

export function isBelow(trust: Trust, least: Trust): boolean {
  return RANK[trust] < RANK[least];
}

export function lowerTrust(a: Trust, b: Trust): Trust {
  return isBelow(b, a) ? b : a;
}
