import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "../support/repo.js";
import { onPosix, runProgram } from "../support/run.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function linesOf(root) {
  const dist = path.join(root, "dist");
  const names = fs.readdirSync(dist, { recursive: true }).filter((name) => fs.statSync(path.join(dist, name)).isFile());
  return new Map(names.sort().map((name) => [name, fs.readFileSync(path.join(dist, name), "utf8").split("\n")]));
}

test("each file that a bundle loads on demand is there", () => {
  const wanted = [...linesOf(ROOT)].flatMap(([name, lines]) =>
    [...lines.join("\n").matchAll(/require\("(\.[^"]*\.js)"\)/g)].map(([, file]) =>
      path.join(ROOT, "dist", name, "..", file),
    ),
  );
  expect(wanted).toContain(path.join(ROOT, "dist", "packages", "minimatch.js"));
  expect(wanted.filter((file) => !fs.existsSync(file))).toEqual([]);
});

test("the file that answers each of an agent's writes holds only the rules about a write", () => {
  const code = fs.readFileSync(path.join(ROOT, "dist/hook/main.js"), "utf8");
  expect(["out-of-scope", "test-weakened"].map((id) => code.includes(`id: "${id}"`))).toEqual([true, false]);
});

onPosix(
  "built elsewhere with one line of source changed, the bundle differs in that line alone",
  async () => {
    const copy = temporaryFolder();
    for (const name of ["src", "scripts", "package.json", "tsconfig.json"])
      fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
    fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"));
    const source = path.join(copy, "src/system/temporary-folder.ts");
    fs.writeFileSync(source, fs.readFileSync(source, "utf8").replace("maxRetries: 5", "maxRetries: 55"));
    expect((await runProgram(process.execPath, ["scripts/bundle.mjs"], { cwd: copy })).status).toBe(0);

    const [ours, theirs] = [ROOT, copy].map(linesOf);
    expect([...theirs.keys()]).toEqual([...ours.keys()]);
    const changed = [...theirs].flatMap(([name, lines]) =>
      lines.filter((line, index) => line !== ours.get(name)[index]),
    );
    expect([...new Set(changed)]).toEqual([expect.stringMatching(/^.{0,100}maxRetries: 55.{0,20}$/)]);
  },
  180_000,
);
