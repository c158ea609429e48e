import { Refusal } from "../../../src/model/refusal.ts";
import { readDod } from "../../../src/plans/markdown/dod/read.ts";

export const FENCE = "```";
export const CRITERIA = "## Acceptance criteria\n\n- It exports.\n";

export const read = async (text, headings) => readDod(text, "task.md", headings);
export const texts = (patterns) => patterns.map(({ text }) => text);
export const fenced = (text, language = "") => `${FENCE}${language}\n${text}\n${FENCE}`;

/** Reads a spec that starts with `text` and has one criterion. */
export const readWithCriteria = (text, headings) => read(`${text}\n\n${CRITERIA}`, headings);

export async function refusalOf(reading) {
  const outcome = await reading.catch((error) => error);
  expect(outcome).toBeInstanceOf(Refusal);
  return outcome.toFinding();
}

export const COMPLETE = `# DoD — Invoice export

Tier: M
Task: invoice-export

## Goal

Invoices can be exported.

## Acceptance criteria

- **A1** Given an invoice, When it is exported,
  Then each line is a row.
  - Example: two lines, two rows.
- **A2** Totals are rounded.

## Non-goals

- Import.

## Write-scope

- src/invoice/export.ts   (new: reads lib/money.ts)
- \`test/invoice/**\`

## Do not touch

- \`test/invoice/golden/\`

## Assumptions

- One currency.

## Budget

Two attempts.
`;
