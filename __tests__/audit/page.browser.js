import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { renderAudit } from "../../src/audit/report/formats.ts";
import { launchChromium } from "../../scripts/chromium.mjs";
import { filledWith } from "../report/fixtures.js";
import { temporaryFolder } from "../support/repo.js";
import { auditOf, saying } from "./fixtures.js";
import { auditOn, busyHub } from "./histories.js";

const folder = temporaryFolder();
let browser;
beforeAll(async () => {
  browser = await launchChromium();
  await auditOn(await busyHub(), "--since", "2001-01-01", "--out-dir", folder);
});
afterAll(() => browser.close());

async function open(name, options) {
  const page = await browser.newPage(options);
  const events = [];
  page.on("request", (request) => request.isNavigationRequest() || events.push(request.url()));
  for (const kind of ["console", "pageerror", "dialog"]) page.on(kind, (event) => events.push(`${kind}: ${event}`));
  await page.goto(pathToFileURL(path.join(folder, name)).href);
  return { page, events, shown: () => page.locator("[data-verdict] button b:visible").allTextContents() };
}

test("it asks for nothing, and draws every change in the chart", async () => {
  const { page, events, shown } = await open("audit.html");
  expect(await shown()).toHaveLength(7);
  expect(await page.$$eval("rect", (bars) => bars.reduce((sum, bar) => sum + bar.height.baseVal.value, 0))).toBe(7);
  expect(events).toEqual([]);
});

test("with the keyboard alone, a reader filters the table and opens a change's criteria and roles", async () => {
  const { page, shown } = await open("audit.html");
  const { keyboard } = page;
  await keyboard.press("Tab");
  await keyboard.type("copilot squash");
  expect(await shown()).toEqual(["#4", "#2"]);
  await keyboard.press("ControlOrMeta+A");
  await keyboard.press("Backspace");
  await keyboard.press("Tab");
  await keyboard.press("ArrowDown");
  expect(await shown()).toEqual(["#3"]);
  expect(await page.locator("#shown").textContent()).toBe("1 of 7 shown");

  await keyboard.press("Tab");
  await keyboard.press("Enter");
  const report = await page.locator(".report:visible").innerText();
  expect(report).toMatch(/ops\/deploy\.sh:2[^]*A1.*src\/fees\.ts[^]*planner[^]*executor/);
  expect(await page.locator(":focus").getAttribute("aria-expanded")).toBe("true");
  await keyboard.press("Space");
  expect(await page.locator(".report:visible").count()).toBe(0);
});

test.each(["light", "dark"])("in %s mode every verdict has a contrast of 4.5 with the page", async (colorScheme) => {
  const { page } = await open("audit.html", { colorScheme });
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
  for (const ink of (await colors("h1, th, .verdict", "color")).map(luminance)) {
    expect(Math.max(ink / ground, ground / ink)).toBeGreaterThanOrEqual(4.5);
  }
});

test("an author's markup is shown, and does nothing", async () => {
  const text = `"></title></script><script>alert(1)</script><img src=x onerror=alert(2)>`;
  const [about, part] = saying(text);
  const audit = auditOf([filledWith(text)], () => ({ ...about(), url: "javascript:alert(3)" }), part);
  fs.writeFileSync(path.join(folder, "hostile.html"), renderAudit(audit, "html", {}));
  const { page, events } = await open("hostile.html");
  expect(await page.locator("button").textContent()).toContain(text);
  expect([await page.locator("img, a").count(), events]).toEqual([0, []]);
});
