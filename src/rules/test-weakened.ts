import type { Weakening } from "../code/weakening.ts";
import { groupBy } from "../model/collections.ts";
import { MODE } from "../model/files.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import { counted, listed, shortened } from "../model/text.ts";
import { defineRule } from "./rule.ts";

const FAULTS: Record<Weakening["kind"], string> = {
  "test-gone": "is gone, or is no longer one that the runner collects",
  "assertions-gone": "has lost assertions",
  "rows-gone": "has lost cases from its table",
  skip: "is skipped or may fail",
  focus: "has a focus, which leaves the other tests out",
  constant: "has an assertion that cannot fail",
  self: "compares a value with itself",
  unreached: "has an assertion that is never reached",
  caught: "catches the failure of its own assertion",
};

export const testWeakened = defineRule({
  id: "test-weakened",
  severity: "warning",
  summary: "A test was removed, skipped or made unable to fail",
  needs: ["weakenedTests"],
  findsFakedWork: true,
  atStop: true,
  acceptedFor: () => "content",
  *judgeChange({ weakenedTests: { found, hidden }, net, policy }) {
    const orElse = `If that is meant, say why in the pull request, for ${describeApprovers(policy)} to accept.`;
    const fix = `Put the test back as it was, and mend the code that it checks. ${orElse}`;
    for (const [path, own] of groupBy(found, ({ path }) => path)) {
      const subjects = subjectsOf(own);
      if (net.get(path)?.newMode === MODE.absent) {
        const names = own.flatMap(({ test }) => (test === "" ? [] : quoted(test)));
        const message = `The file is deleted, and its tests are in no other that the runner collects${names.length > 0 ? `: ${listed(names, 3)}` : ""}.`;
        yield { path, message, subjects, fix: `Restore it, or list it under files_to_delete in the plan. ${orElse}` };
        continue;
      }
      for (const [index, { kind, test, line, by }] of own.entries()) {
        const subject = test === "" ? "The file" : quoted(test);
        const message = `${subject} ${FAULTS[kind]}${by === undefined ? "" : ` (${by})`}.`;
        yield { path, line, message, subjects: subjects.slice(index, index + 1), fix };
      }
    }
    for (const [unread, files] of groupBy(hidden, (one) => one.unread === "total")) {
      if (unread) {
        const message = `The change is too large to read: ${counted(files.length, "file")} that may hold tests went unchecked.`;
        yield { message, fix: `Split the change. ${orElse}` };
        continue;
      }
      for (const { write } of files) {
        const message = "Its tests cannot be compared with the base's: one version is too large, minified or binary.";
        yield { path: write.path, message, fix: `Keep data in a file of its own. ${orElse}` };
      }
    }
  },
});

/** Names each weakening of one file. Tests in different suites can share a name, so repeats are numbered. */
function subjectsOf(weakenings: readonly Weakening[]): string[] {
  const counts = new Map<string, number>();
  return weakenings.map(({ kind, test }) => {
    const name = `${kind} ${test}`;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return `${count} ${name}`;
  });
}

function quoted(name: string): string {
  return `"${shortened(name.replace(/\s+/g, " "), 80)}"`;
}
