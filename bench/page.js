import fs from "node:fs";
import path from "node:path";
import { spawnSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../scripts/chromium.mjs";
import { cli } from "./commands.js";
import { median } from "./measure.js";
import { mergedHistory } from "./repositories.js";

const outputOf = ({ argv: [program, ...args], cwd }) => spawnSync(program, args, { cwd, maxBuffer: 2 ** 30 }).stdout;

/** The milliseconds until the list of a large audit is drawn, until its page is read whole, and until it is drawn anew for a search. */
export async function timePage(home, size) {
  const history = mergedHistory(home, 100);
  const audit = JSON.parse(outputOf(cli(history, ["audit", "--range", "main~100..main", "--format", "json"])));
  const changes = Array.from({ length: size }, (_, order) => {
    const one = audit.changes[order % audit.changes.length];
    return { ...one, change: { ...one.change, order, name: `#${order + 1}` } };
  });
  const [json, html] = ["json", "html"].map((ending) => path.join(home, `page.${ending}`));
  fs.writeFileSync(json, JSON.stringify({ ...audit, changes }));
  fs.writeFileSync(html, outputOf(cli(home, ["audit", "merge", json, "--format", "html"])));

  const browser = await launchChromium();
  const rounds = [];
  while (rounds.length < 7) {
    const page = await browser.newPage();
    await page.addInitScript(noteFirstList);
    await page.goto(pathToFileURL(html).href);
    rounds.push(await page.evaluate(inBrowser));
    await page.close();
  }
  await browser.close();
  const [open, whole, filter] = [0, 1, 2].map((index) => median(rounds.map((round) => round[index])));
  return { open, whole, filter, megabytes: fs.statSync(html).size / 1e6 };
}

function noteFirstList() {
  const look = () =>
    globalThis.document.querySelector(".change")
      ? setTimeout(() => (globalThis.listedAt = performance.now()))
      : globalThis.requestAnimationFrame(look);
  globalThis.requestAnimationFrame(look);
}

async function inBrowser() {
  const drawn = () => new Promise((resolve) => globalThis.requestAnimationFrame(() => setTimeout(resolve)));
  await drawn();
  const opened = performance.now();
  const search = Object.assign(globalThis.document.querySelector("[name=search]"), { value: "#1" });
  search.dispatchEvent(new Event("input", { bubbles: true }));
  await drawn();
  return [globalThis.listedAt, opened, performance.now() - opened];
}
