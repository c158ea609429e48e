import type { Step } from "../model/contract.ts";
import type { Criterion, InertLine } from "../model/dod.ts";
import type { FrameworkName } from "../model/frameworks.ts";
import type { Pattern } from "../model/paths/pattern.ts";

/** A file that says what a task is, or how far it has come. */
export interface DocumentPlace {
  /** The task's id. Archiving changes neither this nor `name`. */
  task: string;
  /** Identifies the document within its task. */
  name: string;
  isArchived: boolean;
  /** The document counts as archived if the project also has this file. */
  archivedWith?: string;
  /** The document records what was done, and is not part of the plan. */
  isRecord?: boolean;
}

export interface Document extends Pick<DocumentPlace, "name"> {
  path: string;
  text: string;
}

/** Where one planning tool keeps its tasks. It loads no parser, since the hook asks it before every write. */
export interface Framework {
  name: FrameworkName | "markdown";
  /**
   * In a monorepo, the folder that the tool works in, with a final slash. Its plans' paths are relative to that folder.
   */
  project?: string;
  /** The folders below which all its documents stand. */
  roots: readonly string[];
  /** This is called for every file in a repository, so it must be cheap. */
  documentOf(path: string): DocumentPlace | undefined;
  /** The tool's other files: state, summaries, research, merged specs. Never its scripts, templates or settings. */
  isBookkeeping(path: string): boolean;
  /** A shorter id for the task, which is used if no other task has the same one. */
  idOf?(task: string): string;
  /** Whether the last part of a branch's name stands for the task in the tool's own way, such as by its number. */
  isNamedByBranch?(name: string, task: string): boolean;
  /** What a flag, a trailer or a branch may call the task besides its id. Several tasks may share a name. */
  aliasesOf?(task: string): string[];
  /** Whether a commit's subject names the task in the tool's own way. The task's id as a whole word always counts. */
  isNamedIn?(subject: string, task: string): boolean;
}

/** One task's documents, read. Every pattern is from the repository's root, and has its document and line. */
export interface Reading {
  criteria: Criterion[];
  /** The statements that must not be reworded unnoticed. In most tools these are the criteria. */
  requirements: Criterion[];
  steps: Step[];
  granted: Pattern[];
  /** The paths that the plan clearly forbids, and that no step writes. */
  forbidden: Pattern[];
  /** The paths that the plan says to delete or move away. They are in `granted` too. */
  removed: Pattern[];
  isClosedList: boolean;
  /** The plan says that it is done or dropped, or it has steps and all the required ones are ticked. */
  isDone: boolean;
  /** Lines that seem to name a file to write, and grant nothing. */
  unread: InertLine[];
}
