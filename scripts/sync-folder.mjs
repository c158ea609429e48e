import fs from "node:fs";
import path from "node:path";

/** Makes a generated folder hold exactly `files`. With --check on the command line, fails where it does not. */
export function syncFolder(folder, files, command) {
  const read = (name) =>
    fs.existsSync(path.join(folder, name)) ? fs.readFileSync(path.join(folder, name), "utf8") : undefined;
  const present = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  const surplus = present.filter((name) => !files.has(name) && fs.statSync(path.join(folder, name)).isFile());
  const stale = [...files.keys()].filter((name) => read(name) !== files.get(name));

  if (process.argv.includes("--check")) {
    const differing = [...stale, ...surplus];
    if (differing.length > 0) process.exitCode = 1;
    const verdict = differing.length > 0 ? `is out of date (${differing.join(", ")}): run ${command}` : "is up to date";
    console.log(`${path.basename(folder)}/ ${verdict}`);
    return;
  }
  for (const name of stale) {
    const content = files.get(name);
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content, { mode: content.startsWith("#!") ? 0o755 : 0o644 });
  }
  for (const name of surplus) fs.rmSync(path.join(folder, name));
}
