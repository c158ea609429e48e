import fs from "node:fs";
import path from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/**
 * Makes a generated folder hold exactly `files`. With --check on the command line, fails where it does not.
 * A file named *.br is compressed, and is compared by what it holds, since versions of Node may compress differently.
 */
export function syncFolder(folder, files, command) {
  const isCurrent = (name) => {
    if (!fs.existsSync(path.join(folder, name))) return false;
    const stored = fs.readFileSync(path.join(folder, name));
    return Buffer.from(files.get(name)).equals(name.endsWith(".br") ? brotliDecompressSync(stored) : stored);
  };
  const present = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  const surplus = present.filter((name) => !files.has(name) && fs.statSync(path.join(folder, name)).isFile());
  const stale = [...files.keys()].filter((name) => !isCurrent(name));

  if (process.argv.includes("--check")) {
    const differing = [...stale, ...surplus];
    if (differing.length > 0) process.exitCode = 1;
    const verdict = differing.length > 0 ? `is out of date (${differing.join(", ")}): run ${command}` : "is up to date";
    console.log(`${path.basename(folder)}/ ${verdict}`);
    return;
  }
  for (const name of stale) {
    const content = name.endsWith(".br") ? brotliCompressSync(files.get(name), BROTLI) : files.get(name);
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content, { mode: String(content.slice(0, 2)) === "#!" ? 0o755 : 0o644 });
  }
  for (const name of surplus) fs.rmSync(path.join(folder, name));
}
