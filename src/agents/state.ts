import fs from "node:fs";
import * as z from "zod/mini";
import { $ZodError } from "zod/v4/core";
import { type LimitName, enforceLimit } from "../model/limits.ts";
import { messageOf, refusal } from "../model/refusal.ts";
import { decodeText } from "../model/text.ts";
import { renderJson } from "../report/json.ts";
import { writeAtomically } from "../system/atomic-write.ts";
import { withLock } from "./writing/lock.ts";

/** A JSON file that several processes add to. */
export class StateFile<T> {
  constructor(
    readonly file: string,
    readonly schema: z.ZodMiniType<T>,
    readonly whenEmpty: T,
    readonly limit: LimitName | null = "logBytes",
  ) {}

  read(): T {
    const size = fs.statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
    if (size === 0) return structuredClone(this.whenEmpty);
    if (this.limit) enforceLimit(this.limit, size, { path: this.file });
    try {
      const value: unknown = JSON.parse(decodeText(fs.readFileSync(this.file)));
      this.schema.parse(value);
      // Return the raw value, and not the schema's result, so that a later release's keys are kept.
      return value as T;
    } catch (error) {
      const cause = error instanceof $ZodError ? "it holds something else" : messageOf(error);
      const fix = "It was left as it is. Move it away, and mnm-gate will start a new one.";
      throw refusal(`mnm-gate cannot add to this file: ${cause}.`, fix, { path: this.file });
    }
  }

  /** Lets `change` alter the value in place, while no other process can. Nothing is saved if it throws. */
  update<Result>(change: (value: T) => Result): Promise<Result> {
    return withLock(this.file, () => {
      const value = this.read();
      const result = change(value);
      writeAtomically(this.file, renderJson(value));
      return result;
    });
  }
}
