import type { FakeKind } from "../code/faked/fake.ts";
import { unique } from "../model/collections.ts";
import { listed, shortened } from "../model/text.ts";
import { defineRule } from "./rule.ts";

/** For each kind: what the code does, and the fix. */
const WORDING: Record<FakeKind, [string, string]> = {
  placeholder: ["A placeholder stands in for the work", "Write the real code"],
  simulation: ["The code simulates what it should fetch or do", "Make the real call"],
  elision: ["A comment stands for code that is left out", "Put the code back in place of the comment"],
  gutted: ["Working code is replaced by a constant or a stub", "Put the working code back"],
  "test-branch": [
    "The code behaves differently when a test runs it",
    "Have the test supply what it needs as an argument, so that it runs the real code",
  ],
  exit: ["An exit that reported a failure now reports success", "Put the failing exit code back"],
  answer: ["The code hard-codes the expected value for a test's input", "Compute the result for every input"],
};

export const codeFaked = defineRule({
  id: "code-faked",
  severity: "warning",
  summary: "New product code only pretends to do its work",
  needs: ["fakedCode"],
  findsFakedWork: true,
  atStop: true,
  acceptedFor: () => "content",
  judgeChange: ({ fakedCode }) =>
    fakedCode.map(({ path, kind, names, test, before, after }) => {
      const [fault, fix] = WORDING[kind];
      const named = unique(names.filter(Boolean)).map((name) => shortened(name, 60));
      return {
        ...{ path, line: after?.line, before, after },
        message: `${fault}${named.length > 0 ? `, in ${listed(named, 3)}` : ""}.${test ? ` The test is in ${test}.` : ""}`,
        fix: `${fix}. If this is meant, say so in the pull request.`,
        subjects: names.map((name) => `${kind} ${name}`),
      };
    }),
});
