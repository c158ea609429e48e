import { FILES, read, texts } from "./reading.js";

const CART = "src/ui/CartView.tsx";
const HEADER = "src/ui/Header.tsx";
const BADGE = "src/ui/PriceBadge/index.tsx";
const TWINS = ["admin/UserCard.tsx", "web/UserCard.tsx"];
const files = [...FILES, HEADER, BADGE, ...TWINS, "src/useCart.ts", "shop/api_client.py"];
const granted = (step, design = "") =>
  texts(read("kiro", { "tasks.md": `- [ ] 1.2 ${step}\n`, "design.md": design }, files).granted);

describe("a step that names no file", () => {
  test.each([
    ["Create the CartView component", [CART]],
    ["Update the existing `CartView`", [CART]],
    ["Create the Header component", [HEADER]],
    ["Update the Header, CartView and PriceBadge components", [HEADER, CART, BADGE]],
    ["Implement the useCart hook", ["src/useCart.ts"]],
    ["Extend the APIClient class", ["shop/api_client.py"]],
    ["Refactor the `rates` module", ["src/tax/rates.ts"]],
    ["Add PriceBadge to the Header component", [HEADER]],
    ["Update CartView to use PriceBadge", [CART]],
    ["Update CartView and add a total", [CART]],
    ["Read PriceBadge, then update CartView", [CART]],
    ["Show totals\n  - Modify CartView\n  - Reuse PriceBadge", [CART]],
  ])("grants in: %s", (step, paths) => expect(granted(step)).toEqual(paths));

  test.each([
    "Use the CartView component",
    "Do not modify CartView",
    "Write tests for CartView",
    "Write CartView unit tests",
    "Add a footer similar to CartView",
    "Add a spinner as in CartView",
    "Add a link to CartView",
    "Add CartView to the page",
    "Replace PriceBadge with plain text",
    "Update Header text",
    "Update the cart module",
    "Create the MissingPanel component",
    "Update the UserCard component",
  ])("grants nothing in: %s", (step) => expect(granted(step)).toEqual([]));
});

describe("the design says where a component is", () => {
  test.each([
    ["Update UserCard", "The card lives in `web/UserCard.tsx`.", ["web/UserCard.tsx"]],
    ["Create FeeRow", "```tsx\n// src/ui/FeeRow.tsx\nexport {};\n```", ["src/ui/FeeRow.tsx"]],
    ["Use FeeRow", "```tsx\n// src/ui/FeeRow.tsx\nexport {};\n```", []],
    ["Update UserCard", "See `web/UserCard.tsx` and `admin/UserCard.tsx`.", []],
  ])("%s, with %j", (step, design, paths) => expect(granted(step, design)).toEqual(paths));
});
