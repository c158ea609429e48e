// Stands in for a coding agent. Each step is files to write (null deletes), a git command, or an exit code.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

for (const step of JSON.parse(process.argv[2])) {
  if (typeof step === "number") process.exit(step);
  else if (Array.isArray(step)) execFileSync("git", step);
  else {
    for (const [name, content] of Object.entries(step)) {
      fs.mkdirSync(path.dirname(name), { recursive: true });
      if (content === null) fs.rmSync(name);
      else fs.writeFileSync(name, content);
    }
  }
}
