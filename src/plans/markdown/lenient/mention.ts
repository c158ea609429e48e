import type { Intent } from "../vocabulary/intents.ts";
import type { Name } from "./names.ts";

/** A name in a text, and what the text says of it. */
export interface Mention extends Name {
  intent: Intent;
  /** Its own line, where that is inside a code block. */
  line?: number;
  /** The folder that the same sentence puts it in. */
  folder?: string;
  /** The first line of its drawn tree, which may be the repository's own folder. */
  root?: string;
  /** The name is in the tool's own list of files, so it is certainly a path. */
  isDeclared?: boolean;
  /** The name is in a step, but no verb says to write it. That is enough to allow a file, but not a folder. */
  isImplied?: boolean;
  /** It is the name of a class or a component, and stands for the file of that name. */
  isSymbol?: boolean;
}
