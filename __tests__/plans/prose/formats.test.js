import fc from "fast-check";
import { FRAMEWORK_NAMES } from "../../../src/model/frameworks.ts";
import { read, texts } from "./reading.js";

const lines = (...all) => `${all.join("\n")}\n`;
const ids = (items) => items.map(({ id }) => id);

describe("spec-kit", () => {
  test("reads requirements, steps and what they cite", () => {
    const reading = read("spec-kit", {
      "spec.md": lines("- **FR-001**: A cart MUST have a fee.", "- **FR-001**: Twice.", "- **SC-001**: Users like it."),
      "plan.md": lines("### Documentation (this feature)", "```", "specs/1/", "└── notes.md", "```"),
      "tasks.md": lines(
        "## Path Conventions",
        "- `src/`, `tests/`",
        "## Phase 1",
        "- [X] T001 Create src/fee.ts (FR-1)",
        "- [ ] T001b Update README.md",
      ),
    });
    expect(reading.criteria).toMatchObject([
      { id: "FR-001", text: "A cart MUST have a fee.", line: 1 },
      { id: "FR-001 (no. 2)" },
    ]);
    expect(reading.steps).toMatchObject([
      { id: "T001", isTicked: true, cites: ["FR-001"], line: 4 },
      { id: "T001b", isTicked: false },
    ]);
    expect(texts(reading.granted)).toEqual(["src/fee.ts", "README.md"]);
    expect(reading).toMatchObject({ isDone: false, isClosedList: false });
  });

  test("the template's note on [P] is no open step", () => {
    const tasks = lines("- [x] T001 Update src/cart.ts", "## Notes", "- [P] tasks touch different files");
    expect(read("spec-kit", { "tasks.md": tasks })).toMatchObject({ isDone: true, steps: [{ isTicked: true }] });
  });

  test("a step wins over a tree that calls its file unchanged", () => {
    const plan = lines("```", "src/", "├── cart.ts  # unchanged", "└── index.ts  # unchanged", "```");
    expect(texts(read("spec-kit", { "plan.md": plan, "tasks.md": "- [ ] T001 Update src/cart.ts" }).granted)).toEqual([
      "src/cart.ts",
    ]);
  });
});

describe("Kiro", () => {
  test("numbers criteria under translated headings, and owes no optional step", () => {
    const reading = read("kiro", {
      "requirements.md": lines("### 要件 1", "#### 受け入れ基準", "1. A", "2. B", "### Requirement 2: Fees", "1. C"),
      "tasks.md": lines(
        "- [ ] 1. Fees",
        "- [x] 1.1 Write it",
        "  - Create `src/fee.ts`",
        "  - _Requirements: 1.1-1.2, 9.9_",
        "- [ ]* 1.2 Create `tests/fee.test.ts`",
        "  - _Requirements:_ 2.1",
      ),
    });
    expect(ids(reading.criteria)).toEqual(["1.1", "1.2", "2.1"]);
    expect(reading.steps.map(({ id, cites, creates }) => [id, cites, texts(creates)])).toEqual([
      ["1", [], []],
      ["1.1", ["1.1", "1.2"], ["src/fee.ts"]],
      ["1.2", ["2.1"], []],
    ]);
    expect(reading.isDone).toBe(true);
  });

  test("reads a bug fix's criteria", () => {
    const bugfix = lines(
      "### Current Behavior",
      "1.1 WHEN empty THEN it crashes",
      "",
      "### Expected Behavior",
      "2.1 WHEN empty THEN it SHALL show 0",
    );
    expect(ids(read("kiro", { "bugfix.md": bugfix }).criteria)).toEqual(["1.1", "2.1"]);
  });
});

test("OpenSpec: the impact, and tasks as headings that their boxes tick", () => {
  const reading = read("openspec", {
    "proposal.md": lines(
      "## Why",
      "`src/index.ts` is slow.",
      "## Impact",
      "- Affected specs: `specs/cart/spec.md`",
      "- Affected code: `src/cart.ts` (fees), `README.md`",
    ),
    "specs/cart/spec.md": lines("## ADDED Requirements", "### Requirement: Fees", "#### Scenario: One item"),
    "tasks/one.md": lines(
      "### Task 1.1: Fee",
      "**File:** `src/fee.ts` (NEW)",
      "- [x] It adds up",
      "### Task 1.2: Check",
      "- [x] Lint",
      "- [ ] Test",
    ),
  });
  expect(reading.criteria).toMatchObject([{ id: "1", text: "Fees" }]);
  expect(texts(reading.granted)).toEqual(["src/fee.ts", "src/cart.ts", "README.md"]);
  expect(reading.steps).toMatchObject([
    { id: "Task 1.1", isTicked: true, creates: [{ text: "src/fee.ts" }] },
    { id: "Task 1.2", isTicked: false },
  ]);
});

describe("GSD", () => {
  const plan = lines(
    "---",
    'files_modified: [src/cart.ts, "src/app/[id]/page.tsx", Procfile]',
    "must_haves:",
    "  truths:",
    '    - "A cart has a fee"',
    "  key_links:",
    '    - to: "src/tax/rates.ts"',
    "---",
    "<context>",
    "@src/index.ts",
    "</context>",
    '<tasks><task type="auto">',
    "  <name>Task 1: Fee</name>",
    "  <files>src/cart.ts,",
    "    src/fee.ts</files>",
    "  <read_first>src/legacy/old.ts</read_first>",
    "  <action>Create src/fee.ts, where a < b. Do not touch infra/db.tf.",
    "```ts",
    "  </action>",
    "</task>",
    "<task><name>Task 2: Docs</name><files>README.md</files></task></tasks>",
  );

  test("grants its lists, and nothing that is there to be read", () => {
    const reading = read("gsd", { plan });
    expect(texts(reading.granted)).toEqual([
      "src/cart.ts",
      "src/app/[id]/page.tsx",
      "Procfile",
      "src/fee.ts",
      "README.md",
    ]);
    expect(texts(reading.forbidden)).toEqual(["infra/db.tf"]);
    expect(reading).toMatchObject({
      isClosedList: true,
      isDone: false,
      criteria: [{ text: "A cart has a fee", line: 5 }],
    });
    expect(reading.steps.map(({ text, files }) => [text, texts(files)])).toEqual([
      ["Task 1: Fee", ["src/cart.ts", "src/fee.ts"]],
      ["Task 2: Docs", ["README.md"]],
    ]);
  });

  test("a summary ticks every step, and grants nothing", () => {
    const reading = read("gsd", { plan, summary: "Update `src/index.ts`" });
    expect(reading.isDone).toBe(true);
    expect(reading.granted).toEqual(read("gsd", { plan }).granted);
  });
});

test("superpowers: lists and staged files, and no sample plan", () => {
  const reading = read("superpowers", {
    plan: lines(
      "### Task 1: Fee",
      "**Files:**",
      "- Create: `src/fee.ts`",
      "- Modify: `src/cart.ts:3-9` (as `src/index.ts` does)",
      "- Delete: `src/legacy/old.ts`",
      "- Reference: `src/tax/rates.ts`",
      "- [x] **Step 1: Write a sample**",
      "```markdown",
      "```sh",
      "ls",
      "```",
      "### Task 9: Sample",
      "- Create: `src/sample.ts`",
      "```",
      "- [x] **Step 2: Commit**",
      "```bash",
      "git add src/ README.md",
      "```",
    ),
  });
  expect(texts(reading.granted)).toEqual(["src/fee.ts", "src/cart.ts", "src/legacy/old.ts", "README.md"]);
  expect(texts(reading.removed)).toEqual(["src/legacy/old.ts"]);
  expect(reading).toMatchObject({ isClosedList: true, isDone: true, criteria: [{ id: "Task 1", text: "Fee" }] });
  expect(reading.steps).toMatchObject([{ cites: ["Task 1"], creates: [{ text: "src/fee.ts" }] }]);
});

describe("BMAD", () => {
  test("reads the story, and not the worker's own account", () => {
    const reading = read("bmad", {
      plan: lines(
        "## Acceptance Criteria",
        "1. A",
        "### More",
        "2. B",
        "3. C",
        "## Tasks / Subtasks",
        "- [x] Task 1: Fee (AC: 1-2)",
        "  - [x] Update `src/cart.ts` [Source: src/index.ts]",
        "## Definition of Done",
        "- [ ] Reviewed",
        "## Dev Agent Record",
        "### File List",
        "- `infra/db.tf` (MODIFIED)",
      ),
    });
    expect(ids(reading.criteria)).toEqual(["1", "2", "3"]);
    expect(reading.steps.map(({ cites }) => cites.join())).toEqual(["1,2", "1,2"]);
    expect(texts(reading.granted)).toEqual(["src/cart.ts"]);
    expect(reading.isDone).toBe(true);
  });

  test("reads labelled criteria", () => {
    const plan = lines(
      "## Acceptance Criteria",
      "**AC1 — Fee**",
      "",
      "**AC2 — Total**",
      "## Tasks",
      "- [ ] Both (AC1+AC2)",
    );
    expect(read("bmad", { plan })).toMatchObject({
      criteria: [{ text: "Fee" }, { text: "Total" }],
      steps: [{ cites: ["1", "2"] }],
    });
  });
});

test("no text makes a reader throw, or grant the root or what is outside it", () => {
  const piece = fc.constantFrom(
    ..."- [x] |Create |Delete |`|```|\n|  |/|.|..|*|**|{|}|,|(|)|src|a.ts|├── |## Files|<files>|<task>|---|: |§|\\".split(
      "|",
    ),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...FRAMEWORK_NAMES),
      fc.array(piece, { maxLength: 40, size: "max" }),
      (name, pieces) => {
        const text = pieces.join("");
        for (const granted of texts(read(name, { plan: text, "tasks.md": text }).granted))
          expect(granted).not.toMatch(/^$|^\/|^[^/]*\*|(?:^|\/)\.\.?(?:\/|$)/);
      },
    ),
    { numRuns: 2000 },
  );
});
