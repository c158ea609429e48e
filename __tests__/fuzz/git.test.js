// What git keeps for its own use, and the gate reads too.
import { mayBeIgnored } from "../../src/agents/hook/ignore-hints.ts";
import { readRemote } from "../../src/audit/origin.ts";
import { Matcher } from "../../src/model/paths/matcher.ts";
import { readGenerated, readIgnored } from "../../src/git/pattern-files.ts";
import { TestRepo } from "../support/repo.js";
import { FOREVER, damaged, fuzzFinder } from "./damage.js";

const IGNORES = "# built\n/out/\n*.{log,tmp}\n!keep.log\n[Tt]emp\n";

test(
  ".gitattributes",
  () => {
    const text = 'gen/** -diff linguist-generated\n"a b.js" linguist-generated=false\n';
    return fuzzFinder(damaged(text), (one) => new Matcher(readGenerated(one, ".gitattributes")).matches("gen/a.js"));
  },
  FOREVER,
);

test(
  ".gitignore, for ticked steps",
  () => fuzzFinder(damaged(IGNORES), (one) => new Matcher(readIgnored(one, ".gitignore")).matches("out/a.js")),
  FOREVER,
);

test(
  ".gitignore, for the hook",
  () => {
    const repo = new TestRepo();
    return fuzzFinder(damaged(IGNORES), (one) =>
      mayBeIgnored(repo.write({ ".gitignore": one }).folder, "out/a.js", repo.path("none")),
    );
  },
  FOREVER,
);

test(
  "a remote's address, of which a token never shows",
  () =>
    fuzzFinder(damaged("https://bot:SECRET@github.com/acme/billing.git", "git@github.com:acme/billing.git"), (url) => {
      const origin = readRemote(url);
      if (url.startsWith("https://bot:SECRET@")) expect(JSON.stringify(origin ?? "")).not.toContain("SECRET");
      return origin?.url;
    }),
  FOREVER,
);
