import fs from "node:fs";
import path from "node:path";

/** The licence of each package that one of these source files is from. */
export function licencesOf(root, sources) {
  const folders = new Set(sources.flatMap((source) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(source)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const read = (file) => fs.readFileSync(path.join(root, folder, file), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = fs.readdirSync(path.join(root, folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const kept = path.join(root, "scripts/licences", `${name}.txt`);
    if (fs.existsSync(kept)) texts.push(path.relative(path.join(root, folder), kept));
    if (texts.length === 0) throw new Error(`${name} is bundled, and ships no licence file. Write one as ${kept}.`);
    return `${name} ${version} (${license})\n\n${texts.sort().map(read).join("\n").replaceAll("\r\n", "\n").trim()}\n`;
  });
  return [...new Set(notices)].sort().join(`\n${"-".repeat(80)}\n\n`);
}
