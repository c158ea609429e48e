import fs from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

/** The machine's own Chromium: the program that CHROMIUM names, or one on PATH. */
export function chromiumPath() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => fs.existsSync(file));
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return executablePath;
}

export function launchChromium() {
  return chromium.launch({
    executablePath: chromiumPath(),
    args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
  });
}
