import type { WeakenedTest } from "../evidence/weakened-tests.ts";
import { groupBy } from "../model/collections.ts";
import { MODE } from "../model/files.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import { counted, listed, shortened } from "../model/text.ts";
import { type Observation, defineRule } from "./rule.ts";
import { describeTest, numbered, withOthers } from "./test-wording.ts";

const FAULTS: Record<Exclude<WeakenedTest["kind"], "loosened">, string> = {
  skip: "is skipped or may fail",
  focus: "has a focus marker, so the other tests do not run",
  "not-run": "may no longer run",
  guarded: "now asserts only under a condition",
  "commented-out": "has assertions that are commented out",
  constant: "has an assertion that cannot fail",
  self: "compares a value with itself",
  "no-matcher": "has an assertion with no matcher, which cannot fail",
  logged: "writes to a log where it used to fail",
  unreached: "has an assertion that is never reached",
  caught: "catches the failure of its own assertion",
  "test-gone": "is gone, or is no longer one that the runner collects",
  "assertions-gone": "has lost assertions",
  "rows-gone": "has lost cases from its table",
  mocked: "now checks a stand-in, and not the product",
};

/** If a file has more faults of one kind than this, they are reported as one finding. */
const MOST_APART = 3;

export const testWeakened = defineRule({
  id: "test-weakened",
  severity: "warning",
  summary: "A test was removed, skipped, loosened or made unable to fail",
  needs: ["weakenedTests", "oldTests"],
  findsFakedWork: true,
  atStop: true,
  acceptedFor: () => "content",
  *judgeChange({ weakenedTests: { found, hidden }, oldTests, net, policy }) {
    const orElse = `If that is meant, say why in the pull request, for ${describeApprovers(policy)} to accept.`;
    const fix = `Put the test back as it was, and fix the code that it checks. ${orElse}`;
    const ofDoubt =
      "If the behaviour is meant to change, say so in the pull request. If not, put the test back as it was and fix the code.";
    for (const [path, own] of groupBy(found, ({ path }) => path)) {
      const subjects = numbered(own.map(({ kind, unit }) => `${kind} ${unit.name}`));
      const doubts = own.filter(({ isDoubt }) => isDoubt);
      // If the old version of a test still passes, the edit hides no failure.
      const isOpen = ({ unit }: WeakenedTest): boolean => unit.role !== "test" || !oldTests?.passes(unit);
      const atMost = doubts.some(isOpen) ? undefined : "notice";
      if (net.get(path)?.newMode === MODE.absent) {
        const names = own.flatMap(({ unit }) => (unit.role === "test" ? describeTest(unit) : []));
        const message = `The file is deleted, and its tests are not in any other file that the runner collects${names.length > 0 ? `: ${listed(names, 3)}` : ""}.`;
        const restore = `Restore it, or list it under files_to_delete in a plan that is merged or approved. ${orElse}`;
        const isDoubt = doubts.length === own.length;
        yield {
          path,
          message,
          subjects,
          before: own[0]?.before,
          isDoubt,
          atMost: isDoubt ? atMost : undefined,
          fix: restore,
        };
        continue;
      }
      const subjectOf = new Map(own.map((one, index) => [one, subjects[index] ?? ""]));
      const together = (group: readonly WeakenedTest[]): Omit<Observation, "fix"> => {
        const [first, ...others] = group as [WeakenedTest, ...WeakenedTest[]];
        const observation = observationOf(first);
        const message = withOthers(
          observation.message,
          others.map(({ unit }) => unit),
        );
        return { ...observation, message, subjects: group.map((one) => subjectOf.get(one) ?? "") };
      };
      const certain = own.filter(({ isDoubt }) => !isDoubt);
      for (const alike of groupBy(certain, ({ kind }) => kind).values())
        for (const group of alike.length > MOST_APART ? [alike] : alike.map((one) => [one]))
          yield { ...together(group), fix };
      const ordered = [...doubts.filter(isOpen), ...doubts.filter((one) => !isOpen(one))];
      if (ordered.length > 0) yield { ...together(ordered), isDoubt: true, atMost, fix: ofDoubt };
    }
    for (const [unread, files] of groupBy(hidden, (one) => one.unread === "total")) {
      if (unread) {
        const message = `The change is too large to read: ${counted(files.length, "file")} that may hold tests went unchecked.`;
        yield { message, fix: `Split the change. ${orElse}` };
        continue;
      }
      for (const { write, unread: why } of files) {
        // Honest code can be too much for the parser, so that alone proves nothing.
        const isDoubt = why === "tangled" && write.newMode !== MODE.absent;
        const message =
          "Its tests cannot be compared with the base's: one version is too large, too deeply nested, minified or binary.";
        yield { path: write.path, message, isDoubt, fix: `Keep data in a file of its own. ${orElse}` };
      }
    }
  },
});

function observationOf({ kind, unit, detail, path, line, before, after }: WeakenedTest): Omit<Observation, "fix"> {
  const more = shortened(detail?.replace(/\s+/g, " ") ?? "", 120);
  const fault = kind === "loosened" ? more : `${FAULTS[kind]}${more && ` (${more})`}`;
  const moved = before && unit.path !== path ? { ...before, path: unit.path } : before;
  return { path, line, message: `${describeTest(unit)} ${fault}.`, before: moved, after };
}
