import { enforceLimit } from "../../model/limits.ts";
import { shortened } from "../../model/text.ts";
import { literalPrefix, parsePattern, type Pattern } from "../../model/paths/pattern.ts";
import type { Denial } from "./denials.ts";
import type { Line } from "./lines.ts";
import type { Dod, InertLine } from "../../model/dod.ts";

export type ListName = "scope" | "deny" | "generated";
type Lists = Pick<Dod, ListName | "inertLines">;

const LONGEST_INERT_LINE = 300;

/** Collects a DoD's patterns, within the limit on their number. */
export class PathLists {
  private readonly lists: Lists = { scope: [], deny: [], generated: [], inertLines: [] };
  private readonly uncertain = new Set<Pattern>();
  private alternatives = 0;

  constructor(readonly path: string) {}

  add(list: ListName, text: string, line: number): Pattern {
    const location = { path: this.path, line };
    const pattern = parsePattern(text, location);
    this.alternatives += pattern.alternatives.length;
    enforceLimit("patterns", this.alternatives, location);
    this.lists[list].push(pattern);
    return pattern;
  }

  deny(denials: readonly Denial[], line: number): void {
    const seen = new Set<string>();
    for (const { path, certain } of denials) {
      if (seen.has(path)) continue;
      seen.add(path);
      // A sentence may speak of places outside the repository, which no change can touch.
      if (!certain && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path)) continue;
      const pattern = this.add("deny", path, line);
      if (!certain) this.uncertain.add(pattern);
    }
  }

  ignore(section: InertLine["section"], { text, line }: Pick<Line, "text" | "line">): void {
    this.lists.inertLines.push({ section, text: shortened(text, LONGEST_INERT_LINE), line });
  }

  /** An uncertain denial may cut a hole in a scope entry, but not cancel a whole one. */
  finish(): Lists {
    const granted = new Set<string>();
    const alternatives =
      this.uncertain.size === 0 ? [] : this.lists.scope.flatMap((p) => (p.negated ? [] : p.alternatives));
    for (const alternative of alternatives) {
      granted.add(alternative.path);
      let folder = literalPrefix(alternative);
      for (
        ;
        folder !== "" && !granted.has(`${folder}/**`);
        folder = folder.slice(0, Math.max(0, folder.lastIndexOf("/")))
      ) {
        granted.add(folder).add(`${folder}/**`);
      }
    }
    const deny = this.lists.deny.filter((pattern) => {
      const cancels = this.uncertain.has(pattern) && pattern.alternatives.some(({ path }) => granted.has(path));
      if (cancels) this.ignore("deny", { text: pattern.text, line: pattern.line ?? 1 });
      return !cancels;
    });
    return { ...this.lists, deny, inertLines: this.lists.inertLines.toSorted((a, b) => a.line - b.line) };
  }
}
