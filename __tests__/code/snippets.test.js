// Runs each language's snippets.txt. "Add a language" in docs/architecture.md has the format.
import fs from "node:fs";
import { foundIn } from "../support/snippets.js";

const LANGUAGES = new URL("../../src/code/languages/", import.meta.url);
const folders = fs.readdirSync(LANGUAGES).filter((name) => !name.includes("."));

describe.each(folders)("%s", (folder) => {
  const text = fs.readFileSync(new URL(`${folder}/snippets.txt`, LANGUAGES), "utf8").replaceAll("\r\n", "\n");
  const cases = text
    .split(/^file /m)
    .slice(1)
    .flatMap((section) => {
      const [head, ...edits] = section.split(/^== /m);
      const [path, ...lines] = head.split("\n");
      return edits.map((edit) => {
        const [title, ...changes] = edit.trimEnd().split("\n");
        return [title, path, lines.join("\n"), changes];
      });
    });

  test.each(cases)("%s", async (title, path, before, changes) => {
    let after = before;
    for (const [, old, now] of `${changes.join("\n")}\n`.matchAll(/((?:^-.*\n)*)((?:^\+.*\n)*)/gm)) {
      const [from, to] = [old, now].map((lines) => lines.replace(/^[-+] ?/gm, "").replace(/\n$/, ""));
      expect(after).toContain(from);
      after = from === "" ? after + to : after.replace(from, () => to);
    }
    const expected = title.slice(0, title.indexOf(":"));
    expect((await foundIn({ [path]: [before, after] })).join(", ") || "nothing").toBe(expected);
  });
});
