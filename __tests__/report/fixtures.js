import MarkdownIt from "markdown-it";

export const HOSTILE = [
  "::error::planted",
  "  ::stop-commands::x",
  "a\r::error::planted",
  "a\n::warning::planted",
  "a ##[error]planted",
  "###[group]x",
  "\x1b[2J\x9b31m",
  "evil\u202egnp.exe",
  "<img src=x onerror=alert(1)> <!-- </details>",
  "a|b \\| c\\",
  "`a` `` b ``` c",
  "[x](https://example.com) ![y](z) <https://example.com> www.example.com",
  "a]: b",
  "@someone @org/team me@example.com",
  "#123 GH-4 owner/repo#5",
  "$x^2$ $$y$$ :tada: :+1:",
  "**bold** _it_ ~~gone~~ &amp; &#64;x",
  "# heading",
  "- item",
  "1. item",
  "> [!WARNING]",
  "---",
  "100%0A, a: b",
];

export function finding(overrides = {}) {
  return {
    rule: "out-of-scope",
    severity: "error",
    message: "Outside the plan's write_scope_allowlist.",
    fix: "Undo the change, or have the plan widened.",
    ...overrides,
  };
}

export function strays(amount, overrides = {}) {
  return Array.from({ length: amount }, (_, index) => {
    const path = `infra/file-${index}.tf`;
    return finding({ path, line: 3, entry: path, ...overrides });
  });
}

export function criterion(overrides = {}) {
  return {
    id: "A1",
    task: "csv-export",
    text: "Orders can be exported as CSV.",
    line: 7,
    status: "touched",
    files: ["src/export/csv.ts", "src/export/index.ts"],
    touched: ["src/export/csv.ts"],
    tests: ["test/csv.test.ts"],
    ...overrides,
  };
}

export function file(overrides = {}) {
  return { path: "src/export/csv.ts", status: "modified", added: 12, removed: 3, criteria: ["A1"], ...overrides };
}

export function contract(overrides = {}) {
  return {
    task: "csv-export",
    digest: "d".repeat(64),
    dod: ".mnm/dod.lock.md",
    plan: ".mnm/plan.json",
    dodScope: ["src/export/**"],
    allowlist: ["src/export/**"],
    spent: false,
    anchors: { checked: 1, notChecked: 0 },
    amendments: [],
    ...overrides,
  };
}

export function phase(overrides = {}) {
  const counts = { commits: 1, writes: 2, violations: 0 };
  return { role: "planner", stated: true, firstCommit: "c".repeat(40), subject: "Plan it", ...counts, ...overrides };
}

export function passing(overrides = {}) {
  return {
    schema: 1,
    verdict: "pass",
    mode: "enforce",
    trust: "sequenced",
    attention: [],
    base: "a".repeat(40),
    mergeBase: "a".repeat(40),
    head: "b".repeat(40),
    uncommitted: false,
    planOnly: false,
    changedFiles: 4,
    contract: contract(),
    otherContracts: [],
    approvedBy: [],
    waiver: null,
    acceptances: [],
    notes: [],
    findings: [],
    criteria: [criterion()],
    files: [file()],
    timeline: [phase(), phase({ role: "executor", stated: false, subject: "Export CSV" })],
    events: [],
    ...overrides,
  };
}

export function failing(findings, overrides = {}) {
  return passing({ verdict: "fail", findings, ...overrides });
}

export function waived(findings) {
  return failing(findings, { verdict: "waived", waiver: { login: "lead", commit: "b".repeat(40), reason: "hotfix" } });
}

export function refused() {
  const refusal = finding({ rule: "evidence-incomplete", message: "No merge base.", fix: "Fetch more history." });
  const nothing = {
    trust: null,
    base: null,
    mergeBase: null,
    head: null,
    contract: null,
    criteria: [],
    files: [],
    timeline: [],
  };
  return passing({ verdict: "error", findings: [refusal], changedFiles: 0, ...nothing });
}

/** A report with `text` in every field that a change's author controls. */
export function filledWith(text) {
  const oneLine = text.replaceAll("\n", " ");
  const quote = { line: 1, text: oneLine };
  const everywhere = {
    message: text,
    fix: text,
    path: text,
    entry: text,
    line: 1,
    before: quote,
    after: { ...quote, text: `${oneLine}.` },
  };
  const lists = { files: [text, `${text}2`], touched: [text], tests: [text] };
  return passing({
    verdict: "waived",
    trust: "approved",
    approvedBy: [text],
    waiver: { login: text, commit: "b".repeat(40), reason: text },
    notes: [text],
    baseBranch: text,
    otherContracts: [
      contract({ trust: "base" }),
      contract({ task: "#1", issue: { number: 1, title: text, lastEditor: text, url: text } }),
    ],
    contract: contract({
      task: text,
      dod: text,
      allowlist: [text],
      deny: [text],
      amendments: [{ path: text, added: [text], removed: [text] }],
    }),
    findings: [
      finding(everywhere),
      finding({ ...everywhere, path: `${text}2`, rule: "change-untraced" }),
      finding({ rule: "role-unknown", message: text, fix: text }),
      finding({ rule: "role-violation", path: text, role: text, criterion: text, commit: "c".repeat(40) }),
    ],
    criteria: [criterion({ id: text, task: text, text, ...lists })],
    files: [
      file({ path: text, criteria: [text], newDependencies: [text], movedFrom: text }),
      ...Array.from({ length: 9 }, (_, n) => file({ path: `${text}${n}`, status: "deleted", criteria: [] })),
    ],
    timeline: [phase({ role: text, subject: text })],
  });
}

const parser = new MarkdownIt({ html: true, linkify: true });
// GitHub links only addresses that have a scheme or start with "www.".
parser.linkify.set({ fuzzyLink: false });

/** What a reader sees, the part of it outside code, where links lead, and the elements around it all. */
export function parseMarkdown(markdown) {
  const tokens = parser.parse(markdown, {}).flatMap((token) => token.children ?? [token]);
  const contentOf = (types, between) =>
    tokens.map(({ type, content, block }) => (types.includes(type) ? content : block ? "\n" : between)).join("");
  return {
    text: contentOf(["text", "code_inline", "fence"], "").trim(),
    prose: contentOf(["text"], " "),
    links: tokens.filter(({ type }) => type === "link_open").map((token) => token.attrGet("href")),
    fences: tokens.filter(({ type }) => type === "fence").map(({ content }) => content),
    structure: tokens
      .filter(({ type }) => type !== "text" && type !== "code_inline")
      .map(({ type, content }) => (type.startsWith("html") ? content : type)),
  };
}

/** What GitHub turns into a mention, a reference, math, an emoji or a link, unless it is code. */
export const LIVE_ON_GITHUB = /@|\$|#\d|\bGH-\d|:[\w+-]+:|www\./;
