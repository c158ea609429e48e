import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  SEVERITIES
} from "./chunk-YHLGNFL3.js";

// src/report/selection.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
function lowestRanked(items, most, rankOf) {
  if (items.length <= most) return items;
  return items.map((item, index) => ({ item, index, rank: rankOf(item) })).sort((a, b) => a.rank - b.rank).slice(0, Math.max(0, most)).sort((a, b) => a.index - b.index).map(({ item }) => item);
}
function mostUseful(findings, most, kindOf = ({ rule }) => rule) {
  const seen = /* @__PURE__ */ new Map();
  return lowestRanked(findings, most, (finding) => {
    const kind = kindOf(finding);
    const repeats = seen.get(kind) ?? 0;
    seen.set(kind, repeats + 1);
    return repeats === 0 ? 0 : SEVERITIES.indexOf(finding.severity) * findings.length + repeats;
  });
}
function needsAttention({ status }) {
  return status === "unmapped" || status === "missing" || status === "untouched";
}
function mostUsefulCriteria(criteria, most) {
  return lowestRanked(criteria, most, (criterion) => needsAttention(criterion) ? 0 : 1);
}

// src/report/groups.ts
function groupsOf(findings) {
  return [...groupBy(findings, ({ severity }) => severity)].flatMap(
    ([severity, ofSeverity]) => [...groupBy(ofSeverity, ({ rule }) => rule)].map(([rule, ofRule]) => ({ rule, severity, findings: ofRule }))
  );
}
function outlineOf({ findings }, most) {
  const shown = mostUseful(findings, most, ({ fix }) => fix);
  const firstMessage = shown[0]?.message;
  const isShared = shown.length > 1 && shown.every(({ message }) => message === firstMessage);
  const remedies = [...groupBy(shown, ({ fix }) => fix)].map(([fix, cured]) => ({
    fix,
    problems: [...groupBy(cured, ({ message }) => message)].map(([message, alike]) => ({ message, findings: alike }))
  }));
  const entries = /* @__PURE__ */ new Set();
  for (const { entry } of findings) if (entry !== void 0) entries.add(entry);
  return {
    sharedMessage: isShared ? firstMessage : void 0,
    remedies,
    findingsLeftOut: findings.length - shown.length,
    entries: [...entries].slice(0, most),
    entriesLeftOut: Math.max(0, entries.size - most)
  };
}

export {
  groupBy,
  mostUseful,
  needsAttention,
  mostUsefulCriteria,
  groupsOf,
  outlineOf
};
