import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  mapCriteria,
  textsOf
} from "./chunk-QTYCWY7R.js";

// src/gate/contract-view.ts
function viewContract(contract, { trust, spent, delivered, amendments }) {
  const { dod, plan } = contract;
  const entries = (patterns) => patterns.map(({ text, line }) => ({ text, line }));
  return {
    schema: 1,
    task: contract.task,
    digest: contract.dodHashes[0] ?? "",
    tier: dod.tier ?? null,
    trust,
    spent,
    dod: dod.path,
    plan: plan?.path ?? null,
    criteria: mapCriteria(contract).map(({ criterion, files, verifyOnly }) => ({
      id: criterion.id,
      text: criterion.text,
      line: criterion.line,
      files: textsOf(files),
      verifyOnly,
      delivered: delivered.has(criterion)
    })),
    dodScope: entries(dod.scope),
    allowlist: plan ? entries(plan.allowlist) : null,
    deny: entries(dod.deny),
    generated: entries(dod.generated),
    inertLines: dod.inertLines,
    anchors: contract.anchors.filter(({ outside }) => !outside).map(({ path }) => path),
    amended: amendments.filter(({ standing }) => standing === "refused").map(({ path }) => path)
  };
}

export {
  viewContract
};
