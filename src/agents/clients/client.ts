import type { Payload } from "./payload.ts";

export type ClientName = "claude" | "codex" | "copilot" | "gemini" | "opencode" | "cursor" | "kiro";

export type Action =
  | { kind: "write"; paths: string[] }
  | { kind: "dispatch" | "start" | "other" }
  /** `wasSentBack` is undefined where the client does not keep count. */
  | { kind: "stop"; wasSentBack?: boolean; lastAnswer?: string };

/** What an agent is about to do, in a form that is the same for every client. */
export type Call = Action & { cwd?: string; agent?: string; session?: string };

export interface Reply {
  exit: 0 | 2;
  stdout?: string;
  stderr?: string;
}

/** Where a client keeps its files. The paths are from `project` or `home`, and those of folders end in a slash. */
export interface ClientFiles {
  /** From the repository's root. */
  project: string;
  /** From the home folder, unless `homeVariable` moves it. */
  home: string;
  /** The variable that moves the home folder, and the path below its value. */
  homeVariable?: readonly [name: string, below: string];
  /** The files, in either folder, that install a hook or can switch it off. */
  settings: readonly string[];
  /** The agent's memory and plans. */
  notesAtHome?: RegExp;
  notesInProject?: RegExp;
  /** The files that the client creates in the project by itself. */
  litter?: RegExp;
}

export interface Client {
  name: ClientName;
  title: string;
  /** Absent for Claude Code, which is assumed if no other client recognises the payload. */
  recognises?(payload: Payload): boolean;
  read(payload: Payload): Call;
  deny(reason: string, call?: Call): Reply;
  sendBack(reason: string): Reply;
  /** Adds to what the agent knows as its session starts. */
  tell(text: string): Reply;
  /** Defined for a client that needs an explicit answer to allow a call. */
  allow?(call: Call): Reply;
  files: ClientFiles;
}

export function printed(answer: object, reason?: string): Reply {
  return { exit: reason === undefined ? 0 : 2, stdout: `${JSON.stringify(answer)}\n`, stderr: reason };
}
