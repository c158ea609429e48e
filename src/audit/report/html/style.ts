export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; --inset: #f6f8fa; --link: #0969da;
  --fail: #cf222e; --error: #8250df; --waived: #8a5c00; --pass: #1a7f37; --skipped: #656d76; --removed: #ffebe9; --added: #dafbe1;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --ink: #e6edf3; --faint: #9198a1; --line: #3d444d; --inset: #151b23; --link: #4493f8;
    --fail: #ff7b72; --error: #bc8cff; --waived: #d29922; --pass: #3fb950; --skipped: #9198a1; --removed: #3c1618; --added: #12261e;
  }
}
* { box-sizing: border-box; }
body { background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; max-width: 78rem; margin: auto; padding: 1rem 1rem 4rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin-bottom: 0.25rem; }
h2 { font-size: 1.15rem; margin: 2rem 0 0.25rem; }
h3 { font-size: 1rem; margin: 1rem 0 0.25rem; }
p { margin: 0.4rem 0; }
a { color: var(--link); }
strong { color: var(--fail); }
code { font-size: 0.9em; }
time, .wide .short, .wide th { white-space: nowrap; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
h2:focus-visible { outline: none; }
th, output, label, .aside, .axis, .columns { color: var(--faint); font-size: 0.87rem; }
summary { cursor: pointer; }
.rest > summary { color: var(--link); padding: 0.4rem 0; }

nav, .tiles, .filters, .actions { display: flex; flex-wrap: wrap; gap: 0.5rem 1rem; margin: 0.75rem 0; }
.actions { align-items: baseline; }
.tiles > a { border: 1px solid var(--line); border-radius: 6px; padding: 0.5rem 1rem; color: inherit; text-decoration: none; flex: 1 1 6.5rem; }
.tiles > a:hover { background: var(--inset); }
.tiles b { display: block; font-size: 1.6rem; line-height: 1.2; }
.grid { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 2rem; }

table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: 0.35rem 0.75rem 0.35rem 0; border-bottom: 1px solid var(--line); }
th { overflow-wrap: normal; }
td { min-width: 3.75rem; }
.wide td { min-width: 7rem; }
.folded tr.later { display: none; }

svg { display: block; width: 100%; height: 7rem; border-bottom: 1px solid var(--line); }
rect { fill: currentColor; }
path { fill: transparent; }
.chosen path { fill: var(--line); }
.axis > span { white-space: nowrap; }
#bar { text-align: center; }
.axis { display: flex; justify-content: space-between; gap: 1rem; margin: 0.25rem 0; }
.verdict { font-weight: 600; white-space: nowrap; }
.verdict::before { content: "■ " / ""; }
.fail { color: var(--fail); }
.error { color: var(--error); }
.waived { color: var(--waived); }
.pass { color: var(--pass); }
.skipped { color: var(--skipped); }

label { flex: 1 1 9rem; min-width: 0; }
input, select, button { font: inherit; font-size: 1rem; }
label > * { display: block; width: 100%; height: 2.1rem; }
button { margin: 0.5rem 0; padding: 0.25rem 0.75rem; }
[hidden] { display: none !important; }
.columns, .change > summary { display: grid; grid-template-columns: 4fr 6.5rem 2.4fr 1.8fr 1.8fr 6.5rem; gap: 0 0.75rem; padding: 0.4rem 0 0.4rem 1.1rem; }
.columns, .change { border-bottom: 1px solid var(--line); }
.change > summary { position: relative; }
.change > summary::before { content: "▸" / ""; position: absolute; left: 0; top: 0.4rem; color: var(--faint); }
.change[open] > summary::before { content: "▾" / ""; }
.change > summary:hover, .report { background: var(--inset); }
.report { padding: 0.5rem 1.1rem 1rem; }
i { font-style: normal; color: var(--faint); }
em { font-style: normal; font-weight: 600; color: var(--fail); }
pre { margin: 0.35rem 0; padding: 0.35rem 0.5rem; border: 1px solid var(--line); border-radius: 6px; background: var(--page); color: var(--ink); font-size: 0.82rem; white-space: pre-wrap; }
pre > * { display: block; text-decoration: none; padding-left: 2ch; text-indent: -2ch; }
del { background: var(--removed); }
ins { background: var(--added); }
.cards { padding: 0; list-style: none; gap: 0 0.75rem; }
.cards > li { margin: 0.375rem 0; padding: 0.3rem 0.8rem; border: 1px solid var(--line); border-radius: 6px; counter-increment: card; }
.cards p { margin: 0.25rem 0; }
ol.cards > li > :first-child::before { content: counter(card) ". "; font-weight: 600; }
#missing { padding: 0.5rem 1rem; border: 1px solid var(--fail); border-radius: 6px; }
.finding { margin: 0.5rem 0 0.75rem; }
ul { margin: 0.25rem 0; padding-left: 1.25rem; }

@media screen and (max-width: 50rem) {
  .columns, .wide thead { display: none; }
  .change > summary { display: flex; flex-wrap: wrap; }
  .change > summary > :first-child { flex-basis: 100%; }
  .change > summary > :empty, .wide td:empty { display: none; }
  .report { padding: 0.5rem; }
  .wide, .wide tbody, .wide tr, .wide td { display: block; }
  .wide tr { padding: 0.4rem 0; border-bottom: 1px solid var(--line); }
  .wide td { border: 0; padding: 0 0 0 6.5rem; }
  .wide td::before { content: attr(data-name); float: left; margin-left: -6.5rem; color: var(--faint); font-size: 0.87rem; }
}
@media print {
  :root { color-scheme: light; }
  body { font-size: 9.5pt; max-width: none; padding: 0; }
  nav, .filters, button, .actions a, .rest > summary { display: none; }
  .folded tr.later { display: table-row; }
  .wide td { min-width: 4rem; }
  h2, h3, summary { break-after: avoid; }
  tr, summary, .cards > li { break-inside: avoid; }
}
`;
