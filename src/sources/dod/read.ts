import { chooseCriteria } from "./choose-criteria.ts";
import { readFrontMatter } from "./front-matter.ts";
import { chooseTier, fieldsNamed, titleOf } from "./header.ts";
import { unwrapped } from "./inline.ts";
import type { Dod, ExtraHeadings } from "../../model/dod.ts";
import { readOutline } from "./outline.ts";
import { PathLists } from "./path-lists.ts";
import { readPathSection } from "./path-section.ts";
import { holdsPaths } from "./sections.ts";

/** Reads a DoD or a task spec, or throws a Refusal that names the line at fault. */
export async function readDod(text: string, path: string, headings?: ExtraHeadings): Promise<Dod> {
  const { frontMatter, lines, sections } = readOutline(text, path, headings);
  const lists = new PathLists(path);
  const declared = await readFrontMatter(frontMatter, lists);
  for (const section of sections) if (holdsPaths(section.kind)) readPathSection(section, lists);
  const tasks = [...declared.task, ...fieldsNamed("task", lines, sections)].map(({ value }) => unwrapped(value));
  return {
    path,
    title: titleOf(lines),
    task: tasks.find((task) => task !== ""),
    tier: chooseTier([...declared.tier, ...fieldsNamed("tier", lines, sections)], path),
    criteria: chooseCriteria(lines, sections, path),
    ...lists.finish(),
  };
}
