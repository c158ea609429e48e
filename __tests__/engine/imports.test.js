import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(fs.readFileSync(path.join(SOURCE, file), "utf8"));
  return importedFiles.flatMap(({ fileName }) =>
    /^\..*\.ts$/.test(fileName) ? path.join(path.dirname(file), fileName) : [],
  );
}

test("no module imports itself in a circle, not even for a type", () => {
  const files = fs.readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith(".ts"));
  const done = new Set();
  const circles = [];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    if (trail.includes(file) || done.has(file)) return;
    for (const imported of importsOf(file)) visit(imported, [...trail, file]);
    done.add(file);
  };
  for (const file of files) visit(file, []);
  expect(importsOf("index.ts")).not.toEqual([]);
  expect(circles).toEqual([]);
});
