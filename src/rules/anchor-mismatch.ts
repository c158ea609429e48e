import type { BrokenAnchor } from "../evidence/anchors.ts";
import { caseKey } from "../model/files.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Policy } from "../model/policy/policy.ts";
import { restoreLine } from "./commands.ts";
import { defineRule, isAuthoredTest } from "./rule.ts";
import { howToAmend } from "./wording.ts";

const FAULTS = {
  gone: "it is gone",
  "no-file": "it is no longer a regular file",
  changed: "its SHA-256 is no longer the anchored one",
};

export const anchorMismatch = defineRule({
  id: "anchor-mismatch",
  severity: "error",
  summary: "An anchored file is gone or has another hash",
  needs: ["brokenAnchors"],
  alwaysHolds: true,
  atStop: true,
  acceptedFor: () => "content",
  judgeChange(evidence) {
    const { brokenAnchors, policy, net } = evidence;
    // Where the change has written the anchors too, the base branch may not have the anchored version.
    const isRestorable = ({ path, anchorsPath }: BrokenAnchor): boolean => net.has(path) && !net.has(anchorsPath);
    const restore = restoreLine(
      evidence,
      brokenAnchors.filter(isRestorable).map(({ path }) => path),
    );
    return brokenAnchors.map((broken) => {
      const { path, anchorsPath, fault, task } = broken;
      const command = isRestorable(broken) ? restore : undefined;
      const orElse = task === undefined ? `run mnm-gate anchor on the file and ${signOff(policy)}` : signOff(policy);
      return {
        path,
        message: `Anchored in ${anchorsPath}${byTask(task)}, but ${FAULTS[fault]}.`,
        command,
        fix: `${command ? "That restores the anchored version. Or" : "Restore the anchored version, or"} ${orElse}.`,
      };
    });
  },
  judgeWrite(write, { policy, tasks, pinnedTests }) {
    const key = caseKey(write.path);
    const own = tasks
      .map(({ contract }) => contract.anchors)
      .find((one) => one?.entries.some(({ path }) => caseKey(path) === key));
    if (own && isAuthoredTest(write, policy)) return undefined;
    if (own && write.needsScope) {
      const fix = `Leave it as it is, or anchor a new version ${howToAmend(policy)}.`;
      return { message: `Anchored in ${own.path}, so it must not change.`, fix };
    }
    const pinned = pinnedTests.get(write.path);
    const fix = `Leave it as it is, or ${signOff(policy)}.`;
    return (
      pinned && { message: `Anchored in ${pinned.anchorsPath}${byTask(pinned.task)}, so it must not change.`, fix }
    );
  },
});

function byTask(task?: string): string {
  return task === undefined ? "" : ` by the live task ${task}`;
}

function signOff(policy: Policy): string {
  return `get an approval of the new version from ${describeApprovers(policy)}`;
}
