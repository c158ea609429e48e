import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "../support/repo.js";
import { onPosix, runProgram } from "../support/run.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const DIST = path.join(ROOT, "dist");
const SHIPPED = new Map(
  fs
    .readdirSync(DIST, { recursive: true })
    .filter((name) => name.endsWith(".js"))
    .map((name) => [name, fs.readFileSync(path.join(DIST, name), "utf8")]),
);

test("each file that a bundle loads on demand is there", () => {
  const wanted = [...SHIPPED].flatMap(([name, code]) =>
    [...code.matchAll(/require\("(\.[^"]*\.js)"\)/g)].map(([, file]) => path.join(DIST, name, "..", file)),
  );
  expect(wanted).toContain(path.join(DIST, "packages", "minimatch.js"));
  expect(wanted.filter((file) => !fs.existsSync(file))).toEqual([]);
});

test("the file that answers each of an agent's writes holds only the rules about a write", () => {
  const code = fs.readFileSync(path.join(ROOT, "dist/hook/main.js"), "utf8");
  expect(["out-of-scope", "test-weakened"].map((id) => code.includes(`id: "${id}"`))).toEqual([true, false]);
});

onPosix("built elsewhere with one line of source changed, the bundle differs in that line alone", async () => {
  const copy = temporaryFolder();
  for (const name of ["src", "scripts", "package.json", "tsconfig.json"])
    fs.cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  fs.symlinkSync(path.join(ROOT, "node_modules"), path.join(copy, "node_modules"));
  const source = path.join(copy, "src/system/temporary-folder.ts");
  fs.writeFileSync(source, fs.readFileSync(source, "utf8").replace("maxRetries: 5", "maxRetries: 55"));
  const script = `const files = await (await import("./scripts/code-files.mjs")).bundleCode();
    console.log(JSON.stringify(files.map(({ fileName, code }) => [fileName, code])));`;
  const { stdout } = await runProgram(process.execPath, ["--input-type=module", "-e", script], { cwd: copy });

  const built = JSON.parse(stdout);
  expect(built.map(([name]) => name).sort()).toEqual([...SHIPPED.keys()].sort());
  const changed = built.flatMap(([name, code]) => {
    const shipped = SHIPPED.get(name).split("\n");
    return code.split("\n").filter((line, index) => line !== shipped[index]);
  });
  expect([...new Set(changed)]).toEqual([expect.stringMatching(/^.{0,100}maxRetries: 55.{0,20}$/)]);
});
