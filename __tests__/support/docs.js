import fs from "node:fs";

export function readProjectFile(path) {
  return fs.readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
}

/** The fenced blocks of one language in a page, or in one of its sections. */
export function blocksIn(page, language, heading) {
  const sections = readProjectFile(page).split(/^(?=#{2,3} )/m);
  const text = sections.filter((section) => !heading || section.split("\n")[0].endsWith(`# ${heading}`)).join("");
  return [...text.matchAll(/^```(\w*)\n([^]*?)^```$/gm)]
    .filter(([, tag]) => tag === language)
    .map(([, , body]) => body);
}
