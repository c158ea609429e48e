// Runs the Action on a branch, of the demo unless a repository is named, and saves a picture of its job summary.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import MarkdownIt from "markdown-it";
import { launchChromium } from "./chromium.mjs";

const [branch = "strays", picture = "docs/summary.png", repository] = process.argv.slice(2);
const STYLE = `body { font: 14px/1.5 system-ui, sans-serif; color: #1f2328; margin: 8px 24px 24px }
  h2 { border-bottom: 1px solid #d1d9e0 } h3 { margin-bottom: 0 } p, ul { margin: 8px 0 } a { color: #0969da; text-decoration: none }
  code, pre { background: #f0f1f3; border-radius: 4px; font-size: 12px; padding: 2px 4px } pre code { padding: 0 }
  pre { padding: 8px; overflow: auto } h4 { margin: 16px 0 0 } del, ins { display: block; text-decoration: none }
  del { color: #82071e; background: #ffebe9 } ins { color: #116329; background: #dafbe1 }
  table { border-collapse: collapse; margin: 8px 0 } td, th { border: 1px solid #d1d9e0; padding: 4px 12px }`;

const demo = () => execFileSync(process.execPath, ["dist/cli.js", "demo", "--keep"], { encoding: "utf8" });
const workspace = repository ?? /The repository is in (.+)/.exec(demo())[1];
const [event, summary, output] = ["event", "summary", "output"].map((name) => path.join(workspace, ".git", name));
const sha = execFileSync("git", ["-C", workspace, "rev-parse", branch], { encoding: "utf8" }).trim();
fs.writeFileSync(event, JSON.stringify({ pull_request: { number: 1, head: { sha }, base: { ref: "main" } } }));
for (const file of [summary, output]) fs.writeFileSync(file, "");
spawnSync(process.execPath, ["dist/index.js"], {
  env: {
    PATH: process.env.PATH,
    GITHUB_SERVER_URL: "http://127.0.0.1:9",
    GITHUB_API_URL: "http://127.0.0.1:9",
    GITHUB_REPOSITORY: "acme/billing",
    GITHUB_EVENT_NAME: "pull_request",
    GITHUB_EVENT_PATH: event,
    GITHUB_STEP_SUMMARY: summary,
    GITHUB_OUTPUT: output,
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: path.join(workspace, ".git"),
  },
});

// GitHub colours the lines of a diff.
const markdown = new MarkdownIt({
  html: true,
  highlight: (code, language) =>
    language === "diff"
      ? markdown.utils
          .escapeHtml(code)
          .replace(/^[-+].*\n/gm, (line) => (line[0] === "-" ? `<del>${line}</del>` : `<ins>${line}</ins>`))
      : "",
});
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 900, height: 100 } });
await page.setContent(`<!doctype html><style>${STYLE}</style>${markdown.render(fs.readFileSync(summary, "utf8"))}`);
await page.screenshot({ path: picture, fullPage: true });
await browser.close();
if (!repository) fs.rmSync(workspace, { recursive: true });
