import type { Rule } from "./evidence.ts";
import { howToAmend } from "./scope-wording.ts";

export const anchorMismatch: Rule = {
  id: "anchor-mismatch",
  check: ({ contracts, policy }) =>
    contracts.flatMap(({ contract, brokenAnchors }) =>
      brokenAnchors.map(({ anchor, gone }) => ({
        path: anchor.path,
        message: `Anchored in ${contract.anchorsPath}, but ${gone ? "it is gone" : "its SHA-256 is no longer the anchored one"}.`,
        fix: `Restore the anchored version, or anchor the file again ${howToAmend(policy)}.`,
      })),
    ),
};
