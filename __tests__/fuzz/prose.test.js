import { issueLinksIn } from "../../src/model/issue-links.ts";
import { claimsIn } from "../../src/plans/claims.ts";
import { readIssue } from "../../src/plans/issue/read.ts";
import { FOREVER, damaged, fuzzFinder } from "./damage.js";

const ISSUE =
  "Do not touch `ops/`.\n\n### Acceptance criteria\n\n- [ ] A1: Cheap\n- [ ] A2: Fast\n\n### Write scope\n\n- `src/{a,b}/`\n- docs/a.md\n";
const DESCRIPTION =
  "Fixes acme/billing#12\n\n## Files changed\n- `a.ts`: the rate\n\nAdded tests. No changes to `ops/`.\n";

test.each([
  ["issues", ISSUE, (text) => readIssue(text, "issue #12").scope.length > 1],
  ["claims", DESCRIPTION, (text) => claimsIn(text).length > 2],
  ["links", DESCRIPTION, (body) => issueLinksIn({ body }).length > 0],
])("no text makes the reader of %s throw", (_, sample, finds) => fuzzFinder(damaged(sample), finds), FOREVER);
