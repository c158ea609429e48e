import { defineRule } from "./rule.ts";

export const contractMissing = defineRule({
  id: "contract-missing",
  severity: "error",
  summary: "No definition of done covers this change",
  judgeChange: ({ absence }) => (absence ? [absence] : []),
  judgeWrite: ({ needsScope }, { absence }) => (needsScope ? absence : undefined),
});
