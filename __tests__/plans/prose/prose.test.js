import { read, texts } from "./reading.js";

const step = (text, files) => read("spec-kit", { "tasks.md": `- [x] T001 ${text}\n` }, files);
const design = (text) => read("kiro", { "design.md": text });
const fenced = (...lines) => ["```", ...lines, "```", ""].join("\n");

describe("a step grants", () => {
  test.each([
    ["[P] [US1] Discount model in src/discount.ts", ["src/discount.ts"]],
    ["Update `src/cart.ts:10-14,40` and README.md.", ["src/cart.ts", "README.md"]],
    ["Add a rate to `rates.ts`", ["src/tax/rates.ts"]],
    ["Update `tax/index.ts`", ["src/tax/index.ts"]],
    ["Create `tax/zones.ts`", ["src/tax/zones.ts"]],
    ["Edit `/Users/me/code/store/src/cart.ts`", ["src/cart.ts"]],
    ["Edit `C:\\Users\\me\\store\\src\\cart.ts`", ["src/cart.ts"]],
    ["Add a field to `orders.models`", ["shop/orders/models.py"]],
    ["Modify CartView to show the total", ["src/ui/CartView.tsx"]],
    ["Create `src/{net,gross}.ts`", ["src/net.ts", "src/gross.ts"]],
    ["Create `zones.ts` in `src/tax/`", ["src/tax/zones.ts"]],
    ["Create src/app/(shop)/[id]/page.tsx", ["src/app/(shop)/[id]/page.tsx"]],
    ["Update [the cart](src/cart.ts) in **src/cart.ts**", ["src/cart.ts"]],
    ["Create `db/migrate/<timestamp>_add_fees.rb`", ["db/migrate/*_add_fees.rb"]],
    ["Update `My Shop/Views/Cart.swift`", ["My Shop/Views/Cart.swift"]],
    ["Add a check with `scripts/lint.sh src/cart.ts`", []],
    ["Extend `src/cart.ts`", ["src/cart.ts"]],
    ["We need to extend `src/cart.ts`", ["src/cart.ts"]],
    ["Call it from `src/cart.ts`", ["src/cart.ts"]],
    ["Add fixtures under `tests/data/`", ["tests/data/"]],
    ["src/cart.tsに合計を実装する", ["src/cart.ts"]],
    ["Remove the total from `src/cart.ts`", ["src/cart.ts"]],
    ["Create `jobs/` folder and `jobs/run.py`", ["jobs/run.py"]],
    ["Create `src/fee.ts` following the pattern in `src/cart.ts`", ["src/fee.ts"]],
    ["Update `src/cart.ts` (see `src/tax/rates.ts`) and `src/index.ts`", ["src/cart.ts", "src/index.ts"]],
    ["Read `src/tax/rates.ts`, then update `src/cart.ts`", ["src/cart.ts"]],
  ])("%s", (text, granted) => expect(texts(step(text).granted)).toEqual(granted));
});

describe("a step grants nothing in", () => {
  test.each([
    "Run `npx jest tests/cart.test.ts`",
    "Run tests/cart.test.ts",
    "Verify that `src/cart.ts` compiles",
    "Import the rates from `src/tax/rates.ts`",
    "All carts extend `src/cart.ts`",
    "Add a class that extends `src/cart.ts`",
    "Add a total without changing `src/cart.ts`",
    "`src/cart.ts` remains unchanged",
    "Set up Next.js with read/write/delete rights",
    "Create `src/`",
    "Update `**/*.ts`, `src/**` and `./`",
    "Update `../other/a.ts`, `/etc/hosts.conf` and https://example.com/a/b.js",
    "Add the route `/api/cart`",
    "Create `src/<name>.ts`",
    "Values are allowed in `src/tax/`",
  ])("%s", (text) => expect(step(text).granted).toEqual([]));
});

test("a name that fits several files grants none, and is shown", () => {
  const { granted, unread } = step("Export it in `index.ts`");
  expect(granted).toEqual([]);
  expect(unread).toMatchObject([{ path: "plans/one/tasks.md", line: 1, reason: "several files are called index.ts" }]);
});

describe("a file is owed", () => {
  test.each([
    ["Create the writer in src/csv.ts", ["src/csv.ts"]],
    ["Create `src/a.ts` and `src/b.ts`", ["src/a.ts", "src/b.ts"]],
    ["Tests go in `tests/fee.test.ts` (NEW)", ["tests/fee.test.ts"]],
    ["Update `src/csv.ts`", []],
    ["`test_scan` — create `src/sample.ts`", []],
    ["Create a command that saves to out.json", []],
    ["Test the scan: create `src/sample.ts` and expect one result", []],
    ["Create `src/csv.ts` (skipped: the library does it)", []],
    ["Create `src/csv.ts` if needed", []],
    ["Create `src/csv.ts` or `src/export.ts`", []],
    ["Create `.env` and `dist/app.js`", []],
    ["Create `db/migrations/001_cart.sql`", []],
    ["Create `src/spike.ts`\n- [x] T002 Delete `src/spike.ts`", []],
    ["Create `src/draft.ts`\n- [x] T002 Rename `src/draft.ts` to `src/final.ts`", []],
  ])("%s", (text, owed) => expect(texts(step(text).steps[0].creates)).toEqual(owed));
});

describe("removed", () => {
  test.each([
    ["Delete `src/legacy/`", ["src/legacy/"]],
    ["Move `old.ts` from `legacy/` to `src/new.ts`", ["src/legacy/old.ts"]],
    ["Remove the total from `src/cart.ts`", []],
    ["`src/cart.ts` — remove `total()`", []],
    ["Remove `src/cart.ts` imports", []],
  ])("%s", (text, removed) => expect(texts(step(text).removed)).toEqual(removed));
});

describe("forbidden", () => {
  test.each([
    ["Do NOT modify `src/cart.ts` or `infra/`.", ["src/cart.ts", "infra/"]],
    ["`src/cart.ts` must not be changed.", ["src/cart.ts"]],
    ["## Files not to touch\n\n- `infra/db.tf` — it is shared", ["infra/db.tf"]],
    ["Do not edit `src/cart.ts` by hand.", []],
    ["Do not modify `src/cart.ts` (except for its imports).", []],
    ["Do not change the signatures in `src/cart.ts`.", []],
    ["## Non-goals\n\n- Rewrite `src/cart.ts`", []],
    ["Do not modify `src/cart.ts`.\n\nUpdate `src/cart.ts`.", []],
  ])("%s", (text, forbidden) => expect(texts(design(text).forbidden)).toEqual(forbidden));
});

describe("a design", () => {
  test("grants what its tree marks, each at its line", () => {
    const tree = fenced(
      "store/",
      "├── src/",
      "│   ├── cart.ts  # MODIFY",
      "│   ├── index.ts",
      "│   └── fee.ts  # NEW",
      "└── infra/  # unchanged",
    );
    expect(design(tree).granted).toMatchObject([
      { text: "src/cart.ts", path: "plans/one/design.md", line: 4 },
      { text: "src/fee.ts", line: 6 },
    ]);
  });

  test.each([
    ["a tree with no marks", fenced("src/", "├── fee.ts", "├── ...", "└── tax/"), ["src/fee.ts"]],
    ["a drawing", fenced("┌─────────────┐", "│ src/cart.ts │", "└─────────────┘"), []],
    [
      "a table",
      "| File | Change |\n|--|--|\n| `src/cart.ts` | Add a fee |\n| `src/index.ts` | No change |",
      ["src/cart.ts"],
    ],
    ["a list", "## Files\n\n- `src/cart.ts` — calls `src/tax/rates.ts`\n- `src/index.ts` (unchanged)", ["src/cart.ts"]],
    [
      "a section for a file",
      "## Parts\n\n### Cart (`src/cart.ts`)\n\n### `src/index.ts` (no changes)",
      ["src/cart.ts"],
    ],
    ["plain prose", "Totals live in `src/cart.ts`. Add the fee to `src/tax/rates.ts`.", ["src/tax/rates.ts"]],
    ["code and comments", "```ts\n// Update src/cart.ts\n```\n<!--\nUpdate src/index.ts\n-->", []],
  ])("with %s", (_, text, granted) => expect(texts(design(text).granted)).toEqual(granted));
});

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["a byte-order mark", (text) => `\uFEFF${text}`],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00A0")],
  ["trailing spaces", (text) => text.replaceAll("\n", "  \n")],
])("a plan saved with %s reads the same", (_, save) => {
  const text = `- [x] T001 Create \`src/fee.ts\`\n${fenced("- [ ] T009 Create src/no.ts")}- [ ] T002 Update src/cart.ts\n`;
  const reading = read("spec-kit", { "tasks.md": save(text) });
  expect(texts(reading.granted)).toEqual(["src/fee.ts", "src/cart.ts"]);
  expect(reading).toEqual(read("spec-kit", { "tasks.md": text }));
});
