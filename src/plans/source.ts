import type { Anchors, ManifestEntry, Mapping, Plan } from "../model/contract.ts";
import type { Dod, ExtraHeadings } from "../model/dod.ts";
import type { StoredFile } from "../model/files.ts";

export const PARTS = ["dod", "plan", "anchors", "manifest"] as const;
export type Part = (typeof PARTS)[number];

/** Where one task's files are kept. Several tasks may follow each other in one place. It is plain data. */
export interface Place {
  /** Tells it from every other place. */
  key: string;
  /** Its files' way of writing, as `ContractReader` knows it. */
  format: "mnm";
  folder: string;
  paths: Partial<Record<Part, string>> & { dod: string };
  /** Its DoD needs no plan, whatever its tier. */
  isSpec: boolean;
}

/** The files of a place, each in one version. */
export type TaskFiles = { place: Place } & Partial<Record<Part, StoredFile>>;

export interface TaskPart {
  place: Place;
  part: Part;
}

/** One way of keeping tasks in a repository. It loads no parser, since the hook asks it before every write. */
export interface Source {
  /** The folders in which its tasks' files stand. `*` is any one folder. */
  folders: readonly string[];
  /** The task that a file is part of. Letter case is ignored, so that a twin can be recognised. */
  partOf(path: string): TaskPart | undefined;
}

/** Turns the text of each part into the contract model, or throws a Refusal. */
export interface Format {
  /** What a DoD calls itself. It is asked of every task, so it must be cheap, and never refuses. */
  names(text: string): Pick<Dod, "task" | "title">;
  dod(text: string, path: string, headings: ExtraHeadings): Dod;
  plan(text: string, path: string): Plan;
  /** Only what the plan owes. It is asked of every task, so it must be cheap: it checks little, and has no lines. */
  owed(text: string): Mapping[];
  anchors(text: string, path: string): Anchors;
  manifest(text: string, path: string): ManifestEntry[];
}
