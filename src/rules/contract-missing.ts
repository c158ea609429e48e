import type { Rule } from "./evidence.ts";

export const contractMissing: Rule = {
  id: "contract-missing",
  check: ({ absence }) => (absence ? [absence] : []),
};
