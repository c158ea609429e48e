import fs from "node:fs";

export function readProjectFile(path) {
  return fs.readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
}

export const PAGES = [
  ...["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "SECURITY.md"],
  ...fs.readdirSync(new URL("../../docs", import.meta.url)).map((name) => `docs/${name}`),
].filter((page) => page.endsWith(".md"));

/** A page's opening, under its title, and then each of its sections. */
export function sectionsOf(page) {
  const parts = readProjectFile(page).match(/(?:^```[^]*?^```\n|^#.*\n|^.*\n)/gm);
  const sections = [];
  for (const part of parts) {
    if (part.startsWith("#")) sections.push({ heading: part.replace(/^#+ /, "").trim(), text: "" });
    sections.at(-1).text += part;
  }
  return sections;
}

/** The fenced blocks of one language in a page, or in one of its sections. */
export function blocksIn(page, language, heading) {
  const sections = sectionsOf(page).filter((section) => !heading || section.heading === heading);
  return [
    ...sections
      .map(({ text }) => text)
      .join("")
      .matchAll(/^```(\w*)\n([^]*?)^```$/gm),
  ]
    .filter(([, tag]) => tag === language)
    .map(([, , body]) => body);
}
