/**
 * What words or marks say about their paths, from the most permissive to the strictest. `none` only mentions a path.
 * `read` forbids it unless it is also listed as writable, and `deny` forbids it even then.
 */
const ACCESSES = ["write", "generated", "none", "read", "deny"] as const;
export type Access = (typeof ACCESSES)[number];

export interface Ruling {
  access: Access;
  /** Why it grants nothing. */
  reason?: string;
}

/** A ruling, or undefined where the words say nothing either way. */
export type Said = Ruling | undefined;

export function closes(ruling: Said): boolean {
  return ruling?.access === "read" || ruling?.access === "deny";
}

/** The strictest of the rulings. If several are equal, the first wins. */
export function strictest<First extends Said>(first: First, ...others: Said[]): First | Ruling {
  const rank = (ruling?: Ruling): number => (ruling ? ACCESSES.indexOf(ruling.access) : -1);
  return others.reduce<First | Ruling>((most, other) => (other && rank(other) > rank(most) ? other : most), first);
}
