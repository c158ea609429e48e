export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; --inset: #f6f8fa; --link: #0969da;
  --fail: #cf222e; --error: #8250df; --waived: #9a6700; --pass: #1a7f37; --skipped: #6e7781;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --ink: #e6edf3; --faint: #9198a1; --line: #3d444d; --inset: #151b23; --link: #4493f8;
    --fail: #ff7b72; --error: #bc8cff; --waived: #d29922; --pass: #3fb950; --skipped: #9198a1;
  }
}
body { background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: auto; padding: 1rem 1.5rem 4rem; }
h1 { font-size: 1.5rem; }
h2 { font-size: 1.15rem; margin: 2rem 0 0.5rem; }
h3 { font-size: 1rem; margin: 1rem 0 0.25rem; }
section { overflow-x: auto; padding: 0 4px; margin: 0 -4px; }
a { color: var(--link); }
strong { color: var(--fail); }
code { font-size: 0.9em; }
time { white-space: nowrap; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: 0.35rem 0.6rem; border-bottom: 1px solid var(--line); overflow-wrap: break-word; max-width: 32rem; }
th, output, .aside, .axis { color: var(--faint); font-size: 0.87rem; }
button, input, select { font: inherit; }
input { width: 16rem; }
::placeholder { color: var(--ink); opacity: 0.75; }
button { background: none; border: 0; padding: 0; color: inherit; text-align: left; cursor: pointer; }
button::before { content: "▸ " / ""; color: var(--faint); }
button[aria-expanded="true"]::before { content: "▾ " / ""; }
.report > td { background: var(--inset); padding: 0 1.5rem 1rem; }
svg { display: block; width: 100%; height: 9rem; border-bottom: 1px solid var(--line); }
rect { fill: currentColor; }
.axis { display: flex; justify-content: space-between; gap: 1rem; margin: 0.25rem 0; }
.legend, .filters { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.5rem 1.25rem; margin: 0.5rem 0; }
.totals { display: grid; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); gap: 0 2rem; }
.verdict { font-weight: 600; white-space: nowrap; }
.verdict::before { content: "■ " / ""; }
.fail { color: var(--fail); }
.error { color: var(--error); }
.waived { color: var(--waived); }
.pass { color: var(--pass); }
.skipped { color: var(--skipped); }
`;

export const SCRIPT = `
const [search, verdict, shown] = ["search", "verdict", "shown"].map((id) => document.getElementById(id));
const changes = [...document.querySelectorAll("[data-verdict]")].map((rows) => ({ rows, text: rows.textContent.toLowerCase() }));

function filter() {
  const words = search.value.toLowerCase().split(" ");
  for (const { rows, text } of changes) {
    rows.hidden = !["", rows.dataset.verdict].includes(verdict.value) || !words.every((word) => text.includes(word));
  }
  shown.value = changes.filter(({ rows }) => !rows.hidden).length + " of " + changes.length + " shown";
}

document.addEventListener("input", filter);
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[aria-controls]");
  if (!button) return;
  const report = document.getElementById(button.getAttribute("aria-controls"));
  report.hidden = !report.hidden;
  button.setAttribute("aria-expanded", !report.hidden);
});
if (search) filter();
`;
