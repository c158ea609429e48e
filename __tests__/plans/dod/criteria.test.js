import { fenced, read, refusalOf } from "./support.js";

const ids = async (text) => (await read(text)).criteria.map(({ id }) => id).join(" ");

test.each([
  ["- One\n- [ ] Two\n\n1. Three", "1 2 3"],
  ["✅ One\n✅ Two", "1 2"],
  ["• One\n• Two", "1 2"],
  ["- AC1: a\n- AC-2. b\n- **AC-3** — c\n- [x] ac4 d\n- AC 5: e", "AC1 AC-2 AC-3 ac4 AC 5"],
  ["1. **A1 [HIGH]** a\n2. **D1.1:** b\n3. [FR-001] c\n4. `AC-US1-01` d", "A1 D1.1 FR-001 AC-US1-01"],
  ["- A1 exports\n- A2 quotes", "A1 A2"],
  ["- 1.1 exports\n- 1.2 quotes", "1.1 1.2"],
  ["- S3 uploads work\n- UTF-8 is kept\n- It meets AC1", "1 2 3"],
  ["- **IPv6**: it connects\n- It retries", "1 2"],
  ["- 404 for a missing page\n- 403 for a private one", "1 2"],
  ["- AC1: a\n  - AC9: detail\n\n  More on it.\n- AC2: b", "AC1 AC2"],
  ["AC1: a\nAC2: b", "AC1 AC2"],
  ["**AC-1** — a\n\n- detail\n\n**AC-2** — b", "AC-1 AC-2"],
  ["| ID | Text |\n|-|-|\n| AC-1 | `a|b` |\n| **AC-2** | c |", "AC-1 AC-2"],
  ["| # | Text |\n|-|-|\n| 1 | a |\n| 2 | b |", "1 2"],
  ["| Text | State |\n|-|-|\n| a | open |", "1"],
  ["### AC-1: a (FR-2)\n- x\n#### Steps\n- y\n### AC-2\nText", "AC-1 AC-2"],
  ["### Scenario 1: a\n- Given\n- Then\n### Scenario 2: b\n- Given", "1 2"],
  ["### 1. Speed\n- a\n- b\n### 2. Safety\n- c\n### Notes\n- d", "1 2 3"],
  ["- a\n\n**Test methods**:\n- unit", "1"],
  ["- a\nChecked by:\n- hand", "1"],
  ["**Speed:**\n- a\n\n**Safety:**\n- b\n\n**Notes:**\n- c", "1 2"],
  ["- AC1: a\n\n**Errors:**\n- AC2: b", "AC1 AC2"],
  ["- AC1: a\n\nAC1 is checked by hand.", "AC1"],
  [`- a\n\n${fenced("- b")}\n<!-- - c -->`, "1"],
  ["- a\n## Definition of done\n- b\n- c", "1"],
])("%j has the ids %s", async (body, expected) => {
  expect(await ids(`## Acceptance criteria\n${body}\n`)).toBe(expected);
});

test.each([
  ...["Success criteria", "Done when", "Done criteria", "Exit criteria", "Definition of Done"].map((name) => [
    `## ${name}\n- a`,
    "1",
  ]),
  ["**Acceptance criteria:**\n- a\n\n**Notes:**\n- b", "1"],
  ["## 2. Testable acceptance criteria\n- a", "1"],
  ["## 验收 (Acceptance criteria)\n- a", "1"],
  ["- Acceptance:\n  - a\n  - b\n- Owner: Ann", "1 2"],
  ["# Definition of done\n\n## Goal\n- x\n## Done when\n- a", "1"],
  ["## Export\n### Acceptance\n- a\n## Import\n### Acceptance\n- b", "1 2"],
  ["## Requirements\n- **FR-001**: a\n- **Report**: b\n## Success Criteria\n- **SC-001**: c", "FR-001 SC-001"],
  ["## Requirements\n- FR-001: a\n## Acceptance criteria\n- AC1: b", "AC1"],
  [
    "### Requirement 1\n#### Acceptance Criteria\n1. a\n1. b\n### Requirement 3: x\n**Acceptance Criteria:**\n1. c",
    "1.1 1.2 3.1",
  ],
  ["## Requirements\n- **FR-001**: a\n- **FR-001A**: b\n- **FR-001-B**: c", "FR-001 FR-001A FR-001-B"],
  [
    "### Requirement 1\n#### Acceptance Criteria\n1. a\n### Requirement 2\n#### Acceptance Criteria\n2.1 b\n2.3 c",
    "1.1 2.1 2.3",
  ],
  ["## ADDED Requirements\n### Requirement: a\n#### Scenario: x\n- WHEN\n### Requirement: b", "1 2"],
])("the file %j has the ids %s", async (text, expected) => {
  expect(await ids(text)).toBe(expected);
});

test("a criterion has its wrapped text and its first line, but not its id or its detail", async () => {
  const { criteria } = await read("## Acceptance\n\n- [ ] **A1** Given a\n  Then b\n  - detail\n");
  expect(criteria).toEqual([{ id: "A1", text: "Given a Then b", line: 3 }]);
});

test.each([
  ["# Task", 1, "no acceptance criteria"],
  ["# Task\n## Acceptance\n## Done when\n- a", 2, "lists no criteria"],
  ["## Acceptance\nIt exports and\nit quotes.", 2, "paragraph"],
  ["## Acceptance\n- AC1: a\n- b", 3, "no id"],
  ["## Acceptance\n- AC-1: a\n- ac01: b", 3, "already used on line 2"],
  ["## Acceptance\n- [ ] <something checkable>", 2, "placeholder"],
  ["## Acceptance\n- A1: TBD", 2, "placeholder"],
  ["## Acceptance\n- **AC-1:** [what must hold]", 2, "placeholder"],
  ["## Task 1\n### Acceptance\n- a\n## Task 2\n### Acceptance\n- b", 5, "several tasks"],
  ["## May write\na/\n## Acceptance\n- a\n## May write\nb/\n## Acceptance\n- b", 5, "several tasks"],
])("%j is refused at line %i", async (text, line, cause) => {
  expect(await refusalOf(read(text))).toMatchObject({
    rule: "contract-malformed",
    line,
    message: expect.stringContaining(cause),
  });
});

test("a Kiro requirement whose criteria are prose is refused, and not left out", async () => {
  const requirement = (number, body) => `### Requirement ${number}\n#### Acceptance Criteria\n${body}\n`;
  const refusal = await refusalOf(read(requirement(1, "1. a") + requirement(2, "WHEN b THEN c")));
  expect(refusal).toMatchObject({ line: 6, message: "This requirement's criteria are not a list." });
});

test.each([
  ["## Acceptance\n- A1 a\n\u001b[32m- **A2** b\u001b[0m", "A1 A2"],
  ["\uFEFF\uFEFF## Acceptance\n- A1 a\n\uFEFF- A2 b", "A1 A2"],
  [
    "## Requirements\n| ID | Text |\n|-|-|\n| FR-1 | a |\n| **FR-2** | b |\n## Success criteria\n- SC-1: c",
    "FR-1 FR-2 SC-1",
  ],
  [
    "## Requirements\n- FR-1: a\n### Coverage\n| # | ID | Test |\n|-|-|-|\n| 1 | FR-1 | x |\n| 2 | FR-2 | b |",
    "FR-1 FR-2",
  ],
])("every criterion of %j is read", async (text, expected) => {
  expect([await ids(text), (await read(text)).inertLines]).toEqual([expected, []]);
});

test("a tabled requirement has its text without its id", async () => {
  const { criteria } = await read("## Requirements\n| ID | Text |\n|-|-|\n| **FR-1** | It **must** export. |");
  expect(criteria).toEqual([{ id: "FR-1", text: "It **must** export.", line: 4 }]);
});

test.each([
  ["## Acceptance\n- a\n\n**Errors:**\n- b", [5]],
  ["## Acceptance\n- a\n### Verification\n- b", [4]],
  ["## Acceptance\n- a\n\nIt must also quote.", [4]],
  ["## Acceptance\n- a\n– b\n-c", [3, 4]],
  ["## Acceptance\n- a\n\n> - b", [4]],
  [`## Acceptance\n- a\n\n${fenced("- b\n- c")}`, [5, 6]],
  ["## Acceptance\n- A1: a\n  - A2: b", [3]],
  ["## Acceptance\n- A1: a\n## Later\n- A2: b\n- A1 is checked by hand", [4]],
  ["## Acceptance\n- a\n## Definition of done\n- b", [4]],
  ["## Requirements\n- FR-1: a\n- NFR-1: b\n## Edge cases\n- FR-2: c", [3, 5]],
  ["### Requirement 1\n#### Acceptance Criteria\n1. a\n### Errors\n#### Acceptance Criteria\n1. b", [6]],
  ["## Acceptance\nAll of these hold:\n- a\n  wrapped\n  - detail\n\n  More detail.\n- b", []],
  ["## Acceptance\n### AC-1: a\n- Given\n\nText.", []],
])("in %j, the lines %j are listed as not read", async (text, lines) => {
  const { inertLines } = await read(text);
  expect(inertLines).toMatchObject(lines.map((line) => ({ section: "criteria", line })));
});
