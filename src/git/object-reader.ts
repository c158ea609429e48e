import { type Git, type GitProcess, cannotStart } from "./git.ts";

const COMMAND = ["cat-file", "--batch-command", "--buffer"];
const HEADER = /^([0-9a-f]+) \w+ (\d+)$/;
const NO_CONTENT = Buffer.alloc(0);

export interface GitObject {
  oid: string;
  size: number;
  /** Empty where only the header was asked for. */
  content: Buffer;
}

interface Request {
  withContent: boolean;
  resolve: (object: GitObject | undefined) => void;
  reject: (error: unknown) => void;
}

/** One long-lived `git cat-file`, because starting a process costs more than reading a small object. */
export class ObjectReader {
  readonly #child: GitProcess;
  readonly #closed: Promise<void>;
  readonly #requests = new Map<number, Request>();
  #unsent = "";
  #asked = 0;
  #answered = 0;
  #chunks: Buffer[] = [];
  #buffered = 0;
  #awaited = 0;
  #failure?: Promise<Error>;

  constructor(git: Git) {
    this.#child = git.start(COMMAND, "pipe");
    let stderr = "";
    this.#child.stderr.on("data", (chunk: Buffer) => (stderr += chunk.toString()));
    this.#child.stdout.on("data", (chunk: Buffer) => this.#receive(chunk));
    this.#child.on("error", (error) => this.#fail(Promise.resolve(cannotStart(error))));
    this.#closed = new Promise((resolve) => {
      this.#child.on("close", (status) => {
        if (status !== 0) this.#fail(git.failure(COMMAND, stderr).catch(cannotStart));
        resolve();
      });
    });
  }

  /** Resolves to undefined where `name` names no object. */
  async request(command: "info" | "contents", name: string): Promise<GitObject | undefined> {
    if (this.#failure) throw await this.#failure;
    if (/[\n\r\0]/.test(name)) return undefined;
    return new Promise((resolve, reject) => {
      this.#requests.set(this.#asked++, { withContent: command === "contents", resolve, reject });
      // All requests of one tick are sent in one write, to save system calls.
      if (this.#unsent === "") process.nextTick(() => this.#send());
      this.#unsent += `${command} ${name}\n`;
    });
  }

  close(): Promise<void> {
    this.#send();
    this.#child.stdin?.end();
    return this.#closed;
  }

  #send(): void {
    if (this.#unsent !== "") this.#child.stdin?.write(`${this.#unsent}flush\n`);
    this.#unsent = "";
  }

  #receive(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#buffered += chunk.length;
    if (this.#buffered < this.#awaited) return;
    const bytes = Buffer.concat(this.#chunks);
    let offset = 0;
    for (let end = this.#answerAt(bytes, 0); end > offset; end = this.#answerAt(bytes, offset)) offset = end;
    this.#chunks = [bytes.subarray(offset)];
    this.#buffered = bytes.length - offset;
  }

  /** Resolves the oldest request if its reply has fully arrived, and returns the offset at which that reply ends. */
  #answerAt(bytes: Buffer, offset: number): number {
    this.#awaited = 0;
    const request = this.#requests.get(this.#answered);
    const start = bytes.indexOf(0x0a, offset) + 1;
    if (!request || start === 0) return offset;
    const header = HEADER.exec(bytes.toString("latin1", offset, start - 1));
    const size = Number(header?.[2]);
    const end = header && request.withContent ? start + size + 1 : start;
    if (bytes.length < end) {
      this.#awaited = end - offset;
      return offset;
    }
    this.#requests.delete(this.#answered++);
    const content = request.withContent ? bytes.subarray(start, end - 1) : NO_CONTENT;
    request.resolve(header ? { oid: header[1] ?? "", size, content } : undefined);
    return end;
  }

  #fail(failure: Promise<Error>): void {
    this.#failure ??= failure;
    for (const request of this.#requests.values()) void this.#failure.then(request.reject);
  }
}
