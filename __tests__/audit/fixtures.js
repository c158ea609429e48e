import { conclude } from "../../src/audit/conclude.ts";

/** An audit of these reports, one landing each day. `about` gives more of each change's own facts. */
export function auditOf(reports, about = () => ({}), part = {}) {
  const changes = reports.map((report, order) => ({
    change: {
      ...{ name: `#${order + 1}`, order, route: "merge", pullRequest: order + 1, commit: "b".repeat(40), url: null },
      ...{
        title: `Change ${order + 1}`,
        author: "Copilot",
        date: new Date(Date.UTC(2026, 0, order + 1)).toISOString(),
      },
      ...{ orderChecked: true, waivedAt: null, approvedAt: null, ...about(order) },
    },
    ...report,
  }));
  const blank = { schema: 1, target: "the range a..b", replayedPolicy: null, shard: null, gaps: [], contracts: [] };
  return conclude({ ...blank, tip: "a".repeat(40), changes, ...part });
}

/** What `auditOf` needs to put `text` wherever an author or a server controls the words. */
export function saying(text) {
  const standing = {
    task: text,
    folder: text,
    state: "pending",
    pending: [text],
    vanished: [],
    brokenAnchors: [text],
    fault: null,
  };
  return [
    () => ({ title: text, author: text, route: "direct-push" }),
    { target: text, gaps: [text], contracts: [standing] },
  ];
}
