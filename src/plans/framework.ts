import type { Step } from "../model/contract.ts";
import type { Criterion, InertLine } from "../model/dod.ts";
import type { FrameworkName } from "../model/frameworks.ts";
import type { Pattern } from "../model/paths/pattern.ts";

/** A file that says what a task is, or how far it has come. */
export interface DocumentPlace {
  /** The task's id. Archiving changes neither this nor `name`. */
  task: string;
  /** Tells it from the task's other documents. */
  name: string;
  isArchived: boolean;
  /** It is archived if the project has this file too. */
  archivedWith?: string;
  /** It tells what was done, and is no part of the plan. */
  isRecord?: boolean;
}

export interface Document extends Pick<DocumentPlace, "name"> {
  path: string;
  text: string;
}

/** Where one planning tool keeps its tasks. It loads no parser, since the hook asks it before every write. */
export interface Framework {
  name: FrameworkName | "markdown";
  /** In a monorepo, the folder that it works in, with a final slash. Its plans' paths count from there. */
  project?: string;
  /** The folders below which all its documents stand. */
  roots: readonly string[];
  /** Asked of every file in a repository, so it must be cheap. */
  documentOf(path: string): DocumentPlace | undefined;
  /** The tool's other files: state, summaries, research, merged specs. Never its scripts, templates or settings. */
  isBookkeeping(path: string): boolean;
  /** A shorter id than the task's own, which is used where no other task has it. */
  idOf?(task: string): string;
  /** Whether the last part of a branch's name stands for the task in the tool's own way, such as by its number. */
  isNamedByBranch?(name: string, task: string): boolean;
  /** What a flag, a trailer or a branch may call the task besides its id. Several tasks may share a name. */
  aliasesOf?(task: string): string[];
  /** Whether a commit's subject names the task in the tool's own way. Its id as a whole word always does. */
  isNamedIn?(subject: string, task: string): boolean;
}

/** One task's documents, read. Every pattern is from the repository's root, and has its document and line. */
export interface Reading {
  criteria: Criterion[];
  /** The statements whose wording is a promise. In most tools those are the criteria. */
  requirements: Criterion[];
  steps: Step[];
  granted: Pattern[];
  /** What it plainly forbids, and no step writes. */
  forbidden: Pattern[];
  /** What it says to delete or to move away. These are granted too. */
  removed: Pattern[];
  isClosedList: boolean;
  /** It says that it is done or dropped, or it has steps and every one that is not optional is ticked. */
  isDone: boolean;
  /** Lines that seem to name a file to write, and grant nothing. */
  unread: InertLine[];
}
