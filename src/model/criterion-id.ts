/** The form in which ids are compared: `AC-1`, `ac1` and `AC-001` share one, and `1.11` and `11.1` do not. */
export function criterionKey(id: string): string {
  return id
    .normalize("NFC")
    .toUpperCase()
    .replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, ""))
    .replace(/(?<=\d)[^\p{L}\d]+(?=\d)/gu, "\0")
    .replace(/[^\p{L}\d\0]+/gu, "")
    .replaceAll("\0", ".");
}

/** Finds a criterion by any spelling of its id. A plan may put letters before an id that is only a number. */
export function criterionFinder<T extends { id: string }>(criteria: readonly T[]): (name: string) => T | undefined {
  const byKey = new Map(criteria.map((criterion) => [criterionKey(criterion.id), criterion]));
  return (name) => {
    const key = criterionKey(name);
    return byKey.get(key) ?? byKey.get(key.replace(/^\p{L}+(?=[\d.]+$)/u, ""));
  };
}
