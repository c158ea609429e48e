import { read, texts } from "./reading.js";

const PLAN = `# Discounts

Work as \`infra/db.tf\` does.

## Context

Today \`src/index.ts\` starts the shop.

## Files

- \`src/cart.ts\`: the rule
- \`src/discount.ts\` (new)

## Session 2

| Task      | File               |
| --------- | ------------------ |
| The rates | \`src/tax/rates.ts\` |

- [x] Create \`src/discount.ts\`
- [ ] Show it in \`src/ui/CartView.tsx\`

Do not modify \`src/legacy/old.ts\`.

## Out of scope

### Orders

- \`shop/orders/models.py\`

## Acceptance criteria

- [x] A code takes a tenth off.
- [ ] A second code is refused.
`;

test.each([
  ["as it is", PLAN],
  ["with CRLF", PLAN.replaceAll("\n", "\r\n")],
  ["with a NUL at each line's end", PLAN.replaceAll("\n", "\0\n")],
  ["with other list marks", PLAN.replaceAll(/^- /gm, "* ")],
  ["with numbered lists", PLAN.replaceAll(/^- /gm, "1. ")],
])("a plain plan gives its files, bans, steps and criteria %s", (_, plan) => {
  const { granted, forbidden, steps, criteria, isClosedList } = read("markdown", { plan });
  expect(texts(granted)).toEqual(["src/cart.ts", "src/discount.ts", "src/tax/rates.ts", "src/ui/CartView.tsx"]);
  expect([texts(forbidden), isClosedList]).toEqual([["src/legacy/old.ts"], false]);
  expect(steps.map(({ isTicked, owes }) => [isTicked, texts(owes)])).toEqual([
    [true, ["src/discount.ts"]],
    [false, ["src/ui/CartView.tsx"]],
  ]);
  expect(texts(criteria)).toEqual(["A code takes a tenth off.", "A second code is refused."]);
});
