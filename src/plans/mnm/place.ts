import type { StoredFile } from "../../model/files.ts";

export const PARTS = ["dod", "plan", "anchors", "manifest"] as const;
export type Part = (typeof PARTS)[number];

/** Where one task's files are kept. Several tasks may follow each other in one place. It is plain data. */
export interface Place {
  /** Identifies the place. */
  key: string;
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
