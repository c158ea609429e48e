import { completeReading } from "../../../src/plans/markdown/prose/reading.ts";
import { draftOf } from "../../../src/plans/prose/read.ts";

export const FILES = [
  "README.md",
  "package.json",
  "src/cart.ts",
  "src/index.ts",
  "src/tax/index.ts",
  "src/tax/rates.ts",
  "src/ui/CartView.tsx",
  "src/legacy/old.ts",
  "shop/orders/models.py",
  "tests/cart.test.ts",
  "infra/db.tf",
];

export const texts = (patterns) => patterns.map(({ text }) => text);

export function read(framework, documents, files = FILES) {
  const placed = Object.entries(documents).map(([name, text]) => ({ name, path: `plans/one/${name}`, text }));
  return completeReading(draftOf(framework, placed), files);
}
