// Jest's globalSetup. It makes the folder in which all of a run's processes share their compiled code.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

export default function prepareRun() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mnm-code-"));
  process.env.MNM_TEST_CODE_CACHE = folder;
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
}
