import fs from "node:fs";
import type { Repository } from "../../git/repository.ts";
import type { Contract } from "../../model/contract.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import { statePath } from "../state-path.ts";

/** Why the last reply for this very DoD was rejected, kept outside the working tree for the retry's brief. */
export class LastRejection {
  readonly #file: string;

  constructor({ places }: Repository, { dodHashes }: Contract) {
    this.#file = statePath(places.gitDir, `rejection-${dodHashes[0] ?? ""}.txt`);
  }

  read(): string | undefined {
    return fs.existsSync(this.#file) ? fs.readFileSync(this.#file, "utf8") : undefined;
  }

  save(text: string): void {
    writeAtomically(this.#file, text);
  }

  clear(): void {
    fs.rmSync(this.#file, { force: true });
  }
}
