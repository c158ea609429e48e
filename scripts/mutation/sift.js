// A test passes with nearly every mutant that it reaches, so they are switched on together, and halved where it fails.
// Only a mutant that fails a test alone is killed. One may hide another, which can only lower the score.

export class Sieve {
  /** For each mutant, those that fail a test only together with it, such as two guards of one case. */
  #clashes = new Map();

  /** Neighbours in the source often overlap, so they are dealt to so many different groups. */
  constructor(groups) {
    this.groups = groups;
  }

  /** Those of `mutants` for which `fails([mutant])`. */
  async culpritsAmong(mutants, fails) {
    const found = await Promise.all(this.#deal(mutants).map((group) => this.#sift(group, fails)));
    return found.flatMap((culprits) => culprits ?? []);
  }

  #deal(mutants) {
    const groups = Array.from({ length: this.groups }, () => new Set());
    for (const mutant of mutants) {
      const clashes = this.#clashes.get(mutant) ?? [];
      const fitting = groups.findIndex((group) => !clashes.some((other) => group.has(other)));
      const [group = new Set()] = fitting < 0 ? [] : groups.splice(fitting, 1);
      groups.push(group.add(mutant));
    }
    return groups.filter(({ size }) => size > 0).map((group) => [...group]);
  }

  /** Undefined where the group passes. */
  async #sift(group, fails) {
    if (!(await fails(group))) return undefined;
    if (group.length === 1) return group;
    const [left, right] = halvesOf(group);
    const found = await Promise.all([this.#sift(left, fails), this.#sift(right, fails)]);
    if (!found.some(Boolean)) await this.#noteClash(left, right, fails);
    return found.flatMap((culprits) => culprits ?? []);
  }

  async #noteClash(left, right, fails) {
    const one = await narrowed(left, (part) => fails([...part, ...right]));
    const other = await narrowed(right, (part) => fails([one, ...part]));
    this.#clashes.set(other, [...(this.#clashes.get(other) ?? []), one]);
  }
}

function halvesOf(group) {
  return [group.slice(0, group.length >> 1), group.slice(group.length >> 1)];
}

async function narrowed(group, fails) {
  if (group.length === 1) return group[0];
  const [left, right] = halvesOf(group);
  return narrowed((await fails(left)) ? left : right, fails);
}
