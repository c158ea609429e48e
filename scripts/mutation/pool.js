import { fork } from "node:child_process";
import { once } from "node:events";
import os from "node:os";
import pLimit from "p-limit";

/** Each run loads the sources again, and a process keeps some of that. */
const MOST_RUNS = 500;

/** Workers, of which one that hangs or crashes is replaced. That counts as its test's failure, as it does in jest. */
export class Pool {
  #limit = pLimit(os.availableParallelism());
  #idle = [];
  runs = 0;

  constructor(bundle, temporaryFolder) {
    this.bundle = bundle;
    this.env = { ...process.env, TMPDIR: temporaryFolder };
  }

  ask(question, timeoutMs = 120_000) {
    return this.#limit(async () => {
      const worker = this.#idle.pop() ?? (await this.#start());
      const { child } = worker;
      const timer = setTimeout(() => child.kill("SIGKILL"), timeoutMs);
      const answer = await new Promise((resolve) => {
        child.once("message", resolve).once("exit", () => resolve({ failure: "It hung or crashed.", isGone: true }));
        child.send(question);
      });
      clearTimeout(timer);
      child.removeAllListeners();
      this.runs += 1;
      if (answer.isGone || ++worker.runs === MOST_RUNS) child.kill();
      else this.#idle.push(worker);
      return answer;
    });
  }

  close() {
    for (const { child } of this.#idle.splice(0)) child.kill();
  }

  async #start() {
    const child = fork(new URL("worker.js", import.meta.url), [this.bundle], {
      env: this.env,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    await once(child, "message", { signal: AbortSignal.timeout(120_000) });
    return { child, runs: 0 };
  }
}
