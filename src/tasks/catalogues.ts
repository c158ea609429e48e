import { remember } from "../model/collections.ts";
import type { Catalogue, LoadedChange, Task } from "../plans/source.ts";

/** A task, with the catalogue that it belongs to. */
export interface Found {
  catalogue: Catalogue;
  task: Task;
}

const CATALOGUES = new WeakMap<LoadedChange, Promise<Catalogue[]>>();

/** What each source has for this change. Nothing is read until the first call. */
export function cataloguesOf(change: LoadedChange): Promise<Catalogue[]> {
  return remember(CATALOGUES, change, () => Promise.all(change.sources.map((source) => source.discover(change))));
}

export function isTouched({ changed }: Task): boolean {
  return changed.length > 0;
}

/** The tasks whose files the change writes, of every source. */
export function touchedTasks(catalogues: readonly Catalogue[]): Found[] {
  return catalogues.flatMap((catalogue) => catalogue.tasks.filter(isTouched).map((task) => ({ catalogue, task })));
}
