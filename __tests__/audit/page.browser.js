import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { renderAudit } from "../../src/audit/report/formats.ts";
import { chromiumPath, launchChromium } from "../../scripts/chromium.mjs";
import { criterion, failing, filledWith, finding, passing, strays } from "../report/fixtures.js";
import { STRAY, projectWith } from "../support/contract.js";
import { startHub } from "../support/github/index.js";
import { times } from "../support/history.js";
import { temporaryFolder } from "../support/repo.js";
import { auditOf, saying } from "./fixtures.js";
import { auditOn, busyHub, propose, task } from "./histories.js";

const PHONE = { viewport: { width: 360, height: 740 } };
const folder = temporaryFolder();
let browser;
beforeAll(async () => {
  browser = await launchChromium();
  await auditOn(await busyHub(), "--since", "2001-01-01", "--out-dir", folder);
});
afterAll(() => browser.close());

/** Opens the page of the real history or, if one is given, of an audit. */
async function open({ audit, from = folder, at = "", ...options } = {}) {
  const file = path.join(audit ? temporaryFolder() : from, "audit.html");
  if (audit) fs.writeFileSync(file, renderAudit(audit, "html", {}));
  const page = await browser.newPage(options);
  const events = [];
  page.on("request", (request) => request.isNavigationRequest() || events.push(request.url()));
  for (const kind of ["console", "pageerror", "dialog"]) page.on(kind, (event) => events.push(`${kind}: ${event}`));
  await page.goto(pathToFileURL(file).href + at);
  const shown = () => page.locator(".change > summary b").allTextContents();
  /** Following a link or going back takes a moment. */
  const counted = (text) => page.locator("#shown", { hasText: new RegExp(`^${text}$`) }).waitFor();
  const section = (id) => page.locator(`section:has(#${id})`).innerText();
  return { page, events, shown, counted, section };
}

test("it asks for nothing, says what it covers, and draws every change in the chart", async () => {
  const { page, events, shown } = await open();
  expect(await page.locator("main > h1, main > p").allInnerTexts()).toEqual([
    "mnm-gate audit of acme/billing",
    expect.stringMatching(/merged since 2001-01-01.* date from \d{4}-.* made on 2031-01-01, with the branch at \w{7}/),
  ]);
  expect(await shown()).toHaveLength(7);
  expect(await page.$$eval("rect", (bars) => bars.reduce((sum, bar) => sum + bar.height.baseVal.value, 0))).toBe(7);
  expect(events).toEqual([]);
});

test("it tells who accepted what, each agent's first-time passes, the strays and the weakened tests", async () => {
  const { section } = await open();
  expect(await section("accepted")).toMatch(/#5\s+waiver\s+owner.*the site is down[^]*#4\s+widening\s+lead/);
  expect(await section("first-time")).toMatch(/Copilot\s+3\s+2\s+67%[^]*claude\[bot\]\s+1\s+0\s+0%/);
  expect(await section("strays")).toMatch(/docs\/\*\*[^]*ops\/deploy\.sh\s+1\s+fees/);
  expect(await section("weakened")).toContain("None.");
  const weakened = finding({ rule: "test-weakened", path: "a.test.ts", message: "It is skipped.", acceptedBy: "lead" });
  expect(await (await open({ audit: auditOf([failing([weakened])]) })).section("weakened")).toMatch(
    /a\.test\.ts\s+It is skipped\.\s+lead/,
  );
});

test("the search sees a row and its findings, and the filters narrow it down", async () => {
  const { page, shown } = await open();
  await page.getByLabel("Search").fill("write_scope_allowlist deploy.sh");
  expect(await shown()).toEqual(["#3"]);
  await page.getByLabel("Search").fill("owner");
  expect(await shown()).toEqual([]);
  await page.getByLabel("Search").fill("COPILOT passed");
  await page.getByLabel("Route").selectOption("squash");
  expect(await shown()).toEqual(["#4", "#2"]);
  await page.locator("[name=task]").selectOption("tax");
  expect(await shown()).toEqual(["#2"]);
});

test.each([
  ["#author=claude%5Bbot%5D", ["#3"]],
  ["#rule=contract-missing", ["#5"]],
  ["#file=deploy", ["#3"]],
  ["#task=none-such", []],
])("the address %s shows %j", async (at, names) => {
  expect(await (await open({ at })).shown()).toEqual(names);
});

test("dates are a range that holds both its ends", async () => {
  const { shown } = await open({ audit: auditOf(times(5, () => passing())), at: "#from=2026-01-02&to=2026-01-03" });
  expect(await shown()).toEqual(["#3", "#2"]);
});

test("a view can be linked, and Back undoes one step at a time", async () => {
  const { page, counted } = await open();
  await page.getByLabel("Search").pressSequentially("claude");
  await page.locator("[name=verdict]").selectOption("failed");
  await page.locator(".change > summary").click();
  const linked = await open({ at: new URL(page.url()).hash });
  expect(await linked.page.locator(".report").innerText()).toContain("ops/deploy.sh");
  expect(await linked.page.getByLabel("Search").inputValue()).toBe("claude");

  await page.goBack();
  await page.locator(".report").waitFor({ state: "detached" });
  await page.goBack();
  await counted("1 of 7, with search: claude");
  await page.goBack();
  await counted("7 of 7");
  expect(await page.getByLabel("Search").inputValue()).toBe("");
  await page.getByRole("link", { name: "ops/deploy.sh", exact: true }).click();
  await counted("1 of 7, with stray: ops/deploy.sh");
  await page.getByRole("link", { name: "Clear the filters" }).click();
  await counted("7 of 7");
});

test("with the keyboard alone, a reader filters the list and reads a change's findings, criteria and roles", async () => {
  const { page, shown } = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Tab", "Enter", "Tab", "Tab", "ArrowDown");
  expect(await shown()).toEqual(["#3"]);
  for (let tabs = 0; tabs < 20 && (await page.locator("summary:focus").count()) === 0; tabs++) await press("Tab");
  await press("Enter");
  const report = page.locator(".report");
  expect(await report.innerText()).toMatch(
    /ops\/deploy\.sh:2, in \w{7} by Dev[^]*A1.*src\/fees\.ts[^]*planner Dev, \d{4}-.*planning and trace files\s+.*plan\.json[^]*executor.*\s+.*deploy\.sh, src\/fees\.ts/,
  );
  const links = await report
    .locator(".finding a")
    .evaluateAll((all) => all.map(({ pathname, hash }) => pathname + hash));
  expect(links.slice(0, 2)).toEqual(
    [/billing\/blob\/\w{40}\/ops\/deploy\.sh#L2$/, /billing\/commit\/\w{40}$/].map((form) =>
      expect.stringMatching(form),
    ),
  );
  await press("Space");
  expect([await report.count(), await page.locator("summary:focus").count()]).toEqual([0, 1]);
});

test("no finding, criterion or row is out of reach", async () => {
  const text = `${"Long. ".repeat(400)}The end.`;
  const owed = times(12, (index) => ({ id: `A${index}`, text }));
  const contracts = [{ ...saying("old")[1].contracts[0], owed, since: "2025-01-01T00:00:00Z" }];
  const audit = auditOf([failing(strays(250), { criteria: [criterion({ text })] })], undefined, {
    contracts,
    madeOn: "2026-02-01",
  });
  const { page, section } = await open({ audit, at: "#change=%231" });
  await page.getByText("230 more").click();
  expect(await page.locator(".report").innerText()).toMatch(/file-249\.tf[^]*The end\./);
  expect(await section("tasks")).toMatch(/old\s+stale\s+396 days/);
  await page.getByRole("button", { name: "All 12 rows" }).click();
  expect((await section("owed")).match(/The end\./g)).toHaveLength(12);
});

test("of 5,000 changes it lays out fifty, and finds, links and shows the others", async () => {
  const audit = auditOf(times(5_000, (index) => (index % 10 === 0 ? failing(strays(3)) : passing())));
  const { page, shown, counted } = await open({ audit, at: "#change=%231" });
  expect([(await shown()).length, await page.locator(".report").count()]).toEqual([51, 1]);
  await page.getByRole("button", { name: "Show more" }).click();
  expect(await shown()).toHaveLength(101);
  await page.locator("#by-author ~ table a").click();
  await counted("5000 of 5000, with writer: Copilot");
  await page.goBack();
  await counted("5000 of 5000");
  expect(await shown()).toHaveLength(101);
  await page.getByLabel("Search").fill("#4321");
  expect(await shown()).toEqual(["#4321"]);
});

test("the PDF that Chromium prints has every change with all its findings, before the tables", () => {
  const reports = times(60, (index) => failing(strays(index === 0 ? 30 : 1, { message: `Fault ${index}.` })));
  const home = temporaryFolder();
  fs.writeFileSync(path.join(home, "page.html"), renderAudit(auditOf(reports), "html", {}));
  const flags = ["--headless", "--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND", `--user-data-dir=${home}`];
  execFileSync(chromiumPath(), [...flags, "--print-to-pdf=page.pdf", "page.html"], { cwd: home, stdio: "ignore" });
  const text = execFileSync("pdftotext", ["-layout", "page.pdf", "-"], { cwd: home, encoding: "utf8" });
  const [, list] = /Changes, newest first([^]*)By rule/.exec(text);
  expect(list.match(/Fault \d+/g)).toEqual(times(60, (index) => `Fault ${59 - index}`));
  expect(list).toMatch(/60 of 60[^]*file-29\.tf:3/);
});

test("printing uses dark ink, and leaves the list as it was", async () => {
  const { page, shown } = await open({ audit: auditOf(times(60, () => passing())), colorScheme: "dark" });
  await page.pdf();
  expect(await shown()).toHaveLength(50);
  await page.emulateMedia({ media: "print" });
  expect(await page.$eval("body", (body) => globalThis.getComputedStyle(body).color)).toBe("rgb(31, 35, 40)");
});

test("a link opens the very change that it is about, every time, or says that there is none", async () => {
  const skip = finding({ rule: "test-weakened", path: "a.test.ts", message: "It is skipped." });
  const audit = auditOf([passing(), failing([skip])], () => ({ name: "#7" }));
  const { page, section } = await open({ audit, viewport: { width: 900, height: 300 } });
  for (const link of ["#look ~ ol a", "#weakened ~ table a", "#weakened ~ table a"]) {
    await page.locator(link).click();
    expect(await page.locator(".change[open] > summary:focus").innerText()).toContain("Change 2");
  }
  expect(await section("accepted")).toContain("not known from git");
  expect(await (await open({ audit, at: "#change=%2399" })).page.locator("#missing:visible").innerText()).toBe(
    "There is no change #99 in this audit.",
  );
});

test("each row's link shows as many changes as the row counts", async () => {
  const missing = finding({ rule: "contract-missing", paths: ["a.ts"] });
  const reports = [[finding({ path: "a.ts" })], [finding({ path: "lib/a.ts" })], [missing], [missing, ...strays(1)]];
  const audit = auditOf(
    reports.map((findings) => failing(findings)),
    (order) => (order === 0 ? { author: "Ana", agent: "Copilot" } : {}),
  );
  const { page, counted } = await open({ audit });
  const rows = await page.locator(".grid tr:has(a), #causes ~ ul p:has(a)").all();
  expect(rows.length).toBeGreaterThan(8);
  for (const row of rows) {
    await row.locator("a").click();
    await counted(`${/(?:^|\t)(\d+)\s/.exec(await row.innerText())[1]} of 4, with .*`);
  }
});

test("a removed test is quoted and links to the base, a command stands alone, and a touch gives a bar's numbers", async () => {
  const gone = { rule: "test-weakened", path: "a.test.ts", line: 9, before: { line: 4, text: "test('adds')" } };
  const amend = finding({ path: "x", command: "mnm-gate amend", fix: "mnm-gate amend - That widens it." });
  const repository = { name: "acme/billing", url: "https://example.com/r" };
  const audit = auditOf([failing([amend, finding(gone)]), passing()], undefined, { repository });
  const { page } = await open({ audit, at: "#change=%231", hasTouch: true, ...PHONE });
  expect(await page.locator(".report").innerText()).toMatch(/- test\('adds'\)[^]*\nmnm-gate amend\nThat widens it/);
  expect(await page.locator(".finding a").first().getAttribute("href")).toContain(`/${"a".repeat(40)}/a.test.ts#L4`);
  await page.locator("svg g").first().tap();
  expect(await page.locator("#bar").innerText()).toBe("2026-01-01: 1 failed");
});

test("an audit of open pull requests shows who accepted what, and whose scopes overlap", async () => {
  const hub = await startHub(projectWith().switch("main"));
  const work = (name, more) => (repo) =>
    repo.commit(task(name, "src/due.ts"), "Mnm-Role: planner").commit({ "src/due.ts": `${name}\n`, ...more });
  propose(hub, "fees", work("fees", STRAY));
  propose(hub, "tax", work("tax"));
  hub.accept("lead", "-- agreed in planning", { number: 1 });
  const from = temporaryFolder();
  await auditOn(hub, "--open", "--out-dir", from);
  const { page, section, events } = await open({ from });
  expect(await section("accepted")).toMatch(
    /#1\s+acceptance\s+lead.*agreed in planning\s+out-of-scope: ops\/deploy\.sh/,
  );
  expect(await section("overlaps")).toMatch(/#1 and #2\s+src\/due\.ts/);
  await page.locator("#accepted ~ table a").click();
  expect(await page.locator(".report").innerText()).toContain("Accepted by lead.");
  expect([await page.locator("main").innerText(), events]).toEqual([expect.not.stringContaining("from git"), []]);
});

test.each([
  ["a real history", () => ({ at: "#change=%233" })],
  [
    "long names",
    () => ({ audit: auditOf([filledWith("x".repeat(200))], ...saying("y".repeat(200))), at: "#change=%231" }),
  ],
])("on a phone nothing of %s is wider than the screen", async (_, view) => {
  const { page } = await open({ ...PHONE, ...view() });
  expect(await page.locator(".report").count()).toBe(1);
  expect(await page.evaluate(() => globalThis.document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test.each(["light", "dark"])("in %s mode every verdict has a contrast of 4.5 with the page", async (colorScheme) => {
  const { page } = await open({ colorScheme });
  const colors = (selector, key) =>
    page.$$eval(selector, (nodes, name) => nodes.map((node) => globalThis.getComputedStyle(node)[name]), key);
  const luminance = (color) =>
    color
      .match(/\d+/g)
      .reduce(
        (sum, part, index) => sum + [0.2126, 0.7152, 0.0722][index] * ((part / 255 + 0.055) / 1.055) ** 2.4,
        0.05,
      );
  const [ground] = (await colors("body", "backgroundColor")).map(luminance);
  expect(ground < 0.5).toBe(colorScheme === "dark");
  for (const ink of (await colors("h1, th, a, label, .verdict", "color")).map(luminance)) {
    expect(Math.max(ink / ground, ground / ink)).toBeGreaterThanOrEqual(4.5);
  }
});

test("an author's markup is shown, and does nothing, in the page and in its address", async () => {
  const text = `"></title></script><!--<script>alert(1)</script><img src=x onerror=alert(2)>`;
  const [about, part] = saying(text);
  const repository = { name: text, url: "javascript:alert(4)" };
  const audit = auditOf([filledWith(text)], () => ({ ...about(), url: "javascript:alert(3)" }), {
    ...part,
    repository,
  });
  const { page, events, counted } = await open({ audit, at: `#change=%231&author=${encodeURIComponent(text)}` });
  expect(await page.locator(".change > summary").textContent()).toContain(text);
  expect(await page.locator(".report").textContent()).toContain(text);
  await page.locator("section:has(#by-author) a").click();
  await counted("1 of 1, with writer: .*");
  expect([await page.locator('img, a:not([href^="#"])').count(), events]).toEqual([0, []]);
});
